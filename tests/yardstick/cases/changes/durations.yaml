# Changing how long an existing automation waits. Model-written and model-labelled.

- id: hall-timer-longer-keeps-restart
  home: flat
  existing:
    - alias: Hall motion light
      mode: restart
      max_exceeded: silent
      trigger: [{platform: state, entity_id: binary_sensor.hall_motion, from: "off", to: "on"}]
      action:
        - {service: light.turn_on, target: {entity_id: light.hall}}
        - wait_for_trigger: [{platform: state, entity_id: binary_sensor.hall_motion, to: "off"}]
        - delay: 120
        - {service: light.turn_off, target: {entity_id: light.hall}}
    - &kitchen-motion-light
      alias: Kitchen motion light
      mode: restart
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.kitchen}, {delay: 120}, {action: light.turn_off, entity_id: light.kitchen}]
  say: The hall light keeps going off on me - give it five minutes rather than two
  reference:
    - mode: restart
      triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}]
      actions:
        - {action: light.turn_on, entity_id: light.hall}
        - wait_for_trigger: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off"}]
        - delay: 300
        - {action: light.turn_off, entity_id: light.hall}
    - *kitchen-motion-light
  check:
    - binary_sensor.hall_motion = on -> light.hall = on
    - binary_sensor.hall_motion = off; wait 3m; binary_sensor.hall_motion = on; wait 8m; binary_sensor.hall_motion = off; wait 4m30s
    - wait 1m -> light.hall = off
    - binary_sensor.kitchen_motion = on; wait 1m -> light.kitchen = on
    - wait 90s -> light.kitchen = off

- id: garage-alert-sooner
  home: house
  existing:
    - &garage-armed
      alias: "[Security] Alarm armed"
      triggers: [{trigger: state, entity_id: alarm_control_panel.alarm, to: armed_away}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}]
    - &garage-light
      alias: "[Lights] Garage"
      triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: "on"}]
      actions: [{action: light.turn_on, target: {entity_id: light.garage}}]
    - alias: "[Security] Garage"
      trigger: [{platform: state, entity_id: cover.garage_door, to: open, for: {hours: 0, minutes: 30, seconds: 0}}]
      action: [{service: notify.mobile_app_alex_iphone, data: {message: Garage is still open}}]
    - &security-gate
      alias: "[Security] Gate"
      triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on", for: {minutes: 30}}]
      actions: [{action: notify.mobile_app_alex_iphone, data: {message: Gate is still open}}]
  say: Half an hour is way too long to wait for that garage door notification, cut it to 10 minutes
  reference:
    - triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}]
      actions: [{action: notify.mobile_app_alex_iphone, data: {message: Garage is still open}}]
    - *security-gate
    - *garage-light
    - *garage-armed
  check:
    - cover.garage_door = open; binary_sensor.side_gate = on; wait 9m
    - wait 2m -> notifies person.alex "Garage is still open"
    - wait 18m
    - wait 2m -> notifies person.alex "Gate is still open"
    - wait 1h
    - binary_sensor.garage_motion = on -> light.garage = on
    - alarm_control_panel.alarm = armed_away -> cover.garage_door = closed

- id: sprinkler-length
  home: lakehouse
  existing:
  - alias: Garden watering
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.garden}
    - delay: {minutes: 40}
    - action: valve.close_valve
      target: {entity_id: valve.garden}
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  say: Tomatoes are drowning. Cut the garden watering automation from 40 minutes to 25.
  reference:
  - alias: Garden watering
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.garden}
    - delay: {minutes: 25}
    - action: valve.close_valve
      target: {entity_id: valve.garden}
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  check: ['at 06:24 -> valve.garden = open', 'at 06:26 -> valve.garden = closed', input_boolean.winter = on -> switch.bubbler = on]

- id: lock-wait
  home: lakehouse
  existing:
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Auto-lock
    triggers:
    - trigger: state
      entity_id: lock.mudroom
      to: unlocked
      for: {minutes: 3}
    actions:
    - action: lock.lock
      target: {entity_id: lock.mudroom}
  say: Auto-lock gets me every time I haul groceries in, give me 12 minutes before it locks
  given: [lock.mudroom = locked]
  reference:
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Auto-lock
    triggers:
    - trigger: state
      entity_id: lock.mudroom
      to: unlocked
      for: {minutes: 12}
    actions:
    - action: lock.lock
      target: {entity_id: lock.mudroom}
  check: [lock.mudroom = unlocked; wait 11m, wait 2m -> lock.mudroom = locked, binary_sensor.boathouse = on -> light.boathouse = on]

- id: heater-longer
  rarely: true
  home: brownstone
  existing:
  - &id001
    alias: Towel warmer timeout
    trigger:
      platform: state
      entity_id: switch.towel_warmer
      to: 'on'
      for: 00:30:00
    action:
      service: switch.turn_off
      entity_id: switch.towel_warmer
  - alias: Space heater safety
    triggers:
    - trigger: state
      entity_id: switch.space_heater
      to: 'on'
      for:
        minutes: 45
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.space_heater
  - &id002
    alias: Roof hatch warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.roof_hatch
      to: 'on'
      for:
        minutes: 10
    actions:
    - action: notify.mobile_app_desmond_pixel
      data:
        message: The roof hatch is still open
  say: The space heater keeps shutting off on me mid-painting. Give it an hour and a half before it cuts out.
  reference:
  - *id001
  - alias: Space heater safety
    triggers:
    - trigger: state
      entity_id: switch.space_heater
      to: 'on'
      for:
        minutes: 90
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.space_heater
  - *id002
  check:
  - switch.towel_warmer = on; wait 29m
  - wait 90s -> switch.towel_warmer = off
  - binary_sensor.roof_hatch = on; wait 9m
  - wait 70s -> notifies person.desmond "hatch"
  - binary_sensor.roof_hatch = off
  - switch.space_heater = on; wait 89m
  - wait 90s -> switch.space_heater = off

- id: stairs-delay
  rarely: true
  home: brownstone
  existing:
  - &id003
    alias: Raccoon patrol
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
  - alias: Stair lights on motion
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
  - &id004
    alias: Automation 7
    trigger:
    - platform: state
      entity_id: binary_sensor.cellar_door
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.cellar
  say: My mother is slow on the stairs and the lights go out on her, so make them stay on 6 minutes
  reference:
  - *id003
  - alias: Stair lights on motion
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
        minutes: 6
    - action: light.turn_off
      target:
        entity_id: light.stairs
  - *id004
  check:
  - binary_sensor.backyard_motion = on -> light.string_lights = on
  - binary_sensor.backyard_motion = off; wait 290s
  - wait 15s -> light.string_lights = off
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off
  - binary_sensor.stair_motion = on -> light.stairs.brightness = 60
  - binary_sensor.stair_motion = off; wait 350s
  - wait 15s -> light.stairs = off

- id: garage-alert-waits-longer
  rarely: true
  home: cabin
  existing:
  - &id005
    alias: Garage light with door
    triggers:
    - trigger: state
      entity_id: cover.garage_door
      to: open
    actions:
    - action: light.turn_on
      target:
        entity_id: light.garage
  - alias: Garage left open
    triggers:
    - trigger: state
      entity_id: cover.garage_door
      to: open
      for: 00:10:00
    actions:
    - action: notify.mobile_app_gwen_iphone
      data:
        title: Garage
        message: The garage door is still up
  - &id006
    alias: Boathouse left open
    trigger:
    - platform: state
      entity_id: binary_sensor.boathouse_door
      to: 'on'
      for:
        minutes: 10
    action:
    - service: notify.mobile_app_russ_galaxy
      data:
        message: The boathouse is standing open
  say: I get that garage door alert every single time I unload groceries. Give it 25 minutes before it bugs me.
  reference:
  - *id005
  - alias: Garage left open
    triggers:
    - trigger: state
      entity_id: cover.garage_door
      to: open
      for: 00:25:00
    actions:
    - action: notify.mobile_app_gwen_iphone
      data:
        title: Garage
        message: The garage door is still up
  - *id006
  check:
  - cover.garage_door = open -> light.garage = on
  - wait 24m
  - wait 90s -> notifies person.gwen "still up"
  - binary_sensor.boathouse_door = on; wait 9m
  - wait 90s -> notifies person.russ "standing open"
  - binary_sensor.boathouse_door = off

- id: sauna-runs-longer
  rarely: true
  home: cabin
  existing:
  - &id007
    alias: Sauna is ready
    trigger:
    - platform: numeric_state
      entity_id: sensor.sauna_temperature
      above: 165
    action:
    - service: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen_speaker
        message: The sauna is hot
  - alias: Sauna session
    mode: restart
    triggers:
    - trigger: state
      entity_id: event.kitchen_button
    conditions:
    - condition: state
      entity_id: event.kitchen_button
      attribute: event_type
      state: long_press
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.sauna_heater
    - delay:
        hours: 1
    - action: switch.turn_off
      target:
        entity_id: switch.sauna_heater
  - &id008
    alias: Dry the boots
    triggers:
    - trigger: state
      entity_id: person.russ
      to: home
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.boot_dryer
    - delay: 01:00:00
    - action: switch.turn_off
      target:
        entity_id: switch.boot_dryer
  say: sauna session should run an hour and a half before it shuts off
  reference:
  - *id007
  - alias: Sauna session
    mode: restart
    triggers:
    - trigger: state
      entity_id: event.kitchen_button
    conditions:
    - condition: state
      entity_id: event.kitchen_button
      attribute: event_type
      state: long_press
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.sauna_heater
    - delay:
        minutes: 90
    - action: switch.turn_off
      target:
        entity_id: switch.sauna_heater
  - *id008
  check:
  - event.kitchen_button = single_press
  - event.kitchen_button = long_press -> switch.sauna_heater = on
  - wait 89m
  - wait 2m -> switch.sauna_heater = off
  - sensor.sauna_temperature = 164
  - sensor.sauna_temperature = 166 -> announces media_player.kitchen_speaker "sauna is hot"
  - person.russ = away
  - person.russ = home -> switch.boot_dryer = on
  - wait 59m
  - wait 2m -> switch.boot_dryer = off

- id: mudroom-longer
  rarely: true
  home: chalet
  existing:
  - alias: Mudroom motion light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}
    action:
    - service: light.turn_on
      entity_id: light.mudroom
      data: {brightness_pct: 80}
    - {delay: '00:03:00'}
    - {service: light.turn_off, entity_id: light.mudroom}
  - &c4_1
    alias: Garage motion light
    triggers:
    - {trigger: state, entity_id: binary_sensor.garage_motion, to: 'on', id: moving}
    - trigger: state
      entity_id: binary_sensor.garage_motion
      to: 'off'
      for: {minutes: 5}
      id: still
    actions:
    - if:
      - {condition: trigger, id: moving}
      then:
      - action: light.turn_on
        target: {entity_id: light.garage}
      else:
      - action: light.turn_off
        target: {entity_id: light.garage}
  - &c4_2
    alias: Driveway floodlight
    triggers:
    - {trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.driveway_flood}
    - delay: {minutes: 2}
    - action: light.turn_off
      target: {entity_id: light.driveway_flood}
  say: mudroom light keeps shutting off while I'm still doing up my boots, give it 8 minutes
  reference:
  - alias: Mudroom motion light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}
    action:
    - service: light.turn_on
      entity_id: light.mudroom
      data: {brightness_pct: 80}
    - {delay: '00:08:00'}
    - {service: light.turn_off, entity_id: light.mudroom}
  - *c4_1
  - *c4_2
  check:
  - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 80
  - binary_sensor.mudroom_motion = off; wait 7m45s
  - wait 30s -> light.mudroom = off
  - binary_sensor.garage_motion = on -> light.garage = on
  - binary_sensor.garage_motion = off; wait 4m45s
  - wait 30s -> light.garage = off
  - binary_sensor.driveway_motion = on
  - binary_sensor.driveway_motion = off
  - at tue 01:00; binary_sensor.driveway_motion = on -> light.driveway_flood = on
  - at tue 01:01; binary_sensor.driveway_motion = off; wait 90s -> light.driveway_flood = off

- id: field-gate-sooner
  rarely: true
  fails: {as: stuck, because: "the automation's name is misspelt, so the change is read as a new request"}
  home: croft
  existing:
  - &id009
    alias: Road gate left open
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
  - alias: Field gate left open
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
  - &id010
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
  say: feild gate alert after 90 seconds pls, the tups are quick
  given:
  - switch.fence = on
  reference:
  - *id009
  - alias: Field gate left open
    triggers:
    - trigger: state
      entity_id: binary_sensor.field_gate
      to: 'on'
      for:
        seconds: 90
    actions:
    - action: notify.mobile_app_euan_galaxy
      data:
        message: The field gate is open
  - *id010
  check:
  - binary_sensor.road_gate = on; wait 590s
  - wait 15s -> notifies person.morag "road gate", notifies person.isla "road gate"
  - binary_sensor.road_gate = off
  - switch.fence = off; wait 29m
  - wait 70s -> notifies person.euan "fence"
  - switch.fence = on
  - binary_sensor.field_gate = on; wait 80s
  - wait 15s -> notifies person.euan "field gate"
  - wait 6m

- id: floodlight-shorter
  rarely: true
  home: croft
  existing:
  - &id011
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
  - alias: Yard light
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.yard_motion
      to: 'on'
    conditions:
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    actions:
    - action: light.turn_on
      target:
        entity_id: light.floodlight
    - delay:
        minutes: 10
    - action: light.turn_off
      target:
        entity_id: light.floodlight
  - &id012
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
  say: the deer set the floodlight off all night and ten minutes is far too long make it two
  reference:
  - *id011
  - alias: Yard light
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.yard_motion
      to: 'on'
    conditions:
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    actions:
    - action: light.turn_on
      target:
        entity_id: light.floodlight
    - delay:
        minutes: 2
    - action: light.turn_off
      target:
        entity_id: light.floodlight
  - *id012
  check:
  - binary_sensor.scullery_motion = on -> light.scullery = on
  - binary_sensor.scullery_motion = off; wait 110s
  - wait 15s -> light.scullery = off
  - binary_sensor.byre_door = on -> light.byre = on
  - binary_sensor.byre_door = off -> light.byre = off
  - binary_sensor.yard_motion = on; binary_sensor.yard_motion = off; at 23:00
  - binary_sensor.yard_motion = on -> light.floodlight = on
  - binary_sensor.yard_motion = off; wait 110s
  - wait 15s -> light.floodlight = off

- id: boots-extra-hour
  rarely: true
  home: croft
  existing:
  - alias: Boot dryer off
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
  - &id013
    alias: Towel rail off
    trigger:
    - platform: state
      entity_id: switch.towel_rail
      to: 'on'
      for:
        minutes: 50
    action:
    - service: homeassistant.turn_off
      entity_id: switch.towel_rail
  say: Give the boot dryer an extra hour before it goes off, wellies are still damp
  reference:
  - alias: Boot dryer off
    triggers:
    - trigger: state
      entity_id: switch.boot_dryer
      to: 'on'
      for:
        hours: 3
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.boot_dryer
  - *id013
  check:
  - switch.towel_rail = on; wait 49m
  - wait 90s -> switch.towel_rail = off
  - switch.boot_dryer = on; wait 179m
  - wait 90s -> switch.boot_dryer = off

- id: boots-run-longer
  rarely: true
  home: lodge
  existing:
    - alias: Dry the boots
      triggers: [{trigger: time, at: '20:00:00'}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: '01:30:00'}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
  say: Boots are still damp. Let the boot dryer automation run three hours before it shuts off.
  reference:
    - alias: Dry the boots
      triggers: [{trigger: time, at: '20:00:00'}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: '03:00:00'}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
  check:
    - 'at 20:00 -> switch.boot_dryer = on'
    - 'at 22:59'
    - 'at 23:01 -> switch.boot_dryer = off'
    - binary_sensor.cellar_motion = on; wait 2m -> light.cellar = on
    - wait 2m -> light.cellar = off

- id: woodshed-wait-longer
  rarely: true
  home: lodge
  existing:
    - alias: Woodshed left open
      trigger: [{platform: state, entity_id: binary_sensor.woodshed_door, to: 'on', for: {minutes: 20}}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Woodshed is open}}]
    - alias: Shop shutdown
      trigger: [{platform: state, entity_id: binary_sensor.workshop_occupancy, to: 'off', for: {minutes: 15}}]
      action: [{service: light.turn_off, target: {entity_id: light.workshop}}]
  say: ugh the woodshed alert goes off while im still stacking. make it wait an hour
  reference:
    - alias: Woodshed left open
      triggers: [{trigger: state, entity_id: binary_sensor.woodshed_door, to: 'on', for: {minutes: 60}}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: Woodshed is open}}]
    - alias: Shop shutdown
      triggers: [{trigger: state, entity_id: binary_sensor.workshop_occupancy, to: 'off', for: {minutes: 15}}]
      actions: [{action: light.turn_off, target: {entity_id: light.workshop}}]
  check:
    - binary_sensor.woodshed_door = on; wait 59m
    - wait 2m -> notifies person.dana "Woodshed is open"
    - binary_sensor.workshop_occupancy = on; light.workshop = on; binary_sensor.workshop_occupancy = off; wait 14m
    - wait 2m -> light.workshop = off

- id: drip-duration
  rarely: true
  home: maisonette
  existing:
    - alias: Water the pots
      triggers: [{trigger: time, at: '19:00:00'}]
      actions: [{action: valve.open_valve, target: {entity_id: valve.drip}}, {delay: '00:10:00'}, {action: valve.close_valve, target: {entity_id: valve.drip}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
  say: Tomatoes are wilting - make Water the pots last 25 minutes
  reference:
    - alias: Water the pots
      triggers: [{trigger: time, at: '19:00:00'}]
      actions: [{action: valve.open_valve, target: {entity_id: valve.drip}}, {delay: '00:25:00'}, {action: valve.close_valve, target: {entity_id: valve.drip}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
  check:
    - 'at 19:00 -> valve.drip = open'
    - 'at 19:24'
    - 'at 19:26 -> valve.drip = closed'
    - binary_sensor.sink_leak = on -> notifies person.nia "Leak"

- id: straighteners-sooner
  rarely: true
  home: maisonette
  existing:
    - alias: Utility light
      trigger: [{platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}]
      action: [{service: light.turn_on, target: {entity_id: light.utility}}, {delay: '00:10:00'}, {service: light.turn_off, target: {entity_id: light.utility}}]
      mode: restart
    - alias: Straighteners safety
      trigger: [{platform: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 30}}]
      action: [{service: switch.turn_off, target: {entity_id: switch.straighteners}}]
  say: straightners auto off after 15 mins not 30
  reference:
    - alias: Straighteners safety
      triggers: [{trigger: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 15}}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.straighteners}}]
    - alias: Utility light
      triggers: [{trigger: state, entity_id: binary_sensor.utility_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.utility}}, {delay: '00:10:00'}, {action: light.turn_off, target: {entity_id: light.utility}}]
      mode: restart
  check:
    - switch.straighteners = on; wait 14m -> switch.straighteners = on
    - wait 2m -> switch.straighteners = off
    - binary_sensor.utility_motion = on; wait 9m -> light.utility = on
    - wait 2m -> light.utility = off

- id: immersion-hour
  rarely: true
  home: mews
  existing:
  - alias: Immersion morning
    trigger:
    - {platform: time, at: '06:00:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - {delay: '00:40:00'}
    - {service: switch.turn_off, entity_id: switch.immersion}
  - &c1_1
    alias: Immersion evening
    trigger:
    - {platform: time, at: '17:30:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - delay: {minutes: 30}
    - {service: switch.turn_off, entity_id: switch.immersion}
  - &c1_2
    alias: Towel rail timer
    trigger:
    - platform: state
      entity_id: switch.towel_rail
      to: 'on'
      for: {hours: 1}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  say: The water's barely lukewarm in the mornings. Leave the immersion on for a full hour instead of the 40 minutes
  reference:
  - alias: Immersion morning
    trigger:
    - {platform: time, at: '06:00:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - {delay: '01:00:00'}
    - {service: switch.turn_off, entity_id: switch.immersion}
  - *c1_1
  - *c1_2
  check:
  - switch.towel_rail = on; wait 59m
  - wait 90s -> switch.towel_rail = off
  - at mon 17:29
  - at mon 17:30 -> switch.immersion = on
  - at mon 17:59
  - at mon 18:00 -> switch.immersion = off
  - at tue 05:59
  - at tue 06:00 -> switch.immersion = on
  - at tue 06:59
  - at tue 07:00 -> switch.immersion = off

- id: towel-ninety
  rarely: true
  home: mews
  existing:
  - alias: Towel rail timer
    trigger:
    - platform: state
      entity_id: switch.towel_rail
      to: 'on'
      for: {hours: 1}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  - &c16_1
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
  - &c16_2
    alias: Bathroom steam
    triggers:
    - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}
    conditions:
    - {condition: state, entity_id: binary_sensor.bathroom_window, state: 'off'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.extractor}
  say: towel rail timer -> hour and a half
  reference:
  - alias: Towel rail timer
    trigger:
    - platform: state
      entity_id: switch.towel_rail
      to: 'on'
      for: {minutes: 90}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  - *c16_1
  - *c16_2
  check:
  - switch.towel_rail = on; wait 89m
  - wait 90s -> switch.towel_rail = off
  - switch.iron = on; wait 19m45s
  - wait 30s -> switch.iron = off, notifies person.orla "iron"
  - binary_sensor.bathroom_window = on; sensor.bathroom_humidity = 80
  - sensor.bathroom_humidity = 74; binary_sensor.bathroom_window = off
  - sensor.bathroom_humidity = 76 -> fan.extractor = on

- id: utility-wait
  rarely: true
  home: mews
  existing:
  - &c39_1
    alias: Utility damp control
    triggers:
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, above: 65, id: damp}
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, below: 50, id: dry}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: damp}
        sequence:
        - action: humidifier.turn_on
          target: {entity_id: humidifier.dehumidifier}
      - conditions:
        - {condition: trigger, id: dry}
        sequence:
        - action: humidifier.turn_off
          target: {entity_id: humidifier.dehumidifier}
  - alias: Utility light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.utility}
    - wait_for_trigger:
      - {platform: state, entity_id: binary_sensor.utility_motion, to: 'off', for: '00:02:00'}
    - {service: light.turn_off, entity_id: light.utility}
  - &c39_2
    alias: Yard light
    triggers:
    - {trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.yard}
  say: The utility light goes out on me when I'm folding clothes. Make it wait six minutes after the motion stops.
  reference:
  - *c39_1
  - alias: Utility light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.utility}
    - wait_for_trigger:
      - {platform: state, entity_id: binary_sensor.utility_motion, to: 'off', for: '00:06:00'}
    - {service: light.turn_off, entity_id: light.utility}
  - *c39_2
  check:
  - binary_sensor.utility_motion = on -> light.utility = on
  - binary_sensor.utility_motion = off; wait 5m45s
  - wait 30s -> light.utility = off
  - binary_sensor.yard_motion = on -> light.yard = on
  - binary_sensor.yard_motion = off; wait 3m45s
  - wait 30s -> light.yard = off
  - sensor.utility_humidity = 64
  - sensor.utility_humidity = 66 -> humidifier.dehumidifier = on
  - sensor.utility_humidity = 51
  - sensor.utility_humidity = 49 -> humidifier.dehumidifier = off

- id: stuffy-held
  rarely: true
  home: mews
  existing:
  - alias: Stuffy office
    trigger:
    - {platform: numeric_state, entity_id: sensor.box_room_co2, above: 1000}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'CO2 is {{ trigger.to_state.state }}, open a window'}
  - &c40_1
    alias: Cheap electricity
    triggers:
    - {trigger: numeric_state, entity_id: sensor.electricity_price, below: 15}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: 'Power is only {{ states(''sensor.electricity_price'') }}c'}
  - &c40_2
    alias: Desk lamp
    triggers:
    - {trigger: state, entity_id: binary_sensor.box_room_presence, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {brightness_pct: 90, color_temp_kelvin: 5000}
  say: Stuffy office pings me for every little spike. Only send it once the CO2 has been over 1200 for 10 minutes
  reference:
  - alias: Stuffy office
    trigger:
    - platform: numeric_state
      entity_id: sensor.box_room_co2
      above: 1200
      for: {minutes: 10}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'CO2 is {{ trigger.to_state.state }}, open a window'}
  - *c40_1
  - *c40_2
  check:
  - sensor.box_room_co2 = 1150; wait 12m
  - sensor.box_room_co2 = 1250; wait 9m45s
  - wait 30s -> notifies person.orla "open a window"
  - sensor.electricity_price = 16
  - sensor.electricity_price = 14 -> notifies person.orla "only 14"
  - binary_sensor.box_room_presence = on -> light.desk_lamp.brightness = 90, light.desk_lamp.kelvin = 5000

- id: mirror-delay
  rarely: true
  home: penthouse
  existing:
  - alias: Mirror light
    triggers:
    - {trigger: state, entity_id: binary_sensor.ensuite, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mirror}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.mirror}
    mode: restart
  - alias: Study light
    trigger:
    - {platform: state, entity_id: binary_sensor.study, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.study}
  say: I'm forever showering in the dark! The mirror light automation needs to stay on for 15 minutes, not 4
  reference:
  - alias: Mirror light
    triggers:
    - {trigger: state, entity_id: binary_sensor.ensuite, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mirror}
    - delay: {minutes: 15}
    - action: light.turn_off
      target: {entity_id: light.mirror}
    mode: restart
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  check: [binary_sensor.ensuite = on -> light.mirror = on, binary_sensor.ensuite = off; wait 10m; binary_sensor.ensuite = on; wait 14m, wait 2m -> light.mirror = off, binary_sensor.study
      = on -> light.study = on]

- id: wine-door-for
  rarely: true
  home: penthouse
  existing:
  - alias: Terrace door warning
    trigger:
    - platform: state
      entity_id: binary_sensor.terrace
      to: 'on'
      for: {minutes: 10}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Terrace door open}
  - alias: Wine fridge door warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.wine
      to: 'on'
      for: {minutes: 10}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Wine fridge open}
  say: Shorten the wait on the wine fridge door warning to two minutes
  reference:
  - alias: Terrace door warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.terrace
      to: 'on'
      for: {minutes: 10}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Terrace door open}
  - alias: Wine fridge door warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.wine
      to: 'on'
      for: {minutes: 2}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Wine fridge open}
  check: [binary_sensor.wine = on; binary_sensor.terrace = on; wait 90s, wait 1m -> notifies person.nadia "Wine", wait 7m, wait 1m -> notifies person.nadia "Terrace"]

- id: arena-duration
  rarely: true
  home: ranch2
  existing:
  - id: '1600158955604'
    alias: Dust control
    trigger:
    - {platform: time, at: '15:00:00'}
    action:
    - service: valve.open_valve
      target: {entity_id: valve.arena}
    - delay: {minutes: 20}
    - service: valve.close_valve
      target: {entity_id: valve.arena}
  - alias: Save the awning
    triggers:
    - {trigger: numeric_state, entity_id: sensor.wind, above: 25}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  say: Arena's a mud pit. Dust control should only run the sprinklers 8 min
  reference:
  - triggers:
    - {trigger: time, at: '15:00:00'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.arena}
    - delay: {minutes: 8}
    - action: valve.close_valve
      target: {entity_id: valve.arena}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.wind, above: 25}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  check: ['at 15:07 -> valve.arena = open', 'at 15:09 -> valve.arena = closed', cover.awning = open; sensor.wind = 27 -> cover.awning = closed]

- id: shop-idle
  rarely: true
  fails: {as: stuck, because: "the wrong automation is chosen, and it has no duration to change"}
  home: ranch2
  existing:
  - id: '1605975255911'
    alias: Shop empty
    trigger:
    - platform: state
      entity_id: binary_sensor.shop_motion
      to: 'off'
      for: {minutes: 5}
    action:
    - service: light.turn_off
      target: {entity_id: light.shop}
  - alias: Shop motion
    trigger:
    - {platform: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.shop}
  say: The shop goes dark on me while I'm under the truck!! give that no motion automation half an hour
  given: [binary_sensor.shop_motion = on, light.shop = on]
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.shop_motion
      to: 'off'
      for: {minutes: 30}
    actions:
    - action: light.turn_off
      target: {entity_id: light.shop}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  check: [binary_sensor.shop_motion = off; wait 29m, wait 2m -> light.shop = off, binary_sensor.shop_motion = on -> light.shop = on]

- id: landing-timer
  rarely: true
  home: rectory
  existing:
  - id: '1708668460168'
    alias: Landing motion
    trigger:
    - {platform: state, entity_id: binary_sensor.landing_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.landing}
    - delay: {minutes: 1}
    - service: light.turn_off
      target: {entity_id: light.landing}
    mode: restart
  - alias: Scullery motion
    trigger:
    - {platform: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.scullery}
  say: I can't get up the stairs before the landing light times out. Four minutes please, one is silly
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.landing}
    mode: restart
  - triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  check: [binary_sensor.landing_motion = on -> light.landing = on, binary_sensor.landing_motion = off; wait 2m; binary_sensor.landing_motion = on; wait 3m30s, wait
      1m -> light.landing = off, binary_sensor.scullery_motion = on -> light.scullery = on]

- id: gate-nag-rectory
  rarely: true
  home: rectory
  existing:
  - id: '1716000400260'
    alias: Gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.gate
      to: 'on'
      for: {minutes: 2}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Gate is open}
  - id: '1781279327530'
    alias: Coach house alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.coach_house_door
      to: 'on'
      for: {minutes: 2}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Coach house is open}
  say: gate alert is too twitchy, only tell me once its been open 15 mins
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.gate
      to: 'on'
      for: {minutes: 15}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Gate is open}
  - triggers:
    - trigger: state
      entity_id: binary_sensor.coach_house_door
      to: 'on'
      for: {minutes: 2}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Coach house is open}
  check: [binary_sensor.gate = on; wait 14m, wait 2m -> notifies person.miriam "Gate is open", binary_sensor.coach_house_door = on; wait 1m, wait 2m -> notifies person.miriam
      "Coach house"]

- id: garage-light-delay
  rarely: true
  fails: {as: wrong, because: "no word asks for a change, so it is read as a new request"}
  home: suburb
  existing:
  - alias: Laundry motion light
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.laundry_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.laundry
    - delay: "00:03:00"
    - service: light.turn_off
      entity_id: light.laundry
  - alias: Garage motion light
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.garage_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.garage
    - delay: "00:03:00"
    - service: light.turn_off
      entity_id: light.garage
  - &id014
    alias: Garage light with roller door
    triggers:
    - trigger: state
      entity_id: cover.roller_door
      to: open
    actions:
    - action: light.turn_on
      target:
        entity_id: light.garage
  say: I keep getting left in the dark in the garage. Have the motion light in there stay on for 12 minutes.
  given:
  - cover.roller_door = closed
  reference:
  - alias: Laundry motion light
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.laundry_motion
      to: 'on'
    actions:
    - action: light.turn_on
      entity_id: light.laundry
    - delay: "00:03:00"
    - action: light.turn_off
      entity_id: light.laundry
  - alias: Garage motion light
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.garage_motion
      to: 'on'
    actions:
    - action: light.turn_on
      entity_id: light.garage
    - delay: "00:12:00"
    - action: light.turn_off
      entity_id: light.garage
  - *id014
  check:
  - binary_sensor.garage_motion = on; binary_sensor.garage_motion = off -> light.garage = on
  - wait 11m30s
  - wait 1m -> light.garage = off
  - binary_sensor.laundry_motion = on; binary_sensor.laundry_motion = off -> light.laundry = on
  - wait 2m30s
  - wait 1m -> light.laundry = off
  - cover.roller_door = open -> light.garage = on

- id: pool-gate-seconds
  rarely: true
  home: suburb
  existing:
  - &id015
    alias: Side gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.side_gate
      from: 'off'
      to: 'on'
      for:
        minutes: 2
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Side gate is open
  - alias: Pool gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.pool_gate
      from: 'off'
      to: 'on'
      for:
        minutes: 2
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Pool gate is open
  - &id016
    alias: Shed alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.shed_door
      from: 'off'
      to: 'on'
      for:
        minutes: 10
    actions:
    - action: notify.mobile_app_galaxy_s24
      data:
        message: Shed is open
  say: pool gate alert after 30 secs not 2 mins
  reference:
  - *id015
  - alias: Pool gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.pool_gate
      from: 'off'
      to: 'on'
      for:
        seconds: 30
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Pool gate is open
  - *id016
  check:
  - binary_sensor.pool_gate = on; wait 25s
  - wait 10s -> notifies person.bronwyn "Pool gate"
  - wait 3m; binary_sensor.side_gate = on; wait 110s
  - wait 15s -> notifies person.bronwyn "Side gate"
  - binary_sensor.shed_door = on; wait 9m
  - wait 70s -> notifies person.dinesh "Shed"

- id: hallway-stay-longer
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
  - alias: Landing motion light
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
    - delay: {minutes: 2}
    - action: light.turn_off
      target: {entity_id: light.landing}
    mode: restart
  say: the hallway light keeps going off while im still doing my laces can you make it stay on five minutes instead of two
  reference:
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:05:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Landing motion light
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
    - delay: {minutes: 2}
    - action: light.turn_off
      target: {entity_id: light.landing}
    mode: restart
  check:
  - binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> light.hallway = on
  - wait 4m40s
  - wait 30s -> light.hallway = off
  - binary_sensor.landing_motion = on; binary_sensor.landing_motion = off -> light.landing = on
  - wait 100s
  - wait 30s -> light.landing = off

- id: freezer-sooner
  rarely: true
  home: terrace
  existing:
  - alias: Freezer left open
    triggers:
    - trigger: state
      entity_id: binary_sensor.freezer_door
      from: 'off'
      to: 'on'
      for: {minutes: 5}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: The freezer is open}
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  - alias: Cellar flood warning
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_leak, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Water in the cellar}
  say: 'Freezer alert: 90 seconds, not 5 mins'
  reference:
  - alias: Freezer left open
    triggers:
    - trigger: state
      entity_id: binary_sensor.freezer_door
      from: 'off'
      to: 'on'
      for: {seconds: 90}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: The freezer is open}
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  - alias: Cellar flood warning
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_leak, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Water in the cellar}
  check:
  - binary_sensor.fridge_door = on; wait 100s
  - wait 30s -> notifies person.nadia "fridge"
  - binary_sensor.cellar_leak = on -> notifies person.nadia "cellar"
  - binary_sensor.freezer_door = on; wait 80s
  - wait 15s -> notifies person.nadia "freezer"
  - wait 6m

- id: watering-double
  rarely: true
  home: terrace
  existing:
  - alias: Morning watering
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.drip_irrigation}
    - delay: {minutes: 8}
    - action: switch.turn_off
      target: {entity_id: switch.drip_irrigation}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  - alias: Evening watering
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.drip_irrigation}
    - delay: {minutes: 8}
    - action: switch.turn_off
      target: {entity_id: switch.drip_irrigation}
  say: Tomatoes are wilting, make the evening watering run twice as long
  reference:
  - alias: Morning watering
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.drip_irrigation}
    - delay: {minutes: 8}
    - action: switch.turn_off
      target: {entity_id: switch.drip_irrigation}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  - alias: Evening watering
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.drip_irrigation}
    - delay: {minutes: 16}
    - action: switch.turn_off
      target: {entity_id: switch.drip_irrigation}
  check:
  - binary_sensor.back_gate = on -> notifies person.gareth "gate"
  - at 19:00 -> switch.drip_irrigation = on
  - at 19:15
  - at 19:17 -> switch.drip_irrigation = off
  - at 06:00 -> switch.drip_irrigation = on
  - at 06:07
  - at 06:09 -> switch.drip_irrigation = off
