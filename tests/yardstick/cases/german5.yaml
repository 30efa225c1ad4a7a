# These cases are model-written and model-labelled, blind to the product. Home: ../homes/bungalow_de.yaml.
# Everyday requests
- {id: g5-kaffee-viertel-vor, home: bungalow_de, language: de, say: "Mach bitte jeden Morgen um viertel vor sieben die Kaffeemaschine an",
  reference: {triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: switch.turn_on, entity_id: switch.kaffeemaschine}]},
  check: ["at 06:44", "at 06:45 -> switch.kaffeemaschine = on", "switch.kaffeemaschine = off; at 06:45 -> switch.kaffeemaschine = on"]}
- {id: g5-weg-dunkel, home: bungalow_de, language: de, say: "Wegbeleuchtung an wenns dunkel wird",
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.wegbeleuchtung}]},
  check: ["at sunset-2m", "at sunset+1m -> light.wegbeleuchtung = on"]}
- {id: g5-rolllaeden-nach-sonne, home: bungalow_de, language: de, say: "Eine halbe Stunde nach Sonnenuntergang sollen alle Rollläden runtergehen.",
  given: [cover.rollladen_wohnzimmer = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kuche = open, cover.markise = open, cover.garagentor = open, cover.dachfenster = open],
  reference: {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, entity_id: [cover.rollladen_wohnzimmer, cover.rollladen_schlafzimmer, cover.rollladen_kuche]}]},
  check: ["at sunset+29m", "wait 2m -> cover.rollladen_wohnzimmer = closed, cover.rollladen_schlafzimmer = closed, cover.rollladen_kuche = closed"]}
- {id: g5-markise-wind, home: bungalow_de, language: de, say: "Bei Wind über 35 km/h Markise einfahren", given: [cover.markise = open],
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 35}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
  check: ["sensor.wind = 33", "sensor.wind = 38 -> cover.markise = closed"]}
- {id: g5-frost-tomaten, home: bungalow_de, language: de, say: "Wenn es im Gewächshaus kälter als 4 Grad wird, schalte den Frostwächter ein, damit mir die Tomaten nicht erfrieren",
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_gewachshaus, below: 4}], actions: [{action: switch.turn_on, entity_id: switch.frostwachter}]},
  check: ["sensor.aussentemperatur = 1; sensor.temperatur_gewachshaus = 5", "sensor.temperatur_gewachshaus = 3 -> switch.frostwachter = on"]}
- {id: g5-klingel-blinken, home: bungalow_de, language: de, say: "Ich höre ja nicht mehr so gut. Könntest du die Leselampe kurz blinken lassen, wenn es an der Tür klingelt?",
  knows: [{wants: duration, say: "zwei Sekunden"}],
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.leselampe, data: {flash: short}}]},
  check: ["event.klingel = ring; wait 30s -> flashes light.leselampe"]}
- {id: g5-waesche-fertig, home: bungalow_de, language: de, say: "sag mir bescheid wenn die waschmaschine durch ist",
  reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Wäsche fertig}}]},
  check: ["sensor.waschmaschine = läuft; wait 30m", "sensor.waschmaschine = fertig -> notifies person.renate"]}
- {id: g5-tabletten, home: bungalow_de, language: de, say: "Erinnere Günter täglich um halb neun abends an seine Tabletten",
  reference: {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: notify.mobile_app_samsung_gunter, data: {message: Tabletten}}]},
  check: ["at 20:29", 'at 20:30 -> notifies person.gunter "Tabletten"', 'at 20:30 -> notifies person.gunter "Tabletten"']}
- {id: g5-truhe-offen, home: bungalow_de, language: de, say: "Steht die Gefriertruhe länger als drei Minuten offen, möchte ich eine Nachricht aufs Handy bekommen.",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.gefriertruhe, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Truhe offen}}]},
  check: ["binary_sensor.gefriertruhe = on; wait 2m; binary_sensor.gefriertruhe = off; wait 5m", "binary_sensor.gefriertruhe = on; wait 170s", "wait 20s -> notifies person.renate"]}
- {id: g5-diele-nachts, home: bungalow_de, language: de, say: "nachts bei Bewegung im Flur das Licht auf 15 Prozent",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.diele, data: {brightness_pct: 15}}]},
  check: ["binary_sensor.bewegung_diele = on; binary_sensor.bewegung_diele = off", "at 02:00; binary_sensor.bewegung_diele = on -> light.diele.brightness = 15"]}
- {id: g5-bad-werktags, home: bungalow_de, language: de, say: "Montag bis Freitag um 6:15 Uhr früh die Heizung im Bad auf 23 Grad stellen", now: "2027-04-16 12:00",
  reference: {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 23}}]},
  check: ["at mon 06:14", "at mon 06:15 -> climate.bad.temperature = 23"]}
- {id: g5-fenster-heizung, home: bungalow_de, language: de, say: "Badfenster auf, dann Heizung im Bad aus",
  knows: [{wants: trigger, say: "wenn das Badfenster geöffnet wird"}],
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_bad, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.bad}]},
  check: ["binary_sensor.fenster_schlafzimmer = on", "binary_sensor.fenster_bad = on -> climate.bad = off"]}
- {id: g5-keiner-da-buegeln, home: bungalow_de, language: de, say: "Sobald keiner mehr daheim ist, muss die Bügelstation ausgeschaltet werden",
  given: [person.renate = home, person.gunter = home, switch.bugelstation = on],
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_off, entity_id: switch.bugelstation}]},
  check: ["person.renate = away", "person.gunter = away -> switch.bugelstation = off"]}
- {id: g5-guenter-garage, home: bungalow_de, language: de, say: "Wenn Günter heimkommt mach ihm das Garagentor auf", given: [person.renate = away, person.gunter = away, cover.garagentor = closed],
  reference: {triggers: [{trigger: state, entity_id: person.gunter, to: home}], actions: [{action: cover.open_cover, entity_id: cover.garagentor}]},
  check: ["person.renate = home", "person.gunter = home -> cover.garagentor = open"]}
- {id: g5-teich-von-bis, home: bungalow_de, language: de, say: "Die Teichpumpe soll täglich von 9 bis 19 Uhr laufen", now: "2027-04-12 07:00",
  reference: [{triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.teichpumpe}]}, {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.teichpumpe}]}],
  check: ["at 08:59", "at 09:00 -> switch.teichpumpe = on", "at 18:59", "at 19:00 -> switch.teichpumpe = off"]}
- {id: g5-rauch-beide, home: bungalow_de, language: de, say: "Wenn irgendein Rauchmelder anschlägt, benachrichtige uns beide",
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.rauchmelder_diele, binary_sensor.rauchmelder_schlafzimmer], to: "on"}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Rauch}}, {action: notify.mobile_app_samsung_gunter, data: {message: Rauch}}]},
  check: ["binary_sensor.rauchmelder_diele = on -> notifies person.renate, notifies person.gunter", "binary_sensor.rauchmelder_diele = off; wait 10m", "binary_sensor.rauchmelder_schlafzimmer = on -> notifies person.renate, notifies person.gunter"]}
- {id: g5-haustuer-zusperren, home: bungalow_de, language: de, say: "Sperr jeden Abend um zehn die Haustür zu", given: [lock.haustur = unlocked],
  reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
  check: ["at 21:59", "at 22:00 -> lock.haustur = locked"]}
- {id: g5-heizdecke-dauer, home: bungalow_de, language: de, say: "die heizdecke darf höchstens 45 minuten am stück an sein dann bitte ausschalten",
  reference: {triggers: [{trigger: state, entity_id: switch.heizdecke, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, entity_id: switch.heizdecke}]},
  check: ["switch.heizdecke = on; wait 44m", "wait 90s -> switch.heizdecke = off"]}
- {id: g5-regen-dachfenster, home: bungalow_de, language: de, say: "Wenn's anfängt zu regnen, Dachfenster zu!", given: [weather.zuhause = sunny, cover.dachfenster = open],
  reference: {triggers: [{trigger: state, entity_id: weather.zuhause, to: [rainy, pouring]}], actions: [{action: cover.close_cover, entity_id: cover.dachfenster}]},
  check: ["weather.zuhause = cloudy", "weather.zuhause = rainy -> cover.dachfenster = closed"]}
- {id: g5-sauger-di-fr, home: bungalow_de, language: de, say: "Lass den Staubsauger dienstags und freitags um 10 Uhr vormittags losfahren",
  reference: {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.saugroboter}]},
  check: ["at tue 09:59", "at tue 10:00 -> vacuum.saugroboter = cleaning", "vacuum.saugroboter = docked; at fri 09:59", "at fri 10:00 -> vacuum.saugroboter = cleaning"]}
- {id: g5-post-da, home: bungalow_de, language: de, say: "Wenn der Briefkasten aufgeht, sag über das Küchenradio: Die Post ist da",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.briefkasten, to: "on"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kuchenradio, message: Die Post ist da}}]},
  check: ['binary_sensor.briefkasten = on -> announces media_player.kuchenradio "Post ist da"', "binary_sensor.briefkasten = off"]}
- {id: g5-luefter-feuchte, home: bungalow_de, language: de, say: "Badlüfter einschalten sobald die Luftfeuchtigkeit im Bad über 70% steigt",
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchte_bad, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}]},
  check: ["sensor.luftfeuchte_bad = 68", "sensor.luftfeuchte_bad = 74 -> fan.badlufter = on"]}
- {id: g5-ventilator-mittel, home: bungalow_de, language: de, say: "Hat es im Wintergarten mehr als 27 Grad, soll der Ventilator auf mittlerer Stufe laufen",
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_wintergarten, above: 27}], actions: [{action: fan.set_percentage, entity_id: fan.deckenventilator, data: {percentage: 66}}]},
  check: ["sensor.temperatur_wintergarten = 26", "sensor.temperatur_wintergarten = 28 -> fan.deckenventilator.speed = 66"]}
- {id: g5-glotze-dimmen, home: bungalow_de, language: de, say: "wenn die Glotze angeht dimm den Kronleuchter auf 20 Prozent runter", given: [media_player.fernseher = off, light.kronleuchter = on],
  reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.kronleuchter, data: {brightness_pct: 20}}]},
  check: ["media_player.fernseher = on -> light.kronleuchter.brightness = 20"]}
- {id: g5-knopf-doppelt, home: bungalow_de, language: de, say: "Wenn ich zweimal auf den Knopf am Bett drücke, starte Nachtruhe",
  reference: {triggers: [{trigger: state, entity_id: event.bettknopf}], conditions: [{condition: state, entity_id: event.bettknopf, attribute: event_type, state: double_press}], actions: [{action: script.turn_on, entity_id: script.nachtruhe}]},
  check: ["event.bettknopf = single_press; wait 20s", "event.bettknopf = double_press -> runs script.nachtruhe"]}
- {id: g5-szene-samstag, home: bungalow_de, language: de, say: "Samstags um 20.15 Uhr bitte die Szene Gemütlicher Abend",
  reference: {triggers: [{trigger: time, at: "20:15:00"}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: scene.turn_on, entity_id: scene.gemutlich}]},
  check: ["at sat 20:14", "at sat 20:15 -> runs scene.gemutlich"]}
- {id: g5-morgen-arzt, home: bungalow_de, language: de, say: "Erinner mich morgen früh um halb acht daran, dass ich beim Hausarzt anrufen muss",
  reference: {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Beim Hausarzt anrufen}}]},
  check: ["at 07:29", 'at 07:30 -> notifies person.renate "Hausarzt"', "at 07:35; at 07:34"]}
- {id: g5-in-zwanzig, home: bungalow_de, language: de, say: "Stell in zwanzig Minuten den Rasensprenger ab", given: [switch.rasensprenger = on],
  reference: {triggers: [{trigger: time, at: "12:20:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: switch.turn_off, entity_id: switch.rasensprenger}]},
  check: ["at 12:19", "at 12:22 -> switch.rasensprenger = off", "switch.rasensprenger = on; wait 25h"]}
- {id: g5-pforte-fuenf-min, home: bungalow_de, language: de, say: "Geht die Gartenpforte auf, soll die Wegbeleuchtung für fünf Minuten angehen",
  reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.gartenpforte, to: "on"}], actions: [{action: light.turn_on, entity_id: light.wegbeleuchtung}, {delay: {minutes: 5}}, {action: light.turn_off, entity_id: light.wegbeleuchtung}]},
  check: ["binary_sensor.gartenpforte = on -> light.wegbeleuchtung = on", "binary_sensor.gartenpforte = off; wait 280s", "wait 40s -> light.wegbeleuchtung = off"]}
- {id: g5-bad-keine-bewegung, home: bungalow_de, language: de, say: "Wenn sich im Bad eine Viertelstunde nichts rührt, Licht aus", given: [light.bad = on, light.diele = on, binary_sensor.bewegung_bad = on],
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_bad, to: "off", for: {minutes: 15}}], actions: [{action: light.turn_off, entity_id: light.bad}]},
  check: ["binary_sensor.bewegung_bad = off; wait 14m", "wait 90s -> light.bad = off"]}
- {id: g5-wasser-text, home: bungalow_de, language: de, say: "Falls der Wassermelder auslöst, schick Günter die Nachricht \"Sofort den Haupthahn zudrehen\"",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.wassermelder, to: "on"}], actions: [{action: notify.mobile_app_samsung_gunter, data: {message: Sofort den Haupthahn zudrehen}}]},
  check: ['binary_sensor.wassermelder = on -> notifies person.gunter "Haupthahn zudrehen"']}
- {id: g5-urlaub-leselampe, home: bungalow_de, language: de, say: "Leselampe um 19:30 einschalten, aber nur wenn der Urlaubsmodus aktiv ist",
  reference: {triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: state, entity_id: input_boolean.urlaub, state: "on"}], actions: [{action: light.turn_on, entity_id: light.leselampe}]},
  check: ["at 19:35", "at 08:00; input_boolean.urlaub = on; at 19:29", "at 19:30 -> light.leselampe = on"]}
- {id: g5-hier-rollo, home: bungalow_de, language: de, from: Küche, say: "Zieh hier bei Sonnenaufgang den Rolladen hoch", given: [cover.rollladen_kuche = closed, cover.rollladen_wohnzimmer = closed, cover.rollladen_schlafzimmer = closed],
  reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, entity_id: cover.rollladen_kuche}]},
  check: ["at sunrise-2m", "at sunrise+1m -> cover.rollladen_kuche = open"]}
- {id: g5-mittagsschlaf, home: bungalow_de, language: de, say: "Wir legen uns mittags immer ein bisschen hin. Fahr doch um 13 Uhr den Rollladen im Schlafzimmer zur Hälfte runter, danke!", given: [cover.rollladen_schlafzimmer = open],
  reference: {triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: cover.set_cover_position, entity_id: cover.rollladen_schlafzimmer, data: {position: 50}}]},
  check: ["at 12:59", "at 13:00 -> cover.rollladen_schlafzimmer.position = 50"]}
- {id: g5-hochbeet-trocken, home: bungalow_de, language: de, say: "Bodenfeuchte im Hochbeet unter 25 % -> Nachricht an mich",
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bodenfeuchte, below: 25}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Hochbeet trocken}}]},
  check: ["sensor.bodenfeuchte = 27", "sensor.bodenfeuchte = 22 -> notifies person.renate"]}
- {id: g5-garagentor-licht-typo, home: bungalow_de, language: de, say: "wenn das garagentor aufgeht garagenlciht an", given: [cover.garagentor = closed],
  reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open}], actions: [{action: light.turn_on, entity_id: light.garage}]},
  check: ["cover.garagentor = open -> light.garage = on"]}
- {id: g5-alles-aus-ausser, home: bungalow_de, language: de, say: "Um Mitternacht alle Lichter aus, außer dem Dielenlicht", given: [light.diele = on, light.kuche = on, light.terrasse = on, light.vitrine = on],
  reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, entity_id: [light.kuche, light.terrasse, light.vitrine]}]},
  check: ["at 23:59", "at 00:00 -> light.kuche = off, light.terrasse = off, light.vitrine = off"]}
- {id: g5-tor-noch-offen, home: bungalow_de, language: de, say: "Sollte das Garagentor um 21 Uhr noch offen stehen, dann schließ es bitte", given: [cover.garagentor = open],
  reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.garagentor}]},
  check: ["at 20:59", "at 21:00 -> cover.garagentor = closed", "at 09:00; cover.garagentor = open; wait 1h"]}
- {id: g5-warmweiss, home: bungalow_de, language: de, say: "Ich hätte gern, dass das Licht im Wintergarten zehn Minuten vor Sonnenuntergang warmweiß angeht",
  reference: {triggers: [{trigger: sun, event: sunset, offset: "-00:10:00"}], actions: [{action: light.turn_on, entity_id: light.wintergarten, data: {color_temp_kelvin: 2700}}]},
  check: ["at sunset-11m", "at sunset-9m -> light.wintergarten.kelvin = 2700"]}
- {id: g5-klingel-stumm, home: bungalow_de, language: de, say: "Wenn's schellt, mach mal den Fernseher stumm", given: [media_player.fernseher = playing],
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: media_player.volume_mute, entity_id: media_player.fernseher, data: {is_volume_muted: true}}]},
  check: ["event.klingel = ring -> media_player.fernseher.muted = true"]}
- {id: g5-tuer-keiner-da, home: bungalow_de, language: de, say: "Gib mir Bescheid, wenn die Terrassentür geöffnet wird, während niemand zu Hause ist", given: [person.renate = away, person.gunter = home],
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Terrassentür offen}}]},
  check: ["binary_sensor.terrassentur = on; binary_sensor.terrassentur = off", "person.gunter = away; wait 1m", "binary_sensor.terrassentur = on -> notifies person.renate"]}
- {id: g5-sportverein-los, home: bungalow_de, language: de, say: "schreib mir wenn günter vom sportverein losfährt dann kann ich die kartoffeln aufsetzen", given: [person.gunter = home],
  reference: {triggers: [{trigger: zone, entity_id: person.gunter, zone: zone.sportverein, event: leave}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Günter fährt los}}]},
  check: ["person.gunter = away; person.gunter = sportverein; wait 1h", "person.gunter = away -> notifies person.renate"]}
- {id: g5-ich-heim-stube, home: bungalow_de, language: de, say: "Wenn ich nach Hause komme, dreh die Heizung in der Stube auf 22,5 Grad", given: [person.renate = away, person.gunter = away],
  reference: {triggers: [{trigger: state, entity_id: person.renate, to: home}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 22.5}}]},
  check: ["person.gunter = home", "person.renate = home -> climate.wohnzimmer.temperature = 22.5"]}
- {id: g5-wochenende-rollo, home: bungalow_de, language: de, say: "Am Wochenende den Schlafzimmerrollladen morgens um neun hochfahren", given: [cover.rollladen_schlafzimmer = closed],
  reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.rollladen_schlafzimmer}]},
  check: ["at sat 08:59", "at sat 09:00 -> cover.rollladen_schlafzimmer = open", "cover.rollladen_schlafzimmer = closed; at sun 09:00 -> cover.rollladen_schlafzimmer = open"]}
- {id: g5-gelbe-tonne, home: bungalow_de, language: de, say: "Jeden Mittwochabend um sieben Erinnerung an uns beide: Gelbe Tonne rausstellen",
  reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Gelbe Tonne rausstellen}}, {action: notify.mobile_app_samsung_gunter, data: {message: Gelbe Tonne rausstellen}}]},
  check: ["at wed 18:59", 'at wed 19:00 -> notifies person.renate "Tonne", notifies person.gunter "Tonne"']}
- {id: g5-minusgrade, home: bungalow_de, language: de, say: "Fällt die Außentemperatur unter minus 2 Grad, Teichpumpe abschalten.", given: [switch.teichpumpe = on],
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, below: -2}], actions: [{action: switch.turn_off, entity_id: switch.teichpumpe}]},
  check: ["sensor.aussentemperatur = 1; sensor.aussentemperatur = -1", "sensor.aussentemperatur = -3 -> switch.teichpumpe = off"]}
- {id: g5-wieder-abschliessen, home: bungalow_de, language: de, say: "Schließ die Haustür zehn Minuten nachdem sie aufgeschlossen wurde wieder ab", given: [lock.haustur = locked],
  reference: {triggers: [{trigger: state, entity_id: lock.haustur, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
  check: ["lock.haustur = unlocked; wait 9m", "wait 90s -> lock.haustur = locked"]}
- {id: g5-terrasse-zeitfenster, home: bungalow_de, language: de, say: "Zwischen 23 und 5 Uhr soll bei Bewegung auf der Terrasse das Terrassenlicht angehen",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_terrasse, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
  check: ["at 22:40; binary_sensor.bewegung_terrasse = on; binary_sensor.bewegung_terrasse = off", "at 03:00; binary_sensor.bewegung_terrasse = on -> light.terrasse = on", "light.terrasse = off; binary_sensor.bewegung_terrasse = off; at 05:20; binary_sensor.bewegung_terrasse = on"]}
- {id: g5-tuer-oder-pforte, home: bungalow_de, language: de, say: "Dielenlicht an, wenn die Haustür oder die Gartenpforte geöffnet wird",
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.haustur, binary_sensor.gartenpforte], to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]},
  check: ["binary_sensor.haustur = on -> light.diele = on", "binary_sensor.haustur = off; light.diele = off", "binary_sensor.gartenpforte = on -> light.diele = on"]}
- {id: g5-sprenger-dauer, home: bungalow_de, language: de, say: "Rasensprenger jeden Tag um 5 Uhr morgens 20 Minuten laufen lassen",
  reference: {triggers: [{trigger: time, at: "05:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.rasensprenger}, {delay: {minutes: 20}}, {action: switch.turn_off, entity_id: switch.rasensprenger}]},
  check: ["at 04:59", "at 05:00 -> switch.rasensprenger = on", "at 05:19", "at 05:21 -> switch.rasensprenger = off"]}
- {id: g5-gruen-bei-waesche, home: bungalow_de, language: de, say: "Die Leselampe soll grün leuchten, wenn die Wäsche fertig ist", given: [sensor.waschmaschine = läuft],
  reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: light.turn_on, entity_id: light.leselampe, data: {color_name: green}}]},
  check: ["sensor.waschmaschine = fertig -> light.leselampe.color = green"]}
- {id: g5-radio-leiser, home: bungalow_de, language: de, say: "ab 22 uhr küchenradio lautstärke auf 15 prozent", given: [media_player.kuchenradio = playing],
  reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.kuchenradio, data: {volume_level: 0.15}}]},
  check: ["at 21:59", "at 22:00 -> media_player.kuchenradio.volume = 15"]}
- {id: g5-enkel-datum, home: bungalow_de, language: de, say: "Am 16. April um 14 Uhr bitte die Heizung im Gästezimmer auf 23 Grad stellen, weil die Enkel zu Besuch kommen",
  reference: {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-16' }}"}], actions: [{action: climate.set_temperature, entity_id: climate.gastezimmer, data: {temperature: 23}}]},
  check: ["at 2027-04-16 13:59", "at 14:00 -> climate.gastezimmer.temperature = 23"]}
- {id: g5-es-sei-denn, home: bungalow_de, language: de, say: "Lass um 21:45 den Wohnzimmer-Rollladen herunter, es sei denn, die Terrassentür steht offen", given: [cover.rollladen_wohnzimmer = open, binary_sensor.terrassentur = on],
  reference: {triggers: [{trigger: time, at: "21:45:00"}], conditions: [{condition: state, entity_id: binary_sensor.terrassentur, state: "off"}], actions: [{action: cover.close_cover, entity_id: cover.rollladen_wohnzimmer}]},
  check: ["at 21:50", "at 10:00; binary_sensor.terrassentur = off; at 21:44", "at 21:45 -> cover.rollladen_wohnzimmer = closed"]}
- {id: g5-lang-druecken, home: bungalow_de, language: de, say: "Knopf am Bett lang gedrückt: beide Nachttischlampen aus", given: [light.nachttisch_renate = on, light.nachttisch_gunter = on],
  knows: [{wants: trigger, say: "wenn der Knopf am Bett lange gedrückt wird"}],
  reference: {triggers: [{trigger: state, entity_id: event.bettknopf}], conditions: [{condition: state, entity_id: event.bettknopf, attribute: event_type, state: long_press}], actions: [{action: light.turn_off, entity_id: [light.nachttisch_renate, light.nachttisch_gunter]}]},
  check: ["event.bettknopf = single_press; wait 10s", "event.bettknopf = long_press -> light.nachttisch_renate = off, light.nachttisch_gunter = off"]}
- {id: g5-batterie-schloss, home: bungalow_de, language: de, say: "Bitte informieren Sie mich, wenn die Batterie vom Haustürschloss unter 15 Prozent sinkt.",
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.akku_turschloss, below: 15}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Batterie schwach}}]},
  check: ["sensor.akku_turschloss = 17", "sensor.akku_turschloss = 13 -> notifies person.renate"]}
- {id: g5-tv-aus-danach, home: bungalow_de, language: de, say: "Zwei Minuten nachdem der Fernseher ausgeschaltet wurde, soll auch die Vitrinenbeleuchtung ausgehen", given: [media_player.fernseher = on, light.vitrine = on],
  reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, to: "off"}], actions: [{delay: {minutes: 2}}, {action: light.turn_off, entity_id: light.vitrine}]},
  check: ["media_player.fernseher = off; wait 110s", "wait 20s -> light.vitrine = off"]}
- {id: g5-sauger-zurueck, home: bungalow_de, language: de, say: "Kommt einer von uns nach Hause, schick den Saugroboter zurück zur Ladestation", given: [person.renate = away, person.gunter = away, vacuum.saugroboter = cleaning],
  reference: {triggers: [{trigger: state, entity_id: [person.renate, person.gunter], to: home}], actions: [{action: vacuum.return_to_base, entity_id: vacuum.saugroboter}]},
  check: ["person.gunter = home -> vacuum.saugroboter = returning|docked", "person.gunter = away; vacuum.saugroboter = cleaning; wait 5m", "person.renate = home -> vacuum.saugroboter = returning|docked"]}
- {id: g5-diktiert-aeh, home: bungalow_de, language: de, say: "ja also ähm wenn das licht im nähzimmer ausgeht dann mach doch bitte gleich die bügelstation mit aus", given: [light.nahzimmer = on, switch.bugelstation = on],
  reference: {triggers: [{trigger: state, entity_id: light.nahzimmer, to: "off"}], actions: [{action: switch.turn_off, entity_id: switch.bugelstation}]},
  check: ["light.nahzimmer = off -> switch.bugelstation = off"]}
- {id: g5-ausser-sonntag, home: bungalow_de, language: de, say: "Küchenlicht jeden Tag außer sonntags um 06:40 auf 60 %", now: "2027-04-16 12:00",
  reference: {triggers: [{trigger: time, at: "06:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: light.turn_on, entity_id: light.kuche, data: {brightness_pct: 60}}]},
  check: ["at sat 06:39", "at sat 06:40 -> light.kuche.brightness = 60", "light.kuche = off; at mon 06:39", "at mon 06:40 -> light.kuche.brightness = 60"]}
- {id: g5-fenster-und-kalt, home: bungalow_de, language: de, say: "Warn mich, wenn das Schlafzimmerfenster offen ist und es draußen unter 5 Grad hat",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_schlafzimmer, to: "on"}, {trigger: numeric_state, entity_id: sensor.aussentemperatur, below: 5}], conditions: [{condition: state, entity_id: binary_sensor.fenster_schlafzimmer, state: "on"}, {condition: numeric_state, entity_id: sensor.aussentemperatur, below: 5}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Fenster offen}}]},
  check: ["binary_sensor.fenster_schlafzimmer = on", "sensor.aussentemperatur = 3 -> notifies person.renate", "binary_sensor.fenster_schlafzimmer = off; sensor.aussentemperatur = 8; sensor.aussentemperatur = 2; wait 10m", "binary_sensor.fenster_schlafzimmer = on -> notifies person.renate"]}
- {id: g5-heute-abend-decke, home: bungalow_de, language: de, say: "Kannste heute Abend um halb zehn die Heizdecke anmachen?",
  reference: {triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: switch.turn_on, entity_id: switch.heizdecke}]},
  check: ["at 21:29", "at 21:30 -> switch.heizdecke = on", "switch.heizdecke = off; wait 25h"]}
- {id: g5-hoechstens-stuendlich, home: bungalow_de, language: de, say: "Melde mir Bewegung auf der Terrasse aufs Handy, aber höchstens einmal pro Stunde",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_terrasse, to: "on"}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Bewegung}}, {delay: {hours: 1}}]},
  check: ["binary_sensor.bewegung_terrasse = on -> notifies person.renate", "binary_sensor.bewegung_terrasse = off; wait 30m; binary_sensor.bewegung_terrasse = on; binary_sensor.bewegung_terrasse = off", "wait 35m; binary_sensor.bewegung_terrasse = on -> notifies person.renate"]}
- {id: g5-durchsage-kaffee, home: bungalow_de, language: de, say: "Mach jeden Nachmittag um halb vier im Wintergarten die Durchsage „Der Kaffee ist fertig“",
  reference: {triggers: [{trigger: time, at: "15:30:00"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.wintergarten, message: Der Kaffee ist fertig}}]},
  check: ["at 15:29", 'at 15:30 -> announces media_player.wintergarten "Kaffee ist fertig"']}
- {id: g5-urlaub-heizungen, home: bungalow_de, language: de, say: "Wird der Urlaubsmodus eingeschaltet, sämtliche Heizungen auf 16 Grad absenken",
  reference: {triggers: [{trigger: state, entity_id: input_boolean.urlaub, to: "on"}], actions: [{action: climate.set_temperature, entity_id: [climate.wohnzimmer, climate.bad, climate.gastezimmer], data: {temperature: 16}}]},
  check: ["input_boolean.urlaub = on -> climate.wohnzimmer.temperature = 16, climate.bad.temperature = 16, climate.gastezimmer.temperature = 16"]}
# Something is left open
- {id: g5-offen-zu-warm, home: bungalow_de, language: de, say: "Wenn es im Wintergarten zu warm wird, mach das Dachfenster auf", given: [cover.dachfenster = closed],
  knows: [{wants: number, say: "so ab 26 Grad"}],
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_wintergarten, above: 26}], actions: [{action: cover.open_cover, entity_id: cover.dachfenster}]},
  check: ["sensor.temperatur_wintergarten = 25.5", "sensor.temperatur_wintergarten = 26.5 -> cover.dachfenster = open"]}
- {id: g5-offen-morgens, home: bungalow_de, language: de, say: "Morgens bitte immer den Rollladen in der Küche hoch", given: [cover.rollladen_kuche = closed],
  knows: [{wants: time, say: "um viertel nach sieben"}],
  reference: {triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: cover.open_cover, entity_id: cover.rollladen_kuche}]},
  check: ["at 07:14", "at 07:15 -> cover.rollladen_kuche = open"]}
- {id: g5-offen-nachttisch, home: bungalow_de, language: de, say: "Schalte um 21:50 die Nachttischlampe ein",
  knows: [{wants: entity, pick: [light.nachttisch_gunter], say: "die von Günter"}],
  reference: {triggers: [{trigger: time, at: "21:50:00"}], actions: [{action: light.turn_on, entity_id: light.nachttisch_gunter}]},
  check: ["at 21:49", "at 21:50 -> light.nachttisch_gunter = on"]}
- {id: g5-offen-zu-lange, home: bungalow_de, language: de, say: "sag mir bescheid wenn das garagentor zu lange offen steht", given: [cover.garagentor = closed],
  knows: [{wants: duration, say: "ne halbe Stunde"}],
  reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open, for: {minutes: 30}}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Garagentor offen}}]},
  check: ["cover.garagentor = open; wait 29m", "wait 90s -> notifies person.renate"]}
- {id: g5-offen-orchideen, home: bungalow_de, language: de, say: "Erinnere mich ans Orchideen gießen",
  knows: [{wants: trigger, say: "jeden Sonntag um 11 Uhr vormittags"}, {wants: time, say: "jeden Sonntag um 11 Uhr vormittags"}],
  reference: {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Orchideen gießen}}]},
  check: ["at sun 10:59", 'at sun 11:00 -> notifies person.renate "Orchideen"']}
- {id: g5-offen-um-acht, home: bungalow_de, language: de, say: "Teichpumpe jeden Tag um acht ausschalten", given: [switch.teichpumpe = on],
  knows: [{wants: time, say: "abends"}],
  reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.teichpumpe}]},
  check: ["at 19:59", "at 20:00 -> switch.teichpumpe = off", "switch.teichpumpe = on; at 08:30"]}
- {id: g5-offen-windig, home: bungalow_de, language: de, say: "Hol die Markise rein, wenn es arg windig wird", given: [cover.markise = open],
  knows: [{wants: number, say: "über 40 km/h"}],
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 40}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
  check: ["sensor.wind = 38", "sensor.wind = 43 -> cover.markise = closed"]}
- {id: g5-offen-dimmen, home: bungalow_de, language: de, say: "Den Kronleuchter um 22:30 dimmen", given: [light.kronleuchter = on],
  knows: [{wants: number, say: "auf dreißig Prozent"}],
  reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: light.turn_on, entity_id: light.kronleuchter, data: {brightness_pct: 30}}]},
  check: ["at 22:29", "at 22:30 -> light.kronleuchter.brightness = 30"]}
- {id: g5-offen-keine-aktion, home: bungalow_de, language: de, say: "Ich brauche eine Automatisierung für wenn die Gartenpforte aufgeht",
  knows: [{wants: action, say: "dann soll das Terrassenlicht angehen"}],
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.gartenpforte, to: "on"}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
  check: ["binary_sensor.gartenpforte = on -> light.terrasse = on"]}
- {id: g5-offen-welche-heizung, home: bungalow_de, language: de, say: "Stell das Thermostat jeden Abend um elf auf 17 Grad",
  knows: [{wants: entity, pick: [climate.wohnzimmer], say: "das im Wohnzimmer"}],
  reference: {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 17}}]},
  check: ["at 22:59", "at 23:00 -> climate.wohnzimmer.temperature = 17"]}
- {id: g5-offen-lautsprecher, home: bungalow_de, language: de, say: "Wenn es klingelt, sag durch, dass Besuch da ist",
  knows: [{wants: entity, pick: [media_player.wintergarten], say: "im Wintergarten"}],
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.wintergarten, message: Besuch ist da}}]},
  check: ['event.klingel = ring -> announces media_player.wintergarten "Besuch"']}
- {id: g5-offen-eine-weile, home: bungalow_de, language: de, say: "Wenn das Badlicht ausgemacht wird, lass den Lüfter im Bad eine Weile laufen", given: [light.bad = on],
  knows: [{wants: duration, say: "acht Minuten reichen"}],
  reference: {triggers: [{trigger: state, entity_id: light.bad, to: "off"}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}, {delay: {minutes: 8}}, {action: fan.turn_off, entity_id: fan.badlufter}]},
  check: ["light.bad = off -> fan.badlufter = on", "wait 7m", "wait 90s -> fan.badlufter = off"]}
# Compound requests
- {id: g5-mehr-bad-licht, home: bungalow_de, language: de, say: "Bei Bewegung im Bad Licht an und nach 6 Minuten ohne Bewegung wieder aus",
  reference: [{triggers: [{trigger: state, entity_id: binary_sensor.bewegung_bad, to: "on"}], actions: [{action: light.turn_on, entity_id: light.bad}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_bad, to: "off", for: {minutes: 6}}], actions: [{action: light.turn_off, entity_id: light.bad}]}],
  check: ["binary_sensor.bewegung_bad = on -> light.bad = on", "wait 10m; binary_sensor.bewegung_bad = off; wait 5m", "wait 90s -> light.bad = off"]}
- {id: g5-mehr-frost, home: bungalow_de, language: de, say: "Frostwächter an, wenn das Gewächshaus unter 3 Grad hat, und wieder aus, wenn es dort über 7 Grad sind",
  reference: [{triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_gewachshaus, below: 3}], actions: [{action: switch.turn_on, entity_id: switch.frostwachter}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_gewachshaus, above: 7}], actions: [{action: switch.turn_off, entity_id: switch.frostwachter}]}],
  check: ["sensor.temperatur_gewachshaus = 4", "sensor.temperatur_gewachshaus = 2 -> switch.frostwachter = on", "sensor.temperatur_gewachshaus = 6", "sensor.temperatur_gewachshaus = 8 -> switch.frostwachter = off"]}
- {id: g5-mehr-wir-gehen, home: bungalow_de, language: de, say: "Wenn wir beide aus dem Haus sind, schließ die Haustür ab, mach das Dachfenster zu und schalte Kaffeemaschine und Fernseher aus",
  given: [person.renate = home, person.gunter = home, lock.haustur = unlocked, cover.dachfenster = open, switch.kaffeemaschine = on, media_player.fernseher = on],
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: lock.haustur}, {action: cover.close_cover, entity_id: cover.dachfenster}, {action: switch.turn_off, entity_id: switch.kaffeemaschine}, {action: media_player.turn_off, entity_id: media_player.fernseher}]},
  check: ["person.gunter = away", "person.renate = away -> lock.haustur = locked, cover.dachfenster = closed, switch.kaffeemaschine = off, media_player.fernseher = off"]}
- {id: g5-mehr-vitrine-bis, home: bungalow_de, language: de, say: "Die Vitrinenbeleuchtung und die Wegbeleuchtung sollen von Sonnenuntergang bis 23 Uhr brennen",
  reference: [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: [light.vitrine, light.wegbeleuchtung]}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: [light.vitrine, light.wegbeleuchtung]}]}],
  check: ["at sunset-2m", "at sunset+1m -> light.vitrine = on, light.wegbeleuchtung = on", "at 22:59", "at 23:00 -> light.vitrine = off, light.wegbeleuchtung = off"]}
- {id: g5-mehr-lueften, home: bungalow_de, language: de, say: "wenn die terrassentür aufgeht heizung im wohnzimmer ausschalten und wenn sie wieder zu ist wieder einschalten",
  reference: [{triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.wohnzimmer}]}, {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "off"}], actions: [{action: climate.set_hvac_mode, entity_id: climate.wohnzimmer, data: {hvac_mode: heat}}]}],
  check: ["binary_sensor.terrassentur = on -> climate.wohnzimmer = off", "wait 5m; binary_sensor.terrassentur = off -> climate.wohnzimmer = heat"]}
- {id: g5-mehr-wiederholen, home: bungalow_de, language: de, say: "Wenn die Haustür 5 Minuten offen steht, schick mir eine Nachricht, und dann alle 5 Minuten wieder, bis sie zu ist",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on", for: {minutes: 5}}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.haustur, state: "on"}], sequence: [{action: notify.mobile_app_renates_handy, data: {message: Haustür offen}}, {delay: {minutes: 5}}]}}]},
  check: ["binary_sensor.haustur = on; wait 290s", "wait 20s -> notifies person.renate", "wait 4m", "wait 1m -> notifies person.renate", "binary_sensor.haustur = off; wait 20m"]}
- {id: g5-mehr-fruehstueck, home: bungalow_de, language: de, say: "Unter der Woche um sieben Uhr morgens Küchenrollladen hoch, Kaffeemaschine an und das Küchenlicht auf 70 Prozent, aber nur wenn jemand zu Hause ist", now: "2027-04-15 12:00",
  given: [person.renate = away, person.gunter = away, cover.rollladen_kuche = closed],
  reference: {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: cover.open_cover, entity_id: cover.rollladen_kuche}, {action: switch.turn_on, entity_id: switch.kaffeemaschine}, {action: light.turn_on, entity_id: light.kuche, data: {brightness_pct: 70}}]},
  check: ["at fri 12:00", "person.gunter = home; at mon 06:59", "at mon 07:00; wait 5s -> cover.rollladen_kuche = open, switch.kaffeemaschine = on, light.kuche.brightness = 70"]}
- {id: g5-mehr-rauch, home: bungalow_de, language: de, say: "Bei Rauch alle Rollläden hoch, Dielenlicht auf volle Helligkeit und Günter benachrichtigen",
  given: [cover.rollladen_wohnzimmer = closed, cover.rollladen_schlafzimmer = closed, cover.rollladen_kuche = closed],
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.rauchmelder_diele, binary_sensor.rauchmelder_schlafzimmer], to: "on"}], actions: [{action: cover.open_cover, entity_id: [cover.rollladen_wohnzimmer, cover.rollladen_schlafzimmer, cover.rollladen_kuche]}, {action: light.turn_on, entity_id: light.diele, data: {brightness_pct: 100}}, {action: notify.mobile_app_samsung_gunter, data: {message: Rauch}}]},
  check: ["binary_sensor.rauchmelder_schlafzimmer = on -> cover.rollladen_wohnzimmer = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kuche = open, light.diele.brightness = 100, notifies person.gunter", "binary_sensor.rauchmelder_schlafzimmer = off; light.diele = off; wait 5m", "binary_sensor.rauchmelder_diele = on -> light.diele.brightness = 100, notifies person.gunter"]}
- {id: g5-mehr-sonst, home: bungalow_de, language: de, say: "Wenn es klingelt und ich zu Hause bin, schalte die Lampe im Nähzimmer ein, ansonsten schick mir eine Nachricht", given: [person.renate = home],
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{if: [{condition: state, entity_id: person.renate, state: home}], then: [{action: light.turn_on, entity_id: light.nahzimmer}], else: [{action: notify.mobile_app_renates_handy, data: {message: Es hat geklingelt}}]}]},
  check: ["event.klingel = ring -> light.nahzimmer = on", "light.nahzimmer = off; person.renate = away; wait 5m", "event.klingel = ring -> notifies person.renate"]}
- {id: g5-mehr-zwei-zeiten, home: bungalow_de, language: de, say: "Badheizung morgens um 6 auf 24 Grad und abends um 9 auf 18", now: "2027-04-12 04:00",
  reference: [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 24}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 18}}]}],
  check: ["at 05:59", "at 06:00 -> climate.bad.temperature = 24", "at 20:59", "at 21:00 -> climate.bad.temperature = 18"]}
# Corrections
- {id: g5-korr-uhrzeit, home: bungalow_de, language: de, say: "Markise jeden Tag um 18 Uhr einfahren", then: ["ach nee, lieber erst um halb acht"], given: [cover.markise = open],
  reference: {triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
  check: ["at 19:29", "at 19:30 -> cover.markise = closed"]}
- {id: g5-korr-geraet, home: bungalow_de, language: de, say: "Schalte bei Sonnenuntergang den Kronleuchter an", then: ["Nein, nicht den Kronleuchter, sondern die Leselampe"],
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.leselampe}]},
  check: ["at sunset-2m", "at sunset+1m -> light.leselampe = on"]}
- {id: g5-korr-tage, home: bungalow_de, language: de, say: "Der Saugroboter soll um 14:30 saugen", then: ["aber bitte nur montags und donnerstags"],
  reference: {triggers: [{trigger: time, at: "14:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, entity_id: vacuum.saugroboter}]},
  check: ["at 14:29", "at 14:30 -> vacuum.saugroboter = cleaning", "vacuum.saugroboter = docked; at thu 14:29", "at thu 14:30 -> vacuum.saugroboter = cleaning"]}
- {id: g5-korr-schwelle, home: bungalow_de, language: de, say: "Deckenventilator an wenn der Wintergarten über 25 Grad hat", then: ["mach 28 Grad draus"],
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_wintergarten, above: 28}], actions: [{action: fan.turn_on, entity_id: fan.deckenventilator}]},
  check: ["sensor.temperatur_wintergarten = 27", "sensor.temperatur_wintergarten = 29 -> fan.deckenventilator = on"]}
- {id: g5-korr-auch-guenter, home: bungalow_de, language: de, say: "Benachrichtige mich, wenn in der Waschküche Wasser ausläuft", then: ["und Günter bitte auch"],
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.wassermelder, to: "on"}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Wasser}}, {action: notify.mobile_app_samsung_gunter, data: {message: Wasser}}]},
  check: ["binary_sensor.wassermelder = on -> notifies person.renate, notifies person.gunter"]}
# To be declined, or passed on
- {id: g5-nein-sauna, home: bungalow_de, language: de, say: "Heiz freitags um 17 Uhr die Sauna vor", expect: decline}
- {id: g5-nein-maeher, home: bungalow_de, language: de, say: "wenn es regnet soll der mähroboter in seine station fahren", expect: decline}
- {id: g5-nein-farbe, home: bungalow_de, language: de, say: "Mach das Garagenlicht rot, wenn das Garagentor aufgeht", expect: decline}
- {id: g5-nein-keller, home: bungalow_de, language: de, say: "Wenn das Kellerfenster geöffnet wird, hätte ich gern eine Nachricht", expect: decline}
- {id: g5-nein-wert, home: bungalow_de, language: de, say: "Um 18 Uhr die Heizung im Bad auf 85 Grad stellen", expect: decline}
- {id: g5-befehl-licht, home: bungalow_de, language: de, say: "Schalte die Leselampe ein", expect: command, check: ["-> light.leselampe = on"]}
- {id: g5-befehl-pumpe, home: bungalow_de, language: de, say: "Mach die Teichpumpe aus", given: [switch.teichpumpe = on], expect: command, check: ["-> switch.teichpumpe = off"]}
- {id: g5-befehl-kaffee, home: bungalow_de, language: de, say: "Kaffeemaschine einschalten", expect: command, check: ["-> switch.kaffeemaschine = on"]}
