# German requests that do several things. Model-written and model-labelled.

- id: wasser-unter-der-spuele
  home: wohnung
  language: de
  say: Bei Wasser unter der Spüle sofort Push an mich und die Stehlampe rot
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.wassermelder, to: "on"}]
    actions:
      - {action: notify.mobile_app_katrins_pixel, data: {message: Wasser unter der Spüle}}
      - {action: light.turn_on, entity_id: light.stehlampe, data: {color_name: red}}
  check:
    - binary_sensor.wassermelder = on -> notifies person.katrin, light.stehlampe.color = red
    - binary_sensor.wassermelder = off

- id: mehr-bettzeit
  rarely: true
  home: dachwohnung
  language: de
  say: Um 18:45 im Babyzimmer das Rollo runter, die Mondlampe auf 20 Prozent und den Schlafmodus an.
  given: [cover.rollo_babyzimmer = open]
  reference: {triggers: [{trigger: time, at: "18:45:00"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_babyzimmer}, {action: light.turn_on, entity_id: light.mondlampe, data: {brightness_pct: 20}}, {action: input_boolean.turn_on, entity_id: input_boolean.schlafmodus}]}
  check: ["at 18:44", "at 18:45 -> cover.rollo_babyzimmer = closed, light.mondlampe.brightness = 20, input_boolean.schlafmodus = on"]

- {id: komb-wasser, rarely: true, home: neubau, language: de, say: "Meldet der Wassersensor Wasser, dann bitte Heizstab und Zirkulationspumpe ausschalten und mir eine Nachricht schicken", given: [switch.heizstab = on, switch.zirkulationspumpe = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser_hwr, to: "on"}], actions: [{action: switch.turn_off, entity_id: [switch.heizstab, switch.zirkulationspumpe]}, {action: notify.mobile_app_tobis_galaxy, data: {message: Wasser}}]},
   check: ["wait 1m", "binary_sensor.wasser_hwr = on -> switch.heizstab = off, switch.zirkulationspumpe = off, notifies person.tobias"]}

- {id: gute-nacht-taster, rarely: true, home: stadthaus, language: de, say: "Wenn ich den Taster am Nachtkastl lang drücke: Haustür zusperren, Fernseher aus, Rollo im Schlafzimmer runter und die Fußbodenheizung auf 18 Grad", given: [lock.haustur = unlocked, media_player.fernseher = playing, cover.rollo_schlafzimmer = open],
   reference: {triggers: [{trigger: state, entity_id: event.taster_nachtkastl}], conditions: [{condition: state, entity_id: event.taster_nachtkastl, attribute: event_type, state: long_press}], actions: [{action: lock.lock, entity_id: lock.haustur}, {action: media_player.turn_off, entity_id: media_player.fernseher}, {action: cover.close_cover, entity_id: cover.rollo_schlafzimmer}, {action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 18}}]},
   check: ["event.taster_nachtkastl = single_press", "event.taster_nachtkastl = long_press -> lock.haustur = locked, media_player.fernseher = off, cover.rollo_schlafzimmer = closed, climate.wohnzimmer.temperature = 18"]}

- {id: regen-mehrfach, rarely: true, home: stadthaus, language: de, say: "Sobald es regnet, fahr die Markise ein und stell die Bewässerung ab. Und sag dem Gernot, er soll die Polster reinholen.", given: [weather.linz = cloudy, cover.markise = open, switch.bewasserung = on],
   reference: {triggers: [{trigger: state, entity_id: weather.linz, to: rainy}], actions: [{action: cover.close_cover, entity_id: cover.markise}, {action: switch.turn_off, entity_id: switch.bewasserung}, {action: notify.mobile_app_gernots_fairphone, data: {message: Polster reinholen}}]},
   check: ["weather.linz = sunny", 'weather.linz = rainy -> cover.markise = closed, switch.bewasserung = off, notifies person.gernot "Polster"']}
