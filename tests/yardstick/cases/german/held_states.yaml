# German requests that act once a state has held for some time. Model-written and model-labelled.

- id: kuehlschrank-zwei-minuten
  home: wohnung
  language: de
  say: Sag mir Bescheid, falls der Kühlschrank länger als zwei Minuten offen steht
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.kuhlschranktur, to: "on", for: {minutes: 2}}]
    actions: [{action: notify.mobile_app_katrins_pixel, data: {message: Der Kühlschrank steht offen}}]
  check:
    - binary_sensor.kuhlschranktur = on; wait 90s; binary_sensor.kuhlschranktur = off; binary_sensor.kuhlschranktur = on; wait 110s
    - wait 20s -> notifies person.katrin

- id: buegeleisen-dreiviertelstunde
  home: wohnung
  language: de
  say: Ist das Bügeleisen seit einer Dreiviertelstunde an, schalt es ab
  reference:
    triggers: [{trigger: state, entity_id: switch.bugeleisen, to: "on", for: {minutes: 45}}]
    actions: [{action: switch.turn_off, entity_id: switch.bugeleisen}]
  check:
    - switch.bugeleisen = on; wait 20m; switch.bugeleisen = off; switch.bugeleisen = on; wait 44m
    - wait 2m -> switch.bugeleisen = off

- id: buero-niemand-mehr
  home: wohnung
  language: de
  say: Schreibtischlampe ausschalten, wenn im Büro seit 10 Minuten niemand mehr ist
  given: [light.schreibtischlampe = on, binary_sensor.prasenz_arbeitszimmer = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.prasenz_arbeitszimmer, to: "off", for: {minutes: 10}}]
    actions: [{action: light.turn_off, entity_id: light.schreibtischlampe}]
  check:
    - binary_sensor.prasenz_arbeitszimmer = off; wait 7m; binary_sensor.prasenz_arbeitszimmer = on; wait 20m
    - binary_sensor.prasenz_arbeitszimmer = off; wait 9m
    - wait 2m -> light.schreibtischlampe = off

- id: waschmaschine-durch
  home: wohnung
  language: de
  say: gib jörg bescheid wenn die waschmaschine durch ist
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.waschmaschine_leistung, below: 5, for: {minutes: 3}}]
    actions: [{action: notify.mobile_app_iphone_von_jorg, data: {message: Die Wäsche ist fertig}}]
  check:
    - wait 20m; sensor.waschmaschine_leistung = 1800; wait 20m; sensor.waschmaschine_leistung = 1; wait 20s
    - sensor.waschmaschine_leistung = 400; wait 30m
    - sensor.waschmaschine_leistung = 0; wait 15m -> notifies person.jorg
    - wait 2h

- {id: vergess-staendig-glaetteisen-aus, rarely: true, home: altbau, language: de, say: "Ich vergess das ständig: schalt das Glätteisen aus, wenn es länger als 20 Minuten an ist",
   reference: {triggers: [{trigger: state, entity_id: switch.glatteisen, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, entity_id: switch.glatteisen}]},
   check: ["switch.glatteisen = on; wait 15m; switch.glatteisen = off; switch.glatteisen = on; wait 19m", "wait 90s -> switch.glatteisen = off"]}

- {id: schick-nachicht-badfenster-seit, rarely: true, home: altbau, language: de, say: "Schick mir ne Nachicht wenn das Badfenster seit 15 min offen ist",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.badfenster, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Badfenster offen}}]},
   check: ["binary_sensor.badfenster = on; wait 10m; binary_sensor.badfenster = off; wait 10m", "binary_sensor.badfenster = on; wait 14m", "wait 90s -> notifies person.maren"]}

- {id: arbeitszimmer-zehn-minuten-lang, rarely: true, home: altbau, language: de, say: "Wenn im Arbeitszimmer zehn Minuten lang niemand mehr ist, kann die Schreibtischlampe ausgehen", given: [light.schreibtisch = on, binary_sensor.prasenz_arbeitszimmer = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.prasenz_arbeitszimmer, to: "off", for: {minutes: 10}}], actions: [{action: light.turn_off, entity_id: light.schreibtisch}]},
   check: ["binary_sensor.prasenz_arbeitszimmer = off; wait 6m; binary_sensor.prasenz_arbeitszimmer = on; wait 10m", "binary_sensor.prasenz_arbeitszimmer = off; wait 9m", "wait 90s -> light.schreibtisch = off"]}

- {id: meld-dich-waschmaschine-fertig, rarely: true, home: altbau, language: de, say: "meld dich wenn die waschmaschine fertig ist",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.waschmaschine, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Wäsche fertig}}]},
   check: ["wait 20m; sensor.waschmaschine = 1800; wait 40m; sensor.waschmaschine = 1; wait 20s; sensor.waschmaschine = 400; wait 20m", "sensor.waschmaschine = 0; wait 12m -> notifies person.maren"]}

- {id: fuenf-minuten-nachdem-wohnungstuer, rarely: true, home: altbau, language: de, say: "Fünf Minuten nachdem die Wohnungstür aufgeschlossen wurde, wieder zusperren", given: [lock.nuki = locked],
   reference: {triggers: [{trigger: state, entity_id: lock.nuki, to: unlocked, for: {minutes: 5}}], actions: [{action: lock.lock, entity_id: lock.nuki}]},
   check: ["lock.nuki = unlocked; wait 4m", "wait 90s -> lock.nuki = locked"]}

- {id: kinder-lassen-gaesteklo-immer, rarely: true, home: altbau, language: de, say: "Die Kinder lassen auf dem Gästeklo immer das Licht brennen. Wenn es eine Viertelstunde an ist, mach's aus.",
   reference: {triggers: [{trigger: state, entity_id: light.gasteklo, to: "on", for: {minutes: 15}}], actions: [{action: light.turn_off, entity_id: light.gasteklo}]},
   check: ["light.gasteklo = on; wait 14m", "wait 90s -> light.gasteklo = off"]}

- {id: truhe-offen, rarely: true, home: bungalow_de, language: de, say: "Steht die Gefriertruhe länger als drei Minuten offen, möchte ich eine Nachricht aufs Handy bekommen.",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.gefriertruhe, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Truhe offen}}]},
  check: ["binary_sensor.gefriertruhe = on; wait 2m; binary_sensor.gefriertruhe = off; wait 5m", "binary_sensor.gefriertruhe = on; wait 170s", "wait 20s -> notifies person.renate"]}

- {id: heizdecke-dauer, rarely: true, home: bungalow_de, language: de, say: "die heizdecke darf höchstens 45 minuten am stück an sein dann bitte ausschalten",
  reference: {triggers: [{trigger: state, entity_id: switch.heizdecke, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, entity_id: switch.heizdecke}]},
  check: ["switch.heizdecke = on; wait 44m", "wait 90s -> switch.heizdecke = off"]}

- {id: bad-keine-bewegung, rarely: true, home: bungalow_de, language: de, say: "Wenn sich im Bad eine Viertelstunde nichts rührt, Licht aus", given: [light.bad = on, light.diele = on, binary_sensor.bewegung_bad = on],
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_bad, to: "off", for: {minutes: 15}}], actions: [{action: light.turn_off, entity_id: light.bad}]},
  check: ["binary_sensor.bewegung_bad = off; wait 14m", "wait 90s -> light.bad = off"]}

- {id: wieder-abschliessen-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Schließ die Haustür zehn Minuten nachdem sie aufgeschlossen wurde wieder ab", given: [lock.haustur = locked],
  reference: {triggers: [{trigger: state, entity_id: lock.haustur, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
  check: ["lock.haustur = unlocked; wait 9m", "wait 90s -> lock.haustur = locked"]}

- id: strahler-aus
  rarely: true
  home: dachwohnung
  language: de
  say: Falls der Heizstrahler am Wickeltisch länger als 15 Minuten an ist, schalt ihn ab
  reference: {triggers: [{trigger: state, entity_id: switch.heizstrahler, to: "on", for: {minutes: 15}}], actions: [{action: switch.turn_off, entity_id: switch.heizstrahler}]}
  check: ["switch.heizstrahler = on; wait 14m", "wait 90s -> switch.heizstrahler = off"]

- id: terrassentur-offen
  rarely: true
  home: dachwohnung
  language: de
  say: Steht die Terrassentür zehn Minuten offen, will ich eine Push aufs Handy
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Terrassentür offen}}]}
  check: ["binary_sensor.terrassentur = on; wait 5m; binary_sensor.terrassentur = off; wait 10m", "binary_sensor.terrassentur = on; wait 9m", "wait 90s -> notifies person.lena"]

- id: galerie-leer
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn auf der Galerie seit 10 Minuten niemand mehr ist, Schreibtischleuchte aus.
  given: [binary_sensor.prasenz_galerie = on, light.galerie = on]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.prasenz_galerie, to: "off", for: {minutes: 10}}], actions: [{action: light.turn_off, entity_id: light.galerie}]}
  check: ["binary_sensor.prasenz_galerie = off; wait 9m", "wait 90s -> light.galerie = off"]

- id: durchsage
  rarely: true
  home: dachwohnung
  language: de
  say: 'Wenn die Gefrierschranktür 2 Minuten auf ist, sag auf dem Sonos durch: "Bitte den Gefrierschrank zumachen"'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.gefrierschrank, to: "on", for: {minutes: 2}}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: Bitte den Gefrierschrank zumachen}}]}
  check: ["binary_sensor.gefrierschrank = on; wait 100s", 'wait 30s -> announces media_player.sonos_kuche "Gefrierschrank zumachen"']

- id: nachschliessen
  rarely: true
  home: dachwohnung
  language: de
  say: Fünf Minuten nachdem das Nuki aufgeschlossen wurde, soll es wieder zusperren
  given: [lock.nuki = locked]
  reference: {triggers: [{trigger: state, entity_id: lock.nuki, to: unlocked, for: {minutes: 5}}], actions: [{action: lock.lock, entity_id: lock.nuki}]}
  check: ["lock.nuki = unlocked; wait 4m", "wait 90s -> lock.nuki = locked"]

- id: diktiert-warmer
  rarely: true
  home: dachwohnung
  language: de
  say: ähm also wenn der fläschchenwärmer zwanzig minuten an war dann mach den bitte wieder aus
  reference: {triggers: [{trigger: state, entity_id: switch.flaschenwarmer, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, entity_id: switch.flaschenwarmer}]}
  check: ["switch.flaschenwarmer = on; wait 19m", "wait 90s -> switch.flaschenwarmer = off"]

- {id: workshop-quiet, rarely: true, home: landhaus, language: de, say: "wenn sich in der werkstatt 20 minuten nichts mehr bewegt mach da das licht aus", given: [light.werkstatt = on, binary_sensor.bewegung_werkstatt = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_werkstatt, to: "off", for: {minutes: 20}}], actions: [{action: light.turn_off, entity_id: light.werkstatt}]},
   check: ["binary_sensor.bewegung_werkstatt = off; wait 15m; binary_sensor.bewegung_werkstatt = on; binary_sensor.bewegung_werkstatt = off; wait 19m", "wait 90s -> light.werkstatt = off"]}

- {id: garage-open-long, rarely: true, home: landhaus, language: de, say: "Steht das Garagentor länger als eine Viertelstunde offen, will ich eine Meldung aufs Handy", given: [cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Tor offen}}]},
   check: ["cover.garagentor = open; wait 10m; cover.garagentor = closed; wait 10m", "cover.garagentor = open; wait 14m", "wait 90s -> notifies person.matthias"]}

- {id: coffee-cutoff, rarely: true, home: landhaus, language: de, say: "Ich vergess das dauernd: wenn die Kaffeemaschine schon eine Stunde an ist, mach sie aus",
   reference: {triggers: [{trigger: state, entity_id: switch.kaffee, to: "on", for: {hours: 1}}], actions: [{action: switch.turn_off, entity_id: switch.kaffee}]},
   check: ["switch.kaffee = on; wait 59m", "wait 90s -> switch.kaffee = off"]}

- {id: relock-landhaus, rarely: true, home: landhaus, language: de, say: "Schließ die Haustür 5 Minuten nachdem sie aufgeschlossen wurde wieder ab", given: [lock.haustur = locked],
   reference: {triggers: [{trigger: state, entity_id: lock.haustur, to: unlocked, for: {minutes: 5}}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["lock.haustur = unlocked; wait 4m", "wait 90s -> lock.haustur = locked"]}

- {id: any-window-open, rarely: true, home: landhaus, language: de, say: "Gib Bescheid, wenn irgendein Fenster seit 30 Minuten auf ist",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.badfenster, binary_sensor.dachfenster], to: "on", for: {minutes: 30}}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Fenster offen}}]},
   check: ["binary_sensor.badfenster = on; wait 29m", "wait 90s -> notifies person.matthias", "binary_sensor.badfenster = off; binary_sensor.dachfenster = on; wait 31m -> notifies person.matthias"]}

- {id: pv-low, rarely: true, home: landhaus, language: de, say: "Wenn die PV-Leistung 10 Minuten lang unter 1,5 kW liegt, Wallbox abschalten", given: [sensor.pv = 5000, switch.wallbox = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pv, below: 1500, for: {minutes: 10}}], actions: [{action: switch.turn_off, entity_id: switch.wallbox}]},
   check: ["sensor.pv = 1000; wait 5m; sensor.pv = 1700; wait 15m", "sensor.pv = 1300; wait 9m", "wait 90s -> switch.wallbox = off"]}

- {id: garagentor-offen, rarely: true, home: neubau, language: de, say: "Steht das Garagentor länger als eine Viertelstunde offen, schick mir eine Nachricht.", given: [cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Garagentor offen}}]},
   check: ["cover.garagentor = open; wait 5m; cover.garagentor = closed; wait 20m", "cover.garagentor = open; wait 14m", "wait 90s -> notifies person.tobias"]}

- {id: klo-aus, rarely: true, home: neubau, language: de, say: "Licht im Gästeklo aus wenn 3 Minuten keiner mehr drin ist", given: [light.gasteklo = on, binary_sensor.prasenz_gasteklo = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.prasenz_gasteklo, to: "off", for: {minutes: 3}}], actions: [{action: light.turn_off, entity_id: light.gasteklo}]},
   check: ["binary_sensor.prasenz_gasteklo = off; wait 2m; binary_sensor.prasenz_gasteklo = on; wait 5m", "binary_sensor.prasenz_gasteklo = off; wait 170s", "wait 20s -> light.gasteklo = off"]}

- {id: siebtraeger-stunde, rarely: true, home: neubau, language: de, say: "Die Siebträgermaschine soll sich ausschalten, wenn sie seit anderthalb Stunden an ist",
   reference: {triggers: [{trigger: state, entity_id: switch.siebtrager, to: "on", for: {minutes: 90}}], actions: [{action: switch.turn_off, entity_id: switch.siebtrager}]},
   check: ["switch.siebtrager = on; wait 89m", "wait 2m -> switch.siebtrager = off"]}

- {id: kw-heizstab, rarely: true, home: neubau, language: de, say: "Liegt die PV-Leistung zehn Minuten lang über 3,5 kW, soll der Heizstab angehen",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pv_leistung, above: 3500, for: {minutes: 10}}], actions: [{action: switch.turn_on, entity_id: switch.heizstab}]},
   check: ["sensor.pv_leistung = 3800; wait 5m; sensor.pv_leistung = 3300; wait 15m", "sensor.pv_leistung = 3700; wait 9m", "wait 90s -> switch.heizstab = on"]}

- {id: wieder-abschliessen-neubau, rarely: true, home: neubau, language: de, say: "Sperr die Haustür 10 Minuten nachdem sie aufgesperrt wurde wieder zu", given: [lock.haustur = locked],
   reference: {triggers: [{trigger: state, entity_id: lock.haustur, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["lock.haustur = unlocked; wait 5m; lock.haustur = locked; wait 1m; lock.haustur = unlocked; wait 9m", "wait 90s -> lock.haustur = locked"]}

- {id: fenster-irgendein, rarely: true, home: neubau, language: de, say: "Melde dich bei mir, wenn irgendein Fenster seit 20 Minuten offen steht",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.badfenster, binary_sensor.dachfenster], to: "on", for: {minutes: 20}}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: "{{ trigger.to_state.name }} offen"}}]},
   check: ["binary_sensor.badfenster = on; wait 19m", 'wait 90s -> notifies person.tobias "Badfenster"', 'binary_sensor.badfenster = off; binary_sensor.dachfenster = on; wait 21m -> notifies person.tobias "Dachfenster"']}

- {id: sternenhimmel-nach, rarely: true, home: neubau, language: de, say: "Der Sternenhimmel soll nach 40 Minuten von selbst wieder ausgehen, wenn man ihn anmacht",
   reference: {triggers: [{trigger: state, entity_id: light.sternenhimmel, to: "on", for: {minutes: 40}}], actions: [{action: light.turn_off, entity_id: light.sternenhimmel}]},
   check: ["light.sternenhimmel = on; wait 39m", "wait 2m -> light.sternenhimmel = off"]}

- id: waschkueche-keine-bewegung
  rarely: true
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

- id: badfenster-lange-offen
  rarely: true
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

- id: waschmaschine-fertig
  rarely: true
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

- id: buegeleisen-halbe-stunde
  rarely: true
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

- id: nach-aufschliessen
  rarely: true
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

- id: buero-leer
  rarely: true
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

- {id: glatteisen, rarely: true, home: stadthaus, language: de, say: "Meine Tochter vergisst dauernd das Glätteisen. Schalt die Steckdose vom Glätteisen ab, wenn sie 20 Minuten an ist.",
   reference: {triggers: [{trigger: state, entity_id: switch.glatteisen, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, entity_id: switch.glatteisen}]},
   check: ["switch.glatteisen = on; wait 19m", "wait 90s -> switch.glatteisen = off"]}

- {id: badfenster-lang, rarely: true, home: stadthaus, language: de, say: "Ich hätte gern eine Benachrichtigung, wenn das Badfenster länger als eine Viertelstunde offen steht.",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_bad, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Badfenster offen}}]},
   check: ["binary_sensor.fenster_bad = on; wait 10m; binary_sensor.fenster_bad = off; wait 10m", "binary_sensor.fenster_bad = on; wait 14m", "wait 90s -> notifies person.birgit"]}

- {id: hobbyraum-leer, rarely: true, home: stadthaus, language: de, say: "Ist im Hobbyraum 10 Minuten lang niemand mehr, mach dort das Licht aus.", given: [light.hobbyraum = on, binary_sensor.prasenz_hobbyraum = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.prasenz_hobbyraum, to: "off", for: {minutes: 10}}], actions: [{action: light.turn_off, entity_id: light.hobbyraum}]},
   check: ["binary_sensor.prasenz_hobbyraum = off; wait 6m; binary_sensor.prasenz_hobbyraum = on; wait 6m", "binary_sensor.prasenz_hobbyraum = off; wait 9m", "wait 90s -> light.hobbyraum = off"]}

- {id: nuki-wieder-zu, rarely: true, home: stadthaus, language: de, say: "Das Nuki soll 3 Minuten nach dem Aufsperren von selber wieder zusperren", given: [lock.haustur = locked],
   reference: {triggers: [{trigger: state, entity_id: lock.haustur, to: unlocked, for: {minutes: 3}}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["lock.haustur = unlocked; wait 2m30s", "wait 1m -> lock.haustur = locked"]}

- {id: klolufter, rarely: true, home: stadthaus, language: de, say: "Der Lüfter am Klo soll nie länger als 10 min am Stück laufen, dann abschalten",
   reference: {triggers: [{trigger: state, entity_id: fan.wc, to: "on", for: {minutes: 10}}], actions: [{action: fan.turn_off, entity_id: fan.wc}]},
   check: ["fan.wc = on; wait 9m", "wait 90s -> fan.wc = off"]}

- {id: pv-wolke, rarely: true, home: stadthaus, language: de, say: "Wallbox aus, wenn die PV-Leistung 10 Minuten lang unter 800 Watt bleibt", given: [switch.wallbox = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pv_leistung, below: 800, for: {minutes: 10}}], actions: [{action: switch.turn_off, entity_id: switch.wallbox}]},
   check: ["sensor.pv_leistung = 600; wait 6m; sensor.pv_leistung = 1500; wait 6m", "sensor.pv_leistung = 500; wait 9m", "wait 90s -> switch.wallbox = off"]}
