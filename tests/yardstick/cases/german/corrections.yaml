# German requests that are corrected or added to after the read-back. Model-written and model-labelled.

- {id: lampions-jeden-abend-ausmachen, rarely: true, home: altbau, language: de, say: "Lampions jeden Abend um 22 Uhr ausmachen", then: ["nee, lieber erst um halb zwölf"], given: [light.lampions = on],
   reference: {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, entity_id: light.lampions}]},
   check: ["at 23:29", "at 23:30 -> light.lampions = off"]}

- {id: stell-heizung-arbeitszimmer-morgens, rarely: true, home: altbau, language: de, say: "Stell die Heizung im Arbeitszimmer um 8 Uhr morgens auf 22 Grad", then: ["aber nur montags und donnerstags"],
   reference: {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: climate.set_temperature, entity_id: climate.arbeitszimmer, data: {temperature: 22}}]},
   check: ["at thu 07:59", "at thu 08:00 -> climate.arbeitszimmer.temperature = 22"]}

- {id: nach-hause-komme-kronleuchter, rarely: true, home: altbau, language: de, say: "Wenn ich nach Hause komme, mach den Kronleuchter an", then: ["Ach Quatsch, nicht den Kronleuchter, sondern die Bogenlampe"], given: [person.maren = away],
   reference: {triggers: [{trigger: state, entity_id: person.maren, to: home}], actions: [{action: light.turn_on, entity_id: light.bogenlampe}]},
   check: ["wait 1m", "person.maren = home -> light.bogenlampe = on"]}

- {id: espressomaschine-ausschalten-sie-minuten, rarely: true, home: altbau, language: de, say: "espressomaschine ausschalten wenn sie 30 minuten an ist", then: ["mach 45 minuten draus"],
   reference: {triggers: [{trigger: state, entity_id: switch.espressomaschine, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, entity_id: switch.espressomaschine}]},
   check: ["switch.espressomaschine = on; wait 44m", "wait 90s -> switch.espressomaschine = off"]}

- {id: wassersensor-wasser-meldet-boiler, rarely: true, home: altbau, language: de, say: "Wenn der Wassersensor Wasser meldet, schalte den Boiler ab", then: ["und schick mir außerdem eine Nachricht"], given: [switch.boiler = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser, to: "on"}], actions: [{action: switch.turn_off, entity_id: switch.boiler}, {action: notify.mobile_app_marens_iphone, data: {message: Wasser}}]},
   check: ["wait 1m", "binary_sensor.wasser = on -> switch.boiler = off, notifies person.maren"]}

- {id: korr-uhrzeit, rarely: true, home: bungalow_de, language: de, say: "Markise jeden Tag um 18 Uhr einfahren", then: ["ach nee, lieber erst um halb acht"], given: [cover.markise = open],
  reference: {triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
  check: ["at 19:29", "at 19:30 -> cover.markise = closed"]}

- {id: korr-geraet-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Schalte bei Sonnenuntergang den Kronleuchter an", then: ["Nein, nicht den Kronleuchter, sondern die Leselampe"],
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.leselampe}]},
  check: ["at sunset-2m", "at sunset+1m -> light.leselampe = on"]}

- {id: korr-tage-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Der Saugroboter soll um 14:30 saugen", then: ["aber bitte nur montags und donnerstags"],
  reference: {triggers: [{trigger: time, at: "14:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, entity_id: vacuum.saugroboter}]},
  check: ["at 14:29", "at 14:30 -> vacuum.saugroboter = cleaning", "vacuum.saugroboter = docked; at thu 14:29", "at thu 14:30 -> vacuum.saugroboter = cleaning"]}

- {id: korr-schwelle, rarely: true, home: bungalow_de, language: de, say: "Deckenventilator an wenn der Wintergarten über 25 Grad hat", then: ["mach 28 Grad draus"],
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_wintergarten, above: 28}], actions: [{action: fan.turn_on, entity_id: fan.deckenventilator}]},
  check: ["sensor.temperatur_wintergarten = 27", "sensor.temperatur_wintergarten = 29 -> fan.deckenventilator = on"]}

- {id: korr-auch-guenter, rarely: true, home: bungalow_de, language: de, say: "Benachrichtige mich, wenn in der Waschküche Wasser ausläuft", then: ["und Günter bitte auch"],
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.wassermelder, to: "on"}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Wasser}}, {action: notify.mobile_app_samsung_gunter, data: {message: Wasser}}]},
  check: ["binary_sensor.wassermelder = on -> notifies person.renate, notifies person.gunter"]}

- id: korr-zeit-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Jalousie jeden Abend um 20 Uhr runter
  then: ["nee, lieber um halb neun"]
  given: [cover.jalousie = open]
  reference: {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.jalousie}]}
  check: ["at 20:29", "at 20:30 -> cover.jalousie = closed"]

- id: korr-tage-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Starte Robbi um 14 Uhr
  then: [aber nur dienstags und freitags]
  reference: {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.robbi}]}
  check: ["at tue 13:59", "at tue 14:00 -> vacuum.robbi = cleaning", "vacuum.robbi = docked; at fri 13:59", "at fri 14:00 -> vacuum.robbi = cleaning"]

- id: korr-gerat-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Bei Sonnenuntergang die Bogenlampe einschalten
  then: ["Ach Quatsch, ich meinte den LED-Streifen"]
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.led_streifen}]}
  check: ["at sunset-2m", "wait 3m -> light.led_streifen = on"]

- id: korr-wert-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn es im Wohnzimmer über 25 Grad sind, schalt den Ventilator an
  knows: [{wants: entity, pick: [fan.deckenventilator], say: den Deckenventilator}]
  then: [mach 28 Grad draus]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temp_wohnzimmer, above: 28}], actions: [{action: fan.turn_on, entity_id: fan.deckenventilator}]}
  check: ["sensor.temp_wohnzimmer = 27", "sensor.temp_wohnzimmer = 28.6 -> fan.deckenventilator = on"]

- id: korr-dazu-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Schick mir eine Mitteilung, wenn der Rauchmelder im Babyzimmer auslöst
  then: [und Tobias bitte auch]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.rauch_babyzimmer, to: "on"}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Rauch im Babyzimmer}}, {action: notify.mobile_app_galaxy_s24_tobias, data: {message: Rauch im Babyzimmer}}]}
  check: ["binary_sensor.rauch_diele = on", "binary_sensor.rauch_babyzimmer = on -> notifies person.lena, notifies person.tobias"]

- {id: fix-time-landhaus, rarely: true, home: landhaus, language: de, say: "Rollladen im Wohnzimmer um 20 Uhr runterlassen", then: ["nee, lieber erst um neun"], given: [cover.wohnzimmer = open],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.wohnzimmer}]},
   check: ["at 20:59", "at 21:00 -> cover.wohnzimmer = closed"]}

- {id: fix-days-landhaus, rarely: true, home: landhaus, language: de, say: "Starte den Saugroboter um 10 Uhr vormittags", then: ["aber nur dienstags und freitags"],
   reference: {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.saugroboter}]},
   check: ["at tue 09:59", "at tue 10:00 -> vacuum.saugroboter = cleaning", "vacuum.saugroboter = docked; at fri 09:59", "at fri 10:00 -> vacuum.saugroboter = cleaning"]}

- {id: fix-device-landhaus, rarely: true, home: landhaus, language: de, say: "Wenn es klingelt, mach das Dielenlicht an", then: ["Quatsch, ich meinte das Hoflicht"],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.hof}]},
   check: ["event.klingel = ring -> light.hof = on"]}

- {id: fix-number-landhaus, rarely: true, home: landhaus, language: de, say: "Schreib mir, wenn es im Gewächshaus über 30 Grad wird", then: ["mach 35 draus"],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.gewachshaus, above: 35}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Heiß}}]},
   check: ["sensor.gewachshaus = 33", "sensor.gewachshaus = 36 -> notifies person.matthias"]}

- {id: fix-add, rarely: true, home: landhaus, language: de, say: "um 23 uhr den fernseher ausschalten", then: ["und den kronleuchter auch noch"], given: [media_player.fernseher = on, light.kronleuchter = on],
   reference: {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: media_player.turn_off, entity_id: media_player.fernseher}, {action: light.turn_off, entity_id: light.kronleuchter}]},
   check: ["at 22:59", "at 23:00 -> media_player.fernseher = off, light.kronleuchter = off"]}

- {id: korr-zeit-neubau, rarely: true, home: neubau, language: de, say: "Schalte jeden Tag um 21 Uhr den Sternenhimmel aus", then: ["ach nee, lieber um halb neun"], given: [light.sternenhimmel = on],
   reference: {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: light.turn_off, entity_id: light.sternenhimmel}]},
   check: ["at 20:29", "at 20:30 -> light.sternenhimmel = off", "light.sternenhimmel = on; at 09:00"]}

- {id: korr-tage-neubau, rarely: true, home: neubau, language: de, say: "Thermostat Büro um 7:30 morgens auf 22 Grad", then: ["aber nur montags und mittwochs"],
   reference: {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: climate.set_temperature, entity_id: climate.buro, data: {temperature: 22}}]},
   check: ["at wed 07:29", "at wed 07:30 -> climate.buro.temperature = 22"]}

- {id: korr-wert-neubau, rarely: true, home: neubau, language: de, say: "Sag mir Bescheid, wenn der Hausakku unter 20 Prozent fällt", then: ["mach 10 Prozent draus"],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.hausakku, below: 10}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Hausakku}}]},
   check: ["sensor.hausakku = 15", "sensor.hausakku = 8 -> notifies person.tobias"]}

- {id: korr-geraet-neubau, rarely: true, home: neubau, language: de, say: "Wenn die Haustür aufgeht, mach das Treppenlicht an", then: ["Quatsch, nicht das Treppenlicht, sondern das Dielenlicht"],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]},
   check: ["wait 1m", "binary_sensor.haustur = on -> light.diele = on"]}

- {id: korr-dazu-neubau, rarely: true, home: neubau, language: de, say: "Markise rein wenn es regnet", then: ["und schalt auch noch den Rasensprenger aus"], given: [cover.markise = open, switch.rasensprenger = on, weather.zuhause = sunny],
   reference: {triggers: [{trigger: state, entity_id: weather.zuhause, to: [rainy, pouring]}], actions: [{action: cover.close_cover, entity_id: cover.markise}, {action: switch.turn_off, entity_id: switch.rasensprenger}]},
   check: ["weather.zuhause = cloudy", "weather.zuhause = rainy -> cover.markise = closed, switch.rasensprenger = off"]}

- id: handtuch-korrektur
  rarely: true
  home: reihenhaus
  language: de
  say: Handtuchheizkörper jeden Morgen um 6 Uhr einschalten
  then: ['ach nee, lieber um halb sieben']
  reference:
    triggers:
    - {trigger: time, at: '06:30:00'}
    actions:
    - {action: switch.turn_on, entity_id: switch.handtuchheizkoerper}
  check:
  - at 06:29
  - at 06:30 -> switch.handtuchheizkoerper = on

- id: kuechenrollladen-nur-werktags
  rarely: true
  home: reihenhaus
  language: de
  say: Erstelle eine Automatisierung, die den Küchenrollladen bei Sonnenaufgang öffnet.
  then: [aber nur von Montag bis Freitag]
  given: [cover.rollladen_wohnzimmer = closed, cover.rollladen_kueche = closed, cover.rollladen_schlafzimmer = closed, cover.rollladen_kinderzimmer = closed]
  now: 2027-04-16 12:00
  reference:
    triggers:
    - {trigger: sun, event: sunrise}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - {action: cover.open_cover, entity_id: cover.rollladen_kueche}
  check:
  - at sun 20:00
  - at sunrise-2m
  - at sunrise -> cover.rollladen_kueche = open

- {id: korr-zeit-stadthaus, rarely: true, home: stadthaus, language: de, say: "Raffstore täglich um 20 Uhr schließen", then: ["nein, doch lieber erst um halb neun"], given: [cover.raffstore = open],
   reference: {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.raffstore}]},
   check: ["at 20:29", "at 20:30 -> cover.raffstore = closed"]}

- {id: korr-tage-stadthaus, rarely: true, home: stadthaus, language: de, say: "Schalt um 6:15 Uhr morgens die Zirkulationspumpe ein", then: ["aber nicht am Wochenende"],
   reference: {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.zirkulationspumpe}]},
   check: ["at 06:14", "at 06:15 -> switch.zirkulationspumpe = on", "at fri 12:00; switch.zirkulationspumpe = off; at sun 20:00"]}

- {id: korr-gerat-stadthaus, rarely: true, home: stadthaus, language: de, say: "Bei Sonnenuntergang den Luster einschalten", then: ["ah Blödsinn, ich meinte die Bogenlampe"],
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.bogenlampe}]},
   check: ["at sunset-2m", "wait 3m -> light.bogenlampe = on"]}

- {id: korr-wert-stadthaus, rarely: true, home: stadthaus, language: de, say: "Benachrichtige mich, wenn der CO2-Wert im Büro über 1000 ppm steigt", then: ["mach 1400 draus"],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.co2_buro, above: 1400}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: CO2 hoch}}]},
   check: ["sensor.co2_buro = 1300", "sensor.co2_buro = 1450 -> notifies person.birgit"]}

- {id: korr-dazu-stadthaus, rarely: true, home: stadthaus, language: de, say: "Wenn Lea das Haus verlässt, schalte das Glätteisen aus", then: ["und ihre Lichterkette bitte auch"], given: [person.lea = home, switch.glatteisen = on, light.lea_lichterkette = on],
   reference: {triggers: [{trigger: state, entity_id: person.lea, from: home}], actions: [{action: switch.turn_off, entity_id: switch.glatteisen}, {action: light.turn_off, entity_id: light.lea_lichterkette}]},
   check: ["person.lea = away -> switch.glatteisen = off, light.lea_lichterkette = off"]}
