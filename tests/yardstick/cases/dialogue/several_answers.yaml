# Requests that leave several kinds of thing open. Model-written and model-labelled.

- id: dim-hall-at-bedtime
  home: flat
  say: Dim the hall light at bedtime
  knows:
    - {wants: time, say: half ten}
    - {wants: number, say: fifteen percent}
  given: [light.hall = on]
  reference:
    triggers: [{trigger: time, at: "22:30:00"}]
    actions: [{action: light.turn_on, entity_id: light.hall, data: {brightness_pct: 15}}]
  check:
    - at 22:29
    - at 22:30 -> light.hall.brightness = 15

- id: new-automation-blank
  home: flat
  say: Create a new automation
  knows:
    - {wants: trigger, say: when the balcony door opens}
    - {wants: action, say: turn on the fairy lights}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.fairy_lights}]
  check:
    - binary_sensor.front_door = on
    - binary_sensor.balcony_door = on -> light.fairy_lights = on

- id: automate-curtains
  home: flat
  say: I'd like to automate the living room curtains
  knows:
    - {wants: trigger, say: twenty minutes after sunset}
    - {wants: action, say: close them}
  given: [cover.living_room_curtains = open, cover.bedroom_blind = open]
  reference:
    triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}]
    actions: [{action: cover.close_cover, entity_id: cover.living_room_curtains}]
  check:
    - at sunset+19m
    - at sunset+20m -> cover.living_room_curtains = closed

- id: doorbell-flash-lamp
  home: flat
  say: Make the lamp flash when the doorbell goes, I never hear it with headphones on
  knows:
    - {wants: entity, pick: [light.floor_lamp], say: the floor one}
    - {wants: duration, say: ten seconds}
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {flash: long}}]
  check:
    - binary_sensor.front_door = on; wait 30s
    - event.doorbell = ring; wait 40s -> flashes light.floor_lamp

- id: lounge-lights-for-telly
  home: flat
  say: Dim the living room lights when the telly comes on
  knows:
    - {wants: entity, pick: [light.living_room_ceiling], say: only the ceiling}
    - {wants: number, say: make it ten percent}
  given: [light.living_room_ceiling = on, light.floor_lamp = on]
  reference:
    triggers: [{trigger: state, entity_id: media_player.tv, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.living_room_ceiling, data: {brightness_pct: 10}}]
  check:
    - media_player.kitchen_speaker = playing
    - media_player.tv = on -> light.living_room_ceiling.brightness = 10

- id: lamp-colour-at-nine
  home: flat
  say: At 9 the lamp should change colour
  knows:
    - {wants: entity, pick: [light.bedside_lamp], say: bedside}
    - {wants: time, say: nine at night}
    - {wants: color, say: a nice orange}
  given: [light.bedside_lamp = on, light.floor_lamp = on]
  reference:
    triggers: [{trigger: time, at: "21:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.bedside_lamp, data: {color_name: orange}}]
  check:
    - at 20:59
    - at 21:00 -> light.bedside_lamp.color = orange

- id: blanket-for-a-bit
  home: flat
  say: electric blanket on for a bit at night
  knows:
    - {wants: time, say: "21:50"}
    - {wants: duration, say: 40 min}
  reference:
    triggers: [{trigger: time, at: "21:50:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}, {delay: {minutes: 40}}, {action: switch.turn_off, entity_id: switch.electric_blanket}]
  check:
    - at 21:49
    - at 21:50 -> switch.electric_blanket = on
    - at 22:29
    - at 22:31 -> switch.electric_blanket = off

- id: bare-remind-me
  home: flat
  say: Set up a reminder for me
  knows:
    - {wants: trigger, say: "on Thursdays at 6:20 pm"}
    - {wants: text, say: the message is choir practice}
  reference:
    triggers: [{trigger: time, at: "18:20:00"}]
    conditions: [{condition: time, weekday: [thu]}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: Choir practice}}]
  check:
    - at thu 18:19
    - at thu 18:20 -> notifies person.robin "choir practice"

- id: flash-lights-on-motion
  home: house
  say: Flash the lights when motion detected
  knows:
    - {wants: entity, pick: [light.reading_lamp], say: just the reading lamp}
    - {wants: entity, pick: [binary_sensor.living_room_motion], say: the living room sensor}
    - {wants: duration, say: three seconds}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.living_room_motion, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.reading_lamp, data: {flash: short}}]
  check:
    - binary_sensor.kitchen_motion = on; binary_sensor.porch_motion = on; wait 30s
    - binary_sensor.living_room_motion = on; wait 30s -> flashes light.reading_lamp

- id: office-lights-morning
  home: house
  say: Turn on office lights in the morning
  knows:
    - {wants: entity, pick: [light.office_desk, light.office_window], say: the desk lamp and the one by the window}
    - {wants: time, say: quarter past eight}
  reference:
    triggers: [{trigger: time, at: "08:15:00"}]
    actions: [{action: light.turn_on, entity_id: [light.office_desk, light.office_window]}]
  check:
    - at 08:14
    - at 08:15 -> light.office_desk = on, light.office_window = on

- id: holiday-label
  home: house
  say: Power up the holiday plugs at 5
  knows:
    - {wants: entity, pick: [switch.christmas_tree], say: only the tree}
    - {wants: time, say: pm}
  reference:
    triggers: [{trigger: time, at: "17:00:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.christmas_tree}]
  check:
    - at 16:59
    - at 17:00 -> switch.christmas_tree = on
    - switch.christmas_tree = off; at 05:05

- id: announce-dinner
  home: house
  say: Each evening announce that dinner is ready
  knows:
    - {wants: entity, pick: [media_player.kids_speaker], say: on the kids speaker}
    - {wants: time, say: six fifteen}
  reference:
    triggers: [{trigger: time, at: "18:15:00"}]
    actions: [{action: tts.speak, data: {entity_id: tts.piper, media_player_entity_id: media_player.kids_speaker, message: Dinner is ready}}]
  check:
    - at 18:14
    - at 18:15 -> announces media_player.kids_speaker "dinner"

- id: dim-chandelier-evening
  home: house
  say: chandelier should dim in the evening
  knows:
    - {wants: number, say: 35%}
    - {wants: time, say: "8:40"}
  given: [light.chandelier = on]
  reference:
    triggers: [{trigger: time, at: "20:40:00"}]
    actions: [{action: light.turn_on, entity_id: light.chandelier, data: {brightness_pct: 35}}]
  check:
    - at 20:39
    - at 20:40 -> light.chandelier.brightness = 35

- id: pool-pump-both-missing
  home: house
  say: Make an automation for the pool pump
  knows:
    - {wants: trigger, say: "every day at 9:20 am"}
    - {wants: action, say: turn it on}
  reference:
    triggers: [{trigger: time, at: "09:20:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.pool_pump}]
  check:
    - at 09:19
    - at 09:20 -> switch.pool_pump = on

- id: window-open-too-long
  home: house
  say: If the window has been open too long, I want an alert.
  knows:
    - {wants: entity, pick: [binary_sensor.kids_window], say: It's the one in the kids room.}
    - {wants: duration, say: forty five minutes}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.kids_window, to: "on", for: {minutes: 45}}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: The kids room window is still open}}]
  check:
    - binary_sensor.office_window = on; binary_sensor.kids_window = on; wait 20m; binary_sensor.kids_window = off; wait 40m
    - binary_sensor.kids_window = on; wait 44m
    - wait 1m -> notifies person.alex

- id: say-close-the-freezer
  home: house
  say: Say "close the freezer" on the speaker if the freezer door stays open a while
  knows:
    - {wants: entity, pick: [media_player.kitchen_speaker], say: kitchen}
    - {wants: duration, say: 90 seconds}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: {seconds: 90}}]
    actions: [{action: tts.speak, data: {entity_id: tts.piper, media_player_entity_id: media_player.kitchen_speaker, message: close the freezer}}]
  check:
    - binary_sensor.freezer_door = on; wait 40s; binary_sensor.freezer_door = off; wait 3m
    - binary_sensor.freezer_door = on; wait 80s
    - wait 15s -> announces media_player.kitchen_speaker "close the freezer"

- id: turn-down-at-bedtime
  home: house
  say: At bedtime turn down the thermostat
  knows:
    - {wants: entity, pick: [climate.downstairs], say: downstairs}
    - {wants: time, say: we usually go to bed at ten twenty}
    - {wants: number, say: to 62 degrees}
  reference:
    triggers: [{trigger: time, at: "22:20:00"}]
    actions: [{action: climate.set_temperature, entity_id: climate.downstairs, data: {temperature: 62}}]
  check:
    - at 22:19
    - at 22:20 -> climate.downstairs.temperature = 62

- id: blink-for-dryer
  home: house
  say: blink the lamp once the dryer stops so i notice
  knows:
    - {wants: entity, pick: [light.office_desk], say: the one on the office desk}
    - {wants: duration, say: five seconds}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.dryer, to: "off"}]
    actions: [{action: light.turn_on, entity_id: light.office_desk, data: {flash: short}}]
  check:
    - binary_sensor.dryer = on; wait 30m
    - binary_sensor.dryer = off; wait 30s -> flashes light.office_desk

- id: lock-which-door-at-night
  home: house
  say: Lock the door at night.
  knows:
    - {wants: entity, pick: [lock.back_door], say: back}
    - {wants: time, say: "11:15"}
  given: [lock.front_door = unlocked, lock.back_door = unlocked]
  reference:
    triggers: [{trigger: time, at: "23:15:00"}]
    actions: [{action: lock.lock, entity_id: lock.back_door}]
  check:
    - at 23:14
    - at 23:15 -> lock.back_door = locked

- id: sprinklers-a-while
  home: house
  say: run the sprinklers for a while every morning
  knows:
    - {wants: time, say: ten to five}
    - {wants: duration, say: twenty five minutes}
  reference:
    triggers: [{trigger: time, at: "04:50:00"}]
    actions: [{action: valve.open_valve, entity_id: valve.sprinklers}, {delay: {minutes: 25}}, {action: valve.close_valve, entity_id: valve.sprinklers}]
  check:
    - at 04:49
    - at 04:50 -> valve.sprinklers = open
    - at 05:14
    - at 05:16 -> valve.sprinklers = closed

- id: speaker-down-for-sound
  home: house
  say: Any time the nursery sound sensor picks up noise, turn the speaker down
  knows:
    - {wants: entity, pick: [media_player.kids_speaker], say: kids}
    - {wants: number, say: down to 15 percent}
  given: [media_player.kids_speaker = playing, media_player.kitchen_speaker = playing]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.nursery_sound, to: "on"}]
    actions: [{action: media_player.volume_set, entity_id: media_player.kids_speaker, data: {volume_level: 0.15}}]
  check:
    - binary_sensor.hallway_motion = on
    - binary_sensor.nursery_sound = on -> media_player.kids_speaker.volume = 15

- id: porch-light-nothing-else-said
  home: house
  say: Can you set up an automation for the porch light?
  knows:
    - {wants: trigger, say: when the doorbell rings}
    - {wants: action, say: turn it on for ten minutes}
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions:
      - {action: light.turn_on, entity_id: light.porch}
      - delay: {minutes: 10}
      - {action: light.turn_off, entity_id: light.porch}
  check:
    - event.doorbell = ring -> light.porch = on
    - wait 9m
    - wait 2m -> light.porch = off

- id: fan-on-a-plug
  home: messy
  say: Every afternoon I need the fan to start up
  knows:
    - {wants: entity, pick: [switch.smart_plug_5], say: the box fan}
    - {wants: time, say: one o'clock}
  reference:
    triggers: [{trigger: time, at: "13:00:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.smart_plug_5}]
  check:
    - at 12:59
    - at 13:00 -> switch.smart_plug_5 = on

- id: night-stand-both
  home: messy
  say: Bring the night stand lamp on at 9
  knows:
    - {wants: entity, pick: [light.lamp_left, light.lamp_left_2], say: both of them}
    - {wants: time, say: at night}
  reference:
    triggers: [{trigger: time, at: "21:00:00"}]
    actions: [{action: light.turn_on, entity_id: [light.lamp_left, light.lamp_left_2]}]
  check:
    - at 20:59
    - at 21:00 -> light.lamp_left = on, light.lamp_left_2 = on

- id: lamp-from-living-room
  home: messy
  from: Living Room
  say: When the doorbell rings, give the lamp another colour
  knows:
    - {wants: entity, pick: [light.color_lamp_1_2], say: the one next to the sofa}
    - {wants: color, say: "Green, please."}
  given: [light.color_lamp_1_2 = on, light.color_lamp_4 = on]
  reference:
    triggers: [{trigger: state, entity_id: event.db2_visitor}]
    actions: [{action: light.turn_on, entity_id: light.color_lamp_1_2, data: {color_name: green}}]
  check:
    - binary_sensor.db2_motion = on
    - event.db2_visitor = ring -> light.color_lamp_1_2.color = green

- id: announce-teeth
  home: messy
  say: Announce "time to brush your teeth" at bedtime
  knows:
    - {wants: entity, pick: [media_player.dot_g090], say: Zoe's speaker}
    - {wants: time, say: seven forty five pm}
  reference:
    triggers: [{trigger: time, at: "19:45:00"}]
    actions: [{action: tts.speak, data: {entity_id: tts.piper, media_player_entity_id: media_player.dot_g090, message: Time to brush your teeth}}]
  check:
    - at 19:44
    - at 19:45 -> announces media_player.dot_g090 "brush your teeth"

- id: towel-warmer-both-missing
  home: messy
  say: need an automation for the towel warmer
  knows:
    - {wants: trigger, say: when it has been on for 50 minutes}
    - {wants: action, say: switch it off}
  reference:
    triggers: [{trigger: state, entity_id: switch.relay_1pm_34ab, to: "on", for: {minutes: 50}}]
    actions: [{action: switch.turn_off, entity_id: switch.relay_1pm_34ab}]
  check:
    - switch.relay_1pm_34ab = on; wait 49m
    - wait 1m -> switch.relay_1pm_34ab = off

- id: garden-lights-blink
  home: messy
  say: Blink the garden lights at 7 so the kids know to come in
  knows:
    - {wants: entity, pick: [light.outdoor_module_2_channel], say: just the deck}
    - {wants: time, say: in the evening}
    - {wants: duration, say: four seconds}
  reference:
    triggers: [{trigger: time, at: "19:00:00"}]
    actions: [{repeat: {count: 8, sequence: [{action: light.toggle, entity_id: light.outdoor_module_2_channel}, {delay: 0.5}]}}]
  check:
    - at 18:59
    - at 19:00; wait 30s -> flashes light.outdoor_module_2_channel

- id: window-which-and-how-long
  home: messy
  say: Buzz my phone if the bedroom window is open for too long
  knows:
    - {wants: entity, pick: [binary_sensor.contact_2b], say: I'm talking about the main bedroom}
    - {wants: duration, say: one hour}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.contact_2b, to: "on", for: {hours: 1}}]
    actions: [{action: notify.mobile_app_sm_s918w, data: {message: The main bedroom window is still open}}]
  check:
    - binary_sensor.contact_41 = on; binary_sensor.contact_c7 = on; wait 30m; binary_sensor.contact_2b = on; wait 59m
    - wait 1m -> notifies person.noor

- id: veggie-drip-from-six
  home: messy
  say: Open the veggie bed drip at 6 and let it run a little while
  knows:
    - {wants: time, say: morning}
    - {wants: duration, say: eighteen minutes}
  reference:
    triggers: [{trigger: time, at: "06:00:00"}]
    actions: [{action: valve.open_valve, entity_id: valve.hose_timer_zone_1}, {delay: {minutes: 18}}, {action: valve.close_valve, entity_id: valve.hose_timer_zone_1}]
  check:
    - at 05:59
    - at 06:00 -> valve.hose_timer_zone_1 = open
    - at 06:17
    - at 06:19 -> valve.hose_timer_zone_1 = closed

- id: dim-nursery-bedtime
  rarely: true
  home: bungalow
  say: Dim the nursery light at bedtime
  knows:
    - {wants: time, say: 6:45 pm}
    - {wants: number, say: ten percent}
  given: [light.nursery = on]
  reference:
    triggers: [{trigger: time, at: "18:45:00"}]
    actions: [{action: light.turn_on, entity_id: light.nursery, data: {brightness_pct: 10}}]
  check:
    - at 18:44
    - at 18:45 -> light.nursery.brightness = 10

- id: fan-and-hot-bungalow
  rarely: true
  home: bungalow
  say: Turn the ceiling fan on when it's hot outside
  knows:
    - {wants: entity, pick: [fan.lounge], say: lounge}
    - {wants: number, say: "31"}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, above: 31}]
    actions: [{action: fan.turn_on, entity_id: fan.lounge}]
  check:
    - sensor.outside_temperature = 30
    - sensor.outside_temperature = 32 -> fan.lounge = on

- id: fan-morning-condo
  rarely: true
  home: condo
  say: "turn the fan off in the morning"
  knows: [{wants: entity, pick: [fan.bedroom_tower], say: "the tower fan"}, {wants: time, say: "quarter to eight"}]
  given: [fan.bedroom_tower = on, fan.ensuite_exhaust = on]
  now: 2027-04-12 04:00
  reference:
    - triggers: [{trigger: time, at: "07:45:00"}]
      actions: [{action: fan.turn_off, entity_id: fan.bedroom_tower}]
  check:
    - at 07:44
    - at 07:45 -> fan.bedroom_tower = off

- id: fireplace-both-missing
  rarely: true
  home: condo
  say: "Hi there! I'd like to set up an automation for the fireplace."
  knows: [{wants: trigger, say: "every night at 11:30 pm"}, {wants: action, say: "turn the fireplace off"}]
  given: [switch.fireplace = on]
  reference:
    - triggers: [{trigger: time, at: "23:30:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.fireplace}]
  check:
    - at 23:29
    - at 23:30 -> switch.fireplace = off

- id: shut-greenhose-vent-wen
  rarely: true
  home: cottage
  say: shut the greenhose vent wen its windy
  knows:
    - {wants: number, say: over 45}
    - {wants: entity, pick: [sensor.wind_speed], say: the wind speed one}
  given: [cover.greenhouse_vent = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 45}], actions: [{action: cover.close_cover, entity_id: cover.greenhouse_vent}]}
  check:
    - sensor.wind_speed = 44
    - sensor.wind_speed = 47 -> cover.greenhouse_vent = closed

- id: open-curtains-morning-cottage
  rarely: true
  home: cottage
  say: open the curtains in the morning
  knows:
    - {wants: entity, pick: [cover.sitting_room_curtains], say: sitting room}
    - {wants: time, say: ten to eight}
  reference: {triggers: [{trigger: time, at: '07:50:00'}], actions: [{action: cover.open_cover, entity_id: cover.sitting_room_curtains}]}
  check:
    - 'at 07:49'
    - 'at 07:50 -> cover.sitting_room_curtains = open'

- id: automation-midge-trap
  rarely: true
  home: cottage
  say: I would like an automation for the midge trap
  knows:
    - {wants: trigger, say: an hour before sunset}
    - {wants: action, say: switch the midge trap on}
  reference: {triggers: [{trigger: sun, event: sunset, offset: '-01:00:00'}], actions: [{action: switch.turn_on, entity_id: switch.midge_trap}]}
  check:
    - at sunset-61m
    - at sunset-60m -> switch.midge_trap = on

- id: humid-a-while
  rarely: true
  home: duplex
  say: if the bathroom gets humid run the exhaust fan for a while
  knows: [{wants: number, say: over 70}, {wants: duration, say: 25 minutes}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.bath_exhaust}, {delay: {seconds: 1500}}, {action: fan.turn_off, entity_id: fan.bath_exhaust}]}
  check:
    - sensor.bathroom_humidity = 66
    - sensor.bathroom_humidity = 78 -> fan.bath_exhaust = on
    - wait 24m
    - wait 90s -> fan.bath_exhaust = off

- id: fan-morning-duplex
  rarely: true
  home: duplex
  say: shut the fan off in the morning
  knows: [{wants: entity, pick: [fan.whole_house], say: the whole house fan}, {wants: time, say: '7:30 am'}]
  given: [fan.whole_house = on, fan.primary_ceiling = on]
  reference: {triggers: [{trigger: time, at: '07:30:00'}], actions: [{action: fan.turn_off, entity_id: fan.whole_house}]}
  check:
    - at 07:29
    - at 07:30 -> fan.whole_house = off

- id: sprinkler-two-gaps
  rarely: true
  home: farmhouse
  say: Run the garden sprinkler for a little while every morning
  knows: [{wants: time, say: "5:30 am"}, {wants: duration, say: 25 minutes}]
  reference: {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: valve.open_valve, entity_id: valve.garden_sprinkler}, {delay: {minutes: 25}}, {action: valve.close_valve, entity_id: valve.garden_sprinkler}]}
  check: ["at 05:29", "at 05:30 -> valve.garden_sprinkler = open", "wait 24m", "wait 90s -> valve.garden_sprinkler = closed"]

- id: once-or-daily-farmhouse
  rarely: true
  home: farmhouse
  say: Remind me at 6 to give the mare her medicine
  knows: [{wants: time, say: in the evening}, {wants: choice, say: every day}]
  reference: {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Give the mare her medicine}}]}
  check: ["at 17:59", 'at 18:00 -> notifies person.dale "medicine"', "at 17:59", 'at 18:00 -> notifies person.dale "medicine"']

- id: two-open
  rarely: true
  home: loft
  say: turn off the aircon in the morning
  given: [climate.gp = cool, climate.daikinap41822 = cool, climate.kids = cool]
  knows: [{wants: entity, pick: [climate.gp], say: the grandparents one}, {wants: time, say: '6:45 am'}]
  reference: {triggers: [{trigger: time, at: '06:45:00'}], actions: [{action: climate.turn_off, entity_id: climate.gp}]}
  check:
    - "at 06:44"
    - "at 06:45 -> climate.gp = off"

- id: both-missing-loft
  rarely: true
  home: loft
  say: I want to make a automation for the yard light
  given: [light.tz3000_ts0011_light = on]
  knows: [{wants: trigger, say: 'every day at 11:30 pm'}, {wants: action, say: turn off the yard light}]
  reference: {triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: light.turn_off, entity_id: light.tz3000_ts0011_light}]}
  check:
    - "at 23:29"
    - "at 23:30 -> light.tz3000_ts0011_light = off"

- id: open-curtains-morning-semi
  rarely: true
  home: semi
  say: open the curtains in the morning
  knows:
    - {wants: entity, pick: [cover.bedroom_curtains], say: only the main bedroom ones}
    - {wants: time, say: twenty past seven}
  reference:
    triggers: [{trigger: time, at: "07:20:00"}]
    actions: [{action: cover.open_cover, entity_id: cover.bedroom_curtains}]
  check:
    - at 07:19
    - at 07:20 -> cover.bedroom_curtains = open

- id: set-automation-heated-airer
  rarely: true
  home: semi
  say: Can we set up an automation for the heated airer?
  knows:
    - {wants: trigger, say: when the washing machine has finished}
    - {wants: action, say: turn the heated airer on}
  given: [sensor.washing_machine = running]
  reference:
    triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}]
    actions: [{action: switch.turn_on, entity_id: switch.airer}]
  check:
    - sensor.washing_machine = finished -> switch.airer = on

- id: blanket-two-gaps
  rarely: true
  home: townhouse
  say: "put the electric blanket on for a while at bedtime"
  knows:
    - {wants: time, say: "quarter past ten at night"}
    - {wants: duration, say: "40 minutes"}
  reference:
    - triggers: [{trigger: time, at: "22:15:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}, {delay: "00:40:00"}, {action: switch.turn_off, entity_id: switch.electric_blanket}]
  check:
    - at 22:14
    - at 22:15 -> switch.electric_blanket = on
    - at 22:54
    - at 22:56 -> switch.electric_blanket = off

- id: blind-and-hour
  rarely: true
  home: townhouse
  say: "can you close the blind at 8 on sundays"
  knows:
    - {wants: entity, pick: [cover.kitchen_blind], say: "kitchen one"}
    - {wants: time, say: "8 pm"}
  given: [cover.kitchen_blind = open, cover.sitting_room_blind = open]
  now: "2027-04-17 12:00"
  reference:
    - triggers: [{trigger: time, at: "20:00:00"}]
      conditions: [{condition: time, weekday: [sun]}]
      actions: [{action: cover.close_cover, entity_id: cover.kitchen_blind}]
  check:
    - at sun 19:59
    - at 20:00 -> cover.kitchen_blind = closed

- id: neither
  rarely: true
  home: townhouse
  say: "i need an automation for the car charger"
  knows:
    - {wants: trigger, say: "when declan gets home"}
    - {wants: action, say: "turn the car charger on"}
  given: [person.declan = away, person.aoife = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.declan, to: "home"}]
      actions: [{action: switch.turn_on, entity_id: switch.car_charger}]
  check:
    - person.aoife = home
    - person.declan = home -> switch.car_charger = on

- id: steamy-bit
  rarely: true
  home: villa
  say: "when the bathroom gets humid run the extractor fan for a bit"
  knows: [{wants: number, say: "78 percent"}, {wants: duration, say: "12 minutes"}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 78}], actions: [{action: fan.turn_on, entity_id: fan.bathroom}, {delay: {minutes: 12}}, {action: fan.turn_off, entity_id: fan.bathroom}], mode: restart}
  check:
    - sensor.bathroom_humidity = 76
    - sensor.bathroom_humidity = 80 -> fan.bathroom = on
    - wait 11m50s
    - wait 15s -> fan.bathroom = off

- id: morning-blind-villa
  rarely: true
  home: villa
  say: "Please open the blind in the morning"
  knows: [{wants: entity, pick: [cover.nursery_blind], say: "the one in the baby's room"}, {wants: time, say: "7:20 am"}]
  reference: {triggers: [{trigger: time, at: "07:20:00"}], actions: [{action: cover.open_cover, entity_id: cover.nursery_blind}]}
  check:
    - at 07:19
    - at 07:20 -> cover.nursery_blind = open

- id: both-missing-villa
  rarely: true
  home: villa
  say: "I want make one automation for the festoon lights"
  knows: [{wants: trigger, say: "at sunset"}, {wants: action, say: "turn on the festoon lights"}]
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.festoons}]}
  check:
    - at sunset-1m
    - at sunset -> light.festoons = on
