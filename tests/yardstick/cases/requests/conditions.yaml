# Requests with a condition on a device, a value or a person. Model-written and model-labelled.

- id: window-open-and-cold
  home: flat
  say: Warn me when the bedroom window is open and it's below 8 degrees outside
  reference:
    triggers:
      - {trigger: state, entity_id: binary_sensor.bedroom_window, to: "on"}
      - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 8}
    conditions:
      - {condition: state, entity_id: binary_sensor.bedroom_window, state: "on"}
      - {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 8}
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The bedroom window is open in the cold}}]
  check:
    - binary_sensor.bedroom_window = on
    - sensor.outdoor_temperature = 6 -> notifies person.robin
    - binary_sensor.bedroom_window = off; sensor.outdoor_temperature = 12; sensor.outdoor_temperature = 5
    - binary_sensor.bedroom_window = on -> notifies person.robin

- id: away-and-motion
  home: flat
  say: if im not home and theres motion in the kitchen send me an alert
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "on"}]
    conditions: [{not: [{condition: state, entity_id: person.robin, state: home}]}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: Motion in the kitchen}}]
  check:
    - binary_sensor.kitchen_motion = on; person.robin = away; binary_sensor.kitchen_motion = off
    - binary_sensor.kitchen_motion = on -> notifies person.robin
    - binary_sensor.kitchen_motion = off; person.robin = gym; wait 1h
    - binary_sensor.kitchen_motion = on -> notifies person.robin

- id: blind-unless-either-mode
  home: flat
  say: Bedroom blind up at quarter past seven every morning unless holiday mode or guest mode is on
  reference:
    triggers: [{trigger: time, at: "07:15:00"}]
    conditions:
      - {condition: state, entity_id: input_boolean.holiday_mode, state: "off"}
      - {condition: state, entity_id: input_boolean.guest_mode, state: "off"}
    actions: [{action: cover.open_cover, entity_id: cover.bedroom_blind}]
  check:
    - input_boolean.holiday_mode = on; at 08:00; input_boolean.holiday_mode = off
    - input_boolean.guest_mode = on; at 08:00; input_boolean.guest_mode = off
    - at 07:14
    - at 07:15 -> cover.bedroom_blind = open

- id: always-locked-on-holiday
  home: flat
  say: My front door must always be locked while holiday mode is on
  given: [lock.front_door = unlocked]
  reference:
    triggers:
      - {trigger: state, entity_id: input_boolean.holiday_mode, to: "on"}
      - {trigger: state, entity_id: lock.front_door, to: unlocked}
    conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}]
    actions: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - input_boolean.holiday_mode = on -> lock.front_door = locked
    - wait 1h; lock.front_door = unlocked; wait 5s -> lock.front_door = locked
    - input_boolean.holiday_mode = off; wait 1m; lock.front_door = unlocked; wait 10m

- id: window-never-open-in-rain
  home: flat
  say: Make sure the kitchen window is never open when it's raining
  reference:
    triggers:
      - {trigger: state, entity_id: binary_sensor.kitchen_window, to: "on"}
      - {trigger: state, entity_id: weather.home, to: [rainy, pouring]}
    conditions:
      - {condition: state, entity_id: binary_sensor.kitchen_window, state: "on"}
      - {condition: state, entity_id: weather.home, state: [rainy, pouring]}
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The kitchen window is open in the rain}}]
  check:
    - binary_sensor.kitchen_window = on
    - weather.home = rainy -> notifies person.robin
    - binary_sensor.kitchen_window = off; weather.home = cloudy; wait 1h; weather.home = rainy; binary_sensor.bedroom_window = on
    - binary_sensor.kitchen_window = on -> notifies person.robin

- id: blanket-on-cold-nights
  home: flat
  say: Pop the electric blanket on at quarter to ten every night if it's under 8 degrees outside
  given: [sensor.outdoor_temperature = 9]
  reference:
    triggers: [{trigger: time, at: "21:45:00"}]
    conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 8}]
    actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]
  check:
    - at 22:00
    - sensor.outdoor_temperature = 7; at 21:44
    - at 21:45 -> switch.electric_blanket = on

- id: balcony-still-open-at-eleven
  home: flat
  say: At 11pm, if the balcony door is still open, send me a notification.
  given: [binary_sensor.front_door = on]
  reference:
    triggers: [{trigger: time, at: "23:00:00"}]
    conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The balcony door is still open}}]
  check:
    - at 23:05
    - binary_sensor.front_door = off; at 18:00; binary_sensor.balcony_door = on; at 22:59
    - at 23:00 -> notifies person.robin

- id: goodnight-script-by-id
  home: flat
  say: call script.goodnight at 23:15 unless input_boolean.guest_mode is on
  given: [input_boolean.holiday_mode = on]
  reference:
    triggers: [{trigger: time, at: "23:15:00"}]
    conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}]
    actions: [{action: script.turn_on, entity_id: script.goodnight}]
  check:
    - at 23:14
    - at 23:15 -> runs script.goodnight
    - input_boolean.guest_mode = on; at 23:15; wait 1m

- id: look-lived-in-on-holiday
  home: flat
  say: Hi all, I don't want the place looking empty to burglars. While holiday mode is on, the living room ceiling light should come on 20 minutes before sunset. Thanks in advance!
  given: [input_boolean.guest_mode = on]
  reference:
    triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}]
    conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}]
    actions: [{action: light.turn_on, entity_id: light.living_room_ceiling}]
  check:
    - at 12:00
    - input_boolean.guest_mode = off; input_boolean.holiday_mode = on; at sunset-21m
    - at sunset-20m -> light.living_room_ceiling = on

- id: relax-hour-after-sunset
  home: flat
  say: Switch to the Relax scene an hour after sunset, provided I'm home.
  reference:
    triggers: [{trigger: sun, event: sunset, offset: "01:00:00"}]
    conditions: [{condition: state, entity_id: person.robin, state: home}]
    actions: [{action: scene.turn_on, entity_id: scene.relax}]
  check:
    - at sunset+59m
    - at sunset+1h -> runs scene.relax
    - person.robin = away; at 12:00; at 23:00

- id: any-window-while-out
  home: flat
  say: Let me know if any window gets opened while I'm out
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.bedroom_window, binary_sensor.kitchen_window], from: "off", to: "on"}]
    conditions: [{condition: not, conditions: [{condition: state, entity_id: person.robin, state: home}]}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: "{{ trigger.to_state.name }} was opened"}}]
  check:
    - binary_sensor.kitchen_window = on; binary_sensor.kitchen_window = off
    - person.robin = away; binary_sensor.fridge_door = on
    - binary_sensor.kitchen_window = on -> notifies person.robin "kitchen"
    - binary_sensor.kitchen_window = off; person.robin = work; binary_sensor.bedroom_window = on -> notifies person.robin "bedroom"

- id: unlocked-while-on-holiday
  home: flat
  say: I need to be told about the front door being unlocked, but only when holiday mode's on.
  reference:
    triggers: [{trigger: state, entity_id: lock.front_door, from: locked, to: unlocked}]
    conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The front door was unlocked}}]
  check:
    - lock.front_door = unlocked; lock.front_door = locked
    - input_boolean.holiday_mode = on; binary_sensor.front_door = on; binary_sensor.front_door = off
    - lock.front_door = unlocked -> notifies person.robin

- id: presence-and-low-lux
  home: flat
  say: Turn the floor lamp on when presence is detected in the living room, as long as the light level in there is below 40 lux
  given: [sensor.living_room_illuminance = 45]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.living_room_presence, from: "off", to: "on"}]
    conditions: [{condition: numeric_state, entity_id: sensor.living_room_illuminance, below: 40}]
    actions: [{action: light.turn_on, entity_id: light.floor_lamp}]
  check:
    - binary_sensor.living_room_presence = on; binary_sensor.living_room_presence = off
    - sensor.living_room_illuminance = 35; binary_sensor.kitchen_motion = on
    - binary_sensor.living_room_presence = on -> light.floor_lamp = on

- id: cold-lounge-heating-on
  home: flat
  say: If I'm in and the lounge falls below 17 degrees, put the heating on and set it to 22.
  given: [climate.thermostat = off, person.robin = away]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 17}]
    conditions: [{condition: state, entity_id: person.robin, state: home}]
    actions: [{action: climate.set_temperature, entity_id: climate.thermostat, data: {temperature: 22, hvac_mode: heat}}]
  check:
    - sensor.living_room_temperature = 16; sensor.living_room_temperature = 19
    - person.robin = home; sensor.living_room_temperature = 17.5; sensor.bedroom_temperature = 15
    - sensor.living_room_temperature = 16.5 -> climate.thermostat = heat, climate.thermostat.temperature = 22

- id: gym-starts-hoover
  home: flat
  say: Get the hoover to do its rounds when I arrive at the gym, unless guest mode is on
  reference:
    triggers: [{trigger: state, entity_id: person.robin, to: Gym}]
    conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}]
    actions: [{action: vacuum.start, entity_id: vacuum.robot}]
  check:
    - person.robin = away; person.robin = work; person.robin = away
    - person.robin = gym -> vacuum.robot = cleaning
    - vacuum.robot = docked; person.robin = away; input_boolean.guest_mode = on; person.robin = gym

- id: left-with-window-open
  home: flat
  say: if i go out and the bedroom windows still open send me a notifcation
  given: [binary_sensor.kitchen_window = on]
  reference:
    triggers: [{trigger: state, entity_id: person.robin, from: home}]
    conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: "on"}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The bedroom window is still open}}]
  check:
    - person.robin = away; person.robin = home
    - binary_sensor.kitchen_window = off; binary_sensor.bedroom_window = on
    - person.robin = away -> notifies person.robin

- id: doorbell-pauses-tv
  home: flat
  say: Doorbell pauses the TV if it's playing
  given: [media_player.tv = playing, media_player.kitchen_speaker = playing]
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell, not_from: unavailable, not_to: unavailable}]
    conditions: [{condition: state, entity_id: media_player.tv, state: playing}]
    actions: [{action: media_player.media_pause, entity_id: media_player.tv}]
  check:
    - event.doorbell = ring -> media_player.tv = paused
    - media_player.tv = off; wait 1m; event.doorbell = ring

- id: rain-with-balcony-open
  home: flat
  say: If it starts raining while the balcony door's open, drop me a message
  reference:
    triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring]}]
    conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: It is raining and the balcony door is open}}]
  check:
    - weather.home = rainy; weather.home = cloudy
    - binary_sensor.balcony_door = on; weather.home = sunny
    - weather.home = rainy -> notifies person.robin

- id: plugged-in-and-under-fifty
  home: house
  say: IF car is plugged in AND car battery < 50% THEN car charger on
  reference:
    triggers:
      - {trigger: state, entity_id: binary_sensor.car_plugged_in, to: "on"}
      - {trigger: numeric_state, entity_id: sensor.car_battery, below: 50}
    conditions:
      - {condition: state, entity_id: binary_sensor.car_plugged_in, state: "on"}
      - {condition: numeric_state, entity_id: sensor.car_battery, below: 50}
    actions: [{action: switch.turn_on, entity_id: switch.ev_charger}]
  check:
    - binary_sensor.car_plugged_in = on
    - sensor.car_battery = 48 -> switch.ev_charger = on
    - binary_sensor.car_plugged_in = off; switch.ev_charger = off; sensor.car_battery = 70; sensor.car_battery = 35
    - binary_sensor.car_plugged_in = on -> switch.ev_charger = on

- id: ten-pm-and-garage-open
  home: house
  say: When it's 10 pm and the garage door is still open, close it and shoot me a message
  reference:
    triggers: [{trigger: time, at: "22:00:00"}]
    conditions: [{condition: state, entity_id: cover.garage_door, state: open}]
    actions:
      - {action: cover.close_cover, entity_id: cover.garage_door}
      - {action: notify.mobile_app_alex_iphone, data: {message: Closed the garage door}}
  check:
    - at 22:05; cover.garage_door = open; at 21:59
    - at 22:00 -> cover.garage_door = closed, notifies person.alex

- id: occupied-as-long-as-cold
  home: house
  say: As long as the office is under 67 degrees, switch on the space heater when the office becomes occupied
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.office_occupancy, to: "on"}]
    conditions: [{condition: numeric_state, entity_id: sensor.office_temperature, below: 67}]
    actions: [{action: switch.turn_on, entity_id: switch.space_heater}]
  check:
    - binary_sensor.office_occupancy = on; sensor.office_temperature = 64; wait 5m
    - binary_sensor.office_occupancy = off; wait 5m
    - binary_sensor.office_occupancy = on -> switch.space_heater = on

- id: roomba-except-weekend-and-wednesday
  home: house
  say: Start the Roomba daily at 10:30 am except Wednesdays and weekends, provided nobody's home
  given: [person.alex = work, person.jordan = away]
  reference:
    triggers: [{trigger: time, at: "10:30:00"}]
    conditions:
      - {condition: time, weekday: [mon, tue, thu, fri]}
      - {condition: numeric_state, entity_id: zone.home, below: 1}
    actions: [{action: vacuum.start, entity_id: vacuum.roomba}]
  check:
    - at tue 11:00; person.mia = school; at thu 10:29
    - at 10:30 -> vacuum.roomba = cleaning
    - vacuum.roomba = docked; at fri 10:30 -> vacuum.roomba = cleaning
    - vacuum.roomba = docked; at mon 10:29

- id: back-door-only-if-either
  home: house
  say: I want to be notified about the back door opening, but only if vacation mode is on or it's after 11 pm.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}]
    conditions:
      - or:
          - {condition: state, entity_id: input_boolean.vacation_mode, state: "on"}
          - {condition: time, after: "23:00:00", before: "06:00:00"}
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: The back door opened}}]
  check:
    - binary_sensor.back_door = on; binary_sensor.back_door = off; input_boolean.vacation_mode = on
    - binary_sensor.back_door = on -> notifies person.alex
    - binary_sensor.back_door = off; input_boolean.vacation_mode = off; at 02:00
    - binary_sensor.back_door = on -> notifies person.alex
    - binary_sensor.back_door = off; at 06:30; binary_sensor.back_door = on

- id: heater-never-with-window-open
  home: house
  say: The space heater should never be on when the office window is open.
  given: [switch.space_heater = on]
  reference:
    triggers:
      - {trigger: state, entity_id: binary_sensor.office_window, to: "on"}
      - {trigger: state, entity_id: switch.space_heater, to: "on"}
    conditions: [{condition: state, entity_id: binary_sensor.office_window, state: "on"}]
    actions: [{action: switch.turn_off, entity_id: switch.space_heater}]
  check:
    - binary_sensor.kitchen_window = on
    - binary_sensor.office_window = on -> switch.space_heater = off
    - wait 5m; switch.space_heater = on; wait 5s -> switch.space_heater = off
    - binary_sensor.office_window = off; wait 1m; switch.space_heater = on; wait 1m

- id: no-kitchen-motion-by-nine
  home: house
  say: If there hasn't been any motion in the kitchen by 9 am, message Jordan
  reference:
    triggers: [{trigger: time, at: "09:00:00"}]
    conditions: [{condition: template, value_template: "{{ states.binary_sensor.kitchen_motion.last_changed < today_at() }}"}]
    actions: [{action: notify.mobile_app_galaxy_s25, data: {message: No motion in the kitchen yet}}]
  check:
    - at 07:10; binary_sensor.kitchen_motion = on; wait 1m; binary_sensor.kitchen_motion = off; at 10:00
    - at 19:00; binary_sensor.kitchen_motion = on; wait 1m; binary_sensor.kitchen_motion = off; at 08:59
    - at 09:01 -> notifies person.jordan

- id: mia-not-home-by-half-four
  home: house
  say: Mia's supposed to be home by 4:30 pm on weekdays - if she isn't, I need to know
  now: 2027-04-15 12:00
  given: [person.mia = school]
  reference:
    triggers: [{trigger: time, at: "16:30:00"}]
    conditions:
      - {condition: time, weekday: [mon, tue, wed, thu, fri]}
      - {not: [{condition: state, entity_id: person.mia, state: home}]}
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: Mia is not home}}]
  check:
    - at 15:45; person.mia = home; at fri 08:00; person.mia = school; at 16:29
    - at 16:31 -> notifies person.alex
    - at 18:00; person.mia = home; at sat 10:00; person.mia = away; at 18:00

- id: coffee-on-workdays
  home: house
  say: Create an automation that starts the coffee maker at 5:50 am if the Workday sensor is on
  reference:
    triggers: [{trigger: time, at: "05:50:00"}]
    conditions: [{condition: state, entity_id: binary_sensor.workday, state: "on"}]
    actions: [{action: switch.turn_on, entity_id: switch.coffee_maker}]
  check:
    - at 05:49
    - at 05:50 -> switch.coffee_maker = on
    - switch.coffee_maker = off; at 00:01; binary_sensor.workday = off; at 06:00

- id: car-not-plugged-in
  home: house
  say: can you check every night at nine whether the car is plugged in and text me if it isn't
  reference:
    triggers: [{trigger: time, at: "21:00:00"}]
    conditions: [{condition: state, entity_id: binary_sensor.car_plugged_in, state: "off"}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: The car is not plugged in}}]
  check:
    - at 20:59
    - at 21:00 -> notifies person.alex
    - at 18:00; binary_sensor.car_plugged_in = on; at 21:05

- id: charge-car-overnight
  home: house
  say: IF time is 01:00 AND car battery < 50% AND car is plugged in THEN car charger ON
  given: [binary_sensor.car_plugged_in = on, sensor.car_battery = 52]
  reference:
    triggers: [{trigger: time, at: "01:00:00"}]
    conditions:
      - {condition: numeric_state, entity_id: sensor.car_battery, below: 50}
      - {condition: state, entity_id: binary_sensor.car_plugged_in, state: "on"}
    actions: [{action: switch.turn_on, entity_id: switch.ev_charger}]
  check:
    - at 01:05
    - binary_sensor.car_plugged_in = off; sensor.car_battery = 45; at 01:05
    - binary_sensor.car_plugged_in = on; at 00:59
    - at 01:00 -> switch.ev_charger = on

- id: roomba-noon-if-empty
  home: house
  now: 2027-04-15 09:00
  say: I want the Roomba to clean at noon on weekdays when nobody's home
  given: [person.alex = work, person.jordan = away]
  reference:
    triggers: [{trigger: time, at: "12:00:00"}]
    conditions:
      - {condition: time, weekday: [mon, tue, wed, thu, fri]}
      - {condition: state, entity_id: zone.home, state: "0"}
    actions: [{action: vacuum.start, entity_id: vacuum.roomba}]
  check:
    - at 12:05
    - at fri 08:00; person.mia = school; at 11:59
    - at 12:00 -> vacuum.roomba = cleaning
    - vacuum.roomba = docked; at sun 13:00

- id: garage-open-at-sunset
  home: house
  say: If the garage door is open at sunset, let us all know
  given: [cover.awning = open]
  reference:
    triggers: [{trigger: sun, event: sunset}]
    conditions: [{condition: state, entity_id: cover.garage_door, state: open}]
    actions:
      - {action: notify.mobile_app_alex_iphone, data: {message: The garage door is open}}
      - {action: notify.mobile_app_galaxy_s25, data: {message: The garage door is open}}
      - {action: notify.mobile_app_mia_phone, data: {message: The garage door is open}}
  check:
    - at 12:00
    - cover.garage_door = open; at sunset-1m
    - at sunset -> notifies person.alex, notifies person.jordan, notifies person.mia

- id: stairs-dim-in-sleep-mode
  home: house
  say: While the house mode is Sleep, hallway motion turns the stair lights on at 15 percent.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, from: "off", to: "on"}]
    conditions: [{condition: state, entity_id: input_select.house_mode, state: Sleep}]
    actions: [{action: light.turn_on, entity_id: light.stairs, data: {brightness_pct: 15}}]
  check:
    - binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off
    - input_select.house_mode = Sleep; binary_sensor.bathroom_motion = on
    - binary_sensor.hallway_motion = on -> light.stairs.brightness = 15

- id: backyard-motion-while-armed
  home: house
  say: IF the alarm is armed away and motion is detected in the backyard THEN turn on the patio string lights and the siren
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.backyard_motion, from: "off", to: "on"}]
    conditions: [{condition: state, entity_id: alarm_control_panel.alarm, state: armed_away}]
    actions: [{action: light.turn_on, entity_id: light.patio}, {action: siren.turn_on, entity_id: siren.siren}]
  check:
    - binary_sensor.backyard_motion = on; binary_sensor.backyard_motion = off; alarm_control_panel.alarm = armed_home; binary_sensor.backyard_motion = on; binary_sensor.backyard_motion = off
    - alarm_control_panel.alarm = armed_away; binary_sensor.porch_motion = on
    - binary_sensor.backyard_motion = on -> light.patio = on, siren.siren = on

- id: basement-motion-on-vacation
  home: house
  say: Any movement in the basement when vacation mode is on, I wanna get a notification
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, from: "off", to: "on"}]
    conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "on"}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: Motion in the basement}}]
  check:
    - input_boolean.guest_mode = on; binary_sensor.basement_motion = on; binary_sensor.basement_motion = off
    - input_boolean.vacation_mode = on; binary_sensor.garage_motion = on
    - binary_sensor.basement_motion = on -> notifies person.alex

- id: family-room-fan-half
  home: house
  say: Ceiling fan in the family room to half speed when it's over 76 in there and someone is home
  given: [person.alex = away, person.jordan = away, person.mia = away]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, above: 76}]
    conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}]
    actions: [{action: fan.turn_on, entity_id: fan.living_room, data: {percentage: 50}}]
  check:
    - sensor.living_room_temperature = 78; sensor.living_room_temperature = 72
    - person.mia = home; sensor.living_room_temperature = 75; sensor.office_temperature = 80
    - sensor.living_room_temperature = 77 -> fan.living_room.speed = 50

- id: cold-office-heater
  home: house
  say: The space heater should, if the office drops under 64 degrees, turn on, but only while the office is occupied.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.office_temperature, below: 64}]
    conditions: [{condition: state, entity_id: binary_sensor.office_occupancy, state: "on"}]
    actions: [{action: switch.turn_on, entity_id: switch.space_heater}]
  check:
    - sensor.office_temperature = 62; sensor.office_temperature = 68
    - binary_sensor.office_occupancy = on; sensor.office_temperature = 65; sensor.living_room_temperature = 60
    - sensor.office_temperature = 63 -> switch.space_heater = on

- id: doorbell-when-nobody-in
  home: house
  say: somebody rings the doorbell and no one is at home, then notify my phone
  given: [person.alex = work, person.jordan = away]
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell, not_from: unavailable, not_to: unavailable}]
    conditions: [{condition: state, entity_id: zone.home, state: "0"}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: Someone rang the doorbell}}]
  check:
    - event.doorbell = ring
    - wait 5m; person.mia = school; binary_sensor.porch_motion = on
    - event.doorbell = ring -> notifies person.alex

- id: blinds-before-sunrise
  home: house
  say: "We'd love to wake up with the daylight: master bedroom blinds 40% open fifteen minutes ahead of sunrise, as long as vacation mode is off."
  given: [input_boolean.guest_mode = on]
  reference:
    triggers: [{trigger: sun, event: sunrise, offset: "-00:15:00"}]
    conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "off"}]
    actions: [{action: cover.set_cover_position, entity_id: cover.master_blinds, data: {position: 40}}]
  check:
    - at sunrise-16m
    - at sunrise-15m -> cover.master_blinds.position = 40
    - cover.master_blinds = closed; at 12:00; input_boolean.vacation_mode = on; at 08:00

- id: never-heater-without-pump
  rarely: true
  home: bungalow
  say: The pool heater must never be on while the pool pump is off
  given: [switch.pool_pump = on, switch.pool_heater = on]
  reference:
    triggers: [{trigger: state, entity_id: switch.pool_heater, to: "on"}, {trigger: state, entity_id: switch.pool_pump, to: "off"}]
    conditions: [{condition: state, entity_id: switch.pool_pump, state: "off"}]
    actions: [{action: switch.turn_off, entity_id: switch.pool_heater}]
  check:
    - switch.pool_heater = off; switch.pool_heater = on; wait 10s
    - switch.pool_pump = off; wait 5s -> switch.pool_heater = off
    - switch.pool_heater = on; wait 5s -> switch.pool_heater = off

- id: both-states-window
  rarely: true
  home: bungalow
  say: Let me know when the main bedroom window is open and the main bedroom aircon is on
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on"}, {trigger: state, entity_id: climate.main_bedroom, from: "off"}]
    conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: "on"}, {condition: state, entity_id: climate.main_bedroom, state: [cool, heat]}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The window is open with the aircon on}}]
  check:
    - binary_sensor.bedroom_window = on
    - climate.main_bedroom = cool -> notifies person.tash
    - binary_sensor.bedroom_window = off; wait 5m
    - binary_sensor.bedroom_window = on -> notifies person.tash
    - binary_sensor.bedroom_window = off; climate.main_bedroom = off; climate.main_bedroom = cool

- id: not-happened-by
  rarely: true
  home: bungalow
  say: If the back door hasn't been opened by 8:30am, remind me to let the dog out. Every day.
  now: 2027-04-12 22:00
  reference:
    triggers: [{trigger: time, at: "08:30:00"}]
    conditions: [{condition: template, value_template: "{{ states.binary_sensor.back_door.last_changed < today_at('00:00') and is_state('binary_sensor.back_door', 'off') }}"}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Let the dog out}}]
  check:
    - at 07:00; binary_sensor.back_door = on; binary_sensor.back_door = off; at 09:00
    - at 21:00; binary_sensor.back_door = on; binary_sensor.back_door = off; at 08:29
    - at 08:30 -> notifies person.tash "dog"

- id: garage-still-open
  rarely: true
  home: bungalow
  say: Every night at 9:30, if the garage door is still open, shut it and let Darren know
  reference:
    triggers: [{trigger: time, at: "21:30:00"}]
    conditions: [{condition: state, entity_id: cover.garage_door, state: open}]
    actions: [{action: cover.close_cover, entity_id: cover.garage_door}, {action: notify.mobile_app_iphone_15, data: {message: The garage door was open and has been shut}}]
  check:
    - at 21:40
    - at 08:00; cover.garage_door = open; at 21:29
    - at 21:30 -> cover.garage_door = closed, notifies person.darren

- id: unless-guests
  rarely: true
  home: condo
  say: "At 11 pm arm the alarm in night mode unless guest mode is on"
  reference:
    - triggers: [{trigger: time, at: "23:00:00"}]
      conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}]
      actions: [{action: alarm_control_panel.alarm_arm_night, entity_id: alarm_control_panel.condo}]
  check:
    - input_boolean.guest_mode = on; at 23:05
    - input_boolean.guest_mode = off; at 22:59
    - at 23:00 -> alarm_control_panel.condo = armed_night

- id: heater-never
  rarely: true
  home: condo
  say: "The space heater should never be on while the den window is open"
  reference:
    - triggers: [{trigger: state, entity_id: switch.space_heater, to: "on"}, {trigger: state, entity_id: binary_sensor.den_window, to: "on"}]
      conditions: [{condition: state, entity_id: binary_sensor.den_window, state: "on"}]
      actions: [{action: switch.turn_off, entity_id: switch.space_heater}]
  check:
    - switch.space_heater = on; wait 1m
    - binary_sensor.den_window = on -> switch.space_heater = off
    - wait 1m; switch.space_heater = on; wait 2s -> switch.space_heater = off

- id: window-and-rain
  rarely: true
  home: condo
  say: "When is raining and the bedroom window is open, send me notification"
  reference:
    - triggers: [{trigger: state, entity_id: weather.home, to: "rainy"}, {trigger: state, entity_id: binary_sensor.bedroom_window, to: "on"}]
      conditions: [{condition: state, entity_id: weather.home, state: "rainy"}, {condition: state, entity_id: binary_sensor.bedroom_window, state: "on"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "It is raining and the bedroom window is open"}}]
  check:
    - binary_sensor.bedroom_window = on
    - weather.home = rainy -> notifies person.noor
    - binary_sensor.bedroom_window = off; weather.home = sunny; wait 10m; weather.home = rainy
    - binary_sensor.bedroom_window = on -> notifies person.noor

- id: either-door-away
  rarely: true
  home: condo
  say: "If the front door or the balcony door opens while nobody's home, alert us both"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}, {trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}]
      conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "A door opened"}}, {action: notify.mobile_app_sm_s921w, data: {message: "A door opened"}}]
  check:
    - person.noor = away; binary_sensor.front_door = on; binary_sensor.front_door = off
    - person.felix = away; wait 5m; binary_sensor.balcony_door = on -> notifies person.noor, notifies person.felix
    - binary_sensor.balcony_door = off; wait 5m; binary_sensor.front_door = on -> notifies person.noor, notifies person.felix

- id: not-by-ten
  rarely: true
  home: condo
  say: "Felix oversleeps. If the front door hasn't opened by 9:15 am on a weekday, send him a notification that says get up"
  now: 2027-04-15 06:00
  reference:
    - triggers: [{trigger: time, at: "09:15:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: template, value_template: "{{ states.binary_sensor.front_door.last_changed < today_at('00:00') }}"}]
      actions: [{action: notify.mobile_app_sm_s921w, data: {message: "get up"}}]
  check:
    - at 08:00; binary_sensor.front_door = on; binary_sensor.front_door = off; at 09:20
    - at fri 09:14
    - at 09:15 -> notifies person.felix "get up"
    - at sat 09:20

- id: arm-alarm-night-mode
  rarely: true
  home: cottage
  say: arm the alarm in night mode at half past eleven at night unless visitors mode is on
  reference: {triggers: [{trigger: time, at: '23:30:00'}], conditions: [{condition: state, entity_id: input_boolean.visitors_mode, state: 'off'}], actions: [{action: alarm_control_panel.alarm_arm_night, entity_id: alarm_control_panel.cottage}]}
  check:
    - 'input_boolean.visitors_mode = on; at 23:35'
    - 'input_boolean.visitors_mode = off; at 23:29'
    - 'at 23:30 -> alarm_control_panel.cottage = armed_night'

- id: pill-box-hasn-opened
  rarely: true
  home: cottage
  say: 'If the pill box hasn''t been opened by 10am, remind Hamish to take his tablets. Every day please.'
  now: '2027-04-12 20:00'
  reference: {triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: template, value_template: '{{ is_state(''binary_sensor.pill_box'', ''off'') and states.binary_sensor.pill_box.last_changed < today_at(''00:00'') }}'}], actions: [{action: notify.mobile_app_iphone_se, data: {message: Take your tablets}}]}
  check:
    - 'at 08:00; binary_sensor.pill_box = on; binary_sensor.pill_box = off; at 10:05'
    - 'at 09:59'
    - 'at 10:00 -> notifies person.hamish "tablets"'

- id: dehumidifier-should-never-running
  rarely: true
  home: cottage
  say: The dehumidifier should never be running while the spare room window is open
  given: [humidifier.dehumidifier = off]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.spare_room_window, to: 'on'}, {trigger: state, entity_id: humidifier.dehumidifier, to: 'on'}], conditions: [{condition: state, entity_id: binary_sensor.spare_room_window, state: 'on'}], actions: [{action: humidifier.turn_off, entity_id: humidifier.dehumidifier}]}
  check:
    - humidifier.dehumidifier = on; wait 1m
    - binary_sensor.spare_room_window = on -> humidifier.dehumidifier = off
    - humidifier.dehumidifier = on -> humidifier.dehumidifier = off

- id: bedroom-window-open-outside
  rarely: true
  home: cottage
  say: 'When bedroom window is open and outside temperature is less than 3 degrees, you send to me notification'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: 'on'}, {trigger: numeric_state, entity_id: sensor.outside_temperature, below: 3}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: 'on'}, {condition: numeric_state, entity_id: sensor.outside_temperature, below: 3}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The bedroom window is open and it is cold}}]}
  check:
    - binary_sensor.bedroom_window = on
    - sensor.outside_temperature = 2 -> notifies person.moira
    - binary_sensor.bedroom_window = off; sensor.outside_temperature = 6; sensor.outside_temperature = 1
    - binary_sensor.bedroom_window = on -> notifies person.moira

- id: doorbell-rings-garden-gate
  rarely: true
  home: cottage
  say: 'If the doorbell rings or the garden gate opens while nobody is home, notify me'
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}, {trigger: state, entity_id: binary_sensor.garden_gate, to: 'on'}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Someone is at the cottage}}]}
  check:
    - person.moira = away; binary_sensor.garden_gate = on; binary_sensor.garden_gate = off; event.doorbell = ring
    - person.hamish = away
    - event.doorbell = ring -> notifies person.moira
    - wait 5m; binary_sensor.garden_gate = on -> notifies person.moira

- id: night-nine-hen-hatch
  rarely: true
  home: cottage
  say: every night at nine if the hen hatch is still open close it and send hamish a message saying count the hens
  reference: {triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: state, entity_id: cover.hen_hatch, state: open}], actions: [{action: cover.close_cover, entity_id: cover.hen_hatch}, {action: notify.mobile_app_iphone_se, data: {message: Count the hens}}]}
  check:
    - 'at 21:05'
    - 'at 08:00; cover.hen_hatch = open; at 20:59'
    - 'at 21:00 -> cover.hen_hatch = closed, notifies person.hamish "count the hens"'

- id: not-plugged
  rarely: true
  home: duplex
  say: Every night at 9:30, if the car isn't plugged in and the car battery is under 50%, text me "plug in the car"
  now: 2027-04-12 21:00
  reference: {triggers: [{trigger: time, at: '21:30:00'}], conditions: [{condition: state, entity_id: binary_sensor.ioniq_plug, state: 'off'}, {condition: numeric_state, entity_id: sensor.ioniq_battery, below: 50}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: plug in the car}}]}
  check:
    - at 21:35
    - sensor.ioniq_battery = 40; at 21:29
    - at 21:30 -> notifies person.dana "plug in the car"
    - binary_sensor.ioniq_plug = on; at 21:29; at 21:35

- id: curfew
  rarely: true
  home: duplex
  say: 'Curfew check: on Fridays and Saturdays at 11:30 pm, if Mateo isn''t home, send him "you''re late, call Mom"'
  now: 2027-04-15 22:00
  reference: {triggers: [{trigger: time, at: '23:30:00'}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: not, conditions: [{condition: state, entity_id: person.mateo, state: home}]}], actions: [{action: notify.mobile_app_pixel_8a, data: {message: 'you''re late, call Mom'}}]}
  check:
    - person.mateo = away; at thu 23:35
    - person.mateo = practice; at fri 23:29
    - at 23:30 -> notifies person.mateo "call Mom"
    - person.mateo = home; at sat 23:35

- id: never-heater
  rarely: true
  home: duplex
  say: The space heater should never be on while vacation mode is on
  reference: {triggers: [{trigger: state, entity_id: switch.space_heater, to: 'on'}, {trigger: state, entity_id: input_boolean.vacation_mode, to: 'on'}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: 'on'}], actions: [{action: switch.turn_off, entity_id: switch.space_heater}]}
  check:
    - switch.space_heater = on; wait 1m
    - input_boolean.vacation_mode = on -> switch.space_heater = off
    - wait 1m; switch.space_heater = on; wait 5s -> switch.space_heater = off

- id: both-states
  rarely: true
  home: duplex
  say: When the kitchen window is open and it is below 68 outside, turn on the whole house fan
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_window, to: 'on', from: 'off'}, {trigger: numeric_state, entity_id: sensor.outdoor_temp, below: 68}], conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: 'on'}, {condition: numeric_state, entity_id: sensor.outdoor_temp, below: 68}], actions: [{action: fan.turn_on, entity_id: fan.whole_house}]}
  check:
    - binary_sensor.kitchen_window = on
    - sensor.outdoor_temp = 66 -> fan.whole_house = on
    - binary_sensor.kitchen_window = off; fan.whole_house = off; sensor.outdoor_temp = 72; sensor.outdoor_temp = 65
    - binary_sensor.kitchen_window = on -> fan.whole_house = on

- id: not-by-duplex
  rarely: true
  home: duplex
  say: If the front door hasn't opened by 7:50 am on a weekday, text me that the kids are running late
  now: 2027-04-14 22:00
  reference: {triggers: [{trigger: time, at: '07:50:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: template, value_template: '{{ states.binary_sensor.front_door.last_changed < today_at(''00:00'') }}'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: The kids are running late}}]}
  check:
    - at thu 07:20; binary_sensor.front_door = on; binary_sensor.front_door = off; at 07:55
    - at fri 07:49
    - at 07:50 -> notifies person.dana "running late"
    - at sat 07:55

- id: never-farmhouse
  rarely: true
  home: farmhouse
  say: The air compressor should never be on when nobody's home
  given: [switch.air_compressor = on, person.marcy = away, person.wyatt = away]
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}, {trigger: state, entity_id: switch.air_compressor, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_off, entity_id: switch.air_compressor}]}
  check: ["person.dale = away -> switch.air_compressor = off", "switch.air_compressor = on; wait 5s -> switch.air_compressor = off", "person.marcy = home; switch.air_compressor = on; wait 1m -> switch.air_compressor = on"]

- id: not-by-farmhouse
  rarely: true
  home: farmhouse
  say: Any day the barn door hasn't been opened by 7 am, text Wyatt "get up and do your chores"
  now: 2027-04-12 23:00
  reference: {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: template, value_template: "{{ states.binary_sensor.barn_door.last_changed < today_at('00:00') }}"}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: get up and do your chores}}]}
  check: ["at 06:10; binary_sensor.barn_door = on; wait 1m; binary_sensor.barn_door = off; at 07:10", "at 06:59", 'at 07:00 -> notifies person.wyatt "chores"']

- id: two-states-farmhouse
  rarely: true
  home: farmhouse
  say: Tell me when the bedroom window is open and the outside temperature is below 40
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on"}, {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 40}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: "on"}, {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 40}], actions: [{action: notify.mobile_app_pixel_8, data: {message: The window is open and it is cold}}]}
  check: ["binary_sensor.bedroom_window = on", "sensor.outdoor_temperature = 38 -> notifies person.dale", "binary_sensor.bedroom_window = off; sensor.outdoor_temperature = 50; sensor.outdoor_temperature = 35", "binary_sensor.bedroom_window = on -> notifies person.dale"]

- id: either-door-farmhouse
  rarely: true
  home: farmhouse
  say: if the barn door or the workshop door opens while vacation mode is on set off the siren and alert all of us
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.barn_door, from: "off", to: "on"}, {trigger: state, entity_id: binary_sensor.workshop_door, from: "off", to: "on"}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "on"}], actions: [{action: siren.turn_on, entity_id: siren.barn}, {action: notify.mobile_app_pixel_8, data: {message: A door opened}}, {action: notify.mobile_app_iphone_15, data: {message: A door opened}}, {action: notify.mobile_app_galaxy_s23, data: {message: A door opened}}]}
  check: ["binary_sensor.barn_door = on; binary_sensor.barn_door = off; input_boolean.vacation_mode = on", "binary_sensor.barn_door = on -> siren.barn = on, notifies person.dale, notifies person.marcy, notifies person.wyatt", "siren.barn = off; binary_sensor.barn_door = off", "binary_sensor.workshop_door = on -> siren.barn = on, notifies person.dale, notifies person.marcy, notifies person.wyatt"]

- id: still-open
  rarely: true
  home: farmhouse
  say: Every night at 9:45, if the garage door's still open, go ahead and close it and send me a note
  reference: {triggers: [{trigger: time, at: "21:45:00"}], conditions: [{condition: state, entity_id: cover.garage_door, state: open}], actions: [{action: cover.close_cover, entity_id: cover.garage_door}, {action: notify.mobile_app_pixel_8, data: {message: Closed the garage door}}]}
  check: ["at 21:50", "at 18:00; cover.garage_door = open; at 21:44", "at 21:45 -> cover.garage_door = closed, notifies person.dale"]

- id: unless-holidays
  rarely: true
  home: loft
  now: '2027-04-14 22:00'
  say: 'Weekdays at 6:10am turn on the kids room light, unless School Holidays is on'
  reference: {triggers: [{trigger: time, at: '06:10:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holidays, state: 'off'}], actions: [{action: light.turn_on, entity_id: light.kids}]}
  check:
    - "input_boolean.school_holidays = on; at thu 06:15"
    - "input_boolean.school_holidays = off; at fri 06:09"
    - "at fri 06:10 -> light.kids = on"
    - "light.kids = off; at sat 06:15"

- id: two-states-loft
  rarely: true
  home: loft
  say: 'when the balcony door is open and the living room aircon is on, say "close the balcony door" on the living room speaker'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on'}, {trigger: state, entity_id: climate.living, to: cool}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: 'on'}, {condition: state, entity_id: climate.living, state: cool}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.living_speaker, message: close the balcony door}}]}
  check:
    - "binary_sensor.balcony_door = on"
    - "climate.living = cool -> announces media_player.living_speaker \"close the balcony door\""
    - "binary_sensor.balcony_door = off; wait 5m"
    - "binary_sensor.balcony_door = on -> announces media_player.living_speaker \"close the balcony door\""
    - "binary_sensor.balcony_door = off; climate.living = off; climate.living = cool"

- id: rain-window
  rarely: true
  home: loft
  say: 'If it starts to rain while the kitchen window is open, tell Yanti to close it'
  given: [weather.home = cloudy, binary_sensor.kids_window = on]
  reference: {triggers: [{trigger: state, entity_id: weather.home, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: 'on'}], actions: [{action: notify.mobile_app_vivo_y17, data: {message: Close the kitchen window}}]}
  check:
    - "weather.home = rainy; wait 1m; weather.home = cloudy"
    - "binary_sensor.kitchen_window = on; wait 1m"
    - "weather.home = rainy -> notifies person.yanti"

- id: arm-house-alarm-night
  rarely: true
  home: semi
  say: Please arm the house alarm in night mode at 11.30pm, unless guest mode is on.
  given: [input_boolean.guest_mode = on]
  reference:
    triggers: [{trigger: time, at: "23:30:00"}]
    conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}]
    actions: [{action: alarm_control_panel.alarm_arm_night, entity_id: alarm_control_panel.house}]
  check:
    - at 23:35
    - at 10:00; input_boolean.guest_mode = off; at 23:29
    - at 23:30 -> alarm_control_panel.house = armed_night

- id: office-heater-must-never
  rarely: true
  home: semi
  say: The office heater must never be on while the office window is open
  given: [switch.office_heater = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.office_window, to: "on"}, {trigger: state, entity_id: switch.office_heater, to: "on"}]
    conditions: [{condition: state, entity_id: binary_sensor.office_window, state: "on"}]
    actions: [{action: switch.turn_off, entity_id: switch.office_heater}]
  check:
    - binary_sensor.office_window = on -> switch.office_heater = off
    - wait 1m; switch.office_heater = on; wait 2s -> switch.office_heater = off
    - binary_sensor.office_window = off; switch.office_heater = on; wait 1m

- id: office-occupied-temperature-more
  rarely: true
  home: semi
  say: If office is occupied and office temperature is more than 25, I want the office fan is on with medium speed
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.office_occupancy, to: "on"}, {trigger: numeric_state, entity_id: sensor.office_temperature, above: 25}]
    conditions: [{condition: state, entity_id: binary_sensor.office_occupancy, state: "on"}, {condition: numeric_state, entity_id: sensor.office_temperature, above: 25}]
    actions: [{action: fan.turn_on, entity_id: fan.office, data: {percentage: 66}}]
  check:
    - sensor.office_temperature = 26
    - binary_sensor.office_occupancy = on -> fan.office.speed = 66
    - fan.office = off; binary_sensor.office_occupancy = off; sensor.office_temperature = 23; binary_sensor.office_occupancy = on
    - sensor.office_temperature = 27 -> fan.office.speed = 66

- id: either-door-townhouse
  rarely: true
  home: townhouse
  say: "When the front door or the back door opens while Holiday Mode is on, send me an alert."
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}, {trigger: state, entity_id: binary_sensor.back_door, to: "on"}]
      conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "A door opened"}}]
  check:
    - binary_sensor.front_door = on; binary_sensor.front_door = off; binary_sensor.back_door = on; binary_sensor.back_door = off
    - input_boolean.holiday_mode = on; binary_sensor.front_door = on -> notifies person.niamh
    - binary_sensor.front_door = off; wait 1m; binary_sensor.back_door = on -> notifies person.niamh
    - binary_sensor.shed_door = on; binary_sensor.shed_door = off

- id: hoover-unless
  rarely: true
  home: townhouse
  say: "start the hoover at 10.30 am unless Declan is home"
  now: "2027-04-12 09:00"
  reference:
    - triggers: [{trigger: time, at: "10:30:00"}]
      conditions: [{condition: not, conditions: [{condition: state, entity_id: person.declan, state: "home"}]}]
      actions: [{action: vacuum.start, entity_id: vacuum.dustin}]
  check:
    - at 10:35
    - person.declan = work; at 10:29
    - at 10:30 -> vacuum.dustin = cleaning

- id: blanket-if-cold
  rarely: true
  home: townhouse
  say: "At 10 pm put on the electric blanket, but only if the outside temperature is under 6 degrees"
  reference:
    - triggers: [{trigger: time, at: "22:00:00"}]
      conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 6}]
      actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]
  check:
    - at 22:05
    - sensor.outside_temperature = 4; at 21:59
    - at 22:00 -> switch.electric_blanket = on

- id: back-door-check
  rarely: true
  home: townhouse
  say: "Every night at 11, if the back door is still open, tell me."
  reference:
    - triggers: [{trigger: time, at: "23:00:00"}]
      conditions: [{condition: state, entity_id: binary_sensor.back_door, state: "on"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "The back door is open"}}]
  check:
    - at 23:05
    - at 22:00; binary_sensor.back_door = on; at 22:59
    - at 23:00 -> notifies person.niamh

- id: downstairs-off-townhouse
  rarely: true
  home: townhouse
  say: "At half past midnight turn off all the lights downstairs, unless babysitter mode is on"
  given: [input_boolean.babysitter_mode = on, light.hall = on, light.floor_lamp = on, light.island_pendant = on, light.loo = on, light.landing = on, light.porch = on]
  now: "2027-04-12 23:00"
  reference:
    - triggers: [{trigger: time, at: "00:30:00"}]
      conditions: [{condition: state, entity_id: input_boolean.babysitter_mode, state: "off"}]
      actions: [{action: light.turn_off, entity_id: [light.hall, light.sitting_room_ceiling, light.floor_lamp, light.alcove_lamp, light.kitchen_spots, light.island_pendant, light.utility, light.loo]}]
  check:
    - at 00:35
    - input_boolean.babysitter_mode = off; at 00:29
    - at 00:30 -> light.hall = off, light.floor_lamp = off, light.island_pendant = off, light.loo = off

- id: dinner-scene
  rarely: true
  home: townhouse
  say: "Activate the Dinner scene at 18:30 as long as somebody's home"
  reference:
    - triggers: [{trigger: time, at: "18:30:00"}]
      conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}]
      actions: [{action: scene.turn_on, entity_id: scene.dinner}]
  check:
    - person.niamh = away; person.aoife = away; at 18:29
    - at 18:30 -> runs scene.dinner
    - person.declan = away; person.cian = away; wait 25h

- id: never-villa
  rarely: true
  home: villa
  say: "The lounge heat pump should never be running while the bay window is open"
  given: [climate.lounge = heat]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bay_window, from: "off", to: "on"}, {trigger: state, entity_id: climate.lounge, from: "off"}], conditions: [{condition: state, entity_id: binary_sensor.bay_window, state: "on"}], actions: [{action: climate.turn_off, entity_id: climate.lounge}]}
  check:
    - binary_sensor.bay_window = on -> climate.lounge = off
    - wait 1m; climate.lounge = heat; wait 2s -> climate.lounge = off
    - binary_sensor.bay_window = off; climate.lounge = heat; wait 1m

- id: hasnt
  rarely: true
  home: villa
  now: "2027-04-12 20:00"
  say: "Every day, if the letterbox hasn't been opened by 4 pm, send me a message saying no post today"
  reference: {triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: template, value_template: "{{ states.binary_sensor.letterbox.last_changed < today_at() }}"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "No post today"}}]}
  check:
    - at tue 11:00; binary_sensor.letterbox = on; binary_sensor.letterbox = off
    - at tue 16:05
    - at wed 15:59
    - at wed 16:00 -> notifies person.hana "no post"

- id: two-states-villa
  rarely: true
  home: villa
  say: "Warn me when the nursery window is open and the oil heater is on"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.nursery_window, from: "off", to: "on"}, {trigger: state, entity_id: switch.oil_heater, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}, {condition: state, entity_id: switch.oil_heater, state: "on"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "Window open with the heater on"}}]}
  check:
    - binary_sensor.nursery_window = on
    - switch.oil_heater = on -> notifies person.hana
    - binary_sensor.nursery_window = off; switch.oil_heater = off; wait 1m; switch.oil_heater = on
    - binary_sensor.nursery_window = on -> notifies person.hana

- id: either-villa
  rarely: true
  home: villa
  say: "if the back door or the ranch slider opens while nobodys home sound the siren and alert us both"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.back_door, from: "off", to: "on"}, {trigger: state, entity_id: binary_sensor.ranch_slider, from: "off", to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: siren.turn_on, entity_id: siren.garage}, {action: notify.mobile_app_iphone_15, data: {message: "A door opened"}}, {action: notify.mobile_app_galaxy_s23, data: {message: "A door opened"}}]}
  check:
    - person.hana = away; binary_sensor.back_door = on; binary_sensor.back_door = off
    - person.callum = away
    - binary_sensor.back_door = on -> siren.garage = on, notifies person.hana, notifies person.callum
    - binary_sensor.back_door = off; siren.garage = off; wait 1m
    - binary_sensor.ranch_slider = on -> siren.garage = on, notifies person.hana, notifies person.callum

- id: school-days
  rarely: true
  home: villa
  now: "2027-04-15 06:00"
  say: "on weekdays at 7am turn on islas ceiling light but not if school holidays is on"
  reference: {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holidays, state: "off"}], actions: [{action: light.turn_on, entity_id: light.isla_ceiling}]}
  check:
    - at thu 06:59
    - at thu 07:00 -> light.isla_ceiling = on
    - light.isla_ceiling = off; input_boolean.school_holidays = on; at fri 07:05
    - input_boolean.school_holidays = off; at sat 07:05

- id: garage-check-villa
  rarely: true
  home: villa
  say: "At 10 each night, if the garage door's still open, would you close it and let Callum know?"
  reference: {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: cover.garage_door, state: "open"}], actions: [{action: cover.close_cover, entity_id: cover.garage_door}, {action: notify.mobile_app_galaxy_s23, data: {message: "The garage door was open"}}]}
  check:
    - at 22:05
    - cover.garage_door = open; at 21:59
    - at 22:00 -> cover.garage_door = closed, notifies person.callum
