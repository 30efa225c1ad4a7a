# Model-written and model-labelled.

# Everyday requests (35)
- id: blind3-e01-coffee
  home: farmhouse
  say: coffee maker on 4:45am
  reference: {triggers: [{trigger: time, at: "04:45:00"}], actions: [{action: switch.turn_on, entity_id: switch.coffee_maker}]}
  check: ["at 04:44", "at 04:45 -> switch.coffee_maker = on", "switch.coffee_maker = off; at 04:45 -> switch.coffee_maker = on"]
- id: blind3-e02-coop-shut
  home: farmhouse
  say: We lost two hens to a raccoon, so shut the coop door 20 minutes after sundown
  given: [cover.coop_door = open]
  reference: {triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, entity_id: cover.coop_door}]}
  check: ["at sunset+19m", "wait 90s -> cover.coop_door = closed"]
- id: blind3-e03-mailbox
  home: farmhouse
  say: Shoot me a text whenever the mailbox gets opened
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, from: "off", to: "on"}], actions: [{action: notify.mobile_app_pixel_8, data: {message: The mailbox opened}}]}
  check: ["binary_sensor.mailbox = on -> notifies person.dale", "binary_sensor.mailbox = off"]
- id: blind3-e04-stock-tank
  home: farmhouse
  say: Kick on the stock tank heater when it gets below 34 outside.
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 34}], actions: [{action: switch.turn_on, entity_id: switch.stock_tank_heater}]}
  check: ["sensor.outdoor_temperature = 35", "sensor.outdoor_temperature = 33 -> switch.stock_tank_heater = on"]
- id: blind3-e05-freezer
  home: farmhouse
  say: if the chest freezer goes over 15 degrees let marcy know
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.freezer_temperature, above: 15}], actions: [{action: notify.mobile_app_iphone_15, data: {message: The freezer is warm}}]}
  check: ["sensor.freezer_temperature = 14", "sensor.freezer_temperature = 17 -> notifies person.marcy"]
- id: blind3-e06-gate-arrive
  home: farmhouse
  say: Would you kindly open the driveway gate whenever Marcy gets home? Thank you.
  given: [person.marcy = away, person.wyatt = away]
  reference: {triggers: [{trigger: state, entity_id: person.marcy, to: home}], actions: [{action: cover.open_cover, entity_id: cover.driveway_gate}]}
  check: ["person.wyatt = home", "person.marcy = home -> cover.driveway_gate = open"]
- id: blind3-e07-compressor
  home: farmhouse
  say: trun off the air compresser evry night at 9
  given: [switch.air_compressor = on]
  reference: {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, entity_id: switch.air_compressor}]}
  check: ["at 20:59", "at 21:00 -> switch.air_compressor = off", "switch.air_compressor = on; at 09:05"]
- id: blind3-e08-basement-motion
  home: farmhouse
  say: When somebody is moving in the basement, please to switch on the basement light
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.basement}]}
  check: ["binary_sensor.barn_motion = on", "binary_sensor.basement_motion = on -> light.basement = on"]
- id: blind3-e09-trash
  home: farmhouse
  say: remind me every wednesday at seven thirty pm to haul the trash cans down to the road
  now: 2027-04-13 12:00
  reference: {triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Haul the trash cans down to the road}}]}
  check: ["at wed 19:29", 'at wed 19:30 -> notifies person.dale "trash cans"']
- id: blind3-e10-leak
  home: farmhouse
  say: Any leak, shut off the water main.
  reference: {triggers: [{trigger: state, entity_id: [binary_sensor.water_heater_leak, binary_sensor.kitchen_sink_leak], to: "on"}], actions: [{action: valve.close_valve, entity_id: valve.water_main}]}
  check: ["binary_sensor.water_heater_leak = on -> valve.water_main = closed", "binary_sensor.water_heater_leak = off; valve.water_main = open", "binary_sensor.kitchen_sink_leak = on -> valve.water_main = closed"]
- id: blind3-e11-doorbell-shop
  home: farmhouse
  say: When the doorbell rings, say "somebody's up at the house" on the workshop speaker
  reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.workshop, message: "somebody's up at the house"}}]}
  check: ['event.doorbell = ring -> announces media_player.workshop "up at the house"']
- id: blind3-e12-thermostat
  home: farmhouse
  say: Set the house thermostat back to 62 at 10:15 PM.
  reference: {triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: climate.set_temperature, entity_id: climate.house, data: {temperature: 62}}]}
  check: ["at 22:14", "at 22:15 -> climate.house.temperature = 62"]
- id: blind3-e13-washer
  home: farmhouse
  say: hey can you let me know when the washer is done
  given: [sensor.washer = running]
  reference: {triggers: [{trigger: state, entity_id: sensor.washer, to: finished}], actions: [{action: notify.mobile_app_pixel_8, data: {message: The washer is done}}]}
  check: ["wait 5m", "sensor.washer = finished -> notifies person.dale"]
- id: blind3-e14-pasture-gate
  home: farmhouse
  say: Pasture gate open more than 3 min, alert everyone
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.pasture_gate, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Pasture gate is open}}, {action: notify.mobile_app_iphone_15, data: {message: Pasture gate is open}}, {action: notify.mobile_app_galaxy_s23, data: {message: Pasture gate is open}}]}
  check: ["binary_sensor.pasture_gate = on; wait 2m; binary_sensor.pasture_gate = off; wait 3m", "binary_sensor.pasture_gate = on; wait 170s", "wait 20s -> notifies person.dale, notifies person.marcy, notifies person.wyatt"]
- id: blind3-e15-pole-light
  home: farmhouse
  say: I'd like the pole light to come on at dusk
  reference: {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.yard}]}
  check: ["at sunset-1m", "at sunset -> light.yard = on"]
- id: blind3-e16-roomba
  home: farmhouse
  say: Run the Roomba Tuesdays and Fridays at 10 a.m.
  now: 2027-04-13 08:00
  reference: {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, entity_id: vacuum.roomba}]}
  check: ["at 09:59", "at 10:00 -> vacuum.roomba = cleaning", "vacuum.roomba = docked; at fri 09:59", "at 10:00 -> vacuum.roomba = cleaning"]
- id: blind3-e17-saw
  home: farmhouse
  say: Fire up the dust collector any time the table saw pulls more than 300 watts
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.table_saw_power, above: 300}], actions: [{action: switch.turn_on, entity_id: switch.dust_collector}]}
  check: ["sensor.table_saw_power = 250", "sensor.table_saw_power = 1400 -> switch.dust_collector = on"]
- id: blind3-e18-propane
  home: farmhouse
  say: when the propane tank drops under 25 percent send me a message that says call the co-op for a fill
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.propane_level, below: 25}], actions: [{action: notify.mobile_app_pixel_8, data: {message: call the co-op for a fill}}]}
  check: ["sensor.propane_level = 26", 'sensor.propane_level = 24 -> notifies person.dale "for a fill"']
- id: blind3-e19-barn-button
  home: farmhouse
  say: Double pressing the barn button should turn off all the barn lights
  given: [light.barn_aisle = on, light.hayloft = on, light.tack_room = on, light.coop = on]
  reference: {triggers: [{trigger: state, entity_id: event.barn_button}], conditions: [{condition: state, entity_id: event.barn_button, attribute: event_type, state: double}], actions: [{action: light.turn_off, entity_id: [light.barn_aisle, light.hayloft, light.tack_room]}]}
  check: ["event.barn_button = single", "event.barn_button = double -> light.barn_aisle = off, light.hayloft = off, light.tack_room = off"]
- id: blind3-e20-drapes
  home: farmhouse
  say: The sun just bakes that couch. Close the living room drapes halfway at 2 in the afternoon.
  given: [cover.living_room_drapes = open]
  reference: {triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: cover.set_cover_position, entity_id: cover.living_room_drapes, data: {position: 50}}]}
  check: ["at 13:59", "at 14:00 -> cover.living_room_drapes.position = 50"]
- id: blind3-e21-arm
  home: farmhouse
  say: arm the alarm once everybody has left
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.house}]}
  check: ["person.dale = away; person.wyatt = school", "person.marcy = away -> alarm_control_panel.house = armed_away"]
- id: blind3-e22-school
  home: farmhouse
  say: Please inform me when Wyatt arrive to the school
  given: [person.wyatt = away]
  reference: {triggers: [{trigger: zone, entity_id: person.wyatt, zone: zone.school, event: enter}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Wyatt is at school}}]}
  check: ["person.marcy = school", "person.wyatt = school -> notifies person.dale", "person.wyatt = home"]
- id: blind3-e23-barn-fan
  home: farmhouse
  say: barn temp over 82, barn fan on high
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.barn_temperature, above: 82}], actions: [{action: fan.set_percentage, entity_id: fan.barn, data: {percentage: 100}}]}
  check: ["sensor.barn_temperature = 81; sensor.outdoor_temperature = 90", "sensor.barn_temperature = 84 -> fan.barn.speed = 100"]
- id: blind3-e24-dehumidifier
  home: farmhouse
  say: start the dehumidifer when the celler humidity gets above 65%
  given: [humidifier.basement = off]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 65}], actions: [{action: humidifier.turn_on, entity_id: humidifier.basement}]}
  check: ["sensor.basement_humidity = 64; sensor.bathroom_humidity = 80", "sensor.basement_humidity = 68 -> humidifier.basement = on"]
- id: blind3-e25-tv-lamp
  home: farmhouse
  say: When the TV comes on, bring the floor lamp down to 20%.
  given: [light.floor_lamp = on]
  reference: {triggers: [{trigger: state, entity_id: media_player.tv, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {brightness_pct: 20}}]}
  check: ["media_player.tv = on -> light.floor_lamp.brightness = 20"]
- id: blind3-e26-supper
  home: farmhouse
  say: could you activate the supper time scene at quarter to six every evening please
  reference: {triggers: [{trigger: time, at: "17:45:00"}], actions: [{action: scene.turn_on, entity_id: scene.supper}]}
  check: ["at 17:44", "at 17:45 -> runs scene.supper"]
- id: blind3-e27-barn-smoke
  home: farmhouse
  say: If the smoke detector in the barn goes off, sound the barn siren and text me.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.barn_smoke, to: "on"}], actions: [{action: siren.turn_on, entity_id: siren.barn}, {action: notify.mobile_app_pixel_8, data: {message: Smoke in the barn}}]}
  check: ["binary_sensor.kitchen_smoke = on", "binary_sensor.barn_smoke = on -> siren.barn = on, notifies person.dale"]
- id: blind3-e28-rain
  home: farmhouse
  say: When it start to rain, close the vent of the greenhouse
  given: [cover.greenhouse_vent = open]
  reference: {triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring]}], actions: [{action: cover.close_cover, entity_id: cover.greenhouse_vent}]}
  check: ["weather.home = cloudy", "weather.home = rainy -> cover.greenhouse_vent = closed"]
- id: blind3-e29-feeder
  home: farmhouse
  say: Press the horse feeder at 6am and 5pm daily
  reference: {triggers: [{trigger: time, at: "06:00:00"}, {trigger: time, at: "17:00:00"}], actions: [{action: button.press, entity_id: button.horse_feeder}]}
  check: ["at 16:59", "at 17:00 -> runs button.horse_feeder", "at 05:59", "at 06:00 -> runs button.horse_feeder"]
- id: blind3-e30-lock-up
  home: farmhouse
  say: lock the front door and the back door at ten o'clock at night
  given: [lock.front_door = unlocked, lock.back_door = unlocked, lock.workshop = unlocked]
  reference: {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, entity_id: [lock.front_door, lock.back_door]}]}
  check: ["at 21:59", "at 22:00 -> lock.front_door = locked, lock.back_door = locked"]
- id: blind3-e31-shop-quiet
  home: farmhouse
  say: No motion in the shop for half an hour, kill the shop lights
  given: [binary_sensor.workshop_motion = on, light.workshop_overhead = on, light.workbench = on]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.workshop_motion, to: "off", for: {minutes: 30}}], actions: [{action: light.turn_off, entity_id: [light.workshop_overhead, light.workbench]}]}
  check: ["binary_sensor.workshop_motion = off; wait 20m; binary_sensor.workshop_motion = on; binary_sensor.workshop_motion = off; wait 29m", "wait 90s -> light.workshop_overhead = off, light.workbench = off"]
- id: blind3-e32-in-here
  home: farmhouse
  from: Master Bedroom
  say: Raise the shades in here at sunup
  reference: {triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, entity_id: cover.bedroom_shades}]}
  check: ["at sunrise-1m", "at sunrise -> cover.bedroom_shades = open"]
- id: blind3-e33-garage-light
  home: farmhouse
  say: garage light on when garage door opens
  reference: {triggers: [{trigger: state, entity_id: cover.garage_door, to: open}], actions: [{action: light.turn_on, entity_id: light.garage}]}
  check: ["cover.driveway_gate = open", "cover.garage_door = open -> light.garage = on"]
- id: blind3-e34-fence-off
  home: farmhouse
  say: Those calves are escape artists. I need to know if the electric fence ever gets turned off.
  given: [switch.fence_charger = on]
  reference: {triggers: [{trigger: state, entity_id: switch.fence_charger, from: "on", to: "off"}], actions: [{action: notify.mobile_app_pixel_8, data: {message: The fence is off}}]}
  check: ["switch.fence_charger = off -> notifies person.dale", "switch.fence_charger = on"]
- id: blind3-e35-warm-white
  home: farmhouse
  say: At 8:30 p.m. make the reading lamp warm white at 40 percent
  reference: {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: light.turn_on, entity_id: light.reading_lamp, data: {brightness_pct: 40, color_temp_kelvin: 2700}}]}
  check: ["at 20:29", "at 20:30 -> light.reading_lamp.brightness = 40, light.reading_lamp.kelvin = 2700"]

# Something left open, or corrected (25)
- id: blind3-q01-which-half
  home: farmhouse
  say: tractor block heater on at 5
  knows: [{wants: time, say: 5 in the morning}]
  reference: {triggers: [{trigger: time, at: "05:00:00"}], actions: [{action: switch.turn_on, entity_id: switch.block_heater}]}
  check: ["at 04:59", "at 05:00 -> switch.block_heater = on"]
- id: blind3-q02-coop-cold
  home: farmhouse
  say: Turn on the brooder heater when it gets too cold in the coop so the chicks don't freeze
  knows: [{wants: number, say: under 50}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.coop_temperature, below: 50}], actions: [{action: switch.turn_on, entity_id: switch.brooder}]}
  check: ["sensor.coop_temperature = 51", "sensor.coop_temperature = 48 -> switch.brooder = on"]
- id: blind3-q03-left-open
  home: farmhouse
  say: let me know if somebody leaves the barn door open
  knows: [{wants: duration, say: oh about fifteen minutes}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.barn_door, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_pixel_8, data: {message: The barn door is open}}]}
  check: ["binary_sensor.barn_door = on; wait 14m", "wait 90s -> notifies person.dale"]
- id: blind3-q04-which-thermostat
  home: farmhouse
  say: Please set the thermostat to 58 at 7:30 AM on Saturdays.
  now: 2027-04-16 06:00
  knows: [{wants: entity, pick: [climate.workshop], say: the one in the workshop}]
  reference: {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: climate.set_temperature, entity_id: climate.workshop, data: {temperature: 58}}]}
  check: ["at sat 07:29", "at 07:30 -> climate.workshop.temperature = 58"]
- id: blind3-q05-which-ceiling-fan
  home: farmhouse
  say: ceiling fan on low at 9:30pm
  knows: [{wants: entity, pick: [fan.bedroom], say: bedroom}]
  reference: {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: fan.set_percentage, entity_id: fan.bedroom, data: {percentage: 33}}]}
  check: ["at 21:29", "at 21:30 -> fan.bedroom.speed = 33"]
- id: blind3-q06-windy
  home: farmhouse
  say: If it is very windy the greenhouse vent must to close
  knows: [{wants: number, say: more than 25 miles per hour}]
  given: [cover.greenhouse_vent = open]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 25}], actions: [{action: cover.close_cover, entity_id: cover.greenhouse_vent}]}
  check: ["sensor.wind_speed = 24", "sensor.wind_speed = 28 -> cover.greenhouse_vent = closed"]
- id: blind3-q07-bedtime
  home: farmhouse
  say: Would you switch the electric blanket on at bedtime?
  knows: [{wants: time, say: we turn in around 9:15 pm}]
  reference: {triggers: [{trigger: time, at: "21:15:00"}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]}
  check: ["at 21:14", "at 21:15 -> switch.electric_blanket = on"]
- id: blind3-q08-dim
  home: farmhouse
  say: dim the chandalier at 7pm
  knows: [{wants: number, say: 35 percent}]
  given: [light.chandelier = on]
  reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: light.turn_on, entity_id: light.chandelier, data: {brightness_pct: 35}}]}
  check: ["at 18:59", "at 19:00 -> light.chandelier.brightness = 35"]
- id: blind3-q09-color
  home: farmhouse
  say: Change the color of the den light when the pasture gate opens
  knows: [{wants: color, say: make it red}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.pasture_gate, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.den, data: {color_name: red}}]}
  check: ["binary_sensor.pasture_gate = on -> light.den.color = red"]
- id: blind3-q10-no-when
  home: farmhouse
  say: I need a reminder to gather the eggs
  knows: [{wants: trigger, say: every day at 4 in the afternoon}]
  reference: {triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Gather the eggs}}]}
  check: ["at 15:59", 'at 16:00 -> notifies person.dale "eggs"', 'at 16:00 -> notifies person.dale "eggs"']
- id: blind3-q11-no-do
  home: farmhouse
  say: okay so whenever the workshop door opens
  knows: [{wants: action, say: turn on the workbench light}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.workshop_door, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.workbench}]}
  check: ["binary_sensor.workshop_door = on -> light.workbench = on"]
- id: blind3-q12-no-text
  home: farmhouse
  say: Give me a reminder when I get to the feed store
  knows: [{wants: text, say: pick up two salt blocks}]
  given: [person.dale = away]
  reference: {triggers: [{trigger: zone, entity_id: person.dale, zone: zone.feed_store, event: enter}], actions: [{action: notify.mobile_app_pixel_8, data: {message: pick up two salt blocks}}]}
  check: ["person.dale = church", 'person.dale = feed_store -> notifies person.dale "salt blocks"']
- id: blind3-q13-which-speaker
  home: farmhouse
  say: announce lunch is on the table every day at twelve thirty pm
  knows: [{wants: entity, pick: [media_player.workshop], say: out in the shop}]
  reference: {triggers: [{trigger: time, at: "12:30:00"}], actions: [{action: tts.speak, entity_id: tts.piper, data: {media_player_entity_id: media_player.workshop, message: lunch is on the table}}]}
  check: ["at 12:29", 'at 12:30 -> announces media_player.workshop "lunch is on the table"']
- id: blind3-q14-sprinkler-two-gaps
  home: farmhouse
  say: Run the garden sprinkler for a little while every morning
  knows: [{wants: time, say: "5:30 am"}, {wants: duration, say: 25 minutes}]
  reference: {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: valve.open_valve, entity_id: valve.garden_sprinkler}, {delay: {minutes: 25}}, {action: valve.close_valve, entity_id: valve.garden_sprinkler}]}
  check: ["at 05:29", "at 05:30 -> valve.garden_sprinkler = open", "wait 24m", "wait 90s -> valve.garden_sprinkler = closed"]
- id: blind3-q15-low-battery
  home: farmhouse
  say: tell me wen the gate opener batery is low
  knows: [{wants: number, say: 30%}]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.gate_battery, below: 30}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Gate battery is low}}]}
  check: ["sensor.gate_battery = 32", "sensor.gate_battery = 28 -> notifies person.dale"]
- id: blind3-q16-which-lamp
  home: farmhouse
  say: Turn on the nightstand lamp at 5:10 AM on weekdays
  now: 2027-04-15 20:00
  knows: [{wants: entity, pick: [light.marcy_nightstand], say: Marcy's}]
  reference: {triggers: [{trigger: time, at: "05:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, entity_id: light.marcy_nightstand}]}
  check: ["at 05:09", "at 05:10 -> light.marcy_nightstand = on", "light.marcy_nightstand = off; at sat 06:00"]
- id: blind3-q17-some-barn-lights
  home: farmhouse
  say: When the barn door opens turn the barn lights on
  knows: [{wants: entity, pick: [light.barn_aisle], say: only the aisle light}]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.barn_door, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.barn_aisle}]}
  check: ["binary_sensor.barn_door = on -> light.barn_aisle = on"]
- id: blind3-q18-fan-and-hot
  home: farmhouse
  say: When the greenhouse is too much hot, turn on the fan
  knows: [{wants: number, say: 88 degrees}]
  then: [and also open the greenhouse vent]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 88}], actions: [{action: fan.turn_on, entity_id: fan.greenhouse}, {action: cover.open_cover, entity_id: cover.greenhouse_vent}]}
  check: ["sensor.greenhouse_temperature = 87", "sensor.greenhouse_temperature = 90 -> fan.greenhouse = on, cover.greenhouse_vent = open"]
- id: blind3-q19-fix-time
  home: farmhouse
  say: Open the coop door at 6:30 am
  then: ["nah, that's too early, make it 7:15"]
  reference: {triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: cover.open_cover, entity_id: cover.coop_door}]}
  check: ["at 07:14", "at 07:15 -> cover.coop_door = open"]
- id: blind3-q20-fix-device
  home: farmhouse
  say: turn on the porch light when there's motion in the driveway
  then: [sorry i meant the driveway floodlight]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.driveway_flood}]}
  check: ["binary_sensor.driveway_motion = on -> light.driveway_flood = on"]
- id: blind3-q21-fix-number
  home: farmhouse
  say: Heat tape on if the well house falls below 35
  then: ["better go with 38"]
  reference: {triggers: [{trigger: numeric_state, entity_id: sensor.well_house_temperature, below: 38}], actions: [{action: switch.turn_on, entity_id: switch.heat_tape}]}
  check: ["sensor.well_house_temperature = 39", "sensor.well_house_temperature = 37 -> switch.heat_tape = on"]
- id: blind3-q22-add-person-and-dark
  home: farmhouse
  say: Notify me when there is motion in the barn, please.
  then: ["Only after dark, though.", "And let Marcy know too."]
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.barn_motion, from: "off", to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Motion in the barn}}, {action: notify.mobile_app_iphone_15, data: {message: Motion in the barn}}]}
  check: ["binary_sensor.barn_motion = on; binary_sensor.barn_motion = off", "at 01:00; binary_sensor.barn_motion = on -> notifies person.dale, notifies person.marcy"]
- id: blind3-q23-skip-sundays
  home: farmhouse
  say: Start the Roomba at 1 pm every day
  now: 2027-04-17 11:00
  then: ["oh wait, not on Sundays"]
  reference: {triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: vacuum.start, entity_id: vacuum.roomba}]}
  check: ["at 13:00 -> vacuum.roomba = cleaning", "vacuum.roomba = docked; at mon 12:59", "at 13:00 -> vacuum.roomba = cleaning"]
- id: blind3-q24-fix-duration
  home: farmhouse
  say: run the boot dryer for an hour when i get home
  then: [make that 90 minutes]
  given: [person.dale = away]
  reference: {triggers: [{trigger: state, entity_id: person.dale, to: home}], actions: [{action: switch.turn_on, entity_id: switch.boot_dryer}, {delay: {minutes: 90}}, {action: switch.turn_off, entity_id: switch.boot_dryer}]}
  check: ["person.dale = home -> switch.boot_dryer = on", "wait 89m", "wait 90s -> switch.boot_dryer = off"]
- id: blind3-q25-once-or-daily
  home: farmhouse
  say: Remind me at 6 to give the mare her medicine
  knows: [{wants: time, say: in the evening}, {wants: choice, say: every day}]
  reference: {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Give the mare her medicine}}]}
  check: ["at 17:59", 'at 18:00 -> notifies person.dale "medicine"', "at 17:59", 'at 18:00 -> notifies person.dale "medicine"']

# Compound rules (30)
- id: blind3-c01-coop-light-window
  home: farmhouse
  say: Keep the coop light on from 4 to 7:30 am so the hens keep laying
  reference:
    - {triggers: [{trigger: time, at: "04:00:00"}], actions: [{action: light.turn_on, entity_id: light.coop}]}
    - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: light.turn_off, entity_id: light.coop}]}
  check: ["at 03:59", "at 04:00 -> light.coop = on", "at 07:29", "at 07:30 -> light.coop = off"]
- id: blind3-c02-porch-until
  home: farmhouse
  say: porch light on at sunset til 11pm
  reference:
    - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, entity_id: light.porch}]}
    - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, entity_id: light.porch}]}
  check: ["at sunset-1m", "at sunset -> light.porch = on", "at 22:59", "at 23:00 -> light.porch = off"]
- id: blind3-c03-two-thresholds
  home: farmhouse
  say: turn the heat tape on when the well house gets under 36 and back off once it's over 42
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.well_house_temperature, below: 36}], actions: [{action: switch.turn_on, entity_id: switch.heat_tape}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.well_house_temperature, above: 42}], actions: [{action: switch.turn_off, entity_id: switch.heat_tape}]}
  check: ["sensor.well_house_temperature = 37", "sensor.well_house_temperature = 35 -> switch.heat_tape = on", "sensor.well_house_temperature = 41", "sensor.well_house_temperature = 43 -> switch.heat_tape = off"]
- id: blind3-c04-unless-rain
  home: farmhouse
  say: Open the orchard drip line for 45 minutes at 6 AM, unless it's raining.
  reference: {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, entity_id: valve.orchard_drip}, {delay: {minutes: 45}}, {action: valve.close_valve, entity_id: valve.orchard_drip}]}
  check: ["at 05:59", "at 06:00 -> valve.orchard_drip = open", "wait 44m", "wait 90s -> valve.orchard_drip = closed", "weather.home = rainy; at 06:10"]
- id: blind3-c05-nag
  home: farmhouse
  say: If the pasture gate opens, text me every 5 minutes until it's shut again
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.pasture_gate, from: "off", to: "on"}], mode: restart, actions: [{repeat: {while: [{condition: state, entity_id: binary_sensor.pasture_gate, state: "on"}], sequence: [{action: notify.mobile_app_pixel_8, data: {message: The pasture gate is open}}, {delay: {minutes: 5}}]}}]}
  check: ["binary_sensor.pasture_gate = on; wait 6m -> notifies person.dale", "wait 3m", "wait 2m -> notifies person.dale", "binary_sensor.pasture_gate = off; wait 20m"]
- id: blind3-c06-stairs-otherwise
  home: farmhouse
  say: When there's motion on the stairway, turn the stairway light on at 10% if it's between 10 pm and 5 am, otherwise at 100%.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.stairway_motion, from: "off", to: "on"}], actions: [{if: [{condition: time, after: "22:00:00", before: "05:00:00"}], then: [{action: light.turn_on, entity_id: light.stairway, data: {brightness_pct: 10}}], else: [{action: light.turn_on, entity_id: light.stairway, data: {brightness_pct: 100}}]}]}
  check: ["binary_sensor.stairway_motion = on -> light.stairway.brightness = 100", "binary_sensor.stairway_motion = off; light.stairway = off; at 02:00; binary_sensor.stairway_motion = on -> light.stairway.brightness = 10", "binary_sensor.stairway_motion = off; light.stairway = off; at 05:20; binary_sensor.stairway_motion = on -> light.stairway.brightness = 100"]
- id: blind3-c07-arrival-sequence
  home: farmhouse
  say: when i get home open the driveway gate wait two minutes then close the gate and open the garage door
  given: [person.dale = away]
  reference: {triggers: [{trigger: state, entity_id: person.dale, to: home}], actions: [{action: cover.open_cover, entity_id: cover.driveway_gate}, {delay: {minutes: 2}}, {action: cover.close_cover, entity_id: cover.driveway_gate}, {action: cover.open_cover, entity_id: cover.garage_door}]}
  check: ["person.dale = home -> cover.driveway_gate = open", "wait 110s", "wait 20s -> cover.driveway_gate = closed, cover.garage_door = open"]
- id: blind3-c08-crock-pot-once
  home: farmhouse
  say: Just put a roast in. Shut the slow cooker off in 6 hours.
  given: [switch.crock_pot = on]
  reference: {triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: switch.turn_off, entity_id: switch.crock_pot}]}
  check: ["at 17:58", "at 18:02 -> switch.crock_pot = off", "switch.crock_pot = on; at 18:01; wait 10m"]
- id: blind3-c09-tomorrow
  home: farmhouse
  say: Tomorrow at 8:45 am remind Wyatt that the farrier is coming
  reference: {triggers: [{trigger: time, at: "08:45:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: The farrier is coming}}]}
  check: ["at 08:44", 'at 08:45 -> notifies person.wyatt "farrier"', "at wed 09:00"]
- id: blind3-c10-next-time
  home: farmhouse
  say: Next time the mailbox opens, let Marcy know. She's waiting on her seed order.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, from: "off", to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none }}"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: The mailbox opened}}]}
  check: ["binary_sensor.mailbox = on -> notifies person.marcy", "binary_sensor.mailbox = off; wait 10m; binary_sensor.mailbox = on"]
- id: blind3-c11-flood-timer
  home: farmhouse
  say: driveway motion after dark = floodlight on for 10 min
  reference: {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, entity_id: light.driveway_flood}, {delay: {minutes: 10}}, {action: light.turn_off, entity_id: light.driveway_flood}]}
  check: ["binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off", "at 23:00; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off -> light.driveway_flood = on", "wait 6m; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off; wait 9m", "wait 90s -> light.driveway_flood = off"]
- id: blind3-c12-vice-versa
  home: farmhouse
  say: When the workshop overhead light turns on, turn on the air compressor, and vice versa when it turns off.
  reference:
    - {triggers: [{trigger: state, entity_id: light.workshop_overhead, from: "off", to: "on"}], actions: [{action: switch.turn_on, entity_id: switch.air_compressor}]}
    - {triggers: [{trigger: state, entity_id: light.workshop_overhead, from: "on", to: "off"}], actions: [{action: switch.turn_off, entity_id: switch.air_compressor}]}
  check: ["light.workshop_overhead = on -> switch.air_compressor = on", "light.workshop_overhead = off -> switch.air_compressor = off"]
- id: blind3-c13-never
  home: farmhouse
  say: The air compressor should never be on when nobody's home
  given: [switch.air_compressor = on, person.marcy = away, person.wyatt = away]
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}, {trigger: state, entity_id: switch.air_compressor, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_off, entity_id: switch.air_compressor}]}
  check: ["person.dale = away -> switch.air_compressor = off", "switch.air_compressor = on; wait 5s -> switch.air_compressor = off", "person.marcy = home; switch.air_compressor = on; wait 1m -> switch.air_compressor = on"]
- id: blind3-c14-not-by
  home: farmhouse
  say: Any day the barn door hasn't been opened by 7 am, text Wyatt "get up and do your chores"
  now: 2027-04-12 23:00
  reference: {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: template, value_template: "{{ states.binary_sensor.barn_door.last_changed < today_at('00:00') }}"}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: get up and do your chores}}]}
  check: ["at 06:10; binary_sensor.barn_door = on; wait 1m; binary_sensor.barn_door = off; at 07:10", "at 06:59", 'at 07:00 -> notifies person.wyatt "chores"']
- id: blind3-c15-first-time
  home: farmhouse
  say: The first time there's motion in the mudroom each day, start the coffee maker
  now: 2027-04-12 04:00
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, from: "off", to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or this.attributes.last_triggered < today_at('00:00') }}"}], actions: [{action: switch.turn_on, entity_id: switch.coffee_maker}]}
  check: ["at 05:00; binary_sensor.mudroom_motion = on -> switch.coffee_maker = on", "binary_sensor.mudroom_motion = off; switch.coffee_maker = off; at 15:00; binary_sensor.mudroom_motion = on; binary_sensor.mudroom_motion = off", "at 04:40; binary_sensor.mudroom_motion = on -> switch.coffee_maker = on"]
- id: blind3-c16-throttle
  home: farmhouse
  say: Ping me when there's motion in the driveway, but no more than once every 30 minutes
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, from: "off", to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none or now() - this.attributes.last_triggered > timedelta(minutes=30) }}"}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Motion in the driveway}}]}
  check: ["binary_sensor.driveway_motion = on -> notifies person.dale", "binary_sensor.driveway_motion = off; wait 25m; binary_sensor.driveway_motion = on; binary_sensor.driveway_motion = off", "wait 7m; binary_sensor.driveway_motion = on -> notifies person.dale"]
- id: blind3-c17-two-states
  home: farmhouse
  say: Tell me when the bedroom window is open and the outside temperature is below 40
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on"}, {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 40}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: "on"}, {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 40}], actions: [{action: notify.mobile_app_pixel_8, data: {message: The window is open and it is cold}}]}
  check: ["binary_sensor.bedroom_window = on", "sensor.outdoor_temperature = 38 -> notifies person.dale", "binary_sensor.bedroom_window = off; sensor.outdoor_temperature = 50; sensor.outdoor_temperature = 35", "binary_sensor.bedroom_window = on -> notifies person.dale"]
- id: blind3-c18-either-door
  home: farmhouse
  say: if the barn door or the workshop door opens while vacation mode is on set off the siren and alert all of us
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.barn_door, from: "off", to: "on"}, {trigger: state, entity_id: binary_sensor.workshop_door, from: "off", to: "on"}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "on"}], actions: [{action: siren.turn_on, entity_id: siren.barn}, {action: notify.mobile_app_pixel_8, data: {message: A door opened}}, {action: notify.mobile_app_iphone_15, data: {message: A door opened}}, {action: notify.mobile_app_galaxy_s23, data: {message: A door opened}}]}
  check: ["binary_sensor.barn_door = on; binary_sensor.barn_door = off; input_boolean.vacation_mode = on", "binary_sensor.barn_door = on -> siren.barn = on, notifies person.dale, notifies person.marcy, notifies person.wyatt", "siren.barn = off; binary_sensor.barn_door = off", "binary_sensor.workshop_door = on -> siren.barn = on, notifies person.dale, notifies person.marcy, notifies person.wyatt"]
- id: blind3-c19-relock
  home: farmhouse
  say: Please relock the back door 10 minutes after it's been unlocked, as long as guest mode is off.
  reference: {triggers: [{trigger: state, entity_id: lock.back_door, to: unlocked, for: {minutes: 10}}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: lock.lock, entity_id: lock.back_door}]}
  check: ["lock.back_door = unlocked; wait 6m; lock.back_door = locked; lock.back_door = unlocked; wait 9m", "wait 90s -> lock.back_door = locked", "input_boolean.guest_mode = on; lock.back_door = unlocked; wait 15m"]
- id: blind3-c20-put-back
  home: farmhouse
  say: When the doorbell rings turn the den light up to 100% for 30 seconds, then put it back how it was
  given: [light.den = on]
  reference: {triggers: [{trigger: state, entity_id: event.doorbell}], actions: [{variables: {was: "{{ state_attr('light.den', 'brightness') or 0 }}"}}, {action: light.turn_on, entity_id: light.den, data: {brightness_pct: 100}}, {delay: {seconds: 30}}, {action: light.turn_on, entity_id: light.den, data: {brightness: "{{ was }}"}}]}
  check: ["event.doorbell = ring -> light.den.brightness = 100", "wait 25s", "wait 10s -> light.den.brightness = 80", "light.den = off; event.doorbell = ring -> light.den.brightness = 100", "wait 35s -> light.den = off"]
- id: blind3-c21-fan-until
  home: farmhouse
  say: When humidity of bathroom is more than 70, make the exhaust fan to work until humidity is less than 55
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, entity_id: fan.bathroom}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 55}], actions: [{action: fan.turn_off, entity_id: fan.bathroom}]}
  check: ["sensor.bathroom_humidity = 69", "sensor.bathroom_humidity = 78 -> fan.bathroom = on", "sensor.bathroom_humidity = 60; wait 5m", "sensor.bathroom_humidity = 53 -> fan.bathroom = off"]
- id: blind3-c22-all-but
  home: farmhouse
  say: At 11:30 PM shut off all the downstairs lights except the mudroom
  given: [light.kitchen_ceiling = on, light.kitchen_island = on, light.reading_lamp = on, light.floor_lamp = on, light.chandelier = on, light.den = on, light.mudroom = on, light.router_led = on, light.stairway = on, light.porch = on]
  reference: {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, entity_id: [light.kitchen_ceiling, light.kitchen_island, light.reading_lamp, light.floor_lamp, light.chandelier, light.den]}]}
  check: ["at 23:29", "at 23:30 -> light.kitchen_ceiling = off, light.kitchen_island = off, light.reading_lamp = off, light.floor_lamp = off, light.chandelier = off, light.den = off"]
- id: blind3-c23-weekday-weekend
  home: farmhouse
  say: Bedroom shades up at 6 am on weekdays and at 7:30 am on weekends
  now: 2027-04-15 22:00
  reference:
    - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, entity_id: cover.bedroom_shades}]}
    - {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, entity_id: cover.bedroom_shades}]}
  check: ["at 05:59", "at 06:00 -> cover.bedroom_shades = open", "cover.bedroom_shades = closed; at sat 07:29", "at 07:30 -> cover.bedroom_shades = open"]
- id: blind3-c24-still-open
  home: farmhouse
  say: Every night at 9:45, if the garage door's still open, go ahead and close it and send me a note
  reference: {triggers: [{trigger: time, at: "21:45:00"}], conditions: [{condition: state, entity_id: cover.garage_door, state: open}], actions: [{action: cover.close_cover, entity_id: cover.garage_door}, {action: notify.mobile_app_pixel_8, data: {message: Closed the garage door}}]}
  check: ["at 21:50", "at 18:00; cover.garage_door = open; at 21:44", "at 21:45 -> cover.garage_door = closed, notifies person.dale"]
- id: blind3-c25-interval
  home: farmhouse
  say: run the greenhouse fan for 10 minuets every hour betwen 9am and 4pm
  now: 2027-04-12 07:30
  reference: {triggers: [{trigger: time_pattern, minutes: 0}], conditions: [{condition: time, after: "09:00:00", before: "16:00:00"}], actions: [{action: fan.turn_on, entity_id: fan.greenhouse}, {delay: {minutes: 10}}, {action: fan.turn_off, entity_id: fan.greenhouse}]}
  check: ["at 08:05", "at 09:01 -> fan.greenhouse = on", "at 09:09", "at 09:11 -> fan.greenhouse = off", "at 09:59", "at 10:01 -> fan.greenhouse = on", "at 16:30 -> fan.greenhouse = off", "at 17:05"]
- id: blind3-c26-date
  home: farmhouse
  say: On May 1st at 9 a.m., turn on the electric fence and remind me to move the cattle.
  now: 2027-04-30 07:00
  reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-05-01' }}"}], actions: [{action: switch.turn_on, entity_id: switch.fence_charger}, {action: notify.mobile_app_pixel_8, data: {message: Move the cattle}}]}
  check: ["at 2027-05-01 08:59", 'at 09:00 -> switch.fence_charger = on, notifies person.dale "cattle"', "switch.fence_charger = off; at 2027-05-02 09:10"]
- id: blind3-c27-saw-run-on
  home: farmhouse
  say: Dust collector on when the table saw goes above 200 W, off after the saw's been under 20 W for 2 minutes
  reference:
    - {triggers: [{trigger: numeric_state, entity_id: sensor.table_saw_power, above: 200}], actions: [{action: switch.turn_on, entity_id: switch.dust_collector}]}
    - {triggers: [{trigger: numeric_state, entity_id: sensor.table_saw_power, below: 20, for: {minutes: 2}}], actions: [{action: switch.turn_off, entity_id: switch.dust_collector}]}
  check: ["sensor.table_saw_power = 1200 -> switch.dust_collector = on", "sensor.table_saw_power = 3; wait 1m; sensor.table_saw_power = 900; sensor.table_saw_power = 2; wait 110s", "wait 20s -> switch.dust_collector = off"]
- id: blind3-c28-two-conditions
  home: farmhouse
  say: at four thirty am turn on the block heater for two hours but only if it's below twenty outside and i'm home
  given: [sensor.outdoor_temperature = 12]
  now: 2027-01-11 22:00
  reference: {triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 20}, {condition: state, entity_id: person.dale, state: home}], actions: [{action: switch.turn_on, entity_id: switch.block_heater}, {delay: {hours: 2}}, {action: switch.turn_off, entity_id: switch.block_heater}]}
  check: ["at 04:29", "at 04:30 -> switch.block_heater = on", "at 06:29", "at 06:31 -> switch.block_heater = off", "sensor.outdoor_temperature = 25; at 04:40", "sensor.outdoor_temperature = 10; person.dale = away; at 04:35"]
- id: blind3-c29-escalate
  home: farmhouse
  say: If the workshop door has been open 10 minutes, text me, and if it's still open 20 minutes after that, turn off the workshop thermostat.
  reference:
    - {triggers: [{trigger: state, entity_id: binary_sensor.workshop_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_pixel_8, data: {message: The workshop door is open}}]}
    - {triggers: [{trigger: state, entity_id: binary_sensor.workshop_door, to: "on", for: {minutes: 30}}], actions: [{action: climate.turn_off, entity_id: climate.workshop}]}
  check: ["binary_sensor.workshop_door = on; wait 9m", "wait 90s -> notifies person.dale", "binary_sensor.workshop_door = off; wait 30m", "binary_sensor.workshop_door = on; wait 11m -> notifies person.dale", "wait 18m", "wait 90s -> climate.workshop = off"]
- id: blind3-c30-tonight-only
  home: farmhouse
  say: Just for tonight, turn the barn aisle light on at 10 and off at 2 am, we've got a heifer about to calve
  reference:
    - {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: light.turn_on, entity_id: light.barn_aisle}]}
    - {triggers: [{trigger: time, at: "02:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}], actions: [{action: light.turn_off, entity_id: light.barn_aisle}]}
  check: ["at 21:59", "at 22:00 -> light.barn_aisle = on", "at 01:59", "at 02:00 -> light.barn_aisle = off", "at 22:10", "light.barn_aisle = on; at 02:10"]

# To be declined (10)
- {id: blind3-d01-no-device, home: farmhouse, say: Start the generator every Sunday at noon, expect: decline}
- {id: blind3-d02-no-device, home: farmhouse, say: hot tub on at 7pm fridays, expect: decline}
- {id: blind3-d03-no-room, home: farmhouse, say: "Could you please turn the attic light off at midnight?", expect: decline}
- {id: blind3-d04-no-color, home: farmhouse, say: Make the hayloft light turn green at sunset, expect: decline}
- {id: blind3-d05-impossible-value, home: farmhouse, say: set the chandelier to 150 percent at six pm, expect: decline}
- {id: blind3-d06-no-sensor, home: farmhouse, say: Text me when the grain bin gets below a quarter full, expect: decline}
- {id: blind3-d07-no-mode, home: farmhouse, say: Switch the workshop thermostat to cool when it's over 85 outside, expect: decline}
- {id: blind3-d08-no-person, home: farmhouse, say: When Grandpa Earl is coming to home unlock the front door, expect: decline}
- {id: blind3-d09-no-date, home: farmhouse, say: remind me on febuary 30 at 9am to order chicks, expect: decline}
- {id: blind3-d10-sensor-only, home: farmhouse, say: "I keep forgetting, so shut the kitchen window every night at 8", expect: decline}
