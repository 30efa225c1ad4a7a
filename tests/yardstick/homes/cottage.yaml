# A retired couple's cottage in Perthshire, with hens and a greenhouse. Everyone and everything in it is invented.
latitude: 56.62
longitude: -3.87
time_zone: Europe/London
unit_system: metric
country: GB
language: en
floors:
  Downstairs: [Porch, Hall, Kitchen, Sitting Room, Conservatory, Utility Room, Bathroom, Study]
  Upstairs: [Landing, Bedroom, Spare Room, Sewing Room]
  null: [Garden, Greenhouse, Workshop, Garage, Hen House]
area_aliases: {Sitting Room: [Living Room, Lounge], Utility Room: [Scullery], Spare Room: [Guest Room], Workshop: [Shed], Conservatory: [Sun Room]}
zones: [Golf Club, Village Hall]
people:
  person.moira: {name: Moira, phone: Galaxy A54}
  person.hamish: {name: Hamish, phone: iPhone SE}
entities:
  light.porch: {name: Porch Light, area: Porch}
  light.hall: {name: Hall Light, area: Hall, can: [dim, flash]}
  light.kitchen_ceiling: {name: Kitchen Ceiling Light, area: Kitchen, can: [dim, white]}
  light.worktop: {name: Worktop Lights, area: Kitchen, can: [dim]}
  light.sitting_room_ceiling: {name: Sitting Room Ceiling Light, area: Sitting Room, can: [dim], aliases: [Big Light]}
  light.standard_lamp: {name: Standard Lamp, area: Sitting Room, can: [dim, white, color, flash]}
  light.reading_lamp: {name: Reading Lamp, area: Sitting Room, can: [dim, white]}
  light.conservatory: {name: Conservatory Light, area: Conservatory, can: [dim, white, color]}
  light.utility: {name: Utility Room Light, area: Utility Room}
  light.bathroom: {name: Bathroom Light, area: Bathroom, can: [dim]}
  light.study: {name: Study Light, area: Study, can: [dim, white]}
  light.landing: {name: Landing Light, area: Landing, can: [dim]}
  light.bedroom_ceiling: {name: Bedroom Ceiling Light, area: Bedroom, can: [dim]}
  light.moira_bedside: {name: Moira's Bedside Lamp, area: Bedroom, can: [dim, white]}
  light.hamish_bedside: {name: Hamish's Bedside Lamp, area: Bedroom, can: [dim, white]}
  light.spare_room: {name: Spare Room Light, area: Spare Room}
  light.sewing_room: {name: Sewing Room Light, area: Sewing Room, can: [dim, white]}
  light.path: {name: Path Lights, area: Garden}
  light.floodlight: {name: Floodlight, area: Garden}
  light.workshop: {name: Workshop Light, area: Workshop, can: [flash]}
  light.garage: {name: Garage Light, area: Garage}
  switch.kettle: {name: Kettle, area: Kitchen, class: outlet}
  switch.slow_cooker: {name: Slow Cooker, area: Kitchen, class: outlet}
  switch.electric_blanket: {name: Electric Blanket, area: Bedroom, class: outlet}
  switch.immersion: {name: Immersion Heater, area: Utility Room}
  switch.towel_rail: {name: Towel Rail, area: Bathroom}
  switch.iron: {name: Iron, area: Sewing Room, class: outlet}
  switch.greenhouse_heater: {name: Greenhouse Heater, area: Greenhouse, class: outlet}
  switch.propagator: {name: Propagator, area: Greenhouse, class: outlet}
  switch.workshop_heater: {name: Workshop Heater, area: Workshop, class: outlet}
  switch.pond_pump: {name: Pond Pump, area: Garden}
  switch.midge_trap: {name: Midge Trap, area: Garden, class: outlet}
  switch.bike_charger: {name: Bike Charger, area: Garage, class: outlet}
  switch.kettle_child_lock: {name: Kettle Child Lock, area: Kitchen, category: config}
  fan.extractor: {name: Extractor Fan, area: Bathroom}
  fan.conservatory: {name: Conservatory Fan, area: Conservatory, can: [speed]}
  cover.sitting_room_curtains: {name: Sitting Room Curtains, area: Sitting Room, class: curtain, can: [position]}
  cover.bedroom_curtains: {name: Bedroom Curtains, area: Bedroom, class: curtain, can: [position]}
  cover.conservatory_blind: {name: Conservatory Blind, area: Conservatory, class: blind, can: [position]}
  cover.greenhouse_vent: {name: Greenhouse Vent, area: Greenhouse, class: window, can: [position]}
  cover.garage_door: {name: Garage Door, area: Garage, class: garage}
  cover.hen_hatch: {name: Hen Hatch, area: Hen House, class: shutter, aliases: [Pop Hole]}
  lock.front_door: {name: Front Door, area: Porch}
  lock.back_door: {name: Back Door, area: Utility Room}
  valve.stopcock: {name: Stopcock, area: Utility Room, class: water, state: open, aliases: [Mains Water]}
  valve.sprinkler: {name: Sprinkler, area: Garden, class: water, state: closed}
  siren.hall: {name: Siren, area: Hall}
  alarm_control_panel.cottage: {name: Burglar Alarm, area: Hall}
  climate.heating: {name: Central Heating, area: Hall, modes: [heat], state: heat}
  humidifier.dehumidifier: {name: Dehumidifier, area: Spare Room, class: dehumidifier}
  media_player.tv: {name: Sitting Room TV, area: Sitting Room, class: tv, state: "off"}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle, aliases: [Wireless]}
  media_player.bedroom: {name: Bedroom Speaker, area: Bedroom, class: speaker, state: idle}
  media_player.workshop: {name: Workshop Speaker, area: Workshop, class: speaker, state: idle}
  vacuum.dougal: {name: Dougal, area: Hall}
  binary_sensor.front_door: {name: Front Door, area: Porch, class: door}
  binary_sensor.back_door: {name: Back Door, area: Utility Room, class: door}
  binary_sensor.workshop_door: {name: Workshop Door, area: Workshop, class: door}
  binary_sensor.freezer_door: {name: Freezer Door, area: Utility Room, class: opening}
  binary_sensor.garden_gate: {name: Garden Gate, area: Garden, class: opening}
  binary_sensor.postbox: {name: Postbox, area: Garden, class: opening}
  binary_sensor.pill_box: {name: Pill Box, area: Kitchen, class: opening}
  binary_sensor.kitchen_window: {name: Kitchen Window, area: Kitchen, class: window}
  binary_sensor.bedroom_window: {name: Bedroom Window, area: Bedroom, class: window}
  binary_sensor.spare_room_window: {name: Spare Room Window, area: Spare Room, class: window}
  binary_sensor.hall_motion: {name: Hall Motion, area: Hall, class: motion}
  binary_sensor.kitchen_motion: {name: Kitchen Motion, area: Kitchen, class: motion}
  binary_sensor.landing_motion: {name: Landing Motion, area: Landing, class: motion}
  binary_sensor.bathroom_motion: {name: Bathroom Motion, area: Bathroom, class: motion}
  binary_sensor.workshop_motion: {name: Workshop Motion, area: Workshop, class: motion}
  binary_sensor.garden_motion: {name: Garden Motion, area: Garden, class: motion}
  binary_sensor.smoke: {name: Hall Smoke Alarm, area: Hall, class: smoke}
  binary_sensor.co: {name: Stove Carbon Monoxide, area: Sitting Room, class: carbon_monoxide}
  binary_sensor.utility_leak: {name: Utility Room Leak, area: Utility Room, class: moisture}
  binary_sensor.bathroom_leak: {name: Bathroom Leak, area: Bathroom, class: moisture}
  sensor.outside_temperature: {name: Outside Temperature, area: Garden, class: temperature, unit: °C, state: 9}
  sensor.greenhouse_temperature: {name: Greenhouse Temperature, area: Greenhouse, class: temperature, unit: °C, state: 15}
  sensor.sitting_room_temperature: {name: Sitting Room Temperature, area: Sitting Room, class: temperature, unit: °C, state: 20}
  sensor.conservatory_temperature: {name: Conservatory Temperature, area: Conservatory, class: temperature, unit: °C, state: 18}
  sensor.workshop_temperature: {name: Workshop Temperature, area: Workshop, class: temperature, unit: °C, state: 13}
  sensor.freezer_temperature: {name: Freezer Temperature, area: Utility Room, class: temperature, unit: °C, state: -19}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 55}
  sensor.spare_room_humidity: {name: Spare Room Humidity, area: Spare Room, class: humidity, unit: "%", state: 58}
  sensor.study_light_level: {name: Study Light Level, area: Study, class: illuminance, unit: lx, state: 300}
  sensor.wind_speed: {name: Wind Speed, area: Garden, class: wind_speed, unit: km/h, state: 14}
  sensor.oil_tank: {name: Oil Tank Level, area: Garden, unit: "%", state: 62}
  sensor.bike_battery: {name: Bike Battery, area: Garage, class: battery, unit: "%", state: 55}
  sensor.washing_machine: {name: Washing Machine, area: Utility Room, options: [idle, running, finished], state: idle}
  event.doorbell: {name: Doorbell, area: Porch, class: doorbell, events: [ring]}
  event.bedside_button: {name: Bedside Button, area: Bedroom, class: button, events: [single, double, hold]}
  weather.home: {name: Forecast Home}
  scene.fireside: {name: Fireside, area: Sitting Room}
  script.lock_up: {name: Lock Up}
  input_boolean.holiday_mode: {name: Holiday Mode}
  input_boolean.visitors_mode: {name: Visitors Mode}
