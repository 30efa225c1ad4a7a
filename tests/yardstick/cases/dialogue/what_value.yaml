# Requests that leave a threshold, a level or a colour open. Model-written and model-labelled.

- id: extractor-humid
  home: flat
  say: Extractor fan to come on when the bathroom's humid.
  knows:
    - {wants: number, say: sixty eight per cent}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 68}]
    actions: [{action: fan.turn_on, entity_id: fan.extractor}]
  check:
    - sensor.bathroom_humidity = 67
    - sensor.bathroom_humidity = 69 -> fan.extractor = on

- id: cheap-electricity
  home: flat
  say: When electricity is cheap would you mind switching the dehumidifier on
  knows:
    - {wants: number, say: less than 9p}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.electricity_price, below: 9}]
    actions: [{action: humidifier.turn_on, entity_id: humidifier.dehumidifier}]
  check:
    - sensor.electricity_price = 9.5
    - sensor.electricity_price = 8.5 -> humidifier.dehumidifier = on

- id: lounge-dark-lux
  home: flat
  say: once the lounge goes dark stick the floor lamp on
  knows:
    - {wants: number, say: forty}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.living_room_illuminance, below: 40}]
    actions: [{action: light.turn_on, entity_id: light.floor_lamp}]
  check:
    - sensor.living_room_illuminance = 45; at sunset+10m
    - at 10:00; sensor.living_room_illuminance = 35 -> light.floor_lamp = on

- id: phone-battery-low
  home: flat
  say: Alert me when my phone battery's low
  knows:
    - {wants: number, say: 12%}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.pixel_9_battery_level, below: 12}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: Your phone battery is low}}]
  check:
    - sensor.pixel_9_battery_level = 13
    - sensor.pixel_9_battery_level = 11 -> notifies person.robin

- id: fan-from-bedroom
  home: flat
  from: Bedroom
  say: if its too hot put the fan on
  knows:
    - {wants: number, say: 23 and a half}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 23.5}]
    actions: [{action: fan.turn_on, entity_id: fan.bedroom}]
  check:
    - sensor.bedroom_temperature = 23.3; sensor.living_room_temperature = 30
    - sensor.bedroom_temperature = 23.7 -> fan.bedroom = on

- id: heating-down-on-leaving
  home: flat
  say: Turn the heating down as soon as I go out
  knows:
    - {wants: number, say: Set it to fourteen degrees.}
  reference:
    triggers: [{trigger: state, entity_id: person.robin, from: home}]
    actions: [{action: climate.set_temperature, entity_id: climate.thermostat, data: {temperature: 14}}]
  check:
    - binary_sensor.front_door = on; binary_sensor.front_door = off
    - person.robin = away -> climate.thermostat.temperature = 14

- id: co2-too-high
  home: flat
  say: Notify me whenever the bedroom CO2 is too high, please.
  knows:
    - {wants: number, say: fourteen hundred}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_co2, above: 1400}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The bedroom CO2 is high}}]
  check:
    - sensor.bedroom_co2 = 1380
    - sensor.bedroom_co2 = 1420 -> notifies person.robin

- id: frost-warning
  home: flat
  say: warn me when it's cold outside so I can bring the plants in
  knows:
    - {wants: number, say: minus two}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: -2}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: It is cold outside}}]
  check:
    - sensor.outdoor_temperature = -1
    - sensor.outdoor_temperature = -3 -> notifies person.robin

- id: too-hot-fan-pair
  home: flat
  say: When the bedroom's too hot put the fan on, and off again once it's down below 21
  knows:
    - {wants: number, say: over 25 degrees}
  given: [sensor.bedroom_temperature = 22]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 25}]
      actions: [{action: fan.turn_on, entity_id: fan.bedroom}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, below: 21}]
      actions: [{action: fan.turn_off, entity_id: fan.bedroom}]
  check:
    - sensor.bedroom_temperature = 24.5; sensor.living_room_temperature = 28
    - sensor.bedroom_temperature = 25.5 -> fan.bedroom = on
    - sensor.bedroom_temperature = 22
    - sensor.bedroom_temperature = 20.5 -> fan.bedroom = off

- id: dim-for-telly-and-put-back
  home: flat
  say: Dim the floor lamp when the telly comes on and put it back how it was when the telly goes off
  knows:
    - {wants: number, say: 20 percent}
  given: [light.floor_lamp = on]
  reference:
    triggers: [{trigger: state, entity_id: media_player.tv, from: "off"}]
    actions:
      - variables: {was: "{{ state_attr('light.floor_lamp', 'brightness') or 0 }}"}
      - {action: light.turn_on, entity_id: light.floor_lamp, data: {brightness_pct: 20}}
      - wait_for_trigger: [{trigger: state, entity_id: media_player.tv, to: "off"}]
      - {action: light.turn_on, entity_id: light.floor_lamp, data: {brightness: "{{ was }}"}}
  check:
    - media_player.tv = on -> light.floor_lamp.brightness = 20
    - wait 5m; media_player.tv = playing; wait 1h
    - media_player.tv = off; wait 5s -> light.floor_lamp.brightness = 80

- id: colour-for-stuffy-room
  home: flat
  say: have the bedside lamp change colour if the CO2 is over 1200, but only while I'm at home
  knows:
    - {wants: color, say: orange}
  given: [light.bedside_lamp = on, person.robin = away]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_co2, above: 1200}]
    conditions: [{condition: state, entity_id: person.robin, state: home}]
    actions: [{action: light.turn_on, entity_id: light.bedside_lamp, data: {color_name: orange}}]
  check:
    - sensor.bedroom_co2 = 1400; sensor.bedroom_co2 = 700; person.robin = home; sensor.bedroom_co2 = 1150
    - sensor.bedroom_co2 = 1300 -> light.bedside_lamp.color = orange

- id: dehumidifier-while-cheap-otherwise-off
  home: flat
  say: The dehumidifier should run whenever electricity is cheap and be off the rest of the time
  knows:
    - {wants: number, say: below 12}
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.electricity_price, below: 12}]
      actions: [{action: humidifier.turn_on, entity_id: humidifier.dehumidifier}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.electricity_price, above: 11.999}]
      actions: [{action: humidifier.turn_off, entity_id: humidifier.dehumidifier}]
  check:
    - sensor.electricity_price = 13
    - sensor.electricity_price = 10 -> humidifier.dehumidifier = on
    - sensor.electricity_price = -2; wait 2h
    - sensor.electricity_price = 13 -> humidifier.dehumidifier = off

- id: office-too-hot
  home: house
  say: if the office gets too hot kill the space heater
  knows:
    - {wants: number, say: seventy two}
  given: [switch.space_heater = on]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.office_temperature, above: 72}]
    actions: [{action: switch.turn_off, entity_id: switch.space_heater}]
  check:
    - sensor.office_temperature = 71; sensor.living_room_temperature = 85
    - sensor.office_temperature = 73 -> switch.space_heater = off

- id: awning-windy
  home: house
  say: The awning needs to close whenever it's windy, we lost the last one that way.
  knows:
    - {wants: number, say: anything over 18 miles an hour}
  given: [cover.awning = open]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 18}]
    actions: [{action: cover.close_cover, entity_id: cover.awning}]
  check:
    - sensor.wind_speed = 17
    - sensor.wind_speed = 19 -> cover.awning = closed

- id: car-battery-low
  home: house
  say: Text me if the car battery is low
  knows:
    - {wants: number, say: under thirty five percent}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.car_battery, below: 35}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: The car battery is low}}]
  check:
    - sensor.car_battery = 36; sensor.front_lock_battery = 5
    - sensor.car_battery = 34 -> notifies person.alex

- id: office-dark-lux
  home: house
  say: When it's dark in the office, switch on the desk lamp.
  knows:
    - {wants: number, say: below 120 lux}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.office_illuminance, below: 120}]
    actions: [{action: light.turn_on, entity_id: light.office_desk}]
  check:
    - sensor.office_illuminance = 125; at sunset+10m
    - at 11:00; sensor.office_illuminance = 115 -> light.office_desk = on

- id: porch-color-for-jordan
  home: house
  say: Change the color of the porch light when Jordan gets home
  knows:
    - {wants: color, say: let's do purple}
  given: [person.jordan = away, person.mia = away, light.porch = on]
  reference:
    triggers: [{trigger: state, entity_id: person.jordan, to: home}]
    actions: [{action: light.turn_on, entity_id: light.porch, data: {color_name: purple}}]
  check:
    - person.mia = home
    - person.jordan = home -> light.porch.color = purple

- id: fan-in-here-too-warm
  home: house
  from: Living Room
  say: Start the fan when it gets too warm in here
  knows:
    - {wants: number, say: I'd say 77 degrees}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, above: 77}]
    actions: [{action: fan.turn_on, entity_id: fan.living_room}]
  check:
    - sensor.living_room_temperature = 76; sensor.master_temperature = 85
    - sensor.living_room_temperature = 78 -> fan.living_room = on

- id: nursery-dry
  home: house
  say: Baby's room air is getting dry lately. Please run the nursery humidifier when the nursery humidity is too low.
  knows:
    - {wants: number, say: thirty-three percent}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.nursery_humidity, below: 33}]
    actions: [{action: humidifier.turn_on, entity_id: humidifier.nursery}]
  check:
    - sensor.nursery_humidity = 34; sensor.basement_humidity = 20
    - sensor.nursery_humidity = 32 -> humidifier.nursery = on

- id: windy-or-raining-awning
  home: house
  say: Close the awning if it gets windy or starts to rain
  knows:
    - {wants: number, say: over 22 miles an hour}
  given: [cover.awning = open]
  reference:
    triggers:
      - {trigger: numeric_state, entity_id: sensor.wind_speed, above: 22}
      - {trigger: state, entity_id: weather.home, to: [rainy, pouring, lightning-rainy]}
    actions: [{action: cover.close_cover, entity_id: cover.awning}]
  check:
    - sensor.wind_speed = 20; weather.home = sunny
    - sensor.wind_speed = 25 -> cover.awning = closed
    - sensor.wind_speed = 4; cover.awning = open
    - weather.home = rainy -> cover.awning = closed

- id: lock-battery-low-with-level
  home: house
  say: Ping my phone when the front door lock battery is low and include what percent it's at
  knows:
    - {wants: number, say: under 30 percent}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.front_lock_battery, below: 30}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: "Lock battery at {{ trigger.to_state.state }}%"}}]
  check:
    - sensor.car_battery = 10; sensor.front_lock_battery = 33
    - sensor.front_lock_battery = 27 -> notifies person.alex "27"
    - sensor.front_lock_battery = 26

- id: turn-down-speaker-after-nine
  home: house
  say: After 9 pm the kids speaker volume should get turned down
  knows:
    - {wants: number, say: to 15 percent}
  given: [media_player.kids_speaker = playing]
  reference:
    triggers: [{trigger: time, at: "21:00:00"}]
    actions: [{action: media_player.volume_set, entity_id: media_player.kids_speaker, data: {volume_level: 0.15}}]
  check:
    - at 20:59
    - at 21:00 -> media_player.kids_speaker.volume = 15

- id: lock-battery-low
  home: house
  say: Give me a heads up when the front door lock's battery is getting low
  knows:
    - {wants: number, say: twenty percent}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.front_lock_battery, below: 20}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: The front door lock battery is low}}]
  check:
    - sensor.front_lock_battery = 22; sensor.car_battery = 10
    - sensor.front_lock_battery = 18 -> notifies person.alex

- id: any-battery-low
  home: messy
  say: I want a heads up when any battery runs low
  knows:
    - {wants: number, say: below eight percent}
  reference:
    triggers: [{trigger: numeric_state, entity_id: [sensor.db410_battery, sensor.magnet_aq2_battery, sensor.curtain_3_b2e1_battery, sensor.s7_maxv_battery, sensor.sml001_battery, sensor.wxkg11_battery, sensor.water_sensor_1_battery, sensor.sm_s918w_battery_level, sensor.iphone_2_battery_level, sensor.old_pixel_battery_level], below: 8}]
    actions: [{action: notify.mobile_app_sm_s918w, data: {message: "{{ trigger.to_state.name }} is low"}}]
  check:
    - sensor.db410_battery = 9
    - sensor.db410_battery = 7 -> notifies person.noor
    - sensor.wxkg11_battery = 5 -> notifies person.noor

- id: den-dark-in-here
  home: messy
  from: Den
  say: If it gets dark in here then the ceiling light goes on
  knows:
    - {wants: number, say: 75 lux or so}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.sml001_illuminance, below: 75}]
    actions: [{action: light.turn_on, entity_id: light.dimmer2_98cdac}]
  check:
    - sensor.sml001_illuminance = 80; at sunset+10m
    - at 10:00; sensor.sml001_illuminance = 70 -> light.dimmer2_98cdac = on

- id: block-heater-cold
  home: messy
  say: swich on the block heater wen its really cold out
  knows:
    - {wants: number, say: minus fifteen}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.ws2902_temp, below: -15}]
    actions: [{action: switch.turn_on, entity_id: switch.outdoor_plug_2}]
  check:
    - sensor.ws2902_temp = -14
    - sensor.ws2902_temp = -16 -> switch.outdoor_plug_2 = on

- id: bedroom-two-cold
  home: messy
  say: Bedroom 2 heater should kick in when that room is cold
  knows:
    - {wants: number, say: For us cold is anything under 17.}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.atc_d3f4_temperature, below: 17}]
    actions: [{action: switch.turn_on, entity_id: switch.smart_plug_1_channel}]
  check:
    - sensor.atc_d3f4_temperature = 17.5; sensor.atc_0a19_temperature = 12
    - sensor.atc_d3f4_temperature = 16.5 -> switch.smart_plug_1_channel = on

- id: nursery-too-hot
  rarely: true
  home: bungalow
  say: Message me if it gets too hot in the nursery
  knows:
    - {wants: number, say: anything over 26}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 26}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The nursery is over 26}}]
  check:
    - sensor.nursery_temperature = 25.5; sensor.lounge_temperature = 30
    - sensor.nursery_temperature = 26.5 -> notifies person.tash

- id: blowing-a-gale
  rarely: true
  home: bungalow
  say: close the awning when its really windy
  knows:
    - {wants: number, say: 40 km/h}
  given: [cover.awning = open]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}]
    actions: [{action: cover.close_cover, entity_id: cover.awning}]
  check:
    - sensor.wind_speed = 38
    - sensor.wind_speed = 43 -> cover.awning = closed

- id: pool-colour
  rarely: true
  home: bungalow
  say: When the sliding door opens change the colour of the pool light
  knows:
    - {wants: color, say: "um, green"}
  given: [light.pool = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, from: "off", to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.pool, data: {color_name: green}}]
  check:
    - binary_sensor.sliding_door = on -> light.pool.color = green

- id: study-dark-learner
  rarely: true
  home: bungalow
  say: When is dark in the study, please to turn on the study light
  knows:
    - {wants: number, say: under 60 lux}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.study_illuminance, below: 60}]
    actions: [{action: light.turn_on, entity_id: light.study}]
  check:
    - sensor.study_illuminance = 75
    - sensor.study_illuminance = 50 -> light.study = on

- id: lock-battery-low-bungalow
  rarely: true
  home: bungalow
  say: tell me when the front door lock battery is getting low
  knows:
    - {wants: number, say: 30 percent}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.front_lock_battery, below: 30}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The lock battery is low}}]
  check:
    - sensor.front_lock_battery = 33
    - sensor.front_lock_battery = 28 -> notifies person.tash

- id: too-warm-condo
  rarely: true
  home: condo
  say: "When the bedroom gets too warm, could you start the tower fan for us?"
  knows: [{wants: number, say: "anything over 24"}]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}]
      actions: [{action: fan.turn_on, entity_id: fan.bedroom_tower}]
  check:
    - sensor.bedroom_temperature = 23.5
    - sensor.bedroom_temperature = 24.5 -> fan.bedroom_tower = on

- id: cheap-hydro
  rarely: true
  home: condo
  say: "Turn on the e-bike charger when the hydro price is cheap"
  knows: [{wants: number, say: "under 10 cents"}]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.hydro_price, below: 10}]
      actions: [{action: switch.turn_on, entity_id: switch.ebike_charger}]
  check:
    - sensor.hydro_price = 12.2
    - sensor.hydro_price = 9.8 -> switch.ebike_charger = on

- id: dim-chandelier-condo
  rarely: true
  home: condo
  say: "dim the chandeleir at 8:30pm"
  knows: [{wants: number, say: "25"}]
  given: [light.dining_chandelier = on]
  reference:
    - triggers: [{trigger: time, at: "20:30:00"}]
      actions: [{action: light.turn_on, entity_id: light.dining_chandelier, data: {brightness_pct: 25}}]
  check:
    - at 20:29
    - at 20:30 -> light.dining_chandelier.brightness = 25

- id: colour-felix
  rarely: true
  home: condo
  say: "When Felix gets to the gym, change the colour of the desk lamp"
  knows: [{wants: color, say: "let's do green"}]
  reference:
    - triggers: [{trigger: state, entity_id: person.felix, to: "Gym"}]
      actions: [{action: light.turn_on, entity_id: light.desk_lamp, data: {color_name: green}}]
  check:
    - person.felix = work
    - person.felix = gym -> light.desk_lamp.color = green

- id: lock-battery-condo
  rarely: true
  home: condo
  say: "warn me when the front door lock battery is low"
  knows: [{wants: number, say: "30 percent"}]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.lock_battery, below: 30}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "The lock battery is low"}}]
  check:
    - sensor.lock_battery = 33
    - sensor.lock_battery = 28 -> notifies person.noor

- id: dark-living
  rarely: true
  home: condo
  say: "Once it gets dark in the living room put the couch lamp on"
  knows: [{wants: number, say: "below 60 lux"}]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.living_illuminance, below: 60}]
      actions: [{action: light.turn_on, entity_id: light.hue_color_lamp_3}]
  check:
    - sensor.living_illuminance = 75
    - sensor.living_illuminance = 50 -> light.hue_color_lamp_3 = on

- id: open-greenhouse-vent-too
  rarely: true
  home: cottage
  say: 'Open the greenhouse vent when it gets too warm in the greenhouse, my tomatoes are wilting'
  knows:
    - {wants: number, say: 'oh, 27 I would say'}
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 27}], actions: [{action: cover.open_cover, entity_id: cover.greenhouse_vent}]}
  check:
    - sensor.greenhouse_temperature = 26
    - sensor.greenhouse_temperature = 28 -> cover.greenhouse_vent = open

- id: dim-hall-light
  rarely: true
  home: cottage
  say: Dim the hall light at 10pm
  knows:
    - {wants: number, say: fifteen percent}
  given: [light.hall = on]
  reference: {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: light.turn_on, entity_id: light.hall, data: {brightness_pct: 15}}]}
  check:
    - 'at 21:59'
    - 'at 22:00 -> light.hall.brightness = 15'

- id: change-colour-standard-lamp
  rarely: true
  home: cottage
  say: Change please the colour of standard lamp when Hamish is arriving to home
  knows:
    - {wants: color, say: green colour}
  given: [person.hamish = away]
  reference: {triggers: [{trigger: state, entity_id: person.hamish, to: home}], actions: [{action: light.turn_on, entity_id: light.standard_lamp, data: {color_name: green}}]}
  check:
    - person.hamish = home -> light.standard_lamp.color = green

- id: eyes-not-what-they
  rarely: true
  home: cottage
  say: 'My eyes are not what they were. When it gets dark in the study, put the study light on.'
  knows:
    - {wants: number, say: 60 lux}
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.study_light_level, below: 60}], actions: [{action: light.turn_on, entity_id: light.study}]}
  check:
    - sensor.study_light_level = 70
    - sensor.study_light_level = 50 -> light.study = on

- id: let-hamish-know-bike
  rarely: true
  home: cottage
  say: let hamish know when the bike battery is low
  knows:
    - {wants: number, say: under 30 percent}
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, below: 30}], actions: [{action: notify.mobile_app_iphone_se, data: {message: The bike battery is low}}]}
  check:
    - sensor.bike_battery = 31
    - sensor.bike_battery = 28 -> notifies person.hamish

- id: cheap-power
  rarely: true
  home: duplex
  say: Turn on the car charger whenever electricity is cheap
  knows: [{wants: number, say: under 0.20}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.electricity_price, below: 0.2}], actions: [{action: switch.turn_on, entity_id: switch.wallbox_charging}]}
  check:
    - sensor.electricity_price = 0.24
    - sensor.electricity_price = 0.17 -> switch.wallbox_charging = on

- id: windy-duplex
  rarely: true
  home: duplex
  say: when is too much windy close the awning
  knows: [{wants: number, say: 20 mph}]
  given: [cover.patio_awning = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 20}], actions: [{action: cover.close_cover, entity_id: cover.patio_awning}]}
  check:
    - sensor.wind_speed = 18
    - sensor.wind_speed = 23 -> cover.patio_awning = closed

- id: dim-chandelier-duplex
  rarely: true
  home: duplex
  say: Please dim the chandelier at 8 PM.
  knows: [{wants: number, say: 35 percent}]
  given: [light.chandelier = on]
  reference: {triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: light.turn_on, entity_id: light.chandelier, data: {brightness_pct: 35}}]}
  check:
    - at 19:59
    - at 20:00 -> light.chandelier.brightness = 35

- id: which-color
  rarely: true
  home: duplex
  say: change the color of the floor lamp when the car gets plugged in
  knows: [{wants: color, say: green}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.ioniq_plug, to: 'on', from: 'off'}], actions: [{action: light.turn_on, entity_id: light.hue_color_lamp_1, data: {color_name: green}}]}
  check:
    - binary_sensor.ioniq_plug = on -> light.hue_color_lamp_1.color = green

- id: den-dark
  rarely: true
  home: duplex
  say: turn on the den desk lamp when it gets dark in the den
  knows: [{wants: number, say: 40 lux}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.den_illuminance, below: 40}], actions: [{action: light.turn_on, entity_id: light.den_desk_lamp}]}
  check:
    - sensor.den_illuminance = 60
    - sensor.den_illuminance = 25 -> light.den_desk_lamp = on

- id: car-low-duplex
  rarely: true
  home: duplex
  say: Would you notify Luis when the car battery is low?
  knows: [{wants: number, say: below 30 percent}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.ioniq_battery, below: 30}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Car battery is low}}]}
  check:
    - sensor.ioniq_battery = 33
    - sensor.ioniq_battery = 28 -> notifies person.luis

- id: coop-cold
  rarely: true
  home: farmhouse
  say: Turn on the brooder heater when it gets too cold in the coop so the chicks don't freeze
  knows: [{wants: number, say: under 50}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.coop_temperature, below: 50}], actions: [{action: switch.turn_on, entity_id: switch.brooder}]}
  check: ["sensor.coop_temperature = 51", "sensor.coop_temperature = 48 -> switch.brooder = on"]

- id: windy-farmhouse
  rarely: true
  home: farmhouse
  say: If it is very windy the greenhouse vent must to close
  knows: [{wants: number, say: more than 25 miles per hour}]
  given: [cover.greenhouse_vent = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 25}], actions: [{action: cover.close_cover, entity_id: cover.greenhouse_vent}]}
  check: ["sensor.wind_speed = 24", "sensor.wind_speed = 28 -> cover.greenhouse_vent = closed"]

- id: dim-farmhouse
  rarely: true
  home: farmhouse
  say: dim the chandalier at 7pm
  knows: [{wants: number, say: 35 percent}]
  given: [light.chandelier = on]
  reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: light.turn_on, entity_id: light.chandelier, data: {brightness_pct: 35}}]}
  check: ["at 18:59", "at 19:00 -> light.chandelier.brightness = 35"]

- id: color
  rarely: true
  home: farmhouse
  say: Change the color of the den light when the pasture gate opens
  knows: [{wants: color, say: make it red}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.pasture_gate, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.den, data: {color_name: red}}]}
  check: ["binary_sensor.pasture_gate = on -> light.den.color = red"]

- id: low-battery-farmhouse
  rarely: true
  home: farmhouse
  say: tell me wen the gate opener batery is low
  knows: [{wants: number, say: 30%}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.gate_battery, below: 30}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Gate battery is low}}]}
  check: ["sensor.gate_battery = 32", "sensor.gate_battery = 28 -> notifies person.dale"]

- id: kids-too-hot
  rarely: true
  home: loft
  say: 'If the kids room gets too hot, please turn on the aircon there'
  knows: [{wants: number, say: above 29}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.atc_9f21_temperature, above: 29}], actions: [{action: climate.set_hvac_mode, entity_id: climate.kids, data: {hvac_mode: cool}}]}
  check:
    - "sensor.atc_9f21_temperature = 28.5"
    - "sensor.atc_9f21_temperature = 29.6 -> climate.kids = cool"

- id: dim-pendant
  rarely: true
  home: loft
  say: dim the dinning pendant at 9pm
  given: [light.dining_pendant = on]
  knows: [{wants: number, say: 35 percent}]
  reference: {triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: light.turn_on, entity_id: light.dining_pendant, data: {brightness_pct: 35}}]}
  check:
    - "at 20:59"
    - "at 21:00 -> light.dining_pendant.brightness = 35"

- id: cove-colour-loft
  rarely: true
  home: loft
  say: Change the colour of the cove light when Guest Mode is switched on
  knows: [{wants: color, say: red lah}]
  reference: {triggers: [{trigger: state, entity_id: input_boolean.guest_mode, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.cove, data: {color_name: red}}]}
  check:
    - "input_boolean.guest_mode = on -> light.cove.color = red"

- id: store-humid
  rarely: true
  home: loft
  say: My bags are growing mould. When the storeroom is humid turn on the dehumidifier
  given: [humidifier.shelter = off]
  knows: [{wants: number, say: 68%}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.shelter_humidity, above: 68}], actions: [{action: humidifier.turn_on, entity_id: humidifier.shelter}]}
  check:
    - "sensor.shelter_humidity = 66; sensor.common_bath_humidity = 90"
    - "sensor.shelter_humidity = 71 -> humidifier.shelter = on"

- id: study-dark
  rarely: true
  home: loft
  say: 'when it become dark in the study, switch on study light'
  knows: [{wants: number, say: under 80 lux}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.study_lux, below: 80}], actions: [{action: light.turn_on, entity_id: light.study}]}
  check:
    - "sensor.study_lux = 110"
    - "sensor.study_lux = 60 -> light.study = on"

- id: lock-battery-loft
  rarely: true
  home: loft
  say: Kindly inform me when the main door lock battery is low.
  knows: [{wants: number, say: below 30 percent}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.main_lock_battery, below: 30}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The main door lock battery is low}}]}
  check:
    - "sensor.main_lock_battery = 34"
    - "sensor.main_lock_battery = 27 -> notifies person.shirlene"

- id: chilly-utility-room-pickle
  rarely: true
  home: semi
  say: When it gets chilly in the utility room, switch Pickle's bed on, poor old thing
  knows: [{wants: number, say: anything under 14}]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.utility_temperature, below: 14}]
    actions: [{action: switch.turn_on, entity_id: switch.dog_bed}]
  check:
    - sensor.utility_temperature = 14.5
    - sensor.utility_temperature = 13.5 -> switch.dog_bed = on

- id: dim-landing-light
  rarely: true
  home: semi
  say: Dim the landing light at 9.30pm
  knows: [{wants: number, say: "15"}]
  given: [light.landing = on]
  reference:
    triggers: [{trigger: time, at: "21:30:00"}]
    actions: [{action: light.turn_on, entity_id: light.landing, data: {brightness_pct: 15}}]
  check:
    - at 21:29
    - at 21:30 -> light.landing.brightness = 15

- id: maisie-arriving-home-change
  rarely: true
  home: semi
  say: When Maisie is arriving to home, change the colour of desk lamp
  knows: [{wants: color, say: I like green}]
  given: [person.maisie = school, light.desk_lamp = on]
  reference:
    triggers: [{trigger: state, entity_id: person.maisie, to: home}]
    actions: [{action: light.turn_on, entity_id: light.desk_lamp, data: {color_name: green}}]
  check:
    - person.maisie = away
    - person.maisie = home -> light.desk_lamp.color = green

- id: retract-awning-too-windy
  rarely: true
  home: semi
  say: retract the awning if it gets too windy
  knows: [{wants: number, say: over 35}]
  given: [cover.awning = open]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}]
    actions: [{action: cover.close_cover, entity_id: cover.awning}]
  check:
    - sensor.wind_speed = 33
    - sensor.wind_speed = 37 -> cover.awning = closed

- id: car-charger-come-electricity
  rarely: true
  home: semi
  say: I'd like the car charger to come on when the electricity price is cheap
  knows: [{wants: number, say: below 9p}]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.electricity_price, below: 9}]
    actions: [{action: switch.turn_on, entity_id: switch.car_charger}]
  check:
    - sensor.electricity_price = 9.5
    - sensor.electricity_price = 8.2 -> switch.car_charger = on

- id: dark-office-desk-lamp
  rarely: true
  home: semi
  say: When it's dark in the office put the desk lamp on
  knows: [{wants: number, say: 120 lux}]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.office_light_level, below: 120}]
    actions: [{action: light.turn_on, entity_id: light.desk_lamp}]
  check:
    - sensor.office_light_level = 130
    - sensor.office_light_level = 110 -> light.desk_lamp = on

- id: notify-dog-collar-battery
  rarely: true
  home: semi
  say: notify me when the dog collar battery is getting low
  knows: [{wants: number, say: make it 30 percent}]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.dog_collar_battery, below: 30}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: The dog collar battery is low}}]
  check:
    - sensor.dog_collar_battery = 32; sensor.car_battery = 10
    - sensor.dog_collar_battery = 28 -> notifies person.harriet

- id: attic-hot
  rarely: true
  home: townhouse
  say: "The attic does be roasting in summer. When it gets too hot up in the attic, open the Velux."
  knows:
    - {wants: number, say: "26 degrees I suppose"}
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, above: 26}]
      actions: [{action: cover.open_cover, entity_id: cover.velux}]
  check:
    - sensor.attic_temperature = 25.5
    - sensor.attic_temperature = 26.5 -> cover.velux = open

- id: dim-townhouse
  rarely: true
  home: townhouse
  say: "dim the landing light at 9pm"
  knows:
    - {wants: number, say: "25"}
  given: [light.landing = on]
  reference:
    - triggers: [{trigger: time, at: "21:00:00"}]
      actions: [{action: light.turn_on, entity_id: light.landing, data: {brightness_pct: 25}}]
  check:
    - at 20:59
    - at 21:00 -> light.landing.brightness = 25

- id: colour-townhouse
  rarely: true
  home: townhouse
  say: "Change the colour of the desk lamp when the doorbell rings, I do have the headphones on"
  knows:
    - {wants: color, say: "make it green"}
  given: [light.desk_lamp = on]
  reference:
    - triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}]
      actions: [{action: light.turn_on, entity_id: light.desk_lamp, data: {color_name: green}}]
  check:
    - event.doorbell = ring -> light.desk_lamp.color = green

- id: humid-learner
  rarely: true
  home: townhouse
  say: "When is too much humid in the utility, turn on dehumidifier please"
  knows:
    - {wants: number, say: "more than 68 percent"}
  given: [humidifier.dehumidifier = off]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.utility_humidity, above: 68}]
      actions: [{action: humidifier.turn_on, entity_id: humidifier.dehumidifier}]
  check:
    - sensor.utility_humidity = 66; sensor.bathroom_humidity = 80
    - sensor.utility_humidity = 70 -> humidifier.dehumidifier = on

- id: low-battery-townhouse
  rarely: true
  home: townhouse
  say: "notify me when aoifes phone battery is low"
  knows:
    - {wants: number, say: "15%"}
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.iphone_13_battery_level, below: 15}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Aoife's phone is low"}}]
  check:
    - sensor.iphone_13_battery_level = 17; sensor.pixel_8_battery_level = 10
    - sensor.iphone_13_battery_level = 14 -> notifies person.niamh

- id: dark-room
  rarely: true
  home: townhouse
  say: "When it gets dark in the sitting room switch on the floor lamp"
  knows:
    - {wants: number, say: "under 40 lux"}
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.sitting_room_lux, below: 40}]
      actions: [{action: light.turn_on, entity_id: light.floor_lamp}]
  check:
    - sensor.sitting_room_lux = 50
    - sensor.sitting_room_lux = 35 -> light.floor_lamp = on

- id: too-warm-villa
  rarely: true
  home: villa
  say: "I worry about bubs overheating, could you ping me if the nursery gets too warm?"
  knows: [{wants: number, say: "anything over 23"}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 23}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "The nursery is warm"}}]}
  check:
    - sensor.nursery_temperature = 22.5
    - sensor.nursery_temperature = 23.5 -> notifies person.hana

- id: dim-villa
  rarely: true
  home: villa
  say: "dim the chandalier when the tv is turned on"
  knows: [{wants: number, say: "a quarter, so 25%"}]
  given: [light.chandelier = on]
  reference: {triggers: [{trigger: state, entity_id: media_player.tv, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.chandelier, data: {brightness_pct: 25}}]}
  check:
    - media_player.tv = on -> light.chandelier.brightness = 25

- id: colour-villa
  rarely: true
  home: villa
  say: "When dishwasher is finish, change the colour of bench strip"
  knows: [{wants: color, say: "I like blue"}]
  reference: {triggers: [{trigger: state, entity_id: sensor.dishwasher, to: "finished"}], actions: [{action: light.turn_on, entity_id: light.bench_strip, data: {color_name: blue}}]}
  check:
    - sensor.dishwasher = running
    - sensor.dishwasher = finished -> light.bench_strip.color = blue

- id: dark-lounge
  rarely: true
  home: villa
  say: "When it gets dark in the lounge, pop the piano lamp on"
  knows: [{wants: number, say: "under 60 lux"}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.lounge_lux, below: 60}], actions: [{action: light.turn_on, entity_id: light.piano_lamp}]}
  check:
    - sensor.lounge_lux = 70
    - sensor.lounge_lux = 50 -> light.piano_lamp = on

- id: low-battery-villa
  rarely: true
  home: villa
  say: "lemme know when the front door lock battery is low"
  knows: [{wants: number, say: "below 30 percent"}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.front_lock_battery, below: 30}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "The lock battery is low"}}]}
  check:
    - sensor.front_lock_battery = 32
    - sensor.front_lock_battery = 28 -> notifies person.hana
