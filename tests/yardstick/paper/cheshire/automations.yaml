# ---------- lights ----------
- id: porch_on_dusk
  alias: Porch light on at dusk
  trigger:
    platform: sun
    event: sunset
    offset: '-00:15:00'
  action:
    service: light.turn_on
    entity_id: light.porch

- id: porch_off_late
  alias: Porch light off once we're both in
  trigger:
    - platform: time
      at: ['22:30:00', '23:30:00', '01:00:00']
  condition:
    - condition: template
      value_template: "{{ (is_state('person.gareth', 'home') and is_state('person.becky', 'home')) or now().hour == 1 }}"
  action:
    - service: light.turn_off
      data:
        entity_id: light.porch

- id: '1664391027745'
  alias: Hall motion light
  description: ''
  triggers:
  - trigger: state
    entity_id:
    - binary_sensor.hall_motion
    from: 'off'
    to: 'on'
  conditions:
  - condition: or
    conditions:
    - condition: numeric_state
      entity_id: sensor.hall_illuminance_lux
      below: 25
    - condition: state
      entity_id: light.hall
      state: 'on'
  actions:
  - action: light.turn_on
    metadata: {}
    data:
      brightness_pct: "{{ 10 if is_state('input_select.house_mode', 'Night') else 80 }}"
    target:
      entity_id: light.hall
  - wait_for_trigger:
    - trigger: state
      entity_id:
      - binary_sensor.hall_motion
      to: 'off'
      for:
        hours: 0
        minutes: 2
        seconds: 0
  - action: light.turn_off
    metadata: {}
    data:
      transition: 5
    target:
      entity_id: light.hall
  mode: restart

- id: '1664391388120'
  alias: Utility light
  description: ''
  use_blueprint:
    path: homeassistant/motion_light.yaml
    input:
      motion_entity: binary_sensor.utility_motion
      light_target:
        entity_id: light.utility
      no_motion_wait: 180

- id: '1664392001873'
  alias: Bathroom lights on motion
  use_blueprint:
    path: homeassistant/motion_light.yaml
    input:
      motion_entity: binary_sensor.bathroom_motion
      light_target:
        area_id: bathroom
      no_motion_wait: 900

- id: landing_night_wee
  alias: Landing night light
  mode: restart
  trigger:
    platform: state
    entity_id: binary_sensor.hue_motion_sensor_2_motion
    to: 'on'
  condition:
    condition: time
    after: input_datetime.alfie_bedtime
    before: input_datetime.wake_up
  action:
    - service: light.turn_on
      data:
        entity_id: light.landing
        brightness: 8
        transition: 0
    - wait_template: "{{ is_state('binary_sensor.hue_motion_sensor_2_motion', 'off') }}"
      timeout: '00:10:00'
    - delay: '00:01:30'
    - service: light.turn_off
      entity_id: light.landing

- id: '1669820113377'
  alias: Pantry light
  description: ''
  triggers:
  - type: opened
    device_id: a84d0e6f21c947b3905fe7d8c6b1327a
    entity_id: 8b52f7c0d31e4a6794c8e1a5b06d3f79
    domain: binary_sensor
    trigger: device
  conditions: []
  actions:
  - type: turn_on
    device_id: e5f7092bc3a148d6a7b04c19f82d6e35
    entity_id: 90ab34cd71ef4286b5d3a8c07e19f642
    domain: light
    brightness_pct: 100
  - wait_for_trigger:
    - type: not_opened
      device_id: a84d0e6f21c947b3905fe7d8c6b1327a
      entity_id: 8b52f7c0d31e4a6794c8e1a5b06d3f79
      domain: binary_sensor
      trigger: device
    timeout:
      hours: 0
      minutes: 5
      seconds: 0
      milliseconds: 0
  - type: turn_off
    device_id: e5f7092bc3a148d6a7b04c19f82d6e35
    entity_id: 90ab34cd71ef4286b5d3a8c07e19f642
    domain: light
  mode: restart

- id: '1642011785530'
  alias: Loo light on
  description: ''
  trigger:
  - type: motion
    platform: device
    device_id: 6f48c1a3907e4bd5a2c9e03d7b85f16c
    entity_id: binary_sensor.loo_motion
    domain: binary_sensor
  condition: []
  action:
  - service: light.turn_on
    data: {}
    target:
      area_id: downstairs_loo
  mode: single

- id: '1642011850961'
  alias: Loo light left on AGAIN
  trigger:
  - platform: time_pattern
    minutes: /5
  condition:
  - condition: state
    entity_id: light.downstairs_loo
    state: 'on'
  - type: is_no_motion
    condition: device
    device_id: 6f48c1a3907e4bd5a2c9e03d7b85f16c
    entity_id: binary_sensor.loo_motion
    domain: binary_sensor
    for:
      hours: 0
      minutes: 6
      seconds: 0
  action:
  - service: light.turn_off
    target:
      entity_id: light.downstairs_loo

- id: '1705516620418'
  alias: Kitchen lights
  description: Strip only at night, spots the rest of the time. Dims as a warning before going off.
  triggers:
  - trigger: state
    entity_id: binary_sensor.0x00158d0006a3f2c1_occupancy
    to: 'on'
    id: motion
  - trigger: state
    entity_id: binary_sensor.0x00158d0006a3f2c1_occupancy
    to: 'off'
    for: {minutes: 8}
    id: clear
  conditions: []
  actions:
  - choose:
    - conditions:
      - condition: trigger
        id: [motion]
      sequence:
      - if:
        - condition: state
          entity_id: input_select.house_mode
          state: Night
        then:
        - action: light.turn_on
          target: {entity_id: light.0x00124b0022f1c9ab}
          data: {brightness_pct: 15, color_temp_kelvin: 2200}
        else:
        - condition: or
          conditions:
          - condition: numeric_state
            entity_id: sun.sun
            attribute: elevation
            below: 8
          - condition: state
            entity_id: weather.met_office_stockport
            state: [rainy, pouring, fog]
        - action: light.turn_on
          target:
            entity_id: [light.kitchen_spots, light.0x00124b0022f1c9ab]
          data:
            brightness_pct: 100
            color_temp_kelvin: '{{ 4000 if now().hour < 18 else 2900 }}'
      - action: number.set_value
        target: {entity_id: number.kitchen_tablet_screen_brightness}
        data: {value: '180'}
    - conditions:
      - condition: trigger
        id: [clear]
      sequence:
      - if: "{{ is_state('light.kitchen_spots', 'on') }}"
        then:
        - alias: Warn anyone stood still
          action: light.turn_on
          target: {entity_id: light.kitchen_spots}
          data: {brightness_step_pct: -50}
        - delay: {seconds: 30}
      - action: light.turn_off
        target: {area_id: kitchen}
        data: {}
      - action: number.set_value
        target: {entity_id: number.kitchen_tablet_screen_brightness}
        data: {value: '5'}
  mode: restart

- id: '1668110502291'
  alias: Lounge Hue dimmer
  description: ''
  triggers:
  - {domain: mqtt, device_id: 3b9e41c7a05d4f12b8e6d97c20a1f453, type: action, subtype: on_press, trigger: device, id: 'on'}
  - {domain: mqtt, device_id: 3b9e41c7a05d4f12b8e6d97c20a1f453, type: action, subtype: off_press, trigger: device, id: 'off'}
  - {domain: mqtt, device_id: 3b9e41c7a05d4f12b8e6d97c20a1f453, type: action, subtype: up_press, trigger: device, id: up}
  - {domain: mqtt, device_id: 3b9e41c7a05d4f12b8e6d97c20a1f453, type: action, subtype: down_press, trigger: device, id: down}
  conditions: []
  actions:
  - choose:
    - conditions:
      - condition: trigger
        id: 'on'
      sequence:
      - if:
        - condition: state
          entity_id: light.lounge_lamps
          state: 'on'
        then:
        - action: light.toggle
          metadata: {}
          data: {}
          target: {entity_id: light.lounge_ceiling}
        else:
        - action: scene.turn_on
          metadata: {}
          target: {entity_id: scene.lounge_cosy}
    - conditions:
      - condition: trigger
        id: 'off'
      sequence:
      - action: light.turn_off
        data: {transition: 0}
        target: {area_id: lounge}
    default:
    - action: light.turn_on
      target: {entity_id: light.lounge_lamps}
      data:
        brightness_step_pct: "{{ 20 if trigger.id == 'up' else -20 }}"
  mode: queued
  max: 10

- id: lounge_lamps_gloomy
  alias: Lounge lamps when it gets gloomy
  trigger:
    - platform: numeric_state
      entity_id: sun.sun
      value_template: '{{ state.attributes.elevation }}'
      below: 3.5
  condition:
    - condition: template
      value_template: "{{ states('zone.home') | int > 0 }}"
  action:
    - scene: scene.lounge_cosy

- id: '1712083345902'
  alias: Lounge empty
  triggers:
  - trigger: state
    entity_id: binary_sensor.lounge_presence
    from: 'on'
    to: 'off'
    for: '00:20:00'
  conditions:
  - condition: template
    value_template: "{{ states('media_player.lg_webos_tv_oled55c1') not in ['on', 'playing', 'paused'] }}"
  actions:
  - action: light.turn_off
    target:
      area_id: [lounge, dining_room]

- id: '1712084410056'
  alias: Film lighting
  triggers:
  - trigger: state
    entity_id: media_player.lg_webos_tv_oled55c1
    attribute: source
    to: [Netflix, Disney+]
  conditions:
  - condition: sun
    after: sunset
    after_offset: '00:30:00'
  actions:
  - action: scene.create
    data:
      scene_id: before_film
      snapshot_entities:
      - light.lounge_ceiling
      - light.hue_color_lamp_1
      - light.hue_play_1_2
  - action: scene.turn_on
    target: {entity_id: scene.film_night}
    data: {transition: 4}
  - wait_for_trigger:
    - trigger: state
      entity_id: media_player.lg_webos_tv_oled55c1
      to: 'off'
    timeout: '04:00:00'
    continue_on_timeout: false
  - action: scene.turn_on
    target: {entity_id: scene.before_film}

- id: wake_up_light
  alias: Sunrise alarm
  trigger:
    platform: template
    value_template: "{{ now().strftime('%H:%M') == (state_attr('input_datetime.wake_up', 'timestamp') - 900) | timestamp_custom('%H:%M', false) }}"
  condition:
    - condition: state
      entity_id: binary_sensor.workday_sensor
      state: 'on'
    - condition: state
      entity_id: input_boolean.holiday_mode
      state: 'off'
  action:
    - repeat:
        count: 15
        sequence:
          - service: light.turn_on
            data_template:
              entity_id: light.bedside_gareth, light.hue_ambiance_candle_2
              brightness: '{{ repeat.index * 15 }}'
          - delay:
              minutes: 1

- id: '1673290018846'
  alias: Bedside button
  description: ''
  triggers:
  - domain: mqtt
    device_id: 7c12f8a4de3b49608a57c1e9b3d204f6
    type: action
    subtype: brightness_move_up
    trigger: device
  conditions: []
  actions:
  - action: script.goodnight
    metadata: {}
    data: {}
  - action: switch.turn_off
    metadata: {}
    data: {}
    target:
      entity_id: switch.electric_blanket
    enabled: false
  mode: single

- id: '1690477121509'
  alias: Poppy's remote
  use_blueprint:
    path: jbrookes/z2m_two_button.yaml
    input:
      topic: zigbee2mqtt/Poppy remote/action
      press_on:
      - action: light.turn_on
        target: {entity_id: light.poppy_ceiling}
        data: {brightness_pct: 90, color_temp_kelvin: 3000}
      press_off:
      - action: light.turn_off
        target: {entity_id: light.poppy_ceiling}
      hold_on:
      - action: light.turn_on
        target: {entity_id: light.poppy_ceiling}
        data:
          hs_color: '{{ [range(360) | random, 90] }}'

- id: garden_flood_dog
  alias: Floodlight for Biscuit
  trigger:
    - platform: state
      entity_id: binary_sensor.back_door_contact, binary_sensor.patio_doors_contact
      from: 'off'
      to: 'on'
  condition: "{{ is_state('sun.sun', 'below_horizon') }}"
  action:
    - service: homeassistant.turn_on
      entity_id: light.garden_flood
    - delay: 120
    - repeat:
        while:
          - condition: state
            entity_id: binary_sensor.garden_motion
            state: 'on'
          - condition: template
            value_template: '{{ repeat.index <= 30 }}'
        sequence:
          - delay: 60
    - service: homeassistant.turn_off
      entity_id: light.garden_flood
  mode: restart

- id: garage_light_follows
  alias: Garage light follows door
  trigger:
    platform: state
    entity_id: cover.garage_door
    to: [open, closed]
  action:
    service_template: "light.turn_{{ 'on' if trigger.to_state.state == 'open' else 'off' }}"
    entity_id: light.garage

- id: '1701450093318'
  alias: Christmas lights
  triggers:
  - trigger: sun
    event: sunset
    offset: '-01:00:00'
    id: lights_on
  - trigger: time
    at: '22:45:00'
    id: lights_off
  conditions:
  - condition: template
    value_template: '{{ now().month == 12 or (now().month == 1 and now().day <= 5) }}'
  actions:
  - if:
    - condition: trigger
      id: lights_on
    then:
    - action: switch.turn_on
      target: {label_id: christmas}
    else:
    - action: switch.turn_off
      target: {label_id: christmas}

- id: '1715000871264'
  alias: Outside lights off at sunrise
  triggers:
  - trigger: sun
    event: sunrise
    offset: '00:20:00'
  actions:
  - action: light.turn_off
    target:
      floor_id: outside
      label_id: night_lights

- id: holiday_lights
  alias: Holiday - pretend we're in
  trigger:
    - platform: sun
      event: sunset
  condition:
    - condition: state
      entity_id: input_boolean.holiday_mode
      state: 'on'
  action:
    - repeat:
        sequence:
          - variables:
              room: "{{ ['light.lounge_ceiling', 'light.kitchen_spots', 'light.landing', 'light.bedside_gareth'] | random }}"
          - service: light.turn_on
            target:
              entity_id: '{{ room }}'
          - delay: '00:{{ range(12, 45) | random }}:00'
          - service: light.turn_off
            target:
              entity_id: '{{ room }}'
        until:
          - condition: time
            after: '23:00:00'
            before: '06:00:00'

- id: '1722190456631'
  alias: Hue bulbs came on after power cut
  triggers:
  - trigger: state
    entity_id: [light.poppy_ceiling, light.lounge_ceiling, light.landing, light.hue_ambiance_candle_2]
    from: unavailable
    to: 'on'
  conditions:
  - '{{ 0 <= now().hour < 6 }}'
  actions:
  - action: light.turn_off
    target:
      entity_id: '{{ trigger.entity_id }}'
    data:
      transition: 0
  mode: parallel

# ---------- heating ----------
- id: tado_away
  alias: Tado away (not paying for Auto Assist)
  trigger:
    platform: state
    entity_id: group.grown_ups
    from: home
    to: not_home
    for:
      minutes: 10
  condition:
    condition: and
    conditions:
      - condition: state
        entity_id: input_boolean.guest_mode
        state: 'off'
      - condition: template
        value_template: "{{ not is_state('person.poppy', 'home') }}"
  action:
    service: climate.set_preset_mode
    data:
      entity_id: climate.lounge
      preset_mode: away

- id: tado_home
  alias: Tado home
  trigger:
    platform: numeric_state
    entity_id: zone.home
    above: 0
  condition:
    condition: template
    value_template: "{{ is_state_attr('climate.lounge', 'preset_mode', 'away') }}"
  action:
    service: climate.set_preset_mode
    entity_id: climate.lounge
    data:
      preset_mode: home

- id: '1698760230147'
  alias: Window open - radiator off
  triggers:
  - trigger: state
    entity_id:
    - binary_sensor.bedroom_window_contact
    - binary_sensor.poppy_window_contact
    to: 'on'
    for: {minutes: 2}
  variables:
    rads:
      binary_sensor.bedroom_window_contact: climate.main_bedroom
      binary_sensor.poppy_window_contact: climate.poppy
    rad: '{{ rads[trigger.entity_id] }}'
  conditions:
  - "{{ not is_state(rad, 'off') }}"
  actions:
  - action: climate.set_hvac_mode
    target: {entity_id: '{{ rad }}'}
    data: {hvac_mode: 'off'}
  - wait_template: "{{ is_state(trigger.entity_id, 'off') }}"
  - action: climate.set_hvac_mode
    target: {entity_id: '{{ rad }}'}
    data: {hvac_mode: auto}
  mode: parallel
  max: 4

- id: '1698761904482'
  alias: Thermostat police
  description: Somebody keeps putting it on 25
  triggers:
  - trigger: numeric_state
    entity_id: [climate.lounge, climate.poppy]
    attribute: temperature
    above: 22
    for: {minutes: 20}
  actions:
  - action: climate.set_temperature
    target:
      entity_id: '{{ trigger.entity_id }}'
    data:
      temperature: 20
  - action: notify.mobile_app_pixel_8
    data:
      message: '{{ trigger.to_state.name }} was set to {{ trigger.to_state.attributes.temperature }}°C. Put it back to 20.'

- id: '1699001266590'
  alias: Alfie radiator offset
  description: TRV reads high because it's behind the toy box
  triggers:
  - trigger: time_pattern
    hours: /2
    minutes: '10'
  conditions:
  - condition: template
    value_template: "{{ has_value('sensor.nursery_temperature') }}"
  - condition: template
    value_template: "{{ (states('sensor.nursery_temperature') | float - state_attr('climate.nursery', 'current_temperature') | float) | abs > 0.5 }}"
  actions:
  - action: tado.set_climate_temperature_offset
    target: {entity_id: climate.nursery}
    data:
      offset: >-
        {% set raw = state_attr('climate.nursery', 'current_temperature') - state_attr('climate.nursery', 'offset_celsius') | float(0) %}
        {{ (states('sensor.nursery_temperature') | float - raw) | round(1) }}

- id: nursery_cold
  alias: Alfie's room too cold
  trigger:
    - platform: numeric_state
      entity_id: sensor.nursery_temperature
      below: 16
      for: '00:15:00'
  condition:
    - condition: time
      after: '19:00:00'
      before: '07:00:00'
  action:
    - service: tado.set_climate_timer
      data:
        entity_id: climate.nursery
        temperature: 18.5
        time_period: '01:00:00'

- id: '1704705512093'
  alias: WFH box room on
  description: ''
  triggers:
  - trigger: state
    entity_id:
    - input_boolean.wfh
    to: 'on'
  conditions: []
  actions:
  - action: switch.turn_on
    metadata: {}
    data: {}
    target:
      entity_id: switch.desk_plug
  - if:
    - condition: numeric_state
      entity_id: climate.tado_smart_radiator_thermostat_va2841937152
      attribute: current_temperature
      below: 18
    then:
    - device_id: b7e3d5602f9a41c88d46a1f0e2c937b5
      domain: climate
      entity_id: d8146fe3a95b40c2873c0b9e5a2f71d6
      type: set_hvac_mode
      hvac_mode: heat
  - action: light.turn_on
    metadata: {}
    data:
      color_temp_kelvin: 4500
    target:
      entity_id: light.desk_lamp
  mode: single

- id: '1704705799310'
  alias: Knocking off time
  triggers:
  - trigger: time
    at: '17:30:00'
  conditions:
  - condition: state
    entity_id: input_boolean.wfh
    state: 'on'
  actions:
  - action: homeassistant.turn_off
    target:
      area_id: box_room
  - action: input_boolean.turn_off
    target:
      entity_id: input_boolean.wfh

- id: summer_heating_off
  alias: Heating off when it's mild
  trigger:
    - platform: numeric_state
      entity_id: weather.met_office_stockport
      attribute: temperature
      above: 17
      for:
        hours: 2
  action:
    - service: climate.turn_off
      entity_id: climate.lounge, climate.main_bedroom, climate.poppy
    - wait_for_trigger:
        platform: numeric_state
        entity_id: sensor.outside_temperature
        below: 12
    - service: climate.set_hvac_mode
      entity_id: climate.lounge, climate.main_bedroom, climate.poppy
      data:
        hvac_mode: auto

- id: '1700331874026'
  alias: Hot water boost for bath night
  triggers:
  - trigger: time
    at:
      entity_id: input_datetime.alfie_bedtime
      offset: '-01:30:00'
  conditions:
  - condition: time
    weekday: [wed, sun]
  actions:
  - action: tado.set_water_heater_timer
    target: {entity_id: water_heater.hot_water}
    data: {time_period: '00:45:00'}

- id: loft_frost
  alias: Loft pipes frost warning
  trigger:
    platform: numeric_state
    entity_id: sensor.0x00158d00045c09de_temperature
    below: 2
  condition:
    condition: template
    value_template: "{{ as_timestamp(now()) - as_timestamp(state_attr('automation.loft_pipes_frost_warning', 'last_triggered'), 0) > 43200 }}"
  action:
    service: notify.notify
    data_template:
      title: Frost
      message: "Loft is down to {{ states('sensor.0x00158d00045c09de_temperature') }}°C, open the hatch a crack."

- id: '1700929913754'
  alias: Electric blanket
  triggers:
  - trigger: time
    at: '21:45:00'
  conditions:
  - "{{ state_attr('climate.main_bedroom', 'current_temperature') | float(20) < 17 }}"
  - condition: state
    entity_id: person.becky
    state: home
  actions:
  - action: switch.turn_on
    target: {entity_id: switch.electric_blanket}
  - delay:
      minutes: "{{ 60 if states('sensor.outside_temperature') | float(5) < 0 else 35 }}"
  - action: switch.turn_off
    target: {entity_id: switch.electric_blanket}

- id: heating_the_street
  alias: We are not heating the garden
  trigger:
    - platform: state
      entity_id: climate.lounge
      attribute: hvac_action
      to: heating
    - platform: state
      entity_id: binary_sensor.patio_doors_contact
      to: 'on'
      for: '00:03:00'
  condition:
    - condition: state
      entity_id: climate.lounge
      attribute: hvac_action
      state: heating
    - condition: state
      entity_id: binary_sensor.patio_doors_contact
      state: 'on'
  action:
    - service: script.announce
      data:
        message: The heating is on and the patio doors are open. Were you born in a barn?

- id: leaving_work
  alias: Gareth leaving work
  trigger:
    platform: zone
    entity_id: person.gareth
    zone: zone.gareth_work
    event: leave
  condition:
    condition: template
    value_template: '{{ now().hour >= 15 and now().weekday() < 5 }}'
  action:
    - service: homeassistant.update_entity
      entity_id: sensor.gareth_travel_home
    - delay: '00:00:10'
    - service: notify.mobile_app_beckys_iphone
      data_template:
        message: "Gareth's on his way, back about {{ (now() + timedelta(minutes=states('sensor.gareth_travel_home') | int(40))).strftime('%H:%M') }}"
    - condition: template
      value_template: "{{ state_attr('climate.lounge', 'current_temperature') < 18 }}"
    - service: script.boost_heating
      data:
        minutes: 45

# ---------- octopus ----------
- id: '1696412208815'
  alias: Agile - immersion when cheap
  triggers:
  - trigger: state
    entity_id: sensor.octopus_energy_electricity_21l4387265_1610029384756_current_rate
    not_to: [unknown, unavailable]
  actions:
  - if:
    - condition: numeric_state
      entity_id: sensor.octopus_energy_electricity_21l4387265_1610029384756_current_rate
      below: 0.055
    - condition: not
      conditions:
      - condition: state
        entity_id: input_boolean.holiday_mode
        state: 'on'
    then:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
    else:
    - action: switch.turn_off
      target: {entity_id: switch.immersion}

- id: '1696413377402'
  alias: Agile - PLUNGE
  description: They're paying us
  triggers:
  - trigger: numeric_state
    entity_id: sensor.octopus_energy_electricity_21l4387265_1610029384756_current_rate
    below: 0
  variables:
    pence: '{{ (trigger.to_state.state | float * 100) | round(1) }}'
  actions:
  - parallel:
    - action: notify.parents
      data:
        title: Plunge pricing
        message: Electric is {{ pence }}p. Put everything on.
    - sequence:
      - condition: state
        entity_id: schedule.quiet_hours
        state: 'off'
      - action: script.flash_lamp
        data: {colour: green}
      - action: script.announce
        data:
          message: Octopus are paying us to use electricity. Get a wash on.
  - action: automation.turn_off
    target: {entity_id: automation.dehumidifier_off}
    data: {stop_actions: false}
  - repeat:
      for_each: [switch.dehumidifier, switch.heated_airer, switch.tablet_charger]
      sequence:
      - action: switch.turn_on
        target: {entity_id: '{{ repeat.item }}'}
      - delay: 5
  - wait_for_trigger:
    - trigger: numeric_state
      entity_id: sensor.octopus_energy_electricity_21l4387265_1610029384756_current_rate
      above: 0
    timeout: {hours: 12}
  - action: switch.turn_off
    target:
      entity_id: [switch.dehumidifier, switch.heated_airer]
  - action: automation.turn_on
    target: {entity_id: automation.dehumidifier_off}
  - if:
    - '{{ wait.trigger is none }}'
    then:
    - action: persistent_notification.create
      data:
        message: Gave up waiting for the plunge to end. Is the Octopus integration stuck?

- id: agile_tomorrow
  alias: Agile rates are out
  trigger:
    - platform: event
      event_type: octopus_energy_electricity_next_day_rates
  condition:
    - condition: template
      value_template: '{{ trigger.event.data.rates | length > 0 }}'
    - condition: template
      value_template: '{{ this.attributes.last_triggered is none or this.attributes.last_triggered < today_at() }}'
  action:
    - service: notify.mobile_app_pixel_8
      data:
        title: Agile tomorrow
        message: >
          {% set r = trigger.event.data.rates | sort(attribute='value_inc_vat') %}
          Cheapest {{ (r[0].value_inc_vat * 100) | round(1) }}p at {{ as_timestamp(r[0].start) | timestamp_custom('%H:%M') }},
          dearest {{ (r[-1].value_inc_vat * 100) | round(1) }}p.

- id: '1700055128873'
  alias: Join saving sessions
  triggers:
  - trigger: event
    event_type: octopus_energy_new_octoplus_saving_session
  actions:
  - action: octopus_energy.join_octoplus_saving_session_event
    target:
      entity_id: event.octopus_energy_a_7f3c91d2_octoplus_saving_session_events
    data:
      event_code: '{{ trigger.event.data.event_code }}'
  - action: notify.notify
    data:
      message: Joined a saving session on {{ as_timestamp(trigger.event.data.event_start) | timestamp_custom('%A at %H:%M') }}

- id: '1700055940217'
  alias: Saving session
  triggers:
  - trigger: state
    entity_id: binary_sensor.octopus_energy_a_7f3c91d2_octoplus_saving_sessions
    from: 'off'
    to: 'on'
    id: start
  - trigger: state
    entity_id: binary_sensor.octopus_energy_a_7f3c91d2_octoplus_saving_sessions
    from: 'on'
    to: 'off'
    id: end
  actions:
  - choose:
    - alias: Session starting
      conditions:
      - condition: trigger
        id: start
      sequence:
      - action: scene.create
        data:
          scene_id: before_saving_session
          snapshot_entities: [switch.dehumidifier, switch.heated_airer, switch.tablet_charger]
      - action: switch.turn_off
        target:
          entity_id: [switch.dehumidifier, switch.heated_airer, switch.tablet_charger, switch.immersion]
      - action: select.select_option
        target: {entity_id: select.zappi_charge_mode}
        data: {option: Stopped}
      - if:
        - condition: numeric_state
          entity_id: zone.home
          above: 0
        then:
        - action: script.announce
          data:
            message: Saving session has started. Nobody touch the kettle.
        - action: light.turn_off
          target: {floor_id: first_floor}
          enabled: false
    - alias: Session over
      conditions:
      - condition: trigger
        id: end
      sequence:
      - action: scene.turn_on
        target: {entity_id: scene.before_saving_session}
        continue_on_error: true
      - action: notify.alexa_media_kitchen_echo_show
        data:
          message: Saving session finished. Brew?
          data: {type: tts}

- id: peak_nag
  alias: Peak rate nag
  trigger:
    platform: numeric_state
    entity_id: sensor.octopus_energy_electricity_21l4387265_1610029384756_current_demand
    above: 3500
    for:
      minutes: 5
  condition:
    - condition: template
      value_template: "{{ today_at('16:00') <= now() < today_at('19:00') }}"
    - condition: template
      value_template: "{{ states('sensor.octopus_energy_electricity_21l4387265_1610029384756_current_rate') | float(0) > 0.3 }}"
  action:
    - service: notify.alexa_media
      data_template:
        target: media_player.kitchen_echo_show
        message: "We're using {{ (trigger.to_state.state | float / 1000) | round(1) }} kilowatts at peak rate."
        data:
          type: announce
    - delay: '00:30:00'
  max_exceeded: silent

- id: '1697140066128'
  alias: Dishwasher in the cheap slot
  triggers:
  - trigger: state
    entity_id: binary_sensor.octopus_energy_target_dishwasher
    to: 'on'
  conditions:
  - condition: state
    entity_id: input_boolean.dishwasher_loaded
    state: 'on'
  actions:
  - action: button.press
    target: {entity_id: button.dishwasher_start}
  - action: counter.decrement
    target: {entity_id: counter.dishwasher_tablets}
  - action: input_boolean.turn_off
    target: {entity_id: input_boolean.dishwasher_loaded}

- id: '1697140533901'
  alias: Dishwasher tablets low
  triggers:
  - trigger: numeric_state
    entity_id: counter.dishwasher_tablets
    below: 6
  actions:
  - action: todo.add_item
    target: {entity_id: todo.shopping_list}
    data: {item: Dishwasher tablets}

- id: '1709843301775'
  alias: Leaf charging
  triggers:
  - trigger: time_pattern
    minutes: /30
    seconds: 20
  - trigger: state
    entity_id: binary_sensor.leaf_plugged_in
    to: 'on'
  conditions:
  - condition: state
    entity_id: binary_sensor.leaf_plugged_in
    state: 'on'
  actions:
  - variables:
      rate: "{{ states('sensor.octopus_energy_electricity_21l4387265_1610029384756_current_rate') | float(1) }}"
      soc: "{{ states('sensor.leaf_battery') | int(0) }}"
  - if:
    - condition: state
      entity_id: binary_sensor.octopus_energy_a_7f3c91d2_octoplus_saving_sessions
      state: 'on'
    then:
    - stop: Saving session running
  - choose:
    - alias: Free, fill it
      conditions: '{{ rate <= 0 }}'
      sequence:
      - action: select.select_option
        target: {entity_id: select.zappi_charge_mode}
        data: {option: Fast}
    - alias: Cheap enough, or needed for the morning
      conditions:
      - or:
        - and:
          - "{{ rate < states('input_number.cheap_rate') | float }}"
          - '{{ soc < 80 }}'
        - and:
          - '{{ soc < 35 }}'
          - condition: time
            after: '01:00:00'
            before: '05:30:00'
      sequence:
      - action: select.select_option
        target: {entity_id: select.zappi_charge_mode}
        data: {option: Fast}
      - action: logbook.log
        data:
          name: Leaf
          message: charging from {{ soc }}% at {{ (rate * 100) | round(1) }}p
    default:
    - action: select.select_option
      target: {entity_id: select.zappi_charge_mode}
      data: {option: Stopped}

- id: plug_car_in
  alias: Plug the car in
  trigger:
    platform: time
    at: '21:00:00'
  condition:
    condition: template
    value_template: "{{ states('sensor.leaf_battery') | int(100) < 40 and is_state('binary_sensor.leaf_plugged_in', 'off') }}"
  action:
    service: notify.parents
    data:
      message: "Car's on {{ states('sensor.leaf_battery') }}% and not plugged in"

- id: yesterday_cost
  alias: Yesterday's energy cost
  trigger:
    platform: time
    at: '12:30:00'
  action:
    service: notify.notify
    data_template:
      title: Energy
      message: >-
        Electric £{{ states('sensor.electric_cost_yesterday') }}, gas £{{ states('sensor.gas_cost_yesterday') }},
        total £{{ '%.2f' | format(states('sensor.electric_cost_yesterday') | float(0) + states('sensor.gas_cost_yesterday') | float(0)) }}

- id: '1715001420983'
  alias: Standby killers
  description: ''
  triggers:
  - trigger: time
    at: '01:30:00'
  conditions:
  - condition: state
    entity_id: media_player.lg_webos_tv_oled55c1
    state: ['off', unavailable]
  actions:
  - action: switch.turn_off
    metadata: {}
    data: {}
    target:
      label_id: standby_killers
  mode: single

# ---------- laundry and damp ----------
- id: '1661873302214'
  alias: Washing machine cycle
  use_blueprint:
    path: pennine_tinkerer/appliance_done.yaml
    input:
      power: sensor.washing_machine_power
      idle_minutes: 4
      on_start:
      - service: input_select.select_option
        target: {entity_id: input_select.washer_status}
        data: {option: Running}
      on_finish:
      - service: input_select.select_option
        target: {entity_id: input_select.washer_status}
        data: {option: Finished}
      - service: script.announce
        data: {message: The washing machine has finished}

- id: '1661873790457'
  alias: Tumble dryer done
  use_blueprint:
    path: pennine_tinkerer/appliance_done.yaml
    input:
      power: sensor.tz3000_ww6drja5_power
      running_watts: 300
      idle_watts: 15
      on_finish:
      - service: notify.notify
        data: {message: Dryer's done. Empty the fluff filter.}

- id: washer_nag
  alias: Wet washing nag
  trigger:
    - platform: state
      entity_id: input_select.washer_status
      from: Running
      to: Finished
      for: '00:45:00'
  action:
    - repeat:
        while:
          - condition: state
            entity_id: input_select.washer_status
            state: Finished
          - condition: template
            value_template: '{{ repeat.index <= 4 }}'
        sequence:
          - service: notify.parents
            data:
              message: "Washing has been sat in the machine for {{ relative_time(states.input_select.washer_status.last_changed) }}"
              data:
                tag: washer
          - delay:
              minutes: 40

- id: washer_emptied
  alias: Washer emptied
  trigger:
    platform: state
    entity_id: binary_sensor.utility_motion
    to: 'on'
    for:
      seconds: 45
  condition: "{{ states.input_select.washer_status.state == 'Finished' }}"
  action:
    service: input_select.select_first
    entity_id: input_select.washer_status

- id: rain_washing
  alias: Get the washing in
  trigger:
    - platform: state
      entity_id: weather.met_office_stockport
      to: [rainy, pouring, lightning-rainy, hail]
  condition:
    - condition: state
      entity_id: input_boolean.washing_on_line
      state: 'on'
  action:
    - service: script.turn_on
      entity_id: script.announce
      data:
        variables:
          message: It's spitting! Get the washing in!
    - service: notify.notify
      data:
        message: Raining and the washing is out
    - service: input_boolean.turn_off
      entity_id: input_boolean.washing_on_line

- id: '1699384471160'
  alias: Airer start timer
  triggers:
  - trigger: state
    entity_id: switch.heated_airer
    from: 'off'
    to: 'on'
  actions:
  - action: timer.start
    target: {entity_id: timer.airer}
    data:
      duration: "{{ '06:00:00' if states('sensor.utility_humidity') | int(0) > 70 else '04:00:00' }}"

- id: airer_timer_done
  alias: Airer timer finished
  trigger:
    platform: event
    event_type: timer.finished
    event_data:
      entity_id: timer.airer
  action:
    service: switch.turn_off
    entity_id: switch.heated_airer

- id: '1699385002648'
  alias: Dehumidifier on
  description: ''
  triggers:
  - trigger: numeric_state
    entity_id:
    - sensor.utility_humidity
    above: 68
  conditions:
  - condition: device
    type: is_off
    device_id: c1d86b4e3a7f4590923eb5f8d07c2a61
    entity_id: 5e07c9a2b84d4f31a6e2d0b7938c15fa
    domain: switch
  - condition: not
    conditions:
    - condition: time
      after: '16:00:00'
      before: '19:00:00'
  actions:
  - type: turn_on
    device_id: c1d86b4e3a7f4590923eb5f8d07c2a61
    entity_id: 5e07c9a2b84d4f31a6e2d0b7938c15fa
    domain: switch
  mode: single

- id: '1699385119024'
  alias: Dehumidifier off
  triggers:
  - trigger: numeric_state
    entity_id: sensor.utility_humidity
    below: 55
    for: {minutes: 10}
  - trigger: time
    at: '16:00:00'
  actions:
  - action: switch.turn_off
    target: {entity_id: switch.dehumidifier}

- id: '1647203391586'
  alias: Shower fan
  description: ''
  trigger:
  - type: humidity
    platform: device
    device_id: d20a7e95b6184c3fb1e8493f5c7a60d4
    entity_id: sensor.bathroom_humidity
    domain: sensor
    above: 78
  condition: []
  action:
  - type: turn_on
    device_id: 19c6b3d8f4e7402a86d15a0eb79c43f2
    entity_id: switch.sonoff_zbmini_fan
    domain: switch
  - wait_for_trigger:
    - platform: numeric_state
      entity_id: sensor.bathroom_humidity
      below: 66
    timeout: '00:45:00'
    continue_on_timeout: true
  - type: turn_off
    device_id: 19c6b3d8f4e7402a86d15a0eb79c43f2
    entity_id: switch.sonoff_zbmini_fan
    domain: switch
  mode: single

# ---------- kids ----------
- id: '1672745688230'
  alias: Alfie bedtime routine
  trigger:
  - platform: time
    at: input_datetime.alfie_bedtime
  condition:
  - condition: state
    entity_id: group.grown_ups
    state: home
  action:
  - service: script.1672745519034
    data: {}
  - service: number.set_value
    target:
      entity_id: number.doorbell_chime_volume
    data:
      value: 1
  - service: switch.turn_on
    entity_id: switch.alfie_echo_do_not_disturb_switch

- id: '1672746104471'
  alias: Alfie OK to wake
  triggers:
  - trigger: time
    at: '06:45:00'
    id: week
  - trigger: time
    at: '07:30:00'
    id: weekend
  conditions:
  - condition: template
    value_template: "{{ (trigger.id == 'week') == is_state('binary_sensor.workday_sensor', 'on') }}"
  actions:
  - action: light.turn_on
    target: {entity_id: light.nursery_hue_go}
    data: {color_name: green, brightness_pct: 30, transition: 20}
  - action: cover.set_cover_position
    target: {entity_id: cover.fyrtur_alfie}
    data: {position: 40}
  - delay: '00:30:00'
  - action: light.turn_off
    target: {entity_id: light.nursery_hue_go}

- id: alfie_escape
  alias: Alfie is out of bed
  trigger:
    platform: state
    entity_id: binary_sensor.alfie_door_contact
    to: 'on'
  condition:
    - condition: time
      after: input_datetime.alfie_bedtime
      before: '23:00:00'
    - condition: template
      value_template: '{{ (now() - states.binary_sensor.hue_motion_sensor_2_motion.last_changed).total_seconds() > 120 }}'
  action:
    - service: notify.lg_webos_tv_oled55c1
      data:
        message: Escapee on the landing

- id: '1693812245309'
  alias: School run countdown
  triggers:
  - trigger: time
    at:
      entity_id: input_datetime.school_run
      offset: '-00:15:00'
  conditions:
  - condition: state
    entity_id: binary_sensor.workday_sensor
    state: 'on'
  - condition: state
    entity_id: [calendar.school_holidays, input_boolean.holiday_mode]
    state: 'off'
  actions:
  - action: weather.get_forecasts
    target: {entity_id: weather.met_office_stockport}
    data: {type: daily}
    response_variable: fc
  - variables:
      wet: "{{ fc['weather.met_office_stockport'].forecast[0].precipitation_probability | default(0) > 50 }}"
  - repeat:
      for_each:
      - {say: Fifteen minutes. Teeth please., pause: 5}
      - {say: Ten minutes. Book bags and water bottles., pause: 5}
      - {say: Five minutes. Shoes!, pause: 4}
      sequence:
      - action: script.announce
        data:
          message: "{{ repeat.item.say }}{{ ' And big coats, it is going to rain.' if repeat.last and wet else '' }}"
      - wait_for_trigger:
        - trigger: state
          entity_id: binary_sensor.front_door_contact
          to: 'on'
        timeout:
          minutes: '{{ repeat.item.pause }}'
      - if:
        - condition: template
          value_template: '{{ wait.trigger is not none }}'
        then:
        - stop: They've gone
  - action: media_player.turn_off
    target: {entity_id: media_player.lg_webos_tv_oled55c1}
  - action: script.announce
    data:
      message: Out. Of. The. Door.
      where: [media_player.kitchen_echo_show, media_player.poppy_echo]

- id: '1693813007742'
  alias: Poppy left school
  use_blueprint:
    path: homeassistant/notify_leaving_zone.yaml
    input:
      person_entity: person.poppy
      zone_entity: zone.school
      notify_device: 58e2a7c90b4d41f6a3d9176ce0b8f425

- id: poppy_at_school
  alias: Poppy got to school
  trigger:
    platform: zone
    entity_id: person.poppy
    zone: zone.school
    event: enter
  action:
    service: notify.parents
    data_template:
      message: "Poppy got to school at {{ now().strftime('%H:%M') }}"

- id: '1693814460085'
  alias: Poppy phone nearly flat
  triggers:
  - trigger: numeric_state
    entity_id: sensor.poppys_phone_battery_level
    below: 15
  actions:
  - action: notify.mobile_app_poppys_phone
    data:
      message: Charge your phone please x
  - condition: template
    value_template: "{{ states('person.poppy') != 'home' }}"
  - action: notify.mobile_app_beckys_iphone
    data:
      message: "Poppy's phone is on {{ trigger.to_state.state }}%. Last seen: {{ states('person.poppy') }}"

- id: '1707661239948'
  alias: Xbox timer start
  triggers:
  - trigger: state
    entity_id: media_player.lg_webos_tv_oled55c1
    attribute: source
    to: Xbox
  conditions:
  - condition: state
    entity_id: timer.xbox_time
    state: idle
  - condition: time
    before: '20:00:00'
  actions:
  - action: timer.start
    target: {entity_id: timer.xbox_time}
    data:
      duration: '{{ 7200 if now().isoweekday() in [6, 7] else 3600 }}'

- id: '1707661802316'
  alias: Xbox time's up
  triggers:
  - trigger: event
    event_type: timer.finished
    event_data: {entity_id: timer.xbox_time}
  conditions:
  - "{{ state_attr('media_player.lg_webos_tv_oled55c1', 'source') == 'Xbox' }}"
  actions:
  - action: notify.lg_webos_tv_oled55c1
    data: {message: Five minutes left. Save your game.}
  - action: notify.parents
    data:
      message: Xbox time is up
      data:
        actions:
        - {action: XBOX_MORE, title: Another 20 mins}
        - {action: XBOX_NOW, title: Off now}
  - alias: See if either of us gives in
    wait_for_trigger:
    - trigger: event
      event_type: mobile_app_notification_action
      event_data: {action: XBOX_MORE}
      id: more
    - trigger: event
      event_type: mobile_app_notification_action
      event_data: {action: XBOX_NOW}
      id: now
    timeout: {minutes: 5}
  - if:
    - "{{ wait.trigger is not none and wait.trigger.id == 'more' }}"
    then:
    - action: timer.start
      target: {entity_id: timer.xbox_time}
      data: {duration: '00:20:00'}
    - stop: Extra time given
  - action: switch.turn_off
    target: {entity_id: switch.xbox_internet_access}
  - action: media_player.select_source
    target: {entity_id: media_player.lg_webos_tv_oled55c1}
    data: {source: Sky Q}

- id: '1707662271150'
  alias: Poppy Echo volume cap
  triggers:
  - trigger: numeric_state
    entity_id: media_player.poppy_echo
    attribute: volume_level
    above: 0.5
  actions:
  - action: media_player.volume_set
    target: {entity_id: media_player.poppy_echo}
    data: {volume_level: 0.4}

- id: '1707663014892'
  alias: Lights out on a school night
  triggers:
  - trigger: time
    at: '21:15:00'
    weekday: [sun, mon, tue, wed, thu]
  conditions:
  - not:
    - condition: state
      entity_id: calendar.school_holidays
      state: 'on'
  actions:
  - action: media_player.media_pause
    target: {area_id: poppys_room}
  - action: light.turn_off
    target: {label_id: kids}
    data: {transition: 120}

- id: pocket_money
  alias: Pocket money
  trigger:
    platform: time
    at: '09:00:00'
  condition:
    condition: time
    weekday: sat
  action:
    service: input_number.set_value
    data_template:
      entity_id: input_number.poppy_pocket_money
      value: "{{ states('input_number.poppy_pocket_money') | float + 4 }}"

- id: '1701902390611'
  alias: Tea's ready
  description: ''
  triggers:
  - trigger: state
    entity_id:
    - input_button.tea_is_ready
  - trigger: conversation
    command:
    - tea is ready
    - call the kids [down]
  conditions: []
  actions:
  - parallel:
    - action: scene.turn_on
      metadata: {}
      data: {}
      target:
        entity_id: scene.tea_time
    - action: light.turn_on
      data:
        flash: long
      target:
        entity_id: light.poppy_ceiling
    - action: script.announce
      data:
        message: "{{ ['Tea is on the table', 'Wash your hands, tea is ready', 'Come and get it before the dog does'] | random }}"
        where:
        - media_player.poppy_echo
        - media_player.gareth_s_echo_dot
  mode: single

# ---------- doors and security ----------
- id: doorbell
  alias: Doorbell
  mode: single
  max_exceeded: silent
  trigger:
    - platform: state
      entity_id: binary_sensor.doorbell_visitor
      from: 'off'
      to: 'on'
  action:
    - service: camera.snapshot
      data:
        entity_id: camera.doorbell_fluent
        filename: /config/www/snaps/door.jpg
    - service: notify.parents
      data:
        title: Ding dong
        message: "Someone at the door at {{ now().strftime('%H:%M') }}"
        data:
          image: /local/snaps/door.jpg
          ttl: 0
          priority: high
    - choose:
        - conditions:
            - condition: state
              entity_id: schedule.quiet_hours
              state: 'on'
          sequence:
            - service: script.flash_lamp
        - conditions:
            - condition: numeric_state
              entity_id: zone.home
              above: 0
          sequence:
            - service: script.announce
              data:
                message: There's somebody at the front door
            - choose:
                - conditions: "{{ is_state('input_boolean.wfh', 'on') }}"
                  sequence:
                    - service: light.turn_on
                      entity_id: light.desk_lamp
                      data:
                        flash: short
    - delay: 20

- id: post_arrived
  alias: Post has been
  trigger:
    platform: state
    entity_id: binary_sensor.letterbox_vibration
    to: 'on'
  condition:
    - condition: template
      value_template: "{{ is_state('binary_sensor.front_door_contact', 'off') and now() - states.binary_sensor.front_door_contact.last_changed > timedelta(minutes=1) }}"
  action:
    service: notify.notify
    data:
      message: Post! Get it before Biscuit does.

- id: '1683226619374'
  alias: Auto lock front door
  description: ''
  triggers:
  - device_id: 42a9f0d17c5e4638be72c8d4a6013e9f
    domain: lock
    entity_id: b40e7d2958c34a1f9f6a3c8e02d71b5c
    type: unlocked
    trigger: device
    for:
      hours: 0
      minutes: 10
      seconds: 0
  conditions: []
  actions:
  - alias: Wait until it's actually shut
    wait_template: "{{ is_state('binary_sensor.front_door_contact', 'off') }}"
    continue_on_timeout: false
    timeout: '00:30:00'
  - device_id: 42a9f0d17c5e4638be72c8d4a6013e9f
    domain: lock
    entity_id: b40e7d2958c34a1f9f6a3c8e02d71b5c
    type: lock
  mode: single

- id: '1683227740821'
  alias: Everyone out
  triggers:
  - trigger: state
    entity_id: zone.home
    to: '0'
    for: {minutes: 5}
  conditions:
  - condition: not
    conditions:
    - condition: state
      entity_id: input_boolean.guest_mode
      state: 'on'
    - condition: state
      entity_id: device_tracker.nanas_iphone
      state: home
  actions:
  - action: script.shut_up_shop
  - action: input_select.select_option
    target: {entity_id: input_select.house_mode}
    data: {option: Away}
  - variables:
      left_open: >-
        {{ expand('binary_sensor.back_door_contact', 'binary_sensor.patio_doors_contact', 'binary_sensor.bedroom_window_contact', 'binary_sensor.poppy_window_contact')
        | selectattr('state', 'eq', 'on') | map(attribute='name') | list }}
  - if:
    - '{{ left_open | count > 0 }}'
    then:
    - action: notify.parents
      data:
        title: Alarm NOT set
        message: "Still open: {{ left_open | join(', ') }}"
    else:
    - action: alarm_control_panel.alarm_arm_away
      target: {entity_id: alarm_control_panel.alarmo}
    - if:
      - condition: time
        after: '09:00:00'
        before: '15:00:00'
        weekday: [mon, wed, fri]
      - condition: state
        entity_id: vacuum.dusty_bin
        state: docked
        for: {hours: 12}
      then:
      - action: vacuum.start
        target: {entity_id: vacuum.dusty_bin}
  - action: logbook.log
    data: {name: House, message: is empty}

- id: welcome_home
  alias: Welcome home
  mode: restart
  trigger:
    - platform: state
      entity_id: person.gareth, person.becky, person.poppy
      to: home
  condition:
    - condition: template
      value_template: "{{ trigger.from_state.state not in ['unknown', 'unavailable'] }}"
  action:
    - service: alarm_control_panel.alarm_disarm
      entity_id: alarm_control_panel.alarmo
      data:
        code: '4821'
    - service: input_select.select_option
      data_template:
        entity_id: input_select.house_mode
        option: "{% if is_state('sun.sun', 'above_horizon') %}Day{% else %}Evening{% endif %}"
    - wait_for_trigger:
        - platform: state
          entity_id: binary_sensor.front_door_contact
          to: 'on'
      timeout:
        minutes: 10
      continue_on_timeout: false
    - delay: 8
    - service: script.announce
      data_template:
        message: 'Hiya {{ trigger.to_state.attributes.friendly_name }}'

- id: '1683229185503'
  alias: Alarm going off
  triggers:
  - trigger: state
    entity_id: alarm_control_panel.alarmo
    to: triggered
  actions:
  - action: notify.mobile_app_beckys_iphone
    data:
      title: ALARM
      message: The house alarm is going off
      data:
        push:
          sound: {name: default, critical: 1, volume: 1.0}
  - action: notify.mobile_app_pixel_8
    data:
      message: TTS
      data: {tts_text: The house alarm is going off, media_stream: alarm_stream_max}
  - action: siren.turn_on
    target: {entity_id: siren.hall_siren}
  - repeat:
      sequence:
      - action: light.toggle
        target:
          entity_id: [light.porch, light.hall, light.lounge_ceiling]
        data: {transition: 0}
      - delay: {milliseconds: 1500}
      until:
      - condition: or
        conditions:
        - condition: state
          entity_id: alarm_control_panel.alarmo
          state: disarmed
        - condition: template
          value_template: '{{ repeat.index >= 200 }}'
  - action: siren.turn_off
    target: {entity_id: siren.hall_siren}

- id: smoke
  alias: Smoke alarm
  trigger:
    platform: state
    entity_id: binary_sensor.landing_smoke
    to: 'on'
  action:
    - service: light.turn_on
      data:
        entity_id: all
        brightness: 255
    - service: lock.unlock
      entity_id: lock.front_door
    - service: switch.turn_off
      entity_id: switch.heated_airer, switch.electric_blanket, switch.sonoff_zbmini_fan
    - service: notify.notify
      data:
        title: SMOKE
        message: Landing smoke alarm is sounding

- id: '1676501193027'
  alias: Water leak
  triggers:
  - trigger: state
    entity_id: [binary_sensor.sink_water_leak, binary_sensor.loft_tank_water_leak]
    to: 'on'
  actions:
  - repeat:
      until:
      - "{{ is_state(trigger.entity_id, 'off') }}"
      sequence:
      - action: notify.notify
        data:
          title: Leak!
          message: Water in the {{ area_name(trigger.entity_id) | lower }}. Stopcock is behind the bread maker.
      - delay: {minutes: 5}
  mode: parallel

- id: garage_left_open
  alias: Garage left open
  trigger:
    - platform: state
      entity_id: cover.garage_door
      to: open
      for:
        minutes: 30
    - platform: time
      at: '22:00:00'
  condition:
    - condition: state
      entity_id: cover.garage_door
      state: open
  action:
    - service: notify.parents
      data:
        message: Garage is still open
        data:
          actions:
            - action: SHUT_GARAGE
              title: Shut it

- id: garage_action
  alias: Shut garage from notification
  trigger:
    platform: event
    event_type: mobile_app_notification_action
    event_data:
      action: SHUT_GARAGE
  action:
    - service: cover.close_cover
      entity_id: cover.garage_door

- id: freezer_problem
  alias: Garage freezer problem
  trigger:
    - platform: state
      entity_id: binary_sensor.0x00158d0008b71e44_contact
      to: 'on'
      for: 180
    - platform: numeric_state
      entity_id: sensor.freezer_temperature
      above: -10
      for: '00:30:00'
  action:
    - service: notify.notify
      data_template:
        message: >
          {% if trigger.platform == 'state' %} Freezer door has been left open
          {% else %} Freezer has warmed up to {{ states('sensor.freezer_temperature') }}°C {% endif %}

- id: straighteners
  alias: Straighteners off
  trigger:
    platform: state
    entity_id: switch.0xa4c138d07be3519f
    to: 'on'
    for: '00:20:00'
  action:
    service: switch.turn_off
    data:
      entity_id: switch.0xa4c138d07be3519f

# ---------- household ----------
- id: '1658250917736'
  alias: Bin night
  trigger:
  - platform: time
    at: '19:30:00'
  condition:
  - condition: template
    value_template: "{{ state_attr('sensor.next_bin', 'days') == 1 }}"
  action:
  - service: input_boolean.turn_off
    entity_id: input_boolean.bins_out
  - service: light.turn_on
    entity_id: light.0x00124b0022f1c9ab
    data_template:
      color_name: "{{ {'Blue': 'blue', 'Green': 'green', 'Brown': 'orange'}.get(states('sensor.next_bin'), 'white') }}"
  - repeat:
      until:
      - condition: or
        conditions:
        - condition: state
          entity_id: input_boolean.bins_out
          state: 'on'
        - condition: time
          after: '22:30:00'
      sequence:
      - choose:
        - conditions:
          - condition: state
            entity_id: person.gareth
            state: home
          sequence:
          - service: notify.mobile_app_pixel_8
            data:
              message: "{{ states('sensor.next_bin') }} bin tonight{{ '!' * repeat.index }}"
        default:
        - service: notify.mobile_app_beckys_iphone
          data:
            message: "Gareth's out, sorry. It's the {{ states('sensor.next_bin') | lower }} bin."
      - wait_for_trigger:
        - platform: state
          entity_id: input_boolean.bins_out
          to: 'on'
        timeout: '01:00:00'
  - service: light.turn_off
    entity_id: light.0x00124b0022f1c9ab

- id: '1658251466019'
  alias: Bin tag scanned
  triggers:
  - trigger: tag
    tag_id: 6d1f0c52-8a7e-4b39-9c04-e2b57a31d8f6
  actions:
  - action: input_boolean.turn_on
    target: {entity_id: input_boolean.bins_out}

- id: dog_fed_button
  alias: Biscuit fed button
  trigger:
    platform: mqtt
    topic: zigbee2mqtt/Dog food button
    payload: single
    value_template: '{{ value_json.action }}'
  action:
    - if:
        - condition: template
          value_template: "{{ now().timestamp() - state_attr('input_datetime.dog_last_fed', 'timestamp') < 4 * 3600 }}"
      then:
        - service: notify.alexa_media_kitchen_echo_show
          data:
            message: He has already been fed. He is lying to you.
            data:
              type: tts
      else:
        - service: input_datetime.set_datetime
          entity_id: input_datetime.dog_last_fed
          data:
            timestamp: '{{ now().timestamp() }}'

- id: '1710270054468'
  alias: Family calendar reminder
  triggers:
  - trigger: calendar
    entity_id: calendar.family
    event: start
    offset: '-0:30:0'
  conditions:
  - condition: template
    value_template: "{{ not trigger.calendar_event.all_day and 'private' not in trigger.calendar_event.summary | lower }}"
  actions:
  - action: script.announce
    data:
      message: '{{ trigger.calendar_event.summary }} in half an hour'
  mode: queued

- id: '1710271338705'
  alias: Holiday mode switched
  triggers:
  - trigger: state
    entity_id: input_boolean.holiday_mode
    to: null
  actions:
  - if:
    - condition: state
      entity_id: input_boolean.holiday_mode
      state: 'on'
    then:
    - action: automation.turn_off
      target:
        entity_id: [automation.alfie_ok_to_wake, automation.bin_night, automation.hot_water_boost_for_bath_night]
    - action: water_heater.set_operation_mode
      target: {entity_id: water_heater.hot_water}
      data: {operation_mode: 'off'}
    else:
    - action: automation.turn_on
      target:
        entity_id: [automation.alfie_ok_to_wake, automation.bin_night, automation.hot_water_boost_for_bath_night]
    - action: water_heater.set_operation_mode
      target: {entity_id: water_heater.hot_water}
      data: {operation_mode: auto}
    - action: automation.trigger
      target: {entity_id: automation.tado_home}
      data: {skip_condition: true}
  - action: notify.notify
    data:
      message: Holiday mode is {{ trigger.to_state.state }}

- id: morning_kitchen
  alias: First one down in the morning
  trigger:
    - platform: state
      entity_id: binary_sensor.0x00158d0006a3f2c1_occupancy
      to: 'on'
  condition:
    - condition: time
      after: '06:00:00'
      before: '10:00:00'
    - condition: template
      value_template: >
        {% set last = state_attr('automation.first_one_down_in_the_morning', 'last_triggered') %}
        {{ last is none or as_local(last).date() != now().date() }}
  action:
    - service: input_select.select_option
      entity_id: input_select.house_mode
      data:
        option: Day
    - service: switch.turn_on
      entity_id: switch.tv_plug, switch.xbox_internet_access
    - service: number.set_value
      entity_id: number.doorbell_chime_volume
      data:
        value: 4
    - service: cover.open_cover
      entity_id: cover.lounge_blind
    - choose:
        - conditions:
            - condition: state
              entity_id: binary_sensor.workday_sensor
              state: 'on'
            - condition: or
              conditions:
                - condition: numeric_state
                  entity_id: sensor.outside_temperature
                  below: 2
                - condition: state
                  entity_id: weather.met_office_stockport
                  state: snowy
          sequence:
            - service: script.announce
              data_template:
                message: "Morning. It's {{ states('sensor.outside_temperature') | round }} degrees, the car will need scraping."
    - condition: state
      entity_id: input_boolean.guest_mode
      state: 'off'
    - service: media_player.play_media
      data_template:
        entity_id: media_player.kitchen_echo_show
        media_content_type: custom
        media_content_id: "play {{ 'Radio 2' if now().weekday() < 5 else '6 Music' }} on BBC Sounds"

- id: '1711954402287'
  alias: Train late
  triggers:
  - trigger: state
    entity_id: sensor.next_train_to_man
    attribute: delay_minutes
  conditions:
  - condition: template
    value_template: '{{ trigger.to_state.attributes.delay_minutes | int(0) >= 5 }}'
  - condition: time
    after: input_datetime.wake_up
    before: '08:30:00'
    weekday: [tue, wed, thu]
  - condition: zone
    entity_id: person.gareth
    zone: zone.home
  actions:
  - action: notify.mobile_app_pixel_8
    data:
      message: The {{ state_attr('sensor.next_train_to_man', 'scheduled') }} is {{ state_attr('sensor.next_train_to_man', 'delay_minutes') }} mins late
      data: {tag: train}

- id: '1711955870913'
  alias: Shopping list at Tesco
  triggers:
  - trigger: zone
    entity_id: [person.gareth, person.becky]
    zone: zone.big_tesco
    event: enter
  conditions:
  - "{{ states('todo.shopping_list') | int(0) > 0 }}"
  actions:
  - action: todo.get_items
    target: {entity_id: todo.shopping_list}
    data: {status: needs_action}
    response_variable: shop
  - action: "notify.mobile_app_{{ 'pixel_8' if trigger.entity_id == 'person.gareth' else 'beckys_iphone' }}"
    data:
      title: While you're there
      message: "{{ shop['todo.shopping_list']['items'] | map(attribute='summary') | join(', ') }}"

- id: water_veg
  alias: Water the veg patch
  trigger:
    platform: sun
    event: sunset
    offset: '-00:45:00'
  condition:
    - "{{ 5 <= now().month <= 9 }}"
    - condition: numeric_state
      entity_id: sensor.rain_today
      below: 2
  action:
    - service: switch.turn_on
      entity_id: switch.garden_tap
    - delay:
        minutes: "{{ states('input_number.watering_minutes') | int }}"
    - service: switch.turn_off
      entity_id: switch.garden_tap

- id: '1688402716654'
  alias: Webhook - say something
  triggers:
  - trigger: webhook
    webhook_id: becky-shortcut-say-Qm7xT2
    allowed_methods: [POST]
    local_only: true
  actions:
  - action: input_text.set_value
    target: {entity_id: input_text.announcement}
    data:
      value: '{{ trigger.json.text[:255] }}'
  - action: script.announce
    data:
      message: '{{ trigger.json.text }}'

# ---------- system ----------
- id: '1655120983342'
  alias: Sunday battery check
  use_blueprint:
    path: voltsandtea/battery_roundup.yaml
    input:
      level: 25
      days: [sun]
      ignore: [sensor.leaf_battery, sensor.poppys_phone_battery_level, sensor.fire_tablet_battery]
      then_do:
      - action: notify.mobile_app_pixel_8
        data:
          message: 'Batteries needed: {{ flat }}'

- id: '1679935528140'
  alias: Zigbee2MQTT watchdog
  triggers:
  - trigger: state
    entity_id: binary_sensor.zigbee2mqtt_bridge_connection_state
    to: 'off'
    for: {minutes: 3}
  actions:
  - repeat:
      count: 3
      sequence:
      - action: hassio.addon_restart
        data: {addon: 45df7312_zigbee2mqtt}
      - wait_for_trigger:
        - trigger: state
          entity_id: binary_sensor.zigbee2mqtt_bridge_connection_state
          to: 'on'
        timeout: 120
      - if:
        - '{{ wait.completed }}'
        then:
        - action: persistent_notification.create
          data:
            title: Zigbee2MQTT
            message: Came back after {{ repeat.index }} restart(s)
        - stop: It's back
  - action: notify.notify
    data:
      message: Zigbee is down and won't restart. Use the light switches like it's 1995.
  - stop: Zigbee2MQTT did not come back
    error: true

- id: z2m_join_timeout
  alias: Zigbee permit join off
  initial_state: true
  trigger:
    - platform: state
      entity_id: switch.zigbee2mqtt_bridge_permit_join
      to: 'on'
      for: '00:03:00'
  action:
    - service: mqtt.publish
      data:
        topic: zigbee2mqtt/bridge/request/permit_join
        payload: '{"time": 0}'

- id: ha_started
  alias: HA started
  trigger:
    platform: homeassistant
    event: start
  action:
    - service: frontend.set_theme
      data:
        name: default
    - delay: '00:01:00'
    - service: automation.trigger
      entity_id: automation.agile_immersion_when_cheap
    - service: notify.mobile_app_pixel_8
      data:
        message: Home Assistant restarted

- id: '1655122047718'
  alias: Monthly housekeeping
  triggers:
  - trigger: time
    at: '03:20:00'
  conditions:
  - condition: template
    value_template: '{{ now().day == 1 }}'
  actions:
  - action: shell_command.tidy_snapshots
    data: {}
  - action: recorder.purge
    data: {keep_days: 14, repack: true}
  - alias: Old backup, now done in Settings
    enabled: false
    action: hassio.backup_full
    data:
      name: monthly_{{ now().strftime('%Y_%m') }}

- id: tablet_charge
  alias: Kitchen tablet charger
  trigger:
    - platform: numeric_state
      entity_id: sensor.fire_tablet_battery
      below: 25
    - platform: numeric_state
      entity_id: sensor.fire_tablet_battery
      above: 80
  action:
    - service_template: >
        {% if trigger.to_state.state | int < 50 %} switch.turn_on {% else %} switch.turn_off {% endif %}
      entity_id: switch.tablet_charger
