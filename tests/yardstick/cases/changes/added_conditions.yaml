# Adding a condition to an existing automation. Model-written and model-labelled.

- id: add-condition-beside-an-or
  home: flat
  existing:
    - alias: Auto lock
      trigger: [{platform: state, entity_id: lock.front_door, to: unlocked, for: "00:03:00"}]
      condition:
        condition: or
        conditions:
          - {condition: state, entity_id: sun.sun, state: below_horizon}
          - {condition: template, value_template: "{{ states('person.robin') != 'home' }}"}
      action: [{service: lock.lock, entity_id: lock.front_door}]
    - &guest-towels
      alias: Guest towels
      triggers: [{trigger: state, entity_id: input_boolean.guest_mode, to: "on"}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]
  say: Auto lock mustn't run when guest mode is on, my mum got locked out
  reference:
    - triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked, for: "00:03:00"}]
      conditions:
        - or: [{condition: state, entity_id: sun.sun, state: below_horizon}, "{{ states('person.robin') != 'home' }}"]
        - {condition: state, entity_id: input_boolean.guest_mode, state: "off"}
      actions: [{action: lock.lock, entity_id: lock.front_door}]
    - *guest-towels
  check:
    - lock.front_door = unlocked; wait 5m; lock.front_door = locked; at 22:00; lock.front_door = unlocked; wait 2m
    - wait 2m -> lock.front_door = locked
    - input_boolean.guest_mode = on -> switch.towel_rail = on
    - lock.front_door = unlocked; wait 10m

- id: add-only-after-dark
  home: house
  existing:
    - alias: driveway_flood
      trigger: {platform: state, entity_id: binary_sensor.driveway_motion, to: "on"}
      action: {service: homeassistant.turn_on, entity_id: light.floodlight}
    - &garage-motion
      alias: garage_motion
      triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.garage}]
  say: Why does the floodlight come on in the daytime? Fix that automation so it only works after dark.
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}]
      conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
      actions: [{action: light.turn_on, entity_id: light.floodlight}]
    - *garage-motion
  check:
    - binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off; binary_sensor.garage_motion = on -> light.garage = on
    - at 02:00; binary_sensor.driveway_motion = on -> light.floodlight = on

- id: add-skip-if-raining
  home: house
  existing:
    - alias: Water the lawn
      triggers: [{trigger: time, at: "05:00:00"}]
      actions:
        - {action: valve.open_valve, target: {entity_id: valve.sprinklers}}
        - delay: {minutes: "{{ 30 if states('sensor.outdoor_temperature') | float(0) > 70 else 15 }}"}
        - {action: valve.close_valve, target: {entity_id: valve.sprinklers}}
    - &rain-awning
      alias: Rain
      triggers: [{trigger: state, entity_id: weather.home, to: rainy}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  say: add a condition to water the lawn to skip it if its raining
  given: [cover.awning = open, sensor.outdoor_temperature = 75]
  reference:
    - triggers: [{trigger: time, at: "05:00:00"}]
      conditions: [{not: [{condition: state, entity_id: weather.home, state: [rainy, pouring]}]}]
      actions:
        - {action: valve.open_valve, entity_id: valve.sprinklers}
        - delay: {minutes: "{{ 30 if states('sensor.outdoor_temperature') | float(0) > 70 else 15 }}"}
        - {action: valve.close_valve, entity_id: valve.sprinklers}
    - *rain-awning
  check:
    - at 05:29 -> valve.sprinklers = open
    - at 05:31 -> valve.sprinklers = closed
    - at 23:00; weather.home = rainy -> cover.awning = closed
    - at 06:00

- id: add-guest
  home: lakehouse
  existing:
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  - alias: Lights out upstairs
    triggers:
    - {trigger: time, at: '22:00:00'}
    conditions:
    - {condition: state, entity_id: media_player.tv, state: 'off'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.loft}
  say: 'Add to Lights out upstairs: not if guest mode is on'
  given: [light.loft = on, media_player.tv = off]
  reference:
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  - alias: Lights out upstairs
    triggers:
    - {trigger: time, at: '22:00:00'}
    conditions:
    - {condition: state, entity_id: media_player.tv, state: 'off'}
    - {condition: state, entity_id: input_boolean.guest, state: 'off'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.loft}
  check: ['at 22:00 -> light.loft = off', 'light.loft = on; input_boolean.guest = on; at 12:00; at 22:05', 'input_boolean.guest = off; media_player.tv = playing; at 22:04',
    binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: add-window
  home: lakehouse
  existing:
  - alias: Deck motion alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.deck, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Something on the deck}
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  say: I only want the deck motion alert between 11 pm and 5 am
  reference:
  - alias: Deck motion alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.deck, to: 'on'}
    conditions:
    - {condition: time, after: '23:00:00', before: '05:00:00'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Something on the deck}
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  check: ['at 22:55; binary_sensor.deck = on; binary_sensor.deck = off', 'at 23:05; binary_sensor.deck = on; binary_sensor.deck = off -> notifies person.walt', 'at 04:55; binary_sensor.deck
      = on; binary_sensor.deck = off -> notifies person.walt', 'at 05:05; binary_sensor.deck = on', binary_sensor.boathouse = on -> light.boathouse = on]

- id: add-rain
  home: lakehouse
  existing:
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Sprinkler
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.garden}
    - delay: {minutes: 20}
    - action: valve.close_valve
      target: {entity_id: valve.garden}
  say: No sense watering in the rain. Make the sprinkler automation sit it out when it's raining.
  reference:
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Sprinkler
    triggers:
    - {trigger: time, at: '07:00:00'}
    conditions:
    - not:
      - condition: state
        entity_id: weather.home
        state: [rainy, pouring]
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.garden}
    - delay: {minutes: 20}
    - action: valve.close_valve
      target: {entity_id: valve.garden}
  check: ['at 07:19 -> valve.garden = open', 'at 07:21 -> valve.garden = closed', 'weather.home = rainy; at 07:10', sensor.washer = finished -> notifies person.bonnie "Wash"]

- id: bell-nap
  rarely: true
  home: brownstone
  existing:
  - alias: Doorbell
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from:
      - unavailable
      not_to:
      - unavailable
      - unknown
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Someone is on the stoop
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen_sonos
        message: Someone is at the door
  - &id001
    alias: Nap time
    triggers:
    - trigger: state
      entity_id: input_boolean.nap_mode
      to: 'on'
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.sound_machine
    - action: light.turn_on
      target:
        entity_id: light.moon_lamp
      data:
        brightness_pct: 15
        color_name: blue
  - &id002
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
  say: the doorbell automation woke the baby again can you make the whole thing not run when nap mode is on
  reference:
  - alias: Doorbell
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from:
      - unavailable
      not_to:
      - unavailable
      - unknown
    conditions:
    - condition: state
      entity_id: input_boolean.nap_mode
      state: 'off'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Someone is on the stoop
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen_sonos
        message: Someone is at the door
  - *id001
  - *id002
  check:
  - binary_sensor.package_box = on -> notifies person.noemi "package box"
  - binary_sensor.package_box = off
  - event.doorbell = ring -> notifies person.noemi "stoop", announces media_player.kitchen_sonos "door"
  - input_boolean.nap_mode = on -> switch.sound_machine = on, light.moon_lamp.brightness = 15, light.moon_lamp.color = blue
  - event.doorbell = ring; wait 10s

- id: raccoon-dark
  rarely: true
  home: brownstone
  existing:
  - alias: Raccoon patrol
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.backyard_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.string_lights
    - delay: 00:05:00
    - service: light.turn_off
      entity_id: light.string_lights
  - &id003
    alias: Stair lights on motion
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.stair_motion
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.stairs
      data:
        brightness_pct: 60
    - delay:
        minutes: 3
    - action: light.turn_off
      target:
        entity_id: light.stairs
  say: 'Raccoon patrol: only after dark'
  reference:
  - alias: Raccoon patrol
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.backyard_motion
      to: 'on'
    condition:
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    action:
    - service: light.turn_on
      entity_id: light.string_lights
    - delay: 00:05:00
    - service: light.turn_off
      entity_id: light.string_lights
  - *id003
  check:
  - binary_sensor.stair_motion = on -> light.stairs.brightness = 60
  - binary_sensor.stair_motion = off; wait 170s
  - wait 15s -> light.stairs = off
  - binary_sensor.backyard_motion = on; binary_sensor.backyard_motion = off; wait 6m
  - at 02:00; binary_sensor.backyard_motion = on -> light.string_lights = on
  - binary_sensor.backyard_motion = off; wait 290s
  - wait 15s -> light.string_lights = off

- id: drip-skip-rain
  rarely: true
  home: brownstone
  existing:
  - alias: Water the tomatoes
    triggers:
    - trigger: time
      at: 05:45:00
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.drip
    - delay:
        minutes: 20
    - action: switch.turn_off
      target:
        entity_id: switch.drip
  - &id004
    alias: Save the awning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind
      above: 25
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.awning
  say: Add a condition to Water the tomatoes so it skips when the weather is rainy.
  given:
  - cover.awning = open
  reference:
  - alias: Water the tomatoes
    triggers:
    - trigger: time
      at: 05:45:00
    conditions:
    - condition: not
      conditions:
      - condition: state
        entity_id: weather.brooklyn
        state: rainy
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.drip
    - delay:
        minutes: 20
    - action: switch.turn_off
      target:
        entity_id: switch.drip
  - *id004
  check:
  - sensor.wind = 24
  - sensor.wind = 26 -> cover.awning = closed
  - weather.brooklyn = cloudy; at 05:44
  - at 05:45 -> switch.drip = on
  - at 06:04
  - at 06:06 -> switch.drip = off
  - weather.brooklyn = rainy; at 05:50
  - at 06:30

- id: driveway-only-when-out
  rarely: true
  home: cabin
  existing:
  - &id005
    alias: Floodlight on motion
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    conditions:
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    actions:
    - action: light.turn_on
      target:
        entity_id: light.driveway_flood
    - delay:
        minutes: 5
    - action: light.turn_off
      target:
        entity_id: light.driveway_flood
  - alias: Driveway alert
    trigger:
    - platform: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    action:
    - service: notify.mobile_app_gwen_iphone
      data:
        message: Something is coming up the driveway
  - &id006
    alias: Dock gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.dock_gate
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_gwen_iphone
      data:
        message: Dock gate opened
  say: Make the driveway alert only go off when I'm not home
  given:
  - person.gwen = home
  reference:
  - *id005
  - alias: Driveway alert
    trigger:
    - platform: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    condition:
    - condition: not
      conditions:
      - condition: state
        entity_id: person.gwen
        state: home
    action:
    - service: notify.mobile_app_gwen_iphone
      data:
        message: Something is coming up the driveway
  - *id006
  check:
  - binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
  - person.gwen = work; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off -> notifies person.gwen "driveway"
  - person.gwen = away; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off -> notifies person.gwen "driveway"
  - person.gwen = home; at 22:00; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off -> light.driveway_flood = on
  - wait 4m
  - wait 90s -> light.driveway_flood = off
  - binary_sensor.dock_gate = on -> notifies person.gwen "Dock gate opened"

- id: autolock-not-with-guests
  rarely: true
  home: cabin
  existing:
  - &id007
    alias: Boathouse auto-lock
    trigger:
    - platform: state
      entity_id: lock.boathouse
      to: unlocked
      for: 00:30:00
    action:
    - service: lock.lock
      entity_id: lock.boathouse
  - alias: Front door auto-lock
    triggers:
    - trigger: state
      entity_id: lock.front_door
      to: unlocked
      for:
        minutes: 5
    actions:
    - action: lock.lock
      target:
        entity_id: lock.front_door
  - &id008
    alias: Doorbell announcement
    triggers:
    - trigger: state
      entity_id: event.doorbell
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen_speaker
        message: Somebody is at the front door
  say: my brother in law got locked out twice last weekend so the front door shouldnt lock itself when guest mode is on
  reference:
  - *id007
  - alias: Front door auto-lock
    triggers:
    - trigger: state
      entity_id: lock.front_door
      to: unlocked
      for:
        minutes: 5
    conditions:
    - condition: state
      entity_id: input_boolean.guest_mode
      state: 'off'
    actions:
    - action: lock.lock
      target:
        entity_id: lock.front_door
  - *id008
  check:
  - lock.front_door = locked; lock.front_door = unlocked; wait 4m
  - wait 90s -> lock.front_door = locked
  - input_boolean.guest_mode = on; lock.front_door = unlocked; wait 10m
  - lock.boathouse = locked; lock.boathouse = unlocked; wait 29m
  - wait 90s -> lock.boathouse = locked
  - event.doorbell = ring -> announces media_player.kitchen_speaker "front door"

- id: roomba-guests
  rarely: true
  home: chalet
  existing:
  - alias: Roomba run
    triggers:
    - {trigger: time, at: '10:00:00'}
    conditions:
    - condition: time
      weekday: [mon, wed, fri]
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.roomba}
  - &c16_1
    alias: Bedroom blinds up
    triggers:
    - {trigger: time, at: '07:20:00'}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.bedroom_blinds}
      data: {position: 60}
  - &c16_2
    alias: Game on
    triggers:
    - {trigger: state, entity_id: media_player.rec_room_tv, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.rec_room}
      data: {brightness_pct: 40, color_name: red}
  say: Edit Roomba run so it skips when guest mode is on
  given: [media_player.rec_room_tv = off]
  reference:
  - alias: Roomba run
    triggers:
    - {trigger: time, at: '10:00:00'}
    conditions:
    - condition: time
      weekday: [mon, wed, fri]
    - {condition: state, entity_id: input_boolean.guest_mode, state: 'off'}
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.roomba}
  - *c16_1
  - *c16_2
  check:
  - media_player.rec_room_tv = on -> light.rec_room.brightness = 40, light.rec_room.color = red
  - at tue 07:19; cover.bedroom_blinds = closed
  - at tue 07:20 -> cover.bedroom_blinds.position = 60
  - at tue 10:05; input_boolean.guest_mode = off
  - at wed 07:19; cover.bedroom_blinds = closed
  - at wed 07:20 -> cover.bedroom_blinds.position = 60
  - at wed 09:59; at 10:00 -> vacuum.roomba = cleaning
  - at thu 07:19; cover.bedroom_blinds = closed
  - at thu 07:20 -> cover.bedroom_blinds.position = 60
  - at thu 09:00; vacuum.roomba = docked; at 10:05
  - at fri 07:19; cover.bedroom_blinds = closed
  - at fri 07:20 -> cover.bedroom_blinds.position = 60
  - at fri 09:00; input_boolean.guest_mode = on; at 10:05

- id: bothy-door-condition
  rarely: true
  home: croft
  existing:
  - alias: New automation
    triggers:
    - trigger: state
      entity_id: binary_sensor.bothy_door
      to: 'on'
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Bothy door opened
  - &id009
    alias: Bothy fire alarm
    trigger:
    - platform: state
      entity_id: binary_sensor.bothy_smoke
      to: 'on'
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: Smoke in the bothy
  - &id010
    alias: Byre light follows door
    trigger:
    - platform: state
      entity_id: binary_sensor.byre_door
      to:
      - 'on'
      - 'off'
    action:
    - service_template: light.turn_{{ trigger.to_state.state }}
      entity_id: light.byre
  say: That message I get every time the bothy door opens - only send it if Bothy Booked is off. Feels like spying on the guests otherwise.
  reference:
  - alias: New automation
    triggers:
    - trigger: state
      entity_id: binary_sensor.bothy_door
      to: 'on'
    conditions:
    - condition: state
      entity_id: input_boolean.bothy_booked
      state: 'off'
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Bothy door opened
  - *id009
  - *id010
  check:
  - binary_sensor.bothy_smoke = on -> notifies person.morag "Smoke"
  - binary_sensor.byre_door = on -> light.byre = on
  - binary_sensor.byre_door = off -> light.byre = off
  - binary_sensor.bothy_door = on -> notifies person.morag "Bothy door"
  - binary_sensor.bothy_door = off
  - input_boolean.bothy_booked = on; binary_sensor.bothy_door = on; wait 10s

- id: add-renter-condition
  rarely: true
  home: lodge
  existing:
    - alias: Showtime
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, target: {entity_id: scene.cinema}}]
    - alias: Button up
      trigger: [{platform: time, at: '22:00:00'}]
      action: [{service: lock.lock, target: {entity_id: [lock.mudroom, lock.workshop]}}, {service: light.turn_off, target: {entity_id: [light.deck, light.kitchen, light.mantel]}}]
  say: Button up keeps locking our guests out. Skip it whenever renter mode is on.
  given: [lock.mudroom = unlocked, lock.workshop = unlocked, light.deck = on, light.kitchen = on, light.mantel = on]
  reference:
    - alias: Button up
      triggers: [{trigger: time, at: '22:00:00'}]
      conditions: [{condition: state, entity_id: input_boolean.renter_mode, state: 'off'}]
      actions: [{action: lock.lock, target: {entity_id: [lock.mudroom, lock.workshop]}}, {action: light.turn_off, target: {entity_id: [light.deck, light.kitchen, light.mantel]}}]
    - alias: Showtime
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: scene.turn_on, target: {entity_id: scene.cinema}}]
  check:
    - 'at 22:00 -> lock.mudroom = locked, lock.workshop = locked, light.deck = off, light.kitchen = off, light.mantel = off'
    - 'input_boolean.renter_mode = on; lock.mudroom = unlocked; at 23:00; at 23:00'
    - media_player.tv = playing -> runs scene.cinema

- id: add-time-window
  rarely: true
  home: maisonette
  existing:
    - alias: Postie ✉️
      trigger: [{platform: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
    - alias: Ding dong
      triggers: [{trigger: state, entity_id: event.doorbell}]
      actions: [{action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.study, message: Someone is downstairs}}, {action: notify.mobile_app_nia_phone, data: {message: Someone is downstairs}}]
  say: 'Ding dong should only work between 8am and 9pm, the pub lot keep leaning on the bell'
  reference:
    - alias: Ding dong
      triggers: [{trigger: state, entity_id: event.doorbell}]
      conditions: [{condition: time, after: '08:00:00', before: '21:00:00'}]
      actions: [{action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.study, message: Someone is downstairs}}, {action: notify.mobile_app_nia_phone, data: {message: Someone is downstairs}}]
    - alias: Postie ✉️
      triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  check:
    - 'at 20:55; event.doorbell = ring -> announces media_player.study "downstairs", notifies person.nia "downstairs"'
    - 'at 21:05; event.doorbell = ring; at 07:55; event.doorbell = ring'
    - 'at 08:05; event.doorbell = ring -> announces media_player.study "downstairs", notifies person.nia "downstairs"'
    - binary_sensor.letterbox = on -> notifies person.nia "Post at"

- id: add-omar-away
  rarely: true
  home: maisonette
  existing:
    - alias: New automation 4
      trigger: [{platform: time, at: '15:00:00'}]
      action: [{service: vacuum.start, target: {entity_id: vacuum.robot}}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  say: 'dont let the robot vacuum automation run if omar''s home, he''s on nights'
  given: [person.omar = home]
  reference:
    - alias: New automation 4
      triggers: [{trigger: time, at: '15:00:00'}]
      conditions: [{condition: not, conditions: [{condition: state, entity_id: person.omar, state: home}]}]
      actions: [{action: vacuum.start, target: {entity_id: vacuum.robot}}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  check:
    - 'at 16:00'
    - 'person.omar = work; at 15:00 -> vacuum.robot = cleaning'
    - switch.bike = on; sensor.bike_battery = 85 -> switch.bike = off

- id: yard-only-dark
  rarely: true
  home: mews
  existing:
  - &c11_1
    alias: Utility light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.utility}
    - wait_for_trigger:
      - {platform: state, entity_id: binary_sensor.utility_motion, to: 'off', for: '00:02:00'}
    - {service: light.turn_off, entity_id: light.utility}
  - &c11_2
    alias: Bike shed opened
    triggers:
    - {trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Bike shed was opened}
  - alias: Yard light
    triggers:
    - {trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.yard}
  say: The yard light automation is going off in broad daylight, make it only run after dark
  reference:
  - *c11_1
  - *c11_2
  - alias: Yard light
    triggers:
    - {trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.yard}
  check:
  - binary_sensor.yard_motion = on
  - binary_sensor.yard_motion = off
  - binary_sensor.utility_motion = on -> light.utility = on
  - binary_sensor.utility_motion = off; wait 1m45s
  - wait 30s -> light.utility = off
  - binary_sensor.bike_shed = on -> notifies person.orla "shed"
  - binary_sensor.bike_shed = off
  - at mon 23:00; binary_sensor.yard_motion = on -> light.yard = on
  - at mon 23:03; binary_sensor.yard_motion = off; wait 90s -> light.yard = off
  - at tue 03:00; binary_sensor.yard_motion = on -> light.yard = on
  - at tue 03:03; wait 90s -> light.yard = off

- id: shed-when-away
  rarely: true
  home: mews
  existing:
  - &c12_1
    alias: Back door auto lock
    trigger:
    - platform: state
      entity_id: lock.back_door
      to: unlocked
      for: {minutes: 5}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  - alias: Bike shed opened
    triggers:
    - {trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Bike shed was opened}
  - &c12_2
    alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_orla_pixel
      data: {message: The post has come}
  say: only send me the bike shed notification if I'm not at home
  given: [person.orla = home]
  reference:
  - *c12_1
  - alias: Bike shed opened
    triggers:
    - {trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}
    conditions:
    - condition: not
      conditions:
      - {condition: state, entity_id: person.orla, state: home}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Bike shed was opened}
  - *c12_2
  check:
  - binary_sensor.bike_shed = on
  - binary_sensor.bike_shed = off; person.orla = away; binary_sensor.bike_shed = on -> notifies person.orla "shed"
  - binary_sensor.bike_shed = off; person.orla = work; binary_sensor.bike_shed = on -> notifies person.orla "shed"
  - person.orla = home
  - binary_sensor.letterbox = on -> notifies person.orla "post has come"
  - binary_sensor.letterbox = off
  - lock.back_door = unlocked; wait 4m45s
  - wait 30s -> lock.back_door = locked

- id: add-party
  rarely: true
  home: penthouse
  existing:
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  - alias: Lights down
    triggers:
    - {trigger: time, at: '23:30:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.cove}
  say: Don't let Lights down run while party mode's on
  given: [light.cove = on]
  reference:
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  - alias: Lights down
    triggers:
    - {trigger: time, at: '23:30:00'}
    conditions:
    - {condition: state, entity_id: input_boolean.party, state: 'off'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.cove}
  check: ['at 23:30 -> light.cove = off', light.cove = on; input_boolean.party = on -> switch.fountain = on, 'at 12:00; at 23:35']

- id: add-dark
  rarely: true
  home: penthouse
  existing:
  - alias: Step outside
    triggers:
    - {trigger: state, entity_id: binary_sensor.terrace, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.terrace}
  - alias: Rain cover
    trigger:
    - {platform: state, entity_id: weather.home, to: rainy}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  say: Restrict the automation that puts the lanterns on when the terrace door opens to after dark
  reference:
  - alias: Step outside
    triggers:
    - {trigger: state, entity_id: binary_sensor.terrace, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.terrace}
  - alias: Rain cover
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  check: [binary_sensor.terrace = on; binary_sensor.terrace = off, 'at 01:00; binary_sensor.terrace = on -> light.terrace = on', cover.awning = open; weather.home = rainy ->
      cover.awning = closed]

- id: add-home
  rarely: true
  home: penthouse
  existing:
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Heat session
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  say: can you change heat session so it only happens if felix is home
  given: [person.felix = home]
  reference:
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Heat session
    triggers:
    - {trigger: time, at: '18:00:00'}
    conditions:
    - {condition: state, entity_id: person.felix, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  check: ['at 18:00 -> switch.sauna = on', 'switch.sauna = off; person.felix = away; at 12:00; at 18:05', binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: unless-foaling
  rarely: true
  home: ranch2
  existing:
  - alias: Tack light
    trigger:
    - {platform: state, entity_id: binary_sensor.tack_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.tack_room}
  - id: '1756965254490'
    alias: Barn lights out
    trigger:
    - {platform: time, at: '21:00:00'}
    condition:
    - {condition: state, entity_id: binary_sensor.barn_motion, state: 'off'}
    action:
    - service: light.turn_off
      target: {entity_id: light.aisle}
  say: While foaling watch is on I don't want Barn lights out running
  given: [light.aisle = on]
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.tack_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.tack_room}
  - triggers:
    - {trigger: time, at: '21:00:00'}
    conditions:
    - {condition: state, entity_id: binary_sensor.barn_motion, state: 'off'}
    - {condition: state, entity_id: input_boolean.foaling, state: 'off'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.aisle}
  check: ['at 21:00 -> light.aisle = off', 'light.aisle = on; binary_sensor.barn_motion = on; at 20:00; at 21:05', 'binary_sensor.barn_motion = off; input_boolean.foaling
      = on; at 20:00; at 21:05', binary_sensor.tack_door = on -> light.tack_room = on]

- id: time-window
  rarely: true
  home: ranch2
  existing:
  - alias: Grain bin alert
    trigger:
    - {platform: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  - id: '1751672258481'
    alias: Coop motion alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.coop_motion, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Something at the coop}
  say: My phone buzzes all day from the chickens. Limit the coop motion alert to between 9pm and 5am.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.coop_motion, to: 'on'}
    conditions:
    - {condition: time, after: '21:00:00', before: '05:00:00'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Something at the coop}
  check: ['at 20:50; binary_sensor.coop_motion = on; binary_sensor.coop_motion = off', 'at 21:10; binary_sensor.coop_motion = on -> notifies person.dale "coop"',
    'binary_sensor.coop_motion = off; at 04:50; binary_sensor.coop_motion = on -> notifies person.dale "coop"', 'binary_sensor.coop_motion = off; at 05:10; binary_sensor.coop_motion
      = on', binary_sensor.grain_bin = on -> notifies person.dale "Grain bin opened"]

- id: only-if-cold
  rarely: true
  home: ranch2
  existing:
  - id: '1790342205332'
    alias: Block heater
    trigger:
    - {platform: time, at: '04:00:00'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.block_heater}
  - alias: Shop motion
    trigger:
    - {platform: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.shop}
  say: No sense running the block heater automation unless it's below 40 outside. Add that.
  reference:
  - triggers:
    - {trigger: time, at: '04:00:00'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 40}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.block_heater}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  check: ['sensor.outdoor_temperature = 42; at 04:05', 'sensor.outdoor_temperature = 38; at 04:00 -> switch.block_heater = on', binary_sensor.shop_motion = on ->
      light.shop = on]

- id: unless-visitors
  rarely: true
  home: rectory
  existing:
  - alias: Going away
    triggers:
    - {trigger: state, entity_id: input_boolean.holiday, to: 'on'}
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
  - alias: Lock up
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: lock.lock
      target:
        entity_id: [lock.front_door, lock.scullery_door]
  say: We locked the archdeacon out. Skip Lock up whenever visitors mode is on.
  given: [lock.front_door = unlocked, lock.scullery_door = unlocked]
  reference:
  - triggers:
    - {trigger: state, entity_id: input_boolean.holiday, to: 'on'}
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
  - triggers:
    - {trigger: time, at: '22:00:00'}
    conditions:
    - {condition: state, entity_id: input_boolean.visitors, state: 'off'}
    actions:
    - action: lock.lock
      target:
        entity_id: [lock.front_door, lock.scullery_door]
  check: ['at 22:00 -> lock.front_door = locked, lock.scullery_door = locked', 'lock.front_door = unlocked; input_boolean.visitors = on; at 21:00; at 22:05', input_boolean.holiday
      = on -> valve.stopcock = closed]

- id: only-dark
  rarely: true
  home: rectory
  existing:
  - alias: coach_house_light
    trigger:
    - {platform: state, entity_id: binary_sensor.coach_house_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.coach_house}
  - id: '1779250371314'
    alias: Cellar light
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.cellar}
  say: can u make the coach house light automation only work when its dark out
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.coach_house_door, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.coach_house}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cellar}
  check: [binary_sensor.coach_house_door = on; binary_sensor.coach_house_door = off, 'at 03:00; binary_sensor.coach_house_door = on -> light.coach_house = on', binary_sensor.cellar_door
      = on -> light.cellar = on]

- id: only-if-home
  rarely: true
  fails: {as: stuck, because: "the added condition is read as a change to the time"}
  home: rectory
  existing:
  - alias: Post
    triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - alias: Hot water
    trigger:
    - {platform: time, at: '17:00:00'}
    condition:
    - {condition: state, entity_id: input_boolean.holiday, state: 'off'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.immersion}
  say: Add to the hot water automation that I have to be at home for it to run
  given: [person.miriam = home]
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - triggers:
    - {trigger: time, at: '17:00:00'}
    conditions:
    - {condition: state, entity_id: input_boolean.holiday, state: 'off'}
    - {condition: state, entity_id: person.miriam, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  check: ['at 17:00 -> switch.immersion = on', 'switch.immersion = off; person.miriam = away; at 16:00; at 17:05', 'person.miriam = home; input_boolean.holiday =
      on; at 17:10; at 17:10', binary_sensor.letterbox = on -> notifies person.miriam "post is here"]

- id: add-holiday-condition-suburb
  rarely: true
  home: suburb
  existing:
  - alias: School bus call
    triggers:
    - trigger: time
      at: "07:50:00"
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen_speaker
        message: Bus leaves in ten minutes
  - alias: School bag reminder
    trigger:
    - platform: time
      at: "19:30:00"
    condition:
    - condition: time
      weekday:
      - thu
    action:
    - service: notify.mobile_app_tilly_pixel
      data:
        message: Pack your library bag
  say: Don't run the School bus call when School Holidays is switched on
  now: 2027-04-14 12:00
  reference:
  - alias: School bus call
    triggers:
    - trigger: time
      at: "07:50:00"
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    - condition: state
      entity_id: input_boolean.school_holidays
      state: 'off'
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen_speaker
        message: Bus leaves in ten minutes
  - alias: School bag reminder
    triggers:
    - trigger: time
      at: "19:30:00"
    conditions:
    - condition: time
      weekday:
      - thu
    actions:
    - action: notify.mobile_app_tilly_pixel
      data:
        message: Pack your library bag
  check:
  - at thu 07:50 -> announces media_player.kitchen_speaker "Bus"
  - input_boolean.school_holidays = on; at thu 19:30 -> notifies person.tilly "library"
  - at fri 08:00
  - input_boolean.school_holidays = off; at mon 07:49
  - at mon 07:50 -> announces media_player.kitchen_speaker "Bus"

- id: add-tank-condition
  rarely: true
  home: suburb
  existing:
  - alias: Lawn watering
    trigger:
    - platform: time
      at: "05:00:00"
    action:
    - service: switch.turn_on
      entity_id: switch.front_sprinklers
    - delay: "00:20:00"
    - service: switch.turn_off
      entity_id: switch.front_sprinklers
  - alias: Veggie watering
    trigger:
    - platform: time
      at: "06:00:00"
    action:
    - service: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:15:00"
    - service: switch.turn_off
      entity_id: switch.veggie_drippers
  say: edit lawn watering so it only goes if the rainwater tank is above 25%
  reference:
  - alias: Lawn watering
    triggers:
    - trigger: time
      at: "05:00:00"
    conditions:
    - condition: numeric_state
      entity_id: sensor.tank_level
      above: 25
    actions:
    - action: switch.turn_on
      entity_id: switch.front_sprinklers
    - delay: "00:20:00"
    - action: switch.turn_off
      entity_id: switch.front_sprinklers
  - alias: Veggie watering
    triggers:
    - trigger: time
      at: "06:00:00"
    actions:
    - action: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:15:00"
    - action: switch.turn_off
      entity_id: switch.veggie_drippers
  check:
  - sensor.tank_level = 26; at 05:00 -> switch.front_sprinklers = on
  - at 05:19
  - at 05:21 -> switch.front_sprinklers = off
  - sensor.tank_level = 24; at 06:00 -> switch.veggie_drippers = on
  - at 06:14
  - at 06:16 -> switch.veggie_drippers = off
  - at 05:05

- id: add-holiday-condition-terrace
  rarely: true
  home: terrace
  existing:
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  - alias: Morning brew
    trigger:
    - {platform: time, at: '06:45:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.coffee_maker}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  say: Add a condition to Morning brew so it doesn't run when holiday mode is on
  reference:
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  - alias: Morning brew
    trigger:
    - {platform: time, at: '06:45:00'}
    condition:
    - {condition: state, entity_id: input_boolean.holiday, state: 'off'}
    action:
    - {service: switch.turn_on, entity_id: switch.coffee_maker}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  check:
  - binary_sensor.kitchen_motion = on -> light.worktop_strip.brightness = 60
  - event.doorbell = ring -> notifies person.nadia "door"
  - at 06:44
  - at 06:45 -> switch.coffee_maker = on
  - switch.coffee_maker = off; input_boolean.holiday = on; at wed 07:00

- id: add-dark-condition
  rarely: true
  home: terrace
  existing:
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:02:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  say: No point the worktop strip coming on with motion in broad daylight. Only after dark from now on, ta
  reference:
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:02:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  check:
  - binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> light.hallway = on
  - wait 100s
  - wait 30s -> light.hallway = off
  - binary_sensor.fridge_door = on; wait 100s
  - wait 30s -> notifies person.nadia "fridge"
  - binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off
  - at 22:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off -> light.worktop_strip.brightness = 60
  - light.worktop_strip = off; at 03:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off -> light.worktop_strip.brightness = 60
