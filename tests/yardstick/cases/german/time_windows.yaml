# German requests that hold only between two times, or in the dark. Model-written and model-labelled.

- id: flur-nachts-gedimmt-wohnung
  home: wohnung
  language: de
  say: Bei Bewegung im Flur zwischen 23 und 6 Uhr das Licht auf 15 % einschalten
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.bewegung_flur, to: "on"}]
    conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.flur, data: {brightness_pct: 15}}]
  check:
    - at 22:45; binary_sensor.bewegung_flur = on; binary_sensor.bewegung_flur = off; at 02:00
    - binary_sensor.bewegung_flur = on -> light.flur.brightness = 15
    - binary_sensor.bewegung_flur = off; light.flur = off; at 06:15; binary_sensor.bewegung_flur = on

- id: heimkommen-im-dunkeln
  home: wohnung
  language: de
  say: Ich möchte, dass die Stehlampe angeht, wenn ich im Dunkeln nach Hause komme
  given: [person.katrin = arbeit, person.jorg = away]
  reference:
    triggers: [{trigger: state, entity_id: person.katrin, to: home}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions: [{action: light.turn_on, entity_id: light.stehlampe}]
  check:
    - person.katrin = home; wait 1h; person.katrin = away; at 22:00; person.jorg = home
    - person.katrin = home -> light.stehlampe = on

- id: fernsehabend-nach-20-uhr
  home: wohnung
  language: de
  say: Immer wenn nach 20 Uhr der Fernseher eingeschaltet wird, bitte die Szene Fernsehabend aktivieren
  reference:
    triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off"}]
    conditions: [{condition: time, after: "20:00:00", before: "06:00:00"}]
    actions: [{action: scene.turn_on, entity_id: scene.fernsehabend}]
  check:
    - at 19:30; media_player.fernseher = on; media_player.fernseher = off; at 20:15
    - media_player.fernseher = on -> runs scene.fernsehabend
    - media_player.fernseher = off; at 00:30
    - media_player.fernseher = on -> runs scene.fernsehabend

- {id: heimkomme-schon-dunkel-licht, rarely: true, home: altbau, language: de, say: "Wenn ich heimkomme und es schon dunkel ist, mach das Licht im Flur an", given: [person.maren = away, person.tobias = away],
   reference: {triggers: [{trigger: state, entity_id: person.maren, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.diele}]},
   check: ["person.maren = home; wait 1m; person.maren = away", "at 22:30; person.tobias = home", "person.maren = home -> light.diele = on"]}

- {id: zwischen-dielenlicht-bewegung-diele, rarely: true, home: altbau, language: de, say: "Zwischen 23 und 5 Uhr soll das Dielenlicht bei Bewegung in der Diele mit 10 % angehen",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, entity_id: light.diele, data: {brightness_pct: 10}}]},
   check: ["at 22:50; binary_sensor.bewegung_diele = on; binary_sensor.bewegung_diele = off", "at 02:00; binary_sensor.bewegung_diele = on -> light.diele.brightness = 10", "light.diele = off; binary_sensor.bewegung_diele = off; at 05:10; binary_sensor.bewegung_diele = on"]}

- {id: geht-wohnungstuer-nach-will, rarely: true, home: altbau, language: de, say: "Geht die Wohnungstür nach 22 Uhr auf, will ich das aufs Handy kriegen",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wohnungstur, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Wohnungstür geöffnet}}]},
   check: ["at 21:50; binary_sensor.wohnungstur = on; binary_sensor.wohnungstur = off", "at 22:20; binary_sensor.wohnungstur = on -> notifies person.maren", "binary_sensor.wohnungstur = off; at 02:00; binary_sensor.wohnungstur = on -> notifies person.maren"]}

- {id: diele-nachts-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "nachts bei Bewegung im Flur das Licht auf 15 Prozent",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.diele, data: {brightness_pct: 15}}]},
  check: ["binary_sensor.bewegung_diele = on; binary_sensor.bewegung_diele = off", "at 02:00; binary_sensor.bewegung_diele = on -> light.diele.brightness = 15"]}

- {id: terrasse-zeitfenster, rarely: true, home: bungalow_de, language: de, say: "Zwischen 23 und 5 Uhr soll bei Bewegung auf der Terrasse das Terrassenlicht angehen",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_terrasse, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
  check: ["at 22:40; binary_sensor.bewegung_terrasse = on; binary_sensor.bewegung_terrasse = off", "at 03:00; binary_sensor.bewegung_terrasse = on -> light.terrasse = on", "light.terrasse = off; binary_sensor.bewegung_terrasse = off; at 05:20; binary_sensor.bewegung_terrasse = on"]}

- id: diele-nachts-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: wenn sich zwischen 23 und 5 uhr im flur was bewegt licht nur auf 15 prozent an
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, from: "off", to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, entity_id: light.diele, data: {brightness_pct: 15}}]}
  check: ["at 22:50; binary_sensor.bewegung_diele = on; binary_sensor.bewegung_diele = off", "at 02:00; binary_sensor.bewegung_diele = on -> light.diele.brightness = 15", "binary_sensor.bewegung_diele = off; light.diele = off; at 05:10; binary_sensor.bewegung_diele = on"]

- id: heimkommen-szene
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn ich nach 18 Uhr heimkomme, aktivier die Szene Feierabend
  given: [person.lena = away, person.tobias = away]
  reference: {triggers: [{trigger: state, entity_id: person.lena, to: home}], conditions: [{condition: time, after: "18:00:00", before: "06:00:00"}], actions: [{action: scene.turn_on, entity_id: scene.feierabend}]}
  check: ["person.lena = home; wait 1m; person.lena = away", "at 18:30; person.tobias = home", "person.lena = home -> runs scene.feierabend"]

- id: klappe-nachts
  rarely: true
  home: dachwohnung
  language: de
  say: Ich möchte benachrichtigt werden, wenn nachts die Katzenklappe aufgeht.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.katzenklappe, from: "off", to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Katzenklappe geöffnet}}]}
  check: ["binary_sensor.katzenklappe = on; binary_sensor.katzenklappe = off", "at 01:30; binary_sensor.katzenklappe = on -> notifies person.lena"]

- {id: hall-window, rarely: true, home: landhaus, language: de, say: "Zwischen 23 und 5 Uhr bei Bewegung im Flur das Licht nur auf 10 Prozent anmachen",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, entity_id: light.diele, data: {brightness_pct: 10}}]},
   check: ["at 22:50; binary_sensor.bewegung_diele = on; binary_sensor.bewegung_diele = off", "at 02:00; binary_sensor.bewegung_diele = on -> light.diele.brightness = 10", "binary_sensor.bewegung_diele = off; light.diele = off; at 05:10; binary_sensor.bewegung_diele = on"]}

- {id: terrace-dark, rarely: true, home: landhaus, language: de, say: "Also ich hätte gern, dass die Terrassenbeleuchtung angeht, wenn man die Terrassentür aufmacht, aber nur wenn's dunkel ist",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
   check: ["binary_sensor.terrassentur = on; binary_sensor.terrassentur = off", "at 22:30; binary_sensor.terrassentur = on -> light.terrasse = on"]}

- {id: front-door-late, rarely: true, home: landhaus, language: de, say: "push an mich wenn nach 22 uhr die haustür aufgeht",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Haustür}}]},
   check: ["at 21:45; binary_sensor.haustur = on; binary_sensor.haustur = off", "at 22:20; binary_sensor.haustur = on -> notifies person.matthias", "binary_sensor.haustur = off; at 01:00; binary_sensor.haustur = on -> notifies person.matthias"]}

- {id: treppe-nachts, rarely: true, home: neubau, language: de, say: "Nachts bei Bewegung auf der Treppe das Treppenlicht auf 10 % anmachen",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_treppe, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.treppe, data: {brightness_pct: 10}}]},
   check: ["binary_sensor.bewegung_treppe = on; binary_sensor.bewegung_treppe = off", "at 02:00; binary_sensor.bewegung_treppe = on -> light.treppe.brightness = 10"]}

- {id: fernseher-szene, rarely: true, home: neubau, language: de, say: "Wenn nach 20 Uhr der Fernseher angeht, aktiviere die Szene Kinoabend", given: [media_player.fernseher = off],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], conditions: [{condition: time, after: "20:00:00", before: "06:00:00"}], actions: [{action: scene.turn_on, entity_id: scene.kinoabend}]},
   check: ["media_player.fernseher = on; media_player.fernseher = off", "at 20:15; media_player.fernseher = on -> runs scene.kinoabend"]}

- {id: jemand-heim, rarely: true, home: neubau, language: de, say: "Kommt jemand im Dunkeln nach Hause, Dielenlicht an", given: [person.tobias = away, person.miriam = away],
   reference: {triggers: [{trigger: state, entity_id: [person.tobias, person.miriam], to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.diele}]},
   check: ["person.tobias = home; wait 5m; person.tobias = away", "at 23:00; person.miriam = home -> light.diele = on", "light.diele = off; wait 5m; person.tobias = home -> light.diele = on"]}

- {id: zwischen-haustuer, rarely: true, home: neubau, language: de, say: "geht zwischen 23 und 5 uhr die haustür auf möchte ich ne nachricht aufs handy",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Haustür}}]},
   check: ["at 22:50; binary_sensor.haustur = on; binary_sensor.haustur = off", "at 23:10; binary_sensor.haustur = on -> notifies person.tobias", "binary_sensor.haustur = off; at 04:30; binary_sensor.haustur = on -> notifies person.tobias", "binary_sensor.haustur = off; at 05:15; binary_sensor.haustur = on"]}

- id: heimkommen-dunkel
  rarely: true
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

- id: flur-nachts-gedimmt-reihenhaus
  rarely: true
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

- {id: stiege-nachts, rarely: true, home: stadthaus, language: de, say: "Wenn sich zwischen 23 und 5 Uhr im Stiegenhaus was bewegt, Stiegenlicht auf 15 Prozent",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_stiege, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, entity_id: light.stiege, data: {brightness_pct: 15}}]},
   check: ["at 22:50; binary_sensor.bewegung_stiege = on; binary_sensor.bewegung_stiege = off", "at 01:00; binary_sensor.bewegung_stiege = on -> light.stiege.brightness = 15", "binary_sensor.bewegung_stiege = off; light.stiege = off; at 05:10; binary_sensor.bewegung_stiege = on"]}

- {id: tv-szene, rarely: true, home: stadthaus, language: de, say: "Wenn der Fernseher nach 20 Uhr angeht, aktiviere die Szene Kinoabend", given: [media_player.fernseher = off],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], conditions: [{condition: time, after: "20:00:00", before: "06:00:00"}], actions: [{action: scene.turn_on, entity_id: scene.kinoabend}]},
   check: ["at 19:30; media_player.fernseher = on; media_player.fernseher = off", "at 20:15; media_player.fernseher = on -> runs scene.kinoabend"]}

- {id: heimkommen-finster, rarely: true, home: stadthaus, language: de, say: "Wenn ich heimkomm und es ist schon finster, dann mach das Licht im Vorzimmer an", given: [person.birgit = away],
   reference: {triggers: [{trigger: state, entity_id: person.birgit, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.vorzimmer}]},
   check: ["person.birgit = home; wait 1m; person.birgit = away", "at 22:30; person.birgit = home -> light.vorzimmer = on"]}

- {id: terrassentur-nachts, rarely: true, home: stadthaus, language: de, say: "Geht nachts die Terrassentür auf, Licht auf der Terrasse an",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
   check: ["binary_sensor.terrassentur = on; binary_sensor.terrassentur = off", "at 01:30; binary_sensor.terrassentur = on -> light.terrasse = on"]}
