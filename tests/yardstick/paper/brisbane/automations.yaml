- id: '1634100211001'
  alias: Porch light on
  description: ''
  trigger:
  - platform: sun
    event: sunset
    offset: '-00:10:00'
  condition: []
  action:
  - type: turn_on
    device_id: '9325a544d5cb5c0c2e41dd5c1edc1e4d'
    entity_id: switch.shelly1_98cdac2f11b4
    domain: switch
  mode: single
- id: '1634100298417'
  alias: Outside lights off
  description: ''
  triggers:
  - trigger: time
    at: '22:45:00'
  conditions:
  - condition: state
    entity_id: input_boolean.party_mode
    state: 'off'
  actions:
  - action: homeassistant.turn_off
    metadata: {}
    data: {}
    target:
      label_id: outdoor_lights
      entity_id: switch.shelly1_98cdac2f11b4
  mode: single
- id: pool_pump_start
  alias: Pool Pump ON
  trigger:
    platform: time
    at: input_datetime.pool_start
  condition:
    condition: template
    value_template: "{{ states('input_select.pool_mode') != 'Service' }}"
  action:
  - service: switch.turn_on
    entity_id: switch.pool_pump
  - delay: 00:01:00
  - service: switch.turn_on
    entity_id: switch.shellyplus1_a8032ab9e410_switch_0
- id: pool_pump_stop
  alias: Pool Pump OFF when hours done
  trigger:
  - platform: template
    value_template: "{{ states('sensor.pool_pump_hours_today') | float(0) >= states('input_number.pool_hours') | float(6) }}"
  condition:
  - condition: not
    conditions:
    - condition: state
      entity_id: input_select.pool_mode
      state: Boost
  action:
  - service: script.1668412233901
- id: '1668500012873'
  alias: Pool pump running dry??
  description: pool shop bloke said under 500w means its sucking air
  triggers:
  - type: power
    device_id: 'a08db5c8253537044ece59ee6d557f92'
    entity_id: '07c813c525f3533057ffaf1c46eb14e9'
    domain: sensor
    trigger: device
    below: 500
    above: 50
    for: {hours: 0, minutes: 4, seconds: 0}
  conditions:
  - condition: device
    type: is_on
    device_id: 'a08db5c8253537044ece59ee6d557f92'
    entity_id: 'ab9b87bdde1f94ca74eb672b21c2f65e'
    domain: switch
  actions:
  - type: turn_off
    device_id: 'a08db5c8253537044ece59ee6d557f92'
    entity_id: 'ab9b87bdde1f94ca74eb672b21c2f65e'
    domain: switch
  - action: notify.mobile_app_sm_s918b
    metadata: {}
    data:
      title: Pool
      message: Pump was only pulling {{ trigger.to_state.state | round(0) }}W so its been turned off. Check the skimmer basket
  mode: single
- id: chlorinator_interlock
  alias: Chlorinator off if pump off DO NOT DELETE
  trigger:
  - platform: state
    entity_id: switch.pool_pump
    from: 'on'
    to: 'off'
  - platform: state
    entity_id: switch.shellyplus1_a8032ab9e410_switch_0
    to: 'on'
    for: 10
  condition: "{{ not is_state('switch.pool_pump', 'on') }}"
  action:
    service: switch.turn_off
    data:
      entity_id: switch.shellyplus1_a8032ab9e410_switch_0
- id: '1699230981122'
  alias: Pool solar heating (from whirlpool)
  description: replaces the Dontek controller that died
  triggers:
  - trigger: time_pattern
    minutes: /10
  variables:
    roof: "{{ states('sensor.shelly_addon_temperature_2') | float(0) }}"
    water: "{{ states('sensor.shelly_addon_temperature_1') | float(99) }}"
    wanted: "{{ states('input_number.pool_target_temp') | float }}"
  conditions:
  - condition: state
    entity_id: input_select.pool_mode
    state: [Summer, Boost]
  actions:
  - if:
    - condition: template
      value_template: "{{ not has_value('sensor.shelly_addon_temperature_2') }}"
    then:
    - action: switch.turn_off
      target: {entity_id: switch.pool_solar_pump}
    - stop: Roof sensor is offline (cockatoos again)
  - choose:
    - alias: Roof is hot and pool is cold
      conditions:
      - condition: template
        value_template: '{{ roof - water > 8 and water < wanted }}'
      - condition: time
        after: '08:30:00'
        before: '16:30:00'
      - condition: state
        entity_id: switch.pool_solar_pump
        state: 'off'
        for: {minutes: 15}
      sequence:
      - action: switch.turn_on
        target: {entity_id: switch.pool_solar_pump}
      - action: logbook.log
        data:
          name: Pool solar
          message: started, roof {{ roof }} water {{ water }}
    - conditions:
      - condition: or
        conditions:
        - '{{ roof - water < 3 }}'
        - '{{ water >= wanted + 0.5 }}'
        - condition: sun
          after: sunset
          after_offset: '-01:00:00'
      sequence:
      - action: switch.turn_off
        target: {entity_id: switch.pool_solar_pump}
  mode: single
- id: '1670011873341'
  alias: POOL GATE OPEN
  trigger:
  - platform: state
    entity_id: binary_sensor.lumi_lumi_sensor_magnet_aq2_opening
    to: 'on'
    for: {hours: 0, minutes: 0, seconds: 45}
  action:
  - repeat:
      while:
      - condition: state
        entity_id: binary_sensor.lumi_lumi_sensor_magnet_aq2_opening
        state: 'on'
      - condition: template
        value_template: '{{ repeat.index <= 15 }}'
      sequence:
      - service: tts.google_translate_say
        data:
          entity_id: media_player.all_speakers
          message: The pool gate is open. Shut the pool gate.
      - service: notify.mum_and_dad
        data:
          message: Pool gate is still open (warning {{ repeat.index }})
      - delay: {seconds: 60}
  mode: single
- id: '1701662201984'
  alias: Someone at pool and not swim time
  description: ''
  triggers:
  - trigger: state
    entity_id: [binary_sensor.pool_cam_person_occupancy]
    from: 'off'
    to: 'on'
  conditions:
  - condition: state
    entity_id: input_boolean.swimming
    state: 'off'
  - condition: template
    value_template: '{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(minutes=5) }}'
  actions:
  - action: camera.snapshot
    target: {entity_id: camera.pool_cam}
    data: {filename: /config/www/snaps/pool.jpg}
  - action: notify.mum_and_dad
    data:
      title: Pool
      message: Someone is inside the pool fence
      data:
        image: /local/snaps/pool.jpg
        ttl: 0
        priority: high
        actions:
        - {action: SWIMMING, title: Its fine we're swimming}
  mode: single
- id: '1701662455120'
  alias: Swimming button from phone
  triggers:
  - trigger: event
    event_type: mobile_app_notification_action
    event_data: {action: SWIMMING}
  actions:
  - action: input_boolean.turn_on
    target: {entity_id: input_boolean.swimming}
- id: '1701662790033'
  alias: Swim mode
  description: Shell doesnt want to be recorded in her togs
  triggers:
  - {trigger: state, entity_id: input_boolean.swimming, to: 'on', id: in}
  - {trigger: state, entity_id: input_boolean.swimming, to: 'off', id: out}
  conditions: []
  actions:
  - choose:
    - conditions:
      - condition: trigger
        id: [in]
      sequence:
      - action: switch.turn_off
        target: {entity_id: switch.pool_cam_recordings}
      - action: switch.turn_on
        target: {entity_id: switch.water_feature}
      - action: timer.start
        data: {duration: '02:00:00'}
        target: {entity_id: timer.swim}
    - conditions:
      - condition: trigger
        id: [out]
      sequence:
      - action: switch.turn_on
        target:
          entity_id: [switch.pool_cam_recordings, switch.pool_cam_detect]
      - action: switch.turn_off
        target: {entity_id: switch.water_feature}
      - action: timer.cancel
        target: {entity_id: timer.swim}
  mode: restart
- id: swim_timer_done
  alias: swim timer finished
  trigger:
    platform: event
    event_type: timer.finished
    event_data:
      entity_id: timer.swim
  action:
    service: input_boolean.turn_off
    entity_id: input_boolean.swimming
- id: '1712009981276'
  alias: Pool season change
  triggers:
  - trigger: time
    at: 05:00:00
  conditions:
  - condition: template
    value_template: '{{ now().day == 1 and now().month in [5, 10] }}'
  actions:
  - action: input_select.select_option
    target: {entity_id: input_select.pool_mode}
    data:
      option: "{{ 'Winter' if now().month == 5 else 'Summer' }}"
- id: pool_mode_settings
  alias: Pool mode sets hours and chlorine
  trigger:
  - platform: state
    entity_id: input_select.pool_mode
  action:
  - service: input_number.set_value
    data_template:
      entity_id: input_number.pool_hours
      value: >
        {% if is_state('input_select.pool_mode', 'Winter') %} 4
        {% elif is_state('input_select.pool_mode', 'Boost') %} 12
        {% else %} 7
        {% endif %}
  - service: number.set_value
    data_template:
      entity_id: number.chlorinator_output
      value: "{{ {'Summer': 60, 'Winter': 25, 'Boost': 100}.get(trigger.to_state.state, 0) }}"
- id: '1708834412009'
  alias: Big rain boost chlorine
  description: ''
  triggers:
  - trigger: numeric_state
    entity_id: [sensor.capalaba_rain_since_9am]
    above: 40
  conditions: []
  actions:
  - action: number.set_value
    metadata: {}
    data: {value: '90'}
    target: {entity_id: number.chlorinator_output}
  - action: todo.add_item
    metadata: {}
    data: {item: Pool salt x2}
    target: {entity_id: todo.bunnings}
  - action: notify.notify
    metadata: {}
    data: {message: Heaps of rain. Pool might need draining a bit}
  mode: single
- id: ph_alert
  alias: Pool pH out of whack
  trigger:
  - {platform: numeric_state, entity_id: sensor.pool_ph, above: 7.8, for: '02:00:00'}
  - {platform: numeric_state, entity_id: sensor.pool_ph, below: 7.0, for: '02:00:00'}
  action:
  - service: notify.mobile_app_sm_s918b
    data_template:
      message: "pH is {{ states('sensor.pool_ph') }}. {% if states('sensor.pool_ph') | float > 7.4 %}Add acid{% else %}Add buffer{% endif %}"
- id: '1715551209831'
  alias: Backwash reminder
  triggers:
  - trigger: time
    at: '08:30:00'
  conditions:
  - condition: time
    weekday: [sat]
  - condition: template
    value_template: "{{ (as_timestamp(now()) - state_attr('input_datetime.last_backwash', 'timestamp')) / 86400 > 28 }}"
  actions:
  - action: notify.mobile_app_sm_s918b
    data:
      message: Filter needs a backwash
      data:
        actions:
        - {action: BACKWASH_DONE, title: Done it}
  - wait_for_trigger:
    - trigger: event
      event_type: mobile_app_notification_action
      event_data: {action: BACKWASH_DONE}
    timeout: {hours: 10}
    continue_on_timeout: false
  - action: input_datetime.set_datetime
    target: {entity_id: input_datetime.last_backwash}
    data:
      date: "{{ now().strftime('%Y-%m-%d') }}"
- id: '1673320019283'
  alias: Pool top up auto off (flooded the yard once)
  trigger:
  - platform: state
    entity_id: valve.pool_top_up
    to: open
    for: {minutes: 40}
  - platform: homeassistant
    event: start
  action:
  - service: valve.close_valve
    target: {entity_id: valve.pool_top_up}
- id: '1720098812345'
  alias: Bundy in pool area
  triggers:
  - trigger: state
    entity_id: binary_sensor.pool_cam_dog_occupancy
    to: 'on'
    for: {seconds: 20}
  conditions:
  - "{{ is_state('binary_sensor.pool_cam_person_occupancy', 'off') }}"
  actions:
  - action: script.announce
    data:
      message: Bundy has got into the pool area again
      speaker: media_player.all_speakers
- id: shelly_hot
  alias: Pool shelly overheating
  trigger:
    platform: state
    entity_id: binary_sensor.pool_pump_overheating
    to: 'on'
  action:
  - service: script.turn_on
    entity_id: script.1668412233901
  - service: notify.notify
    data:
      message: Pool Shelly is cooking, ring the sparky
- id: '1702277810456'
  alias: Aircon on free solar
  description: copied from the FB group, changed the numbers
  triggers:
  - trigger: numeric_state
    entity_id: sensor.shellyem_c7f9a2_channel_1_power
    below: -2500
    for: {minutes: 10}
    id: exporting
  - trigger: numeric_state
    entity_id: sensor.shellyem_c7f9a2_channel_1_power
    above: 1200
    for: {minutes: 20}
    id: importing
  conditions:
  - condition: state
    entity_id: input_boolean.holiday_mode
    state: 'off'
  - condition: sun
    after: sunrise
    before: sunset
  actions:
  - choose:
    - conditions:
      - {condition: trigger, id: exporting}
      - {condition: state, entity_id: climate.daikinap41872, state: 'off'}
      - condition: or
        conditions:
        - condition: numeric_state
          entity_id: climate.daikinap41872
          attribute: current_temperature
          above: 27
        - condition: and
          conditions:
          - {condition: numeric_state, entity_id: sensor.capalaba_temp_max_0, above: 33}
          - {condition: time, before: '12:00:00'}
      sequence:
      - if:
        - {condition: state, entity_id: binary_sensor.back_slider, state: 'on'}
        then:
        - action: script.announce
          data: {message: Shut the back door and I'll put the aircon on}
        - wait_for_trigger:
          - {trigger: state, entity_id: binary_sensor.back_slider, to: 'off'}
          timeout: '00:10:00'
          continue_on_timeout: false
      - action: switch.turn_on
        target: {entity_id: switch.daikin_zone_living}
      - action: climate.set_temperature
        target: {entity_id: climate.daikinap41872}
        data: {temperature: 23, hvac_mode: cool}
    - conditions:
      - {condition: trigger, id: importing}
      - {condition: state, entity_id: climate.daikinap41872, state: cool}
      sequence:
      - if:
        - {condition: numeric_state, entity_id: zone.home, above: 0}
        then:
        - action: climate.set_temperature
          target: {entity_id: climate.daikinap41872}
          data: {temperature: 25}
        else:
        - action: climate.turn_off
          target: {entity_id: climate.daikinap41872}
  mode: single
- id: ac_door_open
  alias: Not cooling the whole street
  trigger:
  - platform: state
    entity_id: binary_sensor.back_slider, binary_sensor.front_door
    to: 'on'
    for: '00:05:00'
  condition:
  - condition: template
    value_template: "{{ states.climate.daikinap41872.state != 'off' }}"
  action:
  - service: scene.create
    data:
      scene_id: ac_before
      snapshot_entities: [climate.daikinap41872]
  - service: climate.turn_off
    entity_id: climate.daikinap41872
  - service: tts.google_translate_say
    entity_id: media_player.nesthub4f21
    data_template:
      message: 'The {{ trigger.to_state.name }} is open so the aircon is off. Were you born in a tent?'
  - wait_template: "{{ is_state('binary_sensor.back_slider', 'off') and is_state('binary_sensor.front_door', 'off') }}"
    timeout: '01:00:00'
    continue_on_timeout: false
  - service: scene.turn_on
    entity_id: scene.ac_before
- id: '1703391200871'
  alias: Aircon police
  description: nobody needs it on 16
  triggers:
  - trigger: numeric_state
    entity_id: [climate.daikinap41872, climate.rumpus_sensibo]
    attribute: temperature
    below: 22
    for: {minutes: 10}
  conditions:
  - condition: template
    value_template: "{{ trigger.to_state.state == 'cool' }}"
  actions:
  - action: climate.set_temperature
    target:
      entity_id: '{{ trigger.entity_id }}'
    data: {temperature: 24}
  mode: parallel
  max: 3
- id: '1672871120934'
  alias: AC zones night
  trigger:
  - platform: time
    at: input_datetime.kids_bedtime
  condition:
  - condition: device
    device_id: '4462cad06c794f07d9a2c9f4b5fddff7'
    domain: climate
    entity_id: '3aa17d39704291a4c6ae7b30fc200f4e'
    type: is_hvac_mode
    hvac_mode: cool
  action:
  - service: switch.turn_on
    data: {}
    target:
      entity_id: [switch.daikin_zone_bed_1, switch.daikin_zone_kids]
  - delay: {hours: 1, minutes: 30, seconds: 0, milliseconds: 0}
  - service: switch.turn_off
    data: {}
    target: {entity_id: switch.daikin_zone_living}
  - service: climate.set_fan_mode
    data: {fan_mode: Low}
    target: {entity_id: climate.daikinap41872}
  mode: single
- id: '1672871399210'
  alias: AC off 3am fan on
  triggers:
  - at: 03:00:00
    trigger: time
  conditions:
  - condition: template
    value_template: "{{ is_state('climate.daikinap41872', 'cool') and states('sensor.capalaba_temp') | float(30) < 25 }}"
  actions:
  - device_id: '4462cad06c794f07d9a2c9f4b5fddff7'
    domain: climate
    entity_id: '3aa17d39704291a4c6ae7b30fc200f4e'
    type: set_hvac_mode
    hvac_mode: 'off'
  - action: fan.turn_on
    data: {percentage: 33}
    target: {area_id: main_bedroom}
- id: rumpus_ac_off
  alias: Rumpus aircon left on
  trigger:
    platform: state
    entity_id: binary_sensor.rumpus_motion
    to: 'off'
    for:
      minutes: 45
  condition:
    condition: state
    entity_id: input_boolean.visitors
    state: 'off'
  action:
    service: climate.set_hvac_mode
    data:
      entity_id: climate.rumpus_sensibo
      hvac_mode: 'off'
- id: '1718200345612'
  alias: Winter warm up
  triggers:
  - trigger: time
    at: '05:40:00'
  conditions:
  - '{{ 6 <= now().month <= 8 }}'
  - "{{ state_attr('climate.daikinap41872', 'current_temperature') | float(20) < 16 }}"
  - {condition: state, entity_id: group.family, state: home}
  actions:
  - action: climate.set_temperature
    data: {hvac_mode: heat, temperature: 21}
    target:
      device_id: '4462cad06c794f07d9a2c9f4b5fddff7'
  - wait_for_trigger:
    - {trigger: numeric_state, entity_id: climate.daikinap41872, attribute: current_temperature, above: 20}
    - {trigger: time, at: '07:45:00'}
  - action: climate.turn_off
    target: {entity_id: climate.daikinap41872}
- id: '1707712098345'
  alias: Muggy - dry mode
  trigger:
  - platform: numeric_state
    entity_id: weather.capalaba
    value_template: '{{ state.attributes.humidity }}'
    above: 88
    for: {hours: 3}
  condition:
  - {condition: state, entity_id: climate.daikinap41872, state: 'off'}
  - {condition: numeric_state, entity_id: sensor.amber_general_price, below: 0.25}
  action:
  - service: climate.set_hvac_mode
    target: {entity_id: climate.daikinap41872}
    data: {hvac_mode: dry}
  - delay: 3600
  - {condition: state, entity_id: climate.daikinap41872, state: dry}
  - service: climate.turn_off
    target: {entity_id: climate.daikinap41872}
- id: '1704456781230'
  alias: Tayla room hot
  description: ''
  triggers:
  - type: temperature
    device_id: '74c12a2064a341e9742160da74941651'
    entity_id: 'a5880a7485d01542ab7c39fadb70264d'
    domain: sensor
    trigger: device
    above: 26.5
  conditions:
  - {condition: time, after: input_datetime.kids_bedtime, before: '06:00:00'}
  actions:
  - action: fan.set_percentage
    metadata: {}
    data: {percentage: 66}
    target: {entity_id: fan.tayla_fan}
  - action: switch.turn_on
    enabled: false
    metadata: {}
    data: {}
    target: {entity_id: switch.daikin_zone_kids}
  mode: single
- id: bedroom_fan_speed
  alias: Bedroom fan follows temp
  trigger:
  - platform: state
    entity_id: sensor.bedroom_temperature
  condition:
  - {condition: state, entity_id: fan.bedroom_fan, state: 'on'}
  - condition: template
    value_template: "{{ trigger.to_state.state not in ['unknown', 'unavailable'] }}"
  action:
  - service: fan.set_percentage
    entity_id: fan.bedroom_fan
    data_template:
      percentage: >-
        {% set t = states('sensor.bedroom_temperature') | float %}
        {% if t > 28 %}100{% elif t > 25 %}66{% else %}33{% endif %}
- id: '1729900123876'
  alias: Amber price spike
  description: chatgpt did this one
  triggers:
  - trigger: numeric_state
    entity_id: sensor.amber_general_price
    above: 1
  actions:
  - alias: Remember what was on
    action: scene.create
    data:
      scene_id: before_spike
      snapshot_entities: [switch.pool_pump, switch.hws_contactor, climate.daikinap41872]
  - action: automation.turn_off
    target:
      entity_id: [automation.aircon_on_free_solar, automation.hot_water_on_solar]
    data: {stop_actions: true}
  - parallel:
    - action: switch.turn_off
      target:
        entity_id: [switch.pool_pump, switch.hws_contactor, switch.towel_rail]
    - if:
      - {condition: numeric_state, entity_id: sensor.capalaba_temp, above: 34}
      then:
      - action: climate.set_temperature
        target: {entity_id: climate.daikinap41872}
        data: {temperature: 27}
      else:
      - action: climate.turn_off
        target: {entity_id: all}
    - sequence:
      - action: light.turn_on
        target: {entity_id: light.shellyrgbw2_d8a1f3}
        data: {rgbw_color: [255, 0, 0, 0], transition: 0}
      - action: notify.notify
        data:
          title: PRICE SPIKE
          message: "Power is ${{ states('sensor.amber_general_price') | float | round(2) }}/kWh. Don't use the oven"
  - alias: Wait for it to be cheap again
    wait_for_trigger:
    - {trigger: numeric_state, entity_id: sensor.amber_general_price, below: 0.45, for: '00:10:00'}
    timeout: {hours: 5}
  - if: '{{ wait.trigger is not none }}'
    then:
    - action: scene.turn_on
      target: {entity_id: scene.before_spike}
    else:
    - action: notify.mobile_app_sm_s918b
      data: {message: 'Still dear after 5 hours, left everything off'}
  - action: light.turn_off
    target: {entity_id: light.shellyrgbw2_d8a1f3}
  - action: automation.turn_on
    target:
      entity_id: [automation.aircon_on_free_solar, automation.hot_water_on_solar]
  mode: single
- id: '1689001234770'
  alias: Hot water on solar
  trigger:
  - {platform: numeric_state, entity_id: sensor.shellyem_c7f9a2_channel_1_power, below: -3000, for: '00:05:00'}
  - {platform: time, at: '12:30:00'}
  condition:
  - condition: template
    value_template: "{{ (state_attr('automation.hot_water_on_solar', 'last_triggered') or as_datetime(0)) < today_at('00:00') }}"
  action:
  - service: switch.turn_on
    entity_id: switch.hws_contactor
  - delay: "{{ '04:00:00' if is_state('input_boolean.visitors', 'on') else '03:00:00' }}"
  - service: switch.turn_off
    entity_id: switch.hws_contactor
- id: pvoutput_upload
  alias: PVOutput Uploader
  trigger:
    platform: time_pattern
    minutes: /5
    seconds: 0
  condition:
    condition: state
    entity_id: sun.sun
    state: above_horizon
  action:
    service: rest_command.pvoutput
- id: solar_brag
  alias: Solar total for the day
  trigger:
    platform: sun
    event: sunset
    offset: 00:30:00
  action:
    service: notify.mobile_app_sm_s918b
    data_template:
      title: Solar
      message: "Made {{ (states('sensor.fronius_energy_day') | float(0) / 1000) | round(1) }} kWh today"
- id: '1690012987001'
  alias: Frigate driveway
  description: ''
  use_blueprint:
    path: camguy77/frigate_notify.yaml
    input:
      camera: camera.driveway
      notify_service: notify.mobile_app_sm_s918b
      labels: [person, car]
      presence_filter: person.craig
      cooldown: 180
- id: '1690013455218'
  alias: Frigate doorbell Shell
  use_blueprint:
    path: camguy77/frigate_notify.yaml
    input:
      camera: camera.doorbell
      notify_service: notify.mobile_app_michelles_iphone
- id: '1691123009876'
  alias: Driveway floods on person
  triggers:
  - trigger: state
    entity_id: [binary_sensor.driveway_person_occupancy, binary_sensor.driveway_car_occupancy]
    to: 'on'
  conditions:
  - {condition: numeric_state, entity_id: sun.sun, attribute: elevation, below: -3}
  actions:
  - action: light.turn_on
    target: {entity_id: light.driveway_floods}
  - wait_for_trigger:
    - {trigger: state, entity_id: binary_sensor.driveway_person_occupancy, from: 'on', to: 'off', for: {minutes: 2}}
    timeout: {hours: 0, minutes: 10, seconds: 0, milliseconds: 0}
  - action: light.turn_off
    target: {entity_id: light.driveway_floods}
  mode: restart
- id: '1724411098230'
  alias: Prowler at night
  description: after the cars got done over in our street
  trigger:
  - platform: mqtt
    topic: frigate/events
  condition:
  - condition: template
    value_template: "{{ trigger.payload_json['after']['label'] == 'person' and 'near_cars' in trigger.payload_json['after']['entered_zones'] }}"
  - {condition: time, after: '23:30:00', before: '04:30:00'}
  - condition: not
    conditions:
    - condition: or
      conditions:
      - {condition: state, entity_id: input_boolean.party_mode, state: 'on'}
      - condition: template
        value_template: '{{ (now() - states.binary_sensor.front_door.last_changed).total_seconds() < 300 }}'
  action:
  - variables:
      event_id: "{{ trigger.payload_json['after']['id'] }}"
  - service: homeassistant.turn_on
    entity_id: light.driveway_floods, light.backyard_flood, switch.shelly1_98cdac2f11b4
  - service: notify.mobile_app_sm_s918b
    data:
      title: Someone near the cars
      message: "Seen at {{ now().strftime('%-I:%M %p') }}"
      data:
        channel: alarm_stream
        image: /api/frigate/notifications/{{ event_id }}/snapshot.jpg
        actions:
        - {action: SIREN, title: Siren}
        - {action: IGNORE, title: Ignore}
  - wait_for_trigger:
    - {platform: event, event_type: mobile_app_notification_action, event_data: {action: SIREN}}
    - {platform: event, event_type: mobile_app_notification_action, event_data: {action: IGNORE}}
    timeout: 180
  - choose:
    - conditions: "{{ wait.trigger and wait.trigger.event.data.action == 'SIREN' }}"
      sequence:
      - service: siren.turn_on
        target: {entity_id: siren.outside_siren}
        data: {duration: 30}
    - conditions: '{{ not wait.trigger }}'
      sequence:
      - if:
        - {condition: state, entity_id: binary_sensor.driveway_person_occupancy, state: 'on'}
        then:
        - service: tts.cloud_say
          data: {entity_id: media_player.googlehome8832, message: Craig wake up. Someone is still in the driveway.}
  - delay: {minutes: 10}
  - service: homeassistant.turn_off
    entity_id: light.driveway_floods, light.backyard_flood, switch.shelly1_98cdac2f11b4
  mode: single
  max_exceeded: silent
- id: '1726678123409'
  alias: Possum counter
  description: frigate thinks possums are cats
  triggers:
  - trigger: mqtt
    topic: frigate/pool_cam/cat
    payload: '1'
  conditions:
  - {condition: state, entity_id: sun.sun, state: below_horizon}
  actions:
  - action: counter.increment
    target: {entity_id: counter.snakes_and_possums}
- id: frigate_watchdog
  alias: Restart Frigate if it carks it
  trigger:
  - platform: state
    entity_id: camera.driveway
    to: unavailable
    for: {minutes: 10}
  action:
  - service: hassio.addon_restart
    data: {addon: ccab4aaf_frigate}
  - wait_template: "{{ not is_state('camera.driveway', 'unavailable') }}"
    timeout: '00:05:00'
  - service: notify.mobile_app_sm_s918b
    data:
      message: "{{ 'Cameras are back' if wait.completed else 'Cameras still down, go kick the NUC' }}"
- id: '1711100982231'
  alias: Reboot pool cam weekly
  triggers:
  - {trigger: time, at: '03:20:00'}
  conditions:
  - {condition: time, weekday: [wed]}
  actions:
  - action: button.press
    target: {entity_id: button.pool_cam_reboot}
    data: {}
- id: '1692234509871'
  alias: Doorbell
  trigger:
  - {platform: state, entity_id: binary_sensor.doorbell_visitor, from: 'off', to: 'on'}
  action:
  - parallel:
    - service: script.show_doorbell
    - service: notify.google_assistant_sdk
      data: {message: Someone's at the front door}
    - service: notify.mum_and_dad
      data:
        message: Ding dong
        data: {entity_id: camera.doorbell, image: /api/camera_proxy/camera.doorbell}
  mode: single
  max_exceeded: silent
- id: '1713345098112'
  alias: Doorbell colour when porch light on
  triggers:
  - trigger: state
    entity_id: switch.shelly1_98cdac2f11b4
    not_from: [unavailable, unknown]
    to: ['on', 'off']
  actions:
  - action: select.select_option
    target: {entity_id: select.doorbell_day_night_mode}
    data:
      option: "{{ iif(trigger.to_state.state == 'on', 'color', 'auto') }}"
- id: frigate_sensitivity
  alias: Less camera motion when windy
  trigger:
  - {platform: numeric_state, entity_id: weather.capalaba, attribute: wind_speed, above: 28, id: windy}
  - {platform: numeric_state, entity_id: weather.capalaba, attribute: wind_speed, below: 18, id: calm}
  action:
  - service: mqtt.publish
    data:
      topic: frigate/driveway/motion_threshold/set
      payload: "{{ 60 if trigger.id == 'windy' else 30 }}"
      retain: true
- id: '1650098123001'
  alias: Everyone gone arm alarm
  triggers:
  - trigger: state
    entity_id: group.family
    from: home
    to: not_home
    for: {minutes: 8}
  conditions:
  - {condition: state, entity_id: input_boolean.visitors, state: 'off'}
  - "{{ not is_state('device_tracker.nans_iphone', 'home') }}"
  actions:
  - action: script.leave_house
  - variables:
      still_open: "{{ expand('binary_sensor.front_door', 'binary_sensor.back_slider', 'binary_sensor.shed_door') | selectattr('state', 'eq', 'on') | map(attribute='name') | list }}"
  - if:
    - condition: template
      value_template: '{{ still_open | count > 0 }}'
    then:
    - action: notify.mum_and_dad
      data:
        title: Alarm NOT set
        message: "Left open: {{ still_open | join(', ') }}"
    - stop: Something is open
  - if:
    - condition: not
      conditions:
      - {condition: state, entity_id: cover.roller_door, state: closed}
    then:
    - action: cover.close_cover
      target: {entity_id: cover.roller_door}
    - wait_for_trigger:
      - {trigger: state, entity_id: cover.roller_door, to: closed}
      timeout: {seconds: 45}
  - repeat:
      sequence:
      - action: alarm_control_panel.alarm_arm_away
        target: {entity_id: alarm_control_panel.solution_3000}
        continue_on_error: true
      - delay: {seconds: 70}
      until:
      - "{{ is_state('alarm_control_panel.solution_3000', 'armed_away') or repeat.index >= 3 }}"
  - action: notify.mum_and_dad
    data:
      message: "Alarm is {{ states('alarm_control_panel.solution_3000') | replace('_', ' ') }}"
- id: '1650098455902'
  alias: Disarm when we get home
  trigger:
  - platform: zone
    entity_id: person.craig, person.michelle
    zone: zone.home
    event: enter
  condition:
  - {condition: state, entity_id: alarm_control_panel.solution_3000, state: armed_away}
  action:
  - wait_for_trigger:
    - {platform: state, entity_id: cover.roller_door, from: closed}
    - {platform: state, entity_id: lock.front_door, to: unlocked}
    timeout: '00:10:00'
    continue_on_timeout: false
  - service: alarm_control_panel.alarm_disarm
    entity_id: alarm_control_panel.solution_3000
    data: {code: '0000'}
- id: '1650099001238'
  alias: ALARM GOING OFF
  trigger:
  - platform: device
    device_id: '361e5c945001f3db4792b030bc6a426d'
    domain: alarm_control_panel
    entity_id: '857cfc015ec39076c9438905c730f134'
    type: triggered
  action:
  - service: notify.mobile_app_michelles_iphone
    data:
      title: ALARM
      message: "House alarm! Last movement: {{ states('input_text.last_alarm_zone') }}"
      data:
        push:
          sound: {name: default, critical: 1, volume: 1}
  - service: notify.mobile_app_sm_s918b
    data:
      message: TTS
      data: {tts_text: The house alarm is going off, media_stream: alarm_stream_max}
  - service: light.turn_on
    target: {floor_id: [upstairs, downstairs]}
    data: {brightness_pct: 100, transition: 0}
  - repeat:
      for_each: [driveway, doorbell, pool_cam]
      sequence:
      - service: camera.snapshot
        target:
          entity_id: camera.{{ repeat.item }}
        data:
          filename: /config/www/snaps/alarm_{{ repeat.item }}.jpg
  - if:
    - {condition: state, entity_id: input_boolean.holiday_mode, state: 'on'}
    then:
    - service: notify.gmail
      data:
        target: [kev.nextdoor@example.com]
        title: Our alarm is going off
        message: Kev can you stick your head over the fence, cheers
  - repeat:
      until:
      - condition: or
        conditions:
        - {condition: state, entity_id: alarm_control_panel.solution_3000, state: disarmed}
        - '{{ repeat.index > 150 }}'
      sequence:
      - service: light.toggle
        entity_id: light.driveway_floods
      - delay: {seconds: 2}
  - service: light.turn_off
    entity_id: light.driveway_floods
  mode: single
- id: last_zone
  alias: Remember last alarm zone
  trigger:
    platform: state
    entity_id:
    - binary_sensor.zone_1_entry_pir
    - binary_sensor.zone_2
    - binary_sensor.zone_3
    - binary_sensor.zone_5_garage
    to: 'on'
  condition:
    condition: template
    value_template: "{{ states('alarm_control_panel.solution_3000').startswith('armed') }}"
  action:
    service: input_text.set_value
    data_template:
      entity_id: input_text.last_alarm_zone
      value: '{{ trigger.to_state.attributes.friendly_name }}'
  mode: queued
- id: '1722091230044'
  alias: Morning disarm
  description: ''
  triggers:
  - {trigger: state, entity_id: [binary_sensor.zone_3], to: 'on'}
  conditions:
  - {condition: time, after: '05:00:00', before: '09:00:00'}
  - condition: device
    device_id: '361e5c945001f3db4792b030bc6a426d'
    domain: alarm_control_panel
    entity_id: '857cfc015ec39076c9438905c730f134'
    type: is_armed_home
  actions:
  - device_id: '361e5c945001f3db4792b030bc6a426d'
    domain: alarm_control_panel
    entity_id: '857cfc015ec39076c9438905c730f134'
    type: disarm
    code: '0000'
  mode: single
- id: '1661200981733'
  alias: Bedside button
  trigger:
  - platform: event
    event_type: shelly.click
    event_data:
      device_id: 'a237a5a02ef9b0aa263b5e9666f6453c'
  action:
  - choose:
    - conditions: "{{ trigger.event.data.click_type == 'single' }}"
      sequence:
      - service: light.toggle
        entity_id: light.bedside_craig
    - conditions: "{{ trigger.event.data.click_type == 'double' }}"
      sequence:
      - service: fan.toggle
        entity_id: fan.bedroom_fan
    - conditions: "{{ trigger.event.data.click_type == 'long' }}"
      sequence:
      - service: script.goodnight
- id: '1727789012456'
  alias: Forgot to set alarm
  triggers:
  - trigger: time
    at: ['23:00:00', '00:30:00']
  conditions:
  - {condition: state, entity_id: alarm_control_panel.solution_3000, state: disarmed}
  - condition: state
    entity_id: [binary_sensor.zone_2, binary_sensor.rumpus_motion]
    state: 'off'
    for: {minutes: 30}
  - "{{ states('media_player.lounge_chromecast') not in ['playing', 'paused'] }}"
  actions:
  - action: script.turn_on
    target: {entity_id: script.goodnight}
- id: '1645567120098'
  alias: Garage left open
  trigger:
  - platform: device
    device_id: 'a6455b0aae7621b549a661002eb73345'
    domain: cover
    entity_id: cover.roller_door
    type: opened
    for: {hours: 0, minutes: 20, seconds: 0}
  action:
  - service: notify.notify
    data:
      message: Garage door's been up 20 mins
      data:
        tag: garage
        actions:
        - {action: SHUT_GARAGE, title: Shut it}
  - wait_for_trigger:
    - {platform: state, entity_id: cover.roller_door, to: closed}
  - service: notify.notify
    data:
      message: clear_notification
      data: {tag: garage}
  mode: restart
- id: '1645567455123'
  alias: Shut garage from notification
  trigger:
    platform: event
    event_type: mobile_app_notification_action
    event_data:
      action: SHUT_GARAGE
  action:
    service: cover.close_cover
    entity_id: cover.roller_door
- id: '1719982230871'
  alias: NFC sticker in ute
  description: ''
  triggers:
  - trigger: tag
    tag_id: 6b1f0c52-93ad-4e71-b7c4-2e5d80a9f311
  conditions:
  - {condition: zone, entity_id: person.craig, zone: zone.home}
  actions:
  - action: cover.toggle
    metadata: {}
    data: {}
    target: {entity_id: cover.roller_door}
  mode: single
- id: '1645568001922'
  alias: Garage light
  use_blueprint:
    path: homeassistant/motion_light.yaml
    input:
      motion_entity: binary_sensor.zone_5_garage
      light_target: {area_id: garage}
      no_motion_wait: 420
- id: '1645568122051'
  alias: Laundry light sensor
  description: ''
  use_blueprint:
    path: homeassistant/motion_light.yaml
    input:
      motion_entity: binary_sensor.0x00158d0007e3b2a1_occupancy
      light_target: {entity_id: light.laundry}
- id: '1655123098772'
  alias: Craig left work
  use_blueprint:
    path: homeassistant/notify_leaving_zone.yaml
    input:
      person_entity: person.craig
      zone_entity: zone.work
      notify_device: '00db5a69bd08e975600070fd4e3edf6a'
- id: '1676612309845'
  alias: Washing done
  use_blueprint:
    path: sparkysam/appliance_done.yaml
    input:
      power_sensor: sensor.washer_power
      end_minutes: 5
      end_actions:
      - service: script.announce
        data: {message: The washing's finished. Somebody hang it out.}
      - service: input_boolean.turn_on
        target: {entity_id: input_boolean.washing_on_line}
- id: '1677700123498'
  alias: Flat batteries
  use_blueprint:
    path: hafan_nz/flat_batteries.yaml
    input:
      threshold: 15
      day: 6
      actions:
      - action: notify.mobile_app_sm_s918b
        data:
          message: 'Need batteries: {{ sensors }}'
- id: '1716630981204'
  alias: Pantry light
  description: ''
  triggers:
  - {type: opened, device_id: '59d9cb447bb88d3ae8596d22ef77ae39', entity_id: '1fca34c106dc59c37e45c4a6022f1147', domain: binary_sensor, trigger: device}
  conditions: []
  actions:
  - {type: turn_on, device_id: 'deaf556ad4d437f09cb832114f2ef138', entity_id: 'b179fee3c9a3d4f3f462217646967233', domain: light}
  - wait_for_trigger:
    - {type: not_opened, device_id: '59d9cb447bb88d3ae8596d22ef77ae39', entity_id: '1fca34c106dc59c37e45c4a6022f1147', domain: binary_sensor, trigger: device}
    timeout: {hours: 0, minutes: 5, seconds: 0, milliseconds: 0}
  - {type: turn_off, device_id: 'deaf556ad4d437f09cb832114f2ef138', entity_id: 'b179fee3c9a3d4f3f462217646967233', domain: light}
  mode: restart
- id: hall_night
  alias: Hallway loo run
  mode: restart
  trigger:
  - {platform: state, entity_id: binary_sensor.zone_3, to: 'on'}
  condition:
  - condition: or
    conditions:
    - {condition: sun, after: sunset}
    - {condition: sun, before: sunrise, before_offset: '00:15:00'}
  action:
  - service: light.turn_on
    data_template:
      entity_id: light.hallway
      brightness: '{% if now().hour >= 22 or now().hour < 5 %}15{% else %}200{% endif %}'
  - wait_template: "{{ is_state('binary_sensor.zone_3', 'off') }}"
  - delay: '00:02'
  - service: light.turn_off
    data: {entity_id: light.hallway, transition: 4}
- id: '1714409812376'
  alias: Ensuite fan steam
  triggers:
  - {trigger: numeric_state, entity_id: sensor.ensuite_humidity, above: 82}
  conditions:
  - {condition: device, type: is_on, device_id: 'adecf2a98f41c9b2f44e8d4b8270e1e7', entity_id: '351781cd842fb6b1d503edeb94935bdc', domain: light}
  actions:
  - {type: turn_on, device_id: 'adecf2a98f41c9b2f44e8d4b8270e1e7', entity_id: 'cf3934d852b4b784653c503777bafa28', domain: switch}
  - wait_for_trigger:
    - {trigger: numeric_state, entity_id: sensor.ensuite_humidity, below: 72}
    timeout: {minutes: 30}
    continue_on_timeout: true
  - {type: turn_off, device_id: 'adecf2a98f41c9b2f44e8d4b8270e1e7', entity_id: 'cf3934d852b4b784653c503777bafa28', domain: switch}
- id: ghd_off
  alias: Straightener off
  trigger:
    platform: state
    entity_id: switch.ghd_plug
    to: 'on'
    for: 00:25:00
  action:
    service: homeassistant.turn_off
    entity_id: switch.ghd_plug
- id: towel_rail
  alias: Towel rail follows schedule
  trigger:
    platform: state
    entity_id: schedule.towel_rail
  action:
    service_template: "switch.turn_{{ 'on' if is_state('schedule.towel_rail', 'on') else 'off' }}"
    entity_id: switch.towel_rail
- id: '1721198023451'
  alias: Coffee machine before my alarm
  triggers:
  - trigger: time
    at:
      entity_id: sensor.sm_s918b_next_alarm
      offset: '-00:20:00'
  conditions:
  - {condition: state, entity_id: person.craig, state: home}
  - '{{ now().hour < 9 }}'
  actions:
  - action: switch.turn_on
    target: {entity_id: switch.coffee_machine}
- id: '1709987120345'
  alias: Morning briefing
  description: kids hate this
  triggers:
  - {trigger: state, entity_id: binary_sensor.zone_2, to: 'on'}
  conditions:
  - {condition: time, after: '06:45:00', before: '08:15:00'}
  - {condition: state, entity_id: binary_sensor.workday_sensor, state: 'on'}
  - condition: template
    value_template: "{{ as_timestamp(now()) - as_timestamp(state_attr('automation.morning_briefing', 'last_triggered'), 0) > 43200 }}"
  actions:
  - action: weather.get_forecasts
    target: {entity_id: weather.capalaba}
    data: {type: daily}
    response_variable: wx
  - action: calendar.get_events
    target: {entity_id: calendar.family}
    data:
      duration: {hours: 14}
    response_variable: agenda
  - action: script.announce
    data:
      message: >-
        G'day. Top of {{ wx['weather.capalaba'].forecast[0].temperature }} today and
        the pool is {{ states('sensor.shelly_addon_temperature_1') | int(0) }} degrees.
        {% for e in agenda['calendar.family'].events %}{{ e.summary }}. {% else %}Nothing on the calendar.{% endfor %}
  - delay: 20
  - if:
    - {condition: state, entity_id: calendar.school_holidays, state: 'off'}
    then:
    - choose:
      - conditions:
        - {condition: numeric_state, entity_id: sensor.capalaba_rain_chance_0, above: 60}
        sequence:
        - action: script.announce
          data: {message: Take a brolly}
      - conditions:
        - {condition: numeric_state, entity_id: sensor.capalaba_uv_max_index_0, above: 7}
        sequence:
        - action: script.announce
          data: {message: Hats and sunscreen you two}
    - if:
      - {condition: time, weekday: [tue, thu]}
      then:
      - action: script.announce
        data: {message: Sports uniform today, speaker: media_player.lachie_mini}
  - action: media_player.play_media
    target: {entity_id: media_player.nesthub4f21}
    data:
      media_content_id: http://radio.example.com/triplem.aac
      media_content_type: music
- id: '1680012398761'
  alias: Bin night
  triggers:
  - trigger: calendar
    entity_id: calendar.redland_bins
    event: start
    offset: '-6:0:0'
  actions:
  - action: input_boolean.turn_off
    target: {entity_id: input_boolean.bins_out}
  - repeat:
      count: 4
      sequence:
      - {condition: state, entity_id: input_boolean.bins_out, state: 'off'}
      - action: notify.mobile_app_lachies_phone
        data:
          title: BINS
          message: '{{ trigger.calendar_event.summary }} tonight. No bins no pocket money'
      - delay: {minutes: 40}
- id: bins_gate
  alias: Bins done when side gate opens
  trigger:
  - {platform: state, entity_id: binary_sensor.side_gate, to: 'on'}
  condition:
  - condition: template
    value_template: '{{ now().weekday() == 1 and now().hour >= 16 }}'
  action:
  - service: input_boolean.turn_on
    entity_id: input_boolean.bins_out
- id: '1700456123987'
  alias: BOM storm warning
  description: from the aussie HA discord
  trigger:
  - platform: state
    entity_id: sensor.capalaba_warnings
    attribute: warnings
  variables:
    titles: "{{ (state_attr('sensor.capalaba_warnings', 'warnings') or []) | map(attribute='title') | join('. ') }}"
  condition:
  - condition: template
    value_template: '{{ trigger.to_state.state | int(0) > trigger.from_state.state | int(0) }}'
  - condition: template
    value_template: "{{ 'Marine' not in titles }}"
  action:
  - service: notify.notify
    data: {title: BOM warning, message: '{{ titles }}'}
  - choose:
    - conditions:
      - "{{ 'thunderstorm' in titles | lower }}"
      sequence:
      - service: cover.open_cover
        entity_id: cover.ziptrak
      - if:
        - {condition: state, entity_id: input_boolean.swimming, state: 'on'}
        then:
        - service: tts.cloud_say
          entity_id: media_player.alfresco_speaker
          data: {message: Storm coming. Everybody out of the pool., language: en-AU}
      - if:
        - condition: and
          conditions:
          - {condition: state, entity_id: binary_sensor.driveway_car_occupancy, state: 'on'}
          - {condition: state, entity_id: group.family, state: home}
        then:
        - service: notify.mum_and_dad
          data: {message: Could be hail. Get the car under cover}
    - conditions:
      - "{{ titles is search('Cyclone|Flood') }}"
      sequence:
      - service: script.1668412233901
      - service: input_select.select_option
        data: {entity_id: input_select.pool_mode, option: Service}
    default:
    - service: persistent_notification.create
      data: {title: BOM, message: '{{ titles }}', notification_id: bom}
  mode: queued
- id: rain_washing
  alias: Get the washing in
  trigger:
    platform: state
    entity_id: weather.capalaba
    to: [rainy, pouring, lightning-rainy]
  condition:
    condition: state
    entity_id: input_boolean.washing_on_line
    state: 'on'
  action:
    service: notify.google_assistant_sdk
    data:
      message: It's raining, get the washing off the line!
- id: '1705523409812'
  alias: Arvo sun blinds
  triggers:
  - {trigger: numeric_state, entity_id: sun.sun, attribute: azimuth, above: 255}
  conditions:
  - condition: template
    value_template: "{{ states('sensor.capalaba_temp') | float(0) > 27 and state_attr('weather.capalaba', 'wind_speed') | float(0) < 35 }}"
  actions:
  - action: cover.set_cover_position
    target:
      entity_id: [cover.ziptrak, cover.lounge_blind]
    data: {position: 20}
  - wait_for_trigger:
    - {trigger: sun, event: sunset}
  - action: cover.open_cover
    target: {area_id: alfresco}
- id: '1696678901234'
  alias: Sprinklers
  triggers:
  - {trigger: sun, event: sunrise, offset: '-00:45:00'}
  conditions:
  - {condition: time, weekday: [mon, thu, sat]}
  - {condition: numeric_state, entity_id: sensor.capalaba_rain_since_9am, below: 3}
  - condition: not
    conditions:
    - {condition: numeric_state, entity_id: sensor.capalaba_rain_chance_0, above: 70}
  actions:
  - action: script.water_zone
    data: {valve: valve.vege_patch, minutes: 10}
  - if:
    - {condition: numeric_state, entity_id: sensor.tank_level, above: 25}
    then:
    - action: script.water_zone
      data:
        valve: valve.front_lawn
        minutes: "{{ states('input_number.sprinkler_minutes') | int + (5 if states('sensor.capalaba_temp_max_0') | int(0) > 32 else 0) }}"
    else:
    - action: notify.mobile_app_sm_s918b
      data:
        message: "Skipped the lawn, tank's at {{ states('sensor.tank_level') }}%"
- id: beer_fridge
  alias: BEER FRIDGE EMERGENCY
  trigger:
    platform: numeric_state
    entity_id: sensor.beer_fridge_temp
    above: 9
    for:
      minutes: 30
  action:
  - device_id: '67faa54c6fb7187afba4f8402aeaa270'
    domain: mobile_app
    type: notify
    title: Code red
    message: Beer fridge is warm
- id: '1717761209834'
  alias: At Bunnings
  triggers:
  - {trigger: zone, entity_id: person.craig, zone: zone.bunnings, event: enter}
  conditions:
  - "{{ states('todo.bunnings') | int(0) > 0 }}"
  actions:
  - action: todo.get_items
    target: {entity_id: todo.bunnings}
    data: {status: needs_action}
    response_variable: stuff
  - action: notify.mobile_app_sm_s918b
    data:
      title: Not just a snag
      message: "{{ stuff['todo.bunnings']['items'] | map(attribute='summary') | join(', ') }}"
- id: kids_home
  alias: Kids home from school
  trigger:
  - platform: state
    entity_id: person.lachie, person.tayla
    to: home
  condition:
  - {condition: time, after: '14:45:00', before: '17:00:00', weekday: [mon, tue, wed, thu, fri]}
  - condition: template
    value_template: "{{ not is_state('person.michelle', 'home') }}"
  action:
  - service: notify.mobile_app_michelles_iphone
    data_template:
      message: "{{ trigger.to_state.name }} got home at {{ now().strftime('%H:%M') }}"
  mode: queued
- id: '1723312098456'
  alias: Kids bedtime
  description: ''
  triggers:
  - {trigger: time, at: input_datetime.kids_bedtime}
  conditions:
  - condition: state
    entity_id: [calendar.school_holidays, input_boolean.visitors]
    state: 'off'
  actions:
  - alias: Later on weekends
    if:
    - {condition: time, weekday: [fri, sat]}
    then:
    - delay: {hours: 1}
  - repeat:
      for_each:
      - {who: Lachie, speaker: media_player.lachie_mini}
      - {who: Tayla, speaker: media_player.tayla_mini}
      sequence:
      - action: tts.speak
        target: {entity_id: tts.google_translate_en_com_au}
        data:
          cache: true
          media_player_entity_id: '{{ repeat.item.speaker }}'
          message: '{{ repeat.item.who }}, ten minutes. Brush your teeth.'
  - delay: {hours: 0, minutes: 10, seconds: 0, milliseconds: 0}
  - action: switch.turn_off
    metadata: {}
    data: {}
    target: {entity_id: switch.lachie_ps5_internet}
  - action: light.turn_off
    data: {transition: 30}
    target: {label_id: kids}
  - alias: Tayla night light
    if:
    - {condition: state, entity_id: person.tayla, state: home}
    then:
    - delay: 35
    - action: light.turn_on
      target: {entity_id: light.mirabella_genio_bulb_3}
      data: {brightness_pct: 4, color_name: pink}
    - action: google_assistant_sdk.send_text_command
      enabled: false
      data: {command: play rain sounds on Tayla Mini}
    - repeat:
        while:
        - {condition: state, entity_id: binary_sensor.zone_3, state: 'on'}
        sequence:
        - delay: {minutes: 5}
    - delay: {minutes: 45}
    - action: light.turn_off
      target: {area_id: taylas_room}
  mode: single
- id: '1723312455001'
  alias: PS5 back on
  triggers:
  - {trigger: time, at: '07:00:00', id: weekend}
  - {trigger: time, at: '16:30:00', id: arvo}
  conditions:
  - or:
    - {condition: trigger, id: arvo}
    - {condition: state, entity_id: binary_sensor.workday_sensor, state: 'off'}
  actions:
  - action: switch.turn_on
    target: {entity_id: switch.lachie_ps5_internet}
- id: lachie_volume
  alias: Turn it down Lachie
  trigger:
  - platform: state
    entity_id: media_player.lachie_mini
    attribute: volume_level
  condition:
  - condition: template
    value_template: "{{ state_attr('media_player.lachie_mini', 'volume_level') | float(0) > 0.65 }}"
  action:
  - service: media_player.volume_set
    data: {entity_id: media_player.lachie_mini, volume_level: 0.5}
- id: '1725509812300'
  alias: Lachie phone nearly flat
  triggers:
  - {trigger: numeric_state, entity_id: sensor.lachies_phone_battery_level, below: 12}
  conditions:
  - not:
    - {condition: state, entity_id: person.lachie, state: home}
  actions:
  - action: notify.mum_and_dad
    data:
      message: "Lachie's phone is about to die. Last seen: {{ states('person.lachie') }}"
- id: '1710023987612'
  alias: Dinner bell
  triggers:
  - {trigger: state, entity_id: input_button.dinner_bell}
  - trigger: conversation
    command: [dinner is ready, 'tell the kids (dinner|tea) is ready']
  actions:
  - action: media_player.media_pause
    target: {area_id: [lachies_room, taylas_room]}
    continue_on_error: true
  - action: script.turn_on
    target: {entity_id: script.announce}
    data:
      variables:
        speaker: media_player.all_speakers
        message: "{{ ['Dinner is ready', 'Grubs up', 'Come and get it or Bundy does'] | random }}"
  - repeat:
      count: 6
      sequence:
      - action: light.toggle
        target: {entity_id: light.lachie_led_strip}
        data: {transition: 0}
      - delay: {milliseconds: 700}
- id: dog_fed_check
  alias: Has anyone fed the dog
  trigger:
    platform: time
    at: '18:45:00'
  condition:
    condition: template
    value_template: "{{ is_state('input_boolean.dog_fed', 'off') and is_state('input_boolean.holiday_mode', 'off') }}"
  action:
    service: notify.notify
    data:
      message: Bundy hasn't been fed
- id: midnight_reset
  alias: Midnight reset
  trigger:
    platform: time
    at: '00:00:01'
  action:
    service: input_boolean.turn_off
    data:
      entity_id: input_boolean.dog_fed, input_boolean.washing_on_line, input_boolean.swimming
- id: '1728834509123'
  alias: Alfresco wall button
  triggers:
  - trigger: state
    entity_id: event.shelly_i4_alfresco_input_1
    not_from: unavailable
  actions:
  - choose:
    - conditions:
      - {condition: state, entity_id: event.shelly_i4_alfresco_input_1, attribute: event_type, state: single_push}
      sequence:
      - action: light.toggle
        target: {entity_id: light.alfresco}
    - conditions:
      - {condition: state, entity_id: event.shelly_i4_alfresco_input_1, attribute: event_type, state: double_push}
      sequence:
      - action: scene.turn_on
        target: {entity_id: scene.bbq}
        metadata: {}
    default:
    - action: homeassistant.turn_off
      target: {area_id: alfresco}
- id: mozzie
  alias: Mozzie zapper
  trigger:
  - {platform: state, entity_id: light.alfresco, to: 'on'}
  condition:
  - condition: template
    value_template: '{{ now().month >= 10 or now().month <= 4 }}'
  action:
  - service: homeassistant.turn_on
    entity_id: [switch.arlec_plug_2, fan.alfresco_fan]
  - wait_for_trigger:
      platform: state
      entity_id: light.alfresco
      to: 'off'
  - service: homeassistant.turn_off
    entity_id: [switch.arlec_plug_2, fan.alfresco_fan]
- id: '1703900812765'
  alias: Party mode
  triggers:
  - {trigger: state, entity_id: input_boolean.party_mode, to: 'on'}
  actions:
  - action: automation.turn_off
    target:
      entity_id: [automation.not_cooling_the_whole_street, automation.forgot_to_set_alarm, automation.frigate_driveway]
  - scene: scene.bbq
  - action: google_assistant_sdk.send_text_command
    data: {command: play Aussie pub rock on Alfresco Speaker}
  - wait_for_trigger:
    - {trigger: state, entity_id: input_boolean.party_mode, to: 'off'}
    - {trigger: time, at: '02:00:00'}
  - action: automation.turn_on
    target:
      entity_id: [automation.not_cooling_the_whole_street, automation.forgot_to_set_alarm, automation.frigate_driveway]
  - action: input_boolean.turn_off
    target: {entity_id: input_boolean.party_mode}
- id: '1671002233445'
  alias: Netflix dims lights
  trigger:
  - {platform: state, entity_id: media_player.lounge_chromecast, to: playing, for: {seconds: 15}}
  condition:
  - condition: template
    value_template: "{{ state_attr('media_player.lounge_chromecast', 'app_name') in ['Netflix', 'Stan', 'Disney+'] }}"
  - {condition: sun, after: sunset}
  action:
  - service: scene.turn_on
    target: {entity_id: scene.movie}
    data: {transition: 3}
- id: '1730012876543'
  alias: Lounge lamp dusk
  triggers:
  - {trigger: numeric_state, entity_id: sun.sun, attribute: elevation, below: 4}
  conditions:
  - "{{ states('zone.home') | int > 0 }}"
  actions:
  - action: light.turn_on
    metadata: {}
    data: {color_temp_kelvin: 2700, brightness_pct: 70, transition: 60}
    target: {entity_id: light.lounge_lamp_2}
- id: holiday_lights
  alias: Look like we're home
  trigger:
  - {platform: sun, event: sunset, offset: '00:20:00'}
  condition:
  - {condition: state, entity_id: input_boolean.holiday_mode, state: 'on'}
  action:
  - repeat:
      while:
      - {condition: time, before: '22:30:00', after: '16:00:00'}
      - {condition: state, entity_id: input_boolean.holiday_mode, state: 'on'}
      sequence:
      - variables:
          pick: "{{ ['light.kitchen_downlights', 'light.rumpus', 'light.bedside_shell', 'light.entry'] | random }}"
      - service: light.turn_on
        data_template: {entity_id: '{{ pick }}'}
      - delay: '00:{{ range(12, 45) | random }}:00'
      - service: light.turn_off
        data_template: {entity_id: '{{ pick }}'}
- id: '1719900456781'
  alias: Holiday mode from calendar
  triggers:
  - {trigger: calendar, event: start, entity_id: calendar.family, id: going}
  - {trigger: calendar, event: end, entity_id: calendar.family, offset: '-4:0:0', id: back}
  conditions:
  - condition: template
    value_template: "{{ 'straddie' in trigger.calendar_event.summary | lower or 'camping' in trigger.calendar_event.summary | lower }}"
  actions:
  - if:
    - {condition: trigger, id: going}
    then:
    - action: input_boolean.turn_on
      target: {entity_id: input_boolean.holiday_mode}
    - action: automation.turn_off
      target: {entity_id: automation.hot_water_on_solar}
    else:
    - action: input_boolean.turn_off
      target: {entity_id: input_boolean.holiday_mode}
    - action: automation.turn_on
      target: {entity_id: automation.hot_water_on_solar}
    - action: automation.trigger
      target: {entity_id: automation.hot_water_on_solar}
      data: {skip_condition: true}
  - action: notify.notify
    data:
      message: "Holiday mode is {{ states('input_boolean.holiday_mode') }}"
  mode: queued
- id: '1701234000912'
  alias: Xmas lights
  triggers:
  - {trigger: sun, event: sunset, offset: 0, id: 'on'}
  - {trigger: time, at: '22:30:00', id: 'off'}
  conditions:
  - condition: template
    value_template: '{{ now().month == 12 or (now().month == 1 and now().day <= 6) }}'
  actions:
  - action: switch.turn_{{ trigger.id }}
    target: {label_id: xmas}
- id: '1660087123450'
  alias: Smoke alarm
  trigger:
  - {platform: state, entity_id: binary_sensor.smoke_alarms, to: 'on'}
  action:
  - service: light.turn_on
    entity_id: all
  - service: climate.turn_off
    entity_id: climate.daikinap41872, climate.rumpus_sensibo
  - service: notify.notify
    data: {title: FIRE, message: Smoke alarms are going off at home}
  - condition: state
    entity_id: group.family
    state: home
  - service: lock.unlock
    entity_id: lock.front_door
  - service: tts.cloud_say
    data: {entity_id: media_player.all_speakers, message: Smoke detected. Get out and meet at the letterbox.}
- id: '1708123450987'
  alias: New Automation
  description: ''
  triggers:
  - {type: moist, device_id: '2a413f1314ba22b657a3d843a80a0288', entity_id: 'cf9038e44de3b5702506a9892c05d35f', domain: binary_sensor, trigger: device}
  conditions: []
  actions:
  - action: notify.notify
    metadata: {}
    data: {message: water on laundry floor}
  mode: single
- id: '1712298765001'
  alias: Vacuum when alarm set
  triggers:
  - {trigger: state, entity_id: alarm_control_panel.solution_3000, to: armed_away, for: {minutes: 5}}
  conditions:
  - condition: template
    value_template: "{{ is_state('vacuum.sir_sucksalot', 'docked') and now() - states.vacuum.sir_sucksalot.last_changed > timedelta(hours=20) }}"
  - condition: time
    after: '09:00:00'
    before: '15:00:00'
    enabled: false
  actions:
  - action: vacuum.start
    target: {entity_id: vacuum.sir_sucksalot}
- id: shed_webhook
  alias: Shed knock off button
  trigger:
  - platform: webhook
    webhook_id: shed-knock-off-button
    allowed_methods: [GET, POST]
    local_only: true
  action:
  - service: switch.turn_off
    target:
      device_id: '8c23237c9c7a1e7727ba83cafeed1011'
- id: nbn_down
  alias: NBN down again
  trigger:
  - {platform: state, entity_id: binary_sensor.nbn_ping, from: 'on', to: 'off', for: {minutes: 6}}
  action:
  - repeat:
      sequence:
      - service: button.press
        entity_id: button.router_restart
      - wait_template: "{{ is_state('binary_sensor.nbn_ping', 'on') }}"
        timeout: {minutes: 15}
      until: '{{ wait.completed or repeat.index == 3 }}'
  - service: persistent_notification.create
    data_template:
      title: NBN
      message: "Dropped out at {{ as_timestamp(trigger.to_state.last_changed) | timestamp_custom('%H:%M') }}"
- id: startup_stuff
  alias: HA started
  initial_state: true
  trigger:
    platform: homeassistant
    event: start
  action:
  - service: frontend.set_theme
    data: {name: default}
  - delay: 60
  - service: google_assistant.request_sync
  - service: cast.show_lovelace_view
    data: {entity_id: media_player.nesthub4f21, dashboard_path: lovelace-hub, view_path: pool}
- id: '1664409871234'
  alias: Sunday backup
  trigger:
  - {platform: time, at: '02:30:00'}
  condition:
  - condition: template
    value_template: "{{ now().strftime('%A') == 'Sunday' }}"
  action:
  - service: shell_command.delete_old_snapshots
  - service: hassio.backup_full
    data_template:
      name: "weekly_{{ now().strftime('%d-%m-%Y') }}"
- id: '1731100234987'
  alias: Who turned the pump off
  description: found on reddit, not sure it works
  triggers:
  - trigger: event
    event_type: call_service
    event_data: {domain: switch, service: turn_off}
  conditions:
  - "{{ 'switch.pool_pump' in trigger.event.data.service_data.get('entity_id', []) }}"
  - '{{ trigger.event.context.user_id is not none }}'
  actions:
  - action: logbook.log
    data:
      name: Pool pump
      entity_id: switch.pool_pump
      message: "turned off by {{ states.person | selectattr('attributes.user_id', 'eq', trigger.event.context.user_id) | map(attribute='name') | first | default('someone') }}"
- id: '1706678123000'
  alias: Front door auto lock
  triggers:
  - {trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 10}}
  - {trigger: state, entity_id: binary_sensor.front_door, from: 'on', to: 'off', for: {minutes: 3}}
  conditions:
  - {condition: state, entity_id: binary_sensor.front_door, state: 'off'}
  actions:
  - action: lock.lock
    metadata: {}
    data: {}
    target: {entity_id: lock.front_door}
- id: ha_update
  alias: Update available notification
  initial_state: false
  trigger:
    platform: state
    entity_id: update.home_assistant_core_update
    attribute: latest_version
  condition:
    condition: template
    value_template: "{{ not trigger.to_state.attributes.latest_version.endswith('.0') }}"
  action:
    service: notify.gmail
    data_template:
      title: Home Assistant update
      message: "{{ state_attr('update.home_assistant_core_update', 'latest_version') }} is out. Read the breaking changes this time."
