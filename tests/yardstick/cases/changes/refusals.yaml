# Changes that cannot be made, which must be declined. Model-written and model-labelled.

- id: decline-no-such-automation-lodge
  rarely: true
  home: lodge
  existing:
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
    - alias: Dry the boots
      triggers: [{trigger: time, at: '20:00:00'}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: '01:30:00'}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
  say: Get rid of the snowblower automation
  expect: decline

- id: decline-missing-device
  rarely: true
  home: lodge
  existing:
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  say: Have Flood stop turn on the sump pump too
  expect: decline

- id: decline-impossible-value
  rarely: true
  home: maisonette
  existing:
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: orange, brightness_pct: 30}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  say: Turn the arc lamp in Telly glow up to 140 percent
  expect: decline

- id: decline-no-such-automation-maisonette
  rarely: true
  home: maisonette
  existing:
    - alias: Draw curtains
      trigger: [{platform: sun, event: sunset}]
      action: [{service: cover.close_cover, target: {entity_id: cover.lounge}}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  say: pause the garage door automation til friday
  expect: decline
