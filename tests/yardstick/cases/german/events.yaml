# German requests that act when a device changes or a button is pressed. Model-written and model-labelled.

- id: flurlicht-wenn-tuer-aufgeht
  home: wohnung
  language: de
  say: Wenn die Wohnungstür aufgeht, mach das Flurlicht an
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.wohnungstur, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.flur}]
  check:
    - binary_sensor.balkontur = on; lock.wohnungstur = unlocked
    - binary_sensor.wohnungstur = on -> light.flur = on
    - binary_sensor.wohnungstur = off

- id: badfenster-heizung-aus
  home: wohnung
  language: de
  say: Sobald das Badfenster geöffnet wird, soll dort die Heizung ausgeschaltet werden.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.fenster_bad, to: "on"}]
    actions: [{action: climate.turn_off, entity_id: climate.bad}]
  check:
    - binary_sensor.fenster_kuche = on
    - binary_sensor.fenster_bad = on -> climate.bad = off

- id: klingelt-fernseher-pausieren
  home: wohnung
  language: de
  say: Halt den Fernseher an, wenn's an der Tür klingelt
  given: [media_player.fernseher = playing]
  reference:
    triggers: [{trigger: state, entity_id: event.turklingel}]
    actions: [{action: media_player.media_pause, entity_id: media_player.fernseher}]
  check:
    - binary_sensor.wohnungstur = on
    - event.turklingel = ring -> media_player.fernseher = paused|idle

- id: doppelklick-gute-nacht
  home: wohnung
  language: de
  say: Zweimal auf den Taster am Bett drücken soll das Skript Gute Nacht starten
  reference:
    triggers: [{trigger: state, entity_id: event.taster_bett}]
    conditions: [{condition: state, entity_id: event.taster_bett, attribute: event_type, state: double_press}]
    actions: [{action: script.gute_nacht}]
  check:
    - event.taster_bett = single_press; wait 1m; event.taster_bett = long_press; wait 1m
    - event.taster_bett = double_press -> runs script.gute_nacht

- {id: speisekammertuer-aufgeht-drin-licht, rarely: true, home: altbau, language: de, say: "wenn die speisekammertür aufgeht mach da drin das licht an",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.speisekammertur, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.speisekammer}]},
   check: ["binary_sensor.balkontur = on", "binary_sensor.speisekammertur = on -> light.speisekammer = on"]}

- {id: wenns-klingelt-fernseher-pause, rarely: true, home: altbau, language: de, say: "wenns klingelt fernseher auf pause", given: [media_player.fernseher = playing],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: media_player.media_pause, entity_id: media_player.fernseher}]},
   check: ["wait 1m", "event.klingel = ring -> media_player.fernseher = paused"]}

- {id: dachfenster-heizung-buero-aus, rarely: true, home: altbau, language: de, say: "Dachfenster auf -> Heizung im Büro aus",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.dachfenster, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.arbeitszimmer}]},
   check: ["binary_sensor.badfenster = on", "binary_sensor.dachfenster = on -> climate.arbeitszimmer = off"]}

- {id: doppelklick-nachttischtaster-beide-leselampen, rarely: true, home: altbau, language: de, say: "Doppelklick auf den Nachttischtaster soll beide Leselampen ausschalten", given: [light.leselampe_maren = on, light.leselampe_tobias = on, light.treppe = on],
   reference: {triggers: [{trigger: state, entity_id: event.nachttischtaster}], conditions: [{condition: state, entity_id: event.nachttischtaster, attribute: event_type, state: double_press}], actions: [{action: light.turn_off, entity_id: [light.leselampe_maren, light.leselampe_tobias]}]},
   check: ["event.nachttischtaster = single_press", "event.nachttischtaster = double_press -> light.leselampe_maren = off, light.leselampe_tobias = off"]}

- {id: regen-dachfenster-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Wenn's anfängt zu regnen, Dachfenster zu!", given: [weather.zuhause = sunny, cover.dachfenster = open],
  reference: {triggers: [{trigger: state, entity_id: weather.zuhause, to: [rainy, pouring]}], actions: [{action: cover.close_cover, entity_id: cover.dachfenster}]},
  check: ["weather.zuhause = cloudy", "weather.zuhause = rainy -> cover.dachfenster = closed"]}

- {id: knopf-doppelt-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Wenn ich zweimal auf den Knopf am Bett drücke, starte Nachtruhe",
  reference: {triggers: [{trigger: state, entity_id: event.bettknopf}], conditions: [{condition: state, entity_id: event.bettknopf, attribute: event_type, state: double_press}], actions: [{action: script.turn_on, entity_id: script.nachtruhe}]},
  check: ["event.bettknopf = single_press; wait 20s", "event.bettknopf = double_press -> runs script.nachtruhe"]}

- {id: garagentor-licht-typo, rarely: true, home: bungalow_de, language: de, say: "wenn das garagentor aufgeht garagenlciht an", given: [cover.garagentor = closed],
  reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open}], actions: [{action: light.turn_on, entity_id: light.garage}]},
  check: ["cover.garagentor = open -> light.garage = on"]}

- {id: tuer-oder-pforte, rarely: true, home: bungalow_de, language: de, say: "Dielenlicht an, wenn die Haustür oder die Gartenpforte geöffnet wird",
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.haustur, binary_sensor.gartenpforte], to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]},
  check: ["binary_sensor.haustur = on -> light.diele = on", "binary_sensor.haustur = off; light.diele = off", "binary_sensor.gartenpforte = on -> light.diele = on"]}

- {id: diktiert-aeh, rarely: true, home: bungalow_de, language: de, say: "ja also ähm wenn das licht im nähzimmer ausgeht dann mach doch bitte gleich die bügelstation mit aus", given: [light.nahzimmer = on, switch.bugelstation = on],
  reference: {triggers: [{trigger: state, entity_id: light.nahzimmer, to: "off"}], actions: [{action: switch.turn_off, entity_id: switch.bugelstation}]},
  check: ["light.nahzimmer = off -> switch.bugelstation = off"]}

- id: dachfenster-regen-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Sobald es anfängt zu regnen, soll das Dachfenster zugehen.
  given: [cover.dachfenster = open, weather.koln = sunny]
  reference: {triggers: [{trigger: state, entity_id: weather.koln, to: [rainy, pouring]}], actions: [{action: cover.close_cover, entity_id: cover.dachfenster}]}
  check: ["weather.koln = cloudy", "weather.koln = rainy -> cover.dachfenster = closed"]

- id: rauch
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn irgendein Rauchmelder losgeht, sofort die Wohnungstür aufschließen
  given: [lock.nuki = locked]
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.rauch_diele, binary_sensor.rauch_babyzimmer], to: "on"}], actions: [{action: lock.unlock, entity_id: lock.nuki}]}
  check: ["binary_sensor.rauch_diele = on -> lock.nuki = unlocked", "binary_sensor.rauch_diele = off; lock.nuki = locked", "binary_sensor.rauch_babyzimmer = on -> lock.nuki = unlocked"]

- id: knopf-doppelt-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn ich den Knopf am Stillsessel zweimal drücke, soll der Fläschchenwärmer angehen
  reference: {triggers: [{trigger: state, entity_id: event.stillknopf}], conditions: [{condition: state, entity_id: event.stillknopf, attribute: event_type, state: double_press}], actions: [{action: switch.turn_on, entity_id: switch.flaschenwarmer}]}
  check: ["event.stillknopf = single_press", "event.stillknopf = double_press -> switch.flaschenwarmer = on"]

- id: fenster-heizung-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn im Kinderzimmer das Fenster aufgemacht wird, dort die Heizung ausstellen
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_babyzimmer, from: "off", to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.babyzimmer}]}
  check: ["binary_sensor.fenster_bad = on", "binary_sensor.fenster_babyzimmer = on -> climate.babyzimmer = off"]

- id: schlafmodus-rollo
  rarely: true
  home: dachwohnung
  language: de
  say: Immer wenn der Schlafmodus aktiviert wird, fährt das Verdunkelungsrollo runter
  given: [cover.rollo_babyzimmer = open, cover.rollo_schlafzimmer = open]
  reference: {triggers: [{trigger: state, entity_id: input_boolean.schlafmodus, from: "off", to: "on"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_babyzimmer}]}
  check: ["input_boolean.schlafmodus = on -> cover.rollo_babyzimmer = closed", "cover.rollo_babyzimmer = open; input_boolean.schlafmodus = off"]

- id: klingel-pause-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Pausier den Fernseher wenn jemand klingelt
  given: [media_player.fernseher = playing]
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: media_player.media_pause, entity_id: media_player.fernseher}]}
  check: ["event.klingel = ring -> media_player.fernseher = paused"]

- id: lang-drucken
  rarely: true
  home: dachwohnung
  language: de
  say: Langer Druck auf den Stillsessel-Knopf schaltet das Wickellicht aus
  given: [light.wickellicht = on]
  reference: {triggers: [{trigger: state, entity_id: event.stillknopf}], conditions: [{condition: state, entity_id: event.stillknopf, attribute: event_type, state: long_press}], actions: [{action: light.turn_off, entity_id: light.wickellicht}]}
  check: ["event.stillknopf = single_press", "event.stillknopf = long_press -> light.wickellicht = off"]

- id: oder-turen-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Geht die Wohnungstür oder die Terrassentür auf, stopp den Staubsauger
  given: [vacuum.robbi = cleaning]
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.wohnungstur, binary_sensor.terrassentur], from: "off", to: "on"}], actions: [{action: vacuum.stop, entity_id: vacuum.robbi}]}
  check: ["binary_sensor.wohnungstur = on -> vacuum.robbi = idle|paused", "binary_sensor.wohnungstur = off; vacuum.robbi = cleaning", "binary_sensor.terrassentur = on -> vacuum.robbi = idle|paused"]

- {id: garage-light-landhaus, rarely: true, home: landhaus, language: de, say: "Garagentor geht auf -> Garagenlicht an", given: [cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open}], actions: [{action: light.turn_on, entity_id: light.garage}]},
   check: ["cover.garagentor = open -> light.garage = on", "light.garage = off; cover.garagentor = closed"]}

- {id: skylight-heating, rarely: true, home: landhaus, language: de, say: "Heizung im Büro aus, wenn das Dachfenster aufgemacht wird",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.dachfenster, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.buro}]},
   check: ["binary_sensor.badfenster = on", "binary_sensor.dachfenster = on -> climate.buro = off"]}

- {id: bell-pause, rarely: true, home: landhaus, language: de, say: "fernseher pausieren wenns klingelt", given: [media_player.fernseher = playing],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: media_player.media_pause, entity_id: media_player.fernseher}]},
   check: ["event.klingel = ring -> media_player.fernseher = paused"]}

- {id: gate-or-motion, rarely: true, home: landhaus, language: de, say: "Hoflicht einschalten, wenn das Gartentor geöffnet wird oder der Bewegungsmelder im Hof auslöst",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.gartentor, to: "on"}, {trigger: state, entity_id: binary_sensor.bewegung_hof, to: "on"}], actions: [{action: light.turn_on, entity_id: light.hof}]},
   check: ["binary_sensor.gartentor = on -> light.hof = on", "binary_sensor.gartentor = off; light.hof = off", "binary_sensor.bewegung_hof = on -> light.hof = on"]}

- {id: long-press, rarely: true, home: landhaus, language: de, say: "wenn ich den taster am nachttisch lange drücke schalte die kaffemaschine ein",
   reference: {triggers: [{trigger: state, entity_id: event.nachttischtaster}], conditions: [{condition: state, entity_id: event.nachttischtaster, attribute: event_type, state: long_press}], actions: [{action: switch.turn_on, entity_id: switch.kaffee}]},
   check: ["event.nachttischtaster = single_press", "event.nachttischtaster = long_press -> switch.kaffee = on"]}

- {id: badfenster-heizung, rarely: true, home: neubau, language: de, say: "Wenn jemand das Badfenster aufmacht, dann mach da die Heizung aus",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.badfenster, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.bad}]},
   check: ["binary_sensor.dachfenster = on", "binary_sensor.badfenster = on -> climate.bad = off"]}

- {id: doppelklick, rarely: true, home: neubau, language: de, say: "Zweimal auf den Taster am Bett drücken soll die Siebträgermaschine anschalten",
   reference: {triggers: [{trigger: state, entity_id: event.betttaster}], conditions: [{condition: state, entity_id: event.betttaster, attribute: event_type, state: double_press}], actions: [{action: switch.turn_on, entity_id: switch.siebtrager}]},
   check: ["event.betttaster = long_press; wait 1m; event.betttaster = single_press; wait 1m", "event.betttaster = double_press -> switch.siebtrager = on"]}

- {id: tippfehler-garage, rarely: true, home: neubau, language: de, say: "Wen das Garagentor aufgeht Garagenlciht anschalten", given: [cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open}], actions: [{action: light.turn_on, entity_id: light.garage}]},
   check: ["wait 1m", "cover.garagentor = open -> light.garage = on"]}

- {id: klingel-pause-neubau, rarely: true, home: neubau, language: de, say: "Pausier den Fernseher, wenn jemand an der Tür klingelt", given: [media_player.fernseher = playing],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: media_player.media_pause, entity_id: media_player.fernseher}]},
   check: ["binary_sensor.haustur = on; binary_sensor.haustur = off", "event.klingel = ring -> media_player.fernseher = paused"]}

- {id: staubi-station, rarely: true, home: neubau, language: de, say: "Schick den Saugroboter zurück zur Ladestation, sobald der Fernseher eingeschaltet wird", given: [vacuum.staubi = cleaning, media_player.fernseher = off],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], actions: [{action: vacuum.return_to_base, entity_id: vacuum.staubi}]},
   check: ["wait 1m", "media_player.fernseher = on -> vacuum.staubi = returning|docked"]}

- {id: oder-tuer, rarely: true, home: neubau, language: de, say: "Wenn die Terrassentür oder das Gartentörchen aufgeht, Terrassenlicht einschalten",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.terrassentur, binary_sensor.gartentor], to: "on"}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
   check: ["binary_sensor.haustur = on", "binary_sensor.terrassentur = on -> light.terrasse = on", "binary_sensor.terrassentur = off; light.terrasse = off", "binary_sensor.gartentor = on -> light.terrasse = on"]}

- id: flur-bewegung
  rarely: true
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

- id: taster-doppelt-reihenhaus
  rarely: true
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

- id: kinderzimmer-fenster-heizung
  rarely: true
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

- id: klingel-pause-reihenhaus
  rarely: true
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

- id: tuer-oder-klingel
  rarely: true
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

- {id: klingel-pause-stadthaus, rarely: true, home: stadthaus, language: de, say: "pausier den fernseher wenn jemand klingelt", given: [media_player.fernseher = playing],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: media_player.media_pause, entity_id: media_player.fernseher}]},
   check: ["wait 1m", "event.klingel = ring -> media_player.fernseher = paused"]}

- {id: fenster-lea-heizung, rarely: true, home: stadthaus, language: de, say: "Wenn die Lea ihr Fenster aufmacht, soll die Heizung in ihrem Zimmer ausgehen",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_lea, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.lea}]},
   check: ["binary_sensor.fenster_bad = on", "binary_sensor.fenster_lea = on -> climate.lea = off"]}

- {id: schwabisch, rarely: true, home: stadthaus, language: de, say: "Kannsch du mir bitte s Licht in der Garage ausmachen, immer wenn das Garagentor zugeht?", given: [cover.garagentor = open, light.garage = on],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: closed}], actions: [{action: light.turn_off, entity_id: light.garage}]},
   check: ["wait 1m", "cover.garagentor = closed -> light.garage = off"]}
