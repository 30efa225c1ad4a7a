# 100 German requests for a terraced house: everyday, needing a question, compound, commands and declines. Model-written and model-labelled.
- id: g1-kaffee-werktags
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

- id: g1-rolllaeden-sonnenuntergang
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

- id: g1-aussenleuchte-vor-sonnenaufgang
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

- id: g1-flur-bewegung
  home: reihenhaus
  language: de
  say: wenn sich im flur was bewegt mach das licht an
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.bewegung_flur, from: 'off', to: 'on'}
    actions:
    - {action: light.turn_on, entity_id: light.flurlicht}
  check:
  - binary_sensor.bewegung_waschkueche = on
  - binary_sensor.bewegung_flur = on -> light.flurlicht = on

- id: g1-waschkueche-keine-bewegung
  home: reihenhaus
  language: de
  say: Mach das Licht in der Waschküche aus, wenn dort zehn Minuten lang keine Bewegung war.
  given: [binary_sensor.bewegung_waschkueche = on, light.waschkueche = on]
  reference:
    triggers:
    - trigger: state
      entity_id: binary_sensor.bewegung_waschkueche
      from: 'on'
      to: 'off'
      for: {minutes: 10}
    actions:
    - {action: light.turn_off, entity_id: light.waschkueche}
  check:
  - binary_sensor.bewegung_waschkueche = off; wait 6m; binary_sensor.bewegung_waschkueche = on; binary_sensor.bewegung_waschkueche = off; wait 9m
  - wait 1m -> light.waschkueche = off

- id: g1-badfenster-lange-offen
  home: reihenhaus
  language: de
  say: Sag mir Bescheid, wenn das Badfenster länger als 20 Minuten offen steht
  reference:
    triggers:
    - trigger: state
      entity_id: binary_sensor.badfenster
      from: 'off'
      to: 'on'
      for: {minutes: 20}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Das Badfenster ist offen}
  check:
  - binary_sensor.badfenster = on; wait 10m; binary_sensor.badfenster = off; wait 15m
  - binary_sensor.badfenster = on; wait 19m
  - wait 1m -> notifies person.katrin

- id: g1-waschmaschine-fertig
  home: reihenhaus
  language: de
  say: Kannst du mir bitte eine Nachricht schicken, sobald die Waschmaschine fertig ist?
  reference:
    triggers:
    - trigger: numeric_state
      entity_id: sensor.waschmaschine_leistung
      below: 5
      for: {minutes: 3}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Die Waschmaschine ist fertig}
  check:
  - wait 15m
  - sensor.waschmaschine_leistung = 1800; wait 20m; sensor.waschmaschine_leistung = 0; wait 20s; sensor.waschmaschine_leistung = 400; wait 20m
  - sensor.waschmaschine_leistung = 0; wait 10m -> notifies person.katrin

- id: g1-markise-wind
  home: reihenhaus
  language: de
  say: Markise einfahren bei Wind über 35 km/h
  given: [cover.markise = open]
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.windgeschwindigkeit, above: 35}
    actions:
    - {action: cover.close_cover, entity_id: cover.markise}
  check:
  - sensor.windgeschwindigkeit = 33
  - sensor.windgeschwindigkeit = 38 -> cover.markise = closed

- id: g1-haustuer-halb-elf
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

- id: g1-jonas-kommt-heim
  home: reihenhaus
  language: de
  say: Gib mir Bescheid wenn Jonas nach Hause kommt
  given: [person.markus = away, person.jonas = away]
  reference:
    triggers:
    - {trigger: state, entity_id: person.jonas, to: home}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Jonas ist zu Hause}
  check:
  - person.markus = home
  - person.jonas = home -> notifies person.katrin
  - person.jonas = away

- id: g1-saugen-alle-weg
  home: reihenhaus
  language: de
  say: Wenn keiner mehr daheim ist, soll der Saugroboter loslegen.
  given: [person.katrin = home, person.markus = home, person.jonas = home]
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1}
    actions:
    - {action: vacuum.start, entity_id: vacuum.saugroboter}
  check:
  - person.katrin = away; person.jonas = away
  - person.markus = away -> vacuum.saugroboter = cleaning

- id: g1-klingel-blinken
  home: reihenhaus
  language: de
  say: Lass die Schreibtischlampe kurz blinken, wenn es an der Tür klingelt, ich hör das mit Kopfhörern sonst nicht
  knows:
  - {wants: duration, say: zwei Sekunden}
  reference:
    triggers:
    - trigger: state
      entity_id: event.tuerklingel
      not_from: [unavailable]
      not_to: [unavailable, unknown]
    actions:
    - action: light.turn_on
      entity_id: light.schreibtischlampe
      data: {flash: short}
  check:
  - event.tuerklingel = ring; wait 30s -> flashes light.schreibtischlampe

- id: g1-badluefter-feuchte
  home: reihenhaus
  language: de
  say: Steigt die Luftfeuchtigkeit im Bad über 70 Prozent, schalte den Lüfter ein.
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.luftfeuchtigkeit_bad, above: 70}
    actions:
    - {action: fan.turn_on, entity_id: fan.badluefter}
  check:
  - sensor.luftfeuchtigkeit_waschkueche = 75; sensor.luftfeuchtigkeit_bad = 68
  - sensor.luftfeuchtigkeit_bad = 73 -> fan.badluefter = on

- id: g1-bad-heizung-viertel-vor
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

- id: g1-gelbe-tonne
  home: reihenhaus
  language: de
  say: Erinnere mich jeden Mittwoch um 19 Uhr daran, die gelbe Tonne rauszustellen.
  reference:
    triggers:
    - {trigger: time, at: '19:00:00'}
    conditions:
    - condition: time
      weekday: [wed]
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Die gelbe Tonne rausstellen}
  check:
  - at wed 18:59
  - at wed 19:00 -> notifies person.katrin "Tonne"
  - at wed 18:59
  - at wed 19:00 -> notifies person.katrin "Tonne"

- id: g1-wasser-alle
  home: reihenhaus
  language: de
  say: Wenn der Wassermelder anschlägt, sofort uns alle benachrichtigen!
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.wassermelder, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Wasser in der Waschküche}
    - action: notify.mobile_app_galaxy_s24
      data: {message: Wasser in der Waschküche}
    - action: notify.mobile_app_iphone_jonas
      data: {message: Wasser in der Waschküche}
  check:
  - binary_sensor.wassermelder = on -> notifies person.katrin, notifies person.markus, notifies person.jonas
  - binary_sensor.wassermelder = off

- id: g1-rauch-rolllaeden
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

- id: g1-fernseher-stehlampe
  home: reihenhaus
  language: de
  say: Wenn der Fernseher angeht, dimm die Stehlampe auf 20 %
  given: [media_player.fernseher = off, light.stehlampe = on]
  reference:
    triggers:
    - {trigger: state, entity_id: media_player.fernseher, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      entity_id: light.stehlampe
      data: {brightness_pct: 20}
  check:
  - media_player.fernseher = on -> light.stehlampe.brightness = 20

- id: g1-playstation-schultage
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

- id: g1-buegeleisen-halbe-stunde
  home: reihenhaus
  language: de
  say: Wenn das Bügeleisen seit einer halben Stunde an ist, schalt es aus.
  reference:
    triggers:
    - trigger: state
      entity_id: switch.buegeleisen
      from: 'off'
      to: 'on'
      for: {minutes: 30}
    actions:
    - {action: switch.turn_off, entity_id: switch.buegeleisen}
  check:
  - switch.buegeleisen = on; wait 20m; switch.buegeleisen = off; switch.buegeleisen = on; wait 29m
  - wait 1m -> switch.buegeleisen = off

- id: g1-frost-teichpumpe
  home: reihenhaus
  language: de
  say: Teichpumpe aus, wenn es draußen kälter als 2 Grad wird
  given: [switch.teichpumpe = on]
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.aussentemperatur, below: 2}
    actions:
    - {action: switch.turn_off, entity_id: switch.teichpumpe}
  check:
  - sensor.aussentemperatur = 3
  - sensor.aussentemperatur = 1 -> switch.teichpumpe = off

- id: g1-pv-wallbox
  home: reihenhaus
  language: de
  say: Sobald die PV-Leistung über 3,5 kW liegt, bitte die Wallbox einschalten.
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.pv_leistung, above: 3500}
    actions:
    - {action: switch.turn_on, entity_id: switch.wallbox}
  check:
  - sensor.pv_leistung = 2; sensor.pv_leistung = 3400
  - sensor.pv_leistung = 3600 -> switch.wallbox = on

- id: g1-co2-lueften
  home: reihenhaus
  language: de
  say: Schick mir die Nachricht „Bitte lüften“, wenn der CO2-Wert im Büro 1200 ppm überschreitet.
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.co2_arbeitszimmer, above: 1200}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Bitte lüften}
  check:
  - sensor.co2_arbeitszimmer = 1150
  - sensor.co2_arbeitszimmer = 1260 -> notifies person.katrin "Bitte lüften"

- id: g1-briefkasten
  home: reihenhaus
  language: de
  say: wenn der briefkasten geöffnet wird schreib mir die post ist da
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.briefkasten, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Die Post ist da}
  check:
  - binary_sensor.briefkasten = on -> notifies person.katrin "ist da"
  - binary_sensor.briefkasten = off

- id: g1-garagentor-licht
  home: reihenhaus
  language: de
  say: Geht das Garagentor auf, soll das Garagenlicht für fünf Minuten angehen.
  given: [cover.garagentor = closed]
  reference:
    triggers:
    - {trigger: state, entity_id: cover.garagentor, to: open}
    actions:
    - {action: light.turn_on, entity_id: light.garage}
    - delay: {minutes: 5}
    - {action: light.turn_off, entity_id: light.garage}
  check:
  - cover.garagentor = open -> light.garage = on
  - wait 4m
  - wait 1m -> light.garage = off

- id: g1-heimkommen-dunkel
  home: reihenhaus
  language: de
  say: Wenn ich im Dunkeln heimkomme, mach die Außenleuchte an
  given: [person.katrin = away, person.markus = away]
  reference:
    triggers:
    - {trigger: state, entity_id: person.katrin, to: home}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - {action: light.turn_on, entity_id: light.aussenleuchte}
  check:
  - person.katrin = home; person.katrin = away
  - at 23:00; person.markus = home
  - person.katrin = home -> light.aussenleuchte = on

- id: g1-wochenende-rollladen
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

- id: g1-taster-doppelt
  home: reihenhaus
  language: de
  say: Wenn ich den Nachttischtaster zweimal drücke, starte das Skript Gute Nacht.
  reference:
    triggers:
    - trigger: state
      entity_id: event.nachttischtaster
      not_from: [unavailable]
      not_to: [unavailable, unknown]
    conditions:
    - {condition: state, entity_id: event.nachttischtaster, state: double_press, attribute: event_type}
    actions:
    - {action: script.turn_on, entity_id: script.gute_nacht}
  check:
  - event.nachttischtaster = single_press
  - event.nachttischtaster = double_press -> runs script.gute_nacht

- id: g1-filmabend-freitag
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

- id: g1-durchsage-klingel
  home: reihenhaus
  language: de
  say: Wenn es klingelt, sag über den Küchenlautsprecher „Es ist jemand an der Tür“ an.
  reference:
    triggers:
    - trigger: state
      entity_id: event.tuerklingel
      not_from: [unavailable]
      not_to: [unavailable, unknown]
    actions:
    - action: tts.speak
      entity_id: tts.piper
      data: {media_player_entity_id: media_player.kueche, message: Es ist jemand an der Tür}
  check:
  - event.tuerklingel = ring -> announces media_player.kueche "jemand an der Tür"

- id: g1-kinderzimmer-fenster-heizung
  home: reihenhaus
  language: de
  say: Heizung im Kinderzimmer aus, sobald da das Fenster aufgemacht wird. Wir heizen ja nicht für draußen.
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.kinderzimmerfenster, from: 'off', to: 'on'}
    actions:
    - {action: climate.turn_off, entity_id: climate.kinderzimmer}
  check:
  - binary_sensor.badfenster = on
  - binary_sensor.kinderzimmerfenster = on -> climate.kinderzimmer = off

- id: g1-regen-dachfenster
  home: reihenhaus
  language: de
  say: Warn mich, wenn es anfängt zu regnen und das Dachfenster noch offen ist
  given: [weather.zuhause = sunny]
  reference:
    triggers:
    - trigger: state
      entity_id: weather.zuhause
      to: [rainy, pouring]
    conditions:
    - {condition: state, entity_id: binary_sensor.dachfenster, state: 'on'}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Es regnet und das Dachfenster ist offen}
  check:
  - weather.zuhause = rainy; weather.zuhause = sunny
  - binary_sensor.dachfenster = on
  - weather.zuhause = rainy -> notifies person.katrin

- id: g1-sprenger-zwanzig-minuten
  home: reihenhaus
  language: de
  say: Lass den Rasensprenger dienstags und samstags um 5 Uhr früh für 20 Minuten laufen
  reference:
    triggers:
    - {trigger: time, at: '05:00:00'}
    conditions:
    - condition: time
      weekday: [tue, sat]
    actions:
    - {action: switch.turn_on, entity_id: switch.rasensprenger}
    - delay: {minutes: 20}
    - {action: switch.turn_off, entity_id: switch.rasensprenger}
  check:
  - at tue 04:59
  - at tue 05:00 -> switch.rasensprenger = on
  - at 05:19
  - at 05:20; wait 5s -> switch.rasensprenger = off
  - at sat 04:59
  - at sat 05:00 -> switch.rasensprenger = on

- id: g1-in-45-minuten
  home: reihenhaus
  language: de
  say: Mach in 45 Minuten den Fernseher aus
  given: [media_player.fernseher = on]
  reference:
    triggers:
    - {trigger: time, at: '12:45:00'}
    conditions:
    - {condition: template, value_template: '{{ now().strftime(''%Y-%m-%d'') == ''2027-04-12'' }}'}
    actions:
    - {action: media_player.turn_off, entity_id: media_player.fernseher}
  check:
  - wait 43m
  - wait 3m -> media_player.fernseher = off
  - media_player.fernseher = on; wait 25h

- id: g1-morgen-zahnarzt
  home: reihenhaus
  language: de
  say: erinner mich morgen um 14 uhr den zahnarzt anzurufen
  reference:
    triggers:
    - {trigger: time, at: '14:00:00'}
    conditions:
    - {condition: template, value_template: '{{ now().strftime(''%Y-%m-%d'') == ''2027-04-13'' }}'}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Den Zahnarzt anrufen}
  check:
  - at tue 13:59
  - at tue 14:00 -> notifies person.katrin "Zahnarzt"
  - at wed 15:00

- id: g1-erdgeschoss-mitternacht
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

- id: g1-alarm-alle-weg
  home: reihenhaus
  language: de
  say: Ich hätte gern, dass die Alarmanlage scharf geschaltet wird, wenn alle das Haus verlassen haben.
  given: [person.katrin = home, person.markus = home, person.jonas = home]
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1}
    actions:
    - {action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.alarmanlage}
  check:
  - person.markus = away; person.jonas = away
  - person.katrin = away -> alarm_control_panel.alarmanlage = armed_away

- id: g1-markus-feierabend
  home: reihenhaus
  language: de
  say: Wenn Markus von der Arbeit losfährt, schick mir ne Push
  given: [person.markus = away]
  reference:
    triggers:
    - {trigger: zone, entity_id: person.markus, zone: zone.arbeit, event: leave}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Markus ist losgefahren}
  check:
  - person.markus = arbeit
  - person.markus = away -> notifies person.katrin
  - person.markus = home; person.markus = away

- id: g1-jonas-schule
  home: reihenhaus
  language: de
  say: Benachrichtige Markus, wenn Jonas in der Schule angekommen ist.
  given: [person.jonas = home]
  reference:
    triggers:
    - {trigger: zone, entity_id: person.jonas, zone: zone.schule, event: enter}
    actions:
    - action: notify.mobile_app_galaxy_s24
      data: {message: Jonas ist in der Schule}
  check:
  - person.jonas = away
  - person.jonas = schule -> notifies person.markus
  - person.jonas = away

- id: g1-flur-nachts-gedimmt
  home: reihenhaus
  language: de
  say: Zwischen 23 und 5 Uhr bei Bewegung im Flur das Flurlicht auf 10 Prozent
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.bewegung_flur, from: 'off', to: 'on'}
    conditions:
    - {condition: time, after: '23:00:00', before: '05:00:00'}
    actions:
    - action: light.turn_on
      entity_id: light.flurlicht
      data: {brightness_pct: 10}
  check:
  - at 22:50; binary_sensor.bewegung_flur = on; binary_sensor.bewegung_flur = off
  - at 23:10; binary_sensor.bewegung_flur = on -> light.flurlicht.brightness = 10
  - binary_sensor.bewegung_flur = off; light.flurlicht = off; at 04:50; binary_sensor.bewegung_flur = on -> light.flurlicht.brightness = 10
  - binary_sensor.bewegung_flur = off; light.flurlicht = off; at 05:10; binary_sensor.bewegung_flur = on

- id: g1-esstisch-warmweiss
  home: reihenhaus
  language: de
  say: Stell die Esstischlampe täglich um 18 Uhr auf warmweiß und 60 Prozent.
  reference:
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: light.turn_on
      entity_id: light.esstischlampe
      data: {brightness_pct: 60, color_temp_kelvin: 2700}
  check:
  - at 17:59
  - at 18:00 -> light.esstischlampe.brightness = 60, light.esstischlampe.kelvin = 2700

- id: g1-strompreis-gruen
  home: reihenhaus
  language: de
  say: Die Stehlampe soll grün leuchten, wenn der Strompreis unter 20 Cent fällt
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.strompreis, below: 20}
    actions:
    - action: light.turn_on
      entity_id: light.stehlampe
      data: {color_name: green}
  check:
  - sensor.strompreis = 21
  - sensor.strompreis = 18 -> light.stehlampe.color = green

- id: g1-ventilator-mittel
  home: reihenhaus
  language: de
  say: wenns im büro über 26 grad hat ventilator auf 50 prozent
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.temperatur_arbeitszimmer, above: 26}
    actions:
    - action: fan.turn_on
      entity_id: fan.ventilator
      data: {percentage: 50}
  check:
  - sensor.aussentemperatur = 28; sensor.temperatur_arbeitszimmer = 25.5
  - sensor.temperatur_arbeitszimmer = 26.5 -> fan.ventilator.speed = 50

- id: g1-rollladen-halb
  home: reihenhaus
  language: de
  say: Fahr den Wohnzimmerrollladen halb runter, wenn die Außentemperatur über 28 °C steigt.
  given: [cover.rollladen_wohnzimmer = open, cover.rollladen_kueche = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kinderzimmer = open]
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.aussentemperatur, above: 28}
    actions:
    - action: cover.set_cover_position
      entity_id: cover.rollladen_wohnzimmer
      data: {position: 50}
  check:
  - sensor.aussentemperatur = 27
  - sensor.aussentemperatur = 29 -> cover.rollladen_wohnzimmer.position = 50

- id: g1-hier-licht-aus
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

- id: g1-urlaub-haustuer
  home: reihenhaus
  language: de
  say: Wenn die Haustür aufgeht, während der Urlaubsmodus an ist, benachrichtige Markus und mich.
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.haustuer, from: 'off', to: 'on'}
    conditions:
    - {condition: state, entity_id: input_boolean.urlaubsmodus, state: 'on'}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Die Haustür ist offen}
    - action: notify.mobile_app_galaxy_s24
      data: {message: Die Haustür ist offen}
  check:
  - binary_sensor.haustuer = on; binary_sensor.haustuer = off; input_boolean.urlaubsmodus = on
  - binary_sensor.haustuer = on -> notifies person.katrin, notifies person.markus

- id: g1-ausser-gaestemodus
  home: reihenhaus
  language: de
  say: Um 22 Uhr die Wohnzimmerheizung auf 17 Grad absenken, außer wenn der Gästemodus aktiv ist
  given: [input_boolean.gaestemodus = on]
  reference:
    triggers:
    - {trigger: time, at: '22:00:00'}
    conditions:
    - {condition: state, entity_id: input_boolean.gaestemodus, state: 'off'}
    actions:
    - action: climate.set_temperature
      entity_id: climate.wohnzimmer
      data: {temperature: 17}
  check:
  - at 22:05
  - input_boolean.gaestemodus = off; at 21:59
  - at 22:00 -> climate.wohnzimmer.temperature = 17

- id: g1-nach-aufschliessen
  home: reihenhaus
  language: de
  say: Drei Minuten nachdem die Haustür aufgeschlossen wurde, soll sie wieder abgeschlossen werden.
  given: [lock.haustuer = locked]
  reference:
    triggers:
    - trigger: state
      entity_id: lock.haustuer
      to: unlocked
      for: {minutes: 3}
    actions:
    - {action: lock.lock, entity_id: lock.haustuer}
  check:
  - lock.haustuer = unlocked; wait 2m; lock.haustuer = locked; lock.haustuer = unlocked; wait 2m50s
  - wait 15s -> lock.haustuer = locked

- id: g1-klingel-pause
  home: reihenhaus
  language: de
  say: Fernseher pausieren wenn jemand klingelt
  given: [media_player.fernseher = playing]
  reference:
    triggers:
    - trigger: state
      entity_id: event.tuerklingel
      not_from: [unavailable]
      not_to: [unavailable, unknown]
    actions:
    - {action: media_player.media_pause, entity_id: media_player.fernseher}
  check:
  - event.tuerklingel = ring -> media_player.fernseher = paused

- id: g1-lautstaerke-abends
  home: reihenhaus
  language: de
  say: Dreh den Lautsprecher im Kinderzimmer abends um acht auf 15 Prozent runter
  given: [media_player.kinderzimmer = playing]
  reference:
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: media_player.volume_set
      entity_id: media_player.kinderzimmer
      data: {volume_level: 0.15}
  check:
  - at 19:59
  - at 20:00 -> media_player.kinderzimmer.volume = 15

- id: g1-sauger-zurueck
  home: reihenhaus
  language: de
  say: Schick den Staubsauger zurück zur Ladestation, sobald jemand nach Hause kommt.
  given: [person.katrin = away, person.markus = away, person.jonas = away, vacuum.saugroboter = cleaning]
  reference:
    triggers:
    - trigger: state
      entity_id: [person.katrin, person.markus, person.jonas]
      to: home
    actions:
    - {action: vacuum.return_to_base, entity_id: vacuum.saugroboter}
  check:
  - person.jonas = home -> vacuum.saugroboter = returning|docked
  - person.jonas = away; vacuum.saugroboter = cleaning
  - person.markus = home -> vacuum.saugroboter = returning|docked

- id: g1-garagentor-noch-offen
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

- id: g1-irgendein-fenster
  home: reihenhaus
  language: de
  say: Melde dich bei mir, wenn irgendein Fenster geöffnet wird und niemand zu Hause ist
  given: [person.markus = home, person.katrin = away, person.jonas = away]
  reference:
    triggers:
    - trigger: state
      entity_id: [binary_sensor.kuechenfenster, binary_sensor.badfenster, binary_sensor.kinderzimmerfenster, binary_sensor.dachfenster]
      from: 'off'
      to: 'on'
    conditions:
    - {condition: numeric_state, entity_id: zone.home, below: 1}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Ein Fenster wurde geöffnet}
  check:
  - binary_sensor.kuechenfenster = on; binary_sensor.kuechenfenster = off; person.markus = away
  - binary_sensor.dachfenster = on -> notifies person.katrin
  - binary_sensor.dachfenster = off; binary_sensor.kuechenfenster = on -> notifies person.katrin
  - binary_sensor.kuechenfenster = off; binary_sensor.badfenster = on -> notifies person.katrin
  - binary_sensor.badfenster = off; binary_sensor.kinderzimmerfenster = on -> notifies person.katrin

- id: g1-lichterkette-daemmerung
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

- id: g1-tuer-oder-klingel
  home: reihenhaus
  language: de
  say: Flurlicht an, wenn die Haustür aufgeht oder es klingelt
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.haustuer, from: 'off', to: 'on'}
    - trigger: state
      entity_id: event.tuerklingel
      not_from: [unavailable]
      not_to: [unavailable, unknown]
    actions:
    - {action: light.turn_on, entity_id: light.flurlicht}
  check:
  - binary_sensor.haustuer = on -> light.flurlicht = on
  - binary_sensor.haustuer = off; light.flurlicht = off
  - event.tuerklingel = ring -> light.flurlicht = on

- id: g1-buero-leer
  home: reihenhaus
  language: de
  say: Ist seit einer Viertelstunde niemand mehr im Arbeitszimmer, kann die Schreibtischlampe ausgeschaltet werden.
  given: [binary_sensor.praesenz_arbeitszimmer = on, light.schreibtischlampe = on]
  reference:
    triggers:
    - trigger: state
      entity_id: binary_sensor.praesenz_arbeitszimmer
      from: 'on'
      to: 'off'
      for: {minutes: 15}
    actions:
    - {action: light.turn_off, entity_id: light.schreibtischlampe}
  check:
  - binary_sensor.praesenz_arbeitszimmer = off; wait 14m
  - wait 1m -> light.schreibtischlampe = off

- id: g1-handtuch-korrektur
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

- id: g1-kuechenrollladen-nur-werktags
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

- id: g1-datum-urlaub
  home: reihenhaus
  language: de
  say: Bitte schalten Sie am 3. Mai um 10 Uhr vormittags den Urlaubsmodus ein.
  now: 2027-04-29 12:00
  reference:
    triggers:
    - {trigger: time, at: '10:00:00'}
    conditions:
    - {condition: template, value_template: '{{ now().strftime(''%Y-%m-%d'') == ''2027-05-03'' }}'}
    actions:
    - {action: input_boolean.turn_on, entity_id: input_boolean.urlaubsmodus}
  check:
  - at 2027-05-03 09:59
  - at 2027-05-03 10:00 -> input_boolean.urlaubsmodus = on
  - input_boolean.urlaubsmodus = off; wait 25h

- id: g1-bestehende-aendern
  home: reihenhaus
  language: de
  say: Verschieb die Automation Morgenkaffee auf 6:40 Uhr
  existing:
    alias: Morgenkaffee
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.kaffeemaschine}
  reference:
    triggers:
    - {trigger: time, at: '06:40:00'}
    actions:
    - {action: switch.turn_on, entity_id: switch.kaffeemaschine}
  check:
  - at 06:39
  - at 06:40 -> switch.kaffeemaschine = on
  - switch.kaffeemaschine = off; at 07:05

- id: g1-frage-nachttischlampe
  home: reihenhaus
  language: de
  say: Schalte die Nachttischlampe um 22 Uhr ein
  knows:
  - wants: entity
    pick: [light.nachttisch_links]
    say: die linke
  reference:
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - {action: light.turn_on, entity_id: light.nachttisch_links}
  check:
  - at 21:59
  - at 22:00 -> light.nachttisch_links = on

- id: g1-frage-um-sieben
  home: reihenhaus
  language: de
  say: Um sieben den Rollladen im Kinderzimmer auf 40 Prozent fahren
  knows:
  - {wants: time, say: um sieben Uhr abends}
  given: [cover.rollladen_wohnzimmer = open, cover.rollladen_kueche = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kinderzimmer = open]
  reference:
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: cover.set_cover_position
      entity_id: cover.rollladen_kinderzimmer
      data: {position: 40}
  check:
  - at 18:59
  - at 19:00 -> cover.rollladen_kinderzimmer.position = 40

- id: g1-frage-morgens
  home: reihenhaus
  language: de
  say: Morgens soll die Zirkulationspumpe angehen.
  knows:
  - {wants: time, say: um zehn vor sechs}
  reference:
    triggers:
    - {trigger: time, at: '05:50:00'}
    actions:
    - {action: switch.turn_on, entity_id: switch.zirkulationspumpe}
  check:
  - at 05:49
  - at 05:50 -> switch.zirkulationspumpe = on

- id: g1-frage-zu-warm
  home: reihenhaus
  language: de
  say: Mach den Ventilator an, wenn es im Arbeitszimmer zu warm wird
  knows:
  - {wants: number, say: ab 25 Grad}
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.temperatur_arbeitszimmer, above: 25}
    actions:
    - {action: fan.turn_on, entity_id: fan.ventilator}
  check:
  - sensor.temperatur_arbeitszimmer = 24.5
  - sensor.temperatur_arbeitszimmer = 25.5 -> fan.ventilator = on

- id: g1-frage-zu-feucht
  home: reihenhaus
  language: de
  say: wenn es in der waschküche zu feucht ist entfeuchter einschalten
  knows:
  - {wants: number, say: über fünfundsechzig Prozent}
  given: [humidifier.luftentfeuchter = off]
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.luftfeuchtigkeit_waschkueche, above: 65}
    actions:
    - {action: humidifier.turn_on, entity_id: humidifier.luftentfeuchter}
  check:
  - sensor.luftfeuchtigkeit_bad = 80; sensor.luftfeuchtigkeit_waschkueche = 63
  - sensor.luftfeuchtigkeit_waschkueche = 67 -> humidifier.luftentfeuchter = on

- id: g1-frage-zu-lange
  home: reihenhaus
  language: de
  say: Benachrichtige mich, wenn die Terrassentür zu lange offen ist.
  knows:
  - {wants: duration, say: so zehn Minuten}
  reference:
    triggers:
    - trigger: state
      entity_id: binary_sensor.terrassentuer
      from: 'off'
      to: 'on'
      for: {minutes: 10}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Die Terrassentür ist offen}
  check:
  - binary_sensor.terrassentuer = on; wait 9m
  - wait 1m -> notifies person.katrin

- id: g1-frage-guenstig
  home: reihenhaus
  language: de
  say: Wallbox an wenn der Strom günstig ist
  knows:
  - {wants: number, say: unter 22 Cent}
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.strompreis, below: 22}
    actions:
    - {action: switch.turn_on, entity_id: switch.wallbox}
  check:
  - sensor.strompreis = 23
  - sensor.strompreis = 21 -> switch.wallbox = on

- id: g1-frage-windig
  home: reihenhaus
  language: de
  say: Wenn es windig wird, fahr bitte die Markise ein, sonst reißt uns das Tuch.
  knows:
  - {wants: number, say: 40 km/h}
  given: [cover.markise = open]
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.windgeschwindigkeit, above: 40}
    actions:
    - {action: cover.close_cover, entity_id: cover.markise}
  check:
  - sensor.windgeschwindigkeit = 38
  - sensor.windgeschwindigkeit = 43 -> cover.markise = closed

- id: g1-frage-dimmen
  home: reihenhaus
  language: de
  say: Dimme um 21 Uhr das Licht im Kinderzimmer.
  knows:
  - {wants: number, say: auf 25 Prozent}
  given: [light.kinderzimmer = on]
  reference:
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_on
      entity_id: light.kinderzimmer
      data: {brightness_pct: 25}
  check:
  - at 20:59
  - at 21:00 -> light.kinderzimmer.brightness = 25

- id: g1-frage-farbe
  home: reihenhaus
  language: de
  say: Wenn Markus heimkommt, soll die Stehlampe die Farbe wechseln
  knows:
  - {wants: color, say: blau bitte}
  given: [person.markus = away]
  reference:
    triggers:
    - {trigger: state, entity_id: person.markus, to: home}
    actions:
    - action: light.turn_on
      entity_id: light.stehlampe
      data: {color_name: blue}
  check:
  - person.markus = home -> light.stehlampe.color = blue

- id: g1-frage-wann-blumen
  home: reihenhaus
  language: de
  say: Erinnere mich ans Blumengießen
  knows:
  - {wants: trigger, say: jeden Sonntag um zehn Uhr vormittags}
  reference:
    triggers:
    - {trigger: time, at: '10:00:00'}
    conditions:
    - condition: time
      weekday: [sun]
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Blumengießen}
  check:
  - at sun 09:59
  - at sun 10:00 -> notifies person.katrin "Blumen"

- id: g1-frage-was-terrassentuer
  home: reihenhaus
  language: de
  say: Wenn die Terrassentür aufgeht
  knows:
  - {wants: action, say: dann mach die Lichterkette an}
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.terrassentuer, from: 'off', to: 'on'}
    actions:
    - {action: light.turn_on, entity_id: light.lichterkette}
  check:
  - binary_sensor.haustuer = on
  - binary_sensor.terrassentuer = on -> light.lichterkette = on

- id: g1-frage-woran
  home: reihenhaus
  language: de
  say: Erinnere mich jeden Tag um 20 Uhr.
  knows:
  - {wants: text, say: Tabletten nehmen}
  reference:
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Tabletten nehmen}
  check:
  - at 19:59
  - at 20:00 -> notifies person.katrin "Tabletten"

- id: g1-frage-welche-heizung
  home: reihenhaus
  language: de
  say: Stell das Thermostat um 16 Uhr auf 22,5 Grad
  knows:
  - wants: entity
    pick: [climate.arbeitszimmer]
    say: das im Arbeitszimmer
  reference:
    triggers:
    - {trigger: time, at: '16:00:00'}
    actions:
    - action: climate.set_temperature
      entity_id: climate.arbeitszimmer
      data: {temperature: 22.5}
  check:
  - at 15:59
  - at 16:00 -> climate.arbeitszimmer.temperature = 22.5

- id: g1-frage-welcher-lautsprecher
  home: reihenhaus
  language: de
  say: Mach jeden Tag um 18:30 Uhr die Durchsage „Essen ist fertig“
  knows:
  - wants: entity
    pick: [media_player.kinderzimmer]
    say: im Kinderzimmer
  reference:
    triggers:
    - {trigger: time, at: '18:30:00'}
    actions:
    - action: tts.speak
      entity_id: tts.piper
      data: {media_player_entity_id: media_player.kinderzimmer, message: Essen ist fertig}
  check:
  - at 18:29
  - at 18:30 -> announces media_player.kinderzimmer "Essen ist fertig"

- id: g1-frage-dunkel-wohnzimmer
  home: reihenhaus
  language: de
  say: Wenn es im Wohnzimmer dunkel wird, Stehlampe einschalten.
  knows:
  - {wants: number, say: unter 40 Lux}
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.helligkeit_wohnzimmer, below: 40}
    actions:
    - {action: light.turn_on, entity_id: light.stehlampe}
  check:
  - sensor.helligkeit_wohnzimmer = 45
  - sensor.helligkeit_wohnzimmer = 35 -> light.stehlampe = on

- id: g1-frage-akku
  home: reihenhaus
  language: de
  say: Ich möchte benachrichtigt werden, wenn der Akku vom Haustürschloss schwach ist.
  knows:
  - {wants: number, say: unter 15 Prozent}
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.haustuerschloss_akku, below: 15}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Der Akku ist schwach}
  check:
  - sensor.haustuerschloss_akku = 17
  - sensor.haustuerschloss_akku = 13 -> notifies person.katrin

- id: g1-frage-eine-weile
  home: reihenhaus
  language: de
  say: Bei Bewegung im Vorgarten die Außenleuchte für ne Weile anmachen
  knows:
  - {wants: duration, say: drei Minuten}
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.bewegung_vorgarten, from: 'off', to: 'on'}
    actions:
    - {action: light.turn_on, entity_id: light.aussenleuchte}
    - delay: {minutes: 3}
    - {action: light.turn_off, entity_id: light.aussenleuchte}
  check:
  - binary_sensor.bewegung_vorgarten = on; binary_sensor.bewegung_vorgarten = off -> light.aussenleuchte = on
  - wait 2m45s
  - wait 20s -> light.aussenleuchte = off

- id: g1-frage-rollladen-abends
  home: reihenhaus
  language: de
  say: mach abends den rollladen zu
  knows:
  - wants: entity
    pick: [cover.rollladen_schlafzimmer]
    say: den im Schlafzimmer
  - {wants: time, say: um Viertel nach neun}
  given: [cover.rollladen_wohnzimmer = open, cover.rollladen_kueche = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kinderzimmer = open]
  reference:
    triggers:
    - {trigger: time, at: '21:15:00'}
    actions:
    - {action: cover.close_cover, entity_id: cover.rollladen_schlafzimmer}
  check:
  - at 21:14
  - at 21:15 -> cover.rollladen_schlafzimmer = closed

- id: g1-frage-welches-licht
  home: reihenhaus
  language: de
  say: Wenn ich das Haus verlasse, mach die Lampe aus
  knows:
  - wants: entity
    pick: [light.schreibtischlampe]
    say: die Schreibtischlampe
  given: [person.katrin = home, person.markus = home, person.jonas = home, light.schreibtischlampe = on, light.stehlampe = on]
  reference:
    triggers:
    - {trigger: state, entity_id: person.katrin, from: home, to: not_home}
    actions:
    - {action: light.turn_off, entity_id: light.schreibtischlampe}
  check:
  - person.markus = away
  - person.katrin = away -> light.schreibtischlampe = off

- id: g1-wc-an-und-aus
  home: reihenhaus
  language: de
  say: Im Gäste-WC bei Bewegung Licht an und nach 3 Minuten ohne Bewegung wieder aus
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.bewegung_gaeste_wc, from: 'off', to: 'on'}
    actions:
    - {action: light.turn_on, entity_id: light.gaeste_wc}
  - triggers:
    - trigger: state
      entity_id: binary_sensor.bewegung_gaeste_wc
      from: 'on'
      to: 'off'
      for: {minutes: 3}
    actions:
    - {action: light.turn_off, entity_id: light.gaeste_wc}
  check:
  - binary_sensor.bewegung_gaeste_wc = on -> light.gaeste_wc = on
  - wait 5m; binary_sensor.bewegung_gaeste_wc = off; wait 2m50s
  - wait 15s -> light.gaeste_wc = off

- id: g1-lichterkette-bis
  home: reihenhaus
  language: de
  say: Die Lichterkette soll von Sonnenuntergang bis 23 Uhr leuchten.
  reference:
  - triggers:
    - {trigger: sun, event: sunset}
    actions:
    - {action: light.turn_on, entity_id: light.lichterkette}
  - triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - {action: light.turn_off, entity_id: light.lichterkette}
  check:
  - at sunset-2m
  - at sunset -> light.lichterkette = on
  - at 22:59
  - at 23:00 -> light.lichterkette = off

- id: g1-luefter-hysterese
  home: reihenhaus
  language: de
  say: Badlüfter ein, wenn die Luftfeuchte im Bad über 75 % geht, und wieder aus, wenn sie unter 60 % fällt.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.luftfeuchtigkeit_bad, above: 75}
    actions:
    - {action: fan.turn_on, entity_id: fan.badluefter}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.luftfeuchtigkeit_bad, below: 60}
    actions:
    - {action: fan.turn_off, entity_id: fan.badluefter}
  check:
  - sensor.luftfeuchtigkeit_bad = 73
  - sensor.luftfeuchtigkeit_bad = 78 -> fan.badluefter = on
  - sensor.luftfeuchtigkeit_bad = 63
  - sensor.luftfeuchtigkeit_bad = 58 -> fan.badluefter = off

- id: g1-fenster-heizung-beides
  home: reihenhaus
  language: de
  say: wenn das badfenster aufgeht mach die heizung im bad aus und wenn es wieder zu ist mach sie wieder an
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.badfenster, from: 'off', to: 'on'}
    actions:
    - {action: climate.turn_off, entity_id: climate.bad}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.badfenster, from: 'on', to: 'off'}
    actions:
    - action: climate.set_hvac_mode
      entity_id: climate.bad
      data: {hvac_mode: heat}
  check:
  - binary_sensor.badfenster = on -> climate.bad = off
  - wait 5m; binary_sensor.badfenster = off -> climate.bad = heat

- id: g1-alle-weg-drei-dinge
  home: reihenhaus
  language: de
  say: 'Wenn wir alle weg sind: Haustür abschließen, Kaffeemaschine und Fernseher aus und die Heizung im Wohnzimmer auf 16 Grad.'
  given: [person.katrin = home, person.markus = home, person.jonas = home, lock.haustuer = unlocked, switch.kaffeemaschine = on, media_player.fernseher = on]
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1}
    actions:
    - {action: lock.lock, entity_id: lock.haustuer}
    - {action: switch.turn_off, entity_id: switch.kaffeemaschine}
    - {action: media_player.turn_off, entity_id: media_player.fernseher}
    - action: climate.set_temperature
      entity_id: climate.wohnzimmer
      data: {temperature: 16}
  check:
  - person.katrin = away; person.markus = away
  - person.jonas = away -> lock.haustuer = locked, switch.kaffeemaschine = off, media_player.fernseher = off, climate.wohnzimmer.temperature = 16

- id: g1-morgenroutine
  home: reihenhaus
  language: de
  say: Wochentags um halb sieben morgens den Rollladen in der Küche hochfahren, das Küchenlicht auf 70 Prozent stellen und zehn Minuten später die Kaffeemaschine anmachen.
  given: [cover.rollladen_wohnzimmer = closed, cover.rollladen_kueche = closed, cover.rollladen_schlafzimmer = closed, cover.rollladen_kinderzimmer = closed]
  now: 2027-04-16 12:00
  reference:
    triggers:
    - {trigger: time, at: '06:30:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - {action: cover.open_cover, entity_id: cover.rollladen_kueche}
    - action: light.turn_on
      entity_id: light.kueche_decke
      data: {brightness_pct: 70}
    - delay: {minutes: 10}
    - {action: switch.turn_on, entity_id: switch.kaffeemaschine}
  check:
  - at mon 06:29
  - at mon 06:30 -> cover.rollladen_kueche = open, light.kueche_decke.brightness = 70
  - at 06:39
  - at 06:40; wait 5s -> switch.kaffeemaschine = on

- id: g1-taster-lang-ausser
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

- id: g1-garagentor-wiederholen
  home: reihenhaus
  language: de
  say: Wenn das Garagentor 10 Minuten offen steht, erinnere mich alle 5 Minuten daran, bis es wieder zu ist.
  given: [cover.garagentor = closed]
  reference:
    triggers:
    - trigger: state
      entity_id: cover.garagentor
      to: open
      for: {minutes: 10}
    actions:
    - repeat:
        while:
        - {condition: state, entity_id: cover.garagentor, state: open}
        sequence:
        - action: notify.mobile_app_pixel_8
          data: {message: Das Garagentor ist offen}
        - delay: {minutes: 5}
  check:
  - cover.garagentor = open; wait 9m
  - wait 1m10s -> notifies person.katrin
  - wait 4m
  - wait 1m -> notifies person.katrin
  - cover.garagentor = closed; wait 20m

- id: g1-rollladen-zwei-zeiten
  home: reihenhaus
  language: de
  say: Der Rollladen im Kinderzimmer soll unter der Woche um 6:45 Uhr früh hochgehen und am Wochenende erst um 9:30 Uhr vormittags.
  given: [cover.rollladen_wohnzimmer = closed, cover.rollladen_kueche = closed, cover.rollladen_schlafzimmer = closed, cover.rollladen_kinderzimmer = closed]
  now: 2027-04-15 12:00
  reference:
  - triggers:
    - {trigger: time, at: '06:45:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - {action: cover.open_cover, entity_id: cover.rollladen_kinderzimmer}
  - triggers:
    - {trigger: time, at: '09:30:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - {action: cover.open_cover, entity_id: cover.rollladen_kinderzimmer}
  check:
  - at fri 06:44
  - at fri 06:45 -> cover.rollladen_kinderzimmer = open
  - cover.rollladen_kinderzimmer = closed; at sat 09:29
  - at sat 09:30 -> cover.rollladen_kinderzimmer = open

- id: g1-sonst-nachricht
  home: reihenhaus
  language: de
  say: Um 22:30 Uhr den Wohnzimmerrollladen runterlassen, wenn die Terrassentür zu ist, ansonsten schick mir eine Nachricht.
  given: [cover.rollladen_wohnzimmer = open, cover.rollladen_kueche = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kinderzimmer = open]
  reference:
    triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - if:
      - {condition: state, entity_id: binary_sensor.terrassentuer, state: 'off'}
      then:
      - {action: cover.close_cover, entity_id: cover.rollladen_wohnzimmer}
      else:
      - action: notify.mobile_app_pixel_8
        data: {message: Die Terrassentür ist offen}
  check:
  - at 22:29
  - at 22:30 -> cover.rollladen_wohnzimmer = closed
  - cover.rollladen_wohnzimmer = open; binary_sensor.terrassentuer = on; at 22:29
  - at 22:30 -> notifies person.katrin

- id: g1-pumpe-zwei-fenster
  home: reihenhaus
  language: de
  say: Zirkulationspumpe täglich von 6 bis 8 Uhr morgens und von 18 bis 21 Uhr laufen lassen
  reference:
  - triggers:
    - {trigger: time, at: '06:00:00'}
    - {trigger: time, at: '18:00:00'}
    actions:
    - {action: switch.turn_on, entity_id: switch.zirkulationspumpe}
  - triggers:
    - {trigger: time, at: '08:00:00'}
    - {trigger: time, at: '21:00:00'}
    actions:
    - {action: switch.turn_off, entity_id: switch.zirkulationspumpe}
  check:
  - at 17:59
  - at 18:00 -> switch.zirkulationspumpe = on
  - at 20:59
  - at 21:00 -> switch.zirkulationspumpe = off
  - at 05:59
  - at 06:00 -> switch.zirkulationspumpe = on
  - at 07:59
  - at 08:00 -> switch.zirkulationspumpe = off

- id: g1-vorgarten-nachts-urlaub
  home: reihenhaus
  language: de
  say: Wenn nachts im Vorgarten Bewegung erkannt wird und der Urlaubsmodus eingeschaltet ist, dann mach die Außenleuchte und das Flurlicht an und schreib Markus „Da ist jemand vorm Haus“.
  given: [input_boolean.urlaubsmodus = on]
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.bewegung_vorgarten, from: 'off', to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    - {condition: state, entity_id: input_boolean.urlaubsmodus, state: 'on'}
    actions:
    - action: light.turn_on
      entity_id: [light.aussenleuchte, light.flurlicht]
    - action: notify.mobile_app_galaxy_s24
      data: {message: Da ist jemand vorm Haus}
  check:
  - binary_sensor.bewegung_vorgarten = on; binary_sensor.bewegung_vorgarten = off
  - input_boolean.urlaubsmodus = off; at 01:00; binary_sensor.bewegung_vorgarten = on; binary_sensor.bewegung_vorgarten = off; input_boolean.urlaubsmodus = on
  - binary_sensor.bewegung_vorgarten = on -> light.aussenleuchte = on, light.flurlicht = on, notifies person.markus "jemand vorm Haus"

- id: g1-befehl-kuechenlicht
  home: reihenhaus
  language: de
  say: Schalte das Küchenlicht ein
  expect: command
  check:
  - -> light.kueche_decke = on

- id: g1-befehl-stehlampe-aus
  home: reihenhaus
  language: de
  say: Mach die Stehlampe aus
  expect: command
  given: [light.stehlampe = on]
  check:
  - -> light.stehlampe = off

- id: g1-befehl-garagentor
  home: reihenhaus
  language: de
  say: Öffne das Garagentor
  expect: command
  given: [cover.garagentor = closed]
  check:
  - -> cover.garagentor = open

- id: g1-befehl-kaffeemaschine
  home: reihenhaus
  language: de
  say: Kaffeemaschine einschalten
  expect: command
  check:
  - -> switch.kaffeemaschine = on

- id: g1-keine-sauna
  home: reihenhaus
  language: de
  say: Heiz freitags um 17 Uhr die Sauna vor
  expect: decline

- id: g1-kein-maehroboter
  home: reihenhaus
  language: de
  say: Wenn es regnet, soll der Mähroboter zurück in seine Station fahren.
  expect: decline

- id: g1-keine-farbe
  home: reihenhaus
  language: de
  say: Mach das Garagenlicht rot, wenn das Garagentor aufgeht
  expect: decline

- id: g1-kein-wintergarten
  home: reihenhaus
  language: de
  say: bei sonnenuntergang licht im wintergarten an
  expect: decline

