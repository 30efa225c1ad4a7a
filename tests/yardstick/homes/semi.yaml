# An English semi-detached house with a dog (Pickle) and a home office. Everyone and everything in it is invented.
latitude: 52.93
longitude: -1.21
time_zone: Europe/London
unit_system: metric
country: GB
language: en
floors:
  Downstairs: [Hall, Lounge, Kitchen, Dining Room, Utility Room, Conservatory]
  Upstairs: [Landing, Main Bedroom, Back Bedroom, Office, Bathroom]
  null: [Porch, Garden, Driveway, Garage, Shed]
area_aliases: {Lounge: [Living Room, Front Room], Office: [Study], Utility Room: [Utility], Garden: [Back Garden]}
zones: [Work, School, Park]
people:
  person.harriet: {name: Harriet, phone: Pixel 8}
  person.owen: {name: Owen, phone: Galaxy S24}
  person.maisie: {name: Maisie, phone: iPhone 13}
entities:
  light.hall: {name: Hall Light, area: Hall, can: [dim]}
  light.lounge_ceiling: {name: Lounge Ceiling Light, area: Lounge, can: [dim, white], aliases: [Big Light]}
  light.floor_lamp: {name: Floor Lamp, area: Lounge, can: [dim, white, color]}
  light.table_lamp: {name: Table Lamp, area: Lounge, can: [dim]}
  light.kitchen_spots: {name: Kitchen Spotlights, area: Kitchen, can: [dim]}
  light.under_cupboard: {name: Under Cupboard Lights, area: Kitchen, can: [dim, white]}
  light.dining_pendant: {name: Dining Room Pendant, area: Dining Room, can: [dim]}
  light.utility: {name: Utility Light, area: Utility Room}
  light.conservatory: {name: Conservatory Light, area: Conservatory, can: [dim]}
  light.landing: {name: Landing Light, area: Landing, can: [dim]}
  light.main_bedroom: {name: Main Bedroom Ceiling Light, area: Main Bedroom, can: [dim]}
  light.harriet_bedside: {name: Harriet's Bedside Lamp, area: Main Bedroom, can: [dim, white]}
  light.owen_bedside: {name: Owen's Bedside Lamp, area: Main Bedroom, can: [dim, white]}
  light.back_bedroom: {name: Back Bedroom Light, area: Back Bedroom, can: [dim, color]}
  light.office_ceiling: {name: Office Ceiling Light, area: Office, can: [dim, white]}
  light.desk_lamp: {name: Desk Lamp, area: Office, can: [dim, white, color, flash]}
  light.bathroom: {name: Bathroom Light, area: Bathroom, can: [dim]}
  light.porch: {name: Porch Light, area: Porch}
  light.floodlight: {name: Garden Floodlight, area: Garden}
  light.festoon: {name: Festoon Lights, area: Garden, can: [dim]}
  light.garage: {name: Garage Light, area: Garage}
  switch.kettle: {name: Kettle, area: Kitchen, class: outlet}
  switch.slow_cooker: {name: Slow Cooker, area: Kitchen, class: outlet}
  switch.dog_bed: {name: Heated Dog Bed, area: Utility Room, class: outlet, aliases: [Pickle's Bed]}
  switch.dog_fountain: {name: Dog Water Fountain, area: Kitchen, class: outlet}
  switch.airer: {name: Heated Airer, area: Utility Room, class: outlet}
  switch.office_heater: {name: Office Heater, area: Office, class: outlet}
  switch.monitors: {name: Monitors, area: Office, class: outlet}
  switch.printer: {name: Printer, area: Office, class: outlet}
  switch.on_air_sign: {name: On Air Sign, area: Landing, class: outlet}
  switch.electric_blanket: {name: Electric Blanket, area: Main Bedroom, class: outlet}
  switch.straighteners: {name: Hair Straighteners, area: Back Bedroom, class: outlet}
  switch.towel_rail: {name: Towel Rail, area: Bathroom}
  switch.immersion: {name: Immersion Heater, area: Landing}
  switch.car_charger: {name: Car Charger, area: Driveway}
  fan.extractor: {name: Bathroom Extractor Fan, area: Bathroom}
  fan.office: {name: Office Fan, area: Office, can: [speed]}
  fan.conservatory: {name: Conservatory Fan, area: Conservatory, can: [speed]}
  cover.lounge_curtains: {name: Lounge Curtains, area: Lounge, class: curtain, can: [position]}
  cover.bedroom_curtains: {name: Main Bedroom Curtains, area: Main Bedroom, class: curtain, can: [position]}
  cover.office_blind: {name: Office Blind, area: Office, class: blind, can: [position]}
  cover.roof_vent: {name: Conservatory Roof Vent, area: Conservatory, class: window}
  cover.awning: {name: Patio Awning, area: Garden, class: awning, can: [position]}
  cover.garage_door: {name: Garage Door, area: Garage, class: garage}
  lock.front_door: {name: Front Door, area: Hall}
  lock.back_door: {name: Back Door, area: Utility Room}
  lock.dog_flap: {name: Dog Flap, area: Utility Room}
  valve.stopcock: {name: Stopcock, area: Kitchen, class: water, state: open, aliases: [Mains Water]}
  valve.sprinkler: {name: Lawn Sprinkler, area: Garden, class: water, state: closed}
  siren.shed: {name: Shed Siren, area: Shed}
  alarm_control_panel.house: {name: House Alarm, area: Hall}
  climate.heating: {name: Hall Thermostat, area: Hall, modes: [heat], state: heat}
  humidifier.dehumidifier: {name: Dehumidifier, area: Utility Room, class: dehumidifier}
  media_player.tv: {name: Lounge TV, area: Lounge, class: tv, state: "off"}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.office: {name: Office Speaker, area: Office, class: speaker, state: idle}
  media_player.back_bedroom: {name: Back Bedroom Speaker, area: Back Bedroom, class: speaker, state: idle}
  vacuum.robot: {name: Robot Vacuum, area: Dining Room}
  binary_sensor.front_door: {name: Front Door, area: Hall, class: door}
  binary_sensor.back_door: {name: Back Door, area: Utility Room, class: door}
  binary_sensor.patio_door: {name: Patio Door, area: Conservatory, class: door}
  binary_sensor.shed_door: {name: Shed Door, area: Shed, class: door}
  binary_sensor.side_gate: {name: Side Gate, area: Garden, class: opening}
  binary_sensor.treat_cupboard: {name: Treat Cupboard, area: Kitchen, class: opening}
  binary_sensor.letterbox: {name: Letterbox, area: Porch, class: opening}
  binary_sensor.office_window: {name: Office Window, area: Office, class: window}
  binary_sensor.bathroom_window: {name: Bathroom Window, area: Bathroom, class: window}
  binary_sensor.lounge_window: {name: Lounge Window, area: Lounge, class: window}
  binary_sensor.hall_motion: {name: Hall Motion, area: Hall, class: motion}
  binary_sensor.landing_motion: {name: Landing Motion, area: Landing, class: motion}
  binary_sensor.kitchen_motion: {name: Kitchen Motion, area: Kitchen, class: motion}
  binary_sensor.garden_motion: {name: Garden Motion, area: Garden, class: motion}
  binary_sensor.driveway_motion: {name: Driveway Motion, area: Driveway, class: motion}
  binary_sensor.office_occupancy: {name: Office Occupancy, area: Office, class: occupancy}
  binary_sensor.sink_leak: {name: Kitchen Sink Leak, area: Kitchen, class: moisture}
  binary_sensor.utility_leak: {name: Utility Leak, area: Utility Room, class: moisture}
  binary_sensor.hall_smoke: {name: Hall Smoke Alarm, area: Hall, class: smoke}
  binary_sensor.landing_smoke: {name: Landing Smoke Alarm, area: Landing, class: smoke}
  binary_sensor.barking: {name: Dog Barking, area: Kitchen, class: sound}
  sensor.office_temperature: {name: Office Temperature, area: Office, class: temperature, unit: °C, state: 20}
  sensor.conservatory_temperature: {name: Conservatory Temperature, area: Conservatory, class: temperature, unit: °C, state: 21}
  sensor.utility_temperature: {name: Utility Temperature, area: Utility Room, class: temperature, unit: °C, state: 17}
  sensor.outside_temperature: {name: Outside Temperature, area: Garden, class: temperature, unit: °C, state: 11}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 55}
  sensor.utility_humidity: {name: Utility Humidity, area: Utility Room, class: humidity, unit: "%", state: 52}
  sensor.office_co2: {name: Office CO2, area: Office, class: carbon_dioxide, unit: ppm, state: 600}
  sensor.office_light_level: {name: Office Light Level, area: Office, class: illuminance, unit: lx, state: 400}
  sensor.wind_speed: {name: Wind Speed, area: Garden, class: wind_speed, unit: km/h, state: 10}
  sensor.electricity_price: {name: Electricity Price, unit: p/kWh, state: 24}
  sensor.dog_collar_battery: {name: Dog Collar Battery, class: battery, unit: "%", state: 70}
  sensor.car_battery: {name: Car Battery, area: Driveway, class: battery, unit: "%", state: 55}
  sensor.washing_machine: {name: Washing Machine Status, area: Utility Room, options: [idle, running, finished], state: idle}
  sensor.dishwasher: {name: Dishwasher Status, area: Kitchen, options: [idle, running, finished], state: idle}
  event.doorbell: {name: Doorbell, area: Porch, class: doorbell, events: [ring]}
  event.desk_button: {name: Desk Button, area: Office, class: button, events: [single, double, hold]}
  event.bedside_button: {name: Bedside Button, area: Main Bedroom, class: button, events: [single, double, hold]}
  weather.home: {name: Forecast Home}
  scene.film_night: {name: Film Night}
  script.feed_the_dog: {name: Feed the Dog}
  input_boolean.meeting_mode: {name: Meeting Mode}
  input_boolean.holiday_mode: {name: Holiday Mode}
  input_boolean.guest_mode: {name: Guest Mode}
