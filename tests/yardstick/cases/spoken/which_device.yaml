# Requests that leave open which device is meant, worded for speech. Model-written and model-labelled.

- {id: lamp-at-sunset, rarely: true, home: craftsman, from: Living Room, say: "Could you turn the lamp on at sunset every day?",
   knows: [{wants: entity, pick: [light.table_lamp], say: the table lamp}],
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.table_lamp}]},
   check: ["at sunset-2m", "wait 3m -> light.table_lamp = on"]}

- {id: announce-washer, rarely: true, home: craftsman, from: Basement, say: "When the washer's done, announce that the laundry is ready",
   knows: [{wants: entity, pick: [media_player.kitchen_speaker], say: on the kitchen speaker}],
   reference: {triggers: [{trigger: state, entity_id: sensor.washer, to: finished}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: The laundry is ready}}]},
   check: ["sensor.washer = running; wait 40m", 'sensor.washer = finished; wait 5s -> announces media_player.kitchen_speaker "laundry"']}

- {id: thermostat-which, rarely: true, home: craftsman, from: Kitchen, say: "Every night at eleven, set the thermostat to sixty four degrees",
   knows: [{wants: entity, pick: [climate.downstairs], say: the downstairs one}],
   reference: {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, entity_id: climate.downstairs, data: {temperature: 64}}]},
   check: ["at 22:59", "at 23:00 -> climate.downstairs.temperature = 64"]}

- {id: which-window, rarely: true, home: craftsman, from: Kitchen, say: "Whenever the window opens, turn off the upstairs thermostat",
   knows: [{wants: entity, pick: [binary_sensor.bedroom_window], say: the bedroom window}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on"}], actions: [{action: climate.turn_off, entity_id: climate.upstairs}]},
   check: ["binary_sensor.playroom_window = on; wait 10s; binary_sensor.playroom_window = off", "binary_sensor.bedroom_window = on -> climate.upstairs = off"]}

- {id: which-fan-off, rarely: true, home: craftsman, from: Kitchen, say: Switch the fan off whenever Daniel leaves the house,
   knows: [{wants: entity, pick: [fan.den], say: the one in the den}], given: [person.daniel = home, person.rachel = home, fan.den = on, fan.bedroom = on, fan.bathroom = on],
   reference: {triggers: [{trigger: state, entity_id: person.daniel, from: home}], actions: [{action: fan.turn_off, entity_id: fan.den}]},
   check: ["person.rachel = away; wait 30s", "person.daniel = away; wait 30s -> fan.den = off"]}

- {id: which-door-relock, rarely: true, home: craftsman, from: Den, say: Lock the door five minutes after it gets unlocked,
   knows: [{wants: entity, pick: [lock.back_door], say: the back door}], given: [lock.front_door = locked, lock.back_door = locked],
   reference: {triggers: [{trigger: state, entity_id: lock.back_door, to: unlocked, for: {minutes: 5}}], actions: [{action: lock.lock, entity_id: lock.back_door}]},
   check: ["lock.front_door = unlocked; wait 6m", "lock.back_door = unlocked; wait 4m45s", "wait 30s -> lock.back_door = locked"]}

- {id: lamp-sunset, rarely: true, home: gatehouse, from: Living Room, say: "Could you put the lamp on when the sun goes down",
   knows: [{wants: entity, pick: [light.floor_lamp], say: "the floor lamp please"}],
   reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.floor_lamp}]},
   check: ["at sunset-2m", "wait 3m -> light.floor_lamp = on"]}

- {id: washing-announce, rarely: true, home: gatehouse, from: Landing, say: "When the washing machine finishes, announce that the washing is ready", given: [sensor.washing_machine = running],
   knows: [{wants: entity, pick: [media_player.kitchen_speaker], say: "on the kitchen speaker"}],
   reference: {triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: The washing is ready}}]},
   check: ['sensor.washing_machine = finished -> announces media_player.kitchen_speaker "ready"']}

- {id: fan-which, rarely: true, home: gatehouse, from: Kitchen, say: "Turn the fan off at midnight every night", given: [fan.bedroom = on, fan.study = on, fan.extractor = on],
   knows: [{wants: entity, pick: [fan.bedroom], say: "the one in the main bedroom"}],
   reference: {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: fan.turn_off, entity_id: fan.bedroom}]},
   check: ["at 23:59", "at 00:00 -> fan.bedroom = off"]}

- {id: window-which, rarely: true, home: gatehouse, from: Kitchen, say: "Send David a message when the window has been open for an hour",
   knows: [{wants: entity, pick: [binary_sensor.nursery_window], say: "the nursery window"}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.nursery_window, to: "on", for: {hours: 1}}], actions: [{action: notify.mobile_app_david_phone, data: {message: The nursery window is open}}]},
   check: ["binary_sensor.bedroom_window = on; wait 62m", "binary_sensor.nursery_window = on; wait 59m", "wait 70s -> notifies person.david"]}

- {id: blind-which, rarely: true, home: gatehouse, from: Hall, say: "Shut the blind at two o'clock every afternoon", given: [cover.study_blind = open, cover.bedroom_blind = open],
   knows: [{wants: entity, pick: [cover.study_blind], say: "the study one"}],
   reference: {triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: cover.close_cover, entity_id: cover.study_blind}]},
   check: ["at 13:59", "at 14:00 -> cover.study_blind = closed"]}

- {id: dinner-announce, rarely: true, home: gatehouse, from: Dining Room, say: "Every evening at six, announce that dinner is ready",
   knows: [{wants: entity, pick: [media_player.study_speaker], say: "use the study speaker"}],
   reference: {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.study_speaker, message: Dinner is ready}}]},
   check: ["at 17:59", 'at 18:00 -> announces media_player.study_speaker "dinner"']}

- {id: door-which, rarely: true, home: gatehouse, from: Main Bedroom, say: "Send Helen a notification when the door opens",
   knows: [{wants: entity, pick: [binary_sensor.back_door], say: "I mean the back door"}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], actions: [{action: notify.mobile_app_helen_phone, data: {message: The back door opened}}]},
   check: ["binary_sensor.front_door = on; binary_sensor.freezer_door = on", "binary_sensor.back_door = on -> notifies person.helen"]}
