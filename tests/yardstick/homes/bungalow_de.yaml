# A retired couple's bungalow with a conservatory and a garden. Model-written. The first person is the speaker.
latitude: 52.62
longitude: 10.08
time_zone: Europe/Berlin
unit_system: metric
country: DE
language: de
floors:
  null: [Diele, Küche, Wohnzimmer, Wintergarten, Schlafzimmer, Gästezimmer, Nähzimmer, Bad, Hauswirtschaftsraum, Garage, Terrasse, Garten, Gewächshaus]
area_aliases: {Diele: [Flur], Wohnzimmer: [Stube], Bad: [Badezimmer], Hauswirtschaftsraum: [HWR, Waschküche]}
zones: [Sportverein, Gemeindehaus]
people:
  person.renate: {name: Renate, phone: Renates Handy}
  person.gunter: {name: Günter, phone: Samsung Günter}
entities:
  light.diele: {name: Dielenlicht, area: Diele, can: [dim]}
  light.kuche: {name: Küchenlicht, area: Küche, can: [dim, white]}
  light.kronleuchter: {name: Kronleuchter, area: Wohnzimmer, can: [dim]}
  light.leselampe: {name: Leselampe, area: Wohnzimmer, can: [dim, white, color, flash]}
  light.vitrine: {name: Vitrinenbeleuchtung, area: Wohnzimmer}
  light.wintergarten: {name: Licht Wintergarten, area: Wintergarten, can: [dim, white, color]}
  light.nachttisch_renate: {name: Nachttischlampe Renate, area: Schlafzimmer, can: [dim, white]}
  light.nachttisch_gunter: {name: Nachttischlampe Günter, area: Schlafzimmer, can: [dim, white]}
  light.bad: {name: Badlicht, area: Bad, can: [dim]}
  light.nahzimmer: {name: Lampe Nähzimmer, area: Nähzimmer, can: [dim, flash]}
  light.garage: {name: Garagenlicht, area: Garage}
  light.terrasse: {name: Terrassenlicht, area: Terrasse, can: [dim]}
  light.wegbeleuchtung: {name: Wegbeleuchtung, area: Garten}
  switch.kaffeemaschine: {name: Kaffeemaschine, area: Küche, class: outlet}
  switch.heizdecke: {name: Heizdecke, area: Schlafzimmer, class: outlet}
  switch.bugelstation: {name: Bügelstation, area: Nähzimmer, class: outlet}
  switch.teichpumpe: {name: Teichpumpe, area: Garten, class: outlet}
  switch.rasensprenger: {name: Rasensprenger, area: Garten}
  switch.frostwachter: {name: Frostwächter, area: Gewächshaus, class: outlet}
  fan.deckenventilator: {name: Deckenventilator, area: Wintergarten, can: [speed]}
  fan.badlufter: {name: Badlüfter, area: Bad}
  cover.rollladen_wohnzimmer: {name: Rollladen Wohnzimmer, area: Wohnzimmer, class: shutter, can: [position]}
  cover.rollladen_schlafzimmer: {name: Rollladen Schlafzimmer, area: Schlafzimmer, class: shutter, can: [position]}
  cover.rollladen_kuche: {name: Rollladen Küche, area: Küche, class: shutter, can: [position]}
  cover.markise: {name: Markise, area: Terrasse, class: awning, can: [position]}
  cover.dachfenster: {name: Dachfenster, area: Wintergarten, class: window, can: [position]}
  cover.garagentor: {name: Garagentor, area: Garage, class: garage}
  lock.haustur: {name: Haustürschloss, area: Diele}
  climate.wohnzimmer: {name: Heizung Wohnzimmer, area: Wohnzimmer, state: heat}
  climate.bad: {name: Heizung Bad, area: Bad, state: heat}
  climate.gastezimmer: {name: Heizung Gästezimmer, area: Gästezimmer, state: heat}
  media_player.fernseher: {name: Fernseher, area: Wohnzimmer, class: tv}
  media_player.kuchenradio: {name: Küchenradio, area: Küche, class: speaker, state: idle}
  media_player.wintergarten: {name: Lautsprecher Wintergarten, area: Wintergarten, class: speaker, state: idle}
  vacuum.saugroboter: {name: Saugroboter, area: Diele}
  binary_sensor.haustur: {name: Haustür, area: Diele, class: door}
  binary_sensor.terrassentur: {name: Terrassentür, area: Wintergarten, class: door}
  binary_sensor.gartenpforte: {name: Gartenpforte, area: Garten, class: opening}
  binary_sensor.gefriertruhe: {name: Gefriertruhe Deckel, area: Hauswirtschaftsraum, class: opening}
  binary_sensor.fenster_bad: {name: Badfenster, area: Bad, class: window}
  binary_sensor.fenster_schlafzimmer: {name: Schlafzimmerfenster, area: Schlafzimmer, class: window}
  binary_sensor.briefkasten: {name: Briefkasten, class: opening}
  binary_sensor.bewegung_diele: {name: Bewegungsmelder Diele, area: Diele, class: motion}
  binary_sensor.bewegung_bad: {name: Bewegungsmelder Bad, area: Bad, class: motion}
  binary_sensor.bewegung_terrasse: {name: Bewegungsmelder Terrasse, area: Terrasse, class: motion}
  binary_sensor.wassermelder: {name: Wassermelder, area: Hauswirtschaftsraum, class: moisture}
  binary_sensor.rauchmelder_diele: {name: Rauchmelder Diele, area: Diele, class: smoke}
  binary_sensor.rauchmelder_schlafzimmer: {name: Rauchmelder Schlafzimmer, area: Schlafzimmer, class: smoke}
  sensor.temperatur_wintergarten: {name: Temperatur Wintergarten, area: Wintergarten, class: temperature, unit: °C, state: 21}
  sensor.temperatur_gewachshaus: {name: Thermometer Gewächshaus, area: Gewächshaus, class: temperature, unit: °C, state: 16}
  sensor.aussentemperatur: {name: Außentemperatur, area: Garten, class: temperature, unit: °C, state: 13}
  sensor.luftfeuchte_bad: {name: Luftfeuchte Bad, area: Bad, class: humidity, unit: "%", state: 50}
  sensor.bodenfeuchte: {name: Bodenfeuchte Hochbeet, area: Garten, class: moisture, unit: "%", state: 45}
  sensor.wind: {name: Windmesser, area: Garten, class: wind_speed, unit: km/h, state: 9}
  sensor.akku_turschloss: {name: Batterie Haustürschloss, area: Diele, class: battery, unit: "%", state: 70}
  sensor.waschmaschine: {name: Waschmaschine Status, area: Hauswirtschaftsraum, options: [bereit, läuft, fertig], state: bereit}
  event.klingel: {name: Haustürklingel, area: Diele, class: doorbell, events: [ring]}
  event.bettknopf: {name: Knopf am Bett, area: Schlafzimmer, class: button, events: [single_press, double_press, long_press]}
  weather.zuhause: {name: Wetter}
  scene.gemutlich: {name: Gemütlicher Abend, area: Wohnzimmer}
  script.nachtruhe: {name: Nachtruhe}
  input_boolean.urlaub: {name: Urlaubsmodus}
