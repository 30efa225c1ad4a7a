# Model-written and model-labelled.

# Everyday requests (35)
- id: blind2-pump-daily
  home: bungalow
  say: pool pump on 9:15am daily
  reference:
    triggers: [{trigger: time, at: "09:15:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.pool_pump}]
  check:
    - at 09:14
    - at 09:15 -> switch.pool_pump = on
    - switch.pool_pump = off; at 09:14
    - at 09:15 -> switch.pool_pump = on

- id: blind2-zapper-dusk
  home: bungalow
  say: Chuck the mozzie zapper on at dusk, would ya
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: switch.turn_on, entity_id: switch.mozzie_zapper}]
  check:
    - at sunset-2m
    - wait 3m -> switch.mozzie_zapper = on

- id: blind2-pool-gate-push
  home: bungalow
  say: I'd like a notification on my phone every time the pool gate is opened, thanks.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, from: "off", to: "on"}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The pool gate opened}}]
  check:
    - binary_sensor.pool_gate = on -> notifies person.tash
    - binary_sensor.pool_gate = off; binary_sensor.shed_door = on
    - binary_sensor.pool_gate = on -> notifies person.tash

- id: blind2-coffee-weekdays
  home: bungalow
  say: turn the coffee machine on at quarter to six in the morning monday to friday
  now: 2027-04-15 20:00
  reference:
    triggers: [{trigger: time, at: "05:45:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
  check:
    - at fri 05:44
    - at fri 05:45 -> switch.coffee_machine = on
    - switch.coffee_machine = off; at sat 07:00

- id: blind2-wheelie-bins
  home: bungalow
  say: Every Wednesday arvo at 5 remind Darren to put the wheelie bins out
  now: 2027-04-13 12:00
  reference:
    triggers: [{trigger: time, at: "17:00:00"}]
    conditions: [{condition: time, weekday: [wed]}]
    actions: [{action: notify.mobile_app_iphone_15, data: {message: Put the wheelie bins out}}]
  check:
    - at wed 16:59
    - at wed 17:00 -> notifies person.darren "bins"

- id: blind2-washing-hang-out
  home: bungalow
  say: When the washing machine's finished, text Lachie to hang it on the Hills Hoist
  reference:
    triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}]
    actions: [{action: notify.mobile_app_moto_g54, data: {message: Hang it on the Hills Hoist}}]
  check:
    - sensor.washing_machine = running; wait 40m
    - sensor.washing_machine = finished -> notifies person.lachie "hang"

- id: blind2-aircon-lounge-hot
  home: bungalow
  say: If the lounge goes over 28 degrees, put the lounge aircon on cool at 23.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.lounge_temperature, above: 28}]
    actions: [{action: climate.set_temperature, entity_id: climate.lounge, data: {temperature: 23, hvac_mode: cool}}]
  check:
    - sensor.lounge_temperature = 27.5; sensor.outside_temperature = 33
    - sensor.lounge_temperature = 28.6 -> climate.lounge = cool, climate.lounge.temperature = 23

- id: blind2-roller-door-home
  home: bungalow
  say: roller door up when i get home
  given: [person.tash = away, person.darren = away]
  reference:
    triggers: [{trigger: state, entity_id: person.tash, to: home}]
    actions: [{action: cover.open_cover, entity_id: cover.garage_door}]
  check:
    - person.darren = home
    - person.tash = home -> cover.garage_door = open

- id: blind2-awning-wind
  home: bungalow
  say: Please retract the awning whenever the wind speed is more than 35 km/h.
  given: [cover.awning = open]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}]
    actions: [{action: cover.close_cover, entity_id: cover.awning}]
  check:
    - sensor.wind_speed = 33
    - sensor.wind_speed = 38 -> cover.awning = closed

- id: blind2-tank-low-learner
  home: bungalow
  say: When rainwater tank level is less than 15 percent, please send to me a message
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.tank_level, below: 15}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The tank is below 15%}}]
  check:
    - sensor.tank_level = 17
    - sensor.tank_level = 14 -> notifies person.tash

- id: blind2-doorbell-out-the-back
  home: bungalow
  say: We can never hear the bell out the back, so when someone rings the doorbell say "someone's out the front" on the alfresco speaker
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.alfresco, message: "someone's out the front"}}]
  check:
    - binary_sensor.front_door = on
    - event.doorbell = ring -> announces media_player.alfresco "out the front"

- id: blind2-lock-both-typo
  home: bungalow
  say: lock both doors at 9.45pm evry nite
  given: [lock.front_door = unlocked, lock.back_door = unlocked]
  reference:
    triggers: [{trigger: time, at: "21:45:00"}]
    actions: [{action: lock.lock, entity_id: [lock.front_door, lock.back_door]}]
  check:
    - at 21:44
    - at 21:45 -> lock.front_door = locked, lock.back_door = locked

- id: blind2-leak-mains
  home: bungalow
  say: Any water leak, shut off the water mains.
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.laundry_leak, binary_sensor.kitchen_leak], to: "on"}]
    actions: [{action: valve.close_valve, entity_id: valve.water_mains}]
  check:
    - binary_sensor.kitchen_leak = on -> valve.water_mains = closed
    - binary_sensor.kitchen_leak = off; valve.water_mains = open
    - binary_sensor.laundry_leak = on -> valve.water_mains = closed

- id: blind2-chooks-sunrise
  home: bungalow
  say: run feed the chooks half an hour after sunrise
  reference:
    triggers: [{trigger: sun, event: sunrise, offset: "00:30:00"}]
    actions: [{action: script.turn_on, entity_id: script.feed_the_chooks}]
  check:
    - at sunrise; wait 28m
    - wait 3m -> runs script.feed_the_chooks

- id: blind2-robovac-empty-house
  home: bungalow
  say: Once we've all left the house, get the robovac going
  reference:
    triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
    actions: [{action: vacuum.start, entity_id: vacuum.robovac}]
  check:
    - person.tash = away; person.lachie = school
    - person.darren = work -> vacuum.robovac = cleaning

- id: blind2-pool-light-blue
  home: bungalow
  say: Make the pool light go blue at 6:30 pm
  reference:
    triggers: [{trigger: time, at: "18:30:00"}]
    actions: [{action: light.turn_on, entity_id: light.pool, data: {color_name: blue}}]
  check:
    - at 18:29
    - at 18:30 -> light.pool = on, light.pool.color = blue

- id: blind2-lachie-at-school
  home: bungalow
  say: let me know when lachie gets to school
  reference:
    triggers: [{trigger: zone, entity_id: person.lachie, zone: zone.school, event: enter}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Lachie is at school}}]
  check:
    - person.lachie = away; person.darren = school
    - person.lachie = school -> notifies person.tash

- id: blind2-telly-downlights
  home: bungalow
  say: When the telly comes on, drop the lounge downlights to 15%
  given: [light.lounge_downlights = on]
  reference:
    triggers: [{trigger: state, entity_id: media_player.lounge_tv, from: "off", to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.lounge_downlights, data: {brightness_pct: 15}}]
  check:
    - media_player.lounge_tv = on -> light.lounge_downlights.brightness = 15
    - media_player.lounge_tv = off

- id: blind2-bbq-button-party
  home: bungalow
  say: double press on the bbq button = pool party scene
  reference:
    triggers: [{trigger: state, entity_id: event.barbie_button}]
    conditions: [{condition: state, entity_id: event.barbie_button, attribute: event_type, state: double}]
    actions: [{action: scene.turn_on, entity_id: scene.pool_party}]
  check:
    - event.barbie_button = single; event.bedside_button = double
    - event.barbie_button = double -> runs scene.pool_party

- id: blind2-iron-left-on
  home: bungalow
  say: I'm hopeless with the iron. If it's been on for 25 minutes switch it off for me
  reference:
    triggers: [{trigger: state, entity_id: switch.iron, to: "on", for: {minutes: 25}}]
    actions: [{action: switch.turn_off, entity_id: switch.iron}]
  check:
    - switch.iron = on; wait 15m; switch.iron = off; switch.iron = on; wait 24m
    - wait 90s -> switch.iron = off

- id: blind2-solar-car
  home: bungalow
  say: Switch on the car charger when solar power goes above 4 kW
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 4000}]
    actions: [{action: switch.turn_on, entity_id: switch.car_charger}]
  check:
    - sensor.solar_power = 2; sensor.solar_power = 3800
    - sensor.solar_power = 4300 -> switch.car_charger = on

- id: blind2-blind-western-sun
  home: bungalow
  say: could you please put the lounge blind halfway at half past two in the afternoon the sun is brutal on that side
  given: [cover.lounge_blind = open]
  reference:
    triggers: [{trigger: time, at: "14:30:00"}]
    actions: [{action: cover.set_cover_position, entity_id: cover.lounge_blind, data: {position: 50}}]
  check:
    - at 14:29
    - at 14:30 -> cover.lounge_blind.position = 50

- id: blind2-smoke-everyone
  home: bungalow
  say: Alert all of us if smoke is detected anywhere
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.hallway_smoke, binary_sensor.garage_smoke], to: "on"}]
    actions:
      - {action: notify.mobile_app_galaxy_s24, data: {message: "Smoke: {{ trigger.to_state.name }}"}}
      - {action: notify.mobile_app_iphone_15, data: {message: "Smoke: {{ trigger.to_state.name }}"}}
      - {action: notify.mobile_app_moto_g54, data: {message: "Smoke: {{ trigger.to_state.name }}"}}
  check:
    - binary_sensor.garage_smoke = on -> notifies person.tash "garage", notifies person.darren, notifies person.lachie
    - binary_sensor.garage_smoke = off
    - binary_sensor.hallway_smoke = on -> notifies person.tash "hallway", notifies person.darren, notifies person.lachie

- id: blind2-postie
  home: bungalow
  say: Ping me "postie's been" when the letterbox opens
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.letterbox, from: "off", to: "on"}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: "postie's been"}}]
  check:
    - binary_sensor.letterbox = on -> notifies person.tash "postie"
    - binary_sensor.letterbox = off

- id: blind2-fan-in-here
  home: bungalow
  from: Main Bedroom
  say: Put the fan on low at 9 pm each night
  reference:
    triggers: [{trigger: time, at: "21:00:00"}]
    actions: [{action: fan.set_percentage, entity_id: fan.main_bedroom, data: {percentage: 33}}]
  check:
    - at 20:59
    - at 21:00 -> fan.main_bedroom = on, fan.main_bedroom.speed = 33

- id: blind2-rain-sprinklers
  home: bungalow
  say: If it starts raining turn off the lawn sprinklers
  given: [valve.lawn_sprinklers = open, weather.home = sunny]
  reference:
    triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring]}]
    actions: [{action: valve.close_valve, entity_id: valve.lawn_sprinklers}]
  check:
    - weather.home = cloudy
    - weather.home = rainy -> valve.lawn_sprinklers = closed

- id: blind2-verandah-typo
  home: bungalow
  say: turn of the veranda ligth at 11pm
  given: [light.verandah = on]
  reference:
    triggers: [{trigger: time, at: "23:00:00"}]
    actions: [{action: light.turn_off, entity_id: light.verandah}]
  check:
    - at 22:59
    - at 23:00 -> light.verandah = off

- id: blind2-rumpus-quiet
  home: bungalow
  say: No movement in the rumpus for 20 mins, light off
  given: [light.rumpus = on, binary_sensor.rumpus_motion = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.rumpus_motion, to: "off", for: {minutes: 20}}]
    actions: [{action: light.turn_off, entity_id: light.rumpus}]
  check:
    - binary_sensor.rumpus_motion = off; wait 12m; binary_sensor.rumpus_motion = on; binary_sensor.rumpus_motion = off; wait 19m
    - wait 90s -> light.rumpus = off

- id: blind2-curtains-weekend-learner
  home: bungalow
  say: In Saturday and Sunday I want that the main bedroom curtains open at 8 o'clock of the morning
  now: 2027-04-16 05:00
  reference:
    triggers: [{trigger: time, at: "08:00:00"}]
    conditions: [{condition: time, weekday: [sat, sun]}]
    actions: [{action: cover.open_cover, entity_id: cover.bedroom_curtains}]
  check:
    - at sat 07:59
    - at sat 08:00 -> cover.bedroom_curtains = open
    - cover.bedroom_curtains = closed; at sun 08:00 -> cover.bedroom_curtains = open

- id: blind2-beer-fridge-off
  home: bungalow
  say: If the beer fridge ever gets switched off, tell Darren straight away
  reference:
    triggers: [{trigger: state, entity_id: switch.beer_fridge, from: "on", to: "off"}]
    actions: [{action: notify.mobile_app_iphone_15, data: {message: The beer fridge is off}}]
  check:
    - switch.beer_fridge = off -> notifies person.darren
    - switch.beer_fridge = on

- id: blind2-pool-warm-enough
  home: bungalow
  say: when the pool temperature hits 29 kill the pool heater
  given: [switch.pool_heater = on]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.pool_temperature, above: 28.99}]
    actions: [{action: switch.turn_off, entity_id: switch.pool_heater}]
  check:
    - sensor.pool_temperature = 28.5
    - sensor.pool_temperature = 29 -> switch.pool_heater = off

- id: blind2-darren-knocks-off
  home: bungalow
  say: Give me a heads up when Darren leaves work so I can get tea started
  given: [person.darren = work]
  reference:
    triggers: [{trigger: zone, entity_id: person.darren, zone: zone.work, event: leave}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Darren has left work}}]
  check:
    - person.darren = away -> notifies person.tash
    - person.darren = home; person.darren = away

- id: blind2-pendant-warm
  home: bungalow
  say: At sunset I'd love the dining pendant on warm white at 60 per cent
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: light.turn_on, entity_id: light.dining_pendant, data: {brightness_pct: 60, color_temp_kelvin: 2700}}]
  check:
    - at sunset-2m
    - wait 3m -> light.dining_pendant.brightness = 60, light.dining_pendant.kelvin = 2700

- id: blind2-speaker-volume-neighbours
  home: bungalow
  say: Set the alfresco speaker volume to 20% at 10pm so we don't annoy the neighbours
  given: [media_player.alfresco = playing]
  reference:
    triggers: [{trigger: time, at: "22:00:00"}]
    actions: [{action: media_player.volume_set, entity_id: media_player.alfresco, data: {volume_level: 0.2}}]
  check:
    - at 21:59
    - at 22:00 -> media_player.alfresco.volume = 20

- id: blind2-shed-door-light
  home: bungalow
  say: shed door opens, shed light on
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.shed_door, from: "off", to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.shed}]
  check:
    - binary_sensor.back_door = on
    - binary_sensor.shed_door = on -> light.shed = on

# Something left open, or corrected (25)
- id: blind2-which-aircon
  home: bungalow
  say: Switch the aircon off at 1 am
  knows:
    - {wants: entity, pick: [climate.main_bedroom], say: the one in the main bedroom}
  given: [climate.lounge = cool, climate.main_bedroom = cool]
  reference:
    triggers: [{trigger: time, at: "01:00:00"}]
    actions: [{action: climate.turn_off, entity_id: climate.main_bedroom}]
  check:
    - at 00:59
    - at 01:00 -> climate.main_bedroom = off

- id: blind2-nursery-too-hot
  home: bungalow
  say: Message me if it gets too hot in the nursery
  knows:
    - {wants: number, say: anything over 26}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 26}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The nursery is over 26}}]
  check:
    - sensor.nursery_temperature = 25.5; sensor.lounge_temperature = 30
    - sensor.nursery_temperature = 26.5 -> notifies person.tash

- id: blind2-gate-left-open
  home: bungalow
  say: The kids keep propping the pool gate. Warn me when the pool gate's been left open
  knows:
    - {wants: duration, say: 45 seconds}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: {seconds: 45}}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The pool gate is open}}]
  check:
    - binary_sensor.pool_gate = on; wait 20s; binary_sensor.pool_gate = off; wait 2m
    - binary_sensor.pool_gate = on; wait 38s
    - wait 12s -> notifies person.tash

- id: blind2-chlorinator-at-four
  home: bungalow
  say: chlorinator off at 4
  knows:
    - {wants: time, say: in the arvo}
  given: [switch.chlorinator = on]
  reference:
    triggers: [{trigger: time, at: "16:00:00"}]
    actions: [{action: switch.turn_off, entity_id: switch.chlorinator}]
  check:
    - at 15:59
    - at 16:00 -> switch.chlorinator = off
    - switch.chlorinator = on; at 04:10

- id: blind2-towel-rail-morning
  home: bungalow
  say: Would you mind turning the heated towel rail on in the mornings?
  knows:
    - {wants: time, say: ten past six}
  reference:
    triggers: [{trigger: time, at: "06:10:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]
  check:
    - at 06:09
    - at 06:10 -> switch.towel_rail = on

- id: blind2-blowing-a-gale
  home: bungalow
  say: close the awning when its really windy
  knows:
    - {wants: number, say: 40 km/h}
  given: [cover.awning = open]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}]
    actions: [{action: cover.close_cover, entity_id: cover.awning}]
  check:
    - sensor.wind_speed = 38
    - sensor.wind_speed = 43 -> cover.awning = closed

- id: blind2-dim-nursery-bedtime
  home: bungalow
  say: Dim the nursery light at bedtime
  knows:
    - {wants: time, say: 6:45 pm}
    - {wants: number, say: ten percent}
  given: [light.nursery = on]
  reference:
    triggers: [{trigger: time, at: "18:45:00"}]
    actions: [{action: light.turn_on, entity_id: light.nursery, data: {brightness_pct: 10}}]
  check:
    - at 18:44
    - at 18:45 -> light.nursery.brightness = 10

- id: blind2-pool-colour
  home: bungalow
  say: When the sliding door opens change the colour of the pool light
  knows:
    - {wants: color, say: "um, green"}
  given: [light.pool = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, from: "off", to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.pool, data: {color_name: green}}]
  check:
    - binary_sensor.sliding_door = on -> light.pool.color = green

- id: blind2-skimmer-basket
  home: bungalow
  say: can you remind me to empty the skimmer basket
  now: 2027-04-16 07:00
  knows:
    - {wants: trigger, say: every Saturday at 9 in the morning}
  reference:
    triggers: [{trigger: time, at: "09:00:00"}]
    conditions: [{condition: time, weekday: [sat]}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Empty the skimmer basket}}]
  check:
    - at sat 08:59
    - at sat 09:00 -> notifies person.tash "skimmer"

- id: blind2-driveway-gate-no-action
  home: bungalow
  say: Whenever the driveway gate opens
  knows:
    - {wants: action, say: put the driveway light on}
  reference:
    triggers: [{trigger: state, entity_id: cover.driveway_gate, to: open}]
    actions: [{action: light.turn_on, entity_id: light.driveway}]
  check:
    - cover.garage_door = open
    - cover.driveway_gate = open -> light.driveway = on

- id: blind2-reminder-no-text
  home: bungalow
  say: Send me a reminder every Tuesday at 3:10 pm
  knows:
    - {wants: text, say: pack the togs for swimming}
  reference:
    triggers: [{trigger: time, at: "15:10:00"}]
    conditions: [{condition: time, weekday: [tue]}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: pack the togs for swimming}}]
  check:
    - at tue 15:09
    - at tue 15:10 -> notifies person.tash "togs"

- id: blind2-announce-which-speaker
  home: bungalow
  say: announce dads home when darren gets home
  knows:
    - {wants: entity, pick: [media_player.rumpus], say: the rumpus one}
  given: [person.darren = away]
  reference:
    triggers: [{trigger: state, entity_id: person.darren, to: home}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.rumpus, message: dads home}}]
  check:
    - person.darren = home -> announces media_player.rumpus "home"

- id: blind2-which-bedside
  home: bungalow
  say: Turn the bedside lamp on at 5:20am
  knows:
    - {wants: entity, pick: [light.darren_bedside], say: Darren's}
  reference:
    triggers: [{trigger: time, at: "05:20:00"}]
    actions: [{action: light.turn_on, entity_id: light.darren_bedside}]
  check:
    - at 05:19
    - at 05:20 -> light.darren_bedside = on

- id: blind2-study-dark-learner
  home: bungalow
  say: When is dark in the study, please to turn on the study light
  knows:
    - {wants: number, say: under 60 lux}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.study_illuminance, below: 60}]
    actions: [{action: light.turn_on, entity_id: light.study}]
  check:
    - sensor.study_illuminance = 75
    - sensor.study_illuminance = 50 -> light.study = on

- id: blind2-lock-battery-low
  home: bungalow
  say: tell me when the front door lock battery is getting low
  knows:
    - {wants: number, say: 30 percent}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.front_lock_battery, below: 30}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The lock battery is low}}]
  check:
    - sensor.front_lock_battery = 33
    - sensor.front_lock_battery = 28 -> notifies person.tash

- id: blind2-floodlight-for-a-bit
  home: bungalow
  say: If something moves in the backyard, whack the floodlight on for a bit
  knows:
    - {wants: duration, say: three minutes'll do}
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: binary_sensor.backyard_motion, from: "off", to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.backyard_floodlight}, {delay: {minutes: 3}}, {action: light.turn_off, entity_id: light.backyard_floodlight}]
  check:
    - binary_sensor.backyard_motion = on; binary_sensor.backyard_motion = off -> light.backyard_floodlight = on
    - wait 2m45s
    - wait 30s -> light.backyard_floodlight = off

- id: blind2-fan-and-hot
  home: bungalow
  say: Turn the ceiling fan on when it's hot outside
  knows:
    - {wants: entity, pick: [fan.lounge], say: lounge}
    - {wants: number, say: "31"}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, above: 31}]
    actions: [{action: fan.turn_on, entity_id: fan.lounge}]
  check:
    - sensor.outside_temperature = 30
    - sensor.outside_temperature = 32 -> fan.lounge = on

- id: blind2-kitchen-lights-just-one
  home: bungalow
  say: kitchen lights on when the back door opens
  knows:
    - {wants: entity, pick: [light.bench_strip], say: only the bench strip}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.back_door, from: "off", to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.bench_strip}]
  check:
    - binary_sensor.back_door = on -> light.bench_strip = on

- id: blind2-tablet-reminder-daily
  home: bungalow
  say: Remind me at 7:30pm to give the dog his tablet
  knows:
    - {wants: choice, say: every day}
  reference:
    triggers: [{trigger: time, at: "19:30:00"}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Give the dog his tablet}}]
  check:
    - at 19:29
    - at 19:30 -> notifies person.tash "tablet"
    - at 19:29
    - at 19:30 -> notifies person.tash "tablet"

- id: blind2-correct-time
  home: bungalow
  say: Put the electric blanket on at 9pm
  then: ["yeah nah, make it 8:30"]
  reference:
    triggers: [{trigger: time, at: "20:30:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]
  check:
    - at 20:29
    - at 20:30 -> switch.electric_blanket = on
    - switch.electric_blanket = off; at 09:00

- id: blind2-correct-device
  home: bungalow
  say: Turn on the entry light when the front door is unlocked
  then: ["sorry, I meant the hallway light"]
  reference:
    triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked}]
    actions: [{action: light.turn_on, entity_id: light.hallway}]
  check:
    - lock.back_door = unlocked
    - lock.front_door = unlocked -> light.hallway = on

- id: blind2-correct-add-condition
  home: bungalow
  say: Notify me when there's motion in the garage
  then: [but only if nobody's home]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, from: "off", to: "on"}]
    conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Motion in the garage}}]
  check:
    - person.tash = away; person.darren = away; binary_sensor.garage_motion = on; binary_sensor.garage_motion = off
    - person.lachie = away; binary_sensor.garage_motion = on -> notifies person.tash

- id: blind2-correct-threshold
  home: bungalow
  say: start the dehumidifier when study humidity goes over 60
  then: [hang on 70 not 60]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.study_humidity, above: 70}]
    actions: [{action: humidifier.turn_on, entity_id: humidifier.study}]
  check:
    - sensor.study_humidity = 66
    - sensor.study_humidity = 72 -> humidifier.study = on

- id: blind2-correct-twice
  home: bungalow
  say: Close the garage door at 8 pm
  then: [not on Saturdays though, oh and shut the driveway gate too]
  now: 2027-04-16 19:00
  given: [cover.garage_door = open, cover.driveway_gate = open]
  reference:
    triggers: [{trigger: time, at: "20:00:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sun]}]
    actions: [{action: cover.close_cover, entity_id: [cover.garage_door, cover.driveway_gate]}]
  check:
    - at 19:59
    - at 20:00 -> cover.garage_door = closed, cover.driveway_gate = closed
    - cover.garage_door = open; cover.driveway_gate = open; at sun 19:59
    - at sun 20:00 -> cover.garage_door = closed, cover.driveway_gate = closed

- id: blind2-ask-then-recipient
  home: bungalow
  say: Text me if the roller door's open too long
  knows:
    - {wants: duration, say: quarter of an hour}
  then: [send it to Darren instead]
  reference:
    triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}]
    actions: [{action: notify.mobile_app_iphone_15, data: {message: The garage door is still open}}]
  check:
    - cover.garage_door = open; wait 14m
    - wait 90s -> notifies person.darren

# Compound rules (30)
- id: blind2-pump-window
  home: bungalow
  say: Run the pool pump and the chlorinator from 10am till 3pm
  now: 2027-04-12 08:00
  reference:
    - triggers: [{trigger: time, at: "10:00:00"}]
      actions: [{action: switch.turn_on, entity_id: [switch.pool_pump, switch.chlorinator]}]
    - triggers: [{trigger: time, at: "15:00:00"}]
      actions: [{action: switch.turn_off, entity_id: [switch.pool_pump, switch.chlorinator]}]
  check:
    - at 09:59
    - at 10:00 -> switch.pool_pump = on, switch.chlorinator = on
    - at 14:59
    - at 15:00 -> switch.pool_pump = off, switch.chlorinator = off

- id: blind2-festoon-until
  home: bungalow
  say: festoon lights on at sunset until half past ten at night
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: light.turn_on, entity_id: light.festoon}]
    - triggers: [{trigger: time, at: "22:30:00"}]
      actions: [{action: light.turn_off, entity_id: light.festoon}]
  check:
    - at sunset-2m
    - wait 3m -> light.festoon = on
    - at 22:29
    - at 22:30 -> light.festoon = off

- id: blind2-exhaust-two-halves
  home: bungalow
  say: When the bathroom humidity goes above 75 turn on the exhaust fan, and turn it back off once it's under 60
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}]
      actions: [{action: fan.turn_on, entity_id: fan.bathroom_exhaust}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}]
      actions: [{action: fan.turn_off, entity_id: fan.bathroom_exhaust}]
  check:
    - sensor.bathroom_humidity = 72
    - sensor.bathroom_humidity = 80 -> fan.bathroom_exhaust = on
    - sensor.bathroom_humidity = 65
    - sensor.bathroom_humidity = 58 -> fan.bathroom_exhaust = off

- id: blind2-sprinklers-unless-rain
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

- id: blind2-gate-nag
  home: bungalow
  say: If the pool gate opens, message me every 2 minutes until it's shut again
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, from: "off", to: "on"}]
    actions:
      - repeat:
          while: [{condition: state, entity_id: binary_sensor.pool_gate, state: "on"}]
          sequence: [{action: notify.mobile_app_galaxy_s24, data: {message: The pool gate is open}}, {delay: {minutes: 2}}]
  check:
    - binary_sensor.pool_gate = on; wait 2m30s -> notifies person.tash
    - wait 1m
    - wait 1m -> notifies person.tash
    - binary_sensor.pool_gate = off; wait 10m

- id: blind2-ensuite-night-window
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

- id: blind2-otherwise-blind
  home: bungalow
  say: At 1pm, if it's over 30 outside close the study blind, otherwise open it
  reference:
    triggers: [{trigger: time, at: "13:00:00"}]
    actions:
      - if: [{condition: numeric_state, entity_id: sensor.outside_temperature, above: 30}]
        then: [{action: cover.close_cover, entity_id: cover.study_blind}]
        else: [{action: cover.open_cover, entity_id: cover.study_blind}]
  check:
    - at 12:59
    - at 13:00 -> cover.study_blind = open
    - at 11:00; sensor.outside_temperature = 34; at 12:59
    - at 13:00 -> cover.study_blind = closed

- id: blind2-sequence-arrive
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

- id: blind2-one-off-booster
  home: bungalow
  say: Tomorrow at 5:30 am turn on the hot water booster, we've got the rellies staying
  reference:
    triggers: [{trigger: time, at: "05:30:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}]
    actions: [{action: switch.turn_on, entity_id: switch.hot_water_booster}]
  check:
    - at 05:29
    - at 05:30 -> switch.hot_water_booster = on
    - switch.hot_water_booster = off; at 05:29; wait 5m

- id: blind2-one-off-snags
  home: bungalow
  say: in 40 minutes remind me to get the snags out of the freezer
  reference:
    triggers: [{trigger: time, at: "12:40:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Get the snags out of the freezer}}]
  check:
    - at 12:38
    - at 12:42 -> notifies person.tash "snags"
    - at tue 13:00

- id: blind2-next-time-shed
  home: bungalow
  say: Next time the shed door opens, tell Darren to bring the esky in
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.shed_door, from: "off", to: "on"}]
    conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none }}"}]
    actions: [{action: notify.mobile_app_iphone_15, data: {message: Bring the esky in}}]
  check:
    - wait 1h; binary_sensor.shed_door = on -> notifies person.darren "esky"
    - binary_sensor.shed_door = off; wait 10m; binary_sensor.shed_door = on

- id: blind2-chlorinator-follows-pump
  home: bungalow
  say: Turn the chlorinator on when the pool pump turns on, and off when the pump goes off
  reference:
    - triggers: [{trigger: state, entity_id: switch.pool_pump, from: "off", to: "on"}]
      actions: [{action: switch.turn_on, entity_id: switch.chlorinator}]
    - triggers: [{trigger: state, entity_id: switch.pool_pump, from: "on", to: "off"}]
      actions: [{action: switch.turn_off, entity_id: switch.chlorinator}]
  check:
    - switch.pool_pump = on -> switch.chlorinator = on
    - wait 10m; switch.pool_pump = off -> switch.chlorinator = off

- id: blind2-never-heater-without-pump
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

- id: blind2-both-states-window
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

- id: blind2-either-after-dark
  home: bungalow
  say: If the doorbell rings or there's motion on the driveway, turn on the verandah light, but only after dark
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}, {trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions: [{action: light.turn_on, entity_id: light.verandah}]
  check:
    - event.doorbell = ring; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
    - at 20:00; event.doorbell = ring -> light.verandah = on
    - light.verandah = off; at 03:00; binary_sensor.driveway_motion = on -> light.verandah = on

- id: blind2-not-happened-by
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

- id: blind2-first-motion-coffee
  home: bungalow
  say: the first time theres motion in the hallway each day switch on the coffee machine
  now: 2027-04-12 04:00
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, from: "off", to: "on"}]
    conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or this.attributes.last_triggered < today_at('00:00') }}"}]
    actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
  check:
    - at 06:30; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off -> switch.coffee_machine = on
    - switch.coffee_machine = off; at 18:00; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off
    - at 05:50; binary_sensor.hallway_motion = on -> switch.coffee_machine = on

- id: blind2-throttle-driveway
  home: bungalow
  say: Send me an alert for driveway motion, but no more than once every 30 minutes
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}]
    conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(minutes=30) }}"}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Motion on the driveway}}]
  check:
    - binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off -> notifies person.tash
    - wait 25m; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off
    - wait 7m; binary_sensor.driveway_motion = on -> notifies person.tash

- id: blind2-slider-aircon-restore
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

- id: blind2-relock-unless-guests
  home: bungalow
  say: Relock the front door 5 mins after it gets unlocked, except when guest mode is on
  reference:
    triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 5}}]
    conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}]
    actions: [{action: lock.lock, entity_id: lock.front_door}]
  check:
    - lock.front_door = unlocked; wait 3m; lock.front_door = locked; lock.front_door = unlocked; wait 4m30s
    - wait 1m -> lock.front_door = locked
    - input_boolean.guest_mode = on; lock.front_door = unlocked; wait 10m

- id: blind2-arm-and-disarm
  home: bungalow
  say: Arm the alarm when the last person leaves and disarm it as soon as anyone's back
  reference:
    - triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.house}]
    - triggers: [{trigger: numeric_state, entity_id: zone.home, above: 0}]
      actions: [{action: alarm_control_panel.alarm_disarm, entity_id: alarm_control_panel.house}]
  check:
    - person.darren = work; person.lachie = school
    - person.tash = away -> alarm_control_panel.house = armed_away
    - wait 1h; person.lachie = home -> alarm_control_panel.house = disarmed

- id: blind2-goodnight-except
  home: bungalow
  say: When I hold the bedside button, turn off every light except the nursery light and lock the back door
  given: [light.kitchen_downlights = on, light.nursery = on, light.pool = on, light.tash_bedside = on, light.router_led = on, lock.back_door = unlocked]
  reference:
    triggers: [{trigger: state, entity_id: event.bedside_button}]
    conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: hold}]
    actions: [{action: light.turn_off, entity_id: [light.kitchen_downlights, light.pool, light.tash_bedside]}, {action: lock.lock, entity_id: lock.back_door}]
  check:
    - event.bedside_button = single
    - event.bedside_button = hold -> light.kitchen_downlights = off, light.pool = off, light.tash_bedside = off, lock.back_door = locked

- id: blind2-holiday-lamp
  home: bungalow
  say: While holiday mode is on, have the floor lamp come on at 6pm and go off at 10:15pm
  given: [input_boolean.holiday_mode = on]
  reference:
    - triggers: [{trigger: time, at: "18:00:00"}]
      conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}]
      actions: [{action: light.turn_on, entity_id: light.floor_lamp}]
    - triggers: [{trigger: time, at: "22:15:00"}]
      actions: [{action: light.turn_off, entity_id: light.floor_lamp}]
  check:
    - at 17:59
    - at 18:00 -> light.floor_lamp = on
    - at 22:14
    - at 22:15 -> light.floor_lamp = off
    - input_boolean.holiday_mode = off; at 18:10

- id: blind2-drippers-days-tank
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

- id: blind2-weekday-weekend-times
  home: bungalow
  say: Towel rail on at 5:40am weekdays and 7:40am on the weekend
  now: 2027-04-16 03:00
  reference:
    - triggers: [{trigger: time, at: "05:40:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]
    - triggers: [{trigger: time, at: "07:40:00"}]
      conditions: [{condition: time, weekday: [sat, sun]}]
      actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]
  check:
    - at 05:39
    - at 05:40 -> switch.towel_rail = on
    - switch.towel_rail = off; at sat 07:39
    - at sat 07:40 -> switch.towel_rail = on

- id: blind2-charger-until-learner
  home: bungalow
  say: When solar power is more than 3500 W during 10 minutes, turn on the car charger until solar power go below 1500 W
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 3500, for: {minutes: 10}}]
      actions: [{action: switch.turn_on, entity_id: switch.car_charger}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, below: 1500}]
      actions: [{action: switch.turn_off, entity_id: switch.car_charger}]
  check:
    - sensor.solar_power = 4000; wait 6m; sensor.solar_power = 3000; sensor.solar_power = 4100; wait 9m
    - wait 90s -> switch.car_charger = on
    - sensor.solar_power = 2000; wait 5m
    - sensor.solar_power = 1200 -> switch.car_charger = off

- id: blind2-garage-still-open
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

- id: blind2-window-tonight-only
  home: bungalow
  say: Just for tonight, run the alfresco fan from 7 to 9pm
  reference:
    - triggers: [{trigger: time, at: "19:00:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: fan.turn_on, entity_id: fan.alfresco}]
    - triggers: [{trigger: time, at: "21:00:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: fan.turn_off, entity_id: fan.alfresco}]
  check:
    - at 18:59
    - at 19:00 -> fan.alfresco = on
    - at 20:59
    - at 21:00 -> fan.alfresco = off
    - at tue 19:30
    - fan.alfresco = on; at tue 21:30

- id: blind2-pool-gate-late-siren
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

- id: blind2-doorbell-home-otherwise
  home: bungalow
  say: When the doorbell goes, if I'm home say "get the door" on the kitchen speaker, otherwise send me a notification
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions:
      - if: [{condition: state, entity_id: person.tash, state: home}]
        then: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen, message: get the door}}]
        else: [{action: notify.mobile_app_galaxy_s24, data: {message: The doorbell rang}}]
  check:
    - event.doorbell = ring -> announces media_player.kitchen "get the door"
    - person.tash = work; wait 5m
    - event.doorbell = ring -> notifies person.tash

# To be declined (10)
- id: blind2-no-spa
  home: bungalow
  say: Fire up the spa jets at 6pm on Fridays
  expect: decline

- id: blind2-no-pool-cover
  home: bungalow
  say: Could you please roll out the pool cover at sunset?
  expect: decline

- id: blind2-no-granny-flat
  home: bungalow
  say: turn off the granny flat lights at midnight
  expect: decline

- id: blind2-no-ph-sensor
  home: bungalow
  say: Tell me when the pool pH goes above 7.8
  expect: decline

- id: blind2-no-colour-shed
  home: bungalow
  say: make the shed light go red when the doorbell rings
  expect: decline

- id: blind2-impossible-brightness
  home: bungalow
  say: At 7pm set the hallway light to 150%
  expect: decline

- id: blind2-no-such-person
  home: bungalow
  say: When Shazza gets home unlock the front door
  expect: decline

- id: blind2-no-dishwasher
  home: bungalow
  say: when dishwasher is finish please send message for me
  expect: decline

- id: blind2-impossible-date
  home: bungalow
  say: Turn on the pool heater on the 31st of September at 8am
  expect: decline

- id: blind2-no-dimming-laundry
  home: bungalow
  say: dim the laundry light to 30 percent when the back door opens
  expect: decline
