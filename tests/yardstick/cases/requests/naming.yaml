# Requests in an untidy home, where the hard part is finding the device. Model-written and model-labelled.

- id: gerald-weekday-mornings
  home: messy
  say: Send Gerald out to clean at 10:30 on weekday mornings
  reference:
    triggers: [{trigger: time, at: "10:30:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: vacuum.start, entity_id: vacuum.s7_maxv}]
  check:
    - at 10:29
    - at 10:30 -> vacuum.s7_maxv = cleaning
    - at fri 12:00; vacuum.s7_maxv = docked; at sun 12:00

- id: hoover-home-for-doorbell
  home: messy
  say: If the doorbell goes, send the hoover back to its dock
  given: [vacuum.s7_maxv = cleaning]
  reference:
    triggers: [{trigger: state, entity_id: event.db2_visitor}]
    actions: [{action: vacuum.return_to_base, entity_id: vacuum.s7_maxv}]
  check:
    - binary_sensor.db2_motion = on
    - event.db2_visitor = ring -> vacuum.s7_maxv = returning

- id: cafe-without-accent
  home: messy
  say: cafe machine on 6:40am daily
  reference:
    triggers: [{trigger: time, at: "06:40:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.ts011f_switch}]
  check:
    - at 06:39
    - at 06:40 -> switch.ts011f_switch = on

- id: zoe-fairy-lights
  home: messy
  say: turn off zoes fairy lights at eight thirty pm
  given: [switch.mini_plug_0c11 = on, light.h6052_moon = on, light.nursery = on, switch.christmas_lights = on]
  reference:
    triggers: [{trigger: time, at: "20:30:00"}]
    actions: [{action: switch.turn_off, entity_id: switch.mini_plug_0c11}]
  check:
    - at 20:29
    - at 20:30 -> switch.mini_plug_0c11 = off

- id: his-night-stand-lamp
  home: messy
  say: When Tomas leaves work, turn on his night stand lamp.
  given: [person.tomas = work, person.noor = work]
  reference:
    triggers: [{trigger: state, entity_id: person.tomas, from: Work}]
    actions: [{action: light.turn_on, entity_id: light.lamp_left_2}]
  check:
    - person.noor = away
    - person.tomas = away -> light.lamp_left_2 = on

- id: my-night-stand-lamp
  home: messy
  say: A double press of the bedside button should toggle my nightstand lamp
  reference:
    triggers: [{trigger: state, entity_id: event.wxkg11_action}]
    conditions: [{condition: state, entity_id: event.wxkg11_action, attribute: event_type, state: double}]
    actions: [{action: light.toggle, entity_id: light.lamp_left}]
  check:
    - event.wxkg11_action = single
    - event.wxkg11_action = double -> light.lamp_left = on
    - wait 10s; event.wxkg11_action = double -> light.lamp_left = off

- id: stairs-and-landing-name
  home: messy
  say: Motion on the landing turns on the stairs and landing light at 20%
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.pir_3, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.zw_node_22, data: {brightness_pct: 20}}]
  check:
    - binary_sensor.pir_3_2 = on
    - binary_sensor.pir_3 = on -> light.zw_node_22.brightness = 20

- id: pond-pump-and-filter
  home: messy
  say: Run the pond pump and filter from 9 am to 5 pm
  given: [switch.tree_2019 = off]
  reference:
    - triggers: [{trigger: time, at: "09:00:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.halloween}]
    - triggers: [{trigger: time, at: "17:00:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.halloween}]
  check:
    - at 08:59
    - at 09:00 -> switch.halloween = on
    - at 16:59
    - at 17:00 -> switch.halloween = off

- id: script-named-like-a-command
  home: messy
  say: At 11:30 every night, run Lock Up and Lights Out.
  given: [light.zw_node_14 = on, lock.db410_connect = unlocked]
  reference:
    triggers: [{trigger: time, at: "23:30:00"}]
    actions: [{action: script.turn_on, entity_id: script.script_1671}]
  check:
    - at 23:29
    - at 23:30 -> runs script.script_1671

- id: moon-night-light-name
  home: messy
  say: As soon as the bedroom 1 blind closes I'd like the moon night light on
  given: [cover.roller_e1757 = open, cover.roller_e1757_3 = open]
  reference:
    triggers: [{trigger: state, entity_id: cover.roller_e1757_3, to: closed}]
    actions: [{action: light.turn_on, entity_id: light.h6052_moon}]
  check:
    - cover.roller_e1757 = closed
    - cover.roller_e1757_3 = closed -> light.h6052_moon = on

- id: studio-54-fridays
  home: messy
  say: "Fridays at 9 pm: Studio 54 scene"
  reference:
    triggers: [{trigger: time, at: "21:00:00"}]
    conditions: [{condition: time, weekday: [fri]}]
    actions: [{action: scene.turn_on, entity_id: scene.new_scene_2}]
  check:
    - at fri 20:59
    - at fri 21:00 -> runs scene.new_scene_2

- id: date-night-with-babysitter
  home: messy
  say: activate date night when babysitter mode gets switched on
  reference:
    triggers: [{trigger: state, entity_id: input_boolean.test_toggle, to: "on"}]
    actions: [{action: scene.turn_on, entity_id: scene.new_scene}]
  check:
    - input_boolean.vacation_2 = on
    - input_boolean.test_toggle = on -> runs scene.new_scene

- id: bedroom-two-window-heater
  home: messy
  say: If someone opens the window in bedroom two, cut the heater in there
  given: [switch.smart_plug_1_channel = on, switch.outdoor_plug_2 = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.contact_c7, to: "on"}]
    actions: [{action: switch.turn_off, entity_id: switch.smart_plug_1_channel}]
  check:
    - binary_sensor.contact_41 = on; binary_sensor.contact_2b = on
    - binary_sensor.contact_c7 = on -> switch.smart_plug_1_channel = off

- id: bedroom-one-at-seven
  home: messy
  say: switch on bedroom 1 light 7 am
  reference:
    triggers: [{trigger: time, at: "07:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.nursery}]
  check:
    - at 06:59
    - at 07:00 -> light.nursery = on

- id: box-fan-by-temperature
  home: messy
  say: Bedroom 2 gets stuffy, so once it's above 25 degrees in there start the fan.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.atc_d3f4_temperature, above: 25}]
    actions: [{action: switch.turn_on, entity_id: switch.smart_plug_5}]
  check:
    - sensor.atc_d3f4_temperature = 24.5; sensor.atc_0a19_temperature = 28; sensor.atc_77e2_temperature = 28
    - sensor.atc_d3f4_temperature = 25.5 -> switch.smart_plug_5 = on

- id: den-fan-on-a-plug
  home: messy
  say: When the den is warmer than 26, the fan goes on
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.sml001_temperature, above: 26}]
    actions: [{action: switch.turn_on, entity_id: switch.smart_plug_2}]
  check:
    - sensor.sml001_temperature = 25.5; sensor.atc_51c0_temperature = 29
    - sensor.sml001_temperature = 26.5 -> switch.smart_plug_2 = on

- id: bankers-lamp-once
  home: messy
  say: Please light the bankers lamp whenever there is movement in the den.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.sml001_occupancy, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.p110_3}]
  check:
    - binary_sensor.motion_sensor_motion = on
    - binary_sensor.sml001_occupancy = on -> light.p110_3 = on

- id: all-den-lights-off
  home: messy
  say: No motion in the den for 15 minutes? All the den lights off.
  given: [binary_sensor.sml001_occupancy = on, light.dimmer2_98cdac = on, light.p110_3 = on, switch.p110_3_led = on, switch.smart_plug_2 = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.sml001_occupancy, to: "off", for: {minutes: 15}}]
    actions: [{action: light.turn_off, entity_id: [light.dimmer2_98cdac, light.p110_3]}]
  check:
    - binary_sensor.sml001_occupancy = off; wait 14m
    - wait 1m -> light.dimmer2_98cdac = off, light.p110_3 = off

- id: kitchen-lights-with-stray
  home: messy
  say: Kill all the kitchen lights at 1 in the morning
  given: [light.kitchen_kitchen_2 = on, light.led_driver_30w = on, light.gu10_1 = on, light.gu10_1_2 = on, light.gu10_5 = on, light.ts0502b_light = on, switch.ts011f_switch = on, light.dining_room_dining_room = on]
  reference:
    triggers: [{trigger: time, at: "01:00:00"}]
    actions: [{action: light.turn_off, entity_id: [light.kitchen_kitchen_2, light.led_driver_30w, light.kitchen_spots, light.ts0502b_light]}]
  check:
    - at 00:59
    - at 01:00 -> light.kitchen_kitchen_2 = off, light.led_driver_30w = off, light.gu10_1 = off, light.gu10_1_2 = off, light.gu10_5 = off, light.ts0502b_light = off

- id: kitchen-spots-group
  home: messy
  say: I want the kitchen spots at 60 percent when the kitchen motion sensor fires
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.motion_sensor_motion, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.kitchen_spots, data: {brightness_pct: 60}}]
  check:
    - binary_sensor.motion_sensor_motion_2 = on
    - binary_sensor.motion_sensor_motion = on -> light.gu10_1.brightness = 60, light.gu10_1_2.brightness = 60, light.gu10_5.brightness = 60

- id: spot-two-only
  home: messy
  say: "Leave us a bit of light for the dog: kitchen spot 2 on at 10 pm"
  reference:
    triggers: [{trigger: time, at: "22:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.gu10_1_2}]
  check:
    - at 21:59
    - at 22:00 -> light.gu10_1_2 = on

- id: outside-group-dusk-to-dawn
  home: messy
  say: Outside lights on at dusk and off at dawn
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: light.turn_on, entity_id: light.outside_lights}]
    - triggers: [{trigger: sun, event: sunrise}]
      actions: [{action: light.turn_off, entity_id: light.outside_lights}]
  check:
    - at sunset-2m
    - at sunset -> light.in_wall_paddle_500s = on, light.outdoor_module_2_channel = on, light.flood_cam_floodlight = on
    - at sunrise-2m
    - at sunrise -> light.in_wall_paddle_500s = off, light.outdoor_module_2_channel = off, light.flood_cam_floodlight = off

- id: porch-not-the-status-led
  home: messy
  say: The doorbell seeing motion should turn on every light on the porch
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.db2_motion, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.in_wall_paddle_500s}]
  check:
    - event.db2_visitor = ring
    - binary_sensor.db2_motion = on -> light.in_wall_paddle_500s = on

- id: hall-not-the-indicator
  home: messy
  say: Two minutes after the front door closes, turn the front hall lights off
  given: [binary_sensor.magnet_aq2_opening = on, light.zw_node_14 = on, light.zw_node_14_indicator = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.magnet_aq2_opening, to: "off"}]
    actions: [{delay: {minutes: 2}}, {action: light.turn_off, entity_id: light.zw_node_14}]
  check:
    - binary_sensor.magnet_aq2_opening = off; wait 110s
    - wait 15s -> light.zw_node_14 = off

- id: tv-by-model-number
  home: messy
  say: when the living room telly comes on shut the curtains
  given: [cover.curtain_3_b2e1 = open, cover.roller_e1757 = open]
  reference:
    triggers: [{trigger: state, entity_id: media_player.oled55c1aub, to: "on"}]
    actions: [{action: cover.close_cover, entity_id: cover.curtain_3_b2e1}]
  check:
    - media_player.un43tu7000 = on; media_player.living_room_living_room = playing
    - media_player.oled55c1aub = on -> cover.curtain_3_b2e1 = closed

- id: bedroom-tv-no-area
  home: messy
  say: We always fall asleep with it on, so could the TV in the main bedroom go off at 12:30 am?
  given: [media_player.un43tu7000 = playing, media_player.oled55c1aub = playing]
  reference:
    triggers: [{trigger: time, at: "00:30:00"}]
    actions: [{action: media_player.turn_off, entity_id: media_player.un43tu7000}]
  check:
    - at 00:29
    - at 00:30 -> media_player.un43tu7000 = off

- id: speaker-named-as-room
  home: messy
  say: Pause the living room speaker if anyone rings the bell
  given: [media_player.living_room_living_room = playing, media_player.oled55c1aub = playing, media_player.mini_4471 = playing]
  reference:
    triggers: [{trigger: state, entity_id: event.db2_visitor}]
    actions: [{action: media_player.media_pause, entity_id: media_player.living_room_living_room}]
  check:
    - binary_sensor.db2_motion = on
    - event.db2_visitor = ring -> media_player.living_room_living_room = paused

- id: light-named-as-room
  home: messy
  say: At six in the evening dim the dining room to half
  given: [light.dining_room_dining_room = on]
  reference:
    triggers: [{trigger: time, at: "18:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.dining_room_dining_room, data: {brightness_pct: 50}}]
  check:
    - at 17:59
    - at 18:00 -> light.dining_room_dining_room.brightness = 50

- id: dining-lamp-on-a-relay
  home: messy
  say: Half an hour before sunset, the lamp in the dining room needs to come on
  reference:
    triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.relay_10017c3a9f}]
  check:
    - at sunset-31m
    - at sunset-30m -> switch.relay_10017c3a9f = on

- id: bathroom-relay-channels
  home: messy
  say: When the bathroom light has been on for 3 minutes, start the bathroom fan
  reference:
    triggers: [{trigger: state, entity_id: switch.dual_relay_l1, to: "on", for: {minutes: 3}}]
    actions: [{action: switch.turn_on, entity_id: switch.dual_relay_l2}]
  check:
    - switch.dual_relay_l1 = on; wait 1m; switch.dual_relay_l1 = off; wait 5m
    - switch.dual_relay_l1 = on; wait 170s
    - wait 15s -> switch.dual_relay_l2 = on

- id: garage-light-not-door
  home: messy
  say: Garage light on if the garage door opens
  reference:
    triggers: [{trigger: state, entity_id: cover.gdo_5e21_door, to: open}]
    actions: [{action: light.turn_on, entity_id: light.garage_door}]
  check:
    - binary_sensor.test_sensor = on
    - cover.gdo_5e21_door = open -> light.garage_door = on

- id: printer-done-power-off
  home: messy
  say: Ten minutes after the 3d printer has finished, power it off
  given: [switch.christmas_lights = on, switch.power_strip_socket_3 = on, sensor.octo_current_state = printing]
  reference:
    triggers: [{trigger: state, entity_id: sensor.octo_current_state, to: finished}]
    actions: [{delay: {minutes: 10}}, {action: switch.turn_off, entity_id: switch.christmas_lights}]
  check:
    - sensor.octo_current_state = finished; wait 9m
    - wait 1m -> switch.christmas_lights = off

- id: workshop-light-on-a-strip
  home: messy
  say: Whenever the workshop is occupied I want its light on, and off again when it's empty
  given: [switch.power_strip_socket_2 = on]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.esp32_ld2410_presence, to: "on"}]
      actions: [{action: switch.turn_on, entity_id: switch.power_strip_socket_1}]
    - triggers: [{trigger: state, entity_id: binary_sensor.esp32_ld2410_presence, to: "off"}]
      actions: [{action: switch.turn_off, entity_id: switch.power_strip_socket_1}]
  check:
    - binary_sensor.fp2_presence_presence = on
    - binary_sensor.esp32_ld2410_presence = on -> switch.power_strip_socket_1 = on
    - wait 20m; binary_sensor.esp32_ld2410_presence = off -> switch.power_strip_socket_1 = off

- id: laundry-leak-water-off
  home: messy
  say: Shut off the main water if there's a leak in the laundry
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.water_sensor_1_ias_zone, to: "on"}]
    actions: [{action: valve.close_valve, entity_id: valve.zac36_valve}]
  check:
    - binary_sensor.water_sensor_2_ias_zone = on
    - binary_sensor.water_sensor_1_ias_zone = on -> valve.zac36_valve = closed

- id: dehumidifier-by-kind
  home: messy
  say: laundry humidity over 60 -> dehumidifier on
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.cube_50_humidity, above: 60}]
    actions: [{action: humidifier.turn_on, entity_id: humidifier.cube_50}]
  check:
    - sensor.cube_50_humidity = 59; sensor.weather_aq1_humidity = 80
    - sensor.cube_50_humidity = 61 -> humidifier.cube_50 = on

- id: humidifier-by-kind
  home: messy
  say: If in Bedroom 1 the humidity is going under 35%, please to start the humidifier
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.atc_0a19_humidity, below: 35}]
    actions: [{action: humidifier.turn_on, entity_id: humidifier.classic_200}]
  check:
    - sensor.atc_0a19_humidity = 36; sensor.cube_50_humidity = 20
    - sensor.atc_0a19_humidity = 34 -> humidifier.classic_200 = on

- id: purifier-not-its-settings
  home: messy
  say: Put the purifier on full speed any time PM2.5 goes past 30
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.core_300s_pm25, above: 30}]
    actions: [{action: fan.turn_on, entity_id: fan.core_300s, data: {percentage: 100}}]
  check:
    - sensor.core_300s_pm25 = 29
    - sensor.core_300s_pm25 = 31 -> fan.core_300s.speed = 100

- id: child-lock-when-named
  home: messy
  say: When Zoë gets home, turn on the child lock on the café machine
  given: [person.zoe = school, person.tomas = away]
  reference:
    triggers: [{trigger: state, entity_id: person.zoe, to: home}]
    actions: [{action: switch.turn_on, entity_id: switch.ts011f_child_lock}]
  check:
    - person.tomas = home
    - person.zoe = home -> switch.ts011f_child_lock = on

- id: deadbolt-by-verb
  home: messy
  say: Make sure to lock the front door at 10:15 each night
  given: [lock.db410_connect = unlocked]
  reference:
    triggers: [{trigger: time, at: "22:15:00"}]
    actions: [{action: lock.lock, entity_id: lock.db410_connect}]
  check:
    - at 22:14
    - at 22:15 -> lock.db410_connect = locked

- id: lock-battery-not-sensor
  home: messy
  say: Send me a message once the front door lock's battery is under 30%
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.db410_battery, below: 30}]
    actions: [{action: notify.mobile_app_sm_s918w, data: {message: The deadbolt battery is low}}]
  check:
    - sensor.magnet_aq2_battery = 10; sensor.db410_battery = 31
    - sensor.db410_battery = 29 -> notifies person.noor

- id: washer-among-plugs
  home: messy
  say: let Tomas know when the washing machine is done
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.zen15_electric_w, below: 5, for: {minutes: 3}}]
    actions: [{action: notify.mobile_app_iphone_2, data: {message: The washing machine is done}}]
  check:
    - sensor.ts011f_power = 900; wait 10m; sensor.ts011f_power = 0; wait 20m
    - sensor.zen15_electric_w = 450; wait 30m; sensor.zen15_electric_w = 0; wait 20s; sensor.zen15_electric_w = 380; wait 20m
    - sensor.zen15_electric_w = 0; wait 15m -> notifies person.tomas

- id: heating-and-patio-door
  home: messy
  say: The heating should switch off if the patio door has been open for five minutes
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.door_window_sensor_sensor_3, to: "on", for: {minutes: 5}}]
    actions: [{action: climate.turn_off, entity_id: climate.th6320}]
  check:
    - binary_sensor.magnet_aq2_opening = on; wait 10m
    - binary_sensor.door_window_sensor_sensor_3 = on; wait 4m
    - wait 1m -> climate.th6320 = off

- id: ceiling-light-from-bedroom
  home: messy
  from: Main Bedroom
  say: uh set the ceiling light to forty percent at quarter to seven in the morning
  reference:
    triggers: [{trigger: time, at: "06:45:00"}]
    actions: [{action: light.turn_on, entity_id: light.bedroom_light_3, data: {brightness_pct: 40}}]
  check:
    - at 06:44
    - at 06:45 -> light.bedroom_light_3.brightness = 40

- id: smoke-lights-the-way
  home: messy
  say: In case of smoke, put on the laundry room light and the light over the kitchen sink
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.zcombo_smoke_detected, to: "on"}]
    actions: [{action: light.turn_on, entity_id: [light.unknown_type4952_id3036_level, light.ts0502b_light]}]
  check:
    - binary_sensor.pir_3 = on
    - binary_sensor.zcombo_smoke_detected = on -> light.unknown_type4952_id3036_level = on, light.ts0502b_light = on

- id: living-room-lamps-empty
  home: messy
  say: Nobody in the living room for 20 min, turn off the living room lamps
  given: [binary_sensor.fp2_presence_presence = on, light.color_lamp_1_2 = on, light.color_lamp_4 = on, light.living_room_living_room_light = on, switch.relay_10017c3a9f = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence_presence, to: "off", for: {minutes: 20}}]
    actions: [{action: light.turn_off, entity_id: light.living_room_lamps}]
  check:
    - binary_sensor.fp2_presence_presence = off; wait 19m
    - wait 1m -> light.color_lamp_1_2 = off, light.color_lamp_4 = off

- id: straightener
  rarely: true
  home: townhouse
  say: "If the straightener is on for 20 minutes turn it off before she burns the house down"
  reference:
    - triggers: [{trigger: state, entity_id: switch.tapo_p110_2, to: "on", for: "00:20:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.tapo_p110_2}]
  check:
    - switch.tapo_p110_2 = on; wait 19m
    - wait 90s -> switch.tapo_p110_2 = off

- id: fish-tank
  rarely: true
  home: townhouse
  say: "alert me if the fish tank pump gets switched off"
  reference:
    - triggers: [{trigger: state, entity_id: switch.sonoff_1000a4, to: "off"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "The fish tank pump is off"}}]
  check:
    - switch.sonoff_1000a4 = off -> notifies person.niamh
    - switch.sonoff_1000a4 = on

- id: slow-cooker
  rarely: true
  home: townhouse
  say: "Slow cooker on at 11am on Tuesdays"
  now: "2027-04-12 10:00"
  reference:
    - triggers: [{trigger: time, at: "11:00:00"}]
      conditions: [{condition: time, weekday: [tue]}]
      actions: [{action: switch.turn_on, entity_id: switch.smart_plug_4}]
  check:
    - at tue 10:59
    - at 11:00 -> switch.smart_plug_4 = on

- id: telly
  rarely: true
  home: townhouse
  say: "when the telly is turned on close the front room blind"
  given: [cover.sitting_room_blind = open, cover.kitchen_blind = open]
  reference:
    - triggers: [{trigger: state, entity_id: media_player.sitting_room_tv, to: "on"}]
      actions: [{action: cover.close_cover, entity_id: cover.sitting_room_blind}]
  check:
    - media_player.sitting_room_tv = on -> cover.sitting_room_blind = closed

- id: side-gate-townhouse
  rarely: true
  home: townhouse
  say: "Could the shed light come on when the side gate is opened?"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.shed_light}]
  check:
    - binary_sensor.shed_door = on; binary_sensor.shed_door = off
    - binary_sensor.side_gate = on -> light.shed_light = on

- id: understairs
  rarely: true
  home: townhouse
  say: "turn on the under stairs light when the under stairs door opens and off when it closes"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.understairs_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.understairs}]
    - triggers: [{trigger: state, entity_id: binary_sensor.understairs_door, to: "off"}]
      actions: [{action: light.turn_off, entity_id: light.understairs}]
  check:
    - binary_sensor.understairs_door = on -> light.understairs = on
    - wait 1m; binary_sensor.understairs_door = off -> light.understairs = off

- id: utility
  rarely: true
  home: townhouse
  say: "Switch on the utility light when there's movement in the utility"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.utility_pir, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.utility}]
  check:
    - binary_sensor.hall_motion = on; binary_sensor.hall_motion = off
    - binary_sensor.utility_pir = on -> light.utility = on

- id: strip
  rarely: true
  home: townhouse
  say: "set the led strip in aoifes room to purple when she gets home"
  given: [person.aoife = away, person.niamh = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.aoife, to: "home"}]
      actions: [{action: light.turn_on, entity_id: light.govee_h6159, data: {color_name: purple}}]
  check:
    - person.niamh = home
    - person.aoife = home -> light.govee_h6159.color = purple

- id: box-room
  rarely: true
  home: townhouse
  say: "If Cian's room drops below 16 degrees, let me know"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.box_room_temperature, below: 16}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Cian's room is cold"}}]
  check:
    - sensor.attic_temperature = 14; sensor.box_room_temperature = 16.5
    - sensor.box_room_temperature = 15.5 -> notifies person.niamh

- id: attic-lights
  rarely: true
  home: townhouse
  say: "all attic lights off at 7pm"
  given: [light.attic_ceiling = on, light.desk_lamp = on, light.ap_led = on]
  reference:
    - triggers: [{trigger: time, at: "19:00:00"}]
      actions: [{action: light.turn_off, entity_id: [light.attic_ceiling, light.desk_lamp]}]
  check:
    - at 18:59
    - at 19:00 -> light.attic_ceiling = off, light.desk_lamp = off
