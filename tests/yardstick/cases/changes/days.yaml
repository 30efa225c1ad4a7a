# Changing the days on which an existing automation runs. Model-written and model-labelled.

- id: remove-weekday-keep-home
  home: flat
  existing:
    - alias: Toasty towels
      trigger: [{platform: time, at: "06:00:00"}]
      condition:
        - {condition: time, weekday: [mon, tue, wed, thu, fri]}
        - {condition: state, entity_id: person.robin, state: home}
      action: [{service: switch.turn_on, entity_id: switch.towel_rail}]
    - &workday-kettle
      alias: Workday kettle
      triggers: [{trigger: time, at: "06:00:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.kettle}}]
  say: Let Toasty towels run at the weekend as well, would you
  now: 2027-04-16 12:00
  reference:
    - triggers: [{trigger: time, at: "06:00:00"}]
      conditions: [{condition: state, entity_id: person.robin, state: home}]
      actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]
    - *workday-kettle
  check:
    - at sat 06:00 -> switch.towel_rail = on
    - switch.towel_rail = off; person.robin = away; at sun 07:00; person.robin = home
    - at mon 06:00 -> switch.towel_rail = on, switch.kettle = on

- id: trash-day-moved
  home: house
  existing:
    - id: trash_reminder
      alias: Trash reminder
      trigger: [{platform: time, at: "19:00"}]
      condition: [{condition: time, weekday: [mon]}]
      action: [{service: notify.mobile_app_alex_iphone, data_template: {message: "Trash night, it's {{ states('sensor.outdoor_temperature') | int }} out"}}]
    - &piano-reminder
      alias: Piano reminder
      triggers: [{trigger: time, at: "16:00:00"}]
      conditions: [{condition: time, weekday: [mon]}]
      actions: [{action: notify.mobile_app_mia_phone, data: {message: Piano practice}}]
  say: They moved our pickup day, so switch the trash reminder from Monday to Wednesday
  reference:
    - triggers: [{trigger: time, at: "19:00:00"}]
      conditions: [{condition: time, weekday: [wed]}]
      actions: [{action: notify.mobile_app_alex_iphone, data: {message: "Trash night, it's {{ states('sensor.outdoor_temperature') | int }} out"}}]
    - *piano-reminder
  check:
    - at 16:00 -> notifies person.mia "Piano"
    - sensor.outdoor_temperature = 48; at wed 18:59
    - at 19:00 -> notifies person.alex "Trash night, it's 48 out"

- id: add-weekdays-only
  home: house
  existing:
    - alias: Rise and shine
      trigger: [{platform: time, at: "06:30:00"}]
      condition: []
      action: [{service: cover.open_cover, target: {entity_id: cover.master_blinds}}]
    - &fish-morning
      alias: Fish morning
      triggers: [{trigger: time, at: "06:30:00"}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.aquarium_light}}]
  say: Stop opening the master bedroom blinds on weekends!!
  now: 2027-04-15 12:00
  reference:
    - triggers: [{trigger: time, at: "06:30:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: cover.open_cover, entity_id: cover.master_blinds}]
    - *fish-morning
  check:
    - at fri 06:30 -> cover.master_blinds = open, switch.aquarium_light = on
    - cover.master_blinds = closed; switch.aquarium_light = off; at sat 06:30 -> switch.aquarium_light = on
    - at mon 06:29
    - at 06:30 -> cover.master_blinds = open

- id: day
  home: lakehouse
  existing:
  - alias: Propane reminder
    triggers:
    - {trigger: time, at: '09:00:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Check the propane gauge}
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  say: Would you kindly change my propane reminder to Fridays? Tuesday is no good anymore.
  reference:
  - alias: Propane reminder
    triggers:
    - {trigger: time, at: '09:00:00'}
    conditions:
    - condition: time
      weekday: [fri]
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Check the propane gauge}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  check: ['at fri 08:59', 'at 09:00 -> notifies person.walt "propane"', sensor.washer = finished -> notifies person.bonnie "Wash"]

- id: skip-day
  home: lakehouse
  existing:
  - alias: Reveille
    triggers:
    - {trigger: time, at: '06:30:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.loft}
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  say: Reveille can skip Sundays from here on out
  now: 2027-04-16 12:00
  reference:
  - alias: Reveille
    triggers:
    - {trigger: time, at: '06:30:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri, sat]
    actions:
    - action: light.turn_on
      target: {entity_id: light.loft}
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  check: ['at sat 06:30 -> light.loft = on', 'light.loft = off; at mon 06:29', 'at 06:30 -> light.loft = on', input_boolean.winter = on -> switch.bubbler = on]

- id: remove-days-lakehouse
  home: lakehouse
  existing:
  - alias: Morning pot
    triggers:
    - {trigger: time, at: '06:00:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    - {condition: state, entity_id: person.walt, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  say: take the weekends-only restriction off of Morning pot
  reference:
  - alias: Morning pot
    triggers:
    - {trigger: time, at: '06:00:00'}
    conditions:
    - {condition: state, entity_id: person.walt, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  check: ['at tue 06:00 -> switch.coffee = on', 'switch.coffee = off; person.walt = away; at wed 07:00', binary_sensor.boathouse = on -> light.boathouse = on]

- id: roomba-days-brownstone
  rarely: true
  home: brownstone
  existing:
  - &id001
    alias: Laundry done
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
  - alias: Roomba run
    triggers:
    - trigger: time
      at: '10:30:00'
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
  - &id002
    alias: Automation 7
    trigger:
    - platform: state
      entity_id: binary_sensor.cellar_door
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.cellar
  say: Switch the Roomba schedule to Tuesdays and Thursdays
  reference:
  - *id001
  - alias: Roomba run
    triggers:
    - trigger: time
      at: '10:30:00'
    conditions:
    - condition: time
      weekday:
      - tue
      - thu
    actions:
    - action: vacuum.start
      target:
        entity_id: vacuum.roomba
  - *id002
  check:
  - sensor.dryer_power = 2400; wait 5m; sensor.dryer_power = 2; wait 110s
  - wait 15s -> notifies person.noemi "dryer"
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off
  - at tue 10:29
  - at 10:30 -> vacuum.roomba = cleaning
  - vacuum.roomba = docked; at thu 10:29
  - at 10:30 -> vacuum.roomba = cleaning
  - vacuum.roomba = docked; at mon 11:00

- id: trash-add-day
  rarely: true
  home: brownstone
  existing:
  - &id003
    alias: Alternate side parking
    triggers:
    - trigger: time
      at: 08:00:00
    conditions:
    - condition: time
      weekday:
      - thu
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Move the car
  - alias: Trash night
    trigger:
    - platform: time
      at: '20:00:00'
    condition:
    - condition: time
      weekday:
      - tue
    action:
    - service: notify.mobile_app_desmond_pixel
      data:
        message: Put the trash on the curb
  say: sanitation added a pickup so the trash reminder needs to go out friday as well as tuesday
  reference:
  - *id003
  - alias: Trash night
    trigger:
    - platform: time
      at: '20:00:00'
    condition:
    - condition: time
      weekday:
      - tue
      - fri
    action:
    - service: notify.mobile_app_desmond_pixel
      data:
        message: Put the trash on the curb
  check:
  - at tue 19:59
  - at 20:00 -> notifies person.desmond "trash"
  - at thu 07:59
  - at 08:00 -> notifies person.noemi "car"
  - at fri 19:59
  - at 20:00 -> notifies person.desmond "trash"
  - at mon 21:00

- id: shades-weekdays
  rarely: true
  home: brownstone
  existing:
  - &id004
    alias: Parlor shades up
    trigger:
    - platform: time
      at: 08:30:00
    action:
    - service: cover.open_cover
      entity_id: cover.parlor_shades
  - alias: Bedroom shades up
    triggers:
    - trigger: time
      at: 07:10:00
    actions:
    - action: cover.set_cover_position
      target:
        entity_id: cover.bedroom_shades
      data:
        position: 70
  say: Stop the bedroom shades opening on Saturdays and Sundays, we'd like to sleep in
  given:
  - cover.parlor_shades = closed
  - cover.bedroom_shades = closed
  reference:
  - *id004
  - alias: Bedroom shades up
    triggers:
    - trigger: time
      at: 07:10:00
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
    - action: cover.set_cover_position
      target:
        entity_id: cover.bedroom_shades
      data:
        position: 70
  check:
  - at 07:09
  - at 07:10 -> cover.bedroom_shades.position = 70
  - at 08:29
  - at 08:30 -> cover.parlor_shades = open
  - at fri 12:00; cover.bedroom_shades = closed; cover.parlor_shades = closed; at sat 08:29
  - at 08:30 -> cover.parlor_shades = open
  - at mon 07:09
  - at 07:10 -> cover.bedroom_shades.position = 70

- id: trash-day-moved-cabin
  rarely: true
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
  - &id005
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
  - *id005
  check:
  - at wed 18:59
  - at wed 19:00 -> notifies person.russ "trash cans"
  - at thu 17:59
  - at thu 18:00 -> notifies person.tess "Recycling"
  - at fri 20:00

- id: roomba-days-cabin
  rarely: true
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
  - &id006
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
  - *id006
  check:
  - at wed 09:59
  - at wed 10:00 -> vacuum.roomba = cleaning
  - vacuum.roomba = docked; at thu 18:00 -> notifies person.tess "Recycling"
  - at sat 09:59
  - at sat 10:00 -> vacuum.roomba = cleaning
  - vacuum.roomba = docked; at mon 09:59
  - at mon 10:00 -> vacuum.roomba = cleaning

- id: garbage-day
  rarely: true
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

- id: blinds-weekdays
  rarely: true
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

- id: roomba-drop-friday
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

- id: bins-day
  rarely: true
  home: croft
  existing:
  - alias: Bins to the road end
    trigger:
    - platform: time
      at: '18:30:00'
    condition:
    - condition: time
      weekday:
      - wed
    action:
    - service: notify.mobile_app_isla_iphone
      data:
        message: Take the bins down to the road end
  - &id007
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
  - &id008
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
  say: Council's moved the collection again. Bin reminder on Sunday now, not Wednesday, same time.
  reference:
  - alias: Bins to the road end
    trigger:
    - platform: time
      at: '18:30:00'
    condition:
    - condition: time
      weekday:
      - sun
    action:
    - service: notify.mobile_app_isla_iphone
      data:
        message: Take the bins down to the road end
  - *id007
  - *id008
  check:
  - binary_sensor.postbox = on -> announces media_player.kitchen "post"
  - binary_sensor.postbox = off
  - binary_sensor.road_gate = on; wait 590s
  - wait 15s -> notifies person.morag "road gate", notifies person.isla "road gate"
  - binary_sensor.road_gate = off
  - at sun 18:29
  - at 18:30 -> notifies person.isla "bins"

- id: bus-not-friday
  rarely: true
  home: croft
  existing:
  - &id009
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
  - alias: School bus
    triggers:
    - trigger: time
      at: 07:45:00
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
        media_player_entity_id: media_player.kitchen
        message: The bus is on its way
  say: no school bus announcement on fridays any more
  reference:
  - *id009
  - alias: School bus
    triggers:
    - trigger: time
      at: 07:45:00
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen
        message: The bus is on its way
  check:
  - binary_sensor.postbox = on -> announces media_player.kitchen "post"
  - binary_sensor.postbox = off
  - at tue 07:44
  - at 07:45 -> announces media_player.kitchen "bus"
  - at wed 07:44
  - at 07:45 -> announces media_player.kitchen "bus"
  - at thu 07:44
  - at 07:45 -> announces media_player.kitchen "bus"
  - at mon 07:44
  - at 07:45 -> announces media_player.kitchen "bus"

- id: vacuum-swap-one-day
  rarely: true
  home: lodge
  existing:
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Dana's back
      triggers: [{trigger: state, entity_id: person.dana, to: home}]
      actions: [{action: light.turn_on, target: {entity_id: light.chandelier}}]
    - alias: Sweep
      triggers: [{trigger: time, at: '14:00:00'}]
      conditions: [{condition: time, weekday: [tue, fri]}]
      actions: [{action: vacuum.start, target: {entity_id: vacuum.robot}}]
  say: on the sweep automation swap tuesday for wednesday
  reference:
    - alias: Sweep
      triggers: [{trigger: time, at: '14:00:00'}]
      conditions: [{condition: time, weekday: [wed, fri]}]
      actions: [{action: vacuum.start, target: {entity_id: vacuum.robot}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Dana's back
      triggers: [{trigger: state, entity_id: person.dana, to: home}]
      actions: [{action: light.turn_on, target: {entity_id: light.chandelier}}]
  check:
    - 'at wed 13:59'
    - 'at 14:00 -> vacuum.robot = cleaning'
    - 'vacuum.robot = docked; at fri 13:59'
    - 'at 14:00 -> vacuum.robot = cleaning'
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100
    - person.dana = away; person.dana = home -> light.chandelier = on

- id: remove-weekday-condition
  rarely: true
  home: lodge
  existing:
    - alias: First pot
      triggers: [{trigger: time, at: '05:45:00'}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.percolator}}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  now: '2027-04-16 12:00'
  say: 'retired!! percolator automation every day now, not just weekdays'
  reference:
    - alias: First pot
      triggers: [{trigger: time, at: '05:45:00'}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.percolator}}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  check:
    - 'at sat 05:45 -> switch.percolator = on'
    - 'switch.percolator = off; at sun 05:45 -> switch.percolator = on'
    - 'switch.percolator = off; at mon 05:45 -> switch.percolator = on'
    - cover.awning = open; sensor.wind = 35 -> cover.awning = closed

- id: wake-add-saturday
  rarely: true
  home: mews
  existing:
  - &c33_1
    alias: Desk lamp
    triggers:
    - {trigger: state, entity_id: binary_sensor.box_room_presence, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {brightness_pct: 90, color_temp_kelvin: 5000}
  - alias: Wake up light
    triggers:
    - {trigger: time, at: '07:00:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: light.turn_on
      target: {entity_id: light.locker_lamp}
      data: {brightness_pct: 50}
  - &c33_2
    alias: Morning curtains
    triggers:
    - {trigger: time, at: '07:45:00'}
    actions:
    - action: cover.open_cover
      target:
        entity_id: [cover.sitting_room_curtains, cover.bedroom_blind]
  say: add saturdays to my wake up light
  reference:
  - *c33_1
  - alias: Wake up light
    triggers:
    - {trigger: time, at: '07:00:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri, sat]
    actions:
    - action: light.turn_on
      target: {entity_id: light.locker_lamp}
      data: {brightness_pct: 50}
  - *c33_2
  check:
  - binary_sensor.box_room_presence = on -> light.desk_lamp.brightness = 90, light.desk_lamp.kelvin = 5000
  - at tue 06:59; light.locker_lamp = off
  - at tue 07:00 -> light.locker_lamp.brightness = 50
  - at tue 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at tue 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at wed 06:59; light.locker_lamp = off
  - at wed 07:00 -> light.locker_lamp.brightness = 50
  - at wed 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at wed 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at thu 06:59; light.locker_lamp = off
  - at thu 07:00 -> light.locker_lamp.brightness = 50
  - at thu 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at thu 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at fri 06:59; light.locker_lamp = off
  - at fri 07:00 -> light.locker_lamp.brightness = 50
  - at fri 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at fri 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at sat 06:59; light.locker_lamp = off
  - at sat 07:00 -> light.locker_lamp.brightness = 50
  - at sat 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at sat 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at sun 06:59; light.locker_lamp = off; at sun 07:00; wait 20s
  - at sun 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at sun 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at mon 06:59; light.locker_lamp = off
  - at mon 07:00 -> light.locker_lamp.brightness = 50
  - at mon 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at mon 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open

- id: cleaner-day
  rarely: true
  home: penthouse
  existing:
  - alias: Cleaner reminder
    triggers:
    - {trigger: time, at: '08:00:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Leave the key out}
  - alias: Recycling reminder
    trigger:
    - {platform: time, at: '09:00:00'}
    condition:
    - condition: time
      weekday: [tue]
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Recycling down}
  say: The cleaner's coming a day later now. Move the cleaner reminder from Tuesdays to Wednesdays.
  reference:
  - alias: Cleaner reminder
    triggers:
    - {trigger: time, at: '08:00:00'}
    conditions:
    - condition: time
      weekday: [wed]
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Leave the key out}
  - alias: Recycling reminder
    triggers:
    - {trigger: time, at: '09:00:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Recycling down}
  check: ['at tue 08:05', 'at 09:00 -> notifies person.nadia "Recycling"', 'at wed 07:59', 'at 08:00 -> notifies person.nadia "key"', 'at 09:05']

- id: add-weekdays
  rarely: true
  home: penthouse
  existing:
  - alias: Espresso warm-up
    triggers:
    - {trigger: time, at: '06:40:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.espresso}
  - alias: Study light
    trigger:
    - {platform: state, entity_id: binary_sensor.study, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.study}
  say: ugh the espresso automation ran on Sunday. weekdays only from now on
  now: 2027-04-15 12:00
  reference:
  - alias: Espresso warm-up
    triggers:
    - {trigger: time, at: '06:40:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.espresso}
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  check: ['at fri 06:40 -> switch.espresso = on', 'switch.espresso = off; at mon 06:39', 'at 06:40 -> switch.espresso = on', binary_sensor.study = on -> light.study = on]

- id: remove-days-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Water the planters
    triggers:
    - {trigger: time, at: '06:00:00'}
    conditions:
    - condition: time
      weekday: [mon, thu]
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.planters}
    - delay: {minutes: 10}
    - action: valve.close_valve
      target: {entity_id: valve.planters}
  - alias: Dishes done
    trigger:
    - {platform: state, entity_id: sensor.dishwasher, to: finished}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  say: Water the planters is only Mondays and Thursdays. It's getting warm, so make it daily.
  reference:
  - alias: Water the planters
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.planters}
    - delay: {minutes: 10}
    - action: valve.close_valve
      target: {entity_id: valve.planters}
  - alias: Dishes done
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  check: ['at tue 06:09 -> valve.planters = open', 'at 06:11 -> valve.planters = closed', 'at wed 06:01 -> valve.planters = open', 'at 06:11 -> valve.planters = closed', sensor.dishwasher
      = finished -> notifies person.nadia "Dishes"]

- id: orchard-days
  rarely: true
  home: ranch2
  existing:
  - id: '1681247204914'
    alias: Well house leak
    trigger:
    - {platform: state, entity_id: binary_sensor.well_leak, to: 'on'}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.well_pump}
  - alias: Orchard watering
    triggers:
    - {trigger: time, at: '05:00:00'}
    conditions:
    - condition: time
      weekday: [wed, sat]
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.orchard}
    - delay: {minutes: 60}
    - action: valve.close_valve
      target: {entity_id: valve.orchard}
  say: County changed our water days. Orchard watering is Tuesday and Friday now.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.well_leak, to: 'on'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
  - triggers:
    - {trigger: time, at: '05:00:00'}
    conditions:
    - condition: time
      weekday: [tue, fri]
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.orchard}
    - delay: {minutes: 60}
    - action: valve.close_valve
      target: {entity_id: valve.orchard}
  check: ['at tue 05:59 -> valve.orchard = open', 'at 06:01 -> valve.orchard = closed', 'at wed 05:30', 'at fri 05:30 -> valve.orchard = open', 'at 06:01 -> valve.orchard
      = closed', 'at sat 05:30', switch.well_pump = on; binary_sensor.well_leak = on -> switch.well_pump = off]

- id: weekdays
  rarely: true
  home: ranch2
  existing:
  - alias: Wake up lamp
    trigger:
    - {platform: time, at: '05:30:00'}
    action:
    - service: light.turn_on
      target: {entity_id: light.nightstand}
  - alias: Coffee
    triggers:
    - {trigger: time, at: '05:30:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  say: the wake up lamp automation shouldnt go off saturday or sunday
  now: 2027-04-15 12:00
  reference:
  - triggers:
    - {trigger: time, at: '05:30:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: light.turn_on
      target: {entity_id: light.nightstand}
  - triggers:
    - {trigger: time, at: '05:30:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  check: ['at fri 05:30 -> light.nightstand = on, switch.coffee = on', 'light.nightstand = off; switch.coffee = off; at sat 05:35 -> switch.coffee = on', 'at mon
      05:29', 'at 05:30 -> light.nightstand = on']

- id: choir-day
  rarely: true
  home: rectory
  existing:
  - alias: Bins reminder
    trigger:
    - {platform: time, at: '20:00:00'}
    condition:
    - condition: time
      weekday: [tue]
    action:
    - service: notify.mobile_app_tobias_pixel
      data: {message: Bins out}
  - alias: Choir reminder
    trigger:
    - {platform: time, at: '18:30:00'}
    condition:
    - condition: time
      weekday: [tue]
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: Choir in half an hour}
  say: Choir's on Thursdays now, not Tuesdays. Sort the reminder out, would you?
  reference:
  - triggers:
    - {trigger: time, at: '20:00:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_tobias_pixel
      data: {message: Bins out}
  - triggers:
    - {trigger: time, at: '18:30:00'}
    conditions:
    - condition: time
      weekday: [thu]
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Choir in half an hour}
  check: ['at tue 19:59', 'at 20:00 -> notifies person.tobias "Bins"', 'at thu 18:29', 'at 18:30 -> notifies person.miriam "Choir in half an hour"', 'at fri 21:00']

- id: not-sundays
  rarely: true
  home: rectory
  existing:
  - alias: Elevenses
    triggers:
    - {trigger: time, at: '10:30:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.urn}
  - alias: Hoover
    trigger:
    - {platform: time, at: '10:30:00'}
    action:
    - service: vacuum.start
      target: {entity_id: vacuum.robot}
  say: No more hoovering on Sundays. Other days as they are.
  now: 2027-04-16 12:00
  reference:
  - triggers:
    - {trigger: time, at: '10:30:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.urn}
  - triggers:
    - {trigger: time, at: '10:30:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri, sat]
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.robot}
  check: ['at sat 10:30 -> vacuum.robot = cleaning, switch.urn = on', 'vacuum.robot = docked; switch.urn = off; at sun 10:35 -> switch.urn = on', 'at mon 10:30 ->
      vacuum.robot = cleaning']

- id: every-day
  rarely: true
  home: rectory
  existing:
  - alias: Water the roses
    triggers:
    - {trigger: time, at: '06:00:00'}
    conditions:
    - condition: time
      weekday: [mon, thu]
    - {condition: template, value_template: '{{ states(''weather.home'') not in [''rainy'', ''pouring''] }}'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.rose_hose}
    - delay: {minutes: 20}
    - action: valve.close_valve
      target: {entity_id: valve.rose_hose}
  - id: '1612210750923'
    alias: Greenhouse venting
    trigger:
    - {platform: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    action:
    - service: cover.open_cover
      target: {entity_id: cover.vent}
  say: Roses are parched - Water the roses should be every day from now on, still not when it's raining though
  given: [weather.home = sunny]
  reference:
  - triggers:
    - {trigger: time, at: '06:00:00'}
    conditions:
    - {condition: template, value_template: '{{ states(''weather.home'') not in [''rainy'', ''pouring''] }}'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.rose_hose}
    - delay: {minutes: 20}
    - action: valve.close_valve
      target: {entity_id: valve.rose_hose}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.vent}
  check: ['at tue 06:19 -> valve.rose_hose = open', 'at 06:21 -> valve.rose_hose = closed', 'weather.home = rainy; at wed 06:10', cover.vent = closed; sensor.greenhouse_temperature
      = 27; sensor.greenhouse_temperature = 29 -> cover.vent = open]

- id: bin-night-moved
  rarely: true
  home: suburb
  existing:
  - alias: Bin night
    trigger:
    - platform: time
      at: "19:00:00"
    condition:
    - condition: time
      weekday:
      - tue
    action:
    - service: notify.mobile_app_bron_iphone
      data:
        message: Put the bins out
  - alias: Netball reminder
    trigger:
    - platform: time
      at: "16:00:00"
    condition:
    - condition: time
      weekday:
      - tue
    action:
    - service: notify.mobile_app_tilly_pixel
      data:
        message: Netball training at five
  say: Council's changed our collection day, so the bin reminder needs to be Wednesdays now instead of Tuesdays.
  reference:
  - alias: Bin night
    triggers:
    - trigger: time
      at: "19:00:00"
    conditions:
    - condition: time
      weekday:
      - wed
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Put the bins out
  - alias: Netball reminder
    triggers:
    - trigger: time
      at: "16:00:00"
    conditions:
    - condition: time
      weekday:
      - tue
    actions:
    - action: notify.mobile_app_tilly_pixel
      data:
        message: Netball training at five
  check:
  - at tue 15:59
  - at tue 16:00 -> notifies person.tilly "Netball"
  - at wed 18:59
  - at wed 19:00 -> notifies person.bronwyn "bins"
  - at thu 20:00

- id: vacuum-drop-day
  rarely: true
  home: suburb
  existing:
  - alias: Dusty clean
    triggers:
    - trigger: time
      at: "10:00:00"
    conditions:
    - condition: time
      weekday:
      - mon
      - wed
      - fri
    actions:
    - action: vacuum.start
      target:
        entity_id: vacuum.dusty
  - &id010
    alias: Empty Dusty reminder
    triggers:
    - trigger: time
      at: "17:00:00"
    conditions:
    - condition: time
      weekday:
      - fri
    actions:
    - action: notify.mobile_app_galaxy_s24
      data:
        message: Empty the vacuum
  say: take friday off dustys cleaning schedule im working from home fridays now
  reference:
  - alias: Dusty clean
    triggers:
    - trigger: time
      at: "10:00:00"
    conditions:
    - condition: time
      weekday:
      - mon
      - wed
    actions:
    - action: vacuum.start
      target:
        entity_id: vacuum.dusty
  - *id010
  check:
  - at wed 09:59
  - at wed 10:00 -> vacuum.dusty = cleaning
  - vacuum.dusty = docked; at fri 16:59
  - at fri 17:00 -> notifies person.dinesh "Empty"
  - at mon 09:59
  - at mon 10:00 -> vacuum.dusty = cleaning

- id: drippers-add-day
  rarely: true
  home: suburb
  existing:
  - alias: Lawn watering
    trigger:
    - platform: time
      at: "05:00:00"
    condition:
    - condition: time
      weekday:
      - thu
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
    condition:
    - condition: time
      weekday:
      - tue
      - thu
    action:
    - service: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:15:00"
    - service: switch.turn_off
      entity_id: switch.veggie_drippers
  say: 'Veggie watering: add Saturday'
  reference:
  - alias: Lawn watering
    triggers:
    - trigger: time
      at: "05:00:00"
    conditions:
    - condition: time
      weekday:
      - thu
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
    conditions:
    - condition: time
      weekday:
      - tue
      - thu
      - sat
    actions:
    - action: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:15:00"
    - action: switch.turn_off
      entity_id: switch.veggie_drippers
  check:
  - at tue 06:00 -> switch.veggie_drippers = on
  - at 06:16 -> switch.veggie_drippers = off
  - at thu 05:00 -> switch.front_sprinklers = on
  - at 05:19
  - at 05:21 -> switch.front_sprinklers = off
  - at 06:00 -> switch.veggie_drippers = on
  - at 06:16 -> switch.veggie_drippers = off
  - at sat 05:59
  - at sat 06:00 -> switch.veggie_drippers = on
  - at 06:14
  - at 06:16 -> switch.veggie_drippers = off
  - at sun 07:00

- id: shutters-weekdays-only
  rarely: true
  home: suburb
  existing:
  - alias: Rise and shine
    triggers:
    - trigger: time
      at: "06:45:00"
    actions:
    - action: cover.open_cover
      target:
        entity_id: cover.bedroom_shutters
  - &id011
    alias: Bedroom shutters evening
    triggers:
    - trigger: time
      at: "20:30:00"
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.bedroom_shutters
  say: We'd love a sleep in! Could the automation that opens the bedroom shutters skip Saturdays and Sundays?
  now: 2027-04-15 21:00
  given:
  - cover.bedroom_shutters = closed
  reference:
  - alias: Rise and shine
    triggers:
    - trigger: time
      at: "06:45:00"
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
    - action: cover.open_cover
      target:
        entity_id: cover.bedroom_shutters
  - *id011
  check:
  - at fri 06:45 -> cover.bedroom_shutters = open
  - at fri 20:30 -> cover.bedroom_shutters = closed
  - at sat 08:00
  - cover.bedroom_shutters = open; at sat 20:30 -> cover.bedroom_shutters = closed
  - at mon 06:44
  - at mon 06:45 -> cover.bedroom_shutters = open

- id: bin-day-moved
  rarely: true
  home: terrace
  existing:
  - alias: Bin reminder
    triggers:
    - {trigger: time, at: '19:00:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Put the bins out}
  - alias: PE kit reminder
    triggers:
    - {trigger: time, at: '19:30:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_moto_g54
      data: {message: Pack your PE kit}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  say: Council's changed our collection day AGAIN. Bin reminder needs to be Wednesdays not Tuesdays
  reference:
  - alias: Bin reminder
    triggers:
    - {trigger: time, at: '19:00:00'}
    conditions:
    - condition: time
      weekday: [wed]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Put the bins out}
  - alias: PE kit reminder
    triggers:
    - {trigger: time, at: '19:30:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_moto_g54
      data: {message: Pack your PE kit}
  - alias: Doorbell to phone
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: notify.mobile_app_fairphone_5
      data: {message: Someone is at the door}
  check:
  - event.doorbell = ring -> notifies person.nadia "door"
  - at tue 19:29
  - at tue 19:30 -> notifies person.elsie "PE kit"
  - at wed 18:59
  - at wed 19:00 -> notifies person.nadia "bins"
  - at fri 20:00

- id: hoover-add-saturday
  rarely: true
  home: terrace
  existing:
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
  - alias: Hoover run
    trigger:
    - {platform: time, at: '10:00:00'}
    condition:
    - condition: time
      weekday: [mon, thu]
    action:
    - {service: vacuum.start, entity_id: vacuum.hoover}
  say: have the hoover run do saturdays as well
  reference:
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
  - alias: Hoover run
    trigger:
    - {platform: time, at: '10:00:00'}
    condition:
    - condition: time
      weekday: [mon, thu, sat]
    action:
    - {service: vacuum.start, entity_id: vacuum.hoover}
  check:
  - switch.iron = on; wait 19m
  - wait 90s -> switch.iron = off
  - at thu 09:59
  - at thu 10:00 -> vacuum.hoover = cleaning
  - vacuum.hoover = docked; at sat 09:59
  - at sat 10:00 -> vacuum.hoover = cleaning
  - vacuum.hoover = docked; at mon 09:59
  - at mon 10:00 -> vacuum.hoover = cleaning

- id: curtains-not-weekends
  rarely: true
  home: terrace
  existing:
  - alias: Rise and shine
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bedroom_curtains}
  - alias: Curtains for the night
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.bedroom_curtains}
  say: The bedroom curtains opening at 7 on a Sunday is killing me. Make that one weekdays only.
  given: [cover.bedroom_curtains = open]
  reference:
  - alias: Rise and shine
    triggers:
    - {trigger: time, at: '07:00:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bedroom_curtains}
  - alias: Curtains for the night
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.bedroom_curtains}
  check:
  - at 20:59
  - at 21:00 -> cover.bedroom_curtains = closed
  - at tue 06:59
  - at tue 07:00 -> cover.bedroom_curtains = open
  - at 21:01 -> cover.bedroom_curtains = closed
  - at wed 07:01 -> cover.bedroom_curtains = open
  - at 21:01 -> cover.bedroom_curtains = closed
  - at thu 07:01 -> cover.bedroom_curtains = open
  - at 21:01 -> cover.bedroom_curtains = closed
  - at fri 07:01 -> cover.bedroom_curtains = open
  - at 21:01 -> cover.bedroom_curtains = closed
  - at mon 06:59
  - at mon 07:00 -> cover.bedroom_curtains = open

- id: office-drop-friday
  rarely: true
  home: terrace
  existing:
  - alias: Office warm-up
    triggers:
    - {trigger: time, at: '08:15:00'}
    conditions:
    - condition: time
      weekday: [tue, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.loft_heater}
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 33}
  - alias: Smoke
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is going off'}
  say: i dont work fridays any more so take friday off the office warm up
  reference:
  - alias: Office warm-up
    triggers:
    - {trigger: time, at: '08:15:00'}
    conditions:
    - condition: time
      weekday: [tue, thu]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.loft_heater}
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 33}
  - alias: Smoke
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, from: 'off', to: 'on'}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is going off'}
  check:
  - sensor.loft_temperature = 24.5
  - sensor.loft_temperature = 25.5 -> fan.loft.speed = 33
  - binary_sensor.smoke = on -> notifies person.nadia "Smoke Alarm"
  - sensor.loft_temperature = 18; at tue 08:14
  - at tue 08:15 -> switch.loft_heater = on
  - switch.loft_heater = off; at thu 08:14
  - at thu 08:15 -> switch.loft_heater = on
  - switch.loft_heater = off; at mon 09:00
