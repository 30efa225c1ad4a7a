# Requests that act once a state has held for some time. Model-written and model-labelled.

- id: straighteners-on-too-long
  home: flat
  say: I keep forgetting the hair straighteners. If they've been on for more than 25 minutes, switch them off and let me know.
  reference:
    triggers: [{trigger: state, entity_id: switch.hair_straighteners, to: "on", for: {minutes: 25}}]
    actions:
      - {action: switch.turn_off, entity_id: switch.hair_straighteners}
      - {action: notify.mobile_app_pixel_9, data: {message: Straighteners switched off}}
  check:
    - switch.hair_straighteners = on; wait 20m; switch.hair_straighteners = off; wait 1m
    - switch.hair_straighteners = on; wait 24m
    - wait 2m -> switch.hair_straighteners = off, notifies person.robin

- id: washer-done-by-power
  home: flat
  say: Let me know when the washing's finished
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The washing is done}}]
  check:
    - wait 20m; sensor.washing_machine_power = 1; wait 20m
    - sensor.washing_machine_power = 1900; wait 20m; sensor.washing_machine_power = 1; wait 20s
    - sensor.washing_machine_power = 450; wait 30m
    - sensor.washing_machine_power = 0; wait 15m -> notifies person.robin
    - sensor.washing_machine_power = 1; wait 2h

- id: extractor-run-on
  home: flat
  say: "Extractor fan: off 10 min after the bathroom light has been switched off"
  given: [light.bathroom = on, light.hall = on, fan.extractor = on, fan.bedroom = on]
  reference:
    triggers: [{trigger: state, entity_id: light.bathroom, to: "off", for: {minutes: 10}}]
    actions: [{action: fan.turn_off, entity_id: fan.extractor}]
  check:
    - light.hall = off; wait 15m
    - light.bathroom = off; wait 9m
    - wait 1m -> fan.extractor = off

- id: fridge-open-two-minutes
  home: flat
  say: if the fridge door is open for more than two minutes announce shut the fridge on the kitchen speaker
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: Shut the fridge}}]
  check:
    - binary_sensor.fridge_door = on; wait 90s; binary_sensor.fridge_door = off; binary_sensor.fridge_door = on; wait 110s
    - wait 15s -> announces media_player.kitchen_speaker "shut the fridge"

- id: straighteners-twenty-minutes
  home: flat
  say: I'm forever panicking on the bus about my hair straighteners. Once they've been on for 20 mins just turn them off.
  given: [switch.electric_blanket = on]
  reference:
    triggers: [{trigger: state, entity_id: switch.hair_straighteners, to: "on", for: {minutes: 20}}]
    actions: [{action: switch.turn_off, entity_id: switch.hair_straighteners}]
  check:
    - switch.hair_straighteners = on; wait 15m; switch.hair_straighteners = off; switch.hair_straighteners = on; wait 19m
    - wait 1m -> switch.hair_straighteners = off

- id: relock-after-five
  home: flat
  say: auto-lock the front door 5 minutes after it's unlocked
  reference:
    triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 5}}]
    actions: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - lock.front_door = unlocked; wait 3m; lock.front_door = locked; lock.front_door = unlocked; wait 4m
    - wait 1m -> lock.front_door = locked

- id: empty-lounge-quarter-hour
  home: flat
  say: Lounge lights and TV should be switched off once the room has been unoccupied for a quarter of an hour
  given: [binary_sensor.living_room_presence = on, light.living_room_ceiling = on, light.floor_lamp = on, light.kitchen = on, light.fairy_lights = on, media_player.tv = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.living_room_presence, to: "off", for: {minutes: 15}}]
    actions:
      - {action: light.turn_off, entity_id: [light.living_room_ceiling, light.floor_lamp]}
      - {action: media_player.turn_off, entity_id: media_player.tv}
  check:
    - binary_sensor.living_room_presence = off; wait 10m; binary_sensor.living_room_presence = on; binary_sensor.living_room_presence = off; wait 14m
    - wait 1m -> light.living_room_ceiling = off, light.floor_lamp = off, media_player.tv = off

- id: hall-no-motion-90-seconds
  home: flat
  say: no motion in hall for 90 seconds = hall light off
  given: [binary_sensor.hall_motion = on, binary_sensor.kitchen_motion = on, light.hall = on, light.kitchen = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: {seconds: 90}}]
    actions: [{action: light.turn_off, entity_id: light.hall}]
  check:
    - binary_sensor.kitchen_motion = off; wait 3m
    - binary_sensor.hall_motion = off; wait 80s
    - wait 12s -> light.hall = off

- id: kitchen-window-open-in-the-cold
  home: flat
  say: When kitchen window stays open during 30 minutes and outside is less than 10 degrees, send to me a message
  given: [sensor.outdoor_temperature = 11]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.kitchen_window, to: "on", for: {minutes: 30}}]
    conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 10}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The kitchen window has been open for 30 minutes}}]
  check:
    - binary_sensor.kitchen_window = on; wait 35m; binary_sensor.kitchen_window = off
    - sensor.outdoor_temperature = 9; binary_sensor.kitchen_window = on; wait 29m
    - wait 1m -> notifies person.robin

- id: blanket-hour-and-a-half
  home: flat
  say: dont let the electric blanket stay on longer than an hour and a half
  given: [switch.towel_rail = on]
  reference:
    triggers: [{trigger: state, entity_id: switch.electric_blanket, to: "on", for: {minutes: 90}}]
    actions: [{action: switch.turn_off, entity_id: switch.electric_blanket}]
  check:
    - switch.electric_blanket = on; wait 89m
    - wait 1m -> switch.electric_blanket = off

- id: dehumidifier-when-damp-persists
  home: flat
  say: There's a bit of a mould problem here. If the bathroom humidity stays above 65% for half an hour I want the dehumidifier switched on and set to 45%.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 65, for: {minutes: 30}}]
    actions:
      - {action: humidifier.turn_on, entity_id: humidifier.dehumidifier}
      - {action: humidifier.set_humidity, entity_id: humidifier.dehumidifier, data: {humidity: 45}}
  check:
    - sensor.bathroom_humidity = 70; wait 20m; sensor.bathroom_humidity = 60; sensor.bathroom_humidity = 68; wait 29m
    - wait 1m -> humidifier.dehumidifier = on, humidifier.dehumidifier.humidity = 45

- id: washing-done-by-power
  home: flat
  say: Give me a shout when the washing machine's finished
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The washing machine has finished}}]
  check:
    - wait 30m; sensor.washing_machine_power = 1800; wait 20m
    - sensor.washing_machine_power = 1; wait 20s; sensor.washing_machine_power = 400; wait 30m
    - sensor.washing_machine_power = 0; wait 15m -> notifies person.robin
    - wait 1h

- id: smoke-alarm-offline
  home: flat
  say: Should the smoke alarm ever go offline for more than 10 minutes, I'd want a push notification.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: unavailable, for: {minutes: 10}}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The smoke alarm is offline}}]
  check:
    - binary_sensor.sink_leak = unavailable; binary_sensor.smoke = unavailable; wait 6m; binary_sensor.smoke = off; wait 10m
    - binary_sensor.smoke = unavailable; wait 9m
    - wait 1m -> notifies person.robin

- id: freezer-warm-for-quarter-hour
  home: house
  say: Alert all of us if the freezer temperature stays above 10 degrees for 15 minutes straight
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.freezer_temperature, above: 10, for: {minutes: 15}}]
    actions:
      - {action: notify.mobile_app_alex_iphone, data: {message: The freezer is warm}}
      - {action: notify.mobile_app_galaxy_s25, data: {message: The freezer is warm}}
      - {action: notify.mobile_app_mia_phone, data: {message: The freezer is warm}}
  check:
    - sensor.freezer_temperature = 14; wait 10m; sensor.freezer_temperature = 6; wait 20m
    - sensor.freezer_temperature = 12; wait 8m; sensor.freezer_temperature = 17; wait 6m
    - wait 2m -> notifies person.alex, notifies person.jordan, notifies person.mia

- id: relock-after-unlocking
  home: house
  say: Relock the back door 5 minutes after it's been unlocked
  reference:
    triggers: [{trigger: state, entity_id: lock.back_door, to: unlocked, for: {minutes: 5}}]
    actions: [{action: lock.lock, entity_id: lock.back_door}]
  check:
    - lock.front_door = unlocked; lock.back_door = unlocked; wait 3m; lock.back_door = locked
    - lock.back_door = unlocked; wait 4m30s
    - wait 1m -> lock.back_door = locked

- id: which-window-twenty-minutes
  home: house
  say: Any window open for 20 minutes, I get a message telling me which
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.kitchen_window, binary_sensor.office_window, binary_sensor.master_window, binary_sensor.kids_window], to: "on", for: {minutes: 20}}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: "{{ trigger.to_state.name }} is open"}}]
  check:
    - binary_sensor.pantry_door = on; binary_sensor.office_window = on; wait 10m; binary_sensor.kids_window = on; wait 9m
    - wait 2m -> notifies person.alex "Office"
    - wait 8m
    - wait 2m -> notifies person.alex "Kids"

- id: garage-open-fifteen-minutes
  home: house
  say: My husband never closes the garage. If the garage door has been open 15 minutes, close it and let me know.
  reference:
    triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}]
    actions:
      - {action: cover.close_cover, entity_id: cover.garage_door}
      - {action: notify.mobile_app_alex_iphone, data: {message: Closed the garage door}}
  check:
    - cover.garage_door = open; wait 10m; cover.garage_door = closed; cover.garage_door = open; wait 14m
    - wait 1m -> cover.garage_door = closed, notifies person.alex

- id: iron-half-hour
  home: house
  say: Iron on > 30 min, turn it off
  given: [light.laundry = on]
  reference:
    triggers: [{trigger: state, entity_id: switch.iron, to: "on", for: {minutes: 30}}]
    actions: [{action: switch.turn_off, entity_id: switch.iron}]
  check:
    - switch.iron = on; wait 20m; switch.iron = off; switch.iron = on; wait 29m
    - wait 1m -> switch.iron = off

- id: any-window-ten-minutes
  home: house
  say: I need an alert when any window has been open for longer than ten minutes
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.kitchen_window, binary_sensor.office_window, binary_sensor.master_window, binary_sensor.kids_window], to: "on", for: {minutes: 10}}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: "{{ trigger.to_state.name }} has been open for 10 minutes"}}]
  check:
    - binary_sensor.back_door = on; binary_sensor.office_window = on; wait 9m; binary_sensor.office_window = off; wait 5m
    - binary_sensor.kids_window = on; wait 9m
    - wait 1m -> notifies person.alex "kids"
    - binary_sensor.kids_window = off; binary_sensor.kitchen_window = on; wait 10m -> notifies person.alex "kitchen"

- id: laundry-light-timeout
  home: house
  say: laundry light off after 4 mins without motion
  given: [binary_sensor.laundry_motion = on, binary_sensor.garage_motion = on, light.laundry = on, light.garage = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: "off", for: {minutes: 4}}]
    actions: [{action: light.turn_off, entity_id: light.laundry}]
  check:
    - binary_sensor.garage_motion = off; wait 5m
    - binary_sensor.laundry_motion = off; wait 3m; binary_sensor.laundry_motion = on; binary_sensor.laundry_motion = off; wait 3m45s
    - wait 20s -> light.laundry = off

- id: side-gate-45-seconds
  home: house
  say: The dog keeps getting out! Announce on the kitchen speaker when the side gate stays open for 45 seconds.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on", for: {seconds: 45}}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: The side gate is open}}]
  check:
    - binary_sensor.side_gate = on; wait 35s; binary_sensor.side_gate = off; binary_sensor.side_gate = on; wait 38s
    - wait 10s -> announces media_player.kitchen_speaker

- id: kitchen-quiet-unless-party
  home: house
  say: Unless the house mode is Party, kill the kitchen lights when there hasn't been any motion in the kitchen for twenty minutes.
  given: [binary_sensor.kitchen_motion = on, light.kitchen_ceiling = on, light.kitchen_island = on, light.under_cabinet = on, light.chandelier = on, input_select.house_mode = Party]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "off", for: {minutes: 20}}]
    conditions: [{condition: not, conditions: [{condition: state, entity_id: input_select.house_mode, state: Party}]}]
    actions: [{action: light.turn_off, entity_id: [light.kitchen_ceiling, light.kitchen_island, light.under_cabinet]}]
  check:
    - binary_sensor.kitchen_motion = off; wait 25m; binary_sensor.kitchen_motion = on
    - input_select.house_mode = Normal; binary_sensor.kitchen_motion = off; wait 19m
    - wait 1m -> light.kitchen_ceiling = off, light.kitchen_island = off, light.under_cabinet = off

- id: bedroom-tv-paused-hour
  home: house
  say: In case the bedroom TV is on pause since one hour, it must switch off
  given: [media_player.bedroom_tv = playing, media_player.living_room_tv = playing]
  reference:
    triggers: [{trigger: state, entity_id: media_player.bedroom_tv, to: paused, for: {hours: 1}}]
    actions: [{action: media_player.turn_off, entity_id: media_player.bedroom_tv}]
  check:
    - media_player.living_room_tv = paused; wait 70m
    - media_player.bedroom_tv = paused; wait 59m
    - wait 1m -> media_player.bedroom_tv = off

- id: freezer-warms-up
  home: house
  say: We lost a whole freezer of meat last summer. Message me if the freezer temp is above 10°F for 20 minutes straight.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.freezer_temperature, above: 10, for: {minutes: 20}}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: The freezer is warming up}}]
  check:
    - sensor.freezer_temperature = 9; wait 25m
    - sensor.freezer_temperature = 12; wait 15m; sensor.freezer_temperature = 5; sensor.freezer_temperature = 12; wait 19m
    - wait 1m -> notifies person.alex

- id: solar-surplus-pool
  home: house
  say: When solar production has been above 3.5 kW for 5 minutes, the pool pump gets turned on.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 3500, for: {minutes: 5}}]
    actions: [{action: switch.turn_on, entity_id: switch.pool_pump}]
  check:
    - sensor.solar_power = 3400; wait 10m
    - sensor.solar_power = 3700; wait 4m
    - wait 1m -> switch.pool_pump = on

- id: iron-left-on
  rarely: true
  home: bungalow
  say: I'm hopeless with the iron. If it's been on for 25 minutes switch it off for me
  reference:
    triggers: [{trigger: state, entity_id: switch.iron, to: "on", for: {minutes: 25}}]
    actions: [{action: switch.turn_off, entity_id: switch.iron}]
  check:
    - switch.iron = on; wait 15m; switch.iron = off; switch.iron = on; wait 24m
    - wait 90s -> switch.iron = off

- id: rumpus-quiet
  rarely: true
  home: bungalow
  say: No movement in the rumpus for 20 mins, light off
  given: [light.rumpus = on, binary_sensor.rumpus_motion = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.rumpus_motion, to: "off", for: {minutes: 20}}]
    actions: [{action: light.turn_off, entity_id: light.rumpus}]
  check:
    - binary_sensor.rumpus_motion = off; wait 12m; binary_sensor.rumpus_motion = on; binary_sensor.rumpus_motion = off; wait 19m
    - wait 90s -> light.rumpus = off

- id: relock-unless-guests
  rarely: true
  home: bungalow
  say: Relock the front door 5 mins after it gets unlocked, except when guest mode is on
  reference:
    triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 5}}]
    conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}]
    actions: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - lock.front_door = unlocked; wait 3m; lock.front_door = locked; lock.front_door = unlocked; wait 4m30s
    - wait 1m -> lock.front_door = locked
    - input_boolean.guest_mode = on; lock.front_door = unlocked; wait 10m

- id: freezer-open
  rarely: true
  home: condo
  say: "freezer door open 3 min, alert both of us"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: {minutes: 3}}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "The freezer door is open"}}, {action: notify.mobile_app_sm_s921w, data: {message: "The freezer door is open"}}]
  check:
    - binary_sensor.freezer_door = on; wait 2m; binary_sensor.freezer_door = off; wait 2m
    - binary_sensor.freezer_door = on; wait 2m50s
    - wait 20s -> notifies person.noor, notifies person.felix

- id: flat-iron-condo
  rarely: true
  home: condo
  say: "Ugh, I always leave my straightener on. If it's been on for 25 minutes just shut it off."
  reference:
    - triggers: [{trigger: state, entity_id: switch.flat_iron, to: "on", for: {minutes: 25}}]
      actions: [{action: switch.turn_off, entity_id: switch.flat_iron}]
  check:
    - switch.flat_iron = on; wait 24m
    - wait 70s -> switch.flat_iron = off

- id: den-empty
  rarely: true
  home: condo
  say: "kill the space heater when the den's been empty for 15 mins"
  given: [binary_sensor.den_occupancy = on, switch.space_heater = on]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.den_occupancy, to: "off", for: {minutes: 15}}]
      actions: [{action: switch.turn_off, entity_id: switch.space_heater}]
  check:
    - binary_sensor.den_occupancy = off; wait 14m
    - wait 70s -> switch.space_heater = off

- id: dryer-done
  rarely: true
  home: condo
  say: "Can you send to Felix a message when dryer is finish"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.dryer_power, below: 5, for: {minutes: 3}}]
      actions: [{action: notify.mobile_app_sm_s921w, data: {message: "The dryer is done"}}]
  check:
    - wait 15m; sensor.dryer_power = 2400; wait 20m; sensor.dryer_power = 0; wait 15s; sensor.dryer_power = 2400; wait 20m
    - sensor.dryer_power = 0; wait 12m -> notifies person.felix

- id: relock-condo
  rarely: true
  home: condo
  say: "relock the deadbolt 3 minutes after it's unlocked, as long as the front door is closed"
  reference:
    - triggers: [{trigger: state, entity_id: lock.front_door, to: "unlocked", for: {minutes: 3}}]
      conditions: [{condition: state, entity_id: binary_sensor.front_door, state: "off"}]
      actions: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - lock.front_door = unlocked; wait 2m50s
    - wait 20s -> lock.front_door = locked
    - lock.front_door = unlocked; binary_sensor.front_door = on; wait 5m

- id: off-iron-whenever-minutes
  rarely: true
  home: cottage
  say: 'Turn off the iron whenever it''s been on for 25 minutes, I''m forever forgetting it'
  reference: {triggers: [{trigger: state, entity_id: switch.iron, to: 'on', for: {minutes: 25}}], actions: [{action: switch.turn_off, entity_id: switch.iron}]}
  check:
    - switch.iron = on; wait 10m; switch.iron = off; switch.iron = on; wait 24m
    - wait 1m -> switch.iron = off

- id: freezer-door-being-open
  rarely: true
  home: cottage
  say: The freezer door being open for three minutes should send an alert to my phone
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 3}}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The freezer door is open}}]}
  check:
    - binary_sensor.freezer_door = on; wait 2m; binary_sensor.freezer_door = off; wait 5m
    - binary_sensor.freezer_door = on; wait 2m50s
    - wait 15s -> notifies person.moira

- id: movement-shed-mins-workshop
  rarely: true
  home: cottage
  say: 'No movement in the shed for 20 mins, workshop heater off'
  given: [binary_sensor.workshop_motion = on, switch.workshop_heater = on]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.workshop_motion, to: 'off', for: {minutes: 20}}], actions: [{action: switch.turn_off, entity_id: switch.workshop_heater}]}
  check:
    - binary_sensor.workshop_motion = off; wait 19m
    - wait 1m -> switch.workshop_heater = off

- id: relock-front-door-mins
  rarely: true
  home: cottage
  say: relock the front door 3 mins after its unlocked
  reference: {triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 3}}], actions: [{action: lock.lock, entity_id: lock.front_door}]}
  check:
    - lock.front_door = unlocked; wait 2m; lock.front_door = locked; lock.front_door = unlocked; wait 2m45s
    - wait 20s -> lock.front_door = locked

- id: garage-ten
  rarely: true
  home: duplex
  say: tell me if the garge door is open for more then 10 mins
  reference: {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Garage door is open}}]}
  check:
    - cover.ratgdo_door = open; wait 5m; cover.ratgdo_door = closed; wait 10m
    - cover.ratgdo_door = open; wait 9m
    - wait 90s -> notifies person.dana

- id: flat-iron-duplex
  rarely: true
  home: duplex
  say: My daughter never unplugs anything. If the flat iron outlet has been on for 20 minutes, turn it off.
  reference: {triggers: [{trigger: state, entity_id: switch.flat_iron, to: 'on', for: {minutes: 20}}], actions: [{action: switch.turn_off, entity_id: switch.flat_iron}]}
  check:
    - switch.flat_iron = on; wait 19m
    - wait 90s -> switch.flat_iron = off

- id: relock-duplex
  rarely: true
  home: duplex
  say: relock the side door 4 min after its unlocked, except when guest mode is on
  reference: {triggers: [{trigger: state, entity_id: lock.side_door, to: unlocked, for: {minutes: 4}}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: 'off'}], actions: [{action: lock.lock, entity_id: lock.side_door}]}
  check:
    - lock.side_door = unlocked; wait 3m; lock.side_door = locked; lock.side_door = unlocked; wait 3m30s
    - wait 1m -> lock.side_door = locked
    - input_boolean.guest_mode = on; lock.side_door = unlocked; wait 10m

- id: dryer-home
  rarely: true
  home: duplex
  say: dryer's done, text Kenzie "come fold" but only if she's home
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.dryer_power, below: 5, for: {minutes: 3}}], conditions: [{condition: state, entity_id: person.kenzie, state: home}], actions: [{action: notify.mobile_app_kenzie_iphone, data: {message: come fold}}]}
  check:
    - wait 10m; sensor.dryer_power = 4200; wait 20m; sensor.dryer_power = 0; wait 15s; sensor.dryer_power = 4200; wait 25m
    - sensor.dryer_power = 0; wait 10m -> notifies person.kenzie "come fold"
    - person.kenzie = school; sensor.dryer_power = 4200; wait 45m; sensor.dryer_power = 0; wait 10m

- id: pasture-gate
  rarely: true
  home: farmhouse
  say: Pasture gate open more than 3 min, alert everyone
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.pasture_gate, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Pasture gate is open}}, {action: notify.mobile_app_iphone_15, data: {message: Pasture gate is open}}, {action: notify.mobile_app_galaxy_s23, data: {message: Pasture gate is open}}]}
  check: ["binary_sensor.pasture_gate = on; wait 2m; binary_sensor.pasture_gate = off; wait 3m", "binary_sensor.pasture_gate = on; wait 170s", "wait 20s -> notifies person.dale, notifies person.marcy, notifies person.wyatt"]

- id: shop-quiet
  rarely: true
  home: farmhouse
  say: No motion in the shop for half an hour, kill the shop lights
  given: [binary_sensor.workshop_motion = on, light.workshop_overhead = on, light.workbench = on]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.workshop_motion, to: "off", for: {minutes: 30}}], actions: [{action: light.turn_off, entity_id: [light.workshop_overhead, light.workbench]}]}
  check: ["binary_sensor.workshop_motion = off; wait 20m; binary_sensor.workshop_motion = on; binary_sensor.workshop_motion = off; wait 29m", "wait 90s -> light.workshop_overhead = off, light.workbench = off"]

- id: relock-farmhouse
  rarely: true
  home: farmhouse
  say: Please relock the back door 10 minutes after it's been unlocked, as long as guest mode is off.
  reference: {triggers: [{trigger: state, entity_id: lock.back_door, to: unlocked, for: {minutes: 10}}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: lock.lock, entity_id: lock.back_door}]}
  check: ["lock.back_door = unlocked; wait 6m; lock.back_door = locked; lock.back_door = unlocked; wait 9m", "wait 90s -> lock.back_door = locked", "input_boolean.guest_mode = on; lock.back_door = unlocked; wait 15m"]

- id: fridge-open
  rarely: true
  home: loft
  say: alert me if the frige door is open for more then 3 minutes
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.lumi_magnet_aq2, to: 'on', for: {minutes: 3}}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The fridge door is open}}]}
  check:
    - "binary_sensor.lumi_magnet_aq2 = on; wait 2m; binary_sensor.lumi_magnet_aq2 = off; wait 2m"
    - "binary_sensor.lumi_magnet_aq2 = on; wait 2m50s"
    - "wait 20s -> notifies person.shirlene"

- id: iron-off
  rarely: true
  home: loft
  say: 'Iron plug is on for 45 minutes, please turn it off'
  reference: {triggers: [{trigger: state, entity_id: switch.tapo_p110_3, to: 'on', for: {minutes: 45}}], actions: [{action: switch.turn_off, entity_id: switch.tapo_p110_3}]}
  check:
    - "switch.tapo_p110_3 = on; wait 44m"
    - "wait 90s -> switch.tapo_p110_3 = off"

- id: study-empty
  rarely: true
  home: loft
  say: study empty for 15 min turn off the study aircon
  given: [binary_sensor.study_occupancy = on, climate.study = cool]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.study_occupancy, to: 'off', for: {minutes: 15}}], actions: [{action: climate.turn_off, entity_id: climate.study}]}
  check:
    - "binary_sensor.study_occupancy = off; wait 10m; binary_sensor.study_occupancy = on; wait 10m"
    - "binary_sensor.study_occupancy = off; wait 14m"
    - "wait 90s -> climate.study = off"

- id: relock-loft
  rarely: true
  home: loft
  say: 'Lock the main door 3 minutes after it is unlocked, except when guest mode is on'
  reference: {triggers: [{trigger: state, entity_id: lock.main_door, to: unlocked, for: {minutes: 3}}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: 'off'}], actions: [{action: lock.lock, entity_id: lock.main_door}]}
  check:
    - "lock.main_door = unlocked; wait 2m; lock.main_door = locked; lock.main_door = unlocked; wait 2m30s"
    - "wait 1m -> lock.main_door = locked"
    - "input_boolean.guest_mode = on; lock.main_door = unlocked; wait 10m"

- id: straighteners-off-they-mins
  rarely: true
  home: semi
  say: Straighteners off if they've been on for 20 mins
  reference:
    triggers: [{trigger: state, entity_id: switch.straighteners, to: "on", for: {minutes: 20}}]
    actions: [{action: switch.turn_off, entity_id: switch.straighteners}]
  check:
    - switch.straighteners = on; wait 15m; switch.straighteners = off; switch.straighteners = on; wait 19m
    - wait 1m -> switch.straighteners = off

- id: nobody-office-since-minutes
  rarely: true
  home: semi
  say: If nobody is in the office since 15 minutes, switch off the office lights
  given: [binary_sensor.office_occupancy = on, light.office_ceiling = on, light.desk_lamp = on, light.landing = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.office_occupancy, to: "off", for: {minutes: 15}}]
    actions: [{action: light.turn_off, entity_id: [light.office_ceiling, light.desk_lamp]}]
  check:
    - binary_sensor.office_occupancy = off; wait 14m
    - wait 1m -> light.office_ceiling = off, light.desk_lamp = off

- id: warn-garge-door-open
  rarely: true
  home: semi
  say: warn me if the garge door has been open for more then 10 minutes
  reference:
    triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: The garage door is open}}]
  check:
    - cover.garage_door = open; wait 6m; cover.garage_door = closed; wait 6m
    - cover.garage_door = open; wait 9m
    - wait 90s -> notifies person.harriet

- id: relock-front-door-minutes
  rarely: true
  home: semi
  say: Relock the front door 4 minutes after it's unlocked, as long as the door's closed
  reference:
    triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 4}}]
    conditions: [{condition: state, entity_id: binary_sensor.front_door, state: "off"}]
    actions: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - lock.front_door = unlocked; wait 2m; lock.front_door = locked; lock.front_door = unlocked; wait 3m30s
    - wait 1m -> lock.front_door = locked
    - lock.front_door = unlocked; binary_sensor.front_door = on; wait 6m

- id: immersion-held
  rarely: true
  home: townhouse
  say: "If the immersion has been on for more than 45 minutes would you ever turn it off, it's costing us a fortune"
  reference:
    - triggers: [{trigger: state, entity_id: switch.immersion, to: "on", for: "00:45:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.immersion}]
  check:
    - switch.immersion = on; wait 30m; switch.immersion = off; switch.immersion = on; wait 44m
    - wait 90s -> switch.immersion = off

- id: freezer-townhouse
  rarely: true
  home: townhouse
  say: "Freezer door open 3 mins, notify me"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: "00:03:00"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "The freezer door is open"}}]
  check:
    - binary_sensor.freezer_door = on; wait 2m; binary_sensor.freezer_door = off; wait 5m
    - binary_sensor.freezer_door = on; wait 170s
    - wait 20s -> notifies person.niamh

- id: relock-townhouse
  rarely: true
  home: townhouse
  say: "lock the frnot door 4 minutes after its been unlocked"
  reference:
    - triggers: [{trigger: state, entity_id: lock.front_door, to: "unlocked", for: "00:04:00"}]
      actions: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - lock.front_door = unlocked; wait 3m; lock.front_door = locked; lock.front_door = unlocked; wait 230s
    - wait 20s -> lock.front_door = locked

- id: attic-empty
  rarely: true
  home: townhouse
  say: "If there's been no motion in the attic for half an hour, switch off the attic heater and the desk lamp"
  given: [binary_sensor.attic_motion = on, switch.attic_heater = on, light.desk_lamp = on, light.attic_ceiling = on]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.attic_motion, to: "off", for: "00:30:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.attic_heater}, {action: light.turn_off, entity_id: light.desk_lamp}]
  check:
    - binary_sensor.attic_motion = off; wait 20m; binary_sensor.attic_motion = on; binary_sensor.attic_motion = off; wait 29m
    - wait 90s -> switch.attic_heater = off, light.desk_lamp = off

- id: window-heating
  rarely: true
  home: townhouse
  say: "If bedroom window stay open for 10 minutes, then turn off upstairs thermostat"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on", for: "00:10:00"}]
      actions: [{action: climate.set_hvac_mode, entity_id: climate.upstairs, data: {hvac_mode: "off"}}]
  check:
    - binary_sensor.bedroom_window = on; wait 5m; binary_sensor.bedroom_window = off; wait 10m
    - binary_sensor.bedroom_window = on; wait 590s
    - wait 20s -> climate.upstairs = off

- id: freezer-villa
  rarely: true
  home: villa
  say: "We lost a whole lamb that way. Let me know if the chest freezer lid's been open for 4 minutes"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.chest_freezer, to: "on", for: {minutes: 4}}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "The chest freezer is open"}}]}
  check:
    - binary_sensor.chest_freezer = on; wait 3m; binary_sensor.chest_freezer = off; wait 5m
    - binary_sensor.chest_freezer = on; wait 3m50s
    - wait 15s -> notifies person.hana

- id: iron
  rarely: true
  home: villa
  say: "Kill the iron if it has been on for 25 minutes straight"
  reference: {triggers: [{trigger: state, entity_id: switch.iron, to: "on", for: {minutes: 25}}], actions: [{action: switch.turn_off, entity_id: switch.iron}]}
  check:
    - switch.iron = on; wait 20m; switch.iron = off; switch.iron = on; wait 24m
    - wait 1m5s -> switch.iron = off

- id: relock-villa
  rarely: true
  home: villa
  say: "Relock the back door 8 minutes after it gets unlocked, unless babysitter mode is on"
  reference: {triggers: [{trigger: state, entity_id: lock.back_door, to: "unlocked", for: {minutes: 8}}], conditions: [{condition: state, entity_id: input_boolean.babysitter_mode, state: "off"}], actions: [{action: lock.lock, entity_id: lock.back_door}]}
  check:
    - lock.back_door = unlocked; wait 5m; lock.back_door = locked; lock.back_door = unlocked; wait 7m50s
    - wait 15s -> lock.back_door = locked
    - input_boolean.babysitter_mode = on; lock.back_door = unlocked; wait 12m
