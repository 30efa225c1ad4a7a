# Requests that are corrected or added to after the read-back. Model-written and model-labelled.

- id: towel-rail-weekdays
  home: flat
  say: Towel rail on first thing in the morning
  knows:
    - {wants: time, say: twenty to six}
  then: ["oh, and weekdays only"]
  reference:
    triggers: [{trigger: time, at: "05:40:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]
  check:
    - at 05:39
    - at 05:40 -> switch.towel_rail = on
    - at fri 12:00; switch.towel_rail = off; at sun 12:00

- id: purifier-raise-threshold
  home: flat
  say: Run the air purifier if the PM2.5 gets high
  knows:
    - {wants: number, say: "25"}
  then: ["sorry, that should be 40"]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 40}]
    actions: [{action: fan.turn_on, entity_id: fan.air_purifier}]
  check:
    - sensor.living_room_pm25 = 38
    - sensor.living_room_pm25 = 42 -> fan.air_purifier = on

- id: hoover-drop-condition
  home: flat
  say: Start the hoover at 11 if I'm not home
  knows:
    - {wants: time, say: am}
  then: ["never mind whether I'm home, do it either way"]
  reference:
    triggers: [{trigger: time, at: "11:00:00"}]
    actions: [{action: vacuum.start, entity_id: vacuum.robot}]
  check:
    - at 10:59
    - at 11:00 -> vacuum.robot = cleaning

- id: other-lamp-after-all
  home: flat
  say: When I get in, switch the lamp on for me
  knows:
    - {wants: entity, pick: [light.bedside_lamp], say: the one in the bedroom}
  then: ["no, the floor lamp"]
  given: [person.robin = away]
  reference:
    triggers: [{trigger: state, entity_id: person.robin, to: home}]
    actions: [{action: light.turn_on, entity_id: light.floor_lamp}]
  check:
    - person.robin = gym
    - person.robin = home -> light.floor_lamp = on

- id: blind-add-lamp
  home: flat
  say: The bedroom blind should close in the evening.
  knows:
    - {wants: time, say: Let's say a quarter to nine.}
  then: [and turn on the bedside lamp as well]
  given: [cover.bedroom_blind = open, cover.living_room_curtains = open]
  reference:
    triggers: [{trigger: time, at: "20:45:00"}]
    actions: [{action: cover.close_cover, entity_id: cover.bedroom_blind}, {action: light.turn_on, entity_id: light.bedside_lamp}]
  check:
    - at 20:44
    - at 20:45 -> cover.bedroom_blind = closed, light.bedside_lamp = on

- id: button-drop-an-action
  home: flat
  say: Set something up for when I double press the bedside button
  knows:
    - {wants: action, say: it should turn off the TV and the kitchen light}
  then: [take the TV out of it]
  given: [media_player.tv = on, light.kitchen = on]
  reference:
    triggers: [{trigger: state, entity_id: event.bedside_button}]
    conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: double_press}]
    actions: [{action: light.turn_off, entity_id: light.kitchen}]
  check:
    - event.bedside_button = single_press
    - event.bedside_button = double_press -> light.kitchen = off

- id: tablets-change-the-words
  home: flat
  say: Remind me at 8 every day
  knows:
    - {wants: time, say: 8 in the morning}
    - {wants: text, say: take my vitamins}
  then: [change the message to take the blue tablet]
  reference:
    triggers: [{trigger: time, at: "08:00:00"}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: Take the blue tablet}}]
  check:
    - at 07:59
    - at 08:00 -> notifies person.robin "blue tablet"

- id: balcony-unless-guests
  home: flat
  say: Let me know when the balcony door's been open for ages
  knows:
    - {wants: duration, say: two hours}
  then: [not when guest mode is on though]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {hours: 2}}]
    conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The balcony door is still open}}]
  check:
    - binary_sensor.balcony_door = on; wait 119m
    - wait 1m -> notifies person.robin
    - binary_sensor.balcony_door = off; input_boolean.guest_mode = on; binary_sensor.balcony_door = on; wait 130m

- id: meant-the-back-door
  home: house
  say: Ping my phone if the front door is left open
  knows:
    - {wants: duration, say: 4 minutes}
  then: ["no, I meant the back door"]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 4}}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: The back door is still open}}]
  check:
    - binary_sensor.front_door = on; wait 10m; binary_sensor.front_door = off
    - binary_sensor.back_door = on; wait 3m
    - wait 1m -> notifies person.alex

- id: iron-make-that-twenty
  home: house
  say: Cut power to the iron if it's been on too long
  knows:
    - {wants: duration, say: half an hour}
  then: [make that 20 minutes]
  reference:
    triggers: [{trigger: state, entity_id: switch.iron, to: "on", for: {minutes: 20}}]
    actions: [{action: switch.turn_off, entity_id: switch.iron}]
  check:
    - switch.iron = on; wait 19m
    - wait 1m -> switch.iron = off

- id: forget-the-weekend
  home: house
  say: On weekends start the coffee maker at 8
  knows:
    - {wants: time, say: in the morning}
  then: [forget the weekend part]
  reference:
    triggers: [{trigger: time, at: "08:00:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.coffee_maker}]
  check:
    - at tue 07:59
    - at tue 08:00 -> switch.coffee_maker = on
    - at fri 12:00; switch.coffee_maker = off; at sat 08:00 -> switch.coffee_maker = on

- id: basement-add-a-text
  home: house
  say: Too humid in the basement? Then get the dehumidifier going.
  knows:
    - {wants: number, say: sixty-two}
  then: [also send me a notification]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 62}]
    actions: [{action: humidifier.turn_on, entity_id: humidifier.basement}, {action: notify.mobile_app_alex_iphone, data: {message: The basement is humid}}]
  check:
    - sensor.basement_humidity = 61; sensor.bathroom_humidity = 90
    - sensor.basement_humidity = 63 -> humidifier.basement = on, notifies person.alex

- id: blinds-nearest-half
  home: house
  say: Open the blinds at 7
  knows:
    - {wants: entity, pick: [cover.master_blinds], say: the master bedroom ones}
    - {wants: time, say: 7 am}
  then: ["hmm, make it 7:30"]
  reference:
    triggers: [{trigger: time, at: "07:30:00"}]
    actions: [{action: cover.open_cover, entity_id: cover.master_blinds}]
  check:
    - at 07:29
    - at 07:30 -> cover.master_blinds = open

- id: doorbell-only-after-dark
  home: house
  say: Turn the light on whenever somebody rings the doorbell
  knows:
    - {wants: entity, pick: [light.entryway], say: Turn on the entryway light.}
  then: [but only after dark]
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions: [{action: light.turn_on, entity_id: light.entryway}]
  check:
    - event.doorbell = ring
    - at 01:00; event.doorbell = ring -> light.entryway = on

- id: nursery-cold-tell-jordan
  home: house
  say: We need to know if the nursery gets cold. Notify me.
  knows:
    - {wants: number, say: under 66}
  then: [send it to Jordan instead of me]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 66}]
    actions: [{action: notify.mobile_app_galaxy_s25, data: {message: The nursery is cold}}]
  check:
    - sensor.nursery_temperature = 67; sensor.master_temperature = 60
    - sensor.nursery_temperature = 65 -> notifies person.jordan

- id: kitchen-drop-the-pendants
  home: house
  say: With motion in the kitchen the kitchen lights should go on
  knows:
    - {wants: entity, pick: [light.kitchen_ceiling, light.kitchen_island], say: the ceiling and the pendants}
  then: [actually leave out the pendants]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.kitchen_ceiling}]
  check:
    - binary_sensor.living_room_motion = on
    - binary_sensor.kitchen_motion = on -> light.kitchen_ceiling = on

- id: night-light-other-colour
  home: house
  say: Have the night light switch to a different color at bedtime
  knows:
    - {wants: color, say: red}
    - {wants: time, say: "7:10 pm"}
  then: ["wait, blue is better"]
  given: [light.night_light = on]
  reference:
    triggers: [{trigger: time, at: "19:10:00"}]
    actions: [{action: light.turn_on, entity_id: light.night_light, data: {color_name: blue}}]
  check:
    - at 19:09
    - at 19:10 -> light.night_light.color = blue

- id: floodlight-two-remarks
  home: house
  say: driveway motion = floodlight on for a bit
  knows:
    - {wants: duration, say: 3 mins}
  then: ["no, 6 minutes", and only when vacation mode is on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}]
    conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "on"}]
    actions: [{action: light.turn_on, entity_id: light.floodlight}, {delay: {minutes: 6}}, {action: light.turn_off, entity_id: light.floodlight}]
  check:
    - binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
    - input_boolean.vacation_mode = on; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off -> light.floodlight = on
    - wait 5m
    - wait 70s -> light.floodlight = off

- id: bedroom-two-not-one
  home: messy
  say: pls turn off bedroom light at 9 am
  knows:
    - {wants: entity, pick: [light.nursery], say: Bedroom 1}
  then: ["oops, I mean bedroom 2"]
  given: [light.nursery = on, light.office_light = on, light.bedroom_light_3 = on]
  reference:
    triggers: [{trigger: time, at: "09:00:00"}]
    actions: [{action: light.turn_off, entity_id: light.office_light}]
  check:
    - at 08:59
    - at 09:00 -> light.office_light = off

- id: bathroom-fan-add-off
  home: messy
  say: The bathroom fan is to start if it gets humid in the bathroom
  knows:
    - {wants: number, say: over 72}
  then: [and turn it off again when it drops below 58]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.weather_aq1_humidity, above: 72}]
      actions: [{action: switch.turn_on, entity_id: switch.dual_relay_l2}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.weather_aq1_humidity, below: 58}]
      actions: [{action: switch.turn_off, entity_id: switch.dual_relay_l2}]
  check:
    - sensor.weather_aq1_humidity = 71
    - sensor.weather_aq1_humidity = 73 -> switch.dual_relay_l2 = on
    - sensor.weather_aq1_humidity = 59
    - sensor.weather_aq1_humidity = 57 -> switch.dual_relay_l2 = off

- id: freezer-tell-tomas-too
  home: messy
  say: Chest freezer lid left open, notify me
  knows:
    - {wants: duration, say: I think five minutes is long enough}
  then: [tell Tomas too]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.test_sensor, to: "on", for: {minutes: 5}}]
    actions: [{action: notify.mobile_app_sm_s918w, data: {message: The freezer is open}}, {action: notify.mobile_app_iphone_2, data: {message: The freezer is open}}]
  check:
    - binary_sensor.test_sensor = on; wait 4m
    - wait 1m -> notifies person.noor, notifies person.tomas

- id: stairs-dimmer-still
  home: messy
  say: At night, dim the stairs and landing light
  knows:
    - {wants: time, say: 11 o'clock}
    - {wants: number, say: thirty percent}
  then: ["that's too bright, go with 12 percent"]
  given: [light.zw_node_22 = on, light.zw_node_22_indicator = on]
  reference:
    triggers: [{trigger: time, at: "23:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.zw_node_22, data: {brightness_pct: 12}}]
  check:
    - at 22:59
    - at 23:00 -> light.zw_node_22.brightness = 12

- id: deadbolt-drop-message
  home: messy
  say: If the front door is left unlocked, lock it and send me a message
  knows:
    - {wants: duration, say: eight minutes}
  then: [skip the message]
  reference:
    triggers: [{trigger: state, entity_id: lock.db410_connect, to: unlocked, for: {minutes: 8}}]
    actions: [{action: lock.lock, entity_id: lock.db410_connect}]
  check:
    - lock.db410_connect = unlocked; wait 7m
    - wait 1m -> lock.db410_connect = locked

- id: tv-off-later-instead
  home: messy
  say: TV off at 8
  knows:
    - {wants: entity, pick: [media_player.oled55c1aub], say: living room}
    - {wants: time, say: 8 pm}
  then: ["no wait, 9:15"]
  given: [media_player.oled55c1aub = on, media_player.un43tu7000 = on]
  reference:
    triggers: [{trigger: time, at: "21:15:00"}]
    actions: [{action: media_player.turn_off, entity_id: media_player.oled55c1aub}]
  check:
    - at 21:14
    - at 21:15 -> media_player.oled55c1aub = off

- id: slow-cooker-only-tuesdays
  home: messy
  say: We would like that the slow cooker is switching on in the afternoon
  knows:
    - {wants: time, say: "at 14:20"}
  then: [just on Tuesdays]
  reference:
    triggers: [{trigger: time, at: "14:20:00"}]
    conditions: [{condition: time, weekday: [tue]}]
    actions: [{action: switch.turn_on, entity_id: switch.plug_7}]
  check:
    - at tue 14:19
    - at tue 14:20 -> switch.plug_7 = on

- id: correct-time
  rarely: true
  home: bungalow
  say: Put the electric blanket on at 9pm
  then: ["yeah nah, make it 8:30"]
  reference:
    triggers: [{trigger: time, at: "20:30:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]
  check:
    - at 20:29
    - at 20:30 -> switch.electric_blanket = on
    - switch.electric_blanket = off; at 09:00

- id: correct-device
  rarely: true
  home: bungalow
  say: Turn on the entry light when the front door is unlocked
  then: ["sorry, I meant the hallway light"]
  reference:
    triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked}]
    actions: [{action: light.turn_on, entity_id: light.hallway}]
  check:
    - lock.back_door = unlocked
    - lock.front_door = unlocked -> light.hallway = on

- id: correct-add-condition
  rarely: true
  home: bungalow
  say: Notify me when there's motion in the garage
  then: [but only if nobody's home]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, from: "off", to: "on"}]
    conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Motion in the garage}}]
  check:
    - person.tash = away; person.darren = away; binary_sensor.garage_motion = on; binary_sensor.garage_motion = off
    - person.lachie = away; binary_sensor.garage_motion = on -> notifies person.tash

- id: correct-threshold
  rarely: true
  home: bungalow
  say: start the dehumidifier when study humidity goes over 60
  then: [hang on 70 not 60]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.study_humidity, above: 70}]
    actions: [{action: humidifier.turn_on, entity_id: humidifier.study}]
  check:
    - sensor.study_humidity = 66
    - sensor.study_humidity = 72 -> humidifier.study = on

- id: correct-twice
  rarely: true
  home: bungalow
  say: Close the garage door at 8 pm
  then: [not on Saturdays though, oh and shut the driveway gate too]
  now: 2027-04-16 19:00
  given: [cover.garage_door = open, cover.driveway_gate = open]
  reference:
    triggers: [{trigger: time, at: "20:00:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sun]}]
    actions: [{action: cover.close_cover, entity_id: [cover.garage_door, cover.driveway_gate]}]
  check:
    - at 19:59
    - at 20:00 -> cover.garage_door = closed, cover.driveway_gate = closed
    - cover.garage_door = open; cover.driveway_gate = open; at sun 19:59
    - at sun 20:00 -> cover.garage_door = closed, cover.driveway_gate = closed

- id: ask-then-recipient
  rarely: true
  home: bungalow
  say: Text me if the roller door's open too long
  knows:
    - {wants: duration, say: quarter of an hour}
  then: [send it to Darren instead]
  reference:
    triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}]
    actions: [{action: notify.mobile_app_iphone_15, data: {message: The garage door is still open}}]
  check:
    - cover.garage_door = open; wait 14m
    - wait 90s -> notifies person.darren

- id: fix-time-condo
  rarely: true
  home: condo
  say: "Open the bedroom shade at 7:15 am"
  then: ["sorry, no, 7:40"]
  reference:
    - triggers: [{trigger: time, at: "07:40:00"}]
      actions: [{action: cover.open_cover, entity_id: cover.bedroom_blackout}]
  check:
    - at 07:39
    - at 07:40 -> cover.bedroom_blackout = open

- id: fix-device-condo
  rarely: true
  home: condo
  say: "turn on the vanity light when theres motion in the ensuite"
  then: ["oops i meant the shower light"]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.ensuite_motion, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.shower}]
  check:
    - binary_sensor.ensuite_motion = on -> light.shower = on

- id: fix-add-condition
  rarely: true
  home: condo
  say: "Start the vacuum every day at 2 pm"
  then: ["oh but only if nobody's home"]
  reference:
    - triggers: [{trigger: time, at: "14:00:00"}]
      conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: vacuum.start, entity_id: vacuum.zamboni}]
  check:
    - person.noor = away; at 14:05
    - person.felix = away; at 13:59
    - at 14:00 -> vacuum.zamboni = cleaning

- id: fix-threshold
  rarely: true
  home: condo
  say: "If den temperature is less than 19 degrees, switch on space heater"
  then: ["No, 17 is better"]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.atc_8f21_temperature, below: 17}]
      actions: [{action: switch.turn_on, entity_id: switch.space_heater}]
  check:
    - sensor.atc_8f21_temperature = 18
    - sensor.atc_8f21_temperature = 16.5 -> switch.space_heater = on

- id: fix-twice-condo
  rarely: true
  home: condo
  say: "entry pot lights to 60% when the front door opens"
  then: ["hmm make that 40", "and turn on the coat closet light too"]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.entry_pot_lights, data: {brightness_pct: 40}}, {action: light.turn_on, entity_id: light.coat_closet}]
  check:
    - binary_sensor.front_door = on -> light.entry_pot_lights.brightness = 40, light.coat_closet = on

- id: ask-then-fix-condo
  rarely: true
  home: condo
  say: "notify me when the ensuite gets really humid"
  knows: [{wants: number, say: "75%"}]
  then: ["actually send it to Felix instead"]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.ensuite_humidity, above: 75}]
      actions: [{action: notify.mobile_app_sm_s921w, data: {message: "The ensuite is humid"}}]
  check:
    - sensor.ensuite_humidity = 72
    - sensor.ensuite_humidity = 79 -> notifies person.felix

- id: immersion-heater
  rarely: true
  home: cottage
  say: Immersion heater on at 5pm
  then: ['no wait, half past four']
  reference: {triggers: [{trigger: time, at: '16:30:00'}], actions: [{action: switch.turn_on, entity_id: switch.immersion}]}
  check:
    - 'at 16:29'
    - 'at 16:30 -> switch.immersion = on'
    - 'switch.immersion = off; at 17:05'

- id: garden-gate-opens-porch
  rarely: true
  home: cottage
  say: When the garden gate opens put the porch light on
  then: ['Oh, but only after dark']
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.garden_gate, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.porch}]}
  check:
    - binary_sensor.garden_gate = on; binary_sensor.garden_gate = off
    - 'at 23:00; binary_sensor.garden_gate = on -> light.porch = on'

- id: heating-down-eleven-night
  rarely: true
  home: cottage
  say: turn the heating down to 16 at eleven at night
  then: [hamish says thats too cold make it 17]
  reference: {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 17}}]}
  check:
    - 'at 22:59'
    - 'at 23:00 -> climate.heating.temperature = 17'

- id: worktop-lights-movement-kitchen
  rarely: true
  home: cottage
  say: Switch on the worktop lights when there is movement in the kitchen
  then: ['Sorry, I meant the kitchen ceiling light']
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.kitchen_ceiling}]}
  check:
    - binary_sensor.kitchen_motion = on -> light.kitchen_ceiling = on

- id: message-smoke-alarm-off
  rarely: true
  home: cottage
  say: message me if the smoke alarm goes off
  then: [and message Hamish too, sound the siren as well]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: 'on'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Smoke!}}, {action: notify.mobile_app_iphone_se, data: {message: Smoke!}}, {action: siren.turn_on, entity_id: siren.hall}]}
  check:
    - 'binary_sensor.smoke = on -> notifies person.moira, notifies person.hamish, siren.hall = on'

- id: heater-off
  rarely: true
  home: cottage
  say: turn the heater off at 6pm
  knows:
    - {wants: entity, pick: [switch.workshop_heater], say: the one in the workshop}
  then: [not at weekends though]
  given: [switch.workshop_heater = on, switch.greenhouse_heater = on, switch.immersion = on]
  now: '2027-04-16 12:00'
  reference: {triggers: [{trigger: time, at: '18:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, entity_id: switch.workshop_heater}]}
  check:
    - 'at 17:59'
    - 'at 18:00 -> switch.workshop_heater = off'
    - 'switch.workshop_heater = on; at sat 18:05'

- id: fix-time-duplex
  rarely: true
  home: duplex
  say: Turn off Kenzie's fairy lights at 10 pm
  then: ['ok she says thats too early, make it 11']
  given: [light.kenzie_fairy = on]
  reference: {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: light.turn_off, entity_id: light.kenzie_fairy}]}
  check:
    - at 22:59
    - at 23:00 -> light.kenzie_fairy = off

- id: fix-device-duplex
  rarely: true
  home: duplex
  say: porch light on when there is motion in the driveway
  then: ['no wait, the floodlight instead of the porch light']
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on', from: 'off'}], actions: [{action: light.turn_on, entity_id: light.driveway_flood}]}
  check:
    - binary_sensor.driveway_motion = on -> light.driveway_flood = on

- id: fix-days-duplex
  rarely: true
  home: duplex
  say: Press precondition car at 7:20 am
  then: [not on weekends though]
  now: 2027-04-15 20:00
  reference: {triggers: [{trigger: time, at: '07:20:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: button.press, entity_id: button.precondition}]}
  check:
    - at fri 07:19
    - at 07:20 -> runs button.precondition
    - at sat 07:30

- id: fix-number-duplex
  rarely: true
  home: duplex
  say: turn on space heater when the den is under 60 degrees
  then: ['sorry, I mistake, is 64 not 60']
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.den_temp, below: 64}], actions: [{action: switch.turn_on, entity_id: switch.space_heater}]}
  check:
    - sensor.den_temp = 65
    - sensor.den_temp = 63 -> switch.space_heater = on

- id: fix-add-action
  rarely: true
  home: duplex
  say: Close the garage door at 9:45 pm
  then: [oh and lock the side door too]
  given: [cover.ratgdo_door = open, lock.side_door = unlocked, lock.front_door = unlocked]
  reference: {triggers: [{trigger: time, at: '21:45:00'}], actions: [{action: cover.close_cover, entity_id: cover.ratgdo_door}, {action: lock.lock, entity_id: lock.side_door}]}
  check:
    - at 21:44
    - at 21:45 -> cover.ratgdo_door = closed, lock.side_door = locked

- id: fix-recipient
  rarely: true
  home: duplex
  say: text me when mateo gets to practice
  then: [actually send it to Luis instead]
  reference: {triggers: [{trigger: state, entity_id: person.mateo, to: Practice}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Mateo is at practice}}]}
  check:
    - person.mateo = school
    - person.mateo = practice -> notifies person.luis

- id: ask-then-fix-duplex
  rarely: true
  home: duplex
  say: set the entryway light to 60% at 7
  knows: [{wants: time, say: 7 pm}]
  then: [hmm make that 40%]
  now: 2027-04-12 05:00
  reference: {triggers: [{trigger: time, at: '19:00:00'}], actions: [{action: light.turn_on, entity_id: light.entryway, data: {brightness_pct: 40}}]}
  check:
    - at 18:59
    - at 19:00 -> light.entryway.brightness = 40

- id: fan-and-hot-farmhouse
  rarely: true
  home: farmhouse
  say: When the greenhouse is too much hot, turn on the fan
  knows: [{wants: number, say: 88 degrees}]
  then: [and also open the greenhouse vent]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 88}], actions: [{action: fan.turn_on, entity_id: fan.greenhouse}, {action: cover.open_cover, entity_id: cover.greenhouse_vent}]}
  check: ["sensor.greenhouse_temperature = 87", "sensor.greenhouse_temperature = 90 -> fan.greenhouse = on, cover.greenhouse_vent = open"]

- id: fix-time-farmhouse
  rarely: true
  home: farmhouse
  say: Open the coop door at 6:30 am
  then: ["nah, that's too early, make it 7:15"]
  reference: {triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: cover.open_cover, entity_id: cover.coop_door}]}
  check: ["at 07:14", "at 07:15 -> cover.coop_door = open"]

- id: fix-device-farmhouse
  rarely: true
  home: farmhouse
  say: turn on the porch light when there's motion in the driveway
  then: [sorry i meant the driveway floodlight]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.driveway_flood}]}
  check: ["binary_sensor.driveway_motion = on -> light.driveway_flood = on"]

- id: fix-number-farmhouse
  rarely: true
  home: farmhouse
  say: Heat tape on if the well house falls below 35
  then: ["better go with 38"]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.well_house_temperature, below: 38}], actions: [{action: switch.turn_on, entity_id: switch.heat_tape}]}
  check: ["sensor.well_house_temperature = 39", "sensor.well_house_temperature = 37 -> switch.heat_tape = on"]

- id: add-person-and-dark
  rarely: true
  home: farmhouse
  say: Notify me when there is motion in the barn, please.
  then: ["Only after dark, though.", "And let Marcy know too."]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.barn_motion, from: "off", to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Motion in the barn}}, {action: notify.mobile_app_iphone_15, data: {message: Motion in the barn}}]}
  check: ["binary_sensor.barn_motion = on; binary_sensor.barn_motion = off", "at 01:00; binary_sensor.barn_motion = on -> notifies person.dale, notifies person.marcy"]

- id: skip-sundays
  rarely: true
  home: farmhouse
  say: Start the Roomba at 1 pm every day
  now: 2027-04-17 11:00
  then: ["oh wait, not on Sundays"]
  reference: {triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: vacuum.start, entity_id: vacuum.roomba}]}
  check: ["at 13:00 -> vacuum.roomba = cleaning", "vacuum.roomba = docked; at mon 12:59", "at 13:00 -> vacuum.roomba = cleaning"]

- id: fix-duration
  rarely: true
  home: farmhouse
  say: run the boot dryer for an hour when i get home
  then: [make that 90 minutes]
  given: [person.dale = away]
  reference: {triggers: [{trigger: state, entity_id: person.dale, to: home}], actions: [{action: switch.turn_on, entity_id: switch.boot_dryer}, {delay: {minutes: 90}}, {action: switch.turn_off, entity_id: switch.boot_dryer}]}
  check: ["person.dale = home -> switch.boot_dryer = on", "wait 89m", "wait 90s -> switch.boot_dryer = off"]

- id: fix-time-loft
  rarely: true
  home: loft
  say: Close the MBR blackout curtain at 9 pm
  given: [cover.mbr_night = open, cover.mbr_day = open]
  then: ['eh too early, make it 9:45']
  reference: {triggers: [{trigger: time, at: '21:45:00'}], actions: [{action: cover.close_cover, entity_id: cover.mbr_night}]}
  check:
    - "at 21:44"
    - "at 21:45 -> cover.mbr_night = closed"

- id: fix-device-loft
  rarely: true
  home: loft
  say: 'turn on the living room fan at 6:30 pm'
  then: [sorry i meant the dining fan]
  reference: {triggers: [{trigger: time, at: '18:30:00'}], actions: [{action: fan.turn_on, entity_id: fan.kdk_e48gp}]}
  check:
    - "at 18:29"
    - "at 18:30 -> fan.kdk_e48gp = on"

- id: fix-person
  rarely: true
  home: loft
  say: Notify me when Ah Ma arrives at the polyclinic
  then: [tell Marcus also]
  reference: {triggers: [{trigger: zone, entity_id: person.ah_ma, zone: zone.polyclinic, event: enter}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Ah Ma is at the polyclinic}}, {action: notify.mobile_app_marcus_iphone, data: {message: Ah Ma is at the polyclinic}}]}
  check:
    - "person.ah_ma = market"
    - "person.ah_ma = polyclinic -> notifies person.shirlene, notifies person.marcus"

- id: fix-twice-loft
  rarely: true
  home: loft
  now: '2027-04-15 12:00'
  say: cool the kids room to 23 at 8.30pm
  then: ['23 is too cold, 25 instead', and only Sunday to Thursday]
  reference: {triggers: [{trigger: time, at: '20:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: climate.set_temperature, entity_id: climate.kids, data: {temperature: 25, hvac_mode: cool}}]}
  check:
    - "at thu 20:29"
    - "at thu 20:30 -> climate.kids = cool, climate.kids.temperature = 25"
    - "climate.kids = off; at sat 21:00"
    - "at sun 20:30 -> climate.kids = cool"

- id: fix-condition
  rarely: true
  home: loft
  say: Foyer light on when the main door opens
  then: ['Oh, but only after dark please.']
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.foyer}]}
  check:
    - "binary_sensor.main_door = on; binary_sensor.main_door = off"
    - "at 21:00; binary_sensor.main_door = on -> light.foyer = on"

- id: ask-then-fix-loft
  rarely: true
  home: loft
  say: if the co2 in the study is too high send me a notifcation
  knows: [{wants: number, say: '1000'}]
  then: [hmm change that to 1400]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.study_co2, above: 1400}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Study CO2 is high}}]}
  check:
    - "sensor.study_co2 = 1250"
    - "sensor.study_co2 = 1460 -> notifies person.shirlene"

- id: unlock-dog-flap-day
  rarely: true
  home: semi
  say: Unlock the dog flap at 7am every day
  then: ["no wait, half six"]
  reference:
    triggers: [{trigger: time, at: "06:30:00"}]
    actions: [{action: lock.unlock, entity_id: lock.dog_flap}]
  check:
    - at 06:29
    - at 06:30 -> lock.dog_flap = unlocked
    - lock.dog_flap = locked; at 07:05

- id: theres-movement-driveway-garage
  rarely: true
  home: semi
  say: when theres movement on the driveway turn the garage light on
  then: [sorry i meant the porch light, and only after dark]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions: [{action: light.turn_on, entity_id: light.porch}]
  check:
    - binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
    - at 22:00; binary_sensor.driveway_motion = on -> light.porch = on

- id: message-outside-temperature-drops
  rarely: true
  home: semi
  say: Message me if the outside temperature drops below 3
  then: ["Oh, and tell Owen as well"]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 3}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: It is below 3 outside}}, {action: notify.mobile_app_galaxy_s24, data: {message: It is below 3 outside}}]
  check:
    - sensor.outside_temperature = 3.5
    - sensor.outside_temperature = 2 -> notifies person.harriet, notifies person.owen

- id: set-thermostat-leave-work
  rarely: true
  home: semi
  say: Set the thermostat to 22 when I leave work
  then: ["hmm, 19.5 is plenty actually"]
  given: [person.harriet = work, person.owen = work]
  reference:
    triggers: [{trigger: state, entity_id: person.harriet, from: Work}]
    actions: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 19.5}}]
  check:
    - person.owen = away
    - person.harriet = away -> climate.heating.temperature = 19.5

- id: bedside-lamp-morning
  rarely: true
  home: semi
  say: turn on the bedside lamp at 6:45 in the morning
  now: 2027-04-15 22:00
  knows: [{wants: entity, pick: [light.owen_bedside], say: owens}]
  then: [not at the weekend though]
  reference:
    triggers: [{trigger: time, at: "06:45:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: light.turn_on, entity_id: light.owen_bedside}]
  check:
    - at 06:44
    - at 06:45 -> light.owen_bedside = on
    - light.owen_bedside = off; at sun 07:00

- id: hear-thing-headset-blink
  rarely: true
  home: semi
  say: I can't hear a thing with my headset on, so blink the desk lamp when the doorbell rings
  knows: [{wants: duration, say: just a couple of seconds}]
  then: [only when meeting mode is on]
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    conditions: [{condition: state, entity_id: input_boolean.meeting_mode, state: "on"}]
    actions: [{action: light.turn_on, entity_id: light.desk_lamp, data: {flash: short}}]
  check:
    - event.doorbell = ring; wait 30s
    - input_boolean.meeting_mode = on; event.doorbell = ring; wait 30s -> flashes light.desk_lamp

- id: fix-time-townhouse
  rarely: true
  home: townhouse
  say: "Coffee machine on at 7 am"
  then: ["ah no, 6:40 would be better"]
  reference:
    - triggers: [{trigger: time, at: "06:40:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
  check:
    - at 06:39
    - at 06:40 -> switch.coffee_machine = on
    - switch.coffee_machine = off; at 07:05; at 18:45

- id: fix-device-townhouse
  rarely: true
  home: townhouse
  say: "when the front door opens turn on the porch light"
  then: ["sorry i meant the hall light not the porch light"]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.hall}]
  check:
    - binary_sensor.front_door = on -> light.hall = on

- id: add-condition-townhouse
  rarely: true
  home: townhouse
  say: "Send me a notification if there's motion in the back yard."
  then: ["Only when nobody is home though."]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}]
      conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Motion in the back yard"}}]
  check:
    - person.niamh = away; binary_sensor.yard_motion = on; binary_sensor.yard_motion = off
    - person.declan = away; person.aoife = away; person.cian = away
    - binary_sensor.yard_motion = on -> notifies person.niamh

- id: add-action-townhouse
  rarely: true
  home: townhouse
  say: "lock the front door at 10:45pm"
  then: ["and turn off the porch light as well"]
  given: [lock.front_door = unlocked, light.porch = on]
  reference:
    - triggers: [{trigger: time, at: "22:45:00"}]
      actions: [{action: lock.lock, entity_id: lock.front_door}, {action: light.turn_off, entity_id: light.porch}]
  check:
    - at 22:44
    - at 22:45 -> lock.front_door = locked, light.porch = off

- id: two-fixes
  rarely: true
  home: townhouse
  say: "If the attic temperature goes above 24 put the attic fan on low"
  then: ["make that 27 degrees", "and high speed instead of low"]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, above: 27}]
      actions: [{action: fan.set_percentage, entity_id: fan.attic, data: {percentage: 100}}]
  check:
    - sensor.attic_temperature = 25
    - sensor.attic_temperature = 28 -> fan.attic.speed = 100

- id: ask-then-fix-townhouse
  rarely: true
  home: townhouse
  say: "tell me when the bathroom window is open too long"
  knows:
    - {wants: duration, say: "an hour"}
  then: ["actually send it to Declan instead of me"]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.bathroom_window, to: "on", for: "01:00:00"}]
      actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "The bathroom window is open"}}]
  check:
    - binary_sensor.bathroom_window = on; wait 59m
    - wait 90s -> notifies person.declan

- id: later-time
  rarely: true
  home: villa
  say: "Hot water cylinder on at 9 pm"
  then: ["hang on, make that 11"]
  reference: {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.hot_water}]}
  check:
    - at 22:59
    - at 23:00 -> switch.hot_water = on

- id: other-person
  rarely: true
  home: villa
  say: "When the back door is unlocked notify me"
  then: ["sorry, send it to Callum instead of me"]
  reference: {triggers: [{trigger: state, entity_id: lock.back_door, to: "unlocked"}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "The back door was unlocked"}}]}
  check:
    - lock.front_door = unlocked
    - lock.back_door = unlocked -> notifies person.callum

- id: add-condition-villa
  rarely: true
  home: villa
  say: "driveway floodlight on when theres movement in the driveway"
  then: ["yeah nah only after dark"]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: "below_horizon"}], actions: [{action: light.turn_on, entity_id: light.driveway}]}
  check:
    - binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
    - at 21:00; binary_sensor.driveway_motion = on -> light.driveway = on

- id: two-changes-villa
  rarely: true
  home: villa
  now: "2027-04-16 12:00"
  say: "Heat the master bedroom to 20 at 8:30 pm"
  then: ["no, 18 degrees is plenty", "and not on weekends"]
  reference: {triggers: [{trigger: time, at: "20:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, entity_id: climate.master, data: {temperature: 18, hvac_mode: heat}}]}
  check:
    - at 20:29
    - at 20:30 -> climate.master = heat, climate.master.temperature = 18
    - climate.master = off; at sat 21:00

- id: add-action-villa
  rarely: true
  home: villa
  say: "when i leave home turn off the coffee machine"
  then: ["oh and the iron too"]
  given: [switch.coffee_machine = on, switch.iron = on]
  reference: {triggers: [{trigger: state, entity_id: person.hana, from: "home", to: "not_home"}], actions: [{action: switch.turn_off, entity_id: [switch.coffee_machine, switch.iron]}]}
  check:
    - person.callum = away; person.callum = home
    - person.hana = away -> switch.coffee_machine = off, switch.iron = off

- id: swap-device-villa
  rarely: true
  home: villa
  say: "Turn on the floor lamp when the bedroom heat pump turns off"
  then: ["Sorry, my mistake, not the floor lamp, the piano lamp"]
  given: [climate.master = heat, climate.lounge = heat]
  reference: {triggers: [{trigger: state, entity_id: climate.master, to: "off"}], actions: [{action: light.turn_on, entity_id: light.piano_lamp}]}
  check:
    - climate.lounge = off
    - climate.master = off -> light.piano_lamp = on

- id: take-out-one-day
  home: house
  say: turn on the porch light at 7 pm on Mondays and Fridays
  then: [take out Friday]
  reference:
    triggers: [{trigger: time, at: "19:00:00"}]
    conditions: [{condition: time, weekday: [mon]}]
    actions: [{action: light.turn_on, entity_id: light.porch}]
  check:
    - at 19:00 -> light.porch = on
    - light.porch = off; at sat 12:00
