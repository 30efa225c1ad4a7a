# Changing one branch or half of an existing automation, and not the other. Model-written and model-labelled.

- id: off-half-of-a-choose
  home: house
  existing:
    - alias: Pool pump schedule
      trigger:
        - {platform: time, at: "09:00:00", id: start}
        - {platform: time, at: "15:00:00", id: stop}
      action:
        - choose:
            - conditions: [{condition: trigger, id: start}]
              sequence: [{service: switch.turn_on, entity_id: switch.pool_pump}]
            - conditions: [{condition: trigger, id: stop}]
              sequence: [{service: switch.turn_off, entity_id: switch.pool_pump}]
    - &afternoon-blinds
      alias: Afternoon glare
      triggers: [{trigger: time, at: "15:00:00"}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.office_blinds}}]
  say: In the pool pump schedule, have it shut off at 5 pm instead of 3
  now: 2027-04-12 08:00
  given: [cover.office_blinds = open]
  reference:
    - triggers: [{trigger: time, at: "09:00:00", id: "on"}, {trigger: time, at: "17:00:00", id: "off"}]
      actions: [{action: "switch.turn_{{ trigger.id }}", entity_id: switch.pool_pump}]
    - *afternoon-blinds
  check:
    - at 09:00 -> switch.pool_pump = on
    - at 16:59 -> cover.office_blinds = closed
    - at 17:00 -> switch.pool_pump = off

- id: night-branch-brightness
  home: house
  existing:
    - alias: Hallway motion
      triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}]
      actions:
        - choose:
            - conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}]
              sequence: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]
          default: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 100}}]
    - &bathroom-motion
      alias: Bathroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "on"}]
      actions: [{action: light.turn_on, target: {entity_id: light.master_bathroom}, data: {brightness_pct: 30}}]
  say: 30% is still blinding at night in the hallway motion automation. Make that 5%.
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.hallway, data: {brightness_pct: "{{ 100 if 6 <= now().hour < 22 else 5 }}"}}]
    - *bathroom-motion
  check:
    - binary_sensor.hallway_motion = on -> light.hallway.brightness = 100
    - binary_sensor.hallway_motion = off; light.hallway = off; at 01:00
    - binary_sensor.hallway_motion = on -> light.hallway.brightness = 5
    - binary_sensor.bathroom_motion = on -> light.master_bathroom.brightness = 30

- id: zapper-on-half
  home: lakehouse
  existing:
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  - alias: Bug zapper schedule
    triggers:
    - {trigger: time, at: '20:00:00', id: go}
    - {trigger: time, at: '23:00:00', id: end}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: go}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.zapper}
      - conditions:
        - {condition: trigger, id: end}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.zapper}
  say: Have the bug zapper schedule start at 6 PM. Leave the shutoff where it is.
  reference:
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  - alias: Bug zapper schedule
    triggers:
    - {trigger: time, at: '18:00:00', id: go}
    - {trigger: time, at: '23:00:00', id: end}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: go}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.zapper}
      - conditions:
        - {condition: trigger, id: end}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.zapper}
  check: ['at 17:59', 'at 18:00 -> switch.zapper = on', 'at 22:59', 'at 23:00 -> switch.zapper = off', input_boolean.winter = on -> switch.bubbler = on]

- id: branch
  home: lakehouse
  existing:
  - alias: Mudroom greeter
    triggers:
    - {trigger: state, entity_id: binary_sensor.mud_motion, to: 'on'}
    actions:
    - choose:
      - conditions:
        - {condition: state, entity_id: sun.sun, state: below_horizon}
        sequence:
        - action: light.turn_on
          target: {entity_id: light.mudroom}
          data: {brightness_pct: 15}
      default:
      - action: light.turn_on
        target: {entity_id: light.mudroom}
        data: {brightness_pct: 100}
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: Mudroom greeter does 100% during the day, take that down to 70. Nighttime is fine as is.
  reference:
  - alias: Mudroom greeter
    triggers:
    - {trigger: state, entity_id: binary_sensor.mud_motion, to: 'on'}
    actions:
    - choose:
      - conditions:
        - {condition: state, entity_id: sun.sun, state: below_horizon}
        sequence:
        - action: light.turn_on
          target: {entity_id: light.mudroom}
          data: {brightness_pct: 15}
      default:
      - action: light.turn_on
        target: {entity_id: light.mudroom}
        data: {brightness_pct: 70}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  check: [binary_sensor.mud_motion = on -> light.mudroom.brightness = 70, 'binary_sensor.mud_motion = off; light.mudroom = off; at 23:00; binary_sensor.mud_motion = on -> light.mudroom.brightness
      = 15', binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: shower-off-point
  rarely: true
  home: brownstone
  existing:
  - &id001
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
  - &id002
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
  - *id001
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
  - *id002
  check:
  - sensor.cellar_humidity = 59
  - sensor.cellar_humidity = 61 -> humidifier.cellar = on
  - switch.towel_warmer = on; wait 29m
  - wait 90s -> switch.towel_warmer = off
  - sensor.bathroom_humidity = 69
  - sensor.bathroom_humidity = 71 -> fan.bath = on
  - sensor.bathroom_humidity = 63
  - sensor.bathroom_humidity = 61 -> fan.bath = off

- id: kitchen-night-level
  rarely: true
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
  - &id003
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
  - &id004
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
  - *id003
  - *id004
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

- id: shades-close-later
  rarely: true
  home: cabin
  existing:
  - &id005
    alias: Afternoon glare
    trigger:
    - platform: time
      at: '16:00:00'
    action:
    - service: cover.set_cover_position
      data:
        entity_id: cover.lakeside_shades
        position: 50
  - alias: Bedroom shades schedule
    triggers:
    - trigger: time
      at: 07:00:00
      id: up
    - trigger: time
      at: '21:00:00'
      id: down
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: up
        sequence:
        - action: cover.open_cover
          target:
            entity_id: cover.bedroom_shades
      - conditions:
        - condition: trigger
          id: down
        sequence:
        - action: cover.close_cover
          target:
            entity_id: cover.bedroom_shades
  say: 'Bedroom shades: close at 9:45 from now on. Leave the morning alone.'
  reference:
  - *id005
  - alias: Bedroom shades schedule
    triggers:
    - trigger: time
      at: 07:00:00
      id: up
    - trigger: time
      at: '21:45:00'
      id: down
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: up
        sequence:
        - action: cover.open_cover
          target:
            entity_id: cover.bedroom_shades
      - conditions:
        - condition: trigger
          id: down
        sequence:
        - action: cover.close_cover
          target:
            entity_id: cover.bedroom_shades
  check:
  - at 16:00 -> cover.lakeside_shades.position = 50
  - at 21:44
  - at 21:45 -> cover.bedroom_shades = closed
  - at 06:59
  - at 07:00 -> cover.bedroom_shades = open

- id: tv-guest-branch
  rarely: true
  home: cabin
  existing:
  - alias: TV lighting
    triggers:
    - trigger: state
      entity_id: media_player.great_room_tv
      to: playing
    actions:
    - if:
      - condition: state
        entity_id: input_boolean.guest_mode
        state: 'on'
      then:
      - action: light.turn_on
        target:
          entity_id: light.reading_lamp
        data:
          brightness_pct: 50
      else:
      - action: light.turn_on
        target:
          entity_id: light.reading_lamp
        data:
          brightness_pct: 15
  - &id006
    alias: Mudroom motion light
    triggers:
    - trigger: state
      entity_id: binary_sensor.mudroom_motion
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.mudroom
      data:
        brightness_pct: 40
  say: for the TV lighting, when guest mode is on make the lamp 75 percent. my mom can't see her knitting at 50
  reference:
  - alias: TV lighting
    triggers:
    - trigger: state
      entity_id: media_player.great_room_tv
      to: playing
    actions:
    - if:
      - condition: state
        entity_id: input_boolean.guest_mode
        state: 'on'
      then:
      - action: light.turn_on
        target:
          entity_id: light.reading_lamp
        data:
          brightness_pct: 75
      else:
      - action: light.turn_on
        target:
          entity_id: light.reading_lamp
        data:
          brightness_pct: 15
  - *id006
  check:
  - media_player.great_room_tv = playing -> light.reading_lamp.brightness = 15
  - media_player.great_room_tv = off; input_boolean.guest_mode = on; media_player.great_room_tv = playing -> light.reading_lamp.brightness = 75
  - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 40

- id: dehumidifier-off-point
  rarely: true
  home: cabin
  existing:
  - alias: Basement damp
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
  - &id007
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
  say: dehumidifer runs forever. let it shut off once its under 52 instead of 45
  reference:
  - alias: Basement damp
    triggers:
    - trigger: numeric_state
      entity_id: sensor.basement_humidity
      above: 60
      id: damp
    - trigger: numeric_state
      entity_id: sensor.basement_humidity
      below: 52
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
  - *id007
  check:
  - sensor.basement_humidity = 59
  - sensor.basement_humidity = 61 -> humidifier.basement = on
  - sensor.basement_humidity = 53
  - sensor.basement_humidity = 51 -> humidifier.basement = off
  - sensor.bath_humidity = 69
  - sensor.bath_humidity = 71 -> fan.bath_exhaust = on
  - wait 14m
  - wait 90s -> fan.bath_exhaust = off

- id: tub-stop-time
  rarely: true
  home: chalet
  existing:
  - alias: Hot tub filter cycle
    triggers:
    - {trigger: time, at: '09:00:00', id: start}
    - {trigger: time, at: '11:00:00', id: stop}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: start}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.hot_tub_pump}
      - conditions:
        - {condition: trigger, id: stop}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.hot_tub_pump}
  - &c22_1
    alias: Block heater off
    trigger:
    - {platform: time, at: '08:30:00'}
    action:
    - {service: switch.turn_off, entity_id: switch.block_heater}
  - &c22_2
    alias: Stale basement air
    triggers:
    - {trigger: numeric_state, entity_id: sensor.basement_co2, above: 1100}
    actions:
    - action: fan.set_percentage
      target: {entity_id: fan.air_exchanger}
      data: {percentage: 66}
  say: Hot tub filter cycle should stop at 10:30 rather than 11
  reference:
  - alias: Hot tub filter cycle
    triggers:
    - {trigger: time, at: '09:00:00', id: start}
    - {trigger: time, at: '10:30:00', id: stop}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: start}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.hot_tub_pump}
      - conditions:
        - {condition: trigger, id: stop}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.hot_tub_pump}
  - *c22_1
  - *c22_2
  check:
  - sensor.basement_co2 = 1090
  - sensor.basement_co2 = 1110 -> fan.air_exchanger.speed = 66
  - at tue 08:29; switch.block_heater = on
  - at tue 08:30 -> switch.block_heater = off
  - at tue 08:59
  - at tue 09:00 -> switch.hot_tub_pump = on
  - at tue 10:29
  - at tue 10:30 -> switch.hot_tub_pump = off
  - at tue 10:59; switch.hot_tub_pump = on; at tue 11:00; wait 20s

- id: garage-light-quiet
  rarely: true
  home: chalet
  existing:
  - alias: Garage motion light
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
  - &c33_1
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
  - &c33_2
    alias: Garage left open
    trigger:
    - {platform: state, entity_id: cover.garage_door, to: open, for: '00:10:00'}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: The garage door is still open}
  - &c33_3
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
  say: garage light off after 12 min of no motion, not 5
  given: [cover.garage_door = closed]
  reference:
  - alias: Garage motion light
    triggers:
    - {trigger: state, entity_id: binary_sensor.garage_motion, to: 'on', id: moving}
    - trigger: state
      entity_id: binary_sensor.garage_motion
      to: 'off'
      for: {minutes: 12}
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
  - *c33_1
  - *c33_2
  - *c33_3
  check:
  - binary_sensor.garage_motion = on -> light.garage = on
  - binary_sensor.garage_motion = off; wait 11m45s
  - wait 30s -> light.garage = off
  - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 80
  - binary_sensor.mudroom_motion = off; wait 2m45s
  - wait 30s -> light.mudroom = off
  - cover.garage_door = open; wait 9m45s
  - wait 30s -> notifies person.colette "still open"
  - cover.garage_door = closed
  - switch.space_heater = on; light.den_lamp = on; binary_sensor.den_occupancy = on; binary_sensor.den_occupancy = off; wait 14m
  - wait 90s -> switch.space_heater = off, light.den_lamp = off

- id: pump-stop-point
  rarely: true
  home: croft
  existing:
  - alias: Fill the header tank
    triggers:
    - trigger: numeric_state
      entity_id: sensor.water_level
      below: 40
      id: low
    - trigger: numeric_state
      entity_id: sensor.water_level
      above: 95
      id: full
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: low
        sequence:
        - action: switch.turn_on
          target:
            entity_id: switch.well_pump
      default:
      - action: switch.turn_off
        target:
          entity_id: switch.well_pump
  - &id008
    alias: Oil running low
    trigger:
    - platform: numeric_state
      entity_id: sensor.oil_level
      below: 20
    action:
    - service: notify.mobile_app_morag_fairphone
      data_template:
        message: Oil is at {{ states('sensor.oil_level') }}%
  - &id009
    alias: Frost guard
    trigger:
      platform: numeric_state
      entity_id: sensor.outside_temperature
      below: 2
    action:
      service: switch.turn_on
      entity_id: switch.trace_heater
  say: Tank's been overflowing. Stop the well pump at over 85% rather than 95.
  reference:
  - alias: Fill the header tank
    triggers:
    - trigger: numeric_state
      entity_id: sensor.water_level
      below: 40
      id: low
    - trigger: numeric_state
      entity_id: sensor.water_level
      above: 85
      id: full
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: low
        sequence:
        - action: switch.turn_on
          target:
            entity_id: switch.well_pump
      default:
      - action: switch.turn_off
        target:
          entity_id: switch.well_pump
  - *id008
  - *id009
  check:
  - sensor.oil_level = 21
  - sensor.oil_level = 19 -> notifies person.morag "Oil is at 19"
  - sensor.outside_temperature = 2.5
  - sensor.outside_temperature = 1.5 -> switch.trace_heater = on
  - sensor.water_level = 41
  - sensor.water_level = 39 -> switch.well_pump = on
  - sensor.water_level = 84
  - sensor.water_level = 86 -> switch.well_pump = off

- id: heating-branch
  rarely: true
  home: croft
  existing:
  - alias: Heating schedule
    triggers:
    - trigger: time
      at: 06:15:00
      id: day
    - trigger: time
      at: '22:00:00'
      id: night
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: day
        sequence:
        - action: climate.set_temperature
          target:
            entity_id: climate.heating
          data:
            temperature: 19
      - conditions:
        - condition: trigger
          id: night
        sequence:
        - action: climate.set_temperature
          target:
            entity_id: climate.heating
          data:
            temperature: 15
  - &id010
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
  - &id011
    alias: Oil running low
    trigger:
    - platform: numeric_state
      entity_id: sensor.oil_level
      below: 20
    action:
    - service: notify.mobile_app_morag_fairphone
      data_template:
        message: Oil is at {{ states('sensor.oil_level') }}%
  say: In the heating schedule make the morning temperature 20.5 and leave the night as it is
  reference:
  - alias: Heating schedule
    triggers:
    - trigger: time
      at: 06:15:00
      id: day
    - trigger: time
      at: '22:00:00'
      id: night
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: day
        sequence:
        - action: climate.set_temperature
          target:
            entity_id: climate.heating
          data:
            temperature: 20.5
      - conditions:
        - condition: trigger
          id: night
        sequence:
        - action: climate.set_temperature
          target:
            entity_id: climate.heating
          data:
            temperature: 15
  - *id010
  - *id011
  check:
  - switch.towel_rail = on; wait 49m
  - wait 90s -> switch.towel_rail = off
  - sensor.oil_level = 21
  - sensor.oil_level = 19 -> notifies person.morag "Oil is at 19"
  - at 21:59
  - at 22:00 -> climate.heating.temperature = 15
  - at 06:14
  - at 06:15 -> climate.heating.temperature = 20.5

- id: tub-start-half
  rarely: true
  home: lodge
  existing:
    - alias: Hot tub filter
      trigger: [{platform: time, at: '13:00:00', id: go}, {platform: time, at: '16:00:00', id: halt}]
      action: [{choose: [{conditions: [{condition: trigger, id: go}], sequence: [{service: switch.turn_on, target: {entity_id: switch.hot_tub}}]}, {conditions: [{condition: trigger, id: halt}], sequence: [{service: switch.turn_off, target: {entity_id: switch.hot_tub}}]}]}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  now: '2027-04-12 08:00'
  say: Hot tub filter should start at 11 am. Leave the stop time where it is.
  reference:
    - alias: Hot tub filter
      triggers: [{trigger: time, at: '11:00:00', id: go}, {trigger: time, at: '16:00:00', id: halt}]
      actions: [{choose: [{conditions: [{condition: trigger, id: go}], sequence: [{action: switch.turn_on, target: {entity_id: switch.hot_tub}}]}, {conditions: [{condition: trigger, id: halt}], sequence: [{action: switch.turn_off, target: {entity_id: switch.hot_tub}}]}]}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  check:
    - 'at 10:59'
    - 'at 11:00 -> switch.hot_tub = on'
    - 'at 15:59'
    - 'at 16:00 -> switch.hot_tub = off'
    - cover.awning = open; sensor.wind = 35 -> cover.awning = closed

- id: immersion-both-ends
  rarely: true
  home: maisonette
  existing:
    - alias: Cheap rate water
      triggers: [{trigger: time, at: '01:30:00', id: a}, {trigger: time, at: '04:30:00', id: b}]
      actions: [{choose: [{conditions: [{condition: trigger, id: a}], sequence: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}, {conditions: [{condition: trigger, id: b}], sequence: [{action: switch.turn_off, target: {entity_id: switch.immersion}}]}]}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  say: 'Our tariff''s changed. The immersion wants to be on at 2am and off at 5am now, can you update it'
  reference:
    - alias: Cheap rate water
      triggers: [{trigger: time, at: '02:00:00', id: a}, {trigger: time, at: '05:00:00', id: b}]
      actions: [{choose: [{conditions: [{condition: trigger, id: a}], sequence: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}, {conditions: [{condition: trigger, id: b}], sequence: [{action: switch.turn_off, target: {entity_id: switch.immersion}}]}]}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  check:
    - 'at 01:59'
    - 'at 02:00 -> switch.immersion = on'
    - 'at 04:59'
    - 'at 05:00 -> switch.immersion = off'
    - switch.bike = on; sensor.bike_battery = 85 -> switch.bike = off

- id: landing-day-branch
  rarely: true
  home: maisonette
  existing:
    - alias: Landing sensor
      trigger: [{platform: state, entity_id: binary_sensor.landing_motion, to: 'on'}]
      action: [{if: [{condition: time, after: '23:00:00', before: '06:00:00'}], then: [{service: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 25}}], else: [{service: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 90}}]}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  say: 'In Landing sensor, bring the daytime brightness down to 60 but don''t touch the night one'
  reference:
    - alias: Landing sensor
      triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}]
      actions: [{if: [{condition: time, after: '23:00:00', before: '06:00:00'}], then: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 25}}], else: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 60}}]}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  check:
    - binary_sensor.landing_motion = on -> light.landing.brightness = 60
    - 'binary_sensor.landing_motion = off; light.landing = off; at 02:00; binary_sensor.landing_motion = on -> light.landing.brightness = 25'
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on

- id: hall-evening-branch
  rarely: true
  home: mews
  existing:
  - alias: Hall light
    triggers:
    - {trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}
    actions:
    - if:
      - {condition: sun, after: sunset}
      then:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 35}
      else:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 100}
  - &c10_1
    alias: Desk lamp
    triggers:
    - {trigger: state, entity_id: binary_sensor.box_room_presence, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {brightness_pct: 90, color_temp_kelvin: 5000}
  - &c10_2
    alias: Yard light
    triggers:
    - {trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.yard}
  say: In the hall light automation, change the after sunset brightness to 55%. Daytime is grand as it is.
  reference:
  - alias: Hall light
    triggers:
    - {trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}
    actions:
    - if:
      - {condition: sun, after: sunset}
      then:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 55}
      else:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 100}
  - *c10_1
  - *c10_2
  check:
  - binary_sensor.hall_motion = on -> light.hall.brightness = 100
  - binary_sensor.hall_motion = off; light.hall = off
  - binary_sensor.box_room_presence = on -> light.desk_lamp.brightness = 90, light.desk_lamp.kelvin = 5000
  - binary_sensor.yard_motion = on -> light.yard = on
  - binary_sensor.yard_motion = off; wait 3m45s
  - wait 30s -> light.yard = off
  - at mon 22:40; binary_sensor.hall_motion = on -> light.hall.brightness = 55

- id: damp-off-point
  rarely: true
  home: mews
  existing:
  - &c21_1
    alias: Utility light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.utility}
    - wait_for_trigger:
      - {platform: state, entity_id: binary_sensor.utility_motion, to: 'off', for: '00:02:00'}
    - {service: light.turn_off, entity_id: light.utility}
  - alias: Utility damp control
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
  - &c21_2
    alias: Bathroom steam
    triggers:
    - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}
    conditions:
    - {condition: state, entity_id: binary_sensor.bathroom_window, state: 'off'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.extractor}
  say: dehumidifer runs forever, have it switch off below 58 insted of 50
  reference:
  - *c21_1
  - alias: Utility damp control
    triggers:
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, above: 65, id: damp}
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, below: 58, id: dry}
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
  - *c21_2
  check:
  - sensor.utility_humidity = 64
  - sensor.utility_humidity = 66 -> humidifier.dehumidifier = on
  - sensor.utility_humidity = 59
  - sensor.utility_humidity = 57 -> humidifier.dehumidifier = off
  - binary_sensor.bathroom_window = on; sensor.bathroom_humidity = 80
  - sensor.bathroom_humidity = 74; binary_sensor.bathroom_window = off
  - sensor.bathroom_humidity = 76 -> fan.extractor = on
  - binary_sensor.utility_motion = on -> light.utility = on
  - binary_sensor.utility_motion = off; wait 1m45s
  - wait 30s -> light.utility = off

- id: fountain-off-half-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Rain cover
    trigger:
    - {platform: state, entity_id: weather.home, to: rainy}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Fountain hours
    triggers:
    - {trigger: time, at: '13:00:00', id: a}
    - {trigger: time, at: '20:00:00', id: z}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: a}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.fountain}
      - conditions:
        - {condition: trigger, id: z}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.fountain}
  say: Fountain hours should finish at 10pm, not 8. Start time is fine
  reference:
  - alias: Rain cover
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Fountain hours
    triggers:
    - {trigger: time, at: '13:00:00', id: a}
    - {trigger: time, at: '22:00:00', id: z}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: a}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.fountain}
      - conditions:
        - {condition: trigger, id: z}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.fountain}
  check: ['at 13:00 -> switch.fountain = on', 'at 21:59', 'at 22:00 -> switch.fountain = off', cover.awning = open; weather.home = rainy -> cover.awning = closed]

- id: branch-brightness
  rarely: true
  home: penthouse
  existing:
  - alias: Foyer welcome
    triggers:
    - {trigger: state, entity_id: binary_sensor.foyer, to: 'on'}
    actions:
    - if:
      - {condition: time, after: '22:00:00', before: '06:00:00'}
      then:
      - action: light.turn_on
        target: {entity_id: light.foyer}
        data: {brightness_pct: 20}
      else:
      - action: light.turn_on
        target: {entity_id: light.foyer}
        data: {brightness_pct: 90}
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  say: In Foyer welcome, the 20% is too dim to find my keys. 45% please.
  reference:
  - alias: Foyer welcome
    triggers:
    - {trigger: state, entity_id: binary_sensor.foyer, to: 'on'}
    actions:
    - if:
      - {condition: time, after: '22:00:00', before: '06:00:00'}
      then:
      - action: light.turn_on
        target: {entity_id: light.foyer}
        data: {brightness_pct: 45}
      else:
      - action: light.turn_on
        target: {entity_id: light.foyer}
        data: {brightness_pct: 90}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  check: [binary_sensor.foyer = on -> light.foyer.brightness = 90, 'binary_sensor.foyer = off; light.foyer = off; at 23:00; binary_sensor.foyer = on -> light.foyer.brightness
      = 45', binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: arena-on-half
  rarely: true
  home: ranch2
  existing:
  - alias: Tack light
    trigger:
    - {platform: state, entity_id: binary_sensor.tack_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.tack_room}
  - id: '1608446293659'
    alias: Arena lights schedule
    trigger:
    - {platform: time, at: '18:00:00', id: go}
    - {platform: time, at: '21:30:00', id: stop}
    action:
    - choose:
      - conditions:
        - {condition: trigger, id: go}
        sequence:
        - service: light.turn_on
          target: {entity_id: light.arena}
      - conditions:
        - {condition: trigger, id: stop}
        sequence:
        - service: light.turn_off
          target: {entity_id: light.arena}
  say: arena lights schedule, on at 7 not 6. same off time
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.tack_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.tack_room}
  - triggers:
    - {trigger: time, at: '19:00:00', id: go}
    - {trigger: time, at: '21:30:00', id: stop}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: go}
        sequence:
        - action: light.turn_on
          target: {entity_id: light.arena}
      - conditions:
        - {condition: trigger, id: stop}
        sequence:
        - action: light.turn_off
          target: {entity_id: light.arena}
  check: ['at 18:59', 'at 19:00 -> light.arena = on', 'at 21:29', 'at 21:30 -> light.arena = off', binary_sensor.tack_door = on -> light.tack_room = on]

- id: aisle-night
  rarely: true
  home: ranch2
  existing:
  - id: '1751089296920'
    alias: Tack light
    trigger:
    - {platform: state, entity_id: binary_sensor.tack_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.tack_room}
  - alias: Barn motion lights
    trigger:
    - {platform: state, entity_id: binary_sensor.barn_motion, to: 'on'}
    action:
    - if:
      - {condition: time, after: '21:00:00', before: '05:00:00'}
      then:
      - service: light.turn_on
        target: {entity_id: light.aisle}
        data: {brightness_pct: 50}
      else:
      - service: light.turn_on
        target: {entity_id: light.aisle}
        data: {brightness_pct: 100}
  say: Barn motion lights spooks the mares at night at 50 percent. Ten percent for the night part.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.tack_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.tack_room}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.barn_motion, to: 'on'}
    actions:
    - if:
      - {condition: time, after: '21:00:00', before: '05:00:00'}
      then:
      - action: light.turn_on
        target: {entity_id: light.aisle}
        data: {brightness_pct: 10}
      else:
      - action: light.turn_on
        target: {entity_id: light.aisle}
        data: {brightness_pct: 100}
  check: [binary_sensor.barn_motion = on -> light.aisle.brightness = 100, 'binary_sensor.barn_motion = off; light.aisle = off; at 23:00; binary_sensor.barn_motion
      = on -> light.aisle.brightness = 10', binary_sensor.tack_door = on -> light.tack_room = on]

- id: fountain-off-half-rectory
  rarely: true
  home: rectory
  existing:
  - alias: Post
    triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - id: '1795826484019'
    alias: Fountain hours
    triggers:
    - {trigger: time, at: '10:00:00', id: a}
    - {trigger: time, at: '17:00:00', id: z}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: a}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.fountain}
      - conditions:
        - {condition: trigger, id: z}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.fountain}
  say: 'Fountain hours: start''s fine, but let it run until half seven in the evening'
  now: 2027-04-12 08:00
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - triggers:
    - {trigger: time, at: '10:00:00', id: a}
    - {trigger: time, at: '19:30:00', id: z}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: a}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.fountain}
      - conditions:
        - {condition: trigger, id: z}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.fountain}
  check: ['at 10:00 -> switch.fountain = on', 'at 19:29', 'at 19:30 -> switch.fountain = off', binary_sensor.letterbox = on -> notifies person.miriam "post is here"]

- id: day-branch
  rarely: true
  home: rectory
  existing:
  - id: '1622298530557'
    alias: Vestibule welcome
    triggers:
    - {trigger: state, entity_id: binary_sensor.front_door, to: 'on'}
    actions:
    - if:
      - {condition: state, entity_id: sun.sun, state: below_horizon}
      then:
      - action: light.turn_on
        target: {entity_id: light.vestibule}
        data: {brightness_pct: 25}
      else:
      - action: light.turn_on
        target: {entity_id: light.vestibule}
        data: {brightness_pct: 60}
  - id: '1758289184691'
    alias: Post
    trigger:
    - {platform: state, entity_id: binary_sensor.letterbox, to: 'on'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  say: Vestibule welcome only goes to 60% in the daytime. Make that 90 and leave the after-dark level be.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.front_door, to: 'on'}
    actions:
    - if:
      - {condition: state, entity_id: sun.sun, state: below_horizon}
      then:
      - action: light.turn_on
        target: {entity_id: light.vestibule}
        data: {brightness_pct: 25}
      else:
      - action: light.turn_on
        target: {entity_id: light.vestibule}
        data: {brightness_pct: 90}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  check: [binary_sensor.front_door = on -> light.vestibule.brightness = 90, 'binary_sensor.front_door = off; light.vestibule = off; at 23:00; binary_sensor.front_door
      = on -> light.vestibule.brightness = 25', binary_sensor.letterbox = on -> notifies person.miriam "post is here"]

- id: festoons-choose-off-time
  rarely: true
  home: suburb
  existing:
  - alias: Festoons
    triggers:
    - trigger: sun
      event: sunset
      id: dusk
    - trigger: time
      at: "22:00:00"
      id: late
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: dusk
        sequence:
        - action: light.turn_on
          target:
            entity_id: light.festoons
      - conditions:
        - condition: trigger
          id: late
        sequence:
        - action: light.turn_off
          target:
            entity_id: light.festoons
  - alias: Zapper off
    trigger:
    - platform: time
      at: "22:00:00"
    action:
    - service: switch.turn_off
      entity_id: switch.mozzie_zapper
  say: the festoon lights go off at ten at the moment make that quarter past eleven
  given:
  - switch.mozzie_zapper = on
  reference:
  - alias: Festoons
    triggers:
    - trigger: sun
      event: sunset
      id: dusk
    - trigger: time
      at: "23:15:00"
      id: late
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: dusk
        sequence:
        - action: light.turn_on
          target:
            entity_id: light.festoons
      - conditions:
        - condition: trigger
          id: late
        sequence:
        - action: light.turn_off
          target:
            entity_id: light.festoons
  - alias: Zapper off
    triggers:
    - trigger: time
      at: "22:00:00"
    actions:
    - action: switch.turn_off
      entity_id: switch.mozzie_zapper
  check:
  - at sunset-1m
  - at sunset -> light.festoons = on
  - at 22:01 -> switch.mozzie_zapper = off
  - at 23:14
  - at 23:15 -> light.festoons = off

- id: exhaust-choose-threshold
  rarely: true
  home: suburb
  existing:
  - alias: Ensuite steam
    triggers:
    - trigger: numeric_state
      entity_id: sensor.ensuite_humidity
      above: 75
      id: steamy
    - trigger: numeric_state
      entity_id: sensor.ensuite_humidity
      below: 55
      id: dry
    actions:
    - if:
      - condition: trigger
        id: steamy
      then:
      - action: fan.turn_on
        target:
          entity_id: fan.ensuite_exhaust
      else:
      - action: fan.turn_off
        target:
          entity_id: fan.ensuite_exhaust
  - &id012
    alias: Ensuite towels
    triggers:
    - trigger: numeric_state
      entity_id: sensor.ensuite_humidity
      above: 85
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.towel_rail
  say: Make the ensuite exhaust fan kick in at over 68% humidity instead of 75. Leave the switch-off level as is.
  reference:
  - alias: Ensuite steam
    triggers:
    - trigger: numeric_state
      entity_id: sensor.ensuite_humidity
      above: 68
      id: steamy
    - trigger: numeric_state
      entity_id: sensor.ensuite_humidity
      below: 55
      id: dry
    actions:
    - if:
      - condition: trigger
        id: steamy
      then:
      - action: fan.turn_on
        target:
          entity_id: fan.ensuite_exhaust
      else:
      - action: fan.turn_off
        target:
          entity_id: fan.ensuite_exhaust
  - *id012
  check:
  - sensor.ensuite_humidity = 67
  - sensor.ensuite_humidity = 69 -> fan.ensuite_exhaust = on
  - sensor.ensuite_humidity = 84
  - sensor.ensuite_humidity = 86 -> switch.towel_rail = on
  - sensor.ensuite_humidity = 56
  - sensor.ensuite_humidity = 54 -> fan.ensuite_exhaust = off

- id: entry-else-brightness
  rarely: true
  home: suburb
  existing:
  - alias: Entry light on door
    triggers:
    - trigger: state
      entity_id: binary_sensor.front_door
      to: 'on'
    actions:
    - if:
      - condition: state
        entity_id: sun.sun
        state: above_horizon
      then:
      - action: light.turn_on
        target:
          entity_id: light.entry
        data:
          brightness_pct: 80
      else:
      - action: light.turn_on
        target:
          entity_id: light.entry
        data:
          brightness_pct: 20
  - &id013
    alias: Hallway on motion
    triggers:
    - trigger: state
      entity_id: binary_sensor.hallway_motion
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.hallway
      data:
        brightness_pct: 20
  say: when the front door opens at night the entry light comes on at 20 percent and thats too dim make it 45
  reference:
  - alias: Entry light on door
    triggers:
    - trigger: state
      entity_id: binary_sensor.front_door
      to: 'on'
    actions:
    - if:
      - condition: state
        entity_id: sun.sun
        state: above_horizon
      then:
      - action: light.turn_on
        target:
          entity_id: light.entry
        data:
          brightness_pct: 80
      else:
      - action: light.turn_on
        target:
          entity_id: light.entry
        data:
          brightness_pct: 45
  - *id013
  check:
  - binary_sensor.front_door = on -> light.entry.brightness = 80
  - binary_sensor.front_door = off; light.entry = off; at 22:00; binary_sensor.front_door = on -> light.entry.brightness = 45
  - binary_sensor.hallway_motion = on -> light.hallway.brightness = 20

- id: festoons-off-half
  rarely: true
  home: terrace
  existing:
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  - alias: Cellar light follows door
    triggers:
    - trigger: state
      entity_id: binary_sensor.cellar_door
      from: ['on', 'off']
      to: ['on', 'off']
    actions:
    - if:
      - {condition: state, entity_id: binary_sensor.cellar_door, state: 'on'}
      then:
      - action: light.turn_on
        target: {entity_id: light.cellar}
      else:
      - action: light.turn_off
        target: {entity_id: light.cellar}
  - alias: Festoons
    triggers:
    - {trigger: sun, event: sunset, id: dusk}
    - {trigger: time, at: '00:00:00', id: late}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: dusk}
        sequence:
        - action: light.turn_on
          target: {entity_id: light.festoons}
      - conditions:
        - {condition: trigger, id: late}
        sequence:
        - action: light.turn_off
          target: {entity_id: light.festoons}
  say: change the festoon lights one so they go off at half ten instead of midnight
  reference:
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  - alias: Cellar light follows door
    triggers:
    - trigger: state
      entity_id: binary_sensor.cellar_door
      from: ['on', 'off']
      to: ['on', 'off']
    actions:
    - if:
      - {condition: state, entity_id: binary_sensor.cellar_door, state: 'on'}
      then:
      - action: light.turn_on
        target: {entity_id: light.cellar}
      else:
      - action: light.turn_off
        target: {entity_id: light.cellar}
  - alias: Festoons
    triggers:
    - {trigger: sun, event: sunset, id: dusk}
    - {trigger: time, at: '22:30:00', id: late}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: dusk}
        sequence:
        - action: light.turn_on
          target: {entity_id: light.festoons}
      - conditions:
        - {condition: trigger, id: late}
        sequence:
        - action: light.turn_off
          target: {entity_id: light.festoons}
  check:
  - binary_sensor.back_gate = on -> notifies person.gareth "gate"
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off -> light.cellar = off
  - at sunset-1m
  - at sunset -> light.festoons = on
  - at 22:29
  - at 22:30 -> light.festoons = off
  - light.festoons = on; at 00:05

- id: dehumidifier-off-threshold
  rarely: true
  home: terrace
  existing:
  - alias: Cellar flood warning
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_leak, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Water in the cellar}
  - alias: Cellar damp control
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 68, id: damp}
    - {trigger: numeric_state, entity_id: sensor.cellar_humidity, below: 55, id: dry}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: damp}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.dehumidifier}
      default:
      - action: switch.turn_off
        target: {entity_id: switch.dehumidifier}
  - alias: Cellar light follows door
    triggers:
    - trigger: state
      entity_id: binary_sensor.cellar_door
      from: ['on', 'off']
      to: ['on', 'off']
    actions:
    - if:
      - {condition: state, entity_id: binary_sensor.cellar_door, state: 'on'}
      then:
      - action: light.turn_on
        target: {entity_id: light.cellar}
      else:
      - action: light.turn_off
        target: {entity_id: light.cellar}
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  say: In Cellar damp control, have the dehumidifier switch off at below 50 instead of 55. Leave the switch-on level alone.
  reference:
  - alias: Cellar flood warning
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_leak, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Water in the cellar}
  - alias: Cellar damp control
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 68, id: damp}
    - {trigger: numeric_state, entity_id: sensor.cellar_humidity, below: 50, id: dry}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: damp}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.dehumidifier}
      default:
      - action: switch.turn_off
        target: {entity_id: switch.dehumidifier}
  - alias: Cellar light follows door
    triggers:
    - trigger: state
      entity_id: binary_sensor.cellar_door
      from: ['on', 'off']
      to: ['on', 'off']
    actions:
    - if:
      - {condition: state, entity_id: binary_sensor.cellar_door, state: 'on'}
      then:
      - action: light.turn_on
        target: {entity_id: light.cellar}
      else:
      - action: light.turn_off
        target: {entity_id: light.cellar}
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  check:
  - binary_sensor.cellar_leak = on -> notifies person.nadia "cellar"
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off -> light.cellar = off
  - sensor.bathroom_humidity = 69
  - sensor.bathroom_humidity = 71 -> fan.extractor = on
  - sensor.cellar_humidity = 67
  - sensor.cellar_humidity = 69 -> switch.dehumidifier = on
  - sensor.cellar_humidity = 51
  - sensor.cellar_humidity = 49 -> switch.dehumidifier = off

- id: landing-night-branch
  rarely: true
  home: terrace
  existing:
  - alias: Landing light
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, from: 'off', to: 'on'}
    actions:
    - if:
      - {condition: time, after: '22:00:00', before: '06:00:00'}
      then:
      - action: light.turn_on
        target: {entity_id: light.landing}
        data: {brightness_pct: 20}
      else:
      - action: light.turn_on
        target: {entity_id: light.landing}
        data: {brightness_pct: 90}
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:02:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  say: landing light automation - the night time brigtness should be 5% not 20, daytime is fine
  reference:
  - alias: Landing light
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, from: 'off', to: 'on'}
    actions:
    - if:
      - {condition: time, after: '22:00:00', before: '06:00:00'}
      then:
      - action: light.turn_on
        target: {entity_id: light.landing}
        data: {brightness_pct: 5}
      else:
      - action: light.turn_on
        target: {entity_id: light.landing}
        data: {brightness_pct: 90}
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:02:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  check:
  - binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> light.hallway = on
  - wait 100s
  - wait 30s -> light.hallway = off
  - binary_sensor.kitchen_motion = on -> light.worktop_strip.brightness = 60
  - binary_sensor.landing_motion = on; binary_sensor.landing_motion = off -> light.landing.brightness = 90
  - light.landing = off; at 23:00; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off -> light.landing.brightness = 5
