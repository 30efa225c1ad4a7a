# Changing the devices that an existing automation acts on. Model-written and model-labelled.

- id: kettle-to-coffee-machine
  home: flat
  existing:
    - alias: Button
      triggers: [{trigger: state, entity_id: event.bedside_button}]
      actions:
        - choose:
            - conditions: "{{ trigger.to_state.attributes.event_type == 'single_press' }}"
              sequence: [{action: light.toggle, target: {entity_id: light.bedside_lamp}}]
            - conditions: "{{ trigger.to_state.attributes.event_type == 'double_press' }}"
              sequence: [{action: switch.turn_on, target: {entity_id: switch.kettle}}]
    - &home-time-tea
      alias: Home time tea
      triggers: [{trigger: state, entity_id: person.robin, to: home}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.kettle}}]
  say: Double pressing the bedside button currently does the kettle; I'd rather it did the coffee machine
  given: [person.robin = work]
  reference:
    - triggers: [{trigger: state, entity_id: event.bedside_button}]
      actions:
        - choose:
            - conditions: "{{ trigger.to_state.attributes.event_type == 'single_press' }}"
              sequence: [{action: light.toggle, entity_id: light.bedside_lamp}]
            - conditions: "{{ trigger.to_state.attributes.event_type == 'double_press' }}"
              sequence: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
    - *home-time-tea
  check:
    - event.bedside_button = double_press -> switch.coffee_machine = on
    - event.bedside_button = single_press -> light.bedside_lamp = on
    - person.robin = home -> switch.kettle = on

- id: swap-ceiling-for-lamp
  home: house
  existing:
    - alias: Office lights
      trigger: [{platform: state, entity_id: binary_sensor.office_occupancy, to: ["on", "off"]}]
      action:
        - if: [{condition: state, entity_id: binary_sensor.office_occupancy, state: "on"}]
          then: [{service: light.turn_on, target: {entity_id: light.office_ceiling}}]
          else: [{service: light.turn_off, target: {entity_id: light.office_ceiling}}]
    - &office-heat
      alias: Office heat
      triggers: [{trigger: numeric_state, entity_id: sensor.office_temperature, below: 62}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.space_heater}}]
  say: My office lights automation should use the desk lamp in place of the ceiling light
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.office_occupancy, to: ["on", "off"]}]
      actions: [{action: "light.turn_{{ trigger.to_state.state }}", entity_id: light.office_desk}]
    - *office-heat
  check:
    - binary_sensor.office_occupancy = on -> light.office_desk = on
    - light.office_ceiling = on; binary_sensor.office_occupancy = off -> light.office_desk = off
    - sensor.office_temperature = 60 -> switch.space_heater = on

- id: drop-one-light-from-list
  home: house
  existing:
    - &outside-lights-out
      alias: Outside lights out
      triggers: [{trigger: time, at: "01:00:00"}]
      actions: [{action: light.turn_off, target: {entity_id: [light.patio, light.porch]}}]
    - alias: Lights out
      trigger: [{platform: time, at: "23:00:00"}]
      action: [{service: light.turn_off, entity_id: [light.kitchen_ceiling, light.reading_lamp, light.entryway]}]
    - &reading-time
      alias: Reading time
      triggers: [{trigger: time, at: "20:00:00"}]
      actions: [{action: light.turn_on, target: {entity_id: light.reading_lamp}}]
  say: leave the reading lamp out of the lights out automation
  given: [light.kitchen_ceiling = on, light.entryway = on]
  reference:
    - triggers: [{trigger: time, at: "23:00:00"}]
      actions: [{action: light.turn_off, entity_id: [light.kitchen_ceiling, light.entryway]}]
    - *reading-time
    - *outside-lights-out
  check:
    - at 20:00 -> light.reading_lamp = on
    - at 23:00 -> light.kitchen_ceiling = off, light.entryway = off
    - light.patio = on; at 01:00 -> light.patio = off

- id: swap-light-lakehouse
  home: lakehouse
  existing:
  - alias: TV time
    triggers:
    - trigger: state
      entity_id: media_player.tv
      to: [playing, 'off']
    actions:
    - if:
      - {condition: state, entity_id: media_player.tv, state: playing}
      then:
      - action: light.turn_on
        target: {entity_id: light.chandelier}
      else:
      - action: light.turn_off
        target: {entity_id: light.chandelier}
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  say: TV time should be using the mantel lamp, not the chandelier
  reference:
  - alias: TV time
    triggers:
    - trigger: state
      entity_id: media_player.tv
      to: [playing, 'off']
    actions:
    - if:
      - {condition: state, entity_id: media_player.tv, state: playing}
      then:
      - action: light.turn_on
        target: {entity_id: light.mantel}
      else:
      - action: light.turn_off
        target: {entity_id: light.mantel}
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  check: [media_player.tv = playing -> light.mantel = on, light.chandelier = on; media_player.tv = off -> light.mantel = off, input_boolean.winter = on -> switch.bubbler =
      on]

- id: swap-speaker-lakehouse
  home: lakehouse
  existing:
  - alias: Doorbell announcement
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: Company is here}
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  say: We're outside all summer so move the doorbell announcement over to the deck speaker
  reference:
  - alias: Doorbell announcement
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.deck, message: Company is here}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  check: [event.doorbell = ring -> announces media_player.deck "Company", sensor.washer = finished -> notifies person.bonnie "Wash"]

- id: drop-light-lakehouse
  home: lakehouse
  existing:
  - alias: Evening glow
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: light.turn_on
      target:
        entity_id: [light.deck, light.mantel, light.sink]
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: Pull the deck lights from the Evening glow automation, they draw mosquitoes
  reference:
  - alias: Evening glow
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: light.turn_on
      target:
        entity_id: [light.mantel, light.sink]
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  check: ['at 20:00 -> light.mantel = on, light.sink = on', binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: button-spare-studio
  rarely: true
  home: brownstone
  existing:
  - alias: Bedtime button
    triggers:
    - trigger: state
      entity_id: event.nightstand_button
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''double_press'' }}'
    actions:
    - action: light.turn_off
      target:
        entity_id:
        - light.chandelier
        - light.island
        - light.studio
    - action: script.lock_up
  - &id001
    alias: Studio window cuts heater
    triggers:
    - trigger: state
      entity_id: binary_sensor.studio_window
      to: 'on'
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.space_heater
  - &id002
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
  say: hey so desmond works late upstairs and my bedtime button keeps killing his light can you take the studio light out of it
  given:
  - light.chandelier = on
  - light.island = on
  - light.studio = on
  - lock.front_door = locked
  reference:
  - alias: Bedtime button
    triggers:
    - trigger: state
      entity_id: event.nightstand_button
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''double_press'' }}'
    actions:
    - action: light.turn_off
      target:
        entity_id:
        - light.chandelier
        - light.island
    - action: script.lock_up
  - *id001
  - *id002
  check:
  - switch.space_heater = on; binary_sensor.studio_window = on -> switch.space_heater = off
  - binary_sensor.studio_window = off
  - lock.front_door = unlocked; wait 290s
  - wait 15s -> lock.front_door = locked
  - event.nightstand_button = single_press
  - event.nightstand_button = double_press -> light.chandelier = off, light.island = off, runs script.lock_up

- id: welcome-other-light
  rarely: true
  home: cabin
  existing:
  - &id003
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
  - &id004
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
  - *id003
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
  - *id004
  check:
  - person.gwen = away; lock.mudroom_door = locked
  - person.gwen = home -> light.island_pendants.brightness = 70, lock.mudroom_door = unlocked
  - person.tess = away
  - person.tess = home -> notifies person.gwen "got home"
  - person.russ = away
  - person.russ = home -> switch.boot_dryer = on
  - wait 59m
  - wait 2m -> switch.boot_dryer = off

- id: sauna-other-speaker
  rarely: true
  home: cabin
  existing:
  - &id005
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
  - &id006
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
  - *id005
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
  - *id006
  check:
  - sensor.sauna_temperature = 164
  - sensor.sauna_temperature = 166 -> announces media_player.deck_speaker "sauna is hot"
  - event.doorbell = ring -> announces media_player.kitchen_speaker "front door"
  - event.kitchen_button = single_press
  - event.kitchen_button = long_press -> switch.sauna_heater = on
  - wait 59m
  - wait 2m -> switch.sauna_heater = off

- id: lockup-add-door
  rarely: true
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

- id: welcome-swap-light
  rarely: true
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

- id: button-double
  rarely: true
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

- id: outside-keep-porch
  rarely: true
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

- id: bus-speaker
  rarely: true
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

- id: post-speaker
  rarely: true
  home: croft
  existing:
  - &id007
    alias: Someone at the door
    trigger:
    - platform: state
      entity_id: event.doorbell
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: Doorbell rang
  - alias: Postie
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
    alias: Workshop shutdown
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
  say: I'm out in the shed most mornings so play the post announcement on the workshop speaker instead of the kitchen
  reference:
  - *id007
  - alias: Postie
    triggers:
    - trigger: state
      entity_id: binary_sensor.postbox
      to: 'on'
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.workshop
        message: The post has arrived
  - *id008
  check:
  - event.doorbell = ring -> notifies person.morag "Doorbell"
  - binary_sensor.workshop_presence = on; light.workshop = on; switch.compressor = on; binary_sensor.workshop_presence = off; wait 19m
  - wait 70s -> light.workshop = off, switch.compressor = off
  - binary_sensor.postbox = on -> announces media_player.workshop "post"

- id: gloaming-swap-light
  rarely: true
  home: croft
  existing:
  - &id009
    alias: Kitchen button scene
    triggers:
    - trigger: state
      entity_id: event.kitchen_button
    conditions:
    - condition: state
      entity_id: event.kitchen_button
      attribute: event_type
      state: long_press
    actions:
    - action: scene.turn_on
      target:
        entity_id: scene.film
  - alias: Gloaming
    triggers:
    - trigger: sun
      event: sunset
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.curtains
    - action: light.turn_on
      target:
        entity_id: light.wall_lights
      data:
        brightness_pct: 55
  - &id010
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
  say: swap the wall lights for the standard lamp in gloaming
  given:
  - cover.curtains = open
  reference:
  - *id009
  - alias: Gloaming
    triggers:
    - trigger: sun
      event: sunset
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.curtains
    - action: light.turn_on
      target:
        entity_id: light.standard_lamp
      data:
        brightness_pct: 55
  - *id010
  check:
  - event.kitchen_button = single_press
  - event.kitchen_button = long_press -> runs scene.film
  - binary_sensor.porch_door = on -> light.lobby = on
  - light.lobby = off; binary_sensor.back_door = on -> light.lobby = on
  - at sunset-1m
  - wait 2m -> cover.curtains = closed, light.standard_lamp.brightness = 55

- id: swap-arrival-light
  rarely: true
  home: lodge
  existing:
    - alias: Showtime
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, target: {entity_id: scene.cinema}}]
    - alias: Dana's back
      triggers: [{trigger: state, entity_id: person.dana, to: home}]
      actions: [{action: light.turn_on, target: {entity_id: light.chandelier}}]
  say: The chandelier is a bit much when I get home. Have that automation do the mantel lamp instead.
  reference:
    - alias: Dana's back
      triggers: [{trigger: state, entity_id: person.dana, to: home}]
      actions: [{action: light.turn_on, target: {entity_id: light.mantel}}]
    - alias: Showtime
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: scene.turn_on, target: {entity_id: scene.cinema}}]
  check:
    - person.dana = away; person.dana = home -> light.mantel = on
    - media_player.tv = playing -> runs scene.cinema

- id: swap-speaker-lodge
  rarely: true
  home: lodge
  existing:
    - alias: Sauna ready
      trigger: [{platform: numeric_state, entity_id: sensor.sauna_temperature, above: 160}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {service: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Sauna is hot}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  say: um the sauna announcement can you put it on the loft speaker and not the kitchen one
  reference:
    - alias: Sauna ready
      triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 160}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.loft, message: Sauna is hot}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  check:
    - 'sensor.sauna_temperature = 165 -> notifies person.dana "Sauna", announces media_player.loft "Sauna is hot"'
    - 'binary_sensor.cellar_leak = on -> valve.well = closed, notifies person.dana "Water"'

- id: swap-spots-for-strip
  rarely: true
  home: maisonette
  existing:
    - alias: Utility light
      trigger: [{platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}]
      action: [{service: light.turn_on, target: {entity_id: light.utility}}, {delay: '00:10:00'}, {service: light.turn_off, target: {entity_id: light.utility}}]
      mode: restart
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  say: 'For Kitchen walk-in, replace the spots with the worktop strip'
  reference:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.worktop}}]
    - alias: Utility light
      triggers: [{trigger: state, entity_id: binary_sensor.utility_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.utility}}, {delay: '00:10:00'}, {action: light.turn_off, target: {entity_id: light.utility}}]
      mode: restart
  check:
    - binary_sensor.kitchen_motion = on -> light.worktop = on
    - binary_sensor.utility_motion = on; wait 9m -> light.utility = on
    - wait 2m -> light.utility = off

- id: drop-one-light
  rarely: true
  home: maisonette
  existing:
    - alias: Off out
      trigger: [{platform: state, entity_id: person.nia, from: home}]
      action: [{service: light.turn_off, target: {entity_id: [light.hall, light.kitchen, light.desk]}}, {service: lock.lock, target: {entity_id: lock.street}}]
    - alias: Postie ✉️
      trigger: [{platform: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  say: When I go out it switches the desk lamp off and Omar's left sat in the dark. Take the desk lamp out of that automation.
  given: [light.hall = on, light.kitchen = on, light.desk = on, lock.street = unlocked]
  reference:
    - alias: Off out
      triggers: [{trigger: state, entity_id: person.nia, from: home}]
      actions: [{action: light.turn_off, target: {entity_id: [light.hall, light.kitchen]}}, {action: lock.lock, target: {entity_id: lock.street}}]
    - alias: Postie ✉️
      triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  check:
    - 'person.nia = away -> light.hall = off, light.kitchen = off, lock.street = locked'
    - binary_sensor.letterbox = on -> notifies person.nia "Post at"

- id: rain-add-awning
  rarely: true
  home: mews
  existing:
  - &c17_1
    alias: Awning wind guard
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind_speed, above: 40}
    action:
    - {service: cover.close_cover, entity_id: cover.awning}
  - &c17_2
    alias: Attic too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.attic_temperature, above: 25}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.velux}
      data: {position: 30}
  - alias: Close Velux when raining
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.velux}
  say: When it rains and the Velux closes, I want that automation to bring in the awning as well
  reference:
  - *c17_1
  - *c17_2
  - alias: Close Velux when raining
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target:
        entity_id: [cover.velux, cover.awning]
  check:
  - cover.velux = open; cover.awning = open; weather.home = rainy -> cover.velux = closed, cover.awning = closed
  - weather.home = cloudy
  - cover.awning = open; sensor.wind_speed = 39
  - sensor.wind_speed = 41 -> cover.awning = closed
  - cover.velux = closed; sensor.attic_temperature = 24.5
  - sensor.attic_temperature = 25.5 -> cover.velux.position = 30
  - sensor.attic_temperature = 19

- id: attic-fan-instead
  rarely: true
  home: mews
  existing:
  - &c18_1
    alias: Close Velux when raining
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.velux}
  - alias: Attic too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.attic_temperature, above: 25}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.velux}
      data: {position: 30}
  - &c18_2
    alias: Attic too cold
    trigger:
    - {platform: numeric_state, entity_id: sensor.attic_temperature, below: 15}
    condition:
    - {condition: state, entity_id: person.beatriz, state: home}
    action:
    - {service: switch.turn_on, entity_id: switch.oil_heater}
  say: Pigeons keep getting in. Change Attic too warm to turn on the attic fan instead of opening the Velux
  reference:
  - *c18_1
  - alias: Attic too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.attic_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.attic}
  - *c18_2
  check:
  - cover.velux = closed; sensor.attic_temperature = 24.5
  - sensor.attic_temperature = 25.5 -> fan.attic = on
  - sensor.attic_temperature = 19
  - person.beatriz = away; sensor.attic_temperature = 14
  - sensor.attic_temperature = 15.5; person.beatriz = home
  - sensor.attic_temperature = 14.5 -> switch.oil_heater = on
  - sensor.attic_temperature = 19
  - cover.velux = open; weather.home = rainy -> cover.velux = closed
  - weather.home = cloudy

- id: bell-desk-lamp
  rarely: true
  home: mews
  existing:
  - &c24_1
    alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_orla_pixel
      data: {message: The post has come}
  - alias: Doorbell flash
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {flash: short}
  - &c24_2
    alias: Desk lamp
    triggers:
    - {trigger: state, entity_id: binary_sensor.box_room_presence, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {brightness_pct: 90, color_temp_kelvin: 5000}
  say: 'doorbell flash: use the desk lamp, not the standard lamp'
  reference:
  - *c24_1
  - alias: Doorbell flash
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {flash: short}
  - *c24_2
  check:
  - event.doorbell = ring; wait 10s -> flashes light.desk_lamp
  - binary_sensor.box_room_presence = on -> light.desk_lamp.brightness = 90, light.desk_lamp.kelvin = 5000
  - binary_sensor.letterbox = on -> notifies person.orla "post has come"
  - binary_sensor.letterbox = off

- id: swap-light-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Homecoming
    triggers:
    - {trigger: state, entity_id: person.nadia, to: home}
    actions:
    - action: light.turn_on
      target: {entity_id: light.bar}
      data: {brightness_pct: 60}
  - alias: Study light
    trigger:
    - {platform: state, entity_id: binary_sensor.study, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.study}
  say: Swap the bar pendants for the arc lamp in Homecoming
  given: [person.nadia = away]
  reference:
  - alias: Homecoming
    triggers:
    - {trigger: state, entity_id: person.nadia, to: home}
    actions:
    - action: light.turn_on
      target: {entity_id: light.arc}
      data: {brightness_pct: 60}
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  check: [person.nadia = home -> light.arc.brightness = 60, binary_sensor.study = on -> light.study = on]

- id: swap-device-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Fresh start
    triggers:
    - {trigger: time, at: '07:15:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.diffuser}
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  say: Fresh start turns on the diffuser at the moment. I want it to turn on the air purifier instead.
  reference:
  - alias: Fresh start
    triggers:
    - {trigger: time, at: '07:15:00'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.purifier}
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  check: ['at 07:14', 'at 07:15 -> fan.purifier = on', input_boolean.party = on -> switch.fountain = on]

- id: drop-light-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Midnight sweep
    triggers:
    - {trigger: time, at: '00:00:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.bar, light.study, light.cove]
  - alias: Rain cover
    trigger:
    - {platform: state, entity_id: weather.home, to: rainy}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  say: Midnight sweep shouldn't touch the study light, I work late
  given: [light.bar = on, light.study = on, light.cove = on]
  reference:
  - alias: Midnight sweep
    triggers:
    - {trigger: time, at: '00:00:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.bar, light.cove]
  - alias: Rain cover
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  check: ['at 00:01 -> light.bar = off, light.cove = off', cover.awning = open; weather.home = rainy -> cover.awning = closed]

- id: swap-light-ranch2
  rarely: true
  home: ranch2
  existing:
  - alias: Driveway
    trigger:
    - {platform: state, entity_id: binary_sensor.driveway, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 10}
    - service: light.turn_off
      target: {entity_id: light.yard}
  - id: '1654681163833'
    alias: Shop motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  say: For the driveway automation I'd sooner have the porch light than the yard light
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.driveway, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
    - delay: {minutes: 10}
    - action: light.turn_off
      target: {entity_id: light.porch}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  check: [binary_sensor.driveway = on -> light.porch = on, light.yard = on; wait 9m, wait 2m -> light.porch = off, binary_sensor.shop_motion = on -> light.shop =
      on]

- id: swap-button
  rarely: true
  home: ranch2
  existing:
  - alias: Scorcher
    triggers:
    - {trigger: numeric_state, entity_id: sensor.barn_temperature, above: 95}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.mister}
  - id: '1658647149366'
    alias: Barn button
    triggers:
    - {trigger: state, entity_id: event.barn_button}
    actions:
    - choose:
      - conditions:
        - {condition: template, value_template: '{{ trigger.to_state.attributes.event_type == ''single'' }}'}
        sequence:
        - action: light.turn_on
          target: {entity_id: light.aisle}
      - conditions:
        - {condition: template, value_template: '{{ trigger.to_state.attributes.event_type == ''hold'' }}'}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.mister}
  say: holding the barn button turns on the misters right now, switch that to the barn fan
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.barn_temperature, above: 95}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.mister}
  - triggers:
    - {trigger: state, entity_id: event.barn_button}
    actions:
    - choose:
      - conditions:
        - {condition: template, value_template: '{{ trigger.to_state.attributes.event_type == ''single'' }}'}
        sequence:
        - action: light.turn_on
          target: {entity_id: light.aisle}
      - conditions:
        - {condition: template, value_template: '{{ trigger.to_state.attributes.event_type == ''hold'' }}'}
        sequence:
        - action: fan.turn_on
          target: {entity_id: fan.barn}
  check: [event.barn_button = hold -> fan.barn = on, event.barn_button = single -> light.aisle = on, sensor.barn_temperature = 97 -> switch.mister = on]

- id: drop-light-ranch2
  rarely: true
  home: ranch2
  existing:
  - id: '1641220571132'
    alias: All dark
    triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.arena, light.shop, light.bunkhouse]
  - alias: Movie time
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.movie}
  say: pull the bunkhouse light from All dark, the boys stay up late
  given: [light.arena = on, light.shop = on, light.bunkhouse = on]
  reference:
  - triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.arena, light.shop]
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.movie}
  check: ['at 22:30 -> light.arena = off, light.shop = off', media_player.tv = playing -> runs scene.movie]

- id: swap-light-rectory
  rarely: true
  home: rectory
  existing:
  - alias: Drawing room evenings
    trigger:
    - {platform: time, at: '19:00:00', id: a}
    - {platform: time, at: '23:00:00', id: z}
    action:
    - if:
      - {condition: trigger, id: a}
      then:
      - service: light.turn_on
        target: {entity_id: light.chandelier}
      else:
      - service: light.turn_off
        target: {entity_id: light.chandelier}
  - id: '1654681163833'
    alias: Telly time
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  say: Not the chandelier in Drawing room evenings any more, please. The piano lamp instead.
  reference:
  - triggers:
    - {trigger: time, at: '19:00:00', id: a}
    - {trigger: time, at: '23:00:00', id: z}
    actions:
    - if:
      - {condition: trigger, id: a}
      then:
      - action: light.turn_on
        target: {entity_id: light.piano_lamp}
      else:
      - action: light.turn_off
        target: {entity_id: light.piano_lamp}
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  check: ['at 19:00 -> light.piano_lamp = on', 'light.chandelier = on; at 23:00 -> light.piano_lamp = off', media_player.tv = playing -> runs scene.evening]

- id: swap-speaker-rectory
  rarely: true
  home: rectory
  existing:
  - alias: Washing announcement
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: The washing is ready}
  - id: '1657466506888'
    alias: Doorbell
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: A caller}
  say: I never hear the washing announcement in the kitchen, move it to the study speaker
  reference:
  - triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.study, message: The washing is ready}
  - triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: A caller}
  check: [sensor.washer = running; sensor.washer = finished -> announces media_player.study "washing is ready", event.doorbell = ring -> announces media_player.kitchen
      "A caller"]

- id: drop-light-rectory
  rarely: true
  home: rectory
  existing:
  - id: '1641220571132'
    alias: Midnight sweep
    triggers:
    - {trigger: time, at: '00:00:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.kitchen, light.bankers_lamp, light.vestibule]
  - alias: Telly time
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  say: I write sermons late so Midnight sweep mustn't touch the banker's lamp
  given: [light.kitchen = on, light.bankers_lamp = on, light.vestibule = on]
  reference:
  - triggers:
    - {trigger: time, at: '00:00:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.kitchen, light.vestibule]
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  check: ['at 00:00 -> light.kitchen = off, light.vestibule = off', media_player.tv = playing -> runs scene.evening]

- id: tv-light-swap
  rarely: true
  home: suburb
  existing:
  - alias: TV mood lighting
    triggers:
    - trigger: state
      entity_id: media_player.lounge_tv
      from: 'off'
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.lounge_downlights
      data:
        brightness_pct: 30
  - &id011
    alias: TV off lighting
    triggers:
    - trigger: state
      entity_id: media_player.lounge_tv
      to: 'off'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.lounge_downlights
      data:
        brightness_pct: 90
  say: When the telly goes on it should be the reading lamp that dims to 30%, not the downlights. Swap that over in the automation?
  given:
  - media_player.lounge_tv = off
  reference:
  - alias: TV mood lighting
    triggers:
    - trigger: state
      entity_id: media_player.lounge_tv
      from: 'off'
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.reading_lamp
      data:
        brightness_pct: 30
  - *id011
  check:
  - media_player.lounge_tv = on -> light.reading_lamp.brightness = 30
  - media_player.lounge_tv = off -> light.lounge_downlights.brightness = 90

- id: swap-lamp
  rarely: true
  home: terrace
  existing:
  - alias: Telly time
    triggers:
    - {trigger: state, entity_id: media_player.tv, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.alcove_lamp}
      data: {brightness_pct: 30}
    - action: light.turn_off
      target: {entity_id: light.front_room}
  - alias: Lamp at dusk
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.alcove_lamp}
  say: For Telly time use the reading lamp instead of the alcove lamp
  given: [light.front_room = on, media_player.tv = off]
  reference:
  - alias: Telly time
    triggers:
    - {trigger: state, entity_id: media_player.tv, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.reading_lamp}
      data: {brightness_pct: 30}
    - action: light.turn_off
      target: {entity_id: light.front_room}
  - alias: Lamp at dusk
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.alcove_lamp}
  check:
  - media_player.tv = on -> light.reading_lamp.brightness = 30, light.front_room = off
  - at sunset -> light.alcove_lamp = on
