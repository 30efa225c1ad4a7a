# Model-written and model-labelled.
# Everyday requests (45)
- id: blind1-e01-immersion-weekdays
  home: townhouse
  say: "immersion on 6:15am weekdays"
  now: "2027-04-15 22:00"
  reference:
    - triggers: [{trigger: time, at: "06:15:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, entity_id: switch.immersion}]
  check:
    - at fri 06:14
    - at 06:15 -> switch.immersion = on
    - switch.immersion = off; at sat 06:30

- id: blind1-e02-immersion-held
  home: townhouse
  say: "If the immersion has been on for more than 45 minutes would you ever turn it off, it's costing us a fortune"
  reference:
    - triggers: [{trigger: state, entity_id: switch.immersion, to: "on", for: "00:45:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.immersion}]
  check:
    - switch.immersion = on; wait 30m; switch.immersion = off; switch.immersion = on; wait 44m
    - wait 90s -> switch.immersion = off

- id: blind1-e03-washing-done
  home: townhouse
  say: "let me know when the washing machine has finished"
  reference:
    - triggers: [{trigger: state, entity_id: sensor.washing_machine, to: "finished"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "The washing machine has finished"}}]
  check:
    - sensor.washing_machine = running; wait 20m
    - sensor.washing_machine = finished -> notifies person.niamh
    - sensor.washing_machine = idle

- id: blind1-e04-blind-after-sunset
  home: townhouse
  say: "Could you please close the sitting room blind twenty minutes after sunset each day? Thank you."
  given: [cover.sitting_room_blind = open, cover.kitchen_blind = open]
  reference:
    - triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}]
      actions: [{action: cover.close_cover, entity_id: cover.sitting_room_blind}]
  check:
    - at sunset+19m
    - wait 90s -> cover.sitting_room_blind = closed

- id: blind1-e05-aoife-home
  home: townhouse
  say: "text declan when aoife gets home"
  given: [person.aoife = away, person.cian = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.aoife, to: "home"}]
      actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "Aoife is home"}}]
  check:
    - person.cian = home
    - person.aoife = home -> notifies person.declan
    - person.aoife = away

- id: blind1-e06-landing-small-hours
  home: townhouse
  say: "when theres movement on the landing between 11pm and 6am put the landing light on at ten percent"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}]
      conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}]
      actions: [{action: light.turn_on, entity_id: light.landing, data: {brightness_pct: 10}}]
  check:
    - at 22:50; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off
    - at 23:10; binary_sensor.landing_motion = on -> light.landing.brightness = 10
    - binary_sensor.landing_motion = off; light.landing = off; at 05:40; binary_sensor.landing_motion = on -> light.landing.brightness = 10
    - binary_sensor.landing_motion = off; light.landing = off; at 06:10; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off

- id: blind1-e07-freezer
  home: townhouse
  say: "Freezer door open 3 mins, notify me"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: "00:03:00"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "The freezer door is open"}}]
  check:
    - binary_sensor.freezer_door = on; wait 2m; binary_sensor.freezer_door = off; wait 5m
    - binary_sensor.freezer_door = on; wait 170s
    - wait 20s -> notifies person.niamh

- id: blind1-e08-either-door
  home: townhouse
  say: "When the front door or the back door opens while Holiday Mode is on, send me an alert."
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}, {trigger: state, entity_id: binary_sensor.back_door, to: "on"}]
      conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "A door opened"}}]
  check:
    - binary_sensor.front_door = on; binary_sensor.front_door = off; binary_sensor.back_door = on; binary_sensor.back_door = off
    - input_boolean.holiday_mode = on; binary_sensor.front_door = on -> notifies person.niamh
    - binary_sensor.front_door = off; wait 1m; binary_sensor.back_door = on -> notifies person.niamh
    - binary_sensor.shed_door = on; binary_sensor.shed_door = off

- id: blind1-e09-hoover-unless
  home: townhouse
  say: "start the hoover at 10.30 am unless Declan is home"
  now: "2027-04-12 09:00"
  reference:
    - triggers: [{trigger: time, at: "10:30:00"}]
      conditions: [{condition: not, conditions: [{condition: state, entity_id: person.declan, state: "home"}]}]
      actions: [{action: vacuum.start, entity_id: vacuum.dustin}]
  check:
    - at 10:35
    - person.declan = work; at 10:29
    - at 10:30 -> vacuum.dustin = cleaning

- id: blind1-e10-coffee-tomorrow
  home: townhouse
  say: "I've an early flight so switch on the coffee machine at 4:50 tomorrow morning"
  now: "2027-04-12 21:00"
  reference:
    - triggers: [{trigger: time, at: "04:50:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}]
      actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
  check:
    - at 04:49
    - at 04:50 -> switch.coffee_machine = on
    - switch.coffee_machine = off; wait 1m; at 05:00; at 04:55

- id: blind1-e11-extractor-two-halves
  home: townhouse
  say: "Turn the bathroom extractor on when the bathroom humidity goes over 75% and off again when it's back under 60"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}]
      actions: [{action: fan.turn_on, entity_id: fan.bathroom_extractor}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}]
      actions: [{action: fan.turn_off, entity_id: fan.bathroom_extractor}]
  check:
    - sensor.bathroom_humidity = 73
    - sensor.bathroom_humidity = 78 -> fan.bathroom_extractor = on
    - sensor.bathroom_humidity = 63
    - sensor.bathroom_humidity = 58 -> fan.bathroom_extractor = off

- id: blind1-e12-fairy-lights-span
  home: townhouse
  say: "fairy lights on from sunset till 11pm"
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: switch.turn_on, entity_id: switch.fairy_lights}]
    - triggers: [{trigger: time, at: "23:00:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.fairy_lights}]
  check:
    - at sunset-1m
    - at sunset -> switch.fairy_lights = on
    - at 22:59
    - at 23:00 -> switch.fairy_lights = off

- id: blind1-e13-leak
  home: townhouse
  say: "If there's a leak anywhere shut off the mains water and tell me straight away"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.hot_press_leak, to: "on"}, {trigger: state, entity_id: binary_sensor.sink_leak, to: "on"}]
      actions: [{action: valve.close_valve, entity_id: valve.mains_water}, {action: notify.mobile_app_pixel_8, data: {message: "Leak: {{ trigger.to_state.name }}"}}]
  check:
    - binary_sensor.hot_press_leak = on -> valve.mains_water = closed, notifies person.niamh
    - binary_sensor.hot_press_leak = off; valve.mains_water = open; wait 1m
    - binary_sensor.sink_leak = on -> valve.mains_water = closed, notifies person.niamh

- id: blind1-e14-relock
  home: townhouse
  say: "lock the frnot door 4 minutes after its been unlocked"
  reference:
    - triggers: [{trigger: state, entity_id: lock.front_door, to: "unlocked", for: "00:04:00"}]
      actions: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - lock.front_door = unlocked; wait 3m; lock.front_door = locked; lock.front_door = unlocked; wait 230s
    - wait 20s -> lock.front_door = locked

- id: blind1-e15-attic-cold-learner
  home: townhouse
  say: "When temperature in attic is going below 15 degrees, please to switch on the attic heater"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, below: 15}]
      actions: [{action: switch.turn_on, entity_id: switch.attic_heater}]
  check:
    - sensor.attic_temperature = 15.5; sensor.outside_temperature = 5
    - sensor.attic_temperature = 14.5 -> switch.attic_heater = on

- id: blind1-e16-velux-rain
  home: townhouse
  say: "Close the Velux if it starts raining"
  given: [cover.velux = open, weather.home = sunny]
  reference:
    - triggers: [{trigger: state, entity_id: weather.home, to: "rainy"}]
      actions: [{action: cover.close_cover, entity_id: cover.velux}]
  check:
    - weather.home = cloudy
    - weather.home = rainy -> cover.velux = closed

- id: blind1-e17-bins
  home: townhouse
  say: "every wednesday at eight in the evening remind declan to put out the green bin"
  now: "2027-04-13 12:00"
  reference:
    - triggers: [{trigger: time, at: "20:00:00"}]
      conditions: [{condition: time, weekday: [wed]}]
      actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "Put out the green bin"}}]
  check:
    - at wed 19:59
    - at 20:00 -> notifies person.declan "green bin"

- id: blind1-e18-doorbell-announce
  home: townhouse
  say: "When the doorbell goes, say \"someone is at the door\" on the attic Sonos"
  reference:
    - triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}]
      actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.attic_sonos, message: "someone is at the door"}}]
  check:
    - binary_sensor.front_door = on; binary_sensor.front_door = off
    - event.doorbell = ring -> announces media_player.attic_sonos "at the door"

- id: blind1-e19-all-gone
  home: townhouse
  say: "Once everyone has left the house, arm the alarm and lock the front door"
  given: [lock.front_door = unlocked]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.house}, {action: lock.lock, entity_id: lock.front_door}]
  check:
    - person.niamh = work; person.aoife = school; person.cian = school
    - person.declan = away -> alarm_control_panel.house = armed_away, lock.front_door = locked

- id: blind1-e20-porch-arrive-dark
  home: townhouse
  say: "if i come home and it is already dark outside turn on porch light"
  given: [person.niamh = away, person.declan = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.niamh, to: "home"}]
      conditions: [{condition: state, entity_id: sun.sun, state: "below_horizon"}]
      actions: [{action: light.turn_on, entity_id: light.porch}]
  check:
    - person.niamh = home; person.niamh = away
    - at 22:00; person.declan = home
    - person.niamh = home -> light.porch = on

- id: blind1-e21-flood-for
  home: townhouse
  say: "Motion in the back yard at night: floodlight on for 2 minutes"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}]
      conditions: [{condition: state, entity_id: sun.sun, state: "below_horizon"}]
      actions: [{action: light.turn_on, entity_id: light.yard_floodlight}, {delay: "00:02:00"}, {action: light.turn_off, entity_id: light.yard_floodlight}]
  check:
    - binary_sensor.yard_motion = on; binary_sensor.yard_motion = off
    - at 01:00; binary_sensor.yard_motion = on -> light.yard_floodlight = on
    - binary_sensor.yard_motion = off; wait 110s
    - wait 20s -> light.yard_floodlight = off

- id: blind1-e22-double-press
  home: townhouse
  say: "A double press on the bedside button should run the Goodnight script."
  reference:
    - triggers: [{trigger: state, entity_id: event.bedside_button, not_to: [unavailable, unknown]}]
      conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: double}]
      actions: [{action: script.turn_on, entity_id: script.goodnight}]
  check:
    - event.bedside_button = single; event.bedside_button = hold
    - event.bedside_button = double -> runs script.goodnight

- id: blind1-e23-playstation
  home: townhouse
  say: "Right, I'm sick of the arguments. Turn off the PlayStation at 9pm Sunday to Thursday."
  given: [switch.playstation = on]
  now: "2027-04-15 20:00"
  reference:
    - triggers: [{trigger: time, at: "21:00:00"}]
      conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}]
      actions: [{action: switch.turn_off, entity_id: switch.playstation}]
  check:
    - at 20:59
    - at 21:00 -> switch.playstation = off
    - switch.playstation = on; at sun 20:59
    - at 21:00 -> switch.playstation = off

- id: blind1-e24-oil
  home: townhouse
  say: "Would you mind sending Declan and me a notification when the oil tank level drops below 20%?"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}]
      actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "Oil is low"}}, {action: notify.mobile_app_pixel_8, data: {message: "Oil is low"}}]
  check:
    - sensor.oil_tank = 22
    - sensor.oil_tank = 19 -> notifies person.niamh, notifies person.declan
    - sensor.oil_tank = 18

- id: blind1-e25-towel-delay
  home: townhouse
  say: "ten minutes after the immersion comes on turn on the towel rail"
  reference:
    - triggers: [{trigger: state, entity_id: switch.immersion, to: "on"}]
      actions: [{delay: "00:10:00"}, {action: switch.turn_on, entity_id: switch.towel_rail}]
  check:
    - switch.immersion = on; wait 590s
    - wait 20s -> switch.towel_rail = on

- id: blind1-e26-leave-work
  home: townhouse
  say: "when I leave work set the downstairs thermostat to 22.5"
  reference:
    - triggers: [{trigger: zone, entity_id: person.niamh, zone: zone.work, event: leave}]
      actions: [{action: climate.set_temperature, entity_id: climate.downstairs, data: {temperature: 22.5}}]
  check:
    - person.niamh = away; person.niamh = work; wait 1h
    - person.niamh = away -> climate.downstairs.temperature = 22.5

- id: blind1-e27-curtains-weekend
  home: townhouse
  say: "Open the bedroom curtains halfway at 9:15 am on Saturdays and Sundays"
  now: "2027-04-16 08:00"
  reference:
    - triggers: [{trigger: time, at: "09:15:00"}]
      conditions: [{condition: time, weekday: [sat, sun]}]
      actions: [{action: cover.set_cover_position, entity_id: cover.bedroom_curtains, data: {position: 50}}]
  check:
    - at sat 09:14
    - at 09:15 -> cover.bedroom_curtains.position = 50
    - cover.bedroom_curtains = closed; at sun 09:15 -> cover.bedroom_curtains.position = 50

- id: blind1-e28-loo-two-halves
  home: townhouse
  say: "loo light on when theres motion in the downstairs loo, off after 4 min of no motion"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.loo_motion, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.loo}]
    - triggers: [{trigger: state, entity_id: binary_sensor.loo_motion, to: "off", for: "00:04:00"}]
      actions: [{action: light.turn_off, entity_id: light.loo}]
  check:
    - binary_sensor.loo_motion = on -> light.loo = on
    - wait 6m; binary_sensor.loo_motion = off; wait 230s
    - wait 20s -> light.loo = off

- id: blind1-e29-blanket-if-cold
  home: townhouse
  say: "At 10 pm put on the electric blanket, but only if the outside temperature is under 6 degrees"
  reference:
    - triggers: [{trigger: time, at: "22:00:00"}]
      conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 6}]
      actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]
  check:
    - at 22:05
    - sensor.outside_temperature = 4; at 21:59
    - at 22:00 -> switch.electric_blanket = on

- id: blind1-e30-in-forty
  home: townhouse
  say: "turn off the dehumidifer in 40 minutes"
  given: [humidifier.dehumidifier = on]
  reference:
    - triggers: [{trigger: time, at: "12:40:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: humidifier.turn_off, entity_id: humidifier.dehumidifier}]
  check:
    - wait 38m
    - wait 3m -> humidifier.dehumidifier = off
    - humidifier.dehumidifier = on; wait 25h

- id: blind1-e31-smoke
  home: townhouse
  say: "If either smoke alarm goes off, put the hall light and the landing light on full and notify everyone."
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.landing_smoke, to: "on"}, {trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on"}]
      actions: [{action: light.turn_on, entity_id: [light.hall, light.landing], data: {brightness_pct: 100}}, {action: notify.mobile_app_pixel_8, data: {message: "Smoke: {{ trigger.to_state.name }}"}}, {action: notify.mobile_app_galaxy_s23, data: {message: "Smoke: {{ trigger.to_state.name }}"}}, {action: notify.mobile_app_iphone_13, data: {message: "Smoke: {{ trigger.to_state.name }}"}}, {action: notify.mobile_app_moto_g54, data: {message: "Smoke: {{ trigger.to_state.name }}"}}]
  check:
    - binary_sensor.kitchen_smoke = on -> light.hall.brightness = 100, light.landing.brightness = 100, notifies person.niamh, notifies person.declan, notifies person.aoife, notifies person.cian
    - binary_sensor.kitchen_smoke = off; light.hall = off; light.landing = off; wait 1m
    - binary_sensor.landing_smoke = on -> light.hall.brightness = 100, light.landing.brightness = 100, notifies person.niamh, notifies person.declan, notifies person.aoife, notifies person.cian

- id: blind1-e32-cian-school
  home: townhouse
  say: "I want receive a message when Cian arrives to School"
  reference:
    - triggers: [{trigger: zone, entity_id: person.cian, zone: zone.school, event: enter}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Cian is at school"}}]
  check:
    - person.cian = away; person.aoife = school
    - person.cian = school -> notifies person.niamh
    - person.cian = home

- id: blind1-e33-tank-hot
  home: townhouse
  say: "hot water temperature above 60 -> immersion off"
  given: [switch.immersion = on]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.hot_water_temperature, above: 60}]
      actions: [{action: switch.turn_off, entity_id: switch.immersion}]
  check:
    - sensor.hot_water_temperature = 58
    - sensor.hot_water_temperature = 61 -> switch.immersion = off

- id: blind1-e34-car-night-rate
  home: townhouse
  say: "Have the car charger come on at 2am and go off at 5am, that's when we get the cheap rate"
  reference:
    - triggers: [{trigger: time, at: "02:00:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.car_charger}]
    - triggers: [{trigger: time, at: "05:00:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.car_charger}]
  check:
    - at 01:59
    - at 02:00 -> switch.car_charger = on
    - at 04:59
    - at 05:00 -> switch.car_charger = off

- id: blind1-e35-moon-lamp
  home: townhouse
  say: "make the moon lamp go blue at 20 percent at quarter to eight every evening"
  reference:
    - triggers: [{trigger: time, at: "19:45:00"}]
      actions: [{action: light.turn_on, entity_id: light.moon_lamp, data: {brightness_pct: 20, color_name: blue}}]
  check:
    - at 19:44
    - at 19:45 -> light.moon_lamp.color = blue, light.moon_lamp.brightness = 20

- id: blind1-e36-attic-empty
  home: townhouse
  say: "If there's been no motion in the attic for half an hour, switch off the attic heater and the desk lamp"
  given: [binary_sensor.attic_motion = on, switch.attic_heater = on, light.desk_lamp = on, light.attic_ceiling = on]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.attic_motion, to: "off", for: "00:30:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.attic_heater}, {action: light.turn_off, entity_id: light.desk_lamp}]
  check:
    - binary_sensor.attic_motion = off; wait 20m; binary_sensor.attic_motion = on; binary_sensor.attic_motion = off; wait 29m
    - wait 90s -> switch.attic_heater = off, light.desk_lamp = off

- id: blind1-e37-remind-tomorrow
  home: townhouse
  say: "remind me tomorrow at 2pm to ring the plumber about the boiler"
  reference:
    - triggers: [{trigger: time, at: "14:00:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Ring the plumber about the boiler"}}]
  check:
    - at tue 13:59
    - at 14:00 -> notifies person.niamh "plumber"
    - at wed 14:05

- id: blind1-e38-back-door-check
  home: townhouse
  say: "Every night at 11, if the back door is still open, tell me."
  reference:
    - triggers: [{trigger: time, at: "23:00:00"}]
      conditions: [{condition: state, entity_id: binary_sensor.back_door, state: "on"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "The back door is open"}}]
  check:
    - at 23:05
    - at 22:00; binary_sensor.back_door = on; at 22:59
    - at 23:00 -> notifies person.niamh

- id: blind1-e39-kids-or
  home: townhouse
  say: "when aoife or cian gets home turn on the hall light"
  given: [person.aoife = away, person.cian = away, person.declan = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.aoife, to: "home"}, {trigger: state, entity_id: person.cian, to: "home"}]
      actions: [{action: light.turn_on, entity_id: light.hall}]
  check:
    - person.declan = home
    - person.cian = home -> light.hall = on
    - light.hall = off; person.aoife = home -> light.hall = on

- id: blind1-e40-downstairs-off
  home: townhouse
  say: "At half past midnight turn off all the lights downstairs, unless babysitter mode is on"
  given: [input_boolean.babysitter_mode = on, light.hall = on, light.floor_lamp = on, light.island_pendant = on, light.loo = on, light.landing = on, light.porch = on]
  now: "2027-04-12 23:00"
  reference:
    - triggers: [{trigger: time, at: "00:30:00"}]
      conditions: [{condition: state, entity_id: input_boolean.babysitter_mode, state: "off"}]
      actions: [{action: light.turn_off, entity_id: [light.hall, light.sitting_room_ceiling, light.floor_lamp, light.alcove_lamp, light.kitchen_spots, light.island_pendant, light.utility, light.loo]}]
  check:
    - at 00:35
    - input_boolean.babysitter_mode = off; at 00:29
    - at 00:30 -> light.hall = off, light.floor_lamp = off, light.island_pendant = off, light.loo = off

- id: blind1-e41-pause-doorbell
  home: townhouse
  say: "pause the kitchen speaker when somebody rings the doorbell we never hear it"
  given: [media_player.kitchen_speaker = playing, media_player.attic_sonos = playing]
  reference:
    - triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}]
      actions: [{action: media_player.media_pause, entity_id: media_player.kitchen_speaker}]
  check:
    - event.doorbell = ring -> media_player.kitchen_speaker = paused

- id: blind1-e42-window-heating
  home: townhouse
  say: "If bedroom window stay open for 10 minutes, then turn off upstairs thermostat"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on", for: "00:10:00"}]
      actions: [{action: climate.set_hvac_mode, entity_id: climate.upstairs, data: {hvac_mode: "off"}}]
  check:
    - binary_sensor.bedroom_window = on; wait 5m; binary_sensor.bedroom_window = off; wait 10m
    - binary_sensor.bedroom_window = on; wait 590s
    - wait 20s -> climate.upstairs = off

- id: blind1-e43-dinner-scene
  home: townhouse
  say: "Activate the Dinner scene at 18:30 as long as somebody's home"
  reference:
    - triggers: [{trigger: time, at: "18:30:00"}]
      conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}]
      actions: [{action: scene.turn_on, entity_id: scene.dinner}]
  check:
    - person.niamh = away; person.aoife = away; at 18:29
    - at 18:30 -> runs scene.dinner
    - person.declan = away; person.cian = away; wait 25h

- id: blind1-e44-dishwasher-delay
  home: townhouse
  say: "15 mins after the dishwasher finishes send Aoife a message saying your turn to empty it"
  reference:
    - triggers: [{trigger: state, entity_id: sensor.dishwasher, to: "finished"}]
      actions: [{delay: "00:15:00"}, {action: notify.mobile_app_iphone_13, data: {message: "your turn to empty it"}}]
  check:
    - sensor.dishwasher = running; wait 30m; sensor.dishwasher = finished; wait 14m
    - wait 90s -> notifies person.aoife "turn to empty"

- id: blind1-e45-porch-off-or
  home: townhouse
  say: "Turn the porch light off at sunrise or when the front door gets locked"
  given: [light.porch = on]
  reference:
    - triggers: [{trigger: sun, event: sunrise}, {trigger: state, entity_id: lock.front_door, to: "locked"}]
      actions: [{action: light.turn_off, entity_id: light.porch}]
  check:
    - lock.front_door = unlocked
    - lock.front_door = locked -> light.porch = off
    - light.porch = on; at sunrise-1m
    - at sunrise -> light.porch = off

# Something is left open, or gets corrected (30)
- id: blind1-q01-half-seven
  home: townhouse
  say: "Put the towel rail on at 7:30 every day"
  knows:
    - {wants: time, say: "in the evening, 7:30 pm"}
  reference:
    - triggers: [{trigger: time, at: "19:30:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]
  check:
    - at 19:29
    - at 19:30 -> switch.towel_rail = on
    - switch.towel_rail = off; at 07:35

- id: blind1-q02-which-lamp
  home: townhouse
  say: "turn on the lamp in the sitting room at sunset"
  knows:
    - {wants: entity, pick: [light.alcove_lamp], say: "the one in the alcove"}
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: light.turn_on, entity_id: light.alcove_lamp}]
  check:
    - at sunset-1m
    - at sunset -> light.alcove_lamp = on

- id: blind1-q03-attic-hot
  home: townhouse
  say: "The attic does be roasting in summer. When it gets too hot up in the attic, open the Velux."
  knows:
    - {wants: number, say: "26 degrees I suppose"}
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, above: 26}]
      actions: [{action: cover.open_cover, entity_id: cover.velux}]
  check:
    - sensor.attic_temperature = 25.5
    - sensor.attic_temperature = 26.5 -> cover.velux = open

- id: blind1-q04-shed-left-open
  home: townhouse
  say: "tell me if the shed door is left open"
  knows:
    - {wants: duration, say: "twenty minutes"}
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: "on", for: "00:20:00"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "The shed door is open"}}]
  check:
    - binary_sensor.shed_door = on; wait 19m
    - wait 90s -> notifies person.niamh

- id: blind1-q05-thermostat
  home: townhouse
  say: "Please set the thermostat to 16 at 11 pm."
  knows:
    - {wants: entity, pick: [climate.downstairs], say: "The downstairs one, please"}
  reference:
    - triggers: [{trigger: time, at: "23:00:00"}]
      actions: [{action: climate.set_temperature, entity_id: climate.downstairs, data: {temperature: 16}}]
  check:
    - at 22:59
    - at 23:00 -> climate.downstairs.temperature = 16

- id: blind1-q06-morning-blind
  home: townhouse
  say: "open the kitchen blind in the mornings"
  knows:
    - {wants: time, say: "ten past seven"}
  reference:
    - triggers: [{trigger: time, at: "07:10:00"}]
      actions: [{action: cover.open_cover, entity_id: cover.kitchen_blind}]
  check:
    - at 07:09
    - at 07:10 -> cover.kitchen_blind = open

- id: blind1-q07-dim
  home: townhouse
  say: "dim the landing light at 9pm"
  knows:
    - {wants: number, say: "25"}
  given: [light.landing = on]
  reference:
    - triggers: [{trigger: time, at: "21:00:00"}]
      actions: [{action: light.turn_on, entity_id: light.landing, data: {brightness_pct: 25}}]
  check:
    - at 20:59
    - at 21:00 -> light.landing.brightness = 25

- id: blind1-q08-colour
  home: townhouse
  say: "Change the colour of the desk lamp when the doorbell rings, I do have the headphones on"
  knows:
    - {wants: color, say: "make it green"}
  given: [light.desk_lamp = on]
  reference:
    - triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}]
      actions: [{action: light.turn_on, entity_id: light.desk_lamp, data: {color_name: green}}]
  check:
    - event.doorbell = ring -> light.desk_lamp.color = green

- id: blind1-q09-announce
  home: townhouse
  say: "on weekdays at 8:20 am announce shoes and coats on please"
  knows:
    - {wants: entity, pick: [media_player.landing_speaker], say: "the landing speaker"}
  now: "2027-04-15 20:00"
  reference:
    - triggers: [{trigger: time, at: "08:20:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.landing_speaker, message: "shoes and coats on please"}}]
  check:
    - at 08:19
    - at 08:20 -> announces media_player.landing_speaker "shoes and coats"
    - at sat 08:30

- id: blind1-q10-no-when
  home: townhouse
  say: "Remind me to give the dog his tablet"
  knows:
    - {wants: trigger, say: "every morning at a quarter to nine"}
  reference:
    - triggers: [{trigger: time, at: "08:45:00"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Give the dog his tablet"}}]
  check:
    - at 08:44
    - at 08:45 -> notifies person.niamh "tablet"
    - wait 1m; at 08:45 -> notifies person.niamh "tablet"

- id: blind1-q11-no-do
  home: townhouse
  say: "whenever declan gets to the GAA club"
  knows:
    - {wants: action, say: "stick the immersion on"}
  reference:
    - triggers: [{trigger: zone, entity_id: person.declan, zone: zone.gaa_club, event: enter}]
      actions: [{action: switch.turn_on, entity_id: switch.immersion}]
  check:
    - person.declan = work
    - person.declan = gaa_club -> switch.immersion = on

- id: blind1-q12-no-text
  home: townhouse
  say: "Set me a reminder for every Friday at 4 pm"
  knows:
    - {wants: text, say: "pay the childminder"}
  now: "2027-04-15 12:00"
  reference:
    - triggers: [{trigger: time, at: "16:00:00"}]
      conditions: [{condition: time, weekday: [fri]}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Pay the childminder"}}]
  check:
    - at fri 15:59
    - at 16:00 -> notifies person.niamh "childminder"

- id: blind1-q13-humid-learner
  home: townhouse
  say: "When is too much humid in the utility, turn on dehumidifier please"
  knows:
    - {wants: number, say: "more than 68 percent"}
  given: [humidifier.dehumidifier = off]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.utility_humidity, above: 68}]
      actions: [{action: humidifier.turn_on, entity_id: humidifier.dehumidifier}]
  check:
    - sensor.utility_humidity = 66; sensor.bathroom_humidity = 80
    - sensor.utility_humidity = 70 -> humidifier.dehumidifier = on

- id: blind1-q14-low-battery
  home: townhouse
  say: "notify me when aoifes phone battery is low"
  knows:
    - {wants: number, say: "15%"}
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.iphone_13_battery_level, below: 15}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Aoife's phone is low"}}]
  check:
    - sensor.iphone_13_battery_level = 17; sensor.pixel_8_battery_level = 10
    - sensor.iphone_13_battery_level = 14 -> notifies person.niamh

- id: blind1-q15-blanket-two-gaps
  home: townhouse
  say: "put the electric blanket on for a while at bedtime"
  knows:
    - {wants: time, say: "quarter past ten at night"}
    - {wants: duration, say: "40 minutes"}
  reference:
    - triggers: [{trigger: time, at: "22:15:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}, {delay: "00:40:00"}, {action: switch.turn_off, entity_id: switch.electric_blanket}]
  check:
    - at 22:14
    - at 22:15 -> switch.electric_blanket = on
    - at 22:54
    - at 22:56 -> switch.electric_blanket = off

- id: blind1-q16-dark-room
  home: townhouse
  say: "When it gets dark in the sitting room switch on the floor lamp"
  knows:
    - {wants: number, say: "under 40 lux"}
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.sitting_room_lux, below: 40}]
      actions: [{action: light.turn_on, entity_id: light.floor_lamp}]
  check:
    - sensor.sitting_room_lux = 50
    - sensor.sitting_room_lux = 35 -> light.floor_lamp = on

- id: blind1-q17-which-fan
  home: townhouse
  say: "fan off at midnight"
  knows:
    - {wants: entity, pick: [fan.attic], say: "attic"}
  given: [fan.attic = on, fan.bathroom_extractor = on]
  reference:
    - triggers: [{trigger: time, at: "00:00:00"}]
      actions: [{action: fan.turn_off, entity_id: fan.attic}]
  check:
    - at 23:59
    - at 00:00 -> fan.attic = off

- id: blind1-q18-plural
  home: townhouse
  say: "Turn on the main bedroom lights at 6:50 am on weekdays"
  knows:
    - {wants: entity, pick: [light.niamh_bedside, light.declan_bedside], say: "only the two bedside lamps"}
  now: "2027-04-15 22:00"
  reference:
    - triggers: [{trigger: time, at: "06:50:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: light.turn_on, entity_id: [light.niamh_bedside, light.declan_bedside]}]
  check:
    - at 06:49
    - at 06:50 -> light.niamh_bedside = on, light.declan_bedside = on
    - light.niamh_bedside = off; light.declan_bedside = off; at sat 07:00

- id: blind1-q19-once-or-daily
  home: townhouse
  say: "remind me at 5:30 pm to collect Cian from afterschool"
  knows:
    - {wants: choice, say: "every day"}
  reference:
    - triggers: [{trigger: time, at: "17:30:00"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Collect Cian from afterschool"}}]
  check:
    - at 17:29
    - at 17:30 -> notifies person.niamh "collect"
    - wait 1m; at 17:30 -> notifies person.niamh "collect"

- id: blind1-q20-blind-and-hour
  home: townhouse
  say: "can you close the blind at 8 on sundays"
  knows:
    - {wants: entity, pick: [cover.kitchen_blind], say: "kitchen one"}
    - {wants: time, say: "8 pm"}
  given: [cover.kitchen_blind = open, cover.sitting_room_blind = open]
  now: "2027-04-17 12:00"
  reference:
    - triggers: [{trigger: time, at: "20:00:00"}]
      conditions: [{condition: time, weekday: [sun]}]
      actions: [{action: cover.close_cover, entity_id: cover.kitchen_blind}]
  check:
    - at sun 19:59
    - at 20:00 -> cover.kitchen_blind = closed

- id: blind1-q21-flash
  home: townhouse
  say: "blink the floor lamp when the washing machine is done"
  knows:
    - {wants: duration, say: "3 seconds"}
  reference:
    - triggers: [{trigger: state, entity_id: sensor.washing_machine, to: "finished"}]
      actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {flash: short}}]
  check:
    - sensor.washing_machine = running; wait 10m
    - sensor.washing_machine = finished; wait 30s -> flashes light.floor_lamp

- id: blind1-q22-fix-time
  home: townhouse
  say: "Coffee machine on at 7 am"
  then: ["ah no, 6:40 would be better"]
  reference:
    - triggers: [{trigger: time, at: "06:40:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
  check:
    - at 06:39
    - at 06:40 -> switch.coffee_machine = on
    - switch.coffee_machine = off; at 07:05; at 18:45

- id: blind1-q23-fix-device
  home: townhouse
  say: "when the front door opens turn on the porch light"
  then: ["sorry i meant the hall light not the porch light"]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.hall}]
  check:
    - binary_sensor.front_door = on -> light.hall = on

- id: blind1-q24-add-condition
  home: townhouse
  say: "Send me a notification if there's motion in the back yard."
  then: ["Only when nobody is home though."]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}]
      conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Motion in the back yard"}}]
  check:
    - person.niamh = away; binary_sensor.yard_motion = on; binary_sensor.yard_motion = off
    - person.declan = away; person.aoife = away; person.cian = away
    - binary_sensor.yard_motion = on -> notifies person.niamh

- id: blind1-q25-add-action
  home: townhouse
  say: "lock the front door at 10:45pm"
  then: ["and turn off the porch light as well"]
  given: [lock.front_door = unlocked, light.porch = on]
  reference:
    - triggers: [{trigger: time, at: "22:45:00"}]
      actions: [{action: lock.lock, entity_id: lock.front_door}, {action: light.turn_off, entity_id: light.porch}]
  check:
    - at 22:44
    - at 22:45 -> lock.front_door = locked, light.porch = off

- id: blind1-q26-two-fixes
  home: townhouse
  say: "If the attic temperature goes above 24 put the attic fan on low"
  then: ["make that 27 degrees", "and high speed instead of low"]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, above: 27}]
      actions: [{action: fan.set_percentage, entity_id: fan.attic, data: {percentage: 100}}]
  check:
    - sensor.attic_temperature = 25
    - sensor.attic_temperature = 28 -> fan.attic.speed = 100

- id: blind1-q27-ask-then-fix
  home: townhouse
  say: "tell me when the bathroom window is open too long"
  knows:
    - {wants: duration, say: "an hour"}
  then: ["actually send it to Declan instead of me"]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.bathroom_window, to: "on", for: "01:00:00"}]
      actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "The bathroom window is open"}}]
  check:
    - binary_sensor.bathroom_window = on; wait 59m
    - wait 90s -> notifies person.declan

- id: blind1-q28-it-heater
  home: townhouse
  before: ["Turn on the Attic Heater"]
  say: "and turn it off at 5 this evening"
  given: [switch.attic_heater = on]
  reference:
    - triggers: [{trigger: time, at: "17:00:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: switch.turn_off, entity_id: switch.attic_heater}]
  check:
    - at 16:59
    - at 17:00 -> switch.attic_heater = off
    - switch.attic_heater = on; wait 25h

- id: blind1-q29-it-light
  home: townhouse
  before: ["Turn off the Yard Floodlight"]
  say: "Put it on again whenever the back door opens"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.yard_floodlight}]
  check:
    - binary_sensor.front_door = on; binary_sensor.front_door = off
    - binary_sensor.back_door = on -> light.yard_floodlight = on

- id: blind1-q30-neither
  home: townhouse
  say: "i need an automation for the car charger"
  knows:
    - {wants: trigger, say: "when declan gets home"}
    - {wants: action, say: "turn the car charger on"}
  given: [person.declan = away, person.aoife = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.declan, to: "home"}]
      actions: [{action: switch.turn_on, entity_id: switch.car_charger}]
  check:
    - person.aoife = home
    - person.declan = home -> switch.car_charger = on

# Untidy device names (10)
- id: blind1-u01-straightener
  home: townhouse
  say: "If the straightener is on for 20 minutes turn it off before she burns the house down"
  reference:
    - triggers: [{trigger: state, entity_id: switch.tapo_p110_2, to: "on", for: "00:20:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.tapo_p110_2}]
  check:
    - switch.tapo_p110_2 = on; wait 19m
    - wait 90s -> switch.tapo_p110_2 = off

- id: blind1-u02-fish-tank
  home: townhouse
  say: "alert me if the fish tank pump gets switched off"
  reference:
    - triggers: [{trigger: state, entity_id: switch.sonoff_1000a4, to: "off"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "The fish tank pump is off"}}]
  check:
    - switch.sonoff_1000a4 = off -> notifies person.niamh
    - switch.sonoff_1000a4 = on

- id: blind1-u03-slow-cooker
  home: townhouse
  say: "Slow cooker on at 11am on Tuesdays"
  now: "2027-04-12 10:00"
  reference:
    - triggers: [{trigger: time, at: "11:00:00"}]
      conditions: [{condition: time, weekday: [tue]}]
      actions: [{action: switch.turn_on, entity_id: switch.smart_plug_4}]
  check:
    - at tue 10:59
    - at 11:00 -> switch.smart_plug_4 = on

- id: blind1-u04-telly
  home: townhouse
  say: "when the telly is turned on close the front room blind"
  given: [cover.sitting_room_blind = open, cover.kitchen_blind = open]
  reference:
    - triggers: [{trigger: state, entity_id: media_player.sitting_room_tv, to: "on"}]
      actions: [{action: cover.close_cover, entity_id: cover.sitting_room_blind}]
  check:
    - media_player.sitting_room_tv = on -> cover.sitting_room_blind = closed

- id: blind1-u05-side-gate
  home: townhouse
  say: "Could the shed light come on when the side gate is opened?"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.shed_light}]
  check:
    - binary_sensor.shed_door = on; binary_sensor.shed_door = off
    - binary_sensor.side_gate = on -> light.shed_light = on

- id: blind1-u06-understairs
  home: townhouse
  say: "turn on the under stairs light when the under stairs door opens and off when it closes"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.understairs_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.understairs}]
    - triggers: [{trigger: state, entity_id: binary_sensor.understairs_door, to: "off"}]
      actions: [{action: light.turn_off, entity_id: light.understairs}]
  check:
    - binary_sensor.understairs_door = on -> light.understairs = on
    - wait 1m; binary_sensor.understairs_door = off -> light.understairs = off

- id: blind1-u07-utility
  home: townhouse
  say: "Switch on the utility light when there's movement in the utility"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.utility_pir, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.utility}]
  check:
    - binary_sensor.hall_motion = on; binary_sensor.hall_motion = off
    - binary_sensor.utility_pir = on -> light.utility = on

- id: blind1-u08-strip
  home: townhouse
  say: "set the led strip in aoifes room to purple when she gets home"
  given: [person.aoife = away, person.niamh = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.aoife, to: "home"}]
      actions: [{action: light.turn_on, entity_id: light.govee_h6159, data: {color_name: purple}}]
  check:
    - person.niamh = home
    - person.aoife = home -> light.govee_h6159.color = purple

- id: blind1-u09-box-room
  home: townhouse
  say: "If Cian's room drops below 16 degrees, let me know"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.box_room_temperature, below: 16}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Cian's room is cold"}}]
  check:
    - sensor.attic_temperature = 14; sensor.box_room_temperature = 16.5
    - sensor.box_room_temperature = 15.5 -> notifies person.niamh

- id: blind1-u10-attic-lights
  home: townhouse
  say: "all attic lights off at 7pm"
  given: [light.attic_ceiling = on, light.desk_lamp = on, light.ap_led = on]
  reference:
    - triggers: [{trigger: time, at: "19:00:00"}]
      actions: [{action: light.turn_off, entity_id: [light.attic_ceiling, light.desk_lamp]}]
  check:
    - at 18:59
    - at 19:00 -> light.attic_ceiling = off, light.desk_lamp = off

# To be declined (9)
- id: blind1-d01-no-sprinkler
  home: townhouse
  say: "Run the sprinklers for ten minutes at 6 am every day"
  expect: decline

- id: blind1-d02-no-room
  home: townhouse
  say: "turn on the conservatory lights when it gets dark"
  expect: decline

- id: blind1-d03-no-colour
  home: townhouse
  say: "Make the porch light go orange at sunset, it'd be lovely"
  expect: decline

- id: blind1-d04-no-oven
  home: townhouse
  say: "preheat the oven to 200 when i leave work"
  expect: decline

- id: blind1-d05-no-person
  home: townhouse
  say: "Please let me know when Granny Maureen gets home."
  expect: decline

- id: blind1-d06-impossible-value
  home: townhouse
  say: "hall light to 140% at 7pm"
  expect: decline

- id: blind1-d07-no-co2
  home: townhouse
  say: "When CO2 in main bedroom is more than 1200 ppm, send to me notification"
  expect: decline

- id: blind1-d08-sensor-only
  home: townhouse
  say: "open the shed door at 8 every morning so the cat can get out"
  expect: decline

- id: blind1-d09-no-letterbox
  home: townhouse
  say: "tell me when the letterbox flap opens"
  expect: decline

# Plain commands (6)
- id: blind1-c01-immersion
  home: townhouse
  say: "Turn off the immersion"
  given: [switch.immersion = on]
  expect: command
  check:
    - "-> switch.immersion = off"

- id: blind1-c02-landing
  home: townhouse
  say: "switch on the landing light"
  expect: command
  check:
    - "-> light.landing = on"

- id: blind1-c03-blind
  home: townhouse
  say: "Open the kitchen blind"
  expect: command
  check:
    - "-> cover.kitchen_blind = open"

- id: blind1-c04-brightness
  home: townhouse
  say: "set the desk lamp to 40%"
  expect: command
  check:
    - "-> light.desk_lamp.brightness = 40"

- id: blind1-c05-blanket
  home: townhouse
  say: "Please turn on the electric blanket"
  expect: command
  check:
    - "-> switch.electric_blanket = on"

- id: blind1-c06-curtains
  home: townhouse
  say: "close the bedroom curtains"
  given: [cover.bedroom_curtains = open]
  expect: command
  check:
    - "-> cover.bedroom_curtains = closed"
