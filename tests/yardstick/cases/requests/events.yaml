# Requests that act when a device changes or a button is pressed. Model-written and model-labelled.

- id: window-kills-heating-if-then
  home: flat
  say: IF bedroom window is opened THEN heating off
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, from: "off", to: "on"}]
    actions: [{action: climate.turn_off, entity_id: climate.thermostat}]
  check:
    - binary_sensor.kitchen_window = on
    - binary_sensor.bedroom_window = on -> climate.thermostat = off

- id: extractor-follows-light
  home: flat
  say: Make it so switching the bathroom light on also starts the extractor
  reference:
    triggers: [{trigger: state, entity_id: light.bathroom, from: "off", to: "on"}]
    actions: [{action: fan.turn_on, entity_id: fan.extractor}]
  check:
    - binary_sensor.bathroom_motion = on; light.hall = on
    - light.bathroom = on -> fan.extractor = on

- id: either-door-stops-vacuum
  home: flat
  say: Send the robot vacuum back to its dock if the front door or the balcony door opens, so it can't escape
  given: [vacuum.robot = cleaning]
  reference:
    triggers:
      - {trigger: state, entity_id: binary_sensor.front_door, from: "off", to: "on"}
      - {trigger: state, entity_id: binary_sensor.balcony_door, from: "off", to: "on"}
    actions: [{action: vacuum.return_to_base, entity_id: vacuum.robot}]
  check:
    - binary_sensor.fridge_door = on
    - binary_sensor.front_door = on -> vacuum.robot = returning
    - binary_sensor.front_door = off; vacuum.robot = cleaning; binary_sensor.balcony_door = on -> vacuum.robot = returning

- id: single-press-toggles-lamp
  home: flat
  say: One press of the bedside button toggles the bedside lamp.
  reference:
    triggers: [{trigger: state, entity_id: event.bedside_button, not_from: unavailable, not_to: unavailable}]
    conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: single_press}]
    actions: [{action: light.toggle, entity_id: light.bedside_lamp}]
  check:
    - event.bedside_button = double_press
    - event.bedside_button = single_press -> light.bedside_lamp = on
    - wait 10s; event.bedside_button = single_press -> light.bedside_lamp = off

- id: long-press-goodnight
  home: flat
  say: I want to run Goodnight by holding down the bedside button
  reference:
    triggers: [{trigger: state, entity_id: event.bedside_button, not_from: unavailable, not_to: unavailable}]
    conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: long_press}]
    actions: [{action: script.turn_on, entity_id: script.goodnight}]
  check:
    - event.bedside_button = single_press; event.bedside_button = double_press
    - event.bedside_button = long_press -> runs script.goodnight

- id: bedroom-warmer-by-five
  home: house
  say: If the master bedroom gets more than 5 degrees warmer than the living room, start the master bedroom fan
  reference:
    triggers: [{trigger: template, value_template: "{{ states('sensor.master_temperature') | float - states('sensor.living_room_temperature') | float > 5 }}"}]
    actions: [{action: fan.turn_on, entity_id: fan.master_bedroom}]
  check:
    - sensor.master_temperature = 62; sensor.master_temperature = 74
    - sensor.master_temperature = 76 -> fan.master_bedroom = on
    - sensor.living_room_temperature = 75; fan.master_bedroom = off; sensor.master_temperature = 78
    - sensor.living_room_temperature = 71 -> fan.master_bedroom = on

- id: under-cabinet-follows-island
  home: house
  say: Have the under cabinet lights follow the island pendants, on and off
  reference:
    triggers: [{trigger: state, entity_id: light.kitchen_island, to: ["on", "off"]}]
    actions: [{action: "light.turn_{{ trigger.to_state.state }}", entity_id: light.under_cabinet}]
  check:
    - light.kitchen_ceiling = on; light.under_cabinet = on; light.under_cabinet = off
    - light.kitchen_island = on -> light.under_cabinet = on
    - light.kitchen_island = off -> light.under_cabinet = off

- id: garage-light-either
  home: house
  say: turn on garage light when garage door opens or theres motion in the garage
  reference:
    triggers:
      - {trigger: state, entity_id: cover.garage_door, from: closed, to: open}
      - {trigger: state, entity_id: binary_sensor.garage_motion, from: "off", to: "on"}
    actions: [{action: light.turn_on, entity_id: light.garage}]
  check:
    - binary_sensor.freezer_door = on; binary_sensor.driveway_motion = on
    - cover.garage_door = open -> light.garage = on
    - light.garage = off; cover.garage_door = closed
    - binary_sensor.garage_motion = on -> light.garage = on

- id: study-window-heater
  home: house
  say: Opening the study window switches off the space heater
  given: [switch.space_heater = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.office_window, from: "off", to: "on"}]
    actions: [{action: switch.turn_off, entity_id: switch.space_heater}]
  check:
    - binary_sensor.kitchen_window = on; cover.office_blinds = open
    - binary_sensor.office_window = on -> switch.space_heater = off

- id: back-door-closes-locks
  home: house
  say: lock teh back door as soon as it closes
  given: [lock.back_door = unlocked, lock.front_door = unlocked, binary_sensor.front_door = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.back_door, from: "on", to: "off"}]
    actions: [{action: lock.lock, entity_id: lock.back_door}]
  check:
    - binary_sensor.front_door = off; binary_sensor.back_door = on
    - binary_sensor.back_door = off -> lock.back_door = locked

- id: rain-stops-sprinklers
  home: house
  say: No point watering in the rain. Have the sprinklers shut off whenever it starts to rain.
  given: [valve.sprinklers = open]
  reference:
    triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring]}]
    actions: [{action: valve.close_valve, entity_id: valve.sprinklers}]
  check:
    - weather.home = sunny; weather.home = cloudy
    - weather.home = rainy -> valve.sprinklers = closed

- id: leak-mains
  rarely: true
  home: bungalow
  say: Any water leak, shut off the water mains.
  reference:
    triggers: [{trigger: state, entity_id: [binary_sensor.laundry_leak, binary_sensor.kitchen_leak], to: "on"}]
    actions: [{action: valve.close_valve, entity_id: valve.water_mains}]
  check:
    - binary_sensor.kitchen_leak = on -> valve.water_mains = closed
    - binary_sensor.kitchen_leak = off; valve.water_mains = open
    - binary_sensor.laundry_leak = on -> valve.water_mains = closed

- id: bbq-button-party
  rarely: true
  home: bungalow
  say: double press on the bbq button = pool party scene
  reference:
    triggers: [{trigger: state, entity_id: event.barbie_button}]
    conditions: [{condition: state, entity_id: event.barbie_button, attribute: event_type, state: double}]
    actions: [{action: scene.turn_on, entity_id: scene.pool_party}]
  check:
    - event.barbie_button = single; event.bedside_button = double
    - event.barbie_button = double -> runs scene.pool_party

- id: rain-sprinklers
  rarely: true
  home: bungalow
  say: If it starts raining turn off the lawn sprinklers
  given: [valve.lawn_sprinklers = open, weather.home = sunny]
  reference:
    triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring]}]
    actions: [{action: valve.close_valve, entity_id: valve.lawn_sprinklers}]
  check:
    - weather.home = cloudy
    - weather.home = rainy -> valve.lawn_sprinklers = closed

- id: shed-door-light
  rarely: true
  home: bungalow
  say: shed door opens, shed light on
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.shed_door, from: "off", to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.shed}]
  check:
    - binary_sensor.back_door = on
    - binary_sensor.shed_door = on -> light.shed = on

- id: closet-light
  rarely: true
  home: condo
  say: "when the coat closet door opens turn on the coat closet light"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.coat_closet_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.coat_closet}]
  check:
    - binary_sensor.front_door = on
    - binary_sensor.coat_closet_door = on -> light.coat_closet = on

- id: leak-valve
  rarely: true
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

- id: doorbell-pause-condo
  rarely: true
  home: condo
  say: "pause the tv if the doorbell goes"
  given: [media_player.lg_tv = playing]
  reference:
    - triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}]
      actions: [{action: media_player.media_pause, entity_id: media_player.lg_tv}]
  check:
    - event.doorbell = ring -> media_player.lg_tv = paused

- id: double-wind-down
  rarely: true
  home: condo
  say: "double tap on the nightstand button runs wind down"
  reference:
    - triggers: [{trigger: state, entity_id: event.nightstand_button, not_to: [unavailable, unknown]}]
      conditions: [{condition: state, entity_id: event.nightstand_button, attribute: event_type, state: double}]
      actions: [{action: script.turn_on, entity_id: script.wind_down}]
  check:
    - event.nightstand_button = single; event.kitchen_button = double
    - event.nightstand_button = double -> runs script.wind_down

- id: powder-motion
  rarely: true
  home: condo
  say: "If there is the movement in powder room, make the light on please"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.powder_room_motion, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.powder_room_light}]
  check:
    - binary_sensor.ensuite_motion = on
    - binary_sensor.powder_room_motion = on -> light.powder_room_light = on

- id: snow-boots
  rarely: true
  home: condo
  say: "when it starts snowing turn on the boot dryer"
  reference:
    - triggers: [{trigger: state, entity_id: weather.home, to: "snowy"}]
      actions: [{action: switch.turn_on, entity_id: switch.boot_dryer}]
  check:
    - weather.home = cloudy
    - weather.home = snowy -> switch.boot_dryer = on

- id: leak-anywhere-close-stopcock
  rarely: true
  home: cottage
  say: 'leak anywhere: close the stopcock'
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.utility_leak, binary_sensor.bathroom_leak], to: 'on'}], actions: [{action: valve.close_valve, entity_id: valve.stopcock}]}
  check:
    - binary_sensor.bathroom_leak = on -> valve.stopcock = closed
    - binary_sensor.bathroom_leak = off; valve.stopcock = open
    - binary_sensor.utility_leak = on -> valve.stopcock = closed

- id: telly-comes-big-light-cottage
  rarely: true
  home: cottage
  say: when the telly comes on switch the big light off
  given: [light.sitting_room_ceiling = on, light.reading_lamp = on]
  reference: {triggers: [{trigger: state, entity_id: media_player.tv, to: 'on'}], actions: [{action: light.turn_off, entity_id: light.sitting_room_ceiling}]}
  check:
    - media_player.tv = on -> light.sitting_room_ceiling = off

- id: garage-light-turning-door
  rarely: true
  home: cottage
  say: I want that the garage light is turning on when garage door opens
  reference: {triggers: [{trigger: state, entity_id: cover.garage_door, to: open}], actions: [{action: light.turn_on, entity_id: light.garage}]}
  check:
    - cover.garage_door = open -> light.garage = on

- id: press-bedside-button-twice
  rarely: true
  home: cottage
  say: 'When I press the bedside button twice, run Lock Up'
  reference: {triggers: [{trigger: state, entity_id: event.bedside_button, not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: double}], actions: [{action: script.turn_on, entity_id: script.lock_up}]}
  check:
    - event.bedside_button = single
    - event.bedside_button = double -> runs script.lock_up

- id: pause-wireless-somebody-rings
  rarely: true
  home: cottage
  say: pause the wireless when somebody rings the doorbell
  given: [media_player.kitchen = playing, media_player.workshop = playing]
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}], actions: [{action: media_player.media_pause, entity_id: media_player.kitchen}]}
  check:
    - event.doorbell = ring -> media_player.kitchen = paused

- id: leak-duplex
  rarely: true
  home: duplex
  say: If water heater has leak, please to close the water main
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: 'on'}], actions: [{action: valve.close_valve, entity_id: valve.water_main}]}
  check:
    - binary_sensor.kitchen_sink_leak = on
    - binary_sensor.water_heater_leak = on -> valve.water_main = closed

- id: doorbell-pause-duplex
  rarely: true
  home: duplex
  say: pause the tv whenever somebody rings the doorbell
  given: [media_player.lg_webos_tv = playing]
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_from: [unavailable], not_to: [unavailable, unknown]}], actions: [{action: media_player.media_pause, entity_id: media_player.lg_webos_tv}]}
  check:
    - event.doorbell = ring -> media_player.lg_webos_tv = paused

- id: laundry-light
  rarely: true
  home: duplex
  say: side door opens -> laundry room light on
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.side_door, to: 'on', from: 'off'}], actions: [{action: light.turn_on, entity_id: light.laundry_rm_light}]}
  check:
    - binary_sensor.front_door = on
    - binary_sensor.side_door = on -> light.laundry_rm_light = on

- id: movie
  rarely: true
  home: duplex
  say: when the living room tv turns on run movie night
  reference: {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: 'on', from: 'off'}], actions: [{action: scene.turn_on, entity_id: scene.movie_night}]}
  check:
    - media_player.lg_webos_tv = on -> runs scene.movie_night
    - media_player.lg_webos_tv = off

- id: awning-rain
  rarely: true
  home: duplex
  say: Retract the awning if it starts raining
  given: [cover.patio_awning = open]
  reference: {triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring]}], actions: [{action: cover.close_cover, entity_id: cover.patio_awning}]}
  check:
    - weather.home = cloudy
    - weather.home = rainy -> cover.patio_awning = closed

- id: basement-motion
  rarely: true
  home: farmhouse
  say: When somebody is moving in the basement, please to switch on the basement light
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.basement}]}
  check: ["binary_sensor.barn_motion = on", "binary_sensor.basement_motion = on -> light.basement = on"]

- id: leak-farmhouse
  rarely: true
  home: farmhouse
  say: Any leak, shut off the water main.
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.water_heater_leak, binary_sensor.kitchen_sink_leak], to: "on"}], actions: [{action: valve.close_valve, entity_id: valve.water_main}]}
  check: ["binary_sensor.water_heater_leak = on -> valve.water_main = closed", "binary_sensor.water_heater_leak = off; valve.water_main = open", "binary_sensor.kitchen_sink_leak = on -> valve.water_main = closed"]

- id: rain-farmhouse
  rarely: true
  home: farmhouse
  say: When it start to rain, close the vent of the greenhouse
  given: [cover.greenhouse_vent = open]
  reference: {triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring]}], actions: [{action: cover.close_cover, entity_id: cover.greenhouse_vent}]}
  check: ["weather.home = cloudy", "weather.home = rainy -> cover.greenhouse_vent = closed"]

- id: garage-light-farmhouse
  rarely: true
  home: farmhouse
  say: garage light on when garage door opens
  reference: {triggers: [{trigger: state, entity_id: cover.garage_door, to: open}], actions: [{action: light.turn_on, entity_id: light.garage}]}
  check: ["cover.driveway_gate = open", "cover.garage_door = open -> light.garage = on"]

- id: rain-blind
  rarely: true
  home: loft
  say: 'The balcony sofa got soaked again yesterday, so whenever it starts raining please close the ziptrak'
  given: [cover.ziptrak = open, weather.home = sunny]
  reference: {triggers: [{trigger: state, entity_id: weather.home, to: rainy}], actions: [{action: cover.close_cover, entity_id: cover.ziptrak}]}
  check:
    - "weather.home = cloudy"
    - "weather.home = rainy -> cover.ziptrak = closed"

- id: kitchen-motion
  rarely: true
  home: loft
  say: kitchen motion = kitchen light on
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.0x00158d0007_occupancy, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.kitchen}]}
  check:
    - "binary_sensor.corridor_motion = on"
    - "binary_sensor.0x00158d0007_occupancy = on -> light.kitchen = on"

- id: yard-leak
  rarely: true
  home: loft
  say: I would like the washer water valve to be closed as soon as the yard leak sensor gets wet.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.yard_leak, to: 'on'}], actions: [{action: valve.close_valve, entity_id: valve.washer}]}
  check:
    - "binary_sensor.sink_leak = on"
    - "binary_sensor.yard_leak = on -> valve.washer = closed"

- id: tv-scene
  rarely: true
  home: loft
  say: when the living room tv turns on activate movie time
  reference: {triggers: [{trigger: state, entity_id: media_player.living_tv, from: 'off', to: 'on'}], actions: [{action: scene.turn_on, entity_id: scene.movie}]}
  check:
    - "media_player.gp_tv = on"
    - "media_player.living_tv = on -> runs scene.movie"

- id: double-press-loft
  rarely: true
  home: loft
  say: 'double press bedside button, run good night'
  reference: {triggers: [{trigger: state, entity_id: event.bedside_button, not_from: [unavailable], not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: double}], actions: [{action: script.turn_on, entity_id: script.good_night}]}
  check:
    - "event.bedside_button = single"
    - "event.bedside_button = double -> runs script.good_night"

- id: balcony-door-light
  rarely: true
  home: loft
  say: 'when the balcony door open, turn on balcony light'
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.balcony_2}]}
  check:
    - "binary_sensor.main_door = on"
    - "binary_sensor.balcony_door = on -> light.balcony_2 = on"

- id: either-loft
  rarely: true
  home: loft
  say: 'If the doorbell rings or the call button is pressed, pause the living room TV'
  given: [media_player.living_tv = playing]
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_from: [unavailable], not_to: [unavailable, unknown]}, {trigger: state, entity_id: event.call_button, not_from: [unavailable], not_to: [unavailable, unknown]}], actions: [{action: media_player.media_pause, entity_id: media_player.living_tv}]}
  check:
    - "event.doorbell = ring -> media_player.living_tv = paused"
    - "media_player.living_tv = playing; wait 2m"
    - "event.call_button = press -> media_player.living_tv = paused"

- id: double-tap-desk-button
  rarely: true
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

- id: shut-conservatory-roof-vent
  rarely: true
  home: semi
  say: Shut the conservatory roof vent when it starts raining, cheers
  given: [cover.roof_vent = open, weather.home = sunny]
  reference:
    triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring, lightning-rainy]}]
    actions: [{action: cover.close_cover, entity_id: cover.roof_vent}]
  check:
    - weather.home = cloudy
    - weather.home = rainy -> cover.roof_vent = closed

- id: stop-hoover-dog-starts
  rarely: true
  home: semi
  say: Stop the hoover when the dog starts barking
  given: [vacuum.robot = cleaning]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.barking, from: "off", to: "on"}]
    actions: [{action: vacuum.stop, entity_id: vacuum.robot}]
  check:
    - binary_sensor.barking = on -> vacuum.robot = idle|paused

- id: light-here-back-door
  rarely: true
  home: semi
  from: Utility Room
  say: light on in here when the back door opens
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.back_door, from: "off", to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.utility}]
  check:
    - lock.back_door = unlocked
    - binary_sensor.back_door = on -> light.utility = on

- id: velux-rain
  rarely: true
  home: townhouse
  say: "Close the Velux if it starts raining"
  given: [cover.velux = open, weather.home = sunny]
  reference:
    - triggers: [{trigger: state, entity_id: weather.home, to: "rainy"}]
      actions: [{action: cover.close_cover, entity_id: cover.velux}]
  check:
    - weather.home = cloudy
    - weather.home = rainy -> cover.velux = closed

- id: double-press-townhouse
  rarely: true
  home: townhouse
  say: "A double press on the bedside button should run the Goodnight script."
  reference:
    - triggers: [{trigger: state, entity_id: event.bedside_button, not_to: [unavailable, unknown]}]
      conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: double}]
      actions: [{action: script.turn_on, entity_id: script.goodnight}]
  check:
    - event.bedside_button = single; event.bedside_button = hold
    - event.bedside_button = double -> runs script.goodnight

- id: pause-doorbell
  rarely: true
  home: townhouse
  say: "pause the kitchen speaker when somebody rings the doorbell we never hear it"
  given: [media_player.kitchen_speaker = playing, media_player.attic_sonos = playing]
  reference:
    - triggers: [{trigger: state, entity_id: event.doorbell, not_to: [unavailable, unknown]}]
      actions: [{action: media_player.media_pause, entity_id: media_player.kitchen_speaker}]
  check:
    - event.doorbell = ring -> media_player.kitchen_speaker = paused

- id: doorbell-telly
  rarely: true
  home: villa
  say: "doorbell rings, pause the telly"
  given: [media_player.tv = playing, media_player.kitchen = playing]
  reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{action: media_player.media_pause, entity_id: media_player.tv}]}
  check:
    - event.doorbell = ring -> media_player.tv = paused

- id: leak-villa
  rarely: true
  home: villa
  say: "Any leak, shut the water main."
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.laundry_leak, binary_sensor.kitchen_leak], from: "off", to: "on"}], actions: [{action: valve.close_valve, entity_id: valve.water_main}]}
  check:
    - binary_sensor.kitchen_leak = on -> valve.water_main = closed
    - binary_sensor.kitchen_leak = off; valve.water_main = open
    - binary_sensor.laundry_leak = on -> valve.water_main = closed

- id: crying
  rarely: true
  home: villa
  say: "When baby is crying I want that the white noise machine is turn on"
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, from: "off", to: "on"}], actions: [{action: switch.turn_on, entity_id: switch.white_noise}]}
  check:
    - wait 1m
    - binary_sensor.baby_crying = on -> switch.white_noise = on

- id: story-button
  rarely: true
  home: villa
  say: "Could a double press of the nursery button start the Story Time scene, please?"
  reference: {triggers: [{trigger: state, entity_id: event.nursery_button}], conditions: [{condition: state, entity_id: event.nursery_button, attribute: event_type, state: double}], actions: [{action: scene.turn_on, entity_id: scene.story_time}]}
  check:
    - event.nursery_button = single; event.bedside_button = double
    - event.nursery_button = double -> runs scene.story_time
