# A Toronto condo shared by a couple, with some untidy device names. Everyone and everything in it is invented.
latitude: 43.64
longitude: -79.40
time_zone: America/Toronto
unit_system: metric
country: CA
language: en
floors:
  null: [Entryway, Kitchen, Dining Room, Living Room, Den, Bedroom, Ensuite, Powder Room, Laundry Closet, Balcony, Storage Locker]
area_aliases: {Entryway: [Foyer], Den: [Office], Powder Room: [Guest Washroom], Bedroom: [Primary Bedroom]}
zones: [Work, Gym, Cottage]
people:
  person.noor: {name: Noor, phone: Noor iPhone}
  person.felix: {name: Felix, phone: SM S921W}
entities:
  light.entry_pot_lights: {name: Entry Pot Lights, area: Entryway, can: [dim]}
  light.coat_closet: {name: coat closet light, area: Entryway}
  light.kitchen_pot_lights: {name: Kitchen Pot Lights, area: Kitchen, can: [dim]}
  light.island_pendants: {name: Island Pendants, area: Kitchen, can: [dim, white]}
  light.wled_2: {name: Under Cabinet Strip (new), area: Kitchen, can: [dim, white, color]}
  light.dining_chandelier: {name: Dining Chandelier, area: Dining Room, can: [dim]}
  light.arc_lamp: {name: Arc Lamp, area: Living Room, can: [dim, white, color, flash]}
  light.hue_color_lamp_3: {name: Couch Lamp, area: Living Room, can: [dim, white, color, flash]}
  light.h6199_4c2a: {name: Govee TV Backlight H6199, area: Living Room, can: [dim, color]}
  light.den_ceiling: {name: Den Ceiling Light, area: Den, can: [dim]}
  light.desk_lamp: {name: Desk Lamp, area: Den, can: [dim, white, color, flash]}
  light.bedroom_ceiling: {name: Bedroom Ceiling Light, area: Bedroom, can: [dim, white]}
  light.noor_bedside: {name: "Noor's Bedside Lamp", area: Bedroom, can: [dim, white, color]}
  light.felix_bedside: {name: felix bedside lamp, area: Bedroom, can: [dim, white, color]}
  light.vanity: {name: Vanity Light, area: Ensuite, can: [dim]}
  light.shower: {name: Shower Light, area: Ensuite}
  light.powder_room_light: {name: powder_room_light, can: [dim]}
  light.laundry: {name: Laundry Light, area: Laundry Closet}
  light.balcony_string: {name: Balcony String Lights, area: Balcony, aliases: [patio lanterns]}
  light.u6_lite_led: {name: U6 Lite LED, area: Den, category: config}
  switch.kasa_ep25_1: {name: Espresso Machine, area: Kitchen, class: outlet}
  switch.kettle_plug: {name: Kettle plug, area: Kitchen, class: outlet}
  switch.grow_light: {name: Herb Grow Light, area: Kitchen, class: outlet}
  switch.fireplace: {name: Electric Fireplace, area: Living Room}
  switch.xmas_tree: {name: XMAS TREE, class: outlet}
  switch.space_heater: {name: Space Heater Plug 2, area: Den, class: outlet}
  switch.towel_warmer: {name: Towel Warmer, area: Ensuite}
  switch.flat_iron: {name: Flat Iron, area: Ensuite, class: outlet, aliases: [straightener]}
  switch.heated_blanket: {name: Heated Blanket, area: Bedroom, class: outlet}
  switch.boot_dryer: {name: Boot Dryer, area: Entryway, class: outlet}
  switch.ebike_charger: {name: E-bike Charger, area: Storage Locker, class: outlet}
  switch.tz3000_plug: {name: _TZ3000_okaz9tjs TS011F, class: outlet}
  switch.purifier_child_lock: {name: Air Purifier Child Lock, area: Living Room, category: config}
  fan.ensuite_exhaust: {name: Ensuite Exhaust Fan, area: Ensuite}
  fan.bedroom_tower: {name: Dreo Tower Fan, area: Bedroom, can: [speed]}
  fan.range_hood: {name: Range Hood, area: Kitchen, can: [speed]}
  fan.core_300s: {name: Air Purifier, area: Living Room, can: [speed]}
  cover.living_left: {name: Living Room Blind Left, area: Living Room, class: blind, can: [position]}
  cover.living_right: {name: Living Room Blind Right, area: Living Room, class: blind, can: [position]}
  cover.bedroom_blackout: {name: Bedroom Blackout Shade, area: Bedroom, class: shade, can: [position]}
  cover.fyrtur_den: {name: FYRTUR den blind, class: blind, can: [position]}
  lock.front_door: {name: Front Door, area: Entryway, aliases: [deadbolt]}
  valve.water_shutoff: {name: Water Shutoff, area: Laundry Closet, class: water, state: open}
  alarm_control_panel.condo: {name: Condo Alarm, area: Entryway}
  climate.ecobee: {name: Ecobee Thermostat, area: Living Room, modes: [heat, cool], state: heat}
  humidifier.bedroom: {name: Levoit Humidifier, area: Bedroom, class: humidifier}
  media_player.lg_tv: {name: LG webOS TV OLED55C2, area: Living Room, class: tv, state: "off"}
  media_player.kitchen_speaker: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.bedroom_speaker: {name: Bedroom Speaker, area: Bedroom, class: speaker, state: idle}
  media_player.den_speaker: {name: Den speaker 2, area: Den, class: speaker, state: idle}
  vacuum.zamboni: {name: Zamboni, area: Living Room}
  binary_sensor.front_door: {name: Front Door Contact, area: Entryway, class: door}
  binary_sensor.coat_closet_door: {name: Coat Closet Door, area: Entryway, class: door}
  binary_sensor.balcony_door: {name: Balcony Door, area: Living Room, class: door}
  binary_sensor.laundry_door: {name: laundry door sensor, class: door}
  binary_sensor.locker_door: {name: Storage Locker Door, area: Storage Locker, class: door}
  binary_sensor.freezer_door: {name: Freezer Door, area: Kitchen, class: door}
  binary_sensor.bedroom_window: {name: Bedroom Window, area: Bedroom, class: window}
  binary_sensor.den_window: {name: Den Window, area: Den, class: window}
  binary_sensor.entry_motion: {name: Entry Motion, area: Entryway, class: motion}
  binary_sensor.kitchen_motion: {name: Kitchen Motion, area: Kitchen, class: motion}
  binary_sensor.ensuite_motion: {name: Aqara P1 Ensuite Motion, area: Ensuite, class: motion}
  binary_sensor.powder_room_motion: {name: powder room motion, class: motion}
  binary_sensor.den_occupancy: {name: Den Occupancy, area: Den, class: occupancy}
  binary_sensor.dishwasher_leak: {name: Dishwasher Leak Sensor, area: Kitchen, class: moisture}
  binary_sensor.laundry_leak: {name: Laundry Leak Sensor, area: Laundry Closet, class: moisture}
  binary_sensor.ensuite_leak: {name: ensuite toilet leak, area: Ensuite, class: moisture}
  binary_sensor.smoke: {name: Smoke Detector, area: Entryway, class: smoke}
  binary_sensor.carbon_monoxide: {name: Carbon Monoxide Detector, area: Entryway, class: carbon_monoxide}
  sensor.living_temperature: {name: Living Room Temperature, area: Living Room, class: temperature, unit: °C, state: 21}
  sensor.bedroom_temperature: {name: Bedroom Temperature, area: Bedroom, class: temperature, unit: °C, state: 21}
  sensor.atc_8f21_temperature: {name: ATC_8F21 Temperature, area: Den, class: temperature, unit: °C, state: 21}
  sensor.balcony_temperature: {name: Balcony Temperature, area: Balcony, class: temperature, unit: °C, state: 9, aliases: [outside temperature]}
  sensor.bedroom_humidity: {name: Bedroom Humidity, area: Bedroom, class: humidity, unit: "%", state: 40}
  sensor.ensuite_humidity: {name: Ensuite Humidity, area: Ensuite, class: humidity, unit: "%", state: 48}
  sensor.den_co2: {name: Aranet4 CO2, area: Den, class: carbon_dioxide, unit: ppm, state: 620}
  sensor.pm25: {name: Living Room PM2.5, area: Living Room, class: pm25, unit: µg/m³, state: 6}
  sensor.living_illuminance: {name: Living Room Light Level, area: Living Room, class: illuminance, unit: lx, state: 400}
  sensor.hydro_price: {name: Hydro Price, unit: ¢/kWh, state: 15.8}
  sensor.dryer_power: {name: Dryer Power, area: Laundry Closet, class: power, unit: W, state: 0}
  sensor.washer_status: {name: Washer Status, area: Laundry Closet, options: [idle, running, finished], state: idle}
  sensor.dishwasher_status: {name: Bosch Dishwasher Status, area: Kitchen, options: [idle, running, finished], state: idle}
  sensor.lock_battery: {name: Front Door Lock Battery, area: Entryway, class: battery, unit: "%", state: 74, category: diagnostic}
  sensor.ebike_battery: {name: E-bike Battery, area: Storage Locker, class: battery, unit: "%", state: 55}
  event.doorbell: {name: Doorbell, area: Entryway, class: doorbell, events: [ring]}
  event.nightstand_button: {name: Nightstand Button, area: Bedroom, class: button, events: [single, double, hold]}
  event.kitchen_button: {name: IKEA kitchen button, area: Kitchen, class: button, events: [single, double, hold]}
  button.restart_modem: {name: Restart Modem, area: Den}
  weather.home: {name: Forecast Home}
  scene.hockey_night: {name: Hockey Night}
  scene.dinner: {name: Dinner}
  script.wind_down: {name: Wind Down}
  input_boolean.guest_mode: {name: Guest Mode}
  input_boolean.on_a_call: {name: On A Call}
  input_select.condo_mode: {name: Condo Mode, options: [Normal, Sleep, Vacation]}
