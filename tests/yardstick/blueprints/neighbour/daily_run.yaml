blueprint:
  name: Daily Run
  description: Runs a switch for some minutes at the same time each day.
  domain: automation
  input:
    appliance:
      name: Switch
      selector:
        entity:
          filter: {domain: switch}
    start:
      name: Start time
      selector:
        time:
    minutes:
      name: Run time
      selector:
        number: {min: 1, max: 240, unit_of_measurement: minutes}
triggers:
  - {trigger: time, at: !input start}
actions:
  - {action: switch.turn_on, target: {entity_id: !input appliance}}
  - delay: {minutes: !input minutes}
  - {action: switch.turn_off, target: {entity_id: !input appliance}}
