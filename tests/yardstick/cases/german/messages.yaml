# German requests for a notification, a reminder or an announcement. Model-written and model-labelled.

- id: muell-dienstags
  home: wohnung
  language: de
  say: Erinnere mich dienstags um 19.30 Uhr daran, die gelbe Tonne rauszustellen
  reference:
    triggers: [{trigger: time, at: "19:30:00"}]
    conditions: [{condition: time, weekday: [tue]}]
    actions: [{action: notify.mobile_app_katrins_pixel, data: {message: Die gelbe Tonne rausstellen}}]
  check:
    - at tue 19:29
    - at 19:30 -> notifies person.katrin "Tonne"
    - at wed 20:00

- id: spuelmaschine-durchsage
  home: wohnung
  language: de
  say: Lass den Küchenlautsprecher "Bitte ausräumen" sagen, wenn die Spülmaschine fertig ist
  reference:
    triggers: [{trigger: state, entity_id: sensor.geschirrspuler, to: fertig}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.lautsprecher_kuche, message: Bitte ausräumen}}]
  check:
    - sensor.geschirrspuler = läuft; wait 1h
    - sensor.geschirrspuler = fertig -> announces media_player.lautsprecher_kuche "Bitte ausräumen"
    - sensor.geschirrspuler = bereit

- id: post-ist-da
  home: wohnung
  language: de
  say: Hallo, ich hätte gerne eine Automatisierung, die mich benachrichtigt, wenn der Briefkasten geöffnet wurde. Vielen Dank!
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.briefkasten, to: "on"}]
    actions: [{action: notify.mobile_app_katrins_pixel, data: {message: Die Post ist da}}]
  check:
    - binary_sensor.wohnungstur = on
    - binary_sensor.briefkasten = on -> notifies person.katrin
    - binary_sensor.briefkasten = off

- {id: bescheid-spuelmaschine-durch, rarely: true, home: altbau, language: de, say: "Sag mir Bescheid, wenn die Spülmaschine durch ist.",
   reference: {triggers: [{trigger: state, entity_id: sensor.spulmaschine, to: fertig}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Die Spülmaschine ist fertig}}]},
   check: ["sensor.spulmaschine = läuft; wait 30m", "sensor.spulmaschine = fertig -> notifies person.maren"]}

- {id: erinner-jeden-mittwoch-daran, rarely: true, home: altbau, language: de, say: "Erinner mich jeden Mittwoch um 20 Uhr daran, den gelben Sack rauszustellen",
   reference: {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Den gelben Sack rausstellen}}]},
   check: ["at wed 19:59", 'at wed 20:00 -> notifies person.maren "Sack"', "at wed 19:59", 'at wed 20:00 -> notifies person.maren "Sack"']}

- {id: rauchmelder-losgeht-benachrichtige-uns, rarely: true, home: altbau, language: de, say: "Wenn ein Rauchmelder losgeht, benachrichtige uns alle",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.rauch_unten, binary_sensor.rauch_oben], to: "on"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Rauch}}, {action: notify.mobile_app_fairphone_tobias, data: {message: Rauch}}, {action: notify.mobile_app_idas_handy, data: {message: Rauch}}]},
   check: ["binary_sensor.rauch_oben = on -> notifies person.maren, notifies person.tobias, notifies person.ida", "binary_sensor.rauch_oben = off; wait 5m", "binary_sensor.rauch_unten = on -> notifies person.maren, notifies person.tobias, notifies person.ida"]}

- {id: spuelmaschine-fertig-kuechenradio-ausraeumen, rarely: true, home: altbau, language: de, say: 'Wenn die Spülmaschine fertig ist, sag auf dem Küchenradio "Bitte ausräumen"',
   reference: {triggers: [{trigger: state, entity_id: sensor.spulmaschine, to: fertig}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kuchenradio, message: Bitte ausräumen}}]},
   check: ["sensor.spulmaschine = läuft", 'sensor.spulmaschine = fertig -> announces media_player.kuchenradio "ausräumen"']}

- {id: falls-wassersensor-anschlaegt-sofort, rarely: true, home: altbau, language: de, say: "Falls der Wassersensor anschlägt, sofort Push an Tobias und mich!",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser, to: "on"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Wasser}}, {action: notify.mobile_app_fairphone_tobias, data: {message: Wasser}}]},
   check: ["wait 1m", "binary_sensor.wasser = on -> notifies person.maren, notifies person.tobias"]}

- {id: waesche-fertig-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "sag mir bescheid wenn die waschmaschine durch ist",
  reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Wäsche fertig}}]},
  check: ["sensor.waschmaschine = läuft; wait 30m", "sensor.waschmaschine = fertig -> notifies person.renate"]}

- {id: tabletten, rarely: true, home: bungalow_de, language: de, say: "Erinnere Günter täglich um halb neun abends an seine Tabletten",
  reference: {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: notify.mobile_app_samsung_gunter, data: {message: Tabletten}}]},
  check: ["at 20:29", 'at 20:30 -> notifies person.gunter "Tabletten"', 'at 20:30 -> notifies person.gunter "Tabletten"']}

- {id: rauch-beide, rarely: true, home: bungalow_de, language: de, say: "Wenn irgendein Rauchmelder anschlägt, benachrichtige uns beide",
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.rauchmelder_diele, binary_sensor.rauchmelder_schlafzimmer], to: "on"}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Rauch}}, {action: notify.mobile_app_samsung_gunter, data: {message: Rauch}}]},
  check: ["binary_sensor.rauchmelder_diele = on -> notifies person.renate, notifies person.gunter", "binary_sensor.rauchmelder_diele = off; wait 10m", "binary_sensor.rauchmelder_schlafzimmer = on -> notifies person.renate, notifies person.gunter"]}

- {id: post-da, rarely: true, home: bungalow_de, language: de, say: "Wenn der Briefkasten aufgeht, sag über das Küchenradio: Die Post ist da",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.briefkasten, to: "on"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kuchenradio, message: Die Post ist da}}]},
  check: ['binary_sensor.briefkasten = on -> announces media_player.kuchenradio "Post ist da"', "binary_sensor.briefkasten = off"]}

- {id: wasser-text, rarely: true, home: bungalow_de, language: de, say: "Falls der Wassermelder auslöst, schick Günter die Nachricht \"Sofort den Haupthahn zudrehen\"",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.wassermelder, to: "on"}], actions: [{action: notify.mobile_app_samsung_gunter, data: {message: Sofort den Haupthahn zudrehen}}]},
  check: ['binary_sensor.wassermelder = on -> notifies person.gunter "Haupthahn zudrehen"']}

- {id: gelbe-tonne-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Jeden Mittwochabend um sieben Erinnerung an uns beide: Gelbe Tonne rausstellen",
  reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Gelbe Tonne rausstellen}}, {action: notify.mobile_app_samsung_gunter, data: {message: Gelbe Tonne rausstellen}}]},
  check: ["at wed 18:59", 'at wed 19:00 -> notifies person.renate "Tonne", notifies person.gunter "Tonne"']}

- {id: durchsage-kaffee, rarely: true, home: bungalow_de, language: de, say: "Mach jeden Nachmittag um halb vier im Wintergarten die Durchsage „Der Kaffee ist fertig“",
  reference: {triggers: [{trigger: time, at: "15:30:00"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.wintergarten, message: Der Kaffee ist fertig}}]},
  check: ["at 15:29", 'at 15:30 -> announces media_player.wintergarten "Kaffee ist fertig"']}

- id: wasche-fertig
  rarely: true
  home: dachwohnung
  language: de
  say: sag mir bescheid wenn die waschmaschine durch ist
  reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Die Waschmaschine ist fertig}}]}
  check: ["sensor.waschmaschine = läuft; wait 1h", "sensor.waschmaschine = fertig -> notifies person.lena"]

- id: vitamin-d
  rarely: true
  home: dachwohnung
  language: de
  say: Erinnere mich jeden Morgen um 8 an die Vitamin-D-Tropfen
  reference: {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Vitamin-D-Tropfen}}]}
  check: ["at 07:59", 'at 08:00 -> notifies person.lena "Vitamin"', 'at 08:00 -> notifies person.lena "Vitamin"']

- id: wasser
  rarely: true
  home: dachwohnung
  language: de
  say: Wir hatten schon mal einen Wasserschaden, deshalb benachrichtige bitte Tobias, wenn der Wassersensor anschlägt.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser, to: "on"}], actions: [{action: notify.mobile_app_galaxy_s24_tobias, data: {message: Wasser erkannt}}]}
  check: ["binary_sensor.wasser = on -> notifies person.tobias"]

- id: mull
  rarely: true
  home: dachwohnung
  language: de
  say: Erinnere Tobias donnerstags um 19:30 daran, den Windeleimer runterzubringen
  reference: {triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: notify.mobile_app_galaxy_s24_tobias, data: {message: Windeleimer runterbringen}}]}
  check: ["at thu 19:29", 'at thu 19:30 -> notifies person.tobias "Windeleimer"', 'at thu 19:30 -> notifies person.tobias "Windeleimer"']

- id: brunnen-aus
  rarely: true
  home: dachwohnung
  language: de
  say: meld dich bei mir falls der katzenbrunnen ausgeht
  given: [switch.katzenbrunnen = on]
  reference: {triggers: [{trigger: state, entity_id: switch.katzenbrunnen, from: "on", to: "off"}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Katzenbrunnen ist aus}}]}
  check: ["switch.katzenbrunnen = off -> notifies person.lena", "switch.katzenbrunnen = on"]

- {id: washer-done-landhaus, rarely: true, home: landhaus, language: de, say: "Sag mir bitte Bescheid, wenn die Waschmaschine durch ist.",
   reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Fertig}}]},
   check: ["sensor.waschmaschine = läuft; wait 30m", "sensor.waschmaschine = fertig -> notifies person.matthias"]}

- {id: leak-all, rarely: true, home: landhaus, language: de, say: "Falls der Wassermelder in der Waschküche anschlägt, benachrichtige uns alle",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser, to: "on"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Wasser}}, {action: notify.mobile_app_sabines_iphone, data: {message: Wasser}}, {action: notify.mobile_app_handy_lene, data: {message: Wasser}}]},
   check: ["binary_sensor.wasser = on -> notifies person.matthias, notifies person.sabine, notifies person.lene", "binary_sensor.wasser = off"]}

- {id: bell-announce, rarely: true, home: landhaus, language: de, say: "Wenn es klingelt, sag auf dem Lautsprecher in der Werkstatt \"Besuch ist da\"",
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.werkstatt, message: Besuch ist da}}]},
   check: ["event.klingel = ring -> announces media_player.werkstatt \"Besuch ist da\""]}

- {id: yellow-bag, rarely: true, home: landhaus, language: de, say: "Erinner mich jeden Mittwoch um 19 Uhr an den gelben Sack",
   reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Gelber Sack}}]},
   check: ["at wed 18:59", "at wed 19:00 -> notifies person.matthias \"Sack\"", "at wed 18:59", "at wed 19:00 -> notifies person.matthias \"Sack\""]}

- {id: school-announce, rarely: true, home: landhaus, language: de, say: "Montag bis Freitag um zehn vor sieben morgens Durchsage übers Küchenradio: Der Schulbus kommt gleich",
   reference: {triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kuchenradio, message: Der Schulbus kommt gleich}}]},
   now: "2027-04-15 12:00", check: ["at fri 06:49", "at fri 06:50 -> announces media_player.kuchenradio \"Schulbus\"", "at mon 06:49", "at mon 06:50 -> announces media_player.kuchenradio \"Schulbus\""]}

- {id: waesche-fertig-neubau, rarely: true, home: neubau, language: de, say: "Sag mir bitte aufs Handy Bescheid, wenn die Waschmaschine durch ist",
   reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Waschmaschine fertig}}]},
   check: ["sensor.waschmaschine = läuft; wait 40m", "sensor.waschmaschine = fertig -> notifies person.tobias"]}

- {id: wasser-uns, rarely: true, home: neubau, language: de, say: "Falls der Wassersensor im HWR anschlägt, benachrichtige uns beide sofort",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser_hwr, to: "on"}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Wasser}}, {action: notify.mobile_app_iphone_miriam, data: {message: Wasser}}]},
   check: ["binary_sensor.wasser_hwr = on -> notifies person.tobias, notifies person.miriam", "binary_sensor.wasser_hwr = off"]}

- {id: gelber-sack, rarely: true, home: neubau, language: de, say: "Erinner mich jeden Mittwoch um 20 Uhr daran, den gelben Sack rauszustellen",
   reference: {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Gelben Sack rausstellen}}]},
   check: ["at wed 19:59", 'at wed 20:00 -> notifies person.tobias "Sack"', "at wed 19:59", 'at wed 20:00 -> notifies person.tobias "Sack"']}

- {id: durchsage-zaehne, rarely: true, home: neubau, language: de, say: "Sag jeden Abend um sieben über die Sonos in der Küche „Zähne putzen, ihr Räuber“",
   reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: "Zähne putzen, ihr Räuber"}}]},
   check: ["at 18:59", 'at 19:00 -> announces media_player.sonos_kuche "Zähne putzen"', "at 18:59", 'at 19:00 -> announces media_player.sonos_kuche "Räuber"']}

- {id: toerchen-miriam, rarely: true, home: neubau, language: de, say: "Schick Miriam die Nachricht \"Der Hund ist im Garten\", wenn das Gartentörchen aufgeht",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.gartentor, to: "on"}], actions: [{action: notify.mobile_app_iphone_miriam, data: {message: Der Hund ist im Garten}}]},
   check: ['binary_sensor.gartentor = on -> notifies person.miriam "Hund ist im Garten"', "binary_sensor.gartentor = off"]}

- id: gelbe-tonne-reihenhaus
  rarely: true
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

- id: wasser-alle-reihenhaus
  rarely: true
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

- id: briefkasten
  rarely: true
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

- id: durchsage-klingel
  rarely: true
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

- {id: postkasten, rarely: true, home: stadthaus, language: de, say: "wenn der postkasten aufgeht schick mir eine nachricht die post ist da",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.postkasten, to: "on"}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Die Post ist da}}]},
   check: ['binary_sensor.postkasten = on -> notifies person.birgit "ist da"', "binary_sensor.postkasten = off"]}

- {id: trockner, rarely: true, home: stadthaus, language: de, say: "Kannst du dem Gernot schreiben, wenn der Trockner fertig ist?",
   reference: {triggers: [{trigger: state, entity_id: sensor.trockner, to: fertig}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: Der Trockner ist fertig}}]},
   check: ["sensor.trockner = läuft; wait 30m", "sensor.trockner = fertig -> notifies person.gernot"]}

- {id: wasser-alle-stadthaus, rarely: true, home: stadthaus, language: de, say: "Falls in der Waschküche Wasser austritt, sofort alle benachrichtigen!",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wasser_waschkuche, to: "on"}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Wasser}}, {action: notify.mobile_app_gernots_fairphone, data: {message: Wasser}}, {action: notify.mobile_app_iphone_von_lea, data: {message: Wasser}}, {action: notify.mobile_app_jakobs_pixel, data: {message: Wasser}}]},
   check: ["binary_sensor.wasser_waschkuche = on -> notifies person.birgit, notifies person.gernot, notifies person.lea, notifies person.jakob"]}

- {id: mistkubel, rarely: true, home: stadthaus, language: de, say: "Erinner den Jakob jeden Mittwoch um 19 Uhr daran, den Mistkübel rauszustellen",
   reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_jakobs_pixel, data: {message: Mistkübel rausstellen}}]},
   check: ["at wed 18:59", 'at wed 19:00 -> notifies person.jakob "Mistkübel"', "at wed 18:59", 'at wed 19:00 -> notifies person.jakob "Mistkübel"']}

- {id: durchsage-schulbus, rarely: true, home: stadthaus, language: de, say: "Mach montags bis freitags um 7:05 Uhr früh eine Durchsage am Sonos: Der Bus kommt in zehn Minuten",
   reference: {triggers: [{trigger: time, at: "07:05:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: Der Bus kommt in zehn Minuten}}]},
   check: ["at tue 07:04", 'at tue 07:05 -> announces media_player.sonos_kuche "Bus kommt"', "at wed 07:05 -> announces media_player.sonos_kuche", "at thu 07:05 -> announces media_player.sonos_kuche", "at fri 07:05 -> announces media_player.sonos_kuche", "at sun 20:00"]}
