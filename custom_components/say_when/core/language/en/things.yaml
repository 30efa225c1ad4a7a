# Everyday names for things, places and measures. The keys are the concepts that kinds.yaml refers to;
# the phrases are written as in words.yaml, in the singular.
names:
  light: light, lighting, bulb, light bulb, lightbulb, globe, illumination, light fixture, light fitting
  lamp: lamp, lampshade
  ceiling: ceiling, overhead, big, roof
  spot: spot, spotlight, spot light, downlight, down light, pot light, potlight, can light, recessed [light]
  strip: strip, light strip, lightstrip, strip light, led strip, led
  pendant: pendant, hanging light
  chandelier: chandelier
  sconce: sconce
  lantern: lantern
  floodlight: floodlight, flood light, security light
  fairy_light: fairy light, string light, twinkle light, festoon [light], party light, bistro light
  night_light: night light, nightlight
  backlight: backlight, back light, bias light
  bedside: bedside [table], bed side, nightstand, night stand, night table
  switch: switch, plug, smart plug, outlet, socket, power point, powerpoint, relay, wall plug, power (strip|board|bar)
  fan: fan
  extractor: extractor [fan], exhaust [fan], extraction fan, vent fan, ventilation [fan], ventilator, vent
  hood: range hood, rangehood, cooker hood, hood
  purifier: "[air] purifier, air (cleaner|filter)"
  humidifier: humidifier, mister, vaporizer
  dehumidifier: dehumidifier, dehumid, dehu
  cover: cover, window covering
  blind: blind, shade, roller [blind|shade], venetian, blackout, window (shade|blind)
  curtain: curtain, drape, drapery, sheer
  shutter: shutter, roller shutter
  awning: awning, canopy, sunshade, shade sail
  window: window, skylight, velux
  door: door, slider
  hatch: hatch, lid
  gate: gate
  opener: opener, (door|electric) strike, door release
  garage: garage, carport
  lock: lock, deadbolt, dead bolt, deadlock, smart lock, latch
  valve: valve, tap, faucet, spigot
  water_main: water main, main water [valve|supply|line|shutoff|shut off], mains water, water mains, water supply, stopcock, stop tap, water (shutoff|shut off|valve), mains
  water: water
  sprinkler: sprinkler [system], irrigation [system], watering [system], retic, reticulation, drip [line], dripper, hose, soaker
  thermostat: thermostat, hvac, climate [control], stat, heat pump, heatpump, nest, ecobee, trv
  heating: heating, heat, central heating, furnace, boiler
  cooling: ac, air (con|conditioner|conditioning), aircon, cooling, split system, mini split, minisplit, cooler, central air
  heater: heater, space heater, radiator, fan heater, oil heater
  water_heater: water heater, hot water [system|tank|heater|cylinder], immersion [heater], geyser
  towel_rail: "[heated] towel (rail|warmer|rack|heater|radiator)"
  blanket: "[electric|heated] blanket"
  fireplace: fireplace, fire place
  oven: oven, stove, hob, cooker, cooktop, range, grill
  sauna: sauna
  iron: iron, [hair] straightener, curling (iron|wand), flat iron, curler, hair iron
  slow_cooker: slow cooker, crockpot, crock pot
  kettle: kettle, jug, electric kettle
  coffee: coffee [machine|maker|pot], coffeemaker, espresso [machine|maker], cafe [machine], percolator
  fridge: fridge, refrigerator, icebox
  freezer: freezer, deep freeze
  washer: washer, washing machine, clothes washer, washing, wash
  dryer: dryer, tumble (dryer|drier), clothes dryer, tumbler
  dishwasher: dishwasher, dish washer, dish
  printer: printer
  computer: computer, pc, desktop, laptop
  pump: pump
  pool: pool, swimming pool
  spa: spa, hot tub, jacuzzi
  aquarium: aquarium, fish tank, fishtank
  feeder: feeder, food dispenser
  ev_charger: charger, (car|ev) charger, wallbox, charging, charge point
  car: car, ev, vehicle, truck
  christmas: christmas, xmas
  camera: camera, cam, cctv
  player: media [player], player
  tv: tv, telly, television, tele, box, smart tv, flatscreen
  speaker: speaker, smart speaker, sonos, echo, alexa, homepod, stereo, radio, hifi, sound system, soundbar, sound bar, google home, nest (mini|hub)
  music: music, audio, song, tune, podcast
  satellite: satellite, voice assistant
  vacuum: vacuum [cleaner], robot (vacuum|vac|hoover|cleaner) [cleaner], robo (vac|vacuum), robovac, roomba, hoover, vac, robot, roborock
  mower: "[robot] [lawn] mower, lawnmower, automower"
  alarm: alarm [system|panel], (security|burglar|house|intruder) (alarm|system), security
  siren: siren, horn, klaxon, sounder
  scene: scene
  script: script, routine, sequence
  mode: mode
  timer: timer, countdown
  counter: tally
  calendar: calendar, agenda, diary, appointment, calendar event
  todo: list, to do list, todo [list]
  update: firmware [update], software update
  tag: tag, nfc [tag|sticker]
  button: button, push button
  remote: remote [control], clicker
  doorbell: doorbell, door bell, bell, buzzer, door chime
  mailbox: mailbox, mail box, letterbox, letter box, postbox, post box, mail, post
  sensor: sensor, detector, monitor, probe, meter, gauge, contact [sensor]
  motion: motion, movement, pir, activity
  presence: presence, occupancy
  leak: leak, water leak, leakage, flood, flooding
  smoke: smoke [alarm], fire [alarm]
  gas: gas [leak|alarm]
  carbon_monoxide: carbon monoxide [alarm], co [alarm], monoxide
  vibration: vibration, shaking
  sound: sound, noise
  weather: weather, forecast
  phone: phone, mobile, cell phone, cellphone, iphone, smartphone
  temperature: temperature, temp, thermometer
  humidity: humidity, relative humidity, rh, dampness, hygrometer
  moisture: moisture, soil [moisture]
  illuminance: illuminance, light level, lux [level], ambient light, light sensor, luminance, light reading
  battery: battery, charge [level], state of charge, soc
  power: power [use|usage|draw|consumption], wattage, consumption, usage, load
  energy: energy
  solar: solar [panel], pv, panel
  production: production, output, generation
  price: price, tariff, rate, cost
  electricity: electricity, electric, leccy, hydro
  carbon_dioxide: co2, carbon dioxide
  pm25: pm25, particulate, particle, dust
  air: air quality, aqi, air, pollution
  volatile_organic_compounds: voc, tvoc
  wind_speed: wind [speed], gust, windspeed
  pressure: pressure, barometer
  uv: uv [index]
  outside: outside, outdoor, exterior, external, out of door
  inside: inside, indoor, interior
  upstairs: upstairs, (upper|top) (floor|level|storey)
  downstairs: downstairs, (ground|main|bottom) (floor|level)
  living_room: living room, lounge [room], sitting room, front room, family room, living area, great room, parlour
  dining_room: dining [room|area]
  kitchen: kitchen, kitchenette
  bedroom: bedroom, bed room
  master: master, main, primary
  guest: guest, spare
  kid: kid, child, children, kiddo
  nursery: nursery, baby [room]
  bathroom: bathroom, bath room, washroom, restroom, bath, shower [room]
  ensuite: ensuite, en suite
  toilet: toilet, loo, wc, powder room, cloakroom, dunny, lavatory, half bath
  office: office, study, home office
  hall: hall, hallway, corridor, passage, passageway
  entrance: entrance, entry, entryway, entry way, foyer, vestibule, lobby
  stair: stair, staircase, stairway, stairwell, step
  landing: landing
  laundry: laundry [room], utility [room]
  basement: basement, cellar
  attic: attic, loft
  closet: closet, wardrobe, cupboard, robe
  pantry: pantry, larder
  porch: porch, veranda, verandah, stoop, doorstep
  patio: patio, deck, terrace, decking, alfresco, pergola, courtyard
  balcony: balcony
  garden: garden, yard, backyard, back yard
  lawn: lawn, grass
  plant: plant, flower
  driveway: driveway, drive
  shed: shed
  workshop: workshop, shop
  gym: gym
  conservatory: conservatory, sunroom, sun room
  back: back, rear
  sofa: sofa, couch, settee
  counter_top: counter, countertop, worktop, benchtop, bench
  cabinet: cabinet
  away: holiday, vacation
  store: grocery store, supermarket, grocery, store
  work: work, workplace, job
  school: school
  room: room, area, space, zone
  generic: device, unit, system, level, status, state, reading, value, setting, machine, entity, cycle, preset, side, label, labeled, labelled, tagged, called, named, event, smart, group, location, gps

# Concepts that a mention need not match, unless it has nothing else.
soft: room generic sensor mode

# What else a thing is, when its name or place has the concept.
implies:
  lamp: light
  spot: light
  strip: light
  pendant: light
  chandelier: light
  sconce: light
  lantern: light
  floodlight: light
  fairy_light: light
  night_light: light
  backlight: light
  extractor: fan
  hood: fan extractor
  heating: thermostat
  cooling: thermostat
  water_main: water valve
  porch: outside
  patio: outside
  balcony: outside
  garden: outside
  lawn: outside garden
  driveway: outside
  pool: outside
  ensuite: bathroom
  nursery: kid
  speaker: music
  carbon_dioxide: air
  pm25: air
  volatile_organic_compounds: air
  solar: production

# What a word may mean when the home has nothing of its own kind.
near:
  lamp: light
  blind: curtain shutter
  curtain: blind
  shutter: blind
  motion: presence
  presence: motion
  heating: heater
  heater: heating
  extractor: fan
  alarm: siren smoke
  siren: alarm
  water: leak sprinkler
  moisture: leak humidity
  humidity: moisture humidifier dehumidifier
  hall: entrance
  entrance: hall
  toilet: bathroom
  bedroom: room
  laundry: washer
  lawn: garden
  plant: garden moisture
  garden: outside
  electricity: power price energy
  energy: power price electricity
  power: energy electricity production
  production: power
  switch: button
  counter_top: counter
  script: scene
  scene: script
  speaker: player
  music: player
  player: speaker
  temperature: thermostat
  cover: awning
  door: gate
  hatch: door
  remote: button
  button: remote
  office: work
  work: office
  workshop: store

# Concepts that make a switch that kind of thing, when its name ends with them.
appliances: >-
  light lamp spot strip pendant chandelier sconce lantern floodlight fairy_light night_light backlight fan extractor hood purifier
  humidifier dehumidifier heater heating cooling water_heater towel_rail blanket fireplace oven sauna iron slow_cooker kettle coffee fridge freezer
  washer dryer dishwasher printer computer pump feeder ev_charger camera tv speaker sprinkler siren water_main valve vacuum
places: >-
  outside inside upstairs downstairs living_room dining_room kitchen bedroom nursery bathroom ensuite toilet office hall entrance stair landing laundry
  basement attic closet pantry porch patio balcony garden lawn driveway shed workshop gym conservatory garage
measures: >-
  temperature humidity moisture illuminance battery power energy price carbon_dioxide pm25 air volatile_organic_compounds wind_speed pressure uv

# A "room" may be a bedroom, but not one of these.
not_bedrooms: living_room dining_room kitchen bathroom toilet office laundry gym conservatory closet workshop
# Taking one of these for its near kin needs a yes.
doubtful: blind curtain shutter heater door hatch cover siren remote
# What a verb such as "water" or "mow" may be said of without naming the device.
tended: lawn plant garden car room generic water
# What covers a window.
screens: blind shutter curtain
# The later names of these are different things, so one that is called by the very word is meant.
mixed: oven iron slow_cooker valve
# Turning these on is risky.
hot: oven iron heater fireplace sauna
wet: sprinkler valve water_main
entrances: door gate hatch lock opener
# At the end of a name, these say how a thing is worked, and not what it is.
controls: switch button remote script power
# These do harm if a fault leaves them running.
harmful: oven iron heater fireplace sprinkler valve pump blanket towel_rail water_heater heating thermostat kettle coffee slow_cooker siren spa sauna water_main
# These end a programme by themselves, so their plugs do not tell that they are done.
programmed: washer dryer dishwasher printer
# "Everything" leaves these alone.
essential: fridge freezer camera pump aquarium water_heater
# What people call the buttons of a remote, by what integrations call them.
buttons:
  {top: top upper, bottom: bottom lower, up: up brighter plus, down: down minus, "on": "on", "off": "off", left: left,
   right: right, middle: middle centre center}
# Words for a sort of media, which are no part of its title.
collections: playlist station channel album podcast input source app
# Words for hours that follow on one another.
unbroken: consecutive continuous contiguous unbroken block stretch slot window
