# ---------- lights ----------
- id: outside_lights_dusk
  alias: Outside lights on at dusk
  trigger:
    platform: sun
    event: sunset
    offset: '00:15:00'
  action:
    service: light.turn_on
    entity_id: light.front_door, light.garden_spots
    data:
      brightness: 90

- id: outside_lights_off
  alias: Outside lights off
  trigger:
    - platform: time
      at: '00:30:00'
    - platform: sun
      event: sunrise
  action:
    - service: light.turn_off
      data:
        entity_id:
          - light.front_door
          - light.garden_spots

- id: hallway_motion
  alias: Hallway light on motion
  mode: restart
  trigger:
    platform: state
    entity_id: binary_sensor.presence_4
    to: 'on'
  condition:
    condition: template
    value_template: "{{ is_state_attr('binary_sensor.presence_4', 'dark', true) or is_state('light.hallway', 'on') }}"
  action:
    - service: light.turn_on
      data_template:
        entity_id: light.hallway
        brightness: '{% if now().hour < 6 or now().hour >= 23 %}25{% else %}220{% endif %}'
        transition: 0
    - wait_for_trigger:
        platform: state
        entity_id: binary_sensor.presence_4
        from: 'on'
        to: 'off'
        for: '00:02:00'
    - service: light.turn_off
      entity_id: light.hallway

- id: '1667301122334'
  alias: Toilet light
  description: ''
  triggers:
    - type: motion
      device_id: 8e24a6f1c93b47d0b5f7281ac6d3e940
      entity_id: 5f82d1b6c0e3497a8c7b34e9a16d0f25
      domain: binary_sensor
      trigger: device
      id: in
    - type: no_motion
      device_id: 8e24a6f1c93b47d0b5f7281ac6d3e940
      entity_id: 5f82d1b6c0e3497a8c7b34e9a16d0f25
      domain: binary_sensor
      trigger: device
      for: {hours: 0, minutes: 4, seconds: 0}
      id: out
  conditions: []
  actions:
    - choose:
        - conditions:
            - condition: trigger
              id: [in]
          sequence:
            - type: turn_on
              device_id: c5d07f382a1e4b96874c0be3f9a2615d
              entity_id: a07e3c95d12b4f86b9c4610e8f5d2a73
              domain: light
              brightness_pct: 70
        - conditions:
            - condition: trigger
              id: [out]
          sequence:
            - type: turn_off
              device_id: c5d07f382a1e4b96874c0be3f9a2615d
              entity_id: a07e3c95d12b4f86b9c4610e8f5d2a73
              domain: light
  mode: single

- id: '1640012987001'
  alias: Kitchen counter motion
  description: ''
  use_blueprint:
    path: homeassistant/motion_light.yaml
    input:
      motion_entity: binary_sensor.kitchen_motion
      light_target:
        entity_id: light.h801_aanrecht_w1
      no_motion_wait: 300

- id: '1640013455872'
  alias: Bathroom motion light
  use_blueprint:
    path: homeassistant/motion_light.yaml
    input:
      motion_entity: binary_sensor.bathroom_motion
      light_target:
        area_id: bathroom
      no_motion_wait: 900

- id: '1712230045118'
  alias: Night path
  description: Very dim, for trips to the loo
  triggers:
    - trigger: state
      entity_id: [binary_sensor.landing_motion]
      from: 'off'
      to: 'on'
  conditions:
    - condition: state
      entity_id: input_boolean.sleeping
      state: 'on'
  actions:
    - action: light.turn_on
      metadata: {}
      data: {brightness_pct: 3, transition: 0}
      target: {label_id: night_path}
    - wait_for_trigger:
        - trigger: state
          entity_id: [binary_sensor.landing_motion]
          to: 'off'
          for: {hours: 0, minutes: 1, seconds: 30}
      timeout: {hours: 0, minutes: 10, seconds: 0, milliseconds: 0}
    - action: light.turn_off
      metadata: {}
      data: {transition: 5}
      target: {label_id: night_path}
  mode: restart

- id: living_dark
  alias: Living room lights when it gets dark
  trigger:
    - platform: numeric_state
      entity_id: sensor.lightlevel_5
      below: 35
      for:
        minutes: 5
  condition:
    - condition: state
      entity_id: group.family
      state: home
    - condition: time
      after: '15:00:00'
      before: '22:30:00'
    - condition: template
      value_template: "{{ states('media_player.kodi') not in ['playing', 'paused'] }}"
  action:
    - scene: scene.living_evening

- id: living_scene_select
  alias: Apply living room scene
  trigger:
    platform: state
    entity_id: input_select.living_scene
  action:
    service: scene.turn_on
    data_template:
      entity_id: 'scene.living_{{ trigger.to_state.state | lower }}'

- id: '1655480011209'
  alias: Hue dimmer on button
  description: ''
  triggers:
    - device_id: 3b91c07e5d2a4f68a1c4e9d07b52f836
      domain: deconz
      type: remote_button_short_release
      subtype: turn_on
      trigger: device
  conditions: []
  actions:
    - if:
        - condition: state
          entity_id: light.living_room
          state: 'on'
      then:
        - action: input_select.select_next
          data: {cycle: true}
          target: {entity_id: input_select.living_scene}
      else:
        - action: scene.turn_on
          metadata: {}
          target: {entity_id: scene.living_evening}
  mode: single

- id: hue_dimmer_off
  alias: Hue dimmer off button
  trigger:
    platform: event
    event_type: deconz_event
    event_data:
      id: hue_dimmer_living
      event: 4002
  action:
    service: light.turn_off
    entity_id: light.living_room

- id: hue_dimmer_hold
  alias: Hue dimmer hold to dim
  mode: restart
  trigger:
    - platform: event
      event_type: deconz_event
      event_data:
        id: hue_dimmer_living
  action:
    # any other event from the remote restarts this and so ends the loop
    - condition: template
      value_template: '{{ trigger.event.data.event in [2001, 3001] }}'
    - repeat:
        count: 12
        sequence:
          - service: light.turn_on
            data_template:
              entity_id: light.living_room
              brightness_step: '{{ 20 if trigger.event.data.event == 2001 else -20 }}'
          - delay:
              milliseconds: 350

- id: '1642275510093'
  alias: Bedroom remote
  use_blueprint:
    path: zigbeeknutsel/deconz_tradfri_onoff.yaml
    input:
      remote: 9f5b3d80e4c1467ab7208e5d1a6cf349
      on_short:
        - service: light.turn_on
          target: {entity_id: light.color_temperature_light_12}
          data: {brightness_pct: 40}
      off_short:
        - service: light.turn_off
          target: {area_id: bedroom}
      off_long:
        - service: input_button.press
          target: {entity_id: input_button.good_night}

- id: magic_cube
  alias: Magic cube
  mode: queued
  trigger:
    - platform: event
      event_type: deconz_event
      event_data:
        id: mi_magic_cube
  variables:
    gesture: '{{ trigger.event.data.gesture | int(0) }}'
    player: "{{ 'media_player.denon_avr_x1600h' if is_state('media_player.lg_webos_tv', 'on') else 'media_player.kitchen_sonos' }}"
  action:
    - choose:
        - alias: shake
          conditions: '{{ gesture == 1 }}'
          sequence:
            - service: light.toggle
              entity_id: light.dining_table
        - alias: flip 90
          conditions: '{{ gesture == 3 }}'
          sequence:
            - choose:
                - conditions:
                    - condition: state
                      entity_id: media_player.kodi
                      state: [playing, paused]
                  sequence:
                    - service: media_player.media_play_pause
                      entity_id: media_player.kodi
              default:
                - service: media_player.media_play_pause
                  entity_id: media_player.kitchen_sonos
        - alias: double tap
          conditions: '{{ gesture == 6 }}'
          sequence:
            - service: script.cinema_on
        - alias: rotate
          conditions: '{{ gesture in [7, 8] }}'
          sequence:
            - service_template: "media_player.volume_{{ 'up' if gesture == 7 else 'down' }}"
              data_template:
                entity_id: '{{ player }}'
      default:
        - service: system_log.write
          data:
            level: debug
            message: 'Unmapped cube gesture {{ gesture }}'

- id: '1668850907741'
  alias: Shed light follows door
  triggers:
    - type: opened
      device_id: 17fa9c4be8064d23a9d15c7e30b8f4a2
      entity_id: 0b9e64a3f7d5421c96a2e8c51d37b0f8
      domain: binary_sensor
      trigger: device
  conditions:
    - condition: sun
      after: sunset
      after_offset: '-00:45:00'
      before: sunrise
  actions:
    - action: light.turn_on
      target: {entity_id: light.shed}
      data: {}
    - wait_for_trigger:
        - type: not_opened
          device_id: 17fa9c4be8064d23a9d15c7e30b8f4a2
          entity_id: 0b9e64a3f7d5421c96a2e8c51d37b0f8
          domain: binary_sensor
          trigger: device
    - delay: {hours: 0, minutes: 1, seconds: 0, milliseconds: 0}
    - action: light.turn_off
      target: {entity_id: light.shed}
      data: {}
  mode: restart

- id: driveway_brighten
  alias: Brighten front door lamp on motion
  triggers:
    - trigger: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
  conditions: "{{ state_attr('sun.sun', 'elevation') < -3 }}"
  actions:
    - action: scene.create
      data:
        scene_id: front_lamp_before
        snapshot_entities: light.front_door
    - action: light.turn_on
      target: {entity_id: light.front_door}
      data: {brightness: 255, transition: 0}
    - delay: '00:03:00'
    - action: scene.turn_on
      target: {entity_id: scene.front_lamp_before}
  max_exceeded: silent

- id: '1701529933410'
  alias: Christmas lights
  triggers:
    - trigger: sun
      event: sunset
      offset: '-00:30:00'
      id: 'on'
    - trigger: time
      at: '23:15:00'
      id: 'off'
  conditions:
    - alias: After Sinterklaas until Epiphany
      condition: template
      value_template: '{{ (now().month == 12 and now().day > 5) or (now().month == 1 and now().day <= 6) }}'
  actions:
    - action: switch.turn_{{ trigger.id }}
      target: {label_id: christmas}

- id: vacation_lights
  alias: Vacation fake presence
  trigger:
    platform: sun
    event: sunset
  condition:
    condition: state
    entity_id: input_boolean.vacation
    state: 'on'
  action:
    - delay: "00:{{ '%02d' % (range(1, 35) | random) }}:00"
    - service: light.turn_on
      entity_id: light.floor_lamp
    - repeat:
        while:
          - condition: time
            after: '16:00:00'
            before: '23:10:00'
          - condition: state
            entity_id: input_boolean.vacation
            state: 'on'
        sequence:
          - service: light.toggle
            data_template:
              entity_id: "{{ ['light.kitchen_spots', 'light.landing', 'light.bedroom_ceiling'] | random }}"
          - delay:
              minutes: '{{ range(8, 30) | random }}'
    - service: light.turn_off
      entity_id: light.floor_lamp, light.kitchen_spots, light.landing, light.bedroom_ceiling

# ---------- kodi ----------
- id: kodi_playing
  alias: 'Kodi: dim lights when playing'
  trigger:
    - platform: state
      entity_id: media_player.kodi
      to: playing
      for:
        seconds: 3
  condition:
    condition: and
    conditions:
      - condition: state
        entity_id: input_boolean.kodi_lights
        state: 'on'
      - condition: state
        entity_id: sun.sun
        state: below_horizon
      - condition: template
        value_template: "{{ state_attr('media_player.kodi', 'media_content_type') in ['movie', 'tvshow'] }}"
  action:
    - service: scene.turn_on
      data:
        entity_id: scene.living_movie
        transition: 4

- id: kodi_paused
  alias: 'Kodi: some light when paused'
  trigger:
    platform: state
    entity_id: media_player.kodi
    from: playing
    to: paused
  condition:
    - condition: template
      value_template: "{{ is_state('input_boolean.kodi_lights', 'on') and is_state('sun.sun', 'below_horizon') }}"
  action:
    service: light.turn_on
    entity_id: light.floor_lamp
    data: {brightness_pct: 25, transition: 2}

- id: kodi_library
  alias: 'Kodi: scan library after download'
  trigger:
    platform: webhook
    webhook_id: sonarr-import-7hq2x9
    allowed_methods: [POST]
    local_only: true
  action:
    - service: kodi.call_method
      data:
        entity_id: media_player.kodi
        method: VideoLibrary.Scan
    - service: notify.kodi
      data_template:
        title: New episode
        message: '{{ trigger.json.series.title }}'

- id: kodi_idle
  alias: 'Kodi: switch off AV when idle'
  trigger:
    - platform: state
      entity_id: media_player.kodi
      to: idle
      for: '00:30:00'
  condition:
    - condition: state
      entity_id: media_player.lg_webos_tv
      attribute: source
      state: Kodi
  action:
    - service: media_player.turn_off
      entity_id:
        - media_player.lg_webos_tv
        - media_player.denon_avr_x1600h

- id: '1689104420556'
  alias: Receiver volume cap after bedtime
  triggers:
    - trigger: numeric_state
      entity_id: [media_player.denon_avr_x1600h]
      attribute: volume_level
      above: 0.55
  conditions:
    - condition: time
      after: input_datetime.fenna_bedtime
      before: input_datetime.wake_up
  actions:
    - action: media_player.volume_set
      metadata: {}
      data: {volume_level: 0.5}
      target: {entity_id: media_player.denon_avr_x1600h}
    - action: notify.kodi
      data: {message: 'Ssst, Fenna is asleep'}
  mode: single

- id: kodi_remote_red
  alias: 'Kodi: red button toggles light control'
  triggers:
    - trigger: event
      event_type: kodi_keypress
      event_data:
        type: keypress
        data: {key: red}
  actions:
    - action: input_boolean.toggle
      target: {entity_id: input_boolean.kodi_lights}

- id: tv_source_changed
  alias: Receiver follows TV input
  triggers:
    - trigger: state
      entity_id: media_player.lg_webos_tv
      attribute: source
  conditions:
    - "{{ trigger.to_state.attributes.source is defined }}"
  actions:
    - action: media_player.select_source
      target: {entity_id: media_player.denon_avr_x1600h}
      data:
        source: "{{ {'Kodi': 'Media Player', 'Switch': 'Game'}.get(trigger.to_state.attributes.source, 'TV Audio') }}"

# ---------- solar / energy ----------
- id: pvoutput
  alias: Upload to PVOutput
  trigger:
    platform: time_pattern
    minutes: /5
  condition:
    condition: template
    value_template: "{{ states('sensor.solaredge_ac_power') not in ['unknown', 'unavailable'] }}"
  action:
    service: rest_command.pvoutput_upload

- id: solar_daily
  alias: Solar daily report
  trigger:
    - platform: sun
      event: sunset
      offset: '00:30:00'
  action:
    - variables:
        today: "{{ states('sensor.solar_today') | float(0) }}"
    - if: "{{ today > states('input_number.solar_record') | float(0) }}"
      then:
        - service: input_number.set_value
          data:
            entity_id: input_number.solar_record
            value: '{{ today }}'
        - service: notify.telegram_family
          data:
            message: 'New solar record: {{ today }} kWh!'
      else:
        - service: notify.telegram_joris
          data:
            message: "Solar today {{ today | round(1) }} kWh, tomorrow about {{ states('sensor.energy_production_tomorrow') }} kWh."
    - service: mqtt.publish
      data:
        topic: home/solar/daily
        payload: '{{ today }}'
        retain: true

- id: '1715331876002'
  alias: Curtail inverter at negative prices
  description: ''
  triggers:
    - trigger: numeric_state
      entity_id: [sensor.nordpool_kwh_nl_eur_3_10_021]
      below: 0
  conditions: []
  actions:
    - action: number.set_value
      metadata: {}
      data: {value: '0'}
      target: {entity_id: number.solaredge_active_power_limit}
    - action: notify.notify
      metadata: {}
      data:
        message: Price is {{ trigger.to_state.state }} euro, panels are off. Use all the power you like.
  mode: single

- id: '1715331990417'
  alias: Inverter back to full power
  triggers:
    - trigger: template
      value_template: "{{ states('sensor.nordpool_kwh_nl_eur_3_10_021') | float(1) >= 0 }}"
    - trigger: time
      at: '19:00:00'
  conditions:
    - condition: numeric_state
      entity_id: number.solaredge_active_power_limit
      below: 100
  actions:
    - action: number.set_value
      target: {entity_id: number.solaredge_active_power_limit}
      data: {value: 100}

- id: boiler_surplus
  alias: Dump solar surplus in boiler
  triggers:
    - trigger: numeric_state
      entity_id: sensor.p1_net_power
      below: -1600
      for: {minutes: 4}
  conditions:
    - not:
        - condition: state
          entity_id: sensor.alfen_status
          state: charging
  actions:
    - action: switch.turn_on
      target: {entity_id: switch.boiler_element}
    - wait_for_trigger:
        - trigger: numeric_state
          entity_id: sensor.p1_net_power
          above: 200
          for: {minutes: 3}
        - trigger: sun
          event: sunset
      timeout: '03:00:00'
    - action: switch.turn_off
      target: {entity_id: switch.boiler_element}

- id: laundry_hint
  alias: Good moment for laundry
  trigger:
    platform: numeric_state
    entity_id: sensor.solaredge_ac_power
    above: 2500
    for: '00:15:00'
  condition:
    - condition: state
      entity_id: input_select.washer_state
      state: Idle
    - condition: template
      value_template: "{{ as_timestamp(now()) - as_timestamp(state_attr('automation.good_moment_for_laundry', 'last_triggered'), 0) > 72000 }}"
  action:
    service: notify.notify
    data_template:
      message: "The roof is doing {{ states('sensor.solaredge_ac_power') | int }} W, time for a wash?"

- id: inverter_dead
  alias: Inverter not producing
  trigger:
    - platform: numeric_state
      entity_id: sun.sun
      attribute: elevation
      above: 12
  condition:
    - condition: template
      value_template: "{{ states('sensor.solaredge_ac_power') | float(0) < 10 and states('number.solaredge_active_power_limit') | int(100) > 0 }}"
  action:
    - service: notify.telegram_joris
      data:
        message: The sun is up but the SolarEdge produces nothing. Check the breaker.

- id: prices_tomorrow
  alias: Tomorrow's prices are in
  triggers:
    - trigger: state
      entity_id: sensor.nordpool_kwh_nl_eur_3_10_021
      attribute: tomorrow_valid
      from: false
      to: true
  variables:
    prices: "{{ state_attr('sensor.nordpool_kwh_nl_eur_3_10_021', 'tomorrow') }}"
  actions:
    - action: telegram_bot.send_message
      data:
        disable_notification: true
        message: >-
          Tomorrow's prices run from {{ prices | min | round(2) }} to {{ prices | max | round(2) }} euro.
          {% if prices | min < 0 %}Negative prices, leave room in the car!{% endif %}

- id: gas_high
  alias: High gas use
  trigger:
    platform: numeric_state
    entity_id: sensor.gas_today
    above: 8
  action:
    service: notify.notify
    data:
      title: Gas
      message: More than 8 m3 today. Put on a jumper.

# ---------- EV ----------
- id: ev_solar_controller
  alias: EV solar charging controller
  description: Follows the P1 meter. Single phase, so 230 W per amp.
  mode: single
  max_exceeded: silent
  triggers:
    - trigger: time_pattern
      minutes: /2
  conditions:
    - condition: state
      entity_id: input_select.ev_charge_mode
      state: Solar
    - condition: state
      entity_id: binary_sensor.alfen_cable_connected
      state: 'on'
  actions:
    - variables:
        charging: "{{ is_state('switch.alfen_charging', 'on') }}"
        current: "{{ states('number.alfen_max_current') | int(6) if charging else 0 }}"
        available: "{{ (current - states('sensor.p1_net_power') | float(0) / 230) | round(0, 'floor') | int }}"
    - if:
        - condition: numeric_state
          entity_id: sensor.kona_ev_battery_level
          below: number.kona_ac_charging_limit
      then:
        - choose:
            - alias: Enough sun to start
              conditions:
                - '{{ not charging and available >= 6 }}'
                - '{{ now() - states.switch.alfen_charging.last_changed > timedelta(minutes=10) }}'
              sequence:
                - action: switch.turn_off
                  target: {entity_id: switch.boiler_element}
                - action: script.ev_start
                  data:
                    amps: '{{ [available, 16] | min }}'
            - alias: Adjust
              conditions: '{{ charging and available >= 6 and available != current }}'
              sequence:
                - action: number.set_value
                  target: {entity_id: number.alfen_max_current}
                  data:
                    value: '{{ [available, 16] | min }}'
            - alias: Cloud
              conditions: '{{ charging and available < 6 }}'
              sequence:
                - action: number.set_value
                  target: {entity_id: number.alfen_max_current}
                  data: {value: 6}
                - wait_template: "{{ states('sensor.p1_net_power') | float(0) < 100 }}"
                  timeout: '00:05:00'
                - if: '{{ not wait.completed }}'
                  then:
                    - action: switch.turn_off
                      target: {entity_id: switch.alfen_charging}
      else:
        - action: switch.turn_off
          target: {entity_id: switch.alfen_charging}
        - stop: Battery is at its limit

- id: ev_cheap
  alias: EV charge in cheap hours
  triggers:
    - trigger: state
      entity_id: sensor.nordpool_kwh_nl_eur_3_10_021
      not_to: [unknown, unavailable]
    - trigger: state
      entity_id: input_select.ev_charge_mode
      to: Cheap
  conditions:
    - "{{ is_state('input_select.ev_charge_mode', 'Cheap') and is_state('binary_sensor.alfen_cable_connected', 'on') }}"
  actions:
    - if:
        - condition: template
          value_template: >
            {% set s = 'sensor.nordpool_kwh_nl_eur_3_10_021' %}
            {{ states(s) | float(1) < state_attr(s, 'average') | float(0) * 0.85 }}
      then:
        - action: script.ev_start
          data: {amps: 16}
      else:
        - action: switch.turn_off
          target: {entity_id: switch.alfen_charging}

- id: '1698410032777'
  alias: EV fast mode
  triggers:
    - trigger: state
      entity_id: [input_select.ev_charge_mode]
      to: Fast
  conditions: []
  actions:
    - action: script.turn_on
      target: {entity_id: script.ev_start}
      data:
        variables: {amps: 16}
  mode: single

- id: ev_main_fuse
  alias: Protect the main fuse
  trigger:
    platform: numeric_state
    entity_id: sensor.current_phase_l1
    above: 24
    for:
      seconds: 10
  condition:
    condition: state
    entity_id: switch.alfen_charging
    state: 'on'
  action:
    - service: automation.turn_off
      entity_id: automation.ev_solar_charging_controller
    - repeat:
        sequence:
          - service: number.set_value
            data_template:
              entity_id: number.alfen_max_current
              value: "{{ [states('number.alfen_max_current') | int - 2, 6] | max }}"
          - delay: 8
        until:
          - condition: or
            conditions:
              - condition: numeric_state
                entity_id: sensor.current_phase_l1
                below: 22
              - condition: template
                value_template: '{{ repeat.index >= 5 }}'
    - delay: '00:10:00'
    - service: automation.turn_on
      entity_id: automation.ev_solar_charging_controller

- id: ev_plugged_ask
  alias: EV plugged in, ask for mode
  mode: restart
  triggers:
    - trigger: state
      entity_id: binary_sensor.alfen_cable_connected
      from: 'off'
      to: 'on'
  actions:
    - action: kia_uvo.force_update
      continue_on_error: true
    - delay: {seconds: 45}
    - if:
        - condition: numeric_state
          entity_id: sensor.kona_ev_battery_level
          below: 15
      then:
        - action: input_select.select_option
          target: {entity_id: input_select.ev_charge_mode}
          data: {option: Fast}
        - stop: Nearly empty, no need to ask
    - action: telegram_bot.send_message
      data:
        message: "Kona plugged in at {{ states('sensor.kona_ev_battery_level') }}%. How shall I charge?"
        inline_keyboard:
          - 'Solar:/ev_solar, Cheap:/ev_cheap, Now:/ev_fast'
    - wait_for_trigger:
        - trigger: event
          event_type: telegram_callback
          event_data: {data: /ev_solar}
          id: Solar
        - trigger: event
          event_type: telegram_callback
          event_data: {data: /ev_cheap}
          id: Cheap
        - trigger: event
          event_type: telegram_callback
          event_data: {data: /ev_fast}
          id: Fast
      timeout: {minutes: 20}
    - choose:
        - conditions: '{{ wait.trigger is not none }}'
          sequence:
            - action: telegram_bot.answer_callback_query
              data:
                callback_query_id: '{{ wait.trigger.event.data.id }}'
                message: OK
            - action: input_select.select_option
              target: {entity_id: input_select.ev_charge_mode}
              data:
                option: '{{ wait.trigger.id }}'
        - conditions:
            - condition: numeric_state
              entity_id: sensor.energy_production_tomorrow
              above: 15
          sequence:
            - action: input_select.select_option
              target: {entity_id: input_select.ev_charge_mode}
              data: {option: Solar}
      default:
        - action: input_select.select_option
          target: {entity_id: input_select.ev_charge_mode}
          data: {option: Cheap}

- id: ev_not_plugged
  alias: Reminder to plug in the car
  trigger:
    platform: time
    at: '21:30:00'
  condition:
    - condition: zone
      entity_id: device_tracker.kona_location
      zone: zone.home
    - condition: state
      entity_id: binary_sensor.alfen_cable_connected
      state: 'off'
    - condition: template
      value_template: "{{ states('sensor.kona_ev_range') | int(999) < 120 }}"
  action:
    service: notify.telegram_family
    data_template:
      message: "Only {{ states('sensor.kona_ev_range') }} km left in the Kona and it is not plugged in."

- id: ev_done
  alias: EV charging finished
  trigger:
    - platform: state
      entity_id: sensor.alfen_status
      from: charging
      to: finished
  action:
    - service: notify.notify
      data_template:
        title: Kona
        message: "Charged {{ states('sensor.alfen_session_energy') | float(0) | round(1) }} kWh."

- id: ev_preheat
  alias: Preheat the car
  triggers:
    - trigger: time
      at:
        entity_id: input_datetime.ev_departure
        offset: '-00:15:00'
  conditions:
    - condition: state
      entity_id: binary_sensor.workday_sensor
      state: 'on'
    - condition: numeric_state
      entity_id: sensor.outside_temperature
      below: 4
    - or:
        - condition: state
          entity_id: binary_sensor.alfen_cable_connected
          state: 'on'
        - condition: numeric_state
          entity_id: sensor.kona_ev_battery_level
          above: 40
  actions:
    - action: climate.set_temperature
      target: {entity_id: climate.kona}
      data: {temperature: 21, hvac_mode: heat}

- id: '1720077712345'
  alias: Full battery before a road trip
  triggers:
    - trigger: calendar
      entity_id: calendar.family
      event: start
      offset: '-14:0:0'
  conditions:
    - condition: template
      value_template: "{{ '#trip' in trigger.calendar_event.summary | lower }}"
  actions:
    - action: number.set_value
      target: {entity_id: number.kona_ac_charging_limit}
      data: {value: '100'}
    - action: input_select.select_option
      target: {entity_id: input_select.ev_charge_mode}
      data: {option: Fast}
    - action: notify.telegram_family
      data:
        message: Charging to 100% for {{ trigger.calendar_event.summary }}
  mode: queued

- id: ev_lock
  alias: Lock the car if forgotten
  trigger:
    platform: state
    entity_id: lock.kona_door_lock
    to: unlocked
    for:
      minutes: 45
  condition: "{{ is_state('device_tracker.kona_location', 'home') }}"
  action:
    service: lock.lock
    entity_id: lock.kona_door_lock

# ---------- telegram ----------
- id: tg_status
  alias: Telegram /status
  trigger:
    platform: event
    event_type: telegram_command
    event_data:
      command: /status
  action:
    service: telegram_bot.send_message
    data_template:
      target: '{{ trigger.event.data.chat_id }}'
      message: |
        Inside: {{ state_attr('climate.thermostat', 'current_temperature') }} °C
        Solar: {{ states('sensor.solaredge_ac_power') }} W
        Car: {{ states('sensor.kona_ev_battery_level') }}%
        Lights on: {{ states.light | selectattr('state', 'eq', 'on') | list | count }}

- id: tg_photo
  alias: Telegram /photo
  trigger:
    - platform: event
      event_type: telegram_command
      event_data: {command: /photo}
  action:
    - service: script.driveway_photo

- id: tg_buy
  alias: Telegram /buy
  mode: parallel
  max: 5
  triggers:
    - trigger: event
      event_type: telegram_command
      event_data: {command: /buy}
  conditions:
    - condition: template
      value_template: '{{ trigger.event.data.args | length > 0 }}'
  actions:
    - repeat:
        for_each: "{{ (trigger.event.data.args | join(' ')).split(',') | map('trim') | list }}"
        sequence:
          - action: todo.add_item
            target: {entity_id: todo.shopping_list}
            data:
              item: '{{ repeat.item | capitalize }}'

- id: tg_adguard
  alias: Telegram /ads pauses AdGuard
  mode: restart
  trigger:
    platform: event
    event_type: telegram_command
    event_data: {command: /ads}
  action:
    - service: switch.turn_off
      entity_id: switch.adguard_protection
    - delay:
        minutes: '{{ trigger.event.data.args[0] | int(5) if trigger.event.data.args else 5 }}'
    - service: switch.turn_on
      entity_id: switch.adguard_protection

- id: bins_reminder
  alias: Bin reminder
  trigger:
    - platform: time
      at: '19:45:00'
  condition:
    - condition: template
      value_template: "{{ states('sensor.afvalwijzer_tomorrow') in ['gft', 'papier', 'pmd', 'restafval'] }}"
  action:
    - service: input_boolean.turn_off
      entity_id: input_boolean.bin_outside
    - repeat:
        while:
          - condition: state
            entity_id: input_boolean.bin_outside
            state: 'off'
          - condition: template
            value_template: '{{ repeat.index <= 3 }}'
        sequence:
          - service: notify.telegram_family
            data_template:
              message: "Tomorrow is {{ states('sensor.afvalwijzer_tomorrow') | upper }} day. Who puts the bin out?"
              data:
                inline_keyboard: ['Done:/bin_done']
          - delay: '01:00:00'

- id: bins_done
  alias: Bin reminder answered
  trigger:
    platform: event
    event_type: telegram_callback
    event_data:
      data: /bin_done
  action:
    - service: input_boolean.turn_on
      data:
        entity_id: input_boolean.bin_outside
    - service: telegram_bot.edit_replymarkup
      data_template:
        message_id: '{{ trigger.event.data.message.message_id }}'
        chat_id: '{{ trigger.event.data.chat_id }}'
        inline_keyboard: []

# ---------- doors, safety ----------
- id: doorbell
  alias: Doorbell
  mode: single
  max_exceeded: silent
  triggers:
    - trigger: state
      entity_id: binary_sensor.doorbell_button
      from: 'off'
      to: 'on'
  actions:
    - parallel:
        - action: script.driveway_photo
          data:
            caption: "Doorbell at {{ now().strftime('%H:%M') }}"
        - if:
            - condition: state
              entity_id: media_player.kodi
              state: playing
          then:
            - action: media_player.media_pause
              target: {entity_id: media_player.kodi}
            - action: notify.kodi
              data:
                title: Ding dong
                message: Someone is at the door
                data: {displaytime: 10000, icon: warning}
        - sequence:
            - condition: state
              entity_id: binary_sensor.ld2410_has_target
              state: 'on'
            - alias: Headphones on, so blink the desk lamp
              repeat:
                count: 4
                sequence:
                  - action: light.toggle
                    target: {entity_id: light.office_desk}
                    data: {transition: 0}
                  - delay: {milliseconds: 600}
    - wait_for_trigger:
        - trigger: state
          entity_id: binary_sensor.front_door
          to: 'on'
      timeout: 120
    - if:
        - '{{ wait.trigger is none }}'
      then:
        - action: notify.notify
          data: {message: Nobody answered the door. The parcel is probably at number 14 again.}

- id: chime_sleep
  alias: Mute chime while sleeping
  trigger:
    platform: state
    entity_id: input_boolean.sleeping
  action:
    service_template: >
      {% if is_state('input_boolean.sleeping', 'on') %} switch.turn_off
      {% else %} switch.turn_on {% endif %}
    entity_id: switch.doorbell_chime_active

- id: letterbox
  alias: Post has arrived
  trigger:
    platform: state
    entity_id: binary_sensor.vibration_33
    to: 'on'
  condition:
    - condition: template
      value_template: '{{ (now() - states.binary_sensor.front_door.last_changed).total_seconds() > 60 }}'
    - condition: time
      weekday: [tue, wed, thu, fri, sat]
  action:
    service: notify.notify
    data:
      message: There is post on the mat

- id: '1675520048810'
  alias: Auto lock front door
  description: ''
  triggers:
    - trigger: state
      entity_id: [binary_sensor.front_door]
      to: 'off'
      for: {hours: 0, minutes: 10, seconds: 0}
  conditions:
    - condition: device
      device_id: f0c8735ad6b2491e8d3f67b049ae2c51
      domain: lock
      entity_id: 16af4d92c8b7430f9e53c7d1b0e62a84
      type: is_unlocked
    - condition: state
      entity_id: input_boolean.guest_mode
      state: 'off'
  actions:
    - device_id: f0c8735ad6b2491e8d3f67b049ae2c51
      domain: lock
      entity_id: 16af4d92c8b7430f9e53c7d1b0e62a84
      type: lock
    - action: notify.mobile_app_pixel_8
      data: {message: Front door locked}
      enabled: false
  mode: single

- id: smoke
  alias: SMOKE
  triggers:
    - trigger: state
      entity_id:
        - binary_sensor.smoke_landing
        - binary_sensor.smoke_attic
      to: 'on'
  actions:
    - parallel:
        - action: light.turn_on
          target:
            floor_id: [ground_floor, first_floor, top_floor]
          data: {brightness_pct: 100, transition: 0}
        - action: fan.turn_off
          target: {entity_id: fan.itho_cve}
        - action: cover.open_cover
          target:
            entity_id: [cover.fyrtur_bedroom, cover.office_screen, cover.living_curtains]
        - if:
            - condition: numeric_state
              entity_id: zone.home
              above: 0
          then:
            - action: lock.unlock
              target: {entity_id: lock.front_door}
    - repeat:
        sequence:
          - action: notify.mobile_app_iphone_van_marloes
            data:
              title: FIRE
              message: 'Smoke at {{ area_name(trigger.entity_id) }}'
              data:
                push:
                  sound: {name: default, critical: 1, volume: 1}
          - action: notify.mobile_app_pixel_8
            data:
              title: FIRE
              message: '{{ trigger.to_state.name }} is going off'
              data: {ttl: 0, priority: high, channel: alarm_stream}
          - delay: 30
        until:
          - condition: state
            entity_id: [binary_sensor.smoke_landing, binary_sensor.smoke_attic]
            state: 'off'
    - action: notify.telegram_family
      data: {message: Smoke has cleared. The ventilation is still off.}

- id: leak
  alias: Water leak in the attic
  trigger:
    platform: state
    entity_id: binary_sensor.water_leak_laundry
    to: 'on'
  action:
    - service: homeassistant.turn_off
      entity_id: switch.boiler_element
    - service: notify.notify
      data: {title: LEAK, message: Water under the washing machine!}
    - service: script.announce
      data: {message: There is water on the attic floor}

- id: tap_running
  alias: Water has been running for long
  triggers:
    - trigger: numeric_state
      entity_id: sensor.watermeter_flow
      above: 0.5
      for:
        minutes: "{{ 3 if is_state('input_boolean.vacation', 'on') else 40 }}"
  conditions:
    - condition: state
      entity_id: switch.garden_valve
      state: 'off'
  actions:
    - action: notify.telegram_family
      data:
        message: "Water keeps running at {{ states('sensor.watermeter_flow') }} L/min"

- id: alarm_intrusion
  alias: Alarm intrusion
  trigger:
    - platform: state
      entity_id: binary_sensor.front_door, binary_sensor.openclose_21, binary_sensor.shed_door
      to: 'on'
      id: door
    - platform: state
      entity_id: binary_sensor.kitchen_motion, binary_sensor.presence_4
      to: 'on'
      id: motion
  condition:
    - condition: or
      conditions:
        - condition: and
          conditions:
            - condition: state
              entity_id: alarm_control_panel.house
              state: armed_away
            - condition: not
              conditions:
                - condition: state
                  entity_id: vacuum.valetudo_stoffel
                  state: cleaning
        - condition: and
          conditions:
            - condition: state
              entity_id: alarm_control_panel.house
              state: [armed_night, armed_away]
            - condition: trigger
              id: door
  action:
    - service: esphome.hallway_display_show_text
      data: {text: DISARM NOW}
    - wait_template: "{{ is_state('alarm_control_panel.house', 'disarmed') }}"
      timeout: '00:00:40'
    - condition: template
      value_template: '{{ not wait.completed }}'
    - service: alarm_control_panel.alarm_trigger
      entity_id: alarm_control_panel.house
    - service: script.turn_on
      entity_id: script.driveway_photo
      data:
        variables:
          caption: 'ALARM: {{ trigger.to_state.attributes.friendly_name }}'
    - repeat:
        count: 10
        sequence:
          - service: light.turn_on
            entity_id: light.front_door, light.living_room
            data: {flash: short}
          - delay: 2

- id: '1683300912456'
  alias: Hallway NFC tag disarms
  triggers:
    - trigger: tag
      tag_id: 04-A3-5C-92-1B-6E-80
  conditions: []
  actions:
    - action: alarm_control_panel.alarm_disarm
      data: {}
      target: {entity_id: alarm_control_panel.house}
  mode: single

- id: freezer_warm
  alias: Freezer too warm
  trigger:
    platform: numeric_state
    entity_id: sensor.ds18b20_freezer
    above: -12
    for: '00:20:00'
  action:
    service: notify.telegram_family
    data_template:
      message: 'The freezer in the shed is {{ trigger.to_state.state }} degrees'

# ---------- presence, routines ----------
- id: '1660911230098'
  alias: Everybody left
  description: ''
  triggers:
    - trigger: numeric_state
      entity_id: [zone.home]
      below: 1
      for: {hours: 0, minutes: 5, seconds: 0}
  conditions:
    - condition: state
      entity_id: input_boolean.guest_mode
      state: 'off'
  actions:
    - action: script.downstairs_off
      metadata: {}
      data: {}
    - alias: Upstairs too
      action: light.turn_off
      target:
        floor_id: [first_floor, top_floor]
    - action: switch.turn_off
      target: {label_id: standby_killers}
      data: {}
    - action: climate.set_preset_mode
      target: {entity_id: climate.thermostat}
      data: {preset_mode: away}
    - variables:
        open: >-
          {{ expand('binary_sensor.openclose_21', 'binary_sensor.velux_window', 'binary_sensor.shed_door')
             | selectattr('state', 'eq', 'on') | map(attribute='name') | list }}
    - alias: Anything left open?
      if:
        - condition: template
          value_template: '{{ open | count > 0 }}'
      then:
        - action: notify.mobile_app_pixel_8
          data:
            message: "Still open: {{ open | join(', ') }}"
            data:
              actions:
                - {action: ARM_ANYWAY, title: Arm anyway}
        - wait_for_trigger:
            - trigger: event
              event_type: mobile_app_notification_action
              event_data: {action: ARM_ANYWAY}
          timeout: {minutes: 15}
          continue_on_timeout: false
    - action: alarm_control_panel.alarm_arm_away
      target: {entity_id: alarm_control_panel.house}
      data: {}
  mode: restart

- id: welcome_home
  alias: Somebody comes home
  trigger:
    platform: state
    entity_id: group.family
    from: not_home
    to: home
  action:
    - service: alarm_control_panel.alarm_disarm
      entity_id: alarm_control_panel.house
    - service: climate.set_preset_mode
      data: {entity_id: climate.thermostat, preset_mode: none}
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    - wait_for_trigger:
        - platform: state
          entity_id: binary_sensor.front_door
          to: 'on'
      timeout: '00:10:00'
      continue_on_timeout: false
    - service: scene.turn_on
      entity_id: scene.living_evening

- id: '1646120087123'
  alias: Marloes leaves the hospital
  use_blueprint:
    path: homeassistant/notify_leaving_zone.yaml
    input:
      person_entity: person.marloes
      zone_entity: zone.hospital
      notify_device: b8a60f5c3e97412d95d4c1e82f7b6a03

- id: joris_left_work
  alias: Joris is on his way
  trigger:
    platform: zone
    entity_id: person.joris
    zone: zone.work_joris
    event: leave
  condition:
    condition: template
    value_template: '{{ now().hour >= 16 and now().weekday() < 5 }}'
  action:
    service: notify.mobile_app_iphone_van_marloes
    data_template:
      message: "Joris left work, home around {{ (now() + timedelta(minutes=40)).strftime('%H:%M') }}"

- id: supermarket
  alias: Shopping list at Albert Heijn
  triggers:
    - trigger: zone
      entity_id: [person.joris, person.marloes]
      zone: zone.albert_heijn
      event: enter
  conditions:
    - "{{ states('todo.shopping_list') | int(0) > 0 }}"
  actions:
    - action: todo.get_items
      target: {entity_id: todo.shopping_list}
      data: {status: needs_action}
      response_variable: result
    - action: "notify.mobile_app_{{ 'pixel_8' if trigger.entity_id == 'person.joris' else 'iphone_van_marloes' }}"
      data:
        title: While you are there
        message: "{{ result['todo.shopping_list']['items'] | map(attribute='summary') | join(', ') }}"

- id: wake_up
  alias: Wake up light
  triggers:
    - trigger: time
      at: input_datetime.wake_up
  conditions:
    - condition: state
      entity_id: binary_sensor.workday_sensor
      state: 'on'
    - condition: state
      entity_id: person.joris
      state: home
    - condition: template
      value_template: "{{ not is_state('input_boolean.vacation', 'on') }}"
  actions:
    - action: switch.turn_on
      target:
        entity_id: [switch.espresso, switch.quooker]
    - action: light.turn_on
      target: {entity_id: light.color_temperature_light_12}
      data: {brightness: 1, color_temp_kelvin: 2200}
    - repeat:
        while:
          - condition: state
            entity_id: light.color_temperature_light_12
            state: 'on'
          - '{{ repeat.index <= 10 }}'
        sequence:
          - action: light.turn_on
            target: {entity_id: light.color_temperature_light_12}
            data:
              brightness_pct: '{{ repeat.index * 10 }}'
              color_temp_kelvin: '{{ 2200 + repeat.index * 180 }}'
          - delay: {minutes: 1}
    - if:
        - condition: sun
          after: sunrise
      then:
        - action: cover.set_cover_position
          target: {entity_id: cover.fyrtur_bedroom}
          data: {position: 60}
    - wait_for_trigger:
        - trigger: state
          entity_id: binary_sensor.kitchen_motion
          to: 'on'
      timeout: '01:00:00'
      continue_on_timeout: false
    - action: media_player.select_source
      target: {entity_id: media_player.kitchen_sonos}
      data: {source: NPO Radio 2}

- id: sync_alarm
  alias: Copy phone alarm to wake up time
  triggers:
    - trigger: state
      entity_id: sensor.pixel_8_next_alarm
  conditions:
    - "{{ has_value('sensor.pixel_8_next_alarm') }}"
    - '{{ 5 <= (trigger.to_state.state | as_datetime | as_local).hour < 10 }}'
  actions:
    - action: input_datetime.set_datetime
      target: {entity_id: input_datetime.wake_up}
      data:
        time: "{{ (as_timestamp(trigger.to_state.state) - 600) | timestamp_custom('%H:%M:%S') }}"

- id: morning_first_motion
  alias: End of sleep mode
  trigger:
    platform: state
    entity_id: binary_sensor.kitchen_motion
    to: 'on'
  condition:
    - condition: state
      entity_id: input_boolean.sleeping
      state: 'on'
    - condition: template
      value_template: "{{ now() > today_at('05:45') and now() < today_at('12:00') }}"
  action:
    - service: input_boolean.turn_off
      entity_id: input_boolean.sleeping
    - service: alarm_control_panel.alarm_disarm
      entity_id: alarm_control_panel.house
    - service: cover.open_cover
      entity_id: cover.living_curtains
    - service: automation.trigger
      entity_id: automation.heating_comfort_in_the_morning
      data: {skip_condition: true}

- id: '1671140088321'
  alias: Good night
  triggers:
    - trigger: state
      entity_id: input_button.good_night
      id: button
    - trigger: state
      entity_id: sensor.pixel_8_charger_type
      to: wireless
      for: {minutes: 2}
      id: phone
  conditions:
    - condition: or
      conditions:
        - condition: trigger
          id: button
        - condition: and
          conditions:
            - condition: time
              after: '22:00:00'
              before: '03:00:00'
            - condition: device
              device_id: b8a60f5c3e97412d95d4c1e82f7b6a03
              domain: device_tracker
              entity_id: 4c1d8e72f6a9403bb25e07c9d3a81f64
              type: is_home
            - condition: not
              conditions:
                - condition: state
                  entity_id: media_player.lg_webos_tv
                  state: 'on'
  actions:
    - action: input_boolean.turn_on
      target: {entity_id: input_boolean.sleeping}
    - action: climate.set_temperature
      target: {entity_id: climate.thermostat}
      data: {temperature: 16.5}
    - action: lock.lock
      target: {entity_id: lock.front_door}
    - choose:
        - conditions:
            - condition: state
              entity_id: binary_sensor.openclose_21
              state: 'on'
          sequence:
            - action: notify.notify
              data: {message: The back door is still open}
            - stop: Back door open
        - conditions:
            - condition: state
              entity_id: input_boolean.guest_mode
              state: 'off'
          sequence:
            - action: script.downstairs_off
            - if:
                - condition: state
                  entity_id: person.marloes
                  state: home
              then:
                - action: alarm_control_panel.alarm_arm_night
                  target: {entity_id: alarm_control_panel.house}
              else:
                - alias: Late shift, leave a light on
                  action: light.turn_on
                  target: {entity_id: light.hallway}
                  data: {brightness_pct: 15}
    - action: switch.turn_off
      target: {entity_id: switch.quooker}
  mode: single

- id: fenna_bedtime
  alias: Fenna nightlight
  trigger:
    platform: time
    at: input_datetime.fenna_bedtime
  action:
    service: light.turn_on
    data:
      entity_id: light.fenna_nightlight
      rgb_color: [255, 70, 0]
      brightness: 20

- id: '1693725501188'
  alias: Fenna may get up
  triggers:
    - trigger: template
      value_template: "{{ now().strftime('%H:%M') == ('07:00' if is_state('binary_sensor.workday_sensor', 'on') else '07:45') }}"
  actions:
    - action: light.turn_on
      target: {area_id: fenna_room}
      data: {color_name: green, brightness_pct: 30}
    - delay: {minutes: 45}
    - action: light.turn_off
      target: {area_id: fenna_room}

- id: train_delay
  alias: Train delayed or cancelled
  trigger:
    - platform: state
      entity_id: sensor.ns_amersfoort_utrecht
      attribute: departure_delay
      to: true
    - platform: state
      entity_id: sensor.ns_amersfoort_utrecht
      attribute: going
      to: false
  condition:
    - condition: time
      after: '07:00'
      before: '08:30'
      weekday: [tue, thu]
  action:
    - service: notify.telegram_joris
      data_template:
        message: >
          {% if state_attr('sensor.ns_amersfoort_utrecht', 'going') %}
          The train now leaves at {{ state_attr('sensor.ns_amersfoort_utrecht', 'departure_time_actual') }}.
          {% else %}
          Train cancelled. Thanks NS.
          {% endif %}

- id: '1709988100345'
  alias: Close curtains
  triggers:
    - trigger: numeric_state
      entity_id: [sun.sun]
      attribute: elevation
      below: -4
  conditions: []
  actions:
    - action: cover.close_cover
      metadata: {}
      data: {}
      target:
        area_id: [living_room, bedroom]
  mode: single

# ---------- climate ----------
- id: heating_morning
  alias: Heating comfort in the morning
  trigger:
    platform: time
    at: '06:15:00'
  condition:
    condition: template
    value_template: "{{ is_state('group.family', 'home') and states('sensor.outside_temperature') | float(0) < 14 }}"
  action:
    service: climate.set_temperature
    data_template:
      entity_id: climate.thermostat
      temperature: "{{ states('input_number.comfort_temperature') | float }}"

- id: heating_back_door
  alias: Pause heating with back door open
  triggers:
    - trigger: state
      entity_id: binary_sensor.openclose_21
      to: 'on'
      for: '00:03:00'
  conditions:
    - condition: state
      entity_id: climate.thermostat
      state: heat
  actions:
    - action: scene.create
      data:
        scene_id: heating_before_door
        snapshot_entities: [climate.thermostat]
    - action: climate.set_hvac_mode
      target: {entity_id: climate.thermostat}
      data: {hvac_mode: 'off'}
    - wait_for_trigger:
        - trigger: state
          entity_id: binary_sensor.openclose_21
          to: 'off'
    - action: scene.turn_on
      target: {entity_id: scene.heating_before_door}

- id: pump_switch
  alias: Floor heating pump follows boiler
  trigger:
    - platform: state
      entity_id: climate.thermostat
      attribute: hvac_action
      to: heating
      id: heat
    - platform: state
      entity_id: climate.thermostat
      attribute: hvac_action
      to: idle
      for: '00:30:00'
      id: idle
  action:
    - choose:
        - conditions:
            - condition: trigger
              id: heat
          sequence:
            - service: switch.turn_on
              entity_id: switch.floor_heating_pump
      default:
        - service: switch.turn_off
          entity_id: switch.floor_heating_pump

- id: pump_exercise
  alias: Exercise the pump in summer
  trigger:
    platform: time
    at: '13:00:00'
  condition:
    condition: template
    value_template: >-
      {{ is_state('switch.floor_heating_pump', 'off') and
         as_timestamp(now()) - as_timestamp(states.switch.floor_heating_pump.last_changed) > 2 * 86400 }}
  action:
    - service: switch.turn_on
      entity_id: switch.floor_heating_pump
    - delay: 300
    - service: switch.turn_off
      entity_id: switch.floor_heating_pump

- id: '1704450019876'
  alias: Boiler pressure low
  triggers:
    - trigger: numeric_state
      entity_id: [sensor.otgw_ch_water_pressure]
      below: 1.1
      for: {hours: 2, minutes: 0, seconds: 0}
  conditions: []
  actions:
    - action: todo.add_item
      metadata: {}
      data: {item: Top up the central heating}
      target: {entity_id: todo.chores}
  mode: single

- id: shower_fan
  alias: Ventilation after shower
  trigger:
    - platform: template
      value_template: "{{ states('sensor.bathroom_humidity') | float(0) - states('sensor.landing_humidity') | float(100) > 18 }}"
  action:
    - service: script.ventilation_boost
      data_template:
        minutes: "{{ 15 if is_state('input_boolean.sleeping', 'on') else 35 }}"

- id: fan_timer_done
  alias: Ventilation back to low
  triggers:
    - trigger: event
      event_type: timer.finished
      event_data:
        entity_id: timer.ventilation_boost
  actions:
    - action: fan.set_preset_mode
      target: {entity_id: fan.itho_cve}
      data: {preset_mode: low}

- id: '1678002234561'
  alias: Office CO2 high
  triggers:
    - type: carbon_dioxide
      device_id: 71e4c2a9b0d843f5860ba7f3d95e1c28
      entity_id: cb45e29f70a8463d81d6b0f3a97c5e42
      domain: sensor
      trigger: device
      above: 1200
      for: {hours: 0, minutes: 5, seconds: 0}
  conditions:
    - condition: template
      value_template: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(hours=1) }}"
  actions:
    - action: script.ventilation_boost
      data: {minutes: 30}
    - action: notify.mobile_app_pixel_8
      data:
        message: CO2 is {{ states('sensor.mh_z19_co2_value') }} ppm, open the roof window
  mode: single

- id: office_heat
  alias: Keep the office cool
  triggers:
    - trigger: numeric_state
      entity_id: sensor.office_temperature
      above: 24
      id: warm
    - trigger: numeric_state
      entity_id: sensor.office_temperature
      above: 26.5
      for: {minutes: 10}
      id: hot
    - trigger: numeric_state
      entity_id: sun.sun
      attribute: azimuth
      above: 265
      id: sun_gone
  actions:
    - choose:
        - conditions:
            - condition: trigger
              id: warm
            - "{{ 110 < state_attr('sun.sun', 'azimuth') < 265 }}"
            - condition: numeric_state
              entity_id: sensor.br_wind_gust
              below: 50
          sequence:
            - device_id: 2d76e0b4a35f48c7ae19f3d86c04b725
              domain: cover
              entity_id: 7d13b8f4e9c2405ea6f85a20c4b9d371
              type: set_position
              position: 10
        - conditions:
            - condition: trigger
              id: hot
            - or:
                - condition: state
                  entity_id: binary_sensor.ld2410_has_target
                  state: 'on'
                - condition: numeric_state
                  entity_id: sensor.p1_net_power
                  below: -900
          sequence:
            - if:
                - condition: state
                  entity_id: binary_sensor.velux_window
                  state: 'on'
              then:
                - action: notify.telegram_joris
                  data: {message: Close the roof window and I will start the airco}
                - wait_template: "{{ is_state('binary_sensor.velux_window', 'off') }}"
                  timeout: '00:20:00'
                  continue_on_timeout: false
            - action: climate.set_temperature
              target: {entity_id: climate.daikinap48213}
              data: {hvac_mode: cool, temperature: 23}
        - conditions:
            - condition: trigger
              id: sun_gone
          sequence:
            - action: cover.open_cover
              target: {entity_id: cover.office_screen}
  mode: queued
  max: 3

- id: awning_weather
  alias: Awning in for wind or rain
  trigger:
    - platform: numeric_state
      entity_id: sensor.br_wind_gust
      above: 40
    - platform: numeric_state
      entity_id: sensor.br_precipitation_forecast_total
      above: 0.1
  condition:
    - condition: template
      value_template: "{{ state_attr('cover.awning', 'current_position') | int(0) > 0 }}"
  action:
    - service: cover.close_cover
      entity_id: cover.awning

- id: rain_roof_window
  alias: Rain coming and roof window open
  trigger:
    platform: numeric_state
    entity_id: sensor.br_precipitation_forecast_total
    above: 0.3
  condition:
    condition: state
    entity_id: binary_sensor.velux_window
    state: 'on'
  action:
    - service: notify.notify
      data: {message: Buienradar expects rain and the roof window is open}

- id: cooler_outside
  alias: Cooler outside than in the bedroom
  triggers:
    - trigger: numeric_state
      entity_id: sensor.outside_temperature
      below: sensor.temperature_15
      for: {minutes: 15}
  conditions:
    - "{{ states('sensor.temperature_15') | float(0) > 23 }}"
    - condition: state
      entity_id: binary_sensor.bedroom_window
      state: 'off'
  actions:
    - action: script.announce
      data:
        message: "It is {{ states('sensor.outside_temperature') | round(0) }} degrees outside, you can open the windows."

- id: watering
  alias: Water the garden
  triggers:
    - trigger: sun
      event: sunrise
      offset: '-00:40:00'
  conditions:
    - '{{ now().month in range(4, 10) }}'
    - condition: numeric_state
      entity_id: sensor.soil_moisture
      below: 30
  actions:
    - action: weather.get_forecasts
      target: {entity_id: weather.buienradar}
      data: {type: daily}
      response_variable: fc
    - if: "{{ fc['weather.buienradar'].forecast[0].precipitation | float(0) > 3 }}"
      then:
        - stop: It will rain today
    - action: switch.turn_on
      target: {entity_id: switch.garden_valve}
    - delay:
        minutes: "{{ states('input_number.watering_minutes') | int }}"
    - action: switch.turn_off
      target: {entity_id: switch.garden_valve}

# ---------- appliances ----------
- id: washer_cycle
  alias: Washer cycle
  mode: restart
  trigger:
    platform: numeric_state
    entity_id: sensor.washer_power
    above: 15
    for: '00:02:00'
  action:
    - service: input_select.select_option
      data: {entity_id: input_select.washer_state, option: Running}
    - wait_for_trigger:
        - platform: numeric_state
          entity_id: sensor.washer_power
          below: 3
          for: '00:04:00'
    - service: input_select.select_option
      data: {entity_id: input_select.washer_state, option: Done}
    - repeat:
        for_each:
          - {who: person.joris, phone: mobile_app_pixel_8}
          - {who: person.marloes, phone: mobile_app_iphone_van_marloes}
        sequence:
          - if:
              - condition: template
                value_template: "{{ is_state(repeat.item.who, 'home') }}"
            then:
              - service: 'notify.{{ repeat.item.phone }}'
                data: {message: The washing is done}
    - wait_for_trigger:
        - platform: event
          event_type: deconz_event
          event_data: {id: laundry_button, event: 1002}
        - platform: numeric_state
          entity_id: sensor.power_28
          above: 100
      timeout: '04:00:00'
    - choose:
        - conditions: '{{ wait.trigger == none }}'
          sequence:
            - service: notify.telegram_family
              data: {message: The washing has been in the machine for four hours}
    - service: input_select.select_option
      data: {entity_id: input_select.washer_state, option: Idle}

- id: '1652804471209'
  alias: Dryer finished
  use_blueprint:
    path: hausbastler/appliance_done.yaml
    input:
      power_sensor: sensor.power_28
      start_watts: 100
      end_minutes: 3
      on_end:
        - action: notify.notify
          data: {message: The dryer is done. Empty the fluff filter.}

- id: '1652805009931'
  alias: Dishwasher finished
  triggers:
    - type: power
      device_id: 6a3e58d91f7c40b2bc82d4a7e1059f63
      entity_id: 92c7f5e08b3a4d61af40d6b27e18c953
      domain: sensor
      trigger: device
      below: 2
      for: {hours: 0, minutes: 12, seconds: 0}
  conditions: []
  actions:
    - device_id: b8a60f5c3e97412d95d4c1e82f7b6a03
      domain: mobile_app
      type: notify
      message: Dishwasher can be emptied
  mode: single

- id: espresso_count
  alias: Count espressos
  trigger:
    platform: event
    event_type: esphome.espresso_shot
  condition: '{{ trigger.event.data.seconds | int(0) > 15 }}'
  action:
    - service: counter.increment
      entity_id: counter.espressos
    - condition: template
      value_template: "{{ states('counter.espressos') | int % 200 == 0 }}"
    - service: persistent_notification.create
      data: {title: Espresso machine, message: Time to descale}

- id: ebike_off
  alias: E-bike charger off after four hours
  trigger:
    platform: state
    entity_id: switch.ebike_charger
    to: 'on'
    for:
      hours: 4
  action:
    service: switch.turn_off
    data_template:
      entity_id: '{{ trigger.entity_id }}'

- id: vacuum_away
  alias: Stoffel cleans when we are out
  triggers:
    - trigger: state
      entity_id: alarm_control_panel.house
      to: armed_away
      for: {minutes: 10}
  conditions:
    - condition: template
      value_template: "{{ now().timestamp() - state_attr('input_datetime.last_vacuum', 'timestamp') > 40 * 3600 }}"
    - condition: time
      after: '08:00:00'
      before: '19:00:00'
  actions:
    - action: vacuum.start
      target: {entity_id: vacuum.valetudo_stoffel}
    - action: input_datetime.set_datetime
      target: {entity_id: input_datetime.last_vacuum}
      data:
        timestamp: '{{ now().timestamp() }}'

# ---------- office, nerd stuff ----------
- id: on_air
  alias: On air sign
  triggers:
    - trigger: state
      entity_id: binary_sensor.thinkpad_webcam_active
      to: ~
  actions:
    - if:
        - condition: state
          entity_id: binary_sensor.thinkpad_webcam_active
          state: 'on'
      then:
        - action: light.turn_on
          target: {entity_id: light.esp_onair}
          data: {rgb_color: [255, 0, 0]}
      else:
        - action: light.turn_off
          target: {entity_id: light.esp_onair}
  mode: restart

- id: '1686661203377'
  alias: Office empty
  triggers:
    - trigger: state
      entity_id: [binary_sensor.ld2410_has_target]
      from: 'on'
      to: 'off'
      for: {hours: 0, minutes: 20, seconds: 0}
  conditions:
    - condition: device
      type: is_on
      device_id: d49b12e67c584a0f93e6a8c25f7d0b14
      entity_id: e63b90d47a2c4158a8f1d5072c9e4b36
      domain: switch
  actions:
    - action: light.turn_off
      metadata: {}
      data: {}
      target: {area_id: office}
    - alias: Monitors and speakers off
      type: turn_off
      device_id: d49b12e67c584a0f93e6a8c25f7d0b14
      entity_id: e63b90d47a2c4158a8f1d5072c9e4b36
      domain: switch
    - action: climate.turn_off
      target: {entity_id: climate.daikinap48213}
      data: {}
      enabled: false
  mode: single

- id: ci_failed
  alias: Build broke
  initial_state: true
  trigger:
    platform: mqtt
    topic: gitlab/+/pipeline
    payload: failed
    value_template: '{{ value_json.status }}'
  condition:
    condition: or
    conditions:
      - condition: state
        entity_id: calendar.on_call
        state: 'on'
      - condition: template
        value_template: "{{ trigger.payload_json.user == 'joris' }}"
  action:
    - service: light.turn_on
      entity_id: light.office_desk
      data: {flash: long}
    - service: notify.telegram_joris
      data_template:
        message: "Pipeline failed for {{ trigger.topic.split('/')[1] }}"

- id: '1641900456780'
  alias: Low batteries
  use_blueprint:
    path: jvdberg/battery_report.yaml
    input:
      threshold: 25
      day: 6
      ignore: [sensor.kona_ev_battery_level]
      report:
        - service: notify.telegram_joris
          data:
            message: 'Batteries to replace: {{ sensors }}'

- id: ha_started
  alias: Home Assistant started
  trigger:
    platform: homeassistant
    event: start
  action:
    - service: frontend.set_theme
      data: {name: midnight}
    - delay: '00:01:00'
    - service: deconz.configure
      data:
        field: /config
        data: {permitjoin: 0}
    - service: notify.telegram_joris
      data_template:
        message: "HA {{ state_attr('update.home_assistant_core_update', 'installed_version') }} is up"

- id: deconz_watchdog
  alias: deCONZ watchdog
  triggers:
    - trigger: time_pattern
      hours: /1
      minutes: 17
  conditions:
    - condition: template
      value_template: "{{ integration_entities('deconz') | select('is_state', 'unavailable') | list | count > 10 }}"
  actions:
    - action: hassio.addon_restart
      data: {addon: core_deconz}

- id: nightly_maintenance
  alias: Nightly maintenance
  trigger:
    - platform: time
      at: '03:33:00'
  action:
    - service: shell_command.git_push_config
    - condition: time
      weekday: [sun]
    - service: recorder.purge
      data: {keep_days: 14, repack: true}
    - service: hassio.backup_full
      data_template:
        name: "weekly_{{ now().strftime('%Y-%m-%d') }}"

- id: cert_expiry
  alias: Certificate about to expire
  triggers:
    - trigger: time
      at: '09:05:00'
  conditions:
    - condition: template
      value_template: "{{ (as_datetime(states('sensor.cert_expiry_timestamp')) - now()).days < 10 }}"
  actions:
    - action: notify.notify
      data: {message: Certbot did not renew the certificate}
