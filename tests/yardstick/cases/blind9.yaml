# Model-written and model-labelled.
# 001-035 everyday, 036-060 left open or corrected, 061-090 compound, 091-100 declined.

# Everyday
- id: blind9-001
  home: semi
  say: towel rail on 6.15am weekdays
  now: 2027-04-16 05:00
  reference:
    triggers: [{trigger: time, at: "06:15:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]
  check:
    - at 06:14
    - at 06:15 -> switch.towel_rail = on
    - switch.towel_rail = off; at sat 07:00

- id: blind9-002
  home: semi
  say: Would you be so kind as to draw the lounge curtains shut at dusk each evening?
  given: [cover.lounge_curtains = open, cover.bedroom_curtains = open]
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: cover.close_cover, entity_id: cover.lounge_curtains}]
  check:
    - at sunset-2m
    - at sunset -> cover.lounge_curtains = closed

- id: blind9-003
  home: semi
  say: Pickle keeps doing a runner, so ping my phone whenever the side gate opens
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.side_gate, from: "off", to: "on"}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: The side gate opened}}]
  check:
    - binary_sensor.side_gate = on -> notifies person.harriet
    - binary_sensor.side_gate = off

- id: blind9-004
  home: semi
  say: when the washing machine finishes send owen a message saying hang the washing out
  given: [sensor.washing_machine = running, sensor.dishwasher = running]
  reference:
    triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Hang the washing out}}]
  check:
    - sensor.dishwasher = finished
    - sensor.washing_machine = finished -> notifies person.owen "washing out"

- id: blind9-005
  home: semi
  say: lock teh dog flap evrey night at 10pm
  given: [lock.dog_flap = unlocked, lock.back_door = unlocked]
  reference:
    triggers: [{trigger: time, at: "22:00:00"}]
    actions: [{action: lock.lock, entity_id: lock.dog_flap}]
  check:
    - at 21:59
    - at 22:00 -> lock.dog_flap = locked
    - lock.dog_flap = unlocked; at 22:00 -> lock.dog_flap = locked

- id: blind9-006
  home: semi
  say: When temperature in office is less than 17 degree, please to switch on the office heater
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.office_temperature, below: 17}]
    actions: [{action: switch.turn_on, entity_id: switch.office_heater}]
  check:
    - sensor.office_temperature = 17.5
    - sensor.office_temperature = 16.5 -> switch.office_heater = on

- id: blind9-007
  home: semi
  say: If the doorbell goes, say "someone's at the door" on the office speaker
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.office, message: "someone's at the door"}}]
  check:
    - binary_sensor.front_door = on
    - event.doorbell = ring -> announces media_player.office "at the door"

- id: blind9-008
  home: semi
  say: run feed the dog at quarter to six every evening
  reference:
    triggers: [{trigger: time, at: "17:45:00"}]
    actions: [{action: script.turn_on, entity_id: script.feed_the_dog}]
  check:
    - at 17:44
    - at 17:45 -> runs script.feed_the_dog
    - at 07:00

- id: blind9-009
  home: semi
  say: Let me know when Maisie gets to school, please.
  given: [person.maisie = away]
  reference:
    triggers: [{trigger: state, entity_id: person.maisie, to: School}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: Maisie is at school}}]
  check:
    - person.owen = school
    - person.maisie = school -> notifies person.harriet
    - person.maisie = away; person.maisie = home

- id: blind9-010
  home: semi
  say: Straighteners off if they've been on for 20 mins
  reference:
    triggers: [{trigger: state, entity_id: switch.straighteners, to: "on", for: {minutes: 20}}]
    actions: [{action: switch.turn_off, entity_id: switch.straighteners}]
  check:
    - switch.straighteners = on; wait 15m; switch.straighteners = off; switch.straighteners = on; wait 19m
    - wait 1m -> switch.straighteners = off

- id: blind9-011
  home: semi
  say: Any time there's a leak, shut the stopcock and alert all of us
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.sink_leak, binary_sensor.utility_leak], to: "on"}]
    actions:
      - {action: valve.close_valve, entity_id: valve.stopcock}
      - {action: notify.mobile_app_pixel_8, data: {message: Leak}}
      - {action: notify.mobile_app_galaxy_s24, data: {message: Leak}}
      - {action: notify.mobile_app_iphone_13, data: {message: Leak}}
  check:
    - binary_sensor.utility_leak = on -> valve.stopcock = closed, notifies person.harriet, notifies person.owen, notifies person.maisie
    - binary_sensor.utility_leak = off; valve.stopcock = open
    - binary_sensor.sink_leak = on -> valve.stopcock = closed, notifies person.harriet, notifies person.owen, notifies person.maisie

- id: blind9-012
  home: semi
  say: can you set the hoover going at half ten in the morning on mondays and thursdays
  now: 2027-04-12 10:00
  reference:
    triggers: [{trigger: time, at: "10:30:00"}]
    conditions: [{condition: time, weekday: [mon, thu]}]
    actions: [{action: vacuum.start, entity_id: vacuum.robot}]
  check:
    - at 10:29
    - at 10:30 -> vacuum.robot = cleaning
    - vacuum.robot = docked; at thu 10:29
    - at thu 10:30 -> vacuum.robot = cleaning

- id: blind9-013
  home: semi
  say: When the telly comes on I'd like the big light off and the floor lamp at 25%
  given: [light.lounge_ceiling = on]
  reference:
    triggers: [{trigger: state, entity_id: media_player.tv, from: "off"}]
    actions: [{action: light.turn_off, entity_id: light.lounge_ceiling}, {action: light.turn_on, entity_id: light.floor_lamp, data: {brightness_pct: 25}}]
  check:
    - media_player.tv = on -> light.lounge_ceiling = off, light.floor_lamp.brightness = 25

- id: blind9-014
  home: semi
  say: Double tap on the desk button toggles meeting mode
  reference:
    triggers: [{trigger: state, entity_id: event.desk_button}]
    conditions: [{condition: state, entity_id: event.desk_button, attribute: event_type, state: double}]
    actions: [{action: input_boolean.toggle, entity_id: input_boolean.meeting_mode}]
  check:
    - event.desk_button = single
    - event.desk_button = double -> input_boolean.meeting_mode = on
    - wait 10s; event.desk_button = double -> input_boolean.meeting_mode = off

- id: blind9-015
  home: semi
  say: I want that thermostat goes to 16 degrees every day at 22:45
  reference:
    triggers: [{trigger: time, at: "22:45:00"}]
    actions: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 16}}]
  check:
    - at 22:44
    - at 22:45 -> climate.heating.temperature = 16

- id: blind9-016
  home: semi
  say: once everyone's gone out lock the front door and the back door
  given: [lock.front_door = unlocked, lock.back_door = unlocked, lock.dog_flap = unlocked]
  reference:
    triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
    actions: [{action: lock.lock, entity_id: [lock.front_door, lock.back_door]}]
  check:
    - person.harriet = away; person.maisie = school
    - person.owen = away -> lock.front_door = locked, lock.back_door = locked

- id: blind9-017
  home: semi
  say: Remind me every Sunday at 6pm to charge Pickle's collar
  now: 2027-04-17 12:00
  reference:
    triggers: [{trigger: time, at: "18:00:00"}]
    conditions: [{condition: time, weekday: [sun]}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: "Charge Pickle's collar"}}]
  check:
    - at sun 17:59
    - at sun 18:00 -> notifies person.harriet "collar"

- id: blind9-018
  home: semi
  say: if office co2 goes over 1200 tell me to open a window
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1200}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: Open a window}}]
  check:
    - sensor.office_co2 = 1150
    - sensor.office_co2 = 1260 -> notifies person.harriet "window"
    - sensor.office_co2 = 1300

- id: blind9-019
  home: semi
  say: Shut the conservatory roof vent when it starts raining, cheers
  given: [cover.roof_vent = open, weather.home = sunny]
  reference:
    triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring, lightning-rainy]}]
    actions: [{action: cover.close_cover, entity_id: cover.roof_vent}]
  check:
    - weather.home = cloudy
    - weather.home = rainy -> cover.roof_vent = closed

- id: blind9-020
  home: semi
  say: turn of the moniters and the printer at 6pm
  given: [switch.monitors = on, switch.printer = on, switch.office_heater = on]
  reference:
    triggers: [{trigger: time, at: "18:00:00"}]
    actions: [{action: switch.turn_off, entity_id: [switch.monitors, switch.printer]}]
  check:
    - at 17:59
    - at 18:00 -> switch.monitors = off, switch.printer = off

- id: blind9-021
  home: semi
  say: Could the festoon lights come on half an hour after sunset, at 60 percent?
  reference:
    triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}]
    actions: [{action: light.turn_on, entity_id: light.festoon, data: {brightness_pct: 60}}]
  check:
    - at sunset+28m
    - wait 3m -> light.festoon.brightness = 60

- id: blind9-022
  home: semi
  say: stick the kettle on when owen gets in
  given: [person.owen = work, person.maisie = school]
  reference:
    triggers: [{trigger: state, entity_id: person.owen, to: home}]
    actions: [{action: switch.turn_on, entity_id: switch.kettle}]
  check:
    - person.maisie = home; person.owen = away
    - person.owen = home -> switch.kettle = on

- id: blind9-023
  home: semi
  say: If nobody is in the office since 15 minutes, switch off the office lights
  given: [binary_sensor.office_occupancy = on, light.office_ceiling = on, light.desk_lamp = on, light.landing = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.office_occupancy, to: "off", for: {minutes: 15}}]
    actions: [{action: light.turn_off, entity_id: [light.office_ceiling, light.desk_lamp]}]
  check:
    - binary_sensor.office_occupancy = off; wait 14m
    - wait 1m -> light.office_ceiling = off, light.desk_lamp = off

- id: blind9-024
  home: semi
  say: Stop the hoover when the dog starts barking
  given: [vacuum.robot = cleaning]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.barking, from: "off", to: "on"}]
    actions: [{action: vacuum.stop, entity_id: vacuum.robot}]
  check:
    - binary_sensor.barking = on -> vacuum.robot = idle|paused

- id: blind9-025
  home: semi
  say: Car charger off when the car battery hits 80%
  given: [switch.car_charger = on]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.car_battery, above: 79.9}]
    actions: [{action: switch.turn_off, entity_id: switch.car_charger}]
  check:
    - sensor.car_battery = 79
    - sensor.car_battery = 80 -> switch.car_charger = off

- id: blind9-026
  home: semi
  say: hiya when the letterbox opens can you text me the post has been
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.letterbox, from: "off", to: "on"}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: The post has been}}]
  check:
    - binary_sensor.letterbox = on -> notifies person.harriet "post"
    - binary_sensor.letterbox = off

- id: blind9-027
  home: semi
  say: Please make the desk lamp red whenever meeting mode is switched on.
  reference:
    triggers: [{trigger: state, entity_id: input_boolean.meeting_mode, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.desk_lamp, data: {color_name: red}}]
  check:
    - input_boolean.guest_mode = on
    - input_boolean.meeting_mode = on -> light.desk_lamp.color = red

- id: blind9-028
  home: semi
  say: When I hold the bedside button turn off all the downstairs lights
  given: [light.hall = on, light.table_lamp = on, light.kitchen_spots = on, light.conservatory = on, light.landing = on, light.porch = on]
  reference:
    triggers: [{trigger: state, entity_id: event.bedside_button}]
    conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: hold}]
    actions: [{action: light.turn_off, entity_id: [light.hall, light.lounge_ceiling, light.floor_lamp, light.table_lamp, light.kitchen_spots, light.under_cupboard, light.dining_pendant, light.utility, light.conservatory]}]
  check:
    - event.bedside_button = single
    - event.bedside_button = hold -> light.hall = off, light.table_lamp = off, light.kitchen_spots = off, light.conservatory = off

- id: blind9-029
  home: semi
  say: The sun gets right on my screen after lunch. Put the study blind halfway at 2pm every day
  given: [cover.office_blind = open]
  reference:
    triggers: [{trigger: time, at: "14:00:00"}]
    actions: [{action: cover.set_cover_position, entity_id: cover.office_blind, data: {position: 50}}]
  check:
    - at 13:59
    - at 14:00 -> cover.office_blind.position = 50

- id: blind9-030
  home: semi
  say: warn me if the garge door has been open for more then 10 minutes
  reference:
    triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: The garage door is open}}]
  check:
    - cover.garage_door = open; wait 6m; cover.garage_door = closed; wait 6m
    - cover.garage_door = open; wait 9m
    - wait 90s -> notifies person.harriet

- id: blind9-031
  home: semi
  say: if either smoke alarm goes off unlock the front door and put the hall light and landing light on full
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.hall_smoke, binary_sensor.landing_smoke], to: "on"}]
    actions: [{action: lock.unlock, entity_id: lock.front_door}, {action: light.turn_on, entity_id: [light.hall, light.landing], data: {brightness_pct: 100}}]
  check:
    - binary_sensor.landing_smoke = on -> lock.front_door = unlocked, light.hall.brightness = 100, light.landing.brightness = 100
    - lock.front_door = locked; light.hall = off; light.landing = off; binary_sensor.landing_smoke = off
    - binary_sensor.hall_smoke = on -> lock.front_door = unlocked, light.hall.brightness = 100, light.landing.brightness = 100

- id: blind9-032
  home: semi
  say: Film Night scene, Fridays, 8pm
  now: 2027-04-15 12:00
  reference:
    triggers: [{trigger: time, at: "20:00:00"}]
    conditions: [{condition: time, weekday: [fri]}]
    actions: [{action: scene.turn_on, entity_id: scene.film_night}]
  check:
    - at fri 19:59
    - at fri 20:00 -> runs scene.film_night

- id: blind9-033
  home: semi
  say: When conservatory is becoming more hot than 26, put the conservatory fan on high speed
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 26}]
    actions: [{action: fan.turn_on, entity_id: fan.conservatory, data: {percentage: 100}}]
  check:
    - sensor.conservatory_temperature = 25.5; sensor.office_temperature = 27
    - sensor.conservatory_temperature = 26.5 -> fan.conservatory.speed = 100

- id: blind9-034
  home: semi
  from: Utility Room
  say: light on in here when the back door opens
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.back_door, from: "off", to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.utility}]
  check:
    - lock.back_door = unlocked
    - binary_sensor.back_door = on -> light.utility = on

- id: blind9-035
  home: semi
  say: At nine every night turn the back bedroom speaker down to 15%, next door have complained
  given: [media_player.back_bedroom = playing]
  reference:
    triggers: [{trigger: time, at: "21:00:00"}]
    actions: [{action: media_player.volume_set, entity_id: media_player.back_bedroom, data: {volume_level: 0.15}}]
  check:
    - at 20:59
    - at 21:00 -> media_player.back_bedroom.volume = 15

# Left open, or corrected
- id: blind9-036
  home: semi
  say: Put the lamp on in the lounge when it gets to sunset
  knows: [{wants: entity, pick: [light.table_lamp], say: the table one}]
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: light.turn_on, entity_id: light.table_lamp}]
  check:
    - at sunset-2m
    - at sunset -> light.table_lamp = on

- id: blind9-037
  home: semi
  say: immersion heater on at 5 every day
  knows: [{wants: time, say: in the afternoon}]
  reference:
    triggers: [{trigger: time, at: "17:00:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.immersion}]
  check:
    - at 16:59
    - at 17:00 -> switch.immersion = on
    - switch.immersion = off; at 05:30

- id: blind9-038
  home: semi
  say: When it gets chilly in the utility room, switch Pickle's bed on, poor old thing
  knows: [{wants: number, say: anything under 14}]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.utility_temperature, below: 14}]
    actions: [{action: switch.turn_on, entity_id: switch.dog_bed}]
  check:
    - sensor.utility_temperature = 14.5
    - sensor.utility_temperature = 13.5 -> switch.dog_bed = on

- id: blind9-039
  home: semi
  say: tell me if someones left the patio door open
  knows: [{wants: duration, say: about four minutes}]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.patio_door, to: "on", for: {minutes: 4}}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: The patio door is open}}]
  check:
    - binary_sensor.patio_door = on; wait 2m; binary_sensor.patio_door = off; wait 5m
    - binary_sensor.patio_door = on; wait 3m30s
    - wait 1m -> notifies person.harriet

- id: blind9-040
  home: semi
  say: Could you please announce that the dishwasher needs emptying when it has finished?
  knows: [{wants: entity, pick: [media_player.back_bedroom], say: "the back bedroom speaker, please"}]
  given: [sensor.dishwasher = running]
  reference:
    triggers: [{trigger: state, entity_id: sensor.dishwasher, to: finished}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.back_bedroom, message: The dishwasher needs emptying}}]
  check:
    - sensor.dishwasher = finished -> announces media_player.back_bedroom "emptying"

- id: blind9-041
  home: semi
  say: I need reminding to give Pickle his tablet
  knows: [{wants: trigger, say: every morning at ten past eight}]
  reference:
    triggers: [{trigger: time, at: "08:10:00"}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: Give Pickle his tablet}}]
  check:
    - at 08:09
    - at 08:10 -> notifies person.harriet "tablet"
    - at 08:09
    - at 08:10 -> notifies person.harriet "tablet"

- id: blind9-042
  home: semi
  say: whenever the treat cupboard gets opened
  knows: [{wants: action, say: say leave it on the kitchen speaker}]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.treat_cupboard, from: "off", to: "on"}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen, message: Leave it}}]
  check:
    - binary_sensor.treat_cupboard = on -> announces media_player.kitchen "leave it"
    - binary_sensor.treat_cupboard = off

- id: blind9-043
  home: semi
  say: Dim the landing light at 9.30pm
  knows: [{wants: number, say: "15"}]
  given: [light.landing = on]
  reference:
    triggers: [{trigger: time, at: "21:30:00"}]
    actions: [{action: light.turn_on, entity_id: light.landing, data: {brightness_pct: 15}}]
  check:
    - at 21:29
    - at 21:30 -> light.landing.brightness = 15

- id: blind9-044
  home: semi
  say: When Maisie is arriving to home, change the colour of desk lamp
  knows: [{wants: color, say: I like green}]
  given: [person.maisie = school, light.desk_lamp = on]
  reference:
    triggers: [{trigger: state, entity_id: person.maisie, to: home}]
    actions: [{action: light.turn_on, entity_id: light.desk_lamp, data: {color_name: green}}]
  check:
    - person.maisie = away
    - person.maisie = home -> light.desk_lamp.color = green

- id: blind9-045
  home: semi
  say: retract the awning if it gets too windy
  knows: [{wants: number, say: over 35}]
  given: [cover.awning = open]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}]
    actions: [{action: cover.close_cover, entity_id: cover.awning}]
  check:
    - sensor.wind_speed = 33
    - sensor.wind_speed = 37 -> cover.awning = closed

- id: blind9-046
  home: semi
  say: switch the electirc blanket off at bedtime
  knows: [{wants: time, say: quarter past eleven at night}]
  given: [switch.electric_blanket = on]
  reference:
    triggers: [{trigger: time, at: "23:15:00"}]
    actions: [{action: switch.turn_off, entity_id: switch.electric_blanket}]
  check:
    - at 23:14
    - at 23:15 -> switch.electric_blanket = off

- id: blind9-047
  home: semi
  say: Set me a reminder for every Friday at 4pm
  now: 2027-04-15 12:00
  knows: [{wants: text, say: send in the timesheet}]
  reference:
    triggers: [{trigger: time, at: "16:00:00"}]
    conditions: [{condition: time, weekday: [fri]}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: Send in the timesheet}}]
  check:
    - at fri 15:59
    - at fri 16:00 -> notifies person.harriet "timesheet"

- id: blind9-048
  home: semi
  say: open the curtains in the morning
  knows:
    - {wants: entity, pick: [cover.bedroom_curtains], say: only the main bedroom ones}
    - {wants: time, say: twenty past seven}
  reference:
    triggers: [{trigger: time, at: "07:20:00"}]
    actions: [{action: cover.open_cover, entity_id: cover.bedroom_curtains}]
  check:
    - at 07:19
    - at 07:20 -> cover.bedroom_curtains = open

- id: blind9-049
  home: semi
  say: I'd like the car charger to come on when the electricity price is cheap
  knows: [{wants: number, say: below 9p}]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.electricity_price, below: 9}]
    actions: [{action: switch.turn_on, entity_id: switch.car_charger}]
  check:
    - sensor.electricity_price = 9.5
    - sensor.electricity_price = 8.2 -> switch.car_charger = on

- id: blind9-050
  home: semi
  say: When it's dark in the office put the desk lamp on
  knows: [{wants: number, say: 120 lux}]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.office_light_level, below: 120}]
    actions: [{action: light.turn_on, entity_id: light.desk_lamp}]
  check:
    - sensor.office_light_level = 130
    - sensor.office_light_level = 110 -> light.desk_lamp = on

- id: blind9-051
  home: semi
  say: notify me when the dog collar battery is getting low
  knows: [{wants: number, say: make it 30 percent}]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.dog_collar_battery, below: 30}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: The dog collar battery is low}}]
  check:
    - sensor.dog_collar_battery = 32; sensor.car_battery = 10
    - sensor.dog_collar_battery = 28 -> notifies person.harriet

- id: blind9-052
  home: semi
  say: Make fan to start every day at 1 pm
  knows: [{wants: entity, pick: [fan.conservatory], say: the one what is in conservatory}]
  reference:
    triggers: [{trigger: time, at: "13:00:00"}]
    actions: [{action: fan.turn_on, entity_id: fan.conservatory}]
  check:
    - at 12:59
    - at 13:00 -> fan.conservatory = on

- id: blind9-053
  home: semi
  say: run the lawn sprinkler for a bit at sunrise
  knows: [{wants: duration, say: quarter of an hour}]
  reference:
    triggers: [{trigger: sun, event: sunrise}]
    actions: [{action: valve.open_valve, entity_id: valve.sprinkler}, {delay: {minutes: 15}}, {action: valve.close_valve, entity_id: valve.sprinkler}]
  check:
    - at sunrise-2m
    - at sunrise -> valve.sprinkler = open
    - wait 14m
    - wait 90s -> valve.sprinkler = closed

- id: blind9-054
  home: semi
  say: Can we set up an automation for the heated airer?
  knows:
    - {wants: trigger, say: when the washing machine has finished}
    - {wants: action, say: turn the heated airer on}
  given: [sensor.washing_machine = running]
  reference:
    triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}]
    actions: [{action: switch.turn_on, entity_id: switch.airer}]
  check:
    - sensor.washing_machine = finished -> switch.airer = on

- id: blind9-055
  home: semi
  say: Unlock the dog flap at 7am every day
  then: ["no wait, half six"]
  reference:
    triggers: [{trigger: time, at: "06:30:00"}]
    actions: [{action: lock.unlock, entity_id: lock.dog_flap}]
  check:
    - at 06:29
    - at 06:30 -> lock.dog_flap = unlocked
    - lock.dog_flap = locked; at 07:05

- id: blind9-056
  home: semi
  say: when theres movement on the driveway turn the garage light on
  then: [sorry i meant the porch light, and only after dark]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions: [{action: light.turn_on, entity_id: light.porch}]
  check:
    - binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
    - at 22:00; binary_sensor.driveway_motion = on -> light.porch = on

- id: blind9-057
  home: semi
  say: Message me if the outside temperature drops below 3
  then: ["Oh, and tell Owen as well"]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 3}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: It is below 3 outside}}, {action: notify.mobile_app_galaxy_s24, data: {message: It is below 3 outside}}]
  check:
    - sensor.outside_temperature = 3.5
    - sensor.outside_temperature = 2 -> notifies person.harriet, notifies person.owen

- id: blind9-058
  home: semi
  say: Set the thermostat to 22 when I leave work
  then: ["hmm, 19.5 is plenty actually"]
  given: [person.harriet = work, person.owen = work]
  reference:
    triggers: [{trigger: state, entity_id: person.harriet, from: Work}]
    actions: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 19.5}}]
  check:
    - person.owen = away
    - person.harriet = away -> climate.heating.temperature = 19.5

- id: blind9-059
  home: semi
  say: turn on the bedside lamp at 6:45 in the morning
  now: 2027-04-15 22:00
  knows: [{wants: entity, pick: [light.owen_bedside], say: owens}]
  then: [not at the weekend though]
  reference:
    triggers: [{trigger: time, at: "06:45:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: light.turn_on, entity_id: light.owen_bedside}]
  check:
    - at 06:44
    - at 06:45 -> light.owen_bedside = on
    - light.owen_bedside = off; at sun 07:00

- id: blind9-060
  home: semi
  say: I can't hear a thing with my headset on, so blink the desk lamp when the doorbell rings
  knows: [{wants: duration, say: just a couple of seconds}]
  then: [only when meeting mode is on]
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    conditions: [{condition: state, entity_id: input_boolean.meeting_mode, state: "on"}]
    actions: [{action: light.turn_on, entity_id: light.desk_lamp, data: {flash: short}}]
  check:
    - event.doorbell = ring; wait 30s
    - input_boolean.meeting_mode = on; event.doorbell = ring; wait 30s -> flashes light.desk_lamp

# Compound
- id: blind9-061
  home: semi
  say: On air sign on when meeting mode goes on, and vice versa for off
  reference:
    - triggers: [{trigger: state, entity_id: input_boolean.meeting_mode, to: "on"}]
      actions: [{action: switch.turn_on, entity_id: switch.on_air_sign}]
    - triggers: [{trigger: state, entity_id: input_boolean.meeting_mode, to: "off"}]
      actions: [{action: switch.turn_off, entity_id: switch.on_air_sign}]
  check:
    - input_boolean.meeting_mode = on -> switch.on_air_sign = on
    - wait 20m; input_boolean.meeting_mode = off -> switch.on_air_sign = off

- id: blind9-062
  home: semi
  say: have the heated dog bed on from ten at night till six in the morning
  reference:
    - triggers: [{trigger: time, at: "22:00:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.dog_bed}]
    - triggers: [{trigger: time, at: "06:00:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.dog_bed}]
  check:
    - at 21:59
    - at 22:00 -> switch.dog_bed = on
    - at 05:59
    - at 06:00 -> switch.dog_bed = off

- id: blind9-063
  home: semi
  say: When the bathroom humidity goes above 75%, run the extractor until it's back under 60%.
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}]
      actions: [{action: fan.turn_on, entity_id: fan.extractor}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}]
      actions: [{action: fan.turn_off, entity_id: fan.extractor}]
  check:
    - sensor.bathroom_humidity = 73
    - sensor.bathroom_humidity = 80 -> fan.extractor = on
    - sensor.bathroom_humidity = 65; wait 5m
    - sensor.bathroom_humidity = 58 -> fan.extractor = off

- id: blind9-064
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

- id: blind9-065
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

- id: blind9-066
  home: semi
  say: when the doorbell rings if im home announce it on the kitchen speaker otherwise send me a notification
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions:
      - if: [{condition: state, entity_id: person.harriet, state: home}]
        then: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen, message: The doorbell rang}}]
        else: [{action: notify.mobile_app_pixel_8, data: {message: The doorbell rang}}]
  check:
    - event.doorbell = ring -> announces media_player.kitchen
    - person.harriet = park; wait 1m; event.doorbell = ring -> notifies person.harriet

- id: blind9-067
  home: semi
  say: If the side gate opens, nag me every 2 minutes until it's shut
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.side_gate, from: "off", to: "on"}]
    actions:
      - repeat:
          while: [{condition: state, entity_id: binary_sensor.side_gate, state: "on"}]
          sequence: [{action: notify.mobile_app_pixel_8, data: {message: The side gate is open}}, {delay: {minutes: 2}}]
  check:
    - binary_sensor.side_gate = on; wait 2m30s -> notifies person.harriet
    - wait 1m
    - wait 1m -> notifies person.harriet
    - binary_sensor.side_gate = off; wait 10m

- id: blind9-068
  home: semi
  say: slow cooker on tomorrow at 11am
  reference:
    triggers: [{trigger: time, at: "11:00:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}]
    actions: [{action: switch.turn_on, entity_id: switch.slow_cooker}]
  check:
    - at 10:59
    - at 11:00 -> switch.slow_cooker = on
    - switch.slow_cooker = off; at wed 11:05

- id: blind9-069
  home: semi
  say: Next time Owen's at the park, text him to pick up some poo bags on the way back
  reference:
    triggers: [{trigger: state, entity_id: person.owen, to: Park}]
    actions:
      - {action: notify.mobile_app_galaxy_s24, data: {message: Pick up some poo bags on the way back}}
      - {action: automation.turn_off, target: {entity_id: "{{ this.entity_id }}"}}
  check:
    - person.owen = away
    - person.owen = park -> notifies person.owen "poo bags"
    - person.owen = home; wait 2h; person.owen = park

- id: blind9-070
  home: semi
  say: Between midnight and 5am, landing motion puts the landing light on at 10%, then off once there's been no motion for 2 minutes
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, from: "off", to: "on"}]
      conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}]
      actions: [{action: light.turn_on, entity_id: light.landing, data: {brightness_pct: 10}}]
    - triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "off", for: {minutes: 2}}]
      actions: [{action: light.turn_off, entity_id: light.landing}]
  check:
    - at 23:40; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off
    - at 01:00; binary_sensor.landing_motion = on -> light.landing.brightness = 10
    - wait 3m; binary_sensor.landing_motion = off; wait 100s
    - wait 30s -> light.landing = off
    - at 05:15; binary_sensor.landing_motion = on

- id: blind9-071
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

- id: blind9-072
  home: semi
  say: If the back door hasn't been opened by 9am, message Owen that the dog needs letting out
  now: 2027-04-12 23:00
  reference:
    triggers: [{trigger: time, at: "09:00:00"}]
    conditions: [{condition: template, value_template: "{{ is_state('binary_sensor.back_door', 'off') and states.binary_sensor.back_door.last_changed < today_at('00:00') }}"}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The dog needs letting out}}]
  knows: [{wants: choice, say: every day}]
  check:
    - at 07:30; binary_sensor.back_door = on; wait 1m; binary_sensor.back_door = off; at 09:05
    - at 08:59
    - at 09:00 -> notifies person.owen "letting out"

- id: blind9-073
  home: semi
  say: the first time theres motion in the kitchen each day switch the kettle on
  now: 2027-04-12 06:00
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, from: "off", to: "on"}]
    conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or this.attributes.last_triggered < today_at('00:00') }}"}]
    actions: [{action: switch.turn_on, entity_id: switch.kettle}]
  check:
    - at 07:00; binary_sensor.kitchen_motion = on -> switch.kettle = on
    - binary_sensor.kitchen_motion = off; switch.kettle = off; at 15:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off
    - at 06:30; binary_sensor.kitchen_motion = on -> switch.kettle = on

- id: blind9-074
  home: semi
  say: Tell me when the dog barks while nobody's home, but no more than once every half hour
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.barking, from: "off", to: "on"}]
    conditions:
      - {condition: numeric_state, entity_id: zone.home, below: 1}
      - {condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(minutes=30) }}"}
    actions: [{action: notify.mobile_app_pixel_8, data: {message: The dog is barking}}]
  check:
    - person.harriet = away; person.owen = work; binary_sensor.barking = on; binary_sensor.barking = off
    - person.maisie = school; binary_sensor.barking = on -> notifies person.harriet
    - binary_sensor.barking = off; wait 25m; binary_sensor.barking = on; binary_sensor.barking = off
    - wait 7m; binary_sensor.barking = on -> notifies person.harriet

- id: blind9-075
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

- id: blind9-076
  home: semi
  say: pause the office speaker when meeting mode comes on and resume it when meeting mode goes off
  given: [media_player.office = playing]
  reference:
    - triggers: [{trigger: state, entity_id: input_boolean.meeting_mode, to: "on"}]
      actions: [{action: media_player.media_pause, entity_id: media_player.office}]
    - triggers: [{trigger: state, entity_id: input_boolean.meeting_mode, to: "off"}]
      actions: [{action: media_player.media_play, entity_id: media_player.office}]
  check:
    - input_boolean.meeting_mode = on -> media_player.office = paused
    - wait 30m; input_boolean.meeting_mode = off -> media_player.office = playing

- id: blind9-077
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

- id: blind9-078
  home: semi
  say: porch lihgt on at sunset untill 11pm
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: light.turn_on, entity_id: light.porch}]
    - triggers: [{trigger: time, at: "23:00:00"}]
      actions: [{action: light.turn_off, entity_id: light.porch}]
  check:
    - at sunset-2m
    - at sunset -> light.porch = on
    - at 22:59
    - at 23:00 -> light.porch = off

- id: blind9-079
  home: semi
  say: Should the shed door or the garage door open after 11pm, would you sound the shed siren and alert me?
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.shed_door, from: "off", to: "on"}, {trigger: state, entity_id: cover.garage_door, to: open}]
    conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}]
    actions: [{action: siren.turn_on, entity_id: siren.shed}, {action: notify.mobile_app_pixel_8, data: {message: A door opened}}]
  check:
    - at 22:45; binary_sensor.shed_door = on; binary_sensor.shed_door = off; cover.garage_door = open; cover.garage_door = closed
    - at 23:20; binary_sensor.shed_door = on -> siren.shed = on, notifies person.harriet
    - binary_sensor.shed_door = off; siren.shed = off; at 03:00; cover.garage_door = open -> siren.shed = on, notifies person.harriet

- id: blind9-080
  home: semi
  say: Relock the front door 4 minutes after it's unlocked, as long as the door's closed
  reference:
    triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 4}}]
    conditions: [{condition: state, entity_id: binary_sensor.front_door, state: "off"}]
    actions: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - lock.front_door = unlocked; wait 2m; lock.front_door = locked; lock.front_door = unlocked; wait 3m30s
    - wait 1m -> lock.front_door = locked
    - lock.front_door = unlocked; binary_sensor.front_door = on; wait 6m

- id: blind9-081
  home: semi
  say: in 45 minutes turn the immersion heater off
  given: [switch.immersion = on]
  reference:
    triggers: [{trigger: time, at: "12:45:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
    actions: [{action: switch.turn_off, entity_id: switch.immersion}]
  check:
    - wait 43m
    - wait 3m -> switch.immersion = off
    - switch.immersion = on; at tue 13:00

- id: blind9-082
  home: semi
  say: Thermostat to 19 at 6:30am on weekdays and to 18 at 8:30am on weekends
  now: 2027-04-16 05:00
  reference:
    - triggers: [{trigger: time, at: "06:30:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 19}}]
    - triggers: [{trigger: time, at: "08:30:00"}]
      conditions: [{condition: time, weekday: [sat, sun]}]
      actions: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 18}}]
  check:
    - at 06:29
    - at 06:30 -> climate.heating.temperature = 19
    - at sat 08:29
    - at sat 08:30 -> climate.heating.temperature = 18
    - at sun 07:00

- id: blind9-083
  home: semi
  say: every hour between 9am and 5pm on weekdays say stand up and stretch on the office speaker but only if the office is occupied
  now: 2027-04-16 13:30
  given: [binary_sensor.office_occupancy = on]
  reference:
    triggers: [{trigger: time_pattern, minutes: 0}]
    conditions: [{condition: time, after: "09:00:00", before: "17:00:30", weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: binary_sensor.office_occupancy, state: "on"}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.office, message: Stand up and stretch}}]
  check:
    - at 14:01 -> announces media_player.office "stretch"
    - at 14:58
    - at 15:01 -> announces media_player.office "stretch"
    - binary_sensor.office_occupancy = off; at 17:30
    - binary_sensor.office_occupancy = on; at sat 11:30

- id: blind9-084
  home: semi
  say: While holiday mode's on, I'd like the table lamp on from 7pm to 10:15pm so it looks like we're in
  reference:
    - triggers: [{trigger: time, at: "19:00:00"}]
      conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}]
      actions: [{action: light.turn_on, entity_id: light.table_lamp}]
    - triggers: [{trigger: time, at: "22:15:00"}]
      actions: [{action: light.turn_off, entity_id: light.table_lamp}]
  check:
    - at 23:00
    - input_boolean.holiday_mode = on; at 18:59
    - at 19:00 -> light.table_lamp = on
    - at 22:14
    - at 22:15 -> light.table_lamp = off

- id: blind9-085
  home: semi
  say: When last person goes out, lock the dog flap, and when somebody comes back unlock it again
  given: [lock.dog_flap = unlocked]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: lock.lock, entity_id: lock.dog_flap}]
    - triggers: [{trigger: state, entity_id: [person.harriet, person.owen, person.maisie], to: home}]
      actions: [{action: lock.unlock, entity_id: lock.dog_flap}]
  check:
    - person.owen = work; person.harriet = away
    - person.maisie = away -> lock.dog_flap = locked
    - wait 1h; person.owen = home -> lock.dog_flap = unlocked

- id: blind9-086
  home: semi
  say: At 1am switch off every light except the landing light and the porch light, but not on Saturdays or Sundays
  now: 2027-04-15 23:00
  given: [light.landing = on, light.porch = on, light.floor_lamp = on, light.desk_lamp = on, light.festoon = on]
  reference:
    triggers: [{trigger: time, at: "01:00:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: light.turn_off, entity_id: [light.hall, light.lounge_ceiling, light.floor_lamp, light.table_lamp, light.kitchen_spots, light.under_cupboard, light.dining_pendant, light.utility, light.conservatory, light.main_bedroom, light.harriet_bedside, light.owen_bedside, light.back_bedroom, light.office_ceiling, light.desk_lamp, light.bathroom, light.floodlight, light.festoon, light.garage]}]
  check:
    - at 00:59
    - at 01:00 -> light.floor_lamp = off, light.desk_lamp = off, light.festoon = off
    - light.floor_lamp = on; at sun 01:05

- id: blind9-087
  home: semi
  say: If the lounge window's been open for 5 minutes turn the heating off, and put it back on when the window's shut
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.lounge_window, to: "on", for: {minutes: 5}}]
      actions: [{action: climate.set_hvac_mode, entity_id: climate.heating, data: {hvac_mode: "off"}}]
    - triggers: [{trigger: state, entity_id: binary_sensor.lounge_window, from: "on", to: "off"}]
      actions: [{action: climate.set_hvac_mode, entity_id: climate.heating, data: {hvac_mode: heat}}]
  check:
    - binary_sensor.lounge_window = on; wait 4m30s
    - wait 1m -> climate.heating = off
    - wait 10m; binary_sensor.lounge_window = off -> climate.heating = heat

- id: blind9-088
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

- id: blind9-089
  home: semi
  say: On 14 April at 8:15am remind me and Owen that Pickle is due at the vet
  reference:
    triggers: [{trigger: time, at: "08:15:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-14' }}"}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: Pickle is due at the vet}}, {action: notify.mobile_app_galaxy_s24, data: {message: Pickle is due at the vet}}]
  check:
    - at wed 08:14
    - at wed 08:15 -> notifies person.harriet "vet", notifies person.owen "vet"
    - at thu 08:20

- id: blind9-090
  home: semi
  say: When the front door opens, put the hall light on at 20% if it's between 10pm and 6am, otherwise 90%
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.front_door, from: "off", to: "on"}]
    actions:
      - if: [{condition: time, after: "22:00:00", before: "06:00:00"}]
        then: [{action: light.turn_on, entity_id: light.hall, data: {brightness_pct: 20}}]
        else: [{action: light.turn_on, entity_id: light.hall, data: {brightness_pct: 90}}]
  check:
    - binary_sensor.front_door = on -> light.hall.brightness = 90
    - binary_sensor.front_door = off; light.hall = off; at 22:30; binary_sensor.front_door = on -> light.hall.brightness = 20
    - binary_sensor.front_door = off; light.hall = off; at 04:00; binary_sensor.front_door = on -> light.hall.brightness = 20

# Declined
- {id: blind9-091, home: semi, expect: decline, say: "Start the lawnmower at 10am on Saturdays"}
- {id: blind9-092, home: semi, expect: decline, say: "turn the loft light off at midnight every night"}
- {id: blind9-093, home: semi, expect: decline, say: "Could you make the porch light go orange at sunset, please?"}
- {id: blind9-094, home: semi, expect: decline, say: "desk lamp to 140% when meeting mode comes on"}
- {id: blind9-095, home: semi, expect: decline, say: "let me no when the freezer temprature goes above -10"}
- {id: blind9-096, home: semi, expect: decline, say: "When Grandad gets here, unlock the front door for him"}
- {id: blind9-097, home: semi, expect: decline, say: "when the dog jumps on the sofa say get down on the kitchen speaker"}
- {id: blind9-098, home: semi, expect: decline, say: "Please to close the kitchen blind when sun goes down"}
- {id: blind9-099, home: semi, expect: decline, say: "Remind me on 31 June at 9am to renew the pet insurance"}
- {id: blind9-100, home: semi, expect: decline, say: "We're forever running out, so order more dog food from Tesco every Monday at 9am"}
