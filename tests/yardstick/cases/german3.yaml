# These cases are model-written and model-labelled. Written blind to the product, for homes/landhaus.yaml.
# Everyday requests
- {id: g3-hof-sunset, home: landhaus, language: de, say: "Mach das Hoflicht an, sobald die Sonne untergeht",
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.hof}]},
   check: ["at sunset-2m", "at sunset -> light.hof = on"]}
- {id: g3-coffee-workdays, home: landhaus, language: de, say: "unter der woche morgens um viertel vor sechs die kaffeemaschine an",
   reference: {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.kaffee}]},
   check: ["at 05:44", "at 05:45 -> switch.kaffee = on", "at fri 12:00; switch.kaffee = off; at sun 12:00"]}
- {id: g3-garage-light, home: landhaus, language: de, say: "Garagentor geht auf -> Garagenlicht an", given: [cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open}], actions: [{action: light.turn_on, entity_id: light.garage}]},
   check: ["cover.garagentor = open -> light.garage = on", "light.garage = off; cover.garagentor = closed"]}
- {id: g3-washer-done, home: landhaus, language: de, say: "Sag mir bitte Bescheid, wenn die Waschmaschine durch ist.",
   reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Fertig}}]},
   check: ["sensor.waschmaschine = läuft; wait 30m", "sensor.waschmaschine = fertig -> notifies person.matthias"]}
- {id: g3-awning-wind, home: landhaus, language: de, say: "Bei Wind über 35 km/h Markise einfahren", given: [cover.markise = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 35}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
   check: ["sensor.wind = 33", "sensor.wind = 38 -> cover.markise = closed"]}
- {id: g3-frost-guard, home: landhaus, language: de, say: "Wenn's im Gewächshaus unter 4 Grad hat, schalt den Frostwächter ein, damit mir die Tomaten nicht erfrieren",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.gewachshaus, below: 4}], actions: [{action: switch.turn_on, entity_id: switch.frostwachter}]},
   check: ["sensor.aussen = 2; sensor.gewachshaus = 5", "sensor.gewachshaus = 3.5 -> switch.frostwachter = on"]}
- {id: g3-leak-all, home: landhaus, language: de, say: "Falls der Wassermelder in der Waschküche anschlägt, benachrichtige uns alle",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser, to: "on"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Wasser}}, {action: notify.mobile_app_sabines_iphone, data: {message: Wasser}}, {action: notify.mobile_app_handy_lene, data: {message: Wasser}}]},
   check: ["binary_sensor.wasser = on -> notifies person.matthias, notifies person.sabine, notifies person.lene", "binary_sensor.wasser = off"]}
- {id: g3-lock-22, home: landhaus, language: de, say: "Jeden Abend um zehn die Haustür absperren", given: [lock.haustur = unlocked],
   reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["at 21:59", "at 22:00 -> lock.haustur = locked", "lock.haustur = unlocked; at 21:59", "at 22:00 -> lock.haustur = locked"]}
- {id: g3-all-shutters, home: landhaus, language: de, say: "Eine halbe Stunde nach Sonnenuntergang sollen alle Rollläden runterfahren.",
   given: [cover.wohnzimmer = open, cover.kuche = open, cover.schlafzimmer = open, cover.kinderzimmer = open, cover.markise = open, cover.garagentor = open],
   reference: {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, entity_id: [cover.wohnzimmer, cover.kuche, cover.schlafzimmer, cover.kinderzimmer]}]},
   check: ["at sunset+29m", "wait 2m -> cover.wohnzimmer = closed, cover.kuche = closed, cover.schlafzimmer = closed, cover.kinderzimmer = closed"]}
- {id: g3-workshop-quiet, home: landhaus, language: de, say: "wenn sich in der werkstatt 20 minuten nichts mehr bewegt mach da das licht aus", given: [light.werkstatt = on, binary_sensor.bewegung_werkstatt = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_werkstatt, to: "off", for: {minutes: 20}}], actions: [{action: light.turn_off, entity_id: light.werkstatt}]},
   check: ["binary_sensor.bewegung_werkstatt = off; wait 15m; binary_sensor.bewegung_werkstatt = on; binary_sensor.bewegung_werkstatt = off; wait 19m", "wait 90s -> light.werkstatt = off"]}
- {id: g3-bell-announce, home: landhaus, language: de, say: "Wenn es klingelt, sag auf dem Lautsprecher in der Werkstatt \"Besuch ist da\"",
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.werkstatt, message: Besuch ist da}}]},
   check: ["event.klingel = ring -> announces media_player.werkstatt \"Besuch ist da\""]}
- {id: g3-lene-home, home: landhaus, language: de, say: "Schick Sabine eine Nachricht, wenn Lene heimkommt", given: [person.lene = away, person.matthias = away],
   reference: {triggers: [{trigger: state, entity_id: person.lene, to: home}], actions: [{action: notify.mobile_app_sabines_iphone, data: {message: Lene ist da}}]},
   check: ["person.matthias = home", "person.lene = home -> notifies person.sabine"]}
- {id: g3-bath-heat, home: landhaus, language: de, say: "Könntest du bitte täglich um 5:30 Uhr früh die Fußbodenheizung im Bad auf 24 Grad stellen? Danke!",
   reference: {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 24}}]},
   check: ["at 05:29", "at 05:30 -> climate.bad.temperature = 24"]}
- {id: g3-pv-wallbox, home: landhaus, language: de, say: "Wallbox einschalten sobald die PV Leistung 4000 Watt übersteigt",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pv, above: 4000}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]},
   check: ["sensor.pv = 3900", "sensor.pv = 4200 -> switch.wallbox = on"]}
- {id: g3-yellow-bag, home: landhaus, language: de, say: "Erinner mich jeden Mittwoch um 19 Uhr an den gelben Sack",
   reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Gelber Sack}}]},
   check: ["at wed 18:59", "at wed 19:00 -> notifies person.matthias \"Sack\"", "at wed 18:59", "at wed 19:00 -> notifies person.matthias \"Sack\""]}
- {id: g3-garage-open-long, home: landhaus, language: de, say: "Steht das Garagentor länger als eine Viertelstunde offen, will ich eine Meldung aufs Handy", given: [cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Tor offen}}]},
   check: ["cover.garagentor = open; wait 10m; cover.garagentor = closed; wait 10m", "cover.garagentor = open; wait 14m", "wait 90s -> notifies person.matthias"]}
- {id: g3-yard-motion-night, home: landhaus, language: de, say: "Nachts bei Bewegung im Hof das Hoflicht für 3 Minuten einschalten",
   reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.bewegung_hof, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.hof}, {delay: {minutes: 3}}, {action: light.turn_off, entity_id: light.hof}]},
   check: ["binary_sensor.bewegung_hof = on; binary_sensor.bewegung_hof = off", "at 01:00; binary_sensor.bewegung_hof = on -> light.hof = on", "binary_sensor.bewegung_hof = off; wait 2m30s", "wait 1m -> light.hof = off"]}
- {id: g3-tv-dim, home: landhaus, language: de, say: "Wenn die Glotze angeht, dimm den Kronleuchter auf 20 Prozent", given: [media_player.fernseher = off, light.kronleuchter = on],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.kronleuchter, data: {brightness_pct: 20}}]},
   check: ["media_player.fernseher = on -> light.kronleuchter.brightness = 20"]}
- {id: g3-nobody-vacuum, home: landhaus, language: de, say: "wenn keiner mehr daheim ist soll der saugroboter loslegen", given: [person.matthias = home, person.sabine = home, person.lene = away],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, entity_id: vacuum.saugroboter}]},
   check: ["person.matthias = away", "person.sabine = away -> vacuum.saugroboter = cleaning"]}
- {id: g3-pond-span, home: landhaus, language: de, say: "Teichpumpe täglich von 8 bis 20 Uhr laufen lassen", now: "2027-04-12 06:00",
   reference: [{triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.teichpumpe}]}, {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.teichpumpe}]}],
   check: ["at 07:59", "at 08:00 -> switch.teichpumpe = on", "at 19:59", "at 20:00 -> switch.teichpumpe = off"]}
- {id: g3-double-press, home: landhaus, language: de, say: "Zweimal auf den Nachttischtaster drücken soll alle Lichter im Erdgeschoss ausmachen",
   given: [light.diele = on, light.kuche_decke = on, light.leselampe = on, light.esstisch = on, light.schlafzimmer = on, light.hof = on],
   reference: {triggers: [{trigger: state, entity_id: event.nachttischtaster}], conditions: [{condition: state, entity_id: event.nachttischtaster, attribute: event_type, state: double_press}], actions: [{action: light.turn_off, entity_id: [light.diele, light.kuche_decke, light.leselampe, light.esstisch]}]},
   check: ["event.nachttischtaster = single_press", "event.nachttischtaster = double_press -> light.diele = off, light.kuche_decke = off, light.leselampe = off, light.esstisch = off"]}
- {id: g3-rain-skylight, home: landhaus, language: de, say: "Warn mich, wenn es anfängt zu regnen und das Dachfenster noch offen ist", given: [weather.dorf = sunny],
   reference: {triggers: [{trigger: state, entity_id: weather.dorf, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.dachfenster, state: "on"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Dachfenster}}]},
   check: ["weather.dorf = rainy; weather.dorf = sunny", "binary_sensor.dachfenster = on", "weather.dorf = rainy -> notifies person.matthias"]}
- {id: g3-bath-fan-typo, home: landhaus, language: de, say: "badlüfter an wen die luftfeuchtigkeit im bad über 70% steigt",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_bad, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}]},
   check: ["sensor.feuchte_waschkuche = 80; sensor.feuchte_bad = 68", "sensor.feuchte_bad = 74 -> fan.badlufter = on"]}
- {id: g3-weekend-shutter, home: landhaus, language: de, say: "Am Wochenende morgens um halb neun den Rolladen im Schlafzimmer hochziehen", given: [cover.schlafzimmer = closed],
   reference: {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.schlafzimmer}]},
   check: ["at sat 08:29", "at sat 08:30 -> cover.schlafzimmer = open", "cover.schlafzimmer = closed; at sun 08:29", "at sun 08:30 -> cover.schlafzimmer = open"]}
- {id: g3-in-40-minutes, home: landhaus, language: de, say: "Stell in 40 Minuten den Rasensprenger ab", given: [switch.rasensprenger = on],
   reference: {triggers: [{trigger: time, at: "12:40:00"}], conditions: [{condition: template, value_template: "{{ now().day == 12 }}"}], actions: [{action: switch.turn_off, entity_id: switch.rasensprenger}]},
   check: ["wait 38m", "wait 3m -> switch.rasensprenger = off", "wait 5m; switch.rasensprenger = on; wait 25h"]}
- {id: g3-cistern, home: landhaus, language: de, say: "Ich möchte benachrichtigt werden, wenn der Füllstand der Zisterne unter 15 Prozent sinkt.",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.zisterne, below: 15}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Zisterne}}]},
   check: ["sensor.zisterne = 16", "sensor.zisterne = 13 -> notifies person.matthias", "sensor.zisterne = 12"]}
- {id: g3-arrive-garage, home: landhaus, language: de, say: "Mach mir das Garagentor auf wenn ich nach Hause komm", given: [person.matthias = away, person.sabine = away, cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: person.matthias, to: home}], actions: [{action: cover.open_cover, entity_id: cover.garagentor}]},
   check: ["person.sabine = home", "person.matthias = home -> cover.garagentor = open"]}
- {id: g3-skylight-heating, home: landhaus, language: de, say: "Heizung im Büro aus, wenn das Dachfenster aufgemacht wird",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.dachfenster, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.buro}]},
   check: ["binary_sensor.badfenster = on", "binary_sensor.dachfenster = on -> climate.buro = off"]}
- {id: g3-star-lamp, home: landhaus, language: de, say: "Die Sternenlampe soll jeden Abend um viertel nach sieben blau leuchten, mit 15 % Helligkeit",
   reference: {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: light.turn_on, entity_id: light.sternenlampe, data: {color_name: blue, brightness_pct: 15}}]},
   check: ["at 19:14", "at 19:15 -> light.sternenlampe.color = blue, light.sternenlampe.brightness = 15"]}
- {id: g3-holiday-gate, home: landhaus, language: de, say: "Wenn das Gartentor aufgeht, während der Urlaubsmodus an ist, schreib mir: Jemand ist im Garten",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.gartentor, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.urlaub, state: "on"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Jemand ist im Garten}}]},
   check: ["binary_sensor.gartentor = on; binary_sensor.gartentor = off; input_boolean.urlaub = on", "binary_sensor.gartentor = on -> notifies person.matthias \"Jemand ist im Garten\""]}
- {id: g3-scene-friday, home: landhaus, language: de, say: "freitags 20:15 szene gemütlich",
   reference: {triggers: [{trigger: time, at: "20:15:00"}], conditions: [{condition: time, weekday: [fri]}], actions: [{action: scene.turn_on, entity_id: scene.gemutlich}]},
   check: ["at fri 20:14", "at fri 20:15 -> runs scene.gemutlich"]}
- {id: g3-conservatory-fan, home: landhaus, language: de, say: "Wird es im Wintergarten wärmer als 27 Grad, dann bitte den Ventilator auf 50 Prozent",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wintergarten, above: 27}], actions: [{action: fan.set_percentage, entity_id: fan.deckenventilator, data: {percentage: 50}}]},
   check: ["sensor.wintergarten = 26.5", "sensor.wintergarten = 28 -> fan.deckenventilator.speed = 50"]}
- {id: g3-here-shutter, home: landhaus, language: de, from: Küche, say: "Fahr hier immer bei Sonnenaufgang das Rollo hoch", given: [cover.kuche = closed, cover.wohnzimmer = closed],
   reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, entity_id: cover.kuche}]},
   check: ["at sunrise-2m", "at sunrise -> cover.kuche = open"]}
- {id: g3-smoke-lights, home: landhaus, language: de, say: "Bei Rauchalarm Dielenlicht und Schlafzimmerlampe auf volle Helligkeit",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.rauch, to: "on"}], actions: [{action: light.turn_on, entity_id: [light.diele, light.schlafzimmer], data: {brightness_pct: 100}}]},
   check: ["binary_sensor.rauch = on -> light.diele.brightness = 100, light.schlafzimmer.brightness = 100"]}
- {id: g3-leave-work, home: landhaus, language: de, say: "Wenn ich von der Arbeit losfahre, schick Sabine \"Bin unterwegs\"", given: [person.matthias = home],
   reference: {triggers: [{trigger: state, entity_id: person.matthias, from: Arbeit}], actions: [{action: notify.mobile_app_sabines_iphone, data: {message: Bin unterwegs}}]},
   check: ["person.matthias = away; person.matthias = arbeit", "person.matthias = away -> notifies person.sabine \"Bin unterwegs\""]}
- {id: g3-coffee-cutoff, home: landhaus, language: de, say: "Ich vergess das dauernd: wenn die Kaffeemaschine schon eine Stunde an ist, mach sie aus",
   reference: {triggers: [{trigger: state, entity_id: switch.kaffee, to: "on", for: {hours: 1}}], actions: [{action: switch.turn_off, entity_id: switch.kaffee}]},
   check: ["switch.kaffee = on; wait 59m", "wait 90s -> switch.kaffee = off"]}
- {id: g3-bell-flash, home: landhaus, language: de, say: "Lass das Bürolicht kurz blinken, wenn jemand an der Tür klingelt", knows: [{wants: duration, say: zwei Sekunden}],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.buro, data: {flash: short}}]},
   check: ["event.klingel = ring; wait 30s -> flashes light.buro"]}
- {id: g3-tomorrow-sweep, home: landhaus, language: de, say: "erinnere mich morgen früh um 7 daran dass der schornsteinfeger kommt",
   reference: {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: template, value_template: "{{ now().day == 13 }}"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Schornsteinfeger kommt}}]},
   check: ["at 06:59", "at 07:00 -> notifies person.matthias \"Schornsteinfeger\"", "wait 49h"]}
- {id: g3-hall-window, home: landhaus, language: de, say: "Zwischen 23 und 5 Uhr bei Bewegung im Flur das Licht nur auf 10 Prozent anmachen",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, entity_id: light.diele, data: {brightness_pct: 10}}]},
   check: ["at 22:50; binary_sensor.bewegung_diele = on; binary_sensor.bewegung_diele = off", "at 02:00; binary_sensor.bewegung_diele = on -> light.diele.brightness = 10", "binary_sensor.bewegung_diele = off; light.diele = off; at 05:10; binary_sensor.bewegung_diele = on"]}
- {id: g3-relock, home: landhaus, language: de, say: "Schließ die Haustür 5 Minuten nachdem sie aufgeschlossen wurde wieder ab", given: [lock.haustur = locked],
   reference: {triggers: [{trigger: state, entity_id: lock.haustur, to: unlocked, for: {minutes: 5}}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["lock.haustur = unlocked; wait 4m", "wait 90s -> lock.haustur = locked"]}
- {id: g3-any-window-open, home: landhaus, language: de, say: "Gib Bescheid, wenn irgendein Fenster seit 30 Minuten auf ist",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.badfenster, binary_sensor.dachfenster], to: "on", for: {minutes: 30}}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Fenster offen}}]},
   check: ["binary_sensor.badfenster = on; wait 29m", "wait 90s -> notifies person.matthias", "binary_sensor.badfenster = off; binary_sensor.dachfenster = on; wait 31m -> notifies person.matthias"]}
- {id: g3-sprinkler-days, home: landhaus, language: de, say: "Mo, Mi und Fr um 06:00 den Rasensprenger für 25 Min. anschalten",
   reference: {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, entity_id: switch.rasensprenger}, {delay: {minutes: 25}}, {action: switch.turn_off, entity_id: switch.rasensprenger}]},
   check: ["at wed 05:59", "at wed 06:00 -> switch.rasensprenger = on", "wait 24m", "wait 90s -> switch.rasensprenger = off", "at fri 05:59", "at fri 06:00 -> switch.rasensprenger = on"]}
- {id: g3-bell-pause, home: landhaus, language: de, say: "fernseher pausieren wenns klingelt", given: [media_player.fernseher = playing],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: media_player.media_pause, entity_id: media_player.fernseher}]},
   check: ["event.klingel = ring -> media_player.fernseher = paused"]}
- {id: g3-minus-three, home: landhaus, language: de, say: "Sobald es draußen kälter als minus 3 Grad wird, muss die Teichpumpe ausgehen", given: [switch.teichpumpe = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussen, below: -3}], actions: [{action: switch.turn_off, entity_id: switch.teichpumpe}]},
   check: ["sensor.aussen = 1; sensor.aussen = -2", "sensor.aussen = -4 -> switch.teichpumpe = off"]}
- {id: g3-setback, home: landhaus, language: de, say: "Dreh um 22.30 Uhr die Heizung in der Stube auf 17,5 Grad runter",
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 17.5}}]},
   check: ["at 22:29", "at 22:30 -> climate.wohnzimmer.temperature = 17.5"]}
- {id: g3-terrace-dark, home: landhaus, language: de, say: "Also ich hätte gern, dass die Terrassenbeleuchtung angeht, wenn man die Terrassentür aufmacht, aber nur wenn's dunkel ist",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
   check: ["binary_sensor.terrassentur = on; binary_sensor.terrassentur = off", "at 22:30; binary_sensor.terrassentur = on -> light.terrasse = on"]}
- {id: g3-all-but-yard, home: landhaus, language: de, say: "Um Mitternacht alle Lampen aus außer dem Hoflicht", given: [light.hof = on, light.werkstatt = on, light.kronleuchter = on, light.spiegel = on],
   reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, entity_id: [light.werkstatt, light.kronleuchter, light.spiegel]}]},
   check: ["at 23:59", "at 00:00 -> light.werkstatt = off, light.kronleuchter = off, light.spiegel = off"]}
- {id: g3-gate-or-motion, home: landhaus, language: de, say: "Hoflicht einschalten, wenn das Gartentor geöffnet wird oder der Bewegungsmelder im Hof auslöst",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.gartentor, to: "on"}, {trigger: state, entity_id: binary_sensor.bewegung_hof, to: "on"}], actions: [{action: light.turn_on, entity_id: light.hof}]},
   check: ["binary_sensor.gartentor = on -> light.hof = on", "binary_sensor.gartentor = off; light.hof = off", "binary_sensor.bewegung_hof = on -> light.hof = on"]}
- {id: g3-nap-half, home: landhaus, language: de, say: "jeden tag um dreizehn uhr rollladen im kinderzimmer halb runter", given: [cover.kinderzimmer = open],
   reference: {triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: cover.set_cover_position, entity_id: cover.kinderzimmer, data: {position: 50}}]},
   check: ["at 12:59", "at 13:00 -> cover.kinderzimmer.position = 50"]}
- {id: g3-radio-volume, home: landhaus, language: de, say: "Stellen Sie bitte jeden Abend um 21 Uhr die Lautstärke vom Küchenradio auf 15 Prozent.", given: [media_player.kuchenradio = playing],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.kuchenradio, data: {volume_level: 0.15}}]},
   check: ["at 20:59", "at 21:00 -> media_player.kuchenradio.volume = 15"]}
- {id: g3-garage-check, home: landhaus, language: de, say: "Falls um 21 Uhr das Garagentor noch offen steht, mach's zu", given: [cover.garagentor = open],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.garagentor}]},
   check: ["at 20:59", "at 21:00 -> cover.garagentor = closed"]}
- {id: g3-sports-ground, home: landhaus, language: de, say: "Kurze Info an mich, wenn die Lene am Sportplatz angekommen ist", given: [person.lene = home],
   reference: {triggers: [{trigger: state, entity_id: person.lene, to: Sportplatz}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Lene ist da}}]},
   check: ["person.lene = away; person.sabine = sportplatz", "person.lene = sportplatz -> notifies person.matthias"]}
- {id: g3-warm-white, home: landhaus, language: de, say: "20 Minuten vor Sonnenuntergang die Leselmape warmweiß anmachen",
   reference: {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, entity_id: light.leselampe, data: {color_temp_kelvin: 2700}}]},
   check: ["at sunset-21m", "wait 2m -> light.leselampe.kelvin = 2700"]}
- {id: g3-door-nobody, home: landhaus, language: de, say: "Alarmier mich wenn die Terrassentür aufgeht obwohl niemand zuhause ist", given: [person.matthias = away, person.sabine = home, person.lene = away],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Tür}}]},
   check: ["binary_sensor.terrassentur = on; binary_sensor.terrassentur = off; person.sabine = away", "binary_sensor.terrassentur = on -> notifies person.matthias"]}
- {id: g3-unless-holiday, home: landhaus, language: de, say: "Zirkulationspumpe jeden Morgen um 6 einschalten, außer im Urlaubsmodus",
   reference: {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: state, entity_id: input_boolean.urlaub, state: "off"}], actions: [{action: switch.turn_on, entity_id: switch.zirkulationspumpe}]},
   check: ["at 05:59", "at 06:00 -> switch.zirkulationspumpe = on", "switch.zirkulationspumpe = off; input_boolean.urlaub = on; wait 25h"]}
- {id: g3-date-reminder, home: landhaus, language: de, say: "Am 20. April um 9 Uhr vormittags bitte eine Erinnerung an mich: Heizöl bestellen",
   reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: template, value_template: "{{ now().day == 20 and now().month == 4 }}"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Heizöl bestellen}}]},
   check: ["at 2027-04-20 08:59", "at 09:00 -> notifies person.matthias \"Heizöl\"", "wait 25h"]}
- {id: g3-vacuum-dock, home: landhaus, language: de, say: "Kommt jemand heim, soll der Staubsauger zurück in die Ladestation", given: [person.matthias = away, person.sabine = away, person.lene = away, vacuum.saugroboter = cleaning],
   reference: {triggers: [{trigger: state, entity_id: [person.matthias, person.sabine, person.lene], to: home}], actions: [{action: vacuum.return_to_base, entity_id: vacuum.saugroboter}]},
   check: ["person.lene = home -> vacuum.saugroboter = returning|docked"]}
- {id: g3-delay-garage, home: landhaus, language: de, say: "Zwei Minuten nachdem das Garagentor zugegangen ist, das Licht in der Garage ausschalten", given: [cover.garagentor = open, light.garage = on],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: closed}], actions: [{delay: {minutes: 2}}, {action: light.turn_off, entity_id: light.garage}]},
   check: ["cover.garagentor = closed; wait 100s", "wait 30s -> light.garage = off"]}
- {id: g3-long-press, home: landhaus, language: de, say: "wenn ich den taster am nachttisch lange drücke schalte die kaffemaschine ein",
   reference: {triggers: [{trigger: state, entity_id: event.nachttischtaster}], conditions: [{condition: state, entity_id: event.nachttischtaster, attribute: event_type, state: long_press}], actions: [{action: switch.turn_on, entity_id: switch.kaffee}]},
   check: ["event.nachttischtaster = single_press", "event.nachttischtaster = long_press -> switch.kaffee = on"]}
- {id: g3-pv-low, home: landhaus, language: de, say: "Wenn die PV-Leistung 10 Minuten lang unter 1,5 kW liegt, Wallbox abschalten", given: [sensor.pv = 5000, switch.wallbox = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pv, below: 1500, for: {minutes: 10}}], actions: [{action: switch.turn_off, entity_id: switch.wallbox}]},
   check: ["sensor.pv = 1000; wait 5m; sensor.pv = 1700; wait 15m", "sensor.pv = 1300; wait 9m", "wait 90s -> switch.wallbox = off"]}
- {id: g3-leaves-kitchen, home: landhaus, language: de, say: "Immer wenn die Sabine das Haus verlässt, alle Lichter in der Küche ausmachen", given: [person.sabine = home, person.lene = home, light.kuche_decke = on, light.arbeitsplatte = on, light.esstisch = on],
   reference: {triggers: [{trigger: state, entity_id: person.sabine, from: home}], actions: [{action: light.turn_off, entity_id: [light.kuche_decke, light.arbeitsplatte]}]},
   check: ["person.lene = away", "person.sabine = away -> light.kuche_decke = off, light.arbeitsplatte = off"]}
- {id: g3-school-announce, home: landhaus, language: de, say: "Montag bis Freitag um zehn vor sieben morgens Durchsage übers Küchenradio: Der Schulbus kommt gleich",
   reference: {triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kuchenradio, message: Der Schulbus kommt gleich}}]},
   now: "2027-04-15 12:00", check: ["at fri 06:49", "at fri 06:50 -> announces media_player.kuchenradio \"Schulbus\"", "at mon 06:49", "at mon 06:50 -> announces media_player.kuchenradio \"Schulbus\""]}
- {id: g3-awning-if-warm, home: landhaus, language: de, say: "Servus, fahr doch um 14 Uhr die Markise raus, sofern es draußen über 24 Grad sind", given: [cover.markise = closed],
   reference: {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.aussen, above: 24}], actions: [{action: cover.open_cover, entity_id: cover.markise}]},
   check: ["at 14:05", "at 11:00; sensor.aussen = 27; at 13:59", "at 14:00 -> cover.markise = open"]}
- {id: g3-front-door-late, home: landhaus, language: de, say: "push an mich wenn nach 22 uhr die haustür aufgeht",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Haustür}}]},
   check: ["at 21:45; binary_sensor.haustur = on; binary_sensor.haustur = off", "at 22:20; binary_sensor.haustur = on -> notifies person.matthias", "binary_sensor.haustur = off; at 01:00; binary_sensor.haustur = on -> notifies person.matthias"]}
- {id: g3-holiday-heating, home: landhaus, language: de, say: "Beim Einschalten vom Urlaubsmodus alle Heizungen auf 16 Grad",
   reference: {triggers: [{trigger: state, entity_id: input_boolean.urlaub, to: "on"}], actions: [{action: climate.set_temperature, entity_id: [climate.wohnzimmer, climate.bad, climate.buro], data: {temperature: 16}}]},
   check: ["input_boolean.urlaub = on -> climate.wohnzimmer.temperature = 16, climate.bad.temperature = 16, climate.buro.temperature = 16"]}
# Something is left open
- {id: g3-open-humid, home: landhaus, language: de, say: "Wenn's in der Waschküche zu feucht wird, schmeiß den Entfeuchter an", knows: [{wants: number, say: so ab 65 Prozent}], given: [humidifier.entfeuchter = off],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_waschkuche, above: 65}], actions: [{action: humidifier.turn_on, entity_id: humidifier.entfeuchter}]},
   check: ["sensor.feuchte_waschkuche = 63", "sensor.feuchte_waschkuche = 67 -> humidifier.entfeuchter = on"]}
- {id: g3-open-morning, home: landhaus, language: de, say: "Morgens den Rollladen in der Küche aufmachen", knows: [{wants: time, say: um halb sieben}], given: [cover.kuche = closed],
   reference: {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: cover.open_cover, entity_id: cover.kuche}]},
   check: ["at 06:29", "at 06:30 -> cover.kuche = open"]}
- {id: g3-open-which-lamp, home: landhaus, language: de, say: "Mach bei Sonnenuntergang die Lampe im Wohnzimmer an", knows: [{wants: entity, pick: [light.leselampe], say: die Leselampe}],
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.leselampe}]},
   check: ["at sunset-2m", "at sunset -> light.leselampe = on"]}
- {id: g3-open-too-long, home: landhaus, language: de, say: "Meld dich bei mir, wenn das Gartentor zu lange offen steht, sonst haut der Hund ab", knows: [{wants: duration, say: drei Minuten}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.gartentor, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Gartentor}}]},
   check: ["binary_sensor.gartentor = on; wait 160s", "wait 30s -> notifies person.matthias"]}
- {id: g3-open-no-trigger, home: landhaus, language: de, say: "Erinnere mich ans Hühnerfüttern", knows: [{wants: trigger, say: jeden Tag um 17 Uhr}],
   reference: {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Hühnerfüttern}}]},
   check: ["at 16:59", "at 17:00 -> notifies person.matthias \"Hühner\"", "at 16:59", "at 17:00 -> notifies person.matthias \"Hühner\""]}
- {id: g3-open-no-action, home: landhaus, language: de, say: "Neue Automatisierung: wenn die Haustür aufgeht", knows: [{wants: action, say: dann soll das Dielenlicht angehen}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]},
   check: ["binary_sensor.haustur = on -> light.diele = on"]}
- {id: g3-open-half-of-day, home: landhaus, language: de, say: "schalt die zirkulationspumpe immer um 8 aus", knows: [{wants: time, say: abends um acht}], given: [switch.zirkulationspumpe = on],
   reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.zirkulationspumpe}]},
   check: ["at 19:59", "at 20:00 -> switch.zirkulationspumpe = off", "switch.zirkulationspumpe = on; at 08:05"]}
- {id: g3-open-dim, home: landhaus, language: de, say: "Um 21 Uhr die Pendelleuchte dimmen", knows: [{wants: number, say: auf dreißig Prozent}], given: [light.esstisch = on],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_on, entity_id: light.esstisch, data: {brightness_pct: 30}}]},
   check: ["at 20:59", "at 21:00 -> light.esstisch.brightness = 30"]}
- {id: g3-open-speaker, home: landhaus, language: de, say: "Mach eine Durchsage, wenn die Waschmaschine fertig ist", knows: [{wants: entity, pick: [media_player.kuchenradio], say: in der Küche}],
   reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kuchenradio, message: Fertig}}]},
   check: ["sensor.waschmaschine = läuft; wait 20m", "sensor.waschmaschine = fertig -> announces media_player.kuchenradio"]}
- {id: g3-open-windy, home: landhaus, language: de, say: "Hol die Markise rein wenns zu windig wird", knows: [{wants: number, say: "40 km/h"}], given: [cover.markise = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 40}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
   check: ["sensor.wind = 38", "sensor.wind = 43 -> cover.markise = closed"]}
- {id: g3-open-thermostat, home: landhaus, language: de, say: "Wenn ich heimkomme, stell die Heizung auf 23 Grad", knows: [{wants: entity, pick: [climate.buro], say: die im Büro}], given: [person.matthias = away],
   reference: {triggers: [{trigger: state, entity_id: person.matthias, to: home}], actions: [{action: climate.set_temperature, entity_id: climate.buro, data: {temperature: 23}}]},
   check: ["person.matthias = home -> climate.buro.temperature = 23"]}
- {id: g3-open-colour, home: landhaus, language: de, say: "Die LED an der Arbeitsplatte soll die Farbe wechseln, wenn das Garagentor aufgeht", knows: [{wants: color, say: grün bitte}], given: [cover.garagentor = closed, light.arbeitsplatte = on],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open}], actions: [{action: light.turn_on, entity_id: light.arbeitsplatte, data: {color_name: green}}]},
   check: ["cover.garagentor = open -> light.arbeitsplatte.color = green"]}
# Compound
- {id: g3-pantry-both, home: landhaus, language: de, say: "Licht in der Speisekammer an, wenn die Speisekammertür aufgeht, und wieder aus, wenn sie zugeht",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.speisekammertur, to: "on"}], actions: [{action: light.turn_on, entity_id: light.speisekammer}]}, {triggers: [{trigger: state, entity_id: binary_sensor.speisekammertur, to: "off"}], actions: [{action: light.turn_off, entity_id: light.speisekammer}]}],
   check: ["binary_sensor.speisekammertur = on -> light.speisekammer = on", "wait 2m", "binary_sensor.speisekammertur = off -> light.speisekammer = off"]}
- {id: g3-frost-band, home: landhaus, language: de, say: "Frostwächter bei unter 3 Grad im Gewächshaus einschalten und bei über 7 Grad wieder ausschalten",
   reference: [{triggers: [{trigger: numeric_state, entity_id: sensor.gewachshaus, below: 3}], actions: [{action: switch.turn_on, entity_id: switch.frostwachter}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.gewachshaus, above: 7}], actions: [{action: switch.turn_off, entity_id: switch.frostwachter}]}],
   check: ["sensor.gewachshaus = 4", "sensor.gewachshaus = 2 -> switch.frostwachter = on", "sensor.gewachshaus = 6", "sensor.gewachshaus = 8 -> switch.frostwachter = off"]}
- {id: g3-leaving-three, home: landhaus, language: de, say: "wenn alle weg sind schließ die haustür ab mach das garagentor zu und stell das thermostat im wohnzimmer auf 18 grad",
   given: [person.matthias = home, person.sabine = away, person.lene = home, lock.haustur = unlocked, cover.garagentor = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: lock.haustur}, {action: cover.close_cover, entity_id: cover.garagentor}, {action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 18}}]},
   check: ["person.matthias = away", "person.lene = away -> lock.haustur = locked, cover.garagentor = closed, climate.wohnzimmer.temperature = 18"]}
- {id: g3-nag-window, home: landhaus, language: de, say: "Wenn das Badfenster 15 Minuten offen ist, erinnere mich alle 5 Minuten, bis es wieder zu ist",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.badfenster, to: "on", for: {minutes: 15}}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.badfenster, state: "on"}], sequence: [{action: notify.mobile_app_galaxy_matthias, data: {message: Badfenster}}, {delay: {minutes: 5}}]}}]},
   knows: [{wants: text, say: Badfenster zumachen}],
   check: ["binary_sensor.badfenster = on; wait 14m", "wait 2m -> notifies person.matthias", "wait 5m -> notifies person.matthias", "binary_sensor.badfenster = off; wait 20m"]}
- {id: g3-sunset-till, home: landhaus, language: de, say: "Terrassenbeleuchtung von Sonnenuntergang bis 23 Uhr auf 40 %",
   reference: [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.terrasse, data: {brightness_pct: 40}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.terrasse}]}],
   check: ["at sunset-2m", "at sunset -> light.terrasse.brightness = 40", "at 22:59", "at 23:00 -> light.terrasse = off"]}
- {id: g3-two-schedules, home: landhaus, language: de, say: "Der Rollladen im Kinderzimmer soll wochentags um 06:45 hoch und am Wochenende erst um 09:00", now: "2027-04-15 12:00", given: [cover.kinderzimmer = closed],
   reference: [{triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.kinderzimmer}]}, {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.kinderzimmer}]}],
   check: ["at fri 06:44", "at fri 06:45 -> cover.kinderzimmer = open", "cover.kinderzimmer = closed; at sat 08:59", "at sat 09:00 -> cover.kinderzimmer = open"]}
- {id: g3-hall-on-off, home: landhaus, language: de, say: "Bei Bewegung in der Diele das Licht an. Wenn 4 Minuten keine Bewegung mehr war, wieder aus.",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "off", for: {minutes: 4}}], actions: [{action: light.turn_off, entity_id: light.diele}]}],
   check: ["binary_sensor.bewegung_diele = on -> light.diele = on", "wait 6m; binary_sensor.bewegung_diele = off; wait 3m", "wait 90s -> light.diele = off"]}
- {id: g3-throttle, home: landhaus, language: de, say: "Benachrichtige mich bei Bewegung im Hof, wenn ich nicht zu Hause bin, aber höchstens einmal pro Stunde", given: [person.matthias = home],
   reference: {mode: single, triggers: [{trigger: state, entity_id: binary_sensor.bewegung_hof, to: "on"}], conditions: [{condition: template, value_template: "{{ not is_state('person.matthias', 'home') }}"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Bewegung}}, {delay: {hours: 1}}]},
   check: ["binary_sensor.bewegung_hof = on; binary_sensor.bewegung_hof = off; person.matthias = away", "binary_sensor.bewegung_hof = on -> notifies person.matthias", "binary_sensor.bewegung_hof = off; wait 30m; binary_sensor.bewegung_hof = on; binary_sensor.bewegung_hof = off", "wait 35m; binary_sensor.bewegung_hof = on -> notifies person.matthias"]}
- {id: g3-smoke-many, home: landhaus, language: de, say: "Geht der Rauchmelder los, dann Haustür aufschließen, alle Rollläden hoch und Sabine und mir eine Nachricht schicken",
   given: [lock.haustur = locked, cover.wohnzimmer = closed, cover.kuche = closed, cover.schlafzimmer = closed, cover.kinderzimmer = closed, cover.markise = closed, cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.rauch, to: "on"}], actions: [{action: lock.unlock, entity_id: lock.haustur}, {action: cover.open_cover, entity_id: [cover.wohnzimmer, cover.kuche, cover.schlafzimmer, cover.kinderzimmer]}, {action: notify.mobile_app_galaxy_matthias, data: {message: Rauch}}, {action: notify.mobile_app_sabines_iphone, data: {message: Rauch}}]},
   check: ["binary_sensor.rauch = on -> lock.haustur = unlocked, cover.wohnzimmer = open, cover.kuche = open, cover.schlafzimmer = open, cover.kinderzimmer = open, notifies person.matthias, notifies person.sabine"]}
- {id: g3-sequence, home: landhaus, language: de, say: "Wenn die Spiegelleuchte ausgeht, erst den Badlüfter einschalten, dann zehn Minuten warten und ihn wieder ausmachen", given: [light.spiegel = on],
   reference: {triggers: [{trigger: state, entity_id: light.spiegel, to: "off"}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}, {delay: {minutes: 10}}, {action: fan.turn_off, entity_id: fan.badlufter}]},
   check: ["light.spiegel = off -> fan.badlufter = on", "wait 9m", "wait 90s -> fan.badlufter = off"]}
# Corrections
- {id: g3-fix-time, home: landhaus, language: de, say: "Rollladen im Wohnzimmer um 20 Uhr runterlassen", then: ["nee, lieber erst um neun"], given: [cover.wohnzimmer = open],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.wohnzimmer}]},
   check: ["at 20:59", "at 21:00 -> cover.wohnzimmer = closed"]}
- {id: g3-fix-days, home: landhaus, language: de, say: "Starte den Saugroboter um 10 Uhr vormittags", then: ["aber nur dienstags und freitags"],
   reference: {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.saugroboter}]},
   check: ["at tue 09:59", "at tue 10:00 -> vacuum.saugroboter = cleaning", "vacuum.saugroboter = docked; at fri 09:59", "at fri 10:00 -> vacuum.saugroboter = cleaning"]}
- {id: g3-fix-device, home: landhaus, language: de, say: "Wenn es klingelt, mach das Dielenlicht an", then: ["Quatsch, ich meinte das Hoflicht"],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.hof}]},
   check: ["event.klingel = ring -> light.hof = on"]}
- {id: g3-fix-number, home: landhaus, language: de, say: "Schreib mir, wenn es im Gewächshaus über 30 Grad wird", then: ["mach 35 draus"],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.gewachshaus, above: 35}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Heiß}}]},
   check: ["sensor.gewachshaus = 33", "sensor.gewachshaus = 36 -> notifies person.matthias"]}
- {id: g3-fix-add, home: landhaus, language: de, say: "um 23 uhr den fernseher ausschalten", then: ["und den kronleuchter auch noch"], given: [media_player.fernseher = on, light.kronleuchter = on],
   reference: {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: media_player.turn_off, entity_id: media_player.fernseher}, {action: light.turn_off, entity_id: light.kronleuchter}]},
   check: ["at 22:59", "at 23:00 -> media_player.fernseher = off, light.kronleuchter = off"]}
# To decline or to pass on
- {id: g3-no-sauna, home: landhaus, language: de, say: "Samstags um 17 Uhr die Sauna einschalten", expect: decline}
- {id: g3-no-letterbox, home: landhaus, language: de, say: "Sag mir Bescheid, wenn der Briefkasten geöffnet wird", expect: decline}
- {id: g3-no-colour, home: landhaus, language: de, say: "Wenn es klingelt, soll das Werkstattlicht rot leuchten", expect: decline}
- {id: g3-no-value, home: landhaus, language: de, say: "Stell jeden Morgen um 6 Uhr den Heizkörper im Büro auf 85 Grad", expect: decline}
- {id: g3-no-room, home: landhaus, language: de, say: "mach um 22 uhr das licht im gästezimmer aus", expect: decline}
- {id: g3-cmd-light, home: landhaus, language: de, say: "Schalte das Hoflicht ein", expect: command, check: ["-> light.hof = on"]}
- {id: g3-cmd-pump, home: landhaus, language: de, say: "Mach die Teichpumpe aus", given: [switch.teichpumpe = on], expect: command, check: ["-> switch.teichpumpe = off"]}
- {id: g3-cmd-coffee, home: landhaus, language: de, say: "Kaffeemaschine einschalten", expect: command, check: ["-> switch.kaffee = on"]}
