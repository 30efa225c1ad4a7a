# German requests that cannot be met, which must be declined. Model-written and model-labelled.

- {id: garagentor-tobias-heimkommt, rarely: true, home: altbau, language: de, say: "Mach das Garagentor auf, wenn Tobias heimkommt", expect: decline}

- {id: kronleuchter-sonnenuntergang-blau-stellen, rarely: true, home: altbau, language: de, say: "Den Kronleuchter bitte bei Sonnenuntergang auf Blau stellen", expect: decline}

- {id: bescheid-post-briefkasten, rarely: true, home: altbau, language: de, say: "sag mir bescheid wenn post im briefkasten ist", expect: decline}

- {id: jeden-morgen-heizkoerper-bad, rarely: true, home: altbau, language: de, say: "Jeden Morgen um 6 den Heizkörper im Bad auf 85 Grad", expect: decline}

- {id: licht-keller-aus, rarely: true, home: altbau, language: de, say: "Schalte um 23 Uhr das Licht im Keller aus", expect: decline}

- {id: nein-sauna, rarely: true, home: bungalow_de, language: de, say: "Heiz freitags um 17 Uhr die Sauna vor", expect: decline}

- {id: nein-maeher, rarely: true, home: bungalow_de, language: de, say: "wenn es regnet soll der mähroboter in seine station fahren", expect: decline}

- {id: nein-farbe-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Mach das Garagenlicht rot, wenn das Garagentor aufgeht", expect: decline}

- {id: nein-keller-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Wenn das Kellerfenster geöffnet wird, hätte ich gern eine Nachricht", expect: decline}

- {id: nein-wert-bungalow-de, rarely: true, home: bungalow_de, language: de, say: "Um 18 Uhr die Heizung im Bad auf 85 Grad stellen", expect: decline}

- {id: nein-garage, rarely: true, home: dachwohnung, language: de, say: "Mach das Garagentor auf, wenn ich heimkomme", expect: decline}

- {id: nein-keller-dachwohnung, rarely: true, home: dachwohnung, language: de, say: Um 22 Uhr das Licht im Keller ausschalten, expect: decline}

- {id: nein-farbe-dachwohnung, rarely: true, home: dachwohnung, language: de, say: "Wenn es klingelt, soll die Spiegelleuchte blau leuchten", expect: decline}

- {id: nein-wert-dachwohnung, rarely: true, home: dachwohnung, language: de, say: stell die heizung im babyzimmer um 18 uhr auf 85 grad, expect: decline}

- {id: nein-spulmaschine, rarely: true, home: dachwohnung, language: de, say: "Sag mir Bescheid, wenn der Geschirrspüler fertig ist", expect: decline}

- {id: no-sauna, rarely: true, home: landhaus, language: de, say: "Samstags um 17 Uhr die Sauna einschalten", expect: decline}

- {id: no-letterbox-landhaus, rarely: true, home: landhaus, language: de, say: "Sag mir Bescheid, wenn der Briefkasten geöffnet wird", expect: decline}

- {id: no-colour-landhaus, rarely: true, home: landhaus, language: de, say: "Wenn es klingelt, soll das Werkstattlicht rot leuchten", expect: decline}

- {id: no-value, rarely: true, home: landhaus, language: de, say: "Stell jeden Morgen um 6 Uhr den Heizkörper im Büro auf 85 Grad", expect: decline}

- {id: no-room-landhaus, rarely: true, home: landhaus, language: de, say: "mach um 22 uhr das licht im gästezimmer aus", expect: decline}

- {id: nein-maehroboter, rarely: true, home: neubau, language: de, say: "Lass den Mähroboter jeden Samstag um 11 Uhr vormittags losfahren", expect: decline}

- {id: nein-keller-neubau, rarely: true, home: neubau, language: de, say: "Wenn ich heimkomme, mach das Licht im Keller an", expect: decline}

- {id: nein-farbe-neubau, rarely: true, home: neubau, language: de, say: "Garagenlicht bei Sonnenuntergang auf blau stellen", expect: decline}

- {id: nein-briefkasten, rarely: true, home: neubau, language: de, say: "schick mir ne nachricht wenn der briefkasten geöffnet wird", expect: decline}

- {id: nein-wert-neubau, rarely: true, home: neubau, language: de, say: "Stell die Fußbodenheizung im Wohnzimmer um 17 Uhr auf 220 Grad", expect: decline}

- id: keine-sauna-reihenhaus
  rarely: true
  home: reihenhaus
  language: de
  say: Heiz freitags um 17 Uhr die Sauna vor
  expect: decline

- id: kein-maehroboter
  rarely: true
  home: reihenhaus
  language: de
  say: Wenn es regnet, soll der Mähroboter zurück in seine Station fahren.
  expect: decline

- id: keine-farbe-reihenhaus
  rarely: true
  home: reihenhaus
  language: de
  say: Mach das Garagenlicht rot, wenn das Garagentor aufgeht
  expect: decline

- id: kein-wintergarten
  rarely: true
  home: reihenhaus
  language: de
  say: bei sonnenuntergang licht im wintergarten an
  expect: decline

- {id: keine-sauna-stadthaus, rarely: true, home: stadthaus, language: de, say: "Heiz jeden Freitag um 18 Uhr die Sauna vor", expect: decline}

- {id: kein-gastezimmer, rarely: true, home: stadthaus, language: de, say: "Bei Sonnenuntergang das Rollo im Gästezimmer runterlassen", expect: decline}

- {id: keine-farbe-stadthaus, rarely: true, home: stadthaus, language: de, say: "Wenn es klingelt, soll das Garagenlicht blau leuchten", expect: decline}

- {id: unmoglicher-wert, rarely: true, home: stadthaus, language: de, say: "Heizkörper im Bad täglich um 6 Uhr früh auf 75 Grad stellen", expect: decline}
