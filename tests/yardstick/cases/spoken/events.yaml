# Requests that follow a device, a reading or a person, worded for speech. Model-written and model-labelled.

- {id: tyler-home, rarely: true, home: craftsman, from: Kitchen, say: Let Rachel know whenever Tyler gets home,
   given: [person.tyler = away, person.daniel = away],
   reference: {triggers: [{trigger: state, entity_id: person.tyler, to: home}], actions: [{action: notify.mobile_app_rachel_pixel, data: {message: Tyler is home}}]},
   check: ["person.daniel = home; wait 30s", "person.tyler = home; wait 30s -> notifies person.rachel"]}

- {id: mudroom-motion, rarely: true, home: craftsman, from: Mudroom, say: "Turn on the light in here when there's motion, and turn it off after there's been no motion for five minutes",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, entity_id: light.mudroom}]}, {triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "off", for: {minutes: 5}}], actions: [{action: light.turn_off, entity_id: light.mudroom}]}],
   check: ["binary_sensor.mudroom_motion = on -> light.mudroom = on", "wait 8m; binary_sensor.mudroom_motion = off; wait 4m50s", "wait 20s -> light.mudroom = off"]}

- {id: leak-shutoff, rarely: true, home: craftsman, from: Basement, say: "If there's a leak in the basement, shut off the water main and alert Daniel",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.basement_leak, to: "on"}], actions: [{action: valve.close_valve, entity_id: valve.water_main}, {action: notify.mobile_app_daniel_iphone, data: {message: Leak in the basement}}]},
   check: ["wait 1m", "binary_sensor.basement_leak = on; wait 5s -> valve.water_main = closed, notifies person.daniel"]}

- {id: vacuum-empty-house, rarely: true, home: craftsman, from: Living Room, say: "Once everybody has left the house, start the robot vacuum",
   given: [person.daniel = home, person.rachel = home, person.tyler = home],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, entity_id: vacuum.robot}]},
   check: ["person.daniel = away; person.tyler = away; wait 1m", "person.rachel = away; wait 30s -> vacuum.robot = cleaning"]}

- {id: vacation-back-door, rarely: true, home: craftsman, from: Mudroom, say: "If the back door opens while vacation mode is on, send everyone an alert",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "on"}], actions: [{action: notify.mobile_app_daniel_iphone, data: {message: Back door opened}}, {action: notify.mobile_app_rachel_pixel, data: {message: Back door opened}}, {action: notify.mobile_app_tyler_phone, data: {message: Back door opened}}]},
   check: ["binary_sensor.back_door = on; binary_sensor.back_door = off", "input_boolean.vacation_mode = on; binary_sensor.back_door = on; wait 5s -> notifies person.daniel, notifies person.rachel, notifies person.tyler"]}

- {id: dehumidifier-both-ways, rarely: true, home: craftsman, from: Basement, say: "Turn on the dehumidifier when the basement humidity goes above sixty percent, and off again when it drops below fifty",
   reference: [{triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, entity_id: humidifier.basement}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, below: 50}], actions: [{action: humidifier.turn_off, entity_id: humidifier.basement}]}],
   check: ["sensor.basement_humidity = 59", "sensor.basement_humidity = 62 -> humidifier.basement = on", "sensor.basement_humidity = 51", "sensor.basement_humidity = 48 -> humidifier.basement = off"]}

- {id: rachel-leaves-work, rarely: true, home: craftsman, from: Kitchen, say: "Hey, when Rachel leaves work, say time to start dinner on the kitchen speaker",
   given: [person.rachel = work, person.daniel = work],
   reference: {triggers: [{trigger: state, entity_id: person.rachel, from: Work}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: Time to start dinner}}]},
   check: ["person.daniel = away; wait 30s", 'person.rachel = away; wait 30s -> announces media_player.kitchen_speaker "dinner"', "person.rachel = home; wait 30s"]}

- {id: lucy-home, rarely: true, home: gatehouse, from: Study, say: "When Lucy gets home, send Helen a message", given: [person.lucy = away, person.david = away],
   reference: {triggers: [{trigger: state, entity_id: person.lucy, to: home}], actions: [{action: notify.mobile_app_helen_phone, data: {message: Lucy is home}}]},
   check: ["person.david = home", "person.lucy = home -> notifies person.helen"]}

- {id: landing-night, rarely: true, home: gatehouse, from: Landing, say: "When there's movement on the landing after dark, put the landing light on at twenty percent",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.landing, data: {brightness_pct: 20}}]},
   check: ["binary_sensor.landing_motion = on; binary_sensor.landing_motion = off", "at 02:00; binary_sensor.landing_motion = on -> light.landing.brightness = 20"]}

- {id: everyone-left-lock, rarely: true, home: gatehouse, from: Hall, say: "Once everyone has left, lock the front door", given: [person.helen = home, person.david = home, person.lucy = away, lock.front_door = unlocked],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: lock.front_door}]},
   check: ["person.helen = away", "person.david = away -> lock.front_door = locked"]}

- {id: leak-everyone, rarely: true, home: gatehouse, from: Utility Room, say: "If there's ever a leak, alert everyone",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.utility_leak, to: "on"}], actions: [{action: notify.mobile_app_helen_phone, data: {message: Leak}}, {action: notify.mobile_app_david_phone, data: {message: Leak}}, {action: notify.mobile_app_lucy_phone, data: {message: Leak}}]},
   check: ["binary_sensor.utility_leak = on -> notifies person.helen, notifies person.david, notifies person.lucy"]}

- {id: doorbell-pause-gatehouse, rarely: true, home: gatehouse, from: Living Room, say: "Pause the telly when somebody rings the doorbell", given: [media_player.tv = playing],
   reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{action: media_player.media_pause, entity_id: media_player.tv}]},
   check: ["event.doorbell = ring -> media_player.tv = paused"]}

- {id: garage-five-minutes, rarely: true, home: gatehouse, from: Garage, say: "Whenever there's motion in the garage, turn the garage light on for five minutes",
   reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: "on"}], actions: [{action: light.turn_on, entity_id: light.garage}, {delay: {minutes: 5}}, {action: light.turn_off, entity_id: light.garage}]},
   check: ["binary_sensor.garage_motion = on; binary_sensor.garage_motion = off -> light.garage = on", "wait 280s", "wait 30s -> light.garage = off"]}

- {id: car-full, rarely: true, home: gatehouse, from: Garage, say: "When the car battery reaches eighty percent, turn off the car charger", given: [switch.car_charger = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.car_battery, above: 79.9}], actions: [{action: switch.turn_off, entity_id: switch.car_charger}]},
   check: ["sensor.car_battery = 78", "sensor.car_battery = 80 -> switch.car_charger = off"]}

- {id: smoke-lights-gatehouse, rarely: true, home: gatehouse, from: Landing, say: "If smoke is detected, turn on the hall light and the landing light",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: "on"}], actions: [{action: light.turn_on, entity_id: [light.hall, light.landing]}]},
   check: ["binary_sensor.smoke = on -> light.hall = on, light.landing = on"]}

- {id: david-leaves-work, rarely: true, home: gatehouse, from: Kitchen, say: "As soon as David leaves work, let Helen know", given: [person.david = work],
   reference: {triggers: [{trigger: zone, entity_id: person.david, zone: zone.work, event: leave}], actions: [{action: notify.mobile_app_helen_phone, data: {message: David left work}}]},
   check: ["person.david = away -> notifies person.helen", "person.david = home; person.david = away"]}

- {id: relock-gatehouse, rarely: true, home: gatehouse, from: Hall, say: "Lock the front door ten minutes after it's been unlocked", given: [lock.front_door = locked],
   reference: {triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, entity_id: lock.front_door}]},
   check: ["lock.front_door = unlocked; wait 9m", "wait 70s -> lock.front_door = locked"]}

- {id: hall-both-halves, rarely: true, home: gatehouse, from: Hall, say: "Turn the hall light on when there's motion in the hall, and off again after two minutes with no motion",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, entity_id: light.hall}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, entity_id: light.hall}]}],
   check: ["binary_sensor.hall_motion = on -> light.hall = on", "wait 5m; binary_sensor.hall_motion = off; wait 110s", "wait 20s -> light.hall = off"]}

- {id: holiday-motion, rarely: true, home: gatehouse, from: Study, say: "If there's motion in the garden while holiday mode is on, send David an alert",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.garden_motion, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}], actions: [{action: notify.mobile_app_david_phone, data: {message: Motion in the garden}}]},
   check: ["binary_sensor.garden_motion = on; binary_sensor.garden_motion = off", "input_boolean.holiday_mode = on", "binary_sensor.garden_motion = on -> notifies person.david"]}

- {id: rain-awning, rarely: true, home: gatehouse, from: Garden, say: "If it starts raining, close the awning", given: [cover.awning = open, weather.home = sunny],
   reference: {triggers: [{trigger: state, entity_id: weather.home, to: rainy}], actions: [{action: cover.close_cover, entity_id: cover.awning}]},
   check: ["weather.home = cloudy", "weather.home = rainy -> cover.awning = closed"]}

- {id: nobody-home, rarely: true, home: gatehouse, from: Utility Room, say: "When nobody's home, turn off the iron and the coffee machine", given: [person.helen = home, person.david = away, person.lucy = home, switch.iron = on, switch.coffee_machine = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_off, entity_id: [switch.iron, switch.coffee_machine]}]},
   check: ["person.lucy = away", "person.helen = away -> switch.iron = off, switch.coffee_machine = off"]}

- {id: either-door-gatehouse, rarely: true, home: gatehouse, from: Hall, say: "If the front door or the back door opens after eleven at night, turn on the landing light",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.front_door, binary_sensor.back_door], to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, entity_id: light.landing}]},
   check: ["at 22:30; binary_sensor.front_door = on; binary_sensor.front_door = off", "at 23:20; binary_sensor.front_door = on -> light.landing = on", "binary_sensor.front_door = off; light.landing = off", "at 01:00; binary_sensor.back_door = on -> light.landing = on"]}

- {id: someone-home-warm-white, rarely: true, home: gatehouse, from: Kitchen, say: "When someone gets home, set the kitchen light to warm white", given: [person.helen = away, person.david = away, person.lucy = away],
   reference: {triggers: [{trigger: state, entity_id: [person.helen, person.david, person.lucy], to: home}], actions: [{action: light.turn_on, entity_id: light.kitchen, data: {color_temp_kelvin: 2700}}]},
   check: ["person.lucy = home -> light.kitchen.kelvin = 2700", "light.kitchen = off", "person.david = home -> light.kitchen = on"]}
