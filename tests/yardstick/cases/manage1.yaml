# Requests to change, delete or pause an existing automation in the terrace home. Model-written and model-labelled.
# A paused automation is left out of its reference: the checks see only that it no longer runs.
- id: m1-towel-rail-earlier
  home: terrace
  existing:
  - alias: Towel rail on
    trigger:
    - {platform: time, at: '06:30:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.towel_rail}
  - alias: Towel rail off
    trigger:
    - {platform: time, at: '08:30:00'}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  say: towel rail needs to come on at quarter to six now, I've been put on earlies
  reference:
  - alias: Towel rail on
    trigger:
    - {platform: time, at: '05:45:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.towel_rail}
  - alias: Towel rail off
    trigger:
    - {platform: time, at: '08:30:00'}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  check:
  - sensor.bathroom_humidity = 69
  - sensor.bathroom_humidity = 71 -> fan.extractor = on
  - at 05:44
  - at 05:45 -> switch.towel_rail = on
  - switch.towel_rail = off; at 06:35
  - switch.towel_rail = on; at 08:29
  - at 08:30 -> switch.towel_rail = off

- id: m1-blanket-half-hour-later
  home: terrace
  existing:
  - alias: Bedroom too warm
    trigger:
    - {platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}
    action:
    - service: fan.turn_on
      entity_id: fan.bedroom
      data: {percentage: 66}
  - alias: Warm the bed
    triggers:
    - {trigger: time, at: '21:30:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.electric_blanket}
    - delay: {minutes: 45}
    - action: switch.turn_off
      target: {entity_id: switch.electric_blanket}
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
  say: Could you push the Warm the bed automation back by half an hour? We're never upstairs that early.
  reference:
  - alias: Bedroom too warm
    trigger:
    - {platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}
    action:
    - service: fan.turn_on
      entity_id: fan.bedroom
      data: {percentage: 66}
  - alias: Warm the bed
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.electric_blanket}
    - delay: {minutes: 45}
    - action: switch.turn_off
      target: {entity_id: switch.electric_blanket}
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
  check:
  - sensor.bedroom_temperature = 22.5
  - sensor.bedroom_temperature = 23.5 -> fan.bedroom.speed = 66
  - switch.iron = on; wait 19m
  - wait 90s -> switch.iron = off
  - at 21:59
  - at 22:00 -> switch.electric_blanket = on
  - at 22:44
  - at 22:46 -> switch.electric_blanket = off

- id: m1-festoons-off-half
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

- id: m1-blinds-to-sunset
  home: terrace
  existing:
  - alias: Bay blinds up
    triggers:
    - {trigger: time, at: '07:45:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bay_blinds}
  - alias: Bay blinds down
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.bay_blinds}
  say: Bay blinds are closing at 6pm but is still sun outside. Please make that they close at the sunset, not fixed hour
  given: [cover.bay_blinds = open]
  reference:
  - alias: Bay blinds up
    triggers:
    - {trigger: time, at: '07:45:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bay_blinds}
  - alias: Bay blinds down
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.bay_blinds}
  check:
  - at sunset-1m
  - at sunset -> cover.bay_blinds = closed
  - at 07:44
  - at 07:45 -> cover.bay_blinds = open

- id: m1-coffee-which-one
  home: terrace
  existing:
  - alias: Weekday coffee
    trigger:
    - {platform: time, at: '06:50:00'}
    condition:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    action:
    - {service: switch.turn_on, entity_id: switch.coffee_maker}
  - alias: Weekend coffee
    triggers:
    - {trigger: time, at: '08:30:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee_maker}
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  say: change the coffee automation to 7:40 am
  knows:
  - {wants: choice, say: the weekend one}
  reference:
  - alias: Weekday coffee
    trigger:
    - {platform: time, at: '06:50:00'}
    condition:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    action:
    - {service: switch.turn_on, entity_id: switch.coffee_maker}
  - alias: Weekend coffee
    triggers:
    - {trigger: time, at: '07:40:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee_maker}
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  now: 2027-04-15 12:00
  check:
  - binary_sensor.kitchen_motion = on -> light.worktop_strip.brightness = 60
  - at fri 06:49
  - at fri 06:50 -> switch.coffee_maker = on
  - switch.coffee_maker = off; at sat 07:39
  - at sat 07:40 -> switch.coffee_maker = on
  - switch.coffee_maker = off; at sat 09:00

- id: m1-immersion-time-not-given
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

- id: m1-bin-day-moved
  home: terrace
  existing:
  - alias: Bin reminder
    triggers:
    - {trigger: time, at: '19:00:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Put the bins out}
  - alias: PE kit reminder
    triggers:
    - {trigger: time, at: '19:30:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_moto_g54
      data: {message: Pack your PE kit}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  say: Council's changed our collection day AGAIN. Bin reminder needs to be Wednesdays not Tuesdays
  reference:
  - alias: Bin reminder
    triggers:
    - {trigger: time, at: '19:00:00'}
    conditions:
    - condition: time
      weekday: [wed]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Put the bins out}
  - alias: PE kit reminder
    triggers:
    - {trigger: time, at: '19:30:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_moto_g54
      data: {message: Pack your PE kit}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  check:
  - event.doorbell = ring -> notifies person.nadia "door"
  - at tue 19:29
  - at tue 19:30 -> notifies person.elsie "PE kit"
  - at wed 18:59
  - at wed 19:00 -> notifies person.nadia "bins"
  - at fri 20:00

- id: m1-hoover-add-saturday
  home: terrace
  existing:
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
  - alias: Hoover run
    trigger:
    - {platform: time, at: '10:00:00'}
    condition:
    - condition: time
      weekday: [mon, thu]
    action:
    - {service: vacuum.start, entity_id: vacuum.hoover}
  say: have the hoover run do saturdays as well
  reference:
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
  - alias: Hoover run
    trigger:
    - {platform: time, at: '10:00:00'}
    condition:
    - condition: time
      weekday: [mon, thu, sat]
    action:
    - {service: vacuum.start, entity_id: vacuum.hoover}
  check:
  - switch.iron = on; wait 19m
  - wait 90s -> switch.iron = off
  - at thu 09:59
  - at thu 10:00 -> vacuum.hoover = cleaning
  - vacuum.hoover = docked; at sat 09:59
  - at sat 10:00 -> vacuum.hoover = cleaning
  - vacuum.hoover = docked; at mon 09:59
  - at mon 10:00 -> vacuum.hoover = cleaning

- id: m1-curtains-not-weekends
  home: terrace
  existing:
  - alias: Rise and shine
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bedroom_curtains}
  - alias: Curtains for the night
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.bedroom_curtains}
  say: The bedroom curtains opening at 7 on a Sunday is killing me. Make that one weekdays only.
  given: [cover.bedroom_curtains = open]
  reference:
  - alias: Rise and shine
    triggers:
    - {trigger: time, at: '07:00:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bedroom_curtains}
  - alias: Curtains for the night
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.bedroom_curtains}
  check:
  - at 20:59
  - at 21:00 -> cover.bedroom_curtains = closed
  - at tue 06:59
  - at tue 07:00 -> cover.bedroom_curtains = open
  - at 21:01 -> cover.bedroom_curtains = closed
  - at wed 07:01 -> cover.bedroom_curtains = open
  - at 21:01 -> cover.bedroom_curtains = closed
  - at thu 07:01 -> cover.bedroom_curtains = open
  - at 21:01 -> cover.bedroom_curtains = closed
  - at fri 07:01 -> cover.bedroom_curtains = open
  - at 21:01 -> cover.bedroom_curtains = closed
  - at mon 06:59
  - at mon 07:00 -> cover.bedroom_curtains = open

- id: m1-office-drop-friday
  home: terrace
  existing:
  - alias: Office warm-up
    triggers:
    - {trigger: time, at: '08:15:00'}
    conditions:
    - condition: time
      weekday: [tue, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.loft_heater}
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 33}
  - alias: Smoke
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is going off'}
  say: i dont work fridays any more so take friday off the office warm up
  reference:
  - alias: Office warm-up
    triggers:
    - {trigger: time, at: '08:15:00'}
    conditions:
    - condition: time
      weekday: [tue, thu]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.loft_heater}
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 33}
  - alias: Smoke
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is going off'}
  check:
  - sensor.loft_temperature = 24.5
  - sensor.loft_temperature = 25.5 -> fan.loft.speed = 33
  - binary_sensor.smoke = on -> notifies person.nadia "Smoke Alarm"
  - sensor.loft_temperature = 18; at tue 08:14
  - at tue 08:15 -> switch.loft_heater = on
  - switch.loft_heater = off; at thu 08:14
  - at thu 08:15 -> switch.loft_heater = on
  - switch.loft_heater = off; at mon 09:00

- id: m1-extractor-threshold
  home: terrace
  existing:
  - alias: Cellar damp
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 70}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.dehumidifier}
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  - alias: Shower steam cleared
    triggers:
    - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 55}
    actions:
    - action: fan.turn_off
      target: {entity_id: fan.extractor}
  say: extractor kicks in too easily, make it 80% rather than 70
  reference:
  - alias: Cellar damp
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 70}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.dehumidifier}
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 80}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  - alias: Shower steam cleared
    triggers:
    - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 55}
    actions:
    - action: fan.turn_off
      target: {entity_id: fan.extractor}
  check:
  - sensor.bathroom_humidity = 79
  - sensor.bathroom_humidity = 81 -> fan.extractor = on
  - sensor.bathroom_humidity = 56
  - sensor.bathroom_humidity = 54 -> fan.extractor = off
  - sensor.cellar_humidity = 69
  - sensor.cellar_humidity = 71 -> switch.dehumidifier = on

- id: m1-frost-template-threshold
  home: terrace
  existing:
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 33}
  - alias: Freezer left open
    triggers:
    - trigger: state
      entity_id: binary_sensor.freezer_door
      from: 'off'
      to: 'on'
      for: {minutes: 5}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: The freezer is open}
  - alias: Frost warning
    trigger:
    - {platform: template, value_template: '{{ states(''sensor.outside_temperature'') | float(99) < 1 }}'}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: 'Frost likely, it is {{ states(''sensor.outside_temperature'') }} outside'}
  say: Edit the frost warning so it warns me below 4 degrees. Lost half my seedlings last week.
  reference:
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 33}
  - alias: Freezer left open
    triggers:
    - trigger: state
      entity_id: binary_sensor.freezer_door
      from: 'off'
      to: 'on'
      for: {minutes: 5}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: The freezer is open}
  - alias: Frost warning
    trigger:
    - {platform: template, value_template: '{{ states(''sensor.outside_temperature'') | float(99) < 4 }}'}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: 'Frost likely, it is {{ states(''sensor.outside_temperature'') }} outside'}
  check:
  - sensor.loft_temperature = 24.5
  - sensor.loft_temperature = 25.5 -> fan.loft.speed = 33
  - binary_sensor.freezer_door = on; wait 4m
  - wait 90s -> notifies person.nadia "freezer"
  - sensor.outside_temperature = 4.5
  - sensor.outside_temperature = 3.5 -> notifies person.nadia "3.5"
  - sensor.outside_temperature = 0.5

- id: m1-price-threshold-not-given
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

- id: m1-dehumidifier-off-threshold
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

- id: m1-hallway-stay-longer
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
  - alias: Landing motion light
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
    - delay: {minutes: 2}
    - action: light.turn_off
      target: {entity_id: light.landing}
    mode: restart
  say: the hallway light keeps going off while im still doing my laces can you make it stay on five minutes instead of two
  reference:
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:05:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Landing motion light
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
    - delay: {minutes: 2}
    - action: light.turn_off
      target: {entity_id: light.landing}
    mode: restart
  check:
  - binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> light.hallway = on
  - wait 4m40s
  - wait 30s -> light.hallway = off
  - binary_sensor.landing_motion = on; binary_sensor.landing_motion = off -> light.landing = on
  - wait 100s
  - wait 30s -> light.landing = off

- id: m1-freezer-sooner
  home: terrace
  existing:
  - alias: Freezer left open
    triggers:
    - trigger: state
      entity_id: binary_sensor.freezer_door
      from: 'off'
      to: 'on'
      for: {minutes: 5}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: The freezer is open}
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  - alias: Cellar flood warning
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_leak, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Water in the cellar}
  say: 'Freezer alert: 90 seconds, not 5 mins'
  reference:
  - alias: Freezer left open
    triggers:
    - trigger: state
      entity_id: binary_sensor.freezer_door
      from: 'off'
      to: 'on'
      for: {seconds: 90}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: The freezer is open}
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  - alias: Cellar flood warning
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_leak, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Water in the cellar}
  check:
  - binary_sensor.fridge_door = on; wait 100s
  - wait 30s -> notifies person.nadia "fridge"
  - binary_sensor.cellar_leak = on -> notifies person.nadia "cellar"
  - binary_sensor.freezer_door = on; wait 80s
  - wait 15s -> notifies person.nadia "freezer"
  - wait 6m

- id: m1-iron-duration-not-given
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

- id: m1-watering-double
  home: terrace
  existing:
  - alias: Morning watering
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.drip_irrigation}
    - delay: {minutes: 8}
    - action: switch.turn_off
      target: {entity_id: switch.drip_irrigation}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  - alias: Evening watering
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.drip_irrigation}
    - delay: {minutes: 8}
    - action: switch.turn_off
      target: {entity_id: switch.drip_irrigation}
  say: Tomatoes are wilting, make the evening watering run twice as long
  reference:
  - alias: Morning watering
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.drip_irrigation}
    - delay: {minutes: 8}
    - action: switch.turn_off
      target: {entity_id: switch.drip_irrigation}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  - alias: Evening watering
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.drip_irrigation}
    - delay: {minutes: 16}
    - action: switch.turn_off
      target: {entity_id: switch.drip_irrigation}
  check:
  - binary_sensor.back_gate = on -> notifies person.gareth "gate"
  - at 19:00 -> switch.drip_irrigation = on
  - at 19:15
  - at 19:17 -> switch.drip_irrigation = off
  - at 06:00 -> switch.drip_irrigation = on
  - at 06:07
  - at 06:09 -> switch.drip_irrigation = off

- id: m1-landing-night-branch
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

- id: m1-morning-heat-setpoint
  home: terrace
  existing:
  - alias: Heating evening
    trigger:
    - {platform: time, at: '17:00:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.heating
      data: {temperature: 20}
  - alias: Heating morning
    trigger:
    - {platform: time, at: '06:15:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.heating
      data: {temperature: 20}
  - alias: Heating overnight
    trigger:
    - {platform: time, at: '22:30:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.heating
      data: {temperature: 15}
  say: Gas bill's just come. Change the morning heating to 18.5 please
  reference:
  - alias: Heating evening
    trigger:
    - {platform: time, at: '17:00:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.heating
      data: {temperature: 20}
  - alias: Heating morning
    trigger:
    - {platform: time, at: '06:15:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.heating
      data: {temperature: 18.5}
  - alias: Heating overnight
    trigger:
    - {platform: time, at: '22:30:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.heating
      data: {temperature: 15}
  now: 2027-04-12 18:00
  check:
  - at 22:30 -> climate.heating.temperature = 15
  - at 06:14
  - at 06:15 -> climate.heating.temperature = 18.5
  - at 16:59
  - at 17:00 -> climate.heating.temperature = 20

- id: m1-doorbell-lamp-colour
  home: terrace
  existing:
  - alias: Leak signal
    triggers:
    - {trigger: state, entity_id: binary_sensor.sink_leak, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {color_name: red}
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 33}
  - alias: Visitor signal
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {color_name: red}
  say: You know how the desk lamp goes red when someone rings the bell? I'd prefer blue
  reference:
  - alias: Leak signal
    triggers:
    - {trigger: state, entity_id: binary_sensor.sink_leak, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {color_name: red}
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 33}
  - alias: Visitor signal
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {color_name: blue}
  check:
  - sensor.loft_temperature = 24.5
  - sensor.loft_temperature = 25.5 -> fan.loft.speed = 33
  - event.doorbell = ring -> light.desk_lamp.color = blue
  - binary_sensor.sink_leak = on -> light.desk_lamp.color = red

- id: m1-fan-speed-which-one
  home: terrace
  existing:
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 33}
  - alias: Bedroom too warm
    trigger:
    - {platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}
    action:
    - service: fan.turn_on
      entity_id: fan.bedroom
      data: {percentage: 66}
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  say: make the too warm automation put the fan on full speed
  knows:
  - {wants: choice, say: the loft one}
  reference:
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 100}
  - alias: Bedroom too warm
    trigger:
    - {platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}
    action:
    - service: fan.turn_on
      entity_id: fan.bedroom
      data: {percentage: 66}
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  check:
  - sensor.bedroom_temperature = 22.5
  - sensor.bedroom_temperature = 23.5 -> fan.bedroom.speed = 66
  - sensor.bathroom_humidity = 69
  - sensor.bathroom_humidity = 71 -> fan.extractor = on
  - sensor.loft_temperature = 24.5
  - sensor.loft_temperature = 25.5 -> fan.loft.speed = 100

- id: m1-washer-message
  home: terrace
  existing:
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  - alias: Washer finished
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 4, for: '00:03:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Cycle complete}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  say: Change the washing machine notification to say "Hang it out before it goes musty"
  reference:
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  - alias: Washer finished
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 4, for: '00:03:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Hang it out before it goes musty}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  check:
  - binary_sensor.fridge_door = on; wait 100s
  - wait 30s -> notifies person.nadia "fridge"
  - event.doorbell = ring -> notifies person.nadia "door"
  - sensor.washer_power = 900; wait 30m; sensor.washer_power = 1; wait 2m
  - wait 90s -> notifies person.nadia "Hang it out before it goes musty"

- id: m1-announcement-text-not-given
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

- id: m1-swap-lamp
  home: terrace
  existing:
  - alias: Telly time
    triggers:
    - {trigger: state, entity_id: media_player.tv, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.alcove_lamp}
      data: {brightness_pct: 30}
    - action: light.turn_off
      target: {entity_id: light.front_room}
  - alias: Lamp at dusk
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.alcove_lamp}
  say: For Telly time use the reading lamp instead of the alcove lamp
  given: [light.front_room = on, media_player.tv = off]
  reference:
  - alias: Telly time
    triggers:
    - {trigger: state, entity_id: media_player.tv, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.reading_lamp}
      data: {brightness_pct: 30}
    - action: light.turn_off
      target: {entity_id: light.front_room}
  - alias: Lamp at dusk
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.alcove_lamp}
  check:
  - media_player.tv = on -> light.reading_lamp.brightness = 30, light.front_room = off
  - at sunset -> light.alcove_lamp = on

- id: m1-swap-trigger-sensor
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
  - alias: Yard security
    trigger:
    - {platform: state, entity_id: binary_sensor.yard_motion, from: 'off', to: 'on'}
    condition:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    action:
    - {service: light.turn_on, entity_id: light.yard_floodlight}
    - {delay: 180}
    - {service: light.turn_off, entity_id: light.yard_floodlight}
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
  say: Next door's cat sets the floodlight off all night. Change it to trigger on the back gate opening rather than the yard motion sensor.
  reference:
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:02:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Yard security
    trigger:
    - {platform: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    condition:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    action:
    - {service: light.turn_on, entity_id: light.yard_floodlight}
    - {delay: 180}
    - {service: light.turn_off, entity_id: light.yard_floodlight}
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
  check:
  - binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> light.hallway = on
  - wait 100s
  - wait 30s -> light.hallway = off
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off -> light.cellar = off
  - binary_sensor.back_gate = on; binary_sensor.back_gate = off
  - at 23:00; binary_sensor.yard_motion = on; binary_sensor.yard_motion = off
  - binary_sensor.back_gate = on; binary_sensor.back_gate = off -> light.yard_floodlight = on
  - wait 160s
  - wait 30s -> light.yard_floodlight = off

- id: m1-recipient-swap
  home: terrace
  existing:
  - alias: Freezer left open
    triggers:
    - trigger: state
      entity_id: binary_sensor.freezer_door
      from: 'off'
      to: 'on'
      for: {minutes: 5}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: The freezer is open}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  say: send the fridge left open one to gareth instead of me hes the one who does it
  reference:
  - alias: Freezer left open
    triggers:
    - trigger: state
      entity_id: binary_sensor.freezer_door
      from: 'off'
      to: 'on'
      for: {minutes: 5}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: The freezer is open}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_galaxy_s23
      data: {message: Shut the fridge}
  check:
  - binary_sensor.freezer_door = on; wait 4m
  - wait 90s -> notifies person.nadia "freezer"
  - binary_sensor.back_gate = on -> notifies person.gareth "gate"
  - binary_sensor.fridge_door = on; wait 100s
  - wait 30s -> notifies person.gareth "fridge"

- id: m1-recipient-add
  home: terrace
  existing:
  - alias: Elsie at school
    triggers:
    - {trigger: state, entity_id: person.elsie, to: School}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie got to school}
  - alias: Elsie home
    triggers:
    - {trigger: state, entity_id: person.elsie, to: home}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie is home}
  - alias: Smoke
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is going off'}
  say: My husband Gareth must receive also the message when Elsie arrives to school. Add him please
  given: [person.elsie = away]
  reference:
  - alias: Elsie at school
    triggers:
    - {trigger: state, entity_id: person.elsie, to: School}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie got to school}
    - action: notify.mobile_app_galaxy_s23
      data: {message: Elsie got to school}
  - alias: Elsie home
    triggers:
    - {trigger: state, entity_id: person.elsie, to: home}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie is home}
  - alias: Smoke
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is going off'}
  check:
  - binary_sensor.smoke = on -> notifies person.nadia "Smoke Alarm"
  - person.elsie = school -> notifies person.nadia "school", notifies person.gareth "school"
  - person.elsie = away; person.elsie = home -> notifies person.nadia "home"

- id: m1-add-holiday-condition
  home: terrace
  existing:
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  - alias: Morning brew
    trigger:
    - {platform: time, at: '06:45:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.coffee_maker}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  say: Add a condition to Morning brew so it doesn't run when holiday mode is on
  reference:
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  - alias: Morning brew
    trigger:
    - {platform: time, at: '06:45:00'}
    condition:
    - {condition: state, entity_id: input_boolean.holiday, state: 'off'}
    action:
    - {service: switch.turn_on, entity_id: switch.coffee_maker}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  check:
  - binary_sensor.kitchen_motion = on -> light.worktop_strip.brightness = 60
  - event.doorbell = ring -> notifies person.nadia "door"
  - at 06:44
  - at 06:45 -> switch.coffee_maker = on
  - switch.coffee_maker = off; input_boolean.holiday = on; at wed 07:00

- id: m1-add-dark-condition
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
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  say: No point the worktop strip coming on with motion in broad daylight. Only after dark from now on, ta
  reference:
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:02:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  check:
  - binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> light.hallway = on
  - wait 100s
  - wait 30s -> light.hallway = off
  - binary_sensor.fridge_door = on; wait 100s
  - wait 30s -> notifies person.nadia "fridge"
  - binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off
  - at 22:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off -> light.worktop_strip.brightness = 60
  - light.worktop_strip = off; at 03:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off -> light.worktop_strip.brightness = 60

- id: m1-remove-one-condition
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

- id: m1-add-action-lock
  home: terrace
  existing:
  - alias: Elsie's lamp off
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.lava_lamp}
  - alias: Lights out
    trigger:
    - {platform: time, at: '23:15:00'}
    action:
    - service: light.turn_off
      entity_id: [light.front_room, light.kitchen_spots]
    - {service: lock.lock, entity_id: lock.front_door}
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
  say: lights out should lock the back door too
  given: [light.lava_lamp = on, light.front_room = on, light.kitchen_spots = on, lock.front_door = unlocked, lock.back_door = unlocked]
  reference:
  - alias: Elsie's lamp off
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.lava_lamp}
  - alias: Lights out
    trigger:
    - {platform: time, at: '23:15:00'}
    action:
    - service: light.turn_off
      entity_id: [light.front_room, light.kitchen_spots]
    - service: lock.lock
      entity_id: [lock.front_door, lock.back_door]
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
  check:
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off -> light.cellar = off
  - at 21:00 -> light.lava_lamp = off
  - at 23:14
  - at 23:15 -> light.front_room = off, light.kitchen_spots = off, lock.front_door = locked, lock.back_door = locked

- id: m1-remove-announcement
  home: terrace
  existing:
  - alias: Doorbell announcement
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: Someone is at the door}
  - alias: Elsie at school
    triggers:
    - {trigger: state, entity_id: person.elsie, to: School}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie got to school}
  - alias: Welcome home
    triggers:
    - {trigger: state, entity_id: person.nadia, to: home}
    actions:
    - action: light.turn_on
      target: {entity_id: light.hallway}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: Welcome back Nadia}
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 22}
  say: ok so the welcome home thing um keep the light and the heating but take out the bit where the speaker talks it frightens the dog
  given: [person.nadia = away]
  reference:
  - alias: Doorbell announcement
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: Someone is at the door}
  - alias: Elsie at school
    triggers:
    - {trigger: state, entity_id: person.elsie, to: School}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie got to school}
  - alias: Welcome home
    triggers:
    - {trigger: state, entity_id: person.nadia, to: home}
    actions:
    - action: light.turn_on
      target: {entity_id: light.hallway}
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 22}
  check:
  - person.elsie = school -> notifies person.nadia "school"
  - person.nadia = home -> light.hallway = on, climate.heating.temperature = 22
  - event.doorbell = ring -> announces media_player.kitchen_speaker "door"

- id: m1-add-trigger
  home: terrace
  existing:
  - alias: Step light
    triggers:
    - {trigger: state, entity_id: binary_sensor.front_door, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.doorstep}
    - delay: {minutes: 3}
    - action: light.turn_off
      target: {entity_id: light.doorstep}
    mode: restart
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:02:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  say: Please update 'Step light' so that it also fires when the doorbell rings.
  reference:
  - alias: Step light
    triggers:
    - {trigger: state, entity_id: binary_sensor.front_door, from: 'off', to: 'on'}
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: light.turn_on
      target: {entity_id: light.doorstep}
    - delay: {minutes: 3}
    - action: light.turn_off
      target: {entity_id: light.doorstep}
    mode: restart
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:02:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  check:
  - binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> light.hallway = on
  - wait 100s
  - wait 30s -> light.hallway = off
  - binary_sensor.back_gate = on -> notifies person.gareth "gate"
  - event.doorbell = ring -> light.doorstep = on
  - wait 160s
  - wait 30s -> light.doorstep = off
  - binary_sensor.front_door = on; binary_sensor.front_door = off -> light.doorstep = on
  - wait 190s -> light.doorstep = off

- id: m1-remove-trigger
  home: terrace
  existing:
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  - alias: Window nag
    trigger:
    - platform: state
      entity_id: binary_sensor.skylight
      from: 'off'
      to: 'on'
      for: {minutes: 30}
    - platform: state
      entity_id: binary_sensor.bathroom_window
      from: 'off'
      to: 'on'
      for: {minutes: 30}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is still open'}
  - alias: Freezer left open
    triggers:
    - trigger: state
      entity_id: binary_sensor.freezer_door
      from: 'off'
      to: 'on'
      for: {minutes: 5}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: The freezer is open}
  say: remove the bathrom window from the window nag, we leave it open on purpose
  reference:
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  - alias: Window nag
    trigger:
    - platform: state
      entity_id: binary_sensor.skylight
      from: 'off'
      to: 'on'
      for: {minutes: 30}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is still open'}
  - alias: Freezer left open
    triggers:
    - trigger: state
      entity_id: binary_sensor.freezer_door
      from: 'off'
      to: 'on'
      for: {minutes: 5}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: The freezer is open}
  check:
  - sensor.bathroom_humidity = 69
  - sensor.bathroom_humidity = 71 -> fan.extractor = on
  - binary_sensor.freezer_door = on; wait 4m
  - wait 90s -> notifies person.nadia "freezer"
  - binary_sensor.bathroom_window = on; wait 35m
  - binary_sensor.skylight = on; wait 29m
  - wait 90s -> notifies person.nadia "Skylight"

- id: m1-delete-by-name
  home: terrace
  existing:
  - alias: Cheap rate hot water
    triggers:
    - {trigger: numeric_state, entity_id: sensor.agile_price, below: 10}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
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
  - alias: Cheap rate bike
    triggers:
    - {trigger: numeric_state, entity_id: sensor.agile_price, below: 10}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bike_charger}
  say: Delete Cheap rate bike, I've sold it
  reference:
  - alias: Cheap rate hot water
    triggers:
    - {trigger: numeric_state, entity_id: sensor.agile_price, below: 10}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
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
  check:
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off -> light.cellar = off
  - sensor.agile_price = 10.5
  - sensor.agile_price = 9.5 -> switch.immersion = on

- id: m1-delete-by-behaviour
  home: terrace
  existing:
  - alias: New automation 3
    trigger:
    - {platform: state, entity_id: lock.front_door, from: locked, to: unlocked, for: '00:05:00'}
    action:
    - {service: lock.lock, entity_id: lock.front_door}
  - alias: Front door night lock
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_door}
  - alias: New automation 4
    trigger:
    - {platform: state, entity_id: lock.back_door, from: locked, to: unlocked, for: '00:05:00'}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  say: whatever it is that locks the front door five minutes after you unlock it, bin it. been locked out twice
  given: [lock.front_door = locked, lock.back_door = locked]
  reference:
  - alias: Front door night lock
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_door}
  - alias: New automation 4
    trigger:
    - {platform: state, entity_id: lock.back_door, from: locked, to: unlocked, for: '00:05:00'}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  check:
  - lock.front_door = unlocked; wait 10m
  - lock.back_door = unlocked; wait 4m
  - wait 90s -> lock.back_door = locked
  - at 22:59
  - at 23:00 -> lock.front_door = locked

- id: m1-delete-which-one
  home: terrace
  existing:
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  - alias: Doorbell in the loft
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.loft_speaker, message: Someone is at the door}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  say: get rid of the doorbell automation
  knows:
  - {wants: choice, say: the one in the loft}
  reference:
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  check:
  - event.doorbell = ring -> notifies person.nadia "door"
  - binary_sensor.back_gate = on -> notifies person.gareth "gate"

- id: m1-pause-by-name
  home: terrace
  existing:
  - alias: Back door alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_door, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back door has opened}
  - alias: Cellar flood warning
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_leak, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Water in the cellar}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  say: Pause the gate alert for now, the builders are in and out all day
  reference:
  - alias: Back door alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_door, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back door has opened}
  - alias: Cellar flood warning
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_leak, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Water in the cellar}
  check:
  - binary_sensor.cellar_leak = on -> notifies person.nadia "cellar"
  - binary_sensor.back_gate = on; binary_sensor.back_gate = off
  - binary_sensor.back_door = on -> notifies person.gareth "back door"

- id: m1-pause-by-behaviour
  home: terrace
  existing:
  - alias: Toasty
    trigger:
    - {platform: time, at: '21:45:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.electric_blanket}
  - alias: Blanket cut-off
    triggers:
    - trigger: state
      entity_id: switch.electric_blanket
      from: 'off'
      to: 'on'
      for: {hours: 1}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.electric_blanket}
  - alias: Bedroom too warm
    trigger:
    - {platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}
    action:
    - service: fan.turn_on
      entity_id: fan.bedroom
      data: {percentage: 66}
  say: disable the automation which turns on electric blanket. dont delete, i will need it again in the winter
  reference:
  - alias: Blanket cut-off
    triggers:
    - trigger: state
      entity_id: switch.electric_blanket
      from: 'off'
      to: 'on'
      for: {hours: 1}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.electric_blanket}
  - alias: Bedroom too warm
    trigger:
    - {platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}
    action:
    - service: fan.turn_on
      entity_id: fan.bedroom
      data: {percentage: 66}
  check:
  - sensor.bedroom_temperature = 22.5
  - sensor.bedroom_temperature = 23.5 -> fan.bedroom.speed = 66
  - at 22:00
  - switch.electric_blanket = on; wait 59m
  - wait 90s -> switch.electric_blanket = off

