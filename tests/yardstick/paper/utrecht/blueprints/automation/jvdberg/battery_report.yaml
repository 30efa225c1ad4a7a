blueprint:
  name: Weekly low battery report
  description: Lists battery sensors under a threshold. Use {{ sensors }} in the actions.
  domain: automation
  input:
    threshold: {name: Threshold, default: 20, selector: {number: {min: 5, max: 100, unit_of_measurement: '%'}}}
    at: {name: Time, default: '10:00:00', selector: {time: {}}}
    day: {name: 'Weekday (1 is Monday, 0 is every day)', default: 0, selector: {number: {min: 0, max: 7}}}
    ignore: {name: Ignore, default: [], selector: {entity: {multiple: true, domain: sensor}}}
    report: {name: Actions, selector: {action: {}}}
variables:
  threshold: !input threshold
  day: !input day
  ignore: !input ignore
  sensors: >-
    {% set ns = namespace(low=[]) %}
    {% for s in states.sensor if s.attributes.get('device_class') == 'battery' and s.entity_id not in ignore %}
      {% if s.state | int(101) < threshold %}{% set ns.low = ns.low + [s.name ~ ' (' ~ s.state ~ '%)'] %}{% endif %}
    {% endfor %}
    {{ ns.low | join(', ') }}
trigger:
  - platform: time
    at: !input at
condition:
  - "{{ sensors != '' and day | int in [0, now().isoweekday()] }}"
action: !input report
