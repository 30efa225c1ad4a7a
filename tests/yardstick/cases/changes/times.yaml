# Changing a time of day in an existing automation. Model-written and model-labelled.

- id: coffee-earlier-by-alias
  home: flat
  existing:
    - id: "1688112233445"
      alias: Morning coffee
      description: ""
      trigger: [{platform: time, at: "07:00:00"}]
      condition: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      action: [{service: switch.turn_on, data: {}, target: {entity_id: switch.coffee_machine}}]
      mode: single
    - &morning-blind
      alias: Morning blind
      triggers: [{trigger: time, at: "07:00:00"}]
      actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_blind}}]
  now: 2027-04-15 12:00
  say: New job, earlier start. Morning coffee needs to be quarter past six now.
  reference:
    - triggers: [{trigger: time, at: "06:15:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
    - *morning-blind
  check:
    - at fri 06:14
    - at 06:15 -> switch.coffee_machine = on
    - switch.coffee_machine = off; at 07:01 -> cover.bedroom_blind = open
    - at sat 08:00

- id: vacuum-half-an-hour-later
  home: flat
  existing:
    - alias: Daily clean
      triggers: [{trigger: time, at: "10:00:00"}]
      conditions: [{condition: template, value_template: "{{ not is_state('person.robin', 'home') }}"}]
      actions: [{action: vacuum.start, target: {entity_id: vacuum.robot}}]
    - &purifier-ten
      alias: Air purifier mornings
      triggers: [{trigger: time, at: "10:00:00"}]
      actions: [{action: fan.turn_on, target: {entity_id: fan.air_purifier}}]
  say: Push the hoover automation back so it starts half an hour later
  given: [person.robin = work]
  reference:
    - triggers: [{trigger: time, at: "10:30:00"}]
      conditions: [{condition: template, value_template: "{{ not is_state('person.robin', 'home') }}"}]
      actions: [{action: vacuum.start, entity_id: vacuum.robot}]
    - *purifier-ten
  check:
    - at 10:29 -> fan.air_purifier = on
    - at 10:30 -> vacuum.robot = cleaning
    - vacuum.robot = docked; person.robin = home; at 11:00; at 11:00

- id: lock-time-by-what-it-does
  home: house
  existing:
    - &new-automation-3
      alias: New automation 3
      triggers: [{trigger: state, entity_id: input_boolean.vacation_mode, to: "on"}]
      actions: [{action: lock.lock, target: {entity_id: lock.back_door}}]
    - alias: New automation
      trigger: {platform: time, at: "22:00:00"}
      action: {service: lock.lock, entity_id: "lock.front_door, lock.back_door"}
    - &new-automation-2
      alias: New automation 2
      triggers: [{trigger: time, at: "22:00:00"}]
      actions: [{action: light.turn_off, target: {entity_id: light.porch}}]
  say: the one that locks the doors at night, change it to 11
  given: [lock.front_door = unlocked, lock.back_door = unlocked, light.porch = on]
  reference:
    - triggers: [{trigger: time, at: "23:00:00"}]
      actions: [{action: lock.lock, entity_id: [lock.front_door, lock.back_door]}]
    - *new-automation-2
    - *new-automation-3
  check:
    - at 22:59 -> light.porch = off
    - at 23:00 -> lock.front_door = locked, lock.back_door = locked
    - lock.back_door = unlocked; input_boolean.vacation_mode = on -> lock.back_door = locked

- id: coffee-time
  home: lakehouse
  existing:
  - alias: Fishing coffee
    triggers:
    - {trigger: time, at: '05:30:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  say: Walleye are biting early. Set Fishing coffee for 4:40.
  now: 2027-04-15 12:00
  reference:
  - alias: Fishing coffee
    triggers:
    - {trigger: time, at: '04:40:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  check: ['at sat 04:39', 'at 04:40 -> switch.coffee = on', 'switch.coffee = off; at 06:00', binary_sensor.boathouse = on -> light.boathouse = on]

- id: feeder-time
  home: lakehouse
  existing:
  - alias: Untitled 2
    trigger:
    - {platform: time, at: '17:00:00'}
    action:
    - service: light.turn_on
      target: {entity_id: light.sink}
  - alias: Untitled
    triggers:
    - {trigger: time, at: '17:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  say: um the automation that feeds the dog at five can we do six thirty instead
  reference:
  - alias: Untitled 2
    triggers:
    - {trigger: time, at: '17:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.sink}
  - alias: Untitled
    triggers:
    - {trigger: time, at: '18:30:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  check: ['at 18:29 -> light.sink = on', 'at 18:30 -> runs button.feeder']

- id: door-later
  home: lakehouse
  existing:
  - alias: Boathouse closing
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.boathouse}
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  say: Boathouse closing needs to run an hour and a half later than it does
  given: [cover.boathouse = open]
  reference:
  - alias: Boathouse closing
    triggers:
    - {trigger: time, at: '21:30:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.boathouse}
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  check: ['at 21:29', 'at 21:30 -> cover.boathouse = closed', binary_sensor.boathouse = on -> light.boathouse = on]

- id: espresso-earlier
  rarely: true
  home: brownstone
  existing:
  - alias: Weekday espresso
    trigger:
    - platform: time
      at: 06:40:00
    condition:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    action:
    - service: switch.turn_on
      entity_id: switch.espresso
  - &id001
    alias: Weekend espresso
    triggers:
    - trigger: time
      at: 08:15:00
    conditions:
    - condition: time
      weekday:
      - sat
      - sun
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.espresso
  - &id002
    alias: Fridge ajar
    trigger:
    - platform: state
      entity_id: binary_sensor.fridge
      to: 'on'
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The fridge is open
  say: I'm on the early shift now so have the espresso machine come on at 5:50 on weekdays instead of 6:40
  reference:
  - alias: Weekday espresso
    trigger:
    - platform: time
      at: 05:50:00
    condition:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    action:
    - service: switch.turn_on
      entity_id: switch.espresso
  - *id001
  - *id002
  check:
  - binary_sensor.fridge = on; wait 110s
  - wait 15s -> notifies person.noemi "fridge"
  - binary_sensor.fridge = off
  - at 05:49
  - at 05:50 -> switch.espresso = on
  - switch.espresso = off; at 09:00
  - at fri 05:51 -> switch.espresso = on
  - switch.espresso = off; at sat 08:14
  - at 08:15 -> switch.espresso = on

- id: stoop-off-later
  rarely: true
  home: brownstone
  existing:
  - &id003
    alias: Stoop light at dusk
    triggers:
    - trigger: sun
      event: sunset
    actions:
    - action: light.turn_on
      target:
        entity_id: light.stoop
      data:
        brightness_pct: 80
  - alias: Stoop light off
    trigger:
    - platform: time
      at: '23:30:00'
    action:
    - service: light.turn_off
      entity_id: light.stoop
  - &id004
    alias: Package alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.package_box
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        title: Stoop
        message: Something is in the package box
  say: Can we leave the stoop light on until 1 AM rather than 11:30?
  reference:
  - *id003
  - alias: Stoop light off
    trigger:
    - platform: time
      at: 01:00:00
    action:
    - service: light.turn_off
      entity_id: light.stoop
  - *id004
  check:
  - binary_sensor.package_box = on -> notifies person.noemi "package box"
  - binary_sensor.package_box = off
  - at sunset-1m
  - wait 2m -> light.stoop.brightness = 80
  - at 00:59
  - at 01:00 -> light.stoop = off

- id: coffee-later-on-workdays
  rarely: true
  home: cabin
  existing:
  - &id005
    alias: Weekend coffee
    triggers:
    - trigger: time
      at: 07:30:00
    conditions:
    - condition: time
      weekday:
      - sat
      - sun
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.coffee_maker
  - alias: Weekday coffee
    trigger:
    - platform: time
      at: 05:45:00
    condition:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    action:
    - service: switch.turn_on
      entity_id: switch.coffee_maker
  - &id006
    alias: Mail call
    trigger:
    - platform: state
      entity_id: binary_sensor.mailbox
      to: 'on'
    action:
    - service: notify.mobile_app_gwen_iphone
      data:
        message: Mailbox opened
  say: Russ doesn't start till 7 now so the coffee on work days can go on at 6:15 instead
  reference:
  - *id005
  - alias: Weekday coffee
    trigger:
    - platform: time
      at: 06:15:00
    condition:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    action:
    - service: switch.turn_on
      entity_id: switch.coffee_maker
  - *id006
  check:
  - binary_sensor.mailbox = on -> notifies person.gwen "Mailbox opened"
  - at tue 06:14
  - at tue 06:15 -> switch.coffee_maker = on
  - switch.coffee_maker = off; at tue 08:00
  - at fri 08:00 -> switch.coffee_maker = on
  - switch.coffee_maker = off; at sat 07:29
  - at sat 07:30 -> switch.coffee_maker = on

- id: wake-earlier
  rarely: true
  home: cabin
  existing:
  - &id007
    alias: Tess lights out
    triggers:
    - trigger: time
      at: '21:30:00'
    actions:
    - action: light.turn_off
      target:
        entity_id: light.bunk_room
  - alias: Tess wake-up
    triggers:
    - trigger: time
      at: 06:40:00
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
    - action: light.turn_on
      target:
        entity_id: light.bunk_room
      data:
        brightness_pct: 80
  say: um so the bus comes sooner now can you make tess's wake up light twenty minutes earlier
  now: 2027-04-15 12:00
  given:
  - light.bunk_room = on
  reference:
  - *id007
  - alias: Tess wake-up
    triggers:
    - trigger: time
      at: 06:20:00
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
    - action: light.turn_on
      target:
        entity_id: light.bunk_room
      data:
        brightness_pct: 80
  check:
  - at 21:30 -> light.bunk_room = off
  - at fri 06:19
  - at fri 06:20 -> light.bunk_room.brightness = 80
  - light.bunk_room = off; at sat 08:00

- id: stairs-window-starts-earlier
  rarely: true
  home: cabin
  existing:
  - alias: Stair night light
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.stairs_motion
      from: 'off'
      to: 'on'
    condition:
    - condition: time
      after: '22:00:00'
      before: 06:00:00
    action:
    - service: light.turn_on
      data:
        entity_id: light.stairs
        brightness_pct: 40
    - delay:
        minutes: 2
    - service: light.turn_off
      data:
        entity_id: light.stairs
  - &id008
    alias: Basement light off
    trigger:
    - platform: state
      entity_id: binary_sensor.basement_motion
      to: 'off'
      for: 00:03:00
    action:
    - service: light.turn_off
      entity_id: light.basement
  - &id009
    alias: Mudroom motion light
    triggers:
    - trigger: state
      entity_id: binary_sensor.mudroom_motion
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.mudroom
      data:
        brightness_pct: 40
  say: Could the stair night light start working at 8:30 in the evening rather than 10? Thank you!
  reference:
  - alias: Stair night light
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.stairs_motion
      from: 'off'
      to: 'on'
    condition:
    - condition: time
      after: '20:30:00'
      before: 06:00:00
    action:
    - service: light.turn_on
      data:
        entity_id: light.stairs
        brightness_pct: 40
    - delay:
        minutes: 2
    - service: light.turn_off
      data:
        entity_id: light.stairs
  - *id008
  - *id009
  check:
  - at 20:28; binary_sensor.stairs_motion = on; binary_sensor.stairs_motion = off
  - at 20:31; binary_sensor.stairs_motion = on; binary_sensor.stairs_motion = off -> light.stairs.brightness = 40
  - wait 100s
  - wait 30s -> light.stairs = off
  - at 05:50; binary_sensor.stairs_motion = on; binary_sensor.stairs_motion = off -> light.stairs.brightness = 40
  - wait 3m -> light.stairs = off
  - at 06:05; binary_sensor.stairs_motion = on; binary_sensor.stairs_motion = off
  - light.basement = on; binary_sensor.basement_motion = on; binary_sensor.basement_motion = off; wait 2m30s
  - wait 1m -> light.basement = off
  - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 40

- id: coffee-earlier
  rarely: true
  home: chalet
  existing:
  - alias: Weekday coffee
    triggers:
    - {trigger: time, at: '06:10:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee_maker}
  - &c1_1
    alias: Weekend coffee
    triggers:
    - {trigger: time, at: '08:00:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee_maker}
  - &c1_2
    alias: Mudroom motion light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}
    action:
    - service: light.turn_on
      entity_id: light.mudroom
      data: {brightness_pct: 80}
    - {delay: '00:03:00'}
    - {service: light.turn_off, entity_id: light.mudroom}
  say: Graham's shift changed so the weekday coffee needs to start at 5:40 now
  reference:
  - alias: Weekday coffee
    triggers:
    - {trigger: time, at: '05:40:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee_maker}
  - *c1_1
  - *c1_2
  check:
  - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 80
  - binary_sensor.mudroom_motion = off; wait 2m45s
  - wait 30s -> light.mudroom = off
  - at tue 05:39; switch.coffee_maker = off
  - at tue 05:40 -> switch.coffee_maker = on
  - at tue 06:09; switch.coffee_maker = off; at tue 06:10; wait 20s
  - at tue 07:59; switch.coffee_maker = off; at tue 08:00; wait 20s
  - at wed 05:39; switch.coffee_maker = off
  - at wed 05:40 -> switch.coffee_maker = on
  - at wed 06:09; switch.coffee_maker = off; at wed 06:10; wait 20s
  - at wed 07:59; switch.coffee_maker = off; at wed 08:00; wait 20s
  - at thu 05:39; switch.coffee_maker = off
  - at thu 05:40 -> switch.coffee_maker = on
  - at thu 06:09; switch.coffee_maker = off; at thu 06:10; wait 20s
  - at thu 07:59; switch.coffee_maker = off; at thu 08:00; wait 20s
  - at fri 05:39; switch.coffee_maker = off
  - at fri 05:40 -> switch.coffee_maker = on
  - at fri 06:09; switch.coffee_maker = off; at fri 06:10; wait 20s
  - at fri 07:59; switch.coffee_maker = off; at fri 08:00; wait 20s
  - at sat 05:39; switch.coffee_maker = off; at sat 05:40; wait 20s
  - at sat 06:09; switch.coffee_maker = off; at sat 06:10; wait 20s
  - at sat 07:59; switch.coffee_maker = off
  - at sat 08:00 -> switch.coffee_maker = on
  - at sun 05:39; switch.coffee_maker = off; at sun 05:40; wait 20s
  - at sun 06:09; switch.coffee_maker = off; at sun 06:10; wait 20s
  - at sun 07:59; switch.coffee_maker = off
  - at sun 08:00 -> switch.coffee_maker = on
  - at mon 05:39; switch.coffee_maker = off
  - at mon 05:40 -> switch.coffee_maker = on
  - at mon 06:09; switch.coffee_maker = off; at mon 06:10; wait 20s
  - at mon 07:59; switch.coffee_maker = off; at mon 08:00; wait 20s

- id: landing-window
  rarely: true
  home: croft
  existing:
  - &id010
    alias: Scullery light
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.scullery_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.scullery
    - delay: 120
    - service: light.turn_off
      entity_id: light.scullery
  - alias: Landing night light
    triggers:
    - trigger: state
      entity_id: binary_sensor.landing_motion
      to: 'on'
    conditions:
    - condition: time
      after: '23:00:00'
      before: 06:00:00
    actions:
    - action: light.turn_on
      target:
        entity_id: light.landing
      data:
        brightness_pct: 25
  say: Have the landing night light working from 9pm instead of 11
  reference:
  - *id010
  - alias: Landing night light
    triggers:
    - trigger: state
      entity_id: binary_sensor.landing_motion
      to: 'on'
    conditions:
    - condition: time
      after: '21:00:00'
      before: 06:00:00
    actions:
    - action: light.turn_on
      target:
        entity_id: light.landing
      data:
        brightness_pct: 25
  check:
  - binary_sensor.scullery_motion = on -> light.scullery = on
  - binary_sensor.scullery_motion = off; wait 110s
  - wait 15s -> light.scullery = off
  - at 20:58; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off
  - at 21:01; binary_sensor.landing_motion = on -> light.landing.brightness = 25
  - binary_sensor.landing_motion = off; light.landing = off; at 05:55; binary_sensor.landing_motion = on -> light.landing.brightness = 25
  - binary_sensor.landing_motion = off; light.landing = off; at 06:05; binary_sensor.landing_motion = on

- id: watering-drop-evening
  rarely: true
  home: croft
  existing:
  - &id011
    alias: Polytunnel too hot
    triggers:
    - trigger: numeric_state
      entity_id: sensor.tunnel_temperature
      above: 27
    actions:
    - action: cover.set_cover_position
      target:
        entity_id: cover.tunnel_vent
      data:
        position: 50
    - action: fan.turn_on
      target:
        entity_id: fan.polytunnel
  - alias: Polytunnel watering
    trigger:
    - platform: time
      at:
      - 08:00:00
      - '19:00:00'
    action:
    - service: switch.turn_on
      entity_id: switch.sprinkler
    - delay: 00:10:00
    - service: switch.turn_off
      entity_id: switch.sprinkler
  say: Drop the 7pm run from the polytunnel watering, mornings are plenty
  given:
  - cover.tunnel_vent = closed
  reference:
  - *id011
  - alias: Polytunnel watering
    trigger:
    - platform: time
      at: 08:00:00
    action:
    - service: switch.turn_on
      entity_id: switch.sprinkler
    - delay: 00:10:00
    - service: switch.turn_off
      entity_id: switch.sprinkler
  check:
  - sensor.tunnel_temperature = 26.5
  - sensor.tunnel_temperature = 27.5 -> cover.tunnel_vent.position = 50, fan.polytunnel = on
  - at 19:05
  - at 07:59
  - at 08:00 -> switch.sprinkler = on
  - at 08:09
  - at 08:11 -> switch.sprinkler = off

- id: lockup-quarter-to
  rarely: true
  home: croft
  existing:
  - &id012
    alias: Lock the workshop
    trigger:
    - platform: time
      at: '21:00:00'
    action:
    - service: lock.lock
      entity_id: lock.workshop
  - alias: Lock the back door
    triggers:
    - trigger: time
      at: '22:15:00'
    actions:
    - action: lock.lock
      target:
        entity_id: lock.back_door
  - &id013
    alias: Lobby light for the doors
    triggers:
    - trigger: state
      entity_id: binary_sensor.porch_door
      to: 'on'
    - trigger: state
      entity_id: binary_sensor.back_door
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.lobby
  say: The back door keeps locking while I'm still out with the dog. Move it to quarter to eleven.
  given:
  - lock.workshop = unlocked
  - lock.back_door = unlocked
  reference:
  - *id012
  - alias: Lock the back door
    triggers:
    - trigger: time
      at: '22:45:00'
    actions:
    - action: lock.lock
      target:
        entity_id: lock.back_door
  - *id013
  check:
  - binary_sensor.porch_door = on -> light.lobby = on
  - light.lobby = off; binary_sensor.back_door = on -> light.lobby = on
  - at 20:59
  - at 21:00 -> lock.workshop = locked
  - at 22:44
  - at 22:45 -> lock.back_door = locked

- id: move-fountain
  rarely: true
  home: duplex
  say: Can we push the fountain automation to 9:15 am
  existing: {alias: Fountain, triggers: [{trigger: time, at: '08:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.fountain}}]}
  reference: {triggers: [{trigger: time, at: '09:15:00'}], actions: [{action: switch.turn_on, entity_id: switch.fountain}]}
  check:
    - at 09:14
    - at 09:15 -> switch.fountain = on

- id: percolator-later
  rarely: true
  home: lodge
  existing:
    - alias: First pot
      triggers: [{trigger: time, at: '05:45:00'}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.percolator}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
  now: '2027-04-15 12:00'
  say: 'Lifts don''t open till nine anymore so First pot can be 6:20'
  reference:
    - alias: First pot
      triggers: [{trigger: time, at: '06:20:00'}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.percolator}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
  check:
    - 'at fri 06:19'
    - 'at 06:20 -> switch.percolator = on'
    - 'switch.percolator = off; at sat 19:00'
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100
    - sensor.cellar_temperature = 33 -> switch.heat_tape = on

- id: dog-earlier-relative
  rarely: true
  home: lodge
  existing:
    - alias: Showtime
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, target: {entity_id: scene.cinema}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
    - alias: Supper for Moose
      triggers: [{trigger: time, at: '17:00:00'}]
      actions: [{action: button.press, target: {entity_id: button.dog_feeder}}]
  say: 'dog''s starving by five, move his feeder automation 45 min earlier'
  reference:
    - alias: Supper for Moose
      triggers: [{trigger: time, at: '16:15:00'}]
      actions: [{action: button.press, target: {entity_id: button.dog_feeder}}]
    - alias: Showtime
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: scene.turn_on, target: {entity_id: scene.cinema}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  check:
    - 'at 16:14'
    - 'at 16:15 -> runs button.dog_feeder'
    - 'at 17:30'
    - media_player.tv = playing -> runs scene.cinema
    - 'binary_sensor.cellar_leak = on -> valve.well = closed, notifies person.dana "Water"'

- id: espresso-ten-to
  rarely: true
  home: maisonette
  existing:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Espresso warm-up
      trigger: [{platform: time, at: '06:40:00'}]
      condition: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.nia, state: home}]
      action: [{service: switch.turn_on, target: {entity_id: switch.espresso}}]
  now: '2027-04-14 12:00'
  say: Be a love and shift the espresso automation to ten to eight
  reference:
    - alias: Espresso warm-up
      triggers: [{trigger: time, at: '07:50:00'}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.nia, state: home}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  check:
    - 'at thu 07:49'
    - 'at 07:50 -> switch.espresso = on'
    - 'switch.espresso = off; person.nia = away; at fri 09:00; person.nia = home; at sat 21:00'
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on

- id: festoons-hour-later
  rarely: true
  home: maisonette
  existing:
    - alias: Festoons off
      triggers: [{trigger: time, at: '22:30:00'}]
      actions: [{action: light.turn_off, target: {entity_id: light.festoon}}]
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: orange, brightness_pct: 30}}]
  say: 'festoons go off too early, give us another hour'
  given: [light.festoon = on]
  reference:
    - alias: Festoons off
      triggers: [{trigger: time, at: '23:30:00'}]
      actions: [{action: light.turn_off, target: {entity_id: light.festoon}}]
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: orange, brightness_pct: 30}}]
  check:
    - 'at 23:29'
    - 'at 23:30 -> light.festoon = off'
    - 'light.lounge = on; media_player.tv = playing -> light.lounge = off, light.arc.color = orange'

- id: bins-half-seven
  rarely: true
  home: mews
  existing:
  - &c3_1
    alias: Bike shed opened
    triggers:
    - {trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Bike shed was opened}
  - alias: Bins
    triggers:
    - {trigger: time, at: '21:00:00'}
    conditions:
    - condition: time
      weekday: [sun]
    actions:
    - action: notify.mobile_app_fintan_iphone
      data: {message: Bins out to the lane}
  - &c3_2
    alias: Dog's tablets
    triggers:
    - trigger: time
      at: ['08:15:00', '19:15:00']
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Give Bran his tablet}
  say: Would you ever move the bins reminder to half seven in the evening, nine is too late
  reference:
  - *c3_1
  - alias: Bins
    triggers:
    - {trigger: time, at: '19:30:00'}
    conditions:
    - condition: time
      weekday: [sun]
    actions:
    - action: notify.mobile_app_fintan_iphone
      data: {message: Bins out to the lane}
  - *c3_2
  check:
  - binary_sensor.bike_shed = on -> notifies person.orla "shed"
  - binary_sensor.bike_shed = off
  - at mon 19:14
  - at mon 19:15 -> notifies person.orla "Bran"
  - at mon 19:29; at mon 19:30; wait 20s
  - at tue 08:14
  - at tue 08:15 -> notifies person.orla "Bran"
  - at tue 19:14
  - at tue 19:15 -> notifies person.orla "Bran"
  - at tue 19:29; at tue 19:30; wait 20s
  - at wed 08:14
  - at wed 08:15 -> notifies person.orla "Bran"
  - at wed 19:14
  - at wed 19:15 -> notifies person.orla "Bran"
  - at wed 19:29; at wed 19:30; wait 20s
  - at thu 08:14
  - at thu 08:15 -> notifies person.orla "Bran"
  - at thu 19:14
  - at thu 19:15 -> notifies person.orla "Bran"
  - at thu 19:29; at thu 19:30; wait 20s
  - at fri 08:14
  - at fri 08:15 -> notifies person.orla "Bran"
  - at fri 19:14
  - at fri 19:15 -> notifies person.orla "Bran"
  - at fri 19:29; at fri 19:30; wait 20s
  - at sat 08:14
  - at sat 08:15 -> notifies person.orla "Bran"
  - at sat 19:14
  - at sat 19:15 -> notifies person.orla "Bran"
  - at sat 19:29; at sat 19:30; wait 20s
  - at sun 08:14
  - at sun 08:15 -> notifies person.orla "Bran"
  - at sun 19:14
  - at sun 19:15 -> notifies person.orla "Bran"
  - at sun 19:29
  - at sun 19:30 -> notifies person.fintan "Bins out"
  - at mon 08:14
  - at mon 08:15 -> notifies person.orla "Bran"

- id: tablets-drop-evening
  rarely: true
  home: mews
  existing:
  - alias: Dog's tablets
    triggers:
    - trigger: time
      at: ['08:15:00', '19:15:00']
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Give Bran his tablet}
  - &c4_1
    alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_orla_pixel
      data: {message: The post has come}
  - &c4_2
    alias: Fridge nag
    triggers:
    - trigger: state
      entity_id: binary_sensor.fridge_door
      to: 'on'
      for: {seconds: 45}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: The fridge is open}
  say: vet says the dog only needs his tablet in the morning now so take out the evening reminder and keep the morning one
  reference:
  - alias: Dog's tablets
    triggers:
    - {trigger: time, at: '08:15:00'}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Give Bran his tablet}
  - *c4_1
  - *c4_2
  check:
  - binary_sensor.letterbox = on -> notifies person.orla "post has come"
  - binary_sensor.letterbox = off
  - binary_sensor.fridge_door = on; wait 35s
  - wait 15s -> announces media_player.kitchen_speaker "fridge is open"
  - binary_sensor.fridge_door = off
  - at mon 19:14; at mon 19:15; wait 20s
  - at tue 08:14
  - at tue 08:15 -> notifies person.orla "Bran"

- id: car-end
  rarely: true
  home: mews
  existing:
  - &c6_1
    alias: Blanket off
    trigger:
    - {platform: time, at: '23:30:00'}
    action:
    - {service: switch.turn_off, entity_id: switch.electric_blanket}
  - alias: Night rate charging
    triggers:
    - {trigger: time, at: '02:00:00', id: 'on'}
    - {trigger: time, at: '05:00:00', id: 'off'}
    actions:
    - action: switch.turn_{{ trigger.id }}
      target: {entity_id: switch.car_charger}
  - &c6_2
    alias: Cheap electricity
    triggers:
    - {trigger: numeric_state, entity_id: sensor.electricity_price, below: 15}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: 'Power is only {{ states(''sensor.electricity_price'') }}c'}
  say: New tariff. Night rate charging ends at 6am now, same start.
  reference:
  - *c6_1
  - alias: Night rate charging
    triggers:
    - {trigger: time, at: '02:00:00', id: 'on'}
    - {trigger: time, at: '06:00:00', id: 'off'}
    actions:
    - action: switch.turn_{{ trigger.id }}
      target: {entity_id: switch.car_charger}
  - *c6_2
  check:
  - sensor.electricity_price = 16
  - sensor.electricity_price = 14 -> notifies person.orla "only 14"
  - at mon 23:29; switch.electric_blanket = on
  - at mon 23:30 -> switch.electric_blanket = off
  - at tue 01:59
  - at tue 02:00 -> switch.car_charger = on
  - at tue 05:59
  - at tue 06:00 -> switch.car_charger = off

- id: landing-hours
  rarely: true
  home: mews
  existing:
  - &c9_1
    alias: Heating upstairs
    trigger:
    - {platform: time, at: '21:15:00'}
    action:
    - service: climate.set_temperature
      data: {entity_id: climate.upstairs, temperature: 18}
  - alias: Landing night light
    mode: restart
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}
    conditions:
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
      data: {brightness_pct: 20}
    - delay: {seconds: 90}
    - action: light.turn_off
      target: {entity_id: light.landing}
  - &c9_2
    alias: Yard light
    triggers:
    - {trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.yard}
  say: Can the landing night light start from 10pm instead of 11?
  reference:
  - *c9_1
  - alias: Landing night light
    mode: restart
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}
    conditions:
    - {condition: time, after: '22:00:00', before: '06:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
      data: {brightness_pct: 20}
    - delay: {seconds: 90}
    - action: light.turn_off
      target: {entity_id: light.landing}
  - *c9_2
  check:
  - binary_sensor.yard_motion = on -> light.yard = on
  - binary_sensor.yard_motion = off; wait 3m45s
  - wait 30s -> light.yard = off
  - at mon 21:14
  - at mon 21:15 -> climate.upstairs.temperature = 18
  - at mon 21:55; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off
  - at mon 22:05; binary_sensor.landing_motion = on -> light.landing.brightness = 20
  - at mon 22:06; binary_sensor.landing_motion = off; wait 45s -> light.landing = off
  - at tue 05:50; binary_sensor.landing_motion = on -> light.landing.brightness = 20
  - at tue 05:51; binary_sensor.landing_motion = off; wait 45s -> light.landing = off
  - at tue 06:05; binary_sensor.landing_motion = on

- id: curtains-earlier
  rarely: true
  home: mews
  existing:
  - &c35_1
    alias: Evening sitting room
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.sitting_room_curtains}
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {brightness_pct: 60}
  - &c35_2
    alias: Hall light
    triggers:
    - {trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}
    actions:
    - if:
      - {condition: sun, after: sunset}
      then:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 35}
      else:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 100}
  - alias: Morning curtains
    triggers:
    - {trigger: time, at: '07:45:00'}
    actions:
    - action: cover.open_cover
      target:
        entity_id: [cover.sitting_room_curtains, cover.bedroom_blind]
  say: Bring Morning curtains forward by a quarter of an hour, so it's earlier
  reference:
  - *c35_1
  - *c35_2
  - alias: Morning curtains
    triggers:
    - {trigger: time, at: '07:30:00'}
    actions:
    - action: cover.open_cover
      target:
        entity_id: [cover.sitting_room_curtains, cover.bedroom_blind]
  check:
  - binary_sensor.hall_motion = on -> light.hall.brightness = 100
  - binary_sensor.hall_motion = off; light.hall = off
  - at sunset-1m; cover.sitting_room_curtains = open; light.standard_lamp = off
  - at sunset -> cover.sitting_room_curtains = closed, light.standard_lamp.brightness = 60
  - at mon 22:40; binary_sensor.hall_motion = on -> light.hall.brightness = 35
  - at tue 07:29; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at tue 07:30 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at tue 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed; at tue 07:45; wait 20s

- id: espresso-time
  rarely: true
  home: penthouse
  existing:
  - alias: First espresso
    triggers:
    - {trigger: time, at: '06:30:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.espresso}
  - alias: Breakfast bar
    trigger:
    - {platform: time, at: '06:30:00'}
    action:
    - service: light.turn_on
      target: {entity_id: light.bar}
  say: My train's changed, can First espresso go at ten to six instead
  now: 2027-04-15 12:00
  reference:
  - alias: First espresso
    triggers:
    - {trigger: time, at: '05:50:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.espresso}
  - alias: Breakfast bar
    triggers:
    - {trigger: time, at: '06:30:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.bar}
  check: ['at 05:49', 'at 05:50 -> switch.espresso = on', 'switch.espresso = off; at 06:31 -> light.bar = on', 'at sat 07:00']

- id: lock-time
  rarely: true
  home: penthouse
  existing:
  - alias: Automation 8
    trigger:
    - {platform: time, at: '23:00:00'}
    action:
    - service: light.turn_off
      target: {entity_id: light.arc}
  - alias: Automation 7
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front}
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  say: whichever automation locks the front door at 11, make it half ten
  given: [lock.front = unlocked, light.arc = on]
  reference:
  - alias: Automation 8
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.arc}
  - alias: Automation 7
    triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  check: ['at 22:29', 'at 22:30 -> lock.front = locked', 'lock.front = unlocked; at 23:01 -> light.arc = off', binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: sauna-earlier
  rarely: true
  home: penthouse
  existing:
  - alias: Sauna preheat
    triggers:
    - {trigger: time, at: '19:00:00'}
    conditions:
    - {condition: state, entity_id: person.nadia, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  say: Bring the sauna automation forward so it starts 45 minutes earlier.
  reference:
  - alias: Sauna preheat
    triggers:
    - {trigger: time, at: '18:15:00'}
    conditions:
    - {condition: state, entity_id: person.nadia, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  check: ['at 18:14', 'at 18:15 -> switch.sauna = on', 'switch.sauna = off; person.nadia = away; at 20:00; at 20:00', input_boolean.party = on -> switch.fountain = on]

- id: feed-time
  rarely: true
  home: ranch2
  existing:
  - id: '1788222912997'
    alias: Evening feed
    trigger:
    - {platform: time, at: '18:00:00'}
    action:
    - service: button.press
      target: {entity_id: button.feeder}
  - id: '1686051982660'
    alias: Morning feed
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  say: Scoot Evening feed over to 5:30, the horses are kicking the walls by six
  reference:
  - triggers:
    - {trigger: time, at: '17:30:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  - triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  check: ['at 17:29', 'at 17:30 -> runs button.feeder', 'at 05:59', 'at 06:00 -> runs button.feeder']

- id: gate-by-what
  rarely: true
  home: ranch2
  existing:
  - alias: auto_1
    trigger:
    - {platform: time, at: '21:00:00'}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.gate}
  - alias: auto_3
    trigger:
    - {platform: time, at: '06:00:00'}
    action:
    - service: cover.open_cover
      target: {entity_id: cover.gate}
  - alias: auto_2
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.shop_door}
  say: whichever one shuts the front gate at night, lets do ten instead of nine
  given: [cover.gate = open, cover.shop_door = open]
  reference:
  - triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.gate}
  - triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.gate}
  - triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.shop_door}
  check: ['at 21:59 -> cover.shop_door = closed', 'at 22:00 -> cover.gate = closed', 'at 06:00 -> cover.gate = open']

- id: coffee-relative
  rarely: true
  home: ranch2
  existing:
  - alias: Shop motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  - id: '1698059223014'
    alias: Cowboy coffee
    trigger:
    - {platform: time, at: '04:45:00'}
    condition:
    - {condition: state, entity_id: person.dale, state: home}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.coffee}
  say: I'm sleeping in these days. Start the coffee automation an hour and a half later.
  given: [person.dale = home]
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  - triggers:
    - {trigger: time, at: '06:15:00'}
    conditions:
    - {condition: state, entity_id: person.dale, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  check: ['at 06:14', 'at 06:15 -> switch.coffee = on', 'switch.coffee = off; person.dale = away; at 06:00; at 07:00', binary_sensor.shop_motion = on -> light.shop
      = on]

- id: urn-earlier
  rarely: true
  home: rectory
  existing:
  - alias: Urn on
    trigger:
    - {platform: time, at: '08:20:00'}
    condition:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    action:
    - service: switch.turn_on
      target: {entity_id: switch.urn}
  - alias: Urn off
    trigger:
    - {platform: time, at: '10:00:00'}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.urn}
  say: Morning prayer's been brought forward, so Urn on had better be ten to eight.
  now: 2027-04-15 12:00
  reference:
  - triggers:
    - {trigger: time, at: '07:50:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.urn}
  - triggers:
    - {trigger: time, at: '10:00:00'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.urn}
  check: ['at 07:49', 'at 07:50 -> switch.urn = on', 'at 09:59', 'at 10:00 -> switch.urn = off', 'at sat 11:00']

- id: curtains-by-what
  rarely: true
  home: rectory
  existing:
  - alias: Automation 8
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.drawing_room}
  - id: '1685253132216'
    alias: Automation 7
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bedroom}
  - id: '1718153868261'
    alias: Automation 9
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.bedroom}
  say: that thing that opens the bedroom curtains, can it be 8:15 instead
  given: [cover.bedroom = open, cover.drawing_room = closed]
  reference:
  - triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.drawing_room}
  - triggers:
    - {trigger: time, at: '08:15:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bedroom}
  - triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.bedroom}
  check: ['at 22:00 -> cover.bedroom = closed', 'at 08:14 -> cover.drawing_room = open', 'at 08:15 -> cover.bedroom = open']

- id: towels-relative
  rarely: true
  home: rectory
  existing:
  - id: '1733530075150'
    alias: Hot water
    triggers:
    - {trigger: time, at: '06:45:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  - id: '1677043839837'
    alias: Warm towels
    triggers:
    - {trigger: time, at: '06:45:00'}
    conditions:
    - {condition: template, value_template: '{{ is_state(''input_boolean.holiday'', ''off'') }}'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.towel_rail}
  say: Bring the towel rail automation forward so it's 45 minutes earlier
  reference:
  - triggers:
    - {trigger: time, at: '06:45:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  - triggers:
    - {trigger: time, at: '06:00:00'}
    conditions:
    - {condition: template, value_template: '{{ is_state(''input_boolean.holiday'', ''off'') }}'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.towel_rail}
  check: ['at 05:59', 'at 06:00 -> switch.towel_rail = on', 'switch.towel_rail = off; at 06:45 -> switch.immersion = on', 'input_boolean.holiday = on; at 06:50; at
      06:50']

- id: pump-stop-time
  rarely: true
  home: suburb
  existing:
  - alias: Pool pump start
    trigger:
    - platform: time
      at: "10:00:00"
    action:
    - service: switch.turn_on
      entity_id: switch.pool_pump
  - alias: Pool pump stop
    trigger:
    - platform: time
      at: "16:00:00"
    action:
    - service: switch.turn_off
      entity_id: switch.pool_pump
  - &id014
    alias: Booster off
    triggers:
    - trigger: time
      at: "16:00:00"
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.hot_water_booster
  say: can the pool pump knock off at 3:30 instead of 4, solar's dropped right away by then
  given:
  - switch.pool_pump = on
  - switch.hot_water_booster = on
  reference:
  - alias: Pool pump start
    triggers:
    - trigger: time
      at: "10:00:00"
    actions:
    - action: switch.turn_on
      entity_id: switch.pool_pump
  - alias: Pool pump stop
    triggers:
    - trigger: time
      at: "15:30:00"
    actions:
    - action: switch.turn_off
      entity_id: switch.pool_pump
  - *id014
  check:
  - at 15:29
  - at 15:30 -> switch.pool_pump = off
  - switch.pool_pump = on; at 16:01 -> switch.hot_water_booster = off
  - switch.pool_pump = off; at 09:59
  - at 10:00 -> switch.pool_pump = on

- id: weekend-coffee-later
  rarely: true
  home: suburb
  existing:
  - &id015
    alias: Coffee weekdays
    triggers:
    - trigger: time
      at: "06:10:00"
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.espresso
  - alias: Coffee weekends
    triggers:
    - trigger: time
      at: "07:30:00"
    conditions:
    - condition: time
      weekday:
      - sat
      - sun
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.espresso
  say: Push the weekend coffee back by 45 minutes
  now: 2027-04-15 12:00
  reference:
  - *id015
  - alias: Coffee weekends
    triggers:
    - trigger: time
      at: "08:15:00"
    conditions:
    - condition: time
      weekday:
      - sat
      - sun
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.espresso
  check:
  - at fri 06:09
  - at fri 06:10 -> switch.espresso = on
  - switch.espresso = off; at sat 08:14
  - at sat 08:15 -> switch.espresso = on
  - switch.espresso = off; at sun 08:14
  - at sun 08:15 -> switch.espresso = on

- id: hall-window-start
  rarely: true
  home: suburb
  existing:
  - alias: Hallway night light
    trigger:
    - platform: state
      entity_id: binary_sensor.hallway_motion
      to: 'on'
    condition:
    - condition: time
      after: "23:00:00"
      before: "05:30:00"
    action:
    - service: light.turn_on
      data:
        entity_id: light.hallway
        brightness_pct: 10
  - &id016
    alias: Tilly's night light off
    triggers:
    - trigger: time
      at: "23:00:00"
    actions:
    - action: light.turn_off
      target:
        entity_id: light.tilly_lamp
  say: Hallway night light should start working from 9pm rather than 11, Tilly's in bed earlier now
  given:
  - light.tilly_lamp = on
  reference:
  - alias: Hallway night light
    triggers:
    - trigger: state
      entity_id: binary_sensor.hallway_motion
      to: 'on'
    conditions:
    - condition: time
      after: "21:00:00"
      before: "05:30:00"
    actions:
    - action: light.turn_on
      data:
        entity_id: light.hallway
        brightness_pct: 10
  - *id016
  check:
  - at 20:57; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off
  - at 21:01; binary_sensor.hallway_motion = on -> light.hallway.brightness = 10
  - binary_sensor.hallway_motion = off; light.hallway = off; at 22:59
  - at 23:00 -> light.tilly_lamp = off
  - at 05:25; binary_sensor.hallway_motion = on -> light.hallway.brightness = 10
  - binary_sensor.hallway_motion = off; light.hallway = off; at 05:35; binary_sensor.hallway_motion = on

- id: towel-rail-earlier
  rarely: true
  home: terrace
  existing:
  - alias: Towel rail on
    trigger:
    - {platform: time, at: '06:30:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.towel_rail}
  - alias: Towel rail off
    trigger:
    - {platform: time, at: '08:30:00'}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  say: towel rail needs to come on at quarter to six now, I've been put on earlies
  reference:
  - alias: Towel rail on
    trigger:
    - {platform: time, at: '05:45:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.towel_rail}
  - alias: Towel rail off
    trigger:
    - {platform: time, at: '08:30:00'}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  check:
  - sensor.bathroom_humidity = 69
  - sensor.bathroom_humidity = 71 -> fan.extractor = on
  - at 05:44
  - at 05:45 -> switch.towel_rail = on
  - switch.towel_rail = off; at 06:35
  - switch.towel_rail = on; at 08:29
  - at 08:30 -> switch.towel_rail = off

- id: blanket-half-hour-later
  rarely: true
  home: terrace
  existing:
  - alias: Bedroom too warm
    trigger:
    - {platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}
    action:
    - service: fan.turn_on
      entity_id: fan.bedroom
      data: {percentage: 66}
  - alias: Warm the bed
    triggers:
    - {trigger: time, at: '21:30:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.electric_blanket}
    - delay: {minutes: 45}
    - action: switch.turn_off
      target: {entity_id: switch.electric_blanket}
  - alias: Iron safety
    triggers:
    - trigger: state
      entity_id: switch.iron
      from: 'off'
      to: 'on'
      for: {minutes: 20}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.iron}
  say: Could you push the Warm the bed automation back by half an hour? We're never upstairs that early.
  reference:
  - alias: Bedroom too warm
    trigger:
    - {platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}
    action:
    - service: fan.turn_on
      entity_id: fan.bedroom
      data: {percentage: 66}
  - alias: Warm the bed
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.electric_blanket}
    - delay: {minutes: 45}
    - action: switch.turn_off
      target: {entity_id: switch.electric_blanket}
  - alias: Iron safety
    triggers:
    - trigger: state
      entity_id: switch.iron
      from: 'off'
      to: 'on'
      for: {minutes: 20}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.iron}
  check:
  - sensor.bedroom_temperature = 22.5
  - sensor.bedroom_temperature = 23.5 -> fan.bedroom.speed = 66
  - switch.iron = on; wait 19m
  - wait 90s -> switch.iron = off
  - at 21:59
  - at 22:00 -> switch.electric_blanket = on
  - at 22:44
  - at 22:46 -> switch.electric_blanket = off

- id: shift-existing
  rarely: true
  home: villa
  existing: {alias: Electric blanket, triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
  say: "Change the electric blanket automation to 8:45 pm"
  reference: {triggers: [{trigger: time, at: "20:45:00"}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]}
  check:
    - at 20:44
    - at 20:45 -> switch.electric_blanket = on
    - switch.electric_blanket = off; at 21:35
