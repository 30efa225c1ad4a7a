# One side of a Californian duplex: two parents, two teenagers, an electric car, some untidy names. Everyone and everything in it is invented.
latitude: 38.57
longitude: -121.47
time_zone: America/Los_Angeles
unit_system: us_customary
country: US
language: en
floors:
  Downstairs: [Entryway, Living Room, Kitchen, Dining Room, Den, Laundry Room, Garage]
  Upstairs: [Primary Bedroom, "Mateo's Room", "Kenzie's Room", Bathroom, Hallway]
  null: [Front Yard, Backyard]
area_aliases: {Primary Bedroom: [Master Bedroom], Living Room: [Family Room], Entryway: [Foyer]}
zones: [Work, School, Practice]
people:
  person.dana: {name: Dana, phone: Dana iPhone}
  person.luis: {name: Luis, phone: Galaxy S24}
  person.mateo: {name: Mateo, phone: Pixel 8a}
  person.kenzie: {name: Kenzie, phone: Kenzie iPhone}
entities:
  light.entryway: {name: Entryway Light, area: Entryway, can: [dim]}
  light.living_room_cans: {name: Living Room Cans, area: Living Room, can: [dim], aliases: [recessed lights]}
  light.hue_color_lamp_1: {name: Floor Lamp, area: Living Room, can: [dim, white, color, flash]}
  light.kitchen_island: {name: Island Pendants, area: Kitchen, can: [dim]}
  light.kitchen_under_cabinet: {name: Under Cabinet Lights, area: Kitchen, can: [dim, white]}
  light.kitchen_sink: {name: Sink Light, area: Kitchen}
  light.chandelier: {name: Chandelier, area: Dining Room, can: [dim]}
  light.den_desk_lamp: {name: Den Desk Lamp, area: Den, can: [dim, white]}
  light.laundry_rm_light: {name: laundry rm light}
  light.garage: {name: Garage Light, area: Garage}
  light.dana_nightstand: {name: Dana Nightstand, area: Primary Bedroom, can: [dim, white]}
  light.luis_nightstand: {name: Luis Nightstand, area: Primary Bedroom, can: [dim, white]}
  light.nightstands: {name: Nightstands, members: [light.dana_nightstand, light.luis_nightstand]}
  light.mateo_ceiling: {name: "Mateo's Ceiling Light", area: "Mateo's Room", can: [dim]}
  light.h6159_3c7a: {name: MATEO LED STRIP, area: "Mateo's Room", can: [dim, color]}
  light.kenzie_desk_lamp: {name: "Kenzie's Desk Lamp", area: "Kenzie's Room", can: [dim, white, color, flash]}
  light.kenzie_fairy: {name: kenzies fairy lights, area: "Kenzie's Room"}
  light.vanity: {name: Vanity Light, area: Bathroom, can: [dim]}
  light.hallway: {name: Hallway Light, area: Hallway, can: [dim]}
  light.porch: {name: Porch Light, area: Front Yard, can: [dim], labels: [Outdoor]}
  light.driveway_flood: {name: Driveway Floodlight, area: Front Yard, labels: [Outdoor]}
  light.patio_string: {name: Patio String Lights, area: Backyard, labels: [Outdoor], aliases: [bistro lights]}
  light.ap_led: {name: Access Point LED, area: Hallway, category: config}
  switch.wallbox_charging: {name: EV Charger, area: Garage, aliases: [car charger]}
  switch.kasa_plug_2: {name: Coffee Maker, area: Kitchen, class: outlet}
  switch.xbox_plug: {name: Xbox plug, area: "Mateo's Room", class: outlet}
  switch.flat_iron: {name: Flat Iron Outlet, area: Bathroom, class: outlet}
  switch.space_heater: {name: Space Heater, area: Den, class: outlet}
  switch.fountain: {name: Fountain Pump (new), area: Backyard, class: outlet}
  switch.box_fan: {name: garage box fan, class: outlet}
  switch.recirc_pump: {name: Hot Water Recirc Pump, area: Garage}
  fan.whole_house: {name: Whole House Fan, area: Hallway, can: [speed]}
  fan.primary_ceiling: {name: Primary Ceiling Fan, area: Primary Bedroom, can: [speed]}
  fan.bath_exhaust: {name: Bathroom Exhaust Fan, area: Bathroom}
  fan.core_400s: {name: Air Purifier, area: Living Room, can: [speed]}
  cover.ratgdo_door: {name: Garage Door, area: Garage, class: garage}
  cover.living_room_shades: {name: Living Room Shades, area: Living Room, class: shade, can: [position]}
  cover.primary_drapes: {name: Primary Bedroom Drapes, area: Primary Bedroom, class: curtain, can: [position]}
  cover.kenzie_blinds: {name: "Kenzie's Blinds", area: "Kenzie's Room", class: blind, can: [position]}
  cover.patio_awning: {name: Patio Awning, area: Backyard, class: awning, can: [position]}
  lock.front_door: {name: Front Door, area: Entryway, aliases: [deadbolt]}
  lock.side_door: {name: Side Door, area: Laundry Room}
  valve.water_main: {name: Water Main, area: Garage, class: water, state: open}
  valve.lawn_sprinklers: {name: Lawn Sprinklers, area: Front Yard, class: water, state: closed}
  valve.veggie_drip: {name: Veggie Drip, area: Backyard, class: water, state: closed}
  siren.hallway: {name: Siren, area: Hallway}
  alarm_control_panel.house: {name: House Alarm, area: Entryway}
  climate.downstairs: {name: Downstairs Thermostat, area: Living Room, modes: [heat, cool], state: heat, unit: °F}
  climate.upstairs: {name: Upstairs Thermostat, area: Hallway, modes: [heat, cool], state: cool, unit: °F}
  humidifier.primary: {name: Humidifier, area: Primary Bedroom, class: humidifier}
  media_player.lg_webos_tv: {name: Living Room TV, area: Living Room, class: tv, state: "off"}
  media_player.kitchen_speaker: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.mateo_speaker: {name: "Mateo's Speaker", area: "Mateo's Room", class: speaker, state: idle}
  media_player.kenzie_speaker: {name: "Kenzie's Speaker", area: "Kenzie's Room", class: speaker, state: idle}
  vacuum.roomba: {name: Roomba, area: Dining Room}
  binary_sensor.front_door: {name: Front Door, area: Entryway, class: door}
  binary_sensor.side_door: {name: Side Door, area: Laundry Room, class: door}
  binary_sensor.patio_slider: {name: Patio Slider, area: Dining Room, class: door, aliases: [sliding door]}
  binary_sensor.side_gate: {name: Side Gate, area: Backyard, class: opening}
  binary_sensor.liquor_cabinet: {name: Liquor Cabinet, area: Dining Room, class: opening}
  binary_sensor.garage_freezer_door: {name: Garage Freezer Door, area: Garage, class: opening}
  binary_sensor.mailbox: {name: Mailbox, area: Front Yard, class: opening}
  binary_sensor.kitchen_window: {name: Kitchen Window, area: Kitchen, class: window}
  binary_sensor.mateo_window: {name: "Mateo's Window", area: "Mateo's Room", class: window}
  binary_sensor.lumi_magnet_4f21: {name: kenzie window contact, area: "Kenzie's Room", class: window}
  binary_sensor.hallway_motion: {name: Hallway Motion, area: Hallway, class: motion}
  binary_sensor.kitchen_motion: {name: Kitchen Motion, area: Kitchen, class: motion}
  binary_sensor.garage_motion: {name: Garage Motion, area: Garage, class: motion}
  binary_sensor.driveway_motion: {name: Driveway Cam Motion, area: Front Yard, class: motion}
  binary_sensor.den_occupancy: {name: Den Occupancy, area: Den, class: occupancy}
  binary_sensor.water_heater_leak: {name: Water Heater Leak, area: Garage, class: moisture}
  binary_sensor.kitchen_sink_leak: {name: Kitchen Sink Leak, area: Kitchen, class: moisture}
  binary_sensor.kitchen_smoke: {name: Kitchen Smoke, area: Kitchen, class: smoke}
  binary_sensor.hallway_smoke: {name: Hallway Smoke, area: Hallway, class: smoke}
  binary_sensor.hallway_co: {name: Hallway Carbon Monoxide, area: Hallway, class: carbon_monoxide}
  binary_sensor.ioniq_plug: {name: Car Plugged In, area: Garage, class: plug}
  sensor.ioniq_battery: {name: Car Battery, area: Garage, class: battery, unit: "%", state: 62, aliases: [Ioniq battery]}
  sensor.solar_power: {name: Solar Production, class: power, unit: W, state: 1800}
  sensor.electricity_price: {name: Electricity Price, unit: USD/kWh, state: 0.32}
  sensor.outdoor_temp: {name: Outdoor Temperature, area: Backyard, class: temperature, unit: °F, state: 74}
  sensor.garage_temp: {name: Garage Temp, area: Garage, class: temperature, unit: °F, state: 76}
  sensor.den_temp: {name: Den Temperature, area: Den, class: temperature, unit: °F, state: 69}
  sensor.primary_temp: {name: Primary Bedroom Temperature, area: Primary Bedroom, class: temperature, unit: °F, state: 71}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 48}
  sensor.purpleair_aqi: {name: PurpleAir AQI, area: Backyard, class: aqi, state: 35}
  sensor.wind_speed: {name: Wind Speed, area: Backyard, class: wind_speed, unit: mph, state: 5}
  sensor.den_illuminance: {name: Den Illuminance, area: Den, class: illuminance, unit: lx, state: 320}
  sensor.washer_status: {name: Washer Status, area: Laundry Room, options: [idle, running, finished], state: idle}
  sensor.dryer_power: {name: Dryer Power, area: Laundry Room, class: power, unit: W, state: 0}
  event.doorbell: {name: Doorbell, area: Front Yard, class: doorbell, events: [ring]}
  event.dinner_button: {name: Dinner Button, area: Kitchen, class: button, events: [single, double, hold]}
  event.bedside_button: {name: Bedside Button, area: Primary Bedroom, class: button, events: [single, double, hold]}
  button.precondition: {name: Precondition Car, area: Garage}
  weather.home: {name: Forecast Home}
  scene.movie_night: {name: Movie Night}
  scene.homework: {name: Homework}
  script.lockdown: {name: Close Up Shop}
  input_boolean.guest_mode: {name: Guest Mode}
  input_boolean.vacation_mode: {name: Vacation Mode}
  input_select.house_mode: {name: House Mode, options: [Normal, Quiet, Party]}
