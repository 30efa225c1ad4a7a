# Requests that set a brightness, a colour, a temperature or another level. Model-written and model-labelled.

- id: heating-down-at-half-ten
  home: flat
  say: I'd like the heating turned down to 16 at 22:30 each evening
  reference:
    triggers: [{trigger: time, at: "22:30:00"}]
    actions: [{action: climate.set_temperature, entity_id: climate.thermostat, data: {temperature: 16}}]
  check:
    - at 22:29
    - at 22:30 -> climate.thermostat.temperature = 16

- id: purifier-twice-a-day
  home: flat
  say: air purifier to full speed at 8am and 6pm
  reference:
    triggers: [{trigger: time, at: "08:00:00"}, {trigger: time, at: "18:00:00"}]
    actions: [{action: fan.turn_on, entity_id: fan.air_purifier, data: {percentage: 100}}]
  check:
    - at 17:59
    - at 18:00 -> fan.air_purifier.speed = 100
    - fan.air_purifier = off; at 07:59
    - at 08:00 -> fan.air_purifier.speed = 100

- id: speaker-volume-at-nine
  home: flat
  say: Kitchen speaker volume -> 15% daily @ 21:00
  given: [media_player.kitchen_speaker = playing, media_player.tv = playing]
  reference:
    triggers: [{trigger: time, at: "21:00:00"}]
    actions: [{action: media_player.volume_set, entity_id: media_player.kitchen_speaker, data: {volume_level: 0.15}}]
  check:
    - at 20:59
    - at 21:00 -> media_player.kitchen_speaker.volume = 15

- id: tv-paused-lamp-up
  home: flat
  say: I want the floor lamp to go to 60% when the TV is paused
  given: [media_player.tv = playing, media_player.kitchen_speaker = playing]
  reference:
    triggers: [{trigger: state, entity_id: media_player.tv, from: playing, to: paused}]
    actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {brightness_pct: 60}}]
  check:
    - media_player.kitchen_speaker = paused; media_player.tv = off; media_player.tv = playing
    - media_player.tv = paused -> light.floor_lamp.brightness = 60

- id: snow-turns-lamp-blue
  home: flat
  say: Just for fun, make the floor lamp go blue whenever the weather changes to snowy
  reference:
    triggers: [{trigger: state, entity_id: weather.home, to: snowy}]
    actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {color_name: blue}}]
  check:
    - weather.home = rainy
    - weather.home = snowy -> light.floor_lamp.color = blue

- id: upstairs-setback
  home: house
  say: upstairs thermostat 66 at 9:45pm
  reference:
    triggers: [{trigger: time, at: "21:45:00"}]
    actions: [{action: climate.set_temperature, entity_id: climate.upstairs, data: {temperature: 66}}]
  check:
    - at 21:44
    - at 21:45 -> climate.upstairs.temperature = 66

- id: office-blinds-in-here
  home: house
  from: Office
  say: lower the blinds in here to twenty five percent every afternoon at two thirty
  given: [cover.office_blinds = open, cover.master_blinds = open, cover.living_room_left = open]
  reference:
    triggers: [{trigger: time, at: "14:30:00"}]
    actions: [{action: cover.set_cover_position, entity_id: cover.office_blinds, data: {position: 25}}]
  check:
    - at 14:29
    - at 14:30 -> cover.office_blinds.position = 25

- id: pantry-door-ids
  home: house
  say: When binary_sensor.pantry_door goes from off to on, set light.under_cabinet to 100% and 5000K
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, from: "off", to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.under_cabinet, data: {brightness_pct: 100, color_temp_kelvin: 5000}}]
  check:
    - binary_sensor.back_door = on
    - binary_sensor.pantry_door = on -> light.under_cabinet.brightness = 100, light.under_cabinet.kelvin = 5000

- id: tv-playing-backlight
  home: house
  say: Dim the living room ceiling light to 20% and make the TV backlight purple when the living room TV starts playing
  given: [media_player.living_room_tv = on, light.living_room_ceiling = on, light.reading_lamp = on]
  reference:
    triggers: [{trigger: state, entity_id: media_player.living_room_tv, to: playing}]
    actions:
      - {action: light.turn_on, entity_id: light.living_room_ceiling, data: {brightness_pct: 20}}
      - {action: light.turn_on, entity_id: light.tv_backlight, data: {color_name: purple}}
  check:
    - media_player.bedroom_tv = playing; media_player.living_room_tv = idle
    - media_player.living_room_tv = playing -> light.living_room_ceiling.brightness = 20, light.tv_backlight.color = purple

- id: dryer-stops-lamp-green
  home: house
  say: I can't hear the buzzer from the couch, so turn the reading lamp green when the dryer stops running.
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.dryer, from: "on", to: "off"}]
    actions: [{action: light.turn_on, entity_id: light.reading_lamp, data: {color_name: green}}]
  check:
    - binary_sensor.dryer = unavailable; binary_sensor.dryer = off
    - binary_sensor.dryer = on; sensor.washer = running; wait 40m; sensor.washer = finished
    - binary_sensor.dryer = off -> light.reading_lamp.color = green

- id: pool-light-blue
  rarely: true
  home: bungalow
  say: Make the pool light go blue at 6:30 pm
  reference:
    triggers: [{trigger: time, at: "18:30:00"}]
    actions: [{action: light.turn_on, entity_id: light.pool, data: {color_name: blue}}]
  check:
    - at 18:29
    - at 18:30 -> light.pool = on, light.pool.color = blue

- id: telly-downlights
  rarely: true
  home: bungalow
  say: When the telly comes on, drop the lounge downlights to 15%
  given: [light.lounge_downlights = on]
  reference:
    triggers: [{trigger: state, entity_id: media_player.lounge_tv, from: "off", to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.lounge_downlights, data: {brightness_pct: 15}}]
  check:
    - media_player.lounge_tv = on -> light.lounge_downlights.brightness = 15
    - media_player.lounge_tv = off

- id: blind-western-sun
  rarely: true
  home: bungalow
  say: could you please put the lounge blind halfway at half past two in the afternoon the sun is brutal on that side
  given: [cover.lounge_blind = open]
  reference:
    triggers: [{trigger: time, at: "14:30:00"}]
    actions: [{action: cover.set_cover_position, entity_id: cover.lounge_blind, data: {position: 50}}]
  check:
    - at 14:29
    - at 14:30 -> cover.lounge_blind.position = 50

- id: fan-in-here-bungalow
  rarely: true
  home: bungalow
  from: Main Bedroom
  say: Put the fan on low at 9 pm each night
  reference:
    triggers: [{trigger: time, at: "21:00:00"}]
    actions: [{action: fan.set_percentage, entity_id: fan.main_bedroom, data: {percentage: 33}}]
  check:
    - at 20:59
    - at 21:00 -> fan.main_bedroom = on, fan.main_bedroom.speed = 33

- id: speaker-volume-neighbours
  rarely: true
  home: bungalow
  say: Set the alfresco speaker volume to 20% at 10pm so we don't annoy the neighbours
  given: [media_player.alfresco = playing]
  reference:
    triggers: [{trigger: time, at: "22:00:00"}]
    actions: [{action: media_player.volume_set, entity_id: media_player.alfresco, data: {volume_level: 0.2}}]
  check:
    - at 21:59
    - at 22:00 -> media_player.alfresco.volume = 20

- id: thermostat-night-condo
  rarely: true
  home: condo
  say: "Bring the thermostat down to 18.5 at 11:15 pm, we sleep better when it's cool"
  reference:
    - triggers: [{trigger: time, at: "23:15:00"}]
      actions: [{action: climate.set_temperature, entity_id: climate.ecobee, data: {temperature: 18.5}}]
  check:
    - at 23:14
    - at 23:15 -> climate.ecobee.temperature = 18.5

- id: tv-backlight
  rarely: true
  home: condo
  say: "Make the TV backlight go blue whenever the TV turns on"
  reference:
    - triggers: [{trigger: state, entity_id: media_player.lg_tv, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.h6199_4c2a, data: {color_name: blue}}]
  check:
    - media_player.lg_tv = on -> light.h6199_4c2a.color = blue

- id: couch-warm
  rarely: true
  home: condo
  say: "Couch lamp to 35% warm white at 9pm"
  reference:
    - triggers: [{trigger: time, at: "21:00:00"}]
      actions: [{action: light.turn_on, entity_id: light.hue_color_lamp_3, data: {brightness_pct: 35, color_temp_kelvin: 2700}}]
  check:
    - at 20:59
    - at 21:00 -> light.hue_color_lamp_3.brightness = 35, light.hue_color_lamp_3.kelvin = 2700

- id: on-a-call
  rarely: true
  home: condo
  say: "Whenever On A Call gets switched on, would you mute the den speaker?"
  given: [media_player.den_speaker = playing]
  reference:
    - triggers: [{trigger: state, entity_id: input_boolean.on_a_call, to: "on"}]
      actions: [{action: media_player.volume_mute, entity_id: media_player.den_speaker, data: {is_volume_muted: true}}]
  check:
    - input_boolean.on_a_call = on -> media_player.den_speaker.muted = true

- id: vacation-eco
  rarely: true
  home: condo
  say: "when condo mode changes to vacation put the ecobee on eco"
  reference:
    - triggers: [{trigger: state, entity_id: input_select.condo_mode, to: "Vacation"}]
      actions: [{action: climate.set_preset_mode, entity_id: climate.ecobee, data: {preset_mode: eco}}]
  check:
    - input_select.condo_mode = Sleep
    - input_select.condo_mode = Vacation -> climate.ecobee.preset = eco

- id: heating-daily
  rarely: true
  home: cottage
  say: 'Heating to 22 at 06:45 daily'
  reference: {triggers: [{trigger: time, at: '06:45:00'}], actions: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 22}}]}
  check:
    - 'at 06:44'
    - 'at 06:45 -> climate.heating.temperature = 22'

- id: evening-reading-lamp-come
  rarely: true
  home: cottage
  say: 'Every evening at 8 have the reading lamp come on at 60%, warm white'
  reference: {triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: light.turn_on, entity_id: light.reading_lamp, data: {brightness_pct: 60, color_temp_kelvin: 2700}}]}
  check:
    - 'at 19:59'
    - 'at 20:00 -> light.reading_lamp.brightness = 60, light.reading_lamp.kelvin = 2700'

- id: open-bedroom-curtains-halfway
  rarely: true
  home: cottage
  say: open the bedroom curtains halfway at quarter past eight in the morning
  reference: {triggers: [{trigger: time, at: '08:15:00'}], actions: [{action: cover.set_cover_position, entity_id: cover.bedroom_curtains, data: {position: 50}}]}
  check:
    - 'at 08:14'
    - 'at 08:15 -> cover.bedroom_curtains.position = 50'

- id: thermostat-night-duplex
  rarely: true
  home: duplex
  say: Every night at 9:30 set the upstairs thermostat to 68 degrees
  reference: {triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: climate.set_temperature, entity_id: climate.upstairs, data: {temperature: 68}}]}
  check:
    - at 21:29
    - at 21:30 -> climate.upstairs.temperature = 68

- id: fan-in-here-duplex
  rarely: true
  home: duplex
  from: Primary Bedroom
  say: put the fan in here on low at 10 p.m.
  reference: {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: fan.turn_on, entity_id: fan.primary_ceiling, data: {percentage: 33}}]}
  check:
    - at 21:59
    - at 22:00 -> fan.primary_ceiling.speed = 33

- id: thermostat-farmhouse
  rarely: true
  home: farmhouse
  say: Set the house thermostat back to 62 at 10:15 PM.
  reference: {triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: climate.set_temperature, entity_id: climate.house, data: {temperature: 62}}]}
  check: ["at 22:14", "at 22:15 -> climate.house.temperature = 62"]

- id: drapes
  rarely: true
  home: farmhouse
  say: The sun just bakes that couch. Close the living room drapes halfway at 2 in the afternoon.
  given: [cover.living_room_drapes = open]
  reference: {triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: cover.set_cover_position, entity_id: cover.living_room_drapes, data: {position: 50}}]}
  check: ["at 13:59", "at 14:00 -> cover.living_room_drapes.position = 50"]

- id: tv-lamp
  rarely: true
  home: farmhouse
  say: When the TV comes on, bring the floor lamp down to 20%.
  given: [light.floor_lamp = on]
  reference: {triggers: [{trigger: state, entity_id: media_player.tv, from: "off", to: "on"}], actions: [{action: light.turn_on, entity_id: light.floor_lamp, data: {brightness_pct: 20}}]}
  check: ["media_player.tv = on -> light.floor_lamp.brightness = 20"]

- id: warm-white-farmhouse
  rarely: true
  home: farmhouse
  say: At 8:30 p.m. make the reading lamp warm white at 40 percent
  reference: {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: light.turn_on, entity_id: light.reading_lamp, data: {brightness_pct: 40, color_temp_kelvin: 2700}}]}
  check: ["at 20:29", "at 20:30 -> light.reading_lamp.brightness = 40, light.reading_lamp.kelvin = 2700"]

- id: mbr-aircon
  rarely: true
  home: loft
  say: every night 10.30pm master bedroom aircon cool to 24
  reference: {triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: climate.set_temperature, entity_id: climate.daikinap41822, data: {temperature: 24, hvac_mode: cool}}]}
  check:
    - "at 22:29"
    - "at 22:30 -> climate.daikinap41822 = cool, climate.daikinap41822.temperature = 24"

- id: west-sun
  rarely: true
  home: loft
  say: 'Afternoon sun is terrible in the study. Can set the study blind to 25% at 2:30pm every day?'
  given: [cover.study = open]
  reference: {triggers: [{trigger: time, at: '14:30:00'}], actions: [{action: cover.set_cover_position, entity_id: cover.study, data: {position: 25}}]}
  check:
    - "at 14:29"
    - "at 14:30 -> cover.study.position = 25"

- id: kids-warm-white
  rarely: true
  home: loft
  say: 'At 8.45 pm set the kids room light to warm white, 20%'
  reference: {triggers: [{trigger: time, at: '20:45:00'}], actions: [{action: light.turn_on, entity_id: light.kids, data: {brightness_pct: 20, color_temp_kelvin: 2700}}]}
  check:
    - "at 20:44"
    - "at 20:45 -> light.kids.brightness = 20, light.kids.kelvin = 2700"

- id: tv-volume
  rarely: true
  home: loft
  say: 'Please lower Ah Gong TV volume to 15% at 10 pm each night, the neighbours have complained.'
  given: [media_player.gp_tv = playing, media_player.living_tv = playing]
  reference: {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: media_player.volume_set, entity_id: media_player.gp_tv, data: {volume_level: 0.15}}]}
  check:
    - "at 21:59"
    - "at 22:00 -> media_player.gp_tv.volume = 15"

- id: thermostat-degrees-day
  rarely: true
  home: semi
  say: I want that thermostat goes to 16 degrees every day at 22:45
  reference:
    triggers: [{trigger: time, at: "22:45:00"}]
    actions: [{action: climate.set_temperature, entity_id: climate.heating, data: {temperature: 16}}]
  check:
    - at 22:44
    - at 22:45 -> climate.heating.temperature = 16

- id: desk-lamp-red-whenever
  rarely: true
  home: semi
  say: Please make the desk lamp red whenever meeting mode is switched on.
  reference:
    triggers: [{trigger: state, entity_id: input_boolean.meeting_mode, to: "on"}]
    actions: [{action: light.turn_on, entity_id: light.desk_lamp, data: {color_name: red}}]
  check:
    - input_boolean.guest_mode = on
    - input_boolean.meeting_mode = on -> light.desk_lamp.color = red

- id: sun-right-screen-after
  rarely: true
  home: semi
  say: The sun gets right on my screen after lunch. Put the study blind halfway at 2pm every day
  given: [cover.office_blind = open]
  reference:
    triggers: [{trigger: time, at: "14:00:00"}]
    actions: [{action: cover.set_cover_position, entity_id: cover.office_blind, data: {position: 50}}]
  check:
    - at 13:59
    - at 14:00 -> cover.office_blind.position = 50

- id: nine-night-back-bedroom
  rarely: true
  home: semi
  say: At nine every night turn the back bedroom speaker down to 15%, next door have complained
  given: [media_player.back_bedroom = playing]
  reference:
    triggers: [{trigger: time, at: "21:00:00"}]
    actions: [{action: media_player.volume_set, entity_id: media_player.back_bedroom, data: {volume_level: 0.15}}]
  check:
    - at 20:59
    - at 21:00 -> media_player.back_bedroom.volume = 15

- id: moon-lamp
  rarely: true
  home: townhouse
  say: "make the moon lamp go blue at 20 percent at quarter to eight every evening"
  reference:
    - triggers: [{trigger: time, at: "19:45:00"}]
      actions: [{action: light.turn_on, entity_id: light.moon_lamp, data: {brightness_pct: 20, color_name: blue}}]
  check:
    - at 19:44
    - at 19:45 -> light.moon_lamp.color = blue, light.moon_lamp.brightness = 20

- id: heat-pump
  rarely: true
  home: villa
  say: "Get the lounge heat pump heating to 21 at quarter past six every morning"
  reference: {triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: climate.set_temperature, entity_id: climate.lounge, data: {temperature: 21, hvac_mode: heat}}]}
  check:
    - at 06:14
    - at 06:15 -> climate.lounge = heat, climate.lounge.temperature = 21

- id: moon-green
  rarely: true
  home: villa
  say: "Make Isla's moon lamp go green at 6:50 in the morning so she knows she's allowed up"
  reference: {triggers: [{trigger: time, at: "06:50:00"}], actions: [{action: light.turn_on, entity_id: light.moon_lamp, data: {color_name: green}}]}
  check:
    - at 06:49
    - at 06:50 -> light.moon_lamp.color = green

- id: in-here-villa
  rarely: true
  home: villa
  from: Nursery
  say: "put the light in here on fifteen percent warm white at half past six every evening"
  reference: {triggers: [{trigger: time, at: "18:30:00"}], actions: [{action: light.turn_on, entity_id: light.nursery, data: {brightness_pct: 15, color_temp_kelvin: 2700}}]}
  check:
    - at 18:29
    - at 18:30 -> light.nursery.brightness = 15, light.nursery.kelvin = 2700

- id: volume
  rarely: true
  home: villa
  say: "set isla's speaker volume to 15 at 7 every night"
  given: [media_player.isla = playing]
  reference: {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: media_player.volume_set, entity_id: media_player.isla, data: {volume_level: 0.15}}]}
  check:
    - at 18:59
    - at 19:00 -> media_player.isla.volume = 15
