# 40 requests to change, pause or delete an existing automation in a Scottish croft house. Model-written and model-labelled.
- id: m5-hens-later
  home: croft
  existing:
  - &id001
    alias: Let the hens out
    trigger:
    - platform: time
      at: 07:30:00
    action:
    - service: cover.open_cover
      entity_id: cover.hen_door
  - alias: Shut the hens in
    trigger:
    - platform: sun
      event: sunset
      offset: 00:15:00
    action:
    - service: cover.close_cover
      entity_id: cover.hen_door
  - &id002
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
  say: Two of the hens got locked out last night. Shut the hen door 45 minutes after sunset instead of 15.
  given:
  - cover.hen_door = open
  reference:
  - *id001
  - alias: Shut the hens in
    trigger:
    - platform: sun
      event: sunset
      offset: 00:45:00
    action:
    - service: cover.close_cover
      entity_id: cover.hen_door
  - *id002
  check:
  - binary_sensor.byre_door = on -> light.byre = on
  - binary_sensor.byre_door = off -> light.byre = off
  - at sunset; wait 44m
  - wait 2m -> cover.hen_door = closed
  - at 07:29
  - at 07:30 -> cover.hen_door = open

- id: m5-hens-sunrise
  home: croft
  existing:
  - alias: Let the hens out
    trigger:
    - platform: time
      at: 07:30:00
    action:
    - service: cover.open_cover
      entity_id: cover.hen_door
  - &id003
    alias: Shut the hens in
    trigger:
    - platform: sun
      event: sunset
      offset: 00:15:00
    action:
    - service: cover.close_cover
      entity_id: cover.hen_door
  say: let the hens out at sunrise from now on rather than half seven
  given:
  - cover.hen_door = open
  reference:
  - alias: Let the hens out
    trigger:
    - platform: sun
      event: sunrise
    action:
    - service: cover.open_cover
      entity_id: cover.hen_door
  - *id003
  check:
  - at sunset; wait 14m
  - wait 2m -> cover.hen_door = closed
  - at sunrise-1m
  - wait 2m -> cover.hen_door = open
  - cover.hen_door = closed; at 08:00

- id: m5-hot-water-which
  home: croft
  existing:
  - &id004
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
  - &id005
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
  - *id004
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
  - *id005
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

- id: m5-hot-water-delete
  home: croft
  existing:
  - alias: Morning hot water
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
  - &id006
    alias: Evening hot water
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
  - &id007
    alias: Oil running low
    trigger:
    - platform: numeric_state
      entity_id: sensor.oil_level
      below: 20
    action:
    - service: notify.mobile_app_morag_fairphone
      data_template:
        message: Oil is at {{ states('sensor.oil_level') }}%
  say: Nobody showers in the morning any more so just bin the early immersion automation
  reference:
  - *id006
  - *id007
  check:
  - sensor.oil_level = 21
  - sensor.oil_level = 19 -> notifies person.morag "Oil is at 19"
  - at 16:59
  - at 17:00 -> switch.immersion = on
  - at 17:39
  - at 17:41 -> switch.immersion = off
  - at 05:45
  - at 07:00

- id: m5-surplus-battery
  home: croft
  existing:
  - &id008
    alias: Frost guard
    trigger:
      platform: numeric_state
      entity_id: sensor.outside_temperature
      below: 2
    action:
      service: switch.turn_on
      entity_id: switch.trace_heater
  - alias: Turbine surplus
    triggers:
    - trigger: numeric_state
      entity_id: sensor.turbine_power
      above: 2500
    conditions:
    - condition: numeric_state
      entity_id: sensor.house_battery
      above: 90
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.immersion
  - &id009
    alias: Gale warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind
      above: 60
    actions:
    - action: script.batten_down
    - action: notify.mobile_app_morag_fairphone
      data:
        message: It is blowing a gale
  say: In Turbine surplus, the battery only needs to be above 80, not 90
  reference:
  - *id008
  - alias: Turbine surplus
    triggers:
    - trigger: numeric_state
      entity_id: sensor.turbine_power
      above: 2500
    conditions:
    - condition: numeric_state
      entity_id: sensor.house_battery
      above: 80
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.immersion
  - *id009
  check:
  - sensor.outside_temperature = 2.5
  - sensor.outside_temperature = 1.5 -> switch.trace_heater = on
  - sensor.wind = 59
  - sensor.wind = 61 -> runs script.batten_down, notifies person.morag "gale"
  - sensor.wind = 15
  - sensor.house_battery = 79; sensor.turbine_power = 2600; sensor.turbine_power = 400
  - sensor.house_battery = 81; sensor.turbine_power = 2400
  - sensor.turbine_power = 2600 -> switch.immersion = on

- id: m5-oil-threshold
  home: croft
  existing:
  - &id010
    alias: Water running low
    triggers:
    - trigger: numeric_state
      entity_id: sensor.water_level
      below: 15
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: The water tank is nearly empty
  - alias: Oil running low
    trigger:
    - platform: numeric_state
      entity_id: sensor.oil_level
      below: 20
    action:
    - service: notify.mobile_app_morag_fairphone
      data_template:
        message: Oil is at {{ states('sensor.oil_level') }}%
  - &id011
    alias: Freezer warming up
    triggers:
    - trigger: numeric_state
      entity_id: sensor.freezer_temperature
      above: -10
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Check the chest freezer
  say: the tanker takes three weeks to get out here so warn me about the oil at 35 percent instead
  reference:
  - *id010
  - alias: Oil running low
    trigger:
    - platform: numeric_state
      entity_id: sensor.oil_level
      below: 35
    action:
    - service: notify.mobile_app_morag_fairphone
      data_template:
        message: Oil is at {{ states('sensor.oil_level') }}%
  - *id011
  check:
  - sensor.water_level = 16
  - sensor.water_level = 14 -> notifies person.morag "water tank"
  - sensor.freezer_temperature = -11
  - sensor.freezer_temperature = -9 -> notifies person.morag "chest freezer"
  - sensor.oil_level = 36
  - sensor.oil_level = 34 -> notifies person.morag "Oil is at 34"
  - sensor.oil_level = 19

- id: m5-low-which
  home: croft
  existing:
  - &id012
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
  - *id012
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

- id: m5-pump-stop-point
  home: croft
  existing:
  - alias: Fill the header tank
    triggers:
    - trigger: numeric_state
      entity_id: sensor.water_level
      below: 40
      id: low
    - trigger: numeric_state
      entity_id: sensor.water_level
      above: 95
      id: full
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: low
        sequence:
        - action: switch.turn_on
          target:
            entity_id: switch.well_pump
      default:
      - action: switch.turn_off
        target:
          entity_id: switch.well_pump
  - &id013
    alias: Oil running low
    trigger:
    - platform: numeric_state
      entity_id: sensor.oil_level
      below: 20
    action:
    - service: notify.mobile_app_morag_fairphone
      data_template:
        message: Oil is at {{ states('sensor.oil_level') }}%
  - &id014
    alias: Frost guard
    trigger:
      platform: numeric_state
      entity_id: sensor.outside_temperature
      below: 2
    action:
      service: switch.turn_on
      entity_id: switch.trace_heater
  say: Tank's been overflowing. Stop the well pump at over 85% rather than 95.
  reference:
  - alias: Fill the header tank
    triggers:
    - trigger: numeric_state
      entity_id: sensor.water_level
      below: 40
      id: low
    - trigger: numeric_state
      entity_id: sensor.water_level
      above: 85
      id: full
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: low
        sequence:
        - action: switch.turn_on
          target:
            entity_id: switch.well_pump
      default:
      - action: switch.turn_off
        target:
          entity_id: switch.well_pump
  - *id013
  - *id014
  check:
  - sensor.oil_level = 21
  - sensor.oil_level = 19 -> notifies person.morag "Oil is at 19"
  - sensor.outside_temperature = 2.5
  - sensor.outside_temperature = 1.5 -> switch.trace_heater = on
  - sensor.water_level = 41
  - sensor.water_level = 39 -> switch.well_pump = on
  - sensor.water_level = 84
  - sensor.water_level = 86 -> switch.well_pump = off

- id: m5-frost-sensor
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
  - &id015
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
  - &id016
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
  - *id015
  - *id016
  check:
  - sensor.tunnel_temperature = 26.5
  - sensor.tunnel_temperature = 27.5 -> cover.tunnel_vent.position = 50, fan.polytunnel = on
  - sensor.freezer_temperature = -11
  - sensor.freezer_temperature = -9 -> notifies person.morag "chest freezer"
  - sensor.outside_temperature = 0; sensor.byre_temperature = 2.5
  - sensor.byre_temperature = 1.5 -> switch.trace_heater = on

- id: m5-lambs-no-mode
  home: croft
  existing:
  - &id017
    alias: Frost guard
    trigger:
      platform: numeric_state
      entity_id: sensor.outside_temperature
      below: 2
    action:
      service: switch.turn_on
      entity_id: switch.trace_heater
  - alias: Keep the lambs warm
    triggers:
    - trigger: numeric_state
      entity_id: sensor.byre_temperature
      below: 6
    conditions:
    - condition: state
      entity_id: input_boolean.lambing_mode
      state: 'on'
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.heat_lamp
  - &id018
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
  say: I keep forgetting to put lambing mode on, so take that condition off the lamb warmer automation
  reference:
  - *id017
  - alias: Keep the lambs warm
    triggers:
    - trigger: numeric_state
      entity_id: sensor.byre_temperature
      below: 6
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.heat_lamp
  - *id018
  check:
  - sensor.outside_temperature = 2.5
  - sensor.outside_temperature = 1.5 -> switch.trace_heater = on
  - binary_sensor.byre_door = on -> light.byre = on
  - binary_sensor.byre_door = off -> light.byre = off
  - sensor.byre_temperature = 6.5
  - sensor.byre_temperature = 5.5 -> switch.heat_lamp = on

- id: m5-lambs-pause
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
  - &id019
    alias: Frost guard
    trigger:
      platform: numeric_state
      entity_id: sensor.outside_temperature
      below: 2
    action:
      service: switch.turn_on
      entity_id: switch.trace_heater
  - &id020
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
  - *id019
  - *id020
  check:
  - sensor.outside_temperature = 2.5
  - sensor.outside_temperature = 1.5 -> switch.trace_heater = on
  - binary_sensor.field_gate = on; wait 290s
  - wait 15s -> notifies person.euan "field gate"
  - binary_sensor.field_gate = off
  - input_boolean.lambing_mode = on; sensor.byre_temperature = 3; wait 5m

- id: m5-field-gate-sooner
  home: croft
  existing:
  - &id021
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
  - &id022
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
  - *id021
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
  - *id022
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

- id: m5-road-gate-not-isla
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
  - &id023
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
  - &id024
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
  - *id023
  - *id024
  check:
  - binary_sensor.field_gate = on; wait 290s
  - wait 15s -> notifies person.euan "field gate"
  - binary_sensor.field_gate = off
  - binary_sensor.postbox = on -> announces media_player.kitchen "post"
  - binary_sensor.postbox = off
  - binary_sensor.road_gate = on; wait 590s
  - wait 15s -> notifies person.morag "road gate"

- id: m5-gate-which
  home: croft
  existing:
  - &id025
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
  - &id026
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
  - *id025
  - *id026
  check:
  - binary_sensor.field_gate = on; wait 290s
  - wait 15s -> notifies person.euan "field gate"
  - binary_sensor.field_gate = off
  - binary_sensor.freezer_lid = on; wait 170s
  - wait 15s -> notifies person.morag "lid"
  - binary_sensor.freezer_lid = off
  - binary_sensor.road_gate = on; wait 20m

- id: m5-post-speaker
  home: croft
  existing:
  - &id027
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
  - &id028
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
  - *id027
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
  - *id028
  check:
  - event.doorbell = ring -> notifies person.morag "Doorbell"
  - binary_sensor.workshop_presence = on; light.workshop = on; switch.compressor = on; binary_sensor.workshop_presence = off; wait 19m
  - wait 70s -> light.workshop = off, switch.compressor = off
  - binary_sensor.postbox = on -> announces media_player.workshop "post"

- id: m5-post-no-words
  home: croft
  existing:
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
  - &id029
    alias: Someone at the door
    trigger:
    - platform: state
      entity_id: event.doorbell
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: Doorbell rang
  say: Can I change what the Postie automation says?
  knows:
  - wants: text
    say: Hamish has been with the letters
  reference:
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
        message: Hamish has been with the letters
  - *id029
  check:
  - event.doorbell = ring -> notifies person.morag "Doorbell"
  - binary_sensor.postbox = on -> announces media_player.kitchen "Hamish has been with the letters"

- id: m5-bell-add-light
  home: croft
  existing:
  - &id030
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
  - &id031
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
  - *id030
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
  - *id031
  check:
  - binary_sensor.postbox = on -> announces media_player.kitchen "post"
  - binary_sensor.postbox = off
  - binary_sensor.porch_door = on -> light.lobby = on
  - light.lobby = off; binary_sensor.back_door = on -> light.lobby = on
  - event.doorbell = ring -> notifies person.morag "Doorbell", light.porch = on

- id: m5-floodlight-shorter
  home: croft
  existing:
  - &id032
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
  - &id033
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
  - *id032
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
  - *id033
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

- id: m5-floodlight-add-gate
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
  - &id034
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
  - &id035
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
  - *id034
  - *id035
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

- id: m5-landing-window
  home: croft
  existing:
  - &id036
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
  - alias: Landing night light
    triggers:
    - trigger: state
      entity_id: binary_sensor.landing_motion
      to: 'on'
    conditions:
    - condition: time
      after: '23:00:00'
      before: 06:00:00
    actions:
    - action: light.turn_on
      target:
        entity_id: light.landing
      data:
        brightness_pct: 25
  say: Have the landing night light working from 9pm instead of 11
  reference:
  - *id036
  - alias: Landing night light
    triggers:
    - trigger: state
      entity_id: binary_sensor.landing_motion
      to: 'on'
    conditions:
    - condition: time
      after: '21:00:00'
      before: 06:00:00
    actions:
    - action: light.turn_on
      target:
        entity_id: light.landing
      data:
        brightness_pct: 25
  check:
  - binary_sensor.scullery_motion = on -> light.scullery = on
  - binary_sensor.scullery_motion = off; wait 110s
  - wait 15s -> light.scullery = off
  - at 20:58; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off
  - at 21:01; binary_sensor.landing_motion = on -> light.landing.brightness = 25
  - binary_sensor.landing_motion = off; light.landing = off; at 05:55; binary_sensor.landing_motion = on -> light.landing.brightness = 25
  - binary_sensor.landing_motion = off; light.landing = off; at 06:05; binary_sensor.landing_motion = on

- id: m5-landing-no-level
  home: croft
  existing:
  - alias: Landing night light
    triggers:
    - trigger: state
      entity_id: binary_sensor.landing_motion
      to: 'on'
    conditions:
    - condition: time
      after: '23:00:00'
      before: 06:00:00
    actions:
    - action: light.turn_on
      target:
        entity_id: light.landing
      data:
        brightness_pct: 25
  - &id037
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
  - &id038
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
  say: The landing night light is a wee bit bright, can you set it lower
  knows:
  - wants: number
    say: ten percent
  reference:
  - alias: Landing night light
    triggers:
    - trigger: state
      entity_id: binary_sensor.landing_motion
      to: 'on'
    conditions:
    - condition: time
      after: '23:00:00'
      before: 06:00:00
    actions:
    - action: light.turn_on
      target:
        entity_id: light.landing
      data:
        brightness_pct: 10
  - *id037
  - *id038
  check:
  - binary_sensor.porch_door = on -> light.lobby = on
  - light.lobby = off; binary_sensor.back_door = on -> light.lobby = on
  - binary_sensor.byre_door = on -> light.byre = on
  - binary_sensor.byre_door = off -> light.byre = off
  - binary_sensor.landing_motion = on; binary_sensor.landing_motion = off
  - at 23:30; binary_sensor.landing_motion = on -> light.landing.brightness = 10

- id: m5-vent-position
  home: croft
  existing:
  - &id039
    alias: Gale warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind
      above: 60
    actions:
    - action: script.batten_down
    - action: notify.mobile_app_morag_fairphone
      data:
        message: It is blowing a gale
  - alias: Polytunnel too hot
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
  - &id040
    alias: Fill the header tank
    triggers:
    - trigger: numeric_state
      entity_id: sensor.water_level
      below: 40
      id: low
    - trigger: numeric_state
      entity_id: sensor.water_level
      above: 95
      id: full
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: low
        sequence:
        - action: switch.turn_on
          target:
            entity_id: switch.well_pump
      default:
      - action: switch.turn_off
        target:
          entity_id: switch.well_pump
  say: When is too hot in polytunnel, the vent opens only 50. Change it please for 80 percent.
  given:
  - cover.tunnel_vent = closed
  reference:
  - *id039
  - alias: Polytunnel too hot
    triggers:
    - trigger: numeric_state
      entity_id: sensor.tunnel_temperature
      above: 27
    actions:
    - action: cover.set_cover_position
      target:
        entity_id: cover.tunnel_vent
      data:
        position: 80
    - action: fan.turn_on
      target:
        entity_id: fan.polytunnel
  - *id040
  check:
  - sensor.wind = 59
  - sensor.wind = 61 -> runs script.batten_down, notifies person.morag "gale"
  - sensor.wind = 15
  - sensor.water_level = 41
  - sensor.water_level = 39 -> switch.well_pump = on
  - sensor.water_level = 94
  - sensor.water_level = 96 -> switch.well_pump = off
  - sensor.tunnel_temperature = 26.5
  - sensor.tunnel_temperature = 27.5 -> cover.tunnel_vent.position = 80, fan.polytunnel = on

- id: m5-watering-drop-evening
  home: croft
  existing:
  - &id041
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
  - alias: Polytunnel watering
    trigger:
    - platform: time
      at:
      - 08:00:00
      - '19:00:00'
    action:
    - service: switch.turn_on
      entity_id: switch.sprinkler
    - delay: 00:10:00
    - service: switch.turn_off
      entity_id: switch.sprinkler
  say: Drop the 7pm run from the polytunnel watering, mornings are plenty
  given:
  - cover.tunnel_vent = closed
  reference:
  - *id041
  - alias: Polytunnel watering
    trigger:
    - platform: time
      at: 08:00:00
    action:
    - service: switch.turn_on
      entity_id: switch.sprinkler
    - delay: 00:10:00
    - service: switch.turn_off
      entity_id: switch.sprinkler
  check:
  - sensor.tunnel_temperature = 26.5
  - sensor.tunnel_temperature = 27.5 -> cover.tunnel_vent.position = 50, fan.polytunnel = on
  - at 19:05
  - at 07:59
  - at 08:00 -> switch.sprinkler = on
  - at 08:09
  - at 08:11 -> switch.sprinkler = off

- id: m5-gale-two-changes
  home: croft
  existing:
  - &id042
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
  - alias: Gale warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind
      above: 60
    actions:
    - action: script.batten_down
    - action: notify.mobile_app_morag_fairphone
      data:
        message: It is blowing a gale
  - &id043
    alias: Oil running low
    trigger:
    - platform: numeric_state
      entity_id: sensor.oil_level
      below: 20
    action:
    - service: notify.mobile_app_morag_fairphone
      data_template:
        message: Oil is at {{ states('sensor.oil_level') }}%
  say: Raise the gale warning to 75 km/h and change the message to "Tie down the trampoline"
  given:
  - cover.tunnel_vent = closed
  reference:
  - *id042
  - alias: Gale warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind
      above: 75
    actions:
    - action: script.batten_down
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Tie down the trampoline
  - *id043
  check:
  - sensor.tunnel_temperature = 26.5
  - sensor.tunnel_temperature = 27.5 -> cover.tunnel_vent.position = 50, fan.polytunnel = on
  - sensor.oil_level = 21
  - sensor.oil_level = 19 -> notifies person.morag "Oil is at 19"
  - sensor.wind = 74
  - sensor.wind = 76 -> runs script.batten_down, notifies person.morag "Tie down the trampoline"

- id: m5-freezer-negative
  home: croft
  existing:
  - &id044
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
  - alias: Freezer warming up
    triggers:
    - trigger: numeric_state
      entity_id: sensor.freezer_temperature
      above: -10
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Check the chest freezer
  say: theres a whole hind in that freezer so change the temperature warning to minus 15
  reference:
  - *id044
  - alias: Freezer warming up
    triggers:
    - trigger: numeric_state
      entity_id: sensor.freezer_temperature
      above: -15
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Check the chest freezer
  check:
  - binary_sensor.freezer_lid = on; wait 170s
  - wait 15s -> notifies person.morag "lid"
  - binary_sensor.freezer_lid = off
  - sensor.freezer_temperature = -16
  - sensor.freezer_temperature = -14 -> notifies person.morag "chest freezer"
  - sensor.freezer_temperature = -9

- id: m5-blanket-any-weather
  home: croft
  existing:
  - &id045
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
  - alias: Warm the bed
    triggers:
    - trigger: time
      at: '21:30:00'
    conditions:
    - condition: numeric_state
      entity_id: sensor.outside_temperature
      below: 8
    - condition: state
      entity_id: person.morag
      state: home
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.blanket
  - &id046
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
  say: Warm the bed shouldn't care how cold it is outside. Still only when I'm home, mind.
  given:
  - person.morag = home
  - person.euan = away
  reference:
  - *id045
  - alias: Warm the bed
    triggers:
    - trigger: time
      at: '21:30:00'
    conditions:
    - condition: state
      entity_id: person.morag
      state: home
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.blanket
  - *id046
  check:
  - switch.towel_rail = on; wait 49m
  - wait 90s -> switch.towel_rail = off
  - person.euan = pier
  - person.euan = away -> notifies person.morag "pier"
  - sensor.outside_temperature = 14; at 21:29
  - at 21:30 -> switch.blanket = on
  - switch.blanket = off; person.morag = away; sensor.outside_temperature = 3; at 12:00; at 21:35

- id: m5-boots-extra-hour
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
  - &id047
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
  - *id047
  check:
  - switch.towel_rail = on; wait 49m
  - wait 90s -> switch.towel_rail = off
  - switch.boot_dryer = on; wait 179m
  - wait 90s -> switch.boot_dryer = off

- id: m5-workshop-add-lock
  home: croft
  existing:
  - &id048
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
  - &id049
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
  - *id048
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
  - *id049
  check:
  - switch.boot_dryer = on; wait 119m
  - wait 90s -> switch.boot_dryer = off
  - switch.fence = off; wait 29m
  - wait 70s -> notifies person.euan "fence"
  - switch.fence = on
  - binary_sensor.workshop_presence = on; light.workshop = on; switch.compressor = on; binary_sensor.workshop_presence = off; wait 19m
  - wait 70s -> light.workshop = off, switch.compressor = off, lock.workshop = locked

- id: m5-bothy-no-light
  home: croft
  existing:
  - &id050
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
  - &id051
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
  - *id050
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
  - *id051
  check:
  - binary_sensor.bothy_smoke = on -> notifies person.morag "Smoke"
  - binary_sensor.bothy_door = on -> notifies person.morag "Bothy door"
  - binary_sensor.bothy_door = off
  - input_boolean.bothy_booked = on -> switch.bothy_heater = on
  - input_boolean.bothy_booked = off -> switch.bothy_heater = off

- id: m5-bothy-door-condition
  home: croft
  existing:
  - alias: New automation
    triggers:
    - trigger: state
      entity_id: binary_sensor.bothy_door
      to: 'on'
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Bothy door opened
  - &id052
    alias: Bothy fire alarm
    trigger:
    - platform: state
      entity_id: binary_sensor.bothy_smoke
      to: 'on'
    action:
    - service: notify.mobile_app_morag_fairphone
      data:
        message: Smoke in the bothy
  - &id053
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
  say: That message I get every time the bothy door opens - only send it if Bothy Booked is off. Feels like spying on the guests otherwise.
  reference:
  - alias: New automation
    triggers:
    - trigger: state
      entity_id: binary_sensor.bothy_door
      to: 'on'
    conditions:
    - condition: state
      entity_id: input_boolean.bothy_booked
      state: 'off'
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Bothy door opened
  - *id052
  - *id053
  check:
  - binary_sensor.bothy_smoke = on -> notifies person.morag "Smoke"
  - binary_sensor.byre_door = on -> light.byre = on
  - binary_sensor.byre_door = off -> light.byre = off
  - binary_sensor.bothy_door = on -> notifies person.morag "Bothy door"
  - binary_sensor.bothy_door = off
  - input_boolean.bothy_booked = on; binary_sensor.bothy_door = on; wait 10s

- id: m5-smoke-everyone
  home: croft
  existing:
  - &id054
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
  - &id055
    alias: New automation
    triggers:
    - trigger: state
      entity_id: binary_sensor.bothy_door
      to: 'on'
    actions:
    - action: notify.mobile_app_morag_fairphone
      data:
        message: Bothy door opened
  - &id056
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
  - *id054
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
  - *id055
  - *id056
  check:
  - input_boolean.bothy_booked = on -> switch.bothy_heater = on, light.bothy.brightness = 40
  - input_boolean.bothy_booked = off -> switch.bothy_heater = off
  - binary_sensor.bothy_door = on -> notifies person.morag "Bothy door"
  - binary_sensor.bothy_door = off
  - binary_sensor.freezer_lid = on; wait 170s
  - wait 15s -> notifies person.morag "lid"
  - binary_sensor.freezer_lid = off
  - binary_sensor.bothy_smoke = on -> notifies person.morag "Smoke", notifies person.euan "Smoke", notifies person.isla "Smoke"

- id: m5-bins-day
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
  - &id057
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
  - &id058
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
  - *id057
  - *id058
  check:
  - binary_sensor.postbox = on -> announces media_player.kitchen "post"
  - binary_sensor.postbox = off
  - binary_sensor.road_gate = on; wait 590s
  - wait 15s -> notifies person.morag "road gate", notifies person.isla "road gate"
  - binary_sensor.road_gate = off
  - at sun 18:29
  - at 18:30 -> notifies person.isla "bins"

- id: m5-bus-not-friday
  home: croft
  existing:
  - &id059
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
  - *id059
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

- id: m5-kettle-person
  home: croft
  existing:
  - &id060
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
  - *id060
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

- id: m5-gloaming-swap-light
  home: croft
  existing:
  - &id061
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
  - &id062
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
  - *id061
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
  - *id062
  check:
  - event.kitchen_button = single_press
  - event.kitchen_button = long_press -> runs scene.film
  - binary_sensor.porch_door = on -> light.lobby = on
  - light.lobby = off; binary_sensor.back_door = on -> light.lobby = on
  - at sunset-1m
  - wait 2m -> cover.curtains = closed, light.standard_lamp.brightness = 55

- id: m5-lockup-quarter-to
  home: croft
  existing:
  - &id063
    alias: Lock the workshop
    trigger:
    - platform: time
      at: '21:00:00'
    action:
    - service: lock.lock
      entity_id: lock.workshop
  - alias: Lock the back door
    triggers:
    - trigger: time
      at: '22:15:00'
    actions:
    - action: lock.lock
      target:
        entity_id: lock.back_door
  - &id064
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
  say: The back door keeps locking while I'm still out with the dog. Move it to quarter to eleven.
  given:
  - lock.workshop = unlocked
  - lock.back_door = unlocked
  reference:
  - *id063
  - alias: Lock the back door
    triggers:
    - trigger: time
      at: '22:45:00'
    actions:
    - action: lock.lock
      target:
        entity_id: lock.back_door
  - *id064
  check:
  - binary_sensor.porch_door = on -> light.lobby = on
  - light.lobby = off; binary_sensor.back_door = on -> light.lobby = on
  - at 20:59
  - at 21:00 -> lock.workshop = locked
  - at 22:44
  - at 22:45 -> lock.back_door = locked

- id: m5-heating-branch
  home: croft
  existing:
  - alias: Heating schedule
    triggers:
    - trigger: time
      at: 06:15:00
      id: day
    - trigger: time
      at: '22:00:00'
      id: night
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: day
        sequence:
        - action: climate.set_temperature
          target:
            entity_id: climate.heating
          data:
            temperature: 19
      - conditions:
        - condition: trigger
          id: night
        sequence:
        - action: climate.set_temperature
          target:
            entity_id: climate.heating
          data:
            temperature: 15
  - &id065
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
  - &id066
    alias: Oil running low
    trigger:
    - platform: numeric_state
      entity_id: sensor.oil_level
      below: 20
    action:
    - service: notify.mobile_app_morag_fairphone
      data_template:
        message: Oil is at {{ states('sensor.oil_level') }}%
  say: In the heating schedule make the morning temperature 20.5 and leave the night as it is
  reference:
  - alias: Heating schedule
    triggers:
    - trigger: time
      at: 06:15:00
      id: day
    - trigger: time
      at: '22:00:00'
      id: night
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: day
        sequence:
        - action: climate.set_temperature
          target:
            entity_id: climate.heating
          data:
            temperature: 20.5
      - conditions:
        - condition: trigger
          id: night
        sequence:
        - action: climate.set_temperature
          target:
            entity_id: climate.heating
          data:
            temperature: 15
  - *id065
  - *id066
  check:
  - switch.towel_rail = on; wait 49m
  - wait 90s -> switch.towel_rail = off
  - sensor.oil_level = 21
  - sensor.oil_level = 19 -> notifies person.morag "Oil is at 19"
  - at 21:59
  - at 22:00 -> climate.heating.temperature = 15
  - at 06:14
  - at 06:15 -> climate.heating.temperature = 20.5

- id: m5-midge-pause
  home: croft
  existing:
  - &id067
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
  - &id068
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
  - *id067
  - alias: Midge trap
    trigger:
    - platform: time
      at: '16:00:00'
    action:
    - service: switch.turn_on
      entity_id: switch.midge_trap
    initial_state: false
  - *id068
  check:
  - switch.fence = off; wait 29m
  - wait 70s -> notifies person.euan "fence"
  - switch.fence = on
  - at 13:59
  - at 14:00 -> vacuum.hoover = cleaning
  - at 17:00

- id: m5-lobby-drop-trigger
  home: croft
  existing:
  - &id069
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
  - &id070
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
  - *id069
  - alias: Lobby light for the doors
    triggers:
    - trigger: state
      entity_id: binary_sensor.porch_door
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.lobby
  - *id070
  check:
  - binary_sensor.scullery_motion = on -> light.scullery = on
  - binary_sensor.scullery_motion = off; wait 110s
  - wait 15s -> light.scullery = off
  - binary_sensor.byre_door = on -> light.byre = on
  - binary_sensor.byre_door = off -> light.byre = off
  - binary_sensor.back_door = on; wait 10s
  - binary_sensor.porch_door = on -> light.lobby = on

- id: m5-hoover-delete
  home: croft
  existing:
  - &id071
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
  - alias: Daily hoover
    triggers:
    - trigger: time
      at: '14:00:00'
    actions:
    - action: vacuum.start
      target:
        entity_id: vacuum.hoover
  - &id072
    alias: Midge trap
    trigger:
    - platform: time
      at: '16:00:00'
    action:
    - service: switch.turn_on
      entity_id: switch.midge_trap
  - &id073
    alias: Kettle on arrival
    triggers:
    - trigger: state
      entity_id: person.euan
      to: home
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.kettle
  say: The puppy's terrified of it, so would you scrap the automation that starts the hoover every afternoon? Ta.
  given:
  - person.euan = away
  reference:
  - *id071
  - *id072
  - *id073
  check:
  - event.kitchen_button = single_press
  - event.kitchen_button = long_press -> runs scene.film
  - person.euan = home -> switch.kettle = on
  - person.euan = away
  - at 15:59
  - at 16:00 -> switch.midge_trap = on
