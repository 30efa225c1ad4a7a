# A somewhat untidy three-storey Dublin townhouse with a family of four. Everyone and everything in it is invented.
latitude: 53.36
longitude: -6.27
time_zone: Europe/Dublin
unit_system: metric
country: IE
language: en
floors:
  Downstairs: [Hall, Sitting Room, Kitchen, Utility, Downstairs Loo]
  Upstairs: [Landing, Main Bedroom, Bathroom, Hot Press, "Aoife's Room", Box Room]
  Top Floor: [Attic]
  null: [Porch, Back Yard, Shed]
area_aliases: {Sitting Room: [Front Room], Box Room: ["Cian's Room"], Downstairs Loo: [Downstairs Toilet], Back Yard: [Garden]}
zones: [Work, School, GAA Club]
people:
  person.niamh: {name: Niamh, phone: Pixel 8}
  person.declan: {name: Declan, phone: Galaxy S23}
  person.aoife: {name: Aoife, phone: iPhone 13}
  person.cian: {name: Cian, phone: Moto G54}
entities:
  light.hall: {name: Hall Light, area: Hall, can: [dim]}
  light.porch: {name: Porch Light, area: Porch}
  light.sitting_room_ceiling: {name: Sitting Room Ceiling, area: Sitting Room, can: [dim, white]}
  light.floor_lamp: {name: Floor Lamp, area: Sitting Room, can: [dim, white, color, flash]}
  light.alcove_lamp: {name: Alcove Lamp, area: Sitting Room, can: [dim]}
  light.kitchen_spots: {name: Kitchen Spots, area: Kitchen, members: [light.spot_1, light.spot_2, light.spot_3]}
  light.spot_1: {name: Spot 1, area: Kitchen, can: [dim]}
  light.spot_2: {name: Spot 2, area: Kitchen, can: [dim]}
  light.spot_3: {name: Spot 3, area: Kitchen, can: [dim]}
  light.island_pendant: {name: Island Pendant, area: Kitchen, can: [dim, white]}
  light.utility: {name: Utility Light, area: Utility}
  light.loo: {name: Loo Light, area: Downstairs Loo}
  light.landing: {name: Landing Light, area: Landing, can: [dim, white]}
  light.main_bedroom_ceiling: {name: Main Bedroom Ceiling, area: Main Bedroom, can: [dim]}
  light.niamh_bedside: {name: "Niamh's Bedside Lamp", area: Main Bedroom, can: [dim, white]}
  light.declan_bedside: {name: "Declan's Bedside Lamp", area: Main Bedroom, can: [dim, white]}
  light.bathroom: {name: Bathroom Light, area: Bathroom, can: [dim]}
  light.aoife_ceiling: {name: "Aoife's Ceiling Light", area: "Aoife's Room", can: [dim]}
  light.govee_h6159: {name: Govee H6159 LED Strip, area: "Aoife's Room", can: [dim, color]}
  light.box_room: {name: Box Room Light, area: Box Room, can: [dim]}
  light.moon_lamp: {name: Moon Lamp, area: Box Room, can: [dim, color]}
  light.attic_ceiling: {name: Attic Ceiling, area: Attic, can: [dim]}
  light.desk_lamp: {name: Desk Lamp, area: Attic, can: [dim, white, color, flash]}
  light.yard_floodlight: {name: Yard Floodlight, area: Back Yard}
  light.shed_light: {name: shed_light}
  light.understairs: {name: TRADFRI bulb E27 understairs, can: [dim]}
  light.ap_led: {name: LED, device: Attic Access Point, area: Attic, category: config}
  switch.utility_light: {name: Utility Light, area: Utility}
  switch.immersion: {name: Immersion, area: Hot Press}
  switch.electric_blanket: {name: Electric Blanket, area: Main Bedroom, class: outlet}
  switch.coffee_machine: {name: Coffee Machine, area: Kitchen, class: outlet}
  switch.towel_rail: {name: Towel Rail, area: Bathroom}
  switch.fairy_lights: {name: Fairy Lights, area: Back Yard, class: outlet}
  switch.attic_heater: {name: Attic Heater, area: Attic, class: outlet}
  switch.car_charger: {name: Car Charger, area: Porch}
  switch.playstation: {name: PlayStation, area: Box Room, class: outlet}
  switch.tapo_p110_2: {name: Tapo P110 (straightener), area: "Aoife's Room", class: outlet}
  switch.sonoff_1000a4: {name: SONOFF 1000a4 FishTank Pump, class: outlet, state: "on"}
  switch.smart_plug_4: {name: Smart Plug 4, area: Kitchen, class: outlet, aliases: [Slow Cooker]}
  switch.smart_plug_4_child_lock: {name: Smart Plug 4 Child Lock, area: Kitchen, category: config}
  switch.plug_7: {name: Plug 7, class: outlet}
  fan.bathroom_extractor: {name: Bathroom Extractor Fan, area: Bathroom}
  fan.attic: {name: Attic Fan, area: Attic, can: [speed]}
  cover.sitting_room_blind: {name: Sitting Room Blind, area: Sitting Room, class: blind, can: [position]}
  cover.kitchen_blind: {name: Kitchen Blind, area: Kitchen, class: blind, can: [position]}
  cover.bedroom_curtains: {name: Bedroom Curtains, area: Main Bedroom, class: curtain, can: [position]}
  cover.velux: {name: Velux, area: Attic, class: window, can: [position], aliases: [Skylight]}
  lock.front_door: {name: Front Door, area: Hall}
  valve.mains_water: {name: Mains Water, area: Utility, class: water, state: open}
  alarm_control_panel.house: {name: House Alarm, area: Hall}
  climate.downstairs: {name: Downstairs Thermostat, area: Hall, modes: [heat], state: heat}
  climate.upstairs: {name: Upstairs Thermostat, area: Landing, modes: [heat], state: heat}
  humidifier.dehumidifier: {name: Dehumidifier, area: Utility, class: dehumidifier}
  media_player.sitting_room_tv: {name: "[LG] webOS TV OLED55C1", area: Sitting Room, class: tv, state: "off"}
  media_player.kitchen_speaker: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.landing_speaker: {name: Landing Speaker, area: Landing, class: speaker, state: idle}
  media_player.attic_sonos: {name: Attic Sonos, area: Attic, class: speaker, state: idle}
  vacuum.dustin: {name: Dustin, area: Kitchen}
  binary_sensor.front_door: {name: Front Door, area: Hall, class: door}
  binary_sensor.back_door: {name: Back Door, area: Kitchen, class: door}
  binary_sensor.shed_door: {name: Shed Door, area: Shed, class: door}
  binary_sensor.freezer_door: {name: Freezer Door, area: Utility, class: door}
  binary_sensor.side_gate: {name: Contact, device: Aqara side gate, class: opening}
  binary_sensor.understairs_door: {name: understairs_door_contact, class: door}
  binary_sensor.bathroom_window: {name: Bathroom Window, area: Bathroom, class: window}
  binary_sensor.bedroom_window: {name: Bedroom Window, area: Main Bedroom, class: window}
  binary_sensor.hall_motion: {name: Hall Motion, area: Hall, class: motion}
  binary_sensor.landing_motion: {name: Landing Motion, area: Landing, class: motion}
  binary_sensor.loo_motion: {name: Loo Motion, area: Downstairs Loo, class: motion}
  binary_sensor.yard_motion: {name: Yard Motion, area: Back Yard, class: motion}
  binary_sensor.attic_motion: {name: Attic Motion, area: Attic, class: motion}
  binary_sensor.utility_pir: {name: SNZB-03 Utility PIR, class: motion}
  binary_sensor.hot_press_leak: {name: Hot Press Leak, area: Hot Press, class: moisture}
  binary_sensor.sink_leak: {name: Kitchen Sink Leak, area: Kitchen, class: moisture}
  binary_sensor.landing_smoke: {name: Landing Smoke Alarm, area: Landing, class: smoke}
  binary_sensor.kitchen_smoke: {name: Kitchen Smoke Alarm, area: Kitchen, class: smoke}
  sensor.attic_temperature: {name: Attic Temperature, area: Attic, class: temperature, unit: °C, state: 20}
  sensor.box_room_temperature: {name: Temperature, device: ATC_7F21, area: Box Room, class: temperature, unit: °C, state: 19}
  sensor.outside_temperature: {name: Outside Temperature, area: Back Yard, class: temperature, unit: °C, state: 11}
  sensor.hot_water_temperature: {name: Hot Water Temperature, area: Hot Press, class: temperature, unit: °C, state: 42}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 55}
  sensor.utility_humidity: {name: Utility Humidity, area: Utility, class: humidity, unit: "%", state: 52}
  sensor.sitting_room_lux: {name: Sitting Room Illuminance, area: Sitting Room, class: illuminance, unit: lx, state: 300}
  sensor.oil_tank: {name: Oil Tank Level, area: Back Yard, unit: "%", state: 58}
  sensor.washing_machine: {name: Washing Machine Status, area: Utility, options: [idle, running, finished], state: idle}
  sensor.dishwasher: {name: Dishwasher Status, area: Kitchen, options: [idle, running, finished], state: idle}
  sensor.front_door_battery: {name: Front Door Lock Battery, area: Hall, class: battery, unit: "%", state: 70, category: diagnostic}
  event.doorbell: {name: Doorbell, area: Porch, class: doorbell, events: [ring]}
  event.bedside_button: {name: Bedside Button, area: Main Bedroom, class: button, events: [single, double, hold]}
  weather.home: {name: Forecast Home}
  scene.movie_night: {name: Movie Night}
  scene.dinner: {name: Dinner}
  script.goodnight: {name: Goodnight}
  input_boolean.holiday_mode: {name: Holiday Mode}
  input_boolean.babysitter_mode: {name: Babysitter Mode}
