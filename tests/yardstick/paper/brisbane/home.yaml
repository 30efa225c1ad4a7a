time_zone: Australia/Brisbane
latitude: -27.53
longitude: 153.2
unit_system: metric
floors: {upstairs: Upstairs, downstairs: Downstairs, outside: Outside}
labels: {xmas: Xmas, outdoor_lights: Outdoor lights, off_when_out: Off when out, kids: Kids}
areas:
  kitchen: {name: Kitchen, floor: downstairs}
  lounge: {name: Lounge, floor: downstairs}
  rumpus: {name: Rumpus, floor: downstairs}
  laundry: {name: Laundry, floor: downstairs}
  garage: {name: Garage, floor: downstairs}
  entry: {name: Entry, floor: downstairs}
  main_bedroom: {name: Main Bedroom, floor: upstairs}
  ensuite: {name: Ensuite, floor: upstairs}
  lachies_room: {name: Lachies Room, floor: upstairs}
  taylas_room: {name: Taylas Room, floor: upstairs}
  hallway: {name: Hallway, floor: upstairs}
  alfresco: {name: Alfresco, floor: outside}
  pool: {name: Pool, floor: outside}
  front_yard: {name: Front Yard, floor: outside}
  shed: {name: Shed, floor: outside}
devices:
  "9325a544d5cb5c0c2e41dd5c1edc1e4d": {name: shelly1-98CDAC2F11B4, area: front_yard}
  "a08db5c8253537044ece59ee6d557f92": {name: Pool Pump Shelly, area: pool}
  "adecf2a98f41c9b2f44e8d4b8270e1e7": {name: Ensuite Shelly 2PM, area: ensuite}
  "59d9cb447bb88d3ae8596d22ef77ae39": {name: Pantry Door, area: kitchen}
  "deaf556ad4d437f09cb832114f2ef138": {name: Pantry Shelly Mini, area: kitchen}
  "a6455b0aae7621b549a661002eb73345": {name: Roller Door, area: garage}
  "a237a5a02ef9b0aa263b5e9666f6453c": {name: Shelly Button Bedside, area: main_bedroom}
  "74c12a2064a341e9742160da74941651": {name: shellyht-7A31C0, area: taylas_room}
  "361e5c945001f3db4792b030bc6a426d": {name: Bosch Solution 3000, area: entry}
  "4462cad06c794f07d9a2c9f4b5fddff7": {name: Daikin Ducted, area: hallway}
  "8c23237c9c7a1e7727ba83cafeed1011": {name: Shed Shelly, area: shed}
  "2a413f1314ba22b657a3d843a80a0288": {name: Shelly Flood, area: laundry}
  "67faa54c6fb7187afba4f8402aeaa270": {name: SM-S918B}
  "00db5a69bd08e975600070fd4e3edf6a": {name: Michelles iPhone}
entities:
  person.craig: {name: Craig, state: home}
  person.michelle: {name: Michelle, state: home}
  person.lachie: {name: Lachie, state: School}
  person.tayla: {name: Tayla, state: School}
  group.family: {name: Family, state: home, attributes: {entity_id: [person.craig, person.michelle, person.lachie, person.tayla]}}
  device_tracker.sm_s918b: {name: SM-S918B, state: home, device: "67faa54c6fb7187afba4f8402aeaa270", attributes: {source_type: gps}}
  device_tracker.nans_iphone: {name: Nans iPhone, state: not_home, attributes: {source_type: router}}
  zone.work: {name: Work, state: "0", attributes: {latitude: -27.44, longitude: 153.12, radius: 250}}
  zone.school: {name: School, state: "2", attributes: {latitude: -27.52, longitude: 153.23, radius: 200}}
  zone.bunnings: {name: Bunnings, state: "0", attributes: {latitude: -27.51, longitude: 153.18, radius: 120}}
  light.kitchen_downlights: {name: Kitchen Downlights, state: "off", area: kitchen, attributes: {supported_color_modes: [brightness]}}
  light.shellyrgbw2_d8a1f3: {name: Bench Strip, state: "off", area: kitchen, attributes: {supported_color_modes: [rgbw]}}
  light.pantry: {name: Pantry Light, state: "off", device: "deaf556ad4d437f09cb832114f2ef138", registry_id: "b179fee3c9a3d4f3f462217646967233", attributes: {supported_color_modes: [onoff]}}
  light.shellydimmer2_e8db84d6a2c7: {name: Lounge Downlights, state: "off", area: lounge, attributes: {supported_color_modes: [brightness]}}
  light.lounge_lamp_2: {name: Lounge Lamp, state: "off", area: lounge, attributes: {supported_color_modes: [color_temp, hs]}}
  light.rumpus: {name: Rumpus Light, state: "off", area: rumpus, labels: [kids], attributes: {supported_color_modes: [brightness]}}
  light.laundry: {name: Laundry Light, state: "off", area: laundry, attributes: {supported_color_modes: [onoff]}}
  light.garage_fluoro: {name: Garage Fluoro, state: "off", area: garage, attributes: {supported_color_modes: [onoff]}}
  light.entry: {name: Entry Light, state: "off", area: entry, attributes: {supported_color_modes: [brightness]}}
  light.hallway: {name: Hallway Light, state: "off", area: hallway, attributes: {supported_color_modes: [brightness]}}
  light.bedside_craig: {name: Craig Bedside, state: "off", area: main_bedroom, attributes: {supported_color_modes: [color_temp]}}
  light.bedside_shell: {name: Shell Bedside, state: "off", area: main_bedroom, attributes: {supported_color_modes: [color_temp]}}
  light.ensuite: {name: Ensuite Light, state: "off", device: "adecf2a98f41c9b2f44e8d4b8270e1e7", registry_id: "351781cd842fb6b1d503edeb94935bdc", attributes: {supported_color_modes: [onoff]}}
  light.lachie_led_strip: {name: Lachie LED Strip, state: "off", area: lachies_room, labels: [kids], attributes: {supported_color_modes: [hs]}}
  light.mirabella_genio_bulb_3: {name: Tayla Lamp, state: "off", area: taylas_room, labels: [kids], attributes: {supported_color_modes: [color_temp, hs]}}
  light.alfresco: {name: Alfresco Lights, state: "off", area: alfresco, labels: [outdoor_lights], attributes: {supported_color_modes: [brightness]}}
  light.pool_light: {name: Pool Light, state: "off", area: pool, labels: [outdoor_lights], attributes: {supported_color_modes: [onoff]}}
  light.driveway_floods: {name: Driveway Floodlights, state: "off", area: front_yard, labels: [outdoor_lights], attributes: {supported_color_modes: [onoff]}}
  light.backyard_flood: {name: Backyard Floodlight, state: "off", area: pool, labels: [outdoor_lights], attributes: {supported_color_modes: [onoff]}}
  light.living_lights: {name: Living Lights, state: "off", attributes: {supported_color_modes: [brightness], entity_id: [light.kitchen_downlights, light.shellydimmer2_e8db84d6a2c7, light.lounge_lamp_2]}}
  switch.shelly1_98cdac2f11b4: {name: Porch Light, state: "off", device: "9325a544d5cb5c0c2e41dd5c1edc1e4d", registry_id: "70ccad188b622bbaa73c0fe31d5f3cdb"}
  switch.pool_pump: {name: Pool Pump, state: "on", device: "a08db5c8253537044ece59ee6d557f92", registry_id: "ab9b87bdde1f94ca74eb672b21c2f65e"}
  switch.shellyplus1_a8032ab9e410_switch_0: {name: Chlorinator, state: "on", area: pool}
  switch.pool_solar_pump: {name: Pool Solar Heating Pump, state: "off", area: pool}
  switch.water_feature: {name: Water Feature, state: "off", area: pool, labels: [off_when_out]}
  switch.ensuite_switch_1: {name: Ensuite Exhaust Fan, state: "off", device: "adecf2a98f41c9b2f44e8d4b8270e1e7", registry_id: "cf3934d852b4b784653c503777bafa28"}
  switch.towel_rail: {name: Towel Rail, state: "off", area: ensuite, labels: [off_when_out]}
  switch.hws_contactor: {name: Hot Water, state: "off", area: garage}
  switch.coffee_machine: {name: Coffee Machine, state: "off", area: kitchen, labels: [off_when_out]}
  switch.arlec_plug_2: {name: Mozzie Zapper, state: "off", area: alfresco}
  switch.arlec_plug_4: {name: Xmas Tree, state: unavailable, area: lounge, labels: [xmas]}
  switch.xmas_roof: {name: Xmas Roof Lights, state: unavailable, area: front_yard, labels: [xmas]}
  switch.festoons: {name: Festoons, state: "off", area: alfresco, labels: [outdoor_lights]}
  switch.shed_compressor: {name: Shed Compressor, state: "off", device: "8c23237c9c7a1e7727ba83cafeed1011", labels: [off_when_out]}
  switch.ghd_plug: {name: Hair Straightener, state: "off", area: ensuite, labels: [off_when_out]}
  switch.daikin_zone_living: {name: AC Zone Living, state: "on", device: "4462cad06c794f07d9a2c9f4b5fddff7"}
  switch.daikin_zone_bed_1: {name: AC Zone Main Bed, state: "off", device: "4462cad06c794f07d9a2c9f4b5fddff7"}
  switch.daikin_zone_kids: {name: AC Zone Kids, state: "off", device: "4462cad06c794f07d9a2c9f4b5fddff7", labels: [kids]}
  switch.pool_cam_detect: {name: Pool Cam Detect, state: "on", area: pool, category: config}
  switch.pool_cam_recordings: {name: Pool Cam Recordings, state: "on", area: pool, category: config}
  switch.lachie_ps5_internet: {name: Lachie PS5 Internet, state: "on"}
  switch.sonoff_1000a4c2e9: {name: Old Pool Timer, disabled: true}
  valve.front_lawn: {name: Front Lawn Sprinklers, state: closed, area: front_yard, attributes: {device_class: water, supported_features: 3}}
  valve.vege_patch: {name: Vege Patch Drippers, state: closed, attributes: {device_class: water, supported_features: 3}}
  valve.pool_top_up: {name: Pool Top Up, state: closed, area: pool, attributes: {device_class: water, supported_features: 3}}
  climate.daikinap41872: {name: Ducted Aircon, state: "off", device: "4462cad06c794f07d9a2c9f4b5fddff7", registry_id: "3aa17d39704291a4c6ae7b30fc200f4e", attributes: {hvac_modes: ["off", cool, heat, dry, fan_only, heat_cool], fan_modes: [Low, Mid, High], fan_mode: Low, temperature: 24, current_temperature: 26, hvac_action: "off", supported_features: 393}}
  climate.rumpus_sensibo: {name: Rumpus Split, state: "off", area: rumpus, attributes: {hvac_modes: ["off", cool, heat, dry], temperature: 23, current_temperature: 27, supported_features: 385}}
  fan.bedroom_fan: {name: Bedroom Fan, state: "off", area: main_bedroom, attributes: {percentage: 0, supported_features: 53}}
  fan.tayla_fan: {name: Tayla Fan, state: "off", area: taylas_room, labels: [kids], attributes: {percentage: 0, supported_features: 49}}
  fan.alfresco_fan: {name: Alfresco Fan, state: "off", area: alfresco, labels: [off_when_out], attributes: {percentage: 0, supported_features: 49}}
  cover.roller_door: {name: Garage Door, state: closed, device: "a6455b0aae7621b549a661002eb73345", registry_id: "55b7ee3d5a77215acc6067a766428bab", attributes: {device_class: garage, supported_features: 3}}
  cover.ziptrak: {name: Alfresco Ziptrak, state: open, area: alfresco, attributes: {device_class: shade, current_position: 100, supported_features: 15}}
  cover.lounge_blind: {name: Lounge Blind, state: open, area: lounge, attributes: {device_class: blind, current_position: 100, supported_features: 15}}
  lock.front_door: {name: Front Door Lock, state: locked, area: entry}
  alarm_control_panel.solution_3000: {name: House Alarm, state: disarmed, device: "361e5c945001f3db4792b030bc6a426d", registry_id: "857cfc015ec39076c9438905c730f134", attributes: {supported_features: 11, code_arm_required: false}}
  siren.outside_siren: {name: Outside Siren, state: "off", area: front_yard, attributes: {supported_features: 19}}
  binary_sensor.zone_1_entry_pir: {name: Entry PIR, state: "off", area: entry, attributes: {device_class: motion}}
  binary_sensor.zone_2: {name: Lounge PIR, state: "off", area: lounge, attributes: {device_class: motion}}
  binary_sensor.zone_3: {name: Hallway PIR, state: "off", area: hallway, attributes: {device_class: motion}}
  binary_sensor.zone_5_garage: {name: Garage PIR, state: "off", area: garage, attributes: {device_class: motion}}
  binary_sensor.rumpus_motion: {name: Rumpus Motion, state: "off", area: rumpus, attributes: {device_class: motion}}
  binary_sensor.0x00158d0007e3b2a1_occupancy: {name: Laundry Motion, state: "off", area: laundry, attributes: {device_class: motion}}
  binary_sensor.front_door: {name: Front Door, state: "off", area: entry, attributes: {device_class: door}}
  binary_sensor.back_slider: {name: Back Slider, state: "off", area: lounge, attributes: {device_class: door}}
  binary_sensor.shed_door: {name: Shed Door, state: "off", area: shed, attributes: {device_class: door}}
  binary_sensor.lumi_lumi_sensor_magnet_aq2_opening: {name: Pool Gate, state: "off", area: pool, attributes: {device_class: opening}}
  binary_sensor.pantry_door: {name: Pantry Door, state: "off", device: "59d9cb447bb88d3ae8596d22ef77ae39", registry_id: "1fca34c106dc59c37e45c4a6022f1147", attributes: {device_class: door}}
  binary_sensor.side_gate: {name: Side Gate, state: "off", attributes: {device_class: opening}}
  binary_sensor.shellyflood_c45bbe_flood: {name: Laundry Flood, state: "off", device: "2a413f1314ba22b657a3d843a80a0288", registry_id: "cf9038e44de3b5702506a9892c05d35f", attributes: {device_class: moisture}}
  binary_sensor.smoke_alarms: {name: Smoke Alarms, state: "off", area: hallway, attributes: {device_class: smoke}}
  binary_sensor.doorbell_visitor: {name: Doorbell Button, state: "off", area: front_yard}
  binary_sensor.driveway_person_occupancy: {name: Driveway Person Occupancy, state: "off", area: front_yard, attributes: {device_class: occupancy}}
  binary_sensor.driveway_car_occupancy: {name: Driveway Car Occupancy, state: "off", area: front_yard, attributes: {device_class: occupancy}}
  binary_sensor.pool_cam_person_occupancy: {name: Pool Cam Person Occupancy, state: "off", area: pool, attributes: {device_class: occupancy}}
  binary_sensor.pool_cam_dog_occupancy: {name: Pool Cam Dog Occupancy, state: "off", area: pool, attributes: {device_class: occupancy}}
  binary_sensor.workday_sensor: {name: Workday Sensor, state: "on"}
  binary_sensor.nbn_ping: {name: NBN Ping, state: "on", attributes: {device_class: connectivity}}
  binary_sensor.pool_pump_overheating: {name: Pool Pump Shelly Overheating, state: "off", device: "a08db5c8253537044ece59ee6d557f92", category: diagnostic, attributes: {device_class: problem}}
  camera.driveway: {name: Driveway, state: recording, area: front_yard}
  camera.doorbell: {name: Doorbell, state: recording, area: front_yard}
  camera.pool_cam: {name: Pool Cam, state: recording, area: pool}
  sensor.pool_pump_power: {name: Pool Pump Power, state: "940", device: "a08db5c8253537044ece59ee6d557f92", registry_id: "07c813c525f3533057ffaf1c46eb14e9", attributes: {device_class: power, unit_of_measurement: W}}
  sensor.pool_pump_hours_today: {name: Pool Pump Hours Today, state: "2.4", attributes: {device_class: duration, unit_of_measurement: h}}
  sensor.shelly_addon_temperature_1: {name: Pool Water Temp, state: "26.5", area: pool, attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.shelly_addon_temperature_2: {name: Roof Temp, state: "41", attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.pool_ph: {name: Pool pH, state: "7.5", area: pool, attributes: {device_class: ph}}
  sensor.shellyem_c7f9a2_channel_1_power: {name: Grid Power, state: "-2100", attributes: {device_class: power, unit_of_measurement: W}}
  sensor.fronius_energy_day: {name: Solar Today, state: "18400", attributes: {device_class: energy, unit_of_measurement: Wh}}
  sensor.amber_general_price: {name: Amber General Price, state: "0.19", attributes: {unit_of_measurement: $/kWh}}
  sensor.washer_power: {name: Washing Machine Power, state: "0", area: laundry, attributes: {device_class: power, unit_of_measurement: W}}
  sensor.dishwasher_power: {name: Dishwasher Power, state: "0", area: kitchen, attributes: {device_class: power, unit_of_measurement: W}}
  sensor.beer_fridge_temp: {name: Beer Fridge Temp, state: "3", area: shed, attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.shellyht_7a31c0_temperature: {name: Tayla Room Temp, state: "25.1", device: "74c12a2064a341e9742160da74941651", registry_id: "a5880a7485d01542ab7c39fadb70264d", attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.shellyht_7a31c0_battery: {name: Tayla Sensor Battery, state: "61", device: "74c12a2064a341e9742160da74941651", category: diagnostic, attributes: {device_class: battery, unit_of_measurement: "%"}}
  sensor.pool_gate_battery: {name: Pool Gate Battery, state: "44", category: diagnostic, attributes: {device_class: battery, unit_of_measurement: "%"}}
  sensor.shelly_button_battery: {name: Bedside Button Battery, state: "80", device: "a237a5a02ef9b0aa263b5e9666f6453c", category: diagnostic, attributes: {device_class: battery, unit_of_measurement: "%"}}
  sensor.bedroom_temperature: {name: Bedroom Temperature, state: "25", area: main_bedroom, attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.ensuite_humidity: {name: Ensuite Humidity, state: "66", area: ensuite, attributes: {device_class: humidity, unit_of_measurement: "%"}}
  sensor.capalaba_temp: {name: BOM Temp, state: "29", attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.capalaba_temp_max_0: {name: BOM Max Today, state: "31", attributes: {device_class: temperature, unit_of_measurement: °C}}
  sensor.capalaba_rain_since_9am: {name: BOM Rain Since 9am, state: "0", attributes: {unit_of_measurement: mm}}
  sensor.capalaba_rain_chance_0: {name: BOM Rain Chance Today, state: "20", attributes: {unit_of_measurement: "%"}}
  sensor.capalaba_uv_max_index_0: {name: BOM UV Max, state: "11"}
  sensor.capalaba_warnings: {name: BOM Warnings, state: "0", attributes: {warnings: []}}
  sensor.tank_level: {name: Rainwater Tank, state: "72", attributes: {unit_of_measurement: "%"}}
  sensor.lachies_phone_battery_level: {name: Lachies Phone Battery, state: "38", attributes: {device_class: battery, unit_of_measurement: "%"}}
  sensor.sm_s918b_next_alarm: {name: Craig Next Alarm, state: "2026-10-14T19:15:00+00:00", device: "67faa54c6fb7187afba4f8402aeaa270", attributes: {device_class: timestamp}}
  weather.capalaba: {name: BOM Forecast, state: sunny, attributes: {temperature: 29, humidity: 68, wind_speed: 14, wind_speed_unit: km/h, supported_features: 3}}
  media_player.nesthub4f21: {name: Kitchen Hub, state: "off", area: kitchen, attributes: {volume_level: 0.4}}
  media_player.googlehome8832: {name: Bedroom Speaker, state: "off", area: main_bedroom}
  media_player.lachie_mini: {name: Lachie Mini, state: "off", area: lachies_room, attributes: {volume_level: 0.3}}
  media_player.tayla_mini: {name: Tayla Mini, state: "off", area: taylas_room}
  media_player.alfresco_speaker: {name: Alfresco Speaker, state: "off", area: alfresco}
  media_player.all_speakers: {name: All Speakers, state: "off"}
  media_player.lounge_chromecast: {name: Lounge TV, state: "off", area: lounge, attributes: {device_class: tv}}
  tts.google_translate_en_com_au: {name: Google Translate en com.au, state: unknown}
  vacuum.sir_sucksalot: {name: Sir Sucksalot, state: docked, area: lounge, attributes: {supported_features: 12316}}
  calendar.redland_bins: {name: Bins, state: "off"}
  calendar.family: {name: Family Calendar, state: "off"}
  calendar.school_holidays: {name: School Holidays, state: "off"}
  todo.shopping_list: {name: Shopping List, state: "4", attributes: {supported_features: 15}}
  todo.bunnings: {name: Bunnings List, state: "2", attributes: {supported_features: 15}}
  button.pool_cam_reboot: {name: Pool Cam Reboot, state: unknown, category: config}
  button.router_restart: {name: Router Restart, state: unknown, category: config}
  number.chlorinator_output: {name: Chlorinator Output, state: "50", area: pool, attributes: {min: 0, max: 100, step: 5, unit_of_measurement: "%"}}
  select.doorbell_day_night_mode: {name: Doorbell Day Night Mode, state: auto, attributes: {options: [auto, color, blackwhite]}}
  event.shelly_i4_alfresco_input_1: {name: Alfresco Wall Button, state: unknown, area: alfresco, attributes: {event_types: [single_push, double_push, long_push], event_type: single_push}}
  update.home_assistant_core_update: {name: Home Assistant Core Update, state: "off", attributes: {installed_version: 2026.10.1, latest_version: 2026.10.1}}
  input_boolean.holiday_mode: {name: Holiday Mode, state: "off"}
  input_boolean.visitors: {name: Visitors, state: "off"}
  input_boolean.swimming: {name: Swimming, state: "off"}
  input_boolean.party_mode: {name: Party Mode, state: "off"}
  input_boolean.bins_out: {name: Bins Are Out, state: "off"}
  input_boolean.dog_fed: {name: Bundy Fed, state: "off"}
  input_boolean.washing_on_line: {name: Washing On The Line, state: "off"}
  input_select.pool_mode: {name: Pool Mode, state: Summer, attributes: {options: [Summer, Winter, Boost, Service]}}
  input_number.pool_target_temp: {name: Pool Target Temp, state: "29", attributes: {min: 20, max: 34, step: 0.5, unit_of_measurement: °C}}
  input_number.pool_hours: {name: Pool Hours Needed, state: "7", attributes: {min: 2, max: 12, step: 0.5}}
  input_number.sprinkler_minutes: {name: Sprinkler Minutes, state: "15", attributes: {min: 1, max: 60, step: 1}}
  input_datetime.pool_start: {name: Pool Pump Start, state: "09:00:00", attributes: {has_date: false, has_time: true}}
  input_datetime.kids_bedtime: {name: Kids Bedtime, state: "20:30:00", attributes: {has_date: false, has_time: true}}
  input_datetime.last_backwash: {name: Last Backwash, state: "2026-09-20", attributes: {has_date: true, has_time: false}}
  input_text.last_alarm_zone: {name: Last Alarm Zone, state: Garage PIR}
  input_button.dinner_bell: {name: Dinner Bell, state: unknown}
  timer.swim: {name: Swim Timer, state: idle, attributes: {duration: "2:00:00"}}
  counter.snakes_and_possums: {name: Critter Count, state: "17"}
  schedule.towel_rail: {name: Towel Rail Schedule, state: "off"}
actions: [notify.notify, notify.mobile_app_sm_s918b, notify.mobile_app_michelles_iphone, notify.mobile_app_lachies_phone, notify.mum_and_dad, notify.google_assistant_sdk, notify.gmail, tts.speak, tts.google_translate_say, tts.cloud_say, mqtt.publish, cast.show_lovelace_view, google_assistant_sdk.send_text_command, google_assistant.request_sync, hassio.addon_restart, hassio.backup_full, logbook.log, frontend.set_theme, shell_command.delete_old_snapshots, rest_command.pvoutput]
