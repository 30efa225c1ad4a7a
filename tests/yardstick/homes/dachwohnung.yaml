# A young couple's top-floor flat with a roof terrace, a baby (Mats) and a cat (Minka). Model-written. The first person is the speaker.
latitude: 50.94
longitude: 6.96
time_zone: Europe/Berlin
unit_system: metric
country: DE
language: de
floors:
  null: [Diele, Küche, Wohnzimmer, Schlafzimmer, Babyzimmer, Bad, Galerie, Abstellkammer, Dachterrasse]
area_aliases: {Diele: [Flur], Babyzimmer: [Kinderzimmer], Bad: [Badezimmer], Dachterrasse: [Terrasse]}
zones: [Arbeit, Kita]
people:
  person.lena: {name: Lena, phone: Lenas iPhone}
  person.tobias: {name: Tobias, phone: Galaxy S24 Tobias}
entities:
  light.diele: {name: Deckenlicht Diele, area: Diele, can: [dim]}
  light.kuche: {name: Küchenlicht, area: Küche, can: [dim, white]}
  light.bogenlampe: {name: Bogenlampe, area: Wohnzimmer, can: [dim, white, color, flash]}
  light.esstisch: {name: Pendelleuchte Esstisch, area: Wohnzimmer, can: [dim, white]}
  light.led_streifen: {name: LED-Streifen Sofa, area: Wohnzimmer, can: [dim, color]}
  light.leselampe_lena: {name: Leselampe Lena, area: Schlafzimmer, can: [dim, white]}
  light.leselampe_tobias: {name: Leselampe Tobias, area: Schlafzimmer, can: [dim, white]}
  light.mondlampe: {name: Mondlampe, area: Babyzimmer, can: [dim, white, color]}
  light.wickellicht: {name: Wickellicht, area: Babyzimmer, can: [dim]}
  light.bad: {name: Spiegelleuchte, area: Bad, can: [dim, white]}
  light.galerie: {name: Schreibtischleuchte, area: Galerie, can: [dim, white, flash]}
  light.kammer: {name: Licht Abstellkammer, area: Abstellkammer}
  light.lampions: {name: Lampions, area: Dachterrasse}
  switch.espressomaschine: {name: Espressomaschine, area: Küche, class: outlet}
  switch.flaschenwarmer: {name: Fläschchenwärmer, area: Küche, class: outlet}
  switch.heizstrahler: {name: Heizstrahler Wickeltisch, area: Babyzimmer, class: outlet}
  switch.katzenbrunnen: {name: Katzenbrunnen, area: Küche, class: outlet}
  switch.bewasserung: {name: Bewässerung Hochbeet, area: Dachterrasse}
  fan.deckenventilator: {name: Deckenventilator, area: Wohnzimmer, can: [speed]}
  fan.badlufter: {name: Badlüfter, area: Bad}
  humidifier.luftbefeuchter: {name: Luftbefeuchter, area: Babyzimmer, class: humidifier}
  cover.rollo_schlafzimmer: {name: Rollo Schlafzimmer, area: Schlafzimmer, class: shade, can: [position]}
  cover.rollo_babyzimmer: {name: Verdunkelungsrollo Babyzimmer, area: Babyzimmer, class: shade, can: [position]}
  cover.jalousie: {name: Jalousie Wohnzimmer, area: Wohnzimmer, class: blind, can: [position]}
  cover.dachfenster: {name: Dachfenster Galerie, area: Galerie, class: window, can: [position]}
  cover.markise: {name: Markise, area: Dachterrasse, class: awning, can: [position]}
  lock.nuki: {name: Nuki Wohnungstür, area: Diele}
  climate.wohnzimmer: {name: Thermostat Wohnzimmer, area: Wohnzimmer, state: heat}
  climate.babyzimmer: {name: Heizung Babyzimmer, area: Babyzimmer, state: heat}
  climate.bad: {name: Fußbodenheizung Bad, area: Bad, state: heat}
  media_player.fernseher: {name: Samsung TV, area: Wohnzimmer, class: tv}
  media_player.sonos_kuche: {name: Sonos Küche, area: Küche, class: speaker, state: idle}
  media_player.spieluhr: {name: Musikbox Mats, area: Babyzimmer, class: speaker, state: idle}
  vacuum.robbi: {name: Robbi, area: Wohnzimmer}
  binary_sensor.wohnungstur: {name: Wohnungstür, area: Diele, class: door}
  binary_sensor.terrassentur: {name: Terrassentür, area: Wohnzimmer, class: door}
  binary_sensor.fenster_babyzimmer: {name: Fenster Babyzimmer, area: Babyzimmer, class: window}
  binary_sensor.fenster_bad: {name: Badfenster, area: Bad, class: window}
  binary_sensor.katzenklappe: {name: Katzenklappe, area: Wohnzimmer, class: opening}
  binary_sensor.gefrierschrank: {name: Gefrierschranktür, area: Küche, class: door}
  binary_sensor.bewegung_diele: {name: Bewegung Diele, area: Diele, class: motion}
  binary_sensor.bewegung_kammer: {name: Bewegungsmelder Abstellkammer, area: Abstellkammer, class: motion}
  binary_sensor.bewegung_terrasse: {name: Bewegungsmelder Terrasse, area: Dachterrasse, class: motion}
  binary_sensor.prasenz_galerie: {name: Präsenz Galerie, area: Galerie, class: occupancy}
  binary_sensor.babyphone: {name: Babyphone Geräusch, area: Babyzimmer, class: sound}
  binary_sensor.wasser: {name: Wassersensor Waschmaschine, area: Abstellkammer, class: moisture}
  binary_sensor.rauch_diele: {name: Rauchmelder Diele, area: Diele, class: smoke}
  binary_sensor.rauch_babyzimmer: {name: Rauchmelder Babyzimmer, area: Babyzimmer, class: smoke}
  sensor.temp_wohnzimmer: {name: Wohnzimmer Temperatur, area: Wohnzimmer, class: temperature, unit: °C, state: 21}
  sensor.temp_babyzimmer: {name: Babyzimmer Temperatur, area: Babyzimmer, class: temperature, unit: °C, state: 19}
  sensor.temp_draussen: {name: Außentemperatur, area: Dachterrasse, class: temperature, unit: °C, state: 14}
  sensor.feuchte_babyzimmer: {name: Babyzimmer Luftfeuchte, area: Babyzimmer, class: humidity, unit: "%", state: 48}
  sensor.feuchte_bad: {name: Bad Luftfeuchte, area: Bad, class: humidity, unit: "%", state: 52}
  sensor.co2_galerie: {name: CO2 Galerie, area: Galerie, class: carbon_dioxide, unit: ppm, state: 620}
  sensor.wind: {name: Windmesser, area: Dachterrasse, class: wind_speed, unit: km/h, state: 9}
  sensor.akku_nuki: {name: Nuki Akku, area: Diele, class: battery, unit: "%", state: 74}
  sensor.waschmaschine: {name: Waschmaschine, area: Abstellkammer, options: [aus, läuft, fertig], state: aus}
  event.klingel: {name: Klingel, area: Diele, class: doorbell, events: [ring]}
  event.stillknopf: {name: Knopf Stillsessel, area: Babyzimmer, class: button, events: [single_press, double_press, long_press]}
  weather.koln: {name: Wetter Köln}
  scene.feierabend: {name: Feierabend, area: Wohnzimmer}
  script.katze_futtern: {name: Katze füttern}
  input_boolean.schlafmodus: {name: Schlafmodus}
  input_boolean.urlaub: {name: Urlaubsmodus}
