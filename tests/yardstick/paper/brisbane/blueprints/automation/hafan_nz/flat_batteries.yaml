blueprint:
  name: Flat battery report
  domain: automation
  input:
    threshold:
      name: Warn below
      default: 20
      selector: {number: {min: 5, max: 100, unit_of_measurement: '%'}}
    time:
      name: Check at
      default: '10:00:00'
      selector: {time: {}}
    day:
      name: Weekday (0 is every day, 1 is Monday)
      default: 0
      selector: {number: {min: 0, max: 7}}
    actions:
      name: Actions
      selector: {action: {}}
variables:
  day: !input day
  threshold: !input threshold
  sensors: >-
    {% set ns = namespace(low=[]) %}
    {% for s in states.sensor if s.attributes.get('device_class') == 'battery' and 0 <= s.state | int(-1) < threshold | int %}
    {% set ns.low = ns.low + [s.name ~ ' (' ~ s.state ~ '%)'] %}
    {% endfor %}
    {{ ns.low | join(', ') }}
trigger:
- platform: time
  at: !input time
condition:
- "{{ sensors != '' and day | int in [0, now().isoweekday()] }}"
action: !input actions
