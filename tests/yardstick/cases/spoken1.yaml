# These cases are model-written and model-labelled. Written blind, to be spoken to a voice satellite.
- {id: v1-coffee-weekdays, home: gatehouse, from: Kitchen, say: "Switch the coffee machine on at quarter to seven every weekday morning",
   reference: {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]},
   check: ["at 06:44", "at 06:45 -> switch.coffee_machine = on", "at sat 05:00; switch.coffee_machine = off; at sat 08:00"]}
- {id: v1-lamp-sunset, home: gatehouse, from: Living Room, say: "Could you put the lamp on when the sun goes down",
   knows: [{wants: entity, pick: [light.floor_lamp], say: "the floor lamp please"}],
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.floor_lamp}]},
   check: ["at sunset-2m", "wait 3m -> light.floor_lamp = on"]}
- {id: v1-blind-half-seven, home: gatehouse, from: Main Bedroom, say: "Open the blind in here at half past seven every day",
   knows: [{wants: time, say: "half past seven in the morning"}], given: [cover.bedroom_blind = closed, cover.study_blind = closed],
   reference: {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, entity_id: cover.bedroom_blind}]},
   check: ["at 07:29", "at 07:30 -> cover.bedroom_blind = open"]}
- {id: v1-lucy-home, home: gatehouse, from: Study, say: "When Lucy gets home, send Helen a message", given: [person.lucy = away, person.david = away],
   reference: {triggers: [{trigger: state, entity_id: person.lucy, to: home}], actions: [{action: notify.mobile_app_helen_phone, data: {message: Lucy is home}}]},
   check: ["person.david = home", "person.lucy = home -> notifies person.helen"]}
- {id: v1-freezer-left-open, home: gatehouse, from: Utility Room, say: "Let David know if the freezer door gets left open",
   knows: [{wants: duration, say: "about three minutes"}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_david_phone, data: {message: The freezer door is open}}]},
   check: ["binary_sensor.freezer_door = on; wait 1m; binary_sensor.freezer_door = off; wait 5m", "binary_sensor.freezer_door = on; wait 170s", "wait 20s -> notifies person.david"]}
- {id: v1-porch-earlier, home: gatehouse, from: Hall, say: "Turn the porch light off at eleven o'clock every night", then: ["actually, make that half past ten"], given: [light.porch = on],
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: light.turn_off, entity_id: light.porch}]},
   check: ["at 22:29", "at 22:30 -> light.porch = off", "light.porch = on; at 23:05"]}
- {id: v1-study-too-hot, home: gatehouse, from: Study, say: "If it gets too hot in the study, turn on the desk fan",
   knows: [{wants: number, say: "twenty five degrees"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, above: 25}], actions: [{action: fan.turn_on, entity_id: fan.study}]},
   check: ["sensor.study_temperature = 24.5", "sensor.study_temperature = 25.5 -> fan.study = on"]}
- {id: v1-landing-night, home: gatehouse, from: Landing, say: "When there's movement on the landing after dark, put the landing light on at twenty percent",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.landing, data: {brightness_pct: 20}}]},
   check: ["binary_sensor.landing_motion = on; binary_sensor.landing_motion = off", "at 02:00; binary_sensor.landing_motion = on -> light.landing.brightness = 20"]}
- {id: v1-dim-dining, home: gatehouse, from: Dining Room, say: "Dim the dining room light at eight every evening", given: [light.dining = on],
   knows: [{wants: number, say: "down to forty percent"}],
   reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: light.turn_on, entity_id: light.dining, data: {brightness_pct: 40}}]},
   check: ["at 19:59", "at 20:00 -> light.dining.brightness = 40"]}
- {id: v1-washing-announce, home: gatehouse, from: Landing, say: "When the washing machine finishes, announce that the washing is ready", given: [sensor.washing_machine = running],
   knows: [{wants: entity, pick: [media_player.kitchen_speaker], say: "on the kitchen speaker"}],
   reference: {triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: The washing is ready}}]},
   check: ['sensor.washing_machine = finished -> announces media_player.kitchen_speaker "ready"']}
- {id: v1-everyone-left-lock, home: gatehouse, from: Hall, say: "Once everyone has left, lock the front door", given: [person.helen = home, person.david = home, person.lucy = away, lock.front_door = unlocked],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: lock.front_door}]},
   check: ["person.helen = away", "person.david = away -> lock.front_door = locked"]}
- {id: v1-heating-warmer, home: gatehouse, from: Kitchen, say: "Every morning at six, set the thermostat to nineteen degrees", then: ["no, make it twenty two degrees"],
   reference: {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.thermostat, data: {temperature: 22}}]},
   check: ["at 05:59", "at 06:00 -> climate.thermostat.temperature = 22"]}
- {id: v1-blanket-bedtime, home: gatehouse, from: Main Bedroom, say: "I'd like the electric blanket to come on at bedtime every night",
   knows: [{wants: time, say: "quarter past ten at night"}],
   reference: {triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]},
   check: ["at 22:14", "at 22:15 -> switch.electric_blanket = on"]}
- {id: v1-back-door-no-action, home: gatehouse, from: Kitchen, say: "Make an automation for when the back door opens",
   knows: [{wants: action, say: "turn on the garden lights"}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], actions: [{action: light.turn_on, entity_id: light.garden}]},
   check: ["binary_sensor.front_door = on", "binary_sensor.back_door = on -> light.garden = on"]}
- {id: v1-leak-everyone, home: gatehouse, from: Utility Room, say: "If there's ever a leak, alert everyone",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.utility_leak, to: "on"}], actions: [{action: notify.mobile_app_helen_phone, data: {message: Leak}}, {action: notify.mobile_app_david_phone, data: {message: Leak}}, {action: notify.mobile_app_lucy_phone, data: {message: Leak}}]},
   check: ["binary_sensor.utility_leak = on -> notifies person.helen, notifies person.david, notifies person.lucy"]}
- {id: v1-awning-windy, home: gatehouse, from: Dining Room, say: "Retract the awning whenever it gets windy", given: [cover.awning = open],
   knows: [{wants: number, say: "over thirty kilometres an hour"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 30}], actions: [{action: cover.close_cover, entity_id: cover.awning}]},
   check: ["sensor.wind_speed = 29", "sensor.wind_speed = 31 -> cover.awning = closed"]}
- {id: v1-post-other-person, home: gatehouse, from: Hall, say: "Text David when the letterbox opens", then: ["sorry, send it to Helen instead"],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: "on"}], actions: [{action: notify.mobile_app_helen_phone, data: {message: The letterbox opened}}]},
   check: ["binary_sensor.letterbox = on -> notifies person.helen"]}
- {id: v1-bins-no-time, home: gatehouse, from: Kitchen, say: "Remind David to put the rubbish out",
   knows: [{wants: trigger, say: "every Wednesday at seven in the evening"}],
   reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_david_phone, data: {message: Put the rubbish out}}]},
   check: ["at wed 18:59", 'at wed 19:00 -> notifies person.david "rubbish"']}
- {id: v1-fountain-span, home: gatehouse, from: Garden, say: "Have the fountain on from ten in the morning until five in the afternoon every day", now: "2027-04-12 08:00",
   reference: [{triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.fountain}]}, {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.fountain}]}],
   check: ["at 09:59", "at 10:00 -> switch.fountain = on", "at 16:59", "at 17:00 -> switch.fountain = off"]}
- {id: v1-night-light-colour, home: gatehouse, from: Nursery, say: "At seven every morning, change the colour of the night light", given: [light.night_light = on],
   knows: [{wants: color, say: "make it green"}], then: ["only at the weekend"],
   reference: {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: light.turn_on, entity_id: light.night_light, data: {color_name: green}}]},
   check: ["at sat 06:59", "at sat 07:00 -> light.night_light.color = green"]}
- {id: v1-humid-extractor, home: gatehouse, from: Bathroom, say: "When the bathroom gets humid, start the extractor fan",
   knows: [{wants: number, say: "seventy percent"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.extractor}]},
   check: ["sensor.bathroom_humidity = 69", "sensor.bathroom_humidity = 72 -> fan.extractor = on"]}
- {id: v1-doorbell-pause, home: gatehouse, from: Living Room, say: "Pause the telly when somebody rings the doorbell", given: [media_player.tv = playing],
   reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{action: media_player.media_pause, entity_id: media_player.tv}]},
   check: ["event.doorbell = ring -> media_player.tv = paused"]}
- {id: v1-iron-too-long, home: gatehouse, from: Utility Room, say: "If the iron has been on for too long, switch it off",
   knows: [{wants: duration, say: "half an hour"}],
   reference: {triggers: [{trigger: state, entity_id: switch.iron, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, entity_id: switch.iron}]},
   check: ["switch.iron = on; wait 29m", "wait 70s -> switch.iron = off"]}
- {id: v1-study-empty-longer, home: gatehouse, from: Study, say: "Turn off the light when there's been no motion in the study for ten minutes", then: ["hmm, make it twenty minutes"], given: [light.study = on, binary_sensor.study_motion = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.study_motion, to: "off", for: {minutes: 20}}], actions: [{action: light.turn_off, entity_id: light.study}]},
   check: ["binary_sensor.study_motion = off; wait 19m", "wait 70s -> light.study = off"]}
- {id: v1-fan-which, home: gatehouse, from: Kitchen, say: "Turn the fan off at midnight every night", given: [fan.bedroom = on, fan.study = on, fan.extractor = on],
   knows: [{wants: entity, pick: [fan.bedroom], say: "the one in the main bedroom"}],
   reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: fan.turn_off, entity_id: fan.bedroom}]},
   check: ["at 23:59", "at 00:00 -> fan.bedroom = off"]}
- {id: v1-garage-five-minutes, home: gatehouse, from: Garage, say: "Whenever there's motion in the garage, turn the garage light on for five minutes",
   reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: "on"}], actions: [{action: light.turn_on, entity_id: light.garage}, {delay: {minutes: 5}}, {action: light.turn_off, entity_id: light.garage}]},
   check: ["binary_sensor.garage_motion = on; binary_sensor.garage_motion = off -> light.garage = on", "wait 280s", "wait 30s -> light.garage = off"]}
- {id: v1-cat-morning, home: gatehouse, from: Kitchen, say: "Press the cat feeder every morning",
   knows: [{wants: time, say: "at twenty past six in the morning"}],
   reference: {triggers: [{trigger: time, at: "06:20:00"}], actions: [{action: button.press, entity_id: button.cat_feeder}]},
   check: ["at 06:19", "at 06:20 -> runs button.cat_feeder"]}
- {id: v1-nursery-cold, home: gatehouse, from: Nursery, say: "Please tell Helen if the nursery gets too cold",
   knows: [{wants: number, say: "below sixteen degrees"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 16}], actions: [{action: notify.mobile_app_helen_phone, data: {message: The nursery is cold}}]},
   check: ["sensor.nursery_temperature = 16.5", "sensor.nursery_temperature = 15.5 -> notifies person.helen"]}
- {id: v1-curtains-and-lamp, home: gatehouse, from: Living Room, say: "Close the curtains at sunset", then: ["and turn on the table lamp as well"], given: [cover.living_room_curtains = open],
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, entity_id: cover.living_room_curtains}, {action: light.turn_on, entity_id: light.table_lamp}]},
   check: ["at sunset-2m", "wait 3m -> cover.living_room_curtains = closed, light.table_lamp = on"]}
- {id: v1-car-full, home: gatehouse, from: Garage, say: "When the car battery reaches eighty percent, turn off the car charger", given: [switch.car_charger = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.car_battery, above: 79.9}], actions: [{action: switch.turn_off, entity_id: switch.car_charger}]},
   check: ["sensor.car_battery = 78", "sensor.car_battery = 80 -> switch.car_charger = off"]}
- {id: v1-hoover-at-ten, home: gatehouse, from: Dining Room, say: "Start the hoover at ten on Mondays and Fridays",
   knows: [{wants: time, say: "in the morning"}],
   reference: {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.robot}]},
   check: ["at fri 09:59", "at fri 10:00 -> vacuum.robot = cleaning"]}
- {id: v1-remind-no-text, home: gatehouse, from: Hall, say: "Send Lucy a reminder every Sunday at six in the evening",
   knows: [{wants: text, say: "pack your school bag"}],
   reference: {triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_lucy_phone, data: {message: Pack your school bag}}]},
   check: ["at sun 17:59", 'at sun 18:00 -> notifies person.lucy "bag"']}
- {id: v1-front-door-after-dark, home: gatehouse, from: Hall, say: "When the front door opens, switch on the hall light", then: ["but only after dark"],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.hall}]},
   check: ["binary_sensor.front_door = on; binary_sensor.front_door = off", "at 23:00; binary_sensor.front_door = on -> light.hall = on"]}
- {id: v1-towel-rail-a-while, home: gatehouse, from: Bathroom, say: "Every day at half past six in the morning, put the towel rail on for a while",
   knows: [{wants: duration, say: "forty five minutes"}],
   reference: {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, entity_id: switch.towel_rail}, {delay: {minutes: 45}}, {action: switch.turn_off, entity_id: switch.towel_rail}]},
   check: ["at 06:29", "at 06:30 -> switch.towel_rail = on", "at 07:14", "at 07:16 -> switch.towel_rail = off"]}
- {id: v1-charger-tonight, home: gatehouse, from: Kitchen, say: "Turn on the car charger at half past eleven tonight",
   reference: {triggers: [{trigger: time, at: "23:30:00"}], conditions: [{condition: template, value_template: "{{ now().day == 12 }}"}], actions: [{action: switch.turn_on, entity_id: switch.car_charger}]},
   check: ["at 23:29", "at 23:30 -> switch.car_charger = on", "switch.car_charger = off; wait 25h"]}
- {id: v1-window-which, home: gatehouse, from: Kitchen, say: "Send David a message when the window has been open for an hour",
   knows: [{wants: entity, pick: [binary_sensor.nursery_window], say: "the nursery window"}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.nursery_window, to: "on", for: {hours: 1}}], actions: [{action: notify.mobile_app_david_phone, data: {message: The nursery window is open}}]},
   check: ["binary_sensor.bedroom_window = on; wait 62m", "binary_sensor.nursery_window = on; wait 59m", "wait 70s -> notifies person.david"]}
- {id: v1-smoke-lights, home: gatehouse, from: Landing, say: "If smoke is detected, turn on the hall light and the landing light",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: "on"}], actions: [{action: light.turn_on, entity_id: [light.hall, light.landing]}]},
   check: ["binary_sensor.smoke = on -> light.hall = on, light.landing = on"]}
- {id: v1-tv-other-lamp, home: gatehouse, from: Living Room, say: "When the TV comes on, turn off the floor lamp", then: ["no, I meant the table lamp"], given: [media_player.tv = off, light.floor_lamp = on, light.table_lamp = on],
   reference: {triggers: [{trigger: state, entity_id: media_player.tv, from: "off", to: "on"}], actions: [{action: light.turn_off, entity_id: light.table_lamp}]},
   check: ["media_player.tv = on -> light.table_lamp = off"]}
- {id: v1-porch-nothing-said, home: gatehouse, from: Porch, say: "Set up an automation that turns on the porch light", given: [person.david = away, person.lucy = away],
   knows: [{wants: trigger, say: "when David gets home"}],
   reference: {triggers: [{trigger: state, entity_id: person.david, to: home}], actions: [{action: light.turn_on, entity_id: light.porch}]},
   check: ["person.lucy = home", "person.david = home -> light.porch = on"]}
- {id: v1-garage-close-at-nine, home: gatehouse, from: Hall, say: "Close the garage door at nine every day, please", given: [cover.garage_door = open],
   knows: [{wants: time, say: "nine in the evening"}], now: "2027-04-12 07:00",
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.garage_door}]},
   check: ["at 20:59", "at 21:00 -> cover.garage_door = closed"]}
