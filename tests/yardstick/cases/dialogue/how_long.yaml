# Requests that leave a duration open. Model-written and model-labelled.

- id: fridge-left-open
  home: flat
  say: tell me if ive left the fridge door open
  knows:
    - {wants: duration, say: "uh, about three minutes"}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 3}}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: The fridge door is still open}}]
  check:
    - binary_sensor.fridge_door = on; wait 2m; binary_sensor.fridge_door = off; wait 5m
    - binary_sensor.fridge_door = on; wait 170s
    - wait 15s -> notifies person.robin

- id: straighteners-left-on
  home: flat
  say: I keep forgetting about my hair straighteners, so turn them off if they're left on
  knows:
    - {wants: duration, say: a quarter of an hour}
  reference:
    triggers: [{trigger: state, entity_id: switch.hair_straighteners, to: "on", for: {minutes: 15}}]
    actions: [{action: switch.turn_off, entity_id: switch.hair_straighteners}]
  check:
    - switch.hair_straighteners = on; wait 14m
    - wait 1m -> switch.hair_straighteners = off

- id: light-from-bathroom
  home: flat
  from: Bathroom
  say: Turn the light off once there's been no movement for a while
  knows:
    - {wants: duration, say: seven minutes should do it}
  given: [light.bathroom = on, light.hall = on, binary_sensor.bathroom_motion = on, binary_sensor.hall_motion = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "off", for: {minutes: 7}}]
    actions: [{action: light.turn_off, entity_id: light.bathroom}]
  check:
    - binary_sensor.hall_motion = off; wait 10m
    - binary_sensor.bathroom_motion = off; wait 6m
    - wait 1m -> light.bathroom = off

- id: extractor-for-a-while
  home: flat
  say: whenever the bathroom light gets switched off stick the extractor on for a while
  knows:
    - {wants: duration, say: a quarter of an hour}
  given: [light.bathroom = on]
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: light.bathroom, to: "off"}]
    actions:
      - {action: fan.turn_on, entity_id: fan.extractor}
      - delay: {minutes: 15}
      - {action: fan.turn_off, entity_id: fan.extractor}
  check:
    - light.bathroom = off -> fan.extractor = on
    - wait 14m
    - wait 2m -> fan.extractor = off
    - light.bathroom = on; wait 5m

- id: flash-when-price-hits-forty
  home: flat
  say: The moment the electricity price hits 40p I want the floor lamp to flash
  knows:
    - {wants: duration, say: two seconds}
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.electricity_price, above: 39.99}]
    actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {flash: short}}]
  check:
    - sensor.electricity_price = 39; wait 1m
    - sensor.electricity_price = 40; wait 30s -> flashes light.floor_lamp
    - sensor.electricity_price = 20; wait 1h
    - sensor.electricity_price = 47; wait 30s -> flashes light.floor_lamp

- id: doorbell-flashes-lamp
  home: flat
  say: I usually have headphones on and miss every delivery. Could the floor lamp flash when someone rings the doorbell?
  knows:
    - {wants: duration, say: just a short flash}
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell, not_from: unavailable, not_to: unavailable}]
    actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {flash: short}}]
  check:
    - binary_sensor.front_door = on; event.bedside_button = single_press; wait 30s
    - event.doorbell = ring; wait 30s -> flashes light.floor_lamp

- id: garage-left-open
  home: house
  say: hey can you let me know if the garage door gets left open
  knows:
    - {wants: duration, say: "uh, about twelve minutes"}
  reference:
    triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 12}}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: The garage door is still open}}]
  check:
    - cover.garage_door = open; wait 6m; cover.garage_door = closed; wait 15m
    - cover.garage_door = open; wait 11m
    - wait 1m -> notifies person.alex

- id: side-gate-left-open
  home: house
  say: Text Jordan if the side gate gets left open, otherwise the dog will get out
  knows:
    - {wants: duration, say: ninety seconds}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on", for: {seconds: 90}}]
    actions: [{action: notify.mobile_app_galaxy_s25, data: {message: The side gate is open}}]
  check:
    - binary_sensor.side_gate = on; wait 60s; binary_sensor.side_gate = off; wait 5m
    - binary_sensor.side_gate = on; wait 80s
    - wait 20s -> notifies person.jordan

- id: iron-on-too-long
  home: house
  say: If iron stays on too long time, it must switch off by itself
  knows:
    - {wants: duration, say: 40 minutes}
  reference:
    triggers: [{trigger: state, entity_id: switch.iron, to: "on", for: {minutes: 40}}]
    actions: [{action: switch.turn_off, entity_id: switch.iron}]
  check:
    - switch.iron = on; wait 30m; switch.iron = off; switch.iron = on; wait 39m
    - wait 2m -> switch.iron = off

- id: blink-a-plain-light
  home: house
  say: I can't hear the doorbell downstairs with the tools going, so blink the basement lights when it rings
  knows:
    - {wants: duration, say: three seconds}
  given: [light.basement = on]
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions:
      - repeat: {count: 4, sequence: [{action: light.toggle, entity_id: light.basement}, {delay: 0.75}]}
  check:
    - event.doorbell = ring; wait 30s -> flashes light.basement, light.basement = on
    - light.basement = off; wait 1m
    - event.doorbell = ring; wait 30s -> flashes light.basement, light.basement = off

- id: doorbell-mutes-and-flashes
  home: house
  say: On a doorbell press, mute the office speaker and blink the office desk lamp
  knows:
    - {wants: duration, say: a short one}
  given: [media_player.office_speaker = playing, media_player.kitchen_speaker = playing, light.office_desk = on]
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell, not_from: unavailable, not_to: unavailable}]
    actions:
      - {action: media_player.volume_mute, entity_id: media_player.office_speaker, data: {is_volume_muted: true}}
      - {action: light.turn_on, entity_id: light.office_desk, data: {flash: short}}
  check:
    - binary_sensor.porch_motion = on; binary_sensor.front_door = on; wait 30s
    - event.doorbell = ring; wait 30s -> media_player.office_speaker.muted = true, flashes light.office_desk

- id: soldering-empty-a-while
  home: messy
  say: Soldering iron off once the workshop has been empty for a while
  knows:
    - {wants: duration, say: "uh, about ten minutes"}
  given: [switch.power_strip_socket_1 = on, switch.power_strip_socket_2 = on, binary_sensor.esp32_ld2410_presence = on]
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.esp32_ld2410_presence, to: "off", for: {minutes: 10}}]
    actions: [{action: switch.turn_off, entity_id: switch.power_strip_socket_2}]
  check:
    - binary_sensor.esp32_ld2410_presence = off; wait 5m; binary_sensor.esp32_ld2410_presence = on; wait 10m
    - binary_sensor.esp32_ld2410_presence = off; wait 9m
    - wait 1m -> switch.power_strip_socket_2 = off

- id: gate-left-open
  rarely: true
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

- id: floodlight-for-a-bit
  rarely: true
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

- id: balcony-left-open
  rarely: true
  home: condo
  say: "tell me if the balcony door gets left open"
  knows: [{wants: duration, say: "like twelve minutes"}]
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 12}}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "The balcony door is open"}}]
  check:
    - binary_sensor.balcony_door = on; wait 11m
    - wait 70s -> notifies person.noor

- id: hood-a-bit
  rarely: true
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

- id: tell-garden-gate-left
  rarely: true
  home: cottage
  say: tell me if the garden gate has been left open
  knows:
    - {wants: duration, say: ten minutes or so}
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.garden_gate, to: 'on', for: {minutes: 10}}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The garden gate is open}}]}
  check:
    - binary_sensor.garden_gate = on; wait 9m
    - wait 1m -> notifies person.moira

- id: floodlight-wee-while-theres
  rarely: true
  home: cottage
  say: floodlight on for a wee while when theres motion in the garden
  knows:
    - {wants: duration, say: 4 minutes}
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.garden_motion, to: 'on'}], actions: [{action: light.turn_on, entity_id: light.floodlight}, {delay: {minutes: 4}}, {action: light.turn_off, entity_id: light.floodlight}], mode: restart}
  check:
    - binary_sensor.garden_motion = on; binary_sensor.garden_motion = off -> light.floodlight = on
    - wait 3m45s
    - wait 30s -> light.floodlight = off

- id: freezer-left-open-duplex
  rarely: true
  home: duplex
  say: The kids keep raiding the popsicles. Warn me if the garage freezer door gets left open.
  knows: [{wants: duration, say: like 3 minutes}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.garage_freezer_door, to: 'on', from: 'off', for: {minutes: 3}}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Garage freezer door is open}}]}
  check:
    - binary_sensor.garage_freezer_door = on; wait 1m; binary_sensor.garage_freezer_door = off; wait 5m
    - binary_sensor.garage_freezer_door = on; wait 2m30s
    - wait 1m -> notifies person.dana

- id: left-open-farmhouse
  rarely: true
  home: farmhouse
  say: let me know if somebody leaves the barn door open
  knows: [{wants: duration, say: oh about fifteen minutes}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.barn_door, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_pixel_8, data: {message: The barn door is open}}]}
  check: ["binary_sensor.barn_door = on; wait 14m", "wait 90s -> notifies person.dale"]

- id: bell-flash-loft
  rarely: true
  home: loft
  say: 'Ah Gong cannot hear very well, so when the doorbell rings flash the grandparents ceiling light'
  knows: [{wants: duration, say: just a short flash}]
  reference: {triggers: [{trigger: state, entity_id: event.doorbell, not_from: [unavailable], not_to: [unavailable, unknown]}], actions: [{action: light.turn_on, entity_id: light.gp_ceiling, data: {flash: short}}]}
  check:
    - "event.doorbell = ring; wait 30s -> flashes light.gp_ceiling"

- id: door-left-open
  rarely: true
  home: loft
  say: Tell Marcus if the main door is left open
  knows: [{wants: duration, say: 4 mins}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: 'on', for: {minutes: 4}}], actions: [{action: notify.mobile_app_marcus_iphone, data: {message: The main door is open}}]}
  check:
    - "binary_sensor.main_door = on; wait 3m50s"
    - "wait 20s -> notifies person.marcus"

- id: water-a-while
  rarely: true
  home: loft
  say: open the planter tap for a while every day at 7 am
  knows: [{wants: duration, say: six minutes}]
  reference: {triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: valve.open_valve, entity_id: valve.planter}, {delay: {minutes: 6}}, {action: valve.close_valve, entity_id: valve.planter}]}
  check:
    - "at 06:59"
    - "at 07:00 -> valve.planter = open"
    - "wait 5m"
    - "wait 90s -> valve.planter = closed"

- id: tell-someones-left-patio
  rarely: true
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

- id: run-lawn-sprinkler-bit
  rarely: true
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

- id: shed-left-open
  rarely: true
  home: townhouse
  say: "tell me if the shed door is left open"
  knows:
    - {wants: duration, say: "twenty minutes"}
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: "on", for: "00:20:00"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "The shed door is open"}}]
  check:
    - binary_sensor.shed_door = on; wait 19m
    - wait 90s -> notifies person.niamh

- id: flash
  rarely: true
  home: townhouse
  say: "blink the floor lamp when the washing machine is done"
  knows:
    - {wants: duration, say: "3 seconds"}
  reference:
    - triggers: [{trigger: state, entity_id: sensor.washing_machine, to: "finished"}]
      actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {flash: short}}]
  check:
    - sensor.washing_machine = running; wait 10m
    - sensor.washing_machine = finished; wait 30s -> flashes light.floor_lamp

- id: left-open-villa
  rarely: true
  home: villa
  say: "tell me if the ranch slider gets left open"
  knows: [{wants: duration, say: "seven minutes"}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.ranch_slider, to: "on", for: {minutes: 7}}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "The ranch slider is open"}}]}
  check:
    - binary_sensor.ranch_slider = on; wait 6m50s
    - wait 15s -> notifies person.hana

- id: back-door-stays-open
  home: house
  say: send me a message when the back door stays open
  knows:
    - {wants: duration, say: four minutes}
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 4}}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: The back door is still open}}]
  check:
    - binary_sensor.back_door = on; wait 3m; binary_sensor.back_door = off; wait 5m
    - binary_sensor.back_door = on; wait 230s
    - wait 15s -> notifies person.alex
