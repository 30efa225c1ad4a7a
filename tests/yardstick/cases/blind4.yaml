# Model-written and model-labelled.
# Everyday requests (35)
- id: blind4-espresso-weekdays
  home: condo
  say: "espresso machine on 6:40am weekdays"
  now: 2027-04-15 12:00
  reference:
    - triggers: [{trigger: time, at: "06:40:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, entity_id: switch.kasa_ep25_1}]
  check:
    - at fri 06:39
    - at 06:40 -> switch.kasa_ep25_1 = on
    - switch.kasa_ep25_1 = off; at sat 08:00

- id: blind4-lanterns-sunset
  home: condo
  say: "Could you please switch the patio lanterns on at sunset? Thanks so much."
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: light.turn_on, entity_id: light.balcony_string}]
  check:
    - at sunset-2m
    - at sunset -> light.balcony_string = on

- id: blind4-closet-light
  home: condo
  say: "when the coat closet door opens turn on the coat closet light"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.coat_closet_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.coat_closet}]
  check:
    - binary_sensor.front_door = on
    - binary_sensor.coat_closet_door = on -> light.coat_closet = on

- id: blind4-washer-done
  home: condo
  say: "I keep forgetting wet towels in there, so ping me when the washer's finished"
  reference:
    - triggers: [{trigger: state, entity_id: sensor.washer_status, to: "finished"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "The washer is finished"}}]
  check:
    - sensor.washer_status = running; sensor.dishwasher_status = finished
    - sensor.washer_status = finished -> notifies person.noor

- id: blind4-leak-valve
  home: condo
  say: "Any leak, close the water shutoff."
  reference:
    - triggers: [{trigger: state, entity_id: [binary_sensor.dishwasher_leak, binary_sensor.laundry_leak, binary_sensor.ensuite_leak], to: "on"}]
      actions: [{action: valve.close_valve, entity_id: valve.water_shutoff}]
  check:
    - binary_sensor.ensuite_leak = on -> valve.water_shutoff = closed
    - binary_sensor.ensuite_leak = off; valve.water_shutoff = open
    - binary_sensor.dishwasher_leak = on -> valve.water_shutoff = closed
    - binary_sensor.dishwasher_leak = off; valve.water_shutoff = open
    - binary_sensor.laundry_leak = on -> valve.water_shutoff = closed

- id: blind4-lock-nightly
  home: condo
  say: "lock the front door every night at quarter to eleven"
  given: [lock.front_door = unlocked]
  reference:
    - triggers: [{trigger: time, at: "22:45:00"}]
      actions: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - at 22:44
    - at 22:45 -> lock.front_door = locked

- id: blind4-zamboni-empty
  home: condo
  say: "Send Zamboni out to clean once we've both left"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: vacuum.start, entity_id: vacuum.zamboni}]
  check:
    - person.noor = away
    - person.felix = away -> vacuum.zamboni = cleaning

- id: blind4-felix-home
  home: condo
  say: "Please tell to me when Felix is arriving at home"
  given: [person.felix = away, person.noor = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.felix, to: "home"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "Felix is home"}}]
  check:
    - person.noor = home
    - person.felix = home -> notifies person.noor

- id: blind4-humidifier-typo
  home: condo
  say: "turn on the humidifer when bedroom humidty drops below 32%"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 32}]
      actions: [{action: humidifier.turn_on, entity_id: humidifier.bedroom}]
  check:
    - sensor.bedroom_humidity = 33; sensor.ensuite_humidity = 30
    - sensor.bedroom_humidity = 31 -> humidifier.bedroom = on

- id: blind4-freezer-open
  home: condo
  say: "freezer door open 3 min, alert both of us"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: {minutes: 3}}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "The freezer door is open"}}, {action: notify.mobile_app_sm_s921w, data: {message: "The freezer door is open"}}]
  check:
    - binary_sensor.freezer_door = on; wait 2m; binary_sensor.freezer_door = off; wait 2m
    - binary_sensor.freezer_door = on; wait 2m50s
    - wait 20s -> notifies person.noor, notifies person.felix

- id: blind4-thermostat-night
  home: condo
  say: "Bring the thermostat down to 18.5 at 11:15 pm, we sleep better when it's cool"
  reference:
    - triggers: [{trigger: time, at: "23:15:00"}]
      actions: [{action: climate.set_temperature, entity_id: climate.ecobee, data: {temperature: 18.5}}]
  check:
    - at 23:14
    - at 23:15 -> climate.ecobee.temperature = 18.5

- id: blind4-shade-weekend
  home: condo
  say: "on saturdays and sundays open the blackout shade halfway at nine thirty in the morning"
  now: 2027-04-16 08:00
  reference:
    - triggers: [{trigger: time, at: "09:30:00"}]
      conditions: [{condition: time, weekday: [sat, sun]}]
      actions: [{action: cover.set_cover_position, entity_id: cover.bedroom_blackout, data: {position: 50}}]
  check:
    - at sat 09:29
    - at 09:30 -> cover.bedroom_blackout.position = 50
    - cover.bedroom_blackout = closed; at sun 09:30 -> cover.bedroom_blackout.position = 50

- id: blind4-tv-backlight
  home: condo
  say: "Make the TV backlight go blue whenever the TV turns on"
  reference:
    - triggers: [{trigger: state, entity_id: media_player.lg_tv, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.h6199_4c2a, data: {color_name: blue}}]
  check:
    - media_player.lg_tv = on -> light.h6199_4c2a.color = blue

- id: blind4-doorbell-pause
  home: condo
  say: "pause the tv if the doorbell goes"
  given: [media_player.lg_tv = playing]
  reference:
    - triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}]
      actions: [{action: media_player.media_pause, entity_id: media_player.lg_tv}]
  check:
    - event.doorbell = ring -> media_player.lg_tv = paused

- id: blind4-co2-den
  home: condo
  say: "When the CO2 in the den goes over 1100, send me a notification saying \"crack a window\""
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.den_co2, above: 1100}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "crack a window"}}]
  check:
    - sensor.den_co2 = 1050
    - sensor.den_co2 = 1150 -> notifies person.noor "crack a window"

- id: blind4-flat-iron
  home: condo
  say: "Ugh, I always leave my straightener on. If it's been on for 25 minutes just shut it off."
  reference:
    - triggers: [{trigger: state, entity_id: switch.flat_iron, to: "on", for: {minutes: 25}}]
      actions: [{action: switch.turn_off, entity_id: switch.flat_iron}]
  check:
    - switch.flat_iron = on; wait 24m
    - wait 70s -> switch.flat_iron = off

- id: blind4-double-wind-down
  home: condo
  say: "double tap on the nightstand button runs wind down"
  reference:
    - triggers: [{trigger: state, entity_id: event.nightstand_button, not_to: [unavailable, unknown]}]
      conditions: [{condition: state, entity_id: event.nightstand_button, attribute: event_type, state: double}]
      actions: [{action: script.turn_on, entity_id: script.wind_down}]
  check:
    - event.nightstand_button = single; event.kitchen_button = double
    - event.nightstand_button = double -> runs script.wind_down

- id: blind4-hockey-scene
  home: condo
  say: "Every Saturday at 7 p.m., activate Hockey Night."
  now: 2027-04-16 12:00
  reference:
    - triggers: [{trigger: time, at: "19:00:00"}]
      conditions: [{condition: time, weekday: [sat]}]
      actions: [{action: scene.turn_on, entity_id: scene.hockey_night}]
  check:
    - at sat 18:59
    - at 19:00 -> runs scene.hockey_night

- id: blind4-green-bin
  home: condo
  say: "remind felix every wednesday at 8 pm to take the compost down"
  now: 2027-04-13 12:00
  reference:
    - triggers: [{trigger: time, at: "20:00:00"}]
      conditions: [{condition: time, weekday: [wed]}]
      actions: [{action: notify.mobile_app_sm_s921w, data: {message: "Take the compost down"}}]
  check:
    - at wed 19:59
    - at 20:00 -> notifies person.felix "compost"

- id: blind4-purifier-pm
  home: condo
  say: "Wildfire season again. Run the air purifier on high when PM2.5 gets above 35."
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.pm25, above: 35}]
      actions: [{action: fan.turn_on, entity_id: fan.core_300s, data: {percentage: 100}}]
  check:
    - sensor.pm25 = 30
    - sensor.pm25 = 41 -> fan.core_300s.speed = 100

- id: blind4-powder-motion
  home: condo
  say: "If there is the movement in powder room, make the light on please"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.powder_room_motion, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.powder_room_light}]
  check:
    - binary_sensor.ensuite_motion = on
    - binary_sensor.powder_room_motion = on -> light.powder_room_light = on

- id: blind4-den-empty
  home: condo
  say: "kill the space heater when the den's been empty for 15 mins"
  given: [binary_sensor.den_occupancy = on, switch.space_heater = on]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.den_occupancy, to: "off", for: {minutes: 15}}]
      actions: [{action: switch.turn_off, entity_id: switch.space_heater}]
  check:
    - binary_sensor.den_occupancy = off; wait 14m
    - wait 70s -> switch.space_heater = off

- id: blind4-ebike-80
  home: condo
  say: "Cut the ebike charger when the ebike battery hits 85%"
  given: [switch.ebike_charger = on]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.ebike_battery, above: 84.9}]
      actions: [{action: switch.turn_off, entity_id: switch.ebike_charger}]
  check:
    - sensor.ebike_battery = 84
    - sensor.ebike_battery = 85 -> switch.ebike_charger = off

- id: blind4-dishwasher-announce
  home: condo
  say: "when the dishwasher finishes say dishes are clean on the kitchen speaker"
  reference:
    - triggers: [{trigger: state, entity_id: sensor.dishwasher_status, to: "finished"}]
      actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: "dishes are clean"}}]
  check:
    - sensor.dishwasher_status = running
    - sensor.dishwasher_status = finished -> announces media_player.kitchen_speaker "dishes are clean"

- id: blind4-living-blinds
  home: condo
  say: "I'd like both living room blinds to close 20 minutes after sunset, if that's not too much trouble."
  given: [cover.living_left = open, cover.living_right = open, cover.fyrtur_den = open]
  reference:
    - triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}]
      actions: [{action: cover.close_cover, entity_id: [cover.living_left, cover.living_right]}]
  check:
    - at sunset+19m
    - wait 2m -> cover.living_left = closed, cover.living_right = closed

- id: blind4-leave-work
  home: condo
  say: "Text Felix \"on my way\" when I leave work"
  reference:
    - triggers: [{trigger: state, entity_id: person.noor, from: "Work"}]
      actions: [{action: notify.mobile_app_sm_s921w, data: {message: "on my way"}}]
  check:
    - person.noor = away; person.noor = work
    - person.noor = away -> notifies person.felix "on my way"

- id: blind4-kitchen-off
  home: condo
  say: "kitchen pot lights and island pendants off at midnite"
  given: [light.kitchen_pot_lights = on, light.island_pendants = on, light.wled_2 = on]
  reference:
    - triggers: [{trigger: time, at: "00:00:00"}]
      actions: [{action: light.turn_off, entity_id: [light.kitchen_pot_lights, light.island_pendants]}]
  check:
    - at 23:59
    - at 00:00 -> light.kitchen_pot_lights = off, light.island_pendants = off

- id: blind4-snow-boots
  home: condo
  say: "when it starts snowing turn on the boot dryer"
  reference:
    - triggers: [{trigger: state, entity_id: weather.home, to: "snowy"}]
      actions: [{action: switch.turn_on, entity_id: switch.boot_dryer}]
  check:
    - weather.home = cloudy
    - weather.home = snowy -> switch.boot_dryer = on

- id: blind4-minus-fifteen
  home: condo
  say: "let me know if the outside temperature goes below minus 15"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.balcony_temperature, below: -15}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "It is below -15 outside"}}]
  check:
    - sensor.balcony_temperature = 20; sensor.balcony_temperature = -14
    - sensor.balcony_temperature = -16 -> notifies person.noor

- id: blind4-couch-warm
  home: condo
  say: "Couch lamp to 35% warm white at 9pm"
  reference:
    - triggers: [{trigger: time, at: "21:00:00"}]
      actions: [{action: light.turn_on, entity_id: light.hue_color_lamp_3, data: {brightness_pct: 35, color_temp_kelvin: 2700}}]
  check:
    - at 20:59
    - at 21:00 -> light.hue_color_lamp_3.brightness = 35, light.hue_color_lamp_3.kelvin = 2700

- id: blind4-on-a-call
  home: condo
  say: "Whenever On A Call gets switched on, would you mute the den speaker?"
  given: [media_player.den_speaker = playing]
  reference:
    - triggers: [{trigger: state, entity_id: input_boolean.on_a_call, to: "on"}]
      actions: [{action: media_player.volume_mute, entity_id: media_player.den_speaker, data: {is_volume_muted: true}}]
  check:
    - input_boolean.on_a_call = on -> media_player.den_speaker.muted = true

- id: blind4-vacation-eco
  home: condo
  say: "when condo mode changes to vacation put the ecobee on eco"
  reference:
    - triggers: [{trigger: state, entity_id: input_select.condo_mode, to: "Vacation"}]
      actions: [{action: climate.set_preset_mode, entity_id: climate.ecobee, data: {preset_mode: eco}}]
  check:
    - input_select.condo_mode = Sleep
    - input_select.condo_mode = Vacation -> climate.ecobee.preset = eco

- id: blind4-den-blind-here
  home: condo
  say: "The sun hits my monitor, so shut the blind in here at 2:30 every afternoon"
  from: Den
  given: [cover.fyrtur_den = open, cover.living_left = open]
  reference:
    - triggers: [{trigger: time, at: "14:30:00"}]
      actions: [{action: cover.close_cover, entity_id: cover.fyrtur_den}]
  check:
    - at 14:29
    - at 14:30 -> cover.fyrtur_den = closed

- id: blind4-modem
  home: condo
  say: "Press restart modem mondays 4am"
  now: 2027-04-18 02:00
  reference:
    - triggers: [{trigger: time, at: "04:00:00"}]
      conditions: [{condition: time, weekday: [mon]}]
      actions: [{action: button.press, entity_id: button.restart_modem}]
  check:
    - at mon 03:59
    - at 04:00 -> runs button.restart_modem

- id: blind4-dryer-done
  home: condo
  say: "Can you send to Felix a message when dryer is finish"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.dryer_power, below: 5, for: {minutes: 3}}]
      actions: [{action: notify.mobile_app_sm_s921w, data: {message: "The dryer is done"}}]
  check:
    - wait 15m; sensor.dryer_power = 2400; wait 20m; sensor.dryer_power = 0; wait 15s; sensor.dryer_power = 2400; wait 20m
    - sensor.dryer_power = 0; wait 12m -> notifies person.felix

# Something left open, or corrected (25)
- id: blind4-which-lamp
  home: condo
  say: "turn on the lamp in the living room at sunset"
  knows: [{wants: entity, pick: [light.arc_lamp], say: "the arc one"}]
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: light.turn_on, entity_id: light.arc_lamp}]
  check:
    - at sunset-2m
    - at sunset -> light.arc_lamp = on

- id: blind4-towel-at-seven
  home: condo
  say: "Towel warmer on at 7"
  knows: [{wants: time, say: "in the evening"}]
  reference:
    - triggers: [{trigger: time, at: "19:00:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.towel_warmer}]
  check:
    - at 18:59
    - at 19:00 -> switch.towel_warmer = on
    - switch.towel_warmer = off; at 07:05

- id: blind4-too-warm
  home: condo
  say: "When the bedroom gets too warm, could you start the tower fan for us?"
  knows: [{wants: number, say: "anything over 24"}]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}]
      actions: [{action: fan.turn_on, entity_id: fan.bedroom_tower}]
  check:
    - sensor.bedroom_temperature = 23.5
    - sensor.bedroom_temperature = 24.5 -> fan.bedroom_tower = on

- id: blind4-balcony-left-open
  home: condo
  say: "tell me if the balcony door gets left open"
  knows: [{wants: duration, say: "like twelve minutes"}]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 12}}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "The balcony door is open"}}]
  check:
    - binary_sensor.balcony_door = on; wait 11m
    - wait 70s -> notifies person.noor

- id: blind4-cheap-hydro
  home: condo
  say: "Turn on the e-bike charger when the hydro price is cheap"
  knows: [{wants: number, say: "under 10 cents"}]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.hydro_price, below: 10}]
      actions: [{action: switch.turn_on, entity_id: switch.ebike_charger}]
  check:
    - sensor.hydro_price = 12.2
    - sensor.hydro_price = 9.8 -> switch.ebike_charger = on

- id: blind4-dim-chandelier
  home: condo
  say: "dim the chandeleir at 8:30pm"
  knows: [{wants: number, say: "25"}]
  given: [light.dining_chandelier = on]
  reference:
    - triggers: [{trigger: time, at: "20:30:00"}]
      actions: [{action: light.turn_on, entity_id: light.dining_chandelier, data: {brightness_pct: 25}}]
  check:
    - at 20:29
    - at 20:30 -> light.dining_chandelier.brightness = 25

- id: blind4-colour-felix
  home: condo
  say: "When Felix gets to the gym, change the colour of the desk lamp"
  knows: [{wants: color, say: "let's do green"}]
  reference:
    - triggers: [{trigger: state, entity_id: person.felix, to: "Gym"}]
      actions: [{action: light.turn_on, entity_id: light.desk_lamp, data: {color_name: green}}]
  check:
    - person.felix = work
    - person.felix = gym -> light.desk_lamp.color = green

- id: blind4-announce-where
  home: condo
  say: "announce someone is at the door when the doorbell rings"
  knows: [{wants: entity, pick: [media_player.den_speaker], say: "the one in the den"}]
  reference:
    - triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}]
      actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.den_speaker, message: "someone is at the door"}}]
  check:
    - event.doorbell = ring -> announces media_player.den_speaker "at the door"

- id: blind4-remind-no-when
  home: condo
  say: "I need a reminder to descale the kettle"
  knows: [{wants: trigger, say: "sundays at 10 am"}]
  now: 2027-04-17 08:00
  reference:
    - triggers: [{trigger: time, at: "10:00:00"}]
      conditions: [{condition: time, weekday: [sun]}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "Descale the kettle"}}]
  check:
    - at sun 09:59
    - at 10:00 -> notifies person.noor "descale"

- id: blind4-remind-no-what
  home: condo
  say: "Please remind me every Friday at 4:45 pm"
  knows: [{wants: text, say: "submit my timesheet"}]
  now: 2027-04-15 12:00
  reference:
    - triggers: [{trigger: time, at: "16:45:00"}]
      conditions: [{condition: time, weekday: [fri]}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "Submit my timesheet"}}]
  check:
    - at fri 16:44
    - at 16:45 -> notifies person.noor "timesheet"

- id: blind4-locker-no-action
  home: condo
  say: "so whenever the storage locker door opens"
  knows: [{wants: action, say: "notify both of us"}]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.locker_door, to: "on"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "The locker door opened"}}, {action: notify.mobile_app_sm_s921w, data: {message: "The locker door opened"}}]
  check:
    - binary_sensor.locker_door = on -> notifies person.noor, notifies person.felix

- id: blind4-blanket-bedtime
  home: condo
  say: "At bedtime I want that the heated blanket turns on"
  knows: [{wants: time, say: "10:20 pm"}]
  reference:
    - triggers: [{trigger: time, at: "22:20:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.heated_blanket}]
  check:
    - at 22:19
    - at 22:20 -> switch.heated_blanket = on

- id: blind4-lock-battery
  home: condo
  say: "warn me when the front door lock battery is low"
  knows: [{wants: number, say: "30 percent"}]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.lock_battery, below: 30}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "The lock battery is low"}}]
  check:
    - sensor.lock_battery = 33
    - sensor.lock_battery = 28 -> notifies person.noor

- id: blind4-kitchen-lights-which
  home: condo
  say: "Kitchen lights on when there's motion in the kitchen"
  knows: [{wants: entity, pick: [light.island_pendants], say: "only the island pendants"}]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.island_pendants}]
  check:
    - binary_sensor.kitchen_motion = on -> light.island_pendants = on

- id: blind4-dark-living
  home: condo
  say: "Once it gets dark in the living room put the couch lamp on"
  knows: [{wants: number, say: "below 60 lux"}]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.living_illuminance, below: 60}]
      actions: [{action: light.turn_on, entity_id: light.hue_color_lamp_3}]
  check:
    - sensor.living_illuminance = 75
    - sensor.living_illuminance = 50 -> light.hue_color_lamp_3 = on

- id: blind4-fan-morning
  home: condo
  say: "turn the fan off in the morning"
  knows: [{wants: entity, pick: [fan.bedroom_tower], say: "the tower fan"}, {wants: time, say: "quarter to eight"}]
  given: [fan.bedroom_tower = on, fan.ensuite_exhaust = on]
  now: 2027-04-12 04:00
  reference:
    - triggers: [{trigger: time, at: "07:45:00"}]
      actions: [{action: fan.turn_off, entity_id: fan.bedroom_tower}]
  check:
    - at 07:44
    - at 07:45 -> fan.bedroom_tower = off

- id: blind4-vitamin-choice
  home: condo
  say: "remind me at 1pm to take my vitamin D"
  knows: [{wants: choice, say: "every day"}]
  reference:
    - triggers: [{trigger: time, at: "13:00:00"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "Take your vitamin D"}}]
  check:
    - at 12:59
    - at 13:00 -> notifies person.noor "vitamin"
    - at 12:59
    - at 13:00 -> notifies person.noor "vitamin"

- id: blind4-hood-a-bit
  home: condo
  say: "when i hold the kitchen button run the range hood for a little while"
  knows: [{wants: duration, say: "8 minutes"}]
  reference:
    - triggers: [{trigger: state, entity_id: event.kitchen_button, not_to: [unavailable, unknown]}]
      conditions: [{condition: state, entity_id: event.kitchen_button, attribute: event_type, state: hold}]
      actions: [{action: fan.turn_on, entity_id: fan.range_hood}, {delay: {minutes: 8}}, {action: fan.turn_off, entity_id: fan.range_hood}]
  check:
    - event.kitchen_button = single
    - event.kitchen_button = hold -> fan.range_hood = on
    - wait 7m
    - wait 70s -> fan.range_hood = off

- id: blind4-fireplace-both-missing
  home: condo
  say: "Hi there! I'd like to set up an automation for the fireplace."
  knows: [{wants: trigger, say: "every night at 11:30 pm"}, {wants: action, say: "turn the fireplace off"}]
  given: [switch.fireplace = on]
  reference:
    - triggers: [{trigger: time, at: "23:30:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.fireplace}]
  check:
    - at 23:29
    - at 23:30 -> switch.fireplace = off

- id: blind4-fix-time
  home: condo
  say: "Open the bedroom shade at 7:15 am"
  then: ["sorry, no, 7:40"]
  reference:
    - triggers: [{trigger: time, at: "07:40:00"}]
      actions: [{action: cover.open_cover, entity_id: cover.bedroom_blackout}]
  check:
    - at 07:39
    - at 07:40 -> cover.bedroom_blackout = open

- id: blind4-fix-device
  home: condo
  say: "turn on the vanity light when theres motion in the ensuite"
  then: ["oops i meant the shower light"]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.ensuite_motion, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.shower}]
  check:
    - binary_sensor.ensuite_motion = on -> light.shower = on

- id: blind4-fix-add-condition
  home: condo
  say: "Start the vacuum every day at 2 pm"
  then: ["oh but only if nobody's home"]
  reference:
    - triggers: [{trigger: time, at: "14:00:00"}]
      conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: vacuum.start, entity_id: vacuum.zamboni}]
  check:
    - person.noor = away; at 14:05
    - person.felix = away; at 13:59
    - at 14:00 -> vacuum.zamboni = cleaning

- id: blind4-fix-threshold
  home: condo
  say: "If den temperature is less than 19 degrees, switch on space heater"
  then: ["No, 17 is better"]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.atc_8f21_temperature, below: 17}]
      actions: [{action: switch.turn_on, entity_id: switch.space_heater}]
  check:
    - sensor.atc_8f21_temperature = 18
    - sensor.atc_8f21_temperature = 16.5 -> switch.space_heater = on

- id: blind4-fix-twice
  home: condo
  say: "entry pot lights to 60% when the front door opens"
  then: ["hmm make that 40", "and turn on the coat closet light too"]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.entry_pot_lights, data: {brightness_pct: 40}}, {action: light.turn_on, entity_id: light.coat_closet}]
  check:
    - binary_sensor.front_door = on -> light.entry_pot_lights.brightness = 40, light.coat_closet = on

- id: blind4-ask-then-fix
  home: condo
  say: "notify me when the ensuite gets really humid"
  knows: [{wants: number, say: "75%"}]
  then: ["actually send it to Felix instead"]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.ensuite_humidity, above: 75}]
      actions: [{action: notify.mobile_app_sm_s921w, data: {message: "The ensuite is humid"}}]
  check:
    - sensor.ensuite_humidity = 72
    - sensor.ensuite_humidity = 79 -> notifies person.felix

# Compound rules (30)
- id: blind4-grow-window
  home: condo
  say: "Herb grow light on from 7am to 9pm"
  now: 2027-04-12 05:00
  reference:
    - triggers: [{trigger: time, at: "07:00:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.grow_light}]
    - triggers: [{trigger: time, at: "21:00:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.grow_light}]
  check:
    - at 06:59
    - at 07:00 -> switch.grow_light = on
    - at 20:59
    - at 21:00 -> switch.grow_light = off

- id: blind4-tree-until
  home: condo
  say: "We still haven't taken it down, lol. Turn the xmas tree on at sunset and keep it on until 11:30 pm"
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: switch.turn_on, entity_id: switch.xmas_tree}]
    - triggers: [{trigger: time, at: "23:30:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.xmas_tree}]
  check:
    - at sunset-2m
    - at sunset -> switch.xmas_tree = on
    - at 23:29
    - at 23:30 -> switch.xmas_tree = off

- id: blind4-exhaust-halves
  home: condo
  say: "turn on the ensuite fan when the humidity in there goes above 70 and turn it back off when it drops under 55"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.ensuite_humidity, above: 70}]
      actions: [{action: fan.turn_on, entity_id: fan.ensuite_exhaust}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.ensuite_humidity, below: 55}]
      actions: [{action: fan.turn_off, entity_id: fan.ensuite_exhaust}]
  check:
    - sensor.ensuite_humidity = 68
    - sensor.ensuite_humidity = 74 -> fan.ensuite_exhaust = on
    - sensor.ensuite_humidity = 60
    - sensor.ensuite_humidity = 53 -> fan.ensuite_exhaust = off

- id: blind4-laundry-vice-versa
  home: condo
  say: "Laundry light on when the laundry door opens, and vice versa."
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.laundry_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.laundry}]
    - triggers: [{trigger: state, entity_id: binary_sensor.laundry_door, to: "off"}]
      actions: [{action: light.turn_off, entity_id: light.laundry}]
  check:
    - binary_sensor.laundry_door = on -> light.laundry = on
    - wait 2m; binary_sensor.laundry_door = off -> light.laundry = off

- id: blind4-night-vanity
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

- id: blind4-unless-guests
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

- id: blind4-otherwise-temp
  home: condo
  say: "Every day at 6 am, if the outside temperature is below zero set the thermostat to 23, otherwise set it to 19."
  now: 2027-04-12 05:00
  reference:
    - triggers: [{trigger: time, at: "06:00:00"}]
      actions: [{if: [{condition: numeric_state, entity_id: sensor.balcony_temperature, below: 0}], then: [{action: climate.set_temperature, entity_id: climate.ecobee, data: {temperature: 23}}], else: [{action: climate.set_temperature, entity_id: climate.ecobee, data: {temperature: 19}}]}]
  check:
    - at 05:59
    - at 06:00 -> climate.ecobee.temperature = 19
    - sensor.balcony_temperature = -4; at 05:59
    - at 06:00 -> climate.ecobee.temperature = 23

- id: blind4-freezer-nag
  home: condo
  say: "if the freezer door stays open for 2 minutes notify me and keep notifying me every 3 minutes until its closed"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: {minutes: 2}}]
      actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.freezer_door, state: "on"}], sequence: [{action: notify.mobile_app_noor_iphone, data: {message: "The freezer door is open"}}, {delay: {minutes: 3}}]}}]
  check:
    - binary_sensor.freezer_door = on; wait 110s
    - wait 20s -> notifies person.noor
    - wait 2m30s
    - wait 40s -> notifies person.noor
    - binary_sensor.freezer_door = off; wait 10m

- id: blind4-wake-sequence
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

- id: blind4-fireplace-in-45
  home: condo
  say: "fireplace off in 45 min"
  given: [switch.fireplace = on]
  reference:
    - triggers: [{trigger: time, at: "12:45:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: switch.turn_off, entity_id: switch.fireplace}]
  check:
    - wait 44m
    - wait 2m -> switch.fireplace = off
    - switch.fireplace = on; wait 25h

- id: blind4-kettle-tomorrow
  home: condo
  say: "I've got an early flight, so tomorrow at 4:50 am please turn on the kettle and the kitchen pot lights"
  reference:
    - triggers: [{trigger: time, at: "04:50:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}]
      actions: [{action: switch.turn_on, entity_id: switch.kettle_plug}, {action: light.turn_on, entity_id: light.kitchen_pot_lights}]
  check:
    - at 04:49
    - at 04:50 -> switch.kettle_plug = on, light.kitchen_pot_lights = on
    - switch.kettle_plug = off; light.kitchen_pot_lights = off; at 04:45; wait 10m

- id: blind4-next-time-parcel
  home: condo
  say: "next time i get home remind me to grab the parcel from the concierge"
  given: [person.noor = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.noor, to: "home"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "Grab the parcel from the concierge"}}, {action: automation.turn_off, target: {entity_id: "{{ this.entity_id }}"}}]
  check:
    - person.noor = home -> notifies person.noor "parcel"
    - wait 5m; person.noor = away; wait 1h; person.noor = home

- id: blind4-elevator-date
  home: condo
  say: "On April 30 at 9 am, remind us to book the service elevator."
  now: 2027-04-29 08:00
  reference:
    - triggers: [{trigger: time, at: "09:00:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-30' }}"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "Book the service elevator"}}, {action: notify.mobile_app_sm_s921w, data: {message: "Book the service elevator"}}]
  check:
    - at 2027-04-30 08:59
    - at 09:00 -> notifies person.noor "elevator", notifies person.felix "elevator"
    - wait 25h

- id: blind4-heater-never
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

- id: blind4-window-and-rain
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

- id: blind4-either-door-away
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

- id: blind4-first-motion
  home: condo
  say: "the first time theres motion in the kitchen each day turn on the espresso machine"
  now: 2027-04-12 00:05
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "on"}]
      conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or as_local(this.attributes.last_triggered).date() != now().date() }}"}]
      actions: [{action: switch.turn_on, entity_id: switch.kasa_ep25_1}]
  check:
    - at 06:30; binary_sensor.kitchen_motion = on -> switch.kasa_ep25_1 = on
    - binary_sensor.kitchen_motion = off; switch.kasa_ep25_1 = off; at 11:00; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off
    - at 05:30; binary_sensor.kitchen_motion = on -> switch.kasa_ep25_1 = on

- id: blind4-locker-throttle
  home: condo
  say: "Message me when the storage locker door opens, but no more than once every 30 minutes"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.locker_door, to: "on"}]
      conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(minutes=30) }}"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "The locker door opened"}}]
  check:
    - binary_sensor.locker_door = on -> notifies person.noor
    - binary_sensor.locker_door = off; wait 20m; binary_sensor.locker_door = on; binary_sensor.locker_door = off
    - wait 12m; binary_sensor.locker_door = on -> notifies person.noor

- id: blind4-not-by-ten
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

- id: blind4-relock
  home: condo
  say: "relock the deadbolt 3 minutes after it's unlocked, as long as the front door is closed"
  reference:
    - triggers: [{trigger: state, entity_id: lock.front_door, to: "unlocked", for: {minutes: 3}}]
      conditions: [{condition: state, entity_id: binary_sensor.front_door, state: "off"}]
      actions: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - lock.front_door = unlocked; wait 2m50s
    - wait 20s -> lock.front_door = locked
    - lock.front_door = unlocked; binary_sensor.front_door = on; wait 5m

- id: blind4-balcony-heat-resume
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

- id: blind4-tv-halves
  home: condo
  say: "when the tv starts playing dim the arc lamp to 15% and when its paused bring it up to 70%"
  given: [light.arc_lamp = on, media_player.lg_tv = idle]
  reference:
    - triggers: [{trigger: state, entity_id: media_player.lg_tv, to: "playing"}]
      actions: [{action: light.turn_on, entity_id: light.arc_lamp, data: {brightness_pct: 15}}]
    - triggers: [{trigger: state, entity_id: media_player.lg_tv, to: "paused"}]
      actions: [{action: light.turn_on, entity_id: light.arc_lamp, data: {brightness_pct: 70}}]
  check:
    - media_player.lg_tv = playing -> light.arc_lamp.brightness = 15
    - wait 1m; media_player.lg_tv = paused -> light.arc_lamp.brightness = 70

- id: blind4-leave-routine
  home: condo
  say: "When the last of us leaves, lock up the front door, turn off the flat iron and the fireplace, and set the thermostat to 17"
  given: [lock.front_door = unlocked, switch.flat_iron = on, switch.fireplace = on]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: lock.lock, entity_id: lock.front_door}, {action: switch.turn_off, entity_id: [switch.flat_iron, switch.fireplace]}, {action: climate.set_temperature, entity_id: climate.ecobee, data: {temperature: 17}}]
  check:
    - person.felix = away
    - person.noor = away -> lock.front_door = locked, switch.flat_iron = off, switch.fireplace = off, climate.ecobee.temperature = 17

- id: blind4-foyer-motion
  home: condo
  say: "After dark, turn the entry pot lights on when there's motion in the foyer, then off once there's been no motion for 3 minutes"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.entry_motion, to: "on"}]
      conditions: [{condition: state, entity_id: sun.sun, state: "below_horizon"}]
      actions: [{action: light.turn_on, entity_id: light.entry_pot_lights}]
    - triggers: [{trigger: state, entity_id: binary_sensor.entry_motion, to: "off", for: {minutes: 3}}]
      actions: [{action: light.turn_off, entity_id: light.entry_pot_lights}]
  check:
    - binary_sensor.entry_motion = on; binary_sensor.entry_motion = off
    - at 22:00; binary_sensor.entry_motion = on -> light.entry_pot_lights = on
    - wait 5m; binary_sensor.entry_motion = off; wait 2m50s
    - wait 20s -> light.entry_pot_lights = off

- id: blind4-weekday-weekend
  home: condo
  say: "towel warmer on at 6:15am on weekdays and 8:45am on weekends"
  now: 2027-04-16 05:00
  reference:
    - triggers: [{trigger: time, at: "06:15:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, entity_id: switch.towel_warmer}]
    - triggers: [{trigger: time, at: "08:45:00"}]
      conditions: [{condition: time, weekday: [sat, sun]}]
      actions: [{action: switch.turn_on, entity_id: switch.towel_warmer}]
  check:
    - at 06:14
    - at 06:15 -> switch.towel_warmer = on
    - switch.towel_warmer = off; at sat 08:44
    - at 08:45 -> switch.towel_warmer = on

- id: blind4-all-but
  home: condo
  say: "When I hold the nightstand button, turn off all the bedroom lights except Felix's bedside lamp and close the blackout shade"
  given: [light.bedroom_ceiling = on, light.noor_bedside = on, light.felix_bedside = on, light.vanity = on, cover.bedroom_blackout = open]
  reference:
    - triggers: [{trigger: state, entity_id: event.nightstand_button, not_to: [unavailable, unknown]}]
      conditions: [{condition: state, entity_id: event.nightstand_button, attribute: event_type, state: hold}]
      actions: [{action: light.turn_off, entity_id: [light.bedroom_ceiling, light.noor_bedside]}, {action: cover.close_cover, entity_id: cover.bedroom_blackout}]
  check:
    - event.nightstand_button = double
    - event.nightstand_button = hold -> light.bedroom_ceiling = off, light.noor_bedside = off, cover.bedroom_blackout = closed

- id: blind4-stretch-repeat
  home: condo
  say: "Every hour on the hour between 9:30 am and 4:30 pm, if the den is occupied, say \"time to stretch\" on the den speaker"
  now: 2027-04-12 13:20
  reference:
    - triggers: [{trigger: time_pattern, minutes: 0}]
      conditions: [{condition: time, after: "09:30:00", before: "16:30:00"}, {condition: state, entity_id: binary_sensor.den_occupancy, state: "on"}]
      actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.den_speaker, message: "time to stretch"}}]
  check:
    - at 14:10
    - binary_sensor.den_occupancy = on; at 14:59
    - at 15:00 -> announces media_player.den_speaker "stretch"
    - at 15:59
    - at 16:00 -> announces media_player.den_speaker "stretch"
    - at 09:59
    - at 10:00 -> announces media_player.den_speaker "stretch"

- id: blind4-boots-after-arrival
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

- id: blind4-purifier-until
  home: condo
  say: "If PM2.5 goes more than 50, please keep air purifier in medium speed until it comes less than 12"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.pm25, above: 50}]
      actions: [{action: fan.turn_on, entity_id: fan.core_300s, data: {percentage: 66}}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.pm25, below: 12}]
      actions: [{action: fan.turn_off, entity_id: fan.core_300s}]
  check:
    - sensor.pm25 = 45
    - sensor.pm25 = 58 -> fan.core_300s.speed = 66
    - sensor.pm25 = 20
    - sensor.pm25 = 9 -> fan.core_300s = off

- id: blind4-blanket-tonight
  home: condo
  say: "just for tonight turn the heated blanket on at ten and off again at half past eleven"
  reference:
    - triggers: [{trigger: time, at: "22:00:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: switch.turn_on, entity_id: switch.heated_blanket}]
    - triggers: [{trigger: time, at: "23:30:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: switch.turn_off, entity_id: switch.heated_blanket}]
  check:
    - at 21:59
    - at 22:00 -> switch.heated_blanket = on
    - at 23:29
    - at 23:30 -> switch.heated_blanket = off
    - at 22:05
    - switch.heated_blanket = on; at 23:35

# To be declined (10)
- id: blind4-no-bbq
  home: condo
  say: "Turn off the barbecue at 10 pm"
  expect: decline

- id: blind4-no-nursery
  home: condo
  say: "could you dim the nursery light to 10% at 7:30 every evening please"
  expect: decline

- id: blind4-no-mailbox
  home: condo
  say: "text me when the mailbox gets opened"
  expect: decline

- id: blind4-no-colour
  home: condo
  say: "Make the shower light purple when there's motion in the ensuite"
  expect: decline

- id: blind4-no-open-window
  home: condo
  say: "when the co2 goes above 1200 open the den window"
  expect: decline

- id: blind4-impossible-brightness
  home: condo
  say: "arc lamp to 140% at sunset"
  expect: decline

- id: blind4-no-balcony-lock
  home: condo
  say: "Please to lock the balcony door every night at 11 pm"
  expect: decline

- id: blind4-no-person
  home: condo
  say: "Let me know when Geneviève gets home"
  expect: decline

- id: blind4-no-radon
  home: condo
  say: "if the radon level goes over 200 turn on the air purifer"
  expect: decline

- id: blind4-no-car
  home: condo
  say: "It's brutal out there, so on weekdays at 7:30 am start the car so it warms up"
  expect: decline
