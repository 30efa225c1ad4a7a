# An old English house that has gathered one of everything, from many makers. Model-written. The first person is the speaker.
latitude: 52.06
longitude: -1.34
time_zone: Europe/London
unit_system: metric
country: GB
language: en
editable: true
floors:
  Ground Floor: [Hall, Kitchen, Living Room, Study, Boot Room]
  First Floor: [Landing, Main Bedroom, Nursery, Bathroom]
  null: [Cellar, Garage, Garden, Drive]
area_aliases: {Living Room: [Lounge], Study: [Office], Boot Room: [Utility]}
zones: [Work, School]
people:
  person.imogen: {name: Imogen, phone: Imogens iPhone}
  person.rafi: {name: Rafi, phone: Pixel 9, alarm: true}
  person.tess: {name: Tess, phone: Tess Phone, os: iOS}
notifiers: [notify.family]
blueprints:
  - homeassistant/motion_light.yaml
  - homeassistant/notify_leaving_zone.yaml
  - neighbour/left_open.yaml
  - neighbour/daily_run.yaml
remotes:
  remote.bedside: {name: Bedside Remote, area: Main Bedroom, model: RODRET Dimmer, buttons: [turn_on, turn_off]}
  remote.study: {name: Study Scene Switch, area: Study, model: TS0044, buttons: [button_1, button_2, button_3, button_4],
    presses: [short_press, double_press, long_press]}
automations:
  - id: "1700000000001"
    alias: Cellar light on motion
    triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: "on"}]
    actions: [{action: light.turn_on, target: {entity_id: light.cellar}}]
  - id: "1700000000002"
    alias: Holiday lights
    triggers: [{trigger: time, at: "19:30:00"}]
    conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}]
    actions: [{action: light.turn_on, target: {entity_id: light.landing}}]
  - id: "1700000000003"
    alias: Pond top-up
    triggers: [{trigger: numeric_state, entity_id: sensor.pond_level, below: 20}]
    actions: [{action: switch.turn_on, target: {entity_id: switch.pond_pump}}]
entities:
  light.hall: {name: Hall Light, area: Hall, can: [dim]}
  light.kitchen_spots: {name: Kitchen Spots, area: Kitchen, can: [dim, white]}
  light.0x00158d0004a1: {name: Worktop Strip, area: Kitchen, can: [dim, white, color]}
  light.living_room_ceiling: {name: Living Room Ceiling, area: Living Room, can: [dim]}
  light.floor_lamp: {name: Floor Lamp, area: Living Room, can: [dim, white, color, flash]}
  light.desk_lamp: {name: Desk Lamp, area: Study, can: [dim, white]}
  light.boot_room: {name: Boot Room Light, area: Boot Room}
  light.landing: {name: Landing Light, area: Landing, can: [dim]}
  light.bedside_lamp: {name: Bedside Lamp, area: Main Bedroom, can: [dim, white, color]}
  light.dimmer_2: {name: Bedroom Ceiling, area: Main Bedroom, can: [dim], transition: false}
  light.night_light: {name: Night Light, area: Nursery, can: [dim, color], transition: false}
  light.bathroom: {name: Bathroom Light, area: Bathroom, can: [dim]}
  light.cellar: {name: Cellar Light, area: Cellar}
  light.porch: {name: Porch Lantern, area: Drive, can: [dim]}
  light.festoon: {name: Festoon Lights, area: Garden, labels: [Festive]}
  light.reading_lamp: {name: Reading Lamp, area: Living Room, can: [dim], later: true}
  light.star: {name: Window Star, area: Landing, labels: [Festive], later: true}
  switch.tree: {name: Tree Lights, area: Living Room, class: outlet, labels: [Festive]}
  switch.nursery_heater: {name: Nursery Heater, area: Nursery, class: outlet}
  switch.shelly_plug_s_4f2a: {name: Dishwasher Plug, area: Kitchen, class: outlet}
  switch.car_charger: {name: Car Charger, area: Garage}
  switch.immersion: {name: Immersion Heater, area: Cellar}
  switch.pond_pump: {name: Pond Pump, area: Garden}
  switch.coffee_machine: {name: Coffee Machine, area: Kitchen, class: outlet}
  fan.bedroom: {name: Bedroom Fan, area: Main Bedroom, can: [speed], speeds: 4}
  fan.extractor: {name: Extractor Fan, area: Bathroom}
  cover.garage_door: {name: Garage Door, area: Garage, class: garage}
  cover.study_blind: {name: Study Blind, area: Study, class: blind, can: [position]}
  cover.living_room_curtains: {name: Living Room Curtains, area: Living Room, class: curtain, can: [position]}
  lock.front_door: {name: Front Door Lock, area: Hall}
  valve.sprinklers: {name: Sprinklers, area: Garden, class: water}
  climate.heating: {name: Heating, area: Hall, state: heat}
  alarm_control_panel.alarm: {name: House Alarm, area: Hall}
  media_player.living_room_tv: {name: Living Room TV, area: Living Room, class: tv, sources: [HDMI 1, Netflix, BBC iPlayer]}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle,
    sources: [BBC Radio 4, Classic FM, Line-in], library: [Morning Jazz, Dinner Party, Kitchen Disco]}
  media_player.study_2: {name: Study Speaker, area: Study, class: speaker, state: idle, platform: music_assistant,
    library: [Deep Focus, Morning Jazz, Radio Paradise]}
  media_player.nursery: {name: Nursery Speaker, area: Nursery, class: speaker, state: idle, library: [Lullabies, White Noise]}
  media_player.bathroom: {name: Bathroom Speaker, area: Bathroom, class: speaker, state: idle}
  assist_satellite.hall: {name: Assist satellite, device: Hall Voice, area: Hall, platform: esphome}
  assist_satellite.bedroom: {name: Assist satellite, device: Bedroom Voice, area: Main Bedroom, platform: esphome}
  vacuum.dusty: {name: Dusty, area: Boot Room, rooms: [Hall, Kitchen, Living Room, Boot Room]}
  camera.front_door: {name: Front Door Camera, area: Drive}
  camera.garden_fluent: {name: Garden Camera, area: Garden}
  notify.house_chat: {name: Telegram House Chat, platform: telegram_bot}
  event.doorbell: {name: Doorbell, area: Drive, class: doorbell, events: [ring]}
  event.lounge_dimmer_button_1: {name: Button 1, device: Lounge Dimmer, area: Living Room, class: button,
    events: &hue [initial_press, repeat, short_release, long_press, long_release]}
  event.lounge_dimmer_button_2: {name: Button 2, device: Lounge Dimmer, area: Living Room, class: button, events: *hue}
  event.lounge_dimmer_button_3: {name: Button 3, device: Lounge Dimmer, area: Living Room, class: button, events: *hue}
  event.lounge_dimmer_button_4: {name: Button 4, device: Lounge Dimmer, area: Living Room, class: button, events: *hue}
  event.kitchen_wall_switch: {name: Kitchen Wall Switch, area: Kitchen, class: button,
    events: [btn_down, btn_up, single_push, double_push, long_push]}
  event.nursery_button: {name: Nursery Button, area: Nursery, class: button,
    events: [press_start, press_end, long_press_start, long_press_end, multi_press_ongoing, multi_press_end]}
  binary_sensor.front_door: {name: Front Door, area: Hall, class: door}
  binary_sensor.back_door: {name: Back Door, area: Boot Room, class: door}
  binary_sensor.fridge_door: {name: Fridge Door, area: Kitchen, class: door}
  binary_sensor.kitchen_window: {name: Kitchen Window, area: Kitchen, class: window}
  binary_sensor.study_window: {name: Study Window, area: Study, class: window}
  binary_sensor.lumi_magnet_opening: {name: Bedroom Window, area: Main Bedroom, class: window}
  binary_sensor.nursery_window: {name: Nursery Window, area: Nursery, class: window, later: true}
  binary_sensor.hall_motion: {name: Hall Motion, area: Hall, class: motion}
  binary_sensor.landing_motion: {name: Landing Motion, area: Landing, class: motion}
  binary_sensor.bathroom_motion: {name: Bathroom Motion, area: Bathroom, class: motion}
  binary_sensor.cellar_motion: {name: Cellar Motion, area: Cellar, class: motion}
  binary_sensor.drive_motion: {name: Drive Motion, area: Drive, class: motion}
  binary_sensor.garden_motion: {name: Garden Motion, area: Garden, class: motion}
  binary_sensor.smoke: {name: Landing Smoke Alarm, area: Landing, class: smoke}
  binary_sensor.gas: {name: Kitchen Gas Detector, area: Kitchen, class: gas}
  binary_sensor.cellar_leak: {name: Cellar Leak, area: Cellar, class: moisture}
  binary_sensor.cellar_leak_battery: {name: Cellar Leak Battery, area: Cellar, class: battery, category: diagnostic}
  sensor.hall_motion_battery: {name: Hall Motion Battery, area: Hall, class: battery, unit: "%", state: 64, category: diagnostic}
  sensor.front_door_lock_battery: {name: Front Door Lock Battery, area: Hall, class: battery, unit: "%", state: 88, category: diagnostic}
  sensor.bedside_remote_battery: {name: Battery, device: Bedside Remote, area: Main Bedroom, platform: zigbee_stick,
    class: battery, unit: "%", state: 71, category: diagnostic}
  sensor.postbox_battery: {name: Postbox Battery, area: Drive, class: battery, unit: "%", state: 95, category: diagnostic, later: true}
  sensor.hall_illuminance: {name: Hall Illuminance, area: Hall, class: illuminance, unit: lx, state: 300}
  sensor.nursery_temperature: {name: Nursery Temperature, area: Nursery, class: temperature, unit: °C, state: 20}
  sensor.outside_temperature: {name: Outside Temperature, area: Garden, class: temperature, unit: °C, state: 14}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 50}
  sensor.pond_level: {name: Pond Level, area: Garden, unit: "%", state: 80}
  sensor.washer: {name: Washer, area: Boot Room, options: [idle, running, finished], state: idle}
  sensor.nord_pool_current_price: {name: Nord Pool Current Price, unit: EUR/kWh, prices: nordpool, minutes: 15}
  sensor.electricity_price: {name: Electricity Price, unit: GBP/kWh, prices: raw_today}
  sensor.octopus_agile_rate: {name: Octopus Agile Rate, unit: GBP/kWh, prices: rates, minutes: 30}
  weather.home: {name: Forecast Home, forecasts: [daily, hourly]}
  update.router: {name: Router Firmware, class: firmware}
  update.hue_bridge: {name: Hue Bridge Firmware, class: firmware}
  update.doorbell: {name: Doorbell Firmware, class: firmware, later: true}
  number.charge_limit: {name: Charge Limit, area: Garage, min: 50, max: 100, step: 5, unit: "%", state: 80}
  todo.shopping_list: {name: Shopping List, items: [Bread]}
  todo.chores: {name: Chores, items: [Put the bins out, Empty the washer]}
  calendar.family: {name: Family Calendar}
  scene.relax: {name: Relax, area: Living Room}
  scene.bright: {name: Bright, area: Living Room}
  scene.dinner: {name: Dinner, area: Kitchen}
  script.goodnight: {name: Goodnight}
  input_boolean.holiday_mode: {name: Holiday Mode}
  input_select.house_mode: {name: House Mode, options: [Normal, Sleep, Party]}
  input_number.comfort_temperature: {name: Comfort Temperature, min: 15, max: 25, step: 0.5, unit: °C, state: 20}
  input_datetime.wake_up_time: {name: Wake Up Time, state: "06:45"}
  counter.coffees: {name: Coffees}
  timer.laundry: {name: Laundry Timer, duration: 45m}
  schedule.hot_water: {name: Hot Water Schedule, blocks: {mon-fri: ["06:00-07:30", "18:00-20:00"], sat-sun: ["08:00-10:00"]}}
