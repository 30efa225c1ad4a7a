# Requests for a time of day, worded for speech. Model-written and model-labelled.

- {id: string-lights-span, rarely: true, home: craftsman, from: Dining Room, say: Have the string lights on from sunset until eleven p.m. every day,
   reference: [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.string_lights}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.string_lights}]}],
   check: ["at sunset-2m", "wait 3m -> light.string_lights = on", "at 22:59", "at 23:00 -> light.string_lights = off"]}

- {id: dog-feeder-twice, rarely: true, home: craftsman, from: Mudroom, say: Run the dog feeder every day at seven in the morning and at five thirty in the evening,
   reference: {triggers: [{trigger: time, at: "07:00:00"}, {trigger: time, at: "17:30:00"}], actions: [{action: button.press, entity_id: button.dog_feeder}]},
   check: ["at 17:29", "at 17:30 -> runs button.dog_feeder", "at 06:59", "at 07:00 -> runs button.dog_feeder"]}

- {id: coffee-weekdays-gatehouse, rarely: true, home: gatehouse, from: Kitchen, say: "Switch the coffee machine on at quarter to seven every weekday morning",
   reference: {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]},
   check: ["at 06:44", "at 06:45 -> switch.coffee_machine = on", "at sat 05:00; switch.coffee_machine = off; at sat 08:00"]}

- {id: fountain-span, rarely: true, home: gatehouse, from: Garden, say: "Have the fountain on from ten in the morning until five in the afternoon every day", now: "2027-04-12 08:00",
   reference: [{triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.fountain}]}, {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.fountain}]}],
   check: ["at 09:59", "at 10:00 -> switch.fountain = on", "at 16:59", "at 17:00 -> switch.fountain = off"]}

- {id: charger-tonight, rarely: true, home: gatehouse, from: Kitchen, say: "Turn on the car charger at half past eleven tonight",
   reference: {triggers: [{trigger: time, at: "23:30:00"}], conditions: [{condition: template, value_template: "{{ now().day == 12 }}"}], actions: [{action: switch.turn_on, entity_id: switch.car_charger}]},
   check: ["at 23:29", "at 23:30 -> switch.car_charger = on", "switch.car_charger = off; wait 25h"]}

- {id: garden-before-sunset, rarely: true, home: gatehouse, from: Kitchen, say: "Twenty minutes before sunset, switch the garden lights on",
   reference: {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, entity_id: light.garden}]},
   check: ["at sunset-22m", "wait 3m -> light.garden = on"]}

- {id: dentist-tomorrow-gatehouse, rarely: true, home: gatehouse, from: Kitchen, say: "Tomorrow at nine in the morning, remind David to call the dentist",
   reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: template, value_template: "{{ now().day == 13 }}"}], actions: [{action: notify.mobile_app_david_phone, data: {message: Call the dentist}}]},
   check: ["at 08:59", 'at 09:00 -> notifies person.david "dentist"', "wait 25h"]}

- {id: downstairs-off-gatehouse, rarely: true, home: gatehouse, from: Landing, say: "At one in the morning, turn off all the downstairs lights", given: [light.hall = on, light.kitchen = on, light.floor_lamp = on, light.study = on, light.landing = on, light.porch = on],
   reference: {triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: light.turn_off, entity_id: [light.hall, light.kitchen, light.floor_lamp, light.study]}]},
   check: ["at 00:59", "at 01:00 -> light.hall = off, light.kitchen = off, light.floor_lamp = off, light.study = off"]}
