blueprint:
  name: Zigbee2MQTT - IKEA on/off remote
  domain: automation
  input:
    topic:
      name: Action topic
      selector: {text: {}}
    press_on: {name: Short press on, default: [], selector: {action: {}}}
    press_off: {name: Short press off, default: [], selector: {action: {}}}
    hold_on: {name: Hold on, default: [], selector: {action: {}}}
    hold_off: {name: Hold off, default: [], selector: {action: {}}}
mode: restart
triggers:
  - trigger: mqtt
    topic: !input topic
actions:
  - variables:
      command: '{{ trigger.payload }}'
  - choose:
      - conditions: "{{ command == 'on' }}"
        sequence: !input press_on
      - conditions: "{{ command == 'off' }}"
        sequence: !input press_off
      - conditions: "{{ command == 'brightness_move_up' }}"
        sequence: !input hold_on
      - conditions: "{{ command == 'brightness_move_down' }}"
        sequence: !input hold_off
