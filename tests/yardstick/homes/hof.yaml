# A converted farm in northern Germany that has gathered one of everything. Model-written. The first person is the speaker.
latitude: 53.14
longitude: 9.21
time_zone: Europe/Berlin
unit_system: metric
country: DE
language: de
editable: true
floors:
  Erdgeschoss: [Diele, Küche, Wohnzimmer, Büro, Waschküche]
  Obergeschoss: [Flur, Schlafzimmer, Kinderzimmer, Bad]
  null: [Keller, Garage, Garten, Einfahrt]
area_aliases: {Wohnzimmer: [Stube], Büro: [Arbeitszimmer], Bad: [Badezimmer]}
zones: [Arbeit, Schule]
people:
  person.henrike: {name: Henrike, phone: Pixel Henrike, alarm: true}
  person.malte: {name: Malte, phone: iPhone von Malte}
  person.jule: {name: Jule, phone: Handy Jule, os: iOS}
notifiers: [notify.familie]
blueprints:
  - homeassistant/motion_light.yaml
  - homeassistant/notify_leaving_zone.yaml
  - neighbour/left_open.yaml
  - neighbour/daily_run.yaml
remotes:
  remote.nachttisch: {name: Fernbedienung Nachttisch, area: Schlafzimmer, model: RODRET Dimmer, buttons: [turn_on, turn_off]}
  remote.buro: {name: Szenenschalter Büro, area: Büro, model: TS0044, buttons: [button_1, button_2, button_3, button_4],
    presses: [short_press, double_press, long_press]}
automations:
  - id: "1700000000001"
    alias: Kellerlicht bei Bewegung
    triggers: [{trigger: state, entity_id: binary_sensor.keller_bewegung, to: "on"}]
    actions: [{action: light.turn_on, target: {entity_id: light.keller}}]
  - id: "1700000000002"
    alias: Urlaubslicht
    triggers: [{trigger: time, at: "19:30:00"}]
    conditions: [{condition: state, entity_id: input_boolean.urlaub, state: "on"}]
    actions: [{action: light.turn_on, target: {entity_id: light.flur}}]
  - id: "1700000000003"
    alias: Teich nachfüllen
    triggers: [{trigger: numeric_state, entity_id: sensor.teich_fullstand, below: 20}]
    actions: [{action: switch.turn_on, target: {entity_id: switch.teichpumpe}}]
entities:
  light.diele: {name: Dielenlicht, area: Diele, can: [dim]}
  light.kuche_decke: {name: Küche Deckenlicht, area: Küche, can: [dim, white]}
  light.wled_2: {name: LED Arbeitsplatte, area: Küche, can: [dim, white, color]}
  light.wohnzimmer_decke: {name: Deckenlampe Wohnzimmer, area: Wohnzimmer, can: [dim]}
  light.stehlampe: {name: Stehlampe, area: Wohnzimmer, can: [dim, white, color, flash]}
  light.schreibtisch: {name: Schreibtischlampe, area: Büro, can: [dim, white]}
  light.flur: {name: Flurlicht, area: Flur, can: [dim]}
  light.nachttisch: {name: Nachttischlampe, area: Schlafzimmer, can: [dim, white, color]}
  light.hmip_bdt_4: {name: Schlafzimmer Deckenlicht, area: Schlafzimmer, can: [dim], transition: false}
  light.nachtlicht: {name: Nachtlicht, area: Kinderzimmer, can: [dim, color], transition: false}
  light.bad: {name: Badlicht, area: Bad, can: [dim]}
  light.keller: {name: Kellerlicht, area: Keller}
  light.hoflicht: {name: Hoflicht, area: Einfahrt}
  light.lichterkette: {name: Lichterkette, area: Garten, labels: [Weihnachten]}
  light.leselampe: {name: Leselampe, area: Wohnzimmer, can: [dim], later: true}
  light.stern: {name: Fensterstern, area: Flur, labels: [Weihnachten], later: true}
  switch.baum: {name: Tannenbaum, area: Wohnzimmer, class: outlet, labels: [Weihnachten]}
  switch.heizlufter: {name: Heizlüfter, area: Kinderzimmer, class: outlet}
  switch.tasmota_3: {name: Spülmaschine, area: Küche, class: outlet}
  switch.wallbox: {name: Wallbox, area: Garage}
  switch.heizstab: {name: Heizstab, area: Keller}
  switch.teichpumpe: {name: Teichpumpe, area: Garten}
  switch.kaffeemaschine: {name: Kaffeemaschine, area: Küche, class: outlet}
  fan.schlafzimmer: {name: Ventilator, area: Schlafzimmer, can: [speed], speeds: 4}
  fan.bad: {name: Badlüfter, area: Bad}
  cover.garagentor: {name: Garagentor, area: Garage, class: garage}
  cover.buro: {name: Rollladen Büro, area: Büro, class: shutter, can: [position]}
  cover.wohnzimmer: {name: Rollladen Wohnzimmer, area: Wohnzimmer, class: shutter, can: [position]}
  cover.markise: {name: Markise, area: Garten, class: awning, can: [position]}
  lock.haustur: {name: Haustürschloss, area: Diele}
  valve.bewasserung: {name: Bewässerung, area: Garten, class: water}
  climate.wohnzimmer: {name: Heizung Wohnzimmer, area: Wohnzimmer, state: heat}
  alarm_control_panel.alarmanlage: {name: Alarmanlage, area: Diele}
  media_player.fernseher: {name: Fernseher, area: Wohnzimmer, class: tv, sources: [HDMI 1, Netflix, ARD Mediathek]}
  media_player.kuche: {name: Küchenradio, area: Küche, class: speaker, state: idle,
    sources: [Deutschlandfunk, NDR 2, Bremen Zwei], library: [Guten Morgen, Kochmusik, Jazz am Abend]}
  media_player.buro_2: {name: Lautsprecher Büro, area: Büro, class: speaker, state: idle, platform: music_assistant,
    library: [Konzentration, Jazz am Abend, Radio Paradise]}
  media_player.kinderzimmer: {name: Lautsprecher Kinderzimmer, area: Kinderzimmer, class: speaker, state: idle,
    library: [Schlaflieder, Meeresrauschen]}
  media_player.bad: {name: Lautsprecher Bad, area: Bad, class: speaker, state: idle}
  assist_satellite.diele: {name: Assist-Satellit, device: Voice Diele, area: Diele, platform: esphome}
  assist_satellite.schlafzimmer: {name: Assist-Satellit, device: Voice Schlafzimmer, area: Schlafzimmer, platform: esphome}
  vacuum.saugroboter: {name: Saugroboter, area: Waschküche, rooms: [Diele, Küche, Wohnzimmer, Büro]}
  camera.haustur: {name: Kamera Haustür, area: Einfahrt}
  camera.garten_sub: {name: Gartenkamera, area: Garten}
  notify.hofgruppe: {name: Telegram Hofgruppe, platform: telegram_bot}
  event.klingel: {name: Klingel, area: Einfahrt, class: doorbell, events: [ring]}
  event.dimmschalter_taste_1: {name: Taste 1, device: Dimmschalter, area: Wohnzimmer, class: button,
    events: &hue [initial_press, repeat, short_release, long_press, long_release]}
  event.dimmschalter_taste_2: {name: Taste 2, device: Dimmschalter, area: Wohnzimmer, class: button, events: *hue}
  event.dimmschalter_taste_3: {name: Taste 3, device: Dimmschalter, area: Wohnzimmer, class: button, events: *hue}
  event.dimmschalter_taste_4: {name: Taste 4, device: Dimmschalter, area: Wohnzimmer, class: button, events: *hue}
  event.wandtaster_kuche: {name: Wandtaster Küche, area: Küche, class: button,
    events: [btn_down, btn_up, single_push, double_push, long_push]}
  event.knopf_kinderzimmer: {name: Knopf Kinderzimmer, area: Kinderzimmer, class: button,
    events: [multi_press_1, multi_press_2, long_press, long_release]}
  binary_sensor.haustur: {name: Haustür, area: Diele, class: door}
  binary_sensor.terrassentur: {name: Terrassentür, area: Wohnzimmer, class: door}
  binary_sensor.kuhlschrank: {name: Kühlschranktür, area: Küche, class: door}
  binary_sensor.fenster_kuche: {name: Küchenfenster, area: Küche, class: window}
  binary_sensor.fenster_bad: {name: Fenster Bad, area: Bad, class: window}
  binary_sensor.0x00158d0007c3_contact: {name: Schlafzimmerfenster, area: Schlafzimmer, class: window}
  binary_sensor.fenster_kinderzimmer: {name: Fenster Kinderzimmer, area: Kinderzimmer, class: window, later: true}
  binary_sensor.diele_bewegung: {name: Bewegungsmelder Diele, area: Diele, class: motion}
  binary_sensor.flur_bewegung: {name: Bewegung Flur, area: Flur, class: motion}
  binary_sensor.bad_bewegung: {name: Bewegung Bad, area: Bad, class: motion}
  binary_sensor.keller_bewegung: {name: Bewegung Keller, area: Keller, class: motion}
  binary_sensor.einfahrt_bewegung: {name: Bewegung Einfahrt, area: Einfahrt, class: motion}
  binary_sensor.garten_bewegung: {name: Bewegung Garten, area: Garten, class: motion}
  binary_sensor.rauchmelder: {name: Rauchmelder, area: Flur, class: smoke}
  binary_sensor.gasmelder: {name: Gasmelder, area: Keller, class: gas}
  binary_sensor.wassermelder: {name: Wassermelder, area: Waschküche, class: moisture}
  binary_sensor.wassermelder_batterie: {name: Wassermelder Batterie, area: Waschküche, class: battery, category: diagnostic}
  sensor.diele_bewegung_batterie: {name: Bewegungsmelder Diele Batterie, area: Diele, class: battery, unit: "%", state: 64, category: diagnostic}
  sensor.schloss_batterie: {name: Haustürschloss Batterie, area: Diele, class: battery, unit: "%", state: 88, category: diagnostic}
  sensor.fernbedienung_nachttisch_batterie: {name: Batterie, device: Fernbedienung Nachttisch, area: Schlafzimmer,
    platform: zigbee_stick, class: battery, unit: "%", state: 71, category: diagnostic}
  sensor.briefkasten_batterie: {name: Briefkasten Batterie, area: Einfahrt, class: battery, unit: "%", state: 95, category: diagnostic, later: true}
  sensor.diele_helligkeit: {name: Helligkeit Diele, area: Diele, class: illuminance, unit: lx, state: 300}
  sensor.kinderzimmer_temperatur: {name: Temperatur Kinderzimmer, area: Kinderzimmer, class: temperature, unit: °C, state: 20}
  sensor.aussentemperatur: {name: Außentemperatur, area: Garten, class: temperature, unit: °C, state: 14}
  sensor.bad_feuchte: {name: Luftfeuchtigkeit Bad, area: Bad, class: humidity, unit: "%", state: 50}
  sensor.teich_fullstand: {name: Teich Füllstand, area: Garten, unit: "%", state: 80}
  sensor.waschmaschine: {name: Waschmaschine, area: Waschküche, options: [idle, running, finished], state: idle}
  sensor.hof_strompreis: {name: Strompreis, device: Hof, unit: EUR/kWh, prices: tibber, minutes: 15}
  sensor.entso_e_borsenpreis: {name: ENTSO-E Börsenpreis, unit: EUR/kWh, prices: prices_today}
  weather.zuhause: {name: Wetter Zuhause, forecasts: [daily, twice_daily]}
  update.fritzbox: {name: FRITZ!Box Firmware, class: firmware}
  update.hue_bridge: {name: Hue Bridge Firmware, class: firmware}
  update.klingel: {name: Klingel Firmware, class: firmware, later: true}
  number.ladestrom: {name: Ladestrom, area: Garage, min: 6, max: 16, unit: A, state: 10}
  todo.einkaufsliste: {name: Einkaufsliste, items: [Brot]}
  todo.aufgaben: {name: Aufgaben, items: [Müll rausbringen, Wäsche aufhängen]}
  calendar.familie: {name: Familienkalender}
  scene.entspannen: {name: Entspannen, area: Wohnzimmer}
  scene.hell: {name: Hell, area: Wohnzimmer}
  scene.abendessen: {name: Abendessen, area: Küche}
  script.gute_nacht: {name: Gute Nacht}
  input_boolean.urlaub: {name: Urlaubsmodus}
  input_select.hausmodus: {name: Hausmodus, options: [Normal, Schlafen, Party]}
  input_number.wohlfuhltemperatur: {name: Wohlfühltemperatur, min: 15, max: 25, step: 0.5, unit: °C, state: 20}
  input_datetime.weckzeit: {name: Weckzeit, state: "06:45"}
  counter.kaffee: {name: Kaffeezähler}
  timer.wasche: {name: Wäschetimer, duration: 45m}
  schedule.warmwasser: {name: Zeitplan Warmwasser, blocks: {mon-fri: ["06:00-07:30", "18:00-20:00"], sat-sun: ["08:00-10:00"]}}
