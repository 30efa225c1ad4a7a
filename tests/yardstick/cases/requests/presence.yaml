# Requests that act when people arrive or leave. Model-written and model-labelled.

- id: dictated-braces
  home: flat
  say: 'As I arrive at work, push exactly this text to my phone, braces and all: "Fill in {{client}} and {date} on the timesheet"'
  reference:
    triggers: [{trigger: zone, entity_id: person.robin, zone: zone.work, event: enter}]
    actions: [{action: notify.mobile_app_pixel_9, data: {message: "{% raw %}Fill in {{client}} and {date} on the timesheet{% endraw %}"}}]
  check:
    - person.robin = gym; person.robin = away
    - person.robin = work -> notifies person.robin "Fill in {{client}} and {date} on the timesheet"

- id: leave-lock-and-eco
  home: flat
  say: as soon as i leave home lock the door turn off the straighteners and put the thermostat on eco
  given: [lock.front_door = unlocked, switch.hair_straighteners = on, switch.towel_rail = on]
  reference:
    triggers: [{trigger: state, entity_id: person.robin, from: home}]
    actions:
      - {action: lock.lock, entity_id: lock.front_door}
      - {action: switch.turn_off, entity_id: switch.hair_straighteners}
      - {action: climate.set_preset_mode, entity_id: climate.thermostat, data: {preset_mode: eco}}
  check:
    - binary_sensor.front_door = on; binary_sensor.front_door = off
    - person.robin = away -> lock.front_door = locked, switch.hair_straighteners = off, climate.thermostat.preset = eco
    - lock.front_door = unlocked; person.robin = work; person.robin = home

- id: dictated-when-and-if
  home: house
  say: When Mia leaves school, send her "Text me when you get home and lock the front door if Jordan is out"
  given: [person.mia = school, lock.front_door = unlocked]
  reference:
    triggers: [{trigger: zone, entity_id: person.mia, zone: zone.school, event: leave}]
    actions: [{action: notify.mobile_app_mia_phone, data: {message: Text me when you get home and lock the front door if Jordan is out}}]
  check:
    - person.mia = away -> notifies person.mia "Text me when you get home and lock the front door if Jordan is out"
    - person.jordan = work; person.mia = home; wait 1h; person.mia = away; person.mia = school

- id: mia-gets-to-school
  home: house
  say: Text me when Mia gets to school
  reference:
    triggers: [{trigger: state, entity_id: person.mia, to: School}]
    actions: [{action: notify.mobile_app_alex_iphone, data: {message: Mia is at school}}]
  check:
    - person.mia = away; person.jordan = school
    - person.mia = school -> notifies person.alex
    - person.mia = away; person.mia = home

- id: i-leave-work-tell-jordan
  home: house
  say: when i leave work send jordan a message saying on my way home
  given: [person.alex = work, person.jordan = work]
  reference:
    triggers: [{trigger: state, entity_id: person.alex, from: Work}]
    actions: [{action: notify.mobile_app_galaxy_s25, data: {message: On my way home}}]
  check:
    - person.jordan = away
    - person.alex = away -> notifies person.jordan "on my way home"
    - person.alex = home; person.alex = away

- id: last-one-out
  home: house
  say: Once everybody has left the house, arm the alarm in away mode, put both thermostats on eco and turn off all the TVs.
  given: [media_player.living_room_tv = on, media_player.bedroom_tv = on, media_player.kitchen_speaker = playing]
  reference:
    triggers: [{trigger: state, entity_id: zone.home, to: "0"}]
    actions:
      - {action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.alarm}
      - {action: climate.set_preset_mode, entity_id: [climate.downstairs, climate.upstairs], data: {preset_mode: eco}}
      - {action: media_player.turn_off, entity_id: [media_player.living_room_tv, media_player.bedroom_tv]}
  check:
    - person.alex = work; person.mia = school
    - person.jordan = away -> alarm_control_panel.alarm = armed_away, climate.downstairs.preset = eco, climate.upstairs.preset = eco, media_player.living_room_tv = off, media_player.bedroom_tv = off

- id: jordan-arrives-garage
  home: house
  say: Could the garage door open and the alarm disarm when Jordan arrives home?
  given: [person.alex = away, person.jordan = away, person.mia = away, alarm_control_panel.alarm = armed_away]
  reference:
    triggers: [{trigger: state, entity_id: person.jordan, to: home}]
    actions:
      - {action: cover.open_cover, entity_id: cover.garage_door}
      - {action: alarm_control_panel.alarm_disarm, entity_id: alarm_control_panel.alarm}
  check:
    - person.mia = home; person.jordan = grocery_store
    - person.jordan = home -> cover.garage_door = open, alarm_control_panel.alarm = disarmed

- id: roller-door-home
  rarely: true
  home: bungalow
  say: roller door up when i get home
  given: [person.tash = away, person.darren = away]
  reference:
    triggers: [{trigger: state, entity_id: person.tash, to: home}]
    actions: [{action: cover.open_cover, entity_id: cover.garage_door}]
  check:
    - person.darren = home
    - person.tash = home -> cover.garage_door = open

- id: robovac-empty-house
  rarely: true
  home: bungalow
  say: Once we've all left the house, get the robovac going
  reference:
    triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
    actions: [{action: vacuum.start, entity_id: vacuum.robovac}]
  check:
    - person.tash = away; person.lachie = school
    - person.darren = work -> vacuum.robovac = cleaning

- id: lachie-at-school
  rarely: true
  home: bungalow
  say: let me know when lachie gets to school
  reference:
    triggers: [{trigger: zone, entity_id: person.lachie, zone: zone.school, event: enter}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Lachie is at school}}]
  check:
    - person.lachie = away; person.darren = school
    - person.lachie = school -> notifies person.tash

- id: darren-knocks-off
  rarely: true
  home: bungalow
  say: Give me a heads up when Darren leaves work so I can get tea started
  given: [person.darren = work]
  reference:
    triggers: [{trigger: zone, entity_id: person.darren, zone: zone.work, event: leave}]
    actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Darren has left work}}]
  check:
    - person.darren = away -> notifies person.tash
    - person.darren = home; person.darren = away

- id: zamboni-empty
  rarely: true
  home: condo
  say: "Send Zamboni out to clean once we've both left"
  reference:
    - triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: vacuum.start, entity_id: vacuum.zamboni}]
  check:
    - person.noor = away
    - person.felix = away -> vacuum.zamboni = cleaning

- id: felix-home
  rarely: true
  home: condo
  say: "Please tell to me when Felix is arriving at home"
  given: [person.felix = away, person.noor = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.felix, to: "home"}]
      actions: [{action: notify.mobile_app_noor_iphone, data: {message: "Felix is home"}}]
  check:
    - person.noor = home
    - person.felix = home -> notifies person.noor

- id: leave-work-condo
  rarely: true
  home: condo
  say: "Text Felix \"on my way\" when I leave work"
  reference:
    - triggers: [{trigger: state, entity_id: person.noor, from: "Work"}]
      actions: [{action: notify.mobile_app_sm_s921w, data: {message: "on my way"}}]
  check:
    - person.noor = away; person.noor = work
    - person.noor = away -> notifies person.felix "on my way"

- id: leave-routine
  rarely: true
  home: condo
  say: "When the last of us leaves, lock up the front door, turn off the flat iron and the fireplace, and set the thermostat to 17"
  given: [lock.front_door = unlocked, switch.flat_iron = on, switch.fireplace = on]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: lock.lock, entity_id: lock.front_door}, {action: switch.turn_off, entity_id: [switch.flat_iron, switch.fireplace]}, {action: climate.set_temperature, entity_id: climate.ecobee, data: {temperature: 17}}]
  check:
    - person.felix = away
    - person.noor = away -> lock.front_door = locked, switch.flat_iron = off, switch.fireplace = off, climate.ecobee.temperature = 17

- id: text-soon-hamish-leaves
  rarely: true
  home: cottage
  say: 'Could you text me as soon as Hamish leaves the golf club?'
  reference: {triggers: [{trigger: zone, entity_id: person.hamish, zone: zone.golf_club, event: leave}], actions: [{action: notify.mobile_app_galaxy_a54, data: {message: Hamish has left the golf club}}]}
  check:
    - person.hamish = away; person.hamish = golf_club
    - person.hamish = away -> notifies person.moira
    - person.hamish = home

- id: set-burglar-alarm-both
  rarely: true
  home: cottage
  say: set the burglar alarm once we have both gone out
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.cottage}]}
  check:
    - person.moira = away
    - person.hamish = away -> alarm_control_panel.cottage = armed_away

- id: pop-kettle-back-home
  rarely: true
  home: cottage
  say: pop the kettle on when I get back home
  given: [person.moira = away, person.hamish = away]
  reference: {triggers: [{trigger: state, entity_id: person.moira, to: home}], actions: [{action: switch.turn_on, entity_id: switch.kettle}]}
  check:
    - person.hamish = home
    - person.moira = home -> switch.kettle = on

- id: last-leaves-lock-both
  rarely: true
  home: cottage
  say: 'When the last of us leaves, lock both doors, turn the iron off and drop the heating to 14'
  given: [lock.front_door = unlocked, lock.back_door = unlocked, switch.iron = on]
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, entity_id: [lock.front_door, lock.back_door]}, {action: switch.turn_off, entity_id: switch.iron}, {action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 14}}]}
  check:
    - person.hamish = away
    - 'person.moira = away -> lock.front_door = locked, lock.back_door = locked, switch.iron = off, climate.heating.temperature = 14'

- id: kenzie-school
  rarely: true
  home: duplex
  say: Could you shoot me a text when Kenzie gets to school? Thanks!
  reference: {triggers: [{trigger: state, entity_id: person.kenzie, to: School}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Kenzie is at school}}]}
  check:
    - person.mateo = school; person.kenzie = away
    - person.kenzie = school -> notifies person.dana

- id: arm-empty
  rarely: true
  home: duplex
  say: arm the alarm once everybody has left the house
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.house}]}
  check:
    - person.dana = away; person.luis = work; person.mateo = school
    - person.kenzie = school -> alarm_control_panel.house = armed_away

- id: led-purple
  rarely: true
  home: duplex
  say: make mateos led strip go purple when he gets home
  given: [person.mateo = school, person.dana = work]
  reference: {triggers: [{trigger: state, entity_id: person.mateo, to: home}], actions: [{action: light.turn_on, entity_id: light.h6159_3c7a, data: {color_name: purple}}]}
  check:
    - person.dana = home
    - person.mateo = home -> light.h6159_3c7a.color = purple

- id: luis-leaves-work
  rarely: true
  home: duplex
  say: hey can you let me know when luis leaves work so i can start dinner
  reference: {triggers: [{trigger: state, entity_id: person.luis, from: Work}], actions: [{action: notify.mobile_app_dana_iphone, data: {message: Luis left work}}]}
  check:
    - person.luis = away; person.luis = work
    - person.luis = away -> notifies person.dana
    - person.luis = home

- id: gate-arrive
  rarely: true
  home: farmhouse
  say: Would you kindly open the driveway gate whenever Marcy gets home? Thank you.
  given: [person.marcy = away, person.wyatt = away]
  reference: {triggers: [{trigger: state, entity_id: person.marcy, to: home}], actions: [{action: cover.open_cover, entity_id: cover.driveway_gate}]}
  check: ["person.wyatt = home", "person.marcy = home -> cover.driveway_gate = open"]

- id: arm-farmhouse
  rarely: true
  home: farmhouse
  say: arm the alarm once everybody has left
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.house}]}
  check: ["person.dale = away; person.wyatt = school", "person.marcy = away -> alarm_control_panel.house = armed_away"]

- id: school
  rarely: true
  home: farmhouse
  say: Please inform me when Wyatt arrive to the school
  given: [person.wyatt = away]
  reference: {triggers: [{trigger: zone, entity_id: person.wyatt, zone: zone.school, event: enter}], actions: [{action: notify.mobile_app_pixel_8, data: {message: Wyatt is at school}}]}
  check: ["person.marcy = school", "person.wyatt = school -> notifies person.dale", "person.wyatt = home"]

- id: kayla-school
  rarely: true
  home: loft
  say: let me know when kayla gets to school
  reference: {triggers: [{trigger: zone, entity_id: person.kayla, zone: zone.school, event: enter}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Kayla is at school}}]}
  check:
    - "person.kayla = away; person.marcus = school"
    - "person.kayla = school -> notifies person.shirlene"
    - "person.kayla = away"

- id: marcus-leaves
  rarely: true
  home: loft
  say: Text me when Marcus leaves the office so I know to start cooking
  reference: {triggers: [{trigger: zone, entity_id: person.marcus, zone: zone.office, event: leave}], actions: [{action: notify.mobile_app_galaxy_s24, data: {message: Marcus has left the office}}]}
  check:
    - "person.marcus = away; person.marcus = office"
    - "person.marcus = away -> notifies person.shirlene"

- id: nobody-aircons
  rarely: true
  home: loft
  say: When nobody is at home switch off all the aircons
  given: [climate.living = cool, climate.daikinap41822 = cool, climate.gp = cool, climate.kids = cool, climate.study = cool]
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.turn_off, entity_id: [climate.living, climate.daikinap41822, climate.gp, climate.kids, climate.study]}]}
  check:
    - "person.shirlene = away; person.marcus = away; person.ah_gong = away; person.ah_ma = away; person.yanti = away"
    - "person.kayla = away -> climate.living = off, climate.daikinap41822 = off, climate.gp = off, climate.kids = off, climate.study = off"

- id: i-get-home
  rarely: true
  fails: {as: stuck, because: "'on' is not read as the verb 'turn on', so the action runs into the trigger"}
  home: loft
  say: when i reach home on the living room aircon can
  given: [person.shirlene = away, person.marcus = away]
  reference: {triggers: [{trigger: state, entity_id: person.shirlene, to: home}], actions: [{action: climate.set_hvac_mode, entity_id: climate.living, data: {hvac_mode: cool}}]}
  check:
    - "person.marcus = home"
    - "person.shirlene = home -> climate.living = cool"

- id: let-know-maisie-school
  rarely: true
  home: semi
  say: Let me know when Maisie gets to school, please.
  given: [person.maisie = away]
  reference:
    triggers: [{trigger: state, entity_id: person.maisie, to: School}]
    actions: [{action: notify.mobile_app_pixel_8, data: {message: Maisie is at school}}]
  check:
    - person.owen = school
    - person.maisie = school -> notifies person.harriet
    - person.maisie = away; person.maisie = home

- id: everyone-gone-out-lock
  rarely: true
  home: semi
  say: once everyone's gone out lock the front door and the back door
  given: [lock.front_door = unlocked, lock.back_door = unlocked, lock.dog_flap = unlocked]
  reference:
    triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
    actions: [{action: lock.lock, entity_id: [lock.front_door, lock.back_door]}]
  check:
    - person.harriet = away; person.maisie = school
    - person.owen = away -> lock.front_door = locked, lock.back_door = locked

- id: stick-kettle-owen
  rarely: true
  home: semi
  say: stick the kettle on when owen gets in
  given: [person.owen = work, person.maisie = school]
  reference:
    triggers: [{trigger: state, entity_id: person.owen, to: home}]
    actions: [{action: switch.turn_on, entity_id: switch.kettle}]
  check:
    - person.maisie = home; person.owen = away
    - person.owen = home -> switch.kettle = on

- id: aoife-home
  rarely: true
  home: townhouse
  say: "text declan when aoife gets home"
  given: [person.aoife = away, person.cian = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.aoife, to: "home"}]
      actions: [{action: notify.mobile_app_galaxy_s23, data: {message: "Aoife is home"}}]
  check:
    - person.cian = home
    - person.aoife = home -> notifies person.declan
    - person.aoife = away

- id: all-gone
  rarely: true
  home: townhouse
  say: "Once everyone has left the house, arm the alarm and lock the front door"
  given: [lock.front_door = unlocked]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
      actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.house}, {action: lock.lock, entity_id: lock.front_door}]
  check:
    - person.niamh = work; person.aoife = school; person.cian = school
    - person.declan = away -> alarm_control_panel.house = armed_away, lock.front_door = locked

- id: leave-work-townhouse
  rarely: true
  home: townhouse
  say: "when I leave work set the downstairs thermostat to 22.5"
  reference:
    - triggers: [{trigger: zone, entity_id: person.niamh, zone: zone.work, event: leave}]
      actions: [{action: climate.set_temperature, entity_id: climate.downstairs, data: {temperature: 22.5}}]
  check:
    - person.niamh = away; person.niamh = work; wait 1h
    - person.niamh = away -> climate.downstairs.temperature = 22.5

- id: cian-school
  rarely: true
  home: townhouse
  say: "I want receive a message when Cian arrives to School"
  reference:
    - triggers: [{trigger: zone, entity_id: person.cian, zone: zone.school, event: enter}]
      actions: [{action: notify.mobile_app_pixel_8, data: {message: "Cian is at school"}}]
  check:
    - person.cian = away; person.aoife = school
    - person.cian = school -> notifies person.niamh
    - person.cian = home

- id: kids-or
  rarely: true
  home: townhouse
  say: "when aoife or cian gets home turn on the hall light"
  given: [person.aoife = away, person.cian = away, person.declan = away]
  reference:
    - triggers: [{trigger: state, entity_id: person.aoife, to: "home"}, {trigger: state, entity_id: person.cian, to: "home"}]
      actions: [{action: light.turn_on, entity_id: light.hall}]
  check:
    - person.declan = home
    - person.cian = home -> light.hall = on
    - light.hall = off; person.aoife = home -> light.hall = on

- id: garage-home
  rarely: true
  home: villa
  say: "when callum gets home open up the garage door for him"
  given: [person.hana = away, person.callum = away]
  reference: {triggers: [{trigger: state, entity_id: person.callum, to: "home"}], actions: [{action: cover.open_cover, entity_id: cover.garage_door}]}
  check:
    - person.hana = home
    - person.callum = home -> cover.garage_door = open

- id: arm-villa
  rarely: true
  home: villa
  say: "arm the house alarm once weve all gone out"
  reference: {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.house}]}
  check:
    - person.hana = away
    - person.callum = work -> alarm_control_panel.house = armed_away

- id: kindy
  rarely: true
  home: villa
  say: "Message me when Callum arrives at kindy"
  reference: {triggers: [{trigger: zone, entity_id: person.callum, zone: zone.kindy, event: enter}], actions: [{action: notify.mobile_app_iphone_15, data: {message: "Callum is at kindy"}}]}
  check:
    - person.callum = away; person.callum = work; person.callum = away
    - person.callum = kindy -> notifies person.hana
