# Requests that refer to an earlier command. Model-written and model-labelled.

- id: coffee-it-each-morning
  home: flat
  before: [Turn on the coffee machine]
  say: Can you turn it on each morning as well?
  knows:
    - {wants: time, say: five past seven}
  reference:
    triggers: [{trigger: time, at: "07:05:00"}]
    actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
  check:
    - switch.coffee_machine = off; at 07:04
    - at 07:05 -> switch.coffee_machine = on

- id: kitchen-dim-it-at-ten
  home: flat
  before: [Switch on the kitchen light]
  say: dim it at 10 from now on
  knows:
    - {wants: time, say: 10 pm}
    - {wants: number, say: a quarter brightness}
  reference:
    triggers: [{trigger: time, at: "22:00:00"}]
    actions: [{action: light.turn_on, entity_id: light.kitchen, data: {brightness_pct: 25}}]
  check:
    - light.kitchen = on; at 21:59
    - at 22:00 -> light.kitchen.brightness = 25

- id: do-that-every-evening
  home: house
  before: [Turn on the patio string lights]
  say: Do that every evening
  knows:
    - {wants: time, say: at ten past eight}
  reference:
    triggers: [{trigger: time, at: "20:10:00"}]
    actions: [{action: light.turn_on, entity_id: light.patio}]
  check:
    - light.patio = off; at 20:09
    - at 20:10 -> light.patio = on

- id: heater-it-too-long
  home: house
  before: [Turn on the space heater]
  say: And switch it off whenever it has been running too long
  knows:
    - {wants: duration, say: an hour and a half}
  reference:
    triggers: [{trigger: state, entity_id: switch.space_heater, to: "on", for: {minutes: 90}}]
    actions: [{action: switch.turn_off, entity_id: switch.space_heater}]
  check:
    - switch.space_heater = off; switch.space_heater = on; wait 89m
    - wait 1m -> switch.space_heater = off

- id: strip-that-at-night
  home: messy
  before: [Turn off the counter strip]
  say: Make that happen automatically at night
  knows:
    - {wants: time, say: twenty five past eleven}
  reference:
    triggers: [{trigger: time, at: "23:25:00"}]
    actions: [{action: light.turn_off, entity_id: light.led_driver_30w}]
  check:
    - light.led_driver_30w = on; light.kitchen_kitchen_2 = on; at 23:24
    - at 23:25 -> light.led_driver_30w = off

- id: it-heater
  rarely: true
  home: townhouse
  before: ["Turn on the Attic Heater"]
  say: "and turn it off at 5 this evening"
  given: [switch.attic_heater = on]
  reference:
    - triggers: [{trigger: time, at: "17:00:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: switch.turn_off, entity_id: switch.attic_heater}]
  check:
    - at 16:59
    - at 17:00 -> switch.attic_heater = off
    - switch.attic_heater = on; wait 25h

- id: it-light
  rarely: true
  home: townhouse
  before: ["Turn off the Yard Floodlight"]
  say: "Put it on again whenever the back door opens"
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.yard_floodlight}]
  check:
    - binary_sensor.front_door = on; binary_sensor.front_door = off
    - binary_sensor.back_door = on -> light.yard_floodlight = on
