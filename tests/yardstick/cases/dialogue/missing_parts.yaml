# Requests with no trigger, no action or no words for their message. Model-written and model-labelled.

- id: reminder-sounds-like-command
  home: flat
  say: Every Sunday at 8pm send me a reminder
  knows:
    - {wants: text, say: turn off the towel rail}
  given: [switch.towel_rail = on]
  reference:
    triggers: [{trigger: time, at: "20:00:00"}]
    conditions: [{condition: time, weekday: [sun]}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: Turn off the towel rail}}]
  check:
    - at sun 19:59
    - at sun 20:00 -> notifies person.robin "towel rail"

- id: fern-reminder-by-sensor
  home: flat
  say: Can you remind me to water the fern?
  knows:
    - {wants: trigger, say: when the soil moisture drops below 22 percent}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.fern_moisture, below: 22}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: Water the fern}}]
  check:
    - sensor.fern_moisture = 23
    - sensor.fern_moisture = 21 -> notifies person.robin "fern"

- id: leaving-no-action
  home: flat
  say: I want something to happen when I leave home
  knows:
    - {wants: action, say: switch off the hair straighteners and lock the front door}
  given: [switch.hair_straighteners = on, switch.towel_rail = on, lock.front_door = unlocked]
  reference:
    triggers: [{trigger: state, entity_id: person.robin, from: home}]
    actions: [{action: switch.turn_off, entity_id: switch.hair_straighteners}, {action: lock.lock, entity_id: lock.front_door}]
  check:
    - binary_sensor.front_door = on; binary_sensor.front_door = off
    - person.robin = away -> switch.hair_straighteners = off, lock.front_door = locked

- id: fern-reminder-no-trigger
  home: flat
  say: I need reminding to water the fern, the poor thing's always half dead
  knows:
    - {wants: trigger, say: when its soil moisture drops below 25 percent}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.fern_moisture, below: 25}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: Water the fern}}]
  check:
    - sensor.fern_moisture = 28; wait 1d
    - sensor.fern_moisture = 23 -> notifies person.robin "fern"

- id: leftover-clause-is-asked
  home: flat
  say: Start the coffee machine at 7 am, but not on my lie-in days
  knows:
    - {wants: rephrase, say: not on Wednesdays or Sundays}
  reference:
    triggers: [{trigger: time, at: "07:00:00"}]
    conditions: [{condition: time, weekday: [mon, tue, thu, fri, sat]}]
    actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
  check:
    - at tue 07:00 -> switch.coffee_machine = on
    - switch.coffee_machine = off; at thu 06:59
    - at sat 07:01 -> switch.coffee_machine = on
    - switch.coffee_machine = off; at mon 06:59

- id: cell-phone-reminder
  home: house
  say: Remind me to turn my cell phone off
  knows:
    - {wants: trigger, say: "every night at 10:45"}
  reference:
    triggers: [{trigger: time, at: "22:45:00"}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: Turn your cell phone off}}]
  check:
    - at 22:44
    - at 22:45 -> notifies person.alex "phone"
    - at 22:44
    - at 22:45 -> notifies person.alex "phone"

- id: mailbox-no-action
  home: house
  say: When the mailbox opens
  knows:
    - {wants: action, say: send Jordan a notification}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}]
    actions: [{action: notify.mobile_app_galaxy_s25, data: {message: The mailbox was opened}}]
  check:
    - binary_sensor.side_gate = on
    - binary_sensor.mailbox = on -> notifies person.jordan

- id: remind-of-nothing-at-work
  home: house
  say: Give me a reminder when I arrive at work
  knows:
    - {wants: text, say: submit the timesheet}
  reference:
    triggers: [{trigger: state, entity_id: person.alex, to: Work}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: Submit the timesheet}}]
  check:
    - person.alex = away; person.jordan = work
    - person.alex = work -> notifies person.alex "timesheet"

- id: roomba-no-trigger
  home: house
  say: I want the Roomba to start automatically
  knows:
    - {wants: trigger, say: when everybody has left the house}
  reference:
    triggers: [{trigger: state, entity_id: [person.alex, person.jordan, person.mia], from: home}]
    conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}]
    actions: [{action: vacuum.start, entity_id: vacuum.roomba}]
  check:
    - person.alex = away; person.mia = school
    - person.jordan = work -> vacuum.roomba = cleaning

- id: gerald-no-trigger
  home: messy
  say: Put Gerald on a cleaning schedule
  knows:
    - {wants: trigger, say: Wednesdays and Fridays at 10 am}
  reference:
    triggers: [{trigger: time, at: "10:00:00"}]
    conditions: [{condition: time, weekday: [wed, fri]}]
    actions: [{action: vacuum.start, entity_id: vacuum.s7_maxv}]
  check:
    - at wed 09:59
    - at wed 10:00 -> vacuum.s7_maxv = cleaning
    - vacuum.s7_maxv = docked; at fri 09:59
    - at fri 10:00 -> vacuum.s7_maxv = cleaning

- id: gate-no-action
  home: messy
  say: can you do something whenever the back gate opens
  knows:
    - {wants: action, say: yeah turn the shed floodlight on}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.contact_e0, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.flood_cam_floodlight}]
  check:
    - binary_sensor.door_window_sensor_sensor_3 = on
    - binary_sensor.contact_e0 = on -> light.flood_cam_floodlight = on

- id: skimmer-basket
  rarely: true
  home: bungalow
  say: can you remind me to empty the skimmer basket
  now: 2027-04-16 07:00
  knows:
    - {wants: trigger, say: every Saturday at 9 in the morning}
  reference:
    triggers: [{trigger: time, at: "09:00:00"}]
    conditions: [{condition: time, weekday: [sat]}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Empty the skimmer basket}}]
  check:
    - at sat 08:59
    - at sat 09:00 -> notifies person.tash "skimmer"

- id: driveway-gate-no-action
  rarely: true
  home: bungalow
  say: Whenever the driveway gate opens
  knows:
    - {wants: action, say: put the driveway light on}
  reference:
    triggers: [{trigger: state, entity_id: cover.driveway_gate, to: open}]
    actions: [{action: light.turn_on, entity_id: light.driveway}]
  check:
    - cover.garage_door = open
    - cover.driveway_gate = open -> light.driveway = on

- id: reminder-no-text
  rarely: true
  home: bungalow
  say: Send me a reminder every Tuesday at 3:10 pm
  knows:
    - {wants: text, say: pack the togs for swimming}
  reference:
    triggers: [{trigger: time, at: "15:10:00"}]
    conditions: [{condition: time, weekday: [tue]}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: pack the togs for swimming}}]
  check:
    - at tue 15:09
    - at tue 15:10 -> notifies person.tash "togs"

- id: remind-no-when
  rarely: true
  home: condo
  say: "I need a reminder to descale the kettle"
  knows: [{wants: trigger, say: "sundays at 10 am"}]
  now: 2027-04-17 08:00
  reference:
    - triggers: [{trigger: time, at: "10:00:00"}]
      conditions: [{condition: time, weekday: [sun]}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "Descale the kettle"}}]
  check:
    - at sun 09:59
    - at 10:00 -> notifies person.noor "descale"

- id: remind-no-what
  rarely: true
  home: condo
  say: "Please remind me every Friday at 4:45 pm"
  knows: [{wants: text, say: "submit my timesheet"}]
  now: 2027-04-15 12:00
  reference:
    - triggers: [{trigger: time, at: "16:45:00"}]
      conditions: [{condition: time, weekday: [fri]}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "Submit my timesheet"}}]
  check:
    - at fri 16:44
    - at 16:45 -> notifies person.noor "timesheet"

- id: locker-no-action
  rarely: true
  home: condo
  say: "so whenever the storage locker door opens"
  knows: [{wants: action, say: "notify both of us"}]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.locker_door, to: "on"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "The locker door opened"}}, {action: notify.mobile_app_sm_s921w, data: {message: "The locker door opened"}}]
  check:
    - binary_sensor.locker_door = on -> notifies person.noor, notifies person.felix

- id: remind-feed-hens
  rarely: true
  home: cottage
  say: Please would you remind me to feed the hens
  knows:
    - {wants: trigger, say: every day at four in the afternoon}
  reference: {triggers: [{trigger: time, at: '16:00:00'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Feed the hens}}]}
  check:
    - 'at 15:59'
    - 'at 16:00 -> notifies person.moira "hens"'
    - 'at 16:00 -> notifies person.moira "hens"'

- id: whenever-workshop-door-opens
  rarely: true
  home: cottage
  say: whenever the workshop door opens
  knows:
    - {wants: action, say: put the workshop light on}
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.workshop_door, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.workshop}]}
  check:
    - binary_sensor.workshop_door = on -> light.workshop = on

- id: send-reminder-sunday
  rarely: true
  home: cottage
  say: send me a reminder every sunday at 9am
  knows:
    - {wants: text, say: wind the grandfather clock}
  now: '2027-04-17 08:00'
  reference: {triggers: [{trigger: time, at: '09:00:00'}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Wind the grandfather clock}}]}
  check:
    - 'at sun 08:59'
    - 'at sun 09:00 -> notifies person.moira "grandfather clock"'

- id: no-when-duplex
  rarely: true
  home: duplex
  say: remind me to move the car for street sweeping
  knows: [{wants: trigger, say: 'Thursdays at 7:40 am'}]
  now: 2027-04-14 06:00
  reference: {triggers: [{trigger: time, at: '07:40:00'}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Move the car for street sweeping}}]}
  check:
    - at thu 07:39
    - at 07:40 -> notifies person.dana "street sweeping"

- id: no-do-duplex
  rarely: true
  home: duplex
  say: Whenever Mateo's window opens
  knows: [{wants: action, say: send Luis a notification}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.mateo_window, to: 'on', from: 'off'}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Mateo's window opened}}]}
  check:
    - binary_sensor.kitchen_window = on
    - binary_sensor.mateo_window = on -> notifies person.luis

- id: no-text-duplex
  rarely: true
  home: duplex
  say: give me a reminder sundays at 6pm
  knows: [{wants: text, say: load lunch money}]
  now: 2027-04-17 12:00
  reference: {triggers: [{trigger: time, at: '18:00:00'}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Load lunch money}}]}
  check:
    - at sun 17:59
    - at 18:00 -> notifies person.dana "lunch money"

- id: no-when-farmhouse
  rarely: true
  home: farmhouse
  say: I need a reminder to gather the eggs
  knows: [{wants: trigger, say: every day at 4 in the afternoon}]
  reference: {triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Gather the eggs}}]}
  check: ["at 15:59", 'at 16:00 -> notifies person.dale "eggs"', 'at 16:00 -> notifies person.dale "eggs"']

- id: no-do-farmhouse
  rarely: true
  home: farmhouse
  say: okay so whenever the workshop door opens
  knows: [{wants: action, say: turn on the workbench light}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.workshop_door, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.workbench}]}
  check: ["binary_sensor.workshop_door = on -> light.workbench = on"]

- id: no-text-farmhouse
  rarely: true
  home: farmhouse
  say: Give me a reminder when I get to the feed store
  knows: [{wants: text, say: pick up two salt blocks}]
  given: [person.dale = away]
  reference: {triggers: [{trigger: zone, entity_id: person.dale, zone: zone.feed_store, event: enter}], actions: [{action: notify.mobile_app_pixel_8, data: {message: pick up two salt blocks}}]}
  check: ["person.dale = church", 'person.dale = feed_store -> notifies person.dale "salt blocks"']

- id: remind-when
  rarely: true
  home: loft
  now: '2027-04-16 08:00'
  say: Remind me to check the mosquito breeding in the flower pots
  knows: [{wants: trigger, say: every Saturday at 9 am}]
  reference: {triggers: [{trigger: time, at: '09:00:00'}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Check the mosquito breeding in the flower pots}}]}
  check:
    - "at sat 08:59"
    - "at sat 09:00 -> notifies person.shirlene \"flower pots\""
    - "at sun 09:05"

- id: no-action-loft
  rarely: true
  home: loft
  say: whenever ah gong leaves home
  knows: [{wants: action, say: send a notification to Yanti}]
  reference: {triggers: [{trigger: state, entity_id: person.ah_gong, from: home}], actions: [{action: notify.mobile_app_vivo_y17, data: {message: Ah Gong has left home}}]}
  check:
    - "person.ah_ma = away"
    - "person.ah_gong = away -> notifies person.yanti"
    - "person.ah_gong = home"

- id: remind-what
  rarely: true
  home: loft
  now: '2027-04-13 12:00'
  say: set a reminder for me every wednesday at 7pm
  knows: [{wants: text, say: order the NTUC groceries}]
  reference: {triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Order the NTUC groceries}}]}
  check:
    - "at wed 18:59"
    - "at wed 19:00 -> notifies person.shirlene \"groceries\""

- id: need-reminding-give-pickle
  rarely: true
  home: semi
  say: I need reminding to give Pickle his tablet
  knows: [{wants: trigger, say: every morning at ten past eight}]
  reference:
    triggers: [{trigger: time, at: "08:10:00"}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: Give Pickle his tablet}}]
  check:
    - at 08:09
    - at 08:10 -> notifies person.harriet "tablet"
    - at 08:09
    - at 08:10 -> notifies person.harriet "tablet"

- id: whenever-treat-cupboard-opened
  rarely: true
  home: semi
  say: whenever the treat cupboard gets opened
  knows: [{wants: action, say: say leave it on the kitchen speaker}]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.treat_cupboard, from: "off", to: "on"}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen, message: Leave it}}]
  check:
    - binary_sensor.treat_cupboard = on -> announces media_player.kitchen "leave it"
    - binary_sensor.treat_cupboard = off

- id: set-reminder-friday
  rarely: true
  home: semi
  say: Set me a reminder for every Friday at 4pm
  now: 2027-04-15 12:00
  knows: [{wants: text, say: send in the timesheet}]
  reference:
    triggers: [{trigger: time, at: "16:00:00"}]
    conditions: [{condition: time, weekday: [fri]}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: Send in the timesheet}}]
  check:
    - at fri 15:59
    - at fri 16:00 -> notifies person.harriet "timesheet"

- id: no-when-townhouse
  rarely: true
  home: townhouse
  say: "Remind me to give the dog his tablet"
  knows:
    - {wants: trigger, say: "every morning at a quarter to nine"}
  reference:
    - triggers: [{trigger: time, at: "08:45:00"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Give the dog his tablet"}}]
  check:
    - at 08:44
    - at 08:45 -> notifies person.niamh "tablet"
    - wait 1m; at 08:45 -> notifies person.niamh "tablet"

- id: no-do-townhouse
  rarely: true
  home: townhouse
  say: "whenever declan gets to the GAA club"
  knows:
    - {wants: action, say: "stick the immersion on"}
  reference:
    - triggers: [{trigger: zone, entity_id: person.declan, zone: zone.gaa_club, event: enter}]
      actions: [{action: switch.turn_on, entity_id: switch.immersion}]
  check:
    - person.declan = work
    - person.declan = gaa_club -> switch.immersion = on

- id: no-text-townhouse
  rarely: true
  home: townhouse
  say: "Set me a reminder for every Friday at 4 pm"
  knows:
    - {wants: text, say: "pay the childminder"}
  now: "2027-04-15 12:00"
  reference:
    - triggers: [{trigger: time, at: "16:00:00"}]
      conditions: [{condition: time, weekday: [fri]}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Pay the childminder"}}]
  check:
    - at fri 15:59
    - at 16:00 -> notifies person.niamh "childminder"

- id: no-trigger
  rarely: true
  home: villa
  say: "Could you remind me to give the baby his vitamin D drops"
  knows: [{wants: trigger, say: "every day at 9:30 am"}]
  reference: {triggers: [{trigger: time, at: "09:30:00"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "Give the baby his vitamin D drops"}}]}
  check:
    - at 09:29
    - at 09:30 -> notifies person.hana "vitamin"
    - at 09:29
    - at 09:30 -> notifies person.hana "vitamin"

- id: no-action-villa
  rarely: true
  home: villa
  say: "whenever someone holds down the bedside button"
  knows: [{wants: action, say: "switch the coffee machine on"}]
  reference: {triggers: [{trigger: state, entity_id: event.bedside_button}], conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: hold}], actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]}
  check:
    - event.bedside_button = single
    - event.bedside_button = hold -> switch.coffee_machine = on

- id: no-text-villa
  rarely: true
  home: villa
  say: "Remind me every Tuesday at 8 am"
  knows: [{wants: text, say: "pack the swimming togs"}]
  reference: {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "Pack the swimming togs"}}]}
  check:
    - at tue 07:59
    - at tue 08:00 -> notifies person.hana "togs"
    - at wed 08:05
