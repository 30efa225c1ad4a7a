# These cases are model-written and model-labelled, blind to the product. The standard is MEANINGS.md.
- id: g6-espresso-werktags
  home: dachwohnung
  language: de
  say: Unter der Woche bitte um Viertel nach sechs morgens die Espressomaschine einschalten
  reference: {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]}
  check: ["at tue 06:14", "at tue 06:15 -> switch.espressomaschine = on", "at fri 12:00; switch.espressomaschine = off; at sun 20:00"]
- id: g6-lampions-sonne
  home: dachwohnung
  language: de
  say: lampions an ne viertelstunde nach sonnenuntergang
  reference: {triggers: [{trigger: sun, event: sunset, offset: "00:15:00"}], actions: [{action: light.turn_on, entity_id: light.lampions}]}
  check: ["at sunset+14m", "wait 2m -> light.lampions = on"]
- id: g6-babyphone-mond
  home: dachwohnung
  language: de
  say: Wenn das Babyphone ein Geräusch erkennt, mach die Mondlampe auf 10 Prozent.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.babyphone, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.mondlampe, data: {brightness_pct: 10}}]}
  check: ["binary_sensor.babyphone = on -> light.mondlampe.brightness = 10"]
- id: g6-strahler-aus
  home: dachwohnung
  language: de
  say: Falls der Heizstrahler am Wickeltisch länger als 15 Minuten an ist, schalt ihn ab
  reference: {triggers: [{trigger: state, entity_id: switch.heizstrahler, to: "on", for: {minutes: 15}}], actions: [{action: switch.turn_off, entity_id: switch.heizstrahler}]}
  check: ["switch.heizstrahler = on; wait 14m", "wait 90s -> switch.heizstrahler = off"]
- id: g6-markise-wind
  home: dachwohnung
  language: de
  say: Bei Wind über 35 km/h Markise einfahren
  given: [cover.markise = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 35}], actions: [{action: cover.close_cover, entity_id: cover.markise}]}
  check: ["sensor.wind = 33", "sensor.wind = 38 -> cover.markise = closed"]
- id: g6-dachfenster-regen
  home: dachwohnung
  language: de
  say: Sobald es anfängt zu regnen, soll das Dachfenster zugehen.
  given: [cover.dachfenster = open, weather.koln = sunny]
  reference: {triggers: [{trigger: state, entity_id: weather.koln, to: [rainy, pouring]}], actions: [{action: cover.close_cover, entity_id: cover.dachfenster}]}
  check: ["weather.koln = cloudy", "weather.koln = rainy -> cover.dachfenster = closed"]
- id: g6-wasche-fertig
  home: dachwohnung
  language: de
  say: sag mir bescheid wenn die waschmaschine durch ist
  reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Die Waschmaschine ist fertig}}]}
  check: ["sensor.waschmaschine = läuft; wait 1h", "sensor.waschmaschine = fertig -> notifies person.lena"]
- id: g6-alle-weg-robbi
  home: dachwohnung
  language: de
  say: Wenn keiner mehr zu Hause ist, kann Robbi lossaugen
  given: [person.lena = home, person.tobias = home]
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, entity_id: vacuum.robbi}]}
  check: ["person.tobias = away; wait 1m", "person.lena = away -> vacuum.robbi = cleaning"]
- id: g6-abschliessen-abends
  home: dachwohnung
  language: de
  say: Könntest du bitte jeden Abend um halb elf die Wohnungstür abschließen? Danke!
  given: [lock.nuki = unlocked]
  reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, entity_id: lock.nuki}]}
  check: ["at 22:29", "at 22:30 -> lock.nuki = locked"]
- id: g6-klingel-blinken
  home: dachwohnung
  language: de
  say: Lass die Schreibtischleuchte kurz blinken, wenn's klingelt
  knows: [{wants: duration, say: zwei Sekunden}]
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.galerie, data: {flash: short}}]}
  check: ["event.klingel = ring; wait 30s -> flashes light.galerie"]
- id: g6-baby-warm
  home: dachwohnung
  language: de
  say: Schick uns beiden eine Nachricht, wenn es im Babyzimmer wärmer als 24 Grad wird.
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temp_babyzimmer, above: 24}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Babyzimmer über 24 Grad}}, {action: notify.mobile_app_galaxy_s24_tobias, data: {message: Babyzimmer über 24 Grad}}]}
  check: ["sensor.temp_babyzimmer = 23.5", "sensor.temp_babyzimmer = 24.6 -> notifies person.lena, notifies person.tobias"]
- id: g6-kammer-timer
  home: dachwohnung
  language: de
  say: Bei Bewegung in der Abstellkammer Licht für 3 Minuten an
  reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.bewegung_kammer, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.kammer}, {delay: {minutes: 3}}, {action: light.turn_off, entity_id: light.kammer}]}
  check: ["binary_sensor.bewegung_kammer = on; binary_sensor.bewegung_kammer = off -> light.kammer = on", "wait 2m30s", "wait 1m -> light.kammer = off"]
- id: g6-katze-futtern
  home: dachwohnung
  language: de
  say: Führe täglich um 7 Uhr früh und um 18 Uhr das Skript Katze füttern aus
  reference: {triggers: [{trigger: time, at: "07:00:00"}, {trigger: time, at: "18:00:00"}], actions: [{action: script.turn_on, entity_id: script.katze_futtern}]}
  check: ["at 17:59", "at 18:00 -> runs script.katze_futtern", "at 06:59", "at 07:00 -> runs script.katze_futtern"]
- id: g6-terrassentur-offen
  home: dachwohnung
  language: de
  say: Steht die Terrassentür zehn Minuten offen, will ich eine Push aufs Handy
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Terrassentür offen}}]}
  check: ["binary_sensor.terrassentur = on; wait 5m; binary_sensor.terrassentur = off; wait 10m", "binary_sensor.terrassentur = on; wait 9m", "wait 90s -> notifies person.lena"]
- id: g6-fussboden
  home: dachwohnung
  language: de
  say: fußbodenheizung morgens um halb sechs auf 24 grad
  reference: {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 24}}]}
  check: ["at 05:29", "at 05:30 -> climate.bad.temperature = 24"]
- id: g6-tobias-kommt
  home: dachwohnung
  language: de
  say: Gib mir Bescheid, sobald Tobias von der Arbeit losfährt
  given: [person.tobias = arbeit]
  reference: {triggers: [{trigger: state, entity_id: person.tobias, from: Arbeit}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Tobias ist losgefahren}}]}
  check: ["person.tobias = away -> notifies person.lena", "person.tobias = home; wait 1m; person.tobias = away"]
- id: g6-rauch
  home: dachwohnung
  language: de
  say: Wenn irgendein Rauchmelder losgeht, sofort die Wohnungstür aufschließen
  given: [lock.nuki = locked]
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.rauch_diele, binary_sensor.rauch_babyzimmer], to: "on"}], actions: [{action: lock.unlock, entity_id: lock.nuki}]}
  check: ["binary_sensor.rauch_diele = on -> lock.nuki = unlocked", "binary_sensor.rauch_diele = off; lock.nuki = locked", "binary_sensor.rauch_babyzimmer = on -> lock.nuki = unlocked"]
- id: g6-knopf-doppelt
  home: dachwohnung
  language: de
  say: Wenn ich den Knopf am Stillsessel zweimal drücke, soll der Fläschchenwärmer angehen
  reference: {triggers: [{trigger: state, entity_id: event.stillknopf}], conditions: [{condition: state, entity_id: event.stillknopf, attribute: event_type, state: double_press}], actions: [{action: switch.turn_on, entity_id: switch.flaschenwarmer}]}
  check: ["event.stillknopf = single_press", "event.stillknopf = double_press -> switch.flaschenwarmer = on"]
- id: g6-vitamin-d
  home: dachwohnung
  language: de
  say: Erinnere mich jeden Morgen um 8 an die Vitamin-D-Tropfen
  reference: {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Vitamin-D-Tropfen}}]}
  check: ["at 07:59", 'at 08:00 -> notifies person.lena "Vitamin"', 'at 08:00 -> notifies person.lena "Vitamin"']
- id: g6-tv-dimmen
  home: dachwohnung
  language: de
  say: Wenn die Glotze angeht, dimm die Bogenlampe auf 25 %
  given: [media_player.fernseher = off, light.bogenlampe = on]
  reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.bogenlampe, data: {brightness_pct: 25}}]}
  check: ["media_player.fernseher = on -> light.bogenlampe.brightness = 25"]
- id: g6-badlufter-feucht
  home: dachwohnung
  language: de
  say: Badlüfter einschalten, wenn die Luftfeuchtigkeit im Bad über 70 Prozent steigt
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_bad, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}]}
  check: ["sensor.feuchte_bad = 68; sensor.feuchte_babyzimmer = 75", "sensor.feuchte_bad = 74 -> fan.badlufter = on"]
- id: g6-rollo-wochenende
  home: dachwohnung
  language: de
  say: Samstags und sonntags darf das Rollo im Schlafzimmer um 9 Uhr morgens zur Hälfte hoch
  given: [cover.rollo_schlafzimmer = closed]
  reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, entity_id: cover.rollo_schlafzimmer, data: {position: 50}}]}
  check: ["at sat 08:59", "at sat 09:00 -> cover.rollo_schlafzimmer.position = 50", "cover.rollo_schlafzimmer = closed; at sun 09:00 -> cover.rollo_schlafzimmer.position = 50"]
- id: g6-diele-nachts
  home: dachwohnung
  language: de
  say: wenn sich zwischen 23 und 5 uhr im flur was bewegt licht nur auf 15 prozent an
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, from: "off", to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, entity_id: light.diele, data: {brightness_pct: 15}}]}
  check: ["at 22:50; binary_sensor.bewegung_diele = on; binary_sensor.bewegung_diele = off", "at 02:00; binary_sensor.bewegung_diele = on -> light.diele.brightness = 15", "binary_sensor.bewegung_diele = off; light.diele = off; at 05:10; binary_sensor.bewegung_diele = on"]
- id: g6-galerie-leer
  home: dachwohnung
  language: de
  say: Wenn auf der Galerie seit 10 Minuten niemand mehr ist, Schreibtischleuchte aus.
  given: [binary_sensor.prasenz_galerie = on, light.galerie = on]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.prasenz_galerie, to: "off", for: {minutes: 10}}], actions: [{action: light.turn_off, entity_id: light.galerie}]}
  check: ["binary_sensor.prasenz_galerie = off; wait 9m", "wait 90s -> light.galerie = off"]
- id: g6-co2
  home: dachwohnung
  language: de
  say: Öffne das Dachfenster auf 30 Prozent, wenn der CO2-Wert 1200 ppm überschreitet
  given: [cover.dachfenster = closed]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.co2_galerie, above: 1200}], actions: [{action: cover.set_cover_position, entity_id: cover.dachfenster, data: {position: 30}}]}
  check: ["sensor.co2_galerie = 1150", "sensor.co2_galerie = 1260 -> cover.dachfenster.position = 30"]
- id: g6-wasser
  home: dachwohnung
  language: de
  say: Wir hatten schon mal einen Wasserschaden, deshalb benachrichtige bitte Tobias, wenn der Wassersensor anschlägt.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser, to: "on"}], actions: [{action: notify.mobile_app_galaxy_s24_tobias, data: {message: Wasser erkannt}}]}
  check: ["binary_sensor.wasser = on -> notifies person.tobias"]
- id: g6-durchsage
  home: dachwohnung
  language: de
  say: 'Wenn die Gefrierschranktür 2 Minuten auf ist, sag auf dem Sonos durch: "Bitte den Gefrierschrank zumachen"'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.gefrierschrank, to: "on", for: {minutes: 2}}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: Bitte den Gefrierschrank zumachen}}]}
  check: ["binary_sensor.gefrierschrank = on; wait 100s", 'wait 30s -> announces media_player.sonos_kuche "Gefrierschrank zumachen"']
- id: g6-heimkommen-szene
  home: dachwohnung
  language: de
  say: Wenn ich nach 18 Uhr heimkomme, aktivier die Szene Feierabend
  given: [person.lena = away, person.tobias = away]
  reference: {triggers: [{trigger: state, entity_id: person.lena, to: home}], conditions: [{condition: time, after: "18:00:00", before: "06:00:00"}], actions: [{action: scene.turn_on, entity_id: scene.feierabend}]}
  check: ["person.lena = home; wait 1m; person.lena = away", "at 18:30; person.tobias = home", "person.lena = home -> runs scene.feierabend"]
- id: g6-einmal-wasser
  home: dachwohnung
  language: de
  say: Mach in einer Dreiviertelstunde den Luftbefeuchter aus
  given: [humidifier.luftbefeuchter = on]
  reference: {triggers: [{trigger: time, at: "12:45:00"}], conditions: [{condition: template, value_template: "{{ now().day == 12 }}"}], actions: [{action: humidifier.turn_off, entity_id: humidifier.luftbefeuchter}]}
  check: ["wait 43m", "wait 4m -> humidifier.luftbefeuchter = off", "humidifier.luftbefeuchter = on; wait 25h"]
- id: g6-kinderarzt
  home: dachwohnung
  language: de
  say: erinner mich morgen um 14 uhr dran den kinderarzt anzurufen
  reference: {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: template, value_template: "{{ now().day == 13 }}"}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Kinderarzt anrufen}}]}
  check: ["at tue 13:59", 'at tue 14:00 -> notifies person.lena "inderarzt"', "at wed 15:00"]
- id: g6-venti
  home: dachwohnung
  language: de
  say: Unterm Dach wird's schnell stickig. Wenn das Wohnzimmer über 26 Grad hat, Deckenventilator auf 50 Prozent
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temp_wohnzimmer, above: 26}], actions: [{action: fan.set_percentage, entity_id: fan.deckenventilator, data: {percentage: 50}}]}
  check: ["sensor.temp_wohnzimmer = 25.5", "sensor.temp_wohnzimmer = 26.8 -> fan.deckenventilator.speed = 50"]
- id: g6-fenster-heizung
  home: dachwohnung
  language: de
  say: Wenn im Kinderzimmer das Fenster aufgemacht wird, dort die Heizung ausstellen
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_babyzimmer, from: "off", to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.babyzimmer}]}
  check: ["binary_sensor.fenster_bad = on", "binary_sensor.fenster_babyzimmer = on -> climate.babyzimmer = off"]
- id: g6-schlafmodus-rollo
  home: dachwohnung
  language: de
  say: Immer wenn der Schlafmodus aktiviert wird, fährt das Verdunkelungsrollo runter
  given: [cover.rollo_babyzimmer = open, cover.rollo_schlafzimmer = open]
  reference: {triggers: [{trigger: state, entity_id: input_boolean.schlafmodus, from: "off", to: "on"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_babyzimmer}]}
  check: ["input_boolean.schlafmodus = on -> cover.rollo_babyzimmer = closed", "cover.rollo_babyzimmer = open; input_boolean.schlafmodus = off"]
- id: g6-akku
  home: dachwohnung
  language: de
  say: Nuki Akku unter 15% -> Nachricht an mich
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.akku_nuki, below: 15}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Nuki Akku schwach}}]}
  check: ["sensor.akku_nuki = 17", "sensor.akku_nuki = 13 -> notifies person.lena"]
- id: g6-klappe-nachts
  home: dachwohnung
  language: de
  say: Ich möchte benachrichtigt werden, wenn nachts die Katzenklappe aufgeht.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.katzenklappe, from: "off", to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Katzenklappe geöffnet}}]}
  check: ["binary_sensor.katzenklappe = on; binary_sensor.katzenklappe = off", "at 01:30; binary_sensor.katzenklappe = on -> notifies person.lena"]
- id: g6-hier-licht
  home: dachwohnung
  language: de
  from: Küche
  say: Mach hier um Mitternacht immer das Licht aus
  given: [light.kuche = on, light.diele = on]
  reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, entity_id: light.kuche}]}
  check: ["at 23:59", "at 00:00 -> light.kuche = off"]
- id: g6-leselampen
  home: dachwohnung
  language: de
  say: beide Leselampen um 23:15 auschalten
  given: [light.leselampe_lena = on, light.leselampe_tobias = on, light.bogenlampe = on]
  reference: {triggers: [{trigger: time, at: "23:15:00"}], actions: [{action: light.turn_off, entity_id: [light.leselampe_lena, light.leselampe_tobias]}]}
  check: ["at 23:14", "at 23:15 -> light.leselampe_lena = off, light.leselampe_tobias = off"]
- id: g6-led-rot
  home: dachwohnung
  language: de
  say: Der LED-Streifen soll rot leuchten, sobald das Babyphone anschlägt
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.babyphone, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.led_streifen, data: {color_name: red}}]}
  check: ["binary_sensor.babyphone = on -> light.led_streifen.color = red"]
- id: g6-musikbox-leise
  home: dachwohnung
  language: de
  say: Stell abends um sieben die Lautstärke von der Musikbox auf 15 Prozent
  given: [media_player.spieluhr = playing]
  reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.spieluhr, data: {volume_level: 0.15}}]}
  check: ["at 18:59", "at 19:00 -> media_player.spieluhr.volume = 15"]
- id: g6-frost
  home: dachwohnung
  language: de
  say: Wenn es draußen kälter als 3 Grad wird, schreib mir "Olivenbaum reinholen"
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temp_draussen, below: 3}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Olivenbaum reinholen}}]}
  check: ["sensor.temp_draussen = 4", 'sensor.temp_draussen = 2 -> notifies person.lena "Olivenbaum"']
- id: g6-giessen
  home: dachwohnung
  language: de
  say: Montag, Mittwoch und Freitag um 20 Uhr die Bewässerung zehn Minuten laufen lassen
  reference: {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, entity_id: switch.bewasserung}, {delay: {minutes: 10}}, {action: switch.turn_off, entity_id: switch.bewasserung}]}
  check: ["at 20:00 -> switch.bewasserung = on", "wait 9m", "wait 90s -> switch.bewasserung = off", "at wed 19:59", "at wed 20:00 -> switch.bewasserung = on"]
- id: g6-urlaub-tur
  home: dachwohnung
  language: de
  say: Alarmier mich, wenn die Wohnungstür aufgeht, während der Urlaubsmodus an ist
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.wohnungstur, from: "off", to: "on"}], conditions: [{condition: state, entity_id: input_boolean.urlaub, state: "on"}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Wohnungstür geöffnet}}]}
  check: ["binary_sensor.wohnungstur = on; binary_sensor.wohnungstur = off", "input_boolean.urlaub = on", "binary_sensor.wohnungstur = on -> notifies person.lena"]
- id: g6-robbi-heim
  home: dachwohnung
  language: de
  say: sobald einer von uns nach hause kommt schick den saugroboter zurück zur station
  given: [person.lena = away, person.tobias = away, vacuum.robbi = cleaning]
  reference: {triggers: [{trigger: state, entity_id: [person.lena, person.tobias], to: home}], actions: [{action: vacuum.return_to_base, entity_id: vacuum.robbi}]}
  check: ["person.tobias = home -> vacuum.robbi = returning|docked", "person.tobias = away; vacuum.robbi = cleaning", "person.lena = home -> vacuum.robbi = returning|docked"]
- id: g6-klingel-pause
  home: dachwohnung
  language: de
  say: Pausier den Fernseher wenn jemand klingelt
  given: [media_player.fernseher = playing]
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: media_player.media_pause, entity_id: media_player.fernseher}]}
  check: ["event.klingel = ring -> media_player.fernseher = paused"]
- id: g6-jalousie-aufgang
  home: dachwohnung
  language: de
  say: Jalusie bei Sonnenaufgang hochfahren
  given: [cover.jalousie = closed]
  reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, entity_id: cover.jalousie}]}
  check: ["at sunrise-2m", "wait 3m -> cover.jalousie = open"]
- id: g6-trocken
  home: dachwohnung
  language: de
  say: Fällt die Luftfeuchte im Babyzimmer unter 40 %, soll sich der Luftbefeuchter einschalten.
  given: [humidifier.luftbefeuchter = off]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_babyzimmer, below: 40}], actions: [{action: humidifier.turn_on, entity_id: humidifier.luftbefeuchter}]}
  check: ["sensor.feuchte_babyzimmer = 42", "sensor.feuchte_babyzimmer = 38 -> humidifier.luftbefeuchter = on"]
- id: g6-nachschliessen
  home: dachwohnung
  language: de
  say: Fünf Minuten nachdem das Nuki aufgeschlossen wurde, soll es wieder zusperren
  given: [lock.nuki = locked]
  reference: {triggers: [{trigger: state, entity_id: lock.nuki, to: unlocked, for: {minutes: 5}}], actions: [{action: lock.lock, entity_id: lock.nuki}]}
  check: ["lock.nuki = unlocked; wait 4m", "wait 90s -> lock.nuki = locked"]
- id: g6-alles-ausser
  home: dachwohnung
  language: de
  say: Um 1 Uhr nachts alle Lichter aus, außer der Mondlampe
  given: [light.mondlampe = on, light.kuche = on, light.bogenlampe = on, light.lampions = on]
  reference: {triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: light.turn_off, entity_id: [light.diele, light.kuche, light.bogenlampe, light.esstisch, light.led_streifen, light.leselampe_lena, light.leselampe_tobias, light.wickellicht, light.bad, light.galerie, light.kammer, light.lampions]}]}
  check: ["at 00:59", "at 01:00 -> light.kuche = off, light.bogenlampe = off, light.lampions = off, light.mondlampe = on"]
- id: g6-warmweiss
  home: dachwohnung
  language: de
  say: Wenn's dunkel wird, hätte ich gern die Lampe überm Esstisch in Warmweiß an
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.esstisch, data: {color_temp_kelvin: 2700}}]}
  check: ["at sunset-2m", "wait 3m -> light.esstisch.kelvin = 2700"]
- id: g6-mull
  home: dachwohnung
  language: de
  say: Erinnere Tobias donnerstags um 19:30 daran, den Windeleimer runterzubringen
  reference: {triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: notify.mobile_app_galaxy_s24_tobias, data: {message: Windeleimer runterbringen}}]}
  check: ["at thu 19:29", 'at thu 19:30 -> notifies person.tobias "Windeleimer"', 'at thu 19:30 -> notifies person.tobias "Windeleimer"']
- id: g6-saugen-nicht-schlaf
  home: dachwohnung
  language: de
  say: Robbi soll jeden Vormittag um 10 saugen, aber nicht, wenn der Schlafmodus an ist
  given: [input_boolean.schlafmodus = on]
  reference: {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: state, entity_id: input_boolean.schlafmodus, state: "off"}], actions: [{action: vacuum.start, entity_id: vacuum.robbi}]}
  check: ["at 10:05", "input_boolean.schlafmodus = off; at 09:59", "at 10:00 -> vacuum.robbi = cleaning"]
- id: g6-lang-drucken
  home: dachwohnung
  language: de
  say: Langer Druck auf den Stillsessel-Knopf schaltet das Wickellicht aus
  given: [light.wickellicht = on]
  reference: {triggers: [{trigger: state, entity_id: event.stillknopf}], conditions: [{condition: state, entity_id: event.stillknopf, attribute: event_type, state: long_press}], actions: [{action: light.turn_off, entity_id: light.wickellicht}]}
  check: ["event.stillknopf = single_press", "event.stillknopf = long_press -> light.wickellicht = off"]
- id: g6-brunnen-aus
  home: dachwohnung
  language: de
  say: meld dich bei mir falls der katzenbrunnen ausgeht
  given: [switch.katzenbrunnen = on]
  reference: {triggers: [{trigger: state, entity_id: switch.katzenbrunnen, from: "on", to: "off"}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Katzenbrunnen ist aus}}]}
  check: ["switch.katzenbrunnen = off -> notifies person.lena", "switch.katzenbrunnen = on"]
- id: g6-kita
  home: dachwohnung
  language: de
  say: Wenn ich an der Kita ankomme, schick Tobias die Nachricht Bin da und hole Mats
  given: [person.lena = away]
  reference: {triggers: [{trigger: state, entity_id: person.lena, to: Kita}], actions: [{action: notify.mobile_app_galaxy_s24_tobias, data: {message: Bin da und hole Mats}}]}
  check: ["person.lena = arbeit; person.lena = away", 'person.lena = kita -> notifies person.tobias "hole Mats"']
- id: g6-absenken
  home: dachwohnung
  language: de
  say: Guten Tag, ich würde gerne einrichten, dass die Heizung im Wohnzimmer täglich um 22 Uhr auf 17,5 Grad abgesenkt wird.
  reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 17.5}}]}
  check: ["at 21:59", "at 22:00 -> climate.wohnzimmer.temperature = 17.5"]
- id: g6-terrasse-keiner-da
  home: dachwohnung
  language: de
  say: Bewegung auf der Terrasse und niemand ist daheim? Dann Push an mich.
  given: [person.lena = away, person.tobias = home]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_terrasse, from: "off", to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Bewegung auf der Terrasse}}]}
  check: ["binary_sensor.bewegung_terrasse = on; binary_sensor.bewegung_terrasse = off", "person.tobias = away; wait 1m", "binary_sensor.bewegung_terrasse = on -> notifies person.lena"]
- id: g6-lufter-nachlauf
  home: dachwohnung
  language: de
  say: 8 Minuten nachdem die Spiegelleuchte ausgegangen ist den Lüfter im Bad ausmachen
  given: [light.bad = on, fan.badlufter = on]
  reference: {triggers: [{trigger: state, entity_id: light.bad, from: "on", to: "off"}], actions: [{delay: {minutes: 8}}, {action: fan.turn_off, entity_id: fan.badlufter}]}
  check: ["light.bad = off; wait 7m", "wait 90s -> fan.badlufter = off"]
- id: g6-abends-noch-offen
  home: dachwohnung
  language: de
  say: Wenn um 22 Uhr die Terrassentür noch auf ist, sag mir Bescheid, jeden Tag
  reference: {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: binary_sensor.terrassentur, state: "on"}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Terrassentür ist noch offen}}]}
  check: ["at 22:05", "at 18:00; binary_sensor.terrassentur = on; at 21:59", "at 22:00 -> notifies person.lena"]
- id: g6-datum
  home: dachwohnung
  language: de
  say: Am 16. April um 17 Uhr den Urlaubsmodus einschalten
  reference: {triggers: [{trigger: time, at: "17:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-16' }}"}], actions: [{action: input_boolean.turn_on, entity_id: input_boolean.urlaub}]}
  check: ["at 2027-04-16 16:59", "at 17:00 -> input_boolean.urlaub = on", "input_boolean.urlaub = off; wait 25h"]
- id: g6-oder-turen
  home: dachwohnung
  language: de
  say: Geht die Wohnungstür oder die Terrassentür auf, stopp den Staubsauger
  given: [vacuum.robbi = cleaning]
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.wohnungstur, binary_sensor.terrassentur], from: "off", to: "on"}], actions: [{action: vacuum.stop, entity_id: vacuum.robbi}]}
  check: ["binary_sensor.wohnungstur = on -> vacuum.robbi = idle|paused", "binary_sensor.wohnungstur = off; vacuum.robbi = cleaning", "binary_sensor.terrassentur = on -> vacuum.robbi = idle|paused"]
- id: g6-diktiert-warmer
  home: dachwohnung
  language: de
  say: ähm also wenn der fläschchenwärmer zwanzig minuten an war dann mach den bitte wieder aus
  reference: {triggers: [{trigger: state, entity_id: switch.flaschenwarmer, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, entity_id: switch.flaschenwarmer}]}
  check: ["switch.flaschenwarmer = on; wait 19m", "wait 90s -> switch.flaschenwarmer = off"]
- id: g6-markise-hitze
  home: dachwohnung
  language: de
  say: Ab 27 Grad Außentemperatur die Markise raus, damit Minka Schatten hat
  given: [cover.markise = closed]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temp_draussen, above: 26.99}], actions: [{action: cover.open_cover, entity_id: cover.markise}]}
  check: ["sensor.temp_draussen = 26", "sensor.temp_draussen = 27.5 -> cover.markise = open"]
- id: g6-strahler-mit-licht
  home: dachwohnung
  language: de
  say: Wickellicht an = Heizstrahler an, aber nur wenn es im Babyzimmer unter 20 Grad hat
  given: [sensor.temp_babyzimmer = 22]
  reference: {triggers: [{trigger: state, entity_id: light.wickellicht, from: "off", to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.temp_babyzimmer, below: 20}], actions: [{action: switch.turn_on, entity_id: switch.heizstrahler}]}
  check: ["light.wickellicht = on; light.wickellicht = off", "sensor.temp_babyzimmer = 18.5", "light.wickellicht = on -> switch.heizstrahler = on"]
- id: g6-ich-gehe
  home: dachwohnung
  language: de
  say: Espressomaschiene aus wenn ich das Haus verlasse
  given: [person.lena = home, person.tobias = home, switch.espressomaschine = on]
  reference: {triggers: [{trigger: state, entity_id: person.lena, from: home}], actions: [{action: switch.turn_off, entity_id: switch.espressomaschine}]}
  check: ["person.tobias = away; person.tobias = home", "person.lena = away -> switch.espressomaschine = off"]
- id: g6-mittagsschlaf
  home: dachwohnung
  language: de
  say: Jeden Mittag um zehn vor eins im Babyzimmer das Rollo zu
  given: [cover.rollo_babyzimmer = open, cover.rollo_schlafzimmer = open]
  reference: {triggers: [{trigger: time, at: "12:50:00"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_babyzimmer}]}
  check: ["at 12:49", "at 12:50 -> cover.rollo_babyzimmer = closed"]
- id: g6-offen-halbtag
  home: dachwohnung
  language: de
  say: Schalte um sieben die Mondlampe ein
  knows: [{wants: time, say: abends um sieben}]
  reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: light.turn_on, entity_id: light.mondlampe}]}
  check: ["at 18:59", "at 19:00 -> light.mondlampe = on", "light.mondlampe = off; at 07:05"]
- id: g6-offen-zu-kalt
  home: dachwohnung
  language: de
  say: Warn mich, wenn's im Babyzimmer zu kalt wird
  knows: [{wants: number, say: unter 16 Grad}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temp_babyzimmer, below: 16}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Babyzimmer zu kalt}}]}
  check: ["sensor.temp_babyzimmer = 16.5", "sensor.temp_babyzimmer = 15.4 -> notifies person.lena"]
- id: g6-offen-leselampe
  home: dachwohnung
  language: de
  say: Werktags um 6:45 Uhr morgens die Leselampe anmachen
  knows: [{wants: entity, pick: [light.leselampe_tobias], say: die von Tobias}]
  reference: {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, entity_id: light.leselampe_tobias}]}
  check: ["at tue 06:44", "at tue 06:45 -> light.leselampe_tobias = on", "at sat 12:00; light.leselampe_tobias = off; at sun 12:00"]
- id: g6-offen-zu-lange
  home: dachwohnung
  language: de
  say: Benachrichtige mich, wenn das Badfenster zu lange offen steht
  knows: [{wants: duration, say: eine halbe Stunde}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_bad, to: "on", for: {minutes: 30}}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Badfenster offen}}]}
  check: ["binary_sensor.fenster_bad = on; wait 29m", "wait 90s -> notifies person.lena"]
- id: g6-offen-katzenklo
  home: dachwohnung
  language: de
  say: Erinner mich ans Katzenklo
  knows: [{wants: trigger, say: jeden Sonntag um 18 Uhr}, {wants: time, say: jeden Sonntag um 18 Uhr}]
  reference: {triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Katzenklo}}]}
  check: ["at sun 17:59", 'at sun 18:00 -> notifies person.lena "Katzenklo"']
- id: g6-offen-aktion
  home: dachwohnung
  language: de
  say: Neue Automation für wenn die Terrassentür aufgeht
  knows: [{wants: action, say: dann sollen die Lampions angehen}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.lampions}]}
  check: ["binary_sensor.terrassentur = on -> light.lampions = on"]
- id: g6-offen-dimmen
  home: dachwohnung
  language: de
  say: Um 21 Uhr das Küchenlicht runterdimmen
  knows: [{wants: number, say: so auf zwanzig Prozent}]
  given: [light.kuche = on]
  reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_on, entity_id: light.kuche, data: {brightness_pct: 20}}]}
  check: ["at 20:59", "at 21:00 -> light.kuche.brightness = 20"]
- id: g6-offen-morgens
  home: dachwohnung
  language: de
  say: kannst du morgens immer das rollo im schlafzimmer hochmachen
  knows: [{wants: time, say: um halb acht}]
  given: [cover.rollo_schlafzimmer = closed]
  reference: {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, entity_id: cover.rollo_schlafzimmer}]}
  check: ["at 07:29", "at 07:30 -> cover.rollo_schlafzimmer = open"]
- id: g6-offen-windig
  home: dachwohnung
  language: de
  say: Mach das Dachfenster zu, wenn es zu windig ist
  knows: [{wants: number, say: mehr als 40 km/h}]
  given: [cover.dachfenster = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 40}], actions: [{action: cover.close_cover, entity_id: cover.dachfenster}]}
  check: ["sensor.wind = 37", "sensor.wind = 44 -> cover.dachfenster = closed"]
- id: g6-offen-heizung
  home: dachwohnung
  language: de
  say: Dreh die Heizung um 16 Uhr auf 23 Grad
  knows: [{wants: entity, pick: [climate.bad], say: die im Bad}]
  reference: {triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 23}}]}
  check: ["at 15:59", "at 16:00 -> climate.bad.temperature = 23"]
- id: g6-offen-farbe
  home: dachwohnung
  language: de
  say: Wenn die Waschmaschine fertig ist, soll die Bogenlampe die Farbe wechseln
  knows: [{wants: color, say: grün bitte}]
  given: [sensor.waschmaschine = läuft]
  reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: light.turn_on, entity_id: light.bogenlampe, data: {color_name: green}}]}
  check: ["sensor.waschmaschine = fertig -> light.bogenlampe.color = green"]
- id: g6-offen-ansage
  home: dachwohnung
  language: de
  say: Mach eine Durchsage, wenn Tobias nach Hause kommt
  knows: [{wants: entity, pick: [media_player.sonos_kuche], say: in der Küche}]
  given: [person.tobias = away]
  reference: {triggers: [{trigger: state, entity_id: person.tobias, to: home}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: Tobias ist zu Hause}}]}
  check: ["person.tobias = home -> announces media_player.sonos_kuche"]
- id: g6-mehr-von-bis
  home: dachwohnung
  language: de
  say: Die Lampions sollen von Sonnenuntergang bis 23 Uhr brennen
  reference:
    - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.lampions}]}
    - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.lampions}]}
  check: ["at sunset-2m", "wait 3m -> light.lampions = on", "at 22:59", "at 23:00 -> light.lampions = off"]
- id: g6-mehr-hysterese
  home: dachwohnung
  language: de
  say: Lüfter im Bad an bei über 75 % Luftfeuchte und wieder aus, wenn sie unter 60 fällt
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_bad, above: 75}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_bad, below: 60}], actions: [{action: fan.turn_off, entity_id: fan.badlufter}]}
  check: ["sensor.feuchte_bad = 72", "sensor.feuchte_bad = 80 -> fan.badlufter = on", "sensor.feuchte_bad = 64", "sensor.feuchte_bad = 57 -> fan.badlufter = off"]
- id: g6-mehr-bettzeit
  home: dachwohnung
  language: de
  say: Um 18:45 im Babyzimmer das Rollo runter, die Mondlampe auf 20 Prozent und den Schlafmodus an.
  given: [cover.rollo_babyzimmer = open]
  reference: {triggers: [{trigger: time, at: "18:45:00"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_babyzimmer}, {action: light.turn_on, entity_id: light.mondlampe, data: {brightness_pct: 20}}, {action: input_boolean.turn_on, entity_id: input_boolean.schlafmodus}]}
  check: ["at 18:44", "at 18:45 -> cover.rollo_babyzimmer = closed, light.mondlampe.brightness = 20, input_boolean.schlafmodus = on"]
- id: g6-mehr-diele
  home: dachwohnung
  language: de
  say: mach das licht in der diele an wenn sich da was bewegt und wieder aus wenn zwei minuten keine bewegung mehr war
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, entity_id: light.diele}]}
  check: ["binary_sensor.bewegung_diele = on -> light.diele = on", "wait 5m; binary_sensor.bewegung_diele = off; wait 100s", "wait 30s -> light.diele = off"]
- id: g6-mehr-weg
  home: dachwohnung
  language: de
  say: Wenn wir beide weg sind, schließ ab, mach das Dachfenster zu und stell das Thermostat im Wohnzimmer auf 18 Grad
  given: [person.lena = home, person.tobias = home, lock.nuki = unlocked, cover.dachfenster = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: lock.nuki}, {action: cover.close_cover, entity_id: cover.dachfenster}, {action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 18}}]}
  check: ["person.lena = away; wait 1m", "person.tobias = away -> lock.nuki = locked, cover.dachfenster = closed, climate.wohnzimmer.temperature = 18"]
- id: g6-mehr-wiederholen
  home: dachwohnung
  language: de
  say: Wenn das Fenster im Babyzimmer 10 Minuten offen ist, erinnere mich alle 5 Minuten, bis es wieder zu ist
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_babyzimmer, to: "on", for: {minutes: 10}}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.fenster_babyzimmer, state: "on"}], sequence: [{action: notify.mobile_app_lenas_iphone, data: {message: Fenster im Babyzimmer offen}}, {delay: {minutes: 5}}]}}]}
  check: ["binary_sensor.fenster_babyzimmer = on; wait 9m", "wait 2m -> notifies person.lena", "wait 5m -> notifies person.lena", "binary_sensor.fenster_babyzimmer = off; wait 20m"]
- id: g6-mehr-sonst
  home: dachwohnung
  language: de
  say: Wenn es klingelt und der Schlafmodus an ist, schick mir eine Nachricht, ansonsten sag auf dem Sonos "Besuch ist da"
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{if: [{condition: state, entity_id: input_boolean.schlafmodus, state: "on"}], then: [{action: notify.mobile_app_lenas_iphone, data: {message: Es hat geklingelt}}], else: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: Besuch ist da}}]}]}
  check: ['event.klingel = ring -> announces media_player.sonos_kuche "Besuch"', "input_boolean.schlafmodus = on; wait 1m", "event.klingel = ring -> notifies person.lena"]
- id: g6-mehr-zwei-zeiten
  home: dachwohnung
  language: de
  say: Espressomaschine Mo-Fr um 6 Uhr früh an, am Wochenende erst um 8 Uhr früh
  reference:
    - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]}
    - {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]}
  check: ["at tue 06:00 -> switch.espressomaschine = on", "switch.espressomaschine = off; at 09:00", "switch.espressomaschine = on; at fri 12:00; switch.espressomaschine = off; at sat 07:59", "at sat 08:00 -> switch.espressomaschine = on"]
- id: g6-mehr-umgekehrt
  home: dachwohnung
  language: de
  say: Wenn das Wickellicht eingeschaltet wird, schalte auch den Heizstrahler ein, und wenn es ausgeht, wieder aus.
  reference:
    - {triggers: [{trigger: state, entity_id: light.wickellicht, to: "on"}], actions: [{action: switch.turn_on, entity_id: switch.heizstrahler}]}
    - {triggers: [{trigger: state, entity_id: light.wickellicht, to: "off"}], actions: [{action: switch.turn_off, entity_id: switch.heizstrahler}]}
  check: ["light.wickellicht = on -> switch.heizstrahler = on", "wait 3m; light.wickellicht = off -> switch.heizstrahler = off"]
- id: g6-mehr-drossel
  home: dachwohnung
  language: de
  say: Wenn das Babyphone was hört, Bogenlampe an und Nachricht an Tobias, aber höchstens einmal pro Stunde
  reference: {mode: single, triggers: [{trigger: state, entity_id: binary_sensor.babyphone, from: "off", to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(hours=1) }}"}], actions: [{action: light.turn_on, entity_id: light.bogenlampe}, {action: notify.mobile_app_galaxy_s24_tobias, data: {message: Geräusch im Babyzimmer}}]}
  check: ["binary_sensor.babyphone = on -> light.bogenlampe = on, notifies person.tobias", "binary_sensor.babyphone = off; wait 20m; binary_sensor.babyphone = on", "binary_sensor.babyphone = off; wait 65m; binary_sensor.babyphone = on -> notifies person.tobias"]
- id: g6-korr-zeit
  home: dachwohnung
  language: de
  say: Jalousie jeden Abend um 20 Uhr runter
  then: ["nee, lieber um halb neun"]
  given: [cover.jalousie = open]
  reference: {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.jalousie}]}
  check: ["at 20:29", "at 20:30 -> cover.jalousie = closed"]
- id: g6-korr-tage
  home: dachwohnung
  language: de
  say: Starte Robbi um 14 Uhr
  then: [aber nur dienstags und freitags]
  reference: {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.robbi}]}
  check: ["at tue 13:59", "at tue 14:00 -> vacuum.robbi = cleaning", "vacuum.robbi = docked; at fri 13:59", "at fri 14:00 -> vacuum.robbi = cleaning"]
- id: g6-korr-gerat
  home: dachwohnung
  language: de
  say: Bei Sonnenuntergang die Bogenlampe einschalten
  then: ["Ach Quatsch, ich meinte den LED-Streifen"]
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.led_streifen}]}
  check: ["at sunset-2m", "wait 3m -> light.led_streifen = on"]
- id: g6-korr-wert
  home: dachwohnung
  language: de
  say: Wenn es im Wohnzimmer über 25 Grad sind, schalt den Ventilator an
  knows: [{wants: entity, pick: [fan.deckenventilator], say: den Deckenventilator}]
  then: [mach 28 Grad draus]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temp_wohnzimmer, above: 28}], actions: [{action: fan.turn_on, entity_id: fan.deckenventilator}]}
  check: ["sensor.temp_wohnzimmer = 27", "sensor.temp_wohnzimmer = 28.6 -> fan.deckenventilator = on"]
- id: g6-korr-dazu
  home: dachwohnung
  language: de
  say: Schick mir eine Mitteilung, wenn der Rauchmelder im Babyzimmer auslöst
  then: [und Tobias bitte auch]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.rauch_babyzimmer, to: "on"}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Rauch im Babyzimmer}}, {action: notify.mobile_app_galaxy_s24_tobias, data: {message: Rauch im Babyzimmer}}]}
  check: ["binary_sensor.rauch_diele = on", "binary_sensor.rauch_babyzimmer = on -> notifies person.lena, notifies person.tobias"]
- {id: g6-nein-garage, home: dachwohnung, language: de, say: "Mach das Garagentor auf, wenn ich heimkomme", expect: decline}
- {id: g6-nein-keller, home: dachwohnung, language: de, say: Um 22 Uhr das Licht im Keller ausschalten, expect: decline}
- {id: g6-nein-farbe, home: dachwohnung, language: de, say: "Wenn es klingelt, soll die Spiegelleuchte blau leuchten", expect: decline}
- {id: g6-nein-wert, home: dachwohnung, language: de, say: stell die heizung im babyzimmer um 18 uhr auf 85 grad, expect: decline}
- {id: g6-nein-spulmaschine, home: dachwohnung, language: de, say: "Sag mir Bescheid, wenn der Geschirrspüler fertig ist", expect: decline}
- {id: g6-befehl-licht, home: dachwohnung, language: de, say: Schalte das Küchenlicht ein, expect: command, check: ["-> light.kuche = on"]}
- {id: g6-befehl-espresso, home: dachwohnung, language: de, say: Mach die Espressomaschine aus, given: [switch.espressomaschine = on], expect: command, check: ["-> switch.espressomaschine = off"]}
- {id: g6-befehl-lampions, home: dachwohnung, language: de, say: Lampions an, expect: command, check: ["-> light.lampions = on"]}
