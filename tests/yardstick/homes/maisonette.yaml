# Two floors over a shop in Bristol, with a roof terrace. The first person is the speaker.
latitude: 51.45
longitude: -2.59
time_zone: Europe/London
unit_system: metric
country: GB
language: en
floors:
  Downstairs: [Hall, Lounge, Kitchen, Utility Room]
  Upstairs: [Landing, Bedroom, Study, Shower Room, Terrace]
area_aliases: {Lounge: [Front Room], Study: [Box Room]}
zones: [Work, Allotment]
people:
  person.nia: {name: Nia, phone: Nia Phone}
  person.omar: {name: Omar, phone: Omar Phone}
entities:
  light.hall: {name: Hall Light, area: Hall, can: [dim]}
  light.lounge: {name: Lounge Pendant, area: Lounge, can: [dim]}
  light.arc: {name: Arc Lamp, area: Lounge, can: [dim, white, color]}
  light.kitchen: {name: Kitchen Spots, area: Kitchen, can: [dim]}
  light.worktop: {name: Worktop Strip, area: Kitchen, can: [dim, color]}
  light.utility: {name: Utility Light, area: Utility Room}
  light.landing: {name: Landing Light, area: Landing, can: [dim]}
  light.bedside: {name: Bedside Lamp, area: Bedroom, can: [dim, white, color]}
  light.desk: {name: Desk Lamp, area: Study, can: [dim, white]}
  light.festoon: {name: Festoon Lights, area: Terrace}
  switch.immersion: {name: Immersion Heater, area: Utility Room}
  switch.airer: {name: Heated Airer, area: Utility Room, class: outlet}
  switch.espresso: {name: Espresso Machine, area: Kitchen, class: outlet}
  switch.bike: {name: Bike Charger, area: Hall, class: outlet}
  switch.straighteners: {name: Straighteners, area: Bedroom, class: outlet}
  switch.radiator: {name: Oil Radiator, area: Study, class: outlet}
  switch.propagator: {name: Propagator, area: Study, class: outlet}
  fan.extractor: {name: Extractor Fan, area: Shower Room}
  fan.tower: {name: Tower Fan, area: Bedroom, can: [speed]}
  cover.bedroom: {name: Bedroom Blind, area: Bedroom, class: blind, can: [position]}
  cover.lounge: {name: Lounge Curtains, area: Lounge, class: curtain, can: [position]}
  cover.study: {name: Study Blind, area: Study, class: blind, can: [position]}
  lock.street: {name: Street Door, area: Hall}
  valve.drip: {name: Drip Irrigation, area: Terrace, class: water}
  climate.heating: {name: Heating, area: Hall, unit: °C, modes: [heat], state: heat}
  media_player.tv: {name: Lounge TV, area: Lounge, class: tv}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.study: {name: Study Speaker, area: Study, class: speaker, state: idle}
  vacuum.robot: {name: Robot Vacuum, area: Lounge}
  binary_sensor.street_door: {name: Street Door, area: Hall, class: door}
  binary_sensor.terrace_door: {name: Terrace Door, area: Terrace, class: door}
  binary_sensor.freezer_door: {name: Freezer Door, area: Utility Room, class: door}
  binary_sensor.letterbox: {name: Letterbox, area: Hall, class: opening}
  binary_sensor.study_window: {name: Study Window, area: Study, class: window}
  binary_sensor.landing_motion: {name: Landing Motion, area: Landing, class: motion}
  binary_sensor.kitchen_motion: {name: Kitchen Motion, area: Kitchen, class: motion}
  binary_sensor.utility_motion: {name: Utility Motion, area: Utility Room, class: motion}
  binary_sensor.study_presence: {name: Study Presence, area: Study, class: occupancy}
  binary_sensor.sink_leak: {name: Sink Leak, area: Kitchen, class: moisture}
  sensor.study_temperature: {name: Study Temperature, area: Study, class: temperature, unit: °C, state: 20}
  sensor.bedroom_temperature: {name: Bedroom Temperature, area: Bedroom, class: temperature, unit: °C, state: 19}
  sensor.shower_humidity: {name: Shower Room Humidity, area: Shower Room, class: humidity, unit: "%", state: 50}
  sensor.study_light: {name: Study Illuminance, area: Study, class: illuminance, unit: lx, state: 400}
  sensor.bike_battery: {name: Bike Battery, area: Hall, class: battery, unit: "%", state: 50}
  sensor.washer: {name: Washing Machine, area: Utility Room, options: [idle, running, finished], state: idle}
  event.doorbell: {name: Doorbell, area: Hall, class: doorbell, events: [ring]}
  button.cat_feeder: {name: Cat Feeder, area: Kitchen}
  weather.home: {name: Forecast, unit: °C}
  scene.cosy: {name: Cosy, area: Lounge}
  script.lock_down: {name: Night Routine}
  input_boolean.visitors: {name: Visitor Mode}
  input_boolean.holiday: {name: Holiday Mode}
