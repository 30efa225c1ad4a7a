time_zone: Europe/Amsterdam
latitude: 52.1561
longitude: 5.3878
unit_system: metric
floors: {ground_floor: Ground floor, first_floor: First floor, top_floor: Top floor}
labels: {standby_killers: Standby killers, christmas: Christmas, night_path: Night path}
areas:
  hallway: {name: Hallway, floor: ground_floor}
  toilet: {name: Toilet, floor: ground_floor}
  living_room: {name: Living room, floor: ground_floor}
  kitchen: {name: Kitchen, floor: ground_floor}
  meter_cupboard: {name: Meter cupboard, floor: ground_floor}
  landing: {name: Landing, floor: first_floor}
  bedroom: {name: Bedroom, floor: first_floor}
  bathroom: {name: Bathroom, floor: first_floor}
  fenna_room: {name: Fenna room, floor: first_floor}
  office: {name: Office, floor: top_floor}
  laundry: {name: Laundry, floor: top_floor}
  garden: {name: Garden}
  driveway: {name: Driveway}
  shed: {name: Shed}
devices:
  "3b91c07e5d2a4f68a1c4e9d07b52f836": {name: Hue dimmer living, area: living_room}
  "8e24a6f1c93b47d0b5f7281ac6d3e940": {name: Aqara motion toilet, area: toilet}
  "c5d07f382a1e4b96874c0be3f9a2615d": {name: Toilet spot, area: toilet}
  "17fa9c4be8064d23a9d15c7e30b8f4a2": {name: Shed door sensor, area: shed}
  "6a3e58d91f7c40b2bc82d4a7e1059f63": {name: BlitzWolf dishwasher, area: kitchen}
  "d49b12e67c584a0f93e6a8c25f7d0b14": {name: Desk plug, area: office}
  "f0c8735ad6b2491e8d3f67b049ae2c51": {name: Nuki front door, area: hallway}
  "2d76e0b4a35f48c7ae19f3d86c04b725": {name: Somfy screen office, area: office}
  "9f5b3d80e4c1467ab7208e5d1a6cf349": {name: TRADFRI on/off bedroom, area: bedroom}
  "71e4c2a9b0d843f5860ba7f3d95e1c28": {name: ESP office air, area: office}
  "b8a60f5c3e97412d95d4c1e82f7b6a03": {name: Pixel 8 Joris}
entities:
  person.joris: {name: Joris, state: home}
  person.marloes: {name: Marloes, state: Hospital}
  group.family: {name: Family, state: home, attributes: {entity_id: [person.joris, person.marloes]}}
  device_tracker.pixel_8: {name: Pixel 8, state: home, device: "b8a60f5c3e97412d95d4c1e82f7b6a03", registry_id: "4c1d8e72f6a9403bb25e07c9d3a81f64", attributes: {source_type: gps}}
  device_tracker.kona_location: {name: Kona Location, state: home, attributes: {source_type: gps}}
  zone.work_joris: {name: Work Joris, state: "0", attributes: {latitude: 52.0894, longitude: 5.1101, radius: 200}}
  zone.hospital: {name: Hospital, state: "1", attributes: {latitude: 52.1702, longitude: 5.3681, radius: 300}}
  zone.albert_heijn: {name: Albert Heijn, state: "0", attributes: {latitude: 52.1498, longitude: 5.3965, radius: 80}}
  light.hallway: {name: Hallway, state: "off", area: hallway, labels: [night_path], attributes: {supported_color_modes: [brightness]}}
  light.dimmable_light_7: {name: Toilet spot, state: "off", device: "c5d07f382a1e4b96874c0be3f9a2615d", registry_id: "a07e3c95d12b4f86b9c4610e8f5d2a73", attributes: {supported_color_modes: [brightness]}}
  light.living_room: {name: Living room lights, state: "on", attributes: {entity_id: [light.floor_lamp, light.tv_ledstrip, light.dining_table], supported_color_modes: [color_temp, rgb], brightness: 150}}
  light.floor_lamp: {name: Floor lamp, state: "on", area: living_room, attributes: {supported_color_modes: [color_temp, xy], brightness: 150}}
  light.tv_ledstrip: {name: TV ledstrip, state: "off", area: living_room, attributes: {supported_color_modes: [rgb], effect_list: [None, Rainbow, Pulse]}}
  light.dining_table: {name: Dining table, state: "off", area: living_room, attributes: {supported_color_modes: [color_temp]}}
  light.kitchen_spots: {name: Kitchen spots, state: "off", area: kitchen, attributes: {supported_color_modes: [color_temp]}}
  light.h801_aanrecht_w1: {name: Counter strip, state: "off", area: kitchen, attributes: {supported_color_modes: [brightness]}}
  light.landing: {name: Landing, state: "off", area: landing, labels: [night_path], attributes: {supported_color_modes: [brightness]}}
  light.bedroom_ceiling: {name: Bedroom ceiling, state: "off", area: bedroom, attributes: {supported_color_modes: [color_temp]}}
  light.color_temperature_light_12: {name: Bedside Joris, state: "off", area: bedroom, attributes: {supported_color_modes: [color_temp]}}
  light.bathroom: {name: Bathroom, state: "off", area: bathroom, attributes: {supported_color_modes: [brightness]}}
  light.fenna_nightlight: {name: Fenna nightlight, state: "off", area: fenna_room, attributes: {supported_color_modes: [rgb]}}
  light.office_desk: {name: Desk lamp, state: "on", area: office, attributes: {supported_color_modes: [color_temp], brightness: 255}}
  light.esp_onair: {name: On air sign, state: "off", area: office, attributes: {supported_color_modes: [rgb]}}
  light.front_door: {name: Front door lamp, state: "off", area: driveway, attributes: {supported_color_modes: [brightness]}}
  light.garden_spots: {name: Garden spots, state: "off", area: garden, attributes: {supported_color_modes: [brightness]}}
  light.shed: {name: Shed light, state: "off", area: shed, attributes: {supported_color_modes: [onoff]}}
  switch.desk_plug: {name: Desk plug, state: "on", device: "d49b12e67c584a0f93e6a8c25f7d0b14", registry_id: "e63b90d47a2c4158a8f1d5072c9e4b36", labels: [standby_killers]}
  switch.on_off_plug_in_unit_3: {name: AV cabinet, state: "on", area: living_room, labels: [standby_killers]}
  switch.quooker: {name: Quooker, state: "on", area: kitchen}
  switch.espresso: {name: Espresso machine, state: "off", area: kitchen, labels: [standby_killers]}
  switch.sonoff_s20_02_relay: {name: Christmas tree, state: unavailable, area: living_room, labels: [christmas]}
  switch.outdoor_plug: {name: Outdoor string lights, state: "off", area: garden, labels: [christmas]}
  switch.ebike_charger: {name: E-bike charger, state: "off", area: shed}
  switch.garden_valve: {name: Drip hose valve, state: "off", area: garden}
  switch.doorbell_chime_active: {name: Doorbell chime active, state: "on", area: meter_cupboard, category: config}
  switch.floor_heating_pump: {name: Floor heating pump, state: "on", area: living_room}
  switch.boiler_element: {name: Electric boiler, state: "off", area: laundry}
  switch.alfen_charging: {name: Wallbox charging, state: "off", area: driveway}
  switch.adguard_protection: {name: AdGuard Protection, state: "on"}
  switch.kaku_old_lamp: {name: KaKu old lamp, disabled: true}
  binary_sensor.presence_4: {name: Hallway motion, state: "off", area: hallway, attributes: {device_class: motion, dark: true}}
  binary_sensor.lumi_sensor_motion_aq2: {name: Toilet motion, state: "off", device: "8e24a6f1c93b47d0b5f7281ac6d3e940", registry_id: "5f82d1b6c0e3497a8c7b34e9a16d0f25", attributes: {device_class: motion}}
  binary_sensor.landing_motion: {name: Landing motion, state: "off", area: landing, attributes: {device_class: motion}}
  binary_sensor.kitchen_motion: {name: Kitchen motion, state: "off", area: kitchen, attributes: {device_class: motion}}
  binary_sensor.bathroom_motion: {name: Bathroom motion, state: "off", area: bathroom, attributes: {device_class: motion}}
  binary_sensor.ld2410_has_target: {name: Office presence, state: "on", area: office, attributes: {device_class: occupancy}}
  binary_sensor.driveway_motion: {name: Driveway motion, state: "off", area: driveway, attributes: {device_class: motion}}
  binary_sensor.front_door: {name: Front door, state: "off", area: hallway, attributes: {device_class: door}}
  binary_sensor.openclose_21: {name: Back door, state: "off", area: kitchen, attributes: {device_class: door}}
  binary_sensor.shed_door: {name: Shed door, state: "off", device: "17fa9c4be8064d23a9d15c7e30b8f4a2", registry_id: "0b9e64a3f7d5421c96a2e8c51d37b0f8", attributes: {device_class: door}}
  binary_sensor.velux_window: {name: Roof window, state: "off", area: office, attributes: {device_class: window}}
  binary_sensor.bedroom_window: {name: Bedroom window, state: "on", area: bedroom, attributes: {device_class: window}}
  binary_sensor.doorbell_button: {name: Doorbell, state: "off", area: hallway}
  binary_sensor.vibration_33: {name: Letterbox, state: "off", area: hallway, attributes: {device_class: vibration}}
  binary_sensor.water_leak_laundry: {name: Laundry leak, state: "off", area: laundry, attributes: {device_class: moisture}}
  binary_sensor.smoke_landing: {name: Landing smoke, state: "off", area: landing, attributes: {device_class: smoke}}
  binary_sensor.smoke_attic: {name: Attic smoke, state: "off", area: laundry, attributes: {device_class: smoke}}
  binary_sensor.workday_sensor: {name: Workday, state: "on"}
  binary_sensor.alfen_cable_connected: {name: Charge cable connected, state: "on", area: driveway, attributes: {device_class: plug}}
  binary_sensor.thinkpad_webcam_active: {name: ThinkPad webcam, state: "off"}
  binary_sensor.ping_1_1_1_1: {name: Internet, state: "on", attributes: {device_class: connectivity}}
  binary_sensor.esp_meterkast_status: {name: ESP meter cupboard status, state: "on", area: meter_cupboard, category: diagnostic, attributes: {device_class: connectivity}}
  binary_sensor.meteoalarm: {name: Meteoalarm, state: "off", attributes: {device_class: safety}}
  sensor.p1_net_power: {name: Grid power, state: "-840", area: meter_cupboard, attributes: {device_class: power, unit_of_measurement: W}}
  sensor.current_phase_l1: {name: Current phase L1, state: "4", area: meter_cupboard, attributes: {device_class: current, unit_of_measurement: A}}
  sensor.voltage_phase_l1: {name: Voltage phase L1, state: "238", area: meter_cupboard, attributes: {device_class: voltage, unit_of_measurement: V}}
  sensor.gas_today: {name: Gas today, state: "1.2", attributes: {device_class: gas, unit_of_measurement: m³}}
  sensor.watermeter_flow: {name: Water flow, state: "0", area: meter_cupboard, attributes: {unit_of_measurement: L/min}}
  sensor.solaredge_ac_power: {name: Solar power, state: "1460", attributes: {device_class: power, unit_of_measurement: W}}
  sensor.solar_today: {name: Solar yield today, state: "7.4", attributes: {device_class: energy, unit_of_measurement: kWh}}
  sensor.energy_production_tomorrow: {name: Solar forecast tomorrow, state: "11.2", attributes: {device_class: energy, unit_of_measurement: kWh}}
  sensor.nordpool_kwh_nl_eur_3_10_021: {name: Electricity price, state: "0.214", attributes: {unit_of_measurement: EUR/kWh, average: 0.25, min: 0.16, max: 0.39, tomorrow_valid: false, tomorrow: []}}
  sensor.kona_ev_battery_level: {name: Kona battery, state: "58", attributes: {device_class: battery, unit_of_measurement: "%"}}
  sensor.kona_ev_range: {name: Kona range, state: "264", attributes: {device_class: distance, unit_of_measurement: km}}
  sensor.alfen_status: {name: Wallbox status, state: connected, area: driveway}
  sensor.alfen_session_energy: {name: Wallbox session energy, state: "0", area: driveway, attributes: {device_class: energy, unit_of_measurement: kWh}}
  sensor.washer_power: {name: Washer power, state: "0", area: laundry, attributes: {device_class: power, unit_of_measurement: W}}
  sensor.power_28: {name: Dryer power, state: "0", area: laundry, attributes: {device_class: power, unit_of_measurement: W}}
  sensor.dishwasher_power: {name: Dishwasher power, state: "0", device: "6a3e58d91f7c40b2bc82d4a7e1059f63", registry_id: "92c7f5e08b3a4d61af40d6b27e18c953", attributes: {device_class: power, unit_of_measurement: W}}
  sensor.outside_temperature: {name: Outside temperature, state: "11.8", area: garden, attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.temperature_15: {name: Bedroom temperature, state: "18.1", area: bedroom, attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.office_temperature: {name: Office temperature, state: "21.4", device: "71e4c2a9b0d843f5860ba7f3d95e1c28", registry_id: "38d0a7c61e5f4b92b3e9f4805c2d7a16", attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.mh_z19_co2_value: {name: Office CO2, state: "810", device: "71e4c2a9b0d843f5860ba7f3d95e1c28", registry_id: "cb45e29f70a8463d81d6b0f3a97c5e42", attributes: {device_class: carbon_dioxide, unit_of_measurement: ppm}}
  sensor.bathroom_humidity: {name: Bathroom humidity, state: "58", area: bathroom, attributes: {device_class: humidity, unit_of_measurement: "%"}}
  sensor.landing_humidity: {name: Landing humidity, state: "52", area: landing, attributes: {device_class: humidity, unit_of_measurement: "%"}}
  sensor.lightlevel_5: {name: Living room light level, state: "140", area: living_room, attributes: {device_class: illuminance, unit_of_measurement: lx}}
  sensor.ds18b20_freezer: {name: Freezer temperature, state: "-19", area: shed, attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.otgw_ch_water_pressure: {name: Heating water pressure, state: "1.6", area: laundry, attributes: {device_class: pressure, unit_of_measurement: bar}}
  sensor.br_precipitation_forecast_total: {name: Buienradar rain forecast, state: "0", attributes: {unit_of_measurement: mm}}
  sensor.br_wind_gust: {name: Wind gust, state: "22", attributes: {device_class: wind_speed, unit_of_measurement: km/h}}
  sensor.soil_moisture: {name: Soil moisture, state: "38", area: garden, attributes: {device_class: moisture, unit_of_measurement: "%"}}
  sensor.afvalwijzer_tomorrow: {name: Waste tomorrow, state: geen}
  sensor.ns_amersfoort_utrecht: {name: Train to Utrecht, state: "07:54", attributes: {going: true, departure_delay: false, departure_time_actual: "07:54", departure_platform_actual: "6"}}
  sensor.pixel_8_next_alarm: {name: Pixel 8 next alarm, state: "2026-10-14T04:45:00+00:00", attributes: {device_class: timestamp}}
  sensor.pixel_8_charger_type: {name: Pixel 8 charger type, state: none}
  sensor.nuki_battery: {name: Nuki battery, state: "64", category: diagnostic, attributes: {device_class: battery, unit_of_measurement: "%"}}
  sensor.presence_4_battery: {name: Hallway motion battery, state: "31", category: diagnostic, attributes: {device_class: battery, unit_of_measurement: "%"}}
  sensor.disk_use_percent: {name: NUC disk use, state: "61", attributes: {unit_of_measurement: "%"}}
  sensor.cert_expiry_timestamp: {name: Certificate expiry, state: "2026-12-02T10:00:00+00:00", attributes: {device_class: timestamp}}
  climate.thermostat: {name: Thermostat, state: heat, area: living_room, attributes: {hvac_modes: [heat, "off"], preset_modes: [none, away], preset_mode: none, temperature: 19.5, current_temperature: 19.7, hvac_action: idle}}
  climate.daikinap48213: {name: Office airco, state: "off", area: office, attributes: {hvac_modes: ["off", cool, heat, fan_only], temperature: 23, current_temperature: 21.5}}
  climate.kona: {name: Kona climate, state: "off", attributes: {hvac_modes: ["off", heat, cool], temperature: 21}}
  fan.itho_cve: {name: Ventilation, state: "on", area: laundry, attributes: {percentage: 33, preset_modes: [low, medium, high], preset_mode: low}}
  cover.office_screen: {name: Office screen, state: open, device: "2d76e0b4a35f48c7ae19f3d86c04b725", registry_id: "7d13b8f4e9c2405ea6f85a20c4b9d371", attributes: {device_class: shade, current_position: 100, supported_features: 15}}
  cover.awning: {name: Awning, state: closed, area: garden, attributes: {device_class: awning, current_position: 0, supported_features: 15}}
  cover.fyrtur_bedroom: {name: Bedroom blind, state: open, area: bedroom, attributes: {device_class: blind, current_position: 100, supported_features: 15}}
  cover.living_curtains: {name: Living room curtains, state: open, area: living_room, attributes: {device_class: curtain, current_position: 100, supported_features: 15}}
  lock.front_door: {name: Front door lock, state: unlocked, device: "f0c8735ad6b2491e8d3f67b049ae2c51", registry_id: "16af4d92c8b7430f9e53c7d1b0e62a84"}
  lock.kona_door_lock: {name: Kona doors, state: locked}
  media_player.kodi: {name: Kodi, state: idle, area: living_room}
  media_player.lg_webos_tv: {name: TV, state: "off", area: living_room, attributes: {device_class: tv, source_list: [Kodi, NPO Start, Switch]}}
  media_player.denon_avr_x1600h: {name: Receiver, state: "off", area: living_room, attributes: {device_class: receiver}}
  media_player.kitchen_sonos: {name: Kitchen Sonos, state: paused, area: kitchen, attributes: {volume_level: 0.2}}
  vacuum.valetudo_stoffel: {name: Stoffel, state: docked, area: living_room}
  camera.driveway: {name: Driveway camera, state: idle, area: driveway}
  alarm_control_panel.house: {name: House alarm, state: disarmed, attributes: {code_arm_required: false, supported_features: 15}}
  weather.buienradar: {name: Buienradar, state: cloudy, attributes: {temperature: 12, wind_speed: 14}}
  calendar.family: {name: Family calendar, state: "off"}
  calendar.on_call: {name: On call rota, state: "off"}
  todo.shopping_list: {name: Shopping list, state: "4"}
  todo.chores: {name: Chores, state: "2"}
  tts.piper: {name: Piper, state: unknown}
  update.home_assistant_core_update: {name: Home Assistant Core Update, state: "off", attributes: {installed_version: 2026.10.1, latest_version: 2026.10.1}}
  button.esp_office_restart: {name: ESP office restart, state: unknown, category: config, device: "71e4c2a9b0d843f5860ba7f3d95e1c28", registry_id: "ad58c3107f6e49b4872c9e4f5b13d0a6"}
  number.alfen_max_current: {name: Wallbox max current, state: "16", area: driveway, attributes: {min: 6, max: 16, step: 1, unit_of_measurement: A}}
  number.solaredge_active_power_limit: {name: Inverter power limit, state: "100", attributes: {min: 0, max: 100, step: 1, unit_of_measurement: "%"}}
  number.kona_ac_charging_limit: {name: Kona charge limit, state: "80", attributes: {min: 50, max: 100, step: 10, unit_of_measurement: "%"}}
  input_boolean.guest_mode: {name: Guest mode, state: "off"}
  input_boolean.vacation: {name: Vacation, state: "off"}
  input_boolean.sleeping: {name: Sleeping, state: "off"}
  input_boolean.kodi_lights: {name: Kodi controls lights, state: "on"}
  input_boolean.bin_outside: {name: Bin is outside, state: "off"}
  input_select.ev_charge_mode: {name: EV charge mode, state: Solar, attributes: {options: ["Off", Solar, Cheap, Fast]}}
  input_select.washer_state: {name: Washer state, state: Idle, attributes: {options: [Idle, Running, Done]}}
  input_select.living_scene: {name: Living room scene, state: Evening, attributes: {options: [Evening, Bright, Movie]}}
  input_number.comfort_temperature: {name: Comfort temperature, state: "19.5", attributes: {min: 16, max: 23, step: 0.5, unit_of_measurement: °C}}
  input_number.solar_record: {name: Solar day record, state: "29.6", attributes: {min: 0, max: 60, step: 0.1, unit_of_measurement: kWh}}
  input_number.watering_minutes: {name: Watering minutes, state: "15", attributes: {min: 1, max: 60, step: 1, unit_of_measurement: min}}
  input_datetime.wake_up: {name: Wake up time, state: "06:45:00", attributes: {has_date: false, has_time: true}}
  input_datetime.fenna_bedtime: {name: Fenna bedtime, state: "19:15:00", attributes: {has_date: false, has_time: true}}
  input_datetime.ev_departure: {name: EV departure, state: "07:40:00", attributes: {has_date: false, has_time: true}}
  input_datetime.last_vacuum: {name: Last vacuum run, state: "2026-10-11 10:32:00", attributes: {has_date: true, has_time: true}}
  input_button.good_night: {name: Good night, state: unknown}
  timer.ventilation_boost: {name: Ventilation boost, state: idle, attributes: {duration: "0:20:00"}}
  counter.espressos: {name: Espressos since descaling, state: "112"}
actions:
  - notify.notify
  - notify.telegram_joris
  - notify.telegram_family
  - notify.kodi
  - notify.mobile_app_pixel_8
  - notify.mobile_app_iphone_van_marloes
  - telegram_bot.send_message
  - telegram_bot.send_photo
  - telegram_bot.answer_callback_query
  - telegram_bot.edit_replymarkup
  - kodi.call_method
  - deconz.configure
  - esphome.office_air_calibrate_zero
  - esphome.hallway_display_show_text
  - kia_uvo.force_update
  - mqtt.publish
  - tts.speak
  - rest_command.pvoutput_upload
  - shell_command.git_push_config
  - hassio.addon_restart
  - hassio.backup_full
  - recorder.purge
  - frontend.set_theme
  - logbook.log
  - system_log.write
  - wake_on_lan.send_magic_packet
