# A Singapore loft apartment with grandparents, a child and a live-in helper; some untidy names. Everyone and everything in it is invented.
latitude: 1.35
longitude: 103.85
time_zone: Asia/Singapore
unit_system: metric
country: SG
language: en
floors:
  Downstairs: [Foyer, Living Room, Dining Room, Kitchen, Service Yard, Balcony, Corridor, Grandparents Room, Common Bathroom, Helper Room, Bomb Shelter]
  Upstairs: [Master Bedroom, Master Bathroom, Kids Room, Study]
area_aliases: {Service Yard: [Yard], Common Bathroom: [Common Toilet], Master Bathroom: [Master Toilet], Grandparents Room: [Ah Ma's Room], Bomb Shelter: [Storeroom], Master Bedroom: [MBR]}
zones: [Office, School, Market, Polyclinic]
people:
  person.shirlene: {name: Shirlene, phone: Galaxy S24}
  person.marcus: {name: Marcus, phone: Marcus iPhone}
  person.ah_gong: {name: Ah Gong, phone: Oppo A78}
  person.ah_ma: {name: Ah Ma, phone: Redmi 12}
  person.yanti: {name: Yanti, phone: Vivo Y17}
  person.kayla: {name: Kayla, phone: Kayla iPhone}
entities:
  light.foyer: {name: Foyer Light, area: Foyer, can: [dim]}
  light.living_downlights: {name: Living Room Downlights, area: Living Room, can: [dim, white]}
  light.cove: {name: Cove Light, area: Living Room, can: [dim, white, color, flash]}
  light.yeelight_color4_0x1a7f: {name: Floor Lamp, area: Living Room, can: [dim, white, color]}
  light.altar: {name: Altar Light, area: Dining Room}
  light.dining_pendant: {name: Dining Pendant, area: Dining Room, can: [dim, white]}
  light.kitchen: {name: Kitchen Light, area: Kitchen}
  light.tz3000_ts0011_light: {name: yard light, area: Service Yard}
  light.balcony_2: {name: BALCONY LIGHT, can: [dim]}
  light.corridor: {name: Corridor Light, area: Corridor, can: [dim, white]}
  light.stairs: {name: Staircase LED Strip, area: Corridor, can: [dim, color], aliases: [stair light]}
  light.gp_ceiling: {name: Grandparents Ceiling Light, area: Grandparents Room, can: [dim, white, flash]}
  light.gp_night: {name: Ah Ma Night Light, area: Grandparents Room, can: [dim]}
  light.common_bath: {name: Common Toilet Light, area: Common Bathroom}
  light.helper: {name: Helper Room Light, area: Helper Room, can: [dim, flash]}
  light.shelter: {name: Storeroom Light, area: Bomb Shelter}
  light.mbr_ceiling: {name: MBR Ceiling Light, area: Master Bedroom, can: [dim, white]}
  light.bedside_left: {name: Bedside Lamp Left, area: Master Bedroom, can: [dim, white]}
  light.bedside_right: {name: Bedside Lamp Right, area: Master Bedroom, can: [dim, white]}
  light.master_bath: {name: Master Toilet Light, area: Master Bathroom}
  light.kids: {name: Kids Room Light, area: Kids Room, can: [dim, white, color]}
  light.study: {name: Study Light (new), area: Study, can: [dim, white, flash]}
  light.gateway_ring: {name: Aqara Hub Indicator, area: Living Room, category: config}
  switch.common_heater: {name: Common Toilet Water Heater, area: Common Bathroom}
  switch.master_heater: {name: Master Toilet Water Heater, area: Master Bathroom}
  switch.sonoff_10012ab3: {name: Rice Cooker, area: Kitchen, class: outlet}
  switch.airpot: {name: Airpot, area: Kitchen, class: outlet, aliases: [hot water dispenser]}
  switch.tapo_p110_3: {name: iron plug, area: Service Yard, class: outlet}
  switch.fish_tank_pump: {name: Fish Tank Pump, area: Living Room, class: outlet, state: "on"}
  switch.mozzie: {name: Mosquito Trap, area: Balcony, class: outlet}
  switch.plug_4: {name: Smart Plug 4, class: outlet}
  switch.gateway_child_lock: {name: Aqara Hub Child Lock, area: Living Room, category: config}
  fan.living: {name: Living Room Fan, area: Living Room, can: [speed]}
  fan.kdk_e48gp: {name: KDK Dining Fan, area: Dining Room, can: [speed]}
  fan.gp: {name: Grandparents Fan, area: Grandparents Room, can: [speed]}
  fan.helper: {name: Helper Room Fan, area: Helper Room, can: [speed]}
  fan.hood: {name: Cooker Hood, area: Kitchen, can: [speed]}
  fan.common_exhaust: {name: Common Toilet Exhaust Fan, area: Common Bathroom}
  fan.zhimi_mb4: {name: Air Purifier, area: Living Room, can: [speed]}
  climate.living: {name: Living Room Aircon, area: Living Room, modes: [cool, dry, fan_only], state: "off"}
  climate.daikinap41822: {name: MBR Aircon, area: Master Bedroom, modes: [cool, dry, fan_only], state: "off"}
  climate.gp: {name: Grandparents Aircon, area: Grandparents Room, modes: [cool, dry, fan_only], state: "off"}
  climate.kids: {name: Kids Room Aircon, area: Kids Room, modes: [cool, dry, fan_only], state: "off"}
  climate.study: {name: study a/c, area: Study, modes: [cool, dry, fan_only], state: "off"}
  humidifier.shelter: {name: Dehumidifier, area: Bomb Shelter, class: dehumidifier}
  cover.living_curtain: {name: Living Room Curtains, area: Living Room, class: curtain, can: [position]}
  cover.ziptrak: {name: Balcony Blind, area: Balcony, class: blind, can: [position], aliases: [ziptrak]}
  cover.mbr_day: {name: MBR Day Curtain, area: Master Bedroom, class: curtain, can: [position]}
  cover.mbr_night: {name: MBR Blackout Curtain, area: Master Bedroom, class: curtain, can: [position]}
  cover.study: {name: Study Blind, area: Study, class: blind, can: [position]}
  lock.main_door: {name: Main Door Lock, area: Foyer, aliases: [front door lock]}
  lock.gate: {name: Gate Lock, area: Foyer}
  valve.planter: {name: Planter Tap, area: Balcony, class: water, state: closed}
  valve.washer: {name: Washer Water Valve, area: Service Yard, class: water, state: open}
  siren.hub: {name: Siren, area: Living Room}
  alarm_control_panel.home: {name: Home Alarm, area: Foyer}
  media_player.living_tv: {name: Living Room TV, area: Living Room, class: tv, state: "off"}
  media_player.gp_tv: {name: Ah Gong TV, area: Grandparents Room, class: tv, state: "off"}
  media_player.living_speaker: {name: Living Room Speaker, area: Living Room, class: speaker, state: idle}
  media_player.nestmini4471: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.gp_speaker: {name: Grandparents Speaker, area: Grandparents Room, class: speaker, state: idle}
  vacuum.roborock_s8: {name: Roborock S8, area: Living Room}
  binary_sensor.main_door: {name: Main Door, area: Foyer, class: door, aliases: [front door]}
  binary_sensor.balcony_door: {name: Balcony Door, area: Balcony, class: door}
  binary_sensor.shelter_door: {name: Storeroom Door, area: Bomb Shelter, class: door}
  binary_sensor.lumi_magnet_aq2: {name: Fridge Door contact, area: Kitchen, class: door}
  binary_sensor.pill_box: {name: Pill Box, area: Grandparents Room, class: opening}
  binary_sensor.kitchen_window: {name: Kitchen Window, area: Kitchen, class: window}
  binary_sensor.kids_window: {name: Kids Room Window, area: Kids Room, class: window}
  binary_sensor.mbr_window: {name: MBR Window, area: Master Bedroom, class: window}
  binary_sensor.foyer_motion: {name: Foyer Motion, area: Foyer, class: motion}
  binary_sensor.corridor_motion: {name: Corridor Motion, area: Corridor, class: motion}
  binary_sensor.0x00158d0007_occupancy: {name: kitchen motion sensor 2, class: motion}
  binary_sensor.common_bath_motion: {name: Common Toilet Motion, area: Common Bathroom, class: motion}
  binary_sensor.study_occupancy: {name: Study Occupancy, area: Study, class: occupancy}
  binary_sensor.yard_leak: {name: Yard Leak Sensor, area: Service Yard, class: moisture}
  binary_sensor.sink_leak: {name: Sink Leak Sensor, area: Kitchen, class: moisture}
  binary_sensor.smoke: {name: Smoke Detector, area: Corridor, class: smoke}
  binary_sensor.gas: {name: Gas Detector, area: Kitchen, class: gas}
  sensor.living_temp: {name: Living Room Temperature, area: Living Room, class: temperature, unit: °C, state: 28}
  sensor.gp_temp: {name: Grandparents Room Temperature, area: Grandparents Room, class: temperature, unit: °C, state: 27}
  sensor.atc_9f21_temperature: {name: Kids Room Temp, area: Kids Room, class: temperature, unit: °C, state: 27}
  sensor.shelter_humidity: {name: Storeroom Humidity, area: Bomb Shelter, class: humidity, unit: "%", state: 62}
  sensor.common_bath_humidity: {name: Common Toilet Humidity, area: Common Bathroom, class: humidity, unit: "%", state: 70}
  sensor.pm25: {name: PM2.5, area: Living Room, class: pm25, unit: µg/m³, state: 14}
  sensor.study_lux: {name: Study Light Level, area: Study, class: illuminance, unit: lx, state: 400}
  sensor.study_co2: {name: Study CO2, area: Study, class: carbon_dioxide, unit: ppm, state: 600}
  sensor.washer: {name: Washing Machine Status, area: Service Yard, options: [idle, running, finished], state: idle}
  sensor.main_lock_battery: {name: Main Door Lock Battery, area: Foyer, class: battery, unit: "%", state: 70, category: diagnostic}
  event.doorbell: {name: Doorbell, area: Foyer, class: doorbell, events: [ring]}
  event.call_button: {name: Ah Ma Call Button, area: Grandparents Room, class: button, events: [press]}
  event.bedside_button: {name: Bedside Button, area: Master Bedroom, class: button, events: [single, double, hold]}
  button.fish_feeder: {name: Fish Feeder, area: Living Room}
  weather.home: {name: Forecast Home}
  scene.movie: {name: Movie Time}
  scene.mahjong: {name: Mahjong}
  script.good_night: {name: Good Night}
  input_boolean.guest_mode: {name: Guest Mode}
  input_boolean.school_holidays: {name: School Holidays}
