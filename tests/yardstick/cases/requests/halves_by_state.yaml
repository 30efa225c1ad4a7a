# Requests with two halves, of which at least one follows a device or a person. Model-written and model-labelled.

- id: fairy-lights-vice-versa
  home: flat
  say: Pop the fairy lights on when the balcony door opens, and vice versa.
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.fairy_lights}]
    - triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "off"}]
      actions: [{action: light.turn_off, entity_id: light.fairy_lights}]
  check:
    - binary_sensor.front_door = on; binary_sensor.front_door = off
    - binary_sensor.balcony_door = on -> light.fairy_lights = on
    - wait 1h
    - binary_sensor.balcony_door = off -> light.fairy_lights = off

- id: purifier-until-air-clears
  home: flat
  say: If the PM2.5 goes over 35 run the air purifier until it's back under 12
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 35}]
      actions: [{action: fan.turn_on, entity_id: fan.air_purifier}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, below: 12}]
      actions: [{action: fan.turn_off, entity_id: fan.air_purifier}]
  check:
    - sensor.living_room_pm25 = 30
    - sensor.living_room_pm25 = 41 -> fan.air_purifier = on
    - wait 20m; sensor.living_room_pm25 = 18; wait 20m
    - sensor.living_room_pm25 = 9 -> fan.air_purifier = off

- id: extractor-65-55
  home: flat
  say: extractor on above 65% humidity, off below 55
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 65}]
      actions: [{action: fan.turn_on, entity_id: fan.extractor}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 55}]
      actions: [{action: fan.turn_off, entity_id: fan.extractor}]
  check:
    - sensor.bathroom_humidity = 62
    - sensor.bathroom_humidity = 70 -> fan.extractor = on
    - sensor.bathroom_humidity = 58; wait 30m
    - sensor.bathroom_humidity = 53 -> fan.extractor = off
    - sensor.bathroom_humidity = 60

- id: all-off-but-the-bedside
  home: flat
  say: At midnight, or on a long press of the bedside button, turn off every light apart from the bedside lamp
  given: [light.hall = on, light.fairy_lights = on, light.bedroom = on, light.bedside_lamp = on]
  reference:
    - triggers: [{trigger: time, at: "00:00:00"}]
      actions: [{action: light.turn_off, entity_id: [light.hall, light.kitchen, light.living_room_ceiling, light.floor_lamp, light.bedroom, light.bathroom, light.fairy_lights]}]
    - triggers: [{trigger: state, entity_id: event.bedside_button}]
      conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: long_press}]
      actions: [{action: light.turn_off, entity_id: [light.hall, light.kitchen, light.living_room_ceiling, light.floor_lamp, light.bedroom, light.bathroom, light.fairy_lights]}]
  check:
    - event.bedside_button = single_press; at 23:59
    - at 00:00 -> light.hall = off, light.fairy_lights = off, light.bedroom = off
    - at 21:00; light.kitchen = on; light.floor_lamp = on
    - event.bedside_button = long_press -> light.kitchen = off, light.floor_lamp = off

- id: last-out-first-in
  home: house
  say: Once everybody's gone, drop the downstairs thermostat to 62, and bring it up to 69 as soon as someone gets home
  reference:
    - triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: climate.set_temperature, entity_id: climate.downstairs, data: {temperature: 62}}]
    - triggers: [{trigger: state, entity_id: [person.alex, person.jordan, person.mia], to: home}]
      actions: [{action: climate.set_temperature, entity_id: climate.downstairs, data: {temperature: 69}}]
  check:
    - person.alex = work; person.jordan = away
    - person.mia = school -> climate.downstairs.temperature = 62
    - wait 3h; person.alex = away
    - person.mia = home -> climate.downstairs.temperature = 69

- id: celsius-in-a-fahrenheit-house
  home: house
  say: Sorry, I think still in Celsius. When office is going under 18 °C please to start the space heater, and stop it when is over 22 °C.
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.office_temperature, below: 64.4}]
      actions: [{action: switch.turn_on, entity_id: switch.space_heater}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.office_temperature, above: 71.6}]
      actions: [{action: switch.turn_off, entity_id: switch.space_heater}]
  check:
    - sensor.office_temperature = 66
    - sensor.office_temperature = 63 -> switch.space_heater = on
    - sensor.office_temperature = 70
    - sensor.office_temperature = 73 -> switch.space_heater = off

- id: solar-kilowatts-hysteresis
  home: house
  say: "Use the sun for the car: charger on above 3.5 kW of solar production, off below 1 kW"
  given: [sensor.solar_power = 1500]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 3500}]
      actions: [{action: switch.turn_on, entity_id: switch.ev_charger}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, below: 1000}]
      actions: [{action: switch.turn_off, entity_id: switch.ev_charger}]
  check:
    - sensor.solar_power = 3300
    - sensor.solar_power = 3700 -> switch.ev_charger = on
    - sensor.solar_power = 1200
    - sensor.solar_power = 800 -> switch.ev_charger = off
    - sensor.solar_power = 2500

- id: hallway-day-night-then-off
  home: house
  say: Hallway motion turns the hallway light on. Make it 90% during the day and 20% after dark. Either way, shut it off once there's been no motion for two minutes.
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.hallway, data: {brightness_pct: "{{ 90 if is_state('sun.sun', 'above_horizon') else 20 }}"}}]
    - triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "off", for: {minutes: 2}}]
      actions: [{action: light.turn_off, entity_id: light.hallway}]
  check:
    - binary_sensor.hallway_motion = on -> light.hallway.brightness = 90
    - wait 5m; binary_sensor.hallway_motion = off; wait 90s
    - wait 1m -> light.hallway = off
    - at 03:00; binary_sensor.hallway_motion = on -> light.hallway.brightness = 20
    - binary_sensor.hallway_motion = off; wait 3m -> light.hallway = off

- id: left-shade-leads-right
  home: house
  say: Whatever the living room left shade does, open or close, the right shade does the same
  reference:
    - triggers: [{trigger: state, entity_id: cover.living_room_left, to: open}]
      actions: [{action: cover.open_cover, entity_id: cover.living_room_right}]
    - triggers: [{trigger: state, entity_id: cover.living_room_left, to: closed}]
      actions: [{action: cover.close_cover, entity_id: cover.living_room_right}]
  check:
    - cover.living_room_right = open; cover.living_room_right = closed
    - cover.living_room_left = open -> cover.living_room_right = open
    - cover.living_room_left = closed -> cover.living_room_right = closed

- id: exhaust-two-halves
  rarely: true
  home: bungalow
  say: When the bathroom humidity goes above 75 turn on the exhaust fan, and turn it back off once it's under 60
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}]
      actions: [{action: fan.turn_on, entity_id: fan.bathroom_exhaust}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}]
      actions: [{action: fan.turn_off, entity_id: fan.bathroom_exhaust}]
  check:
    - sensor.bathroom_humidity = 72
    - sensor.bathroom_humidity = 80 -> fan.bathroom_exhaust = on
    - sensor.bathroom_humidity = 65
    - sensor.bathroom_humidity = 58 -> fan.bathroom_exhaust = off

- id: chlorinator-follows-pump
  rarely: true
  home: bungalow
  say: Turn the chlorinator on when the pool pump turns on, and off when the pump goes off
  reference:
    - triggers: [{trigger: state, entity_id: switch.pool_pump, from: "off", to: "on"}]
      actions: [{action: switch.turn_on, entity_id: switch.chlorinator}]
    - triggers: [{trigger: state, entity_id: switch.pool_pump, from: "on", to: "off"}]
      actions: [{action: switch.turn_off, entity_id: switch.chlorinator}]
  check:
    - switch.pool_pump = on -> switch.chlorinator = on
    - wait 10m; switch.pool_pump = off -> switch.chlorinator = off

- id: arm-and-disarm
  rarely: true
  home: bungalow
  say: Arm the alarm when the last person leaves and disarm it as soon as anyone's back
  reference:
    - triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.house}]
    - triggers: [{trigger: numeric_state, entity_id: zone.home, above: 0}]
      actions: [{action: alarm_control_panel.alarm_disarm, entity_id: alarm_control_panel.house}]
  check:
    - person.darren = work; person.lachie = school
    - person.tash = away -> alarm_control_panel.house = armed_away
    - wait 1h; person.lachie = home -> alarm_control_panel.house = disarmed

- id: charger-until-learner
  rarely: true
  home: bungalow
  say: When solar power is more than 3500 W during 10 minutes, turn on the car charger until solar power go below 1500 W
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 3500, for: {minutes: 10}}]
      actions: [{action: switch.turn_on, entity_id: switch.car_charger}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, below: 1500}]
      actions: [{action: switch.turn_off, entity_id: switch.car_charger}]
  check:
    - sensor.solar_power = 4000; wait 6m; sensor.solar_power = 3000; sensor.solar_power = 4100; wait 9m
    - wait 90s -> switch.car_charger = on
    - sensor.solar_power = 2000; wait 5m
    - sensor.solar_power = 1200 -> switch.car_charger = off

- id: exhaust-halves
  rarely: true
  home: condo
  say: "turn on the ensuite fan when the humidity in there goes above 70 and turn it back off when it drops under 55"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.ensuite_humidity, above: 70}]
      actions: [{action: fan.turn_on, entity_id: fan.ensuite_exhaust}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.ensuite_humidity, below: 55}]
      actions: [{action: fan.turn_off, entity_id: fan.ensuite_exhaust}]
  check:
    - sensor.ensuite_humidity = 68
    - sensor.ensuite_humidity = 74 -> fan.ensuite_exhaust = on
    - sensor.ensuite_humidity = 60
    - sensor.ensuite_humidity = 53 -> fan.ensuite_exhaust = off

- id: laundry-vice-versa
  rarely: true
  home: condo
  say: "Laundry light on when the laundry door opens, and vice versa."
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.laundry_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.laundry}]
    - triggers: [{trigger: state, entity_id: binary_sensor.laundry_door, to: "off"}]
      actions: [{action: light.turn_off, entity_id: light.laundry}]
  check:
    - binary_sensor.laundry_door = on -> light.laundry = on
    - wait 2m; binary_sensor.laundry_door = off -> light.laundry = off

- id: tv-halves
  rarely: true
  home: condo
  say: "when the tv starts playing dim the arc lamp to 15% and when its paused bring it up to 70%"
  given: [light.arc_lamp = on, media_player.lg_tv = idle]
  reference:
    - triggers: [{trigger: state, entity_id: media_player.lg_tv, to: "playing"}]
      actions: [{action: light.turn_on, entity_id: light.arc_lamp, data: {brightness_pct: 15}}]
    - triggers: [{trigger: state, entity_id: media_player.lg_tv, to: "paused"}]
      actions: [{action: light.turn_on, entity_id: light.arc_lamp, data: {brightness_pct: 70}}]
  check:
    - media_player.lg_tv = playing -> light.arc_lamp.brightness = 15
    - wait 1m; media_player.lg_tv = paused -> light.arc_lamp.brightness = 70

- id: foyer-motion
  rarely: true
  home: condo
  say: "After dark, turn the entry pot lights on when there's motion in the foyer, then off once there's been no motion for 3 minutes"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.entry_motion, to: "on"}]
      conditions: [{condition: state, entity_id: sun.sun, state: "below_horizon"}]
      actions: [{action: light.turn_on, entity_id: light.entry_pot_lights}]
    - triggers: [{trigger: state, entity_id: binary_sensor.entry_motion, to: "off", for: {minutes: 3}}]
      actions: [{action: light.turn_off, entity_id: light.entry_pot_lights}]
  check:
    - binary_sensor.entry_motion = on; binary_sensor.entry_motion = off
    - at 22:00; binary_sensor.entry_motion = on -> light.entry_pot_lights = on
    - wait 5m; binary_sensor.entry_motion = off; wait 2m50s
    - wait 20s -> light.entry_pot_lights = off

- id: purifier-until
  rarely: true
  home: condo
  say: "If PM2.5 goes more than 50, please keep air purifier in medium speed until it comes less than 12"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.pm25, above: 50}]
      actions: [{action: fan.turn_on, entity_id: fan.core_300s, data: {percentage: 66}}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.pm25, below: 12}]
      actions: [{action: fan.turn_off, entity_id: fan.core_300s}]
  check:
    - sensor.pm25 = 45
    - sensor.pm25 = 58 -> fan.core_300s.speed = 66
    - sensor.pm25 = 20
    - sensor.pm25 = 9 -> fan.core_300s = off

- id: dehumidifier-spare-room-humidity
  rarely: true
  home: cottage
  say: 'Dehumidifier on when the spare room humidity goes above 68, and off again once it is back below 55'
  given: [humidifier.dehumidifier = off]
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.spare_room_humidity, above: 68}], actions: [{action: humidifier.turn_on, entity_id: humidifier.dehumidifier}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.spare_room_humidity, below: 55}], actions: [{action: humidifier.turn_off, entity_id: humidifier.dehumidifier}]}
  check:
    - sensor.spare_room_humidity = 67
    - sensor.spare_room_humidity = 70 -> humidifier.dehumidifier = on
    - sensor.spare_room_humidity = 57
    - sensor.spare_room_humidity = 53 -> humidifier.dehumidifier = off

- id: scullery-light-back-door
  rarely: true
  home: cottage
  say: 'Scullery light on when the back door opens, and off when it closes'
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.utility}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'off'}], actions: [{action: light.turn_off, entity_id: light.utility}]}
  check:
    - binary_sensor.back_door = on -> light.utility = on
    - wait 10m
    - binary_sensor.back_door = off -> light.utility = off

- id: extractor-fan-bathroom-light
  rarely: true
  home: cottage
  say: extractor fan on when the bathroom light goes on and off ten minutes after the light goes off
  reference:
    - {triggers: [{trigger: state, entity_id: light.bathroom, to: 'on'}], actions: [{action: fan.turn_on, entity_id: fan.extractor}]}
    - {triggers: [{trigger: state, entity_id: light.bathroom, to: 'off', for: {minutes: 10}}], actions: [{action: fan.turn_off, entity_id: fan.extractor}]}
  check:
    - light.bathroom = on -> fan.extractor = on
    - wait 20m; light.bathroom = off; wait 9m
    - wait 70s -> fan.extractor = off

- id: wen-greenhouse-gos-below
  rarely: true
  home: cottage
  say: wen the greenhouse gos below 10 turn on the propogator until it gets above 14
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 10}], actions: [{action: switch.turn_on, entity_id: switch.propagator}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 14}], actions: [{action: switch.turn_off, entity_id: switch.propagator}]}
  check:
    - sensor.greenhouse_temperature = 11
    - sensor.greenhouse_temperature = 9 -> switch.propagator = on
    - sensor.greenhouse_temperature = 13
    - sensor.greenhouse_temperature = 15 -> switch.propagator = off

- id: close-conservatory-blind-telly
  rarely: true
  home: cottage
  say: Close the conservatory blind when the telly is switched on and vice versa
  given: [cover.conservatory_blind = open]
  reference:
    - {triggers: [{trigger: state, entity_id: media_player.tv, to: 'on'}], actions: [{action: cover.close_cover, entity_id: cover.conservatory_blind}]}
    - {triggers: [{trigger: state, entity_id: media_player.tv, to: 'off'}], actions: [{action: cover.open_cover, entity_id: cover.conservatory_blind}]}
  check:
    - media_player.tv = on -> cover.conservatory_blind = closed
    - media_player.tv = off -> cover.conservatory_blind = open

- id: solar-halves
  rarely: true
  home: duplex
  say: Turn the car charger on when solar production is over 4000 watts and back off when it falls below 1500
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 4000}], actions: [{action: switch.turn_on, entity_id: switch.wallbox_charging}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, below: 1500}], actions: [{action: switch.turn_off, entity_id: switch.wallbox_charging}]}
  check:
    - sensor.solar_power = 3800
    - sensor.solar_power = 4300 -> switch.wallbox_charging = on
    - sensor.solar_power = 2500
    - sensor.solar_power = 1200 -> switch.wallbox_charging = off

- id: garage-motion
  rarely: true
  home: duplex
  say: Garage light on with motion in the garage, off after 8 minutes with no motion
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: 'on', from: 'off'}], actions: [{action: light.turn_on, entity_id: light.garage}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: 'off', from: 'on', for: {minutes: 8}}], actions: [{action: light.turn_off, entity_id: light.garage}]}
  check:
    - binary_sensor.garage_motion = on -> light.garage = on
    - wait 10m; binary_sensor.garage_motion = off; wait 5m; binary_sensor.garage_motion = on; binary_sensor.garage_motion = off; wait 7m
    - wait 90s -> light.garage = off

- id: vice-versa-duplex
  rarely: true
  home: duplex
  say: Family room shades down when the TV turns on, and vice versa
  given: [cover.living_room_shades = open]
  reference:
    - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: 'on', from: 'off'}], actions: [{action: cover.close_cover, entity_id: cover.living_room_shades}]}
    - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: 'off'}], actions: [{action: cover.open_cover, entity_id: cover.living_room_shades}]}
  check:
    - media_player.lg_webos_tv = on -> cover.living_room_shades = closed
    - wait 30m; media_player.lg_webos_tv = off -> cover.living_room_shades = open

- id: two-thresholds
  rarely: true
  home: farmhouse
  say: turn the heat tape on when the well house gets under 36 and back off once it's over 42
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.well_house_temperature, below: 36}], actions: [{action: switch.turn_on, entity_id: switch.heat_tape}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.well_house_temperature, above: 42}], actions: [{action: switch.turn_off, entity_id: switch.heat_tape}]}
  check: ["sensor.well_house_temperature = 37", "sensor.well_house_temperature = 35 -> switch.heat_tape = on", "sensor.well_house_temperature = 41", "sensor.well_house_temperature = 43 -> switch.heat_tape = off"]

- id: vice-versa-farmhouse
  rarely: true
  home: farmhouse
  say: When the workshop overhead light turns on, turn on the air compressor, and vice versa when it turns off.
  reference:
    - {triggers: [{trigger: state, entity_id: light.workshop_overhead, from: "off", to: "on"}], actions: [{action: switch.turn_on, entity_id: switch.air_compressor}]}
    - {triggers: [{trigger: state, entity_id: light.workshop_overhead, from: "on", to: "off"}], actions: [{action: switch.turn_off, entity_id: switch.air_compressor}]}
  check: ["light.workshop_overhead = on -> switch.air_compressor = on", "light.workshop_overhead = off -> switch.air_compressor = off"]

- id: fan-until
  rarely: true
  home: farmhouse
  say: When humidity of bathroom is more than 70, make the exhaust fan to work until humidity is less than 55
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.bathroom}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 55}], actions: [{action: fan.turn_off, entity_id: fan.bathroom}]}
  check: ["sensor.bathroom_humidity = 69", "sensor.bathroom_humidity = 78 -> fan.bathroom = on", "sensor.bathroom_humidity = 60; wait 5m", "sensor.bathroom_humidity = 53 -> fan.bathroom = off"]

- id: saw-run-on
  rarely: true
  home: farmhouse
  say: Dust collector on when the table saw goes above 200 W, off after the saw's been under 20 W for 2 minutes
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.table_saw_power, above: 200}], actions: [{action: switch.turn_on, entity_id: switch.dust_collector}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.table_saw_power, below: 20, for: {minutes: 2}}], actions: [{action: switch.turn_off, entity_id: switch.dust_collector}]}
  check: ["sensor.table_saw_power = 1200 -> switch.dust_collector = on", "sensor.table_saw_power = 3; wait 1m; sensor.table_saw_power = 900; sensor.table_saw_power = 2; wait 110s", "wait 20s -> switch.dust_collector = off"]

- id: store-both
  rarely: true
  home: loft
  say: storeroom light on when the storeroom door opens and off when it closes
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.shelter_door, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.shelter}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.shelter_door, to: 'off'}], actions: [{action: light.turn_off, entity_id: light.shelter}]}
  check:
    - "binary_sensor.shelter_door = on -> light.shelter = on"
    - "wait 3m; binary_sensor.shelter_door = off -> light.shelter = off"

- id: exhaust-until
  rarely: true
  home: loft
  say: 'When the common toilet humidity goes over 85%, run the exhaust fan until it is back under 75%'
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.common_bath_humidity, above: 85}], actions: [{action: fan.turn_on, entity_id: fan.common_exhaust}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.common_bath_humidity, below: 75}], actions: [{action: fan.turn_off, entity_id: fan.common_exhaust}]}
  check:
    - "sensor.common_bath_humidity = 82"
    - "sensor.common_bath_humidity = 90 -> fan.common_exhaust = on"
    - "wait 5m; sensor.common_bath_humidity = 79"
    - "sensor.common_bath_humidity = 72 -> fan.common_exhaust = off"

- id: never-aircon
  rarely: true
  home: loft
  say: The kids room aircon should never be on while the kids room window is open. Electricity so expensive!
  given: [climate.kids = cool]
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.kids_window, to: 'on'}], actions: [{action: climate.turn_off, entity_id: climate.kids}]}
    - {triggers: [{trigger: state, entity_id: climate.kids, from: 'off'}], conditions: [{condition: state, entity_id: binary_sensor.kids_window, state: 'on'}], actions: [{action: climate.turn_off, entity_id: climate.kids}]}
  check:
    - "binary_sensor.kids_window = on; wait 5s -> climate.kids = off"
    - "wait 1m; climate.kids = cool; wait 5s -> climate.kids = off"
    - "binary_sensor.kids_window = off; wait 1m; climate.kids = cool; wait 1m"

- id: vice-versa-loft
  rarely: true
  home: loft
  say: 'When the study aircon is turned on close the study blind, and open it again when the aircon is turned off'
  given: [cover.study = open]
  reference:
    - {triggers: [{trigger: state, entity_id: climate.study, from: 'off'}], actions: [{action: cover.close_cover, entity_id: cover.study}]}
    - {triggers: [{trigger: state, entity_id: climate.study, to: 'off'}], actions: [{action: cover.open_cover, entity_id: cover.study}]}
  check:
    - "climate.living = cool"
    - "climate.study = cool -> cover.study = closed"
    - "wait 5m; climate.living = off"
    - "climate.study = off -> cover.study = open"

- id: toilet-motion
  rarely: true
  home: loft
  say: 'common toilet light come on when got motion, no motion 8 minutes then off'
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.common_bath_motion, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.common_bath}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.common_bath_motion, to: 'off', for: {minutes: 8}}], actions: [{action: light.turn_off, entity_id: light.common_bath}]}
  check:
    - "binary_sensor.common_bath_motion = on -> light.common_bath = on"
    - "binary_sensor.common_bath_motion = off; wait 6m; binary_sensor.common_bath_motion = on; wait 4m; binary_sensor.common_bath_motion = off; wait 7m"
    - "wait 90s -> light.common_bath = off"

- id: leave-and-return
  rarely: true
  home: loft
  say: 'When everyone has left, arm the alarm and start the Roborock. When someone comes back, disarm it and send the Roborock back to its dock.'
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.home}, {action: vacuum.start, entity_id: vacuum.roborock_s8}]}
    - {triggers: [{trigger: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: alarm_control_panel.alarm_disarm, entity_id: alarm_control_panel.home}, {action: vacuum.return_to_base, entity_id: vacuum.roborock_s8}]}
  check:
    - "person.shirlene = away; person.marcus = away; person.ah_gong = away; person.ah_ma = away; person.yanti = away"
    - "person.kayla = school -> alarm_control_panel.home = armed_away, vacuum.roborock_s8 = cleaning"
    - "wait 20m; person.ah_ma = home -> alarm_control_panel.home = disarmed, vacuum.roborock_s8 = returning|docked"

- id: air-sign-meeting-mode
  rarely: true
  home: semi
  say: On air sign on when meeting mode goes on, and vice versa for off
  reference:
    - triggers: [{trigger: state, entity_id: input_boolean.meeting_mode, to: "on"}]
      actions: [{action: switch.turn_on, entity_id: switch.on_air_sign}]
    - triggers: [{trigger: state, entity_id: input_boolean.meeting_mode, to: "off"}]
      actions: [{action: switch.turn_off, entity_id: switch.on_air_sign}]
  check:
    - input_boolean.meeting_mode = on -> switch.on_air_sign = on
    - wait 20m; input_boolean.meeting_mode = off -> switch.on_air_sign = off

- id: bathroom-humidity-above-run
  rarely: true
  home: semi
  say: When the bathroom humidity goes above 75%, run the extractor until it's back under 60%.
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}]
      actions: [{action: fan.turn_on, entity_id: fan.extractor}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}]
      actions: [{action: fan.turn_off, entity_id: fan.extractor}]
  check:
    - sensor.bathroom_humidity = 73
    - sensor.bathroom_humidity = 80 -> fan.extractor = on
    - sensor.bathroom_humidity = 65; wait 5m
    - sensor.bathroom_humidity = 58 -> fan.extractor = off

- id: between-midnight-landing-motion
  rarely: true
  home: semi
  say: Between midnight and 5am, landing motion puts the landing light on at 10%, then off once there's been no motion for 2 minutes
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, from: "off", to: "on"}]
      conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}]
      actions: [{action: light.turn_on, entity_id: light.landing, data: {brightness_pct: 10}}]
    - triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "off", for: {minutes: 2}}]
      actions: [{action: light.turn_off, entity_id: light.landing}]
  check:
    - at 23:40; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off
    - at 01:00; binary_sensor.landing_motion = on -> light.landing.brightness = 10
    - wait 3m; binary_sensor.landing_motion = off; wait 100s
    - wait 30s -> light.landing = off
    - at 05:15; binary_sensor.landing_motion = on

- id: pause-office-speaker-meeting
  rarely: true
  home: semi
  say: pause the office speaker when meeting mode comes on and resume it when meeting mode goes off
  given: [media_player.office = playing]
  reference:
    - triggers: [{trigger: state, entity_id: input_boolean.meeting_mode, to: "on"}]
      actions: [{action: media_player.media_pause, entity_id: media_player.office}]
    - triggers: [{trigger: state, entity_id: input_boolean.meeting_mode, to: "off"}]
      actions: [{action: media_player.media_play, entity_id: media_player.office}]
  check:
    - input_boolean.meeting_mode = on -> media_player.office = paused
    - wait 30m; input_boolean.meeting_mode = off -> media_player.office = playing

- id: last-person-out-lock
  rarely: true
  home: semi
  say: When last person goes out, lock the dog flap, and when somebody comes back unlock it again
  given: [lock.dog_flap = unlocked]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: lock.lock, entity_id: lock.dog_flap}]
    - triggers: [{trigger: state, entity_id: [person.harriet, person.owen, person.maisie], to: home}]
      actions: [{action: lock.unlock, entity_id: lock.dog_flap}]
  check:
    - person.owen = work; person.harriet = away
    - person.maisie = away -> lock.dog_flap = locked
    - wait 1h; person.owen = home -> lock.dog_flap = unlocked

- id: lounge-window-open-minutes
  rarely: true
  home: semi
  say: If the lounge window's been open for 5 minutes turn the heating off, and put it back on when the window's shut
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.lounge_window, to: "on", for: {minutes: 5}}]
      actions: [{action: climate.set_hvac_mode, entity_id: climate.heating, data: {hvac_mode: "off"}}]
    - triggers: [{trigger: state, entity_id: binary_sensor.lounge_window, from: "on", to: "off"}]
      actions: [{action: climate.set_hvac_mode, entity_id: climate.heating, data: {hvac_mode: heat}}]
  check:
    - binary_sensor.lounge_window = on; wait 4m30s
    - wait 1m -> climate.heating = off
    - wait 10m; binary_sensor.lounge_window = off -> climate.heating = heat

- id: extractor-two-halves
  rarely: true
  home: townhouse
  say: "Turn the bathroom extractor on when the bathroom humidity goes over 75% and off again when it's back under 60"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}]
      actions: [{action: fan.turn_on, entity_id: fan.bathroom_extractor}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}]
      actions: [{action: fan.turn_off, entity_id: fan.bathroom_extractor}]
  check:
    - sensor.bathroom_humidity = 73
    - sensor.bathroom_humidity = 78 -> fan.bathroom_extractor = on
    - sensor.bathroom_humidity = 63
    - sensor.bathroom_humidity = 58 -> fan.bathroom_extractor = off

- id: loo-two-halves
  rarely: true
  home: townhouse
  say: "loo light on when theres motion in the downstairs loo, off after 4 min of no motion"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.loo_motion, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.loo}]
    - triggers: [{trigger: state, entity_id: binary_sensor.loo_motion, to: "off", for: "00:04:00"}]
      actions: [{action: light.turn_off, entity_id: light.loo}]
  check:
    - binary_sensor.loo_motion = on -> light.loo = on
    - wait 6m; binary_sensor.loo_motion = off; wait 230s
    - wait 20s -> light.loo = off

- id: pantry
  rarely: true
  home: villa
  say: "pantry door opens, pantry light on. shuts, off"
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.pantry}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, from: "on", to: "off"}], actions: [{action: light.turn_off, entity_id: light.pantry}]}
  check:
    - binary_sensor.pantry_door = on -> light.pantry = on
    - wait 3m
    - binary_sensor.pantry_door = off -> light.pantry = off

- id: thermostat-villa
  rarely: true
  home: villa
  say: "Put the oil heater on when the nursery drops under 16.5 and off again once it is above 19.5"
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 16.5}], actions: [{action: switch.turn_on, entity_id: switch.oil_heater}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 19.5}], actions: [{action: switch.turn_off, entity_id: switch.oil_heater}]}
  check:
    - sensor.nursery_temperature = 16.8
    - sensor.nursery_temperature = 16.2 -> switch.oil_heater = on
    - sensor.nursery_temperature = 19.2
    - sensor.nursery_temperature = 19.8 -> switch.oil_heater = off

- id: laundry
  rarely: true
  home: villa
  say: "When somebody is moving in laundry, light must go on, and when is no movement for 6 minutes it must go off"
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.laundry}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: "off", for: {minutes: 6}}], actions: [{action: light.turn_off, entity_id: light.laundry}]}
  check:
    - binary_sensor.laundry_motion = on -> light.laundry = on
    - wait 10m; binary_sensor.laundry_motion = off; wait 5m50s
    - wait 15s -> light.laundry = off

- id: until-humidity
  rarely: true
  home: villa
  say: "When bathroom humidity climbs past 75%, run the extractor fan until it is back under 62%"
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, entity_id: fan.bathroom}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 62}], actions: [{action: fan.turn_off, entity_id: fan.bathroom}]}
  check:
    - sensor.bathroom_humidity = 74
    - sensor.bathroom_humidity = 82 -> fan.bathroom = on
    - wait 10m; sensor.bathroom_humidity = 65
    - sensor.bathroom_humidity = 60 -> fan.bathroom = off

- id: and-back
  rarely: true
  home: villa
  say: "When the Lounge TV comes on switch the lounge pendant off, and back on when the TV goes off"
  given: [light.lounge_pendant = on]
  reference:
    - {triggers: [{trigger: state, entity_id: media_player.tv, from: "off", to: "on"}], actions: [{action: light.turn_off, entity_id: light.lounge_pendant}]}
    - {triggers: [{trigger: state, entity_id: media_player.tv, to: "off"}], actions: [{action: light.turn_on, entity_id: light.lounge_pendant}]}
  check:
    - media_player.tv = on -> light.lounge_pendant = off
    - wait 20m
    - media_player.tv = off -> light.lounge_pendant = on

- id: solar
  rarely: true
  home: villa
  say: "once solar has been over 2500 watts for 10 minutes turn the hot water cylinder on and turn it off when solar drops below 800"
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 2500, for: {minutes: 10}}], actions: [{action: switch.turn_on, entity_id: switch.hot_water}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, below: 800}], actions: [{action: switch.turn_off, entity_id: switch.hot_water}]}
  check:
    - sensor.solar_power = 2800; wait 6m; sensor.solar_power = 2000; wait 6m
    - sensor.solar_power = 3000; wait 9m50s
    - wait 15s -> switch.hot_water = on
    - sensor.solar_power = 1000
    - sensor.solar_power = 700 -> switch.hot_water = off
