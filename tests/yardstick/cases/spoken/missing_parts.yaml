# Requests that lack a part, or leave several things open, worded for speech. Model-written and model-labelled.

- {id: coffee-weekday-mornings, rarely: true, home: craftsman, from: Kitchen, say: Start the coffee maker on weekday mornings,
   knows: [{wants: time, say: six fifteen a.m.}, {wants: trigger, say: at six fifteen in the morning}],
   reference: {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.coffee_maker}]},
   check: ["at tue 06:14", "at tue 06:15 -> switch.coffee_maker = on", "at fri 12:00; switch.coffee_maker = off; at sun 12:00", "at mon 06:15 -> switch.coffee_maker = on"]}

- {id: trash-reminder, rarely: true, home: craftsman, from: Kitchen, say: Remind Tyler to take out the trash,
   knows: [{wants: trigger, say: every Wednesday at seven in the evening}, {wants: time, say: every Wednesday at seven in the evening}],
   reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_tyler_phone, data: {message: Take out the trash}}]},
   check: ["at wed 18:59", 'at wed 19:00 -> notifies person.tyler "trash"', "at wed 18:59", 'at wed 19:00 -> notifies person.tyler "trash"']}

- {id: mailbox-no-action-craftsman, rarely: true, home: craftsman, from: Foyer, say: Make an automation for when the mailbox opens,
   knows: [{wants: action, say: send Daniel a notification}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: notify.mobile_app_daniel_iphone, data: {message: The mailbox opened}}]},
   check: ["binary_sensor.mailbox = on; wait 5s -> notifies person.daniel", "binary_sensor.mailbox = off; wait 1m"]}

- {id: fountain-no-trigger, rarely: true, home: craftsman, from: Dining Room, say: I'd like an automation that turns off the fountain,
   knows: [{wants: trigger, say: when the outdoor temperature drops below thirty five degrees}], given: [switch.fountain = on],
   reference: {triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 35}], actions: [{action: switch.turn_off, entity_id: switch.fountain}]},
   check: ["sensor.outdoor_temperature = 36", "sensor.outdoor_temperature = 34 -> switch.fountain = off"]}

- {id: dentist-once, rarely: true, home: craftsman, from: Main Bedroom, say: "Tomorrow afternoon, remind Rachel to call the dentist",
   knows: [{wants: time, say: two thirty p.m.}, {wants: trigger, say: tomorrow at two thirty p.m.}],
   reference: {triggers: [{trigger: time, at: "14:30:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}], actions: [{action: notify.mobile_app_rachel_pixel, data: {message: Call the dentist}}]},
   check: ["at tue 14:29", 'at tue 14:30 -> notifies person.rachel "dentist"', "at tue 14:29; wait 5m"]}

- {id: back-door-no-action, rarely: true, home: gatehouse, from: Kitchen, say: "Make an automation for when the back door opens",
   knows: [{wants: action, say: "turn on the garden lights"}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], actions: [{action: light.turn_on, entity_id: light.garden}]},
   check: ["binary_sensor.front_door = on", "binary_sensor.back_door = on -> light.garden = on"]}

- {id: bins-no-time, rarely: true, home: gatehouse, from: Kitchen, say: "Remind David to put the rubbish out",
   knows: [{wants: trigger, say: "every Wednesday at seven in the evening"}],
   reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_david_phone, data: {message: Put the rubbish out}}]},
   check: ["at wed 18:59", 'at wed 19:00 -> notifies person.david "rubbish"']}

- {id: remind-no-text, rarely: true, home: gatehouse, from: Hall, say: "Send Lucy a reminder every Sunday at six in the evening",
   knows: [{wants: text, say: "pack your school bag"}],
   reference: {triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_lucy_phone, data: {message: Pack your school bag}}]},
   check: ["at sun 17:59", 'at sun 18:00 -> notifies person.lucy "bag"']}

- {id: porch-nothing-said, rarely: true, home: gatehouse, from: Porch, say: "Set up an automation that turns on the porch light", given: [person.david = away, person.lucy = away],
   knows: [{wants: trigger, say: "when David gets home"}],
   reference: {triggers: [{trigger: state, entity_id: person.david, to: home}], actions: [{action: light.turn_on, entity_id: light.porch}]},
   check: ["person.lucy = home", "person.david = home -> light.porch = on"]}

- {id: doorbell-no-action, rarely: true, home: gatehouse, from: Study, say: "I want something to happen when the doorbell rings",
   knows: [{wants: action, say: "send a message to David"}],
   reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{action: notify.mobile_app_david_phone, data: {message: The doorbell rang}}]},
   check: ["event.doorbell = ring -> notifies person.david"]}

- {id: plants-no-time, rarely: true, home: gatehouse, from: Garden, say: "Can you remind Helen to water the tomatoes",
   knows: [{wants: trigger, say: "every day at half past five in the afternoon"}],
   reference: {triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: notify.mobile_app_helen_phone, data: {message: Water the tomatoes}}]},
   check: ["at 17:29", 'at 17:30 -> notifies person.helen "tomatoes"', "at 17:29", 'at 17:30 -> notifies person.helen "tomatoes"']}

- {id: lamp-dim-two-questions, rarely: true, home: gatehouse, from: Living Room, say: "Dim the lamp at nine o'clock every night", given: [light.floor_lamp = on, light.table_lamp = on],
   knows: [{wants: entity, pick: [light.table_lamp], say: "the table lamp"}, {wants: number, say: "twenty five percent"}],
   reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_on, entity_id: light.table_lamp, data: {brightness_pct: 25}}]},
   check: ["at 20:59", "at 21:00 -> light.table_lamp.brightness = 25"]}

- {id: vacuum-no-trigger, rarely: true, home: gatehouse, from: Dining Room, say: "I need a new automation to start the robot vacuum", given: [person.helen = home, person.david = home, person.lucy = home],
   knows: [{wants: trigger, say: "when Helen leaves the house"}],
   reference: {triggers: [{trigger: state, entity_id: person.helen, from: home}], actions: [{action: vacuum.start, entity_id: vacuum.robot}]},
   check: ["person.david = away", "person.helen = away -> vacuum.robot = cleaning"]}

- {id: reminder-what, rarely: true, home: gatehouse, from: Study, say: "Remind Helen every Thursday at twelve noon",
   knows: [{wants: text, say: "to order the shopping"}],
   reference: {triggers: [{trigger: time, at: "12:00:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: notify.mobile_app_helen_phone, data: {message: Order the shopping}}]},
   check: ["at thu 11:59", 'at thu 12:00 -> notifies person.helen "shopping"']}

- {id: window-no-action, rarely: true, home: gatehouse, from: Main Bedroom, say: "Create an automation for when the bedroom window opens", given: [fan.bedroom = on, fan.study = on],
   knows: [{wants: action, say: "switch off the bedroom fan"}],
   reference: {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on"}], actions: [{action: fan.turn_off, entity_id: fan.bedroom}]},
   check: ["binary_sensor.nursery_window = on", "binary_sensor.bedroom_window = on -> fan.bedroom = off"]}
