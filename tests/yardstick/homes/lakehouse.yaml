# A lake house in Minnesota with a dock and a boathouse. The first person is the speaker.
latitude: 46.36
longitude: -94.2
time_zone: America/Chicago
unit_system: us_customary
country: US
language: en
floors:
  Main Floor: [Mudroom, Kitchen, Great Room, Bedroom]
  Upper Floor: [Loft]
  Lower Level: [Cellar]
  Outside: [Deck, Dock, Boathouse]
zones: [Marina]
people:
  person.walt: {name: Walt, phone: Walt Phone}
  person.bonnie: {name: Bonnie, phone: Bonnie Phone}
entities:
  light.mudroom: {name: Mudroom Light, area: Mudroom, can: [dim]}
  light.sink: {name: Sink Light, area: Kitchen, can: [dim]}
  light.chandelier: {name: Chandelier, area: Great Room, can: [dim]}
  light.mantel: {name: Mantel Lamp, area: Great Room, can: [dim, white, color]}
  light.loft: {name: Loft Light, area: Loft, can: [dim]}
  light.deck: {name: Deck Lights, area: Deck, can: [dim]}
  light.dock: {name: Dock Lights, area: Dock, can: [dim, color]}
  light.boathouse: {name: Boathouse Light, area: Boathouse}
  switch.coffee: {name: Coffee Pot, area: Kitchen, class: outlet}
  switch.bubbler: {name: Bubbler, area: Dock}
  switch.zapper: {name: Bug Zapper, area: Deck, class: outlet}
  switch.charger: {name: Boat Charger, area: Boathouse}
  switch.boots: {name: Boot Dryer, area: Mudroom, class: outlet}
  fan.loft: {name: Loft Fan, area: Loft, can: [speed]}
  humidifier.cellar: {name: Dehumidifier, area: Cellar, class: dehumidifier}
  cover.shades: {name: Great Room Shades, area: Great Room, class: shade, can: [position]}
  cover.boathouse: {name: Boathouse Door, area: Boathouse, class: garage}
  lock.mudroom: {name: Mudroom Door, area: Mudroom}
  valve.main: {name: Water Main, area: Cellar, class: water, state: open}
  valve.garden: {name: Garden Sprinkler, area: Deck, class: water}
  climate.main: {name: Thermostat, area: Great Room, unit: °F, modes: [heat, cool], state: heat}
  media_player.tv: {name: TV, area: Great Room, class: tv}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.deck: {name: Deck Speaker, area: Deck, class: speaker, state: idle}
  binary_sensor.mud_door: {name: Mudroom Door, area: Mudroom, class: door}
  binary_sensor.slider: {name: Sliding Door, area: Great Room, class: door}
  binary_sensor.gate: {name: Dock Gate, area: Dock, class: opening}
  binary_sensor.window: {name: Loft Window, area: Loft, class: window}
  binary_sensor.mud_motion: {name: Mudroom Motion, area: Mudroom, class: motion}
  binary_sensor.deck: {name: Deck Motion, area: Deck, class: motion}
  binary_sensor.boathouse: {name: Boathouse Motion, area: Boathouse, class: motion}
  binary_sensor.leak: {name: Cellar Leak, area: Cellar, class: moisture}
  binary_sensor.smoke: {name: Loft Smoke, area: Loft, class: smoke}
  sensor.lake: {name: Lake Temperature, area: Dock, class: temperature, unit: °F, state: 50}
  sensor.loft: {name: Loft Temperature, area: Loft, class: temperature, unit: °F, state: 68}
  sensor.cellar: {name: Cellar Humidity, area: Cellar, class: humidity, unit: "%", state: 52}
  sensor.boat: {name: Boat Battery, area: Boathouse, class: battery, unit: "%", state: 70}
  sensor.washer: {name: Washer Status, area: Mudroom, options: [idle, running, finished], state: idle}
  event.doorbell: {name: Doorbell, area: Mudroom, class: doorbell, events: [ring]}
  button.feeder: {name: Dog Feeder, area: Kitchen}
  weather.home: {name: Forecast, unit: °F}
  input_boolean.guest: {name: Guest Mode}
  input_boolean.winter: {name: Winter Mode}
