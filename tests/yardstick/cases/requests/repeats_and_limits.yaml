# Requests that repeat, or that may run only so often. Model-written and model-labelled.

- id: fridge-nag-until-shut
  home: flat
  say: Fridge door open for 2 minutes? Notify me, and carry on nagging every 5 minutes until it's shut.
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}]
    actions:
      - repeat:
          while: [{condition: state, entity_id: binary_sensor.fridge_door, state: "on"}]
          sequence: [{action: notify.mobile_app_pixel_9, data: {message: The fridge is open}}, {delay: {minutes: 5}}]
  check:
    - at 12:03; binary_sensor.fridge_door = on; wait 90s
    - at 12:06 -> notifies person.robin
    - at 12:09
    - at 12:11 -> notifies person.robin
    - at 12:14
    - at 12:16 -> notifies person.robin
    - binary_sensor.fridge_door = off; wait 30m

- id: purifier-every-two-hours
  home: flat
  say: Every 2 hours from 8 am to 8 pm give the air purifier a 15 minute run
  now: 2027-04-12 17:00
  reference:
    triggers: [{trigger: time_pattern, hours: /2}]
    conditions: [{condition: time, after: "08:00:00", before: "20:01:00"}]
    actions:
      - {action: fan.turn_on, entity_id: fan.air_purifier}
      - delay: {minutes: 15}
      - {action: fan.turn_off, entity_id: fan.air_purifier}
  check:
    - at 17:59
    - at 18:01 -> fan.air_purifier = on
    - at 18:14
    - at 18:16 -> fan.air_purifier = off
    - at 19:59
    - at 20:30 -> fan.air_purifier = off
    - at 07:59
    - at 08:01 -> fan.air_purifier = on
    - at 08:16 -> fan.air_purifier = off
    - at 09:59
    - at 10:01 -> fan.air_purifier = on

- id: kettle-first-motion-of-the-day
  home: flat
  say: The first time there's movement in the kitchen each day, boil the kettle. Only the first time, mind.
  now: 2027-04-13 05:00
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "on"}]
    conditions: [{condition: template, value_template: "{{ not this.attributes.last_triggered or this.attributes.last_triggered < today_at() }}"}]
    actions: [{action: switch.turn_on, entity_id: switch.kettle}]
  check:
    - at 08:00; binary_sensor.kitchen_motion = on -> switch.kettle = on
    - binary_sensor.kitchen_motion = off; switch.kettle = off; at 08:30; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off
    - at 22:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off
    - at 07:00; binary_sensor.kitchen_motion = on -> switch.kettle = on

- id: leak-repeat-until-dry
  home: house
  say: A basement leak needs to shut the water main. Message me right away too, and again every 10 minutes until the sensor's dry.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.basement_leak, to: "on"}]
    actions:
      - {action: valve.close_valve, entity_id: valve.water_main}
      - repeat:
          while: [{condition: state, entity_id: binary_sensor.basement_leak, state: "on"}]
          sequence: [{action: notify.mobile_app_alex_iphone, data: {message: Leak in the basement}}, {delay: {minutes: 10}}]
  check:
    - binary_sensor.laundry_leak = on; at 12:10
    - binary_sensor.basement_leak = on -> valve.water_main = closed, notifies person.alex
    - at 12:19
    - at 12:21 -> notifies person.alex
    - at 12:29
    - at 12:31 -> notifies person.alex
    - binary_sensor.basement_leak = off; wait 1h

- id: stretch-every-half-hour
  home: house
  say: While the office is occupied, have the office speaker say "stand up and stretch" every 30 minutes
  reference:
    triggers: [{trigger: time_pattern, minutes: /30}]
    conditions: [{condition: state, entity_id: binary_sensor.office_occupancy, state: "on"}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.office_speaker, message: stand up and stretch}}]
  check:
    - at 13:00
    - binary_sensor.office_occupancy = on; at 13:31 -> announces media_player.office_speaker "stand up and stretch"
    - at 13:59
    - at 14:01 -> announces media_player.office_speaker "stand up and stretch"
    - binary_sensor.office_occupancy = off; wait 2h

- id: humidity-back-from-unavailable
  home: house
  say: Basement humidity climbing past 60% is something I'd like a push notification about
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}]
    conditions:
      - condition: template
        value_template: "{{ trigger.from_state.state != 'unavailable' or as_timestamp(now()) - as_timestamp(this.attributes.last_triggered, 0) > 86400 }}"
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: The basement is humid}}]
  check:
    - sensor.basement_humidity = unavailable; wait 1m; sensor.basement_humidity = 55
    - sensor.basement_humidity = unavailable; wait 1m; sensor.basement_humidity = 63 -> notifies person.alex
    - wait 2h; sensor.basement_humidity = unavailable; wait 1m; sensor.basement_humidity = 63
    - sensor.basement_humidity = 50; wait 1h
    - sensor.basement_humidity = 62 -> notifies person.alex
    - sensor.basement_humidity = 50; wait 25h; sensor.basement_humidity = unavailable; wait 1m; sensor.basement_humidity = 63 -> notifies person.alex

- id: gate-nag-bungalow
  rarely: true
  home: bungalow
  say: If the pool gate opens, message me every 2 minutes until it's shut again
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, from: "off", to: "on"}]
    actions:
      - repeat:
          while: [{condition: state, entity_id: binary_sensor.pool_gate, state: "on"}]
          sequence: [{action: notify.mobile_app_galaxy_s24, data: {message: The pool gate is open}}, {delay: {minutes: 2}}]
  check:
    - binary_sensor.pool_gate = on; wait 2m30s -> notifies person.tash
    - wait 1m
    - wait 1m -> notifies person.tash
    - binary_sensor.pool_gate = off; wait 10m

- id: first-motion-coffee
  rarely: true
  home: bungalow
  say: the first time theres motion in the hallway each day switch on the coffee machine
  now: 2027-04-12 04:00
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, from: "off", to: "on"}]
    conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or this.attributes.last_triggered < today_at('00:00') }}"}]
    actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
  check:
    - at 06:30; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> switch.coffee_machine = on
    - switch.coffee_machine = off; at 18:00; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off
    - at 05:50; binary_sensor.hallway_motion = on -> switch.coffee_machine = on

- id: throttle-driveway
  rarely: true
  home: bungalow
  say: Send me an alert for driveway motion, but no more than once every 30 minutes
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}]
    conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(minutes=30) }}"}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Motion on the driveway}}]
  check:
    - binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off -> notifies person.tash
    - wait 25m; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
    - wait 7m; binary_sensor.driveway_motion = on -> notifies person.tash

- id: freezer-nag
  rarely: true
  home: condo
  say: "if the freezer door stays open for 2 minutes notify me and keep notifying me every 3 minutes until its closed"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: {minutes: 2}}]
      actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.freezer_door, state: "on"}], sequence: [{action: notify.mobile_app_noor_iphone, data: {message: "The freezer door is open"}}, {delay: {minutes: 3}}]}}]
  check:
    - binary_sensor.freezer_door = on; wait 110s
    - wait 20s -> notifies person.noor
    - wait 2m30s
    - wait 40s -> notifies person.noor
    - binary_sensor.freezer_door = off; wait 10m

- id: first-motion-condo
  rarely: true
  home: condo
  say: "the first time theres motion in the kitchen each day turn on the espresso machine"
  now: 2027-04-12 00:05
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "on"}]
      conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or as_local(this.attributes.last_triggered).date() != now().date() }}"}]
      actions: [{action: switch.turn_on, entity_id: switch.kasa_ep25_1}]
  check:
    - at 06:30; binary_sensor.kitchen_motion = on -> switch.kasa_ep25_1 = on
    - binary_sensor.kitchen_motion = off; switch.kasa_ep25_1 = off; at 11:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off
    - at 05:30; binary_sensor.kitchen_motion = on -> switch.kasa_ep25_1 = on

- id: locker-throttle
  rarely: true
  home: condo
  say: "Message me when the storage locker door opens, but no more than once every 30 minutes"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.locker_door, to: "on"}]
      conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(minutes=30) }}"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "The locker door opened"}}]
  check:
    - binary_sensor.locker_door = on -> notifies person.noor
    - binary_sensor.locker_door = off; wait 20m; binary_sensor.locker_door = on; binary_sensor.locker_door = off
    - wait 12m; binary_sensor.locker_door = on -> notifies person.noor

- id: stretch-repeat
  rarely: true
  home: condo
  say: "Every hour on the hour between 9:30 am and 4:30 pm, if the den is occupied, say \"time to stretch\" on the den speaker"
  now: 2027-04-12 13:20
  reference:
    - triggers: [{trigger: time_pattern, minutes: 0}]
      conditions: [{condition: time, after: "09:30:00", before: "16:30:00"}, {condition: state, entity_id: binary_sensor.den_occupancy, state: "on"}]
      actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.den_speaker, message: "time to stretch"}}]
  check:
    - at 14:10
    - binary_sensor.den_occupancy = on; at 14:59
    - at 15:00 -> announces media_player.den_speaker "stretch"
    - at 15:59
    - at 16:00 -> announces media_player.den_speaker "stretch"
    - at 09:59
    - at 10:00 -> announces media_player.den_speaker "stretch"

- id: garage-door-open-minutes
  rarely: true
  home: cottage
  say: 'When the garage door has been open for 10 minutes, tell Hamish every 5 minutes until it is shut'
  reference: {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}], actions: [{repeat: {while: [{condition: state, entity_id: cover.garage_door, state: open}], sequence: [{action: notify.mobile_app_iphone_se, data: {message: The garage door is open}}, {delay: {minutes: 5}}]}}]}
  check:
    - cover.garage_door = open; wait 9m
    - wait 90s -> notifies person.hamish
    - wait 4m
    - wait 1m -> notifies person.hamish
    - cover.garage_door = closed; wait 20m

- id: first-time-theres-movement
  rarely: true
  home: cottage
  say: the first time theres movement in the kitchen each day switch the kettle on
  now: '2027-04-12 23:00'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}], conditions: [{condition: template, value_template: '{{ this.attributes.last_triggered is none or this.attributes.last_triggered < today_at(''00:00'') }}'}], actions: [{action: switch.turn_on, entity_id: switch.kettle}]}
  check:
    - 'at 07:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off -> switch.kettle = on'
    - 'switch.kettle = off; at 13:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off'
    - 'at 06:30; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off -> switch.kettle = on'

- id: tell-motion-garden-but
  rarely: true
  home: cottage
  say: 'Tell me when there''s motion in the garden, but no more than once every two hours, it''s usually just the deer'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.garden_motion, to: 'on'}], conditions: [{condition: template, value_template: '{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(hours=2) }}'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Motion in the garden}}]}
  check:
    - binary_sensor.garden_motion = on; binary_sensor.garden_motion = off -> notifies person.moira
    - wait 1h50m; binary_sensor.garden_motion = on; binary_sensor.garden_motion = off
    - wait 15m; binary_sensor.garden_motion = on; binary_sensor.garden_motion = off -> notifies person.moira

- id: nag-gate
  rarely: true
  home: duplex
  say: keep bugging me every 10 minutes when the side gate is open until somebody closes it
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on', from: 'off'}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.side_gate, state: 'on'}], sequence: [{action: notify.mobile_app_dana_iphone, data: {message: Side gate is open}}, {delay: {seconds: 600}}]}}]}
  check:
    - binary_sensor.side_gate = on; wait 10m30s -> notifies person.dana
    - wait 8m
    - wait 2m -> notifies person.dana
    - binary_sensor.side_gate = off; wait 30m

- id: first-motion-duplex
  rarely: true
  home: duplex
  say: The first time there's motion in the kitchen each day, start the coffee maker
  now: 2027-04-12 05:00
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on', from: 'off'}], conditions: [{condition: template, value_template: '{{ this.attributes.last_triggered is none or as_local(this.attributes.last_triggered).date() != now().date() }}'}], actions: [{action: switch.turn_on, entity_id: switch.kasa_plug_2}]}
  check:
    - at 06:00; binary_sensor.kitchen_motion = on -> switch.kasa_plug_2 = on
    - binary_sensor.kitchen_motion = off; switch.kasa_plug_2 = off; at 15:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off
    - at 05:30; binary_sensor.kitchen_motion = on -> switch.kasa_plug_2 = on

- id: nag
  rarely: true
  home: farmhouse
  say: If the pasture gate opens, text me every 5 minutes until it's shut again
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.pasture_gate, from: "off", to: "on"}], mode: restart, actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.pasture_gate, state: "on"}], sequence: [{action: notify.mobile_app_pixel_8, data: {message: The pasture gate is open}}, {delay: {minutes: 5}}]}}]}
  check: ["binary_sensor.pasture_gate = on; wait 6m -> notifies person.dale", "wait 3m", "wait 2m -> notifies person.dale", "binary_sensor.pasture_gate = off; wait 20m"]

- id: first-time-farmhouse
  rarely: true
  home: farmhouse
  say: The first time there's motion in the mudroom each day, start the coffee maker
  now: 2027-04-12 04:00
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, from: "off", to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or this.attributes.last_triggered < today_at('00:00') }}"}], actions: [{action: switch.turn_on, entity_id: switch.coffee_maker}]}
  check: ["at 05:00; binary_sensor.mudroom_motion = on -> switch.coffee_maker = on", "binary_sensor.mudroom_motion = off; switch.coffee_maker = off; at 15:00; binary_sensor.mudroom_motion = on; binary_sensor.mudroom_motion = off", "at 04:40; binary_sensor.mudroom_motion = on -> switch.coffee_maker = on"]

- id: throttle-farmhouse
  rarely: true
  home: farmhouse
  say: Ping me when there's motion in the driveway, but no more than once every 30 minutes
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(minutes=30) }}"}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Motion in the driveway}}]}
  check: ["binary_sensor.driveway_motion = on -> notifies person.dale", "binary_sensor.driveway_motion = off; wait 25m; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off", "wait 7m; binary_sensor.driveway_motion = on -> notifies person.dale"]

- id: interval
  rarely: true
  home: farmhouse
  say: run the greenhouse fan for 10 minuets every hour betwen 9am and 4pm
  now: 2027-04-12 07:30
  reference: {triggers: [{trigger: time_pattern, minutes: 0}], conditions: [{condition: time, after: "09:00:00", before: "16:00:00"}], actions: [{action: fan.turn_on, entity_id: fan.greenhouse}, {delay: {minutes: 10}}, {action: fan.turn_off, entity_id: fan.greenhouse}]}
  check: ["at 08:05", "at 09:01 -> fan.greenhouse = on", "at 09:09", "at 09:11 -> fan.greenhouse = off", "at 09:59", "at 10:01 -> fan.greenhouse = on", "at 16:30 -> fan.greenhouse = off", "at 17:05"]

- id: gate-nag-loft
  rarely: true
  home: loft
  say: 'If the gate stays unlocked for 10 minutes, notify me every 5 minutes until it is locked'
  reference: {triggers: [{trigger: state, entity_id: lock.gate, to: unlocked, for: {minutes: 10}}], actions: [{repeat: {while: [{condition: state, entity_id: lock.gate, state: unlocked}], sequence: [{action: notify.mobile_app_galaxy_s24, data: {message: The gate is unlocked}}, {delay: {minutes: 5}}]}}]}
  check:
    - "lock.gate = unlocked; wait 9m"
    - "wait 90s -> notifies person.shirlene"
    - "wait 4m"
    - "wait 1m -> notifies person.shirlene"
    - "lock.gate = locked; wait 15m"

- id: first-motion-loft
  rarely: true
  home: loft
  now: '2027-04-12 00:30'
  say: the first time there is motion in the kitchen each day switch on the airpot
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.0x00158d0007_occupancy, to: 'on'}], conditions: [{condition: template, value_template: '{{ this.attributes.last_triggered is none or this.attributes.last_triggered < today_at(''00:00'') }}'}], actions: [{action: switch.turn_on, entity_id: switch.airpot}]}
  check:
    - "at 05:30; binary_sensor.0x00158d0007_occupancy = on -> switch.airpot = on"
    - "binary_sensor.0x00158d0007_occupancy = off; switch.airpot = off; at 11:00; binary_sensor.0x00158d0007_occupancy = on; binary_sensor.0x00158d0007_occupancy = off"
    - "at 05:10; binary_sensor.0x00158d0007_occupancy = on -> switch.airpot = on"

- id: side-gate-opens-nag
  rarely: true
  home: semi
  say: If the side gate opens, nag me every 2 minutes until it's shut
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.side_gate, from: "off", to: "on"}]
    actions:
      - repeat:
          while: [{condition: state, entity_id: binary_sensor.side_gate, state: "on"}]
          sequence: [{action: notify.mobile_app_pixel_8, data: {message: The side gate is open}}, {delay: {minutes: 2}}]
  check:
    - binary_sensor.side_gate = on; wait 2m30s -> notifies person.harriet
    - wait 1m
    - wait 1m -> notifies person.harriet
    - binary_sensor.side_gate = off; wait 10m

- id: first-time-theres-motion
  rarely: true
  home: semi
  say: the first time theres motion in the kitchen each day switch the kettle on
  now: 2027-04-12 06:00
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, from: "off", to: "on"}]
    conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or this.attributes.last_triggered < today_at('00:00') }}"}]
    actions: [{action: switch.turn_on, entity_id: switch.kettle}]
  check:
    - at 07:00; binary_sensor.kitchen_motion = on -> switch.kettle = on
    - binary_sensor.kitchen_motion = off; switch.kettle = off; at 15:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off
    - at 06:30; binary_sensor.kitchen_motion = on -> switch.kettle = on

- id: tell-dog-barks-while
  rarely: true
  home: semi
  say: Tell me when the dog barks while nobody's home, but no more than once every half hour
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.barking, from: "off", to: "on"}]
    conditions:
      - {condition: numeric_state, entity_id: zone.home, below: 1}
      - {condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(minutes=30) }}"}
    actions: [{action: notify.mobile_app_pixel_8, data: {message: The dog is barking}}]
  check:
    - person.harriet = away; person.owen = work; binary_sensor.barking = on; binary_sensor.barking = off
    - person.maisie = school; binary_sensor.barking = on -> notifies person.harriet
    - binary_sensor.barking = off; wait 25m; binary_sensor.barking = on; binary_sensor.barking = off
    - wait 7m; binary_sensor.barking = on -> notifies person.harriet

- id: hour-between-weekdays-say
  rarely: true
  home: semi
  say: every hour between 9am and 5pm on weekdays say stand up and stretch on the office speaker but only if the office is occupied
  now: 2027-04-16 13:30
  given: [binary_sensor.office_occupancy = on]
  reference:
    triggers: [{trigger: time_pattern, minutes: 0}]
    conditions: [{condition: time, after: "09:00:00", before: "17:00:30", weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: binary_sensor.office_occupancy, state: "on"}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.office, message: Stand up and stretch}}]
  check:
    - at 14:01 -> announces media_player.office "stretch"
    - at 14:58
    - at 15:01 -> announces media_player.office "stretch"
    - binary_sensor.office_occupancy = off; at 17:30
    - binary_sensor.office_occupancy = on; at sat 11:30

- id: gate-nag-villa
  rarely: true
  home: villa
  say: "If the side gate has been open for 2 minutes, message me, and keep messaging every 3 minutes until it is shut"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on", for: {minutes: 2}}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.side_gate, state: "on"}], sequence: [{action: notify.mobile_app_iphone_15, data: {message: "The side gate is open"}}, {delay: {minutes: 3}}]}}], mode: restart}
  check:
    - binary_sensor.side_gate = on; wait 1m50s
    - wait 15s -> notifies person.hana
    - wait 2m45s
    - wait 20s -> notifies person.hana
    - wait 3m -> notifies person.hana
    - binary_sensor.side_gate = off; wait 10m

- id: first-time-villa
  rarely: true
  home: villa
  now: "2027-04-12 00:10"
  say: "the first time theres motion in the hallway each day switch on the coffee machine"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, from: "off", to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or as_local(as_datetime(this.attributes.last_triggered)) < today_at() }}"}], actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]}
  check:
    - at 06:00; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> switch.coffee_machine = on
    - switch.coffee_machine = off; at 09:00; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off
    - at 05:30; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> switch.coffee_machine = on

- id: rate-limit-villa
  rarely: true
  home: villa
  say: "Notify Callum when the baby is crying, but no more than once every 20 minutes"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, from: "off", to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - as_datetime(this.attributes.last_triggered) > timedelta(minutes=20) }}"}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "The baby is crying"}}]}
  check:
    - binary_sensor.baby_crying = on; binary_sensor.baby_crying = off -> notifies person.callum
    - wait 18m; binary_sensor.baby_crying = on; binary_sensor.baby_crying = off
    - wait 3m; binary_sensor.baby_crying = on; binary_sensor.baby_crying = off -> notifies person.callum
