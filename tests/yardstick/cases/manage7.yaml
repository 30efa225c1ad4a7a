# 40 requests to change, pause or delete an existing automation in an Irish town house. Model-written and model-labelled.
- id: m7-immersion-hour
  home: mews
  existing:
  - alias: Immersion morning
    trigger:
    - {platform: time, at: '06:00:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - {delay: '00:40:00'}
    - {service: switch.turn_off, entity_id: switch.immersion}
  - &c1_1
    alias: Immersion evening
    trigger:
    - {platform: time, at: '17:30:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - delay: {minutes: 30}
    - {service: switch.turn_off, entity_id: switch.immersion}
  - &c1_2
    alias: Towel rail timer
    trigger:
    - platform: state
      entity_id: switch.towel_rail
      to: 'on'
      for: {hours: 1}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  say: The water's barely lukewarm in the mornings. Leave the immersion on for a full hour instead of the 40 minutes
  reference:
  - alias: Immersion morning
    trigger:
    - {platform: time, at: '06:00:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - {delay: '01:00:00'}
    - {service: switch.turn_off, entity_id: switch.immersion}
  - *c1_1
  - *c1_2
  check:
  - switch.towel_rail = on; wait 59m
  - wait 90s -> switch.towel_rail = off
  - at mon 17:29
  - at mon 17:30 -> switch.immersion = on
  - at mon 17:59
  - at mon 18:00 -> switch.immersion = off
  - at tue 05:59
  - at tue 06:00 -> switch.immersion = on
  - at tue 06:59
  - at tue 07:00 -> switch.immersion = off

- id: m7-which-immersion
  home: mews
  existing:
  - &c2_1
    alias: Immersion morning
    trigger:
    - {platform: time, at: '06:00:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - {delay: '00:40:00'}
    - {service: switch.turn_off, entity_id: switch.immersion}
  - &c2_2
    alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_orla_pixel
      data: {message: The post has come}
  - alias: Immersion evening
    trigger:
    - {platform: time, at: '17:30:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - delay: {minutes: 30}
    - {service: switch.turn_off, entity_id: switch.immersion}
  say: Pause the immersion automation there, would you
  knows:
  - {wants: choice, say: the evening one}
  reference:
  - *c2_1
  - *c2_2
  - alias: Immersion evening
    trigger:
    - {platform: time, at: '17:30:00'}
    action:
    - {service: switch.turn_on, entity_id: switch.immersion}
    - delay: {minutes: 30}
    - {service: switch.turn_off, entity_id: switch.immersion}
    initial_state: false
  check:
  - binary_sensor.letterbox = on -> notifies person.orla "post has come"
  - binary_sensor.letterbox = off
  - at mon 17:29; at mon 17:30; wait 20s
  - at mon 17:59; switch.immersion = on; at mon 18:00; wait 20s
  - at mon 18:10; switch.immersion = off
  - at tue 05:59
  - at tue 06:00 -> switch.immersion = on
  - at tue 06:39
  - at tue 06:40 -> switch.immersion = off

- id: m7-bins-half-seven
  home: mews
  existing:
  - &c3_1
    alias: Bike shed opened
    triggers:
    - {trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Bike shed was opened}
  - alias: Bins
    triggers:
    - {trigger: time, at: '21:00:00'}
    conditions:
    - condition: time
      weekday: [sun]
    actions:
    - action: notify.mobile_app_fintan_iphone
      data: {message: Bins out to the lane}
  - &c3_2
    alias: Dog's tablets
    triggers:
    - trigger: time
      at: ['08:15:00', '19:15:00']
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Give Bran his tablet}
  say: Would you ever move the bins reminder to half seven in the evening, nine is too late
  reference:
  - *c3_1
  - alias: Bins
    triggers:
    - {trigger: time, at: '19:30:00'}
    conditions:
    - condition: time
      weekday: [sun]
    actions:
    - action: notify.mobile_app_fintan_iphone
      data: {message: Bins out to the lane}
  - *c3_2
  check:
  - binary_sensor.bike_shed = on -> notifies person.orla "shed"
  - binary_sensor.bike_shed = off
  - at mon 19:14
  - at mon 19:15 -> notifies person.orla "Bran"
  - at mon 19:29; at mon 19:30; wait 20s
  - at tue 08:14
  - at tue 08:15 -> notifies person.orla "Bran"
  - at tue 19:14
  - at tue 19:15 -> notifies person.orla "Bran"
  - at tue 19:29; at tue 19:30; wait 20s
  - at wed 08:14
  - at wed 08:15 -> notifies person.orla "Bran"
  - at wed 19:14
  - at wed 19:15 -> notifies person.orla "Bran"
  - at wed 19:29; at wed 19:30; wait 20s
  - at thu 08:14
  - at thu 08:15 -> notifies person.orla "Bran"
  - at thu 19:14
  - at thu 19:15 -> notifies person.orla "Bran"
  - at thu 19:29; at thu 19:30; wait 20s
  - at fri 08:14
  - at fri 08:15 -> notifies person.orla "Bran"
  - at fri 19:14
  - at fri 19:15 -> notifies person.orla "Bran"
  - at fri 19:29; at fri 19:30; wait 20s
  - at sat 08:14
  - at sat 08:15 -> notifies person.orla "Bran"
  - at sat 19:14
  - at sat 19:15 -> notifies person.orla "Bran"
  - at sat 19:29; at sat 19:30; wait 20s
  - at sun 08:14
  - at sun 08:15 -> notifies person.orla "Bran"
  - at sun 19:14
  - at sun 19:15 -> notifies person.orla "Bran"
  - at sun 19:29
  - at sun 19:30 -> notifies person.fintan "Bins out"
  - at mon 08:14
  - at mon 08:15 -> notifies person.orla "Bran"

- id: m7-tablets-drop-evening
  home: mews
  existing:
  - alias: Dog's tablets
    triggers:
    - trigger: time
      at: ['08:15:00', '19:15:00']
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Give Bran his tablet}
  - &c4_1
    alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_orla_pixel
      data: {message: The post has come}
  - &c4_2
    alias: Fridge nag
    triggers:
    - trigger: state
      entity_id: binary_sensor.fridge_door
      to: 'on'
      for: {seconds: 45}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: The fridge is open}
  say: vet says the dog only needs his tablet in the morning now so take out the evening reminder and keep the morning one
  reference:
  - alias: Dog's tablets
    triggers:
    - {trigger: time, at: '08:15:00'}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Give Bran his tablet}
  - *c4_1
  - *c4_2
  check:
  - binary_sensor.letterbox = on -> notifies person.orla "post has come"
  - binary_sensor.letterbox = off
  - binary_sensor.fridge_door = on; wait 35s
  - wait 15s -> announces media_player.kitchen_speaker "fridge is open"
  - binary_sensor.fridge_door = off
  - at mon 19:14; at mon 19:15; wait 20s
  - at tue 08:14
  - at tue 08:15 -> notifies person.orla "Bran"

- id: m7-blanket-threshold
  home: mews
  existing:
  - &c5_1
    alias: Blanket off
    trigger:
    - {platform: time, at: '23:30:00'}
    action:
    - {service: switch.turn_off, entity_id: switch.electric_blanket}
  - &c5_2
    alias: Attic too cold
    trigger:
    - {platform: numeric_state, entity_id: sensor.attic_temperature, below: 15}
    condition:
    - {condition: state, entity_id: person.beatriz, state: home}
    action:
    - {service: switch.turn_on, entity_id: switch.oil_heater}
  - alias: Warm the bed
    trigger:
    - {platform: time, at: '22:00:00'}
    condition:
    - {condition: template, value_template: '{{ states(''sensor.outside_temperature'') | float(20) < 8 }}'}
    action:
    - {service: switch.turn_on, entity_id: switch.electric_blanket}
  say: Warm the bed should run if it's under 12 outside rather than 8. I do be frozen.
  reference:
  - *c5_1
  - *c5_2
  - alias: Warm the bed
    trigger:
    - {platform: time, at: '22:00:00'}
    condition:
    - {condition: template, value_template: '{{ states(''sensor.outside_temperature'') | float(20) < 12 }}'}
    action:
    - {service: switch.turn_on, entity_id: switch.electric_blanket}
  check:
  - person.beatriz = away; sensor.attic_temperature = 14
  - sensor.attic_temperature = 15.5; person.beatriz = home
  - sensor.attic_temperature = 14.5 -> switch.oil_heater = on
  - sensor.attic_temperature = 19
  - at mon 21:58; sensor.outside_temperature = 11; at 22:00 -> switch.electric_blanket = on
  - at mon 23:29; switch.electric_blanket = on
  - at mon 23:30 -> switch.electric_blanket = off
  - at tue 21:58; switch.electric_blanket = off; sensor.outside_temperature = 13; at 22:01

- id: m7-car-end
  home: mews
  existing:
  - &c6_1
    alias: Blanket off
    trigger:
    - {platform: time, at: '23:30:00'}
    action:
    - {service: switch.turn_off, entity_id: switch.electric_blanket}
  - alias: Night rate charging
    triggers:
    - {trigger: time, at: '02:00:00', id: 'on'}
    - {trigger: time, at: '05:00:00', id: 'off'}
    actions:
    - action: switch.turn_{{ trigger.id }}
      target: {entity_id: switch.car_charger}
  - &c6_2
    alias: Cheap electricity
    triggers:
    - {trigger: numeric_state, entity_id: sensor.electricity_price, below: 15}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: 'Power is only {{ states(''sensor.electricity_price'') }}c'}
  say: New tariff. Night rate charging ends at 6am now, same start.
  reference:
  - *c6_1
  - alias: Night rate charging
    triggers:
    - {trigger: time, at: '02:00:00', id: 'on'}
    - {trigger: time, at: '06:00:00', id: 'off'}
    actions:
    - action: switch.turn_{{ trigger.id }}
      target: {entity_id: switch.car_charger}
  - *c6_2
  check:
  - sensor.electricity_price = 16
  - sensor.electricity_price = 14 -> notifies person.orla "only 14"
  - at mon 23:29; switch.electric_blanket = on
  - at mon 23:30 -> switch.electric_blanket = off
  - at tue 01:59
  - at tue 02:00 -> switch.car_charger = on
  - at tue 05:59
  - at tue 06:00 -> switch.car_charger = off

- id: m7-scrap-fridge
  home: mews
  existing:
  - alias: Fridge nag
    triggers:
    - trigger: state
      entity_id: binary_sensor.fridge_door
      to: 'on'
      for: {seconds: 45}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: The fridge is open}
  - &c7_1
    alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_orla_pixel
      data: {message: The post has come}
  - &c7_2
    alias: Dinner bell
    triggers:
    - {trigger: state, entity_id: event.kitchen_button}
    conditions:
    - {condition: state, entity_id: event.kitchen_button, attribute: event_type, state: single_press}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.dinner}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.attic_speaker, message: Dinner is ready}
  say: That yoke that announces the fridge is open is wrecking my head. Delete it.
  reference:
  - *c7_1
  - *c7_2
  check:
  - binary_sensor.fridge_door = on; wait 3m
  - binary_sensor.letterbox = on -> notifies person.orla "post has come"
  - binary_sensor.letterbox = off
  - event.kitchen_button = long_press
  - event.kitchen_button = single_press -> runs scene.dinner, announces media_player.attic_speaker "Dinner is ready"

- id: m7-landing-dimmer
  home: mews
  existing:
  - &c8_1
    alias: Hall light
    triggers:
    - {trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}
    actions:
    - if:
      - {condition: sun, after: sunset}
      then:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 35}
      else:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 100}
  - &c8_2
    alias: Utility light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.utility}
    - wait_for_trigger:
      - {platform: state, entity_id: binary_sensor.utility_motion, to: 'off', for: '00:02:00'}
    - {service: light.turn_off, entity_id: light.utility}
  - alias: Landing night light
    mode: restart
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}
    conditions:
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
      data: {brightness_pct: 20}
    - delay: {seconds: 90}
    - action: light.turn_off
      target: {entity_id: light.landing}
  say: landing night light 5% please, 20 is blinding
  reference:
  - *c8_1
  - *c8_2
  - alias: Landing night light
    mode: restart
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}
    conditions:
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
      data: {brightness_pct: 5}
    - delay: {seconds: 90}
    - action: light.turn_off
      target: {entity_id: light.landing}
  check:
  - binary_sensor.landing_motion = on
  - binary_sensor.landing_motion = off
  - binary_sensor.hall_motion = on -> light.hall.brightness = 100
  - binary_sensor.hall_motion = off; light.hall = off
  - binary_sensor.utility_motion = on -> light.utility = on
  - binary_sensor.utility_motion = off; wait 1m45s
  - wait 30s -> light.utility = off
  - at mon 22:40; binary_sensor.hall_motion = on -> light.hall.brightness = 35
  - at tue 01:00; binary_sensor.landing_motion = on -> light.landing.brightness = 5
  - at tue 01:01; binary_sensor.landing_motion = off; wait 45s -> light.landing = off

- id: m7-landing-hours
  home: mews
  existing:
  - &c9_1
    alias: Heating upstairs
    trigger:
    - {platform: time, at: '21:15:00'}
    action:
    - service: climate.set_temperature
      data: {entity_id: climate.upstairs, temperature: 18}
  - alias: Landing night light
    mode: restart
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}
    conditions:
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
      data: {brightness_pct: 20}
    - delay: {seconds: 90}
    - action: light.turn_off
      target: {entity_id: light.landing}
  - &c9_2
    alias: Yard light
    triggers:
    - {trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.yard}
  say: Can the landing night light start from 10pm instead of 11?
  reference:
  - *c9_1
  - alias: Landing night light
    mode: restart
    triggers:
    - {trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}
    conditions:
    - {condition: time, after: '22:00:00', before: '06:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
      data: {brightness_pct: 20}
    - delay: {seconds: 90}
    - action: light.turn_off
      target: {entity_id: light.landing}
  - *c9_2
  check:
  - binary_sensor.yard_motion = on -> light.yard = on
  - binary_sensor.yard_motion = off; wait 3m45s
  - wait 30s -> light.yard = off
  - at mon 21:14
  - at mon 21:15 -> climate.upstairs.temperature = 18
  - at mon 21:55; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off
  - at mon 22:05; binary_sensor.landing_motion = on -> light.landing.brightness = 20
  - at mon 22:06; binary_sensor.landing_motion = off; wait 45s -> light.landing = off
  - at tue 05:50; binary_sensor.landing_motion = on -> light.landing.brightness = 20
  - at tue 05:51; binary_sensor.landing_motion = off; wait 45s -> light.landing = off
  - at tue 06:05; binary_sensor.landing_motion = on

- id: m7-hall-evening-branch
  home: mews
  existing:
  - alias: Hall light
    triggers:
    - {trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}
    actions:
    - if:
      - {condition: sun, after: sunset}
      then:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 35}
      else:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 100}
  - &c10_1
    alias: Desk lamp
    triggers:
    - {trigger: state, entity_id: binary_sensor.box_room_presence, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {brightness_pct: 90, color_temp_kelvin: 5000}
  - &c10_2
    alias: Yard light
    triggers:
    - {trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.yard}
  say: In the hall light automation, change the after sunset brightness to 55%. Daytime is grand as it is.
  reference:
  - alias: Hall light
    triggers:
    - {trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}
    actions:
    - if:
      - {condition: sun, after: sunset}
      then:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 55}
      else:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 100}
  - *c10_1
  - *c10_2
  check:
  - binary_sensor.hall_motion = on -> light.hall.brightness = 100
  - binary_sensor.hall_motion = off; light.hall = off
  - binary_sensor.box_room_presence = on -> light.desk_lamp.brightness = 90, light.desk_lamp.kelvin = 5000
  - binary_sensor.yard_motion = on -> light.yard = on
  - binary_sensor.yard_motion = off; wait 3m45s
  - wait 30s -> light.yard = off
  - at mon 22:40; binary_sensor.hall_motion = on -> light.hall.brightness = 55

- id: m7-yard-only-dark
  home: mews
  existing:
  - &c11_1
    alias: Utility light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.utility}
    - wait_for_trigger:
      - {platform: state, entity_id: binary_sensor.utility_motion, to: 'off', for: '00:02:00'}
    - {service: light.turn_off, entity_id: light.utility}
  - &c11_2
    alias: Bike shed opened
    triggers:
    - {trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Bike shed was opened}
  - alias: Yard light
    triggers:
    - {trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.yard}
  say: The yard light automation is going off in broad daylight, make it only run after dark
  reference:
  - *c11_1
  - *c11_2
  - alias: Yard light
    triggers:
    - {trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.yard}
  check:
  - binary_sensor.yard_motion = on
  - binary_sensor.yard_motion = off
  - binary_sensor.utility_motion = on -> light.utility = on
  - binary_sensor.utility_motion = off; wait 1m45s
  - wait 30s -> light.utility = off
  - binary_sensor.bike_shed = on -> notifies person.orla "shed"
  - binary_sensor.bike_shed = off
  - at mon 23:00; binary_sensor.yard_motion = on -> light.yard = on
  - at mon 23:03; binary_sensor.yard_motion = off; wait 90s -> light.yard = off
  - at tue 03:00; binary_sensor.yard_motion = on -> light.yard = on
  - at tue 03:03; wait 90s -> light.yard = off

- id: m7-shed-when-away
  home: mews
  existing:
  - &c12_1
    alias: Back door auto lock
    trigger:
    - platform: state
      entity_id: lock.back_door
      to: unlocked
      for: {minutes: 5}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  - alias: Bike shed opened
    triggers:
    - {trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Bike shed was opened}
  - &c12_2
    alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_orla_pixel
      data: {message: The post has come}
  say: only send me the bike shed notification if I'm not at home
  given: [person.orla = home]
  reference:
  - *c12_1
  - alias: Bike shed opened
    triggers:
    - {trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}
    conditions:
    - condition: not
      conditions:
      - {condition: state, entity_id: person.orla, state: home}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Bike shed was opened}
  - *c12_2
  check:
  - binary_sensor.bike_shed = on
  - binary_sensor.bike_shed = off; person.orla = away; binary_sensor.bike_shed = on -> notifies person.orla "shed"
  - binary_sensor.bike_shed = off; person.orla = work; binary_sensor.bike_shed = on -> notifies person.orla "shed"
  - person.orla = home
  - binary_sensor.letterbox = on -> notifies person.orla "post has come"
  - binary_sensor.letterbox = off
  - lock.back_door = unlocked; wait 4m45s
  - wait 30s -> lock.back_door = locked

- id: m7-post-to-beatriz
  home: mews
  existing:
  - alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_orla_pixel
      data: {message: The post has come}
  - &c13_1
    alias: Bike shed opened
    triggers:
    - {trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Bike shed was opened}
  - &c13_2
    alias: Wash done
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 5, for: '00:03:00'}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: The wash is finished}
  say: Post is here should go to Beatriz's phone, not mine, she's the one in all day
  reference:
  - alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_beatriz_moto
      data: {message: The post has come}
  - *c13_1
  - *c13_2
  check:
  - binary_sensor.letterbox = on -> notifies person.beatriz "post has come"
  - binary_sensor.bike_shed = on -> notifies person.orla "shed"
  - binary_sensor.bike_shed = off
  - sensor.washer_power = 900; wait 5m; sensor.washer_power = 1; wait 2m45s
  - wait 30s -> notifies person.orla "wash is finished"

- id: m7-fridge-words
  home: mews
  existing:
  - &c14_1
    alias: Dinner bell
    triggers:
    - {trigger: state, entity_id: event.kitchen_button}
    conditions:
    - {condition: state, entity_id: event.kitchen_button, attribute: event_type, state: single_press}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.dinner}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.attic_speaker, message: Dinner is ready}
  - &c14_2
    alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.washer_leak, to: 'on'}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'Water found by {{ trigger.to_state.name }}'}
  - alias: Fridge nag
    triggers:
    - trigger: state
      entity_id: binary_sensor.fridge_door
      to: 'on'
      for: {seconds: 45}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: The fridge is open}
  say: change what the fridge nag says to close the fridge ya eejit
  reference:
  - *c14_1
  - *c14_2
  - alias: Fridge nag
    triggers:
    - trigger: state
      entity_id: binary_sensor.fridge_door
      to: 'on'
      for: {seconds: 45}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: Close the fridge ya eejit}
  check:
  - binary_sensor.fridge_door = on; wait 35s
  - wait 15s -> announces media_player.kitchen_speaker "ya eejit"
  - event.kitchen_button = long_press
  - event.kitchen_button = single_press -> runs scene.dinner, announces media_player.attic_speaker "Dinner is ready"
  - binary_sensor.washer_leak = on -> notifies person.orla "Water found"
  - binary_sensor.washer_leak = off

- id: m7-iron-no-message
  home: mews
  existing:
  - &c15_1
    alias: Wash done
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 5, for: '00:03:00'}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: The wash is finished}
  - alias: Iron safety
    trigger:
    - platform: state
      entity_id: switch.iron
      to: 'on'
      for: {minutes: 20}
    action:
    - {service: switch.turn_off, entity_id: switch.iron}
    - service: notify.mobile_app_orla_pixel
      data: {message: I switched off the iron}
  - &c15_2
    alias: Towel rail timer
    trigger:
    - platform: state
      entity_id: switch.towel_rail
      to: 'on'
      for: {hours: 1}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  say: I don't need the notification from Iron safety, just have it switch the iron off
  reference:
  - *c15_1
  - alias: Iron safety
    trigger:
    - platform: state
      entity_id: switch.iron
      to: 'on'
      for: {minutes: 20}
    action:
    - {service: switch.turn_off, entity_id: switch.iron}
  - *c15_2
  check:
  - switch.iron = on; wait 19m45s
  - wait 30s -> switch.iron = off
  - switch.towel_rail = on; wait 59m
  - wait 90s -> switch.towel_rail = off
  - sensor.washer_power = 900; wait 5m; sensor.washer_power = 1; wait 2m45s
  - wait 30s -> notifies person.orla "wash is finished"

- id: m7-towel-ninety
  home: mews
  existing:
  - alias: Towel rail timer
    trigger:
    - platform: state
      entity_id: switch.towel_rail
      to: 'on'
      for: {hours: 1}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  - &c16_1
    alias: Iron safety
    trigger:
    - platform: state
      entity_id: switch.iron
      to: 'on'
      for: {minutes: 20}
    action:
    - {service: switch.turn_off, entity_id: switch.iron}
    - service: notify.mobile_app_orla_pixel
      data: {message: I switched off the iron}
  - &c16_2
    alias: Bathroom steam
    triggers:
    - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}
    conditions:
    - {condition: state, entity_id: binary_sensor.bathroom_window, state: 'off'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.extractor}
  say: towel rail timer -> hour and a half
  reference:
  - alias: Towel rail timer
    trigger:
    - platform: state
      entity_id: switch.towel_rail
      to: 'on'
      for: {minutes: 90}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  - *c16_1
  - *c16_2
  check:
  - switch.towel_rail = on; wait 89m
  - wait 90s -> switch.towel_rail = off
  - switch.iron = on; wait 19m45s
  - wait 30s -> switch.iron = off, notifies person.orla "iron"
  - binary_sensor.bathroom_window = on; sensor.bathroom_humidity = 80
  - sensor.bathroom_humidity = 74; binary_sensor.bathroom_window = off
  - sensor.bathroom_humidity = 76 -> fan.extractor = on

- id: m7-rain-add-awning
  home: mews
  existing:
  - &c17_1
    alias: Awning wind guard
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind_speed, above: 40}
    action:
    - {service: cover.close_cover, entity_id: cover.awning}
  - &c17_2
    alias: Attic too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.attic_temperature, above: 25}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.velux}
      data: {position: 30}
  - alias: Close Velux when raining
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.velux}
  say: When it rains and the Velux closes, I want that automation to bring in the awning as well
  reference:
  - *c17_1
  - *c17_2
  - alias: Close Velux when raining
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target:
        entity_id: [cover.velux, cover.awning]
  check:
  - cover.velux = open; cover.awning = open; weather.home = rainy -> cover.velux = closed, cover.awning = closed
  - weather.home = cloudy
  - cover.awning = open; sensor.wind_speed = 39
  - sensor.wind_speed = 41 -> cover.awning = closed
  - cover.velux = closed; sensor.attic_temperature = 24.5
  - sensor.attic_temperature = 25.5 -> cover.velux.position = 30
  - sensor.attic_temperature = 19

- id: m7-attic-fan-instead
  home: mews
  existing:
  - &c18_1
    alias: Close Velux when raining
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.velux}
  - alias: Attic too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.attic_temperature, above: 25}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.velux}
      data: {position: 30}
  - &c18_2
    alias: Attic too cold
    trigger:
    - {platform: numeric_state, entity_id: sensor.attic_temperature, below: 15}
    condition:
    - {condition: state, entity_id: person.beatriz, state: home}
    action:
    - {service: switch.turn_on, entity_id: switch.oil_heater}
  say: Pigeons keep getting in. Change Attic too warm to turn on the attic fan instead of opening the Velux
  reference:
  - *c18_1
  - alias: Attic too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.attic_temperature, above: 25}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.attic}
  - *c18_2
  check:
  - cover.velux = closed; sensor.attic_temperature = 24.5
  - sensor.attic_temperature = 25.5 -> fan.attic = on
  - sensor.attic_temperature = 19
  - person.beatriz = away; sensor.attic_temperature = 14
  - sensor.attic_temperature = 15.5; person.beatriz = home
  - sensor.attic_temperature = 14.5 -> switch.oil_heater = on
  - sensor.attic_temperature = 19
  - cover.velux = open; weather.home = rainy -> cover.velux = closed
  - weather.home = cloudy

- id: m7-attic-cold-seventeen
  home: mews
  existing:
  - alias: Attic too cold
    trigger:
    - {platform: numeric_state, entity_id: sensor.attic_temperature, below: 15}
    condition:
    - {condition: state, entity_id: person.beatriz, state: home}
    action:
    - {service: switch.turn_on, entity_id: switch.oil_heater}
  - &c19_1
    alias: Attic too warm
    triggers:
    - {trigger: numeric_state, entity_id: sensor.attic_temperature, above: 25}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.velux}
      data: {position: 30}
  - &c19_2
    alias: Heating upstairs
    trigger:
    - {platform: time, at: '21:15:00'}
    action:
    - service: climate.set_temperature
      data: {entity_id: climate.upstairs, temperature: 18}
  say: Hello, the heater of the attic is turning on only with less than 15 degrees, is possible to change for 17? Thank you
  reference:
  - alias: Attic too cold
    trigger:
    - {platform: numeric_state, entity_id: sensor.attic_temperature, below: 17}
    condition:
    - {condition: state, entity_id: person.beatriz, state: home}
    action:
    - {service: switch.turn_on, entity_id: switch.oil_heater}
  - *c19_1
  - *c19_2
  check:
  - person.beatriz = away; sensor.attic_temperature = 16
  - sensor.attic_temperature = 17.5; person.beatriz = home
  - sensor.attic_temperature = 16.5 -> switch.oil_heater = on
  - sensor.attic_temperature = 19
  - cover.velux = closed; sensor.attic_temperature = 24.5
  - sensor.attic_temperature = 25.5 -> cover.velux.position = 30
  - sensor.attic_temperature = 19
  - at mon 21:14
  - at mon 21:15 -> climate.upstairs.temperature = 18

- id: m7-wind-unsaid
  home: mews
  existing:
  - &c20_1
    alias: Close Velux when raining
    triggers:
    - {trigger: state, entity_id: weather.home, to: rainy}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.velux}
  - &c20_2
    alias: Stuffy office
    trigger:
    - {platform: numeric_state, entity_id: sensor.box_room_co2, above: 1000}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'CO2 is {{ trigger.to_state.state }}, open a window'}
  - alias: Awning wind guard
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind_speed, above: 40}
    action:
    - {service: cover.close_cover, entity_id: cover.awning}
  say: Lower the wind speed limit on the awning automation
  knows:
  - {wants: number, say: '28'}
  reference:
  - *c20_1
  - *c20_2
  - alias: Awning wind guard
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind_speed, above: 28}
    action:
    - {service: cover.close_cover, entity_id: cover.awning}
  check:
  - cover.awning = open; sensor.wind_speed = 27
  - sensor.wind_speed = 29 -> cover.awning = closed
  - cover.velux = open; weather.home = rainy -> cover.velux = closed
  - weather.home = cloudy
  - sensor.box_room_co2 = 990
  - sensor.box_room_co2 = 1010 -> notifies person.orla "open a window"

- id: m7-damp-off-point
  home: mews
  existing:
  - &c21_1
    alias: Utility light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.utility}
    - wait_for_trigger:
      - {platform: state, entity_id: binary_sensor.utility_motion, to: 'off', for: '00:02:00'}
    - {service: light.turn_off, entity_id: light.utility}
  - alias: Utility damp control
    triggers:
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, above: 65, id: damp}
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, below: 50, id: dry}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: damp}
        sequence:
        - action: humidifier.turn_on
          target: {entity_id: humidifier.dehumidifier}
      - conditions:
        - {condition: trigger, id: dry}
        sequence:
        - action: humidifier.turn_off
          target: {entity_id: humidifier.dehumidifier}
  - &c21_2
    alias: Bathroom steam
    triggers:
    - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}
    conditions:
    - {condition: state, entity_id: binary_sensor.bathroom_window, state: 'off'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.extractor}
  say: dehumidifer runs forever, have it switch off below 58 insted of 50
  reference:
  - *c21_1
  - alias: Utility damp control
    triggers:
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, above: 65, id: damp}
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, below: 58, id: dry}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: damp}
        sequence:
        - action: humidifier.turn_on
          target: {entity_id: humidifier.dehumidifier}
      - conditions:
        - {condition: trigger, id: dry}
        sequence:
        - action: humidifier.turn_off
          target: {entity_id: humidifier.dehumidifier}
  - *c21_2
  check:
  - sensor.utility_humidity = 64
  - sensor.utility_humidity = 66 -> humidifier.dehumidifier = on
  - sensor.utility_humidity = 59
  - sensor.utility_humidity = 57 -> humidifier.dehumidifier = off
  - binary_sensor.bathroom_window = on; sensor.bathroom_humidity = 80
  - sensor.bathroom_humidity = 74; binary_sensor.bathroom_window = off
  - sensor.bathroom_humidity = 76 -> fan.extractor = on
  - binary_sensor.utility_motion = on -> light.utility = on
  - binary_sensor.utility_motion = off; wait 1m45s
  - wait 30s -> light.utility = off

- id: m7-steam-any-window
  home: mews
  existing:
  - alias: Bathroom steam
    triggers:
    - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}
    conditions:
    - {condition: state, entity_id: binary_sensor.bathroom_window, state: 'off'}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.extractor}
  - &c22_1
    alias: Utility damp control
    triggers:
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, above: 65, id: damp}
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, below: 50, id: dry}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: damp}
        sequence:
        - action: humidifier.turn_on
          target: {entity_id: humidifier.dehumidifier}
      - conditions:
        - {condition: trigger, id: dry}
        sequence:
        - action: humidifier.turn_off
          target: {entity_id: humidifier.dehumidifier}
  - &c22_2
    alias: Towel rail timer
    trigger:
    - platform: state
      entity_id: switch.towel_rail
      to: 'on'
      for: {hours: 1}
    action:
    - {service: switch.turn_off, entity_id: switch.towel_rail}
  say: Bathroom steam should run whether or not the window is open
  reference:
  - alias: Bathroom steam
    triggers:
    - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.extractor}
  - *c22_1
  - *c22_2
  check:
  - binary_sensor.bathroom_window = on; sensor.bathroom_humidity = 76 -> fan.extractor = on
  - sensor.bathroom_humidity = 60; fan.extractor = off; binary_sensor.bathroom_window = off
  - sensor.bathroom_humidity = 76 -> fan.extractor = on
  - sensor.utility_humidity = 64
  - sensor.utility_humidity = 66 -> humidifier.dehumidifier = on
  - sensor.utility_humidity = 51
  - sensor.utility_humidity = 49 -> humidifier.dehumidifier = off
  - switch.towel_rail = on; wait 59m
  - wait 90s -> switch.towel_rail = off

- id: m7-leak-add-hot-press
  home: mews
  existing:
  - &c23_1
    alias: Wash done
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 5, for: '00:03:00'}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: The wash is finished}
  - &c23_2
    alias: Stuffy office
    trigger:
    - {platform: numeric_state, entity_id: sensor.box_room_co2, above: 1000}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'CO2 is {{ trigger.to_state.state }}, open a window'}
  - alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.washer_leak, to: 'on'}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'Water found by {{ trigger.to_state.name }}'}
  say: I'm after putting a sensor in the hot press. Add Hot Press Leak as a trigger on the leak alert
  reference:
  - *c23_1
  - *c23_2
  - alias: Leak alert
    trigger:
    - platform: state
      entity_id: [binary_sensor.washer_leak, binary_sensor.hot_press_leak]
      to: 'on'
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'Water found by {{ trigger.to_state.name }}'}
  check:
  - binary_sensor.hot_press_leak = on -> notifies person.orla "Hot Press"
  - binary_sensor.washer_leak = on -> notifies person.orla "Water found"
  - binary_sensor.washer_leak = off
  - sensor.washer_power = 900; wait 5m; sensor.washer_power = 1; wait 2m45s
  - wait 30s -> notifies person.orla "wash is finished"
  - sensor.box_room_co2 = 990
  - sensor.box_room_co2 = 1010 -> notifies person.orla "open a window"

- id: m7-bell-desk-lamp
  home: mews
  existing:
  - &c24_1
    alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_orla_pixel
      data: {message: The post has come}
  - alias: Doorbell flash
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {flash: short}
  - &c24_2
    alias: Desk lamp
    triggers:
    - {trigger: state, entity_id: binary_sensor.box_room_presence, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {brightness_pct: 90, color_temp_kelvin: 5000}
  say: 'doorbell flash: use the desk lamp, not the standard lamp'
  reference:
  - *c24_1
  - alias: Doorbell flash
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {flash: short}
  - *c24_2
  check:
  - event.doorbell = ring; wait 10s -> flashes light.desk_lamp
  - binary_sensor.box_room_presence = on -> light.desk_lamp.brightness = 90, light.desk_lamp.kelvin = 5000
  - binary_sensor.letterbox = on -> notifies person.orla "post has come"
  - binary_sensor.letterbox = off

- id: m7-kettle-me-too
  home: mews
  existing:
  - alias: Kettle for Fintan
    triggers:
    - {trigger: state, entity_id: person.fintan, to: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.kettle}
  - &c25_1
    alias: Fintan left work
    trigger:
    - {platform: zone, entity_id: person.fintan, zone: zone.work, event: leave}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: Fintan is on the way}
  - &c25_2
    alias: Back door auto lock
    trigger:
    - platform: state
      entity_id: lock.back_door
      to: unlocked
      for: {minutes: 5}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  say: Why does only Fintan get the kettle put on when he comes home? Make that one run when I get home as well
  reference:
  - alias: Kettle for Fintan
    triggers:
    - trigger: state
      entity_id: [person.fintan, person.orla]
      to: home
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.kettle}
  - *c25_1
  - *c25_2
  check:
  - person.orla = away; person.orla = home -> switch.kettle = on
  - switch.kettle = off; person.beatriz = away; person.beatriz = home
  - person.fintan = away; person.fintan = home -> switch.kettle = on
  - person.fintan = work
  - person.fintan = away -> notifies person.orla "on the way"
  - lock.back_door = unlocked; wait 4m45s
  - wait 30s -> lock.back_door = locked

- id: m7-delete-left-work
  home: mews
  existing:
  - &c26_1
    alias: Kettle for Fintan
    triggers:
    - {trigger: state, entity_id: person.fintan, to: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.kettle}
  - &c26_2
    alias: Orla heads out
    triggers:
    - {trigger: state, entity_id: person.orla, from: home}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_door}
    - action: switch.turn_off
      target: {entity_id: switch.printer}
    - action: vacuum.start
      target: {entity_id: vacuum.hoover}
  - alias: Fintan left work
    trigger:
    - {platform: zone, entity_id: person.fintan, zone: zone.work, event: leave}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: Fintan is on the way}
  say: Fintan's retired so we've no more use for the alert about him leaving work, bin it
  given: [person.orla = home]
  reference:
  - *c26_1
  - *c26_2
  check:
  - person.fintan = work; person.fintan = away; wait 1m
  - person.fintan = away; person.fintan = home -> switch.kettle = on
  - lock.front_door = unlocked; switch.printer = on; person.orla = away -> lock.front_door = locked, switch.printer = off, vacuum.hoover = cleaning
  - person.orla = home

- id: m7-leave-no-hoover
  home: mews
  existing:
  - &c27_1
    alias: Iron safety
    trigger:
    - platform: state
      entity_id: switch.iron
      to: 'on'
      for: {minutes: 20}
    action:
    - {service: switch.turn_off, entity_id: switch.iron}
    - service: notify.mobile_app_orla_pixel
      data: {message: I switched off the iron}
  - alias: Orla heads out
    triggers:
    - {trigger: state, entity_id: person.orla, from: home}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_door}
    - action: switch.turn_off
      target: {entity_id: switch.printer}
    - action: vacuum.start
      target: {entity_id: vacuum.hoover}
  - &c27_2
    alias: Kettle for Fintan
    triggers:
    - {trigger: state, entity_id: person.fintan, to: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.kettle}
  say: take the hoover out of the automation that runs when i leave the house the dog is terrified of it
  given: [person.orla = home]
  reference:
  - *c27_1
  - alias: Orla heads out
    triggers:
    - {trigger: state, entity_id: person.orla, from: home}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_door}
    - action: switch.turn_off
      target: {entity_id: switch.printer}
  - *c27_2
  check:
  - lock.front_door = unlocked; switch.printer = on; person.orla = away -> lock.front_door = locked, switch.printer = off
  - person.fintan = away; person.fintan = home -> switch.kettle = on
  - switch.iron = on; wait 19m45s
  - wait 30s -> switch.iron = off, notifies person.orla "iron"

- id: m7-dinner-double-press
  home: mews
  existing:
  - alias: Dinner bell
    triggers:
    - {trigger: state, entity_id: event.kitchen_button}
    conditions:
    - {condition: state, entity_id: event.kitchen_button, attribute: event_type, state: single_press}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.dinner}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.attic_speaker, message: Dinner is ready}
  - &c28_1
    alias: Fridge nag
    triggers:
    - trigger: state
      entity_id: binary_sensor.fridge_door
      to: 'on'
      for: {seconds: 45}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: The fridge is open}
  - &c28_2
    alias: Doorbell flash
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {flash: short}
  say: Dinner bell keeps getting set off by accident. Make it a double press instead of a single.
  reference:
  - alias: Dinner bell
    triggers:
    - {trigger: state, entity_id: event.kitchen_button}
    conditions:
    - {condition: state, entity_id: event.kitchen_button, attribute: event_type, state: double_press}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.dinner}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.attic_speaker, message: Dinner is ready}
  - *c28_1
  - *c28_2
  check:
  - event.kitchen_button = single_press
  - event.kitchen_button = double_press -> runs scene.dinner, announces media_player.attic_speaker "Dinner is ready"
  - binary_sensor.fridge_door = on; wait 35s
  - wait 15s -> announces media_player.kitchen_speaker "fridge is open"
  - binary_sensor.fridge_door = off
  - event.doorbell = ring; wait 10s -> flashes light.standard_lamp

- id: m7-desk-warm-white
  home: mews
  existing:
  - &c29_1
    alias: Stuffy office
    trigger:
    - {platform: numeric_state, entity_id: sensor.box_room_co2, above: 1000}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'CO2 is {{ trigger.to_state.state }}, open a window'}
  - &c29_2
    alias: Utility light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.utility}
    - wait_for_trigger:
      - {platform: state, entity_id: binary_sensor.utility_motion, to: 'off', for: '00:02:00'}
    - {service: light.turn_off, entity_id: light.utility}
  - alias: Desk lamp
    triggers:
    - {trigger: state, entity_id: binary_sensor.box_room_presence, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {brightness_pct: 90, color_temp_kelvin: 5000}
  say: The desk lamp automation is very harsh, switch it to warm white
  reference:
  - *c29_1
  - *c29_2
  - alias: Desk lamp
    triggers:
    - {trigger: state, entity_id: binary_sensor.box_room_presence, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {brightness_pct: 90, color_temp_kelvin: 2700}
  check:
  - binary_sensor.box_room_presence = on -> light.desk_lamp.brightness = 90, light.desk_lamp.kelvin = 2700
  - sensor.box_room_co2 = 990
  - sensor.box_room_co2 = 1010 -> notifies person.orla "open a window"
  - binary_sensor.utility_motion = on -> light.utility = on
  - binary_sensor.utility_motion = off; wait 1m45s
  - wait 30s -> light.utility = off

- id: m7-which-auto-lock
  home: mews
  existing:
  - &c30_1
    alias: Bike shed opened
    triggers:
    - {trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: Bike shed was opened}
  - alias: Back door auto lock
    trigger:
    - platform: state
      entity_id: lock.back_door
      to: unlocked
      for: {minutes: 5}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  - &c30_2
    alias: Front door auto lock
    trigger:
    - platform: state
      entity_id: lock.front_door
      to: unlocked
      for: {minutes: 2}
    action:
    - {service: lock.lock, entity_id: lock.front_door}
  say: Set the auto lock delay to 10 minutes
  knows:
  - {wants: choice, say: the back door one}
  reference:
  - *c30_1
  - alias: Back door auto lock
    trigger:
    - platform: state
      entity_id: lock.back_door
      to: unlocked
      for: {minutes: 10}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  - *c30_2
  check:
  - lock.back_door = unlocked; wait 9m45s
  - wait 30s -> lock.back_door = locked
  - lock.front_door = unlocked; wait 1m45s
  - wait 30s -> lock.front_door = locked
  - binary_sensor.bike_shed = on -> notifies person.orla "shed"
  - binary_sensor.bike_shed = off

- id: m7-pause-front-lock
  home: mews
  existing:
  - alias: Front door auto lock
    trigger:
    - platform: state
      entity_id: lock.front_door
      to: unlocked
      for: {minutes: 2}
    action:
    - {service: lock.lock, entity_id: lock.front_door}
  - &c31_1
    alias: Back door auto lock
    trigger:
    - platform: state
      entity_id: lock.back_door
      to: unlocked
      for: {minutes: 5}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  - &c31_2
    alias: Doorbell flash
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {flash: short}
  say: We've builders in and out, turn off the front door auto lock automation until I say
  reference:
  - alias: Front door auto lock
    trigger:
    - platform: state
      entity_id: lock.front_door
      to: unlocked
      for: {minutes: 2}
    action:
    - {service: lock.lock, entity_id: lock.front_door}
    initial_state: false
  - *c31_1
  - *c31_2
  check:
  - lock.front_door = unlocked; wait 10m
  - lock.back_door = unlocked; wait 4m45s
  - wait 30s -> lock.back_door = locked
  - event.doorbell = ring; wait 10s -> flashes light.standard_lamp

- id: m7-heating-down-bill
  home: mews
  existing:
  - &c32_1
    alias: Heating upstairs
    trigger:
    - {platform: time, at: '21:15:00'}
    action:
    - service: climate.set_temperature
      data: {entity_id: climate.upstairs, temperature: 18}
  - &c32_2
    alias: Cheap electricity
    triggers:
    - {trigger: numeric_state, entity_id: sensor.electricity_price, below: 15}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: 'Power is only {{ states(''sensor.electricity_price'') }}c'}
  - alias: Heating downstairs
    trigger:
    - {platform: time, at: '16:45:00'}
    action:
    - service: climate.set_temperature
      data: {entity_id: climate.downstairs, temperature: 22}
  say: Did you see the gas bill? Change the downstairs heating automation from 22 to 19.5
  reference:
  - *c32_1
  - *c32_2
  - alias: Heating downstairs
    trigger:
    - {platform: time, at: '16:45:00'}
    action:
    - service: climate.set_temperature
      data: {entity_id: climate.downstairs, temperature: 19.5}
  check:
  - sensor.electricity_price = 16
  - sensor.electricity_price = 14 -> notifies person.orla "only 14"
  - at mon 16:44
  - at mon 16:45 -> climate.downstairs.temperature = 19.5
  - at mon 21:14
  - at mon 21:15 -> climate.upstairs.temperature = 18

- id: m7-wake-add-saturday
  home: mews
  existing:
  - &c33_1
    alias: Desk lamp
    triggers:
    - {trigger: state, entity_id: binary_sensor.box_room_presence, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {brightness_pct: 90, color_temp_kelvin: 5000}
  - alias: Wake up light
    triggers:
    - {trigger: time, at: '07:00:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: light.turn_on
      target: {entity_id: light.locker_lamp}
      data: {brightness_pct: 50}
  - &c33_2
    alias: Morning curtains
    triggers:
    - {trigger: time, at: '07:45:00'}
    actions:
    - action: cover.open_cover
      target:
        entity_id: [cover.sitting_room_curtains, cover.bedroom_blind]
  say: add saturdays to my wake up light
  reference:
  - *c33_1
  - alias: Wake up light
    triggers:
    - {trigger: time, at: '07:00:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri, sat]
    actions:
    - action: light.turn_on
      target: {entity_id: light.locker_lamp}
      data: {brightness_pct: 50}
  - *c33_2
  check:
  - binary_sensor.box_room_presence = on -> light.desk_lamp.brightness = 90, light.desk_lamp.kelvin = 5000
  - at tue 06:59; light.locker_lamp = off
  - at tue 07:00 -> light.locker_lamp.brightness = 50
  - at tue 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at tue 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at wed 06:59; light.locker_lamp = off
  - at wed 07:00 -> light.locker_lamp.brightness = 50
  - at wed 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at wed 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at thu 06:59; light.locker_lamp = off
  - at thu 07:00 -> light.locker_lamp.brightness = 50
  - at thu 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at thu 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at fri 06:59; light.locker_lamp = off
  - at fri 07:00 -> light.locker_lamp.brightness = 50
  - at fri 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at fri 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at sat 06:59; light.locker_lamp = off
  - at sat 07:00 -> light.locker_lamp.brightness = 50
  - at sat 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at sat 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at sun 06:59; light.locker_lamp = off; at sun 07:00; wait 20s
  - at sun 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at sun 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at mon 06:59; light.locker_lamp = off
  - at mon 07:00 -> light.locker_lamp.brightness = 50
  - at mon 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at mon 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open

- id: m7-lantern-fixed-time
  home: mews
  existing:
  - alias: Lane lantern
    trigger:
    - {platform: sun, event: sunset, offset: '00:20:00'}
    action:
    - {service: light.turn_on, entity_id: light.lantern}
  - &c34_1
    alias: Evening sitting room
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.sitting_room_curtains}
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {brightness_pct: 60}
  - &c34_2
    alias: Yard light
    triggers:
    - {trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.yard}
  say: Forget about sunset for the lane lantern, just have it come on at 7pm
  reference:
  - alias: Lane lantern
    trigger:
    - {platform: time, at: '19:00:00'}
    action:
    - {service: light.turn_on, entity_id: light.lantern}
  - *c34_1
  - *c34_2
  check:
  - binary_sensor.yard_motion = on -> light.yard = on
  - binary_sensor.yard_motion = off; wait 3m45s
  - wait 30s -> light.yard = off
  - at mon 18:59; light.lantern = off
  - at mon 19:00 -> light.lantern = on
  - at sunset-1m; cover.sitting_room_curtains = open; light.standard_lamp = off
  - at sunset -> cover.sitting_room_curtains = closed, light.standard_lamp.brightness = 60
  - at sunset+19m; light.lantern = off; at sunset+20m; wait 20s

- id: m7-curtains-earlier
  home: mews
  existing:
  - &c35_1
    alias: Evening sitting room
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.sitting_room_curtains}
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {brightness_pct: 60}
  - &c35_2
    alias: Hall light
    triggers:
    - {trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}
    actions:
    - if:
      - {condition: sun, after: sunset}
      then:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 35}
      else:
      - action: light.turn_on
        target: {entity_id: light.hall}
        data: {brightness_pct: 100}
  - alias: Morning curtains
    triggers:
    - {trigger: time, at: '07:45:00'}
    actions:
    - action: cover.open_cover
      target:
        entity_id: [cover.sitting_room_curtains, cover.bedroom_blind]
  say: Bring Morning curtains forward by a quarter of an hour, so it's earlier
  reference:
  - *c35_1
  - *c35_2
  - alias: Morning curtains
    triggers:
    - {trigger: time, at: '07:30:00'}
    actions:
    - action: cover.open_cover
      target:
        entity_id: [cover.sitting_room_curtains, cover.bedroom_blind]
  check:
  - binary_sensor.hall_motion = on -> light.hall.brightness = 100
  - binary_sensor.hall_motion = off; light.hall = off
  - at sunset-1m; cover.sitting_room_curtains = open; light.standard_lamp = off
  - at sunset -> cover.sitting_room_curtains = closed, light.standard_lamp.brightness = 60
  - at mon 22:40; binary_sensor.hall_motion = on -> light.hall.brightness = 35
  - at tue 07:29; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at tue 07:30 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open
  - at tue 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed; at tue 07:45; wait 20s

- id: m7-dusk-add-festoon
  home: mews
  existing:
  - &c36_1
    alias: Doorbell flash
    triggers:
    - {trigger: state, entity_id: event.doorbell}
    actions:
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {flash: short}
  - alias: Evening sitting room
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.sitting_room_curtains}
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {brightness_pct: 60}
  - &c36_2
    alias: Lane lantern
    trigger:
    - {platform: sun, event: sunset, offset: '00:20:00'}
    action:
    - {service: light.turn_on, entity_id: light.lantern}
  - &c36_3
    alias: Morning curtains
    triggers:
    - {trigger: time, at: '07:45:00'}
    actions:
    - action: cover.open_cover
      target:
        entity_id: [cover.sitting_room_curtains, cover.bedroom_blind]
  say: Stick the festoon lights into Evening sitting room so they come on too
  reference:
  - *c36_1
  - alias: Evening sitting room
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.sitting_room_curtains}
    - action: light.turn_on
      target: {entity_id: light.standard_lamp}
      data: {brightness_pct: 60}
    - action: light.turn_on
      target: {entity_id: light.festoon}
  - *c36_2
  - *c36_3
  check:
  - event.doorbell = ring; wait 10s -> flashes light.standard_lamp
  - at sunset-1m; cover.sitting_room_curtains = open; light.standard_lamp = off
  - at sunset -> cover.sitting_room_curtains = closed, light.standard_lamp.brightness = 60, light.festoon = on
  - at sunset+19m; light.lantern = off
  - at sunset+20m -> light.lantern = on
  - at tue 07:44; cover.sitting_room_curtains = closed; cover.bedroom_blind = closed
  - at tue 07:45 -> cover.sitting_room_curtains = open, cover.bedroom_blind = open

- id: m7-wash-message-unsaid
  home: mews
  existing:
  - alias: Wash done
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 5, for: '00:03:00'}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: The wash is finished}
  - &c37_1
    alias: Leak alert
    trigger:
    - {platform: state, entity_id: binary_sensor.washer_leak, to: 'on'}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'Water found by {{ trigger.to_state.name }}'}
  say: I want to reword the message I get when the wash is done
  knows:
  - {wants: text, say: Hang out the clothes}
  reference:
  - alias: Wash done
    trigger:
    - {platform: numeric_state, entity_id: sensor.washer_power, below: 5, for: '00:03:00'}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: Hang out the clothes}
  - *c37_1
  check:
  - sensor.washer_power = 900; wait 5m; sensor.washer_power = 1; wait 2m45s
  - wait 30s -> notifies person.orla "out the clothes"
  - binary_sensor.washer_leak = on -> notifies person.orla "Water found"
  - binary_sensor.washer_leak = off

- id: m7-delete-fountain
  home: mews
  existing:
  - &c38_1
    alias: Awning wind guard
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind_speed, above: 40}
    action:
    - {service: cover.close_cover, entity_id: cover.awning}
  - &c38_2
    alias: Bins
    triggers:
    - {trigger: time, at: '21:00:00'}
    conditions:
    - condition: time
      weekday: [sun]
    actions:
    - action: notify.mobile_app_fintan_iphone
      data: {message: Bins out to the lane}
  - alias: Fountain on
    triggers:
    - {trigger: time, at: '10:00:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  say: delte the fountain automation
  reference:
  - *c38_1
  - *c38_2
  check:
  - cover.awning = open; sensor.wind_speed = 39
  - sensor.wind_speed = 41 -> cover.awning = closed
  - at mon 20:59; at mon 21:00; wait 20s
  - at tue 20:59; at tue 21:00; wait 20s
  - at wed 20:59; at wed 21:00; wait 20s
  - at thu 20:59; at thu 21:00; wait 20s
  - at fri 20:59; at fri 21:00; wait 20s
  - at sat 09:59; at 10:05
  - at sat 20:59; at sat 21:00; wait 20s
  - at sun 20:59
  - at sun 21:00 -> notifies person.fintan "Bins out"

- id: m7-utility-wait
  home: mews
  existing:
  - &c39_1
    alias: Utility damp control
    triggers:
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, above: 65, id: damp}
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, below: 50, id: dry}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: damp}
        sequence:
        - action: humidifier.turn_on
          target: {entity_id: humidifier.dehumidifier}
      - conditions:
        - {condition: trigger, id: dry}
        sequence:
        - action: humidifier.turn_off
          target: {entity_id: humidifier.dehumidifier}
  - alias: Utility light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.utility}
    - wait_for_trigger:
      - {platform: state, entity_id: binary_sensor.utility_motion, to: 'off', for: '00:02:00'}
    - {service: light.turn_off, entity_id: light.utility}
  - &c39_2
    alias: Yard light
    triggers:
    - {trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
    - delay: {minutes: 4}
    - action: light.turn_off
      target: {entity_id: light.yard}
  say: The utility light goes out on me when I'm folding clothes. Make it wait six minutes after the motion stops.
  reference:
  - *c39_1
  - alias: Utility light
    mode: restart
    trigger:
    - {platform: state, entity_id: binary_sensor.utility_motion, to: 'on'}
    action:
    - {service: light.turn_on, entity_id: light.utility}
    - wait_for_trigger:
      - {platform: state, entity_id: binary_sensor.utility_motion, to: 'off', for: '00:06:00'}
    - {service: light.turn_off, entity_id: light.utility}
  - *c39_2
  check:
  - binary_sensor.utility_motion = on -> light.utility = on
  - binary_sensor.utility_motion = off; wait 5m45s
  - wait 30s -> light.utility = off
  - binary_sensor.yard_motion = on -> light.yard = on
  - binary_sensor.yard_motion = off; wait 3m45s
  - wait 30s -> light.yard = off
  - sensor.utility_humidity = 64
  - sensor.utility_humidity = 66 -> humidifier.dehumidifier = on
  - sensor.utility_humidity = 51
  - sensor.utility_humidity = 49 -> humidifier.dehumidifier = off

- id: m7-stuffy-held
  home: mews
  existing:
  - alias: Stuffy office
    trigger:
    - {platform: numeric_state, entity_id: sensor.box_room_co2, above: 1000}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'CO2 is {{ trigger.to_state.state }}, open a window'}
  - &c40_1
    alias: Cheap electricity
    triggers:
    - {trigger: numeric_state, entity_id: sensor.electricity_price, below: 15}
    actions:
    - action: notify.mobile_app_orla_pixel
      data: {message: 'Power is only {{ states(''sensor.electricity_price'') }}c'}
  - &c40_2
    alias: Desk lamp
    triggers:
    - {trigger: state, entity_id: binary_sensor.box_room_presence, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.desk_lamp}
      data: {brightness_pct: 90, color_temp_kelvin: 5000}
  say: Stuffy office pings me for every little spike. Only send it once the CO2 has been over 1200 for 10 minutes
  reference:
  - alias: Stuffy office
    trigger:
    - platform: numeric_state
      entity_id: sensor.box_room_co2
      above: 1200
      for: {minutes: 10}
    action:
    - service: notify.mobile_app_orla_pixel
      data_template: {message: 'CO2 is {{ trigger.to_state.state }}, open a window'}
  - *c40_1
  - *c40_2
  check:
  - sensor.box_room_co2 = 1150; wait 12m
  - sensor.box_room_co2 = 1250; wait 9m45s
  - wait 30s -> notifies person.orla "open a window"
  - sensor.electricity_price = 16
  - sensor.electricity_price = 14 -> notifies person.orla "only 14"
  - binary_sensor.box_room_presence = on -> light.desk_lamp.brightness = 90, light.desk_lamp.kelvin = 5000
