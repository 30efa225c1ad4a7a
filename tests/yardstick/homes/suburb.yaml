# A single-storey suburban house in Adelaide, with a pool and three people. The first person is the speaker. Model-written.
latitude: -34.93
longitude: 138.60
time_zone: Australia/Adelaide
unit_system: metric
country: AU
language: en
floors:
  null: [Entry, Hallway, Kitchen, Lounge, Rumpus, Study, Main Bedroom, Ensuite, Tilly's Room, Laundry, Garage, Alfresco, Front Yard, Backyard, Shed]
area_aliases: {Lounge: [Living Room], Alfresco: [Patio], Rumpus: [Rumpus Room]}
zones: [Work, School]
people:
  person.bronwyn: {name: Bronwyn, phone: Bron iPhone}
  person.dinesh: {name: Dinesh, phone: Galaxy S24}
  person.tilly: {name: Tilly, phone: Tilly Pixel}
entities:
  light.verandah: {name: Verandah Light, area: Front Yard, can: [dim]}
  light.driveway: {name: Driveway Lights, area: Front Yard}
  light.entry: {name: Entry Light, area: Entry, can: [dim]}
  light.hallway: {name: Hallway Light, area: Hallway, can: [dim, white]}
  light.kitchen_downlights: {name: Kitchen Downlights, area: Kitchen, can: [dim, white]}
  light.pantry: {name: Pantry Light, area: Kitchen}
  light.lounge_downlights: {name: Lounge Downlights, area: Lounge, can: [dim, white]}
  light.reading_lamp: {name: Reading Lamp, area: Lounge, can: [dim, white, color, flash]}
  light.rumpus: {name: Rumpus Light, area: Rumpus, can: [dim]}
  light.desk_lamp: {name: Desk Lamp, area: Study, can: [dim, white, color]}
  light.bedside: {name: Bedside Lamp, area: Main Bedroom, can: [dim, white]}
  light.tilly_lamp: {name: Tilly's Lamp, area: Tilly's Room, can: [dim, white, color]}
  light.laundry: {name: Laundry Light, area: Laundry}
  light.garage: {name: Garage Light, area: Garage}
  light.festoons: {name: Festoon Lights, area: Alfresco}
  light.floodlight: {name: Backyard Floodlight, area: Backyard}
  switch.pool_pump: {name: Pool Pump, area: Backyard}
  switch.front_sprinklers: {name: Front Sprinklers, area: Front Yard}
  switch.veggie_drippers: {name: Veggie Drippers, area: Backyard}
  switch.espresso: {name: Espresso Machine, area: Kitchen, class: outlet}
  switch.towel_rail: {name: Heated Towel Rail, area: Ensuite}
  switch.mozzie_zapper: {name: Mozzie Zapper, area: Alfresco, class: outlet}
  switch.hot_water_booster: {name: Hot Water Booster, area: Laundry}
  switch.car_charger: {name: Car Charger, area: Garage}
  switch.iron: {name: Iron, area: Laundry, class: outlet}
  fan.bedroom_ceiling: {name: Bedroom Ceiling Fan, area: Main Bedroom, can: [speed]}
  fan.alfresco: {name: Alfresco Fan, area: Alfresco, can: [speed]}
  fan.ensuite_exhaust: {name: Ensuite Exhaust Fan, area: Ensuite}
  cover.roller_door: {name: Roller Door, area: Garage, class: garage}
  cover.lounge_blinds: {name: Lounge Blinds, area: Lounge, class: blind, can: [position]}
  cover.bedroom_shutters: {name: Bedroom Shutters, area: Main Bedroom, class: shutter, can: [position]}
  cover.awning: {name: Awning, area: Alfresco, class: awning, can: [position]}
  lock.front_door: {name: Front Door Lock, area: Entry}
  lock.laundry_door: {name: Laundry Door Lock, area: Laundry}
  climate.ducted: {name: Ducted Aircon, area: Hallway, state: cool}
  climate.study_split: {name: Study Split System, area: Study, state: heat}
  media_player.lounge_tv: {name: Lounge TV, area: Lounge, class: tv}
  media_player.kitchen_speaker: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.rumpus_speaker: {name: Rumpus Speaker, area: Rumpus, class: speaker, state: idle}
  vacuum.dusty: {name: Dusty, area: Lounge}
  binary_sensor.front_door: {name: Front Door, area: Entry, class: door}
  binary_sensor.sliding_door: {name: Sliding Door, area: Alfresco, class: door}
  binary_sensor.pool_gate: {name: Pool Gate, area: Backyard, class: door}
  binary_sensor.side_gate: {name: Side Gate, area: Backyard, class: door}
  binary_sensor.shed_door: {name: Shed Door, area: Shed, class: door}
  binary_sensor.pantry_door: {name: Pantry Door, area: Kitchen, class: door}
  binary_sensor.hallway_motion: {name: Hallway Motion, area: Hallway, class: motion}
  binary_sensor.garage_motion: {name: Garage Motion, area: Garage, class: motion}
  binary_sensor.laundry_motion: {name: Laundry Motion, area: Laundry, class: motion}
  binary_sensor.driveway_motion: {name: Driveway Motion, area: Front Yard, class: motion}
  binary_sensor.backyard_motion: {name: Backyard Motion, area: Backyard, class: motion}
  binary_sensor.laundry_leak: {name: Laundry Leak, area: Laundry, class: moisture}
  binary_sensor.smoke: {name: Smoke Alarm, area: Hallway, class: smoke}
  sensor.outside_temperature: {name: Outside Temperature, area: Backyard, class: temperature, unit: °C, state: 22}
  sensor.bedroom_temperature: {name: Bedroom Temperature, area: Main Bedroom, class: temperature, unit: °C, state: 21}
  sensor.beer_fridge_temperature: {name: Beer Fridge Temperature, area: Shed, class: temperature, unit: °C, state: 3}
  sensor.ensuite_humidity: {name: Ensuite Humidity, area: Ensuite, class: humidity, unit: "%", state: 50}
  sensor.solar_export: {name: Solar Export, class: power, unit: W, state: 800}
  sensor.washer_power: {name: Washing Machine Power, area: Laundry, class: power, unit: W, state: 0}
  sensor.wind_speed: {name: Wind Speed, area: Backyard, class: wind_speed, unit: km/h, state: 10}
  sensor.tank_level: {name: Rainwater Tank Level, area: Backyard, unit: "%", state: 70}
  sensor.home_battery: {name: Home Battery, area: Garage, class: battery, unit: "%", state: 80}
  event.doorbell: {name: Doorbell, area: Entry, class: doorbell, events: [ring]}
  event.bedside_button: {name: Bedside Button, area: Main Bedroom, class: button, events: [single_press, double_press, long_press]}
  weather.home: {name: Forecast Home}
  scene.barbie: {name: Barbie, area: Alfresco}
  scene.footy: {name: Footy, area: Lounge}
  script.bedtime: {name: Bedtime}
  input_boolean.visitors: {name: Visitors Mode}
  input_boolean.school_holidays: {name: School Holidays}
