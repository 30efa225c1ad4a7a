# German requests that repeat, or that may run only so often. Model-written and model-labelled.

- {id: wuerden-sie-benachrichtigen-tuer, rarely: true, home: altbau, language: de, say: "Würden Sie mich bitte benachrichtigen, wenn es an der Tür läutet? Höchstens einmal pro Stunde.",
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(hours=1) }}"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Es klingelt}}]},
   check: ["event.klingel = ring -> notifies person.maren", "wait 20m; event.klingel = ring", "wait 45m; event.klingel = ring -> notifies person.maren"]}

- {id: wohnungstuer-minuten-offen-steht, rarely: true, home: altbau, language: de, say: "Wenn die Wohnungstür 5 Minuten offen steht, benachrichtige mich, und dann alle 5 Minuten wieder, bis sie zu ist",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wohnungstur, to: "on", for: {minutes: 5}}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.wohnungstur, state: "on"}], sequence: [{action: notify.mobile_app_marens_iphone, data: {message: Wohnungstür offen}}, {delay: {minutes: 5}}]}}]},
   check: ["binary_sensor.wohnungstur = on; wait 4m", "wait 90s -> notifies person.maren", "wait 4m", "wait 1m -> notifies person.maren", "binary_sensor.wohnungstur = off; wait 20m"]}

- {id: mehr-wiederholen-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Wenn die Haustür 5 Minuten offen steht, schick mir eine Nachricht, und dann alle 5 Minuten wieder, bis sie zu ist",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on", for: {minutes: 5}}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.haustur, state: "on"}], sequence: [{action: notify.mobile_app_renates_handy, data: {message: Haustür offen}}, {delay: {minutes: 5}}]}}]},
  check: ["binary_sensor.haustur = on; wait 290s", "wait 20s -> notifies person.renate", "wait 4m", "wait 1m -> notifies person.renate", "binary_sensor.haustur = off; wait 20m"]}

- id: mehr-wiederholen-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn das Fenster im Babyzimmer 10 Minuten offen ist, erinnere mich alle 5 Minuten, bis es wieder zu ist
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_babyzimmer, to: "on", for: {minutes: 10}}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.fenster_babyzimmer, state: "on"}], sequence: [{action: notify.mobile_app_lenas_iphone, data: {message: Fenster im Babyzimmer offen}}, {delay: {minutes: 5}}]}}]}
  check: ["binary_sensor.fenster_babyzimmer = on; wait 9m", "wait 2m -> notifies person.lena", "wait 5m -> notifies person.lena", "binary_sensor.fenster_babyzimmer = off; wait 20m"]

- id: mehr-drossel
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn das Babyphone was hört, Bogenlampe an und Nachricht an Tobias, aber höchstens einmal pro Stunde
  reference: {mode: single, triggers: [{trigger: state, entity_id: binary_sensor.babyphone, from: "off", to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(hours=1) }}"}], actions: [{action: light.turn_on, entity_id: light.bogenlampe}, {action: notify.mobile_app_galaxy_s24_tobias, data: {message: Geräusch im Babyzimmer}}]}
  check: ["binary_sensor.babyphone = on -> light.bogenlampe = on, notifies person.tobias", "binary_sensor.babyphone = off; wait 20m; binary_sensor.babyphone = on", "binary_sensor.babyphone = off; wait 65m; binary_sensor.babyphone = on -> notifies person.tobias"]

- {id: hoechstens-stunde, rarely: true, home: neubau, language: de, say: "Benachrichtige mich bei Bewegung in der Einfahrt, aber höchstens einmal pro Stunde",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_einfahrt, to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or (now() - this.attributes.last_triggered).total_seconds() > 3600 }}"}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Bewegung Einfahrt}}]},
   check: ["binary_sensor.bewegung_einfahrt = on -> notifies person.tobias", "binary_sensor.bewegung_einfahrt = off; wait 30m; binary_sensor.bewegung_einfahrt = on; binary_sensor.bewegung_einfahrt = off", "wait 35m; binary_sensor.bewegung_einfahrt = on -> notifies person.tobias"]}

- {id: komb-wiederholen, rarely: true, home: neubau, language: de, say: "Wenn das Badfenster 15 Minuten offen ist, erinnere mich alle 5 Minuten daran, bis es zu ist",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.badfenster, to: "on", for: {minutes: 15}}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.badfenster, state: "on"}], sequence: [{action: notify.mobile_app_tobis_galaxy, data: {message: Badfenster offen}}, {delay: {minutes: 5}}]}}]},
   check: ["binary_sensor.badfenster = on; wait 14m", "wait 2m -> notifies person.tobias", "wait 5m -> notifies person.tobias", "binary_sensor.badfenster = off; wait 20m"]}

- id: garagentor-wiederholen
  rarely: true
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

- {id: wiederholen-bis, rarely: true, home: stadthaus, language: de, say: "Wenn das Garagentor 10 Minuten offen steht, schreib mir, und dann alle 5 Minuten wieder, bis es zu ist", given: [cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open, for: {minutes: 10}}], actions: [{repeat: {while: [{condition: state, entity_id: cover.garagentor, state: open}], sequence: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Garagentor offen}}, {delay: {minutes: 5}}]}}]},
   check: ["cover.garagentor = open; wait 9m", "wait 90s -> notifies person.birgit", "wait 4m", "wait 1m -> notifies person.birgit", "cover.garagentor = closed; wait 20m"]}
