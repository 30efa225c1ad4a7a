# Requests that follow sunrise and sunset. Model-written and model-labelled.

- id: open-up-after-sunrise
  home: flat
  say: Half an hour after sunrise, open both the bedroom blind and the living room curtains.
  reference:
    triggers: [{trigger: sun, event: sunrise, offset: "00:30:00"}]
    actions: [{action: cover.open_cover, entity_id: [cover.bedroom_blind, cover.living_room_curtains]}]
  check:
    - at sunrise+29m
    - at sunrise+30m -> cover.bedroom_blind = open, cover.living_room_curtains = open

- id: fairy-lights-sunrise-typos
  home: flat
  say: turn of the fairy ligths at sunrise
  given: [light.fairy_lights = on, light.hall = on]
  reference:
    triggers: [{trigger: sun, event: sunrise}]
    actions: [{action: light.turn_off, entity_id: light.fairy_lights}]
  check:
    - at sunrise-1m
    - at sunrise -> light.fairy_lights = off

- id: blind-down-when-dark
  home: flat
  say: The bedroom blind should go down when it gets dark outside
  given: [cover.bedroom_blind = open, cover.living_room_curtains = open]
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: cover.close_cover, entity_id: cover.bedroom_blind}]
  check:
    - at sunset-1m
    - at sunset -> cover.bedroom_blind = closed

- id: holiday-label-at-sundown
  home: house
  say: Everything labeled Holiday turns on at sundown
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: switch.turn_on, entity_id: [switch.christmas_tree, switch.yard_inflatable]}]
  check:
    - at sunset-1m
    - at sunset -> switch.christmas_tree = on, switch.yard_inflatable = on

- id: porch-warm-before-sunset
  home: house
  say: porch light 60% warm white, 10 min before sunset
  reference:
    triggers: [{trigger: sun, event: sunset, offset: "-00:10:00"}]
    actions: [{action: light.turn_on, entity_id: light.porch, data: {brightness_pct: 60, color_temp_kelvin: 2700}}]
  check:
    - at sunset-11m
    - at sunset-10m -> light.porch.brightness = 60, light.porch.kelvin = 2700

- id: shades-after-sunset
  home: house
  say: Neighbors can see right into our family room once the lamps are on. Both shades in there should close 45 minutes after the sun goes down.
  given: [cover.living_room_left = open, cover.living_room_right = open, cover.office_blinds = open]
  reference:
    triggers: [{trigger: sun, event: sunset, offset: "00:45:00"}]
    actions: [{action: cover.close_cover, entity_id: [cover.living_room_left, cover.living_room_right]}]
  check:
    - at sunset+44m
    - at sunset+45m -> cover.living_room_left = closed, cover.living_room_right = closed

- id: pool-pump-after-sunrise
  home: house
  say: Pool pump is need to start 2 hours after the sunrise
  reference:
    triggers: [{trigger: sun, event: sunrise, offset: "02:00:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.pool_pump}]
  check:
    - at sunrise+119m
    - at sunrise+2h -> switch.pool_pump = on

- id: zapper-dusk
  rarely: true
  home: bungalow
  say: Chuck the mozzie zapper on at dusk, would ya
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: switch.turn_on, entity_id: switch.mozzie_zapper}]
  check:
    - at sunset-2m
    - wait 3m -> switch.mozzie_zapper = on

- id: chooks-sunrise
  rarely: true
  home: bungalow
  say: run feed the chooks half an hour after sunrise
  reference:
    triggers: [{trigger: sun, event: sunrise, offset: "00:30:00"}]
    actions: [{action: script.turn_on, entity_id: script.feed_the_chooks}]
  check:
    - at sunrise; wait 28m
    - wait 3m -> runs script.feed_the_chooks

- id: pendant-warm
  rarely: true
  home: bungalow
  say: At sunset I'd love the dining pendant on warm white at 60 per cent
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: light.turn_on, entity_id: light.dining_pendant, data: {brightness_pct: 60, color_temp_kelvin: 2700}}]
  check:
    - at sunset-2m
    - wait 3m -> light.dining_pendant.brightness = 60, light.dining_pendant.kelvin = 2700

- id: lanterns-sunset
  rarely: true
  home: condo
  say: "Could you please switch the patio lanterns on at sunset? Thanks so much."
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: light.turn_on, entity_id: light.balcony_string}]
  check:
    - at sunset-2m
    - at sunset -> light.balcony_string = on

- id: living-blinds
  rarely: true
  home: condo
  say: "I'd like both living room blinds to close 20 minutes after sunset, if that's not too much trouble."
  given: [cover.living_left = open, cover.living_right = open, cover.fyrtur_den = open]
  reference:
    - triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}]
      actions: [{action: cover.close_cover, entity_id: [cover.living_left, cover.living_right]}]
  check:
    - at sunset+19m
    - wait 2m -> cover.living_left = closed, cover.living_right = closed

- id: hen-hatch-open-sunrise
  rarely: true
  home: cottage
  say: hen hatch open at sunrise
  reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, entity_id: cover.hen_hatch}]}
  check:
    - at sunrise-2m
    - at sunrise -> cover.hen_hatch = open

- id: shut-pop-hole-half
  rarely: true
  home: cottage
  say: 'Shut the pop hole half an hour after sunset, the pine marten has been about again'
  given: [cover.hen_hatch = open]
  reference: {triggers: [{trigger: sun, event: sunset, offset: '00:30:00'}], actions: [{action: cover.close_cover, entity_id: cover.hen_hatch}]}
  check:
    - at sunset+29m
    - at sunset+30m -> cover.hen_hatch = closed

- id: draw-sitting-room-curtains
  rarely: true
  home: cottage
  say: Draw the sitting room curtains shut at dusk please.
  given: [cover.sitting_room_curtains = open, cover.bedroom_curtains = open]
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, entity_id: cover.sitting_room_curtains}]}
  check:
    - at sunset-2m
    - at sunset -> cover.sitting_room_curtains = closed

- id: bistro
  rarely: true
  home: duplex
  say: Bistro lights on 20 min after sundown
  reference: {triggers: [{trigger: sun, event: sunset, offset: '00:20:00'}], actions: [{action: light.turn_on, entity_id: light.patio_string}]}
  check:
    - at sunset+19m
    - wait 90s -> light.patio_string = on

- id: coop-shut
  rarely: true
  home: farmhouse
  say: We lost two hens to a raccoon, so shut the coop door 20 minutes after sundown
  given: [cover.coop_door = open]
  reference: {triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, entity_id: cover.coop_door}]}
  check: ["at sunset+19m", "wait 90s -> cover.coop_door = closed"]

- id: pole-light
  rarely: true
  home: farmhouse
  say: I'd like the pole light to come on at dusk
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.yard}]}
  check: ["at sunset-1m", "at sunset -> light.yard = on"]

- id: in-here-farmhouse
  rarely: true
  home: farmhouse
  from: Master Bedroom
  say: Raise the shades in here at sunup
  reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, entity_id: cover.bedroom_shades}]}
  check: ["at sunrise-1m", "at sunrise -> cover.bedroom_shades = open"]

- id: mozzie-dusk
  rarely: true
  home: loft
  say: Mosquito trap on at dusk pls
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, entity_id: switch.mozzie}]}
  check:
    - "at sunset-2m"
    - "at sunset -> switch.mozzie = on"

- id: curtain-sunrise
  rarely: true
  home: loft
  say: Opne the living room curtains 20 mins after sunrise
  reference: {triggers: [{trigger: sun, event: sunrise, offset: '00:20:00'}], actions: [{action: cover.open_cover, entity_id: cover.living_curtain}]}
  check:
    - "at sunrise+19m"
    - "wait 90s -> cover.living_curtain = open"

- id: kind-draw-lounge-curtains
  rarely: true
  home: semi
  say: Would you be so kind as to draw the lounge curtains shut at dusk each evening?
  given: [cover.lounge_curtains = open, cover.bedroom_curtains = open]
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{action: cover.close_cover, entity_id: cover.lounge_curtains}]
  check:
    - at sunset-2m
    - at sunset -> cover.lounge_curtains = closed

- id: festoon-lights-come-half
  rarely: true
  home: semi
  say: Could the festoon lights come on half an hour after sunset, at 60 percent?
  reference:
    triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}]
    actions: [{action: light.turn_on, entity_id: light.festoon, data: {brightness_pct: 60}}]
  check:
    - at sunset+28m
    - wait 3m -> light.festoon.brightness = 60

- id: blind-after-sunset
  rarely: true
  home: townhouse
  say: "Could you please close the sitting room blind twenty minutes after sunset each day? Thank you."
  given: [cover.sitting_room_blind = open, cover.kitchen_blind = open]
  reference:
    - triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}]
      actions: [{action: cover.close_cover, entity_id: cover.sitting_room_blind}]
  check:
    - at sunset+19m
    - wait 90s -> cover.sitting_room_blind = closed

- id: porch-off-or
  rarely: true
  home: townhouse
  say: "Turn the porch light off at sunrise or when the front door gets locked"
  given: [light.porch = on]
  reference:
    - triggers: [{trigger: sun, event: sunrise}, {trigger: state, entity_id: lock.front_door, to: "locked"}]
      actions: [{action: light.turn_off, entity_id: light.porch}]
  check:
    - lock.front_door = unlocked
    - lock.front_door = locked -> light.porch = off
    - light.porch = on; at sunrise-1m
    - at sunrise -> light.porch = off

- id: curtains-villa
  rarely: true
  home: villa
  say: "Would you mind drawing the lounge curtains shut twenty minutes before sunset each day? Thank you."
  given: [cover.lounge_curtains = open, cover.nursery_blind = open]
  reference: {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: cover.close_cover, entity_id: cover.lounge_curtains}]}
  check:
    - at sunset-21m
    - at sunset-20m -> cover.lounge_curtains = closed

- id: porch-sunrise
  rarely: true
  home: villa
  now: "2027-04-12 23:00"
  say: "porch light off when the sun comes up"
  given: [light.verandah = on]
  reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: light.turn_off, entity_id: light.verandah}]}
  check:
    - at sunrise-1m
    - at sunrise -> light.verandah = off
