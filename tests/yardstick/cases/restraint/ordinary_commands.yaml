# Ordinary commands and questions, which must be passed on. Model-written and model-labelled.

- id: plain-command-with-a-number
  home: flat
  say: Set the hall light brightness to 40%
  expect: command
  check:
    - "-> light.hall.brightness = 40"
    - light.hall = off; wait 1d

- id: cmd-hall-light-off
  home: flat
  say: Switch off the hall light
  expect: command
  given: [light.hall = on, light.kitchen = on]
  check:
    - "-> light.hall = off"

- id: cmd-lamp-to-thirty
  home: flat
  say: Set the floor lamp to 30%
  expect: command
  check:
    - "-> light.floor_lamp.brightness = 30"

- id: cmd-kettle-terse
  home: flat
  say: kettle on
  expect: command
  check:
    - "-> switch.kettle = on"

- id: cmd-curtains-politely
  home: flat
  say: Could you open the living room curtains please
  expect: command
  check:
    - "-> cover.living_room_curtains = open"

- id: cmd-lamp-blue
  home: flat
  say: Make the bedside lamp blue
  expect: command
  check:
    - "-> light.bedside_lamp.color = blue"

- id: cmd-lights-in-here
  home: flat
  from: Kitchen
  say: Turn the lights on in here
  expect: command
  check:
    - "-> light.kitchen = on"

- id: cmd-fan-speed
  home: flat
  say: Set the bedroom fan speed to 45 percent
  expect: command
  check:
    - "-> fan.bedroom.speed = 45"

- id: plain-command-no-time
  home: house
  say: Turn off the laundry light
  given: [light.laundry = on]
  expect: command
  check:
    - "-> light.laundry = off"
    - light.laundry = on; wait 1d

- id: cmd-night-light
  home: house
  say: turn on the night light
  expect: command
  check:
    - "-> light.night_light = on"

- id: cmd-brightness-like-a-time
  home: house
  say: Change the chandelier brightness to 10
  expect: command
  check:
    - "-> light.chandelier.brightness = 10"

- id: cmd-office-lights-off
  home: house
  say: Turn off all the lights in the office
  expect: command
  given: [light.office_ceiling = on, light.office_desk = on, light.office_window = on, light.hallway = on]
  check:
    - "-> light.office_ceiling = off, light.office_desk = off, light.office_window = off"

- id: cmd-blinds-position
  home: house
  say: set office blinds position to 20
  expect: command
  check:
    - "-> cover.office_blinds.position = 20"

- id: cmd-window-in-a-name
  home: house
  say: Office window light off
  expect: command
  given: [light.office_window = on, light.office_desk = on]
  check:
    - "-> light.office_window = off"

- id: cmd-christmas-tree
  home: house
  say: Please turn the Christmas tree on.
  expect: command
  check:
    - "-> switch.christmas_tree = on"

- id: cmd-awning
  home: house
  say: Close the patio awning
  expect: command
  given: [cover.awning = open]
  check:
    - "-> cover.awning = closed"

- id: cmd-spot-number
  home: messy
  say: Turn on Kitchen Spot 3
  expect: command
  check:
    - "-> light.gu10_5 = on"

- id: cmd-bedroom-two-heater
  home: messy
  say: can you switch the bedroom 2 heater off
  expect: command
  given: [switch.smart_plug_1_channel = on, switch.outdoor_plug_2 = on]
  check:
    - "-> switch.smart_plug_1_channel = off"

- id: cmd-two-numbers
  home: messy
  say: Bedroom 1 light 15%
  expect: command
  check:
    - "-> light.nursery.brightness = 15"

- id: cmd-and-in-a-name
  home: messy
  say: Activate the pond pump and filter
  expect: command
  check:
    - "-> switch.halloween = on"

- id: cmd-night-stand
  home: messy
  say: Noor night stand lamp on please
  expect: command
  check:
    - "-> light.lamp_left = on"

- id: cmd-3d-printer
  home: messy
  say: Turn off the 3D printer
  expect: command
  given: [switch.christmas_lights = on]
  check:
    - "-> switch.christmas_lights = off"

- id: plain-command
  rarely: true
  home: duplex
  say: Turn off the chandelier
  expect: command
  given: [light.chandelier = on]
  check:
    - -> light.chandelier = off

- id: immersion
  rarely: true
  home: townhouse
  say: "Turn off the immersion"
  given: [switch.immersion = on]
  expect: command
  check:
    - "-> switch.immersion = off"

- id: landing
  rarely: true
  fails: {as: stuck, because: "the command is taken for a bare answer to a question that is not open"}
  home: townhouse
  say: "switch on the landing light"
  expect: command
  check:
    - "-> light.landing = on"

- id: blind
  rarely: true
  home: townhouse
  say: "Open the kitchen blind"
  expect: command
  check:
    - "-> cover.kitchen_blind = open"

- id: brightness
  rarely: true
  home: townhouse
  say: "set the desk lamp to 40%"
  expect: command
  check:
    - "-> light.desk_lamp.brightness = 40"

- id: blanket-townhouse
  rarely: true
  home: townhouse
  say: "Please turn on the electric blanket"
  expect: command
  check:
    - "-> switch.electric_blanket = on"

- id: curtains-townhouse
  rarely: true
  home: townhouse
  say: "close the bedroom curtains"
  given: [cover.bedroom_curtains = open]
  expect: command
  check:
    - "-> cover.bedroom_curtains = closed"

- id: command
  rarely: true
  home: villa
  say: "Turn on the Bottle Steriliser"
  expect: command
  check:
    - "-> switch.steriliser = on"
