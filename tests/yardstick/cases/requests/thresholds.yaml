# Requests that act when a reading passes a value. Model-written and model-labelled.

- id: fern-not-between
  home: flat
  say: Do tell me when the fern's soil moisture is no longer between 30 and 70 per cent, with the reading
  reference:
    triggers:
      - {trigger: numeric_state, entity_id: sensor.fern_moisture, below: 30}
      - {trigger: numeric_state, entity_id: sensor.fern_moisture, above: 70}
    actions: [{action: notify.mobile_app_pixel_9, data: {message: "Fern at {{ trigger.to_state.state }}%"}}]
  check:
    - sensor.fern_moisture = 33
    - sensor.fern_moisture = 26 -> notifies person.robin "26"
    - sensor.fern_moisture = 60
    - sensor.fern_moisture = 84 -> notifies person.robin "84"

- id: steamy-bathroom
  home: flat
  say: run the extractor fan when bathroom humidty goes over 70%
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}]
    actions: [{action: fan.turn_on, entity_id: fan.extractor}]
  check:
    - sensor.bathroom_humidity = 69; sensor.fern_moisture = 75
    - sensor.bathroom_humidity = 72 -> fan.extractor = on

- id: bedroom-fan-warm-night
  home: flat
  say: bedroom fan at forty percent when the bedroom gets above twenty three point five degrees
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 23.5}]
    actions: [{action: fan.turn_on, entity_id: fan.bedroom, data: {percentage: 40}}]
  check:
    - sensor.bedroom_temperature = 23.3; sensor.living_room_temperature = 26
    - sensor.bedroom_temperature = 23.8 -> fan.bedroom.speed = 40

- id: frost-warning-minus-two
  home: flat
  say: Warn me when the temperature outside drops below -2°C
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: -2}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: It is below -2 outside}}]
  check:
    - sensor.outdoor_temperature = 1; sensor.outdoor_temperature = -1.5
    - sensor.outdoor_temperature = -2.5 -> notifies person.robin
    - sensor.outdoor_temperature = -4

- id: stuffy-bedroom-reaches
  home: flat
  say: Please notify me to open a window as soon as the bedroom CO2 reaches 1,200 ppm. Thank you.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_co2, above: 1199}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: Open a window}}]
  check:
    - sensor.bedroom_co2 = 1150
    - sensor.bedroom_co2 = 1200 -> notifies person.robin "window"
    - sensor.bedroom_co2 = 800
    - sensor.bedroom_co2 = 1350 -> notifies person.robin "window"

- id: purifier-on-pm25
  home: flat
  say: "PM2.5 over 35: purifier on at 75%"
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 35}]
    actions: [{action: fan.turn_on, entity_id: fan.air_purifier, data: {percentage: 75}}]
  check:
    - sensor.living_room_pm25 = 34
    - sensor.living_room_pm25 = 37 -> fan.air_purifier.speed = 75

- id: cheap-electricity-towel-rail
  home: flat
  say: I'm on one of those agile tariffs. Whenever the electricity price dips under 10p, turn on the towel rail and the dehumidifier.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.electricity_price, below: 10}]
    actions:
      - {action: switch.turn_on, entity_id: switch.towel_rail}
      - {action: humidifier.turn_on, entity_id: humidifier.dehumidifier}
  check:
    - sensor.electricity_price = 10.5
    - sensor.electricity_price = 9.2 -> switch.towel_rail = on, humidifier.dehumidifier = on

- id: negative-price-alert
  home: flat
  say: tell me when the electricity price goes negative
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.electricity_price, below: 0}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The electricity price is negative}}]
  check:
    - sensor.electricity_price = 0.5; sensor.electricity_price = 0
    - sensor.electricity_price = -1.2 -> notifies person.robin

- id: thirsty-fern
  home: flat
  say: A reminder to water the fern should be sent to me when its soil moisture is under 25 percent.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.fern_moisture, below: 25}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: Water the fern}}]
  check:
    - sensor.fern_moisture = 26; sensor.bathroom_humidity = 20
    - sensor.fern_moisture = 24 -> notifies person.robin "fern"

- id: washer-over-two-kilowatts
  home: flat
  say: Cut the power to the kettle whenever the washing machine is pulling more than 2 kW, because the fuse keeps tripping
  given: [switch.kettle = on, switch.coffee_machine = on]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, above: 2000}]
    actions: [{action: switch.turn_off, entity_id: switch.kettle}]
  check:
    - sensor.washing_machine_power = 1900
    - sensor.washing_machine_power = 2100 -> switch.kettle = off

- id: phone-battery-announced
  home: flat
  say: when my phone battery goes below fifteen percent say charge your phone on the kitchen speaker
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.pixel_9_battery_level, below: 15}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: Charge your phone}}]
  check:
    - sensor.pixel_9_battery_level = 16
    - sensor.pixel_9_battery_level = 14 -> announces media_player.kitchen_speaker "charge your phone"

- id: car-reaches-eighty
  home: house
  say: Car battery reaches 80, kill the charger and tell me.
  given: [switch.ev_charger = on]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.car_battery, above: 79.99}]
    actions:
      - {action: switch.turn_off, entity_id: switch.ev_charger}
      - {action: notify.mobile_app_alex_iphone, data: {message: The car is charged}}
  check:
    - sensor.car_battery = 79
    - sensor.car_battery = 80 -> switch.ev_charger = off, notifies person.alex
    - sensor.car_battery = 55; switch.ev_charger = on; sensor.car_battery = 78
    - sensor.car_battery = 82 -> switch.ev_charger = off, notifies person.alex

- id: nursery-outside-range
  home: house
  say: Jordan and I both want a notification any time the nursery temperature goes outside 66 to 74
  reference:
    triggers:
      - {trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 66}
      - {trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 74}
    actions:
      - {action: notify.mobile_app_alex_iphone, data: {message: Check the nursery}}
      - {action: notify.mobile_app_galaxy_s25, data: {message: Check the nursery}}
  check:
    - sensor.nursery_temperature = 73; sensor.nursery_temperature = 67
    - sensor.nursery_temperature = 65 -> notifies person.alex, notifies person.jordan
    - sensor.nursery_temperature = 70
    - sensor.nursery_temperature = 76 -> notifies person.alex, notifies person.jordan

- id: five-below-zero
  home: house
  say: if it gets colder than five below zero outside set the downstairs thermostat to seventy four
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: -5}]
    actions: [{action: climate.set_temperature, entity_id: climate.downstairs, data: {temperature: 74}}]
  check:
    - sensor.outdoor_temperature = 3; sensor.outdoor_temperature = -4; sensor.freezer_temperature = -8
    - sensor.outdoor_temperature = -6 -> climate.downstairs.temperature = 74

- id: nursery-in-celsius
  home: house
  say: Sorry, I still think in Celsius. Notify me if the nursery goes over 24 °C.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 75.2}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: The nursery is too warm}}]
  check:
    - sensor.nursery_temperature = 74.5; sensor.master_temperature = 80; sensor.nursery_humidity = 80
    - sensor.nursery_temperature = 76 -> notifies person.alex

- id: awning-in-the-wind
  home: house
  say: Retract the awning if wind speed tops 25 mph
  given: [cover.awning = open, cover.office_blinds = open]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 25}]
    actions: [{action: cover.close_cover, entity_id: cover.awning}]
  check:
    - sensor.wind_speed = 24
    - sensor.wind_speed = 27 -> cover.awning = closed

- id: car-hits-eighty-five
  home: house
  say: stop the car charger once the car battery hits 85%
  given: [switch.ev_charger = on, binary_sensor.car_plugged_in = on]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.car_battery, above: 84.9}]
    actions: [{action: switch.turn_off, entity_id: switch.ev_charger}]
  check:
    - sensor.car_battery = 84
    - sensor.car_battery = 85 -> switch.ev_charger = off

- id: upstairs-cooling
  home: house
  say: Switch the upstairs thermostat to cool at 73 degrees whenever the master bedroom temperature rises past 78.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.master_temperature, above: 78}]
    actions: [{action: climate.set_temperature, entity_id: climate.upstairs, data: {temperature: 73, hvac_mode: cool}}]
  check:
    - sensor.master_temperature = 77; sensor.nursery_temperature = 80
    - sensor.master_temperature = 79 -> climate.upstairs = cool, climate.upstairs.temperature = 73

- id: basement-humidity-ids
  home: house
  say: sensor.basement_humidity > 60 => turn on humidifier.basement
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}]
    actions: [{action: humidifier.turn_on, entity_id: humidifier.basement}]
  check:
    - sensor.basement_humidity = 59; sensor.bathroom_humidity = 80
    - sensor.basement_humidity = 62 -> humidifier.basement = on

- id: exhaust-off-when-dry
  home: house
  say: Exaust fan can shut off when the bathroom humidity is back down below 55
  given: [fan.bathroom_exhaust = on, fan.master_bedroom = on, sensor.bathroom_humidity = 80]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 55}]
    actions: [{action: fan.turn_off, entity_id: fan.bathroom_exhaust}]
  check:
    - sensor.bathroom_humidity = 56
    - sensor.bathroom_humidity = 53 -> fan.bathroom_exhaust = off

- id: aircon-lounge-hot
  rarely: true
  home: bungalow
  say: If the lounge goes over 28 degrees, put the lounge aircon on cool at 23.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.lounge_temperature, above: 28}]
    actions: [{action: climate.set_temperature, entity_id: climate.lounge, data: {temperature: 23, hvac_mode: cool}}]
  check:
    - sensor.lounge_temperature = 27.5; sensor.outside_temperature = 33
    - sensor.lounge_temperature = 28.6 -> climate.lounge = cool, climate.lounge.temperature = 23

- id: awning-wind-bungalow
  rarely: true
  home: bungalow
  say: Please retract the awning whenever the wind speed is more than 35 km/h.
  given: [cover.awning = open]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}]
    actions: [{action: cover.close_cover, entity_id: cover.awning}]
  check:
    - sensor.wind_speed = 33
    - sensor.wind_speed = 38 -> cover.awning = closed

- id: tank-low-learner
  rarely: true
  home: bungalow
  say: When rainwater tank level is less than 15 percent, please send to me a message
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.tank_level, below: 15}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The tank is below 15%}}]
  check:
    - sensor.tank_level = 17
    - sensor.tank_level = 14 -> notifies person.tash

- id: solar-car
  rarely: true
  home: bungalow
  say: Switch on the car charger when solar power goes above 4 kW
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 4000}]
    actions: [{action: switch.turn_on, entity_id: switch.car_charger}]
  check:
    - sensor.solar_power = 2; sensor.solar_power = 3800
    - sensor.solar_power = 4300 -> switch.car_charger = on

- id: pool-warm-enough
  rarely: true
  home: bungalow
  say: when the pool temperature hits 29 kill the pool heater
  given: [switch.pool_heater = on]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.pool_temperature, above: 28.99}]
    actions: [{action: switch.turn_off, entity_id: switch.pool_heater}]
  check:
    - sensor.pool_temperature = 28.5
    - sensor.pool_temperature = 29 -> switch.pool_heater = off

- id: humidifier-typo
  rarely: true
  home: condo
  say: "turn on the humidifer when bedroom humidty drops below 32%"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 32}]
      actions: [{action: humidifier.turn_on, entity_id: humidifier.bedroom}]
  check:
    - sensor.bedroom_humidity = 33; sensor.ensuite_humidity = 30
    - sensor.bedroom_humidity = 31 -> humidifier.bedroom = on

- id: co2-den
  rarely: true
  home: condo
  say: "When the CO2 in the den goes over 1100, send me a notification saying \"crack a window\""
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.den_co2, above: 1100}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "crack a window"}}]
  check:
    - sensor.den_co2 = 1050
    - sensor.den_co2 = 1150 -> notifies person.noor "crack a window"

- id: purifier-pm
  rarely: true
  home: condo
  say: "Wildfire season again. Run the air purifier on high when PM2.5 gets above 35."
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.pm25, above: 35}]
      actions: [{action: fan.turn_on, entity_id: fan.core_300s, data: {percentage: 100}}]
  check:
    - sensor.pm25 = 30
    - sensor.pm25 = 41 -> fan.core_300s.speed = 100

- id: ebike-80
  rarely: true
  home: condo
  say: "Cut the ebike charger when the ebike battery hits 85%"
  given: [switch.ebike_charger = on]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.ebike_battery, above: 84.9}]
      actions: [{action: switch.turn_off, entity_id: switch.ebike_charger}]
  check:
    - sensor.ebike_battery = 84
    - sensor.ebike_battery = 85 -> switch.ebike_charger = off

- id: minus-fifteen
  rarely: true
  home: condo
  say: "let me know if the outside temperature goes below minus 15"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.balcony_temperature, below: -15}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "It is below -15 outside"}}]
  check:
    - sensor.balcony_temperature = 20; sensor.balcony_temperature = -14
    - sensor.balcony_temperature = -16 -> notifies person.noor

- id: greenhouse-drops-under-degrees
  rarely: true
  home: cottage
  say: if the greenhouse drops under 4 degrees put the greenhouse heater on
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, entity_id: switch.greenhouse_heater}]}
  check:
    - sensor.greenhouse_temperature = 4.5; sensor.outside_temperature = 2
    - sensor.greenhouse_temperature = 3.5 -> switch.greenhouse_heater = on

- id: warn-hamish-oil-tank
  rarely: true
  home: cottage
  say: Warn Hamish when the oil tank gets below 25 percent
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 25}], actions: [{action: notify.mobile_app_iphone_se, data: {message: The oil tank is below 25%}}]}
  check:
    - sensor.oil_tank = 26
    - sensor.oil_tank = 24 -> notifies person.hamish
    - sensor.oil_tank = 23

- id: bathrom-humidty-over-extracter
  rarely: true
  home: cottage
  say: bathrom humidty over 75 turn on extracter fan
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, entity_id: fan.extractor}]}
  check:
    - sensor.bathroom_humidity = 74
    - sensor.bathroom_humidity = 77 -> fan.extractor = on

- id: stop-bike-charger-battery
  rarely: true
  home: cottage
  say: Stop the bike charger when the bike battery reaches 90
  given: [switch.bike_charger = on]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 89.9}], actions: [{action: switch.turn_off, entity_id: switch.bike_charger}]}
  check:
    - sensor.bike_battery = 89
    - sensor.bike_battery = 90 -> switch.bike_charger = off

- id: conservatory-more-than-degrees
  rarely: true
  home: cottage
  say: 'If in conservatory is more than 26 degrees, make the conservatory fan on medium speed'
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 26}], actions: [{action: fan.turn_on, entity_id: fan.conservatory, data: {percentage: 66}}]}
  check:
    - sensor.conservatory_temperature = 25.5
    - sensor.conservatory_temperature = 27 -> fan.conservatory.speed = 66

- id: tell-freezer-ever-warmer
  rarely: true
  home: cottage
  say: Tell me if the freezer ever gets warmer than minus 12
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.freezer_temperature, above: -12}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The freezer is warming up}}]}
  check:
    - sensor.freezer_temperature = -13
    - sensor.freezer_temperature = -11 -> notifies person.moira

- id: car-eighty
  rarely: true
  home: duplex
  say: when the car battery hits 80 percent turn the charger off
  given: [switch.wallbox_charging = on]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.ioniq_battery, above: 79.9}], actions: [{action: switch.turn_off, entity_id: switch.wallbox_charging}]}
  check:
    - sensor.ioniq_battery = 79
    - sensor.ioniq_battery = 80 -> switch.wallbox_charging = off

- id: aqi
  rarely: true
  home: duplex
  say: It's almost fire season again, ugh. If the AQI goes over 100 put the air purifier on high.
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, entity_id: fan.core_400s, data: {percentage: 100}}]}
  check:
    - sensor.purpleair_aqi = 95
    - sensor.purpleair_aqi = 130 -> fan.core_400s.speed = 100

- id: shades
  rarely: true
  home: duplex
  say: When outside temperature is more of 88 degrees, close the shades of living room
  given: [cover.living_room_shades = open, cover.primary_drapes = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temp, above: 88}], actions: [{action: cover.close_cover, entity_id: cover.living_room_shades}]}
  check:
    - sensor.outdoor_temp = 87
    - sensor.outdoor_temp = 90 -> cover.living_room_shades = closed

- id: box-fan
  rarely: true
  home: duplex
  say: trun on the box fan when garage temp gets abvoe 95
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.garage_temp, above: 95}], actions: [{action: switch.turn_on, entity_id: switch.box_fan}]}
  check:
    - sensor.outdoor_temp = 99; sensor.garage_temp = 94
    - sensor.garage_temp = 97 -> switch.box_fan = on

- id: phone-battery-duplex
  rarely: true
  home: duplex
  say: Text Kenzie "charge your phone" when her phone battery drops under 15%
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.kenzie_iphone_battery_level, below: 15}], actions: [{action: notify.mobile_app_kenzie_iphone, data: {message: charge your phone}}]}
  check:
    - sensor.dana_iphone_battery_level = 10; sensor.kenzie_iphone_battery_level = 17
    - sensor.kenzie_iphone_battery_level = 12 -> notifies person.kenzie "charge your phone"

- id: stock-tank
  rarely: true
  home: farmhouse
  say: Kick on the stock tank heater when it gets below 34 outside.
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 34}], actions: [{action: switch.turn_on, entity_id: switch.stock_tank_heater}]}
  check: ["sensor.outdoor_temperature = 35", "sensor.outdoor_temperature = 33 -> switch.stock_tank_heater = on"]

- id: freezer-farmhouse
  rarely: true
  home: farmhouse
  say: if the chest freezer goes over 15 degrees let marcy know
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.freezer_temperature, above: 15}], actions: [{action: notify.mobile_app_iphone_15, data: {message: The freezer is warm}}]}
  check: ["sensor.freezer_temperature = 14", "sensor.freezer_temperature = 17 -> notifies person.marcy"]

- id: saw
  rarely: true
  home: farmhouse
  say: Fire up the dust collector any time the table saw pulls more than 300 watts
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.table_saw_power, above: 300}], actions: [{action: switch.turn_on, entity_id: switch.dust_collector}]}
  check: ["sensor.table_saw_power = 250", "sensor.table_saw_power = 1400 -> switch.dust_collector = on"]

- id: propane
  rarely: true
  home: farmhouse
  say: when the propane tank drops under 25 percent send me a message that says call the co-op for a fill
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.propane_level, below: 25}], actions: [{action: notify.mobile_app_pixel_8, data: {message: call the co-op for a fill}}]}
  check: ["sensor.propane_level = 26", 'sensor.propane_level = 24 -> notifies person.dale "for a fill"']

- id: barn-fan
  rarely: true
  home: farmhouse
  say: barn temp over 82, barn fan on high
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.barn_temperature, above: 82}], actions: [{action: fan.set_percentage, entity_id: fan.barn, data: {percentage: 100}}]}
  check: ["sensor.barn_temperature = 81; sensor.outdoor_temperature = 90", "sensor.barn_temperature = 84 -> fan.barn.speed = 100"]

- id: dehumidifier-farmhouse
  rarely: true
  home: farmhouse
  say: start the dehumidifer when the celler humidity gets above 65%
  given: [humidifier.basement = off]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 65}], actions: [{action: humidifier.turn_on, entity_id: humidifier.basement}]}
  check: ["sensor.basement_humidity = 64; sensor.bathroom_humidity = 80", "sensor.basement_humidity = 68 -> humidifier.basement = on"]

- id: haze
  rarely: true
  home: loft
  say: Haze season again. Turn on the air purifier when PM2.5 goes above 55.
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pm25, above: 55}], actions: [{action: fan.turn_on, entity_id: fan.zhimi_mb4}]}
  check:
    - "sensor.pm25 = 50"
    - "sensor.pm25 = 61 -> fan.zhimi_mb4 = on"

- id: gp-warm
  rarely: true
  home: loft
  say: 'if grandparents room is more hot than 30 degree, put the grandparents fan on medium speed'
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.gp_temp, above: 30}], actions: [{action: fan.turn_on, entity_id: fan.gp, data: {percentage: 66}}]}
  check:
    - "sensor.gp_temp = 29.5; sensor.living_temp = 31"
    - "sensor.gp_temp = 30.6 -> fan.gp.speed = 66"

- id: phone-battery-loft
  rarely: true
  home: loft
  say: notify me when the Oppo A78 battery drops below 15%
  given: [sensor.oppo_a78_battery_level = 60]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.oppo_a78_battery_level, below: 15}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The Oppo A78 battery is low}}]}
  check:
    - "sensor.oppo_a78_battery_level = 18; sensor.redmi_12_battery_level = 9"
    - "sensor.oppo_a78_battery_level = 12 -> notifies person.shirlene"

- id: temperature-office-less-than
  rarely: true
  home: semi
  say: When temperature in office is less than 17 degree, please to switch on the office heater
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.office_temperature, below: 17}]
    actions: [{action: switch.turn_on, entity_id: switch.office_heater}]
  check:
    - sensor.office_temperature = 17.5
    - sensor.office_temperature = 16.5 -> switch.office_heater = on

- id: office-over-tell-open
  rarely: true
  home: semi
  say: if office co2 goes over 1200 tell me to open a window
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1200}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: Open a window}}]
  check:
    - sensor.office_co2 = 1150
    - sensor.office_co2 = 1260 -> notifies person.harriet "window"
    - sensor.office_co2 = 1300

- id: car-charger-off-battery
  rarely: true
  home: semi
  say: Car charger off when the car battery hits 80%
  given: [switch.car_charger = on]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.car_battery, above: 79.9}]
    actions: [{action: switch.turn_off, entity_id: switch.car_charger}]
  check:
    - sensor.car_battery = 79
    - sensor.car_battery = 80 -> switch.car_charger = off

- id: conservatory-becoming-more-hot
  rarely: true
  home: semi
  say: When conservatory is becoming more hot than 26, put the conservatory fan on high speed
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 26}]
    actions: [{action: fan.turn_on, entity_id: fan.conservatory, data: {percentage: 100}}]
  check:
    - sensor.conservatory_temperature = 25.5; sensor.office_temperature = 27
    - sensor.conservatory_temperature = 26.5 -> fan.conservatory.speed = 100

- id: attic-cold-learner
  rarely: true
  home: townhouse
  say: "When temperature in attic is going below 15 degrees, please to switch on the attic heater"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, below: 15}]
      actions: [{action: switch.turn_on, entity_id: switch.attic_heater}]
  check:
    - sensor.attic_temperature = 15.5; sensor.outside_temperature = 5
    - sensor.attic_temperature = 14.5 -> switch.attic_heater = on

- id: oil
  rarely: true
  home: townhouse
  say: "Would you mind sending Declan and me a notification when the oil tank level drops below 20%?"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}]
      actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "Oil is low"}}, {action: notify.mobile_app_pixel_8, data: {message: "Oil is low"}}]
  check:
    - sensor.oil_tank = 22
    - sensor.oil_tank = 19 -> notifies person.niamh, notifies person.declan
    - sensor.oil_tank = 18

- id: tank-hot
  rarely: true
  home: townhouse
  say: "hot water temperature above 60 -> immersion off"
  given: [switch.immersion = on]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.hot_water_temperature, above: 60}]
      actions: [{action: switch.turn_off, entity_id: switch.immersion}]
  check:
    - sensor.hot_water_temperature = 58
    - sensor.hot_water_temperature = 61 -> switch.immersion = off

- id: nursery-cold-villa
  rarely: true
  home: villa
  say: "If in the nursery the temperature go under 17 degree, please to switch on oil heater"
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 17}], actions: [{action: switch.turn_on, entity_id: switch.oil_heater}]}
  check:
    - sensor.lounge_temperature = 16; sensor.nursery_temperature = 17.4
    - sensor.nursery_temperature = 16.6 -> switch.oil_heater = on

- id: dehumidifier-villa
  rarely: true
  home: villa
  say: "turn on the dehumidifer wen hallway humidty is over 68"
  given: [humidifier.dehumidifier = off]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.hallway_humidity, above: 68}], actions: [{action: humidifier.turn_on, entity_id: humidifier.dehumidifier}]}
  check:
    - sensor.bathroom_humidity = 80; sensor.hallway_humidity = 67
    - sensor.hallway_humidity = 70 -> humidifier.dehumidifier = on

- id: awning
  rarely: true
  home: villa
  say: "retract awning if wind tops 45 km/h"
  given: [cover.awning = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 45}], actions: [{action: cover.close_cover, entity_id: cover.awning}]}
  check:
    - sensor.wind_speed = 43
    - sensor.wind_speed = 48 -> cover.awning = closed

- id: car-80
  rarely: true
  home: villa
  say: "Switch the car charger off when the car battery gets to 85%"
  given: [switch.car_charger = on]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.car_battery, above: 84.99}], actions: [{action: switch.turn_off, entity_id: switch.car_charger}]}
  check:
    - sensor.car_battery = 84
    - sensor.car_battery = 85 -> switch.car_charger = off

- id: rangehood
  rarely: true
  home: villa
  say: "Callum keeps burning the sausages. Run the rangehood on high whenever the kitchen PM2.5 goes over 40"
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.kitchen_pm25, above: 40}], actions: [{action: fan.turn_on, entity_id: fan.rangehood, data: {percentage: 100}}]}
  check:
    - sensor.kitchen_pm25 = 38
    - sensor.kitchen_pm25 = 55 -> fan.rangehood.speed = 100

- id: tank
  rarely: true
  home: villa
  say: "I'd like an alert should the rain tank fall below 25 percent"
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.rain_tank, below: 25}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "The rain tank is low"}}]}
  check:
    - sensor.rain_tank = 26
    - sensor.rain_tank = 24 -> notifies person.hana
    - sensor.rain_tank = 22
