# A semi in Stockport: two parents, two teenagers, a garden, and six years of tinkering. Model-written.
latitude: 53.40
longitude: -2.16
time_zone: Europe/London
unit_system: metric
country: GB
language: en
editable: true
now: 2027-04-12 12:00
floors:
  Downstairs: [Hall, Kitchen, Lounge, Conservatory, Utility, Downstairs Loo]
  Upstairs: [Landing, Main Bedroom, Ellie's Room, Callum's Room, Bathroom, Box Room]
  null: [Porch, Garden, Shed, Greenhouse, Garage]
area_aliases: {Lounge: [Front Room, Living Room], Box Room: [Office], Downstairs Loo: [Cloakroom]}
zones: [Work, School]
people:
  person.gareth: {name: Gareth, phone: Gareth Pixel}
  person.nina: {name: Nina, phone: Ninas iPhone}
  person.ellie: {name: Ellie, phone: Ellies iPhone}
  person.callum: {name: Callum, phone: Callum Galaxy}
notifiers: [notify.parents]
blueprints: [homeassistant/motion_light.yaml]
entities:
  light.hall: {name: Hall Light, area: Hall, can: [dim]}
  light.porch: {name: Porch Light, area: Porch}
  light.kitchen_spots: {name: Kitchen Spots, area: Kitchen, can: [dim, white]}
  light.gledopto_01: {name: Under Cabinet Strip, area: Kitchen, can: [dim, white]}
  light.lounge_ceiling: {name: Big Light, area: Lounge, can: [dim]}
  light.standard_lamp: {name: Standard Lamp, area: Lounge, can: [dim, white]}
  light.hue_go_1: {name: Bookcase Lamp, area: Lounge, can: [dim, white, color]}
  light.lounge_lamps: {name: Lounge Lamps, members: [light.standard_lamp, light.hue_go_1]}
  light.conservatory: {name: Conservatory Light, area: Conservatory, can: [dim]}
  light.utility: {name: Utility Light, area: Utility}
  light.loo: {name: Loo Light, area: Downstairs Loo}
  light.landing: {name: Landing Light, area: Landing, can: [dim]}
  light.bedside: {name: Bedside Lamp, area: Main Bedroom, can: [dim, white]}
  light.ellie_lamp: {name: Ellie's Lamp, area: Ellie's Room, can: [dim, white]}
  light.ellie_leds: {name: Ellie's LEDs, area: Ellie's Room, can: [dim, color]}
  light.callum_lamp: {name: Callum's Lamp, area: Callum's Room, can: [dim, white]}
  light.bathroom: {name: Bathroom Light, area: Bathroom}
  light.desk: {name: Desk Lamp, area: Box Room, can: [dim]}
  light.festoon: {name: Festoon Lights, area: Garden, labels: [Garden Decor]}
  light.pond: {name: Pond Spotlight, area: Garden, labels: [Garden Decor]}
  light.shelly1_a4cf12: {name: Floodlight, area: Garden}
  light.garage: {name: Garage Light, area: Garage}
  switch.kettle: {name: Kettle, area: Kitchen}
  switch.xbox: {name: Xbox Plug, area: Callum's Room}
  switch.straighteners: {name: Straighteners, area: Ellie's Room}
  switch.towel_rail: {name: Towel Rail, area: Bathroom}
  switch.immersion: {name: Immersion Heater, area: Landing}
  switch.pond_pump: {name: Pond Pump, area: Garden}
  switch.greenhouse_heater: {name: Greenhouse Heater, area: Greenhouse}
  switch.tapo_p110_3: {name: Tapo Plug, area: Greenhouse}
  switch.dehumidifier: {name: Dehumidifier, area: Utility}
  switch.car_charger: {name: Car Charger, area: Garage}
  switch.electric_blanket: {name: Electric Blanket, area: Main Bedroom}
  switch.printer: {name: Printer, area: Box Room, labels: [Standby]}
  switch.av_strip: {name: Telly Extension Lead, area: Lounge, labels: [Standby]}
  switch.drip: {name: Veg Bed Watering, area: Garden}
  fan.bathroom: {name: Bathroom Extractor, area: Bathroom}
  fan.conservatory: {name: Conservatory Fan, area: Conservatory, can: [speed]}
  climate.hive: {name: Heating, area: Hall, state: heat}
  cover.lounge_curtains: {name: Lounge Curtains, area: Lounge, can: [position]}
  cover.conservatory_blinds: {name: Conservatory Blinds, area: Conservatory, can: [position]}
  cover.garage_door: {name: Garage Door, area: Garage, class: garage}
  lock.front_door: {name: Front Door Lock, area: Hall}
  media_player.lounge_tv: {name: Lounge TV, area: Lounge, class: tv, aliases: [Telly]}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen}
  media_player.landing: {name: Landing Speaker, area: Landing}
  vacuum.dusty: {name: Dusty, area: Kitchen, aliases: [Hoover]}
  binary_sensor.hall_motion: {name: Hall Motion, area: Hall, class: motion}
  binary_sensor.landing_motion: {name: Landing Motion, area: Landing, class: motion}
  binary_sensor.kitchen_motion: {name: Kitchen Motion, area: Kitchen, class: motion}
  binary_sensor.kitchen_fp2: {name: Kitchen Presence, area: Kitchen, class: occupancy}
  binary_sensor.loo_motion: {name: Loo Motion, area: Downstairs Loo, class: motion}
  binary_sensor.utility_motion: {name: Utility Motion, area: Utility, class: motion}
  binary_sensor.garage_motion: {name: Garage Motion, area: Garage, class: motion}
  binary_sensor.garden_pir: {name: Garden PIR, area: Garden, class: motion}
  binary_sensor.front_door: {name: Front Door, area: Hall, class: door}
  binary_sensor.patio_door: {name: Patio Door, area: Conservatory, class: door}
  binary_sensor.shed_door: {name: Shed Door, area: Shed, class: door}
  binary_sensor.side_gate: {name: Side Gate, area: Garden, class: opening}
  binary_sensor.freezer_door: {name: Freezer Door, area: Garage, class: door}
  binary_sensor.utility_leak: {name: Utility Leak Sensor, area: Utility, class: moisture}
  binary_sensor.smoke: {name: Smoke Alarm, area: Landing, class: smoke}
  binary_sensor.doorbell: {name: Doorbell, area: Porch}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, class: humidity, unit: "%", state: 55}
  sensor.utility_humidity: {name: Utility Humidity, area: Utility, class: humidity, unit: "%", state: 72}
  sensor.greenhouse_temp: {name: Greenhouse Temperature, area: Greenhouse, class: temperature, unit: °C, state: 15}
  sensor.conservatory_temp: {name: Conservatory Temperature, area: Conservatory, class: temperature, unit: °C, state: 19}
  sensor.washer_power: {name: Washing Machine Power, area: Utility, class: power, unit: W, state: 0}
  sensor.dryer_power: {name: Dryer Power, area: Utility, class: power, unit: W, state: 0}
  sensor.soil: {name: Veg Bed Moisture, area: Garden, class: moisture, unit: "%", state: 48}
  sensor.kitchen_lux: {name: Kitchen Light Level, area: Kitchen, class: illuminance, unit: lx, state: 300}
  weather.home: {name: Met Office}
  input_boolean.guest_mode: {name: Guest Mode}
  input_boolean.school_holidays: {name: School Holidays}
  input_boolean.away_mode: {name: Away Mode}
  input_select.house_mode: {name: House Mode, options: [Day, Evening, Night], state: Day}
  input_datetime.school_alarm: {name: School Alarm, state: "06:50"}
  input_number.comfort_temp: {name: Comfort Temperature, min: 15, max: 24, step: 0.5, unit: °C, state: 20}
  timer.towel_rail: {name: Towel Rail Timer, duration: 45m}
  todo.shopping: {name: Shopping List, items: [Teabags]}
  scene.film_night:
    name: Film Night
    sets: {light.lounge_ceiling: {state: "off"}, light.hue_go_1: {state: "on", brightness: 50}}
  scene.breakfast:
    name: Breakfast
    sets: {light.kitchen_spots: {state: "on"}, light.gledopto_01: {state: "on"}}
  script.lock_up:
    name: Lock Up
    sequence:
      - {action: lock.lock, target: {entity_id: lock.front_door}}
      - {action: light.turn_off, target: {area_id: [kitchen, conservatory]}}
      - {action: light.turn_off, target: {entity_id: light.lounge_lamps}}
  script.tea_time:
    name: Tea Time
    sequence:
      - {action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.landing, message: "Tea's ready, come down"}}
automations:
  - id: hall_motion
    alias: Hall light - motion
    triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}]
    conditions: [{condition: sun, after: sunset, before: sunrise}]
    actions:
      - {action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}
      - delay: {minutes: 3}
      - {action: light.turn_off, target: {entity_id: light.hall}}
    mode: restart
  - id: loo_bp
    alias: Downstairs loo
    use_blueprint:
      path: homeassistant/motion_light.yaml
      input: {motion_entity: binary_sensor.loo_motion, light_target: {entity_id: light.loo}}
  - id: utility_bp
    alias: Motion-activated Light (utility)
    use_blueprint:
      path: homeassistant/motion_light.yaml
      input: {motion_entity: binary_sensor.utility_motion, light_target: {entity_id: light.utility}, no_motion_wait: 300}
  - id: landing_night
    alias: landing nightlight
    description: when someone gets up for a wee in the night put the landing light on really dim
    trigger: [{platform: state, entity_id: binary_sensor.landing_motion, to: "on"}]
    condition:
      - {condition: state, entity_id: input_select.house_mode, state: Night}
      - {condition: state, entity_id: input_boolean.guest_mode, state: "off"}
    action:
      - {service: light.turn_on, entity_id: light.landing, data: {brightness_pct: 10}}
      - delay: "00:04:00"
      - {service: light.turn_off, entity_id: light.landing}
  - id: kitchen_on
    alias: Kitchen lights when gloomy
    triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "on"}]
    conditions: [{condition: numeric_state, entity_id: sensor.kitchen_lux, below: 80}]
    actions: [{action: light.turn_on, target: {entity_id: light.kitchen_spots}}]
  - id: kitchen_off
    alias: Kitchen empty
    triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "off", for: {minutes: 15}}]
    actions: [{action: light.turn_off, target: {area_id: kitchen}}]
  - id: porch_on
    alias: Porch light on at dusk
    trigger: [{platform: sun, event: sunset}]
    action: [{service: light.turn_on, entity_id: light.porch}]
  - id: porch_dup
    alias: New Automation 3
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: light.turn_on, target: {entity_id: light.porch}}]
  - id: porch_off
    alias: Porch off
    triggers: [{trigger: time, at: "23:30:00"}]
    conditions: [{condition: state, entity_id: person.ellie, state: home}]
    actions: [{action: light.turn_off, target: {entity_id: light.porch}}]
  - id: evening_mode
    alias: "Mode: Evening"
    triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}]
    actions: [{action: input_select.select_option, target: {entity_id: input_select.house_mode}, data: {option: Evening}}]
  - id: cosy
    alias: Cosy lounge
    triggers: [{trigger: state, entity_id: input_select.house_mode, to: Evening}]
    actions:
      - {action: light.turn_on, target: {entity_id: light.lounge_lamps}, data: {brightness_pct: 70}}
      - {action: cover.close_cover, target: {entity_id: cover.lounge_curtains}}
  - id: night_mode
    alias: "Mode: Night"
    triggers: [{trigger: time, at: "23:00:00"}]
    actions: [{action: input_select.select_option, target: {entity_id: input_select.house_mode}, data: {option: Night}}]
  - id: shutdown
    alias: Bedtime shutdown
    triggers: [{trigger: state, entity_id: input_select.house_mode, to: Night}]
    actions:
      - action: script.lock_up
      - {action: switch.turn_off, target: {label_id: standby}}
  - id: morning
    alias: Good morning!!
    triggers: [{trigger: time, at: "06:40:00"}]
    actions:
      - {action: input_select.select_option, target: {entity_id: input_select.house_mode}, data: {option: Day}}
      - {action: cover.open_cover, target: {entity_id: cover.lounge_curtains}}
      - {action: switch.turn_on, target: {entity_id: switch.av_strip}}
      - if: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
        then: [{action: scene.turn_on, target: {entity_id: scene.breakfast}}]
  - id: film
    alias: TV on -> dim lights
    triggers: [{trigger: state, entity_id: media_player.lounge_tv, to: playing}]
    conditions: [{condition: time, after: "20:00:00"}]
    actions: [{action: scene.turn_on, target: {entity_id: scene.film_night}}]
  - id: garden_on
    alias: Garden pretty lights
    triggers: [{trigger: sun, event: sunset, offset: "00:15:00"}]
    actions: [{action: light.turn_on, target: {label_id: garden_decor}}]
  - id: garden_off
    alias: garden_lights_off
    trigger: [{platform: time, at: "22:45:00"}]
    action: [{service: light.turn_off, target: {area_id: garden}}]
  - id: floodlight
    alias: Security light back garden
    description: Paused because of next door's cat
    triggers: [{trigger: state, entity_id: binary_sensor.garden_pir, to: "on"}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions:
      - {action: light.turn_on, target: {entity_id: light.shelly1_a4cf12}}
      - delay: {minutes: 2}
      - {action: light.turn_off, target: {entity_id: light.shelly1_a4cf12}}
  - id: watering
    alias: Water the veg
    triggers: [{trigger: time, at: "06:00:00"}]
    conditions:
      - {condition: template, value_template: "{{ states('sensor.soil') | float(100) < 35 }}"}
    actions:
      - {action: switch.turn_on, target: {entity_id: switch.drip}}
      - delay: {minutes: 15}
      - {action: switch.turn_off, target: {entity_id: switch.drip}}
  - id: frost_on
    alias: Greenhouse frost protection
    description: keep Nina's tomato seedlings alive if it gets cold
    triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temp, below: 4}]
    actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]
  - id: frost_off
    alias: GH heater off
    trigger: [{platform: numeric_state, entity_id: sensor.greenhouse_temp, above: 8}]
    action: [{service: switch.turn_off, entity_id: switch.greenhouse_heater}]
  - id: pond
    alias: Pond pump schedule
    triggers:
      - {trigger: time, at: "08:00:00", id: start}
      - {trigger: time, at: "21:00:00", id: stop}
    actions:
      - choose:
          - conditions: [{condition: trigger, id: start}]
            sequence: [{action: switch.turn_on, target: {entity_id: switch.pond_pump}}]
          - conditions: [{condition: trigger, id: stop}]
            sequence: [{action: switch.turn_off, target: {entity_id: switch.pond_pump}}]
  - id: shed
    alias: SHED ALERT
    triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: "on"}]
    conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}]
    actions: [{action: notify.parents, data: {message: The shed has been opened. Check the bikes.}}]
  - id: bins
    alias: Bins
    description: remind me to put the wheelie bins out on Tuesday night
    triggers: [{trigger: time, at: "19:30:00"}]
    conditions: [{condition: time, weekday: [tue]}]
    actions: [{action: notify.mobile_app_gareth_pixel, data: {message: Bins go out tonight}}]
  - id: washer
    alias: Washing machine finished
    triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 3}}]
    actions: [{action: notify.mobile_app_ninas_iphone, data: {message: The washing is done}}]
  - id: dryer
    alias: tumble dryer done
    trigger: [{platform: numeric_state, entity_id: sensor.dryer_power, below: 5, for: "00:02:00"}]
    action: [{service: notify.mobile_app_gareths_old_oneplus, data: {message: Dryer has finished}}]
  - id: dehumidifier
    alias: Utility damp
    triggers: [{trigger: numeric_state, entity_id: sensor.utility_humidity, above: 65}]
    actions:
      - {action: switch.turn_on, target: {entity_id: switch.dehumidifier}}
      - delay: {hours: 2}
      - {action: switch.turn_off, target: {entity_id: switch.dehumidifier}}
  - id: leak
    alias: LEAK!
    triggers: [{trigger: state, entity_id: binary_sensor.utility_leak, to: "on"}]
    actions: [{action: notify.parents, data: {message: Water on the utility floor}}]
  - id: smoke
    alias: Smoke alarm - lights and unlock
    triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: "on"}]
    actions:
      - {action: light.turn_on, target: {entity_id: [light.hall, light.landing]}, data: {brightness_pct: 100}}
      - {action: lock.unlock, target: {entity_id: lock.front_door}}
      - {action: notify.parents, data: {message: Smoke alarm is going off}}
  - id: extractor
    alias: Shower fan
    triggers:
      - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75, id: wet}
      - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60, id: dry}
    actions:
      - if: [{condition: trigger, id: wet}]
        then: [{action: fan.turn_on, target: {entity_id: fan.bathroom}}]
        else: [{action: fan.turn_off, target: {entity_id: fan.bathroom}}]
  - id: towel_on
    alias: Warm towels
    triggers: [{trigger: state, entity_id: fan.bathroom, to: "on"}]
    actions:
      - {action: switch.turn_on, target: {entity_id: switch.towel_rail}}
      - {action: timer.start, target: {entity_id: timer.towel_rail}}
  - id: towel_off
    alias: towel timer ended
    trigger: [{platform: event, event_type: timer.finished, event_data: {entity_id: timer.towel_rail}}]
    action: [{service: switch.turn_off, entity_id: switch.towel_rail}]
  - id: heat_am
    alias: Heating - morning
    triggers: [{trigger: time, at: "06:15:00"}]
    conditions: [{condition: state, entity_id: input_boolean.away_mode, state: "off"}]
    actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: "{{ states('input_number.comfort_temp') | float }}"}}]
  - id: heat_pm
    alias: Heating - night setback
    triggers: [{trigger: time, at: "22:00:00"}]
    actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]
  - id: heat_door
    alias: Not heating the garden
    description: turn the thermostat down if the kids leave the patio door open
    triggers: [{trigger: state, entity_id: binary_sensor.patio_door, to: "on", for: {minutes: 10}}]
    actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 12}}]
  - id: xbox
    alias: Callum curfew
    description: cut the Xbox at half nine on school nights
    triggers: [{trigger: time, at: "21:30:00"}]
    conditions:
      - {condition: time, weekday: [sun, mon, tue, wed, thu]}
      - {condition: state, entity_id: input_boolean.school_holidays, state: "off"}
    actions: [{action: switch.turn_off, target: {entity_id: switch.xbox}}]
  - id: xbox_back
    alias: Automation 14
    triggers: [{trigger: state, entity_id: switch.xbox, to: "off", for: {minutes: 5}}]
    actions: [{action: switch.turn_on, target: {entity_id: switch.xbox}}]
  - id: ellie_wake
    alias: Ellie wake up light
    triggers: [{trigger: time, at: input_datetime.school_alarm}]
    conditions:
      - {condition: time, weekday: [mon, tue, wed, thu, fri]}
      - {condition: state, entity_id: input_boolean.school_holidays, state: "off"}
    actions: [{action: light.turn_on, target: {entity_id: light.ellie_lamp}, data: {brightness_pct: 100, transition: 120}}]
  - id: straighteners
    alias: Don't burn the house down
    description: switch Ellie's straighteners off if they've been on 20 minutes
    triggers: [{trigger: state, entity_id: switch.straighteners, to: "on", for: {minutes: 20}}]
    actions: [{action: switch.turn_off, target: {entity_id: switch.straighteners}}]
  - id: callum_school
    alias: Callum got to school
    trigger: [{platform: zone, entity_id: person.callum, zone: zone.school, event: enter}]
    action: [{service: notify.mobile_app_ninas_iphone, data: {message: Callum is at school}}]
  - id: ellie_late
    alias: Ellie back late
    triggers: [{trigger: state, entity_id: person.ellie, to: home}]
    conditions: [{condition: template, value_template: "{{ now().hour >= 22 or now().hour < 4 }}"}]
    actions: [{action: notify.parents, data: {message: Ellie is home}}]
  - id: doorbell
    alias: Ding dong
    triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}]
    actions:
      - {action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Someone is at the door}}
      - {action: notify.mobile_app_gareth_pixel, data: {message: Doorbell}}
  - id: garage_open
    alias: Garage left open
    triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 20}}]
    actions: [{action: notify.mobile_app_gareth_pixel, data: {message: The garage door is still open}}]
  - id: freezer
    alias: Freezer door warning
    triggers: [{trigger: state, entity_id: binary_sensor.chest_freezer_contact, to: "on", for: {minutes: 5}}]
    actions: [{action: notify.parents, data: {message: The freezer has been left open}}]
  - id: car
    alias: Octopus cheap rate charging
    triggers: [{trigger: time, at: "00:30:00"}]
    actions:
      - {action: switch.turn_on, target: {entity_id: switch.car_charger}}
      - delay: {hours: 5}
      - {action: switch.turn_off, target: {entity_id: switch.car_charger}}
  - id: hoover
    alias: Dusty weekday clean
    triggers: [{trigger: time, at: "10:30:00"}]
    conditions:
      - {condition: time, weekday: [mon, tue, wed, thu, fri]}
      - {condition: not, conditions: [{condition: state, entity_id: person.nina, state: home}]}
    actions: [{action: vacuum.start, target: {entity_id: vacuum.dusty}}]
  - id: conservatory
    alias: Conservatory too hot
    triggers: [{trigger: numeric_state, entity_id: sensor.conservatory_temp, above: 27}]
    actions:
      - {action: cover.close_cover, target: {entity_id: cover.conservatory_blinds}}
      - {action: fan.turn_on, target: {entity_id: fan.conservatory}}
  - id: blanket
    alias: Electric blanket (winter)
    triggers: [{trigger: time, at: "21:45:00"}]
    actions:
      - {action: switch.turn_on, target: {entity_id: switch.electric_blanket}}
      - delay: {minutes: 45}
      - {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}
  - id: away_lights
    alias: Pretend we're in
    triggers: [{trigger: time, at: "20:30:00"}]
    conditions: [{condition: state, entity_id: input_boolean.away_mode, state: "on"}]
    actions:
      - {action: light.turn_on, target: {entity_id: light.bedside}}
      - delay: {hours: 2}
      - {action: light.turn_off, target: {entity_id: light.bedside}}
  - id: immersion
    alias: Hot water boost
    triggers: [{trigger: time, at: "half five"}]
    actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]
given:
  - automation.security_light_back_garden = off
  - automation.electric_blanket_winter = off
  - automation.pond_pump_schedule = off
  - input_boolean.guest_mode = on
  - switch.xbox = on
story:
  - at 12:30; sensor.washer_power = 1800
  - at 13:45; sensor.washer_power = 1
  - at 14:00; sensor.dryer_power = 2100
  - at 15:10; sensor.dryer_power = 0
  - at 15:20; sensor.utility_humidity = 78
  - at 16:10; binary_sensor.doorbell = on; wait 5s; binary_sensor.doorbell = off
  - at 17:00; binary_sensor.utility_motion = on; wait 1m; binary_sensor.utility_motion = off
  - at 18:30; person.ellie = away
  - at 19:00; sensor.kitchen_lux = 40; binary_sensor.kitchen_motion = on; wait 20m; binary_sensor.kitchen_motion = off
  - at 20:40; media_player.lounge_tv = playing
  - at 21:10; binary_sensor.hall_motion = on; wait 30s; binary_sensor.hall_motion = off
  - at 22:20; media_player.lounge_tv = off
  - at 23:50; person.ellie = home
  - at 01:20; binary_sensor.garden_pir = on; wait 1m; binary_sensor.garden_pir = off
  - at 02:30; binary_sensor.landing_motion = on; wait 1m; binary_sensor.landing_motion = off
  - at 03:40; sensor.greenhouse_temp = 3
  - at 07:15; switch.straighteners = on
  - at 07:45; sensor.kitchen_lux = 320; binary_sensor.kitchen_motion = on; wait 5m; binary_sensor.kitchen_motion = off
  - at 08:10; person.callum = away; person.ellie = away; person.gareth = work
  - at 08:35; person.callum = school; person.ellie = school
  - at 09:20; sensor.greenhouse_temp = 12
  - at 11:00; binary_sensor.loo_motion = on; wait 1m; binary_sensor.loo_motion = off
  - at 13:00; sensor.conservatory_temp = 25
  - at 14:00; binary_sensor.shed_door = on; wait 5m; binary_sensor.shed_door = off
  - at 15:45; person.callum = home; person.ellie = home
  - at 16:00; binary_sensor.patio_door = on; wait 25m; binary_sensor.patio_door = off
  - at 17:00; person.gareth = home; cover.garage_door = open; wait 12m; cover.garage_door = closed
  - at 17:15; light.desk = on
  - at 17:20; sensor.bathroom_humidity = 86
  - at 17:35
