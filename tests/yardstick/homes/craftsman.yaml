# A craftsman family house in Oregon. Model-written.
latitude: 45.52
longitude: -122.68
time_zone: America/Los_Angeles
unit_system: us_customary
country: US
language: en
floors:
  Downstairs: [Foyer, Kitchen, Dining Room, Living Room, Den, Mudroom, Garage]
  Upstairs: [Hallway, Main Bedroom, Bathroom, Playroom, Nursery]
  Lower Level: [Basement]
  Outside: [Front Porch, Backyard]
zones: [Work, School, Gym]
people:
  person.daniel: {name: Daniel, phone: Daniel iPhone}
  person.rachel: {name: Rachel, phone: Rachel Pixel}
  person.tyler: {name: Tyler, phone: Tyler Phone}
entities:
  light.foyer: {name: Foyer Light, area: Foyer, can: [dim]}
  light.kitchen: {name: Kitchen Light, area: Kitchen, can: [dim, white]}
  light.chandelier: {name: Chandelier, area: Dining Room, can: [dim]}
  light.floor_lamp: {name: Floor Lamp, area: Living Room, can: [dim, white, color, flash]}
  light.table_lamp: {name: Table Lamp, area: Living Room, can: [dim, white]}
  light.den: {name: Den Light, area: Den, can: [dim, white, flash]}
  light.mudroom: {name: Mudroom Light, area: Mudroom}
  light.garage: {name: Garage Light, area: Garage}
  light.hallway: {name: Hallway Light, area: Hallway, can: [dim]}
  light.bedroom: {name: Bedroom Light, area: Main Bedroom, can: [dim, white]}
  light.bathroom: {name: Bathroom Light, area: Bathroom, can: [dim]}
  light.playroom: {name: Playroom Light, area: Playroom, can: [dim, color, flash]}
  light.night_light: {name: Night Light, area: Nursery, can: [dim, color]}
  light.basement: {name: Basement Light, area: Basement}
  light.porch: {name: Porch Light, area: Front Porch, can: [dim]}
  light.string_lights: {name: String Lights, area: Backyard}
  switch.coffee_maker: {name: Coffee Maker, area: Kitchen, class: outlet}
  switch.sound_machine: {name: Sound Machine, area: Nursery, class: outlet}
  switch.fountain: {name: Fountain, area: Backyard, class: outlet}
  fan.bedroom: {name: Bedroom Fan, area: Main Bedroom, can: [speed]}
  fan.den: {name: Den Fan, area: Den, can: [speed]}
  fan.bathroom: {name: Bathroom Fan, area: Bathroom}
  humidifier.basement: {name: Dehumidifier, area: Basement, class: dehumidifier}
  cover.garage_door: {name: Garage Door, area: Garage, class: garage}
  cover.bedroom_blinds: {name: Bedroom Blinds, area: Main Bedroom, class: blind, can: [position]}
  cover.den_blinds: {name: Den Blinds, area: Den, class: blind, can: [position]}
  cover.awning: {name: Awning, area: Backyard, class: awning, can: [position]}
  lock.front_door: {name: Front Door, area: Foyer}
  lock.back_door: {name: Back Door, area: Mudroom}
  valve.water_main: {name: Water Main, area: Basement, class: water, state: open}
  climate.downstairs: {name: Downstairs Thermostat, area: Dining Room, unit: °F, modes: [heat, cool], state: heat}
  climate.upstairs: {name: Upstairs Thermostat, area: Hallway, unit: °F, modes: [heat, cool], state: heat}
  media_player.living_room_tv: {name: Living Room TV, area: Living Room, class: tv}
  media_player.kitchen_speaker: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.playroom_speaker: {name: Playroom Speaker, area: Playroom, class: speaker, state: idle}
  vacuum.robot: {name: Robot Vacuum, area: Living Room}
  binary_sensor.front_door: {name: Front Door, area: Foyer, class: door}
  binary_sensor.back_door: {name: Back Door, area: Mudroom, class: door}
  binary_sensor.freezer_door: {name: Freezer Door, area: Garage, class: door}
  binary_sensor.mailbox: {name: Mailbox, area: Front Porch, class: opening}
  binary_sensor.bedroom_window: {name: Bedroom Window, area: Main Bedroom, class: window}
  binary_sensor.playroom_window: {name: Playroom Window, area: Playroom, class: window}
  binary_sensor.hallway_motion: {name: Hallway Motion, area: Hallway, class: motion}
  binary_sensor.mudroom_motion: {name: Mudroom Motion, area: Mudroom, class: motion}
  binary_sensor.basement_motion: {name: Basement Motion, area: Basement, class: motion}
  binary_sensor.garage_motion: {name: Garage Motion, area: Garage, class: motion}
  binary_sensor.basement_leak: {name: Basement Leak, area: Basement, class: moisture}
  binary_sensor.kitchen_smoke: {name: Kitchen Smoke, area: Kitchen, class: smoke}
  sensor.den_temperature: {name: Den Temperature, area: Den, class: temperature, unit: °F, state: 70}
  sensor.nursery_temperature: {name: Nursery Temperature, area: Nursery, class: temperature, unit: °F, state: 70}
  sensor.outdoor_temperature: {name: Outdoor Temperature, area: Backyard, class: temperature, unit: °F, state: 55}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 45}
  sensor.basement_humidity: {name: Basement Humidity, area: Basement, class: humidity, unit: "%", state: 45}
  sensor.wind_speed: {name: Wind Speed, area: Backyard, class: wind_speed, unit: mph, state: 5}
  sensor.washer: {name: Washer Status, area: Basement, options: [idle, running, finished], state: idle}
  sensor.dishwasher: {name: Dishwasher Status, area: Kitchen, options: [idle, running, finished], state: idle}
  event.doorbell: {name: Doorbell, area: Front Porch, class: doorbell, events: [ring]}
  button.dog_feeder: {name: Dog Feeder, area: Mudroom}
  scene.movie_time: {name: Movie Time, area: Living Room}
  input_boolean.vacation_mode: {name: Vacation Mode}
