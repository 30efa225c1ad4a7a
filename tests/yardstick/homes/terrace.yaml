# A British terraced house with a cellar, a loft and a back yard. Model-written. The first person is the speaker.
latitude: 53.80
longitude: -1.55
time_zone: Europe/London
unit_system: metric
country: GB
language: en
floors:
  Downstairs: [Hallway, Front Room, Dining Room, Kitchen, Cellar]
  Upstairs: [Landing, Main Bedroom, Elsie's Room, Bathroom, Loft]
  null: [Yard]
area_aliases: {Front Room: [Lounge], Loft: [Attic, Office]}
zones: [Work, School, Allotment]
people:
  person.nadia: {name: Nadia, phone: Fairphone 5}
  person.gareth: {name: Gareth, phone: Galaxy S23}
  person.elsie: {name: Elsie, phone: Moto G54}
entities:
  light.doorstep: {name: Doorstep Light, area: Hallway}
  light.hallway: {name: Hallway Light, area: Hallway, can: [dim]}
  light.front_room: {name: Front Room Big Light, area: Front Room, can: [dim, white]}
  light.alcove_lamp: {name: Alcove Lamp, area: Front Room, can: [dim, white, color, flash]}
  light.reading_lamp: {name: Reading Lamp, area: Front Room, can: [dim, white]}
  light.dining_pendant: {name: Dining Pendant, area: Dining Room, can: [dim, white]}
  light.kitchen_spots: {name: Kitchen Spots, area: Kitchen, can: [dim]}
  light.worktop_strip: {name: Worktop Strip, area: Kitchen, can: [dim, white, color]}
  light.cellar: {name: Cellar Light, area: Cellar}
  light.landing: {name: Landing Light, area: Landing, can: [dim]}
  light.bedside: {name: Bedside Lamp, area: Main Bedroom, can: [dim, white]}
  light.lava_lamp: {name: Lava Lamp, area: Elsie's Room}
  light.bathroom: {name: Bathroom Light, area: Bathroom, can: [dim]}
  light.desk_lamp: {name: Desk Lamp, area: Loft, can: [dim, white, color, flash]}
  light.yard_floodlight: {name: Yard Floodlight, area: Yard}
  light.festoons: {name: Festoon Lights, area: Yard}
  switch.coffee_maker: {name: Coffee Maker, area: Kitchen, class: outlet}
  switch.towel_rail: {name: Towel Rail, area: Bathroom}
  switch.immersion: {name: Immersion Heater, area: Landing}
  switch.electric_blanket: {name: Electric Blanket, area: Main Bedroom, class: outlet}
  switch.loft_heater: {name: Loft Heater, area: Loft, class: outlet}
  switch.heated_airer: {name: Heated Airer, area: Dining Room, class: outlet}
  switch.iron: {name: Iron, area: Dining Room, class: outlet}
  switch.bike_charger: {name: Bike Charger, area: Cellar, class: outlet}
  switch.dehumidifier: {name: Dehumidifier, area: Cellar, class: outlet}
  switch.drip_irrigation: {name: Drip Irrigation, area: Yard}
  fan.extractor: {name: Bathroom Extractor, area: Bathroom}
  fan.loft: {name: Loft Fan, area: Loft, can: [speed]}
  fan.bedroom: {name: Bedroom Fan, area: Main Bedroom, can: [speed]}
  cover.bay_blinds: {name: Bay Blinds, area: Front Room, class: blind, can: [position]}
  cover.bedroom_curtains: {name: Bedroom Curtains, area: Main Bedroom, class: curtain, can: [position]}
  cover.velux_blind: {name: Velux Blind, area: Loft, class: blind, can: [position]}
  lock.front_door: {name: Front Door Lock, area: Hallway}
  lock.back_door: {name: Back Door Lock, area: Kitchen}
  climate.heating: {name: Central Heating, area: Hallway, state: heat}
  media_player.tv: {name: Front Room TV, area: Front Room, class: tv}
  media_player.kitchen_speaker: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.loft_speaker: {name: Loft Speaker, area: Loft, class: speaker, state: idle}
  vacuum.hoover: {name: Robot Hoover, area: Dining Room}
  binary_sensor.front_door: {name: Front Door, area: Hallway, class: door}
  binary_sensor.back_door: {name: Back Door, area: Kitchen, class: door}
  binary_sensor.cellar_door: {name: Cellar Door, area: Cellar, class: door}
  binary_sensor.back_gate: {name: Back Gate, area: Yard, class: opening}
  binary_sensor.freezer_door: {name: Freezer Door, area: Cellar, class: door}
  binary_sensor.fridge_door: {name: Fridge Door, area: Kitchen, class: door}
  binary_sensor.skylight: {name: Skylight, area: Loft, class: window}
  binary_sensor.bathroom_window: {name: Bathroom Window, area: Bathroom, class: window}
  binary_sensor.hallway_motion: {name: Hallway Motion, area: Hallway, class: motion}
  binary_sensor.landing_motion: {name: Landing Motion, area: Landing, class: motion}
  binary_sensor.kitchen_motion: {name: Kitchen Motion, area: Kitchen, class: motion}
  binary_sensor.yard_motion: {name: Yard Motion, area: Yard, class: motion}
  binary_sensor.cellar_leak: {name: Cellar Leak, area: Cellar, class: moisture}
  binary_sensor.sink_leak: {name: Sink Leak, area: Kitchen, class: moisture}
  binary_sensor.smoke: {name: Smoke Alarm, area: Landing, class: smoke}
  sensor.loft_temperature: {name: Loft Temperature, area: Loft, class: temperature, unit: °C, state: 20}
  sensor.bedroom_temperature: {name: Bedroom Temperature, area: Main Bedroom, class: temperature, unit: °C, state: 19}
  sensor.outside_temperature: {name: Outside Temperature, area: Yard, class: temperature, unit: °C, state: 12}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 50}
  sensor.cellar_humidity: {name: Cellar Humidity, area: Cellar, class: humidity, unit: "%", state: 60}
  sensor.washer_power: {name: Washing Machine Power, area: Kitchen, class: power, unit: W, state: 0}
  sensor.agile_price: {name: Agile Price, unit: p/kWh, state: 24}
  event.doorbell: {name: Doorbell, area: Hallway, class: doorbell, events: [ring]}
  event.bedside_button: {name: Bedside Button, area: Main Bedroom, class: button, events: [single_press, double_press, long_press]}
  weather.home: {name: Forecast Home}
  scene.film_night: {name: Film Night, area: Front Room}
  scene.cosy: {name: Cosy, area: Front Room}
  script.lock_up: {name: Lock Up}
  input_boolean.guests: {name: Guest Mode}
  input_boolean.holiday: {name: Holiday Mode}
