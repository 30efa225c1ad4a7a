# Requests that do one thing or else another. Model-written and model-labelled.

- id: washer-power-announce-or-push
  home: flat
  say: Once the washing machine is done, announce it on the kitchen speaker if I'm in, or else send it to my phone.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}]
    actions:
      - if: [{condition: state, entity_id: person.robin, state: home}]
        then: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: The washing is done}}]
        else: [{action: notify.mobile_app_pixel_9, data: {message: The washing is done}}]
  check:
    - sensor.washing_machine_power = 800; wait 30m; sensor.washing_machine_power = 0; wait 20s
    - sensor.washing_machine_power = 600; wait 30m
    - sensor.washing_machine_power = 0; wait 15m -> announces media_player.kitchen_speaker
    - sensor.washing_machine_power = 800; person.robin = work; wait 1h
    - sensor.washing_machine_power = 0; wait 15m -> notifies person.robin

- id: sunny-blind-otherwise-lamp
  home: flat
  say: At 7.30am open the bedroom blind if it's sunny; otherwise just put the bedside lamp on
  given: [weather.home = sunny]
  reference:
    triggers: [{trigger: time, at: "07:30:00"}]
    actions:
      - if: [{condition: state, entity_id: weather.home, state: sunny}]
        then: [{action: cover.open_cover, entity_id: cover.bedroom_blind}]
        else: [{action: light.turn_on, entity_id: light.bedside_lamp}]
  check:
    - at 07:29
    - at 07:30 -> cover.bedroom_blind = open
    - cover.bedroom_blind = closed; weather.home = rainy; at 07:29
    - at 07:30 -> light.bedside_lamp = on

- id: bathroom-bright-by-day-dim-by-night
  home: flat
  say: "Bathroom motion: light to 10% between 11pm and 6am, 100% any other time"
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "on"}]
    actions:
      - if: [{condition: time, after: "23:00:00", before: "06:00:00"}]
        then: [{action: light.turn_on, entity_id: light.bathroom, data: {brightness_pct: 10}}]
        else: [{action: light.turn_on, entity_id: light.bathroom, data: {brightness_pct: 100}}]
  check:
    - at 22:50; binary_sensor.bathroom_motion = on -> light.bathroom.brightness = 100
    - binary_sensor.bathroom_motion = off; light.bathroom = off; at 03:00
    - binary_sensor.bathroom_motion = on -> light.bathroom.brightness = 10
    - binary_sensor.bathroom_motion = off; light.bathroom = off; at 06:10
    - binary_sensor.bathroom_motion = on -> light.bathroom.brightness = 100

- id: otherwise-blind
  rarely: true
  home: bungalow
  say: At 1pm, if it's over 30 outside close the study blind, otherwise open it
  reference:
    triggers: [{trigger: time, at: "13:00:00"}]
    actions:
      - if: [{condition: numeric_state, entity_id: sensor.outside_temperature, above: 30}]
        then: [{action: cover.close_cover, entity_id: cover.study_blind}]
        else: [{action: cover.open_cover, entity_id: cover.study_blind}]
  check:
    - at 12:59
    - at 13:00 -> cover.study_blind = open
    - at 11:00; sensor.outside_temperature = 34; at 12:59
    - at 13:00 -> cover.study_blind = closed

- id: doorbell-home-otherwise
  rarely: true
  home: bungalow
  say: When the doorbell goes, if I'm home say "get the door" on the kitchen speaker, otherwise send me a notification
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions:
      - if: [{condition: state, entity_id: person.tash, state: home}]
        then: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen, message: get the door}}]
        else: [{action: notify.mobile_app_galaxy_s24, data: {message: The doorbell rang}}]
  check:
    - event.doorbell = ring -> announces media_player.kitchen "get the door"
    - person.tash = work; wait 5m
    - event.doorbell = ring -> notifies person.tash

- id: otherwise-temp
  rarely: true
  home: condo
  say: "Every day at 6 am, if the outside temperature is below zero set the thermostat to 23, otherwise set it to 19."
  now: 2027-04-12 05:00
  reference:
    - triggers: [{trigger: time, at: "06:00:00"}]
      actions: [{if: [{condition: numeric_state, entity_id: sensor.balcony_temperature, below: 0}], then: [{action: climate.set_temperature, entity_id: climate.ecobee, data: {temperature: 23}}], else: [{action: climate.set_temperature, entity_id: climate.ecobee, data: {temperature: 19}}]}]
  check:
    - at 05:59
    - at 06:00 -> climate.ecobee.temperature = 19
    - sensor.balcony_temperature = -4; at 05:59
    - at 06:00 -> climate.ecobee.temperature = 23

- id: below-degrees-outside-set
  rarely: true
  home: cottage
  say: 'At 7am, if it''s below 5 degrees outside set the heating to 23, otherwise set it to 18'
  reference: {triggers: [{trigger: time, at: '07:00:00'}], actions: [{if: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 5}], then: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 23}}], else: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 18}}]}]}
  check:
    - 'sensor.outside_temperature = 2; at 06:59'
    - 'at 07:00 -> climate.heating.temperature = 23'
    - 'sensor.outside_temperature = 8; at 06:59'
    - 'at 07:00 -> climate.heating.temperature = 18'

- id: otherwise-shades
  rarely: true
  home: duplex
  say: At 2 pm close the living room shades if it's over 85 outside, otherwise open them
  reference: {triggers: [{trigger: time, at: '14:00:00'}], actions: [{if: [{condition: numeric_state, entity_id: sensor.outdoor_temp, above: 85}], then: [{action: cover.close_cover, entity_id: cover.living_room_shades}], else: [{action: cover.open_cover, entity_id: cover.living_room_shades}]}]}
  check:
    - at 13:59
    - at 14:00 -> cover.living_room_shades = open
    - at 13:00; sensor.outdoor_temp = 93; at 13:59
    - at 14:00 -> cover.living_room_shades = closed

- id: stairs-otherwise
  rarely: true
  home: farmhouse
  say: When there's motion on the stairway, turn the stairway light on at 10% if it's between 10 pm and 5 am, otherwise at 100%.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.stairway_motion, from: "off", to: "on"}], actions: [{if: [{condition: time, after: "22:00:00", before: "05:00:00"}], then: [{action: light.turn_on, entity_id: light.stairway, data: {brightness_pct: 10}}], else: [{action: light.turn_on, entity_id: light.stairway, data: {brightness_pct: 100}}]}]}
  check: ["binary_sensor.stairway_motion = on -> light.stairway.brightness = 100", "binary_sensor.stairway_motion = off; light.stairway = off; at 02:00; binary_sensor.stairway_motion = on -> light.stairway.brightness = 10", "binary_sensor.stairway_motion = off; light.stairway = off; at 05:20; binary_sensor.stairway_motion = on -> light.stairway.brightness = 100"]

- id: otherwise-fan
  rarely: true
  home: loft
  say: 'At 1pm, if the living room is above 31 degrees turn on the living room aircon, otherwise just turn on the living room fan'
  reference: {triggers: [{trigger: time, at: '13:00:00'}], actions: [{if: [{condition: numeric_state, entity_id: sensor.living_temp, above: 31}], then: [{action: climate.set_hvac_mode, entity_id: climate.living, data: {hvac_mode: cool}}], else: [{action: fan.turn_on, entity_id: fan.living}]}]}
  check:
    - "at 13:00 -> fan.living = on"
    - "fan.living = off; sensor.living_temp = 32; at 12:59"
    - "at 13:00 -> climate.living = cool"

- id: who-is-home
  rarely: true
  home: loft
  say: when ah ma presses her call button if yanti is home notify yanti if not notify me
  reference: {triggers: [{trigger: state, entity_id: event.call_button, not_from: [unavailable], not_to: [unavailable, unknown]}], actions: [{if: [{condition: state, entity_id: person.yanti, state: home}], then: [{action: notify.mobile_app_vivo_y17, data: {message: Ah Ma is calling}}], else: [{action: notify.mobile_app_galaxy_s24, data: {message: Ah Ma is calling}}]}]}
  check:
    - "event.call_button = press -> notifies person.yanti"
    - "person.yanti = market; wait 2m; event.call_button = press -> notifies person.shirlene"

- id: doorbell-rings-home-announce
  rarely: true
  home: semi
  say: when the doorbell rings if im home announce it on the kitchen speaker otherwise send me a notification
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions:
      - if: [{condition: state, entity_id: person.harriet, state: home}]
        then: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen, message: The doorbell rang}}]
        else: [{action: notify.mobile_app_pixel_8, data: {message: The doorbell rang}}]
  check:
    - event.doorbell = ring -> announces media_player.kitchen
    - person.harriet = park; wait 1m; event.doorbell = ring -> notifies person.harriet

- id: front-door-opens-hall
  rarely: true
  home: semi
  say: When the front door opens, put the hall light on at 20% if it's between 10pm and 6am, otherwise 90%
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.front_door, from: "off", to: "on"}]
    actions:
      - if: [{condition: time, after: "22:00:00", before: "06:00:00"}]
        then: [{action: light.turn_on, entity_id: light.hall, data: {brightness_pct: 20}}]
        else: [{action: light.turn_on, entity_id: light.hall, data: {brightness_pct: 90}}]
  check:
    - binary_sensor.front_door = on -> light.hall.brightness = 90
    - binary_sensor.front_door = off; light.hall = off; at 22:30; binary_sensor.front_door = on -> light.hall.brightness = 20
    - binary_sensor.front_door = off; light.hall = off; at 04:00; binary_sensor.front_door = on -> light.hall.brightness = 20

- id: otherwise
  rarely: true
  home: villa
  say: "When the doorbell goes, if nap mode is on just send me a notification, otherwise announce \"someone is at the door\" on the kitchen speaker"
  reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{if: [{condition: state, entity_id: input_boolean.nap_mode, state: "on"}], then: [{action: notify.mobile_app_iphone_15, data: {message: "Doorbell"}}], else: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen, message: "someone is at the door"}}]}]}
  check:
    - event.doorbell = ring -> announces media_player.kitchen "at the door"
    - input_boolean.nap_mode = on; wait 1m
    - event.doorbell = ring -> notifies person.hana
