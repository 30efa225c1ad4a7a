# Changing or deleting one of several existing automations. Blind; model-written and model-labelled.

- id: m12-espresso-time
  home: penthouse
  existing:
  - alias: First espresso
    triggers:
    - {trigger: time, at: '06:30:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.espresso}
  - alias: Breakfast bar
    trigger:
    - {platform: time, at: '06:30:00'}
    action:
    - service: light.turn_on
      target: {entity_id: light.bar}
  say: My train's changed, can First espresso go at ten to six instead
  now: 2027-04-15 12:00
  reference:
  - alias: First espresso
    triggers:
    - {trigger: time, at: '05:50:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.espresso}
  - alias: Breakfast bar
    triggers:
    - {trigger: time, at: '06:30:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.bar}
  check: ['at 05:49', 'at 05:50 -> switch.espresso = on', 'switch.espresso = off; at 06:31 -> light.bar = on', 'at sat 07:00']

- id: m12-lock-time
  home: penthouse
  existing:
  - alias: Automation 8
    trigger:
    - {platform: time, at: '23:00:00'}
    action:
    - service: light.turn_off
      target: {entity_id: light.arc}
  - alias: Automation 7
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front}
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  say: whichever automation locks the front door at 11, make it half ten
  given: [lock.front = unlocked, light.arc = on]
  reference:
  - alias: Automation 8
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.arc}
  - alias: Automation 7
    triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  check: ['at 22:29', 'at 22:30 -> lock.front = locked', 'lock.front = unlocked; at 23:01 -> light.arc = off', binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: m12-sauna-earlier
  home: penthouse
  existing:
  - alias: Sauna preheat
    triggers:
    - {trigger: time, at: '19:00:00'}
    conditions:
    - {condition: state, entity_id: person.nadia, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  say: Bring the sauna automation forward so it starts 45 minutes earlier.
  reference:
  - alias: Sauna preheat
    triggers:
    - {trigger: time, at: '18:15:00'}
    conditions:
    - {condition: state, entity_id: person.nadia, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  check: ['at 18:14', 'at 18:15 -> switch.sauna = on', 'switch.sauna = off; person.nadia = away; at 20:00; at 20:00', input_boolean.party = on -> switch.fountain = on]

- id: m12-fountain-off-half
  home: penthouse
  existing:
  - alias: Rain cover
    trigger:
    - {platform: state, entity_id: weather.home, to: rainy}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Fountain hours
    triggers:
    - {trigger: time, at: '13:00:00', id: a}
    - {trigger: time, at: '20:00:00', id: z}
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
  say: Fountain hours should finish at 10pm, not 8. Start time is fine
  reference:
  - alias: Rain cover
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Fountain hours
    triggers:
    - {trigger: time, at: '13:00:00', id: a}
    - {trigger: time, at: '22:00:00', id: z}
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
  check: ['at 13:00 -> switch.fountain = on', 'at 21:59', 'at 22:00 -> switch.fountain = off', cover.awning = open; weather.home = rainy -> cover.awning = closed]

- id: m12-lantern-offset
  home: penthouse
  existing:
  - alias: Lanterns on
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.terrace}
      data: {brightness_pct: 70}
  - alias: Lanterns off
    trigger:
    - {platform: time, at: '01:00:00'}
    action:
    - service: light.turn_off
      target: {entity_id: light.terrace}
  say: Could Lanterns on wait until a quarter of an hour after sunset?
  reference:
  - alias: Lanterns on
    triggers:
    - {trigger: sun, event: sunset, offset: '00:15:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.terrace}
      data: {brightness_pct: 70}
  - alias: Lanterns off
    triggers:
    - {trigger: time, at: '01:00:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.terrace}
  check: [at sunset+14m, wait 2m -> light.terrace.brightness = 70, 'at 01:00 -> light.terrace = off']

- id: m12-curtains-sunrise
  home: penthouse
  existing:
  - alias: Study light
    trigger:
    - {platform: state, entity_id: binary_sensor.study, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.study}
  - alias: Daylight
    triggers:
    - {trigger: time, at: '08:00:00'}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bedroom}
  say: id rather the bedroom curtains opened at sunrise than at 8, update that automation pls
  given: [cover.bedroom = closed]
  reference:
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  - alias: Daylight
    triggers:
    - {trigger: sun, event: sunrise}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bedroom}
  check: [at sunrise-1m, wait 2m -> cover.bedroom = open, 'cover.bedroom = closed; at 08:05', binary_sensor.study = on -> light.study = on]

- id: m12-cleaner-day
  home: penthouse
  existing:
  - alias: Cleaner reminder
    triggers:
    - {trigger: time, at: '08:00:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Leave the key out}
  - alias: Recycling reminder
    trigger:
    - {platform: time, at: '09:00:00'}
    condition:
    - condition: time
      weekday: [tue]
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Recycling down}
  say: The cleaner's coming a day later now. Move the cleaner reminder from Tuesdays to Wednesdays.
  reference:
  - alias: Cleaner reminder
    triggers:
    - {trigger: time, at: '08:00:00'}
    conditions:
    - condition: time
      weekday: [wed]
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Leave the key out}
  - alias: Recycling reminder
    triggers:
    - {trigger: time, at: '09:00:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Recycling down}
  check: ['at tue 08:05', 'at 09:00 -> notifies person.nadia "Recycling"', 'at wed 07:59', 'at 08:00 -> notifies person.nadia "key"', 'at 09:05']

- id: m12-vacuum-time-asked
  home: penthouse
  existing:
  - alias: Dishes done
    trigger:
    - {platform: state, entity_id: sensor.dishwasher, to: finished}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Floors
    triggers:
    - {trigger: time, at: '14:00:00'}
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.robot}
  say: The robot vacuum automation needs a different start time
  knows:
  - {wants: time, say: twenty past four in the afternoon}
  reference:
  - alias: Dishes done
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Floors
    triggers:
    - {trigger: time, at: '16:20:00'}
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.robot}
  check: ['at 16:19', 'at 16:20 -> vacuum.robot = cleaning', sensor.dishwasher = finished -> notifies person.nadia "Dishes"]

- id: m12-wind-limit
  home: penthouse
  existing:
  - alias: Gust guard
    triggers:
    - {trigger: numeric_state, entity_id: sensor.wind, above: 25}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Rain cover
    trigger:
    - {platform: state, entity_id: weather.home, to: rainy}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  say: The awning retracts at the slightest breeze. Raise the wind limit on that automation to 45.
  given: [cover.awning = open]
  reference:
  - alias: Gust guard
    triggers:
    - {trigger: numeric_state, entity_id: sensor.wind, above: 45}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Rain cover
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  check: [sensor.wind = 43, sensor.wind = 47 -> cover.awning = closed, cover.awning = open; weather.home = rainy -> cover.awning = closed]

- id: m12-wine-threshold
  home: penthouse
  existing:
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Wine too warm
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wine
      above: 17
      for: {minutes: 20}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: 'Wine at {{ trigger.to_state.state | int }}'}
  say: wine too warm alert should trigger above fourteen degrees not seventeen
  reference:
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Wine too warm
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wine
      above: 14
      for: {minutes: 20}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: 'Wine at {{ trigger.to_state.state | int }}'}
  check: [sensor.wine = 13; wait 25m; sensor.wine = 15; wait 19m, wait 2m -> notifies person.nadia "Wine at 15", binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: m12-gym-off-threshold
  home: penthouse
  existing:
  - alias: Gym 2
    triggers:
    - {trigger: numeric_state, entity_id: sensor.gym, below: 21}
    actions:
    - action: fan.turn_off
      target: {entity_id: fan.gym}
  - alias: Gym 1
    trigger:
    - {platform: numeric_state, entity_id: sensor.gym, above: 24}
    action:
    - service: fan.turn_on
      target: {entity_id: fan.gym}
  say: In the one that turns the gym fan off, use 18 degrees
  reference:
  - alias: Gym 2
    triggers:
    - {trigger: numeric_state, entity_id: sensor.gym, below: 18}
    actions:
    - action: fan.turn_off
      target: {entity_id: fan.gym}
  - alias: Gym 1
    triggers:
    - {trigger: numeric_state, entity_id: sensor.gym, above: 24}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.gym}
  check: [sensor.gym = 26 -> fan.gym = on, sensor.gym = 19, sensor.gym = 17 -> fan.gym = off]

- id: m12-lux
  home: penthouse
  existing:
  - alias: Dishes done
    trigger:
    - {platform: state, entity_id: sensor.dishwasher, to: finished}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Dark study
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.lux, below: 80}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  say: Hello, for Dark study automation I want limit is 200 lux, now is 80. Thank you
  reference:
  - alias: Dishes done
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Dark study
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.lux, below: 200}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  check: [sensor.lux = 220; binary_sensor.study = on; binary_sensor.study = off, sensor.lux = 180; binary_sensor.study = on -> light.study = on, sensor.dishwasher = finished
      -> notifies person.nadia "Dishes"]

- id: m12-mirror-delay
  home: penthouse
  existing:
  - alias: Mirror light
    triggers:
    - {trigger: state, entity_id: binary_sensor.ensuite, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mirror}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.mirror}
    mode: restart
  - alias: Study light
    trigger:
    - {platform: state, entity_id: binary_sensor.study, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.study}
  say: I'm forever showering in the dark! The mirror light automation needs to stay on for 15 minutes, not 4
  reference:
  - alias: Mirror light
    triggers:
    - {trigger: state, entity_id: binary_sensor.ensuite, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.mirror}
    - delay: {minutes: 15}
    - action: light.turn_off
      target: {entity_id: light.mirror}
    mode: restart
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  check: [binary_sensor.ensuite = on -> light.mirror = on, binary_sensor.ensuite = off; wait 10m; binary_sensor.ensuite = on; wait 14m, wait 2m -> light.mirror = off, binary_sensor.study
      = on -> light.study = on]

- id: m12-wine-door-for
  home: penthouse
  existing:
  - alias: Terrace door warning
    trigger:
    - platform: state
      entity_id: binary_sensor.terrace
      to: 'on'
      for: {minutes: 10}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Terrace door open}
  - alias: Wine fridge door warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.wine
      to: 'on'
      for: {minutes: 10}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Wine fridge open}
  say: Shorten the wait on the wine fridge door warning to two minutes
  reference:
  - alias: Terrace door warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.terrace
      to: 'on'
      for: {minutes: 10}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Terrace door open}
  - alias: Wine fridge door warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.wine
      to: 'on'
      for: {minutes: 2}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Wine fridge open}
  check: [binary_sensor.wine = on; binary_sensor.terrace = on; wait 90s, wait 1m -> notifies person.nadia "Wine", wait 7m, wait 1m -> notifies person.nadia "Terrace"]

- id: m12-branch-brightness
  home: penthouse
  existing:
  - alias: Foyer welcome
    triggers:
    - {trigger: state, entity_id: binary_sensor.foyer, to: 'on'}
    actions:
    - if:
      - {condition: time, after: '22:00:00', before: '06:00:00'}
      then:
      - action: light.turn_on
        target: {entity_id: light.foyer}
        data: {brightness_pct: 20}
      else:
      - action: light.turn_on
        target: {entity_id: light.foyer}
        data: {brightness_pct: 90}
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  say: In Foyer welcome, the 20% is too dim to find my keys. 45% please.
  reference:
  - alias: Foyer welcome
    triggers:
    - {trigger: state, entity_id: binary_sensor.foyer, to: 'on'}
    actions:
    - if:
      - {condition: time, after: '22:00:00', before: '06:00:00'}
      then:
      - action: light.turn_on
        target: {entity_id: light.foyer}
        data: {brightness_pct: 45}
      else:
      - action: light.turn_on
        target: {entity_id: light.foyer}
        data: {brightness_pct: 90}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  check: [binary_sensor.foyer = on -> light.foyer.brightness = 90, 'binary_sensor.foyer = off; light.foyer = off; at 23:00; binary_sensor.foyer = on -> light.foyer.brightness
      = 45', binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: m12-blinds-position
  home: penthouse
  existing:
  - alias: Rain cover
    trigger:
    - {platform: state, entity_id: weather.home, to: rainy}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Afternoon shade
    triggers:
    - {trigger: time, at: '15:00:00'}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.lounge}
      data: {position: 30}
  say: have the afternoon shade automation put the blinds at sixty percent
  reference:
  - alias: Rain cover
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Afternoon shade
    triggers:
    - {trigger: time, at: '15:00:00'}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.lounge}
      data: {position: 60}
  check: ['at 14:59', 'at 15:00 -> cover.lounge.position = 60', cover.awning = open; weather.home = rainy -> cover.awning = closed]

- id: m12-cove-colour
  home: penthouse
  existing:
  - alias: Cinema glow
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cove}
      data: {color_name: blue, brightness_pct: 25}
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  say: Bored of the blue in Cinema glow, let's go purple
  reference:
  - alias: Cinema glow
    triggers:
    - {trigger: state, entity_id: media_player.tv, to: playing}
    actions:
    - action: light.turn_on
      target: {entity_id: light.cove}
      data: {color_name: purple, brightness_pct: 25}
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  check: ['media_player.tv = playing -> light.cove.color = purple, light.cove.brightness = 25', input_boolean.party = on -> switch.fountain = on]

- id: m12-heat-morning
  home: penthouse
  existing:
  - alias: Heat PM
    trigger:
    - {platform: time, at: '17:00:00'}
    action:
    - service: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 22}
  - alias: Heat AM
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 22}
  say: Knock the morning heating automation down to 19.5
  reference:
  - alias: Heat PM
    triggers:
    - {trigger: time, at: '17:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 22}
  - alias: Heat AM
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.main}
      data: {temperature: 19.5}
  check: ['at 17:00 -> climate.main.temperature = 22', 'at 06:00 -> climate.main.temperature = 19.5']

- id: m12-reword
  home: penthouse
  existing:
  - alias: Dishwasher
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Done}
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  say: Make the dishwasher notification read "Open it up and let the glasses dry"
  reference:
  - alias: Dishwasher
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Open it up and let the glasses dry}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  check: [sensor.dishwasher = finished -> notifies person.nadia "Open it up and let the glasses dry", binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: m12-two-changes
  home: penthouse
  existing:
  - alias: Scent
    trigger:
    - {platform: time, at: '21:00:00'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.diffuser}
  - alias: Reading hour
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.arc}
      data: {brightness_pct: 80}
  say: Reading hour -> 9:30pm, and 35% on the lamp
  reference:
  - alias: Scent
    triggers:
    - {trigger: time, at: '21:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.diffuser}
  - alias: Reading hour
    triggers:
    - {trigger: time, at: '21:30:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.arc}
      data: {brightness_pct: 35}
  check: ['at 21:29 -> switch.diffuser = on', 'at 21:30 -> light.arc.brightness = 35']

- id: m12-swap-light
  home: penthouse
  existing:
  - alias: Homecoming
    triggers:
    - {trigger: state, entity_id: person.nadia, to: home}
    actions:
    - action: light.turn_on
      target: {entity_id: light.bar}
      data: {brightness_pct: 60}
  - alias: Study light
    trigger:
    - {platform: state, entity_id: binary_sensor.study, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.study}
  say: Swap the bar pendants for the arc lamp in Homecoming
  given: [person.nadia = away]
  reference:
  - alias: Homecoming
    triggers:
    - {trigger: state, entity_id: person.nadia, to: home}
    actions:
    - action: light.turn_on
      target: {entity_id: light.arc}
      data: {brightness_pct: 60}
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  check: [person.nadia = home -> light.arc.brightness = 60, binary_sensor.study = on -> light.study = on]

- id: m12-swap-trigger
  home: penthouse
  existing:
  - alias: Dishes done
    trigger:
    - {platform: state, entity_id: sensor.dishwasher, to: finished}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Hall glow
    triggers:
    - {trigger: state, entity_id: binary_sensor.front, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.foyer}
  say: Hall glow ought to be triggered by the foyer motion sensor rather than the front door
  reference:
  - alias: Dishes done
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Hall glow
    triggers:
    - {trigger: state, entity_id: binary_sensor.foyer, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.foyer}
  check: [binary_sensor.front = on, binary_sensor.foyer = on -> light.foyer = on, sensor.dishwasher = finished -> notifies person.nadia "Dishes"]

- id: m12-swap-device
  home: penthouse
  existing:
  - alias: Fresh start
    triggers:
    - {trigger: time, at: '07:15:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.diffuser}
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  say: Fresh start turns on the diffuser at the moment. I want it to turn on the air purifier instead.
  reference:
  - alias: Fresh start
    triggers:
    - {trigger: time, at: '07:15:00'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.purifier}
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  check: ['at 07:14', 'at 07:15 -> fan.purifier = on', input_boolean.party = on -> switch.fountain = on]

- id: m12-recipient
  home: penthouse
  existing:
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Intercom alert
    triggers:
    - {trigger: state, entity_id: event.intercom}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Someone downstairs}
  say: Felix works from home now so the intercom alert should go to him and not to me
  reference:
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Intercom alert
    triggers:
    - {trigger: state, entity_id: event.intercom}
    actions:
    - action: notify.mobile_app_felix_phone
      data: {message: Someone downstairs}
  check: [event.intercom = ring -> notifies person.felix "Someone downstairs", binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: m12-add-weekdays
  home: penthouse
  existing:
  - alias: Espresso warm-up
    triggers:
    - {trigger: time, at: '06:40:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.espresso}
  - alias: Study light
    trigger:
    - {platform: state, entity_id: binary_sensor.study, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.study}
  say: ugh the espresso automation ran on Sunday. weekdays only from now on
  now: 2027-04-15 12:00
  reference:
  - alias: Espresso warm-up
    triggers:
    - {trigger: time, at: '06:40:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.espresso}
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  check: ['at fri 06:40 -> switch.espresso = on', 'switch.espresso = off; at mon 06:39', 'at 06:40 -> switch.espresso = on', binary_sensor.study = on -> light.study = on]

- id: m12-add-party
  home: penthouse
  existing:
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  - alias: Lights down
    triggers:
    - {trigger: time, at: '23:30:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.cove}
  say: Don't let Lights down run while party mode's on
  given: [light.cove = on]
  reference:
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  - alias: Lights down
    triggers:
    - {trigger: time, at: '23:30:00'}
    conditions:
    - {condition: state, entity_id: input_boolean.party, state: 'off'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.cove}
  check: ['at 23:30 -> light.cove = off', light.cove = on; input_boolean.party = on -> switch.fountain = on, 'at 12:00; at 23:35']

- id: m12-add-dark
  home: penthouse
  existing:
  - alias: Step outside
    triggers:
    - {trigger: state, entity_id: binary_sensor.terrace, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.terrace}
  - alias: Rain cover
    trigger:
    - {platform: state, entity_id: weather.home, to: rainy}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  say: Restrict the automation that puts the lanterns on when the terrace door opens to after dark
  reference:
  - alias: Step outside
    triggers:
    - {trigger: state, entity_id: binary_sensor.terrace, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.terrace}
  - alias: Rain cover
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  check: [binary_sensor.terrace = on; binary_sensor.terrace = off, 'at 01:00; binary_sensor.terrace = on -> light.terrace = on', cover.awning = open; weather.home = rainy ->
      cover.awning = closed]

- id: m12-add-home
  home: penthouse
  existing:
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Heat session
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  say: can you change heat session so it only happens if felix is home
  given: [person.felix = home]
  reference:
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Heat session
    triggers:
    - {trigger: time, at: '18:00:00'}
    conditions:
    - {condition: state, entity_id: person.felix, state: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  check: ['at 18:00 -> switch.sauna = on', 'switch.sauna = off; person.felix = away; at 12:00; at 18:05', binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: m12-remove-days
  home: penthouse
  existing:
  - alias: Water the planters
    triggers:
    - {trigger: time, at: '06:00:00'}
    conditions:
    - condition: time
      weekday: [mon, thu]
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.planters}
    - delay: {minutes: 10}
    - action: valve.close_valve
      target: {entity_id: valve.planters}
  - alias: Dishes done
    trigger:
    - {platform: state, entity_id: sensor.dishwasher, to: finished}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  say: Water the planters is only Mondays and Thursdays. It's getting warm, so make it daily.
  reference:
  - alias: Water the planters
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.planters}
    - delay: {minutes: 10}
    - action: valve.close_valve
      target: {entity_id: valve.planters}
  - alias: Dishes done
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  check: ['at tue 06:09 -> valve.planters = open', 'at 06:11 -> valve.planters = closed', 'at wed 06:01 -> valve.planters = open', 'at 06:11 -> valve.planters = closed', sensor.dishwasher
      = finished -> notifies person.nadia "Dishes"]

- id: m12-remove-holiday
  home: penthouse
  existing:
  - alias: Front door alert
    trigger:
    - {platform: state, entity_id: binary_sensor.front, to: 'on'}
    condition:
    - {condition: state, entity_id: input_boolean.holiday, state: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Door opened}
  - alias: Skylight alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.skylight, to: 'on'}
    conditions:
    - {condition: state, entity_id: input_boolean.holiday, state: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Skylight opened}
  say: I want the skylight alert whether or not holiday mode is on, so drop that check
  reference:
  - alias: Front door alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.front, to: 'on'}
    conditions:
    - {condition: state, entity_id: input_boolean.holiday, state: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Door opened}
  - alias: Skylight alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.skylight, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Skylight opened}
  check: [binary_sensor.skylight = on -> notifies person.nadia "Skylight", binary_sensor.front = on; binary_sensor.front = off, input_boolean.holiday = on; binary_sensor.front
      = on -> notifies person.nadia "Door"]

- id: m12-add-action
  home: penthouse
  existing:
  - alias: Goodnight
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front}
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  say: While it's at it, Goodnight could close the lounge blinds as well
  given: [lock.front = unlocked, cover.lounge = open]
  reference:
  - alias: Goodnight
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front}
    - action: cover.close_cover
      target: {entity_id: cover.lounge}
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  check: ['at 23:00 -> lock.front = locked, cover.lounge = closed', input_boolean.party = on -> switch.fountain = on]

- id: m12-add-recipient
  home: penthouse
  existing:
  - alias: Dishes done
    trigger:
    - {platform: state, entity_id: sensor.dishwasher, to: finished}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  say: Copy Felix in on the leak alert
  reference:
  - alias: Dishes done
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
    - action: notify.mobile_app_felix_phone
      data: {message: Water on the floor}
  check: ['binary_sensor.leak = on -> notifies person.nadia "Water", notifies person.felix "Water"', sensor.dishwasher = finished -> notifies person.nadia "Dishes"]

- id: m12-add-trigger
  home: penthouse
  existing:
  - alias: Save the heat
    triggers:
    - trigger: state
      entity_id: binary_sensor.terrace
      to: 'on'
      for: {minutes: 3}
    actions:
    - action: climate.turn_off
      target: {entity_id: climate.main}
  - alias: Study light
    trigger:
    - {platform: state, entity_id: binary_sensor.study, to: 'on'}
    action:
    - service: light.turn_on
      target: {entity_id: light.study}
  say: Save the heat only watches the terrace door. Add the skylight to it, same rules.
  reference:
  - alias: Save the heat
    triggers:
    - trigger: state
      entity_id: [binary_sensor.terrace, binary_sensor.skylight]
      to: 'on'
      for: {minutes: 3}
    actions:
    - action: climate.turn_off
      target: {entity_id: climate.main}
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  check: [binary_sensor.skylight = on; wait 2m, wait 2m -> climate.main = off, binary_sensor.skylight = off; climate.main = heat; binary_sensor.terrace = on; wait 4m -> climate.main
      = off, binary_sensor.study = on -> light.study = on]

- id: m12-remove-speech
  home: penthouse
  existing:
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Intercom
    triggers:
    - {trigger: state, entity_id: event.intercom}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen, message: Visitor}
    - action: notify.mobile_app_nadia_phone
      data: {message: Visitor}
  say: No more spoken announcement in the intercom automation, just keep the phone notification
  reference:
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Intercom
    triggers:
    - {trigger: state, entity_id: event.intercom}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Visitor}
  check: [event.intercom = ring -> notifies person.nadia "Visitor", binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: m12-drop-light
  home: penthouse
  existing:
  - alias: Midnight sweep
    triggers:
    - {trigger: time, at: '00:00:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.bar, light.study, light.cove]
  - alias: Rain cover
    trigger:
    - {platform: state, entity_id: weather.home, to: rainy}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  say: Midnight sweep shouldn't touch the study light, I work late
  given: [light.bar = on, light.study = on, light.cove = on]
  reference:
  - alias: Midnight sweep
    triggers:
    - {trigger: time, at: '00:00:00'}
    actions:
    - action: light.turn_off
      target:
        entity_id: [light.bar, light.cove]
  - alias: Rain cover
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  check: ['at 00:01 -> light.bar = off, light.cove = off', cover.awning = open; weather.home = rainy -> cover.awning = closed]

- id: m12-delete-alias
  home: penthouse
  existing:
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Party ender
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'off'}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.fountain}
  say: Party ender can go, delete it
  reference:
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  check: [input_boolean.party = on -> switch.fountain = on, input_boolean.party = off, binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: m12-delete-does
  home: penthouse
  existing:
  - alias: New automation 4
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.diffuser}
  - alias: New automation 5
    trigger:
    - {platform: time, at: '18:00:00'}
    action:
    - service: light.turn_on
      target: {entity_id: light.arc}
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  say: We've given the diffuser away. Please remove the automation that switches it on.
  reference:
  - alias: New automation 5
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.arc}
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  check: ['at 18:05 -> light.arc = on', binary_sensor.study = on -> light.study = on]

- id: m12-delete-message
  home: penthouse
  existing:
  - alias: Nudge 2
    trigger:
    - {platform: time, at: '20:00:00'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Mist the orchid}
  - alias: Nudge 1
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Do your physio stretches}
  - alias: Dishes done
    trigger:
    - {platform: state, entity_id: sensor.dishwasher, to: finished}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  say: knee's better!! delete the reminder about physio stretches
  reference:
  - alias: Nudge 2
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Mist the orchid}
  - alias: Dishes done
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  check: ['at 19:59', 'at 20:00 -> notifies person.nadia "orchid"', sensor.dishwasher = finished -> notifies person.nadia "Dishes"]

- id: m12-delete-evening
  home: penthouse
  existing:
  - alias: Sauna 2
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  - alias: Sauna
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  say: there are two automations for the sauna get rid of the evening one
  reference:
  - alias: Sauna 2
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  check: ['at 06:59', 'at 07:00 -> switch.sauna = on', input_boolean.party = on -> switch.fountain = on]

- id: m12-delete-asks
  home: penthouse
  existing:
  - alias: Awning in wind
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind, above: 30}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Awning in rain
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.leak, to: 'on'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  say: Ditch the awning automation
  given: [cover.awning = open]
  knows:
  - {wants: choice, say: the wind one}
  reference:
  - alias: Awning in rain
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  check: [sensor.wind = 40, cover.awning = open; weather.home = rainy -> cover.awning = closed, binary_sensor.leak = on -> notifies person.nadia "Water"]
