# German requests that set a brightness, a colour, a temperature or another level. Model-written and model-labelled.

- id: nachtlicht-halb-acht-abends
  home: wohnung
  language: de
  say: mach jeden abend um halb acht das nachtlicht auf zehn prozent
  reference:
    triggers: [{trigger: time, at: "19:30:00"}]
    actions: [{action: light.turn_on, entity_id: light.nachtlicht, data: {brightness_pct: 10}}]
  check:
    - at 19:29
    - at 19:30 -> light.nachtlicht.brightness = 10
    - light.nachtlicht = off; at 19:29

- id: badheizung-dezimalkomma
  home: wohnung
  language: de
  say: Stell die Badheizung täglich um 5:45 Uhr früh auf 22,5 Grad
  reference:
    triggers: [{trigger: time, at: "05:45:00"}]
    actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 22.5}}]
  check:
    - at 05:44
    - at 05:45 -> climate.bad.temperature = 22.5

- id: hier-rollladen-halb
  home: wohnung
  language: de
  from: Kinderzimmer
  say: Lass hier den Rollladen jeden Mittag um halb eins zur Hälfte runter
  given: [cover.rollladen_kinderzimmer = open, cover.rollladen_wohnzimmer = open]
  reference:
    triggers: [{trigger: time, at: "12:30:00"}]
    actions: [{action: cover.set_cover_position, entity_id: cover.rollladen_kinderzimmer, data: {position: 50}}]
  check:
    - at 12:29
    - at 12:30 -> cover.rollladen_kinderzimmer.position = 50
    - cover.rollladen_kinderzimmer = open; at 12:30 -> cover.rollladen_kinderzimmer.position = 50

- {id: moin-stell-doch-heizung, rarely: true, home: altbau, language: de, say: "Moin! Stell doch die Heizung im Bad morgens um viertel vor sechs auf 23 Grad, danke dir",
   reference: {triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 23}}]},
   check: ["at 05:44", "at 05:45 -> climate.bad.temperature = 23"]}

- {id: immer-glotze-angeht-dimm, rarely: true, home: altbau, language: de, say: "Immer wenn die Glotze angeht, dimm den Kronleuchter auf 15 Prozent", given: [light.kronleuchter = on, media_player.fernseher = off],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.kronleuchter, data: {brightness_pct: 15}}]},
   check: ["wait 1m", "media_player.fernseher = on -> light.kronleuchter.brightness = 15"]}

- {id: dreh-hier-jeden-abend, rarely: true, home: altbau, language: de, from: Wohnzimmer, say: "dreh hier jeden abend um zehn die heizung auf siebzehn grad runter",
   reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 17}}]},
   check: ["at 21:59", "at 22:00 -> climate.wohnzimmer.temperature = 17"]}

- {id: idas-sonos-taeglich-prozent, rarely: true, home: altbau, language: de, say: "Idas Sonos soll täglich um 21 Uhr auf 15 Prozent Lautstärke gehen", given: [media_player.sonos_ida = playing],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.sonos_ida, data: {volume_level: 0.15}}]},
   check: ["at 20:59", "at 21:00 -> media_player.sonos_ida.volume = 15"]}

- {id: esstischlampe-jeden-tag-warmweiss, rarely: true, home: altbau, language: de, say: "Esstischlampe jeden Tag 18 Uhr warmweiß 60%",
   reference: {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: light.turn_on, entity_id: light.esstisch, data: {brightness_pct: 60, color_temp_kelvin: 2700}}]},
   check: ["at 17:59", "at 18:00 -> light.esstisch.brightness = 60, light.esstisch.kelvin = 2700"]}

- {id: balkontuer-oder-erkerfenster-aufgemacht, rarely: true, home: altbau, language: de, say: "Wenn die Balkontür oder das Erkerfenster aufgemacht wird, Thermostat im Wohnzimmer auf 16 Grad",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.balkontur, binary_sensor.erkerfenster], to: "on"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 16}}]},
   check: ["binary_sensor.badfenster = on", "binary_sensor.balkontur = on -> climate.wohnzimmer.temperature = 16"]}

- {id: glotze-dimmen, rarely: true, home: bungalow_de, language: de, say: "wenn die Glotze angeht dimm den Kronleuchter auf 20 Prozent runter", given: [media_player.fernseher = off, light.kronleuchter = on],
  reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.kronleuchter, data: {brightness_pct: 20}}]},
  check: ["media_player.fernseher = on -> light.kronleuchter.brightness = 20"]}

- {id: mittagsschlaf-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Wir legen uns mittags immer ein bisschen hin. Fahr doch um 13 Uhr den Rollladen im Schlafzimmer zur Hälfte runter, danke!", given: [cover.rollladen_schlafzimmer = open],
  reference: {triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: cover.set_cover_position, entity_id: cover.rollladen_schlafzimmer, data: {position: 50}}]},
  check: ["at 12:59", "at 13:00 -> cover.rollladen_schlafzimmer.position = 50"]}

- {id: klingel-stumm, rarely: true, home: bungalow_de, language: de, say: "Wenn's schellt, mach mal den Fernseher stumm", given: [media_player.fernseher = playing],
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: media_player.volume_mute, entity_id: media_player.fernseher, data: {is_volume_muted: true}}]},
  check: ["event.klingel = ring -> media_player.fernseher.muted = true"]}

- {id: gruen-bei-waesche, rarely: true, home: bungalow_de, language: de, say: "Die Leselampe soll grün leuchten, wenn die Wäsche fertig ist", given: [sensor.waschmaschine = läuft],
  reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: light.turn_on, entity_id: light.leselampe, data: {color_name: green}}]},
  check: ["sensor.waschmaschine = fertig -> light.leselampe.color = green"]}

- {id: radio-leiser, rarely: true, home: bungalow_de, language: de, say: "ab 22 uhr küchenradio lautstärke auf 15 prozent", given: [media_player.kuchenradio = playing],
  reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.kuchenradio, data: {volume_level: 0.15}}]},
  check: ["at 21:59", "at 22:00 -> media_player.kuchenradio.volume = 15"]}

- id: babyphone-mond
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn das Babyphone ein Geräusch erkennt, mach die Mondlampe auf 10 Prozent.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.babyphone, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.mondlampe, data: {brightness_pct: 10}}]}
  check: ["binary_sensor.babyphone = on -> light.mondlampe.brightness = 10"]

- id: fussboden
  rarely: true
  home: dachwohnung
  language: de
  say: fußbodenheizung morgens um halb sechs auf 24 grad
  reference: {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 24}}]}
  check: ["at 05:29", "at 05:30 -> climate.bad.temperature = 24"]

- id: tv-dimmen
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn die Glotze angeht, dimm die Bogenlampe auf 25 %
  given: [media_player.fernseher = off, light.bogenlampe = on]
  reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.bogenlampe, data: {brightness_pct: 25}}]}
  check: ["media_player.fernseher = on -> light.bogenlampe.brightness = 25"]

- id: led-rot
  rarely: true
  home: dachwohnung
  language: de
  say: Der LED-Streifen soll rot leuchten, sobald das Babyphone anschlägt
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.babyphone, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.led_streifen, data: {color_name: red}}]}
  check: ["binary_sensor.babyphone = on -> light.led_streifen.color = red"]

- id: musikbox-leise
  rarely: true
  home: dachwohnung
  language: de
  say: Stell abends um sieben die Lautstärke von der Musikbox auf 15 Prozent
  given: [media_player.spieluhr = playing]
  reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.spieluhr, data: {volume_level: 0.15}}]}
  check: ["at 18:59", "at 19:00 -> media_player.spieluhr.volume = 15"]

- id: absenken
  rarely: true
  home: dachwohnung
  language: de
  say: Guten Tag, ich würde gerne einrichten, dass die Heizung im Wohnzimmer täglich um 22 Uhr auf 17,5 Grad abgesenkt wird.
  reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 17.5}}]}
  check: ["at 21:59", "at 22:00 -> climate.wohnzimmer.temperature = 17.5"]

- {id: bath-heat, rarely: true, home: landhaus, language: de, say: "Könntest du bitte täglich um 5:30 Uhr früh die Fußbodenheizung im Bad auf 24 Grad stellen? Danke!",
   reference: {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 24}}]},
   check: ["at 05:29", "at 05:30 -> climate.bad.temperature = 24"]}

- {id: tv-dim, rarely: true, home: landhaus, language: de, say: "Wenn die Glotze angeht, dimm den Kronleuchter auf 20 Prozent", given: [media_player.fernseher = off, light.kronleuchter = on],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.kronleuchter, data: {brightness_pct: 20}}]},
   check: ["media_player.fernseher = on -> light.kronleuchter.brightness = 20"]}

- {id: star-lamp, rarely: true, home: landhaus, language: de, say: "Die Sternenlampe soll jeden Abend um viertel nach sieben blau leuchten, mit 15 % Helligkeit",
   reference: {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: light.turn_on, entity_id: light.sternenlampe, data: {color_name: blue, brightness_pct: 15}}]},
   check: ["at 19:14", "at 19:15 -> light.sternenlampe.color = blue, light.sternenlampe.brightness = 15"]}

- {id: smoke-lights-landhaus, rarely: true, home: landhaus, language: de, say: "Bei Rauchalarm Dielenlicht und Schlafzimmerlampe auf volle Helligkeit",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.rauch, to: "on"}], actions: [{action: light.turn_on, entity_id: [light.diele, light.schlafzimmer], data: {brightness_pct: 100}}]},
   check: ["binary_sensor.rauch = on -> light.diele.brightness = 100, light.schlafzimmer.brightness = 100"]}

- {id: setback, rarely: true, home: landhaus, language: de, say: "Dreh um 22.30 Uhr die Heizung in der Stube auf 17,5 Grad runter",
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 17.5}}]},
   check: ["at 22:29", "at 22:30 -> climate.wohnzimmer.temperature = 17.5"]}

- {id: nap-half, rarely: true, home: landhaus, language: de, say: "jeden tag um dreizehn uhr rollladen im kinderzimmer halb runter", given: [cover.kinderzimmer = open],
   reference: {triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: cover.set_cover_position, entity_id: cover.kinderzimmer, data: {position: 50}}]},
   check: ["at 12:59", "at 13:00 -> cover.kinderzimmer.position = 50"]}

- {id: radio-volume, rarely: true, home: landhaus, language: de, say: "Stellen Sie bitte jeden Abend um 21 Uhr die Lautstärke vom Küchenradio auf 15 Prozent.", given: [media_player.kuchenradio = playing],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.kuchenradio, data: {volume_level: 0.15}}]},
   check: ["at 20:59", "at 21:00 -> media_player.kuchenradio.volume = 15"]}

- {id: bad-23, rarely: true, home: neubau, language: de, say: "Ich hätte gern, dass die Fußbodenheizung im Bad jeden Morgen um 5:30 auf 23,5 Grad gestellt wird.",
   reference: {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 23.5}}]},
   check: ["at 05:29", "at 05:30 -> climate.bad.temperature = 23.5"]}

- {id: warmweiss-neubau, rarely: true, home: neubau, language: de, say: "Stell die Pendelleuchte überm Esstisch um 18 Uhr auf warmweiß und 60 Prozent",
   reference: {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: light.turn_on, entity_id: light.esstisch, data: {color_temp_kelvin: 2700, brightness_pct: 60}}]},
   check: ["at 17:59", "at 18:00 -> light.esstisch.kelvin = 2700, light.esstisch.brightness = 60"]}

- {id: sonos-leiser, rarely: true, home: neubau, language: de, say: "abends um acht sonos küche lautstärke auf 15 prozent damit die kleine schlafen kann",
   reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.sonos_kuche, data: {volume_level: 0.15}}]},
   check: ["at 19:59", "at 20:00 -> media_player.sonos_kuche.volume = 15"]}

- {id: lueftung-niedrig, rarely: true, home: neubau, language: de, say: "Die Lüftung nervt beim Einschlafen, stell die doch bitte jeden Tag um 21:45 auf niedrige Stufe",
   reference: {triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: fan.set_percentage, entity_id: fan.luftung, data: {percentage: 33}}]},
   check: ["at 21:44", "at 21:45 -> fan.luftung.speed = 33"]}

- id: fernseher-stehlampe
  rarely: true
  home: reihenhaus
  language: de
  say: Wenn der Fernseher angeht, dimm die Stehlampe auf 20 %
  given: [media_player.fernseher = off, light.stehlampe = on]
  reference:
    triggers:
    - {trigger: state, entity_id: media_player.fernseher, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      entity_id: light.stehlampe
      data: {brightness_pct: 20}
  check:
  - media_player.fernseher = on -> light.stehlampe.brightness = 20

- id: esstisch-warmweiss
  rarely: true
  home: reihenhaus
  language: de
  say: Stell die Esstischlampe täglich um 18 Uhr auf warmweiß und 60 Prozent.
  reference:
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: light.turn_on
      entity_id: light.esstischlampe
      data: {brightness_pct: 60, color_temp_kelvin: 2700}
  check:
  - at 17:59
  - at 18:00 -> light.esstischlampe.brightness = 60, light.esstischlampe.kelvin = 2700

- id: lautstaerke-abends
  rarely: true
  home: reihenhaus
  language: de
  say: Dreh den Lautsprecher im Kinderzimmer abends um acht auf 15 Prozent runter
  given: [media_player.kinderzimmer = playing]
  reference:
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: media_player.volume_set
      entity_id: media_player.kinderzimmer
      data: {volume_level: 0.15}
  check:
  - at 19:59
  - at 20:00 -> media_player.kinderzimmer.volume = 15

- {id: bad-warm, rarely: true, home: stadthaus, language: de, say: "stell die heizung im bad jeden morgen um dreiviertel sechs auf 23 grad",
   reference: {triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 23}}]},
   check: ["at 05:44", "at 05:45 -> climate.bad.temperature = 23"]}

- {id: box-leiser, rarely: true, home: stadthaus, language: de, say: "Jakobs Box jeden Abend um neun auf 20 Prozent Lautstärke runterdrehen", given: [media_player.box_jakob = playing],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.box_jakob, data: {volume_level: 0.2}}]},
   check: ["at 20:59", "at 21:00 -> media_player.box_jakob.volume = 20"]}

- {id: rauch-licht-stadthaus, rarely: true, home: stadthaus, language: de, say: "Bei Rauchalarm Stiegenlicht und Vorzimmerlicht auf volle Helligkeit",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.rauchmelder, to: "on"}], actions: [{action: light.turn_on, entity_id: [light.stiege, light.vorzimmer], data: {brightness_pct: 100}}]},
   check: ["binary_sensor.rauchmelder = on -> light.stiege.brightness = 100, light.vorzimmer.brightness = 100"]}

- {id: fbh-absenken, rarely: true, home: stadthaus, language: de, say: "Fußbodenheizung tgl. um 21.30 Uhr auf 19,5° absenken",
   reference: {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 19.5}}]},
   check: ["at 21:29", "at 21:30 -> climate.wohnzimmer.temperature = 19.5"]}

- {id: trockner-grun, rarely: true, home: stadthaus, language: de, say: "Die Bogenlampe soll grün werden, wenn der Trockner durch ist",
   reference: {triggers: [{trigger: state, entity_id: sensor.trockner, to: fertig}], actions: [{action: light.turn_on, entity_id: light.bogenlampe, data: {color_name: green}}]},
   check: ["sensor.trockner = läuft; wait 20m", "sensor.trockner = fertig -> light.bogenlampe.color = green"]}

- {id: luster-dimmen, rarely: true, home: stadthaus, language: de, say: "Wenn der Fernseher zu spielen beginnt, den Luster auf 20 % dimmen", given: [media_player.fernseher = idle, light.luster = on],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, to: playing}], actions: [{action: light.turn_on, entity_id: light.luster, data: {brightness_pct: 20}}]},
   check: ["media_player.fernseher = playing -> light.luster.brightness = 20"]}
