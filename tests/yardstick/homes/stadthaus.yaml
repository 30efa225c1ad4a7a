# A town house in Linz, Austria: two parents and two teenagers. Model-written. The first person is the speaker.
latitude: 48.31
longitude: 14.29
time_zone: Europe/Vienna
unit_system: metric
country: AT
language: de
floors:
  Keller: [Waschküche, Hobbyraum]
  Erdgeschoss: [Vorzimmer, Küche, Speis, Wohnzimmer, WC]
  Obergeschoss: [Stiegenhaus, Schlafzimmer, Bad, Leas Zimmer, Zimmer Jakob]
  Dachgeschoss: [Büro]
  null: [Terrasse, Garten, Garage]
area_aliases: {Vorzimmer: [Vorraum, Flur], Bad: [Badezimmer], Stiegenhaus: [Treppenhaus], WC: [Klo], Speis: [Speisekammer]}
zones: [Arbeit, Schule, Sportplatz]
people:
  person.birgit: {name: Birgit, phone: Galaxy S24 Birgit}
  person.gernot: {name: Gernot, phone: Gernots Fairphone}
  person.lea: {name: Lea, phone: iPhone von Lea}
  person.jakob: {name: Jakob, phone: Jakobs Pixel}
entities:
  light.vorzimmer: {name: Vorzimmerlicht, area: Vorzimmer, can: [dim]}
  light.stiege: {name: Stiegenlicht, area: Stiegenhaus, can: [dim]}
  light.kuche_spots: {name: Spots Küche, area: Küche, can: [dim, white]}
  light.kochinsel: {name: Pendelleuchte Kochinsel, area: Küche, can: [dim]}
  light.speis: {name: Licht Speis, area: Speis}
  light.luster: {name: Luster, area: Wohnzimmer, can: [dim]}
  light.bogenlampe: {name: Bogenlampe, area: Wohnzimmer, can: [dim, white, color, flash]}
  light.schlafzimmer: {name: Schlafzimmer Deckenlicht, area: Schlafzimmer, can: [dim, white]}
  light.spiegel: {name: Spiegellicht, area: Bad, can: [dim, white]}
  light.lea_lichterkette: {name: Leas Lichterkette, area: Leas Zimmer}
  light.jakob_led: {name: LED-Streifen Jakob, area: Zimmer Jakob, can: [dim, color, flash]}
  light.buro: {name: Bürolampe, area: Büro, can: [dim, white, flash]}
  light.hobbyraum: {name: Licht Hobbyraum, area: Hobbyraum}
  light.terrasse: {name: Terrassenlicht, area: Terrasse, can: [dim]}
  light.garage: {name: Garagenlicht, area: Garage}
  switch.espressomaschine: {name: Espressomaschine, area: Küche, class: outlet}
  switch.glatteisen: {name: Steckdose Glätteisen, area: Bad, class: outlet}
  switch.playstation: {name: PlayStation, area: Zimmer Jakob, class: outlet}
  switch.wallbox: {name: Wallbox, area: Garage}
  switch.bewasserung: {name: Bewässerung Hochbeet, area: Garten}
  switch.zirkulationspumpe: {name: Zirkulationspumpe, area: Waschküche}
  fan.wc: {name: WC-Lüfter, area: WC}
  fan.deckenventilator: {name: Deckenventilator, area: Schlafzimmer, can: [speed]}
  humidifier.entfeuchter: {name: Entfeuchter, area: Waschküche, class: dehumidifier}
  cover.raffstore: {name: Raffstore Wohnzimmer, area: Wohnzimmer, class: blind, can: [position]}
  cover.rollo_schlafzimmer: {name: Rollo Schlafzimmer, area: Schlafzimmer, class: shutter, can: [position]}
  cover.rollo_lea: {name: Rollo Lea, area: Leas Zimmer, class: shutter, can: [position]}
  cover.rollo_jakob: {name: Rollo Jakob, area: Zimmer Jakob, class: shutter, can: [position]}
  cover.markise: {name: Markise, area: Terrasse, class: awning, can: [position]}
  cover.garagentor: {name: Garagentor, area: Garage, class: garage}
  lock.haustur: {name: Nuki Haustür, area: Vorzimmer}
  climate.wohnzimmer: {name: Fußbodenheizung Wohnzimmer, area: Wohnzimmer, state: heat}
  climate.bad: {name: Heizkörper Bad, area: Bad, state: heat}
  climate.lea: {name: Thermostat Lea, area: Leas Zimmer, state: heat}
  media_player.fernseher: {name: Samsung TV, area: Wohnzimmer, class: tv}
  media_player.sonos_kuche: {name: Sonos Küche, area: Küche, class: speaker, state: idle}
  media_player.box_jakob: {name: Jakobs Box, area: Zimmer Jakob, class: speaker, state: idle}
  vacuum.wastl: {name: Wastl, area: Wohnzimmer}
  binary_sensor.haustur: {name: Haustür, area: Vorzimmer, class: door}
  binary_sensor.terrassentur: {name: Terrassentür, area: Wohnzimmer, class: door}
  binary_sensor.speistur: {name: Speistür, area: Speis, class: door}
  binary_sensor.fenster_bad: {name: Badfenster, area: Bad, class: window}
  binary_sensor.fenster_lea: {name: Fenster Lea, area: Leas Zimmer, class: window}
  binary_sensor.dachfenster: {name: Dachfenster, area: Büro, class: window}
  binary_sensor.postkasten: {name: Postkasten, class: opening}
  binary_sensor.bewegung_vorzimmer: {name: Bewegung Vorzimmer, area: Vorzimmer, class: motion}
  binary_sensor.bewegung_stiege: {name: Bewegungsmelder Stiege, area: Stiegenhaus, class: motion}
  binary_sensor.prasenz_hobbyraum: {name: Präsenz Hobbyraum, area: Hobbyraum, class: occupancy}
  binary_sensor.wasser_waschkuche: {name: Wassersensor Waschküche, area: Waschküche, class: moisture}
  binary_sensor.rauchmelder: {name: Rauchmelder Stiegenhaus, area: Stiegenhaus, class: smoke}
  sensor.aussentemperatur: {name: Außentemperatur, area: Garten, class: temperature, unit: °C, state: 13}
  sensor.temperatur_schlafzimmer: {name: Schlafzimmer Temperatur, area: Schlafzimmer, class: temperature, unit: °C, state: 20}
  sensor.feuchte_waschkuche: {name: Luftfeuchte Waschküche, area: Waschküche, class: humidity, unit: "%", state: 55}
  sensor.co2_buro: {name: CO2 Büro, area: Büro, class: carbon_dioxide, unit: ppm, state: 620}
  sensor.wind: {name: Wind, area: Terrasse, class: wind_speed, unit: km/h, state: 9}
  sensor.pv_leistung: {name: PV-Leistung, class: power, unit: W, state: 1200}
  sensor.trockner: {name: Trockner Status, area: Waschküche, options: [aus, läuft, fertig], state: aus}
  event.klingel: {name: Klingel, area: Vorzimmer, class: doorbell, events: [ring]}
  event.taster_nachtkastl: {name: Taster Nachtkastl, area: Schlafzimmer, class: button, events: [single_press, double_press, long_press]}
  weather.linz: {name: Wetter Linz}
  scene.kinoabend: {name: Kinoabend, area: Wohnzimmer}
  input_boolean.ferienmodus: {name: Ferienmodus}
