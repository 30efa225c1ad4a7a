# German requests that act when people arrive or leave. Model-written and model-labelled.

- id: alle-weg-heizungen-runter
  home: wohnung
  language: de
  say: Nachdem der Letzte die Wohnung verlassen hat, dreh alle Heizungen auf 17 Grad runter und schließ die Tür ab
  given: [lock.wohnungstur = unlocked]
  reference:
    triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
    actions:
      - {action: climate.set_temperature, entity_id: [climate.wohnzimmer, climate.schlafzimmer, climate.bad], data: {temperature: 17}}
      - {action: lock.lock, entity_id: lock.wohnungstur}
  check:
    - person.katrin = arbeit
    - person.jorg = away -> climate.wohnzimmer.temperature = 17, climate.schlafzimmer.temperature = 17, climate.bad.temperature = 17, lock.wohnungstur = locked

- id: joerg-verlaesst-arbeit
  home: wohnung
  language: de
  say: Schick mir 'ne Nachricht, wenn Jörg von der Arbeit losfährt
  given: [person.jorg = arbeit, person.katrin = arbeit]
  reference:
    triggers: [{trigger: zone, entity_id: person.jorg, zone: zone.arbeit, event: leave}]
    actions: [{action: notify.mobile_app_katrins_pixel, data: {message: Jörg ist losgefahren}}]
  check:
    - person.katrin = away; person.katrin = home
    - person.jorg = away -> notifies person.katrin
    - person.jorg = home; wait 1h; person.jorg = away; person.jorg = arbeit

- {id: haette-gern-nachricht-aufs, rarely: true, home: altbau, language: de, say: "Ich hätte gern eine Nachricht aufs Handy, wenn Ida in der Schule angekommen ist", given: [person.ida = away],
   reference: {triggers: [{trigger: zone, entity_id: person.ida, zone: zone.schule, event: enter}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: Ida ist in der Schule}}]},
   check: ["person.tobias = schule", "person.ida = schule -> notifies person.maren"]}

- {id: keiner-mehr-hause-robbi, rarely: true, home: altbau, language: de, say: "Wenn keiner mehr zu Hause ist, soll Robbi lossaugen", given: [person.maren = home, person.tobias = home, person.ida = home],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, entity_id: vacuum.robbi}]},
   check: ["person.maren = away; person.ida = away", "person.tobias = away -> vacuum.robbi = cleaning"]}

- {id: gib-tobias-bescheid-von, rarely: true, home: altbau, language: de, say: "Gib Tobias Bescheid, wenn ich von der Arbeit losfahre", given: [person.maren = arbeit, person.tobias = arbeit],
   reference: {triggers: [{trigger: zone, entity_id: person.maren, zone: zone.arbeit, event: leave}], actions: [{action: notify.mobile_app_fairphone_tobias, data: {message: Maren fährt los}}]},
   check: ["person.tobias = away", "person.maren = away -> notifies person.tobias", "person.maren = home; wait 1m; person.maren = away"]}

- {id: tobias-nach-hause-kommt, rarely: true, home: altbau, language: de, say: "wenn tobias nach hause kommt mach die bogenlampe grün", given: [person.tobias = away, person.ida = away],
   reference: {triggers: [{trigger: state, entity_id: person.tobias, to: home}], actions: [{action: light.turn_on, entity_id: light.bogenlampe, data: {color_name: green}}]},
   check: ["person.ida = home", "person.tobias = home -> light.bogenlampe.color = green"]}

- {id: jemand-heimkommt-schick-staubsauger, rarely: true, home: altbau, language: de, say: "Wenn jemand heimkommt, schick den Staubsauger zurück zur Ladestation", given: [person.maren = away, person.tobias = away, person.ida = away, vacuum.robbi = cleaning],
   reference: {triggers: [{trigger: state, entity_id: [person.maren, person.tobias, person.ida], to: home}], actions: [{action: vacuum.return_to_base, entity_id: vacuum.robbi}]},
   check: ["person.tobias = arbeit", "person.ida = home -> vacuum.robbi = returning|docked"]}

- {id: alle-weg-sind-tuer, rarely: true, home: altbau, language: de, say: "Wenn alle weg sind: Tür abschließen, Espressomaschine und Glätteisen aus und mir eine Nachricht schicken", given: [person.maren = home, person.tobias = home, person.ida = away, lock.nuki = unlocked, switch.espressomaschine = on, switch.glatteisen = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: lock.nuki}, {action: switch.turn_off, entity_id: [switch.espressomaschine, switch.glatteisen]}, {action: notify.mobile_app_marens_iphone, data: {message: Alle weg}}]},
   check: ["person.maren = away", "person.tobias = away -> lock.nuki = locked, switch.espressomaschine = off, switch.glatteisen = off, notifies person.maren"]}

- {id: keiner-da-buegeln, rarely: true, home: bungalow_de, language: de, say: "Sobald keiner mehr daheim ist, muss die Bügelstation ausgeschaltet werden",
  given: [person.renate = home, person.gunter = home, switch.bugelstation = on],
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_off, entity_id: switch.bugelstation}]},
  check: ["person.renate = away", "person.gunter = away -> switch.bugelstation = off"]}

- {id: guenter-garage, rarely: true, home: bungalow_de, language: de, say: "Wenn Günter heimkommt mach ihm das Garagentor auf", given: [person.renate = away, person.gunter = away, cover.garagentor = closed],
  reference: {triggers: [{trigger: state, entity_id: person.gunter, to: home}], actions: [{action: cover.open_cover, entity_id: cover.garagentor}]},
  check: ["person.renate = home", "person.gunter = home -> cover.garagentor = open"]}

- {id: sportverein-los, rarely: true, home: bungalow_de, language: de, say: "schreib mir wenn günter vom sportverein losfährt dann kann ich die kartoffeln aufsetzen", given: [person.gunter = home],
  reference: {triggers: [{trigger: zone, entity_id: person.gunter, zone: zone.sportverein, event: leave}], actions: [{action: notify.mobile_app_renates_handy, data: {message: Günter fährt los}}]},
  check: ["person.gunter = away; person.gunter = sportverein; wait 1h", "person.gunter = away -> notifies person.renate"]}

- {id: ich-heim-stube, rarely: true, home: bungalow_de, language: de, say: "Wenn ich nach Hause komme, dreh die Heizung in der Stube auf 22,5 Grad", given: [person.renate = away, person.gunter = away],
  reference: {triggers: [{trigger: state, entity_id: person.renate, to: home}], actions: [{action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 22.5}}]},
  check: ["person.gunter = home", "person.renate = home -> climate.wohnzimmer.temperature = 22.5"]}

- {id: sauger-zurueck-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Kommt einer von uns nach Hause, schick den Saugroboter zurück zur Ladestation", given: [person.renate = away, person.gunter = away, vacuum.saugroboter = cleaning],
  reference: {triggers: [{trigger: state, entity_id: [person.renate, person.gunter], to: home}], actions: [{action: vacuum.return_to_base, entity_id: vacuum.saugroboter}]},
  check: ["person.gunter = home -> vacuum.saugroboter = returning|docked", "person.gunter = away; vacuum.saugroboter = cleaning; wait 5m", "person.renate = home -> vacuum.saugroboter = returning|docked"]}

- {id: mehr-wir-gehen, rarely: true, home: bungalow_de, language: de, say: "Wenn wir beide aus dem Haus sind, schließ die Haustür ab, mach das Dachfenster zu und schalte Kaffeemaschine und Fernseher aus",
  given: [person.renate = home, person.gunter = home, lock.haustur = unlocked, cover.dachfenster = open, switch.kaffeemaschine = on, media_player.fernseher = on],
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: lock.haustur}, {action: cover.close_cover, entity_id: cover.dachfenster}, {action: switch.turn_off, entity_id: switch.kaffeemaschine}, {action: media_player.turn_off, entity_id: media_player.fernseher}]},
  check: ["person.gunter = away", "person.renate = away -> lock.haustur = locked, cover.dachfenster = closed, switch.kaffeemaschine = off, media_player.fernseher = off"]}

- id: alle-weg-robbi
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn keiner mehr zu Hause ist, kann Robbi lossaugen
  given: [person.lena = home, person.tobias = home]
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, entity_id: vacuum.robbi}]}
  check: ["person.tobias = away; wait 1m", "person.lena = away -> vacuum.robbi = cleaning"]

- id: tobias-kommt
  rarely: true
  home: dachwohnung
  language: de
  say: Gib mir Bescheid, sobald Tobias von der Arbeit losfährt
  given: [person.tobias = arbeit]
  reference: {triggers: [{trigger: state, entity_id: person.tobias, from: Arbeit}], actions: [{action: notify.mobile_app_lenas_iphone, data: {message: Tobias ist losgefahren}}]}
  check: ["person.tobias = away -> notifies person.lena", "person.tobias = home; wait 1m; person.tobias = away"]

- id: robbi-heim
  rarely: true
  home: dachwohnung
  language: de
  say: sobald einer von uns nach hause kommt schick den saugroboter zurück zur station
  given: [person.lena = away, person.tobias = away, vacuum.robbi = cleaning]
  reference: {triggers: [{trigger: state, entity_id: [person.lena, person.tobias], to: home}], actions: [{action: vacuum.return_to_base, entity_id: vacuum.robbi}]}
  check: ["person.tobias = home -> vacuum.robbi = returning|docked", "person.tobias = away; vacuum.robbi = cleaning", "person.lena = home -> vacuum.robbi = returning|docked"]

- id: kita-dachwohnung
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn ich an der Kita ankomme, schick Tobias die Nachricht Bin da und hole Mats
  given: [person.lena = away]
  reference: {triggers: [{trigger: state, entity_id: person.lena, to: Kita}], actions: [{action: notify.mobile_app_galaxy_s24_tobias, data: {message: Bin da und hole Mats}}]}
  check: ["person.lena = arbeit; person.lena = away", 'person.lena = kita -> notifies person.tobias "hole Mats"']

- id: ich-gehe
  rarely: true
  home: dachwohnung
  language: de
  say: Espressomaschiene aus wenn ich das Haus verlasse
  given: [person.lena = home, person.tobias = home, switch.espressomaschine = on]
  reference: {triggers: [{trigger: state, entity_id: person.lena, from: home}], actions: [{action: switch.turn_off, entity_id: switch.espressomaschine}]}
  check: ["person.tobias = away; person.tobias = home", "person.lena = away -> switch.espressomaschine = off"]

- id: mehr-weg
  rarely: true
  home: dachwohnung
  language: de
  say: Wenn wir beide weg sind, schließ ab, mach das Dachfenster zu und stell das Thermostat im Wohnzimmer auf 18 Grad
  given: [person.lena = home, person.tobias = home, lock.nuki = unlocked, cover.dachfenster = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: lock.nuki}, {action: cover.close_cover, entity_id: cover.dachfenster}, {action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 18}}]}
  check: ["person.lena = away; wait 1m", "person.tobias = away -> lock.nuki = locked, cover.dachfenster = closed, climate.wohnzimmer.temperature = 18"]

- {id: lene-home, rarely: true, home: landhaus, language: de, say: "Schick Sabine eine Nachricht, wenn Lene heimkommt", given: [person.lene = away, person.matthias = away],
   reference: {triggers: [{trigger: state, entity_id: person.lene, to: home}], actions: [{action: notify.mobile_app_sabines_iphone, data: {message: Lene ist da}}]},
   check: ["person.matthias = home", "person.lene = home -> notifies person.sabine"]}

- {id: nobody-vacuum, rarely: true, home: landhaus, language: de, say: "wenn keiner mehr daheim ist soll der saugroboter loslegen", given: [person.matthias = home, person.sabine = home, person.lene = away],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, entity_id: vacuum.saugroboter}]},
   check: ["person.matthias = away", "person.sabine = away -> vacuum.saugroboter = cleaning"]}

- {id: arrive-garage, rarely: true, home: landhaus, language: de, say: "Mach mir das Garagentor auf wenn ich nach Hause komm", given: [person.matthias = away, person.sabine = away, cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: person.matthias, to: home}], actions: [{action: cover.open_cover, entity_id: cover.garagentor}]},
   check: ["person.sabine = home", "person.matthias = home -> cover.garagentor = open"]}

- {id: leave-work-landhaus, rarely: true, home: landhaus, language: de, say: "Wenn ich von der Arbeit losfahre, schick Sabine \"Bin unterwegs\"", given: [person.matthias = home],
   reference: {triggers: [{trigger: state, entity_id: person.matthias, from: Arbeit}], actions: [{action: notify.mobile_app_sabines_iphone, data: {message: Bin unterwegs}}]},
   check: ["person.matthias = away; person.matthias = arbeit", "person.matthias = away -> notifies person.sabine \"Bin unterwegs\""]}

- {id: sports-ground, rarely: true, home: landhaus, language: de, say: "Kurze Info an mich, wenn die Lene am Sportplatz angekommen ist", given: [person.lene = home],
   reference: {triggers: [{trigger: state, entity_id: person.lene, to: Sportplatz}], actions: [{action: notify.mobile_app_galaxy_matthias, data: {message: Lene ist da}}]},
   check: ["person.lene = away; person.sabine = sportplatz", "person.lene = sportplatz -> notifies person.matthias"]}

- {id: vacuum-dock, rarely: true, home: landhaus, language: de, say: "Kommt jemand heim, soll der Staubsauger zurück in die Ladestation", given: [person.matthias = away, person.sabine = away, person.lene = away, vacuum.saugroboter = cleaning],
   reference: {triggers: [{trigger: state, entity_id: [person.matthias, person.sabine, person.lene], to: home}], actions: [{action: vacuum.return_to_base, entity_id: vacuum.saugroboter}]},
   check: ["person.lene = home -> vacuum.saugroboter = returning|docked"]}

- {id: leaves-kitchen, rarely: true, home: landhaus, language: de, say: "Immer wenn die Sabine das Haus verlässt, alle Lichter in der Küche ausmachen", given: [person.sabine = home, person.lene = home, light.kuche_decke = on, light.arbeitsplatte = on, light.esstisch = on],
   reference: {triggers: [{trigger: state, entity_id: person.sabine, from: home}], actions: [{action: light.turn_off, entity_id: [light.kuche_decke, light.arbeitsplatte]}]},
   check: ["person.lene = away", "person.sabine = away -> light.kuche_decke = off, light.arbeitsplatte = off"]}

- {id: leaving-three, rarely: true, home: landhaus, language: de, say: "wenn alle weg sind schließ die haustür ab mach das garagentor zu und stell das thermostat im wohnzimmer auf 18 grad",
   given: [person.matthias = home, person.sabine = away, person.lene = home, lock.haustur = unlocked, cover.garagentor = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: lock.haustur}, {action: cover.close_cover, entity_id: cover.garagentor}, {action: climate.set_temperature, entity_id: climate.wohnzimmer, data: {temperature: 18}}]},
   check: ["person.matthias = away", "person.lene = away -> lock.haustur = locked, cover.garagentor = closed, climate.wohnzimmer.temperature = 18"]}

- {id: miriam-arbeit, rarely: true, home: neubau, language: de, say: "Gib mir Bescheid, wenn Miriam von der Arbeit losfährt", given: [person.miriam = home],
   reference: {triggers: [{trigger: state, entity_id: person.miriam, from: Arbeit}], actions: [{action: notify.mobile_app_tobis_galaxy, data: {message: Miriam fährt los}}]},
   check: ["person.miriam = away; wait 10m; person.miriam = arbeit; wait 1h", "person.miriam = away -> notifies person.tobias"]}

- {id: heimkommen-tor, rarely: true, home: neubau, language: de, say: "Mach das Garagentor auf, wenn ich heimkomme", given: [person.tobias = away, person.miriam = away, cover.garagentor = closed],
   reference: {triggers: [{trigger: state, entity_id: person.tobias, to: home}], actions: [{action: cover.open_cover, entity_id: cover.garagentor}]},
   check: ["person.miriam = home", "person.tobias = home -> cover.garagentor = open"]}

- {id: buero-ich-weg, rarely: true, home: neubau, language: de, say: "Wenn ich das Haus verlasse, dreh das Thermostat im Arbeitszimmer auf siebzehn Grad runter", given: [person.tobias = home, person.miriam = home],
   reference: {triggers: [{trigger: state, entity_id: person.tobias, from: home}], actions: [{action: climate.set_temperature, entity_id: climate.buro, data: {temperature: 17}}]},
   check: ["person.miriam = away; wait 1m; person.miriam = home", "person.tobias = away -> climate.buro.temperature = 17"]}

- {id: kita-neubau, rarely: true, home: neubau, language: de, say: "Wenn ich an der Kita ankomme, sag Miriam Bescheid", given: [person.tobias = away, person.miriam = away],
   reference: {triggers: [{trigger: state, entity_id: person.tobias, to: Kita}], actions: [{action: notify.mobile_app_iphone_miriam, data: {message: Tobias ist an der Kita}}]},
   check: ["person.miriam = kita; person.tobias = arbeit; person.tobias = away", "person.tobias = kita -> notifies person.miriam"]}

- id: jonas-kommt-heim
  rarely: true
  home: reihenhaus
  language: de
  say: Gib mir Bescheid wenn Jonas nach Hause kommt
  given: [person.markus = away, person.jonas = away]
  reference:
    triggers:
    - {trigger: state, entity_id: person.jonas, to: home}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Jonas ist zu Hause}
  check:
  - person.markus = home
  - person.jonas = home -> notifies person.katrin
  - person.jonas = away

- id: saugen-alle-weg
  rarely: true
  home: reihenhaus
  language: de
  say: Wenn keiner mehr daheim ist, soll der Saugroboter loslegen.
  given: [person.katrin = home, person.markus = home, person.jonas = home]
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1}
    actions:
    - {action: vacuum.start, entity_id: vacuum.saugroboter}
  check:
  - person.katrin = away; person.jonas = away
  - person.markus = away -> vacuum.saugroboter = cleaning

- id: alarm-alle-weg
  rarely: true
  home: reihenhaus
  language: de
  say: Ich hätte gern, dass die Alarmanlage scharf geschaltet wird, wenn alle das Haus verlassen haben.
  given: [person.katrin = home, person.markus = home, person.jonas = home]
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1}
    actions:
    - {action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.alarmanlage}
  check:
  - person.markus = away; person.jonas = away
  - person.katrin = away -> alarm_control_panel.alarmanlage = armed_away

- id: markus-feierabend
  rarely: true
  home: reihenhaus
  language: de
  say: Wenn Markus von der Arbeit losfährt, schick mir ne Push
  given: [person.markus = away]
  reference:
    triggers:
    - {trigger: zone, entity_id: person.markus, zone: zone.arbeit, event: leave}
    actions:
    - action: notify.mobile_app_pixel_8
      data: {message: Markus ist losgefahren}
  check:
  - person.markus = arbeit
  - person.markus = away -> notifies person.katrin
  - person.markus = home; person.markus = away

- id: jonas-schule
  rarely: true
  home: reihenhaus
  language: de
  say: Benachrichtige Markus, wenn Jonas in der Schule angekommen ist.
  given: [person.jonas = home]
  reference:
    triggers:
    - {trigger: zone, entity_id: person.jonas, zone: zone.schule, event: enter}
    actions:
    - action: notify.mobile_app_galaxy_s24
      data: {message: Jonas ist in der Schule}
  check:
  - person.jonas = away
  - person.jonas = schule -> notifies person.markus
  - person.jonas = away

- id: sauger-zurueck-reihenhaus
  rarely: true
  home: reihenhaus
  language: de
  say: Schick den Staubsauger zurück zur Ladestation, sobald jemand nach Hause kommt.
  given: [person.katrin = away, person.markus = away, person.jonas = away, vacuum.saugroboter = cleaning]
  reference:
    triggers:
    - trigger: state
      entity_id: [person.katrin, person.markus, person.jonas]
      to: home
    actions:
    - {action: vacuum.return_to_base, entity_id: vacuum.saugroboter}
  check:
  - person.jonas = home -> vacuum.saugroboter = returning|docked
  - person.jonas = away; vacuum.saugroboter = cleaning
  - person.markus = home -> vacuum.saugroboter = returning|docked

- id: alle-weg-drei-dinge
  rarely: true
  home: reihenhaus
  language: de
  say: 'Wenn wir alle weg sind: Haustür abschließen, Kaffeemaschine und Fernseher aus und die Heizung im Wohnzimmer auf 16 Grad.'
  given: [person.katrin = home, person.markus = home, person.jonas = home, lock.haustuer = unlocked, switch.kaffeemaschine = on, media_player.fernseher = on]
  reference:
    triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1}
    actions:
    - {action: lock.lock, entity_id: lock.haustuer}
    - {action: switch.turn_off, entity_id: switch.kaffeemaschine}
    - {action: media_player.turn_off, entity_id: media_player.fernseher}
    - action: climate.set_temperature
      entity_id: climate.wohnzimmer
      data: {temperature: 16}
  check:
  - person.katrin = away; person.markus = away
  - person.jonas = away -> lock.haustuer = locked, switch.kaffeemaschine = off, media_player.fernseher = off, climate.wohnzimmer.temperature = 16

- {id: lea-daheim, rarely: true, home: stadthaus, language: de, say: "Gib mir Bescheid, wenn die Lea heimkommt", given: [person.lea = away, person.jakob = away],
   reference: {triggers: [{trigger: state, entity_id: person.lea, to: home}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Lea ist daheim}}]},
   check: ["person.jakob = home", "person.lea = home -> notifies person.birgit"]}

- {id: alle-weg-absperren, rarely: true, home: stadthaus, language: de, say: "Wenn keiner mehr daheim ist, Haustür absperren", given: [person.birgit = home, person.gernot = home, person.lea = away, person.jakob = home, lock.haustur = unlocked],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: lock.haustur}]},
   check: ["person.birgit = away; person.gernot = away; wait 1m", "person.jakob = away -> lock.haustur = locked"]}

- {id: gernot-arbeit, rarely: true, home: stadthaus, language: de, say: "Schreib mir, wenn Gernot von der Arbeit wegfährt", given: [person.gernot = home],
   reference: {triggers: [{trigger: state, entity_id: person.gernot, from: Arbeit}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Gernot fährt los}}]},
   check: ["person.gernot = away; person.gernot = arbeit; wait 1h", "person.gernot = away -> notifies person.birgit"]}

- {id: jakob-weg-ps, rarely: true, home: stadthaus, language: de, say: "sobald jakob das haus verlässt playstation und led streifen aus", given: [person.jakob = home, person.lea = home, switch.playstation = on, light.jakob_led = on],
   reference: {triggers: [{trigger: state, entity_id: person.jakob, from: home}], actions: [{action: switch.turn_off, entity_id: switch.playstation}, {action: light.turn_off, entity_id: light.jakob_led}]},
   check: ["person.lea = away", "person.jakob = away -> switch.playstation = off, light.jakob_led = off"]}

- {id: sauger-heim, rarely: true, home: stadthaus, language: de, say: "Schick den Staubsauger zurück zur Ladestation, wenn jemand nach Hause kommt", given: [person.birgit = away, person.gernot = away, person.lea = away, person.jakob = away, vacuum.wastl = cleaning],
   reference: {triggers: [{trigger: state, entity_id: [person.birgit, person.gernot, person.lea, person.jakob], to: home}], actions: [{action: vacuum.return_to_base, entity_id: vacuum.wastl}]},
   check: ["person.lea = home -> vacuum.wastl = returning|docked"]}

- {id: jakob-schule, rarely: true, home: stadthaus, language: de, say: "Ich will wissen, wann Jakob in der Schule ankommt, bitte per Push aufs Handy", given: [person.jakob = home, person.lea = home],
   reference: {triggers: [{trigger: state, entity_id: person.jakob, to: Schule}], actions: [{action: notify.mobile_app_galaxy_s24_birgit, data: {message: Jakob ist in der Schule}}]},
   check: ["person.jakob = away; person.lea = schule", "person.jakob = schule -> notifies person.birgit"]}
