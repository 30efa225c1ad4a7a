# Changing a temperature, a speed or a position that an existing automation sets. Model-written and model-labelled.

- id: night-setback-temperature
  home: flat
  existing:
    - &heating-c
      alias: Heating C
      triggers: [{trigger: time, at: "10:30:00"}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 18}}]
    - &heating-a
      alias: Heating A
      triggers: [{trigger: time, at: "06:30:00"}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 21}}]
    - alias: Heating B
      trigger: [{platform: time, at: "22:30:00"}]
      action: [{service: climate.set_temperature, entity_id: climate.thermostat, data: {temperature: 18}}]
  say: Change the 10.30pm heating automation to 16 degrees
  reference:
    - *heating-a
    - triggers: [{trigger: time, at: "22:30:00"}]
      actions: [{action: climate.set_temperature, entity_id: climate.thermostat, data: {temperature: 16}}]
    - *heating-c
  check:
    - at 22:29
    - at 22:30 -> climate.thermostat.temperature = 16
    - at 06:30 -> climate.thermostat.temperature = 21
    - at 10:30 -> climate.thermostat.temperature = 18

- id: temperature
  home: lakehouse
  existing:
  - alias: Temp 1
    trigger:
    - {platform: time, at: '10:00:00'}
    action:
    - service: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 60}
  - alias: Temp 2
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 60}
  say: We're freezing overnight. The 10 pm thermostat automation should be 65.
  reference:
  - alias: Temp 1
    triggers:
    - {trigger: time, at: '10:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 60}
  - alias: Temp 2
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 65}
  check: ['at 22:00 -> climate.main.temperature = 65', 'at 10:00 -> climate.main.temperature = 60']

- id: purifier-speed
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
  say: Please, in automation of cooking smoke, the purifier must go to 100 percent, now is too weak
  reference:
  - *id001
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
  - *id002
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

- id: setback-temp
  rarely: true
  home: brownstone
  existing:
  - &id003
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
  - &id004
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
  - *id003
  - alias: Night setback
    trigger:
    - platform: time
      at: '22:30:00'
    action:
    - service: climate.set_temperature
      data:
        entity_id: climate.thermostat
        temperature: 66
  - *id004
  check:
  - sensor.nursery_temperature = 64.5
  - sensor.nursery_temperature = 63.5 -> notifies person.noemi "down to"
  - sensor.nursery_temperature = 70
  - at 22:29
  - at 22:30 -> climate.thermostat.temperature = 66
  - at 05:59
  - at 06:00 -> climate.thermostat.temperature = 71

- id: setback-temperature
  rarely: true
  home: cabin
  existing:
  - &id005
    alias: Morning warm-up
    trigger:
    - platform: time
      at: 05:30:00
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data:
        temperature: 69
  - alias: Night setback
    trigger:
    - platform: time
      at: '22:00:00'
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data:
        temperature: 62
  - &id006
    alias: Cool the loft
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
  say: nite setback 64 not 62
  reference:
  - *id005
  - alias: Night setback
    trigger:
    - platform: time
      at: '22:00:00'
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data:
        temperature: 64
  - *id006
  check:
  - at 21:59
  - at 22:00 -> climate.main_floor.temperature = 64
  - at 05:29
  - at 05:30 -> climate.main_floor.temperature = 69
  - sensor.loft_temperature = 75
  - sensor.loft_temperature = 77 -> fan.loft.speed = 100

- id: setback-basement
  rarely: true
  home: chalet
  existing:
  - alias: Night setback
    trigger:
    - {platform: time, at: '22:15:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data: {temperature: 17}
    - service: climate.set_temperature
      entity_id: climate.basement
      data: {temperature: 15}
  - &c7_1
    alias: Morning warm-up
    trigger:
    - {platform: time, at: '05:45:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data: {temperature: 22}
    - {service: switch.turn_on, entity_id: switch.ensuite_floor}
  - &c7_2
    alias: Patio door heat saver
    triggers:
    - trigger: state
      entity_id: binary_sensor.patio_door
      to: 'on'
      for: {minutes: 4}
    actions:
    - action: climate.set_hvac_mode
      target: {entity_id: climate.main_floor}
      data: {hvac_mode: 'off'}
  say: In Night setback, put the basement at 16 instead of 15. Leave the main floor alone.
  reference:
  - alias: Night setback
    trigger:
    - {platform: time, at: '22:15:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data: {temperature: 17}
    - service: climate.set_temperature
      entity_id: climate.basement
      data: {temperature: 16}
  - *c7_1
  - *c7_2
  check:
  - binary_sensor.patio_door = on; wait 3m45s
  - wait 30s -> climate.main_floor = off
  - binary_sensor.patio_door = off; climate.main_floor = heat
  - at mon 22:14
  - at mon 22:15 -> climate.main_floor.temperature = 17, climate.basement.temperature = 16
  - at tue 05:44; switch.ensuite_floor = off
  - at tue 05:45 -> climate.main_floor.temperature = 22, switch.ensuite_floor = on

- id: exchanger-speed
  rarely: true
  home: chalet
  existing:
  - alias: Stale basement air
    triggers:
    - {trigger: numeric_state, entity_id: sensor.basement_co2, above: 1100}
    actions:
    - action: fan.set_percentage
      target: {entity_id: fan.air_exchanger}
      data: {percentage: 66}
  - &c28_1
    alias: Shower fan on
    trigger:
    - {platform: numeric_state, entity_id: sensor.ensuite_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.ensuite}
  - &c28_2
    alias: Den heater
    triggers:
    - {trigger: state, entity_id: binary_sensor.den_occupancy, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.den_temperature, below: 19}
    - {condition: state, entity_id: person.graham, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.space_heater}
  say: 'Stale basement air: run the exchanger at 100% instead'
  given: [person.graham = home]
  reference:
  - alias: Stale basement air
    triggers:
    - {trigger: numeric_state, entity_id: sensor.basement_co2, above: 1100}
    actions:
    - action: fan.set_percentage
      target: {entity_id: fan.air_exchanger}
      data: {percentage: 100}
  - *c28_1
  - *c28_2
  check:
  - sensor.basement_co2 = 1090
  - sensor.basement_co2 = 1110 -> fan.air_exchanger.speed = 100
  - fan.ensuite = off; sensor.ensuite_humidity = 69
  - sensor.ensuite_humidity = 71 -> fan.ensuite = on
  - binary_sensor.den_occupancy = on
  - binary_sensor.den_occupancy = off; sensor.den_temperature = 17; person.graham = away; binary_sensor.den_occupancy = on
  - binary_sensor.den_occupancy = off; person.graham = home; binary_sensor.den_occupancy = on -> switch.space_heater = on

- id: vent-position
  rarely: true
  home: croft
  existing:
  - &id007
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
  - alias: Polytunnel too hot
    triggers:
    - trigger: numeric_state
      entity_id: sensor.tunnel_temperature
      above: 27
    actions:
    - action: cover.set_cover_position
      target:
        entity_id: cover.tunnel_vent
      data:
        position: 50
    - action: fan.turn_on
      target:
        entity_id: fan.polytunnel
  - &id008
    alias: Fill the header tank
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
  say: When is too hot in polytunnel, the vent opens only 50. Change it please for 80 percent.
  given:
  - cover.tunnel_vent = closed
  reference:
  - *id007
  - alias: Polytunnel too hot
    triggers:
    - trigger: numeric_state
      entity_id: sensor.tunnel_temperature
      above: 27
    actions:
    - action: cover.set_cover_position
      target:
        entity_id: cover.tunnel_vent
      data:
        position: 80
    - action: fan.turn_on
      target:
        entity_id: fan.polytunnel
  - *id008
  check:
  - sensor.wind = 59
  - sensor.wind = 61 -> runs script.batten_down, notifies person.morag "gale"
  - sensor.wind = 15
  - sensor.water_level = 41
  - sensor.water_level = 39 -> switch.well_pump = on
  - sensor.water_level = 94
  - sensor.water_level = 96 -> switch.well_pump = off
  - sensor.tunnel_temperature = 26.5
  - sensor.tunnel_temperature = 27.5 -> cover.tunnel_vent.position = 80, fan.polytunnel = on

- id: night-heat-relative
  rarely: true
  home: lodge
  existing:
    - alias: Heat morning
      triggers: [{trigger: time, at: '06:00:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 69}}]
    - alias: Heat night
      triggers: [{trigger: time, at: '21:30:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 62}}]
  say: Make Heat night two degrees warmer
  reference:
    - alias: Heat night
      triggers: [{trigger: time, at: '21:30:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 64}}]
    - alias: Heat morning
      triggers: [{trigger: time, at: '06:00:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 69}}]
  check:
    - 'at 21:30 -> climate.thermostat.temperature = 64'
    - 'at 06:00 -> climate.thermostat.temperature = 69'

- id: fan-speed-lodge
  rarely: true
  home: lodge
  existing:
    - alias: Sauna ready
      trigger: [{platform: numeric_state, entity_id: sensor.sauna_temperature, above: 160}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {service: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Sauna is hot}}]
    - alias: Push the heat down
      trigger: [{platform: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      action: [{service: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 33}}]
  say: 'When the loft gets hot the fan barely moves any air, so have that automation use high speed'
  reference:
    - alias: Push the heat down
      triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      actions: [{action: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 100}}]
    - alias: Sauna ready
      triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 160}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Sauna is hot}}]
  check:
    - sensor.loft_temperature = 75
    - sensor.loft_temperature = 78 -> fan.great_room.speed = 100
    - 'sensor.sauna_temperature = 165 -> notifies person.dana "Sauna", announces media_player.kitchen "Sauna"'

- id: blind-halfway
  rarely: true
  home: maisonette
  existing:
    - alias: Hot nights
      trigger: [{platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}]
      action: [{service: fan.set_percentage, target: {entity_id: fan.tower}, data: {percentage: 66}}]
    - alias: Up and at 'em
      triggers: [{trigger: time, at: '07:15:00'}]
      actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom}, data: {position: 100}}, {action: light.turn_on, target: {entity_id: light.bedside}, data: {brightness_pct: 80}}]
  say: The whole street can see in when the bedroom blind goes up in the morning. Have that only open it halfway.
  reference:
    - alias: Up and at 'em
      triggers: [{trigger: time, at: '07:15:00'}]
      actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom}, data: {position: 50}}, {action: light.turn_on, target: {entity_id: light.bedside}, data: {brightness_pct: 80}}]
    - alias: Hot nights
      triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}]
      actions: [{action: fan.set_percentage, target: {entity_id: fan.tower}, data: {percentage: 66}}]
  check:
    - 'at 07:15 -> cover.bedroom.position = 50, light.bedside.brightness = 80'
    - sensor.bedroom_temperature = 26 -> fan.tower.speed = 66

- id: heating-value
  rarely: true
  home: maisonette
  existing:
    - alias: Evening warmth
      triggers: [{trigger: time, at: '17:30:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.heating}, data: {temperature: 21}}]
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
  say: 'Seen the gas bill?! Knock Evening warmth down to nineteen'
  reference:
    - alias: Evening warmth
      triggers: [{trigger: time, at: '17:30:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.heating}, data: {temperature: 19}}]
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
  check:
    - 'at 17:29'
    - 'at 17:30 -> climate.heating.temperature = 19'
    - sensor.study_temperature = 15 -> switch.radiator = on

- id: heating-down-bill
  rarely: true
  home: mews
  existing:
  - &c32_1
    alias: Heating upstairs
    trigger:
    - {platform: time, at: '21:15:00'}
    action:
    - service: climate.set_temperature
      data: {entity_id: climate.upstairs, temperature: 18}
  - &c32_2
    alias: Cheap electricity
    triggers:
    - {trigger: numeric_state, entity_id: sensor.electricity_price, below: 15}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: 'Power is only {{ states(''sensor.electricity_price'') }}c'}
  - alias: Heating downstairs
    trigger:
    - {platform: time, at: '16:45:00'}
    action:
    - service: climate.set_temperature
      data: {entity_id: climate.downstairs, temperature: 22}
  say: Did you see the gas bill? Change the downstairs heating automation from 22 to 19.5
  reference:
  - *c32_1
  - *c32_2
  - alias: Heating downstairs
    trigger:
    - {platform: time, at: '16:45:00'}
    action:
    - service: climate.set_temperature
      data: {entity_id: climate.downstairs, temperature: 19.5}
  check:
  - sensor.electricity_price = 16
  - sensor.electricity_price = 14 -> notifies person.orla "only 14"
  - at mon 16:44
  - at mon 16:45 -> climate.downstairs.temperature = 19.5
  - at mon 21:14
  - at mon 21:15 -> climate.upstairs.temperature = 18

- id: blinds-position
  rarely: true
  home: penthouse
  existing:
  - alias: Rain cover
    trigger:
    - {platform: state, entity_id: weather.home, to: rainy}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Afternoon shade
    triggers:
    - {trigger: time, at: '15:00:00'}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.lounge}
      data: {position: 30}
  say: have the afternoon shade automation put the blinds at sixty percent
  reference:
  - alias: Rain cover
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Afternoon shade
    triggers:
    - {trigger: time, at: '15:00:00'}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.lounge}
      data: {position: 60}
  check: ['at 14:59', 'at 15:00 -> cover.lounge.position = 60', cover.awning = open; weather.home = rainy -> cover.awning = closed]

- id: heat-morning
  rarely: true
  home: penthouse
  existing:
  - alias: Heat PM
    trigger:
    - {platform: time, at: '17:00:00'}
    action:
    - service: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 22}
  - alias: Heat AM
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 22}
  say: Knock the morning heating automation down to 19.5
  reference:
  - alias: Heat PM
    triggers:
    - {trigger: time, at: '17:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 22}
  - alias: Heat AM
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 19.5}
  check: ['at 17:00 -> climate.main.temperature = 22', 'at 06:00 -> climate.main.temperature = 19.5']

- id: shade-position
  rarely: true
  home: ranch2
  existing:
  - id: '1712287871997'
    alias: West sun
    triggers:
    - {trigger: time, at: '16:00:00'}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.den_shades}
      data: {position: 50}
    - action: fan.turn_on
      target: {entity_id: fan.bedroom}
      data: {percentage: 50}
  - alias: Movie time
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.movie}
  say: edit west sun so the shades go to 20% open rather than 50
  given: [cover.den_shades = open]
  reference:
  - triggers:
    - {trigger: time, at: '16:00:00'}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.den_shades}
      data: {position: 20}
    - action: fan.turn_on
      target: {entity_id: fan.bedroom}
      data: {percentage: 50}
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.movie}
  check: ['at 16:00 -> cover.den_shades.position = 20, fan.bedroom.speed = 50', media_player.tv = playing -> runs scene.movie]

- id: bunkhouse-temp
  rarely: true
  home: ranch2
  existing:
  - alias: Bunkhouse setback
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.bunkhouse}
      data: {temperature: 58}
  - alias: House setback
    trigger:
    - {platform: time, at: '22:00:00'}
    action:
    - service: climate.set_temperature
      target: {entity_id: climate.house}
      data: {temperature: 58}
  say: The hands say they freeze overnight. Have the bunkhouse setback go to 64.
  reference:
  - triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.bunkhouse}
      data: {temperature: 64}
  - triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.house}
      data: {temperature: 58}
  check: ['at 21:59', 'at 22:00 -> climate.bunkhouse.temperature = 64, climate.house.temperature = 58']

- id: fan-speed-rectory
  rarely: true
  home: rectory
  existing:
  - id: '1706244593649'
    alias: Greenhouse venting
    triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.vent}
  - id: '1632518364352'
    alias: Hot conservatory
    triggers:
    - {trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 26}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.conservatory}
      data: {percentage: 100}
    - action: cover.close_cover
      target: {entity_id: cover.conservatory}
  say: when the conservatory gets hot the fan automation runs it flat out, half speed is plenty
  given: [cover.conservatory = open]
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.vent}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 26}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.conservatory}
      data: {percentage: 50}
    - action: cover.close_cover
      target: {entity_id: cover.conservatory}
  check: ['sensor.conservatory_temperature = 27 -> fan.conservatory.speed = 50, cover.conservatory = closed', cover.vent = closed; sensor.greenhouse_temperature =
      27; sensor.greenhouse_temperature = 29 -> cover.vent = open]

- id: heating-morning
  rarely: true
  home: rectory
  existing:
  - alias: Heating teatime
    triggers:
    - {trigger: time, at: '16:30:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 21}
  - alias: Heating night
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 15}
  - alias: Heating morning
    trigger:
    - {platform: time, at: '06:30:00'}
    action:
    - service: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 21}
  say: Knock the morning heating automation down to 19 degrees, oil's gone up again
  now: 2027-04-12 20:00
  reference:
  - triggers:
    - {trigger: time, at: '16:30:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 21}
  - triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 15}
  - triggers:
    - {trigger: time, at: '06:30:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 19}
  check: ['at 22:00 -> climate.heating.temperature = 15', 'at 06:30 -> climate.heating.temperature = 19', 'at 16:30 -> climate.heating.temperature = 21']

- id: aircon-setpoint
  rarely: true
  home: suburb
  existing:
  - alias: Hot day cooling
    trigger:
    - platform: numeric_state
      entity_id: sensor.outside_temperature
      above: 32
    action:
    - service: climate.set_temperature
      data:
        entity_id: climate.ducted
        temperature: 22
  - &id009
    alias: Hot day blinds
    triggers:
    - trigger: numeric_state
      entity_id: sensor.outside_temperature
      above: 28
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.lounge_blinds
  - &id010
    alias: Study warm up
    triggers:
    - trigger: time
      at: "08:00:00"
    actions:
    - action: climate.set_temperature
      target:
        entity_id: climate.study_split
      data:
        temperature: 22
  say: In Hot day cooling, set the aircon to 24 rather than 22. Last power bill was a shocker.
  given:
  - cover.lounge_blinds = open
  reference:
  - alias: Hot day cooling
    triggers:
    - trigger: numeric_state
      entity_id: sensor.outside_temperature
      above: 32
    actions:
    - action: climate.set_temperature
      data:
        entity_id: climate.ducted
        temperature: 24
  - *id009
  - *id010
  check:
  - sensor.outside_temperature = 29 -> cover.lounge_blinds = closed
  - sensor.outside_temperature = 31.5
  - sensor.outside_temperature = 33 -> climate.ducted.temperature = 24
  - at 08:00 -> climate.study_split.temperature = 22

- id: fan-speed-suburb
  rarely: true
  home: suburb
  existing:
  - alias: Warm bedroom
    trigger:
    - platform: numeric_state
      entity_id: sensor.bedroom_temperature
      above: 25
    action:
    - service: fan.set_percentage
      entity_id: fan.bedroom_ceiling
      data:
        percentage: 100
  - &id011
    alias: Bedroom fan off
    triggers:
    - trigger: numeric_state
      entity_id: sensor.bedroom_temperature
      below: 20
    actions:
    - action: fan.turn_off
      target:
        entity_id: fan.bedroom_ceiling
  - alias: Warm alfresco
    trigger:
    - platform: numeric_state
      entity_id: sensor.outside_temperature
      above: 30
    action:
    - service: fan.set_percentage
      entity_id: fan.alfresco
      data:
        percentage: 100
  say: For the automation of the bedroom fan when is hot, the speed 100 is too much noise. Put 40% please
  reference:
  - alias: Warm bedroom
    triggers:
    - trigger: numeric_state
      entity_id: sensor.bedroom_temperature
      above: 25
    actions:
    - action: fan.set_percentage
      entity_id: fan.bedroom_ceiling
      data:
        percentage: 40
  - *id011
  - alias: Warm alfresco
    triggers:
    - trigger: numeric_state
      entity_id: sensor.outside_temperature
      above: 30
    actions:
    - action: fan.set_percentage
      entity_id: fan.alfresco
      data:
        percentage: 100
  check:
  - sensor.bedroom_temperature = 24.5
  - sensor.bedroom_temperature = 26 -> fan.bedroom_ceiling.speed = 40
  - sensor.bedroom_temperature = 19 -> fan.bedroom_ceiling = off
  - sensor.outside_temperature = 31 -> fan.alfresco.speed = 100

- id: morning-heat-setpoint
  rarely: true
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
