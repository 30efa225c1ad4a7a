# These cases are model-written and model-labelled. Written blind, to be spoken to a voice satellite.
- {id: v3-coffee-weekday-mornings, home: craftsman, from: Kitchen, say: Start the coffee maker on weekday mornings,
   knows: [{wants: time, say: six fifteen a.m.}, {wants: trigger, say: at six fifteen in the morning}],
   reference: {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.coffee_maker}]},
   check: ["at tue 06:14", "at tue 06:15 -> switch.coffee_maker = on", "at fri 12:00; switch.coffee_maker = off; at sun 12:00", "at mon 06:15 -> switch.coffee_maker = on"]}
- {id: v3-lamp-at-sunset, home: craftsman, from: Living Room, say: "Could you turn the lamp on at sunset every day?",
   knows: [{wants: entity, pick: [light.table_lamp], say: the table lamp}],
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.table_lamp}]},
   check: ["at sunset-2m", "wait 3m -> light.table_lamp = on"]}
- {id: v3-freezer-left-open, home: craftsman, from: Garage, say: "If the freezer door gets left open, send Rachel a message",
   knows: [{wants: duration, say: let's say three minutes}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_rachel_pixel, data: {message: The freezer door is open}}]},
   check: ["binary_sensor.freezer_door = on; wait 1m; binary_sensor.freezer_door = off; wait 5m", "binary_sensor.freezer_door = on; wait 2m50s", "wait 20s -> notifies person.rachel"]}
- {id: v3-den-too-warm, home: craftsman, from: Den, say: "When it gets too warm in here, turn on the fan",
   knows: [{wants: number, say: anything over seventy six degrees}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.den_temperature, above: 76}], actions: [{action: fan.turn_on, entity_id: fan.den}]},
   check: ["sensor.den_temperature = 75", "sensor.den_temperature = 77 -> fan.den = on"]}
- {id: v3-tyler-home, home: craftsman, from: Kitchen, say: Let Rachel know whenever Tyler gets home,
   given: [person.tyler = away, person.daniel = away],
   reference: {triggers: [{trigger: state, entity_id: person.tyler, to: home}], actions: [{action: notify.mobile_app_rachel_pixel, data: {message: Tyler is home}}]},
   check: ["person.daniel = home; wait 30s", "person.tyler = home; wait 30s -> notifies person.rachel"]}
- {id: v3-lock-up-later, home: craftsman, from: Foyer, say: Lock the front door and the back door every night at ten,
   then: ["actually, make that ten thirty"], given: [lock.front_door = unlocked, lock.back_door = unlocked],
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, entity_id: [lock.front_door, lock.back_door]}]},
   check: ["at 22:29", "at 22:30 -> lock.front_door = locked, lock.back_door = locked"]}
- {id: v3-dim-for-tv, home: craftsman, from: Living Room, say: Dim the floor lamp when the TV turns on,
   knows: [{wants: number, say: twenty percent}], given: [light.floor_lamp = on, media_player.living_room_tv = off],
   reference: {triggers: [{trigger: state, entity_id: media_player.living_room_tv, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {brightness_pct: 20}}]},
   check: ["wait 1m", "media_player.living_room_tv = on -> light.floor_lamp.brightness = 20"]}
- {id: v3-announce-washer, home: craftsman, from: Basement, say: "When the washer's done, announce that the laundry is ready",
   knows: [{wants: entity, pick: [media_player.kitchen_speaker], say: on the kitchen speaker}],
   reference: {triggers: [{trigger: state, entity_id: sensor.washer, to: finished}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: The laundry is ready}}]},
   check: ["sensor.washer = running; wait 40m", 'sensor.washer = finished; wait 5s -> announces media_player.kitchen_speaker "laundry"']}
- {id: v3-mudroom-motion, home: craftsman, from: Mudroom, say: "Turn on the light in here when there's motion, and turn it off after there's been no motion for five minutes",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, entity_id: light.mudroom}]}, {triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "off", for: {minutes: 5}}], actions: [{action: light.turn_off, entity_id: light.mudroom}]}],
   check: ["binary_sensor.mudroom_motion = on -> light.mudroom = on", "wait 8m; binary_sensor.mudroom_motion = off; wait 4m50s", "wait 20s -> light.mudroom = off"]}
- {id: v3-blinds-which-half, home: craftsman, from: Main Bedroom, say: Close the blinds at seven thirty every day,
   knows: [{wants: time, say: in the evening}], given: [cover.bedroom_blinds = open, cover.den_blinds = open],
   reference: {triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.bedroom_blinds}]},
   check: ["at 19:29", "at 19:30 -> cover.bedroom_blinds = closed", "cover.bedroom_blinds = open; at 08:00"]}
- {id: v3-awning-wind, home: craftsman, from: Dining Room, say: We need the awning to close whenever it gets windy,
   knows: [{wants: number, say: twenty five miles an hour}], given: [cover.awning = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 25}], actions: [{action: cover.close_cover, entity_id: cover.awning}]},
   check: ["sensor.wind_speed = 24", "sensor.wind_speed = 26 -> cover.awning = closed"]}
- {id: v3-hall-night-dimmer, home: craftsman, from: Hallway, say: "If there's motion in the hallway after dark, set the hallway light to thirty percent",
   then: ["that's too bright, make it ten percent"],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.hallway, data: {brightness_pct: 10}}]},
   check: ["binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off", "at 02:00; binary_sensor.hallway_motion = on -> light.hallway.brightness = 10"]}
- {id: v3-trash-reminder, home: craftsman, from: Kitchen, say: Remind Tyler to take out the trash,
   knows: [{wants: trigger, say: every Wednesday at seven in the evening}, {wants: time, say: every Wednesday at seven in the evening}],
   reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_tyler_phone, data: {message: Take out the trash}}]},
   check: ["at wed 18:59", 'at wed 19:00 -> notifies person.tyler "trash"', "at wed 18:59", 'at wed 19:00 -> notifies person.tyler "trash"']}
- {id: v3-leak-shutoff, home: craftsman, from: Basement, say: "If there's a leak in the basement, shut off the water main and alert Daniel",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.basement_leak, to: "on"}], actions: [{action: valve.close_valve, entity_id: valve.water_main}, {action: notify.mobile_app_daniel_iphone, data: {message: Leak in the basement}}]},
   check: ["wait 1m", "binary_sensor.basement_leak = on; wait 5s -> valve.water_main = closed, notifies person.daniel"]}
- {id: v3-thermostat-which, home: craftsman, from: Kitchen, say: "Every night at eleven, set the thermostat to sixty four degrees",
   knows: [{wants: entity, pick: [climate.downstairs], say: the downstairs one}],
   reference: {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.downstairs, data: {temperature: 64}}]},
   check: ["at 22:59", "at 23:00 -> climate.downstairs.temperature = 64"]}
- {id: v3-mailbox-no-action, home: craftsman, from: Foyer, say: Make an automation for when the mailbox opens,
   knows: [{wants: action, say: send Daniel a notification}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: notify.mobile_app_daniel_iphone, data: {message: The mailbox opened}}]},
   check: ["binary_sensor.mailbox = on; wait 5s -> notifies person.daniel", "binary_sensor.mailbox = off; wait 1m"]}
- {id: v3-string-lights-span, home: craftsman, from: Dining Room, say: Have the string lights on from sunset until eleven p.m. every day,
   reference: [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.string_lights}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.string_lights}]}],
   check: ["at sunset-2m", "wait 3m -> light.string_lights = on", "at 22:59", "at 23:00 -> light.string_lights = off"]}
- {id: v3-dishwasher-other-person, home: craftsman, from: Kitchen, say: Text Daniel when the dishwasher finishes,
   then: ["no, send it to Tyler instead"],
   reference: {triggers: [{trigger: state, entity_id: sensor.dishwasher, to: finished}], actions: [{action: notify.mobile_app_tyler_phone, data: {message: The dishwasher finished}}]},
   check: ["sensor.dishwasher = running; wait 1h", "sensor.dishwasher = finished; wait 5s -> notifies person.tyler"]}
- {id: v3-playroom-color, home: craftsman, from: Playroom, say: "When the doorbell rings, change the color of the playroom light",
   knows: [{wants: color, say: make it green}], given: [light.playroom = on],
   reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{action: light.turn_on, entity_id: light.playroom, data: {color_name: green}}]},
   check: ["wait 1m", "event.doorbell = ring -> light.playroom.color = green"]}
- {id: v3-sound-machine-bedtime, home: craftsman, from: Nursery, say: Please turn on the sound machine at bedtime every night,
   knows: [{wants: time, say: quarter to eight in the evening}], then: ["hmm, change it to seven fifteen"],
   reference: {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: switch.turn_on, entity_id: switch.sound_machine}]},
   check: ["at 19:14", "at 19:15 -> switch.sound_machine = on", "switch.sound_machine = off; at 08:00"]}
- {id: v3-vacuum-empty-house, home: craftsman, from: Living Room, say: "Once everybody has left the house, start the robot vacuum",
   given: [person.daniel = home, person.rachel = home, person.tyler = home],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, entity_id: vacuum.robot}]},
   check: ["person.daniel = away; person.tyler = away; wait 1m", "person.rachel = away; wait 30s -> vacuum.robot = cleaning"]}
- {id: v3-bathroom-humid, home: craftsman, from: Bathroom, say: Turn the fan on whenever the bathroom gets humid,
   knows: [{wants: number, say: above sixty five percent}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 65}], actions: [{action: fan.turn_on, entity_id: fan.bathroom}]},
   check: ["sensor.bathroom_humidity = 64", "sensor.bathroom_humidity = 67 -> fan.bathroom = on"]}
- {id: v3-porch-for-a-bit, home: craftsman, from: Foyer, say: "When Rachel gets home after dark, turn on the porch light for a little while",
   knows: [{wants: duration, say: ten minutes should do it}], given: [person.rachel = away],
   reference: {triggers: [{trigger: state, entity_id: person.rachel, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.porch}, {delay: {minutes: 10}}, {action: light.turn_off, entity_id: light.porch}]},
   check: ["person.rachel = home; wait 1m", "person.rachel = away; at 22:00; person.rachel = home -> light.porch = on", "wait 9m45s", "wait 30s -> light.porch = off"]}
- {id: v3-garage-close-longer, home: craftsman, from: Mudroom, say: "If the garage door has been open for ten minutes, close it",
   then: ["wait, give it twenty minutes instead"], given: [cover.garage_door = closed],
   reference: {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 20}}], actions: [{action: cover.close_cover, entity_id: cover.garage_door}]},
   check: ["cover.garage_door = open; wait 19m45s", "wait 30s -> cover.garage_door = closed"]}
- {id: v3-nursery-cold, home: craftsman, from: Nursery, say: Notify Daniel and Rachel if the nursery gets too cold,
   knows: [{wants: number, say: below sixty five}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 65}], actions: [{action: notify.mobile_app_daniel_iphone, data: {message: The nursery is cold}}, {action: notify.mobile_app_rachel_pixel, data: {message: The nursery is cold}}]},
   check: ["sensor.nursery_temperature = 66", "sensor.nursery_temperature = 64; wait 5s -> notifies person.daniel, notifies person.rachel"]}
- {id: v3-dog-feeder-twice, home: craftsman, from: Mudroom, say: Run the dog feeder every day at seven in the morning and at five thirty in the evening,
   reference: {triggers: [{trigger: time, at: "07:00:00"}, {trigger: time, at: "17:30:00"}], actions: [{action: button.press, entity_id: button.dog_feeder}]},
   check: ["at 17:29", "at 17:30 -> runs button.dog_feeder", "at 06:59", "at 07:00 -> runs button.dog_feeder"]}
- {id: v3-which-window, home: craftsman, from: Kitchen, say: "Whenever the window opens, turn off the upstairs thermostat",
   knows: [{wants: entity, pick: [binary_sensor.bedroom_window], say: the bedroom window}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.upstairs}]},
   check: ["binary_sensor.playroom_window = on; wait 10s; binary_sensor.playroom_window = off", "binary_sensor.bedroom_window = on -> climate.upstairs = off"]}
- {id: v3-den-blinds-weekdays, home: craftsman, from: Den, say: Open the den blinds halfway at eight every morning,
   then: ["oh, but only on weekdays"], given: [cover.den_blinds = closed],
   reference: {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.set_cover_position, entity_id: cover.den_blinds, data: {position: 50}}]},
   check: ["at tue 07:59", "at tue 08:00 -> cover.den_blinds.position = 50", "at fri 12:00; cover.den_blinds = closed; at sun 12:00"]}
- {id: v3-basement-light-a-while, home: craftsman, from: Basement, say: "The kids keep forgetting, so shut off the basement light when there's been no motion in the basement for a while",
   knows: [{wants: duration, say: fifteen minutes}], given: [light.basement = on, binary_sensor.basement_motion = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, to: "off", for: {minutes: 15}}], actions: [{action: light.turn_off, entity_id: light.basement}]},
   check: ["binary_sensor.basement_motion = off; wait 10m; binary_sensor.basement_motion = on; wait 10m", "binary_sensor.basement_motion = off; wait 14m45s", "wait 30s -> light.basement = off"]}
- {id: v3-fountain-no-trigger, home: craftsman, from: Dining Room, say: I'd like an automation that turns off the fountain,
   knows: [{wants: trigger, say: when the outdoor temperature drops below thirty five degrees}], given: [switch.fountain = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 35}], actions: [{action: switch.turn_off, entity_id: switch.fountain}]},
   check: ["sensor.outdoor_temperature = 36", "sensor.outdoor_temperature = 34 -> switch.fountain = off"]}
- {id: v3-vacation-back-door, home: craftsman, from: Mudroom, say: "If the back door opens while vacation mode is on, send everyone an alert",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "on"}], actions: [{action: notify.mobile_app_daniel_iphone, data: {message: Back door opened}}, {action: notify.mobile_app_rachel_pixel, data: {message: Back door opened}}, {action: notify.mobile_app_tyler_phone, data: {message: Back door opened}}]},
   check: ["binary_sensor.back_door = on; binary_sensor.back_door = off", "input_boolean.vacation_mode = on; binary_sensor.back_door = on; wait 5s -> notifies person.daniel, notifies person.rachel, notifies person.tyler"]}
- {id: v3-foyer-add-kitchen, home: craftsman, from: Foyer, say: "When the front door opens, turn on the foyer light",
   then: [and turn on the kitchen light too],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], actions: [{action: light.turn_on, entity_id: [light.foyer, light.kitchen]}]},
   check: ["binary_sensor.back_door = on", "binary_sensor.front_door = on -> light.foyer = on, light.kitchen = on"]}
- {id: v3-movie-friday, home: craftsman, from: Living Room, say: Every Friday at eight start the movie time scene,
   knows: [{wants: time, say: eight at night}],
   reference: {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [fri]}], actions: [{action: scene.turn_on, entity_id: scene.movie_time}]},
   check: ["at fri 19:59", "at fri 20:00 -> runs scene.movie_time"]}
- {id: v3-which-fan-off, home: craftsman, from: Kitchen, say: Switch the fan off whenever Daniel leaves the house,
   knows: [{wants: entity, pick: [fan.den], say: the one in the den}], given: [person.daniel = home, person.rachel = home, fan.den = on, fan.bedroom = on, fan.bathroom = on],
   reference: {triggers: [{trigger: state, entity_id: person.daniel, from: home}], actions: [{action: fan.turn_off, entity_id: fan.den}]},
   check: ["person.rachel = away; wait 30s", "person.daniel = away; wait 30s -> fan.den = off"]}
- {id: v3-dehumidifier-both-ways, home: craftsman, from: Basement, say: "Turn on the dehumidifier when the basement humidity goes above sixty percent, and off again when it drops below fifty",
   reference: [{triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, entity_id: humidifier.basement}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, below: 50}], actions: [{action: humidifier.turn_off, entity_id: humidifier.basement}]}],
   check: ["sensor.basement_humidity = 59", "sensor.basement_humidity = 62 -> humidifier.basement = on", "sensor.basement_humidity = 51", "sensor.basement_humidity = 48 -> humidifier.basement = off"]}
- {id: v3-dentist-once, home: craftsman, from: Main Bedroom, say: "Tomorrow afternoon, remind Rachel to call the dentist",
   knows: [{wants: time, say: two thirty p.m.}, {wants: trigger, say: tomorrow at two thirty p.m.}],
   reference: {triggers: [{trigger: time, at: "14:30:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}], actions: [{action: notify.mobile_app_rachel_pixel, data: {message: Call the dentist}}]},
   check: ["at tue 14:29", 'at tue 14:30 -> notifies person.rachel "dentist"', "at tue 14:29; wait 5m"]}
- {id: v3-bedroom-fan-speed, home: craftsman, from: Main Bedroom, say: Put the bedroom fan on low at nine thirty every night,
   then: ["sorry, I meant medium"],
   reference: {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: fan.turn_on, entity_id: fan.bedroom, data: {percentage: 66}}]},
   check: ["at 21:29", "at 21:30 -> fan.bedroom.speed = 66"]}
- {id: v3-which-door-relock, home: craftsman, from: Den, say: Lock the door five minutes after it gets unlocked,
   knows: [{wants: entity, pick: [lock.back_door], say: the back door}], given: [lock.front_door = locked, lock.back_door = locked],
   reference: {triggers: [{trigger: state, entity_id: lock.back_door, to: unlocked, for: {minutes: 5}}], actions: [{action: lock.lock, entity_id: lock.back_door}]},
   check: ["lock.front_door = unlocked; wait 6m", "lock.back_door = unlocked; wait 4m45s", "wait 30s -> lock.back_door = locked"]}
- {id: v3-rachel-leaves-work, home: craftsman, from: Kitchen, say: "Hey, when Rachel leaves work, say time to start dinner on the kitchen speaker",
   given: [person.rachel = work, person.daniel = work],
   reference: {triggers: [{trigger: state, entity_id: person.rachel, from: Work}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: Time to start dinner}}]},
   check: ["person.daniel = away; wait 30s", 'person.rachel = away; wait 30s -> announces media_player.kitchen_speaker "dinner"', "person.rachel = home; wait 30s"]}
- {id: v3-chandelier-turn-down, home: craftsman, from: Dining Room, say: Turn down the chandelier every evening at six forty five,
   knows: [{wants: number, say: down to forty percent}], given: [light.chandelier = on],
   reference: {triggers: [{trigger: time, at: "18:45:00"}], actions: [{action: light.turn_on, entity_id: light.chandelier, data: {brightness_pct: 40}}]},
   check: ["at 18:44", "at 18:45 -> light.chandelier.brightness = 40"]}
