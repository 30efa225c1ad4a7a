# Changes whose new value is left open, or corrected. Model-written and model-labelled.

- id: blanket-later-no-time-given
  home: flat
  existing:
    - alias: Warm the bed
      trigger: [{platform: time, at: "21:30:00"}]
      action:
        - {service: switch.turn_on, entity_id: switch.electric_blanket}
        - delay: "00:45:00"
        - {service: switch.turn_off, entity_id: switch.electric_blanket}
    - &warm-towels
      alias: Warm the towels
      triggers: [{trigger: time, at: "21:00:00"}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]
  say: I'd like to change what time the electric blanket comes on
  knows:
    - {wants: time, say: quarter past ten at night}
  reference:
    - triggers: [{trigger: time, at: "22:15:00"}]
      actions:
        - {action: switch.turn_on, entity_id: switch.electric_blanket}
        - delay: "00:45:00"
        - {action: switch.turn_off, entity_id: switch.electric_blanket}
    - *warm-towels
  check:
    - at 22:14 -> switch.towel_rail = on
    - at 22:15 -> switch.electric_blanket = on
    - at 22:59
    - at 23:01 -> switch.electric_blanket = off

- id: time-asked
  home: lakehouse
  existing:
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Dry boots
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.boots}
    - delay: {minutes: 60}
    - action: switch.turn_off
      target: {entity_id: switch.boots}
  say: I need to reschedule the boot dryer automation to another time
  knows:
  - {wants: time, say: '9:15 pm'}
  reference:
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Dry boots
    triggers:
    - {trigger: time, at: '21:15:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.boots}
    - delay: {minutes: 60}
    - action: switch.turn_off
      target: {entity_id: switch.boots}
  check: ['at 21:14', 'at 21:15 -> switch.boots = on', 'at 22:14', 'at 22:16 -> switch.boots = off', binary_sensor.boathouse = on -> light.boathouse = on]

- id: dehum-no-value
  rarely: true
  home: brownstone
  existing:
  - &id001
    alias: Shower fan
    triggers:
    - trigger: numeric_state
      entity_id: sensor.bathroom_humidity
      above: 70
      id: steamy
    - trigger: numeric_state
      entity_id: sensor.bathroom_humidity
      below: 55
      id: dry
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: steamy
        sequence:
        - action: fan.turn_on
          target:
            entity_id: fan.bath
      - conditions:
        - condition: trigger
          id: dry
        sequence:
        - action: fan.turn_off
          target:
            entity_id: fan.bath
  - alias: Damp cellar
    triggers:
    - trigger: numeric_state
      entity_id: sensor.cellar_humidity
      above: 60
    actions:
    - action: humidifier.turn_on
      target:
        entity_id: humidifier.cellar
  - &id002
    alias: Cellar flood
    trigger:
    - platform: state
      entity_id: binary_sensor.cellar_leak
      to: 'on'
    action:
    - service: switch.turn_on
      entity_id: switch.sump_pump
    - service: notify.mobile_app_noemi_iphone
      data:
        message: Water in the cellar
  say: I'd like to change the humidity level that kicks on the basement dehumidifier
  knows:
  - wants: number
    say: 55 percent
  given:
  - humidifier.cellar = off
  reference:
  - *id001
  - alias: Damp cellar
    triggers:
    - trigger: numeric_state
      entity_id: sensor.cellar_humidity
      above: 55
    actions:
    - action: humidifier.turn_on
      target:
        entity_id: humidifier.cellar
  - *id002
  check:
  - sensor.bathroom_humidity = 69
  - sensor.bathroom_humidity = 71 -> fan.bath = on
  - sensor.bathroom_humidity = 56
  - sensor.bathroom_humidity = 54 -> fan.bath = off
  - binary_sensor.cellar_leak = on -> switch.sump_pump = on, notifies person.noemi "Water"
  - sensor.cellar_humidity = 54
  - sensor.cellar_humidity = 56 -> humidifier.cellar = on

- id: warmup-no-time
  rarely: true
  home: brownstone
  existing:
  - alias: Morning warmup
    trigger:
    - platform: time
      at: 06:00:00
    action:
    - service: climate.set_temperature
      data:
        entity_id: climate.thermostat
        temperature: 71
  - &id003
    alias: Night setback
    trigger:
    - platform: time
      at: '22:30:00'
    action:
    - service: climate.set_temperature
      data:
        entity_id: climate.thermostat
        temperature: 63
  say: Reschedule Morning warmup
  knows:
  - wants: time
    say: 5:30 am
  reference:
  - alias: Morning warmup
    trigger:
    - platform: time
      at: 05:30:00
    action:
    - service: climate.set_temperature
      data:
        entity_id: climate.thermostat
        temperature: 71
  - *id003
  check:
  - at 22:29
  - at 22:30 -> climate.thermostat.temperature = 63
  - at 05:29
  - at 05:30 -> climate.thermostat.temperature = 71

- id: library-no-duration
  rarely: true
  home: brownstone
  existing:
  - &id004
    alias: Library lights on
    triggers:
    - trigger: state
      entity_id: binary_sensor.library_occupancy
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.library_sconces
  - alias: Library lights off
    triggers:
    - trigger: state
      entity_id: binary_sensor.library_occupancy
      to: 'off'
      for:
        minutes: 4
    actions:
    - action: light.turn_off
      target:
        entity_id: light.library_sconces
  - &id005
    alias: Automation 7
    trigger:
    - platform: state
      entity_id: binary_sensor.cellar_door
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.cellar
  say: The library lights turn off too quickly when I step out. Make that longer.
  knows:
  - wants: duration
    say: fifteen minutes
  reference:
  - *id004
  - alias: Library lights off
    triggers:
    - trigger: state
      entity_id: binary_sensor.library_occupancy
      to: 'off'
      for:
        minutes: 15
    actions:
    - action: light.turn_off
      target:
        entity_id: light.library_sconces
  - *id005
  check:
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off
  - binary_sensor.library_occupancy = on -> light.library_sconces = on
  - binary_sensor.library_occupancy = off; wait 14m
  - wait 70s -> light.library_sconces = off

- id: dock-off-time-not-given
  rarely: true
  home: cabin
  existing:
  - &id006
    alias: Dock lights on
    trigger:
    - platform: sun
      event: sunset
      offset: -00:15:00
    action:
    - service: light.turn_on
      entity_id: light.dock
      data:
        color_name: blue
        brightness_pct: 60
  - alias: Dock lights off
    trigger:
    - platform: time
      at: '23:00:00'
    action:
    - service: light.turn_off
      entity_id: light.dock
  - &id007
    alias: Deck lights at dusk
    triggers:
    - trigger: sun
      event: sunset
    actions:
    - action: light.turn_on
      target:
        entity_id: light.deck_string
  say: I'd like to change what time the dock lights go off
  knows:
  - wants: time
    say: 12:30 am
  reference:
  - *id006
  - alias: Dock lights off
    trigger:
    - platform: time
      at: 00:30:00
    action:
    - service: light.turn_off
      entity_id: light.dock
  - *id007
  check:
  - at sunset-14m -> light.dock.color = blue, light.dock.brightness = 60
  - at sunset+1m -> light.deck_string = on
  - at 00:29
  - at 00:30 -> light.dock = off

- id: loft-threshold-not-given
  rarely: true
  home: cabin
  existing:
  - &id008
    alias: Shower steam
    trigger:
    - platform: numeric_state
      entity_id: sensor.bath_humidity
      above: 70
    action:
    - service: fan.turn_on
      entity_id: fan.bath_exhaust
    - delay:
        minutes: 15
    - service: fan.turn_off
      entity_id: fan.bath_exhaust
  - alias: Cool the loft
    triggers:
    - trigger: numeric_state
      entity_id: sensor.loft_temperature
      above: 76
    actions:
    - action: fan.turn_on
      target:
        entity_id: fan.loft
      data:
        percentage: 100
  - &id009
    alias: Garage freeze protection
    triggers:
    - trigger: numeric_state
      entity_id: sensor.garage_temperature
      below: 36
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.garage_heater
  say: loft fan comes on too soon, raise the temperature on that automation
  knows:
  - wants: number
    say: '81'
  reference:
  - *id008
  - alias: Cool the loft
    triggers:
    - trigger: numeric_state
      entity_id: sensor.loft_temperature
      above: 81
    actions:
    - action: fan.turn_on
      target:
        entity_id: fan.loft
      data:
        percentage: 100
  - *id009
  check:
  - sensor.loft_temperature = 77; sensor.loft_temperature = 80
  - sensor.loft_temperature = 82 -> fan.loft.speed = 100
  - sensor.bath_humidity = 69
  - sensor.bath_humidity = 71 -> fan.bath_exhaust = on
  - wait 14m
  - wait 90s -> fan.bath_exhaust = off
  - sensor.garage_temperature = 37
  - sensor.garage_temperature = 35 -> switch.garage_heater = on

- id: basement-wait-not-given
  rarely: true
  home: cabin
  existing:
  - &id010
    alias: Freezer lid nag
    triggers:
    - trigger: state
      entity_id: binary_sensor.chest_freezer
      to: 'on'
      for:
        minutes: 3
    actions:
    - action: notify.mobile_app_gwen_iphone
      data:
        message: The chest freezer is open
  - alias: Basement light off
    trigger:
    - platform: state
      entity_id: binary_sensor.basement_motion
      to: 'off'
      for: 00:03:00
    action:
    - service: light.turn_off
      entity_id: light.basement
  - &id011
    alias: Basement damp
    triggers:
    - trigger: numeric_state
      entity_id: sensor.basement_humidity
      above: 60
      id: damp
    - trigger: numeric_state
      entity_id: sensor.basement_humidity
      below: 45
      id: dry
    actions:
    - if:
      - condition: trigger
        id: damp
      then:
      - action: humidifier.turn_on
        target:
          entity_id: humidifier.basement
      else:
      - action: humidifier.turn_off
        target:
          entity_id: humidifier.basement
  say: The basement light keeps going out on me while I'm folding laundry. Can it wait longer?
  knows:
  - wants: duration
    say: twelve minutes
  reference:
  - *id010
  - alias: Basement light off
    trigger:
    - platform: state
      entity_id: binary_sensor.basement_motion
      to: 'off'
      for: 00:12:00
    action:
    - service: light.turn_off
      entity_id: light.basement
  - *id011
  check:
  - light.basement = on; binary_sensor.basement_motion = on; binary_sensor.basement_motion = off; wait 11m30s
  - wait 1m -> light.basement = off
  - binary_sensor.chest_freezer = on; wait 2m30s
  - wait 1m -> notifies person.gwen "freezer"
  - sensor.basement_humidity = 59
  - sensor.basement_humidity = 61 -> humidifier.basement = on
  - sensor.basement_humidity = 46
  - sensor.basement_humidity = 44 -> humidifier.basement = off

- id: wind-text-not-given
  rarely: true
  home: cabin
  existing:
  - &id012
    alias: Save the awning
    trigger:
    - platform: template
      value_template: '{{ states(''sensor.wind_speed'') | float(0) > 25 }}'
    action:
    - service: cover.close_cover
      entity_id: cover.deck_awning
  - alias: High wind warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind_speed
      above: 30
    actions:
    - action: notify.mobile_app_russ_galaxy
      data:
        message: Check the lines on the pontoon
  say: reword the high wind warning
  knows:
  - wants: text
    say: Put the boat on the lift
  reference:
  - *id012
  - alias: High wind warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind_speed
      above: 30
    actions:
    - action: notify.mobile_app_russ_galaxy
      data:
        message: Put the boat on the lift
  check:
  - sensor.wind_speed = 24
  - sensor.wind_speed = 26 -> cover.deck_awning = closed
  - sensor.wind_speed = 29
  - sensor.wind_speed = 31 -> notifies person.russ "boat on the lift"

- id: garage-wait-unsaid
  rarely: true
  home: chalet
  existing:
  - alias: Garage left open
    trigger:
    - {platform: state, entity_id: cover.garage_door, to: open, for: '00:10:00'}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: The garage door is still open}
  - &c19_1
    alias: Garage motion light
    triggers:
    - {trigger: state, entity_id: binary_sensor.garage_motion, to: 'on', id: moving}
    - trigger: state
      entity_id: binary_sensor.garage_motion
      to: 'off'
      for: {minutes: 5}
      id: still
    actions:
    - if:
      - {condition: trigger, id: moving}
      then:
      - action: light.turn_on
        target: {entity_id: light.garage}
      else:
      - action: light.turn_off
        target: {entity_id: light.garage}
  - &c19_2
    alias: Freezer door alert
    trigger:
    - platform: state
      entity_id: binary_sensor.freezer_door
      to: 'on'
      for: {minutes: 2}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: Freezer is open}
    - service: notify.mobile_app_graham_pixel
      data: {message: Freezer is open}
  say: The garage left open alert comes too soon. Make it wait longer.
  knows:
  - {wants: duration, say: 25 minutes}
  given: [cover.garage_door = closed]
  reference:
  - alias: Garage left open
    trigger:
    - {platform: state, entity_id: cover.garage_door, to: open, for: '00:25:00'}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: The garage door is still open}
  - *c19_1
  - *c19_2
  check:
  - cover.garage_door = open; wait 24m45s
  - wait 30s -> notifies person.colette "still open"
  - binary_sensor.garage_motion = on -> light.garage = on
  - binary_sensor.garage_motion = off; wait 4m45s
  - wait 30s -> light.garage = off
  - binary_sensor.freezer_door = on; wait 1m45s
  - wait 30s -> notifies person.colette "Freezer", notifies person.graham "Freezer"
  - binary_sensor.freezer_door = off

- id: warmup-time-unsaid
  rarely: true
  home: chalet
  existing:
  - &c32_1
    alias: Night setback
    trigger:
    - {platform: time, at: '22:15:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data: {temperature: 17}
    - service: climate.set_temperature
      entity_id: climate.basement
      data: {temperature: 15}
  - alias: Morning warm-up
    trigger:
    - {platform: time, at: '05:45:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data: {temperature: 22}
    - {service: switch.turn_on, entity_id: switch.ensuite_floor}
  say: I'd like to change what time the morning warm-up runs
  knows:
  - {wants: time, say: '6:20 am'}
  reference:
  - *c32_1
  - alias: Morning warm-up
    trigger:
    - {platform: time, at: '06:20:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data: {temperature: 22}
    - {service: switch.turn_on, entity_id: switch.ensuite_floor}
  check:
  - at mon 22:14
  - at mon 22:15 -> climate.main_floor.temperature = 17, climate.basement.temperature = 15
  - at tue 05:44; at tue 05:45; wait 20s
  - at tue 06:19
  - at tue 06:20 -> climate.main_floor.temperature = 22, switch.ensuite_floor = on

- id: post-no-words
  rarely: true
  home: croft
  existing:
  - alias: Postie
    triggers:
    - trigger: state
      entity_id: binary_sensor.postbox
      to: 'on'
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen
        message: The post has arrived
  - &id013
    alias: Someone at the door
    trigger:
    - platform: state
      entity_id: event.doorbell
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: Doorbell rang
  say: Can I change what the Postie automation says?
  knows:
  - wants: text
    say: Hamish has been with the letters
  reference:
  - alias: Postie
    triggers:
    - trigger: state
      entity_id: binary_sensor.postbox
      to: 'on'
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen
        message: Hamish has been with the letters
  - *id013
  check:
  - event.doorbell = ring -> notifies person.morag "Doorbell"
  - binary_sensor.postbox = on -> announces media_player.kitchen "Hamish has been with the letters"

- id: landing-no-level
  rarely: true
  home: croft
  existing:
  - alias: Landing night light
    triggers:
    - trigger: state
      entity_id: binary_sensor.landing_motion
      to: 'on'
    conditions:
    - condition: time
      after: '23:00:00'
      before: 06:00:00
    actions:
    - action: light.turn_on
      target:
        entity_id: light.landing
      data:
        brightness_pct: 25
  - &id014
    alias: Lobby light for the doors
    triggers:
    - trigger: state
      entity_id: binary_sensor.porch_door
      to: 'on'
    - trigger: state
      entity_id: binary_sensor.back_door
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.lobby
  - &id015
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
  say: The landing night light is a wee bit bright, can you set it lower
  knows:
  - wants: number
    say: ten percent
  reference:
  - alias: Landing night light
    triggers:
    - trigger: state
      entity_id: binary_sensor.landing_motion
      to: 'on'
    conditions:
    - condition: time
      after: '23:00:00'
      before: 06:00:00
    actions:
    - action: light.turn_on
      target:
        entity_id: light.landing
      data:
        brightness_pct: 10
  - *id014
  - *id015
  check:
  - binary_sensor.porch_door = on -> light.lobby = on
  - light.lobby = off; binary_sensor.back_door = on -> light.lobby = on
  - binary_sensor.byre_door = on -> light.byre = on
  - binary_sensor.byre_door = off -> light.byre = off
  - binary_sensor.landing_motion = on; binary_sensor.landing_motion = off
  - at 23:30; binary_sensor.landing_motion = on -> light.landing.brightness = 10

- id: shade-time-asked
  rarely: true
  home: lodge
  existing:
    - alias: Push the heat down
      trigger: [{platform: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      action: [{service: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 33}}]
    - alias: Loft wake-up
      trigger: [{platform: time, at: '07:00:00'}]
      action: [{service: cover.open_cover, target: {entity_id: cover.loft}}]
  say: 'The loft shade automation goes at the wrong time, can we fix that'
  knows:
    - {wants: time, say: '8:10 in the morning'}
  reference:
    - alias: Loft wake-up
      triggers: [{trigger: time, at: '08:10:00'}]
      actions: [{action: cover.open_cover, target: {entity_id: cover.loft}}]
    - alias: Push the heat down
      triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      actions: [{action: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 33}}]
  check:
    - 'at 08:09'
    - 'at 08:10 -> cover.loft = open'
    - sensor.loft_temperature = 79 -> fan.great_room.speed = 33

- id: wind-number-asked
  rarely: true
  home: lodge
  existing:
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  say: Change the wind speed that the awning closes at
  knows:
    - {wants: number, say: 18 mph}
  reference:
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 18}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
  check:
    - cover.awning = open; sensor.wind = 16
    - sensor.wind = 20 -> cover.awning = closed
    - sensor.cellar_temperature = 33 -> switch.heat_tape = on

- id: corrected-proposal
  rarely: true
  home: maisonette
  existing:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: New automation 4
      trigger: [{platform: time, at: '15:00:00'}]
      action: [{service: vacuum.start, target: {entity_id: vacuum.robot}}]
  say: Could the hoover automation start at 1pm instead
  then: ['sorry, make that half past one']
  reference:
    - alias: New automation 4
      triggers: [{trigger: time, at: '13:30:00'}]
      actions: [{action: vacuum.start, target: {entity_id: vacuum.robot}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  check:
    - 'at 13:29'
    - 'at 13:30 -> vacuum.robot = cleaning'
    - 'vacuum.robot = docked; at 16:00'
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on

- id: freezer-duration-asked
  rarely: true
  home: maisonette
  existing:
    - alias: Freezer ajar
      triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Freezer is open}}]
    - alias: Postie ✉️
      trigger: [{platform: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  say: I want to alter how long the freezer door can be open before it nags me
  knows:
    - {wants: duration, say: 'a couple of minutes, two'}
  reference:
    - alias: Freezer ajar
      triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 2}}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Freezer is open}}]
    - alias: Postie ✉️
      triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  check:
    - binary_sensor.freezer_door = on; wait 90s
    - wait 1m -> notifies person.nia "Freezer"
    - wait 5m
    - binary_sensor.letterbox = on -> notifies person.nia "Post at"

- id: colour-asked
  rarely: true
  home: maisonette
  existing:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: orange, brightness_pct: 30}}]
  say: 'I''ve gone off the colour in Telly glow, change it'
  knows:
    - {wants: color, say: blue}
  reference:
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: blue, brightness_pct: 30}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  check:
    - 'light.lounge = on; media_player.tv = playing -> light.lounge = off, light.arc.color = blue, light.arc.brightness = 30'
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on

- id: wind-unsaid
  rarely: true
  home: mews
  existing:
  - &c20_1
    alias: Close Velux when raining
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.velux}
  - &c20_2
    alias: Stuffy office
    trigger:
    - {platform: numeric_state, entity_id: sensor.box_room_co2, above: 1000}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'CO2 is {{ trigger.to_state.state }}, open a window'}
  - alias: Awning wind guard
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind_speed, above: 40}
    action:
    - {service: cover.close_cover, entity_id: cover.awning}
  say: Lower the wind speed limit on the awning automation
  knows:
  - {wants: number, say: '28'}
  reference:
  - *c20_1
  - *c20_2
  - alias: Awning wind guard
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind_speed, above: 28}
    action:
    - {service: cover.close_cover, entity_id: cover.awning}
  check:
  - cover.awning = open; sensor.wind_speed = 27
  - sensor.wind_speed = 29 -> cover.awning = closed
  - cover.velux = open; weather.home = rainy -> cover.velux = closed
  - weather.home = cloudy
  - sensor.box_room_co2 = 990
  - sensor.box_room_co2 = 1010 -> notifies person.orla "open a window"

- id: wash-message-unsaid
  rarely: true
  home: mews
  existing:
  - alias: Wash done
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 5, for: '00:03:00'}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: The wash is finished}
  - &c37_1
    alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.washer_leak, to: 'on'}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'Water found by {{ trigger.to_state.name }}'}
  say: I want to reword the message I get when the wash is done
  knows:
  - {wants: text, say: Hang out the clothes}
  reference:
  - alias: Wash done
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 5, for: '00:03:00'}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: Hang out the clothes}
  - *c37_1
  check:
  - sensor.washer_power = 900; wait 5m; sensor.washer_power = 1; wait 2m45s
  - wait 30s -> notifies person.orla "out the clothes"
  - binary_sensor.washer_leak = on -> notifies person.orla "Water found"
  - binary_sensor.washer_leak = off

- id: vacuum-time-asked
  rarely: true
  home: penthouse
  existing:
  - alias: Dishes done
    trigger:
    - {platform: state, entity_id: sensor.dishwasher, to: finished}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Floors
    triggers:
    - {trigger: time, at: '14:00:00'}
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.robot}
  say: The robot vacuum automation needs a different start time
  knows:
  - {wants: time, say: twenty past four in the afternoon}
  reference:
  - alias: Dishes done
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Floors
    triggers:
    - {trigger: time, at: '16:20:00'}
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.robot}
  check: ['at 16:19', 'at 16:20 -> vacuum.robot = cleaning', sensor.dishwasher = finished -> notifies person.nadia "Dishes"]

- id: block-heater-asks
  rarely: true
  home: ranch2
  existing:
  - alias: Shop motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  - alias: Tractor block heater
    triggers:
    - {trigger: time, at: '04:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.block_heater}
    - delay: {minutes: 120}
    - action: switch.turn_off
      target: {entity_id: switch.block_heater}
  say: hey i wanna reschedule the block heater automation
  knows:
  - {wants: time, say: '5:10 am'}
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  - triggers:
    - {trigger: time, at: '05:10:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.block_heater}
    - delay: {minutes: 120}
    - action: switch.turn_off
      target: {entity_id: switch.block_heater}
  check: ['at 05:09', 'at 05:10 -> switch.block_heater = on', 'at 07:09', 'at 07:11 -> switch.block_heater = off', binary_sensor.shop_motion = on -> light.shop =
      on]

- id: hoover-time-asks
  rarely: true
  home: rectory
  existing:
  - id: '1721822777690'
    alias: Floors
    triggers:
    - {trigger: time, at: '11:00:00'}
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.robot}
  - alias: Scullery motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  say: The hoover automation needs a different start time
  now: 2027-04-12 09:00
  knows:
  - {wants: time, say: twenty past two in the afternoon}
  reference:
  - triggers:
    - {trigger: time, at: '14:20:00'}
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.robot}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  check: ['at 14:19', 'at 14:20 -> vacuum.robot = cleaning', binary_sensor.scullery_motion = on -> light.scullery = on]

- id: lockup-time-not-given
  rarely: true
  home: suburb
  existing:
  - alias: Night lockup
    triggers:
    - trigger: time
      at: "21:30:00"
    actions:
    - action: lock.lock
      target:
        entity_id:
        - lock.front_door
        - lock.laundry_door
  - &id016
    alias: Night shutters
    triggers:
    - trigger: time
      at: "20:00:00"
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.bedroom_shutters
  say: Night lockup runs at the wrong time, can you change it?
  knows:
  - wants: time
    say: 10:45 pm
  given:
  - lock.front_door = unlocked
  - lock.laundry_door = unlocked
  - cover.bedroom_shutters = open
  reference:
  - alias: Night lockup
    triggers:
    - trigger: time
      at: "22:45:00"
    actions:
    - action: lock.lock
      target:
        entity_id:
        - lock.front_door
        - lock.laundry_door
  - *id016
  check:
  - at 20:00 -> cover.bedroom_shutters = closed
  - at 22:44
  - at 22:45 -> lock.front_door = locked, lock.laundry_door = locked

- id: tank-level-not-given
  rarely: true
  home: suburb
  existing:
  - alias: Tank low warning
    trigger:
    - platform: numeric_state
      entity_id: sensor.tank_level
      below: 15
    action:
    - service: notify.mobile_app_bron_iphone
      data_template:
        message: Rainwater tank is down to {{ trigger.to_state.state }}%
  - alias: Battery low warning
    trigger:
    - platform: numeric_state
      entity_id: sensor.home_battery
      below: 15
    action:
    - service: notify.mobile_app_bron_iphone
      data:
        message: Home battery is nearly flat
  - alias: Tank full
    trigger:
    - platform: numeric_state
      entity_id: sensor.tank_level
      above: 95
    action:
    - service: notify.mobile_app_galaxy_s24
      data:
        message: Tank is about to overflow
  say: I'd like to change the level the low tank warning goes off at
  knows:
  - wants: number
    say: 30 percent
  reference:
  - alias: Tank low warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.tank_level
      below: 30
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Rainwater tank is down to {{ trigger.to_state.state }}%
  - alias: Battery low warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.home_battery
      below: 15
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Home battery is nearly flat
  - alias: Tank full
    triggers:
    - trigger: numeric_state
      entity_id: sensor.tank_level
      above: 95
    actions:
    - action: notify.mobile_app_galaxy_s24
      data:
        message: Tank is about to overflow
  check:
  - sensor.tank_level = 31
  - sensor.tank_level = 29 -> notifies person.bronwyn "down to 29"
  - sensor.tank_level = 12
  - sensor.home_battery = 20
  - sensor.home_battery = 14 -> notifies person.bronwyn "flat"
  - sensor.tank_level = 96 -> notifies person.dinesh "overflow"

- id: iron-longer-not-given
  rarely: true
  home: suburb
  existing:
  - alias: Iron safety
    trigger:
    - platform: state
      entity_id: switch.iron
      to: 'on'
      for: "00:15:00"
    action:
    - service: switch.turn_off
      entity_id: switch.iron
  - alias: Espresso safety
    trigger:
    - platform: state
      entity_id: switch.espresso
      to: 'on'
      for: "00:15:00"
    action:
    - service: switch.turn_off
      entity_id: switch.espresso
  say: The iron switches itself off before I've finished the shirts, give it longer please
  knows:
  - wants: duration
    say: forty minutes
  reference:
  - alias: Iron safety
    triggers:
    - trigger: state
      entity_id: switch.iron
      to: 'on'
      for: "00:40:00"
    actions:
    - action: switch.turn_off
      entity_id: switch.iron
  - alias: Espresso safety
    triggers:
    - trigger: state
      entity_id: switch.espresso
      to: 'on'
      for: "00:15:00"
    actions:
    - action: switch.turn_off
      entity_id: switch.espresso
  check:
  - switch.iron = on; wait 39m
  - wait 70s -> switch.iron = off
  - switch.espresso = on; wait 14m
  - wait 70s -> switch.espresso = off

- id: announcement-words-not-given
  rarely: true
  home: suburb
  existing:
  - alias: Dinner announcement
    triggers:
    - trigger: time
      at: "18:30:00"
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.rumpus_speaker
        message: Dinner is ready
  - &id017
    alias: Homework announcement
    triggers:
    - trigger: time
      at: "16:30:00"
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.rumpus_speaker
        message: Time for homework
  say: can u reword the dinner announcement
  knows:
  - wants: text
    say: Screens off and wash your hands
  reference:
  - alias: Dinner announcement
    triggers:
    - trigger: time
      at: "18:30:00"
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.rumpus_speaker
        message: Screens off and wash your hands
  - *id017
  check:
  - at 16:30 -> announces media_player.rumpus_speaker "homework"
  - at 18:29
  - at 18:30 -> announces media_player.rumpus_speaker "wash your hands"

- id: immersion-time-not-given
  rarely: true
  home: terrace
  existing:
  - alias: Cheap rate bike
    triggers:
    - {trigger: numeric_state, entity_id: sensor.agile_price, below: 10}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bike_charger}
  - alias: Cellar flood warning
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_leak, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Water in the cellar}
  - alias: Hot water boost
    trigger:
    - {platform: time, at: '05:30:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - {delay: '01:00:00'}
    - {service: switch.turn_off, entity_id: switch.immersion}
  say: I want to change what time the immersion comes on
  knows:
  - {wants: time, say: quarter past four in the morning}
  reference:
  - alias: Cheap rate bike
    triggers:
    - {trigger: numeric_state, entity_id: sensor.agile_price, below: 10}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bike_charger}
  - alias: Cellar flood warning
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_leak, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Water in the cellar}
  - alias: Hot water boost
    trigger:
    - {platform: time, at: '04:15:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - {delay: '01:00:00'}
    - {service: switch.turn_off, entity_id: switch.immersion}
  check:
  - sensor.agile_price = 10.5
  - sensor.agile_price = 9.5 -> switch.bike_charger = on
  - binary_sensor.cellar_leak = on -> notifies person.nadia "cellar"
  - at 04:14
  - at 04:15 -> switch.immersion = on
  - at 05:14
  - at 05:16 -> switch.immersion = off
  - at 05:45

- id: price-threshold-not-given
  rarely: true
  home: terrace
  existing:
  - alias: Cheap rate bike
    triggers:
    - {trigger: numeric_state, entity_id: sensor.agile_price, below: 10}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bike_charger}
  - alias: Cheap rate airer
    triggers:
    - {trigger: numeric_state, entity_id: sensor.agile_price, below: 12}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.heated_airer}
  say: can we lower the price threshold on cheap rate bike
  knows:
  - {wants: number, say: 7p}
  reference:
  - alias: Cheap rate bike
    triggers:
    - {trigger: numeric_state, entity_id: sensor.agile_price, below: 7}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bike_charger}
  - alias: Cheap rate airer
    triggers:
    - {trigger: numeric_state, entity_id: sensor.agile_price, below: 12}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.heated_airer}
  check:
  - sensor.agile_price = 12.5
  - sensor.agile_price = 11.5 -> switch.heated_airer = on
  - sensor.agile_price = 7.5
  - sensor.agile_price = 6.5 -> switch.bike_charger = on

- id: iron-duration-not-given
  rarely: true
  home: terrace
  existing:
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:02:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Iron safety
    triggers:
    - trigger: state
      entity_id: switch.iron
      from: 'off'
      to: 'on'
      for: {minutes: 20}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.iron}
  - alias: Smoke
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is going off'}
  say: The iron cuts out before I've finished the shirts. Can you give it longer in that automation?
  knows:
  - {wants: duration, say: 45 minutes}
  reference:
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:02:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Iron safety
    triggers:
    - trigger: state
      entity_id: switch.iron
      from: 'off'
      to: 'on'
      for: {minutes: 45}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.iron}
  - alias: Smoke
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is going off'}
  check:
  - binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> light.hallway = on
  - wait 100s
  - wait 30s -> light.hallway = off
  - binary_sensor.smoke = on -> notifies person.nadia "Smoke Alarm"
  - switch.iron = on; wait 44m
  - wait 90s -> switch.iron = off

- id: announcement-text-not-given
  rarely: true
  home: terrace
  existing:
  - alias: Tea announcement
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.loft_speaker, message: Tea is ready}
  - alias: Elsie at school
    triggers:
    - {trigger: state, entity_id: person.elsie, to: School}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie got to school}
  - alias: Homework announcement
    triggers:
    - {trigger: time, at: '16:30:00'}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: 'Homework time, superstar'}
  say: reword the homework announcement, elsie says its cringe
  knows:
  - {wants: text, say: Books out please}
  reference:
  - alias: Tea announcement
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.loft_speaker, message: Tea is ready}
  - alias: Elsie at school
    triggers:
    - {trigger: state, entity_id: person.elsie, to: School}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie got to school}
  - alias: Homework announcement
    triggers:
    - {trigger: time, at: '16:30:00'}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: Books out please}
  check:
  - person.elsie = school -> notifies person.nadia "school"
  - at 16:29
  - at 16:30 -> announces media_player.kitchen_speaker "Books out please"
  - at 18:00 -> announces media_player.loft_speaker "Tea is ready"
