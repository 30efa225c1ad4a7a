# Requests that wait between their steps, run for a while, or put something back. Model-written and model-labelled.

- id: blanket-half-hour-on-double-press
  home: flat
  say: A double press of the bedside button gives me half an hour of electric blanket
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: event.bedside_button}]
    conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: double_press}]
    actions:
      - {action: switch.turn_on, entity_id: switch.electric_blanket}
      - delay: {minutes: 30}
      - {action: switch.turn_off, entity_id: switch.electric_blanket}
  check:
    - event.bedside_button = single_press
    - event.bedside_button = double_press -> switch.electric_blanket = on
    - wait 20m; event.bedside_button = double_press; wait 10m; event.bedside_button = long_press; wait 19m
    - wait 2m -> switch.electric_blanket = off

- id: hoover-ten-minutes-after-leaving
  home: flat
  say: Ten minutes after I've gone out, set the hoover going, though not in guest mode
  reference:
    triggers: [{trigger: state, entity_id: person.robin, from: home}]
    conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}]
    actions: [{delay: {minutes: 10}}, {action: vacuum.start, entity_id: vacuum.robot}]
  check:
    - person.robin = away; wait 9m
    - wait 2m -> vacuum.robot = cleaning
    - vacuum.robot = docked; person.robin = gym; wait 30m; person.robin = home; wait 30m
    - input_boolean.guest_mode = on; person.robin = away; wait 30m

- id: wake-up-in-three-steps
  home: flat
  say: At 06:45 put the bedside lamp on at 10%, wait ten minutes, raise it to 60%, then five minutes later open the blind and start the coffee machine.
  reference:
    triggers: [{trigger: time, at: "06:45:00"}]
    actions:
      - {action: light.turn_on, entity_id: light.bedside_lamp, data: {brightness_pct: 10}}
      - delay: {minutes: 10}
      - {action: light.turn_on, entity_id: light.bedside_lamp, data: {brightness_pct: 60}}
      - delay: {minutes: 5}
      - {action: cover.open_cover, entity_id: cover.bedroom_blind}
      - {action: switch.turn_on, entity_id: switch.coffee_machine}
  check:
    - at 06:45 -> light.bedside_lamp.brightness = 10
    - at 06:54
    - at 06:56 -> light.bedside_lamp.brightness = 60
    - at 06:59
    - at 07:01 -> cover.bedroom_blind = open, switch.coffee_machine = on

- id: heating-off-then-as-it-was
  home: flat
  say: Turn the heating off if the balcony door's been open three minutes, and when it shuts put the heating back to whatever it was before.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 3}}]
    actions:
      - variables: {was: "{{ states('climate.thermostat') }}"}
      - {action: climate.turn_off, entity_id: climate.thermostat}
      - wait_for_trigger: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "off"}]
      - {action: climate.set_hvac_mode, entity_id: climate.thermostat, data: {hvac_mode: "{{ was }}"}}
  check:
    - binary_sensor.balcony_door = on; wait 2m30s
    - wait 1m -> climate.thermostat = off
    - wait 20m
    - binary_sensor.balcony_door = off; wait 5s -> climate.thermostat = heat, climate.thermostat.temperature = 20.5
    - climate.thermostat = off; binary_sensor.balcony_door = on; wait 10m; binary_sensor.balcony_door = off; wait 1m

- id: towel-rail-45-minutes
  home: flat
  now: 2027-04-15 12:00
  say: I really hate getting out of the shower to a cold towel. Can the towel rail come on at 6:15am for 45 minutes? Weekdays only.
  reference:
    triggers: [{trigger: time, at: "06:15:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions:
      - {action: switch.turn_on, entity_id: switch.towel_rail}
      - {delay: {minutes: 45}}
      - {action: switch.turn_off, entity_id: switch.towel_rail}
  check:
    - at fri 06:14
    - at 06:15 -> switch.towel_rail = on
    - at 06:59
    - at 07:01 -> switch.towel_rail = off
    - at sun 12:00

- id: kitchen-motion-three-minutes
  home: flat
  say: when somebody moves in the kitchen put the light on for three minutes
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, from: "off", to: "on"}]
    actions:
      - {action: light.turn_on, entity_id: light.kitchen}
      - {delay: {minutes: 3}}
      - {action: light.turn_off, entity_id: light.kitchen}
  check:
    - binary_sensor.hall_motion = on
    - binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off -> light.kitchen = on
    - wait 2m; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off; wait 2m45s
    - wait 30s -> light.kitchen = off

- id: floodlight-five-minutes-restart
  home: house
  say: Driveway motion at night should kick the floodlight on for five minutes
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions:
      - {action: light.turn_on, entity_id: light.floodlight}
      - delay: {minutes: 5}
      - {action: light.turn_off, entity_id: light.floodlight}
  check:
    - binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
    - at 01:00; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off -> light.floodlight = on
    - wait 3m; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off; wait 4m30s
    - wait 1m -> light.floodlight = off

- id: sprinklers-twenty-minutes-except-rain
  home: house
  say: Mon, Wed and Fri at 5:30 am open the sprinklers for 20 minutes, except when it's raining
  given: [weather.home = sunny]
  reference:
    triggers: [{trigger: time, at: "05:30:00"}]
    conditions:
      - {condition: time, weekday: [mon, wed, fri]}
      - {not: [{condition: state, entity_id: weather.home, state: [rainy, pouring, lightning-rainy]}]}
    actions:
      - {action: valve.open_valve, entity_id: valve.sprinklers}
      - delay: {minutes: 20}
      - {action: valve.close_valve, entity_id: valve.sprinklers}
  check:
    - at wed 05:29
    - at 05:30 -> valve.sprinklers = open
    - at 05:49
    - at 05:51 -> valve.sprinklers = closed
    - at fri 03:00; weather.home = rainy; at 07:00; weather.home = cloudy; at mon 05:29
    - at 05:30 -> valve.sprinklers = open

- id: mailbox-said-after-delay
  home: house
  say: 45 seconds after the mailbox opens say "mail's here" on the office speaker
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}]
    actions:
      - delay: {seconds: 45}
      - {action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.office_speaker, message: "mail's here"}}
  check:
    - binary_sensor.mailbox = on; wait 5s; binary_sensor.mailbox = off; wait 30s
    - wait 15s -> announces media_player.office_speaker "mail's here"
    - wait 5m

- id: arrives-and-its-dark
  home: house
  say: hey so when it's dark out and somebody gets home uh can the entryway light come on for like ten minutes
  given: [person.alex = work, person.jordan = away, person.mia = school]
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: [person.alex, person.jordan, person.mia], to: home}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions:
      - {action: light.turn_on, entity_id: light.entryway}
      - delay: {minutes: 10}
      - {action: light.turn_off, entity_id: light.entryway}
  check:
    - at 15:30; person.mia = home; at 21:00
    - person.jordan = home -> light.entryway = on
    - wait 6m; person.alex = home; wait 9m
    - wait 2m -> light.entryway = off

- id: garage-wait-for-close
  home: house
  say: When the garage door opens turn on the garage light, wait for the door to close, give it another 2 minutes, then turn the light off
  reference:
    triggers: [{trigger: state, entity_id: cover.garage_door, to: open}]
    actions:
      - {action: light.turn_on, entity_id: light.garage}
      - wait_for_trigger: [{trigger: state, entity_id: cover.garage_door, to: closed}]
      - delay: {minutes: 2}
      - {action: light.turn_off, entity_id: light.garage}
  check:
    - cover.garage_door = open -> light.garage = on
    - wait 20m; cover.garage_door = closed; wait 100s
    - wait 40s -> light.garage = off

- id: kids-warning-then-lights-out
  home: house
  say: 8:20 pm, tell the kids "ten more minutes" over the kids speaker. Ten minutes after that the kids room light and the aquarium light go off.
  given: [light.kids_room = on, switch.aquarium_light = on]
  reference:
    triggers: [{trigger: time, at: "20:20:00"}]
    actions:
      - {action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kids_speaker, message: ten more minutes}}
      - delay: {minutes: 10}
      - {action: homeassistant.turn_off, entity_id: [light.kids_room, switch.aquarium_light]}
  check:
    - at 20:19
    - at 20:20 -> announces media_player.kids_speaker "ten more minutes"
    - at 20:29
    - at 20:31 -> light.kids_room = off, switch.aquarium_light = off

- id: doorbell-pause-and-resume
  home: house
  say: If someone rings the doorbell while the living room TV is playing, pause it and resume after a minute and a half
  given: [media_player.living_room_tv = playing, media_player.bedroom_tv = playing]
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    conditions: [{condition: state, entity_id: media_player.living_room_tv, state: playing}]
    actions:
      - {action: media_player.media_pause, entity_id: media_player.living_room_tv}
      - delay: {seconds: 90}
      - {action: media_player.media_play, entity_id: media_player.living_room_tv}
  check:
    - event.doorbell = ring -> media_player.living_room_tv = paused
    - wait 80s
    - wait 20s -> media_player.living_room_tv = playing
    - media_player.living_room_tv = paused; event.doorbell = ring; wait 5m

- id: porch-full-then-previous
  home: house
  say: Porch motion should bump the porch light to 100% for 3 minutes, after which it goes back to how it was
  given: [light.porch = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.porch_motion, to: "on"}]
    actions:
      - variables: {was: "{{ state_attr('light.porch', 'brightness') or 0 }}"}
      - {action: light.turn_on, entity_id: light.porch, data: {brightness_pct: 100}}
      - delay: {minutes: 3}
      - {action: light.turn_on, entity_id: light.porch, data: {brightness: "{{ was }}"}}
  check:
    - binary_sensor.porch_motion = on; binary_sensor.porch_motion = off -> light.porch.brightness = 100
    - wait 2m30s
    - wait 1m -> light.porch.brightness = 80
    - light.porch = off; binary_sensor.porch_motion = on; binary_sensor.porch_motion = off -> light.porch.brightness = 100
    - wait 4m -> light.porch = off

- id: backyard-at-most-every-half-hour
  home: house
  say: Send me backyard motion alerts, but no more than one every 30 minutes
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.backyard_motion, to: "on"}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: Motion in the backyard}}, {delay: {minutes: 30}}]
  check:
    - binary_sensor.backyard_motion = on -> notifies person.alex
    - binary_sensor.backyard_motion = off; wait 5m; binary_sensor.backyard_motion = on; binary_sensor.backyard_motion = off
    - wait 22m; binary_sensor.backyard_motion = on; binary_sensor.backyard_motion = off; wait 5m
    - binary_sensor.backyard_motion = on -> notifies person.alex

- id: sprinklers-three-days
  home: house
  say: run the sprinklers for twenty minutes at five a.m. on tuesdays thursdays and saturdays
  reference:
    triggers: [{trigger: time, at: "05:00:00"}]
    conditions: [{condition: time, weekday: [tue, thu, sat]}]
    actions:
      - {action: valve.open_valve, entity_id: valve.sprinklers}
      - {delay: {minutes: 20}}
      - {action: valve.close_valve, entity_id: valve.sprinklers}
  check:
    - at tue 04:59
    - at 05:00 -> valve.sprinklers = open
    - at 05:19
    - at 05:21 -> valve.sprinklers = closed
    - at thu 04:59
    - at 05:00 -> valve.sprinklers = open
    - at 05:21 -> valve.sprinklers = closed
    - at sat 04:59
    - at 05:00 -> valve.sprinklers = open

- id: floodlight-five-minutes
  home: house
  say: Driveway motion at night should kick on the floodlight for 5 minutes
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions:
      - {action: light.turn_on, entity_id: light.floodlight}
      - {delay: {minutes: 5}}
      - {action: light.turn_off, entity_id: light.floodlight}
  check:
    - binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
    - at 23:00; binary_sensor.porch_motion = on
    - binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off -> light.floodlight = on
    - wait 4m45s
    - wait 30s -> light.floodlight = off
    - at 04:00; binary_sensor.driveway_motion = on -> light.floodlight = on

- id: sprinklers-unless-rain
  rarely: true
  home: bungalow
  say: Lawn sprinklers at 5am for 20 minutes unless it's raining
  given: [weather.home = cloudy]
  reference:
    triggers: [{trigger: time, at: "05:00:00"}]
    conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring]}]}]
    actions: [{action: valve.open_valve, entity_id: valve.lawn_sprinklers}, {delay: {minutes: 20}}, {action: valve.close_valve, entity_id: valve.lawn_sprinklers}]
  check:
    - at 04:59
    - at 05:00 -> valve.lawn_sprinklers = open
    - at 05:19
    - at 05:21 -> valve.lawn_sprinklers = closed
    - weather.home = rainy; at 05:05

- id: ensuite-night-window
  rarely: true
  home: bungalow
  say: between 11pm and 5am if theres movement in the ensuite put the light on at 10 percent for 4 minutes
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: binary_sensor.ensuite_motion, from: "off", to: "on"}]
    conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.ensuite, data: {brightness_pct: 10}}, {delay: {minutes: 4}}, {action: light.turn_off, entity_id: light.ensuite}]
  check:
    - at 22:50; binary_sensor.ensuite_motion = on; binary_sensor.ensuite_motion = off
    - at 02:00; binary_sensor.ensuite_motion = on; binary_sensor.ensuite_motion = off -> light.ensuite.brightness = 10
    - wait 3m; binary_sensor.ensuite_motion = on; binary_sensor.ensuite_motion = off; wait 3m30s
    - wait 1m -> light.ensuite = off
    - at 05:10; binary_sensor.ensuite_motion = on

- id: sequence-arrive
  rarely: true
  home: bungalow
  say: When I arrive home open the driveway gate, wait 30 seconds, then open the garage door and switch on the garage light
  given: [person.tash = away]
  reference:
    triggers: [{trigger: state, entity_id: person.tash, to: home}]
    actions: [{action: cover.open_cover, entity_id: cover.driveway_gate}, {delay: {seconds: 30}}, {action: cover.open_cover, entity_id: cover.garage_door}, {action: light.turn_on, entity_id: light.garage}]
  check:
    - person.tash = home -> cover.driveway_gate = open
    - wait 22s
    - wait 15s -> cover.garage_door = open, light.garage = on

- id: slider-aircon-restore
  rarely: true
  home: bungalow
  say: We're not cooling the whole street! If the sliding door's open for 3 minutes turn the lounge aircon off, and put it back how it was when the door shuts
  given: [climate.lounge = cool]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, to: "on", for: {minutes: 3}}]
    actions:
      - {variables: {was: "{{ states('climate.lounge') }}"}}
      - {action: climate.turn_off, entity_id: climate.lounge}
      - {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.sliding_door, to: "off"}]}
      - {action: climate.set_hvac_mode, entity_id: climate.lounge, data: {hvac_mode: "{{ was }}"}}
  check:
    - binary_sensor.sliding_door = on; wait 2m45s
    - wait 30s -> climate.lounge = off
    - wait 5m; binary_sensor.sliding_door = off -> climate.lounge = cool
    - climate.lounge = off; binary_sensor.sliding_door = on; wait 4m; binary_sensor.sliding_door = off

- id: drippers-days-tank
  rarely: true
  home: bungalow
  say: mondays and wednesdays at 6pm open the veggie patch drippers for half an hour as long as the rainwater tank is above 25%
  now: 2027-04-12 16:00
  reference:
    triggers: [{trigger: time, at: "18:00:00"}]
    conditions: [{condition: time, weekday: [mon, wed]}, {condition: numeric_state, entity_id: sensor.tank_level, above: 25}]
    actions: [{action: valve.open_valve, entity_id: valve.veggie_drippers}, {delay: {minutes: 30}}, {action: valve.close_valve, entity_id: valve.veggie_drippers}]
  check:
    - at 17:59
    - at 18:00 -> valve.veggie_drippers = open
    - at 18:29
    - at 18:31 -> valve.veggie_drippers = closed
    - at tue 18:05
    - at wed 12:00; sensor.tank_level = 20; at wed 18:05

- id: pool-gate-late-siren
  rarely: true
  home: bungalow
  say: if the pool gate opens after 9pm turn on the backyard floodlihgt and leave it on, and sound the outdoor siren for 20 secs
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, from: "off", to: "on"}]
    conditions: [{condition: time, after: "21:00:00", before: "06:00:00"}]
    actions: [{action: siren.turn_on, entity_id: siren.outdoor}, {action: light.turn_on, entity_id: light.backyard_floodlight}, {delay: {seconds: 20}}, {action: siren.turn_off, entity_id: siren.outdoor}]
  check:
    - at 20:50; binary_sensor.pool_gate = on; binary_sensor.pool_gate = off
    - at 01:30; binary_sensor.pool_gate = on; wait 5s -> siren.outdoor = on, light.backyard_floodlight = on
    - wait 8s
    - wait 15s -> siren.outdoor = off
    - binary_sensor.pool_gate = off; light.backyard_floodlight = off; at 06:20; binary_sensor.pool_gate = on

- id: night-vanity
  rarely: true
  home: condo
  say: "Between 11 pm and 6 am, motion in the ensuite should put the vanity light on at 10% for 4 minutes"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.ensuite_motion, to: "on"}]
      conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}]
      actions: [{action: light.turn_on, entity_id: light.vanity, data: {brightness_pct: 10}}, {delay: {minutes: 4}}, {action: light.turn_off, entity_id: light.vanity}]
  check:
    - at 22:50; binary_sensor.ensuite_motion = on; binary_sensor.ensuite_motion = off
    - at 02:00; binary_sensor.ensuite_motion = on; binary_sensor.ensuite_motion = off -> light.vanity.brightness = 10
    - wait 3m30s
    - wait 40s -> light.vanity = off
    - at 06:10; binary_sensor.ensuite_motion = on

- id: wake-sequence-condo
  rarely: true
  home: condo
  say: "Weekdays at 6:30 am turn on Noor's bedside lamp at 20%, wait ten minutes, open the blackout shade, then five minutes later switch on the espresso machine."
  now: 2027-04-16 05:00
  reference:
    - triggers: [{trigger: time, at: "06:30:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: light.turn_on, entity_id: light.noor_bedside, data: {brightness_pct: 20}}, {delay: {minutes: 10}}, {action: cover.open_cover, entity_id: cover.bedroom_blackout}, {delay: {minutes: 5}}, {action: switch.turn_on, entity_id: switch.kasa_ep25_1}]
  check:
    - at 06:29
    - at 06:30 -> light.noor_bedside.brightness = 20
    - at 06:39
    - wait 70s -> cover.bedroom_blackout = open
    - at 06:44
    - wait 70s -> switch.kasa_ep25_1 = on
    - light.noor_bedside = off; cover.bedroom_blackout = closed; switch.kasa_ep25_1 = off; at sat 07:00

- id: balcony-heat-resume
  rarely: true
  home: condo
  say: "When the balcony door's been open for two minutes turn the thermostat off, and put it back how it was when the door closes."
  given: [climate.ecobee = cool]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 2}}]
      actions: [{action: climate.set_hvac_mode, entity_id: climate.ecobee, data: {hvac_mode: "off"}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "off"}]}, {action: climate.set_hvac_mode, entity_id: climate.ecobee, data: {hvac_mode: cool}}]
  check:
    - binary_sensor.balcony_door = on; wait 110s
    - wait 20s -> climate.ecobee = off
    - wait 5m; binary_sensor.balcony_door = off -> climate.ecobee = cool

- id: boots-after-arrival
  rarely: true
  home: condo
  say: "5 minuts after Felix gets home run the boot dryer for an hour, but only if the outside temperature is under 3 degres"
  given: [person.felix = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.felix, to: "home"}]
      conditions: [{condition: numeric_state, entity_id: sensor.balcony_temperature, below: 3}]
      actions: [{delay: {minutes: 5}}, {action: switch.turn_on, entity_id: switch.boot_dryer}, {delay: {minutes: 60}}, {action: switch.turn_off, entity_id: switch.boot_dryer}]
  check:
    - person.felix = home; wait 10m
    - person.felix = away; sensor.balcony_temperature = -2; wait 10m; person.felix = home; wait 4m50s
    - wait 20s -> switch.boot_dryer = on
    - wait 59m
    - wait 70s -> switch.boot_dryer = off

- id: both-loo-night-movement
  rarely: true
  home: cottage
  say: 'We''re both up to the loo in the night, so if there''s movement on the landing between 11pm and 6am put the landing light on at 10% for five minutes'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, entity_id: light.landing, data: {brightness_pct: 10}}, {delay: {minutes: 5}}, {action: light.turn_off, entity_id: light.landing}], mode: restart}
  check:
    - 'at 22:50; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off'
    - 'at 02:00; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off -> light.landing.brightness = 10'
    - wait 3m; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off; wait 4m
    - wait 70s -> light.landing = off
    - 'at 06:10; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off'

- id: hold-bedside-button-off-cottage
  rarely: true
  home: cottage
  say: when i hold the bedside button turn off the bedroom ceiling light then wait ten minutes then turn off the electric blanket
  given: [light.bedroom_ceiling = on, switch.electric_blanket = on]
  reference: {triggers: [{trigger: state, entity_id: event.bedside_button, not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: hold}], actions: [{action: light.turn_off, entity_id: light.bedroom_ceiling}, {delay: {minutes: 10}}, {action: switch.turn_off, entity_id: switch.electric_blanket}]}
  check:
    - event.bedside_button = single
    - event.bedside_button = hold -> light.bedroom_ceiling = off
    - wait 9m30s
    - wait 1m -> switch.electric_blanket = off

- id: run-sprinkler-quarter-hour
  rarely: true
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

- id: doorbell-rings-standard-lamp
  rarely: true
  home: cottage
  say: 'When the doorbell rings turn the standard lamp blue for 30 seconds, then put it back the way it was'
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}], actions: [{action: scene.create, data: {scene_id: before, snapshot_entities: [light.standard_lamp]}}, {action: light.turn_on, entity_id: light.standard_lamp, data: {color_name: blue}}, {delay: {seconds: 30}}, {action: scene.turn_on, entity_id: scene.before}]}
  check:
    - event.doorbell = ring -> light.standard_lamp.color = blue
    - wait 20s
    - wait 15s -> light.standard_lamp = off

- id: sprinklers-unless
  rarely: true
  home: duplex
  say: Run the lawn sprinklers for 12 minutes at 5 am on Tuesdays and Saturdays unless it's raining
  now: 2027-04-12 04:00
  reference: {triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, entity_id: valve.lawn_sprinklers}, {delay: {seconds: 720}}, {action: valve.close_valve, entity_id: valve.lawn_sprinklers}]}
  check:
    - at tue 04:59
    - at 05:00 -> valve.lawn_sprinklers = open
    - wait 11m
    - wait 90s -> valve.lawn_sprinklers = closed
    - at wed 05:05
    - weather.home = rainy; at sat 05:05

- id: night-light
  rarely: true
  home: duplex
  say: after 10pm if theres movment in the hallway put the hallway light at 10% for 2 min
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on', from: 'off'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, entity_id: light.hallway, data: {brightness_pct: 10}}, {delay: {seconds: 120}}, {action: light.turn_off, entity_id: light.hallway}], mode: restart}
  check:
    - at 21:50; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off
    - at 02:00; binary_sensor.hallway_motion = on -> light.hallway.brightness = 10
    - binary_sensor.hallway_motion = off; wait 1m; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off; wait 100s
    - wait 30s -> light.hallway = off

- id: slider-resume
  rarely: true
  home: duplex
  say: We are not paying to heat the backyard. When the patio slider has been open 3 minutes, turn off the downstairs thermostat, and put it back how it was when the slider closes.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.patio_slider, to: 'on', from: 'off', for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, entity_id: climate.downstairs, data: {hvac_mode: 'off'}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.patio_slider, to: 'off', from: 'on'}]}, {action: climate.set_hvac_mode, entity_id: climate.downstairs, data: {hvac_mode: heat}}]}
  check:
    - binary_sensor.patio_slider = on; wait 2m30s
    - wait 1m -> climate.downstairs = off
    - wait 5m
    - binary_sensor.patio_slider = off; wait 5s -> climate.downstairs = heat

- id: wake-sequence-duplex
  rarely: true
  home: duplex
  say: weekdays at 6:40 am turn on mateos ceiling light then wait five minutes then say get up or you miss the bus on his speaker
  now: 2027-04-15 22:00
  reference: {triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, entity_id: light.mateo_ceiling}, {delay: {seconds: 300}}, {action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.mateo_speaker, message: get up or you miss the bus}}]}
  check:
    - at fri 06:39
    - at 06:40 -> light.mateo_ceiling = on
    - wait 4m
    - wait 90s -> announces media_player.mateo_speaker "miss the bus"
    - light.mateo_ceiling = off; at sat 07:00

- id: rate-limit-duplex
  rarely: true
  home: duplex
  say: notify me about driveway motion but no more than once every 30 minutes
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on', from: 'off'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Driveway motion}}, {delay: {seconds: 1800}}]}
  check:
    - binary_sensor.driveway_motion = on -> notifies person.dana
    - binary_sensor.driveway_motion = off; wait 20m; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
    - wait 11m; binary_sensor.driveway_motion = on -> notifies person.dana

- id: repeat-window
  rarely: true
  home: duplex
  say: Every 2 hours between 8 am and 1 pm open the veggie drip for 5 minutes
  now: 2027-04-12 05:00
  reference: {triggers: [{trigger: time, at: '08:00:00'}, {trigger: time, at: '10:00:00'}, {trigger: time, at: '12:00:00'}], actions: [{action: valve.open_valve, entity_id: valve.veggie_drip}, {delay: {seconds: 300}}, {action: valve.close_valve, entity_id: valve.veggie_drip}]}
  check:
    - at 06:02
    - at 07:59
    - at 08:00 -> valve.veggie_drip = open
    - wait 4m
    - wait 90s -> valve.veggie_drip = closed
    - at 09:02
    - at 09:59
    - at 10:00 -> valve.veggie_drip = open
    - wait 6m -> valve.veggie_drip = closed
    - at 12:00 -> valve.veggie_drip = open
    - wait 6m -> valve.veggie_drip = closed
    - at 14:02

- id: unless-rain
  rarely: true
  home: farmhouse
  say: Open the orchard drip line for 45 minutes at 6 AM, unless it's raining.
  reference: {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, entity_id: valve.orchard_drip}, {delay: {minutes: 45}}, {action: valve.close_valve, entity_id: valve.orchard_drip}]}
  check: ["at 05:59", "at 06:00 -> valve.orchard_drip = open", "wait 44m", "wait 90s -> valve.orchard_drip = closed", "weather.home = rainy; at 06:10"]

- id: arrival-sequence
  rarely: true
  home: farmhouse
  say: when i get home open the driveway gate wait two minutes then close the gate and open the garage door
  given: [person.dale = away]
  reference: {triggers: [{trigger: state, entity_id: person.dale, to: home}], actions: [{action: cover.open_cover, entity_id: cover.driveway_gate}, {delay: {minutes: 2}}, {action: cover.close_cover, entity_id: cover.driveway_gate}, {action: cover.open_cover, entity_id: cover.garage_door}]}
  check: ["person.dale = home -> cover.driveway_gate = open", "wait 110s", "wait 20s -> cover.driveway_gate = closed, cover.garage_door = open"]

- id: flood-timer
  rarely: true
  home: farmhouse
  say: driveway motion after dark = floodlight on for 10 min
  reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.driveway_flood}, {delay: {minutes: 10}}, {action: light.turn_off, entity_id: light.driveway_flood}]}
  check: ["binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off", "at 23:00; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off -> light.driveway_flood = on", "wait 6m; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off; wait 9m", "wait 90s -> light.driveway_flood = off"]

- id: put-back-farmhouse
  rarely: true
  home: farmhouse
  say: When the doorbell rings turn the den light up to 100% for 30 seconds, then put it back how it was
  given: [light.den = on]
  reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{variables: {was: "{{ state_attr('light.den', 'brightness') or 0 }}"}}, {action: light.turn_on, entity_id: light.den, data: {brightness_pct: 100}}, {delay: {seconds: 30}}, {action: light.turn_on, entity_id: light.den, data: {brightness: "{{ was }}"}}]}
  check: ["event.doorbell = ring -> light.den.brightness = 100", "wait 25s", "wait 10s -> light.den.brightness = 80", "light.den = off; event.doorbell = ring -> light.den.brightness = 100", "wait 35s -> light.den = off"]

- id: two-conditions
  rarely: true
  home: farmhouse
  say: at four thirty am turn on the block heater for two hours but only if it's below twenty outside and i'm home
  given: [sensor.outdoor_temperature = 12]
  now: 2027-01-11 22:00
  reference: {triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 20}, {condition: state, entity_id: person.dale, state: home}], actions: [{action: switch.turn_on, entity_id: switch.block_heater}, {delay: {hours: 2}}, {action: switch.turn_off, entity_id: switch.block_heater}]}
  check: ["at 04:29", "at 04:30 -> switch.block_heater = on", "at 06:29", "at 06:31 -> switch.block_heater = off", "sensor.outdoor_temperature = 25; at 04:40", "sensor.outdoor_temperature = 10; person.dale = away; at 04:35"]

- id: toilet-trip
  rarely: true
  home: loft
  say: 'The old folks get up to use the toilet, so between 11pm and 6am if there''s motion in the corridor, turn on the corridor light at 25% for 4 minutes'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, entity_id: light.corridor, data: {brightness_pct: 25}}, {delay: {minutes: 4}}, {action: light.turn_off, entity_id: light.corridor}], mode: restart}
  check:
    - "at 22:50; binary_sensor.corridor_motion = on; binary_sensor.corridor_motion = off"
    - "at 02:00; binary_sensor.corridor_motion = on; binary_sensor.corridor_motion = off -> light.corridor.brightness = 25"
    - "wait 3m; binary_sensor.corridor_motion = on; binary_sensor.corridor_motion = off; wait 3m"
    - "wait 90s -> light.corridor = off"
    - "at 06:10; binary_sensor.corridor_motion = on"

- id: aircon-then-fan
  rarely: true
  home: loft
  say: every night at 9pm turn on the grandparents aircon then two hours later switch it off and turn on the grandparents fan
  reference: {triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: climate.set_hvac_mode, entity_id: climate.gp, data: {hvac_mode: cool}}, {delay: {minutes: 120}}, {action: climate.turn_off, entity_id: climate.gp}, {action: fan.turn_on, entity_id: fan.gp}]}
  check:
    - "at 20:59"
    - "at 21:00 -> climate.gp = cool"
    - "at 22:59"
    - "wait 90s -> climate.gp = off, fan.gp = on"

- id: throttle-loft
  rarely: true
  home: loft
  say: 'Notify me about foyer motion, but not more than once every 30 minutes'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.foyer_motion, to: 'on'}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Motion in the foyer}}, {delay: {minutes: 30}}], max_exceeded: silent}
  check:
    - "binary_sensor.foyer_motion = on -> notifies person.shirlene"
    - "binary_sensor.foyer_motion = off; wait 20m; binary_sensor.foyer_motion = on; binary_sensor.foyer_motion = off"
    - "wait 12m; binary_sensor.foyer_motion = on -> notifies person.shirlene"

- id: put-back-loft
  rarely: true
  home: loft
  say: 'When the doorbell rings, set the floor lamp to 100% and after 1 minute put it back how it was'
  given: [light.yeelight_color4_0x1a7f = on]
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_from: [unavailable], not_to: [unavailable, unknown]}], actions: [{action: scene.create, data: {scene_id: before, snapshot_entities: [light.yeelight_color4_0x1a7f]}}, {action: light.turn_on, entity_id: light.yeelight_color4_0x1a7f, data: {brightness_pct: 100}}, {delay: {minutes: 1}}, {action: scene.turn_on, entity_id: scene.before}]}
  check:
    - "event.doorbell = ring -> light.yeelight_color4_0x1a7f.brightness = 100"
    - "wait 50s"
    - "wait 20s -> light.yeelight_color4_0x1a7f.brightness = 80"
    - "light.yeelight_color4_0x1a7f = off; wait 1m; event.doorbell = ring -> light.yeelight_color4_0x1a7f.brightness = 100"
    - "wait 70s -> light.yeelight_color4_0x1a7f = off"

- id: feeding-sequence
  rarely: true
  home: loft
  say: 'At 6pm daily: fish tank pump off, wait 1 min, press the fish feeder, wait 10 mins, pump back on'
  reference: {triggers: [{trigger: time, at: '18:00:00'}], actions: [{action: switch.turn_off, entity_id: switch.fish_tank_pump}, {delay: {minutes: 1}}, {action: button.press, entity_id: button.fish_feeder}, {delay: {minutes: 10}}, {action: switch.turn_on, entity_id: switch.fish_tank_pump}]}
  check:
    - "at 17:59"
    - "at 18:00 -> switch.fish_tank_pump = off"
    - "wait 45s"
    - "wait 30s -> runs button.fish_feeder"
    - "wait 9m"
    - "wait 1m -> switch.fish_tank_pump = on"

- id: back-door-opens-after
  rarely: true
  home: semi
  say: When the back door opens after dark, put the floodlight on for 8 minutes so I can see what the dog's up to
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: binary_sensor.back_door, from: "off", to: "on"}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions: [{action: light.turn_on, entity_id: light.floodlight}, {delay: {minutes: 8}}, {action: light.turn_off, entity_id: light.floodlight}]
  check:
    - binary_sensor.back_door = on; binary_sensor.back_door = off
    - at 22:30; binary_sensor.back_door = on -> light.floodlight = on
    - binary_sensor.back_door = off; wait 5m; binary_sensor.back_door = on; binary_sensor.back_door = off; wait 7m
    - wait 90s -> light.floodlight = off

- id: press-bedside-button-telly
  rarely: true
  home: semi
  say: When I press the bedside button once, turn the telly off, wait three minutes, then turn off the hall light and lock the front door
  given: [media_player.tv = on, light.hall = on, lock.front_door = unlocked]
  reference:
    triggers: [{trigger: state, entity_id: event.bedside_button}]
    conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: single}]
    actions: [{action: media_player.turn_off, entity_id: media_player.tv}, {delay: {minutes: 3}}, {action: light.turn_off, entity_id: light.hall}, {action: lock.lock, entity_id: lock.front_door}]
  check:
    - event.bedside_button = double
    - event.bedside_button = single -> media_player.tv = off
    - wait 2m45s
    - wait 30s -> light.hall = off, lock.front_door = locked

- id: dehumidifier-ten-mins-after
  rarely: true
  home: semi
  say: dehumidifier on ten mins after the airer goes on then off again two hours later
  reference:
    triggers: [{trigger: state, entity_id: switch.airer, to: "on"}]
    actions: [{delay: {minutes: 10}}, {action: humidifier.turn_on, entity_id: humidifier.dehumidifier}, {delay: {hours: 2}}, {action: humidifier.turn_off, entity_id: humidifier.dehumidifier}]
  check:
    - switch.airer = on; wait 9m30s
    - wait 1m -> humidifier.dehumidifier = on
    - wait 1h58m
    - wait 2m -> humidifier.dehumidifier = off

- id: flood-for
  rarely: true
  home: townhouse
  say: "Motion in the back yard at night: floodlight on for 2 minutes"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}]
      conditions: [{condition: state, entity_id: sun.sun, state: "below_horizon"}]
      actions: [{action: light.turn_on, entity_id: light.yard_floodlight}, {delay: "00:02:00"}, {action: light.turn_off, entity_id: light.yard_floodlight}]
  check:
    - binary_sensor.yard_motion = on; binary_sensor.yard_motion = off
    - at 01:00; binary_sensor.yard_motion = on -> light.yard_floodlight = on
    - binary_sensor.yard_motion = off; wait 110s
    - wait 20s -> light.yard_floodlight = off

- id: towel-delay
  rarely: true
  home: townhouse
  say: "ten minutes after the immersion comes on turn on the towel rail"
  reference:
    - triggers: [{trigger: state, entity_id: switch.immersion, to: "on"}]
      actions: [{delay: "00:10:00"}, {action: switch.turn_on, entity_id: switch.towel_rail}]
  check:
    - switch.immersion = on; wait 590s
    - wait 20s -> switch.towel_rail = on

- id: dishwasher-delay
  rarely: true
  home: townhouse
  say: "15 mins after the dishwasher finishes send Aoife a message saying your turn to empty it"
  reference:
    - triggers: [{trigger: state, entity_id: sensor.dishwasher, to: "finished"}]
      actions: [{delay: "00:15:00"}, {action: notify.mobile_app_iphone_13, data: {message: "your turn to empty it"}}]
  check:
    - sensor.dishwasher = running; wait 30m; sensor.dishwasher = finished; wait 14m
    - wait 90s -> notifies person.aoife "turn to empty"

- id: loo
  rarely: true
  home: villa
  say: "between 10pm and 6am if theres motion in the loo turn the light on at 10 percent for 3 minutes"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.toilet_motion, from: "off", to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, entity_id: light.toilet, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, entity_id: light.toilet}], mode: restart}
  check:
    - at 21:50; binary_sensor.toilet_motion = on; binary_sensor.toilet_motion = off
    - at 22:10; binary_sensor.toilet_motion = on; binary_sensor.toilet_motion = off -> light.toilet.brightness = 10
    - wait 2m50s
    - wait 15s -> light.toilet = off
    - at 03:00; binary_sensor.toilet_motion = on; binary_sensor.toilet_motion = off -> light.toilet.brightness = 10
    - wait 2m; binary_sensor.toilet_motion = on; binary_sensor.toilet_motion = off; wait 2m50s
    - wait 15s -> light.toilet = off
    - at 06:10; binary_sensor.toilet_motion = on; binary_sensor.toilet_motion = off

- id: vege
  rarely: true
  home: villa
  now: "2027-04-12 22:00"
  say: "Run the vege garden sprinkler for 15 minutes at 6am unless it's raining"
  reference: {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: "rainy"}]}], actions: [{action: valve.open_valve, entity_id: valve.vege_sprinkler}, {delay: {minutes: 15}}, {action: valve.close_valve, entity_id: valve.vege_sprinkler}]}
  check:
    - at 05:59
    - at 06:00 -> valve.vege_sprinkler = open
    - at 06:14
    - wait 1m5s -> valve.vege_sprinkler = closed
    - weather.home = rainy; at 06:05
    - at 06:30

- id: sequence-villa
  rarely: true
  home: villa
  say: "At 6:40 pm play the tidy up song script, wait ten minutes, then close Isla's blind and turn on the moon lamp"
  given: [cover.isla_blind = open]
  reference: {triggers: [{trigger: time, at: "18:40:00"}], actions: [{action: script.turn_on, entity_id: script.tidy_up_song}, {delay: {minutes: 10}}, {action: cover.close_cover, entity_id: cover.isla_blind}, {action: light.turn_on, entity_id: light.moon_lamp}]}
  check:
    - at 18:39
    - at 18:40 -> runs script.tidy_up_song
    - at 18:49
    - wait 1m5s -> cover.isla_blind = closed, light.moon_lamp = on

- id: put-back-villa
  rarely: true
  home: villa
  say: "When Isla's door opens make the floor lamp red for 30 seconds and then put it back how it was"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.isla_door, from: "off", to: "on"}], actions: [{action: scene.create, data: {scene_id: lamp_before, snapshot_entities: [light.floor_lamp]}}, {action: light.turn_on, entity_id: light.floor_lamp, data: {color_name: red}}, {delay: {seconds: 30}}, {action: scene.turn_on, entity_id: scene.lamp_before}]}
  check:
    - binary_sensor.isla_door = on -> light.floor_lamp.color = red
    - wait 25s
    - wait 10s -> light.floor_lamp = off

- id: blanket-villa
  rarely: true
  home: villa
  now: "2027-04-12 20:00"
  say: "At 9pm, as long as I'm home and it's under 10 degrees outside, give the electric blanket 45 minutes on"
  reference: {triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: state, entity_id: person.hana, state: "home"}, {condition: numeric_state, entity_id: sensor.outside_temperature, below: 10}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}, {delay: {minutes: 45}}, {action: switch.turn_off, entity_id: switch.electric_blanket}]}
  check:
    - at 21:05
    - sensor.outside_temperature = 8; at 20:59
    - at 21:00 -> switch.electric_blanket = on
    - at 21:44
    - wait 1m5s -> switch.electric_blanket = off
    - person.hana = away; at 21:05
