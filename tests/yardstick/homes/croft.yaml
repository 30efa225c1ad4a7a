# A croft house with outbuildings in the Scottish Highlands. The first person is the speaker. Model-written.
latitude: 57.41
longitude: -5.82
time_zone: Europe/London
unit_system: metric
country: GB
language: en
floors:
  Downstairs: [Porch, Kitchen, Sitting Room, Scullery, Lobby]
  Upstairs: [Bedroom, Bathroom, Landing]
  Outside: [Yard, Byre, Hen House, Polytunnel, Workshop, Bothy]
area_aliases: {Sitting Room: [Lounge], Scullery: [Utility Room]}
zones: [Work, Village, Pier]
people:
  person.morag: {name: Morag, phone: Morag Fairphone}
  person.euan: {name: Euan, phone: Euan Galaxy}
  person.isla: {name: Isla, phone: Isla iPhone}
entities:
  light.porch: {name: Porch Light, area: Porch, can: [dim]}
  light.lobby: {name: Lobby Light, area: Lobby, can: [dim]}
  light.kitchen: {name: Kitchen Light, area: Kitchen, can: [dim, white]}
  light.dresser: {name: Dresser Lamp, area: Kitchen, can: [dim, white, color]}
  light.standard_lamp: {name: Standard Lamp, area: Sitting Room, can: [dim, white, color, flash]}
  light.wall_lights: {name: Wall Lights, area: Sitting Room, can: [dim]}
  light.scullery: {name: Scullery Light, area: Scullery}
  light.landing: {name: Landing Light, area: Landing, can: [dim]}
  light.bedside: {name: Bedside Lamp, area: Bedroom, can: [dim, white, color]}
  light.floodlight: {name: Yard Floodlight, area: Yard}
  light.byre: {name: Byre Light, area: Byre}
  light.hen_house: {name: Hen House Light, area: Hen House, can: [dim]}
  light.workshop: {name: Workshop Light, area: Workshop, can: [dim, flash]}
  light.bothy: {name: Bothy Light, area: Bothy, can: [dim]}
  switch.immersion: {name: Immersion Heater, area: Scullery}
  switch.kettle: {name: Kettle, area: Kitchen, class: outlet}
  switch.blanket: {name: Electric Blanket, area: Bedroom, class: outlet}
  switch.boot_dryer: {name: Boot Dryer, area: Porch, class: outlet}
  switch.heat_lamp: {name: Lamb Warmer, area: Byre, class: outlet}
  switch.trace_heater: {name: Pipe Heater, area: Byre}
  switch.well_pump: {name: Well Pump, area: Yard}
  switch.sprinkler: {name: Polytunnel Sprinkler, area: Polytunnel}
  switch.fence: {name: Electric Fence, area: Yard}
  switch.midge_trap: {name: Midge Trap, area: Yard, class: outlet}
  switch.compressor: {name: Compressor, area: Workshop, class: outlet}
  switch.bothy_heater: {name: Bothy Heater, area: Bothy}
  switch.towel_rail: {name: Towel Rail, area: Bathroom}
  fan.extractor: {name: Extractor Fan, area: Bathroom}
  fan.polytunnel: {name: Polytunnel Fan, area: Polytunnel, can: [speed]}
  humidifier.scullery: {name: Dehumidifier, area: Scullery, class: dehumidifier}
  cover.hen_door: {name: Hen Door, area: Hen House, class: door}
  cover.tunnel_vent: {name: Polytunnel Vent, area: Polytunnel, class: window, can: [position]}
  cover.skylight_blind: {name: Skylight Blind, area: Bedroom, class: blind, can: [position]}
  cover.curtains: {name: Sitting Room Curtains, area: Sitting Room, class: curtain, can: [position]}
  lock.back_door: {name: Back Door Lock, area: Scullery}
  lock.workshop: {name: Workshop Lock, area: Workshop}
  climate.heating: {name: Heating, area: Lobby, state: heat}
  media_player.tv: {name: TV, area: Sitting Room, class: tv}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.workshop: {name: Workshop Speaker, area: Workshop, class: speaker, state: idle}
  vacuum.hoover: {name: Robot Hoover, area: Kitchen}
  binary_sensor.porch_door: {name: Porch Door, area: Porch, class: door}
  binary_sensor.back_door: {name: Back Door, area: Scullery, class: door}
  binary_sensor.byre_door: {name: Byre Door, area: Byre, class: door}
  binary_sensor.bothy_door: {name: Bothy Door, area: Bothy, class: door}
  binary_sensor.freezer_lid: {name: Freezer Lid, area: Scullery, class: door}
  binary_sensor.road_gate: {name: Road Gate, area: Yard, class: opening}
  binary_sensor.field_gate: {name: Field Gate, area: Yard, class: opening}
  binary_sensor.postbox: {name: Postbox, area: Yard, class: opening}
  binary_sensor.bedroom_window: {name: Bedroom Window, area: Bedroom, class: window}
  binary_sensor.yard_motion: {name: Yard Motion, area: Yard, class: motion}
  binary_sensor.landing_motion: {name: Landing Motion, area: Landing, class: motion}
  binary_sensor.scullery_motion: {name: Scullery Motion, area: Scullery, class: motion}
  binary_sensor.workshop_presence: {name: Workshop Presence, area: Workshop, class: occupancy}
  binary_sensor.scullery_leak: {name: Scullery Leak, area: Scullery, class: moisture}
  binary_sensor.bothy_smoke: {name: Bothy Smoke Alarm, area: Bothy, class: smoke}
  sensor.outside_temperature: {name: Outside Temperature, area: Yard, class: temperature, unit: °C, state: 9}
  sensor.byre_temperature: {name: Byre Temperature, area: Byre, class: temperature, unit: °C, state: 11}
  sensor.tunnel_temperature: {name: Polytunnel Temperature, area: Polytunnel, class: temperature, unit: °C, state: 18}
  sensor.bothy_temperature: {name: Bothy Temperature, area: Bothy, class: temperature, unit: °C, state: 17}
  sensor.freezer_temperature: {name: Freezer Temperature, area: Scullery, class: temperature, unit: °C, state: -20}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 55}
  sensor.wind: {name: Wind Speed, area: Yard, class: wind_speed, unit: km/h, state: 15}
  sensor.oil_level: {name: Oil Tank Level, area: Yard, unit: "%", state: 60}
  sensor.water_level: {name: Water Tank Level, area: Yard, unit: "%", state: 70}
  sensor.turbine_power: {name: Turbine Power, area: Yard, class: power, unit: W, state: 400}
  sensor.house_battery: {name: House Battery, area: Scullery, class: battery, unit: "%", state: 65}
  event.doorbell: {name: Doorbell, area: Porch, class: doorbell, events: [ring]}
  event.kitchen_button: {name: Kitchen Button, area: Kitchen, class: button, events: [single_press, double_press, long_press]}
  weather.croft: {name: Croft Forecast}
  scene.fireside: {name: Fireside, area: Sitting Room}
  scene.film: {name: Film, area: Sitting Room}
  script.batten_down: {name: Batten Down}
  input_boolean.lambing_mode: {name: Lambing Mode}
  input_boolean.bothy_booked: {name: Bothy Booked}
  input_boolean.holiday_mode: {name: Holiday Mode}
