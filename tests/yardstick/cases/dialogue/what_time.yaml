# Requests that leave a time open. Model-written and model-labelled.

- id: kettle-at-seven
  home: flat
  say: Pop the kettle on at 7 every day
  knows:
    - {wants: time, say: the evening one}
  reference:
    triggers: [{trigger: time, at: "19:00:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.kettle}]
  check:
    - at 18:59
    - at 19:00 -> switch.kettle = on
    - switch.kettle = off; at 07:05

- id: tomorrow-at-six
  home: house
  say: Tomorrow at 6 turn on the car charger
  knows:
    - {wants: time, say: six in the evening}
  reference:
    triggers: [{trigger: time, at: "18:00:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}]
    actions: [{action: switch.turn_on, entity_id: switch.ev_charger}]
  check:
    - at tue 17:59
    - at tue 18:00 -> switch.ev_charger = on
    - switch.ev_charger = off; at wed 18:05

- id: filter-first-of-month
  home: house
  say: On the morning of the first of every month remind Jordan to change the furnace filter
  knows:
    - {wants: time, say: "ten o'clock"}
  now: 2027-04-29 08:00
  reference:
    triggers: [{trigger: time, at: "10:00:00"}]
    conditions: [{condition: template, value_template: "{{ now().day == 1 }}"}]
    actions: [{action: notify.mobile_app_galaxy_s25, data: {message: Change the furnace filter}}]
  check:
    - at 2027-05-01 09:59
    - at 10:00 -> notifies person.jordan "filter"
    - at 2027-05-04 11:00

- id: blind-from-main-bedroom
  home: messy
  from: Main Bedroom
  say: shut the blind at 8:30
  knows:
    - {wants: time, say: p.m.}
  given: [cover.roller_e1757 = open, cover.roller_e1757_2 = open, cover.roller_e1757_3 = open]
  reference:
    triggers: [{trigger: time, at: "20:30:00"}]
    actions: [{action: cover.close_cover, entity_id: cover.roller_e1757}]
  check:
    - at 20:29
    - at 20:30 -> cover.roller_e1757 = closed

- id: chlorinator-at-four
  rarely: true
  home: bungalow
  say: chlorinator off at 4
  knows:
    - {wants: time, say: in the arvo}
  given: [switch.chlorinator = on]
  reference:
    triggers: [{trigger: time, at: "16:00:00"}]
    actions: [{action: switch.turn_off, entity_id: switch.chlorinator}]
  check:
    - at 15:59
    - at 16:00 -> switch.chlorinator = off
    - switch.chlorinator = on; at 04:10

- id: towel-rail-morning
  rarely: true
  home: bungalow
  say: Would you mind turning the heated towel rail on in the mornings?
  knows:
    - {wants: time, say: ten past six}
  reference:
    triggers: [{trigger: time, at: "06:10:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]
  check:
    - at 06:09
    - at 06:10 -> switch.towel_rail = on

- id: towel-at-seven
  rarely: true
  home: condo
  say: "Towel warmer on at 7"
  knows: [{wants: time, say: "in the evening"}]
  reference:
    - triggers: [{trigger: time, at: "19:00:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.towel_warmer}]
  check:
    - at 18:59
    - at 19:00 -> switch.towel_warmer = on
    - switch.towel_warmer = off; at 07:05

- id: blanket-bedtime-condo
  rarely: true
  home: condo
  say: "At bedtime I want that the heated blanket turns on"
  knows: [{wants: time, say: "10:20 pm"}]
  reference:
    - triggers: [{trigger: time, at: "22:20:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.heated_blanket}]
  check:
    - at 22:19
    - at 22:20 -> switch.heated_blanket = on

- id: towel-rail-half-six
  rarely: true
  home: cottage
  say: Put the towel rail on at half six every day
  knows:
    - {wants: time, say: 'in the evening, half past six'}
  reference: {triggers: [{trigger: time, at: '18:30:00'}], actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]}
  check:
    - 'at 18:29'
    - 'at 18:30 -> switch.towel_rail = on'
    - 'switch.towel_rail = off; at 07:00'

- id: lock-front-door-bedtime
  rarely: true
  home: cottage
  say: lock the front door at bedtime
  knows:
    - {wants: time, say: quarter to eleven at night}
  given: [lock.front_door = unlocked]
  reference: {triggers: [{trigger: time, at: '22:45:00'}], actions: [{action: lock.lock, entity_id: lock.front_door}]}
  check:
    - 'at 22:44'
    - 'at 22:45 -> lock.front_door = locked'

- id: recirc-half-day
  rarely: true
  home: duplex
  say: recirc pump on at 6:15
  knows: [{wants: time, say: '6:15 in the morning'}]
  reference: {triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, entity_id: switch.recirc_pump}]}
  check:
    - at 06:14
    - at 06:15 -> switch.recirc_pump = on

- id: bedtime-humidifier
  rarely: true
  home: duplex
  say: I want the humidifier to come on at bedtime
  knows: [{wants: time, say: quarter after ten at night}]
  reference: {triggers: [{trigger: time, at: '22:15:00'}], actions: [{action: humidifier.turn_on, entity_id: humidifier.primary}]}
  check:
    - at 22:14
    - at 22:15 -> humidifier.primary = on

- id: which-half
  rarely: true
  home: farmhouse
  say: tractor block heater on at 5
  knows: [{wants: time, say: 5 in the morning}]
  reference: {triggers: [{trigger: time, at: "05:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.block_heater}]}
  check: ["at 04:59", "at 05:00 -> switch.block_heater = on"]

- id: bedtime-farmhouse
  rarely: true
  home: farmhouse
  say: Would you switch the electric blanket on at bedtime?
  knows: [{wants: time, say: we turn in around 9:15 pm}]
  reference: {triggers: [{trigger: time, at: "21:15:00"}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]}
  check: ["at 21:14", "at 21:15 -> switch.electric_blanket = on"]

- id: airpot-half
  rarely: true
  home: loft
  say: 'switch on the airpot at 5:30 every day'
  knows: [{wants: time, say: '5:30 in the morning'}]
  reference: {triggers: [{trigger: time, at: '05:30:00'}], actions: [{action: switch.turn_on, entity_id: switch.airpot}]}
  check:
    - "at 05:29"
    - "at 05:30 -> switch.airpot = on"

- id: night-light-bedtime
  rarely: true
  home: loft
  say: Turn on Ah Ma's night light at bedtime
  knows: [{wants: time, say: she sleeps at 9.15pm}]
  reference: {triggers: [{trigger: time, at: '21:15:00'}], actions: [{action: light.turn_on, entity_id: light.gp_night}]}
  check:
    - "at 21:14"
    - "at 21:15 -> light.gp_night = on"

- id: immersion-heater-day
  rarely: true
  home: semi
  say: immersion heater on at 5 every day
  knows: [{wants: time, say: in the afternoon}]
  reference:
    triggers: [{trigger: time, at: "17:00:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.immersion}]
  check:
    - at 16:59
    - at 17:00 -> switch.immersion = on
    - switch.immersion = off; at 05:30

- id: electirc-blanket-off-bedtime
  rarely: true
  home: semi
  say: switch the electirc blanket off at bedtime
  knows: [{wants: time, say: quarter past eleven at night}]
  given: [switch.electric_blanket = on]
  reference:
    triggers: [{trigger: time, at: "23:15:00"}]
    actions: [{action: switch.turn_off, entity_id: switch.electric_blanket}]
  check:
    - at 23:14
    - at 23:15 -> switch.electric_blanket = off

- id: half-seven
  rarely: true
  home: townhouse
  say: "Put the towel rail on at 7:30 every day"
  knows:
    - {wants: time, say: "in the evening, 7:30 pm"}
  reference:
    - triggers: [{trigger: time, at: "19:30:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]
  check:
    - at 19:29
    - at 19:30 -> switch.towel_rail = on
    - switch.towel_rail = off; at 07:35

- id: morning-blind-townhouse
  rarely: true
  home: townhouse
  say: "open the kitchen blind in the mornings"
  knows:
    - {wants: time, say: "ten past seven"}
  reference:
    - triggers: [{trigger: time, at: "07:10:00"}]
      actions: [{action: cover.open_cover, entity_id: cover.kitchen_blind}]
  check:
    - at 07:09
    - at 07:10 -> cover.kitchen_blind = open

- id: half-of-day
  rarely: true
  home: villa
  say: "Bottle steriliser on at 8 every day"
  knows: [{wants: time, say: "8 at night"}]
  reference: {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.steriliser}]}
  check:
    - at 19:59
    - at 20:00 -> switch.steriliser = on
    - switch.steriliser = off; at 08:05

- id: bedtime-villa
  rarely: true
  home: villa
  say: "At bedtime close Isla's blind"
  knows: [{wants: time, say: "quarter past seven in the evening"}]
  given: [cover.isla_blind = open]
  reference: {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: cover.close_cover, entity_id: cover.isla_blind}]}
  check:
    - at 19:14
    - at 19:15 -> cover.isla_blind = closed
