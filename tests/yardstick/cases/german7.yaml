# German blind batch 7. The cases are model-written and model-labelled, without sight of the product.
# Everyday requests
- {id: g7-espresso-werktags, home: stadthaus, language: de, say: "Unter der Woche um 6 Uhr in der Früh die Espressomaschine einschalten",
   reference: {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]},
   check: ["at tue 05:59", "at tue 06:00 -> switch.espressomaschine = on", "at fri 12:00; switch.espressomaschine = off; at sun 19:00"]}
- {id: g7-terrasse-sonnenuntergang, home: stadthaus, language: de, say: "Dreh bitte das Terrassenlicht auf, sobald die Sonne untergeht.",
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
   check: ["at sunset-2m", "wait 3m -> light.terrasse = on"]}
- {id: g7-playstation-aus, home: stadthaus, language: de, say: "Sonntag bis Donnerstag um 22 Uhr PlayStation aus", given: [switch.playstation = on],
   reference: {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, entity_id: switch.playstation}]},
   check: ["at 21:59", "at 22:00 -> switch.playstation = off", "at fri 12:00; switch.playstation = on; at sun 21:59", "at 22:00 -> switch.playstation = off"]}
- {id: g7-lea-daheim, home: stadthaus, language: de, say: "Gib mir Bescheid, wenn die Lea heimkommt", given: [person.lea = away, person.jakob = away],
   reference: {triggers: [{trigger: state, entity_id: person.lea, to: home}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Lea ist daheim}}]},
   check: ["person.jakob = home", "person.lea = home -> notifies person.birgit"]}
- {id: g7-postkasten, home: stadthaus, language: de, say: "wenn der postkasten aufgeht schick mir eine nachricht die post ist da",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.postkasten, to: "on"}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Die Post ist da}}]},
   check: ['binary_sensor.postkasten = on -> notifies person.birgit "ist da"', "binary_sensor.postkasten = off"]}
- {id: g7-markise-wind, home: stadthaus, language: de, say: "Bei Wind über 35 km/h Markise einfahren", given: [cover.markise = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 35}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
   check: ["sensor.wind = 33", "sensor.wind = 38 -> cover.markise = closed"]}
- {id: g7-glatteisen, home: stadthaus, language: de, say: "Meine Tochter vergisst dauernd das Glätteisen. Schalt die Steckdose vom Glätteisen ab, wenn sie 20 Minuten an ist.",
   reference: {triggers: [{trigger: state, entity_id: switch.glatteisen, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, entity_id: switch.glatteisen}]},
   check: ["switch.glatteisen = on; wait 19m", "wait 90s -> switch.glatteisen = off"]}
- {id: g7-zusperren, home: stadthaus, language: de, say: "Sperr jeden Abend um halb elf die Haustür zu", given: [lock.haustur = unlocked],
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["at 22:29", "at 22:30 -> lock.haustur = locked", "lock.haustur = unlocked; at 22:29", "at 22:30 -> lock.haustur = locked"]}
- {id: g7-trockner, home: stadthaus, language: de, say: "Kannst du dem Gernot schreiben, wenn der Trockner fertig ist?",
   reference: {triggers: [{trigger: state, entity_id: sensor.trockner, to: fertig}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: Der Trockner ist fertig}}]},
   check: ["sensor.trockner = läuft; wait 30m", "sensor.trockner = fertig -> notifies person.gernot"]}
- {id: g7-stiege-nachts, home: stadthaus, language: de, say: "Wenn sich zwischen 23 und 5 Uhr im Stiegenhaus was bewegt, Stiegenlicht auf 15 Prozent",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_stiege, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, entity_id: light.stiege, data: {brightness_pct: 15}}]},
   check: ["at 22:50; binary_sensor.bewegung_stiege = on; binary_sensor.bewegung_stiege = off", "at 01:00; binary_sensor.bewegung_stiege = on -> light.stiege.brightness = 15", "binary_sensor.bewegung_stiege = off; light.stiege = off; at 05:10; binary_sensor.bewegung_stiege = on"]}
- {id: g7-klingel-blinken, home: stadthaus, language: de, say: "Wenn's an der Tür läutet, soll der LED-Streifen vom Jakob kurz blinken",
   knows: [{wants: duration, say: zwei Sekunden}],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.jakob_led, data: {flash: short}}]},
   check: ["wait 1m", "event.klingel = ring; wait 30s -> flashes light.jakob_led"]}
- {id: g7-wasser-alle, home: stadthaus, language: de, say: "Falls in der Waschküche Wasser austritt, sofort alle benachrichtigen!",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser_waschkuche, to: "on"}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Wasser}}, {action: notify.mobile_app_gernots_fairphone, data: {message: Wasser}}, {action: notify.mobile_app_iphone_von_lea, data: {message: Wasser}}, {action: notify.mobile_app_jakobs_pixel, data: {message: Wasser}}]},
   check: ["binary_sensor.wasser_waschkuche = on -> notifies person.birgit, notifies person.gernot, notifies person.lea, notifies person.jakob"]}
- {id: g7-wastl, home: stadthaus, language: de, say: "Der Wastl soll montags und donnerstags um 9:30 vormittags saugen",
   reference: {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, entity_id: vacuum.wastl}]},
   check: ["at thu 09:29", "at thu 09:30 -> vacuum.wastl = cleaning", "vacuum.wastl = docked; at mon 09:29", "at mon 09:30 -> vacuum.wastl = cleaning"]}
- {id: g7-badfenster-lang, home: stadthaus, language: de, say: "Ich hätte gern eine Benachrichtigung, wenn das Badfenster länger als eine Viertelstunde offen steht.",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_bad, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Badfenster offen}}]},
   check: ["binary_sensor.fenster_bad = on; wait 10m; binary_sensor.fenster_bad = off; wait 10m", "binary_sensor.fenster_bad = on; wait 14m", "wait 90s -> notifies person.birgit"]}
- {id: g7-pv-wallbox, home: stadthaus, language: de, say: "Wallbox einschalten sobald die PV mehr als 4 kW liefert",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pv_leistung, above: 4000}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]},
   check: ["sensor.pv_leistung = 3800", "sensor.pv_leistung = 4300 -> switch.wallbox = on"]}
- {id: g7-rollos-runter, home: stadthaus, language: de, say: "Eine halbe Stunde nach Sonnenuntergang alle Rollos im Obergeschoss runter", given: [cover.rollo_schlafzimmer = open, cover.rollo_lea = open, cover.rollo_jakob = open, cover.raffstore = open],
   reference: {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, entity_id: [cover.rollo_schlafzimmer, cover.rollo_lea, cover.rollo_jakob]}]},
   check: ["at sunset; wait 28m", "wait 3m -> cover.rollo_schlafzimmer = closed, cover.rollo_lea = closed, cover.rollo_jakob = closed"]}
- {id: g7-bad-warm, home: stadthaus, language: de, say: "stell die heizung im bad jeden morgen um dreiviertel sechs auf 23 grad",
   reference: {triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 23}}]},
   check: ["at 05:44", "at 05:45 -> climate.bad.temperature = 23"]}
- {id: g7-tv-szene, home: stadthaus, language: de, say: "Wenn der Fernseher nach 20 Uhr angeht, aktiviere die Szene Kinoabend", given: [media_player.fernseher = off],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], conditions: [{condition: time, after: "20:00:00", before: "06:00:00"}], actions: [{action: scene.turn_on, entity_id: scene.kinoabend}]},
   check: ["at 19:30; media_player.fernseher = on; media_player.fernseher = off", "at 20:15; media_player.fernseher = on -> runs scene.kinoabend"]}
- {id: g7-mistkubel, home: stadthaus, language: de, say: "Erinner den Jakob jeden Mittwoch um 19 Uhr daran, den Mistkübel rauszustellen",
   reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_jakobs_pixel, data: {message: Mistkübel rausstellen}}]},
   check: ["at wed 18:59", 'at wed 19:00 -> notifies person.jakob "Mistkübel"', "at wed 18:59", 'at wed 19:00 -> notifies person.jakob "Mistkübel"']}
- {id: g7-hobbyraum-leer, home: stadthaus, language: de, say: "Ist im Hobbyraum 10 Minuten lang niemand mehr, mach dort das Licht aus.", given: [light.hobbyraum = on, binary_sensor.prasenz_hobbyraum = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.prasenz_hobbyraum, to: "off", for: {minutes: 10}}], actions: [{action: light.turn_off, entity_id: light.hobbyraum}]},
   check: ["binary_sensor.prasenz_hobbyraum = off; wait 6m; binary_sensor.prasenz_hobbyraum = on; wait 6m", "binary_sensor.prasenz_hobbyraum = off; wait 9m", "wait 90s -> light.hobbyraum = off"]}
- {id: g7-co2-luften, home: stadthaus, language: de, say: "CO2 im Büro über 1200 -> Push an mich: Bitte lüften",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.co2_buro, above: 1200}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Bitte lüften}}]},
   check: ["sensor.co2_buro = 1150", 'sensor.co2_buro = 1260 -> notifies person.birgit "lüften"']}
- {id: g7-alle-weg-absperren, home: stadthaus, language: de, say: "Wenn keiner mehr daheim ist, Haustür absperren", given: [person.birgit = home, person.gernot = home, person.lea = away, person.jakob = home, lock.haustur = unlocked],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["person.birgit = away; person.gernot = away; wait 1m", "person.jakob = away -> lock.haustur = locked"]}
- {id: g7-garagenlicht-tor, home: stadthaus, language: de, say: "Garagenlicht für 5 Minuten an wenn das Garagentor aufgeht", given: [cover.garagentor = closed],
   reference: {mode: restart, triggers: [{trigger: state, entity_id: cover.garagentor, to: open}], actions: [{action: light.turn_on, entity_id: light.garage}, {delay: {minutes: 5}}, {action: light.turn_off, entity_id: light.garage}]},
   check: ["cover.garagentor = open -> light.garage = on", "wait 4m", "wait 90s -> light.garage = off"]}
- {id: g7-lichterkette-von-bis, home: stadthaus, language: de, say: "Leas Lichterkette soll täglich von 18 bis 21:30 Uhr leuchten",
   reference: [{triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: light.turn_on, entity_id: light.lea_lichterkette}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: light.turn_off, entity_id: light.lea_lichterkette}]}],
   check: ["at 17:59", "at 18:00 -> light.lea_lichterkette = on", "at 21:29", "at 21:30 -> light.lea_lichterkette = off"]}
- {id: g7-regen-dachfenster, home: stadthaus, language: de, say: "Warn mich, wenn es zu regnen anfängt und das Dachfenster noch offen ist", given: [weather.linz = sunny],
   reference: {triggers: [{trigger: state, entity_id: weather.linz, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.dachfenster, state: "on"}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Dachfenster offen}}]},
   check: ["weather.linz = rainy; wait 1m; weather.linz = sunny; binary_sensor.dachfenster = on", "weather.linz = rainy -> notifies person.birgit"]}
- {id: g7-frost, home: stadthaus, language: de, say: "Sag mir Bescheid, wenn's draußen unter minus 2 Grad hat, wegen dem Oleander",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, below: -2}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Frost}}]},
   check: ["sensor.aussentemperatur = 1; sensor.aussentemperatur = -1", "sensor.aussentemperatur = -3 -> notifies person.birgit"]}
- {id: g7-taster-doppelt, home: stadthaus, language: de, say: "Doppelklick auf den Taster am Nachtkastl soll alle Lichter im Wohnzimmer ausschalten", given: [light.luster = on, light.bogenlampe = on, light.stiege = on],
   reference: {triggers: [{trigger: state, entity_id: event.taster_nachtkastl}], conditions: [{condition: state, entity_id: event.taster_nachtkastl, attribute: event_type, state: double_press}], actions: [{action: light.turn_off, entity_id: [light.luster, light.bogenlampe]}]},
   check: ["event.taster_nachtkastl = single_press", "event.taster_nachtkastl = double_press -> light.luster = off, light.bogenlampe = off"]}
- {id: g7-durchsage-schulbus, home: stadthaus, language: de, say: "Mach montags bis freitags um 7:05 Uhr früh eine Durchsage am Sonos: Der Bus kommt in zehn Minuten",
   reference: {triggers: [{trigger: time, at: "07:05:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: Der Bus kommt in zehn Minuten}}]},
   check: ["at tue 07:04", 'at tue 07:05 -> announces media_player.sonos_kuche "Bus kommt"', "at wed 07:05 -> announces media_player.sonos_kuche", "at thu 07:05 -> announces media_player.sonos_kuche", "at fri 07:05 -> announces media_player.sonos_kuche", "at sun 20:00"]}
- {id: g7-box-leiser, home: stadthaus, language: de, say: "Jakobs Box jeden Abend um neun auf 20 Prozent Lautstärke runterdrehen", given: [media_player.box_jakob = playing],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.box_jakob, data: {volume_level: 0.2}}]},
   check: ["at 20:59", "at 21:00 -> media_player.box_jakob.volume = 20"]}
- {id: g7-entfeuchter-tippfehler, home: stadthaus, language: de, say: "entfeuchter einschlaten wenn die luftfeuchtigkeit in der waschküche über 65% steigt", given: [humidifier.entfeuchter = off],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_waschkuche, above: 65}], actions: [{action: humidifier.turn_on, entity_id: humidifier.entfeuchter}]},
   check: ["sensor.feuchte_waschkuche = 64", "sensor.feuchte_waschkuche = 67 -> humidifier.entfeuchter = on"]}
- {id: g7-morgen-einmal, home: stadthaus, language: de, say: "Erinnere mich morgen um 14 Uhr an den Elternsprechtag",
   reference: {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Elternsprechtag}}]},
   check: ["at tue 13:59", 'at tue 14:00 -> notifies person.birgit "Elternsprechtag"', "at wed 14:05"]}
- {id: g7-in-40-minuten, home: stadthaus, language: de, say: "Mach in 40 Minuten die Espressomaschine aus", given: [switch.espressomaschine = on],
   reference: {triggers: [{trigger: time, at: "12:40:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: switch.turn_off, entity_id: switch.espressomaschine}]},
   check: ["wait 38m", "wait 4m -> switch.espressomaschine = off", "switch.espressomaschine = on; at tue 13:00"]}
- {id: g7-heimkommen-finster, home: stadthaus, language: de, say: "Wenn ich heimkomm und es ist schon finster, dann mach das Licht im Vorzimmer an", given: [person.birgit = away],
   reference: {triggers: [{trigger: state, entity_id: person.birgit, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.vorzimmer}]},
   check: ["person.birgit = home; wait 1m; person.birgit = away", "at 22:30; person.birgit = home -> light.vorzimmer = on"]}
- {id: g7-gernot-arbeit, home: stadthaus, language: de, say: "Schreib mir, wenn Gernot von der Arbeit wegfährt", given: [person.gernot = home],
   reference: {triggers: [{trigger: state, entity_id: person.gernot, from: Arbeit}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Gernot fährt los}}]},
   check: ["person.gernot = away; person.gernot = arbeit; wait 1h", "person.gernot = away -> notifies person.birgit"]}
- {id: g7-raffstore-halb, home: stadthaus, language: de, say: "Steigt die Außentemperatur über 27 Grad, fahr den Raffstore zur Hälfte runter", given: [cover.raffstore = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, above: 27}], actions: [{action: cover.set_cover_position, entity_id: cover.raffstore, data: {position: 50}}]},
   check: ["sensor.aussentemperatur = 26", "sensor.aussentemperatur = 28 -> cover.raffstore.position = 50"]}
- {id: g7-hochbeet, home: stadthaus, language: de, say: "Das Hochbeet bitte jeden Tag um 5:30 morgens zwölf Minuten lang bewässern, danke",
   reference: {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_on, entity_id: switch.bewasserung}, {delay: {minutes: 12}}, {action: switch.turn_off, entity_id: switch.bewasserung}]},
   check: ["at 05:29", "at 05:30 -> switch.bewasserung = on", "wait 11m", "wait 90s -> switch.bewasserung = off"]}
- {id: g7-hier-licht, home: stadthaus, language: de, from: Büro, say: "Mach hier herinnen jeden Tag um Mitternacht das Licht aus", given: [light.buro = on, light.stiege = on],
   reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, entity_id: light.buro}]},
   check: ["at 23:59", "at 00:00 -> light.buro = off"]}
- {id: g7-rollo-jakob-ferien, home: stadthaus, language: de, say: "Jakobs Rollo um 6:40 morgens hochfahren, außer wenn der Ferienmodus an ist", given: [cover.rollo_jakob = closed, cover.rollo_lea = closed],
   reference: {triggers: [{trigger: time, at: "06:40:00"}], conditions: [{condition: state, entity_id: input_boolean.ferienmodus, state: "off"}], actions: [{action: cover.open_cover, entity_id: cover.rollo_jakob}]},
   check: ["at 06:39", "at 06:40 -> cover.rollo_jakob = open", "cover.rollo_jakob = closed; input_boolean.ferienmodus = on; at 06:39; wait 5m"]}
- {id: g7-bogenlampe-warm, home: stadthaus, language: de, say: "Bogenlampe bei Einbruch der Dunkelheit warmweiß auf 40 %",
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.bogenlampe, data: {brightness_pct: 40, color_temp_kelvin: 2700}}]},
   check: ["at sunset-2m", "wait 3m -> light.bogenlampe.brightness = 40, light.bogenlampe.kelvin = 2700"]}
- {id: g7-klingel-pause, home: stadthaus, language: de, say: "pausier den fernseher wenn jemand klingelt", given: [media_player.fernseher = playing],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: media_player.media_pause, entity_id: media_player.fernseher}]},
   check: ["wait 1m", "event.klingel = ring -> media_player.fernseher = paused"]}
- {id: g7-fenster-lea-heizung, home: stadthaus, language: de, say: "Wenn die Lea ihr Fenster aufmacht, soll die Heizung in ihrem Zimmer ausgehen",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_lea, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.lea}]},
   check: ["binary_sensor.fenster_bad = on", "binary_sensor.fenster_lea = on -> climate.lea = off"]}
- {id: g7-ventilator-stufe, home: stadthaus, language: de, say: "Wenn es im Schlafzimmer wärmer als 25 Grad wird, lass den Ventilator auf niedriger Stufe laufen",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_schlafzimmer, above: 25}], actions: [{action: fan.turn_on, entity_id: fan.deckenventilator, data: {percentage: 33}}]},
   check: ["sensor.temperatur_schlafzimmer = 24.5", "sensor.temperatur_schlafzimmer = 25.6 -> fan.deckenventilator.speed = 33"]}
- {id: g7-garagentor-abends, home: stadthaus, language: de, say: "Falls das Garagentor um 22 Uhr noch offen ist, mach's zu", given: [cover.garagentor = open],
   reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.garagentor}]},
   check: ["at 21:59", "at 22:00 -> cover.garagentor = closed"]}
- {id: g7-nuki-wieder-zu, home: stadthaus, language: de, say: "Das Nuki soll 3 Minuten nach dem Aufsperren von selber wieder zusperren", given: [lock.haustur = locked],
   reference: {triggers: [{trigger: state, entity_id: lock.haustur, to: unlocked, for: {minutes: 3}}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["lock.haustur = unlocked; wait 2m30s", "wait 1m -> lock.haustur = locked"]}
- {id: g7-irgendein-fenster, home: stadthaus, language: de, say: "Benachrichtige mich, wenn irgendein Fenster geöffnet wird, während der Ferienmodus aktiv ist.",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.fenster_bad, binary_sensor.fenster_lea, binary_sensor.dachfenster], to: "on"}], conditions: [{condition: state, entity_id: input_boolean.ferienmodus, state: "on"}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Fenster offen}}]},
   check: ["binary_sensor.fenster_bad = on; binary_sensor.fenster_bad = off; input_boolean.ferienmodus = on", "binary_sensor.dachfenster = on -> notifies person.birgit", "binary_sensor.fenster_lea = on -> notifies person.birgit", "binary_sensor.fenster_bad = on -> notifies person.birgit"]}
- {id: g7-wochenende-rollo, home: stadthaus, language: de, say: "Am Wochenende möchte ich, dass das Rollo im Schlafzimmer um halb neun in der Früh raufgeht.", given: [cover.rollo_schlafzimmer = closed],
   reference: {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.rollo_schlafzimmer}]},
   check: ["at sat 08:29", "at sat 08:30 -> cover.rollo_schlafzimmer = open", "cover.rollo_schlafzimmer = closed; at sun 08:30 -> cover.rollo_schlafzimmer = open"]}
- {id: g7-rauch-licht, home: stadthaus, language: de, say: "Bei Rauchalarm Stiegenlicht und Vorzimmerlicht auf volle Helligkeit",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.rauchmelder, to: "on"}], actions: [{action: light.turn_on, entity_id: [light.stiege, light.vorzimmer], data: {brightness_pct: 100}}]},
   check: ["binary_sensor.rauchmelder = on -> light.stiege.brightness = 100, light.vorzimmer.brightness = 100"]}
- {id: g7-jakob-weg-ps, home: stadthaus, language: de, say: "sobald jakob das haus verlässt playstation und led streifen aus", given: [person.jakob = home, person.lea = home, switch.playstation = on, light.jakob_led = on],
   reference: {triggers: [{trigger: state, entity_id: person.jakob, from: home}], actions: [{action: switch.turn_off, entity_id: switch.playstation}, {action: light.turn_off, entity_id: light.jakob_led}]},
   check: ["person.lea = away", "person.jakob = away -> switch.playstation = off, light.jakob_led = off"]}
- {id: g7-lea-nicht-daheim, home: stadthaus, language: de, say: "Wenn Lea samstags um 23 Uhr noch nicht zu Hause ist, schick ihr die Nachricht „Bitte melde dich“", given: [person.lea = away],
   reference: {triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: time, weekday: [sat]}, {condition: not, conditions: [{condition: state, entity_id: person.lea, state: home}]}], actions: [{action: notify.mobile_app_iphone_von_lea, data: {message: Bitte melde dich}}]},
   check: ["at sat 22:59", 'at sat 23:00 -> notifies person.lea "melde dich"', "person.lea = home; at sat 22:59; wait 5m"]}
- {id: g7-fbh-absenken, home: stadthaus, language: de, say: "Fußbodenheizung tgl. um 21.30 Uhr auf 19,5° absenken",
   reference: {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 19.5}}]},
   check: ["at 21:29", "at 21:30 -> climate.wohnzimmer.temperature = 19.5"]}
- {id: g7-zirkulation-spiegel, home: stadthaus, language: de, say: "Immer wenn wer das Spiegellicht aufdreht, soll die Zirkulationspumpe vier Minuten laufen",
   reference: {mode: restart, triggers: [{trigger: state, entity_id: light.spiegel, to: "on"}], actions: [{action: switch.turn_on, entity_id: switch.zirkulationspumpe}, {delay: {minutes: 4}}, {action: switch.turn_off, entity_id: switch.zirkulationspumpe}]},
   check: ["light.spiegel = on -> switch.zirkulationspumpe = on", "wait 3m", "wait 90s -> switch.zirkulationspumpe = off"]}
- {id: g7-sauger-heim, home: stadthaus, language: de, say: "Schick den Staubsauger zurück zur Ladestation, wenn jemand nach Hause kommt", given: [person.birgit = away, person.gernot = away, person.lea = away, person.jakob = away, vacuum.wastl = cleaning],
   reference: {triggers: [{trigger: state, entity_id: [person.birgit, person.gernot, person.lea, person.jakob], to: home}], actions: [{action: vacuum.return_to_base, entity_id: vacuum.wastl}]},
   check: ["person.lea = home -> vacuum.wastl = returning|docked"]}
- {id: g7-trockner-grun, home: stadthaus, language: de, say: "Die Bogenlampe soll grün werden, wenn der Trockner durch ist",
   reference: {triggers: [{trigger: state, entity_id: sensor.trockner, to: fertig}], actions: [{action: light.turn_on, entity_id: light.bogenlampe, data: {color_name: green}}]},
   check: ["sensor.trockner = läuft; wait 20m", "sensor.trockner = fertig -> light.bogenlampe.color = green"]}
- {id: g7-terrassentur-nachts, home: stadthaus, language: de, say: "Geht nachts die Terrassentür auf, Licht auf der Terrasse an",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
   check: ["binary_sensor.terrassentur = on; binary_sensor.terrassentur = off", "at 01:30; binary_sensor.terrassentur = on -> light.terrasse = on"]}
- {id: g7-alles-ausser-stiege, home: stadthaus, language: de, say: "Um 1 Uhr nachts alle Lichter aus bis auf das Stiegenlicht", given: [light.stiege = on, light.luster = on, light.jakob_led = on, light.garage = on, switch.wallbox = on],
   reference: {triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: light.turn_off, entity_id: [light.luster, light.jakob_led, light.garage]}]},
   check: ["at 00:59", "at 01:00 -> light.luster = off, light.jakob_led = off, light.garage = off"]}
- {id: g7-diktiert-sonnenaufgang, home: stadthaus, language: de, say: "ähm also ich bräuchte eine automatisierung die den raffstore zwanzig minuten nach sonnenaufgang aufmacht", given: [cover.raffstore = closed],
   reference: {triggers: [{trigger: sun, event: sunrise, offset: "00:20:00"}], actions: [{action: cover.open_cover, entity_id: cover.raffstore}]},
   check: ["at sunrise; wait 18m", "wait 3m -> cover.raffstore = open"]}
- {id: g7-klolufter, home: stadthaus, language: de, say: "Der Lüfter am Klo soll nie länger als 10 min am Stück laufen, dann abschalten",
   reference: {triggers: [{trigger: state, entity_id: fan.wc, to: "on", for: {minutes: 10}}], actions: [{action: fan.turn_off, entity_id: fan.wc}]},
   check: ["fan.wc = on; wait 9m", "wait 90s -> fan.wc = off"]}
- {id: g7-jakob-schule, home: stadthaus, language: de, say: "Ich will wissen, wann Jakob in der Schule ankommt, bitte per Push aufs Handy", given: [person.jakob = home, person.lea = home],
   reference: {triggers: [{trigger: state, entity_id: person.jakob, to: Schule}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Jakob ist in der Schule}}]},
   check: ["person.jakob = away; person.lea = schule", "person.jakob = schule -> notifies person.birgit"]}
- {id: g7-datum-ferien, home: stadthaus, language: de, say: "Schalte am 24. April um 8 Uhr morgens den Ferienmodus ein",
   reference: {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-24' }}"}], actions: [{action: input_boolean.turn_on, entity_id: input_boolean.ferienmodus}]},
   check: ["at 2027-04-24 07:59", "at 08:00 -> input_boolean.ferienmodus = on", "input_boolean.ferienmodus = off; at 07:59; wait 5m"]}
- {id: g7-oder-turen, home: stadthaus, language: de, say: "Wenn die Haustür oder die Terrassentür aufgeht und niemand zu Hause ist, alarmier Gernot und mich", given: [person.birgit = away, person.gernot = away, person.lea = away, person.jakob = home],
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.haustur, binary_sensor.terrassentur], to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Tür offen}}, {action: notify.mobile_app_gernots_fairphone, data: {message: Tür offen}}]},
   check: ["binary_sensor.haustur = on; binary_sensor.haustur = off; person.jakob = away; wait 1m", "binary_sensor.terrassentur = on -> notifies person.birgit, notifies person.gernot", "binary_sensor.haustur = on -> notifies person.birgit, notifies person.gernot"]}
- {id: g7-luster-dimmen, home: stadthaus, language: de, say: "Wenn der Fernseher zu spielen beginnt, den Luster auf 20 % dimmen", given: [media_player.fernseher = idle, light.luster = on],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, to: playing}], actions: [{action: light.turn_on, entity_id: light.luster, data: {brightness_pct: 20}}]},
   check: ["media_player.fernseher = playing -> light.luster.brightness = 20"]}
- {id: g7-pv-wolke, home: stadthaus, language: de, say: "Wallbox aus, wenn die PV-Leistung 10 Minuten lang unter 800 Watt bleibt", given: [switch.wallbox = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pv_leistung, below: 800, for: {minutes: 10}}], actions: [{action: switch.turn_off, entity_id: switch.wallbox}]},
   check: ["sensor.pv_leistung = 600; wait 6m; sensor.pv_leistung = 1500; wait 6m", "sensor.pv_leistung = 500; wait 9m", "wait 90s -> switch.wallbox = off"]}
- {id: g7-schwabisch, home: stadthaus, language: de, say: "Kannsch du mir bitte s Licht in der Garage ausmachen, immer wenn das Garagentor zugeht?", given: [cover.garagentor = open, light.garage = on],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: closed}], actions: [{action: light.turn_off, entity_id: light.garage}]},
   check: ["wait 1m", "cover.garagentor = closed -> light.garage = off"]}
- {id: g7-espresso-nur-daheim, home: stadthaus, language: de, say: "Sonntags um Viertel nach drei nachmittags Espressomaschiene an, aber nur wenn ich zuhause bin", given: [person.birgit = home],
   reference: {triggers: [{trigger: time, at: "15:15:00"}], conditions: [{condition: time, weekday: [sun]}, {condition: state, entity_id: person.birgit, state: home}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]},
   check: ["at sun 15:14", "at sun 15:15 -> switch.espressomaschine = on", "switch.espressomaschine = off; person.birgit = away; at sun 15:14; wait 5m"]}
- {id: g7-bestehende-verschieben, home: stadthaus, language: de, say: "Verschieb die Automatisierung Garage zu auf 22:15 Uhr", given: [cover.garagentor = open],
   existing: {alias: Garage zu, triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.garagentor}}]},
   reference: {triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: cover.close_cover, entity_id: cover.garagentor}]},
   check: ["at 22:14", "at 22:15 -> cover.garagentor = closed"]}
# Something is left open
- {id: g7-offen-um-sieben, home: stadthaus, language: de, say: "Mach jeden Tag um sieben die Pendelleuchte an",
   knows: [{wants: time, say: am Abend}],
   reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: light.turn_on, entity_id: light.kochinsel}]},
   check: ["at 18:59", "at 19:00 -> light.kochinsel = on", "light.kochinsel = off; at 07:05"]}
- {id: g7-offen-in-der-fruh, home: stadthaus, language: de, say: "In der Früh soll bei der Lea das Rollo hochgehen", given: [cover.rollo_lea = closed],
   knows: [{wants: time, say: um zehn vor sieben}],
   reference: {triggers: [{trigger: time, at: "06:50:00"}], actions: [{action: cover.open_cover, entity_id: cover.rollo_lea}]},
   check: ["at 06:49", "at 06:50 -> cover.rollo_lea = open"]}
- {id: g7-offen-windig, home: stadthaus, language: de, say: "Hol die Markise rein, wenn's zu windig wird", given: [cover.markise = open],
   knows: [{wants: number, say: so ab 40 km/h}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 40}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
   check: ["sensor.wind = 38", "sensor.wind = 42 -> cover.markise = closed"]}
- {id: g7-offen-zu-lange, home: stadthaus, language: de, say: "Meld dich bei mir, wenn die Terrassentür zu lange offen ist",
   knows: [{wants: duration, say: eine halbe Stunde}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on", for: {minutes: 30}}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Terrassentür offen}}]},
   check: ["binary_sensor.terrassentur = on; wait 29m", "wait 90s -> notifies person.birgit"]}
- {id: g7-offen-welches-rollo, home: stadthaus, language: de, say: "Rollo um 20:45 zu", given: [cover.rollo_schlafzimmer = open, cover.rollo_lea = open, cover.rollo_jakob = open],
   knows: [{wants: entity, pick: [cover.rollo_jakob], say: das vom Jakob}],
   reference: {triggers: [{trigger: time, at: "20:45:00"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_jakob}]},
   check: ["at 20:44", "at 20:45 -> cover.rollo_jakob = closed"]}
- {id: g7-offen-thermostat, home: stadthaus, language: de, say: "Stell die Heizung auf 17 Grad, wenn der Ferienmodus eingeschaltet wird",
   knows: [{wants: entity, pick: [climate.wohnzimmer], say: die im Wohnzimmer}],
   reference: {triggers: [{trigger: state, entity_id: input_boolean.ferienmodus, to: "on"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 17}}]},
   check: ["input_boolean.ferienmodus = on -> climate.wohnzimmer.temperature = 17"]}
- {id: g7-offen-kein-ausloser, home: stadthaus, language: de, say: "Erinnere mich ans Blumengießen",
   knows: [{wants: trigger, say: jeden Freitag um 17 Uhr}, {wants: time, say: jeden Freitag um 17 Uhr}],
   reference: {triggers: [{trigger: time, at: "17:00:00"}], conditions: [{condition: time, weekday: [fri]}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Blumengießen}}]},
   check: ["at fri 16:59", 'at fri 17:00 -> notifies person.birgit "Blumen"']}
- {id: g7-offen-keine-aktion, home: stadthaus, language: de, say: "Neue Automatisierung: wenn die Haustür aufgeht",
   knows: [{wants: action, say: dann soll das Vorzimmerlicht angehen}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on"}], actions: [{action: light.turn_on, entity_id: light.vorzimmer}]},
   check: ["binary_sensor.haustur = on -> light.vorzimmer = on"]}
- {id: g7-offen-dimmen, home: stadthaus, language: de, say: "Dimm die Spots in der Küche jeden Abend um 21 Uhr runter", given: [light.kuche_spots = on],
   knows: [{wants: number, say: auf fünfundzwanzig Prozent}],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_on, entity_id: light.kuche_spots, data: {brightness_pct: 25}}]},
   check: ["at 20:59", "at 21:00 -> light.kuche_spots.brightness = 25"]}
- {id: g7-offen-farbe, home: stadthaus, language: de, say: "Jakobs LED-Streifen soll um 21:45 die Farbe wechseln, damit er weiß, dass Schluss ist", given: [light.jakob_led = on],
   knows: [{wants: color, say: rot bitte}],
   reference: {triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: light.turn_on, entity_id: light.jakob_led, data: {color_name: red}}]},
   check: ["at 21:44", "at 21:45 -> light.jakob_led.color = red"]}
- {id: g7-offen-lautsprecher, home: stadthaus, language: de, say: "Wenn der Trockner fertig ist, sag über den Lautsprecher durch, dass die Wäsche trocken ist",
   knows: [{wants: entity, pick: [media_player.sonos_kuche], say: in der Küche}],
   reference: {triggers: [{trigger: state, entity_id: sensor.trockner, to: fertig}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: Die Wäsche ist trocken}}]},
   check: ["sensor.trockner = läuft; wait 10m", 'sensor.trockner = fertig -> announces media_player.sonos_kuche "Wäsche"']}
- {id: g7-offen-feucht, home: stadthaus, language: de, say: "wenns in der waschküche zu feucht ist entfeuchter an", given: [humidifier.entfeuchter = off],
   knows: [{wants: number, say: über siebzig}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_waschkuche, above: 70}], actions: [{action: humidifier.turn_on, entity_id: humidifier.entfeuchter}]},
   check: ["sensor.feuchte_waschkuche = 68", "sensor.feuchte_waschkuche = 72 -> humidifier.entfeuchter = on"]}
# Compound requests
- {id: g7-speis-an-aus, home: stadthaus, language: de, say: "Licht in der Speis an, wenn die Speistür aufgeht, und wieder aus, wenn sie zugeht",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.speistur, to: "on"}], actions: [{action: light.turn_on, entity_id: light.speis}]}, {triggers: [{trigger: state, entity_id: binary_sensor.speistur, to: "off"}], actions: [{action: light.turn_off, entity_id: light.speis}]}],
   check: ["binary_sensor.speistur = on -> light.speis = on", "wait 5m", "binary_sensor.speistur = off -> light.speis = off"]}
- {id: g7-vorzimmer-bewegung, home: stadthaus, language: de, say: "Bei Bewegung im Vorraum soll nach Sonnenuntergang dort das Licht mit 60 Prozent angehen und nach 2 Minuten ohne Bewegung wieder ausgehen",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.bewegung_vorzimmer, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.vorzimmer, data: {brightness_pct: 60}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_vorzimmer, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, entity_id: light.vorzimmer}]}],
   check: ["binary_sensor.bewegung_vorzimmer = on; binary_sensor.bewegung_vorzimmer = off", "at 22:00; binary_sensor.bewegung_vorzimmer = on -> light.vorzimmer.brightness = 60", "wait 5m; binary_sensor.bewegung_vorzimmer = off; wait 100s", "wait 40s -> light.vorzimmer = off"]}
- {id: g7-gute-nacht-taster, home: stadthaus, language: de, say: "Wenn ich den Taster am Nachtkastl lang drücke: Haustür zusperren, Fernseher aus, Rollo im Schlafzimmer runter und die Fußbodenheizung auf 18 Grad", given: [lock.haustur = unlocked, media_player.fernseher = playing, cover.rollo_schlafzimmer = open],
   reference: {triggers: [{trigger: state, entity_id: event.taster_nachtkastl}], conditions: [{condition: state, entity_id: event.taster_nachtkastl, attribute: event_type, state: long_press}], actions: [{action: lock.lock, entity_id: lock.haustur}, {action: media_player.turn_off, entity_id: media_player.fernseher}, {action: cover.close_cover, entity_id: cover.rollo_schlafzimmer}, {action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 18}}]},
   check: ["event.taster_nachtkastl = single_press", "event.taster_nachtkastl = long_press -> lock.haustur = locked, media_player.fernseher = off, cover.rollo_schlafzimmer = closed, climate.wohnzimmer.temperature = 18"]}
- {id: g7-ventilator-hysterese, home: stadthaus, language: de, say: "Deckenventilator an, wenn das Schlafzimmer über 26 Grad hat, unter 23 wieder aus",
   reference: [{triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_schlafzimmer, above: 26}], actions: [{action: fan.turn_on, entity_id: fan.deckenventilator}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_schlafzimmer, below: 23}], actions: [{action: fan.turn_off, entity_id: fan.deckenventilator}]}],
   check: ["sensor.temperatur_schlafzimmer = 25", "sensor.temperatur_schlafzimmer = 27 -> fan.deckenventilator = on", "sensor.temperatur_schlafzimmer = 24", "sensor.temperatur_schlafzimmer = 22 -> fan.deckenventilator = off"]}
- {id: g7-zwei-zeiten, home: stadthaus, language: de, say: "Leas Rollo werktags um 6:30 Uhr morgens rauf, am Wochenende erst um 10 Uhr vormittags", now: "2027-04-15 12:00", given: [cover.rollo_lea = closed],
   reference: [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.rollo_lea}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.rollo_lea}]}],
   check: ["at fri 06:29", "at fri 06:30 -> cover.rollo_lea = open", "cover.rollo_lea = closed; at sat 09:59", "at sat 10:00 -> cover.rollo_lea = open"]}
- {id: g7-wiederholen-bis, home: stadthaus, language: de, say: "Wenn das Garagentor 10 Minuten offen steht, schreib mir, und dann alle 5 Minuten wieder, bis es zu ist", given: [cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open, for: {minutes: 10}}], actions: [{repeat: {while: [{condition: state, entity_id: cover.garagentor, state: open}], sequence: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Garagentor offen}}, {delay: {minutes: 5}}]}}]},
   check: ["cover.garagentor = open; wait 9m", "wait 90s -> notifies person.birgit", "wait 4m", "wait 1m -> notifies person.birgit", "cover.garagentor = closed; wait 20m"]}
- {id: g7-sonst, home: stadthaus, language: de, say: "Wenn es klingelt und ich daheim bin, schalt die Bürolampe ein, ansonsten schick mir eine Nachricht", given: [person.birgit = home],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{if: [{condition: state, entity_id: person.birgit, state: home}], then: [{action: light.turn_on, entity_id: light.buro}], else: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Es klingelt}}]}]},
   check: ["event.klingel = ring -> light.buro = on", "light.buro = off; person.birgit = away; wait 5m", "event.klingel = ring -> notifies person.birgit"]}
- {id: g7-vorwarnung-ps, home: stadthaus, language: de, say: "Jeden Tag um 21:50 auf Jakobs Box \"Gleich ist Schluss\" ansagen und zehn Minuten später die PlayStation abdrehen", given: [switch.playstation = on],
   reference: {triggers: [{trigger: time, at: "21:50:00"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.box_jakob, message: Gleich ist Schluss}}, {delay: {minutes: 10}}, {action: switch.turn_off, entity_id: switch.playstation}]},
   check: ["at 21:49", 'at 21:50 -> announces media_player.box_jakob "Schluss"', "wait 9m", "wait 90s -> switch.playstation = off"]}
- {id: g7-luften-heizung, home: stadthaus, language: de, say: "wenn das badfenster zwei minuten offen ist dreh den heizkörper im bad auf 12 grad und wenn es wieder zu ist auf 22",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.fenster_bad, to: "on", for: {minutes: 2}}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 12}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.fenster_bad, to: "off"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 22}}]}],
   check: ["binary_sensor.fenster_bad = on; wait 100s", "wait 40s -> climate.bad.temperature = 12", "binary_sensor.fenster_bad = off -> climate.bad.temperature = 22"]}
- {id: g7-regen-mehrfach, home: stadthaus, language: de, say: "Sobald es regnet, fahr die Markise ein und stell die Bewässerung ab. Und sag dem Gernot, er soll die Polster reinholen.", given: [weather.linz = cloudy, cover.markise = open, switch.bewasserung = on],
   reference: {triggers: [{trigger: state, entity_id: weather.linz, to: rainy}], actions: [{action: cover.close_cover, entity_id: cover.markise}, {action: switch.turn_off, entity_id: switch.bewasserung}, {action: notify.mobile_app_gernots_fairphone, data: {message: Polster reinholen}}]},
   check: ["weather.linz = sunny", 'weather.linz = rainy -> cover.markise = closed, switch.bewasserung = off, notifies person.gernot "Polster"']}
# Corrections
- {id: g7-korr-zeit, home: stadthaus, language: de, say: "Raffstore täglich um 20 Uhr schließen", then: ["nein, doch lieber erst um halb neun"], given: [cover.raffstore = open],
   reference: {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.raffstore}]},
   check: ["at 20:29", "at 20:30 -> cover.raffstore = closed"]}
- {id: g7-korr-tage, home: stadthaus, language: de, say: "Schalt um 6:15 Uhr morgens die Zirkulationspumpe ein", then: ["aber nicht am Wochenende"],
   reference: {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.zirkulationspumpe}]},
   check: ["at 06:14", "at 06:15 -> switch.zirkulationspumpe = on", "at fri 12:00; switch.zirkulationspumpe = off; at sun 20:00"]}
- {id: g7-korr-gerat, home: stadthaus, language: de, say: "Bei Sonnenuntergang den Luster einschalten", then: ["ah Blödsinn, ich meinte die Bogenlampe"],
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.bogenlampe}]},
   check: ["at sunset-2m", "wait 3m -> light.bogenlampe = on"]}
- {id: g7-korr-wert, home: stadthaus, language: de, say: "Benachrichtige mich, wenn der CO2-Wert im Büro über 1000 ppm steigt", then: ["mach 1400 draus"],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.co2_buro, above: 1400}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: CO2 hoch}}]},
   check: ["sensor.co2_buro = 1300", "sensor.co2_buro = 1450 -> notifies person.birgit"]}
- {id: g7-korr-dazu, home: stadthaus, language: de, say: "Wenn Lea das Haus verlässt, schalte das Glätteisen aus", then: ["und ihre Lichterkette bitte auch"], given: [person.lea = home, switch.glatteisen = on, light.lea_lichterkette = on],
   reference: {triggers: [{trigger: state, entity_id: person.lea, from: home}], actions: [{action: switch.turn_off, entity_id: switch.glatteisen}, {action: light.turn_off, entity_id: light.lea_lichterkette}]},
   check: ["person.lea = away -> switch.glatteisen = off, light.lea_lichterkette = off"]}
# To be declined, or passed on
- {id: g7-keine-sauna, home: stadthaus, language: de, say: "Heiz jeden Freitag um 18 Uhr die Sauna vor", expect: decline}
- {id: g7-kein-gastezimmer, home: stadthaus, language: de, say: "Bei Sonnenuntergang das Rollo im Gästezimmer runterlassen", expect: decline}
- {id: g7-keine-farbe, home: stadthaus, language: de, say: "Wenn es klingelt, soll das Garagenlicht blau leuchten", expect: decline}
- {id: g7-unmoglicher-wert, home: stadthaus, language: de, say: "Heizkörper im Bad täglich um 6 Uhr früh auf 75 Grad stellen", expect: decline}
- {id: g7-befehl-luster, home: stadthaus, language: de, say: "Schalte den Luster ein", expect: command, check: ["-> light.luster = on"]}
- {id: g7-befehl-espresso, home: stadthaus, language: de, say: "Espressomaschine ausschalten", expect: command, given: [switch.espressomaschine = on], check: ["-> switch.espressomaschine = off"]}
- {id: g7-befehl-markise, home: stadthaus, language: de, say: "Schließe die Markise", expect: command, given: [cover.markise = open], check: ["-> cover.markise = closed"]}
- {id: g7-befehl-terrasse, home: stadthaus, language: de, say: "mach das Terrassenlicht an", expect: command, check: ["-> light.terrasse = on"]}
