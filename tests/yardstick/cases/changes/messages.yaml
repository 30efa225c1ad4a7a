# Changing the words or the recipients of an existing automation's message. Model-written and model-labelled.

- id: reword-washer-message
  home: house
  existing:
    - &dryer-done
      alias: Dryer done
      triggers: [{trigger: state, entity_id: binary_sensor.dryer, from: "on", to: "off"}]
      actions: [{action: notify.mobile_app_alex_iphone, data: {message: Cycle complete}}]
    - alias: Washer done
      trigger: [{platform: state, entity_id: sensor.washer, to: finished}]
      action: [{service: notify.mobile_app_alex_iphone, data: {message: Cycle complete}}]
    - &dishwasher-done
      alias: Dishwasher done
      triggers: [{trigger: state, entity_id: sensor.dishwasher, to: finished}]
      actions: [{action: notify.mobile_app_alex_iphone, data: {message: Cycle complete}}]
  say: Reword the washer done notification to say "Move it to the dryer when you can and start the next load"
  reference:
    - triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_alex_iphone, data: {message: Move it to the dryer when you can and start the next load}}]
    - *dishwasher-done
    - *dryer-done
  check:
    - sensor.washer = running; sensor.dishwasher = running
    - sensor.washer = finished -> notifies person.alex "Move it to the dryer when you can and start the next load"
    - sensor.dishwasher = finished -> notifies person.alex "Cycle complete"
    - binary_sensor.dryer = on; binary_sensor.dryer = off -> notifies person.alex "Cycle complete"

- id: mail-alert-to-jordan
  home: house
  existing:
    - &gate-push
      alias: Gate push
      triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}]
      actions: [{action: notify.mobile_app_galaxy_s25, data: {message: Gate opened}}]
    - alias: You've got mail 📬
      trigger: [{platform: state, entity_id: binary_sensor.mailbox, to: "on"}]
      action: [{service: notify.mobile_app_alex_iphone, data: {message: "Mail came at {{ now().strftime('%H:%M') }}"}}]
    - &doorbell-push
      alias: Doorbell push
      triggers: [{trigger: state, entity_id: event.doorbell}]
      actions: [{action: notify.mobile_app_alex_iphone, data: {message: Ding dong}}]
  say: send the mailbox notifications to Jordan from now on instead of me
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}]
      actions: [{action: notify.mobile_app_galaxy_s25, data: {message: "Mail came at {{ now().strftime('%H:%M') }}"}}]
    - *doorbell-push
    - *gate-push
  check:
    - at 14:10; binary_sensor.mailbox = on -> notifies person.jordan "Mail came at 14:10"
    - event.doorbell = ring -> notifies person.alex "Ding dong"
    - binary_sensor.side_gate = on -> notifies person.jordan "Gate opened"

- id: add-jordan-to-leak-alert
  home: house
  existing:
    - alias: Leak response
      mode: parallel
      trigger: [{platform: state, entity_id: [binary_sensor.basement_leak, binary_sensor.laundry_leak], to: "on"}]
      action:
        - {service: valve.close_valve, target: {entity_id: valve.water_main}}
        - {service: notify.mobile_app_alex_iphone, data: {message: "Water at {{ trigger.to_state.name }}"}}
    - &smoke-response
      alias: Smoke response
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on"}]
      actions: [{action: notify.mobile_app_alex_iphone, data: {message: Smoke}}]
  say: Jordan ought to get the same leak notification I get, so add that to the existing automation
  reference:
    - triggers: [{trigger: state, entity_id: [binary_sensor.basement_leak, binary_sensor.laundry_leak], to: "on"}]
      actions:
        - {action: valve.close_valve, entity_id: valve.water_main}
        - {action: notify.mobile_app_alex_iphone, data: {message: "Water at {{ trigger.to_state.name }}"}}
        - {action: notify.mobile_app_galaxy_s25, data: {message: "Water at {{ trigger.to_state.name }}"}}
    - *smoke-response
  check:
    - binary_sensor.laundry_leak = on -> valve.water_main = closed, notifies person.alex "Water at Laundry Leak", notifies person.jordan "Laundry"
    - binary_sensor.kitchen_smoke = on -> notifies person.alex "Smoke"

- id: reword-lakehouse
  home: lakehouse
  existing:
  - alias: Dock gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.gate, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Gate opened}
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: 'Change the wording on the dock gate alert to: Check on the grandkids'
  reference:
  - alias: Dock gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.gate, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Check on the grandkids}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  check: [binary_sensor.gate = on -> notifies person.walt "Check on the grandkids", binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: recipient-lakehouse
  home: lakehouse
  existing:
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  say: I do the wash these days. That laundry notification should come to me rather than Bonnie.
  reference:
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Wash is done}
  check: [sensor.washer = finished -> notifies person.walt "Wash is done", binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: add-recipient-lakehouse
  home: lakehouse
  existing:
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: Bonnie wants the smoke warning on her phone as well
  reference:
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
    - action: notify.mobile_app_bonnie_phone
      data: {message: Smoke upstairs}
  check: ['binary_sensor.smoke = on -> notifies person.walt "Smoke", notifies person.bonnie "Smoke"', sensor.washer = finished -> notifies person.bonnie "Wash"]

- id: hatch-to-me
  rarely: true
  home: brownstone
  existing:
  - &id001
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
  - alias: Roof hatch warning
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
  say: Send the roof hatch warning to me instead of Desmond
  reference:
  - *id001
  - alias: Roof hatch warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.roof_hatch
      to: 'on'
      for:
        minutes: 10
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: The roof hatch is still open
  check:
  - binary_sensor.fridge = on; wait 110s
  - wait 15s -> notifies person.noemi "fridge"
  - binary_sensor.fridge = off
  - binary_sensor.roof_hatch = on; wait 9m
  - wait 70s -> notifies person.noemi "hatch"

- id: package-message
  rarely: true
  home: brownstone
  existing:
  - &id002
    alias: Doorbell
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
  - alias: Package alert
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
  - &id003
    alias: Talia is home
    triggers:
    - trigger: state
      entity_id: person.talia
      to: home
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Talia just got home
  say: Change the package alert so it says "Grab it before the porch pirates do"
  given:
  - person.talia = away
  reference:
  - *id002
  - alias: Package alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.package_box
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        title: Stoop
        message: Grab it before the porch pirates do
  - *id003
  check:
  - event.doorbell = ring -> notifies person.noemi "stoop", announces media_player.kitchen_sonos "door"
  - person.talia = home -> notifies person.noemi "got home"
  - binary_sensor.package_box = on -> notifies person.noemi "before the porch pirates do"

- id: mail-message
  rarely: true
  home: cabin
  existing:
  - &id004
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
  - &id005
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
  - *id004
  - alias: Mail call
    trigger:
    - platform: state
      entity_id: binary_sensor.mailbox
      to: 'on'
    action:
    - service: notify.mobile_app_gwen_iphone
      data:
        message: Mail is here, send Tess
  - *id005
  check:
  - binary_sensor.mailbox = on -> notifies person.gwen "Mail is here, send Tess"
  - binary_sensor.dock_gate = on -> notifies person.gwen "Dock gate opened"
  - binary_sensor.driveway_motion = on -> notifies person.gwen "driveway"

- id: propane-to-russ
  rarely: true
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
  - &id006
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
  - &id007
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
  - *id006
  - *id007
  check:
  - sensor.propane_level = 26
  - sensor.propane_level = 24 -> notifies person.russ "24"
  - binary_sensor.chest_freezer = on; wait 2m30s
  - wait 1m -> notifies person.gwen "freezer"
  - sensor.crawl_space_temperature = 37
  - sensor.crawl_space_temperature = 35 -> switch.heat_tape = on, notifies person.gwen "Crawl space"

- id: sump-me-too
  rarely: true
  home: cabin
  existing:
  - &id008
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
  - *id008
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

- id: dryer-message
  rarely: true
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

- id: propane-to-me
  rarely: true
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

- id: sump-also-graham
  rarely: true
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

- id: freezer-not-graham
  rarely: true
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

- id: patio-add-notify
  rarely: true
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

- id: smoke-everyone-croft
  rarely: true
  home: croft
  existing:
  - &id009
    alias: Bothy guests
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
  - alias: Bothy fire alarm
    trigger:
    - platform: state
      entity_id: binary_sensor.bothy_smoke
      to: 'on'
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: Smoke in the bothy
  - &id010
    alias: New automation
    triggers:
    - trigger: state
      entity_id: binary_sensor.bothy_door
      to: 'on'
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Bothy door opened
  - &id011
    alias: Freezer lid
    trigger:
    - platform: state
      entity_id: binary_sensor.freezer_lid
      to: 'on'
      for:
        minutes: 3
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: The freezer lid is up
  say: The bothy fire alarm ought to go to all three of us, not just my phone.
  reference:
  - *id009
  - alias: Bothy fire alarm
    trigger:
    - platform: state
      entity_id: binary_sensor.bothy_smoke
      to: 'on'
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: Smoke in the bothy
    - service: notify.mobile_app_euan_galaxy
      data:
        message: Smoke in the bothy
    - service: notify.mobile_app_isla_iphone
      data:
        message: Smoke in the bothy
  - *id010
  - *id011
  check:
  - input_boolean.bothy_booked = on -> switch.bothy_heater = on, light.bothy.brightness = 40
  - input_boolean.bothy_booked = off -> switch.bothy_heater = off
  - binary_sensor.bothy_door = on -> notifies person.morag "Bothy door"
  - binary_sensor.bothy_door = off
  - binary_sensor.freezer_lid = on; wait 170s
  - wait 15s -> notifies person.morag "lid"
  - binary_sensor.freezer_lid = off
  - binary_sensor.bothy_smoke = on -> notifies person.morag "Smoke", notifies person.euan "Smoke", notifies person.isla "Smoke"

- id: reword-dump
  rarely: true
  home: lodge
  existing:
    - alias: Dump run
      trigger: [{platform: time, at: '18:00:00'}]
      condition: [{condition: time, weekday: [fri]}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Load the truck for the dump}}]
    - alias: Propane low
      trigger: [{platform: numeric_state, entity_id: sensor.propane, below: 15}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
  say: Change the text of my dump reminder to "Bottles and cardboard in the truck tonight"
  reference:
    - alias: Dump run
      triggers: [{trigger: time, at: '18:00:00'}]
      conditions: [{condition: time, weekday: [fri]}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: Bottles and cardboard in the truck tonight}}]
    - alias: Propane low
      triggers: [{trigger: numeric_state, entity_id: sensor.propane, below: 15}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
  check:
    - 'at fri 17:59'
    - 'at 18:00 -> notifies person.dana "Bottles and cardboard in the truck tonight"'
    - sensor.propane = 12 -> notifies person.dana "Tank is at 12"

- id: propane-to-wes
  rarely: true
  home: lodge
  existing:
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
    - alias: Propane low
      trigger: [{platform: numeric_state, entity_id: sensor.propane, below: 15}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
  say: 'Wes orders the propane now, so that alert should go to him, not me'
  reference:
    - alias: Propane low
      triggers: [{trigger: numeric_state, entity_id: sensor.propane, below: 15}]
      actions: [{action: notify.mobile_app_wes_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
  check:
    - sensor.propane = 12 -> notifies person.wes "Tank is at 12"
    - 'light.deck = off; binary_sensor.yard_motion = on -> light.deck = on, notifies person.dana "yard"'

- id: reword-wash
  rarely: true
  home: maisonette
  existing:
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
    - alias: Freezer ajar
      triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Freezer is open}}]
  say: make the washing machine notification say Hang it up before it goes musty
  reference:
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Hang it up before it goes musty}}]
    - alias: Freezer ajar
      triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Freezer is open}}]
  check:
    - sensor.washer = running; sensor.washer = finished -> notifies person.nia "Hang it up before it goes musty"
    - binary_sensor.freezer_door = on; wait 4m
    - wait 2m -> notifies person.nia "Freezer"

- id: add-omar
  rarely: true
  home: maisonette
  existing:
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  say: 'Can Omar be told about the sink leaking as well as me? There''s already an automation for it.'
  reference:
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}, {action: notify.mobile_app_omar_phone, data: {message: Leak under the sink}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  check:
    - 'binary_sensor.sink_leak = on -> notifies person.nia "Leak under the sink", notifies person.omar "Leak"'
    - sensor.washer = running; sensor.washer = finished -> notifies person.nia "Washing"

- id: post-to-beatriz
  rarely: true
  home: mews
  existing:
  - alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_orla_pixel
      data: {message: The post has come}
  - &c13_1
    alias: Bike shed opened
    triggers:
    - {trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Bike shed was opened}
  - &c13_2
    alias: Wash done
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 5, for: '00:03:00'}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: The wash is finished}
  say: Post is here should go to Beatriz's phone, not mine, she's the one in all day
  reference:
  - alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_beatriz_moto
      data: {message: The post has come}
  - *c13_1
  - *c13_2
  check:
  - binary_sensor.letterbox = on -> notifies person.beatriz "post has come"
  - binary_sensor.bike_shed = on -> notifies person.orla "shed"
  - binary_sensor.bike_shed = off
  - sensor.washer_power = 900; wait 5m; sensor.washer_power = 1; wait 2m45s
  - wait 30s -> notifies person.orla "wash is finished"

- id: fridge-words
  rarely: true
  home: mews
  existing:
  - &c14_1
    alias: Dinner bell
    triggers:
    - {trigger: state, entity_id: event.kitchen_button}
    conditions:
    - {condition: state, entity_id: event.kitchen_button, attribute: event_type, state: single_press}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.dinner}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.attic_speaker, message: Dinner is ready}
  - &c14_2
    alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.washer_leak, to: 'on'}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'Water found by {{ trigger.to_state.name }}'}
  - alias: Fridge nag
    triggers:
    - trigger: state
      entity_id: binary_sensor.fridge_door
      to: 'on'
      for: {seconds: 45}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: The fridge is open}
  say: change what the fridge nag says to close the fridge ya eejit
  reference:
  - *c14_1
  - *c14_2
  - alias: Fridge nag
    triggers:
    - trigger: state
      entity_id: binary_sensor.fridge_door
      to: 'on'
      for: {seconds: 45}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: Close the fridge ya eejit}
  check:
  - binary_sensor.fridge_door = on; wait 35s
  - wait 15s -> announces media_player.kitchen_speaker "ya eejit"
  - event.kitchen_button = long_press
  - event.kitchen_button = single_press -> runs scene.dinner, announces media_player.attic_speaker "Dinner is ready"
  - binary_sensor.washer_leak = on -> notifies person.orla "Water found"
  - binary_sensor.washer_leak = off

- id: reword-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Dishwasher
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Done}
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  say: Make the dishwasher notification read "Open it up and let the glasses dry"
  reference:
  - alias: Dishwasher
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Open it up and let the glasses dry}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  check: [sensor.dishwasher = finished -> notifies person.nadia "Open it up and let the glasses dry", binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: recipient-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Intercom alert
    triggers:
    - {trigger: state, entity_id: event.intercom}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Someone downstairs}
  say: Felix works from home now so the intercom alert should go to him and not to me
  reference:
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Intercom alert
    triggers:
    - {trigger: state, entity_id: event.intercom}
    actions:
    - action: notify.mobile_app_felix_phone
      data: {message: Someone downstairs}
  check: [event.intercom = ring -> notifies person.felix "Someone downstairs", binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: add-recipient-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Dishes done
    trigger:
    - {platform: state, entity_id: sensor.dishwasher, to: finished}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  say: Copy Felix in on the leak alert
  reference:
  - alias: Dishes done
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
    - action: notify.mobile_app_felix_phone
      data: {message: Water on the floor}
  check: ['binary_sensor.leak = on -> notifies person.nadia "Water", notifies person.felix "Water"', sensor.dishwasher = finished -> notifies person.nadia "Dishes"]

- id: reword-ranch2
  rarely: true
  home: ranch2
  existing:
  - alias: Cistern alert
    trigger:
    - {platform: numeric_state, entity_id: sensor.cistern, below: 25}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Tank low}
  - id: '1602753737444'
    alias: Propane alert
    triggers:
    - {trigger: numeric_state, entity_id: sensor.propane, below: 25}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Tank low}
  say: Make the propane alert read "Call Ortega and ask for a fill before Friday"
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.cistern, below: 25}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Tank low}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.propane, below: 25}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Call Ortega and ask for a fill before Friday}
  check: [sensor.propane = 22 -> notifies person.dale "Call Ortega and ask for a fill before Friday", sensor.cistern = 22 -> notifies person.dale "Tank low"]

- id: swap-person-ranch2
  rarely: true
  home: ranch2
  existing:
  - alias: Egg reminder
    triggers:
    - {trigger: time, at: '16:00:00'}
    actions:
    - action: notify.mobile_app_lupe_iphone
      data: {message: Gather the eggs}
  - alias: Books reminder
    trigger:
    - {platform: time, at: '17:00:00'}
    action:
    - service: notify.mobile_app_lupe_iphone
      data: {message: Do the books}
  say: Eggs are Wyatt's chore now. He gets that reminder, Lupe doesn't.
  reference:
  - triggers:
    - {trigger: time, at: '16:00:00'}
    actions:
    - action: notify.mobile_app_wyatt_phone
      data: {message: Gather the eggs}
  - triggers:
    - {trigger: time, at: '17:00:00'}
    actions:
    - action: notify.mobile_app_lupe_iphone
      data: {message: Do the books}
  check: ['at 16:00 -> notifies person.wyatt "Gather the eggs"', 'at 17:00 -> notifies person.lupe "books"']

- id: add-person-ranch2
  rarely: true
  home: ranch2
  existing:
  - alias: Barn fire
    trigger:
    - {platform: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Smoke in the barn}
  - id: '1651712926694'
    alias: Freezer warning
    trigger:
    - {platform: numeric_state, entity_id: sensor.freezer_temperature, above: 15}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: The beef is thawing}
  say: Lupe needs to be getting the freezer warning too, not just me
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Smoke in the barn}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.freezer_temperature, above: 15}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: The beef is thawing}
    - action: notify.mobile_app_lupe_iphone
      data: {message: The beef is thawing}
  check: ['sensor.freezer_temperature = 18 -> notifies person.dale "beef is thawing", notifies person.lupe "beef is thawing"', binary_sensor.barn_smoke = on -> notifies
      person.dale "Smoke"]

- id: reword-post
  rarely: true
  home: rectory
  existing:
  - alias: Post
    trigger:
    - {platform: state, entity_id: binary_sensor.letterbox, to: 'on'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: Sensor triggered}
  - id: '1618019513313'
    alias: Gate
    trigger:
    - {platform: state, entity_id: binary_sensor.gate, to: 'on'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: Sensor triggered}
  say: Change the wording on the letterbox notification to "Get the post before the dog does"
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Get the post before the dog does}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.gate, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Sensor triggered}
  check: [binary_sensor.letterbox = on -> notifies person.miriam "Get the post before the dog does", binary_sensor.gate = on -> notifies person.miriam "Sensor triggered"]

- id: swap-person-rectory
  rarely: true
  home: rectory
  existing:
  - alias: Oil alert
    triggers:
    - {trigger: numeric_state, entity_id: sensor.oil_level, below: 25}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: 'Oil at {{ trigger.to_state.state | int }}'}
  - alias: Post
    trigger:
    - {platform: state, entity_id: binary_sensor.letterbox, to: 'on'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: Smoke in the kitchen}
  say: Tobias orders the oil now so the oil alert should go to him and not to me
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.oil_level, below: 25}
    actions:
    - action: notify.mobile_app_tobias_pixel
      data: {message: 'Oil at {{ trigger.to_state.state | int }}'}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Smoke in the kitchen}
  check: [sensor.oil_level = 22 -> notifies person.tobias "Oil at 22", binary_sensor.letterbox = on -> notifies person.miriam "post is here", binary_sensor.smoke
      = on -> notifies person.miriam "Smoke"]

- id: add-person-rectory
  rarely: true
  home: rectory
  existing:
  - alias: Post
    trigger:
    - {platform: state, entity_id: binary_sensor.letterbox, to: 'on'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - id: '1651712926694'
    alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.landing}
    - service: notify.mobile_app_miriam_phone
      data: {message: Smoke in the kitchen}
  say: Copy Edie in on the smoke warning, same message as mine
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
    - action: notify.mobile_app_miriam_phone
      data: {message: Smoke in the kitchen}
    - action: notify.mobile_app_edie_iphone
      data: {message: Smoke in the kitchen}
  check: ['binary_sensor.smoke = on -> light.landing = on, notifies person.miriam "Smoke in the kitchen", notifies person.edie "Smoke in the kitchen"', binary_sensor.letterbox
      = on -> notifies person.miriam "post is here"]

- id: washer-message-suburb
  rarely: true
  home: suburb
  existing:
  - alias: Washer finished
    trigger:
    - platform: numeric_state
      entity_id: sensor.washer_power
      below: 5
      for:
        minutes: 3
    action:
    - service: notify.mobile_app_bron_iphone
      data_template:
        message: Cycle complete at {{ now().strftime('%H:%M') }}
  - &id012
    alias: Washing in the rain
    triggers:
    - trigger: state
      entity_id: weather.home
      to: rainy
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Bring the washing in
  - &id013
    alias: Laundry leak
    triggers:
    - trigger: state
      entity_id: binary_sensor.laundry_leak
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Water on the laundry floor
  say: Change the washing machine finished notification to say "Get it on the line before it goes musty"
  reference:
  - alias: Washer finished
    triggers:
    - trigger: numeric_state
      entity_id: sensor.washer_power
      below: 5
      for:
        minutes: 3
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Get it on the line before it goes musty
  - *id012
  - *id013
  check:
  - sensor.washer_power = 500; wait 30m; sensor.washer_power = 1; wait 2m
  - wait 70s -> notifies person.bronwyn "on the line before it goes musty"
  - weather.home = rainy -> notifies person.bronwyn "Bring the washing in"
  - binary_sensor.laundry_leak = on -> notifies person.bronwyn "laundry floor"

- id: fridge-alert-to-partner
  rarely: true
  home: suburb
  existing:
  - alias: Beer fridge warm
    trigger:
    - platform: numeric_state
      entity_id: sensor.beer_fridge_temperature
      above: 8
    action:
    - service: notify.mobile_app_bron_iphone
      data_template:
        message: Beer fridge is at {{ states('sensor.beer_fridge_temperature') }} degrees
  - &id014
    alias: Shed door alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.shed_door
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Someone opened the shed
  say: Send the beer fridge alert to Dinesh instead of me, it's his beer
  reference:
  - alias: Beer fridge warm
    triggers:
    - trigger: numeric_state
      entity_id: sensor.beer_fridge_temperature
      above: 8
    actions:
    - action: notify.mobile_app_galaxy_s24
      data:
        message: Beer fridge is at {{ states('sensor.beer_fridge_temperature') }} degrees
  - *id014
  check:
  - sensor.beer_fridge_temperature = 7
  - sensor.beer_fridge_temperature = 10 -> notifies person.dinesh "fridge is at 10"
  - binary_sensor.shed_door = on -> notifies person.bronwyn "shed"

- id: arrival-also-notify
  rarely: true
  home: suburb
  existing:
  - alias: Tilly home
    triggers:
    - trigger: state
      entity_id: person.tilly
      to: home
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Tilly is home
  - &id015
    alias: Tilly at school
    triggers:
    - trigger: state
      entity_id: person.tilly
      to: School
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Tilly got to school
  - &id016
    alias: Dinesh home
    triggers:
    - trigger: state
      entity_id: person.dinesh
      to: home
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Dinesh is home
  say: you know the message i get when tilly gets home can dinesh get that too
  given:
  - person.tilly = away
  - person.dinesh = away
  reference:
  - alias: Tilly home
    triggers:
    - trigger: state
      entity_id: person.tilly
      to: home
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Tilly is home
    - action: notify.mobile_app_galaxy_s24
      data:
        message: Tilly is home
  - *id015
  - *id016
  check:
  - person.tilly = school -> notifies person.bronwyn "school"
  - person.tilly = away; person.tilly = home -> notifies person.bronwyn "Tilly is home", notifies person.dinesh "Tilly is home"
  - person.dinesh = home -> notifies person.bronwyn "Dinesh is home"

- id: washer-message-terrace
  rarely: true
  home: terrace
  existing:
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  - alias: Washer finished
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 4, for: '00:03:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Cycle complete}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  say: Change the washing machine notification to say "Hang it out before it goes musty"
  reference:
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  - alias: Washer finished
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 4, for: '00:03:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Hang it out before it goes musty}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  check:
  - binary_sensor.fridge_door = on; wait 100s
  - wait 30s -> notifies person.nadia "fridge"
  - event.doorbell = ring -> notifies person.nadia "door"
  - sensor.washer_power = 900; wait 30m; sensor.washer_power = 1; wait 2m
  - wait 90s -> notifies person.nadia "Hang it out before it goes musty"

- id: recipient-swap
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
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_fairphone_5
      data: {message: Shut the fridge}
  say: send the fridge left open one to gareth instead of me hes the one who does it
  reference:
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
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  - alias: Fridge left open
    trigger:
    - {platform: state, entity_id: binary_sensor.fridge_door, from: 'off', to: 'on', for: '00:02:00'}
    action:
    - service: notify.mobile_app_galaxy_s23
      data: {message: Shut the fridge}
  check:
  - binary_sensor.freezer_door = on; wait 4m
  - wait 90s -> notifies person.nadia "freezer"
  - binary_sensor.back_gate = on -> notifies person.gareth "gate"
  - binary_sensor.fridge_door = on; wait 100s
  - wait 30s -> notifies person.gareth "fridge"

- id: recipient-add
  rarely: true
  home: terrace
  existing:
  - alias: Elsie at school
    triggers:
    - {trigger: state, entity_id: person.elsie, to: School}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie got to school}
  - alias: Elsie home
    triggers:
    - {trigger: state, entity_id: person.elsie, to: home}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie is home}
  - alias: Smoke
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is going off'}
  say: My husband Gareth must receive also the message when Elsie arrives to school. Add him please
  given: [person.elsie = away]
  reference:
  - alias: Elsie at school
    triggers:
    - {trigger: state, entity_id: person.elsie, to: School}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie got to school}
    - action: notify.mobile_app_galaxy_s23
      data: {message: Elsie got to school}
  - alias: Elsie home
    triggers:
    - {trigger: state, entity_id: person.elsie, to: home}
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Elsie is home}
  - alias: Smoke
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is going off'}
  check:
  - binary_sensor.smoke = on -> notifies person.nadia "Smoke Alarm"
  - person.elsie = school -> notifies person.nadia "school", notifies person.gareth "school"
  - person.elsie = away; person.elsie = home -> notifies person.nadia "home"
