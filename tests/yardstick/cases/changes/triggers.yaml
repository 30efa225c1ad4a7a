# Adding, removing or swapping a trigger of an existing automation. Model-written and model-labelled.

- id: swap-trigger-sensor
  home: flat
  existing:
    - alias: Welcome light
      trigger: [{platform: state, entity_id: binary_sensor.hall_motion, to: "on"}]
      action: [{service: light.turn_on, entity_id: light.hall, data_template: {brightness_pct: "{{ 100 if now().hour < 21 else 25 }}"}}]
    - &holiday-intruder
      alias: Intruder
      triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}]
      conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}]
      actions: [{action: notify.mobile_app_pixel_9, data: {message: Someone is in the hall}}]
  say: The cat sets off Welcome light all the time. Trigger it from the front door opening, not the motion sensor.
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.hall, data: {brightness_pct: "{{ 100 if now().hour < 21 else 25 }}"}}]
    - *holiday-intruder
  check:
    - binary_sensor.hall_motion = on; binary_sensor.hall_motion = off
    - binary_sensor.front_door = on -> light.hall.brightness = 100
    - binary_sensor.front_door = off; light.hall = off; at 22:00; binary_sensor.front_door = on -> light.hall.brightness = 25
    - input_boolean.holiday_mode = on; binary_sensor.hall_motion = on -> notifies person.robin

- id: add-window-to-triggers
  home: flat
  existing:
    - alias: Don't heat the street
      triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 2}}]
      actions: [{action: climate.turn_off, target: {entity_id: climate.thermostat}}]
    - &fridge-warning
      alias: Fridge warning
      triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}]
      actions: [{action: notify.mobile_app_pixel_9, data: {message: Shut the fridge}}]
  say: Whatever turns the heating off for the balcony door should treat the kitchen window the same way
  reference:
    - triggers: [{trigger: state, entity_id: [binary_sensor.balcony_door, binary_sensor.kitchen_window], to: "on", for: {minutes: 2}}]
      actions: [{action: climate.turn_off, entity_id: climate.thermostat}]
    - *fridge-warning
  check:
    - binary_sensor.kitchen_window = on; binary_sensor.fridge_door = on; wait 90s
    - wait 1m -> climate.thermostat = off, notifies person.robin "fridge"
    - binary_sensor.kitchen_window = off; climate.thermostat = heat; binary_sensor.balcony_door = on; wait 3m -> climate.thermostat = off

- id: swap-trigger-lakehouse
  home: lakehouse
  existing:
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Step out
    triggers:
    - {trigger: state, entity_id: binary_sensor.deck, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.deck}
  say: Raccoons keep tripping Step out. Have it start when the sliding door opens instead of on deck motion.
  reference:
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Step out
    triggers:
    - {trigger: state, entity_id: binary_sensor.slider, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.deck}
  check: [binary_sensor.deck = on, binary_sensor.slider = on -> light.deck = on, binary_sensor.boathouse = on -> light.boathouse = on]

- id: add-trigger-lakehouse
  home: lakehouse
  existing:
  - alias: Path to the water
    triggers:
    - {trigger: state, entity_id: binary_sensor.slider, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.dock}
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  say: let path to the water also run when the dock gate opens
  reference:
  - alias: Path to the water
    triggers:
    - {trigger: state, entity_id: binary_sensor.slider, to: 'on'}
    - {trigger: state, entity_id: binary_sensor.gate, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.dock}
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  check: [binary_sensor.gate = on -> light.dock = on, light.dock = off; binary_sensor.slider = on -> light.dock = on, input_boolean.winter = on -> switch.bubbler = on]

- id: welcome-desmond
  rarely: true
  home: brownstone
  existing:
  - &id001
    alias: Talia is home
    triggers:
    - trigger: state
      entity_id: person.talia
      to: home
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Talia just got home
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
  say: make welcome home work when desmond arrives too
  given:
  - person.talia = away
  - person.noemi = away
  - lock.front_door = locked
  - person.desmond = away
  reference:
  - *id001
  - alias: Welcome home
    triggers:
    - trigger: state
      entity_id:
      - person.noemi
      - person.desmond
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
  check:
  - person.talia = home -> notifies person.noemi "got home"
  - person.desmond = home -> light.vestibule = on, light.chandelier = on, lock.front_door = unlocked
  - person.desmond = away; light.vestibule = off; light.chandelier = off; lock.front_door = locked
  - person.noemi = home -> light.vestibule = on, light.chandelier = on, lock.front_door = unlocked

- id: watch-add-hatch
  rarely: true
  home: brownstone
  existing:
  - alias: Vacation door watch
    triggers:
    - trigger: state
      entity_id:
      - binary_sensor.front_door
      - binary_sensor.garden_door
      to: 'on'
    conditions:
    - condition: state
      entity_id: input_boolean.vacation_mode
      state: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: '{{ trigger.to_state.name }} was opened'
  - &id002
    alias: Automation 7
    trigger:
    - platform: state
      entity_id: binary_sensor.cellar_door
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.cellar
  - &id003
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
  say: Vacation door watch should cover the roof hatch also
  reference:
  - alias: Vacation door watch
    triggers:
    - trigger: state
      entity_id:
      - binary_sensor.front_door
      - binary_sensor.garden_door
      - binary_sensor.roof_hatch
      to: 'on'
    conditions:
    - condition: state
      entity_id: input_boolean.vacation_mode
      state: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: '{{ trigger.to_state.name }} was opened'
  - *id002
  - *id003
  check:
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off
  - binary_sensor.package_box = on -> notifies person.noemi "package box"
  - binary_sensor.package_box = off
  - binary_sensor.roof_hatch = on; binary_sensor.roof_hatch = off; input_boolean.vacation_mode = on
  - binary_sensor.roof_hatch = on -> notifies person.noemi "Roof Hatch"
  - binary_sensor.front_door = on -> notifies person.noemi "Front Door"
  - binary_sensor.garden_door = on -> notifies person.noemi "Garden Door"

- id: vacation-alert-adds-slider
  rarely: true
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
  - &id005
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
  - *id004
  - *id005
  check:
  - binary_sensor.deck_slider = on; binary_sensor.deck_slider = off
  - input_boolean.vacation_mode = on; binary_sensor.deck_slider = on -> notifies person.gwen "Deck Slider"
  - binary_sensor.front_door = on -> notifies person.gwen "Front Door"
  - binary_sensor.mudroom_door = on -> notifies person.gwen "Mudroom Door"
  - binary_sensor.dock_gate = on -> notifies person.gwen "Dock gate opened"
  - binary_sensor.boathouse_door = on; wait 9m
  - wait 90s -> notifies person.russ "standing open"
  - binary_sensor.boathouse_door = off

- id: porch-ignores-driveway
  rarely: true
  home: cabin
  existing:
  - &id006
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
  - *id006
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

- id: vacation-add-patio
  rarely: true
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

- id: boots-for-noemie
  rarely: true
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

- id: vacation-drop-mudroom
  rarely: true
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

- id: frost-sensor
  rarely: true
  home: croft
  existing:
  - alias: Frost guard
    trigger:
      platform: numeric_state
      entity_id: sensor.outside_temperature
      below: 2
    action:
      service: switch.turn_on
      entity_id: switch.trace_heater
  - &id007
    alias: Polytunnel too hot
    triggers:
    - trigger: numeric_state
      entity_id: sensor.tunnel_temperature
      above: 27
    actions:
    - action: cover.set_cover_position
      target:
        entity_id: cover.tunnel_vent
      data:
        position: 50
    - action: fan.turn_on
      target:
        entity_id: fan.polytunnel
  - &id008
    alias: Freezer warming up
    triggers:
    - trigger: numeric_state
      entity_id: sensor.freezer_temperature
      above: -10
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Check the chest freezer
  say: Frost guard should go by the byre temperature instead of the outside one
  given:
  - cover.tunnel_vent = closed
  reference:
  - alias: Frost guard
    trigger:
      platform: numeric_state
      entity_id: sensor.byre_temperature
      below: 2
    action:
      service: switch.turn_on
      entity_id: switch.trace_heater
  - *id007
  - *id008
  check:
  - sensor.tunnel_temperature = 26.5
  - sensor.tunnel_temperature = 27.5 -> cover.tunnel_vent.position = 50, fan.polytunnel = on
  - sensor.freezer_temperature = -11
  - sensor.freezer_temperature = -9 -> notifies person.morag "chest freezer"
  - sensor.outside_temperature = 0; sensor.byre_temperature = 2.5
  - sensor.byre_temperature = 1.5 -> switch.trace_heater = on

- id: floodlight-add-gate
  rarely: true
  home: croft
  existing:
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
  - &id009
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
  - &id010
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
  say: I'd like the Yard light automation to be set off by the road gate opening too, same as it is with motion.
  reference:
  - alias: Yard light
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.yard_motion
      to: 'on'
    - trigger: state
      entity_id: binary_sensor.road_gate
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
  - *id009
  - *id010
  check:
  - binary_sensor.field_gate = on; wait 290s
  - wait 15s -> notifies person.euan "field gate"
  - binary_sensor.field_gate = off
  - binary_sensor.scullery_motion = on -> light.scullery = on
  - binary_sensor.scullery_motion = off; wait 110s
  - wait 15s -> light.scullery = off
  - binary_sensor.road_gate = on; binary_sensor.road_gate = off; at 23:00
  - binary_sensor.road_gate = on -> light.floodlight = on
  - binary_sensor.road_gate = off; wait 590s
  - wait 15s -> light.floodlight = off
  - binary_sensor.yard_motion = on -> light.floodlight = on

- id: kettle-person
  rarely: true
  home: croft
  existing:
  - &id011
    alias: Euan off the boat
    trigger:
    - platform: zone
      entity_id: person.euan
      zone: zone.pier
      event: leave
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: Euan has left the pier
  - alias: Kettle on arrival
    triggers:
    - trigger: state
      entity_id: person.euan
      to: home
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.kettle
  say: The kettle goes on when Euan gets home but he never wants tea. Make it when I get home instead.
  given:
  - person.euan = away
  - person.morag = away
  reference:
  - *id011
  - alias: Kettle on arrival
    triggers:
    - trigger: state
      entity_id: person.morag
      to: home
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.kettle
  check:
  - person.euan = pier
  - person.euan = away -> notifies person.morag "pier"
  - person.euan = home; wait 10s
  - person.morag = home -> switch.kettle = on

- id: lobby-drop-trigger
  rarely: true
  home: croft
  existing:
  - &id012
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
  - alias: Lobby light for the doors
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
  - &id013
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
  say: lobby light shouldnt come on for the back door any more, just the porch door
  reference:
  - *id012
  - alias: Lobby light for the doors
    triggers:
    - trigger: state
      entity_id: binary_sensor.porch_door
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.lobby
  - *id013
  check:
  - binary_sensor.scullery_motion = on -> light.scullery = on
  - binary_sensor.scullery_motion = off; wait 110s
  - wait 15s -> light.scullery = off
  - binary_sensor.byre_door = on -> light.byre = on
  - binary_sensor.byre_door = off -> light.byre = off
  - binary_sensor.back_door = on; wait 10s
  - binary_sensor.porch_door = on -> light.lobby = on

- id: swap-trigger-lodge
  rarely: true
  home: lodge
  existing:
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  say: Edit Cellar light timer to go off of the cellar door opening rather than motion
  reference:
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  check:
    - binary_sensor.cellar_motion = on; wait 10s
    - binary_sensor.cellar_door = on; wait 2m -> light.cellar = on
    - wait 2m -> light.cellar = off
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100

- id: add-second-trigger
  rarely: true
  home: lodge
  existing:
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Draft saver
      triggers: [{trigger: state, entity_id: binary_sensor.deck_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: climate.turn_off, target: {entity_id: climate.thermostat}}]
  say: 'add the mudroom door to draft saver, same 5 minutes as the deck door'
  reference:
    - alias: Draft saver
      triggers: [{trigger: state, entity_id: [binary_sensor.deck_door, binary_sensor.mudroom_door], to: 'on', for: {minutes: 5}}]
      actions: [{action: climate.turn_off, target: {entity_id: climate.thermostat}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  check:
    - binary_sensor.mudroom_door = on; wait 4m
    - wait 2m -> climate.thermostat = off
    - binary_sensor.mudroom_door = off; climate.thermostat = heat; binary_sensor.deck_door = on; wait 6m -> climate.thermostat = off
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100

- id: leak-add-hot-press
  rarely: true
  home: mews
  existing:
  - &c23_1
    alias: Wash done
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 5, for: '00:03:00'}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: The wash is finished}
  - &c23_2
    alias: Stuffy office
    trigger:
    - {platform: numeric_state, entity_id: sensor.box_room_co2, above: 1000}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'CO2 is {{ trigger.to_state.state }}, open a window'}
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.washer_leak, to: 'on'}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'Water found by {{ trigger.to_state.name }}'}
  say: I'm after putting a sensor in the hot press. Add Hot Press Leak as a trigger on the leak alert
  reference:
  - *c23_1
  - *c23_2
  - alias: Leak alert
    trigger:
    - platform: state
      entity_id: [binary_sensor.washer_leak, binary_sensor.hot_press_leak]
      to: 'on'
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'Water found by {{ trigger.to_state.name }}'}
  check:
  - binary_sensor.hot_press_leak = on -> notifies person.orla "Hot Press"
  - binary_sensor.washer_leak = on -> notifies person.orla "Water found"
  - binary_sensor.washer_leak = off
  - sensor.washer_power = 900; wait 5m; sensor.washer_power = 1; wait 2m45s
  - wait 30s -> notifies person.orla "wash is finished"
  - sensor.box_room_co2 = 990
  - sensor.box_room_co2 = 1010 -> notifies person.orla "open a window"

- id: kettle-me-too
  rarely: true
  home: mews
  existing:
  - alias: Kettle for Fintan
    triggers:
    - {trigger: state, entity_id: person.fintan, to: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.kettle}
  - &c25_1
    alias: Fintan left work
    trigger:
    - {platform: zone, entity_id: person.fintan, zone: zone.work, event: leave}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: Fintan is on the way}
  - &c25_2
    alias: Back door auto lock
    trigger:
    - platform: state
      entity_id: lock.back_door
      to: unlocked
      for: {minutes: 5}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  say: Why does only Fintan get the kettle put on when he comes home? Make that one run when I get home as well
  reference:
  - alias: Kettle for Fintan
    triggers:
    - trigger: state
      entity_id: [person.fintan, person.orla]
      to: home
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.kettle}
  - *c25_1
  - *c25_2
  check:
  - person.orla = away; person.orla = home -> switch.kettle = on
  - switch.kettle = off; person.beatriz = away; person.beatriz = home
  - person.fintan = away; person.fintan = home -> switch.kettle = on
  - person.fintan = work
  - person.fintan = away -> notifies person.orla "on the way"
  - lock.back_door = unlocked; wait 4m45s
  - wait 30s -> lock.back_door = locked

- id: dinner-double-press
  rarely: true
  fails: {as: stuck, because: "the kind of press is in a condition that cannot be read"}
  home: mews
  existing:
  - alias: Dinner bell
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
  - &c28_1
    alias: Fridge nag
    triggers:
    - trigger: state
      entity_id: binary_sensor.fridge_door
      to: 'on'
      for: {seconds: 45}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: The fridge is open}
  - &c28_2
    alias: Doorbell flash
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {flash: short}
  say: Dinner bell keeps getting set off by accident. Make it a double press instead of a single.
  reference:
  - alias: Dinner bell
    triggers:
    - {trigger: state, entity_id: event.kitchen_button}
    conditions:
    - {condition: state, entity_id: event.kitchen_button, attribute: event_type, state: double_press}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.dinner}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.attic_speaker, message: Dinner is ready}
  - *c28_1
  - *c28_2
  check:
  - event.kitchen_button = single_press
  - event.kitchen_button = double_press -> runs scene.dinner, announces media_player.attic_speaker "Dinner is ready"
  - binary_sensor.fridge_door = on; wait 35s
  - wait 15s -> announces media_player.kitchen_speaker "fridge is open"
  - binary_sensor.fridge_door = off
  - event.doorbell = ring; wait 10s -> flashes light.standard_lamp

- id: swap-trigger-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Dishes done
    trigger:
    - {platform: state, entity_id: sensor.dishwasher, to: finished}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Hall glow
    triggers:
    - {trigger: state, entity_id: binary_sensor.front, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.foyer}
  say: Hall glow ought to be triggered by the foyer motion sensor rather than the front door
  reference:
  - alias: Dishes done
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Hall glow
    triggers:
    - {trigger: state, entity_id: binary_sensor.foyer, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.foyer}
  check: [binary_sensor.front = on, binary_sensor.foyer = on -> light.foyer = on, sensor.dishwasher = finished -> notifies person.nadia "Dishes"]

- id: add-trigger-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Save the heat
    triggers:
    - trigger: state
      entity_id: binary_sensor.terrace
      to: 'on'
      for: {minutes: 3}
    actions:
    - action: climate.turn_off
      target: {entity_id: climate.main}
  - alias: Study light
    trigger:
    - {platform: state, entity_id: binary_sensor.study, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.study}
  say: Save the heat only watches the terrace door. Add the skylight to it, same rules.
  reference:
  - alias: Save the heat
    triggers:
    - trigger: state
      entity_id: [binary_sensor.terrace, binary_sensor.skylight]
      to: 'on'
      for: {minutes: 3}
    actions:
    - action: climate.turn_off
      target: {entity_id: climate.main}
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  check: [binary_sensor.skylight = on; wait 2m, wait 2m -> climate.main = off, binary_sensor.skylight = off; climate.main = heat; binary_sensor.terrace = on; wait 4m -> climate.main
      = off, binary_sensor.study = on -> light.study = on]

- id: swap-gate
  rarely: true
  home: ranch2
  existing:
  - alias: Cattle out
    triggers:
    - trigger: state
      entity_id: binary_sensor.north_gate
      to: 'on'
      for: {minutes: 3}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Pasture gate open}
  - id: '1726805995797'
    alias: Grain bin alert
    trigger:
    - {platform: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  say: We moved the herd. Point the Cattle out alert at the south pasture gate, not the north one.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.south_gate
      to: 'on'
      for: {minutes: 3}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Pasture gate open}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  check: [binary_sensor.north_gate = on; wait 5m; binary_sensor.south_gate = on; wait 2m, wait 2m -> notifies person.dale "Pasture gate open", binary_sensor.grain_bin
      = on -> notifies person.dale "Grain bin opened"]

- id: add-time
  rarely: true
  home: ranch2
  existing:
  - id: '1728336856187'
    alias: Fence check
    trigger:
    - {platform: time, at: '08:00:00'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fence}
  - id: '1601625758207'
    alias: Well house leak
    triggers:
    - {trigger: state, entity_id: binary_sensor.well_leak, to: 'on'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
  say: Can Fence check also go off at 6 in the evening? Keep the morning one.
  reference:
  - triggers:
    - {trigger: time, at: '08:00:00'}
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fence}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.well_leak, to: 'on'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
  check: ['at 17:59', 'at 18:00 -> switch.fence = on', 'switch.fence = off; at 07:59', 'at 08:00 -> switch.fence = on', switch.well_pump = on; binary_sensor.well_leak
      = on -> switch.well_pump = off]

- id: swap-trigger-rectory
  rarely: true
  home: rectory
  existing:
  - alias: Path lights
    triggers:
    - {trigger: state, entity_id: binary_sensor.garden_motion, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.path}
  - alias: Cellar light
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.cellar}
  say: Foxes keep tripping the path lights automation. Run it off the churchyard gate opening instead of garden motion
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.gate, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.path}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cellar}
  check: ['binary_sensor.gate = on; binary_sensor.gate = off; at 23:00; binary_sensor.garden_motion = on', binary_sensor.gate = on -> light.path = on, binary_sensor.cellar_door
      = on -> light.cellar = on]

- id: add-trigger-rectory
  rarely: true
  fails: {as: stuck, because: "the sensor to add is named in an earlier sentence, and is not taken as the change"}
  home: rectory
  existing:
  - id: '1747317980705'
    alias: Scullery motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  - alias: Flood
    trigger:
    - platform: state
      entity_id: [binary_sensor.cellar_leak]
      to: 'on'
    action:
    - service: valve.close_valve
      target: {entity_id: valve.stopcock}
    - service: notify.mobile_app_miriam_phone
      data: {message: Leak found}
  say: We've put a leak sensor in the scullery. It wants adding to the automation that shuts the stopcock for a cellar leak.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.cellar_leak, binary_sensor.scullery_leak]
      to: 'on'
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
    - action: notify.mobile_app_miriam_phone
      data: {message: Leak found}
  check: ['binary_sensor.scullery_leak = on -> valve.stopcock = closed, notifies person.miriam "Leak found"', 'binary_sensor.scullery_leak = off; valve.stopcock =
      open; binary_sensor.cellar_leak = on -> valve.stopcock = closed, notifies person.miriam', binary_sensor.scullery_motion = on -> light.scullery = on]

- id: trigger-sensor-swap
  rarely: true
  home: suburb
  existing:
  - alias: Floodlight
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.backyard_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.floodlight
    - delay:
        minutes: 4
    - service: light.turn_off
      entity_id: light.floodlight
  - alias: Driveway sensor lights
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.driveway
    - delay:
        minutes: 2
    - service: light.turn_off
      entity_id: light.driveway
  say: The possums set off the floodlight all night. Trigger it from the side gate opening instead of the backyard motion sensor.
  reference:
  - alias: Floodlight
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.side_gate
      to: 'on'
    actions:
    - action: light.turn_on
      entity_id: light.floodlight
    - delay:
        minutes: 4
    - action: light.turn_off
      entity_id: light.floodlight
  - alias: Driveway sensor lights
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    actions:
    - action: light.turn_on
      entity_id: light.driveway
    - delay:
        minutes: 2
    - action: light.turn_off
      entity_id: light.driveway
  check:
  - at 22:00; binary_sensor.backyard_motion = on; wait 10s; binary_sensor.backyard_motion = off
  - binary_sensor.side_gate = on -> light.floodlight = on
  - wait 3m30s
  - wait 1m -> light.floodlight = off
  - binary_sensor.driveway_motion = on -> light.driveway = on
  - wait 90s
  - wait 1m -> light.driveway = off

- id: add-trigger-doorbell
  rarely: true
  home: suburb
  existing:
  - alias: Visitor light
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.verandah
    - delay:
        minutes: 5
    - service: light.turn_off
      entity_id: light.verandah
  - &id014
    alias: Doorbell push
    triggers:
    - trigger: state
      entity_id: event.doorbell
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Someone is at the door
  say: the one that puts the verandah light on for driveway motion, make it also go when the doorbel rings
  reference:
  - alias: Visitor light
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    - trigger: state
      entity_id: event.doorbell
      not_from:
      - unavailable
      not_to:
      - unavailable
    actions:
    - action: light.turn_on
      entity_id: light.verandah
    - delay:
        minutes: 5
    - action: light.turn_off
      entity_id: light.verandah
  - *id014
  check:
  - event.doorbell = ring -> light.verandah = on, notifies person.bronwyn "at the door"
  - wait 4m30s
  - wait 1m -> light.verandah = off
  - binary_sensor.driveway_motion = on -> light.verandah = on
  - wait 5m30s -> light.verandah = off

- id: remove-trigger-door
  rarely: true
  home: suburb
  existing:
  - alias: Door left open
    trigger:
    - platform: state
      entity_id:
      - binary_sensor.front_door
      - binary_sensor.sliding_door
      - binary_sensor.shed_door
      to: 'on'
      for: "00:05:00"
    action:
    - service: notify.mobile_app_bron_iphone
      data_template:
        message: '{{ trigger.to_state.name }} has been left open'
  - &id015
    alias: Sliding door aircon saver
    triggers:
    - trigger: state
      entity_id: binary_sensor.sliding_door
      to: 'on'
      for:
        minutes: 2
    actions:
    - action: climate.turn_off
      target:
        entity_id: climate.ducted
  say: Take the sliding door out of the door left open alert, we have it open all arvo anyway
  reference:
  - alias: Door left open
    triggers:
    - trigger: state
      entity_id:
      - binary_sensor.front_door
      - binary_sensor.shed_door
      to: 'on'
      for: "00:05:00"
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: '{{ trigger.to_state.name }} has been left open'
  - *id015
  check:
  - binary_sensor.sliding_door = on; wait 100s
  - wait 30s -> climate.ducted = off
  - wait 10m; binary_sensor.front_door = on; wait 4m
  - wait 70s -> notifies person.bronwyn "Front Door"
  - binary_sensor.shed_door = on; wait 310s -> notifies person.bronwyn "Shed Door"

- id: swap-trigger-sensor-terrace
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
  - alias: Yard security
    trigger:
    - {platform: state, entity_id: binary_sensor.yard_motion, from: 'off', to: 'on'}
    condition:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    action:
    - {service: light.turn_on, entity_id: light.yard_floodlight}
    - {delay: 180}
    - {service: light.turn_off, entity_id: light.yard_floodlight}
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
  say: Next door's cat sets the floodlight off all night. Change it to trigger on the back gate opening rather than the yard motion sensor.
  reference:
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:02:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Yard security
    trigger:
    - {platform: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    condition:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    action:
    - {service: light.turn_on, entity_id: light.yard_floodlight}
    - {delay: 180}
    - {service: light.turn_off, entity_id: light.yard_floodlight}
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
  - binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> light.hallway = on
  - wait 100s
  - wait 30s -> light.hallway = off
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off -> light.cellar = off
  - binary_sensor.back_gate = on; binary_sensor.back_gate = off
  - at 23:00; binary_sensor.yard_motion = on; binary_sensor.yard_motion = off
  - binary_sensor.back_gate = on; binary_sensor.back_gate = off -> light.yard_floodlight = on
  - wait 160s
  - wait 30s -> light.yard_floodlight = off

- id: add-trigger-terrace
  rarely: true
  home: terrace
  existing:
  - alias: Step light
    triggers:
    - {trigger: state, entity_id: binary_sensor.front_door, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.doorstep}
    - delay: {minutes: 3}
    - action: light.turn_off
      target: {entity_id: light.doorstep}
    mode: restart
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:02:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  say: Please update 'Step light' so that it also fires when the doorbell rings.
  reference:
  - alias: Step light
    triggers:
    - {trigger: state, entity_id: binary_sensor.front_door, from: 'off', to: 'on'}
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: light.turn_on
      target: {entity_id: light.doorstep}
    - delay: {minutes: 3}
    - action: light.turn_off
      target: {entity_id: light.doorstep}
    mode: restart
  - alias: Hallway motion light
    trigger:
    - {platform: state, entity_id: binary_sensor.hallway_motion, from: 'off', to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.hallway}
    - {delay: '00:02:00'}
    - {service: light.turn_off, entity_id: light.hallway}
    mode: restart
  - alias: Gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.back_gate, from: 'off', to: 'on'}
    actions:
    - action: notify.mobile_app_galaxy_s23
      data: {message: The back gate has opened}
  check:
  - binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> light.hallway = on
  - wait 100s
  - wait 30s -> light.hallway = off
  - binary_sensor.back_gate = on -> notifies person.gareth "gate"
  - event.doorbell = ring -> light.doorstep = on
  - wait 160s
  - wait 30s -> light.doorstep = off
  - binary_sensor.front_door = on; binary_sensor.front_door = off -> light.doorstep = on
  - wait 190s -> light.doorstep = off

- id: remove-trigger
  rarely: true
  home: terrace
  existing:
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  - alias: Window nag
    trigger:
    - platform: state
      entity_id: binary_sensor.skylight
      from: 'off'
      to: 'on'
      for: {minutes: 30}
    - platform: state
      entity_id: binary_sensor.bathroom_window
      from: 'off'
      to: 'on'
      for: {minutes: 30}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is still open'}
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
  say: remove the bathrom window from the window nag, we leave it open on purpose
  reference:
  - alias: Shower steam
    trigger:
    - {platform: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
    action:
    - {service: fan.turn_on, entity_id: fan.extractor}
  - alias: Window nag
    trigger:
    - platform: state
      entity_id: binary_sensor.skylight
      from: 'off'
      to: 'on'
      for: {minutes: 30}
    action:
    - service: notify.mobile_app_fairphone_5
      data_template: {message: '{{ trigger.to_state.name }} is still open'}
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
  check:
  - sensor.bathroom_humidity = 69
  - sensor.bathroom_humidity = 71 -> fan.extractor = on
  - binary_sensor.freezer_door = on; wait 4m
  - wait 90s -> notifies person.nadia "freezer"
  - binary_sensor.bathroom_window = on; wait 35m
  - binary_sensor.skylight = on; wait 29m
  - wait 90s -> notifies person.nadia "Skylight"
