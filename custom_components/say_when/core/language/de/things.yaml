# Everyday names for things, places and measures. The keys are the concepts that kinds.yaml refers to;
# the phrases are written as in words.yaml. A compound that is not listed is split into its parts.
# What can do harm has its English names too, since devices often keep the names that they came with.
names:
  light: licht, lampe, leuchte, beleuchtung, birne, glühbirne, funzel, leuchtmittel, light, lamp
  ceiling: decke
  spot: spot, strahler, einbaustrahler
  strip: streifen, led, leds, lichtband, leiste, strip, stripe, lightstrip
  pendant: pendel
  chandelier: kronleuchter, lüster, leuchter
  lantern: laterne
  floodlight: flutlicht, fluter, scheinwerfer
  fairy_light: lichterkette, girlande, lichterbogen, schwibbogen
  night_light: nachtlicht, schlummerlicht
  backlight: hintergrundlicht, hintergrundbeleuchtung, ambilight
  bedside: nachttisch, nachtisch, nachtschrank, nachtkästchen
  bed: bett
  desk: schreibtisch
  dining_table: esstisch
  table: tisch
  mirror: spiegel
  wall: wand
  roof: dach
  shelf: regal
  sink: spüle, spülbecken, waschbecken
  switch: steckdose, dose, stecker, zwischenstecker, schalter, relais, steckerleiste, steckdosenleiste
  fan: ventilator, venti, fan
  extractor: lüfter, lüftung, abluft, entlüftung
  hood: dunstabzug, dunstabzugshaube, abzugshaube, haube
  purifier: luftreiniger, luftfilter
  humidifier: luftbefeuchter, befeuchter, vernebler
  dehumidifier: luftentfeuchter, entfeuchter, bautrockner
  cover: beschattung, verschattung, abdeckung
  blind: sonnenschutz, jalousie, rollo, plissee, raffstore, store, lamelle
  curtain: vorhang, gardine
  shutter: rollladen, rolladen, fensterladen, rolli
  awning: markise, sonnensegel
  window: fenster, luke, oberlicht
  door: tür, door
  hatch: klappe, deckel
  front_door: haustür, wohnungstür, eingangstür, vordertür
  gate: tor, pforte, gate
  opener: öffner, türöffner, toröffner, torantrieb, opener
  garage: garage, carport
  lock: schloss, türschloss, smartlock, smart lock, nuki, riegel, lock
  valve: ventil, hahn, wasserhahn, valve
  water_main: haupthahn, hauptwasserhahn, hauptventil, hauptwasserventil, hauptwasser, absperrventil, wasserzufuhr, wasserleitung
  water: wasser
  sprinkler: bewässerung, sprenger, sprinkler, beregnung, regner, tropfschlauch, schlauch, irrigation, watering
  thermostat: thermostat, wärmepumpe
  heating: heizung, heiz, heizkörper, therme, kessel, heating
  cooling: klimaanlage, klima, klimagerät, kühlung
  heater: heizlüfter, heizstrahler, heizgerät, radiator, heizer, infrarotheizung, heizpilz, heater
  water_heater: boiler, warmwasser, durchlauferhitzer, heizstab
  towel_rail: handtuchheizkörper, handtuchheizung, handtuchwärmer, handtuchtrockner
  blanket: heizdecke, wärmedecke
  fireplace: kamin, fireplace
  oven: ofen, backofen, herd, kochfeld, grill, oven, stove
  sauna: sauna
  iron: bügeleisen, glätteisen, lockenstab, iron
  slow_cooker: schongarer, reiskocher
  kettle: wasserkocher, kettle
  coffee: kaffeemaschine, kaffee, kaffeevollautomat, kaffeeautomat, espressomaschine, espresso, siebträger, siebträgermaschine, vollautomat
  fridge: kühlschrank
  freezer: gefrierschrank, gefriertruhe, tiefkühler, tiefkühltruhe, kühltruhe, tiefkühlschrank, truhe, froster, gefrierfach
  washer: waschmaschine, wäsche, wama, waschgang
  dryer: trockner, wäschetrockner, tumbler
  dishwasher: spülmaschine, geschirrspüler, geschirrspülmaschine, geschirr, spüler
  printer: drucker
  computer: computer, rechner, pc, laptop
  pump: pumpe, pump
  pool: pool, schwimmbad, schwimmbecken
  pond: teich
  spa: whirlpool
  aquarium: aquarium, aquarien
  feeder: futterautomat, futterspender
  ev_charger: wallbox, ladegerät, ladestation, lader, ladesäule
  car: auto, eauto, wagen, fahrzeug
  bike: ebike, fahrrad
  christmas: weihnacht, weihnachten, advent
  camera: kamera
  player: player, mediaplayer, wiedergabe
  tv: fernseher, fernsehen, fernseh, tv, glotze, flimmerkiste
  speaker: lautsprecher, box, sonos, echo, alexa, homepod, stereoanlage, musikanlage, radio, soundbar, speaker
  music: musik, lied, hörspiel, podcast
  satellite: satellit, sprachassistent
  vacuum: staubsauger, sauger, saugroboter, staubsaugerroboter, staubsaugroboter, saugrobo, saugi, roboter, robo, robbi, roomba, roborock
  mower: mähroboter, rasenmäher, mäher, rasenroboter, rasenmähroboter, rasenmäherroboter
  alarm: alarmanlage, alarm, alarmsystem
  siren: sirene, hupe, siren
  scene: szene, lichtszene
  script: skript, script, routine, ablauf
  mode: modus
  timer: timer, countdown, eieruhr
  counter: zählerstand
  calendar: kalender, termin
  todo: liste, zettel
  update: update, firmware, aktualisierung
  tag: nfc, nfc tag, aufkleber
  button: taster, taste, knopf, button
  remote: fernbedienung
  doorbell: klingel, türklingel, haustürklingel, türglocke, glocke, gong
  mailbox: briefkasten, post, postkasten
  sensor: sensor, melder, fühler, kontakt, detektor, wächter, messer
  motion: bewegung, aktivität
  presence: präsenz, anwesenheit, belegung
  leak: leck, wasserleck, wassermelder, wassersensor, wasseralarm, leckage, wasserschaden, wasseraustritt, überschwemmung, wassereinbruch
  smoke: rauch, feuer, brand, qualm, rauchalarm, feueralarm, rauchwarnmelder
  gas: gas, gasalarm, gasleck
  carbon_monoxide: kohlenmonoxid, co
  vibration: vibration, erschütterung
  sound: geräusch, lärm, lärmpegel
  weather: wetter, wetterbericht
  phone: handy, telefon, smartphone, iphone
  temperature: temperatur, temp, thermometer
  humidity: luftfeuchtigkeit, luftfeuchte, feuchtigkeit, feuchte, hygrometer
  moisture: bodenfeuchte, bodenfeuchtigkeit, erdfeuchte, erde
  illuminance: helligkeit, beleuchtungsstärke, lichtstärke, lichtsensor, lux
  battery: akku, batterie, ladestand, ladezustand, speicher, hausakku, hausspeicher, ladung
  power: leistung, verbrauch, stromverbrauch, last
  energy: energie
  solar: solar, pv, photovoltaik, fotovoltaik, solaranlage, pv anlage, photovoltaikanlage, balkonkraftwerk
  production: erzeugung, produktion, ertrag
  price: preis, tarif, kosten
  electricity: strom
  carbon_dioxide: co2, kohlendioxid
  pm25: pm25, feinstaub
  air: luftqualität, luft, luftgüte
  volatile_organic_compounds: voc
  wind_speed: wind, windgeschwindigkeit, windstärke, böe, böen
  pressure: luftdruck, barometer
  uv: uv, uv index
  outside: außen, draußen, außenbereich
  inside: innen, drinnen
  upstairs: oben, obergeschoss, og, (ersten|erster|oberen|obere|oberer) (stock|etage|stockwerk)
  downstairs: unten, erdgeschoss, eg, parterre
  living_room: wohnzimmer, stube, wohnraum, wohnbereich, wohnstube, salon
  dining_room: esszimmer, essbereich, essecke
  kitchen: küche
  bedroom: schlafzimmer, schlafraum
  master: eltern, haupt
  guest: gast, gäste, besuch
  kid: kind
  nursery: baby
  bathroom: bad, badezimmer, dusche, duschbad
  toilet: wc, klo, toilette
  office: büro, arbeitszimmer, homeoffice
  hall: flur, diele, gang, korridor
  entrance: eingang, windfang, eingangsbereich, hauseingang, vorraum
  stair: treppe, treppenhaus, stiege, stiegenhaus
  laundry: waschküche, waschraum, hauswirtschaftsraum, hwr, waschkeller
  basement: keller, untergeschoss
  attic: dachboden, dachgeschoss, spitzboden
  closet: schrank, ankleide, garderobe, abstellraum, abstellkammer, kammer
  pantry: speisekammer, vorratsraum, vorratskammer
  porch: veranda, vordach
  patio: terrasse, terasse
  balcony: balkon, loggia
  garden: garten
  yard: hof
  lawn: rasen, wiese
  plant: pflanze, blume
  flower_bed: beet
  greenhouse: gewächshaus
  driveway: einfahrt, auffahrt, zufahrt
  shed: schuppen, gartenhaus, scheune, laube
  workshop: werkstatt, hobbyraum
  gym: fitnessraum, fitnessstudio
  conservatory: wintergarten
  back: hinten
  front: vorne
  sofa: sofa, couch
  counter_top: arbeitsplatte, arbeitsfläche, zeile, theke
  away: urlaub, ferien
  store: supermarkt, einkaufen
  work: arbeit, firma, arbeitsplatz
  school: schule
  room: zimmer, raum, bereich, zone, wohnung
  generic: gerät, anlage, system, status, zustand, wert, stand, gehalt, pegel, maschine, entität, programm, label, gruppe, namens, konzentration, einstellung, smart, smarte

# Concepts that a mention need not match, unless it has nothing else.
soft: room generic sensor mode

# What else a thing is, when its name or place has the concept.
implies:
  {spot: light, strip: light, chandelier: light, lantern: light, floodlight: light, fairy_light: light,
   night_light: light, backlight: light, extractor: fan, hood: fan extractor, heating: thermostat,
   cooling: thermostat, water_main: water valve, front_door: door, porch: outside, patio: outside, balcony: outside,
   garden: outside, yard: outside, lawn: outside garden, driveway: outside, pool: outside, nursery: kid,
   speaker: music, carbon_dioxide: air, pm25: air, volatile_organic_compounds: air, solar: production,
   bedside: bed, desk: table, dining_table: table}

# What a word may mean when the home has nothing of its own kind.
near:
  {hatch: door, remote: button, button: remote, blind: curtain shutter, curtain: blind, shutter: blind, motion: presence, presence: motion,
   heating: heater, heater: heating, extractor: fan, alarm: siren smoke, siren: alarm, water: leak sprinkler,
   moisture: leak humidity, humidity: moisture humidifier dehumidifier, hall: entrance, entrance: hall front_door,
   toilet: bathroom, bedroom: room, laundry: washer, lawn: garden, plant: garden moisture, garden: outside,
   electricity: power price energy, energy: power price electricity, power: energy electricity production,
   production: power, switch: button, script: scene, scene: script, speaker: player, music: player, player: speaker,
   temperature: thermostat, cover: awning, door: gate, gate: garage, front_door: entrance lock, office: work, work: office}

# Concepts that make a switch that kind of thing, when its name ends with them.
appliances: >-
  light spot strip chandelier lantern floodlight fairy_light night_light backlight fan extractor hood purifier
  humidifier dehumidifier heater heating cooling water_heater towel_rail blanket fireplace oven sauna iron slow_cooker kettle coffee fridge freezer
  washer dryer dishwasher printer computer pump feeder ev_charger camera tv speaker sprinkler siren water_main valve vacuum
places: >-
  outside inside upstairs downstairs living_room dining_room kitchen bedroom nursery bathroom toilet office hall entrance stair laundry
  basement attic closet pantry porch patio balcony garden yard greenhouse lawn driveway shed workshop gym conservatory garage
measures: >-
  temperature humidity moisture illuminance battery power energy price carbon_dioxide pm25 air volatile_organic_compounds wind_speed pressure uv

# A "Zimmer" may be a bedroom, but not one of these.
not_bedrooms: living_room dining_room kitchen bathroom toilet office laundry gym conservatory closet workshop
# Taking one of these for its near kin needs a yes. "Rollo" and "Jalousie" are said of any shutter.
doubtful: curtain heater door hatch cover siren remote
# What a verb such as "gießen" or "mähen" may be said of without naming the device.
tended: lawn plant garden flower_bed car room generic water
# What covers a window.
screens: blind shutter curtain
# The later names of these are different things, so one that is called by the very word is meant.
mixed: blind oven iron slow_cooker ev_charger speaker heater
# Turning these on is risky.
hot: oven iron heater fireplace sauna
wet: sprinkler valve water_main
entrances: door gate hatch lock opener front_door
# At the end of a name, these say how a thing is worked, and not what it is.
controls: switch button remote script power
# These do harm if a fault leaves them running.
harmful: oven iron heater fireplace sprinkler valve pump blanket towel_rail water_heater heating thermostat kettle coffee slow_cooker siren spa sauna water_main
# "Alles" leaves these alone.
programmed: washer dryer dishwasher printer
essential: fridge freezer camera pump aquarium water_heater
# What people call the buttons of a remote, by what integrations call them.
buttons:
  {top: oben obere oberen oberer, bottom: unten untere unteren unterer, up: hoch heller plus, down: runter dunkler minus,
   "on": an ein, "off": aus, left: links linke linken linker, right: rechts rechte rechten rechter,
   middle: mitte mittlere mittleren mittlerer}
# Words for a sort of media, which are no part of its title.
collections: playlist playliste wiedergabeliste sender radiosender kanal album podcast eingang quelle app
# Words for hours that follow on one another.
unbroken: hintereinander block zeitfenster fenster stück stuck stueck zusammenhängenden zusammenhangenden
