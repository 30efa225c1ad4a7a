# Model-written and model-labelled.

# Everyday requests
- id: blind5-e01
  home: cottage
  say: Would you kindly switch the electric blanket on at quarter to ten every night
  reference: {triggers: [{trigger: time, at: '21:45:00'}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]}
  check:
    - 'at 21:44'
    - 'at 21:45 -> switch.electric_blanket = on'
    - 'switch.electric_blanket = off; at 21:45 -> switch.electric_blanket = on'
- id: blind5-e02
  home: cottage
  say: hen hatch open at sunrise
  reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, entity_id: cover.hen_hatch}]}
  check:
    - at sunrise-2m
    - at sunrise -> cover.hen_hatch = open
- id: blind5-e03
  home: cottage
  say: 'Shut the pop hole half an hour after sunset, the pine marten has been about again'
  given: [cover.hen_hatch = open]
  reference: {triggers: [{trigger: sun, event: sunset, offset: '00:30:00'}], actions: [{action: cover.close_cover, entity_id: cover.hen_hatch}]}
  check:
    - at sunset+29m
    - at sunset+30m -> cover.hen_hatch = closed
- id: blind5-e04
  home: cottage
  say: let me know when the postbox gets opened
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.postbox, to: 'on'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The postbox was opened}}]}
  check:
    - binary_sensor.postbox = on -> notifies person.moira
    - binary_sensor.postbox = off
- id: blind5-e05
  home: cottage
  say: 'Hamish never hears a thing out there, so when the doorbell goes say there''s someone at the door on the workshop speaker'
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.workshop, message: There's someone at the door}}]}
  check:
    - event.doorbell = ring -> announces media_player.workshop "at the door"
- id: blind5-e06
  home: cottage
  say: if the greenhouse drops under 4 degrees put the greenhouse heater on
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, entity_id: switch.greenhouse_heater}]}
  check:
    - sensor.greenhouse_temperature = 4.5; sensor.outside_temperature = 2
    - sensor.greenhouse_temperature = 3.5 -> switch.greenhouse_heater = on
- id: blind5-e07
  home: cottage
  say: Draw the sitting room curtains shut at dusk please.
  given: [cover.sitting_room_curtains = open, cover.bedroom_curtains = open]
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, entity_id: cover.sitting_room_curtains}]}
  check:
    - at sunset-2m
    - at sunset -> cover.sitting_room_curtains = closed
- id: blind5-e08
  home: cottage
  say: remind me every wednesday at seven pm to put the wheelie bin at the road end
  now: '2027-04-13 12:00'
  reference: {triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Put the wheelie bin at the road end}}]}
  check:
    - 'at wed 18:59'
    - 'at wed 19:00 -> notifies person.moira "wheelie bin"'
- id: blind5-e09
  home: cottage
  say: 'When washing machine is finish, please to send me message'
  reference: {triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The washing is finished}}]}
  check:
    - sensor.washing_machine = running; wait 20m
    - sensor.washing_machine = finished -> notifies person.moira
- id: blind5-e10
  home: cottage
  say: lock teh back door at 10.30pm evry night
  given: [lock.back_door = unlocked, lock.front_door = unlocked]
  reference: {triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: lock.lock, entity_id: lock.back_door}]}
  check:
    - 'at 22:29'
    - 'at 22:30 -> lock.back_door = locked'
- id: blind5-e11
  home: cottage
  say: 'Heating to 22 at 06:45 daily'
  reference: {triggers: [{trigger: time, at: '06:45:00'}], actions: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 22}}]}
  check:
    - 'at 06:44'
    - 'at 06:45 -> climate.heating.temperature = 22'
- id: blind5-e12
  home: cottage
  say: 'Could you text me as soon as Hamish leaves the golf club?'
  reference: {triggers: [{trigger: zone, entity_id: person.hamish, zone: zone.golf_club, event: leave}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Hamish has left the golf club}}]}
  check:
    - person.hamish = away; person.hamish = golf_club
    - person.hamish = away -> notifies person.moira
    - person.hamish = home
- id: blind5-e13
  home: cottage
  say: start the hoover at half ten in the morning on mondays and fridays
  now: '2027-04-15 09:00'
  reference: {triggers: [{trigger: time, at: '10:30:00'}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.dougal}]}
  check:
    - 'at fri 10:29'
    - 'at fri 10:30 -> vacuum.dougal = cleaning'
    - 'vacuum.dougal = docked; at mon 10:29'
    - 'at mon 10:30 -> vacuum.dougal = cleaning'
- id: blind5-e14
  home: cottage
  say: 'Turn off the iron whenever it''s been on for 25 minutes, I''m forever forgetting it'
  reference: {triggers: [{trigger: state, entity_id: switch.iron, to: 'on', for: {minutes: 25}}], actions: [{action: switch.turn_off, entity_id: switch.iron}]}
  check:
    - switch.iron = on; wait 10m; switch.iron = off; switch.iron = on; wait 24m
    - wait 1m -> switch.iron = off
- id: blind5-e15
  home: cottage
  say: 'leak anywhere: close the stopcock'
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.utility_leak, binary_sensor.bathroom_leak], to: 'on'}], actions: [{action: valve.close_valve, entity_id: valve.stopcock}]}
  check:
    - binary_sensor.bathroom_leak = on -> valve.stopcock = closed
    - binary_sensor.bathroom_leak = off; valve.stopcock = open
    - binary_sensor.utility_leak = on -> valve.stopcock = closed
- id: blind5-e16
  home: cottage
  say: Warn Hamish when the oil tank gets below 25 percent
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 25}], actions: [{action: notify.mobile_app_iphone_se, data: {message: The oil tank is below 25%}}]}
  check:
    - sensor.oil_tank = 26
    - sensor.oil_tank = 24 -> notifies person.hamish
    - sensor.oil_tank = 23
- id: blind5-e17
  home: cottage
  say: when the telly comes on switch the big light off
  given: [light.sitting_room_ceiling = on, light.reading_lamp = on]
  reference: {triggers: [{trigger: state, entity_id: media_player.tv, to: 'on'}], actions: [{action: light.turn_off, entity_id: light.sitting_room_ceiling}]}
  check:
    - media_player.tv = on -> light.sitting_room_ceiling = off
- id: blind5-e18
  home: cottage
  say: I want that the garage light is turning on when garage door opens
  reference: {triggers: [{trigger: state, entity_id: cover.garage_door, to: open}], actions: [{action: light.turn_on, entity_id: light.garage}]}
  check:
    - cover.garage_door = open -> light.garage = on
- id: blind5-e19
  home: cottage
  say: 'Every evening at 8 have the reading lamp come on at 60%, warm white'
  reference: {triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: light.turn_on, entity_id: light.reading_lamp, data: {brightness_pct: 60, color_temp_kelvin: 2700}}]}
  check:
    - 'at 19:59'
    - 'at 20:00 -> light.reading_lamp.brightness = 60, light.reading_lamp.kelvin = 2700'
- id: blind5-e20
  home: cottage
  say: The freezer door being open for three minutes should send an alert to my phone
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 3}}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The freezer door is open}}]}
  check:
    - binary_sensor.freezer_door = on; wait 2m; binary_sensor.freezer_door = off; wait 5m
    - binary_sensor.freezer_door = on; wait 2m50s
    - wait 15s -> notifies person.moira
- id: blind5-e21
  home: cottage
  say: set the burglar alarm once we have both gone out
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.cottage}]}
  check:
    - person.moira = away
    - person.hamish = away -> alarm_control_panel.cottage = armed_away
- id: blind5-e22
  home: cottage
  say: bathrom humidty over 75 turn on extracter fan
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, entity_id: fan.extractor}]}
  check:
    - sensor.bathroom_humidity = 74
    - sensor.bathroom_humidity = 77 -> fan.extractor = on
- id: blind5-e23
  home: cottage
  say: 'If it starts raining tell me to bring the washing in, thank you'
  reference: {triggers: [{trigger: state, entity_id: weather.home, to: rainy}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Bring the washing in}}]}
  check:
    - weather.home = cloudy
    - weather.home = rainy -> notifies person.moira "washing in"
- id: blind5-e24
  home: cottage
  say: 'all upstairs lights off at 9:30am'
  given: [light.landing = on, light.bedroom_ceiling = on, light.moira_bedside = on, light.hamish_bedside = on, light.spare_room = on, light.sewing_room = on, light.hall = on]
  now: '2027-04-12 08:00'
  reference: {triggers: [{trigger: time, at: '09:30:00'}], actions: [{action: light.turn_off, entity_id: [light.landing, light.bedroom_ceiling, light.moira_bedside, light.hamish_bedside, light.spare_room, light.sewing_room]}]}
  check:
    - 'at 09:29'
    - 'at 09:30 -> light.landing = off, light.bedroom_ceiling = off, light.moira_bedside = off, light.hamish_bedside = off, light.spare_room = off, light.sewing_room = off'
- id: blind5-e25
  home: cottage
  say: 'When I press the bedside button twice, run Lock Up'
  reference: {triggers: [{trigger: state, entity_id: event.bedside_button, not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: double}], actions: [{action: script.turn_on, entity_id: script.lock_up}]}
  check:
    - event.bedside_button = single
    - event.bedside_button = double -> runs script.lock_up
- id: blind5-e26
  home: cottage
  say: open the bedroom curtains halfway at quarter past eight in the morning
  reference: {triggers: [{trigger: time, at: '08:15:00'}], actions: [{action: cover.set_cover_position, entity_id: cover.bedroom_curtains, data: {position: 50}}]}
  check:
    - 'at 08:14'
    - 'at 08:15 -> cover.bedroom_curtains.position = 50'
- id: blind5-e27
  home: cottage
  say: 'Should the carbon monoxide alarm ever go off, please notify us both.'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.co, to: 'on'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Carbon monoxide!}}, {action: notify.mobile_app_iphone_se, data: {message: Carbon monoxide!}}]}
  check:
    - 'binary_sensor.co = on -> notifies person.moira, notifies person.hamish'
- id: blind5-e28
  home: cottage
  say: Stop the bike charger when the bike battery reaches 90
  given: [switch.bike_charger = on]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 89.9}], actions: [{action: switch.turn_off, entity_id: switch.bike_charger}]}
  check:
    - sensor.bike_battery = 89
    - sensor.bike_battery = 90 -> switch.bike_charger = off
- id: blind5-e29
  home: cottage
  say: pop the kettle on when I get back home
  given: [person.moira = away, person.hamish = away]
  reference: {triggers: [{trigger: state, entity_id: person.moira, to: home}], actions: [{action: switch.turn_on, entity_id: switch.kettle}]}
  check:
    - person.hamish = home
    - person.moira = home -> switch.kettle = on
- id: blind5-e30
  home: cottage
  say: 'No movement in the shed for 20 mins, workshop heater off'
  given: [binary_sensor.workshop_motion = on, switch.workshop_heater = on]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.workshop_motion, to: 'off', for: {minutes: 20}}], actions: [{action: switch.turn_off, entity_id: switch.workshop_heater}]}
  check:
    - binary_sensor.workshop_motion = off; wait 19m
    - wait 1m -> switch.workshop_heater = off
- id: blind5-e31
  home: cottage
  say: We like it cosy of a weekend so put the Fireside scene on at 7pm on Saturdays and Sundays
  now: '2027-04-16 12:00'
  reference: {triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: scene.turn_on, entity_id: scene.fireside}]}
  check:
    - 'at sat 18:59'
    - 'at sat 19:00 -> runs scene.fireside'
    - 'at sun 19:00 -> runs scene.fireside'
- id: blind5-e32
  home: cottage
  say: 'If in conservatory is more than 26 degrees, make the conservatory fan on medium speed'
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 26}], actions: [{action: fan.turn_on, entity_id: fan.conservatory, data: {percentage: 66}}]}
  check:
    - sensor.conservatory_temperature = 25.5
    - sensor.conservatory_temperature = 27 -> fan.conservatory.speed = 66
- id: blind5-e33
  home: cottage
  from: Study
  say: switch the light in here off at midnight
  given: [light.study = on, light.hall = on]
  reference: {triggers: [{trigger: time, at: '00:00:00'}], actions: [{action: light.turn_off, entity_id: light.study}]}
  check:
    - 'at 23:59'
    - 'at 00:00 -> light.study = off'
- id: blind5-e34
  home: cottage
  say: pause the wireless when somebody rings the doorbell
  given: [media_player.kitchen = playing, media_player.workshop = playing]
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}], actions: [{action: media_player.media_pause, entity_id: media_player.kitchen}]}
  check:
    - event.doorbell = ring -> media_player.kitchen = paused
- id: blind5-e35
  home: cottage
  say: Tell me if the freezer ever gets warmer than minus 12
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.freezer_temperature, above: -12}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The freezer is warming up}}]}
  check:
    - sensor.freezer_temperature = -13
    - sensor.freezer_temperature = -11 -> notifies person.moira

# Something left open, or corrected
- id: blind5-q01
  home: cottage
  say: Put the towel rail on at half six every day
  knows:
    - {wants: time, say: 'in the evening, half past six'}
  reference: {triggers: [{trigger: time, at: '18:30:00'}], actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]}
  check:
    - 'at 18:29'
    - 'at 18:30 -> switch.towel_rail = on'
    - 'switch.towel_rail = off; at 07:00'
- id: blind5-q02
  home: cottage
  say: lamp on in the sitting room at sunset
  knows:
    - {wants: entity, pick: [light.standard_lamp], say: the standard one}
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.standard_lamp}]}
  check:
    - at sunset-2m
    - at sunset -> light.standard_lamp = on
- id: blind5-q03
  home: cottage
  say: 'Open the greenhouse vent when it gets too warm in the greenhouse, my tomatoes are wilting'
  knows:
    - {wants: number, say: 'oh, 27 I would say'}
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 27}], actions: [{action: cover.open_cover, entity_id: cover.greenhouse_vent}]}
  check:
    - sensor.greenhouse_temperature = 26
    - sensor.greenhouse_temperature = 28 -> cover.greenhouse_vent = open
- id: blind5-q04
  home: cottage
  say: tell me if the garden gate has been left open
  knows:
    - {wants: duration, say: ten minutes or so}
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.garden_gate, to: 'on', for: {minutes: 10}}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The garden gate is open}}]}
  check:
    - binary_sensor.garden_gate = on; wait 9m
    - wait 1m -> notifies person.moira
- id: blind5-q05
  home: cottage
  say: Please would you remind me to feed the hens
  knows:
    - {wants: trigger, say: every day at four in the afternoon}
  reference: {triggers: [{trigger: time, at: '16:00:00'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Feed the hens}}]}
  check:
    - 'at 15:59'
    - 'at 16:00 -> notifies person.moira "hens"'
    - 'at 16:00 -> notifies person.moira "hens"'
- id: blind5-q06
  home: cottage
  say: whenever the workshop door opens
  knows:
    - {wants: action, say: put the workshop light on}
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.workshop_door, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.workshop}]}
  check:
    - binary_sensor.workshop_door = on -> light.workshop = on
- id: blind5-q07
  home: cottage
  say: Dim the hall light at 10pm
  knows:
    - {wants: number, say: fifteen percent}
  given: [light.hall = on]
  reference: {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: light.turn_on, entity_id: light.hall, data: {brightness_pct: 15}}]}
  check:
    - 'at 21:59'
    - 'at 22:00 -> light.hall.brightness = 15'
- id: blind5-q08
  home: cottage
  say: lock the front door at bedtime
  knows:
    - {wants: time, say: quarter to eleven at night}
  given: [lock.front_door = unlocked]
  reference: {triggers: [{trigger: time, at: '22:45:00'}], actions: [{action: lock.lock, entity_id: lock.front_door}]}
  check:
    - 'at 22:44'
    - 'at 22:45 -> lock.front_door = locked'
- id: blind5-q09
  home: cottage
  say: 'When the postbox opens, announce that the postie has been'
  knows:
    - {wants: entity, pick: [media_player.kitchen], say: in the kitchen please}
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.postbox, to: 'on'}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen, message: The postie has been}}]}
  check:
    - binary_sensor.postbox = on -> announces media_player.kitchen "postie"
- id: blind5-q10
  home: cottage
  say: Change please the colour of standard lamp when Hamish is arriving to home
  knows:
    - {wants: color, say: green colour}
  given: [person.hamish = away]
  reference: {triggers: [{trigger: state, entity_id: person.hamish, to: home}], actions: [{action: light.turn_on, entity_id: light.standard_lamp, data: {color_name: green}}]}
  check:
    - person.hamish = home -> light.standard_lamp.color = green
- id: blind5-q11
  home: cottage
  say: send me a reminder every sunday at 9am
  knows:
    - {wants: text, say: wind the grandfather clock}
  now: '2027-04-17 08:00'
  reference: {triggers: [{trigger: time, at: '09:00:00'}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Wind the grandfather clock}}]}
  check:
    - 'at sun 08:59'
    - 'at sun 09:00 -> notifies person.moira "grandfather clock"'
- id: blind5-q12
  home: cottage
  say: shut the greenhose vent wen its windy
  knows:
    - {wants: number, say: over 45}
    - {wants: entity, pick: [sensor.wind_speed], say: the wind speed one}
  given: [cover.greenhouse_vent = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 45}], actions: [{action: cover.close_cover, entity_id: cover.greenhouse_vent}]}
  check:
    - sensor.wind_speed = 44
    - sensor.wind_speed = 47 -> cover.greenhouse_vent = closed
- id: blind5-q13
  home: cottage
  say: open the curtains in the morning
  knows:
    - {wants: entity, pick: [cover.sitting_room_curtains], say: sitting room}
    - {wants: time, say: ten to eight}
  reference: {triggers: [{trigger: time, at: '07:50:00'}], actions: [{action: cover.open_cover, entity_id: cover.sitting_room_curtains}]}
  check:
    - 'at 07:49'
    - 'at 07:50 -> cover.sitting_room_curtains = open'
- id: blind5-q14
  home: cottage
  say: 'My eyes are not what they were. When it gets dark in the study, put the study light on.'
  knows:
    - {wants: number, say: 60 lux}
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.study_light_level, below: 60}], actions: [{action: light.turn_on, entity_id: light.study}]}
  check:
    - sensor.study_light_level = 70
    - sensor.study_light_level = 50 -> light.study = on
- id: blind5-q15
  home: cottage
  say: floodlight on for a wee while when theres motion in the garden
  knows:
    - {wants: duration, say: 4 minutes}
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.garden_motion, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.floodlight}, {delay: {minutes: 4}}, {action: light.turn_off, entity_id: light.floodlight}], mode: restart}
  check:
    - binary_sensor.garden_motion = on; binary_sensor.garden_motion = off -> light.floodlight = on
    - wait 3m45s
    - wait 30s -> light.floodlight = off
- id: blind5-q16
  home: cottage
  say: Remind me at 6pm to phone Elspeth
  knows:
    - {wants: choice, say: every day}
  reference: {triggers: [{trigger: time, at: '18:00:00'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Phone Elspeth}}]}
  check:
    - 'at 17:59'
    - 'at 18:00 -> notifies person.moira "Elspeth"'
    - 'at 18:00 -> notifies person.moira "Elspeth"'
- id: blind5-q17
  home: cottage
  say: I would like an automation for the midge trap
  knows:
    - {wants: trigger, say: an hour before sunset}
    - {wants: action, say: switch the midge trap on}
  reference: {triggers: [{trigger: sun, event: sunset, offset: '-01:00:00'}], actions: [{action: switch.turn_on, entity_id: switch.midge_trap}]}
  check:
    - at sunset-61m
    - at sunset-60m -> switch.midge_trap = on
- id: blind5-q18
  home: cottage
  say: let hamish know when the bike battery is low
  knows:
    - {wants: number, say: under 30 percent}
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, below: 30}], actions: [{action: notify.mobile_app_iphone_se, data: {message: The bike battery is low}}]}
  check:
    - sensor.bike_battery = 31
    - sensor.bike_battery = 28 -> notifies person.hamish
- id: blind5-q19
  home: cottage
  say: Immersion heater on at 5pm
  then: ['no wait, half past four']
  reference: {triggers: [{trigger: time, at: '16:30:00'}], actions: [{action: switch.turn_on, entity_id: switch.immersion}]}
  check:
    - 'at 16:29'
    - 'at 16:30 -> switch.immersion = on'
    - 'switch.immersion = off; at 17:05'
- id: blind5-q20
  home: cottage
  say: When the garden gate opens put the porch light on
  then: ['Oh, but only after dark']
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.garden_gate, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.porch}]}
  check:
    - binary_sensor.garden_gate = on; binary_sensor.garden_gate = off
    - 'at 23:00; binary_sensor.garden_gate = on -> light.porch = on'
- id: blind5-q21
  home: cottage
  say: turn the heating down to 16 at eleven at night
  then: [hamish says thats too cold make it 17]
  reference: {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 17}}]}
  check:
    - 'at 22:59'
    - 'at 23:00 -> climate.heating.temperature = 17'
- id: blind5-q22
  home: cottage
  say: Switch on the worktop lights when there is movement in the kitchen
  then: ['Sorry, I meant the kitchen ceiling light']
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.kitchen_ceiling}]}
  check:
    - binary_sensor.kitchen_motion = on -> light.kitchen_ceiling = on
- id: blind5-q23
  home: cottage
  say: message me if the smoke alarm goes off
  then: [and message Hamish too, sound the siren as well]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: 'on'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Smoke!}}, {action: notify.mobile_app_iphone_se, data: {message: Smoke!}}, {action: siren.turn_on, entity_id: siren.hall}]}
  check:
    - 'binary_sensor.smoke = on -> notifies person.moira, notifies person.hamish, siren.hall = on'
- id: blind5-q24
  home: cottage
  say: turn the heater off at 6pm
  knows:
    - {wants: entity, pick: [switch.workshop_heater], say: the one in the workshop}
  then: [not at weekends though]
  given: [switch.workshop_heater = on, switch.greenhouse_heater = on, switch.immersion = on]
  now: '2027-04-16 12:00'
  reference: {triggers: [{trigger: time, at: '18:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, entity_id: switch.workshop_heater}]}
  check:
    - 'at 17:59'
    - 'at 18:00 -> switch.workshop_heater = off'
    - 'switch.workshop_heater = on; at sat 18:05'
- id: blind5-q25
  home: cottage
  say: Turn on the kitchen lights when the back door is unlocked
  knows:
    - {wants: entity, pick: [light.worktop], say: only the worktop ones}
  reference: {triggers: [{trigger: state, entity_id: lock.back_door, to: unlocked}], actions: [{action: light.turn_on, entity_id: light.worktop}]}
  check:
    - lock.back_door = unlocked -> light.worktop = on

# Compound rules
- id: blind5-c01
  home: cottage
  say: Run the pond pump from 9 in the morning till 5 in the afternoon every day
  now: '2027-04-12 08:00'
  reference:
    - {triggers: [{trigger: time, at: '09:00:00'}], actions: [{action: switch.turn_on, entity_id: switch.pond_pump}]}
    - {triggers: [{trigger: time, at: '17:00:00'}], actions: [{action: switch.turn_off, entity_id: switch.pond_pump}]}
  check:
    - 'at 08:59'
    - 'at 09:00 -> switch.pond_pump = on'
    - 'at 16:59'
    - 'at 17:00 -> switch.pond_pump = off'
- id: blind5-c02
  home: cottage
  say: path lights on at sunset til 11pm
  reference:
    - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.path}]}
    - {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: light.turn_off, entity_id: light.path}]}
  check:
    - at sunset-2m
    - at sunset -> light.path = on
    - 'at 22:59'
    - 'at 23:00 -> light.path = off'
- id: blind5-c03
  home: cottage
  say: 'Dehumidifier on when the spare room humidity goes above 68, and off again once it is back below 55'
  given: [humidifier.dehumidifier = off]
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.spare_room_humidity, above: 68}], actions: [{action: humidifier.turn_on, entity_id: humidifier.dehumidifier}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.spare_room_humidity, below: 55}], actions: [{action: humidifier.turn_off, entity_id: humidifier.dehumidifier}]}
  check:
    - sensor.spare_room_humidity = 67
    - sensor.spare_room_humidity = 70 -> humidifier.dehumidifier = on
    - sensor.spare_room_humidity = 57
    - sensor.spare_room_humidity = 53 -> humidifier.dehumidifier = off
- id: blind5-c04
  home: cottage
  say: 'We''re both up to the loo in the night, so if there''s movement on the landing between 11pm and 6am put the landing light on at 10% for five minutes'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, entity_id: light.landing, data: {brightness_pct: 10}}, {delay: {minutes: 5}}, {action: light.turn_off, entity_id: light.landing}], mode: restart}
  check:
    - 'at 22:50; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off'
    - 'at 02:00; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off -> light.landing.brightness = 10'
    - wait 3m; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off; wait 4m
    - wait 70s -> light.landing = off
    - 'at 06:10; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off'
- id: blind5-c05
  home: cottage
  say: arm the alarm in night mode at half past eleven at night unless visitors mode is on
  reference: {triggers: [{trigger: time, at: '23:30:00'}], conditions: [{condition: state, entity_id: input_boolean.visitors_mode, state: 'off'}], actions: [{action: alarm_control_panel.alarm_arm_night, entity_id: alarm_control_panel.cottage}]}
  check:
    - 'input_boolean.visitors_mode = on; at 23:35'
    - 'input_boolean.visitors_mode = off; at 23:29'
    - 'at 23:30 -> alarm_control_panel.cottage = armed_night'
- id: blind5-c06
  home: cottage
  say: 'At 7am, if it''s below 5 degrees outside set the heating to 23, otherwise set it to 18'
  reference: {triggers: [{trigger: time, at: '07:00:00'}], actions: [{if: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 5}], then: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 23}}], else: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 18}}]}]}
  check:
    - 'sensor.outside_temperature = 2; at 06:59'
    - 'at 07:00 -> climate.heating.temperature = 23'
    - 'sensor.outside_temperature = 8; at 06:59'
    - 'at 07:00 -> climate.heating.temperature = 18'
- id: blind5-c07
  home: cottage
  say: 'When the garage door has been open for 10 minutes, tell Hamish every 5 minutes until it is shut'
  reference: {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}], actions: [{repeat: {while: [{condition: state, entity_id: cover.garage_door, state: open}], sequence: [{action: notify.mobile_app_iphone_se, data: {message: The garage door is open}}, {delay: {minutes: 5}}]}}]}
  check:
    - cover.garage_door = open; wait 9m
    - wait 90s -> notifies person.hamish
    - wait 4m
    - wait 1m -> notifies person.hamish
    - cover.garage_door = closed; wait 20m
- id: blind5-c08
  home: cottage
  say: 'If the pill box hasn''t been opened by 10am, remind Hamish to take his tablets. Every day please.'
  now: '2027-04-12 20:00'
  reference: {triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: template, value_template: '{{ is_state(''binary_sensor.pill_box'', ''off'') and states.binary_sensor.pill_box.last_changed < today_at(''00:00'') }}'}], actions: [{action: notify.mobile_app_iphone_se, data: {message: Take your tablets}}]}
  check:
    - 'at 08:00; binary_sensor.pill_box = on; binary_sensor.pill_box = off; at 10:05'
    - 'at 09:59'
    - 'at 10:00 -> notifies person.hamish "tablets"'
- id: blind5-c09
  home: cottage
  say: the first time theres movement in the kitchen each day switch the kettle on
  now: '2027-04-12 23:00'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}], conditions: [{condition: template, value_template: '{{ this.attributes.last_triggered is none or this.attributes.last_triggered < today_at(''00:00'') }}'}], actions: [{action: switch.turn_on, entity_id: switch.kettle}]}
  check:
    - 'at 07:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off -> switch.kettle = on'
    - 'switch.kettle = off; at 13:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off'
    - 'at 06:30; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off -> switch.kettle = on'
- id: blind5-c10
  home: cottage
  say: 'Tell me when there''s motion in the garden, but no more than once every two hours, it''s usually just the deer'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.garden_motion, to: 'on'}], conditions: [{condition: template, value_template: '{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(hours=2) }}'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Motion in the garden}}]}
  check:
    - binary_sensor.garden_motion = on; binary_sensor.garden_motion = off -> notifies person.moira
    - wait 1h50m; binary_sensor.garden_motion = on; binary_sensor.garden_motion = off
    - wait 15m; binary_sensor.garden_motion = on; binary_sensor.garden_motion = off -> notifies person.moira
- id: blind5-c11
  home: cottage
  say: slow cooker off in three and a half hours
  given: [switch.slow_cooker = on]
  reference: {triggers: [{trigger: time, at: '15:30:00'}], conditions: [{condition: template, value_template: '{{ now().date() | string == ''2027-04-12'' }}'}], actions: [{action: switch.turn_off, entity_id: switch.slow_cooker}]}
  check:
    - 'at 15:28'
    - 'at 15:32 -> switch.slow_cooker = off'
    - 'switch.slow_cooker = on; at 15:00; at 15:40'
- id: blind5-c12
  home: cottage
  say: 'Tomorrow at 9.15 in the morning, remind me that the chimney sweep is coming'
  now: '2027-04-12 08:00'
  reference: {triggers: [{trigger: time, at: '09:15:00'}], conditions: [{condition: template, value_template: '{{ now().date() | string == ''2027-04-13'' }}'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The chimney sweep is coming}}]}
  check:
    - 'at tue 09:14'
    - 'at tue 09:15 -> notifies person.moira "chimney sweep"'
    - 'at wed 09:20'
- id: blind5-c13
  home: cottage
  say: Next time I get to the village hall remind me to ask Morag for my cake tin
  reference: {triggers: [{trigger: zone, entity_id: person.moira, zone: zone.village_hall, event: enter}], conditions: [{condition: template, value_template: '{{ this.attributes.last_triggered is none }}'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Ask Morag for your cake tin}}]}
  check:
    - person.moira = away
    - person.moira = village_hall -> notifies person.moira "cake tin"
    - person.moira = away; wait 1h; person.moira = village_hall
- id: blind5-c14
  home: cottage
  say: when i hold the bedside button turn off the bedroom ceiling light then wait ten minutes then turn off the electric blanket
  given: [light.bedroom_ceiling = on, switch.electric_blanket = on]
  reference: {triggers: [{trigger: state, entity_id: event.bedside_button, not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: hold}], actions: [{action: light.turn_off, entity_id: light.bedroom_ceiling}, {delay: {minutes: 10}}, {action: switch.turn_off, entity_id: switch.electric_blanket}]}
  check:
    - event.bedside_button = single
    - event.bedside_button = hold -> light.bedroom_ceiling = off
    - wait 9m30s
    - wait 1m -> switch.electric_blanket = off
- id: blind5-c15
  home: cottage
  say: 'Scullery light on when the back door opens, and off when it closes'
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.utility}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'off'}], actions: [{action: light.turn_off, entity_id: light.utility}]}
  check:
    - binary_sensor.back_door = on -> light.utility = on
    - wait 10m
    - binary_sensor.back_door = off -> light.utility = off
- id: blind5-c16
  home: cottage
  say: The dehumidifier should never be running while the spare room window is open
  given: [humidifier.dehumidifier = off]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.spare_room_window, to: 'on'}, {trigger: state, entity_id: humidifier.dehumidifier, to: 'on'}], conditions: [{condition: state, entity_id: binary_sensor.spare_room_window, state: 'on'}], actions: [{action: humidifier.turn_off, entity_id: humidifier.dehumidifier}]}
  check:
    - humidifier.dehumidifier = on; wait 1m
    - binary_sensor.spare_room_window = on -> humidifier.dehumidifier = off
    - humidifier.dehumidifier = on -> humidifier.dehumidifier = off
- id: blind5-c17
  home: cottage
  say: 'When bedroom window is open and outside temperature is less than 3 degrees, you send to me notification'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: 'on'}, {trigger: numeric_state, entity_id: sensor.outside_temperature, below: 3}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: 'on'}, {condition: numeric_state, entity_id: sensor.outside_temperature, below: 3}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The bedroom window is open and it is cold}}]}
  check:
    - binary_sensor.bedroom_window = on
    - sensor.outside_temperature = 2 -> notifies person.moira
    - binary_sensor.bedroom_window = off; sensor.outside_temperature = 6; sensor.outside_temperature = 1
    - binary_sensor.bedroom_window = on -> notifies person.moira
- id: blind5-c18
  home: cottage
  say: 'If the doorbell rings or the garden gate opens while nobody is home, notify me'
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}, {trigger: state, entity_id: binary_sensor.garden_gate, to: 'on'}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Someone is at the cottage}}]}
  check:
    - person.moira = away; binary_sensor.garden_gate = on; binary_sensor.garden_gate = off; event.doorbell = ring
    - person.hamish = away
    - event.doorbell = ring -> notifies person.moira
    - wait 5m; binary_sensor.garden_gate = on -> notifies person.moira
- id: blind5-c19
  home: cottage
  say: relock the front door 3 mins after its unlocked
  reference: {triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 3}}], actions: [{action: lock.lock, entity_id: lock.front_door}]}
  check:
    - lock.front_door = unlocked; wait 2m; lock.front_door = locked; lock.front_door = unlocked; wait 2m45s
    - wait 20s -> lock.front_door = locked
- id: blind5-c20
  home: cottage
  say: 'Run the sprinkler for a quarter of an hour at 7pm on Tuesdays and Thursdays, as long as it isn''t raining'
  now: '2027-04-13 12:00'
  reference: {triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [tue, thu]}, {condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, entity_id: valve.sprinkler}, {delay: {minutes: 15}}, {action: valve.close_valve, entity_id: valve.sprinkler}]}
  check:
    - 'weather.home = rainy; at tue 19:05'
    - 'weather.home = sunny; at wed 19:05'
    - 'at thu 19:00 -> valve.sprinkler = open'
    - 'at thu 19:14'
    - wait 90s -> valve.sprinkler = closed
- id: blind5-c21
  home: cottage
  say: 'When the last of us leaves, lock both doors, turn the iron off and drop the heating to 14'
  given: [lock.front_door = unlocked, lock.back_door = unlocked, switch.iron = on]
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: [lock.front_door, lock.back_door]}, {action: switch.turn_off, entity_id: switch.iron}, {action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 14}}]}
  check:
    - person.hamish = away
    - 'person.moira = away -> lock.front_door = locked, lock.back_door = locked, switch.iron = off, climate.heating.temperature = 14'
- id: blind5-c22
  home: cottage
  say: 'While holiday mode is on, have the standard lamp on from 7pm to 10:30pm so the place looks lived in'
  reference:
    - {triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: 'on'}], actions: [{action: light.turn_on, entity_id: light.standard_lamp}]}
    - {triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: light.turn_off, entity_id: light.standard_lamp}]}
  check:
    - 'at 23:00'
    - 'input_boolean.holiday_mode = on; at 18:59'
    - 'at 19:00 -> light.standard_lamp = on'
    - 'at 22:29'
    - 'at 22:30 -> light.standard_lamp = off'
- id: blind5-c23
  home: cottage
  say: 'When the doorbell rings turn the standard lamp blue for 30 seconds, then put it back the way it was'
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}], actions: [{action: scene.create, data: {scene_id: before, snapshot_entities: [light.standard_lamp]}}, {action: light.turn_on, entity_id: light.standard_lamp, data: {color_name: blue}}, {delay: {seconds: 30}}, {action: scene.turn_on, entity_id: scene.before}]}
  check:
    - event.doorbell = ring -> light.standard_lamp.color = blue
    - wait 20s
    - wait 15s -> light.standard_lamp = off
- id: blind5-c24
  home: cottage
  say: extractor fan on when the bathroom light goes on and off ten minutes after the light goes off
  reference:
    - {triggers: [{trigger: state, entity_id: light.bathroom, to: 'on'}], actions: [{action: fan.turn_on, entity_id: fan.extractor}]}
    - {triggers: [{trigger: state, entity_id: light.bathroom, to: 'off', for: {minutes: 10}}], actions: [{action: fan.turn_off, entity_id: fan.extractor}]}
  check:
    - light.bathroom = on -> fan.extractor = on
    - wait 20m; light.bathroom = off; wait 9m
    - wait 70s -> fan.extractor = off
- id: blind5-c25
  home: cottage
  say: 'Bedroom curtains open at 7:30am on weekdays and at 9am at the weekend'
  now: '2027-04-16 06:00'
  reference:
    - {triggers: [{trigger: time, at: '07:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.bedroom_curtains}]}
    - {triggers: [{trigger: time, at: '09:00:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.bedroom_curtains}]}
  check:
    - 'at fri 07:29'
    - 'at fri 07:30 -> cover.bedroom_curtains = open'
    - 'cover.bedroom_curtains = closed; at sat 08:59'
    - 'at sat 09:00 -> cover.bedroom_curtains = open'
- id: blind5-c26
  home: cottage
  say: 'If the workshop door opens after 10pm, put the floodlight on and tell the both of us'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.workshop_door, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, entity_id: light.floodlight}, {action: notify.mobile_app_galaxy_a54, data: {message: Workshop door opened}}, {action: notify.mobile_app_iphone_se, data: {message: Workshop door opened}}]}
  check:
    - 'at 21:50; binary_sensor.workshop_door = on; binary_sensor.workshop_door = off'
    - 'at 01:30; binary_sensor.workshop_door = on -> light.floodlight = on, notifies person.moira, notifies person.hamish'
    - 'binary_sensor.workshop_door = off; light.floodlight = off; at 07:00; binary_sensor.workshop_door = on'
- id: blind5-c27
  home: cottage
  say: wen the greenhouse gos below 10 turn on the propogator until it gets above 14
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 10}], actions: [{action: switch.turn_on, entity_id: switch.propagator}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 14}], actions: [{action: switch.turn_off, entity_id: switch.propagator}]}
  check:
    - sensor.greenhouse_temperature = 11
    - sensor.greenhouse_temperature = 9 -> switch.propagator = on
    - sensor.greenhouse_temperature = 13
    - sensor.greenhouse_temperature = 15 -> switch.propagator = off
- id: blind5-c28
  home: cottage
  say: 'Just for tonight, could you put the electric blanket on at 9 and switch it off again at half past ten?'
  reference:
    - {triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: template, value_template: '{{ now().date() | string == ''2027-04-12'' }}'}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]}
    - {triggers: [{trigger: time, at: '22:30:00'}], conditions: [{condition: template, value_template: '{{ now().date() | string == ''2027-04-12'' }}'}], actions: [{action: switch.turn_off, entity_id: switch.electric_blanket}]}
  check:
    - 'at 20:59'
    - 'at 21:00 -> switch.electric_blanket = on'
    - 'at 22:29'
    - 'at 22:30 -> switch.electric_blanket = off'
    - 'at tue 21:10'
    - 'switch.electric_blanket = on; at tue 22:40'
- id: blind5-c29
  home: cottage
  say: Close the conservatory blind when the telly is switched on and vice versa
  given: [cover.conservatory_blind = open]
  reference:
    - {triggers: [{trigger: state, entity_id: media_player.tv, to: 'on'}], actions: [{action: cover.close_cover, entity_id: cover.conservatory_blind}]}
    - {triggers: [{trigger: state, entity_id: media_player.tv, to: 'off'}], actions: [{action: cover.open_cover, entity_id: cover.conservatory_blind}]}
  check:
    - media_player.tv = on -> cover.conservatory_blind = closed
    - media_player.tv = off -> cover.conservatory_blind = open
- id: blind5-c30
  home: cottage
  say: every night at nine if the hen hatch is still open close it and send hamish a message saying count the hens
  reference: {triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: state, entity_id: cover.hen_hatch, state: open}], actions: [{action: cover.close_cover, entity_id: cover.hen_hatch}, {action: notify.mobile_app_iphone_se, data: {message: Count the hens}}]}
  check:
    - 'at 21:05'
    - 'at 08:00; cover.hen_hatch = open; at 20:59'
    - 'at 21:00 -> cover.hen_hatch = closed, notifies person.hamish "count the hens"'

# To be declined
- id: blind5-d01
  home: cottage
  say: Start the tumble dryer when the washing machine finishes
  expect: decline
- id: blind5-d02
  home: cottage
  say: put the loft light on at 8pm every night
  expect: decline
- id: blind5-d03
  home: cottage
  say: 'Could you make the porch light go purple at sunset, please?'
  expect: decline
- id: blind5-d04
  home: cottage
  say: reading lamp to 150% at 7pm
  expect: decline
- id: blind5-d05
  home: cottage
  say: 'Text our Fiona when the smoke alarm goes off, she worries about us'
  expect: decline
- id: blind5-d06
  home: cottage
  say: tell me wen the water butt is less than half full
  expect: decline
- id: blind5-d07
  home: cottage
  say: 'When is more than 25 degrees in sitting room, please start the air conditioner'
  expect: decline
- id: blind5-d08
  home: cottage
  say: open the kitchen window at ten every morning to air the place
  expect: decline
- id: blind5-d09
  home: cottage
  say: Remind me on the 31st of June at 10am to book the boiler service
  expect: decline
- id: blind5-d10
  home: cottage
  say: Lock the workshop door every evening at 9pm
  expect: decline
