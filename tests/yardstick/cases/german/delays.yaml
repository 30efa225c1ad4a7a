# German requests that wait between their steps, run for a while, or put something back.
# Model-written and model-labelled.

- id: flurlicht-fuer-fuenf-minuten
  home: wohnung
  language: de
  say: wenn jemand die wohnungstür aufschließt flurlicht für fünf minuten an
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: lock.wohnungstur, to: unlocked}]
    actions:
      - {action: light.turn_on, entity_id: light.flur}
      - delay: {minutes: 5}
      - {action: light.turn_off, entity_id: light.flur}
  check:
    - lock.wohnungstur = unlocked -> light.flur = on
    - wait 1m; lock.wohnungstur = locked; wait 2m; lock.wohnungstur = unlocked; wait 4m30s
    - wait 1m -> light.flur = off

- {id: bewegung-treppe-treppenlicht-fuer, rarely: true, home: altbau, language: de, say: "Bei Bewegung auf der Treppe das Treppenlicht für drei Minuten anmachen",
   reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.bewegung_treppe, to: "on"}], actions: [{action: light.turn_on, entity_id: light.treppe}, {delay: {minutes: 3}}, {action: light.turn_off, entity_id: light.treppe}]},
   check: ["binary_sensor.bewegung_treppe = on -> light.treppe = on", "binary_sensor.bewegung_treppe = off; wait 170s", "wait 20s -> light.treppe = off"]}

- {id: tomaten-vertrocknen-uns-sonst, rarely: true, home: altbau, language: de, say: "Die Tomaten vertrocknen uns sonst. Bitte jeden Morgen um 7 die Bewässerung für 10 Minuten laufen lassen.",
   reference: {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.bewasserung}, {delay: {minutes: 10}}, {action: switch.turn_off, entity_id: switch.bewasserung}]},
   check: ["at 06:59", "at 07:00 -> switch.bewasserung = on", "wait 9m", "wait 90s -> switch.bewasserung = off"]}

- {id: aehm-also-spiegelleuchte-ausmache, rarely: true, home: altbau, language: de, say: "ähm also wenn ich die spiegelleuchte ausmache dann soll zwei minuten später auch der lüfter im bad ausgehen", given: [light.spiegel = on, fan.badlufter = on],
   reference: {triggers: [{trigger: state, entity_id: light.spiegel, to: "off"}], actions: [{delay: {minutes: 2}}, {action: fan.turn_off, entity_id: fan.badlufter}]},
   check: ["light.spiegel = off; wait 110s", "wait 20s -> fan.badlufter = off"]}

- {id: pforte-fuenf-min, rarely: true, home: bungalow_de, language: de, say: "Geht die Gartenpforte auf, soll die Wegbeleuchtung für fünf Minuten angehen",
  reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.gartenpforte, to: "on"}], actions: [{action: light.turn_on, entity_id: light.wegbeleuchtung}, {delay: {minutes: 5}}, {action: light.turn_off, entity_id: light.wegbeleuchtung}]},
  check: ["binary_sensor.gartenpforte = on -> light.wegbeleuchtung = on", "binary_sensor.gartenpforte = off; wait 280s", "wait 40s -> light.wegbeleuchtung = off"]}

- {id: sprenger-dauer, rarely: true, home: bungalow_de, language: de, say: "Rasensprenger jeden Tag um 5 Uhr morgens 20 Minuten laufen lassen",
  reference: {triggers: [{trigger: time, at: "05:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.rasensprenger}, {delay: {minutes: 20}}, {action: switch.turn_off, entity_id: switch.rasensprenger}]},
  check: ["at 04:59", "at 05:00 -> switch.rasensprenger = on", "at 05:19", "at 05:21 -> switch.rasensprenger = off"]}

- {id: tv-aus-danach, rarely: true, home: bungalow_de, language: de, say: "Zwei Minuten nachdem der Fernseher ausgeschaltet wurde, soll auch die Vitrinenbeleuchtung ausgehen", given: [media_player.fernseher = on, light.vitrine = on],
  reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, to: "off"}], actions: [{delay: {minutes: 2}}, {action: light.turn_off, entity_id: light.vitrine}]},
  check: ["media_player.fernseher = off; wait 110s", "wait 20s -> light.vitrine = off"]}

- {id: hoechstens-stuendlich, rarely: true, home: bungalow_de, language: de, say: "Melde mir Bewegung auf der Terrasse aufs Handy, aber höchstens einmal pro Stunde",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_terrasse, to: "on"}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Bewegung}}, {delay: {hours: 1}}]},
  check: ["binary_sensor.bewegung_terrasse = on -> notifies person.renate", "binary_sensor.bewegung_terrasse = off; wait 30m; binary_sensor.bewegung_terrasse = on; binary_sensor.bewegung_terrasse = off", "wait 35m; binary_sensor.bewegung_terrasse = on -> notifies person.renate"]}

- id: kammer-timer
  rarely: true
  home: dachwohnung
  language: de
  say: Bei Bewegung in der Abstellkammer Licht für 3 Minuten an
  reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.bewegung_kammer, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.kammer}, {delay: {minutes: 3}}, {action: light.turn_off, entity_id: light.kammer}]}
  check: ["binary_sensor.bewegung_kammer = on; binary_sensor.bewegung_kammer = off -> light.kammer = on", "wait 2m30s", "wait 1m -> light.kammer = off"]

- id: giessen
  rarely: true
  home: dachwohnung
  language: de
  say: Montag, Mittwoch und Freitag um 20 Uhr die Bewässerung zehn Minuten laufen lassen
  reference: {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, entity_id: switch.bewasserung}, {delay: {minutes: 10}}, {action: switch.turn_off, entity_id: switch.bewasserung}]}
  check: ["at 20:00 -> switch.bewasserung = on", "wait 9m", "wait 90s -> switch.bewasserung = off", "at wed 19:59", "at wed 20:00 -> switch.bewasserung = on"]

- id: lufter-nachlauf
  rarely: true
  home: dachwohnung
  language: de
  say: 8 Minuten nachdem die Spiegelleuchte ausgegangen ist den Lüfter im Bad ausmachen
  given: [light.bad = on, fan.badlufter = on]
  reference: {triggers: [{trigger: state, entity_id: light.bad, from: "on", to: "off"}], actions: [{delay: {minutes: 8}}, {action: fan.turn_off, entity_id: fan.badlufter}]}
  check: ["light.bad = off; wait 7m", "wait 90s -> fan.badlufter = off"]

- {id: yard-motion-night, rarely: true, home: landhaus, language: de, say: "Nachts bei Bewegung im Hof das Hoflicht für 3 Minuten einschalten",
   reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.bewegung_hof, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.hof}, {delay: {minutes: 3}}, {action: light.turn_off, entity_id: light.hof}]},
   check: ["binary_sensor.bewegung_hof = on; binary_sensor.bewegung_hof = off", "at 01:00; binary_sensor.bewegung_hof = on -> light.hof = on", "binary_sensor.bewegung_hof = off; wait 2m30s", "wait 1m -> light.hof = off"]}

- {id: sprinkler-days, rarely: true, home: landhaus, language: de, say: "Mo, Mi und Fr um 06:00 den Rasensprenger für 25 Min. anschalten",
   reference: {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, entity_id: switch.rasensprenger}, {delay: {minutes: 25}}, {action: switch.turn_off, entity_id: switch.rasensprenger}]},
   check: ["at wed 05:59", "at wed 06:00 -> switch.rasensprenger = on", "wait 24m", "wait 90s -> switch.rasensprenger = off", "at fri 05:59", "at fri 06:00 -> switch.rasensprenger = on"]}

- {id: delay-garage, rarely: true, home: landhaus, language: de, say: "Zwei Minuten nachdem das Garagentor zugegangen ist, das Licht in der Garage ausschalten", given: [cover.garagentor = open, light.garage = on],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: closed}], actions: [{delay: {minutes: 2}}, {action: light.turn_off, entity_id: light.garage}]},
   check: ["cover.garagentor = closed; wait 100s", "wait 30s -> light.garage = off"]}

- {id: throttle-landhaus, rarely: true, home: landhaus, language: de, say: "Benachrichtige mich bei Bewegung im Hof, wenn ich nicht zu Hause bin, aber höchstens einmal pro Stunde", given: [person.matthias = home],
   reference: {mode: single, triggers: [{trigger: state, entity_id: binary_sensor.bewegung_hof, to: "on"}], conditions: [{condition: template, value_template: "{{ not is_state('person.matthias', 'home') }}"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Bewegung}}, {delay: {hours: 1}}]},
   check: ["binary_sensor.bewegung_hof = on; binary_sensor.bewegung_hof = off; person.matthias = away", "binary_sensor.bewegung_hof = on -> notifies person.matthias", "binary_sensor.bewegung_hof = off; wait 30m; binary_sensor.bewegung_hof = on; binary_sensor.bewegung_hof = off", "wait 35m; binary_sensor.bewegung_hof = on -> notifies person.matthias"]}

- {id: sequence-landhaus, rarely: true, home: landhaus, language: de, say: "Wenn die Spiegelleuchte ausgeht, erst den Badlüfter einschalten, dann zehn Minuten warten und ihn wieder ausmachen", given: [light.spiegel = on],
   reference: {triggers: [{trigger: state, entity_id: light.spiegel, to: "off"}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}, {delay: {minutes: 10}}, {action: fan.turn_off, entity_id: fan.badlufter}]},
   check: ["light.spiegel = off -> fan.badlufter = on", "wait 9m", "wait 90s -> fan.badlufter = off"]}

- {id: sprenger-20, rarely: true, home: neubau, language: de, say: "Rasensprenger montags und donnerstags um 5 Uhr früh für 20 Minuten laufen lassen",
   reference: {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: switch.turn_on, entity_id: switch.rasensprenger}, {delay: {minutes: 20}}, {action: switch.turn_off, entity_id: switch.rasensprenger}]},
   check: ["at tue 05:10", "at thu 04:59", "at thu 05:00 -> switch.rasensprenger = on", "wait 19m", "wait 90s -> switch.rasensprenger = off", "at mon 05:00 -> switch.rasensprenger = on"]}

- {id: einfahrt-5min, rarely: true, home: neubau, language: de, say: "Wenn sich in der Einfahrt was bewegt, mach die Pollerleuchten für fünf Minuten an", now: "2027-04-12 22:00",
   reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.bewegung_einfahrt, to: "on"}], actions: [{action: light.turn_on, entity_id: light.poller}, {delay: {minutes: 5}}, {action: light.turn_off, entity_id: light.poller}]},
   check: ["binary_sensor.bewegung_einfahrt = on -> light.poller = on", "binary_sensor.bewegung_einfahrt = off; wait 3m; binary_sensor.bewegung_einfahrt = on; binary_sensor.bewegung_einfahrt = off; wait 4m", "wait 90s -> light.poller = off"]}

- {id: spiegel-pumpe, rarely: true, home: neubau, language: de, say: "Immer wenn die Spiegelleuchte angeht, die Zirkulationspume 4 min laufen lassen",
   reference: {mode: restart, triggers: [{trigger: state, entity_id: light.spiegel, to: "on"}], actions: [{action: switch.turn_on, entity_id: switch.zirkulationspumpe}, {delay: {minutes: 4}}, {action: switch.turn_off, entity_id: switch.zirkulationspumpe}]},
   check: ["light.spiegel = on -> switch.zirkulationspumpe = on", "wait 230s", "wait 20s -> switch.zirkulationspumpe = off"]}

- {id: komb-aussperren, rarely: true, home: neubau, language: de, say: "Bei Sonnenuntergang die Bogenlampe einschalten und zehn Minuten später den Raffstore runterfahren", given: [cover.raffstore_wohnzimmer = open],
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.bogenlampe}, {delay: {minutes: 10}}, {action: cover.close_cover, entity_id: cover.raffstore_wohnzimmer}]},
   check: ["at sunset-2m", "at sunset -> light.bogenlampe = on", "wait 9m", "wait 2m -> cover.raffstore_wohnzimmer = closed"]}

- id: garagentor-licht
  rarely: true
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

- id: sprenger-zwanzig-minuten
  rarely: true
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

- id: morgenroutine
  rarely: true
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

- {id: garagenlicht-tor, rarely: true, home: stadthaus, language: de, say: "Garagenlicht für 5 Minuten an wenn das Garagentor aufgeht", given: [cover.garagentor = closed],
   reference: {mode: restart, triggers: [{trigger: state, entity_id: cover.garagentor, to: open}], actions: [{action: light.turn_on, entity_id: light.garage}, {delay: {minutes: 5}}, {action: light.turn_off, entity_id: light.garage}]},
   check: ["cover.garagentor = open -> light.garage = on", "wait 4m", "wait 90s -> light.garage = off"]}

- {id: hochbeet, rarely: true, home: stadthaus, language: de, say: "Das Hochbeet bitte jeden Tag um 5:30 morgens zwölf Minuten lang bewässern, danke",
   reference: {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_on, entity_id: switch.bewasserung}, {delay: {minutes: 12}}, {action: switch.turn_off, entity_id: switch.bewasserung}]},
   check: ["at 05:29", "at 05:30 -> switch.bewasserung = on", "wait 11m", "wait 90s -> switch.bewasserung = off"]}

- {id: zirkulation-spiegel, rarely: true, home: stadthaus, language: de, say: "Immer wenn wer das Spiegellicht aufdreht, soll die Zirkulationspumpe vier Minuten laufen",
   reference: {mode: restart, triggers: [{trigger: state, entity_id: light.spiegel, to: "on"}], actions: [{action: switch.turn_on, entity_id: switch.zirkulationspumpe}, {delay: {minutes: 4}}, {action: switch.turn_off, entity_id: switch.zirkulationspumpe}]},
   check: ["light.spiegel = on -> switch.zirkulationspumpe = on", "wait 3m", "wait 90s -> switch.zirkulationspumpe = off"]}

- {id: vorwarnung-ps, rarely: true, home: stadthaus, language: de, say: "Jeden Tag um 21:50 auf Jakobs Box \"Gleich ist Schluss\" ansagen und zehn Minuten später die PlayStation abdrehen", given: [switch.playstation = on],
   reference: {triggers: [{trigger: time, at: "21:50:00"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.box_jakob, message: Gleich ist Schluss}}, {delay: {minutes: 10}}, {action: switch.turn_off, entity_id: switch.playstation}]},
   check: ["at 21:49", 'at 21:50 -> announces media_player.box_jakob "Schluss"', "wait 9m", "wait 90s -> switch.playstation = off"]}
