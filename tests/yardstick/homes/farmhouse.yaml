# An Iowa farmhouse with a barn and a workshop, in Fahrenheit. Everyone and everything in it is invented.
latitude: 41.88
longitude: -93.10
time_zone: America/Chicago
unit_system: us_customary
country: US
language: en
floors:
  Downstairs: [Kitchen, Living Room, Dining Room, Mudroom, Den]
  Upstairs: [Master Bedroom, Guest Room, Bathroom, Landing]
  null: [Basement, Front Porch, Yard, Garage, Barn, Workshop, Chicken Coop, Greenhouse, Well House]
area_aliases: {Workshop: [Shop], Basement: [Cellar], Chicken Coop: [Henhouse], Living Room: [Family Room]}
zones: [Feed Store, School, Church]
people:
  person.dale: {name: Dale, phone: Pixel 8}
  person.marcy: {name: Marcy, phone: iPhone 15}
  person.wyatt: {name: Wyatt, phone: Galaxy S23}
entities:
  light.kitchen_ceiling: {name: Kitchen Ceiling Light, area: Kitchen, can: [dim, white]}
  light.kitchen_island: {name: Island Pendants, area: Kitchen, can: [dim]}
  light.reading_lamp: {name: Reading Lamp, area: Living Room, can: [dim, white]}
  light.floor_lamp: {name: Floor Lamp, area: Living Room, can: [dim, white, color]}
  light.chandelier: {name: Chandelier, area: Dining Room, can: [dim]}
  light.mudroom: {name: Mudroom Light, area: Mudroom, can: [dim]}
  light.den: {name: Den Light, area: Den, can: [dim, white, color, flash]}
  light.dale_nightstand: {name: Dale's Nightstand Lamp, area: Master Bedroom, can: [dim, white]}
  light.marcy_nightstand: {name: Marcy's Nightstand Lamp, area: Master Bedroom, can: [dim, white]}
  light.guest_room: {name: Guest Room Light, area: Guest Room}
  light.bathroom: {name: Vanity Light, area: Bathroom, can: [dim]}
  light.stairway: {name: Stairway Light, area: Landing, can: [dim]}
  light.basement: {name: Basement Light, area: Basement}
  light.porch: {name: Porch Light, area: Front Porch, can: [dim, color]}
  light.yard: {name: Yard Light, area: Yard, aliases: [Pole Light]}
  light.driveway_flood: {name: Driveway Floodlight, area: Yard}
  light.garage: {name: Garage Light, area: Garage}
  light.barn_aisle: {name: Barn Aisle Light, area: Barn, can: [dim]}
  light.hayloft: {name: Hayloft Light, area: Barn}
  light.tack_room: {name: Tack Room Light, area: Barn}
  light.workshop_overhead: {name: Workshop Overhead Light, area: Workshop, can: [flash]}
  light.workbench: {name: Workbench Light, area: Workshop, can: [dim]}
  light.coop: {name: Coop Light, area: Chicken Coop}
  light.router_led: {name: Router LED, area: Den, category: config}
  switch.coffee_maker: {name: Coffee Maker, area: Kitchen, class: outlet}
  switch.crock_pot: {name: Crock Pot, area: Kitchen, class: outlet, aliases: [Slow Cooker]}
  switch.boot_dryer: {name: Boot Dryer, area: Mudroom, class: outlet}
  switch.electric_blanket: {name: Electric Blanket, area: Master Bedroom, class: outlet}
  switch.stock_tank_heater: {name: Stock Tank Heater, area: Barn}
  switch.fence_charger: {name: Electric Fence, area: Barn, aliases: [Fence Charger]}
  switch.block_heater: {name: Tractor Block Heater, area: Barn, class: outlet}
  switch.air_compressor: {name: Air Compressor, area: Workshop, class: outlet}
  switch.dust_collector: {name: Dust Collector, area: Workshop, class: outlet}
  switch.brooder: {name: Brooder Heater, area: Chicken Coop, class: outlet}
  switch.well_pump: {name: Well Pump, area: Well House, state: "on"}
  switch.heat_tape: {name: Heat Tape, area: Well House, class: outlet}
  fan.living_room: {name: Living Room Ceiling Fan, area: Living Room, can: [speed]}
  fan.bedroom: {name: Bedroom Ceiling Fan, area: Master Bedroom, can: [speed]}
  fan.bathroom: {name: Bathroom Exhaust Fan, area: Bathroom}
  fan.barn: {name: Barn Fan, area: Barn, can: [speed]}
  fan.greenhouse: {name: Greenhouse Fan, area: Greenhouse}
  cover.garage_door: {name: Garage Door, area: Garage, class: garage}
  cover.driveway_gate: {name: Driveway Gate, area: Yard, class: gate}
  cover.coop_door: {name: Coop Door, area: Chicken Coop, class: door}
  cover.greenhouse_vent: {name: Greenhouse Vent, area: Greenhouse, class: window, can: [position]}
  cover.living_room_drapes: {name: Living Room Drapes, area: Living Room, class: curtain, can: [position]}
  cover.bedroom_shades: {name: Bedroom Shades, area: Master Bedroom, class: shade, can: [position]}
  lock.front_door: {name: Front Door Deadbolt, area: Front Porch}
  lock.back_door: {name: Back Door Lock, area: Mudroom}
  lock.workshop: {name: Workshop Lock, area: Workshop}
  valve.water_main: {name: Water Main, area: Basement, class: water, state: open}
  valve.garden_sprinkler: {name: Garden Sprinkler, area: Yard, class: water, state: closed}
  valve.orchard_drip: {name: Orchard Drip Line, area: Yard, class: water, state: closed}
  siren.barn: {name: Barn Siren, area: Barn}
  alarm_control_panel.house: {name: House Alarm, area: Mudroom}
  climate.house: {name: House Thermostat, area: Dining Room, modes: [heat, cool], state: heat, unit: °F}
  climate.workshop: {name: Workshop Thermostat, area: Workshop, modes: [heat], state: heat, unit: °F}
  humidifier.basement: {name: Basement Dehumidifier, area: Basement, class: dehumidifier}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.workshop: {name: Workshop Speaker, area: Workshop, class: speaker, state: idle}
  media_player.tv: {name: Living Room TV, area: Living Room, class: tv, state: "off"}
  vacuum.roomba: {name: Roomba, area: Dining Room}
  binary_sensor.front_door: {name: Front Door, area: Front Porch, class: door}
  binary_sensor.back_door: {name: Back Door, area: Mudroom, class: door}
  binary_sensor.barn_door: {name: Barn Door, area: Barn, class: door}
  binary_sensor.workshop_door: {name: Workshop Door, area: Workshop, class: door}
  binary_sensor.pasture_gate: {name: Pasture Gate, area: Yard, class: opening}
  binary_sensor.mailbox: {name: Mailbox, area: Yard, class: opening}
  binary_sensor.kitchen_window: {name: Kitchen Window, area: Kitchen, class: window}
  binary_sensor.bedroom_window: {name: Bedroom Window, area: Master Bedroom, class: window}
  binary_sensor.mudroom_motion: {name: Mudroom Motion, area: Mudroom, class: motion}
  binary_sensor.stairway_motion: {name: Stairway Motion, area: Landing, class: motion}
  binary_sensor.basement_motion: {name: Basement Motion, area: Basement, class: motion}
  binary_sensor.driveway_motion: {name: Driveway Motion, area: Yard, class: motion}
  binary_sensor.barn_motion: {name: Barn Motion, area: Barn, class: motion}
  binary_sensor.workshop_motion: {name: Workshop Motion, area: Workshop, class: motion}
  binary_sensor.water_heater_leak: {name: Water Heater Leak, area: Basement, class: moisture}
  binary_sensor.kitchen_sink_leak: {name: Kitchen Sink Leak, area: Kitchen, class: moisture}
  binary_sensor.barn_smoke: {name: Barn Smoke Detector, area: Barn, class: smoke}
  binary_sensor.kitchen_smoke: {name: Kitchen Smoke Detector, area: Kitchen, class: smoke}
  binary_sensor.workshop_co: {name: Workshop Carbon Monoxide, area: Workshop, class: carbon_monoxide}
  sensor.outdoor_temperature: {name: Outdoor Temperature, area: Yard, class: temperature, unit: °F, state: 55}
  sensor.barn_temperature: {name: Barn Temperature, area: Barn, class: temperature, unit: °F, state: 60}
  sensor.coop_temperature: {name: Coop Temperature, area: Chicken Coop, class: temperature, unit: °F, state: 62}
  sensor.greenhouse_temperature: {name: Greenhouse Temperature, area: Greenhouse, class: temperature, unit: °F, state: 72}
  sensor.well_house_temperature: {name: Well House Temperature, area: Well House, class: temperature, unit: °F, state: 50}
  sensor.freezer_temperature: {name: Chest Freezer Temperature, area: Basement, class: temperature, unit: °F, state: -2}
  sensor.basement_humidity: {name: Basement Humidity, area: Basement, class: humidity, unit: "%", state: 50}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 45}
  sensor.wind_speed: {name: Wind Speed, area: Yard, class: wind_speed, unit: mph, state: 8}
  sensor.propane_level: {name: Propane Tank Level, area: Yard, unit: "%", state: 62}
  sensor.gate_battery: {name: Gate Opener Battery, area: Yard, class: battery, unit: "%", state: 85}
  sensor.table_saw_power: {name: Table Saw Power, area: Workshop, class: power, unit: W, state: 0}
  sensor.washer: {name: Washer Status, area: Mudroom, options: [idle, running, finished], state: idle}
  event.doorbell: {name: Doorbell, area: Front Porch, class: doorbell, events: [ring]}
  event.barn_button: {name: Barn Button, area: Barn, class: button, events: [single, double, hold]}
  button.horse_feeder: {name: Horse Feeder, area: Barn}
  weather.home: {name: Forecast Home}
  scene.supper: {name: Supper Time}
  script.evening_chores: {name: Evening Chores}
  input_boolean.vacation_mode: {name: Vacation Mode}
  input_boolean.guest_mode: {name: Guest Mode}
