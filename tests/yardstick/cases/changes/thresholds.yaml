# Changing a threshold in an existing automation. Model-written and model-labelled.

- id: extractor-on-threshold-only
  home: flat
  existing:
    - alias: Steam on
      trigger: [{platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 65}]
      action: [{service: fan.turn_on, entity_id: fan.extractor}]
    - &steam-off
      alias: Steam off
      triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 55}]
      actions: [{action: fan.turn_off, target: {entity_id: fan.extractor}}]
    - &stuffy-fan
      alias: Stuffy bedroom
      triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_co2, above: 1200}]
      actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom}}]
  say: Extractor kicks in too soon. Make it come on at 75% humidity, not 65.
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}]
      actions: [{action: fan.turn_on, entity_id: fan.extractor}]
    - *steam-off
    - *stuffy-fan
  check:
    - sensor.bathroom_humidity = 72
    - sensor.bathroom_humidity = 78 -> fan.extractor = on
    - sensor.bathroom_humidity = 58
    - sensor.bathroom_humidity = 52 -> fan.extractor = off
    - sensor.bedroom_co2 = 1300 -> fan.bedroom = on

- id: lux-condition-raised
  home: flat
  existing:
    - alias: Lounge lamp when gloomy
      trigger: [{platform: state, entity_id: binary_sensor.living_room_presence, to: "on"}]
      condition: [{condition: numeric_state, entity_id: sensor.living_room_illuminance, below: 40}]
      action: [{service: light.turn_on, entity_id: light.floor_lamp}]
    - &lounge-empty
      alias: Lounge empty
      triggers: [{trigger: state, entity_id: binary_sensor.living_room_presence, to: "off", for: {minutes: 10}}]
      actions: [{action: light.turn_off, target: {entity_id: light.floor_lamp}}]
  say: Please, in automation lounge lamp when gloomy, the 40 lux is too less, put 120
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.living_room_presence, to: "on"}]
      conditions: [{condition: numeric_state, entity_id: sensor.living_room_illuminance, below: 120}]
      actions: [{action: light.turn_on, entity_id: light.floor_lamp}]
    - *lounge-empty
  check:
    - sensor.living_room_illuminance = 140; binary_sensor.living_room_presence = on; binary_sensor.living_room_presence = off
    - sensor.living_room_illuminance = 100; binary_sensor.living_room_presence = on -> light.floor_lamp = on
    - binary_sensor.living_room_presence = off; wait 9m
    - wait 2m -> light.floor_lamp = off

- id: freezer-threshold-keeps-for-and-template
  home: house
  existing:
    - &freezer-door
      alias: Freezer door
      triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on"}]
      actions: [{action: light.turn_on, target: {entity_id: light.garage}}]
    - alias: Freezer alert
      trigger: [{platform: numeric_state, entity_id: sensor.freezer_temperature, above: 20, for: "00:10:00"}]
      action: [{service: notify.mobile_app_alex_iphone, data: {title: Freezer, message: "Now at {{ trigger.to_state.state | int }} degrees"}}]
    - &nursery-alert
      alias: Nursery alert
      triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 76}]
      actions: [{action: notify.mobile_app_galaxy_s25, data: {message: Nursery is warm}}]
  say: lower the freezer alert threshold to ten degrees
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.freezer_temperature, above: 10, for: "00:10:00"}]
      actions: [{action: notify.mobile_app_alex_iphone, data: {message: "Now at {{ trigger.to_state.state | int }} degrees"}}]
    - *nursery-alert
    - *freezer-door
  check:
    - sensor.freezer_temperature = 8; wait 15m; sensor.freezer_temperature = 13; wait 9m
    - wait 2m -> notifies person.alex "Now at 13 degrees"
    - sensor.nursery_temperature = 78 -> notifies person.jordan
    - binary_sensor.freezer_door = on -> light.garage = on

- id: car-limit-in-second-of-two
  home: house
  existing:
    - &start-charging
      alias: EV 1
      triggers: [{trigger: state, entity_id: binary_sensor.car_plugged_in, to: "on"}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.ev_charger}}]
    - alias: EV 2
      triggers: [{trigger: numeric_state, entity_id: sensor.car_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.ev_charger}}]
  say: Update the automation that stops the car charging - 90 percent from now on
  reference:
    - *start-charging
    - triggers: [{trigger: numeric_state, entity_id: sensor.car_battery, above: 90}]
      actions: [{action: switch.turn_off, entity_id: switch.ev_charger}]
  check:
    - binary_sensor.car_plugged_in = on -> switch.ev_charger = on
    - sensor.car_battery = 88
    - sensor.car_battery = 91 -> switch.ev_charger = off

- id: dehumidifier-lakehouse
  home: lakehouse
  existing:
  - alias: Damp
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar, above: 55}
    actions:
    - action: humidifier.turn_on
      target: {entity_id: humidifier.cellar}
  - alias: Dry
    trigger:
    - {platform: numeric_state, entity_id: sensor.cellar, below: 45}
    action:
    - service: humidifier.turn_off
      target: {entity_id: humidifier.cellar}
  say: Dehumidifier runs nonstop. It shouldn't kick on till it's over 68 percent, fix the automation
  reference:
  - alias: Damp
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar, above: 68}
    actions:
    - action: humidifier.turn_on
      target: {entity_id: humidifier.cellar}
  - alias: Dry
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar, below: 45}
    actions:
    - action: humidifier.turn_off
      target: {entity_id: humidifier.cellar}
  check: [sensor.cellar = 66, sensor.cellar = 70 -> humidifier.cellar = on, sensor.cellar = 48, sensor.cellar = 43 -> humidifier.cellar = off]

- id: swim
  home: lakehouse
  existing:
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  - alias: Swim alert
    triggers:
    - trigger: numeric_state
      entity_id: sensor.lake
      above: 68
      for: {minutes: 30}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: 'Lake is {{ trigger.to_state.state | int }}'}
  say: 68 is too cold for me. Bump the swim alert up to 74.
  reference:
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  - alias: Swim alert
    triggers:
    - trigger: numeric_state
      entity_id: sensor.lake
      above: 74
      for: {minutes: 30}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: 'Lake is {{ trigger.to_state.state | int }}'}
  check: [sensor.lake = 73; wait 40m; sensor.lake = 75; wait 29m, wait 2m -> notifies person.walt "Lake is 75", binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: charger-start
  home: lakehouse
  existing:
  - alias: Boat B
    triggers:
    - {trigger: numeric_state, entity_id: sensor.boat, below: 30}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.charger}
  - alias: Boat A
    trigger:
    - {platform: numeric_state, entity_id: sensor.boat, above: 95}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.charger}
  say: The rule that starts the boat charger, I want that at below 50% now
  reference:
  - alias: Boat B
    triggers:
    - {trigger: numeric_state, entity_id: sensor.boat, below: 50}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.charger}
  - alias: Boat A
    triggers:
    - {trigger: numeric_state, entity_id: sensor.boat, above: 95}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.charger}
  check: [sensor.boat = 52, sensor.boat = 48 -> switch.charger = on, sensor.boat = 90, sensor.boat = 97 -> switch.charger = off]

- id: condition-number
  home: lakehouse
  existing:
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Cool the loft
    triggers:
    - {trigger: state, entity_id: binary_sensor.window, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.loft, above: 78}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
  say: in cool the loft change the 78 degrees to 72
  reference:
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Cool the loft
    triggers:
    - {trigger: state, entity_id: binary_sensor.window, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.loft, above: 72}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
  check: [sensor.loft = 71; binary_sensor.window = on; binary_sensor.window = off, sensor.loft = 74; binary_sensor.window = on -> fan.loft = on, sensor.washer = finished ->
      notifies person.bonnie "Wash"]

- id: nursery-warm
  rarely: true
  home: brownstone
  existing:
  - &id001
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
  - &id002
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
  - *id001
  - alias: Nursery too warm
    trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      above: 74
    action:
    - service: notify.mobile_app_noemi_iphone
      data_template:
        message: Nursery is up to {{ states('sensor.nursery_temperature') }} degrees
  - *id002
  check:
  - sensor.nursery_temperature = 64.5
  - sensor.nursery_temperature = 63.5 -> notifies person.noemi "down to"
  - sensor.nursery_temperature = 70
  - sensor.cellar_humidity = 59
  - sensor.cellar_humidity = 61 -> humidifier.cellar = on
  - sensor.nursery_temperature = 73.5
  - sensor.nursery_temperature = 74.5 -> notifies person.noemi "up to 74.5"
  - sensor.nursery_temperature = 77

- id: awning-wind-brownstone
  rarely: true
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
  - &id003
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
  - *id003
  check:
  - sensor.outdoor_temperature = 33
  - sensor.outdoor_temperature = 31 -> switch.heat_cable = on
  - sensor.wind = 17
  - sensor.wind = 19 -> cover.awning = closed

- id: cable-template
  rarely: true
  home: brownstone
  existing:
  - &id004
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
  - &id005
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
  - *id004
  - alias: Ice dam prevention
    trigger:
    - platform: template
      value_template: '{{ states(''sensor.outdoor_temperature'') | float(99) < 36 }}'
    action:
    - service: switch.turn_on
      entity_id: switch.heat_cable
  - *id005
  check:
  - sensor.wind = 24
  - sensor.wind = 26 -> cover.awning = closed
  - switch.space_heater = on; binary_sensor.studio_window = on -> switch.space_heater = off
  - binary_sensor.studio_window = off
  - sensor.outdoor_temperature = 37
  - sensor.outdoor_temperature = 35 -> switch.heat_cable = on

- id: heat-tape-threshold-cabin
  rarely: true
  home: cabin
  existing:
  - &id006
    alias: Garage freeze protection
    triggers:
    - trigger: numeric_state
      entity_id: sensor.garage_temperature
      below: 36
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.garage_heater
  - alias: Pipe freeze protection
    trigger:
    - platform: numeric_state
      entity_id: sensor.crawl_space_temperature
      below: 36
    action:
    - service: switch.turn_on
      entity_id: switch.heat_tape
    - service: notify.mobile_app_gwen_iphone
      data_template:
        message: Crawl space is down to {{ states('sensor.crawl_space_temperature') }} degrees
  - &id007
    alias: Dock de-icer
    triggers:
    - trigger: numeric_state
      entity_id: sensor.outdoor_temperature
      below: 30
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.dock_bubbler
  say: have the heat tape kick on at 40 degrees instead of 36
  reference:
  - *id006
  - alias: Pipe freeze protection
    trigger:
    - platform: numeric_state
      entity_id: sensor.crawl_space_temperature
      below: 40
    action:
    - service: switch.turn_on
      entity_id: switch.heat_tape
    - service: notify.mobile_app_gwen_iphone
      data_template:
        message: Crawl space is down to {{ states('sensor.crawl_space_temperature') }} degrees
  - *id007
  check:
  - sensor.crawl_space_temperature = 41
  - sensor.crawl_space_temperature = 39 -> switch.heat_tape = on, notifies person.gwen "39"
  - switch.heat_tape = off; sensor.crawl_space_temperature = 35
  - sensor.garage_temperature = 37
  - sensor.garage_temperature = 35 -> switch.garage_heater = on
  - sensor.outdoor_temperature = 31
  - sensor.outdoor_temperature = 29 -> switch.dock_bubbler = on

- id: awning-template-threshold
  rarely: true
  home: cabin
  existing:
  - &id008
    alias: High wind warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind_speed
      above: 30
    actions:
    - action: notify.mobile_app_russ_galaxy
      data:
        message: Check the lines on the pontoon
  - alias: Save the awning
    trigger:
    - platform: template
      value_template: '{{ states(''sensor.wind_speed'') | float(0) > 25 }}'
    action:
    - service: cover.close_cover
      entity_id: cover.deck_awning
  say: 25 mph is too late for the awning, it was already flapping. Change that to 18.
  reference:
  - *id008
  - alias: Save the awning
    trigger:
    - platform: template
      value_template: '{{ states(''sensor.wind_speed'') | float(0) > 18 }}'
    action:
    - service: cover.close_cover
      entity_id: cover.deck_awning
  check:
  - sensor.wind_speed = 17
  - sensor.wind_speed = 19 -> cover.deck_awning = closed
  - sensor.wind_speed = 29
  - sensor.wind_speed = 31 -> notifies person.russ "pontoon"

- id: block-threshold
  rarely: true
  home: chalet
  existing:
  - &c2_1
    alias: Block heater off
    trigger:
    - {platform: time, at: '08:30:00'}
    action:
    - {service: switch.turn_off, entity_id: switch.block_heater}
  - &c2_2
    alias: Garage freeze warning
    triggers:
    - {trigger: template, value_template: '{{ states(''sensor.garage_temperature'') | float(10) < 2 }}'}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Garage is close to freezing}
  - alias: Block heater on
    trigger:
    - {platform: time, at: '04:30:00'}
    condition:
    - {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}
    action:
    - {service: switch.turn_on, entity_id: switch.block_heater}
  say: the block heater only comes on when its below minus 15 can you make that minus 10
  reference:
  - *c2_1
  - *c2_2
  - alias: Block heater on
    trigger:
    - {platform: time, at: '04:30:00'}
    condition:
    - {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -10}
    action:
    - {service: switch.turn_on, entity_id: switch.block_heater}
  check:
  - sensor.garage_temperature = 2.5
  - sensor.garage_temperature = 1.5 -> notifies person.colette "freezing"
  - at tue 04:29; sensor.outdoor_temperature = -11; at 04:30 -> switch.block_heater = on
  - at tue 08:29; switch.block_heater = on
  - at tue 08:30 -> switch.block_heater = off
  - at wed 04:29; sensor.outdoor_temperature = -9; switch.block_heater = off; at 04:31

- id: fan-threshold
  rarely: true
  home: chalet
  existing:
  - &c14_1
    alias: Shower fan off
    trigger:
    - {platform: numeric_state, entity_id: sensor.ensuite_humidity, below: 55}
    action:
    - {service: fan.turn_off, entity_id: fan.ensuite}
  - &c14_2
    alias: Stale basement air
    triggers:
    - {trigger: numeric_state, entity_id: sensor.basement_co2, above: 1100}
    actions:
    - action: fan.set_percentage
      target: {entity_id: fan.air_exchanger}
      data: {percentage: 66}
  - alias: Shower fan on
    trigger:
    - {platform: numeric_state, entity_id: sensor.ensuite_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.ensuite}
  say: ensuite fan shoud kick in at 65% humidty not 70
  reference:
  - *c14_1
  - *c14_2
  - alias: Shower fan on
    trigger:
    - {platform: numeric_state, entity_id: sensor.ensuite_humidity, above: 65}
    action:
    - {service: fan.turn_on, entity_id: fan.ensuite}
  check:
  - sensor.ensuite_humidity = 64
  - sensor.ensuite_humidity = 66 -> fan.ensuite = on
  - sensor.ensuite_humidity = 56; fan.ensuite = on
  - sensor.ensuite_humidity = 54 -> fan.ensuite = off
  - sensor.basement_co2 = 1090
  - sensor.basement_co2 = 1110 -> fan.air_exchanger.speed = 66

- id: freeze-template
  rarely: true
  home: chalet
  existing:
  - alias: Garage freeze warning
    triggers:
    - {trigger: template, value_template: '{{ states(''sensor.garage_temperature'') | float(10) < 2 }}'}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Garage is close to freezing}
  - &c25_1
    alias: Propane low
    trigger:
    - {platform: numeric_state, entity_id: sensor.propane_level, below: 20}
    action:
    - service: notify.mobile_app_graham_pixel
      data_template: {message: 'Propane is down to {{ states(''sensor.propane_level'') }} percent'}
  - &c25_2
    alias: Garage left open
    trigger:
    - {platform: state, entity_id: cover.garage_door, to: open, for: '00:10:00'}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: The garage door is still open}
  say: Please to modify the garage freeze warning, I want he warns me under 5 degrees
  given: [cover.garage_door = closed]
  reference:
  - alias: Garage freeze warning
    triggers:
    - {trigger: template, value_template: '{{ states(''sensor.garage_temperature'') | float(10) < 5 }}'}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Garage is close to freezing}
  - *c25_1
  - *c25_2
  check:
  - sensor.garage_temperature = 5.5
  - sensor.garage_temperature = 4.5 -> notifies person.colette "freezing"
  - sensor.propane_level = 21
  - sensor.propane_level = 19 -> notifies person.graham "down to 19"
  - cover.garage_door = open; wait 9m45s
  - wait 30s -> notifies person.colette "still open"
  - cover.garage_door = closed

- id: surplus-battery
  rarely: true
  home: croft
  existing:
  - &id009
    alias: Frost guard
    trigger:
      platform: numeric_state
      entity_id: sensor.outside_temperature
      below: 2
    action:
      service: switch.turn_on
      entity_id: switch.trace_heater
  - alias: Turbine surplus
    triggers:
    - trigger: numeric_state
      entity_id: sensor.turbine_power
      above: 2500
    conditions:
    - condition: numeric_state
      entity_id: sensor.house_battery
      above: 90
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.immersion
  - &id010
    alias: Gale warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind
      above: 60
    actions:
    - action: script.batten_down
    - action: notify.mobile_app_morag_fairphone
      data:
        message: It is blowing a gale
  say: In Turbine surplus, the battery only needs to be above 80, not 90
  reference:
  - *id009
  - alias: Turbine surplus
    triggers:
    - trigger: numeric_state
      entity_id: sensor.turbine_power
      above: 2500
    conditions:
    - condition: numeric_state
      entity_id: sensor.house_battery
      above: 80
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.immersion
  - *id010
  check:
  - sensor.outside_temperature = 2.5
  - sensor.outside_temperature = 1.5 -> switch.trace_heater = on
  - sensor.wind = 59
  - sensor.wind = 61 -> runs script.batten_down, notifies person.morag "gale"
  - sensor.wind = 15
  - sensor.house_battery = 79; sensor.turbine_power = 2600; sensor.turbine_power = 400
  - sensor.house_battery = 81; sensor.turbine_power = 2400
  - sensor.turbine_power = 2600 -> switch.immersion = on

- id: oil-threshold-croft
  rarely: true
  home: croft
  existing:
  - &id011
    alias: Water running low
    triggers:
    - trigger: numeric_state
      entity_id: sensor.water_level
      below: 15
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: The water tank is nearly empty
  - alias: Oil running low
    trigger:
    - platform: numeric_state
      entity_id: sensor.oil_level
      below: 20
    action:
    - service: notify.mobile_app_morag_fairphone
      data_template:
        message: Oil is at {{ states('sensor.oil_level') }}%
  - &id012
    alias: Freezer warming up
    triggers:
    - trigger: numeric_state
      entity_id: sensor.freezer_temperature
      above: -10
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Check the chest freezer
  say: the tanker takes three weeks to get out here so warn me about the oil at 35 percent instead
  reference:
  - *id011
  - alias: Oil running low
    trigger:
    - platform: numeric_state
      entity_id: sensor.oil_level
      below: 35
    action:
    - service: notify.mobile_app_morag_fairphone
      data_template:
        message: Oil is at {{ states('sensor.oil_level') }}%
  - *id012
  check:
  - sensor.water_level = 16
  - sensor.water_level = 14 -> notifies person.morag "water tank"
  - sensor.freezer_temperature = -11
  - sensor.freezer_temperature = -9 -> notifies person.morag "chest freezer"
  - sensor.oil_level = 36
  - sensor.oil_level = 34 -> notifies person.morag "Oil is at 34"
  - sensor.oil_level = 19

- id: freezer-negative
  rarely: true
  home: croft
  existing:
  - &id013
    alias: Freezer lid
    trigger:
    - platform: state
      entity_id: binary_sensor.freezer_lid
      to: 'on'
      for:
        minutes: 3
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: The freezer lid is up
  - alias: Freezer warming up
    triggers:
    - trigger: numeric_state
      entity_id: sensor.freezer_temperature
      above: -10
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Check the chest freezer
  say: theres a whole hind in that freezer so change the temperature warning to minus 15
  reference:
  - *id013
  - alias: Freezer warming up
    triggers:
    - trigger: numeric_state
      entity_id: sensor.freezer_temperature
      above: -15
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Check the chest freezer
  check:
  - binary_sensor.freezer_lid = on; wait 170s
  - wait 15s -> notifies person.morag "lid"
  - binary_sensor.freezer_lid = off
  - sensor.freezer_temperature = -16
  - sensor.freezer_temperature = -14 -> notifies person.morag "chest freezer"
  - sensor.freezer_temperature = -9

- id: heat-tape-threshold-lodge
  rarely: true
  home: lodge
  existing:
    - alias: Push the heat down
      trigger: [{platform: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      action: [{service: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 33}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
  say: 'plumber says 36 is cutting it close for the heat tape, bump that to 40'
  reference:
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 40}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
    - alias: Push the heat down
      triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      actions: [{action: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 33}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  check:
    - sensor.cellar_temperature = 42
    - sensor.cellar_temperature = 39 -> switch.heat_tape = on
    - sensor.loft_temperature = 79 -> fan.great_room.speed = 33
    - 'binary_sensor.cellar_leak = on -> valve.well = closed, notifies person.dana "Water"'

- id: propane-threshold
  rarely: true
  home: lodge
  existing:
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
    - alias: Propane low
      trigger: [{platform: numeric_state, entity_id: sensor.propane, below: 15}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
    - alias: Woodshed left open
      trigger: [{platform: state, entity_id: binary_sensor.woodshed_door, to: 'on', for: {minutes: 20}}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Woodshed is open}}]
  say: 'I would like the propane warning to come at twenty-five percent instead, please.'
  reference:
    - alias: Propane low
      triggers: [{trigger: numeric_state, entity_id: sensor.propane, below: 25}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
    - alias: Woodshed left open
      triggers: [{trigger: state, entity_id: binary_sensor.woodshed_door, to: 'on', for: {minutes: 20}}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: Woodshed is open}}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  check:
    - sensor.propane = 27
    - sensor.propane = 23 -> notifies person.dana "Tank is at 23"
    - binary_sensor.woodshed_door = on; wait 19m
    - wait 2m -> notifies person.dana "Woodshed"
    - cover.awning = open; sensor.wind = 35 -> cover.awning = closed

- id: bike-limit
  rarely: true
  home: maisonette
  existing:
    - alias: Straighteners safety
      trigger: [{platform: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 30}}]
      action: [{service: switch.turn_off, target: {entity_id: switch.straighteners}}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  say: bike charger cutoff 80 -> 95 pls
  reference:
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 95}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
    - alias: Straighteners safety
      triggers: [{trigger: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 30}}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.straighteners}}]
  check:
    - switch.bike = on; sensor.bike_battery = 92
    - sensor.bike_battery = 97 -> switch.bike = off
    - switch.straighteners = on; wait 29m -> switch.straighteners = on
    - wait 2m -> switch.straighteners = off

- id: radiator-threshold
  rarely: true
  home: maisonette
  existing:
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
    - alias: Hot nights
      trigger: [{platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}]
      action: [{service: fan.set_percentage, target: {entity_id: fan.tower}, data: {percentage: 66}}]
  say: 'Good evening. The oil radiator is starting only under 16 degrees, kindly make it under 18.5.'
  reference:
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 18.5}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
    - alias: Hot nights
      triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}]
      actions: [{action: fan.set_percentage, target: {entity_id: fan.tower}, data: {percentage: 66}}]
  check:
    - sensor.study_temperature = 18.8
    - sensor.study_temperature = 18.2 -> switch.radiator = on
    - sensor.bedroom_temperature = 26 -> fan.tower.speed = 66

- id: extractor-off-threshold
  rarely: true
  home: maisonette
  existing:
    - alias: Steamy
      trigger: [{platform: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      action: [{service: fan.turn_on, target: {entity_id: fan.extractor}}]
    - alias: Steam gone
      trigger: [{platform: numeric_state, entity_id: sensor.shower_humidity, below: 60}]
      action: [{service: fan.turn_off, target: {entity_id: fan.extractor}}]
  say: The automation that turns the extractor off should wait till humidity's under 52
  reference:
    - alias: Steam gone
      triggers: [{trigger: numeric_state, entity_id: sensor.shower_humidity, below: 52}]
      actions: [{action: fan.turn_off, target: {entity_id: fan.extractor}}]
    - alias: Steamy
      triggers: [{trigger: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]
  check:
    - sensor.shower_humidity = 85 -> fan.extractor = on
    - sensor.shower_humidity = 56
    - sensor.shower_humidity = 50 -> fan.extractor = off

- id: blanket-threshold
  rarely: true
  home: mews
  existing:
  - &c5_1
    alias: Blanket off
    trigger:
    - {platform: time, at: '23:30:00'}
    action:
    - {service: switch.turn_off, entity_id: switch.electric_blanket}
  - &c5_2
    alias: Attic too cold
    trigger:
    - {platform: numeric_state, entity_id: sensor.attic_temperature, below: 15}
    condition:
    - {condition: state, entity_id: person.beatriz, state: home}
    action:
    - {service: switch.turn_on, entity_id: switch.oil_heater}
  - alias: Warm the bed
    trigger:
    - {platform: time, at: '22:00:00'}
    condition:
    - {condition: template, value_template: '{{ states(''sensor.outside_temperature'') | float(20) < 8 }}'}
    action:
    - {service: switch.turn_on, entity_id: switch.electric_blanket}
  say: Warm the bed should run if it's under 12 outside rather than 8. I do be frozen.
  reference:
  - *c5_1
  - *c5_2
  - alias: Warm the bed
    trigger:
    - {platform: time, at: '22:00:00'}
    condition:
    - {condition: template, value_template: '{{ states(''sensor.outside_temperature'') | float(20) < 12 }}'}
    action:
    - {service: switch.turn_on, entity_id: switch.electric_blanket}
  check:
  - person.beatriz = away; sensor.attic_temperature = 14
  - sensor.attic_temperature = 15.5; person.beatriz = home
  - sensor.attic_temperature = 14.5 -> switch.oil_heater = on
  - sensor.attic_temperature = 19
  - at mon 21:58; sensor.outside_temperature = 11; at 22:00 -> switch.electric_blanket = on
  - at mon 23:29; switch.electric_blanket = on
  - at mon 23:30 -> switch.electric_blanket = off
  - at tue 21:58; switch.electric_blanket = off; sensor.outside_temperature = 13; at 22:01

- id: attic-cold-seventeen
  rarely: true
  home: mews
  existing:
  - alias: Attic too cold
    trigger:
    - {platform: numeric_state, entity_id: sensor.attic_temperature, below: 15}
    condition:
    - {condition: state, entity_id: person.beatriz, state: home}
    action:
    - {service: switch.turn_on, entity_id: switch.oil_heater}
  - &c19_1
    alias: Attic too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.attic_temperature, above: 25}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.velux}
      data: {position: 30}
  - &c19_2
    alias: Heating upstairs
    trigger:
    - {platform: time, at: '21:15:00'}
    action:
    - service: climate.set_temperature
      data: {entity_id: climate.upstairs, temperature: 18}
  say: Hello, the heater of the attic is turning on only with less than 15 degrees, is possible to change for 17? Thank you
  reference:
  - alias: Attic too cold
    trigger:
    - {platform: numeric_state, entity_id: sensor.attic_temperature, below: 17}
    condition:
    - {condition: state, entity_id: person.beatriz, state: home}
    action:
    - {service: switch.turn_on, entity_id: switch.oil_heater}
  - *c19_1
  - *c19_2
  check:
  - person.beatriz = away; sensor.attic_temperature = 16
  - sensor.attic_temperature = 17.5; person.beatriz = home
  - sensor.attic_temperature = 16.5 -> switch.oil_heater = on
  - sensor.attic_temperature = 19
  - cover.velux = closed; sensor.attic_temperature = 24.5
  - sensor.attic_temperature = 25.5 -> cover.velux.position = 30
  - sensor.attic_temperature = 19
  - at mon 21:14
  - at mon 21:15 -> climate.upstairs.temperature = 18

- id: wind-limit
  rarely: true
  home: penthouse
  existing:
  - alias: Gust guard
    triggers:
    - {trigger: numeric_state, entity_id: sensor.wind, above: 25}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Rain cover
    trigger:
    - {platform: state, entity_id: weather.home, to: rainy}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  say: The awning retracts at the slightest breeze. Raise the wind limit on that automation to 45.
  given: [cover.awning = open]
  reference:
  - alias: Gust guard
    triggers:
    - {trigger: numeric_state, entity_id: sensor.wind, above: 45}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Rain cover
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  check: [sensor.wind = 43, sensor.wind = 47 -> cover.awning = closed, cover.awning = open; weather.home = rainy -> cover.awning = closed]

- id: wine-threshold
  rarely: true
  home: penthouse
  existing:
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Wine too warm
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wine
      above: 17
      for: {minutes: 20}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: 'Wine at {{ trigger.to_state.state | int }}'}
  say: wine too warm alert should trigger above fourteen degrees not seventeen
  reference:
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Wine too warm
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wine
      above: 14
      for: {minutes: 20}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: 'Wine at {{ trigger.to_state.state | int }}'}
  check: [sensor.wine = 13; wait 25m; sensor.wine = 15; wait 19m, wait 2m -> notifies person.nadia "Wine at 15", binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: gym-off-threshold
  rarely: true
  home: penthouse
  existing:
  - alias: Gym 2
    triggers:
    - {trigger: numeric_state, entity_id: sensor.gym, below: 21}
    actions:
    - action: fan.turn_off
      target: {entity_id: fan.gym}
  - alias: Gym 1
    trigger:
    - {platform: numeric_state, entity_id: sensor.gym, above: 24}
    action:
    - service: fan.turn_on
      target: {entity_id: fan.gym}
  say: In the one that turns the gym fan off, use 18 degrees
  reference:
  - alias: Gym 2
    triggers:
    - {trigger: numeric_state, entity_id: sensor.gym, below: 18}
    actions:
    - action: fan.turn_off
      target: {entity_id: fan.gym}
  - alias: Gym 1
    triggers:
    - {trigger: numeric_state, entity_id: sensor.gym, above: 24}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.gym}
  check: [sensor.gym = 26 -> fan.gym = on, sensor.gym = 19, sensor.gym = 17 -> fan.gym = off]

- id: lux
  rarely: true
  home: penthouse
  existing:
  - alias: Dishes done
    trigger:
    - {platform: state, entity_id: sensor.dishwasher, to: finished}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Dark study
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.lux, below: 80}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  say: Hello, for Dark study automation I want limit is 200 lux, now is 80. Thank you
  reference:
  - alias: Dishes done
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Dark study
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.lux, below: 200}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  check: [sensor.lux = 220; binary_sensor.study = on; binary_sensor.study = off, sensor.lux = 180; binary_sensor.study = on -> light.study = on, sensor.dishwasher = finished
      -> notifies person.nadia "Dishes"]

- id: trough-threshold
  rarely: true
  home: ranch2
  existing:
  - alias: Pipes
    triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 30}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.heat_tape}
  - alias: Trough heater on
    trigger:
    - {platform: numeric_state, entity_id: sensor.outdoor_temperature, below: 30}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.trough_heater}
  - alias: Trough heater off
    trigger:
    - {platform: numeric_state, entity_id: sensor.outdoor_temperature, above: 45}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.trough_heater}
  say: Had ice on the trough this morning. Bump the trough heater's turn-on temp up to 36.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 30}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.heat_tape}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 36}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.trough_heater}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, above: 45}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.trough_heater}
  check: [sensor.outdoor_temperature = 37, sensor.outdoor_temperature = 35 -> switch.trough_heater = on, sensor.outdoor_temperature = 29 -> switch.heat_tape = on,
    sensor.outdoor_temperature = 44, sensor.outdoor_temperature = 46 -> switch.trough_heater = off]

- id: wind-threshold
  rarely: true
  home: ranch2
  existing:
  - alias: Wind warning
    trigger:
    - platform: numeric_state
      entity_id: sensor.wind
      above: 20
      for: {minutes: 5}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: 'Wind is {{ states(''sensor.wind'') | int }} mph'}
  - id: '1748364901994'
    alias: Grain bin alert
    trigger:
    - {platform: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  say: it's always blowing 20 out here, don't send the wind warning unless it's over 35 mph
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: sensor.wind
      above: 35
      for: {minutes: 5}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: 'Wind is {{ states(''sensor.wind'') | int }} mph'}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  check: [sensor.wind = 33; wait 10m; sensor.wind = 38; wait 4m, wait 2m -> notifies person.dale "Wind is 38 mph", binary_sensor.grain_bin = on -> notifies person.dale
      "Grain bin opened"]

- id: cistern-stop
  rarely: true
  home: ranch2
  existing:
  - alias: Water B
    trigger:
    - {platform: numeric_state, entity_id: sensor.cistern, above: 95}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.well_pump}
  - alias: Save the awning
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind, above: 25}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  - id: '1631927368643'
    alias: Water A
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cistern, below: 30}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.well_pump}
  say: Cistern's slopping over. The rule that cuts the well pump off at 95 needs to be 85.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.cistern, above: 85}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.wind, above: 25}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.cistern, below: 30}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.well_pump}
  check: [sensor.cistern = 28 -> switch.well_pump = on, sensor.cistern = 83, sensor.cistern = 87 -> switch.well_pump = off, cover.awning = open; sensor.wind = 27
      -> cover.awning = closed]

- id: mister-condition
  rarely: true
  home: ranch2
  existing:
  - id: '1644310424204'
    alias: Barn fire
    trigger:
    - {platform: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Smoke in the barn}
  - alias: Afternoon misters
    trigger:
    - {platform: time, at: '14:00:00'}
    condition:
    - {condition: numeric_state, entity_id: sensor.barn_temperature, above: 90}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.mister}
  say: Afternoon misters checks that the barn is above 90. Lower that to eighty-two.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Smoke in the barn}
  - triggers:
    - {trigger: time, at: '14:00:00'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.barn_temperature, above: 82}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.mister}
  check: ['sensor.barn_temperature = 81; at 14:05', 'sensor.barn_temperature = 84; at 14:00 -> switch.mister = on', binary_sensor.barn_smoke = on -> notifies person.dale
      "Smoke"]

- id: frost-threshold
  rarely: true
  home: rectory
  existing:
  - id: '1691285361229'
    alias: Greenhouse venting
    triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.vent}
  - alias: Frost guard done
    triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 12}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.greenhouse_heater}
  - id: '1724482772909'
    alias: Frost guard
    triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.greenhouse_heater}
  say: Lost my tomato seedlings. Greenhouse heater should cut in below 7, not 3.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.vent}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 12}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.greenhouse_heater}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 7}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.greenhouse_heater}
  check: [sensor.greenhouse_temperature = 8, sensor.greenhouse_temperature = 6 -> switch.greenhouse_heater = on, sensor.greenhouse_temperature = 11, sensor.greenhouse_temperature
      = 13 -> switch.greenhouse_heater = off, cover.vent = closed; sensor.greenhouse_temperature = 27; sensor.greenhouse_temperature = 29 -> cover.vent = open]

- id: oil-threshold-rectory
  rarely: true
  home: rectory
  existing:
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Smoke in the kitchen}
  - id: '1715211813230'
    alias: Low oil warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.oil_level
      below: 20
      for: {minutes: 30}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: 'Oil is down to {{ states(''sensor.oil_level'') | int }} percent'}
  say: raise the low oil warning to thirty five percent
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Smoke in the kitchen}
  - triggers:
    - trigger: numeric_state
      entity_id: sensor.oil_level
      below: 35
      for: {minutes: 30}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: 'Oil is down to {{ states(''sensor.oil_level'') | int }} percent'}
  check: [sensor.oil_level = 37; wait 40m; sensor.oil_level = 33; wait 29m, wait 2m -> notifies person.miriam "down to 33 percent", binary_sensor.smoke = on -> notifies
      person.miriam "Smoke"]

- id: dehumidifier-stop
  rarely: true
  home: rectory
  existing:
  - alias: Damp 1
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 75}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.dehumidifier}
  - alias: Cellar light
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.cellar}
  - alias: Damp 2
    trigger:
    - {platform: numeric_state, entity_id: sensor.cellar_humidity, below: 58}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.dehumidifier}
  say: The automation which switches the dehumidifier off - I want it to hold on till humidity's under 50
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 75}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.dehumidifier}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cellar}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar_humidity, below: 50}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.dehumidifier}
  check: [sensor.cellar_humidity = 77 -> switch.dehumidifier = on, sensor.cellar_humidity = 52, sensor.cellar_humidity = 48 -> switch.dehumidifier = off, binary_sensor.cellar_door
      = on -> light.cellar = on]

- id: study-lux
  rarely: true
  home: rectory
  existing:
  - alias: Scullery motion
    trigger:
    - {platform: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.scullery}
  - id: '1717295732399'
    alias: Gloomy study
    triggers:
    - {trigger: state, entity_id: binary_sensor.study_occupancy, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.study_illuminance, below: 60}
    actions:
    - action: light.turn_on
      target: {entity_id: light.bankers_lamp}
  say: In Gloomy study the light level is set 60 lux. Is better 150, can you change
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.study_occupancy, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.study_illuminance, below: 150}
    actions:
    - action: light.turn_on
      target: {entity_id: light.bankers_lamp}
  check: [sensor.study_illuminance = 170; binary_sensor.study_occupancy = on; binary_sensor.study_occupancy = off, sensor.study_illuminance = 130; binary_sensor.study_occupancy
      = on -> light.bankers_lamp = on, binary_sensor.scullery_motion = on -> light.scullery = on]

- id: awning-wind-suburb
  rarely: true
  home: suburb
  existing:
  - alias: Protect awning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind_speed
      above: 30
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.awning
  - &id014
    alias: Awning shade
    triggers:
    - trigger: numeric_state
      entity_id: sensor.outside_temperature
      above: 30
    actions:
    - action: cover.open_cover
      target:
        entity_id: cover.awning
  - alias: Gale warning
    trigger:
    - platform: numeric_state
      entity_id: sensor.wind_speed
      above: 70
    action:
    - service: notify.mobile_app_galaxy_s24
      data_template:
        message: Wind is {{ states('sensor.wind_speed') }} km/h, tie down the trampoline
  say: awning keeps coming in at the slightest breeze. bump the wind limit up to 45
  given:
  - cover.awning = closed
  reference:
  - alias: Protect awning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind_speed
      above: 45
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.awning
  - *id014
  - alias: Gale warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind_speed
      above: 70
    actions:
    - action: notify.mobile_app_galaxy_s24
      data:
        message: Wind is {{ states('sensor.wind_speed') }} km/h, tie down the trampoline
  check:
  - sensor.outside_temperature = 31 -> cover.awning = open
  - sensor.wind_speed = 44
  - sensor.wind_speed = 46 -> cover.awning = closed
  - sensor.wind_speed = 72 -> notifies person.dinesh "trampoline"

- id: solar-kilowatts
  rarely: true
  home: suburb
  existing:
  - alias: Solar car charging start
    triggers:
    - trigger: numeric_state
      entity_id: sensor.solar_export
      above: 2000
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.car_charger
  - &id015
    alias: Solar car charging stop
    triggers:
    - trigger: numeric_state
      entity_id: sensor.solar_export
      below: 200
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.car_charger
  - &id016
    alias: Solar hot water
    triggers:
    - trigger: numeric_state
      entity_id: sensor.solar_export
      above: 2000
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.hot_water_booster
  say: change the solar car charging so it dosnt start til we're exporting more then 3.5 kW
  reference:
  - alias: Solar car charging start
    triggers:
    - trigger: numeric_state
      entity_id: sensor.solar_export
      above: 3500
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.car_charger
  - *id015
  - *id016
  check:
  - sensor.solar_export = 2100 -> switch.hot_water_booster = on
  - sensor.solar_export = 3450
  - sensor.solar_export = 3550 -> switch.car_charger = on
  - sensor.solar_export = 250
  - sensor.solar_export = 150 -> switch.car_charger = off

- id: extractor-threshold
  rarely: true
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

- id: frost-template-threshold
  rarely: true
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
