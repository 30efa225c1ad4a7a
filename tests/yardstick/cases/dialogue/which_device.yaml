# Requests that leave open which device is meant. Model-written and model-labelled.

- id: window-heating-off
  home: flat
  say: when the window gets open then heating must switch off
  knows:
    - {wants: entity, pick: [binary_sensor.bedroom_window], say: window of bedroom}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on"}]
    actions: [{action: climate.turn_off, entity_id: climate.thermostat}]
  check:
    - binary_sensor.kitchen_window = on; binary_sensor.kitchen_window = off
    - binary_sensor.bedroom_window = on -> climate.thermostat = off

- id: welcome-home-kettle
  home: flat
  say: When I get in, stick the kettle on
  knows:
    - {wants: entity, pick: [person.robin], say: use my phone's location}
  given: [person.robin = work]
  reference:
    triggers: [{trigger: state, entity_id: person.robin, to: home}]
    actions: [{action: switch.turn_on, entity_id: switch.kettle}]
  check:
    - person.robin = away; binary_sensor.front_door = on; binary_sensor.front_door = off
    - person.robin = home -> switch.kettle = on
    - switch.kettle = off; person.robin = away

- id: home-after-sunset-lights
  home: flat
  say: The hall and kitchen lights should be turned on for me if I arrive home after sunset
  knows:
    - {wants: entity, pick: [person.robin], say: use my phone's location}
  given: [person.robin = away]
  reference:
    triggers: [{trigger: state, entity_id: person.robin, to: home}]
    conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]
    actions: [{action: light.turn_on, entity_id: [light.hall, light.kitchen]}]
  check:
    - person.robin = home; person.robin = away
    - at 21:30; person.robin = gym
    - person.robin = home -> light.hall = on, light.kitchen = on
    - person.robin = away; light.hall = off; light.kitchen = off; at 01:00; person.robin = home -> light.hall = on, light.kitchen = on

- id: which-lamp-at-sunset
  home: house
  say: I'd like the lamp to come on at sunset
  knows:
    - {wants: entity, pick: [light.reading_lamp], say: reading}
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: light.turn_on, entity_id: light.reading_lamp}]
  check:
    - at sunset-2m
    - at sunset -> light.reading_lamp = on

- id: which-thermostat
  home: house
  say: set the thermostat to 64 at 11pm every night
  knows:
    - {wants: entity, pick: [climate.upstairs], say: the one upstairs}
  reference:
    triggers: [{trigger: time, at: "23:00:00"}]
    actions: [{action: climate.set_temperature, entity_id: climate.upstairs, data: {temperature: 64}}]
  check:
    - at 22:59
    - at 23:00 -> climate.upstairs.temperature = 64

- id: both-shades
  home: house
  say: Could you lower the living room shade each day at 2:30 pm? The sun is fading the couch.
  knows:
    - {wants: entity, pick: [cover.living_room_left, cover.living_room_right], say: both}
  given: [cover.living_room_left = open, cover.living_room_right = open, cover.office_blinds = open]
  reference:
    triggers: [{trigger: time, at: "14:30:00"}]
    actions: [{action: cover.close_cover, entity_id: [cover.living_room_left, cover.living_room_right]}]
  check:
    - at 14:29
    - at 14:30 -> cover.living_room_left = closed, cover.living_room_right = closed

- id: office-all-but-lamp
  home: house
  say: office lights on when the office is occupied
  knows:
    - {wants: entity, pick: [light.office_ceiling, light.office_window], say: all but the lamp}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.office_occupancy, to: "on"}]
    actions: [{action: light.turn_on, entity_id: [light.office_ceiling, light.office_window]}]
  check:
    - binary_sensor.kitchen_motion = on
    - binary_sensor.office_occupancy = on -> light.office_ceiling = on, light.office_window = on

- id: outside-floor-lights
  home: house
  say: Once it gets dark have the outside lights turn on
  knows:
    - {wants: entity, pick: [light.porch, light.patio], say: everything except the floodlight}
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: light.turn_on, entity_id: [light.porch, light.patio]}]
  check:
    - at sunset-2m
    - at sunset -> light.porch = on, light.patio = on

- id: fan-and-tv-which
  home: house
  say: Whenever the TV turns off, shut the fan off too
  knows:
    - {wants: entity, pick: [media_player.bedroom_tv], say: the bedroom TV}
    - {wants: entity, pick: [fan.master_bedroom], say: master bedroom fan}
  given: [media_player.bedroom_tv = on, media_player.living_room_tv = on, fan.master_bedroom = on, fan.living_room = on, fan.bathroom_exhaust = on]
  reference:
    triggers: [{trigger: state, entity_id: media_player.bedroom_tv, to: "off"}]
    actions: [{action: fan.turn_off, entity_id: fan.master_bedroom}]
  check:
    - media_player.living_room_tv = off
    - media_player.bedroom_tv = off -> fan.master_bedroom = off

- id: lamp-from-master
  home: house
  from: Master Bedroom
  say: weekdays 6:15 am, lamp on
  knows:
    - {wants: entity, pick: [light.jordan_lamp], say: Jordan's}
  reference:
    triggers: [{trigger: time, at: "06:15:00"}]
    conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
    actions: [{action: light.turn_on, entity_id: light.jordan_lamp}]
  check:
    - at 06:14
    - at 06:15 -> light.jordan_lamp = on
    - at fri 12:00; light.jordan_lamp = off; at sun 12:00

- id: lights-from-kitchen
  home: house
  from: Kitchen
  say: Lights on at 5:45 am please
  knows:
    - {wants: entity, pick: [light.under_cabinet], say: turn on the under cabinet ones only}
  reference:
    triggers: [{trigger: time, at: "05:45:00"}]
    actions: [{action: light.turn_on, entity_id: light.under_cabinet}]
  check:
    - at 05:44
    - at 05:45 -> light.under_cabinet = on

- id: office-lights-when-occupied
  home: house
  say: I would like the office lights to come on when the office becomes occupied.
  knows:
    - {wants: entity, pick: [light.office_ceiling, light.office_desk, light.office_window], say: all of them}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.office_occupancy, from: "off", to: "on"}]
    actions: [{action: light.turn_on, entity_id: [light.office_ceiling, light.office_desk, light.office_window]}]
  check:
    - binary_sensor.living_room_motion = on; binary_sensor.office_window = on
    - binary_sensor.office_occupancy = on -> light.office_ceiling = on, light.office_desk = on, light.office_window = on

- id: arrive-by-presence-sensor
  home: messy
  say: When I get home, put the hall light on
  knows:
    - {wants: entity, pick: [binary_sensor.router_presence], say: use the home presence sensor}
  given: [person.noor = away, binary_sensor.router_presence = off]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.router_presence, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.zw_node_14}]
  check:
    - person.noor = home
    - binary_sensor.router_presence = on -> light.zw_node_14 = on

- id: arrive-by-phone-lamp
  home: messy
  say: The living room lamp should be switched on as I arrive home
  knows:
    - {wants: entity, pick: [light.color_lamp_4], say: the one in the corner}
    - {wants: entity, pick: [person.noor], say: go by my phone}
  given: [person.noor = away, person.tomas = away, binary_sensor.router_presence = off]
  reference:
    triggers: [{trigger: state, entity_id: person.noor, to: home}]
    actions: [{action: light.turn_on, entity_id: light.color_lamp_4}]
  check:
    - person.tomas = home; binary_sensor.router_presence = on
    - person.noor = home -> light.color_lamp_4 = on

- id: four-ceiling-lights
  home: messy
  say: ceiling light off at midnight
  knows:
    - {wants: entity, pick: [light.dimmer2_98cdac], say: in the den}
  given: [light.dimmer2_98cdac = on, light.kitchen_kitchen_2 = on, light.bedroom_light_3 = on, light.living_room_living_room_light = on, light.p110_3 = on]
  reference:
    triggers: [{trigger: time, at: "00:00:00"}]
    actions: [{action: light.turn_off, entity_id: light.dimmer2_98cdac}]
  check:
    - at 23:59
    - at 00:00 -> light.dimmer2_98cdac = off

- id: which-bedroom-blind
  home: messy
  say: Raise the bedroom blind at sunrise
  knows:
    - {wants: entity, pick: [cover.roller_e1757_3], say: the one in bedroom 1}
  reference:
    triggers: [{trigger: sun, event: sunrise}]
    actions: [{action: cover.open_cover, entity_id: cover.roller_e1757_3}]
  check:
    - at sunrise-2m
    - at sunrise -> cover.roller_e1757_3 = open

- id: kitchen-spot-number
  home: messy
  say: Switch on the kitchen spot when the patio door opens
  knows:
    - {wants: entity, pick: [light.gu10_5], say: spot 3}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.door_window_sensor_sensor_3, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.gu10_5}]
  check:
    - binary_sensor.magnet_aq2_opening = on
    - binary_sensor.door_window_sensor_sensor_3 = on -> light.gu10_5 = on

- id: which-motion-sensor
  home: messy
  say: While Cottage Mode is on, message me if the motion sensor trips
  knows:
    - {wants: entity, pick: [binary_sensor.motion_sensor_motion_2], say: the front hall one}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.motion_sensor_motion_2, to: "on"}]
    conditions: [{condition: state, entity_id: input_boolean.vacation_2, state: "on"}]
    actions: [{action: notify.mobile_app_sm_s918w, data: {message: Motion in the front hall}}]
  check:
    - binary_sensor.motion_sensor_motion_2 = on; binary_sensor.motion_sensor_motion_2 = off
    - input_boolean.vacation_2 = on; binary_sensor.motion_sensor_motion = on; binary_sensor.pir_3_2 = on
    - binary_sensor.motion_sensor_motion_2 = on -> notifies person.noor

- id: which-aircon
  rarely: true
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

- id: announce-which-speaker
  rarely: true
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

- id: which-bedside-bungalow
  rarely: true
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

- id: kitchen-lights-just-one
  rarely: true
  home: bungalow
  say: kitchen lights on when the back door opens
  knows:
    - {wants: entity, pick: [light.bench_strip], say: only the bench strip}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.back_door, from: "off", to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.bench_strip}]
  check:
    - binary_sensor.back_door = on -> light.bench_strip = on

- id: which-lamp-condo
  rarely: true
  home: condo
  say: "turn on the lamp in the living room at sunset"
  knows: [{wants: entity, pick: [light.arc_lamp], say: "the arc one"}]
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: light.turn_on, entity_id: light.arc_lamp}]
  check:
    - at sunset-2m
    - at sunset -> light.arc_lamp = on

- id: announce-where
  rarely: true
  home: condo
  say: "announce someone is at the door when the doorbell rings"
  knows: [{wants: entity, pick: [media_player.den_speaker], say: "the one in the den"}]
  reference:
    - triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}]
      actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.den_speaker, message: "someone is at the door"}}]
  check:
    - event.doorbell = ring -> announces media_player.den_speaker "at the door"

- id: kitchen-lights-which
  rarely: true
  home: condo
  say: "Kitchen lights on when there's motion in the kitchen"
  knows: [{wants: entity, pick: [light.island_pendants], say: "only the island pendants"}]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.island_pendants}]
  check:
    - binary_sensor.kitchen_motion = on -> light.island_pendants = on

- id: lamp-sitting-room-sunset
  rarely: true
  home: cottage
  say: lamp on in the sitting room at sunset
  knows:
    - {wants: entity, pick: [light.standard_lamp], say: the standard one}
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.standard_lamp}]}
  check:
    - at sunset-2m
    - at sunset -> light.standard_lamp = on

- id: postbox-opens-announce-postie
  rarely: true
  home: cottage
  say: 'When the postbox opens, announce that the postie has been'
  knows:
    - {wants: entity, pick: [media_player.kitchen], say: in the kitchen please}
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.postbox, to: 'on'}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen, message: The postie has been}}]}
  check:
    - binary_sensor.postbox = on -> announces media_player.kitchen "postie"

- id: kitchen-lights-back-door
  rarely: true
  home: cottage
  say: Turn on the kitchen lights when the back door is unlocked
  knows:
    - {wants: entity, pick: [light.worktop], say: only the worktop ones}
  reference: {triggers: [{trigger: state, entity_id: lock.back_door, to: unlocked}], actions: [{action: light.turn_on, entity_id: light.worktop}]}
  check:
    - lock.back_door = unlocked -> light.worktop = on

- id: which-thermostat-duplex
  rarely: true
  home: duplex
  say: drop the thermostat to 64 at 11pm
  knows: [{wants: entity, pick: [climate.downstairs], say: the downstairs one}]
  reference: {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: climate.set_temperature, entity_id: climate.downstairs, data: {temperature: 64}}]}
  check:
    - at 22:59
    - at 23:00 -> climate.downstairs.temperature = 64

- id: which-desk-lamp
  rarely: true
  home: duplex
  say: desk lamp off at 11:30 pm
  knows: [{wants: entity, pick: [light.kenzie_desk_lamp], say: Kenzie's}]
  given: [light.kenzie_desk_lamp = on, light.den_desk_lamp = on]
  reference: {triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: light.turn_off, entity_id: light.kenzie_desk_lamp}]}
  check:
    - at 23:29
    - at 23:30 -> light.kenzie_desk_lamp = off

- id: which-speaker-duplex
  rarely: true
  home: duplex
  say: when the side gate opens announce somebody is in the backyard
  knows: [{wants: entity, pick: [media_player.kitchen_speaker], say: kitchen}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on', from: 'off'}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.kitchen_speaker, message: somebody is in the backyard}}]}
  check:
    - binary_sensor.side_gate = on -> announces media_player.kitchen_speaker "in the backyard"

- id: kitchen-plural
  rarely: true
  home: duplex
  say: kitchen lights on when theres motion in the kitchen
  knows: [{wants: entity, pick: [light.kitchen_under_cabinet], say: only the under cabinet ones}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on', from: 'off'}], actions: [{action: light.turn_on, entity_id: light.kitchen_under_cabinet}]}
  check:
    - binary_sensor.kitchen_motion = on -> light.kitchen_under_cabinet = on

- id: which-thermostat-farmhouse
  rarely: true
  home: farmhouse
  say: Please set the thermostat to 58 at 7:30 AM on Saturdays.
  now: 2027-04-16 06:00
  knows: [{wants: entity, pick: [climate.workshop], say: the one in the workshop}]
  reference: {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: climate.set_temperature, entity_id: climate.workshop, data: {temperature: 58}}]}
  check: ["at sat 07:29", "at 07:30 -> climate.workshop.temperature = 58"]

- id: which-ceiling-fan
  rarely: true
  home: farmhouse
  say: ceiling fan on low at 9:30pm
  knows: [{wants: entity, pick: [fan.bedroom], say: bedroom}]
  reference: {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: fan.set_percentage, entity_id: fan.bedroom, data: {percentage: 33}}]}
  check: ["at 21:29", "at 21:30 -> fan.bedroom.speed = 33"]

- id: which-speaker-farmhouse
  rarely: true
  home: farmhouse
  say: announce lunch is on the table every day at twelve thirty pm
  knows: [{wants: entity, pick: [media_player.workshop], say: out in the shop}]
  reference: {triggers: [{trigger: time, at: "12:30:00"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.workshop, message: lunch is on the table}}]}
  check: ["at 12:29", 'at 12:30 -> announces media_player.workshop "lunch is on the table"']

- id: which-lamp-farmhouse
  rarely: true
  home: farmhouse
  say: Turn on the nightstand lamp at 5:10 AM on weekdays
  now: 2027-04-15 20:00
  knows: [{wants: entity, pick: [light.marcy_nightstand], say: Marcy's}]
  reference: {triggers: [{trigger: time, at: "05:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, entity_id: light.marcy_nightstand}]}
  check: ["at 05:09", "at 05:10 -> light.marcy_nightstand = on", "light.marcy_nightstand = off; at sat 06:00"]

- id: some-barn-lights
  rarely: true
  home: farmhouse
  say: When the barn door opens turn the barn lights on
  knows: [{wants: entity, pick: [light.barn_aisle], say: only the aisle light}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.barn_door, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.barn_aisle}]}
  check: ["binary_sensor.barn_door = on -> light.barn_aisle = on"]

- id: which-heater
  rarely: true
  home: loft
  now: '2027-04-15 20:00'
  say: water heater on at 6am on weekdays
  knows: [{wants: entity, pick: [switch.master_heater], say: the master toilet one}]
  reference: {triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, entity_id: switch.master_heater}]}
  check:
    - "at fri 05:59"
    - "at fri 06:00 -> switch.master_heater = on"
    - "switch.master_heater = off; at sat 06:05"

- id: which-speaker-loft
  rarely: true
  home: loft
  say: when kayla gets home announce kayla is back from school
  given: [person.kayla = school]
  knows: [{wants: entity, pick: [media_player.nestmini4471], say: kitchen speaker}]
  reference: {triggers: [{trigger: state, entity_id: person.kayla, to: home}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.nestmini4471, message: Kayla is back from school}}]}
  check:
    - "person.kayla = home -> announces media_player.nestmini4471 \"back from school\""

- id: which-bedside-loft
  rarely: true
  home: loft
  say: 'Bedside lamp on at 6:20 am please'
  knows: [{wants: entity, pick: [light.bedside_right], say: right side}]
  reference: {triggers: [{trigger: time, at: '06:20:00'}], actions: [{action: light.turn_on, entity_id: light.bedside_right}]}
  check:
    - "at 06:19"
    - "at 06:20 -> light.bedside_right = on"

- id: living-lights-some
  rarely: true
  home: loft
  say: put the living room lights on at sunset
  knows: [{wants: entity, pick: [light.cove, light.yeelight_color4_0x1a7f], say: only the cove light and the floor lamp}]
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: [light.cove, light.yeelight_color4_0x1a7f]}]}
  check:
    - "at sunset-2m"
    - "at sunset -> light.cove = on, light.yeelight_color4_0x1a7f = on"

- id: lamp-lounge-sunset
  rarely: true
  home: semi
  say: Put the lamp on in the lounge when it gets to sunset
  knows: [{wants: entity, pick: [light.table_lamp], say: the table one}]
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: light.turn_on, entity_id: light.table_lamp}]
  check:
    - at sunset-2m
    - at sunset -> light.table_lamp = on

- id: announce-dishwasher-needs-emptying
  rarely: true
  home: semi
  say: Could you please announce that the dishwasher needs emptying when it has finished?
  knows: [{wants: entity, pick: [media_player.back_bedroom], say: "the back bedroom speaker, please"}]
  given: [sensor.dishwasher = running]
  reference:
    triggers: [{trigger: state, entity_id: sensor.dishwasher, to: finished}]
    actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.back_bedroom, message: The dishwasher needs emptying}}]
  check:
    - sensor.dishwasher = finished -> announces media_player.back_bedroom "emptying"

- id: fan-start-day
  rarely: true
  home: semi
  say: Make fan to start every day at 1 pm
  knows: [{wants: entity, pick: [fan.conservatory], say: the one what is in conservatory}]
  reference:
    triggers: [{trigger: time, at: "13:00:00"}]
    actions: [{action: fan.turn_on, entity_id: fan.conservatory}]
  check:
    - at 12:59
    - at 13:00 -> fan.conservatory = on

- id: which-lamp-townhouse
  rarely: true
  home: townhouse
  say: "turn on the lamp in the sitting room at sunset"
  knows:
    - {wants: entity, pick: [light.alcove_lamp], say: "the one in the alcove"}
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: light.turn_on, entity_id: light.alcove_lamp}]
  check:
    - at sunset-1m
    - at sunset -> light.alcove_lamp = on

- id: thermostat-townhouse
  rarely: true
  home: townhouse
  say: "Please set the thermostat to 16 at 11 pm."
  knows:
    - {wants: entity, pick: [climate.downstairs], say: "The downstairs one, please"}
  reference:
    - triggers: [{trigger: time, at: "23:00:00"}]
      actions: [{action: climate.set_temperature, entity_id: climate.downstairs, data: {temperature: 16}}]
  check:
    - at 22:59
    - at 23:00 -> climate.downstairs.temperature = 16

- id: announce
  rarely: true
  home: townhouse
  say: "on weekdays at 8:20 am announce shoes and coats on please"
  knows:
    - {wants: entity, pick: [media_player.landing_speaker], say: "the landing speaker"}
  now: "2027-04-15 20:00"
  reference:
    - triggers: [{trigger: time, at: "08:20:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.landing_speaker, message: "shoes and coats on please"}}]
  check:
    - at 08:19
    - at 08:20 -> announces media_player.landing_speaker "shoes and coats"
    - at sat 08:30

- id: which-fan
  rarely: true
  home: townhouse
  say: "fan off at midnight"
  knows:
    - {wants: entity, pick: [fan.attic], say: "attic"}
  given: [fan.attic = on, fan.bathroom_extractor = on]
  reference:
    - triggers: [{trigger: time, at: "00:00:00"}]
      actions: [{action: fan.turn_off, entity_id: fan.attic}]
  check:
    - at 23:59
    - at 00:00 -> fan.attic = off

- id: plural
  rarely: true
  home: townhouse
  say: "Turn on the main bedroom lights at 6:50 am on weekdays"
  knows:
    - {wants: entity, pick: [light.niamh_bedside, light.declan_bedside], say: "only the two bedside lamps"}
  now: "2027-04-15 22:00"
  reference:
    - triggers: [{trigger: time, at: "06:50:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: light.turn_on, entity_id: [light.niamh_bedside, light.declan_bedside]}]
  check:
    - at 06:49
    - at 06:50 -> light.niamh_bedside = on, light.declan_bedside = on
    - light.niamh_bedside = off; light.declan_bedside = off; at sat 07:00

- id: which-heat-pump
  rarely: true
  home: villa
  say: "turn the heat pump off at 10:30pm"
  knows: [{wants: entity, pick: [climate.lounge], say: "the lounge one"}]
  given: [climate.lounge = heat, climate.master = heat]
  reference: {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.turn_off, entity_id: climate.lounge}]}
  check:
    - at 22:29
    - at 22:30 -> climate.lounge = off

- id: which-speaker-villa
  rarely: true
  home: villa
  say: "announce the post is here when the letterbox opens"
  knows: [{wants: entity, pick: [media_player.sleepout], say: "out in the sleepout"}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.letterbox, from: "off", to: "on"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.sleepout, message: "The post is here"}}]}
  check:
    - binary_sensor.letterbox = on -> announces media_player.sleepout "post is here"

- id: bedside
  rarely: true
  home: villa
  say: "if the baby cries put the bedside lamp on at 10%"
  knows: [{wants: entity, pick: [light.callum_bedside], say: "Callum's"}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.callum_bedside, data: {brightness_pct: 10}}]}
  check:
    - binary_sensor.baby_crying = on -> light.callum_bedside.brightness = 10

- id: kitchen-lights
  rarely: true
  home: villa
  say: "Kitchen lights on at 6:05 am"
  knows: [{wants: entity, pick: [light.kitchen_downlights], say: "only the downlights"}]
  reference: {triggers: [{trigger: time, at: "06:05:00"}], actions: [{action: light.turn_on, entity_id: light.kitchen_downlights}]}
  check:
    - at 06:04
    - at 06:05 -> light.kitchen_downlights = on
