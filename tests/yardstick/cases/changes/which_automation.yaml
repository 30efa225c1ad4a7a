# Changes that could mean more than one existing automation. Model-written and model-labelled.

- id: delete-which-fan-asks
  home: flat
  existing:
    - &cool-bedroom
      alias: Bedroom fan when hot
      triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 25}]
      actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom}}]
    - alias: Bedroom fan at bedtime
      trigger: [{platform: time, at: "22:30:00"}]
      action: [{service: fan.turn_on, entity_id: fan.bedroom}]
    - &blind-bedtime
      alias: Blind down
      triggers: [{trigger: time, at: "22:30:00"}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.bedroom_blind}}]
  say: Scrap the bedroom fan automation, please
  knows:
    - {wants: choice, say: the bedtime one}
  given: [cover.bedroom_blind = open]
  reference: [*cool-bedroom, *blind-bedtime]
  check:
    - at 22:35 -> cover.bedroom_blind = closed
    - sensor.bedroom_temperature = 26 -> fan.bedroom = on

- id: delete-asks-lakehouse
  home: lakehouse
  existing:
  - alias: Deck lights on motion
    trigger:
    - {platform: state, entity_id: binary_sensor.deck, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.deck}
  - alias: Deck lights at sunset
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.deck}
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  say: go ahead and trash the deck lights automation
  knows:
  - {wants: choice, say: the motion one}
  reference:
  - alias: Deck lights at sunset
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.deck}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  check: [binary_sensor.deck = on; at sunset-1m, wait 2m -> light.deck = on, sensor.washer = finished -> notifies person.bonnie "Wash"]

- id: espresso-which
  rarely: true
  home: brownstone
  existing:
  - &id001
    alias: Weekday espresso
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
  - alias: Weekend espresso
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
  say: push the espresso automation back 15 minutes
  knows:
  - wants: choice
    say: the weekend one
  reference:
  - *id001
  - alias: Weekend espresso
    triggers:
    - trigger: time
      at: 08:30:00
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
  - at 06:39
  - at 06:40 -> switch.espresso = on
  - at fri 07:00; switch.espresso = off; at sat 08:29
  - at 08:30 -> switch.espresso = on
  - switch.espresso = off; at sun 08:29
  - at 08:30 -> switch.espresso = on
  - switch.espresso = off; at mon 06:39
  - at 06:40 -> switch.espresso = on
  - switch.espresso = off; at 09:00

- id: nursery-which
  rarely: true
  home: brownstone
  existing:
  - alias: Nursery too cold
    trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      below: 64
    action:
    - service: notify.mobile_app_noemi_iphone
      data_template:
        message: Nursery is down to {{ states('sensor.nursery_temperature') }} degrees
  - &id002
    alias: Nursery too warm
    trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      above: 76
    action:
    - service: notify.mobile_app_noemi_iphone
      data_template:
        message: Nursery is up to {{ states('sensor.nursery_temperature') }} degrees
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
  say: add Desmond to the nursery temperature alert
  knows:
  - wants: choice
    say: the too cold one
  reference:
  - alias: Nursery too cold
    trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      below: 64
    action:
    - service: notify.mobile_app_noemi_iphone
      data_template:
        message: Nursery is down to {{ states('sensor.nursery_temperature') }} degrees
    - service: notify.mobile_app_desmond_pixel
      data_template:
        message: Nursery is down to {{ states('sensor.nursery_temperature') }} degrees
  - *id002
  - *id003
  check:
  - sensor.nursery_temperature = 75.5
  - sensor.nursery_temperature = 76.5 -> notifies person.noemi "up to"
  - sensor.nursery_temperature = 70
  - binary_sensor.fridge = on; wait 110s
  - wait 15s -> notifies person.noemi "fridge"
  - binary_sensor.fridge = off
  - sensor.nursery_temperature = 64.5
  - sensor.nursery_temperature = 63.5 -> notifies person.noemi "down to", notifies person.desmond "63.5"

- id: lock-which
  rarely: true
  home: brownstone
  existing:
  - alias: Front door auto lock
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
  - &id004
    alias: Garden door auto lock
    trigger:
    - platform: state
      entity_id: lock.garden_door
      to: unlocked
      for: 00:15:00
    action:
    - service: lock.lock
      entity_id: lock.garden_door
  say: make the auto lock wait ten minutes
  knows:
  - wants: choice
    say: the front door
  given:
  - lock.front_door = locked
  - lock.garden_door = locked
  reference:
  - alias: Front door auto lock
    triggers:
    - trigger: state
      entity_id: lock.front_door
      to: unlocked
      for:
        minutes: 10
    actions:
    - action: lock.lock
      target:
        entity_id: lock.front_door
  - *id004
  check:
  - lock.garden_door = unlocked; wait 14m
  - wait 70s -> lock.garden_door = locked
  - lock.front_door = unlocked; wait 590s
  - wait 15s -> lock.front_door = locked

- id: delete-which-autolock
  rarely: true
  home: cabin
  existing:
  - &id005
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
  say: Remove the auto-lock automation
  knows:
  - wants: choice
    say: the boathouse one
  reference:
  - *id005
  - *id006
  check:
  - lock.boathouse = locked; lock.boathouse = unlocked; wait 40m
  - lock.front_door = locked; lock.front_door = unlocked; wait 4m
  - wait 90s -> lock.front_door = locked
  - binary_sensor.boathouse_door = on; wait 9m
  - wait 90s -> notifies person.russ "standing open"
  - binary_sensor.boathouse_door = off

- id: which-left-open
  rarely: true
  home: cabin
  existing:
  - &id007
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
  - &id008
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
  - *id007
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
  - *id008
  check:
  - binary_sensor.boathouse_door = on; wait 2m30s
  - wait 1m -> notifies person.russ "standing open"
  - wait 10m
  - cover.garage_door = open; wait 9m
  - wait 90s -> notifies person.gwen "still up"
  - cover.garage_door = closed
  - lock.front_door = locked; lock.front_door = unlocked; wait 4m
  - wait 90s -> lock.front_door = locked

- id: which-coffee
  rarely: true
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

- id: which-delete-shower
  rarely: true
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

- id: hot-water-which
  rarely: true
  home: croft
  existing:
  - &id009
    alias: Morning hot water
    triggers:
    - trigger: time
      at: 05:30:00
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.immersion
    - delay:
        hours: 1
    - action: switch.turn_off
      target:
        entity_id: switch.immersion
  - alias: Evening hot water
    triggers:
    - trigger: time
      at: '17:00:00'
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.immersion
    - delay:
        minutes: 40
    - action: switch.turn_off
      target:
        entity_id: switch.immersion
  - &id010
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
  say: Could you make the hot water one run for an hour and a half?
  knows:
  - wants: choice
    say: the evening one
  reference:
  - *id009
  - alias: Evening hot water
    triggers:
    - trigger: time
      at: '17:00:00'
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.immersion
    - delay:
        minutes: 90
    - action: switch.turn_off
      target:
        entity_id: switch.immersion
  - *id010
  check:
  - switch.towel_rail = on; wait 49m
  - wait 90s -> switch.towel_rail = off
  - at 16:59
  - at 17:00 -> switch.immersion = on
  - at 18:29
  - at 18:31 -> switch.immersion = off
  - at 05:29
  - at 05:30 -> switch.immersion = on
  - at 06:29
  - at 06:31 -> switch.immersion = off

- id: low-which
  rarely: true
  home: croft
  existing:
  - &id011
    alias: Oil running low
    trigger:
    - platform: numeric_state
      entity_id: sensor.oil_level
      below: 20
    action:
    - service: notify.mobile_app_morag_fairphone
      data_template:
        message: Oil is at {{ states('sensor.oil_level') }}%
  - alias: Water running low
    triggers:
    - trigger: numeric_state
      entity_id: sensor.water_level
      below: 15
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: The water tank is nearly empty
  say: Send the running low alert to Euan, not me
  knows:
  - wants: choice
    say: the water one
  reference:
  - *id011
  - alias: Water running low
    triggers:
    - trigger: numeric_state
      entity_id: sensor.water_level
      below: 15
    actions:
    - action: notify.mobile_app_euan_galaxy
      data:
        message: The water tank is nearly empty
  check:
  - sensor.oil_level = 21
  - sensor.oil_level = 19 -> notifies person.morag "Oil is at 19"
  - sensor.water_level = 16
  - sensor.water_level = 14 -> notifies person.euan "water tank"

- id: gate-which
  rarely: true
  home: croft
  existing:
  - &id012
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
  - &id013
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
  say: delete the gate automation
  knows:
  - wants: choice
    say: the road gate one
  reference:
  - *id012
  - *id013
  check:
  - binary_sensor.field_gate = on; wait 290s
  - wait 15s -> notifies person.euan "field gate"
  - binary_sensor.field_gate = off
  - binary_sensor.freezer_lid = on; wait 170s
  - wait 15s -> notifies person.morag "lid"
  - binary_sensor.freezer_lid = off
  - binary_sensor.road_gate = on; wait 20m

- id: delete-which-asks-lodge
  rarely: true
  home: lodge
  existing:
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Afternoon pot
      trigger: [{platform: time, at: '15:00:00'}]
      action: [{service: switch.turn_on, target: {entity_id: switch.percolator}}]
    - alias: First pot
      triggers: [{trigger: time, at: '05:45:00'}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.percolator}}]
  now: '2027-04-15 12:00'
  say: delete the percolator automation
  knows:
    - {wants: choice, say: the afternoon one}
  reference:
    - alias: First pot
      triggers: [{trigger: time, at: '05:45:00'}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.percolator}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  check:
    - 'at fri 05:44'
    - 'at 05:45 -> switch.percolator = on'
    - 'switch.percolator = off; at sat 07:00'
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100

- id: change-which-asks-lodge
  rarely: true
  home: lodge
  existing:
    - alias: Heat night
      triggers: [{trigger: time, at: '21:30:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 62}}]
    - alias: Heat morning
      triggers: [{trigger: time, at: '06:00:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 69}}]
  say: Set the thermostat automation to 66 instead
  knows:
    - {wants: choice, say: the morning one}
  reference:
    - alias: Heat morning
      triggers: [{trigger: time, at: '06:00:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 66}}]
    - alias: Heat night
      triggers: [{trigger: time, at: '21:30:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 62}}]
  check:
    - 'at 21:30 -> climate.thermostat.temperature = 62'
    - 'at 06:00 -> climate.thermostat.temperature = 66'

- id: delete-which-asks-maisonette
  rarely: true
  home: maisonette
  existing:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Steam gone
      trigger: [{platform: numeric_state, entity_id: sensor.shower_humidity, below: 60}]
      action: [{service: fan.turn_off, target: {entity_id: fan.extractor}}]
    - alias: Steamy
      trigger: [{platform: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      action: [{service: fan.turn_on, target: {entity_id: fan.extractor}}]
  say: chuck the extractor automation
  knows:
    - {wants: choice, say: the one that turns it off}
  reference:
    - alias: Steamy
      triggers: [{trigger: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  check:
    - sensor.shower_humidity = 85 -> fan.extractor = on
    - sensor.shower_humidity = 45
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on

- id: change-which-asks-maisonette
  rarely: true
  home: maisonette
  existing:
    - alias: Cat breakfast
      trigger: [{platform: time, at: '07:00:00'}]
      action: [{service: button.press, target: {entity_id: button.cat_feeder}}]
    - alias: Cat tea
      triggers: [{trigger: time, at: '18:00:00'}]
      actions: [{action: button.press, target: {entity_id: button.cat_feeder}}]
  say: Move the cat feeder automation 20 minutes later
  knows:
    - {wants: choice, say: Cat tea}
  reference:
    - alias: Cat tea
      triggers: [{trigger: time, at: '18:20:00'}]
      actions: [{action: button.press, target: {entity_id: button.cat_feeder}}]
    - alias: Cat breakfast
      triggers: [{trigger: time, at: '07:00:00'}]
      actions: [{action: button.press, target: {entity_id: button.cat_feeder}}]
  check:
    - 'at 18:19'
    - 'at 18:20 -> runs button.cat_feeder'
    - 'at 06:59'
    - 'at 07:00 -> runs button.cat_feeder'

- id: which-immersion
  rarely: true
  home: mews
  existing:
  - &c2_1
    alias: Immersion morning
    trigger:
    - {platform: time, at: '06:00:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - {delay: '00:40:00'}
    - {service: switch.turn_off, entity_id: switch.immersion}
  - &c2_2
    alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_orla_pixel
      data: {message: The post has come}
  - alias: Immersion evening
    trigger:
    - {platform: time, at: '17:30:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - delay: {minutes: 30}
    - {service: switch.turn_off, entity_id: switch.immersion}
  say: Pause the immersion automation there, would you
  knows:
  - {wants: choice, say: the evening one}
  reference:
  - *c2_1
  - *c2_2
  - alias: Immersion evening
    trigger:
    - {platform: time, at: '17:30:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - delay: {minutes: 30}
    - {service: switch.turn_off, entity_id: switch.immersion}
    initial_state: false
  check:
  - binary_sensor.letterbox = on -> notifies person.orla "post has come"
  - binary_sensor.letterbox = off
  - at mon 17:29; at mon 17:30; wait 20s
  - at mon 17:59; switch.immersion = on; at mon 18:00; wait 20s
  - at mon 18:10; switch.immersion = off
  - at tue 05:59
  - at tue 06:00 -> switch.immersion = on
  - at tue 06:39
  - at tue 06:40 -> switch.immersion = off

- id: which-auto-lock
  rarely: true
  home: mews
  existing:
  - &c30_1-2
    alias: Bike shed opened
    triggers:
    - {trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Bike shed was opened}
  - alias: Back door auto lock
    trigger:
    - platform: state
      entity_id: lock.back_door
      to: unlocked
      for: {minutes: 5}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  - &c30_2-2
    alias: Front door auto lock
    trigger:
    - platform: state
      entity_id: lock.front_door
      to: unlocked
      for: {minutes: 2}
    action:
    - {service: lock.lock, entity_id: lock.front_door}
  say: Set the auto lock delay to 10 minutes
  knows:
  - {wants: choice, say: the back door one}
  reference:
  - *c30_1-2
  - alias: Back door auto lock
    trigger:
    - platform: state
      entity_id: lock.back_door
      to: unlocked
      for: {minutes: 10}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  - *c30_2-2
  check:
  - lock.back_door = unlocked; wait 9m45s
  - wait 30s -> lock.back_door = locked
  - lock.front_door = unlocked; wait 1m45s
  - wait 30s -> lock.front_door = locked
  - binary_sensor.bike_shed = on -> notifies person.orla "shed"
  - binary_sensor.bike_shed = off

- id: delete-asks-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Awning in wind
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind, above: 30}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Awning in rain
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  say: Ditch the awning automation
  given: [cover.awning = open]
  knows:
  - {wants: choice, say: the wind one}
  reference:
  - alias: Awning in rain
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  check: [sensor.wind = 40, cover.awning = open; weather.home = rainy -> cover.awning = closed, binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: delete-asks-ranch2
  rarely: true
  home: ranch2
  existing:
  - alias: Tack light
    trigger:
    - {platform: state, entity_id: binary_sensor.tack_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.tack_room}
  - alias: Barn fan afternoons
    triggers:
    - {trigger: time, at: '14:00:00'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.barn}
  - alias: Barn fan when hot
    trigger:
    - {platform: numeric_state, entity_id: sensor.barn_temperature, above: 85}
    action:
    - service: fan.turn_on
      target: {entity_id: fan.barn}
  say: delete my barn fan automation
  knows:
  - {wants: choice, say: the afternoon one}
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.tack_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.tack_room}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.barn_temperature, above: 85}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.barn}
  check: ['at 14:05', sensor.barn_temperature = 87 -> fan.barn = on, binary_sensor.tack_door = on -> light.tack_room = on]

- id: delete-asks-rectory
  rarely: true
  home: rectory
  existing:
  - alias: Telly time
    trigger:
    - {platform: state, entity_id: media_player.tv, to: playing}
    action:
    - service: scene.turn_on
      target: {entity_id: scene.evening}
  - alias: Conservatory blinds when hot
    triggers:
    - {trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 27}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.conservatory}
  - alias: Conservatory blinds at dusk
    trigger:
    - {platform: sun, event: sunset}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.conservatory}
  say: Could you remove the conservatory blinds automation?
  given: [cover.conservatory = open]
  knows:
  - {wants: choice, say: the dusk one}
  reference:
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 27}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.conservatory}
  check: ['at 22:00', sensor.conservatory_temperature = 28 -> cover.conservatory = closed, media_player.tv = playing -> runs scene.evening]

- id: which-watering-duration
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
    - delay: "00:10:00"
    - service: switch.turn_off
      entity_id: switch.front_sprinklers
  - alias: Veggie watering
    trigger:
    - platform: time
      at: "06:00:00"
    action:
    - service: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:10:00"
    - service: switch.turn_off
      entity_id: switch.veggie_drippers
  say: Make the watering automation run for 25 minutes
  knows:
  - wants: choice
    say: the veggie one
  reference:
  - alias: Lawn watering
    triggers:
    - trigger: time
      at: "05:00:00"
    actions:
    - action: switch.turn_on
      entity_id: switch.front_sprinklers
    - delay: "00:10:00"
    - action: switch.turn_off
      entity_id: switch.front_sprinklers
  - alias: Veggie watering
    triggers:
    - trigger: time
      at: "06:00:00"
    actions:
    - action: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:25:00"
    - action: switch.turn_off
      entity_id: switch.veggie_drippers
  check:
  - at 05:00 -> switch.front_sprinklers = on
  - at 05:09
  - at 05:11 -> switch.front_sprinklers = off
  - at 06:00 -> switch.veggie_drippers = on
  - at 06:24
  - at 06:26 -> switch.veggie_drippers = off

- id: delete-which-gate
  rarely: true
  home: suburb
  existing:
  - &id014
    alias: Pool gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.pool_gate
      from: 'off'
      to: 'on'
      for:
        minutes: 1
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Pool gate is open
  - alias: Side gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.side_gate
      from: 'off'
      to: 'on'
      for:
        minutes: 1
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Side gate is open
  - &id015
    alias: Smoke alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.smoke
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Smoke in the hallway
  say: Remove the gate alert automation, I am not needing it
  knows:
  - wants: choice
    say: the side gate one
  reference:
  - *id014
  - *id015
  check:
  - binary_sensor.side_gate = on; wait 3m
  - binary_sensor.pool_gate = on; wait 50s
  - wait 15s -> notifies person.bronwyn "Pool gate"
  - binary_sensor.smoke = on -> notifies person.bronwyn "Smoke"

- id: coffee-which-one
  rarely: true
  home: terrace
  existing:
  - alias: Weekday coffee
    trigger:
    - {platform: time, at: '06:50:00'}
    condition:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    action:
    - {service: switch.turn_on, entity_id: switch.coffee_maker}
  - alias: Weekend coffee
    triggers:
    - {trigger: time, at: '08:30:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee_maker}
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  say: change the coffee automation to 7:40 am
  knows:
  - {wants: choice, say: the weekend one}
  reference:
  - alias: Weekday coffee
    trigger:
    - {platform: time, at: '06:50:00'}
    condition:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    action:
    - {service: switch.turn_on, entity_id: switch.coffee_maker}
  - alias: Weekend coffee
    triggers:
    - {trigger: time, at: '07:40:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee_maker}
  - alias: Kitchen motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.kitchen_motion, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.worktop_strip}
      data: {brightness_pct: 60}
  now: 2027-04-15 12:00
  check:
  - binary_sensor.kitchen_motion = on -> light.worktop_strip.brightness = 60
  - at fri 06:49
  - at fri 06:50 -> switch.coffee_maker = on
  - switch.coffee_maker = off; at sat 07:39
  - at sat 07:40 -> switch.coffee_maker = on
  - switch.coffee_maker = off; at sat 09:00

- id: fan-speed-which-one
  rarely: true
  home: terrace
  existing:
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 33}
  - alias: Bedroom too warm
    trigger:
    - {platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}
    action:
    - service: fan.turn_on
      entity_id: fan.bedroom
      data: {percentage: 66}
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  say: make the too warm automation put the fan on full speed
  knows:
  - {wants: choice, say: the loft one}
  reference:
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 100}
  - alias: Bedroom too warm
    trigger:
    - {platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}
    action:
    - service: fan.turn_on
      entity_id: fan.bedroom
      data: {percentage: 66}
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  check:
  - sensor.bedroom_temperature = 22.5
  - sensor.bedroom_temperature = 23.5 -> fan.bedroom.speed = 66
  - sensor.bathroom_humidity = 69
  - sensor.bathroom_humidity = 71 -> fan.extractor = on
  - sensor.loft_temperature = 24.5
  - sensor.loft_temperature = 25.5 -> fan.loft.speed = 100

- id: delete-which-one
  rarely: true
  home: terrace
  existing:
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  - alias: Doorbell in the loft
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.loft_speaker, message: Someone is at the door}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  say: get rid of the doorbell automation
  knows:
  - {wants: choice, say: the one in the loft}
  reference:
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  check:
  - event.doorbell = ring -> notifies person.nadia "door"
  - binary_sensor.back_gate = on -> notifies person.gareth "gate"
