# German requests with two halves. Model-written and model-labelled.

- id: kellerlicht-an-und-wieder-aus
  home: wohnung
  language: de
  say: Kellerlicht bei Bewegung an und wieder aus, wenn sich dort drei Minuten lang nichts mehr bewegt hat
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.bewegung_keller, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.kellerlicht}]
    - triggers: [{trigger: state, entity_id: binary_sensor.bewegung_keller, to: "off", for: {minutes: 3}}]
      actions: [{action: light.turn_off, entity_id: light.kellerlicht}]
  check:
    - binary_sensor.bewegung_flur = on
    - binary_sensor.bewegung_keller = on -> light.kellerlicht = on
    - wait 10m; binary_sensor.bewegung_keller = off; wait 2m30s
    - wait 1m -> light.kellerlicht = off

- id: luefter-ueber-70-unter-60
  home: wohnung
  language: de
  say: Der Badlüfter soll anspringen, wenn die Luftfeuchtigkeit über 70 % steigt, und erst unter 60 % wieder ausgehen
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchtigkeit_bad, above: 70}]
      actions: [{action: fan.turn_on, entity_id: fan.lufter_bad}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchtigkeit_bad, below: 60}]
      actions: [{action: fan.turn_off, entity_id: fan.lufter_bad}]
  check:
    - sensor.luftfeuchtigkeit_keller = 75; sensor.luftfeuchtigkeit_bad = 68
    - sensor.luftfeuchtigkeit_bad = 73 -> fan.lufter_bad = on
    - sensor.luftfeuchtigkeit_bad = 63
    - sensor.luftfeuchtigkeit_bad = 58 -> fan.lufter_bad = off

- id: ladegeraet-von-bis-nachts
  home: wohnung
  language: de
  say: Lass das Ladegerät vom E-Bike jede Nacht von 23 bis 4 Uhr laufen
  reference:
    - triggers: [{trigger: time, at: "23:00:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.e_bike_ladegerat}]
    - triggers: [{trigger: time, at: "04:00:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.e_bike_ladegerat}]
  check:
    - at 22:59
    - at 23:00 -> switch.e_bike_ladegerat = on
    - at 03:59
    - at 04:00 -> switch.e_bike_ladegerat = off

- id: lueften-heizung-aus-und-an
  home: wohnung
  language: de
  say: Geht das Schlafzimmerfenster auf, stell die Heizung im Schlafzimmer ab, und schalte sie wieder ein, sobald es zu ist.
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.fenster_schlafzimmer, to: "on"}]
      actions: [{action: climate.turn_off, entity_id: climate.schlafzimmer}]
    - triggers: [{trigger: state, entity_id: binary_sensor.fenster_schlafzimmer, to: "off"}]
      actions: [{action: climate.turn_on, entity_id: climate.schlafzimmer}]
  check:
    - binary_sensor.fenster_schlafzimmer = on -> climate.schlafzimmer = off
    - wait 15m; binary_sensor.fenster_bad = on; binary_sensor.fenster_bad = off
    - binary_sensor.fenster_schlafzimmer = off; wait 5s -> climate.schlafzimmer = heat

- {id: boiler-taeglich-von-bis, rarely: true, home: altbau, language: de, say: "Der Boiler soll täglich von 5 bis 8 Uhr morgens laufen.",
   reference: [{triggers: [{trigger: time, at: "05:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.boiler}]}, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.boiler}]}],
   check: ["at 04:59", "at 05:00 -> switch.boiler = on", "at 07:59", "at 08:00 -> switch.boiler = off"]}

- {id: badluefter-luftfeuchte-bad-ueber, rarely: true, home: altbau, language: de, say: "Badlüfter an, wenn die Luftfeuchte im Bad über 75 geht, und wieder aus, wenn sie unter 60 ist",
   reference: [{triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchte_bad, above: 75}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchte_bad, below: 60}], actions: [{action: fan.turn_off, entity_id: fan.badlufter}]}],
   check: ["sensor.luftfeuchte_bad = 74", "sensor.luftfeuchte_bad = 80 -> fan.badlufter = on", "sensor.luftfeuchte_bad = 65", "sensor.luftfeuchte_bad = 57 -> fan.badlufter = off"]}

- {id: nachts-bewegung-treppe-treppenlicht, rarely: true, home: altbau, language: de, say: "nachts bei bewegung auf der treppe das treppenlicht auf zwanzig prozent und wenn sich zwei minuten nichts mehr bewegt wieder aus",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.bewegung_treppe, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.treppe, data: {brightness_pct: 20}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_treppe, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, entity_id: light.treppe}]}],
   check: ["binary_sensor.bewegung_treppe = on; binary_sensor.bewegung_treppe = off", "at 01:00; binary_sensor.bewegung_treppe = on -> light.treppe.brightness = 20", "wait 5m; binary_sensor.bewegung_treppe = off; wait 110s", "wait 20s -> light.treppe = off"]}

- {id: heizkoerper-bad-aus-badfenster, rarely: true, home: altbau, language: de, say: "Schalte den Heizkörper im Bad aus, wenn das Badfenster aufgeht, und wieder ein, sobald es zu ist.",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.badfenster, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.bad}]}, {triggers: [{trigger: state, entity_id: binary_sensor.badfenster, to: "off"}], actions: [{action: climate.set_hvac_mode, entity_id: climate.bad, data: {hvac_mode: heat}}]}],
   check: ["binary_sensor.badfenster = on -> climate.bad = off", "wait 10m; binary_sensor.badfenster = off -> climate.bad = heat"]}

- {id: beide-rollos-werktags-frueh, rarely: true, home: altbau, language: de, say: "Beide Rollos werktags um 7 Uhr früh hoch, am Wochenende erst um halb zehn vormittags", given: [cover.rollo_emil = closed, cover.rollo_schlafzimmer = closed],
   reference: [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: [cover.rollo_emil, cover.rollo_schlafzimmer]}]}, {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: [cover.rollo_emil, cover.rollo_schlafzimmer]}]}],
   check: ["at 06:59", "at 07:00 -> cover.rollo_emil = open, cover.rollo_schlafzimmer = open", "cover.rollo_emil = closed; at 10:00; cover.rollo_emil = open", "at fri 20:00; cover.rollo_emil = closed; cover.rollo_schlafzimmer = closed; at sat 09:29", "at sat 09:30 -> cover.rollo_emil = open, cover.rollo_schlafzimmer = open"]}

- {id: dunkel-vorhang-bogenlampe-wieder, rarely: true, home: altbau, language: de, say: "Wenn es dunkel wird, Vorhang zu und Bogenlampe an, und um 23 Uhr die Bogenlampe wieder aus", given: [cover.vorhang = open],
   reference: [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, entity_id: cover.vorhang}, {action: light.turn_on, entity_id: light.bogenlampe}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.bogenlampe}]}],
   check: ["at sunset-2m", "at sunset -> cover.vorhang = closed, light.bogenlampe = on", "at 22:59", "at 23:00 -> light.bogenlampe = off"]}

- {id: teich-von-bis, rarely: true, home: bungalow_de, language: de, say: "Die Teichpumpe soll täglich von 9 bis 19 Uhr laufen", now: "2027-04-12 07:00",
  reference: [{triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.teichpumpe}]}, {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.teichpumpe}]}],
  check: ["at 08:59", "at 09:00 -> switch.teichpumpe = on", "at 18:59", "at 19:00 -> switch.teichpumpe = off"]}

- {id: mehr-bad-licht, rarely: true, home: bungalow_de, language: de, say: "Bei Bewegung im Bad Licht an und nach 6 Minuten ohne Bewegung wieder aus",
  reference: [{triggers: [{trigger: state, entity_id: binary_sensor.bewegung_bad, to: "on"}], actions: [{action: light.turn_on, entity_id: light.bad}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_bad, to: "off", for: {minutes: 6}}], actions: [{action: light.turn_off, entity_id: light.bad}]}],
  check: ["binary_sensor.bewegung_bad = on -> light.bad = on", "wait 10m; binary_sensor.bewegung_bad = off; wait 5m", "wait 90s -> light.bad = off"]}

- {id: mehr-frost, rarely: true, home: bungalow_de, language: de, say: "Frostwächter an, wenn das Gewächshaus unter 3 Grad hat, und wieder aus, wenn es dort über 7 Grad sind",
  reference: [{triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_gewachshaus, below: 3}], actions: [{action: switch.turn_on, entity_id: switch.frostwachter}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_gewachshaus, above: 7}], actions: [{action: switch.turn_off, entity_id: switch.frostwachter}]}],
  check: ["sensor.temperatur_gewachshaus = 4", "sensor.temperatur_gewachshaus = 2 -> switch.frostwachter = on", "sensor.temperatur_gewachshaus = 6", "sensor.temperatur_gewachshaus = 8 -> switch.frostwachter = off"]}

- {id: mehr-vitrine-bis, rarely: true, home: bungalow_de, language: de, say: "Die Vitrinenbeleuchtung und die Wegbeleuchtung sollen von Sonnenuntergang bis 23 Uhr brennen",
  reference: [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: [light.vitrine, light.wegbeleuchtung]}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: [light.vitrine, light.wegbeleuchtung]}]}],
  check: ["at sunset-2m", "at sunset+1m -> light.vitrine = on, light.wegbeleuchtung = on", "at 22:59", "at 23:00 -> light.vitrine = off, light.wegbeleuchtung = off"]}

- {id: mehr-lueften, rarely: true, home: bungalow_de, language: de, say: "wenn die terrassentür aufgeht heizung im wohnzimmer ausschalten und wenn sie wieder zu ist wieder einschalten",
  reference: [{triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.wohnzimmer}]}, {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "off"}], actions: [{action: climate.set_hvac_mode, entity_id: climate.wohnzimmer, data: {hvac_mode: heat}}]}],
  check: ["binary_sensor.terrassentur = on -> climate.wohnzimmer = off", "wait 5m; binary_sensor.terrassentur = off -> climate.wohnzimmer = heat"]}

- {id: mehr-zwei-zeiten-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Badheizung morgens um 6 auf 24 Grad und abends um 9 auf 18", now: "2027-04-12 04:00",
  reference: [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 24}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 18}}]}],
  check: ["at 05:59", "at 06:00 -> climate.bad.temperature = 24", "at 20:59", "at 21:00 -> climate.bad.temperature = 18"]}

- id: mehr-von-bis
  rarely: true
  home: dachwohnung
  language: de
  say: Die Lampions sollen von Sonnenuntergang bis 23 Uhr brennen
  reference:
    - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.lampions}]}
    - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.lampions}]}
  check: ["at sunset-2m", "wait 3m -> light.lampions = on", "at 22:59", "at 23:00 -> light.lampions = off"]

- id: mehr-hysterese
  rarely: true
  home: dachwohnung
  language: de
  say: Lüfter im Bad an bei über 75 % Luftfeuchte und wieder aus, wenn sie unter 60 fällt
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_bad, above: 75}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_bad, below: 60}], actions: [{action: fan.turn_off, entity_id: fan.badlufter}]}
  check: ["sensor.feuchte_bad = 72", "sensor.feuchte_bad = 80 -> fan.badlufter = on", "sensor.feuchte_bad = 64", "sensor.feuchte_bad = 57 -> fan.badlufter = off"]

- id: mehr-diele
  rarely: true
  home: dachwohnung
  language: de
  say: mach das licht in der diele an wenn sich da was bewegt und wieder aus wenn zwei minuten keine bewegung mehr war
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, entity_id: light.diele}]}
  check: ["binary_sensor.bewegung_diele = on -> light.diele = on", "wait 5m; binary_sensor.bewegung_diele = off; wait 100s", "wait 30s -> light.diele = off"]

- id: mehr-zwei-zeiten-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Espressomaschine Mo-Fr um 6 Uhr früh an, am Wochenende erst um 8 Uhr früh
  reference:
    - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]}
    - {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]}
  check: ["at tue 06:00 -> switch.espressomaschine = on", "switch.espressomaschine = off; at 09:00", "switch.espressomaschine = on; at fri 12:00; switch.espressomaschine = off; at sat 07:59", "at sat 08:00 -> switch.espressomaschine = on"]

- id: mehr-umgekehrt
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn das Wickellicht eingeschaltet wird, schalte auch den Heizstrahler ein, und wenn es ausgeht, wieder aus.
  reference:
    - {triggers: [{trigger: state, entity_id: light.wickellicht, to: "on"}], actions: [{action: switch.turn_on, entity_id: switch.heizstrahler}]}
    - {triggers: [{trigger: state, entity_id: light.wickellicht, to: "off"}], actions: [{action: switch.turn_off, entity_id: switch.heizstrahler}]}
  check: ["light.wickellicht = on -> switch.heizstrahler = on", "wait 3m; light.wickellicht = off -> switch.heizstrahler = off"]

- {id: pond-span, rarely: true, home: landhaus, language: de, say: "Teichpumpe täglich von 8 bis 20 Uhr laufen lassen", now: "2027-04-12 06:00",
   reference: [{triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.teichpumpe}]}, {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.teichpumpe}]}],
   check: ["at 07:59", "at 08:00 -> switch.teichpumpe = on", "at 19:59", "at 20:00 -> switch.teichpumpe = off"]}

- {id: pantry-both, rarely: true, home: landhaus, language: de, say: "Licht in der Speisekammer an, wenn die Speisekammertür aufgeht, und wieder aus, wenn sie zugeht",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.speisekammertur, to: "on"}], actions: [{action: light.turn_on, entity_id: light.speisekammer}]}, {triggers: [{trigger: state, entity_id: binary_sensor.speisekammertur, to: "off"}], actions: [{action: light.turn_off, entity_id: light.speisekammer}]}],
   check: ["binary_sensor.speisekammertur = on -> light.speisekammer = on", "wait 2m", "binary_sensor.speisekammertur = off -> light.speisekammer = off"]}

- {id: frost-band, rarely: true, home: landhaus, language: de, say: "Frostwächter bei unter 3 Grad im Gewächshaus einschalten und bei über 7 Grad wieder ausschalten",
   reference: [{triggers: [{trigger: numeric_state, entity_id: sensor.gewachshaus, below: 3}], actions: [{action: switch.turn_on, entity_id: switch.frostwachter}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.gewachshaus, above: 7}], actions: [{action: switch.turn_off, entity_id: switch.frostwachter}]}],
   check: ["sensor.gewachshaus = 4", "sensor.gewachshaus = 2 -> switch.frostwachter = on", "sensor.gewachshaus = 6", "sensor.gewachshaus = 8 -> switch.frostwachter = off"]}

- {id: sunset-till-landhaus, rarely: true, home: landhaus, language: de, say: "Terrassenbeleuchtung von Sonnenuntergang bis 23 Uhr auf 40 %",
   reference: [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.terrasse, data: {brightness_pct: 40}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.terrasse}]}],
   check: ["at sunset-2m", "at sunset -> light.terrasse.brightness = 40", "at 22:59", "at 23:00 -> light.terrasse = off"]}

- {id: two-schedules-landhaus, rarely: true, home: landhaus, language: de, say: "Der Rollladen im Kinderzimmer soll wochentags um 06:45 hoch und am Wochenende erst um 09:00", now: "2027-04-15 12:00", given: [cover.kinderzimmer = closed],
   reference: [{triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.kinderzimmer}]}, {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.kinderzimmer}]}],
   check: ["at fri 06:44", "at fri 06:45 -> cover.kinderzimmer = open", "cover.kinderzimmer = closed; at sat 08:59", "at sat 09:00 -> cover.kinderzimmer = open"]}

- {id: hall-on-off, rarely: true, home: landhaus, language: de, say: "Bei Bewegung in der Diele das Licht an. Wenn 4 Minuten keine Bewegung mehr war, wieder aus.",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "off", for: {minutes: 4}}], actions: [{action: light.turn_off, entity_id: light.diele}]}],
   check: ["binary_sensor.bewegung_diele = on -> light.diele = on", "wait 6m; binary_sensor.bewegung_diele = off; wait 3m", "wait 90s -> light.diele = off"]}

- {id: komb-ueberschuss, rarely: true, home: neubau, language: de, say: "Wallbox an, wenn die PV-Leistung über 5000 W liegt, und wieder aus, wenn sie unter 2000 W fällt",
   reference: [{triggers: [{trigger: numeric_state, entity_id: sensor.pv_leistung, above: 5000}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.pv_leistung, below: 2000}], actions: [{action: switch.turn_off, entity_id: switch.wallbox}]}],
   check: ["sensor.pv_leistung = 4800", "sensor.pv_leistung = 5300 -> switch.wallbox = on", "sensor.pv_leistung = 2400", "sensor.pv_leistung = 1700 -> switch.wallbox = off"]}

- {id: komb-diele, rarely: true, home: neubau, language: de, say: "Bei Bewegung in der Diele Licht an und nach zwei Minuten ohne Bewegung wieder aus",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_diele, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, entity_id: light.diele}]}],
   check: ["binary_sensor.bewegung_diele = on -> light.diele = on", "wait 5m; binary_sensor.bewegung_diele = off; wait 110s", "wait 20s -> light.diele = off"]}

- {id: komb-dachfenster, rarely: true, home: neubau, language: de, say: "wenn das dachfenster auf ist heizung im büro aus und wenn es wieder zu ist wieder an",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.dachfenster, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.buro}]}, {triggers: [{trigger: state, entity_id: binary_sensor.dachfenster, to: "off"}], actions: [{action: climate.set_hvac_mode, entity_id: climate.buro, data: {hvac_mode: heat}}]}],
   check: ["binary_sensor.dachfenster = on -> climate.buro = off", "wait 10m", "binary_sensor.dachfenster = off -> climate.buro = heat"]}

- {id: komb-terrasse-bis, rarely: true, home: neubau, language: de, say: "Das Terrassenlicht soll von Sonnenuntergang bis 23 Uhr mit 40 Prozent leuchten",
   reference: [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.terrasse, data: {brightness_pct: 40}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.terrasse}]}],
   check: ["at sunset-2m", "at sunset -> light.terrasse.brightness = 40", "at 22:59", "at 23:00 -> light.terrasse = off"]}

- {id: komb-zwei-zeiten, rarely: true, home: neubau, language: de, say: "Küchenrollo Mo-Fr um 6:45 Uhr früh hoch, samstags und sonntags um 8:30 Uhr früh", given: [cover.rollo_kuche = closed], now: "2027-04-15 12:00",
   reference: [{triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.rollo_kuche}]}, {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.rollo_kuche}]}],
   check: ["at fri 06:44", "at fri 06:45 -> cover.rollo_kuche = open", "cover.rollo_kuche = closed; at sat 08:29", "at sat 08:30 -> cover.rollo_kuche = open"]}

- id: wc-an-und-aus
  rarely: true
  home: reihenhaus
  language: de
  say: Im Gäste-WC bei Bewegung Licht an und nach 3 Minuten ohne Bewegung wieder aus
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.bewegung_gaeste_wc, from: 'off', to: 'on'}
    actions:
    - {action: light.turn_on, entity_id: light.gaeste_wc}
  - triggers:
    - trigger: state
      entity_id: binary_sensor.bewegung_gaeste_wc
      from: 'on'
      to: 'off'
      for: {minutes: 3}
    actions:
    - {action: light.turn_off, entity_id: light.gaeste_wc}
  check:
  - binary_sensor.bewegung_gaeste_wc = on -> light.gaeste_wc = on
  - wait 5m; binary_sensor.bewegung_gaeste_wc = off; wait 2m50s
  - wait 15s -> light.gaeste_wc = off

- id: lichterkette-bis
  rarely: true
  home: reihenhaus
  language: de
  say: Die Lichterkette soll von Sonnenuntergang bis 23 Uhr leuchten.
  reference:
  - triggers:
    - {trigger: sun, event: sunset}
    actions:
    - {action: light.turn_on, entity_id: light.lichterkette}
  - triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - {action: light.turn_off, entity_id: light.lichterkette}
  check:
  - at sunset-2m
  - at sunset -> light.lichterkette = on
  - at 22:59
  - at 23:00 -> light.lichterkette = off

- id: luefter-hysterese
  rarely: true
  home: reihenhaus
  language: de
  say: Badlüfter ein, wenn die Luftfeuchte im Bad über 75 % geht, und wieder aus, wenn sie unter 60 % fällt.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.luftfeuchtigkeit_bad, above: 75}
    actions:
    - {action: fan.turn_on, entity_id: fan.badluefter}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.luftfeuchtigkeit_bad, below: 60}
    actions:
    - {action: fan.turn_off, entity_id: fan.badluefter}
  check:
  - sensor.luftfeuchtigkeit_bad = 73
  - sensor.luftfeuchtigkeit_bad = 78 -> fan.badluefter = on
  - sensor.luftfeuchtigkeit_bad = 63
  - sensor.luftfeuchtigkeit_bad = 58 -> fan.badluefter = off

- id: fenster-heizung-beides
  rarely: true
  home: reihenhaus
  language: de
  say: wenn das badfenster aufgeht mach die heizung im bad aus und wenn es wieder zu ist mach sie wieder an
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.badfenster, from: 'off', to: 'on'}
    actions:
    - {action: climate.turn_off, entity_id: climate.bad}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.badfenster, from: 'on', to: 'off'}
    actions:
    - action: climate.set_hvac_mode
      entity_id: climate.bad
      data: {hvac_mode: heat}
  check:
  - binary_sensor.badfenster = on -> climate.bad = off
  - wait 5m; binary_sensor.badfenster = off -> climate.bad = heat

- id: rollladen-zwei-zeiten
  rarely: true
  home: reihenhaus
  language: de
  say: Der Rollladen im Kinderzimmer soll unter der Woche um 6:45 Uhr früh hochgehen und am Wochenende erst um 9:30 Uhr vormittags.
  given: [cover.rollladen_wohnzimmer = closed, cover.rollladen_kueche = closed, cover.rollladen_schlafzimmer = closed, cover.rollladen_kinderzimmer = closed]
  now: 2027-04-15 12:00
  reference:
  - triggers:
    - {trigger: time, at: '06:45:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - {action: cover.open_cover, entity_id: cover.rollladen_kinderzimmer}
  - triggers:
    - {trigger: time, at: '09:30:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - {action: cover.open_cover, entity_id: cover.rollladen_kinderzimmer}
  check:
  - at fri 06:44
  - at fri 06:45 -> cover.rollladen_kinderzimmer = open
  - cover.rollladen_kinderzimmer = closed; at sat 09:29
  - at sat 09:30 -> cover.rollladen_kinderzimmer = open

- id: pumpe-zwei-fenster
  rarely: true
  home: reihenhaus
  language: de
  say: Zirkulationspumpe täglich von 6 bis 8 Uhr morgens und von 18 bis 21 Uhr laufen lassen
  reference:
  - triggers:
    - {trigger: time, at: '06:00:00'}
    - {trigger: time, at: '18:00:00'}
    actions:
    - {action: switch.turn_on, entity_id: switch.zirkulationspumpe}
  - triggers:
    - {trigger: time, at: '08:00:00'}
    - {trigger: time, at: '21:00:00'}
    actions:
    - {action: switch.turn_off, entity_id: switch.zirkulationspumpe}
  check:
  - at 17:59
  - at 18:00 -> switch.zirkulationspumpe = on
  - at 20:59
  - at 21:00 -> switch.zirkulationspumpe = off
  - at 05:59
  - at 06:00 -> switch.zirkulationspumpe = on
  - at 07:59
  - at 08:00 -> switch.zirkulationspumpe = off

- {id: lichterkette-von-bis, rarely: true, home: stadthaus, language: de, say: "Leas Lichterkette soll täglich von 18 bis 21:30 Uhr leuchten",
   reference: [{triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: light.turn_on, entity_id: light.lea_lichterkette}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: light.turn_off, entity_id: light.lea_lichterkette}]}],
   check: ["at 17:59", "at 18:00 -> light.lea_lichterkette = on", "at 21:29", "at 21:30 -> light.lea_lichterkette = off"]}

- {id: speis-an-aus, rarely: true, home: stadthaus, language: de, say: "Licht in der Speis an, wenn die Speistür aufgeht, und wieder aus, wenn sie zugeht",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.speistur, to: "on"}], actions: [{action: light.turn_on, entity_id: light.speis}]}, {triggers: [{trigger: state, entity_id: binary_sensor.speistur, to: "off"}], actions: [{action: light.turn_off, entity_id: light.speis}]}],
   check: ["binary_sensor.speistur = on -> light.speis = on", "wait 5m", "binary_sensor.speistur = off -> light.speis = off"]}

- {id: vorzimmer-bewegung, rarely: true, home: stadthaus, language: de, say: "Bei Bewegung im Vorraum soll nach Sonnenuntergang dort das Licht mit 60 Prozent angehen und nach 2 Minuten ohne Bewegung wieder ausgehen",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.bewegung_vorzimmer, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.vorzimmer, data: {brightness_pct: 60}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_vorzimmer, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, entity_id: light.vorzimmer}]}],
   check: ["binary_sensor.bewegung_vorzimmer = on; binary_sensor.bewegung_vorzimmer = off", "at 22:00; binary_sensor.bewegung_vorzimmer = on -> light.vorzimmer.brightness = 60", "wait 5m; binary_sensor.bewegung_vorzimmer = off; wait 100s", "wait 40s -> light.vorzimmer = off"]}

- {id: ventilator-hysterese, rarely: true, home: stadthaus, language: de, say: "Deckenventilator an, wenn das Schlafzimmer über 26 Grad hat, unter 23 wieder aus",
   reference: [{triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_schlafzimmer, above: 26}], actions: [{action: fan.turn_on, entity_id: fan.deckenventilator}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_schlafzimmer, below: 23}], actions: [{action: fan.turn_off, entity_id: fan.deckenventilator}]}],
   check: ["sensor.temperatur_schlafzimmer = 25", "sensor.temperatur_schlafzimmer = 27 -> fan.deckenventilator = on", "sensor.temperatur_schlafzimmer = 24", "sensor.temperatur_schlafzimmer = 22 -> fan.deckenventilator = off"]}

- {id: zwei-zeiten, rarely: true, home: stadthaus, language: de, say: "Leas Rollo werktags um 6:30 Uhr morgens rauf, am Wochenende erst um 10 Uhr vormittags", now: "2027-04-15 12:00", given: [cover.rollo_lea = closed],
   reference: [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.rollo_lea}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.rollo_lea}]}],
   check: ["at fri 06:29", "at fri 06:30 -> cover.rollo_lea = open", "cover.rollo_lea = closed; at sat 09:59", "at sat 10:00 -> cover.rollo_lea = open"]}

- {id: luften-heizung, rarely: true, home: stadthaus, language: de, say: "wenn das badfenster zwei minuten offen ist dreh den heizkörper im bad auf 12 grad und wenn es wieder zu ist auf 22",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.fenster_bad, to: "on", for: {minutes: 2}}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 12}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.fenster_bad, to: "off"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 22}}]}],
   check: ["binary_sensor.fenster_bad = on; wait 100s", "wait 40s -> climate.bad.temperature = 12", "binary_sensor.fenster_bad = off -> climate.bad.temperature = 22"]}
