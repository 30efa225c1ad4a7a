announce:
  alias: Announce
  mode: queued
  fields:
    message: {description: What to say, required: true, selector: {text: {}}}
  sequence:
    - condition: state
      entity_id: input_boolean.sleeping
      state: 'off'
    - action: media_player.volume_set
      target: {entity_id: media_player.kitchen_sonos}
      data:
        volume_level: 0.35
    - action: tts.speak
      target: {entity_id: tts.piper}
      data:
        media_player_entity_id: media_player.kitchen_sonos
        message: '{{ message }}'
downstairs_off:
  alias: Downstairs off
  sequence:
    - action: light.turn_off
      target: {floor_id: ground_floor}
    - service: media_player.turn_off
      entity_id: media_player.lg_webos_tv, media_player.denon_avr_x1600h
    - service: media_player.media_pause
      entity_id: media_player.kitchen_sonos
      continue_on_error: true
cinema_on:
  alias: Cinema on
  sequence:
    - service: switch.turn_on
      entity_id: switch.on_off_plug_in_unit_3
    - service: wake_on_lan.send_magic_packet
      data: {mac: 'a8:23:fe:10:4c:77'}
    - service: media_player.turn_on
      entity_id: media_player.denon_avr_x1600h
    - wait_template: "{{ is_state('media_player.lg_webos_tv', 'on') }}"
      timeout: 30
    - service: media_player.select_source
      data: {entity_id: media_player.lg_webos_tv, source: Kodi}
ventilation_boost:
  alias: Boost ventilation
  mode: restart
  fields:
    minutes: {description: How long, example: 20}
  sequence:
    - action: fan.set_preset_mode
      target: {entity_id: fan.itho_cve}
      data: {preset_mode: high}
    - action: timer.start
      target: {entity_id: timer.ventilation_boost}
      data:
        duration: '{{ (minutes | default(20) | int) * 60 }}'
ev_start:
  alias: EV start charging
  fields:
    amps: {description: Charge current, example: 16}
  sequence:
    - action: number.set_value
      target: {entity_id: number.alfen_max_current}
      data:
        value: '{{ amps | default(16) }}'
    - delay: 3
    - action: switch.turn_on
      target: {entity_id: switch.alfen_charging}
driveway_photo:
  alias: Send driveway photo
  sequence:
    - service: camera.snapshot
      data: {entity_id: camera.driveway, filename: /config/tmp/driveway.jpg}
    - delay: '00:00:01'
    - service: telegram_bot.send_photo
      data_template:
        file: /config/tmp/driveway.jpg
        caption: "{{ caption | default('Driveway') }}"
