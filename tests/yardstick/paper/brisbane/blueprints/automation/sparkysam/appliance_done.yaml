blueprint:
  name: Appliance Finished (power monitor)
  domain: automation
  input:
    power_sensor:
      name: Power sensor
      selector: {entity: {domain: sensor}}
    start_watts:
      name: Running above
      default: 20
      selector: {number: {min: 1, max: 2400}}
    end_watts:
      name: Finished below
      default: 4
      selector: {number: {min: 1, max: 100}}
    end_minutes:
      name: Quiet for
      default: 3
      selector: {number: {min: 1, max: 30}}
    start_actions:
      name: When it starts
      default: []
      selector: {action: {}}
    end_actions:
      name: When it finishes
      selector: {action: {}}
mode: single
max_exceeded: silent
triggers:
- trigger: numeric_state
  entity_id: !input power_sensor
  above: !input start_watts
  for: {minutes: 2}
actions:
- choose: []
  default: !input start_actions
- wait_for_trigger:
  - trigger: numeric_state
    entity_id: !input power_sensor
    below: !input end_watts
    for:
      minutes: !input end_minutes
- choose: []
  default: !input end_actions
