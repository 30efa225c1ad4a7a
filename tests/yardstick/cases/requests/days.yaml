# Requests for a time on some days of the week. Model-written and model-labelled.

- id: kettle-monday-to-friday
  home: flat
  now: 2027-04-15 12:00
  say: turn the kettle on at six forty five a.m. monday to friday
  reference:
    triggers: [{trigger: time, at: "06:45:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: switch.turn_on, entity_id: switch.kettle}]
  check:
    - at fri 06:44
    - at 06:45 -> switch.kettle = on
    - switch.kettle = off; at mon 06:44
    - at 06:45 -> switch.kettle = on

- id: blind-halfway-at-weekends
  home: flat
  now: 2027-04-15 12:00
  say: Could you open the bedroom blind halfway at 9am on Saturdays and Sundays, please?
  reference:
    triggers: [{trigger: time, at: "09:00:00"}]
    conditions: [{condition: time, weekday: [sat, sun]}]
    actions: [{action: cover.set_cover_position, entity_id: cover.bedroom_blind, data: {position: 50}}]
  check:
    - at sat 08:59
    - at 09:00 -> cover.bedroom_blind.position = 50
    - cover.bedroom_blind = closed; at sun 09:00 -> cover.bedroom_blind.position = 50
    - cover.bedroom_blind = closed; at mon 10:00

- id: vacuum-monday-thursday
  home: flat
  say: Every Monday and Thursday at 10:00 in the morning please to start the robot vacuum
  reference:
    triggers: [{trigger: time, at: "10:00:00"}]
    conditions: [{condition: time, weekday: [mon, thu]}]
    actions: [{action: vacuum.start, entity_id: vacuum.robot}]
  check:
    - at thu 09:59
    - at 10:00 -> vacuum.robot = cleaning
    - vacuum.robot = docked; at mon 09:59
    - at 10:00 -> vacuum.robot = cleaning

- id: dinner-scene-not-saturday
  home: house
  now: 2027-04-16 12:00
  say: Would you mind activating the Dinner scene at 6:15 pm every day except Saturday?
  reference:
    triggers: [{trigger: time, at: "18:15:00"}]
    conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu, fri]}]
    actions: [{action: scene.turn_on, entity_id: scene.dinner}]
  check:
    - at 18:14
    - at 18:15 -> runs scene.dinner
    - at sun 18:14
    - at 18:15 -> runs scene.dinner

- id: coffee-weekdays-bungalow
  rarely: true
  home: bungalow
  say: turn the coffee machine on at quarter to six in the morning monday to friday
  now: 2027-04-15 20:00
  reference:
    triggers: [{trigger: time, at: "05:45:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
  check:
    - at fri 05:44
    - at fri 05:45 -> switch.coffee_machine = on
    - switch.coffee_machine = off; at sat 07:00

- id: curtains-weekend-learner
  rarely: true
  home: bungalow
  say: In Saturday and Sunday I want that the main bedroom curtains open at 8 o'clock of the morning
  now: 2027-04-16 05:00
  reference:
    triggers: [{trigger: time, at: "08:00:00"}]
    conditions: [{condition: time, weekday: [sat, sun]}]
    actions: [{action: cover.open_cover, entity_id: cover.bedroom_curtains}]
  check:
    - at sat 07:59
    - at sat 08:00 -> cover.bedroom_curtains = open
    - cover.bedroom_curtains = closed; at sun 08:00 -> cover.bedroom_curtains = open

- id: espresso-weekdays
  rarely: true
  home: condo
  say: "espresso machine on 6:40am weekdays"
  now: 2027-04-15 12:00
  reference:
    - triggers: [{trigger: time, at: "06:40:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, entity_id: switch.kasa_ep25_1}]
  check:
    - at fri 06:39
    - at 06:40 -> switch.kasa_ep25_1 = on
    - switch.kasa_ep25_1 = off; at sat 08:00

- id: shade-weekend
  rarely: true
  home: condo
  say: "on saturdays and sundays open the blackout shade halfway at nine thirty in the morning"
  now: 2027-04-16 08:00
  reference:
    - triggers: [{trigger: time, at: "09:30:00"}]
      conditions: [{condition: time, weekday: [sat, sun]}]
      actions: [{action: cover.set_cover_position, entity_id: cover.bedroom_blackout, data: {position: 50}}]
  check:
    - at sat 09:29
    - at 09:30 -> cover.bedroom_blackout.position = 50
    - cover.bedroom_blackout = closed; at sun 09:30 -> cover.bedroom_blackout.position = 50

- id: hockey-scene
  rarely: true
  home: condo
  say: "Every Saturday at 7 p.m., activate Hockey Night."
  now: 2027-04-16 12:00
  reference:
    - triggers: [{trigger: time, at: "19:00:00"}]
      conditions: [{condition: time, weekday: [sat]}]
      actions: [{action: scene.turn_on, entity_id: scene.hockey_night}]
  check:
    - at sat 18:59
    - at 19:00 -> runs scene.hockey_night

- id: modem
  rarely: true
  home: condo
  say: "Press restart modem mondays 4am"
  now: 2027-04-18 02:00
  reference:
    - triggers: [{trigger: time, at: "04:00:00"}]
      conditions: [{condition: time, weekday: [mon]}]
      actions: [{action: button.press, entity_id: button.restart_modem}]
  check:
    - at mon 03:59
    - at 04:00 -> runs button.restart_modem

- id: start-hoover-half-ten
  rarely: true
  home: cottage
  say: start the hoover at half ten in the morning on mondays and fridays
  now: '2027-04-15 09:00'
  reference: {triggers: [{trigger: time, at: '10:30:00'}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.dougal}]}
  check:
    - 'at fri 10:29'
    - 'at fri 10:30 -> vacuum.dougal = cleaning'
    - 'vacuum.dougal = docked; at mon 10:29'
    - 'at mon 10:30 -> vacuum.dougal = cleaning'

- id: cosy-weekend-fireside-scene
  rarely: true
  home: cottage
  say: We like it cosy of a weekend so put the Fireside scene on at 7pm on Saturdays and Sundays
  now: '2027-04-16 12:00'
  reference: {triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: scene.turn_on, entity_id: scene.fireside}]}
  check:
    - 'at sat 18:59'
    - 'at sat 19:00 -> runs scene.fireside'
    - 'at sun 19:00 -> runs scene.fireside'

- id: charger-peak
  rarely: true
  home: duplex
  say: Peak rates kick in at four so shut off the EV charger at 4pm Monday thru Friday
  now: 2027-04-16 12:00
  given: [switch.wallbox_charging = on]
  reference: {triggers: [{trigger: time, at: '16:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, entity_id: switch.wallbox_charging}]}
  check:
    - at 15:59
    - at 16:00 -> switch.wallbox_charging = off
    - at 18:00; switch.wallbox_charging = on; at sat 16:05

- id: xbox
  rarely: true
  home: duplex
  say: kill the xbox plug at 10:30pm sunday through thursday
  now: 2027-04-17 12:00
  given: [switch.xbox_plug = on]
  reference: {triggers: [{trigger: time, at: '22:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, entity_id: switch.xbox_plug}]}
  check:
    - at sat 22:35
    - at sun 22:29
    - at 22:30 -> switch.xbox_plug = off

- id: coffee-duplex
  rarely: true
  home: duplex
  say: start the coffee maker at five forty five a m on weekdays
  now: 2027-04-15 20:00
  reference: {triggers: [{trigger: time, at: '05:45:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.kasa_plug_2}]}
  check:
    - at fri 05:44
    - at 05:45 -> switch.kasa_plug_2 = on
    - switch.kasa_plug_2 = off; at sat 06:00

- id: roomba-duplex
  rarely: true
  home: duplex
  say: Have the Roomba go at 10:15 AM on Tuesdays and Fridays
  now: 2027-04-12 09:00
  reference: {triggers: [{trigger: time, at: '10:15:00'}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.roomba}]}
  check:
    - at tue 10:14
    - at 10:15 -> vacuum.roomba = cleaning

- id: blinds-half
  rarely: true
  home: duplex
  say: Open Kenzie's blinds halfway at 9:30am on weekends, she'd sleep forever otherwise
  now: 2027-04-16 08:00
  reference: {triggers: [{trigger: time, at: '09:30:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, entity_id: cover.kenzie_blinds, data: {position: 50}}]}
  check:
    - at sat 09:29
    - at 09:30 -> cover.kenzie_blinds.position = 50

- id: roomba-farmhouse
  rarely: true
  home: farmhouse
  say: Run the Roomba Tuesdays and Fridays at 10 a.m.
  now: 2027-04-13 08:00
  reference: {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.roomba}]}
  check: ["at 09:59", "at 10:00 -> vacuum.roomba = cleaning", "vacuum.roomba = docked; at fri 09:59", "at 10:00 -> vacuum.roomba = cleaning"]

- id: rice-weekdays
  rarely: true
  home: loft
  now: '2027-04-16 12:00'
  say: 'Could you please switch on the rice cooker at 5:40 pm from Monday to Friday? Thank you.'
  reference: {triggers: [{trigger: time, at: '17:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.sonoff_10012ab3}]}
  check:
    - "at 17:39"
    - "at 17:40 -> switch.sonoff_10012ab3 = on"
    - "switch.sonoff_10012ab3 = off; at sun 18:00"

- id: vacuum-days
  rarely: true
  home: loft
  say: start the robot vacuum on tuesdays and fridays at ten fifteen in the morning
  reference: {triggers: [{trigger: time, at: '10:15:00'}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.roborock_s8}]}
  check:
    - "at tue 10:14"
    - "at tue 10:15 -> vacuum.roborock_s8 = cleaning"
    - "vacuum.roborock_s8 = docked; at wed 10:20"
    - "at fri 10:15 -> vacuum.roborock_s8 = cleaning"

- id: towel-rail-weekdays-semi
  rarely: true
  home: semi
  say: towel rail on 6.15am weekdays
  now: 2027-04-16 05:00
  reference:
    triggers: [{trigger: time, at: "06:15:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]
  check:
    - at 06:14
    - at 06:15 -> switch.towel_rail = on
    - switch.towel_rail = off; at sat 07:00

- id: set-hoover-going-half
  rarely: true
  home: semi
  say: can you set the hoover going at half ten in the morning on mondays and thursdays
  now: 2027-04-12 10:00
  reference:
    triggers: [{trigger: time, at: "10:30:00"}]
    conditions: [{condition: time, weekday: [mon, thu]}]
    actions: [{action: vacuum.start, entity_id: vacuum.robot}]
  check:
    - at 10:29
    - at 10:30 -> vacuum.robot = cleaning
    - vacuum.robot = docked; at thu 10:29
    - at thu 10:30 -> vacuum.robot = cleaning

- id: film-night-scene-fridays
  rarely: true
  home: semi
  say: Film Night scene, Fridays, 8pm
  now: 2027-04-15 12:00
  reference:
    triggers: [{trigger: time, at: "20:00:00"}]
    conditions: [{condition: time, weekday: [fri]}]
    actions: [{action: scene.turn_on, entity_id: scene.film_night}]
  check:
    - at fri 19:59
    - at fri 20:00 -> runs scene.film_night

- id: immersion-weekdays
  rarely: true
  home: townhouse
  say: "immersion on 6:15am weekdays"
  now: "2027-04-15 22:00"
  reference:
    - triggers: [{trigger: time, at: "06:15:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, entity_id: switch.immersion}]
  check:
    - at fri 06:14
    - at 06:15 -> switch.immersion = on
    - switch.immersion = off; at sat 06:30

- id: playstation
  rarely: true
  home: townhouse
  say: "Right, I'm sick of the arguments. Turn off the PlayStation at 9pm Sunday to Thursday."
  given: [switch.playstation = on]
  now: "2027-04-15 20:00"
  reference:
    - triggers: [{trigger: time, at: "21:00:00"}]
      conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}]
      actions: [{action: switch.turn_off, entity_id: switch.playstation}]
  check:
    - at 20:59
    - at 21:00 -> switch.playstation = off
    - switch.playstation = on; at sun 20:59
    - at 21:00 -> switch.playstation = off

- id: curtains-weekend
  rarely: true
  home: townhouse
  say: "Open the bedroom curtains halfway at 9:15 am on Saturdays and Sundays"
  now: "2027-04-16 08:00"
  reference:
    - triggers: [{trigger: time, at: "09:15:00"}]
      conditions: [{condition: time, weekday: [sat, sun]}]
      actions: [{action: cover.set_cover_position, entity_id: cover.bedroom_curtains, data: {position: 50}}]
  check:
    - at sat 09:14
    - at 09:15 -> cover.bedroom_curtains.position = 50
    - cover.bedroom_curtains = closed; at sun 09:15 -> cover.bedroom_curtains.position = 50

- id: towel-rail
  rarely: true
  home: villa
  now: "2027-04-15 20:00"
  say: "towel rail on 5.45am weekdays"
  reference: {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]}
  check:
    - at 05:44
    - at 05:45 -> switch.towel_rail = on
    - switch.towel_rail = off; at sat 06:00; at sat 18:00

- id: dusty
  rarely: true
  home: villa
  now: "2027-04-13 08:00"
  say: "Start Dusty at 9:20am on Tuesdays and Thursdays"
  reference: {triggers: [{trigger: time, at: "09:20:00"}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: vacuum.start, entity_id: vacuum.robot}]}
  check:
    - at tue 09:19
    - at tue 09:20 -> vacuum.robot = cleaning
    - vacuum.robot = docked; at thu 09:19
    - at thu 09:20 -> vacuum.robot = cleaning

- id: blind-half
  rarely: true
  home: villa
  now: "2027-04-16 07:00"
  say: "In Saturday and Sunday at 7:40 of the morning, open Isla's blind halfway please"
  reference: {triggers: [{trigger: time, at: "07:40:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, entity_id: cover.isla_blind, data: {position: 50}}]}
  check:
    - at sat 07:39
    - at sat 07:40 -> cover.isla_blind.position = 50
    - cover.isla_blind = closed; at sun 07:40 -> cover.isla_blind.position = 50
