# German requests for a time of day, for days of the week, or by the sun. Model-written and model-labelled.

- id: kaffee-werktags-halb-sieben
  home: wohnung
  language: de
  say: Schalte werktags morgens um halb sieben die Kaffeemaschine ein
  now: 2027-04-15 12:00
  reference:
    triggers: [{trigger: time, at: "06:30:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: switch.turn_on, entity_id: switch.kaffeemaschine}]
  check:
    - at fri 06:29
    - at 06:30 -> switch.kaffeemaschine = on
    - switch.kaffeemaschine = off; at sat 06:29; at 06:31 -> switch.kaffeemaschine = on|off  # "werktags" may include Saturday
    - switch.kaffeemaschine = off; at mon 06:29
    - at 06:30 -> switch.kaffeemaschine = on

- id: kuechenlicht-22-uhr
  home: wohnung
  language: de
  say: Küchenlicht um 22 Uhr aus
  given: [light.kuche = on, light.flur = on]
  reference:
    triggers: [{trigger: time, at: "22:00:00"}]
    actions: [{action: light.turn_off, entity_id: light.kuche}]
  check:
    - at 21:59
    - at 22:00 -> light.kuche = off
    - light.kuche = on; at 22:00 -> light.kuche = off

- id: lichterkette-halbe-stunde-vor
  home: wohnung
  language: de
  say: Die Lichterkette soll eine halbe Stunde vor Sonnenuntergang angehen
  reference:
    triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}]
    actions: [{action: light.turn_on, entity_id: light.lichterkette}]
  check:
    - at sunset-31m
    - wait 2m -> light.lichterkette = on

- id: wochenende-viertel-nach-neun
  home: wohnung
  language: de
  say: Am Wochenende hätte ich den Schlafzimmerrollladen gern erst um Viertel nach neun morgens oben
  now: 2027-04-15 12:00
  reference:
    triggers: [{trigger: time, at: "09:15:00"}]
    conditions: [{condition: time, weekday: [sat, sun]}]
    actions: [{action: cover.open_cover, entity_id: cover.rollladen_schlafzimmer}]
  check:
    - at sat 09:14
    - at 09:15 -> cover.rollladen_schlafzimmer = open
    - cover.rollladen_schlafzimmer = closed; at sun 09:15 -> cover.rollladen_schlafzimmer = open

- id: abschliessen-viertel-vor-elf
  home: wohnung
  language: de
  say: Könntest du abends um Viertel vor elf die Wohnungstür abschließen?
  given: [lock.wohnungstur = unlocked]
  reference:
    triggers: [{trigger: time, at: "22:45:00"}]
    actions: [{action: lock.lock, entity_id: lock.wohnungstur}]
  check:
    - at 22:44
    - at 22:45 -> lock.wohnungstur = locked

- id: lautstaerke-ausser-freitag-samstag
  home: wohnung
  language: de
  say: Außer freitags und samstags wird der Lautsprecher im Kinderzimmer um zwanzig Uhr auf fünfundzwanzig Prozent Lautstärke gestellt
  now: 2027-04-16 12:00
  given: [media_player.lautsprecher_kinderzimmer = playing]
  reference:
    triggers: [{trigger: time, at: "20:00:00"}]
    conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}]
    actions: [{action: media_player.volume_set, entity_id: media_player.lautsprecher_kinderzimmer, data: {volume_level: 0.25}}]
  check:
    - at sun 19:59
    - at 20:00 -> media_player.lautsprecher_kinderzimmer.volume = 25

- {id: espressomaschine-werktags-morgens, rarely: true, home: altbau, language: de, say: "Espressomaschine werktags 6:15 Uhr morgens an",
   reference: {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]},
   check: ["at 06:14", "at 06:15 -> switch.espressomaschine = on", "at fri 12:00; switch.espressomaschine = off; at sun 12:00"]}

- {id: lampions-einschalten-sonne-untergeht, rarely: true, home: altbau, language: de, say: "Könntest du bitte die Lampions einschalten, sobald die Sonne untergeht?",
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.lampions}]},
   check: ["at sunset-2m", "at sunset -> light.lampions = on"]}

- {id: jeden-abend-halb-acht, rarely: true, home: altbau, language: de, say: "jeden abend um halb acht bei emil das rollo runter", given: [cover.rollo_emil = open, cover.rollo_schlafzimmer = open],
   reference: {triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_emil}]},
   check: ["at 19:29", "at 19:30 -> cover.rollo_emil = closed"]}

- {id: schliess-wohnungstuer-jeden-tag, rarely: true, home: altbau, language: de, say: "Schließ die Wohnungstür jeden Tag um 22:30 Uhr ab.", given: [lock.nuki = unlocked],
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, entity_id: lock.nuki}]},
   check: ["at 22:29", "at 22:30 -> lock.nuki = locked"]}

- {id: halbe-stunde-nach-sonnenuntergang, rarely: true, home: altbau, language: de, say: "Eine halbe Stunde nach Sonnenuntergang den Vorhang im Erker zuziehen", given: [cover.vorhang = open],
   reference: {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.vorhang}]},
   check: ["at sunset+29m", "at sunset+30m -> cover.vorhang = closed"]}

- {id: samstags-sonntags-neun-frueh, rarely: true, home: altbau, language: de, say: "samstags und sonntags um neun uhr früh das rollo im schlafzimmer zur hälfte hochfahren", given: [cover.rollo_schlafzimmer = closed],
   reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, entity_id: cover.rollo_schlafzimmer, data: {position: 50}}]},
   check: ["at sat 08:59", "at sat 09:00 -> cover.rollo_schlafzimmer.position = 50", "cover.rollo_schlafzimmer = closed; at sun 09:00 -> cover.rollo_schlafzimmer.position = 50"]}

- {id: freitags-szene-kinoabend-starten, rarely: true, home: altbau, language: de, say: "Freitags um 20:15 bitte die Szene Kinoabend starten",
   reference: {triggers: [{trigger: time, at: "20:15:00"}], conditions: [{condition: time, weekday: [fri]}], actions: [{action: scene.turn_on, entity_id: scene.kinoabend}]},
   check: ["at fri 20:14", "at fri 20:15 -> runs scene.kinoabend"]}

- {id: vormittags-saugroboter-starten, rarely: true, home: altbau, language: de, say: "Mo, Mi und Fr um 10:30 vormittags Saugroboter starten",
   reference: {triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.robbi}]},
   check: ["at wed 10:29", "at wed 10:30 -> vacuum.robbi = cleaning", "vacuum.robbi = docked; at fri 10:29", "at fri 10:30 -> vacuum.robbi = cleaning"]}

- {id: erstelle-automatisierung-sonnenaufgang-nachtlicht, rarely: true, home: altbau, language: de, say: "Erstelle eine Automatisierung, die bei Sonnenaufgang das Nachtlicht in Emils Zimmer, also die Mondlampe, ausschaltet.", given: [light.mondlampe = on],
   reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: light.turn_off, entity_id: light.mondlampe}]},
   check: ["at sunrise-2m", "at sunrise -> light.mondlampe = off"]}

- {id: weck-ida-montags-bis, rarely: true, home: altbau, language: de, say: "Weck Ida montags bis freitags um 6:45 Uhr morgens, indem du ihre Deckenlampe auf 40 Prozent stellst",
   reference: {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, entity_id: light.ida, data: {brightness_pct: 40}}]},
   check: ["at 06:44", "at 06:45 -> light.ida.brightness = 40", "at fri 12:00; light.ida = off; at sun 12:00"]}

- {id: kaffee-viertel-vor, rarely: true, home: bungalow_de, language: de, say: "Mach bitte jeden Morgen um viertel vor sieben die Kaffeemaschine an",
  reference: {triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: switch.turn_on, entity_id: switch.kaffeemaschine}]},
  check: ["at 06:44", "at 06:45 -> switch.kaffeemaschine = on", "switch.kaffeemaschine = off; at 06:45 -> switch.kaffeemaschine = on"]}

- {id: weg-dunkel, rarely: true, home: bungalow_de, language: de, say: "Wegbeleuchtung an wenns dunkel wird",
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.wegbeleuchtung}]},
  check: ["at sunset-2m", "at sunset+1m -> light.wegbeleuchtung = on"]}

- {id: bad-werktags, rarely: true, home: bungalow_de, language: de, say: "Montag bis Freitag um 6:15 Uhr früh die Heizung im Bad auf 23 Grad stellen", now: "2027-04-16 12:00",
  reference: {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 23}}]},
  check: ["at mon 06:14", "at mon 06:15 -> climate.bad.temperature = 23"]}

- {id: haustuer-zusperren, rarely: true, home: bungalow_de, language: de, say: "Sperr jeden Abend um zehn die Haustür zu", given: [lock.haustur = unlocked],
  reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
  check: ["at 21:59", "at 22:00 -> lock.haustur = locked"]}

- {id: sauger-di-fr, rarely: true, home: bungalow_de, language: de, say: "Lass den Staubsauger dienstags und freitags um 10 Uhr vormittags losfahren",
  reference: {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.saugroboter}]},
  check: ["at tue 09:59", "at tue 10:00 -> vacuum.saugroboter = cleaning", "vacuum.saugroboter = docked; at fri 09:59", "at fri 10:00 -> vacuum.saugroboter = cleaning"]}

- {id: szene-samstag, rarely: true, home: bungalow_de, language: de, say: "Samstags um 20.15 Uhr bitte die Szene Gemütlicher Abend",
  reference: {triggers: [{trigger: time, at: "20:15:00"}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: scene.turn_on, entity_id: scene.gemutlich}]},
  check: ["at sat 20:14", "at sat 20:15 -> runs scene.gemutlich"]}

- {id: hier-rollo-bungalow-de, rarely: true, home: bungalow_de, language: de, from: Küche, say: "Zieh hier bei Sonnenaufgang den Rolladen hoch", given: [cover.rollladen_kuche = closed, cover.rollladen_wohnzimmer = closed, cover.rollladen_schlafzimmer = closed],
  reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, entity_id: cover.rollladen_kuche}]},
  check: ["at sunrise-2m", "at sunrise+1m -> cover.rollladen_kuche = open"]}

- {id: tor-noch-offen-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Sollte das Garagentor um 21 Uhr noch offen stehen, dann schließ es bitte", given: [cover.garagentor = open],
  reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.garagentor}]},
  check: ["at 20:59", "at 21:00 -> cover.garagentor = closed", "at 09:00; cover.garagentor = open; wait 1h"]}

- {id: warmweiss-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Ich hätte gern, dass das Licht im Wintergarten zehn Minuten vor Sonnenuntergang warmweiß angeht",
  reference: {triggers: [{trigger: sun, event: sunset, offset: "-00:10:00"}], actions: [{action: light.turn_on, entity_id: light.wintergarten, data: {color_temp_kelvin: 2700}}]},
  check: ["at sunset-11m", "at sunset-9m -> light.wintergarten.kelvin = 2700"]}

- {id: wochenende-rollo-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Am Wochenende den Schlafzimmerrollladen morgens um neun hochfahren", given: [cover.rollladen_schlafzimmer = closed],
  reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.rollladen_schlafzimmer}]},
  check: ["at sat 08:59", "at sat 09:00 -> cover.rollladen_schlafzimmer = open", "cover.rollladen_schlafzimmer = closed; at sun 09:00 -> cover.rollladen_schlafzimmer = open"]}

- {id: ausser-sonntag, rarely: true, home: bungalow_de, language: de, say: "Küchenlicht jeden Tag außer sonntags um 06:40 auf 60 %", now: "2027-04-16 12:00",
  reference: {triggers: [{trigger: time, at: "06:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: light.turn_on, entity_id: light.kuche, data: {brightness_pct: 60}}]},
  check: ["at sat 06:39", "at sat 06:40 -> light.kuche.brightness = 60", "light.kuche = off; at mon 06:39", "at mon 06:40 -> light.kuche.brightness = 60"]}

- id: espresso-werktags-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Unter der Woche bitte um Viertel nach sechs morgens die Espressomaschine einschalten
  reference: {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]}
  check: ["at tue 06:14", "at tue 06:15 -> switch.espressomaschine = on", "at fri 12:00; switch.espressomaschine = off; at sun 20:00"]

- id: lampions-sonne
  rarely: true
  home: dachwohnung
  language: de
  say: lampions an ne viertelstunde nach sonnenuntergang
  reference: {triggers: [{trigger: sun, event: sunset, offset: "00:15:00"}], actions: [{action: light.turn_on, entity_id: light.lampions}]}
  check: ["at sunset+14m", "wait 2m -> light.lampions = on"]

- id: abschliessen-abends
  rarely: true
  home: dachwohnung
  language: de
  say: Könntest du bitte jeden Abend um halb elf die Wohnungstür abschließen? Danke!
  given: [lock.nuki = unlocked]
  reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, entity_id: lock.nuki}]}
  check: ["at 22:29", "at 22:30 -> lock.nuki = locked"]

- id: katze-futtern
  rarely: true
  home: dachwohnung
  language: de
  say: Führe täglich um 7 Uhr früh und um 18 Uhr das Skript Katze füttern aus
  reference: {triggers: [{trigger: time, at: "07:00:00"}, {trigger: time, at: "18:00:00"}], actions: [{action: script.turn_on, entity_id: script.katze_futtern}]}
  check: ["at 17:59", "at 18:00 -> runs script.katze_futtern", "at 06:59", "at 07:00 -> runs script.katze_futtern"]

- id: rollo-wochenende
  rarely: true
  home: dachwohnung
  language: de
  say: Samstags und sonntags darf das Rollo im Schlafzimmer um 9 Uhr morgens zur Hälfte hoch
  given: [cover.rollo_schlafzimmer = closed]
  reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, entity_id: cover.rollo_schlafzimmer, data: {position: 50}}]}
  check: ["at sat 08:59", "at sat 09:00 -> cover.rollo_schlafzimmer.position = 50", "cover.rollo_schlafzimmer = closed; at sun 09:00 -> cover.rollo_schlafzimmer.position = 50"]

- id: hier-licht-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  from: Küche
  say: Mach hier um Mitternacht immer das Licht aus
  given: [light.kuche = on, light.diele = on]
  reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, entity_id: light.kuche}]}
  check: ["at 23:59", "at 00:00 -> light.kuche = off"]

- id: leselampen
  rarely: true
  home: dachwohnung
  language: de
  say: beide Leselampen um 23:15 auschalten
  given: [light.leselampe_lena = on, light.leselampe_tobias = on, light.bogenlampe = on]
  reference: {triggers: [{trigger: time, at: "23:15:00"}], actions: [{action: light.turn_off, entity_id: [light.leselampe_lena, light.leselampe_tobias]}]}
  check: ["at 23:14", "at 23:15 -> light.leselampe_lena = off, light.leselampe_tobias = off"]

- id: jalousie-aufgang
  rarely: true
  home: dachwohnung
  language: de
  say: Jalusie bei Sonnenaufgang hochfahren
  given: [cover.jalousie = closed]
  reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, entity_id: cover.jalousie}]}
  check: ["at sunrise-2m", "wait 3m -> cover.jalousie = open"]

- id: warmweiss-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn's dunkel wird, hätte ich gern die Lampe überm Esstisch in Warmweiß an
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.esstisch, data: {color_temp_kelvin: 2700}}]}
  check: ["at sunset-2m", "wait 3m -> light.esstisch.kelvin = 2700"]

- id: mittagsschlaf-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Jeden Mittag um zehn vor eins im Babyzimmer das Rollo zu
  given: [cover.rollo_babyzimmer = open, cover.rollo_schlafzimmer = open]
  reference: {triggers: [{trigger: time, at: "12:50:00"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_babyzimmer}]}
  check: ["at 12:49", "at 12:50 -> cover.rollo_babyzimmer = closed"]

- {id: hof-sunset, rarely: true, home: landhaus, language: de, say: "Mach das Hoflicht an, sobald die Sonne untergeht",
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.hof}]},
   check: ["at sunset-2m", "at sunset -> light.hof = on"]}

- {id: coffee-workdays, rarely: true, home: landhaus, language: de, say: "unter der woche morgens um viertel vor sechs die kaffeemaschine an",
   reference: {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.kaffee}]},
   check: ["at 05:44", "at 05:45 -> switch.kaffee = on", "at fri 12:00; switch.kaffee = off; at sun 12:00"]}

- {id: lock-22, rarely: true, home: landhaus, language: de, say: "Jeden Abend um zehn die Haustür absperren", given: [lock.haustur = unlocked],
   reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["at 21:59", "at 22:00 -> lock.haustur = locked", "lock.haustur = unlocked; at 21:59", "at 22:00 -> lock.haustur = locked"]}

- {id: weekend-shutter, rarely: true, home: landhaus, language: de, say: "Am Wochenende morgens um halb neun den Rolladen im Schlafzimmer hochziehen", given: [cover.schlafzimmer = closed],
   reference: {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.schlafzimmer}]},
   check: ["at sat 08:29", "at sat 08:30 -> cover.schlafzimmer = open", "cover.schlafzimmer = closed; at sun 08:29", "at sun 08:30 -> cover.schlafzimmer = open"]}

- {id: scene-friday, rarely: true, home: landhaus, language: de, say: "freitags 20:15 szene gemütlich",
   reference: {triggers: [{trigger: time, at: "20:15:00"}], conditions: [{condition: time, weekday: [fri]}], actions: [{action: scene.turn_on, entity_id: scene.gemutlich}]},
   check: ["at fri 20:14", "at fri 20:15 -> runs scene.gemutlich"]}

- {id: here-shutter, rarely: true, home: landhaus, language: de, from: Küche, say: "Fahr hier immer bei Sonnenaufgang das Rollo hoch", given: [cover.kuche = closed, cover.wohnzimmer = closed],
   reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, entity_id: cover.kuche}]},
   check: ["at sunrise-2m", "at sunrise -> cover.kuche = open"]}

- {id: garage-check-landhaus, rarely: true, home: landhaus, language: de, say: "Falls um 21 Uhr das Garagentor noch offen steht, mach's zu", given: [cover.garagentor = open],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.garagentor}]},
   check: ["at 20:59", "at 21:00 -> cover.garagentor = closed"]}

- {id: warm-white-landhaus, rarely: true, home: landhaus, language: de, say: "20 Minuten vor Sonnenuntergang die Leselmape warmweiß anmachen",
   reference: {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, entity_id: light.leselampe, data: {color_temp_kelvin: 2700}}]},
   check: ["at sunset-21m", "wait 2m -> light.leselampe.kelvin = 2700"]}

- {id: poller-dunkel, rarely: true, home: neubau, language: de, say: "Sobald es draußen dunkel wird, sollen die Pollerleuchten angehen.",
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.poller}]},
   check: ["at sunset-2m", "at sunset -> light.poller = on"]}

- {id: siebtraeger-werktags, rarely: true, home: neubau, language: de, say: "unter der woche morgens um viertel nach sechs die siebträgermaschine einschalten",
   reference: {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.siebtrager}]},
   check: ["at tue 06:14", "at tue 06:15 -> switch.siebtrager = on", "switch.siebtrager = off; at wed 06:15 -> switch.siebtrager = on", "at fri 12:00; switch.siebtrager = off; at sun 12:00"]}

- {id: abschliessen, rarely: true, home: neubau, language: de, say: "Könntest du bitte jeden Abend um halb elf die Haustür abschließen? Danke!", given: [lock.haustur = unlocked],
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["at 22:29", "at 22:30 -> lock.haustur = locked", "at 08:00; lock.haustur = unlocked; at 22:29", "at 22:30 -> lock.haustur = locked"]}

- {id: kinderrollo, rarely: true, home: neubau, language: de, say: "Rollo Kinderzimmer täglich 19:15 runter", given: [cover.rollo_kinderzimmer = open, cover.rollo_schlafzimmer = open],
   reference: {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_kinderzimmer}]},
   check: ["at 19:14", "at 19:15 -> cover.rollo_kinderzimmer = closed"]}

- {id: hier-rollo-neubau, rarely: true, home: neubau, language: de, from: Küche, say: "Fahr hier bei Sonnenaufgang immer das Rollo hoch", given: [cover.rollo_kuche = closed, cover.rollo_schlafzimmer = closed],
   reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, entity_id: cover.rollo_kuche}]},
   check: ["at sunrise-2m", "at sunrise -> cover.rollo_kuche = open"]}

- {id: wochenende-rollo-neubau, rarely: true, home: neubau, language: de, say: "Am Wochenende soll das Schlafzimmerrollo erst um 9 Uhr morgens hochfahren", given: [cover.rollo_schlafzimmer = closed],
   reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.rollo_schlafzimmer}]},
   check: ["at sat 08:59", "at sat 09:00 -> cover.rollo_schlafzimmer = open", "cover.rollo_schlafzimmer = closed; at sun 09:00 -> cover.rollo_schlafzimmer = open"]}

- {id: tor-noch-offen-neubau, rarely: true, home: neubau, language: de, say: "Guck jeden Abend um 22 Uhr, ob das Garagentor noch auf ist, und mach es dann zu", given: [cover.garagentor = open],
   reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.garagentor}]},
   check: ["at 21:59", "at 22:00 -> cover.garagentor = closed", "at tue 22:05"]}

- {id: dreiviertel, rarely: true, home: neubau, language: de, say: "Servus, lass bitte dienstags und freitags um dreiviertel zehn vormittags den Staubi saugen",
   reference: {triggers: [{trigger: time, at: "09:45:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.staubi}]},
   check: ["at tue 09:44", "at tue 09:45 -> vacuum.staubi = cleaning", "vacuum.staubi = docked; at fri 09:44", "at fri 09:45 -> vacuum.staubi = cleaning"]}

- id: kaffee-werktags
  rarely: true
  home: reihenhaus
  language: de
  say: Schalte montags bis freitags um 6:15 Uhr morgens die Kaffeemaschine ein.
  reference:
    triggers:
    - {trigger: time, at: '06:15:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - {action: switch.turn_on, entity_id: switch.kaffeemaschine}
  check:
  - at tue 06:14
  - at tue 06:15 -> switch.kaffeemaschine = on
  - switch.kaffeemaschine = off; at fri 06:15 -> switch.kaffeemaschine = on
  - switch.kaffeemaschine = off; at sun 20:00

- id: aussenleuchte-vor-sonnenaufgang
  rarely: true
  home: reihenhaus
  language: de
  say: Die Außenleuchte soll eine Viertelstunde vor Sonnenaufgang ausgehen.
  given: [light.aussenleuchte = on]
  reference:
    triggers:
    - {trigger: sun, event: sunrise, offset: '-00:15:00'}
    actions:
    - {action: light.turn_off, entity_id: light.aussenleuchte}
  check:
  - at sunrise-16m
  - at sunrise-15m -> light.aussenleuchte = off

- id: haustuer-halb-elf
  rarely: true
  home: reihenhaus
  language: de
  say: Schließ jeden Abend um halb elf die Haustür ab.
  given: [lock.haustuer = unlocked]
  reference:
    triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - {action: lock.lock, entity_id: lock.haustuer}
  check:
  - at 22:29
  - at 22:30 -> lock.haustuer = locked
  - lock.haustuer = unlocked; at 22:29
  - at 22:30 -> lock.haustuer = locked

- id: bad-heizung-viertel-vor
  rarely: true
  home: reihenhaus
  language: de
  say: Stell die Heizung im Badezimmer unter der Woche morgens um Viertel vor sechs auf 23 Grad
  now: 2027-04-16 12:00
  reference:
    triggers:
    - {trigger: time, at: '05:45:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: climate.set_temperature
      entity_id: climate.bad
      data: {temperature: 23}
  check:
  - at sun 20:00
  - at mon 05:44
  - at mon 05:45 -> climate.bad.temperature = 23

- id: playstation-schultage
  rarely: true
  home: reihenhaus
  language: de
  say: Von Sonntag bis Donnerstag um 21:30 die Playstation abschalten, der Junge muss schlafen
  given: [switch.playstation = on]
  now: 2027-04-15 12:00
  reference:
    triggers:
    - {trigger: time, at: '21:30:00'}
    conditions:
    - condition: time
      weekday: [sun, mon, tue, wed, thu]
    actions:
    - {action: switch.turn_off, entity_id: switch.playstation}
  check:
  - at thu 21:29
  - at thu 21:30 -> switch.playstation = off
  - switch.playstation = on; at sun 21:29
  - at sun 21:30 -> switch.playstation = off
  - switch.playstation = on; at mon 21:30 -> switch.playstation = off

- id: wochenende-rollladen
  rarely: true
  home: reihenhaus
  language: de
  say: Am Wochenende den Rolladen im Schlafzimer erst um 9 Uhr morgens hochfahren
  given: [cover.rollladen_wohnzimmer = closed, cover.rollladen_kueche = closed, cover.rollladen_schlafzimmer = closed, cover.rollladen_kinderzimmer = closed]
  reference:
    triggers:
    - {trigger: time, at: '09:00:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - {action: cover.open_cover, entity_id: cover.rollladen_schlafzimmer}
  check:
  - at sat 08:59
  - at sat 09:00 -> cover.rollladen_schlafzimmer = open
  - cover.rollladen_schlafzimmer = closed; at sun 09:00 -> cover.rollladen_schlafzimmer = open

- id: filmabend-freitag
  rarely: true
  home: reihenhaus
  language: de
  say: Freitags um 20.15 Uhr die Szene Filmabend aktivieren
  reference:
    triggers:
    - {trigger: time, at: '20:15:00'}
    conditions:
    - condition: time
      weekday: [fri]
    actions:
    - {action: scene.turn_on, entity_id: scene.filmabend}
  check:
  - at fri 20:14
  - at fri 20:15 -> runs scene.filmabend

- id: hier-licht-aus
  rarely: true
  home: reihenhaus
  language: de
  from: Hobbyraum
  say: Mach hier jeden Tag um 23 Uhr das Licht aus
  given: [light.hobbyraum = on, light.waschkueche = on, light.flurlicht = on]
  reference:
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - {action: light.turn_off, entity_id: light.hobbyraum}
  check:
  - at 22:59
  - at 23:00 -> light.hobbyraum = off

- id: garagentor-noch-offen
  rarely: true
  home: reihenhaus
  language: de
  say: Falls das Garagentor um 22 Uhr noch offen ist, mach es bitte zu. Danke!
  given: [cover.garagentor = open]
  reference:
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - {action: cover.close_cover, entity_id: cover.garagentor}
  check:
  - at 21:59
  - at 22:00 -> cover.garagentor = closed

- id: lichterkette-daemmerung
  rarely: true
  home: reihenhaus
  language: de
  say: Hey, mach doch die Lichterkette an, wenn es draußen dunkel wird
  reference:
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - {action: light.turn_on, entity_id: light.lichterkette}
  check:
  - at sunset-2m
  - at sunset -> light.lichterkette = on

- {id: espresso-werktags-stadthaus, rarely: true, home: stadthaus, language: de, say: "Unter der Woche um 6 Uhr in der Früh die Espressomaschine einschalten",
   reference: {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]},
   check: ["at tue 05:59", "at tue 06:00 -> switch.espressomaschine = on", "at fri 12:00; switch.espressomaschine = off; at sun 19:00"]}

- {id: terrasse-sonnenuntergang, rarely: true, home: stadthaus, language: de, say: "Dreh bitte das Terrassenlicht auf, sobald die Sonne untergeht.",
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
   check: ["at sunset-2m", "wait 3m -> light.terrasse = on"]}

- {id: playstation-aus, rarely: true, home: stadthaus, language: de, say: "Sonntag bis Donnerstag um 22 Uhr PlayStation aus", given: [switch.playstation = on],
   reference: {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, entity_id: switch.playstation}]},
   check: ["at 21:59", "at 22:00 -> switch.playstation = off", "at fri 12:00; switch.playstation = on; at sun 21:59", "at 22:00 -> switch.playstation = off"]}

- {id: zusperren, rarely: true, home: stadthaus, language: de, say: "Sperr jeden Abend um halb elf die Haustür zu", given: [lock.haustur = unlocked],
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["at 22:29", "at 22:30 -> lock.haustur = locked", "lock.haustur = unlocked; at 22:29", "at 22:30 -> lock.haustur = locked"]}

- {id: wastl, rarely: true, home: stadthaus, language: de, say: "Der Wastl soll montags und donnerstags um 9:30 vormittags saugen",
   reference: {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, entity_id: vacuum.wastl}]},
   check: ["at thu 09:29", "at thu 09:30 -> vacuum.wastl = cleaning", "vacuum.wastl = docked; at mon 09:29", "at mon 09:30 -> vacuum.wastl = cleaning"]}

- {id: hier-licht-stadthaus, rarely: true, home: stadthaus, language: de, from: Büro, say: "Mach hier herinnen jeden Tag um Mitternacht das Licht aus", given: [light.buro = on, light.stiege = on],
   reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, entity_id: light.buro}]},
   check: ["at 23:59", "at 00:00 -> light.buro = off"]}

- {id: bogenlampe-warm, rarely: true, home: stadthaus, language: de, say: "Bogenlampe bei Einbruch der Dunkelheit warmweiß auf 40 %",
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.bogenlampe, data: {brightness_pct: 40, color_temp_kelvin: 2700}}]},
   check: ["at sunset-2m", "wait 3m -> light.bogenlampe.brightness = 40, light.bogenlampe.kelvin = 2700"]}

- {id: garagentor-abends, rarely: true, home: stadthaus, language: de, say: "Falls das Garagentor um 22 Uhr noch offen ist, mach's zu", given: [cover.garagentor = open],
   reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.garagentor}]},
   check: ["at 21:59", "at 22:00 -> cover.garagentor = closed"]}

- {id: wochenende-rollo-stadthaus, rarely: true, home: stadthaus, language: de, say: "Am Wochenende möchte ich, dass das Rollo im Schlafzimmer um halb neun in der Früh raufgeht.", given: [cover.rollo_schlafzimmer = closed],
   reference: {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.rollo_schlafzimmer}]},
   check: ["at sat 08:29", "at sat 08:30 -> cover.rollo_schlafzimmer = open", "cover.rollo_schlafzimmer = closed; at sun 08:30 -> cover.rollo_schlafzimmer = open"]}

- {id: diktiert-sonnenaufgang, rarely: true, home: stadthaus, language: de, say: "ähm also ich bräuchte eine automatisierung die den raffstore zwanzig minuten nach sonnenaufgang aufmacht", given: [cover.raffstore = closed],
   reference: {triggers: [{trigger: sun, event: sunrise, offset: "00:20:00"}], actions: [{action: cover.open_cover, entity_id: cover.raffstore}]},
   check: ["at sunrise; wait 18m", "wait 3m -> cover.raffstore = open"]}
