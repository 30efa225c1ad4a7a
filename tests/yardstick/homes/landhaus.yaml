# A detached house in a German village, with garden, garage and cellar. Model-written. The first person is the speaker.
latitude: 49.62
longitude: 10.41
time_zone: Europe/Berlin
unit_system: metric
country: DE
language: de
floors:
  Erdgeschoss: [Diele, Küche, Wohnzimmer, Esszimmer, Wintergarten, Speisekammer]
  Obergeschoss: [Schlafzimmer, Kinderzimmer, Bad, Büro]
  Keller: [Waschküche, Heizungsraum, Werkstatt]
  null: [Garage, Garten, Terrasse, Hof, Gewächshaus]
area_aliases: {Diele: [Flur], Wohnzimmer: [Stube], Bad: [Badezimmer], Büro: [Arbeitszimmer], Heizungsraum: [Heizungskeller], Hof: [Einfahrt]}
zones: [Arbeit, Sportplatz]
people:
  person.matthias: {name: Matthias, phone: Galaxy Matthias}
  person.sabine: {name: Sabine, phone: Sabines iPhone}
  person.lene: {name: Lene, phone: Handy Lene}
entities:
  light.diele: {name: Dielenlicht, area: Diele, can: [dim]}
  light.kuche_decke: {name: Küche Deckenlicht, area: Küche, can: [dim, white]}
  light.arbeitsplatte: {name: LED Arbeitsplatte, area: Küche, can: [dim, white, color]}
  light.kronleuchter: {name: Kronleuchter, area: Wohnzimmer, can: [dim]}
  light.leselampe: {name: Leselampe, area: Wohnzimmer, can: [dim, white, color, flash]}
  light.esstisch: {name: Pendelleuchte Esstisch, area: Esszimmer, can: [dim, white]}
  light.speisekammer: {name: Licht Speisekammer, area: Speisekammer}
  light.schlafzimmer: {name: Schlafzimmerlampe, area: Schlafzimmer, can: [dim, white]}
  light.sternenlampe: {name: Sternenlampe, area: Kinderzimmer, can: [dim, color]}
  light.spiegel: {name: Spiegelleuchte, area: Bad, can: [dim]}
  light.buro: {name: Bürolicht, area: Büro, can: [dim, white, flash]}
  light.werkstatt: {name: Werkstattlicht, area: Werkstatt}
  light.garage: {name: Garagenlicht, area: Garage}
  light.hof: {name: Hoflicht, area: Hof}
  light.terrasse: {name: Terrassenbeleuchtung, area: Terrasse, can: [dim]}
  switch.kaffee: {name: Kaffeemaschine, area: Küche, class: outlet}
  switch.teichpumpe: {name: Teichpumpe, area: Garten, class: outlet}
  switch.rasensprenger: {name: Rasensprenger, area: Garten}
  switch.zirkulationspumpe: {name: Zirkulationspumpe, area: Heizungsraum}
  switch.wallbox: {name: Wallbox, area: Garage}
  switch.frostwachter: {name: Frostwächter, area: Gewächshaus, class: outlet}
  fan.badlufter: {name: Badlüfter, area: Bad}
  fan.deckenventilator: {name: Deckenventilator, area: Wintergarten, can: [speed]}
  humidifier.entfeuchter: {name: Entfeuchter, area: Waschküche, class: dehumidifier}
  cover.garagentor: {name: Garagentor, area: Garage, class: garage}
  cover.wohnzimmer: {name: Rollladen Wohnzimmer, area: Wohnzimmer, class: shutter, can: [position]}
  cover.kuche: {name: Rollladen Küche, area: Küche, class: shutter, can: [position]}
  cover.schlafzimmer: {name: Rollladen Schlafzimmer, area: Schlafzimmer, class: shutter, can: [position]}
  cover.kinderzimmer: {name: Rollladen Kinderzimmer, area: Kinderzimmer, class: shutter, can: [position]}
  cover.markise: {name: Markise, area: Terrasse, class: awning, can: [position]}
  lock.haustur: {name: Haustürschloss, area: Diele}
  climate.wohnzimmer: {name: Thermostat Wohnzimmer, area: Wohnzimmer, state: heat}
  climate.bad: {name: Fußbodenheizung Bad, area: Bad, state: heat}
  climate.buro: {name: Heizkörper Büro, area: Büro, state: heat}
  media_player.fernseher: {name: Fernseher, area: Wohnzimmer, class: tv}
  media_player.kuchenradio: {name: Küchenradio, area: Küche, class: speaker, state: idle}
  media_player.werkstatt: {name: Lautsprecher Werkstatt, area: Werkstatt, class: speaker, state: idle}
  vacuum.saugroboter: {name: Saugroboter, area: Diele}
  binary_sensor.haustur: {name: Haustür, area: Diele, class: door}
  binary_sensor.terrassentur: {name: Terrassentür, area: Wohnzimmer, class: door}
  binary_sensor.speisekammertur: {name: Speisekammertür, area: Speisekammer, class: door}
  binary_sensor.gartentor: {name: Gartentor, area: Garten, class: opening}
  binary_sensor.badfenster: {name: Badfenster, area: Bad, class: window}
  binary_sensor.dachfenster: {name: Dachfenster, area: Büro, class: window}
  binary_sensor.bewegung_diele: {name: Bewegungsmelder Diele, area: Diele, class: motion}
  binary_sensor.bewegung_hof: {name: Bewegungsmelder Hof, area: Hof, class: motion}
  binary_sensor.bewegung_werkstatt: {name: Werkstatt Bewegung, area: Werkstatt, class: motion}
  binary_sensor.wasser: {name: Wassermelder Waschküche, area: Waschküche, class: moisture}
  binary_sensor.rauch: {name: Rauchmelder Heizungsraum, area: Heizungsraum, class: smoke}
  sensor.aussen: {name: Außentemperatur, area: Garten, class: temperature, unit: °C, state: 13}
  sensor.wintergarten: {name: Temperatur Wintergarten, area: Wintergarten, class: temperature, unit: °C, state: 21}
  sensor.gewachshaus: {name: Gewächshaus Temperatur, area: Gewächshaus, class: temperature, unit: °C, state: 17}
  sensor.feuchte_bad: {name: Luftfeuchte Bad, area: Bad, class: humidity, unit: "%", state: 50}
  sensor.feuchte_waschkuche: {name: Luftfeuchte Waschküche, area: Waschküche, class: humidity, unit: "%", state: 55}
  sensor.wind: {name: Windmesser, area: Garten, class: wind_speed, unit: km/h, state: 9}
  sensor.pv: {name: PV Leistung, class: power, unit: W, state: 1200}
  sensor.zisterne: {name: Füllstand Zisterne, area: Garten, unit: "%", state: 60}
  sensor.waschmaschine: {name: Waschmaschine, area: Waschküche, options: [bereit, läuft, fertig], state: bereit}
  event.klingel: {name: Klingel, area: Diele, class: doorbell, events: [ring]}
  event.nachttischtaster: {name: Nachttischtaster, area: Schlafzimmer, class: button, events: [single_press, double_press, long_press]}
  weather.dorf: {name: Wetter}
  scene.gemutlich: {name: Gemütlich, area: Wohnzimmer}
  input_boolean.urlaub: {name: Urlaubsmodus}
