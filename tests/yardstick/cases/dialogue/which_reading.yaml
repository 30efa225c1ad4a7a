# Requests that can be read in two ways, such as once or every day. Model-written and model-labelled.

- id: tablet-reminder-daily
  rarely: true
  home: bungalow
  say: Remind me at 7:30pm to give the dog his tablet
  knows:
    - {wants: choice, say: every day}
  reference:
    triggers: [{trigger: time, at: "19:30:00"}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Give the dog his tablet}}]
  check:
    - at 19:29
    - at 19:30 -> notifies person.tash "tablet"
    - at 19:29
    - at 19:30 -> notifies person.tash "tablet"

- id: vitamin-choice
  rarely: true
  home: condo
  say: "remind me at 1pm to take my vitamin D"
  knows: [{wants: choice, say: "every day"}]
  reference:
    - triggers: [{trigger: time, at: "13:00:00"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "Take your vitamin D"}}]
  check:
    - at 12:59
    - at 13:00 -> notifies person.noor "vitamin"
    - at 12:59
    - at 13:00 -> notifies person.noor "vitamin"

- id: remind-phone-elspeth
  rarely: true
  home: cottage
  say: Remind me at 6pm to phone Elspeth
  knows:
    - {wants: choice, say: every day}
  reference: {triggers: [{trigger: time, at: '18:00:00'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Phone Elspeth}}]}
  check:
    - 'at 17:59'
    - 'at 18:00 -> notifies person.moira "Elspeth"'
    - 'at 18:00 -> notifies person.moira "Elspeth"'

- id: pills-missed
  rarely: true
  home: loft
  now: '2027-04-12 22:00'
  say: 'If the pill box hasn''t been opened by 10 am, please send Yanti a message to check on the medicine'
  knows: [{wants: choice, say: every day}]
  reference: {triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: template, value_template: '{{ states.binary_sensor.pill_box.last_changed < today_at(''00:00'') }}'}], actions: [{action: notify.mobile_app_vivo_y17, data: {message: Check on the medicine}}]}
  check:
    - "at 08:00; binary_sensor.pill_box = on; binary_sensor.pill_box = off; at 10:05"
    - "at 09:59"
    - "at 10:00 -> notifies person.yanti"

- id: drink-water
  rarely: true
  home: loft
  now: '2027-04-12 07:00'
  say: every 2 hours from 10am to 5pm say please drink some water on the grandparents speaker
  knows: [{wants: choice, say: every day}]
  reference: {triggers: [{trigger: time, at: ['10:00:00', '12:00:00', '14:00:00', '16:00:00']}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.gp_speaker, message: please drink some water}}]}
  check:
    - "at 09:59"
    - "at 10:00 -> announces media_player.gp_speaker \"drink some water\""
    - "at 11:59"
    - "at 12:00 -> announces media_player.gp_speaker \"drink some water\""
    - "at 13:59"
    - "at 14:00 -> announces media_player.gp_speaker \"drink some water\""
    - "at 15:59"
    - "at 16:00 -> announces media_player.gp_speaker \"drink some water\""
    - "at 22:30"

- id: back-door-hasn-opened
  rarely: true
  home: semi
  say: If the back door hasn't been opened by 9am, message Owen that the dog needs letting out
  now: 2027-04-12 23:00
  reference:
    triggers: [{trigger: time, at: "09:00:00"}]
    conditions: [{condition: template, value_template: "{{ is_state('binary_sensor.back_door', 'off') and states.binary_sensor.back_door.last_changed < today_at('00:00') }}"}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The dog needs letting out}}]
  knows: [{wants: choice, say: every day}]
  check:
    - at 07:30; binary_sensor.back_door = on; wait 1m; binary_sensor.back_door = off; at 09:05
    - at 08:59
    - at 09:00 -> notifies person.owen "letting out"

- id: once-or-daily-townhouse
  rarely: true
  fails: {as: stuck, because: "the reminder's words name a person, and are read as a condition on who is home"}
  home: townhouse
  say: "remind me at 5:30 pm to collect Cian from afterschool"
  knows:
    - {wants: choice, say: "every day"}
  reference:
    - triggers: [{trigger: time, at: "17:30:00"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Collect Cian from afterschool"}}]
  check:
    - at 17:29
    - at 17:30 -> notifies person.niamh "collect"
    - wait 1m; at 17:30 -> notifies person.niamh "collect"

- id: once-or-daily-villa
  rarely: true
  home: villa
  say: "remind me at 2:40 pm to leave for school pickup"
  knows: [{wants: choice, say: "every day"}]
  reference: {triggers: [{trigger: time, at: "14:40:00"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "Leave for school pickup"}}]}
  check:
    - at 14:39
    - at 14:40 -> notifies person.hana "pickup"
    - at 14:39
    - at 14:40 -> notifies person.hana "pickup"
