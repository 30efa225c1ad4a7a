# German requests for certain dates, or for one time only. Model-written and model-labelled.

- id: morgen-frueh-einmalig
  home: wohnung
  language: de
  say: Mach morgen früh um zehn vor sechs den Handtuchheizkörper an, ich muss zum Zug
  reference:
    triggers: [{trigger: time, at: "05:50:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}]
    actions: [{action: switch.turn_on, entity_id: switch.handtuchheizkorper}]
  check:
    - at 05:49
    - at 05:50 -> switch.handtuchheizkorper = on
    - switch.handtuchheizkorper = off; at wed 07:00

- id: in-anderthalb-stunden
  home: wohnung
  language: de
  say: in anderthalb stunden den luftentfeuchter ausschalten
  given: [humidifier.luftentfeuchter = on]
  reference:
    triggers: [{trigger: time, at: "13:30:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
    actions: [{action: humidifier.turn_off, entity_id: humidifier.luftentfeuchter}]
  check:
    - at 13:29
    - at 13:32 -> humidifier.luftentfeuchter = off
    - humidifier.luftentfeuchter = on; wait 25h

- {id: ner-dreiviertelstunde-mondlampe-aus, rarely: true, home: altbau, language: de, say: "mach in ner dreiviertelstunde die mondlampe aus", given: [light.mondlampe = on],
   reference: {triggers: [{trigger: time, at: "12:45:00"}], conditions: [{condition: template, value_template: "{{ now().day == 12 }}"}], actions: [{action: light.turn_off, entity_id: light.mondlampe}]},
   check: ["wait 43m", "wait 3m -> light.mondlampe = off", "light.mondlampe = on; wait 25h"]}

- {id: morgen-frueh-espresomaschine-anschalten, rarely: true, home: altbau, language: de, say: "Morgen früh um 5 die Espresomaschine anschalten, ich muss zum Zug",
   reference: {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: template, value_template: "{{ now().day == 13 }}"}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]},
   check: ["at 04:59", "at 05:00 -> switch.espressomaschine = on", "switch.espressomaschine = off; wait 25h"]}

- {id: mai-morgens-erinnere-omas, rarely: true, home: altbau, language: de, say: "Am 3. Mai um 9 Uhr morgens erinnere mich bitte an Omas Geburtstag", now: "2027-04-30 12:00",
   reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-05-03' }}"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Omas Geburtstag}}]},
   check: ["at 2027-05-03 08:59", 'at 2027-05-03 09:00 -> notifies person.maren "Geburtstag"', "wait 25h"]}

- {id: heut-abend-elf-fernseher, rarely: true, home: altbau, language: de, say: "heut abend um elf fernseher aus", given: [media_player.fernseher = on],
   reference: {triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: template, value_template: "{{ now().day == 12 }}"}], actions: [{action: media_player.turn_off, entity_id: media_player.fernseher}]},
   check: ["at 22:59", "at 23:00 -> media_player.fernseher = off", "media_player.fernseher = on; wait 25h"]}

- {id: morgen-arzt, rarely: true, home: bungalow_de, language: de, say: "Erinner mich morgen früh um halb acht daran, dass ich beim Hausarzt anrufen muss",
  reference: {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Beim Hausarzt anrufen}}]},
  check: ["at 07:29", 'at 07:30 -> notifies person.renate "Hausarzt"', "at 07:35; at 07:34"]}

- {id: in-zwanzig, rarely: true, home: bungalow_de, language: de, say: "Stell in zwanzig Minuten den Rasensprenger ab", given: [switch.rasensprenger = on],
  reference: {triggers: [{trigger: time, at: "12:20:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: switch.turn_off, entity_id: switch.rasensprenger}]},
  check: ["at 12:19", "at 12:22 -> switch.rasensprenger = off", "switch.rasensprenger = on; wait 25h"]}

- {id: enkel-datum, rarely: true, home: bungalow_de, language: de, say: "Am 16. April um 14 Uhr bitte die Heizung im Gästezimmer auf 23 Grad stellen, weil die Enkel zu Besuch kommen",
  reference: {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-16' }}"}], actions: [{action: climate.set_temperature, entity_id: climate.gastezimmer, data: {temperature: 23}}]},
  check: ["at 2027-04-16 13:59", "at 14:00 -> climate.gastezimmer.temperature = 23"]}

- {id: heute-abend-decke, rarely: true, home: bungalow_de, language: de, say: "Kannste heute Abend um halb zehn die Heizdecke anmachen?",
  reference: {triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: switch.turn_on, entity_id: switch.heizdecke}]},
  check: ["at 21:29", "at 21:30 -> switch.heizdecke = on", "switch.heizdecke = off; wait 25h"]}

- id: einmal-wasser
  rarely: true
  home: dachwohnung
  language: de
  say: Mach in einer Dreiviertelstunde den Luftbefeuchter aus
  given: [humidifier.luftbefeuchter = on]
  reference: {triggers: [{trigger: time, at: "12:45:00"}], conditions: [{condition: template, value_template: "{{ now().day == 12 }}"}], actions: [{action: humidifier.turn_off, entity_id: humidifier.luftbefeuchter}]}
  check: ["wait 43m", "wait 4m -> humidifier.luftbefeuchter = off", "humidifier.luftbefeuchter = on; wait 25h"]

- id: kinderarzt
  rarely: true
  home: dachwohnung
  language: de
  say: erinner mich morgen um 14 uhr dran den kinderarzt anzurufen
  reference: {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: template, value_template: "{{ now().day == 13 }}"}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Kinderarzt anrufen}}]}
  check: ["at tue 13:59", 'at tue 14:00 -> notifies person.lena "inderarzt"', "at wed 15:00"]

- id: datum-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Am 16. April um 17 Uhr den Urlaubsmodus einschalten
  reference: {triggers: [{trigger: time, at: "17:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-16' }}"}], actions: [{action: input_boolean.turn_on, entity_id: input_boolean.urlaub}]}
  check: ["at 2027-04-16 16:59", "at 17:00 -> input_boolean.urlaub = on", "input_boolean.urlaub = off; wait 25h"]

- {id: in-40-minutes, rarely: true, home: landhaus, language: de, say: "Stell in 40 Minuten den Rasensprenger ab", given: [switch.rasensprenger = on],
   reference: {triggers: [{trigger: time, at: "12:40:00"}], conditions: [{condition: template, value_template: "{{ now().day == 12 }}"}], actions: [{action: switch.turn_off, entity_id: switch.rasensprenger}]},
   check: ["wait 38m", "wait 3m -> switch.rasensprenger = off", "wait 5m; switch.rasensprenger = on; wait 25h"]}

- {id: tomorrow-sweep, rarely: true, home: landhaus, language: de, say: "erinnere mich morgen früh um 7 daran dass der schornsteinfeger kommt",
   reference: {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: template, value_template: "{{ now().day == 13 }}"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Schornsteinfeger kommt}}]},
   check: ["at 06:59", "at 07:00 -> notifies person.matthias \"Schornsteinfeger\"", "wait 49h"]}

- {id: date-reminder, rarely: true, home: landhaus, language: de, say: "Am 20. April um 9 Uhr vormittags bitte eine Erinnerung an mich: Heizöl bestellen",
   reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: template, value_template: "{{ now().day == 20 and now().month == 4 }}"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Heizöl bestellen}}]},
   check: ["at 2027-04-20 08:59", "at 09:00 -> notifies person.matthias \"Heizöl\"", "wait 25h"]}

- {id: in-45-min, rarely: true, home: neubau, language: de, say: "mach in ner dreiviertelstunde den rasensprenger aus", given: [switch.rasensprenger = on],
   reference: {triggers: [{trigger: time, at: "12:45:00"}], conditions: [{condition: template, value_template: "{{ now().strftime('%Y-%m-%d') == '2027-04-12' }}"}], actions: [{action: switch.turn_off, entity_id: switch.rasensprenger}]},
   check: ["at 12:44", "at 12:47 -> switch.rasensprenger = off", "switch.rasensprenger = on; at tue 13:00"]}

- {id: morgen-zaehler, rarely: true, home: neubau, language: de, say: "Erinnere mich morgen früh um halb neun an den Anruf beim Elektriker",
   reference: {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: template, value_template: "{{ now().strftime('%Y-%m-%d') == '2027-04-13' }}"}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Anruf beim Elektriker}}]},
   check: ["at tue 08:29", 'at tue 08:30 -> notifies person.tobias "Elektriker"', "at wed 10:00"]}

- {id: datum-neubau, rarely: true, home: neubau, language: de, say: "Am 23. April um 16 Uhr den Urlaubsmodus einschalten",
   reference: {triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: template, value_template: "{{ now().strftime('%Y-%m-%d') == '2027-04-23' }}"}], actions: [{action: input_boolean.turn_on, entity_id: input_boolean.urlaub}]},
   check: ["at 2027-04-23 15:59", "at 16:00 -> input_boolean.urlaub = on", "input_boolean.urlaub = off; at 2027-04-24 16:05"]}

- id: in-45-minuten
  rarely: true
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

- id: morgen-zahnarzt
  rarely: true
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

- id: datum-urlaub
  rarely: true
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

- {id: morgen-einmal, rarely: true, home: stadthaus, language: de, say: "Erinnere mich morgen um 14 Uhr an den Elternsprechtag",
   reference: {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Elternsprechtag}}]},
   check: ["at tue 13:59", 'at tue 14:00 -> notifies person.birgit "Elternsprechtag"', "at wed 14:05"]}

- {id: in-40-minuten, rarely: true, home: stadthaus, language: de, say: "Mach in 40 Minuten die Espressomaschine aus", given: [switch.espressomaschine = on],
   reference: {triggers: [{trigger: time, at: "12:40:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: switch.turn_off, entity_id: switch.espressomaschine}]},
   check: ["wait 38m", "wait 4m -> switch.espressomaschine = off", "switch.espressomaschine = on; at tue 13:00"]}

- {id: datum-ferien, rarely: true, home: stadthaus, language: de, say: "Schalte am 24. April um 8 Uhr morgens den Ferienmodus ein",
   reference: {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-24' }}"}], actions: [{action: input_boolean.turn_on, entity_id: input_boolean.ferienmodus}]},
   check: ["at 2027-04-24 07:59", "at 08:00 -> input_boolean.ferienmodus = on", "input_boolean.ferienmodus = off; at 07:59; wait 5m"]}
