# Model-written and model-labelled.

# Everyday requests
- id: blind8-altar-morning
  home: loft
  say: altar light on 6.15am daily
  reference: {triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: light.turn_on, entity_id: light.altar}]}
  check:
    - "at 06:14"
    - "at 06:15 -> light.altar = on"
- id: blind8-rice-weekdays
  home: loft
  now: '2027-04-16 12:00'
  say: 'Could you please switch on the rice cooker at 5:40 pm from Monday to Friday? Thank you.'
  reference: {triggers: [{trigger: time, at: '17:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.sonoff_10012ab3}]}
  check:
    - "at 17:39"
    - "at 17:40 -> switch.sonoff_10012ab3 = on"
    - "switch.sonoff_10012ab3 = off; at sun 18:00"
- id: blind8-call-button
  home: loft
  say: when ah ma call button is pressed notify yanti
  reference: {triggers: [{trigger: state, entity_id: event.call_button, not_from: [unavailable], not_to: [unavailable, unknown]}], actions: [{action: notify.mobile_app_vivo_y17, data: {message: Ah Ma pressed the call button}}]}
  check:
    - "event.call_button = press -> notifies person.yanti"
    - "wait 5m; event.call_button = press -> notifies person.yanti"
- id: blind8-washer-done
  home: loft
  say: 'Washing machine finish already, then send message to Yanti "please hang the clothes"'
  reference: {triggers: [{trigger: state, entity_id: sensor.washer, to: finished}], actions: [{action: notify.mobile_app_vivo_y17, data: {message: please hang the clothes}}]}
  check:
    - "sensor.washer = running; wait 40m"
    - "sensor.washer = finished -> notifies person.yanti \"hang the clothes\""
- id: blind8-rain-blind
  home: loft
  say: 'The balcony sofa got soaked again yesterday, so whenever it starts raining please close the ziptrak'
  given: [cover.ziptrak = open, weather.home = sunny]
  reference: {triggers: [{trigger: state, entity_id: weather.home, to: rainy}], actions: [{action: cover.close_cover, entity_id: cover.ziptrak}]}
  check:
    - "weather.home = cloudy"
    - "weather.home = rainy -> cover.ziptrak = closed"
- id: blind8-mbr-aircon
  home: loft
  say: every night 10.30pm master bedroom aircon cool to 24
  reference: {triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: climate.set_temperature, entity_id: climate.daikinap41822, data: {temperature: 24, hvac_mode: cool}}]}
  check:
    - "at 22:29"
    - "at 22:30 -> climate.daikinap41822 = cool, climate.daikinap41822.temperature = 24"
- id: blind8-fridge-open
  home: loft
  say: alert me if the frige door is open for more then 3 minutes
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.lumi_magnet_aq2, to: 'on', for: {minutes: 3}}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The fridge door is open}}]}
  check:
    - "binary_sensor.lumi_magnet_aq2 = on; wait 2m; binary_sensor.lumi_magnet_aq2 = off; wait 2m"
    - "binary_sensor.lumi_magnet_aq2 = on; wait 2m50s"
    - "wait 20s -> notifies person.shirlene"
- id: blind8-haze
  home: loft
  say: Haze season again. Turn on the air purifier when PM2.5 goes above 55.
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.pm25, above: 55}], actions: [{action: fan.turn_on, entity_id: fan.zhimi_mb4}]}
  check:
    - "sensor.pm25 = 50"
    - "sensor.pm25 = 61 -> fan.zhimi_mb4 = on"
- id: blind8-kayla-school
  home: loft
  say: let me know when kayla gets to school
  reference: {triggers: [{trigger: zone, entity_id: person.kayla, zone: zone.school, event: enter}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Kayla is at school}}]}
  check:
    - "person.kayla = away; person.marcus = school"
    - "person.kayla = school -> notifies person.shirlene"
    - "person.kayla = away"
- id: blind8-mozzie-dusk
  home: loft
  say: Mosquito trap on at dusk pls
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, entity_id: switch.mozzie}]}
  check:
    - "at sunset-2m"
    - "at sunset -> switch.mozzie = on"
- id: blind8-gas-everyone
  home: loft
  say: 'If the gas detector goes off, sound the siren and notify everyone'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.gas, to: 'on'}], actions: [{action: siren.turn_on, entity_id: siren.hub}, {action: notify.mobile_app_galaxy_s24, data: {message: Gas detected}}, {action: notify.mobile_app_marcus_iphone, data: {message: Gas detected}}, {action: notify.mobile_app_oppo_a78, data: {message: Gas detected}}, {action: notify.mobile_app_redmi_12, data: {message: Gas detected}}, {action: notify.mobile_app_vivo_y17, data: {message: Gas detected}}, {action: notify.mobile_app_kayla_iphone, data: {message: Gas detected}}]}
  check:
    - "binary_sensor.gas = on -> siren.hub = on, notifies person.shirlene, notifies person.marcus, notifies person.ah_gong, notifies person.ah_ma, notifies person.yanti, notifies person.kayla"
- id: blind8-iron-off
  home: loft
  say: 'Iron plug is on for 45 minutes, please turn it off'
  reference: {triggers: [{trigger: state, entity_id: switch.tapo_p110_3, to: 'on', for: {minutes: 45}}], actions: [{action: switch.turn_off, entity_id: switch.tapo_p110_3}]}
  check:
    - "switch.tapo_p110_3 = on; wait 44m"
    - "wait 90s -> switch.tapo_p110_3 = off"
- id: blind8-vacuum-days
  home: loft
  say: start the robot vacuum on tuesdays and fridays at ten fifteen in the morning
  reference: {triggers: [{trigger: time, at: '10:15:00'}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.roborock_s8}]}
  check:
    - "at tue 10:14"
    - "at tue 10:15 -> vacuum.roborock_s8 = cleaning"
    - "vacuum.roborock_s8 = docked; at wed 10:20"
    - "at fri 10:15 -> vacuum.roborock_s8 = cleaning"
- id: blind8-lock-both
  home: loft
  say: At 11pm lock the gate and the main door.
  given: [lock.gate = unlocked, lock.main_door = unlocked]
  reference: {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, entity_id: [lock.gate, lock.main_door]}]}
  check:
    - "at 22:59"
    - "at 23:00 -> lock.gate = locked, lock.main_door = locked"
- id: blind8-bell-flash
  home: loft
  say: 'Ah Gong cannot hear very well, so when the doorbell rings flash the grandparents ceiling light'
  knows: [{wants: duration, say: just a short flash}]
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_from: [unavailable], not_to: [unavailable, unknown]}], actions: [{action: light.turn_on, entity_id: light.gp_ceiling, data: {flash: short}}]}
  check:
    - "event.doorbell = ring; wait 30s -> flashes light.gp_ceiling"
- id: blind8-pills-announce
  home: loft
  say: 'Every day at 8:30 am, announce "time for your blood pressure medicine" on the grandparents speaker'
  reference: {triggers: [{trigger: time, at: '08:30:00'}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.gp_speaker, message: time for your blood pressure medicine}}]}
  check:
    - "at 08:29"
    - "at 08:30 -> announces media_player.gp_speaker \"blood pressure\""
- id: blind8-feed-fish
  home: loft
  say: press the fish feeder every morning at 7.45
  reference: {triggers: [{trigger: time, at: '07:45:00'}], actions: [{action: button.press, entity_id: button.fish_feeder}]}
  check:
    - "at 07:44"
    - "at 07:45 -> runs button.fish_feeder"
    - "at 19:50"
- id: blind8-west-sun
  home: loft
  say: 'Afternoon sun is terrible in the study. Can set the study blind to 25% at 2:30pm every day?'
  given: [cover.study = open]
  reference: {triggers: [{trigger: time, at: '14:30:00'}], actions: [{action: cover.set_cover_position, entity_id: cover.study, data: {position: 25}}]}
  check:
    - "at 14:29"
    - "at 14:30 -> cover.study.position = 25"
- id: blind8-kitchen-motion
  home: loft
  say: kitchen motion = kitchen light on
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.0x00158d0007_occupancy, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.kitchen}]}
  check:
    - "binary_sensor.corridor_motion = on"
    - "binary_sensor.0x00158d0007_occupancy = on -> light.kitchen = on"
- id: blind8-yard-leak
  home: loft
  say: I would like the washer water valve to be closed as soon as the yard leak sensor gets wet.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.yard_leak, to: 'on'}], actions: [{action: valve.close_valve, entity_id: valve.washer}]}
  check:
    - "binary_sensor.sink_leak = on"
    - "binary_sensor.yard_leak = on -> valve.washer = closed"
- id: blind8-tv-scene
  home: loft
  say: when the living room tv turns on activate movie time
  reference: {triggers: [{trigger: state, entity_id: media_player.living_tv, from: 'off', to: 'on'}], actions: [{action: scene.turn_on, entity_id: scene.movie}]}
  check:
    - "media_player.gp_tv = on"
    - "media_player.living_tv = on -> runs scene.movie"
- id: blind8-gp-warm
  home: loft
  say: 'if grandparents room is more hot than 30 degree, put the grandparents fan on medium speed'
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.gp_temp, above: 30}], actions: [{action: fan.turn_on, entity_id: fan.gp, data: {percentage: 66}}]}
  check:
    - "sensor.gp_temp = 29.5; sensor.living_temp = 31"
    - "sensor.gp_temp = 30.6 -> fan.gp.speed = 66"
- id: blind8-marcus-leaves
  home: loft
  say: Text me when Marcus leaves the office so I know to start cooking
  reference: {triggers: [{trigger: zone, entity_id: person.marcus, zone: zone.office, event: leave}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Marcus has left the office}}]}
  check:
    - "person.marcus = away; person.marcus = office"
    - "person.marcus = away -> notifies person.shirlene"
- id: blind8-double-press
  home: loft
  say: 'double press bedside button, run good night'
  reference: {triggers: [{trigger: state, entity_id: event.bedside_button, not_from: [unavailable], not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: double}], actions: [{action: script.turn_on, entity_id: script.good_night}]}
  check:
    - "event.bedside_button = single"
    - "event.bedside_button = double -> runs script.good_night"
- id: blind8-curtain-sunrise
  home: loft
  say: Opne the living room curtains 20 mins after sunrise
  reference: {triggers: [{trigger: sun, event: sunrise, offset: '00:20:00'}], actions: [{action: cover.open_cover, entity_id: cover.living_curtain}]}
  check:
    - "at sunrise+19m"
    - "wait 90s -> cover.living_curtain = open"
- id: blind8-nobody-aircons
  home: loft
  say: When nobody is at home switch off all the aircons
  given: [climate.living = cool, climate.daikinap41822 = cool, climate.gp = cool, climate.kids = cool, climate.study = cool]
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.turn_off, entity_id: [climate.living, climate.daikinap41822, climate.gp, climate.kids, climate.study]}]}
  check:
    - "person.shirlene = away; person.marcus = away; person.ah_gong = away; person.ah_ma = away; person.yanti = away"
    - "person.kayla = away -> climate.living = off, climate.daikinap41822 = off, climate.gp = off, climate.kids = off, climate.study = off"
- id: blind8-phone-battery
  home: loft
  say: notify me when the Oppo A78 battery drops below 15%
  given: [sensor.oppo_a78_battery_level = 60]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.oppo_a78_battery_level, below: 15}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The Oppo A78 battery is low}}]}
  check:
    - "sensor.oppo_a78_battery_level = 18; sensor.redmi_12_battery_level = 9"
    - "sensor.oppo_a78_battery_level = 12 -> notifies person.shirlene"
- id: blind8-kids-warm-white
  home: loft
  say: 'At 8.45 pm set the kids room light to warm white, 20%'
  reference: {triggers: [{trigger: time, at: '20:45:00'}], actions: [{action: light.turn_on, entity_id: light.kids, data: {brightness_pct: 20, color_temp_kelvin: 2700}}]}
  check:
    - "at 20:44"
    - "at 20:45 -> light.kids.brightness = 20, light.kids.kelvin = 2700"
- id: blind8-study-empty
  home: loft
  say: study empty for 15 min turn off the study aircon
  given: [binary_sensor.study_occupancy = on, climate.study = cool]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.study_occupancy, to: 'off', for: {minutes: 15}}], actions: [{action: climate.turn_off, entity_id: climate.study}]}
  check:
    - "binary_sensor.study_occupancy = off; wait 10m; binary_sensor.study_occupancy = on; wait 10m"
    - "binary_sensor.study_occupancy = off; wait 14m"
    - "wait 90s -> climate.study = off"
- id: blind8-fan-here
  home: loft
  from: Helper Room
  say: Turn off the fan in here at 5 am every day
  given: [fan.helper = on, fan.living = on, fan.gp = on]
  reference: {triggers: [{trigger: time, at: '05:00:00'}], actions: [{action: fan.turn_off, entity_id: fan.helper}]}
  check:
    - "at 04:59"
    - "at 05:00 -> fan.helper = off"
- id: blind8-uniform-reminder
  home: loft
  now: '2027-04-17 12:00'
  say: 'Hi, every Sunday at 8pm can you remind me to top up Kayla''s EZ-Link card'
  reference: {triggers: [{trigger: time, at: '20:00:00'}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Top up Kayla's EZ-Link card}}]}
  check:
    - "at sun 19:59"
    - "at sun 20:00 -> notifies person.shirlene \"card\""
    - "at mon 20:05"
- id: blind8-balcony-door-light
  home: loft
  say: 'when the balcony door open, turn on balcony light'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.balcony_2}]}
  check:
    - "binary_sensor.main_door = on"
    - "binary_sensor.balcony_door = on -> light.balcony_2 = on"
- id: blind8-upstairs-off
  home: loft
  say: all the upstairs lights off at 1am
  given: [light.mbr_ceiling = on, light.bedside_left = on, light.bedside_right = on, light.master_bath = on, light.kids = on, light.study = on, light.altar = on, light.gp_night = on]
  reference: {triggers: [{trigger: time, at: '01:00:00'}], actions: [{action: light.turn_off, entity_id: [light.mbr_ceiling, light.bedside_left, light.bedside_right, light.master_bath, light.kids, light.study]}]}
  check:
    - "at 00:59"
    - "at 01:00 -> light.mbr_ceiling = off, light.bedside_left = off, light.bedside_right = off, light.master_bath = off, light.kids = off, light.study = off"
- id: blind8-i-get-home
  home: loft
  say: when i reach home on the living room aircon can
  given: [person.shirlene = away, person.marcus = away]
  reference: {triggers: [{trigger: state, entity_id: person.shirlene, to: home}], actions: [{action: climate.set_hvac_mode, entity_id: climate.living, data: {hvac_mode: cool}}]}
  check:
    - "person.marcus = home"
    - "person.shirlene = home -> climate.living = cool"
- id: blind8-tv-volume
  home: loft
  say: 'Please lower Ah Gong TV volume to 15% at 10 pm each night, the neighbours have complained.'
  given: [media_player.gp_tv = playing, media_player.living_tv = playing]
  reference: {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: media_player.volume_set, entity_id: media_player.gp_tv, data: {volume_level: 0.15}}]}
  check:
    - "at 21:59"
    - "at 22:00 -> media_player.gp_tv.volume = 15"

# Left open, or corrected
- id: blind8-which-heater
  home: loft
  now: '2027-04-15 20:00'
  say: water heater on at 6am on weekdays
  knows: [{wants: entity, pick: [switch.master_heater], say: the master toilet one}]
  reference: {triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.master_heater}]}
  check:
    - "at fri 05:59"
    - "at fri 06:00 -> switch.master_heater = on"
    - "switch.master_heater = off; at sat 06:05"
- id: blind8-kids-too-hot
  home: loft
  say: 'If the kids room gets too hot, please turn on the aircon there'
  knows: [{wants: number, say: above 29}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.atc_9f21_temperature, above: 29}], actions: [{action: climate.set_hvac_mode, entity_id: climate.kids, data: {hvac_mode: cool}}]}
  check:
    - "sensor.atc_9f21_temperature = 28.5"
    - "sensor.atc_9f21_temperature = 29.6 -> climate.kids = cool"
- id: blind8-airpot-half
  home: loft
  say: 'switch on the airpot at 5:30 every day'
  knows: [{wants: time, say: '5:30 in the morning'}]
  reference: {triggers: [{trigger: time, at: '05:30:00'}], actions: [{action: switch.turn_on, entity_id: switch.airpot}]}
  check:
    - "at 05:29"
    - "at 05:30 -> switch.airpot = on"
- id: blind8-door-left-open
  home: loft
  say: Tell Marcus if the main door is left open
  knows: [{wants: duration, say: 4 mins}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: 'on', for: {minutes: 4}}], actions: [{action: notify.mobile_app_marcus_iphone, data: {message: The main door is open}}]}
  check:
    - "binary_sensor.main_door = on; wait 3m50s"
    - "wait 20s -> notifies person.marcus"
- id: blind8-dim-pendant
  home: loft
  say: dim the dinning pendant at 9pm
  given: [light.dining_pendant = on]
  knows: [{wants: number, say: 35 percent}]
  reference: {triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: light.turn_on, entity_id: light.dining_pendant, data: {brightness_pct: 35}}]}
  check:
    - "at 20:59"
    - "at 21:00 -> light.dining_pendant.brightness = 35"
- id: blind8-which-speaker
  home: loft
  say: when kayla gets home announce kayla is back from school
  given: [person.kayla = school]
  knows: [{wants: entity, pick: [media_player.nestmini4471], say: kitchen speaker}]
  reference: {triggers: [{trigger: state, entity_id: person.kayla, to: home}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.nestmini4471, message: Kayla is back from school}}]}
  check:
    - "person.kayla = home -> announces media_player.nestmini4471 \"back from school\""
- id: blind8-remind-when
  home: loft
  now: '2027-04-16 08:00'
  say: Remind me to check the mosquito breeding in the flower pots
  knows: [{wants: trigger, say: every Saturday at 9 am}]
  reference: {triggers: [{trigger: time, at: '09:00:00'}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Check the mosquito breeding in the flower pots}}]}
  check:
    - "at sat 08:59"
    - "at sat 09:00 -> notifies person.shirlene \"flower pots\""
    - "at sun 09:05"
- id: blind8-no-action
  home: loft
  say: whenever ah gong leaves home
  knows: [{wants: action, say: send a notification to Yanti}]
  reference: {triggers: [{trigger: state, entity_id: person.ah_gong, from: home}], actions: [{action: notify.mobile_app_vivo_y17, data: {message: Ah Gong has left home}}]}
  check:
    - "person.ah_ma = away"
    - "person.ah_gong = away -> notifies person.yanti"
    - "person.ah_gong = home"
- id: blind8-cove-colour
  home: loft
  say: Change the colour of the cove light when Guest Mode is switched on
  knows: [{wants: color, say: red lah}]
  reference: {triggers: [{trigger: state, entity_id: input_boolean.guest_mode, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.cove, data: {color_name: red}}]}
  check:
    - "input_boolean.guest_mode = on -> light.cove.color = red"
- id: blind8-night-light-bedtime
  home: loft
  say: Turn on Ah Ma's night light at bedtime
  knows: [{wants: time, say: she sleeps at 9.15pm}]
  reference: {triggers: [{trigger: time, at: '21:15:00'}], actions: [{action: light.turn_on, entity_id: light.gp_night}]}
  check:
    - "at 21:14"
    - "at 21:15 -> light.gp_night = on"
- id: blind8-remind-what
  home: loft
  now: '2027-04-13 12:00'
  say: set a reminder for me every wednesday at 7pm
  knows: [{wants: text, say: order the NTUC groceries}]
  reference: {triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Order the NTUC groceries}}]}
  check:
    - "at wed 18:59"
    - "at wed 19:00 -> notifies person.shirlene \"groceries\""
- id: blind8-which-bedside
  home: loft
  say: 'Bedside lamp on at 6:20 am please'
  knows: [{wants: entity, pick: [light.bedside_right], say: right side}]
  reference: {triggers: [{trigger: time, at: '06:20:00'}], actions: [{action: light.turn_on, entity_id: light.bedside_right}]}
  check:
    - "at 06:19"
    - "at 06:20 -> light.bedside_right = on"
- id: blind8-store-humid
  home: loft
  say: My bags are growing mould. When the storeroom is humid turn on the dehumidifier
  given: [humidifier.shelter = off]
  knows: [{wants: number, say: 68%}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.shelter_humidity, above: 68}], actions: [{action: humidifier.turn_on, entity_id: humidifier.shelter}]}
  check:
    - "sensor.shelter_humidity = 66; sensor.common_bath_humidity = 90"
    - "sensor.shelter_humidity = 71 -> humidifier.shelter = on"
- id: blind8-study-dark
  home: loft
  say: 'when it become dark in the study, switch on study light'
  knows: [{wants: number, say: under 80 lux}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.study_lux, below: 80}], actions: [{action: light.turn_on, entity_id: light.study}]}
  check:
    - "sensor.study_lux = 110"
    - "sensor.study_lux = 60 -> light.study = on"
- id: blind8-two-open
  home: loft
  say: turn off the aircon in the morning
  given: [climate.gp = cool, climate.daikinap41822 = cool, climate.kids = cool]
  knows: [{wants: entity, pick: [climate.gp], say: the grandparents one}, {wants: time, say: '6:45 am'}]
  reference: {triggers: [{trigger: time, at: '06:45:00'}], actions: [{action: climate.turn_off, entity_id: climate.gp}]}
  check:
    - "at 06:44"
    - "at 06:45 -> climate.gp = off"
- id: blind8-water-a-while
  home: loft
  say: open the planter tap for a while every day at 7 am
  knows: [{wants: duration, say: six minutes}]
  reference: {triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: valve.open_valve, entity_id: valve.planter}, {delay: {minutes: 6}}, {action: valve.close_valve, entity_id: valve.planter}]}
  check:
    - "at 06:59"
    - "at 07:00 -> valve.planter = open"
    - "wait 5m"
    - "wait 90s -> valve.planter = closed"
- id: blind8-lock-battery
  home: loft
  say: Kindly inform me when the main door lock battery is low.
  knows: [{wants: number, say: below 30 percent}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.main_lock_battery, below: 30}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The main door lock battery is low}}]}
  check:
    - "sensor.main_lock_battery = 34"
    - "sensor.main_lock_battery = 27 -> notifies person.shirlene"
- id: blind8-both-missing
  home: loft
  say: I want to make a automation for the yard light
  given: [light.tz3000_ts0011_light = on]
  knows: [{wants: trigger, say: 'every day at 11:30 pm'}, {wants: action, say: turn off the yard light}]
  reference: {triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: light.turn_off, entity_id: light.tz3000_ts0011_light}]}
  check:
    - "at 23:29"
    - "at 23:30 -> light.tz3000_ts0011_light = off"
- id: blind8-living-lights-some
  home: loft
  say: put the living room lights on at sunset
  knows: [{wants: entity, pick: [light.cove, light.yeelight_color4_0x1a7f], say: only the cove light and the floor lamp}]
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: [light.cove, light.yeelight_color4_0x1a7f]}]}
  check:
    - "at sunset-2m"
    - "at sunset -> light.cove = on, light.yeelight_color4_0x1a7f = on"
- id: blind8-fix-time
  home: loft
  say: Close the MBR blackout curtain at 9 pm
  given: [cover.mbr_night = open, cover.mbr_day = open]
  then: ['eh too early, make it 9:45']
  reference: {triggers: [{trigger: time, at: '21:45:00'}], actions: [{action: cover.close_cover, entity_id: cover.mbr_night}]}
  check:
    - "at 21:44"
    - "at 21:45 -> cover.mbr_night = closed"
- id: blind8-fix-device
  home: loft
  say: 'turn on the living room fan at 6:30 pm'
  then: [sorry i meant the dining fan]
  reference: {triggers: [{trigger: time, at: '18:30:00'}], actions: [{action: fan.turn_on, entity_id: fan.kdk_e48gp}]}
  check:
    - "at 18:29"
    - "at 18:30 -> fan.kdk_e48gp = on"
- id: blind8-fix-person
  home: loft
  say: Notify me when Ah Ma arrives at the polyclinic
  then: [tell Marcus also]
  reference: {triggers: [{trigger: zone, entity_id: person.ah_ma, zone: zone.polyclinic, event: enter}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Ah Ma is at the polyclinic}}, {action: notify.mobile_app_marcus_iphone, data: {message: Ah Ma is at the polyclinic}}]}
  check:
    - "person.ah_ma = market"
    - "person.ah_ma = polyclinic -> notifies person.shirlene, notifies person.marcus"
- id: blind8-fix-twice
  home: loft
  now: '2027-04-15 12:00'
  say: cool the kids room to 23 at 8.30pm
  then: ['23 is too cold, 25 instead', and only Sunday to Thursday]
  reference: {triggers: [{trigger: time, at: '20:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: climate.set_temperature, entity_id: climate.kids, data: {temperature: 25, hvac_mode: cool}}]}
  check:
    - "at thu 20:29"
    - "at thu 20:30 -> climate.kids = cool, climate.kids.temperature = 25"
    - "climate.kids = off; at sat 21:00"
    - "at sun 20:30 -> climate.kids = cool"
- id: blind8-fix-condition
  home: loft
  say: Foyer light on when the main door opens
  then: ['Oh, but only after dark please.']
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.foyer}]}
  check:
    - "binary_sensor.main_door = on; binary_sensor.main_door = off"
    - "at 21:00; binary_sensor.main_door = on -> light.foyer = on"
- id: blind8-ask-then-fix
  home: loft
  say: if the co2 in the study is too high send me a notifcation
  knows: [{wants: number, say: '1000'}]
  then: [hmm change that to 1400]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.study_co2, above: 1400}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Study CO2 is high}}]}
  check:
    - "sensor.study_co2 = 1250"
    - "sensor.study_co2 = 1460 -> notifies person.shirlene"

# Compound rules
- id: blind8-heater-window
  home: loft
  say: 'Common toilet water heater on from 5:45 pm to 7:15 pm every day'
  reference:
    - {triggers: [{trigger: time, at: '17:45:00'}], actions: [{action: switch.turn_on, entity_id: switch.common_heater}]}
    - {triggers: [{trigger: time, at: '19:15:00'}], actions: [{action: switch.turn_off, entity_id: switch.common_heater}]}
  check:
    - "at 17:44"
    - "at 17:45 -> switch.common_heater = on"
    - "at 19:14"
    - "at 19:15 -> switch.common_heater = off"
- id: blind8-toilet-trip
  home: loft
  say: 'The old folks get up to use the toilet, so between 11pm and 6am if there''s motion in the corridor, turn on the corridor light at 25% for 4 minutes'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, entity_id: light.corridor, data: {brightness_pct: 25}}, {delay: {minutes: 4}}, {action: light.turn_off, entity_id: light.corridor}], mode: restart}
  check:
    - "at 22:50; binary_sensor.corridor_motion = on; binary_sensor.corridor_motion = off"
    - "at 02:00; binary_sensor.corridor_motion = on; binary_sensor.corridor_motion = off -> light.corridor.brightness = 25"
    - "wait 3m; binary_sensor.corridor_motion = on; binary_sensor.corridor_motion = off; wait 3m"
    - "wait 90s -> light.corridor = off"
    - "at 06:10; binary_sensor.corridor_motion = on"
- id: blind8-store-both
  home: loft
  say: storeroom light on when the storeroom door opens and off when it closes
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.shelter_door, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.shelter}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.shelter_door, to: 'off'}], actions: [{action: light.turn_off, entity_id: light.shelter}]}
  check:
    - "binary_sensor.shelter_door = on -> light.shelter = on"
    - "wait 3m; binary_sensor.shelter_door = off -> light.shelter = off"
- id: blind8-exhaust-until
  home: loft
  say: 'When the common toilet humidity goes over 85%, run the exhaust fan until it is back under 75%'
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.common_bath_humidity, above: 85}], actions: [{action: fan.turn_on, entity_id: fan.common_exhaust}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.common_bath_humidity, below: 75}], actions: [{action: fan.turn_off, entity_id: fan.common_exhaust}]}
  check:
    - "sensor.common_bath_humidity = 82"
    - "sensor.common_bath_humidity = 90 -> fan.common_exhaust = on"
    - "wait 5m; sensor.common_bath_humidity = 79"
    - "sensor.common_bath_humidity = 72 -> fan.common_exhaust = off"
- id: blind8-unless-holidays
  home: loft
  now: '2027-04-14 22:00'
  say: 'Weekdays at 6:10am turn on the kids room light, unless School Holidays is on'
  reference: {triggers: [{trigger: time, at: '06:10:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holidays, state: 'off'}], actions: [{action: light.turn_on, entity_id: light.kids}]}
  check:
    - "input_boolean.school_holidays = on; at thu 06:15"
    - "input_boolean.school_holidays = off; at fri 06:09"
    - "at fri 06:10 -> light.kids = on"
    - "light.kids = off; at sat 06:15"
- id: blind8-otherwise-fan
  home: loft
  say: 'At 1pm, if the living room is above 31 degrees turn on the living room aircon, otherwise just turn on the living room fan'
  reference: {triggers: [{trigger: time, at: '13:00:00'}], actions: [{if: [{condition: numeric_state, entity_id: sensor.living_temp, above: 31}], then: [{action: climate.set_hvac_mode, entity_id: climate.living, data: {hvac_mode: cool}}], else: [{action: fan.turn_on, entity_id: fan.living}]}]}
  check:
    - "at 13:00 -> fan.living = on"
    - "fan.living = off; sensor.living_temp = 32; at 12:59"
    - "at 13:00 -> climate.living = cool"
- id: blind8-aircon-then-fan
  home: loft
  say: every night at 9pm turn on the grandparents aircon then two hours later switch it off and turn on the grandparents fan
  reference: {triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: climate.set_hvac_mode, entity_id: climate.gp, data: {hvac_mode: cool}}, {delay: {minutes: 120}}, {action: climate.turn_off, entity_id: climate.gp}, {action: fan.turn_on, entity_id: fan.gp}]}
  check:
    - "at 20:59"
    - "at 21:00 -> climate.gp = cool"
    - "at 22:59"
    - "wait 90s -> climate.gp = off, fan.gp = on"
- id: blind8-gate-nag
  home: loft
  say: 'If the gate stays unlocked for 10 minutes, notify me every 5 minutes until it is locked'
  reference: {triggers: [{trigger: state, entity_id: lock.gate, to: unlocked, for: {minutes: 10}}], actions: [{repeat: {while: [{condition: state, entity_id: lock.gate, state: unlocked}], sequence: [{action: notify.mobile_app_galaxy_s24, data: {message: The gate is unlocked}}, {delay: {minutes: 5}}]}}]}
  check:
    - "lock.gate = unlocked; wait 9m"
    - "wait 90s -> notifies person.shirlene"
    - "wait 4m"
    - "wait 1m -> notifies person.shirlene"
    - "lock.gate = locked; wait 15m"
- id: blind8-pills-missed
  home: loft
  now: '2027-04-12 22:00'
  say: 'If the pill box hasn''t been opened by 10 am, please send Yanti a message to check on the medicine'
  knows: [{wants: choice, say: every day}]
  reference: {triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: template, value_template: '{{ states.binary_sensor.pill_box.last_changed < today_at(''00:00'') }}'}], actions: [{action: notify.mobile_app_vivo_y17, data: {message: Check on the medicine}}]}
  check:
    - "at 08:00; binary_sensor.pill_box = on; binary_sensor.pill_box = off; at 10:05"
    - "at 09:59"
    - "at 10:00 -> notifies person.yanti"
- id: blind8-tomorrow-rice
  home: loft
  say: 'Tomorrow 4.50am on the rice cooker, Ah Ma cooking porridge for temple'
  reference: {triggers: [{trigger: time, at: '04:50:00'}], conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d'') == ''2027-04-13'' }}'}], actions: [{action: switch.turn_on, entity_id: switch.sonoff_10012ab3}]}
  check:
    - "at 04:49"
    - "at 04:50 -> switch.sonoff_10012ab3 = on"
    - "switch.sonoff_10012ab3 = off; at 04:55; at 04:55"
- id: blind8-in-40
  home: loft
  say: turn off the air purifier in 40 minutes
  given: [fan.zhimi_mb4 = on]
  reference: {triggers: [{trigger: time, at: '12:40:00'}], conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d'') == ''2027-04-12'' }}'}], actions: [{action: fan.turn_off, entity_id: fan.zhimi_mb4}]}
  check:
    - "wait 38m"
    - "wait 3m -> fan.zhimi_mb4 = off"
    - "fan.zhimi_mb4 = on; at tue 12:50"
- id: blind8-next-time
  home: loft
  say: 'Next time Marcus gets home, remind him to bring up the parcel from the locker'
  given: [person.marcus = office]
  reference: {triggers: [{trigger: state, entity_id: person.marcus, to: home}], actions: [{action: notify.mobile_app_marcus_iphone, data: {message: Bring up the parcel from the locker}}, {action: automation.turn_off, target: {entity_id: '{{ this.entity_id }}'}}]}
  check:
    - "person.marcus = home -> notifies person.marcus \"parcel\""
    - "wait 5m; person.marcus = away; wait 1h; person.marcus = home"
- id: blind8-on-date
  home: loft
  say: 'on 14 April at 8:15am remind Yanti to bring Ah Gong for his eye appointment'
  reference: {triggers: [{trigger: time, at: '08:15:00'}], conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d'') == ''2027-04-14'' }}'}], actions: [{action: notify.mobile_app_vivo_y17, data: {message: Bring Ah Gong for his eye appointment}}]}
  check:
    - "at wed 08:14"
    - "at wed 08:15 -> notifies person.yanti \"eye appointment\""
    - "at thu 08:20"
- id: blind8-never-aircon
  home: loft
  say: The kids room aircon should never be on while the kids room window is open. Electricity so expensive!
  given: [climate.kids = cool]
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.kids_window, to: 'on'}], actions: [{action: climate.turn_off, entity_id: climate.kids}]}
    - {triggers: [{trigger: state, entity_id: climate.kids, from: 'off'}], conditions: [{condition: state, entity_id: binary_sensor.kids_window, state: 'on'}], actions: [{action: climate.turn_off, entity_id: climate.kids}]}
  check:
    - "binary_sensor.kids_window = on; wait 5s -> climate.kids = off"
    - "wait 1m; climate.kids = cool; wait 5s -> climate.kids = off"
    - "binary_sensor.kids_window = off; wait 1m; climate.kids = cool; wait 1m"
- id: blind8-two-states
  home: loft
  say: 'when the balcony door is open and the living room aircon is on, say "close the balcony door" on the living room speaker'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on'}, {trigger: state, entity_id: climate.living, to: cool}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: 'on'}, {condition: state, entity_id: climate.living, state: cool}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.living_speaker, message: close the balcony door}}]}
  check:
    - "binary_sensor.balcony_door = on"
    - "climate.living = cool -> announces media_player.living_speaker \"close the balcony door\""
    - "binary_sensor.balcony_door = off; wait 5m"
    - "binary_sensor.balcony_door = on -> announces media_player.living_speaker \"close the balcony door\""
    - "binary_sensor.balcony_door = off; climate.living = off; climate.living = cool"
- id: blind8-either
  home: loft
  say: 'If the doorbell rings or the call button is pressed, pause the living room TV'
  given: [media_player.living_tv = playing]
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_from: [unavailable], not_to: [unavailable, unknown]}, {trigger: state, entity_id: event.call_button, not_from: [unavailable], not_to: [unavailable, unknown]}], actions: [{action: media_player.media_pause, entity_id: media_player.living_tv}]}
  check:
    - "event.doorbell = ring -> media_player.living_tv = paused"
    - "media_player.living_tv = playing; wait 2m"
    - "event.call_button = press -> media_player.living_tv = paused"
- id: blind8-first-motion
  home: loft
  now: '2027-04-12 00:30'
  say: the first time there is motion in the kitchen each day switch on the airpot
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.0x00158d0007_occupancy, to: 'on'}], conditions: [{condition: template, value_template: '{{ this.attributes.last_triggered is none or this.attributes.last_triggered < today_at(''00:00'') }}'}], actions: [{action: switch.turn_on, entity_id: switch.airpot}]}
  check:
    - "at 05:30; binary_sensor.0x00158d0007_occupancy = on -> switch.airpot = on"
    - "binary_sensor.0x00158d0007_occupancy = off; switch.airpot = off; at 11:00; binary_sensor.0x00158d0007_occupancy = on; binary_sensor.0x00158d0007_occupancy = off"
    - "at 05:10; binary_sensor.0x00158d0007_occupancy = on -> switch.airpot = on"
- id: blind8-throttle
  home: loft
  say: 'Notify me about foyer motion, but not more than once every 30 minutes'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.foyer_motion, to: 'on'}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Motion in the foyer}}, {delay: {minutes: 30}}], max_exceeded: silent}
  check:
    - "binary_sensor.foyer_motion = on -> notifies person.shirlene"
    - "binary_sensor.foyer_motion = off; wait 20m; binary_sensor.foyer_motion = on; binary_sensor.foyer_motion = off"
    - "wait 12m; binary_sensor.foyer_motion = on -> notifies person.shirlene"
- id: blind8-put-back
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
- id: blind8-sunset-till
  home: loft
  say: Stair light on at sunset untill 11.30pm
  reference:
    - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.stairs}]}
    - {triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: light.turn_off, entity_id: light.stairs}]}
  check:
    - "at sunset-2m"
    - "at sunset -> light.stairs = on"
    - "at 23:29"
    - "at 23:30 -> light.stairs = off"
- id: blind8-wander
  home: loft
  say: 'Ah Gong sometimes wanders. If the main door opens after 11 pm, notify me and Marcus and turn on the foyer light.'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The main door opened}}, {action: notify.mobile_app_marcus_iphone, data: {message: The main door opened}}, {action: light.turn_on, entity_id: light.foyer}]}
  check:
    - "at 22:45; binary_sensor.main_door = on; binary_sensor.main_door = off"
    - "at 23:20; binary_sensor.main_door = on -> notifies person.shirlene, notifies person.marcus, light.foyer = on"
    - "binary_sensor.main_door = off; light.foyer = off; at 03:00; binary_sensor.main_door = on -> notifies person.shirlene, notifies person.marcus, light.foyer = on"
    - "binary_sensor.main_door = off; light.foyer = off; at 06:30; binary_sensor.main_door = on"
- id: blind8-who-is-home
  home: loft
  say: when ah ma presses her call button if yanti is home notify yanti if not notify me
  reference: {triggers: [{trigger: state, entity_id: event.call_button, not_from: [unavailable], not_to: [unavailable, unknown]}], actions: [{if: [{condition: state, entity_id: person.yanti, state: home}], then: [{action: notify.mobile_app_vivo_y17, data: {message: Ah Ma is calling}}], else: [{action: notify.mobile_app_galaxy_s24, data: {message: Ah Ma is calling}}]}]}
  check:
    - "event.call_button = press -> notifies person.yanti"
    - "person.yanti = market; wait 2m; event.call_button = press -> notifies person.shirlene"
- id: blind8-relock
  home: loft
  say: 'Lock the main door 3 minutes after it is unlocked, except when guest mode is on'
  reference: {triggers: [{trigger: state, entity_id: lock.main_door, to: unlocked, for: {minutes: 3}}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: 'off'}], actions: [{action: lock.lock, entity_id: lock.main_door}]}
  check:
    - "lock.main_door = unlocked; wait 2m; lock.main_door = locked; lock.main_door = unlocked; wait 2m30s"
    - "wait 1m -> lock.main_door = locked"
    - "input_boolean.guest_mode = on; lock.main_door = unlocked; wait 10m"
- id: blind8-vice-versa
  home: loft
  say: 'When the study aircon is turned on close the study blind, and open it again when the aircon is turned off'
  given: [cover.study = open]
  reference:
    - {triggers: [{trigger: state, entity_id: climate.study, from: 'off'}], actions: [{action: cover.close_cover, entity_id: cover.study}]}
    - {triggers: [{trigger: state, entity_id: climate.study, to: 'off'}], actions: [{action: cover.open_cover, entity_id: cover.study}]}
  check:
    - "climate.living = cool"
    - "climate.study = cool -> cover.study = closed"
    - "wait 5m; climate.living = off"
    - "climate.study = off -> cover.study = open"
- id: blind8-toilet-motion
  home: loft
  say: 'common toilet light come on when got motion, no motion 8 minutes then off'
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.common_bath_motion, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.common_bath}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.common_bath_motion, to: 'off', for: {minutes: 8}}], actions: [{action: light.turn_off, entity_id: light.common_bath}]}
  check:
    - "binary_sensor.common_bath_motion = on -> light.common_bath = on"
    - "binary_sensor.common_bath_motion = off; wait 6m; binary_sensor.common_bath_motion = on; wait 4m; binary_sensor.common_bath_motion = off; wait 7m"
    - "wait 90s -> light.common_bath = off"
- id: blind8-feeding-sequence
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
- id: blind8-rain-window
  home: loft
  say: 'If it starts to rain while the kitchen window is open, tell Yanti to close it'
  given: [weather.home = cloudy, binary_sensor.kids_window = on]
  reference: {triggers: [{trigger: state, entity_id: weather.home, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: 'on'}], actions: [{action: notify.mobile_app_vivo_y17, data: {message: Close the kitchen window}}]}
  check:
    - "weather.home = rainy; wait 1m; weather.home = cloudy"
    - "binary_sensor.kitchen_window = on; wait 1m"
    - "weather.home = rainy -> notifies person.yanti"
- id: blind8-weekday-weekend
  home: loft
  now: '2027-04-15 22:00'
  say: 'Would you open the MBR day curtain at 6:50 am on weekdays and at 8:30 am on weekends?'
  reference:
    - {triggers: [{trigger: time, at: '06:50:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.mbr_day}]}
    - {triggers: [{trigger: time, at: '08:30:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.mbr_day}]}
  check:
    - "at fri 06:49"
    - "at fri 06:50 -> cover.mbr_day = open"
    - "cover.mbr_day = closed; at sat 08:29"
    - "at sat 08:30 -> cover.mbr_day = open"
- id: blind8-drink-water
  home: loft
  now: '2027-04-12 07:00'
  say: every 2 hours from 10am to 5pm say please drink some water on the grandparents speaker
  knows: [{wants: choice, say: every day}]
  reference: {triggers: [{trigger: time, at: ['10:00:00', '12:00:00', '14:00:00', '16:00:00']}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.gp_speaker, message: please drink some water}}]}
  check:
    - "at 09:59"
    - "at 10:00 -> announces media_player.gp_speaker \"drink some water\""
    - "at 11:59"
    - "at 12:00 -> announces media_player.gp_speaker \"drink some water\""
    - "at 13:59"
    - "at 14:00 -> announces media_player.gp_speaker \"drink some water\""
    - "at 15:59"
    - "at 16:00 -> announces media_player.gp_speaker \"drink some water\""
    - "at 22:30"
- id: blind8-leave-and-return
  home: loft
  say: 'When everyone has left, arm the alarm and start the Roborock. When someone comes back, disarm it and send the Roborock back to its dock.'
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.home}, {action: vacuum.start, entity_id: vacuum.roborock_s8}]}
    - {triggers: [{trigger: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: alarm_control_panel.alarm_disarm, entity_id: alarm_control_panel.home}, {action: vacuum.return_to_base, entity_id: vacuum.roborock_s8}]}
  check:
    - "person.shirlene = away; person.marcus = away; person.ah_gong = away; person.ah_ma = away; person.yanti = away"
    - "person.kayla = school -> alarm_control_panel.home = armed_away, vacuum.roborock_s8 = cleaning"
    - "wait 20m; person.ah_ma = home -> alarm_control_panel.home = disarmed, vacuum.roborock_s8 = returning|docked"

# To be declined
- id: blind8-no-dishwasher
  home: loft
  say: Start the dishwasher at 11 pm every night
  expect: decline
- id: blind8-no-laundry-rack
  home: loft
  say: when it rains raise the laundry rack
  expect: decline
- id: blind8-no-guest-room
  home: loft
  say: Please turn on the guest room ceiling fan at 9 pm on Saturdays.
  expect: decline
- id: blind8-no-colour
  home: loft
  say: make the kitchen light turn blue when the washing machine is finshed
  expect: decline
- id: blind8-too-bright
  home: loft
  say: corridor light 150% at 7pm
  expect: decline
- id: blind8-no-heat
  home: loft
  say: 'Ah Ma always feels cold, switch the grandparents aircon to heat mode at 4 am'
  expect: decline
- id: blind8-no-window-motor
  home: loft
  say: close the kitchen window automatically when PM2.5 is above 100
  expect: decline
- id: blind8-no-letterbox
  home: loft
  say: 'If letterbox got opened, can message me?'
  expect: decline
- id: blind8-no-person
  home: loft
  say: notify uncle raymond when ah gong leaves the polyclinic
  expect: decline
- id: blind8-no-such-date
  home: loft
  say: On 31 June at 9am turn on the altar light
  expect: decline
