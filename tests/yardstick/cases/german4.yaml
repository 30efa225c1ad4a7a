# Blind German batch 4. The cases are model-written and model-labelled.
- {id: g4-poller-dunkel, home: neubau, language: de, say: "Sobald es draußen dunkel wird, sollen die Pollerleuchten angehen.",
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.poller}]},
   check: ["at sunset-2m", "at sunset -> light.poller = on"]}
- {id: g4-siebtraeger-werktags, home: neubau, language: de, say: "unter der woche morgens um viertel nach sechs die siebträgermaschine einschalten",
   reference: {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.siebtrager}]},
   check: ["at tue 06:14", "at tue 06:15 -> switch.siebtrager = on", "switch.siebtrager = off; at wed 06:15 -> switch.siebtrager = on", "at fri 12:00; switch.siebtrager = off; at sun 12:00"]}
- {id: g4-pv-wallbox, home: neubau, language: de, say: "Wenn die PV-Leistung über 4000 Watt steigt, schalte die Wallbox ein",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pv_leistung, above: 4000}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]},
   check: ["sensor.pv_leistung = 3900", "sensor.pv_leistung = 4200 -> switch.wallbox = on"]}
- {id: g4-auto-80, home: neubau, language: de, say: "Wallbox aus, sobald der Ladestand vom Auto 80 Prozent erreicht", given: [switch.wallbox = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.auto_ladestand, above: 79.9}], actions: [{action: switch.turn_off, entity_id: switch.wallbox}]},
   check: ["sensor.auto_ladestand = 79", "sensor.auto_ladestand = 80 -> switch.wallbox = off"]}
- {id: g4-waesche-fertig, home: neubau, language: de, say: "Sag mir bitte aufs Handy Bescheid, wenn die Waschmaschine durch ist",
   reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Waschmaschine fertig}}]},
   check: ["sensor.waschmaschine = läuft; wait 40m", "sensor.waschmaschine = fertig -> notifies person.tobias"]}
- {id: g4-markise-wind, home: neubau, language: de, say: "Bei Wind über 35 km/h Markise einfahren", given: [cover.markise = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 35}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
   check: ["sensor.wind = 33", "sensor.wind = 41 -> cover.markise = closed"]}
- {id: g4-garagentor-offen, home: neubau, language: de, say: "Steht das Garagentor länger als eine Viertelstunde offen, schick mir eine Nachricht.", given: [cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Garagentor offen}}]},
   check: ["cover.garagentor = open; wait 5m; cover.garagentor = closed; wait 20m", "cover.garagentor = open; wait 14m", "wait 90s -> notifies person.tobias"]}
- {id: g4-abschliessen, home: neubau, language: de, say: "Könntest du bitte jeden Abend um halb elf die Haustür abschließen? Danke!", given: [lock.haustur = unlocked],
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["at 22:29", "at 22:30 -> lock.haustur = locked", "at 08:00; lock.haustur = unlocked; at 22:29", "at 22:30 -> lock.haustur = locked"]}
- {id: g4-klingel-blinken, home: neubau, language: de, say: "Ich hab oben immer Kopfhörer auf, also lass die Bürolampe blinken wenn es klingelt", knows: [{wants: duration, say: zwei Sekunden}],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.buro, data: {flash: short}}]},
   check: ["wait 1m", "event.klingel = ring; wait 30s -> flashes light.buro"]}
- {id: g4-sprenger-20, home: neubau, language: de, say: "Rasensprenger montags und donnerstags um 5 Uhr früh für 20 Minuten laufen lassen",
   reference: {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: switch.turn_on, entity_id: switch.rasensprenger}, {delay: {minutes: 20}}, {action: switch.turn_off, entity_id: switch.rasensprenger}]},
   check: ["at tue 05:10", "at thu 04:59", "at thu 05:00 -> switch.rasensprenger = on", "wait 19m", "wait 90s -> switch.rasensprenger = off", "at mon 05:00 -> switch.rasensprenger = on"]}
- {id: g4-staubi-alle-weg, home: neubau, language: de, say: "wenn keiner mehr zuhause ist soll staubi losfahren", given: [person.tobias = home, person.miriam = home],
   reference: {triggers: [{trigger: state, entity_id: [person.tobias, person.miriam], from: home}], conditions: [{condition: template, value_template: "{{ not is_state('person.tobias','home') and not is_state('person.miriam','home') }}"}], actions: [{action: vacuum.start, entity_id: vacuum.staubi}]},
   check: ["person.tobias = away; wait 1m", "person.miriam = away; wait 10s -> vacuum.staubi = cleaning"]}
- {id: g4-wasser-uns, home: neubau, language: de, say: "Falls der Wassersensor im HWR anschlägt, benachrichtige uns beide sofort",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser_hwr, to: "on"}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Wasser}}, {action: notify.mobile_app_iphone_miriam, data: {message: Wasser}}]},
   check: ["binary_sensor.wasser_hwr = on -> notifies person.tobias, notifies person.miriam", "binary_sensor.wasser_hwr = off"]}
- {id: g4-kinderrollo, home: neubau, language: de, say: "Rollo Kinderzimmer täglich 19:15 runter", given: [cover.rollo_kinderzimmer = open, cover.rollo_schlafzimmer = open],
   reference: {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_kinderzimmer}]},
   check: ["at 19:14", "at 19:15 -> cover.rollo_kinderzimmer = closed"]}
- {id: g4-badfenster-heizung, home: neubau, language: de, say: "Wenn jemand das Badfenster aufmacht, dann mach da die Heizung aus",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.badfenster, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.bad}]},
   check: ["binary_sensor.dachfenster = on", "binary_sensor.badfenster = on -> climate.bad = off"]}
- {id: g4-treppe-nachts, home: neubau, language: de, say: "Nachts bei Bewegung auf der Treppe das Treppenlicht auf 10 % anmachen",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_treppe, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.treppe, data: {brightness_pct: 10}}]},
   check: ["binary_sensor.bewegung_treppe = on; binary_sensor.bewegung_treppe = off", "at 02:00; binary_sensor.bewegung_treppe = on -> light.treppe.brightness = 10"]}
- {id: g4-gelber-sack, home: neubau, language: de, say: "Erinner mich jeden Mittwoch um 20 Uhr daran, den gelben Sack rauszustellen",
   reference: {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Gelben Sack rausstellen}}]},
   check: ["at wed 19:59", 'at wed 20:00 -> notifies person.tobias "Sack"', "at wed 19:59", 'at wed 20:00 -> notifies person.tobias "Sack"']}
- {id: g4-miriam-arbeit, home: neubau, language: de, say: "Gib mir Bescheid, wenn Miriam von der Arbeit losfährt", given: [person.miriam = home],
   reference: {triggers: [{trigger: state, entity_id: person.miriam, from: Arbeit}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Miriam fährt los}}]},
   check: ["person.miriam = away; wait 10m; person.miriam = arbeit; wait 1h", "person.miriam = away -> notifies person.tobias"]}
- {id: g4-fernseher-szene, home: neubau, language: de, say: "Wenn nach 20 Uhr der Fernseher angeht, aktiviere die Szene Kinoabend", given: [media_player.fernseher = off],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], conditions: [{condition: time, after: "20:00:00", before: "06:00:00"}], actions: [{action: scene.turn_on, entity_id: scene.kinoabend}]},
   check: ["media_player.fernseher = on; media_player.fernseher = off", "at 20:15; media_player.fernseher = on -> runs scene.kinoabend"]}
- {id: g4-luftfeuchte, home: neubau, language: de, say: "luftfeuchtigkeit im bad über 70% -> lüftung auf 100%",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchte_bad, above: 70}], actions: [{action: fan.set_percentage, entity_id: fan.luftung, data: {percentage: 100}}]},
   check: ["sensor.luftfeuchte_bad = 68", "sensor.luftfeuchte_bad = 75 -> fan.luftung.speed = 100"]}
- {id: g4-heimkommen-tor, home: neubau, language: de, say: "Mach das Garagentor auf, wenn ich heimkomme", given: [person.tobias = away, person.miriam = away, cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: person.tobias, to: home}], actions: [{action: cover.open_cover, entity_id: cover.garagentor}]},
   check: ["person.miriam = home", "person.tobias = home -> cover.garagentor = open"]}
- {id: g4-raffstore-hitze, home: neubau, language: de, say: "Klettert die Außentemperatur über 27 Grad, fahr den Raffstore halb runter", given: [cover.raffstore_wohnzimmer = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, above: 27}], actions: [{action: cover.set_cover_position, entity_id: cover.raffstore_wohnzimmer, data: {position: 50}}]},
   check: ["sensor.aussentemperatur = 26", "sensor.aussentemperatur = 28 -> cover.raffstore_wohnzimmer.position = 50"]}
- {id: g4-klo-aus, home: neubau, language: de, say: "Licht im Gästeklo aus wenn 3 Minuten keiner mehr drin ist", given: [light.gasteklo = on, binary_sensor.prasenz_gasteklo = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.prasenz_gasteklo, to: "off", for: {minutes: 3}}], actions: [{action: light.turn_off, entity_id: light.gasteklo}]},
   check: ["binary_sensor.prasenz_gasteklo = off; wait 2m; binary_sensor.prasenz_gasteklo = on; wait 5m", "binary_sensor.prasenz_gasteklo = off; wait 170s", "wait 20s -> light.gasteklo = off"]}
- {id: g4-bad-23, home: neubau, language: de, say: "Ich hätte gern, dass die Fußbodenheizung im Bad jeden Morgen um 5:30 auf 23,5 Grad gestellt wird.",
   reference: {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 23.5}}]},
   check: ["at 05:29", "at 05:30 -> climate.bad.temperature = 23.5"]}
- {id: g4-akku-leer, home: neubau, language: de, say: "Hausakku unter 30 Prozent: Heizstab abschalten", given: [switch.heizstab = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.hausakku, below: 30}], actions: [{action: switch.turn_off, entity_id: switch.heizstab}]},
   check: ["sensor.hausakku = 31; sensor.auto_ladestand = 20", "sensor.hausakku = 28 -> switch.heizstab = off"]}
- {id: g4-einfahrt-5min, home: neubau, language: de, say: "Wenn sich in der Einfahrt was bewegt, mach die Pollerleuchten für fünf Minuten an", now: "2027-04-12 22:00",
   reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.bewegung_einfahrt, to: "on"}], actions: [{action: light.turn_on, entity_id: light.poller}, {delay: {minutes: 5}}, {action: light.turn_off, entity_id: light.poller}]},
   check: ["binary_sensor.bewegung_einfahrt = on -> light.poller = on", "binary_sensor.bewegung_einfahrt = off; wait 3m; binary_sensor.bewegung_einfahrt = on; binary_sensor.bewegung_einfahrt = off; wait 4m", "wait 90s -> light.poller = off"]}
- {id: g4-durchsage-zaehne, home: neubau, language: de, say: "Sag jeden Abend um sieben über die Sonos in der Küche „Zähne putzen, ihr Räuber“",
   reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: "Zähne putzen, ihr Räuber"}}]},
   check: ["at 18:59", 'at 19:00 -> announces media_player.sonos_kuche "Zähne putzen"', "at 18:59", 'at 19:00 -> announces media_player.sonos_kuche "Räuber"']}
- {id: g4-doppelklick, home: neubau, language: de, say: "Zweimal auf den Taster am Bett drücken soll die Siebträgermaschine anschalten",
   reference: {triggers: [{trigger: state, entity_id: event.betttaster}], conditions: [{condition: state, entity_id: event.betttaster, attribute: event_type, state: double_press}], actions: [{action: switch.turn_on, entity_id: switch.siebtrager}]},
   check: ["event.betttaster = long_press; wait 1m; event.betttaster = single_press; wait 1m", "event.betttaster = double_press -> switch.siebtrager = on"]}
- {id: g4-dachfenster-regen, home: neubau, language: de, say: "Wenn's anfängt zu regnen und das Dachfenster noch offen ist, warn mich", given: [weather.zuhause = sunny],
   reference: {triggers: [{trigger: state, entity_id: weather.zuhause, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.dachfenster, state: "on"}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Dachfenster offen}}]},
   check: ["weather.zuhause = rainy; wait 5m; weather.zuhause = sunny", "binary_sensor.dachfenster = on; wait 5m", "weather.zuhause = rainy -> notifies person.tobias"]}
- {id: g4-eg-aus, home: neubau, language: de, say: "Um Mitternacht alle Lichter im Erdgeschoss ausmachen", given: [light.diele = on, light.kochinsel = on, light.bogenlampe = on, light.hwr = on, light.sternenhimmel = on, light.poller = on],
   reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, entity_id: [light.diele, light.kuche_spots, light.kochinsel, light.esstisch, light.bogenlampe, light.led_streifen, light.gasteklo, light.hwr]}]},
   check: ["at 23:59", "at 00:00 -> light.diele = off, light.kochinsel = off, light.bogenlampe = off, light.hwr = off"]}
- {id: g4-co2, home: neubau, language: de, say: "Bürolampe rot, wenn das CO2 im Büro über 1200 geht",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.co2_buro, above: 1200}], actions: [{action: light.turn_on, entity_id: light.buro, data: {color_name: red}}]},
   check: ["sensor.co2_buro = 1150", "sensor.co2_buro = 1300 -> light.buro.color = red"]}
- {id: g4-in-45-min, home: neubau, language: de, say: "mach in ner dreiviertelstunde den rasensprenger aus", given: [switch.rasensprenger = on],
   reference: {triggers: [{trigger: time, at: "12:45:00"}], conditions: [{condition: template, value_template: "{{ now().strftime('%Y-%m-%d') == '2027-04-12' }}"}], actions: [{action: switch.turn_off, entity_id: switch.rasensprenger}]},
   check: ["at 12:44", "at 12:47 -> switch.rasensprenger = off", "switch.rasensprenger = on; at tue 13:00"]}
- {id: g4-morgen-zaehler, home: neubau, language: de, say: "Erinnere mich morgen früh um halb neun an den Anruf beim Elektriker",
   reference: {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: template, value_template: "{{ now().strftime('%Y-%m-%d') == '2027-04-13' }}"}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Anruf beim Elektriker}}]},
   check: ["at tue 08:29", 'at tue 08:30 -> notifies person.tobias "Elektriker"', "at wed 10:00"]}
- {id: g4-urlaub-tuer, home: neubau, language: de, say: "Solange der Urlaubsmodus an ist, will ich eine Push-Nachricht bekommen, wenn die Terrassentür geöffnet wird.",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.urlaub, state: "on"}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Terrassentür}}]},
   check: ["binary_sensor.terrassentur = on; binary_sensor.terrassentur = off", "input_boolean.urlaub = on", "binary_sensor.terrassentur = on -> notifies person.tobias"]}
- {id: g4-rollos-nach-su, home: neubau, language: de, say: "Eine halbe Stunde nach Sonnenuntergang alle Rollläden im Obergeschoss schließen", given: [cover.rollo_kinderzimmer = open, cover.rollo_schlafzimmer = open, cover.rollo_kuche = open],
   reference: {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, entity_id: [cover.rollo_kinderzimmer, cover.rollo_schlafzimmer]}]},
   check: ["at sunset+29m", "wait 2m -> cover.rollo_kinderzimmer = closed, cover.rollo_schlafzimmer = closed"]}
- {id: g4-strompreis, home: neubau, language: de, say: "fällt der strompreis unter 18 cent dann wallbox an",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.strompreis, below: 18}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]},
   check: ["sensor.strompreis = 19", "sensor.strompreis = 16 -> switch.wallbox = on"]}
- {id: g4-tippfehler-garage, home: neubau, language: de, say: "Wen das Garagentor aufgeht Garagenlciht anschalten", given: [cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open}], actions: [{action: light.turn_on, entity_id: light.garage}]},
   check: ["wait 1m", "cover.garagentor = open -> light.garage = on"]}
- {id: g4-hier-rollo, home: neubau, language: de, from: Küche, say: "Fahr hier bei Sonnenaufgang immer das Rollo hoch", given: [cover.rollo_kuche = closed, cover.rollo_schlafzimmer = closed],
   reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, entity_id: cover.rollo_kuche}]},
   check: ["at sunrise-2m", "at sunrise -> cover.rollo_kuche = open"]}
- {id: g4-siebtraeger-stunde, home: neubau, language: de, say: "Die Siebträgermaschine soll sich ausschalten, wenn sie seit anderthalb Stunden an ist",
   reference: {triggers: [{trigger: state, entity_id: switch.siebtrager, to: "on", for: {minutes: 90}}], actions: [{action: switch.turn_off, entity_id: switch.siebtrager}]},
   check: ["switch.siebtrager = on; wait 89m", "wait 2m -> switch.siebtrager = off"]}
- {id: g4-klingel-pause, home: neubau, language: de, say: "Pausier den Fernseher, wenn jemand an der Tür klingelt", given: [media_player.fernseher = playing],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: media_player.media_pause, entity_id: media_player.fernseher}]},
   check: ["binary_sensor.haustur = on; binary_sensor.haustur = off", "event.klingel = ring -> media_player.fernseher = paused"]}
- {id: g4-toerchen-miriam, home: neubau, language: de, say: "Schick Miriam die Nachricht \"Der Hund ist im Garten\", wenn das Gartentörchen aufgeht",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.gartentor, to: "on"}], actions: [{action: notify.mobile_app_iphone_miriam, data: {message: Der Hund ist im Garten}}]},
   check: ['binary_sensor.gartentor = on -> notifies person.miriam "Hund ist im Garten"', "binary_sensor.gartentor = off"]}
- {id: g4-zirkulation-von-bis, home: neubau, language: de, say: "Zirkulationspumpe täglich von 17 bis 21 Uhr",
   knows: [{wants: action, say: einschalten}],
   reference: [{triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.zirkulationspumpe}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.zirkulationspumpe}]}],
   check: ["at 16:59", "at 17:00 -> switch.zirkulationspumpe = on", "at 20:59", "at 21:00 -> switch.zirkulationspumpe = off"]}
- {id: g4-wochenende-rollo, home: neubau, language: de, say: "Am Wochenende soll das Schlafzimmerrollo erst um 9 Uhr morgens hochfahren", given: [cover.rollo_schlafzimmer = closed],
   reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.rollo_schlafzimmer}]},
   check: ["at sat 08:59", "at sat 09:00 -> cover.rollo_schlafzimmer = open", "cover.rollo_schlafzimmer = closed; at sun 09:00 -> cover.rollo_schlafzimmer = open"]}
- {id: g4-frost, home: neubau, language: de, say: "Moin! Wenn es draußen kälter als minus 2 Grad wird, schreib mir, dass ich das Gartenwasser abdrehen muss",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, below: -2}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Gartenwasser abdrehen}}]},
   check: ["sensor.aussentemperatur = 1; sensor.aussentemperatur = -1", 'sensor.aussentemperatur = -3 -> notifies person.tobias "Gartenwasser"']}
- {id: g4-kw-heizstab, home: neubau, language: de, say: "Liegt die PV-Leistung zehn Minuten lang über 3,5 kW, soll der Heizstab angehen",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pv_leistung, above: 3500, for: {minutes: 10}}], actions: [{action: switch.turn_on, entity_id: switch.heizstab}]},
   check: ["sensor.pv_leistung = 3800; wait 5m; sensor.pv_leistung = 3300; wait 15m", "sensor.pv_leistung = 3700; wait 9m", "wait 90s -> switch.heizstab = on"]}
- {id: g4-rauch-licht, home: neubau, language: de, say: "Bei Rauchalarm alle Rollos im Obergeschoss hoch", given: [cover.rollo_kinderzimmer = closed, cover.rollo_schlafzimmer = closed, cover.rollo_kuche = closed],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.rauchmelder, to: "on"}], actions: [{action: cover.open_cover, entity_id: [cover.rollo_kinderzimmer, cover.rollo_schlafzimmer]}]},
   check: ["wait 1m", "binary_sensor.rauchmelder = on -> cover.rollo_kinderzimmer = open, cover.rollo_schlafzimmer = open"]}
- {id: g4-warmweiss, home: neubau, language: de, say: "Stell die Pendelleuchte überm Esstisch um 18 Uhr auf warmweiß und 60 Prozent",
   reference: {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: light.turn_on, entity_id: light.esstisch, data: {color_temp_kelvin: 2700, brightness_pct: 60}}]},
   check: ["at 17:59", "at 18:00 -> light.esstisch.kelvin = 2700, light.esstisch.brightness = 60"]}
- {id: g4-wieder-abschliessen, home: neubau, language: de, say: "Sperr die Haustür 10 Minuten nachdem sie aufgesperrt wurde wieder zu", given: [lock.haustur = locked],
   reference: {triggers: [{trigger: state, entity_id: lock.haustur, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["lock.haustur = unlocked; wait 5m; lock.haustur = locked; wait 1m; lock.haustur = unlocked; wait 9m", "wait 90s -> lock.haustur = locked"]}
- {id: g4-jemand-heim, home: neubau, language: de, say: "Kommt jemand im Dunkeln nach Hause, Dielenlicht an", given: [person.tobias = away, person.miriam = away],
   reference: {triggers: [{trigger: state, entity_id: [person.tobias, person.miriam], to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.diele}]},
   check: ["person.tobias = home; wait 5m; person.tobias = away", "at 23:00; person.miriam = home -> light.diele = on", "light.diele = off; wait 5m; person.tobias = home -> light.diele = on"]}
- {id: g4-sonos-leiser, home: neubau, language: de, say: "abends um acht sonos küche lautstärke auf 15 prozent damit die kleine schlafen kann",
   reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.sonos_kuche, data: {volume_level: 0.15}}]},
   check: ["at 19:59", "at 20:00 -> media_player.sonos_kuche.volume = 15"]}
- {id: g4-staubi-station, home: neubau, language: de, say: "Schick den Saugroboter zurück zur Ladestation, sobald der Fernseher eingeschaltet wird", given: [vacuum.staubi = cleaning, media_player.fernseher = off],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], actions: [{action: vacuum.return_to_base, entity_id: vacuum.staubi}]},
   check: ["wait 1m", "media_player.fernseher = on -> vacuum.staubi = returning|docked"]}
- {id: g4-fenster-irgendein, home: neubau, language: de, say: "Melde dich bei mir, wenn irgendein Fenster seit 20 Minuten offen steht",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.badfenster, binary_sensor.dachfenster], to: "on", for: {minutes: 20}}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: "{{ trigger.to_state.name }} offen"}}]},
   check: ["binary_sensor.badfenster = on; wait 19m", 'wait 90s -> notifies person.tobias "Badfenster"', 'binary_sensor.badfenster = off; binary_sensor.dachfenster = on; wait 21m -> notifies person.tobias "Dachfenster"']}
- {id: g4-ausser-regen, home: neubau, language: de, say: "Jeden Tag um 14 Uhr die Markise rausfahren, außer es regnet", given: [cover.markise = closed, weather.zuhause = sunny],
   reference: {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.zuhause, state: [rainy, pouring]}]}], actions: [{action: cover.open_cover, entity_id: cover.markise}]},
   check: ["at 13:59", "at 14:00 -> cover.markise = open", "cover.markise = closed; weather.zuhause = rainy; at tue 14:05"]}
- {id: g4-oder-tuer, home: neubau, language: de, say: "Wenn die Terrassentür oder das Gartentörchen aufgeht, Terrassenlicht einschalten",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.terrassentur, binary_sensor.gartentor], to: "on"}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
   check: ["binary_sensor.haustur = on", "binary_sensor.terrassentur = on -> light.terrasse = on", "binary_sensor.terrassentur = off; light.terrasse = off", "binary_sensor.gartentor = on -> light.terrasse = on"]}
- {id: g4-datum, home: neubau, language: de, say: "Am 23. April um 16 Uhr den Urlaubsmodus einschalten",
   reference: {triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: template, value_template: "{{ now().strftime('%Y-%m-%d') == '2027-04-23' }}"}], actions: [{action: input_boolean.turn_on, entity_id: input_boolean.urlaub}]},
   check: ["at 2027-04-23 15:59", "at 16:00 -> input_boolean.urlaub = on", "input_boolean.urlaub = off; at 2027-04-24 16:05"]}
- {id: g4-tor-noch-offen, home: neubau, language: de, say: "Guck jeden Abend um 22 Uhr, ob das Garagentor noch auf ist, und mach es dann zu", given: [cover.garagentor = open],
   reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.garagentor}]},
   check: ["at 21:59", "at 22:00 -> cover.garagentor = closed", "at tue 22:05"]}
- {id: g4-buero-ich-weg, home: neubau, language: de, say: "Wenn ich das Haus verlasse, dreh das Thermostat im Arbeitszimmer auf siebzehn Grad runter", given: [person.tobias = home, person.miriam = home],
   reference: {triggers: [{trigger: state, entity_id: person.tobias, from: home}], actions: [{action: climate.set_temperature, entity_id: climate.buro, data: {temperature: 17}}]},
   check: ["person.miriam = away; wait 1m; person.miriam = home", "person.tobias = away -> climate.buro.temperature = 17"]}
- {id: g4-hoechstens-stunde, home: neubau, language: de, say: "Benachrichtige mich bei Bewegung in der Einfahrt, aber höchstens einmal pro Stunde",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_einfahrt, to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or (now() - this.attributes.last_triggered).total_seconds() > 3600 }}"}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Bewegung Einfahrt}}]},
   check: ["binary_sensor.bewegung_einfahrt = on -> notifies person.tobias", "binary_sensor.bewegung_einfahrt = off; wait 30m; binary_sensor.bewegung_einfahrt = on; binary_sensor.bewegung_einfahrt = off", "wait 35m; binary_sensor.bewegung_einfahrt = on -> notifies person.tobias"]}
- {id: g4-sternenhimmel-nach, home: neubau, language: de, say: "Der Sternenhimmel soll nach 40 Minuten von selbst wieder ausgehen, wenn man ihn anmacht",
   reference: {triggers: [{trigger: state, entity_id: light.sternenhimmel, to: "on", for: {minutes: 40}}], actions: [{action: light.turn_off, entity_id: light.sternenhimmel}]},
   check: ["light.sternenhimmel = on; wait 39m", "wait 2m -> light.sternenhimmel = off"]}
- {id: g4-alle-ausser, home: neubau, language: de, say: "Langer Druck auf den Taster am Bett: alle Lichter aus bis auf den Sternenhimmel", given: [light.sternenhimmel = on, light.schlafzimmer = on, light.kochinsel = on, light.treppe = on],
   reference: {triggers: [{trigger: state, entity_id: event.betttaster}], conditions: [{condition: state, entity_id: event.betttaster, attribute: event_type, state: long_press}], actions: [{action: light.turn_off, entity_id: [light.diele, light.kuche_spots, light.kochinsel, light.esstisch, light.bogenlampe, light.led_streifen, light.gasteklo, light.hwr, light.treppe, light.schlafzimmer, light.spiegel, light.buro, light.garage, light.terrasse, light.poller]}]},
   check: ["event.betttaster = single_press", "event.betttaster = long_press -> light.schlafzimmer = off, light.kochinsel = off, light.treppe = off, light.sternenhimmel = on"]}
- {id: g4-zwischen-haustuer, home: neubau, language: de, say: "geht zwischen 23 und 5 uhr die haustür auf möchte ich ne nachricht aufs handy",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Haustür}}]},
   check: ["at 22:50; binary_sensor.haustur = on; binary_sensor.haustur = off", "at 23:10; binary_sensor.haustur = on -> notifies person.tobias", "binary_sensor.haustur = off; at 04:30; binary_sensor.haustur = on -> notifies person.tobias", "binary_sensor.haustur = off; at 05:15; binary_sensor.haustur = on"]}
- {id: g4-dreiviertel, home: neubau, language: de, say: "Servus, lass bitte dienstags und freitags um dreiviertel zehn vormittags den Staubi saugen",
   reference: {triggers: [{trigger: time, at: "09:45:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.staubi}]},
   check: ["at tue 09:44", "at tue 09:45 -> vacuum.staubi = cleaning", "vacuum.staubi = docked; at fri 09:44", "at fri 09:45 -> vacuum.staubi = cleaning"]}
- {id: g4-akku-voll, home: neubau, language: de, say: "Wenn der Hausakku über 95 % geht, Wallbox einschalten, aber nur wenn ich daheim bin", given: [person.tobias = away, person.miriam = home],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.hausakku, above: 95}], conditions: [{condition: state, entity_id: person.tobias, state: home}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]},
   check: ["sensor.hausakku = 97; sensor.hausakku = 80", "person.tobias = home; sensor.hausakku = 94", "sensor.hausakku = 97 -> switch.wallbox = on"]}
- {id: g4-spiegel-pumpe, home: neubau, language: de, say: "Immer wenn die Spiegelleuchte angeht, die Zirkulationspume 4 min laufen lassen",
   reference: {mode: restart, triggers: [{trigger: state, entity_id: light.spiegel, to: "on"}], actions: [{action: switch.turn_on, entity_id: switch.zirkulationspumpe}, {delay: {minutes: 4}}, {action: switch.turn_off, entity_id: switch.zirkulationspumpe}]},
   check: ["light.spiegel = on -> switch.zirkulationspumpe = on", "wait 230s", "wait 20s -> switch.zirkulationspumpe = off"]}
- {id: g4-lueftung-niedrig, home: neubau, language: de, say: "Die Lüftung nervt beim Einschlafen, stell die doch bitte jeden Tag um 21:45 auf niedrige Stufe",
   reference: {triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: fan.set_percentage, entity_id: fan.luftung, data: {percentage: 33}}]},
   check: ["at 21:44", "at 21:45 -> fan.luftung.speed = 33"]}
- {id: g4-kita, home: neubau, language: de, say: "Wenn ich an der Kita ankomme, sag Miriam Bescheid", given: [person.tobias = away, person.miriam = away],
   reference: {triggers: [{trigger: state, entity_id: person.tobias, to: Kita}], actions: [{action: notify.mobile_app_iphone_miriam, data: {message: Tobias ist an der Kita}}]},
   check: ["person.miriam = kita; person.tobias = arbeit; person.tobias = away", "person.tobias = kita -> notifies person.miriam"]}
# Something is left open
- {id: g4-offen-zu-warm, home: neubau, language: de, say: "Wenn's im Kinderzimmer zu warm wird, fahr da das Rollo runter", knows: [{wants: number, say: ab 25 Grad}], given: [cover.rollo_kinderzimmer = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_kinderzimmer, above: 25}], actions: [{action: cover.close_cover, entity_id: cover.rollo_kinderzimmer}]},
   check: ["sensor.temperatur_kinderzimmer = 24.5", "sensor.temperatur_kinderzimmer = 25.5 -> cover.rollo_kinderzimmer = closed"]}
- {id: g4-offen-morgens, home: neubau, language: de, say: "Mach morgens die Spots in der Küche an", knows: [{wants: time, say: um zwanzig nach sechs}],
   reference: {triggers: [{trigger: time, at: "06:20:00"}], actions: [{action: light.turn_on, entity_id: light.kuche_spots}]},
   check: ["at 06:19", "at 06:20 -> light.kuche_spots = on"]}
- {id: g4-offen-billig, home: neubau, language: de, say: "Wallbox einschalten wenn der Strom günstig ist", knows: [{wants: number, say: so unter 20 Cent}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.strompreis, below: 20}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]},
   check: ["sensor.strompreis = 21", "sensor.strompreis = 19 -> switch.wallbox = on"]}
- {id: g4-offen-zu-lange, home: neubau, language: de, say: "Ich möchte benachrichtigt werden, wenn die Haustür zu lange offen steht.", knows: [{wants: duration, say: "Drei Minuten, bitte."}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Haustür offen}}]},
   check: ["binary_sensor.haustur = on; wait 170s", "wait 20s -> notifies person.tobias"]}
- {id: g4-offen-welches-rollo, home: neubau, language: de, say: "Um 20:30 Uhr das Rollo zumachen", knows: [{wants: entity, pick: [cover.rollo_schlafzimmer], say: das im Schlafzimmer}], given: [cover.rollo_kinderzimmer = open, cover.rollo_schlafzimmer = open, cover.rollo_kuche = open],
   reference: {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_schlafzimmer}]},
   check: ["at 20:29", "at 20:30 -> cover.rollo_schlafzimmer = closed"]}
- {id: g4-offen-um-sieben, home: neubau, language: de, say: "jeden tag um 7 rasensprenger an", knows: [{wants: time, say: abends}],
   reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.rasensprenger}]},
   check: ["at 18:59", "at 19:00 -> switch.rasensprenger = on", "switch.rasensprenger = off; at 07:05"]}
- {id: g4-offen-dimmen, home: neubau, language: de, say: "Dimm die Bogenlampe, wenn der Fernseher angeht", knows: [{wants: number, say: auf zwanzig Prozent}], given: [light.bogenlampe = on, media_player.fernseher = off],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.bogenlampe, data: {brightness_pct: 20}}]},
   check: ["wait 1m", "media_player.fernseher = on -> light.bogenlampe.brightness = 20"]}
- {id: g4-offen-erinnerung, home: neubau, language: de, say: "Erinner mich dran, das Hochbeet zu gießen", knows: [{wants: trigger, say: jeden Samstag um 18 Uhr}, {wants: time, say: jeden Samstag um 18 Uhr}],
   reference: {triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Hochbeet gießen}}]},
   check: ["at sat 17:59", 'at sat 18:00 -> notifies person.tobias "Hochbeet"']}
- {id: g4-offen-aktion, home: neubau, language: de, say: "Ich brauche eine Automatisierung für wenn das Gartentörchen aufgeht", knows: [{wants: action, say: dann soll das Terrassenlicht angehen}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.gartentor, to: "on"}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
   check: ["wait 1m", "binary_sensor.gartentor = on -> light.terrasse = on"]}
- {id: g4-offen-lautsprecher, home: neubau, language: de, say: "Wenn die Waschmaschine fertig ist, mach eine Durchsage: Wäsche aufhängen", knows: [{wants: entity, pick: [media_player.buro], say: im Büro}],
   reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.buro, message: Wäsche aufhängen}}]},
   check: ["sensor.waschmaschine = läuft; wait 30m", 'sensor.waschmaschine = fertig -> announces media_player.buro "aufhängen"']}
- {id: g4-offen-farbe, home: neubau, language: de, say: "Der LED-Streifen soll die Farbe wechseln, wenn Miriam nach Hause kommt", knows: [{wants: color, say: grün}], given: [person.miriam = away, light.led_streifen = on],
   reference: {triggers: [{trigger: state, entity_id: person.miriam, to: home}], actions: [{action: light.turn_on, entity_id: light.led_streifen, data: {color_name: green}}]},
   check: ["wait 1m", "person.miriam = home -> light.led_streifen.color = green"]}
- {id: g4-offen-windig, home: neubau, language: de, say: "zieh den raffstore hoch wenns windig wird", knows: [{wants: number, say: mehr als 50 km/h}], given: [cover.raffstore_wohnzimmer = closed],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 50}], actions: [{action: cover.open_cover, entity_id: cover.raffstore_wohnzimmer}]},
   check: ["sensor.wind = 48", "sensor.wind = 55 -> cover.raffstore_wohnzimmer = open"]}
# Compound
- {id: g4-komb-ueberschuss, home: neubau, language: de, say: "Wallbox an, wenn die PV-Leistung über 5000 W liegt, und wieder aus, wenn sie unter 2000 W fällt",
   reference: [{triggers: [{trigger: numeric_state, entity_id: sensor.pv_leistung, above: 5000}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.pv_leistung, below: 2000}], actions: [{action: switch.turn_off, entity_id: switch.wallbox}]}],
   check: ["sensor.pv_leistung = 4800", "sensor.pv_leistung = 5300 -> switch.wallbox = on", "sensor.pv_leistung = 2400", "sensor.pv_leistung = 1700 -> switch.wallbox = off"]}
- {id: g4-komb-diele, home: neubau, language: de, say: "Bei Bewegung in der Diele Licht an und nach zwei Minuten ohne Bewegung wieder aus",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, entity_id: light.diele}]}],
   check: ["binary_sensor.bewegung_diele = on -> light.diele = on", "wait 5m; binary_sensor.bewegung_diele = off; wait 110s", "wait 20s -> light.diele = off"]}
- {id: g4-komb-alle-weg, home: neubau, language: de, say: "Wenn wir alle weg sind: Haustür abschließen, Garagentor zu und die Siebträgermaschine aus.", given: [person.tobias = home, person.miriam = home, lock.haustur = unlocked, cover.garagentor = open, switch.siebtrager = on],
   reference: {triggers: [{trigger: state, entity_id: [person.tobias, person.miriam], from: home}], conditions: [{condition: template, value_template: "{{ not is_state('person.tobias','home') and not is_state('person.miriam','home') }}"}], actions: [{action: lock.lock, entity_id: lock.haustur}, {action: cover.close_cover, entity_id: cover.garagentor}, {action: switch.turn_off, entity_id: switch.siebtrager}]},
   check: ["person.miriam = away; wait 1m", "person.tobias = away; wait 10s -> lock.haustur = locked, cover.garagentor = closed, switch.siebtrager = off"]}
- {id: g4-komb-dachfenster, home: neubau, language: de, say: "wenn das dachfenster auf ist heizung im büro aus und wenn es wieder zu ist wieder an",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.dachfenster, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.buro}]}, {triggers: [{trigger: state, entity_id: binary_sensor.dachfenster, to: "off"}], actions: [{action: climate.set_hvac_mode, entity_id: climate.buro, data: {hvac_mode: heat}}]}],
   check: ["binary_sensor.dachfenster = on -> climate.buro = off", "wait 10m", "binary_sensor.dachfenster = off -> climate.buro = heat"]}
- {id: g4-komb-terrasse-bis, home: neubau, language: de, say: "Das Terrassenlicht soll von Sonnenuntergang bis 23 Uhr mit 40 Prozent leuchten",
   reference: [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.terrasse, data: {brightness_pct: 40}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.terrasse}]}],
   check: ["at sunset-2m", "at sunset -> light.terrasse.brightness = 40", "at 22:59", "at 23:00 -> light.terrasse = off"]}
- {id: g4-komb-wiederholen, home: neubau, language: de, say: "Wenn das Badfenster 15 Minuten offen ist, erinnere mich alle 5 Minuten daran, bis es zu ist",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.badfenster, to: "on", for: {minutes: 15}}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.badfenster, state: "on"}], sequence: [{action: notify.mobile_app_tobis_galaxy, data: {message: Badfenster offen}}, {delay: {minutes: 5}}]}}]},
   check: ["binary_sensor.badfenster = on; wait 14m", "wait 2m -> notifies person.tobias", "wait 5m -> notifies person.tobias", "binary_sensor.badfenster = off; wait 20m"]}
- {id: g4-komb-zwei-zeiten, home: neubau, language: de, say: "Küchenrollo Mo-Fr um 6:45 Uhr früh hoch, samstags und sonntags um 8:30 Uhr früh", given: [cover.rollo_kuche = closed], now: "2027-04-15 12:00",
   reference: [{triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.rollo_kuche}]}, {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.rollo_kuche}]}],
   check: ["at fri 06:44", "at fri 06:45 -> cover.rollo_kuche = open", "cover.rollo_kuche = closed; at sat 08:29", "at sat 08:30 -> cover.rollo_kuche = open"]}
- {id: g4-komb-wasser, home: neubau, language: de, say: "Meldet der Wassersensor Wasser, dann bitte Heizstab und Zirkulationspumpe ausschalten und mir eine Nachricht schicken", given: [switch.heizstab = on, switch.zirkulationspumpe = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser_hwr, to: "on"}], actions: [{action: switch.turn_off, entity_id: [switch.heizstab, switch.zirkulationspumpe]}, {action: notify.mobile_app_tobis_galaxy, data: {message: Wasser}}]},
   check: ["wait 1m", "binary_sensor.wasser_hwr = on -> switch.heizstab = off, switch.zirkulationspumpe = off, notifies person.tobias"]}
- {id: g4-komb-sonst, home: neubau, language: de, say: "Wenn es klingelt und jemand zu Hause ist, sag in der Küche \"Es hat geklingelt\" durch, ansonsten schick mir eine Push", given: [person.tobias = away, person.miriam = home],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{if: [{condition: template, value_template: "{{ is_state('person.tobias','home') or is_state('person.miriam','home') }}"}], then: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: Es hat geklingelt}}], else: [{action: notify.mobile_app_tobis_galaxy, data: {message: Es hat geklingelt}}]}]},
   check: ['event.klingel = ring -> announces media_player.sonos_kuche "geklingelt"', "person.miriam = away; wait 5m", "event.klingel = ring -> notifies person.tobias"]}
- {id: g4-komb-aussperren, home: neubau, language: de, say: "Bei Sonnenuntergang die Bogenlampe einschalten und zehn Minuten später den Raffstore runterfahren", given: [cover.raffstore_wohnzimmer = open],
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.bogenlampe}, {delay: {minutes: 10}}, {action: cover.close_cover, entity_id: cover.raffstore_wohnzimmer}]},
   check: ["at sunset-2m", "at sunset -> light.bogenlampe = on", "wait 9m", "wait 2m -> cover.raffstore_wohnzimmer = closed"]}
# Corrections
- {id: g4-korr-zeit, home: neubau, language: de, say: "Schalte jeden Tag um 21 Uhr den Sternenhimmel aus", then: ["ach nee, lieber um halb neun"], given: [light.sternenhimmel = on],
   reference: {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: light.turn_off, entity_id: light.sternenhimmel}]},
   check: ["at 20:29", "at 20:30 -> light.sternenhimmel = off", "light.sternenhimmel = on; at 09:00"]}
- {id: g4-korr-tage, home: neubau, language: de, say: "Thermostat Büro um 7:30 morgens auf 22 Grad", then: ["aber nur montags und mittwochs"],
   reference: {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: climate.set_temperature, entity_id: climate.buro, data: {temperature: 22}}]},
   check: ["at wed 07:29", "at wed 07:30 -> climate.buro.temperature = 22"]}
- {id: g4-korr-wert, home: neubau, language: de, say: "Sag mir Bescheid, wenn der Hausakku unter 20 Prozent fällt", then: ["mach 10 Prozent draus"],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.hausakku, below: 10}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Hausakku}}]},
   check: ["sensor.hausakku = 15", "sensor.hausakku = 8 -> notifies person.tobias"]}
- {id: g4-korr-geraet, home: neubau, language: de, say: "Wenn die Haustür aufgeht, mach das Treppenlicht an", then: ["Quatsch, nicht das Treppenlicht, sondern das Dielenlicht"],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]},
   check: ["wait 1m", "binary_sensor.haustur = on -> light.diele = on"]}
- {id: g4-korr-dazu, home: neubau, language: de, say: "Markise rein wenn es regnet", then: ["und schalt auch noch den Rasensprenger aus"], given: [cover.markise = open, switch.rasensprenger = on, weather.zuhause = sunny],
   reference: {triggers: [{trigger: state, entity_id: weather.zuhause, to: [rainy, pouring]}], actions: [{action: cover.close_cover, entity_id: cover.markise}, {action: switch.turn_off, entity_id: switch.rasensprenger}]},
   check: ["weather.zuhause = cloudy", "weather.zuhause = rainy -> cover.markise = closed, switch.rasensprenger = off"]}
# Declined, or passed on
- {id: g4-nein-maehroboter, home: neubau, language: de, say: "Lass den Mähroboter jeden Samstag um 11 Uhr vormittags losfahren", expect: decline}
- {id: g4-nein-keller, home: neubau, language: de, say: "Wenn ich heimkomme, mach das Licht im Keller an", expect: decline}
- {id: g4-nein-farbe, home: neubau, language: de, say: "Garagenlicht bei Sonnenuntergang auf blau stellen", expect: decline}
- {id: g4-nein-briefkasten, home: neubau, language: de, say: "schick mir ne nachricht wenn der briefkasten geöffnet wird", expect: decline}
- {id: g4-nein-wert, home: neubau, language: de, say: "Stell die Fußbodenheizung im Wohnzimmer um 17 Uhr auf 220 Grad", expect: decline}
- {id: g4-befehl-bogenlampe, home: neubau, language: de, say: "Schalte die Bogenlampe ein", expect: command, check: ["-> light.bogenlampe = on"]}
- {id: g4-befehl-wallbox, home: neubau, language: de, say: "Wallbox ausschalten", given: [switch.wallbox = on], expect: command, check: ["-> switch.wallbox = off"]}
- {id: g4-befehl-terrasse, home: neubau, language: de, say: "mach das Terrassenlicht an", expect: command, check: ["-> light.terrasse = on"]}
