# Written by hand
- id: porch
  alias: Porch evening   # since the clocks changed
  trigger: {platform: time, at: '20:00:00'}
  action: [{service: light.turn_on, entity_id: light.porch}]
- id: note
  alias: Code note
  trigger: {platform: time, at: "08:00:00"}
  action:
    - service: persistent_notification.create
      data: {message: !secret words}
    - service: lock.lock
      target: {entity_id: lock.front}
      data: {code: !secret code}
- id: say_when_01mb281d4f24vy06bbn4ydh37g
  alias: Open the Sprinklers at 6 am
  description: run the sprinklers at 6 am for 20 minutes
  triggers:
  - trigger: time
    at: 06:00:00
    id: rule_1
  - trigger: homeassistant
    event: start
    id: restart
  conditions: []
  actions:
  - choose:
    - conditions:
      - condition: trigger
        id: rule_1
      sequence:
      - action: valve.open_valve
        target:
          entity_id: valve.sprinklers
      - delay:
          minutes: 20
      - action: valve.close_valve
        target:
          entity_id: valve.sprinklers
    - conditions:
      - condition: trigger
        id: restart
      sequence:
      - action: valve.close_valve
        target:
          entity_id: valve.sprinklers
  mode: restart
- id: say_when_01mb281d7nnc661r6qvb02zp0y
  alias: Notify Kit when the Back Door has been open for 5 minutes
  description: when the back door has been open for 5 minutes tell Kit
  triggers:
  - trigger: door.opened
    target:
      entity_id: binary_sensor.back_door
    options:
      for:
        minutes: 5
  conditions: []
  actions:
  - action: notify.mobile_app_kit_phone
    data:
      message: The Back Door has been open for 5 minutes.
  mode: single
- id: say_when_01mb281d9ejzfc23d5bczzqpvy
  alias: Close the Garage Door when the Wind Speed goes above 50 km/h
  description: close the garage door when the wind speed goes above 50
  triggers:
  - trigger: numeric_state
    entity_id: sensor.wind
    above: 50
  conditions:
  - condition: template
    value_template: '{{ not trigger.from_state or trigger.from_state.state not in [''unavailable'', ''unknown''] }}'
  actions:
  - action: cover.close_cover
    target:
      entity_id: cover.garage
  mode: single
- id: say_when_01mb281dbrrshdfgxfky0ss4p8
  alias: Notify Kit when the Smoke Alarm is triggered
  description: when the smoke alarm goes off tell Kit and close the sprinklers
  triggers:
  - trigger: state
    entity_id: binary_sensor.smoke
    to: 'on'
  conditions: []
  actions:
  - action: notify.mobile_app_kit_phone
    data:
      message: The Smoke Alarm is triggered.
  - action: valve.close_valve
    target:
      entity_id: valve.sprinklers
  mode: single
- id: say_when_01mb281de1hajak0n4n7mrrcts
  alias: Turn on the Office Ceiling at 9 am
  description: turn on the office ceiling tomorrow at 9 am
  triggers:
  - trigger: time
    at: 09:00:00
  conditions:
  - condition: template
    value_template: '{{ now().strftime(''%Y-%m-%d'') == ''2031-04-12'' }}'
  actions:
  - action: automation.turn_off
    target:
      entity_id: '{{ this.entity_id }}'
    data:
      stop_actions: false
  - action: light.turn_on
    target:
      entity_id: light.office_ceiling
  mode: single
- id: say_when_01mb281dgxzbxy911e2z6969dq
  alias: Turn on the Desk Lamp when the Side Door opens
  description: turn on the desk lamp when the side door opens and off when it closes
  triggers:
  - trigger: door.opened
    target:
      entity_id: binary_sensor.side_door
    id: rule_1
  - trigger: door.closed
    target:
      entity_id: binary_sensor.side_door
    id: rule_2
  conditions: []
  actions:
  - choose:
    - conditions:
      - condition: trigger
        id: rule_1
      sequence:
      - action: light.turn_on
        target:
          entity_id: light.desk
    - conditions:
      - condition: trigger
        id: rule_2
      sequence:
      - action: light.turn_off
        target:
          entity_id: light.desk
  mode: queued
- id: say_when_01mb281dk8p4aq6h5cskxv3xe5
  alias: Turn on the Reading Lamp at 1 pm
  description: turn on the lamp at 1 pm (light.reading)
  triggers:
  - trigger: time
    at: '13:00:00'
  conditions: []
  actions:
  - action: light.turn_on
    target:
      entity_id: light.reading
  mode: single
- id: say_when_01mb281dnwpwqew6hktadtf4cx
  alias: Turn on the Reading Lamp at 2 pm
  description: turn on the lamp at 2 pm (light.reading)
  triggers:
  - trigger: time
    at: '14:00:00'
  conditions: []
  actions:
  - action: light.turn_on
    target:
      entity_id: light.reading
  mode: single
