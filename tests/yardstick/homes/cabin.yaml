# A lakeside family home in northern Wisconsin. The first person is the speaker. Model-written.
latitude: 45.87
longitude: -89.71
time_zone: America/Chicago
unit_system: us_customary
country: US
language: en
floors:
  Main Floor: [Great Room, Kitchen, Mudroom, Main Bedroom, Main Bath, Garage]
  Upstairs: [Loft, Bunk Room]
  Downstairs: [Basement, Crawl Space]
  null: [Porch, Deck, Dock, Boathouse, Driveway, Sauna]
area_aliases: {Great Room: [Living Room]}
zones: [Work, School, Marina]
people:
  person.gwen: {name: Gwen, phone: Gwen iPhone}
  person.russ: {name: Russ, phone: Russ Galaxy}
  person.tess: {name: Tess, phone: Tess iPhone}
entities:
  light.antler_chandelier: {name: Antler Chandelier, area: Great Room, can: [dim]}
  light.reading_lamp: {name: Reading Lamp, area: Great Room, can: [dim, white, color, flash]}
  light.island_pendants: {name: Island Pendants, area: Kitchen, can: [dim, white]}
  light.under_cabinet: {name: Under Cabinet Lights, area: Kitchen, can: [dim]}
  light.mudroom: {name: Mudroom Light, area: Mudroom, can: [dim]}
  light.nightstand: {name: Nightstand Lamp, area: Main Bedroom, can: [dim, white]}
  light.vanity: {name: Vanity Light, area: Main Bath, can: [dim]}
  light.stairs: {name: Stair Lights, area: Loft, can: [dim]}
  light.bunk_room: {name: Bunk Room Light, area: Bunk Room, can: [dim, white, color]}
  light.basement: {name: Basement Light, area: Basement}
  light.garage: {name: Garage Light, area: Garage}
  light.porch: {name: Porch Light, area: Porch, can: [dim]}
  light.deck_string: {name: Deck String Lights, area: Deck}
  light.dock: {name: Dock Lights, area: Dock, can: [dim, color]}
  light.boathouse: {name: Boathouse Light, area: Boathouse}
  light.driveway_flood: {name: Driveway Floodlight, area: Driveway}
  switch.coffee_maker: {name: Coffee Maker, area: Kitchen, class: outlet}
  switch.boot_dryer: {name: Boot Dryer, area: Mudroom, class: outlet}
  switch.sauna_heater: {name: Sauna Heater, area: Sauna}
  switch.heat_tape: {name: Heat Tape, area: Crawl Space, class: outlet}
  switch.well_pump: {name: Well Pump, area: Basement}
  switch.dock_bubbler: {name: Dock Bubbler, area: Dock, class: outlet}
  switch.bug_zapper: {name: Bug Zapper, area: Deck, class: outlet}
  switch.garage_heater: {name: Garage Heater, area: Garage}
  switch.garden_sprinkler: {name: Garden Sprinkler}
  fan.great_room: {name: Great Room Ceiling Fan, area: Great Room, can: [speed]}
  fan.loft: {name: Loft Fan, area: Loft, can: [speed]}
  fan.bath_exhaust: {name: Bath Exhaust Fan, area: Main Bath}
  humidifier.basement: {name: Basement Dehumidifier, area: Basement, class: dehumidifier}
  cover.garage_door: {name: Garage Door, area: Garage, class: garage, state: closed}
  cover.lakeside_shades: {name: Lakeside Shades, area: Great Room, class: shade, can: [position], state: open}
  cover.bedroom_shades: {name: Bedroom Shades, area: Main Bedroom, class: shade, can: [position], state: open}
  cover.deck_awning: {name: Deck Awning, area: Deck, class: awning, can: [position], state: open}
  lock.front_door: {name: Front Door Lock, area: Porch}
  lock.mudroom_door: {name: Mudroom Door Lock, area: Mudroom}
  lock.boathouse: {name: Boathouse Lock, area: Boathouse}
  climate.main_floor: {name: Main Floor Thermostat, area: Great Room, state: heat}
  climate.loft: {name: Loft Mini Split, area: Loft, state: heat}
  media_player.great_room_tv: {name: Great Room TV, area: Great Room, class: tv}
  media_player.kitchen_speaker: {name: Kitchen Speaker, area: Kitchen, class: speaker, state: idle}
  media_player.deck_speaker: {name: Deck Speaker, area: Deck, class: speaker, state: idle}
  media_player.loft_speaker: {name: Loft Speaker, area: Loft, class: speaker, state: idle}
  vacuum.roomba: {name: Roomba, area: Great Room}
  binary_sensor.front_door: {name: Front Door, area: Porch, class: door}
  binary_sensor.mudroom_door: {name: Mudroom Door, area: Mudroom, class: door}
  binary_sensor.deck_slider: {name: Deck Slider, area: Deck, class: door}
  binary_sensor.boathouse_door: {name: Boathouse Door, area: Boathouse, class: door}
  binary_sensor.dock_gate: {name: Dock Gate, area: Dock, class: door}
  binary_sensor.chest_freezer: {name: Chest Freezer Lid, area: Basement, class: door}
  binary_sensor.mailbox: {name: Mailbox, area: Driveway, class: opening}
  binary_sensor.loft_window: {name: Loft Window, area: Loft, class: window}
  binary_sensor.driveway_motion: {name: Driveway Motion, area: Driveway, class: motion}
  binary_sensor.dock_motion: {name: Dock Motion, area: Dock, class: motion}
  binary_sensor.stairs_motion: {name: Stairs Motion, area: Loft, class: motion}
  binary_sensor.mudroom_motion: {name: Mudroom Motion, area: Mudroom, class: motion}
  binary_sensor.basement_motion: {name: Basement Motion, area: Basement, class: motion}
  binary_sensor.sump_leak: {name: Sump Pit Leak, area: Basement, class: moisture}
  binary_sensor.water_heater_leak: {name: Water Heater Leak, area: Basement, class: moisture}
  sensor.outdoor_temperature: {name: Outdoor Temperature, area: Deck, class: temperature, unit: °F, state: 55}
  sensor.crawl_space_temperature: {name: Crawl Space Temperature, area: Crawl Space, class: temperature, unit: °F, state: 52}
  sensor.garage_temperature: {name: Garage Temperature, area: Garage, class: temperature, unit: °F, state: 54}
  sensor.loft_temperature: {name: Loft Temperature, area: Loft, class: temperature, unit: °F, state: 69}
  sensor.sauna_temperature: {name: Sauna Temperature, area: Sauna, class: temperature, unit: °F, state: 60}
  sensor.basement_humidity: {name: Basement Humidity, area: Basement, class: humidity, unit: "%", state: 48}
  sensor.bath_humidity: {name: Bath Humidity, area: Main Bath, class: humidity, unit: "%", state: 45}
  sensor.wind_speed: {name: Wind Speed, area: Dock, class: wind_speed, unit: mph, state: 6}
  sensor.propane_level: {name: Propane Tank Level, unit: "%", state: 64}
  event.doorbell: {name: Doorbell, area: Porch, class: doorbell, events: [ring]}
  event.kitchen_button: {name: Kitchen Button, area: Kitchen, class: button, events: [single_press, double_press, long_press]}
  weather.lake: {name: Lake Forecast}
  scene.fireside: {name: Fireside, area: Great Room}
  scene.movie_night: {name: Movie Night, area: Great Room}
  input_boolean.guest_mode: {name: Guest Mode}
  input_boolean.vacation_mode: {name: Vacation Mode}
