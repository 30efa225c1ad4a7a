# A Brisbane bungalow with a pool, solar panels and a rainwater tank. Everyone and everything in it is invented.
latitude: -27.47
longitude: 153.03
time_zone: Australia/Brisbane
unit_system: metric
country: AU
language: en
floors:
  Inside: [Entry, Hallway, Lounge, Kitchen, Dining Room, Main Bedroom, Ensuite, Bathroom, Nursery, Study, Rumpus Room, Laundry, Garage]
  Outside: [Verandah, Alfresco, Pool Area, Backyard, Driveway, Shed]
area_aliases: {Lounge: [Lounge Room, Living Room], Main Bedroom: [Master Bedroom], Alfresco: [Patio], Rumpus Room: [Rumpus]}
zones: [Work, School, Surf Club]
people:
  person.tash: {name: Tash, phone: Galaxy S24}
  person.darren: {name: Darren, phone: iPhone 15}
  person.lachie: {name: Lachie, phone: Moto G54}
entities:
  light.entry: {name: Entry Light, area: Entry, can: [dim]}
  light.hallway: {name: Hallway Light, area: Hallway, can: [dim]}
  light.lounge_downlights: {name: Lounge Downlights, area: Lounge, can: [dim, white]}
  light.floor_lamp: {name: Floor Lamp, area: Lounge, can: [dim, white, color, flash]}
  light.kitchen_downlights: {name: Kitchen Downlights, area: Kitchen, can: [dim]}
  light.bench_strip: {name: Bench Strip, area: Kitchen, can: [dim, color]}
  light.dining_pendant: {name: Dining Pendant, area: Dining Room, can: [dim, white]}
  light.main_bedroom: {name: Main Bedroom Light, area: Main Bedroom, can: [dim, white]}
  light.tash_bedside: {name: Tash's Bedside Lamp, area: Main Bedroom, can: [dim, white]}
  light.darren_bedside: {name: Darren's Bedside Lamp, area: Main Bedroom, can: [dim, white]}
  light.ensuite: {name: Ensuite Light, area: Ensuite, can: [dim]}
  light.bathroom: {name: Bathroom Light, area: Bathroom}
  light.nursery: {name: Nursery Light, area: Nursery, can: [dim, white, color]}
  light.study: {name: Study Light, area: Study, can: [dim, white, flash]}
  light.rumpus: {name: Rumpus Light, area: Rumpus Room, can: [dim, color, flash]}
  light.laundry: {name: Laundry Light, area: Laundry}
  light.garage: {name: Garage Light, area: Garage}
  light.verandah: {name: Verandah Light, area: Verandah, can: [dim]}
  light.festoon: {name: Festoon Lights, area: Alfresco, can: [dim]}
  light.pool: {name: Pool Light, area: Pool Area, can: [dim, color]}
  light.backyard_floodlight: {name: Backyard Floodlight, area: Backyard}
  light.driveway: {name: Driveway Light, area: Driveway}
  light.shed: {name: Shed Light, area: Shed}
  light.router_led: {name: Router LED, area: Study, category: config}
  switch.pool_pump: {name: Pool Pump, area: Pool Area}
  switch.chlorinator: {name: Chlorinator, area: Pool Area}
  switch.pool_heater: {name: Pool Heater, area: Pool Area}
  switch.mozzie_zapper: {name: Mozzie Zapper, area: Alfresco, class: outlet}
  switch.beer_fridge: {name: Beer Fridge, area: Shed, class: outlet, state: "on"}
  switch.coffee_machine: {name: Coffee Machine, area: Kitchen, class: outlet}
  switch.towel_rail: {name: Heated Towel Rail, area: Ensuite}
  switch.hot_water_booster: {name: Hot Water Booster, area: Laundry}
  switch.car_charger: {name: Car Charger, area: Garage}
  switch.electric_blanket: {name: Electric Blanket, area: Main Bedroom, class: outlet}
  switch.iron: {name: Iron, area: Laundry, class: outlet}
  fan.lounge: {name: Lounge Ceiling Fan, area: Lounge, can: [speed]}
  fan.main_bedroom: {name: Main Bedroom Ceiling Fan, area: Main Bedroom, can: [speed]}
  fan.alfresco: {name: Alfresco Fan, area: Alfresco, can: [speed]}
  fan.bathroom_exhaust: {name: Bathroom Exhaust Fan, area: Bathroom}
  cover.garage_door: {name: Garage Door, area: Garage, class: garage, aliases: [Roller Door]}
  cover.driveway_gate: {name: Driveway Gate, area: Driveway, class: gate}
  cover.awning: {name: Alfresco Awning, area: Alfresco, class: awning, can: [position]}
  cover.lounge_blind: {name: Lounge Blind, area: Lounge, class: blind, can: [position]}
  cover.study_blind: {name: Study Blind, area: Study, class: blind, can: [position]}
  cover.bedroom_curtains: {name: Main Bedroom Curtains, area: Main Bedroom, class: curtain, can: [position]}
  lock.front_door: {name: Front Door Lock, area: Entry}
  lock.back_door: {name: Back Door Lock, area: Laundry}
  valve.lawn_sprinklers: {name: Lawn Sprinklers, area: Backyard, class: water, state: closed}
  valve.veggie_drippers: {name: Veggie Patch Drippers, area: Backyard, class: water, state: closed}
  valve.water_mains: {name: Water Mains, area: Driveway, class: water, state: open}
  siren.outdoor: {name: Outdoor Siren, area: Verandah}
  alarm_control_panel.house: {name: House Alarm, area: Entry}
  climate.lounge: {name: Lounge Aircon, area: Lounge, modes: [heat, cool], state: "off"}
  climate.main_bedroom: {name: Main Bedroom Aircon, area: Main Bedroom, modes: [heat, cool], state: "off"}
  humidifier.study: {name: Dehumidifier, area: Study, class: dehumidifier}
  media_player.lounge_tv: {name: Lounge TV, area: Lounge, class: tv, state: "off"}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.alfresco: {name: Alfresco Speaker, area: Alfresco, class: speaker, state: idle}
  media_player.rumpus: {name: Rumpus Speaker, area: Rumpus Room, class: speaker, state: idle}
  vacuum.robovac: {name: Robovac, area: Dining Room}
  binary_sensor.front_door: {name: Front Door, area: Entry, class: door}
  binary_sensor.back_door: {name: Back Door, area: Laundry, class: door}
  binary_sensor.sliding_door: {name: Sliding Door, area: Lounge, class: door}
  binary_sensor.shed_door: {name: Shed Door, area: Shed, class: door}
  binary_sensor.pool_gate: {name: Pool Gate, area: Pool Area, class: opening}
  binary_sensor.letterbox: {name: Letterbox, area: Driveway, class: opening}
  binary_sensor.bedroom_window: {name: Main Bedroom Window, area: Main Bedroom, class: window}
  binary_sensor.nursery_window: {name: Nursery Window, area: Nursery, class: window}
  binary_sensor.hallway_motion: {name: Hallway Motion, area: Hallway, class: motion}
  binary_sensor.ensuite_motion: {name: Ensuite Motion, area: Ensuite, class: motion}
  binary_sensor.garage_motion: {name: Garage Motion, area: Garage, class: motion}
  binary_sensor.driveway_motion: {name: Driveway Motion, area: Driveway, class: motion}
  binary_sensor.backyard_motion: {name: Backyard Motion, area: Backyard, class: motion}
  binary_sensor.rumpus_motion: {name: Rumpus Motion, area: Rumpus Room, class: motion}
  binary_sensor.laundry_leak: {name: Laundry Leak, area: Laundry, class: moisture}
  binary_sensor.kitchen_leak: {name: Kitchen Leak, area: Kitchen, class: moisture}
  binary_sensor.hallway_smoke: {name: Hallway Smoke Alarm, area: Hallway, class: smoke}
  binary_sensor.garage_smoke: {name: Garage Smoke Alarm, area: Garage, class: smoke}
  sensor.outside_temperature: {name: Outside Temperature, area: Verandah, class: temperature, unit: °C, state: 26}
  sensor.lounge_temperature: {name: Lounge Temperature, area: Lounge, class: temperature, unit: °C, state: 24}
  sensor.nursery_temperature: {name: Nursery Temperature, area: Nursery, class: temperature, unit: °C, state: 22}
  sensor.pool_temperature: {name: Pool Temperature, area: Pool Area, class: temperature, unit: °C, state: 26}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 55}
  sensor.study_humidity: {name: Study Humidity, area: Study, class: humidity, unit: "%", state: 52}
  sensor.study_illuminance: {name: Study Light Level, area: Study, class: illuminance, unit: lx, state: 400}
  sensor.wind_speed: {name: Wind Speed, area: Backyard, class: wind_speed, unit: km/h, state: 10}
  sensor.solar_power: {name: Solar Power, area: Garage, class: power, unit: W, state: 1800}
  sensor.tank_level: {name: Rainwater Tank Level, area: Backyard, unit: "%", state: 64}
  sensor.front_lock_battery: {name: Front Door Lock Battery, area: Entry, class: battery, unit: "%", state: 70, category: diagnostic}
  sensor.washing_machine: {name: Washing Machine, area: Laundry, options: [idle, running, finished], state: idle}
  event.doorbell: {name: Doorbell, area: Verandah, class: doorbell, events: [ring]}
  event.bedside_button: {name: Bedside Button, area: Main Bedroom, class: button, events: [single, double, hold]}
  event.barbie_button: {name: BBQ Button, area: Alfresco, class: button, events: [single, double, hold]}
  weather.home: {name: Forecast Home}
  scene.movie_night: {name: Movie Night}
  scene.pool_party: {name: Pool Party}
  script.feed_the_chooks: {name: Feed the Chooks}
  input_boolean.holiday_mode: {name: Holiday Mode}
  input_boolean.guest_mode: {name: Guest Mode}
