# Requests for certain dates, or for one time only. Model-written and model-labelled.

- id: blanket-tonight-only
  home: flat
  say: It's going to be freezing, so put the electric blanket on at half past nine tonight and off at eleven
  reference:
    - triggers: [{trigger: time, at: "21:30:00"}]
      conditions: [{condition: template, value_template: "{{ now().day == 12 }}"}]
      actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]
    - triggers: [{trigger: time, at: "23:00:00"}]
      conditions: [{condition: template, value_template: "{{ now().day == 12 }}"}]
      actions: [{action: switch.turn_off, entity_id: switch.electric_blanket}]
  check:
    - at 21:29
    - at 21:30 -> switch.electric_blanket = on
    - at 22:59
    - at 23:00 -> switch.electric_blanket = off
    - at tue 22:00; switch.electric_blanket = on; at wed 00:00

- id: kitchen-light-in-twenty-minutes
  home: flat
  say: Turn off the kitchen light in 20 minutes
  given: [light.kitchen = on]
  reference:
    triggers: [{trigger: time, at: "12:20:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
    actions: [{action: light.turn_off, entity_id: light.kitchen}]
  check:
    - at 12:19
    - at 12:22 -> light.kitchen = off
    - light.kitchen = on; wait 25h

- id: birthday-on-third-of-may
  home: flat
  say: On 3 May at 9 am send me a reminder to ring Gran
  now: 2027-04-30 12:00
  reference:
    triggers: [{trigger: time, at: "09:00:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-05-03' }}"}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: Ring Gran}}]
  check:
    - at 2027-05-03 08:59
    - at 09:00 -> notifies person.robin "Gran"
    - at 2027-05-05 10:00

- id: curtains-in-summer-months
  home: flat
  say: In June, July and August the lounge curtains want closing at 1 pm
  now: 2027-05-30 12:00
  given: [cover.living_room_curtains = open]
  reference:
    triggers: [{trigger: time, at: "13:00:00"}]
    conditions: [{condition: template, value_template: "{{ now().month in (6, 7, 8) }}"}]
    actions: [{action: cover.close_cover, entity_id: cover.living_room_curtains}]
  check:
    - at 2027-06-01 12:59
    - at 13:00 -> cover.living_room_curtains = closed
    - cover.living_room_curtains = open; at 13:00 -> cover.living_room_curtains = closed

- id: towel-rail-october-to-april
  home: flat
  say: Towel rail on at 18:00, but only October to April inclusive
  now: 2027-04-29 12:00
  reference:
    triggers: [{trigger: time, at: "18:00:00"}]
    conditions: [{condition: template, value_template: "{{ now().month >= 10 or now().month <= 4 }}"}]
    actions: [{action: switch.turn_on, entity_id: switch.towel_rail}]
  check:
    - at 18:00 -> switch.towel_rail = on
    - switch.towel_rail = off; at 2027-04-30 18:00 -> switch.towel_rail = on
    - switch.towel_rail = off; at 2027-05-02 19:00

- id: dentist-tomorrow
  home: house
  say: remind me tomorrow at 3 pm to call the dentist
  reference:
    triggers: [{trigger: time, at: "15:00:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: Call the dentist}}]
  check:
    - at tue 14:59
    - at 15:00 -> notifies person.alex "dentist"
    - at tue 15:05

- id: next-time-at-the-store
  home: house
  say: Next time I'm at the grocery store, remind me we need diapers
  reference:
    triggers: [{trigger: zone, entity_id: person.alex, zone: zone.grocery_store, event: enter}]
    actions:
      - {action: notify.mobile_app_alex_iphone, data: {message: We need diapers}}
      - {action: automation.turn_off, target: {entity_id: "{{ this.entity_id }}"}}
  check:
    - person.jordan = grocery_store; person.alex = work; at wed 17:00
    - person.alex = grocery_store -> notifies person.alex "diapers"
    - wait 30m; person.alex = home; wait 1d; person.alex = grocery_store; wait 1m

- id: just-this-thursday
  home: house
  say: Just this Thursday, unlock the front door at 2 pm for the plumber and lock it again an hour later
  now: 2027-04-14 12:00
  reference:
    triggers: [{trigger: time, at: "14:00:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-15' }}"}]
    actions:
      - {action: lock.unlock, entity_id: lock.front_door}
      - delay: {hours: 1}
      - {action: lock.lock, entity_id: lock.front_door}
  check:
    - at thu 13:59
    - at 14:00 -> lock.front_door = unlocked
    - at 14:59
    - at 15:01 -> lock.front_door = locked
    - at thu 14:30

- id: holiday-range-over-new-year
  home: house
  say: Every year from December 1st through January 6th, light up the Christmas tree at 5 pm
  now: 2028-01-05 12:00
  reference:
    triggers: [{trigger: time, at: "17:00:00"}]
    conditions: [{condition: template, value_template: "{{ now().month == 12 or (now().month == 1 and now().day <= 6) }}"}]
    actions: [{action: switch.turn_on, entity_id: switch.christmas_tree}]
  check:
    - at 16:59
    - at 17:00 -> switch.christmas_tree = on
    - switch.christmas_tree = off; at 2028-01-06 17:00 -> switch.christmas_tree = on
    - switch.christmas_tree = off; at 2028-01-08 18:00

- id: one-off-booster
  rarely: true
  home: bungalow
  say: Tomorrow at 5:30 am turn on the hot water booster, we've got the rellies staying
  reference:
    triggers: [{trigger: time, at: "05:30:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}]
    actions: [{action: switch.turn_on, entity_id: switch.hot_water_booster}]
  check:
    - at 05:29
    - at 05:30 -> switch.hot_water_booster = on
    - switch.hot_water_booster = off; at 05:29; wait 5m

- id: one-off-snags
  rarely: true
  home: bungalow
  say: in 40 minutes remind me to get the snags out of the freezer
  reference:
    triggers: [{trigger: time, at: "12:40:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Get the snags out of the freezer}}]
  check:
    - at 12:38
    - at 12:42 -> notifies person.tash "snags"
    - at tue 13:00

- id: next-time-shed
  rarely: true
  home: bungalow
  say: Next time the shed door opens, tell Darren to bring the esky in
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.shed_door, from: "off", to: "on"}]
    conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none }}"}]
    actions: [{action: notify.mobile_app_iphone_15, data: {message: Bring the esky in}}]
  check:
    - wait 1h; binary_sensor.shed_door = on -> notifies person.darren "esky"
    - binary_sensor.shed_door = off; wait 10m; binary_sensor.shed_door = on

- id: window-tonight-only
  rarely: true
  home: bungalow
  say: Just for tonight, run the alfresco fan from 7 to 9pm
  reference:
    - triggers: [{trigger: time, at: "19:00:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: fan.turn_on, entity_id: fan.alfresco}]
    - triggers: [{trigger: time, at: "21:00:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: fan.turn_off, entity_id: fan.alfresco}]
  check:
    - at 18:59
    - at 19:00 -> fan.alfresco = on
    - at 20:59
    - at 21:00 -> fan.alfresco = off
    - at tue 19:30
    - fan.alfresco = on; at tue 21:30

- id: fireplace-in-45
  rarely: true
  home: condo
  say: "fireplace off in 45 min"
  given: [switch.fireplace = on]
  reference:
    - triggers: [{trigger: time, at: "12:45:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: switch.turn_off, entity_id: switch.fireplace}]
  check:
    - wait 44m
    - wait 2m -> switch.fireplace = off
    - switch.fireplace = on; wait 25h

- id: kettle-tomorrow
  rarely: true
  home: condo
  say: "I've got an early flight, so tomorrow at 4:50 am please turn on the kettle and the kitchen pot lights"
  reference:
    - triggers: [{trigger: time, at: "04:50:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}]
      actions: [{action: switch.turn_on, entity_id: switch.kettle_plug}, {action: light.turn_on, entity_id: light.kitchen_pot_lights}]
  check:
    - at 04:49
    - at 04:50 -> switch.kettle_plug = on, light.kitchen_pot_lights = on
    - switch.kettle_plug = off; light.kitchen_pot_lights = off; at 04:45; wait 10m

- id: next-time-parcel
  rarely: true
  home: condo
  say: "next time i get home remind me to grab the parcel from the concierge"
  given: [person.noor = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.noor, to: "home"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "Grab the parcel from the concierge"}}, {action: automation.turn_off, target: {entity_id: "{{ this.entity_id }}"}}]
  check:
    - person.noor = home -> notifies person.noor "parcel"
    - wait 5m; person.noor = away; wait 1h; person.noor = home

- id: elevator-date
  rarely: true
  home: condo
  say: "On April 30 at 9 am, remind us to book the service elevator."
  now: 2027-04-29 08:00
  reference:
    - triggers: [{trigger: time, at: "09:00:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-30' }}"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "Book the service elevator"}}, {action: notify.mobile_app_sm_s921w, data: {message: "Book the service elevator"}}]
  check:
    - at 2027-04-30 08:59
    - at 09:00 -> notifies person.noor "elevator", notifies person.felix "elevator"
    - wait 25h

- id: blanket-tonight
  rarely: true
  home: condo
  say: "just for tonight turn the heated blanket on at ten and off again at half past eleven"
  reference:
    - triggers: [{trigger: time, at: "22:00:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: switch.turn_on, entity_id: switch.heated_blanket}]
    - triggers: [{trigger: time, at: "23:30:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: switch.turn_off, entity_id: switch.heated_blanket}]
  check:
    - at 21:59
    - at 22:00 -> switch.heated_blanket = on
    - at 23:29
    - at 23:30 -> switch.heated_blanket = off
    - at 22:05
    - switch.heated_blanket = on; at 23:35

- id: slow-cooker-off-three
  rarely: true
  home: cottage
  say: slow cooker off in three and a half hours
  given: [switch.slow_cooker = on]
  reference: {triggers: [{trigger: time, at: '15:30:00'}], conditions: [{condition: template, value_template: '{{ now().date() | string == ''2027-04-12'' }}'}], actions: [{action: switch.turn_off, entity_id: switch.slow_cooker}]}
  check:
    - 'at 15:28'
    - 'at 15:32 -> switch.slow_cooker = off'
    - 'switch.slow_cooker = on; at 15:00; at 15:40'

- id: tomorrow-morning-remind-chimney
  rarely: true
  home: cottage
  say: 'Tomorrow at 9.15 in the morning, remind me that the chimney sweep is coming'
  now: '2027-04-12 08:00'
  reference: {triggers: [{trigger: time, at: '09:15:00'}], conditions: [{condition: template, value_template: '{{ now().date() | string == ''2027-04-13'' }}'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: The chimney sweep is coming}}]}
  check:
    - 'at tue 09:14'
    - 'at tue 09:15 -> notifies person.moira "chimney sweep"'
    - 'at wed 09:20'

- id: next-time-village-hall
  rarely: true
  home: cottage
  say: Next time I get to the village hall remind me to ask Morag for my cake tin
  reference: {triggers: [{trigger: zone, entity_id: person.moira, zone: zone.village_hall, event: enter}], conditions: [{condition: template, value_template: '{{ this.attributes.last_triggered is none }}'}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Ask Morag for your cake tin}}]}
  check:
    - person.moira = away
    - person.moira = village_hall -> notifies person.moira "cake tin"
    - person.moira = away; wait 1h; person.moira = village_hall

- id: tonight-electric-blanket-off
  rarely: true
  home: cottage
  say: 'Just for tonight, could you put the electric blanket on at 9 and switch it off again at half past ten?'
  reference:
    - {triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: template, value_template: '{{ now().date() | string == ''2027-04-12'' }}'}], actions: [{action: switch.turn_on, entity_id: switch.electric_blanket}]}
    - {triggers: [{trigger: time, at: '22:30:00'}], conditions: [{condition: template, value_template: '{{ now().date() | string == ''2027-04-12'' }}'}], actions: [{action: switch.turn_off, entity_id: switch.electric_blanket}]}
  check:
    - 'at 20:59'
    - 'at 21:00 -> switch.electric_blanket = on'
    - 'at 22:29'
    - 'at 22:30 -> switch.electric_blanket = off'
    - 'at tue 21:10'
    - 'switch.electric_blanket = on; at tue 22:40'

- id: tomorrow-once
  rarely: true
  home: duplex
  say: Road trip! Tomorrow at 4:30 am turn on the coffee maker and the sink light
  reference: {triggers: [{trigger: time, at: '04:30:00'}], conditions: [{condition: template, value_template: '{{ now().date()|string == ''2027-04-13'' }}'}], actions: [{action: switch.turn_on, entity_id: switch.kasa_plug_2}, {action: light.turn_on, entity_id: light.kitchen_sink}]}
  check:
    - at 04:29
    - at 04:30 -> switch.kasa_plug_2 = on, light.kitchen_sink = on
    - switch.kasa_plug_2 = off; light.kitchen_sink = off; at 04:29; at 04:35

- id: in-forty-duplex
  rarely: true
  home: duplex
  say: turn off the fountain in 45 minutes
  given: [switch.fountain = on]
  reference: {triggers: [{trigger: time, at: '12:45:00'}], conditions: [{condition: template, value_template: '{{ now().date()|string == ''2027-04-12'' }}'}], actions: [{action: switch.turn_off, entity_id: switch.fountain}]}
  check:
    - wait 43m
    - wait 3m -> switch.fountain = off
    - switch.fountain = on; at tue 13:00

- id: next-time-duplex
  rarely: true
  home: duplex
  say: Next time Kenzie gets home, text her "unload the dishwasher"
  given: [person.kenzie = school]
  reference: {triggers: [{trigger: state, entity_id: person.kenzie, to: home}], actions: [{action: notify.mobile_app_kenzie_iphone, data: {message: unload the dishwasher}}, {action: automation.turn_off, target: {entity_id: '{{ this.entity_id }}'}}]}
  check:
    - person.kenzie = home -> notifies person.kenzie "unload the dishwasher"
    - wait 5m; person.kenzie = away; wait 30m; person.kenzie = home

- id: on-a-date
  rarely: true
  home: duplex
  say: On April 14th at 8 am remind me to mail the taxes
  reference: {triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: template, value_template: '{{ now().date()|string == ''2027-04-14'' }}'}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Mail the taxes}}]}
  check:
    - at 2027-04-14 07:59
    - at 08:00 -> notifies person.dana "taxes"
    - at 2027-04-15 08:05

- id: crock-pot-once
  rarely: true
  home: farmhouse
  say: Just put a roast in. Shut the slow cooker off in 6 hours.
  given: [switch.crock_pot = on]
  reference: {triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: switch.turn_off, entity_id: switch.crock_pot}]}
  check: ["at 17:58", "at 18:02 -> switch.crock_pot = off", "switch.crock_pot = on; at 18:01; wait 10m"]

- id: tomorrow-farmhouse
  rarely: true
  home: farmhouse
  say: Tomorrow at 8:45 am remind Wyatt that the farrier is coming
  reference: {triggers: [{trigger: time, at: "08:45:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: The farrier is coming}}]}
  check: ["at 08:44", 'at 08:45 -> notifies person.wyatt "farrier"', "at wed 09:00"]

- id: next-time-farmhouse
  rarely: true
  home: farmhouse
  say: Next time the mailbox opens, let Marcy know. She's waiting on her seed order.
  reference: {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, from: "off", to: "on"}], conditions: [{condition: template, value_template: "{{ this.attributes.last_triggered is none }}"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: The mailbox opened}}]}
  check: ["binary_sensor.mailbox = on -> notifies person.marcy", "binary_sensor.mailbox = off; wait 10m; binary_sensor.mailbox = on"]

- id: date
  rarely: true
  home: farmhouse
  say: On May 1st at 9 a.m., turn on the electric fence and remind me to move the cattle.
  now: 2027-04-30 07:00
  reference: {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-05-01' }}"}], actions: [{action: switch.turn_on, entity_id: switch.fence_charger}, {action: notify.mobile_app_pixel_8, data: {message: Move the cattle}}]}
  check: ["at 2027-05-01 08:59", 'at 09:00 -> switch.fence_charger = on, notifies person.dale "cattle"', "switch.fence_charger = off; at 2027-05-02 09:10"]

- id: tonight-only
  rarely: true
  home: farmhouse
  say: Just for tonight, turn the barn aisle light on at 10 and off at 2 am, we've got a heifer about to calve
  reference:
    - {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: light.turn_on, entity_id: light.barn_aisle}]}
    - {triggers: [{trigger: time, at: "02:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}], actions: [{action: light.turn_off, entity_id: light.barn_aisle}]}
  check: ["at 21:59", "at 22:00 -> light.barn_aisle = on", "at 01:59", "at 02:00 -> light.barn_aisle = off", "at 22:10", "light.barn_aisle = on; at 02:10"]

- id: tomorrow-rice
  rarely: true
  fails: {as: stuck, because: "'on' is not read as the verb 'turn on'"}
  home: loft
  say: 'Tomorrow 4.50am on the rice cooker, Ah Ma cooking porridge for temple'
  reference: {triggers: [{trigger: time, at: '04:50:00'}], conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d'') == ''2027-04-13'' }}'}], actions: [{action: switch.turn_on, entity_id: switch.sonoff_10012ab3}]}
  check:
    - "at 04:49"
    - "at 04:50 -> switch.sonoff_10012ab3 = on"
    - "switch.sonoff_10012ab3 = off; at 04:55; at 04:55"

- id: in-40-loft
  rarely: true
  home: loft
  say: turn off the air purifier in 40 minutes
  given: [fan.zhimi_mb4 = on]
  reference: {triggers: [{trigger: time, at: '12:40:00'}], conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d'') == ''2027-04-12'' }}'}], actions: [{action: fan.turn_off, entity_id: fan.zhimi_mb4}]}
  check:
    - "wait 38m"
    - "wait 3m -> fan.zhimi_mb4 = off"
    - "fan.zhimi_mb4 = on; at tue 12:50"

- id: next-time-loft
  rarely: true
  home: loft
  say: 'Next time Marcus gets home, remind him to bring up the parcel from the locker'
  given: [person.marcus = office]
  reference: {triggers: [{trigger: state, entity_id: person.marcus, to: home}], actions: [{action: notify.mobile_app_marcus_iphone, data: {message: Bring up the parcel from the locker}}, {action: automation.turn_off, target: {entity_id: '{{ this.entity_id }}'}}]}
  check:
    - "person.marcus = home -> notifies person.marcus \"parcel\""
    - "wait 5m; person.marcus = away; wait 1h; person.marcus = home"

- id: on-date
  rarely: true
  home: loft
  say: 'on 14 April at 8:15am remind Yanti to bring Ah Gong for his eye appointment'
  reference: {triggers: [{trigger: time, at: '08:15:00'}], conditions: [{condition: template, value_template: '{{ now().strftime(''%Y-%m-%d'') == ''2027-04-14'' }}'}], actions: [{action: notify.mobile_app_vivo_y17, data: {message: Bring Ah Gong for his eye appointment}}]}
  check:
    - "at wed 08:14"
    - "at wed 08:15 -> notifies person.yanti \"eye appointment\""
    - "at thu 08:20"

- id: slow-cooker-tomorrow
  rarely: true
  home: semi
  say: slow cooker on tomorrow at 11am
  reference:
    triggers: [{trigger: time, at: "11:00:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}]
    actions: [{action: switch.turn_on, entity_id: switch.slow_cooker}]
  check:
    - at 10:59
    - at 11:00 -> switch.slow_cooker = on
    - switch.slow_cooker = off; at wed 11:05

- id: next-time-owen-park
  rarely: true
  home: semi
  say: Next time Owen's at the park, text him to pick up some poo bags on the way back
  reference:
    triggers: [{trigger: state, entity_id: person.owen, to: Park}]
    actions:
      - {action: notify.mobile_app_galaxy_s24, data: {message: Pick up some poo bags on the way back}}
      - {action: automation.turn_off, target: {entity_id: "{{ this.entity_id }}"}}
  check:
    - person.owen = away
    - person.owen = park -> notifies person.owen "poo bags"
    - person.owen = home; wait 2h; person.owen = park

- id: minutes-immersion-heater-off
  rarely: true
  home: semi
  say: in 45 minutes turn the immersion heater off
  given: [switch.immersion = on]
  reference:
    triggers: [{trigger: time, at: "12:45:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
    actions: [{action: switch.turn_off, entity_id: switch.immersion}]
  check:
    - wait 43m
    - wait 3m -> switch.immersion = off
    - switch.immersion = on; at tue 13:00

- id: april-remind-owen-pickle
  rarely: true
  home: semi
  say: On 14 April at 8:15am remind me and Owen that Pickle is due at the vet
  reference:
    triggers: [{trigger: time, at: "08:15:00"}]
    conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-14' }}"}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: Pickle is due at the vet}}, {action: notify.mobile_app_galaxy_s24, data: {message: Pickle is due at the vet}}]
  check:
    - at wed 08:14
    - at wed 08:15 -> notifies person.harriet "vet", notifies person.owen "vet"
    - at thu 08:20

- id: coffee-tomorrow
  rarely: true
  home: townhouse
  say: "I've an early flight so switch on the coffee machine at 4:50 tomorrow morning"
  now: "2027-04-12 21:00"
  reference:
    - triggers: [{trigger: time, at: "04:50:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}]
      actions: [{action: switch.turn_on, entity_id: switch.coffee_machine}]
  check:
    - at 04:49
    - at 04:50 -> switch.coffee_machine = on
    - switch.coffee_machine = off; wait 1m; at 05:00; at 04:55

- id: in-forty-townhouse
  rarely: true
  home: townhouse
  say: "turn off the dehumidifer in 40 minutes"
  given: [humidifier.dehumidifier = on]
  reference:
    - triggers: [{trigger: time, at: "12:40:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}]
      actions: [{action: humidifier.turn_off, entity_id: humidifier.dehumidifier}]
  check:
    - wait 38m
    - wait 3m -> humidifier.dehumidifier = off
    - humidifier.dehumidifier = on; wait 25h

- id: remind-tomorrow
  rarely: true
  home: townhouse
  say: "remind me tomorrow at 2pm to ring the plumber about the boiler"
  reference:
    - triggers: [{trigger: time, at: "14:00:00"}]
      conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Ring the plumber about the boiler"}}]
  check:
    - at tue 13:59
    - at 14:00 -> notifies person.niamh "plumber"
    - at wed 14:05

- id: tomorrow-villa
  rarely: true
  home: villa
  say: "Tomorrow at 9:15 am remind me about the Plunket appointment"
  reference: {triggers: [{trigger: time, at: "09:15:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-13' }}"}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "Plunket appointment"}}]}
  check:
    - at 09:14
    - at 09:15 -> notifies person.hana "Plunket"
    - at 09:20
    - at wed 09:20

- id: in-40-villa
  rarely: true
  home: villa
  say: "white noise machine off in 40 mins"
  given: [switch.white_noise = on]
  reference: {triggers: [{trigger: time, at: "12:40:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: switch.turn_off, entity_id: switch.white_noise}]}
  check:
    - wait 39m
    - wait 2m -> switch.white_noise = off
    - switch.white_noise = on; at tue 13:00

- id: next-time-villa
  rarely: true
  home: villa
  say: "Next time Callum leaves work, text him to pick up nappies"
  reference: {triggers: [{trigger: zone, entity_id: person.callum, zone: zone.work, event: leave}], actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "Pick up nappies"}}, {action: automation.turn_off, target: {entity_id: "{{ this.entity_id }}"}}]}
  check:
    - person.callum = away; person.callum = work
    - person.callum = away -> notifies person.callum "nappies"
    - person.callum = work; wait 1h; person.callum = away

- id: tonight-window
  rarely: true
  home: villa
  say: "just for tonight put the festoons on at 7 and turn them of at 11:30"
  reference:
    - {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: light.turn_on, entity_id: light.festoons}]}
    - {triggers: [{trigger: time, at: "23:30:00"}], conditions: [{condition: template, value_template: "{{ now().date() | string == '2027-04-12' }}"}], actions: [{action: light.turn_off, entity_id: light.festoons}]}
  check:
    - at 18:59
    - at 19:00 -> light.festoons = on
    - at 23:29
    - at 23:30 -> light.festoons = off
    - at tue 19:05
    - light.festoons = on; at tue 23:35
