# Requests for a time of day. Model-written and model-labelled.

- id: fairy-lights-off-late
  home: flat
  say: fairy lights off 11:30pm
  given: [light.fairy_lights = on, light.floor_lamp = on]
  reference:
    triggers: [{trigger: time, at: "23:30:00"}]
    actions: [{action: light.turn_off, entity_id: light.fairy_lights}]
  check:
    - at 23:29
    - at 23:30 -> light.fairy_lights = off
    - light.fairy_lights = on; at 23:29
    - at 23:30 -> light.fairy_lights = off

- id: locked-at-midnight
  home: flat
  say: The front door is to be locked at midnight.
  given: [lock.front_door = unlocked]
  reference:
    triggers: [{trigger: time, at: "00:00:00"}]
    actions: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - at 23:59
    - at 00:00 -> lock.front_door = locked
    - lock.front_door = unlocked; at 12:30

- id: feed-the-cat-twice
  home: house
  say: The cat needs feeding at 6:30 AM and again at 5:30 PM, so trigger the cat feeder then.
  reference:
    triggers: [{trigger: time, at: "06:30:00"}, {trigger: time, at: "17:30:00"}]
    actions: [{action: button.press, entity_id: button.cat_feeder}]
  check:
    - at 17:29
    - at 17:30 -> runs button.cat_feeder
    - at 06:29
    - at 06:30 -> runs button.cat_feeder

- id: fish-tank-light-off
  home: house
  say: aquarium light needs to go off at half past eight every evening, the fish need there sleep
  given: [switch.aquarium_light = on, light.kids_room = on]
  reference:
    triggers: [{trigger: time, at: "20:30:00"}]
    actions: [{action: switch.turn_off, entity_id: switch.aquarium_light}]
  check:
    - at 20:29
    - at 20:30 -> switch.aquarium_light = off

- id: pump-daily
  rarely: true
  home: bungalow
  say: pool pump on 9:15am daily
  reference:
    triggers: [{trigger: time, at: "09:15:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.pool_pump}]
  check:
    - at 09:14
    - at 09:15 -> switch.pool_pump = on
    - switch.pool_pump = off; at 09:14
    - at 09:15 -> switch.pool_pump = on

- id: lock-both-typo
  rarely: true
  home: bungalow
  say: lock both doors at 9.45pm evry nite
  given: [lock.front_door = unlocked, lock.back_door = unlocked]
  reference:
    triggers: [{trigger: time, at: "21:45:00"}]
    actions: [{action: lock.lock, entity_id: [lock.front_door, lock.back_door]}]
  check:
    - at 21:44
    - at 21:45 -> lock.front_door = locked, lock.back_door = locked

- id: verandah-typo
  rarely: true
  home: bungalow
  say: turn of the veranda ligth at 11pm
  given: [light.verandah = on]
  reference:
    triggers: [{trigger: time, at: "23:00:00"}]
    actions: [{action: light.turn_off, entity_id: light.verandah}]
  check:
    - at 22:59
    - at 23:00 -> light.verandah = off

- id: lock-nightly
  rarely: true
  home: condo
  say: "lock the front door every night at quarter to eleven"
  given: [lock.front_door = unlocked]
  reference:
    - triggers: [{trigger: time, at: "22:45:00"}]
      actions: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - at 22:44
    - at 22:45 -> lock.front_door = locked

- id: kitchen-off
  rarely: true
  home: condo
  say: "kitchen pot lights and island pendants off at midnite"
  given: [light.kitchen_pot_lights = on, light.island_pendants = on, light.wled_2 = on]
  reference:
    - triggers: [{trigger: time, at: "00:00:00"}]
      actions: [{action: light.turn_off, entity_id: [light.kitchen_pot_lights, light.island_pendants]}]
  check:
    - at 23:59
    - at 00:00 -> light.kitchen_pot_lights = off, light.island_pendants = off

- id: den-blind-here
  rarely: true
  home: condo
  say: "The sun hits my monitor, so shut the blind in here at 2:30 every afternoon"
  from: Den
  given: [cover.fyrtur_den = open, cover.living_left = open]
  reference:
    - triggers: [{trigger: time, at: "14:30:00"}]
      actions: [{action: cover.close_cover, entity_id: cover.fyrtur_den}]
  check:
    - at 14:29
    - at 14:30 -> cover.fyrtur_den = closed

- id: kindly-electric-blanket-quarter
  rarely: true
  home: cottage
  say: Would you kindly switch the electric blanket on at quarter to ten every night
  reference: {triggers: [{trigger: time, at: '21:45:00'}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]}
  check:
    - 'at 21:44'
    - 'at 21:45 -> switch.electric_blanket = on'
    - 'switch.electric_blanket = off; at 21:45 -> switch.electric_blanket = on'

- id: lock-teh-back-door
  rarely: true
  home: cottage
  say: lock teh back door at 10.30pm evry night
  given: [lock.back_door = unlocked, lock.front_door = unlocked]
  reference: {triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: lock.lock, entity_id: lock.back_door}]}
  check:
    - 'at 22:29'
    - 'at 22:30 -> lock.back_door = locked'

- id: light-here-off-midnight
  rarely: true
  home: cottage
  from: Study
  say: switch the light in here off at midnight
  given: [light.study = on, light.hall = on]
  reference: {triggers: [{trigger: time, at: '00:00:00'}], actions: [{action: light.turn_off, entity_id: light.study}]}
  check:
    - 'at 23:59'
    - 'at 00:00 -> light.study = off'

- id: charger-midnight
  rarely: true
  home: duplex
  say: car charger on at midnight
  reference: {triggers: [{trigger: time, at: '00:00:00'}], actions: [{action: switch.turn_on, entity_id: switch.wallbox_charging}]}
  check:
    - at 23:59
    - at 00:00 -> switch.wallbox_charging = on
    - switch.wallbox_charging = off; at 12:05

- id: deadbolt
  rarely: true
  home: duplex
  say: I would like the deadbolt locked at 10:45 each night, please.
  given: [lock.front_door = unlocked, lock.side_door = unlocked]
  now: 2027-04-12 09:00
  reference: {triggers: [{trigger: time, at: '22:45:00'}], actions: [{action: lock.lock, entity_id: lock.front_door}]}
  check:
    - at 22:44
    - at 22:45 -> lock.front_door = locked

- id: coffee-farmhouse
  rarely: true
  home: farmhouse
  say: coffee maker on 4:45am
  reference: {triggers: [{trigger: time, at: "04:45:00"}], actions: [{action: switch.turn_on, entity_id: switch.coffee_maker}]}
  check: ["at 04:44", "at 04:45 -> switch.coffee_maker = on", "switch.coffee_maker = off; at 04:45 -> switch.coffee_maker = on"]

- id: compressor
  rarely: true
  home: farmhouse
  say: trun off the air compresser evry night at 9
  given: [switch.air_compressor = on]
  reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.air_compressor}]}
  check: ["at 20:59", "at 21:00 -> switch.air_compressor = off", "switch.air_compressor = on; at 09:05"]

- id: supper
  rarely: true
  home: farmhouse
  say: could you activate the supper time scene at quarter to six every evening please
  reference: {triggers: [{trigger: time, at: "17:45:00"}], actions: [{action: scene.turn_on, entity_id: scene.supper}]}
  check: ["at 17:44", "at 17:45 -> runs scene.supper"]

- id: feeder
  rarely: true
  home: farmhouse
  say: Press the horse feeder at 6am and 5pm daily
  reference: {triggers: [{trigger: time, at: "06:00:00"}, {trigger: time, at: "17:00:00"}], actions: [{action: button.press, entity_id: button.horse_feeder}]}
  check: ["at 16:59", "at 17:00 -> runs button.horse_feeder", "at 05:59", "at 06:00 -> runs button.horse_feeder"]

- id: lock-up
  rarely: true
  home: farmhouse
  say: lock the front door and the back door at ten o'clock at night
  given: [lock.front_door = unlocked, lock.back_door = unlocked, lock.workshop = unlocked]
  reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, entity_id: [lock.front_door, lock.back_door]}]}
  check: ["at 21:59", "at 22:00 -> lock.front_door = locked, lock.back_door = locked"]

- id: altar-morning
  rarely: true
  home: loft
  say: altar light on 6.15am daily
  reference: {triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: light.turn_on, entity_id: light.altar}]}
  check:
    - "at 06:14"
    - "at 06:15 -> light.altar = on"

- id: lock-both-loft
  rarely: true
  home: loft
  say: At 11pm lock the gate and the main door.
  given: [lock.gate = unlocked, lock.main_door = unlocked]
  reference: {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, entity_id: [lock.gate, lock.main_door]}]}
  check:
    - "at 22:59"
    - "at 23:00 -> lock.gate = locked, lock.main_door = locked"

- id: feed-fish
  rarely: true
  home: loft
  say: press the fish feeder every morning at 7.45
  reference: {triggers: [{trigger: time, at: '07:45:00'}], actions: [{action: button.press, entity_id: button.fish_feeder}]}
  check:
    - "at 07:44"
    - "at 07:45 -> runs button.fish_feeder"
    - "at 19:50"

- id: fan-here
  rarely: true
  home: loft
  from: Helper Room
  say: Turn off the fan in here at 5 am every day
  given: [fan.helper = on, fan.living = on, fan.gp = on]
  reference: {triggers: [{trigger: time, at: '05:00:00'}], actions: [{action: fan.turn_off, entity_id: fan.helper}]}
  check:
    - "at 04:59"
    - "at 05:00 -> fan.helper = off"

- id: lock-teh-dog-flap
  rarely: true
  home: semi
  say: lock teh dog flap evrey night at 10pm
  given: [lock.dog_flap = unlocked, lock.back_door = unlocked]
  reference:
    triggers: [{trigger: time, at: "22:00:00"}]
    actions: [{action: lock.lock, entity_id: lock.dog_flap}]
  check:
    - at 21:59
    - at 22:00 -> lock.dog_flap = locked
    - lock.dog_flap = unlocked; at 22:00 -> lock.dog_flap = locked

- id: run-feed-dog-quarter
  rarely: true
  home: semi
  say: run feed the dog at quarter to six every evening
  reference:
    triggers: [{trigger: time, at: "17:45:00"}]
    actions: [{action: script.turn_on, entity_id: script.feed_the_dog}]
  check:
    - at 17:44
    - at 17:45 -> runs script.feed_the_dog
    - at 07:00

- id: moniters-printer
  rarely: true
  home: semi
  say: turn of the moniters and the printer at 6pm
  given: [switch.monitors = on, switch.printer = on, switch.office_heater = on]
  reference:
    triggers: [{trigger: time, at: "18:00:00"}]
    actions: [{action: switch.turn_off, entity_id: [switch.monitors, switch.printer]}]
  check:
    - at 17:59
    - at 18:00 -> switch.monitors = off, switch.printer = off

- id: lock-both-villa
  rarely: true
  home: villa
  say: "Please lock both the front door and the back door at 9:45 pm."
  given: [lock.front_door = unlocked, lock.back_door = unlocked]
  reference: {triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: lock.lock, entity_id: [lock.front_door, lock.back_door]}]}
  check:
    - at 21:44
    - at 21:45 -> lock.front_door = locked, lock.back_door = locked
