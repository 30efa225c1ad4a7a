blueprint:
  name: Left Open Reminder
  description: Tells a phone when a door or a window has been open for a while.
  domain: automation
  input:
    opening:
      name: Door or window
      selector:
        entity:
          filter: {domain: binary_sensor, device_class: [door, window]}
    phone:
      name: Phone
      selector:
        device:
          filter: {integration: mobile_app}
    options:
      name: Options
      collapsed: true
      input:
        open_for:
          name: How long
          default: {minutes: 10}
          selector:
            duration:
        message:
          name: Message
          default: Something has been left open.
          selector:
            text:
triggers:
  - {trigger: state, entity_id: !input opening, to: "on", for: !input open_for}
actions:
  - {domain: mobile_app, type: notify, device_id: !input phone, message: !input message}
