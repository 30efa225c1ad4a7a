# German blind batch 2. The cases are model-written and model-labelled.
- {id: g2-001, home: altbau, language: de, say: "Espressomaschine werktags 6:15 Uhr morgens an",
   reference: {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]},
   check: ["at 06:14", "at 06:15 -> switch.espressomaschine = on", "at fri 12:00; switch.espressomaschine = off; at sun 12:00"]}
- {id: g2-002, home: altbau, language: de, say: "Könntest du bitte die Lampions einschalten, sobald die Sonne untergeht?",
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.lampions}]},
   check: ["at sunset-2m", "at sunset -> light.lampions = on"]}
- {id: g2-003, home: altbau, language: de, say: "wenn die speisekammertür aufgeht mach da drin das licht an",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.speisekammertur, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.speisekammer}]},
   check: ["binary_sensor.balkontur = on", "binary_sensor.speisekammertur = on -> light.speisekammer = on"]}
- {id: g2-004, home: altbau, language: de, say: "Sag mir Bescheid, wenn die Spülmaschine durch ist.",
   reference: {triggers: [{trigger: state, entity_id: sensor.spulmaschine, to: fertig}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Die Spülmaschine ist fertig}}]},
   check: ["sensor.spulmaschine = läuft; wait 30m", "sensor.spulmaschine = fertig -> notifies person.maren"]}
- {id: g2-005, home: altbau, language: de, say: "Bei Wind über 35 km/h Markise einfahren", given: [cover.markise = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 35}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
   check: ["sensor.wind = 34", "sensor.wind = 37 -> cover.markise = closed"]}
- {id: g2-006, home: altbau, language: de, say: "Ich vergess das ständig: schalt das Glätteisen aus, wenn es länger als 20 Minuten an ist",
   reference: {triggers: [{trigger: state, entity_id: switch.glatteisen, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, entity_id: switch.glatteisen}]},
   check: ["switch.glatteisen = on; wait 15m; switch.glatteisen = off; switch.glatteisen = on; wait 19m", "wait 90s -> switch.glatteisen = off"]}
- {id: g2-007, home: altbau, language: de, say: "jeden abend um halb acht bei emil das rollo runter", given: [cover.rollo_emil = open, cover.rollo_schlafzimmer = open],
   reference: {triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_emil}]},
   check: ["at 19:29", "at 19:30 -> cover.rollo_emil = closed"]}
- {id: g2-008, home: altbau, language: de, say: "Schließ die Wohnungstür jeden Tag um 22:30 Uhr ab.", given: [lock.nuki = unlocked],
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, entity_id: lock.nuki}]},
   check: ["at 22:29", "at 22:30 -> lock.nuki = locked"]}
- {id: g2-009, home: altbau, language: de, say: "Ich hätte gern eine Nachricht aufs Handy, wenn Ida in der Schule angekommen ist", given: [person.ida = away],
   reference: {triggers: [{trigger: zone, entity_id: person.ida, zone: zone.schule, event: enter}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Ida ist in der Schule}}]},
   check: ["person.tobias = schule", "person.ida = schule -> notifies person.maren"]}
- {id: g2-010, home: altbau, language: de, say: "Wenn keiner mehr zu Hause ist, soll Robbi lossaugen", given: [person.maren = home, person.tobias = home, person.ida = home],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, entity_id: vacuum.robbi}]},
   check: ["person.maren = away; person.ida = away", "person.tobias = away -> vacuum.robbi = cleaning"]}
- {id: g2-011, home: altbau, language: de, say: "Steigt die Luftfeuchtigkeit im Bad über 70 Prozent, schalte den Lüfter ein.",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchte_bad, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}]},
   check: ["sensor.luftfeuchte_bad = 69; sensor.luftfeuchte_emil = 75", "sensor.luftfeuchte_bad = 73 -> fan.badlufter = on"]}
- {id: g2-012, home: altbau, language: de, say: "wenns klingelt fernseher auf pause", given: [media_player.fernseher = playing],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: media_player.media_pause, entity_id: media_player.fernseher}]},
   check: ["wait 1m", "event.klingel = ring -> media_player.fernseher = paused"]}
- {id: g2-013, home: altbau, language: de, say: "Bei Bewegung auf der Treppe das Treppenlicht für drei Minuten anmachen",
   reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.bewegung_treppe, to: "on"}], actions: [{action: light.turn_on, entity_id: light.treppe}, {delay: {minutes: 3}}, {action: light.turn_off, entity_id: light.treppe}]},
   check: ["binary_sensor.bewegung_treppe = on -> light.treppe = on", "binary_sensor.bewegung_treppe = off; wait 170s", "wait 20s -> light.treppe = off"]}
- {id: g2-014, home: altbau, language: de, say: "Erinner mich jeden Mittwoch um 20 Uhr daran, den gelben Sack rauszustellen",
   reference: {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Den gelben Sack rausstellen}}]},
   check: ["at wed 19:59", 'at wed 20:00 -> notifies person.maren "Sack"', "at wed 19:59", 'at wed 20:00 -> notifies person.maren "Sack"']}
- {id: g2-015, home: altbau, language: de, say: "Moin! Stell doch die Heizung im Bad morgens um viertel vor sechs auf 23 Grad, danke dir",
   reference: {triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 23}}]},
   check: ["at 05:44", "at 05:45 -> climate.bad.temperature = 23"]}
- {id: g2-016, home: altbau, language: de, say: "Wenn ein Rauchmelder losgeht, benachrichtige uns alle",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.rauch_unten, binary_sensor.rauch_oben], to: "on"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Rauch}}, {action: notify.mobile_app_fairphone_tobias, data: {message: Rauch}}, {action: notify.mobile_app_idas_handy, data: {message: Rauch}}]},
   check: ["binary_sensor.rauch_oben = on -> notifies person.maren, notifies person.tobias, notifies person.ida", "binary_sensor.rauch_oben = off; wait 5m", "binary_sensor.rauch_unten = on -> notifies person.maren, notifies person.tobias, notifies person.ida"]}
- {id: g2-017, home: altbau, language: de, say: "Dachfenster auf -> Heizung im Büro aus",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.dachfenster, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.arbeitszimmer}]},
   check: ["binary_sensor.badfenster = on", "binary_sensor.dachfenster = on -> climate.arbeitszimmer = off"]}
- {id: g2-018, home: altbau, language: de, say: "Immer wenn die Glotze angeht, dimm den Kronleuchter auf 15 Prozent", given: [light.kronleuchter = on, media_player.fernseher = off],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.kronleuchter, data: {brightness_pct: 15}}]},
   check: ["wait 1m", "media_player.fernseher = on -> light.kronleuchter.brightness = 15"]}
- {id: g2-019, home: altbau, language: de, say: "mach in ner dreiviertelstunde die mondlampe aus", given: [light.mondlampe = on],
   reference: {triggers: [{trigger: time, at: "12:45:00"}], conditions: [{condition: template, value_template: "{{ now().day == 12 }}"}], actions: [{action: light.turn_off, entity_id: light.mondlampe}]},
   check: ["wait 43m", "wait 3m -> light.mondlampe = off", "light.mondlampe = on; wait 25h"]}
- {id: g2-020, home: altbau, language: de, say: "Doppelklick auf den Nachttischtaster soll beide Leselampen ausschalten", given: [light.leselampe_maren = on, light.leselampe_tobias = on, light.treppe = on],
   reference: {triggers: [{trigger: state, entity_id: event.nachttischtaster}], conditions: [{condition: state, entity_id: event.nachttischtaster, attribute: event_type, state: double_press}], actions: [{action: light.turn_off, entity_id: [light.leselampe_maren, light.leselampe_tobias]}]},
   check: ["event.nachttischtaster = single_press", "event.nachttischtaster = double_press -> light.leselampe_maren = off, light.leselampe_tobias = off"]}
- {id: g2-021, home: altbau, language: de, say: "Eine halbe Stunde nach Sonnenuntergang den Vorhang im Erker zuziehen", given: [cover.vorhang = open],
   reference: {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.vorhang}]},
   check: ["at sunset+29m", "at sunset+30m -> cover.vorhang = closed"]}
- {id: g2-022, home: altbau, language: de, say: "Schick mir ne Nachicht wenn das Badfenster seit 15 min offen ist",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.badfenster, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Badfenster offen}}]},
   check: ["binary_sensor.badfenster = on; wait 10m; binary_sensor.badfenster = off; wait 10m", "binary_sensor.badfenster = on; wait 14m", "wait 90s -> notifies person.maren"]}
- {id: g2-023, home: altbau, language: de, say: "Wenn ich heimkomme und es schon dunkel ist, mach das Licht im Flur an", given: [person.maren = away, person.tobias = away],
   reference: {triggers: [{trigger: state, entity_id: person.maren, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.diele}]},
   check: ["person.maren = home; wait 1m; person.maren = away", "at 22:30; person.tobias = home", "person.maren = home -> light.diele = on"]}
- {id: g2-024, home: altbau, language: de, say: "Der Boiler soll täglich von 5 bis 8 Uhr morgens laufen.",
   reference: [{triggers: [{trigger: time, at: "05:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.boiler}]}, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.boiler}]}],
   check: ["at 04:59", "at 05:00 -> switch.boiler = on", "at 07:59", "at 08:00 -> switch.boiler = off"]}
- {id: g2-025, home: altbau, language: de, say: "Lass die Schreibtischleuchte kurz blinken, wenn jemand klingelt, ich hör das da oben nämlich nie",
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.schreibtisch, data: {flash: short}}]},
   knows: [{wants: duration, say: zwei Sekunden}],
   check: ["wait 1m", "event.klingel = ring; wait 30s -> flashes light.schreibtisch"]}
- {id: g2-026, home: altbau, language: de, say: "Luftbefeuchter an, sobald die Luftfeuchte bei Emil unter 40 % fällt", given: [humidifier.luftbefeuchter = off],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchte_emil, below: 40}], actions: [{action: humidifier.turn_on, entity_id: humidifier.luftbefeuchter}]},
   check: ["sensor.luftfeuchte_emil = 41; sensor.luftfeuchte_bad = 35", "sensor.luftfeuchte_emil = 38 -> humidifier.luftbefeuchter = on"]}
- {id: g2-027, home: altbau, language: de, say: "samstags und sonntags um neun uhr früh das rollo im schlafzimmer zur hälfte hochfahren", given: [cover.rollo_schlafzimmer = closed],
   reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, entity_id: cover.rollo_schlafzimmer, data: {position: 50}}]},
   check: ["at sat 08:59", "at sat 09:00 -> cover.rollo_schlafzimmer.position = 50", "cover.rollo_schlafzimmer = closed; at sun 09:00 -> cover.rollo_schlafzimmer.position = 50"]}
- {id: g2-028, home: altbau, language: de, say: 'Wenn die Spülmaschine fertig ist, sag auf dem Küchenradio "Bitte ausräumen"',
   reference: {triggers: [{trigger: state, entity_id: sensor.spulmaschine, to: fertig}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kuchenradio, message: Bitte ausräumen}}]},
   check: ["sensor.spulmaschine = läuft", 'sensor.spulmaschine = fertig -> announces media_player.kuchenradio "ausräumen"']}
- {id: g2-029, home: altbau, language: de, say: "Falls der Wassersensor anschlägt, sofort Push an Tobias und mich!",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser, to: "on"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Wasser}}, {action: notify.mobile_app_fairphone_tobias, data: {message: Wasser}}]},
   check: ["wait 1m", "binary_sensor.wasser = on -> notifies person.maren, notifies person.tobias"]}
- {id: g2-030, home: altbau, language: de, say: "Um Mitternacht alle Lichter aus außer der Mondlampe", given: [light.mondlampe = on, light.kronleuchter = on, light.spiegel = on, light.lampions = on],
   reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, entity_id: [light.kronleuchter, light.spiegel, light.lampions]}]},
   check: ["at 23:59", "at 00:00 -> light.kronleuchter = off, light.spiegel = off, light.lampions = off, light.mondlampe = on"]}
- {id: g2-031, home: altbau, language: de, say: "Wenn im Arbeitszimmer zehn Minuten lang niemand mehr ist, kann die Schreibtischlampe ausgehen", given: [light.schreibtisch = on, binary_sensor.prasenz_arbeitszimmer = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.prasenz_arbeitszimmer, to: "off", for: {minutes: 10}}], actions: [{action: light.turn_off, entity_id: light.schreibtisch}]},
   check: ["binary_sensor.prasenz_arbeitszimmer = off; wait 6m; binary_sensor.prasenz_arbeitszimmer = on; wait 10m", "binary_sensor.prasenz_arbeitszimmer = off; wait 9m", "wait 90s -> light.schreibtisch = off"]}
- {id: g2-032, home: altbau, language: de, say: "CO2 über 1200: Nachricht an mich mit dem Text Zeit zum Lüften",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.co2, above: 1200}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Zeit zum Lüften}}]},
   check: ["sensor.co2 = 1150", 'sensor.co2 = 1260 -> notifies person.maren "Zeit zum Lüften"']}
- {id: g2-033, home: altbau, language: de, from: Wohnzimmer, say: "dreh hier jeden abend um zehn die heizung auf siebzehn grad runter",
   reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 17}}]},
   check: ["at 21:59", "at 22:00 -> climate.wohnzimmer.temperature = 17"]}
- {id: g2-034, home: altbau, language: de, say: "Freitags um 20:15 bitte die Szene Kinoabend starten",
   reference: {triggers: [{trigger: time, at: "20:15:00"}], conditions: [{condition: time, weekday: [fri]}], actions: [{action: scene.turn_on, entity_id: scene.kinoabend}]},
   check: ["at fri 20:14", "at fri 20:15 -> runs scene.kinoabend"]}
- {id: g2-035, home: altbau, language: de, say: "Wenn es anfängt zu regnen und das Dachfenster noch offen ist, warn mich", given: [weather.hamburg = sunny],
   reference: {triggers: [{trigger: state, entity_id: weather.hamburg, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.dachfenster, state: "on"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Dachfenster offen}}]},
   check: ["weather.hamburg = rainy; wait 5m; weather.hamburg = sunny", "binary_sensor.dachfenster = on; wait 5m", "weather.hamburg = rainy -> notifies person.maren"]}
- {id: g2-036, home: altbau, language: de, say: "Morgen früh um 5 die Espresomaschine anschalten, ich muss zum Zug",
   reference: {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: template, value_template: "{{ now().day == 13 }}"}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]},
   check: ["at 04:59", "at 05:00 -> switch.espressomaschine = on", "switch.espressomaschine = off; wait 25h"]}
- {id: g2-037, home: altbau, language: de, say: "Gib Tobias Bescheid, wenn ich von der Arbeit losfahre", given: [person.maren = arbeit, person.tobias = arbeit],
   reference: {triggers: [{trigger: zone, entity_id: person.maren, zone: zone.arbeit, event: leave}], actions: [{action: notify.mobile_app_fairphone_tobias, data: {message: Maren fährt los}}]},
   check: ["person.tobias = away", "person.maren = away -> notifies person.tobias", "person.maren = home; wait 1m; person.maren = away"]}
- {id: g2-038, home: altbau, language: de, say: "Ich möchte, dass der Deckenventilator auf niedriger Stufe angeht, wenn es im Schlafzimmer wärmer als 25 Grad wird.",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_schlafzimmer, above: 25}], actions: [{action: fan.turn_on, entity_id: fan.deckenventilator, data: {percentage: 33}}]},
   check: ["sensor.temperatur_schlafzimmer = 24.5; sensor.aussentemperatur = 28", "sensor.temperatur_schlafzimmer = 25.6 -> fan.deckenventilator.speed = 33"]}
- {id: g2-039, home: altbau, language: de, say: "Solange der Ferienmodus an ist, soll die Bogenlampe jeden Tag um 19 Uhr angehen",
   reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: state, entity_id: input_boolean.ferienmodus, state: "on"}], actions: [{action: light.turn_on, entity_id: light.bogenlampe}]},
   check: ["at 19:05", "input_boolean.ferienmodus = on; at 18:59", "at 19:00 -> light.bogenlampe = on"]}
- {id: g2-040, home: altbau, language: de, say: "meld dich wenn die waschmaschine fertig ist",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.waschmaschine, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Wäsche fertig}}]},
   check: ["wait 20m; sensor.waschmaschine = 1800; wait 40m; sensor.waschmaschine = 1; wait 20s; sensor.waschmaschine = 400; wait 20m", "sensor.waschmaschine = 0; wait 12m -> notifies person.maren"]}
- {id: g2-041, home: altbau, language: de, say: "Zwischen 23 und 5 Uhr soll das Dielenlicht bei Bewegung in der Diele mit 10 % angehen",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, entity_id: light.diele, data: {brightness_pct: 10}}]},
   check: ["at 22:50; binary_sensor.bewegung_diele = on; binary_sensor.bewegung_diele = off", "at 02:00; binary_sensor.bewegung_diele = on -> light.diele.brightness = 10", "light.diele = off; binary_sensor.bewegung_diele = off; at 05:10; binary_sensor.bewegung_diele = on"]}
- {id: g2-042, home: altbau, language: de, say: "Fünf Minuten nachdem die Wohnungstür aufgeschlossen wurde, wieder zusperren", given: [lock.nuki = locked],
   reference: {triggers: [{trigger: state, entity_id: lock.nuki, to: unlocked, for: {minutes: 5}}], actions: [{action: lock.lock, entity_id: lock.nuki}]},
   check: ["lock.nuki = unlocked; wait 4m", "wait 90s -> lock.nuki = locked"]}
- {id: g2-043, home: altbau, language: de, say: "Die Tomaten vertrocknen uns sonst. Bitte jeden Morgen um 7 die Bewässerung für 10 Minuten laufen lassen.",
   reference: {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.bewasserung}, {delay: {minutes: 10}}, {action: switch.turn_off, entity_id: switch.bewasserung}]},
   check: ["at 06:59", "at 07:00 -> switch.bewasserung = on", "wait 9m", "wait 90s -> switch.bewasserung = off"]}
- {id: g2-044, home: altbau, language: de, say: "Mo, Mi und Fr um 10:30 vormittags Saugroboter starten",
   reference: {triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.robbi}]},
   check: ["at wed 10:29", "at wed 10:30 -> vacuum.robbi = cleaning", "vacuum.robbi = docked; at fri 10:29", "at fri 10:30 -> vacuum.robbi = cleaning"]}
- {id: g2-045, home: altbau, language: de, say: "Idas Sonos soll täglich um 21 Uhr auf 15 Prozent Lautstärke gehen", given: [media_player.sonos_ida = playing],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.sonos_ida, data: {volume_level: 0.15}}]},
   check: ["at 20:59", "at 21:00 -> media_player.sonos_ida.volume = 15"]}
- {id: g2-046, home: altbau, language: de, say: "Wenn's draußen unter 3 Grad hat, schreib mir: Pflanzen reinholen",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, below: 3}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Pflanzen reinholen}}]},
   check: ["sensor.aussentemperatur = 3.5", 'sensor.aussentemperatur = 2 -> notifies person.maren "Pflanzen reinholen"']}
- {id: g2-047, home: altbau, language: de, say: "Erstelle eine Automatisierung, die bei Sonnenaufgang das Nachtlicht in Emils Zimmer, also die Mondlampe, ausschaltet.", given: [light.mondlampe = on],
   reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: light.turn_off, entity_id: light.mondlampe}]},
   check: ["at sunrise-2m", "at sunrise -> light.mondlampe = off"]}
- {id: g2-048, home: altbau, language: de, say: "wenn tobias nach hause kommt mach die bogenlampe grün", given: [person.tobias = away, person.ida = away],
   reference: {triggers: [{trigger: state, entity_id: person.tobias, to: home}], actions: [{action: light.turn_on, entity_id: light.bogenlampe, data: {color_name: green}}]},
   check: ["person.ida = home", "person.tobias = home -> light.bogenlampe.color = green"]}
- {id: g2-049, home: altbau, language: de, say: "Drückt man den Taster am Nachttisch lange, sollen unten alle Lampen ausgehen", given: [light.kronleuchter = on, light.kuche_decke = on, light.gasteklo = on, light.leselampe_maren = on],
   reference: {triggers: [{trigger: state, entity_id: event.nachttischtaster}], conditions: [{condition: state, entity_id: event.nachttischtaster, attribute: event_type, state: long_press}], actions: [{action: light.turn_off, entity_id: [light.kronleuchter, light.kuche_decke, light.gasteklo]}]},
   check: ["event.nachttischtaster = single_press", "event.nachttischtaster = long_press -> light.kronleuchter = off, light.kuche_decke = off, light.gasteklo = off, light.leselampe_maren = on"]}
- {id: g2-050, home: altbau, language: de, say: "Benachrichtige mich, wenn irgendein Fenster geöffnet wird, während niemand daheim ist.", given: [person.maren = away, person.tobias = home, person.ida = away],
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.erkerfenster, binary_sensor.badfenster, binary_sensor.dachfenster], to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Fenster geöffnet}}]},
   check: ["binary_sensor.badfenster = on; binary_sensor.badfenster = off; person.tobias = away", "binary_sensor.erkerfenster = on -> notifies person.maren", "binary_sensor.erkerfenster = off; wait 1m; binary_sensor.dachfenster = on -> notifies person.maren"]}
- {id: g2-051, home: altbau, language: de, say: "Am 3. Mai um 9 Uhr morgens erinnere mich bitte an Omas Geburtstag", now: "2027-04-30 12:00",
   reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-05-03' }}"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Omas Geburtstag}}]},
   check: ["at 2027-05-03 08:59", 'at 2027-05-03 09:00 -> notifies person.maren "Geburtstag"', "wait 25h"]}
- {id: g2-052, home: altbau, language: de, say: "Esstischlampe jeden Tag 18 Uhr warmweiß 60%",
   reference: {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: light.turn_on, entity_id: light.esstisch, data: {brightness_pct: 60, color_temp_kelvin: 2700}}]},
   check: ["at 17:59", "at 18:00 -> light.esstisch.brightness = 60, light.esstisch.kelvin = 2700"]}
- {id: g2-053, home: altbau, language: de, say: "Die Kinder lassen auf dem Gästeklo immer das Licht brennen. Wenn es eine Viertelstunde an ist, mach's aus.",
   reference: {triggers: [{trigger: state, entity_id: light.gasteklo, to: "on", for: {minutes: 15}}], actions: [{action: light.turn_off, entity_id: light.gasteklo}]},
   check: ["light.gasteklo = on; wait 14m", "wait 90s -> light.gasteklo = off"]}
- {id: g2-054, home: altbau, language: de, say: "Wenn die Balkontür oder das Erkerfenster aufgemacht wird, Thermostat im Wohnzimmer auf 16 Grad",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.balkontur, binary_sensor.erkerfenster], to: "on"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 16}}]},
   check: ["binary_sensor.badfenster = on", "binary_sensor.balkontur = on -> climate.wohnzimmer.temperature = 16"]}
- {id: g2-055, home: altbau, language: de, say: "Akku vom Nuki unter 15 Prozent? Dann Nachricht an Tobias.",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.nuki_akku, below: 15}], actions: [{action: notify.mobile_app_fairphone_tobias, data: {message: Nuki Akku}}]},
   check: ["sensor.nuki_akku = 17", "sensor.nuki_akku = 13 -> notifies person.tobias"]}
- {id: g2-056, home: altbau, language: de, say: "ähm also wenn ich die spiegelleuchte ausmache dann soll zwei minuten später auch der lüfter im bad ausgehen", given: [light.spiegel = on, fan.badlufter = on],
   reference: {triggers: [{trigger: state, entity_id: light.spiegel, to: "off"}], actions: [{delay: {minutes: 2}}, {action: fan.turn_off, entity_id: fan.badlufter}]},
   check: ["light.spiegel = off; wait 110s", "wait 20s -> fan.badlufter = off"]}
- {id: g2-057, home: altbau, language: de, say: "Führe unter der Woche um 17:30 Uhr das Skript Feierabend aus, aber nur wenn ich zu Hause bin", given: [person.maren = away],
   reference: {triggers: [{trigger: time, at: "17:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.maren, state: home}], actions: [{action: script.turn_on, entity_id: script.feierabend}]},
   check: ["at fri 12:00; person.maren = home; at fri 17:29", "at fri 17:30 -> runs script.feierabend", "at sun 18:00"]}
- {id: g2-058, home: altbau, language: de, say: "Geht die Wohnungstür nach 22 Uhr auf, will ich das aufs Handy kriegen",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wohnungstur, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Wohnungstür geöffnet}}]},
   check: ["at 21:50; binary_sensor.wohnungstur = on; binary_sensor.wohnungstur = off", "at 22:20; binary_sensor.wohnungstur = on -> notifies person.maren", "binary_sensor.wohnungstur = off; at 02:00; binary_sensor.wohnungstur = on -> notifies person.maren"]}
- {id: g2-059, home: altbau, language: de, say: "Sobald der Ferienmodus eingeschaltet wird, alle Heizungen auf 15 Grad stellen",
   reference: {triggers: [{trigger: state, entity_id: input_boolean.ferienmodus, to: "on"}], actions: [{action: climate.set_temperature, entity_id: [climate.wohnzimmer, climate.bad, climate.arbeitszimmer], data: {temperature: 15}}]},
   check: ["wait 1m", "input_boolean.ferienmodus = on -> climate.wohnzimmer.temperature = 15, climate.bad.temperature = 15, climate.arbeitszimmer.temperature = 15"]}
- {id: g2-060, home: altbau, language: de, say: "heut abend um elf fernseher aus", given: [media_player.fernseher = on],
   reference: {triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: template, value_template: "{{ now().day == 12 }}"}], actions: [{action: media_player.turn_off, entity_id: media_player.fernseher}]},
   check: ["at 22:59", "at 23:00 -> media_player.fernseher = off", "media_player.fernseher = on; wait 25h"]}
- {id: g2-061, home: altbau, language: de, say: "Weck Ida montags bis freitags um 6:45 Uhr morgens, indem du ihre Deckenlampe auf 40 Prozent stellst",
   reference: {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, entity_id: light.ida, data: {brightness_pct: 40}}]},
   check: ["at 06:44", "at 06:45 -> light.ida.brightness = 40", "at fri 12:00; light.ida = off; at sun 12:00"]}
- {id: g2-062, home: altbau, language: de, say: "Wenn jemand heimkommt, schick den Staubsauger zurück zur Ladestation", given: [person.maren = away, person.tobias = away, person.ida = away, vacuum.robbi = cleaning],
   reference: {triggers: [{trigger: state, entity_id: [person.maren, person.tobias, person.ida], to: home}], actions: [{action: vacuum.return_to_base, entity_id: vacuum.robbi}]},
   check: ["person.tobias = arbeit", "person.ida = home -> vacuum.robbi = returning|docked"]}
- {id: g2-063, home: altbau, language: de, say: "Markise ausfahren wenn die Aussentemperatur über 26 Grad steigt, ausser es regnet", given: [cover.markise = closed, weather.hamburg = rainy],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, above: 26}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.hamburg, state: [rainy, pouring]}]}], actions: [{action: cover.open_cover, entity_id: cover.markise}]},
   check: ["sensor.aussentemperatur = 27; sensor.aussentemperatur = 22; weather.hamburg = sunny", "sensor.aussentemperatur = 27 -> cover.markise = open"]}
- {id: g2-064, home: altbau, language: de, say: "Würden Sie mich bitte benachrichtigen, wenn es an der Tür läutet? Höchstens einmal pro Stunde.",
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(hours=1) }}"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Es klingelt}}]},
   check: ["event.klingel = ring -> notifies person.maren", "wait 20m; event.klingel = ring", "wait 45m; event.klingel = ring -> notifies person.maren"]}
- {id: g2-065, home: altbau, language: de, say: "Verschieb die Automatisierung Boiler morgens auf 5:30 Uhr",
   existing: {alias: Boiler morgens, triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boiler}}]},
   reference: {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_on, entity_id: switch.boiler}]},
   check: ["at 05:29", "at 05:30 -> switch.boiler = on", "switch.boiler = off; at 06:05"]}
# Something is left open.
- {id: g2-066, home: altbau, language: de, say: "Mach die Leselampe jeden Abend um 21:30 an",
   knows: [{wants: entity, pick: [light.leselampe_tobias], say: die von Tobias}],
   reference: {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: light.turn_on, entity_id: light.leselampe_tobias}]},
   check: ["at 21:29", "at 21:30 -> light.leselampe_tobias = on"]}
- {id: g2-067, home: altbau, language: de, say: "Wenn's im Schlafzimmer zu warm wird, Ventilator an",
   knows: [{wants: number, say: so ab 24 Grad}, {wants: entity, pick: [fan.deckenventilator], say: den Deckenventilator}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_schlafzimmer, above: 24}], actions: [{action: fan.turn_on, entity_id: fan.deckenventilator}]},
   check: ["sensor.temperatur_schlafzimmer = 23.5", "sensor.temperatur_schlafzimmer = 24.5 -> fan.deckenventilator = on"]}
- {id: g2-068, home: altbau, language: de, say: "Morgens soll der Vorhang im Wohnzimmer aufgehen", given: [cover.vorhang = closed],
   knows: [{wants: time, say: um viertel nach sieben}],
   reference: {triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: cover.open_cover, entity_id: cover.vorhang}]},
   check: ["at 07:14", "at 07:15 -> cover.vorhang = open"]}
- {id: g2-069, home: altbau, language: de, say: "sag mir bescheid wenn die balkontür zu lange offen steht",
   knows: [{wants: duration, say: zwanzig minuten}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.balkontur, to: "on", for: {minutes: 20}}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Balkontür offen}}]},
   check: ["binary_sensor.balkontur = on; wait 19m", "wait 90s -> notifies person.maren"]}
- {id: g2-070, home: altbau, language: de, say: "Erinnere mich ans Blumengießen",
   knows: [{wants: trigger, say: immer sonntags um 18 Uhr}],
   reference: {triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Blumengießen}}]},
   check: ["at sun 17:59", 'at sun 18:00 -> notifies person.maren "Blumen"']}
- {id: g2-071, home: altbau, language: de, say: "Boiler jeden Tag um 8 aus", given: [switch.boiler = on],
   knows: [{wants: time, say: abends}],
   reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.boiler}]},
   check: ["at 19:59", "at 20:00 -> switch.boiler = off", "switch.boiler = on; at 08:05"]}
- {id: g2-072, home: altbau, language: de, say: "Kannst du Idas Deckenlampe täglich um 20 Uhr runterdimmen?", given: [light.ida = on],
   knows: [{wants: number, say: auf ein Viertel also 25 Prozent}],
   reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: light.turn_on, entity_id: light.ida, data: {brightness_pct: 25}}]},
   check: ["at 19:59", "at 20:00 -> light.ida.brightness = 25"]}
- {id: g2-073, home: altbau, language: de, say: "Wenn die Wohnungstür aufgeht",
   knows: [{wants: action, say: dann mach das Dielenlicht an}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wohnungstur, to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]},
   check: ["binary_sensor.balkontur = on", "binary_sensor.wohnungstur = on -> light.diele = on"]}
- {id: g2-074, home: altbau, language: de, say: "Wenn ich das Haus verlasse, stell die Heizung auf 18 Grad", given: [person.maren = home, person.tobias = home],
   knows: [{wants: entity, pick: [climate.arbeitszimmer], say: nur die im Büro}],
   reference: {triggers: [{trigger: state, entity_id: person.maren, from: home}], actions: [{action: climate.set_temperature, entity_id: climate.arbeitszimmer, data: {temperature: 18}}]},
   check: ["person.tobias = away", "person.maren = away -> climate.arbeitszimmer.temperature = 18"]}
- {id: g2-075, home: altbau, language: de, say: "Mach ne Durchsage, wenn es klingelt: Es ist jemand an der Tür",
   knows: [{wants: entity, pick: [media_player.kuchenradio], say: in der Küche}],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kuchenradio, message: Es ist jemand an der Tür}}]},
   check: ["wait 1m", 'event.klingel = ring -> announces media_player.kuchenradio "jemand an der Tür"']}
- {id: g2-076, home: altbau, language: de, say: "Die Mondlampe soll jeden Morgen um halb sieben die Farbe wechseln, damit Emil weiß, dass er aufstehen darf", given: [light.mondlampe = on],
   knows: [{wants: color, say: Grün bitte}],
   reference: {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: light.turn_on, entity_id: light.mondlampe, data: {color_name: green}}]},
   check: ["at 06:29", "at 06:30 -> light.mondlampe.color = green"]}
- {id: g2-077, home: altbau, language: de, say: "wenn es windig wird schick mir ne warnung",
   knows: [{wants: number, say: über 45 km/h}, {wants: entity, pick: [sensor.wind], say: der Windmesser}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 45}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Wind}}]},
   check: ["sensor.wind = 43", "sensor.wind = 48 -> notifies person.maren"]}
# Compound.
- {id: g2-078, home: altbau, language: de, say: "Badlüfter an, wenn die Luftfeuchte im Bad über 75 geht, und wieder aus, wenn sie unter 60 ist",
   reference: [{triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchte_bad, above: 75}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchte_bad, below: 60}], actions: [{action: fan.turn_off, entity_id: fan.badlufter}]}],
   check: ["sensor.luftfeuchte_bad = 74", "sensor.luftfeuchte_bad = 80 -> fan.badlufter = on", "sensor.luftfeuchte_bad = 65", "sensor.luftfeuchte_bad = 57 -> fan.badlufter = off"]}
- {id: g2-079, home: altbau, language: de, say: "Wenn alle weg sind: Tür abschließen, Espressomaschine und Glätteisen aus und mir eine Nachricht schicken", given: [person.maren = home, person.tobias = home, person.ida = away, lock.nuki = unlocked, switch.espressomaschine = on, switch.glatteisen = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: lock.nuki}, {action: switch.turn_off, entity_id: [switch.espressomaschine, switch.glatteisen]}, {action: notify.mobile_app_marens_iphone, data: {message: Alle weg}}]},
   check: ["person.maren = away", "person.tobias = away -> lock.nuki = locked, switch.espressomaschine = off, switch.glatteisen = off, notifies person.maren"]}
- {id: g2-080, home: altbau, language: de, say: "nachts bei bewegung auf der treppe das treppenlicht auf zwanzig prozent und wenn sich zwei minuten nichts mehr bewegt wieder aus",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.bewegung_treppe, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.treppe, data: {brightness_pct: 20}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_treppe, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, entity_id: light.treppe}]}],
   check: ["binary_sensor.bewegung_treppe = on; binary_sensor.bewegung_treppe = off", "at 01:00; binary_sensor.bewegung_treppe = on -> light.treppe.brightness = 20", "wait 5m; binary_sensor.bewegung_treppe = off; wait 110s", "wait 20s -> light.treppe = off"]}
- {id: g2-081, home: altbau, language: de, say: "Schalte den Heizkörper im Bad aus, wenn das Badfenster aufgeht, und wieder ein, sobald es zu ist.",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.badfenster, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.bad}]}, {triggers: [{trigger: state, entity_id: binary_sensor.badfenster, to: "off"}], actions: [{action: climate.set_hvac_mode, entity_id: climate.bad, data: {hvac_mode: heat}}]}],
   check: ["binary_sensor.badfenster = on -> climate.bad = off", "wait 10m; binary_sensor.badfenster = off -> climate.bad = heat"]}
- {id: g2-082, home: altbau, language: de, say: "Wenn die Wohnungstür 5 Minuten offen steht, benachrichtige mich, und dann alle 5 Minuten wieder, bis sie zu ist",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wohnungstur, to: "on", for: {minutes: 5}}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.wohnungstur, state: "on"}], sequence: [{action: notify.mobile_app_marens_iphone, data: {message: Wohnungstür offen}}, {delay: {minutes: 5}}]}}]},
   check: ["binary_sensor.wohnungstur = on; wait 4m", "wait 90s -> notifies person.maren", "wait 4m", "wait 1m -> notifies person.maren", "binary_sensor.wohnungstur = off; wait 20m"]}
- {id: g2-083, home: altbau, language: de, say: "Beide Rollos werktags um 7 Uhr früh hoch, am Wochenende erst um halb zehn vormittags", given: [cover.rollo_emil = closed, cover.rollo_schlafzimmer = closed],
   reference: [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: [cover.rollo_emil, cover.rollo_schlafzimmer]}]}, {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: [cover.rollo_emil, cover.rollo_schlafzimmer]}]}],
   check: ["at 06:59", "at 07:00 -> cover.rollo_emil = open, cover.rollo_schlafzimmer = open", "cover.rollo_emil = closed; at 10:00; cover.rollo_emil = open", "at fri 20:00; cover.rollo_emil = closed; cover.rollo_schlafzimmer = closed; at sat 09:29", "at sat 09:30 -> cover.rollo_emil = open, cover.rollo_schlafzimmer = open"]}
- {id: g2-084, home: altbau, language: de, say: "Wenn es dunkel wird, Vorhang zu und Bogenlampe an, und um 23 Uhr die Bogenlampe wieder aus", given: [cover.vorhang = open],
   reference: [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, entity_id: cover.vorhang}, {action: light.turn_on, entity_id: light.bogenlampe}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.bogenlampe}]}],
   check: ["at sunset-2m", "at sunset -> cover.vorhang = closed, light.bogenlampe = on", "at 22:59", "at 23:00 -> light.bogenlampe = off"]}
- {id: g2-085, home: altbau, language: de, say: "Jeden Tag um 18 Uhr: Wenn ich zu Hause bin, Thermostat Wohnzimmer auf 22 Grad, sonst auf 17.", given: [person.maren = home],
   reference: {triggers: [{trigger: time, at: "18:00:00"}], actions: [{if: [{condition: state, entity_id: person.maren, state: home}], then: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 22}}], else: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 17}}]}]},
   check: ["at 17:59", "at 18:00 -> climate.wohnzimmer.temperature = 22", "at 09:00; person.maren = away; at 17:59", "at 18:00 -> climate.wohnzimmer.temperature = 17"]}
- {id: g2-086, home: altbau, language: de, say: "Wenn Ida an Wochentagen um 16 Uhr noch nicht daheim ist, schreib Tobias und mir", given: [person.ida = home],
   reference: {triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.ida, state: home}]}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Ida ist nicht daheim}}, {action: notify.mobile_app_fairphone_tobias, data: {message: Ida ist nicht daheim}}]},
   now: "2027-04-15 07:00",
   check: ["person.ida = schule; at 14:00; person.ida = home; at 16:05", "at fri 07:30; person.ida = schule; at fri 15:59", "at fri 16:00 -> notifies person.maren, notifies person.tobias", "at sun 17:00"]}
- {id: g2-087, home: altbau, language: de, say: "Bei Rauch Dielenlicht und Treppenlicht auf 100 %, die Wohnungstür aufschließen und alle Rollos hoch", given: [lock.nuki = locked, cover.rollo_emil = closed, cover.rollo_schlafzimmer = closed, cover.vorhang = open],
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.rauch_unten, binary_sensor.rauch_oben], to: "on"}], actions: [{action: light.turn_on, entity_id: [light.diele, light.treppe], data: {brightness_pct: 100}}, {action: lock.unlock, entity_id: lock.nuki}, {action: cover.open_cover, entity_id: [cover.rollo_emil, cover.rollo_schlafzimmer]}]},
   check: ["wait 1m", "binary_sensor.rauch_oben = on -> light.diele.brightness = 100, light.treppe.brightness = 100, lock.nuki = unlocked, cover.rollo_emil = open, cover.rollo_schlafzimmer = open"]}
# Corrections.
- {id: g2-088, home: altbau, language: de, say: "Lampions jeden Abend um 22 Uhr ausmachen", then: ["nee, lieber erst um halb zwölf"], given: [light.lampions = on],
   reference: {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, entity_id: light.lampions}]},
   check: ["at 23:29", "at 23:30 -> light.lampions = off"]}
- {id: g2-089, home: altbau, language: de, say: "Stell die Heizung im Arbeitszimmer um 8 Uhr morgens auf 22 Grad", then: ["aber nur montags und donnerstags"],
   reference: {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: climate.set_temperature, entity_id: climate.arbeitszimmer, data: {temperature: 22}}]},
   check: ["at thu 07:59", "at thu 08:00 -> climate.arbeitszimmer.temperature = 22"]}
- {id: g2-090, home: altbau, language: de, say: "Wenn ich nach Hause komme, mach den Kronleuchter an", then: ["Ach Quatsch, nicht den Kronleuchter, sondern die Bogenlampe"], given: [person.maren = away],
   reference: {triggers: [{trigger: state, entity_id: person.maren, to: home}], actions: [{action: light.turn_on, entity_id: light.bogenlampe}]},
   check: ["wait 1m", "person.maren = home -> light.bogenlampe = on"]}
- {id: g2-091, home: altbau, language: de, say: "espressomaschine ausschalten wenn sie 30 minuten an ist", then: ["mach 45 minuten draus"],
   reference: {triggers: [{trigger: state, entity_id: switch.espressomaschine, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, entity_id: switch.espressomaschine}]},
   check: ["switch.espressomaschine = on; wait 44m", "wait 90s -> switch.espressomaschine = off"]}
- {id: g2-092, home: altbau, language: de, say: "Wenn der Wassersensor Wasser meldet, schalte den Boiler ab", then: ["und schick mir außerdem eine Nachricht"], given: [switch.boiler = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser, to: "on"}], actions: [{action: switch.turn_off, entity_id: switch.boiler}, {action: notify.mobile_app_marens_iphone, data: {message: Wasser}}]},
   check: ["wait 1m", "binary_sensor.wasser = on -> switch.boiler = off, notifies person.maren"]}
# Declined, or passed on.
- {id: g2-093, home: altbau, language: de, say: "Mach das Garagentor auf, wenn Tobias heimkommt", expect: decline}
- {id: g2-094, home: altbau, language: de, say: "Den Kronleuchter bitte bei Sonnenuntergang auf Blau stellen", expect: decline}
- {id: g2-095, home: altbau, language: de, say: "sag mir bescheid wenn post im briefkasten ist", expect: decline}
- {id: g2-096, home: altbau, language: de, say: "Jeden Morgen um 6 den Heizkörper im Bad auf 85 Grad", expect: decline}
- {id: g2-097, home: altbau, language: de, say: "Schalte um 23 Uhr das Licht im Keller aus", expect: decline}
- {id: g2-098, home: altbau, language: de, say: "Schalte die Bogenlampe ein", expect: command, check: ["-> light.bogenlampe = on"]}
- {id: g2-099, home: altbau, language: de, say: "mach das treppenlicht aus", given: [light.treppe = on], expect: command, check: ["-> light.treppe = off"]}
- {id: g2-100, home: altbau, language: de, say: "Espressomaschine einschalten", expect: command, check: ["-> switch.espressomaschine = on"]}
