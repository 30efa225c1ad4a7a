# Requests for all the devices of a room, a floor or a kind, perhaps with exceptions. Model-written and model-labelled.

- id: all-but-bedside-at-one
  home: flat
  say: I keep nodding off with the whole flat lit up. At 1am every light except the bedside lamp needs to go off.
  given: [light.hall = on, light.kitchen = on, light.living_room_ceiling = on, light.floor_lamp = on, light.bedroom = on, light.bedside_lamp = on, light.bathroom = on, switch.electric_blanket = on]
  reference:
    triggers: [{trigger: time, at: "01:00:00"}]
    actions: [{action: light.turn_off, entity_id: [light.hall, light.kitchen, light.living_room_ceiling, light.floor_lamp, light.bedroom, light.bathroom, light.fairy_lights]}]
  check:
    - at 00:59
    - at 01:00 -> light.hall = off, light.kitchen = off, light.living_room_ceiling = off, light.floor_lamp = off, light.bedroom = off, light.bathroom = off

- id: downstairs-dark-at-eleven
  home: house
  say: Shut off all the downstairs lights at 11 PM except for the under cabinet lights
  given: [light.entryway = on, light.kitchen_island = on, light.under_cabinet = on, light.chandelier = on, light.reading_lamp = on, light.office_desk = on, light.garage = on, light.hallway = on, light.basement = on, light.porch = on]
  reference:
    triggers: [{trigger: time, at: "23:00:00"}]
    actions: [{action: light.turn_off, entity_id: [light.entryway, light.kitchen_ceiling, light.kitchen_island, light.chandelier, light.living_room_ceiling, light.reading_lamp, light.tv_backlight, light.office_ceiling, light.office_desk, light.office_window, light.laundry, light.garage]}]
  check:
    - at 22:59
    - at 23:00 -> light.entryway = off, light.kitchen_island = off, light.chandelier = off, light.reading_lamp = off, light.office_desk = off, light.garage = off

- id: outside-lights-off-at-dawn
  home: house
  say: All outside lights must be extinguished at dawn
  given: [light.porch = on, light.patio = on, light.floodlight = on, light.garage = on, light.entryway = on]
  reference:
    triggers: [{trigger: sun, event: sunrise}]
    actions: [{action: light.turn_off, entity_id: [light.porch, light.patio, light.floodlight]}]
  check:
    - at sunrise-1m
    - at sunrise -> light.porch = off, light.patio = off, light.floodlight = off

- id: alarm-triggered-bedroom-lights
  home: house
  say: if the home alarm gets triggered put every light in the master bedroom on full brightness
  reference:
    triggers: [{trigger: state, entity_id: alarm_control_panel.alarm, to: triggered}]
    actions: [{action: light.turn_on, entity_id: [light.master_ceiling, light.alex_lamp, light.jordan_lamp], data: {brightness_pct: 100}}]
  check:
    - alarm_control_panel.alarm = armed_night; alarm_control_panel.alarm = disarmed; alarm_control_panel.alarm = armed_night
    - alarm_control_panel.alarm = triggered -> light.master_ceiling.brightness = 100, light.alex_lamp.brightness = 100, light.jordan_lamp.brightness = 100

- id: double-tap-upstairs-off
  home: house
  say: Double tap on the nightstand button = all upstairs lights off, but leave the night light alone
  given: [light.hallway = on, light.stairs = on, light.master_ceiling = on, light.alex_lamp = on, light.master_bathroom = on, light.kids_room = on, light.night_light = on, light.guest_room = on, light.entryway = on, light.porch = on]
  reference:
    triggers: [{trigger: state, entity_id: event.nightstand_button, not_from: unavailable, not_to: unavailable}]
    conditions: [{condition: state, entity_id: event.nightstand_button, attribute: event_type, state: double}]
    actions: [{action: light.turn_off, entity_id: [light.hallway, light.stairs, light.master_ceiling, light.alex_lamp, light.jordan_lamp, light.master_bathroom, light.kids_room, light.guest_room]}]
  check:
    - event.nightstand_button = single; event.nightstand_button = hold
    - event.nightstand_button = double -> light.hallway = off, light.stairs = off, light.master_ceiling = off, light.alex_lamp = off, light.master_bathroom = off, light.kids_room = off, light.guest_room = off

- id: goodnight-except
  rarely: true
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

- id: all-but-condo
  rarely: true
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

- id: all-upstairs-lights-off
  rarely: true
  home: cottage
  say: 'all upstairs lights off at 9:30am'
  given: [light.landing = on, light.bedroom_ceiling = on, light.moira_bedside = on, light.hamish_bedside = on, light.spare_room = on, light.sewing_room = on, light.hall = on]
  now: '2027-04-12 08:00'
  reference: {triggers: [{trigger: time, at: '09:30:00'}], actions: [{action: light.turn_off, entity_id: [light.landing, light.bedroom_ceiling, light.moira_bedside, light.hamish_bedside, light.spare_room, light.sewing_room]}]}
  check:
    - 'at 09:29'
    - 'at 09:30 -> light.landing = off, light.bedroom_ceiling = off, light.moira_bedside = off, light.hamish_bedside = off, light.spare_room = off, light.sewing_room = off'

- id: trash-duplex
  rarely: true
  home: duplex
  say: remind me every wednesday at 7 pm to roll the trash cans out to the curb
  now: 2027-04-13 12:00
  reference: {triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Roll the trash cans out to the curb}}]}
  check:
    - at wed 18:59
    - at 19:00 -> notifies person.dana "trash cans"

- id: downstairs-off-duplex
  rarely: true
  home: duplex
  say: all the downstairs lights off at 1am
  given: [light.entryway = on, light.hue_color_lamp_1 = on, light.kitchen_island = on, light.garage = on, light.chandelier = on, light.hallway = on, light.porch = on]
  reference: {triggers: [{trigger: time, at: '01:00:00'}], actions: [{action: light.turn_off, entity_id: [light.entryway, light.hue_color_lamp_1, light.kitchen_island, light.garage, light.chandelier, light.living_room_cans, light.kitchen_under_cabinet, light.kitchen_sink, light.den_desk_lamp, light.laundry_rm_light]}]}
  check:
    - at 00:59
    - at 01:00 -> light.entryway = off, light.hue_color_lamp_1 = off, light.kitchen_island = off, light.garage = off, light.chandelier = off

- id: hold-goodnight
  rarely: true
  home: duplex
  say: When I hold the bedside button lock both doors, turn off all the outdoor lights except the porch, and arm the alarm in night mode
  given: [lock.front_door = unlocked, lock.side_door = unlocked, light.porch = on, light.driveway_flood = on, light.patio_string = on, light.hallway = on]
  reference: {triggers: [{trigger: state, entity_id: event.bedside_button, not_from: [unavailable], not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: hold}], actions: [{action: lock.lock, entity_id: [lock.front_door, lock.side_door]}, {action: light.turn_off, entity_id: [light.driveway_flood, light.patio_string]}, {action: alarm_control_panel.alarm_arm_night, entity_id: alarm_control_panel.house}]}
  check:
    - event.bedside_button = single
    - event.bedside_button = hold -> lock.front_door = locked, lock.side_door = locked, light.driveway_flood = off, light.patio_string = off, alarm_control_panel.house = armed_night

- id: barn-button
  rarely: true
  home: farmhouse
  say: Double pressing the barn button should turn off all the barn lights
  given: [light.barn_aisle = on, light.hayloft = on, light.tack_room = on, light.coop = on]
  reference: {triggers: [{trigger: state, entity_id: event.barn_button}], conditions: [{condition: state, entity_id: event.barn_button, attribute: event_type, state: double}], actions: [{action: light.turn_off, entity_id: [light.barn_aisle, light.hayloft, light.tack_room]}]}
  check: ["event.barn_button = single", "event.barn_button = double -> light.barn_aisle = off, light.hayloft = off, light.tack_room = off"]

- id: all-but-farmhouse
  rarely: true
  home: farmhouse
  say: At 11:30 PM shut off all the downstairs lights except the mudroom
  given: [light.kitchen_ceiling = on, light.kitchen_island = on, light.reading_lamp = on, light.floor_lamp = on, light.chandelier = on, light.den = on, light.mudroom = on, light.router_led = on, light.stairway = on, light.porch = on]
  reference: {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, entity_id: [light.kitchen_ceiling, light.kitchen_island, light.reading_lamp, light.floor_lamp, light.chandelier, light.den]}]}
  check: ["at 23:29", "at 23:30 -> light.kitchen_ceiling = off, light.kitchen_island = off, light.reading_lamp = off, light.floor_lamp = off, light.chandelier = off, light.den = off"]

- id: upstairs-off
  rarely: true
  home: loft
  say: all the upstairs lights off at 1am
  given: [light.mbr_ceiling = on, light.bedside_left = on, light.bedside_right = on, light.master_bath = on, light.kids = on, light.study = on, light.altar = on, light.gp_night = on]
  reference: {triggers: [{trigger: time, at: '01:00:00'}], actions: [{action: light.turn_off, entity_id: [light.mbr_ceiling, light.bedside_left, light.bedside_right, light.master_bath, light.kids, light.study]}]}
  check:
    - "at 00:59"
    - "at 01:00 -> light.mbr_ceiling = off, light.bedside_left = off, light.bedside_right = off, light.master_bath = off, light.kids = off, light.study = off"

- id: hold-bedside-button-off-semi
  rarely: true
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

- id: off-light-except-landing
  rarely: true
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

- id: lounge-off
  rarely: true
  home: villa
  say: "lounge lights off 11.15pm"
  given: [light.lounge_pendant = on, light.floor_lamp = on, light.piano_lamp = on, light.hallway = on]
  reference: {triggers: [{trigger: time, at: "23:15:00"}], actions: [{action: light.turn_off, entity_id: [light.lounge_pendant, light.floor_lamp, light.piano_lamp]}]}
  check:
    - at 23:14
    - at 23:15 -> light.lounge_pendant = off, light.floor_lamp = off, light.piano_lamp = off

- id: all-but-villa
  rarely: true
  home: villa
  say: "When I double press the bedside button, turn off every light except the moon lamp and the verandah light, then lock the front door"
  given: [light.hallway = on, light.lounge_pendant = on, light.floor_lamp = on, light.piano_lamp = on, light.kitchen_downlights = on, light.bench_strip = on, light.pantry = on, light.chandelier = on, light.master_ceiling = on, light.hana_bedside = on, light.callum_bedside = on, light.nursery = on, light.isla_ceiling = on, light.bathroom = on, light.toilet = on, light.laundry = on, light.festoons = on, light.driveway = on, light.garage = on, light.sleepout = on, light.moon_lamp = on, light.verandah = on, lock.front_door = unlocked, switch.bench_strip_led = on]
  reference: {triggers: [{trigger: state, entity_id: event.bedside_button}], conditions: [{condition: state, entity_id: event.bedside_button, attribute: event_type, state: double}], actions: [{action: light.turn_off, entity_id: [light.hallway, light.lounge_pendant, light.floor_lamp, light.piano_lamp, light.kitchen_downlights, light.bench_strip, light.pantry, light.chandelier, light.master_ceiling, light.hana_bedside, light.callum_bedside, light.nursery, light.isla_ceiling, light.bathroom, light.toilet, light.laundry, light.festoons, light.driveway, light.garage, light.sleepout]}, {action: lock.lock, entity_id: lock.front_door}]}
  check:
    - event.bedside_button = single
    - event.bedside_button = double -> light.hallway = off, light.lounge_pendant = off, light.floor_lamp = off, light.piano_lamp = off, light.kitchen_downlights = off, light.bench_strip = off, light.pantry = off, light.chandelier = off, light.master_ceiling = off, light.hana_bedside = off, light.callum_bedside = off, light.nursery = off, light.isla_ceiling = off, light.bathroom = off, light.toilet = off, light.laundry = off, light.festoons = off, light.driveway = off, light.garage = off, light.sleepout = off, lock.front_door = locked
