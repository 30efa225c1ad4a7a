# Requests that hold only between two times, or in the dark. Model-written and model-labelled.

- id: kitchen-gentle-before-seven
  home: flat
  say: anyone moving about in the kitchen before 7am gets the kitchen light at a gentle 25%
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "on"}]
    conditions: [{condition: time, before: "07:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.kitchen, data: {brightness_pct: 25}}]
  check:
    - at 23:45; binary_sensor.kitchen_motion = on; binary_sensor.kitchen_motion = off; at 00:15
    - binary_sensor.kitchen_motion = on -> light.kitchen.brightness = 25
    - binary_sensor.kitchen_motion = off; light.kitchen = off; at 06:50
    - binary_sensor.kitchen_motion = on -> light.kitchen.brightness = 25
    - binary_sensor.kitchen_motion = off; light.kitchen = off; at 07:10; binary_sensor.kitchen_motion = on

- id: hall-light-on-door-after-dark
  home: flat
  say: hall light on when front door opens after dark
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.front_door, from: "off", to: "on"}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions: [{action: light.turn_on, entity_id: light.hall}]
  check:
    - binary_sensor.front_door = on; binary_sensor.front_door = off
    - at 22:00; binary_sensor.balcony_door = on; lock.front_door = unlocked
    - binary_sensor.front_door = on -> light.hall = on
    - binary_sensor.front_door = off; light.hall = off; at 03:00; binary_sensor.front_door = on -> light.hall = on

- id: bathroom-dim-small-hours
  home: flat
  say: Between midnight and 6am, motion in the bathroom should bring the light on at just 10%
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, from: "off", to: "on"}]
    conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.bathroom, data: {brightness_pct: 10}}]
  check:
    - at 23:55; binary_sensor.bathroom_motion = on; binary_sensor.bathroom_motion = off
    - at 00:05; binary_sensor.hall_motion = on
    - binary_sensor.bathroom_motion = on -> light.bathroom.brightness = 10
    - binary_sensor.bathroom_motion = off; light.bathroom = off; at 06:05; binary_sensor.bathroom_motion = on

- id: telly-on-movie-scene
  home: flat
  say: whenever the telly goes on after 8pm do the movie scene
  reference:
    triggers: [{trigger: state, entity_id: media_player.tv, from: "off", to: ["on", playing, idle]}]
    conditions: [{condition: time, after: "20:00:00", before: "06:00:00"}]
    actions: [{action: scene.turn_on, entity_id: scene.movie}]
  check:
    - at 19:55; media_player.tv = on; media_player.tv = off
    - at 20:05; media_player.kitchen_speaker = playing
    - media_player.tv = on -> runs scene.movie
    - media_player.tv = off; at 00:30; media_player.tv = on -> runs scene.movie

- id: balcony-door-fairy-lights-ids
  home: flat
  say: binary_sensor.balcony_door changes to on -> light.fairy_lights on, only if sun.sun is below_horizon
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, from: "off", to: "on"}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions: [{action: light.turn_on, entity_id: light.fairy_lights}]
  check:
    - binary_sensor.balcony_door = on; binary_sensor.balcony_door = off
    - at 22:00; binary_sensor.front_door = on
    - binary_sensor.balcony_door = on -> light.fairy_lights = on

- id: first-coffee-on-motion
  home: flat
  now: 2027-04-15 12:00
  say: On weekdays between 6 and 8 in the morning, when the hall sensor picks up movement, get the coffee machine going.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, from: "off", to: "on"}]
    conditions:
      - {condition: time, weekday: [mon, tue, wed, thu, fri]}
      - {condition: time, after: "06:00:00", before: "08:00:00"}
    actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
  check:
    - at 19:00; binary_sensor.hall_motion = on; binary_sensor.hall_motion = off; at fri 05:55; binary_sensor.hall_motion = on; binary_sensor.hall_motion = off
    - at 06:30; binary_sensor.hall_motion = on -> switch.coffee_machine = on
    - binary_sensor.hall_motion = off; switch.coffee_machine = off; at 08:05; binary_sensor.hall_motion = on; binary_sensor.hall_motion = off
    - at sat 07:00; binary_sensor.hall_motion = on

- id: curtains-against-the-heat
  home: flat
  say: Set the curtains to 30% open when the living room temperature exceeds 80°F during the day
  given: [cover.living_room_curtains = open, cover.bedroom_blind = open]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, above: 26.67}]
    conditions: [{condition: state, entity_id: sun.sun, state: above_horizon}]
    actions: [{action: cover.set_cover_position, entity_id: cover.living_room_curtains, data: {position: 30}}]
  check:
    - sensor.living_room_temperature = 26
    - sensor.living_room_temperature = 27.5 -> cover.living_room_curtains.position = 30
    - sensor.living_room_temperature = 22; cover.living_room_curtains = open; at 22:30; sensor.living_room_temperature = 28

- id: leave-work-warm-up
  home: flat
  say: Heating to 19 degrees when I leave work, but only after 4pm
  given: [person.robin = work]
  reference:
    triggers: [{trigger: state, entity_id: person.robin, from: Work}]
    conditions: [{condition: time, after: "16:00:00", before: "06:00:00"}]
    actions: [{action: climate.set_temperature, entity_id: climate.thermostat, data: {temperature: 19}}]
  check:
    - at 15:50; person.robin = away
    - at 16:30; person.robin = gym; person.robin = away; person.robin = work
    - person.robin = away -> climate.thermostat.temperature = 19

- id: kids-door-small-hours
  home: house
  say: Between 10:30 pm and 5 am, should the kids room door open, I'd like the stair lights at 15%.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.kids_door, to: "on"}]
    conditions: [{condition: time, after: "22:30:00", before: "05:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.stairs, data: {brightness_pct: 15}}]
  check:
    - at 22:20; binary_sensor.kids_door = on; binary_sensor.kids_door = off
    - at 22:40
    - binary_sensor.kids_door = on -> light.stairs.brightness = 15
    - light.stairs = off; binary_sensor.kids_door = off; at 04:50
    - binary_sensor.kids_door = on -> light.stairs.brightness = 15
    - light.stairs = off; binary_sensor.kids_door = off; at 05:10; binary_sensor.kids_door = on

- id: no-bedroom-tv-overnight
  home: house
  say: Don't ever let the bedroom TV be on between 11:30 pm and 6 am
  given: [media_player.bedroom_tv = playing]
  reference:
    triggers:
      - {trigger: time, at: "23:30:00"}
      - {trigger: state, entity_id: media_player.bedroom_tv, from: "off"}
    conditions: [{condition: time, after: "23:30:00", before: "06:00:00"}]
    actions: [{action: media_player.turn_off, entity_id: media_player.bedroom_tv}]
  check:
    - at 23:29
    - at 23:30 -> media_player.bedroom_tv = off
    - at 01:00; media_player.bedroom_tv = on; wait 5s -> media_player.bedroom_tv = off
    - at 06:10; media_player.bedroom_tv = on; wait 10m

- id: kids-door-overnight
  home: house
  say: Our youngest has started sleepwalking. Please turn on Jordan's lamp at 10% if the kids room door opens between 11 pm and 5 am.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.kids_door, from: "off", to: "on"}]
    conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.jordan_lamp, data: {brightness_pct: 10}}]
  check:
    - at 22:55; binary_sensor.kids_door = on; binary_sensor.kids_door = off
    - at 23:05; binary_sensor.kids_window = on
    - binary_sensor.kids_door = on -> light.jordan_lamp.brightness = 10
    - binary_sensor.kids_door = off; light.jordan_lamp = off; at 04:50; binary_sensor.kids_door = on -> light.jordan_lamp.brightness = 10
    - binary_sensor.kids_door = off; light.jordan_lamp = off; at 05:05; binary_sensor.kids_door = on

- id: bed-runs-bedtime
  home: house
  say: After 9:30 pm, once the bed is occupied, run the bedtime routine
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.bed_occupancy, from: "off", to: "on"}]
    conditions: [{condition: time, after: "21:30:00", before: "06:00:00"}]
    actions: [{action: script.turn_on, entity_id: script.bedtime}]
  check:
    - at 21:20; binary_sensor.bed_occupancy = on; binary_sensor.bed_occupancy = off
    - at 21:40; binary_sensor.office_occupancy = on
    - binary_sensor.bed_occupancy = on -> runs script.bedtime
    - binary_sensor.bed_occupancy = off; at 00:30; binary_sensor.bed_occupancy = on -> runs script.bedtime

- id: gloomy-office-desk-lamp
  home: house
  say: Between 8 am and 5 pm, bring the desk lamp up to 70% if office illuminance falls below 150 lx.
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.office_illuminance, below: 150}]
    conditions: [{condition: time, after: "08:00:00", before: "17:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.office_desk, data: {brightness_pct: 70}}]
  check:
    - sensor.office_illuminance = 160
    - sensor.office_illuminance = 140 -> light.office_desk.brightness = 70
    - sensor.office_illuminance = 400; light.office_desk = off; at 17:05; sensor.office_illuminance = 100
    - sensor.office_illuminance = 400; at 07:50; sensor.office_illuminance = 100

- id: dishwasher-announcement
  home: house
  say: 'Dishwasher finishes: kitchen speaker says "Please empty the dishwasher". Only between 7am and 9pm though.'
  reference:
    triggers: [{trigger: state, entity_id: sensor.dishwasher, to: finished}]
    conditions: [{condition: time, after: "07:00:00", before: "21:00:00"}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: Please empty the dishwasher}}]
  check:
    - sensor.dishwasher = running; sensor.washer = running; wait 1h; sensor.washer = finished
    - sensor.dishwasher = finished -> announces media_player.kitchen_speaker "please empty the dishwasher"
    - sensor.dishwasher = idle; sensor.dishwasher = running; at 21:10; sensor.dishwasher = finished

- id: anyone-home-after-dark
  home: house
  say: Entryway light on when anyone comes home after dark
  given: [person.alex = away, person.jordan = away, person.mia = away]
  reference:
    triggers: [{trigger: state, entity_id: [person.alex, person.jordan, person.mia], to: home}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions: [{action: light.turn_on, entity_id: light.entryway}]
  check:
    - person.mia = home; person.mia = away
    - at 21:00; person.alex = work
    - person.jordan = home -> light.entryway = on
    - light.entryway = off; at 00:30; person.mia = home -> light.entryway = on

- id: either-after-dark
  rarely: true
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

- id: workshop-door-opens-after
  rarely: true
  home: cottage
  say: 'If the workshop door opens after 10pm, put the floodlight on and tell the both of us'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.workshop_door, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, entity_id: light.floodlight}, {action: notify.mobile_app_galaxy_a54, data: {message: Workshop door opened}}, {action: notify.mobile_app_iphone_se, data: {message: Workshop door opened}}]}
  check:
    - 'at 21:50; binary_sensor.workshop_door = on; binary_sensor.workshop_door = off'
    - 'at 01:30; binary_sensor.workshop_door = on -> light.floodlight = on, notifies person.moira, notifies person.hamish'
    - 'binary_sensor.workshop_door = off; light.floodlight = off; at 07:00; binary_sensor.workshop_door = on'

- id: sneaking-out
  rarely: true
  home: duplex
  say: if kenzies window or mateos window opens between 11 pm and 5 am text me and turn on the hallway light
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.lumi_magnet_4f21, to: 'on', from: 'off'}, {trigger: state, entity_id: binary_sensor.mateo_window, to: 'on', from: 'off'}], conditions: [{condition: time, after: '23:00:00', before: '05:00:00'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: A window opened}}, {action: light.turn_on, entity_id: light.hallway}]}
  check:
    - binary_sensor.mateo_window = on; binary_sensor.mateo_window = off
    - at 23:20; binary_sensor.lumi_magnet_4f21 = on -> notifies person.dana, light.hallway = on
    - light.hallway = off; binary_sensor.lumi_magnet_4f21 = off; at 03:00; binary_sensor.mateo_window = on -> notifies person.dana, light.hallway = on
    - light.hallway = off; binary_sensor.mateo_window = off; at 05:10; binary_sensor.mateo_window = on

- id: arrive-dark
  rarely: true
  home: duplex
  say: When I arrive to home and is after dark, open the garage door and put the entryway light in 70%
  given: [person.dana = work, person.luis = work]
  reference: {triggers: [{trigger: state, entity_id: person.dana, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: cover.open_cover, entity_id: cover.ratgdo_door}, {action: light.turn_on, entity_id: light.entryway, data: {brightness_pct: 70}}]}
  check:
    - person.dana = home; person.dana = away
    - at 21:30; person.luis = home
    - person.dana = home -> cover.ratgdo_door = open, light.entryway.brightness = 70

- id: wander
  rarely: true
  home: loft
  say: 'Ah Gong sometimes wanders. If the main door opens after 11 pm, notify me and Marcus and turn on the foyer light.'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: The main door opened}}, {action: notify.mobile_app_marcus_iphone, data: {message: The main door opened}}, {action: light.turn_on, entity_id: light.foyer}]}
  check:
    - "at 22:45; binary_sensor.main_door = on; binary_sensor.main_door = off"
    - "at 23:20; binary_sensor.main_door = on -> notifies person.shirlene, notifies person.marcus, light.foyer = on"
    - "binary_sensor.main_door = off; light.foyer = off; at 03:00; binary_sensor.main_door = on -> notifies person.shirlene, notifies person.marcus, light.foyer = on"
    - "binary_sensor.main_door = off; light.foyer = off; at 06:30; binary_sensor.main_door = on"

- id: should-shed-door-garage
  rarely: true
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

- id: landing-small-hours
  rarely: true
  home: townhouse
  say: "when theres movement on the landing between 11pm and 6am put the landing light on at ten percent"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}]
      conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}]
      actions: [{action: light.turn_on, entity_id: light.landing, data: {brightness_pct: 10}}]
  check:
    - at 22:50; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off
    - at 23:10; binary_sensor.landing_motion = on -> light.landing.brightness = 10
    - binary_sensor.landing_motion = off; light.landing = off; at 05:40; binary_sensor.landing_motion = on -> light.landing.brightness = 10
    - binary_sensor.landing_motion = off; light.landing = off; at 06:10; binary_sensor.landing_motion = on; binary_sensor.landing_motion = off

- id: porch-arrive-dark
  rarely: true
  home: townhouse
  say: "if i come home and it is already dark outside turn on porch light"
  given: [person.niamh = away, person.declan = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.niamh, to: "home"}]
      conditions: [{condition: state, entity_id: sun.sun, state: "below_horizon"}]
      actions: [{action: light.turn_on, entity_id: light.porch}]
  check:
    - person.niamh = home; person.niamh = away
    - at 22:00; person.declan = home
    - person.niamh = home -> light.porch = on
