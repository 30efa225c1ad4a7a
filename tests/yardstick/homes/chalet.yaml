# A family house in the Laurentians, Canada. The first person is the speaker.
latitude: 46.05
longitude: -74.28
time_zone: America/Toronto
unit_system: metric
country: CA
language: en
floors:
  Main Floor: [Mudroom, Kitchen, Great Room, Den, Garage]
  Upstairs: [Primary Bedroom, Ensuite, Noemie's Room, Loft]
  Basement: [Rec Room, Furnace Room]
  null: [Porch, Deck, Driveway]
area_aliases: {Great Room: [Living Room]}
zones: [Work, School, Arena]
people:
  person.colette: {name: Colette, phone: Colette iPhone}
  person.graham: {name: Graham, phone: Graham Pixel}
  person.noemie: {name: Noemie, phone: Noemie Galaxy}
entities:
  light.mudroom: {name: Mudroom Light, area: Mudroom, can: [dim]}
  light.kitchen_pot_lights: {name: Kitchen Pot Lights, area: Kitchen, can: [dim, white]}
  light.island_pendants: {name: Island Pendants, area: Kitchen, can: [dim]}
  light.chandelier: {name: Chandelier, area: Great Room, can: [dim]}
  light.reading_lamp: {name: Reading Lamp, area: Great Room, can: [dim, white, color, flash]}
  light.den_lamp: {name: Den Lamp, area: Den, can: [dim, white]}
  light.garage: {name: Garage Light, area: Garage}
  light.primary_bedroom: {name: Primary Bedroom Light, area: Primary Bedroom, can: [dim, white]}
  light.ensuite: {name: Ensuite Light, area: Ensuite, can: [dim]}
  light.noemie_lamp: {name: Noemie's Lamp, area: Noemie's Room, can: [dim, white, color]}
  light.loft: {name: Loft Light, area: Loft, can: [dim]}
  light.rec_room: {name: Rec Room Light, area: Rec Room, can: [dim, color]}
  light.porch: {name: Porch Light, area: Porch, can: [dim]}
  light.deck_string: {name: Deck String Lights, area: Deck}
  light.driveway_flood: {name: Driveway Floodlight, area: Driveway}
  switch.block_heater: {name: Block Heater, area: Driveway, class: outlet}
  switch.boot_dryer: {name: Boot Dryer, area: Mudroom, class: outlet}
  switch.coffee_maker: {name: Coffee Maker, area: Kitchen, class: outlet}
  switch.roof_cables: {name: Roof Heat Cables, area: Porch}
  switch.hot_tub_pump: {name: Hot Tub Pump, area: Deck}
  switch.ensuite_floor: {name: Ensuite Heated Floor, area: Ensuite}
  switch.space_heater: {name: Space Heater, area: Den, class: outlet}
  switch.well_pump: {name: Well Pump, area: Furnace Room}
  fan.ensuite: {name: Ensuite Fan, area: Ensuite}
  fan.air_exchanger: {name: Air Exchanger, area: Furnace Room, can: [speed]}
  fan.loft: {name: Loft Fan, area: Loft, can: [speed]}
  humidifier.bedroom: {name: Bedroom Humidifier, area: Primary Bedroom, class: humidifier}
  cover.garage_door: {name: Garage Door, area: Garage, class: garage}
  cover.great_room_blinds: {name: Great Room Blinds, area: Great Room, class: blind, can: [position]}
  cover.bedroom_blinds: {name: Bedroom Blinds, area: Primary Bedroom, class: blind, can: [position]}
  lock.front_door: {name: Front Door Lock, area: Porch}
  lock.mudroom_door: {name: Mudroom Door Lock, area: Mudroom}
  climate.main_floor: {name: Main Floor Thermostat, area: Great Room, state: heat}
  climate.basement: {name: Basement Thermostat, area: Rec Room, state: heat}
  media_player.rec_room_tv: {name: Rec Room TV, area: Rec Room, class: tv}
  media_player.kitchen_speaker: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.loft_speaker: {name: Loft Speaker, area: Loft, class: speaker, state: idle}
  vacuum.roomba: {name: Roomba, area: Great Room}
  binary_sensor.front_door: {name: Front Door, area: Porch, class: door}
  binary_sensor.mudroom_door: {name: Mudroom Door, area: Mudroom, class: door}
  binary_sensor.patio_door: {name: Patio Door, area: Great Room, class: door}
  binary_sensor.freezer_door: {name: Freezer Door, area: Garage, class: door}
  binary_sensor.loft_window: {name: Loft Window, area: Loft, class: window}
  binary_sensor.mudroom_motion: {name: Mudroom Motion, area: Mudroom, class: motion}
  binary_sensor.garage_motion: {name: Garage Motion, area: Garage, class: motion}
  binary_sensor.driveway_motion: {name: Driveway Motion, area: Driveway, class: motion}
  binary_sensor.loft_motion: {name: Loft Motion, area: Loft, class: motion}
  binary_sensor.den_occupancy: {name: Den Occupancy, area: Den, class: occupancy}
  binary_sensor.sump_leak: {name: Sump Pit Leak, area: Furnace Room, class: moisture}
  binary_sensor.dishwasher_leak: {name: Dishwasher Leak, area: Kitchen, class: moisture}
  binary_sensor.smoke: {name: Smoke Detector, area: Great Room, class: smoke}
  sensor.outdoor_temperature: {name: Outdoor Temperature, area: Deck, class: temperature, unit: °C, state: 4}
  sensor.garage_temperature: {name: Garage Temperature, area: Garage, class: temperature, unit: °C, state: 10}
  sensor.loft_temperature: {name: Loft Temperature, area: Loft, class: temperature, unit: °C, state: 21}
  sensor.den_temperature: {name: Den Temperature, area: Den, class: temperature, unit: °C, state: 20}
  sensor.ensuite_humidity: {name: Ensuite Humidity, area: Ensuite, class: humidity, unit: "%", state: 45}
  sensor.bedroom_humidity: {name: Bedroom Humidity, area: Primary Bedroom, class: humidity, unit: "%", state: 42}
  sensor.basement_co2: {name: Basement CO2, area: Rec Room, class: carbon_dioxide, unit: ppm, state: 600}
  sensor.dryer_power: {name: Dryer Power, area: Furnace Room, class: power, unit: W, state: 0}
  sensor.propane_level: {name: Propane Level, area: Deck, unit: "%", state: 60}
  sensor.front_lock_battery: {name: Front Lock Battery, area: Porch, class: battery, unit: "%", state: 80}
  event.doorbell: {name: Doorbell, area: Porch, class: doorbell, events: [ring]}
  event.nightstand_button: {name: Nightstand Button, area: Primary Bedroom, class: button, events: [single_press, double_press, long_press]}
  weather.home: {name: Forecast Home}
  scene.hockey_night: {name: Hockey Night, area: Rec Room}
  scene.fireside: {name: Fireside, area: Great Room}
  script.close_up: {name: Close Up}
  input_boolean.guest_mode: {name: Guest Mode}
  input_boolean.vacation_mode: {name: Vacation Mode}
  input_boolean.snow_day: {name: Snow Day}
