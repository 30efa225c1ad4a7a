# These cases are model-written and model-labelled. Written blind, to be spoken to a voice satellite.
- {id: v2-garden-before-sunset, home: gatehouse, from: Kitchen, say: "Twenty minutes before sunset, switch the garden lights on",
   reference: {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, entity_id: light.garden}]},
   check: ["at sunset-22m", "wait 3m -> light.garden = on"]}
- {id: v2-blind-which, home: gatehouse, from: Hall, say: "Shut the blind at two o'clock every afternoon", given: [cover.study_blind = open, cover.bedroom_blind = open],
   knows: [{wants: entity, pick: [cover.study_blind], say: "the study one"}],
   reference: {triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.study_blind}]},
   check: ["at 13:59", "at 14:00 -> cover.study_blind = closed"]}
- {id: v2-david-leaves-work, home: gatehouse, from: Kitchen, say: "As soon as David leaves work, let Helen know", given: [person.david = work],
   reference: {triggers: [{trigger: zone, entity_id: person.david, zone: zone.work, event: leave}], actions: [{action: notify.mobile_app_helen_phone, data: {message: David left work}}]},
   check: ["person.david = away -> notifies person.helen", "person.david = home; person.david = away"]}
- {id: v2-cold-outside, home: gatehouse, from: Living Room, say: "When it gets cold outside, turn the fountain off so it doesn't freeze", given: [switch.fountain = on],
   knows: [{wants: number, say: "under three degrees"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 3}], actions: [{action: switch.turn_off, entity_id: switch.fountain}]},
   check: ["sensor.outside_temperature = 3.5", "sensor.outside_temperature = 2.5 -> switch.fountain = off"]}
- {id: v2-bedroom-brighter, home: gatehouse, from: Main Bedroom, say: "Put the light on at thirty percent at ten to seven every morning", then: ["a bit brighter, make it sixty percent"],
   reference: {triggers: [{trigger: time, at: "06:50:00"}], actions: [{action: light.turn_on, entity_id: light.bedroom, data: {brightness_pct: 60}}]},
   check: ["at 06:49", "at 06:50 -> light.bedroom.brightness = 60"]}
- {id: v2-back-door-a-while, home: gatehouse, from: Kitchen, say: "If the back door stays open for a while, turn the heating off",
   knows: [{wants: duration, say: "let's say five minutes"}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: climate.set_hvac_mode, entity_id: climate.thermostat, data: {hvac_mode: "off"}}]},
   check: ["binary_sensor.back_door = on; wait 290s", "wait 20s -> climate.thermostat = off"]}
- {id: v2-coffee-saturday, home: gatehouse, from: Main Bedroom, say: "On Saturdays, turn on the coffee machine at quarter past eight",
   knows: [{wants: time, say: "that's in the morning"}],
   reference: {triggers: [{trigger: time, at: "08:15:00"}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]},
   check: ["at sat 08:14", "at sat 08:15 -> switch.coffee_machine = on"]}
- {id: v2-relock, home: gatehouse, from: Hall, say: "Lock the front door ten minutes after it's been unlocked", given: [lock.front_door = locked],
   reference: {triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, entity_id: lock.front_door}]},
   check: ["lock.front_door = unlocked; wait 9m", "wait 70s -> lock.front_door = locked"]}
- {id: v2-doorbell-no-action, home: gatehouse, from: Study, say: "I want something to happen when the doorbell rings",
   knows: [{wants: action, say: "send a message to David"}],
   reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{action: notify.mobile_app_david_phone, data: {message: The doorbell rang}}]},
   check: ["event.doorbell = ring -> notifies person.david"]}
- {id: v2-dishwasher-also-lucy, home: gatehouse, from: Kitchen, say: "Notify Helen when the dishwasher is done", then: ["tell Lucy too"], given: [sensor.dishwasher = running],
   reference: {triggers: [{trigger: state, entity_id: sensor.dishwasher, to: finished}], actions: [{action: notify.mobile_app_helen_phone, data: {message: The dishwasher is done}}, {action: notify.mobile_app_lucy_phone, data: {message: The dishwasher is done}}]},
   check: ["sensor.dishwasher = finished -> notifies person.helen, notifies person.lucy"]}
- {id: v2-heating-down, home: gatehouse, from: Landing, say: "Turn the thermostat down at half past ten every night",
   knows: [{wants: number, say: "to sixteen degrees"}],
   reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, entity_id: climate.thermostat, data: {temperature: 16}}]},
   check: ["at 22:29", "at 22:30 -> climate.thermostat.temperature = 16"]}
- {id: v2-hall-both-halves, home: gatehouse, from: Hall, say: "Turn the hall light on when there's motion in the hall, and off again after two minutes with no motion",
   reference: [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, entity_id: light.hall}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, entity_id: light.hall}]}],
   check: ["binary_sensor.hall_motion = on -> light.hall = on", "wait 5m; binary_sensor.hall_motion = off; wait 110s", "wait 20s -> light.hall = off"]}
- {id: v2-dinner-announce, home: gatehouse, from: Dining Room, say: "Every evening at six, announce that dinner is ready",
   knows: [{wants: entity, pick: [media_player.study_speaker], say: "use the study speaker"}],
   reference: {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.study_speaker, message: Dinner is ready}}]},
   check: ["at 17:59", 'at 18:00 -> announces media_player.study_speaker "dinner"']}
- {id: v2-bedroom-warm-medium, home: gatehouse, from: Main Bedroom, say: "Whenever it's too warm in here, put the fan on medium",
   knows: [{wants: number, say: "anything above twenty three"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}], actions: [{action: fan.turn_on, entity_id: fan.bedroom, data: {percentage: 66}}]},
   check: ["sensor.study_temperature = 26; sensor.bedroom_temperature = 22.5", "sensor.bedroom_temperature = 23.5 -> fan.bedroom.speed = 66"]}
- {id: v2-curtains-weekdays, home: gatehouse, from: Living Room, say: "Open the living room curtains at eight in the morning", then: ["just on weekdays, though"], given: [cover.living_room_curtains = closed],
   reference: {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.living_room_curtains}]},
   check: ["at 07:59", "at 08:00 -> cover.living_room_curtains = open", "at sat 06:00; cover.living_room_curtains = closed; at sun 09:00"]}
- {id: v2-plants-no-time, home: gatehouse, from: Garden, say: "Can you remind Helen to water the tomatoes",
   knows: [{wants: trigger, say: "every day at half past five in the afternoon"}],
   reference: {triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: notify.mobile_app_helen_phone, data: {message: Water the tomatoes}}]},
   check: ["at 17:29", 'at 17:30 -> notifies person.helen "tomatoes"', "at 17:29", 'at 17:30 -> notifies person.helen "tomatoes"']}
- {id: v2-holiday-motion, home: gatehouse, from: Study, say: "If there's motion in the garden while holiday mode is on, send David an alert",
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.garden_motion, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}], actions: [{action: notify.mobile_app_david_phone, data: {message: Motion in the garden}}]},
   check: ["binary_sensor.garden_motion = on; binary_sensor.garden_motion = off", "input_boolean.holiday_mode = on", "binary_sensor.garden_motion = on -> notifies person.david"]}
- {id: v2-night-light-off-morning, home: gatehouse, from: Nursery, say: "Switch the night light off in the morning, every day", given: [light.night_light = on],
   knows: [{wants: time, say: "seven fifteen in the morning"}],
   reference: {triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: light.turn_off, entity_id: light.night_light}]},
   check: ["at 07:14", "at 07:15 -> light.night_light = off"]}
- {id: v2-lamp-colour-lucy, home: gatehouse, from: Living Room, say: "When Lucy arrives at school, change the floor lamp's colour", given: [person.lucy = away, light.floor_lamp = on],
   knows: [{wants: color, say: "blue, please"}],
   reference: {triggers: [{trigger: zone, entity_id: person.lucy, zone: zone.school, event: enter}], actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {color_name: blue}}]},
   check: ["person.lucy = home; person.lucy = away", "person.lucy = school -> light.floor_lamp.color = blue"]}
- {id: v2-humidity-threshold, home: gatehouse, from: Bathroom, say: "Turn off the extractor fan when the humidity drops below sixty percent", then: ["change that to fifty five percent"], given: [sensor.bathroom_humidity = 80, fan.extractor = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 55}], actions: [{action: fan.turn_off, entity_id: fan.extractor}]},
   check: ["sensor.bathroom_humidity = 57", "sensor.bathroom_humidity = 54 -> fan.extractor = off"]}
- {id: v2-rain-awning, home: gatehouse, from: Garden, say: "If it starts raining, close the awning", given: [cover.awning = open, weather.home = sunny],
   reference: {triggers: [{trigger: state, entity_id: weather.home, to: rainy}], actions: [{action: cover.close_cover, entity_id: cover.awning}]},
   check: ["weather.home = cloudy", "weather.home = rainy -> cover.awning = closed"]}
- {id: v2-garage-left-open, home: gatehouse, from: Garage, say: "Message Helen whenever the garage door is left open", given: [cover.garage_door = closed],
   knows: [{wants: duration, say: "a quarter of an hour"}],
   reference: {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_helen_phone, data: {message: The garage door is open}}]},
   check: ["cover.garage_door = open; wait 14m", "wait 70s -> notifies person.helen"]}
- {id: v2-movie-friday, home: gatehouse, from: Living Room, say: "Start movie night every Friday at eight in the evening", then: ["oh wait, Saturday, not Friday"],
   reference: {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: scene.turn_on, entity_id: scene.movie_night}]},
   check: ["at sat 19:59", "at sat 20:00 -> runs scene.movie_night"]}
- {id: v2-lamp-dim-two-questions, home: gatehouse, from: Living Room, say: "Dim the lamp at nine o'clock every night", given: [light.floor_lamp = on, light.table_lamp = on],
   knows: [{wants: entity, pick: [light.table_lamp], say: "the table lamp"}, {wants: number, say: "twenty five percent"}],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_on, entity_id: light.table_lamp, data: {brightness_pct: 25}}]},
   check: ["at 20:59", "at 21:00 -> light.table_lamp.brightness = 25"]}
- {id: v2-nobody-home, home: gatehouse, from: Utility Room, say: "When nobody's home, turn off the iron and the coffee machine", given: [person.helen = home, person.david = away, person.lucy = home, switch.iron = on, switch.coffee_machine = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_off, entity_id: [switch.iron, switch.coffee_machine]}]},
   check: ["person.lucy = away", "person.helen = away -> switch.iron = off, switch.coffee_machine = off"]}
- {id: v2-car-low, home: gatehouse, from: Garage, say: "Tell David when the car battery is getting low",
   knows: [{wants: number, say: "below thirty percent"}],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.car_battery, below: 30}], actions: [{action: notify.mobile_app_david_phone, data: {message: The car battery is low}}]},
   check: ["sensor.car_battery = 32", "sensor.car_battery = 28 -> notifies person.david"]}
- {id: v2-door-which, home: gatehouse, from: Main Bedroom, say: "Send Helen a notification when the door opens",
   knows: [{wants: entity, pick: [binary_sensor.back_door], say: "I mean the back door"}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], actions: [{action: notify.mobile_app_helen_phone, data: {message: The back door opened}}]},
   check: ["binary_sensor.front_door = on; binary_sensor.freezer_door = on", "binary_sensor.back_door = on -> notifies person.helen"]}
- {id: v2-garden-for-a-bit, home: gatehouse, from: Kitchen, say: "When there's movement in the garden, put the garden lights on for a bit", now: "2027-04-12 22:00",
   knows: [{wants: duration, say: "two minutes is fine"}],
   reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.garden_motion, to: "on"}], actions: [{action: light.turn_on, entity_id: light.garden}, {delay: {minutes: 2}}, {action: light.turn_off, entity_id: light.garden}]},
   check: ["binary_sensor.garden_motion = on; binary_sensor.garden_motion = off -> light.garden = on", "wait 100s", "wait 30s -> light.garden = off"]}
- {id: v2-blanket-if-helen, home: gatehouse, from: Main Bedroom, say: "Switch on the electric blanket at half past nine every evening", then: ["only if Helen is home"], given: [person.helen = away, person.david = home],
   reference: {triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: state, entity_id: person.helen, state: home}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]},
   check: ["at 23:00", "person.helen = home; at 21:29", "at 21:30 -> switch.electric_blanket = on"]}
- {id: v2-dentist-tomorrow, home: gatehouse, from: Kitchen, say: "Tomorrow at nine in the morning, remind David to call the dentist",
   reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: template, value_template: "{{ now().day == 13 }}"}], actions: [{action: notify.mobile_app_david_phone, data: {message: Call the dentist}}]},
   check: ["at 08:59", 'at 09:00 -> notifies person.david "dentist"', "wait 25h"]}
- {id: v2-kitchen-off-eleven, home: gatehouse, from: Kitchen, say: "Every day at eleven, turn off the light in here", given: [light.kitchen = on, light.hall = on], now: "2027-04-12 09:00",
   knows: [{wants: time, say: "eleven at night"}],
   reference: {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.kitchen}]},
   check: ["at 22:59", "at 23:00 -> light.kitchen = off"]}
- {id: v2-vacuum-no-trigger, home: gatehouse, from: Dining Room, say: "I need a new automation to start the robot vacuum", given: [person.helen = home, person.david = home, person.lucy = home],
   knows: [{wants: trigger, say: "when Helen leaves the house"}],
   reference: {triggers: [{trigger: state, entity_id: person.helen, from: home}], actions: [{action: vacuum.start, entity_id: vacuum.robot}]},
   check: ["person.david = away", "person.helen = away -> vacuum.robot = cleaning"]}
- {id: v2-either-door, home: gatehouse, from: Hall, say: "If the front door or the back door opens after eleven at night, turn on the landing light",
   reference: {triggers: [{trigger: state, entity_id: [binary_sensor.front_door, binary_sensor.back_door], to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, entity_id: light.landing}]},
   check: ["at 22:30; binary_sensor.front_door = on; binary_sensor.front_door = off", "at 23:20; binary_sensor.front_door = on -> light.landing = on", "binary_sensor.front_door = off; light.landing = off", "at 01:00; binary_sensor.back_door = on -> light.landing = on"]}
- {id: v2-study-blind-later, home: gatehouse, from: Study, say: "Lower the blind halfway at three in the afternoon every day", then: ["can you make it four o'clock instead"], given: [cover.study_blind = open, cover.bedroom_blind = open],
   reference: {triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: cover.set_cover_position, entity_id: cover.study_blind, data: {position: 50}}]},
   check: ["at 15:59", "at 16:00 -> cover.study_blind.position = 50"]}
- {id: v2-reminder-what, home: gatehouse, from: Study, say: "Remind Helen every Thursday at twelve noon",
   knows: [{wants: text, say: "to order the shopping"}],
   reference: {triggers: [{trigger: time, at: "12:00:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: notify.mobile_app_helen_phone, data: {message: Order the shopping}}]},
   check: ["at thu 11:59", 'at thu 12:00 -> notifies person.helen "shopping"']}
- {id: v2-downstairs-off, home: gatehouse, from: Landing, say: "At one in the morning, turn off all the downstairs lights", given: [light.hall = on, light.kitchen = on, light.floor_lamp = on, light.study = on, light.landing = on, light.porch = on],
   reference: {triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: light.turn_off, entity_id: [light.hall, light.kitchen, light.floor_lamp, light.study]}]},
   check: ["at 00:59", "at 01:00 -> light.hall = off, light.kitchen = off, light.floor_lamp = off, light.study = off"]}
- {id: v2-bathroom-light-too-long, home: gatehouse, from: Bathroom, say: "Turn the bathroom light off if it's been left on too long",
   knows: [{wants: duration, say: "twenty minutes"}], then: ["actually, give it forty minutes"],
   reference: {triggers: [{trigger: state, entity_id: light.bathroom, to: "on", for: {minutes: 40}}], actions: [{action: light.turn_off, entity_id: light.bathroom}]},
   check: ["light.bathroom = on; wait 39m", "wait 70s -> light.bathroom = off"]}
- {id: v2-someone-home-warm-white, home: gatehouse, from: Kitchen, say: "When someone gets home, set the kitchen light to warm white", given: [person.helen = away, person.david = away, person.lucy = away],
   reference: {triggers: [{trigger: state, entity_id: [person.helen, person.david, person.lucy], to: home}], actions: [{action: light.turn_on, entity_id: light.kitchen, data: {color_temp_kelvin: 2700}}]},
   check: ["person.lucy = home -> light.kitchen.kelvin = 2700", "light.kitchen = off", "person.david = home -> light.kitchen = on"]}
- {id: v2-lock-at-night, home: gatehouse, from: Main Bedroom, say: "Would you lock the front door every night", given: [lock.front_door = unlocked],
   knows: [{wants: time, say: "at quarter to eleven at night"}],
   reference: {triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: lock.lock, entity_id: lock.front_door}]},
   check: ["at 22:44", "at 22:45 -> lock.front_door = locked"]}
- {id: v2-window-no-action, home: gatehouse, from: Main Bedroom, say: "Create an automation for when the bedroom window opens", given: [fan.bedroom = on, fan.study = on],
   knows: [{wants: action, say: "switch off the bedroom fan"}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on"}], actions: [{action: fan.turn_off, entity_id: fan.bedroom}]},
   check: ["binary_sensor.nursery_window = on", "binary_sensor.bedroom_window = on -> fan.bedroom = off"]}
