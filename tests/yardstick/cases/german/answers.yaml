# German requests that leave something open. Model-written and model-labelled.

- id: welche-nachttischlampe
  home: wohnung
  language: de
  say: Die Nachttischlampe morgens um 6:20 Uhr anschalten
  knows:
    - {wants: entity, pick: [light.nachttischlampe_links], say: die linke}
  reference:
    triggers: [{trigger: time, at: "06:20:00"}]
    actions: [{action: light.turn_on, entity_id: light.nachttischlampe_links}]
  check:
    - at 06:19
    - at 06:20 -> light.nachttischlampe_links = on

- id: welche-heizung
  home: wohnung
  language: de
  say: Regel die Heizung um 23 Uhr auf 16 Grad herunter
  knows:
    - {wants: entity, pick: [climate.wohnzimmer], say: die im Wohnzimmer}
  reference:
    triggers: [{trigger: time, at: "23:00:00"}]
    actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 16}}]
  check:
    - at 22:59
    - at 23:00 -> climate.wohnzimmer.temperature = 16

- id: welcher-lautsprecher
  home: wohnung
  language: de
  say: Mach eine Durchsage „Es hat geklingelt“, sobald jemand die Türklingel drückt
  knows:
    - {wants: entity, pick: [media_player.lautsprecher_kuche], say: in der Küche bitte}
  reference:
    triggers: [{trigger: state, entity_id: event.turklingel}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.lautsprecher_kuche, message: Es hat geklingelt}}]
  check:
    - event.turklingel = ring -> announces media_player.lautsprecher_kuche "Es hat geklingelt"

- id: halb-acht-welche-tageshaelfte
  home: wohnung
  language: de
  say: Jeden Tag um halb acht Esstischlampe an
  knows:
    - {wants: time, say: abends}
  reference:
    triggers: [{trigger: time, at: "19:30:00"}]
    actions: [{action: light.turn_on, entity_id: light.esstischlampe}]
  check:
    - at 19:29
    - at 19:30 -> light.esstischlampe = on
    - light.esstischlampe = off; at 09:00

- id: morgens-ohne-uhrzeit
  home: wohnung
  language: de
  say: Zieh morgens den Kinderzimmerrollladen hoch
  knows:
    - {wants: time, say: um Viertel vor sieben}
  reference:
    triggers: [{trigger: time, at: "06:45:00"}]
    actions: [{action: cover.open_cover, entity_id: cover.rollladen_kinderzimmer}]
  check:
    - at 06:44
    - at 06:45 -> cover.rollladen_kinderzimmer = open
    - cover.rollladen_kinderzimmer = closed; at 06:45 -> cover.rollladen_kinderzimmer = open

- id: zur-schlafenszeit
  home: wohnung
  language: de
  say: Zur Schlafenszeit kann die Lichterkette auf dem Balkon dann ausgehen
  knows:
    - {wants: time, say: so gegen 22 Uhr 30}
  given: [light.lichterkette = on]
  reference:
    triggers: [{trigger: time, at: "22:30:00"}]
    actions: [{action: light.turn_off, entity_id: light.lichterkette}]
  check:
    - at 22:29
    - at 22:30 -> light.lichterkette = off

- id: keller-zu-feucht
  home: wohnung
  language: de
  say: Wird es im Keller zu feucht, wirf den Entfeuchter an
  knows:
    - {wants: number, say: über fünfundsechzig Prozent}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.luftfeuchtigkeit_keller, above: 65}]
    actions: [{action: humidifier.turn_on, entity_id: humidifier.luftentfeuchter}]
  check:
    - sensor.luftfeuchtigkeit_bad = 80; sensor.luftfeuchtigkeit_keller = 63
    - sensor.luftfeuchtigkeit_keller = 67 -> humidifier.luftentfeuchter = on

- id: kinderzimmer-zu-kalt
  home: wohnung
  language: de
  say: Benachrichtige uns, falls es im Kinderzimmer zu kalt wird
  knows:
    - {wants: number, say: "unter 17,5 Grad"}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_kinderzimmer, below: 17.5}]
    actions: [{action: notify.mobile_app_katrins_pixel, data: {message: Im Kinderzimmer ist es kalt}}, {action: notify.mobile_app_iphone_von_jorg, data: {message: Im Kinderzimmer ist es kalt}}]
  check:
    - sensor.temperatur_schlafzimmer = 15; sensor.temperatur_kinderzimmer = 17.7
    - sensor.temperatur_kinderzimmer = 17.3 -> notifies person.katrin, notifies person.jorg

- id: deckenleuchte-dimmen
  home: wohnung
  language: de
  say: Dimm die Deckenleuchte im Wohnzimmer, wenn der Fernseher angeht
  knows:
    - {wants: number, say: auf 30 Prozent}
  given: [light.deckenleuchte_wohnzimmer = on, light.stehlampe = on]
  reference:
    triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off"}]
    actions: [{action: light.turn_on, entity_id: light.deckenleuchte_wohnzimmer, data: {brightness_pct: 30}}]
  check:
    - media_player.fernseher = on -> light.deckenleuchte_wohnzimmer.brightness = 30
    - media_player.fernseher = off

- id: balkontuer-zu-lange
  home: wohnung
  language: de
  say: Ich brauche eine Meldung, wenn die Balkontür zu lange offen ist
  knows:
    - {wants: duration, say: eine Viertelstunde}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.balkontur, to: "on", for: {minutes: 15}}]
    actions: [{action: notify.mobile_app_katrins_pixel, data: {message: Die Balkontür ist offen}}]
  check:
    - binary_sensor.balkontur = on; wait 12m; binary_sensor.balkontur = off; binary_sensor.balkontur = on; wait 14m
    - wait 2m -> notifies person.katrin

- id: klolicht-brennt-eine-weile
  home: wohnung
  language: de
  say: Das Licht im Gäste-WC bleibt ständig an. Schalt es aus, wenn es schon eine Weile brennt.
  knows:
    - {wants: duration, say: nach zwanzig Minuten}
  reference:
    triggers: [{trigger: state, entity_id: light.gaste_wc, to: "on", for: {minutes: 20}}]
    actions: [{action: light.turn_off, entity_id: light.gaste_wc}]
  check:
    - light.bad = on; light.gaste_wc = on; wait 19m
    - wait 2m -> light.gaste_wc = off

- id: nachtlicht-andere-farbe
  home: wohnung
  language: de
  say: Damit die Kleine weiß, dass sie aufstehen darf, soll das Nachtlicht um 7 Uhr morgens die Farbe wechseln
  knows:
    - {wants: color, say: auf Grün}
  given: [light.nachtlicht = on]
  reference:
    triggers: [{trigger: time, at: "07:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.nachtlicht, data: {color_name: green}}]
  check:
    - at 06:59
    - at 07:00 -> light.nachtlicht.color = green

- id: erinnerung-ohne-wann
  home: wohnung
  language: de
  say: Erinner mich ans Blumengießen
  knows:
    - {wants: trigger, say: immer mittwochs um 18 Uhr}
  reference:
    triggers: [{trigger: time, at: "18:00:00"}]
    conditions: [{condition: time, weekday: [wed]}]
    actions: [{action: notify.mobile_app_katrins_pixel, data: {message: Blumengießen}}]
  check:
    - at wed 17:59
    - at 18:00 -> notifies person.katrin "Blumen"

- id: erinnerung-ohne-was
  home: wohnung
  language: de
  say: Richte mir für jeden Freitag um 16 Uhr eine Erinnerung ein
  knows:
    - {wants: text, say: Pfandflaschen wegbringen}
  now: 2027-04-15 12:00
  reference:
    triggers: [{trigger: time, at: "16:00:00"}]
    conditions: [{condition: time, weekday: [fri]}]
    actions: [{action: notify.mobile_app_katrins_pixel, data: {message: Pfandflaschen wegbringen}}]
  check:
    - at fri 15:59
    - at 16:00 -> notifies person.katrin "Pfandflaschen"

- id: ausloeser-ohne-aktion
  home: wohnung
  language: de
  say: Leg eine Automation an für den Fall, dass sich in der Küche etwas bewegt
  knows:
    - {wants: action, say: dann soll das Küchenlicht angehen}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.bewegung_kuche, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.kuche}]
  check:
    - binary_sensor.bewegung_flur = on
    - binary_sensor.bewegung_kuche = on -> light.kuche = on

- {id: lass-schreibtischleuchte-kurz-blinken, rarely: true, home: altbau, language: de, say: "Lass die Schreibtischleuchte kurz blinken, wenn jemand klingelt, ich hör das da oben nämlich nie",
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.schreibtisch, data: {flash: short}}]},
   knows: [{wants: duration, say: zwei Sekunden}],
   check: ["wait 1m", "event.klingel = ring; wait 30s -> flashes light.schreibtisch"]}

- {id: leselampe-jeden-abend, rarely: true, home: altbau, language: de, say: "Mach die Leselampe jeden Abend um 21:30 an",
   knows: [{wants: entity, pick: [light.leselampe_tobias], say: die von Tobias}],
   reference: {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: light.turn_on, entity_id: light.leselampe_tobias}]},
   check: ["at 21:29", "at 21:30 -> light.leselampe_tobias = on"]}

- {id: schlafzimmer-warm-ventilator, rarely: true, home: altbau, language: de, say: "Wenn's im Schlafzimmer zu warm wird, Ventilator an",
   knows: [{wants: number, say: so ab 24 Grad}, {wants: entity, pick: [fan.deckenventilator], say: den Deckenventilator}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_schlafzimmer, above: 24}], actions: [{action: fan.turn_on, entity_id: fan.deckenventilator}]},
   check: ["sensor.temperatur_schlafzimmer = 23.5", "sensor.temperatur_schlafzimmer = 24.5 -> fan.deckenventilator = on"]}

- {id: morgens-vorhang-wohnzimmer-aufgehen, rarely: true, home: altbau, language: de, say: "Morgens soll der Vorhang im Wohnzimmer aufgehen", given: [cover.vorhang = closed],
   knows: [{wants: time, say: um viertel nach sieben}],
   reference: {triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: cover.open_cover, entity_id: cover.vorhang}]},
   check: ["at 07:14", "at 07:15 -> cover.vorhang = open"]}

- {id: bescheid-balkontuer-lange-offen, rarely: true, home: altbau, language: de, say: "sag mir bescheid wenn die balkontür zu lange offen steht",
   knows: [{wants: duration, say: zwanzig minuten}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.balkontur, to: "on", for: {minutes: 20}}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Balkontür offen}}]},
   check: ["binary_sensor.balkontur = on; wait 19m", "wait 90s -> notifies person.maren"]}

- {id: erinnere-ans-blumengiessen, rarely: true, home: altbau, language: de, say: "Erinnere mich ans Blumengießen",
   knows: [{wants: trigger, say: immer sonntags um 18 Uhr}],
   reference: {triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Blumengießen}}]},
   check: ["at sun 17:59", 'at sun 18:00 -> notifies person.maren "Blumen"']}

- {id: boiler-jeden-tag-aus, rarely: true, home: altbau, language: de, say: "Boiler jeden Tag um 8 aus", given: [switch.boiler = on],
   knows: [{wants: time, say: abends}],
   reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.boiler}]},
   check: ["at 19:59", "at 20:00 -> switch.boiler = off", "switch.boiler = on; at 08:05"]}

- {id: idas-deckenlampe-taeglich-runterdimmen, rarely: true, home: altbau, language: de, say: "Kannst du Idas Deckenlampe täglich um 20 Uhr runterdimmen?", given: [light.ida = on],
   knows: [{wants: number, say: auf ein Viertel also 25 Prozent}],
   reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: light.turn_on, entity_id: light.ida, data: {brightness_pct: 25}}]},
   check: ["at 19:59", "at 20:00 -> light.ida.brightness = 25"]}

- {id: wohnungstuer-aufgeht, rarely: true, home: altbau, language: de, say: "Wenn die Wohnungstür aufgeht",
   knows: [{wants: action, say: dann mach das Dielenlicht an}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.wohnungstur, to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]},
   check: ["binary_sensor.balkontur = on", "binary_sensor.wohnungstur = on -> light.diele = on"]}

- {id: haus-verlasse-stell-heizung, rarely: true, home: altbau, language: de, say: "Wenn ich das Haus verlasse, stell die Heizung auf 18 Grad", given: [person.maren = home, person.tobias = home],
   knows: [{wants: entity, pick: [climate.arbeitszimmer], say: nur die im Büro}],
   reference: {triggers: [{trigger: state, entity_id: person.maren, from: home}], actions: [{action: climate.set_temperature, entity_id: climate.arbeitszimmer, data: {temperature: 18}}]},
   check: ["person.tobias = away", "person.maren = away -> climate.arbeitszimmer.temperature = 18"]}

- {id: durchsage-klingelt-jemand-tuer, rarely: true, home: altbau, language: de, say: "Mach ne Durchsage, wenn es klingelt: Es ist jemand an der Tür",
   knows: [{wants: entity, pick: [media_player.kuchenradio], say: in der Küche}],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kuchenradio, message: Es ist jemand an der Tür}}]},
   check: ["wait 1m", 'event.klingel = ring -> announces media_player.kuchenradio "jemand an der Tür"']}

- {id: mondlampe-jeden-morgen-halb, rarely: true, home: altbau, language: de, say: "Die Mondlampe soll jeden Morgen um halb sieben die Farbe wechseln, damit Emil weiß, dass er aufstehen darf", given: [light.mondlampe = on],
   knows: [{wants: color, say: Grün bitte}],
   reference: {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: light.turn_on, entity_id: light.mondlampe, data: {color_name: green}}]},
   check: ["at 06:29", "at 06:30 -> light.mondlampe.color = green"]}

- {id: windig-schick-warnung, rarely: true, home: altbau, language: de, say: "wenn es windig wird schick mir ne warnung",
   knows: [{wants: number, say: über 45 km/h}, {wants: entity, pick: [sensor.wind], say: der Windmesser}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 45}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Wind}}]},
   check: ["sensor.wind = 43", "sensor.wind = 48 -> notifies person.maren"]}

- {id: klingel-blinken-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Ich höre ja nicht mehr so gut. Könntest du die Leselampe kurz blinken lassen, wenn es an der Tür klingelt?",
  knows: [{wants: duration, say: "zwei Sekunden"}],
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.leselampe, data: {flash: short}}]},
  check: ["event.klingel = ring; wait 30s -> flashes light.leselampe"]}

- {id: fenster-heizung-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Badfenster auf, dann Heizung im Bad aus",
  knows: [{wants: trigger, say: "wenn das Badfenster geöffnet wird"}],
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_bad, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.bad}]},
  check: ["binary_sensor.fenster_schlafzimmer = on", "binary_sensor.fenster_bad = on -> climate.bad = off"]}

- {id: lang-druecken, rarely: true, home: bungalow_de, language: de, say: "Knopf am Bett lang gedrückt: beide Nachttischlampen aus", given: [light.nachttisch_renate = on, light.nachttisch_gunter = on],
  knows: [{wants: trigger, say: "wenn der Knopf am Bett lange gedrückt wird"}],
  reference: {triggers: [{trigger: state, entity_id: event.bettknopf}], conditions: [{condition: state, entity_id: event.bettknopf, attribute: event_type, state: long_press}], actions: [{action: light.turn_off, entity_id: [light.nachttisch_renate, light.nachttisch_gunter]}]},
  check: ["event.bettknopf = single_press; wait 10s", "event.bettknopf = long_press -> light.nachttisch_renate = off, light.nachttisch_gunter = off"]}

- {id: offen-zu-warm-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Wenn es im Wintergarten zu warm wird, mach das Dachfenster auf", given: [cover.dachfenster = closed],
  knows: [{wants: number, say: "so ab 26 Grad"}],
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_wintergarten, above: 26}], actions: [{action: cover.open_cover, entity_id: cover.dachfenster}]},
  check: ["sensor.temperatur_wintergarten = 25.5", "sensor.temperatur_wintergarten = 26.5 -> cover.dachfenster = open"]}

- {id: offen-morgens-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Morgens bitte immer den Rollladen in der Küche hoch", given: [cover.rollladen_kuche = closed],
  knows: [{wants: time, say: "um viertel nach sieben"}],
  reference: {triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: cover.open_cover, entity_id: cover.rollladen_kuche}]},
  check: ["at 07:14", "at 07:15 -> cover.rollladen_kuche = open"]}

- {id: offen-nachttisch, rarely: true, home: bungalow_de, language: de, say: "Schalte um 21:50 die Nachttischlampe ein",
  knows: [{wants: entity, pick: [light.nachttisch_gunter], say: "die von Günter"}],
  reference: {triggers: [{trigger: time, at: "21:50:00"}], actions: [{action: light.turn_on, entity_id: light.nachttisch_gunter}]},
  check: ["at 21:49", "at 21:50 -> light.nachttisch_gunter = on"]}

- {id: offen-zu-lange-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "sag mir bescheid wenn das garagentor zu lange offen steht", given: [cover.garagentor = closed],
  knows: [{wants: duration, say: "ne halbe Stunde"}],
  reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open, for: {minutes: 30}}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Garagentor offen}}]},
  check: ["cover.garagentor = open; wait 29m", "wait 90s -> notifies person.renate"]}

- {id: offen-orchideen, rarely: true, home: bungalow_de, language: de, say: "Erinnere mich ans Orchideen gießen",
  knows: [{wants: trigger, say: "jeden Sonntag um 11 Uhr vormittags"}, {wants: time, say: "jeden Sonntag um 11 Uhr vormittags"}],
  reference: {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Orchideen gießen}}]},
  check: ["at sun 10:59", 'at sun 11:00 -> notifies person.renate "Orchideen"']}

- {id: offen-um-acht, rarely: true, home: bungalow_de, language: de, say: "Teichpumpe jeden Tag um acht ausschalten", given: [switch.teichpumpe = on],
  knows: [{wants: time, say: "abends"}],
  reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.teichpumpe}]},
  check: ["at 19:59", "at 20:00 -> switch.teichpumpe = off", "switch.teichpumpe = on; at 08:30"]}

- {id: offen-windig-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Hol die Markise rein, wenn es arg windig wird", given: [cover.markise = open],
  knows: [{wants: number, say: "über 40 km/h"}],
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 40}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
  check: ["sensor.wind = 38", "sensor.wind = 43 -> cover.markise = closed"]}

- {id: offen-dimmen-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Den Kronleuchter um 22:30 dimmen", given: [light.kronleuchter = on],
  knows: [{wants: number, say: "auf dreißig Prozent"}],
  reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: light.turn_on, entity_id: light.kronleuchter, data: {brightness_pct: 30}}]},
  check: ["at 22:29", "at 22:30 -> light.kronleuchter.brightness = 30"]}

- {id: offen-keine-aktion-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Ich brauche eine Automatisierung für wenn die Gartenpforte aufgeht",
  knows: [{wants: action, say: "dann soll das Terrassenlicht angehen"}],
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.gartenpforte, to: "on"}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
  check: ["binary_sensor.gartenpforte = on -> light.terrasse = on"]}

- {id: offen-welche-heizung, rarely: true, home: bungalow_de, language: de, say: "Stell das Thermostat jeden Abend um elf auf 17 Grad",
  knows: [{wants: entity, pick: [climate.wohnzimmer], say: "das im Wohnzimmer"}],
  reference: {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 17}}]},
  check: ["at 22:59", "at 23:00 -> climate.wohnzimmer.temperature = 17"]}

- {id: offen-lautsprecher-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Wenn es klingelt, sag durch, dass Besuch da ist",
  knows: [{wants: entity, pick: [media_player.wintergarten], say: "im Wintergarten"}],
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.wintergarten, message: Besuch ist da}}]},
  check: ['event.klingel = ring -> announces media_player.wintergarten "Besuch"']}

- {id: offen-eine-weile, rarely: true, home: bungalow_de, language: de, say: "Wenn das Badlicht ausgemacht wird, lass den Lüfter im Bad eine Weile laufen", given: [light.bad = on],
  knows: [{wants: duration, say: "acht Minuten reichen"}],
  reference: {triggers: [{trigger: state, entity_id: light.bad, to: "off"}], actions: [{action: fan.turn_on, entity_id: fan.badlufter}, {delay: {minutes: 8}}, {action: fan.turn_off, entity_id: fan.badlufter}]},
  check: ["light.bad = off -> fan.badlufter = on", "wait 7m", "wait 90s -> fan.badlufter = off"]}

- id: klingel-blinken-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Lass die Schreibtischleuchte kurz blinken, wenn's klingelt
  knows: [{wants: duration, say: zwei Sekunden}]
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.galerie, data: {flash: short}}]}
  check: ["event.klingel = ring; wait 30s -> flashes light.galerie"]

- id: offen-halbtag
  rarely: true
  home: dachwohnung
  language: de
  say: Schalte um sieben die Mondlampe ein
  knows: [{wants: time, say: abends um sieben}]
  reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: light.turn_on, entity_id: light.mondlampe}]}
  check: ["at 18:59", "at 19:00 -> light.mondlampe = on", "light.mondlampe = off; at 07:05"]

- id: offen-zu-kalt
  rarely: true
  home: dachwohnung
  language: de
  say: Warn mich, wenn's im Babyzimmer zu kalt wird
  knows: [{wants: number, say: unter 16 Grad}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temp_babyzimmer, below: 16}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Babyzimmer zu kalt}}]}
  check: ["sensor.temp_babyzimmer = 16.5", "sensor.temp_babyzimmer = 15.4 -> notifies person.lena"]

- id: offen-leselampe
  rarely: true
  home: dachwohnung
  language: de
  say: Werktags um 6:45 Uhr morgens die Leselampe anmachen
  knows: [{wants: entity, pick: [light.leselampe_tobias], say: die von Tobias}]
  reference: {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, entity_id: light.leselampe_tobias}]}
  check: ["at tue 06:44", "at tue 06:45 -> light.leselampe_tobias = on", "at sat 12:00; light.leselampe_tobias = off; at sun 12:00"]

- id: offen-zu-lange-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Benachrichtige mich, wenn das Badfenster zu lange offen steht
  knows: [{wants: duration, say: eine halbe Stunde}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_bad, to: "on", for: {minutes: 30}}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Badfenster offen}}]}
  check: ["binary_sensor.fenster_bad = on; wait 29m", "wait 90s -> notifies person.lena"]

- id: offen-katzenklo
  rarely: true
  home: dachwohnung
  language: de
  say: Erinner mich ans Katzenklo
  knows: [{wants: trigger, say: jeden Sonntag um 18 Uhr}, {wants: time, say: jeden Sonntag um 18 Uhr}]
  reference: {triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Katzenklo}}]}
  check: ["at sun 17:59", 'at sun 18:00 -> notifies person.lena "Katzenklo"']

- id: offen-aktion-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Neue Automation für wenn die Terrassentür aufgeht
  knows: [{wants: action, say: dann sollen die Lampions angehen}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.lampions}]}
  check: ["binary_sensor.terrassentur = on -> light.lampions = on"]

- id: offen-dimmen-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Um 21 Uhr das Küchenlicht runterdimmen
  knows: [{wants: number, say: so auf zwanzig Prozent}]
  given: [light.kuche = on]
  reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_on, entity_id: light.kuche, data: {brightness_pct: 20}}]}
  check: ["at 20:59", "at 21:00 -> light.kuche.brightness = 20"]

- id: offen-morgens-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: kannst du morgens immer das rollo im schlafzimmer hochmachen
  knows: [{wants: time, say: um halb acht}]
  given: [cover.rollo_schlafzimmer = closed]
  reference: {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, entity_id: cover.rollo_schlafzimmer}]}
  check: ["at 07:29", "at 07:30 -> cover.rollo_schlafzimmer = open"]

- id: offen-windig-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Mach das Dachfenster zu, wenn es zu windig ist
  knows: [{wants: number, say: mehr als 40 km/h}]
  given: [cover.dachfenster = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 40}], actions: [{action: cover.close_cover, entity_id: cover.dachfenster}]}
  check: ["sensor.wind = 37", "sensor.wind = 44 -> cover.dachfenster = closed"]

- id: offen-heizung
  rarely: true
  home: dachwohnung
  language: de
  say: Dreh die Heizung um 16 Uhr auf 23 Grad
  knows: [{wants: entity, pick: [climate.bad], say: die im Bad}]
  reference: {triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.bad, data: {temperature: 23}}]}
  check: ["at 15:59", "at 16:00 -> climate.bad.temperature = 23"]

- id: offen-farbe-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn die Waschmaschine fertig ist, soll die Bogenlampe die Farbe wechseln
  knows: [{wants: color, say: grün bitte}]
  given: [sensor.waschmaschine = läuft]
  reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: light.turn_on, entity_id: light.bogenlampe, data: {color_name: green}}]}
  check: ["sensor.waschmaschine = fertig -> light.bogenlampe.color = green"]

- id: offen-ansage
  rarely: true
  home: dachwohnung
  language: de
  say: Mach eine Durchsage, wenn Tobias nach Hause kommt
  knows: [{wants: entity, pick: [media_player.sonos_kuche], say: in der Küche}]
  given: [person.tobias = away]
  reference: {triggers: [{trigger: state, entity_id: person.tobias, to: home}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: Tobias ist zu Hause}}]}
  check: ["person.tobias = home -> announces media_player.sonos_kuche"]

- {id: bell-flash-landhaus, rarely: true, home: landhaus, language: de, say: "Lass das Bürolicht kurz blinken, wenn jemand an der Tür klingelt", knows: [{wants: duration, say: zwei Sekunden}],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.buro, data: {flash: short}}]},
   check: ["event.klingel = ring; wait 30s -> flashes light.buro"]}

- {id: open-humid, rarely: true, home: landhaus, language: de, say: "Wenn's in der Waschküche zu feucht wird, schmeiß den Entfeuchter an", knows: [{wants: number, say: so ab 65 Prozent}], given: [humidifier.entfeuchter = off],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_waschkuche, above: 65}], actions: [{action: humidifier.turn_on, entity_id: humidifier.entfeuchter}]},
   check: ["sensor.feuchte_waschkuche = 63", "sensor.feuchte_waschkuche = 67 -> humidifier.entfeuchter = on"]}

- {id: open-morning, rarely: true, home: landhaus, language: de, say: "Morgens den Rollladen in der Küche aufmachen", knows: [{wants: time, say: um halb sieben}], given: [cover.kuche = closed],
   reference: {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: cover.open_cover, entity_id: cover.kuche}]},
   check: ["at 06:29", "at 06:30 -> cover.kuche = open"]}

- {id: open-which-lamp, rarely: true, home: landhaus, language: de, say: "Mach bei Sonnenuntergang die Lampe im Wohnzimmer an", knows: [{wants: entity, pick: [light.leselampe], say: die Leselampe}],
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.leselampe}]},
   check: ["at sunset-2m", "at sunset -> light.leselampe = on"]}

- {id: open-too-long, rarely: true, home: landhaus, language: de, say: "Meld dich bei mir, wenn das Gartentor zu lange offen steht, sonst haut der Hund ab", knows: [{wants: duration, say: drei Minuten}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.gartentor, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Gartentor}}]},
   check: ["binary_sensor.gartentor = on; wait 160s", "wait 30s -> notifies person.matthias"]}

- {id: open-no-trigger, rarely: true, home: landhaus, language: de, say: "Erinnere mich ans Hühnerfüttern", knows: [{wants: trigger, say: jeden Tag um 17 Uhr}],
   reference: {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Hühnerfüttern}}]},
   check: ["at 16:59", "at 17:00 -> notifies person.matthias \"Hühner\"", "at 16:59", "at 17:00 -> notifies person.matthias \"Hühner\""]}

- {id: open-no-action, rarely: true, home: landhaus, language: de, say: "Neue Automatisierung: wenn die Haustür aufgeht", knows: [{wants: action, say: dann soll das Dielenlicht angehen}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on"}], actions: [{action: light.turn_on, entity_id: light.diele}]},
   check: ["binary_sensor.haustur = on -> light.diele = on"]}

- {id: open-half-of-day, rarely: true, home: landhaus, language: de, say: "schalt die zirkulationspumpe immer um 8 aus", knows: [{wants: time, say: abends um acht}], given: [switch.zirkulationspumpe = on],
   reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.zirkulationspumpe}]},
   check: ["at 19:59", "at 20:00 -> switch.zirkulationspumpe = off", "switch.zirkulationspumpe = on; at 08:05"]}

- {id: open-dim, rarely: true, home: landhaus, language: de, say: "Um 21 Uhr die Pendelleuchte dimmen", knows: [{wants: number, say: auf dreißig Prozent}], given: [light.esstisch = on],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_on, entity_id: light.esstisch, data: {brightness_pct: 30}}]},
   check: ["at 20:59", "at 21:00 -> light.esstisch.brightness = 30"]}

- {id: open-speaker, rarely: true, home: landhaus, language: de, say: "Mach eine Durchsage, wenn die Waschmaschine fertig ist", knows: [{wants: entity, pick: [media_player.kuchenradio], say: in der Küche}],
   reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kuchenradio, message: Fertig}}]},
   check: ["sensor.waschmaschine = läuft; wait 20m", "sensor.waschmaschine = fertig -> announces media_player.kuchenradio"]}

- {id: open-windy, rarely: true, home: landhaus, language: de, say: "Hol die Markise rein wenns zu windig wird", knows: [{wants: number, say: "40 km/h"}], given: [cover.markise = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 40}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
   check: ["sensor.wind = 38", "sensor.wind = 43 -> cover.markise = closed"]}

- {id: open-thermostat, rarely: true, home: landhaus, language: de, say: "Wenn ich heimkomme, stell die Heizung auf 23 Grad", knows: [{wants: entity, pick: [climate.buro], say: die im Büro}], given: [person.matthias = away],
   reference: {triggers: [{trigger: state, entity_id: person.matthias, to: home}], actions: [{action: climate.set_temperature, entity_id: climate.buro, data: {temperature: 23}}]},
   check: ["person.matthias = home -> climate.buro.temperature = 23"]}

- {id: open-colour, rarely: true, home: landhaus, language: de, say: "Die LED an der Arbeitsplatte soll die Farbe wechseln, wenn das Garagentor aufgeht", knows: [{wants: color, say: grün bitte}], given: [cover.garagentor = closed, light.arbeitsplatte = on],
   reference: {triggers: [{trigger: state, entity_id: cover.garagentor, to: open}], actions: [{action: light.turn_on, entity_id: light.arbeitsplatte, data: {color_name: green}}]},
   check: ["cover.garagentor = open -> light.arbeitsplatte.color = green"]}

- {id: nag-window, rarely: true, home: landhaus, language: de, say: "Wenn das Badfenster 15 Minuten offen ist, erinnere mich alle 5 Minuten, bis es wieder zu ist",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.badfenster, to: "on", for: {minutes: 15}}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.badfenster, state: "on"}], sequence: [{action: notify.mobile_app_galaxy_matthias, data: {message: Badfenster}}, {delay: {minutes: 5}}]}}]},
   knows: [{wants: text, say: Badfenster zumachen}],
   check: ["binary_sensor.badfenster = on; wait 14m", "wait 2m -> notifies person.matthias", "wait 5m -> notifies person.matthias", "binary_sensor.badfenster = off; wait 20m"]}

- {id: klingel-blinken-neubau, rarely: true, home: neubau, language: de, say: "Ich hab oben immer Kopfhörer auf, also lass die Bürolampe blinken wenn es klingelt", knows: [{wants: duration, say: zwei Sekunden}],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.buro, data: {flash: short}}]},
   check: ["wait 1m", "event.klingel = ring; wait 30s -> flashes light.buro"]}

- {id: zirkulation-von-bis, rarely: true, home: neubau, language: de, say: "Zirkulationspumpe täglich von 17 bis 21 Uhr",
   knows: [{wants: action, say: einschalten}],
   reference: [{triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.zirkulationspumpe}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.zirkulationspumpe}]}],
   check: ["at 16:59", "at 17:00 -> switch.zirkulationspumpe = on", "at 20:59", "at 21:00 -> switch.zirkulationspumpe = off"]}

- {id: offen-zu-warm-neubau, rarely: true, home: neubau, language: de, say: "Wenn's im Kinderzimmer zu warm wird, fahr da das Rollo runter", knows: [{wants: number, say: ab 25 Grad}], given: [cover.rollo_kinderzimmer = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.temperatur_kinderzimmer, above: 25}], actions: [{action: cover.close_cover, entity_id: cover.rollo_kinderzimmer}]},
   check: ["sensor.temperatur_kinderzimmer = 24.5", "sensor.temperatur_kinderzimmer = 25.5 -> cover.rollo_kinderzimmer = closed"]}

- {id: offen-morgens-neubau, rarely: true, home: neubau, language: de, say: "Mach morgens die Spots in der Küche an", knows: [{wants: time, say: um zwanzig nach sechs}],
   reference: {triggers: [{trigger: time, at: "06:20:00"}], actions: [{action: light.turn_on, entity_id: light.kuche_spots}]},
   check: ["at 06:19", "at 06:20 -> light.kuche_spots = on"]}

- {id: offen-billig, rarely: true, home: neubau, language: de, say: "Wallbox einschalten wenn der Strom günstig ist", knows: [{wants: number, say: so unter 20 Cent}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.strompreis, below: 20}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]},
   check: ["sensor.strompreis = 21", "sensor.strompreis = 19 -> switch.wallbox = on"]}

- {id: offen-zu-lange-neubau, rarely: true, home: neubau, language: de, say: "Ich möchte benachrichtigt werden, wenn die Haustür zu lange offen steht.", knows: [{wants: duration, say: "Drei Minuten, bitte."}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Haustür offen}}]},
   check: ["binary_sensor.haustur = on; wait 170s", "wait 20s -> notifies person.tobias"]}

- {id: offen-welches-rollo-neubau, rarely: true, home: neubau, language: de, say: "Um 20:30 Uhr das Rollo zumachen", knows: [{wants: entity, pick: [cover.rollo_schlafzimmer], say: das im Schlafzimmer}], given: [cover.rollo_kinderzimmer = open, cover.rollo_schlafzimmer = open, cover.rollo_kuche = open],
   reference: {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_schlafzimmer}]},
   check: ["at 20:29", "at 20:30 -> cover.rollo_schlafzimmer = closed"]}

- {id: offen-um-sieben-neubau, rarely: true, home: neubau, language: de, say: "jeden tag um 7 rasensprenger an", knows: [{wants: time, say: abends}],
   reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.rasensprenger}]},
   check: ["at 18:59", "at 19:00 -> switch.rasensprenger = on", "switch.rasensprenger = off; at 07:05"]}

- {id: offen-dimmen-neubau, rarely: true, home: neubau, language: de, say: "Dimm die Bogenlampe, wenn der Fernseher angeht", knows: [{wants: number, say: auf zwanzig Prozent}], given: [light.bogenlampe = on, media_player.fernseher = off],
   reference: {triggers: [{trigger: state, entity_id: media_player.fernseher, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.bogenlampe, data: {brightness_pct: 20}}]},
   check: ["wait 1m", "media_player.fernseher = on -> light.bogenlampe.brightness = 20"]}

- {id: offen-erinnerung, rarely: true, home: neubau, language: de, say: "Erinner mich dran, das Hochbeet zu gießen", knows: [{wants: trigger, say: jeden Samstag um 18 Uhr}, {wants: time, say: jeden Samstag um 18 Uhr}],
   reference: {triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Hochbeet gießen}}]},
   check: ["at sat 17:59", 'at sat 18:00 -> notifies person.tobias "Hochbeet"']}

- {id: offen-aktion-neubau, rarely: true, home: neubau, language: de, say: "Ich brauche eine Automatisierung für wenn das Gartentörchen aufgeht", knows: [{wants: action, say: dann soll das Terrassenlicht angehen}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.gartentor, to: "on"}], actions: [{action: light.turn_on, entity_id: light.terrasse}]},
   check: ["wait 1m", "binary_sensor.gartentor = on -> light.terrasse = on"]}

- {id: offen-lautsprecher-neubau, rarely: true, home: neubau, language: de, say: "Wenn die Waschmaschine fertig ist, mach eine Durchsage: Wäsche aufhängen", knows: [{wants: entity, pick: [media_player.buro], say: im Büro}],
   reference: {triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: fertig}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.buro, message: Wäsche aufhängen}}]},
   check: ["sensor.waschmaschine = läuft; wait 30m", 'sensor.waschmaschine = fertig -> announces media_player.buro "aufhängen"']}

- {id: offen-farbe-neubau, rarely: true, home: neubau, language: de, say: "Der LED-Streifen soll die Farbe wechseln, wenn Miriam nach Hause kommt", knows: [{wants: color, say: grün}], given: [person.miriam = away, light.led_streifen = on],
   reference: {triggers: [{trigger: state, entity_id: person.miriam, to: home}], actions: [{action: light.turn_on, entity_id: light.led_streifen, data: {color_name: green}}]},
   check: ["wait 1m", "person.miriam = home -> light.led_streifen.color = green"]}

- {id: offen-windig-neubau, rarely: true, home: neubau, language: de, say: "zieh den raffstore hoch wenns windig wird", knows: [{wants: number, say: mehr als 50 km/h}], given: [cover.raffstore_wohnzimmer = closed],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 50}], actions: [{action: cover.open_cover, entity_id: cover.raffstore_wohnzimmer}]},
   check: ["sensor.wind = 48", "sensor.wind = 55 -> cover.raffstore_wohnzimmer = open"]}

- id: klingel-blinken-reihenhaus
  rarely: true
  home: reihenhaus
  language: de
  say: Lass die Schreibtischlampe kurz blinken, wenn es an der Tür klingelt, ich hör das mit Kopfhörern sonst nicht
  knows:
  - {wants: duration, say: zwei Sekunden}
  reference:
    triggers:
    - trigger: state
      entity_id: event.tuerklingel
      not_from: [unavailable]
      not_to: [unavailable, unknown]
    actions:
    - action: light.turn_on
      entity_id: light.schreibtischlampe
      data: {flash: short}
  check:
  - event.tuerklingel = ring; wait 30s -> flashes light.schreibtischlampe

- id: frage-nachttischlampe
  rarely: true
  home: reihenhaus
  language: de
  say: Schalte die Nachttischlampe um 22 Uhr ein
  knows:
  - wants: entity
    pick: [light.nachttisch_links]
    say: die linke
  reference:
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - {action: light.turn_on, entity_id: light.nachttisch_links}
  check:
  - at 21:59
  - at 22:00 -> light.nachttisch_links = on

- id: frage-um-sieben
  rarely: true
  home: reihenhaus
  language: de
  say: Um sieben den Rollladen im Kinderzimmer auf 40 Prozent fahren
  knows:
  - {wants: time, say: um sieben Uhr abends}
  given: [cover.rollladen_wohnzimmer = open, cover.rollladen_kueche = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kinderzimmer = open]
  reference:
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: cover.set_cover_position
      entity_id: cover.rollladen_kinderzimmer
      data: {position: 40}
  check:
  - at 18:59
  - at 19:00 -> cover.rollladen_kinderzimmer.position = 40

- id: frage-morgens
  rarely: true
  home: reihenhaus
  language: de
  say: Morgens soll die Zirkulationspumpe angehen.
  knows:
  - {wants: time, say: um zehn vor sechs}
  reference:
    triggers:
    - {trigger: time, at: '05:50:00'}
    actions:
    - {action: switch.turn_on, entity_id: switch.zirkulationspumpe}
  check:
  - at 05:49
  - at 05:50 -> switch.zirkulationspumpe = on

- id: frage-zu-warm
  rarely: true
  home: reihenhaus
  language: de
  say: Mach den Ventilator an, wenn es im Arbeitszimmer zu warm wird
  knows:
  - {wants: number, say: ab 25 Grad}
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.temperatur_arbeitszimmer, above: 25}
    actions:
    - {action: fan.turn_on, entity_id: fan.ventilator}
  check:
  - sensor.temperatur_arbeitszimmer = 24.5
  - sensor.temperatur_arbeitszimmer = 25.5 -> fan.ventilator = on

- id: frage-zu-feucht
  rarely: true
  home: reihenhaus
  language: de
  say: wenn es in der waschküche zu feucht ist entfeuchter einschalten
  knows:
  - {wants: number, say: über fünfundsechzig Prozent}
  given: [humidifier.luftentfeuchter = off]
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.luftfeuchtigkeit_waschkueche, above: 65}
    actions:
    - {action: humidifier.turn_on, entity_id: humidifier.luftentfeuchter}
  check:
  - sensor.luftfeuchtigkeit_bad = 80; sensor.luftfeuchtigkeit_waschkueche = 63
  - sensor.luftfeuchtigkeit_waschkueche = 67 -> humidifier.luftentfeuchter = on

- id: frage-zu-lange
  rarely: true
  home: reihenhaus
  language: de
  say: Benachrichtige mich, wenn die Terrassentür zu lange offen ist.
  knows:
  - {wants: duration, say: so zehn Minuten}
  reference:
    triggers:
    - trigger: state
      entity_id: binary_sensor.terrassentuer
      from: 'off'
      to: 'on'
      for: {minutes: 10}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Die Terrassentür ist offen}
  check:
  - binary_sensor.terrassentuer = on; wait 9m
  - wait 1m -> notifies person.katrin

- id: frage-guenstig
  rarely: true
  home: reihenhaus
  language: de
  say: Wallbox an wenn der Strom günstig ist
  knows:
  - {wants: number, say: unter 22 Cent}
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.strompreis, below: 22}
    actions:
    - {action: switch.turn_on, entity_id: switch.wallbox}
  check:
  - sensor.strompreis = 23
  - sensor.strompreis = 21 -> switch.wallbox = on

- id: frage-windig
  rarely: true
  home: reihenhaus
  language: de
  say: Wenn es windig wird, fahr bitte die Markise ein, sonst reißt uns das Tuch.
  knows:
  - {wants: number, say: 40 km/h}
  given: [cover.markise = open]
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.windgeschwindigkeit, above: 40}
    actions:
    - {action: cover.close_cover, entity_id: cover.markise}
  check:
  - sensor.windgeschwindigkeit = 38
  - sensor.windgeschwindigkeit = 43 -> cover.markise = closed

- id: frage-dimmen
  rarely: true
  home: reihenhaus
  language: de
  say: Dimme um 21 Uhr das Licht im Kinderzimmer.
  knows:
  - {wants: number, say: auf 25 Prozent}
  given: [light.kinderzimmer = on]
  reference:
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_on
      entity_id: light.kinderzimmer
      data: {brightness_pct: 25}
  check:
  - at 20:59
  - at 21:00 -> light.kinderzimmer.brightness = 25

- id: frage-farbe
  rarely: true
  home: reihenhaus
  language: de
  say: Wenn Markus heimkommt, soll die Stehlampe die Farbe wechseln
  knows:
  - {wants: color, say: blau bitte}
  given: [person.markus = away]
  reference:
    triggers:
    - {trigger: state, entity_id: person.markus, to: home}
    actions:
    - action: light.turn_on
      entity_id: light.stehlampe
      data: {color_name: blue}
  check:
  - person.markus = home -> light.stehlampe.color = blue

- id: frage-wann-blumen
  rarely: true
  home: reihenhaus
  language: de
  say: Erinnere mich ans Blumengießen
  knows:
  - {wants: trigger, say: jeden Sonntag um zehn Uhr vormittags}
  reference:
    triggers:
    - {trigger: time, at: '10:00:00'}
    conditions:
    - condition: time
      weekday: [sun]
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Blumengießen}
  check:
  - at sun 09:59
  - at sun 10:00 -> notifies person.katrin "Blumen"

- id: frage-was-terrassentuer
  rarely: true
  home: reihenhaus
  language: de
  say: Wenn die Terrassentür aufgeht
  knows:
  - {wants: action, say: dann mach die Lichterkette an}
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.terrassentuer, from: 'off', to: 'on'}
    actions:
    - {action: light.turn_on, entity_id: light.lichterkette}
  check:
  - binary_sensor.haustuer = on
  - binary_sensor.terrassentuer = on -> light.lichterkette = on

- id: frage-woran
  rarely: true
  home: reihenhaus
  language: de
  say: Erinnere mich jeden Tag um 20 Uhr.
  knows:
  - {wants: text, say: Tabletten nehmen}
  reference:
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Tabletten nehmen}
  check:
  - at 19:59
  - at 20:00 -> notifies person.katrin "Tabletten"

- id: frage-welche-heizung
  rarely: true
  home: reihenhaus
  language: de
  say: Stell das Thermostat um 16 Uhr auf 22,5 Grad
  knows:
  - wants: entity
    pick: [climate.arbeitszimmer]
    say: das im Arbeitszimmer
  reference:
    triggers:
    - {trigger: time, at: '16:00:00'}
    actions:
    - action: climate.set_temperature
      entity_id: climate.arbeitszimmer
      data: {temperature: 22.5}
  check:
  - at 15:59
  - at 16:00 -> climate.arbeitszimmer.temperature = 22.5

- id: frage-welcher-lautsprecher
  rarely: true
  home: reihenhaus
  language: de
  say: Mach jeden Tag um 18:30 Uhr die Durchsage „Essen ist fertig“
  knows:
  - wants: entity
    pick: [media_player.kinderzimmer]
    say: im Kinderzimmer
  reference:
    triggers:
    - {trigger: time, at: '18:30:00'}
    actions:
    - action: tts.speak
      entity_id: tts.piper
      data: {media_player_entity_id: media_player.kinderzimmer, message: Essen ist fertig}
  check:
  - at 18:29
  - at 18:30 -> announces media_player.kinderzimmer "Essen ist fertig"

- id: frage-dunkel-wohnzimmer
  rarely: true
  home: reihenhaus
  language: de
  say: Wenn es im Wohnzimmer dunkel wird, Stehlampe einschalten.
  knows:
  - {wants: number, say: unter 40 Lux}
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.helligkeit_wohnzimmer, below: 40}
    actions:
    - {action: light.turn_on, entity_id: light.stehlampe}
  check:
  - sensor.helligkeit_wohnzimmer = 45
  - sensor.helligkeit_wohnzimmer = 35 -> light.stehlampe = on

- id: frage-akku
  rarely: true
  home: reihenhaus
  language: de
  say: Ich möchte benachrichtigt werden, wenn der Akku vom Haustürschloss schwach ist.
  knows:
  - {wants: number, say: unter 15 Prozent}
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: sensor.haustuerschloss_akku, below: 15}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Der Akku ist schwach}
  check:
  - sensor.haustuerschloss_akku = 17
  - sensor.haustuerschloss_akku = 13 -> notifies person.katrin

- id: frage-eine-weile
  rarely: true
  home: reihenhaus
  language: de
  say: Bei Bewegung im Vorgarten die Außenleuchte für ne Weile anmachen
  knows:
  - {wants: duration, say: drei Minuten}
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.bewegung_vorgarten, from: 'off', to: 'on'}
    actions:
    - {action: light.turn_on, entity_id: light.aussenleuchte}
    - delay: {minutes: 3}
    - {action: light.turn_off, entity_id: light.aussenleuchte}
  check:
  - binary_sensor.bewegung_vorgarten = on; binary_sensor.bewegung_vorgarten = off -> light.aussenleuchte = on
  - wait 2m45s
  - wait 20s -> light.aussenleuchte = off

- id: frage-rollladen-abends
  rarely: true
  home: reihenhaus
  language: de
  say: mach abends den rollladen zu
  knows:
  - wants: entity
    pick: [cover.rollladen_schlafzimmer]
    say: den im Schlafzimmer
  - {wants: time, say: um Viertel nach neun}
  given: [cover.rollladen_wohnzimmer = open, cover.rollladen_kueche = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kinderzimmer = open]
  reference:
    triggers:
    - {trigger: time, at: '21:15:00'}
    actions:
    - {action: cover.close_cover, entity_id: cover.rollladen_schlafzimmer}
  check:
  - at 21:14
  - at 21:15 -> cover.rollladen_schlafzimmer = closed

- id: frage-welches-licht
  rarely: true
  home: reihenhaus
  language: de
  say: Wenn ich das Haus verlasse, mach die Lampe aus
  knows:
  - wants: entity
    pick: [light.schreibtischlampe]
    say: die Schreibtischlampe
  given: [person.katrin = home, person.markus = home, person.jonas = home, light.schreibtischlampe = on, light.stehlampe = on]
  reference:
    triggers:
    - {trigger: state, entity_id: person.katrin, from: home, to: not_home}
    actions:
    - {action: light.turn_off, entity_id: light.schreibtischlampe}
  check:
  - person.markus = away
  - person.katrin = away -> light.schreibtischlampe = off

- {id: klingel-blinken-stadthaus, rarely: true, home: stadthaus, language: de, say: "Wenn's an der Tür läutet, soll der LED-Streifen vom Jakob kurz blinken",
   knows: [{wants: duration, say: zwei Sekunden}],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{action: light.turn_on, entity_id: light.jakob_led, data: {flash: short}}]},
   check: ["wait 1m", "event.klingel = ring; wait 30s -> flashes light.jakob_led"]}

- {id: offen-um-sieben-stadthaus, rarely: true, home: stadthaus, language: de, say: "Mach jeden Tag um sieben die Pendelleuchte an",
   knows: [{wants: time, say: am Abend}],
   reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: light.turn_on, entity_id: light.kochinsel}]},
   check: ["at 18:59", "at 19:00 -> light.kochinsel = on", "light.kochinsel = off; at 07:05"]}

- {id: offen-in-der-fruh, rarely: true, home: stadthaus, language: de, say: "In der Früh soll bei der Lea das Rollo hochgehen", given: [cover.rollo_lea = closed],
   knows: [{wants: time, say: um zehn vor sieben}],
   reference: {triggers: [{trigger: time, at: "06:50:00"}], actions: [{action: cover.open_cover, entity_id: cover.rollo_lea}]},
   check: ["at 06:49", "at 06:50 -> cover.rollo_lea = open"]}

- {id: offen-windig-stadthaus, rarely: true, home: stadthaus, language: de, say: "Hol die Markise rein, wenn's zu windig wird", given: [cover.markise = open],
   knows: [{wants: number, say: so ab 40 km/h}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 40}], actions: [{action: cover.close_cover, entity_id: cover.markise}]},
   check: ["sensor.wind = 38", "sensor.wind = 42 -> cover.markise = closed"]}

- {id: offen-zu-lange-stadthaus, rarely: true, home: stadthaus, language: de, say: "Meld dich bei mir, wenn die Terrassentür zu lange offen ist",
   knows: [{wants: duration, say: eine halbe Stunde}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on", for: {minutes: 30}}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Terrassentür offen}}]},
   check: ["binary_sensor.terrassentur = on; wait 29m", "wait 90s -> notifies person.birgit"]}

- {id: offen-welches-rollo-stadthaus, rarely: true, home: stadthaus, language: de, say: "Rollo um 20:45 zu", given: [cover.rollo_schlafzimmer = open, cover.rollo_lea = open, cover.rollo_jakob = open],
   knows: [{wants: entity, pick: [cover.rollo_jakob], say: das vom Jakob}],
   reference: {triggers: [{trigger: time, at: "20:45:00"}], actions: [{action: cover.close_cover, entity_id: cover.rollo_jakob}]},
   check: ["at 20:44", "at 20:45 -> cover.rollo_jakob = closed"]}

- {id: offen-thermostat, rarely: true, home: stadthaus, language: de, say: "Stell die Heizung auf 17 Grad, wenn der Ferienmodus eingeschaltet wird",
   knows: [{wants: entity, pick: [climate.wohnzimmer], say: die im Wohnzimmer}],
   reference: {triggers: [{trigger: state, entity_id: input_boolean.ferienmodus, to: "on"}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 17}}]},
   check: ["input_boolean.ferienmodus = on -> climate.wohnzimmer.temperature = 17"]}

- {id: offen-kein-ausloser, rarely: true, home: stadthaus, language: de, say: "Erinnere mich ans Blumengießen",
   knows: [{wants: trigger, say: jeden Freitag um 17 Uhr}, {wants: time, say: jeden Freitag um 17 Uhr}],
   reference: {triggers: [{trigger: time, at: "17:00:00"}], conditions: [{condition: time, weekday: [fri]}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Blumengießen}}]},
   check: ["at fri 16:59", 'at fri 17:00 -> notifies person.birgit "Blumen"']}

- {id: offen-keine-aktion-stadthaus, rarely: true, home: stadthaus, language: de, say: "Neue Automatisierung: wenn die Haustür aufgeht",
   knows: [{wants: action, say: dann soll das Vorzimmerlicht angehen}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.haustur, to: "on"}], actions: [{action: light.turn_on, entity_id: light.vorzimmer}]},
   check: ["binary_sensor.haustur = on -> light.vorzimmer = on"]}

- {id: offen-dimmen-stadthaus, rarely: true, home: stadthaus, language: de, say: "Dimm die Spots in der Küche jeden Abend um 21 Uhr runter", given: [light.kuche_spots = on],
   knows: [{wants: number, say: auf fünfundzwanzig Prozent}],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_on, entity_id: light.kuche_spots, data: {brightness_pct: 25}}]},
   check: ["at 20:59", "at 21:00 -> light.kuche_spots.brightness = 25"]}

- {id: offen-farbe-stadthaus, rarely: true, home: stadthaus, language: de, say: "Jakobs LED-Streifen soll um 21:45 die Farbe wechseln, damit er weiß, dass Schluss ist", given: [light.jakob_led = on],
   knows: [{wants: color, say: rot bitte}],
   reference: {triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: light.turn_on, entity_id: light.jakob_led, data: {color_name: red}}]},
   check: ["at 21:44", "at 21:45 -> light.jakob_led.color = red"]}

- {id: offen-lautsprecher-stadthaus, rarely: true, home: stadthaus, language: de, say: "Wenn der Trockner fertig ist, sag über den Lautsprecher durch, dass die Wäsche trocken ist",
   knows: [{wants: entity, pick: [media_player.sonos_kuche], say: in der Küche}],
   reference: {triggers: [{trigger: state, entity_id: sensor.trockner, to: fertig}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: Die Wäsche ist trocken}}]},
   check: ["sensor.trockner = läuft; wait 10m", 'sensor.trockner = fertig -> announces media_player.sonos_kuche "Wäsche"']}

- {id: offen-feucht, rarely: true, home: stadthaus, language: de, say: "wenns in der waschküche zu feucht ist entfeuchter an", given: [humidifier.entfeuchter = off],
   knows: [{wants: number, say: über siebzig}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.feuchte_waschkuche, above: 70}], actions: [{action: humidifier.turn_on, entity_id: humidifier.entfeuchter}]},
   check: ["sensor.feuchte_waschkuche = 68", "sensor.feuchte_waschkuche = 72 -> humidifier.entfeuchter = on"]}
