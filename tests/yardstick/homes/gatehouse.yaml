# A family house in England. Model-written.
latitude: 52.19
longitude: -1.71
time_zone: Europe/London
unit_system: metric
country: GB
language: en
floors:
  Downstairs: [Hall, Kitchen, Living Room, Dining Room, Study, Utility Room, Garage]
  Upstairs: [Landing, Main Bedroom, Nursery, Bathroom]
  Outside: [Porch, Garden]
area_aliases: {Living Room: [Lounge]}
zones: [Work, School]
people:
  person.helen: {name: Helen, phone: Helen Phone}
  person.david: {name: David, phone: David Phone}
  person.lucy: {name: Lucy, phone: Lucy Phone}
entities:
  light.hall: {name: Hall Light, area: Hall, can: [dim]}
  light.kitchen: {name: Kitchen Light, area: Kitchen, can: [dim, white]}
  light.floor_lamp: {name: Floor Lamp, area: Living Room, can: [dim, white, color, flash]}
  light.table_lamp: {name: Table Lamp, area: Living Room, can: [dim, white]}
  light.dining: {name: Dining Room Light, area: Dining Room, can: [dim, white]}
  light.study: {name: Study Light, area: Study, can: [dim, white, flash]}
  light.utility: {name: Utility Room Light, area: Utility Room}
  light.garage: {name: Garage Light, area: Garage}
  light.landing: {name: Landing Light, area: Landing, can: [dim]}
  light.bedroom: {name: Main Bedroom Light, area: Main Bedroom, can: [dim, white]}
  light.night_light: {name: Night Light, area: Nursery, can: [dim, color]}
  light.bathroom: {name: Bathroom Light, area: Bathroom, can: [dim]}
  light.porch: {name: Porch Light, area: Porch, can: [dim]}
  light.garden: {name: Garden Lights, area: Garden}
  switch.coffee_machine: {name: Coffee Machine, area: Kitchen, class: outlet}
  switch.electric_blanket: {name: Electric Blanket, area: Main Bedroom, class: outlet}
  switch.towel_rail: {name: Towel Rail, area: Bathroom}
  switch.iron: {name: Iron, area: Utility Room, class: outlet}
  switch.fountain: {name: Fountain, area: Garden}
  switch.car_charger: {name: Car Charger, area: Garage}
  fan.bedroom: {name: Main Bedroom Fan, area: Main Bedroom, can: [speed]}
  fan.study: {name: Desk Fan, area: Study, can: [speed]}
  fan.extractor: {name: Extractor Fan, area: Bathroom}
  cover.living_room_curtains: {name: Living Room Curtains, area: Living Room, class: curtain, can: [position]}
  cover.bedroom_blind: {name: Main Bedroom Blind, area: Main Bedroom, class: blind, can: [position]}
  cover.study_blind: {name: Study Blind, area: Study, class: blind, can: [position]}
  cover.awning: {name: Awning, area: Garden, class: awning, can: [position]}
  cover.garage_door: {name: Garage Door, area: Garage, class: garage}
  lock.front_door: {name: Front Door, area: Hall}
  climate.thermostat: {name: Thermostat, area: Hall, unit: °C, modes: [heat], state: heat}
  media_player.tv: {name: Living Room TV, area: Living Room, class: tv}
  media_player.kitchen_speaker: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.study_speaker: {name: Study Speaker, area: Study, class: speaker, state: idle}
  vacuum.robot: {name: Robot Vacuum, area: Dining Room}
  binary_sensor.front_door: {name: Front Door, area: Hall, class: door}
  binary_sensor.back_door: {name: Back Door, area: Kitchen, class: door}
  binary_sensor.freezer_door: {name: Freezer Door, area: Utility Room, class: door}
  binary_sensor.letterbox: {name: Letterbox, area: Porch, class: opening}
  binary_sensor.bedroom_window: {name: Main Bedroom Window, area: Main Bedroom, class: window}
  binary_sensor.nursery_window: {name: Nursery Window, area: Nursery, class: window}
  binary_sensor.hall_motion: {name: Hall Motion, area: Hall, class: motion}
  binary_sensor.landing_motion: {name: Landing Motion, area: Landing, class: motion}
  binary_sensor.study_motion: {name: Study Motion, area: Study, class: motion}
  binary_sensor.garage_motion: {name: Garage Motion, area: Garage, class: motion}
  binary_sensor.garden_motion: {name: Garden Motion, area: Garden, class: motion}
  binary_sensor.utility_leak: {name: Utility Room Leak, area: Utility Room, class: moisture}
  binary_sensor.smoke: {name: Smoke Alarm, area: Landing, class: smoke}
  sensor.bedroom_temperature: {name: Main Bedroom Temperature, area: Main Bedroom, class: temperature, unit: °C, state: 20}
  sensor.nursery_temperature: {name: Nursery Temperature, area: Nursery, class: temperature, unit: °C, state: 20}
  sensor.study_temperature: {name: Study Temperature, area: Study, class: temperature, unit: °C, state: 20}
  sensor.outside_temperature: {name: Outside Temperature, area: Garden, class: temperature, unit: °C, state: 12}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 50}
  sensor.wind_speed: {name: Wind Speed, area: Garden, class: wind_speed, unit: km/h, state: 8}
  sensor.car_battery: {name: Car Battery, area: Garage, class: battery, unit: "%", state: 60}
  sensor.washing_machine: {name: Washing Machine Status, area: Utility Room, options: [idle, running, finished], state: idle}
  sensor.dishwasher: {name: Dishwasher Status, area: Kitchen, options: [idle, running, finished], state: idle}
  event.doorbell: {name: Doorbell, area: Porch, class: doorbell, events: [ring]}
  button.cat_feeder: {name: Cat Feeder, area: Kitchen}
  weather.home: {name: Weather, unit: °C}
  scene.movie_night: {name: Movie Night, area: Living Room}
  input_boolean.holiday_mode: {name: Holiday Mode}
