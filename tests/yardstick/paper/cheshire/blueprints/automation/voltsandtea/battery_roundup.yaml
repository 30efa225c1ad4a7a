blueprint:
  name: Low battery round-up
  domain: automation
  input:
    level: {name: Warn below, default: 20, selector: {number: {min: 5, max: 90, unit_of_measurement: '%'}}}
    check_at: {name: Time, default: '10:00:00', selector: {time: {}}}
    days:
      name: Days
      default: [mon, tue, wed, thu, fri, sat, sun]
      selector: {select: {multiple: true, options: [mon, tue, wed, thu, fri, sat, sun]}}
    ignore: {name: Ignore, default: [], selector: {entity: {multiple: true}}}
    then_do: {name: Actions, selector: {action: {}}}
variables:
  level: !input level
  ignore: !input ignore
  flat: >-
    {% set ns = namespace(names=[]) %}
    {% for s in states.sensor if s.attributes.get('device_class') == 'battery' and s.entity_id not in ignore %}
      {% if s.state | is_number and s.state | float < level %}
        {% set ns.names = ns.names + [s.name ~ ' (' ~ s.state ~ '%)'] %}
      {% endif %}
    {% endfor %}
    {{ ns.names | join(', ') }}
triggers:
  - trigger: time
    at: !input check_at
conditions:
  - condition: time
    weekday: !input days
  - "{{ flat | length > 0 }}"
actions: !input then_do
