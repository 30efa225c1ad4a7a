# Looking after existing automations, leaving the rest intact. Model-written and model-labelled, blind.
# Replies cannot be checked, so list, explain and why turns stand in `before`, ahead of a change that can be.

- id: m9-immersion-both-ends
  home: maisonette
  existing:
    - alias: Cheap rate water
      triggers: [{trigger: time, at: '01:30:00', id: a}, {trigger: time, at: '04:30:00', id: b}]
      actions: [{choose: [{conditions: [{condition: trigger, id: a}], sequence: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}, {conditions: [{condition: trigger, id: b}], sequence: [{action: switch.turn_off, target: {entity_id: switch.immersion}}]}]}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  say: 'Our tariff''s changed. The immersion wants to be on at 2am and off at 5am now, can you update it'
  reference:
    - alias: Cheap rate water
      triggers: [{trigger: time, at: '02:00:00', id: a}, {trigger: time, at: '05:00:00', id: b}]
      actions: [{choose: [{conditions: [{condition: trigger, id: a}], sequence: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}, {conditions: [{condition: trigger, id: b}], sequence: [{action: switch.turn_off, target: {entity_id: switch.immersion}}]}]}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  check:
    - 'at 01:59'
    - 'at 02:00 -> switch.immersion = on'
    - 'at 04:59'
    - 'at 05:00 -> switch.immersion = off'
    - switch.bike = on; sensor.bike_battery = 85 -> switch.bike = off

- id: m9-espresso-ten-to
  home: maisonette
  existing:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Espresso warm-up
      trigger: [{platform: time, at: '06:40:00'}]
      condition: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.nia, state: home}]
      action: [{service: switch.turn_on, target: {entity_id: switch.espresso}}]
  now: '2027-04-14 12:00'
  say: Be a love and shift the espresso automation to ten to eight
  reference:
    - alias: Espresso warm-up
      triggers: [{trigger: time, at: '07:50:00'}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.nia, state: home}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  check:
    - 'at thu 07:49'
    - 'at 07:50 -> switch.espresso = on'
    - 'switch.espresso = off; person.nia = away; at fri 09:00; person.nia = home; at sat 21:00'
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on

- id: m9-festoons-hour-later
  home: maisonette
  existing:
    - alias: Festoons off
      triggers: [{trigger: time, at: '22:30:00'}]
      actions: [{action: light.turn_off, target: {entity_id: light.festoon}}]
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: orange, brightness_pct: 30}}]
  say: 'festoons go off too early, give us another hour'
  given: [light.festoon = on]
  reference:
    - alias: Festoons off
      triggers: [{trigger: time, at: '23:30:00'}]
      actions: [{action: light.turn_off, target: {entity_id: light.festoon}}]
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: orange, brightness_pct: 30}}]
  check:
    - 'at 23:29'
    - 'at 23:30 -> light.festoon = off'
    - 'light.lounge = on; media_player.tv = playing -> light.lounge = off, light.arc.color = orange'

- id: m9-curtains-sun-to-clock
  home: maisonette
  existing:
    - alias: Postie ✉️
      trigger: [{platform: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
    - alias: Draw curtains
      trigger: [{platform: sun, event: sunset}]
      action: [{service: cover.close_cover, target: {entity_id: cover.lounge}}]
  say: 'Forget sunset for Draw curtains, just do it at 18:45.'
  given: [cover.lounge = open]
  reference:
    - alias: Draw curtains
      triggers: [{trigger: time, at: '18:45:00'}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.lounge}}]
    - alias: Postie ✉️
      triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  check:
    - 'at 18:44'
    - 'at 18:45 -> cover.lounge = closed'
    - 'cover.lounge = open; at 22:00'
    - binary_sensor.letterbox = on -> notifies person.nia "Post at"

- id: m9-recycling-day-and-time
  home: maisonette
  existing:
    - alias: Recycling
      trigger: [{platform: time, at: '20:00:00'}]
      condition: [{condition: time, weekday: [tue]}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: Green box out}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  say: Council have changed the round again. Recycling reminder needs to be Thursdays at 7pm.
  reference:
    - alias: Recycling
      triggers: [{trigger: time, at: '19:00:00'}]
      conditions: [{condition: time, weekday: [thu]}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Green box out}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  check:
    - 'at thu 18:59'
    - 'at 19:00 -> notifies person.nia "Green box"'
    - 'at 21:00'
    - sensor.washer = running; sensor.washer = finished -> notifies person.nia "Washing"

- id: m9-corrected-proposal
  home: maisonette
  existing:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: New automation 4
      trigger: [{platform: time, at: '15:00:00'}]
      action: [{service: vacuum.start, target: {entity_id: vacuum.robot}}]
  say: Could the hoover automation start at 1pm instead
  then: ['sorry, make that half past one']
  reference:
    - alias: New automation 4
      triggers: [{trigger: time, at: '13:30:00'}]
      actions: [{action: vacuum.start, target: {entity_id: vacuum.robot}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  check:
    - 'at 13:29'
    - 'at 13:30 -> vacuum.robot = cleaning'
    - 'vacuum.robot = docked; at 16:00'
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on

- id: m9-drip-duration
  home: maisonette
  existing:
    - alias: Water the pots
      triggers: [{trigger: time, at: '19:00:00'}]
      actions: [{action: valve.open_valve, target: {entity_id: valve.drip}}, {delay: '00:10:00'}, {action: valve.close_valve, target: {entity_id: valve.drip}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
  say: Tomatoes are wilting - make Water the pots last 25 minutes
  reference:
    - alias: Water the pots
      triggers: [{trigger: time, at: '19:00:00'}]
      actions: [{action: valve.open_valve, target: {entity_id: valve.drip}}, {delay: '00:25:00'}, {action: valve.close_valve, target: {entity_id: valve.drip}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
  check:
    - 'at 19:00 -> valve.drip = open'
    - 'at 19:24'
    - 'at 19:26 -> valve.drip = closed'
    - binary_sensor.sink_leak = on -> notifies person.nia "Leak"

- id: m9-bike-limit
  home: maisonette
  existing:
    - alias: Straighteners safety
      trigger: [{platform: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 30}}]
      action: [{service: switch.turn_off, target: {entity_id: switch.straighteners}}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  say: bike charger cutoff 80 -> 95 pls
  reference:
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 95}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
    - alias: Straighteners safety
      triggers: [{trigger: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 30}}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.straighteners}}]
  check:
    - switch.bike = on; sensor.bike_battery = 92
    - sensor.bike_battery = 97 -> switch.bike = off
    - switch.straighteners = on; wait 29m -> switch.straighteners = on
    - wait 2m -> switch.straighteners = off

- id: m9-radiator-threshold
  home: maisonette
  existing:
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
    - alias: Hot nights
      trigger: [{platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}]
      action: [{service: fan.set_percentage, target: {entity_id: fan.tower}, data: {percentage: 66}}]
  say: 'Good evening. The oil radiator is starting only under 16 degrees, kindly make it under 18.5.'
  reference:
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 18.5}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
    - alias: Hot nights
      triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}]
      actions: [{action: fan.set_percentage, target: {entity_id: fan.tower}, data: {percentage: 66}}]
  check:
    - sensor.study_temperature = 18.8
    - sensor.study_temperature = 18.2 -> switch.radiator = on
    - sensor.bedroom_temperature = 26 -> fan.tower.speed = 66

- id: m9-extractor-off-threshold
  home: maisonette
  existing:
    - alias: Steamy
      trigger: [{platform: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      action: [{service: fan.turn_on, target: {entity_id: fan.extractor}}]
    - alias: Steam gone
      trigger: [{platform: numeric_state, entity_id: sensor.shower_humidity, below: 60}]
      action: [{service: fan.turn_off, target: {entity_id: fan.extractor}}]
  say: The automation that turns the extractor off should wait till humidity's under 52
  reference:
    - alias: Steam gone
      triggers: [{trigger: numeric_state, entity_id: sensor.shower_humidity, below: 52}]
      actions: [{action: fan.turn_off, target: {entity_id: fan.extractor}}]
    - alias: Steamy
      triggers: [{trigger: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]
  check:
    - sensor.shower_humidity = 85 -> fan.extractor = on
    - sensor.shower_humidity = 56
    - sensor.shower_humidity = 50 -> fan.extractor = off

- id: m9-freezer-duration-asked
  home: maisonette
  existing:
    - alias: Freezer ajar
      triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Freezer is open}}]
    - alias: Postie ✉️
      trigger: [{platform: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  say: I want to alter how long the freezer door can be open before it nags me
  knows:
    - {wants: duration, say: 'a couple of minutes, two'}
  reference:
    - alias: Freezer ajar
      triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 2}}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Freezer is open}}]
    - alias: Postie ✉️
      triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  check:
    - binary_sensor.freezer_door = on; wait 90s
    - wait 1m -> notifies person.nia "Freezer"
    - wait 5m
    - binary_sensor.letterbox = on -> notifies person.nia "Post at"

- id: m9-straighteners-sooner
  home: maisonette
  existing:
    - alias: Utility light
      trigger: [{platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}]
      action: [{service: light.turn_on, target: {entity_id: light.utility}}, {delay: '00:10:00'}, {service: light.turn_off, target: {entity_id: light.utility}}]
      mode: restart
    - alias: Straighteners safety
      trigger: [{platform: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 30}}]
      action: [{service: switch.turn_off, target: {entity_id: switch.straighteners}}]
  say: straightners auto off after 15 mins not 30
  reference:
    - alias: Straighteners safety
      triggers: [{trigger: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 15}}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.straighteners}}]
    - alias: Utility light
      triggers: [{trigger: state, entity_id: binary_sensor.utility_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.utility}}, {delay: '00:10:00'}, {action: light.turn_off, target: {entity_id: light.utility}}]
      mode: restart
  check:
    - switch.straighteners = on; wait 14m -> switch.straighteners = on
    - wait 2m -> switch.straighteners = off
    - binary_sensor.utility_motion = on; wait 9m -> light.utility = on
    - wait 2m -> light.utility = off

- id: m9-landing-day-branch
  home: maisonette
  existing:
    - alias: Landing sensor
      trigger: [{platform: state, entity_id: binary_sensor.landing_motion, to: 'on'}]
      action: [{if: [{condition: time, after: '23:00:00', before: '06:00:00'}], then: [{service: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 25}}], else: [{service: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 90}}]}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  say: 'In Landing sensor, bring the daytime brightness down to 60 but don''t touch the night one'
  reference:
    - alias: Landing sensor
      triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}]
      actions: [{if: [{condition: time, after: '23:00:00', before: '06:00:00'}], then: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 25}}], else: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 60}}]}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  check:
    - binary_sensor.landing_motion = on -> light.landing.brightness = 60
    - 'binary_sensor.landing_motion = off; light.landing = off; at 02:00; binary_sensor.landing_motion = on -> light.landing.brightness = 25'
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on

- id: m9-blind-halfway
  home: maisonette
  existing:
    - alias: Hot nights
      trigger: [{platform: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}]
      action: [{service: fan.set_percentage, target: {entity_id: fan.tower}, data: {percentage: 66}}]
    - alias: Up and at 'em
      triggers: [{trigger: time, at: '07:15:00'}]
      actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom}, data: {position: 100}}, {action: light.turn_on, target: {entity_id: light.bedside}, data: {brightness_pct: 80}}]
  say: The whole street can see in when the bedroom blind goes up in the morning. Have that only open it halfway.
  reference:
    - alias: Up and at 'em
      triggers: [{trigger: time, at: '07:15:00'}]
      actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom}, data: {position: 50}}, {action: light.turn_on, target: {entity_id: light.bedside}, data: {brightness_pct: 80}}]
    - alias: Hot nights
      triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}]
      actions: [{action: fan.set_percentage, target: {entity_id: fan.tower}, data: {percentage: 66}}]
  check:
    - 'at 07:15 -> cover.bedroom.position = 50, light.bedside.brightness = 80'
    - sensor.bedroom_temperature = 26 -> fan.tower.speed = 66

- id: m9-heating-value
  home: maisonette
  existing:
    - alias: Evening warmth
      triggers: [{trigger: time, at: '17:30:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.heating}, data: {temperature: 21}}]
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
  say: 'Seen the gas bill?! Knock Evening warmth down to nineteen'
  reference:
    - alias: Evening warmth
      triggers: [{trigger: time, at: '17:30:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.heating}, data: {temperature: 19}}]
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
  check:
    - 'at 17:29'
    - 'at 17:30 -> climate.heating.temperature = 19'
    - sensor.study_temperature = 15 -> switch.radiator = on

- id: m9-colour-asked
  home: maisonette
  existing:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: orange, brightness_pct: 30}}]
  say: 'I''ve gone off the colour in Telly glow, change it'
  knows:
    - {wants: color, say: blue}
  reference:
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: blue, brightness_pct: 30}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  check:
    - 'light.lounge = on; media_player.tv = playing -> light.lounge = off, light.arc.color = blue, light.arc.brightness = 30'
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on

- id: m9-reword-wash
  home: maisonette
  existing:
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
    - alias: Freezer ajar
      triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Freezer is open}}]
  say: make the washing machine notification say Hang it up before it goes musty
  reference:
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Hang it up before it goes musty}}]
    - alias: Freezer ajar
      triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Freezer is open}}]
  check:
    - sensor.washer = running; sensor.washer = finished -> notifies person.nia "Hang it up before it goes musty"
    - binary_sensor.freezer_door = on; wait 4m
    - wait 2m -> notifies person.nia "Freezer"

- id: m9-swap-spots-for-strip
  home: maisonette
  existing:
    - alias: Utility light
      trigger: [{platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}]
      action: [{service: light.turn_on, target: {entity_id: light.utility}}, {delay: '00:10:00'}, {service: light.turn_off, target: {entity_id: light.utility}}]
      mode: restart
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  say: 'For Kitchen walk-in, replace the spots with the worktop strip'
  reference:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.worktop}}]
    - alias: Utility light
      triggers: [{trigger: state, entity_id: binary_sensor.utility_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.utility}}, {delay: '00:10:00'}, {action: light.turn_off, target: {entity_id: light.utility}}]
      mode: restart
  check:
    - binary_sensor.kitchen_motion = on -> light.worktop = on
    - binary_sensor.utility_motion = on; wait 9m -> light.utility = on
    - wait 2m -> light.utility = off

- id: m9-add-omar
  home: maisonette
  existing:
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  say: 'Can Omar be told about the sink leaking as well as me? There''s already an automation for it.'
  reference:
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}, {action: notify.mobile_app_omar_phone, data: {message: Leak under the sink}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  check:
    - 'binary_sensor.sink_leak = on -> notifies person.nia "Leak under the sink", notifies person.omar "Leak"'
    - sensor.washer = running; sensor.washer = finished -> notifies person.nia "Washing"

- id: m9-add-time-window
  home: maisonette
  existing:
    - alias: Postie ✉️
      trigger: [{platform: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
    - alias: Ding dong
      triggers: [{trigger: state, entity_id: event.doorbell}]
      actions: [{action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.study, message: Someone is downstairs}}, {action: notify.mobile_app_nia_phone, data: {message: Someone is downstairs}}]
  say: 'Ding dong should only work between 8am and 9pm, the pub lot keep leaning on the bell'
  reference:
    - alias: Ding dong
      triggers: [{trigger: state, entity_id: event.doorbell}]
      conditions: [{condition: time, after: '08:00:00', before: '21:00:00'}]
      actions: [{action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.study, message: Someone is downstairs}}, {action: notify.mobile_app_nia_phone, data: {message: Someone is downstairs}}]
    - alias: Postie ✉️
      triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  check:
    - 'at 20:55; event.doorbell = ring -> announces media_player.study "downstairs", notifies person.nia "downstairs"'
    - 'at 21:05; event.doorbell = ring; at 07:55; event.doorbell = ring'
    - 'at 08:05; event.doorbell = ring -> announces media_player.study "downstairs", notifies person.nia "downstairs"'
    - binary_sensor.letterbox = on -> notifies person.nia "Post at"

- id: m9-add-omar-away
  home: maisonette
  existing:
    - alias: New automation 4
      trigger: [{platform: time, at: '15:00:00'}]
      action: [{service: vacuum.start, target: {entity_id: vacuum.robot}}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  say: 'dont let the robot vacuum automation run if omar''s home, he''s on nights'
  given: [person.omar = home]
  reference:
    - alias: New automation 4
      triggers: [{trigger: time, at: '15:00:00'}]
      conditions: [{condition: not, conditions: [{condition: state, entity_id: person.omar, state: home}]}]
      actions: [{action: vacuum.start, target: {entity_id: vacuum.robot}}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  check:
    - 'at 16:00'
    - 'person.omar = work; at 15:00 -> vacuum.robot = cleaning'
    - switch.bike = on; sensor.bike_battery = 85 -> switch.bike = off

- id: m9-remove-lux-condition
  home: maisonette
  existing:
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
    - alias: Gloomy desk
      triggers: [{trigger: state, entity_id: binary_sensor.study_presence, to: 'on'}]
      conditions: [{condition: numeric_state, entity_id: sensor.study_light, below: 60}]
      actions: [{action: light.turn_on, target: {entity_id: light.desk}}]
  say: Drop the light level check from Gloomy desk
  reference:
    - alias: Gloomy desk
      triggers: [{trigger: state, entity_id: binary_sensor.study_presence, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.desk}}]
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
  check:
    - binary_sensor.study_presence = on -> light.desk = on
    - sensor.study_temperature = 15 -> switch.radiator = on

- id: m9-drop-one-light
  home: maisonette
  existing:
    - alias: Off out
      trigger: [{platform: state, entity_id: person.nia, from: home}]
      action: [{service: light.turn_off, target: {entity_id: [light.hall, light.kitchen, light.desk]}}, {service: lock.lock, target: {entity_id: lock.street}}]
    - alias: Postie ✉️
      trigger: [{platform: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  say: When I go out it switches the desk lamp off and Omar's left sat in the dark. Take the desk lamp out of that automation.
  given: [light.hall = on, light.kitchen = on, light.desk = on, lock.street = unlocked]
  reference:
    - alias: Off out
      triggers: [{trigger: state, entity_id: person.nia, from: home}]
      actions: [{action: light.turn_off, target: {entity_id: [light.hall, light.kitchen]}}, {action: lock.lock, target: {entity_id: lock.street}}]
    - alias: Postie ✉️
      triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  check:
    - 'person.nia = away -> light.hall = off, light.kitchen = off, lock.street = locked'
    - binary_sensor.letterbox = on -> notifies person.nia "Post at"

- id: m9-add-airer
  home: maisonette
  existing:
    - alias: Steamy
      trigger: [{platform: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      action: [{service: fan.turn_on, target: {entity_id: fan.extractor}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  say: tack on turning the heated airer on to the wash finished automation
  reference:
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}, {action: switch.turn_on, target: {entity_id: switch.airer}}]
    - alias: Steamy
      triggers: [{trigger: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]
  check:
    - 'sensor.washer = running; sensor.washer = finished -> notifies person.nia "Washing is done", switch.airer = on'
    - sensor.shower_humidity = 85 -> fan.extractor = on

- id: m9-delete-by-effect
  home: maisonette
  existing:
    - alias: Seedlings
      trigger: [{platform: time, at: '08:00:00'}]
      action: [{service: switch.turn_on, target: {entity_id: switch.propagator}}]
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  say: 'Everything''s planted out, so the propagator automation can go for good'
  reference:
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  check:
    - 'at 09:00'
    - sensor.study_temperature = 15 -> switch.radiator = on
    - switch.bike = on; sensor.bike_battery = 85 -> switch.bike = off

- id: m9-delete-two
  home: maisonette
  existing:
    - alias: Freezer ajar
      triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Freezer is open}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
    - alias: Postie ✉️
      trigger: [{platform: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  say: Please delete both Postie and Freezer ajar.
  reference:
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
  check:
    - binary_sensor.letterbox = on; binary_sensor.freezer_door = on; wait 10m
    - sensor.washer = running; sensor.washer = finished -> notifies person.nia "Washing"
    - binary_sensor.sink_leak = on -> notifies person.nia "Leak"

- id: m9-delete-which-asks
  home: maisonette
  existing:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Steam gone
      trigger: [{platform: numeric_state, entity_id: sensor.shower_humidity, below: 60}]
      action: [{service: fan.turn_off, target: {entity_id: fan.extractor}}]
    - alias: Steamy
      trigger: [{platform: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      action: [{service: fan.turn_on, target: {entity_id: fan.extractor}}]
  say: chuck the extractor automation
  knows:
    - {wants: choice, say: the one that turns it off}
  reference:
    - alias: Steamy
      triggers: [{trigger: numeric_state, entity_id: sensor.shower_humidity, above: 80}]
      actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  check:
    - sensor.shower_humidity = 85 -> fan.extractor = on
    - sensor.shower_humidity = 45
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on

- id: m9-change-which-asks
  home: maisonette
  existing:
    - alias: Cat breakfast
      trigger: [{platform: time, at: '07:00:00'}]
      action: [{service: button.press, target: {entity_id: button.cat_feeder}}]
    - alias: Cat tea
      triggers: [{trigger: time, at: '18:00:00'}]
      actions: [{action: button.press, target: {entity_id: button.cat_feeder}}]
  say: Move the cat feeder automation 20 minutes later
  knows:
    - {wants: choice, say: Cat tea}
  reference:
    - alias: Cat tea
      triggers: [{trigger: time, at: '18:20:00'}]
      actions: [{action: button.press, target: {entity_id: button.cat_feeder}}]
    - alias: Cat breakfast
      triggers: [{trigger: time, at: '07:00:00'}]
      actions: [{action: button.press, target: {entity_id: button.cat_feeder}}]
  check:
    - 'at 18:19'
    - 'at 18:20 -> runs button.cat_feeder'
    - 'at 06:59'
    - 'at 07:00 -> runs button.cat_feeder'

- id: m9-list-then-change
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

- id: m9-explain-then-delete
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

- id: m9-why-not-then-remove-condition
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

- id: m9-why-then-shorten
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

- id: m9-rename-then-delete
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

- id: m9-pause
  home: maisonette
  existing:
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: orange, brightness_pct: 30}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Ding dong
      triggers: [{trigger: state, entity_id: event.doorbell}]
      actions: [{action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.study, message: Someone is downstairs}}, {action: notify.mobile_app_nia_phone, data: {message: Someone is downstairs}}]
  say: 'mum''s kipping in the front room, deactivate telly glow till i say otherwise'
  reference:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Ding dong
      triggers: [{trigger: state, entity_id: event.doorbell}]
      actions: [{action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.study, message: Someone is downstairs}}, {action: notify.mobile_app_nia_phone, data: {message: Someone is downstairs}}]
  check:
    - light.lounge = on; media_player.tv = playing; media_player.tv = off; wait 26h; media_player.tv = playing
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on
    - 'event.doorbell = ring -> announces media_player.study "downstairs", notifies person.nia "downstairs"'

- id: m9-pause-until-date
  home: maisonette
  existing:
    - alias: Water the pots
      triggers: [{trigger: time, at: '19:00:00'}]
      actions: [{action: valve.open_valve, target: {entity_id: valve.drip}}, {delay: '00:10:00'}, {action: valve.close_valve, target: {entity_id: valve.drip}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
  say: 'Suspend Water the pots until noon on the 16th of April, it''s forecast to chuck it down'
  reference:
    - alias: Water the pots
      triggers: [{trigger: time, at: '19:00:00'}]
      conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d %H:%M'') >= ''2027-04-16 12:00'' }}'}]
      actions: [{action: valve.open_valve, target: {entity_id: valve.drip}}, {delay: '00:10:00'}, {action: valve.close_valve, target: {entity_id: valve.drip}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
  check:
    - 'at 2027-04-16 18:59'
    - 'at 19:00 -> valve.drip = open'
    - 'at 19:11 -> valve.drip = closed'
    - binary_sensor.sink_leak = on -> notifies person.nia "Leak"

- id: m9-skip-once
  home: maisonette
  existing:
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
    - alias: Up and at 'em
      triggers: [{trigger: time, at: '07:15:00'}]
      actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom}, data: {position: 100}}, {action: light.turn_on, target: {entity_id: light.bedside}, data: {brightness_pct: 80}}]
  say: 'Day off tomorrow, so skip Up and at ''em just for tomorrow'
  reference:
    - alias: Up and at 'em
      triggers: [{trigger: time, at: '07:15:00'}]
      conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d %H:%M'') >= ''2027-04-14 00:00'' }}'}]
      actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom}, data: {position: 100}}, {action: light.turn_on, target: {entity_id: light.bedside}, data: {brightness_pct: 80}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  check:
    - 'at wed 07:14'
    - 'at 07:15 -> cover.bedroom.position = 100, light.bedside.brightness = 80'
    - light.kitchen = off; binary_sensor.kitchen_motion = on -> light.kitchen = on

- id: m9-resume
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

- id: m9-undo-delete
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

- id: m9-decline-impossible-value
  home: maisonette
  existing:
    - alias: Telly glow
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: light.turn_off, target: {entity_id: light.lounge}}, {action: light.turn_on, target: {entity_id: light.arc}, data: {color_name: orange, brightness_pct: 30}}]
    - alias: Kitchen walk-in
      triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]
  say: Turn the arc lamp in Telly glow up to 140 percent
  expect: decline

- id: m9-decline-no-such-automation
  home: maisonette
  existing:
    - alias: Draw curtains
      trigger: [{platform: sun, event: sunset}]
      action: [{service: cover.close_cover, target: {entity_id: cover.lounge}}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
  say: pause the garage door automation til friday
  expect: decline
