# Changes that follow a list, an explanation or another change, which stands in `before`.
# Model-written and model-labelled.

- id: list-then-delete
  rarely: true
  home: lodge
  existing:
    - alias: Propane low
      trigger: [{platform: numeric_state, entity_id: sensor.propane, below: 15}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
    - alias: Woodshed left open
      trigger: [{platform: state, entity_id: binary_sensor.woodshed_door, to: 'on', for: {minutes: 20}}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Woodshed is open}}]
  before:
    - Run me through the automations I've got set up
  say: 'Okay, toss the woodshed one'
  reference:
    - alias: Propane low
      triggers: [{trigger: numeric_state, entity_id: sensor.propane, below: 15}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
  check:
    - binary_sensor.woodshed_door = on; wait 30m
    - sensor.propane = 12 -> notifies person.dana "Tank is at 12"
    - binary_sensor.cellar_motion = on; wait 2m -> light.cellar = on
    - wait 2m -> light.cellar = off

- id: explain-then-change
  rarely: true
  home: lodge
  existing:
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
    - alias: Sauna ready
      trigger: [{platform: numeric_state, entity_id: sensor.sauna_temperature, above: 160}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {service: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Sauna is hot}}]
  before:
    - 'Remind me how the Sauna ready automation works?'
  say: Make it 180 instead
  reference:
    - alias: Sauna ready
      triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 180}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Sauna is hot}}]
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
  check:
    - sensor.sauna_temperature = 170
    - 'sensor.sauna_temperature = 183 -> notifies person.dana "Sauna", announces media_player.kitchen "Sauna"'
    - sensor.cellar_temperature = 33 -> switch.heat_tape = on

- id: why-not-then-add-day
  rarely: true
  home: lodge
  existing:
    - alias: Sweep
      triggers: [{trigger: time, at: '14:00:00'}]
      conditions: [{condition: time, weekday: [tue, fri]}]
      actions: [{action: vacuum.start, target: {entity_id: vacuum.robot}}]
    - alias: Showtime
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, target: {entity_id: scene.cinema}}]
  now: '2027-04-12 16:00'
  before:
    - 'How come the Sweep automation didn''t run today?'
  say: Oh. Well have it run Mondays too
  reference:
    - alias: Sweep
      triggers: [{trigger: time, at: '14:00:00'}]
      conditions: [{condition: time, weekday: [mon, tue, fri]}]
      actions: [{action: vacuum.start, target: {entity_id: vacuum.robot}}]
    - alias: Showtime
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: scene.turn_on, target: {entity_id: scene.cinema}}]
  check:
    - 'at tue 14:00 -> vacuum.robot = cleaning'
    - 'vacuum.robot = docked; at fri 13:59'
    - 'at 14:00 -> vacuum.robot = cleaning'
    - 'vacuum.robot = docked; at mon 13:59'
    - 'at 14:00 -> vacuum.robot = cleaning'
    - media_player.tv = playing -> runs scene.cinema

- id: why-then-after-dark
  rarely: true
  home: lodge
  existing:
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  before:
    - 'What keeps turning the mudroom light on?'
  say: Limit that automation to after dark
  reference:
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  check:
    - binary_sensor.mudroom_motion = on; binary_sensor.mudroom_motion = off
    - 'at 23:00; binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100'
    - cover.awning = open; sensor.wind = 35 -> cover.awning = closed

- id: rename-then-change
  rarely: true
  home: lodge
  existing:
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
    - alias: Push the heat down
      trigger: [{platform: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      action: [{service: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 33}}]
  before:
    - 'Automation 7 is a lousy name, call it Gust guard'
    - 'yes'
  say: now set Gust guard to 22 mph
  reference:
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 22}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
    - alias: Push the heat down
      triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      actions: [{action: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 33}}]
  check:
    - cover.awning = open; sensor.wind = 20
    - sensor.wind = 24 -> cover.awning = closed
    - sensor.loft_temperature = 79 -> fan.great_room.speed = 33

- id: resume-lodge
  rarely: true
  home: lodge
  existing:
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
    - alias: Showtime
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, target: {entity_id: scene.cinema}}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  before:
    - Disable the Showtime automation
    - 'yes'
    - Disable the Pipe guard automation
    - 'yes'
  say: 'Scratch that, we need Pipe guard running again'
  reference:
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  check:
    - sensor.cellar_temperature = 33 -> switch.heat_tape = on
    - media_player.tv = playing
    - cover.awning = open; sensor.wind = 35 -> cover.awning = closed

- id: undo-change
  rarely: true
  home: lodge
  existing:
    - alias: Supper for Moose
      triggers: [{trigger: time, at: '17:00:00'}]
      actions: [{action: button.press, target: {entity_id: button.dog_feeder}}]
    - alias: Showtime
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, target: {entity_id: scene.cinema}}]
    - alias: Loft wake-up
      trigger: [{platform: time, at: '07:00:00'}]
      action: [{service: cover.open_cover, target: {entity_id: cover.loft}}]
  before:
    - Move Supper for Moose to 6 pm
    - 'yes'
    - Move Loft wake-up to 9 am
    - 'yes'
  say: 'no wait, undo that last change'
  reference:
    - alias: Loft wake-up
      triggers: [{trigger: time, at: '07:00:00'}]
      actions: [{action: cover.open_cover, target: {entity_id: cover.loft}}]
    - alias: Supper for Moose
      triggers: [{trigger: time, at: '18:00:00'}]
      actions: [{action: button.press, target: {entity_id: button.dog_feeder}}]
    - alias: Showtime
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: scene.turn_on, target: {entity_id: scene.cinema}}]
  check:
    - 'at 17:59'
    - 'at 18:00 -> runs button.dog_feeder'
    - 'at 06:59'
    - 'at 07:00 -> cover.loft = open'
    - 'cover.loft = closed; at 10:00'
    - media_player.tv = playing -> runs scene.cinema

- id: list-then-change
  rarely: true
  home: maisonette
  existing:
    - alias: Straighteners safety
      trigger: [{platform: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 30}}]
      action: [{service: switch.turn_off, target: {entity_id: switch.straighteners}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Hot nights
      trigger: [{platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}]
      action: [{service: fan.set_percentage, target: {entity_id: fan.tower}, data: {percentage: 66}}]
  before:
    - 'which automations do anything in the bedroom?'
  say: 'Right, put Hot nights on low speed'
  reference:
    - alias: Hot nights
      triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}]
      actions: [{action: fan.set_percentage, target: {entity_id: fan.tower}, data: {percentage: 33}}]
    - alias: Straighteners safety
      triggers: [{trigger: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 30}}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.straighteners}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  check:
    - sensor.bedroom_temperature = 26 -> fan.tower.speed = 33
    - switch.straighteners = on; wait 29m -> switch.straighteners = on
    - wait 2m -> switch.straighteners = off
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on

- id: explain-then-delete
  rarely: true
  home: maisonette
  existing:
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
    - alias: New automation 4
      trigger: [{platform: time, at: '15:00:00'}]
      action: [{service: vacuum.start, target: {entity_id: vacuum.robot}}]
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: orange, brightness_pct: 30}}]
  before:
    - what on earth does New automation 4 do
  say: 'don''t want that, delete it'
  reference:
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: orange, brightness_pct: 30}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  check:
    - 'at 16:00'
    - 'light.lounge = on; media_player.tv = playing -> light.lounge = off, light.arc.color = orange'
    - sensor.washer = running; sensor.washer = finished -> notifies person.nia "Washing"

- id: why-not-then-remove-condition
  rarely: true
  home: maisonette
  existing:
    - alias: Terrace intruder
      triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: 'on'}]
      conditions: [{condition: state, entity_id: input_boolean.holiday, state: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Terrace door opened}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
  before:
    - 'I opened the terrace door and got nothing. Why didn''t Terrace intruder go off?'
  say: Get rid of the holiday mode bit then
  reference:
    - alias: Terrace intruder
      triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Terrace door opened}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
  check:
    - binary_sensor.terrace_door = on -> notifies person.nia "Terrace door"
    - binary_sensor.sink_leak = on -> notifies person.nia "Leak"

- id: why-then-shorten
  rarely: true
  home: maisonette
  existing:
    - alias: Postie ✉️
      trigger: [{platform: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
    - alias: Utility light
      trigger: [{platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}]
      action: [{service: light.turn_on, target: {entity_id: light.utility}}, {delay: '00:10:00'}, {service: light.turn_off, target: {entity_id: light.utility}}]
      mode: restart
  before:
    - 'Why does the utility light switch itself off?'
  say: Have it go off after four minutes instead
  reference:
    - alias: Utility light
      triggers: [{trigger: state, entity_id: binary_sensor.utility_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.utility}}, {delay: '00:04:00'}, {action: light.turn_off, target: {entity_id: light.utility}}]
      mode: restart
    - alias: Postie ✉️
      triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  check:
    - binary_sensor.utility_motion = on; wait 3m -> light.utility = on
    - wait 90s -> light.utility = off
    - binary_sensor.letterbox = on -> notifies person.nia "Post at"

- id: rename-then-delete
  rarely: true
  home: maisonette
  existing:
    - alias: Steamy
      trigger: [{platform: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      action: [{service: fan.turn_on, target: {entity_id: fan.extractor}}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
    - alias: Straighteners safety
      trigger: [{platform: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 30}}]
      action: [{service: switch.turn_off, target: {entity_id: switch.straighteners}}]
  before:
    - rename bike_cutoff to Battery saver
    - 'yes'
  say: Actually just remove Battery saver altogether
  reference:
    - alias: Straighteners safety
      triggers: [{trigger: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 30}}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.straighteners}}]
    - alias: Steamy
      triggers: [{trigger: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]
  check:
    - switch.bike = on; sensor.bike_battery = 90
    - switch.straighteners = on; wait 29m -> switch.straighteners = on
    - wait 2m -> switch.straighteners = off
    - sensor.shower_humidity = 85 -> fan.extractor = on

- id: resume-maisonette
  rarely: true
  home: maisonette
  existing:
    - alias: Postie ✉️
      trigger: [{platform: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  before:
    - pause the letterbox automation
    - 'yes'
    - pause Kitchen walk-in
    - 'yes'
  say: ok unpause the letterbox one
  reference:
    - alias: Postie ✉️
      triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  check:
    - binary_sensor.letterbox = on -> notifies person.nia "Post at"
    - binary_sensor.kitchen_motion = on
    - sensor.washer = running; sensor.washer = finished -> notifies person.nia "Washing"

- id: undo-delete
  rarely: true
  home: maisonette
  existing:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
    - alias: Freezer ajar
      triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Freezer is open}}]
  before:
    - Delete Kitchen walk-in
    - 'yes'
    - Delete Freezer ajar
    - 'yes'
  say: 'Oh no, I didn''t mean to delete that last one. Bring it back!'
  reference:
    - alias: Freezer ajar
      triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Freezer is open}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
  check:
    - binary_sensor.freezer_door = on; wait 4m
    - wait 2m -> notifies person.nia "Freezer"
    - binary_sensor.kitchen_motion = on
    - binary_sensor.sink_leak = on -> notifies person.nia "Leak"
