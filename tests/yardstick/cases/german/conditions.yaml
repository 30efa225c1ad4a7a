# German requests with a condition on a device, a value or a person, or with an alternative.
# Model-written and model-labelled.

- id: saugroboter-montags-donnerstags
  home: wohnung
  language: de
  say: Montags und donnerstags um 10 Uhr vormittags den Staubsauger losschicken, aber nur, wenn keiner zu Hause ist
  given: [person.katrin = arbeit]
  reference:
    triggers: [{trigger: time, at: "10:00:00"}]
    conditions: [{condition: time, weekday: [mon, thu]}, {condition: numeric_state, entity_id: zone.home, below: 1}]
    actions: [{action: vacuum.start, entity_id: vacuum.saugroboter}]
  now: 2027-04-12 09:00
  check:
    - at 11:00; person.jorg = away; at thu 09:59
    - at 10:00 -> vacuum.saugroboter = cleaning
    - vacuum.saugroboter = docked; at mon 10:00 -> vacuum.saugroboter = cleaning

- id: urlaub-irgendein-fenster
  home: wohnung
  language: de
  say: Solange der Urlaubsmodus an ist, möchte ich wissen, wenn irgendein Fenster aufgemacht wird, und zwar welches
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.fenster_kuche, binary_sensor.fenster_schlafzimmer, binary_sensor.fenster_bad], to: "on"}]
    conditions: [{condition: state, entity_id: input_boolean.urlaubsmodus, state: "on"}]
    actions: [{action: notify.mobile_app_katrins_pixel, data: {message: "{{ trigger.to_state.name }} ist offen"}}]
  check:
    - binary_sensor.fenster_bad = on; binary_sensor.fenster_bad = off; input_boolean.urlaubsmodus = on
    - binary_sensor.fenster_kuche = on -> notifies person.katrin "Küche"
    - binary_sensor.fenster_schlafzimmer = on -> notifies person.katrin "Schlafzimmer"

- id: es-sei-denn-gaestemodus
  home: wohnung
  language: de
  say: Der Rollladen im Wohnzimmer soll bei Sonnenaufgang hochfahren, es sei denn, der Gästemodus ist aktiv
  given: [input_boolean.gastemodus = on]
  reference:
    triggers: [{trigger: sun, event: sunrise}]
    conditions: [{condition: state, entity_id: input_boolean.gastemodus, state: "off"}]
    actions: [{action: cover.open_cover, entity_id: cover.rollladen_wohnzimmer}]
  check:
    - at 09:00; input_boolean.gastemodus = off; at sunrise-1m
    - wait 2m -> cover.rollladen_wohnzimmer = open

- id: fenster-offen-und-kalt
  home: wohnung
  language: de
  say: Warn mich, wenn das Schlafzimmerfenster offen ist und es draußen unter fünf Grad hat
  reference:
    triggers:
      - {trigger: state, entity_id: binary_sensor.fenster_schlafzimmer, to: "on"}
      - {trigger: numeric_state, entity_id: sensor.aussentemperatur, below: 5}
    conditions:
      - {condition: state, entity_id: binary_sensor.fenster_schlafzimmer, state: "on"}
      - {condition: numeric_state, entity_id: sensor.aussentemperatur, below: 5}
    actions: [{action: notify.mobile_app_katrins_pixel, data: {message: Das Fenster ist offen und es ist kalt}}]
  check:
    - binary_sensor.fenster_schlafzimmer = on
    - sensor.aussentemperatur = 4 -> notifies person.katrin
    - binary_sensor.fenster_schlafzimmer = off; sensor.aussentemperatur = 9; sensor.aussentemperatur = 3
    - binary_sensor.fenster_schlafzimmer = on -> notifies person.katrin

- {id: anfaengt-regnen-dachfenster-noch, rarely: true, home: altbau, language: de, say: "Wenn es anfängt zu regnen und das Dachfenster noch offen ist, warn mich", given: [weather.hamburg = sunny],
   reference: {triggers: [{trigger: state, entity_id: weather.hamburg, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.dachfenster, state: "on"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Dachfenster offen}}]},
   check: ["weather.hamburg = rainy; wait 5m; weather.hamburg = sunny", "binary_sensor.dachfenster = on; wait 5m", "weather.hamburg = rainy -> notifies person.maren"]}

- {id: solange-ferienmodus-bogenlampe-jeden, rarely: true, home: altbau, language: de, say: "Solange der Ferienmodus an ist, soll die Bogenlampe jeden Tag um 19 Uhr angehen",
   reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: state, entity_id: input_boolean.ferienmodus, state: "on"}], actions: [{action: light.turn_on, entity_id: light.bogenlampe}]},
   check: ["at 19:05", "input_boolean.ferienmodus = on; at 18:59", "at 19:00 -> light.bogenlampe = on"]}

- {id: benachrichtige-irgendein-fenster-geoeffnet, rarely: true, home: altbau, language: de, say: "Benachrichtige mich, wenn irgendein Fenster geöffnet wird, während niemand daheim ist.", given: [person.maren = away, person.tobias = home, person.ida = away],
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.erkerfenster, binary_sensor.badfenster, binary_sensor.dachfenster], to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Fenster geöffnet}}]},
   check: ["binary_sensor.badfenster = on; binary_sensor.badfenster = off; person.tobias = away", "binary_sensor.erkerfenster = on -> notifies person.maren", "binary_sensor.erkerfenster = off; wait 1m; binary_sensor.dachfenster = on -> notifies person.maren"]}

- {id: fuehre-unter-woche-skript, rarely: true, home: altbau, language: de, say: "Führe unter der Woche um 17:30 Uhr das Skript Feierabend aus, aber nur wenn ich zu Hause bin", given: [person.maren = away],
   reference: {triggers: [{trigger: time, at: "17:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.maren, state: home}], actions: [{action: script.turn_on, entity_id: script.feierabend}]},
   check: ["at fri 12:00; person.maren = home; at fri 17:29", "at fri 17:30 -> runs script.feierabend", "at sun 18:00"]}

- {id: markise-ausfahren-aussentemperatur-ueber, rarely: true, home: altbau, language: de, say: "Markise ausfahren wenn die Aussentemperatur über 26 Grad steigt, ausser es regnet", given: [cover.markise = closed, weather.hamburg = rainy],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.aussentemperatur, above: 26}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.hamburg, state: [rainy, pouring]}]}], actions: [{action: cover.open_cover, entity_id: cover.markise}]},
   check: ["sensor.aussentemperatur = 27; sensor.aussentemperatur = 22; weather.hamburg = sunny", "sensor.aussentemperatur = 27 -> cover.markise = open"]}

- {id: jeden-tag-hause-bin, rarely: true, home: altbau, language: de, say: "Jeden Tag um 18 Uhr: Wenn ich zu Hause bin, Thermostat Wohnzimmer auf 22 Grad, sonst auf 17.", given: [person.maren = home],
   reference: {triggers: [{trigger: time, at: "18:00:00"}], actions: [{if: [{condition: state, entity_id: person.maren, state: home}], then: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 22}}], else: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 17}}]}]},
   check: ["at 17:59", "at 18:00 -> climate.wohnzimmer.temperature = 22", "at 09:00; person.maren = away; at 17:59", "at 18:00 -> climate.wohnzimmer.temperature = 17"]}

- {id: ida-wochentagen-noch-nicht, rarely: true, home: altbau, language: de, say: "Wenn Ida an Wochentagen um 16 Uhr noch nicht daheim ist, schreib Tobias und mir", given: [person.ida = home],
   reference: {triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.ida, state: home}]}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Ida ist nicht daheim}}, {action: notify.mobile_app_fairphone_tobias, data: {message: Ida ist nicht daheim}}]},
   now: "2027-04-15 07:00",
   check: ["person.ida = schule; at 14:00; person.ida = home; at 16:05", "at fri 07:30; person.ida = schule; at fri 15:59", "at fri 16:00 -> notifies person.maren, notifies person.tobias", "at sun 17:00"]}

- {id: urlaub-leselampe, rarely: true, home: bungalow_de, language: de, say: "Leselampe um 19:30 einschalten, aber nur wenn der Urlaubsmodus aktiv ist",
  reference: {triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: state, entity_id: input_boolean.urlaub, state: "on"}], actions: [{action: light.turn_on, entity_id: light.leselampe}]},
  check: ["at 19:35", "at 08:00; input_boolean.urlaub = on; at 19:29", "at 19:30 -> light.leselampe = on"]}

- {id: tuer-keiner-da, rarely: true, home: bungalow_de, language: de, say: "Gib mir Bescheid, wenn die Terrassentür geöffnet wird, während niemand zu Hause ist", given: [person.renate = away, person.gunter = home],
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Terrassentür offen}}]},
  check: ["binary_sensor.terrassentur = on; binary_sensor.terrassentur = off", "person.gunter = away; wait 1m", "binary_sensor.terrassentur = on -> notifies person.renate"]}

- {id: es-sei-denn, rarely: true, home: bungalow_de, language: de, say: "Lass um 21:45 den Wohnzimmer-Rollladen herunter, es sei denn, die Terrassentür steht offen", given: [cover.rollladen_wohnzimmer = open, binary_sensor.terrassentur = on],
  reference: {triggers: [{trigger: time, at: "21:45:00"}], conditions: [{condition: state, entity_id: binary_sensor.terrassentur, state: "off"}], actions: [{action: cover.close_cover, entity_id: cover.rollladen_wohnzimmer}]},
  check: ["at 21:50", "at 10:00; binary_sensor.terrassentur = off; at 21:44", "at 21:45 -> cover.rollladen_wohnzimmer = closed"]}

- {id: fenster-und-kalt, rarely: true, home: bungalow_de, language: de, say: "Warn mich, wenn das Schlafzimmerfenster offen ist und es draußen unter 5 Grad hat",
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.fenster_schlafzimmer, to: "on"}, {trigger: numeric_state, entity_id: sensor.aussentemperatur, below: 5}], conditions: [{condition: state, entity_id: binary_sensor.fenster_schlafzimmer, state: "on"}, {condition: numeric_state, entity_id: sensor.aussentemperatur, below: 5}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Fenster offen}}]},
  check: ["binary_sensor.fenster_schlafzimmer = on", "sensor.aussentemperatur = 3 -> notifies person.renate", "binary_sensor.fenster_schlafzimmer = off; sensor.aussentemperatur = 8; sensor.aussentemperatur = 2; wait 10m", "binary_sensor.fenster_schlafzimmer = on -> notifies person.renate"]}

- {id: mehr-fruehstueck, rarely: true, home: bungalow_de, language: de, say: "Unter der Woche um sieben Uhr morgens Küchenrollladen hoch, Kaffeemaschine an und das Küchenlicht auf 70 Prozent, aber nur wenn jemand zu Hause ist", now: "2027-04-15 12:00",
  given: [person.renate = away, person.gunter = away, cover.rollladen_kuche = closed],
  reference: {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: cover.open_cover, entity_id: cover.rollladen_kuche}, {action: switch.turn_on, entity_id: switch.kaffeemaschine}, {action: light.turn_on, entity_id: light.kuche, data: {brightness_pct: 70}}]},
  check: ["at fri 12:00", "person.gunter = home; at mon 06:59", "at mon 07:00; wait 5s -> cover.rollladen_kuche = open, switch.kaffeemaschine = on, light.kuche.brightness = 70"]}

- {id: mehr-sonst-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Wenn es klingelt und ich zu Hause bin, schalte die Lampe im Nähzimmer ein, ansonsten schick mir eine Nachricht", given: [person.renate = home],
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{if: [{condition: state, entity_id: person.renate, state: home}], then: [{action: light.turn_on, entity_id: light.nahzimmer}], else: [{action: notify.mobile_app_renates_handy, data: {message: Es hat geklingelt}}]}]},
  check: ["event.klingel = ring -> light.nahzimmer = on", "light.nahzimmer = off; person.renate = away; wait 5m", "event.klingel = ring -> notifies person.renate"]}

- id: urlaub-tur
  rarely: true
  home: dachwohnung
  language: de
  say: Alarmier mich, wenn die Wohnungstür aufgeht, während der Urlaubsmodus an ist
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.wohnungstur, from: "off", to: "on"}], conditions: [{condition: state, entity_id: input_boolean.urlaub, state: "on"}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Wohnungstür geöffnet}}]}
  check: ["binary_sensor.wohnungstur = on; binary_sensor.wohnungstur = off", "input_boolean.urlaub = on", "binary_sensor.wohnungstur = on -> notifies person.lena"]

- id: saugen-nicht-schlaf
  rarely: true
  home: dachwohnung
  language: de
  say: Robbi soll jeden Vormittag um 10 saugen, aber nicht, wenn der Schlafmodus an ist
  given: [input_boolean.schlafmodus = on]
  reference: {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: state, entity_id: input_boolean.schlafmodus, state: "off"}], actions: [{action: vacuum.start, entity_id: vacuum.robbi}]}
  check: ["at 10:05", "input_boolean.schlafmodus = off; at 09:59", "at 10:00 -> vacuum.robbi = cleaning"]

- id: terrasse-keiner-da
  rarely: true
  home: dachwohnung
  language: de
  say: Bewegung auf der Terrasse und niemand ist daheim? Dann Push an mich.
  given: [person.lena = away, person.tobias = home]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bewegung_terrasse, from: "off", to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Bewegung auf der Terrasse}}]}
  check: ["binary_sensor.bewegung_terrasse = on; binary_sensor.bewegung_terrasse = off", "person.tobias = away; wait 1m", "binary_sensor.bewegung_terrasse = on -> notifies person.lena"]

- id: abends-noch-offen
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn um 22 Uhr die Terrassentür noch auf ist, sag mir Bescheid, jeden Tag
  reference: {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: binary_sensor.terrassentur, state: "on"}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Terrassentür ist noch offen}}]}
  check: ["at 22:05", "at 18:00; binary_sensor.terrassentur = on; at 21:59", "at 22:00 -> notifies person.lena"]

- id: strahler-mit-licht
  rarely: true
  home: dachwohnung
  language: de
  say: Wickellicht an = Heizstrahler an, aber nur wenn es im Babyzimmer unter 20 Grad hat
  given: [sensor.temp_babyzimmer = 22]
  reference: {triggers: [{trigger: state, entity_id: light.wickellicht, from: "off", to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.temp_babyzimmer, below: 20}], actions: [{action: switch.turn_on, entity_id: switch.heizstrahler}]}
  check: ["light.wickellicht = on; light.wickellicht = off", "sensor.temp_babyzimmer = 18.5", "light.wickellicht = on -> switch.heizstrahler = on"]

- id: mehr-sonst-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn es klingelt und der Schlafmodus an ist, schick mir eine Nachricht, ansonsten sag auf dem Sonos "Besuch ist da"
  reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{if: [{condition: state, entity_id: input_boolean.schlafmodus, state: "on"}], then: [{action: notify.mobile_app_lenas_iphone, data: {message: Es hat geklingelt}}], else: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: Besuch ist da}}]}]}
  check: ['event.klingel = ring -> announces media_player.sonos_kuche "Besuch"', "input_boolean.schlafmodus = on; wait 1m", "event.klingel = ring -> notifies person.lena"]

- {id: rain-skylight, rarely: true, home: landhaus, language: de, say: "Warn mich, wenn es anfängt zu regnen und das Dachfenster noch offen ist", given: [weather.dorf = sunny],
   reference: {triggers: [{trigger: state, entity_id: weather.dorf, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.dachfenster, state: "on"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Dachfenster}}]},
   check: ["weather.dorf = rainy; weather.dorf = sunny", "binary_sensor.dachfenster = on", "weather.dorf = rainy -> notifies person.matthias"]}

- {id: holiday-gate, rarely: true, home: landhaus, language: de, say: "Wenn das Gartentor aufgeht, während der Urlaubsmodus an ist, schreib mir: Jemand ist im Garten",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.gartentor, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.urlaub, state: "on"}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Jemand ist im Garten}}]},
   check: ["binary_sensor.gartentor = on; binary_sensor.gartentor = off; input_boolean.urlaub = on", "binary_sensor.gartentor = on -> notifies person.matthias \"Jemand ist im Garten\""]}

- {id: door-nobody, rarely: true, home: landhaus, language: de, say: "Alarmier mich wenn die Terrassentür aufgeht obwohl niemand zuhause ist", given: [person.matthias = away, person.sabine = home, person.lene = away],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Tür}}]},
   check: ["binary_sensor.terrassentur = on; binary_sensor.terrassentur = off; person.sabine = away", "binary_sensor.terrassentur = on -> notifies person.matthias"]}

- {id: unless-holiday, rarely: true, home: landhaus, language: de, say: "Zirkulationspumpe jeden Morgen um 6 einschalten, außer im Urlaubsmodus",
   reference: {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: state, entity_id: input_boolean.urlaub, state: "off"}], actions: [{action: switch.turn_on, entity_id: switch.zirkulationspumpe}]},
   check: ["at 05:59", "at 06:00 -> switch.zirkulationspumpe = on", "switch.zirkulationspumpe = off; input_boolean.urlaub = on; wait 25h"]}

- {id: awning-if-warm, rarely: true, home: landhaus, language: de, say: "Servus, fahr doch um 14 Uhr die Markise raus, sofern es draußen über 24 Grad sind", given: [cover.markise = closed],
   reference: {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.aussen, above: 24}], actions: [{action: cover.open_cover, entity_id: cover.markise}]},
   check: ["at 14:05", "at 11:00; sensor.aussen = 27; at 13:59", "at 14:00 -> cover.markise = open"]}

- {id: staubi-alle-weg, rarely: true, home: neubau, language: de, say: "wenn keiner mehr zuhause ist soll staubi losfahren", given: [person.tobias = home, person.miriam = home],
   reference: {triggers: [{trigger: state, entity_id: [person.tobias, person.miriam], from: home}], conditions: [{condition: template, value_template: "{{ not is_state('person.tobias','home') and not is_state('person.miriam','home') }}"}], actions: [{action: vacuum.start, entity_id: vacuum.staubi}]},
   check: ["person.tobias = away; wait 1m", "person.miriam = away; wait 10s -> vacuum.staubi = cleaning"]}

- {id: dachfenster-regen-neubau, rarely: true, home: neubau, language: de, say: "Wenn's anfängt zu regnen und das Dachfenster noch offen ist, warn mich", given: [weather.zuhause = sunny],
   reference: {triggers: [{trigger: state, entity_id: weather.zuhause, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.dachfenster, state: "on"}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Dachfenster offen}}]},
   check: ["weather.zuhause = rainy; wait 5m; weather.zuhause = sunny", "binary_sensor.dachfenster = on; wait 5m", "weather.zuhause = rainy -> notifies person.tobias"]}

- {id: urlaub-tuer, rarely: true, home: neubau, language: de, say: "Solange der Urlaubsmodus an ist, will ich eine Push-Nachricht bekommen, wenn die Terrassentür geöffnet wird.",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.terrassentur, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.urlaub, state: "on"}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Terrassentür}}]},
   check: ["binary_sensor.terrassentur = on; binary_sensor.terrassentur = off", "input_boolean.urlaub = on", "binary_sensor.terrassentur = on -> notifies person.tobias"]}

- {id: ausser-regen, rarely: true, home: neubau, language: de, say: "Jeden Tag um 14 Uhr die Markise rausfahren, außer es regnet", given: [cover.markise = closed, weather.zuhause = sunny],
   reference: {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.zuhause, state: [rainy, pouring]}]}], actions: [{action: cover.open_cover, entity_id: cover.markise}]},
   check: ["at 13:59", "at 14:00 -> cover.markise = open", "cover.markise = closed; weather.zuhause = rainy; at tue 14:05"]}

- {id: akku-voll, rarely: true, home: neubau, language: de, say: "Wenn der Hausakku über 95 % geht, Wallbox einschalten, aber nur wenn ich daheim bin", given: [person.tobias = away, person.miriam = home],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.hausakku, above: 95}], conditions: [{condition: state, entity_id: person.tobias, state: home}], actions: [{action: switch.turn_on, entity_id: switch.wallbox}]},
   check: ["sensor.hausakku = 97; sensor.hausakku = 80", "person.tobias = home; sensor.hausakku = 94", "sensor.hausakku = 97 -> switch.wallbox = on"]}

- {id: komb-alle-weg, rarely: true, home: neubau, language: de, say: "Wenn wir alle weg sind: Haustür abschließen, Garagentor zu und die Siebträgermaschine aus.", given: [person.tobias = home, person.miriam = home, lock.haustur = unlocked, cover.garagentor = open, switch.siebtrager = on],
   reference: {triggers: [{trigger: state, entity_id: [person.tobias, person.miriam], from: home}], conditions: [{condition: template, value_template: "{{ not is_state('person.tobias','home') and not is_state('person.miriam','home') }}"}], actions: [{action: lock.lock, entity_id: lock.haustur}, {action: cover.close_cover, entity_id: cover.garagentor}, {action: switch.turn_off, entity_id: switch.siebtrager}]},
   check: ["person.miriam = away; wait 1m", "person.tobias = away; wait 10s -> lock.haustur = locked, cover.garagentor = closed, switch.siebtrager = off"]}

- {id: komb-sonst, rarely: true, home: neubau, language: de, say: "Wenn es klingelt und jemand zu Hause ist, sag in der Küche \"Es hat geklingelt\" durch, ansonsten schick mir eine Push", given: [person.tobias = away, person.miriam = home],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{if: [{condition: template, value_template: "{{ is_state('person.tobias','home') or is_state('person.miriam','home') }}"}], then: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sonos_kuche, message: Es hat geklingelt}}], else: [{action: notify.mobile_app_tobis_galaxy, data: {message: Es hat geklingelt}}]}]},
   check: ['event.klingel = ring -> announces media_player.sonos_kuche "geklingelt"', "person.miriam = away; wait 5m", "event.klingel = ring -> notifies person.tobias"]}

- id: regen-dachfenster-reihenhaus
  rarely: true
  home: reihenhaus
  language: de
  say: Warn mich, wenn es anfängt zu regnen und das Dachfenster noch offen ist
  given: [weather.zuhause = sunny]
  reference:
    triggers:
    - trigger: state
      entity_id: weather.zuhause
      to: [rainy, pouring]
    conditions:
    - {condition: state, entity_id: binary_sensor.dachfenster, state: 'on'}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Es regnet und das Dachfenster ist offen}
  check:
  - weather.zuhause = rainy; weather.zuhause = sunny
  - binary_sensor.dachfenster = on
  - weather.zuhause = rainy -> notifies person.katrin

- id: urlaub-haustuer
  rarely: true
  home: reihenhaus
  language: de
  say: Wenn die Haustür aufgeht, während der Urlaubsmodus an ist, benachrichtige Markus und mich.
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.haustuer, from: 'off', to: 'on'}
    conditions:
    - {condition: state, entity_id: input_boolean.urlaubsmodus, state: 'on'}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Die Haustür ist offen}
    - action: notify.mobile_app_galaxy_s24
      data: {message: Die Haustür ist offen}
  check:
  - binary_sensor.haustuer = on; binary_sensor.haustuer = off; input_boolean.urlaubsmodus = on
  - binary_sensor.haustuer = on -> notifies person.katrin, notifies person.markus

- id: ausser-gaestemodus
  rarely: true
  home: reihenhaus
  language: de
  say: Um 22 Uhr die Wohnzimmerheizung auf 17 Grad absenken, außer wenn der Gästemodus aktiv ist
  given: [input_boolean.gaestemodus = on]
  reference:
    triggers:
    - {trigger: time, at: '22:00:00'}
    conditions:
    - {condition: state, entity_id: input_boolean.gaestemodus, state: 'off'}
    actions:
    - action: climate.set_temperature
      entity_id: climate.wohnzimmer
      data: {temperature: 17}
  check:
  - at 22:05
  - input_boolean.gaestemodus = off; at 21:59
  - at 22:00 -> climate.wohnzimmer.temperature = 17

- id: irgendein-fenster-reihenhaus
  rarely: true
  home: reihenhaus
  language: de
  say: Melde dich bei mir, wenn irgendein Fenster geöffnet wird und niemand zu Hause ist
  given: [person.markus = home, person.katrin = away, person.jonas = away]
  reference:
    triggers:
    - trigger: state
      entity_id: [binary_sensor.kuechenfenster, binary_sensor.badfenster, binary_sensor.kinderzimmerfenster, binary_sensor.dachfenster]
      from: 'off'
      to: 'on'
    conditions:
    - {condition: numeric_state, entity_id: zone.home, below: 1}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Ein Fenster wurde geöffnet}
  check:
  - binary_sensor.kuechenfenster = on; binary_sensor.kuechenfenster = off; person.markus = away
  - binary_sensor.dachfenster = on -> notifies person.katrin
  - binary_sensor.dachfenster = off; binary_sensor.kuechenfenster = on -> notifies person.katrin
  - binary_sensor.kuechenfenster = off; binary_sensor.badfenster = on -> notifies person.katrin
  - binary_sensor.badfenster = off; binary_sensor.kinderzimmerfenster = on -> notifies person.katrin

- id: sonst-nachricht
  rarely: true
  home: reihenhaus
  language: de
  say: Um 22:30 Uhr den Wohnzimmerrollladen runterlassen, wenn die Terrassentür zu ist, ansonsten schick mir eine Nachricht.
  given: [cover.rollladen_wohnzimmer = open, cover.rollladen_kueche = open, cover.rollladen_schlafzimmer = open, cover.rollladen_kinderzimmer = open]
  reference:
    triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - if:
      - {condition: state, entity_id: binary_sensor.terrassentuer, state: 'off'}
      then:
      - {action: cover.close_cover, entity_id: cover.rollladen_wohnzimmer}
      else:
      - action: notify.mobile_app_pixel_8
        data: {message: Die Terrassentür ist offen}
  check:
  - at 22:29
  - at 22:30 -> cover.rollladen_wohnzimmer = closed
  - cover.rollladen_wohnzimmer = open; binary_sensor.terrassentuer = on; at 22:29
  - at 22:30 -> notifies person.katrin

- id: vorgarten-nachts-urlaub
  rarely: true
  home: reihenhaus
  language: de
  say: Wenn nachts im Vorgarten Bewegung erkannt wird und der Urlaubsmodus eingeschaltet ist, dann mach die Außenleuchte und das Flurlicht an und schreib Markus „Da ist jemand vorm Haus“.
  given: [input_boolean.urlaubsmodus = on]
  reference:
    triggers:
    - {trigger: state, entity_id: binary_sensor.bewegung_vorgarten, from: 'off', to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    - {condition: state, entity_id: input_boolean.urlaubsmodus, state: 'on'}
    actions:
    - action: light.turn_on
      entity_id: [light.aussenleuchte, light.flurlicht]
    - action: notify.mobile_app_galaxy_s24
      data: {message: Da ist jemand vorm Haus}
  check:
  - binary_sensor.bewegung_vorgarten = on; binary_sensor.bewegung_vorgarten = off
  - input_boolean.urlaubsmodus = off; at 01:00; binary_sensor.bewegung_vorgarten = on; binary_sensor.bewegung_vorgarten = off; input_boolean.urlaubsmodus = on
  - binary_sensor.bewegung_vorgarten = on -> light.aussenleuchte = on, light.flurlicht = on, notifies person.markus "jemand vorm Haus"

- {id: regen-dachfenster-stadthaus, rarely: true, home: stadthaus, language: de, say: "Warn mich, wenn es zu regnen anfängt und das Dachfenster noch offen ist", given: [weather.linz = sunny],
   reference: {triggers: [{trigger: state, entity_id: weather.linz, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.dachfenster, state: "on"}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Dachfenster offen}}]},
   check: ["weather.linz = rainy; wait 1m; weather.linz = sunny; binary_sensor.dachfenster = on", "weather.linz = rainy -> notifies person.birgit"]}

- {id: rollo-jakob-ferien, rarely: true, home: stadthaus, language: de, say: "Jakobs Rollo um 6:40 morgens hochfahren, außer wenn der Ferienmodus an ist", given: [cover.rollo_jakob = closed, cover.rollo_lea = closed],
   reference: {triggers: [{trigger: time, at: "06:40:00"}], conditions: [{condition: state, entity_id: input_boolean.ferienmodus, state: "off"}], actions: [{action: cover.open_cover, entity_id: cover.rollo_jakob}]},
   check: ["at 06:39", "at 06:40 -> cover.rollo_jakob = open", "cover.rollo_jakob = closed; input_boolean.ferienmodus = on; at 06:39; wait 5m"]}

- {id: irgendein-fenster-stadthaus, rarely: true, home: stadthaus, language: de, say: "Benachrichtige mich, wenn irgendein Fenster geöffnet wird, während der Ferienmodus aktiv ist.",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.fenster_bad, binary_sensor.fenster_lea, binary_sensor.dachfenster], to: "on"}], conditions: [{condition: state, entity_id: input_boolean.ferienmodus, state: "on"}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Fenster offen}}]},
   check: ["binary_sensor.fenster_bad = on; binary_sensor.fenster_bad = off; input_boolean.ferienmodus = on", "binary_sensor.dachfenster = on -> notifies person.birgit", "binary_sensor.fenster_lea = on -> notifies person.birgit", "binary_sensor.fenster_bad = on -> notifies person.birgit"]}

- {id: lea-nicht-daheim, rarely: true, home: stadthaus, language: de, say: "Wenn Lea samstags um 23 Uhr noch nicht zu Hause ist, schick ihr die Nachricht „Bitte melde dich“", given: [person.lea = away],
   reference: {triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: time, weekday: [sat]}, {condition: not, conditions: [{condition: state, entity_id: person.lea, state: home}]}], actions: [{action: notify.mobile_app_iphone_von_lea, data: {message: Bitte melde dich}}]},
   check: ["at sat 22:59", 'at sat 23:00 -> notifies person.lea "melde dich"', "person.lea = home; at sat 22:59; wait 5m"]}

- {id: oder-turen-stadthaus, rarely: true, home: stadthaus, language: de, say: "Wenn die Haustür oder die Terrassentür aufgeht und niemand zu Hause ist, alarmier Gernot und mich", given: [person.birgit = away, person.gernot = away, person.lea = away, person.jakob = home],
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.haustur, binary_sensor.terrassentur], to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Tür offen}}, {action: notify.mobile_app_gernots_fairphone, data: {message: Tür offen}}]},
   check: ["binary_sensor.haustur = on; binary_sensor.haustur = off; person.jakob = away; wait 1m", "binary_sensor.terrassentur = on -> notifies person.birgit, notifies person.gernot", "binary_sensor.haustur = on -> notifies person.birgit, notifies person.gernot"]}

- {id: espresso-nur-daheim, rarely: true, home: stadthaus, language: de, say: "Sonntags um Viertel nach drei nachmittags Espressomaschiene an, aber nur wenn ich zuhause bin", given: [person.birgit = home],
   reference: {triggers: [{trigger: time, at: "15:15:00"}], conditions: [{condition: time, weekday: [sun]}, {condition: state, entity_id: person.birgit, state: home}], actions: [{action: switch.turn_on, entity_id: switch.espressomaschine}]},
   check: ["at sun 15:14", "at sun 15:15 -> switch.espressomaschine = on", "switch.espressomaschine = off; person.birgit = away; at sun 15:14; wait 5m"]}

- {id: sonst, rarely: true, home: stadthaus, language: de, say: "Wenn es klingelt und ich daheim bin, schalt die Bürolampe ein, ansonsten schick mir eine Nachricht", given: [person.birgit = home],
   reference: {triggers: [{trigger: state, entity_id: event.klingel}], actions: [{if: [{condition: state, entity_id: person.birgit, state: home}], then: [{action: light.turn_on, entity_id: light.buro}], else: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Es klingelt}}]}]},
   check: ["event.klingel = ring -> light.buro = on", "light.buro = off; person.birgit = away; wait 5m", "event.klingel = ring -> notifies person.birgit"]}
