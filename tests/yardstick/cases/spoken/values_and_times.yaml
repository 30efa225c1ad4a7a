# Requests that leave a value, a time or a duration open, worded for speech. Model-written and model-labelled.

- {id: freezer-left-open-craftsman, rarely: true, home: craftsman, from: Garage, say: "If the freezer door gets left open, send Rachel a message",
   knows: [{wants: duration, say: let's say three minutes}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_rachel_pixel, data: {message: The freezer door is open}}]},
   check: ["binary_sensor.freezer_door = on; wait 1m; binary_sensor.freezer_door = off; wait 5m", "binary_sensor.freezer_door = on; wait 2m50s", "wait 20s -> notifies person.rachel"]}

- {id: den-too-warm, rarely: true, home: craftsman, from: Den, say: "When it gets too warm in here, turn on the fan",
   knows: [{wants: number, say: anything over seventy six degrees}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.den_temperature, above: 76}], actions: [{action: fan.turn_on, entity_id: fan.den}]},
   check: ["sensor.den_temperature = 75", "sensor.den_temperature = 77 -> fan.den = on"]}

- {id: dim-for-tv, rarely: true, home: craftsman, from: Living Room, say: Dim the floor lamp when the TV turns on,
   knows: [{wants: number, say: twenty percent}], given: [light.floor_lamp = on, media_player.living_room_tv = off],
   reference: {triggers: [{trigger: state, entity_id: media_player.living_room_tv, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {brightness_pct: 20}}]},
   check: ["wait 1m", "media_player.living_room_tv = on -> light.floor_lamp.brightness = 20"]}

- {id: blinds-which-half, rarely: true, home: craftsman, from: Main Bedroom, say: Close the blinds at seven thirty every day,
   knows: [{wants: time, say: in the evening}], given: [cover.bedroom_blinds = open, cover.den_blinds = open],
   reference: {triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, entity_id: cover.bedroom_blinds}]},
   check: ["at 19:29", "at 19:30 -> cover.bedroom_blinds = closed", "cover.bedroom_blinds = open; at 08:00"]}

- {id: awning-wind-craftsman, rarely: true, home: craftsman, from: Dining Room, say: We need the awning to close whenever it gets windy,
   knows: [{wants: number, say: twenty five miles an hour}], given: [cover.awning = open],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 25}], actions: [{action: cover.close_cover, entity_id: cover.awning}]},
   check: ["sensor.wind_speed = 24", "sensor.wind_speed = 26 -> cover.awning = closed"]}

- {id: playroom-color, rarely: true, home: craftsman, from: Playroom, say: "When the doorbell rings, change the color of the playroom light",
   knows: [{wants: color, say: make it green}], given: [light.playroom = on],
   reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{action: light.turn_on, entity_id: light.playroom, data: {color_name: green}}]},
   check: ["wait 1m", "event.doorbell = ring -> light.playroom.color = green"]}

- {id: bathroom-humid, rarely: true, home: craftsman, from: Bathroom, say: Turn the fan on whenever the bathroom gets humid,
   knows: [{wants: number, say: above sixty five percent}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 65}], actions: [{action: fan.turn_on, entity_id: fan.bathroom}]},
   check: ["sensor.bathroom_humidity = 64", "sensor.bathroom_humidity = 67 -> fan.bathroom = on"]}

- {id: porch-for-a-bit, rarely: true, home: craftsman, from: Foyer, say: "When Rachel gets home after dark, turn on the porch light for a little while",
   knows: [{wants: duration, say: ten minutes should do it}], given: [person.rachel = away],
   reference: {triggers: [{trigger: state, entity_id: person.rachel, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.porch}, {delay: {minutes: 10}}, {action: light.turn_off, entity_id: light.porch}]},
   check: ["person.rachel = home; wait 1m", "person.rachel = away; at 22:00; person.rachel = home -> light.porch = on", "wait 9m45s", "wait 30s -> light.porch = off"]}

- {id: nursery-cold-craftsman, rarely: true, home: craftsman, from: Nursery, say: Notify Daniel and Rachel if the nursery gets too cold,
   knows: [{wants: number, say: below sixty five}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 65}], actions: [{action: notify.mobile_app_daniel_iphone, data: {message: The nursery is cold}}, {action: notify.mobile_app_rachel_pixel, data: {message: The nursery is cold}}]},
   check: ["sensor.nursery_temperature = 66", "sensor.nursery_temperature = 64; wait 5s -> notifies person.daniel, notifies person.rachel"]}

- {id: basement-light-a-while, rarely: true, home: craftsman, from: Basement, say: "The kids keep forgetting, so shut off the basement light when there's been no motion in the basement for a while",
   knows: [{wants: duration, say: fifteen minutes}], given: [light.basement = on, binary_sensor.basement_motion = on],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, to: "off", for: {minutes: 15}}], actions: [{action: light.turn_off, entity_id: light.basement}]},
   check: ["binary_sensor.basement_motion = off; wait 10m; binary_sensor.basement_motion = on; wait 10m", "binary_sensor.basement_motion = off; wait 14m45s", "wait 30s -> light.basement = off"]}

- {id: movie-friday-craftsman, rarely: true, home: craftsman, from: Living Room, say: Every Friday at eight start the movie time scene,
   knows: [{wants: time, say: eight at night}],
   reference: {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [fri]}], actions: [{action: scene.turn_on, entity_id: scene.movie_time}]},
   check: ["at fri 19:59", "at fri 20:00 -> runs scene.movie_time"]}

- {id: chandelier-turn-down, rarely: true, home: craftsman, from: Dining Room, say: Turn down the chandelier every evening at six forty five,
   knows: [{wants: number, say: down to forty percent}], given: [light.chandelier = on],
   reference: {triggers: [{trigger: time, at: "18:45:00"}], actions: [{action: light.turn_on, entity_id: light.chandelier, data: {brightness_pct: 40}}]},
   check: ["at 18:44", "at 18:45 -> light.chandelier.brightness = 40"]}

- {id: blind-half-seven, rarely: true, home: gatehouse, from: Main Bedroom, say: "Open the blind in here at half past seven every day",
   knows: [{wants: time, say: "half past seven in the morning"}], given: [cover.bedroom_blind = closed, cover.study_blind = closed],
   reference: {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, entity_id: cover.bedroom_blind}]},
   check: ["at 07:29", "at 07:30 -> cover.bedroom_blind = open"]}

- {id: freezer-left-open-gatehouse, rarely: true, home: gatehouse, from: Utility Room, say: "Let David know if the freezer door gets left open",
   knows: [{wants: duration, say: "about three minutes"}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_david_phone, data: {message: The freezer door is open}}]},
   check: ["binary_sensor.freezer_door = on; wait 1m; binary_sensor.freezer_door = off; wait 5m", "binary_sensor.freezer_door = on; wait 170s", "wait 20s -> notifies person.david"]}

- {id: study-too-hot, rarely: true, home: gatehouse, from: Study, say: "If it gets too hot in the study, turn on the desk fan",
   knows: [{wants: number, say: "twenty five degrees"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, above: 25}], actions: [{action: fan.turn_on, entity_id: fan.study}]},
   check: ["sensor.study_temperature = 24.5", "sensor.study_temperature = 25.5 -> fan.study = on"]}

- {id: dim-dining, rarely: true, home: gatehouse, from: Dining Room, say: "Dim the dining room light at eight every evening", given: [light.dining = on],
   knows: [{wants: number, say: "down to forty percent"}],
   reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: light.turn_on, entity_id: light.dining, data: {brightness_pct: 40}}]},
   check: ["at 19:59", "at 20:00 -> light.dining.brightness = 40"]}

- {id: blanket-bedtime-gatehouse, rarely: true, home: gatehouse, from: Main Bedroom, say: "I'd like the electric blanket to come on at bedtime every night",
   knows: [{wants: time, say: "quarter past ten at night"}],
   reference: {triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]},
   check: ["at 22:14", "at 22:15 -> switch.electric_blanket = on"]}

- {id: awning-windy-gatehouse, rarely: true, home: gatehouse, from: Dining Room, say: "Retract the awning whenever it gets windy", given: [cover.awning = open],
   knows: [{wants: number, say: "over thirty kilometres an hour"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 30}], actions: [{action: cover.close_cover, entity_id: cover.awning}]},
   check: ["sensor.wind_speed = 29", "sensor.wind_speed = 31 -> cover.awning = closed"]}

- {id: humid-extractor, rarely: true, home: gatehouse, from: Bathroom, say: "When the bathroom gets humid, start the extractor fan",
   knows: [{wants: number, say: "seventy percent"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.extractor}]},
   check: ["sensor.bathroom_humidity = 69", "sensor.bathroom_humidity = 72 -> fan.extractor = on"]}

- {id: iron-too-long, rarely: true, home: gatehouse, from: Utility Room, say: "If the iron has been on for too long, switch it off",
   knows: [{wants: duration, say: "half an hour"}],
   reference: {triggers: [{trigger: state, entity_id: switch.iron, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, entity_id: switch.iron}]},
   check: ["switch.iron = on; wait 29m", "wait 70s -> switch.iron = off"]}

- {id: cat-morning, rarely: true, home: gatehouse, from: Kitchen, say: "Press the cat feeder every morning",
   knows: [{wants: time, say: "at twenty past six in the morning"}],
   reference: {triggers: [{trigger: time, at: "06:20:00"}], actions: [{action: button.press, entity_id: button.cat_feeder}]},
   check: ["at 06:19", "at 06:20 -> runs button.cat_feeder"]}

- {id: nursery-cold-gatehouse, rarely: true, home: gatehouse, from: Nursery, say: "Please tell Helen if the nursery gets too cold",
   knows: [{wants: number, say: "below sixteen degrees"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 16}], actions: [{action: notify.mobile_app_helen_phone, data: {message: The nursery is cold}}]},
   check: ["sensor.nursery_temperature = 16.5", "sensor.nursery_temperature = 15.5 -> notifies person.helen"]}

- {id: hoover-at-ten, rarely: true, home: gatehouse, from: Dining Room, say: "Start the hoover at ten on Mondays and Fridays",
   knows: [{wants: time, say: "in the morning"}],
   reference: {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.robot}]},
   check: ["at fri 09:59", "at fri 10:00 -> vacuum.robot = cleaning"]}

- {id: towel-rail-a-while, rarely: true, home: gatehouse, from: Bathroom, say: "Every day at half past six in the morning, put the towel rail on for a while",
   knows: [{wants: duration, say: "forty five minutes"}],
   reference: {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, entity_id: switch.towel_rail}, {delay: {minutes: 45}}, {action: switch.turn_off, entity_id: switch.towel_rail}]},
   check: ["at 06:29", "at 06:30 -> switch.towel_rail = on", "at 07:14", "at 07:16 -> switch.towel_rail = off"]}

- {id: garage-close-at-nine, rarely: true, home: gatehouse, from: Hall, say: "Close the garage door at nine every day, please", given: [cover.garage_door = open],
   knows: [{wants: time, say: "nine in the evening"}], now: "2027-04-12 07:00",
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.garage_door}]},
   check: ["at 20:59", "at 21:00 -> cover.garage_door = closed"]}

- {id: cold-outside, rarely: true, home: gatehouse, from: Living Room, say: "When it gets cold outside, turn the fountain off so it doesn't freeze", given: [switch.fountain = on],
   knows: [{wants: number, say: "under three degrees"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 3}], actions: [{action: switch.turn_off, entity_id: switch.fountain}]},
   check: ["sensor.outside_temperature = 3.5", "sensor.outside_temperature = 2.5 -> switch.fountain = off"]}

- {id: back-door-a-while, rarely: true, home: gatehouse, from: Kitchen, say: "If the back door stays open for a while, turn the heating off",
   knows: [{wants: duration, say: "let's say five minutes"}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: climate.set_hvac_mode, entity_id: climate.thermostat, data: {hvac_mode: "off"}}]},
   check: ["binary_sensor.back_door = on; wait 290s", "wait 20s -> climate.thermostat = off"]}

- {id: coffee-saturday, rarely: true, home: gatehouse, from: Main Bedroom, say: "On Saturdays, turn on the coffee machine at quarter past eight",
   knows: [{wants: time, say: "that's in the morning"}],
   reference: {triggers: [{trigger: time, at: "08:15:00"}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]},
   check: ["at sat 08:14", "at sat 08:15 -> switch.coffee_machine = on"]}

- {id: heating-down, rarely: true, home: gatehouse, from: Landing, say: "Turn the thermostat down at half past ten every night",
   knows: [{wants: number, say: "to sixteen degrees"}],
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, entity_id: climate.thermostat, data: {temperature: 16}}]},
   check: ["at 22:29", "at 22:30 -> climate.thermostat.temperature = 16"]}

- {id: bedroom-warm-medium, rarely: true, home: gatehouse, from: Main Bedroom, say: "Whenever it's too warm in here, put the fan on medium",
   knows: [{wants: number, say: "anything above twenty three"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}], actions: [{action: fan.turn_on, entity_id: fan.bedroom, data: {percentage: 66}}]},
   check: ["sensor.study_temperature = 26; sensor.bedroom_temperature = 22.5", "sensor.bedroom_temperature = 23.5 -> fan.bedroom.speed = 66"]}

- {id: night-light-off-morning, rarely: true, home: gatehouse, from: Nursery, say: "Switch the night light off in the morning, every day", given: [light.night_light = on],
   knows: [{wants: time, say: "seven fifteen in the morning"}],
   reference: {triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: light.turn_off, entity_id: light.night_light}]},
   check: ["at 07:14", "at 07:15 -> light.night_light = off"]}

- {id: lamp-colour-lucy, rarely: true, home: gatehouse, from: Living Room, say: "When Lucy arrives at school, change the floor lamp's colour", given: [person.lucy = away, light.floor_lamp = on],
   knows: [{wants: color, say: "blue, please"}],
   reference: {triggers: [{trigger: zone, entity_id: person.lucy, zone: zone.school, event: enter}], actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {color_name: blue}}]},
   check: ["person.lucy = home; person.lucy = away", "person.lucy = school -> light.floor_lamp.color = blue"]}

- {id: garage-left-open-gatehouse, rarely: true, home: gatehouse, from: Garage, say: "Message Helen whenever the garage door is left open", given: [cover.garage_door = closed],
   knows: [{wants: duration, say: "a quarter of an hour"}],
   reference: {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_helen_phone, data: {message: The garage door is open}}]},
   check: ["cover.garage_door = open; wait 14m", "wait 70s -> notifies person.helen"]}

- {id: car-low-gatehouse, rarely: true, home: gatehouse, from: Garage, say: "Tell David when the car battery is getting low",
   knows: [{wants: number, say: "below thirty percent"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.car_battery, below: 30}], actions: [{action: notify.mobile_app_david_phone, data: {message: The car battery is low}}]},
   check: ["sensor.car_battery = 32", "sensor.car_battery = 28 -> notifies person.david"]}

- {id: garden-for-a-bit, rarely: true, home: gatehouse, from: Kitchen, say: "When there's movement in the garden, put the garden lights on for a bit", now: "2027-04-12 22:00",
   knows: [{wants: duration, say: "two minutes is fine"}],
   reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.garden_motion, to: "on"}], actions: [{action: light.turn_on, entity_id: light.garden}, {delay: {minutes: 2}}, {action: light.turn_off, entity_id: light.garden}]},
   check: ["binary_sensor.garden_motion = on; binary_sensor.garden_motion = off -> light.garden = on", "wait 100s", "wait 30s -> light.garden = off"]}

- {id: kitchen-off-eleven, rarely: true, home: gatehouse, from: Kitchen, say: "Every day at eleven, turn off the light in here", given: [light.kitchen = on, light.hall = on], now: "2027-04-12 09:00",
   knows: [{wants: time, say: "eleven at night"}],
   reference: {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.kitchen}]},
   check: ["at 22:59", "at 23:00 -> light.kitchen = off"]}

- {id: lock-at-night, rarely: true, home: gatehouse, from: Main Bedroom, say: "Would you lock the front door every night", given: [lock.front_door = unlocked],
   knows: [{wants: time, say: "at quarter to eleven at night"}],
   reference: {triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: lock.lock, entity_id: lock.front_door}]},
   check: ["at 22:44", "at 22:45 -> lock.front_door = locked"]}
