# A newly built semi-detached house with solar panels, a wallbox and a small garden. Model-written. The first person is the speaker.
latitude: 48.4
longitude: 10.0
time_zone: Europe/Berlin
unit_system: metric
country: DE
language: de
floors:
  Erdgeschoss: [Diele, Küche, Wohnzimmer, Essbereich, Gästeklo, Hauswirtschaftsraum]
  Obergeschoss: [Schlafzimmer, Ankleide, Kinderzimmer, Bad, Büro, Flur oben]
  null: [Garage, Terrasse, Garten, Einfahrt]
area_aliases: {Hauswirtschaftsraum: [HWR, Technikraum], Bad: [Badezimmer], Büro: [Arbeitszimmer], Gästeklo: [Gäste-WC]}
zones: [Arbeit, Kita]
people:
  person.tobias: {name: Tobias, phone: Tobis Galaxy}
  person.miriam: {name: Miriam, phone: iPhone Miriam}
entities:
  light.diele: {name: Dielenlicht, area: Diele, can: [dim]}
  light.kuche_spots: {name: Spots Küche, area: Küche, can: [dim, white]}
  light.kochinsel: {name: Kochinsel, area: Küche, can: [dim]}
  light.esstisch: {name: Pendelleuchte Esstisch, area: Essbereich, can: [dim, white]}
  light.bogenlampe: {name: Bogenlampe, area: Wohnzimmer, can: [dim, white, color, flash]}
  light.led_streifen: {name: LED-Streifen, area: Wohnzimmer, can: [dim, color]}
  light.gasteklo: {name: Licht Gästeklo, area: Gästeklo}
  light.hwr: {name: HWR Licht, area: Hauswirtschaftsraum}
  light.treppe: {name: Treppenlicht, area: Flur oben, can: [dim]}
  light.schlafzimmer: {name: Deckenlampe Schlafzimmer, area: Schlafzimmer, can: [dim, white]}
  light.sternenhimmel: {name: Sternenhimmel, area: Kinderzimmer, can: [dim, color]}
  light.spiegel: {name: Spiegelleuchte, area: Bad, can: [dim, white]}
  light.buro: {name: Bürolampe, area: Büro, can: [dim, white, color, flash]}
  light.garage: {name: Garagenlicht, area: Garage}
  light.terrasse: {name: Terrassenlicht, area: Terrasse, can: [dim]}
  light.poller: {name: Pollerleuchten, area: Einfahrt}
  switch.wallbox: {name: Wallbox, area: Garage}
  switch.heizstab: {name: Heizstab, area: Hauswirtschaftsraum}
  switch.zirkulationspumpe: {name: Zirkulationspumpe, area: Hauswirtschaftsraum}
  switch.rasensprenger: {name: Rasensprenger, area: Garten}
  switch.siebtrager: {name: Siebträgermaschine, area: Küche, class: outlet}
  fan.luftung: {name: Lüftungsanlage, area: Hauswirtschaftsraum, can: [speed]}
  cover.raffstore_wohnzimmer: {name: Raffstore Wohnzimmer, area: Wohnzimmer, class: blind, can: [position]}
  cover.rollo_kuche: {name: Rollo Küche, area: Küche, class: shutter, can: [position]}
  cover.rollo_schlafzimmer: {name: Rollo Schlafzimmer, area: Schlafzimmer, class: shutter, can: [position]}
  cover.rollo_kinderzimmer: {name: Rollo Kinderzimmer, area: Kinderzimmer, class: shutter, can: [position]}
  cover.markise: {name: Markise, area: Terrasse, class: awning, can: [position]}
  cover.garagentor: {name: Garagentor, area: Garage, class: garage}
  lock.haustur: {name: Haustürschloss, area: Diele}
  climate.wohnzimmer: {name: Fußbodenheizung Wohnzimmer, area: Wohnzimmer, state: heat}
  climate.bad: {name: Fußbodenheizung Bad, area: Bad, state: heat}
  climate.buro: {name: Thermostat Büro, area: Büro, state: heat}
  media_player.fernseher: {name: Fernseher, area: Wohnzimmer, class: tv}
  media_player.sonos_kuche: {name: Sonos Küche, area: Küche, class: speaker, state: idle}
  media_player.buro: {name: Lautsprecher Büro, area: Büro, class: speaker, state: idle}
  vacuum.staubi: {name: Staubi, area: Wohnzimmer}
  binary_sensor.haustur: {name: Haustür, area: Diele, class: door}
  binary_sensor.terrassentur: {name: Terrassentür, area: Wohnzimmer, class: door}
  binary_sensor.gartentor: {name: Gartentörchen, area: Garten, class: opening}
  binary_sensor.badfenster: {name: Badfenster, area: Bad, class: window}
  binary_sensor.dachfenster: {name: Dachfenster, area: Büro, class: window}
  binary_sensor.bewegung_diele: {name: Bewegungsmelder Diele, area: Diele, class: motion}
  binary_sensor.bewegung_treppe: {name: Bewegung Treppe, area: Flur oben, class: motion}
  binary_sensor.bewegung_einfahrt: {name: Bewegungsmelder Einfahrt, area: Einfahrt, class: motion}
  binary_sensor.prasenz_gasteklo: {name: Präsenzmelder Gästeklo, area: Gästeklo, class: occupancy}
  binary_sensor.wasser_hwr: {name: Wassersensor HWR, area: Hauswirtschaftsraum, class: moisture}
  binary_sensor.rauchmelder: {name: Rauchmelder, area: Flur oben, class: smoke}
  sensor.pv_leistung: {name: PV-Leistung, class: power, unit: W, state: 1200}
  sensor.hausakku: {name: Hausakku, area: Hauswirtschaftsraum, class: battery, unit: "%", state: 55}
  sensor.auto_ladestand: {name: Ladestand Auto, area: Garage, class: battery, unit: "%", state: 60}
  sensor.strompreis: {name: Strompreis, unit: ct/kWh, state: 29}
  sensor.aussentemperatur: {name: Außentemperatur, area: Garten, class: temperature, unit: °C, state: 13}
  sensor.temperatur_kinderzimmer: {name: Temperatur Kinderzimmer, area: Kinderzimmer, class: temperature, unit: °C, state: 21}
  sensor.luftfeuchte_bad: {name: Luftfeuchte Bad, area: Bad, class: humidity, unit: "%", state: 50}
  sensor.co2_buro: {name: CO2 Büro, area: Büro, class: carbon_dioxide, unit: ppm, state: 600}
  sensor.wind: {name: Windmesser, area: Garten, class: wind_speed, unit: km/h, state: 9}
  sensor.waschmaschine: {name: Waschmaschine, area: Hauswirtschaftsraum, options: [bereit, läuft, fertig], state: bereit}
  event.klingel: {name: Klingel, area: Diele, class: doorbell, events: [ring]}
  event.betttaster: {name: Taster am Bett, area: Schlafzimmer, class: button, events: [single_press, double_press, long_press]}
  weather.zuhause: {name: Wetter}
  scene.kinoabend: {name: Kinoabend, area: Wohnzimmer}
  input_boolean.urlaub: {name: Urlaubsmodus}
