# Changing or deleting one of several existing automations. Blind; model-written and model-labelled.

- id: m13-coffee-time
  home: lakehouse
  existing:
  - alias: Fishing coffee
    triggers:
    - {trigger: time, at: '05:30:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  say: Walleye are biting early. Set Fishing coffee for 4:40.
  now: 2027-04-15 12:00
  reference:
  - alias: Fishing coffee
    triggers:
    - {trigger: time, at: '04:40:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  check: ['at sat 04:39', 'at 04:40 -> switch.coffee = on', 'switch.coffee = off; at 06:00', binary_sensor.boathouse = on -> light.boathouse = on]

- id: m13-feeder-time
  home: lakehouse
  existing:
  - alias: Untitled 2
    trigger:
    - {platform: time, at: '17:00:00'}
    action:
    - service: light.turn_on
      target: {entity_id: light.sink}
  - alias: Untitled
    triggers:
    - {trigger: time, at: '17:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  say: um the automation that feeds the dog at five can we do six thirty instead
  reference:
  - alias: Untitled 2
    triggers:
    - {trigger: time, at: '17:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.sink}
  - alias: Untitled
    triggers:
    - {trigger: time, at: '18:30:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  check: ['at 18:29 -> light.sink = on', 'at 18:30 -> runs button.feeder']

- id: m13-door-later
  home: lakehouse
  existing:
  - alias: Boathouse closing
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.boathouse}
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  say: Boathouse closing needs to run an hour and a half later than it does
  given: [cover.boathouse = open]
  reference:
  - alias: Boathouse closing
    triggers:
    - {trigger: time, at: '21:30:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.boathouse}
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  check: ['at 21:29', 'at 21:30 -> cover.boathouse = closed', binary_sensor.boathouse = on -> light.boathouse = on]

- id: m13-zapper-on-half
  home: lakehouse
  existing:
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  - alias: Bug zapper schedule
    triggers:
    - {trigger: time, at: '20:00:00', id: go}
    - {trigger: time, at: '23:00:00', id: end}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: go}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.zapper}
      - conditions:
        - {condition: trigger, id: end}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.zapper}
  say: Have the bug zapper schedule start at 6 PM. Leave the shutoff where it is.
  reference:
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  - alias: Bug zapper schedule
    triggers:
    - {trigger: time, at: '18:00:00', id: go}
    - {trigger: time, at: '23:00:00', id: end}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: go}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.zapper}
      - conditions:
        - {condition: trigger, id: end}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.zapper}
  check: ['at 17:59', 'at 18:00 -> switch.zapper = on', 'at 22:59', 'at 23:00 -> switch.zapper = off', input_boolean.winter = on -> switch.bubbler = on]

- id: m13-dock-offset
  home: lakehouse
  existing:
  - alias: Dock lights
    triggers:
    - {trigger: sun, event: sunset, offset: '-00:10:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.dock}
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: 'dock lights automation: 40 min before sunset instead of 10 min before'
  reference:
  - alias: Dock lights
    triggers:
    - {trigger: sun, event: sunset, offset: '-00:40:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.dock}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  check: [at sunset-41m, wait 2m -> light.dock = on, light.dock = off; wait 1h, binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: m13-sunset-to-clock
  home: lakehouse
  existing:
  - alias: Cozy
    trigger:
    - {platform: sun, event: sunset}
    action:
    - service: light.turn_on
      target: {entity_id: light.mantel}
  - alias: Shades
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.shades}
  say: Forget sunset for the shades automation, just close them at 9 every night
  given: [cover.shades = open]
  reference:
  - alias: Cozy
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mantel}
  - alias: Shades
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.shades}
  check: ['at 20:59 -> light.mantel = on', 'at 21:00 -> cover.shades = closed']

- id: m13-day
  home: lakehouse
  existing:
  - alias: Propane reminder
    triggers:
    - {trigger: time, at: '09:00:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Check the propane gauge}
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  say: Would you kindly change my propane reminder to Fridays? Tuesday is no good anymore.
  reference:
  - alias: Propane reminder
    triggers:
    - {trigger: time, at: '09:00:00'}
    conditions:
    - condition: time
      weekday: [fri]
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Check the propane gauge}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  check: ['at fri 08:59', 'at 09:00 -> notifies person.walt "propane"', sensor.washer = finished -> notifies person.bonnie "Wash"]

- id: m13-time-asked
  home: lakehouse
  existing:
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Dry boots
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.boots}
    - delay: {minutes: 60}
    - action: switch.turn_off
      target: {entity_id: switch.boots}
  say: I need to reschedule the boot dryer automation to another time
  knows:
  - {wants: time, say: '9:15 pm'}
  reference:
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Dry boots
    triggers:
    - {trigger: time, at: '21:15:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.boots}
    - delay: {minutes: 60}
    - action: switch.turn_off
      target: {entity_id: switch.boots}
  check: ['at 21:14', 'at 21:15 -> switch.boots = on', 'at 22:14', 'at 22:16 -> switch.boots = off', binary_sensor.boathouse = on -> light.boathouse = on]

- id: m13-dehumidifier
  home: lakehouse
  existing:
  - alias: Damp
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar, above: 55}
    actions:
    - action: humidifier.turn_on
      target: {entity_id: humidifier.cellar}
  - alias: Dry
    trigger:
    - {platform: numeric_state, entity_id: sensor.cellar, below: 45}
    action:
    - service: humidifier.turn_off
      target: {entity_id: humidifier.cellar}
  say: Dehumidifier runs nonstop. It shouldn't kick on till it's over 68 percent, fix the automation
  reference:
  - alias: Damp
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar, above: 68}
    actions:
    - action: humidifier.turn_on
      target: {entity_id: humidifier.cellar}
  - alias: Dry
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar, below: 45}
    actions:
    - action: humidifier.turn_off
      target: {entity_id: humidifier.cellar}
  check: [sensor.cellar = 66, sensor.cellar = 70 -> humidifier.cellar = on, sensor.cellar = 48, sensor.cellar = 43 -> humidifier.cellar = off]

- id: m13-swim
  home: lakehouse
  existing:
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  - alias: Swim alert
    triggers:
    - trigger: numeric_state
      entity_id: sensor.lake
      above: 68
      for: {minutes: 30}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: 'Lake is {{ trigger.to_state.state | int }}'}
  say: 68 is too cold for me. Bump the swim alert up to 74.
  reference:
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  - alias: Swim alert
    triggers:
    - trigger: numeric_state
      entity_id: sensor.lake
      above: 74
      for: {minutes: 30}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: 'Lake is {{ trigger.to_state.state | int }}'}
  check: [sensor.lake = 73; wait 40m; sensor.lake = 75; wait 29m, wait 2m -> notifies person.walt "Lake is 75", binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: m13-charger-start
  home: lakehouse
  existing:
  - alias: Boat B
    triggers:
    - {trigger: numeric_state, entity_id: sensor.boat, below: 30}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.charger}
  - alias: Boat A
    trigger:
    - {platform: numeric_state, entity_id: sensor.boat, above: 95}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.charger}
  say: The rule that starts the boat charger, I want that at below 50% now
  reference:
  - alias: Boat B
    triggers:
    - {trigger: numeric_state, entity_id: sensor.boat, below: 50}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.charger}
  - alias: Boat A
    triggers:
    - {trigger: numeric_state, entity_id: sensor.boat, above: 95}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.charger}
  check: [sensor.boat = 52, sensor.boat = 48 -> switch.charger = on, sensor.boat = 90, sensor.boat = 97 -> switch.charger = off]

- id: m13-condition-number
  home: lakehouse
  existing:
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Cool the loft
    triggers:
    - {trigger: state, entity_id: binary_sensor.window, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.loft, above: 78}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
  say: in cool the loft change the 78 degrees to 72
  reference:
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Cool the loft
    triggers:
    - {trigger: state, entity_id: binary_sensor.window, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.loft, above: 72}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
  check: [sensor.loft = 71; binary_sensor.window = on; binary_sensor.window = off, sensor.loft = 74; binary_sensor.window = on -> fan.loft = on, sensor.washer = finished ->
      notifies person.bonnie "Wash"]

- id: m13-sprinkler-length
  home: lakehouse
  existing:
  - alias: Garden watering
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.garden}
    - delay: {minutes: 40}
    - action: valve.close_valve
      target: {entity_id: valve.garden}
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  say: Tomatoes are drowning. Cut the garden watering automation from 40 minutes to 25.
  reference:
  - alias: Garden watering
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.garden}
    - delay: {minutes: 25}
    - action: valve.close_valve
      target: {entity_id: valve.garden}
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  check: ['at 06:24 -> valve.garden = open', 'at 06:26 -> valve.garden = closed', input_boolean.winter = on -> switch.bubbler = on]

- id: m13-lock-wait
  home: lakehouse
  existing:
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Auto-lock
    triggers:
    - trigger: state
      entity_id: lock.mudroom
      to: unlocked
      for: {minutes: 3}
    actions:
    - action: lock.lock
      target: {entity_id: lock.mudroom}
  say: Auto-lock gets me every time I haul groceries in, give me 12 minutes before it locks
  given: [lock.mudroom = locked]
  reference:
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Auto-lock
    triggers:
    - trigger: state
      entity_id: lock.mudroom
      to: unlocked
      for: {minutes: 12}
    actions:
    - action: lock.lock
      target: {entity_id: lock.mudroom}
  check: [lock.mudroom = unlocked; wait 11m, wait 2m -> lock.mudroom = locked, binary_sensor.boathouse = on -> light.boathouse = on]

- id: m13-branch
  home: lakehouse
  existing:
  - alias: Mudroom greeter
    triggers:
    - {trigger: state, entity_id: binary_sensor.mud_motion, to: 'on'}
    actions:
    - choose:
      - conditions:
        - {condition: state, entity_id: sun.sun, state: below_horizon}
        sequence:
        - action: light.turn_on
          target: {entity_id: light.mudroom}
          data: {brightness_pct: 15}
      default:
      - action: light.turn_on
        target: {entity_id: light.mudroom}
        data: {brightness_pct: 100}
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: Mudroom greeter does 100% during the day, take that down to 70. Nighttime is fine as is.
  reference:
  - alias: Mudroom greeter
    triggers:
    - {trigger: state, entity_id: binary_sensor.mud_motion, to: 'on'}
    actions:
    - choose:
      - conditions:
        - {condition: state, entity_id: sun.sun, state: below_horizon}
        sequence:
        - action: light.turn_on
          target: {entity_id: light.mudroom}
          data: {brightness_pct: 15}
      default:
      - action: light.turn_on
        target: {entity_id: light.mudroom}
        data: {brightness_pct: 70}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  check: [binary_sensor.mud_motion = on -> light.mudroom.brightness = 70, 'binary_sensor.mud_motion = off; light.mudroom = off; at 23:00; binary_sensor.mud_motion = on -> light.mudroom.brightness
      = 15', binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: m13-raw-brightness
  home: lakehouse
  existing:
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Supper
    triggers:
    - {trigger: time, at: '17:30:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.chandelier}
      data: {brightness: 255}
    - action: media_player.turn_off
      target: {entity_id: media_player.tv}
  say: Could the chandelier be at half brightness in the Supper automation?
  given: [media_player.tv = playing]
  reference:
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Supper
    triggers:
    - {trigger: time, at: '17:30:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.chandelier}
      data: {brightness_pct: 50}
    - action: media_player.turn_off
      target: {entity_id: media_player.tv}
  check: ['at 17:30 -> light.chandelier.brightness = 50, media_player.tv = off', sensor.washer = finished -> notifies person.bonnie "Wash"]

- id: m13-colour
  home: lakehouse
  existing:
  - alias: Harbor beacon
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.dock}
      data: {color_name: red, brightness_pct: 80}
  - alias: Embers
    trigger:
    - {platform: time, at: '21:00:00'}
    action:
    - service: light.turn_on
      target: {entity_id: light.mantel}
      data: {color_name: red}
  say: make harbor beacon green insted of red
  reference:
  - alias: Harbor beacon
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.dock}
      data: {color_name: green, brightness_pct: 80}
  - alias: Embers
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mantel}
      data: {color_name: red}
  check: ['at 21:00 -> light.dock.color = green, light.dock.brightness = 80, light.mantel.color = red']

- id: m13-temperature
  home: lakehouse
  existing:
  - alias: Temp 1
    trigger:
    - {platform: time, at: '10:00:00'}
    action:
    - service: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 60}
  - alias: Temp 2
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 60}
  say: We're freezing overnight. The 10 pm thermostat automation should be 65.
  reference:
  - alias: Temp 1
    triggers:
    - {trigger: time, at: '10:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 60}
  - alias: Temp 2
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 65}
  check: ['at 22:00 -> climate.main.temperature = 65', 'at 10:00 -> climate.main.temperature = 60']

- id: m13-reword
  home: lakehouse
  existing:
  - alias: Dock gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.gate, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Gate opened}
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: 'Change the wording on the dock gate alert to: Check on the grandkids'
  reference:
  - alias: Dock gate alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.gate, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Check on the grandkids}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  check: [binary_sensor.gate = on -> notifies person.walt "Check on the grandkids", binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: m13-two
  home: lakehouse
  existing:
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Nap breeze
    triggers:
    - {trigger: time, at: '13:00:00'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 80}
  say: For Nap breeze, I'd like the fan at 30% and have it start at 2 pm
  reference:
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Nap breeze
    triggers:
    - {trigger: time, at: '14:00:00'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.loft}
      data: {percentage: 30}
  check: ['at 13:59', 'at 14:00 -> fan.loft.speed = 30', binary_sensor.boathouse = on -> light.boathouse = on]

- id: m13-swap-light
  home: lakehouse
  existing:
  - alias: TV time
    triggers:
    - trigger: state
      entity_id: media_player.tv
      to: [playing, 'off']
    actions:
    - if:
      - {condition: state, entity_id: media_player.tv, state: playing}
      then:
      - action: light.turn_on
        target: {entity_id: light.chandelier}
      else:
      - action: light.turn_off
        target: {entity_id: light.chandelier}
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  say: TV time should be using the mantel lamp, not the chandelier
  reference:
  - alias: TV time
    triggers:
    - trigger: state
      entity_id: media_player.tv
      to: [playing, 'off']
    actions:
    - if:
      - {condition: state, entity_id: media_player.tv, state: playing}
      then:
      - action: light.turn_on
        target: {entity_id: light.mantel}
      else:
      - action: light.turn_off
        target: {entity_id: light.mantel}
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  check: [media_player.tv = playing -> light.mantel = on, light.chandelier = on; media_player.tv = off -> light.mantel = off, input_boolean.winter = on -> switch.bubbler =
      on]

- id: m13-swap-trigger
  home: lakehouse
  existing:
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Step out
    triggers:
    - {trigger: state, entity_id: binary_sensor.deck, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.deck}
  say: Raccoons keep tripping Step out. Have it start when the sliding door opens instead of on deck motion.
  reference:
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Step out
    triggers:
    - {trigger: state, entity_id: binary_sensor.slider, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.deck}
  check: [binary_sensor.deck = on, binary_sensor.slider = on -> light.deck = on, binary_sensor.boathouse = on -> light.boathouse = on]

- id: m13-swap-speaker
  home: lakehouse
  existing:
  - alias: Doorbell announcement
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: Company is here}
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  say: We're outside all summer so move the doorbell announcement over to the deck speaker
  reference:
  - alias: Doorbell announcement
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.deck, message: Company is here}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  check: [event.doorbell = ring -> announces media_player.deck "Company", sensor.washer = finished -> notifies person.bonnie "Wash"]

- id: m13-recipient
  home: lakehouse
  existing:
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  say: I do the wash these days. That laundry notification should come to me rather than Bonnie.
  reference:
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Wash is done}
  check: [sensor.washer = finished -> notifies person.walt "Wash is done", binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: m13-skip-day
  home: lakehouse
  existing:
  - alias: Reveille
    triggers:
    - {trigger: time, at: '06:30:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.loft}
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  say: Reveille can skip Sundays from here on out
  now: 2027-04-16 12:00
  reference:
  - alias: Reveille
    triggers:
    - {trigger: time, at: '06:30:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri, sat]
    actions:
    - action: light.turn_on
      target: {entity_id: light.loft}
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  check: ['at sat 06:30 -> light.loft = on', 'light.loft = off; at mon 06:29', 'at 06:30 -> light.loft = on', input_boolean.winter = on -> switch.bubbler = on]

- id: m13-add-guest
  home: lakehouse
  existing:
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  - alias: Lights out upstairs
    triggers:
    - {trigger: time, at: '22:00:00'}
    conditions:
    - {condition: state, entity_id: media_player.tv, state: 'off'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.loft}
  say: 'Add to Lights out upstairs: not if guest mode is on'
  given: [light.loft = on, media_player.tv = off]
  reference:
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  - alias: Lights out upstairs
    triggers:
    - {trigger: time, at: '22:00:00'}
    conditions:
    - {condition: state, entity_id: media_player.tv, state: 'off'}
    - {condition: state, entity_id: input_boolean.guest, state: 'off'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.loft}
  check: ['at 22:00 -> light.loft = off', 'light.loft = on; input_boolean.guest = on; at 12:00; at 22:05', 'input_boolean.guest = off; media_player.tv = playing; at 22:04',
    binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: m13-add-window
  home: lakehouse
  existing:
  - alias: Deck motion alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.deck, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Something on the deck}
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  say: I only want the deck motion alert between 11 pm and 5 am
  reference:
  - alias: Deck motion alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.deck, to: 'on'}
    conditions:
    - {condition: time, after: '23:00:00', before: '05:00:00'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Something on the deck}
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  check: ['at 22:55; binary_sensor.deck = on; binary_sensor.deck = off', 'at 23:05; binary_sensor.deck = on; binary_sensor.deck = off -> notifies person.walt', 'at 04:55; binary_sensor.deck
      = on; binary_sensor.deck = off -> notifies person.walt', 'at 05:05; binary_sensor.deck = on', binary_sensor.boathouse = on -> light.boathouse = on]

- id: m13-add-rain
  home: lakehouse
  existing:
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Sprinkler
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.garden}
    - delay: {minutes: 20}
    - action: valve.close_valve
      target: {entity_id: valve.garden}
  say: No sense watering in the rain. Make the sprinkler automation sit it out when it's raining.
  reference:
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Sprinkler
    triggers:
    - {trigger: time, at: '07:00:00'}
    conditions:
    - not:
      - condition: state
        entity_id: weather.home
        state: [rainy, pouring]
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.garden}
    - delay: {minutes: 20}
    - action: valve.close_valve
      target: {entity_id: valve.garden}
  check: ['at 07:19 -> valve.garden = open', 'at 07:21 -> valve.garden = closed', 'weather.home = rainy; at 07:10', sensor.washer = finished -> notifies person.bonnie "Wash"]

- id: m13-remove-days
  home: lakehouse
  existing:
  - alias: Morning pot
    triggers:
    - {trigger: time, at: '06:00:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    - {condition: state, entity_id: person.walt, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  say: take the weekends-only restriction off of Morning pot
  reference:
  - alias: Morning pot
    triggers:
    - {trigger: time, at: '06:00:00'}
    conditions:
    - {condition: state, entity_id: person.walt, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  check: ['at tue 06:00 -> switch.coffee = on', 'switch.coffee = off; person.walt = away; at wed 07:00', binary_sensor.boathouse = on -> light.boathouse = on]

- id: m13-remove-dark
  home: lakehouse
  existing:
  - alias: Deck light
    trigger:
    - {platform: state, entity_id: binary_sensor.deck, to: 'on'}
    condition:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    action:
    - service: light.turn_on
      target: {entity_id: light.deck}
  - alias: Mudroom light
    triggers:
    - {trigger: state, entity_id: binary_sensor.mud_door, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mudroom}
  say: It's dim in there even at noon, so the mudroom light automation doesn't need the after dark condition
  reference:
  - alias: Deck light
    triggers:
    - {trigger: state, entity_id: binary_sensor.deck, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.deck}
  - alias: Mudroom light
    triggers:
    - {trigger: state, entity_id: binary_sensor.mud_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mudroom}
  check: [binary_sensor.mud_door = on -> light.mudroom = on, binary_sensor.deck = on; binary_sensor.deck = off, 'at 23:00; binary_sensor.deck = on -> light.deck = on']

- id: m13-add-action
  home: lakehouse
  existing:
  - alias: Cellar leak
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Cellar is wet}
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: That cellar leak automation just texts me. It needs to shut the water main too!
  reference:
  - alias: Cellar leak
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Cellar is wet}
    - action: valve.close_valve
      target: {entity_id: valve.main}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  check: ['binary_sensor.leak = on -> notifies person.walt "wet", valve.main = closed', binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: m13-add-recipient
  home: lakehouse
  existing:
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: Bonnie wants the smoke warning on her phone as well
  reference:
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
    - action: notify.mobile_app_bonnie_phone
      data: {message: Smoke upstairs}
  check: ['binary_sensor.smoke = on -> notifies person.walt "Smoke", notifies person.bonnie "Smoke"', sensor.washer = finished -> notifies person.bonnie "Wash"]

- id: m13-add-trigger
  home: lakehouse
  existing:
  - alias: Path to the water
    triggers:
    - {trigger: state, entity_id: binary_sensor.slider, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.dock}
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  say: let path to the water also run when the dock gate opens
  reference:
  - alias: Path to the water
    triggers:
    - {trigger: state, entity_id: binary_sensor.slider, to: 'on'}
    - {trigger: state, entity_id: binary_sensor.gate, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.dock}
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  check: [binary_sensor.gate = on -> light.dock = on, light.dock = off; binary_sensor.slider = on -> light.dock = on, input_boolean.winter = on -> switch.bubbler = on]

- id: m13-remove-action
  home: lakehouse
  existing:
  - alias: Boathouse motion
    trigger:
    - {platform: state, entity_id: binary_sensor.boathouse, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Heading out
    triggers:
    - {trigger: state, entity_id: person.walt, from: home}
    actions:
    - action: lock.lock
      target: {entity_id: lock.mudroom}
    - action: climate.turn_off
      target: {entity_id: climate.main}
    - action: switch.turn_off
      target: {entity_id: switch.coffee}
  say: Heading out needs to quit turning the thermostat off. The rest of it's good.
  given: [lock.mudroom = unlocked, switch.coffee = on]
  reference:
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  - alias: Heading out
    triggers:
    - {trigger: state, entity_id: person.walt, from: home}
    actions:
    - action: lock.lock
      target: {entity_id: lock.mudroom}
    - action: switch.turn_off
      target: {entity_id: switch.coffee}
  check: ['person.walt = away -> lock.mudroom = locked, switch.coffee = off', binary_sensor.boathouse = on -> light.boathouse = on]

- id: m13-drop-light
  home: lakehouse
  existing:
  - alias: Evening glow
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: light.turn_on
      target:
        entity_id: [light.deck, light.mantel, light.sink]
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: Pull the deck lights from the Evening glow automation, they draw mosquitoes
  reference:
  - alias: Evening glow
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: light.turn_on
      target:
        entity_id: [light.mantel, light.sink]
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  check: ['at 20:00 -> light.mantel = on, light.sink = on', binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: m13-delete-alias
  home: lakehouse
  existing:
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Spring thaw
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'off'}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.bubbler}
  say: Erase the automation called Spring thaw.
  reference:
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  check: [input_boolean.winter = on -> switch.bubbler = on, input_boolean.winter = off, sensor.washer = finished -> notifies person.bonnie "Wash"]

- id: m13-delete-does
  home: lakehouse
  existing:
  - alias: Plug 3
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.charger}
  - alias: Plug 2
    trigger:
    - {platform: time, at: '22:00:00'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.boots}
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  say: sold the boat :( delete whatever automation turns the boat charger on
  reference:
  - alias: Plug 2
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.boots}
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  check: ['at 22:05 -> switch.boots = on', binary_sensor.boathouse = on -> light.boathouse = on]

- id: m13-delete-message
  home: lakehouse
  existing:
  - alias: Daily note B
    trigger:
    - {platform: time, at: '19:00:00'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Tie up the kayaks}
  - alias: Daily note A
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Take your antibiotics}
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: I've finished the antibiotics, so you can remove that reminder for good
  reference:
  - alias: Daily note B
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Tie up the kayaks}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  check: ['at 18:59', 'at 19:00 -> notifies person.walt "kayaks"', binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: m13-delete-noon
  home: lakehouse
  existing:
  - alias: Feed Moose
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  - alias: Feed Moose (2)
    triggers:
    - {trigger: time, at: '12:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  say: Vet says he's overweight. Delete the noon dog feeder automation, the 7am one stays.
  now: 2027-04-12 06:00
  reference:
  - alias: Feed Moose
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  check: ['at 07:00 -> runs button.feeder', 'at 12:05', input_boolean.winter = on -> switch.bubbler = on]

- id: m13-delete-asks
  home: lakehouse
  existing:
  - alias: Deck lights on motion
    trigger:
    - {platform: state, entity_id: binary_sensor.deck, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.deck}
  - alias: Deck lights at sunset
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.deck}
  - alias: Laundry
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  say: go ahead and trash the deck lights automation
  knows:
  - {wants: choice, say: the motion one}
  reference:
  - alias: Deck lights at sunset
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.deck}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  check: [binary_sensor.deck = on; at sunset-1m, wait 2m -> light.deck = on, sensor.washer = finished -> notifies person.bonnie "Wash"]
