# German changes to an existing automation. Model-written and model-labelled.

- {id: verschieb-automatisierung-boiler-morgens, rarely: true, home: altbau, language: de, say: "Verschieb die Automatisierung Boiler morgens auf 5:30 Uhr",
   existing: {alias: Boiler morgens, triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boiler}}]},
   reference: {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_on, entity_id: switch.boiler}]},
   check: ["at 05:29", "at 05:30 -> switch.boiler = on", "switch.boiler = off; at 06:05"]}

- id: bestehende-aendern
  rarely: true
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

- {id: bestehende-verschieben, rarely: true, home: stadthaus, language: de, say: "Verschieb die Automatisierung Garage zu auf 22:15 Uhr", given: [cover.garagentor = open],
   existing: {alias: Garage zu, triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.garagentor}}]},
   reference: {triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: cover.close_cover, entity_id: cover.garagentor}]},
   check: ["at 22:14", "at 22:15 -> cover.garagentor = closed"]}
