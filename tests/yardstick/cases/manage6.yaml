# 40 requests to change, pause or delete an existing automation in a Canadian family house. Model-written and model-labelled.
- id: m6-coffee-earlier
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

- id: m6-block-threshold
  home: chalet
  existing:
  - &c2_1
    alias: Block heater off
    trigger:
    - {platform: time, at: '08:30:00'}
    action:
    - {service: switch.turn_off, entity_id: switch.block_heater}
  - &c2_2
    alias: Garage freeze warning
    triggers:
    - {trigger: template, value_template: '{{ states(''sensor.garage_temperature'') | float(10) < 2 }}'}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Garage is close to freezing}
  - alias: Block heater on
    trigger:
    - {platform: time, at: '04:30:00'}
    condition:
    - {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}
    action:
    - {service: switch.turn_on, entity_id: switch.block_heater}
  say: the block heater only comes on when its below minus 15 can you make that minus 10
  reference:
  - *c2_1
  - *c2_2
  - alias: Block heater on
    trigger:
    - {platform: time, at: '04:30:00'}
    condition:
    - {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -10}
    action:
    - {service: switch.turn_on, entity_id: switch.block_heater}
  check:
  - sensor.garage_temperature = 2.5
  - sensor.garage_temperature = 1.5 -> notifies person.colette "freezing"
  - at tue 04:29; sensor.outdoor_temperature = -11; at 04:30 -> switch.block_heater = on
  - at tue 08:29; switch.block_heater = on
  - at tue 08:30 -> switch.block_heater = off
  - at wed 04:29; sensor.outdoor_temperature = -9; switch.block_heater = off; at 04:31

- id: m6-garbage-day
  home: chalet
  existing:
  - &c3_1
    alias: Doorbell
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Someone is at the door}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.loft_speaker, message: Someone is at the door}
  - alias: Garbage night
    trigger: {platform: time, at: '19:00:00'}
    condition:
      condition: time
      weekday: [tue]
    action:
      service: notify.mobile_app_colette_iphone
      data: {message: Garbage goes out tonight}
  - &c3_2
    alias: Recycling night
    trigger: {platform: time, at: '18:30:00'}
    condition:
      condition: time
      weekday: [thu]
    action:
      service: notify.mobile_app_graham_pixel
      data: {message: Blue bin to the curb}
  say: The town moved our pickup. Garbage night is Wednesday now, not Tuesday.
  reference:
  - *c3_1
  - alias: Garbage night
    trigger: {platform: time, at: '19:00:00'}
    condition:
      condition: time
      weekday: [wed]
    action:
      service: notify.mobile_app_colette_iphone
      data: {message: Garbage goes out tonight}
  - *c3_2
  check:
  - event.doorbell = ring -> notifies person.colette "at the door", announces media_player.loft_speaker "at the door"
  - at mon 18:29; at mon 18:30; wait 20s
  - at mon 18:59; at mon 19:00; wait 20s
  - at tue 18:29; at tue 18:30; wait 20s
  - at tue 18:59; at tue 19:00; wait 20s
  - at wed 18:29; at wed 18:30; wait 20s
  - at wed 18:59
  - at wed 19:00 -> notifies person.colette "Garbage goes out"
  - at thu 18:29
  - at thu 18:30 -> notifies person.graham "Blue bin"
  - at thu 18:59; at thu 19:00; wait 20s
  - at fri 18:29; at fri 18:30; wait 20s
  - at fri 18:59; at fri 19:00; wait 20s
  - at sat 18:29; at sat 18:30; wait 20s
  - at sat 18:59; at sat 19:00; wait 20s
  - at sun 18:29; at sun 18:30; wait 20s
  - at sun 18:59; at sun 19:00; wait 20s

- id: m6-mudroom-longer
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

- id: m6-delete-tub
  home: chalet
  existing:
  - &c5_1
    alias: Bedroom blinds up
    triggers:
    - {trigger: time, at: '07:20:00'}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.bedroom_blinds}
      data: {position: 60}
  - &c5_2
    alias: Sump alarm
    trigger:
    - {platform: state, entity_id: binary_sensor.sump_leak, to: 'on'}
    action:
    - service: notify.mobile_app_colette_iphone
      data_template: {message: 'Water at {{ trigger.to_state.name }}'}
  - alias: Hot tub filter cycle
    triggers:
    - {trigger: time, at: '09:00:00', id: start}
    - {trigger: time, at: '11:00:00', id: stop}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: start}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.hot_tub_pump}
      - conditions:
        - {condition: trigger, id: stop}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.hot_tub_pump}
  say: We sold the hot tub, so you can get rid of its automation
  reference:
  - *c5_1
  - *c5_2
  check:
  - binary_sensor.sump_leak = on -> notifies person.colette "Water at Sump"
  - binary_sensor.sump_leak = off
  - at tue 07:19; cover.bedroom_blinds = closed
  - at tue 07:20 -> cover.bedroom_blinds.position = 60
  - at tue 08:59; switch.hot_tub_pump = off; at tue 09:00; wait 20s
  - at tue 10:59; switch.hot_tub_pump = on; at tue 11:00; wait 20s

- id: m6-pause-bus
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

- id: m6-setback-basement
  home: chalet
  existing:
  - alias: Night setback
    trigger:
    - {platform: time, at: '22:15:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data: {temperature: 17}
    - service: climate.set_temperature
      entity_id: climate.basement
      data: {temperature: 15}
  - &c7_1
    alias: Morning warm-up
    trigger:
    - {platform: time, at: '05:45:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data: {temperature: 22}
    - {service: switch.turn_on, entity_id: switch.ensuite_floor}
  - &c7_2
    alias: Patio door heat saver
    triggers:
    - trigger: state
      entity_id: binary_sensor.patio_door
      to: 'on'
      for: {minutes: 4}
    actions:
    - action: climate.set_hvac_mode
      target: {entity_id: climate.main_floor}
      data: {hvac_mode: 'off'}
  say: In Night setback, put the basement at 16 instead of 15. Leave the main floor alone.
  reference:
  - alias: Night setback
    trigger:
    - {platform: time, at: '22:15:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data: {temperature: 17}
    - service: climate.set_temperature
      entity_id: climate.basement
      data: {temperature: 16}
  - *c7_1
  - *c7_2
  check:
  - binary_sensor.patio_door = on; wait 3m45s
  - wait 30s -> climate.main_floor = off
  - binary_sensor.patio_door = off; climate.main_floor = heat
  - at mon 22:14
  - at mon 22:15 -> climate.main_floor.temperature = 17, climate.basement.temperature = 16
  - at tue 05:44; switch.ensuite_floor = off
  - at tue 05:45 -> climate.main_floor.temperature = 22, switch.ensuite_floor = on

- id: m6-dryer-message
  home: chalet
  existing:
  - &c8_1
    alias: Freezer door alert
    trigger:
    - platform: state
      entity_id: binary_sensor.freezer_door
      to: 'on'
      for: {minutes: 2}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: Freezer is open}
    - service: notify.mobile_app_graham_pixel
      data: {message: Freezer is open}
  - &c8_2
    alias: Lock battery low
    triggers:
    - {trigger: numeric_state, entity_id: sensor.front_lock_battery, below: 15}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Change the lock batteries}
  - alias: Dryer finished
    trigger:
    - platform: numeric_state
      entity_id: sensor.dryer_power
      below: 10
      for: {minutes: 2}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {title: Laundry, message: The dryer is done}
  say: Change the dryer notification to say "Come fold your stuff"
  reference:
  - *c8_1
  - *c8_2
  - alias: Dryer finished
    trigger:
    - platform: numeric_state
      entity_id: sensor.dryer_power
      below: 10
      for: {minutes: 2}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {title: Laundry, message: Come fold your stuff}
  check:
  - sensor.dryer_power = 2400; wait 5m; sensor.dryer_power = 2; wait 1m45s
  - wait 30s -> notifies person.colette "fold your stuff"
  - binary_sensor.freezer_door = on; wait 1m45s
  - wait 30s -> notifies person.colette "Freezer", notifies person.graham "Freezer"
  - binary_sensor.freezer_door = off
  - sensor.front_lock_battery = 16
  - sensor.front_lock_battery = 14 -> notifies person.colette "batteries"

- id: m6-propane-to-me
  home: chalet
  existing:
  - &c9_1
    alias: Garage freeze warning
    triggers:
    - {trigger: template, value_template: '{{ states(''sensor.garage_temperature'') | float(10) < 2 }}'}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Garage is close to freezing}
  - alias: Propane low
    trigger:
    - {platform: numeric_state, entity_id: sensor.propane_level, below: 20}
    action:
    - service: notify.mobile_app_graham_pixel
      data_template: {message: 'Propane is down to {{ states(''sensor.propane_level'') }} percent'}
  - &c9_2
    alias: Lock battery low
    triggers:
    - {trigger: numeric_state, entity_id: sensor.front_lock_battery, below: 15}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Change the lock batteries}
  say: send the propane alert to me instead of graham he never reads it
  reference:
  - *c9_1
  - alias: Propane low
    trigger:
    - {platform: numeric_state, entity_id: sensor.propane_level, below: 20}
    action:
    - service: notify.mobile_app_colette_iphone
      data_template: {message: 'Propane is down to {{ states(''sensor.propane_level'') }} percent'}
  - *c9_2
  check:
  - sensor.propane_level = 21
  - sensor.propane_level = 19 -> notifies person.colette "down to 19"
  - sensor.front_lock_battery = 16
  - sensor.front_lock_battery = 14 -> notifies person.colette "batteries"
  - sensor.garage_temperature = 2.5
  - sensor.garage_temperature = 1.5 -> notifies person.colette "freezing"

- id: m6-sump-also-graham
  home: chalet
  existing:
  - alias: Sump alarm
    trigger:
    - {platform: state, entity_id: binary_sensor.sump_leak, to: 'on'}
    action:
    - service: notify.mobile_app_colette_iphone
      data_template: {message: 'Water at {{ trigger.to_state.name }}'}
  - &c10_1
    alias: Dishwasher leak shutoff
    triggers:
    - {trigger: state, entity_id: binary_sensor.dishwasher_leak, to: 'on'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
    - action: notify.mobile_app_graham_pixel
      data: {message: Dishwasher is leaking}
  - &c10_2
    alias: Garage left open
    trigger:
    - {platform: state, entity_id: cover.garage_door, to: open, for: '00:10:00'}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: The garage door is still open}
  say: Sump alarm should go to Graham too
  given: [switch.well_pump = on, cover.garage_door = closed]
  reference:
  - alias: Sump alarm
    trigger:
    - {platform: state, entity_id: binary_sensor.sump_leak, to: 'on'}
    action:
    - service: notify.mobile_app_colette_iphone
      data_template: {message: 'Water at {{ trigger.to_state.name }}'}
    - service: notify.mobile_app_graham_pixel
      data_template: {message: 'Water at {{ trigger.to_state.name }}'}
  - *c10_1
  - *c10_2
  check:
  - binary_sensor.sump_leak = on -> notifies person.colette "Water at Sump", notifies person.graham
  - binary_sensor.sump_leak = off
  - binary_sensor.dishwasher_leak = on -> switch.well_pump = off, notifies person.graham "leaking"
  - binary_sensor.dishwasher_leak = off
  - cover.garage_door = open; wait 9m45s
  - wait 30s -> notifies person.colette "still open"
  - cover.garage_door = closed

- id: m6-lockup-add-door
  home: chalet
  existing:
  - &c11_1
    alias: Welcome home Colette
    triggers:
    - {trigger: state, entity_id: person.colette, to: home}
    actions:
    - action: lock.unlock
      target: {entity_id: lock.mudroom_door}
    - action: light.turn_on
      target: {entity_id: light.island_pendants}
  - &c11_2
    alias: Outside lights off
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.porch, light.deck_string]
  - alias: Bedtime lockup
    triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_door}
    - action: cover.close_cover
      target: {entity_id: cover.garage_door}
  say: Could you add the mudroom door lock to Bedtime lockup, please? We keep forgetting that one.
  reference:
  - *c11_1
  - *c11_2
  - alias: Bedtime lockup
    triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - action: lock.lock
      target:
        entity_id: [lock.front_door, lock.mudroom_door]
    - action: cover.close_cover
      target: {entity_id: cover.garage_door}
  check:
  - person.colette = away; person.colette = home -> lock.mudroom_door = unlocked, light.island_pendants = on
  - at mon 22:29; lock.front_door = unlocked; lock.mudroom_door = unlocked; cover.garage_door = open
  - at mon 22:30 -> lock.front_door = locked, lock.mudroom_door = locked, cover.garage_door = closed
  - at mon 22:59; light.porch = on; light.deck_string = on
  - at mon 23:00 -> light.porch = off, light.deck_string = off

- id: m6-bell-no-speech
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

- id: m6-which-coffee
  home: chalet
  existing:
  - alias: Weekend coffee
    triggers:
    - {trigger: time, at: '08:00:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee_maker}
  - &c13_1
    alias: Weekday coffee
    triggers:
    - {trigger: time, at: '06:10:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee_maker}
  - &c13_2
    alias: Freezer door alert
    trigger:
    - platform: state
      entity_id: binary_sensor.freezer_door
      to: 'on'
      for: {minutes: 2}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: Freezer is open}
    - service: notify.mobile_app_graham_pixel
      data: {message: Freezer is open}
  say: Make the coffee automation 20 minutes later
  knows:
  - {wants: choice, say: the weekend one}
  reference:
  - alias: Weekend coffee
    triggers:
    - {trigger: time, at: '08:20:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee_maker}
  - *c13_1
  - *c13_2
  check:
  - binary_sensor.freezer_door = on; wait 1m45s
  - wait 30s -> notifies person.colette "Freezer", notifies person.graham "Freezer"
  - binary_sensor.freezer_door = off
  - at tue 06:09; switch.coffee_maker = off
  - at tue 06:10 -> switch.coffee_maker = on
  - at tue 07:59; switch.coffee_maker = off; at tue 08:00; wait 20s
  - at tue 08:19; switch.coffee_maker = off; at tue 08:20; wait 20s
  - at wed 06:09; switch.coffee_maker = off
  - at wed 06:10 -> switch.coffee_maker = on
  - at wed 07:59; switch.coffee_maker = off; at wed 08:00; wait 20s
  - at wed 08:19; switch.coffee_maker = off; at wed 08:20; wait 20s
  - at thu 06:09; switch.coffee_maker = off
  - at thu 06:10 -> switch.coffee_maker = on
  - at thu 07:59; switch.coffee_maker = off; at thu 08:00; wait 20s
  - at thu 08:19; switch.coffee_maker = off; at thu 08:20; wait 20s
  - at fri 06:09; switch.coffee_maker = off
  - at fri 06:10 -> switch.coffee_maker = on
  - at fri 07:59; switch.coffee_maker = off; at fri 08:00; wait 20s
  - at fri 08:19; switch.coffee_maker = off; at fri 08:20; wait 20s
  - at sat 06:09; switch.coffee_maker = off; at sat 06:10; wait 20s
  - at sat 07:59; switch.coffee_maker = off; at sat 08:00; wait 20s
  - at sat 08:19; switch.coffee_maker = off
  - at sat 08:20 -> switch.coffee_maker = on
  - at sun 06:09; switch.coffee_maker = off; at sun 06:10; wait 20s
  - at sun 07:59; switch.coffee_maker = off; at sun 08:00; wait 20s
  - at sun 08:19; switch.coffee_maker = off
  - at sun 08:20 -> switch.coffee_maker = on
  - at mon 06:09; switch.coffee_maker = off
  - at mon 06:10 -> switch.coffee_maker = on
  - at mon 07:59; switch.coffee_maker = off; at mon 08:00; wait 20s
  - at mon 08:19; switch.coffee_maker = off; at mon 08:20; wait 20s

- id: m6-fan-threshold
  home: chalet
  existing:
  - &c14_1
    alias: Shower fan off
    trigger:
    - {platform: numeric_state, entity_id: sensor.ensuite_humidity, below: 55}
    action:
    - {service: fan.turn_off, entity_id: fan.ensuite}
  - &c14_2
    alias: Stale basement air
    triggers:
    - {trigger: numeric_state, entity_id: sensor.basement_co2, above: 1100}
    actions:
    - action: fan.set_percentage
      target: {entity_id: fan.air_exchanger}
      data: {percentage: 66}
  - alias: Shower fan on
    trigger:
    - {platform: numeric_state, entity_id: sensor.ensuite_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.ensuite}
  say: ensuite fan shoud kick in at 65% humidty not 70
  reference:
  - *c14_1
  - *c14_2
  - alias: Shower fan on
    trigger:
    - {platform: numeric_state, entity_id: sensor.ensuite_humidity, above: 65}
    action:
    - {service: fan.turn_on, entity_id: fan.ensuite}
  check:
  - sensor.ensuite_humidity = 64
  - sensor.ensuite_humidity = 66 -> fan.ensuite = on
  - sensor.ensuite_humidity = 56; fan.ensuite = on
  - sensor.ensuite_humidity = 54 -> fan.ensuite = off
  - sensor.basement_co2 = 1090
  - sensor.basement_co2 = 1110 -> fan.air_exchanger.speed = 66

- id: m6-porch-offset
  home: chalet
  existing:
  - &c15_1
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
  - alias: Porch light at dusk
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
      data: {brightness_pct: 70}
  - &c15_2
    alias: Outside lights off
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.porch, light.deck_string]
  say: Have the porch light come on half an hour before sunset instead of right at sunset
  reference:
  - *c15_1
  - alias: Porch light at dusk
    triggers:
    - {trigger: sun, event: sunset, offset: '-00:30:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
      data: {brightness_pct: 70}
  - *c15_2
  check:
  - binary_sensor.garage_motion = on -> light.garage = on
  - binary_sensor.garage_motion = off; wait 4m45s
  - wait 30s -> light.garage = off
  - at sunset-31m; light.porch = off
  - at sunset-30m -> light.porch.brightness = 70
  - at sunset-1m; light.porch = off; at sunset; wait 20s
  - at mon 22:59; light.porch = on; light.deck_string = on
  - at mon 23:00 -> light.porch = off, light.deck_string = off

- id: m6-roomba-guests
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

- id: m6-den-drop-graham
  home: chalet
  existing:
  - &c17_1
    alias: Den empty
    triggers:
    - trigger: state
      entity_id: binary_sensor.den_occupancy
      to: 'off'
      for: {minutes: 15}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.space_heater}
    - action: light.turn_off
      target: {entity_id: light.den_lamp}
  - &c17_2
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
  - alias: Den heater
    triggers:
    - {trigger: state, entity_id: binary_sensor.den_occupancy, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.den_temperature, below: 19}
    - {condition: state, entity_id: person.graham, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.space_heater}
  say: I use the den too! Remove the condition that Graham has to be home from the den heater automation
  given: [person.graham = home]
  reference:
  - *c17_1
  - *c17_2
  - alias: Den heater
    triggers:
    - {trigger: state, entity_id: binary_sensor.den_occupancy, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.den_temperature, below: 19}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.space_heater}
  check:
  - person.graham = away; binary_sensor.den_occupancy = on
  - binary_sensor.den_occupancy = off; sensor.den_temperature = 17; binary_sensor.den_occupancy = on -> switch.space_heater = on
  - switch.space_heater = on; light.den_lamp = on; binary_sensor.den_occupancy = on; binary_sensor.den_occupancy = off; wait 14m
  - wait 90s -> switch.space_heater = off, light.den_lamp = off
  - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 80
  - binary_sensor.mudroom_motion = off; wait 2m45s
  - wait 30s -> light.mudroom = off

- id: m6-vacation-add-patio
  home: chalet
  existing:
  - &c18_1
    alias: Doorbell
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Someone is at the door}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.loft_speaker, message: Someone is at the door}
  - alias: Vacation door alert
    trigger:
    - {platform: state, entity_id: binary_sensor.front_door, to: 'on'}
    - {platform: state, entity_id: binary_sensor.mudroom_door, to: 'on'}
    condition:
    - {condition: state, entity_id: input_boolean.vacation_mode, state: 'on'}
    action:
    - service: notify.mobile_app_colette_iphone
      data_template: {message: '{{ trigger.to_state.name }} was opened'}
  - &c18_2
    alias: Patio door heat saver
    triggers:
    - trigger: state
      entity_id: binary_sensor.patio_door
      to: 'on'
      for: {minutes: 4}
    actions:
    - action: climate.set_hvac_mode
      target: {entity_id: climate.main_floor}
      data: {hvac_mode: 'off'}
  say: 'vacation door alert: also trigger on the patio door'
  reference:
  - *c18_1
  - alias: Vacation door alert
    trigger:
    - {platform: state, entity_id: binary_sensor.front_door, to: 'on'}
    - {platform: state, entity_id: binary_sensor.mudroom_door, to: 'on'}
    - {platform: state, entity_id: binary_sensor.patio_door, to: 'on'}
    condition:
    - {condition: state, entity_id: input_boolean.vacation_mode, state: 'on'}
    action:
    - service: notify.mobile_app_colette_iphone
      data_template: {message: '{{ trigger.to_state.name }} was opened'}
  - *c18_2
  check:
  - binary_sensor.patio_door = on
  - binary_sensor.patio_door = off; input_boolean.vacation_mode = on; binary_sensor.patio_door = on -> notifies person.colette
  - binary_sensor.patio_door = off; input_boolean.vacation_mode = off
  - binary_sensor.front_door = on
  - binary_sensor.front_door = off; input_boolean.vacation_mode = on; binary_sensor.front_door = on -> notifies person.colette "Front Door was opened"
  - binary_sensor.mudroom_door = on -> notifies person.colette "Mudroom Door was opened"
  - input_boolean.vacation_mode = off
  - binary_sensor.patio_door = on; wait 3m45s
  - wait 30s -> climate.main_floor = off
  - binary_sensor.patio_door = off; climate.main_floor = heat
  - event.doorbell = ring -> notifies person.colette "at the door", announces media_player.loft_speaker "at the door"

- id: m6-garage-wait-unsaid
  home: chalet
  existing:
  - alias: Garage left open
    trigger:
    - {platform: state, entity_id: cover.garage_door, to: open, for: '00:10:00'}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: The garage door is still open}
  - &c19_1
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
  - &c19_2
    alias: Freezer door alert
    trigger:
    - platform: state
      entity_id: binary_sensor.freezer_door
      to: 'on'
      for: {minutes: 2}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: Freezer is open}
    - service: notify.mobile_app_graham_pixel
      data: {message: Freezer is open}
  say: The garage left open alert comes too soon. Make it wait longer.
  knows:
  - {wants: duration, say: 25 minutes}
  given: [cover.garage_door = closed]
  reference:
  - alias: Garage left open
    trigger:
    - {platform: state, entity_id: cover.garage_door, to: open, for: '00:25:00'}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: The garage door is still open}
  - *c19_1
  - *c19_2
  check:
  - cover.garage_door = open; wait 24m45s
  - wait 30s -> notifies person.colette "still open"
  - binary_sensor.garage_motion = on -> light.garage = on
  - binary_sensor.garage_motion = off; wait 4m45s
  - wait 30s -> light.garage = off
  - binary_sensor.freezer_door = on; wait 1m45s
  - wait 30s -> notifies person.colette "Freezer", notifies person.graham "Freezer"
  - binary_sensor.freezer_door = off

- id: m6-game-colour
  home: chalet
  existing:
  - &c20_1
    alias: Nightstand button
    triggers:
    - {trigger: state, entity_id: event.nightstand_button}
    actions:
    - choose:
      - conditions: '{{ trigger.to_state.attributes.event_type == ''single_press'' }}'
        sequence:
        - action: light.toggle
          target: {entity_id: light.primary_bedroom}
      - conditions: '{{ trigger.to_state.attributes.event_type == ''double_press'' }}'
        sequence:
        - action: script.turn_on
          target: {entity_id: script.close_up}
  - &c20_2
    alias: Porch light at dusk
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
      data: {brightness_pct: 70}
  - alias: Game on
    triggers:
    - {trigger: state, entity_id: media_player.rec_room_tv, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.rec_room}
      data: {brightness_pct: 40, color_name: red}
  say: When the rec room TV goes on the light turns red. I want blue, we're a Leafs house now
  given: [media_player.rec_room_tv = off]
  reference:
  - *c20_1
  - *c20_2
  - alias: Game on
    triggers:
    - {trigger: state, entity_id: media_player.rec_room_tv, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.rec_room}
      data: {brightness_pct: 40, color_name: blue}
  check:
  - media_player.rec_room_tv = on -> light.rec_room.brightness = 40, light.rec_room.color = blue
  - event.nightstand_button = single_press -> light.primary_bedroom = on
  - event.nightstand_button = double_press -> runs script.close_up
  - at sunset-1m; light.porch = off
  - at sunset -> light.porch.brightness = 70

- id: m6-delete-arena
  home: chalet
  existing:
  - &c21_1
    alias: Dry the boots
    triggers:
    - {trigger: state, entity_id: person.graham, to: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.boot_dryer}
    - delay: {minutes: 45}
    - action: switch.turn_off
      target: {entity_id: switch.boot_dryer}
  - alias: Noemie at the arena
    trigger:
    - {platform: zone, entity_id: person.noemie, zone: zone.arena, event: enter}
    action:
    - service: notify.mobile_app_graham_pixel
      data: {message: Noemie made it to the rink}
  - &c21_2
    alias: Noemie got home
    trigger:
    - {platform: state, entity_id: person.noemie, to: home}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: Noemie is home}
  say: hockey's over, delete the one that tells Graham when Noemie gets to the arena
  reference:
  - *c21_1
  - *c21_2
  check:
  - person.noemie = arena
  - person.noemie = away; person.noemie = home -> notifies person.colette "Noemie is home"
  - person.graham = away; person.graham = home -> switch.boot_dryer = on
  - wait 44m
  - wait 90s -> switch.boot_dryer = off

- id: m6-tub-stop-time
  home: chalet
  existing:
  - alias: Hot tub filter cycle
    triggers:
    - {trigger: time, at: '09:00:00', id: start}
    - {trigger: time, at: '11:00:00', id: stop}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: start}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.hot_tub_pump}
      - conditions:
        - {condition: trigger, id: stop}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.hot_tub_pump}
  - &c22_1
    alias: Block heater off
    trigger:
    - {platform: time, at: '08:30:00'}
    action:
    - {service: switch.turn_off, entity_id: switch.block_heater}
  - &c22_2
    alias: Stale basement air
    triggers:
    - {trigger: numeric_state, entity_id: sensor.basement_co2, above: 1100}
    actions:
    - action: fan.set_percentage
      target: {entity_id: fan.air_exchanger}
      data: {percentage: 66}
  say: Hot tub filter cycle should stop at 10:30 rather than 11
  reference:
  - alias: Hot tub filter cycle
    triggers:
    - {trigger: time, at: '09:00:00', id: start}
    - {trigger: time, at: '10:30:00', id: stop}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: start}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.hot_tub_pump}
      - conditions:
        - {condition: trigger, id: stop}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.hot_tub_pump}
  - *c22_1
  - *c22_2
  check:
  - sensor.basement_co2 = 1090
  - sensor.basement_co2 = 1110 -> fan.air_exchanger.speed = 66
  - at tue 08:29; switch.block_heater = on
  - at tue 08:30 -> switch.block_heater = off
  - at tue 08:59
  - at tue 09:00 -> switch.hot_tub_pump = on
  - at tue 10:29
  - at tue 10:30 -> switch.hot_tub_pump = off
  - at tue 10:59; switch.hot_tub_pump = on; at tue 11:00; wait 20s

- id: m6-welcome-swap-light
  home: chalet
  existing:
  - &c23_1
    alias: Noemie got home
    trigger:
    - {platform: state, entity_id: person.noemie, to: home}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: Noemie is home}
  - &c23_2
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
  - alias: Welcome home Colette
    triggers:
    - {trigger: state, entity_id: person.colette, to: home}
    actions:
    - action: lock.unlock
      target: {entity_id: lock.mudroom_door}
    - action: light.turn_on
      target: {entity_id: light.island_pendants}
  say: In my welcome home automation use the kitchen pot lights in place of the island pendants
  reference:
  - *c23_1
  - *c23_2
  - alias: Welcome home Colette
    triggers:
    - {trigger: state, entity_id: person.colette, to: home}
    actions:
    - action: lock.unlock
      target: {entity_id: lock.mudroom_door}
    - action: light.turn_on
      target: {entity_id: light.kitchen_pot_lights}
  check:
  - person.colette = away; person.colette = home -> lock.mudroom_door = unlocked, light.kitchen_pot_lights = on
  - person.noemie = away; person.noemie = home -> notifies person.colette "Noemie is home"
  - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 80
  - binary_sensor.mudroom_motion = off; wait 2m45s
  - wait 30s -> light.mudroom = off

- id: m6-boots-for-noemie
  home: chalet
  existing:
  - &c24_1
    alias: Dryer finished
    trigger:
    - platform: numeric_state
      entity_id: sensor.dryer_power
      below: 10
      for: {minutes: 2}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {title: Laundry, message: The dryer is done}
  - alias: Dry the boots
    triggers:
    - {trigger: state, entity_id: person.graham, to: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.boot_dryer}
    - delay: {minutes: 45}
    - action: switch.turn_off
      target: {entity_id: switch.boot_dryer}
  - &c24_2
    alias: Welcome home Colette
    triggers:
    - {trigger: state, entity_id: person.colette, to: home}
    actions:
    - action: lock.unlock
      target: {entity_id: lock.mudroom_door}
    - action: light.turn_on
      target: {entity_id: light.island_pendants}
  say: the boot dryer starts when graham gets home change it so its when noemie gets home instead
  reference:
  - *c24_1
  - alias: Dry the boots
    triggers:
    - {trigger: state, entity_id: person.noemie, to: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.boot_dryer}
    - delay: {minutes: 45}
    - action: switch.turn_off
      target: {entity_id: switch.boot_dryer}
  - *c24_2
  check:
  - person.graham = away; person.graham = home
  - person.noemie = away; person.noemie = home -> switch.boot_dryer = on
  - wait 44m
  - wait 90s -> switch.boot_dryer = off
  - person.colette = away; person.colette = home -> lock.mudroom_door = unlocked, light.island_pendants = on
  - sensor.dryer_power = 2400; wait 5m; sensor.dryer_power = 2; wait 1m45s
  - wait 30s -> notifies person.colette "dryer is done"

- id: m6-freeze-template
  home: chalet
  existing:
  - alias: Garage freeze warning
    triggers:
    - {trigger: template, value_template: '{{ states(''sensor.garage_temperature'') | float(10) < 2 }}'}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Garage is close to freezing}
  - &c25_1
    alias: Propane low
    trigger:
    - {platform: numeric_state, entity_id: sensor.propane_level, below: 20}
    action:
    - service: notify.mobile_app_graham_pixel
      data_template: {message: 'Propane is down to {{ states(''sensor.propane_level'') }} percent'}
  - &c25_2
    alias: Garage left open
    trigger:
    - {platform: state, entity_id: cover.garage_door, to: open, for: '00:10:00'}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: The garage door is still open}
  say: Please to modify the garage freeze warning, I want he warns me under 5 degrees
  given: [cover.garage_door = closed]
  reference:
  - alias: Garage freeze warning
    triggers:
    - {trigger: template, value_template: '{{ states(''sensor.garage_temperature'') | float(10) < 5 }}'}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Garage is close to freezing}
  - *c25_1
  - *c25_2
  check:
  - sensor.garage_temperature = 5.5
  - sensor.garage_temperature = 4.5 -> notifies person.colette "freezing"
  - sensor.propane_level = 21
  - sensor.propane_level = 19 -> notifies person.graham "down to 19"
  - cover.garage_door = open; wait 9m45s
  - wait 30s -> notifies person.colette "still open"
  - cover.garage_door = closed

- id: m6-blinds-weekdays
  home: chalet
  existing:
  - &c26_1
    alias: Outside lights off
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.porch, light.deck_string]
  - &c26_2
    alias: Nightstand button
    triggers:
    - {trigger: state, entity_id: event.nightstand_button}
    actions:
    - choose:
      - conditions: '{{ trigger.to_state.attributes.event_type == ''single_press'' }}'
        sequence:
        - action: light.toggle
          target: {entity_id: light.primary_bedroom}
      - conditions: '{{ trigger.to_state.attributes.event_type == ''double_press'' }}'
        sequence:
        - action: script.turn_on
          target: {entity_id: script.close_up}
  - alias: Bedroom blinds up
    triggers:
    - {trigger: time, at: '07:20:00'}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.bedroom_blinds}
      data: {position: 60}
  say: Bedroom blinds up on weekdays only from now on, we'd like to sleep in
  reference:
  - *c26_1
  - *c26_2
  - alias: Bedroom blinds up
    triggers:
    - {trigger: time, at: '07:20:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.bedroom_blinds}
      data: {position: 60}
  check:
  - event.nightstand_button = single_press -> light.primary_bedroom = on
  - event.nightstand_button = double_press -> runs script.close_up
  - at mon 22:59; light.porch = on; light.deck_string = on
  - at mon 23:00 -> light.porch = off, light.deck_string = off
  - at tue 07:19; cover.bedroom_blinds = closed
  - at tue 07:20 -> cover.bedroom_blinds.position = 60
  - at tue 22:59; light.porch = on; light.deck_string = on
  - at tue 23:00 -> light.porch = off, light.deck_string = off
  - at wed 07:19; cover.bedroom_blinds = closed
  - at wed 07:20 -> cover.bedroom_blinds.position = 60
  - at wed 22:59; light.porch = on; light.deck_string = on
  - at wed 23:00 -> light.porch = off, light.deck_string = off
  - at thu 07:19; cover.bedroom_blinds = closed
  - at thu 07:20 -> cover.bedroom_blinds.position = 60
  - at thu 22:59; light.porch = on; light.deck_string = on
  - at thu 23:00 -> light.porch = off, light.deck_string = off
  - at fri 07:19; cover.bedroom_blinds = closed
  - at fri 07:20 -> cover.bedroom_blinds.position = 60
  - at fri 22:59; light.porch = on; light.deck_string = on
  - at fri 23:00 -> light.porch = off, light.deck_string = off
  - at sat 07:19; cover.bedroom_blinds = closed; at sat 07:20; wait 20s
  - at sat 22:59; light.porch = on; light.deck_string = on
  - at sat 23:00 -> light.porch = off, light.deck_string = off
  - at sun 07:19; cover.bedroom_blinds = closed; at sun 07:20; wait 20s
  - at sun 22:59; light.porch = on; light.deck_string = on
  - at sun 23:00 -> light.porch = off, light.deck_string = off
  - at mon 07:19; cover.bedroom_blinds = closed
  - at mon 07:20 -> cover.bedroom_blinds.position = 60

- id: m6-pause-flood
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

- id: m6-exchanger-speed
  home: chalet
  existing:
  - alias: Stale basement air
    triggers:
    - {trigger: numeric_state, entity_id: sensor.basement_co2, above: 1100}
    actions:
    - action: fan.set_percentage
      target: {entity_id: fan.air_exchanger}
      data: {percentage: 66}
  - &c28_1
    alias: Shower fan on
    trigger:
    - {platform: numeric_state, entity_id: sensor.ensuite_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.ensuite}
  - &c28_2
    alias: Den heater
    triggers:
    - {trigger: state, entity_id: binary_sensor.den_occupancy, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.den_temperature, below: 19}
    - {condition: state, entity_id: person.graham, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.space_heater}
  say: 'Stale basement air: run the exchanger at 100% instead'
  given: [person.graham = home]
  reference:
  - alias: Stale basement air
    triggers:
    - {trigger: numeric_state, entity_id: sensor.basement_co2, above: 1100}
    actions:
    - action: fan.set_percentage
      target: {entity_id: fan.air_exchanger}
      data: {percentage: 100}
  - *c28_1
  - *c28_2
  check:
  - sensor.basement_co2 = 1090
  - sensor.basement_co2 = 1110 -> fan.air_exchanger.speed = 100
  - fan.ensuite = off; sensor.ensuite_humidity = 69
  - sensor.ensuite_humidity = 71 -> fan.ensuite = on
  - binary_sensor.den_occupancy = on
  - binary_sensor.den_occupancy = off; sensor.den_temperature = 17; person.graham = away; binary_sensor.den_occupancy = on
  - binary_sensor.den_occupancy = off; person.graham = home; binary_sensor.den_occupancy = on -> switch.space_heater = on

- id: m6-freezer-not-graham
  home: chalet
  existing:
  - &c29_1
    alias: Dishwasher leak shutoff
    triggers:
    - {trigger: state, entity_id: binary_sensor.dishwasher_leak, to: 'on'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
    - action: notify.mobile_app_graham_pixel
      data: {message: Dishwasher is leaking}
  - &c29_2
    alias: Garage left open
    trigger:
    - {platform: state, entity_id: cover.garage_door, to: open, for: '00:10:00'}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: The garage door is still open}
  - alias: Freezer door alert
    trigger:
    - platform: state
      entity_id: binary_sensor.freezer_door
      to: 'on'
      for: {minutes: 2}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: Freezer is open}
    - service: notify.mobile_app_graham_pixel
      data: {message: Freezer is open}
  say: Take Graham off the freezer door alert
  given: [switch.well_pump = on, cover.garage_door = closed]
  reference:
  - *c29_1
  - *c29_2
  - alias: Freezer door alert
    trigger:
    - platform: state
      entity_id: binary_sensor.freezer_door
      to: 'on'
      for: {minutes: 2}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: Freezer is open}
  check:
  - binary_sensor.freezer_door = on; wait 1m45s
  - wait 30s -> notifies person.colette "Freezer"
  - binary_sensor.dishwasher_leak = on -> switch.well_pump = off, notifies person.graham "leaking"
  - binary_sensor.dishwasher_leak = off
  - cover.garage_door = open; wait 9m45s
  - wait 30s -> notifies person.colette "still open"
  - cover.garage_door = closed

- id: m6-which-delete-shower
  home: chalet
  existing:
  - &c30_1
    alias: Lock battery low
    triggers:
    - {trigger: numeric_state, entity_id: sensor.front_lock_battery, below: 15}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Change the lock batteries}
  - alias: Shower fan off
    trigger:
    - {platform: numeric_state, entity_id: sensor.ensuite_humidity, below: 55}
    action:
    - {service: fan.turn_off, entity_id: fan.ensuite}
  - &c30_2
    alias: Shower fan on
    trigger:
    - {platform: numeric_state, entity_id: sensor.ensuite_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.ensuite}
  say: delete the shower fan automation
  knows:
  - {wants: choice, say: Shower fan off}
  reference:
  - *c30_1
  - *c30_2
  check:
  - sensor.ensuite_humidity = 60; fan.ensuite = on; sensor.ensuite_humidity = 50; wait 1m
  - fan.ensuite = off; sensor.ensuite_humidity = 69
  - sensor.ensuite_humidity = 71 -> fan.ensuite = on
  - sensor.front_lock_battery = 16
  - sensor.front_lock_battery = 14 -> notifies person.colette "batteries"

- id: m6-button-double
  home: chalet
  existing:
  - alias: Nightstand button
    triggers:
    - {trigger: state, entity_id: event.nightstand_button}
    actions:
    - choose:
      - conditions: '{{ trigger.to_state.attributes.event_type == ''single_press'' }}'
        sequence:
        - action: light.toggle
          target: {entity_id: light.primary_bedroom}
      - conditions: '{{ trigger.to_state.attributes.event_type == ''double_press'' }}'
        sequence:
        - action: script.turn_on
          target: {entity_id: script.close_up}
  - &c31_1
    alias: Game on
    triggers:
    - {trigger: state, entity_id: media_player.rec_room_tv, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.rec_room}
      data: {brightness_pct: 40, color_name: red}
  - &c31_2
    alias: Bedtime lockup
    triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_door}
    - action: cover.close_cover
      target: {entity_id: cover.garage_door}
  say: On the nightstand button, make the double press run the Fireside scene instead of Close Up
  given: [media_player.rec_room_tv = off]
  reference:
  - alias: Nightstand button
    triggers:
    - {trigger: state, entity_id: event.nightstand_button}
    actions:
    - choose:
      - conditions: '{{ trigger.to_state.attributes.event_type == ''single_press'' }}'
        sequence:
        - action: light.toggle
          target: {entity_id: light.primary_bedroom}
      - conditions: '{{ trigger.to_state.attributes.event_type == ''double_press'' }}'
        sequence:
        - action: scene.turn_on
          target: {entity_id: scene.fireside}
  - *c31_1
  - *c31_2
  check:
  - event.nightstand_button = single_press -> light.primary_bedroom = on
  - event.nightstand_button = double_press -> runs scene.fireside
  - event.nightstand_button = long_press
  - media_player.rec_room_tv = on -> light.rec_room.brightness = 40, light.rec_room.color = red
  - at mon 22:29; lock.front_door = unlocked; cover.garage_door = open
  - at mon 22:30 -> lock.front_door = locked, cover.garage_door = closed

- id: m6-warmup-time-unsaid
  home: chalet
  existing:
  - &c32_1
    alias: Night setback
    trigger:
    - {platform: time, at: '22:15:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data: {temperature: 17}
    - service: climate.set_temperature
      entity_id: climate.basement
      data: {temperature: 15}
  - alias: Morning warm-up
    trigger:
    - {platform: time, at: '05:45:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data: {temperature: 22}
    - {service: switch.turn_on, entity_id: switch.ensuite_floor}
  say: I'd like to change what time the morning warm-up runs
  knows:
  - {wants: time, say: '6:20 am'}
  reference:
  - *c32_1
  - alias: Morning warm-up
    trigger:
    - {platform: time, at: '06:20:00'}
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data: {temperature: 22}
    - {service: switch.turn_on, entity_id: switch.ensuite_floor}
  check:
  - at mon 22:14
  - at mon 22:15 -> climate.main_floor.temperature = 17, climate.basement.temperature = 15
  - at tue 05:44; at tue 05:45; wait 20s
  - at tue 06:19
  - at tue 06:20 -> climate.main_floor.temperature = 22, switch.ensuite_floor = on

- id: m6-garage-light-quiet
  home: chalet
  existing:
  - alias: Garage motion light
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
  - &c33_1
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
  - &c33_2
    alias: Garage left open
    trigger:
    - {platform: state, entity_id: cover.garage_door, to: open, for: '00:10:00'}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: The garage door is still open}
  - &c33_3
    alias: Den empty
    triggers:
    - trigger: state
      entity_id: binary_sensor.den_occupancy
      to: 'off'
      for: {minutes: 15}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.space_heater}
    - action: light.turn_off
      target: {entity_id: light.den_lamp}
  say: garage light off after 12 min of no motion, not 5
  given: [cover.garage_door = closed]
  reference:
  - alias: Garage motion light
    triggers:
    - {trigger: state, entity_id: binary_sensor.garage_motion, to: 'on', id: moving}
    - trigger: state
      entity_id: binary_sensor.garage_motion
      to: 'off'
      for: {minutes: 12}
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
  - *c33_1
  - *c33_2
  - *c33_3
  check:
  - binary_sensor.garage_motion = on -> light.garage = on
  - binary_sensor.garage_motion = off; wait 11m45s
  - wait 30s -> light.garage = off
  - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 80
  - binary_sensor.mudroom_motion = off; wait 2m45s
  - wait 30s -> light.mudroom = off
  - cover.garage_door = open; wait 9m45s
  - wait 30s -> notifies person.colette "still open"
  - cover.garage_door = closed
  - switch.space_heater = on; light.den_lamp = on; binary_sensor.den_occupancy = on; binary_sensor.den_occupancy = off; wait 14m
  - wait 90s -> switch.space_heater = off, light.den_lamp = off

- id: m6-roomba-drop-friday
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
  - &c34_1
    alias: Recycling night
    trigger: {platform: time, at: '18:30:00'}
    condition:
      condition: time
      weekday: [thu]
    action:
      service: notify.mobile_app_graham_pixel
      data: {message: Blue bin to the curb}
  - &c34_2
    alias: Dryer finished
    trigger:
    - platform: numeric_state
      entity_id: sensor.dryer_power
      below: 10
      for: {minutes: 2}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {title: Laundry, message: The dryer is done}
  say: I work from home Fridays now so drop Friday from the roomba schedule
  reference:
  - alias: Roomba run
    triggers:
    - {trigger: time, at: '10:00:00'}
    conditions:
    - condition: time
      weekday: [mon, wed]
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.roomba}
  - *c34_1
  - *c34_2
  check:
  - sensor.dryer_power = 2400; wait 5m; sensor.dryer_power = 2; wait 1m45s
  - wait 30s -> notifies person.colette "dryer is done"
  - at mon 18:29; at mon 18:30; wait 20s
  - at tue 09:59; vacuum.roomba = docked; at tue 10:00; wait 20s
  - at tue 18:29; at tue 18:30; wait 20s
  - at wed 09:59; vacuum.roomba = docked
  - at wed 10:00 -> vacuum.roomba = cleaning
  - at wed 18:29; at wed 18:30; wait 20s
  - at thu 09:59; vacuum.roomba = docked; at thu 10:00; wait 20s
  - at thu 18:29
  - at thu 18:30 -> notifies person.graham "Blue bin"
  - at fri 09:59; vacuum.roomba = docked; at fri 10:00; wait 20s
  - at fri 18:29; at fri 18:30; wait 20s
  - at sat 09:59; vacuum.roomba = docked; at sat 10:00; wait 20s
  - at sat 18:29; at sat 18:30; wait 20s
  - at sun 09:59; vacuum.roomba = docked; at sun 10:00; wait 20s
  - at sun 18:29; at sun 18:30; wait 20s
  - at mon 09:59; vacuum.roomba = docked
  - at mon 10:00 -> vacuum.roomba = cleaning

- id: m6-outside-keep-porch
  home: chalet
  existing:
  - &c35_1
    alias: Porch light at dusk
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
      data: {brightness_pct: 70}
  - &c35_2
    alias: Sump alarm
    trigger:
    - {platform: state, entity_id: binary_sensor.sump_leak, to: 'on'}
    action:
    - service: notify.mobile_app_colette_iphone
      data_template: {message: 'Water at {{ trigger.to_state.name }}'}
  - alias: Outside lights off
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.porch, light.deck_string]
  say: Outside lights off shouldn't touch the porch light anymore, just the deck string lights
  reference:
  - *c35_1
  - *c35_2
  - alias: Outside lights off
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.deck_string}
  check:
  - binary_sensor.sump_leak = on -> notifies person.colette "Water at Sump"
  - binary_sensor.sump_leak = off
  - at sunset-1m; light.porch = off
  - at sunset -> light.porch.brightness = 70
  - at mon 22:59; light.porch = on; light.deck_string = on
  - at mon 23:00 -> light.deck_string = off

- id: m6-bus-speaker
  home: chalet
  existing:
  - &c36_1
    alias: Weekday coffee
    triggers:
    - {trigger: time, at: '06:10:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee_maker}
  - alias: School bus warning
    triggers:
    - {trigger: time, at: '07:35:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: The bus is almost here}
  - &c36_2
    alias: Doorbell
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Someone is at the door}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.loft_speaker, message: Someone is at the door}
  say: um the bus announcement in the morning can you move that over to the loft speaker nobody's in the kitchen by then
  reference:
  - *c36_1
  - alias: School bus warning
    triggers:
    - {trigger: time, at: '07:35:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.loft_speaker, message: The bus is almost here}
  - *c36_2
  check:
  - event.doorbell = ring -> notifies person.colette "at the door", announces media_player.loft_speaker "at the door"
  - at tue 06:09; switch.coffee_maker = off
  - at tue 06:10 -> switch.coffee_maker = on
  - at tue 07:34
  - at tue 07:35 -> announces media_player.loft_speaker "bus is almost"
  - at wed 06:09; switch.coffee_maker = off
  - at wed 06:10 -> switch.coffee_maker = on
  - at wed 07:34
  - at wed 07:35 -> announces media_player.loft_speaker "bus is almost"
  - at thu 06:09; switch.coffee_maker = off
  - at thu 06:10 -> switch.coffee_maker = on
  - at thu 07:34
  - at thu 07:35 -> announces media_player.loft_speaker "bus is almost"
  - at fri 06:09; switch.coffee_maker = off
  - at fri 06:10 -> switch.coffee_maker = on
  - at fri 07:34
  - at fri 07:35 -> announces media_player.loft_speaker "bus is almost"
  - at sat 06:09; switch.coffee_maker = off; at sat 06:10; wait 20s
  - at sat 07:34; at sat 07:35; wait 20s
  - at sun 06:09; switch.coffee_maker = off; at sun 06:10; wait 20s
  - at sun 07:34; at sun 07:35; wait 20s
  - at mon 06:09; switch.coffee_maker = off
  - at mon 06:10 -> switch.coffee_maker = on
  - at mon 07:34
  - at mon 07:35 -> announces media_player.loft_speaker "bus is almost"

- id: m6-patio-add-notify
  home: chalet
  existing:
  - alias: Patio door heat saver
    triggers:
    - trigger: state
      entity_id: binary_sensor.patio_door
      to: 'on'
      for: {minutes: 4}
    actions:
    - action: climate.set_hvac_mode
      target: {entity_id: climate.main_floor}
      data: {hvac_mode: 'off'}
  - &c37_1
    alias: Freezer door alert
    trigger:
    - platform: state
      entity_id: binary_sensor.freezer_door
      to: 'on'
      for: {minutes: 2}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: Freezer is open}
    - service: notify.mobile_app_graham_pixel
      data: {message: Freezer is open}
  - &c37_2
    alias: Vacation door alert
    trigger:
    - {platform: state, entity_id: binary_sensor.front_door, to: 'on'}
    - {platform: state, entity_id: binary_sensor.mudroom_door, to: 'on'}
    condition:
    - {condition: state, entity_id: input_boolean.vacation_mode, state: 'on'}
    action:
    - service: notify.mobile_app_colette_iphone
      data_template: {message: '{{ trigger.to_state.name }} was opened'}
  say: Add a step to the patio door heat saver that texts me "Shut the patio door"
  reference:
  - alias: Patio door heat saver
    triggers:
    - trigger: state
      entity_id: binary_sensor.patio_door
      to: 'on'
      for: {minutes: 4}
    actions:
    - action: climate.set_hvac_mode
      target: {entity_id: climate.main_floor}
      data: {hvac_mode: 'off'}
    - action: notify.mobile_app_colette_iphone
      data: {message: Shut the patio door}
  - *c37_1
  - *c37_2
  check:
  - binary_sensor.patio_door = on; wait 3m45s
  - wait 30s -> climate.main_floor = off, notifies person.colette "patio door"
  - binary_sensor.patio_door = off
  - binary_sensor.freezer_door = on; wait 1m45s
  - wait 30s -> notifies person.colette "Freezer", notifies person.graham "Freezer"
  - binary_sensor.freezer_door = off
  - binary_sensor.front_door = on
  - binary_sensor.front_door = off; input_boolean.vacation_mode = on; binary_sensor.front_door = on -> notifies person.colette "Front Door was opened"
  - binary_sensor.mudroom_door = on -> notifies person.colette "Mudroom Door was opened"

- id: m6-remove-battery
  home: chalet
  existing:
  - &c38_1
    alias: Propane low
    trigger:
    - {platform: numeric_state, entity_id: sensor.propane_level, below: 20}
    action:
    - service: notify.mobile_app_graham_pixel
      data_template: {message: 'Propane is down to {{ states(''sensor.propane_level'') }} percent'}
  - alias: Lock battery low
    triggers:
    - {trigger: numeric_state, entity_id: sensor.front_lock_battery, below: 15}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Change the lock batteries}
  say: remove Lock battery low
  reference:
  - *c38_1
  check:
  - sensor.front_lock_battery = 10; wait 1m
  - sensor.propane_level = 21
  - sensor.propane_level = 19 -> notifies person.graham "down to 19"

- id: m6-vacation-drop-mudroom
  home: chalet
  existing:
  - &c39_1
    alias: Welcome home Colette
    triggers:
    - {trigger: state, entity_id: person.colette, to: home}
    actions:
    - action: lock.unlock
      target: {entity_id: lock.mudroom_door}
    - action: light.turn_on
      target: {entity_id: light.island_pendants}
  - alias: Vacation door alert
    trigger:
    - {platform: state, entity_id: binary_sensor.front_door, to: 'on'}
    - {platform: state, entity_id: binary_sensor.mudroom_door, to: 'on'}
    condition:
    - {condition: state, entity_id: input_boolean.vacation_mode, state: 'on'}
    action:
    - service: notify.mobile_app_colette_iphone
      data_template: {message: '{{ trigger.to_state.name }} was opened'}
  - &c39_2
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
  say: Our neighbour comes in by the mudroom to feed the cat, so take that door out of the vacation door alert
  reference:
  - *c39_1
  - alias: Vacation door alert
    trigger:
    - {platform: state, entity_id: binary_sensor.front_door, to: 'on'}
    condition:
    - {condition: state, entity_id: input_boolean.vacation_mode, state: 'on'}
    action:
    - service: notify.mobile_app_colette_iphone
      data_template: {message: '{{ trigger.to_state.name }} was opened'}
  - *c39_2
  check:
  - binary_sensor.front_door = on
  - binary_sensor.front_door = off; input_boolean.vacation_mode = on; binary_sensor.front_door = on -> notifies person.colette "Front Door was opened"
  - binary_sensor.mudroom_door = on
  - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 80
  - binary_sensor.mudroom_motion = off; wait 2m45s
  - wait 30s -> light.mudroom = off
  - person.colette = away; person.colette = home -> lock.mudroom_door = unlocked, light.island_pendants = on

- id: m6-recycling-two-things
  home: chalet
  existing:
  - alias: Recycling night
    trigger: {platform: time, at: '18:30:00'}
    condition:
      condition: time
      weekday: [thu]
    action:
      service: notify.mobile_app_graham_pixel
      data: {message: Blue bin to the curb}
  - &c40_1
    alias: Garbage night
    trigger: {platform: time, at: '19:00:00'}
    condition:
      condition: time
      weekday: [tue]
    action:
      service: notify.mobile_app_colette_iphone
      data: {message: Garbage goes out tonight}
  - &c40_2
    alias: Noemie got home
    trigger:
    - {platform: state, entity_id: person.noemie, to: home}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: Noemie is home}
  say: Switch the recycling reminder to Sundays at 8 pm, eh
  reference:
  - alias: Recycling night
    trigger: {platform: time, at: '20:00:00'}
    condition:
      condition: time
      weekday: [sun]
    action:
      service: notify.mobile_app_graham_pixel
      data: {message: Blue bin to the curb}
  - *c40_1
  - *c40_2
  check:
  - person.noemie = away; person.noemie = home -> notifies person.colette "Noemie is home"
  - at mon 18:59; at mon 19:00; wait 20s
  - at mon 19:59; at mon 20:00; wait 20s
  - at tue 18:59
  - at tue 19:00 -> notifies person.colette "Garbage goes out"
  - at tue 19:59; at tue 20:00; wait 20s
  - at wed 18:59; at wed 19:00; wait 20s
  - at wed 19:59; at wed 20:00; wait 20s
  - at thu 18:59; at thu 19:00; wait 20s
  - at thu 19:59; at thu 20:00; wait 20s
  - at fri 18:59; at fri 19:00; wait 20s
  - at fri 19:59; at fri 20:00; wait 20s
  - at sat 18:59; at sat 19:00; wait 20s
  - at sat 19:59; at sat 20:00; wait 20s
  - at sun 18:59; at sun 19:00; wait 20s
  - at sun 19:59
  - at sun 20:00 -> notifies person.graham "Blue bin"
