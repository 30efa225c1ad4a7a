# Requests to change, pause or delete one of several existing automations. Model-written and model-labelled.
- id: m2-coffee-later-on-workdays
  home: cabin
  existing:
  - &id001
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
  - &id002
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
  - *id001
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
  - *id002
  check:
  - binary_sensor.mailbox = on -> notifies person.gwen "Mailbox opened"
  - at tue 06:14
  - at tue 06:15 -> switch.coffee_maker = on
  - switch.coffee_maker = off; at tue 08:00
  - at fri 08:00 -> switch.coffee_maker = on
  - switch.coffee_maker = off; at sat 07:29
  - at sat 07:30 -> switch.coffee_maker = on

- id: m2-trash-day-moved
  home: cabin
  existing:
  - alias: Trash night
    trigger:
      platform: time
      at: '19:00:00'
    condition:
      condition: time
      weekday:
      - tue
    action:
      service: notify.mobile_app_russ_galaxy
      data:
        message: Haul the trash cans up to the road
  - &id003
    alias: Recycling reminder
    triggers:
    - trigger: time
      at: '18:00:00'
    conditions:
    - condition: time
      weekday:
      - thu
    actions:
    - action: notify.mobile_app_tess_iphone
      data:
        message: Recycling goes out tonight
  say: The county changed our pickup day. Can you move the trash reminder to Wednesdays? Same time.
  reference:
  - alias: Trash night
    trigger:
      platform: time
      at: '19:00:00'
    condition:
      condition: time
      weekday:
      - wed
    action:
      service: notify.mobile_app_russ_galaxy
      data:
        message: Haul the trash cans up to the road
  - *id003
  check:
  - at wed 18:59
  - at wed 19:00 -> notifies person.russ "trash cans"
  - at thu 17:59
  - at thu 18:00 -> notifies person.tess "Recycling"
  - at fri 20:00

- id: m2-heat-tape-threshold
  home: cabin
  existing:
  - &id004
    alias: Garage freeze protection
    triggers:
    - trigger: numeric_state
      entity_id: sensor.garage_temperature
      below: 36
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.garage_heater
  - alias: Pipe freeze protection
    trigger:
    - platform: numeric_state
      entity_id: sensor.crawl_space_temperature
      below: 36
    action:
    - service: switch.turn_on
      entity_id: switch.heat_tape
    - service: notify.mobile_app_gwen_iphone
      data_template:
        message: Crawl space is down to {{ states('sensor.crawl_space_temperature') }} degrees
  - &id005
    alias: Dock de-icer
    triggers:
    - trigger: numeric_state
      entity_id: sensor.outdoor_temperature
      below: 30
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.dock_bubbler
  say: have the heat tape kick on at 40 degrees instead of 36
  reference:
  - *id004
  - alias: Pipe freeze protection
    trigger:
    - platform: numeric_state
      entity_id: sensor.crawl_space_temperature
      below: 40
    action:
    - service: switch.turn_on
      entity_id: switch.heat_tape
    - service: notify.mobile_app_gwen_iphone
      data_template:
        message: Crawl space is down to {{ states('sensor.crawl_space_temperature') }} degrees
  - *id005
  check:
  - sensor.crawl_space_temperature = 41
  - sensor.crawl_space_temperature = 39 -> switch.heat_tape = on, notifies person.gwen "39"
  - switch.heat_tape = off; sensor.crawl_space_temperature = 35
  - sensor.garage_temperature = 37
  - sensor.garage_temperature = 35 -> switch.garage_heater = on
  - sensor.outdoor_temperature = 31
  - sensor.outdoor_temperature = 29 -> switch.dock_bubbler = on

- id: m2-garage-alert-waits-longer
  home: cabin
  existing:
  - &id006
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
  - &id007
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
  - *id006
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
  - *id007
  check:
  - cover.garage_door = open -> light.garage = on
  - wait 24m
  - wait 90s -> notifies person.gwen "still up"
  - binary_sensor.boathouse_door = on; wait 9m
  - wait 90s -> notifies person.russ "standing open"
  - binary_sensor.boathouse_door = off

- id: m2-sauna-runs-longer
  home: cabin
  existing:
  - &id008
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
  - &id009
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
  - *id008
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
  - *id009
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

- id: m2-stairs-dimmer
  home: cabin
  existing:
  - &id010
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
  say: the stair lights are blinding when they come on at night, knock that down to 10%
  reference:
  - *id010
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
        brightness_pct: 10
    - delay:
        minutes: 2
    - service: light.turn_off
      data:
        entity_id: light.stairs
  check:
  - binary_sensor.stairs_motion = on; binary_sensor.stairs_motion = off
  - at 23:00; binary_sensor.stairs_motion = on -> light.stairs.brightness = 10
  - wait 100s
  - wait 30s -> light.stairs = off
  - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 40

- id: m2-mail-message
  home: cabin
  existing:
  - &id011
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
  - alias: Mail call
    trigger:
    - platform: state
      entity_id: binary_sensor.mailbox
      to: 'on'
    action:
    - service: notify.mobile_app_gwen_iphone
      data:
        message: Mailbox opened
  - &id012
    alias: Driveway alert
    trigger:
    - platform: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    action:
    - service: notify.mobile_app_gwen_iphone
      data:
        message: Something is coming up the driveway
  say: Change the mailbox notification to say "Mail is here, send Tess"
  reference:
  - *id011
  - alias: Mail call
    trigger:
    - platform: state
      entity_id: binary_sensor.mailbox
      to: 'on'
    action:
    - service: notify.mobile_app_gwen_iphone
      data:
        message: Mail is here, send Tess
  - *id012
  check:
  - binary_sensor.mailbox = on -> notifies person.gwen "Mail is here, send Tess"
  - binary_sensor.dock_gate = on -> notifies person.gwen "Dock gate opened"
  - binary_sensor.driveway_motion = on -> notifies person.gwen "driveway"

- id: m2-welcome-other-light
  home: cabin
  existing:
  - &id013
    alias: Tess is back
    triggers:
    - trigger: state
      entity_id: person.tess
      to: home
    actions:
    - action: notify.mobile_app_gwen_iphone
      data:
        message: Tess just got home
  - alias: Welcome home
    triggers:
    - trigger: state
      entity_id: person.gwen
      to: home
    actions:
    - action: light.turn_on
      target:
        entity_id: light.antler_chandelier
      data:
        brightness_pct: 70
    - action: lock.unlock
      target:
        entity_id: lock.mudroom_door
  - &id014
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
  say: In Welcome home, use the island pendants rather than the chandelier.
  reference:
  - *id013
  - alias: Welcome home
    triggers:
    - trigger: state
      entity_id: person.gwen
      to: home
    actions:
    - action: light.turn_on
      target:
        entity_id: light.island_pendants
      data:
        brightness_pct: 70
    - action: lock.unlock
      target:
        entity_id: lock.mudroom_door
  - *id014
  check:
  - person.gwen = away; lock.mudroom_door = locked
  - person.gwen = home -> light.island_pendants.brightness = 70, lock.mudroom_door = unlocked
  - person.tess = away
  - person.tess = home -> notifies person.gwen "got home"
  - person.russ = away
  - person.russ = home -> switch.boot_dryer = on
  - wait 59m
  - wait 2m -> switch.boot_dryer = off

- id: m2-propane-to-russ
  home: cabin
  existing:
  - alias: Propane low
    trigger:
    - platform: numeric_state
      entity_id: sensor.propane_level
      below: 25
    action:
    - service: notify.mobile_app_gwen_iphone
      data_template:
        message: Propane is at {{ trigger.to_state.state }} percent, call the co-op
  - &id015
    alias: Freezer lid nag
    triggers:
    - trigger: state
      entity_id: binary_sensor.chest_freezer
      to: 'on'
      for:
        minutes: 3
    actions:
    - action: notify.mobile_app_gwen_iphone
      data:
        message: The chest freezer is open
  - &id016
    alias: Pipe freeze protection
    trigger:
    - platform: numeric_state
      entity_id: sensor.crawl_space_temperature
      below: 36
    action:
    - service: switch.turn_on
      entity_id: switch.heat_tape
    - service: notify.mobile_app_gwen_iphone
      data_template:
        message: Crawl space is down to {{ states('sensor.crawl_space_temperature') }} degrees
  say: send the propane warning to russ not me hes the one who calls them anyway
  reference:
  - alias: Propane low
    trigger:
    - platform: numeric_state
      entity_id: sensor.propane_level
      below: 25
    action:
    - service: notify.mobile_app_russ_galaxy
      data_template:
        message: Propane is at {{ trigger.to_state.state }} percent, call the co-op
  - *id015
  - *id016
  check:
  - sensor.propane_level = 26
  - sensor.propane_level = 24 -> notifies person.russ "24"
  - binary_sensor.chest_freezer = on; wait 2m30s
  - wait 1m -> notifies person.gwen "freezer"
  - sensor.crawl_space_temperature = 37
  - sensor.crawl_space_temperature = 35 -> switch.heat_tape = on, notifies person.gwen "Crawl space"

- id: m2-sump-me-too
  home: cabin
  existing:
  - &id017
    alias: Water heater leak
    trigger:
    - platform: state
      entity_id: binary_sensor.water_heater_leak
      to: 'on'
    action:
    - service: switch.turn_off
      entity_id: switch.well_pump
    - service: notify.mobile_app_russ_galaxy
      data:
        message: The water heater is leaking
  - alias: Sump overflow
    triggers:
    - trigger: state
      entity_id: binary_sensor.sump_leak
      to: 'on'
    actions:
    - action: notify.mobile_app_russ_galaxy
      data:
        title: Water
        message: The sump pit is overflowing
  say: Right now only Russ hears about it if the sump overflows. I want that alert too.
  reference:
  - *id017
  - alias: Sump overflow
    triggers:
    - trigger: state
      entity_id: binary_sensor.sump_leak
      to: 'on'
    actions:
    - action: notify.mobile_app_russ_galaxy
      data:
        title: Water
        message: The sump pit is overflowing
    - action: notify.mobile_app_gwen_iphone
      data:
        title: Water
        message: The sump pit is overflowing
  check:
  - binary_sensor.sump_leak = on -> notifies person.russ "overflowing", notifies person.gwen "overflowing"
  - switch.well_pump = on
  - binary_sensor.water_heater_leak = on -> switch.well_pump = off, notifies person.russ "leaking"

- id: m2-driveway-only-when-out
  home: cabin
  existing:
  - &id018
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
  - &id019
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
  - *id018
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
  - *id019
  check:
  - binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
  - person.gwen = work; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off -> notifies person.gwen "driveway"
  - person.gwen = away; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off -> notifies person.gwen "driveway"
  - person.gwen = home; at 22:00; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off -> light.driveway_flood = on
  - wait 4m
  - wait 90s -> light.driveway_flood = off
  - binary_sensor.dock_gate = on -> notifies person.gwen "Dock gate opened"

- id: m2-dock-alert-daytime-too
  home: cabin
  existing:
  - &id020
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
  - alias: Dock motion alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.dock_motion
      to: 'on'
    conditions:
    - condition: state
      entity_id: input_boolean.vacation_mode
      state: 'on'
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    actions:
    - action: notify.mobile_app_russ_galaxy
      data:
        message: Someone is on the dock
  - &id021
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
  say: take the after dark part out of the dock motion alert, people mess with the boat in the daytime too
  reference:
  - *id020
  - alias: Dock motion alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.dock_motion
      to: 'on'
    conditions:
    - condition: state
      entity_id: input_boolean.vacation_mode
      state: 'on'
    actions:
    - action: notify.mobile_app_russ_galaxy
      data:
        message: Someone is on the dock
  - *id021
  check:
  - binary_sensor.dock_motion = on; binary_sensor.dock_motion = off
  - input_boolean.vacation_mode = on; binary_sensor.dock_motion = on; binary_sensor.dock_motion = off -> notifies person.russ "on the dock"
  - at 23:00; binary_sensor.dock_motion = on; binary_sensor.dock_motion = off -> notifies person.russ "on the dock"
  - binary_sensor.dock_gate = on -> notifies person.gwen "Dock gate opened"
  - binary_sensor.boathouse_door = on; wait 9m
  - wait 90s -> notifies person.russ "standing open"
  - binary_sensor.boathouse_door = off

- id: m2-lockup-closes-garage
  home: cabin
  existing:
  - &id022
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
  - &id023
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
  - *id022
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
  - *id023
  check:
  - at 22:00 -> climate.main_floor.temperature = 62
  - at 22:29
  - at 22:30 -> lock.front_door = locked, lock.mudroom_door = locked, light.porch = off, cover.garage_door = closed
  - at 23:00 -> light.dock = off

- id: m2-no-roomba-on-leaving
  home: cabin
  existing:
  - &id024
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
  - *id024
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

- id: m2-vacation-alert-adds-slider
  home: cabin
  existing:
  - alias: Door opened while on vacation
    trigger:
    - platform: state
      entity_id: binary_sensor.front_door
      to: 'on'
    - platform: state
      entity_id: binary_sensor.mudroom_door
      to: 'on'
    condition:
    - condition: state
      entity_id: input_boolean.vacation_mode
      state: 'on'
    action:
    - service: notify.mobile_app_gwen_iphone
      data_template:
        message: '{{ trigger.to_state.name }} was opened'
  - &id025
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
  - &id026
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
  say: The vacation door alert should cover the deck slider as well
  reference:
  - alias: Door opened while on vacation
    trigger:
    - platform: state
      entity_id: binary_sensor.front_door
      to: 'on'
    - platform: state
      entity_id: binary_sensor.mudroom_door
      to: 'on'
    - platform: state
      entity_id: binary_sensor.deck_slider
      to: 'on'
    condition:
    - condition: state
      entity_id: input_boolean.vacation_mode
      state: 'on'
    action:
    - service: notify.mobile_app_gwen_iphone
      data_template:
        message: '{{ trigger.to_state.name }} was opened'
  - *id025
  - *id026
  check:
  - binary_sensor.deck_slider = on; binary_sensor.deck_slider = off
  - input_boolean.vacation_mode = on; binary_sensor.deck_slider = on -> notifies person.gwen "Deck Slider"
  - binary_sensor.front_door = on -> notifies person.gwen "Front Door"
  - binary_sensor.mudroom_door = on -> notifies person.gwen "Mudroom Door"
  - binary_sensor.dock_gate = on -> notifies person.gwen "Dock gate opened"
  - binary_sensor.boathouse_door = on; wait 9m
  - wait 90s -> notifies person.russ "standing open"
  - binary_sensor.boathouse_door = off

- id: m2-porch-ignores-driveway
  home: cabin
  existing:
  - &id027
    alias: Driveway alert
    trigger:
    - platform: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    action:
    - service: notify.mobile_app_gwen_iphone
      data:
        message: Something is coming up the driveway
  - alias: Porch greeter
    triggers:
    - trigger: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    - trigger: state
      entity_id: binary_sensor.front_door
      to: 'on'
    - trigger: state
      entity_id: event.doorbell
    actions:
    - action: light.turn_on
      target:
        entity_id: light.porch
  say: Deer keep setting off the porch light. Drop the driveway motion trigger from it, please.
  reference:
  - *id027
  - alias: Porch greeter
    triggers:
    - trigger: state
      entity_id: binary_sensor.front_door
      to: 'on'
    - trigger: state
      entity_id: event.doorbell
    actions:
    - action: light.turn_on
      target:
        entity_id: light.porch
  check:
  - binary_sensor.driveway_motion = on -> notifies person.gwen "driveway"
  - binary_sensor.front_door = on -> light.porch = on
  - light.porch = off; event.doorbell = ring -> light.porch = on

- id: m2-delete-by-name
  home: cabin
  existing:
  - &id028
    alias: Deck lights at dusk
    triggers:
    - trigger: sun
      event: sunset
    actions:
    - action: light.turn_on
      target:
        entity_id: light.deck_string
  - alias: Skeeter patrol
    trigger:
    - platform: sun
      event: sunset
    action:
    - service: switch.turn_on
      entity_id: switch.bug_zapper
  - &id029
    alias: Dock lights off
    trigger:
    - platform: time
      at: '23:00:00'
    action:
    - service: light.turn_off
      entity_id: light.dock
  say: delete skeeter patrol
  given:
  - light.dock = on
  reference:
  - *id028
  - *id029
  check:
  - at sunset-1m
  - at sunset+1m -> light.deck_string = on
  - at 23:00 -> light.dock = off

- id: m2-delete-school-ping
  home: cabin
  existing:
  - &id030
    alias: Tess is back
    triggers:
    - trigger: state
      entity_id: person.tess
      to: home
    actions:
    - action: notify.mobile_app_gwen_iphone
      data:
        message: Tess just got home
  - alias: Tess made it to school
    triggers:
    - trigger: zone
      entity_id: person.tess
      zone: zone.school
      event: enter
    actions:
    - action: notify.mobile_app_gwen_iphone
      data:
        message: Tess is at school
  - &id031
    alias: Welcome home
    triggers:
    - trigger: state
      entity_id: person.gwen
      to: home
    actions:
    - action: light.turn_on
      target:
        entity_id: light.antler_chandelier
      data:
        brightness_pct: 70
    - action: lock.unlock
      target:
        entity_id: lock.mudroom_door
  say: Tess says it's creepy that I get a text when she gets to school, and honestly she has a point. Get rid of that one.
  reference:
  - *id030
  - *id031
  check:
  - person.tess = school; wait 1m
  - person.tess = away
  - person.tess = home -> notifies person.gwen "got home"
  - person.gwen = away; lock.mudroom_door = locked
  - person.gwen = home -> light.antler_chandelier.brightness = 70, lock.mudroom_door = unlocked

- id: m2-delete-which-autolock
  home: cabin
  existing:
  - &id032
    alias: Front door auto-lock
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
  - alias: Boathouse auto-lock
    trigger:
    - platform: state
      entity_id: lock.boathouse
      to: unlocked
      for: 00:30:00
    action:
    - service: lock.lock
      entity_id: lock.boathouse
  - &id033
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
  say: Remove the auto-lock automation
  knows:
  - wants: choice
    say: the boathouse one
  reference:
  - *id032
  - *id033
  check:
  - lock.boathouse = locked; lock.boathouse = unlocked; wait 40m
  - lock.front_door = locked; lock.front_door = unlocked; wait 4m
  - wait 90s -> lock.front_door = locked
  - binary_sensor.boathouse_door = on; wait 9m
  - wait 90s -> notifies person.russ "standing open"
  - binary_sensor.boathouse_door = off

- id: m2-pause-by-name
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
  - &id034
    alias: Morning warm-up
    trigger:
    - platform: time
      at: 05:30:00
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data:
        temperature: 69
  - &id035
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
  - *id034
  - *id035
  check:
  - at 05:30 -> climate.main_floor.temperature = 69
  - at 06:05
  - at 07:00
  - sensor.outdoor_temperature = 31
  - sensor.outdoor_temperature = 29 -> switch.dock_bubbler = on

- id: m2-pause-doorbell-speech
  home: cabin
  existing:
  - &id036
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
  - &id037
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
  - *id036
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
  - *id037
  check:
  - event.doorbell = ring; wait 10s
  - sensor.sauna_temperature = 164
  - sensor.sauna_temperature = 166 -> announces media_player.kitchen_speaker "sauna is hot"
  - binary_sensor.mailbox = on -> notifies person.gwen "Mailbox opened"

- id: m2-shades-close-later
  home: cabin
  existing:
  - &id038
    alias: Afternoon glare
    trigger:
    - platform: time
      at: '16:00:00'
    action:
    - service: cover.set_cover_position
      data:
        entity_id: cover.lakeside_shades
        position: 50
  - alias: Bedroom shades schedule
    triggers:
    - trigger: time
      at: 07:00:00
      id: up
    - trigger: time
      at: '21:00:00'
      id: down
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: up
        sequence:
        - action: cover.open_cover
          target:
            entity_id: cover.bedroom_shades
      - conditions:
        - condition: trigger
          id: down
        sequence:
        - action: cover.close_cover
          target:
            entity_id: cover.bedroom_shades
  say: 'Bedroom shades: close at 9:45 from now on. Leave the morning alone.'
  reference:
  - *id038
  - alias: Bedroom shades schedule
    triggers:
    - trigger: time
      at: 07:00:00
      id: up
    - trigger: time
      at: '21:45:00'
      id: down
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: up
        sequence:
        - action: cover.open_cover
          target:
            entity_id: cover.bedroom_shades
      - conditions:
        - condition: trigger
          id: down
        sequence:
        - action: cover.close_cover
          target:
            entity_id: cover.bedroom_shades
  check:
  - at 16:00 -> cover.lakeside_shades.position = 50
  - at 21:44
  - at 21:45 -> cover.bedroom_shades = closed
  - at 06:59
  - at 07:00 -> cover.bedroom_shades = open

- id: m2-tv-guest-branch
  home: cabin
  existing:
  - alias: TV lighting
    triggers:
    - trigger: state
      entity_id: media_player.great_room_tv
      to: playing
    actions:
    - if:
      - condition: state
        entity_id: input_boolean.guest_mode
        state: 'on'
      then:
      - action: light.turn_on
        target:
          entity_id: light.reading_lamp
        data:
          brightness_pct: 50
      else:
      - action: light.turn_on
        target:
          entity_id: light.reading_lamp
        data:
          brightness_pct: 15
  - &id039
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
  say: for the TV lighting, when guest mode is on make the lamp 75 percent. my mom can't see her knitting at 50
  reference:
  - alias: TV lighting
    triggers:
    - trigger: state
      entity_id: media_player.great_room_tv
      to: playing
    actions:
    - if:
      - condition: state
        entity_id: input_boolean.guest_mode
        state: 'on'
      then:
      - action: light.turn_on
        target:
          entity_id: light.reading_lamp
        data:
          brightness_pct: 75
      else:
      - action: light.turn_on
        target:
          entity_id: light.reading_lamp
        data:
          brightness_pct: 15
  - *id039
  check:
  - media_player.great_room_tv = playing -> light.reading_lamp.brightness = 15
  - media_player.great_room_tv = off; input_boolean.guest_mode = on; media_player.great_room_tv = playing -> light.reading_lamp.brightness = 75
  - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 40

- id: m2-awning-template-threshold
  home: cabin
  existing:
  - &id040
    alias: High wind warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind_speed
      above: 30
    actions:
    - action: notify.mobile_app_russ_galaxy
      data:
        message: Check the lines on the pontoon
  - alias: Save the awning
    trigger:
    - platform: template
      value_template: '{{ states(''sensor.wind_speed'') | float(0) > 25 }}'
    action:
    - service: cover.close_cover
      entity_id: cover.deck_awning
  say: 25 mph is too late for the awning, it was already flapping. Change that to 18.
  reference:
  - *id040
  - alias: Save the awning
    trigger:
    - platform: template
      value_template: '{{ states(''sensor.wind_speed'') | float(0) > 18 }}'
    action:
    - service: cover.close_cover
      entity_id: cover.deck_awning
  check:
  - sensor.wind_speed = 17
  - sensor.wind_speed = 19 -> cover.deck_awning = closed
  - sensor.wind_speed = 29
  - sensor.wind_speed = 31 -> notifies person.russ "pontoon"

- id: m2-dock-off-time-not-given
  home: cabin
  existing:
  - &id041
    alias: Dock lights on
    trigger:
    - platform: sun
      event: sunset
      offset: -00:15:00
    action:
    - service: light.turn_on
      entity_id: light.dock
      data:
        color_name: blue
        brightness_pct: 60
  - alias: Dock lights off
    trigger:
    - platform: time
      at: '23:00:00'
    action:
    - service: light.turn_off
      entity_id: light.dock
  - &id042
    alias: Deck lights at dusk
    triggers:
    - trigger: sun
      event: sunset
    actions:
    - action: light.turn_on
      target:
        entity_id: light.deck_string
  say: I'd like to change what time the dock lights go off
  knows:
  - wants: time
    say: 12:30 am
  reference:
  - *id041
  - alias: Dock lights off
    trigger:
    - platform: time
      at: 00:30:00
    action:
    - service: light.turn_off
      entity_id: light.dock
  - *id042
  check:
  - at sunset-14m -> light.dock.color = blue, light.dock.brightness = 60
  - at sunset+1m -> light.deck_string = on
  - at 00:29
  - at 00:30 -> light.dock = off

- id: m2-loft-threshold-not-given
  home: cabin
  existing:
  - &id043
    alias: Shower steam
    trigger:
    - platform: numeric_state
      entity_id: sensor.bath_humidity
      above: 70
    action:
    - service: fan.turn_on
      entity_id: fan.bath_exhaust
    - delay:
        minutes: 15
    - service: fan.turn_off
      entity_id: fan.bath_exhaust
  - alias: Cool the loft
    triggers:
    - trigger: numeric_state
      entity_id: sensor.loft_temperature
      above: 76
    actions:
    - action: fan.turn_on
      target:
        entity_id: fan.loft
      data:
        percentage: 100
  - &id044
    alias: Garage freeze protection
    triggers:
    - trigger: numeric_state
      entity_id: sensor.garage_temperature
      below: 36
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.garage_heater
  say: loft fan comes on too soon, raise the temperature on that automation
  knows:
  - wants: number
    say: '81'
  reference:
  - *id043
  - alias: Cool the loft
    triggers:
    - trigger: numeric_state
      entity_id: sensor.loft_temperature
      above: 81
    actions:
    - action: fan.turn_on
      target:
        entity_id: fan.loft
      data:
        percentage: 100
  - *id044
  check:
  - sensor.loft_temperature = 77; sensor.loft_temperature = 80
  - sensor.loft_temperature = 82 -> fan.loft.speed = 100
  - sensor.bath_humidity = 69
  - sensor.bath_humidity = 71 -> fan.bath_exhaust = on
  - wait 14m
  - wait 90s -> fan.bath_exhaust = off
  - sensor.garage_temperature = 37
  - sensor.garage_temperature = 35 -> switch.garage_heater = on

- id: m2-basement-wait-not-given
  home: cabin
  existing:
  - &id045
    alias: Freezer lid nag
    triggers:
    - trigger: state
      entity_id: binary_sensor.chest_freezer
      to: 'on'
      for:
        minutes: 3
    actions:
    - action: notify.mobile_app_gwen_iphone
      data:
        message: The chest freezer is open
  - alias: Basement light off
    trigger:
    - platform: state
      entity_id: binary_sensor.basement_motion
      to: 'off'
      for: 00:03:00
    action:
    - service: light.turn_off
      entity_id: light.basement
  - &id046
    alias: Basement damp
    triggers:
    - trigger: numeric_state
      entity_id: sensor.basement_humidity
      above: 60
      id: damp
    - trigger: numeric_state
      entity_id: sensor.basement_humidity
      below: 45
      id: dry
    actions:
    - if:
      - condition: trigger
        id: damp
      then:
      - action: humidifier.turn_on
        target:
          entity_id: humidifier.basement
      else:
      - action: humidifier.turn_off
        target:
          entity_id: humidifier.basement
  say: The basement light keeps going out on me while I'm folding laundry. Can it wait longer?
  knows:
  - wants: duration
    say: twelve minutes
  reference:
  - *id045
  - alias: Basement light off
    trigger:
    - platform: state
      entity_id: binary_sensor.basement_motion
      to: 'off'
      for: 00:12:00
    action:
    - service: light.turn_off
      entity_id: light.basement
  - *id046
  check:
  - light.basement = on; binary_sensor.basement_motion = on; binary_sensor.basement_motion = off; wait 11m30s
  - wait 1m -> light.basement = off
  - binary_sensor.chest_freezer = on; wait 2m30s
  - wait 1m -> notifies person.gwen "freezer"
  - sensor.basement_humidity = 59
  - sensor.basement_humidity = 61 -> humidifier.basement = on
  - sensor.basement_humidity = 46
  - sensor.basement_humidity = 44 -> humidifier.basement = off

- id: m2-wind-text-not-given
  home: cabin
  existing:
  - &id047
    alias: Save the awning
    trigger:
    - platform: template
      value_template: '{{ states(''sensor.wind_speed'') | float(0) > 25 }}'
    action:
    - service: cover.close_cover
      entity_id: cover.deck_awning
  - alias: High wind warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind_speed
      above: 30
    actions:
    - action: notify.mobile_app_russ_galaxy
      data:
        message: Check the lines on the pontoon
  say: reword the high wind warning
  knows:
  - wants: text
    say: Put the boat on the lift
  reference:
  - *id047
  - alias: High wind warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind_speed
      above: 30
    actions:
    - action: notify.mobile_app_russ_galaxy
      data:
        message: Put the boat on the lift
  check:
  - sensor.wind_speed = 24
  - sensor.wind_speed = 26 -> cover.deck_awning = closed
  - sensor.wind_speed = 29
  - sensor.wind_speed = 31 -> notifies person.russ "boat on the lift"

- id: m2-which-left-open
  home: cabin
  existing:
  - &id048
    alias: Garage left open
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
  - alias: Boathouse left open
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
  - &id049
    alias: Front door auto-lock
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
  say: Set the left open alert to 3 minutes
  knows:
  - wants: choice
    say: the one for the boathouse
  reference:
  - *id048
  - alias: Boathouse left open
    trigger:
    - platform: state
      entity_id: binary_sensor.boathouse_door
      to: 'on'
      for:
        minutes: 3
    action:
    - service: notify.mobile_app_russ_galaxy
      data:
        message: The boathouse is standing open
  - *id049
  check:
  - binary_sensor.boathouse_door = on; wait 2m30s
  - wait 1m -> notifies person.russ "standing open"
  - wait 10m
  - cover.garage_door = open; wait 9m
  - wait 90s -> notifies person.gwen "still up"
  - cover.garage_door = closed
  - lock.front_door = locked; lock.front_door = unlocked; wait 4m
  - wait 90s -> lock.front_door = locked

- id: m2-deck-after-sunset
  home: cabin
  existing:
  - &id050
    alias: Skeeter patrol
    trigger:
    - platform: sun
      event: sunset
    action:
    - service: switch.turn_on
      entity_id: switch.bug_zapper
  - alias: Deck lights at dusk
    triggers:
    - trigger: sun
      event: sunset
    actions:
    - action: light.turn_on
      target:
        entity_id: light.deck_string
  - &id051
    alias: Dock lights on
    trigger:
    - platform: sun
      event: sunset
      offset: -00:15:00
    action:
    - service: light.turn_on
      entity_id: light.dock
      data:
        color_name: blue
        brightness_pct: 60
  say: Please, the lights of the deck is turning on too much early. I want they turn on 30 minutes after the sunset.
  reference:
  - *id050
  - alias: Deck lights at dusk
    triggers:
    - trigger: sun
      event: sunset
      offset: 00:30:00
    actions:
    - action: light.turn_on
      target:
        entity_id: light.deck_string
  - *id051
  check:
  - at sunset-14m -> light.dock.color = blue
  - at sunset+1m -> switch.bug_zapper = on
  - wait 28m
  - wait 2m -> light.deck_string = on

- id: m2-setback-temperature
  home: cabin
  existing:
  - &id052
    alias: Morning warm-up
    trigger:
    - platform: time
      at: 05:30:00
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data:
        temperature: 69
  - alias: Night setback
    trigger:
    - platform: time
      at: '22:00:00'
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data:
        temperature: 62
  - &id053
    alias: Cool the loft
    triggers:
    - trigger: numeric_state
      entity_id: sensor.loft_temperature
      above: 76
    actions:
    - action: fan.turn_on
      target:
        entity_id: fan.loft
      data:
        percentage: 100
  say: nite setback 64 not 62
  reference:
  - *id052
  - alias: Night setback
    trigger:
    - platform: time
      at: '22:00:00'
    action:
    - service: climate.set_temperature
      entity_id: climate.main_floor
      data:
        temperature: 64
  - *id053
  check:
  - at 21:59
  - at 22:00 -> climate.main_floor.temperature = 64
  - at 05:29
  - at 05:30 -> climate.main_floor.temperature = 69
  - sensor.loft_temperature = 75
  - sensor.loft_temperature = 77 -> fan.loft.speed = 100

- id: m2-wake-earlier
  home: cabin
  existing:
  - &id054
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
  - *id054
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

- id: m2-dock-color
  home: cabin
  existing:
  - &id055
    alias: Dock lights off
    trigger:
    - platform: time
      at: '23:00:00'
    action:
    - service: light.turn_off
      entity_id: light.dock
  - alias: Dock lights on
    trigger:
    - platform: sun
      event: sunset
      offset: -00:15:00
    action:
    - service: light.turn_on
      entity_id: light.dock
      data:
        color_name: blue
        brightness_pct: 60
  - &id056
    alias: Dock motion alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.dock_motion
      to: 'on'
    conditions:
    - condition: state
      entity_id: input_boolean.vacation_mode
      state: 'on'
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    actions:
    - action: notify.mobile_app_russ_galaxy
      data:
        message: Someone is on the dock
  say: Packers are on this week lol, switch the evening dock lights from blue to green and just leave it that way
  reference:
  - *id055
  - alias: Dock lights on
    trigger:
    - platform: sun
      event: sunset
      offset: -00:15:00
    action:
    - service: light.turn_on
      entity_id: light.dock
      data:
        color_name: green
        brightness_pct: 60
  - *id056
  check:
  - input_boolean.vacation_mode = on; binary_sensor.dock_motion = on; binary_sensor.dock_motion = off
  - at sunset-16m
  - at sunset-14m -> light.dock.color = green, light.dock.brightness = 60
  - at 23:00 -> light.dock = off
  - binary_sensor.dock_motion = on; binary_sensor.dock_motion = off -> notifies person.russ "on the dock"
  - input_boolean.vacation_mode = off; binary_sensor.dock_motion = on; binary_sensor.dock_motion = off

- id: m2-sauna-other-speaker
  home: cabin
  existing:
  - &id057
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
  - alias: Sauna is ready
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
  - &id058
    alias: Sauna session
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
  say: We're always outside by then, so play the sauna announcement on the deck speaker instead of in the kitchen.
  reference:
  - *id057
  - alias: Sauna is ready
    trigger:
    - platform: numeric_state
      entity_id: sensor.sauna_temperature
      above: 165
    action:
    - service: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.deck_speaker
        message: The sauna is hot
  - *id058
  check:
  - sensor.sauna_temperature = 164
  - sensor.sauna_temperature = 166 -> announces media_player.deck_speaker "sauna is hot"
  - event.doorbell = ring -> announces media_player.kitchen_speaker "front door"
  - event.kitchen_button = single_press
  - event.kitchen_button = long_press -> switch.sauna_heater = on
  - wait 59m
  - wait 2m -> switch.sauna_heater = off

- id: m2-roomba-days
  home: cabin
  existing:
  - alias: Roomba schedule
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
  - &id059
    alias: Recycling reminder
    triggers:
    - trigger: time
      at: '18:00:00'
    conditions:
    - condition: time
      weekday:
      - thu
    actions:
    - action: notify.mobile_app_tess_iphone
      data:
        message: Recycling goes out tonight
  say: roomba schedual - skip fridays and add saturday
  reference:
  - alias: Roomba schedule
    triggers:
    - trigger: time
      at: '10:00:00'
    conditions:
    - condition: time
      weekday:
      - mon
      - wed
      - sat
    actions:
    - action: vacuum.start
      target:
        entity_id: vacuum.roomba
  - *id059
  check:
  - at wed 09:59
  - at wed 10:00 -> vacuum.roomba = cleaning
  - vacuum.roomba = docked; at thu 18:00 -> notifies person.tess "Recycling"
  - at sat 09:59
  - at sat 10:00 -> vacuum.roomba = cleaning
  - vacuum.roomba = docked; at mon 09:59
  - at mon 10:00 -> vacuum.roomba = cleaning

- id: m2-glare-two-changes
  home: cabin
  existing:
  - &id060
    alias: Bedroom shades schedule
    triggers:
    - trigger: time
      at: 07:00:00
      id: up
    - trigger: time
      at: '21:00:00'
      id: down
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: up
        sequence:
        - action: cover.open_cover
          target:
            entity_id: cover.bedroom_shades
      - conditions:
        - condition: trigger
          id: down
        sequence:
        - action: cover.close_cover
          target:
            entity_id: cover.bedroom_shades
  - alias: Afternoon glare
    trigger:
    - platform: time
      at: '16:00:00'
    action:
    - service: cover.set_cover_position
      data:
        entity_id: cover.lakeside_shades
        position: 50
  - &id061
    alias: Save the awning
    trigger:
    - platform: template
      value_template: '{{ states(''sensor.wind_speed'') | float(0) > 25 }}'
    action:
    - service: cover.close_cover
      entity_id: cover.deck_awning
  say: Update Afternoon glare so it runs at 3:15 and the shades go to 30%.
  reference:
  - *id060
  - alias: Afternoon glare
    trigger:
    - platform: time
      at: '15:15:00'
    action:
    - service: cover.set_cover_position
      data:
        entity_id: cover.lakeside_shades
        position: 30
  - *id061
  check:
  - at 15:14
  - at 15:15 -> cover.lakeside_shades.position = 30
  - at 20:59
  - at 21:00 -> cover.bedroom_shades = closed
  - at 07:00 -> cover.bedroom_shades = open
  - sensor.wind_speed = 24
  - sensor.wind_speed = 26 -> cover.deck_awning = closed

- id: m2-stairs-window-starts-earlier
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
  - &id062
    alias: Basement light off
    trigger:
    - platform: state
      entity_id: binary_sensor.basement_motion
      to: 'off'
      for: 00:03:00
    action:
    - service: light.turn_off
      entity_id: light.basement
  - &id063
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
  - *id062
  - *id063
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

- id: m2-dehumidifier-off-point
  home: cabin
  existing:
  - alias: Basement damp
    triggers:
    - trigger: numeric_state
      entity_id: sensor.basement_humidity
      above: 60
      id: damp
    - trigger: numeric_state
      entity_id: sensor.basement_humidity
      below: 45
      id: dry
    actions:
    - if:
      - condition: trigger
        id: damp
      then:
      - action: humidifier.turn_on
        target:
          entity_id: humidifier.basement
      else:
      - action: humidifier.turn_off
        target:
          entity_id: humidifier.basement
  - &id064
    alias: Shower steam
    trigger:
    - platform: numeric_state
      entity_id: sensor.bath_humidity
      above: 70
    action:
    - service: fan.turn_on
      entity_id: fan.bath_exhaust
    - delay:
        minutes: 15
    - service: fan.turn_off
      entity_id: fan.bath_exhaust
  say: dehumidifer runs forever. let it shut off once its under 52 instead of 45
  reference:
  - alias: Basement damp
    triggers:
    - trigger: numeric_state
      entity_id: sensor.basement_humidity
      above: 60
      id: damp
    - trigger: numeric_state
      entity_id: sensor.basement_humidity
      below: 52
      id: dry
    actions:
    - if:
      - condition: trigger
        id: damp
      then:
      - action: humidifier.turn_on
        target:
          entity_id: humidifier.basement
      else:
      - action: humidifier.turn_off
        target:
          entity_id: humidifier.basement
  - *id064
  check:
  - sensor.basement_humidity = 59
  - sensor.basement_humidity = 61 -> humidifier.basement = on
  - sensor.basement_humidity = 53
  - sensor.basement_humidity = 51 -> humidifier.basement = off
  - sensor.bath_humidity = 69
  - sensor.bath_humidity = 71 -> fan.bath_exhaust = on
  - wait 14m
  - wait 90s -> fan.bath_exhaust = off

- id: m2-autolock-not-with-guests
  home: cabin
  existing:
  - &id065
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
  - &id066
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
  - *id065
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
  - *id066
  check:
  - lock.front_door = locked; lock.front_door = unlocked; wait 4m
  - wait 90s -> lock.front_door = locked
  - input_boolean.guest_mode = on; lock.front_door = unlocked; wait 10m
  - lock.boathouse = locked; lock.boathouse = unlocked; wait 29m
  - wait 90s -> lock.boathouse = locked
  - event.doorbell = ring -> announces media_player.kitchen_speaker "front door"

- id: m2-delete-the-bubbler
  home: cabin
  existing:
  - &id067
    alias: Pipe freeze protection
    trigger:
    - platform: numeric_state
      entity_id: sensor.crawl_space_temperature
      below: 36
    action:
    - service: switch.turn_on
      entity_id: switch.heat_tape
    - service: notify.mobile_app_gwen_iphone
      data_template:
        message: Crawl space is down to {{ states('sensor.crawl_space_temperature') }} degrees
  - alias: Dock de-icer
    triggers:
    - trigger: numeric_state
      entity_id: sensor.outdoor_temperature
      below: 30
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.dock_bubbler
  - &id068
    alias: Garage freeze protection
    triggers:
    - trigger: numeric_state
      entity_id: sensor.garage_temperature
      below: 36
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.garage_heater
  - &id069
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
  say: We sold the de-icer with the old boat lift, so I don't need the automation for the dock bubbler any more.
  reference:
  - *id067
  - *id068
  - *id069
  check:
  - sensor.outdoor_temperature = 25; wait 1m
  - sensor.crawl_space_temperature = 37
  - sensor.crawl_space_temperature = 35 -> switch.heat_tape = on, notifies person.gwen "Crawl space"
  - sensor.garage_temperature = 37
  - sensor.garage_temperature = 35 -> switch.garage_heater = on
  - binary_sensor.dock_gate = on -> notifies person.gwen "Dock gate opened"
