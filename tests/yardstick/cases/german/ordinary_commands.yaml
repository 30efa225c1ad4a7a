# German ordinary commands and questions, which must be passed on. Model-written and model-labelled.

- {id: bogenlampe, rarely: true, home: altbau, language: de, say: "Schalte die Bogenlampe ein", expect: command, check: ["-> light.bogenlampe = on"]}

- {id: treppenlicht-aus, rarely: true, home: altbau, language: de, say: "mach das treppenlicht aus", given: [light.treppe = on], expect: command, check: ["-> light.treppe = off"]}

- {id: espressomaschine-einschalten, rarely: true, home: altbau, language: de, say: "Espressomaschine einschalten", expect: command, check: ["-> switch.espressomaschine = on"]}

- {id: befehl-licht-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Schalte die Leselampe ein", expect: command, check: ["-> light.leselampe = on"]}

- {id: befehl-pumpe, rarely: true, home: bungalow_de, language: de, say: "Mach die Teichpumpe aus", given: [switch.teichpumpe = on], expect: command, check: ["-> switch.teichpumpe = off"]}

- {id: befehl-kaffee, rarely: true, home: bungalow_de, language: de, say: "Kaffeemaschine einschalten", expect: command, check: ["-> switch.kaffeemaschine = on"]}

- {id: befehl-licht-dachwohnung, rarely: true, home: dachwohnung, language: de, say: Schalte das Küchenlicht ein, expect: command, check: ["-> light.kuche = on"]}

- {id: befehl-espresso-dachwohnung, rarely: true, home: dachwohnung, language: de, say: Mach die Espressomaschine aus, given: [switch.espressomaschine = on], expect: command, check: ["-> switch.espressomaschine = off"]}

- {id: befehl-lampions, rarely: true, home: dachwohnung, language: de, say: Lampions an, expect: command, check: ["-> light.lampions = on"]}

- {id: cmd-light, rarely: true, home: landhaus, language: de, say: "Schalte das Hoflicht ein", expect: command, check: ["-> light.hof = on"]}

- {id: cmd-pump, rarely: true, home: landhaus, language: de, say: "Mach die Teichpumpe aus", given: [switch.teichpumpe = on], expect: command, check: ["-> switch.teichpumpe = off"]}

- {id: cmd-coffee, rarely: true, home: landhaus, language: de, say: "Kaffeemaschine einschalten", expect: command, check: ["-> switch.kaffee = on"]}

- {id: befehl-bogenlampe, rarely: true, home: neubau, language: de, say: "Schalte die Bogenlampe ein", expect: command, check: ["-> light.bogenlampe = on"]}

- {id: befehl-wallbox, rarely: true, home: neubau, language: de, say: "Wallbox ausschalten", given: [switch.wallbox = on], expect: command, check: ["-> switch.wallbox = off"]}

- {id: befehl-terrasse-neubau, rarely: true, home: neubau, language: de, say: "mach das Terrassenlicht an", expect: command, check: ["-> light.terrasse = on"]}

- id: befehl-kuechenlicht
  rarely: true
  home: reihenhaus
  language: de
  say: Schalte das Küchenlicht ein
  expect: command
  check:
  - -> light.kueche_decke = on

- id: befehl-stehlampe-aus
  rarely: true
  home: reihenhaus
  language: de
  say: Mach die Stehlampe aus
  expect: command
  given: [light.stehlampe = on]
  check:
  - -> light.stehlampe = off

- id: befehl-garagentor
  rarely: true
  home: reihenhaus
  language: de
  say: Öffne das Garagentor
  expect: command
  given: [cover.garagentor = closed]
  check:
  - -> cover.garagentor = open

- id: befehl-kaffeemaschine
  rarely: true
  home: reihenhaus
  language: de
  say: Kaffeemaschine einschalten
  expect: command
  check:
  - -> switch.kaffeemaschine = on

- {id: befehl-luster, rarely: true, home: stadthaus, language: de, say: "Schalte den Luster ein", expect: command, check: ["-> light.luster = on"]}

- {id: befehl-espresso-stadthaus, rarely: true, home: stadthaus, language: de, say: "Espressomaschine ausschalten", expect: command, given: [switch.espressomaschine = on], check: ["-> switch.espressomaschine = off"]}

- {id: befehl-markise, rarely: true, home: stadthaus, language: de, say: "Schließe die Markise", expect: command, given: [cover.markise = open], check: ["-> cover.markise = closed"]}

- {id: befehl-terrasse-stadthaus, rarely: true, home: stadthaus, language: de, say: "mach das Terrassenlicht an", expect: command, check: ["-> light.terrasse = on"]}
