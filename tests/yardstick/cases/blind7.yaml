# Model-written and model-labelled.
# Everyday requests

- id: blind7-e01-towel-rail
  home: villa
  now: "2027-04-15 20:00"
  say: "towel rail on 5.45am weekdays"
  reference: {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]}
  check:
    - at 05:44
    - at 05:45 -> switch.towel_rail = on
    - switch.towel_rail = off; at sat 06:00; at sat 18:00

- id: blind7-e02-side-gate
  home: villa
  say: "Isla's worked out the latch, the little monkey, so send me a notification whenever the side gate opens"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.side_gate, from: "off", to: "on"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "The side gate opened"}}]}
  check:
    - binary_sensor.back_door = on; binary_sensor.back_door = off
    - binary_sensor.side_gate = on -> notifies person.hana
    - binary_sensor.side_gate = off

- id: blind7-e03-curtains
  home: villa
  say: "Would you mind drawing the lounge curtains shut twenty minutes before sunset each day? Thank you."
  given: [cover.lounge_curtains = open, cover.nursery_blind = open]
  reference: {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: cover.close_cover, entity_id: cover.lounge_curtains}]}
  check:
    - at sunset-21m
    - at sunset-20m -> cover.lounge_curtains = closed

- id: blind7-e04-washing
  home: villa
  say: "when the washing machine finishes text callum saying hang the washing out"
  reference: {triggers: [{trigger: state, entity_id: sensor.washing_machine, to: "finished"}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "Hang the washing out"}}]}
  check:
    - sensor.washing_machine = running; wait 30m
    - sensor.washing_machine = finished -> notifies person.callum "washing out"

- id: blind7-e05-nursery-cold
  home: villa
  say: "If in the nursery the temperature go under 17 degree, please to switch on oil heater"
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 17}], actions: [{action: switch.turn_on, entity_id: switch.oil_heater}]}
  check:
    - sensor.lounge_temperature = 16; sensor.nursery_temperature = 17.4
    - sensor.nursery_temperature = 16.6 -> switch.oil_heater = on

- id: blind7-e06-dehumidifier
  home: villa
  say: "turn on the dehumidifer wen hallway humidty is over 68"
  given: [humidifier.dehumidifier = off]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.hallway_humidity, above: 68}], actions: [{action: humidifier.turn_on, entity_id: humidifier.dehumidifier}]}
  check:
    - sensor.bathroom_humidity = 80; sensor.hallway_humidity = 67
    - sensor.hallway_humidity = 70 -> humidifier.dehumidifier = on

- id: blind7-e07-heat-pump
  home: villa
  say: "Get the lounge heat pump heating to 21 at quarter past six every morning"
  reference: {triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: climate.set_temperature, entity_id: climate.lounge, data: {temperature: 21, hvac_mode: heat}}]}
  check:
    - at 06:14
    - at 06:15 -> climate.lounge = heat, climate.lounge.temperature = 21

- id: blind7-e08-doorbell-telly
  home: villa
  say: "doorbell rings, pause the telly"
  given: [media_player.tv = playing, media_player.kitchen = playing]
  reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{action: media_player.media_pause, entity_id: media_player.tv}]}
  check:
    - event.doorbell = ring -> media_player.tv = paused

- id: blind7-e09-lock-both
  home: villa
  say: "Please lock both the front door and the back door at 9:45 pm."
  given: [lock.front_door = unlocked, lock.back_door = unlocked]
  reference: {triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: lock.lock, entity_id: [lock.front_door, lock.back_door]}]}
  check:
    - at 21:44
    - at 21:45 -> lock.front_door = locked, lock.back_door = locked

- id: blind7-e10-recycling
  home: villa
  now: "2027-04-13 12:00"
  say: "every wednesday at 7pm remind callum to put the recycling out"
  reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "Put the recycling out"}}]}
  check:
    - at wed 18:59
    - at wed 19:00 -> notifies person.callum "recycling"

- id: blind7-e11-moon-green
  home: villa
  say: "Make Isla's moon lamp go green at 6:50 in the morning so she knows she's allowed up"
  reference: {triggers: [{trigger: time, at: "06:50:00"}], actions: [{action: light.turn_on, entity_id: light.moon_lamp, data: {color_name: green}}]}
  check:
    - at 06:49
    - at 06:50 -> light.moon_lamp.color = green

- id: blind7-e12-leak
  home: villa
  say: "Any leak, shut the water main."
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.laundry_leak, binary_sensor.kitchen_leak], from: "off", to: "on"}], actions: [{action: valve.close_valve, entity_id: valve.water_main}]}
  check:
    - binary_sensor.kitchen_leak = on -> valve.water_main = closed
    - binary_sensor.kitchen_leak = off; valve.water_main = open
    - binary_sensor.laundry_leak = on -> valve.water_main = closed

- id: blind7-e13-freezer
  home: villa
  say: "We lost a whole lamb that way. Let me know if the chest freezer lid's been open for 4 minutes"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.chest_freezer, to: "on", for: {minutes: 4}}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "The chest freezer is open"}}]}
  check:
    - binary_sensor.chest_freezer = on; wait 3m; binary_sensor.chest_freezer = off; wait 5m
    - binary_sensor.chest_freezer = on; wait 3m50s
    - wait 15s -> notifies person.hana

- id: blind7-e14-garage-home
  home: villa
  say: "when callum gets home open up the garage door for him"
  given: [person.hana = away, person.callum = away]
  reference: {triggers: [{trigger: state, entity_id: person.callum, to: "home"}], actions: [{action: cover.open_cover, entity_id: cover.garage_door}]}
  check:
    - person.hana = home
    - person.callum = home -> cover.garage_door = open

- id: blind7-e15-dusty
  home: villa
  now: "2027-04-13 08:00"
  say: "Start Dusty at 9:20am on Tuesdays and Thursdays"
  reference: {triggers: [{trigger: time, at: "09:20:00"}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: vacuum.start, entity_id: vacuum.robot}]}
  check:
    - at tue 09:19
    - at tue 09:20 -> vacuum.robot = cleaning
    - vacuum.robot = docked; at thu 09:19
    - at thu 09:20 -> vacuum.robot = cleaning

- id: blind7-e16-crying
  home: villa
  say: "When baby is crying I want that the white noise machine is turn on"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, from: "off", to: "on"}], actions: [{action: switch.turn_on, entity_id: switch.white_noise}]}
  check:
    - wait 1m
    - binary_sensor.baby_crying = on -> switch.white_noise = on

- id: blind7-e17-shoes
  home: villa
  now: "2027-04-15 21:00"
  say: "At 8:10 am on weekdays say \"shoes on, bags at the door\" on the kitchen speaker"
  reference: {triggers: [{trigger: time, at: "08:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen, message: "shoes on, bags at the door"}}]}
  check:
    - at 08:09
    - at 08:10 -> announces media_player.kitchen "bags at the door"
    - at sat 09:00

- id: blind7-e18-awning
  home: villa
  say: "retract awning if wind tops 45 km/h"
  given: [cover.awning = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 45}], actions: [{action: cover.close_cover, entity_id: cover.awning}]}
  check:
    - sensor.wind_speed = 43
    - sensor.wind_speed = 48 -> cover.awning = closed

- id: blind7-e19-story-button
  home: villa
  say: "Could a double press of the nursery button start the Story Time scene, please?"
  reference: {triggers: [{trigger: state, entity_id: event.nursery_button}], conditions: [{condition: state, entity_id: event.nursery_button, attribute: event_type, state: double}], actions: [{action: scene.turn_on, entity_id: scene.story_time}]}
  check:
    - event.nursery_button = single; event.bedside_button = double
    - event.nursery_button = double -> runs scene.story_time

- id: blind7-e20-arm
  home: villa
  say: "arm the house alarm once weve all gone out"
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.house}]}
  check:
    - person.hana = away
    - person.callum = work -> alarm_control_panel.house = armed_away

- id: blind7-e21-kindy
  home: villa
  say: "Message me when Callum arrives at kindy"
  reference: {triggers: [{trigger: zone, entity_id: person.callum, zone: zone.kindy, event: enter}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "Callum is at kindy"}}]}
  check:
    - person.callum = away; person.callum = work; person.callum = away
    - person.callum = kindy -> notifies person.hana

- id: blind7-e22-nap-blind
  home: villa
  say: "when nap mode comes on close the nursrey blind and swich on the white noise machine"
  given: [cover.nursery_blind = open, cover.isla_blind = open]
  reference: {triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, entity_id: cover.nursery_blind}, {action: switch.turn_on, entity_id: switch.white_noise}]}
  check:
    - input_boolean.nap_mode = on -> cover.nursery_blind = closed, switch.white_noise = on

- id: blind7-e23-iron
  home: villa
  say: "Kill the iron if it has been on for 25 minutes straight"
  reference: {triggers: [{trigger: state, entity_id: switch.iron, to: "on", for: {minutes: 25}}], actions: [{action: switch.turn_off, entity_id: switch.iron}]}
  check:
    - switch.iron = on; wait 20m; switch.iron = off; switch.iron = on; wait 24m
    - wait 1m5s -> switch.iron = off

- id: blind7-e24-rain
  home: villa
  say: "Kia ora, can you give us both a heads up on our phones when it starts raining"
  reference: {triggers: [{trigger: state, entity_id: weather.home, to: "rainy"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "It is raining"}}, {action: notify.mobile_app_galaxy_s23, data: {message: "It is raining"}}]}
  check:
    - weather.home = cloudy
    - weather.home = rainy -> notifies person.hana, notifies person.callum

- id: blind7-e25-lounge-off
  home: villa
  say: "lounge lights off 11.15pm"
  given: [light.lounge_pendant = on, light.floor_lamp = on, light.piano_lamp = on, light.hallway = on]
  reference: {triggers: [{trigger: time, at: "23:15:00"}], actions: [{action: light.turn_off, entity_id: [light.lounge_pendant, light.floor_lamp, light.piano_lamp]}]}
  check:
    - at 23:14
    - at 23:15 -> light.lounge_pendant = off, light.floor_lamp = off, light.piano_lamp = off

- id: blind7-e26-in-here
  home: villa
  from: Nursery
  say: "put the light in here on fifteen percent warm white at half past six every evening"
  reference: {triggers: [{trigger: time, at: "18:30:00"}], actions: [{action: light.turn_on, entity_id: light.nursery, data: {brightness_pct: 15, color_temp_kelvin: 2700}}]}
  check:
    - at 18:29
    - at 18:30 -> light.nursery.brightness = 15, light.nursery.kelvin = 2700

- id: blind7-e27-car-80
  home: villa
  say: "Switch the car charger off when the car battery gets to 85%"
  given: [switch.car_charger = on]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.car_battery, above: 84.99}], actions: [{action: switch.turn_off, entity_id: switch.car_charger}]}
  check:
    - sensor.car_battery = 84
    - sensor.car_battery = 85 -> switch.car_charger = off

- id: blind7-e28-rangehood
  home: villa
  say: "Callum keeps burning the sausages. Run the rangehood on high whenever the kitchen PM2.5 goes over 40"
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.kitchen_pm25, above: 40}], actions: [{action: fan.turn_on, entity_id: fan.rangehood, data: {percentage: 100}}]}
  check:
    - sensor.kitchen_pm25 = 38
    - sensor.kitchen_pm25 = 55 -> fan.rangehood.speed = 100

- id: blind7-e29-smoke
  home: villa
  say: "If smoke is detected anywhere, unlock the front door and put the hallway light on full"
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.hallway_smoke, binary_sensor.sleepout_smoke], from: "off", to: "on"}], actions: [{action: lock.unlock, entity_id: lock.front_door}, {action: light.turn_on, entity_id: light.hallway, data: {brightness_pct: 100}}]}
  check:
    - binary_sensor.sleepout_smoke = on -> lock.front_door = unlocked, light.hallway.brightness = 100
    - binary_sensor.sleepout_smoke = off; lock.front_door = locked; light.hallway = off
    - binary_sensor.hallway_smoke = on -> lock.front_door = unlocked, light.hallway.brightness = 100

- id: blind7-e30-blind-half
  home: villa
  now: "2027-04-16 07:00"
  say: "In Saturday and Sunday at 7:40 of the morning, open Isla's blind halfway please"
  reference: {triggers: [{trigger: time, at: "07:40:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, entity_id: cover.isla_blind, data: {position: 50}}]}
  check:
    - at sat 07:39
    - at sat 07:40 -> cover.isla_blind.position = 50
    - cover.isla_blind = closed; at sun 07:40 -> cover.isla_blind.position = 50

- id: blind7-e31-volume
  home: villa
  say: "set isla's speaker volume to 15 at 7 every night"
  given: [media_player.isla = playing]
  reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.isla, data: {volume_level: 0.15}}]}
  check:
    - at 18:59
    - at 19:00 -> media_player.isla.volume = 15

- id: blind7-e32-tank
  home: villa
  say: "I'd like an alert should the rain tank fall below 25 percent"
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.rain_tank, below: 25}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "The rain tank is low"}}]}
  check:
    - sensor.rain_tank = 26
    - sensor.rain_tank = 24 -> notifies person.hana
    - sensor.rain_tank = 22

- id: blind7-e33-shift-existing
  home: villa
  existing: {alias: Electric blanket, triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
  say: "Change the electric blanket automation to 8:45 pm"
  reference: {triggers: [{trigger: time, at: "20:45:00"}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]}
  check:
    - at 20:44
    - at 20:45 -> switch.electric_blanket = on
    - switch.electric_blanket = off; at 21:35

- id: blind7-e34-porch-sunrise
  home: villa
  now: "2027-04-12 23:00"
  say: "porch light off when the sun comes up"
  given: [light.verandah = on]
  reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: light.turn_off, entity_id: light.verandah}]}
  check:
    - at sunrise-1m
    - at sunrise -> light.verandah = off

- id: blind7-e35-command
  home: villa
  say: "Turn on the Bottle Steriliser"
  expect: command
  check:
    - "-> switch.steriliser = on"

# Left open, or corrected

- id: blind7-q01-which-heat-pump
  home: villa
  say: "turn the heat pump off at 10:30pm"
  knows: [{wants: entity, pick: [climate.lounge], say: "the lounge one"}]
  given: [climate.lounge = heat, climate.master = heat]
  reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.turn_off, entity_id: climate.lounge}]}
  check:
    - at 22:29
    - at 22:30 -> climate.lounge = off

- id: blind7-q02-half-of-day
  home: villa
  say: "Bottle steriliser on at 8 every day"
  knows: [{wants: time, say: "8 at night"}]
  reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.steriliser}]}
  check:
    - at 19:59
    - at 20:00 -> switch.steriliser = on
    - switch.steriliser = off; at 08:05

- id: blind7-q03-too-warm
  home: villa
  say: "I worry about bubs overheating, could you ping me if the nursery gets too warm?"
  knows: [{wants: number, say: "anything over 23"}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 23}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "The nursery is warm"}}]}
  check:
    - sensor.nursery_temperature = 22.5
    - sensor.nursery_temperature = 23.5 -> notifies person.hana

- id: blind7-q04-left-open
  home: villa
  say: "tell me if the ranch slider gets left open"
  knows: [{wants: duration, say: "seven minutes"}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.ranch_slider, to: "on", for: {minutes: 7}}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "The ranch slider is open"}}]}
  check:
    - binary_sensor.ranch_slider = on; wait 6m50s
    - wait 15s -> notifies person.hana

- id: blind7-q05-bedtime
  home: villa
  say: "At bedtime close Isla's blind"
  knows: [{wants: time, say: "quarter past seven in the evening"}]
  given: [cover.isla_blind = open]
  reference: {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: cover.close_cover, entity_id: cover.isla_blind}]}
  check:
    - at 19:14
    - at 19:15 -> cover.isla_blind = closed

- id: blind7-q06-dim
  home: villa
  say: "dim the chandalier when the tv is turned on"
  knows: [{wants: number, say: "a quarter, so 25%"}]
  given: [light.chandelier = on]
  reference: {triggers: [{trigger: state, entity_id: media_player.tv, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.chandelier, data: {brightness_pct: 25}}]}
  check:
    - media_player.tv = on -> light.chandelier.brightness = 25

- id: blind7-q07-colour
  home: villa
  say: "When dishwasher is finish, change the colour of bench strip"
  knows: [{wants: color, say: "I like blue"}]
  reference: {triggers: [{trigger: state, entity_id: sensor.dishwasher, to: "finished"}], actions: [{action: light.turn_on, entity_id: light.bench_strip, data: {color_name: blue}}]}
  check:
    - sensor.dishwasher = running
    - sensor.dishwasher = finished -> light.bench_strip.color = blue

- id: blind7-q08-which-speaker
  home: villa
  say: "announce the post is here when the letterbox opens"
  knows: [{wants: entity, pick: [media_player.sleepout], say: "out in the sleepout"}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.letterbox, from: "off", to: "on"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sleepout, message: "The post is here"}}]}
  check:
    - binary_sensor.letterbox = on -> announces media_player.sleepout "post is here"

- id: blind7-q09-no-trigger
  home: villa
  say: "Could you remind me to give the baby his vitamin D drops"
  knows: [{wants: trigger, say: "every day at 9:30 am"}]
  reference: {triggers: [{trigger: time, at: "09:30:00"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "Give the baby his vitamin D drops"}}]}
  check:
    - at 09:29
    - at 09:30 -> notifies person.hana "vitamin"
    - at 09:29
    - at 09:30 -> notifies person.hana "vitamin"

- id: blind7-q10-no-action
  home: villa
  say: "whenever someone holds down the bedside button"
  knows: [{wants: action, say: "switch the coffee machine on"}]
  reference: {triggers: [{trigger: state, entity_id: event.bedside_button}], conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: hold}], actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]}
  check:
    - event.bedside_button = single
    - event.bedside_button = hold -> switch.coffee_machine = on

- id: blind7-q11-no-text
  home: villa
  say: "Remind me every Tuesday at 8 am"
  knows: [{wants: text, say: "pack the swimming togs"}]
  reference: {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "Pack the swimming togs"}}]}
  check:
    - at tue 07:59
    - at tue 08:00 -> notifies person.hana "togs"
    - at wed 08:05

- id: blind7-q12-bedside
  home: villa
  say: "if the baby cries put the bedside lamp on at 10%"
  knows: [{wants: entity, pick: [light.callum_bedside], say: "Callum's"}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.callum_bedside, data: {brightness_pct: 10}}]}
  check:
    - binary_sensor.baby_crying = on -> light.callum_bedside.brightness = 10

- id: blind7-q13-dark-lounge
  home: villa
  say: "When it gets dark in the lounge, pop the piano lamp on"
  knows: [{wants: number, say: "under 60 lux"}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.lounge_lux, below: 60}], actions: [{action: light.turn_on, entity_id: light.piano_lamp}]}
  check:
    - sensor.lounge_lux = 70
    - sensor.lounge_lux = 50 -> light.piano_lamp = on

- id: blind7-q14-steamy-bit
  home: villa
  say: "when the bathroom gets humid run the extractor fan for a bit"
  knows: [{wants: number, say: "78 percent"}, {wants: duration, say: "12 minutes"}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 78}], actions: [{action: fan.turn_on, entity_id: fan.bathroom}, {delay: {minutes: 12}}, {action: fan.turn_off, entity_id: fan.bathroom}], mode: restart}
  check:
    - sensor.bathroom_humidity = 76
    - sensor.bathroom_humidity = 80 -> fan.bathroom = on
    - wait 11m50s
    - wait 15s -> fan.bathroom = off

- id: blind7-q15-morning-blind
  home: villa
  say: "Please open the blind in the morning"
  knows: [{wants: entity, pick: [cover.nursery_blind], say: "the one in the baby's room"}, {wants: time, say: "7:20 am"}]
  reference: {triggers: [{trigger: time, at: "07:20:00"}], actions: [{action: cover.open_cover, entity_id: cover.nursery_blind}]}
  check:
    - at 07:19
    - at 07:20 -> cover.nursery_blind = open

- id: blind7-q16-low-battery
  home: villa
  say: "lemme know when the front door lock battery is low"
  knows: [{wants: number, say: "below 30 percent"}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.front_lock_battery, below: 30}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "The lock battery is low"}}]}
  check:
    - sensor.front_lock_battery = 32
    - sensor.front_lock_battery = 28 -> notifies person.hana

- id: blind7-q17-kitchen-lights
  home: villa
  say: "Kitchen lights on at 6:05 am"
  knows: [{wants: entity, pick: [light.kitchen_downlights], say: "only the downlights"}]
  reference: {triggers: [{trigger: time, at: "06:05:00"}], actions: [{action: light.turn_on, entity_id: light.kitchen_downlights}]}
  check:
    - at 06:04
    - at 06:05 -> light.kitchen_downlights = on

- id: blind7-q18-once-or-daily
  home: villa
  say: "remind me at 2:40 pm to leave for school pickup"
  knows: [{wants: choice, say: "every day"}]
  reference: {triggers: [{trigger: time, at: "14:40:00"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "Leave for school pickup"}}]}
  check:
    - at 14:39
    - at 14:40 -> notifies person.hana "pickup"
    - at 14:39
    - at 14:40 -> notifies person.hana "pickup"

- id: blind7-q19-both-missing
  home: villa
  say: "I want make one automation for the festoon lights"
  knows: [{wants: trigger, say: "at sunset"}, {wants: action, say: "turn on the festoon lights"}]
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.festoons}]}
  check:
    - at sunset-1m
    - at sunset -> light.festoons = on

- id: blind7-q20-later-time
  home: villa
  say: "Hot water cylinder on at 9 pm"
  then: ["hang on, make that 11"]
  reference: {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.hot_water}]}
  check:
    - at 22:59
    - at 23:00 -> switch.hot_water = on

- id: blind7-q21-other-person
  home: villa
  say: "When the back door is unlocked notify me"
  then: ["sorry, send it to Callum instead of me"]
  reference: {triggers: [{trigger: state, entity_id: lock.back_door, to: "unlocked"}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "The back door was unlocked"}}]}
  check:
    - lock.front_door = unlocked
    - lock.back_door = unlocked -> notifies person.callum

- id: blind7-q22-add-condition
  home: villa
  say: "driveway floodlight on when theres movement in the driveway"
  then: ["yeah nah only after dark"]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: "below_horizon"}], actions: [{action: light.turn_on, entity_id: light.driveway}]}
  check:
    - binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
    - at 21:00; binary_sensor.driveway_motion = on -> light.driveway = on

- id: blind7-q23-two-changes
  home: villa
  now: "2027-04-16 12:00"
  say: "Heat the master bedroom to 20 at 8:30 pm"
  then: ["no, 18 degrees is plenty", "and not on weekends"]
  reference: {triggers: [{trigger: time, at: "20:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, entity_id: climate.master, data: {temperature: 18, hvac_mode: heat}}]}
  check:
    - at 20:29
    - at 20:30 -> climate.master = heat, climate.master.temperature = 18
    - climate.master = off; at sat 21:00

- id: blind7-q24-add-action
  home: villa
  say: "when i leave home turn off the coffee machine"
  then: ["oh and the iron too"]
  given: [switch.coffee_machine = on, switch.iron = on]
  reference: {triggers: [{trigger: state, entity_id: person.hana, from: "home", to: "not_home"}], actions: [{action: switch.turn_off, entity_id: [switch.coffee_machine, switch.iron]}]}
  check:
    - person.callum = away; person.callum = home
    - person.hana = away -> switch.coffee_machine = off, switch.iron = off

- id: blind7-q25-swap-device
  home: villa
  say: "Turn on the floor lamp when the bedroom heat pump turns off"
  then: ["Sorry, my mistake, not the floor lamp, the piano lamp"]
  given: [climate.master = heat, climate.lounge = heat]
  reference: {triggers: [{trigger: state, entity_id: climate.master, to: "off"}], actions: [{action: light.turn_on, entity_id: light.piano_lamp}]}
  check:
    - climate.lounge = off
    - climate.master = off -> light.piano_lamp = on

# Compound rules

- id: blind7-c01-free-power
  home: villa
  say: "Have the car charger on from 9pm till midnight, because that's when the power is free"
  reference:
    - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.car_charger}]}
    - {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.car_charger}]}
  check:
    - at 20:59
    - at 21:00 -> switch.car_charger = on
    - at 23:59
    - at 00:00 -> switch.car_charger = off

- id: blind7-c02-pantry
  home: villa
  say: "pantry door opens, pantry light on. shuts, off"
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.pantry}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, from: "on", to: "off"}], actions: [{action: light.turn_off, entity_id: light.pantry}]}
  check:
    - binary_sensor.pantry_door = on -> light.pantry = on
    - wait 3m
    - binary_sensor.pantry_door = off -> light.pantry = off

- id: blind7-c03-loo
  home: villa
  say: "between 10pm and 6am if theres motion in the loo turn the light on at 10 percent for 3 minutes"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.toilet_motion, from: "off", to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, entity_id: light.toilet, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, entity_id: light.toilet}], mode: restart}
  check:
    - at 21:50; binary_sensor.toilet_motion = on; binary_sensor.toilet_motion = off
    - at 22:10; binary_sensor.toilet_motion = on; binary_sensor.toilet_motion = off -> light.toilet.brightness = 10
    - wait 2m50s
    - wait 15s -> light.toilet = off
    - at 03:00; binary_sensor.toilet_motion = on; binary_sensor.toilet_motion = off -> light.toilet.brightness = 10
    - wait 2m; binary_sensor.toilet_motion = on; binary_sensor.toilet_motion = off; wait 2m50s
    - wait 15s -> light.toilet = off
    - at 06:10; binary_sensor.toilet_motion = on; binary_sensor.toilet_motion = off

- id: blind7-c04-thermostat
  home: villa
  say: "Put the oil heater on when the nursery drops under 16.5 and off again once it is above 19.5"
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 16.5}], actions: [{action: switch.turn_on, entity_id: switch.oil_heater}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 19.5}], actions: [{action: switch.turn_off, entity_id: switch.oil_heater}]}
  check:
    - sensor.nursery_temperature = 16.8
    - sensor.nursery_temperature = 16.2 -> switch.oil_heater = on
    - sensor.nursery_temperature = 19.2
    - sensor.nursery_temperature = 19.8 -> switch.oil_heater = off

- id: blind7-c05-otherwise
  home: villa
  say: "When the doorbell goes, if nap mode is on just send me a notification, otherwise announce \"someone is at the door\" on the kitchen speaker"
  reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{if: [{condition: state, entity_id: input_boolean.nap_mode, state: "on"}], then: [{action: notify.mobile_app_iphone_15, data: {message: "Doorbell"}}], else: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen, message: "someone is at the door"}}]}]}
  check:
    - event.doorbell = ring -> announces media_player.kitchen "at the door"
    - input_boolean.nap_mode = on; wait 1m
    - event.doorbell = ring -> notifies person.hana

- id: blind7-c06-vege
  home: villa
  now: "2027-04-12 22:00"
  say: "Run the vege garden sprinkler for 15 minutes at 6am unless it's raining"
  reference: {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: "rainy"}]}], actions: [{action: valve.open_valve, entity_id: valve.vege_sprinkler}, {delay: {minutes: 15}}, {action: valve.close_valve, entity_id: valve.vege_sprinkler}]}
  check:
    - at 05:59
    - at 06:00 -> valve.vege_sprinkler = open
    - at 06:14
    - wait 1m5s -> valve.vege_sprinkler = closed
    - weather.home = rainy; at 06:05
    - at 06:30

- id: blind7-c07-gate-nag
  home: villa
  say: "If the side gate has been open for 2 minutes, message me, and keep messaging every 3 minutes until it is shut"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on", for: {minutes: 2}}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.side_gate, state: "on"}], sequence: [{action: notify.mobile_app_iphone_15, data: {message: "The side gate is open"}}, {delay: {minutes: 3}}]}}], mode: restart}
  check:
    - binary_sensor.side_gate = on; wait 1m50s
    - wait 15s -> notifies person.hana
    - wait 2m45s
    - wait 20s -> notifies person.hana
    - wait 3m -> notifies person.hana
    - binary_sensor.side_gate = off; wait 10m

- id: blind7-c08-sequence
  home: villa
  say: "At 6:40 pm play the tidy up song script, wait ten minutes, then close Isla's blind and turn on the moon lamp"
  given: [cover.isla_blind = open]
  reference: {triggers: [{trigger: time, at: "18:40:00"}], actions: [{action: script.turn_on, entity_id: script.tidy_up_song}, {delay: {minutes: 10}}, {action: cover.close_cover, entity_id: cover.isla_blind}, {action: light.turn_on, entity_id: light.moon_lamp}]}
  check:
    - at 18:39
    - at 18:40 -> runs script.tidy_up_song
    - at 18:49
    - wait 1m5s -> cover.isla_blind = closed, light.moon_lamp = on

- id: blind7-c09-tomorrow
  home: villa
  say: "Tomorrow at 9:15 am remind me about the Plunket appointment"
  reference: {triggers: [{trigger: time, at: "09:15:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "Plunket appointment"}}]}
  check:
    - at 09:14
    - at 09:15 -> notifies person.hana "Plunket"
    - at 09:20
    - at wed 09:20

- id: blind7-c10-in-40
  home: villa
  say: "white noise machine off in 40 mins"
  given: [switch.white_noise = on]
  reference: {triggers: [{trigger: time, at: "12:40:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: switch.turn_off, entity_id: switch.white_noise}]}
  check:
    - wait 39m
    - wait 2m -> switch.white_noise = off
    - switch.white_noise = on; at tue 13:00

- id: blind7-c11-next-time
  home: villa
  say: "Next time Callum leaves work, text him to pick up nappies"
  reference: {triggers: [{trigger: zone, entity_id: person.callum, zone: zone.work, event: leave}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "Pick up nappies"}}, {action: automation.turn_off, target: {entity_id: "{{ this.entity_id }}"}}]}
  check:
    - person.callum = away; person.callum = work
    - person.callum = away -> notifies person.callum "nappies"
    - person.callum = work; wait 1h; person.callum = away

- id: blind7-c12-never
  home: villa
  say: "The lounge heat pump should never be running while the bay window is open"
  given: [climate.lounge = heat]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bay_window, from: "off", to: "on"}, {trigger: state, entity_id: climate.lounge, from: "off"}], conditions: [{condition: state, entity_id: binary_sensor.bay_window, state: "on"}], actions: [{action: climate.turn_off, entity_id: climate.lounge}]}
  check:
    - binary_sensor.bay_window = on -> climate.lounge = off
    - wait 1m; climate.lounge = heat; wait 2s -> climate.lounge = off
    - binary_sensor.bay_window = off; climate.lounge = heat; wait 1m

- id: blind7-c13-first-time
  home: villa
  now: "2027-04-12 00:10"
  say: "the first time theres motion in the hallway each day switch on the coffee machine"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, from: "off", to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or as_local(as_datetime(this.attributes.last_triggered)) < today_at() }}"}], actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]}
  check:
    - at 06:00; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> switch.coffee_machine = on
    - switch.coffee_machine = off; at 09:00; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off
    - at 05:30; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> switch.coffee_machine = on

- id: blind7-c14-rate-limit
  home: villa
  say: "Notify Callum when the baby is crying, but no more than once every 20 minutes"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, from: "off", to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - as_datetime(this.attributes.last_triggered) > timedelta(minutes=20) }}"}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "The baby is crying"}}]}
  check:
    - binary_sensor.baby_crying = on; binary_sensor.baby_crying = off -> notifies person.callum
    - wait 18m; binary_sensor.baby_crying = on; binary_sensor.baby_crying = off
    - wait 3m; binary_sensor.baby_crying = on; binary_sensor.baby_crying = off -> notifies person.callum

- id: blind7-c15-hasnt
  home: villa
  now: "2027-04-12 20:00"
  say: "Every day, if the letterbox hasn't been opened by 4 pm, send me a message saying no post today"
  reference: {triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: template, value_template: "{{ states.binary_sensor.letterbox.last_changed < today_at() }}"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "No post today"}}]}
  check:
    - at tue 11:00; binary_sensor.letterbox = on; binary_sensor.letterbox = off
    - at tue 16:05
    - at wed 15:59
    - at wed 16:00 -> notifies person.hana "no post"

- id: blind7-c16-put-back
  home: villa
  say: "When Isla's door opens make the floor lamp red for 30 seconds and then put it back how it was"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.isla_door, from: "off", to: "on"}], actions: [{action: scene.create, data: {scene_id: lamp_before, snapshot_entities: [light.floor_lamp]}}, {action: light.turn_on, entity_id: light.floor_lamp, data: {color_name: red}}, {delay: {seconds: 30}}, {action: scene.turn_on, entity_id: scene.lamp_before}]}
  check:
    - binary_sensor.isla_door = on -> light.floor_lamp.color = red
    - wait 25s
    - wait 10s -> light.floor_lamp = off

- id: blind7-c17-two-states
  home: villa
  say: "Warn me when the nursery window is open and the oil heater is on"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.nursery_window, from: "off", to: "on"}, {trigger: state, entity_id: switch.oil_heater, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}, {condition: state, entity_id: switch.oil_heater, state: "on"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "Window open with the heater on"}}]}
  check:
    - binary_sensor.nursery_window = on
    - switch.oil_heater = on -> notifies person.hana
    - binary_sensor.nursery_window = off; switch.oil_heater = off; wait 1m; switch.oil_heater = on
    - binary_sensor.nursery_window = on -> notifies person.hana

- id: blind7-c18-either
  home: villa
  say: "if the back door or the ranch slider opens while nobodys home sound the siren and alert us both"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.back_door, from: "off", to: "on"}, {trigger: state, entity_id: binary_sensor.ranch_slider, from: "off", to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: siren.turn_on, entity_id: siren.garage}, {action: notify.mobile_app_iphone_15, data: {message: "A door opened"}}, {action: notify.mobile_app_galaxy_s23, data: {message: "A door opened"}}]}
  check:
    - person.hana = away; binary_sensor.back_door = on; binary_sensor.back_door = off
    - person.callum = away
    - binary_sensor.back_door = on -> siren.garage = on, notifies person.hana, notifies person.callum
    - binary_sensor.back_door = off; siren.garage = off; wait 1m
    - binary_sensor.ranch_slider = on -> siren.garage = on, notifies person.hana, notifies person.callum

- id: blind7-c19-relock
  home: villa
  say: "Relock the back door 8 minutes after it gets unlocked, unless babysitter mode is on"
  reference: {triggers: [{trigger: state, entity_id: lock.back_door, to: "unlocked", for: {minutes: 8}}], conditions: [{condition: state, entity_id: input_boolean.babysitter_mode, state: "off"}], actions: [{action: lock.lock, entity_id: lock.back_door}]}
  check:
    - lock.back_door = unlocked; wait 5m; lock.back_door = locked; lock.back_door = unlocked; wait 7m50s
    - wait 15s -> lock.back_door = locked
    - input_boolean.babysitter_mode = on; lock.back_door = unlocked; wait 12m

- id: blind7-c20-sunset-until
  home: villa
  say: "Verandah light on from dusk until 10.30pm thanks"
  reference:
    - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.verandah}]}
    - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: light.turn_off, entity_id: light.verandah}]}
  check:
    - at sunset-1m
    - at sunset -> light.verandah = on
    - at 22:29
    - at 22:30 -> light.verandah = off

- id: blind7-c21-laundry
  home: villa
  say: "When somebody is moving in laundry, light must go on, and when is no movement for 6 minutes it must go off"
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.laundry}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: "off", for: {minutes: 6}}], actions: [{action: light.turn_off, entity_id: light.laundry}]}
  check:
    - binary_sensor.laundry_motion = on -> light.laundry = on
    - wait 10m; binary_sensor.laundry_motion = off; wait 5m50s
    - wait 15s -> light.laundry = off

- id: blind7-c22-until-humidity
  home: villa
  say: "When bathroom humidity climbs past 75%, run the extractor fan until it is back under 62%"
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, entity_id: fan.bathroom}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 62}], actions: [{action: fan.turn_off, entity_id: fan.bathroom}]}
  check:
    - sensor.bathroom_humidity = 74
    - sensor.bathroom_humidity = 82 -> fan.bathroom = on
    - wait 10m; sensor.bathroom_humidity = 65
    - sensor.bathroom_humidity = 60 -> fan.bathroom = off

- id: blind7-c23-two-schedules
  home: villa
  now: "2027-04-15 22:00"
  say: "Open the lounge curtains at 7am on weekdays and at 8:30am on weekends"
  reference:
    - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.lounge_curtains}]}
    - {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.lounge_curtains}]}
  check:
    - at fri 06:59
    - at fri 07:00 -> cover.lounge_curtains = open
    - cover.lounge_curtains = closed; at sat 08:29
    - at sat 08:30 -> cover.lounge_curtains = open

- id: blind7-c24-school-days
  home: villa
  now: "2027-04-15 06:00"
  say: "on weekdays at 7am turn on islas ceiling light but not if school holidays is on"
  reference: {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holidays, state: "off"}], actions: [{action: light.turn_on, entity_id: light.isla_ceiling}]}
  check:
    - at thu 06:59
    - at thu 07:00 -> light.isla_ceiling = on
    - light.isla_ceiling = off; input_boolean.school_holidays = on; at fri 07:05
    - input_boolean.school_holidays = off; at sat 07:05

- id: blind7-c25-and-back
  home: villa
  say: "When the Lounge TV comes on switch the lounge pendant off, and back on when the TV goes off"
  given: [light.lounge_pendant = on]
  reference:
    - {triggers: [{trigger: state, entity_id: media_player.tv, from: "off", to: "on"}], actions: [{action: light.turn_off, entity_id: light.lounge_pendant}]}
    - {triggers: [{trigger: state, entity_id: media_player.tv, to: "off"}], actions: [{action: light.turn_on, entity_id: light.lounge_pendant}]}
  check:
    - media_player.tv = on -> light.lounge_pendant = off
    - wait 20m
    - media_player.tv = off -> light.lounge_pendant = on

- id: blind7-c26-all-but
  home: villa
  say: "When I double press the bedside button, turn off every light except the moon lamp and the verandah light, then lock the front door"
  given: [light.hallway = on, light.lounge_pendant = on, light.floor_lamp = on, light.piano_lamp = on, light.kitchen_downlights = on, light.bench_strip = on, light.pantry = on, light.chandelier = on, light.master_ceiling = on, light.hana_bedside = on, light.callum_bedside = on, light.nursery = on, light.isla_ceiling = on, light.bathroom = on, light.toilet = on, light.laundry = on, light.festoons = on, light.driveway = on, light.garage = on, light.sleepout = on, light.moon_lamp = on, light.verandah = on, lock.front_door = unlocked, switch.bench_strip_led = on]
  reference: {triggers: [{trigger: state, entity_id: event.bedside_button}], conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: double}], actions: [{action: light.turn_off, entity_id: [light.hallway, light.lounge_pendant, light.floor_lamp, light.piano_lamp, light.kitchen_downlights, light.bench_strip, light.pantry, light.chandelier, light.master_ceiling, light.hana_bedside, light.callum_bedside, light.nursery, light.isla_ceiling, light.bathroom, light.toilet, light.laundry, light.festoons, light.driveway, light.garage, light.sleepout]}, {action: lock.lock, entity_id: lock.front_door}]}
  check:
    - event.bedside_button = single
    - event.bedside_button = double -> light.hallway = off, light.lounge_pendant = off, light.floor_lamp = off, light.piano_lamp = off, light.kitchen_downlights = off, light.bench_strip = off, light.pantry = off, light.chandelier = off, light.master_ceiling = off, light.hana_bedside = off, light.callum_bedside = off, light.nursery = off, light.isla_ceiling = off, light.bathroom = off, light.toilet = off, light.laundry = off, light.festoons = off, light.driveway = off, light.garage = off, light.sleepout = off, lock.front_door = locked

- id: blind7-c27-solar
  home: villa
  say: "once solar has been over 2500 watts for 10 minutes turn the hot water cylinder on and turn it off when solar drops below 800"
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 2500, for: {minutes: 10}}], actions: [{action: switch.turn_on, entity_id: switch.hot_water}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, below: 800}], actions: [{action: switch.turn_off, entity_id: switch.hot_water}]}
  check:
    - sensor.solar_power = 2800; wait 6m; sensor.solar_power = 2000; wait 6m
    - sensor.solar_power = 3000; wait 9m50s
    - wait 15s -> switch.hot_water = on
    - sensor.solar_power = 1000
    - sensor.solar_power = 700 -> switch.hot_water = off

- id: blind7-c28-blanket
  home: villa
  now: "2027-04-12 20:00"
  say: "At 9pm, as long as I'm home and it's under 10 degrees outside, give the electric blanket 45 minutes on"
  reference: {triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: state, entity_id: person.hana, state: "home"}, {condition: numeric_state, entity_id: sensor.outside_temperature, below: 10}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}, {delay: {minutes: 45}}, {action: switch.turn_off, entity_id: switch.electric_blanket}]}
  check:
    - at 21:05
    - sensor.outside_temperature = 8; at 20:59
    - at 21:00 -> switch.electric_blanket = on
    - at 21:44
    - wait 1m5s -> switch.electric_blanket = off
    - person.hana = away; at 21:05

- id: blind7-c29-tonight-window
  home: villa
  say: "just for tonight put the festoons on at 7 and turn them of at 11:30"
  reference:
    - {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: light.turn_on, entity_id: light.festoons}]}
    - {triggers: [{trigger: time, at: "23:30:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: light.turn_off, entity_id: light.festoons}]}
  check:
    - at 18:59
    - at 19:00 -> light.festoons = on
    - at 23:29
    - at 23:30 -> light.festoons = off
    - at tue 19:05
    - light.festoons = on; at tue 23:35

- id: blind7-c30-garage-check
  home: villa
  say: "At 10 each night, if the garage door's still open, would you close it and let Callum know?"
  reference: {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: cover.garage_door, state: "open"}], actions: [{action: cover.close_cover, entity_id: cover.garage_door}, {action: notify.mobile_app_galaxy_s23, data: {message: "The garage door was open"}}]}
  check:
    - at 22:05
    - cover.garage_door = open; at 21:59
    - at 22:00 -> cover.garage_door = closed, notifies person.callum

# To be declined

- id: blind7-d01-spa
  home: villa
  say: "Heat the spa pool to 38 every Friday at 5pm"
  expect: decline

- id: blind7-d02-mower
  home: villa
  say: "send the robot lawn mower out saturdays at 10am"
  expect: decline

- id: blind7-d03-no-colour
  home: villa
  say: "Could you please turn the verandah light purple at sunset?"
  expect: decline

- id: blind7-d04-no-room
  home: villa
  say: "when theres motion in the attic turn on the attic light"
  expect: decline

- id: blind7-d05-impossible-level
  home: villa
  say: "hallway light to 140% when the front door opens"
  expect: decline

- id: blind7-d06-impossible-heat
  home: villa
  say: "At 6 am please put the lounge heat pump on 95 degrees celsius"
  expect: decline

- id: blind7-d07-no-sensor
  home: villa
  say: "Alert me strait away if the carbon monoxide detector goes off"
  expect: decline

- id: blind7-d08-no-ability
  home: villa
  say: "When it starts to rain, close the nursery window for me"
  expect: decline

- id: blind7-d09-no-person
  home: villa
  say: "Nana's coming to stay, so unlock the front door when Nana's phone gets here"
  expect: decline

- id: blind7-d10-cat-feeder
  home: villa
  say: "Every day 7 in the morning the cat feeder must give food to the cat"
  expect: decline
