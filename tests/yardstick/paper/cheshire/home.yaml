time_zone: Europe/London
latitude: 53.39
longitude: -2.16
unit_system: metric
floors: {ground_floor: Ground floor, first_floor: First floor, outside: Outside}
labels: {christmas: Christmas, night_lights: Night lights, standby_killers: Standby killers, kids: Kids}
areas:
  hall: {name: Hall, floor: ground_floor}
  lounge: {name: Lounge, floor: ground_floor}
  kitchen: {name: Kitchen, floor: ground_floor}
  dining_room: {name: Dining Room, floor: ground_floor}
  utility: {name: Utility, floor: ground_floor}
  downstairs_loo: {name: Downstairs Loo, floor: ground_floor}
  landing: {name: Landing, floor: first_floor}
  bathroom: {name: Bathroom, floor: first_floor}
  main_bedroom: {name: Main Bedroom, floor: first_floor}
  poppys_room: {name: Poppys Room, floor: first_floor}
  alfies_room: {name: Alfies Room, floor: first_floor}
  box_room: {name: Box Room, floor: first_floor}
  garden: {name: Garden, floor: outside}
  drive: {name: Drive, floor: outside}
  garage: {name: Garage}
  loft: {name: Loft}
devices:
  "3b9e41c7a05d4f12b8e6d97c20a1f453": {name: Lounge Hue Dimmer, area: lounge}
  "7c12f8a4de3b49608a57c1e9b3d204f6": {name: Bedside IKEA Button, area: main_bedroom}
  "a84d0e6f21c947b3905fe7d8c6b1327a": {name: Pantry Door, area: kitchen}
  "e5f7092bc3a148d6a7b04c19f82d6e35": {name: Pantry Bulb, area: kitchen}
  "19c6b3d8f4e7402a86d15a0eb79c43f2": {name: Bathroom Fan Relay, area: bathroom}
  "d20a7e95b6184c3fb1e8493f5c7a60d4": {name: Aqara TH Bathroom, area: bathroom}
  "6f48c1a3907e4bd5a2c9e03d7b85f16c": {name: Loo Motion, area: downstairs_loo}
  "b7e3d5602f9a41c88d46a1f0e2c937b5": {name: Tado Box Room, area: box_room}
  "42a9f0d17c5e4638be72c8d4a6013e9f": {name: Yale Conexis, area: hall}
  "c1d86b4e3a7f4590923eb5f8d07c2a61": {name: Dehumidifier Plug, area: utility}
  "58e2a7c90b4d41f6a3d9176ce0b8f425": {name: Beckys iPhone}
entities:
  person.gareth: {name: Gareth, state: home}
  person.becky: {name: Becky, state: home}
  person.poppy: {name: Poppy, state: School}
  group.grown_ups: {name: Grown ups, state: home, attributes: {entity_id: [person.gareth, person.becky]}}
  device_tracker.nanas_iphone: {name: Nanas iPhone, state: not_home, attributes: {source_type: router}}
  zone.school: {name: School, state: "1", attributes: {latitude: 53.402, longitude: -2.141, radius: 180}}
  zone.gareth_work: {name: Gareth Work, state: "0", attributes: {latitude: 53.478, longitude: -2.245, radius: 200}}
  zone.big_tesco: {name: Big Tesco, state: "0", attributes: {latitude: 53.414, longitude: -2.152, radius: 120}}
  light.hall: {name: Hall Light, state: "off", area: hall, labels: [night_lights], attributes: {supported_color_modes: [color_temp]}}
  light.porch: {name: Porch Light, state: "off", area: drive, attributes: {supported_color_modes: [brightness]}}
  light.lounge_ceiling: {name: Big Light, state: "off", area: lounge, attributes: {supported_color_modes: [color_temp]}}
  light.hue_color_lamp_1: {name: Floor Lamp, state: "on", area: lounge, attributes: {supported_color_modes: [color_temp, xy], brightness: 160}}
  light.hue_play_1_2: {name: TV Backlight, state: "off", area: lounge, attributes: {supported_color_modes: [color_temp, xy]}}
  light.lounge_lamps: {name: Lounge Lamps, state: "on", attributes: {entity_id: [light.hue_color_lamp_1, light.hue_play_1_2], supported_color_modes: [color_temp, xy]}}
  light.kitchen_spots: {name: Kitchen Spots, state: "off", area: kitchen, attributes: {supported_color_modes: [color_temp]}}
  light.0x00124b0022f1c9ab: {name: Under Cupboard Strip, state: "off", area: kitchen, labels: [night_lights], attributes: {supported_color_modes: [color_temp, xy]}}
  light.pantry: {name: Pantry Light, state: "off", area: kitchen, device: "e5f7092bc3a148d6a7b04c19f82d6e35", registry_id: "90ab34cd71ef4286b5d3a8c07e19f642", attributes: {supported_color_modes: [brightness]}}
  light.dining_pendant: {name: Dining Pendant, state: "off", area: dining_room, attributes: {supported_color_modes: [brightness]}}
  light.utility: {name: Utility Light, state: "off", area: utility, attributes: {supported_color_modes: [brightness]}}
  light.downstairs_loo: {name: Loo Light, state: "off", area: downstairs_loo, attributes: {supported_color_modes: [brightness]}}
  light.landing: {name: Landing Light, state: "off", area: landing, labels: [night_lights], attributes: {supported_color_modes: [color_temp]}}
  light.bathroom: {name: Bathroom Spots, state: "off", area: bathroom, attributes: {supported_color_modes: [brightness]}}
  light.bedside_gareth: {name: Gareth Bedside, state: "off", area: main_bedroom, attributes: {supported_color_modes: [color_temp]}}
  light.hue_ambiance_candle_2: {name: Becky Bedside, state: "off", area: main_bedroom, attributes: {supported_color_modes: [color_temp]}}
  light.poppy_ceiling: {name: "Poppy's Light", state: "off", area: poppys_room, labels: [kids], attributes: {supported_color_modes: [color_temp, xy]}}
  light.nursery_hue_go: {name: "Alfie's Night Light", state: "off", area: alfies_room, labels: [kids], attributes: {supported_color_modes: [color_temp, xy]}}
  light.desk_lamp: {name: Desk Lamp, state: "off", area: box_room, attributes: {supported_color_modes: [color_temp]}}
  light.garden_flood: {name: Garden Floodlight, state: "off", area: garden, attributes: {supported_color_modes: [onoff]}}
  light.garage: {name: Garage Light, state: "off", area: garage, attributes: {supported_color_modes: [onoff]}}
  switch.immersion: {name: Immersion Heater, state: "off", area: landing}
  switch.dehumidifier: {name: Dehumidifier, state: "off", area: utility, device: "c1d86b4e3a7f4590923eb5f8d07c2a61", registry_id: "5e07c9a2b84d4f31a6e2d0b7938c15fa"}
  switch.sonoff_zbmini_fan: {name: Bathroom Extractor, state: "off", area: bathroom, device: "19c6b3d8f4e7402a86d15a0eb79c43f2", registry_id: "f3a61d08c5b9472e8b04e7a2d961c53b"}
  switch.heated_airer: {name: Heated Airer, state: "off", area: utility}
  switch.electric_blanket: {name: Electric Blanket, state: "off", area: main_bedroom}
  switch.0xa4c138d07be3519f: {name: Hair Straighteners, state: "off", area: main_bedroom}
  switch.tv_plug: {name: TV Plug, state: "on", area: lounge, labels: [standby_killers]}
  switch.desk_plug: {name: Desk Plug, state: "on", area: box_room, labels: [standby_killers]}
  switch.smart_plug_3: {name: Christmas Tree, state: "off", area: lounge, labels: [christmas]}
  switch.outdoor_socket_l1: {name: Icicle Lights, state: "off", area: drive, labels: [christmas]}
  switch.garden_tap: {name: Garden Tap, state: "off", area: garden}
  switch.xbox_internet_access: {name: Xbox Internet, state: "on"}
  switch.zigbee2mqtt_bridge_permit_join: {name: Zigbee2MQTT Permit join, state: "off", category: config}
  switch.alfie_echo_do_not_disturb_switch: {name: Alfie Echo Do not disturb, state: "off", area: alfies_room}
  switch.old_tplink_kettle: {name: Kettle Plug, disabled: true}
  binary_sensor.hall_motion: {name: Hall Motion, state: "off", area: hall, attributes: {device_class: motion}}
  binary_sensor.hue_motion_sensor_2_motion: {name: Landing Motion, state: "off", area: landing, attributes: {device_class: motion}}
  binary_sensor.0x00158d0006a3f2c1_occupancy: {name: Kitchen Motion, state: "off", area: kitchen, attributes: {device_class: occupancy}}
  binary_sensor.utility_motion: {name: Utility Motion, state: "off", area: utility, attributes: {device_class: motion}}
  binary_sensor.loo_motion: {name: Loo Motion, state: "off", area: downstairs_loo, device: "6f48c1a3907e4bd5a2c9e03d7b85f16c", registry_id: "27d4e8b1a0c643f99e5b7c3d1f86a024", attributes: {device_class: motion}}
  binary_sensor.bathroom_motion: {name: Bathroom Motion, state: "off", area: bathroom, attributes: {device_class: motion}}
  binary_sensor.lounge_presence: {name: Lounge Presence, state: "on", area: lounge, attributes: {device_class: occupancy}}
  binary_sensor.garden_motion: {name: Garden Motion, state: "off", area: garden, attributes: {device_class: motion}}
  binary_sensor.front_door_contact: {name: Front Door, state: "off", area: hall, attributes: {device_class: door}}
  binary_sensor.back_door_contact: {name: Back Door, state: "off", area: kitchen, attributes: {device_class: door}}
  binary_sensor.patio_doors_contact: {name: Patio Doors, state: "off", area: dining_room, attributes: {device_class: door}}
  binary_sensor.pantry_door_contact: {name: Pantry Door, state: "off", area: kitchen, device: "a84d0e6f21c947b3905fe7d8c6b1327a", registry_id: "8b52f7c0d31e4a6794c8e1a5b06d3f79", attributes: {device_class: door}}
  binary_sensor.0x00158d0008b71e44_contact: {name: Freezer Door, state: "off", area: garage, attributes: {device_class: door}}
  binary_sensor.bedroom_window_contact: {name: Bedroom Window, state: "off", area: main_bedroom, attributes: {device_class: window}}
  binary_sensor.poppy_window_contact: {name: "Poppy's Window", state: "off", area: poppys_room, attributes: {device_class: window}}
  binary_sensor.alfie_door_contact: {name: "Alfie's Door", state: "off", area: alfies_room, attributes: {device_class: door}}
  binary_sensor.letterbox_vibration: {name: Letterbox, state: "off", area: hall, attributes: {device_class: vibration}}
  binary_sensor.doorbell_visitor: {name: Doorbell, state: "off", area: drive}
  binary_sensor.sink_water_leak: {name: Under Sink Leak, state: "off", area: kitchen, attributes: {device_class: moisture}}
  binary_sensor.loft_tank_water_leak: {name: Loft Tank Leak, state: "off", area: loft, attributes: {device_class: moisture}}
  binary_sensor.landing_smoke: {name: Landing Smoke Alarm, state: "off", area: landing, attributes: {device_class: smoke}}
  binary_sensor.workday_sensor: {name: Workday, state: "on"}
  binary_sensor.zigbee2mqtt_bridge_connection_state: {name: Zigbee2MQTT Connection, state: "on", category: diagnostic, attributes: {device_class: connectivity}}
  binary_sensor.broadband: {name: Broadband, state: "on", attributes: {device_class: connectivity}}
  binary_sensor.leaf_plugged_in: {name: Leaf Plugged In, state: "off", area: drive, attributes: {device_class: plug}}
  binary_sensor.octopus_energy_a_7f3c91d2_octoplus_saving_sessions: {name: Saving Session, state: "off"}
  binary_sensor.octopus_energy_target_dishwasher: {name: Dishwasher Cheapest Slot, state: "off", attributes: {next_time: "2026-10-15T01:30:00+01:00"}}
  sensor.octopus_energy_electricity_21l4387265_1610029384756_current_rate: {name: Electricity Current Rate, state: "0.2142", attributes: {device_class: monetary, unit_of_measurement: GBP/kWh}}
  sensor.octopus_energy_electricity_21l4387265_1610029384756_current_demand: {name: Current Demand, state: "412", attributes: {device_class: power, unit_of_measurement: W}}
  sensor.electric_cost_yesterday: {name: Electric Cost Yesterday, state: "3.12", attributes: {device_class: monetary, unit_of_measurement: GBP}}
  sensor.gas_cost_yesterday: {name: Gas Cost Yesterday, state: "2.40", attributes: {device_class: monetary, unit_of_measurement: GBP}}
  sensor.washing_machine_power: {name: Washing Machine Power, state: "0", area: utility, attributes: {device_class: power, unit_of_measurement: W}}
  sensor.tz3000_ww6drja5_power: {name: Tumble Dryer Power, state: "0", area: utility, attributes: {device_class: power, unit_of_measurement: W}}
  sensor.bathroom_humidity: {name: Bathroom Humidity, state: "61", area: bathroom, device: "d20a7e95b6184c3fb1e8493f5c7a60d4", registry_id: "0c9f5a37e2d8416bb73a4e60c1d5928e", attributes: {device_class: humidity, unit_of_measurement: "%"}}
  sensor.utility_humidity: {name: Utility Humidity, state: "58", area: utility, attributes: {device_class: humidity, unit_of_measurement: "%"}}
  sensor.outside_temperature: {name: Outside Temperature, state: "9.4", area: garden, attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.nursery_temperature: {name: "Alfie's Room Temperature", state: "18.6", area: alfies_room, attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.0x00158d00045c09de_temperature: {name: Loft Temperature, state: "11", area: loft, attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.freezer_temperature: {name: Freezer Temperature, state: "-19", area: garage, attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.hall_illuminance_lux: {name: Hall Light Level, state: "34", area: hall, attributes: {device_class: illuminance, unit_of_measurement: lx}}
  sensor.rain_today: {name: Rain Today, state: "0.4", attributes: {device_class: precipitation, unit_of_measurement: mm}}
  sensor.front_door_battery: {name: Front Door Sensor Battery, state: "71", category: diagnostic, attributes: {device_class: battery, unit_of_measurement: "%"}}
  sensor.conexis_battery: {name: Door Lock Battery, state: "46", category: diagnostic, device: "42a9f0d17c5e4638be72c8d4a6013e9f", registry_id: "6ad3b90e47f1458ca29d5e81c7f0b364", attributes: {device_class: battery, unit_of_measurement: "%"}}
  sensor.poppys_phone_battery_level: {name: "Poppy's Phone Battery", state: "52", attributes: {device_class: battery, unit_of_measurement: "%"}}
  sensor.fire_tablet_battery: {name: Kitchen Tablet Battery, state: "66", area: kitchen, attributes: {device_class: battery, unit_of_measurement: "%"}}
  switch.tablet_charger: {name: Tablet Charger, state: "off", area: kitchen}
  sensor.leaf_battery: {name: Leaf Battery, state: "58", attributes: {device_class: battery, unit_of_measurement: "%"}}
  sensor.bedroom_echo_next_alarm: {name: Bedroom Echo Next Alarm, state: "2026-10-15T05:45:00+00:00", attributes: {device_class: timestamp}}
  sensor.next_train_to_man: {name: Next Train to Piccadilly, state: "On time", attributes: {delay_minutes: 0, scheduled: "07:52"}}
  sensor.gareth_travel_home: {name: Gareth Travel Time Home, state: "34", attributes: {unit_of_measurement: min}}
  sensor.next_bin: {name: Next Bin, state: Blue, attributes: {days: 2}}
  sensor.disk_use_percent: {name: Disk Use, state: "47", attributes: {unit_of_measurement: "%"}}
  sensor.hp_envy_black_ink: {name: Printer Black Ink, state: "35", area: box_room, attributes: {unit_of_measurement: "%"}}
  climate.lounge: {name: Lounge Heating, state: auto, area: lounge, attributes: {hvac_modes: ["off", heat, auto], preset_modes: [home, away, auto], preset_mode: home, temperature: 19.5, current_temperature: 19.1, hvac_action: idle}}
  climate.main_bedroom: {name: Bedroom Radiator, state: auto, area: main_bedroom, attributes: {hvac_modes: ["off", heat, auto], temperature: 17, current_temperature: 17.8, hvac_action: idle}}
  climate.poppy: {name: "Poppy's Radiator", state: auto, area: poppys_room, attributes: {hvac_modes: ["off", heat, auto], temperature: 18, current_temperature: 18.2, hvac_action: idle}}
  climate.nursery: {name: "Alfie's Radiator", state: auto, area: alfies_room, attributes: {hvac_modes: ["off", heat, auto], temperature: 18, current_temperature: 18.9, hvac_action: idle}}
  climate.tado_smart_radiator_thermostat_va2841937152: {name: Box Room Radiator, state: "off", area: box_room, device: "b7e3d5602f9a41c88d46a1f0e2c937b5", registry_id: "d8146fe3a95b40c2873c0b9e5a2f71d6", attributes: {hvac_modes: ["off", heat, auto], temperature: 19, current_temperature: 16.5}}
  water_heater.hot_water: {name: Hot Water, state: auto, attributes: {operation_list: [auto, heat, "off"]}}
  media_player.kitchen_echo_show: {name: Kitchen Echo, state: idle, area: kitchen, attributes: {volume_level: 0.5}}
  media_player.gareth_s_echo_dot: {name: Lounge Echo, state: idle, area: lounge, attributes: {volume_level: 0.4}}
  media_player.bedroom_echo: {name: Bedroom Echo, state: idle, area: main_bedroom}
  media_player.poppy_echo: {name: "Poppy's Echo", state: idle, area: poppys_room, attributes: {volume_level: 0.3}}
  media_player.alfie_echo: {name: "Alfie's Echo", state: idle, area: alfies_room}
  media_player.lg_webos_tv_oled55c1: {name: Lounge TV, state: "off", area: lounge, attributes: {device_class: tv, source_list: [BBC iPlayer, Netflix, Disney+, Xbox, Sky Q]}}
  cover.lounge_blind: {name: Bay Window Blind, state: open, area: lounge, attributes: {device_class: blind, current_position: 100, supported_features: 15}}
  cover.fyrtur_alfie: {name: "Alfie's Blackout Blind", state: open, area: alfies_room, attributes: {device_class: blind, current_position: 100, supported_features: 15}}
  cover.garage_door: {name: Garage Door, state: closed, area: garage, attributes: {device_class: garage, supported_features: 3}}
  lock.front_door: {name: Front Door Lock, state: locked, area: hall, device: "42a9f0d17c5e4638be72c8d4a6013e9f", registry_id: "b40e7d2958c34a1f9f6a3c8e02d71b5c"}
  alarm_control_panel.alarmo: {name: House Alarm, state: disarmed, attributes: {code_arm_required: false, supported_features: 7}}
  siren.hall_siren: {name: Hall Siren, state: "off", area: hall}
  camera.doorbell_fluent: {name: Doorbell Camera, state: idle, area: drive}
  vacuum.dusty_bin: {name: Dusty Bin, state: docked, area: dining_room}
  weather.met_office_stockport: {name: Met Office, state: cloudy, attributes: {temperature: 9, wind_speed: 14, wind_speed_unit: mph, humidity: 82}}
  calendar.family: {name: Family Calendar, state: "off"}
  calendar.school_holidays: {name: School Holidays, state: "off"}
  todo.shopping_list: {name: Shopping List, state: "4"}
  select.zappi_charge_mode: {name: Zappi Charge Mode, state: Stopped, area: drive, attributes: {options: [Fast, Eco, Eco+, Stopped]}}
  number.doorbell_chime_volume: {name: Chime Volume, state: "4", category: config, attributes: {min: 0, max: 4, step: 1}}
  number.kitchen_tablet_screen_brightness: {name: Tablet Brightness, state: "180", area: kitchen, attributes: {min: 0, max: 255, step: 1}}
  button.dishwasher_start: {name: Dishwasher Start, state: unknown, area: kitchen}
  button.router_restart: {name: Router Restart, state: unknown, category: config}
  update.home_assistant_core_update: {name: Home Assistant Core Update, state: "off", attributes: {installed_version: 2026.10.1, latest_version: 2026.10.1}}
  event.octopus_energy_a_7f3c91d2_octoplus_saving_session_events: {name: Saving Session Events, state: "2026-10-10T09:00:00+00:00", attributes: {event_types: [octopus_energy_all_octoplus_saving_sessions], available_events: []}}
  input_boolean.guest_mode: {name: Guest Mode, state: "off"}
  input_boolean.holiday_mode: {name: Holiday Mode, state: "off"}
  input_boolean.bins_out: {name: Bins Are Out, state: "off"}
  input_boolean.washing_on_line: {name: Washing On The Line, state: "off"}
  input_boolean.dishwasher_loaded: {name: Dishwasher Loaded, state: "off"}
  input_boolean.announcements: {name: Alexa Announcements, state: "on"}
  input_boolean.wfh: {name: Working From Home, state: "off"}
  input_select.house_mode: {name: House Mode, state: Day, attributes: {options: [Day, Evening, Night, Away]}}
  input_select.washer_status: {name: Washer Status, state: Idle, attributes: {options: [Idle, Running, Finished]}}
  input_number.cheap_rate: {name: Cheap Rate Threshold, state: "0.1", attributes: {min: 0, max: 0.4, step: 0.01, unit_of_measurement: GBP/kWh}}
  input_number.watering_minutes: {name: Watering Minutes, state: "15", attributes: {min: 1, max: 60, step: 1, unit_of_measurement: min}}
  input_number.poppy_pocket_money: {name: "Poppy's Pocket Money", state: "12.5", attributes: {min: 0, max: 500, step: 0.5, unit_of_measurement: GBP}}
  input_datetime.alfie_bedtime: {name: "Alfie's Bedtime", state: "19:15:00", attributes: {has_date: false, has_time: true}}
  input_datetime.wake_up: {name: Wake Up Time, state: "06:45:00", attributes: {has_date: false, has_time: true}}
  input_datetime.school_run: {name: School Run Time, state: "08:25:00", attributes: {has_date: false, has_time: true}}
  input_datetime.dog_last_fed: {name: Biscuit Last Fed, state: "2026-10-14 07:10:00", attributes: {has_date: true, has_time: true}}
  input_text.announcement: {name: Announcement Text, state: "", attributes: {min: 0, max: 255}}
  input_button.tea_is_ready: {name: Tea Is Ready, state: unknown}
  counter.dishwasher_tablets: {name: Dishwasher Tablets, state: "23", attributes: {step: 1, initial: 40}}
  timer.xbox_time: {name: Xbox Time, state: idle, attributes: {duration: "1:00:00"}}
  timer.airer: {name: Airer Timer, state: idle, attributes: {duration: "4:00:00"}}
  schedule.quiet_hours: {name: Quiet Hours, state: "off"}
actions:
  - notify.notify
  - notify.mobile_app_pixel_8
  - notify.mobile_app_beckys_iphone
  - notify.mobile_app_poppys_phone
  - notify.parents
  - notify.alexa_media
  - notify.alexa_media_kitchen_echo_show
  - notify.lg_webos_tv_oled55c1
  - mqtt.publish
  - tado.set_climate_timer
  - tado.set_water_heater_timer
  - tado.set_climate_temperature_offset
  - octopus_energy.join_octoplus_saving_session_event
  - hassio.addon_restart
  - hassio.backup_full
  - recorder.purge
  - logbook.log
  - frontend.set_theme
  - rest_command.healthcheck_ping
  - shell_command.tidy_snapshots
