# Changing a brightness or a colour in an existing automation. Model-written and model-labelled.

- id: wake-up-brightness-from-raw
  home: flat
  existing:
    - alias: Wake up
      trigger: {platform: time, at: "06:50:00"}
      action:
        - {service: light.turn_on, data: {entity_id: light.bedside_lamp, brightness: 255, color_name: orange}}
        - {service: switch.turn_on, data: {entity_id: switch.kettle}}
    - &wind-down
      alias: Wind down
      triggers: [{trigger: time, at: "22:00:00"}]
      actions: [{action: light.turn_on, target: {entity_id: light.bedside_lamp}, data: {brightness_pct: 15}}]
  say: set the lamp in my wake up automation to forty percent
  reference:
    - triggers: [{trigger: time, at: "06:50:00"}]
      actions:
        - {action: light.turn_on, entity_id: light.bedside_lamp, data: {brightness_pct: 40, color_name: orange}}
        - {action: switch.turn_on, entity_id: switch.kettle}
    - *wind-down
  check:
    - at 22:00 -> light.bedside_lamp.brightness = 15
    - light.bedside_lamp = off; at 06:50 -> light.bedside_lamp.brightness = 40, light.bedside_lamp.color = orange, switch.kettle = on

- id: night-light-colour
  home: house
  existing:
    - alias: Baby bedtime
      triggers: [{trigger: time, at: "19:00:00"}]
      actions:
        - {action: light.turn_on, target: {entity_id: light.night_light}, data: {rgb_color: [0, 0, 255], brightness_pct: 10}}
        - {action: switch.turn_on, target: {entity_id: switch.white_noise}}
    - &tv-glow
      alias: TV glow
      triggers: [{trigger: state, entity_id: media_player.living_room_tv, to: playing}]
      actions: [{action: light.turn_on, target: {entity_id: light.tv_backlight}, data: {rgb_color: [0, 0, 255]}}]
  say: I read that blue light is bad for sleep, so could Baby bedtime use red for the night light instead?
  reference:
    - triggers: [{trigger: time, at: "19:00:00"}]
      actions:
        - {action: light.turn_on, entity_id: light.night_light, data: {color_name: red, brightness_pct: 10}}
        - {action: switch.turn_on, entity_id: switch.white_noise}
    - *tv-glow
  check:
    - at 19:00 -> light.night_light.color = red, light.night_light.brightness = 10, switch.white_noise = on
    - media_player.living_room_tv = playing -> light.tv_backlight.color = blue

- id: raw-brightness
  home: lakehouse
  existing:
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Supper
    triggers:
    - {trigger: time, at: '17:30:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.chandelier}
      data: {brightness: 255}
    - action: media_player.turn_off
      target: {entity_id: media_player.tv}
  say: Could the chandelier be at half brightness in the Supper automation?
  given: [media_player.tv = playing]
  reference:
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Supper
    triggers:
    - {trigger: time, at: '17:30:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.chandelier}
      data: {brightness_pct: 50}
    - action: media_player.turn_off
      target: {entity_id: media_player.tv}
  check: ['at 17:30 -> light.chandelier.brightness = 50, media_player.tv = off', sensor.washer = finished -> notifies person.bonnie "Wash"]

- id: colour-lakehouse
  home: lakehouse
  existing:
  - alias: Harbor beacon
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.dock}
      data: {color_name: red, brightness_pct: 80}
  - alias: Embers
    trigger:
    - {platform: time, at: '21:00:00'}
    action:
    - service: light.turn_on
      target: {entity_id: light.mantel}
      data: {color_name: red}
  say: make harbor beacon green insted of red
  reference:
  - alias: Harbor beacon
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.dock}
      data: {color_name: green, brightness_pct: 80}
  - alias: Embers
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mantel}
      data: {color_name: red}
  check: ['at 21:00 -> light.dock.color = green, light.dock.brightness = 80, light.mantel.color = red']

- id: nap-color
  rarely: true
  home: brownstone
  existing:
  - &id001
    alias: Nursery too warm
    trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      above: 76
    action:
    - service: notify.mobile_app_noemi_iphone
      data_template:
        message: Nursery is up to {{ states('sensor.nursery_temperature') }} degrees
  - alias: Nap time
    triggers:
    - trigger: state
      entity_id: input_boolean.nap_mode
      to: 'on'
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.sound_machine
    - action: light.turn_on
      target:
        entity_id: light.moon_lamp
      data:
        brightness_pct: 15
        color_name: blue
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
  say: apparently blue light is bad for sleep?? make the moon lamp red in the nap time automaton
  reference:
  - *id001
  - alias: Nap time
    triggers:
    - trigger: state
      entity_id: input_boolean.nap_mode
      to: 'on'
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.sound_machine
    - action: light.turn_on
      target:
        entity_id: light.moon_lamp
      data:
        brightness_pct: 15
        color_name: red
  - *id002
  check:
  - sensor.nursery_temperature = 75.5
  - sensor.nursery_temperature = 76.5 -> notifies person.noemi "up to"
  - sensor.nursery_temperature = 70
  - event.doorbell = ring -> notifies person.noemi "stoop", announces media_player.kitchen_sonos "door"
  - input_boolean.nap_mode = on -> switch.sound_machine = on, light.moon_lamp.brightness = 15, light.moon_lamp.color = red

- id: stairs-dimmer
  rarely: true
  home: cabin
  existing:
  - &id003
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
  - *id003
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

- id: dock-color
  rarely: true
  home: cabin
  existing:
  - &id004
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
  - &id005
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
  - *id004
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
  - *id005
  check:
  - input_boolean.vacation_mode = on; binary_sensor.dock_motion = on; binary_sensor.dock_motion = off
  - at sunset-16m
  - at sunset-14m -> light.dock.color = green, light.dock.brightness = 60
  - at 23:00 -> light.dock = off
  - binary_sensor.dock_motion = on; binary_sensor.dock_motion = off -> notifies person.russ "on the dock"
  - input_boolean.vacation_mode = off; binary_sensor.dock_motion = on; binary_sensor.dock_motion = off

- id: game-colour
  rarely: true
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

- id: landing-dimmer
  rarely: true
  home: mews
  existing:
  - &c8_1
    alias: Hall light
    triggers:
    - {trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}
    actions:
    - if:
      - {condition: sun, after: sunset}
      then:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 35}
      else:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 100}
  - &c8_2
    alias: Utility light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.utility}
    - wait_for_trigger:
      - {platform: state, entity_id: binary_sensor.utility_motion, to: 'off', for: '00:02:00'}
    - {service: light.turn_off, entity_id: light.utility}
  - alias: Landing night light
    mode: restart
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}
    conditions:
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
      data: {brightness_pct: 20}
    - delay: {seconds: 90}
    - action: light.turn_off
      target: {entity_id: light.landing}
  say: landing night light 5% please, 20 is blinding
  reference:
  - *c8_1
  - *c8_2
  - alias: Landing night light
    mode: restart
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}
    conditions:
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
      data: {brightness_pct: 5}
    - delay: {seconds: 90}
    - action: light.turn_off
      target: {entity_id: light.landing}
  check:
  - binary_sensor.landing_motion = on
  - binary_sensor.landing_motion = off
  - binary_sensor.hall_motion = on -> light.hall.brightness = 100
  - binary_sensor.hall_motion = off; light.hall = off
  - binary_sensor.utility_motion = on -> light.utility = on
  - binary_sensor.utility_motion = off; wait 1m45s
  - wait 30s -> light.utility = off
  - at mon 22:40; binary_sensor.hall_motion = on -> light.hall.brightness = 35
  - at tue 01:00; binary_sensor.landing_motion = on -> light.landing.brightness = 5
  - at tue 01:01; binary_sensor.landing_motion = off; wait 45s -> light.landing = off

- id: desk-warm-white
  rarely: true
  home: mews
  existing:
  - &c29_1
    alias: Stuffy office
    trigger:
    - {platform: numeric_state, entity_id: sensor.box_room_co2, above: 1000}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'CO2 is {{ trigger.to_state.state }}, open a window'}
  - &c29_2
    alias: Utility light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.utility}
    - wait_for_trigger:
      - {platform: state, entity_id: binary_sensor.utility_motion, to: 'off', for: '00:02:00'}
    - {service: light.turn_off, entity_id: light.utility}
  - alias: Desk lamp
    triggers:
    - {trigger: state, entity_id: binary_sensor.box_room_presence, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {brightness_pct: 90, color_temp_kelvin: 5000}
  say: The desk lamp automation is very harsh, switch it to warm white
  reference:
  - *c29_1
  - *c29_2
  - alias: Desk lamp
    triggers:
    - {trigger: state, entity_id: binary_sensor.box_room_presence, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {brightness_pct: 90, color_temp_kelvin: 2700}
  check:
  - binary_sensor.box_room_presence = on -> light.desk_lamp.brightness = 90, light.desk_lamp.kelvin = 2700
  - sensor.box_room_co2 = 990
  - sensor.box_room_co2 = 1010 -> notifies person.orla "open a window"
  - binary_sensor.utility_motion = on -> light.utility = on
  - binary_sensor.utility_motion = off; wait 1m45s
  - wait 30s -> light.utility = off

- id: cove-colour-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Cinema glow
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cove}
      data: {color_name: blue, brightness_pct: 25}
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  say: Bored of the blue in Cinema glow, let's go purple
  reference:
  - alias: Cinema glow
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cove}
      data: {color_name: purple, brightness_pct: 25}
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  check: ['media_player.tv = playing -> light.cove.color = purple, light.cove.brightness = 25', input_boolean.party = on -> switch.fountain = on]

- id: stall-color
  rarely: true
  home: ranch2
  existing:
  - id: '1751918385431'
    alias: Welcome guests
    trigger:
    - {platform: state, entity_id: input_boolean.guest, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.porch}
      data: {color_name: yellow}
  - alias: Foal check
    triggers:
    - {trigger: state, entity_id: input_boolean.foaling, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.stall}
      data: {color_name: yellow, brightness_pct: 20}
  say: Vet says red is easier on the mare, so change the color in the Foal check automation.
  reference:
  - triggers:
    - {trigger: state, entity_id: input_boolean.guest, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
      data: {color_name: yellow}
  - triggers:
    - {trigger: state, entity_id: input_boolean.foaling, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.stall}
      data: {color_name: red, brightness_pct: 20}
  check: ['input_boolean.foaling = on -> light.stall.color = red, light.stall.brightness = 20', input_boolean.guest = on -> light.porch.color = yellow]

- id: lamp-colour-rectory
  rarely: true
  home: rectory
  existing:
  - id: '1699985385372'
    alias: Telly time
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  - id: '1617676173354'
    alias: Vespers
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.piano_lamp}
      data: {color_name: purple, brightness_pct: 40}
  say: Lent is over! Swap the purple in Vespers for green.
  reference:
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  - triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.piano_lamp}
      data: {color_name: green, brightness_pct: 40}
  check: ['at 18:00 -> light.piano_lamp.color = green, light.piano_lamp.brightness = 40', media_player.tv = playing -> runs scene.evening]

- id: lamp-colour-suburb
  rarely: true
  home: suburb
  existing:
  - alias: Tilly bedtime lamp
    triggers:
    - trigger: time
      at: "20:15:00"
    actions:
    - action: light.turn_on
      target:
        entity_id: light.tilly_lamp
      data:
        color_name: pink
        brightness_pct: 25
  - &id006
    alias: Tilly lights out
    triggers:
    - trigger: time
      at: "21:00:00"
    actions:
    - action: light.turn_off
      target:
        entity_id: light.tilly_lamp
  - &id007
    alias: Tilly wake up lamp
    triggers:
    - trigger: time
      at: "07:00:00"
    actions:
    - action: light.turn_on
      target:
        entity_id: light.tilly_lamp
      data:
        color_name: orange
        brightness_pct: 70
  say: Tilly's over pink apparently. Her lamp should go purple at bedtime instead.
  reference:
  - alias: Tilly bedtime lamp
    triggers:
    - trigger: time
      at: "20:15:00"
    actions:
    - action: light.turn_on
      target:
        entity_id: light.tilly_lamp
      data:
        color_name: purple
        brightness_pct: 25
  - *id006
  - *id007
  check:
  - at 20:14
  - at 20:15 -> light.tilly_lamp.color = purple, light.tilly_lamp.brightness = 25
  - at 21:00 -> light.tilly_lamp = off
  - at 07:00 -> light.tilly_lamp.color = orange, light.tilly_lamp.brightness = 70

- id: doorbell-lamp-colour
  rarely: true
  home: terrace
  existing:
  - alias: Leak signal
    triggers:
    - {trigger: state, entity_id: binary_sensor.sink_leak, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {color_name: red}
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 33}
  - alias: Visitor signal
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {color_name: red}
  say: You know how the desk lamp goes red when someone rings the bell? I'd prefer blue
  reference:
  - alias: Leak signal
    triggers:
    - {trigger: state, entity_id: binary_sensor.sink_leak, from: 'off', to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {color_name: red}
  - alias: Loft too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 33}
  - alias: Visitor signal
    triggers:
    - trigger: state
      entity_id: event.doorbell
      not_from: [unavailable]
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {color_name: blue}
  check:
  - sensor.loft_temperature = 24.5
  - sensor.loft_temperature = 25.5 -> fan.loft.speed = 33
  - event.doorbell = ring -> light.desk_lamp.color = blue
  - binary_sensor.sink_leak = on -> light.desk_lamp.color = red
