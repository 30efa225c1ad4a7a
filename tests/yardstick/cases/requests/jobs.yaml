# Plainly worded requests for whole jobs: buttons, reports, remotes, forecasts, scenes. Model-written and model-labelled.

# Notifications

- id: job-garage-with-a-button
  home: manor
  say: tell me when the garage door has been open for 10 minutes, with a button to close it
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}]
    actions:
      - action: notify.mobile_app_imogens_iphone
        data: {message: The garage is open., data: {actions: [{action: "YES_{{ context.id }}", title: Close}]}}
      - &tapped
        wait_for_trigger: [{trigger: event, event_type: mobile_app_notification_action, event_data: {action: "YES_{{ context.id }}"}}]
      - {action: cover.close_cover, entity_id: cover.garage_door}
  check:
    - cover.garage_door = open; wait 6m; cover.garage_door = closed; cover.garage_door = open; wait 9m
    - wait 1m -> notifies person.imogen once "garage" button "close" not urgent
    - tap person.imogen foreign; tap person.imogen foreign "CLOSE"; wait 5m
    - tap person.imogen "close" -> cover.garage_door = closed
    - cover.garage_door = open; tap person.imogen "close"
    - wait 10m -> notifies person.imogen once button "close"
    # A message that was ignored does not hold up the next one.
    - cover.garage_door = closed; cover.garage_door = open; wait 10m -> notifies person.imogen once button "close"
    - tap person.imogen "close" -> cover.garage_door = closed

- id: job-ask-before-locking
  home: manor
  say: at 10 pm ask me before locking the front door
  now: 2027-04-12 21:55
  given: [lock.front_door = unlocked]
  reference:
    mode: restart
    triggers: [{trigger: time, at: "22:00:00"}]
    actions:
      - action: notify.mobile_app_imogens_iphone
        data:
          message: Lock the front door?
          data: &yes_or_no {actions: [{action: "YES_{{ context.id }}", title: "Yes"}, {action: "NO_{{ context.id }}", title: "No"}]}
      - *tapped
      - {action: lock.lock, entity_id: lock.front_door}
  check:
    - at 21:59
    - at 22:00 -> notifies person.imogen once "lock" "front door" buttons 1|2
    - tap person.imogen foreign; tap person.imogen foreign "YES"; tap person.imogen no; wait 5m
    - at 22:00 -> notifies person.imogen once
    - tap person.imogen yes earlier; wait 10m
    - tap person.imogen yes -> lock.front_door = locked

- id: job-close-but-ask-first
  home: manor
  say: at 11 pm close the garage door, but ask me first
  now: 2027-04-12 22:55
  given: [cover.garage_door = open]
  reference:
    mode: restart
    triggers: [{trigger: time, at: "23:00:00"}]
    actions:
      - {action: notify.mobile_app_imogens_iphone, data: {message: "Close the garage door?", data: *yes_or_no}}
      - *tapped
      - {action: cover.close_cover, entity_id: cover.garage_door}
  check:
    - at 23:00 -> notifies person.imogen once "close" "garage" buttons 1|2
    # No answer is not a yes.
    - at 22:59
    - at 23:00 -> notifies person.imogen once
    - tap person.imogen foreign
    - tap person.imogen yes -> cover.garage_door = closed
    - cover.garage_door = open; tap person.imogen yes

- id: job-two-buttons
  home: manor
  say: when the back door opens tell me, with a button to turn on the hall light and a button to lock the front door
  given: [lock.front_door = unlocked]
  reference:
    mode: restart
    triggers: &back_door [{trigger: state, entity_id: binary_sensor.back_door, from: "off", to: "on"}]
    actions:
      - action: notify.mobile_app_imogens_iphone
        data:
          message: The back door opened.
          data: {actions: [{action: "LIGHT_{{ context.id }}", title: Hall light}, {action: "LOCK_{{ context.id }}", title: Lock front door}]}
      - wait_for_trigger:
          - {trigger: event, id: light, event_type: mobile_app_notification_action, event_data: {action: "LIGHT_{{ context.id }}"}}
          - {trigger: event, event_type: mobile_app_notification_action, event_data: {action: "LOCK_{{ context.id }}"}}
      - if: "{{ wait.trigger.id == 'light' }}"
        then: [&hall_on {action: light.turn_on, entity_id: light.hall}]
        else: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - binary_sensor.back_door = on -> notifies person.imogen once "back door" buttons 2
    - tap person.imogen foreign
    - tap person.imogen "lock" -> lock.front_door = locked
    - lock.front_door = unlocked; binary_sensor.back_door = off
    - binary_sensor.back_door = on -> notifies person.imogen once buttons 2
    - tap person.imogen 1 -> light.hall = on
    # Under a message about the back door, a bare "Turn on" or "Lock" does not say what it acts on.
    - binary_sensor.back_door = off; binary_sensor.back_door = on -> notifies person.imogen button "hall|light" button "front"

- id: job-two-buttons-in-one-phrase
  home: manor
  say: when the garage door opens tell me, with buttons to close it and to turn on the porch lantern
  fails: {as: stuck, because: "With no encoder, each button needs its own \"a button to\"."}
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: cover.garage_door, to: open}]
    actions:
      - action: notify.mobile_app_imogens_iphone
        data:
          message: The garage is open.
          data: {actions: [{action: "CLOSE_{{ context.id }}", title: Close}, {action: "LIGHT_{{ context.id }}", title: Porch lantern}]}
      - wait_for_trigger:
          - {trigger: event, event_type: mobile_app_notification_action, event_data: {action: "CLOSE_{{ context.id }}"}}
          - {trigger: event, id: light, event_type: mobile_app_notification_action, event_data: {action: "LIGHT_{{ context.id }}"}}
      - if: "{{ wait.trigger.id == 'light' }}"
        then: [{action: light.turn_on, entity_id: light.porch}]
        else: [{action: cover.close_cover, entity_id: cover.garage_door}]
  check:
    - cover.garage_door = open -> notifies person.imogen once "garage" buttons 2
    - tap person.imogen "close" -> cover.garage_door = closed
    - cover.garage_door = open -> notifies person.imogen once
    - tap person.imogen 2 -> light.porch = on

- id: job-even-on-silent
  home: manor
  say: when the back door opens tell me, even on silent
  reference:
    triggers: *back_door
    actions:
      - action: notify.mobile_app_imogens_iphone
        data: {message: The back door opened., data: &critical {push: {interruption-level: critical}}}
  check:
    - binary_sensor.front_door = on
    - binary_sensor.back_door = on -> notifies person.imogen once "back door" urgent not "silent"
    - binary_sensor.back_door = off

- id: job-smoke-is-urgent
  home: manor
  say: when the smoke alarm goes off tell everyone
  given: [person.tess = school]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: "on"}]
    actions:
      - {action: notify.mobile_app_imogens_iphone, data: {message: Smoke, data: *critical}}
      - {action: notify.mobile_app_pixel_9, data: {message: Smoke, data: {ttl: 0, priority: high, channel: alarm_stream}}}
      - {action: notify.mobile_app_tess_phone, data: {message: Smoke, data: *critical}}
  check:
    - >-
      binary_sensor.smoke = on -> notifies person.imogen once "smoke" urgent, notifies person.rafi once "smoke" urgent,
      notifies person.tess once "smoke" urgent
    - binary_sensor.smoke = off; binary_sensor.smoke = unavailable
    - binary_sensor.smoke = on -> notifies person.imogen urgent, notifies person.rafi urgent, notifies person.tess urgent

- id: job-doorbell-picture
  home: manor
  say: when the doorbell rings send me a picture
  knows: [{wants: entity, pick: [camera.front_door], say: the front door camera}]
  reference:
    triggers: &doorbell [{trigger: state, entity_id: event.doorbell, not_from: unavailable, not_to: unavailable}]
    actions: [{action: notify.mobile_app_imogens_iphone, data: {message: Doorbell, data: {entity_id: camera.front_door}}}]
  check:
    - event.doorbell = ring -> notifies person.imogen once "door" picture camera.front_door not urgent
    - wait 2m; event.doorbell = ring -> notifies person.imogen once picture camera.front_door
    - event.doorbell = unavailable

- id: job-title-and-clearing
  home: manor
  say: when the back door opens tell me with the title "Door" and clear it afterwards
  reference:
    - triggers: *back_door
      actions: [{action: notify.mobile_app_imogens_iphone, data: {title: Door, message: The back door opened., data: {tag: door}}}]
    - triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "off"}]
      actions: [{action: notify.mobile_app_imogens_iphone, data: {message: clear_notification, data: {tag: door}}}]
  check:
    - binary_sensor.back_door = on -> notifies person.imogen once title "Door" "back door" not "clear"
    - wait 10m
    - binary_sensor.back_door = off -> clears person.imogen
    - binary_sensor.back_door = on -> notifies person.imogen once title "Door"
    - binary_sensor.back_door = off -> clears person.imogen

- id: job-whoever-is-home
  home: manor
  say: when the washer finishes tell whoever is home
  reference:
    triggers: &washer_finishes [{trigger: state, entity_id: sensor.washer, from: running, to: finished}]
    actions:
      - if: [{condition: state, entity_id: person.imogen, state: home}]
        then: [&washer_message {action: notify.mobile_app_imogens_iphone, data: {message: The washer has finished.}}]
      - if: [{condition: state, entity_id: person.rafi, state: home}]
        then: [{<<: *washer_message, action: notify.mobile_app_pixel_9}]
      - if: [{condition: state, entity_id: person.tess, state: home}]
        then: [{<<: *washer_message, action: notify.mobile_app_tess_phone}]
  check:
    - person.imogen = work; sensor.washer = running
    - sensor.washer = finished -> notifies person.rafi once "washer", notifies person.tess once "washer"
    - person.rafi = away; person.tess = school; sensor.washer = running; sensor.washer = finished
    - sensor.washer = running; person.imogen = home; sensor.washer = finished -> notifies person.imogen once "washer"

- id: job-washer-message
  home: manor
  say: when the washer finishes tell me
  reference: {triggers: *washer_finishes, actions: [*washer_message]}
  check:
    - sensor.washer = running
    - sensor.washer = finished -> notifies person.imogen once "washer" "finished|done" not "changed|changes" not urgent
    - sensor.washer = unavailable; sensor.washer = finished; sensor.washer = idle

- id: job-announce-on-a-satellite
  home: manor
  say: when the doorbell rings announce "Someone is at the door" in the hall
  reference:
    triggers: *doorbell
    actions: [{action: assist_satellite.announce, entity_id: assist_satellite.hall, data: {message: Someone is at the door}}]
  check:
    - event.doorbell = ring -> announces assist_satellite.hall once "Someone is at the door" not "hall"
    - wait 2m; event.doorbell = ring -> announces assist_satellite.hall once

# Reports

- id: job-how-warm-outside
  home: manor
  say: every day at 7 am tell me how warm it is outside
  now: 2027-04-12 06:55
  reference:
    triggers: &seven [{trigger: time, at: "07:00:00"}]
    actions: [{action: notify.mobile_app_imogens_iphone, data: {message: "{{ states('sensor.outside_temperature') }} °C outside"}}]
  check:
    - sensor.outside_temperature = 11; at 06:59
    - at 07:00 -> notifies person.imogen once "11" "°|degrees" "outside"
    - sensor.outside_temperature = -3; at 07:00 -> notifies person.imogen once "-3"

- id: job-low-batteries
  home: manor
  say: every Sunday at 9 am tell me which batteries are low
  now: 2027-04-17 08:55
  given: [sensor.hall_motion_battery = 8]
  reference:
    triggers: [{trigger: time, at: "09:00:00"}]
    conditions: [{condition: time, weekday: [sun]}]
    actions:
      - variables:
          found: >-
            {% for s in states if s.attributes.device_class | default == 'battery' and (s.state == 'on' or s.state | int(99) < 20) %}
            {{ s.name }}.{% endfor %}
      - &if_any {condition: template, value_template: "{{ found != '' }}"}
      - &send_found {action: notify.mobile_app_imogens_iphone, data: {message: "{{ found }}"}}
  check:
    - at sun 08:58
    - add sensor.postbox_battery; sensor.postbox_battery = 5; binary_sensor.cellar_leak_battery = on
    - sensor.front_door_lock_battery = unavailable; sensor.pond_level = 21; sensor.bathroom_humidity = 9
    - >-
      at 09:00 -> notifies person.imogen once "Hall Motion" "Postbox" "Cellar Leak" not "Front Door" not "Bedside"
      not "Humidity" not "sensor."
    - sensor.hall_motion_battery = 100; sensor.postbox_battery = 100; binary_sensor.cellar_leak_battery = off; at sun 09:00

- id: job-what-is-offline
  home: manor
  say: at 8 am tell me what is offline
  now: 2027-04-12 07:55
  reference:
    triggers: [{trigger: time, at: "08:00:00"}]
    actions:
      - variables: {found: "{{ states | selectattr('state', 'eq', 'unavailable') | map(attribute='name') | join(', ') }}"}
      - *if_any
      - *send_found
  check:
    - at 08:00
    - light.porch = unavailable; add binary_sensor.nursery_window; binary_sensor.nursery_window = unavailable
    - at 08:00 -> notifies person.imogen once "Porch Lantern" "Nursery Window" not "Hall" not "Doorbell" not "Relax"

- id: job-open-windows-on-leaving
  home: manor
  say: when I leave tell me which windows are open
  reference:
    triggers: [{trigger: state, entity_id: person.imogen, from: home}]
    actions:
      - variables:
          found: >-
            {% for s in states.binary_sensor if s.attributes.device_class == 'window' and s.state == 'on' %}{{ s.name }}.{% endfor %}
      - *if_any
      - *send_found
  check:
    - binary_sensor.back_door = on; person.imogen = away; person.imogen = home
    - binary_sensor.study_window = on; binary_sensor.lumi_magnet_opening = on; person.rafi = away
    - person.imogen = away -> notifies person.imogen once "Study" "Bedroom" not "Kitchen" not "door" not "lumi"
    - person.imogen = work; person.imogen = home
    - binary_sensor.study_window = off; add binary_sensor.nursery_window; binary_sensor.nursery_window = on
    - person.imogen = work -> notifies person.imogen once "Nursery" "Bedroom" not "Study"

- id: job-waiting-updates
  rarely: true
  home: manor
  say: on Saturdays at noon tell me which updates are waiting
  now: 2027-04-16 11:55
  given: [update.router = on]
  reference:
    triggers: [{trigger: time, at: "12:00:00"}]
    conditions: [{condition: time, weekday: [sat]}]
    actions:
      - variables: {found: "{{ states.update | selectattr('state', 'eq', 'on') | map(attribute='name') | join(', ') }}"}
      - *if_any
      - *send_found
  check:
    - at sat 11:59; add update.doorbell; update.doorbell = on
    - at 12:00 -> notifies person.imogen once "Router" "Doorbell" not "Hue"
    - update.router = off; update.doorbell = off; at sat 12:00

# Remotes and buttons

- id: job-top-button
  home: manor
  say: when I press the top button on the bedside remote turn on the bedside lamp
  reference:
    triggers:
      - &bedside {trigger: device, domain: zigbee_stick, device_id: device(remote.bedside), type: remote_button_short_press, subtype: turn_on}
    actions: [{action: light.turn_on, entity_id: light.bedside_lamp}]
  check:
    - remote.bedside = short_press turn_off; remote.bedside = long_press turn_on; remote.bedside = long_release turn_on
    - remote.study = short_press button_1
    - remote.bedside = short_press turn_on -> light.bedside_lamp = on
    - remote.bedside = short_press turn_on

- id: job-hold-to-dim
  home: manor
  say: when I hold button 3 on the lounge dimmer dim the floor lamp
  given: [light.floor_lamp.brightness = 100]
  reference:
    triggers: [{trigger: event.received, target: {entity_id: event.lounge_dimmer_button_3}, options: {event_type: [long_press, repeat]}}]
    actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {brightness_step_pct: -10}}]
  check:
    - event.lounge_dimmer_button_3 = initial_press; event.lounge_dimmer_button_3 = short_release
    - event.lounge_dimmer_button_2 = initial_press; event.lounge_dimmer_button_2 = long_press; event.lounge_dimmer_button_2 = long_release
    - &hold >-
      event.lounge_dimmer_button_3 = initial_press; event.lounge_dimmer_button_3 = long_press;
      event.lounge_dimmer_button_3 = repeat; event.lounge_dimmer_button_3 = repeat;
      event.lounge_dimmer_button_3 = long_release -> light.floor_lamp.brightness = 40..85
    - wait 30s
    - light.floor_lamp.brightness = 100
    - *hold
    - wait 30s

- id: job-brighten-while-held
  home: manor
  say: while I hold button 2 on the lounge dimmer brighten the floor lamp
  given: [light.floor_lamp.brightness = 20]
  reference:
    triggers: [{trigger: event.received, target: {entity_id: event.lounge_dimmer_button_2}, options: {event_type: [long_press, repeat]}}]
    actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {brightness_step_pct: 10}}]
  check:
    - event.lounge_dimmer_button_2 = initial_press; event.lounge_dimmer_button_2 = short_release
    - >-
      event.lounge_dimmer_button_2 = initial_press; event.lounge_dimmer_button_2 = long_press;
      event.lounge_dimmer_button_2 = repeat; event.lounge_dimmer_button_2 = repeat;
      event.lounge_dimmer_button_2 = long_release -> light.floor_lamp.brightness = 35..80
    - wait 30s

- id: job-hold-to-dim-until-released
  home: manor
  say: when I hold the bottom button on the bedside remote dim the bedside lamp
  given: [light.bedside_lamp.brightness = 100]
  reference:
    mode: restart
    triggers:
      - {<<: *bedside, type: remote_button_long_press, subtype: turn_off, id: held}
      - {<<: *bedside, type: remote_button_long_release, subtype: turn_off}
    actions:
      - repeat:
          while: "{{ trigger.id == 'held' and repeat.index < 10 }}"
          sequence: [{action: light.turn_on, entity_id: light.bedside_lamp, data: {brightness_step_pct: -10}}, {delay: 1}]
  check:
    - remote.bedside = short_press turn_off; remote.bedside = long_press turn_on; remote.bedside = long_release turn_on
    - remote.bedside = long_press turn_off; wait 1s; remote.bedside = long_release turn_off -> light.bedside_lamp.brightness = 40..85
    - wait 30s
    # The release never arrives.
    - remote.bedside = long_press turn_off; wait 1m -> changes light.bedside_lamp
    - light.bedside_lamp.brightness = 80; wait 1m

- id: job-double-press-on-a-remote
  home: manor
  say: when I double press button 2 on the study scene switch toggle the desk lamp
  reference:
    triggers: [&study {<<: *bedside, device_id: device(remote.study), type: remote_button_double_press, subtype: button_2}]
    actions: [{action: light.toggle, entity_id: light.desk_lamp}]
  check:
    - remote.study = short_press button_2; remote.study = long_press button_2; remote.study = double_press button_1
    - remote.study = double_press button_2 -> light.desk_lamp = on
    - remote.study = double_press button_2 -> light.desk_lamp = off

- id: job-double-press-by-count
  home: manor
  say: when I double press the nursery button turn on the night light
  reference:
    triggers: [{trigger: event.received, target: {entity_id: event.nursery_button}, options: {event_type: [multi_press_end]}}]
    conditions: ["{{ trigger.to_state.attributes.multi_press_count == 2 }}"]
    actions: [{action: light.turn_on, entity_id: light.night_light}]
  check:
    - event.nursery_button = press_start; event.nursery_button = press_end; event.nursery_button = multi_press_end x1
    - event.nursery_button = multi_press_ongoing x2; event.nursery_button = multi_press_end x3
    - event.nursery_button = multi_press_ongoing x2; event.nursery_button = multi_press_end x2 -> light.night_light = on

- id: job-press-it-now
  home: manor
  say: when I press a button turn on the desk lamp
  knows: [{wants: entity, press: event.lounge_dimmer_button_4 = initial_press; event.lounge_dimmer_button_4 = short_release, say: done}]
  reference:
    triggers: [{trigger: event.received, target: {entity_id: event.lounge_dimmer_button_4}, options: {event_type: [short_release]}}]
    actions: [{action: light.turn_on, entity_id: light.desk_lamp}]
  check:
    - event.lounge_dimmer_button_1 = initial_press; event.lounge_dimmer_button_1 = short_release
    - event.kitchen_wall_switch = single_push; remote.study = short_press button_4
    - event.lounge_dimmer_button_4 = initial_press; event.lounge_dimmer_button_4 = short_release -> light.desk_lamp = on

- id: job-press-it-now-on-a-remote
  home: manor
  say: when I press the study scene switch close the study blind
  knows: [{wants: choice, press: remote.study = short_press button_3, say: done}]
  given: [cover.study_blind = open]
  reference:
    triggers: [{<<: *study, type: remote_button_short_press, subtype: button_3}]
    actions: [&close_blind {action: cover.close_cover, entity_id: cover.study_blind}]
  check:
    - remote.study = short_press button_1; remote.study = short_press button_4; remote.study = double_press button_3
    - remote.study = short_press button_3 -> cover.study_blind = closed

- id: job-cycle-scenes
  home: manor
  say: when the kitchen wall switch is pressed cycle through the living room scenes
  reference:
    triggers: [{trigger: event.received, target: {entity_id: event.kitchen_wall_switch}, options: {event_type: [single_push]}}]
    actions:
      - action: scene.turn_on
        target:
          entity_id: "scene.{{ 'bright' if as_timestamp(states('scene.bright'), 0) < as_timestamp(states('scene.relax'), 0) else 'relax' }}"
  check:
    - event.kitchen_wall_switch = double_push; event.kitchen_wall_switch = long_push
    - event.kitchen_wall_switch = single_push -> runs scene.bright|scene.relax once
    - activate scene.relax -> any scene.relax
    - event.kitchen_wall_switch = btn_down; event.kitchen_wall_switch = btn_up; event.kitchen_wall_switch = single_push -> runs scene.bright once
    - event.kitchen_wall_switch = single_push -> runs scene.relax once
    - event.kitchen_wall_switch = single_push -> runs scene.bright once

- id: job-heating-up-a-step
  home: manor
  say: when the nursery button is pressed turn the heating up by 2 degrees
  given: [climate.heating.temperature = 18]
  reference:
    triggers: [{trigger: event.received, target: {entity_id: event.nursery_button}, options: {event_type: [multi_press_end]}}]
    actions:
      - {action: climate.set_temperature, entity_id: climate.heating, data: {temperature: "{{ state_attr('climate.heating', 'temperature') + 2 }}"}}
  check:
    - event.nursery_button = press_start; event.nursery_button = press_end; event.nursery_button = multi_press_end x1 -> climate.heating.temperature = 20
    - climate.heating.temperature = 19.5
    - event.nursery_button = press_start; event.nursery_button = press_end; event.nursery_button = multi_press_end x1 -> climate.heating.temperature = 21.5
    - event.nursery_button = press_start; event.nursery_button = long_press_start; event.nursery_button = long_press_end

# Lights and heat

- id: job-fade-without-transitions
  home: manor
  say: at 6:30 am fade the bedroom ceiling up to 100% over 30 minutes
  now: 2027-04-12 06:25
  reference:
    triggers: [{trigger: time, at: "06:30:00"}]
    actions:
      - repeat:
          count: 20
          sequence: [{action: light.turn_on, entity_id: light.dimmer_2, data: {brightness_pct: "{{ repeat.index * 5 }}"}}, {delay: 90}]
  check:
    - at 06:29
    - at 07:01 -> fades light.dimmer_2 "30m", light.dimmer_2.brightness = 100
    - light.dimmer_2 = off; at 06:29
    - at 06:33 -> light.dimmer_2.brightness = 1..20
    - at 06:45 -> light.dimmer_2.brightness = 40..60

- id: job-dim-before-off
  home: manor
  say: turn on the hall light for 5 minutes when there is hall motion, and dim it first
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}]
    actions:
      - {<<: *hall_on, data: {brightness_pct: 100}}
      - delay: 270
      - {<<: *hall_on, data: {brightness_pct: 20}}
      - delay: 30
      - {action: light.turn_off, entity_id: light.hall}
  check:
    - binary_sensor.hall_motion = on; binary_sensor.hall_motion = off -> light.hall.brightness = 70..
    - wait 3m; binary_sensor.hall_motion = on; binary_sensor.hall_motion = off; wait 3m50s
    - wait 55s -> light.hall.brightness = 1..50
    - binary_sensor.hall_motion = on; binary_sensor.hall_motion = off -> light.hall.brightness = 70..
    - wait 3m50s
    - wait 55s -> light.hall.brightness = 1..50
    - wait 20s -> light.hall = off
    - binary_sensor.hall_motion = on -> light.hall.brightness = 70..

- id: job-unless-switched-by-hand
  home: manor
  say: turn on the landing light for 5 minutes when there is landing motion, unless I switched it on myself
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}]
    actions:
      - if: "{{ is_state('light.landing', 'off') }}"
        then: [{action: light.turn_on, entity_id: light.landing}]
      - delay: 300
      - if: "{{ states.light.landing.context.parent_id is not none }}"
        then: [{action: light.turn_off, entity_id: light.landing}]
  check:
    - binary_sensor.landing_motion = on; binary_sensor.landing_motion = off -> light.landing = on
    - wait 3m; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off; wait 4m
    - wait 70s -> light.landing = off
    - wait 1m; light.landing = on; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off; wait 10m
    - light.landing = off; wait 1m
    - binary_sensor.landing_motion = on; binary_sensor.landing_motion = off -> light.landing = on
    - wait 1m; light.landing = off; light.landing = on; wait 10m

- id: job-area-follows-a-new-light
  home: manor
  say: when the front door opens turn on all the lights in the living room
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}]
    actions: [{action: light.turn_on, target: {area_id: living_room}}]
  check:
    - binary_sensor.front_door = on -> light.living_room_ceiling = on, light.floor_lamp = on, any switch.tree
    - binary_sensor.front_door = off; light.floor_lamp = off; add light.reading_lamp
    - binary_sensor.front_door = on -> light.floor_lamp = on, light.reading_lamp = on

- id: job-keep-between
  home: manor
  say: keep the nursery between 19 and 21
  knows: [{wants: entity, pick: [switch.nursery_heater], say: the nursery heater}]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 19}]
      actions: [{action: switch.turn_on, entity_id: switch.nursery_heater}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 21}]
      actions: [{action: switch.turn_off, entity_id: switch.nursery_heater}]
  check:
    - sensor.nursery_temperature = 19.2
    - sensor.nursery_temperature = 18.8 -> switch.nursery_heater = on
    - sensor.nursery_temperature = 19.5; sensor.nursery_temperature = 20.8; wait 10m
    - sensor.nursery_temperature = 21.2 -> switch.nursery_heater = off
    - sensor.nursery_temperature = 20.5; sensor.nursery_temperature = 19.2; sensor.nursery_temperature = unavailable
    - sensor.nursery_temperature = 18 -> switch.nursery_heater = on

# Chance, dates and the sun

- id: job-random-time
  home: manor
  say: turn on the porch lantern at a random time between 6 pm and 7 pm
  now: 2027-04-12 17:55
  reference:
    triggers: &six_pm [{trigger: time, at: "18:00:00"}]
    actions: [{delay: "{{ range(3600) | random }}"}, {action: light.turn_on, entity_id: light.porch}]
  check:
    - at 17:59
    - &lit at 19:00 -> light.porch = on
    - &dark light.porch = off; at 17:59
    - *lit
    - *dark
    - *lit
    - *dark
    - at 19:00 -> light.porch = on, varies light.porch "on"

- id: job-simulate-presence
  home: manor
  say: simulate presence with the hall light and the floor lamp while holiday mode is on
  now: 2027-04-12 17:00
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions:
      - sequence:
          - delay: "{{ range(3600) | random }}"
          - {condition: state, entity_id: input_boolean.holiday_mode, state: "on"}
          - {action: light.turn_on, entity_id: [light.hall, light.floor_lamp]}
          - delay: "{{ range(600, 3600) | random }}"
          - {action: light.turn_off, entity_id: [light.hall, light.floor_lamp]}
  check:
    - automation.holiday_lights = off; light.hall = on; at 01:00
    - light.hall = off; input_boolean.holiday_mode = on; at 15:00
    - &evening at 01:00 -> changes light.hall|light.floor_lamp, light.hall = off, light.floor_lamp = off
    - at 15:00
    - *evening
    - *evening
    - at 01:00 -> varies light.hall "on", varies light.floor_lamp "on", light.hall = off, light.floor_lamp = off
    # Once the family is back, a change that was still pending must not happen.
    - at 20:30 -> any light.hall|light.floor_lamp
    - input_boolean.holiday_mode = off; light.hall = off; light.floor_lamp = off; at 23:30

- id: job-every-other-tuesday
  rarely: true
  home: manor
  say: remind me about the bins every other Tuesday at 7 pm
  now: 2026-12-29 18:00  # Week 53 is followed by week 1: both are odd.
  reference:
    triggers: [{trigger: time, at: "19:00:00"}]
    conditions: ["{{ (now().date() - as_datetime('2026-12-29').date()).days % 14 == 0 }}"]
    actions: [{action: notify.mobile_app_imogens_iphone, data: {message: The bins}}]
  check:
    - at 19:00 -> notifies person.imogen once "bins" not "Tuesday"
    - at 2027-01-12 18:59
    - at 19:00 -> notifies person.imogen once "bins"

- id: job-first-saturday
  rarely: true
  home: manor
  say: start Dusty at 10 am on the first Saturday of the month
  now: 2027-04-30 09:55
  reference:
    triggers: [{trigger: time, at: "10:00:00"}]
    conditions: [{condition: time, weekday: [sat]}, "{{ now().day <= 7 }}"]
    actions: [{action: vacuum.start, entity_id: vacuum.dusty}]
  check:
    - at sat 09:59
    - at 10:00 -> vacuum.dusty = cleaning
    - vacuum.dusty = docked; at 2027-05-08 10:05

- id: job-before-the-wake-up-time
  home: manor
  say: turn on the coffee machine 10 minutes before the wake up time
  now: 2027-04-12 06:20
  reference:
    triggers: [{trigger: time, at: {entity_id: input_datetime.wake_up_time, offset: "-00:10:00"}}]
    actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
  check:
    - at 06:34
    - at 06:35 -> switch.coffee_machine = on
    - switch.coffee_machine = off; at 06:50; input_datetime.wake_up_time = 08:00; at 07:49
    - at 07:50 -> switch.coffee_machine = on

- id: job-sun-in-the-south-west
  home: manor
  say: close the study blind when the sun is in the south-west
  given: [cover.study_blind = open]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sun.sun, attribute: azimuth, above: 202}]
    actions: [*close_blind]
  check:
    - at azimuth>195
    - at azimuth>226 -> cover.study_blind = closed
    - cover.study_blind = open; at sunset

- id: job-sun-below-four-degrees
  home: manor
  say: turn on the festoon lights when the sun is below 4 degrees
  now: 2027-04-12 18:00
  reference:
    triggers: [{trigger: numeric_state, entity_id: sun.sun, attribute: elevation, below: 4}]
    actions: [{action: light.turn_on, entity_id: light.festoon}]
  check:
    - sensor.outside_temperature = 2; at elevation<6
    - at elevation<4 -> light.festoon = on
    - light.festoon = off; at 09:00

# Counts, trends, forecasts and prices

- id: job-five-times-in-ten-minutes
  home: manor
  say: tell me if the fridge door opens 5 times within 10 minutes
  reference:
    mode: parallel
    max: 20
    triggers: &fridge [{trigger: state, entity_id: binary_sensor.fridge_door, from: "off", to: "on"}]
    actions:
      - variables: {deadline: "{{ now().timestamp() + 600 }}"}
      - repeat:
          count: 4
          sequence: [{wait_for_trigger: *fridge, timeout: "{{ deadline - now().timestamp() }}", continue_on_timeout: false}]
      - {action: notify.mobile_app_imogens_iphone, data: {message: The fridge keeps opening.}}
  check:
    - &open_and_shut binary_sensor.fridge_door = on; binary_sensor.fridge_door = off; wait 1m
    - *open_and_shut
    - *open_and_shut
    - *open_and_shut
    - binary_sensor.fridge_door = on -> notifies person.imogen once "fridge"
    - binary_sensor.fridge_door = off; wait 15m
    # The ten minutes slide: the first of these six is too old to count, but the other five do.
    - *open_and_shut
    - wait 7m
    - *open_and_shut
    - *open_and_shut
    - wait 1m
    - *open_and_shut
    - *open_and_shut
    - binary_sensor.fridge_door = on -> notifies person.imogen once "fridge"

- id: job-humidity-rises-fast
  home: manor
  say: turn on the extractor for 20 minutes if the bathroom humidity rises by 10% in 5 minutes
  reference:
    mode: parallel
    max: 20
    triggers: [{trigger: state, entity_id: sensor.bathroom_humidity, not_from: unavailable, not_to: unavailable}]
    actions:
      - wait_template: "{{ states('sensor.bathroom_humidity') | float(0) >= trigger.from_state.state | float + 10 }}"
        timeout: 300
        continue_on_timeout: false
      - {action: fan.turn_on, entity_id: fan.extractor}
      - delay: 1200
      - {action: fan.turn_off, entity_id: fan.extractor}
  check:
    - sensor.bathroom_humidity = 54; wait 6m; sensor.bathroom_humidity = 58; wait 6m; sensor.bathroom_humidity = 62; wait 6m
    - sensor.bathroom_humidity = unavailable; sensor.bathroom_humidity = 62; sensor.bathroom_humidity = 48; wait 6m
    - sensor.bathroom_humidity = 52; wait 1m; sensor.bathroom_humidity = 56; wait 1m
    - sensor.bathroom_humidity = 60 -> fan.extractor = on
    - wait 19m
    - wait 70s -> fan.extractor = off
    - wait 6m; sensor.bathroom_humidity = 75 -> fan.extractor = on
    - wait 10m; sensor.bathroom_humidity = 74; wait 9m
    - wait 70s -> fan.extractor = off

- id: job-unless-it-will-rain
  home: manor
  say: run the sprinklers for 10 minutes at 6 am unless it will rain today
  now: 2027-04-12 05:55
  given: [weather.home.tomorrow = rainy]
  reference:
    triggers: [{trigger: time, at: "06:00:00"}]
    actions:
      - {action: weather.get_forecasts, entity_id: weather.home, data: {type: daily}, response_variable: days}
      - {condition: template, value_template: "{{ days['weather.home'].forecast[0].condition != 'rainy' }}"}
      - {action: valve.open_valve, entity_id: valve.sprinklers}
      - delay: 600
      - {action: valve.close_valve, entity_id: valve.sprinklers}
  check:
    - at 06:00 -> valve.sprinklers = open
    - wait 9m
    - wait 1m -> valve.sprinklers = closed
    - at 06:00; wait 15m

- id: job-frost-tonight
  home: manor
  say: warn me if frost is forecast tonight
  given: [weather.home.tonight.low = -2]
  reference:
    triggers: *six_pm
    actions:
      - {action: weather.get_forecasts, entity_id: weather.home, data: {type: hourly}, response_variable: hours}
      - {condition: template, value_template: "{{ hours['weather.home'].forecast[:14] | map(attribute='temperature') | min <= 0 }}"}
      - {action: notify.mobile_app_imogens_iphone, data: {message: Frost tonight}}
  check:
    - at 22:00 -> notifies person.imogen once "frost|freez|°"
    - at 12:00; weather.home.tonight.low = 6; at 22:00

- id: job-cheapest-hours-overnight
  home: manor
  say: turn on the car charger in the 3 cheapest hours overnight
  knows: [{wants: entity, pick: [sensor.octopus_agile_rate], say: the octopus one}]
  now: 2027-04-12 20:00
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.octopus_agile_rate, below: 0.2}]
      conditions: [{condition: time, before: "07:00:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.car_charger}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.octopus_agile_rate, above: 0.2}]
      actions: [{action: switch.turn_off, entity_id: switch.car_charger}]
  check:
    # A charge that was started by hand is left alone.
    - switch.car_charger = on; at 01:00
    - switch.car_charger = off; at 01:59
    - at 02:01 -> switch.car_charger = on
    - at 04:59
    - at 05:01 -> switch.car_charger = off
    - at 08:00; sensor.octopus_agile_rate.today.cheap = 12:00-16:00; sensor.octopus_agile_rate.tomorrow.cheap = 00:30-03:30; at 00:29
    - at 00:31 -> switch.car_charger = on
    - at 03:29
    - at 03:31 -> switch.car_charger = off

# Players, vacuums, lists and helpers

- id: job-play-a-station
  home: manor
  say: at 7 am play Radio 4 on the kitchen speaker
  now: 2027-04-12 06:55
  reference:
    triggers: *seven
    actions: [{action: media_player.select_source, entity_id: media_player.kitchen, data: {source: BBC Radio 4}}]
  check:
    - at 06:59
    - at 07:00 -> plays media_player.kitchen "Radio 4"

- id: job-clean-two-rooms
  home: manor
  say: when everyone leaves have Dusty clean the kitchen and the lounge
  reference:
    triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
    actions: [{action: vacuum.clean_area, entity_id: vacuum.dusty, data: {cleaning_area_id: [kitchen, living_room]}}]
  check:
    - person.imogen = work; person.tess = school
    - person.rafi = away -> cleans vacuum.dusty "Kitchen, Living Room"
    - vacuum.dusty = docked; person.rafi = work; person.tess = home

- id: job-add-to-the-list
  home: manor
  say: when the washer finishes add washing powder to the shopping list
  reference:
    triggers: *washer_finishes
    actions: [{action: todo.add_item, entity_id: todo.shopping_list, data: {item: Washing powder}}]
  check:
    - sensor.washer = running
    - sensor.washer = finished -> lists todo.shopping_list once "washing powder" not "list", todo.shopping_list = 2
    - sensor.washer = idle

- id: job-count-coffees
  home: manor
  say: when the coffee machine turns on increase the coffees
  given: [counter.coffees = 2]
  reference:
    triggers: [{trigger: state, entity_id: switch.coffee_machine, from: "off", to: "on"}]
    actions: [{action: counter.increment, entity_id: counter.coffees}]
  check:
    - switch.coffee_machine = on -> counter.coffees = 3
    - switch.coffee_machine = unavailable; switch.coffee_machine = on; switch.coffee_machine = off
    - switch.coffee_machine = on -> counter.coffees = 4

- id: job-start-a-timer
  home: manor
  say: when the washer starts start the laundry timer for 50 minutes
  reference:
    triggers: [{trigger: state, entity_id: sensor.washer, to: running}]
    actions: [{action: timer.start, entity_id: timer.laundry, data: {duration: "00:50:00"}}]
  check:
    - sensor.washer = running -> timer.laundry.remaining = 50m
    - wait 20m; sensor.washer = idle
    - sensor.washer = running -> timer.laundry.remaining = 50m
    - wait 49m
    - wait 1m -> timer.laundry = idle

- id: job-disable-an-automation
  home: manor
  say: when holiday mode turns on disable the cellar light automation
  reference:
    triggers: [{trigger: state, entity_id: input_boolean.holiday_mode, to: "on"}]
    actions: [{action: automation.turn_off, entity_id: automation.cellar_light_on_motion}]
  check:
    - binary_sensor.cellar_motion = on -> light.cellar = on
    - input_boolean.holiday_mode = on -> automation.cellar_light_on_motion = off
    - light.cellar = off; binary_sensor.cellar_motion = off; binary_sensor.cellar_motion = on

# Scenes, scripts, blueprints and new helpers

- id: job-save-a-scene
  home: manor
  say: save the living room as Movie night
  given: [light.floor_lamp.brightness = 30, light.floor_lamp.color = red, light.hall = on]
  reference_scenes:
    - name: Movie night
      entities:
        light.floor_lamp: {state: "on", brightness: 77, color_mode: hs, hs_color: [0, 100]}
        light.living_room_ceiling: {state: "off"}
        cover.living_room_curtains: {state: closed, current_position: 0}
  check:
    - light.floor_lamp.color = blue; light.floor_lamp.brightness = 90; light.living_room_ceiling = on
    - cover.living_room_curtains = open; light.hall = off
    - >-
      activate scene.movie_night -> light.floor_lamp.brightness = 30, light.floor_lamp.color = red,
      light.living_room_ceiling = off, cover.living_room_curtains = closed

- id: job-make-a-script
  home: manor
  say: "make a script called Bath time: turn on the bathroom light and close the study blind"
  given: [cover.study_blind = open]
  reference_scripts:
    bath_time: {alias: Bath time, sequence: [{action: light.turn_on, entity_id: light.bathroom}, *close_blind]}
  check:
    - wait 1m
    - activate script.bath_time -> light.bathroom = on, cover.study_blind = closed

- id: job-use-a-blueprint
  home: manor
  say: use the motion light blueprint for the hall light and the hall sensor
  reference:
    use_blueprint:
      path: homeassistant/motion_light.yaml
      input: {motion_entity: binary_sensor.hall_motion, light_target: {entity_id: light.hall}}
  check:
    - binary_sensor.landing_motion = on
    - binary_sensor.hall_motion = on -> light.hall = on
    - wait 5m; binary_sensor.hall_motion = off; wait 110s
    - wait 15s -> light.hall = off

- id: job-make-a-toggle
  home: manor
  say: when guest mode turns on, turn on the hall light
  knows: [{wants: yes_no, say: "yes"}]
  reference_helpers: {input_boolean.guest_mode: {name: Guest mode}}
  reference:
    triggers: [{trigger: state, entity_id: input_boolean.guest_mode, to: "on"}]
    actions: [*hall_on]
  check:
    - input_boolean.holiday_mode = on
    - input_boolean.guest_mode = on -> light.hall = on
    - input_boolean.guest_mode = off
