# Adding an action to an existing automation, or removing one. Model-written and model-labelled.

- id: add-lock-to-leaving
  home: flat
  existing:
    - &late-lock
      alias: Lock up
      triggers: [{trigger: time, at: "23:00:00"}]
      actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]
    - &at-the-gym
      alias: Gym
      triggers: [{trigger: zone, entity_id: person.robin, zone: zone.gym, event: enter}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]
    - alias: Leaving
      trigger: [{platform: zone, entity_id: person.robin, zone: zone.home, event: leave}]
      action:
        - service: light.turn_off
          target: {entity_id: "{{ states.light | selectattr('state', 'eq', 'on') | map(attribute='entity_id') | list }}"}
    - &arriving
      alias: Arriving
      triggers: [{trigger: state, entity_id: person.robin, to: home}]
      actions: [{action: light.turn_on, target: {entity_id: light.hall}}]
  say: You know the automation for when I leave? Get it to lock the front door too.
  given: [light.kitchen = on, light.bedroom = on, lock.front_door = unlocked]
  reference:
    - triggers: [{trigger: zone, entity_id: person.robin, zone: zone.home, event: leave}]
      actions: [{action: light.turn_off, entity_id: all}, {action: lock.lock, entity_id: lock.front_door}]
    - *arriving
    - *at-the-gym
    - *late-lock
  check:
    - person.robin = away -> light.kitchen = off, light.bedroom = off, lock.front_door = locked
    - lock.front_door = unlocked; person.robin = home -> light.hall = on
    - lock.front_door = locked; light.hall = off; person.robin = gym -> switch.towel_rail = on
    - lock.front_door = unlocked; at 23:00 -> lock.front_door = locked

- id: remove-announcement-keep-push
  home: house
  existing:
    - alias: Doorbell
      trigger: [{platform: state, entity_id: event.doorbell, not_from: [unavailable]}]
      action:
        - {service: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen_speaker, message: Someone is at the door}}
        - {service: notify.mobile_app_alex_iphone, data: {message: Someone is at the door}}
        - if: "{{ is_state('sun.sun', 'below_horizon') }}"
          then: [{service: light.turn_on, entity_id: light.porch}]
    - &dryer-speech
      alias: Dryer
      triggers: [{trigger: state, entity_id: binary_sensor.dryer, from: "on", to: "off"}]
      actions: [{action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen_speaker, message: Dryer is done}}]
  say: The doorbell announcement wakes the baby. Take the speaker part out but keep everything else.
  reference:
    - triggers: [{trigger: state, entity_id: event.doorbell}]
      actions:
        - {action: notify.mobile_app_alex_iphone, data: {message: Someone is at the door}}
        - if: "{{ is_state('sun.sun', 'below_horizon') }}"
          then: [{action: light.turn_on, entity_id: light.porch}]
    - *dryer-speech
  check:
    - event.doorbell = ring -> notifies person.alex
    - at 21:00; event.doorbell = ring -> notifies person.alex, light.porch = on
    - binary_sensor.dryer = on; binary_sensor.dryer = off -> announces media_player.kitchen_speaker "Dryer"

- id: add-action-lakehouse
  home: lakehouse
  existing:
  - alias: Cellar leak
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Cellar is wet}
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: That cellar leak automation just texts me. It needs to shut the water main too!
  reference:
  - alias: Cellar leak
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Cellar is wet}
    - action: valve.close_valve
      target: {entity_id: valve.main}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  check: ['binary_sensor.leak = on -> notifies person.walt "wet", valve.main = closed', binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: remove-action
  home: lakehouse
  existing:
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Heading out
    triggers:
    - {trigger: state, entity_id: person.walt, from: home}
    actions:
    - action: lock.lock
      target: {entity_id: lock.mudroom}
    - action: climate.turn_off
      target: {entity_id: climate.main}
    - action: switch.turn_off
      target: {entity_id: switch.coffee}
  say: Heading out needs to quit turning the thermostat off. The rest of it's good.
  given: [lock.mudroom = unlocked, switch.coffee = on]
  reference:
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Heading out
    triggers:
    - {trigger: state, entity_id: person.walt, from: home}
    actions:
    - action: lock.lock
      target: {entity_id: lock.mudroom}
    - action: switch.turn_off
      target: {entity_id: switch.coffee}
  check: ['person.walt = away -> lock.mudroom = locked, switch.coffee = off', binary_sensor.boathouse = on -> light.boathouse = on]

- id: bell-no-speech-brownstone
  rarely: true
  home: brownstone
  existing:
  - &id001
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
  - &id002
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
  say: Take the Sonos announcement out of the doorbell automation. Keep the phone notification.
  reference:
  - *id001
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
  - *id002
  check:
  - binary_sensor.package_box = on -> notifies person.noemi "package box"
  - binary_sensor.package_box = off
  - binary_sensor.stair_motion = on -> light.stairs.brightness = 60
  - binary_sensor.stair_motion = off; wait 170s
  - wait 15s -> light.stairs = off
  - event.doorbell = ring -> notifies person.noemi "stoop"

- id: flood-add-light
  rarely: true
  home: brownstone
  existing:
  - &id003
    alias: Dishwasher leak
    triggers:
    - trigger: state
      entity_id: binary_sensor.dishwasher_leak
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: The dishwasher is leaking
  - alias: Cellar flood
    trigger:
    - platform: state
      entity_id: binary_sensor.cellar_leak
      to: 'on'
    action:
    - service: switch.turn_on
      entity_id: switch.sump_pump
    - service: notify.mobile_app_noemi_iphone
      data:
        message: Water in the cellar
  - &id004
    alias: Damp cellar
    triggers:
    - trigger: numeric_state
      entity_id: sensor.cellar_humidity
      above: 60
    actions:
    - action: humidifier.turn_on
      target:
        entity_id: humidifier.cellar
  say: When the cellar flood automation goes off it should also turn on the cellar light
  given:
  - humidifier.cellar = off
  reference:
  - *id003
  - alias: Cellar flood
    trigger:
    - platform: state
      entity_id: binary_sensor.cellar_leak
      to: 'on'
    action:
    - service: switch.turn_on
      entity_id: switch.sump_pump
    - service: notify.mobile_app_noemi_iphone
      data:
        message: Water in the cellar
    - service: light.turn_on
      entity_id: light.cellar
  - *id004
  check:
  - binary_sensor.dishwasher_leak = on -> notifies person.noemi "dishwasher"
  - sensor.cellar_humidity = 59
  - sensor.cellar_humidity = 61 -> humidifier.cellar = on
  - binary_sensor.cellar_leak = on -> switch.sump_pump = on, light.cellar = on, notifies person.noemi "Water"

- id: welcome-no-unlock
  rarely: true
  home: brownstone
  existing:
  - alias: Welcome home
    triggers:
    - trigger: state
      entity_id: person.noemi
      to: home
    actions:
    - action: light.turn_on
      target:
        entity_id:
        - light.vestibule
        - light.chandelier
    - action: lock.unlock
      target:
        entity_id: lock.front_door
  - &id005
    alias: Talia is home
    triggers:
    - trigger: state
      entity_id: person.talia
      to: home
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Talia just got home
  - &id006
    alias: Garden door auto lock
    trigger:
    - platform: state
      entity_id: lock.garden_door
      to: unlocked
      for: 00:15:00
    action:
    - service: lock.lock
      entity_id: lock.garden_door
  say: I don't want the front door unlocking itself when I get home anymore, the lights part is fine
  given:
  - person.noemi = away
  - lock.front_door = locked
  - person.talia = away
  - lock.garden_door = locked
  reference:
  - alias: Welcome home
    triggers:
    - trigger: state
      entity_id: person.noemi
      to: home
    actions:
    - action: light.turn_on
      target:
        entity_id:
        - light.vestibule
        - light.chandelier
  - *id005
  - *id006
  check:
  - person.talia = home -> notifies person.noemi "got home"
  - lock.garden_door = unlocked; wait 14m
  - wait 70s -> lock.garden_door = locked
  - person.noemi = home -> light.vestibule = on, light.chandelier = on

- id: lockup-closes-garage
  rarely: true
  home: cabin
  existing:
  - &id007
    alias: Night setback
    trigger:
    - platform: time
      at: '22:00:00'
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data:
        temperature: 62
  - alias: Lock up for the night
    trigger:
    - platform: time
      at: '22:30:00'
    action:
    - service: lock.lock
      entity_id:
      - lock.front_door
      - lock.mudroom_door
    - service: light.turn_off
      entity_id: light.porch
  - &id008
    alias: Dock lights off
    trigger:
    - platform: time
      at: '23:00:00'
    action:
    - service: light.turn_off
      entity_id: light.dock
  say: Add closing the garage door to Lock up for the night
  given:
  - lock.front_door = unlocked
  - lock.mudroom_door = unlocked
  - light.porch = on
  - cover.garage_door = open
  - light.dock = on
  reference:
  - *id007
  - alias: Lock up for the night
    trigger:
    - platform: time
      at: '22:30:00'
    action:
    - service: lock.lock
      entity_id:
      - lock.front_door
      - lock.mudroom_door
    - service: light.turn_off
      entity_id: light.porch
    - service: cover.close_cover
      entity_id: cover.garage_door
  - *id008
  check:
  - at 22:00 -> climate.main_floor.temperature = 62
  - at 22:29
  - at 22:30 -> lock.front_door = locked, lock.mudroom_door = locked, light.porch = off, cover.garage_door = closed
  - at 23:00 -> light.dock = off

- id: no-roomba-on-leaving
  rarely: true
  home: cabin
  existing:
  - &id009
    alias: Roomba schedule
    triggers:
    - trigger: time
      at: '10:00:00'
    conditions:
    - condition: time
      weekday:
      - mon
      - wed
      - fri
    actions:
    - action: vacuum.start
      target:
        entity_id: vacuum.roomba
  - alias: Everybody gone
    triggers:
    - trigger: numeric_state
      entity_id: zone.home
      below: 1
    actions:
    - action: lock.lock
      target:
        entity_id: lock.front_door
    - action: vacuum.start
      target:
        entity_id: vacuum.roomba
    - action: switch.turn_off
      target:
        entity_id: switch.coffee_maker
  say: the new puppy is terrified of the roomba so dont start it anymore when we all leave. the rest of that one can stay
  given:
  - person.gwen = home
  - person.russ = home
  - person.tess = home
  - lock.front_door = unlocked
  - switch.coffee_maker = on
  reference:
  - *id009
  - alias: Everybody gone
    triggers:
    - trigger: numeric_state
      entity_id: zone.home
      below: 1
    actions:
    - action: lock.lock
      target:
        entity_id: lock.front_door
    - action: switch.turn_off
      target:
        entity_id: switch.coffee_maker
  check:
  - person.russ = away; person.tess = away
  - person.gwen = away -> lock.front_door = locked, switch.coffee_maker = off
  - at wed 09:59
  - at wed 10:00 -> vacuum.roomba = cleaning

- id: bell-no-speech-chalet
  rarely: true
  home: chalet
  existing:
  - &c12_1
    alias: Vacation door alert
    trigger:
    - {platform: state, entity_id: binary_sensor.front_door, to: 'on'}
    - {platform: state, entity_id: binary_sensor.mudroom_door, to: 'on'}
    condition:
    - {condition: state, entity_id: input_boolean.vacation_mode, state: 'on'}
    action:
    - service: notify.mobile_app_colette_iphone
      data_template: {message: '{{ trigger.to_state.name }} was opened'}
  - alias: Doorbell
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Someone is at the door}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.loft_speaker, message: Someone is at the door}
  - &c12_2
    alias: Noemie got home
    trigger:
    - {platform: state, entity_id: person.noemie, to: home}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: Noemie is home}
  say: Take the loft speaker announcement out of the doorbell automation, it wakes the baby
  reference:
  - *c12_1
  - alias: Doorbell
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Someone is at the door}
  - *c12_2
  check:
  - event.doorbell = ring -> notifies person.colette "at the door"
  - person.noemie = away; person.noemie = home -> notifies person.colette "Noemie is home"
  - binary_sensor.front_door = on
  - binary_sensor.front_door = off; input_boolean.vacation_mode = on; binary_sensor.front_door = on -> notifies person.colette "Front Door was opened"
  - binary_sensor.mudroom_door = on -> notifies person.colette "Mudroom Door was opened"

- id: road-gate-not-isla
  rarely: true
  home: croft
  existing:
  - alias: Road gate left open
    trigger:
    - platform: state
      entity_id: binary_sensor.road_gate
      to: 'on'
      for: 00:10:00
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: The road gate is open
    - service: notify.mobile_app_isla_iphone
      data:
        message: The road gate is open
  - &id010
    alias: Field gate left open
    triggers:
    - trigger: state
      entity_id: binary_sensor.field_gate
      to: 'on'
      for:
        minutes: 5
    actions:
    - action: notify.mobile_app_euan_galaxy
      data:
        message: The field gate is open
  - &id011
    alias: Postie
    triggers:
    - trigger: state
      entity_id: binary_sensor.postbox
      to: 'on'
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen
        message: The post has arrived
  say: Isla's away to uni, she doesn't need the road gate messages. Take her off that one.
  reference:
  - alias: Road gate left open
    trigger:
    - platform: state
      entity_id: binary_sensor.road_gate
      to: 'on'
      for: 00:10:00
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: The road gate is open
  - *id010
  - *id011
  check:
  - binary_sensor.field_gate = on; wait 290s
  - wait 15s -> notifies person.euan "field gate"
  - binary_sensor.field_gate = off
  - binary_sensor.postbox = on -> announces media_player.kitchen "post"
  - binary_sensor.postbox = off
  - binary_sensor.road_gate = on; wait 590s
  - wait 15s -> notifies person.morag "road gate"

- id: bell-add-light
  rarely: true
  home: croft
  existing:
  - &id012
    alias: Postie
    triggers:
    - trigger: state
      entity_id: binary_sensor.postbox
      to: 'on'
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen
        message: The post has arrived
  - alias: Someone at the door
    trigger:
    - platform: state
      entity_id: event.doorbell
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: Doorbell rang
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
  say: add to the doorbell one that it puts the porch light on as well
  reference:
  - *id012
  - alias: Someone at the door
    trigger:
    - platform: state
      entity_id: event.doorbell
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: Doorbell rang
    - service: light.turn_on
      entity_id: light.porch
  - *id013
  check:
  - binary_sensor.postbox = on -> announces media_player.kitchen "post"
  - binary_sensor.postbox = off
  - binary_sensor.porch_door = on -> light.lobby = on
  - light.lobby = off; binary_sensor.back_door = on -> light.lobby = on
  - event.doorbell = ring -> notifies person.morag "Doorbell", light.porch = on

- id: workshop-add-lock
  rarely: true
  home: croft
  existing:
  - &id014
    alias: Boot dryer off
    triggers:
    - trigger: state
      entity_id: switch.boot_dryer
      to: 'on'
      for:
        hours: 2
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.boot_dryer
  - alias: Workshop shutdown
    triggers:
    - trigger: state
      entity_id: binary_sensor.workshop_presence
      to: 'off'
      for:
        minutes: 20
    actions:
    - action: light.turn_off
      target:
        entity_id: light.workshop
    - action: switch.turn_off
      target:
        entity_id: switch.compressor
  - &id015
    alias: Fence is off
    triggers:
    - trigger: state
      entity_id: switch.fence
      to: 'off'
      for:
        minutes: 30
    actions:
    - action: notify.mobile_app_euan_galaxy
      data:
        message: The electric fence is off
  say: Workshop shutdown - lock the workshop too
  given:
  - switch.fence = on
  - lock.workshop = unlocked
  reference:
  - *id014
  - alias: Workshop shutdown
    triggers:
    - trigger: state
      entity_id: binary_sensor.workshop_presence
      to: 'off'
      for:
        minutes: 20
    actions:
    - action: light.turn_off
      target:
        entity_id: light.workshop
    - action: switch.turn_off
      target:
        entity_id: switch.compressor
    - action: lock.lock
      target:
        entity_id: lock.workshop
  - *id015
  check:
  - switch.boot_dryer = on; wait 119m
  - wait 90s -> switch.boot_dryer = off
  - switch.fence = off; wait 29m
  - wait 70s -> notifies person.euan "fence"
  - switch.fence = on
  - binary_sensor.workshop_presence = on; light.workshop = on; switch.compressor = on; binary_sensor.workshop_presence = off; wait 19m
  - wait 70s -> light.workshop = off, switch.compressor = off, lock.workshop = locked

- id: bothy-no-light
  rarely: true
  home: croft
  existing:
  - &id016
    alias: Bothy fire alarm
    trigger:
    - platform: state
      entity_id: binary_sensor.bothy_smoke
      to: 'on'
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: Smoke in the bothy
  - alias: Bothy guests
    triggers:
    - trigger: state
      entity_id: input_boolean.bothy_booked
      to:
      - 'on'
      - 'off'
    actions:
    - if:
      - condition: state
        entity_id: input_boolean.bothy_booked
        state: 'on'
      then:
      - action: switch.turn_on
        target:
          entity_id: switch.bothy_heater
      - action: light.turn_on
        target:
          entity_id: light.bothy
        data:
          brightness_pct: 40
      else:
      - action: switch.turn_off
        target:
          entity_id: switch.bothy_heater
  - &id017
    alias: New automation
    triggers:
    - trigger: state
      entity_id: binary_sensor.bothy_door
      to: 'on'
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Bothy door opened
  say: When the bothy's booked it puts the heater and the light on. I only want the heater, forget the light.
  reference:
  - *id016
  - alias: Bothy guests
    triggers:
    - trigger: state
      entity_id: input_boolean.bothy_booked
      to:
      - 'on'
      - 'off'
    actions:
    - if:
      - condition: state
        entity_id: input_boolean.bothy_booked
        state: 'on'
      then:
      - action: switch.turn_on
        target:
          entity_id: switch.bothy_heater
      else:
      - action: switch.turn_off
        target:
          entity_id: switch.bothy_heater
  - *id017
  check:
  - binary_sensor.bothy_smoke = on -> notifies person.morag "Smoke"
  - binary_sensor.bothy_door = on -> notifies person.morag "Bothy door"
  - binary_sensor.bothy_door = off
  - input_boolean.bothy_booked = on -> switch.bothy_heater = on
  - input_boolean.bothy_booked = off -> switch.bothy_heater = off

- id: add-compressor
  rarely: true
  home: lodge
  existing:
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
    - alias: Shop shutdown
      trigger: [{platform: state, entity_id: binary_sensor.workshop_occupancy, to: 'off', for: {minutes: 15}}]
      action: [{service: light.turn_off, target: {entity_id: light.workshop}}]
  say: Have Shop shutdown kill the air compressor as well
  reference:
    - alias: Shop shutdown
      triggers: [{trigger: state, entity_id: binary_sensor.workshop_occupancy, to: 'off', for: {minutes: 15}}]
      actions: [{action: light.turn_off, target: {entity_id: light.workshop}}, {action: switch.turn_off, target: {entity_id: switch.compressor}}]
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
  check:
    - binary_sensor.workshop_occupancy = on; light.workshop = on; switch.compressor = on; binary_sensor.workshop_occupancy = off; wait 14m
    - 'wait 2m -> light.workshop = off, switch.compressor = off'
    - binary_sensor.cellar_motion = on; wait 2m -> light.cellar = on
    - wait 2m -> light.cellar = off

- id: remove-push
  rarely: true
  home: lodge
  existing:
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  say: I don't need a text for every raccoon. Bear watch can keep the lights but lose the notification.
  reference:
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  check:
    - binary_sensor.yard_motion = on -> light.deck = on
    - 'binary_sensor.cellar_leak = on -> valve.well = closed, notifies person.dana "Water"'

- id: add-airer
  rarely: true
  home: maisonette
  existing:
    - alias: Steamy
      trigger: [{platform: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      action: [{service: fan.turn_on, target: {entity_id: fan.extractor}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  say: tack on turning the heated airer on to the wash finished automation
  reference:
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}, {action: switch.turn_on, target: {entity_id: switch.airer}}]
    - alias: Steamy
      triggers: [{trigger: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]
  check:
    - 'sensor.washer = running; sensor.washer = finished -> notifies person.nia "Washing is done", switch.airer = on'
    - sensor.shower_humidity = 85 -> fan.extractor = on

- id: iron-no-message
  rarely: true
  home: mews
  existing:
  - &c15_1
    alias: Wash done
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 5, for: '00:03:00'}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: The wash is finished}
  - alias: Iron safety
    trigger:
    - platform: state
      entity_id: switch.iron
      to: 'on'
      for: {minutes: 20}
    action:
    - {service: switch.turn_off, entity_id: switch.iron}
    - service: notify.mobile_app_orla_pixel
      data: {message: I switched off the iron}
  - &c15_2
    alias: Towel rail timer
    trigger:
    - platform: state
      entity_id: switch.towel_rail
      to: 'on'
      for: {hours: 1}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  say: I don't need the notification from Iron safety, just have it switch the iron off
  reference:
  - *c15_1
  - alias: Iron safety
    trigger:
    - platform: state
      entity_id: switch.iron
      to: 'on'
      for: {minutes: 20}
    action:
    - {service: switch.turn_off, entity_id: switch.iron}
  - *c15_2
  check:
  - switch.iron = on; wait 19m45s
  - wait 30s -> switch.iron = off
  - switch.towel_rail = on; wait 59m
  - wait 90s -> switch.towel_rail = off
  - sensor.washer_power = 900; wait 5m; sensor.washer_power = 1; wait 2m45s
  - wait 30s -> notifies person.orla "wash is finished"

- id: leave-no-hoover
  rarely: true
  home: mews
  existing:
  - &c27_1
    alias: Iron safety
    trigger:
    - platform: state
      entity_id: switch.iron
      to: 'on'
      for: {minutes: 20}
    action:
    - {service: switch.turn_off, entity_id: switch.iron}
    - service: notify.mobile_app_orla_pixel
      data: {message: I switched off the iron}
  - alias: Orla heads out
    triggers:
    - {trigger: state, entity_id: person.orla, from: home}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_door}
    - action: switch.turn_off
      target: {entity_id: switch.printer}
    - action: vacuum.start
      target: {entity_id: vacuum.hoover}
  - &c27_2
    alias: Kettle for Fintan
    triggers:
    - {trigger: state, entity_id: person.fintan, to: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.kettle}
  say: take the hoover out of the automation that runs when i leave the house the dog is terrified of it
  given: [person.orla = home]
  reference:
  - *c27_1
  - alias: Orla heads out
    triggers:
    - {trigger: state, entity_id: person.orla, from: home}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_door}
    - action: switch.turn_off
      target: {entity_id: switch.printer}
  - *c27_2
  check:
  - lock.front_door = unlocked; switch.printer = on; person.orla = away -> lock.front_door = locked, switch.printer = off
  - person.fintan = away; person.fintan = home -> switch.kettle = on
  - switch.iron = on; wait 19m45s
  - wait 30s -> switch.iron = off, notifies person.orla "iron"

- id: dusk-add-festoon
  rarely: true
  home: mews
  existing:
  - &c36_1
    alias: Doorbell flash
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {flash: short}
  - alias: Evening sitting room
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.sitting_room_curtains}
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {brightness_pct: 60}
  - &c36_2
    alias: Lane lantern
    trigger:
    - {platform: sun, event: sunset, offset: '00:20:00'}
    action:
    - {service: light.turn_on, entity_id: light.lantern}
  - &c36_3
    alias: Morning curtains
    triggers:
    - {trigger: time, at: '07:45:00'}
    actions:
    - action: cover.open_cover
      target:
        entity_id: [cover.sitting_room_curtains, cover.bedroom_blind]
  say: Stick the festoon lights into Evening sitting room so they come on too
  reference:
  - *c36_1
  - alias: Evening sitting room
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.sitting_room_curtains}
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {brightness_pct: 60}
    - action: light.turn_on
      target: {entity_id: light.festoon}
  - *c36_2
  - *c36_3
  check:
  - event.doorbell = ring; wait 10s -> flashes light.standard_lamp
  - at sunset-1m; cover.sitting_room_curtains = open; light.standard_lamp = off
  - at sunset -> cover.sitting_room_curtains = closed, light.standard_lamp.brightness = 60, light.festoon = on
  - at sunset+19m; light.lantern = off
  - at sunset+20m -> light.lantern = on
  - at tue 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at tue 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open

- id: add-action-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Goodnight
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front}
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  say: While it's at it, Goodnight could close the lounge blinds as well
  given: [lock.front = unlocked, cover.lounge = open]
  reference:
  - alias: Goodnight
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front}
    - action: cover.close_cover
      target: {entity_id: cover.lounge}
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  check: ['at 23:00 -> lock.front = locked, cover.lounge = closed', input_boolean.party = on -> switch.fountain = on]

- id: remove-speech
  rarely: true
  home: penthouse
  existing:
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Intercom
    triggers:
    - {trigger: state, entity_id: event.intercom}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: Visitor}
    - action: notify.mobile_app_nadia_phone
      data: {message: Visitor}
  say: No more spoken announcement in the intercom automation, just keep the phone notification
  reference:
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Intercom
    triggers:
    - {trigger: state, entity_id: event.intercom}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Visitor}
  check: [event.intercom = ring -> notifies person.nadia "Visitor", binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: add-action-ranch2
  rarely: true
  home: ranch2
  existing:
  - id: '1682900482682'
    alias: Button up
    triggers:
    - {trigger: time, at: '21:30:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.shop_door}
    - action: lock.lock
      target: {entity_id: lock.mudroom}
  - id: '1657222391835'
    alias: Shop motion
    trigger:
    - {platform: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.shop}
  say: 'Tack one more thing onto Button up: shut off the air compressor'
  given: [cover.shop_door = open, lock.mudroom = unlocked, switch.compressor = on]
  reference:
  - triggers:
    - {trigger: time, at: '21:30:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.shop_door}
    - action: lock.lock
      target: {entity_id: lock.mudroom}
    - action: switch.turn_off
      target: {entity_id: switch.compressor}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  check: ['at 21:29', 'at 21:30 -> cover.shop_door = closed, lock.mudroom = locked, switch.compressor = off', binary_sensor.shop_motion = on -> light.shop = on]

- id: drop-speech
  rarely: true
  home: ranch2
  existing:
  - alias: Company coming
    trigger:
    - {platform: state, entity_id: cover.gate, to: open}
    action:
    - service: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: Somebody is coming}
    - service: notify.mobile_app_dale_galaxy
      data: {message: Somebody is coming}
  - id: '1623928898863'
    alias: Fire call
    trigger:
    - {platform: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    action:
    - service: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: Barn fire}
  say: Quit announcing it in the kitchen when the front gate opens. Still text me though.
  given: [cover.gate = closed]
  reference:
  - triggers:
    - {trigger: state, entity_id: cover.gate, to: open}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Somebody is coming}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: Barn fire}
  check: [cover.gate = open -> notifies person.dale "Somebody is coming", binary_sensor.barn_smoke = on -> announces media_player.kitchen "Barn fire"]

- id: add-action-rectory
  rarely: true
  home: rectory
  existing:
  - id: '1682900482682'
    alias: Close of day
    triggers:
    - {trigger: time, at: '22:45:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.kitchen, light.chandelier]
  - id: '1657222391835'
    alias: Scullery motion
    trigger:
    - {platform: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.scullery}
  say: oh and while Close of day is at it, it may as well lock the scullery door
  given: [light.kitchen = on, light.chandelier = on, lock.scullery_door = unlocked, lock.front_door = unlocked]
  reference:
  - triggers:
    - {trigger: time, at: '22:45:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.kitchen, light.chandelier]
    - action: lock.lock
      target: {entity_id: lock.scullery_door}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  check: ['at 22:44', 'at 22:45 -> light.kitchen = off, light.chandelier = off, lock.scullery_door = locked', binary_sensor.scullery_motion = on -> light.scullery
      = on]

- id: drop-push
  rarely: true
  home: rectory
  existing:
  - id: '1619907018270'
    alias: Post
    triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - alias: Doorbell
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: A caller}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.study, message: A caller}
  say: 'Doorbell automation: lose the phone notification, the announcement is enough'
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.study, message: A caller}
  check: [event.doorbell = ring -> announces media_player.study "A caller", binary_sensor.letterbox = on -> notifies person.miriam "post is here"]

- id: add-action-goodnight
  rarely: true
  home: suburb
  existing:
  - alias: Goodnight button
    triggers:
    - trigger: state
      entity_id: event.bedside_button
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''long_press'' }}'
    actions:
    - action: light.turn_off
      target:
        entity_id: light.kitchen_downlights
    - action: lock.lock
      target:
        entity_id: lock.front_door
  - &id018
    alias: Bedside lamp button
    triggers:
    - trigger: state
      entity_id: event.bedside_button
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''single_press'' }}'
    actions:
    - action: light.toggle
      target:
        entity_id: light.bedside
  say: Add closing the roller door to my Goodnight button automation, we left it up all night again
  given:
  - light.kitchen_downlights = on
  - lock.front_door = unlocked
  - cover.roller_door = open
  reference:
  - alias: Goodnight button
    triggers:
    - trigger: state
      entity_id: event.bedside_button
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''long_press'' }}'
    actions:
    - action: light.turn_off
      target:
        entity_id: light.kitchen_downlights
    - action: lock.lock
      target:
        entity_id: lock.front_door
    - action: cover.close_cover
      target:
        entity_id: cover.roller_door
  - *id018
  check:
  - event.bedside_button = single_press -> light.bedside = on
  - event.bedside_button = long_press -> light.kitchen_downlights = off, lock.front_door = locked, cover.roller_door = closed

- id: remove-action-unlock
  rarely: true
  home: suburb
  existing:
  - alias: Welcome home
    trigger:
    - platform: state
      entity_id: person.bronwyn
      to: home
    action:
    - service: cover.open_cover
      entity_id: cover.roller_door
    - service: lock.unlock
      entity_id: lock.front_door
    - service: light.turn_on
      entity_id: light.entry
  - alias: Let Tilly in
    trigger:
    - platform: state
      entity_id: person.tilly
      to: home
    action:
    - service: lock.unlock
      entity_id: lock.front_door
  say: Welcome home shouldn't unlock the front door any more. Keep the rest.
  given:
  - person.bronwyn = away
  - person.tilly = away
  - lock.front_door = locked
  - cover.roller_door = closed
  reference:
  - alias: Welcome home
    triggers:
    - trigger: state
      entity_id: person.bronwyn
      to: home
    actions:
    - action: cover.open_cover
      entity_id: cover.roller_door
    - action: light.turn_on
      entity_id: light.entry
  - alias: Let Tilly in
    triggers:
    - trigger: state
      entity_id: person.tilly
      to: home
    actions:
    - action: lock.unlock
      entity_id: lock.front_door
  check:
  - person.bronwyn = home -> cover.roller_door = open, light.entry = on
  - person.tilly = home -> lock.front_door = unlocked

- id: add-action-lock
  rarely: true
  home: terrace
  existing:
  - alias: Elsie's lamp off
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.lava_lamp}
  - alias: Lights out
    trigger:
    - {platform: time, at: '23:15:00'}
    action:
    - service: light.turn_off
      entity_id: [light.front_room, light.kitchen_spots]
    - {service: lock.lock, entity_id: lock.front_door}
  - alias: Cellar light follows door
    triggers:
    - trigger: state
      entity_id: binary_sensor.cellar_door
      from: ['on', 'off']
      to: ['on', 'off']
    actions:
    - if:
      - {condition: state, entity_id: binary_sensor.cellar_door, state: 'on'}
      then:
      - action: light.turn_on
        target: {entity_id: light.cellar}
      else:
      - action: light.turn_off
        target: {entity_id: light.cellar}
  say: lights out should lock the back door too
  given: [light.lava_lamp = on, light.front_room = on, light.kitchen_spots = on, lock.front_door = unlocked, lock.back_door = unlocked]
  reference:
  - alias: Elsie's lamp off
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.lava_lamp}
  - alias: Lights out
    trigger:
    - {platform: time, at: '23:15:00'}
    action:
    - service: light.turn_off
      entity_id: [light.front_room, light.kitchen_spots]
    - service: lock.lock
      entity_id: [lock.front_door, lock.back_door]
  - alias: Cellar light follows door
    triggers:
    - trigger: state
      entity_id: binary_sensor.cellar_door
      from: ['on', 'off']
      to: ['on', 'off']
    actions:
    - if:
      - {condition: state, entity_id: binary_sensor.cellar_door, state: 'on'}
      then:
      - action: light.turn_on
        target: {entity_id: light.cellar}
      else:
      - action: light.turn_off
        target: {entity_id: light.cellar}
  check:
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off -> light.cellar = off
  - at 21:00 -> light.lava_lamp = off
  - at 23:14
  - at 23:15 -> light.front_room = off, light.kitchen_spots = off, lock.front_door = locked, lock.back_door = locked

- id: remove-announcement
  rarely: true
  home: terrace
  existing:
  - alias: Doorbell announcement
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: Someone is at the door}
  - alias: Elsie at school
    triggers:
    - {trigger: state, entity_id: person.elsie, to: School}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie got to school}
  - alias: Welcome home
    triggers:
    - {trigger: state, entity_id: person.nadia, to: home}
    actions:
    - action: light.turn_on
      target: {entity_id: light.hallway}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: Welcome back Nadia}
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 22}
  say: ok so the welcome home thing um keep the light and the heating but take out the bit where the speaker talks it frightens the dog
  given: [person.nadia = away]
  reference:
  - alias: Doorbell announcement
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: Someone is at the door}
  - alias: Elsie at school
    triggers:
    - {trigger: state, entity_id: person.elsie, to: School}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie got to school}
  - alias: Welcome home
    triggers:
    - {trigger: state, entity_id: person.nadia, to: home}
    actions:
    - action: light.turn_on
      target: {entity_id: light.hallway}
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 22}
  check:
  - person.elsie = school -> notifies person.nadia "school"
  - person.nadia = home -> light.hallway = on, climate.heating.temperature = 22
  - event.doorbell = ring -> announces media_player.kitchen_speaker "door"
