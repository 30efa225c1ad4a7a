# German requests for all the devices of a room, a floor or a kind, perhaps with exceptions.
# Model-written and model-labelled.

- id: alle-rolllaeden-sonnenuntergang
  home: wohnung
  language: de
  say: Fahr bitte bei Sonnenuntergang alle Rollläden runter.
  given: [cover.rollladen_wohnzimmer = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kinderzimmer = open, cover.markise = open]
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: cover.close_cover, entity_id: [cover.rollladen_wohnzimmer, cover.rollladen_schlafzimmer, cover.rollladen_kinderzimmer]}]
  check:
    - at sunset-1m
    - wait 2m -> cover.rollladen_wohnzimmer = closed, cover.rollladen_schlafzimmer = closed, cover.rollladen_kinderzimmer = closed

- id: mitternacht-alle-ausser
  home: wohnung
  language: de
  say: Um Mitternacht alle Lichter außer dem Nachtlicht ausmachen
  given: [light.flur = on, light.stehlampe = on, light.lichterkette = on, light.gaste_wc = on, light.nachtlicht = on]
  reference:
    triggers: [{trigger: time, at: "00:00:00"}]
    actions: [{action: light.turn_off, entity_id: [light.flur, light.kuche, light.deckenleuchte_wohnzimmer, light.stehlampe, light.esstischlampe, light.schlafzimmer, light.nachttischlampe_links, light.nachttischlampe_rechts, light.schreibtischlampe, light.bad, light.gaste_wc, light.lichterkette, light.kellerlicht]}]
  check:
    - at 23:59
    - at 00:00 -> light.flur = off, light.stehlampe = off, light.lichterkette = off, light.gaste_wc = off

- id: rauch-alle-warnen
  home: wohnung
  language: de
  say: Schlägt der Rauchmelder an, müssen alle Rollläden hoch und wir beide eine Warnung aufs Handy bekommen!
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.rauchmelder, to: "on"}]
    actions:
      - {action: cover.open_cover, entity_id: [cover.rollladen_wohnzimmer, cover.rollladen_schlafzimmer, cover.rollladen_kinderzimmer]}
      - {action: notify.mobile_app_katrins_pixel, data: {message: Rauch}}
      - {action: notify.mobile_app_iphone_von_jorg, data: {message: Rauch}}
  check:
    - binary_sensor.wassermelder = on
    - binary_sensor.rauchmelder = on -> cover.rollladen_wohnzimmer = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kinderzimmer = open, notifies person.katrin, notifies person.jorg

- {id: mitternacht-alle-lichter-aus, rarely: true, home: altbau, language: de, say: "Um Mitternacht alle Lichter aus außer der Mondlampe", given: [light.mondlampe = on, light.kronleuchter = on, light.spiegel = on, light.lampions = on],
   reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, entity_id: [light.kronleuchter, light.spiegel, light.lampions]}]},
   check: ["at 23:59", "at 00:00 -> light.kronleuchter = off, light.spiegel = off, light.lampions = off, light.mondlampe = on"]}

- {id: drueckt-man-taster-nachttisch, rarely: true, home: altbau, language: de, say: "Drückt man den Taster am Nachttisch lange, sollen unten alle Lampen ausgehen", given: [light.kronleuchter = on, light.kuche_decke = on, light.gasteklo = on, light.leselampe_maren = on],
   reference: {triggers: [{trigger: state, entity_id: event.nachttischtaster}], conditions: [{condition: state, entity_id: event.nachttischtaster, attribute: event_type, state: long_press}], actions: [{action: light.turn_off, entity_id: [light.kronleuchter, light.kuche_decke, light.gasteklo]}]},
   check: ["event.nachttischtaster = single_press", "event.nachttischtaster = long_press -> light.kronleuchter = off, light.kuche_decke = off, light.gasteklo = off, light.leselampe_maren = on"]}

- {id: ferienmodus-eingeschaltet-alle-heizungen, rarely: true, home: altbau, language: de, say: "Sobald der Ferienmodus eingeschaltet wird, alle Heizungen auf 15 Grad stellen",
   reference: {triggers: [{trigger: state, entity_id: input_boolean.ferienmodus, to: "on"}], actions: [{action: climate.set_temperature, entity_id: [climate.wohnzimmer, climate.bad, climate.arbeitszimmer], data: {temperature: 15}}]},
   check: ["wait 1m", "input_boolean.ferienmodus = on -> climate.wohnzimmer.temperature = 15, climate.bad.temperature = 15, climate.arbeitszimmer.temperature = 15"]}

- {id: rauch-dielenlicht-treppenlicht-wohnungstuer, rarely: true, home: altbau, language: de, say: "Bei Rauch Dielenlicht und Treppenlicht auf 100 %, die Wohnungstür aufschließen und alle Rollos hoch", given: [lock.nuki = locked, cover.rollo_emil = closed, cover.rollo_schlafzimmer = closed, cover.vorhang = open],
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.rauch_unten, binary_sensor.rauch_oben], to: "on"}], actions: [{action: light.turn_on, entity_id: [light.diele, light.treppe], data: {brightness_pct: 100}}, {action: lock.unlock, entity_id: lock.nuki}, {action: cover.open_cover, entity_id: [cover.rollo_emil, cover.rollo_schlafzimmer]}]},
   check: ["wait 1m", "binary_sensor.rauch_oben = on -> light.diele.brightness = 100, light.treppe.brightness = 100, lock.nuki = unlocked, cover.rollo_emil = open, cover.rollo_schlafzimmer = open"]}

- {id: rolllaeden-nach-sonne, rarely: true, home: bungalow_de, language: de, say: "Eine halbe Stunde nach Sonnenuntergang sollen alle Rollläden runtergehen.",
  given: [cover.rollladen_wohnzimmer = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kuche = open, cover.markise = open, cover.garagentor = open, cover.dachfenster = open],
  reference: {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, entity_id: [cover.rollladen_wohnzimmer, cover.rollladen_schlafzimmer, cover.rollladen_kuche]}]},
  check: ["at sunset+29m", "wait 2m -> cover.rollladen_wohnzimmer = closed, cover.rollladen_schlafzimmer = closed, cover.rollladen_kuche = closed"]}

- {id: alles-aus-ausser, rarely: true, home: bungalow_de, language: de, say: "Um Mitternacht alle Lichter aus, außer dem Dielenlicht", given: [light.diele = on, light.kuche = on, light.terrasse = on, light.vitrine = on],
  reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, entity_id: [light.kuche, light.terrasse, light.vitrine]}]},
  check: ["at 23:59", "at 00:00 -> light.kuche = off, light.terrasse = off, light.vitrine = off"]}

- {id: urlaub-heizungen, rarely: true, home: bungalow_de, language: de, say: "Wird der Urlaubsmodus eingeschaltet, sämtliche Heizungen auf 16 Grad absenken",
  reference: {triggers: [{trigger: state, entity_id: input_boolean.urlaub, to: "on"}], actions: [{action: climate.set_temperature, entity_id: [climate.wohnzimmer, climate.bad, climate.gastezimmer], data: {temperature: 16}}]},
  check: ["input_boolean.urlaub = on -> climate.wohnzimmer.temperature = 16, climate.bad.temperature = 16, climate.gastezimmer.temperature = 16"]}

- {id: mehr-rauch, rarely: true, home: bungalow_de, language: de, say: "Bei Rauch alle Rollläden hoch, Dielenlicht auf volle Helligkeit und Günter benachrichtigen",
  given: [cover.rollladen_wohnzimmer = closed, cover.rollladen_schlafzimmer = closed, cover.rollladen_kuche = closed],
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.rauchmelder_diele, binary_sensor.rauchmelder_schlafzimmer], to: "on"}], actions: [{action: cover.open_cover, entity_id: [cover.rollladen_wohnzimmer, cover.rollladen_schlafzimmer, cover.rollladen_kuche]}, {action: light.turn_on, entity_id: light.diele, data: {brightness_pct: 100}}, {action: notify.mobile_app_samsung_gunter, data: {message: Rauch}}]},
  check: ["binary_sensor.rauchmelder_schlafzimmer = on -> cover.rollladen_wohnzimmer = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kuche = open, light.diele.brightness = 100, notifies person.gunter", "binary_sensor.rauchmelder_schlafzimmer = off; light.diele = off; wait 5m", "binary_sensor.rauchmelder_diele = on -> light.diele.brightness = 100, notifies person.gunter"]}

- id: alles-ausser
  rarely: true
  home: dachwohnung
  language: de
  say: Um 1 Uhr nachts alle Lichter aus, außer der Mondlampe
  given: [light.mondlampe = on, light.kuche = on, light.bogenlampe = on, light.lampions = on]
  reference: {triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: light.turn_off, entity_id: [light.diele, light.kuche, light.bogenlampe, light.esstisch, light.led_streifen, light.leselampe_lena, light.leselampe_tobias, light.wickellicht, light.bad, light.galerie, light.kammer, light.lampions]}]}
  check: ["at 00:59", "at 01:00 -> light.kuche = off, light.bogenlampe = off, light.lampions = off, light.mondlampe = on"]

- {id: all-shutters, rarely: true, home: landhaus, language: de, say: "Eine halbe Stunde nach Sonnenuntergang sollen alle Rollläden runterfahren.",
   given: [cover.wohnzimmer = open, cover.kuche = open, cover.schlafzimmer = open, cover.kinderzimmer = open, cover.markise = open, cover.garagentor = open],
   reference: {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, entity_id: [cover.wohnzimmer, cover.kuche, cover.schlafzimmer, cover.kinderzimmer]}]},
   check: ["at sunset+29m", "wait 2m -> cover.wohnzimmer = closed, cover.kuche = closed, cover.schlafzimmer = closed, cover.kinderzimmer = closed"]}

- {id: double-press-landhaus, rarely: true, home: landhaus, language: de, say: "Zweimal auf den Nachttischtaster drücken soll alle Lichter im Erdgeschoss ausmachen",
   given: [light.diele = on, light.kuche_decke = on, light.leselampe = on, light.esstisch = on, light.schlafzimmer = on, light.hof = on],
   reference: {triggers: [{trigger: state, entity_id: event.nachttischtaster}], conditions: [{condition: state, entity_id: event.nachttischtaster, attribute: event_type, state: double_press}], actions: [{action: light.turn_off, entity_id: [light.diele, light.kuche_decke, light.leselampe, light.esstisch]}]},
   check: ["event.nachttischtaster = single_press", "event.nachttischtaster = double_press -> light.diele = off, light.kuche_decke = off, light.leselampe = off, light.esstisch = off"]}

- {id: all-but-yard, rarely: true, home: landhaus, language: de, say: "Um Mitternacht alle Lampen aus außer dem Hoflicht", given: [light.hof = on, light.werkstatt = on, light.kronleuchter = on, light.spiegel = on],
   reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, entity_id: [light.werkstatt, light.kronleuchter, light.spiegel]}]},
   check: ["at 23:59", "at 00:00 -> light.werkstatt = off, light.kronleuchter = off, light.spiegel = off"]}

- {id: holiday-heating, rarely: true, home: landhaus, language: de, say: "Beim Einschalten vom Urlaubsmodus alle Heizungen auf 16 Grad",
   reference: {triggers: [{trigger: state, entity_id: input_boolean.urlaub, to: "on"}], actions: [{action: climate.set_temperature, entity_id: [climate.wohnzimmer, climate.bad, climate.buro], data: {temperature: 16}}]},
   check: ["input_boolean.urlaub = on -> climate.wohnzimmer.temperature = 16, climate.bad.temperature = 16, climate.buro.temperature = 16"]}

- {id: smoke-many, rarely: true, home: landhaus, language: de, say: "Geht der Rauchmelder los, dann Haustür aufschließen, alle Rollläden hoch und Sabine und mir eine Nachricht schicken",
   given: [lock.haustur = locked, cover.wohnzimmer = closed, cover.kuche = closed, cover.schlafzimmer = closed, cover.kinderzimmer = closed, cover.markise = closed, cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.rauch, to: "on"}], actions: [{action: lock.unlock, entity_id: lock.haustur}, {action: cover.open_cover, entity_id: [cover.wohnzimmer, cover.kuche, cover.schlafzimmer, cover.kinderzimmer]}, {action: notify.mobile_app_galaxy_matthias, data: {message: Rauch}}, {action: notify.mobile_app_sabines_iphone, data: {message: Rauch}}]},
   check: ["binary_sensor.rauch = on -> lock.haustur = unlocked, cover.wohnzimmer = open, cover.kuche = open, cover.schlafzimmer = open, cover.kinderzimmer = open, notifies person.matthias, notifies person.sabine"]}

- {id: eg-aus, rarely: true, home: neubau, language: de, say: "Um Mitternacht alle Lichter im Erdgeschoss ausmachen", given: [light.diele = on, light.kochinsel = on, light.bogenlampe = on, light.hwr = on, light.sternenhimmel = on, light.poller = on],
   reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, entity_id: [light.diele, light.kuche_spots, light.kochinsel, light.esstisch, light.bogenlampe, light.led_streifen, light.gasteklo, light.hwr]}]},
   check: ["at 23:59", "at 00:00 -> light.diele = off, light.kochinsel = off, light.bogenlampe = off, light.hwr = off"]}

- {id: rollos-nach-su, rarely: true, home: neubau, language: de, say: "Eine halbe Stunde nach Sonnenuntergang alle Rollläden im Obergeschoss schließen", given: [cover.rollo_kinderzimmer = open, cover.rollo_schlafzimmer = open, cover.rollo_kuche = open],
   reference: {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, entity_id: [cover.rollo_kinderzimmer, cover.rollo_schlafzimmer]}]},
   check: ["at sunset+29m", "wait 2m -> cover.rollo_kinderzimmer = closed, cover.rollo_schlafzimmer = closed"]}

- {id: rauch-licht-neubau, rarely: true, home: neubau, language: de, say: "Bei Rauchalarm alle Rollos im Obergeschoss hoch", given: [cover.rollo_kinderzimmer = closed, cover.rollo_schlafzimmer = closed, cover.rollo_kuche = closed],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.rauchmelder, to: "on"}], actions: [{action: cover.open_cover, entity_id: [cover.rollo_kinderzimmer, cover.rollo_schlafzimmer]}]},
   check: ["wait 1m", "binary_sensor.rauchmelder = on -> cover.rollo_kinderzimmer = open, cover.rollo_schlafzimmer = open"]}

- {id: alle-ausser, rarely: true, home: neubau, language: de, say: "Langer Druck auf den Taster am Bett: alle Lichter aus bis auf den Sternenhimmel", given: [light.sternenhimmel = on, light.schlafzimmer = on, light.kochinsel = on, light.treppe = on],
   reference: {triggers: [{trigger: state, entity_id: event.betttaster}], conditions: [{condition: state, entity_id: event.betttaster, attribute: event_type, state: long_press}], actions: [{action: light.turn_off, entity_id: [light.diele, light.kuche_spots, light.kochinsel, light.esstisch, light.bogenlampe, light.led_streifen, light.gasteklo, light.hwr, light.treppe, light.schlafzimmer, light.spiegel, light.buro, light.garage, light.terrasse, light.poller]}]},
   check: ["event.betttaster = single_press", "event.betttaster = long_press -> light.schlafzimmer = off, light.kochinsel = off, light.treppe = off, light.sternenhimmel = on"]}

- id: rolllaeden-sonnenuntergang
  rarely: true
  home: reihenhaus
  language: de
  say: Bei Sonnenuntergang alle Rollläden runter
  given: [cover.rollladen_wohnzimmer = open, cover.rollladen_kueche = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kinderzimmer = open, cover.markise = open, cover.garagentor = open]
  reference:
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: cover.close_cover
      entity_id: [cover.rollladen_wohnzimmer, cover.rollladen_kueche, cover.rollladen_schlafzimmer, cover.rollladen_kinderzimmer]
  check:
  - at sunset-2m
  - at sunset -> cover.rollladen_wohnzimmer = closed, cover.rollladen_kueche = closed, cover.rollladen_schlafzimmer = closed, cover.rollladen_kinderzimmer = closed

- id: rauch-rolllaeden
  rarely: true
  home: reihenhaus
  language: de
  say: Falls ein Rauchmelder auslöst, sollen alle Rollläden hochfahren
  given: [cover.rollladen_wohnzimmer = closed, cover.rollladen_kueche = closed, cover.rollladen_schlafzimmer = closed, cover.rollladen_kinderzimmer = closed, cover.markise = closed, cover.garagentor = closed]
  reference:
    triggers:
    - trigger: state
      entity_id: [binary_sensor.rauchmelder_flur, binary_sensor.rauchmelder_kinderzimmer]
      to: 'on'
    actions:
    - action: cover.open_cover
      entity_id: [cover.rollladen_wohnzimmer, cover.rollladen_kueche, cover.rollladen_schlafzimmer, cover.rollladen_kinderzimmer]
  check:
  - binary_sensor.rauchmelder_flur = on -> cover.rollladen_wohnzimmer = open, cover.rollladen_kueche = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kinderzimmer = open
  - binary_sensor.rauchmelder_flur = off; cover.rollladen_wohnzimmer = closed
  - binary_sensor.rauchmelder_kinderzimmer = on -> cover.rollladen_wohnzimmer = open

- id: erdgeschoss-mitternacht
  rarely: true
  home: reihenhaus
  language: de
  say: Um Mitternacht sämtliche Lichter im Erdgeschoss ausschalten.
  given: [light.flurlicht = on, light.kueche_decke = on, light.wohnzimmer_decke = on, light.stehlampe = on, light.esstischlampe = on, light.gaeste_wc = on, light.bad = on, light.hobbyraum = on, light.aussenleuchte = on]
  reference:
    triggers:
    - {trigger: time, at: '00:00:00'}
    actions:
    - action: light.turn_off
      entity_id: [light.flurlicht, light.kueche_decke, light.wohnzimmer_decke, light.stehlampe, light.esstischlampe, light.gaeste_wc]
  check:
  - at 23:59
  - at 00:00 -> light.flurlicht = off, light.kueche_decke = off, light.wohnzimmer_decke = off, light.stehlampe = off, light.esstischlampe = off, light.gaeste_wc = off

- id: taster-lang-ausser
  rarely: true
  home: reihenhaus
  language: de
  say: Bei langem Druck auf den Nachttischtaster alle Lichter bis auf die Außenleuchte ausmachen und das Garagentor schließen
  given: [light.flurlicht = on, light.kueche_decke = on, light.wohnzimmer_decke = on, light.stehlampe = on, light.esstischlampe = on, light.gaeste_wc = on, light.schlafzimmer_decke = on, light.nachttisch_links = on, light.nachttisch_rechts = on, light.kinderzimmer = on, light.bad = on, light.schreibtischlampe = on, light.waschkueche = on, light.hobbyraum = on, light.aussenleuchte = on, light.lichterkette = on, light.garage = on, cover.garagentor = open]
  reference:
    triggers:
    - trigger: state
      entity_id: event.nachttischtaster
      not_from: [unavailable]
      not_to: [unavailable, unknown]
    conditions:
    - {condition: state, entity_id: event.nachttischtaster, state: long_press, attribute: event_type}
    actions:
    - action: light.turn_off
      entity_id: [light.flurlicht, light.kueche_decke, light.wohnzimmer_decke, light.stehlampe, light.esstischlampe, light.gaeste_wc, light.schlafzimmer_decke, light.nachttisch_links, light.nachttisch_rechts, light.kinderzimmer, light.bad, light.schreibtischlampe, light.waschkueche, light.hobbyraum, light.lichterkette, light.garage]
    - {action: cover.close_cover, entity_id: cover.garagentor}
  check:
  - event.nachttischtaster = single_press
  - event.nachttischtaster = long_press -> light.flurlicht = off, light.kueche_decke = off, light.wohnzimmer_decke = off, light.stehlampe = off, light.esstischlampe = off, light.gaeste_wc = off, light.schlafzimmer_decke = off, light.nachttisch_links = off, light.nachttisch_rechts = off, light.kinderzimmer = off, light.bad = off, light.schreibtischlampe = off, light.waschkueche = off, light.hobbyraum = off, light.lichterkette = off, light.garage = off, cover.garagentor = closed

- {id: rollos-runter, rarely: true, home: stadthaus, language: de, say: "Eine halbe Stunde nach Sonnenuntergang alle Rollos im Obergeschoss runter", given: [cover.rollo_schlafzimmer = open, cover.rollo_lea = open, cover.rollo_jakob = open, cover.raffstore = open],
   reference: {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, entity_id: [cover.rollo_schlafzimmer, cover.rollo_lea, cover.rollo_jakob]}]},
   check: ["at sunset; wait 28m", "wait 3m -> cover.rollo_schlafzimmer = closed, cover.rollo_lea = closed, cover.rollo_jakob = closed"]}

- {id: taster-doppelt-stadthaus, rarely: true, home: stadthaus, language: de, say: "Doppelklick auf den Taster am Nachtkastl soll alle Lichter im Wohnzimmer ausschalten", given: [light.luster = on, light.bogenlampe = on, light.stiege = on],
   reference: {triggers: [{trigger: state, entity_id: event.taster_nachtkastl}], conditions: [{condition: state, entity_id: event.taster_nachtkastl, attribute: event_type, state: double_press}], actions: [{action: light.turn_off, entity_id: [light.luster, light.bogenlampe]}]},
   check: ["event.taster_nachtkastl = single_press", "event.taster_nachtkastl = double_press -> light.luster = off, light.bogenlampe = off"]}

- {id: alles-ausser-stiege, rarely: true, home: stadthaus, language: de, say: "Um 1 Uhr nachts alle Lichter aus bis auf das Stiegenlicht", given: [light.stiege = on, light.luster = on, light.jakob_led = on, light.garage = on, switch.wallbox = on],
   reference: {triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: light.turn_off, entity_id: [light.luster, light.jakob_led, light.garage]}]},
   check: ["at 00:59", "at 01:00 -> light.luster = off, light.jakob_led = off, light.garage = off"]}
