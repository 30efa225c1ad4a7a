# Changing or deleting one of several existing automations. Blind; model-written and model-labelled.

- id: m10-urn-earlier
  home: rectory
  existing:
  - alias: Urn on
    trigger:
    - {platform: time, at: '08:20:00'}
    condition:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    action:
    - service: switch.turn_on
      target: {entity_id: switch.urn}
  - alias: Urn off
    trigger:
    - {platform: time, at: '10:00:00'}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.urn}
  say: Morning prayer's been brought forward, so Urn on had better be ten to eight.
  now: 2027-04-15 12:00
  reference:
  - triggers:
    - {trigger: time, at: '07:50:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.urn}
  - triggers:
    - {trigger: time, at: '10:00:00'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.urn}
  check: ['at 07:49', 'at 07:50 -> switch.urn = on', 'at 09:59', 'at 10:00 -> switch.urn = off', 'at sat 11:00']

- id: m10-curtains-by-what
  home: rectory
  existing:
  - alias: Automation 8
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.drawing_room}
  - id: '1685253132216'
    alias: Automation 7
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bedroom}
  - id: '1718153868261'
    alias: Automation 9
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.bedroom}
  say: that thing that opens the bedroom curtains, can it be 8:15 instead
  given: [cover.bedroom = open, cover.drawing_room = closed]
  reference:
  - triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.drawing_room}
  - triggers:
    - {trigger: time, at: '08:15:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bedroom}
  - triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.bedroom}
  check: ['at 22:00 -> cover.bedroom = closed', 'at 08:14 -> cover.drawing_room = open', 'at 08:15 -> cover.bedroom = open']

- id: m10-towels-relative
  home: rectory
  existing:
  - id: '1733530075150'
    alias: Hot water
    triggers:
    - {trigger: time, at: '06:45:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  - id: '1677043839837'
    alias: Warm towels
    triggers:
    - {trigger: time, at: '06:45:00'}
    conditions:
    - {condition: template, value_template: '{{ is_state(''input_boolean.holiday'', ''off'') }}'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.towel_rail}
  say: Bring the towel rail automation forward so it's 45 minutes earlier
  reference:
  - triggers:
    - {trigger: time, at: '06:45:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  - triggers:
    - {trigger: time, at: '06:00:00'}
    conditions:
    - {condition: template, value_template: '{{ is_state(''input_boolean.holiday'', ''off'') }}'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.towel_rail}
  check: ['at 05:59', 'at 06:00 -> switch.towel_rail = on', 'switch.towel_rail = off; at 06:45 -> switch.immersion = on', 'input_boolean.holiday = on; at 06:50; at
      06:50']

- id: m10-fountain-off-half
  home: rectory
  existing:
  - alias: Post
    triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - id: '1795826484019'
    alias: Fountain hours
    triggers:
    - {trigger: time, at: '10:00:00', id: a}
    - {trigger: time, at: '17:00:00', id: z}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: a}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.fountain}
      - conditions:
        - {condition: trigger, id: z}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.fountain}
  say: 'Fountain hours: start''s fine, but let it run until half seven in the evening'
  now: 2027-04-12 08:00
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - triggers:
    - {trigger: time, at: '10:00:00', id: a}
    - {trigger: time, at: '19:30:00', id: z}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: a}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.fountain}
      - conditions:
        - {condition: trigger, id: z}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.fountain}
  check: ['at 10:00 -> switch.fountain = on', 'at 19:29', 'at 19:30 -> switch.fountain = off', binary_sensor.letterbox = on -> notifies person.miriam "post is here"]

- id: m10-curtains-offset
  home: rectory
  existing:
  - id: '1741078087434'
    alias: Telly time
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  - alias: Draw the curtains
    trigger:
    - {platform: sun, event: sunset}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.drawing_room}
  say: Would you kindly alter the drawing room curtains automation to wait until a quarter of an hour after sunset?
  given: [cover.drawing_room = open]
  reference:
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  - triggers:
    - {trigger: sun, event: sunset, offset: '00:15:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.drawing_room}
  check: [at sunset+14m, wait 2m -> cover.drawing_room = closed, media_player.tv = playing -> runs scene.evening]

- id: m10-lantern-sun-to-clock
  home: rectory
  existing:
  - alias: Lantern off
    trigger:
    - {platform: sun, event: sunrise}
    action:
    - service: light.turn_off
      target: {entity_id: light.lantern}
  - id: '1628054243664'
    alias: Lantern on
    trigger:
    - {platform: sun, event: sunset}
    action:
    - service: light.turn_on
      target: {entity_id: light.lantern}
  say: porch lantern burns all night. have Lantern off go at 11.30pm rather than sunrise
  reference:
  - triggers:
    - {trigger: time, at: '23:30:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.lantern}
  - triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.lantern}
  check: ['at 23:29 -> light.lantern = on', 'at 23:30 -> light.lantern = off', 'light.lantern = on; at 09:00']

- id: m10-choir-day
  home: rectory
  existing:
  - alias: Bins reminder
    trigger:
    - {platform: time, at: '20:00:00'}
    condition:
    - condition: time
      weekday: [tue]
    action:
    - service: notify.mobile_app_tobias_pixel
      data: {message: Bins out}
  - alias: Choir reminder
    trigger:
    - {platform: time, at: '18:30:00'}
    condition:
    - condition: time
      weekday: [tue]
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: Choir in half an hour}
  say: Choir's on Thursdays now, not Tuesdays. Sort the reminder out, would you?
  reference:
  - triggers:
    - {trigger: time, at: '20:00:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_tobias_pixel
      data: {message: Bins out}
  - triggers:
    - {trigger: time, at: '18:30:00'}
    conditions:
    - condition: time
      weekday: [thu]
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Choir in half an hour}
  check: ['at tue 19:59', 'at 20:00 -> notifies person.tobias "Bins"', 'at thu 18:29', 'at 18:30 -> notifies person.miriam "Choir in half an hour"', 'at fri 21:00']

- id: m10-hoover-time-asks
  home: rectory
  existing:
  - id: '1721822777690'
    alias: Floors
    triggers:
    - {trigger: time, at: '11:00:00'}
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.robot}
  - alias: Scullery motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  say: The hoover automation needs a different start time
  now: 2027-04-12 09:00
  knows:
  - {wants: time, say: twenty past two in the afternoon}
  reference:
  - triggers:
    - {trigger: time, at: '14:20:00'}
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.robot}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  check: ['at 14:19', 'at 14:20 -> vacuum.robot = cleaning', binary_sensor.scullery_motion = on -> light.scullery = on]

- id: m10-frost-threshold
  home: rectory
  existing:
  - id: '1691285361229'
    alias: Greenhouse venting
    triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.vent}
  - alias: Frost guard done
    triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 12}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.greenhouse_heater}
  - id: '1724482772909'
    alias: Frost guard
    triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.greenhouse_heater}
  say: Lost my tomato seedlings. Greenhouse heater should cut in below 7, not 3.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.vent}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 12}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.greenhouse_heater}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 7}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.greenhouse_heater}
  check: [sensor.greenhouse_temperature = 8, sensor.greenhouse_temperature = 6 -> switch.greenhouse_heater = on, sensor.greenhouse_temperature = 11, sensor.greenhouse_temperature
      = 13 -> switch.greenhouse_heater = off, cover.vent = closed; sensor.greenhouse_temperature = 27; sensor.greenhouse_temperature = 29 -> cover.vent = open]

- id: m10-oil-threshold
  home: rectory
  existing:
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Smoke in the kitchen}
  - id: '1715211813230'
    alias: Low oil warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.oil_level
      below: 20
      for: {minutes: 30}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: 'Oil is down to {{ states(''sensor.oil_level'') | int }} percent'}
  say: raise the low oil warning to thirty five percent
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Smoke in the kitchen}
  - triggers:
    - trigger: numeric_state
      entity_id: sensor.oil_level
      below: 35
      for: {minutes: 30}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: 'Oil is down to {{ states(''sensor.oil_level'') | int }} percent'}
  check: [sensor.oil_level = 37; wait 40m; sensor.oil_level = 33; wait 29m, wait 2m -> notifies person.miriam "down to 33 percent", binary_sensor.smoke = on -> notifies
      person.miriam "Smoke"]

- id: m10-dehumidifier-stop
  home: rectory
  existing:
  - alias: Damp 1
    triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 75}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.dehumidifier}
  - alias: Cellar light
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.cellar}
  - alias: Damp 2
    trigger:
    - {platform: numeric_state, entity_id: sensor.cellar_humidity, below: 58}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.dehumidifier}
  say: The automation which switches the dehumidifier off - I want it to hold on till humidity's under 50
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 75}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.dehumidifier}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cellar}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.cellar_humidity, below: 50}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.dehumidifier}
  check: [sensor.cellar_humidity = 77 -> switch.dehumidifier = on, sensor.cellar_humidity = 52, sensor.cellar_humidity = 48 -> switch.dehumidifier = off, binary_sensor.cellar_door
      = on -> light.cellar = on]

- id: m10-study-lux
  home: rectory
  existing:
  - alias: Scullery motion
    trigger:
    - {platform: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.scullery}
  - id: '1717295732399'
    alias: Gloomy study
    triggers:
    - {trigger: state, entity_id: binary_sensor.study_occupancy, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.study_illuminance, below: 60}
    actions:
    - action: light.turn_on
      target: {entity_id: light.bankers_lamp}
  say: In Gloomy study the light level is set 60 lux. Is better 150, can you change
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.study_occupancy, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.study_illuminance, below: 150}
    actions:
    - action: light.turn_on
      target: {entity_id: light.bankers_lamp}
  check: [sensor.study_illuminance = 170; binary_sensor.study_occupancy = on; binary_sensor.study_occupancy = off, sensor.study_illuminance = 130; binary_sensor.study_occupancy
      = on -> light.bankers_lamp = on, binary_sensor.scullery_motion = on -> light.scullery = on]

- id: m10-landing-timer
  home: rectory
  existing:
  - id: '1708668460168'
    alias: Landing motion
    trigger:
    - {platform: state, entity_id: binary_sensor.landing_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.landing}
    - delay: {minutes: 1}
    - service: light.turn_off
      target: {entity_id: light.landing}
    mode: restart
  - alias: Scullery motion
    trigger:
    - {platform: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.scullery}
  say: I can't get up the stairs before the landing light times out. Four minutes please, one is silly
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.landing}
    mode: restart
  - triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  check: [binary_sensor.landing_motion = on -> light.landing = on, binary_sensor.landing_motion = off; wait 2m; binary_sensor.landing_motion = on; wait 3m30s, wait
      1m -> light.landing = off, binary_sensor.scullery_motion = on -> light.scullery = on]

- id: m10-gate-nag
  home: rectory
  existing:
  - id: '1716000400260'
    alias: Gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.gate
      to: 'on'
      for: {minutes: 2}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Gate is open}
  - id: '1781279327530'
    alias: Coach house alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.coach_house_door
      to: 'on'
      for: {minutes: 2}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Coach house is open}
  say: gate alert is too twitchy, only tell me once its been open 15 mins
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.gate
      to: 'on'
      for: {minutes: 15}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Gate is open}
  - triggers:
    - trigger: state
      entity_id: binary_sensor.coach_house_door
      to: 'on'
      for: {minutes: 2}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Coach house is open}
  check: [binary_sensor.gate = on; wait 14m, wait 2m -> notifies person.miriam "Gate is open", binary_sensor.coach_house_door = on; wait 1m, wait 2m -> notifies person.miriam
      "Coach house"]

- id: m10-day-branch
  home: rectory
  existing:
  - id: '1622298530557'
    alias: Vestibule welcome
    triggers:
    - {trigger: state, entity_id: binary_sensor.front_door, to: 'on'}
    actions:
    - if:
      - {condition: state, entity_id: sun.sun, state: below_horizon}
      then:
      - action: light.turn_on
        target: {entity_id: light.vestibule}
        data: {brightness_pct: 25}
      else:
      - action: light.turn_on
        target: {entity_id: light.vestibule}
        data: {brightness_pct: 60}
  - id: '1758289184691'
    alias: Post
    trigger:
    - {platform: state, entity_id: binary_sensor.letterbox, to: 'on'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  say: Vestibule welcome only goes to 60% in the daytime. Make that 90 and leave the after-dark level be.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.front_door, to: 'on'}
    actions:
    - if:
      - {condition: state, entity_id: sun.sun, state: below_horizon}
      then:
      - action: light.turn_on
        target: {entity_id: light.vestibule}
        data: {brightness_pct: 25}
      else:
      - action: light.turn_on
        target: {entity_id: light.vestibule}
        data: {brightness_pct: 90}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  check: [binary_sensor.front_door = on -> light.vestibule.brightness = 90, 'binary_sensor.front_door = off; light.vestibule = off; at 23:00; binary_sensor.front_door
      = on -> light.vestibule.brightness = 25', binary_sensor.letterbox = on -> notifies person.miriam "post is here"]

- id: m10-fan-speed
  home: rectory
  existing:
  - id: '1706244593649'
    alias: Greenhouse venting
    triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.vent}
  - id: '1632518364352'
    alias: Hot conservatory
    triggers:
    - {trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 26}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.conservatory}
      data: {percentage: 100}
    - action: cover.close_cover
      target: {entity_id: cover.conservatory}
  say: when the conservatory gets hot the fan automation runs it flat out, half speed is plenty
  given: [cover.conservatory = open]
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.vent}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 26}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.conservatory}
      data: {percentage: 50}
    - action: cover.close_cover
      target: {entity_id: cover.conservatory}
  check: ['sensor.conservatory_temperature = 27 -> fan.conservatory.speed = 50, cover.conservatory = closed', cover.vent = closed; sensor.greenhouse_temperature =
      27; sensor.greenhouse_temperature = 29 -> cover.vent = open]

- id: m10-lamp-colour
  home: rectory
  existing:
  - id: '1699985385372'
    alias: Telly time
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  - id: '1617676173354'
    alias: Vespers
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.piano_lamp}
      data: {color_name: purple, brightness_pct: 40}
  say: Lent is over! Swap the purple in Vespers for green.
  reference:
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  - triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.piano_lamp}
      data: {color_name: green, brightness_pct: 40}
  check: ['at 18:00 -> light.piano_lamp.color = green, light.piano_lamp.brightness = 40', media_player.tv = playing -> runs scene.evening]

- id: m10-heating-morning
  home: rectory
  existing:
  - alias: Heating teatime
    triggers:
    - {trigger: time, at: '16:30:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 21}
  - alias: Heating night
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 15}
  - alias: Heating morning
    trigger:
    - {platform: time, at: '06:30:00'}
    action:
    - service: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 21}
  say: Knock the morning heating automation down to 19 degrees, oil's gone up again
  now: 2027-04-12 20:00
  reference:
  - triggers:
    - {trigger: time, at: '16:30:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 21}
  - triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 15}
  - triggers:
    - {trigger: time, at: '06:30:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 19}
  check: ['at 22:00 -> climate.heating.temperature = 15', 'at 06:30 -> climate.heating.temperature = 19', 'at 16:30 -> climate.heating.temperature = 21']

- id: m10-reword-post
  home: rectory
  existing:
  - alias: Post
    trigger:
    - {platform: state, entity_id: binary_sensor.letterbox, to: 'on'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: Sensor triggered}
  - id: '1618019513313'
    alias: Gate
    trigger:
    - {platform: state, entity_id: binary_sensor.gate, to: 'on'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: Sensor triggered}
  say: Change the wording on the letterbox notification to "Get the post before the dog does"
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Get the post before the dog does}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.gate, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Sensor triggered}
  check: [binary_sensor.letterbox = on -> notifies person.miriam "Get the post before the dog does", binary_sensor.gate = on -> notifies person.miriam "Sensor triggered"]

- id: m10-two-changes
  home: rectory
  existing:
  - alias: Cellar light
    triggers:
    - {trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cellar}
  - id: '1685398950308'
    alias: Bedtime reading
    trigger:
    - {platform: time, at: '22:15:00'}
    action:
    - service: light.turn_on
      target: {entity_id: light.bedside}
      data: {brightness_pct: 70}
  say: for bedtime reading make it 9:40 and put the lamp at 35%
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cellar}
  - triggers:
    - {trigger: time, at: '21:40:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.bedside}
      data: {brightness_pct: 35}
  check: ['at 21:39', 'at 21:40 -> light.bedside.brightness = 35', 'light.bedside = off; at 22:30', binary_sensor.cellar_door = on -> light.cellar = on]

- id: m10-swap-light
  home: rectory
  existing:
  - alias: Drawing room evenings
    trigger:
    - {platform: time, at: '19:00:00', id: a}
    - {platform: time, at: '23:00:00', id: z}
    action:
    - if:
      - {condition: trigger, id: a}
      then:
      - service: light.turn_on
        target: {entity_id: light.chandelier}
      else:
      - service: light.turn_off
        target: {entity_id: light.chandelier}
  - id: '1654681163833'
    alias: Telly time
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  say: Not the chandelier in Drawing room evenings any more, please. The piano lamp instead.
  reference:
  - triggers:
    - {trigger: time, at: '19:00:00', id: a}
    - {trigger: time, at: '23:00:00', id: z}
    actions:
    - if:
      - {condition: trigger, id: a}
      then:
      - action: light.turn_on
        target: {entity_id: light.piano_lamp}
      else:
      - action: light.turn_off
        target: {entity_id: light.piano_lamp}
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  check: ['at 19:00 -> light.piano_lamp = on', 'light.chandelier = on; at 23:00 -> light.piano_lamp = off', media_player.tv = playing -> runs scene.evening]

- id: m10-swap-trigger
  home: rectory
  existing:
  - alias: Path lights
    triggers:
    - {trigger: state, entity_id: binary_sensor.garden_motion, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.path}
  - alias: Cellar light
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.cellar}
  say: Foxes keep tripping the path lights automation. Run it off the churchyard gate opening instead of garden motion
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.gate, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.path}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cellar}
  check: ['binary_sensor.gate = on; binary_sensor.gate = off; at 23:00; binary_sensor.garden_motion = on', binary_sensor.gate = on -> light.path = on, binary_sensor.cellar_door
      = on -> light.cellar = on]

- id: m10-swap-speaker
  home: rectory
  existing:
  - alias: Washing announcement
    trigger:
    - {platform: state, entity_id: sensor.washer, to: finished}
    action:
    - service: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: The washing is ready}
  - id: '1657466506888'
    alias: Doorbell
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: A caller}
  say: I never hear the washing announcement in the kitchen, move it to the study speaker
  reference:
  - triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.study, message: The washing is ready}
  - triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: A caller}
  check: [sensor.washer = running; sensor.washer = finished -> announces media_player.study "washing is ready", event.doorbell = ring -> announces media_player.kitchen
      "A caller"]

- id: m10-swap-person
  home: rectory
  existing:
  - alias: Oil alert
    triggers:
    - {trigger: numeric_state, entity_id: sensor.oil_level, below: 25}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: 'Oil at {{ trigger.to_state.state | int }}'}
  - alias: Post
    trigger:
    - {platform: state, entity_id: binary_sensor.letterbox, to: 'on'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: Smoke in the kitchen}
  say: Tobias orders the oil now so the oil alert should go to him and not to me
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.oil_level, below: 25}
    actions:
    - action: notify.mobile_app_tobias_pixel
      data: {message: 'Oil at {{ trigger.to_state.state | int }}'}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Smoke in the kitchen}
  check: [sensor.oil_level = 22 -> notifies person.tobias "Oil at 22", binary_sensor.letterbox = on -> notifies person.miriam "post is here", binary_sensor.smoke
      = on -> notifies person.miriam "Smoke"]

- id: m10-not-sundays
  home: rectory
  existing:
  - alias: Elevenses
    triggers:
    - {trigger: time, at: '10:30:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.urn}
  - alias: Hoover
    trigger:
    - {platform: time, at: '10:30:00'}
    action:
    - service: vacuum.start
      target: {entity_id: vacuum.robot}
  say: No more hoovering on Sundays. Other days as they are.
  now: 2027-04-16 12:00
  reference:
  - triggers:
    - {trigger: time, at: '10:30:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.urn}
  - triggers:
    - {trigger: time, at: '10:30:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri, sat]
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.robot}
  check: ['at sat 10:30 -> vacuum.robot = cleaning, switch.urn = on', 'vacuum.robot = docked; switch.urn = off; at sun 10:35 -> switch.urn = on', 'at mon 10:30 ->
      vacuum.robot = cleaning']

- id: m10-unless-visitors
  home: rectory
  existing:
  - alias: Going away
    triggers:
    - {trigger: state, entity_id: input_boolean.holiday, to: 'on'}
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
  - alias: Lock up
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: lock.lock
      target:
        entity_id: [lock.front_door, lock.scullery_door]
  say: We locked the archdeacon out. Skip Lock up whenever visitors mode is on.
  given: [lock.front_door = unlocked, lock.scullery_door = unlocked]
  reference:
  - triggers:
    - {trigger: state, entity_id: input_boolean.holiday, to: 'on'}
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
  - triggers:
    - {trigger: time, at: '22:00:00'}
    conditions:
    - {condition: state, entity_id: input_boolean.visitors, state: 'off'}
    actions:
    - action: lock.lock
      target:
        entity_id: [lock.front_door, lock.scullery_door]
  check: ['at 22:00 -> lock.front_door = locked, lock.scullery_door = locked', 'lock.front_door = unlocked; input_boolean.visitors = on; at 21:00; at 22:05', input_boolean.holiday
      = on -> valve.stopcock = closed]

- id: m10-only-dark
  home: rectory
  existing:
  - alias: coach_house_light
    trigger:
    - {platform: state, entity_id: binary_sensor.coach_house_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.coach_house}
  - id: '1779250371314'
    alias: Cellar light
    trigger:
    - {platform: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.cellar}
  say: can u make the coach house light automation only work when its dark out
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.coach_house_door, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.coach_house}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cellar}
  check: [binary_sensor.coach_house_door = on; binary_sensor.coach_house_door = off, 'at 03:00; binary_sensor.coach_house_door = on -> light.coach_house = on', binary_sensor.cellar_door
      = on -> light.cellar = on]

- id: m10-only-if-home
  home: rectory
  existing:
  - alias: Post
    triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - alias: Hot water
    trigger:
    - {platform: time, at: '17:00:00'}
    condition:
    - {condition: state, entity_id: input_boolean.holiday, state: 'off'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.immersion}
  say: Add to the hot water automation that I have to be at home for it to run
  given: [person.miriam = home]
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - triggers:
    - {trigger: time, at: '17:00:00'}
    conditions:
    - {condition: state, entity_id: input_boolean.holiday, state: 'off'}
    - {condition: state, entity_id: person.miriam, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  check: ['at 17:00 -> switch.immersion = on', 'switch.immersion = off; person.miriam = away; at 16:00; at 17:05', 'person.miriam = home; input_boolean.holiday =
      on; at 17:10; at 17:10', binary_sensor.letterbox = on -> notifies person.miriam "post is here"]

- id: m10-every-day
  home: rectory
  existing:
  - alias: Water the roses
    triggers:
    - {trigger: time, at: '06:00:00'}
    conditions:
    - condition: time
      weekday: [mon, thu]
    - {condition: template, value_template: '{{ states(''weather.home'') not in [''rainy'', ''pouring''] }}'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.rose_hose}
    - delay: {minutes: 20}
    - action: valve.close_valve
      target: {entity_id: valve.rose_hose}
  - id: '1612210750923'
    alias: Greenhouse venting
    trigger:
    - {platform: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    action:
    - service: cover.open_cover
      target: {entity_id: cover.vent}
  say: Roses are parched - Water the roses should be every day from now on, still not when it's raining though
  given: [weather.home = sunny]
  reference:
  - triggers:
    - {trigger: time, at: '06:00:00'}
    conditions:
    - {condition: template, value_template: '{{ states(''weather.home'') not in [''rainy'', ''pouring''] }}'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.rose_hose}
    - delay: {minutes: 20}
    - action: valve.close_valve
      target: {entity_id: valve.rose_hose}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.vent}
  check: ['at tue 06:19 -> valve.rose_hose = open', 'at 06:21 -> valve.rose_hose = closed', 'weather.home = rainy; at wed 06:10', cover.vent = closed; sensor.greenhouse_temperature
      = 27; sensor.greenhouse_temperature = 29 -> cover.vent = open]

- id: m10-drop-holiday
  home: rectory
  existing:
  - id: '1685965558327'
    alias: French doors alert
    trigger:
    - {platform: state, entity_id: binary_sensor.french_doors, to: 'on'}
    condition:
    - {condition: state, entity_id: input_boolean.holiday, state: 'on'}
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: French doors opened}
  - alias: Going away
    trigger:
    - {platform: state, entity_id: input_boolean.holiday, to: 'on'}
    action:
    - service: valve.close_valve
      target: {entity_id: valve.stopcock}
  say: The French doors alert doesn't need to check holiday mode. Drop that bit.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.french_doors, to: 'on'}
    conditions:
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: French doors opened}
  - triggers:
    - {trigger: state, entity_id: input_boolean.holiday, to: 'on'}
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
  check: [binary_sensor.french_doors = on; binary_sensor.french_doors = off, 'at 23:30; binary_sensor.french_doors = on -> notifies person.miriam "French doors"',
    input_boolean.holiday = on -> valve.stopcock = closed]

- id: m10-add-action
  home: rectory
  existing:
  - id: '1682900482682'
    alias: Close of day
    triggers:
    - {trigger: time, at: '22:45:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.kitchen, light.chandelier]
  - id: '1657222391835'
    alias: Scullery motion
    trigger:
    - {platform: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.scullery}
  say: oh and while Close of day is at it, it may as well lock the scullery door
  given: [light.kitchen = on, light.chandelier = on, lock.scullery_door = unlocked, lock.front_door = unlocked]
  reference:
  - triggers:
    - {trigger: time, at: '22:45:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.kitchen, light.chandelier]
    - action: lock.lock
      target: {entity_id: lock.scullery_door}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  check: ['at 22:44', 'at 22:45 -> light.kitchen = off, light.chandelier = off, lock.scullery_door = locked', binary_sensor.scullery_motion = on -> light.scullery
      = on]

- id: m10-add-person
  home: rectory
  existing:
  - alias: Post
    trigger:
    - {platform: state, entity_id: binary_sensor.letterbox, to: 'on'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - id: '1651712926694'
    alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.landing}
    - service: notify.mobile_app_miriam_phone
      data: {message: Smoke in the kitchen}
  say: Copy Edie in on the smoke warning, same message as mine
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
    - action: notify.mobile_app_miriam_phone
      data: {message: Smoke in the kitchen}
    - action: notify.mobile_app_edie_iphone
      data: {message: Smoke in the kitchen}
  check: ['binary_sensor.smoke = on -> light.landing = on, notifies person.miriam "Smoke in the kitchen", notifies person.edie "Smoke in the kitchen"', binary_sensor.letterbox
      = on -> notifies person.miriam "post is here"]

- id: m10-add-trigger
  home: rectory
  existing:
  - id: '1747317980705'
    alias: Scullery motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  - alias: Flood
    trigger:
    - platform: state
      entity_id: [binary_sensor.cellar_leak]
      to: 'on'
    action:
    - service: valve.close_valve
      target: {entity_id: valve.stopcock}
    - service: notify.mobile_app_miriam_phone
      data: {message: Leak found}
  say: We've put a leak sensor in the scullery. It wants adding to the automation that shuts the stopcock for a cellar leak.
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.scullery_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.scullery}
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.cellar_leak, binary_sensor.scullery_leak]
      to: 'on'
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
    - action: notify.mobile_app_miriam_phone
      data: {message: Leak found}
  check: ['binary_sensor.scullery_leak = on -> valve.stopcock = closed, notifies person.miriam "Leak found"', 'binary_sensor.scullery_leak = off; valve.stopcock =
      open; binary_sensor.cellar_leak = on -> valve.stopcock = closed, notifies person.miriam', binary_sensor.scullery_motion = on -> light.scullery = on]

- id: m10-drop-push
  home: rectory
  existing:
  - id: '1619907018270'
    alias: Post
    triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - alias: Doorbell
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: A caller}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.study, message: A caller}
  say: 'Doorbell automation: lose the phone notification, the announcement is enough'
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.study, message: A caller}
  check: [event.doorbell = ring -> announces media_player.study "A caller", binary_sensor.letterbox = on -> notifies person.miriam "post is here"]

- id: m10-drop-light
  home: rectory
  existing:
  - id: '1641220571132'
    alias: Midnight sweep
    triggers:
    - {trigger: time, at: '00:00:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.kitchen, light.bankers_lamp, light.vestibule]
  - alias: Telly time
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  say: I write sermons late so Midnight sweep mustn't touch the banker's lamp
  given: [light.kitchen = on, light.bankers_lamp = on, light.vestibule = on]
  reference:
  - triggers:
    - {trigger: time, at: '00:00:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.kitchen, light.vestibule]
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  check: ['at 00:00 -> light.kitchen = off, light.vestibule = off', media_player.tv = playing -> runs scene.evening]

- id: m10-delete-alias
  home: rectory
  existing:
  - id: '1757784300992'
    alias: Greenhouse venting
    trigger:
    - {platform: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    action:
    - service: cover.open_cover
      target: {entity_id: cover.vent}
  - alias: Propagator on
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.propagator}
  - alias: Propagator off
    triggers:
    - {trigger: time, at: '08:00:00'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.propagator}
  say: Please do away with the automation called Propagator on.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.vent}
  - triggers:
    - {trigger: time, at: '08:00:00'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.propagator}
  check: ['at 19:05', 'switch.propagator = on; at 08:00 -> switch.propagator = off', cover.vent = closed; sensor.greenhouse_temperature = 27; sensor.greenhouse_temperature
      = 29 -> cover.vent = open]

- id: m10-delete-what
  home: rectory
  existing:
  - id: '1679008100388'
    alias: New automation 2
    triggers:
    - {trigger: time, at: '14:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sump_pump}
  - alias: Going away
    triggers:
    - {trigger: state, entity_id: input_boolean.holiday, to: 'on'}
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
  - id: '1772724860133'
    alias: New automation
    trigger:
    - {platform: time, at: '14:00:00'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  say: fountain's cracked. whatever automation starts it, chuck it
  reference:
  - triggers:
    - {trigger: time, at: '14:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sump_pump}
  - triggers:
    - {trigger: state, entity_id: input_boolean.holiday, to: 'on'}
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
  check: ['at 14:05 -> switch.sump_pump = on', input_boolean.holiday = on -> valve.stopcock = closed]

- id: m10-delete-message
  home: rectory
  existing:
  - alias: Nudge A
    triggers:
    - {trigger: time, at: '17:00:00'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Send the magazine to the printer}
  - alias: Nudge C
    trigger:
    - {platform: time, at: '19:00:00'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: Ring Mother}
  - alias: Nudge B
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Wind the clock}
  say: The magazine has a new editor so you can delete my reminder about that
  reference:
  - triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Ring Mother}
  - triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Wind the clock}
  check: ['at 17:59', 'at 18:00 -> notifies person.miriam "clock"', 'at 19:00 -> notifies person.miriam "Mother"']

- id: m10-delete-duplicate
  home: rectory
  existing:
  - alias: Immersion (copy)
    trigger:
    - {platform: time, at: '16:00:00'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.immersion}
  - alias: Post
    triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - alias: Immersion
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  say: theres two immersion heater automations and i only want the six a m one so delete the other
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  check: ['at 05:59', 'at 06:00 -> switch.immersion = on', binary_sensor.letterbox = on -> notifies person.miriam "post is here"]

- id: m10-delete-asks
  home: rectory
  existing:
  - alias: Telly time
    trigger:
    - {platform: state, entity_id: media_player.tv, to: playing}
    action:
    - service: scene.turn_on
      target: {entity_id: scene.evening}
  - alias: Conservatory blinds when hot
    triggers:
    - {trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 27}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.conservatory}
  - alias: Conservatory blinds at dusk
    trigger:
    - {platform: sun, event: sunset}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.conservatory}
  say: Could you remove the conservatory blinds automation?
  given: [cover.conservatory = open]
  knows:
  - {wants: choice, say: the dusk one}
  reference:
  - triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.evening}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 27}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.conservatory}
  check: ['at 22:00', sensor.conservatory_temperature = 28 -> cover.conservatory = closed, media_player.tv = playing -> runs scene.evening]
