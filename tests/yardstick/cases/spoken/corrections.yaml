# Requests that are corrected or added to after the read-back, worded for speech. Model-written and model-labelled.

- {id: lock-up-later, rarely: true, home: craftsman, from: Foyer, say: Lock the front door and the back door every night at ten,
   then: ["actually, make that ten thirty"], given: [lock.front_door = unlocked, lock.back_door = unlocked],
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, entity_id: [lock.front_door, lock.back_door]}]},
   check: ["at 22:29", "at 22:30 -> lock.front_door = locked, lock.back_door = locked"]}

- {id: hall-night-dimmer, rarely: true, home: craftsman, from: Hallway, say: "If there's motion in the hallway after dark, set the hallway light to thirty percent",
   then: ["that's too bright, make it ten percent"],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.hallway, data: {brightness_pct: 10}}]},
   check: ["binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off", "at 02:00; binary_sensor.hallway_motion = on -> light.hallway.brightness = 10"]}

- {id: dishwasher-other-person, rarely: true, home: craftsman, from: Kitchen, say: Text Daniel when the dishwasher finishes,
   then: ["no, send it to Tyler instead"],
   reference: {triggers: [{trigger: state, entity_id: sensor.dishwasher, to: finished}], actions: [{action: notify.mobile_app_tyler_phone, data: {message: The dishwasher finished}}]},
   check: ["sensor.dishwasher = running; wait 1h", "sensor.dishwasher = finished; wait 5s -> notifies person.tyler"]}

- {id: sound-machine-bedtime, rarely: true, home: craftsman, from: Nursery, say: Please turn on the sound machine at bedtime every night,
   knows: [{wants: time, say: quarter to eight in the evening}], then: ["hmm, change it to seven fifteen"],
   reference: {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: switch.turn_on, entity_id: switch.sound_machine}]},
   check: ["at 19:14", "at 19:15 -> switch.sound_machine = on", "switch.sound_machine = off; at 08:00"]}

- {id: garage-close-longer, rarely: true, home: craftsman, from: Mudroom, say: "If the garage door has been open for ten minutes, close it",
   then: ["wait, give it twenty minutes instead"], given: [cover.garage_door = closed],
   reference: {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 20}}], actions: [{action: cover.close_cover, entity_id: cover.garage_door}]},
   check: ["cover.garage_door = open; wait 19m45s", "wait 30s -> cover.garage_door = closed"]}

- {id: den-blinds-weekdays, rarely: true, home: craftsman, from: Den, say: Open the den blinds halfway at eight every morning,
   then: ["oh, but only on weekdays"], given: [cover.den_blinds = closed],
   reference: {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.set_cover_position, entity_id: cover.den_blinds, data: {position: 50}}]},
   check: ["at tue 07:59", "at tue 08:00 -> cover.den_blinds.position = 50", "at fri 12:00; cover.den_blinds = closed; at sun 12:00"]}

- {id: foyer-add-kitchen, rarely: true, home: craftsman, from: Foyer, say: "When the front door opens, turn on the foyer light",
   then: [and turn on the kitchen light too],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], actions: [{action: light.turn_on, entity_id: [light.foyer, light.kitchen]}]},
   check: ["binary_sensor.back_door = on", "binary_sensor.front_door = on -> light.foyer = on, light.kitchen = on"]}

- {id: bedroom-fan-speed, rarely: true, home: craftsman, from: Main Bedroom, say: Put the bedroom fan on low at nine thirty every night,
   then: ["sorry, I meant medium"],
   reference: {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: fan.turn_on, entity_id: fan.bedroom, data: {percentage: 66}}]},
   check: ["at 21:29", "at 21:30 -> fan.bedroom.speed = 66"]}

- {id: porch-earlier, rarely: true, home: gatehouse, from: Hall, say: "Turn the porch light off at eleven o'clock every night", then: ["actually, make that half past ten"], given: [light.porch = on],
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: light.turn_off, entity_id: light.porch}]},
   check: ["at 22:29", "at 22:30 -> light.porch = off", "light.porch = on; at 23:05"]}

- {id: heating-warmer, rarely: true, home: gatehouse, from: Kitchen, say: "Every morning at six, set the thermostat to nineteen degrees", then: ["no, make it twenty two degrees"],
   reference: {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.thermostat, data: {temperature: 22}}]},
   check: ["at 05:59", "at 06:00 -> climate.thermostat.temperature = 22"]}

- {id: post-other-person, rarely: true, home: gatehouse, from: Hall, say: "Text David when the letterbox opens", then: ["sorry, send it to Helen instead"],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: "on"}], actions: [{action: notify.mobile_app_helen_phone, data: {message: The letterbox opened}}]},
   check: ["binary_sensor.letterbox = on -> notifies person.helen"]}

- {id: night-light-colour-gatehouse, rarely: true, home: gatehouse, from: Nursery, say: "At seven every morning, change the colour of the night light", given: [light.night_light = on],
   knows: [{wants: color, say: "make it green"}], then: ["only at the weekend"],
   reference: {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: light.turn_on, entity_id: light.night_light, data: {color_name: green}}]},
   check: ["at sat 06:59", "at sat 07:00 -> light.night_light.color = green"]}

- {id: study-empty-longer, rarely: true, home: gatehouse, from: Study, say: "Turn off the light when there's been no motion in the study for ten minutes", then: ["hmm, make it twenty minutes"], given: [light.study = on, binary_sensor.study_motion = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.study_motion, to: "off", for: {minutes: 20}}], actions: [{action: light.turn_off, entity_id: light.study}]},
   check: ["binary_sensor.study_motion = off; wait 19m", "wait 70s -> light.study = off"]}

- {id: curtains-and-lamp, rarely: true, home: gatehouse, from: Living Room, say: "Close the curtains at sunset", then: ["and turn on the table lamp as well"], given: [cover.living_room_curtains = open],
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, entity_id: cover.living_room_curtains}, {action: light.turn_on, entity_id: light.table_lamp}]},
   check: ["at sunset-2m", "wait 3m -> cover.living_room_curtains = closed, light.table_lamp = on"]}

- {id: front-door-after-dark, rarely: true, home: gatehouse, from: Hall, say: "When the front door opens, switch on the hall light", then: ["but only after dark"],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.hall}]},
   check: ["binary_sensor.front_door = on; binary_sensor.front_door = off", "at 23:00; binary_sensor.front_door = on -> light.hall = on"]}

- {id: tv-other-lamp, rarely: true, home: gatehouse, from: Living Room, say: "When the TV comes on, turn off the floor lamp", then: ["no, I meant the table lamp"], given: [media_player.tv = off, light.floor_lamp = on, light.table_lamp = on],
   reference: {triggers: [{trigger: state, entity_id: media_player.tv, from: "off", to: "on"}], actions: [{action: light.turn_off, entity_id: light.table_lamp}]},
   check: ["media_player.tv = on -> light.table_lamp = off"]}

- {id: bedroom-brighter, rarely: true, home: gatehouse, from: Main Bedroom, say: "Put the light on at thirty percent at ten to seven every morning", then: ["a bit brighter, make it sixty percent"],
   reference: {triggers: [{trigger: time, at: "06:50:00"}], actions: [{action: light.turn_on, entity_id: light.bedroom, data: {brightness_pct: 60}}]},
   check: ["at 06:49", "at 06:50 -> light.bedroom.brightness = 60"]}

- {id: dishwasher-also-lucy, rarely: true, home: gatehouse, from: Kitchen, say: "Notify Helen when the dishwasher is done", then: ["tell Lucy too"], given: [sensor.dishwasher = running],
   reference: {triggers: [{trigger: state, entity_id: sensor.dishwasher, to: finished}], actions: [{action: notify.mobile_app_helen_phone, data: {message: The dishwasher is done}}, {action: notify.mobile_app_lucy_phone, data: {message: The dishwasher is done}}]},
   check: ["sensor.dishwasher = finished -> notifies person.helen, notifies person.lucy"]}

- {id: curtains-weekdays, rarely: true, home: gatehouse, from: Living Room, say: "Open the living room curtains at eight in the morning", then: ["just on weekdays, though"], given: [cover.living_room_curtains = closed],
   reference: {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.living_room_curtains}]},
   check: ["at 07:59", "at 08:00 -> cover.living_room_curtains = open", "at sat 06:00; cover.living_room_curtains = closed; at sun 09:00"]}

- {id: humidity-threshold, rarely: true, home: gatehouse, from: Bathroom, say: "Turn off the extractor fan when the humidity drops below sixty percent", then: ["change that to fifty five percent"], given: [sensor.bathroom_humidity = 80, fan.extractor = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 55}], actions: [{action: fan.turn_off, entity_id: fan.extractor}]},
   check: ["sensor.bathroom_humidity = 57", "sensor.bathroom_humidity = 54 -> fan.extractor = off"]}

- {id: movie-friday-gatehouse, rarely: true, home: gatehouse, from: Living Room, say: "Start movie night every Friday at eight in the evening", then: ["oh wait, Saturday, not Friday"],
   reference: {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: scene.turn_on, entity_id: scene.movie_night}]},
   check: ["at sat 19:59", "at sat 20:00 -> runs scene.movie_night"]}

- {id: blanket-if-helen, rarely: true, home: gatehouse, from: Main Bedroom, say: "Switch on the electric blanket at half past nine every evening", then: ["only if Helen is home"], given: [person.helen = away, person.david = home],
   reference: {triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: state, entity_id: person.helen, state: home}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]},
   check: ["at 23:00", "person.helen = home; at 21:29", "at 21:30 -> switch.electric_blanket = on"]}

- {id: study-blind-later, rarely: true, home: gatehouse, from: Study, say: "Lower the blind halfway at three in the afternoon every day", then: ["can you make it four o'clock instead"], given: [cover.study_blind = open, cover.bedroom_blind = open],
   reference: {triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: cover.set_cover_position, entity_id: cover.study_blind, data: {position: 50}}]},
   check: ["at 15:59", "at 16:00 -> cover.study_blind.position = 50"]}

- {id: bathroom-light-too-long, rarely: true, home: gatehouse, from: Bathroom, say: "Turn the bathroom light off if it's been left on too long",
   knows: [{wants: duration, say: "twenty minutes"}], then: ["actually, give it forty minutes"],
   reference: {triggers: [{trigger: state, entity_id: light.bathroom, to: "on", for: {minutes: 40}}], actions: [{action: light.turn_off, entity_id: light.bathroom}]},
   check: ["light.bathroom = on; wait 39m", "wait 70s -> light.bathroom = off"]}
