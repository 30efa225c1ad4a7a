# Requests for a notification, a reminder or an announcement. Model-written and model-labelled.

- id: cooler-outside-than-bedroom
  home: flat
  say: Give me a heads-up on my phone as soon as it's cooler outside than in the bedroom
  given: [sensor.outdoor_temperature = 29, sensor.bedroom_temperature = 25]
  reference:
    triggers: [{trigger: template, value_template: "{{ states('sensor.outdoor_temperature') | float < states('sensor.bedroom_temperature') | float }}"}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: Cooler outside now}}]
  check:
    - sensor.outdoor_temperature = 26
    - sensor.outdoor_temperature = 24 -> notifies person.robin
    - sensor.outdoor_temperature = 23; sensor.bedroom_temperature = 22
    - sensor.bedroom_temperature = 24 -> notifies person.robin

- id: morning-temperature-spoken
  home: flat
  say: Good morning! Would you be so kind as to read out the outdoor temperature on the kitchen speaker at 8 am each day? Thanks ever so much.
  reference:
    triggers: [{trigger: time, at: "08:00:00"}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: "It is {{ states('sensor.outdoor_temperature') }} degrees"}}]
  check:
    - sensor.outdoor_temperature = 11; at 07:59
    - at 08:00 -> announces media_player.kitchen_speaker "11"
    - sensor.outdoor_temperature = 17; at 08:00 -> announces media_player.kitchen_speaker "17"

- id: dictated-without-quotes
  home: flat
  say: every sunday at eight p m send me a message saying pack your bag and text mum when you get a minute
  now: 2027-04-17 12:00
  reference:
    triggers: [{trigger: time, at: "20:00:00"}]
    conditions: [{condition: time, weekday: [sun]}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: pack your bag and text mum when you get a minute}}]
  check:
    - at sun 19:59
    - at 20:00 -> notifies person.robin "pack your bag and text mum when you get a minute"

- id: recycling-wednesdays
  home: flat
  say: wednesdays 8pm remind me to put the recycling out
  reference:
    triggers: [{trigger: time, at: "20:00:00"}]
    conditions: [{condition: time, weekday: [wed]}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: Put the recycling out}}]
  check:
    - at wed 19:59
    - at 20:00 -> notifies person.robin "recycling"
    - at wed 19:59
    - at 20:00 -> notifies person.robin "recycling"

- id: leave-for-the-train
  home: flat
  now: 2027-04-15 12:00
  say: Have the kitchen speaker say "time to leave for the train" at 8:10am on weekdays
  reference:
    triggers: [{trigger: time, at: "08:10:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: Time to leave for the train}}]
  check:
    - at fri 08:09
    - at 08:10 -> announces media_player.kitchen_speaker "time to leave for the train"
    - at sun 21:00

- id: sink-leak-dictated
  home: flat
  say: If the sensor under the sink detects a leak, text me "Turn the stopcock off!"
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: "on"}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: "Turn the stopcock off!"}}]
  check:
    - binary_sensor.smoke = on; sensor.fern_moisture = 90
    - binary_sensor.sink_leak = on -> notifies person.robin "turn the stopcock off"
    - binary_sensor.sink_leak = off
    - binary_sensor.sink_leak = unavailable; wait 5m; binary_sensor.sink_leak = on -> notifies person.robin

- id: vacuum-error-message
  home: flat
  say: ping my phone if the hoover reports an error
  reference:
    triggers: [{trigger: state, entity_id: vacuum.robot, to: error}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The robot vacuum has an error}}]
  check:
    - vacuum.robot = cleaning; vacuum.robot = returning; vacuum.robot = docked; vacuum.robot = cleaning
    - vacuum.robot = error -> notifies person.robin

- id: brush-your-teeth
  home: house
  now: 2027-04-15 12:00
  say: Getting the kids to bed is a battle and apparently they only listen to robots. Sunday through Thursday at 7:45 pm I want the kids speaker to announce "Time to brush your teeth".
  reference:
    triggers: [{trigger: time, at: "19:45:00"}]
    conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kids_speaker, message: Time to brush your teeth}}]
  check:
    - at 19:44
    - at 19:45 -> announces media_player.kids_speaker "time to brush your teeth"
    - at sun 19:44
    - at 19:45 -> announces media_player.kids_speaker "time to brush your teeth"
    - at mon 19:45 -> announces media_player.kids_speaker "time to brush your teeth"

- id: trash-night-for-jordan
  home: house
  now: 2027-04-16 12:00
  say: Remind Jordan every Sunday at 6 in the evening that the trash has to go out
  reference:
    triggers: [{trigger: time, at: "18:00:00"}]
    conditions: [{condition: time, weekday: [sun]}]
    actions: [{action: notify.mobile_app_galaxy_s25, data: {message: The trash has to go out}}]
  check:
    - at sun 17:59
    - at 18:00 -> notifies person.jordan "trash"
    - at mon 19:00

- id: mail-is-here
  home: house
  say: when the mailbox opens say you've got mail on the office speaker
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.mailbox, from: "off", to: "on"}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.office_speaker, message: "You've got mail"}}]
  check:
    - binary_sensor.side_gate = on
    - binary_sensor.mailbox = on -> announces media_player.office_speaker "got mail"
    - binary_sensor.mailbox = off

- id: nursery-sound-to-parents
  home: house
  say: Send Jordan and me a message whenever sound is detected in the nursery
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.nursery_sound, from: "off", to: "on"}]
    actions:
      - {action: notify.mobile_app_alex_iphone, data: {message: Sound in the nursery}}
      - {action: notify.mobile_app_galaxy_s25, data: {message: Sound in the nursery}}
  check:
    - binary_sensor.hallway_motion = on; switch.white_noise = on
    - binary_sensor.nursery_sound = on -> notifies person.alex, notifies person.jordan

- id: washer-finished
  home: house
  say: notify jordan when the washer is done
  reference:
    triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
    actions: [{action: notify.mobile_app_galaxy_s25, data: {message: The washer is done}}]
  check:
    - sensor.washer = running; sensor.dishwasher = running; wait 45m; sensor.dishwasher = finished
    - sensor.washer = finished -> notifies person.jordan
    - sensor.washer = idle

- id: pool-pump-unavailable
  home: house
  say: I'd appreciate a notification any time the pool pump becomes unavailable.
  given: [switch.pool_pump = on]
  reference:
    triggers: [{trigger: state, entity_id: switch.pool_pump, to: unavailable}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: The pool pump is unavailable}}]
  check:
    - switch.pool_pump = off; switch.iron = unavailable; wait 5m
    - switch.pool_pump = unavailable; wait 5m -> notifies person.alex
    - switch.pool_pump = on; wait 5m

- id: pool-gate-push
  rarely: true
  home: bungalow
  say: I'd like a notification on my phone every time the pool gate is opened, thanks.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, from: "off", to: "on"}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The pool gate opened}}]
  check:
    - binary_sensor.pool_gate = on -> notifies person.tash
    - binary_sensor.pool_gate = off; binary_sensor.shed_door = on
    - binary_sensor.pool_gate = on -> notifies person.tash

- id: wheelie-bins
  rarely: true
  home: bungalow
  say: Every Wednesday arvo at 5 remind Darren to put the wheelie bins out
  now: 2027-04-13 12:00
  reference:
    triggers: [{trigger: time, at: "17:00:00"}]
    conditions: [{condition: time, weekday: [wed]}]
    actions: [{action: notify.mobile_app_iphone_15, data: {message: Put the wheelie bins out}}]
  check:
    - at wed 16:59
    - at wed 17:00 -> notifies person.darren "bins"

- id: washing-hang-out
  rarely: true
  home: bungalow
  say: When the washing machine's finished, text Lachie to hang it on the Hills Hoist
  reference:
    triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}]
    actions: [{action: notify.mobile_app_moto_g54, data: {message: Hang it on the Hills Hoist}}]
  check:
    - sensor.washing_machine = running; wait 40m
    - sensor.washing_machine = finished -> notifies person.lachie "hang"

- id: doorbell-out-the-back
  rarely: true
  home: bungalow
  say: We can never hear the bell out the back, so when someone rings the doorbell say "someone's out the front" on the alfresco speaker
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.alfresco, message: "someone's out the front"}}]
  check:
    - binary_sensor.front_door = on
    - event.doorbell = ring -> announces media_player.alfresco "out the front"

- id: smoke-everyone-bungalow
  rarely: true
  home: bungalow
  say: Alert all of us if smoke is detected anywhere
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.hallway_smoke, binary_sensor.garage_smoke], to: "on"}]
    actions:
      - {action: notify.mobile_app_galaxy_s24, data: {message: "Smoke: {{ trigger.to_state.name }}"}}
      - {action: notify.mobile_app_iphone_15, data: {message: "Smoke: {{ trigger.to_state.name }}"}}
      - {action: notify.mobile_app_moto_g54, data: {message: "Smoke: {{ trigger.to_state.name }}"}}
  check:
    - binary_sensor.garage_smoke = on -> notifies person.tash "garage", notifies person.darren, notifies person.lachie
    - binary_sensor.garage_smoke = off
    - binary_sensor.hallway_smoke = on -> notifies person.tash "hallway", notifies person.darren, notifies person.lachie

- id: postie
  rarely: true
  home: bungalow
  say: Ping me "postie's been" when the letterbox opens
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.letterbox, from: "off", to: "on"}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: "postie's been"}}]
  check:
    - binary_sensor.letterbox = on -> notifies person.tash "postie"
    - binary_sensor.letterbox = off

- id: beer-fridge-off
  rarely: true
  home: bungalow
  say: If the beer fridge ever gets switched off, tell Darren straight away
  reference:
    triggers: [{trigger: state, entity_id: switch.beer_fridge, from: "on", to: "off"}]
    actions: [{action: notify.mobile_app_iphone_15, data: {message: The beer fridge is off}}]
  check:
    - switch.beer_fridge = off -> notifies person.darren
    - switch.beer_fridge = on

- id: washer-done-condo
  rarely: true
  home: condo
  say: "I keep forgetting wet towels in there, so ping me when the washer's finished"
  reference:
    - triggers: [{trigger: state, entity_id: sensor.washer_status, to: "finished"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "The washer is finished"}}]
  check:
    - sensor.washer_status = running; sensor.dishwasher_status = finished
    - sensor.washer_status = finished -> notifies person.noor

- id: green-bin
  rarely: true
  home: condo
  say: "remind felix every wednesday at 8 pm to take the compost down"
  now: 2027-04-13 12:00
  reference:
    - triggers: [{trigger: time, at: "20:00:00"}]
      conditions: [{condition: time, weekday: [wed]}]
      actions: [{action: notify.mobile_app_sm_s921w, data: {message: "Take the compost down"}}]
  check:
    - at wed 19:59
    - at 20:00 -> notifies person.felix "compost"

- id: dishwasher-announce
  rarely: true
  home: condo
  say: "when the dishwasher finishes say dishes are clean on the kitchen speaker"
  reference:
    - triggers: [{trigger: state, entity_id: sensor.dishwasher_status, to: "finished"}]
      actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: "dishes are clean"}}]
  check:
    - sensor.dishwasher_status = running
    - sensor.dishwasher_status = finished -> announces media_player.kitchen_speaker "dishes are clean"

- id: let-know-postbox-opened
  rarely: true
  home: cottage
  say: let me know when the postbox gets opened
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.postbox, to: 'on'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The postbox was opened}}]}
  check:
    - binary_sensor.postbox = on -> notifies person.moira
    - binary_sensor.postbox = off

- id: hamish-never-hears-thing
  rarely: true
  home: cottage
  say: 'Hamish never hears a thing out there, so when the doorbell goes say there''s someone at the door on the workshop speaker'
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.workshop, message: There's someone at the door}}]}
  check:
    - event.doorbell = ring -> announces media_player.workshop "at the door"

- id: remind-wednesday-seven-wheelie
  rarely: true
  home: cottage
  say: remind me every wednesday at seven pm to put the wheelie bin at the road end
  now: '2027-04-13 12:00'
  reference: {triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Put the wheelie bin at the road end}}]}
  check:
    - 'at wed 18:59'
    - 'at wed 19:00 -> notifies person.moira "wheelie bin"'

- id: washing-machine-finish-send
  rarely: true
  home: cottage
  say: 'When washing machine is finish, please to send me message'
  reference: {triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The washing is finished}}]}
  check:
    - sensor.washing_machine = running; wait 20m
    - sensor.washing_machine = finished -> notifies person.moira

- id: starts-raining-tell-bring
  rarely: true
  home: cottage
  say: 'If it starts raining tell me to bring the washing in, thank you'
  reference: {triggers: [{trigger: state, entity_id: weather.home, to: rainy}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Bring the washing in}}]}
  check:
    - weather.home = cloudy
    - weather.home = rainy -> notifies person.moira "washing in"

- id: should-carbon-monoxide-alarm
  rarely: true
  home: cottage
  say: 'Should the carbon monoxide alarm ever go off, please notify us both.'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.co, to: 'on'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Carbon monoxide!}}, {action: notify.mobile_app_iphone_se, data: {message: Carbon monoxide!}}]}
  check:
    - 'binary_sensor.co = on -> notifies person.moira, notifies person.hamish'

- id: liquor
  rarely: true
  home: duplex
  say: Liquor cabinet opens, notify me and Luis
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.liquor_cabinet, to: 'on', from: 'off'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Liquor cabinet opened}}, {action: notify.mobile_app_galaxy_s24, data: {message: Liquor cabinet opened}}]}
  check:
    - binary_sensor.liquor_cabinet = on -> notifies person.dana, notifies person.luis
    - binary_sensor.liquor_cabinet = off

- id: washer-duplex
  rarely: true
  home: duplex
  say: let Mateo know when the washer finishes
  reference: {triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_pixel_8a, data: {message: The washer is done}}]}
  check:
    - sensor.washer_status = running; wait 40m
    - sensor.washer_status = finished -> notifies person.mateo

- id: dinner-button
  rarely: true
  home: duplex
  say: When I double tap the dinner button, announce "food is on the table" on Mateo's speaker and Kenzie's speaker
  reference: {triggers: [{trigger: state, entity_id: event.dinner_button, not_from: [unavailable], not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: event.dinner_button, attribute: event_type, state: double}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.mateo_speaker, message: food is on the table}}, {action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kenzie_speaker, message: food is on the table}}]}
  check:
    - event.dinner_button = single; wait 10s
    - event.dinner_button = double; wait 10s -> announces media_player.mateo_speaker "on the table", announces media_player.kenzie_speaker "on the table"

- id: mail
  rarely: true
  home: duplex
  say: ping my phone when the mailbox gets opened
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: 'on', from: 'off'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Mailbox opened}}]}
  check:
    - binary_sensor.mailbox = on -> notifies person.dana
    - binary_sensor.mailbox = off

- id: smoke-duplex
  rarely: true
  home: duplex
  say: If either smoke detector goes off, alert everyone
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.kitchen_smoke, binary_sensor.hallway_smoke], to: 'on'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Smoke detected}}, {action: notify.mobile_app_galaxy_s24, data: {message: Smoke detected}}, {action: notify.mobile_app_pixel_8a, data: {message: Smoke detected}}, {action: notify.mobile_app_kenzie_iphone, data: {message: Smoke detected}}]}
  check:
    - binary_sensor.kitchen_smoke = on -> notifies person.dana, notifies person.luis, notifies person.mateo, notifies person.kenzie
    - binary_sensor.kitchen_smoke = off; wait 5m; binary_sensor.hallway_smoke = on -> notifies person.dana, notifies person.luis, notifies person.mateo, notifies person.kenzie

- id: mailbox
  rarely: true
  home: farmhouse
  say: Shoot me a text whenever the mailbox gets opened
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, from: "off", to: "on"}], actions: [{action: notify.mobile_app_pixel_8, data: {message: The mailbox opened}}]}
  check: ["binary_sensor.mailbox = on -> notifies person.dale", "binary_sensor.mailbox = off"]

- id: trash-farmhouse
  rarely: true
  home: farmhouse
  say: remind me every wednesday at seven thirty pm to haul the trash cans down to the road
  now: 2027-04-13 12:00
  reference: {triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Haul the trash cans down to the road}}]}
  check: ["at wed 19:29", 'at wed 19:30 -> notifies person.dale "trash cans"']

- id: doorbell-shop
  rarely: true
  home: farmhouse
  say: When the doorbell rings, say "somebody's up at the house" on the workshop speaker
  reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.workshop, message: "somebody's up at the house"}}]}
  check: ['event.doorbell = ring -> announces media_player.workshop "up at the house"']

- id: washer-farmhouse
  rarely: true
  home: farmhouse
  say: hey can you let me know when the washer is done
  given: [sensor.washer = running]
  reference: {triggers: [{trigger: state, entity_id: sensor.washer, to: finished}], actions: [{action: notify.mobile_app_pixel_8, data: {message: The washer is done}}]}
  check: ["wait 5m", "sensor.washer = finished -> notifies person.dale"]

- id: fence-off
  rarely: true
  home: farmhouse
  say: Those calves are escape artists. I need to know if the electric fence ever gets turned off.
  given: [switch.fence_charger = on]
  reference: {triggers: [{trigger: state, entity_id: switch.fence_charger, from: "on", to: "off"}], actions: [{action: notify.mobile_app_pixel_8, data: {message: The fence is off}}]}
  check: ["switch.fence_charger = off -> notifies person.dale", "switch.fence_charger = on"]

- id: call-button
  rarely: true
  home: loft
  say: when ah ma call button is pressed notify yanti
  reference: {triggers: [{trigger: state, entity_id: event.call_button, not_from: [unavailable], not_to: [unavailable, unknown]}], actions: [{action: notify.mobile_app_vivo_y17, data: {message: Ah Ma pressed the call button}}]}
  check:
    - "event.call_button = press -> notifies person.yanti"
    - "wait 5m; event.call_button = press -> notifies person.yanti"

- id: washer-done-loft
  rarely: true
  home: loft
  say: 'Washing machine finish already, then send message to Yanti "please hang the clothes"'
  reference: {triggers: [{trigger: state, entity_id: sensor.washer, to: finished}], actions: [{action: notify.mobile_app_vivo_y17, data: {message: please hang the clothes}}]}
  check:
    - "sensor.washer = running; wait 40m"
    - "sensor.washer = finished -> notifies person.yanti \"hang the clothes\""

- id: pills-announce
  rarely: true
  home: loft
  say: 'Every day at 8:30 am, announce "time for your blood pressure medicine" on the grandparents speaker'
  reference: {triggers: [{trigger: time, at: '08:30:00'}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.gp_speaker, message: time for your blood pressure medicine}}]}
  check:
    - "at 08:29"
    - "at 08:30 -> announces media_player.gp_speaker \"blood pressure\""

- id: uniform-reminder
  rarely: true
  home: loft
  now: '2027-04-17 12:00'
  say: 'Hi, every Sunday at 8pm can you remind me to top up Kayla''s EZ-Link card'
  reference: {triggers: [{trigger: time, at: '20:00:00'}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Top up Kayla's EZ-Link card}}]}
  check:
    - "at sun 19:59"
    - "at sun 20:00 -> notifies person.shirlene \"card\""
    - "at mon 20:05"

- id: pickle-keeps-doing-runner
  rarely: true
  home: semi
  say: Pickle keeps doing a runner, so ping my phone whenever the side gate opens
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.side_gate, from: "off", to: "on"}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: The side gate opened}}]
  check:
    - binary_sensor.side_gate = on -> notifies person.harriet
    - binary_sensor.side_gate = off

- id: washing-machine-finishes-send
  rarely: true
  home: semi
  say: when the washing machine finishes send owen a message saying hang the washing out
  given: [sensor.washing_machine = running, sensor.dishwasher = running]
  reference:
    triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Hang the washing out}}]
  check:
    - sensor.dishwasher = finished
    - sensor.washing_machine = finished -> notifies person.owen "washing out"

- id: doorbell-say-someone-door
  rarely: true
  home: semi
  say: If the doorbell goes, say "someone's at the door" on the office speaker
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.office, message: "someone's at the door"}}]
  check:
    - binary_sensor.front_door = on
    - event.doorbell = ring -> announces media_player.office "at the door"

- id: remind-sunday-charge-pickle
  rarely: true
  home: semi
  say: Remind me every Sunday at 6pm to charge Pickle's collar
  now: 2027-04-17 12:00
  reference:
    triggers: [{trigger: time, at: "18:00:00"}]
    conditions: [{condition: time, weekday: [sun]}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: "Charge Pickle's collar"}}]
  check:
    - at sun 17:59
    - at sun 18:00 -> notifies person.harriet "collar"

- id: hiya-letterbox-opens-text
  rarely: true
  home: semi
  say: hiya when the letterbox opens can you text me the post has been
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.letterbox, from: "off", to: "on"}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: The post has been}}]
  check:
    - binary_sensor.letterbox = on -> notifies person.harriet "post"
    - binary_sensor.letterbox = off

- id: washing-done
  rarely: true
  home: townhouse
  say: "let me know when the washing machine has finished"
  reference:
    - triggers: [{trigger: state, entity_id: sensor.washing_machine, to: "finished"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "The washing machine has finished"}}]
  check:
    - sensor.washing_machine = running; wait 20m
    - sensor.washing_machine = finished -> notifies person.niamh
    - sensor.washing_machine = idle

- id: bins
  rarely: true
  home: townhouse
  say: "every wednesday at eight in the evening remind declan to put out the green bin"
  now: "2027-04-13 12:00"
  reference:
    - triggers: [{trigger: time, at: "20:00:00"}]
      conditions: [{condition: time, weekday: [wed]}]
      actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "Put out the green bin"}}]
  check:
    - at wed 19:59
    - at 20:00 -> notifies person.declan "green bin"

- id: doorbell-announce
  rarely: true
  home: townhouse
  say: "When the doorbell goes, say \"someone is at the door\" on the attic Sonos"
  reference:
    - triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}]
      actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.attic_sonos, message: "someone is at the door"}}]
  check:
    - binary_sensor.front_door = on; binary_sensor.front_door = off
    - event.doorbell = ring -> announces media_player.attic_sonos "at the door"

- id: side-gate-villa
  rarely: true
  home: villa
  say: "Isla's worked out the latch, the little monkey, so send me a notification whenever the side gate opens"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.side_gate, from: "off", to: "on"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "The side gate opened"}}]}
  check:
    - binary_sensor.back_door = on; binary_sensor.back_door = off
    - binary_sensor.side_gate = on -> notifies person.hana
    - binary_sensor.side_gate = off

- id: washing
  rarely: true
  home: villa
  say: "when the washing machine finishes text callum saying hang the washing out"
  reference: {triggers: [{trigger: state, entity_id: sensor.washing_machine, to: "finished"}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "Hang the washing out"}}]}
  check:
    - sensor.washing_machine = running; wait 30m
    - sensor.washing_machine = finished -> notifies person.callum "washing out"

- id: recycling
  rarely: true
  home: villa
  now: "2027-04-13 12:00"
  say: "every wednesday at 7pm remind callum to put the recycling out"
  reference: {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "Put the recycling out"}}]}
  check:
    - at wed 18:59
    - at wed 19:00 -> notifies person.callum "recycling"

- id: shoes
  rarely: true
  home: villa
  now: "2027-04-15 21:00"
  say: "At 8:10 am on weekdays say \"shoes on, bags at the door\" on the kitchen speaker"
  reference: {triggers: [{trigger: time, at: "08:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen, message: "shoes on, bags at the door"}}]}
  check:
    - at 08:09
    - at 08:10 -> announces media_player.kitchen "bags at the door"
    - at sat 09:00

- id: rain-villa
  rarely: true
  home: villa
  say: "Kia ora, can you give us both a heads up on our phones when it starts raining"
  reference: {triggers: [{trigger: state, entity_id: weather.home, to: "rainy"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "It is raining"}}, {action: notify.mobile_app_galaxy_s23, data: {message: "It is raining"}}]}
  check:
    - weather.home = cloudy
    - weather.home = rainy -> notifies person.hana, notifies person.callum
