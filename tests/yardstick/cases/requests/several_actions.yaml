# Requests that do several things. Model-written and model-labelled.

- id: door-back-from-unavailable
  home: flat
  say: Front door opens = hall light on + a notification to me
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.front_door, from: "off", to: "on"}]
    actions:
      - {action: light.turn_on, entity_id: light.hall}
      - {action: notify.mobile_app_pixel_9, data: {message: The front door opened}}
  check:
    - binary_sensor.front_door = on -> light.hall = on, notifies person.robin
    - light.hall = off; binary_sensor.front_door = unavailable; wait 1m; binary_sensor.front_door = on
    - binary_sensor.front_door = off; binary_sensor.front_door = unavailable; wait 1m; binary_sensor.front_door = on

- id: wake-up-lamp-and-coffee
  home: flat
  say: set the bedside lamp to twenty percent warm white and start the coffee machine at ten past seven in the morning
  reference:
    triggers: [{trigger: time, at: "07:10:00"}]
    actions:
      - {action: light.turn_on, entity_id: light.bedside_lamp, data: {brightness_pct: 20, color_temp_kelvin: 2700}}
      - {action: switch.turn_on, entity_id: switch.coffee_machine}
  check:
    - at 07:09
    - at 07:10 -> light.bedside_lamp.brightness = 20, light.bedside_lamp.kelvin = 2700, switch.coffee_machine = on

- id: lounge-curtains-at-dusk
  home: flat
  say: shut the lounge curtains at dusk and stick the floor lamp on
  given: [cover.living_room_curtains = open, cover.bedroom_blind = open]
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions:
      - {action: cover.close_cover, entity_id: cover.living_room_curtains}
      - {action: light.turn_on, entity_id: light.floor_lamp}
  check:
    - at sunset-1m
    - at sunset -> cover.living_room_curtains = closed, light.floor_lamp = on

- id: smoke-unlock-and-light
  home: flat
  say: In case of the smoke alarm going off, unlock the front door, put the hall light on full and alert me.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: "on"}]
    actions:
      - {action: lock.unlock, entity_id: lock.front_door}
      - {action: light.turn_on, entity_id: light.hall, data: {brightness_pct: 100}}
      - {action: notify.mobile_app_pixel_9, data: {message: Smoke detected}}
  check:
    - binary_sensor.sink_leak = on
    - binary_sensor.smoke = on -> lock.front_door = unlocked, light.hall.brightness = 100, notifies person.robin
    - binary_sensor.smoke = off

- id: holiday-mode-shuts-down
  home: flat
  say: Activating holiday mode must set the thermostat to the away preset and switch off all the fans.
  given: [fan.extractor = on, fan.bedroom = on, light.hall = on]
  reference:
    triggers: [{trigger: state, entity_id: input_boolean.holiday_mode, from: "off", to: "on"}]
    actions:
      - {action: climate.set_preset_mode, entity_id: climate.thermostat, data: {preset_mode: away}}
      - {action: fan.turn_off, entity_id: [fan.extractor, fan.bedroom, fan.air_purifier]}
  check:
    - input_boolean.guest_mode = on
    - input_boolean.holiday_mode = on -> climate.thermostat.preset = away, fan.extractor = off, fan.bedroom = off
    - fan.bedroom = on; input_boolean.holiday_mode = off

- id: double-click-reading-light
  home: flat
  say: "Double clicking the bedside button: bedroom light off, bedside lamp orange at 15%"
  given: [light.bedroom = on, light.hall = on]
  reference:
    triggers: [{trigger: state, entity_id: event.bedside_button, not_from: unavailable, not_to: unavailable}]
    conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: double_press}]
    actions:
      - {action: light.turn_off, entity_id: light.bedroom}
      - {action: light.turn_on, entity_id: light.bedside_lamp, data: {color_name: orange, brightness_pct: 15}}
  check:
    - event.bedside_button = single_press; event.bedside_button = long_press
    - event.bedside_button = double_press -> light.bedroom = off, light.bedside_lamp.color = orange, light.bedside_lamp.brightness = 15

- id: washer-or-dryer-done
  home: house
  say: notify mia when either the washer or the dryer finishes and say which one it was
  reference:
    - triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_mia_phone, data: {message: The washer is done}}]
    - triggers: [{trigger: state, entity_id: binary_sensor.dryer, from: "on", to: "off"}]
      actions: [{action: notify.mobile_app_mia_phone, data: {message: The dryer is done}}]
  check:
    - sensor.washer = running; binary_sensor.dryer = on; sensor.dishwasher = running; wait 40m; sensor.dishwasher = finished
    - sensor.washer = finished -> notifies person.mia "washer"
    - sensor.washer = idle; wait 10m
    - binary_sensor.dryer = off -> notifies person.mia "dryer"

- id: dictated-before-the-trigger
  home: house
  say: Announce "Dinner at 6, turn off the TV and wash your hands" on the kids speaker at 5:45 pm and set the chandelier to 70%
  given: [media_player.living_room_tv = playing]
  reference:
    triggers: [{trigger: time, at: "17:45:00"}]
    actions:
      - {action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kids_speaker, message: "Dinner at 6, turn off the TV and wash your hands"}}
      - {action: light.turn_on, entity_id: light.chandelier, data: {brightness_pct: 70}}
  check:
    - at 17:44
    - at 17:45 -> announces media_player.kids_speaker "Dinner at 6, turn off the TV and wash your hands", light.chandelier.brightness = 70
    - at 18:05

- id: smoke-even-after-unavailable
  home: house
  say: In case of smoke or carbon monoxide, sound the siren, unlock both doors and tell me where it is
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.kitchen_smoke, binary_sensor.hallway_smoke, binary_sensor.basement_co], to: "on"}]
    actions:
      - {action: siren.turn_on, entity_id: siren.siren}
      - {action: lock.unlock, entity_id: [lock.front_door, lock.back_door]}
      - {action: notify.mobile_app_alex_iphone, data: {message: "{{ trigger.to_state.name }}"}}
  check:
    - binary_sensor.kitchen_smoke = unavailable; binary_sensor.kitchen_smoke = off; binary_sensor.hallway_smoke = unavailable
    - binary_sensor.hallway_smoke = on -> siren.siren = on, lock.front_door = unlocked, lock.back_door = unlocked, notifies person.alex "Hallway"
    - binary_sensor.hallway_smoke = off; siren.siren = off; wait 10m
    - binary_sensor.basement_co = on -> siren.siren = on, notifies person.alex "Basement"

- id: nightly-lockup
  home: house
  say: Every night at 10:30 both doors get locked, the garage door gets closed and the alarm gets armed in night mode.
  given: [lock.front_door = unlocked, lock.back_door = unlocked, cover.garage_door = open, cover.awning = open]
  reference:
    triggers: [{trigger: time, at: "22:30:00"}]
    actions:
      - {action: lock.lock, entity_id: [lock.front_door, lock.back_door]}
      - {action: cover.close_cover, entity_id: cover.garage_door}
      - {action: alarm_control_panel.alarm_arm_night, entity_id: alarm_control_panel.alarm}
  check:
    - at 22:29
    - at 22:30 -> lock.front_door = locked, lock.back_door = locked, cover.garage_door = closed, alarm_control_panel.alarm = armed_night

- id: nursery-evening
  home: house
  say: "At 7 pm, nursery: night light red at 5%, white noise on, humidifier on."
  reference:
    triggers: [{trigger: time, at: "19:00:00"}]
    actions:
      - {action: light.turn_on, entity_id: light.night_light, data: {color_name: red, brightness_pct: 5}}
      - {action: switch.turn_on, entity_id: switch.white_noise}
      - {action: humidifier.turn_on, entity_id: humidifier.nursery}
  check:
    - at 18:59
    - at 19:00 -> light.night_light.color = red, light.night_light.brightness = 5, switch.white_noise = on, humidifier.nursery = on

- id: any-leak-shuts-water
  home: house
  say: Water leak anywhere? Shut off the water main and alert me.
  given: [valve.sprinklers = open]
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.basement_leak, binary_sensor.laundry_leak], to: "on"}]
    actions:
      - {action: valve.close_valve, entity_id: valve.water_main}
      - {action: notify.mobile_app_alex_iphone, data: {message: "{{ trigger.to_state.name }} detected water"}}
  check:
    - binary_sensor.basement_co = on; sensor.basement_humidity = 90
    - binary_sensor.laundry_leak = on -> valve.water_main = closed, notifies person.alex "laundry"
    - binary_sensor.laundry_leak = off; valve.water_main = open; binary_sensor.basement_leak = on -> valve.water_main = closed, notifies person.alex "basement"

- id: smoke-siren-and-unlock
  home: house
  say: The siren should sound and all the locks should unlock if smoke is detected
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.kitchen_smoke, binary_sensor.hallway_smoke], to: "on"}]
    actions:
      - {action: siren.turn_on, entity_id: siren.siren}
      - {action: lock.unlock, entity_id: [lock.front_door, lock.back_door]}
  check:
    - binary_sensor.laundry_leak = on
    - binary_sensor.hallway_smoke = on -> siren.siren = on, lock.front_door = unlocked, lock.back_door = unlocked
    - binary_sensor.hallway_smoke = off; siren.siren = off; binary_sensor.kitchen_smoke = on -> siren.siren = on

- id: carbon-monoxide-thermostats
  home: house
  say: Upon detection of carbon monoxide, both thermostats are to be turned off and everyone notified.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.basement_co, to: "on"}]
    actions:
      - {action: climate.turn_off, entity_id: [climate.downstairs, climate.upstairs]}
      - {action: notify.mobile_app_alex_iphone, data: {message: Carbon monoxide}}
      - {action: notify.mobile_app_galaxy_s25, data: {message: Carbon monoxide}}
      - {action: notify.mobile_app_mia_phone, data: {message: Carbon monoxide}}
  check:
    - binary_sensor.basement_leak = on; binary_sensor.kitchen_smoke = on
    - binary_sensor.basement_co = on -> climate.downstairs = off, climate.upstairs = off, notifies person.alex, notifies person.jordan, notifies person.mia

- id: hold-for-sleep-mode
  home: house
  say: if i long press the nightstand button change house mode to sleep and set the bedroom fan to thirty percent
  reference:
    triggers: [{trigger: state, entity_id: event.nightstand_button, not_from: unavailable, not_to: unavailable}]
    conditions: [{condition: state, entity_id: event.nightstand_button, attribute: event_type, state: hold}]
    actions:
      - {action: input_select.select_option, entity_id: input_select.house_mode, data: {option: Sleep}}
      - {action: fan.turn_on, entity_id: fan.master_bedroom, data: {percentage: 30}}
  check:
    - event.nightstand_button = single; event.nightstand_button = double
    - event.nightstand_button = hold -> input_select.house_mode = Sleep, fan.master_bedroom.speed = 30

- id: party-mode-volume
  home: house
  say: House mode changes to Party → kitchen speaker volume 70%, guest mode on
  given: [media_player.kitchen_speaker = playing, media_player.office_speaker = playing]
  reference:
    triggers: [{trigger: state, entity_id: input_select.house_mode, to: Party}]
    actions:
      - {action: media_player.volume_set, entity_id: media_player.kitchen_speaker, data: {volume_level: 0.7}}
      - {action: input_boolean.turn_on, entity_id: input_boolean.guest_mode}
  check:
    - input_select.house_mode = Sleep
    - input_select.house_mode = Party -> media_player.kitchen_speaker.volume = 70, input_boolean.guest_mode = on

- id: escalate-duplex
  rarely: true
  home: duplex
  say: If the garage door stays open 15 minutes, notify me, and if it is still open 5 minutes after that just close it
  reference:
    - {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Garage door is open}}]}
    - {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 20}}], actions: [{action: cover.close_cover, entity_id: cover.ratgdo_door}]}
  check:
    - cover.ratgdo_door = open; wait 14m
    - wait 90s -> notifies person.dana
    - wait 4m
    - wait 1m -> cover.ratgdo_door = closed
    - wait 1m; cover.ratgdo_door = open; wait 15m30s -> notifies person.dana
    - cover.ratgdo_door = closed; wait 10m

- id: barn-smoke
  rarely: true
  home: farmhouse
  say: If the smoke detector in the barn goes off, sound the barn siren and text me.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.barn_smoke, to: "on"}], actions: [{action: siren.turn_on, entity_id: siren.barn}, {action: notify.mobile_app_pixel_8, data: {message: Smoke in the barn}}]}
  check: ["binary_sensor.kitchen_smoke = on", "binary_sensor.barn_smoke = on -> siren.barn = on, notifies person.dale"]

- id: escalate-farmhouse
  rarely: true
  home: farmhouse
  say: If the workshop door has been open 10 minutes, text me, and if it's still open 20 minutes after that, turn off the workshop thermostat.
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.workshop_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_pixel_8, data: {message: The workshop door is open}}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.workshop_door, to: "on", for: {minutes: 30}}], actions: [{action: climate.turn_off, entity_id: climate.workshop}]}
  check: ["binary_sensor.workshop_door = on; wait 9m", "wait 90s -> notifies person.dale", "binary_sensor.workshop_door = off; wait 30m", "binary_sensor.workshop_door = on; wait 11m -> notifies person.dale", "wait 18m", "wait 90s -> climate.workshop = off"]

- id: gas-everyone
  rarely: true
  home: loft
  say: 'If the gas detector goes off, sound the siren and notify everyone'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.gas, to: 'on'}], actions: [{action: siren.turn_on, entity_id: siren.hub}, {action: notify.mobile_app_galaxy_s24, data: {message: Gas detected}}, {action: notify.mobile_app_marcus_iphone, data: {message: Gas detected}}, {action: notify.mobile_app_oppo_a78, data: {message: Gas detected}}, {action: notify.mobile_app_redmi_12, data: {message: Gas detected}}, {action: notify.mobile_app_vivo_y17, data: {message: Gas detected}}, {action: notify.mobile_app_kayla_iphone, data: {message: Gas detected}}]}
  check:
    - "binary_sensor.gas = on -> siren.hub = on, notifies person.shirlene, notifies person.marcus, notifies person.ah_gong, notifies person.ah_ma, notifies person.yanti, notifies person.kayla"

- id: time-leak-shut-stopcock
  rarely: true
  home: semi
  say: Any time there's a leak, shut the stopcock and alert all of us
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.sink_leak, binary_sensor.utility_leak], to: "on"}]
    actions:
      - {action: valve.close_valve, entity_id: valve.stopcock}
      - {action: notify.mobile_app_pixel_8, data: {message: Leak}}
      - {action: notify.mobile_app_galaxy_s24, data: {message: Leak}}
      - {action: notify.mobile_app_iphone_13, data: {message: Leak}}
  check:
    - binary_sensor.utility_leak = on -> valve.stopcock = closed, notifies person.harriet, notifies person.owen, notifies person.maisie
    - binary_sensor.utility_leak = off; valve.stopcock = open
    - binary_sensor.sink_leak = on -> valve.stopcock = closed, notifies person.harriet, notifies person.owen, notifies person.maisie

- id: telly-comes-big-light-semi
  rarely: true
  home: semi
  say: When the telly comes on I'd like the big light off and the floor lamp at 25%
  given: [light.lounge_ceiling = on]
  reference:
    triggers: [{trigger: state, entity_id: media_player.tv, from: "off"}]
    actions: [{action: light.turn_off, entity_id: light.lounge_ceiling}, {action: light.turn_on, entity_id: light.floor_lamp, data: {brightness_pct: 25}}]
  check:
    - media_player.tv = on -> light.lounge_ceiling = off, light.floor_lamp.brightness = 25

- id: either-smoke-alarm-off
  rarely: true
  home: semi
  say: if either smoke alarm goes off unlock the front door and put the hall light and landing light on full
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.hall_smoke, binary_sensor.landing_smoke], to: "on"}]
    actions: [{action: lock.unlock, entity_id: lock.front_door}, {action: light.turn_on, entity_id: [light.hall, light.landing], data: {brightness_pct: 100}}]
  check:
    - binary_sensor.landing_smoke = on -> lock.front_door = unlocked, light.hall.brightness = 100, light.landing.brightness = 100
    - lock.front_door = locked; light.hall = off; light.landing = off; binary_sensor.landing_smoke = off
    - binary_sensor.hall_smoke = on -> lock.front_door = unlocked, light.hall.brightness = 100, light.landing.brightness = 100

- id: leak-townhouse
  rarely: true
  home: townhouse
  say: "If there's a leak anywhere shut off the mains water and tell me straight away"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.hot_press_leak, to: "on"}, {trigger: state, entity_id: binary_sensor.sink_leak, to: "on"}]
      actions: [{action: valve.close_valve, entity_id: valve.mains_water}, {action: notify.mobile_app_pixel_8, data: {message: "Leak: {{ trigger.to_state.name }}"}}]
  check:
    - binary_sensor.hot_press_leak = on -> valve.mains_water = closed, notifies person.niamh
    - binary_sensor.hot_press_leak = off; valve.mains_water = open; wait 1m
    - binary_sensor.sink_leak = on -> valve.mains_water = closed, notifies person.niamh

- id: smoke-townhouse
  rarely: true
  home: townhouse
  say: "If either smoke alarm goes off, put the hall light and the landing light on full and notify everyone."
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.landing_smoke, to: "on"}, {trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on"}]
      actions: [{action: light.turn_on, entity_id: [light.hall, light.landing], data: {brightness_pct: 100}}, {action: notify.mobile_app_pixel_8, data: {message: "Smoke: {{ trigger.to_state.name }}"}}, {action: notify.mobile_app_galaxy_s23, data: {message: "Smoke: {{ trigger.to_state.name }}"}}, {action: notify.mobile_app_iphone_13, data: {message: "Smoke: {{ trigger.to_state.name }}"}}, {action: notify.mobile_app_moto_g54, data: {message: "Smoke: {{ trigger.to_state.name }}"}}]
  check:
    - binary_sensor.kitchen_smoke = on -> light.hall.brightness = 100, light.landing.brightness = 100, notifies person.niamh, notifies person.declan, notifies person.aoife, notifies person.cian
    - binary_sensor.kitchen_smoke = off; light.hall = off; light.landing = off; wait 1m
    - binary_sensor.landing_smoke = on -> light.hall.brightness = 100, light.landing.brightness = 100, notifies person.niamh, notifies person.declan, notifies person.aoife, notifies person.cian

- id: nap-blind
  rarely: true
  home: villa
  say: "when nap mode comes on close the nursrey blind and swich on the white noise machine"
  given: [cover.nursery_blind = open, cover.isla_blind = open]
  reference: {triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, entity_id: cover.nursery_blind}, {action: switch.turn_on, entity_id: switch.white_noise}]}
  check:
    - input_boolean.nap_mode = on -> cover.nursery_blind = closed, switch.white_noise = on

- id: smoke-villa
  rarely: true
  home: villa
  say: "If smoke is detected anywhere, unlock the front door and put the hallway light on full"
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.hallway_smoke, binary_sensor.sleepout_smoke], from: "off", to: "on"}], actions: [{action: lock.unlock, entity_id: lock.front_door}, {action: light.turn_on, entity_id: light.hallway, data: {brightness_pct: 100}}]}
  check:
    - binary_sensor.sleepout_smoke = on -> lock.front_door = unlocked, light.hallway.brightness = 100
    - binary_sensor.sleepout_smoke = off; lock.front_door = locked; light.hallway = off
    - binary_sensor.hallway_smoke = on -> lock.front_door = unlocked, light.hallway.brightness = 100
