# A family's old city flat over two floors, with a balcony. Model-written. The first person is the speaker.
latitude: 53.57
longitude: 9.96
time_zone: Europe/Berlin
unit_system: metric
country: DE
language: de
floors:
  Unten: [Diele, Küche, Speisekammer, Wohnzimmer, Esszimmer, Gästeklo, Balkon]
  Oben: [Treppe, Schlafzimmer, Idas Zimmer, Emils Zimmer, Bad, Arbeitszimmer]
area_aliases: {Diele: [Flur], Wohnzimmer: [Stube], Bad: [Badezimmer], Arbeitszimmer: [Büro]}
zones: [Arbeit, Schule]
people:
  person.maren: {name: Maren, phone: Marens iPhone}
  person.tobias: {name: Tobias, phone: Fairphone Tobias}
  person.ida: {name: Ida, phone: Idas Handy}
entities:
  light.diele: {name: Dielenlicht, area: Diele, can: [dim]}
  light.kuche_decke: {name: Küche Decke, area: Küche, can: [dim, white]}
  light.arbeitsplatte: {name: LED Arbeitsplatte, area: Küche, can: [dim]}
  light.speisekammer: {name: Licht Speisekammer, area: Speisekammer}
  light.kronleuchter: {name: Kronleuchter, area: Wohnzimmer, can: [dim]}
  light.bogenlampe: {name: Bogenlampe, area: Wohnzimmer, can: [dim, white, color, flash]}
  light.esstisch: {name: Pendelleuchte Esstisch, area: Esszimmer, can: [dim, white]}
  light.gasteklo: {name: Gästeklo Licht, area: Gästeklo}
  light.lampions: {name: Lampions, area: Balkon}
  light.treppe: {name: Treppenlicht, area: Treppe, can: [dim]}
  light.leselampe_maren: {name: Leselampe Maren, area: Schlafzimmer, can: [dim, white]}
  light.leselampe_tobias: {name: Leselampe Tobias, area: Schlafzimmer, can: [dim, white]}
  light.ida: {name: Idas Deckenlampe, area: Idas Zimmer, can: [dim, white, color]}
  light.mondlampe: {name: Mondlampe, area: Emils Zimmer, can: [dim, color]}
  light.spiegel: {name: Spiegelleuchte, area: Bad, can: [dim, white]}
  light.schreibtisch: {name: Schreibtischleuchte, area: Arbeitszimmer, can: [dim, white, flash]}
  switch.espressomaschine: {name: Espressomaschine, area: Küche, class: outlet}
  switch.boiler: {name: Boiler, area: Bad}
  switch.glatteisen: {name: Steckdose Glätteisen, area: Bad, class: outlet}
  switch.bewasserung: {name: Bewässerung, area: Balkon}
  fan.badlufter: {name: Badlüfter, area: Bad}
  fan.deckenventilator: {name: Deckenventilator, area: Schlafzimmer, can: [speed]}
  humidifier.luftbefeuchter: {name: Luftbefeuchter, area: Emils Zimmer, class: humidifier}
  cover.vorhang: {name: Vorhang Erker, area: Wohnzimmer, class: curtain, can: [position]}
  cover.rollo_schlafzimmer: {name: Rollo Schlafzimmer, area: Schlafzimmer, class: shade, can: [position]}
  cover.rollo_emil: {name: Rollo Emil, area: Emils Zimmer, class: shade, can: [position]}
  cover.markise: {name: Markise, area: Balkon, class: awning, can: [position]}
  lock.nuki: {name: Nuki Wohnungstür, area: Diele}
  climate.wohnzimmer: {name: Thermostat Wohnzimmer, area: Wohnzimmer, state: heat}
  climate.bad: {name: Heizkörper Bad, area: Bad, state: heat}
  climate.arbeitszimmer: {name: Heizung Arbeitszimmer, area: Arbeitszimmer, state: heat}
  media_player.fernseher: {name: Fernseher, area: Wohnzimmer, class: tv}
  media_player.kuchenradio: {name: Küchenradio, area: Küche, class: speaker, state: idle}
  media_player.sonos_ida: {name: Sonos Ida, area: Idas Zimmer, class: speaker, state: idle}
  vacuum.robbi: {name: Robbi, area: Esszimmer}
  binary_sensor.wohnungstur: {name: Wohnungstür, area: Diele, class: door}
  binary_sensor.balkontur: {name: Balkontür, area: Küche, class: door}
  binary_sensor.speisekammertur: {name: Speisekammertür, area: Speisekammer, class: door}
  binary_sensor.erkerfenster: {name: Erkerfenster, area: Wohnzimmer, class: window}
  binary_sensor.badfenster: {name: Badfenster, area: Bad, class: window}
  binary_sensor.dachfenster: {name: Dachfenster, area: Arbeitszimmer, class: window}
  binary_sensor.bewegung_diele: {name: Bewegung Diele, area: Diele, class: motion}
  binary_sensor.bewegung_treppe: {name: Bewegungsmelder Treppe, area: Treppe, class: motion}
  binary_sensor.prasenz_arbeitszimmer: {name: Präsenz Arbeitszimmer, area: Arbeitszimmer, class: occupancy}
  binary_sensor.wasser: {name: Wassersensor Waschmaschine, area: Bad, class: moisture}
  binary_sensor.rauch_unten: {name: Rauchmelder Diele, area: Diele, class: smoke}
  binary_sensor.rauch_oben: {name: Rauchmelder Treppe, area: Treppe, class: smoke}
  sensor.temperatur_schlafzimmer: {name: Schlafzimmer Temperatur, area: Schlafzimmer, class: temperature, unit: °C, state: 19}
  sensor.aussentemperatur: {name: Außentemperatur, area: Balkon, class: temperature, unit: °C, state: 13}
  sensor.luftfeuchte_bad: {name: Luftfeuchte Bad, area: Bad, class: humidity, unit: "%", state: 52}
  sensor.luftfeuchte_emil: {name: Luftfeuchte Emil, area: Emils Zimmer, class: humidity, unit: "%", state: 48}
  sensor.co2: {name: CO2 Arbeitszimmer, area: Arbeitszimmer, class: carbon_dioxide, unit: ppm, state: 620}
  sensor.wind: {name: Windmesser, area: Balkon, class: wind_speed, unit: km/h, state: 10}
  sensor.waschmaschine: {name: Waschmaschine Leistung, area: Bad, class: power, unit: W, state: 0}
  sensor.spulmaschine: {name: Spülmaschine Status, area: Küche, options: [bereit, läuft, fertig], state: bereit}
  sensor.nuki_akku: {name: Nuki Akku, area: Diele, class: battery, unit: "%", state: 70}
  event.klingel: {name: Klingel, area: Diele, class: doorbell, events: [ring]}
  event.nachttischtaster: {name: Nachttischtaster, area: Schlafzimmer, class: button, events: [single_press, double_press, long_press]}
  weather.hamburg: {name: Wetter Hamburg}
  scene.kinoabend: {name: Kinoabend, area: Wohnzimmer}
  script.feierabend: {name: Feierabend}
  input_boolean.ferienmodus: {name: Ferienmodus}
