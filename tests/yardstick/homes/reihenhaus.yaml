# A terraced house in Germany: two parents and a teenager. The first person is the speaker. Model-written.
latitude: 51.96
longitude: 7.63
time_zone: Europe/Berlin
unit_system: metric
country: DE
language: de
floors:
  Keller: [Waschküche, Hobbyraum]
  Erdgeschoss: [Flur, Küche, Wohnzimmer, Esszimmer, Gäste-WC]
  Obergeschoss: [Schlafzimmer, Kinderzimmer, Bad]
  Dachgeschoss: [Arbeitszimmer]
  null: [Terrasse, Garten, Garage, Vorgarten]
area_aliases: {Bad: [Badezimmer], Arbeitszimmer: [Büro], Flur: [Diele]}
zones: [Arbeit, Schule]
people:
  person.katrin: {name: Katrin, phone: Pixel 8}
  person.markus: {name: Markus, phone: Galaxy S24}
  person.jonas: {name: Jonas, phone: iPhone Jonas}
entities:
  light.flurlicht: {name: Flurlicht, area: Flur, can: [dim]}
  light.kueche_decke: {name: Küchenlicht, area: Küche, can: [dim, white]}
  light.wohnzimmer_decke: {name: Deckenleuchte Wohnzimmer, area: Wohnzimmer, can: [dim, white]}
  light.stehlampe: {name: Stehlampe, area: Wohnzimmer, can: [dim, white, color, flash]}
  light.esstischlampe: {name: Esstischlampe, area: Esszimmer, can: [dim, white]}
  light.gaeste_wc: {name: Licht Gäste-WC, area: Gäste-WC}
  light.schlafzimmer_decke: {name: Schlafzimmer Deckenlampe, area: Schlafzimmer, can: [dim]}
  light.nachttisch_links: {name: Nachttischlampe links, area: Schlafzimmer, can: [dim, white]}
  light.nachttisch_rechts: {name: Nachttischlampe rechts, area: Schlafzimmer, can: [dim, white]}
  light.kinderzimmer: {name: Kinderzimmerlicht, area: Kinderzimmer, can: [dim, color, flash]}
  light.bad: {name: Badlicht, area: Bad, can: [dim]}
  light.schreibtischlampe: {name: Schreibtischlampe, area: Arbeitszimmer, can: [dim, white, flash]}
  light.waschkueche: {name: Licht Waschküche, area: Waschküche}
  light.hobbyraum: {name: Hobbyraum Licht, area: Hobbyraum}
  light.aussenleuchte: {name: Außenleuchte, area: Vorgarten}
  light.lichterkette: {name: Lichterkette, area: Terrasse}
  light.garage: {name: Garagenlicht, area: Garage}
  switch.kaffeemaschine: {name: Kaffeemaschine, area: Küche, class: outlet}
  switch.handtuchheizkoerper: {name: Handtuchheizkörper, area: Bad}
  switch.zirkulationspumpe: {name: Zirkulationspumpe, area: Waschküche}
  switch.buegeleisen: {name: Steckdose Bügeleisen, area: Hobbyraum, class: outlet}
  switch.rasensprenger: {name: Rasensprenger, area: Garten}
  switch.teichpumpe: {name: Teichpumpe, area: Garten, class: outlet}
  switch.wallbox: {name: Wallbox, area: Garage}
  switch.playstation: {name: Playstation, area: Kinderzimmer, class: outlet}
  fan.badluefter: {name: Badlüfter, area: Bad}
  fan.ventilator: {name: Ventilator, area: Arbeitszimmer, can: [speed]}
  humidifier.luftentfeuchter: {name: Luftentfeuchter, area: Waschküche, class: dehumidifier}
  cover.rollladen_wohnzimmer: {name: Rollladen Wohnzimmer, area: Wohnzimmer, class: shutter, can: [position]}
  cover.rollladen_kueche: {name: Rollladen Küche, area: Küche, class: shutter, can: [position]}
  cover.rollladen_schlafzimmer: {name: Rollladen Schlafzimmer, area: Schlafzimmer, class: shutter, can: [position]}
  cover.rollladen_kinderzimmer: {name: Rollladen Kinderzimmer, area: Kinderzimmer, class: shutter, can: [position]}
  cover.markise: {name: Markise, area: Terrasse, class: awning, can: [position]}
  cover.garagentor: {name: Garagentor, area: Garage, class: garage}
  lock.haustuer: {name: Haustürschloss, area: Flur}
  climate.wohnzimmer: {name: Heizung Wohnzimmer, area: Wohnzimmer, state: heat}
  climate.bad: {name: Heizung Bad, area: Bad, state: heat}
  climate.kinderzimmer: {name: Heizung Kinderzimmer, area: Kinderzimmer, state: heat}
  climate.arbeitszimmer: {name: Thermostat Arbeitszimmer, area: Arbeitszimmer, state: heat}
  media_player.fernseher: {name: Fernseher, area: Wohnzimmer, class: tv}
  media_player.kueche: {name: Küchenlautsprecher, area: Küche, class: speaker, state: idle}
  media_player.kinderzimmer: {name: Lautsprecher Kinderzimmer, area: Kinderzimmer, class: speaker, state: idle}
  vacuum.saugroboter: {name: Saugroboter, area: Wohnzimmer}
  alarm_control_panel.alarmanlage: {name: Alarmanlage, area: Flur}
  binary_sensor.haustuer: {name: Haustür, area: Flur, class: door}
  binary_sensor.terrassentuer: {name: Terrassentür, area: Wohnzimmer, class: door}
  binary_sensor.kuechenfenster: {name: Küchenfenster, area: Küche, class: window}
  binary_sensor.badfenster: {name: Badfenster, area: Bad, class: window}
  binary_sensor.kinderzimmerfenster: {name: Fenster Kinderzimmer, area: Kinderzimmer, class: window}
  binary_sensor.dachfenster: {name: Dachfenster, area: Arbeitszimmer, class: window}
  binary_sensor.bewegung_flur: {name: Bewegungsmelder Flur, area: Flur, class: motion}
  binary_sensor.bewegung_gaeste_wc: {name: Bewegungsmelder Gäste-WC, area: Gäste-WC, class: motion}
  binary_sensor.bewegung_waschkueche: {name: Waschküche Bewegung, area: Waschküche, class: motion}
  binary_sensor.bewegung_vorgarten: {name: Bewegungsmelder Vorgarten, area: Vorgarten, class: motion}
  binary_sensor.praesenz_arbeitszimmer: {name: Präsenzmelder Arbeitszimmer, area: Arbeitszimmer, class: occupancy}
  binary_sensor.wassermelder: {name: Wassermelder, area: Waschküche, class: moisture}
  binary_sensor.rauchmelder_flur: {name: Rauchmelder Flur, area: Flur, class: smoke}
  binary_sensor.rauchmelder_kinderzimmer: {name: Rauchmelder Kinderzimmer, area: Kinderzimmer, class: smoke}
  binary_sensor.briefkasten: {name: Briefkasten, area: Vorgarten, class: opening}
  sensor.aussentemperatur: {name: Außentemperatur, area: Garten, class: temperature, unit: °C, state: 14}
  sensor.temperatur_arbeitszimmer: {name: Temperatur Arbeitszimmer, area: Arbeitszimmer, class: temperature, unit: °C, state: 21}
  sensor.temperatur_schlafzimmer: {name: Schlafzimmertemperatur, area: Schlafzimmer, class: temperature, unit: °C, state: 19}
  sensor.luftfeuchtigkeit_bad: {name: Luftfeuchtigkeit Bad, area: Bad, class: humidity, unit: "%", state: 50}
  sensor.luftfeuchtigkeit_waschkueche: {name: Luftfeuchtigkeit Waschküche, area: Waschküche, class: humidity, unit: "%", state: 56}
  sensor.co2_arbeitszimmer: {name: CO2 Arbeitszimmer, area: Arbeitszimmer, class: carbon_dioxide, unit: ppm, state: 600}
  sensor.helligkeit_wohnzimmer: {name: Helligkeit Wohnzimmer, area: Wohnzimmer, class: illuminance, unit: lx, state: 300}
  sensor.windgeschwindigkeit: {name: Windgeschwindigkeit, area: Garten, class: wind_speed, unit: km/h, state: 8}
  sensor.waschmaschine_leistung: {name: Waschmaschine Leistung, area: Waschküche, class: power, unit: W, state: 0}
  sensor.pv_leistung: {name: PV-Leistung, class: power, unit: W, state: 900}
  sensor.strompreis: {name: Strompreis, unit: ct/kWh, state: 31}
  sensor.haustuerschloss_akku: {name: Haustürschloss Akku, area: Flur, class: battery, unit: "%", state: 80}
  event.tuerklingel: {name: Türklingel, area: Flur, class: doorbell, events: [ring]}
  event.nachttischtaster: {name: Nachttischtaster, area: Schlafzimmer, class: button, events: [single_press, double_press, long_press]}
  weather.zuhause: {name: Wetter}
  scene.filmabend: {name: Filmabend, area: Wohnzimmer}
  scene.abendessen: {name: Abendessen, area: Esszimmer}
  script.gute_nacht: {name: Gute Nacht}
  input_boolean.urlaubsmodus: {name: Urlaubsmodus}
  input_boolean.gaestemodus: {name: Gästemodus}
