# 40 requests to change, pause or delete an existing automation in a New York brownstone. Model-written and model-labelled.
- id: m4-espresso-earlier
  home: brownstone
  existing:
  - alias: Weekday espresso
    trigger:
    - platform: time
      at: 06:40:00
    condition:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    action:
    - service: switch.turn_on
      entity_id: switch.espresso
  - &id001
    alias: Weekend espresso
    triggers:
    - trigger: time
      at: 08:15:00
    conditions:
    - condition: time
      weekday:
      - sat
      - sun
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.espresso
  - &id002
    alias: Fridge ajar
    trigger:
    - platform: state
      entity_id: binary_sensor.fridge
      to: 'on'
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The fridge is open
  say: I'm on the early shift now so have the espresso machine come on at 5:50 on weekdays instead of 6:40
  reference:
  - alias: Weekday espresso
    trigger:
    - platform: time
      at: 05:50:00
    condition:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    action:
    - service: switch.turn_on
      entity_id: switch.espresso
  - *id001
  - *id002
  check:
  - binary_sensor.fridge = on; wait 110s
  - wait 15s -> notifies person.noemi "fridge"
  - binary_sensor.fridge = off
  - at 05:49
  - at 05:50 -> switch.espresso = on
  - switch.espresso = off; at 09:00
  - at fri 05:51 -> switch.espresso = on
  - switch.espresso = off; at sat 08:14
  - at 08:15 -> switch.espresso = on

- id: m4-espresso-which
  home: brownstone
  existing:
  - &id003
    alias: Weekday espresso
    trigger:
    - platform: time
      at: 06:40:00
    condition:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    action:
    - service: switch.turn_on
      entity_id: switch.espresso
  - alias: Weekend espresso
    triggers:
    - trigger: time
      at: 08:15:00
    conditions:
    - condition: time
      weekday:
      - sat
      - sun
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.espresso
  say: push the espresso automation back 15 minutes
  knows:
  - wants: choice
    say: the weekend one
  reference:
  - *id003
  - alias: Weekend espresso
    triggers:
    - trigger: time
      at: 08:30:00
    conditions:
    - condition: time
      weekday:
      - sat
      - sun
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.espresso
  check:
  - at 06:39
  - at 06:40 -> switch.espresso = on
  - at fri 07:00; switch.espresso = off; at sat 08:29
  - at 08:30 -> switch.espresso = on
  - switch.espresso = off; at sun 08:29
  - at 08:30 -> switch.espresso = on
  - switch.espresso = off; at mon 06:39
  - at 06:40 -> switch.espresso = on
  - switch.espresso = off; at 09:00

- id: m4-heater-longer
  home: brownstone
  existing:
  - &id004
    alias: Towel warmer timeout
    trigger:
      platform: state
      entity_id: switch.towel_warmer
      to: 'on'
      for: 00:30:00
    action:
      service: switch.turn_off
      entity_id: switch.towel_warmer
  - alias: Space heater safety
    triggers:
    - trigger: state
      entity_id: switch.space_heater
      to: 'on'
      for:
        minutes: 45
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.space_heater
  - &id005
    alias: Roof hatch warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.roof_hatch
      to: 'on'
      for:
        minutes: 10
    actions:
    - action: notify.mobile_app_desmond_pixel
      data:
        message: The roof hatch is still open
  say: The space heater keeps shutting off on me mid-painting. Give it an hour and a half before it cuts out.
  reference:
  - *id004
  - alias: Space heater safety
    triggers:
    - trigger: state
      entity_id: switch.space_heater
      to: 'on'
      for:
        minutes: 90
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.space_heater
  - *id005
  check:
  - switch.towel_warmer = on; wait 29m
  - wait 90s -> switch.towel_warmer = off
  - binary_sensor.roof_hatch = on; wait 9m
  - wait 70s -> notifies person.desmond "hatch"
  - binary_sensor.roof_hatch = off
  - switch.space_heater = on; wait 89m
  - wait 90s -> switch.space_heater = off

- id: m4-stoop-offset
  home: brownstone
  existing:
  - alias: Stoop light at dusk
    triggers:
    - trigger: sun
      event: sunset
    actions:
    - action: light.turn_on
      target:
        entity_id: light.stoop
      data:
        brightness_pct: 80
  - &id006
    alias: Stoop light off
    trigger:
    - platform: time
      at: '23:30:00'
    action:
    - service: light.turn_off
      entity_id: light.stoop
  - &id007
    alias: Backyard glow
    trigger:
    - platform: sun
      event: sunset
      offset: 00:20:00
    action:
    - service: light.turn_on
      entity_id: light.string_lights
  say: stoop light should come on 30 min before sunset, not right at sunset
  reference:
  - alias: Stoop light at dusk
    triggers:
    - trigger: sun
      event: sunset
      offset: -00:30:00
    actions:
    - action: light.turn_on
      target:
        entity_id: light.stoop
      data:
        brightness_pct: 80
  - *id006
  - *id007
  check:
  - at sunset-31m
  - at sunset-30m -> light.stoop.brightness = 80
  - wait 48m
  - wait 3m -> light.string_lights = on
  - at 23:29
  - at 23:30 -> light.stoop = off

- id: m4-stoop-off-later
  home: brownstone
  existing:
  - &id008
    alias: Stoop light at dusk
    triggers:
    - trigger: sun
      event: sunset
    actions:
    - action: light.turn_on
      target:
        entity_id: light.stoop
      data:
        brightness_pct: 80
  - alias: Stoop light off
    trigger:
    - platform: time
      at: '23:30:00'
    action:
    - service: light.turn_off
      entity_id: light.stoop
  - &id009
    alias: Package alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.package_box
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        title: Stoop
        message: Something is in the package box
  say: Can we leave the stoop light on until 1 AM rather than 11:30?
  reference:
  - *id008
  - alias: Stoop light off
    trigger:
    - platform: time
      at: 01:00:00
    action:
    - service: light.turn_off
      entity_id: light.stoop
  - *id009
  check:
  - binary_sensor.package_box = on -> notifies person.noemi "package box"
  - binary_sensor.package_box = off
  - at sunset-1m
  - wait 2m -> light.stoop.brightness = 80
  - at 00:59
  - at 01:00 -> light.stoop = off

- id: m4-fridge-delete
  home: brownstone
  existing:
  - &id010
    alias: Roof hatch warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.roof_hatch
      to: 'on'
      for:
        minutes: 10
    actions:
    - action: notify.mobile_app_desmond_pixel
      data:
        message: The roof hatch is still open
  - alias: Fridge ajar
    trigger:
    - platform: state
      entity_id: binary_sensor.fridge
      to: 'on'
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The fridge is open
  - &id011
    alias: Dishwasher leak
    triggers:
    - trigger: state
      entity_id: binary_sensor.dishwasher_leak
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: The dishwasher is leaking
  say: ugh get rid of the fridge door alert its driving me nuts
  reference:
  - *id010
  - *id011
  check:
  - binary_sensor.roof_hatch = on; wait 9m
  - wait 70s -> notifies person.desmond "hatch"
  - binary_sensor.roof_hatch = off
  - binary_sensor.dishwasher_leak = on -> notifies person.noemi "dishwasher"
  - binary_sensor.fridge = on; wait 20m

- id: m4-hatch-to-me
  home: brownstone
  existing:
  - &id012
    alias: Fridge ajar
    trigger:
    - platform: state
      entity_id: binary_sensor.fridge
      to: 'on'
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The fridge is open
  - alias: Roof hatch warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.roof_hatch
      to: 'on'
      for:
        minutes: 10
    actions:
    - action: notify.mobile_app_desmond_pixel
      data:
        message: The roof hatch is still open
  say: Send the roof hatch warning to me instead of Desmond
  reference:
  - *id012
  - alias: Roof hatch warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.roof_hatch
      to: 'on'
      for:
        minutes: 10
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: The roof hatch is still open
  check:
  - binary_sensor.fridge = on; wait 110s
  - wait 15s -> notifies person.noemi "fridge"
  - binary_sensor.fridge = off
  - binary_sensor.roof_hatch = on; wait 9m
  - wait 70s -> notifies person.noemi "hatch"

- id: m4-package-message
  home: brownstone
  existing:
  - &id013
    alias: Doorbell
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from:
      - unavailable
      not_to:
      - unavailable
      - unknown
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Someone is on the stoop
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen_sonos
        message: Someone is at the door
  - alias: Package alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.package_box
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        title: Stoop
        message: Something is in the package box
  - &id014
    alias: Talia is home
    triggers:
    - trigger: state
      entity_id: person.talia
      to: home
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Talia just got home
  say: Change the package alert so it says "Grab it before the porch pirates do"
  given:
  - person.talia = away
  reference:
  - *id013
  - alias: Package alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.package_box
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        title: Stoop
        message: Grab it before the porch pirates do
  - *id014
  check:
  - event.doorbell = ring -> notifies person.noemi "stoop", announces media_player.kitchen_sonos "door"
  - person.talia = home -> notifies person.noemi "got home"
  - binary_sensor.package_box = on -> notifies person.noemi "before the porch pirates do"

- id: m4-bell-nap
  home: brownstone
  existing:
  - alias: Doorbell
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from:
      - unavailable
      not_to:
      - unavailable
      - unknown
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Someone is on the stoop
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen_sonos
        message: Someone is at the door
  - &id015
    alias: Nap time
    triggers:
    - trigger: state
      entity_id: input_boolean.nap_mode
      to: 'on'
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.sound_machine
    - action: light.turn_on
      target:
        entity_id: light.moon_lamp
      data:
        brightness_pct: 15
        color_name: blue
  - &id016
    alias: Package alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.package_box
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        title: Stoop
        message: Something is in the package box
  say: the doorbell automation woke the baby again can you make the whole thing not run when nap mode is on
  reference:
  - alias: Doorbell
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from:
      - unavailable
      not_to:
      - unavailable
      - unknown
    conditions:
    - condition: state
      entity_id: input_boolean.nap_mode
      state: 'off'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Someone is on the stoop
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen_sonos
        message: Someone is at the door
  - *id015
  - *id016
  check:
  - binary_sensor.package_box = on -> notifies person.noemi "package box"
  - binary_sensor.package_box = off
  - event.doorbell = ring -> notifies person.noemi "stoop", announces media_player.kitchen_sonos "door"
  - input_boolean.nap_mode = on -> switch.sound_machine = on, light.moon_lamp.brightness = 15, light.moon_lamp.color = blue
  - event.doorbell = ring; wait 10s

- id: m4-bell-no-speech
  home: brownstone
  existing:
  - &id017
    alias: Package alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.package_box
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        title: Stoop
        message: Something is in the package box
  - alias: Doorbell
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from:
      - unavailable
      not_to:
      - unavailable
      - unknown
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Someone is on the stoop
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen_sonos
        message: Someone is at the door
  - &id018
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
  say: Take the Sonos announcement out of the doorbell automation. Keep the phone notification.
  reference:
  - *id017
  - alias: Doorbell
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from:
      - unavailable
      not_to:
      - unavailable
      - unknown
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Someone is on the stoop
  - *id018
  check:
  - binary_sensor.package_box = on -> notifies person.noemi "package box"
  - binary_sensor.package_box = off
  - binary_sensor.stair_motion = on -> light.stairs.brightness = 60
  - binary_sensor.stair_motion = off; wait 170s
  - wait 15s -> light.stairs = off
  - event.doorbell = ring -> notifies person.noemi "stoop"

- id: m4-stairs-delay
  home: brownstone
  existing:
  - &id019
    alias: Raccoon patrol
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.backyard_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.string_lights
    - delay: 00:05:00
    - service: light.turn_off
      entity_id: light.string_lights
  - alias: Stair lights on motion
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
  - &id020
    alias: Automation 7
    trigger:
    - platform: state
      entity_id: binary_sensor.cellar_door
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.cellar
  say: My mother is slow on the stairs and the lights go out on her, so make them stay on 6 minutes
  reference:
  - *id019
  - alias: Stair lights on motion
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
        minutes: 6
    - action: light.turn_off
      target:
        entity_id: light.stairs
  - *id020
  check:
  - binary_sensor.backyard_motion = on -> light.string_lights = on
  - binary_sensor.backyard_motion = off; wait 290s
  - wait 15s -> light.string_lights = off
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off
  - binary_sensor.stair_motion = on -> light.stairs.brightness = 60
  - binary_sensor.stair_motion = off; wait 350s
  - wait 15s -> light.stairs = off

- id: m4-raccoon-dark
  home: brownstone
  existing:
  - alias: Raccoon patrol
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.backyard_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.string_lights
    - delay: 00:05:00
    - service: light.turn_off
      entity_id: light.string_lights
  - &id021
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
  say: 'Raccoon patrol: only after dark'
  reference:
  - alias: Raccoon patrol
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.backyard_motion
      to: 'on'
    condition:
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    action:
    - service: light.turn_on
      entity_id: light.string_lights
    - delay: 00:05:00
    - service: light.turn_off
      entity_id: light.string_lights
  - *id021
  check:
  - binary_sensor.stair_motion = on -> light.stairs.brightness = 60
  - binary_sensor.stair_motion = off; wait 170s
  - wait 15s -> light.stairs = off
  - binary_sensor.backyard_motion = on; binary_sensor.backyard_motion = off; wait 6m
  - at 02:00; binary_sensor.backyard_motion = on -> light.string_lights = on
  - binary_sensor.backyard_motion = off; wait 290s
  - wait 15s -> light.string_lights = off

- id: m4-nursery-warm
  home: brownstone
  existing:
  - &id022
    alias: Nursery too cold
    trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      below: 64
    action:
    - service: notify.mobile_app_noemi_iphone
      data_template:
        message: Nursery is down to {{ states('sensor.nursery_temperature') }} degrees
  - alias: Nursery too warm
    trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      above: 76
    action:
    - service: notify.mobile_app_noemi_iphone
      data_template:
        message: Nursery is up to {{ states('sensor.nursery_temperature') }} degrees
  - &id023
    alias: Damp cellar
    triggers:
    - trigger: numeric_state
      entity_id: sensor.cellar_humidity
      above: 60
    actions:
    - action: humidifier.turn_on
      target:
        entity_id: humidifier.cellar
  say: Pediatrician says 76 is already too hot. I want the nursery warning at 74 instead.
  given:
  - humidifier.cellar = off
  reference:
  - *id022
  - alias: Nursery too warm
    trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      above: 74
    action:
    - service: notify.mobile_app_noemi_iphone
      data_template:
        message: Nursery is up to {{ states('sensor.nursery_temperature') }} degrees
  - *id023
  check:
  - sensor.nursery_temperature = 64.5
  - sensor.nursery_temperature = 63.5 -> notifies person.noemi "down to"
  - sensor.nursery_temperature = 70
  - sensor.cellar_humidity = 59
  - sensor.cellar_humidity = 61 -> humidifier.cellar = on
  - sensor.nursery_temperature = 73.5
  - sensor.nursery_temperature = 74.5 -> notifies person.noemi "up to 74.5"
  - sensor.nursery_temperature = 77

- id: m4-nursery-which
  home: brownstone
  existing:
  - alias: Nursery too cold
    trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      below: 64
    action:
    - service: notify.mobile_app_noemi_iphone
      data_template:
        message: Nursery is down to {{ states('sensor.nursery_temperature') }} degrees
  - &id024
    alias: Nursery too warm
    trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      above: 76
    action:
    - service: notify.mobile_app_noemi_iphone
      data_template:
        message: Nursery is up to {{ states('sensor.nursery_temperature') }} degrees
  - &id025
    alias: Fridge ajar
    trigger:
    - platform: state
      entity_id: binary_sensor.fridge
      to: 'on'
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The fridge is open
  say: add Desmond to the nursery temperature alert
  knows:
  - wants: choice
    say: the too cold one
  reference:
  - alias: Nursery too cold
    trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      below: 64
    action:
    - service: notify.mobile_app_noemi_iphone
      data_template:
        message: Nursery is down to {{ states('sensor.nursery_temperature') }} degrees
    - service: notify.mobile_app_desmond_pixel
      data_template:
        message: Nursery is down to {{ states('sensor.nursery_temperature') }} degrees
  - *id024
  - *id025
  check:
  - sensor.nursery_temperature = 75.5
  - sensor.nursery_temperature = 76.5 -> notifies person.noemi "up to"
  - sensor.nursery_temperature = 70
  - binary_sensor.fridge = on; wait 110s
  - wait 15s -> notifies person.noemi "fridge"
  - binary_sensor.fridge = off
  - sensor.nursery_temperature = 64.5
  - sensor.nursery_temperature = 63.5 -> notifies person.noemi "down to", notifies person.desmond "63.5"

- id: m4-shower-off-point
  home: brownstone
  existing:
  - &id026
    alias: Damp cellar
    triggers:
    - trigger: numeric_state
      entity_id: sensor.cellar_humidity
      above: 60
    actions:
    - action: humidifier.turn_on
      target:
        entity_id: humidifier.cellar
  - alias: Shower fan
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
  - &id027
    alias: Towel warmer timeout
    trigger:
      platform: state
      entity_id: switch.towel_warmer
      to: 'on'
      for: 00:30:00
    action:
      service: switch.turn_off
      entity_id: switch.towel_warmer
  say: The shower fan runs forever. Have it shut off once humidity is under 62, leave the turn-on point alone.
  given:
  - humidifier.cellar = off
  reference:
  - *id026
  - alias: Shower fan
    triggers:
    - trigger: numeric_state
      entity_id: sensor.bathroom_humidity
      above: 70
      id: steamy
    - trigger: numeric_state
      entity_id: sensor.bathroom_humidity
      below: 62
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
  - *id027
  check:
  - sensor.cellar_humidity = 59
  - sensor.cellar_humidity = 61 -> humidifier.cellar = on
  - switch.towel_warmer = on; wait 29m
  - wait 90s -> switch.towel_warmer = off
  - sensor.bathroom_humidity = 69
  - sensor.bathroom_humidity = 71 -> fan.bath = on
  - sensor.bathroom_humidity = 63
  - sensor.bathroom_humidity = 61 -> fan.bath = off

- id: m4-dehum-no-value
  home: brownstone
  existing:
  - &id028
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
  - &id029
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
  - *id028
  - alias: Damp cellar
    triggers:
    - trigger: numeric_state
      entity_id: sensor.cellar_humidity
      above: 55
    actions:
    - action: humidifier.turn_on
      target:
        entity_id: humidifier.cellar
  - *id029
  check:
  - sensor.bathroom_humidity = 69
  - sensor.bathroom_humidity = 71 -> fan.bath = on
  - sensor.bathroom_humidity = 56
  - sensor.bathroom_humidity = 54 -> fan.bath = off
  - binary_sensor.cellar_leak = on -> switch.sump_pump = on, notifies person.noemi "Water"
  - sensor.cellar_humidity = 54
  - sensor.cellar_humidity = 56 -> humidifier.cellar = on

- id: m4-flood-add-light
  home: brownstone
  existing:
  - &id030
    alias: Dishwasher leak
    triggers:
    - trigger: state
      entity_id: binary_sensor.dishwasher_leak
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: The dishwasher is leaking
  - alias: Cellar flood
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
  - &id031
    alias: Damp cellar
    triggers:
    - trigger: numeric_state
      entity_id: sensor.cellar_humidity
      above: 60
    actions:
    - action: humidifier.turn_on
      target:
        entity_id: humidifier.cellar
  say: When the cellar flood automation goes off it should also turn on the cellar light
  given:
  - humidifier.cellar = off
  reference:
  - *id030
  - alias: Cellar flood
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
    - service: light.turn_on
      entity_id: light.cellar
  - *id031
  check:
  - binary_sensor.dishwasher_leak = on -> notifies person.noemi "dishwasher"
  - sensor.cellar_humidity = 59
  - sensor.cellar_humidity = 61 -> humidifier.cellar = on
  - binary_sensor.cellar_leak = on -> switch.sump_pump = on, light.cellar = on, notifies person.noemi "Water"

- id: m4-awning-wind
  home: brownstone
  existing:
  - alias: Save the awning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind
      above: 25
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.awning
  - &id032
    alias: Ice dam prevention
    trigger:
    - platform: template
      value_template: '{{ states(''sensor.outdoor_temperature'') | float(99) < 32 }}'
    action:
    - service: switch.turn_on
      entity_id: switch.heat_cable
  say: awning wind limit 25 -> 18
  given:
  - cover.awning = open
  reference:
  - alias: Save the awning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind
      above: 18
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.awning
  - *id032
  check:
  - sensor.outdoor_temperature = 33
  - sensor.outdoor_temperature = 31 -> switch.heat_cable = on
  - sensor.wind = 17
  - sensor.wind = 19 -> cover.awning = closed

- id: m4-purifier-speed
  home: brownstone
  existing:
  - &id033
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
  - alias: Cooking smoke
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
  - &id034
    alias: Fridge ajar
    trigger:
    - platform: state
      entity_id: binary_sensor.fridge
      to: 'on'
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The fridge is open
  say: Please, in automation of cooking smoke, the purifier must go to 100 percent, now is too weak
  reference:
  - *id033
  - alias: Cooking smoke
    triggers:
    - trigger: numeric_state
      entity_id: sensor.kitchen_pm25
      above: 35
    actions:
    - action: fan.turn_on
      target:
        entity_id: fan.purifier
      data:
        percentage: 100
  - *id034
  check:
  - sensor.bathroom_humidity = 69
  - sensor.bathroom_humidity = 71 -> fan.bath = on
  - sensor.bathroom_humidity = 56
  - sensor.bathroom_humidity = 54 -> fan.bath = off
  - binary_sensor.fridge = on; wait 110s
  - wait 15s -> notifies person.noemi "fridge"
  - binary_sensor.fridge = off
  - sensor.kitchen_pm25 = 34
  - sensor.kitchen_pm25 = 36 -> fan.purifier.speed = 100

- id: m4-garden-lock-pause
  home: brownstone
  existing:
  - &id035
    alias: Front door auto lock
    triggers:
    - trigger: state
      entity_id: lock.front_door
      to: unlocked
      for:
        minutes: 5
    actions:
    - action: lock.lock
      target:
        entity_id: lock.front_door
  - alias: Garden door auto lock
    trigger:
    - platform: state
      entity_id: lock.garden_door
      to: unlocked
      for: 00:15:00
    action:
    - service: lock.lock
      entity_id: lock.garden_door
  - &id036
    alias: Roof hatch warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.roof_hatch
      to: 'on'
      for:
        minutes: 10
    actions:
    - action: notify.mobile_app_desmond_pixel
      data:
        message: The roof hatch is still open
  say: We've got contractors going in and out the back, so pause the garden door auto lock
  given:
  - lock.front_door = locked
  - lock.garden_door = locked
  reference:
  - *id035
  - alias: Garden door auto lock
    trigger:
    - platform: state
      entity_id: lock.garden_door
      to: unlocked
      for: 00:15:00
    action:
    - service: lock.lock
      entity_id: lock.garden_door
    initial_state: false
  - *id036
  check:
  - lock.front_door = unlocked; wait 290s
  - wait 15s -> lock.front_door = locked
  - binary_sensor.roof_hatch = on; wait 9m
  - wait 70s -> notifies person.desmond "hatch"
  - binary_sensor.roof_hatch = off
  - lock.garden_door = unlocked; wait 40m

- id: m4-lock-which
  home: brownstone
  existing:
  - alias: Front door auto lock
    triggers:
    - trigger: state
      entity_id: lock.front_door
      to: unlocked
      for:
        minutes: 5
    actions:
    - action: lock.lock
      target:
        entity_id: lock.front_door
  - &id037
    alias: Garden door auto lock
    trigger:
    - platform: state
      entity_id: lock.garden_door
      to: unlocked
      for: 00:15:00
    action:
    - service: lock.lock
      entity_id: lock.garden_door
  say: make the auto lock wait ten minutes
  knows:
  - wants: choice
    say: the front door
  given:
  - lock.front_door = locked
  - lock.garden_door = locked
  reference:
  - alias: Front door auto lock
    triggers:
    - trigger: state
      entity_id: lock.front_door
      to: unlocked
      for:
        minutes: 10
    actions:
    - action: lock.lock
      target:
        entity_id: lock.front_door
  - *id037
  check:
  - lock.garden_door = unlocked; wait 14m
  - wait 70s -> lock.garden_door = locked
  - lock.front_door = unlocked; wait 590s
  - wait 15s -> lock.front_door = locked

- id: m4-school-delete
  home: brownstone
  existing:
  - alias: Talia at school
    trigger:
    - platform: zone
      entity_id: person.talia
      zone: zone.school
      event: enter
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: Talia made it to school
  - &id038
    alias: Talia is home
    triggers:
    - trigger: state
      entity_id: person.talia
      to: home
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Talia just got home
  - &id039
    alias: Package alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.package_box
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        title: Stoop
        message: Something is in the package box
  say: Talia's sixteen and has asked us to quit tracking her. Delete the one that tells me when she gets to school.
  given:
  - person.talia = away
  reference:
  - *id038
  - *id039
  check:
  - person.talia = home -> notifies person.noemi "got home"
  - binary_sensor.package_box = on -> notifies person.noemi "package box"
  - binary_sensor.package_box = off
  - person.talia = away; person.talia = school; wait 1m

- id: m4-welcome-no-unlock
  home: brownstone
  existing:
  - alias: Welcome home
    triggers:
    - trigger: state
      entity_id: person.noemi
      to: home
    actions:
    - action: light.turn_on
      target:
        entity_id:
        - light.vestibule
        - light.chandelier
    - action: lock.unlock
      target:
        entity_id: lock.front_door
  - &id040
    alias: Talia is home
    triggers:
    - trigger: state
      entity_id: person.talia
      to: home
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Talia just got home
  - &id041
    alias: Garden door auto lock
    trigger:
    - platform: state
      entity_id: lock.garden_door
      to: unlocked
      for: 00:15:00
    action:
    - service: lock.lock
      entity_id: lock.garden_door
  say: I don't want the front door unlocking itself when I get home anymore, the lights part is fine
  given:
  - person.noemi = away
  - lock.front_door = locked
  - person.talia = away
  - lock.garden_door = locked
  reference:
  - alias: Welcome home
    triggers:
    - trigger: state
      entity_id: person.noemi
      to: home
    actions:
    - action: light.turn_on
      target:
        entity_id:
        - light.vestibule
        - light.chandelier
  - *id040
  - *id041
  check:
  - person.talia = home -> notifies person.noemi "got home"
  - lock.garden_door = unlocked; wait 14m
  - wait 70s -> lock.garden_door = locked
  - person.noemi = home -> light.vestibule = on, light.chandelier = on

- id: m4-welcome-desmond
  home: brownstone
  existing:
  - &id042
    alias: Talia is home
    triggers:
    - trigger: state
      entity_id: person.talia
      to: home
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Talia just got home
  - alias: Welcome home
    triggers:
    - trigger: state
      entity_id: person.noemi
      to: home
    actions:
    - action: light.turn_on
      target:
        entity_id:
        - light.vestibule
        - light.chandelier
    - action: lock.unlock
      target:
        entity_id: lock.front_door
  say: make welcome home work when desmond arrives too
  given:
  - person.talia = away
  - person.noemi = away
  - lock.front_door = locked
  - person.desmond = away
  reference:
  - *id042
  - alias: Welcome home
    triggers:
    - trigger: state
      entity_id:
      - person.noemi
      - person.desmond
      to: home
    actions:
    - action: light.turn_on
      target:
        entity_id:
        - light.vestibule
        - light.chandelier
    - action: lock.unlock
      target:
        entity_id: lock.front_door
  check:
  - person.talia = home -> notifies person.noemi "got home"
  - person.desmond = home -> light.vestibule = on, light.chandelier = on, lock.front_door = unlocked
  - person.desmond = away; light.vestibule = off; light.chandelier = off; lock.front_door = locked
  - person.noemi = home -> light.vestibule = on, light.chandelier = on, lock.front_door = unlocked

- id: m4-roomba-days
  home: brownstone
  existing:
  - &id043
    alias: Laundry done
    trigger:
    - platform: numeric_state
      entity_id: sensor.dryer_power
      below: 10
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The dryer has finished
  - alias: Roomba run
    triggers:
    - trigger: time
      at: '10:30:00'
    conditions:
    - condition: time
      weekday:
      - mon
      - wed
      - fri
    actions:
    - action: vacuum.start
      target:
        entity_id: vacuum.roomba
  - &id044
    alias: Automation 7
    trigger:
    - platform: state
      entity_id: binary_sensor.cellar_door
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.cellar
  say: Switch the Roomba schedule to Tuesdays and Thursdays
  reference:
  - *id043
  - alias: Roomba run
    triggers:
    - trigger: time
      at: '10:30:00'
    conditions:
    - condition: time
      weekday:
      - tue
      - thu
    actions:
    - action: vacuum.start
      target:
        entity_id: vacuum.roomba
  - *id044
  check:
  - sensor.dryer_power = 2400; wait 5m; sensor.dryer_power = 2; wait 110s
  - wait 15s -> notifies person.noemi "dryer"
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off
  - at tue 10:29
  - at 10:30 -> vacuum.roomba = cleaning
  - vacuum.roomba = docked; at thu 10:29
  - at 10:30 -> vacuum.roomba = cleaning
  - vacuum.roomba = docked; at mon 11:00

- id: m4-trash-add-day
  home: brownstone
  existing:
  - &id045
    alias: Alternate side parking
    triggers:
    - trigger: time
      at: 08:00:00
    conditions:
    - condition: time
      weekday:
      - thu
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Move the car
  - alias: Trash night
    trigger:
    - platform: time
      at: '20:00:00'
    condition:
    - condition: time
      weekday:
      - tue
    action:
    - service: notify.mobile_app_desmond_pixel
      data:
        message: Put the trash on the curb
  say: sanitation added a pickup so the trash reminder needs to go out friday as well as tuesday
  reference:
  - *id045
  - alias: Trash night
    trigger:
    - platform: time
      at: '20:00:00'
    condition:
    - condition: time
      weekday:
      - tue
      - fri
    action:
    - service: notify.mobile_app_desmond_pixel
      data:
        message: Put the trash on the curb
  check:
  - at tue 19:59
  - at 20:00 -> notifies person.desmond "trash"
  - at thu 07:59
  - at 08:00 -> notifies person.noemi "car"
  - at fri 19:59
  - at 20:00 -> notifies person.desmond "trash"
  - at mon 21:00

- id: m4-parking-day-and-time
  home: brownstone
  existing:
  - alias: Alternate side parking
    triggers:
    - trigger: time
      at: 08:00:00
    conditions:
    - condition: time
      weekday:
      - thu
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Move the car
  - &id046
    alias: Trash night
    trigger:
    - platform: time
      at: '20:00:00'
    condition:
    - condition: time
      weekday:
      - tue
    action:
    - service: notify.mobile_app_desmond_pixel
      data:
        message: Put the trash on the curb
  - &id047
    alias: Package alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.package_box
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        title: Stoop
        message: Something is in the package box
  say: They changed the street cleaning signs. The move-the-car reminder should be Wednesdays at 10:45 am now.
  reference:
  - alias: Alternate side parking
    triggers:
    - trigger: time
      at: '10:45:00'
    conditions:
    - condition: time
      weekday:
      - wed
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Move the car
  - *id046
  - *id047
  check:
  - binary_sensor.package_box = on -> notifies person.noemi "package box"
  - binary_sensor.package_box = off
  - at tue 19:59
  - at 20:00 -> notifies person.desmond "trash"
  - at wed 10:44
  - at 10:45 -> notifies person.noemi "car"
  - at fri 12:00

- id: m4-setback-temp
  home: brownstone
  existing:
  - &id048
    alias: Morning warmup
    trigger:
    - platform: time
      at: 06:00:00
    action:
    - service: climate.set_temperature
      data:
        entity_id: climate.thermostat
        temperature: 71
  - alias: Night setback
    trigger:
    - platform: time
      at: '22:30:00'
    action:
    - service: climate.set_temperature
      data:
        entity_id: climate.thermostat
        temperature: 63
  - &id049
    alias: Nursery too cold
    trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      below: 64
    action:
    - service: notify.mobile_app_noemi_iphone
      data_template:
        message: Nursery is down to {{ states('sensor.nursery_temperature') }} degrees
  say: 63 overnight is freezing, make it 66
  reference:
  - *id048
  - alias: Night setback
    trigger:
    - platform: time
      at: '22:30:00'
    action:
    - service: climate.set_temperature
      data:
        entity_id: climate.thermostat
        temperature: 66
  - *id049
  check:
  - sensor.nursery_temperature = 64.5
  - sensor.nursery_temperature = 63.5 -> notifies person.noemi "down to"
  - sensor.nursery_temperature = 70
  - at 22:29
  - at 22:30 -> climate.thermostat.temperature = 66
  - at 05:59
  - at 06:00 -> climate.thermostat.temperature = 71

- id: m4-warmup-no-time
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
  - &id050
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
  - *id050
  check:
  - at 22:29
  - at 22:30 -> climate.thermostat.temperature = 63
  - at 05:29
  - at 05:30 -> climate.thermostat.temperature = 71

- id: m4-movie-any-time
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
  - &id051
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
  - &id052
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
  - *id051
  - *id052
  check:
  - binary_sensor.stair_motion = on -> light.stairs.brightness = 60
  - binary_sensor.stair_motion = off; wait 170s
  - wait 15s -> light.stairs = off
  - sensor.kitchen_pm25 = 34
  - sensor.kitchen_pm25 = 36 -> fan.purifier.speed = 66
  - media_player.tv = playing -> runs scene.movie_night
  - media_player.tv = off; at 22:00
  - media_player.tv = playing -> runs scene.movie_night

- id: m4-nap-color
  home: brownstone
  existing:
  - &id053
    alias: Nursery too warm
    trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      above: 76
    action:
    - service: notify.mobile_app_noemi_iphone
      data_template:
        message: Nursery is up to {{ states('sensor.nursery_temperature') }} degrees
  - alias: Nap time
    triggers:
    - trigger: state
      entity_id: input_boolean.nap_mode
      to: 'on'
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.sound_machine
    - action: light.turn_on
      target:
        entity_id: light.moon_lamp
      data:
        brightness_pct: 15
        color_name: blue
  - &id054
    alias: Doorbell
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from:
      - unavailable
      not_to:
      - unavailable
      - unknown
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Someone is on the stoop
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen_sonos
        message: Someone is at the door
  say: apparently blue light is bad for sleep?? make the moon lamp red in the nap time automaton
  reference:
  - *id053
  - alias: Nap time
    triggers:
    - trigger: state
      entity_id: input_boolean.nap_mode
      to: 'on'
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.sound_machine
    - action: light.turn_on
      target:
        entity_id: light.moon_lamp
      data:
        brightness_pct: 15
        color_name: red
  - *id054
  check:
  - sensor.nursery_temperature = 75.5
  - sensor.nursery_temperature = 76.5 -> notifies person.noemi "up to"
  - sensor.nursery_temperature = 70
  - event.doorbell = ring -> notifies person.noemi "stoop", announces media_player.kitchen_sonos "door"
  - input_boolean.nap_mode = on -> switch.sound_machine = on, light.moon_lamp.brightness = 15, light.moon_lamp.color = red

- id: m4-kitchen-night-level
  home: brownstone
  existing:
  - alias: Kitchen motion lights
    triggers:
    - trigger: state
      entity_id: binary_sensor.kitchen_motion
      to: 'on'
    actions:
    - if:
      - condition: time
        after: '22:00:00'
        before: 06:00:00
      then:
      - action: light.turn_on
        target:
          entity_id: light.under_cabinet
        data:
          brightness_pct: 20
      else:
      - action: light.turn_on
        target:
          entity_id: light.island
        data:
          brightness_pct: 90
  - &id055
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
  - &id056
    alias: Fridge ajar
    trigger:
    - platform: state
      entity_id: binary_sensor.fridge
      to: 'on'
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The fridge is open
  say: In the kitchen motion automation, bump the under cabinet lights from 20 to 35 percent
  reference:
  - alias: Kitchen motion lights
    triggers:
    - trigger: state
      entity_id: binary_sensor.kitchen_motion
      to: 'on'
    actions:
    - if:
      - condition: time
        after: '22:00:00'
        before: 06:00:00
      then:
      - action: light.turn_on
        target:
          entity_id: light.under_cabinet
        data:
          brightness_pct: 35
      else:
      - action: light.turn_on
        target:
          entity_id: light.island
        data:
          brightness_pct: 90
  - *id055
  - *id056
  check:
  - binary_sensor.stair_motion = on -> light.stairs.brightness = 60
  - binary_sensor.stair_motion = off; wait 170s
  - wait 15s -> light.stairs = off
  - binary_sensor.fridge = on; wait 110s
  - wait 15s -> notifies person.noemi "fridge"
  - binary_sensor.fridge = off
  - binary_sensor.kitchen_motion = on -> light.island.brightness = 90
  - binary_sensor.kitchen_motion = off; light.island = off; at 23:00
  - binary_sensor.kitchen_motion = on -> light.under_cabinet.brightness = 35

- id: m4-library-no-duration
  home: brownstone
  existing:
  - &id057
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
  - &id058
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
  - *id057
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
  - *id058
  check:
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off
  - binary_sensor.library_occupancy = on -> light.library_sconces = on
  - binary_sensor.library_occupancy = off; wait 14m
  - wait 70s -> light.library_sconces = off

- id: m4-cellar-light-delete
  home: brownstone
  existing:
  - &id059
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
  - alias: Automation 7
    trigger:
    - platform: state
      entity_id: binary_sensor.cellar_door
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.cellar
  - &id060
    alias: Damp cellar
    triggers:
    - trigger: numeric_state
      entity_id: sensor.cellar_humidity
      above: 60
    actions:
    - action: humidifier.turn_on
      target:
        entity_id: humidifier.cellar
  - &id061
    alias: Laundry done
    trigger:
    - platform: numeric_state
      entity_id: sensor.dryer_power
      below: 10
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The dryer has finished
  say: remove whichever automation turns the light on when the cellar door opens
  given:
  - humidifier.cellar = off
  reference:
  - *id059
  - *id060
  - *id061
  check:
  - binary_sensor.cellar_leak = on -> switch.sump_pump = on, notifies person.noemi "Water"
  - sensor.cellar_humidity = 59
  - sensor.cellar_humidity = 61 -> humidifier.cellar = on
  - sensor.dryer_power = 2400; wait 5m; sensor.dryer_power = 2; wait 110s
  - wait 15s -> notifies person.noemi "dryer"
  - binary_sensor.cellar_door = on; wait 1m

- id: m4-drip-skip-rain
  home: brownstone
  existing:
  - alias: Water the tomatoes
    triggers:
    - trigger: time
      at: 05:45:00
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.drip
    - delay:
        minutes: 20
    - action: switch.turn_off
      target:
        entity_id: switch.drip
  - &id062
    alias: Save the awning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind
      above: 25
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.awning
  say: Add a condition to Water the tomatoes so it skips when the weather is rainy.
  given:
  - cover.awning = open
  reference:
  - alias: Water the tomatoes
    triggers:
    - trigger: time
      at: 05:45:00
    conditions:
    - condition: not
      conditions:
      - condition: state
        entity_id: weather.brooklyn
        state: rainy
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.drip
    - delay:
        minutes: 20
    - action: switch.turn_off
      target:
        entity_id: switch.drip
  - *id062
  check:
  - sensor.wind = 24
  - sensor.wind = 26 -> cover.awning = closed
  - weather.brooklyn = cloudy; at 05:44
  - at 05:45 -> switch.drip = on
  - at 06:04
  - at 06:06 -> switch.drip = off
  - weather.brooklyn = rainy; at 05:50
  - at 06:30

- id: m4-button-spare-studio
  home: brownstone
  existing:
  - alias: Bedtime button
    triggers:
    - trigger: state
      entity_id: event.nightstand_button
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''double_press'' }}'
    actions:
    - action: light.turn_off
      target:
        entity_id:
        - light.chandelier
        - light.island
        - light.studio
    - action: script.lock_up
  - &id063
    alias: Studio window cuts heater
    triggers:
    - trigger: state
      entity_id: binary_sensor.studio_window
      to: 'on'
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.space_heater
  - &id064
    alias: Front door auto lock
    triggers:
    - trigger: state
      entity_id: lock.front_door
      to: unlocked
      for:
        minutes: 5
    actions:
    - action: lock.lock
      target:
        entity_id: lock.front_door
  say: hey so desmond works late upstairs and my bedtime button keeps killing his light can you take the studio light out of it
  given:
  - light.chandelier = on
  - light.island = on
  - light.studio = on
  - lock.front_door = locked
  reference:
  - alias: Bedtime button
    triggers:
    - trigger: state
      entity_id: event.nightstand_button
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''double_press'' }}'
    actions:
    - action: light.turn_off
      target:
        entity_id:
        - light.chandelier
        - light.island
    - action: script.lock_up
  - *id063
  - *id064
  check:
  - switch.space_heater = on; binary_sensor.studio_window = on -> switch.space_heater = off
  - binary_sensor.studio_window = off
  - lock.front_door = unlocked; wait 290s
  - wait 15s -> lock.front_door = locked
  - event.nightstand_button = single_press
  - event.nightstand_button = double_press -> light.chandelier = off, light.island = off, runs script.lock_up

- id: m4-shades-weekdays
  home: brownstone
  existing:
  - &id065
    alias: Parlor shades up
    trigger:
    - platform: time
      at: 08:30:00
    action:
    - service: cover.open_cover
      entity_id: cover.parlor_shades
  - alias: Bedroom shades up
    triggers:
    - trigger: time
      at: 07:10:00
    actions:
    - action: cover.set_cover_position
      target:
        entity_id: cover.bedroom_shades
      data:
        position: 70
  say: Stop the bedroom shades opening on Saturdays and Sundays, we'd like to sleep in
  given:
  - cover.parlor_shades = closed
  - cover.bedroom_shades = closed
  reference:
  - *id065
  - alias: Bedroom shades up
    triggers:
    - trigger: time
      at: 07:10:00
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
    - action: cover.set_cover_position
      target:
        entity_id: cover.bedroom_shades
      data:
        position: 70
  check:
  - at 07:09
  - at 07:10 -> cover.bedroom_shades.position = 70
  - at 08:29
  - at 08:30 -> cover.parlor_shades = open
  - at fri 12:00; cover.bedroom_shades = closed; cover.parlor_shades = closed; at sat 08:29
  - at 08:30 -> cover.parlor_shades = open
  - at mon 07:09
  - at 07:10 -> cover.bedroom_shades.position = 70

- id: m4-watch-add-hatch
  home: brownstone
  existing:
  - alias: Vacation door watch
    triggers:
    - trigger: state
      entity_id:
      - binary_sensor.front_door
      - binary_sensor.garden_door
      to: 'on'
    conditions:
    - condition: state
      entity_id: input_boolean.vacation_mode
      state: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: '{{ trigger.to_state.name }} was opened'
  - &id066
    alias: Automation 7
    trigger:
    - platform: state
      entity_id: binary_sensor.cellar_door
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.cellar
  - &id067
    alias: Package alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.package_box
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        title: Stoop
        message: Something is in the package box
  say: Vacation door watch should cover the roof hatch also
  reference:
  - alias: Vacation door watch
    triggers:
    - trigger: state
      entity_id:
      - binary_sensor.front_door
      - binary_sensor.garden_door
      - binary_sensor.roof_hatch
      to: 'on'
    conditions:
    - condition: state
      entity_id: input_boolean.vacation_mode
      state: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: '{{ trigger.to_state.name }} was opened'
  - *id066
  - *id067
  check:
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off
  - binary_sensor.package_box = on -> notifies person.noemi "package box"
  - binary_sensor.package_box = off
  - binary_sensor.roof_hatch = on; binary_sensor.roof_hatch = off; input_boolean.vacation_mode = on
  - binary_sensor.roof_hatch = on -> notifies person.noemi "Roof Hatch"
  - binary_sensor.front_door = on -> notifies person.noemi "Front Door"
  - binary_sensor.garden_door = on -> notifies person.noemi "Garden Door"

- id: m4-cable-template
  home: brownstone
  existing:
  - &id068
    alias: Save the awning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind
      above: 25
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.awning
  - alias: Ice dam prevention
    trigger:
    - platform: template
      value_template: '{{ states(''sensor.outdoor_temperature'') | float(99) < 32 }}'
    action:
    - service: switch.turn_on
      entity_id: switch.heat_cable
  - &id069
    alias: Studio window cuts heater
    triggers:
    - trigger: state
      entity_id: binary_sensor.studio_window
      to: 'on'
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.space_heater
  say: Roofer said the gutter heat cable should start below 36 degrees, not 32. Can you update that?
  given:
  - cover.awning = open
  reference:
  - *id068
  - alias: Ice dam prevention
    trigger:
    - platform: template
      value_template: '{{ states(''sensor.outdoor_temperature'') | float(99) < 36 }}'
    action:
    - service: switch.turn_on
      entity_id: switch.heat_cable
  - *id069
  check:
  - sensor.wind = 24
  - sensor.wind = 26 -> cover.awning = closed
  - switch.space_heater = on; binary_sensor.studio_window = on -> switch.space_heater = off
  - binary_sensor.studio_window = off
  - sensor.outdoor_temperature = 37
  - sensor.outdoor_temperature = 35 -> switch.heat_cable = on

- id: m4-dryer-pause
  home: brownstone
  existing:
  - &id070
    alias: Fridge ajar
    trigger:
    - platform: state
      entity_id: binary_sensor.fridge
      to: 'on'
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The fridge is open
  - alias: Laundry done
    trigger:
    - platform: numeric_state
      entity_id: sensor.dryer_power
      below: 10
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The dryer has finished
  - &id071
    alias: Dishwasher leak
    triggers:
    - trigger: state
      entity_id: binary_sensor.dishwasher_leak
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: The dishwasher is leaking
  say: disable the dryer notification for now, dont delete it
  reference:
  - *id070
  - alias: Laundry done
    trigger:
    - platform: numeric_state
      entity_id: sensor.dryer_power
      below: 10
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The dryer has finished
    initial_state: false
  - *id071
  check:
  - binary_sensor.fridge = on; wait 110s
  - wait 15s -> notifies person.noemi "fridge"
  - binary_sensor.fridge = off
  - binary_sensor.dishwasher_leak = on -> notifies person.noemi "dishwasher"
  - sensor.dryer_power = 2400; wait 5m; sensor.dryer_power = 2; wait 10m
