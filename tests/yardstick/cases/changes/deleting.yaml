# Deleting an existing automation. Model-written and model-labelled.

- id: delete-by-alias
  home: flat
  existing:
    - alias: Movie time
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, entity_id: scene.movie}]
    - alias: Movie over
      trigger: [{platform: state, entity_id: media_player.tv, to: "off"}]
      action: [{service: scene.turn_on, entity_id: scene.relax}]
    - &bed-time
      alias: Bed time
      triggers: [{trigger: time, at: "23:00:00"}]
      actions: [{action: script.goodnight}]
  say: Delete the Movie over automation
  reference:
    - triggers: [{trigger: state, entity_id: media_player.tv, to: playing}]
      actions: [{action: scene.turn_on, entity_id: scene.movie}]
    - *bed-time
  check:
    - media_player.tv = playing -> runs scene.movie
    - media_player.tv = off
    - at 23:00 -> runs script.goodnight

- id: delete-reminder-by-message
  home: flat
  existing:
    - &reminder-tablets
      alias: Reminder 1
      triggers: [{trigger: time, at: "19:00:00"}]
      actions: [{action: notify.mobile_app_pixel_9, data: {message: Take your tablets}}]
    - alias: Reminder 2
      trigger: [{platform: time, at: "20:00:00"}]
      action: [{service: notify.mobile_app_pixel_9, data: {message: Practise your Spanish}}]
    - &reminder-phone
      alias: Reminder 3
      triggers: [{trigger: time, at: "22:00:00"}]
      actions: [{action: notify.mobile_app_pixel_9, data: {message: Charge your phone}}]
  say: I don't need reminding about Spanish any more, bin that one
  reference: [*reminder-tablets, *reminder-phone]
  check:
    - at 19:00 -> notifies person.robin "tablets"
    - at 21:59
    - at 22:00 -> notifies person.robin "Charge"

- id: delete-by-what-it-does
  home: house
  existing:
    - &auto-1
      alias: Automation 1
      triggers: [{trigger: time, at: "17:00:00"}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.christmas_tree}}]
    - alias: Automation 2
      trigger: [{platform: time, at: "17:00:00"}]
      action: [{service: switch.turn_on, entity_id: switch.yard_inflatable}]
    - alias: Automation 3
      trigger: [{platform: template, value_template: "{{ states('sensor.wind_speed') | float(0) > 25 }}"}]
      action: [{service: cover.close_cover, entity_id: cover.awning}]
    - &auto-4
      alias: Automation 4
      triggers: [{trigger: time, at: "17:00:00"}]
      actions: [{action: button.press, target: {entity_id: button.cat_feeder}}]
  say: The inflatable popped, so get rid of whichever automation turns it on
  given: [cover.awning = open]
  reference:
    - *auto-1
    - triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 25}]
      actions: [{action: cover.close_cover, entity_id: cover.awning}]
    - *auto-4
  check:
    - at 17:00 -> switch.christmas_tree = on, runs button.cat_feeder
    - sensor.wind_speed = 30 -> cover.awning = closed

- id: delete-the-afternoon-one
  home: house
  existing:
    - alias: Roomba run
      trigger: [{platform: time, at: "09:00:00"}]
      action:
        - choose:
            - conditions: [{condition: state, entity_id: binary_sensor.workday, state: "on"}]
              sequence: [{service: vacuum.start, entity_id: vacuum.roomba}]
    - alias: Roomba run (copy)
      trigger: [{platform: time, at: "14:00:00"}]
      action: [{service: vacuum.start, entity_id: vacuum.roomba}]
    - &nap-time
      alias: Nap time
      triggers: [{trigger: time, at: "14:00:00"}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.white_noise}}]
  say: i've got two roomba automations remove the two p m one and keep the morning one
  reference:
    - triggers: [{trigger: time, at: "09:00:00"}]
      conditions: [{condition: state, entity_id: binary_sensor.workday, state: "on"}]
      actions: [{action: vacuum.start, entity_id: vacuum.roomba}]
    - *nap-time
  check:
    - at 14:05 -> switch.white_noise = on
    - at 09:00 -> vacuum.roomba = cleaning
    - vacuum.roomba = docked; binary_sensor.workday = off; at 08:00; at 09:05

- id: delete-alias-lakehouse
  home: lakehouse
  existing:
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  - alias: Spring thaw
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'off'}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.bubbler}
  say: Erase the automation called Spring thaw.
  reference:
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  - alias: Laundry
    triggers:
    - {trigger: state, entity_id: sensor.washer, to: finished}
    actions:
    - action: notify.mobile_app_bonnie_phone
      data: {message: Wash is done}
  check: [input_boolean.winter = on -> switch.bubbler = on, input_boolean.winter = off, sensor.washer = finished -> notifies person.bonnie "Wash"]

- id: delete-does-lakehouse
  home: lakehouse
  existing:
  - alias: Plug 3
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.charger}
  - alias: Plug 2
    trigger:
    - {platform: time, at: '22:00:00'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.boots}
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  say: sold the boat :( delete whatever automation turns the boat charger on
  reference:
  - alias: Plug 2
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.boots}
  - alias: Boathouse motion
    triggers:
    - {trigger: state, entity_id: binary_sensor.boathouse, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.boathouse}
  check: ['at 22:05 -> switch.boots = on', binary_sensor.boathouse = on -> light.boathouse = on]

- id: delete-message-lakehouse
  home: lakehouse
  existing:
  - alias: Daily note B
    trigger:
    - {platform: time, at: '19:00:00'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Tie up the kayaks}
  - alias: Daily note A
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Take your antibiotics}
  - alias: Smoke warning
    trigger:
    - {platform: state, entity_id: binary_sensor.smoke, to: 'on'}
    action:
    - service: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  say: I've finished the antibiotics, so you can remove that reminder for good
  reference:
  - alias: Daily note B
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Tie up the kayaks}
  - alias: Smoke warning
    triggers:
    - {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
    - action: notify.mobile_app_walt_phone
      data: {message: Smoke upstairs}
  check: ['at 18:59', 'at 19:00 -> notifies person.walt "kayaks"', binary_sensor.smoke = on -> notifies person.walt "Smoke"]

- id: delete-noon-lakehouse
  home: lakehouse
  existing:
  - alias: Feed Moose
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  - alias: Winterize
    trigger:
    - {platform: state, entity_id: input_boolean.winter, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.bubbler}
  - alias: Feed Moose (2)
    triggers:
    - {trigger: time, at: '12:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  say: Vet says he's overweight. Delete the noon dog feeder automation, the 7am one stays.
  now: 2027-04-12 06:00
  reference:
  - alias: Feed Moose
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  - alias: Winterize
    triggers:
    - {trigger: state, entity_id: input_boolean.winter, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bubbler}
  check: ['at 07:00 -> runs button.feeder', 'at 12:05', input_boolean.winter = on -> switch.bubbler = on]

- id: fridge-delete
  rarely: true
  home: brownstone
  existing:
  - &id001
    alias: Roof hatch warning
    triggers:
    - trigger: state
      entity_id: binary_sensor.roof_hatch
      to: 'on'
      for:
        minutes: 10
    actions:
    - action: notify.mobile_app_desmond_pixel
      data:
        message: The roof hatch is still open
  - alias: Fridge ajar
    trigger:
    - platform: state
      entity_id: binary_sensor.fridge
      to: 'on'
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The fridge is open
  - &id002
    alias: Dishwasher leak
    triggers:
    - trigger: state
      entity_id: binary_sensor.dishwasher_leak
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: The dishwasher is leaking
  say: ugh get rid of the fridge door alert its driving me nuts
  reference:
  - *id001
  - *id002
  check:
  - binary_sensor.roof_hatch = on; wait 9m
  - wait 70s -> notifies person.desmond "hatch"
  - binary_sensor.roof_hatch = off
  - binary_sensor.dishwasher_leak = on -> notifies person.noemi "dishwasher"
  - binary_sensor.fridge = on; wait 20m

- id: school-delete
  rarely: true
  home: brownstone
  existing:
  - alias: Talia at school
    trigger:
    - platform: zone
      entity_id: person.talia
      zone: zone.school
      event: enter
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: Talia made it to school
  - &id003
    alias: Talia is home
    triggers:
    - trigger: state
      entity_id: person.talia
      to: home
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        message: Talia just got home
  - &id004
    alias: Package alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.package_box
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_noemi_iphone
      data:
        title: Stoop
        message: Something is in the package box
  say: Talia's sixteen and has asked us to quit tracking her. Delete the one that tells me when she gets to school.
  given:
  - person.talia = away
  reference:
  - *id003
  - *id004
  check:
  - person.talia = home -> notifies person.noemi "got home"
  - binary_sensor.package_box = on -> notifies person.noemi "package box"
  - binary_sensor.package_box = off
  - person.talia = away; person.talia = school; wait 1m

- id: cellar-light-delete
  rarely: true
  home: brownstone
  existing:
  - &id005
    alias: Cellar flood
    trigger:
    - platform: state
      entity_id: binary_sensor.cellar_leak
      to: 'on'
    action:
    - service: switch.turn_on
      entity_id: switch.sump_pump
    - service: notify.mobile_app_noemi_iphone
      data:
        message: Water in the cellar
  - alias: Automation 7
    trigger:
    - platform: state
      entity_id: binary_sensor.cellar_door
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.cellar
  - &id006
    alias: Damp cellar
    triggers:
    - trigger: numeric_state
      entity_id: sensor.cellar_humidity
      above: 60
    actions:
    - action: humidifier.turn_on
      target:
        entity_id: humidifier.cellar
  - &id007
    alias: Laundry done
    trigger:
    - platform: numeric_state
      entity_id: sensor.dryer_power
      below: 10
      for:
        minutes: 2
    action:
    - service: notify.mobile_app_noemi_iphone
      data:
        message: The dryer has finished
  say: remove whichever automation turns the light on when the cellar door opens
  given:
  - humidifier.cellar = off
  reference:
  - *id005
  - *id006
  - *id007
  check:
  - binary_sensor.cellar_leak = on -> switch.sump_pump = on, notifies person.noemi "Water"
  - sensor.cellar_humidity = 59
  - sensor.cellar_humidity = 61 -> humidifier.cellar = on
  - sensor.dryer_power = 2400; wait 5m; sensor.dryer_power = 2; wait 110s
  - wait 15s -> notifies person.noemi "dryer"
  - binary_sensor.cellar_door = on; wait 1m

- id: delete-by-name-cabin
  rarely: true
  home: cabin
  existing:
  - &id008
    alias: Deck lights at dusk
    triggers:
    - trigger: sun
      event: sunset
    actions:
    - action: light.turn_on
      target:
        entity_id: light.deck_string
  - alias: Skeeter patrol
    trigger:
    - platform: sun
      event: sunset
    action:
    - service: switch.turn_on
      entity_id: switch.bug_zapper
  - &id009
    alias: Dock lights off
    trigger:
    - platform: time
      at: '23:00:00'
    action:
    - service: light.turn_off
      entity_id: light.dock
  say: delete skeeter patrol
  given:
  - light.dock = on
  reference:
  - *id008
  - *id009
  check:
  - at sunset-1m
  - at sunset+1m -> light.deck_string = on
  - at 23:00 -> light.dock = off

- id: delete-school-ping
  rarely: true
  home: cabin
  existing:
  - &id010
    alias: Tess is back
    triggers:
    - trigger: state
      entity_id: person.tess
      to: home
    actions:
    - action: notify.mobile_app_gwen_iphone
      data:
        message: Tess just got home
  - alias: Tess made it to school
    triggers:
    - trigger: zone
      entity_id: person.tess
      zone: zone.school
      event: enter
    actions:
    - action: notify.mobile_app_gwen_iphone
      data:
        message: Tess is at school
  - &id011
    alias: Welcome home
    triggers:
    - trigger: state
      entity_id: person.gwen
      to: home
    actions:
    - action: light.turn_on
      target:
        entity_id: light.antler_chandelier
      data:
        brightness_pct: 70
    - action: lock.unlock
      target:
        entity_id: lock.mudroom_door
  say: Tess says it's creepy that I get a text when she gets to school, and honestly she has a point. Get rid of that one.
  reference:
  - *id010
  - *id011
  check:
  - person.tess = school; wait 1m
  - person.tess = away
  - person.tess = home -> notifies person.gwen "got home"
  - person.gwen = away; lock.mudroom_door = locked
  - person.gwen = home -> light.antler_chandelier.brightness = 70, lock.mudroom_door = unlocked

- id: delete-the-bubbler
  rarely: true
  home: cabin
  existing:
  - &id012
    alias: Pipe freeze protection
    trigger:
    - platform: numeric_state
      entity_id: sensor.crawl_space_temperature
      below: 36
    action:
    - service: switch.turn_on
      entity_id: switch.heat_tape
    - service: notify.mobile_app_gwen_iphone
      data_template:
        message: Crawl space is down to {{ states('sensor.crawl_space_temperature') }} degrees
  - alias: Dock de-icer
    triggers:
    - trigger: numeric_state
      entity_id: sensor.outdoor_temperature
      below: 30
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.dock_bubbler
  - &id013
    alias: Garage freeze protection
    triggers:
    - trigger: numeric_state
      entity_id: sensor.garage_temperature
      below: 36
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.garage_heater
  - &id014
    alias: Dock gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.dock_gate
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_gwen_iphone
      data:
        message: Dock gate opened
  say: We sold the de-icer with the old boat lift, so I don't need the automation for the dock bubbler any more.
  reference:
  - *id012
  - *id013
  - *id014
  check:
  - sensor.outdoor_temperature = 25; wait 1m
  - sensor.crawl_space_temperature = 37
  - sensor.crawl_space_temperature = 35 -> switch.heat_tape = on, notifies person.gwen "Crawl space"
  - sensor.garage_temperature = 37
  - sensor.garage_temperature = 35 -> switch.garage_heater = on
  - binary_sensor.dock_gate = on -> notifies person.gwen "Dock gate opened"

- id: delete-tub
  rarely: true
  home: chalet
  existing:
  - &c5_1
    alias: Bedroom blinds up
    triggers:
    - {trigger: time, at: '07:20:00'}
    actions:
    - action: cover.set_cover_position
      target: {entity_id: cover.bedroom_blinds}
      data: {position: 60}
  - &c5_2
    alias: Sump alarm
    trigger:
    - {platform: state, entity_id: binary_sensor.sump_leak, to: 'on'}
    action:
    - service: notify.mobile_app_colette_iphone
      data_template: {message: 'Water at {{ trigger.to_state.name }}'}
  - alias: Hot tub filter cycle
    triggers:
    - {trigger: time, at: '09:00:00', id: start}
    - {trigger: time, at: '11:00:00', id: stop}
    actions:
    - choose:
      - conditions:
        - {condition: trigger, id: start}
        sequence:
        - action: switch.turn_on
          target: {entity_id: switch.hot_tub_pump}
      - conditions:
        - {condition: trigger, id: stop}
        sequence:
        - action: switch.turn_off
          target: {entity_id: switch.hot_tub_pump}
  say: We sold the hot tub, so you can get rid of its automation
  reference:
  - *c5_1
  - *c5_2
  check:
  - binary_sensor.sump_leak = on -> notifies person.colette "Water at Sump"
  - binary_sensor.sump_leak = off
  - at tue 07:19; cover.bedroom_blinds = closed
  - at tue 07:20 -> cover.bedroom_blinds.position = 60
  - at tue 08:59; switch.hot_tub_pump = off; at tue 09:00; wait 20s
  - at tue 10:59; switch.hot_tub_pump = on; at tue 11:00; wait 20s

- id: delete-arena
  rarely: true
  home: chalet
  existing:
  - &c21_1
    alias: Dry the boots
    triggers:
    - {trigger: state, entity_id: person.graham, to: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.boot_dryer}
    - delay: {minutes: 45}
    - action: switch.turn_off
      target: {entity_id: switch.boot_dryer}
  - alias: Noemie at the arena
    trigger:
    - {platform: zone, entity_id: person.noemie, zone: zone.arena, event: enter}
    action:
    - service: notify.mobile_app_graham_pixel
      data: {message: Noemie made it to the rink}
  - &c21_2
    alias: Noemie got home
    trigger:
    - {platform: state, entity_id: person.noemie, to: home}
    action:
    - service: notify.mobile_app_colette_iphone
      data: {message: Noemie is home}
  say: hockey's over, delete the one that tells Graham when Noemie gets to the arena
  reference:
  - *c21_1
  - *c21_2
  check:
  - person.noemie = arena
  - person.noemie = away; person.noemie = home -> notifies person.colette "Noemie is home"
  - person.graham = away; person.graham = home -> switch.boot_dryer = on
  - wait 44m
  - wait 90s -> switch.boot_dryer = off

- id: remove-battery
  rarely: true
  home: chalet
  existing:
  - &c38_1
    alias: Propane low
    trigger:
    - {platform: numeric_state, entity_id: sensor.propane_level, below: 20}
    action:
    - service: notify.mobile_app_graham_pixel
      data_template: {message: 'Propane is down to {{ states(''sensor.propane_level'') }} percent'}
  - alias: Lock battery low
    triggers:
    - {trigger: numeric_state, entity_id: sensor.front_lock_battery, below: 15}
    actions:
    - action: notify.mobile_app_colette_iphone
      data: {message: Change the lock batteries}
  say: remove Lock battery low
  reference:
  - *c38_1
  check:
  - sensor.front_lock_battery = 10; wait 1m
  - sensor.propane_level = 21
  - sensor.propane_level = 19 -> notifies person.graham "down to 19"

- id: hot-water-delete
  rarely: true
  home: croft
  existing:
  - alias: Morning hot water
    triggers:
    - trigger: time
      at: 05:30:00
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.immersion
    - delay:
        hours: 1
    - action: switch.turn_off
      target:
        entity_id: switch.immersion
  - &id015
    alias: Evening hot water
    triggers:
    - trigger: time
      at: '17:00:00'
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.immersion
    - delay:
        minutes: 40
    - action: switch.turn_off
      target:
        entity_id: switch.immersion
  - &id016
    alias: Oil running low
    trigger:
    - platform: numeric_state
      entity_id: sensor.oil_level
      below: 20
    action:
    - service: notify.mobile_app_morag_fairphone
      data_template:
        message: Oil is at {{ states('sensor.oil_level') }}%
  say: Nobody showers in the morning any more so just bin the early immersion automation
  reference:
  - *id015
  - *id016
  check:
  - sensor.oil_level = 21
  - sensor.oil_level = 19 -> notifies person.morag "Oil is at 19"
  - at 16:59
  - at 17:00 -> switch.immersion = on
  - at 17:39
  - at 17:41 -> switch.immersion = off
  - at 05:45
  - at 07:00

- id: hoover-delete
  rarely: true
  home: croft
  existing:
  - &id017
    alias: Kitchen button scene
    triggers:
    - trigger: state
      entity_id: event.kitchen_button
    conditions:
    - condition: state
      entity_id: event.kitchen_button
      attribute: event_type
      state: long_press
    actions:
    - action: scene.turn_on
      target:
        entity_id: scene.film
  - alias: Daily hoover
    triggers:
    - trigger: time
      at: '14:00:00'
    actions:
    - action: vacuum.start
      target:
        entity_id: vacuum.hoover
  - &id018
    alias: Midge trap
    trigger:
    - platform: time
      at: '16:00:00'
    action:
    - service: switch.turn_on
      entity_id: switch.midge_trap
  - &id019
    alias: Kettle on arrival
    triggers:
    - trigger: state
      entity_id: person.euan
      to: home
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.kettle
  say: The puppy's terrified of it, so would you scrap the automation that starts the hoover every afternoon? Ta.
  given:
  - person.euan = away
  reference:
  - *id017
  - *id018
  - *id019
  check:
  - event.kitchen_button = single_press
  - event.kitchen_button = long_press -> runs scene.film
  - person.euan = home -> switch.kettle = on
  - person.euan = away
  - at 15:59
  - at 16:00 -> switch.midge_trap = on

- id: delete-by-name-lodge
  rarely: true
  home: lodge
  existing:
    - alias: Showtime
      trigger: [{platform: state, entity_id: media_player.tv, to: playing}]
      action: [{service: scene.turn_on, target: {entity_id: scene.cinema}}]
    - alias: Dana's back
      triggers: [{trigger: state, entity_id: person.dana, to: home}]
      actions: [{action: light.turn_on, target: {entity_id: light.chandelier}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  say: 'We''re done with Showtime, you can erase that automation.'
  reference:
    - alias: Dana's back
      triggers: [{trigger: state, entity_id: person.dana, to: home}]
      actions: [{action: light.turn_on, target: {entity_id: light.chandelier}}]
    - alias: Mudroom motion
      triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}]
      actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}]
  check:
    - media_player.tv = playing
    - person.dana = away; person.dana = home -> light.chandelier = on
    - binary_sensor.mudroom_motion = on -> light.mudroom.brightness = 100

- id: delete-by-effect-lodge
  rarely: true
  home: lodge
  existing:
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
    - alias: Sauna ready
      trigger: [{platform: numeric_state, entity_id: sensor.sauna_temperature, above: 160}]
      action: [{service: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {service: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Sauna is hot}}]
    - alias: Hot tub filter
      trigger: [{platform: time, at: '13:00:00', id: go}, {platform: time, at: '16:00:00', id: halt}]
      action: [{choose: [{conditions: [{condition: trigger, id: go}], sequence: [{service: switch.turn_on, target: {entity_id: switch.hot_tub}}]}, {conditions: [{condition: trigger, id: halt}], sequence: [{service: switch.turn_off, target: {entity_id: switch.hot_tub}}]}]}]
  say: Drained the hot tub for good so take out the automation that runs its pump
  reference:
    - alias: Pipe guard
      triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]
    - alias: Sauna ready
      triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 160}]
      actions: [{action: notify.mobile_app_dana_phone, data: {message: Sauna is hot}}, {action: tts.speak, target: {entity_id: tts.piper}, data: {media_player_entity_id: media_player.kitchen, message: Sauna is hot}}]
  check:
    - 'at 14:00; switch.hot_tub = on; at 17:00'
    - sensor.cellar_temperature = 33 -> switch.heat_tape = on
    - 'sensor.sauna_temperature = 165 -> notifies person.dana "Sauna", announces media_player.kitchen "Sauna"'

- id: delete-by-effect-maisonette
  rarely: true
  home: maisonette
  existing:
    - alias: Seedlings
      trigger: [{platform: time, at: '08:00:00'}]
      action: [{service: switch.turn_on, target: {entity_id: switch.propagator}}]
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  say: 'Everything''s planted out, so the propagator automation can go for good'
  reference:
    - alias: Chilly study
      triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}]
      actions: [{action: switch.turn_on, target: {entity_id: switch.radiator}}]
    - alias: bike_cutoff
      triggers: [{trigger: numeric_state, entity_id: sensor.bike_battery, above: 80}]
      actions: [{action: switch.turn_off, target: {entity_id: switch.bike}}]
  check:
    - 'at 09:00'
    - sensor.study_temperature = 15 -> switch.radiator = on
    - switch.bike = on; sensor.bike_battery = 85 -> switch.bike = off

- id: delete-two
  rarely: true
  home: maisonette
  existing:
    - alias: Freezer ajar
      triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 5}}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Freezer is open}}]
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
    - alias: Postie ✉️
      trigger: [{platform: state, entity_id: binary_sensor.letterbox, to: 'on'}]
      action: [{service: notify.mobile_app_nia_phone, data: {message: 'Post at {{ now().strftime(''%H:%M'') }}'}}]
  say: Please delete both Postie and Freezer ajar.
  reference:
    - alias: Wash finished
      triggers: [{trigger: state, entity_id: sensor.washer, to: finished}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Washing is done}}]
    - alias: Sink leak
      triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}]
      actions: [{action: notify.mobile_app_nia_phone, data: {message: Leak under the sink}}]
  check:
    - binary_sensor.letterbox = on; binary_sensor.freezer_door = on; wait 10m
    - sensor.washer = running; sensor.washer = finished -> notifies person.nia "Washing"
    - binary_sensor.sink_leak = on -> notifies person.nia "Leak"

- id: scrap-fridge
  rarely: true
  home: mews
  existing:
  - alias: Fridge nag
    triggers:
    - trigger: state
      entity_id: binary_sensor.fridge_door
      to: 'on'
      for: {seconds: 45}
    actions:
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.kitchen_speaker, message: The fridge is open}
  - &c7_1
    alias: Post is here
    trigger: {platform: state, entity_id: binary_sensor.letterbox, from: 'off', to: 'on'}
    action:
      service: notify.mobile_app_orla_pixel
      data: {message: The post has come}
  - &c7_2
    alias: Dinner bell
    triggers:
    - {trigger: state, entity_id: event.kitchen_button}
    conditions:
    - {condition: state, entity_id: event.kitchen_button, attribute: event_type, state: single_press}
    actions:
    - action: scene.turn_on
      target: {entity_id: scene.dinner}
    - action: tts.speak
      target: {entity_id: tts.piper}
      data: {media_player_entity_id: media_player.attic_speaker, message: Dinner is ready}
  say: That yoke that announces the fridge is open is wrecking my head. Delete it.
  reference:
  - *c7_1
  - *c7_2
  check:
  - binary_sensor.fridge_door = on; wait 3m
  - binary_sensor.letterbox = on -> notifies person.orla "post has come"
  - binary_sensor.letterbox = off
  - event.kitchen_button = long_press
  - event.kitchen_button = single_press -> runs scene.dinner, announces media_player.attic_speaker "Dinner is ready"

- id: delete-left-work
  rarely: true
  home: mews
  existing:
  - &c26_1
    alias: Kettle for Fintan
    triggers:
    - {trigger: state, entity_id: person.fintan, to: home}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.kettle}
  - &c26_2
    alias: Orla heads out
    triggers:
    - {trigger: state, entity_id: person.orla, from: home}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_door}
    - action: switch.turn_off
      target: {entity_id: switch.printer}
    - action: vacuum.start
      target: {entity_id: vacuum.hoover}
  - alias: Fintan left work
    trigger:
    - {platform: zone, entity_id: person.fintan, zone: zone.work, event: leave}
    action:
    - service: notify.mobile_app_orla_pixel
      data: {message: Fintan is on the way}
  say: Fintan's retired so we've no more use for the alert about him leaving work, bin it
  given: [person.orla = home]
  reference:
  - *c26_1
  - *c26_2
  check:
  - person.fintan = work; person.fintan = away; wait 1m
  - person.fintan = away; person.fintan = home -> switch.kettle = on
  - lock.front_door = unlocked; switch.printer = on; person.orla = away -> lock.front_door = locked, switch.printer = off, vacuum.hoover = cleaning
  - person.orla = home

- id: delete-fountain
  rarely: true
  home: mews
  existing:
  - &c38_1-2
    alias: Awning wind guard
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind_speed, above: 40}
    action:
    - {service: cover.close_cover, entity_id: cover.awning}
  - &c38_2
    alias: Bins
    triggers:
    - {trigger: time, at: '21:00:00'}
    conditions:
    - condition: time
      weekday: [sun]
    actions:
    - action: notify.mobile_app_fintan_iphone
      data: {message: Bins out to the lane}
  - alias: Fountain on
    triggers:
    - {trigger: time, at: '10:00:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  say: delte the fountain automation
  reference:
  - *c38_1-2
  - *c38_2
  check:
  - cover.awning = open; sensor.wind_speed = 39
  - sensor.wind_speed = 41 -> cover.awning = closed
  - at mon 20:59; at mon 21:00; wait 20s
  - at tue 20:59; at tue 21:00; wait 20s
  - at wed 20:59; at wed 21:00; wait 20s
  - at thu 20:59; at thu 21:00; wait 20s
  - at fri 20:59; at fri 21:00; wait 20s
  - at sat 09:59; at 10:05
  - at sat 20:59; at sat 21:00; wait 20s
  - at sun 20:59
  - at sun 21:00 -> notifies person.fintan "Bins out"

- id: delete-alias-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  - alias: Party ender
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'off'}
    action:
    - service: switch.turn_off
      target: {entity_id: switch.fountain}
  say: Party ender can go, delete it
  reference:
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  - alias: Leak alert
    triggers:
    - {trigger: state, entity_id: binary_sensor.leak, to: 'on'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Water on the floor}
  check: [input_boolean.party = on -> switch.fountain = on, input_boolean.party = off, binary_sensor.leak = on -> notifies person.nadia "Water"]

- id: delete-does-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: New automation 4
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.diffuser}
  - alias: New automation 5
    trigger:
    - {platform: time, at: '18:00:00'}
    action:
    - service: light.turn_on
      target: {entity_id: light.arc}
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  say: We've given the diffuser away. Please remove the automation that switches it on.
  reference:
  - alias: New automation 5
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.arc}
  - alias: Study light
    triggers:
    - {trigger: state, entity_id: binary_sensor.study, to: 'on'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.study}
  check: ['at 18:05 -> light.arc = on', binary_sensor.study = on -> light.study = on]

- id: delete-message-penthouse
  rarely: true
  home: penthouse
  existing:
  - alias: Nudge 2
    trigger:
    - {platform: time, at: '20:00:00'}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Mist the orchid}
  - alias: Nudge 1
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Do your physio stretches}
  - alias: Dishes done
    trigger:
    - {platform: state, entity_id: sensor.dishwasher, to: finished}
    action:
    - service: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  say: knee's better!! delete the reminder about physio stretches
  reference:
  - alias: Nudge 2
    triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Mist the orchid}
  - alias: Dishes done
    triggers:
    - {trigger: state, entity_id: sensor.dishwasher, to: finished}
    actions:
    - action: notify.mobile_app_nadia_phone
      data: {message: Dishes are clean}
  check: ['at 19:59', 'at 20:00 -> notifies person.nadia "orchid"', sensor.dishwasher = finished -> notifies person.nadia "Dishes"]

- id: delete-evening
  rarely: true
  home: penthouse
  existing:
  - alias: Sauna 2
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  - alias: Party starter
    trigger:
    - {platform: state, entity_id: input_boolean.party, to: 'on'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  - alias: Sauna
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  say: there are two automations for the sauna get rid of the evening one
  reference:
  - alias: Sauna 2
    triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sauna}
  - alias: Party starter
    triggers:
    - {trigger: state, entity_id: input_boolean.party, to: 'on'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.fountain}
  check: ['at 06:59', 'at 07:00 -> switch.sauna = on', input_boolean.party = on -> switch.fountain = on]

- id: delete-alias-ranch2
  rarely: true
  home: ranch2
  existing:
  - id: '1757784300992'
    alias: Save the awning
    trigger:
    - {platform: numeric_state, entity_id: sensor.wind, above: 25}
    action:
    - service: cover.close_cover
      target: {entity_id: cover.awning}
  - alias: Zapper at dusk
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.zapper}
  - alias: Porch at dusk
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
  say: Go ahead and trash Zapper at dusk, I'm done with that automation
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.wind, above: 25}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  - triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
  check: ['at 22:00 -> light.porch = on', cover.awning = open; sensor.wind = 27 -> cover.awning = closed]

- id: delete-what-ranch2
  rarely: true
  home: ranch2
  existing:
  - id: '1679008100388'
    alias: Cold 2
    triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 32}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.heat_tape}
  - alias: Well house leak
    triggers:
    - {trigger: state, entity_id: binary_sensor.well_leak, to: 'on'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
  - id: '1772724860133'
    alias: Cold 1
    trigger:
    - {platform: numeric_state, entity_id: sensor.outdoor_temperature, below: 50}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.brooder}
  say: Chicks are all feathered out. Erase the automation that kicks on the brooder heater.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 32}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.heat_tape}
  - triggers:
    - {trigger: state, entity_id: binary_sensor.well_leak, to: 'on'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.well_pump}
  check: [sensor.outdoor_temperature = 45, sensor.outdoor_temperature = 30 -> switch.heat_tape = on, switch.well_pump = on; binary_sensor.well_leak = on -> switch.well_pump
      = off]

- id: delete-message-ranch2
  rarely: true
  home: ranch2
  existing:
  - alias: Reminder
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Give the colt his antibiotics}
  - alias: Reminder 3
    trigger:
    - {platform: time, at: '20:00:00'}
    action:
    - service: notify.mobile_app_dale_galaxy
      data: {message: Plug in the radio}
  - alias: Reminder 2
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Soak the beet pulp}
  say: colt finished his antibiotics, delete that reminder
  reference:
  - triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Plug in the radio}
  - triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: notify.mobile_app_dale_galaxy
      data: {message: Soak the beet pulp}
  check: ['at 18:59', 'at 19:00 -> notifies person.dale "beet"', 'at 20:00 -> notifies person.dale "radio"']

- id: delete-noon-ranch2
  rarely: true
  home: ranch2
  existing:
  - id: '1604468133645'
    alias: Feeder C
    trigger:
    - {platform: time, at: '18:00:00'}
    action:
    - service: button.press
      target: {entity_id: button.feeder}
  - id: '1779086760631'
    alias: Feeder B
    triggers:
    - {trigger: time, at: '12:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  - id: '1775701836693'
    alias: Feeder A
    trigger:
    - {platform: time, at: '06:00:00'}
    action:
    - service: button.press
      target: {entity_id: button.feeder}
  say: Out of the three feeder automations, remove just the noon one. He's getting fat.
  now: 2027-04-12 09:00
  reference:
  - triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  - triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: button.press
      target: {entity_id: button.feeder}
  check: ['at 17:59', 'at 18:00 -> runs button.feeder', 'at 06:00 -> runs button.feeder']

- id: delete-alias-rectory
  rarely: true
  home: rectory
  existing:
  - id: '1757784300992'
    alias: Greenhouse venting
    trigger:
    - {platform: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    action:
    - service: cover.open_cover
      target: {entity_id: cover.vent}
  - alias: Propagator on
    triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.propagator}
  - alias: Propagator off
    triggers:
    - {trigger: time, at: '08:00:00'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.propagator}
  say: Please do away with the automation called Propagator on.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.vent}
  - triggers:
    - {trigger: time, at: '08:00:00'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.propagator}
  check: ['at 19:05', 'switch.propagator = on; at 08:00 -> switch.propagator = off', cover.vent = closed; sensor.greenhouse_temperature = 27; sensor.greenhouse_temperature
      = 29 -> cover.vent = open]

- id: delete-what-rectory
  rarely: true
  home: rectory
  existing:
  - id: '1679008100388'
    alias: New automation 2
    triggers:
    - {trigger: time, at: '14:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sump_pump}
  - alias: Going away
    triggers:
    - {trigger: state, entity_id: input_boolean.holiday, to: 'on'}
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
  - id: '1772724860133'
    alias: New automation
    trigger:
    - {platform: time, at: '14:00:00'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.fountain}
  say: fountain's cracked. whatever automation starts it, chuck it
  reference:
  - triggers:
    - {trigger: time, at: '14:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sump_pump}
  - triggers:
    - {trigger: state, entity_id: input_boolean.holiday, to: 'on'}
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
  check: ['at 14:05 -> switch.sump_pump = on', input_boolean.holiday = on -> valve.stopcock = closed]

- id: delete-message-rectory
  rarely: true
  home: rectory
  existing:
  - alias: Nudge A
    triggers:
    - {trigger: time, at: '17:00:00'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Send the magazine to the printer}
  - alias: Nudge C
    trigger:
    - {platform: time, at: '19:00:00'}
    action:
    - service: notify.mobile_app_miriam_phone
      data: {message: Ring Mother}
  - alias: Nudge B
    triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Wind the clock}
  say: The magazine has a new editor so you can delete my reminder about that
  reference:
  - triggers:
    - {trigger: time, at: '19:00:00'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Ring Mother}
  - triggers:
    - {trigger: time, at: '18:00:00'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: Wind the clock}
  check: ['at 17:59', 'at 18:00 -> notifies person.miriam "clock"', 'at 19:00 -> notifies person.miriam "Mother"']

- id: delete-duplicate
  rarely: true
  home: rectory
  existing:
  - alias: Immersion (copy)
    trigger:
    - {platform: time, at: '16:00:00'}
    action:
    - service: switch.turn_on
      target: {entity_id: switch.immersion}
  - alias: Post
    triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - alias: Immersion
    triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  say: theres two immersion heater automations and i only want the six a m one so delete the other
  reference:
  - triggers:
    - {trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: The post is here}
  - triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  check: ['at 05:59', 'at 06:00 -> switch.immersion = on', binary_sensor.letterbox = on -> notifies person.miriam "post is here"]

- id: delete-by-name-suburb
  rarely: true
  home: suburb
  existing:
  - alias: Towel rail morning
    trigger:
    - platform: time
      at: "05:45:00"
    action:
    - service: switch.turn_on
      entity_id: switch.towel_rail
  - alias: Towel rail evening
    trigger:
    - platform: time
      at: "19:00:00"
    action:
    - service: switch.turn_on
      entity_id: switch.towel_rail
  - alias: Towel rail timeout
    trigger:
    - platform: state
      entity_id: switch.towel_rail
      to: 'on'
      for: "01:30:00"
    action:
    - service: switch.turn_off
      entity_id: switch.towel_rail
  - &id020
    alias: Lounge blinds evening
    triggers:
    - trigger: time
      at: "19:00:00"
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.lounge_blinds
  say: delete Towel rail evening
  given:
  - cover.lounge_blinds = open
  reference:
  - alias: Towel rail morning
    triggers:
    - trigger: time
      at: "05:45:00"
    actions:
    - action: switch.turn_on
      entity_id: switch.towel_rail
  - alias: Towel rail timeout
    triggers:
    - trigger: state
      entity_id: switch.towel_rail
      to: 'on'
      for: "01:30:00"
    actions:
    - action: switch.turn_off
      entity_id: switch.towel_rail
  - *id020
  check:
  - at 19:01 -> cover.lounge_blinds = closed
  - at 05:44
  - at 05:45 -> switch.towel_rail = on
  - at 07:14
  - at 07:16 -> switch.towel_rail = off

- id: delete-by-description
  rarely: true
  home: suburb
  existing:
  - alias: New automation 3
    trigger:
    - platform: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    action:
    - service: notify.mobile_app_bron_iphone
      data_template:
        message: Movement out the front at {{ now().strftime('%H:%M') }}
  - alias: Driveway movement
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.driveway
    - delay:
        minutes: 2
    - service: light.turn_off
      entity_id: light.driveway
  - &id021
    alias: Garage movement
    triggers:
    - trigger: state
      entity_id: binary_sensor.garage_motion
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Movement in the garage
  say: Honestly I'm sick of my phone buzzing every time there's movement in the driveway, just bin that automation for good
  reference:
  - alias: Driveway movement
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    actions:
    - action: light.turn_on
      entity_id: light.driveway
    - delay:
        minutes: 2
    - action: light.turn_off
      entity_id: light.driveway
  - *id021
  check:
  - binary_sensor.driveway_motion = on -> light.driveway = on
  - wait 90s
  - wait 1m -> light.driveway = off
  - binary_sensor.garage_motion = on -> notifies person.bronwyn "garage"

- id: delete-by-name-terrace
  rarely: true
  home: terrace
  existing:
  - alias: Cheap rate hot water
    triggers:
    - {trigger: numeric_state, entity_id: sensor.agile_price, below: 10}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  - alias: Cellar light follows door
    triggers:
    - trigger: state
      entity_id: binary_sensor.cellar_door
      from: ['on', 'off']
      to: ['on', 'off']
    actions:
    - if:
      - {condition: state, entity_id: binary_sensor.cellar_door, state: 'on'}
      then:
      - action: light.turn_on
        target: {entity_id: light.cellar}
      else:
      - action: light.turn_off
        target: {entity_id: light.cellar}
  - alias: Cheap rate bike
    triggers:
    - {trigger: numeric_state, entity_id: sensor.agile_price, below: 10}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.bike_charger}
  say: Delete Cheap rate bike, I've sold it
  reference:
  - alias: Cheap rate hot water
    triggers:
    - {trigger: numeric_state, entity_id: sensor.agile_price, below: 10}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  - alias: Cellar light follows door
    triggers:
    - trigger: state
      entity_id: binary_sensor.cellar_door
      from: ['on', 'off']
      to: ['on', 'off']
    actions:
    - if:
      - {condition: state, entity_id: binary_sensor.cellar_door, state: 'on'}
      then:
      - action: light.turn_on
        target: {entity_id: light.cellar}
      else:
      - action: light.turn_off
        target: {entity_id: light.cellar}
  check:
  - binary_sensor.cellar_door = on -> light.cellar = on
  - binary_sensor.cellar_door = off -> light.cellar = off
  - sensor.agile_price = 10.5
  - sensor.agile_price = 9.5 -> switch.immersion = on

- id: delete-by-behaviour
  rarely: true
  home: terrace
  existing:
  - alias: New automation 3
    trigger:
    - {platform: state, entity_id: lock.front_door, from: locked, to: unlocked, for: '00:05:00'}
    action:
    - {service: lock.lock, entity_id: lock.front_door}
  - alias: Front door night lock
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_door}
  - alias: New automation 4
    trigger:
    - {platform: state, entity_id: lock.back_door, from: locked, to: unlocked, for: '00:05:00'}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  say: whatever it is that locks the front door five minutes after you unlock it, bin it. been locked out twice
  given: [lock.front_door = locked, lock.back_door = locked]
  reference:
  - alias: Front door night lock
    triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_door}
  - alias: New automation 4
    trigger:
    - {platform: state, entity_id: lock.back_door, from: locked, to: unlocked, for: '00:05:00'}
    action:
    - {service: lock.lock, entity_id: lock.back_door}
  check:
  - lock.front_door = unlocked; wait 10m
  - lock.back_door = unlocked; wait 4m
  - wait 90s -> lock.back_door = locked
  - at 22:59
  - at 23:00 -> lock.front_door = locked
