# A four-storey brownstone in Brooklyn, New York. The first person is the speaker. Model-written.
latitude: 40.68
longitude: -73.94
time_zone: America/New_York
unit_system: us_customary
country: US
language: en
floors:
  Garden Level: [Kitchen, Dining Room, Backyard, Cellar]
  Parlor Floor: [Stoop, Vestibule, Parlor, Library]
  Third Floor: [Primary Bedroom, Bathroom, Nursery]
  Top Floor: [Studio, Roof Deck]
area_aliases: {Parlor: [Living Room], Cellar: [Basement]}
zones: [Work, School, Food Coop]
people:
  person.noemi: {name: Noemi, phone: Noemi iPhone}
  person.desmond: {name: Desmond, phone: Desmond Pixel}
  person.talia: {name: Talia, phone: Talia iPhone}
entities:
  light.stoop: {name: Stoop Light, area: Stoop, can: [dim]}
  light.vestibule: {name: Vestibule Light, area: Vestibule, can: [dim]}
  light.stairs: {name: Stair Lights, area: Vestibule, can: [dim]}
  light.chandelier: {name: Chandelier, area: Parlor, can: [dim, white]}
  light.arc_lamp: {name: Arc Lamp, area: Parlor, can: [dim, white, color, flash]}
  light.library_sconces: {name: Library Sconces, area: Library, can: [dim, white]}
  light.island: {name: Island Pendants, area: Kitchen, can: [dim, white]}
  light.under_cabinet: {name: Under Cabinet Lights, area: Kitchen, can: [dim]}
  light.dining: {name: Dining Light, area: Dining Room, can: [dim]}
  light.string_lights: {name: String Lights, area: Backyard}
  light.cellar: {name: Cellar Light, area: Cellar}
  light.nightstand: {name: Nightstand Lamp, area: Primary Bedroom, can: [dim, white, color]}
  light.vanity: {name: Vanity Light, area: Bathroom, can: [dim]}
  light.moon_lamp: {name: Moon Lamp, area: Nursery, can: [dim, color]}
  light.studio: {name: Studio Light, area: Studio, can: [dim, white, color, flash]}
  light.roof_deck: {name: Roof Deck Lights, area: Roof Deck}
  switch.espresso: {name: Espresso Machine, area: Kitchen, class: outlet}
  switch.space_heater: {name: Space Heater, area: Studio, class: outlet}
  switch.sump_pump: {name: Sump Pump, area: Cellar}
  switch.drip: {name: Drip Irrigation, area: Backyard}
  switch.sound_machine: {name: Sound Machine, area: Nursery, class: outlet}
  switch.towel_warmer: {name: Towel Warmer, area: Bathroom}
  switch.heat_cable: {name: Gutter Heat Cable, area: Roof Deck}
  fan.bath: {name: Bathroom Exhaust Fan, area: Bathroom}
  fan.ceiling: {name: Bedroom Ceiling Fan, area: Primary Bedroom, can: [speed]}
  fan.purifier: {name: Air Purifier, area: Kitchen, can: [speed]}
  humidifier.cellar: {name: Cellar Dehumidifier, area: Cellar, class: dehumidifier}
  cover.parlor_shades: {name: Parlor Shades, area: Parlor, class: shade, can: [position]}
  cover.bedroom_shades: {name: Bedroom Shades, area: Primary Bedroom, class: shade, can: [position]}
  cover.awning: {name: Awning, area: Roof Deck, class: awning, can: [position]}
  lock.front_door: {name: Front Door Lock, area: Vestibule}
  lock.garden_door: {name: Garden Door Lock, area: Kitchen}
  climate.thermostat: {name: Thermostat, area: Parlor, state: heat}
  media_player.tv: {name: Parlor TV, area: Parlor, class: tv}
  media_player.kitchen_sonos: {name: Kitchen Sonos, area: Kitchen, class: speaker, state: idle}
  media_player.studio_speaker: {name: Studio Speaker, area: Studio, class: speaker, state: idle}
  vacuum.roomba: {name: Roomba, area: Dining Room}
  binary_sensor.front_door: {name: Front Door, area: Vestibule, class: door}
  binary_sensor.garden_door: {name: Garden Door, area: Kitchen, class: door}
  binary_sensor.cellar_door: {name: Cellar Door, area: Cellar, class: door}
  binary_sensor.roof_hatch: {name: Roof Hatch, area: Roof Deck, class: door}
  binary_sensor.fridge: {name: Fridge Door, area: Kitchen, class: door}
  binary_sensor.package_box: {name: Package Box, area: Stoop, class: opening}
  binary_sensor.studio_window: {name: Studio Window, area: Studio, class: window}
  binary_sensor.nursery_window: {name: Nursery Window, area: Nursery, class: window}
  binary_sensor.stoop_motion: {name: Stoop Motion, area: Stoop, class: motion}
  binary_sensor.stair_motion: {name: Stair Motion, area: Vestibule, class: motion}
  binary_sensor.kitchen_motion: {name: Kitchen Motion, area: Kitchen, class: motion}
  binary_sensor.backyard_motion: {name: Backyard Motion, area: Backyard, class: motion}
  binary_sensor.library_occupancy: {name: Library Occupancy, area: Library, class: occupancy}
  binary_sensor.cellar_leak: {name: Cellar Leak, area: Cellar, class: moisture}
  binary_sensor.dishwasher_leak: {name: Dishwasher Leak, area: Kitchen, class: moisture}
  sensor.nursery_temperature: {name: Nursery Temperature, area: Nursery, class: temperature, unit: °F, state: 70}
  sensor.bedroom_temperature: {name: Bedroom Temperature, area: Primary Bedroom, class: temperature, unit: °F, state: 70}
  sensor.studio_temperature: {name: Studio Temperature, area: Studio, class: temperature, unit: °F, state: 68}
  sensor.outdoor_temperature: {name: Outdoor Temperature, area: Backyard, class: temperature, unit: °F, state: 55}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 45}
  sensor.cellar_humidity: {name: Cellar Humidity, area: Cellar, class: humidity, unit: "%", state: 48}
  sensor.kitchen_pm25: {name: Kitchen PM2.5, area: Kitchen, class: pm25, unit: μg/m³, state: 6}
  sensor.wind: {name: Roof Wind Speed, area: Roof Deck, class: wind_speed, unit: mph, state: 5}
  sensor.dryer_power: {name: Dryer Power, area: Cellar, class: power, unit: W, state: 0}
  event.doorbell: {name: Doorbell, area: Stoop, class: doorbell, events: [ring]}
  event.nightstand_button: {name: Nightstand Button, area: Primary Bedroom, class: button, events: [single_press, double_press, long_press]}
  weather.brooklyn: {name: Brooklyn Forecast}
  scene.movie_night: {name: Movie Night, area: Parlor}
  scene.cocktail_hour: {name: Cocktail Hour, area: Parlor}
  script.lock_up: {name: Lock Up}
  input_boolean.guest_mode: {name: Guest Mode}
  input_boolean.nap_mode: {name: Nap Mode}
  input_boolean.vacation_mode: {name: Vacation Mode}
