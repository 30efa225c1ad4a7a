# Removing a condition from an existing automation. Model-written and model-labelled.

- id: remove-vacation-condition
  home: house
  existing:
    - alias: Back door alert
      triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}]
      conditions:
        - {condition: state, entity_id: input_boolean.vacation_mode, state: "on"}
        - "{{ now().hour >= 22 or now().hour < 5 }}"
      actions: [{action: notify.mobile_app_alex_iphone, data: {message: Back door opened}}]
    - &front-door-alert
      alias: Front door alert
      triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}]
      conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "on"}]
      actions: [{action: notify.mobile_app_alex_iphone, data: {message: Front door opened}}]
  say: Remove the vacation mode condition from the back door alert
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}]
      conditions: [{condition: template, value_template: "{{ now().hour >= 22 or now().hour < 5 }}"}]
      actions: [{action: notify.mobile_app_alex_iphone, data: {message: Back door opened}}]
    - *front-door-alert
  check:
    - binary_sensor.back_door = on; binary_sensor.back_door = off; at 23:00; binary_sensor.front_door = on; binary_sensor.front_door = off
    - binary_sensor.back_door = on -> notifies person.alex "Back door"
    - input_boolean.vacation_mode = on; binary_sensor.front_door = on -> notifies person.alex "Front door"

- id: remove-dark
  home: lakehouse
  existing:
  - alias: Deck light
    trigger:
    - {platform: state, entity_id: binary_sensor.deck, to: 'on'}
    condition:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    action:
    - service: light.turn_on
      target: {entity_id: light.deck}
  - alias: Mudroom light
    triggers:
    - {trigger: state, entity_id: binary_sensor.mud_door, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mudroom}
  say: It's dim in there even at noon, so the mudroom light automation doesn't need the after dark condition
  reference:
  - alias: Deck light
    triggers:
    - {trigger: state, entity_id: binary_sensor.deck, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.deck}
  - alias: Mudroom light
    triggers:
    - {trigger: state, entity_id: binary_sensor.mud_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mudroom}
  check: [binary_sensor.mud_door = on -> light.mudroom = on, binary_sensor.deck = on; binary_sensor.deck = off, 'at 23:00; binary_sensor.deck = on -> light.deck = on']

- id: movie-any-time
  rarely: true
  home: brownstone
  existing:
  - alias: Movie lighting
    triggers:
    - trigger: state
      entity_id: media_player.tv
      to: playing
    conditions:
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    actions:
    - action: scene.turn_on
      target:
        entity_id: scene.movie_night
  - &id001
    alias: Stair lights on motion
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.stair_motion
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.stairs
      data:
        brightness_pct: 60
    - delay:
        minutes: 3
    - action: light.turn_off
      target:
        entity_id: light.stairs
  - &id002
    alias: Cooking smoke
    triggers:
    - trigger: numeric_state
      entity_id: sensor.kitchen_pm25
      above: 35
    actions:
    - action: fan.turn_on
      target:
        entity_id: fan.purifier
      data:
        percentage: 66
  say: Drop the after-dark condition from movie lighting, we watch matinees too
  reference:
  - alias: Movie lighting
    triggers:
    - trigger: state
      entity_id: media_player.tv
      to: playing
    actions:
    - action: scene.turn_on
      target:
        entity_id: scene.movie_night
  - *id001
  - *id002
  check:
  - binary_sensor.stair_motion = on -> light.stairs.brightness = 60
  - binary_sensor.stair_motion = off; wait 170s
  - wait 15s -> light.stairs = off
  - sensor.kitchen_pm25 = 34
  - sensor.kitchen_pm25 = 36 -> fan.purifier.speed = 66
  - media_player.tv = playing -> runs scene.movie_night
  - media_player.tv = off; at 22:00
  - media_player.tv = playing -> runs scene.movie_night

- id: dock-alert-daytime-too
  rarely: true
  home: cabin
  existing:
  - &id003
    alias: Dock gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.dock_gate
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_gwen_iphone
      data:
        message: Dock gate opened
  - alias: Dock motion alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.dock_motion
      to: 'on'
    conditions:
    - condition: state
      entity_id: input_boolean.vacation_mode
      state: 'on'
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    actions:
    - action: notify.mobile_app_russ_galaxy
      data:
        message: Someone is on the dock
  - &id004
    alias: Boathouse left open
    trigger:
    - platform: state
      entity_id: binary_sensor.boathouse_door
      to: 'on'
      for:
        minutes: 10
    action:
    - service: notify.mobile_app_russ_galaxy
      data:
        message: The boathouse is standing open
  say: take the after dark part out of the dock motion alert, people mess with the boat in the daytime too
  reference:
  - *id003
  - alias: Dock motion alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.dock_motion
      to: 'on'
    conditions:
    - condition: state
      entity_id: input_boolean.vacation_mode
      state: 'on'
    actions:
    - action: notify.mobile_app_russ_galaxy
      data:
        message: Someone is on the dock
  - *id004
  check:
  - binary_sensor.dock_motion = on; binary_sensor.dock_motion = off
  - input_boolean.vacation_mode = on; binary_sensor.dock_motion = on; binary_sensor.dock_motion = off -> notifies person.russ "on the dock"
  - at 23:00; binary_sensor.dock_motion = on; binary_sensor.dock_motion = off -> notifies person.russ "on the dock"
  - binary_sensor.dock_gate = on -> notifies person.gwen "Dock gate opened"
  - binary_sensor.boathouse_door = on; wait 9m
  - wait 90s -> notifies person.russ "standing open"
  - binary_sensor.boathouse_door = off

- id: den-drop-graham
  rarely: true
  home: chalet
  existing:
  - &c17_1
    alias: Den empty
    triggers:
    - trigger: state
      entity_id: binary_sensor.den_occupancy
      to: 'off'
      for: {minutes: 15}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.space_heater}
    - action: light.turn_off
      target: {entity_id: light.den_lamp}
  - &c17_2
    alias: Mudroom motion light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}
    action:
    - service: light.turn_on
      entity_id: light.mudroom
      data: {brightness_pct: 80}
    - {delay: '00:03:00'}
    - {service: light.turn_off, entity_id: light.mudroom}
  - alias: Den heater
    triggers:
    - {trigger: state, entity_id: binary_sensor.den_occupancy, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.den_temperature, below: 19}
    - {condition: state, entity_id: person.graham, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.space_heater}
  say: I use the den too! Remove the condition that Graham has to be home from the den heater automation
  given: [person.graham = home]
  reference:
  - *c17_1
  - *c17_2
  - alias: Den heater
    triggers:
    - {trigger: state, entity_id: binary_sensor.den_occupancy, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.den_temperature, below: 19}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.space_heater}
  check:
  - person.graham = away; binary_sensor.den_occupancy = on
  - binary_sensor.den_occupancy = off; sensor.den_temperature = 17; binary_sensor.den_occupancy = on -> switch.space_heater = on
  - switch.space_heater = on; light.den_lamp = on; binary_sensor.den_occupancy = on; binary_sensor.den_occupancy = off; wait 14m
  - wait 90s -> switch.space_heater = off, light.den_lamp = off
  - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 80
  - binary_sensor.mudroom_motion = off; wait 2m45s
  - wait 30s -> light.mudroom = off

- id: lambs-no-mode
  rarely: true
  home: croft
  existing:
  - &id005
    alias: Frost guard
    trigger:
      platform: numeric_state
      entity_id: sensor.outside_temperature
      below: 2
    action:
      service: switch.turn_on
      entity_id: switch.trace_heater
  - alias: Keep the lambs warm
    triggers:
    - trigger: numeric_state
      entity_id: sensor.byre_temperature
      below: 6
    conditions:
    - condition: state
      entity_id: input_boolean.lambing_mode
      state: 'on'
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.heat_lamp
  - &id006
    alias: Byre light follows door
    trigger:
    - platform: state
      entity_id: binary_sensor.byre_door
      to:
      - 'on'
      - 'off'
    action:
    - service_template: light.turn_{{ trigger.to_state.state }}
      entity_id: light.byre
  say: I keep forgetting to put lambing mode on, so take that condition off the lamb warmer automation
  reference:
  - *id005
  - alias: Keep the lambs warm
    triggers:
    - trigger: numeric_state
      entity_id: sensor.byre_temperature
      below: 6
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.heat_lamp
  - *id006
  check:
  - sensor.outside_temperature = 2.5
  - sensor.outside_temperature = 1.5 -> switch.trace_heater = on
  - binary_sensor.byre_door = on -> light.byre = on
  - binary_sensor.byre_door = off -> light.byre = off
  - sensor.byre_temperature = 6.5
  - sensor.byre_temperature = 5.5 -> switch.heat_lamp = on

- id: blanket-any-weather
  rarely: true
  home: croft
  existing:
  - &id007
    alias: Towel rail off
    trigger:
    - platform: state
      entity_id: switch.towel_rail
      to: 'on'
      for:
        minutes: 50
    action:
    - service: homeassistant.turn_off
      entity_id: switch.towel_rail
  - alias: Warm the bed
    triggers:
    - trigger: time
      at: '21:30:00'
    conditions:
    - condition: numeric_state
      entity_id: sensor.outside_temperature
      below: 8
    - condition: state
      entity_id: person.morag
      state: home
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.blanket
  - &id008
    alias: Euan off the boat
    trigger:
    - platform: zone
      entity_id: person.euan
      zone: zone.pier
      event: leave
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: Euan has left the pier
  say: Warm the bed shouldn't care how cold it is outside. Still only when I'm home, mind.
  given:
  - person.morag = home
  - person.euan = away
  reference:
  - *id007
  - alias: Warm the bed
    triggers:
    - trigger: time
      at: '21:30:00'
    conditions:
    - condition: state
      entity_id: person.morag
      state: home
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.blanket
  - *id008
  check:
  - switch.towel_rail = on; wait 49m
  - wait 90s -> switch.towel_rail = off
  - person.euan = pier
  - person.euan = away -> notifies person.morag "pier"
  - sensor.outside_temperature = 14; at 21:29
  - at 21:30 -> switch.blanket = on
  - switch.blanket = off; person.morag = away; sensor.outside_temperature = 3; at 12:00; at 21:35

- id: remove-lux-condition
  rarely: true
  home: maisonette
  existing:
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
    - alias: Gloomy desk
      triggers: [{trigger: state, entity_id: binary_sensor.study_presence, to: 'on'}]
      conditions: [{condition: numeric_state, entity_id: sensor.study_light, below: 60}]
      actions: [{action: light.turn_on, target: {entity_id: light.desk}}]
  say: Drop the light level check from Gloomy desk
  reference:
    - alias: Gloomy desk
      triggers: [{trigger: state, entity_id: binary_sensor.study_presence, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.desk}}]
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
  check:
    - binary_sensor.study_presence = on -> light.desk = on
    - sensor.study_temperature = 15 -> switch.radiator = on

- id: steam-any-window
  rarely: true
  home: mews
  existing:
  - alias: Bathroom steam
    triggers:
    - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}
    conditions:
    - {condition: state, entity_id: binary_sensor.bathroom_window, state: 'off'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.extractor}
  - &c22_1
    alias: Utility damp control
    triggers:
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, above: 65, id: damp}
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, below: 50, id: dry}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: damp}
        sequence:
        - action: humidifier.turn_on
          target: {entity_id: humidifier.dehumidifier}
      - conditions:
        - {condition: trigger, id: dry}
        sequence:
        - action: humidifier.turn_off
          target: {entity_id: humidifier.dehumidifier}
  - &c22_2
    alias: Towel rail timer
    trigger:
    - platform: state
      entity_id: switch.towel_rail
      to: 'on'
      for: {hours: 1}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  say: Bathroom steam should run whether or not the window is open
  reference:
  - alias: Bathroom steam
    triggers:
    - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.extractor}
  - *c22_1
  - *c22_2
  check:
  - binary_sensor.bathroom_window = on; sensor.bathroom_humidity = 76 -> fan.extractor = on
  - sensor.bathroom_humidity = 60; fan.extractor = off; binary_sensor.bathroom_window = off
  - sensor.bathroom_humidity = 76 -> fan.extractor = on
  - sensor.utility_humidity = 64
  - sensor.utility_humidity = 66 -> humidifier.dehumidifier = on
  - sensor.utility_humidity = 51
  - sensor.utility_humidity = 49 -> humidifier.dehumidifier = off
  - switch.towel_rail = on; wait 59m
  - wait 90s -> switch.towel_rail = off

- id: remove-holiday
  rarely: true
  home: penthouse
  existing:
  - alias: Front door alert
    trigger:
    - {platform: state, entity_id: binary_sensor.front, to: 'on'}
    condition:
    - {condition: state, entity_id: input_boolean.holiday, state: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Door opened}
  - alias: Skylight alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.skylight, to: 'on'}
    conditions:
    - {condition: state, entity_id: input_boolean.holiday, state: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Skylight opened}
  say: I want the skylight alert whether or not holiday mode is on, so drop that check
  reference:
  - alias: Front door alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.front, to: 'on'}
    conditions:
    - {condition: state, entity_id: input_boolean.holiday, state: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Door opened}
  - alias: Skylight alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.skylight, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Skylight opened}
  check: [binary_sensor.skylight = on -> notifies person.nadia "Skylight", binary_sensor.front = on; binary_sensor.front = off, input_boolean.holiday = on; binary_sensor.front
      = on -> notifies person.nadia "Door"]

- id: drop-dark
  rarely: true
  home: ranch2
  existing:
  - alias: Mudroom light
    trigger:
    - {platform: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}
    condition:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    - {condition: state, entity_id: input_boolean.guest, state: 'off'}
    action:
    - service: light.turn_on
      target: {entity_id: light.mudroom}
  - alias: Tack light
    trigger:
    - {platform: state, entity_id: binary_sensor.tack_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.tack_room}
  say: Mudroom's dim even at noon, so take the after-sunset requirement off its light automation
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}
    conditions:
    - {condition: state, entity_id: input_boolean.guest, state: 'off'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mudroom}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.tack_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.tack_room}
  check: [binary_sensor.mudroom_motion = on -> light.mudroom = on, binary_sensor.mudroom_motion = off; light.mudroom = off; input_boolean.guest = on; binary_sensor.mudroom_motion
      = on, binary_sensor.tack_door = on -> light.tack_room = on]

- id: drop-away
  rarely: true
  home: ranch2
  existing:
  - alias: Grain bin alert
    trigger:
    - {platform: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  - id: '1637999262560'
    alias: Tack room alert
    trigger:
    - {platform: state, entity_id: binary_sensor.tack_door, to: 'on'}
    condition:
    - {condition: template, value_template: '{{ not is_state(''person.dale'', ''home'') }}'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Tack room opened}
  say: I want the tack room alert whether I'm home or not
  given: [person.dale = home]
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.tack_door, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Tack room opened}
  check: [binary_sensor.tack_door = on -> notifies person.dale "Tack room", binary_sensor.tack_door = off; person.dale = away; binary_sensor.tack_door = on -> notifies
      person.dale "Tack room", binary_sensor.grain_bin = on -> notifies person.dale "Grain bin opened"]

- id: drop-holiday
  rarely: true
  home: rectory
  existing:
  - id: '1685965558327'
    alias: French doors alert
    trigger:
    - {platform: state, entity_id: binary_sensor.french_doors, to: 'on'}
    condition:
    - {condition: state, entity_id: input_boolean.holiday, state: 'on'}
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: French doors opened}
  - alias: Going away
    trigger:
    - {platform: state, entity_id: input_boolean.holiday, to: 'on'}
    action:
    - service: valve.close_valve
      target: {entity_id: valve.stopcock}
  say: The French doors alert doesn't need to check holiday mode. Drop that bit.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.french_doors, to: 'on'}
    conditions:
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: French doors opened}
  - triggers:
    - {trigger: state, entity_id: input_boolean.holiday, to: 'on'}
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
  check: [binary_sensor.french_doors = on; binary_sensor.french_doors = off, 'at 23:30; binary_sensor.french_doors = on -> notifies person.miriam "French doors"',
    input_boolean.holiday = on -> valve.stopcock = closed]

- id: remove-dark-condition
  rarely: true
  home: suburb
  existing:
  - alias: Pantry light
    trigger:
    - platform: state
      entity_id: binary_sensor.pantry_door
      to: 'on'
    condition:
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    action:
    - service: light.turn_on
      entity_id: light.pantry
  - alias: Pantry closed
    trigger:
    - platform: state
      entity_id: binary_sensor.pantry_door
      to: 'off'
    action:
    - service: light.turn_off
      entity_id: light.pantry
  - alias: Laundry light
    trigger:
    - platform: state
      entity_id: binary_sensor.laundry_motion
      to: 'on'
    condition:
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    action:
    - service: light.turn_on
      entity_id: light.laundry
  say: Get rid of the after dark condition on the pantry light automation, there's no window in there so we need it all day
  reference:
  - alias: Pantry light
    triggers:
    - trigger: state
      entity_id: binary_sensor.pantry_door
      to: 'on'
    actions:
    - action: light.turn_on
      entity_id: light.pantry
  - alias: Pantry closed
    triggers:
    - trigger: state
      entity_id: binary_sensor.pantry_door
      to: 'off'
    actions:
    - action: light.turn_off
      entity_id: light.pantry
  - alias: Laundry light
    triggers:
    - trigger: state
      entity_id: binary_sensor.laundry_motion
      to: 'on'
    conditions:
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    actions:
    - action: light.turn_on
      entity_id: light.laundry
  check:
  - binary_sensor.pantry_door = on -> light.pantry = on
  - binary_sensor.pantry_door = off -> light.pantry = off
  - binary_sensor.laundry_motion = on; binary_sensor.laundry_motion = off
  - at 21:00; binary_sensor.laundry_motion = on -> light.laundry = on
  - binary_sensor.pantry_door = on -> light.pantry = on

- id: remove-one-condition
  rarely: true
  home: terrace
  existing:
  - alias: Back door alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_door, from: 'off', to: 'on'}
    conditions:
    - {condition: time, after: '22:00:00', before: '06:00:00'}
    - {condition: template, value_template: '{{ not is_state(''person.gareth'', ''home'') }}'}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Back door opened}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  say: The back door alert should go off whether or not Gareth's home, so get rid of that check. Keep the hours as they are.
  given: [person.gareth = home]
  reference:
  - alias: Back door alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_door, from: 'off', to: 'on'}
    conditions:
    - {condition: time, after: '22:00:00', before: '06:00:00'}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Back door opened}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  check:
  - binary_sensor.back_gate = on -> notifies person.gareth "gate"
  - event.doorbell = ring -> notifies person.nadia "door"
  - binary_sensor.back_door = on; binary_sensor.back_door = off
  - at 22:30; binary_sensor.back_door = on; binary_sensor.back_door = off -> notifies person.nadia "Back door"
  - person.gareth = away; binary_sensor.back_door = on; binary_sensor.back_door = off -> notifies person.nadia "Back door"
  - at 06:30; binary_sensor.back_door = on; binary_sensor.back_door = off
