blueprint:
  name: Frigate Phone Notifications (0.14b)
  description: Sends a snapshot to your phone when Frigate sees something.
  domain: automation
  input:
    camera:
      name: Frigate camera
      selector: {entity: {domain: camera}}
    notify_service:
      name: Notify service
      default: notify.notify
      selector: {text: {}}
    labels:
      name: Objects
      default: [person]
      selector: {select: {multiple: true, options: [person, car, dog, cat, bird]}}
    presence_filter:
      name: Not while this person is home
      default: ''
      selector: {entity: {domain: [person, group]}}
    cooldown:
      name: Cooldown
      default: 60
      selector: {number: {min: 0, max: 3600, unit_of_measurement: s}}
mode: single
max_exceeded: silent
trigger:
- platform: mqtt
  topic: frigate/events
  payload: new
  value_template: "{{ value_json['type'] }}"
variables:
  input_camera: !input camera
  camera: "{{ input_camera | replace('camera.', '') }}"
  labels: !input labels
  presence: !input presence_filter
  id: "{{ trigger.payload_json['after']['id'] }}"
  object: "{{ trigger.payload_json['after']['label'] }}"
condition:
- "{{ trigger.payload_json['after']['camera'] == camera }}"
- "{{ not labels | length or object in labels }}"
- "{{ presence == '' or not is_state(presence, 'home') }}"
action:
- service: !input notify_service
  data:
    message: "A {{ object }} was detected on the {{ camera | replace('_', ' ') | title }} camera."
    data:
      tag: '{{ id }}'
      image: /api/frigate/notifications/{{ id }}/thumbnail.jpg
- delay:
    seconds: !input cooldown
