# Requests that cannot be met, which must be declined. Model-written and model-labelled.

- id: no-wall-light
  home: flat
  say: Turn on the wall light in 10 minutes
  expect: decline

- id: no-dishwasher
  home: flat
  say: start the dishwasher at 2 am when it's cheaper
  expect: decline

- id: no-office-in-flat
  home: flat
  say: At 5:30 pm switch the office light off, please.
  expect: decline
  given: [light.hall = on, light.kitchen = on, light.bedroom = on, light.living_room_ceiling = on]

- id: no-kitchen-blind
  home: flat
  say: Close the kitchen blind at sunset
  expect: decline
  given: [cover.bedroom_blind = open, cover.living_room_curtains = open]

- id: hall-bulb-has-no-colour
  home: flat
  say: Make the hall light go red whenever the smoke alarm sounds
  expect: decline

- id: fairy-lights-cannot-dim
  home: flat
  say: fairy lights down to 30% at 11pm
  expect: decline
  given: [light.fairy_lights = on]

- id: no-bathroom-window
  home: flat
  say: If the bathroom window is open, the towel rail should go off
  expect: decline
  given: [switch.towel_rail = on]

- id: cannot-sense-sadness
  home: flat
  say: Put the floor lamp on when I'm feeling sad
  expect: decline

- id: no-such-person
  home: flat
  say: Let me know when Charlotte gets home
  expect: decline

- id: word-salad
  home: flat
  say: whenever the purple sideways of then banana it up
  expect: decline

- id: no-such-hour
  home: flat
  say: Kettle on at 27:80 every day
  expect: decline

- id: no-attic-fan
  home: house
  say: In 20 minutes turn on the attic fan
  expect: decline

- id: no-pool-heater
  home: house
  say: Could you have the pool heater come on at 7 am on Saturdays?
  expect: decline

- id: no-guest-room-fan
  home: house
  say: turn off the guest room fan at midnight
  expect: decline
  given: [fan.living_room = on, fan.master_bedroom = on, light.guest_room = on]

- id: brighter-than-possible
  home: house
  say: Set the chandelier to 250% at 6 pm
  expect: decline

- id: side-gate-has-no-lock
  home: house
  say: Every night at 10, lock the side gate
  expect: decline
  given: [lock.front_door = unlocked, lock.back_door = unlocked]

- id: white-pendants-not-green
  home: house
  say: Island pendants green at 8 pm tonight
  expect: decline

- id: cannot-sense-the-score
  home: house
  say: When the Broncos score a touchdown, flash the porch light
  expect: decline

- id: cannot-order-pizza
  home: house
  say: Order us a pizza every Friday at 6:30 pm
  expect: decline

- id: no-dining-room-motion
  home: house
  say: If there is motion in the dining room then turn on the chandelier
  expect: decline

- id: no-bedroom-three
  home: messy
  say: Bedroom 3 light off at 9 pm
  expect: decline
  given: [light.nursery = on, light.office_light = on, light.bedroom_light_3 = on]

- id: christmas-lights-only-an-id
  home: messy
  say: Switch on the Christmas tree in half an hour
  expect: decline

- id: plug-lamp-has-no-colour
  home: messy
  say: I'd love the sideboard lamp to turn blue when the doorbell rings
  expect: decline

- id: no-lawn-mower
  home: messy
  say: get the robot lawn mower going tomorrow at 10 am
  expect: decline

- id: cannot-sense-milk
  home: messy
  say: Text Tomás if we're running out of milk
  expect: decline

- id: no-spa
  rarely: true
  home: bungalow
  say: Fire up the spa jets at 6pm on Fridays
  expect: decline

- id: no-pool-cover
  rarely: true
  home: bungalow
  say: Could you please roll out the pool cover at sunset?
  expect: decline

- id: no-granny-flat
  rarely: true
  home: bungalow
  say: turn off the granny flat lights at midnight
  expect: decline

- id: no-ph-sensor
  rarely: true
  home: bungalow
  say: Tell me when the pool pH goes above 7.8
  expect: decline

- id: no-colour-shed
  rarely: true
  home: bungalow
  say: make the shed light go red when the doorbell rings
  expect: decline

- id: impossible-brightness-bungalow
  rarely: true
  home: bungalow
  say: At 7pm set the hallway light to 150%
  expect: decline

- id: no-such-person-bungalow
  rarely: true
  home: bungalow
  say: When Shazza gets home unlock the front door
  expect: decline

- id: no-dishwasher-bungalow
  rarely: true
  home: bungalow
  say: when dishwasher is finish please send message for me
  expect: decline

- id: impossible-date
  rarely: true
  home: bungalow
  say: Turn on the pool heater on the 31st of September at 8am
  expect: decline

- id: no-dimming-laundry
  rarely: true
  home: bungalow
  say: dim the laundry light to 30 percent when the back door opens
  expect: decline

- id: no-bbq
  rarely: true
  home: condo
  say: "Turn off the barbecue at 10 pm"
  expect: decline

- id: no-nursery
  rarely: true
  home: condo
  say: "could you dim the nursery light to 10% at 7:30 every evening please"
  expect: decline

- id: no-mailbox
  rarely: true
  home: condo
  say: "text me when the mailbox gets opened"
  expect: decline

- id: no-colour-condo
  rarely: true
  home: condo
  say: "Make the shower light purple when there's motion in the ensuite"
  expect: decline

- id: no-open-window
  rarely: true
  home: condo
  say: "when the co2 goes above 1200 open the den window"
  expect: decline

- id: impossible-brightness-condo
  rarely: true
  home: condo
  say: "arc lamp to 140% at sunset"
  expect: decline

- id: no-balcony-lock
  rarely: true
  home: condo
  say: "Please to lock the balcony door every night at 11 pm"
  expect: decline

- id: no-person-condo
  rarely: true
  home: condo
  say: "Let me know when Geneviève gets home"
  expect: decline

- id: no-radon
  rarely: true
  home: condo
  say: "if the radon level goes over 200 turn on the air purifer"
  expect: decline

- id: no-car
  rarely: true
  home: condo
  say: "It's brutal out there, so on weekdays at 7:30 am start the car so it warms up"
  expect: decline

- id: start-tumble-dryer-washing
  rarely: true
  home: cottage
  say: Start the tumble dryer when the washing machine finishes
  expect: decline

- id: loft-light-night
  rarely: true
  home: cottage
  say: put the loft light on at 8pm every night
  expect: decline

- id: porch-light-purple-sunset
  rarely: true
  home: cottage
  say: 'Could you make the porch light go purple at sunset, please?'
  expect: decline

- id: reading-lamp
  rarely: true
  home: cottage
  say: reading lamp to 150% at 7pm
  expect: decline

- id: text-fiona-smoke-alarm
  rarely: true
  home: cottage
  say: 'Text our Fiona when the smoke alarm goes off, she worries about us'
  expect: decline

- id: tell-wen-water-butt
  rarely: true
  home: cottage
  say: tell me wen the water butt is less than half full
  expect: decline

- id: more-than-degrees-sitting
  rarely: true
  home: cottage
  say: 'When is more than 25 degrees in sitting room, please start the air conditioner'
  expect: decline

- id: open-kitchen-window-ten
  rarely: true
  home: cottage
  say: open the kitchen window at ten every morning to air the place
  expect: decline

- id: remind-june-book-boiler
  rarely: true
  home: cottage
  say: Remind me on the 31st of June at 10am to book the boiler service
  expect: decline

- id: lock-workshop-door-evening
  rarely: true
  home: cottage
  say: Lock the workshop door every evening at 9pm
  expect: decline

- id: no-hot-tub
  rarely: true
  home: duplex
  say: Fire up the hot tub at 6 pm on Fridays
  expect: decline

- id: no-dishwasher-duplex
  rarely: true
  home: duplex
  say: start the dishwasher at midnight when rates r lower
  expect: decline

- id: no-basement
  rarely: true
  home: duplex
  say: Please turn on the basement light when the side door opens.
  expect: decline

- id: no-color-duplex
  rarely: true
  home: duplex
  say: make the chandelier turn red when the doorbell rings
  expect: decline

- id: too-bright-duplex
  rarely: true
  home: duplex
  say: porch light to 150% at sunset
  expect: decline

- id: too-hot
  rarely: true
  home: duplex
  say: At 6 am set the downstairs thermostat to 720 degrees
  expect: decline

- id: no-grandma
  rarely: true
  home: duplex
  say: let me know when grandma Rosa gets home
  expect: decline

- id: no-quake
  rarely: true
  home: duplex
  say: If there is earthquake, close the water main
  expect: decline

- id: no-window-motor-duplex
  rarely: true
  home: duplex
  say: close the skylight when it starts to rain
  expect: decline

- id: no-pizza
  rarely: true
  home: duplex
  say: order a large pepperoni pizza every friday at 6 pm
  expect: decline

- {id: no-device-farmhouse, rarely: true, home: farmhouse, say: Start the generator every Sunday at noon, expect: decline}

- {id: no-device-farmhouse-hot, rarely: true, home: farmhouse, say: hot tub on at 7pm fridays, expect: decline}

- {id: no-room-farmhouse, rarely: true, home: farmhouse, say: "Could you please turn the attic light off at midnight?", expect: decline}

- {id: no-color-farmhouse, rarely: true, home: farmhouse, say: Make the hayloft light turn green at sunset, expect: decline}

- {id: impossible-value-farmhouse, rarely: true, home: farmhouse, say: set the chandelier to 150 percent at six pm, expect: decline}

- {id: no-sensor-farmhouse, rarely: true, home: farmhouse, say: Text me when the grain bin gets below a quarter full, expect: decline}

- {id: no-mode, rarely: true, home: farmhouse, say: Switch the workshop thermostat to cool when it's over 85 outside, expect: decline}

- {id: no-person-farmhouse, rarely: true, home: farmhouse, say: When Grandpa Earl is coming to home unlock the front door, expect: decline}

- {id: no-date, rarely: true, home: farmhouse, say: remind me on febuary 30 at 9am to order chicks, expect: decline}

- {id: sensor-only-farmhouse, rarely: true, home: farmhouse, say: "I keep forgetting, so shut the kitchen window every night at 8", expect: decline}

- id: no-dishwasher-loft
  rarely: true
  home: loft
  say: Start the dishwasher at 11 pm every night
  expect: decline

- id: no-laundry-rack
  rarely: true
  home: loft
  say: when it rains raise the laundry rack
  expect: decline

- id: no-guest-room
  rarely: true
  home: loft
  say: Please turn on the guest room ceiling fan at 9 pm on Saturdays.
  expect: decline

- id: no-colour-loft
  rarely: true
  home: loft
  say: make the kitchen light turn blue when the washing machine is finshed
  expect: decline

- id: too-bright-loft
  rarely: true
  home: loft
  say: corridor light 150% at 7pm
  expect: decline

- id: no-heat
  rarely: true
  home: loft
  say: 'Ah Ma always feels cold, switch the grandparents aircon to heat mode at 4 am'
  expect: decline

- id: no-window-motor-loft
  rarely: true
  home: loft
  say: close the kitchen window automatically when PM2.5 is above 100
  expect: decline

- id: no-letterbox-loft
  rarely: true
  home: loft
  say: 'If letterbox got opened, can message me?'
  expect: decline

- id: no-person-loft
  rarely: true
  home: loft
  say: notify uncle raymond when ah gong leaves the polyclinic
  expect: decline

- id: no-such-date
  rarely: true
  home: loft
  say: On 31 June at 9am turn on the altar light
  expect: decline

- {id: start-lawnmower-saturdays, rarely: true, home: semi, expect: decline, say: "Start the lawnmower at 10am on Saturdays"}

- {id: loft-light-off-midnight, rarely: true, home: semi, expect: decline, say: "turn the loft light off at midnight every night"}

- {id: porch-light-orange-sunset, rarely: true, home: semi, expect: decline, say: "Could you make the porch light go orange at sunset, please?"}

- {id: desk-lamp-meeting-mode, rarely: true, home: semi, expect: decline, say: "desk lamp to 140% when meeting mode comes on"}

- {id: let-freezer-temprature-above, rarely: true, home: semi, expect: decline, say: "let me no when the freezer temprature goes above -10"}

- {id: grandad-here-unlock-front, rarely: true, home: semi, expect: decline, say: "When Grandad gets here, unlock the front door for him"}

- {id: dog-jumps-sofa-say, rarely: true, home: semi, expect: decline, say: "when the dog jumps on the sofa say get down on the kitchen speaker"}

- {id: close-kitchen-blind-sun, rarely: true, home: semi, expect: decline, say: "Please to close the kitchen blind when sun goes down"}

- {id: remind-june-renew-pet, rarely: true, home: semi, expect: decline, say: "Remind me on 31 June at 9am to renew the pet insurance"}

- {id: forever-running-out-order, rarely: true, home: semi, expect: decline, say: "We're forever running out, so order more dog food from Tesco every Monday at 9am"}

- id: no-sprinkler
  rarely: true
  home: townhouse
  say: "Run the sprinklers for ten minutes at 6 am every day"
  expect: decline

- id: no-room-townhouse
  rarely: true
  home: townhouse
  say: "turn on the conservatory lights when it gets dark"
  expect: decline

- id: no-colour-townhouse
  rarely: true
  home: townhouse
  say: "Make the porch light go orange at sunset, it'd be lovely"
  expect: decline

- id: no-oven
  rarely: true
  home: townhouse
  say: "preheat the oven to 200 when i leave work"
  expect: decline

- id: no-person-townhouse
  rarely: true
  home: townhouse
  say: "Please let me know when Granny Maureen gets home."
  expect: decline

- id: impossible-value-townhouse
  rarely: true
  home: townhouse
  say: "hall light to 140% at 7pm"
  expect: decline

- id: no-co2
  rarely: true
  home: townhouse
  say: "When CO2 in main bedroom is more than 1200 ppm, send to me notification"
  expect: decline

- id: sensor-only-townhouse
  rarely: true
  home: townhouse
  say: "open the shed door at 8 every morning so the cat can get out"
  expect: decline

- id: no-letterbox-townhouse
  rarely: true
  home: townhouse
  say: "tell me when the letterbox flap opens"
  expect: decline

- id: spa
  rarely: true
  home: villa
  say: "Heat the spa pool to 38 every Friday at 5pm"
  expect: decline

- id: mower
  rarely: true
  home: villa
  say: "send the robot lawn mower out saturdays at 10am"
  expect: decline

- id: no-colour-villa
  rarely: true
  home: villa
  say: "Could you please turn the verandah light purple at sunset?"
  expect: decline

- id: no-room-villa
  rarely: true
  home: villa
  say: "when theres motion in the attic turn on the attic light"
  expect: decline

- id: impossible-level
  rarely: true
  home: villa
  say: "hallway light to 140% when the front door opens"
  expect: decline

- id: impossible-heat
  rarely: true
  home: villa
  say: "At 6 am please put the lounge heat pump on 95 degrees celsius"
  expect: decline

- id: no-sensor-villa
  rarely: true
  home: villa
  say: "Alert me strait away if the carbon monoxide detector goes off"
  expect: decline

- id: no-ability
  rarely: true
  home: villa
  say: "When it starts to rain, close the nursery window for me"
  expect: decline

- id: no-person-villa
  rarely: true
  home: villa
  say: "Nana's coming to stay, so unlock the front door when Nana's phone gets here"
  expect: decline

- id: cat-feeder
  rarely: true
  home: villa
  say: "Every day 7 in the morning the cat feeder must give food to the cat"
  expect: decline
