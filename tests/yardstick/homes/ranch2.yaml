# A horse ranch in New Mexico. The first person is the speaker.
latitude: 35.08
longitude: -105.6
time_zone: America/Denver
unit_system: us_customary
country: US
language: en
floors:
  House: [Mudroom, Kitchen, Den, Hallway, Bedroom]
  Outbuildings: [Barn, Tack Room, Coop, Shop, Well House, Bunkhouse]
  Outside: [Porch, Yard, Arena]
zones: [Feed Store, School]
people:
  person.dale: {name: Dale, phone: Dale Galaxy}
  person.lupe: {name: Lupe, phone: Lupe iPhone}
  person.wyatt: {name: Wyatt, phone: Wyatt Phone}
entities:
  light.mudroom: {name: Mudroom Light, area: Mudroom, can: [dim]}
  light.kitchen: {name: Kitchen Light, area: Kitchen, can: [dim]}
  light.den_lamp: {name: Antler Lamp, area: Den, can: [dim, white, color]}
  light.hallway: {name: Hallway Light, area: Hallway, can: [dim]}
  light.nightstand: {name: Nightstand Lamp, area: Bedroom, can: [dim, white, color]}
  light.porch: {name: Porch Light, area: Porch, can: [dim, color]}
  light.yard: {name: Yard Light, area: Yard}
  light.arena: {name: Arena Lights, area: Arena}
  light.aisle: {name: Barn Aisle Lights, area: Barn, can: [dim]}
  light.stall: {name: Foaling Stall Light, area: Barn, can: [dim, color]}
  light.tack_room: {name: Tack Room Light, area: Tack Room}
  light.shop: {name: Shop Light, area: Shop}
  light.bunkhouse: {name: Bunkhouse Light, area: Bunkhouse}
  switch.coffee: {name: Coffee Pot, area: Kitchen, class: outlet}
  switch.trough_heater: {name: Trough Heater, area: Barn}
  switch.brooder: {name: Brooder Heater, area: Coop, class: outlet}
  switch.well_pump: {name: Well Pump, area: Well House}
  switch.heat_tape: {name: Heat Tape, area: Well House}
  switch.compressor: {name: Air Compressor, area: Shop, class: outlet}
  switch.block_heater: {name: Block Heater, area: Shop, class: outlet}
  switch.fence: {name: Electric Fence, area: Yard}
  switch.zapper: {name: Bug Zapper, area: Porch, class: outlet}
  switch.mister: {name: Misters, area: Barn}
  fan.barn: {name: Barn Fan, area: Barn, can: [speed]}
  fan.bedroom: {name: Bedroom Fan, area: Bedroom, can: [speed]}
  cover.coop_door: {name: Coop Door, area: Coop, class: door}
  cover.gate: {name: Front Gate, area: Yard, class: gate}
  cover.shop_door: {name: Shop Door, area: Shop, class: garage}
  cover.den_shades: {name: Den Shades, area: Den, class: shade, can: [position]}
  cover.awning: {name: Porch Awning, area: Porch, class: awning, can: [position]}
  lock.mudroom: {name: Mudroom Door, area: Mudroom}
  lock.tack_room: {name: Tack Room Door, area: Tack Room}
  valve.arena: {name: Arena Sprinklers, area: Arena, class: water}
  valve.orchard: {name: Orchard Drip, area: Yard, class: water}
  climate.house: {name: House Thermostat, area: Hallway, unit: °F, modes: [heat, cool], state: heat}
  climate.bunkhouse: {name: Bunkhouse Thermostat, area: Bunkhouse, unit: °F, modes: [heat], state: heat}
  media_player.tv: {name: Den TV, area: Den, class: tv}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.barn: {name: Barn Speaker, area: Barn, class: speaker, state: idle}
  binary_sensor.mudroom_door: {name: Mudroom Door, area: Mudroom, class: door}
  binary_sensor.tack_door: {name: Tack Room Door, area: Tack Room, class: door}
  binary_sensor.grain_bin: {name: Grain Bin, area: Barn, class: opening}
  binary_sensor.freezer_door: {name: Freezer Door, area: Shop, class: door}
  binary_sensor.north_gate: {name: North Pasture Gate, area: Yard, class: opening}
  binary_sensor.south_gate: {name: South Pasture Gate, area: Yard, class: opening}
  binary_sensor.barn_motion: {name: Barn Motion, area: Barn, class: motion}
  binary_sensor.shop_motion: {name: Shop Motion, area: Shop, class: motion}
  binary_sensor.coop_motion: {name: Coop Motion, area: Coop, class: motion}
  binary_sensor.hallway_motion: {name: Hallway Motion, area: Hallway, class: motion}
  binary_sensor.mudroom_motion: {name: Mudroom Motion, area: Mudroom, class: motion}
  binary_sensor.driveway: {name: Driveway Motion, area: Yard, class: motion}
  binary_sensor.well_leak: {name: Well House Leak, area: Well House, class: moisture}
  binary_sensor.barn_smoke: {name: Barn Smoke, area: Barn, class: smoke}
  sensor.outdoor_temperature: {name: Outdoor Temperature, area: Yard, class: temperature, unit: °F, state: 58}
  sensor.barn_temperature: {name: Barn Temperature, area: Barn, class: temperature, unit: °F, state: 65}
  sensor.freezer_temperature: {name: Freezer Temperature, area: Shop, class: temperature, unit: °F, state: -5}
  sensor.wind: {name: Wind Speed, area: Yard, class: wind_speed, unit: mph, state: 6}
  sensor.cistern: {name: Cistern Level, area: Well House, unit: "%", state: 60}
  sensor.propane: {name: Propane Level, area: Yard, unit: "%", state: 60}
  event.barn_button: {name: Barn Button, area: Barn, class: button, events: [single, double, hold]}
  button.feeder: {name: Grain Feeder, area: Barn}
  weather.home: {name: Forecast, unit: °F}
  scene.movie: {name: Movie, area: Den}
  input_boolean.foaling: {name: Foaling Watch}
  input_boolean.guest: {name: Guest Mode}
