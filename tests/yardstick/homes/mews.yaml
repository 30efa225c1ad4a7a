# A town house in Dublin, Ireland. The first person is the speaker.
latitude: 53.33
longitude: -6.25
time_zone: Europe/Dublin
unit_system: metric
country: IE
language: en
floors:
  Ground Floor: [Hall, Kitchen, Sitting Room, Utility]
  First Floor: [Landing, Main Bedroom, Bathroom, Box Room]
  Top Floor: [Attic]
  null: [Yard, Lane]
area_aliases: {Sitting Room: [Front Room], Box Room: [Office]}
zones: [Work, College, Gym]
people:
  person.orla: {name: Orla, phone: Orla Pixel}
  person.fintan: {name: Fintan, phone: Fintan iPhone}
  person.beatriz: {name: Beatriz, phone: Beatriz Moto}
entities:
  light.hall: {name: Hall Light, area: Hall, can: [dim]}
  light.kitchen_spots: {name: Kitchen Spots, area: Kitchen, can: [dim, white]}
  light.counter_strip: {name: Counter Strip, area: Kitchen, can: [dim, white, color]}
  light.sitting_room: {name: Sitting Room Pendant, area: Sitting Room, can: [dim]}
  light.standard_lamp: {name: Standard Lamp, area: Sitting Room, can: [dim, white, color, flash]}
  light.utility: {name: Utility Light, area: Utility}
  light.landing: {name: Landing Light, area: Landing, can: [dim]}
  light.bedroom: {name: Bedroom Light, area: Main Bedroom, can: [dim, white]}
  light.locker_lamp: {name: Locker Lamp, area: Main Bedroom, can: [dim, white, color]}
  light.bathroom: {name: Bathroom Light, area: Bathroom, can: [dim]}
  light.desk_lamp: {name: Desk Lamp, area: Box Room, can: [dim, white, flash]}
  light.attic: {name: Attic Light, area: Attic, can: [dim]}
  light.festoon: {name: Festoon Lights, area: Yard}
  light.yard: {name: Yard Light, area: Yard}
  light.lantern: {name: Coach Lantern, area: Lane, can: [dim]}
  switch.immersion: {name: Immersion, area: Landing}
  switch.kettle: {name: Kettle, area: Kitchen, class: outlet}
  switch.electric_blanket: {name: Electric Blanket, area: Main Bedroom, class: outlet}
  switch.towel_rail: {name: Towel Rail, area: Bathroom}
  switch.car_charger: {name: Car Charger, area: Lane}
  switch.iron: {name: Iron, area: Utility, class: outlet}
  switch.oil_heater: {name: Oil Heater, area: Attic, class: outlet}
  switch.printer: {name: Printer, area: Box Room, class: outlet}
  switch.fountain: {name: Fountain, area: Yard}
  fan.extractor: {name: Extractor Fan, area: Bathroom}
  fan.attic: {name: Attic Fan, area: Attic, can: [speed]}
  fan.purifier: {name: Air Purifier, area: Sitting Room, can: [speed]}
  humidifier.dehumidifier: {name: Dehumidifier, area: Utility, class: dehumidifier}
  cover.sitting_room_curtains: {name: Sitting Room Curtains, area: Sitting Room, class: curtain, can: [position]}
  cover.bedroom_blind: {name: Bedroom Blind, area: Main Bedroom, class: blind, can: [position]}
  cover.velux: {name: Velux, area: Attic, class: window, can: [position]}
  cover.awning: {name: Awning, area: Yard, class: awning, can: [position]}
  lock.front_door: {name: Front Door Lock, area: Hall}
  lock.back_door: {name: Back Door Lock, area: Kitchen}
  climate.downstairs: {name: Downstairs Heating, area: Hall, state: heat}
  climate.upstairs: {name: Upstairs Heating, area: Landing, state: heat}
  media_player.tv: {name: TV, area: Sitting Room, class: tv}
  media_player.kitchen_speaker: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.attic_speaker: {name: Attic Speaker, area: Attic, class: speaker, state: idle}
  vacuum.hoover: {name: Robot Hoover, area: Kitchen}
  binary_sensor.front_door: {name: Front Door, area: Hall, class: door}
  binary_sensor.back_door: {name: Back Door, area: Kitchen, class: door}
  binary_sensor.bike_shed: {name: Bike Shed Door, area: Yard, class: door}
  binary_sensor.fridge_door: {name: Fridge Door, area: Kitchen, class: door}
  binary_sensor.letterbox: {name: Letterbox, area: Hall, class: opening}
  binary_sensor.bedroom_window: {name: Bedroom Window, area: Main Bedroom, class: window}
  binary_sensor.bathroom_window: {name: Bathroom Window, area: Bathroom, class: window}
  binary_sensor.hall_motion: {name: Hall Motion, area: Hall, class: motion}
  binary_sensor.landing_motion: {name: Landing Motion, area: Landing, class: motion}
  binary_sensor.utility_motion: {name: Utility Motion, area: Utility, class: motion}
  binary_sensor.yard_motion: {name: Yard Motion, area: Yard, class: motion}
  binary_sensor.box_room_presence: {name: Box Room Presence, area: Box Room, class: occupancy}
  binary_sensor.hot_press_leak: {name: Hot Press Leak, area: Landing, class: moisture}
  binary_sensor.washer_leak: {name: Washing Machine Leak, area: Utility, class: moisture}
  binary_sensor.smoke: {name: Smoke Alarm, area: Landing, class: smoke}
  sensor.outside_temperature: {name: Outside Temperature, area: Yard, class: temperature, unit: °C, state: 11}
  sensor.attic_temperature: {name: Attic Temperature, area: Attic, class: temperature, unit: °C, state: 19}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 55}
  sensor.utility_humidity: {name: Utility Humidity, area: Utility, class: humidity, unit: "%", state: 52}
  sensor.sitting_room_lux: {name: Sitting Room Illuminance, area: Sitting Room, class: illuminance, unit: lx, state: 300}
  sensor.box_room_co2: {name: Box Room CO2, area: Box Room, class: carbon_dioxide, unit: ppm, state: 550}
  sensor.pm25: {name: Sitting Room PM2.5, area: Sitting Room, class: pm25, unit: μg/m³, state: 5}
  sensor.washer_power: {name: Washing Machine Power, area: Utility, class: power, unit: W, state: 0}
  sensor.electricity_price: {name: Electricity Price, unit: c/kWh, state: 32}
  sensor.wind_speed: {name: Wind Speed, area: Yard, class: wind_speed, unit: km/h, state: 12}
  event.doorbell: {name: Doorbell, area: Hall, class: doorbell, events: [ring]}
  event.kitchen_button: {name: Kitchen Button, area: Kitchen, class: button, events: [single_press, double_press, long_press]}
  weather.home: {name: Forecast Home}
  scene.cosy: {name: Cosy, area: Sitting Room}
  scene.dinner: {name: Dinner, area: Kitchen}
  script.lock_up: {name: Lock Up}
  input_boolean.visitors: {name: Visitors Mode}
  input_boolean.holiday_mode: {name: Holiday Mode}
