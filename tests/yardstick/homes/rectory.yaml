# An old rectory in England. The first person is the speaker.
latitude: 52.06
longitude: -1.34
time_zone: Europe/London
unit_system: metric
country: GB
language: en
floors:
  Ground Floor: [Vestibule, Kitchen, Scullery, Drawing Room, Study, Conservatory]
  First Floor: [Landing, Bedroom, Bathroom]
  Below Stairs: [Cellar]
  Outside: [Garden, Greenhouse, Coach House]
zones: [Church, School]
people:
  person.miriam: {name: Miriam, phone: Miriam Phone}
  person.tobias: {name: Tobias, phone: Tobias Pixel}
  person.edie: {name: Edie, phone: Edie iPhone}
entities:
  light.vestibule: {name: Vestibule Light, area: Vestibule, can: [dim]}
  light.lantern: {name: Porch Lantern, area: Garden, can: [dim]}
  light.path: {name: Path Lights, area: Garden}
  light.kitchen: {name: Kitchen Light, area: Kitchen, can: [dim]}
  light.scullery: {name: Scullery Light, area: Scullery}
  light.chandelier: {name: Chandelier, area: Drawing Room, can: [dim]}
  light.piano_lamp: {name: Piano Lamp, area: Drawing Room, can: [dim, white, color]}
  light.study_ceiling: {name: Study Ceiling, area: Study, can: [dim]}
  light.bankers_lamp: {name: Banker's Lamp, area: Study, can: [dim, white, color]}
  light.landing: {name: Landing Light, area: Landing, can: [dim]}
  light.bedside: {name: Bedside Lamp, area: Bedroom, can: [dim, white, color]}
  light.cellar: {name: Cellar Light, area: Cellar}
  light.coach_house: {name: Coach House Light, area: Coach House}
  switch.urn: {name: Tea Urn, area: Kitchen, class: outlet}
  switch.immersion: {name: Immersion Heater, area: Landing}
  switch.fountain: {name: Fountain, area: Garden}
  switch.greenhouse_heater: {name: Greenhouse Heater, area: Greenhouse, class: outlet}
  switch.propagator: {name: Propagator, area: Greenhouse, class: outlet}
  switch.towel_rail: {name: Towel Rail, area: Bathroom}
  switch.dehumidifier: {name: Dehumidifier, area: Cellar, class: outlet}
  switch.sump_pump: {name: Sump Pump, area: Cellar}
  fan.conservatory: {name: Conservatory Fan, area: Conservatory, can: [speed]}
  fan.extractor: {name: Bathroom Extractor, area: Bathroom}
  cover.drawing_room: {name: Drawing Room Curtains, area: Drawing Room, class: curtain, can: [position]}
  cover.bedroom: {name: Bedroom Curtains, area: Bedroom, class: curtain, can: [position]}
  cover.conservatory: {name: Conservatory Blinds, area: Conservatory, class: blind, can: [position]}
  cover.vent: {name: Greenhouse Vent, area: Greenhouse, class: window, can: [position]}
  lock.front_door: {name: Front Door, area: Vestibule}
  lock.scullery_door: {name: Scullery Door, area: Scullery}
  valve.stopcock: {name: Stopcock, area: Cellar, class: water, state: open}
  valve.rose_hose: {name: Rose Bed Hose, area: Garden, class: water}
  climate.heating: {name: Central Heating, area: Vestibule, unit: °C, modes: [heat], state: heat}
  media_player.tv: {name: Television, area: Drawing Room, class: tv}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.study: {name: Study Speaker, area: Study, class: speaker, state: idle}
  vacuum.robot: {name: Robot Vacuum, area: Kitchen}
  binary_sensor.front_door: {name: Front Door, area: Vestibule, class: door}
  binary_sensor.cellar_door: {name: Cellar Door, area: Cellar, class: door}
  binary_sensor.french_doors: {name: French Doors, area: Conservatory, class: door}
  binary_sensor.coach_house_door: {name: Coach House Door, area: Coach House, class: door}
  binary_sensor.gate: {name: Churchyard Gate, area: Garden, class: opening}
  binary_sensor.letterbox: {name: Letterbox, area: Vestibule, class: opening}
  binary_sensor.study_window: {name: Study Window, area: Study, class: window}
  binary_sensor.landing_motion: {name: Landing Motion, area: Landing, class: motion}
  binary_sensor.scullery_motion: {name: Scullery Motion, area: Scullery, class: motion}
  binary_sensor.garden_motion: {name: Garden Motion, area: Garden, class: motion}
  binary_sensor.study_occupancy: {name: Study Occupancy, area: Study, class: occupancy}
  binary_sensor.cellar_leak: {name: Cellar Leak, area: Cellar, class: moisture}
  binary_sensor.scullery_leak: {name: Scullery Leak, area: Scullery, class: moisture}
  binary_sensor.smoke: {name: Kitchen Smoke, area: Kitchen, class: smoke}
  sensor.greenhouse_temperature: {name: Greenhouse Temperature, area: Greenhouse, class: temperature, unit: °C, state: 15}
  sensor.conservatory_temperature: {name: Conservatory Temperature, area: Conservatory, class: temperature, unit: °C, state: 19}
  sensor.outside_temperature: {name: Outside Temperature, area: Garden, class: temperature, unit: °C, state: 11}
  sensor.cellar_humidity: {name: Cellar Humidity, area: Cellar, class: humidity, unit: "%", state: 60}
  sensor.study_illuminance: {name: Study Illuminance, area: Study, class: illuminance, unit: lx, state: 300}
  sensor.oil_level: {name: Oil Tank Level, area: Garden, unit: "%", state: 60}
  sensor.washer: {name: Washing Machine, area: Scullery, options: [idle, running, finished], state: idle}
  event.doorbell: {name: Doorbell, area: Vestibule, class: doorbell, events: [ring]}
  event.desk_button: {name: Desk Button, area: Study, class: button, events: [single, double, hold]}
  weather.home: {name: Forecast, unit: °C}
  scene.evening: {name: Quiet Evening, area: Drawing Room}
  input_boolean.visitors: {name: Visitors Mode}
  input_boolean.holiday: {name: Holiday Mode}
