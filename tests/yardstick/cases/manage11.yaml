# Changing or deleting one of several existing automations. Blind; model-written and model-labelled.

- id: m11-feed-time
  home: ranch2
  existing:
  - id: '1788222912997'
    alias: Evening feed
    trigger:
    - {platform: time, at: '18:00:00'}
    action:
    - service: button.press
      target: {entity_id: button.feeder}
  - id: '1686051982660'
    alias: Morning feed
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  say: Scoot Evening feed over to 5:30, the horses are kicking the walls by six
  reference:
  - triggers:
    - {trigger: time, at: '17:30:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  - triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  check: ['at 17:29', 'at 17:30 -> runs button.feeder', 'at 05:59', 'at 06:00 -> runs button.feeder']

- id: m11-gate-by-what
  home: ranch2
  existing:
  - alias: auto_1
    trigger:
    - {platform: time, at: '21:00:00'}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.gate}
  - alias: auto_3
    trigger:
    - {platform: time, at: '06:00:00'}
    action:
    - service: cover.open_cover
      target: {entity_id: cover.gate}
  - alias: auto_2
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.shop_door}
  say: whichever one shuts the front gate at night, lets do ten instead of nine
  given: [cover.gate = open, cover.shop_door = open]
  reference:
  - triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.gate}
  - triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.gate}
  - triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.shop_door}
  check: ['at 21:59 -> cover.shop_door = closed', 'at 22:00 -> cover.gate = closed', 'at 06:00 -> cover.gate = open']

- id: m11-coffee-relative
  home: ranch2
  existing:
  - alias: Shop motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  - id: '1698059223014'
    alias: Cowboy coffee
    trigger:
    - {platform: time, at: '04:45:00'}
    condition:
    - {condition: state, entity_id: person.dale, state: home}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.coffee}
  say: I'm sleeping in these days. Start the coffee automation an hour and a half later.
  given: [person.dale = home]
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  - triggers:
    - {trigger: time, at: '06:15:00'}
    conditions:
    - {condition: state, entity_id: person.dale, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  check: ['at 06:14', 'at 06:15 -> switch.coffee = on', 'switch.coffee = off; person.dale = away; at 06:00; at 07:00', binary_sensor.shop_motion = on -> light.shop
      = on]

- id: m11-arena-on-half
  home: ranch2
  existing:
  - alias: Tack light
    trigger:
    - {platform: state, entity_id: binary_sensor.tack_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.tack_room}
  - id: '1608446293659'
    alias: Arena lights schedule
    trigger:
    - {platform: time, at: '18:00:00', id: go}
    - {platform: time, at: '21:30:00', id: stop}
    action:
    - choose:
      - conditions:
        - {condition: trigger, id: go}
        sequence:
        - service: light.turn_on
          target: {entity_id: light.arena}
      - conditions:
        - {condition: trigger, id: stop}
        sequence:
        - service: light.turn_off
          target: {entity_id: light.arena}
  say: arena lights schedule, on at 7 not 6. same off time
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.tack_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.tack_room}
  - triggers:
    - {trigger: time, at: '19:00:00', id: go}
    - {trigger: time, at: '21:30:00', id: stop}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: go}
        sequence:
        - action: light.turn_on
          target: {entity_id: light.arena}
      - conditions:
        - {condition: trigger, id: stop}
        sequence:
        - action: light.turn_off
          target: {entity_id: light.arena}
  check: ['at 18:59', 'at 19:00 -> light.arena = on', 'at 21:29', 'at 21:30 -> light.arena = off', binary_sensor.tack_door = on -> light.tack_room = on]

- id: m11-coop-offset
  home: ranch2
  existing:
  - alias: Close coop
    trigger:
    - {platform: sun, event: sunset, offset: '00:10:00'}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.coop_door}
  - alias: Open coop
    trigger:
    - {platform: sun, event: sunrise}
    action:
    - service: cover.open_cover
      target: {entity_id: cover.coop_door}
  say: A couple hens got shut out again. Close coop oughta be 40 minutes past sunset instead of 10.
  given: [cover.coop_door = open]
  reference:
  - triggers:
    - {trigger: sun, event: sunset, offset: '00:40:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.coop_door}
  - triggers:
    - {trigger: sun, event: sunrise}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.coop_door}
  check: [at sunset+39m, wait 2m -> cover.coop_door = closed, at sunrise-1m, wait 2m -> cover.coop_door = open]

- id: m11-yard-to-sunrise
  home: ranch2
  existing:
  - id: '1632166709971'
    alias: Yard light on
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
  - alias: Yard light off
    trigger:
    - {platform: time, at: '05:00:00'}
    action:
    - service: light.turn_off
      target: {entity_id: light.yard}
  say: Instead of 5 AM, could the yard light's off automation just follow sunrise?
  reference:
  - triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
  - triggers:
    - {trigger: sun, event: sunrise}
    actions:
    - action: light.turn_off
      target: {entity_id: light.yard}
  check: ['at 20:00 -> light.yard = on', at sunrise-1m, wait 2m -> light.yard = off]

- id: m11-orchard-days
  home: ranch2
  existing:
  - id: '1681247204914'
    alias: Well house leak
    trigger:
    - {platform: state, entity_id: binary_sensor.well_leak, to: 'on'}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.well_pump}
  - alias: Orchard watering
    triggers:
    - {trigger: time, at: '05:00:00'}
    conditions:
    - condition: time
      weekday: [wed, sat]
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.orchard}
    - delay: {minutes: 60}
    - action: valve.close_valve
      target: {entity_id: valve.orchard}
  say: County changed our water days. Orchard watering is Tuesday and Friday now.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.well_leak, to: 'on'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
  - triggers:
    - {trigger: time, at: '05:00:00'}
    conditions:
    - condition: time
      weekday: [tue, fri]
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.orchard}
    - delay: {minutes: 60}
    - action: valve.close_valve
      target: {entity_id: valve.orchard}
  check: ['at tue 05:59 -> valve.orchard = open', 'at 06:01 -> valve.orchard = closed', 'at wed 05:30', 'at fri 05:30 -> valve.orchard = open', 'at 06:01 -> valve.orchard
      = closed', 'at sat 05:30', switch.well_pump = on; binary_sensor.well_leak = on -> switch.well_pump = off]

- id: m11-block-heater-asks
  home: ranch2
  existing:
  - alias: Shop motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  - alias: Tractor block heater
    triggers:
    - {trigger: time, at: '04:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.block_heater}
    - delay: {minutes: 120}
    - action: switch.turn_off
      target: {entity_id: switch.block_heater}
  say: hey i wanna reschedule the block heater automation
  knows:
  - {wants: time, say: '5:10 am'}
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  - triggers:
    - {trigger: time, at: '05:10:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.block_heater}
    - delay: {minutes: 120}
    - action: switch.turn_off
      target: {entity_id: switch.block_heater}
  check: ['at 05:09', 'at 05:10 -> switch.block_heater = on', 'at 07:09', 'at 07:11 -> switch.block_heater = off', binary_sensor.shop_motion = on -> light.shop =
      on]

- id: m11-trough-threshold
  home: ranch2
  existing:
  - alias: Pipes
    triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 30}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.heat_tape}
  - alias: Trough heater on
    trigger:
    - {platform: numeric_state, entity_id: sensor.outdoor_temperature, below: 30}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.trough_heater}
  - alias: Trough heater off
    trigger:
    - {platform: numeric_state, entity_id: sensor.outdoor_temperature, above: 45}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.trough_heater}
  say: Had ice on the trough this morning. Bump the trough heater's turn-on temp up to 36.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 30}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.heat_tape}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 36}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.trough_heater}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, above: 45}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.trough_heater}
  check: [sensor.outdoor_temperature = 37, sensor.outdoor_temperature = 35 -> switch.trough_heater = on, sensor.outdoor_temperature = 29 -> switch.heat_tape = on,
    sensor.outdoor_temperature = 44, sensor.outdoor_temperature = 46 -> switch.trough_heater = off]

- id: m11-wind-threshold
  home: ranch2
  existing:
  - alias: Wind warning
    trigger:
    - platform: numeric_state
      entity_id: sensor.wind
      above: 20
      for: {minutes: 5}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: 'Wind is {{ states(''sensor.wind'') | int }} mph'}
  - id: '1748364901994'
    alias: Grain bin alert
    trigger:
    - {platform: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  say: it's always blowing 20 out here, don't send the wind warning unless it's over 35 mph
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: sensor.wind
      above: 35
      for: {minutes: 5}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: 'Wind is {{ states(''sensor.wind'') | int }} mph'}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  check: [sensor.wind = 33; wait 10m; sensor.wind = 38; wait 4m, wait 2m -> notifies person.dale "Wind is 38 mph", binary_sensor.grain_bin = on -> notifies person.dale
      "Grain bin opened"]

- id: m11-cistern-stop
  home: ranch2
  existing:
  - alias: Water B
    trigger:
    - {platform: numeric_state, entity_id: sensor.cistern, above: 95}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.well_pump}
  - alias: Save the awning
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind, above: 25}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  - id: '1631927368643'
    alias: Water A
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cistern, below: 30}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.well_pump}
  say: Cistern's slopping over. The rule that cuts the well pump off at 95 needs to be 85.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.cistern, above: 85}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.wind, above: 25}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.cistern, below: 30}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.well_pump}
  check: [sensor.cistern = 28 -> switch.well_pump = on, sensor.cistern = 83, sensor.cistern = 87 -> switch.well_pump = off, cover.awning = open; sensor.wind = 27
      -> cover.awning = closed]

- id: m11-mister-condition
  home: ranch2
  existing:
  - id: '1644310424204'
    alias: Barn fire
    trigger:
    - {platform: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Smoke in the barn}
  - alias: Afternoon misters
    trigger:
    - {platform: time, at: '14:00:00'}
    condition:
    - {condition: numeric_state, entity_id: sensor.barn_temperature, above: 90}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.mister}
  say: Afternoon misters checks that the barn is above 90. Lower that to eighty-two.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Smoke in the barn}
  - triggers:
    - {trigger: time, at: '14:00:00'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.barn_temperature, above: 82}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.mister}
  check: ['sensor.barn_temperature = 81; at 14:05', 'sensor.barn_temperature = 84; at 14:00 -> switch.mister = on', binary_sensor.barn_smoke = on -> notifies person.dale
      "Smoke"]

- id: m11-arena-duration
  home: ranch2
  existing:
  - id: '1600158955604'
    alias: Dust control
    trigger:
    - {platform: time, at: '15:00:00'}
    action:
    - service: valve.open_valve
      target: {entity_id: valve.arena}
    - delay: {minutes: 20}
    - service: valve.close_valve
      target: {entity_id: valve.arena}
  - alias: Save the awning
    triggers:
    - {trigger: numeric_state, entity_id: sensor.wind, above: 25}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  say: Arena's a mud pit. Dust control should only run the sprinklers 8 min
  reference:
  - triggers:
    - {trigger: time, at: '15:00:00'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.arena}
    - delay: {minutes: 8}
    - action: valve.close_valve
      target: {entity_id: valve.arena}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.wind, above: 25}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  check: ['at 15:07 -> valve.arena = open', 'at 15:09 -> valve.arena = closed', cover.awning = open; sensor.wind = 27 -> cover.awning = closed]

- id: m11-shop-idle
  home: ranch2
  existing:
  - id: '1605975255911'
    alias: Shop empty
    trigger:
    - platform: state
      entity_id: binary_sensor.shop_motion
      to: 'off'
      for: {minutes: 5}
    action:
    - service: light.turn_off
      target: {entity_id: light.shop}
  - alias: Shop motion
    trigger:
    - {platform: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.shop}
  say: The shop goes dark on me while I'm under the truck!! give that no motion automation half an hour
  given: [binary_sensor.shop_motion = on, light.shop = on]
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.shop_motion
      to: 'off'
      for: {minutes: 30}
    actions:
    - action: light.turn_off
      target: {entity_id: light.shop}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  check: [binary_sensor.shop_motion = off; wait 29m, wait 2m -> light.shop = off, binary_sensor.shop_motion = on -> light.shop = on]

- id: m11-aisle-night
  home: ranch2
  existing:
  - id: '1751089296920'
    alias: Tack light
    trigger:
    - {platform: state, entity_id: binary_sensor.tack_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.tack_room}
  - alias: Barn motion lights
    trigger:
    - {platform: state, entity_id: binary_sensor.barn_motion, to: 'on'}
    action:
    - if:
      - {condition: time, after: '21:00:00', before: '05:00:00'}
      then:
      - service: light.turn_on
        target: {entity_id: light.aisle}
        data: {brightness_pct: 50}
      else:
      - service: light.turn_on
        target: {entity_id: light.aisle}
        data: {brightness_pct: 100}
  say: Barn motion lights spooks the mares at night at 50 percent. Ten percent for the night part.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.tack_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.tack_room}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.barn_motion, to: 'on'}
    actions:
    - if:
      - {condition: time, after: '21:00:00', before: '05:00:00'}
      then:
      - action: light.turn_on
        target: {entity_id: light.aisle}
        data: {brightness_pct: 10}
      else:
      - action: light.turn_on
        target: {entity_id: light.aisle}
        data: {brightness_pct: 100}
  check: [binary_sensor.barn_motion = on -> light.aisle.brightness = 100, 'binary_sensor.barn_motion = off; light.aisle = off; at 23:00; binary_sensor.barn_motion
      = on -> light.aisle.brightness = 10', binary_sensor.tack_door = on -> light.tack_room = on]

- id: m11-shade-position
  home: ranch2
  existing:
  - id: '1712287871997'
    alias: West sun
    triggers:
    - {trigger: time, at: '16:00:00'}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.den_shades}
      data: {position: 50}
    - action: fan.turn_on
      target: {entity_id: fan.bedroom}
      data: {percentage: 50}
  - alias: Movie time
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.movie}
  say: edit west sun so the shades go to 20% open rather than 50
  given: [cover.den_shades = open]
  reference:
  - triggers:
    - {trigger: time, at: '16:00:00'}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.den_shades}
      data: {position: 20}
    - action: fan.turn_on
      target: {entity_id: fan.bedroom}
      data: {percentage: 50}
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.movie}
  check: ['at 16:00 -> cover.den_shades.position = 20, fan.bedroom.speed = 50', media_player.tv = playing -> runs scene.movie]

- id: m11-stall-color
  home: ranch2
  existing:
  - id: '1751918385431'
    alias: Welcome guests
    trigger:
    - {platform: state, entity_id: input_boolean.guest, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.porch}
      data: {color_name: yellow}
  - alias: Foal check
    triggers:
    - {trigger: state, entity_id: input_boolean.foaling, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.stall}
      data: {color_name: yellow, brightness_pct: 20}
  say: Vet says red is easier on the mare, so change the color in the Foal check automation.
  reference:
  - triggers:
    - {trigger: state, entity_id: input_boolean.guest, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
      data: {color_name: yellow}
  - triggers:
    - {trigger: state, entity_id: input_boolean.foaling, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.stall}
      data: {color_name: red, brightness_pct: 20}
  check: ['input_boolean.foaling = on -> light.stall.color = red, light.stall.brightness = 20', input_boolean.guest = on -> light.porch.color = yellow]

- id: m11-bunkhouse-temp
  home: ranch2
  existing:
  - alias: Bunkhouse setback
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.bunkhouse}
      data: {temperature: 58}
  - alias: House setback
    trigger:
    - {platform: time, at: '22:00:00'}
    action:
    - service: climate.set_temperature
      target: {entity_id: climate.house}
      data: {temperature: 58}
  say: The hands say they freeze overnight. Have the bunkhouse setback go to 64.
  reference:
  - triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.bunkhouse}
      data: {temperature: 64}
  - triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.house}
      data: {temperature: 58}
  check: ['at 21:59', 'at 22:00 -> climate.bunkhouse.temperature = 64, climate.house.temperature = 58']

- id: m11-reword
  home: ranch2
  existing:
  - alias: Cistern alert
    trigger:
    - {platform: numeric_state, entity_id: sensor.cistern, below: 25}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Tank low}
  - id: '1602753737444'
    alias: Propane alert
    triggers:
    - {trigger: numeric_state, entity_id: sensor.propane, below: 25}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Tank low}
  say: Make the propane alert read "Call Ortega and ask for a fill before Friday"
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.cistern, below: 25}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Tank low}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.propane, below: 25}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Call Ortega and ask for a fill before Friday}
  check: [sensor.propane = 22 -> notifies person.dale "Call Ortega and ask for a fill before Friday", sensor.cistern = 22 -> notifies person.dale "Tank low"]

- id: m11-two-changes
  home: ranch2
  existing:
  - alias: Barn fire
    triggers:
    - {trigger: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Smoke in the barn}
  - id: '1685398950308'
    alias: Cool the barn
    trigger:
    - {platform: numeric_state, entity_id: sensor.barn_temperature, above: 85}
    action:
    - service: fan.turn_on
      target: {entity_id: fan.barn}
      data: {percentage: 50}
  say: 'Two things on Cool the barn: trigger at 78 degrees, and fan speed 75%'
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Smoke in the barn}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.barn_temperature, above: 78}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.barn}
      data: {percentage: 75}
  check: [sensor.barn_temperature = 77, sensor.barn_temperature = 79 -> fan.barn.speed = 75, binary_sensor.barn_smoke = on -> notifies person.dale "Smoke"]

- id: m11-swap-light
  home: ranch2
  existing:
  - alias: Driveway
    trigger:
    - {platform: state, entity_id: binary_sensor.driveway, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 10}
    - service: light.turn_off
      target: {entity_id: light.yard}
  - id: '1654681163833'
    alias: Shop motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  say: For the driveway automation I'd sooner have the porch light than the yard light
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.driveway, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
    - delay: {minutes: 10}
    - action: light.turn_off
      target: {entity_id: light.porch}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  check: [binary_sensor.driveway = on -> light.porch = on, light.yard = on; wait 9m, wait 2m -> light.porch = off, binary_sensor.shop_motion = on -> light.shop =
      on]

- id: m11-swap-gate
  home: ranch2
  existing:
  - alias: Cattle out
    triggers:
    - trigger: state
      entity_id: binary_sensor.north_gate
      to: 'on'
      for: {minutes: 3}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Pasture gate open}
  - id: '1726805995797'
    alias: Grain bin alert
    trigger:
    - {platform: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  say: We moved the herd. Point the Cattle out alert at the south pasture gate, not the north one.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.south_gate
      to: 'on'
      for: {minutes: 3}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Pasture gate open}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  check: [binary_sensor.north_gate = on; wait 5m; binary_sensor.south_gate = on; wait 2m, wait 2m -> notifies person.dale "Pasture gate open", binary_sensor.grain_bin
      = on -> notifies person.dale "Grain bin opened"]

- id: m11-swap-button
  home: ranch2
  existing:
  - alias: Scorcher
    triggers:
    - {trigger: numeric_state, entity_id: sensor.barn_temperature, above: 95}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.mister}
  - id: '1658647149366'
    alias: Barn button
    triggers:
    - {trigger: state, entity_id: event.barn_button}
    actions:
    - choose:
      - conditions:
        - {condition: template, value_template: '{{ trigger.to_state.attributes.event_type == ''single'' }}'}
        sequence:
        - action: light.turn_on
          target: {entity_id: light.aisle}
      - conditions:
        - {condition: template, value_template: '{{ trigger.to_state.attributes.event_type == ''hold'' }}'}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.mister}
  say: holding the barn button turns on the misters right now, switch that to the barn fan
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.barn_temperature, above: 95}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.mister}
  - triggers:
    - {trigger: state, entity_id: event.barn_button}
    actions:
    - choose:
      - conditions:
        - {condition: template, value_template: '{{ trigger.to_state.attributes.event_type == ''single'' }}'}
        sequence:
        - action: light.turn_on
          target: {entity_id: light.aisle}
      - conditions:
        - {condition: template, value_template: '{{ trigger.to_state.attributes.event_type == ''hold'' }}'}
        sequence:
        - action: fan.turn_on
          target: {entity_id: fan.barn}
  check: [event.barn_button = hold -> fan.barn = on, event.barn_button = single -> light.aisle = on, sensor.barn_temperature = 97 -> switch.mister = on]

- id: m11-swap-person
  home: ranch2
  existing:
  - alias: Egg reminder
    triggers:
    - {trigger: time, at: '16:00:00'}
    actions:
    - action: notify.mobile_app_lupe_iphone
      data: {message: Gather the eggs}
  - alias: Books reminder
    trigger:
    - {platform: time, at: '17:00:00'}
    action:
    - service: notify.mobile_app_lupe_iphone
      data: {message: Do the books}
  say: Eggs are Wyatt's chore now. He gets that reminder, Lupe doesn't.
  reference:
  - triggers:
    - {trigger: time, at: '16:00:00'}
    actions:
    - action: notify.mobile_app_wyatt_phone
      data: {message: Gather the eggs}
  - triggers:
    - {trigger: time, at: '17:00:00'}
    actions:
    - action: notify.mobile_app_lupe_iphone
      data: {message: Do the books}
  check: ['at 16:00 -> notifies person.wyatt "Gather the eggs"', 'at 17:00 -> notifies person.lupe "books"']

- id: m11-weekdays
  home: ranch2
  existing:
  - alias: Wake up lamp
    trigger:
    - {platform: time, at: '05:30:00'}
    action:
    - service: light.turn_on
      target: {entity_id: light.nightstand}
  - alias: Coffee
    triggers:
    - {trigger: time, at: '05:30:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  say: the wake up lamp automation shouldnt go off saturday or sunday
  now: 2027-04-15 12:00
  reference:
  - triggers:
    - {trigger: time, at: '05:30:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: light.turn_on
      target: {entity_id: light.nightstand}
  - triggers:
    - {trigger: time, at: '05:30:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  check: ['at fri 05:30 -> light.nightstand = on, switch.coffee = on', 'light.nightstand = off; switch.coffee = off; at sat 05:35 -> switch.coffee = on', 'at mon
      05:29', 'at 05:30 -> light.nightstand = on']

- id: m11-unless-foaling
  home: ranch2
  existing:
  - alias: Tack light
    trigger:
    - {platform: state, entity_id: binary_sensor.tack_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.tack_room}
  - id: '1756965254490'
    alias: Barn lights out
    trigger:
    - {platform: time, at: '21:00:00'}
    condition:
    - {condition: state, entity_id: binary_sensor.barn_motion, state: 'off'}
    action:
    - service: light.turn_off
      target: {entity_id: light.aisle}
  say: While foaling watch is on I don't want Barn lights out running
  given: [light.aisle = on]
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.tack_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.tack_room}
  - triggers:
    - {trigger: time, at: '21:00:00'}
    conditions:
    - {condition: state, entity_id: binary_sensor.barn_motion, state: 'off'}
    - {condition: state, entity_id: input_boolean.foaling, state: 'off'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.aisle}
  check: ['at 21:00 -> light.aisle = off', 'light.aisle = on; binary_sensor.barn_motion = on; at 20:00; at 21:05', 'binary_sensor.barn_motion = off; input_boolean.foaling
      = on; at 20:00; at 21:05', binary_sensor.tack_door = on -> light.tack_room = on]

- id: m11-time-window
  home: ranch2
  existing:
  - alias: Grain bin alert
    trigger:
    - {platform: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  - id: '1751672258481'
    alias: Coop motion alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.coop_motion, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Something at the coop}
  say: My phone buzzes all day from the chickens. Limit the coop motion alert to between 9pm and 5am.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.coop_motion, to: 'on'}
    conditions:
    - {condition: time, after: '21:00:00', before: '05:00:00'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Something at the coop}
  check: ['at 20:50; binary_sensor.coop_motion = on; binary_sensor.coop_motion = off', 'at 21:10; binary_sensor.coop_motion = on -> notifies person.dale "coop"',
    'binary_sensor.coop_motion = off; at 04:50; binary_sensor.coop_motion = on -> notifies person.dale "coop"', 'binary_sensor.coop_motion = off; at 05:10; binary_sensor.coop_motion
      = on', binary_sensor.grain_bin = on -> notifies person.dale "Grain bin opened"]

- id: m11-only-if-cold
  home: ranch2
  existing:
  - id: '1790342205332'
    alias: Block heater
    trigger:
    - {platform: time, at: '04:00:00'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.block_heater}
  - alias: Shop motion
    trigger:
    - {platform: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.shop}
  say: No sense running the block heater automation unless it's below 40 outside. Add that.
  reference:
  - triggers:
    - {trigger: time, at: '04:00:00'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 40}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.block_heater}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  check: ['sensor.outdoor_temperature = 42; at 04:05', 'sensor.outdoor_temperature = 38; at 04:00 -> switch.block_heater = on', binary_sensor.shop_motion = on ->
      light.shop = on]

- id: m11-drop-dark
  home: ranch2
  existing:
  - alias: Mudroom light
    trigger:
    - {platform: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}
    condition:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    - {condition: state, entity_id: input_boolean.guest, state: 'off'}
    action:
    - service: light.turn_on
      target: {entity_id: light.mudroom}
  - alias: Tack light
    trigger:
    - {platform: state, entity_id: binary_sensor.tack_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.tack_room}
  say: Mudroom's dim even at noon, so take the after-sunset requirement off its light automation
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}
    conditions:
    - {condition: state, entity_id: input_boolean.guest, state: 'off'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mudroom}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.tack_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.tack_room}
  check: [binary_sensor.mudroom_motion = on -> light.mudroom = on, binary_sensor.mudroom_motion = off; light.mudroom = off; input_boolean.guest = on; binary_sensor.mudroom_motion
      = on, binary_sensor.tack_door = on -> light.tack_room = on]

- id: m11-drop-away
  home: ranch2
  existing:
  - alias: Grain bin alert
    trigger:
    - {platform: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  - id: '1637999262560'
    alias: Tack room alert
    trigger:
    - {platform: state, entity_id: binary_sensor.tack_door, to: 'on'}
    condition:
    - {condition: template, value_template: '{{ not is_state(''person.dale'', ''home'') }}'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Tack room opened}
  say: I want the tack room alert whether I'm home or not
  given: [person.dale = home]
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.grain_bin, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Grain bin opened}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.tack_door, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Tack room opened}
  check: [binary_sensor.tack_door = on -> notifies person.dale "Tack room", binary_sensor.tack_door = off; person.dale = away; binary_sensor.tack_door = on -> notifies
      person.dale "Tack room", binary_sensor.grain_bin = on -> notifies person.dale "Grain bin opened"]

- id: m11-add-action
  home: ranch2
  existing:
  - id: '1682900482682'
    alias: Button up
    triggers:
    - {trigger: time, at: '21:30:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.shop_door}
    - action: lock.lock
      target: {entity_id: lock.mudroom}
  - id: '1657222391835'
    alias: Shop motion
    trigger:
    - {platform: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.shop}
  say: 'Tack one more thing onto Button up: shut off the air compressor'
  given: [cover.shop_door = open, lock.mudroom = unlocked, switch.compressor = on]
  reference:
  - triggers:
    - {trigger: time, at: '21:30:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.shop_door}
    - action: lock.lock
      target: {entity_id: lock.mudroom}
    - action: switch.turn_off
      target: {entity_id: switch.compressor}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.shop_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shop}
  check: ['at 21:29', 'at 21:30 -> cover.shop_door = closed, lock.mudroom = locked, switch.compressor = off', binary_sensor.shop_motion = on -> light.shop = on]

- id: m11-add-person
  home: ranch2
  existing:
  - alias: Barn fire
    trigger:
    - {platform: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Smoke in the barn}
  - id: '1651712926694'
    alias: Freezer warning
    trigger:
    - {platform: numeric_state, entity_id: sensor.freezer_temperature, above: 15}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: The beef is thawing}
  say: Lupe needs to be getting the freezer warning too, not just me
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Smoke in the barn}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.freezer_temperature, above: 15}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: The beef is thawing}
    - action: notify.mobile_app_lupe_iphone
      data: {message: The beef is thawing}
  check: ['sensor.freezer_temperature = 18 -> notifies person.dale "beef is thawing", notifies person.lupe "beef is thawing"', binary_sensor.barn_smoke = on -> notifies
      person.dale "Smoke"]

- id: m11-add-time
  home: ranch2
  existing:
  - id: '1728336856187'
    alias: Fence check
    trigger:
    - {platform: time, at: '08:00:00'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fence}
  - id: '1601625758207'
    alias: Well house leak
    triggers:
    - {trigger: state, entity_id: binary_sensor.well_leak, to: 'on'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
  say: Can Fence check also go off at 6 in the evening? Keep the morning one.
  reference:
  - triggers:
    - {trigger: time, at: '08:00:00'}
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fence}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.well_leak, to: 'on'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
  check: ['at 17:59', 'at 18:00 -> switch.fence = on', 'switch.fence = off; at 07:59', 'at 08:00 -> switch.fence = on', switch.well_pump = on; binary_sensor.well_leak
      = on -> switch.well_pump = off]

- id: m11-drop-speech
  home: ranch2
  existing:
  - alias: Company coming
    trigger:
    - {platform: state, entity_id: cover.gate, to: open}
    action:
    - service: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: Somebody is coming}
    - service: notify.mobile_app_dale_galaxy
      data: {message: Somebody is coming}
  - id: '1623928898863'
    alias: Fire call
    trigger:
    - {platform: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    action:
    - service: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: Barn fire}
  say: Quit announcing it in the kitchen when the front gate opens. Still text me though.
  given: [cover.gate = closed]
  reference:
  - triggers:
    - {trigger: state, entity_id: cover.gate, to: open}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Somebody is coming}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.barn_smoke, to: 'on'}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: Barn fire}
  check: [cover.gate = open -> notifies person.dale "Somebody is coming", binary_sensor.barn_smoke = on -> announces media_player.kitchen "Barn fire"]

- id: m11-drop-light
  home: ranch2
  existing:
  - id: '1641220571132'
    alias: All dark
    triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.arena, light.shop, light.bunkhouse]
  - alias: Movie time
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.movie}
  say: pull the bunkhouse light from All dark, the boys stay up late
  given: [light.arena = on, light.shop = on, light.bunkhouse = on]
  reference:
  - triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.arena, light.shop]
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.movie}
  check: ['at 22:30 -> light.arena = off, light.shop = off', media_player.tv = playing -> runs scene.movie]

- id: m11-delete-alias
  home: ranch2
  existing:
  - id: '1757784300992'
    alias: Save the awning
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind, above: 25}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Zapper at dusk
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.zapper}
  - alias: Porch at dusk
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
  say: Go ahead and trash Zapper at dusk, I'm done with that automation
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.wind, above: 25}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
  check: ['at 22:00 -> light.porch = on', cover.awning = open; sensor.wind = 27 -> cover.awning = closed]

- id: m11-delete-what
  home: ranch2
  existing:
  - id: '1679008100388'
    alias: Cold 2
    triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 32}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.heat_tape}
  - alias: Well house leak
    triggers:
    - {trigger: state, entity_id: binary_sensor.well_leak, to: 'on'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
  - id: '1772724860133'
    alias: Cold 1
    trigger:
    - {platform: numeric_state, entity_id: sensor.outdoor_temperature, below: 50}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.brooder}
  say: Chicks are all feathered out. Erase the automation that kicks on the brooder heater.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 32}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.heat_tape}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.well_leak, to: 'on'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
  check: [sensor.outdoor_temperature = 45, sensor.outdoor_temperature = 30 -> switch.heat_tape = on, switch.well_pump = on; binary_sensor.well_leak = on -> switch.well_pump
      = off]

- id: m11-delete-message
  home: ranch2
  existing:
  - alias: Reminder
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Give the colt his antibiotics}
  - alias: Reminder 3
    trigger:
    - {platform: time, at: '20:00:00'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Plug in the radio}
  - alias: Reminder 2
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Soak the beet pulp}
  say: colt finished his antibiotics, delete that reminder
  reference:
  - triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Plug in the radio}
  - triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Soak the beet pulp}
  check: ['at 18:59', 'at 19:00 -> notifies person.dale "beet"', 'at 20:00 -> notifies person.dale "radio"']

- id: m11-delete-noon
  home: ranch2
  existing:
  - id: '1604468133645'
    alias: Feeder C
    trigger:
    - {platform: time, at: '18:00:00'}
    action:
    - service: button.press
      target: {entity_id: button.feeder}
  - id: '1779086760631'
    alias: Feeder B
    triggers:
    - {trigger: time, at: '12:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  - id: '1775701836693'
    alias: Feeder A
    trigger:
    - {platform: time, at: '06:00:00'}
    action:
    - service: button.press
      target: {entity_id: button.feeder}
  say: Out of the three feeder automations, remove just the noon one. He's getting fat.
  now: 2027-04-12 09:00
  reference:
  - triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  - triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  check: ['at 17:59', 'at 18:00 -> runs button.feeder', 'at 06:00 -> runs button.feeder']

- id: m11-delete-asks
  home: ranch2
  existing:
  - alias: Tack light
    trigger:
    - {platform: state, entity_id: binary_sensor.tack_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.tack_room}
  - alias: Barn fan afternoons
    triggers:
    - {trigger: time, at: '14:00:00'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.barn}
  - alias: Barn fan when hot
    trigger:
    - {platform: numeric_state, entity_id: sensor.barn_temperature, above: 85}
    action:
    - service: fan.turn_on
      target: {entity_id: fan.barn}
  say: delete my barn fan automation
  knows:
  - {wants: choice, say: the afternoon one}
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.tack_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.tack_room}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.barn_temperature, above: 85}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.barn}
  check: ['at 14:05', sensor.barn_temperature = 87 -> fan.barn = on, binary_sensor.tack_door = on -> light.tack_room = on]
