# German requests that act when a reading passes a value. Model-written and model-labelled.

- id: frost-minusgrade
  home: wohnung
  language: de
  say: Fällt die Außentemperatur unter minus 2 Grad, will ich benachrichtigt werden
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, below: -2}]
    actions: [{action: notify.mobile_app_katrins_pixel, data: {message: Es friert}}]
  check:
    - sensor.aussentemperatur = 1; sensor.aussentemperatur = -1.5
    - sensor.aussentemperatur = -2.5 -> notifies person.katrin
    - sensor.aussentemperatur = -4

- id: ventilator-ueber-24-komma-5
  home: wohnung
  language: de
  say: Ventilator auf 40 Prozent, sobald es im Schlafzimmer wärmer als 24,5 Grad ist
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_schlafzimmer, above: 24.5}]
    actions: [{action: fan.turn_on, entity_id: fan.ventilator, data: {percentage: 40}}]
  check:
    - sensor.temperatur_wohnzimmer = 27; sensor.temperatur_schlafzimmer = 24.3
    - sensor.temperatur_schlafzimmer = 24.7 -> fan.ventilator.speed = 40

- id: strompreis-null-komma
  home: wohnung
  language: de
  say: Das E-Bike-Ladegerät einschalten, wenn der Strompreis unter 0,18 € sinkt
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.strompreis, below: 0.18}]
    actions: [{action: switch.turn_on, entity_id: switch.e_bike_ladegerat}]
  check:
    - sensor.strompreis = 0.19
    - sensor.strompreis = 0.17 -> switch.e_bike_ladegerat = on

- id: co2-tausenderpunkt
  home: wohnung
  language: de
  say: Übersteigt der CO2-Wert im Arbeitszimmer 1.200 ppm, schick mir „Bitte lüften und kurz Pause machen“
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.co2_arbeitszimmer, above: 1200}]
    actions: [{action: notify.mobile_app_katrins_pixel, data: {message: Bitte lüften und kurz Pause machen}}]
  check:
    - sensor.co2_arbeitszimmer = 1150
    - sensor.co2_arbeitszimmer = 1250 -> notifies person.katrin "Bitte lüften und kurz Pause machen"

- id: markise-wind-oder-regen
  home: wohnung
  language: de
  say: Markise einfahren bei Wind über 35 km/h oder wenn es anfängt zu regnen
  given: [cover.markise = open]
  reference:
    triggers:
      - {trigger: numeric_state, entity_id: sensor.windgeschwindigkeit, above: 35}
      - {trigger: state, entity_id: weather.zuhause, to: [rainy, pouring]}
    actions: [{action: cover.close_cover, entity_id: cover.markise}]
  check:
    - sensor.windgeschwindigkeit = 32; weather.zuhause = sunny
    - sensor.windgeschwindigkeit = 38 -> cover.markise = closed
    - sensor.windgeschwindigkeit = 10; cover.markise = open
    - weather.zuhause = rainy -> cover.markise = closed

- {id: wind-ueber-markise-einfahren, rarely: true, home: altbau, language: de, say: "Bei Wind über 35 km/h Markise einfahren", given: [cover.markise = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 35}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
   check: ["sensor.wind = 34", "sensor.wind = 37 -> cover.markise = closed"]}

- {id: steigt-luftfeuchtigkeit-bad-ueber, rarely: true, home: altbau, language: de, say: "Steigt die Luftfeuchtigkeit im Bad über 70 Prozent, schalte den Lüfter ein.",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchte_bad, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}]},
   check: ["sensor.luftfeuchte_bad = 69; sensor.luftfeuchte_emil = 75", "sensor.luftfeuchte_bad = 73 -> fan.badlufter = on"]}

- {id: luftbefeuchter-luftfeuchte-emil-unter, rarely: true, home: altbau, language: de, say: "Luftbefeuchter an, sobald die Luftfeuchte bei Emil unter 40 % fällt", given: [humidifier.luftbefeuchter = off],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchte_emil, below: 40}], actions: [{action: humidifier.turn_on, entity_id: humidifier.luftbefeuchter}]},
   check: ["sensor.luftfeuchte_emil = 41; sensor.luftfeuchte_bad = 35", "sensor.luftfeuchte_emil = 38 -> humidifier.luftbefeuchter = on"]}

- {id: ueber-nachricht-text-zeit, rarely: true, home: altbau, language: de, say: "CO2 über 1200: Nachricht an mich mit dem Text Zeit zum Lüften",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.co2, above: 1200}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Zeit zum Lüften}}]},
   check: ["sensor.co2 = 1150", 'sensor.co2 = 1260 -> notifies person.maren "Zeit zum Lüften"']}

- {id: moechte-deckenventilator-niedriger-stufe, rarely: true, home: altbau, language: de, say: "Ich möchte, dass der Deckenventilator auf niedriger Stufe angeht, wenn es im Schlafzimmer wärmer als 25 Grad wird.",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_schlafzimmer, above: 25}], actions: [{action: fan.turn_on, entity_id: fan.deckenventilator, data: {percentage: 33}}]},
   check: ["sensor.temperatur_schlafzimmer = 24.5; sensor.aussentemperatur = 28", "sensor.temperatur_schlafzimmer = 25.6 -> fan.deckenventilator.speed = 33"]}

- {id: draussen-unter-grad-hat, rarely: true, home: altbau, language: de, say: "Wenn's draußen unter 3 Grad hat, schreib mir: Pflanzen reinholen",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, below: 3}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Pflanzen reinholen}}]},
   check: ["sensor.aussentemperatur = 3.5", 'sensor.aussentemperatur = 2 -> notifies person.maren "Pflanzen reinholen"']}

- {id: akku-vom-nuki-unter, rarely: true, home: altbau, language: de, say: "Akku vom Nuki unter 15 Prozent? Dann Nachricht an Tobias.",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.nuki_akku, below: 15}], actions: [{action: notify.mobile_app_fairphone_tobias, data: {message: Nuki Akku}}]},
   check: ["sensor.nuki_akku = 17", "sensor.nuki_akku = 13 -> notifies person.tobias"]}

- {id: markise-wind-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Bei Wind über 35 km/h Markise einfahren", given: [cover.markise = open],
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 35}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
  check: ["sensor.wind = 33", "sensor.wind = 38 -> cover.markise = closed"]}

- {id: frost-tomaten, rarely: true, home: bungalow_de, language: de, say: "Wenn es im Gewächshaus kälter als 4 Grad wird, schalte den Frostwächter ein, damit mir die Tomaten nicht erfrieren",
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_gewachshaus, below: 4}], actions: [{action: switch.turn_on, entity_id: switch.frostwachter}]},
  check: ["sensor.aussentemperatur = 1; sensor.temperatur_gewachshaus = 5", "sensor.temperatur_gewachshaus = 3 -> switch.frostwachter = on"]}

- {id: luefter-feuchte, rarely: true, home: bungalow_de, language: de, say: "Badlüfter einschalten sobald die Luftfeuchtigkeit im Bad über 70% steigt",
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchte_bad, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}]},
  check: ["sensor.luftfeuchte_bad = 68", "sensor.luftfeuchte_bad = 74 -> fan.badlufter = on"]}

- {id: ventilator-mittel-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Hat es im Wintergarten mehr als 27 Grad, soll der Ventilator auf mittlerer Stufe laufen",
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_wintergarten, above: 27}], actions: [{action: fan.set_percentage, entity_id: fan.deckenventilator, data: {percentage: 66}}]},
  check: ["sensor.temperatur_wintergarten = 26", "sensor.temperatur_wintergarten = 28 -> fan.deckenventilator.speed = 66"]}

- {id: hochbeet-trocken, rarely: true, home: bungalow_de, language: de, say: "Bodenfeuchte im Hochbeet unter 25 % -> Nachricht an mich",
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bodenfeuchte, below: 25}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Hochbeet trocken}}]},
  check: ["sensor.bodenfeuchte = 27", "sensor.bodenfeuchte = 22 -> notifies person.renate"]}

- {id: minusgrade, rarely: true, home: bungalow_de, language: de, say: "Fällt die Außentemperatur unter minus 2 Grad, Teichpumpe abschalten.", given: [switch.teichpumpe = on],
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, below: -2}], actions: [{action: switch.turn_off, entity_id: switch.teichpumpe}]},
  check: ["sensor.aussentemperatur = 1; sensor.aussentemperatur = -1", "sensor.aussentemperatur = -3 -> switch.teichpumpe = off"]}

- {id: batterie-schloss, rarely: true, home: bungalow_de, language: de, say: "Bitte informieren Sie mich, wenn die Batterie vom Haustürschloss unter 15 Prozent sinkt.",
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.akku_turschloss, below: 15}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Batterie schwach}}]},
  check: ["sensor.akku_turschloss = 17", "sensor.akku_turschloss = 13 -> notifies person.renate"]}

- id: markise-wind-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Bei Wind über 35 km/h Markise einfahren
  given: [cover.markise = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 35}], actions: [{action: cover.close_cover, entity_id: cover.markise}]}
  check: ["sensor.wind = 33", "sensor.wind = 38 -> cover.markise = closed"]

- id: baby-warm
  rarely: true
  home: dachwohnung
  language: de
  say: Schick uns beiden eine Nachricht, wenn es im Babyzimmer wärmer als 24 Grad wird.
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temp_babyzimmer, above: 24}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Babyzimmer über 24 Grad}}, {action: notify.mobile_app_galaxy_s24_tobias, data: {message: Babyzimmer über 24 Grad}}]}
  check: ["sensor.temp_babyzimmer = 23.5", "sensor.temp_babyzimmer = 24.6 -> notifies person.lena, notifies person.tobias"]

- id: badlufter-feucht
  rarely: true
  home: dachwohnung
  language: de
  say: Badlüfter einschalten, wenn die Luftfeuchtigkeit im Bad über 70 Prozent steigt
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_bad, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}]}
  check: ["sensor.feuchte_bad = 68; sensor.feuchte_babyzimmer = 75", "sensor.feuchte_bad = 74 -> fan.badlufter = on"]

- id: co2-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Öffne das Dachfenster auf 30 Prozent, wenn der CO2-Wert 1200 ppm überschreitet
  given: [cover.dachfenster = closed]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.co2_galerie, above: 1200}], actions: [{action: cover.set_cover_position, entity_id: cover.dachfenster, data: {position: 30}}]}
  check: ["sensor.co2_galerie = 1150", "sensor.co2_galerie = 1260 -> cover.dachfenster.position = 30"]

- id: venti
  rarely: true
  home: dachwohnung
  language: de
  say: Unterm Dach wird's schnell stickig. Wenn das Wohnzimmer über 26 Grad hat, Deckenventilator auf 50 Prozent
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temp_wohnzimmer, above: 26}], actions: [{action: fan.set_percentage, entity_id: fan.deckenventilator, data: {percentage: 50}}]}
  check: ["sensor.temp_wohnzimmer = 25.5", "sensor.temp_wohnzimmer = 26.8 -> fan.deckenventilator.speed = 50"]

- id: akku
  rarely: true
  home: dachwohnung
  language: de
  say: Nuki Akku unter 15% -> Nachricht an mich
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.akku_nuki, below: 15}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Nuki Akku schwach}}]}
  check: ["sensor.akku_nuki = 17", "sensor.akku_nuki = 13 -> notifies person.lena"]

- id: frost-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn es draußen kälter als 3 Grad wird, schreib mir "Olivenbaum reinholen"
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temp_draussen, below: 3}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Olivenbaum reinholen}}]}
  check: ["sensor.temp_draussen = 4", 'sensor.temp_draussen = 2 -> notifies person.lena "Olivenbaum"']

- id: trocken
  rarely: true
  home: dachwohnung
  language: de
  say: Fällt die Luftfeuchte im Babyzimmer unter 40 %, soll sich der Luftbefeuchter einschalten.
  given: [humidifier.luftbefeuchter = off]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_babyzimmer, below: 40}], actions: [{action: humidifier.turn_on, entity_id: humidifier.luftbefeuchter}]}
  check: ["sensor.feuchte_babyzimmer = 42", "sensor.feuchte_babyzimmer = 38 -> humidifier.luftbefeuchter = on"]

- id: markise-hitze
  rarely: true
  home: dachwohnung
  language: de
  say: Ab 27 Grad Außentemperatur die Markise raus, damit Minka Schatten hat
  given: [cover.markise = closed]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temp_draussen, above: 26.99}], actions: [{action: cover.open_cover, entity_id: cover.markise}]}
  check: ["sensor.temp_draussen = 26", "sensor.temp_draussen = 27.5 -> cover.markise = open"]

- {id: awning-wind-landhaus, rarely: true, home: landhaus, language: de, say: "Bei Wind über 35 km/h Markise einfahren", given: [cover.markise = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 35}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
   check: ["sensor.wind = 33", "sensor.wind = 38 -> cover.markise = closed"]}

- {id: frost-guard, rarely: true, home: landhaus, language: de, say: "Wenn's im Gewächshaus unter 4 Grad hat, schalt den Frostwächter ein, damit mir die Tomaten nicht erfrieren",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.gewachshaus, below: 4}], actions: [{action: switch.turn_on, entity_id: switch.frostwachter}]},
   check: ["sensor.aussen = 2; sensor.gewachshaus = 5", "sensor.gewachshaus = 3.5 -> switch.frostwachter = on"]}

- {id: pv-wallbox-landhaus, rarely: true, home: landhaus, language: de, say: "Wallbox einschalten sobald die PV Leistung 4000 Watt übersteigt",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pv, above: 4000}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]},
   check: ["sensor.pv = 3900", "sensor.pv = 4200 -> switch.wallbox = on"]}

- {id: bath-fan-typo, rarely: true, home: landhaus, language: de, say: "badlüfter an wen die luftfeuchtigkeit im bad über 70% steigt",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_bad, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}]},
   check: ["sensor.feuchte_waschkuche = 80; sensor.feuchte_bad = 68", "sensor.feuchte_bad = 74 -> fan.badlufter = on"]}

- {id: cistern, rarely: true, home: landhaus, language: de, say: "Ich möchte benachrichtigt werden, wenn der Füllstand der Zisterne unter 15 Prozent sinkt.",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.zisterne, below: 15}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Zisterne}}]},
   check: ["sensor.zisterne = 16", "sensor.zisterne = 13 -> notifies person.matthias", "sensor.zisterne = 12"]}

- {id: conservatory-fan, rarely: true, home: landhaus, language: de, say: "Wird es im Wintergarten wärmer als 27 Grad, dann bitte den Ventilator auf 50 Prozent",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wintergarten, above: 27}], actions: [{action: fan.set_percentage, entity_id: fan.deckenventilator, data: {percentage: 50}}]},
   check: ["sensor.wintergarten = 26.5", "sensor.wintergarten = 28 -> fan.deckenventilator.speed = 50"]}

- {id: minus-three, rarely: true, home: landhaus, language: de, say: "Sobald es draußen kälter als minus 3 Grad wird, muss die Teichpumpe ausgehen", given: [switch.teichpumpe = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussen, below: -3}], actions: [{action: switch.turn_off, entity_id: switch.teichpumpe}]},
   check: ["sensor.aussen = 1; sensor.aussen = -2", "sensor.aussen = -4 -> switch.teichpumpe = off"]}

- {id: pv-wallbox-neubau, rarely: true, home: neubau, language: de, say: "Wenn die PV-Leistung über 4000 Watt steigt, schalte die Wallbox ein",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pv_leistung, above: 4000}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]},
   check: ["sensor.pv_leistung = 3900", "sensor.pv_leistung = 4200 -> switch.wallbox = on"]}

- {id: auto-80, rarely: true, home: neubau, language: de, say: "Wallbox aus, sobald der Ladestand vom Auto 80 Prozent erreicht", given: [switch.wallbox = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.auto_ladestand, above: 79.9}], actions: [{action: switch.turn_off, entity_id: switch.wallbox}]},
   check: ["sensor.auto_ladestand = 79", "sensor.auto_ladestand = 80 -> switch.wallbox = off"]}

- {id: markise-wind-neubau, rarely: true, home: neubau, language: de, say: "Bei Wind über 35 km/h Markise einfahren", given: [cover.markise = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 35}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
   check: ["sensor.wind = 33", "sensor.wind = 41 -> cover.markise = closed"]}

- {id: luftfeuchte, rarely: true, home: neubau, language: de, say: "luftfeuchtigkeit im bad über 70% -> lüftung auf 100%",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchte_bad, above: 70}], actions: [{action: fan.set_percentage, entity_id: fan.luftung, data: {percentage: 100}}]},
   check: ["sensor.luftfeuchte_bad = 68", "sensor.luftfeuchte_bad = 75 -> fan.luftung.speed = 100"]}

- {id: raffstore-hitze, rarely: true, home: neubau, language: de, say: "Klettert die Außentemperatur über 27 Grad, fahr den Raffstore halb runter", given: [cover.raffstore_wohnzimmer = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, above: 27}], actions: [{action: cover.set_cover_position, entity_id: cover.raffstore_wohnzimmer, data: {position: 50}}]},
   check: ["sensor.aussentemperatur = 26", "sensor.aussentemperatur = 28 -> cover.raffstore_wohnzimmer.position = 50"]}

- {id: akku-leer, rarely: true, home: neubau, language: de, say: "Hausakku unter 30 Prozent: Heizstab abschalten", given: [switch.heizstab = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.hausakku, below: 30}], actions: [{action: switch.turn_off, entity_id: switch.heizstab}]},
   check: ["sensor.hausakku = 31; sensor.auto_ladestand = 20", "sensor.hausakku = 28 -> switch.heizstab = off"]}

- {id: co2-neubau, rarely: true, home: neubau, language: de, say: "Bürolampe rot, wenn das CO2 im Büro über 1200 geht",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.co2_buro, above: 1200}], actions: [{action: light.turn_on, entity_id: light.buro, data: {color_name: red}}]},
   check: ["sensor.co2_buro = 1150", "sensor.co2_buro = 1300 -> light.buro.color = red"]}

- {id: strompreis, rarely: true, home: neubau, language: de, say: "fällt der strompreis unter 18 cent dann wallbox an",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.strompreis, below: 18}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]},
   check: ["sensor.strompreis = 19", "sensor.strompreis = 16 -> switch.wallbox = on"]}

- {id: frost-neubau, rarely: true, home: neubau, language: de, say: "Moin! Wenn es draußen kälter als minus 2 Grad wird, schreib mir, dass ich das Gartenwasser abdrehen muss",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, below: -2}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Gartenwasser abdrehen}}]},
   check: ["sensor.aussentemperatur = 1; sensor.aussentemperatur = -1", 'sensor.aussentemperatur = -3 -> notifies person.tobias "Gartenwasser"']}

- id: markise-wind-reihenhaus
  rarely: true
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

- id: badluefter-feuchte
  rarely: true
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

- id: frost-teichpumpe
  rarely: true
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

- id: pv-wallbox-reihenhaus
  rarely: true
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

- id: co2-lueften
  rarely: true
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

- id: strompreis-gruen
  rarely: true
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

- id: ventilator-mittel-reihenhaus
  rarely: true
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

- id: rollladen-halb
  rarely: true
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

- {id: markise-wind-stadthaus, rarely: true, home: stadthaus, language: de, say: "Bei Wind über 35 km/h Markise einfahren", given: [cover.markise = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 35}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
   check: ["sensor.wind = 33", "sensor.wind = 38 -> cover.markise = closed"]}

- {id: pv-wallbox-stadthaus, rarely: true, home: stadthaus, language: de, say: "Wallbox einschalten sobald die PV mehr als 4 kW liefert",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pv_leistung, above: 4000}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]},
   check: ["sensor.pv_leistung = 3800", "sensor.pv_leistung = 4300 -> switch.wallbox = on"]}

- {id: co2-luften, rarely: true, home: stadthaus, language: de, say: "CO2 im Büro über 1200 -> Push an mich: Bitte lüften",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.co2_buro, above: 1200}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Bitte lüften}}]},
   check: ["sensor.co2_buro = 1150", 'sensor.co2_buro = 1260 -> notifies person.birgit "lüften"']}

- {id: frost-stadthaus, rarely: true, home: stadthaus, language: de, say: "Sag mir Bescheid, wenn's draußen unter minus 2 Grad hat, wegen dem Oleander",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, below: -2}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Frost}}]},
   check: ["sensor.aussentemperatur = 1; sensor.aussentemperatur = -1", "sensor.aussentemperatur = -3 -> notifies person.birgit"]}

- {id: entfeuchter-tippfehler, rarely: true, home: stadthaus, language: de, say: "entfeuchter einschlaten wenn die luftfeuchtigkeit in der waschküche über 65% steigt", given: [humidifier.entfeuchter = off],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_waschkuche, above: 65}], actions: [{action: humidifier.turn_on, entity_id: humidifier.entfeuchter}]},
   check: ["sensor.feuchte_waschkuche = 64", "sensor.feuchte_waschkuche = 67 -> humidifier.entfeuchter = on"]}

- {id: raffstore-halb, rarely: true, home: stadthaus, language: de, say: "Steigt die Außentemperatur über 27 Grad, fahr den Raffstore zur Hälfte runter", given: [cover.raffstore = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, above: 27}], actions: [{action: cover.set_cover_position, entity_id: cover.raffstore, data: {position: 50}}]},
   check: ["sensor.aussentemperatur = 26", "sensor.aussentemperatur = 28 -> cover.raffstore.position = 50"]}

- {id: ventilator-stufe, rarely: true, home: stadthaus, language: de, say: "Wenn es im Schlafzimmer wärmer als 25 Grad wird, lass den Ventilator auf niedriger Stufe laufen",
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_schlafzimmer, above: 25}], actions: [{action: fan.turn_on, entity_id: fan.deckenventilator, data: {percentage: 33}}]},
   check: ["sensor.temperatur_schlafzimmer = 24.5", "sensor.temperatur_schlafzimmer = 25.6 -> fan.deckenventilator.speed = 33"]}
