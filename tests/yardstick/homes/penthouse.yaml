# A top-floor apartment in Manchester with a terrace. The first person is the speaker.
latitude: 53.48
longitude: -2.24
time_zone: Europe/London
unit_system: metric
country: GB
language: en
floors:
  Main Level: [Foyer, Kitchen, Lounge, Study, Bedroom, Ensuite]
  Roof: [Terrace, Gym]
zones: [Work]
people:
  person.nadia: {name: Nadia, phone: Nadia Phone}
  person.felix: {name: Felix, phone: Felix Phone}
entities:
  light.foyer: {name: Foyer Light, area: Foyer, can: [dim]}
  light.bar: {name: Bar Pendants, area: Kitchen, can: [dim]}
  light.cove: {name: Cove Lighting, area: Lounge, can: [dim, white, color]}
  light.arc: {name: Arc Lamp, area: Lounge, can: [dim]}
  light.study: {name: Study Light, area: Study, can: [dim]}
  light.headboard: {name: Headboard Light, area: Bedroom, can: [dim, color]}
  light.mirror: {name: Mirror Light, area: Ensuite, can: [dim]}
  light.terrace: {name: Terrace Lanterns, area: Terrace, can: [dim]}
  switch.espresso: {name: Espresso Machine, area: Kitchen, class: outlet}
  switch.fountain: {name: Fountain, area: Terrace}
  switch.sauna: {name: Sauna, area: Gym}
  switch.diffuser: {name: Diffuser, area: Lounge, class: outlet}
  fan.gym: {name: Gym Fan, area: Gym, can: [speed]}
  fan.purifier: {name: Air Purifier, area: Lounge, can: [speed]}
  cover.bedroom: {name: Bedroom Curtains, area: Bedroom, class: curtain, can: [position]}
  cover.lounge: {name: Lounge Blinds, area: Lounge, class: blind, can: [position]}
  cover.awning: {name: Terrace Awning, area: Terrace, class: awning, can: [position]}
  lock.front: {name: Front Door, area: Foyer}
  valve.planters: {name: Planter Irrigation, area: Terrace, class: water}
  climate.main: {name: Thermostat, area: Lounge, unit: °C, modes: [heat, cool], state: heat}
  media_player.tv: {name: Lounge TV, area: Lounge, class: tv}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  vacuum.robot: {name: Robot Vacuum, area: Lounge}
  binary_sensor.front: {name: Front Door, area: Foyer, class: door}
  binary_sensor.terrace: {name: Terrace Door, area: Terrace, class: door}
  binary_sensor.wine: {name: Wine Fridge Door, area: Kitchen, class: door}
  binary_sensor.skylight: {name: Skylight, area: Kitchen, class: window}
  binary_sensor.foyer: {name: Foyer Motion, area: Foyer, class: motion}
  binary_sensor.ensuite: {name: Ensuite Motion, area: Ensuite, class: motion}
  binary_sensor.study: {name: Study Occupancy, area: Study, class: occupancy}
  binary_sensor.leak: {name: Kitchen Leak, area: Kitchen, class: moisture}
  sensor.wind: {name: Wind Speed, area: Terrace, class: wind_speed, unit: km/h, state: 8}
  sensor.wine: {name: Wine Fridge Temperature, area: Kitchen, class: temperature, unit: °C, state: 11}
  sensor.gym: {name: Gym Temperature, area: Gym, class: temperature, unit: °C, state: 19}
  sensor.lux: {name: Study Illuminance, area: Study, class: illuminance, unit: lx, state: 400}
  sensor.dishwasher: {name: Dishwasher Status, area: Kitchen, options: [idle, running, finished], state: idle}
  event.intercom: {name: Intercom, area: Foyer, class: doorbell, events: [ring]}
  weather.home: {name: Forecast, unit: °C}
  input_boolean.party: {name: Party Mode}
  input_boolean.holiday: {name: Holiday Mode}
