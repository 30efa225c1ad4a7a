# 40 requests to change, delete or pause an existing automation in the villa2 home. Model-written and model-labelled.
- id: m3-pump-stop-time
  home: suburb
  existing:
  - alias: Pool pump start
    trigger:
    - platform: time
      at: "10:00:00"
    action:
    - service: switch.turn_on
      entity_id: switch.pool_pump
  - alias: Pool pump stop
    trigger:
    - platform: time
      at: "16:00:00"
    action:
    - service: switch.turn_off
      entity_id: switch.pool_pump
  - &id001
    alias: Booster off
    triggers:
    - trigger: time
      at: "16:00:00"
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.hot_water_booster
  say: can the pool pump knock off at 3:30 instead of 4, solar's dropped right away by then
  given:
  - switch.pool_pump = on
  - switch.hot_water_booster = on
  reference:
  - alias: Pool pump start
    triggers:
    - trigger: time
      at: "10:00:00"
    actions:
    - action: switch.turn_on
      entity_id: switch.pool_pump
  - alias: Pool pump stop
    triggers:
    - trigger: time
      at: "15:30:00"
    actions:
    - action: switch.turn_off
      entity_id: switch.pool_pump
  - *id001
  check:
  - at 15:29
  - at 15:30 -> switch.pool_pump = off
  - switch.pool_pump = on; at 16:01 -> switch.hot_water_booster = off
  - switch.pool_pump = off; at 09:59
  - at 10:00 -> switch.pool_pump = on

- id: m3-weekend-coffee-later
  home: suburb
  existing:
  - &id002
    alias: Coffee weekdays
    triggers:
    - trigger: time
      at: "06:10:00"
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.espresso
  - alias: Coffee weekends
    triggers:
    - trigger: time
      at: "07:30:00"
    conditions:
    - condition: time
      weekday:
      - sat
      - sun
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.espresso
  say: Push the weekend coffee back by 45 minutes
  now: 2027-04-15 12:00
  reference:
  - *id002
  - alias: Coffee weekends
    triggers:
    - trigger: time
      at: "08:15:00"
    conditions:
    - condition: time
      weekday:
      - sat
      - sun
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.espresso
  check:
  - at fri 06:09
  - at fri 06:10 -> switch.espresso = on
  - switch.espresso = off; at sat 08:14
  - at sat 08:15 -> switch.espresso = on
  - switch.espresso = off; at sun 08:14
  - at sun 08:15 -> switch.espresso = on

- id: m3-festoons-choose-off-time
  home: suburb
  existing:
  - alias: Festoons
    triggers:
    - trigger: sun
      event: sunset
      id: dusk
    - trigger: time
      at: "22:00:00"
      id: late
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: dusk
        sequence:
        - action: light.turn_on
          target:
            entity_id: light.festoons
      - conditions:
        - condition: trigger
          id: late
        sequence:
        - action: light.turn_off
          target:
            entity_id: light.festoons
  - alias: Zapper off
    trigger:
    - platform: time
      at: "22:00:00"
    action:
    - service: switch.turn_off
      entity_id: switch.mozzie_zapper
  say: the festoon lights go off at ten at the moment make that quarter past eleven
  given:
  - switch.mozzie_zapper = on
  reference:
  - alias: Festoons
    triggers:
    - trigger: sun
      event: sunset
      id: dusk
    - trigger: time
      at: "23:15:00"
      id: late
    actions:
    - choose:
      - conditions:
        - condition: trigger
          id: dusk
        sequence:
        - action: light.turn_on
          target:
            entity_id: light.festoons
      - conditions:
        - condition: trigger
          id: late
        sequence:
        - action: light.turn_off
          target:
            entity_id: light.festoons
  - alias: Zapper off
    triggers:
    - trigger: time
      at: "22:00:00"
    actions:
    - action: switch.turn_off
      entity_id: switch.mozzie_zapper
  check:
  - at sunset-1m
  - at sunset -> light.festoons = on
  - at 22:01 -> switch.mozzie_zapper = off
  - at 23:14
  - at 23:15 -> light.festoons = off

- id: m3-verandah-offset
  home: suburb
  existing:
  - alias: Verandah dusk
    trigger:
      platform: sun
      event: sunset
    action:
      service: light.turn_on
      entity_id: light.verandah
  - alias: Verandah late
    trigger:
    - platform: time
      at: "23:00:00"
    action:
    - service: light.turn_off
      entity_id: light.verandah
  - alias: Driveway dusk
    trigger:
      platform: sun
      event: sunset
    action:
      service: light.turn_on
      entity_id: light.driveway
  say: Please, I want that the verandah light is turning on 20 minutes before the sunset, not at sunset like now.
  reference:
  - alias: Verandah dusk
    triggers:
    - trigger: sun
      event: sunset
      offset: "-00:20:00"
    actions:
    - action: light.turn_on
      entity_id: light.verandah
  - alias: Verandah late
    triggers:
    - trigger: time
      at: "23:00:00"
    actions:
    - action: light.turn_off
      entity_id: light.verandah
  - alias: Driveway dusk
    triggers:
    - trigger: sun
      event: sunset
    actions:
    - action: light.turn_on
      entity_id: light.driveway
  check:
  - at sunset-21m
  - at sunset-20m -> light.verandah = on
  - light.verandah = off; at sunset -> light.driveway = on
  - light.verandah = on; at 23:00 -> light.verandah = off

- id: m3-lockup-time-not-given
  home: suburb
  existing:
  - alias: Night lockup
    triggers:
    - trigger: time
      at: "21:30:00"
    actions:
    - action: lock.lock
      target:
        entity_id:
        - lock.front_door
        - lock.laundry_door
  - &id003
    alias: Night shutters
    triggers:
    - trigger: time
      at: "20:00:00"
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.bedroom_shutters
  say: Night lockup runs at the wrong time, can you change it?
  knows:
  - wants: time
    say: 10:45 pm
  given:
  - lock.front_door = unlocked
  - lock.laundry_door = unlocked
  - cover.bedroom_shutters = open
  reference:
  - alias: Night lockup
    triggers:
    - trigger: time
      at: "22:45:00"
    actions:
    - action: lock.lock
      target:
        entity_id:
        - lock.front_door
        - lock.laundry_door
  - *id003
  check:
  - at 20:00 -> cover.bedroom_shutters = closed
  - at 22:44
  - at 22:45 -> lock.front_door = locked, lock.laundry_door = locked

- id: m3-hall-window-start
  home: suburb
  existing:
  - alias: Hallway night light
    trigger:
    - platform: state
      entity_id: binary_sensor.hallway_motion
      to: 'on'
    condition:
    - condition: time
      after: "23:00:00"
      before: "05:30:00"
    action:
    - service: light.turn_on
      data:
        entity_id: light.hallway
        brightness_pct: 10
  - &id004
    alias: Tilly's night light off
    triggers:
    - trigger: time
      at: "23:00:00"
    actions:
    - action: light.turn_off
      target:
        entity_id: light.tilly_lamp
  say: Hallway night light should start working from 9pm rather than 11, Tilly's in bed earlier now
  given:
  - light.tilly_lamp = on
  reference:
  - alias: Hallway night light
    triggers:
    - trigger: state
      entity_id: binary_sensor.hallway_motion
      to: 'on'
    conditions:
    - condition: time
      after: "21:00:00"
      before: "05:30:00"
    actions:
    - action: light.turn_on
      data:
        entity_id: light.hallway
        brightness_pct: 10
  - *id004
  check:
  - at 20:57; binary_sensor.hallway_motion = on; binary_sensor.hallway_motion = off
  - at 21:01; binary_sensor.hallway_motion = on -> light.hallway.brightness = 10
  - binary_sensor.hallway_motion = off; light.hallway = off; at 22:59
  - at 23:00 -> light.tilly_lamp = off
  - at 05:25; binary_sensor.hallway_motion = on -> light.hallway.brightness = 10
  - binary_sensor.hallway_motion = off; light.hallway = off; at 05:35; binary_sensor.hallway_motion = on

- id: m3-bin-night-moved
  home: suburb
  existing:
  - alias: Bin night
    trigger:
    - platform: time
      at: "19:00:00"
    condition:
    - condition: time
      weekday:
      - tue
    action:
    - service: notify.mobile_app_bron_iphone
      data:
        message: Put the bins out
  - alias: Netball reminder
    trigger:
    - platform: time
      at: "16:00:00"
    condition:
    - condition: time
      weekday:
      - tue
    action:
    - service: notify.mobile_app_tilly_pixel
      data:
        message: Netball training at five
  say: Council's changed our collection day, so the bin reminder needs to be Wednesdays now instead of Tuesdays.
  reference:
  - alias: Bin night
    triggers:
    - trigger: time
      at: "19:00:00"
    conditions:
    - condition: time
      weekday:
      - wed
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Put the bins out
  - alias: Netball reminder
    triggers:
    - trigger: time
      at: "16:00:00"
    conditions:
    - condition: time
      weekday:
      - tue
    actions:
    - action: notify.mobile_app_tilly_pixel
      data:
        message: Netball training at five
  check:
  - at tue 15:59
  - at tue 16:00 -> notifies person.tilly "Netball"
  - at wed 18:59
  - at wed 19:00 -> notifies person.bronwyn "bins"
  - at thu 20:00

- id: m3-vacuum-drop-day
  home: suburb
  existing:
  - alias: Dusty clean
    triggers:
    - trigger: time
      at: "10:00:00"
    conditions:
    - condition: time
      weekday:
      - mon
      - wed
      - fri
    actions:
    - action: vacuum.start
      target:
        entity_id: vacuum.dusty
  - &id005
    alias: Empty Dusty reminder
    triggers:
    - trigger: time
      at: "17:00:00"
    conditions:
    - condition: time
      weekday:
      - fri
    actions:
    - action: notify.mobile_app_galaxy_s24
      data:
        message: Empty the vacuum
  say: take friday off dustys cleaning schedule im working from home fridays now
  reference:
  - alias: Dusty clean
    triggers:
    - trigger: time
      at: "10:00:00"
    conditions:
    - condition: time
      weekday:
      - mon
      - wed
    actions:
    - action: vacuum.start
      target:
        entity_id: vacuum.dusty
  - *id005
  check:
  - at wed 09:59
  - at wed 10:00 -> vacuum.dusty = cleaning
  - vacuum.dusty = docked; at fri 16:59
  - at fri 17:00 -> notifies person.dinesh "Empty"
  - at mon 09:59
  - at mon 10:00 -> vacuum.dusty = cleaning

- id: m3-drippers-add-day
  home: suburb
  existing:
  - alias: Lawn watering
    trigger:
    - platform: time
      at: "05:00:00"
    condition:
    - condition: time
      weekday:
      - thu
    action:
    - service: switch.turn_on
      entity_id: switch.front_sprinklers
    - delay: "00:20:00"
    - service: switch.turn_off
      entity_id: switch.front_sprinklers
  - alias: Veggie watering
    trigger:
    - platform: time
      at: "06:00:00"
    condition:
    - condition: time
      weekday:
      - tue
      - thu
    action:
    - service: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:15:00"
    - service: switch.turn_off
      entity_id: switch.veggie_drippers
  say: 'Veggie watering: add Saturday'
  reference:
  - alias: Lawn watering
    triggers:
    - trigger: time
      at: "05:00:00"
    conditions:
    - condition: time
      weekday:
      - thu
    actions:
    - action: switch.turn_on
      entity_id: switch.front_sprinklers
    - delay: "00:20:00"
    - action: switch.turn_off
      entity_id: switch.front_sprinklers
  - alias: Veggie watering
    triggers:
    - trigger: time
      at: "06:00:00"
    conditions:
    - condition: time
      weekday:
      - tue
      - thu
      - sat
    actions:
    - action: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:15:00"
    - action: switch.turn_off
      entity_id: switch.veggie_drippers
  check:
  - at tue 06:00 -> switch.veggie_drippers = on
  - at 06:16 -> switch.veggie_drippers = off
  - at thu 05:00 -> switch.front_sprinklers = on
  - at 05:19
  - at 05:21 -> switch.front_sprinklers = off
  - at 06:00 -> switch.veggie_drippers = on
  - at 06:16 -> switch.veggie_drippers = off
  - at sat 05:59
  - at sat 06:00 -> switch.veggie_drippers = on
  - at 06:14
  - at 06:16 -> switch.veggie_drippers = off
  - at sun 07:00

- id: m3-shutters-weekdays-only
  home: suburb
  existing:
  - alias: Rise and shine
    triggers:
    - trigger: time
      at: "06:45:00"
    actions:
    - action: cover.open_cover
      target:
        entity_id: cover.bedroom_shutters
  - &id006
    alias: Bedroom shutters evening
    triggers:
    - trigger: time
      at: "20:30:00"
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.bedroom_shutters
  say: We'd love a sleep in! Could the automation that opens the bedroom shutters skip Saturdays and Sundays?
  now: 2027-04-15 21:00
  given:
  - cover.bedroom_shutters = closed
  reference:
  - alias: Rise and shine
    triggers:
    - trigger: time
      at: "06:45:00"
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
    - action: cover.open_cover
      target:
        entity_id: cover.bedroom_shutters
  - *id006
  check:
  - at fri 06:45 -> cover.bedroom_shutters = open
  - at fri 20:30 -> cover.bedroom_shutters = closed
  - at sat 08:00
  - cover.bedroom_shutters = open; at sat 20:30 -> cover.bedroom_shutters = closed
  - at mon 06:44
  - at mon 06:45 -> cover.bedroom_shutters = open

- id: m3-awning-wind
  home: suburb
  existing:
  - alias: Protect awning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind_speed
      above: 30
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.awning
  - &id007
    alias: Awning shade
    triggers:
    - trigger: numeric_state
      entity_id: sensor.outside_temperature
      above: 30
    actions:
    - action: cover.open_cover
      target:
        entity_id: cover.awning
  - alias: Gale warning
    trigger:
    - platform: numeric_state
      entity_id: sensor.wind_speed
      above: 70
    action:
    - service: notify.mobile_app_galaxy_s24
      data_template:
        message: Wind is {{ states('sensor.wind_speed') }} km/h, tie down the trampoline
  say: awning keeps coming in at the slightest breeze. bump the wind limit up to 45
  given:
  - cover.awning = closed
  reference:
  - alias: Protect awning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind_speed
      above: 45
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.awning
  - *id007
  - alias: Gale warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.wind_speed
      above: 70
    actions:
    - action: notify.mobile_app_galaxy_s24
      data:
        message: Wind is {{ states('sensor.wind_speed') }} km/h, tie down the trampoline
  check:
  - sensor.outside_temperature = 31 -> cover.awning = open
  - sensor.wind_speed = 44
  - sensor.wind_speed = 46 -> cover.awning = closed
  - sensor.wind_speed = 72 -> notifies person.dinesh "trampoline"

- id: m3-exhaust-choose-threshold
  home: suburb
  existing:
  - alias: Ensuite steam
    triggers:
    - trigger: numeric_state
      entity_id: sensor.ensuite_humidity
      above: 75
      id: steamy
    - trigger: numeric_state
      entity_id: sensor.ensuite_humidity
      below: 55
      id: dry
    actions:
    - if:
      - condition: trigger
        id: steamy
      then:
      - action: fan.turn_on
        target:
          entity_id: fan.ensuite_exhaust
      else:
      - action: fan.turn_off
        target:
          entity_id: fan.ensuite_exhaust
  - &id008
    alias: Ensuite towels
    triggers:
    - trigger: numeric_state
      entity_id: sensor.ensuite_humidity
      above: 85
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.towel_rail
  say: Make the ensuite exhaust fan kick in at over 68% humidity instead of 75. Leave the switch-off level as is.
  reference:
  - alias: Ensuite steam
    triggers:
    - trigger: numeric_state
      entity_id: sensor.ensuite_humidity
      above: 68
      id: steamy
    - trigger: numeric_state
      entity_id: sensor.ensuite_humidity
      below: 55
      id: dry
    actions:
    - if:
      - condition: trigger
        id: steamy
      then:
      - action: fan.turn_on
        target:
          entity_id: fan.ensuite_exhaust
      else:
      - action: fan.turn_off
        target:
          entity_id: fan.ensuite_exhaust
  - *id008
  check:
  - sensor.ensuite_humidity = 67
  - sensor.ensuite_humidity = 69 -> fan.ensuite_exhaust = on
  - sensor.ensuite_humidity = 84
  - sensor.ensuite_humidity = 86 -> switch.towel_rail = on
  - sensor.ensuite_humidity = 56
  - sensor.ensuite_humidity = 54 -> fan.ensuite_exhaust = off

- id: m3-tank-level-not-given
  home: suburb
  existing:
  - alias: Tank low warning
    trigger:
    - platform: numeric_state
      entity_id: sensor.tank_level
      below: 15
    action:
    - service: notify.mobile_app_bron_iphone
      data_template:
        message: Rainwater tank is down to {{ trigger.to_state.state }}%
  - alias: Battery low warning
    trigger:
    - platform: numeric_state
      entity_id: sensor.home_battery
      below: 15
    action:
    - service: notify.mobile_app_bron_iphone
      data:
        message: Home battery is nearly flat
  - alias: Tank full
    trigger:
    - platform: numeric_state
      entity_id: sensor.tank_level
      above: 95
    action:
    - service: notify.mobile_app_galaxy_s24
      data:
        message: Tank is about to overflow
  say: I'd like to change the level the low tank warning goes off at
  knows:
  - wants: number
    say: 30 percent
  reference:
  - alias: Tank low warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.tank_level
      below: 30
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Rainwater tank is down to {{ trigger.to_state.state }}%
  - alias: Battery low warning
    triggers:
    - trigger: numeric_state
      entity_id: sensor.home_battery
      below: 15
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Home battery is nearly flat
  - alias: Tank full
    triggers:
    - trigger: numeric_state
      entity_id: sensor.tank_level
      above: 95
    actions:
    - action: notify.mobile_app_galaxy_s24
      data:
        message: Tank is about to overflow
  check:
  - sensor.tank_level = 31
  - sensor.tank_level = 29 -> notifies person.bronwyn "down to 29"
  - sensor.tank_level = 12
  - sensor.home_battery = 20
  - sensor.home_battery = 14 -> notifies person.bronwyn "flat"
  - sensor.tank_level = 96 -> notifies person.dinesh "overflow"

- id: m3-solar-kilowatts
  home: suburb
  existing:
  - alias: Solar car charging start
    triggers:
    - trigger: numeric_state
      entity_id: sensor.solar_export
      above: 2000
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.car_charger
  - &id009
    alias: Solar car charging stop
    triggers:
    - trigger: numeric_state
      entity_id: sensor.solar_export
      below: 200
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.car_charger
  - &id010
    alias: Solar hot water
    triggers:
    - trigger: numeric_state
      entity_id: sensor.solar_export
      above: 2000
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.hot_water_booster
  say: change the solar car charging so it dosnt start til we're exporting more then 3.5 kW
  reference:
  - alias: Solar car charging start
    triggers:
    - trigger: numeric_state
      entity_id: sensor.solar_export
      above: 3500
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.car_charger
  - *id009
  - *id010
  check:
  - sensor.solar_export = 2100 -> switch.hot_water_booster = on
  - sensor.solar_export = 3450
  - sensor.solar_export = 3550 -> switch.car_charger = on
  - sensor.solar_export = 250
  - sensor.solar_export = 150 -> switch.car_charger = off

- id: m3-garage-light-delay
  home: suburb
  existing:
  - alias: Laundry motion light
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.laundry_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.laundry
    - delay: "00:03:00"
    - service: light.turn_off
      entity_id: light.laundry
  - alias: Garage motion light
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.garage_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.garage
    - delay: "00:03:00"
    - service: light.turn_off
      entity_id: light.garage
  - &id011
    alias: Garage light with roller door
    triggers:
    - trigger: state
      entity_id: cover.roller_door
      to: open
    actions:
    - action: light.turn_on
      target:
        entity_id: light.garage
  say: I keep getting left in the dark in the garage. Have the motion light in there stay on for 12 minutes.
  given:
  - cover.roller_door = closed
  reference:
  - alias: Laundry motion light
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.laundry_motion
      to: 'on'
    actions:
    - action: light.turn_on
      entity_id: light.laundry
    - delay: "00:03:00"
    - action: light.turn_off
      entity_id: light.laundry
  - alias: Garage motion light
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.garage_motion
      to: 'on'
    actions:
    - action: light.turn_on
      entity_id: light.garage
    - delay: "00:12:00"
    - action: light.turn_off
      entity_id: light.garage
  - *id011
  check:
  - binary_sensor.garage_motion = on; binary_sensor.garage_motion = off -> light.garage = on
  - wait 11m30s
  - wait 1m -> light.garage = off
  - binary_sensor.laundry_motion = on; binary_sensor.laundry_motion = off -> light.laundry = on
  - wait 2m30s
  - wait 1m -> light.laundry = off
  - cover.roller_door = open -> light.garage = on

- id: m3-pool-gate-seconds
  home: suburb
  existing:
  - &id012
    alias: Side gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.side_gate
      from: 'off'
      to: 'on'
      for:
        minutes: 2
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Side gate is open
  - alias: Pool gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.pool_gate
      from: 'off'
      to: 'on'
      for:
        minutes: 2
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Pool gate is open
  - &id013
    alias: Shed alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.shed_door
      from: 'off'
      to: 'on'
      for:
        minutes: 10
    actions:
    - action: notify.mobile_app_galaxy_s24
      data:
        message: Shed is open
  say: pool gate alert after 30 secs not 2 mins
  reference:
  - *id012
  - alias: Pool gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.pool_gate
      from: 'off'
      to: 'on'
      for:
        seconds: 30
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Pool gate is open
  - *id013
  check:
  - binary_sensor.pool_gate = on; wait 25s
  - wait 10s -> notifies person.bronwyn "Pool gate"
  - wait 3m; binary_sensor.side_gate = on; wait 110s
  - wait 15s -> notifies person.bronwyn "Side gate"
  - binary_sensor.shed_door = on; wait 9m
  - wait 70s -> notifies person.dinesh "Shed"

- id: m3-which-watering-duration
  home: suburb
  existing:
  - alias: Lawn watering
    trigger:
    - platform: time
      at: "05:00:00"
    action:
    - service: switch.turn_on
      entity_id: switch.front_sprinklers
    - delay: "00:10:00"
    - service: switch.turn_off
      entity_id: switch.front_sprinklers
  - alias: Veggie watering
    trigger:
    - platform: time
      at: "06:00:00"
    action:
    - service: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:10:00"
    - service: switch.turn_off
      entity_id: switch.veggie_drippers
  say: Make the watering automation run for 25 minutes
  knows:
  - wants: choice
    say: the veggie one
  reference:
  - alias: Lawn watering
    triggers:
    - trigger: time
      at: "05:00:00"
    actions:
    - action: switch.turn_on
      entity_id: switch.front_sprinklers
    - delay: "00:10:00"
    - action: switch.turn_off
      entity_id: switch.front_sprinklers
  - alias: Veggie watering
    triggers:
    - trigger: time
      at: "06:00:00"
    actions:
    - action: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:25:00"
    - action: switch.turn_off
      entity_id: switch.veggie_drippers
  check:
  - at 05:00 -> switch.front_sprinklers = on
  - at 05:09
  - at 05:11 -> switch.front_sprinklers = off
  - at 06:00 -> switch.veggie_drippers = on
  - at 06:24
  - at 06:26 -> switch.veggie_drippers = off

- id: m3-iron-longer-not-given
  home: suburb
  existing:
  - alias: Iron safety
    trigger:
    - platform: state
      entity_id: switch.iron
      to: 'on'
      for: "00:15:00"
    action:
    - service: switch.turn_off
      entity_id: switch.iron
  - alias: Espresso safety
    trigger:
    - platform: state
      entity_id: switch.espresso
      to: 'on'
      for: "00:15:00"
    action:
    - service: switch.turn_off
      entity_id: switch.espresso
  say: The iron switches itself off before I've finished the shirts, give it longer please
  knows:
  - wants: duration
    say: forty minutes
  reference:
  - alias: Iron safety
    triggers:
    - trigger: state
      entity_id: switch.iron
      to: 'on'
      for: "00:40:00"
    actions:
    - action: switch.turn_off
      entity_id: switch.iron
  - alias: Espresso safety
    triggers:
    - trigger: state
      entity_id: switch.espresso
      to: 'on'
      for: "00:15:00"
    actions:
    - action: switch.turn_off
      entity_id: switch.espresso
  check:
  - switch.iron = on; wait 39m
  - wait 70s -> switch.iron = off
  - switch.espresso = on; wait 14m
  - wait 70s -> switch.espresso = off

- id: m3-aircon-setpoint
  home: suburb
  existing:
  - alias: Hot day cooling
    trigger:
    - platform: numeric_state
      entity_id: sensor.outside_temperature
      above: 32
    action:
    - service: climate.set_temperature
      data:
        entity_id: climate.ducted
        temperature: 22
  - &id014
    alias: Hot day blinds
    triggers:
    - trigger: numeric_state
      entity_id: sensor.outside_temperature
      above: 28
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.lounge_blinds
  - &id015
    alias: Study warm up
    triggers:
    - trigger: time
      at: "08:00:00"
    actions:
    - action: climate.set_temperature
      target:
        entity_id: climate.study_split
      data:
        temperature: 22
  say: In Hot day cooling, set the aircon to 24 rather than 22. Last power bill was a shocker.
  given:
  - cover.lounge_blinds = open
  reference:
  - alias: Hot day cooling
    triggers:
    - trigger: numeric_state
      entity_id: sensor.outside_temperature
      above: 32
    actions:
    - action: climate.set_temperature
      data:
        entity_id: climate.ducted
        temperature: 24
  - *id014
  - *id015
  check:
  - sensor.outside_temperature = 29 -> cover.lounge_blinds = closed
  - sensor.outside_temperature = 31.5
  - sensor.outside_temperature = 33 -> climate.ducted.temperature = 24
  - at 08:00 -> climate.study_split.temperature = 22

- id: m3-entry-else-brightness
  home: suburb
  existing:
  - alias: Entry light on door
    triggers:
    - trigger: state
      entity_id: binary_sensor.front_door
      to: 'on'
    actions:
    - if:
      - condition: state
        entity_id: sun.sun
        state: above_horizon
      then:
      - action: light.turn_on
        target:
          entity_id: light.entry
        data:
          brightness_pct: 80
      else:
      - action: light.turn_on
        target:
          entity_id: light.entry
        data:
          brightness_pct: 20
  - &id016
    alias: Hallway on motion
    triggers:
    - trigger: state
      entity_id: binary_sensor.hallway_motion
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.hallway
      data:
        brightness_pct: 20
  say: when the front door opens at night the entry light comes on at 20 percent and thats too dim make it 45
  reference:
  - alias: Entry light on door
    triggers:
    - trigger: state
      entity_id: binary_sensor.front_door
      to: 'on'
    actions:
    - if:
      - condition: state
        entity_id: sun.sun
        state: above_horizon
      then:
      - action: light.turn_on
        target:
          entity_id: light.entry
        data:
          brightness_pct: 80
      else:
      - action: light.turn_on
        target:
          entity_id: light.entry
        data:
          brightness_pct: 45
  - *id016
  check:
  - binary_sensor.front_door = on -> light.entry.brightness = 80
  - binary_sensor.front_door = off; light.entry = off; at 22:00; binary_sensor.front_door = on -> light.entry.brightness = 45
  - binary_sensor.hallway_motion = on -> light.hallway.brightness = 20

- id: m3-lamp-colour
  home: suburb
  existing:
  - alias: Tilly bedtime lamp
    triggers:
    - trigger: time
      at: "20:15:00"
    actions:
    - action: light.turn_on
      target:
        entity_id: light.tilly_lamp
      data:
        color_name: pink
        brightness_pct: 25
  - &id017
    alias: Tilly lights out
    triggers:
    - trigger: time
      at: "21:00:00"
    actions:
    - action: light.turn_off
      target:
        entity_id: light.tilly_lamp
  - &id018
    alias: Tilly wake up lamp
    triggers:
    - trigger: time
      at: "07:00:00"
    actions:
    - action: light.turn_on
      target:
        entity_id: light.tilly_lamp
      data:
        color_name: orange
        brightness_pct: 70
  say: Tilly's over pink apparently. Her lamp should go purple at bedtime instead.
  reference:
  - alias: Tilly bedtime lamp
    triggers:
    - trigger: time
      at: "20:15:00"
    actions:
    - action: light.turn_on
      target:
        entity_id: light.tilly_lamp
      data:
        color_name: purple
        brightness_pct: 25
  - *id017
  - *id018
  check:
  - at 20:14
  - at 20:15 -> light.tilly_lamp.color = purple, light.tilly_lamp.brightness = 25
  - at 21:00 -> light.tilly_lamp = off
  - at 07:00 -> light.tilly_lamp.color = orange, light.tilly_lamp.brightness = 70

- id: m3-fan-speed
  home: suburb
  existing:
  - alias: Warm bedroom
    trigger:
    - platform: numeric_state
      entity_id: sensor.bedroom_temperature
      above: 25
    action:
    - service: fan.set_percentage
      entity_id: fan.bedroom_ceiling
      data:
        percentage: 100
  - &id019
    alias: Bedroom fan off
    triggers:
    - trigger: numeric_state
      entity_id: sensor.bedroom_temperature
      below: 20
    actions:
    - action: fan.turn_off
      target:
        entity_id: fan.bedroom_ceiling
  - alias: Warm alfresco
    trigger:
    - platform: numeric_state
      entity_id: sensor.outside_temperature
      above: 30
    action:
    - service: fan.set_percentage
      entity_id: fan.alfresco
      data:
        percentage: 100
  say: For the automation of the bedroom fan when is hot, the speed 100 is too much noise. Put 40% please
  reference:
  - alias: Warm bedroom
    triggers:
    - trigger: numeric_state
      entity_id: sensor.bedroom_temperature
      above: 25
    actions:
    - action: fan.set_percentage
      entity_id: fan.bedroom_ceiling
      data:
        percentage: 40
  - *id019
  - alias: Warm alfresco
    triggers:
    - trigger: numeric_state
      entity_id: sensor.outside_temperature
      above: 30
    actions:
    - action: fan.set_percentage
      entity_id: fan.alfresco
      data:
        percentage: 100
  check:
  - sensor.bedroom_temperature = 24.5
  - sensor.bedroom_temperature = 26 -> fan.bedroom_ceiling.speed = 40
  - sensor.bedroom_temperature = 19 -> fan.bedroom_ceiling = off
  - sensor.outside_temperature = 31 -> fan.alfresco.speed = 100

- id: m3-washer-message
  home: suburb
  existing:
  - alias: Washer finished
    trigger:
    - platform: numeric_state
      entity_id: sensor.washer_power
      below: 5
      for:
        minutes: 3
    action:
    - service: notify.mobile_app_bron_iphone
      data_template:
        message: Cycle complete at {{ now().strftime('%H:%M') }}
  - &id020
    alias: Washing in the rain
    triggers:
    - trigger: state
      entity_id: weather.home
      to: rainy
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Bring the washing in
  - &id021
    alias: Laundry leak
    triggers:
    - trigger: state
      entity_id: binary_sensor.laundry_leak
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Water on the laundry floor
  say: Change the washing machine finished notification to say "Get it on the line before it goes musty"
  reference:
  - alias: Washer finished
    triggers:
    - trigger: numeric_state
      entity_id: sensor.washer_power
      below: 5
      for:
        minutes: 3
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Get it on the line before it goes musty
  - *id020
  - *id021
  check:
  - sensor.washer_power = 500; wait 30m; sensor.washer_power = 1; wait 2m
  - wait 70s -> notifies person.bronwyn "on the line before it goes musty"
  - weather.home = rainy -> notifies person.bronwyn "Bring the washing in"
  - binary_sensor.laundry_leak = on -> notifies person.bronwyn "laundry floor"

- id: m3-announcement-words-not-given
  home: suburb
  existing:
  - alias: Dinner announcement
    triggers:
    - trigger: time
      at: "18:30:00"
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.rumpus_speaker
        message: Dinner is ready
  - &id022
    alias: Homework announcement
    triggers:
    - trigger: time
      at: "16:30:00"
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.rumpus_speaker
        message: Time for homework
  say: can u reword the dinner announcement
  knows:
  - wants: text
    say: Screens off and wash your hands
  reference:
  - alias: Dinner announcement
    triggers:
    - trigger: time
      at: "18:30:00"
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.rumpus_speaker
        message: Screens off and wash your hands
  - *id022
  check:
  - at 16:30 -> announces media_player.rumpus_speaker "homework"
  - at 18:29
  - at 18:30 -> announces media_player.rumpus_speaker "wash your hands"

- id: m3-tv-light-swap
  home: suburb
  existing:
  - alias: TV mood lighting
    triggers:
    - trigger: state
      entity_id: media_player.lounge_tv
      from: 'off'
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.lounge_downlights
      data:
        brightness_pct: 30
  - &id023
    alias: TV off lighting
    triggers:
    - trigger: state
      entity_id: media_player.lounge_tv
      to: 'off'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.lounge_downlights
      data:
        brightness_pct: 90
  say: When the telly goes on it should be the reading lamp that dims to 30%, not the downlights. Swap that over in the automation?
  given:
  - media_player.lounge_tv = off
  reference:
  - alias: TV mood lighting
    triggers:
    - trigger: state
      entity_id: media_player.lounge_tv
      from: 'off'
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.reading_lamp
      data:
        brightness_pct: 30
  - *id023
  check:
  - media_player.lounge_tv = on -> light.reading_lamp.brightness = 30
  - media_player.lounge_tv = off -> light.lounge_downlights.brightness = 90

- id: m3-trigger-sensor-swap
  home: suburb
  existing:
  - alias: Floodlight
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.backyard_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.floodlight
    - delay:
        minutes: 4
    - service: light.turn_off
      entity_id: light.floodlight
  - alias: Driveway sensor lights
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
  say: The possums set off the floodlight all night. Trigger it from the side gate opening instead of the backyard motion sensor.
  reference:
  - alias: Floodlight
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.side_gate
      to: 'on'
    actions:
    - action: light.turn_on
      entity_id: light.floodlight
    - delay:
        minutes: 4
    - action: light.turn_off
      entity_id: light.floodlight
  - alias: Driveway sensor lights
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
  check:
  - at 22:00; binary_sensor.backyard_motion = on; wait 10s; binary_sensor.backyard_motion = off
  - binary_sensor.side_gate = on -> light.floodlight = on
  - wait 3m30s
  - wait 1m -> light.floodlight = off
  - binary_sensor.driveway_motion = on -> light.driveway = on
  - wait 90s
  - wait 1m -> light.driveway = off

- id: m3-fridge-alert-to-partner
  home: suburb
  existing:
  - alias: Beer fridge warm
    trigger:
    - platform: numeric_state
      entity_id: sensor.beer_fridge_temperature
      above: 8
    action:
    - service: notify.mobile_app_bron_iphone
      data_template:
        message: Beer fridge is at {{ states('sensor.beer_fridge_temperature') }} degrees
  - &id024
    alias: Shed door alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.shed_door
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Someone opened the shed
  say: Send the beer fridge alert to Dinesh instead of me, it's his beer
  reference:
  - alias: Beer fridge warm
    triggers:
    - trigger: numeric_state
      entity_id: sensor.beer_fridge_temperature
      above: 8
    actions:
    - action: notify.mobile_app_galaxy_s24
      data:
        message: Beer fridge is at {{ states('sensor.beer_fridge_temperature') }} degrees
  - *id024
  check:
  - sensor.beer_fridge_temperature = 7
  - sensor.beer_fridge_temperature = 10 -> notifies person.dinesh "fridge is at 10"
  - binary_sensor.shed_door = on -> notifies person.bronwyn "shed"

- id: m3-arrival-also-notify
  home: suburb
  existing:
  - alias: Tilly home
    triggers:
    - trigger: state
      entity_id: person.tilly
      to: home
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Tilly is home
  - &id025
    alias: Tilly at school
    triggers:
    - trigger: state
      entity_id: person.tilly
      to: School
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Tilly got to school
  - &id026
    alias: Dinesh home
    triggers:
    - trigger: state
      entity_id: person.dinesh
      to: home
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Dinesh is home
  say: you know the message i get when tilly gets home can dinesh get that too
  given:
  - person.tilly = away
  - person.dinesh = away
  reference:
  - alias: Tilly home
    triggers:
    - trigger: state
      entity_id: person.tilly
      to: home
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Tilly is home
    - action: notify.mobile_app_galaxy_s24
      data:
        message: Tilly is home
  - *id025
  - *id026
  check:
  - person.tilly = school -> notifies person.bronwyn "school"
  - person.tilly = away; person.tilly = home -> notifies person.bronwyn "Tilly is home", notifies person.dinesh "Tilly is home"
  - person.dinesh = home -> notifies person.bronwyn "Dinesh is home"

- id: m3-add-holiday-condition
  home: suburb
  existing:
  - alias: School bus call
    triggers:
    - trigger: time
      at: "07:50:00"
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen_speaker
        message: Bus leaves in ten minutes
  - alias: School bag reminder
    trigger:
    - platform: time
      at: "19:30:00"
    condition:
    - condition: time
      weekday:
      - thu
    action:
    - service: notify.mobile_app_tilly_pixel
      data:
        message: Pack your library bag
  say: Don't run the School bus call when School Holidays is switched on
  now: 2027-04-14 12:00
  reference:
  - alias: School bus call
    triggers:
    - trigger: time
      at: "07:50:00"
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    - condition: state
      entity_id: input_boolean.school_holidays
      state: 'off'
    actions:
    - action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.kitchen_speaker
        message: Bus leaves in ten minutes
  - alias: School bag reminder
    triggers:
    - trigger: time
      at: "19:30:00"
    conditions:
    - condition: time
      weekday:
      - thu
    actions:
    - action: notify.mobile_app_tilly_pixel
      data:
        message: Pack your library bag
  check:
  - at thu 07:50 -> announces media_player.kitchen_speaker "Bus"
  - input_boolean.school_holidays = on; at thu 19:30 -> notifies person.tilly "library"
  - at fri 08:00
  - input_boolean.school_holidays = off; at mon 07:49
  - at mon 07:50 -> announces media_player.kitchen_speaker "Bus"

- id: m3-remove-dark-condition
  home: suburb
  existing:
  - alias: Pantry light
    trigger:
    - platform: state
      entity_id: binary_sensor.pantry_door
      to: 'on'
    condition:
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    action:
    - service: light.turn_on
      entity_id: light.pantry
  - alias: Pantry closed
    trigger:
    - platform: state
      entity_id: binary_sensor.pantry_door
      to: 'off'
    action:
    - service: light.turn_off
      entity_id: light.pantry
  - alias: Laundry light
    trigger:
    - platform: state
      entity_id: binary_sensor.laundry_motion
      to: 'on'
    condition:
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    action:
    - service: light.turn_on
      entity_id: light.laundry
  say: Get rid of the after dark condition on the pantry light automation, there's no window in there so we need it all day
  reference:
  - alias: Pantry light
    triggers:
    - trigger: state
      entity_id: binary_sensor.pantry_door
      to: 'on'
    actions:
    - action: light.turn_on
      entity_id: light.pantry
  - alias: Pantry closed
    triggers:
    - trigger: state
      entity_id: binary_sensor.pantry_door
      to: 'off'
    actions:
    - action: light.turn_off
      entity_id: light.pantry
  - alias: Laundry light
    triggers:
    - trigger: state
      entity_id: binary_sensor.laundry_motion
      to: 'on'
    conditions:
    - condition: state
      entity_id: sun.sun
      state: below_horizon
    actions:
    - action: light.turn_on
      entity_id: light.laundry
  check:
  - binary_sensor.pantry_door = on -> light.pantry = on
  - binary_sensor.pantry_door = off -> light.pantry = off
  - binary_sensor.laundry_motion = on; binary_sensor.laundry_motion = off
  - at 21:00; binary_sensor.laundry_motion = on -> light.laundry = on
  - binary_sensor.pantry_door = on -> light.pantry = on

- id: m3-add-tank-condition
  home: suburb
  existing:
  - alias: Lawn watering
    trigger:
    - platform: time
      at: "05:00:00"
    action:
    - service: switch.turn_on
      entity_id: switch.front_sprinklers
    - delay: "00:20:00"
    - service: switch.turn_off
      entity_id: switch.front_sprinklers
  - alias: Veggie watering
    trigger:
    - platform: time
      at: "06:00:00"
    action:
    - service: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:15:00"
    - service: switch.turn_off
      entity_id: switch.veggie_drippers
  say: edit lawn watering so it only goes if the rainwater tank is above 25%
  reference:
  - alias: Lawn watering
    triggers:
    - trigger: time
      at: "05:00:00"
    conditions:
    - condition: numeric_state
      entity_id: sensor.tank_level
      above: 25
    actions:
    - action: switch.turn_on
      entity_id: switch.front_sprinklers
    - delay: "00:20:00"
    - action: switch.turn_off
      entity_id: switch.front_sprinklers
  - alias: Veggie watering
    triggers:
    - trigger: time
      at: "06:00:00"
    actions:
    - action: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:15:00"
    - action: switch.turn_off
      entity_id: switch.veggie_drippers
  check:
  - sensor.tank_level = 26; at 05:00 -> switch.front_sprinklers = on
  - at 05:19
  - at 05:21 -> switch.front_sprinklers = off
  - sensor.tank_level = 24; at 06:00 -> switch.veggie_drippers = on
  - at 06:14
  - at 06:16 -> switch.veggie_drippers = off
  - at 05:05

- id: m3-add-action-goodnight
  home: suburb
  existing:
  - alias: Goodnight button
    triggers:
    - trigger: state
      entity_id: event.bedside_button
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''long_press'' }}'
    actions:
    - action: light.turn_off
      target:
        entity_id: light.kitchen_downlights
    - action: lock.lock
      target:
        entity_id: lock.front_door
  - &id027
    alias: Bedside lamp button
    triggers:
    - trigger: state
      entity_id: event.bedside_button
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''single_press'' }}'
    actions:
    - action: light.toggle
      target:
        entity_id: light.bedside
  say: Add closing the roller door to my Goodnight button automation, we left it up all night again
  given:
  - light.kitchen_downlights = on
  - lock.front_door = unlocked
  - cover.roller_door = open
  reference:
  - alias: Goodnight button
    triggers:
    - trigger: state
      entity_id: event.bedside_button
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''long_press'' }}'
    actions:
    - action: light.turn_off
      target:
        entity_id: light.kitchen_downlights
    - action: lock.lock
      target:
        entity_id: lock.front_door
    - action: cover.close_cover
      target:
        entity_id: cover.roller_door
  - *id027
  check:
  - event.bedside_button = single_press -> light.bedside = on
  - event.bedside_button = long_press -> light.kitchen_downlights = off, lock.front_door = locked, cover.roller_door = closed

- id: m3-remove-action-unlock
  home: suburb
  existing:
  - alias: Welcome home
    trigger:
    - platform: state
      entity_id: person.bronwyn
      to: home
    action:
    - service: cover.open_cover
      entity_id: cover.roller_door
    - service: lock.unlock
      entity_id: lock.front_door
    - service: light.turn_on
      entity_id: light.entry
  - alias: Let Tilly in
    trigger:
    - platform: state
      entity_id: person.tilly
      to: home
    action:
    - service: lock.unlock
      entity_id: lock.front_door
  say: Welcome home shouldn't unlock the front door any more. Keep the rest.
  given:
  - person.bronwyn = away
  - person.tilly = away
  - lock.front_door = locked
  - cover.roller_door = closed
  reference:
  - alias: Welcome home
    triggers:
    - trigger: state
      entity_id: person.bronwyn
      to: home
    actions:
    - action: cover.open_cover
      entity_id: cover.roller_door
    - action: light.turn_on
      entity_id: light.entry
  - alias: Let Tilly in
    triggers:
    - trigger: state
      entity_id: person.tilly
      to: home
    actions:
    - action: lock.unlock
      entity_id: lock.front_door
  check:
  - person.bronwyn = home -> cover.roller_door = open, light.entry = on
  - person.tilly = home -> lock.front_door = unlocked

- id: m3-add-trigger-doorbell
  home: suburb
  existing:
  - alias: Visitor light
    mode: restart
    trigger:
    - platform: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    action:
    - service: light.turn_on
      entity_id: light.verandah
    - delay:
        minutes: 5
    - service: light.turn_off
      entity_id: light.verandah
  - &id028
    alias: Doorbell push
    triggers:
    - trigger: state
      entity_id: event.doorbell
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Someone is at the door
  say: the one that puts the verandah light on for driveway motion, make it also go when the doorbel rings
  reference:
  - alias: Visitor light
    mode: restart
    triggers:
    - trigger: state
      entity_id: binary_sensor.driveway_motion
      to: 'on'
    - trigger: state
      entity_id: event.doorbell
      not_from:
      - unavailable
      not_to:
      - unavailable
    actions:
    - action: light.turn_on
      entity_id: light.verandah
    - delay:
        minutes: 5
    - action: light.turn_off
      entity_id: light.verandah
  - *id028
  check:
  - event.doorbell = ring -> light.verandah = on, notifies person.bronwyn "at the door"
  - wait 4m30s
  - wait 1m -> light.verandah = off
  - binary_sensor.driveway_motion = on -> light.verandah = on
  - wait 5m30s -> light.verandah = off

- id: m3-remove-trigger-door
  home: suburb
  existing:
  - alias: Door left open
    trigger:
    - platform: state
      entity_id:
      - binary_sensor.front_door
      - binary_sensor.sliding_door
      - binary_sensor.shed_door
      to: 'on'
      for: "00:05:00"
    action:
    - service: notify.mobile_app_bron_iphone
      data_template:
        message: '{{ trigger.to_state.name }} has been left open'
  - &id029
    alias: Sliding door aircon saver
    triggers:
    - trigger: state
      entity_id: binary_sensor.sliding_door
      to: 'on'
      for:
        minutes: 2
    actions:
    - action: climate.turn_off
      target:
        entity_id: climate.ducted
  say: Take the sliding door out of the door left open alert, we have it open all arvo anyway
  reference:
  - alias: Door left open
    triggers:
    - trigger: state
      entity_id:
      - binary_sensor.front_door
      - binary_sensor.shed_door
      to: 'on'
      for: "00:05:00"
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: '{{ trigger.to_state.name }} has been left open'
  - *id029
  check:
  - binary_sensor.sliding_door = on; wait 100s
  - wait 30s -> climate.ducted = off
  - wait 10m; binary_sensor.front_door = on; wait 4m
  - wait 70s -> notifies person.bronwyn "Front Door"
  - binary_sensor.shed_door = on; wait 310s -> notifies person.bronwyn "Shed Door"

- id: m3-delete-by-name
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
  - &id030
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
  - *id030
  check:
  - at 19:01 -> cover.lounge_blinds = closed
  - at 05:44
  - at 05:45 -> switch.towel_rail = on
  - at 07:14
  - at 07:16 -> switch.towel_rail = off

- id: m3-delete-by-description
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
  - &id031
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
  - *id031
  check:
  - binary_sensor.driveway_motion = on -> light.driveway = on
  - wait 90s
  - wait 1m -> light.driveway = off
  - binary_sensor.garage_motion = on -> notifies person.bronwyn "garage"

- id: m3-delete-which-gate
  home: suburb
  existing:
  - &id032
    alias: Pool gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.pool_gate
      from: 'off'
      to: 'on'
      for:
        minutes: 1
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Pool gate is open
  - alias: Side gate alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.side_gate
      from: 'off'
      to: 'on'
      for:
        minutes: 1
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Side gate is open
  - &id033
    alias: Smoke alert
    triggers:
    - trigger: state
      entity_id: binary_sensor.smoke
      from: 'off'
      to: 'on'
    actions:
    - action: notify.mobile_app_bron_iphone
      data:
        message: Smoke in the hallway
  say: Remove the gate alert automation, I am not needing it
  knows:
  - wants: choice
    say: the side gate one
  reference:
  - *id032
  - *id033
  check:
  - binary_sensor.side_gate = on; wait 3m
  - binary_sensor.pool_gate = on; wait 50s
  - wait 15s -> notifies person.bronwyn "Pool gate"
  - binary_sensor.smoke = on -> notifies person.bronwyn "Smoke"

- id: m3-pause-sprinklers
  home: suburb
  existing:
  - alias: Lawn watering
    trigger:
    - platform: time
      at: "05:00:00"
    action:
    - service: switch.turn_on
      entity_id: switch.front_sprinklers
  - alias: Sprinkler timeout
    trigger:
    - platform: state
      entity_id: switch.front_sprinklers
      to: 'on'
      for: "00:20:00"
    action:
    - service: switch.turn_off
      entity_id: switch.front_sprinklers
  - alias: Veggie watering
    trigger:
    - platform: time
      at: "06:00:00"
    action:
    - service: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:15:00"
    - service: switch.turn_off
      entity_id: switch.veggie_drippers
  say: We've had heaps of rain so pause the automation that turns the front sprinklers on for now. Don't delete it, I'll want it back.
  reference:
  - alias: Lawn watering
    triggers:
    - trigger: time
      at: "05:00:00"
    actions:
    - action: switch.turn_on
      entity_id: switch.front_sprinklers
    initial_state: false
  - alias: Sprinkler timeout
    triggers:
    - trigger: state
      entity_id: switch.front_sprinklers
      to: 'on'
      for: "00:20:00"
    actions:
    - action: switch.turn_off
      entity_id: switch.front_sprinklers
  - alias: Veggie watering
    triggers:
    - trigger: time
      at: "06:00:00"
    actions:
    - action: switch.turn_on
      entity_id: switch.veggie_drippers
    - delay: "00:15:00"
    - action: switch.turn_off
      entity_id: switch.veggie_drippers
  check:
  - at 05:05 -> automation.lawn_watering = off
  - at 06:00 -> switch.veggie_drippers = on
  - at 06:14
  - at 06:16 -> switch.veggie_drippers = off
  - switch.front_sprinklers = on; wait 19m
  - wait 70s -> switch.front_sprinklers = off

- id: m3-pause-autolock
  home: suburb
  existing:
  - &id034
    alias: Auto lock front
    triggers:
    - trigger: state
      entity_id: lock.front_door
      to: unlocked
      for:
        minutes: 3
    actions:
    - action: lock.lock
      target:
        entity_id: lock.front_door
  - alias: Auto lock back
    triggers:
    - trigger: time_pattern
      minutes: /5
    actions:
    - action: lock.lock
      target:
        entity_id: lock.laundry_door
  - alias: Laundry door light
    trigger:
    - platform: state
      entity_id: lock.laundry_door
      to: unlocked
    action:
    - service: light.turn_on
      entity_id: light.laundry
  say: tradies are in and out all day disable the thing that auto locks the laundry door
  given:
  - lock.front_door = locked
  - lock.laundry_door = locked
  reference:
  - *id034
  - alias: Auto lock back
    triggers:
    - trigger: time_pattern
      minutes: /5
    actions:
    - action: lock.lock
      target:
        entity_id: lock.laundry_door
    initial_state: false
  - alias: Laundry door light
    triggers:
    - trigger: state
      entity_id: lock.laundry_door
      to: unlocked
    actions:
    - action: light.turn_on
      entity_id: light.laundry
  check:
  - lock.laundry_door = unlocked -> light.laundry = on
  - wait 10m -> lock.laundry_door = unlocked, automation.auto_lock_back = off
  - lock.front_door = unlocked; wait 2m -> lock.front_door = unlocked
  - wait 70s -> lock.front_door = locked
