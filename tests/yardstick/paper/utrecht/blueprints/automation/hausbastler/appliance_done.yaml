blueprint:
  name: Appliance cycle finished
  description: Watches a power sensor and runs actions at the start and end of a cycle.
  domain: automation
  input:
    power_sensor:
      name: Power sensor
      selector:
        entity: {domain: sensor}
    start_watts: {name: Running above, default: 10, selector: {number: {min: 1, max: 2000, unit_of_measurement: W}}}
    start_minutes: {name: Running for, default: 2, selector: {number: {min: 0, max: 30, unit_of_measurement: min}}}
    end_watts: {name: Finished below, default: 4, selector: {number: {min: 1, max: 200, unit_of_measurement: W}}}
    end_minutes: {name: Finished for, default: 5, selector: {number: {min: 0, max: 30, unit_of_measurement: min}}}
    on_start: {name: At the start, default: [], selector: {action: {}}}
    on_end: {name: At the end, selector: {action: {}}}
triggers:
  - trigger: numeric_state
    entity_id: !input power_sensor
    above: !input start_watts
    for:
      minutes: !input start_minutes
actions:
  - choose: []
    default: !input on_start
  - wait_for_trigger:
      - trigger: numeric_state
        entity_id: !input power_sensor
        below: !input end_watts
        for:
          minutes: !input end_minutes
  - choose: []
    default: !input on_end
mode: single
max_exceeded: silent
