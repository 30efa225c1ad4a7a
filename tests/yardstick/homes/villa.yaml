# A 1910 Auckland villa with two parents, a five-year-old (Isla) and a baby. Everyone and everything in it is invented.
latitude: -36.88
longitude: 174.74
time_zone: Pacific/Auckland
unit_system: metric
country: NZ
language: en
floors:
  House: [Hallway, Lounge, Kitchen, Dining Room, Master Bedroom, Nursery, Isla's Room, Bathroom, Toilet, Laundry]
  Outside: [Verandah, Deck, Garden, Driveway, Garage, Sleepout]
area_aliases: {Hallway: [Hall], Lounge: [Living Room], Nursery: [Baby's Room], Toilet: [Loo], Laundry: [Wash House], Master Bedroom: [Our Room]}
zones: [Work, Kindy, Bach]
people:
  person.hana: {name: Hana, phone: iPhone 15}
  person.callum: {name: Callum, phone: Galaxy S23}
entities:
  light.hallway: {name: Hallway Light, area: Hallway, can: [dim]}
  light.lounge_pendant: {name: Lounge Pendant, area: Lounge, can: [dim, white]}
  light.floor_lamp: {name: Floor Lamp, area: Lounge, can: [dim, white, color, flash]}
  light.piano_lamp: {name: Piano Lamp, area: Lounge, can: [dim]}
  light.kitchen_downlights: {name: Kitchen Downlights, area: Kitchen, can: [dim, white]}
  light.bench_strip: {name: Bench Strip, area: Kitchen, can: [dim, color]}
  light.pantry: {name: Pantry Light, area: Kitchen}
  light.chandelier: {name: Chandelier, area: Dining Room, can: [dim]}
  light.master_ceiling: {name: Master Ceiling Light, area: Master Bedroom, can: [dim, white]}
  light.hana_bedside: {name: Hana's Bedside Lamp, area: Master Bedroom, can: [dim, white]}
  light.callum_bedside: {name: Callum's Bedside Lamp, area: Master Bedroom, can: [dim, white]}
  light.nursery: {name: Nursery Light, area: Nursery, can: [dim, white]}
  light.isla_ceiling: {name: Isla's Ceiling Light, area: Isla's Room, can: [dim]}
  light.moon_lamp: {name: Moon Lamp, area: Isla's Room, can: [dim, color], aliases: [Night Light]}
  light.bathroom: {name: Bathroom Light, area: Bathroom, can: [dim]}
  light.toilet: {name: Toilet Light, area: Toilet, can: [dim]}
  light.laundry: {name: Laundry Light, area: Laundry}
  light.verandah: {name: Verandah Light, area: Verandah, aliases: [Porch Light]}
  light.festoons: {name: Festoon Lights, area: Deck, can: [dim], aliases: [Festoons]}
  light.driveway: {name: Driveway Floodlight, area: Driveway}
  light.garage: {name: Garage Light, area: Garage}
  light.sleepout: {name: Sleepout Light, area: Sleepout, can: [dim, flash]}
  switch.towel_rail: {name: Heated Towel Rail, area: Bathroom}
  switch.hot_water: {name: Hot Water Cylinder, area: Laundry}
  switch.coffee_machine: {name: Coffee Machine, area: Kitchen, class: outlet}
  switch.steriliser: {name: Bottle Steriliser, area: Kitchen, class: outlet}
  switch.electric_blanket: {name: Electric Blanket, area: Master Bedroom, class: outlet}
  switch.white_noise: {name: White Noise Machine, area: Nursery, class: outlet}
  switch.oil_heater: {name: Oil Heater, area: Nursery, class: outlet}
  switch.car_charger: {name: Car Charger, area: Garage}
  switch.iron: {name: Iron, area: Laundry, class: outlet}
  switch.bench_strip_led: {name: Status LED, device: Kitchen Hub, area: Kitchen, category: config}
  fan.bathroom: {name: Bathroom Extractor Fan, area: Bathroom}
  fan.rangehood: {name: Rangehood, area: Kitchen, can: [speed]}
  fan.master: {name: Ceiling Fan, area: Master Bedroom, can: [speed]}
  fan.hrv: {name: HRV, area: Hallway, can: [speed], aliases: [Ventilation]}
  cover.lounge_curtains: {name: Lounge Curtains, area: Lounge, class: curtain, can: [position]}
  cover.nursery_blind: {name: Nursery Blind, area: Nursery, class: blind, can: [position]}
  cover.isla_blind: {name: Isla's Blind, area: Isla's Room, class: blind, can: [position]}
  cover.awning: {name: Deck Awning, area: Deck, class: awning, can: [position]}
  cover.garage_door: {name: Garage Door, area: Garage, class: garage}
  lock.front_door: {name: Front Door, area: Hallway}
  lock.back_door: {name: Back Door, area: Laundry}
  valve.vege_sprinkler: {name: Vege Garden Sprinkler, area: Garden, class: water, state: closed}
  valve.water_main: {name: Water Main, area: Driveway, class: water, state: open, aliases: [Toby]}
  siren.garage: {name: Siren, area: Garage}
  alarm_control_panel.house: {name: House Alarm, area: Hallway}
  climate.lounge: {name: Lounge Heat Pump, area: Lounge, modes: [heat, cool], state: "off"}
  climate.master: {name: Bedroom Heat Pump, area: Master Bedroom, modes: [heat, cool], state: "off"}
  humidifier.dehumidifier: {name: Dehumidifier, area: Hallway, class: dehumidifier}
  media_player.tv: {name: Lounge TV, area: Lounge, class: tv, state: "off"}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.isla: {name: Isla's Speaker, area: Isla's Room, class: speaker, state: idle}
  media_player.sleepout: {name: Sleepout Speaker, area: Sleepout, class: speaker, state: idle}
  vacuum.robot: {name: Robot Vacuum, area: Dining Room, aliases: [Dusty]}
  binary_sensor.front_door: {name: Front Door, area: Hallway, class: door}
  binary_sensor.back_door: {name: Back Door, area: Laundry, class: door}
  binary_sensor.ranch_slider: {name: Ranch Slider, area: Dining Room, class: door}
  binary_sensor.pantry_door: {name: Pantry Door, area: Kitchen, class: door}
  binary_sensor.isla_door: {name: Isla's Door, area: Isla's Room, class: door}
  binary_sensor.side_gate: {name: Side Gate, area: Garden, class: opening}
  binary_sensor.letterbox: {name: Letterbox, area: Driveway, class: opening}
  binary_sensor.chest_freezer: {name: Chest Freezer Lid, area: Garage, class: opening}
  binary_sensor.bay_window: {name: Bay Window, area: Lounge, class: window}
  binary_sensor.nursery_window: {name: Nursery Window, area: Nursery, class: window}
  binary_sensor.master_window: {name: Master Bedroom Window, area: Master Bedroom, class: window}
  binary_sensor.hallway_motion: {name: Hallway Motion, area: Hallway, class: motion}
  binary_sensor.toilet_motion: {name: Toilet Motion, area: Toilet, class: motion}
  binary_sensor.laundry_motion: {name: Laundry Motion, area: Laundry, class: motion}
  binary_sensor.driveway_motion: {name: Driveway Motion, area: Driveway, class: motion}
  binary_sensor.sleepout_motion: {name: Sleepout Motion, area: Sleepout, class: motion}
  binary_sensor.baby_crying: {name: Baby Crying, area: Nursery, class: sound}
  binary_sensor.hallway_smoke: {name: Hallway Smoke Alarm, area: Hallway, class: smoke}
  binary_sensor.sleepout_smoke: {name: Sleepout Smoke Alarm, area: Sleepout, class: smoke}
  binary_sensor.laundry_leak: {name: Laundry Leak, area: Laundry, class: moisture}
  binary_sensor.kitchen_leak: {name: Kitchen Sink Leak, area: Kitchen, class: moisture}
  sensor.nursery_temperature: {name: Nursery Temperature, area: Nursery, class: temperature, unit: °C, state: 19}
  sensor.lounge_temperature: {name: Lounge Temperature, area: Lounge, class: temperature, unit: °C, state: 20}
  sensor.master_temperature: {name: Master Bedroom Temperature, area: Master Bedroom, class: temperature, unit: °C, state: 19}
  sensor.outside_temperature: {name: Outside Temperature, area: Garden, class: temperature, unit: °C, state: 17}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 58}
  sensor.hallway_humidity: {name: Hallway Humidity, area: Hallway, class: humidity, unit: "%", state: 57}
  sensor.lounge_lux: {name: Lounge Illuminance, area: Lounge, class: illuminance, unit: lx, state: 350}
  sensor.kitchen_pm25: {name: Kitchen PM2.5, area: Kitchen, class: pm25, unit: µg/m³, state: 6}
  sensor.wind_speed: {name: Wind Speed, area: Garden, class: wind_speed, unit: km/h, state: 12}
  sensor.solar_power: {name: Solar Power, class: power, unit: W, state: 900}
  sensor.rain_tank: {name: Rain Tank Level, area: Garden, unit: "%", state: 64}
  sensor.car_battery: {name: Car Battery, area: Garage, class: battery, unit: "%", state: 55}
  sensor.front_lock_battery: {name: Front Door Lock Battery, area: Hallway, class: battery, unit: "%", state: 72, category: diagnostic}
  sensor.washing_machine: {name: Washing Machine, area: Laundry, options: [idle, running, finished], state: idle}
  sensor.dishwasher: {name: Dishwasher, area: Kitchen, options: [idle, running, finished], state: idle}
  event.doorbell: {name: Doorbell, area: Verandah, class: doorbell, events: [ring]}
  event.nursery_button: {name: Nursery Button, area: Nursery, class: button, events: [single, double, hold]}
  event.bedside_button: {name: Bedside Button, area: Master Bedroom, class: button, events: [single, double, hold]}
  weather.home: {name: Forecast Home}
  scene.story_time: {name: Story Time}
  scene.movie_night: {name: Movie Night}
  script.tidy_up_song: {name: Tidy Up Song}
  input_boolean.nap_mode: {name: Nap Mode}
  input_boolean.babysitter_mode: {name: Babysitter Mode}
  input_boolean.school_holidays: {name: School Holidays}
