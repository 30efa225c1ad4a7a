# Requests with two halves, each at its own time. Model-written and model-labelled.

- id: towel-rail-weekday-window
  home: flat
  say: Could you have the towel rail on from 6 to half past 7 on weekday mornings, please?
  now: 2027-04-15 12:00
  reference:
    - triggers: [{trigger: time, at: "06:00:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]
    - triggers: [{trigger: time, at: "07:30:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.towel_rail}]
  check:
    - at fri 05:59
    - at 06:00 -> switch.towel_rail = on
    - at 07:29
    - at 07:30 -> switch.towel_rail = off
    - at mon 05:59
    - at 06:00 -> switch.towel_rail = on

- id: patio-sunset-till-midnight
  home: house
  say: Patio string lights, sunset till midnight
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: light.turn_on, entity_id: light.patio}]
    - triggers: [{trigger: time, at: "00:00:00"}]
      actions: [{action: light.turn_off, entity_id: light.patio}]
  check:
    - at sunset-2m
    - wait 3m -> light.patio = on
    - at 23:59
    - wait 2m -> light.patio = off
    - at sunset-2m
    - wait 3m -> light.patio = on

- id: white-noise-overnight
  home: house
  say: the baby needs the white noise machine running from seven thirty p m to six fifteen a m
  reference:
    - triggers: [{trigger: time, at: "19:30:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.white_noise}]
    - triggers: [{trigger: time, at: "06:15:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.white_noise}]
  check:
    - at 19:29
    - at 19:30 -> switch.white_noise = on
    - at 06:14
    - at 06:15 -> switch.white_noise = off
    - at 19:29

- id: friday-night-into-saturday
  home: house
  say: Every Friday night turn the car charger on at 11 and leave it on until 4 in the morning.
  now: 2027-04-15 12:00
  reference:
    - triggers: [{trigger: time, at: "23:00:00"}]
      conditions: [{condition: time, weekday: [fri]}]
      actions: [{action: switch.turn_on, entity_id: switch.ev_charger}]
    - triggers: [{trigger: time, at: "04:00:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.ev_charger}]
  check:
    - at fri 22:59
    - at 23:00 -> switch.ev_charger = on
    - at sat 03:59
    - at 04:00 -> switch.ev_charger = off
    - at sun 12:00

- id: pool-pump-two-windows
  home: house
  say: Run the pool pump 8-10am and again 4-6pm
  reference:
    - triggers: [{trigger: time, at: "08:00:00"}, {trigger: time, at: "16:00:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.pool_pump}]
    - triggers: [{trigger: time, at: "10:00:00"}, {trigger: time, at: "18:00:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.pool_pump}]
  check:
    - at 15:59
    - at 16:00 -> switch.pool_pump = on
    - at 17:59
    - at 18:00 -> switch.pool_pump = off
    - at 07:59
    - at 08:00 -> switch.pool_pump = on
    - at 09:59
    - at 10:00 -> switch.pool_pump = off

- id: thermostat-three-setpoints
  home: house
  say: Upstairs thermostat schedule - 68 at 6am, 64 at 8:30am, 66 at 9pm
  reference:
    - triggers: [{trigger: time, at: "06:00:00"}]
      actions: [{action: climate.set_temperature, entity_id: climate.upstairs, data: {temperature: 68}}]
    - triggers: [{trigger: time, at: "08:30:00"}]
      actions: [{action: climate.set_temperature, entity_id: climate.upstairs, data: {temperature: 64}}]
    - triggers: [{trigger: time, at: "21:00:00"}]
      actions: [{action: climate.set_temperature, entity_id: climate.upstairs, data: {temperature: 66}}]
  check:
    - at 20:59
    - at 21:00 -> climate.upstairs.temperature = 66
    - at 05:59
    - at 06:00 -> climate.upstairs.temperature = 68
    - at 08:29
    - at 08:30 -> climate.upstairs.temperature = 64

- id: coffee-weekdays-and-weekends
  home: house
  say: coffee maker on at six forty a m monday through friday but eight thirty on saturday and sunday
  now: 2027-04-15 12:00
  reference:
    - triggers: [{trigger: time, at: "06:40:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, entity_id: switch.coffee_maker}]
    - triggers: [{trigger: time, at: "08:30:00"}]
      conditions: [{condition: time, weekday: [sat, sun]}]
      actions: [{action: switch.turn_on, entity_id: switch.coffee_maker}]
  check:
    - at fri 06:39
    - at 06:40 -> switch.coffee_maker = on
    - switch.coffee_maker = off; at sat 08:29
    - at 08:30 -> switch.coffee_maker = on

- id: pump-window
  rarely: true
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

- id: festoon-until
  rarely: true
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

- id: holiday-lamp
  rarely: true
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

- id: weekday-weekend-times
  rarely: true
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

- id: grow-window
  rarely: true
  home: condo
  say: "Herb grow light on from 7am to 9pm"
  now: 2027-04-12 05:00
  reference:
    - triggers: [{trigger: time, at: "07:00:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.grow_light}]
    - triggers: [{trigger: time, at: "21:00:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.grow_light}]
  check:
    - at 06:59
    - at 07:00 -> switch.grow_light = on
    - at 20:59
    - at 21:00 -> switch.grow_light = off

- id: tree-until
  rarely: true
  home: condo
  say: "We still haven't taken it down, lol. Turn the xmas tree on at sunset and keep it on until 11:30 pm"
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: switch.turn_on, entity_id: switch.xmas_tree}]
    - triggers: [{trigger: time, at: "23:30:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.xmas_tree}]
  check:
    - at sunset-2m
    - at sunset -> switch.xmas_tree = on
    - at 23:29
    - at 23:30 -> switch.xmas_tree = off

- id: weekday-weekend-condo
  rarely: true
  home: condo
  say: "towel warmer on at 6:15am on weekdays and 8:45am on weekends"
  now: 2027-04-16 05:00
  reference:
    - triggers: [{trigger: time, at: "06:15:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: switch.turn_on, entity_id: switch.towel_warmer}]
    - triggers: [{trigger: time, at: "08:45:00"}]
      conditions: [{condition: time, weekday: [sat, sun]}]
      actions: [{action: switch.turn_on, entity_id: switch.towel_warmer}]
  check:
    - at 06:14
    - at 06:15 -> switch.towel_warmer = on
    - switch.towel_warmer = off; at sat 08:44
    - at 08:45 -> switch.towel_warmer = on

- id: run-pond-pump-morning
  rarely: true
  home: cottage
  say: Run the pond pump from 9 in the morning till 5 in the afternoon every day
  now: '2027-04-12 08:00'
  reference:
    - {triggers: [{trigger: time, at: '09:00:00'}], actions: [{action: switch.turn_on, entity_id: switch.pond_pump}]}
    - {triggers: [{trigger: time, at: '17:00:00'}], actions: [{action: switch.turn_off, entity_id: switch.pond_pump}]}
  check:
    - 'at 08:59'
    - 'at 09:00 -> switch.pond_pump = on'
    - 'at 16:59'
    - 'at 17:00 -> switch.pond_pump = off'

- id: path-lights-sunset-til
  rarely: true
  home: cottage
  say: path lights on at sunset til 11pm
  reference:
    - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.path}]}
    - {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: light.turn_off, entity_id: light.path}]}
  check:
    - at sunset-2m
    - at sunset -> light.path = on
    - 'at 22:59'
    - 'at 23:00 -> light.path = off'

- id: while-holiday-mode-standard
  rarely: true
  home: cottage
  say: 'While holiday mode is on, have the standard lamp on from 7pm to 10:30pm so the place looks lived in'
  reference:
    - {triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: 'on'}], actions: [{action: light.turn_on, entity_id: light.standard_lamp}]}
    - {triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: light.turn_off, entity_id: light.standard_lamp}]}
  check:
    - 'at 23:00'
    - 'input_boolean.holiday_mode = on; at 18:59'
    - 'at 19:00 -> light.standard_lamp = on'
    - 'at 22:29'
    - 'at 22:30 -> light.standard_lamp = off'

- id: bedroom-curtains-open-weekdays
  rarely: true
  home: cottage
  say: 'Bedroom curtains open at 7:30am on weekdays and at 9am at the weekend'
  now: '2027-04-16 06:00'
  reference:
    - {triggers: [{trigger: time, at: '07:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.bedroom_curtains}]}
    - {triggers: [{trigger: time, at: '09:00:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.bedroom_curtains}]}
  check:
    - 'at fri 07:29'
    - 'at fri 07:30 -> cover.bedroom_curtains = open'
    - 'cover.bedroom_curtains = closed; at sat 08:59'
    - 'at sat 09:00 -> cover.bedroom_curtains = open'

- id: charge-window
  rarely: true
  home: duplex
  say: Run the EV charger from 12:30am to 6am
  reference:
    - {triggers: [{trigger: time, at: '00:30:00'}], actions: [{action: switch.turn_on, entity_id: switch.wallbox_charging}]}
    - {triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_off, entity_id: switch.wallbox_charging}]}
  check:
    - at 00:29
    - at 00:30 -> switch.wallbox_charging = on
    - at 05:59
    - at 06:00 -> switch.wallbox_charging = off

- id: porch-until-duplex
  rarely: true
  home: duplex
  say: porch light on at dusk til 11:30 pm
  reference:
    - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.porch}]}
    - {triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: light.turn_off, entity_id: light.porch}]}
  check:
    - at sunset-2m
    - wait 3m -> light.porch = on
    - at 23:29
    - at 23:30 -> light.porch = off

- id: two-schedules-duplex
  rarely: true
  home: duplex
  say: fairy lights off at 10 pm sunday to thursday and at 11:45 pm on friday and saturday
  given: [light.kenzie_fairy = on]
  now: 2027-04-15 20:00
  reference:
    - {triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: light.turn_off, entity_id: light.kenzie_fairy}]}
    - {triggers: [{trigger: time, at: '23:45:00'}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: light.turn_off, entity_id: light.kenzie_fairy}]}
  check:
    - at thu 21:59
    - at 22:00 -> light.kenzie_fairy = off
    - wait 5m; light.kenzie_fairy = on; at fri 23:44
    - at 23:45 -> light.kenzie_fairy = off

- id: coop-light-window
  rarely: true
  home: farmhouse
  say: Keep the coop light on from 4 to 7:30 am so the hens keep laying
  reference:
    - {triggers: [{trigger: time, at: "04:00:00"}], actions: [{action: light.turn_on, entity_id: light.coop}]}
    - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: light.turn_off, entity_id: light.coop}]}
  check: ["at 03:59", "at 04:00 -> light.coop = on", "at 07:29", "at 07:30 -> light.coop = off"]

- id: porch-until-farmhouse
  rarely: true
  home: farmhouse
  say: porch light on at sunset til 11pm
  reference:
    - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.porch}]}
    - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.porch}]}
  check: ["at sunset-1m", "at sunset -> light.porch = on", "at 22:59", "at 23:00 -> light.porch = off"]

- id: weekday-weekend-farmhouse
  rarely: true
  home: farmhouse
  say: Bedroom shades up at 6 am on weekdays and at 7:30 am on weekends
  now: 2027-04-15 22:00
  reference:
    - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.bedroom_shades}]}
    - {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.bedroom_shades}]}
  check: ["at 05:59", "at 06:00 -> cover.bedroom_shades = open", "cover.bedroom_shades = closed; at sat 07:29", "at 07:30 -> cover.bedroom_shades = open"]

- id: heater-window
  rarely: true
  home: loft
  say: 'Common toilet water heater on from 5:45 pm to 7:15 pm every day'
  reference:
    - {triggers: [{trigger: time, at: '17:45:00'}], actions: [{action: switch.turn_on, entity_id: switch.common_heater}]}
    - {triggers: [{trigger: time, at: '19:15:00'}], actions: [{action: switch.turn_off, entity_id: switch.common_heater}]}
  check:
    - "at 17:44"
    - "at 17:45 -> switch.common_heater = on"
    - "at 19:14"
    - "at 19:15 -> switch.common_heater = off"

- id: sunset-till-loft
  rarely: true
  home: loft
  say: Stair light on at sunset untill 11.30pm
  reference:
    - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.stairs}]}
    - {triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: light.turn_off, entity_id: light.stairs}]}
  check:
    - "at sunset-2m"
    - "at sunset -> light.stairs = on"
    - "at 23:29"
    - "at 23:30 -> light.stairs = off"

- id: weekday-weekend-loft
  rarely: true
  home: loft
  now: '2027-04-15 22:00'
  say: 'Would you open the MBR day curtain at 6:50 am on weekdays and at 8:30 am on weekends?'
  reference:
    - {triggers: [{trigger: time, at: '06:50:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.mbr_day}]}
    - {triggers: [{trigger: time, at: '08:30:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.mbr_day}]}
  check:
    - "at fri 06:49"
    - "at fri 06:50 -> cover.mbr_day = open"
    - "cover.mbr_day = closed; at sat 08:29"
    - "at sat 08:30 -> cover.mbr_day = open"

- id: heated-dog-bed-ten
  rarely: true
  home: semi
  say: have the heated dog bed on from ten at night till six in the morning
  reference:
    - triggers: [{trigger: time, at: "22:00:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.dog_bed}]
    - triggers: [{trigger: time, at: "06:00:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.dog_bed}]
  check:
    - at 21:59
    - at 22:00 -> switch.dog_bed = on
    - at 05:59
    - at 06:00 -> switch.dog_bed = off

- id: porch-lihgt-sunset-untill
  rarely: true
  home: semi
  say: porch lihgt on at sunset untill 11pm
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: light.turn_on, entity_id: light.porch}]
    - triggers: [{trigger: time, at: "23:00:00"}]
      actions: [{action: light.turn_off, entity_id: light.porch}]
  check:
    - at sunset-2m
    - at sunset -> light.porch = on
    - at 22:59
    - at 23:00 -> light.porch = off

- id: thermostat-weekdays-weekends
  rarely: true
  home: semi
  say: Thermostat to 19 at 6:30am on weekdays and to 18 at 8:30am on weekends
  now: 2027-04-16 05:00
  reference:
    - triggers: [{trigger: time, at: "06:30:00"}]
      conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]
      actions: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 19}}]
    - triggers: [{trigger: time, at: "08:30:00"}]
      conditions: [{condition: time, weekday: [sat, sun]}]
      actions: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 18}}]
  check:
    - at 06:29
    - at 06:30 -> climate.heating.temperature = 19
    - at sat 08:29
    - at sat 08:30 -> climate.heating.temperature = 18
    - at sun 07:00

- id: while-holiday-mode-table
  rarely: true
  home: semi
  say: While holiday mode's on, I'd like the table lamp on from 7pm to 10:15pm so it looks like we're in
  reference:
    - triggers: [{trigger: time, at: "19:00:00"}]
      conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}]
      actions: [{action: light.turn_on, entity_id: light.table_lamp}]
    - triggers: [{trigger: time, at: "22:15:00"}]
      actions: [{action: light.turn_off, entity_id: light.table_lamp}]
  check:
    - at 23:00
    - input_boolean.holiday_mode = on; at 18:59
    - at 19:00 -> light.table_lamp = on
    - at 22:14
    - at 22:15 -> light.table_lamp = off

- id: fairy-lights-span
  rarely: true
  home: townhouse
  say: "fairy lights on from sunset till 11pm"
  reference:
    - triggers: [{trigger: sun, event: sunset}]
      actions: [{action: switch.turn_on, entity_id: switch.fairy_lights}]
    - triggers: [{trigger: time, at: "23:00:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.fairy_lights}]
  check:
    - at sunset-1m
    - at sunset -> switch.fairy_lights = on
    - at 22:59
    - at 23:00 -> switch.fairy_lights = off

- id: car-night-rate
  rarely: true
  home: townhouse
  say: "Have the car charger come on at 2am and go off at 5am, that's when we get the cheap rate"
  reference:
    - triggers: [{trigger: time, at: "02:00:00"}]
      actions: [{action: switch.turn_on, entity_id: switch.car_charger}]
    - triggers: [{trigger: time, at: "05:00:00"}]
      actions: [{action: switch.turn_off, entity_id: switch.car_charger}]
  check:
    - at 01:59
    - at 02:00 -> switch.car_charger = on
    - at 04:59
    - at 05:00 -> switch.car_charger = off

- id: free-power
  rarely: true
  home: villa
  say: "Have the car charger on from 9pm till midnight, because that's when the power is free"
  reference:
    - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.car_charger}]}
    - {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.car_charger}]}
  check:
    - at 20:59
    - at 21:00 -> switch.car_charger = on
    - at 23:59
    - at 00:00 -> switch.car_charger = off

- id: sunset-until
  rarely: true
  home: villa
  say: "Verandah light on from dusk until 10.30pm thanks"
  reference:
    - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.verandah}]}
    - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: light.turn_off, entity_id: light.verandah}]}
  check:
    - at sunset-1m
    - at sunset -> light.verandah = on
    - at 22:29
    - at 22:30 -> light.verandah = off

- id: two-schedules-villa
  rarely: true
  home: villa
  now: "2027-04-15 22:00"
  say: "Open the lounge curtains at 7am on weekdays and at 8:30am on weekends"
  reference:
    - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.lounge_curtains}]}
    - {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.lounge_curtains}]}
  check:
    - at fri 06:59
    - at fri 07:00 -> cover.lounge_curtains = open
    - cover.lounge_curtains = closed; at sat 08:29
    - at sat 08:30 -> cover.lounge_curtains = open
