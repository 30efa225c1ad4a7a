# Two changes to an existing automation in one request. Model-written and model-labelled.

- id: two-changes-at-once
  home: house
  existing:
    - alias: Dinner lights
      triggers: [{trigger: time, at: "18:00:00"}]
      actions: [{action: light.turn_on, target: {entity_id: light.chandelier}, data: {brightness_pct: 90}}]
    - &feed-cat
      alias: Cat dinner
      triggers: [{trigger: time, at: "18:00:00"}]
      actions: [{action: button.press, target: {entity_id: button.cat_feeder}}]
  say: "Dinner lights automation: 6:45 instead, and 50% brightness"
  reference:
    - triggers: [{trigger: time, at: "18:45:00"}]
      actions: [{action: light.turn_on, entity_id: light.chandelier, data: {brightness_pct: 50}}]
    - *feed-cat
  check:
    - at 18:44 -> runs button.cat_feeder
    - at 18:45 -> light.chandelier.brightness = 50

- id: two
  home: lakehouse
  existing:
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Nap breeze
    triggers:
    - {trigger: time, at: '13:00:00'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 80}
  say: For Nap breeze, I'd like the fan at 30% and have it start at 2 pm
  reference:
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Nap breeze
    triggers:
    - {trigger: time, at: '14:00:00'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 30}
  check: ['at 13:59', 'at 14:00 -> fan.loft.speed = 30', binary_sensor.boathouse = on -> light.boathouse = on]

- id: parking-day-and-time
  rarely: true
  home: brownstone
  existing:
  - alias: Alternate side parking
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
  - &id001
    alias: Trash night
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
  - &id002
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
  say: They changed the street cleaning signs. The move-the-car reminder should be Wednesdays at 10:45 am now.
  reference:
  - alias: Alternate side parking
    triggers:
    - trigger: time
      at: '10:45:00'
    conditions:
    - condition: time
      weekday:
      - wed
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Move the car
  - *id001
  - *id002
  check:
  - binary_sensor.package_box = on -> notifies person.noemi "package box"
  - binary_sensor.package_box = off
  - at tue 19:59
  - at 20:00 -> notifies person.desmond "trash"
  - at wed 10:44
  - at 10:45 -> notifies person.noemi "car"
  - at fri 12:00

- id: glare-two-changes
  rarely: true
  home: cabin
  existing:
  - &id003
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
  - &id004
    alias: Save the awning
    trigger:
    - platform: template
      value_template: '{{ states(''sensor.wind_speed'') | float(0) > 25 }}'
    action:
    - service: cover.close_cover
      entity_id: cover.deck_awning
  say: Update Afternoon glare so it runs at 3:15 and the shades go to 30%.
  reference:
  - *id003
  - alias: Afternoon glare
    trigger:
    - platform: time
      at: '15:15:00'
    action:
    - service: cover.set_cover_position
      data:
        entity_id: cover.lakeside_shades
        position: 30
  - *id004
  check:
  - at 15:14
  - at 15:15 -> cover.lakeside_shades.position = 30
  - at 20:59
  - at 21:00 -> cover.bedroom_shades = closed
  - at 07:00 -> cover.bedroom_shades = open
  - sensor.wind_speed = 24
  - sensor.wind_speed = 26 -> cover.deck_awning = closed

- id: recycling-two-things
  rarely: true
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

- id: gale-two-changes
  rarely: true
  home: croft
  existing:
  - &id005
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
  - &id006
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
  - *id005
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
  - *id006
  check:
  - sensor.tunnel_temperature = 26.5
  - sensor.tunnel_temperature = 27.5 -> cover.tunnel_vent.position = 50, fan.polytunnel = on
  - sensor.oil_level = 21
  - sensor.oil_level = 19 -> notifies person.morag "Oil is at 19"
  - sensor.wind = 74
  - sensor.wind = 76 -> runs script.batten_down, notifies person.morag "Tie down the trampoline"

- id: lantern-color-and-level
  rarely: true
  home: lodge
  existing:
    - alias: Kids settle
      trigger: [{platform: time, at: '19:30:00'}]
      action: [{service: light.turn_on, target: {entity_id: light.bunk}, data: {color_name: green, brightness_pct: 20}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  say: 'Kids settle: purple, 10%'
  reference:
    - alias: Kids settle
      triggers: [{trigger: time, at: '19:30:00'}]
      actions: [{action: light.turn_on, target: {entity_id: light.bunk}, data: {color_name: purple, brightness_pct: 10}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  check:
    - 'at 19:30 -> light.bunk.color = purple, light.bunk.brightness = 10'
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100

- id: recycling-day-and-time
  rarely: true
  home: maisonette
  existing:
    - alias: Recycling
      trigger: [{platform: time, at: '20:00:00'}]
      condition: [{condition: time, weekday: [tue]}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: Green box out}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  say: Council have changed the round again. Recycling reminder needs to be Thursdays at 7pm.
  reference:
    - alias: Recycling
      triggers: [{trigger: time, at: '19:00:00'}]
      conditions: [{condition: time, weekday: [thu]}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Green box out}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  check:
    - 'at thu 18:59'
    - 'at 19:00 -> notifies person.nia "Green box"'
    - 'at 21:00'
    - sensor.washer = running; sensor.washer = finished -> notifies person.nia "Washing"

- id: two-changes-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Scent
    trigger:
    - {platform: time, at: '21:00:00'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.diffuser}
  - alias: Reading hour
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.arc}
      data: {brightness_pct: 80}
  say: Reading hour -> 9:30pm, and 35% on the lamp
  reference:
  - alias: Scent
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.diffuser}
  - alias: Reading hour
    triggers:
    - {trigger: time, at: '21:30:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.arc}
      data: {brightness_pct: 35}
  check: ['at 21:29 -> switch.diffuser = on', 'at 21:30 -> light.arc.brightness = 35']

- id: two-changes-ranch2
  rarely: true
  home: ranch2
  existing:
  - alias: Barn fire
    triggers:
    - {trigger: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Smoke in the barn}
  - id: '1685398950308'
    alias: Cool the barn
    trigger:
    - {platform: numeric_state, entity_id: sensor.barn_temperature, above: 85}
    action:
    - service: fan.turn_on
      target: {entity_id: fan.barn}
      data: {percentage: 50}
  say: 'Two things on Cool the barn: trigger at 78 degrees, and fan speed 75%'
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Smoke in the barn}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.barn_temperature, above: 78}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.barn}
      data: {percentage: 75}
  check: [sensor.barn_temperature = 77, sensor.barn_temperature = 79 -> fan.barn.speed = 75, binary_sensor.barn_smoke = on -> notifies person.dale "Smoke"]

- id: two-changes-rectory
  rarely: true
  home: rectory
  existing:
  - alias: Cellar light
    triggers:
    - {trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cellar}
  - id: '1685398950308'
    alias: Bedtime reading
    trigger:
    - {platform: time, at: '22:15:00'}
    action:
    - service: light.turn_on
      target: {entity_id: light.bedside}
      data: {brightness_pct: 70}
  say: for bedtime reading make it 9:40 and put the lamp at 35%
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cellar}
  - triggers:
    - {trigger: time, at: '21:40:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.bedside}
      data: {brightness_pct: 35}
  check: ['at 21:39', 'at 21:40 -> light.bedside.brightness = 35', 'light.bedside = off; at 22:30', binary_sensor.cellar_door = on -> light.cellar = on]
