announce:
  alias: Announce on Googles
  mode: queued
  fields:
    message: {description: What to say, required: true, selector: {text: {}}}
    speaker: {description: Which one, selector: {entity: {domain: media_player}}}
  sequence:
  - condition: time
    after: '06:30:00'
    before: '21:30:00'
  - service: media_player.volume_set
    target:
      entity_id: "{{ speaker | default('media_player.nesthub4f21') }}"
    data:
      volume_level: 0.6
  - service: tts.speak
    target:
      entity_id: tts.google_translate_en_com_au
    data:
      media_player_entity_id: "{{ speaker | default('media_player.nesthub4f21') }}"
      message: '{{ message }}'
goodnight:
  alias: Goodnight
  sequence:
  - action: light.turn_off
    target:
      floor_id: downstairs
  - action: lock.lock
    target:
      entity_id: lock.front_door
  - if:
    - condition: state
      entity_id: cover.roller_door
      state: open
    then:
    - action: cover.close_cover
      target:
        entity_id: cover.roller_door
    - delay: 25
  - action: alarm_control_panel.alarm_arm_home
    target:
      entity_id: alarm_control_panel.solution_3000
'1668412233901':
  alias: Pool all off
  sequence:
  - service: switch.turn_off
    entity_id: switch.shellyplus1_a8032ab9e410_switch_0, switch.pool_solar_pump
  - delay: '00:02:00'
  - service: switch.turn_off
    entity_id: switch.pool_pump
leave_house:
  alias: Leaving house
  sequence:
  - action: homeassistant.turn_off
    target:
      label_id: off_when_out
  - action: light.turn_off
    target:
      floor_id: [upstairs, downstairs]
  - action: climate.turn_off
    target:
      entity_id: [climate.daikinap41872, climate.rumpus_sensibo]
  - action: lock.lock
    target:
      entity_id: lock.front_door
water_zone:
  alias: Water a zone
  mode: queued
  fields:
    valve: {selector: {entity: {domain: valve}}}
    minutes: {selector: {number: {min: 1, max: 60}}}
  sequence:
  - action: valve.open_valve
    target:
      entity_id: '{{ valve }}'
  - delay:
      minutes: '{{ minutes }}'
  - action: valve.close_valve
    target:
      entity_id: '{{ valve }}'
show_doorbell:
  alias: Show doorbell on hub
  sequence:
  - service: camera.play_stream
    data:
      entity_id: camera.doorbell
      media_player: media_player.nesthub4f21
  - delay: '00:00:45'
  - service: media_player.turn_off
    entity_id: media_player.nesthub4f21
