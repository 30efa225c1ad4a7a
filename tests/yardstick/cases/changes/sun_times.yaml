# Changing an existing automation's time to, from or around sunrise and sunset. Model-written and model-labelled.

- id: curtains-clock-to-sunset
  home: flat
  existing:
    - alias: Evening curtains
      triggers: [{trigger: time, at: "17:30:00"}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]
    - &evening-lamp
      alias: Evening lamp
      triggers: [{trigger: time, at: "17:30:00"}]
      actions: [{action: light.turn_on, target: {entity_id: light.floor_lamp}}]
  say: The curtains are closing in broad daylight these days. Can you make that automation go by sunset rather than the clock?
  given: [cover.living_room_curtains = open]
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: cover.close_cover, entity_id: cover.living_room_curtains}]
    - *evening-lamp
  check:
    - at sunset-1m -> light.floor_lamp = on
    - wait 2m -> cover.living_room_curtains = closed

- id: porch-sunset-offset
  home: house
  existing:
    - alias: Porch light on
      trigger: [{platform: sun, event: sunset, offset: 0}]
      action: [{service: light.turn_on, target: {entity_id: light.porch}, data: {brightness_pct: 60}}]
    - &porch-off
      alias: Porch light off
      triggers: [{trigger: sun, event: sunrise}]
      actions: [{action: light.turn_off, target: {entity_id: light.porch}}]
  say: Edit "Porch light on" so it fires 20 minutes before sunset
  reference:
    - triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}]
      actions: [{action: light.turn_on, entity_id: light.porch, data: {brightness_pct: 60}}]
    - *porch-off
  check:
    - at sunset-21m
    - wait 2m -> light.porch.brightness = 60
    - light.porch = off; at 21:00; light.porch = on; at sunrise-1m
    - wait 2m -> light.porch = off

- id: dock-offset
  home: lakehouse
  existing:
  - alias: Dock lights
    triggers:
    - {trigger: sun, event: sunset, offset: '-00:10:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.dock}
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: 'dock lights automation: 40 min before sunset instead of 10 min before'
  reference:
  - alias: Dock lights
    triggers:
    - {trigger: sun, event: sunset, offset: '-00:40:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.dock}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  check: [at sunset-41m, wait 2m -> light.dock = on, light.dock = off; wait 1h, binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: sunset-to-clock
  home: lakehouse
  existing:
  - alias: Cozy
    trigger:
    - {platform: sun, event: sunset}
    action:
    - service: light.turn_on
      target: {entity_id: light.mantel}
  - alias: Shades
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.shades}
  say: Forget sunset for the shades automation, just close them at 9 every night
  given: [cover.shades = open]
  reference:
  - alias: Cozy
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mantel}
  - alias: Shades
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.shades}
  check: ['at 20:59 -> light.mantel = on', 'at 21:00 -> cover.shades = closed']

- id: stoop-offset
  rarely: true
  home: brownstone
  existing:
  - alias: Stoop light at dusk
    triggers:
    - trigger: sun
      event: sunset
    actions:
    - action: light.turn_on
      target:
        entity_id: light.stoop
      data:
        brightness_pct: 80
  - &id001
    alias: Stoop light off
    trigger:
    - platform: time
      at: '23:30:00'
    action:
    - service: light.turn_off
      entity_id: light.stoop
  - &id002
    alias: Backyard glow
    trigger:
    - platform: sun
      event: sunset
      offset: 00:20:00
    action:
    - service: light.turn_on
      entity_id: light.string_lights
  say: stoop light should come on 30 min before sunset, not right at sunset
  reference:
  - alias: Stoop light at dusk
    triggers:
    - trigger: sun
      event: sunset
      offset: -00:30:00
    actions:
    - action: light.turn_on
      target:
        entity_id: light.stoop
      data:
        brightness_pct: 80
  - *id001
  - *id002
  check:
  - at sunset-31m
  - at sunset-30m -> light.stoop.brightness = 80
  - wait 48m
  - wait 3m -> light.string_lights = on
  - at 23:29
  - at 23:30 -> light.stoop = off

- id: deck-after-sunset
  rarely: true
  home: cabin
  existing:
  - &id003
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
  - &id004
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
  - *id003
  - alias: Deck lights at dusk
    triggers:
    - trigger: sun
      event: sunset
      offset: 00:30:00
    actions:
    - action: light.turn_on
      target:
        entity_id: light.deck_string
  - *id004
  check:
  - at sunset-14m -> light.dock.color = blue
  - at sunset+1m -> switch.bug_zapper = on
  - wait 28m
  - wait 2m -> light.deck_string = on

- id: porch-offset
  rarely: true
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

- id: hens-later
  rarely: true
  home: croft
  existing:
  - &id005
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
  - &id006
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
  - *id005
  - alias: Shut the hens in
    trigger:
    - platform: sun
      event: sunset
      offset: 00:45:00
    action:
    - service: cover.close_cover
      entity_id: cover.hen_door
  - *id006
  check:
  - binary_sensor.byre_door = on -> light.byre = on
  - binary_sensor.byre_door = off -> light.byre = off
  - at sunset; wait 44m
  - wait 2m -> cover.hen_door = closed
  - at 07:29
  - at 07:30 -> cover.hen_door = open

- id: hens-sunrise
  rarely: true
  home: croft
  existing:
  - alias: Let the hens out
    trigger:
    - platform: time
      at: 07:30:00
    action:
    - service: cover.open_cover
      entity_id: cover.hen_door
  - &id007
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
  - *id007
  check:
  - at sunset; wait 14m
  - wait 2m -> cover.hen_door = closed
  - at sunrise-1m
  - wait 2m -> cover.hen_door = open
  - cover.hen_door = closed; at 08:00

- id: path-after-sunset
  rarely: true
  home: lodge
  existing:
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
    - alias: Path at dusk
      trigger: [{platform: sun, event: sunset}]
      action: [{service: light.turn_on, target: {entity_id: light.path}, data: {brightness_pct: 70}}]
  say: 'It''s still plenty light out when the path lights come on. Could you hold them off until a half hour after sunset?'
  reference:
    - alias: Path at dusk
      triggers: [{trigger: sun, event: sunset, offset: '00:30:00'}]
      actions: [{action: light.turn_on, target: {entity_id: light.path}, data: {brightness_pct: 70}}]
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
  check:
    - at sunset+29m
    - wait 2m -> light.path.brightness = 70
    - 'light.deck = off; binary_sensor.yard_motion = on -> light.deck = on, notifies person.dana "yard"'

- id: curtains-sun-to-clock
  rarely: true
  home: maisonette
  existing:
    - alias: Postie ✉️
      trigger: [{platform: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
    - alias: Draw curtains
      trigger: [{platform: sun, event: sunset}]
      action: [{service: cover.close_cover, target: {entity_id: cover.lounge}}]
  say: 'Forget sunset for Draw curtains, just do it at 18:45.'
  given: [cover.lounge = open]
  reference:
    - alias: Draw curtains
      triggers: [{trigger: time, at: '18:45:00'}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.lounge}}]
    - alias: Postie ✉️
      triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  check:
    - 'at 18:44'
    - 'at 18:45 -> cover.lounge = closed'
    - 'cover.lounge = open; at 22:00'
    - binary_sensor.letterbox = on -> notifies person.nia "Post at"

- id: lantern-fixed-time
  rarely: true
  home: mews
  existing:
  - alias: Lane lantern
    trigger:
    - {platform: sun, event: sunset, offset: '00:20:00'}
    action:
    - {service: light.turn_on, entity_id: light.lantern}
  - &c34_1
    alias: Evening sitting room
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.sitting_room_curtains}
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {brightness_pct: 60}
  - &c34_2
    alias: Yard light
    triggers:
    - {trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.yard}
  say: Forget about sunset for the lane lantern, just have it come on at 7pm
  reference:
  - alias: Lane lantern
    trigger:
    - {platform: time, at: '19:00:00'}
    action:
    - {service: light.turn_on, entity_id: light.lantern}
  - *c34_1
  - *c34_2
  check:
  - binary_sensor.yard_motion = on -> light.yard = on
  - binary_sensor.yard_motion = off; wait 3m45s
  - wait 30s -> light.yard = off
  - at mon 18:59; light.lantern = off
  - at mon 19:00 -> light.lantern = on
  - at sunset-1m; cover.sitting_room_curtains = open; light.standard_lamp = off
  - at sunset -> cover.sitting_room_curtains = closed, light.standard_lamp.brightness = 60
  - at sunset+19m; light.lantern = off; at sunset+20m; wait 20s

- id: lantern-offset
  rarely: true
  home: penthouse
  existing:
  - alias: Lanterns on
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.terrace}
      data: {brightness_pct: 70}
  - alias: Lanterns off
    trigger:
    - {platform: time, at: '01:00:00'}
    action:
    - service: light.turn_off
      target: {entity_id: light.terrace}
  say: Could Lanterns on wait until a quarter of an hour after sunset?
  reference:
  - alias: Lanterns on
    triggers:
    - {trigger: sun, event: sunset, offset: '00:15:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.terrace}
      data: {brightness_pct: 70}
  - alias: Lanterns off
    triggers:
    - {trigger: time, at: '01:00:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.terrace}
  check: [at sunset+14m, wait 2m -> light.terrace.brightness = 70, 'at 01:00 -> light.terrace = off']

- id: curtains-sunrise
  rarely: true
  home: penthouse
  existing:
  - alias: Study light
    trigger:
    - {platform: state, entity_id: binary_sensor.study, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.study}
  - alias: Daylight
    triggers:
    - {trigger: time, at: '08:00:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bedroom}
  say: id rather the bedroom curtains opened at sunrise than at 8, update that automation pls
  given: [cover.bedroom = closed]
  reference:
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  - alias: Daylight
    triggers:
    - {trigger: sun, event: sunrise}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bedroom}
  check: [at sunrise-1m, wait 2m -> cover.bedroom = open, 'cover.bedroom = closed; at 08:05', binary_sensor.study = on -> light.study = on]

- id: coop-offset
  rarely: true
  home: ranch2
  existing:
  - alias: Close coop
    trigger:
    - {platform: sun, event: sunset, offset: '00:10:00'}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.coop_door}
  - alias: Open coop
    trigger:
    - {platform: sun, event: sunrise}
    action:
    - service: cover.open_cover
      target: {entity_id: cover.coop_door}
  say: A couple hens got shut out again. Close coop oughta be 40 minutes past sunset instead of 10.
  given: [cover.coop_door = open]
  reference:
  - triggers:
    - {trigger: sun, event: sunset, offset: '00:40:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.coop_door}
  - triggers:
    - {trigger: sun, event: sunrise}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.coop_door}
  check: [at sunset+39m, wait 2m -> cover.coop_door = closed, at sunrise-1m, wait 2m -> cover.coop_door = open]

- id: yard-to-sunrise
  rarely: true
  home: ranch2
  existing:
  - id: '1632166709971'
    alias: Yard light on
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
  - alias: Yard light off
    trigger:
    - {platform: time, at: '05:00:00'}
    action:
    - service: light.turn_off
      target: {entity_id: light.yard}
  say: Instead of 5 AM, could the yard light's off automation just follow sunrise?
  reference:
  - triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
  - triggers:
    - {trigger: sun, event: sunrise}
    actions:
    - action: light.turn_off
      target: {entity_id: light.yard}
  check: ['at 20:00 -> light.yard = on', at sunrise-1m, wait 2m -> light.yard = off]

- id: curtains-offset
  rarely: true
  home: rectory
  existing:
  - id: '1741078087434'
    alias: Telly time
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  - alias: Draw the curtains
    trigger:
    - {platform: sun, event: sunset}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.drawing_room}
  say: Would you kindly alter the drawing room curtains automation to wait until a quarter of an hour after sunset?
  given: [cover.drawing_room = open]
  reference:
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  - triggers:
    - {trigger: sun, event: sunset, offset: '00:15:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.drawing_room}
  check: [at sunset+14m, wait 2m -> cover.drawing_room = closed, media_player.tv = playing -> runs scene.evening]

- id: lantern-sun-to-clock
  rarely: true
  home: rectory
  existing:
  - alias: Lantern off
    trigger:
    - {platform: sun, event: sunrise}
    action:
    - service: light.turn_off
      target: {entity_id: light.lantern}
  - id: '1628054243664'
    alias: Lantern on
    trigger:
    - {platform: sun, event: sunset}
    action:
    - service: light.turn_on
      target: {entity_id: light.lantern}
  say: porch lantern burns all night. have Lantern off go at 11.30pm rather than sunrise
  reference:
  - triggers:
    - {trigger: time, at: '23:30:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.lantern}
  - triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.lantern}
  check: ['at 23:29 -> light.lantern = on', 'at 23:30 -> light.lantern = off', 'light.lantern = on; at 09:00']

- id: verandah-offset
  rarely: true
  home: suburb
  existing:
  - alias: Verandah dusk
    trigger:
      platform: sun
      event: sunset
    action:
      service: light.turn_on
      entity_id: light.verandah
  - alias: Verandah late
    trigger:
    - platform: time
      at: "23:00:00"
    action:
    - service: light.turn_off
      entity_id: light.verandah
  - alias: Driveway dusk
    trigger:
      platform: sun
      event: sunset
    action:
      service: light.turn_on
      entity_id: light.driveway
  say: Please, I want that the verandah light is turning on 20 minutes before the sunset, not at sunset like now.
  reference:
  - alias: Verandah dusk
    triggers:
    - trigger: sun
      event: sunset
      offset: "-00:20:00"
    actions:
    - action: light.turn_on
      entity_id: light.verandah
  - alias: Verandah late
    triggers:
    - trigger: time
      at: "23:00:00"
    actions:
    - action: light.turn_off
      entity_id: light.verandah
  - alias: Driveway dusk
    triggers:
    - trigger: sun
      event: sunset
    actions:
    - action: light.turn_on
      entity_id: light.driveway
  check:
  - at sunset-21m
  - at sunset-20m -> light.verandah = on
  - light.verandah = off; at sunset -> light.driveway = on
  - light.verandah = on; at 23:00 -> light.verandah = off

- id: blinds-to-sunset
  rarely: true
  home: terrace
  existing:
  - alias: Bay blinds up
    triggers:
    - {trigger: time, at: '07:45:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bay_blinds}
  - alias: Bay blinds down
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.bay_blinds}
  say: Bay blinds are closing at 6pm but is still sun outside. Please make that they close at the sunset, not fixed hour
  given: [cover.bay_blinds = open]
  reference:
  - alias: Bay blinds up
    triggers:
    - {trigger: time, at: '07:45:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bay_blinds}
  - alias: Bay blinds down
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.bay_blinds}
  check:
  - at sunset-1m
  - at sunset -> cover.bay_blinds = closed
  - at 07:44
  - at 07:45 -> cover.bay_blinds = open
