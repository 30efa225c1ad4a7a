# A four-person share house: a two-storey terrace in Brunswick, Melbourne. Model-written. The first person is the speaker.
latitude: -37.77
longitude: 144.96
time_zone: Australia/Melbourne
unit_system: metric
country: AU
language: en
editable: true
now: 2027-04-12 12:00
floors:
  Downstairs: [Hallway, Front Room, Lounge, Kitchen, Laundry]
  Upstairs: [Landing, Bathroom, Nadias Room, Meis Room, Back Bedroom]
  null: [Verandah, Courtyard, Shed]
area_aliases: {Lounge: [Living Room], Front Room: [Lachies Room], Back Bedroom: [Kostas Room], Courtyard: [Backyard, Out the back], Verandah: [Porch]}
zones: [Work, Uni]
people:
  person.nadia: {name: Nadia, phone: Nadias iPhone}
  person.lachie: {name: Lachie, phone: Lachie Pixel}
  person.mei: {name: Mei, phone: Meis iPhone}
  person.kostas: {name: Kostas, phone: Galaxy S23}
notifiers: [notify.housemates]
blueprints: [homeassistant/motion_light.yaml]
entities:
  light.hallway: {name: Hallway Pendant, area: Hallway, can: [dim]}
  light.stairs: {name: Stair Light, area: Landing, can: [dim]}
  light.verandah: {name: Verandah Light, area: Verandah}
  light.lounge_ceiling: {name: Lounge Ceiling, area: Lounge, can: [dim]}
  light.arc_lamp: {name: Arc Lamp, area: Lounge, can: [dim, white, color]}
  light.tz3000_mantel: {name: Mantel Lamp, area: Lounge, can: [dim, white]}
  light.lounge_lamps: {name: Lounge Lamps, members: [light.arc_lamp, light.tz3000_mantel]}
  light.kitchen: {name: Kitchen Downlights, area: Kitchen, can: [dim, white]}
  light.wled_bench: {name: Bench Strip, area: Kitchen, can: [dim, color]}
  light.laundry: {name: Laundry Light, area: Laundry}
  light.bathroom: {name: Bathroom Light, area: Bathroom, can: [dim]}
  light.nadia_bedside: {name: Nadia Bedside, area: Nadias Room, can: [dim, white]}
  light.mei_lamp: {name: Mei Lamp, area: Meis Room, can: [dim, white]}
  light.lifx_a41f: {name: Lachie Lamp, area: Front Room, can: [dim, color]}
  light.kostas_lamp: {name: Kostas Lamp, area: Back Bedroom, can: [dim]}
  light.festoons: {name: Festoons, area: Courtyard, labels: [Ambience]}
  light.fairy: {name: Balcony Fairy Lights, area: Verandah, labels: [Ambience]}
  light.flood: {name: Laneway Floodlight, area: Courtyard}
  light.shed: {name: Shed Light, area: Shed}
  switch.coffee: {name: Coffee Machine, area: Kitchen}
  switch.towel_rail: {name: Towel Rail, area: Bathroom}
  switch.arlec_plug_1: {name: Oil Heater, area: Front Room, labels: [Heaters]}
  switch.arlec_plug_2: {name: Panel Heater, area: Meis Room, labels: [Heaters]}
  switch.electric_blanket: {name: Electric Blanket, area: Nadias Room}
  switch.ebike: {name: Ebike Charger, area: Shed}
  switch.grow_plug: {name: Grow Plug, area: Kitchen}
  switch.tapo_p110: {name: Tapo Plug, area: Kitchen}
  switch.dehumidifier: {name: Dehumidifier, area: Laundry}
  switch.mozzie: {name: Mozzie Zapper, area: Courtyard}
  switch.drip: {name: Veggie Drip Line, area: Courtyard}
  fan.exhaust: {name: Exhaust Fan, area: Bathroom}
  fan.nadia_ceiling: {name: Nadia Ceiling Fan, area: Nadias Room, can: [speed]}
  climate.split: {name: Split System, area: Lounge, modes: ["off", heat, cool]}
  cover.skylight: {name: Skylight, area: Landing}
  cover.west_blind: {name: West Blind, area: Kitchen, can: [position], state: open}
  cover.roller_door: {name: Roller Door, area: Courtyard, class: garage}
  lock.front_door: {name: Front Door Lock, area: Hallway}
  media_player.tv: {name: Telly, area: Lounge, class: tv}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen}
  media_player.sonos: {name: Lounge Sonos, area: Lounge}
  vacuum.kevin: {name: Kevin, area: Lounge}
  binary_sensor.hall_motion: {name: Hallway Motion, area: Hallway, class: motion}
  binary_sensor.stairs_motion: {name: Stairs Motion, area: Landing, class: motion}
  binary_sensor.laundry_motion: {name: Laundry Motion, area: Laundry, class: motion}
  binary_sensor.kitchen_motion: {name: Kitchen Motion, area: Kitchen, class: motion}
  binary_sensor.fp2_presence: {name: Kitchen Presence, area: Kitchen, class: occupancy}
  binary_sensor.bathroom_motion: {name: Bathroom Motion, area: Bathroom, class: motion}
  binary_sensor.courtyard_motion: {name: Courtyard Motion, area: Courtyard, class: motion}
  binary_sensor.shed_motion: {name: Shed Motion, area: Shed, class: motion}
  binary_sensor.front_door: {name: Front Door, area: Hallway, class: door}
  binary_sensor.back_door: {name: Back Door, area: Kitchen, class: door}
  binary_sensor.shed_door: {name: Shed Door, area: Shed, class: door}
  binary_sensor.fridge_door: {name: Fridge Door, area: Kitchen, class: door}
  binary_sensor.laundry_leak: {name: Laundry Leak, area: Laundry, class: moisture}
  binary_sensor.smoke: {name: Smoke Alarm, area: Landing, class: smoke}
  sensor.outside_temp: {name: Outside Temperature, area: Courtyard, class: temperature, unit: °C, state: 18}
  sensor.lounge_temp: {name: Lounge Temperature, area: Lounge, class: temperature, unit: °C, state: 19}
  sensor.mei_temp: {name: Mei Room Temperature, area: Meis Room, class: temperature, unit: °C, state: 19}
  sensor.upstairs_temp: {name: Upstairs Temperature, area: Landing, class: temperature, unit: °C, state: 21}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 55}
  sensor.laundry_humidity: {name: Laundry Humidity, area: Laundry, class: humidity, unit: "%", state: 74}
  sensor.washer_power: {name: Washer Power, area: Laundry, class: power, unit: W, state: 0}
  sensor.soil: {name: Veggie Bed Moisture, area: Courtyard, class: moisture, unit: "%", state: 52}
  sensor.lock_battery: {name: Lock Battery, area: Hallway, class: battery, unit: "%", state: 61}
  event.doorbell: {name: Doorbell, area: Verandah, class: doorbell, events: [ring]}
  event.stairs_button: {name: Stairs Button, area: Hallway, class: button, events: [single, double]}
  weather.bom: {name: BOM Brunswick, forecasts: [daily, hourly]}
  input_boolean.party_mode: {name: Party Mode}
  input_boolean.couch_guest: {name: Couch Guest}
  input_boolean.quiet_hours: {name: Quiet Hours}
  input_boolean.night_shift: {name: Kostas Night Shift}
  input_boolean.bins_done: {name: Bins Done}
  input_select.chore_week: {name: Chore Week, options: [Nadia, Lachie, Mei, Kostas]}
  input_datetime.nadia_alarm: {name: Nadia Alarm, state: "06:40"}
  counter.loads: {name: Washing Loads}
  timer.towel_rail: {name: Towel Rail Timer, duration: 45m}
  todo.shopping: {name: House Shopping, items: [Dunny roll]}
  scene.movie_time:
    name: Movie Time
    sets: {light.lounge_ceiling: {state: "off"}, light.arc_lamp: {state: "on", brightness: 50}}
  scene.house_party:
    name: House Party
    sets: {light.festoons: {state: "on"}, light.wled_bench: {state: "on"}, light.arc_lamp: {state: "on"}}
  script.shut_up_shop:
    name: Shut Up Shop
    sequence:
      - {action: light.turn_off, target: {area_id: [kitchen, lounge]}}
      - {action: lock.lock, target: {entity_id: lock.front_door}}
      - {action: climate.turn_off, target: {entity_id: climate.split}}
  script.brekkie:
    name: Brekkie
    sequence:
      - {action: switch.turn_on, target: {entity_id: switch.coffee}}
      - {action: cover.open_cover, target: {entity_id: cover.west_blind}}
automations:
  - id: hall_motion
    alias: Hallway motion light
    use_blueprint:
      path: homeassistant/motion_light.yaml
      input: {motion_entity: binary_sensor.hall_motion, light_target: {entity_id: light.hallway}}
  - id: laundry_motion
    alias: laundry sensor light
    use_blueprint:
      path: homeassistant/motion_light.yaml
      input: {motion_entity: binary_sensor.laundry_motion, light_target: {entity_id: light.laundry}, no_motion_wait: 300}
  - id: stairs_night
    alias: Dont die on the stairs
    description: put the stair light on really low if someone gets up during quiet hours
    mode: restart
    triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}]
    conditions: [{condition: state, entity_id: input_boolean.quiet_hours, state: "on"}]
    actions:
      - {action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 15}}
      - delay: {minutes: 3}
      - {action: light.turn_off, target: {entity_id: light.stairs}}
  - id: kitchen_on
    alias: Kitchen - lights on
    trigger: [{platform: state, entity_id: binary_sensor.kitchen_motion, to: "on"}]
    condition: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    action:
      - choose:
          - conditions: [{condition: state, entity_id: input_boolean.quiet_hours, state: "on"}]
            sequence: [{service: light.turn_on, entity_id: light.wled_bench, data: {brightness_pct: 20}}]
        default: [{service: light.turn_on, entity_id: light.kitchen}]
  - id: kitchen_off
    alias: Kitchen - lights off
    trigger: [{platform: state, entity_id: binary_sensor.kitchen_motion, to: "off", for: "00:10:00"}]
    action: [{service: light.turn_off, target: {area_id: kitchen}}]
  - id: verandah_on
    alias: Verandah on at sunset
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: light.turn_on, target: {entity_id: light.verandah}}]
  - id: verandah_dup
    alias: front light (lachie)
    trigger: {platform: sun, event: sunset}
    action: {service: light.turn_on, entity_id: light.verandah}
  - id: verandah_off
    alias: Verandah off late
    triggers: [{trigger: time, at: "23:30:00"}]
    conditions: ["{{ is_state('person.mei', 'home') }}"]
    actions: [{action: light.turn_off, target: {entity_id: light.verandah}}]
  - id: ambience_on
    alias: Vibes ON
    triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}]
    actions: [{action: light.turn_on, target: {label_id: ambience}}]
  - id: ambience_off
    alias: Vibes OFF
    triggers: [{trigger: time, at: "22:45:00"}]
    conditions: [{condition: state, entity_id: input_boolean.party_mode, state: "off"}]
    actions: [{action: light.turn_off, target: {label_id: ambience}}]
  - id: lounge_lamps
    alias: Lounge lamps evening
    triggers: [{trigger: time, at: "17:45:00"}]
    conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}]
    actions: [{action: light.turn_on, target: {entity_id: light.lounge_lamps}, data: {brightness_pct: 70}}]
  - id: movie
    alias: TV dims lounge
    triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
    conditions: [{condition: time, after: "19:00:00"}]
    actions: [{action: scene.turn_on, target: {entity_id: scene.movie_time}}]
  - id: possum
    alias: Possum deterrent
    description: blast the floodlight for two minutes when something moves out the back overnight, they keep eating the silverbeet
    triggers: [{trigger: state, entity_id: binary_sensor.courtyard_motion, to: "on"}]
    conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}]
    actions:
      - {action: light.turn_on, target: {entity_id: light.flood}}
      - delay: "00:02:00"
      - {action: light.turn_off, target: {entity_id: light.flood}}
  - id: quiet_on
    alias: Quiet hours start
    triggers: [{trigger: time, at: "22:30:00"}]
    conditions: [{condition: state, entity_id: input_boolean.party_mode, state: "off"}]
    actions: [{action: input_boolean.turn_on, target: {entity_id: input_boolean.quiet_hours}}]
  - id: quiet_off
    alias: Quiet hours end
    triggers: [{trigger: time, at: "07:00:00"}]
    actions: [{action: input_boolean.turn_off, target: {entity_id: input_boolean.quiet_hours}}]
  - id: sonos_down
    alias: Keep Mrs Papadakis happy
    description: Turns the Sonos down in quiet hours because of the shared wall.
    triggers: [{trigger: state, entity_id: input_boolean.quiet_hours, to: "on"}]
    actions: [{action: media_player.volume_set, target: {entity_id: media_player.sonos}, data: {volume_level: 0.15}}]
  - id: midnight
    alias: MIDNIGHT SHUTDOWN
    trigger: [{platform: time, at: "00:05:00"}]
    condition:
      - {condition: state, entity_id: input_boolean.party_mode, state: "off"}
      - {condition: state, entity_id: input_boolean.couch_guest, state: "off"}
    action: [{service: script.shut_up_shop}]
  - id: bed_button
    alias: Last one up button
    triggers: [{trigger: state, entity_id: event.stairs_button, not_from: [unavailable], not_to: [unavailable, unknown]}]
    actions: [{action: script.turn_on, target: {entity_id: script.shut_up_shop}}]
  - id: party
    alias: party time
    triggers: [{trigger: state, entity_id: input_boolean.party_mode, to: "on"}]
    actions: [{action: scene.turn_on, target: {entity_id: scene.house_party}}]
  - id: brekkie
    alias: Weekday brekkie
    triggers: [{trigger: time, at: "06:30:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: script.brekkie}]
  - id: coffee_off
    alias: coffee_auto_off
    trigger: [{platform: state, entity_id: switch.coffee, to: "on", for: {minutes: 90}}]
    action: [{service: switch.turn_off, entity_id: switch.coffee}]
  - id: nadia_wake
    alias: Nadia wake up lamp
    triggers: [{trigger: time, at: input_datetime.nadia_alarm}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: light.turn_on, target: {entity_id: light.nadia_bedside}, data: {brightness_pct: 60}}]
  - id: blanket
    alias: Toasty bed
    description: warm my bed up at half nine if it's under 12 outside and I'm home
    triggers: [{trigger: time, at: "21:30:00"}]
    conditions:
      - {condition: state, entity_id: person.nadia, state: home}
      - {condition: numeric_state, entity_id: sensor.outside_temp, below: 12}
    actions:
      - {action: switch.turn_on, target: {entity_id: switch.electric_blanket}}
      - delay: {minutes: 45}
      - {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}
  - id: oil_limit
    alias: Oil heater 2hr limit
    description: Agreed at the house meeting after the winter bill.
    triggers: [{trigger: state, entity_id: switch.arlec_plug_1, to: "on", for: {hours: 2}}]
    actions: [{action: switch.turn_off, target: {entity_id: switch.arlec_plug_1}}]
  - id: mei_heat
    alias: Mei room cold
    triggers: [{trigger: numeric_state, entity_id: sensor.mei_temp, below: 15}]
    conditions: [{condition: state, entity_id: person.mei, state: home}]
    actions: [{action: switch.turn_on, target: {entity_id: switch.arlec_plug_2}}]
  - id: all_out
    alias: Everyone out
    triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
    actions:
      - {action: switch.turn_off, target: {label_id: heaters}}
      - {action: climate.turn_off, target: {entity_id: climate.split}}
      - {action: lock.lock, target: {entity_id: lock.front_door}}
  - id: split_morning
    alias: Split system morning warmup
    triggers: [{trigger: time, at: "06:15:00"}]
    conditions: [{condition: numeric_state, entity_id: sensor.lounge_temp, below: 17}]
    actions: [{action: climate.set_temperature, target: {entity_id: climate.split}, data: {temperature: 20, hvac_mode: heat}}]
  - id: summer_blind
    alias: Summer - west blind
    triggers: [{trigger: numeric_state, entity_id: sensor.outside_temp, above: 30}]
    actions: [{action: cover.close_cover, target: {entity_id: cover.west_blind}}]
  - id: cool_change
    alias: Summer - cool change
    triggers: [{trigger: numeric_state, entity_id: sensor.outside_temp, below: 22}]
    conditions: [{condition: template, value_template: "{{ states('sensor.upstairs_temp') | float(0) > 27 }}"}]
    actions:
      - {action: cover.open_cover, target: {entity_id: cover.skylight}}
      - {action: notify.housemates, data: {message: "Cool change is here, open the windows"}}
  - id: skylight_rain
    alias: Shut skylight when raining
    triggers: [{trigger: state, entity_id: weather.bom, to: [rainy, pouring]}]
    actions: [{action: cover.close_cover, target: {entity_id: cover.skylight}}]
  - id: fan_on
    alias: Bathroom fan humidity
    triggers:
      - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75, id: steamy}
      - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60, id: dry}
    actions:
      - if: [{condition: trigger, id: steamy}]
        then: [{action: fan.turn_on, target: {entity_id: fan.exhaust}}]
        else: [{action: fan.turn_off, target: {entity_id: fan.exhaust}}]
  - id: towel_on
    alias: Dry the towels
    triggers: [{trigger: state, entity_id: fan.exhaust, to: "on"}]
    actions:
      - {action: switch.turn_on, target: {entity_id: switch.towel_rail}}
      - {action: timer.start, target: {entity_id: timer.towel_rail}}
  - id: towel_off
    alias: towel rail timer done
    trigger: [{platform: event, event_type: timer.finished, event_data: {entity_id: timer.towel_rail}}]
    action: [{service: switch.turn_off, entity_id: switch.towel_rail}]
  - id: damp
    alias: Mould patrol
    triggers: [{trigger: numeric_state, entity_id: sensor.laundry_humidity, above: 70}]
    actions: [{action: switch.turn_on, target: {entity_id: switch.dehumidifier}}]
  - id: washer
    alias: Washing finished
    triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 3}}]
    actions:
      - {action: notify.housemates, data: {message: "Washing is done, whoever's it is please hang it out"}}
      - {action: counter.increment, target: {entity_id: counter.loads}}
  - id: leak
    alias: LEAK!!
    triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: "on"}]
    actions: [{action: notify.housemates, data: {message: Water on the laundry floor}}]
  - id: bins
    alias: Bin night
    description: nag the house on Tuesday nights to put the bins out unless someone's already done it
    triggers: [{trigger: time, at: "19:30:00"}]
    conditions:
      - {condition: time, weekday: [tue]}
      - {condition: state, entity_id: input_boolean.bins_done, state: "off"}
    actions: [{action: notify.housemates, data: {message: "Bins go out tonight. It's {{ states('input_select.chore_week') }}'s week."}}]
  - id: chores
    alias: Chore wheel rotate
    triggers: [{trigger: time, at: "18:00:00"}]
    conditions: [{condition: template, value_template: "{{ now().weekday() == 6 }}"}]
    actions:
      - {action: input_select.select_next, target: {entity_id: input_select.chore_week}}
      - {action: input_boolean.turn_off, target: {entity_id: input_boolean.bins_done}}
  - id: rent
    alias: Rent due
    triggers: [{trigger: time, at: "09:00:00"}]
    conditions: [{condition: template, value_template: "{{ now().day == 25 }}"}]
    actions: [{action: notify.housemates, data: {message: Rent to Nadia by Friday please}}]
  - id: doorbell
    alias: Doorbell announce
    triggers: [{trigger: state, entity_id: event.doorbell, not_from: [unavailable], not_to: [unavailable, unknown]}]
    conditions: [{condition: state, entity_id: input_boolean.night_shift, state: "off"}]
    actions: [{action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Someone is at the front door}}]
  - id: autolock
    alias: Front door autolock
    triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 5}}]
    conditions: [{condition: state, entity_id: binary_sensor.front_door, state: "off"}]
    actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]
  - id: roller
    alias: Roller door left open
    triggers: [{trigger: state, entity_id: cover.roller_door, to: open, for: {minutes: 15}}]
    actions: [{action: notify.mobile_app_nadias_iphone, data: {message: The roller door is open to the laneway}}]
  - id: shed_alert
    alias: Bike shed alert
    triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: "on"}]
    conditions: [{condition: time, after: "22:00:00", before: "05:30:00"}]
    actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: Someone has opened the bike shed}}]
  - id: ebike
    alias: ebike offpeak charge
    trigger: [{platform: time, at: "01:00:00"}]
    action:
      - {service: switch.turn_on, entity_id: switch.ebike}
      - delay: "04:00:00"
      - {service: switch.turn_off, entity_id: switch.ebike}
  - id: water
    alias: Water the veggies
    triggers: [{trigger: time, at: "06:00:00"}]
    conditions: [{condition: numeric_state, entity_id: sensor.soil, below: 35}]
    actions:
      - {action: switch.turn_on, target: {entity_id: switch.drip}}
      - delay: {minutes: 10}
      - {action: switch.turn_off, target: {entity_id: switch.drip}}
  - id: grow_on
    alias: Seedlings on
    triggers: [{trigger: time, at: "07:30:00"}]
    actions: [{action: switch.turn_on, target: {entity_id: switch.grow_plug}}]
  - id: grow_off
    alias: New automation 4
    triggers: [{trigger: time, at: "20:00:00"}]
    actions: [{action: switch.turn_off, target: {entity_id: switch.grow_plug}}]
  - id: vacuum
    alias: Kevin does the floors
    triggers: [{trigger: time, at: "10:30:00"}]
    conditions: [{condition: time, weekday: [tue, fri]}]
    actions: [{action: vacuum.start, target: {entity_id: vacuum.kevin}}]
  - id: lachie_home
    alias: Lachie home lamp
    trigger: [{platform: state, entity_id: person.lachie, to: home}]
    action: [{service: light.turn_on, entity_id: light.lachie_old_bulb}]
  - id: fridge
    alias: Fridge left open
    triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: "two minutes"}]
    actions: [{action: notify.housemates, data: {message: Shut the fridge}}]
given:
  - automation.summer_west_blind = off
  - automation.summer_cool_change = off
  - automation.kevin_does_the_floors = off
  - automation.split_system_morning_warmup = off
story:
  - person.mei = uni
  - person.lachie = work
  - at 14:00
  - sensor.washer_power = 480
  - binary_sensor.laundry_motion = on
  - wait 1m
  - binary_sensor.laundry_motion = off
  - at 15:05
  - sensor.washer_power = 1
  - at 18:25
  - person.lachie = home
  - lock.front_door = unlocked
  - binary_sensor.front_door = on
  - binary_sensor.hall_motion = on
  - wait 30s
  - binary_sensor.front_door = off
  - binary_sensor.hall_motion = off
  - at 18:50
  - switch.arlec_plug_1 = on
  - binary_sensor.kitchen_motion = on
  - at 19:35
  - binary_sensor.kitchen_motion = off
  - sensor.outside_temp = 14
  - input_boolean.couch_guest = on
  - at 20:15
  - media_player.tv = playing
  - at 21:50
  - media_player.tv = off
  - person.kostas = work
  - input_boolean.night_shift = on
  - at 00:40
  - person.mei = home
  - binary_sensor.stairs_motion = on
  - wait 1m
  - binary_sensor.stairs_motion = off
  - at 02:47
  - binary_sensor.courtyard_motion = on
  - wait 1m
  - binary_sensor.courtyard_motion = off
  - sensor.outside_temp = 9
  - sensor.lounge_temp = 14
  - sensor.laundry_humidity = 81
  - at 07:40
  - person.kostas = home
  - at 08:20
  - person.lachie = work
  - sensor.outside_temp = 16
  - at 11:10
  - event.doorbell = ring
  - at 13:00
  - cover.roller_door = open
  - wait 9m
  - cover.roller_door = closed
  - at 16:10
  - sensor.bathroom_humidity = 86
  - at 16:30
