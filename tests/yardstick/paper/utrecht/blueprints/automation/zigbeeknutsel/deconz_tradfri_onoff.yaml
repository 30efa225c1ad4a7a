blueprint:
  name: deCONZ - IKEA TRADFRI on/off switch
  description: Attach any action to the short and long presses of the two button remote.
  domain: automation
  input:
    remote:
      name: Remote
      selector:
        device: {integration: deconz}
    on_short: {name: On pressed, default: [], selector: {action: {}}}
    on_long: {name: On held, default: [], selector: {action: {}}}
    off_short: {name: Off pressed, default: [], selector: {action: {}}}
    off_long: {name: Off held, default: [], selector: {action: {}}}
mode: restart
max_exceeded: silent
trigger:
  - platform: event
    event_type: deconz_event
    event_data:
      device_id: !input remote
action:
  - variables:
      code: '{{ trigger.event.data.event }}'
  - choose:
      - conditions: '{{ code == 1002 }}'
        sequence: !input on_short
      - conditions: '{{ code == 1001 }}'
        sequence: !input on_long
      - conditions: '{{ code == 2002 }}'
        sequence: !input off_short
      - conditions: '{{ code == 2001 }}'
        sequence: !input off_long
