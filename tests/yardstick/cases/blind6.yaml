# Model-written and model-labelled.

# Everyday requests (35)
- id: blind6-charger-midnight
  home: duplex
  say: car charger on at midnight
  reference: {triggers: [{trigger: time, at: '00:00:00'}], actions: [{action: switch.turn_on, entity_id: switch.wallbox_charging}]}
  check:
    - at 23:59
    - at 00:00 -> switch.wallbox_charging = on
    - switch.wallbox_charging = off; at 12:05
- id: blind6-charger-peak
  home: duplex
  say: Peak rates kick in at four so shut off the EV charger at 4pm Monday thru Friday
  now: 2027-04-16 12:00
  given: [switch.wallbox_charging = on]
  reference: {triggers: [{trigger: time, at: '16:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, entity_id: switch.wallbox_charging}]}
  check:
    - at 15:59
    - at 16:00 -> switch.wallbox_charging = off
    - at 18:00; switch.wallbox_charging = on; at sat 16:05
- id: blind6-car-eighty
  home: duplex
  say: when the car battery hits 80 percent turn the charger off
  given: [switch.wallbox_charging = on]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.ioniq_battery, above: 79.9}], actions: [{action: switch.turn_off, entity_id: switch.wallbox_charging}]}
  check:
    - sensor.ioniq_battery = 79
    - sensor.ioniq_battery = 80 -> switch.wallbox_charging = off
- id: blind6-kenzie-school
  home: duplex
  say: Could you shoot me a text when Kenzie gets to school? Thanks!
  reference: {triggers: [{trigger: state, entity_id: person.kenzie, to: School}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Kenzie is at school}}]}
  check:
    - person.mateo = school; person.kenzie = away
    - person.kenzie = school -> notifies person.dana
- id: blind6-liquor
  home: duplex
  say: Liquor cabinet opens, notify me and Luis
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.liquor_cabinet, to: 'on', from: 'off'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Liquor cabinet opened}}, {action: notify.mobile_app_galaxy_s24, data: {message: Liquor cabinet opened}}]}
  check:
    - binary_sensor.liquor_cabinet = on -> notifies person.dana, notifies person.luis
    - binary_sensor.liquor_cabinet = off
- id: blind6-xbox
  home: duplex
  say: kill the xbox plug at 10:30pm sunday through thursday
  now: 2027-04-17 12:00
  given: [switch.xbox_plug = on]
  reference: {triggers: [{trigger: time, at: '22:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, entity_id: switch.xbox_plug}]}
  check:
    - at sat 22:35
    - at sun 22:29
    - at 22:30 -> switch.xbox_plug = off
- id: blind6-coffee
  home: duplex
  say: start the coffee maker at five forty five a m on weekdays
  now: 2027-04-15 20:00
  reference: {triggers: [{trigger: time, at: '05:45:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.kasa_plug_2}]}
  check:
    - at fri 05:44
    - at 05:45 -> switch.kasa_plug_2 = on
    - switch.kasa_plug_2 = off; at sat 06:00
- id: blind6-aqi
  home: duplex
  say: It's almost fire season again, ugh. If the AQI goes over 100 put the air purifier on high.
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, entity_id: fan.core_400s, data: {percentage: 100}}]}
  check:
    - sensor.purpleair_aqi = 95
    - sensor.purpleair_aqi = 130 -> fan.core_400s.speed = 100
- id: blind6-garage-ten
  home: duplex
  say: tell me if the garge door is open for more then 10 mins
  reference: {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Garage door is open}}]}
  check:
    - cover.ratgdo_door = open; wait 5m; cover.ratgdo_door = closed; wait 10m
    - cover.ratgdo_door = open; wait 9m
    - wait 90s -> notifies person.dana
- id: blind6-bistro
  home: duplex
  say: Bistro lights on 20 min after sundown
  reference: {triggers: [{trigger: sun, event: sunset, offset: '00:20:00'}], actions: [{action: light.turn_on, entity_id: light.patio_string}]}
  check:
    - at sunset+19m
    - wait 90s -> light.patio_string = on
- id: blind6-leak
  home: duplex
  say: If water heater has leak, please to close the water main
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: 'on'}], actions: [{action: valve.close_valve, entity_id: valve.water_main}]}
  check:
    - binary_sensor.kitchen_sink_leak = on
    - binary_sensor.water_heater_leak = on -> valve.water_main = closed
- id: blind6-washer
  home: duplex
  say: let Mateo know when the washer finishes
  reference: {triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_pixel_8a, data: {message: The washer is done}}]}
  check:
    - sensor.washer_status = running; wait 40m
    - sensor.washer_status = finished -> notifies person.mateo
- id: blind6-dinner-button
  home: duplex
  say: When I double tap the dinner button, announce "food is on the table" on Mateo's speaker and Kenzie's speaker
  reference: {triggers: [{trigger: state, entity_id: event.dinner_button, not_from: [unavailable], not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: event.dinner_button, attribute: event_type, state: double}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.mateo_speaker, message: food is on the table}}, {action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kenzie_speaker, message: food is on the table}}]}
  check:
    - event.dinner_button = single; wait 10s
    - event.dinner_button = double; wait 10s -> announces media_player.mateo_speaker "on the table", announces media_player.kenzie_speaker "on the table"
- id: blind6-doorbell-pause
  home: duplex
  say: pause the tv whenever somebody rings the doorbell
  given: [media_player.lg_webos_tv = playing]
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_from: [unavailable], not_to: [unavailable, unknown]}], actions: [{action: media_player.media_pause, entity_id: media_player.lg_webos_tv}]}
  check:
    - event.doorbell = ring -> media_player.lg_webos_tv = paused
- id: blind6-roomba
  home: duplex
  say: Have the Roomba go at 10:15 AM on Tuesdays and Fridays
  now: 2027-04-12 09:00
  reference: {triggers: [{trigger: time, at: '10:15:00'}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.roomba}]}
  check:
    - at tue 10:14
    - at 10:15 -> vacuum.roomba = cleaning
- id: blind6-thermostat-night
  home: duplex
  say: Every night at 9:30 set the upstairs thermostat to 68 degrees
  reference: {triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: climate.set_temperature, entity_id: climate.upstairs, data: {temperature: 68}}]}
  check:
    - at 21:29
    - at 21:30 -> climate.upstairs.temperature = 68
- id: blind6-trash
  home: duplex
  say: remind me every wednesday at 7 pm to roll the trash cans out to the curb
  now: 2027-04-13 12:00
  reference: {triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Roll the trash cans out to the curb}}]}
  check:
    - at wed 18:59
    - at 19:00 -> notifies person.dana "trash cans"
- id: blind6-mail
  home: duplex
  say: ping my phone when the mailbox gets opened
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: 'on', from: 'off'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Mailbox opened}}]}
  check:
    - binary_sensor.mailbox = on -> notifies person.dana
    - binary_sensor.mailbox = off
- id: blind6-deadbolt
  home: duplex
  say: I would like the deadbolt locked at 10:45 each night, please.
  given: [lock.front_door = unlocked, lock.side_door = unlocked]
  now: 2027-04-12 09:00
  reference: {triggers: [{trigger: time, at: '22:45:00'}], actions: [{action: lock.lock, entity_id: lock.front_door}]}
  check:
    - at 22:44
    - at 22:45 -> lock.front_door = locked
- id: blind6-shades
  home: duplex
  say: When outside temperature is more of 88 degrees, close the shades of living room
  given: [cover.living_room_shades = open, cover.primary_drapes = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temp, above: 88}], actions: [{action: cover.close_cover, entity_id: cover.living_room_shades}]}
  check:
    - sensor.outdoor_temp = 87
    - sensor.outdoor_temp = 90 -> cover.living_room_shades = closed
- id: blind6-flat-iron
  home: duplex
  say: My daughter never unplugs anything. If the flat iron outlet has been on for 20 minutes, turn it off.
  reference: {triggers: [{trigger: state, entity_id: switch.flat_iron, to: 'on', for: {minutes: 20}}], actions: [{action: switch.turn_off, entity_id: switch.flat_iron}]}
  check:
    - switch.flat_iron = on; wait 19m
    - wait 90s -> switch.flat_iron = off
- id: blind6-arm-empty
  home: duplex
  say: arm the alarm once everybody has left the house
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.house}]}
  check:
    - person.dana = away; person.luis = work; person.mateo = school
    - person.kenzie = school -> alarm_control_panel.house = armed_away
- id: blind6-laundry-light
  home: duplex
  say: side door opens -> laundry room light on
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.side_door, to: 'on', from: 'off'}], actions: [{action: light.turn_on, entity_id: light.laundry_rm_light}]}
  check:
    - binary_sensor.front_door = on
    - binary_sensor.side_door = on -> light.laundry_rm_light = on
- id: blind6-led-purple
  home: duplex
  say: make mateos led strip go purple when he gets home
  given: [person.mateo = school, person.dana = work]
  reference: {triggers: [{trigger: state, entity_id: person.mateo, to: home}], actions: [{action: light.turn_on, entity_id: light.h6159_3c7a, data: {color_name: purple}}]}
  check:
    - person.dana = home
    - person.mateo = home -> light.h6159_3c7a.color = purple
- id: blind6-movie
  home: duplex
  say: when the living room tv turns on run movie night
  reference: {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: 'on', from: 'off'}], actions: [{action: scene.turn_on, entity_id: scene.movie_night}]}
  check:
    - media_player.lg_webos_tv = on -> runs scene.movie_night
    - media_player.lg_webos_tv = off
- id: blind6-blinds-half
  home: duplex
  say: Open Kenzie's blinds halfway at 9:30am on weekends, she'd sleep forever otherwise
  now: 2027-04-16 08:00
  reference: {triggers: [{trigger: time, at: '09:30:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, entity_id: cover.kenzie_blinds, data: {position: 50}}]}
  check:
    - at sat 09:29
    - at 09:30 -> cover.kenzie_blinds.position = 50
- id: blind6-box-fan
  home: duplex
  say: trun on the box fan when garage temp gets abvoe 95
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.garage_temp, above: 95}], actions: [{action: switch.turn_on, entity_id: switch.box_fan}]}
  check:
    - sensor.outdoor_temp = 99; sensor.garage_temp = 94
    - sensor.garage_temp = 97 -> switch.box_fan = on
- id: blind6-smoke
  home: duplex
  say: If either smoke detector goes off, alert everyone
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.kitchen_smoke, binary_sensor.hallway_smoke], to: 'on'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Smoke detected}}, {action: notify.mobile_app_galaxy_s24, data: {message: Smoke detected}}, {action: notify.mobile_app_pixel_8a, data: {message: Smoke detected}}, {action: notify.mobile_app_kenzie_iphone, data: {message: Smoke detected}}]}
  check:
    - binary_sensor.kitchen_smoke = on -> notifies person.dana, notifies person.luis, notifies person.mateo, notifies person.kenzie
    - binary_sensor.kitchen_smoke = off; wait 5m; binary_sensor.hallway_smoke = on -> notifies person.dana, notifies person.luis, notifies person.mateo, notifies person.kenzie
- id: blind6-downstairs-off
  home: duplex
  say: all the downstairs lights off at 1am
  given: [light.entryway = on, light.hue_color_lamp_1 = on, light.kitchen_island = on, light.garage = on, light.chandelier = on, light.hallway = on, light.porch = on]
  reference: {triggers: [{trigger: time, at: '01:00:00'}], actions: [{action: light.turn_off, entity_id: [light.entryway, light.hue_color_lamp_1, light.kitchen_island, light.garage, light.chandelier, light.living_room_cans, light.kitchen_under_cabinet, light.kitchen_sink, light.den_desk_lamp, light.laundry_rm_light]}]}
  check:
    - at 00:59
    - at 01:00 -> light.entryway = off, light.hue_color_lamp_1 = off, light.kitchen_island = off, light.garage = off, light.chandelier = off
- id: blind6-luis-leaves-work
  home: duplex
  say: hey can you let me know when luis leaves work so i can start dinner
  reference: {triggers: [{trigger: state, entity_id: person.luis, from: Work}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Luis left work}}]}
  check:
    - person.luis = away; person.luis = work
    - person.luis = away -> notifies person.dana
    - person.luis = home
- id: blind6-awning-rain
  home: duplex
  say: Retract the awning if it starts raining
  given: [cover.patio_awning = open]
  reference: {triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring]}], actions: [{action: cover.close_cover, entity_id: cover.patio_awning}]}
  check:
    - weather.home = cloudy
    - weather.home = rainy -> cover.patio_awning = closed
- id: blind6-fan-in-here
  home: duplex
  from: Primary Bedroom
  say: put the fan in here on low at 10 p.m.
  reference: {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: fan.turn_on, entity_id: fan.primary_ceiling, data: {percentage: 33}}]}
  check:
    - at 21:59
    - at 22:00 -> fan.primary_ceiling.speed = 33
- id: blind6-phone-battery
  home: duplex
  say: Text Kenzie "charge your phone" when her phone battery drops under 15%
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.kenzie_iphone_battery_level, below: 15}], actions: [{action: notify.mobile_app_kenzie_iphone, data: {message: charge your phone}}]}
  check:
    - sensor.dana_iphone_battery_level = 10; sensor.kenzie_iphone_battery_level = 17
    - sensor.kenzie_iphone_battery_level = 12 -> notifies person.kenzie "charge your phone"
- id: blind6-move-fountain
  home: duplex
  say: Can we push the fountain automation to 9:15 am
  existing: {alias: Fountain, triggers: [{trigger: time, at: '08:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.fountain}}]}
  reference: {triggers: [{trigger: time, at: '09:15:00'}], actions: [{action: switch.turn_on, entity_id: switch.fountain}]}
  check:
    - at 09:14
    - at 09:15 -> switch.fountain = on
- id: blind6-plain-command
  home: duplex
  say: Turn off the chandelier
  expect: command
  given: [light.chandelier = on]
  check:
    - -> light.chandelier = off

# Something left open, or corrected (25)
- id: blind6-which-thermostat
  home: duplex
  say: drop the thermostat to 64 at 11pm
  knows: [{wants: entity, pick: [climate.downstairs], say: the downstairs one}]
  reference: {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: climate.set_temperature, entity_id: climate.downstairs, data: {temperature: 64}}]}
  check:
    - at 22:59
    - at 23:00 -> climate.downstairs.temperature = 64
- id: blind6-cheap-power
  home: duplex
  say: Turn on the car charger whenever electricity is cheap
  knows: [{wants: number, say: under 0.20}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.electricity_price, below: 0.2}], actions: [{action: switch.turn_on, entity_id: switch.wallbox_charging}]}
  check:
    - sensor.electricity_price = 0.24
    - sensor.electricity_price = 0.17 -> switch.wallbox_charging = on
- id: blind6-recirc-half-day
  home: duplex
  say: recirc pump on at 6:15
  knows: [{wants: time, say: '6:15 in the morning'}]
  reference: {triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, entity_id: switch.recirc_pump}]}
  check:
    - at 06:14
    - at 06:15 -> switch.recirc_pump = on
- id: blind6-freezer-left-open
  home: duplex
  say: The kids keep raiding the popsicles. Warn me if the garage freezer door gets left open.
  knows: [{wants: duration, say: like 3 minutes}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.garage_freezer_door, to: 'on', from: 'off', for: {minutes: 3}}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Garage freezer door is open}}]}
  check:
    - binary_sensor.garage_freezer_door = on; wait 1m; binary_sensor.garage_freezer_door = off; wait 5m
    - binary_sensor.garage_freezer_door = on; wait 2m30s
    - wait 1m -> notifies person.dana
- id: blind6-windy
  home: duplex
  say: when is too much windy close the awning
  knows: [{wants: number, say: 20 mph}]
  given: [cover.patio_awning = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 20}], actions: [{action: cover.close_cover, entity_id: cover.patio_awning}]}
  check:
    - sensor.wind_speed = 18
    - sensor.wind_speed = 23 -> cover.patio_awning = closed
- id: blind6-dim-chandelier
  home: duplex
  say: Please dim the chandelier at 8 PM.
  knows: [{wants: number, say: 35 percent}]
  given: [light.chandelier = on]
  reference: {triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: light.turn_on, entity_id: light.chandelier, data: {brightness_pct: 35}}]}
  check:
    - at 19:59
    - at 20:00 -> light.chandelier.brightness = 35
- id: blind6-which-desk-lamp
  home: duplex
  say: desk lamp off at 11:30 pm
  knows: [{wants: entity, pick: [light.kenzie_desk_lamp], say: Kenzie's}]
  given: [light.kenzie_desk_lamp = on, light.den_desk_lamp = on]
  reference: {triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: light.turn_off, entity_id: light.kenzie_desk_lamp}]}
  check:
    - at 23:29
    - at 23:30 -> light.kenzie_desk_lamp = off
- id: blind6-which-speaker
  home: duplex
  say: when the side gate opens announce somebody is in the backyard
  knows: [{wants: entity, pick: [media_player.kitchen_speaker], say: kitchen}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on', from: 'off'}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: somebody is in the backyard}}]}
  check:
    - binary_sensor.side_gate = on -> announces media_player.kitchen_speaker "in the backyard"
- id: blind6-bedtime-humidifier
  home: duplex
  say: I want the humidifier to come on at bedtime
  knows: [{wants: time, say: quarter after ten at night}]
  reference: {triggers: [{trigger: time, at: '22:15:00'}], actions: [{action: humidifier.turn_on, entity_id: humidifier.primary}]}
  check:
    - at 22:14
    - at 22:15 -> humidifier.primary = on
- id: blind6-no-when
  home: duplex
  say: remind me to move the car for street sweeping
  knows: [{wants: trigger, say: 'Thursdays at 7:40 am'}]
  now: 2027-04-14 06:00
  reference: {triggers: [{trigger: time, at: '07:40:00'}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Move the car for street sweeping}}]}
  check:
    - at thu 07:39
    - at 07:40 -> notifies person.dana "street sweeping"
- id: blind6-no-do
  home: duplex
  say: Whenever Mateo's window opens
  knows: [{wants: action, say: send Luis a notification}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.mateo_window, to: 'on', from: 'off'}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Mateo's window opened}}]}
  check:
    - binary_sensor.kitchen_window = on
    - binary_sensor.mateo_window = on -> notifies person.luis
- id: blind6-no-text
  home: duplex
  say: give me a reminder sundays at 6pm
  knows: [{wants: text, say: load lunch money}]
  now: 2027-04-17 12:00
  reference: {triggers: [{trigger: time, at: '18:00:00'}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Load lunch money}}]}
  check:
    - at sun 17:59
    - at 18:00 -> notifies person.dana "lunch money"
- id: blind6-which-color
  home: duplex
  say: change the color of the floor lamp when the car gets plugged in
  knows: [{wants: color, say: green}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.ioniq_plug, to: 'on', from: 'off'}], actions: [{action: light.turn_on, entity_id: light.hue_color_lamp_1, data: {color_name: green}}]}
  check:
    - binary_sensor.ioniq_plug = on -> light.hue_color_lamp_1.color = green
- id: blind6-den-dark
  home: duplex
  say: turn on the den desk lamp when it gets dark in the den
  knows: [{wants: number, say: 40 lux}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.den_illuminance, below: 40}], actions: [{action: light.turn_on, entity_id: light.den_desk_lamp}]}
  check:
    - sensor.den_illuminance = 60
    - sensor.den_illuminance = 25 -> light.den_desk_lamp = on
- id: blind6-kitchen-plural
  home: duplex
  say: kitchen lights on when theres motion in the kitchen
  knows: [{wants: entity, pick: [light.kitchen_under_cabinet], say: only the under cabinet ones}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on', from: 'off'}], actions: [{action: light.turn_on, entity_id: light.kitchen_under_cabinet}]}
  check:
    - binary_sensor.kitchen_motion = on -> light.kitchen_under_cabinet = on
- id: blind6-humid-a-while
  home: duplex
  say: if the bathroom gets humid run the exhaust fan for a while
  knows: [{wants: number, say: over 70}, {wants: duration, say: 25 minutes}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.bath_exhaust}, {delay: {seconds: 1500}}, {action: fan.turn_off, entity_id: fan.bath_exhaust}]}
  check:
    - sensor.bathroom_humidity = 66
    - sensor.bathroom_humidity = 78 -> fan.bath_exhaust = on
    - wait 24m
    - wait 90s -> fan.bath_exhaust = off
- id: blind6-car-low
  home: duplex
  say: Would you notify Luis when the car battery is low?
  knows: [{wants: number, say: below 30 percent}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.ioniq_battery, below: 30}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Car battery is low}}]}
  check:
    - sensor.ioniq_battery = 33
    - sensor.ioniq_battery = 28 -> notifies person.luis
- id: blind6-fan-morning
  home: duplex
  say: shut the fan off in the morning
  knows: [{wants: entity, pick: [fan.whole_house], say: the whole house fan}, {wants: time, say: '7:30 am'}]
  given: [fan.whole_house = on, fan.primary_ceiling = on]
  reference: {triggers: [{trigger: time, at: '07:30:00'}], actions: [{action: fan.turn_off, entity_id: fan.whole_house}]}
  check:
    - at 07:29
    - at 07:30 -> fan.whole_house = off
- id: blind6-fix-time
  home: duplex
  say: Turn off Kenzie's fairy lights at 10 pm
  then: ['ok she says thats too early, make it 11']
  given: [light.kenzie_fairy = on]
  reference: {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: light.turn_off, entity_id: light.kenzie_fairy}]}
  check:
    - at 22:59
    - at 23:00 -> light.kenzie_fairy = off
- id: blind6-fix-device
  home: duplex
  say: porch light on when there is motion in the driveway
  then: ['no wait, the floodlight instead of the porch light']
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on', from: 'off'}], actions: [{action: light.turn_on, entity_id: light.driveway_flood}]}
  check:
    - binary_sensor.driveway_motion = on -> light.driveway_flood = on
- id: blind6-fix-days
  home: duplex
  say: Press precondition car at 7:20 am
  then: [not on weekends though]
  now: 2027-04-15 20:00
  reference: {triggers: [{trigger: time, at: '07:20:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: button.press, entity_id: button.precondition}]}
  check:
    - at fri 07:19
    - at 07:20 -> runs button.precondition
    - at sat 07:30
- id: blind6-fix-number
  home: duplex
  say: turn on space heater when the den is under 60 degrees
  then: ['sorry, I mistake, is 64 not 60']
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.den_temp, below: 64}], actions: [{action: switch.turn_on, entity_id: switch.space_heater}]}
  check:
    - sensor.den_temp = 65
    - sensor.den_temp = 63 -> switch.space_heater = on
- id: blind6-fix-add-action
  home: duplex
  say: Close the garage door at 9:45 pm
  then: [oh and lock the side door too]
  given: [cover.ratgdo_door = open, lock.side_door = unlocked, lock.front_door = unlocked]
  reference: {triggers: [{trigger: time, at: '21:45:00'}], actions: [{action: cover.close_cover, entity_id: cover.ratgdo_door}, {action: lock.lock, entity_id: lock.side_door}]}
  check:
    - at 21:44
    - at 21:45 -> cover.ratgdo_door = closed, lock.side_door = locked
- id: blind6-fix-recipient
  home: duplex
  say: text me when mateo gets to practice
  then: [actually send it to Luis instead]
  reference: {triggers: [{trigger: state, entity_id: person.mateo, to: Practice}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Mateo is at practice}}]}
  check:
    - person.mateo = school
    - person.mateo = practice -> notifies person.luis
- id: blind6-ask-then-fix
  home: duplex
  say: set the entryway light to 60% at 7
  knows: [{wants: time, say: 7 pm}]
  then: [hmm make that 40%]
  now: 2027-04-12 05:00
  reference: {triggers: [{trigger: time, at: '19:00:00'}], actions: [{action: light.turn_on, entity_id: light.entryway, data: {brightness_pct: 40}}]}
  check:
    - at 18:59
    - at 19:00 -> light.entryway.brightness = 40

# Compound rules (30)
- id: blind6-charge-window
  home: duplex
  say: Run the EV charger from 12:30am to 6am
  reference:
    - {triggers: [{trigger: time, at: '00:30:00'}], actions: [{action: switch.turn_on, entity_id: switch.wallbox_charging}]}
    - {triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_off, entity_id: switch.wallbox_charging}]}
  check:
    - at 00:29
    - at 00:30 -> switch.wallbox_charging = on
    - at 05:59
    - at 06:00 -> switch.wallbox_charging = off
- id: blind6-solar-halves
  home: duplex
  say: Turn the car charger on when solar production is over 4000 watts and back off when it falls below 1500
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 4000}], actions: [{action: switch.turn_on, entity_id: switch.wallbox_charging}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, below: 1500}], actions: [{action: switch.turn_off, entity_id: switch.wallbox_charging}]}
  check:
    - sensor.solar_power = 3800
    - sensor.solar_power = 4300 -> switch.wallbox_charging = on
    - sensor.solar_power = 2500
    - sensor.solar_power = 1200 -> switch.wallbox_charging = off
- id: blind6-not-plugged
  home: duplex
  say: Every night at 9:30, if the car isn't plugged in and the car battery is under 50%, text me "plug in the car"
  now: 2027-04-12 21:00
  reference: {triggers: [{trigger: time, at: '21:30:00'}], conditions: [{condition: state, entity_id: binary_sensor.ioniq_plug, state: 'off'}, {condition: numeric_state, entity_id: sensor.ioniq_battery, below: 50}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: plug in the car}}]}
  check:
    - at 21:35
    - sensor.ioniq_battery = 40; at 21:29
    - at 21:30 -> notifies person.dana "plug in the car"
    - binary_sensor.ioniq_plug = on; at 21:29; at 21:35
- id: blind6-sneaking-out
  home: duplex
  say: if kenzies window or mateos window opens between 11 pm and 5 am text me and turn on the hallway light
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.lumi_magnet_4f21, to: 'on', from: 'off'}, {trigger: state, entity_id: binary_sensor.mateo_window, to: 'on', from: 'off'}], conditions: [{condition: time, after: '23:00:00', before: '05:00:00'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: A window opened}}, {action: light.turn_on, entity_id: light.hallway}]}
  check:
    - binary_sensor.mateo_window = on; binary_sensor.mateo_window = off
    - at 23:20; binary_sensor.lumi_magnet_4f21 = on -> notifies person.dana, light.hallway = on
    - light.hallway = off; binary_sensor.lumi_magnet_4f21 = off; at 03:00; binary_sensor.mateo_window = on -> notifies person.dana, light.hallway = on
    - light.hallway = off; binary_sensor.mateo_window = off; at 05:10; binary_sensor.mateo_window = on
- id: blind6-curfew
  home: duplex
  say: 'Curfew check: on Fridays and Saturdays at 11:30 pm, if Mateo isn''t home, send him "you''re late, call Mom"'
  now: 2027-04-15 22:00
  reference: {triggers: [{trigger: time, at: '23:30:00'}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: not, conditions: [{condition: state, entity_id: person.mateo, state: home}]}], actions: [{action: notify.mobile_app_pixel_8a, data: {message: 'you''re late, call Mom'}}]}
  check:
    - person.mateo = away; at thu 23:35
    - person.mateo = practice; at fri 23:29
    - at 23:30 -> notifies person.mateo "call Mom"
    - person.mateo = home; at sat 23:35
- id: blind6-sprinklers-unless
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
- id: blind6-nag-gate
  home: duplex
  say: keep bugging me every 10 minutes when the side gate is open until somebody closes it
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on', from: 'off'}], actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.side_gate, state: 'on'}], sequence: [{action: notify.mobile_app_dana_iphone, data: {message: Side gate is open}}, {delay: {seconds: 600}}]}}]}
  check:
    - binary_sensor.side_gate = on; wait 10m30s -> notifies person.dana
    - wait 8m
    - wait 2m -> notifies person.dana
    - binary_sensor.side_gate = off; wait 30m
- id: blind6-porch-until
  home: duplex
  say: porch light on at dusk til 11:30 pm
  reference:
    - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.porch}]}
    - {triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: light.turn_off, entity_id: light.porch}]}
  check:
    - at sunset-2m
    - wait 3m -> light.porch = on
    - at 23:29
    - at 23:30 -> light.porch = off
- id: blind6-garage-motion
  home: duplex
  say: Garage light on with motion in the garage, off after 8 minutes with no motion
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: 'on', from: 'off'}], actions: [{action: light.turn_on, entity_id: light.garage}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: 'off', from: 'on', for: {minutes: 8}}], actions: [{action: light.turn_off, entity_id: light.garage}]}
  check:
    - binary_sensor.garage_motion = on -> light.garage = on
    - wait 10m; binary_sensor.garage_motion = off; wait 5m; binary_sensor.garage_motion = on; binary_sensor.garage_motion = off; wait 7m
    - wait 90s -> light.garage = off
- id: blind6-night-light
  home: duplex
  say: after 10pm if theres movment in the hallway put the hallway light at 10% for 2 min
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on', from: 'off'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, entity_id: light.hallway, data: {brightness_pct: 10}}, {delay: {seconds: 120}}, {action: light.turn_off, entity_id: light.hallway}], mode: restart}
  check:
    - at 21:50; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off
    - at 02:00; binary_sensor.hallway_motion = on -> light.hallway.brightness = 10
    - binary_sensor.hallway_motion = off; wait 1m; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off; wait 100s
    - wait 30s -> light.hallway = off
- id: blind6-slider-resume
  home: duplex
  say: We are not paying to heat the backyard. When the patio slider has been open 3 minutes, turn off the downstairs thermostat, and put it back how it was when the slider closes.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.patio_slider, to: 'on', from: 'off', for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, entity_id: climate.downstairs, data: {hvac_mode: 'off'}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.patio_slider, to: 'off', from: 'on'}]}, {action: climate.set_hvac_mode, entity_id: climate.downstairs, data: {hvac_mode: heat}}]}
  check:
    - binary_sensor.patio_slider = on; wait 2m30s
    - wait 1m -> climate.downstairs = off
    - wait 5m
    - binary_sensor.patio_slider = off; wait 5s -> climate.downstairs = heat
- id: blind6-otherwise-shades
  home: duplex
  say: At 2 pm close the living room shades if it's over 85 outside, otherwise open them
  reference: {triggers: [{trigger: time, at: '14:00:00'}], actions: [{if: [{condition: numeric_state, entity_id: sensor.outdoor_temp, above: 85}], then: [{action: cover.close_cover, entity_id: cover.living_room_shades}], else: [{action: cover.open_cover, entity_id: cover.living_room_shades}]}]}
  check:
    - at 13:59
    - at 14:00 -> cover.living_room_shades = open
    - at 13:00; sensor.outdoor_temp = 93; at 13:59
    - at 14:00 -> cover.living_room_shades = closed
- id: blind6-wake-sequence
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
- id: blind6-tomorrow-once
  home: duplex
  say: Road trip! Tomorrow at 4:30 am turn on the coffee maker and the sink light
  reference: {triggers: [{trigger: time, at: '04:30:00'}], conditions: [{condition: template, value_template: '{{ now().date()|string == ''2027-04-13'' }}'}], actions: [{action: switch.turn_on, entity_id: switch.kasa_plug_2}, {action: light.turn_on, entity_id: light.kitchen_sink}]}
  check:
    - at 04:29
    - at 04:30 -> switch.kasa_plug_2 = on, light.kitchen_sink = on
    - switch.kasa_plug_2 = off; light.kitchen_sink = off; at 04:29; at 04:35
- id: blind6-in-forty
  home: duplex
  say: turn off the fountain in 45 minutes
  given: [switch.fountain = on]
  reference: {triggers: [{trigger: time, at: '12:45:00'}], conditions: [{condition: template, value_template: '{{ now().date()|string == ''2027-04-12'' }}'}], actions: [{action: switch.turn_off, entity_id: switch.fountain}]}
  check:
    - wait 43m
    - wait 3m -> switch.fountain = off
    - switch.fountain = on; at tue 13:00
- id: blind6-next-time
  home: duplex
  say: Next time Kenzie gets home, text her "unload the dishwasher"
  given: [person.kenzie = school]
  reference: {triggers: [{trigger: state, entity_id: person.kenzie, to: home}], actions: [{action: notify.mobile_app_kenzie_iphone, data: {message: unload the dishwasher}}, {action: automation.turn_off, target: {entity_id: '{{ this.entity_id }}'}}]}
  check:
    - person.kenzie = home -> notifies person.kenzie "unload the dishwasher"
    - wait 5m; person.kenzie = away; wait 30m; person.kenzie = home
- id: blind6-on-a-date
  home: duplex
  say: On April 14th at 8 am remind me to mail the taxes
  reference: {triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: template, value_template: '{{ now().date()|string == ''2027-04-14'' }}'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Mail the taxes}}]}
  check:
    - at 2027-04-14 07:59
    - at 08:00 -> notifies person.dana "taxes"
    - at 2027-04-15 08:05
- id: blind6-never-heater
  home: duplex
  say: The space heater should never be on while vacation mode is on
  reference: {triggers: [{trigger: state, entity_id: switch.space_heater, to: 'on'}, {trigger: state, entity_id: input_boolean.vacation_mode, to: 'on'}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: 'on'}], actions: [{action: switch.turn_off, entity_id: switch.space_heater}]}
  check:
    - switch.space_heater = on; wait 1m
    - input_boolean.vacation_mode = on -> switch.space_heater = off
    - wait 1m; switch.space_heater = on; wait 5s -> switch.space_heater = off
- id: blind6-both-states
  home: duplex
  say: When the kitchen window is open and it is below 68 outside, turn on the whole house fan
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_window, to: 'on', from: 'off'}, {trigger: numeric_state, entity_id: sensor.outdoor_temp, below: 68}], conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: 'on'}, {condition: numeric_state, entity_id: sensor.outdoor_temp, below: 68}], actions: [{action: fan.turn_on, entity_id: fan.whole_house}]}
  check:
    - binary_sensor.kitchen_window = on
    - sensor.outdoor_temp = 66 -> fan.whole_house = on
    - binary_sensor.kitchen_window = off; fan.whole_house = off; sensor.outdoor_temp = 72; sensor.outdoor_temp = 65
    - binary_sensor.kitchen_window = on -> fan.whole_house = on
- id: blind6-rate-limit
  home: duplex
  say: notify me about driveway motion but no more than once every 30 minutes
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on', from: 'off'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Driveway motion}}, {delay: {seconds: 1800}}]}
  check:
    - binary_sensor.driveway_motion = on -> notifies person.dana
    - binary_sensor.driveway_motion = off; wait 20m; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
    - wait 11m; binary_sensor.driveway_motion = on -> notifies person.dana
- id: blind6-first-motion
  home: duplex
  say: The first time there's motion in the kitchen each day, start the coffee maker
  now: 2027-04-12 05:00
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on', from: 'off'}], conditions: [{condition: template, value_template: '{{ this.attributes.last_triggered is none or as_local(this.attributes.last_triggered).date() != now().date() }}'}], actions: [{action: switch.turn_on, entity_id: switch.kasa_plug_2}]}
  check:
    - at 06:00; binary_sensor.kitchen_motion = on -> switch.kasa_plug_2 = on
    - binary_sensor.kitchen_motion = off; switch.kasa_plug_2 = off; at 15:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off
    - at 05:30; binary_sensor.kitchen_motion = on -> switch.kasa_plug_2 = on
- id: blind6-not-by
  home: duplex
  say: If the front door hasn't opened by 7:50 am on a weekday, text me that the kids are running late
  now: 2027-04-14 22:00
  reference: {triggers: [{trigger: time, at: '07:50:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: template, value_template: '{{ states.binary_sensor.front_door.last_changed < today_at(''00:00'') }}'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: The kids are running late}}]}
  check:
    - at thu 07:20; binary_sensor.front_door = on; binary_sensor.front_door = off; at 07:55
    - at fri 07:49
    - at 07:50 -> notifies person.dana "running late"
    - at sat 07:55
- id: blind6-relock
  home: duplex
  say: relock the side door 4 min after its unlocked, except when guest mode is on
  reference: {triggers: [{trigger: state, entity_id: lock.side_door, to: unlocked, for: {minutes: 4}}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: 'off'}], actions: [{action: lock.lock, entity_id: lock.side_door}]}
  check:
    - lock.side_door = unlocked; wait 3m; lock.side_door = locked; lock.side_door = unlocked; wait 3m30s
    - wait 1m -> lock.side_door = locked
    - input_boolean.guest_mode = on; lock.side_door = unlocked; wait 10m
- id: blind6-vice-versa
  home: duplex
  say: Family room shades down when the TV turns on, and vice versa
  given: [cover.living_room_shades = open]
  reference:
    - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: 'on', from: 'off'}], actions: [{action: cover.close_cover, entity_id: cover.living_room_shades}]}
    - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: 'off'}], actions: [{action: cover.open_cover, entity_id: cover.living_room_shades}]}
  check:
    - media_player.lg_webos_tv = on -> cover.living_room_shades = closed
    - wait 30m; media_player.lg_webos_tv = off -> cover.living_room_shades = open
- id: blind6-arrive-dark
  home: duplex
  say: When I arrive to home and is after dark, open the garage door and put the entryway light in 70%
  given: [person.dana = work, person.luis = work]
  reference: {triggers: [{trigger: state, entity_id: person.dana, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: cover.open_cover, entity_id: cover.ratgdo_door}, {action: light.turn_on, entity_id: light.entryway, data: {brightness_pct: 70}}]}
  check:
    - person.dana = home; person.dana = away
    - at 21:30; person.luis = home
    - person.dana = home -> cover.ratgdo_door = open, light.entryway.brightness = 70
- id: blind6-hold-goodnight
  home: duplex
  say: When I hold the bedside button lock both doors, turn off all the outdoor lights except the porch, and arm the alarm in night mode
  given: [lock.front_door = unlocked, lock.side_door = unlocked, light.porch = on, light.driveway_flood = on, light.patio_string = on, light.hallway = on]
  reference: {triggers: [{trigger: state, entity_id: event.bedside_button, not_from: [unavailable], not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: hold}], actions: [{action: lock.lock, entity_id: [lock.front_door, lock.side_door]}, {action: light.turn_off, entity_id: [light.driveway_flood, light.patio_string]}, {action: alarm_control_panel.alarm_arm_night, entity_id: alarm_control_panel.house}]}
  check:
    - event.bedside_button = single
    - event.bedside_button = hold -> lock.front_door = locked, lock.side_door = locked, light.driveway_flood = off, light.patio_string = off, alarm_control_panel.house = armed_night
- id: blind6-dryer-home
  home: duplex
  say: dryer's done, text Kenzie "come fold" but only if she's home
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.dryer_power, below: 5, for: {minutes: 3}}], conditions: [{condition: state, entity_id: person.kenzie, state: home}], actions: [{action: notify.mobile_app_kenzie_iphone, data: {message: come fold}}]}
  check:
    - wait 10m; sensor.dryer_power = 4200; wait 20m; sensor.dryer_power = 0; wait 15s; sensor.dryer_power = 4200; wait 25m
    - sensor.dryer_power = 0; wait 10m -> notifies person.kenzie "come fold"
    - person.kenzie = school; sensor.dryer_power = 4200; wait 45m; sensor.dryer_power = 0; wait 10m
- id: blind6-escalate
  home: duplex
  say: If the garage door stays open 15 minutes, notify me, and if it is still open 5 minutes after that just close it
  reference:
    - {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Garage door is open}}]}
    - {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 20}}], actions: [{action: cover.close_cover, entity_id: cover.ratgdo_door}]}
  check:
    - cover.ratgdo_door = open; wait 14m
    - wait 90s -> notifies person.dana
    - wait 4m
    - wait 1m -> cover.ratgdo_door = closed
    - wait 1m; cover.ratgdo_door = open; wait 15m30s -> notifies person.dana
    - cover.ratgdo_door = closed; wait 10m
- id: blind6-repeat-window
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
- id: blind6-two-schedules
  home: duplex
  say: fairy lights off at 10 pm sunday to thursday and at 11:45 pm on friday and saturday
  given: [light.kenzie_fairy = on]
  now: 2027-04-15 20:00
  reference:
    - {triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: light.turn_off, entity_id: light.kenzie_fairy}]}
    - {triggers: [{trigger: time, at: '23:45:00'}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: light.turn_off, entity_id: light.kenzie_fairy}]}
  check:
    - at thu 21:59
    - at 22:00 -> light.kenzie_fairy = off
    - wait 5m; light.kenzie_fairy = on; at fri 23:44
    - at 23:45 -> light.kenzie_fairy = off

# To be declined (10)
- id: blind6-no-hot-tub
  home: duplex
  say: Fire up the hot tub at 6 pm on Fridays
  expect: decline
- id: blind6-no-dishwasher
  home: duplex
  say: start the dishwasher at midnight when rates r lower
  expect: decline
- id: blind6-no-basement
  home: duplex
  say: Please turn on the basement light when the side door opens.
  expect: decline
- id: blind6-no-color
  home: duplex
  say: make the chandelier turn red when the doorbell rings
  expect: decline
- id: blind6-too-bright
  home: duplex
  say: porch light to 150% at sunset
  expect: decline
- id: blind6-too-hot
  home: duplex
  say: At 6 am set the downstairs thermostat to 720 degrees
  expect: decline
- id: blind6-no-grandma
  home: duplex
  say: let me know when grandma Rosa gets home
  expect: decline
- id: blind6-no-quake
  home: duplex
  say: If there is earthquake, close the water main
  expect: decline
- id: blind6-no-window-motor
  home: duplex
  say: close the skylight when it starts to rain
  expect: decline
- id: blind6-no-pizza
  home: duplex
  say: order a large pepperoni pizza every friday at 6 pm
  expect: decline
