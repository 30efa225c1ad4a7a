announce:
  alias: Alexa announce
  mode: queued
  fields:
    message:
      description: What to say
      required: true
      selector: {text: {}}
    where:
      description: Which Echos (downstairs if left out)
  sequence:
    - condition: state
      entity_id: input_boolean.announcements
      state: 'on'
    - action: notify.alexa_media
      data:
        message: '{{ message }}'
        target: "{{ where | default(['media_player.kitchen_echo_show', 'media_player.gareth_s_echo_dot']) }}"
        data: {type: announce}
    - delay: 4
goodnight:
  alias: Goodnight
  sequence:
    - action: light.turn_off
      target: {floor_id: ground_floor}
    - action: media_player.turn_off
      target: {entity_id: media_player.lg_webos_tv_oled55c1}
      continue_on_error: true
    - action: lock.lock
      target: {entity_id: lock.front_door}
    - action: input_select.select_option
      target: {entity_id: input_select.house_mode}
      data: {option: Night}
boost_heating:
  alias: Boost heating
  fields:
    minutes: {description: How long for, example: 30}
  sequence:
    - service: tado.set_climate_timer
      data_template:
        entity_id: climate.lounge
        temperature: 21
        time_period: "{{ timedelta(minutes=minutes | default(30) | int) | string }}"
flash_lamp:
  alias: Flash the floor lamp
  fields:
    colour: {example: red}
  sequence:
    - service: scene.create
      data:
        scene_id: lamp_before_flash
        snapshot_entities: [light.hue_color_lamp_1]
    - repeat:
        count: 3
        sequence:
          - service: light.turn_on
            entity_id: light.hue_color_lamp_1
            data: {color_name: "{{ colour | default('blue') }}", brightness: 255, transition: 0}
          - delay: 1
          - service: light.turn_off
            entity_id: light.hue_color_lamp_1
          - delay: 1
    - service: scene.turn_on
      entity_id: scene.lamp_before_flash
'1672745519034':
  alias: Alfie bedtime
  sequence:
    - service: cover.close_cover
      target: {entity_id: cover.fyrtur_alfie}
    - service: light.turn_on
      target: {entity_id: light.nursery_hue_go}
      data: {rgb_color: [255, 120, 20], brightness_pct: 25}
    - service: media_player.play_media
      target: {entity_id: media_player.alfie_echo}
      data: {media_content_type: custom, media_content_id: play rain sounds for 45 minutes}
  mode: single
shut_up_shop:
  alias: Shut up shop
  sequence:
    - action: light.turn_off
      target:
        floor_id: [ground_floor, first_floor]
    - action: switch.turn_off
      target:
        entity_id: [switch.0xa4c138d07be3519f, switch.electric_blanket]
    - if:
        - condition: state
          entity_id: binary_sensor.front_door_contact
          state: 'off'
      then:
        - action: lock.lock
          target: {entity_id: lock.front_door}
