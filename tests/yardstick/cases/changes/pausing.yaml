# Pausing an existing automation. Model-written and model-labelled.
# A paused automation is left out of its reference: the checks see only that it no longer runs.

- id: garden-lock-pause
  rarely: true
  home: brownstone
  existing:
  - &id001
    alias: Front door auto lock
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
  - alias: Garden door auto lock
    trigger:
    - platform: state
      entity_id: lock.garden_door
      to: unlocked
      for: 00:15:00
    action:
    - service: lock.lock
      entity_id: lock.garden_door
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
  say: We've got contractors going in and out the back, so pause the garden door auto lock
  given:
  - lock.front_door = locked
  - lock.garden_door = locked
  reference:
  - *id001
  - alias: Garden door auto lock
    trigger:
    - platform: state
      entity_id: lock.garden_door
      to: unlocked
      for: 00:15:00
    action:
    - service: lock.lock
      entity_id: lock.garden_door
    initial_state: false
  - *id002
  check:
  - lock.front_door = unlocked; wait 290s
  - wait 15s -> lock.front_door = locked
  - binary_sensor.roof_hatch = on; wait 9m
  - wait 70s -> notifies person.desmond "hatch"
  - binary_sensor.roof_hatch = off
  - lock.garden_door = unlocked; wait 40m

- id: dryer-pause
  rarely: true
  home: brownstone
  existing:
  - &id003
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
  - alias: Laundry done
    trigger:
    - platform: numeric_state
      entity_id: sensor.dryer_power
      below: 10
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The dryer has finished
  - &id004
    alias: Dishwasher leak
    triggers:
    - trigger: state
      entity_id: binary_sensor.dishwasher_leak
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: The dishwasher is leaking
  say: disable the dryer notification for now, dont delete it
  reference:
  - *id003
  - alias: Laundry done
    trigger:
    - platform: numeric_state
      entity_id: sensor.dryer_power
      below: 10
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The dryer has finished
    initial_state: false
  - *id004
  check:
  - binary_sensor.fridge = on; wait 110s
  - wait 15s -> notifies person.noemi "fridge"
  - binary_sensor.fridge = off
  - binary_sensor.dishwasher_leak = on -> notifies person.noemi "dishwasher"
  - sensor.dryer_power = 2400; wait 5m; sensor.dryer_power = 2; wait 10m

- id: pause-by-name-cabin
  rarely: true
  home: cabin
  existing:
  - alias: Water the garden
    trigger:
    - platform: time
      at: 06:00:00
    action:
    - service: switch.turn_on
      entity_id: switch.garden_sprinkler
    - delay: 00:20:00
    - service: switch.turn_off
      entity_id: switch.garden_sprinkler
  - &id005
    alias: Morning warm-up
    trigger:
    - platform: time
      at: 05:30:00
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data:
        temperature: 69
  - &id006
    alias: Dock de-icer
    triggers:
    - trigger: numeric_state
      entity_id: sensor.outdoor_temperature
      below: 30
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.dock_bubbler
  say: Pause Water the garden for now, the hose split
  reference:
  - alias: Water the garden
    trigger:
    - platform: time
      at: 06:00:00
    action:
    - service: switch.turn_on
      entity_id: switch.garden_sprinkler
    - delay: 00:20:00
    - service: switch.turn_off
      entity_id: switch.garden_sprinkler
    initial_state: false
  - *id005
  - *id006
  check:
  - at 05:30 -> climate.main_floor.temperature = 69
  - at 06:05
  - at 07:00
  - sensor.outdoor_temperature = 31
  - sensor.outdoor_temperature = 29 -> switch.dock_bubbler = on

- id: pause-doorbell-speech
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
  - alias: Doorbell announcement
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
  - &id008
    alias: Mail call
    trigger:
    - platform: state
      entity_id: binary_sensor.mailbox
      to: 'on'
    action:
    - service: notify.mobile_app_gwen_iphone
      data:
        message: Mailbox opened
  say: baby is visiting so disable the automation that talks when somebody rings the bell dont delete it though
  reference:
  - *id007
  - alias: Doorbell announcement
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
    initial_state: false
  - *id008
  check:
  - event.doorbell = ring; wait 10s
  - sensor.sauna_temperature = 164
  - sensor.sauna_temperature = 166 -> announces media_player.kitchen_speaker "sauna is hot"
  - binary_sensor.mailbox = on -> notifies person.gwen "Mailbox opened"

- id: pause-bus
  rarely: true
  home: chalet
  existing:
  - &c6_1
    alias: Noemie got home
    trigger:
    - {platform: state, entity_id: person.noemie, to: home}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: Noemie is home}
  - alias: School bus warning
    triggers:
    - {trigger: time, at: '07:35:00'}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: The bus is almost here}
  - &c6_2
    alias: Bedroom blinds up
    triggers:
    - {trigger: time, at: '07:20:00'}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.bedroom_blinds}
      data: {position: 60}
  say: Pause the school bus warning
  reference:
  - *c6_1
  - alias: School bus warning
    triggers:
    - {trigger: time, at: '07:35:00'}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: The bus is almost here}
    initial_state: false
  - *c6_2
  check:
  - person.noemie = away; person.noemie = home -> notifies person.colette "Noemie is home"
  - at tue 07:19; cover.bedroom_blinds = closed
  - at tue 07:20 -> cover.bedroom_blinds.position = 60
  - at tue 07:34; at tue 07:35; wait 20s

- id: pause-flood
  rarely: true
  home: chalet
  existing:
  - &c27_1
    alias: Porch light at dusk
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
      data: {brightness_pct: 70}
  - alias: Driveway floodlight
    triggers:
    - {trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.driveway_flood}
  - &c27_2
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
  say: Deer are setting off the driveway floodlight all night. Disable that automation for now but don't delete it
  reference:
  - *c27_1
  - alias: Driveway floodlight
    triggers:
    - {trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.driveway_flood}
    initial_state: false
  - *c27_2
  check:
  - binary_sensor.garage_motion = on -> light.garage = on
  - binary_sensor.garage_motion = off; wait 4m45s
  - wait 30s -> light.garage = off
  - at sunset-1m; light.porch = off
  - at sunset -> light.porch.brightness = 70
  - at tue 01:00; binary_sensor.driveway_motion = on; wait 30s
  - at tue 01:02; wait 3m

- id: lambs-pause
  rarely: true
  home: croft
  existing:
  - alias: Keep the lambs warm
    trigger:
    - platform: numeric_state
      entity_id: sensor.byre_temperature
      below: 6
    action:
    - service: switch.turn_on
      entity_id: switch.heat_lamp
  - &id009
    alias: Frost guard
    trigger:
      platform: numeric_state
      entity_id: sensor.outside_temperature
      below: 2
    action:
      service: switch.turn_on
      entity_id: switch.trace_heater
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
  say: That's the lambing done for the year. Switch off the Keep the lambs warm automation but hang on to it.
  reference:
  - alias: Keep the lambs warm
    trigger:
    - platform: numeric_state
      entity_id: sensor.byre_temperature
      below: 6
    action:
    - service: switch.turn_on
      entity_id: switch.heat_lamp
    initial_state: false
  - *id009
  - *id010
  check:
  - sensor.outside_temperature = 2.5
  - sensor.outside_temperature = 1.5 -> switch.trace_heater = on
  - binary_sensor.field_gate = on; wait 290s
  - wait 15s -> notifies person.euan "field gate"
  - binary_sensor.field_gate = off
  - input_boolean.lambing_mode = on; sensor.byre_temperature = 3; wait 5m

- id: midge-pause
  rarely: true
  home: croft
  existing:
  - &id011
    alias: Daily hoover
    triggers:
    - trigger: time
      at: '14:00:00'
    actions:
    - action: vacuum.start
      target:
        entity_id: vacuum.hoover
  - alias: Midge trap
    trigger:
    - platform: time
      at: '16:00:00'
    action:
    - service: switch.turn_on
      entity_id: switch.midge_trap
  - &id012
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
  say: Put the midge trap automation on hold, there's none about yet
  given:
  - switch.fence = on
  reference:
  - *id011
  - alias: Midge trap
    trigger:
    - platform: time
      at: '16:00:00'
    action:
    - service: switch.turn_on
      entity_id: switch.midge_trap
    initial_state: false
  - *id012
  check:
  - switch.fence = off; wait 29m
  - wait 70s -> notifies person.euan "fence"
  - switch.fence = on
  - at 13:59
  - at 14:00 -> vacuum.hoover = cleaning
  - at 17:00

- id: pause-lodge
  rarely: true
  home: lodge
  existing:
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  say: 'Shut off the Bear watch automation for now, but don''t delete it'
  reference:
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  check:
    - binary_sensor.yard_motion = on; binary_sensor.yard_motion = off; wait 26h; binary_sensor.yard_motion = on
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100
    - 'binary_sensor.cellar_leak = on -> valve.well = closed, notifies person.dana "Water"'

- id: pause-until-day
  rarely: true
  home: lodge
  existing:
    - alias: Supper for Moose
      triggers: [{trigger: time, at: '17:00:00'}]
      actions: [{action: button.press, target: {entity_id: button.dog_feeder}}]
    - alias: Showtime
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, target: {entity_id: scene.cinema}}]
  say: Moose is at the kennel. Put the dog feeder automation on hold until Thursday morning at 9.
  reference:
    - alias: Supper for Moose
      triggers: [{trigger: time, at: '17:00:00'}]
      conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d %H:%M'') >= ''2027-04-15 09:00'' }}'}]
      actions: [{action: button.press, target: {entity_id: button.dog_feeder}}]
    - alias: Showtime
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: scene.turn_on, target: {entity_id: scene.cinema}}]
  check:
    - 'at thu 16:59'
    - 'at 17:00 -> runs button.dog_feeder'
    - media_player.tv = playing -> runs scene.cinema

- id: pause-for-hours
  rarely: true
  home: lodge
  existing:
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Draft saver
      triggers: [{trigger: state, entity_id: binary_sensor.deck_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: climate.turn_off, target: {entity_id: climate.thermostat}}]
  say: 'snooze draft saver for 2 hrs, airing the place out'
  reference:
    - alias: Draft saver
      triggers: [{trigger: state, entity_id: binary_sensor.deck_door, to: 'on', for: {minutes: 5}}]
      conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d %H:%M'') >= ''2027-04-12 14:00'' }}'}]
      actions: [{action: climate.turn_off, target: {entity_id: climate.thermostat}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  check:
    - 'binary_sensor.deck_door = on; wait 10m; binary_sensor.deck_door = off; at 13:45; binary_sensor.deck_door = on; wait 7m; binary_sensor.deck_door = off'
    - 'at 14:10; binary_sensor.deck_door = on; wait 4m'
    - wait 2m -> climate.thermostat = off
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100

- id: pause-maisonette
  rarely: true
  home: maisonette
  existing:
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: orange, brightness_pct: 30}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Ding dong
      triggers: [{trigger: state, entity_id: event.doorbell}]
      actions: [{action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.study, message: Someone is downstairs}}, {action: notify.mobile_app_nia_phone, data: {message: Someone is downstairs}}]
  say: 'mum''s kipping in the front room, deactivate telly glow till i say otherwise'
  reference:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Ding dong
      triggers: [{trigger: state, entity_id: event.doorbell}]
      actions: [{action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.study, message: Someone is downstairs}}, {action: notify.mobile_app_nia_phone, data: {message: Someone is downstairs}}]
  check:
    - light.lounge = on; media_player.tv = playing; media_player.tv = off; wait 26h; media_player.tv = playing
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on
    - 'event.doorbell = ring -> announces media_player.study "downstairs", notifies person.nia "downstairs"'

- id: pause-until-date
  rarely: true
  home: maisonette
  existing:
    - alias: Water the pots
      triggers: [{trigger: time, at: '19:00:00'}]
      actions: [{action: valve.open_valve, target: {entity_id: valve.drip}}, {delay: '00:10:00'}, {action: valve.close_valve, target: {entity_id: valve.drip}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
  say: 'Suspend Water the pots until noon on the 16th of April, it''s forecast to chuck it down'
  reference:
    - alias: Water the pots
      triggers: [{trigger: time, at: '19:00:00'}]
      conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d %H:%M'') >= ''2027-04-16 12:00'' }}'}]
      actions: [{action: valve.open_valve, target: {entity_id: valve.drip}}, {delay: '00:10:00'}, {action: valve.close_valve, target: {entity_id: valve.drip}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
  check:
    - 'at 2027-04-16 18:59'
    - 'at 19:00 -> valve.drip = open'
    - 'at 19:11 -> valve.drip = closed'
    - binary_sensor.sink_leak = on -> notifies person.nia "Leak"

- id: skip-once
  rarely: true
  home: maisonette
  existing:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Up and at 'em
      triggers: [{trigger: time, at: '07:15:00'}]
      actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom}, data: {position: 100}}, {action: light.turn_on, target: {entity_id: light.bedside}, data: {brightness_pct: 80}}]
  say: 'Day off tomorrow, so skip Up and at ''em just for tomorrow'
  reference:
    - alias: Up and at 'em
      triggers: [{trigger: time, at: '07:15:00'}]
      conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d %H:%M'') >= ''2027-04-14 00:00'' }}'}]
      actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom}, data: {position: 100}}, {action: light.turn_on, target: {entity_id: light.bedside}, data: {brightness_pct: 80}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  check:
    - 'at wed 07:14'
    - 'at 07:15 -> cover.bedroom.position = 100, light.bedside.brightness = 80'
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on

- id: pause-front-lock
  rarely: true
  home: mews
  existing:
  - alias: Front door auto lock
    trigger:
    - platform: state
      entity_id: lock.front_door
      to: unlocked
      for: {minutes: 2}
    action:
    - {service: lock.lock, entity_id: lock.front_door}
  - &c31_1
    alias: Back door auto lock
    trigger:
    - platform: state
      entity_id: lock.back_door
      to: unlocked
      for: {minutes: 5}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  - &c31_2
    alias: Doorbell flash
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {flash: short}
  say: We've builders in and out, turn off the front door auto lock automation until I say
  reference:
  - alias: Front door auto lock
    trigger:
    - platform: state
      entity_id: lock.front_door
      to: unlocked
      for: {minutes: 2}
    action:
    - {service: lock.lock, entity_id: lock.front_door}
    initial_state: false
  - *c31_1
  - *c31_2
  check:
  - lock.front_door = unlocked; wait 10m
  - lock.back_door = unlocked; wait 4m45s
  - wait 30s -> lock.back_door = locked
  - event.doorbell = ring; wait 10s -> flashes light.standard_lamp

- id: pause-sprinklers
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
  - alias: Sprinkler timeout
    trigger:
    - platform: state
      entity_id: switch.front_sprinklers
      to: 'on'
      for: "00:20:00"
    action:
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
  say: We've had heaps of rain so pause the automation that turns the front sprinklers on for now. Don't delete it, I'll want it back.
  reference:
  - alias: Lawn watering
    triggers:
    - trigger: time
      at: "05:00:00"
    actions:
    - action: switch.turn_on
      entity_id: switch.front_sprinklers
    initial_state: false
  - alias: Sprinkler timeout
    triggers:
    - trigger: state
      entity_id: switch.front_sprinklers
      to: 'on'
      for: "00:20:00"
    actions:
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
  - at 05:05 -> automation.lawn_watering = off
  - at 06:00 -> switch.veggie_drippers = on
  - at 06:14
  - at 06:16 -> switch.veggie_drippers = off
  - switch.front_sprinklers = on; wait 19m
  - wait 70s -> switch.front_sprinklers = off

- id: pause-autolock
  rarely: true
  home: suburb
  existing:
  - &id013
    alias: Auto lock front
    triggers:
    - trigger: state
      entity_id: lock.front_door
      to: unlocked
      for:
        minutes: 3
    actions:
    - action: lock.lock
      target:
        entity_id: lock.front_door
  - alias: Auto lock back
    triggers:
    - trigger: time_pattern
      minutes: /5
    actions:
    - action: lock.lock
      target:
        entity_id: lock.laundry_door
  - alias: Laundry door light
    trigger:
    - platform: state
      entity_id: lock.laundry_door
      to: unlocked
    action:
    - service: light.turn_on
      entity_id: light.laundry
  say: tradies are in and out all day disable the thing that auto locks the laundry door
  given:
  - lock.front_door = locked
  - lock.laundry_door = locked
  reference:
  - *id013
  - alias: Auto lock back
    triggers:
    - trigger: time_pattern
      minutes: /5
    actions:
    - action: lock.lock
      target:
        entity_id: lock.laundry_door
    initial_state: false
  - alias: Laundry door light
    triggers:
    - trigger: state
      entity_id: lock.laundry_door
      to: unlocked
    actions:
    - action: light.turn_on
      entity_id: light.laundry
  check:
  - lock.laundry_door = unlocked -> light.laundry = on
  - wait 10m -> lock.laundry_door = unlocked, automation.auto_lock_back = off
  - lock.front_door = unlocked; wait 2m -> lock.front_door = unlocked
  - wait 70s -> lock.front_door = locked

- id: pause-by-name-terrace
  rarely: true
  home: terrace
  existing:
  - alias: Back door alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_door, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back door has opened}
  - alias: Cellar flood warning
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_leak, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Water in the cellar}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  say: Pause the gate alert for now, the builders are in and out all day
  reference:
  - alias: Back door alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_door, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back door has opened}
  - alias: Cellar flood warning
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_leak, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Water in the cellar}
  check:
  - binary_sensor.cellar_leak = on -> notifies person.nadia "cellar"
  - binary_sensor.back_gate = on; binary_sensor.back_gate = off
  - binary_sensor.back_door = on -> notifies person.gareth "back door"

- id: pause-by-behaviour
  rarely: true
  home: terrace
  existing:
  - alias: Toasty
    trigger:
    - {platform: time, at: '21:45:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.electric_blanket}
  - alias: Blanket cut-off
    triggers:
    - trigger: state
      entity_id: switch.electric_blanket
      from: 'off'
      to: 'on'
      for: {hours: 1}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.electric_blanket}
  - alias: Bedroom too warm
    trigger:
    - {platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}
    action:
    - service: fan.turn_on
      entity_id: fan.bedroom
      data: {percentage: 66}
  say: disable the automation which turns on electric blanket. dont delete, i will need it again in the winter
  reference:
  - alias: Blanket cut-off
    triggers:
    - trigger: state
      entity_id: switch.electric_blanket
      from: 'off'
      to: 'on'
      for: {hours: 1}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.electric_blanket}
  - alias: Bedroom too warm
    trigger:
    - {platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}
    action:
    - service: fan.turn_on
      entity_id: fan.bedroom
      data: {percentage: 66}
  check:
  - sensor.bedroom_temperature = 22.5
  - sensor.bedroom_temperature = 23.5 -> fan.bedroom.speed = 66
  - at 22:00
  - switch.electric_blanket = on; wait 59m
  - wait 90s -> switch.electric_blanket = off
