# Looking after existing automations, leaving the rest intact. Model-written and model-labelled, blind.
# Replies cannot be checked, so list, explain and why turns stand in `before`, ahead of a change that can be.

- id: m8-percolator-later
  home: lodge
  existing:
    - alias: First pot
      triggers: [{trigger: time, at: '05:45:00'}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.percolator}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
  now: '2027-04-15 12:00'
  say: 'Lifts don''t open till nine anymore so First pot can be 6:20'
  reference:
    - alias: First pot
      triggers: [{trigger: time, at: '06:20:00'}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.percolator}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
  check:
    - 'at fri 06:19'
    - 'at 06:20 -> switch.percolator = on'
    - 'switch.percolator = off; at sat 19:00'
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100
    - sensor.cellar_temperature = 33 -> switch.heat_tape = on

- id: m8-dog-earlier-relative
  home: lodge
  existing:
    - alias: Showtime
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, target: {entity_id: scene.cinema}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
    - alias: Supper for Moose
      triggers: [{trigger: time, at: '17:00:00'}]
      actions: [{action: button.press, target: {entity_id: button.dog_feeder}}]
  say: 'dog''s starving by five, move his feeder automation 45 min earlier'
  reference:
    - alias: Supper for Moose
      triggers: [{trigger: time, at: '16:15:00'}]
      actions: [{action: button.press, target: {entity_id: button.dog_feeder}}]
    - alias: Showtime
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: scene.turn_on, target: {entity_id: scene.cinema}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  check:
    - 'at 16:14'
    - 'at 16:15 -> runs button.dog_feeder'
    - 'at 17:30'
    - media_player.tv = playing -> runs scene.cinema
    - 'binary_sensor.cellar_leak = on -> valve.well = closed, notifies person.dana "Water"'

- id: m8-tub-start-half
  home: lodge
  existing:
    - alias: Hot tub filter
      trigger: [{platform: time, at: '13:00:00', id: go}, {platform: time, at: '16:00:00', id: halt}]
      action: [{choose: [{conditions: [{condition: trigger, id: go}], sequence: [{service: switch.turn_on, target: {entity_id: switch.hot_tub}}]}, {conditions: [{condition: trigger, id: halt}], sequence: [{service: switch.turn_off, target: {entity_id: switch.hot_tub}}]}]}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  now: '2027-04-12 08:00'
  say: Hot tub filter should start at 11 am. Leave the stop time where it is.
  reference:
    - alias: Hot tub filter
      triggers: [{trigger: time, at: '11:00:00', id: go}, {trigger: time, at: '16:00:00', id: halt}]
      actions: [{choose: [{conditions: [{condition: trigger, id: go}], sequence: [{action: switch.turn_on, target: {entity_id: switch.hot_tub}}]}, {conditions: [{condition: trigger, id: halt}], sequence: [{action: switch.turn_off, target: {entity_id: switch.hot_tub}}]}]}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  check:
    - 'at 10:59'
    - 'at 11:00 -> switch.hot_tub = on'
    - 'at 15:59'
    - 'at 16:00 -> switch.hot_tub = off'
    - cover.awning = open; sensor.wind = 35 -> cover.awning = closed

- id: m8-path-after-sunset
  home: lodge
  existing:
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
    - alias: Path at dusk
      trigger: [{platform: sun, event: sunset}]
      action: [{service: light.turn_on, target: {entity_id: light.path}, data: {brightness_pct: 70}}]
  say: 'It''s still plenty light out when the path lights come on. Could you hold them off until a half hour after sunset?'
  reference:
    - alias: Path at dusk
      triggers: [{trigger: sun, event: sunset, offset: '00:30:00'}]
      actions: [{action: light.turn_on, target: {entity_id: light.path}, data: {brightness_pct: 70}}]
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
  check:
    - at sunset+29m
    - wait 2m -> light.path.brightness = 70
    - 'light.deck = off; binary_sensor.yard_motion = on -> light.deck = on, notifies person.dana "yard"'

- id: m8-vacuum-swap-one-day
  home: lodge
  existing:
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Dana's back
      triggers: [{trigger: state, entity_id: person.dana, to: home}]
      actions: [{action: light.turn_on, target: {entity_id: light.chandelier}}]
    - alias: Sweep
      triggers: [{trigger: time, at: '14:00:00'}]
      conditions: [{condition: time, weekday: [tue, fri]}]
      actions: [{action: vacuum.start, target: {entity_id: vacuum.robot}}]
  say: on the sweep automation swap tuesday for wednesday
  reference:
    - alias: Sweep
      triggers: [{trigger: time, at: '14:00:00'}]
      conditions: [{condition: time, weekday: [wed, fri]}]
      actions: [{action: vacuum.start, target: {entity_id: vacuum.robot}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Dana's back
      triggers: [{trigger: state, entity_id: person.dana, to: home}]
      actions: [{action: light.turn_on, target: {entity_id: light.chandelier}}]
  check:
    - 'at wed 13:59'
    - 'at 14:00 -> vacuum.robot = cleaning'
    - 'vacuum.robot = docked; at fri 13:59'
    - 'at 14:00 -> vacuum.robot = cleaning'
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100
    - person.dana = away; person.dana = home -> light.chandelier = on

- id: m8-shade-time-asked
  home: lodge
  existing:
    - alias: Push the heat down
      trigger: [{platform: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      action: [{service: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 33}}]
    - alias: Loft wake-up
      trigger: [{platform: time, at: '07:00:00'}]
      action: [{service: cover.open_cover, target: {entity_id: cover.loft}}]
  say: 'The loft shade automation goes at the wrong time, can we fix that'
  knows:
    - {wants: time, say: '8:10 in the morning'}
  reference:
    - alias: Loft wake-up
      triggers: [{trigger: time, at: '08:10:00'}]
      actions: [{action: cover.open_cover, target: {entity_id: cover.loft}}]
    - alias: Push the heat down
      triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      actions: [{action: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 33}}]
  check:
    - 'at 08:09'
    - 'at 08:10 -> cover.loft = open'
    - sensor.loft_temperature = 79 -> fan.great_room.speed = 33

- id: m8-boots-run-longer
  home: lodge
  existing:
    - alias: Dry the boots
      triggers: [{trigger: time, at: '20:00:00'}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: '01:30:00'}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
  say: Boots are still damp. Let the boot dryer automation run three hours before it shuts off.
  reference:
    - alias: Dry the boots
      triggers: [{trigger: time, at: '20:00:00'}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: '03:00:00'}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
  check:
    - 'at 20:00 -> switch.boot_dryer = on'
    - 'at 22:59'
    - 'at 23:01 -> switch.boot_dryer = off'
    - binary_sensor.cellar_motion = on; wait 2m -> light.cellar = on
    - wait 2m -> light.cellar = off

- id: m8-heat-tape-threshold
  home: lodge
  existing:
    - alias: Push the heat down
      trigger: [{platform: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      action: [{service: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 33}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
  say: 'plumber says 36 is cutting it close for the heat tape, bump that to 40'
  reference:
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 40}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
    - alias: Push the heat down
      triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      actions: [{action: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 33}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  check:
    - sensor.cellar_temperature = 42
    - sensor.cellar_temperature = 39 -> switch.heat_tape = on
    - sensor.loft_temperature = 79 -> fan.great_room.speed = 33
    - 'binary_sensor.cellar_leak = on -> valve.well = closed, notifies person.dana "Water"'

- id: m8-propane-threshold
  home: lodge
  existing:
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
    - alias: Propane low
      trigger: [{platform: numeric_state, entity_id: sensor.propane, below: 15}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
    - alias: Woodshed left open
      trigger: [{platform: state, entity_id: binary_sensor.woodshed_door, to: 'on', for: {minutes: 20}}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Woodshed is open}}]
  say: 'I would like the propane warning to come at twenty-five percent instead, please.'
  reference:
    - alias: Propane low
      triggers: [{trigger: numeric_state, entity_id: sensor.propane, below: 25}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
    - alias: Woodshed left open
      triggers: [{trigger: state, entity_id: binary_sensor.woodshed_door, to: 'on', for: {minutes: 20}}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: Woodshed is open}}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  check:
    - sensor.propane = 27
    - sensor.propane = 23 -> notifies person.dana "Tank is at 23"
    - binary_sensor.woodshed_door = on; wait 19m
    - wait 2m -> notifies person.dana "Woodshed"
    - cover.awning = open; sensor.wind = 35 -> cover.awning = closed

- id: m8-wind-number-asked
  home: lodge
  existing:
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  say: Change the wind speed that the awning closes at
  knows:
    - {wants: number, say: 18 mph}
  reference:
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 18}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
  check:
    - cover.awning = open; sensor.wind = 16
    - sensor.wind = 20 -> cover.awning = closed
    - sensor.cellar_temperature = 33 -> switch.heat_tape = on

- id: m8-woodshed-wait-longer
  home: lodge
  existing:
    - alias: Woodshed left open
      trigger: [{platform: state, entity_id: binary_sensor.woodshed_door, to: 'on', for: {minutes: 20}}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Woodshed is open}}]
    - alias: Shop shutdown
      trigger: [{platform: state, entity_id: binary_sensor.workshop_occupancy, to: 'off', for: {minutes: 15}}]
      action: [{service: light.turn_off, target: {entity_id: light.workshop}}]
  say: ugh the woodshed alert goes off while im still stacking. make it wait an hour
  reference:
    - alias: Woodshed left open
      triggers: [{trigger: state, entity_id: binary_sensor.woodshed_door, to: 'on', for: {minutes: 60}}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: Woodshed is open}}]
    - alias: Shop shutdown
      triggers: [{trigger: state, entity_id: binary_sensor.workshop_occupancy, to: 'off', for: {minutes: 15}}]
      actions: [{action: light.turn_off, target: {entity_id: light.workshop}}]
  check:
    - binary_sensor.woodshed_door = on; wait 59m
    - wait 2m -> notifies person.dana "Woodshed is open"
    - binary_sensor.workshop_occupancy = on; light.workshop = on; binary_sensor.workshop_occupancy = off; wait 14m
    - wait 2m -> light.workshop = off

- id: m8-night-heat-relative
  home: lodge
  existing:
    - alias: Heat morning
      triggers: [{trigger: time, at: '06:00:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 69}}]
    - alias: Heat night
      triggers: [{trigger: time, at: '21:30:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 62}}]
  say: Make Heat night two degrees warmer
  reference:
    - alias: Heat night
      triggers: [{trigger: time, at: '21:30:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 64}}]
    - alias: Heat morning
      triggers: [{trigger: time, at: '06:00:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 69}}]
  check:
    - 'at 21:30 -> climate.thermostat.temperature = 64'
    - 'at 06:00 -> climate.thermostat.temperature = 69'

- id: m8-lantern-color-and-level
  home: lodge
  existing:
    - alias: Kids settle
      trigger: [{platform: time, at: '19:30:00'}]
      action: [{service: light.turn_on, target: {entity_id: light.bunk}, data: {color_name: green, brightness_pct: 20}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  say: 'Kids settle: purple, 10%'
  reference:
    - alias: Kids settle
      triggers: [{trigger: time, at: '19:30:00'}]
      actions: [{action: light.turn_on, target: {entity_id: light.bunk}, data: {color_name: purple, brightness_pct: 10}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  check:
    - 'at 19:30 -> light.bunk.color = purple, light.bunk.brightness = 10'
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100

- id: m8-fan-speed
  home: lodge
  existing:
    - alias: Sauna ready
      trigger: [{platform: numeric_state, entity_id: sensor.sauna_temperature, above: 160}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {service: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Sauna is hot}}]
    - alias: Push the heat down
      trigger: [{platform: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      action: [{service: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 33}}]
  say: 'When the loft gets hot the fan barely moves any air, so have that automation use high speed'
  reference:
    - alias: Push the heat down
      triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, above: 76}]
      actions: [{action: fan.set_percentage, target: {entity_id: fan.great_room}, data: {percentage: 100}}]
    - alias: Sauna ready
      triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 160}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Sauna is hot}}]
  check:
    - sensor.loft_temperature = 75
    - sensor.loft_temperature = 78 -> fan.great_room.speed = 100
    - 'sensor.sauna_temperature = 165 -> notifies person.dana "Sauna", announces media_player.kitchen "Sauna"'

- id: m8-reword-dump
  home: lodge
  existing:
    - alias: Dump run
      trigger: [{platform: time, at: '18:00:00'}]
      condition: [{condition: time, weekday: [fri]}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Load the truck for the dump}}]
    - alias: Propane low
      trigger: [{platform: numeric_state, entity_id: sensor.propane, below: 15}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
  say: Change the text of my dump reminder to "Bottles and cardboard in the truck tonight"
  reference:
    - alias: Dump run
      triggers: [{trigger: time, at: '18:00:00'}]
      conditions: [{condition: time, weekday: [fri]}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: Bottles and cardboard in the truck tonight}}]
    - alias: Propane low
      triggers: [{trigger: numeric_state, entity_id: sensor.propane, below: 15}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
  check:
    - 'at fri 17:59'
    - 'at 18:00 -> notifies person.dana "Bottles and cardboard in the truck tonight"'
    - sensor.propane = 12 -> notifies person.dana "Tank is at 12"

- id: m8-swap-arrival-light
  home: lodge
  existing:
    - alias: Showtime
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, target: {entity_id: scene.cinema}}]
    - alias: Dana's back
      triggers: [{trigger: state, entity_id: person.dana, to: home}]
      actions: [{action: light.turn_on, target: {entity_id: light.chandelier}}]
  say: The chandelier is a bit much when I get home. Have that automation do the mantel lamp instead.
  reference:
    - alias: Dana's back
      triggers: [{trigger: state, entity_id: person.dana, to: home}]
      actions: [{action: light.turn_on, target: {entity_id: light.mantel}}]
    - alias: Showtime
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: scene.turn_on, target: {entity_id: scene.cinema}}]
  check:
    - person.dana = away; person.dana = home -> light.mantel = on
    - media_player.tv = playing -> runs scene.cinema

- id: m8-swap-speaker
  home: lodge
  existing:
    - alias: Sauna ready
      trigger: [{platform: numeric_state, entity_id: sensor.sauna_temperature, above: 160}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {service: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Sauna is hot}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  say: um the sauna announcement can you put it on the loft speaker and not the kitchen one
  reference:
    - alias: Sauna ready
      triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 160}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.loft, message: Sauna is hot}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  check:
    - 'sensor.sauna_temperature = 165 -> notifies person.dana "Sauna", announces media_player.loft "Sauna is hot"'
    - 'binary_sensor.cellar_leak = on -> valve.well = closed, notifies person.dana "Water"'

- id: m8-propane-to-wes
  home: lodge
  existing:
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
    - alias: Propane low
      trigger: [{platform: numeric_state, entity_id: sensor.propane, below: 15}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
  say: 'Wes orders the propane now, so that alert should go to him, not me'
  reference:
    - alias: Propane low
      triggers: [{trigger: numeric_state, entity_id: sensor.propane, below: 15}]
      actions: [{action: notify.mobile_app_wes_phone, data: {message: 'Tank is at {{ states(''sensor.propane'') | int }} percent'}}]
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
  check:
    - sensor.propane = 12 -> notifies person.wes "Tank is at 12"
    - 'light.deck = off; binary_sensor.yard_motion = on -> light.deck = on, notifies person.dana "yard"'

- id: m8-swap-trigger
  home: lodge
  existing:
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  say: Edit Cellar light timer to go off of the cellar door opening rather than motion
  reference:
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  check:
    - binary_sensor.cellar_motion = on; wait 10s
    - binary_sensor.cellar_door = on; wait 2m -> light.cellar = on
    - wait 2m -> light.cellar = off
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100

- id: m8-add-renter-condition
  home: lodge
  existing:
    - alias: Showtime
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, target: {entity_id: scene.cinema}}]
    - alias: Button up
      trigger: [{platform: time, at: '22:00:00'}]
      action: [{service: lock.lock, target: {entity_id: [lock.mudroom, lock.workshop]}}, {service: light.turn_off, target: {entity_id: [light.deck, light.kitchen, light.mantel]}}]
  say: Button up keeps locking our guests out. Skip it whenever renter mode is on.
  given: [lock.mudroom = unlocked, lock.workshop = unlocked, light.deck = on, light.kitchen = on, light.mantel = on]
  reference:
    - alias: Button up
      triggers: [{trigger: time, at: '22:00:00'}]
      conditions: [{condition: state, entity_id: input_boolean.renter_mode, state: 'off'}]
      actions: [{action: lock.lock, target: {entity_id: [lock.mudroom, lock.workshop]}}, {action: light.turn_off, target: {entity_id: [light.deck, light.kitchen, light.mantel]}}]
    - alias: Showtime
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: scene.turn_on, target: {entity_id: scene.cinema}}]
  check:
    - 'at 22:00 -> lock.mudroom = locked, lock.workshop = locked, light.deck = off, light.kitchen = off, light.mantel = off'
    - 'input_boolean.renter_mode = on; lock.mudroom = unlocked; at 23:00; at 23:00'
    - media_player.tv = playing -> runs scene.cinema

- id: m8-remove-weekday-condition
  home: lodge
  existing:
    - alias: First pot
      triggers: [{trigger: time, at: '05:45:00'}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.percolator}}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  now: '2027-04-16 12:00'
  say: 'retired!! percolator automation every day now, not just weekdays'
  reference:
    - alias: First pot
      triggers: [{trigger: time, at: '05:45:00'}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.percolator}}]
    - alias: Automation 7
      triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 30}]
      actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]
  check:
    - 'at sat 05:45 -> switch.percolator = on'
    - 'switch.percolator = off; at sun 05:45 -> switch.percolator = on'
    - 'switch.percolator = off; at mon 05:45 -> switch.percolator = on'
    - cover.awning = open; sensor.wind = 35 -> cover.awning = closed

- id: m8-add-compressor
  home: lodge
  existing:
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
    - alias: Shop shutdown
      trigger: [{platform: state, entity_id: binary_sensor.workshop_occupancy, to: 'off', for: {minutes: 15}}]
      action: [{service: light.turn_off, target: {entity_id: light.workshop}}]
  say: Have Shop shutdown kill the air compressor as well
  reference:
    - alias: Shop shutdown
      triggers: [{trigger: state, entity_id: binary_sensor.workshop_occupancy, to: 'off', for: {minutes: 15}}]
      actions: [{action: light.turn_off, target: {entity_id: light.workshop}}, {action: switch.turn_off, target: {entity_id: switch.compressor}}]
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
  check:
    - binary_sensor.workshop_occupancy = on; light.workshop = on; switch.compressor = on; binary_sensor.workshop_occupancy = off; wait 14m
    - 'wait 2m -> light.workshop = off, switch.compressor = off'
    - binary_sensor.cellar_motion = on; wait 2m -> light.cellar = on
    - wait 2m -> light.cellar = off

- id: m8-remove-push
  home: lodge
  existing:
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  say: I don't need a text for every raccoon. Bear watch can keep the lights but lose the notification.
  reference:
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  check:
    - binary_sensor.yard_motion = on -> light.deck = on
    - 'binary_sensor.cellar_leak = on -> valve.well = closed, notifies person.dana "Water"'

- id: m8-add-second-trigger
  home: lodge
  existing:
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Draft saver
      triggers: [{trigger: state, entity_id: binary_sensor.deck_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: climate.turn_off, target: {entity_id: climate.thermostat}}]
  say: 'add the mudroom door to draft saver, same 5 minutes as the deck door'
  reference:
    - alias: Draft saver
      triggers: [{trigger: state, entity_id: [binary_sensor.deck_door, binary_sensor.mudroom_door], to: 'on', for: {minutes: 5}}]
      actions: [{action: climate.turn_off, target: {entity_id: climate.thermostat}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  check:
    - binary_sensor.mudroom_door = on; wait 4m
    - wait 2m -> climate.thermostat = off
    - binary_sensor.mudroom_door = off; climate.thermostat = heat; binary_sensor.deck_door = on; wait 6m -> climate.thermostat = off
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100

- id: m8-delete-by-name
  home: lodge
  existing:
    - alias: Showtime
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, target: {entity_id: scene.cinema}}]
    - alias: Dana's back
      triggers: [{trigger: state, entity_id: person.dana, to: home}]
      actions: [{action: light.turn_on, target: {entity_id: light.chandelier}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  say: 'We''re done with Showtime, you can erase that automation.'
  reference:
    - alias: Dana's back
      triggers: [{trigger: state, entity_id: person.dana, to: home}]
      actions: [{action: light.turn_on, target: {entity_id: light.chandelier}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  check:
    - media_player.tv = playing
    - person.dana = away; person.dana = home -> light.chandelier = on
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100

- id: m8-delete-by-effect
  home: lodge
  existing:
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
    - alias: Sauna ready
      trigger: [{platform: numeric_state, entity_id: sensor.sauna_temperature, above: 160}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {service: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Sauna is hot}}]
    - alias: Hot tub filter
      trigger: [{platform: time, at: '13:00:00', id: go}, {platform: time, at: '16:00:00', id: halt}]
      action: [{choose: [{conditions: [{condition: trigger, id: go}], sequence: [{service: switch.turn_on, target: {entity_id: switch.hot_tub}}]}, {conditions: [{condition: trigger, id: halt}], sequence: [{service: switch.turn_off, target: {entity_id: switch.hot_tub}}]}]}]
  say: Drained the hot tub for good so take out the automation that runs its pump
  reference:
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
    - alias: Sauna ready
      triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 160}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Sauna is hot}}]
  check:
    - 'at 14:00; switch.hot_tub = on; at 17:00'
    - sensor.cellar_temperature = 33 -> switch.heat_tape = on
    - 'sensor.sauna_temperature = 165 -> notifies person.dana "Sauna", announces media_player.kitchen "Sauna"'

- id: m8-delete-which-asks
  home: lodge
  existing:
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Afternoon pot
      trigger: [{platform: time, at: '15:00:00'}]
      action: [{service: switch.turn_on, target: {entity_id: switch.percolator}}]
    - alias: First pot
      triggers: [{trigger: time, at: '05:45:00'}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.percolator}}]
  now: '2027-04-15 12:00'
  say: delete the percolator automation
  knows:
    - {wants: choice, say: the afternoon one}
  reference:
    - alias: First pot
      triggers: [{trigger: time, at: '05:45:00'}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.percolator}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  check:
    - 'at fri 05:44'
    - 'at 05:45 -> switch.percolator = on'
    - 'switch.percolator = off; at sat 07:00'
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100

- id: m8-change-which-asks
  home: lodge
  existing:
    - alias: Heat night
      triggers: [{trigger: time, at: '21:30:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 62}}]
    - alias: Heat morning
      triggers: [{trigger: time, at: '06:00:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 69}}]
  say: Set the thermostat automation to 66 instead
  knows:
    - {wants: choice, say: the morning one}
  reference:
    - alias: Heat morning
      triggers: [{trigger: time, at: '06:00:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 66}}]
    - alias: Heat night
      triggers: [{trigger: time, at: '21:30:00'}]
      actions: [{action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 62}}]
  check:
    - 'at 21:30 -> climate.thermostat.temperature = 62'
    - 'at 06:00 -> climate.thermostat.temperature = 66'

- id: m8-list-then-delete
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

- id: m8-explain-then-change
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

- id: m8-why-not-then-add-day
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

- id: m8-why-then-after-dark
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

- id: m8-rename-then-change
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

- id: m8-pause
  home: lodge
  existing:
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  say: 'Shut off the Bear watch automation for now, but don''t delete it'
  reference:
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  check:
    - binary_sensor.yard_motion = on; binary_sensor.yard_motion = off; wait 26h; binary_sensor.yard_motion = on
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100
    - 'binary_sensor.cellar_leak = on -> valve.well = closed, notifies person.dana "Water"'

- id: m8-pause-until-day
  home: lodge
  existing:
    - alias: Supper for Moose
      triggers: [{trigger: time, at: '17:00:00'}]
      actions: [{action: button.press, target: {entity_id: button.dog_feeder}}]
    - alias: Showtime
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, target: {entity_id: scene.cinema}}]
  say: Moose is at the kennel. Put the dog feeder automation on hold until Thursday morning at 9.
  reference:
    - alias: Supper for Moose
      triggers: [{trigger: time, at: '17:00:00'}]
      conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d %H:%M'') >= ''2027-04-15 09:00'' }}'}]
      actions: [{action: button.press, target: {entity_id: button.dog_feeder}}]
    - alias: Showtime
      triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: scene.turn_on, target: {entity_id: scene.cinema}}]
  check:
    - 'at thu 16:59'
    - 'at 17:00 -> runs button.dog_feeder'
    - media_player.tv = playing -> runs scene.cinema

- id: m8-pause-for-hours
  home: lodge
  existing:
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
    - alias: Draft saver
      triggers: [{trigger: state, entity_id: binary_sensor.deck_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: climate.turn_off, target: {entity_id: climate.thermostat}}]
  say: 'snooze draft saver for 2 hrs, airing the place out'
  reference:
    - alias: Draft saver
      triggers: [{trigger: state, entity_id: binary_sensor.deck_door, to: 'on', for: {minutes: 5}}]
      conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d %H:%M'') >= ''2027-04-12 14:00'' }}'}]
      actions: [{action: climate.turn_off, target: {entity_id: climate.thermostat}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  check:
    - 'binary_sensor.deck_door = on; wait 10m; binary_sensor.deck_door = off; at 13:45; binary_sensor.deck_door = on; wait 7m; binary_sensor.deck_door = off'
    - 'at 14:10; binary_sensor.deck_door = on; wait 4m'
    - wait 2m -> climate.thermostat = off
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100

- id: m8-resume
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

- id: m8-undo-change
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

- id: m8-decline-no-such-automation
  home: lodge
  existing:
    - alias: Bear watch
      triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.deck}}, {action: notify.mobile_app_dana_phone, data: {message: Something is in the yard}}]
    - alias: Dry the boots
      triggers: [{trigger: time, at: '20:00:00'}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: '01:30:00'}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
  say: Get rid of the snowblower automation
  expect: decline

- id: m8-decline-missing-device
  home: lodge
  existing:
    - alias: Cellar light timer
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: '00:03:00'}, {action: light.turn_off, target: {entity_id: light.cellar}}]
      mode: restart
    - alias: Flood stop
      triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}]
      actions: [{action: valve.close_valve, target: {entity_id: valve.well}}, {action: notify.mobile_app_dana_phone, data: {message: Water in the cellar}}]
  say: Have Flood stop turn on the sump pump too
  expect: decline
