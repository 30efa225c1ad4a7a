# A timber lodge in Vermont, with a sauna and a hot tub. The first person is the speaker.
latitude: 44.47
longitude: -72.69
time_zone: America/New_York
unit_system: us_customary
country: US
language: en
floors:
  Main Floor: [Mudroom, Great Room, Kitchen, Workshop]
  Upper Floor: [Loft, Bunk Room, Bathroom]
  Lower Floor: [Cellar, Sauna]
  Outside: [Deck, Yard]
zones: [Work, Ski Hill]
people:
  person.dana: {name: Dana, phone: Dana Phone}
  person.wes: {name: Wes, phone: Wes Phone}
entities:
  light.mudroom: {name: Mudroom Light, area: Mudroom, can: [dim]}
  light.chandelier: {name: Antler Chandelier, area: Great Room, can: [dim]}
  light.mantel: {name: Mantel Lamp, area: Great Room, can: [dim, white, color]}
  light.kitchen: {name: Kitchen Light, area: Kitchen, can: [dim]}
  light.workshop: {name: Workshop Light, area: Workshop}
  light.loft: {name: Loft Light, area: Loft, can: [dim, white]}
  light.bunk: {name: Bunk Lantern, area: Bunk Room, can: [dim, color]}
  light.cellar: {name: Cellar Light, area: Cellar}
  light.deck: {name: Deck Lights, area: Deck, can: [dim]}
  light.path: {name: Path Lights, area: Yard, can: [dim]}
  switch.boot_dryer: {name: Boot Dryer, area: Mudroom, class: outlet}
  switch.percolator: {name: Percolator, area: Kitchen, class: outlet}
  switch.sauna: {name: Sauna Heater, area: Sauna}
  switch.hot_tub: {name: Hot Tub Pump, area: Deck}
  switch.heat_tape: {name: Heat Tape, area: Cellar, class: outlet}
  switch.compressor: {name: Air Compressor, area: Workshop, class: outlet}
  fan.great_room: {name: Great Room Fan, area: Great Room, can: [speed]}
  fan.bathroom: {name: Bathroom Fan, area: Bathroom}
  cover.loft: {name: Loft Shade, area: Loft, class: shade, can: [position]}
  cover.awning: {name: Deck Awning, area: Deck, class: awning, can: [position]}
  lock.mudroom: {name: Mudroom Door, area: Mudroom}
  lock.workshop: {name: Workshop Door, area: Workshop}
  valve.well: {name: Well Valve, area: Cellar, class: water, state: open}
  climate.thermostat: {name: Thermostat, area: Great Room, unit: °F, modes: [heat], state: heat}
  media_player.tv: {name: Great Room TV, area: Great Room, class: tv}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.loft: {name: Loft Speaker, area: Loft, class: speaker, state: idle}
  vacuum.robot: {name: Robot Vacuum, area: Great Room}
  binary_sensor.mudroom_door: {name: Mudroom Door, area: Mudroom, class: door}
  binary_sensor.deck_door: {name: Deck Door, area: Deck, class: door}
  binary_sensor.cellar_door: {name: Cellar Door, area: Cellar, class: door}
  binary_sensor.woodshed_door: {name: Woodshed Door, area: Yard, class: door}
  binary_sensor.loft_window: {name: Loft Window, area: Loft, class: window}
  binary_sensor.mudroom_motion: {name: Mudroom Motion, area: Mudroom, class: motion}
  binary_sensor.cellar_motion: {name: Cellar Motion, area: Cellar, class: motion}
  binary_sensor.yard_motion: {name: Yard Motion, area: Yard, class: motion}
  binary_sensor.workshop_occupancy: {name: Workshop Occupancy, area: Workshop, class: occupancy}
  binary_sensor.cellar_leak: {name: Cellar Leak, area: Cellar, class: moisture}
  sensor.cellar_temperature: {name: Cellar Temperature, area: Cellar, class: temperature, unit: °F, state: 50}
  sensor.sauna_temperature: {name: Sauna Temperature, area: Sauna, class: temperature, unit: °F, state: 65}
  sensor.loft_temperature: {name: Loft Temperature, area: Loft, class: temperature, unit: °F, state: 68}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 45}
  sensor.wind: {name: Wind Speed, area: Yard, class: wind_speed, unit: mph, state: 4}
  sensor.propane: {name: Propane Level, area: Yard, unit: "%", state: 70}
  event.loft_button: {name: Loft Button, area: Loft, class: button, events: [single, double, hold]}
  button.dog_feeder: {name: Dog Feeder, area: Kitchen}
  weather.home: {name: Forecast, unit: °F}
  scene.fireside: {name: Fireside, area: Great Room}
  scene.cinema: {name: Cinema, area: Great Room}
  input_boolean.renter_mode: {name: Renter Mode}
