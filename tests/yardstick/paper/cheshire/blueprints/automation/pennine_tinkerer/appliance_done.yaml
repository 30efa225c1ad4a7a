blueprint:
  name: Appliance cycle finished
  description: Watches a power sensor and runs your actions when a cycle ends.
  domain: automation
  input:
    power:
      name: Power sensor
      selector: {entity: {domain: sensor}}
    running_watts:
      name: Running above
      default: 10
      selector: {number: {min: 1, max: 2000, unit_of_measurement: W}}
    idle_watts:
      name: Finished below
      default: 4
      selector: {number: {min: 1, max: 200, unit_of_measurement: W}}
    idle_minutes:
      name: Quiet for
      default: 3
      selector: {number: {min: 1, max: 30, unit_of_measurement: min}}
    on_start:
      name: When it starts
      default: []
      selector: {action: {}}
    on_finish:
      name: When it finishes
      selector: {action: {}}
mode: single
max_exceeded: silent
trigger:
  - platform: numeric_state
    entity_id: !input power
    above: !input running_watts
    for: {minutes: 2}
action:
  - choose: []
    default: !input on_start
  - wait_for_trigger:
      - platform: numeric_state
        entity_id: !input power
        below: !input idle_watts
        for:
          minutes: !input idle_minutes
  - choose: []
    default: !input on_finish
