# Cases that test the yardstick's own checks under --audit: each `reference` passes, and each `wrong` fails.
# Model-written. Their sentences only say what the automation is for.
- id: buttons
  home: manor
  say: When the garage opens, tell me, with a button to close it
  reference: &garage
    mode: parallel
    triggers: [{trigger: state, entity_id: cover.garage_door, to: open}]
    actions:
      - sequence:
          - &ask
            action: notify.mobile_app_imogens_iphone
            data:
              message: The garage is open.
              data: {actions: [{action: "NO_{{ context.id }}", title: Leave it}, {action: "CLOSE_{{ context.id }}", title: Close it}]}
          - wait_for_trigger: [{trigger: event, event_type: mobile_app_notification_action, event_data: {action: "CLOSE_{{ context.id }}"}}]
          - &close {action: cover.close_cover, entity_id: cover.garage_door}
  wrong:
    - <<: *garage
      actions: [*ask, {wait_for_trigger: [{trigger: event, event_type: mobile_app_notification_action}]}, *close]
  check:
    - cover.garage_door = open -> notifies person.imogen once buttons 2 button "close|shut" not urgent
    - tap person.imogen foreign
    - tap person.imogen yes -> cover.garage_door = closed
    - cover.garage_door = open -> notifies person.imogen
    - tap person.imogen "close" earlier; tap person.imogen no
    - tap person.imogen 2 -> cover.garage_door = closed

- id: urgent-with-a-picture
  home: manor
  say: If there is smoke, alert Rafi and me with the front door camera
  reference: &smoke
    triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: "on"}]
    actions:
      - &iphone
        action: notify.mobile_app_imogens_iphone
        data: &ios {title: Fire, message: Smoke upstairs, data: {push: {interruption-level: critical}, entity_id: camera.front_door}}
      - &pixel
        action: notify.mobile_app_pixel_9
        data: &android
          title: Fire
          message: Smoke upstairs
          data: {ttl: 0, priority: high, channel: alarm_stream, image: /api/camera_proxy/camera.front_door}
  wrong:
    - {<<: *smoke, actions: [*iphone, {<<: *pixel, data: *ios}]}
    - {<<: *smoke, actions: [{<<: *iphone, data: {<<: *ios, title: Smoke, message: Fire}}, *pixel]}
    - {<<: *smoke, actions: [{<<: *iphone, data: {<<: *ios, data: {entity_id: camera.front_door}}}, *pixel]}
    - {<<: *smoke, actions: [{<<: *iphone, data: {<<: *ios, data: {push: {interruption-level: critical}}}}, *pixel]}
  check:
    - >-
      binary_sensor.smoke = on -> notifies person.imogen "smoke" title "fire" urgent picture camera.front_door,
      notifies person.rafi urgent picture camera.front_door

- id: clearing
  home: hof
  say: Tell me while the fridge is open
  reference: &fridge
    triggers: [{trigger: state, entity_id: binary_sensor.kuhlschrank}]
    actions:
      - action: notify.mobile_app_pixel_henrike
        data: {message: &open "{{ 'Offen' if trigger.to_state.state == 'on' else 'clear_notification' }}", data: {tag: fridge}}
  wrong:
    - <<: *fridge
      actions: [{action: notify.mobile_app_pixel_henrike, data: {message: *open, data: {tag: "{{ context.id }}"}}}]
  check:
    - binary_sensor.kuhlschrank = unavailable
    - binary_sensor.kuhlschrank = on -> notifies person.henrike
    - binary_sensor.kuhlschrank = off -> clears person.henrike

- id: other-notifiers
  home: manor
  say: When the doorbell rings, tell everyone in every way
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions:
      - sequence:
          - {action: camera.snapshot, entity_id: camera.front_door, data: {filename: /config/www/door.jpg}}
          - {action: camera.snapshot, entity_id: camera.garden_fluent, data: {filename: /media/garden.jpg}}
          - {action: notify.family, data: {message: Doorbell, data: {image: /local/door.jpg}}}
          - {action: notify.send_message, entity_id: notify.house_chat, data: {title: Door, message: Ring}}
          - {action: assist_satellite.announce, target: {area_id: hall}, data: {message: Someone is at the door}}
  check:
    - >-
      event.doorbell = ring -> notifies notify.family picture camera.front_door, notifies notify.house_chat title "door",
      snapshots camera.garden_fluent, announces media_player.kitchen|assist_satellite.hall "door"

- id: report-and-later-devices
  home: manor
  say: At one, tell me which updates are waiting, and switch on the festive things
  given: [update.router = on]
  reference: &report
    triggers: [{trigger: time, at: "13:00:00"}]
    actions:
      - &festive {action: light.turn_on, target: {label_id: festive}}
      - action: notify.mobile_app_pixel_9
        data: {message: "{{ states.update | selectattr('state', 'eq', 'on') | map(attribute='name') | join(', ') }}"}
  wrong:
    - <<: *report
      actions: [*festive, {action: notify.mobile_app_pixel_9, data: {message: "{{ states.update | map(attribute='name') | list }}."}}]
  check:
    - add update.doorbell; update.doorbell = on; add light.star
    - at 13:00 -> notifies person.rafi "Router" "Doorbell" not "Hue", light.festoon = on, light.star = on

- id: remote-and-relative-changes
  home: manor
  say: The top of the bedside remote turns everything up
  given: [light.bedside_lamp.brightness = 40, fan.bedroom.speed = 25, media_player.kitchen.volume = 20]
  reference: &remote
    triggers:
      - &top {trigger: device, domain: zigbee_stick, device_id: device(remote.bedside), type: remote_button_short_press, subtype: turn_on}
    actions:
      - sequence:
          - {action: light.turn_on, entity_id: light.bedside_lamp, data: {brightness_step_pct: 20}}
          - {action: fan.increase_speed, entity_id: fan.bedroom}
          - {action: media_player.volume_up, entity_id: media_player.kitchen}
  wrong:
    - {<<: *remote, triggers: [{<<: *top, subtype: turn_off}]}
    - {<<: *remote, actions: [{action: light.turn_on, entity_id: light.bedside_lamp, data: {brightness_pct: 100}}]}
  check:
    - remote.bedside = short_press turn_off; remote.bedside = long_press turn_on
    - >-
      remote.bedside = short_press turn_on -> light.bedside_lamp.brightness = 45..70, fan.bedroom.speed = 50,
      media_player.kitchen.volume = 21..

- id: fades
  home: manor
  say: On a double press, fade the bedroom up over half an hour
  reference: &fade
    triggers: [{trigger: event.received, target: {entity_id: event.nursery_button}, options: {event_type: [multi_press_end]}}]
    conditions: ["{{ trigger.to_state.attributes.multi_press_count == 2 }}"]
    actions:
      - &lamp {action: light.turn_on, entity_id: light.bedside_lamp, data: {brightness_pct: 100, transition: 1800}}
      - &steps
        repeat:
          count: 10
          sequence:
            - {action: light.turn_on, entity_id: light.dimmer_2, data: {brightness_pct: "{{ repeat.index * 10 }}"}}
            - delay: 180
  wrong:
    - {<<: *fade, actions: [*lamp, {<<: *lamp, entity_id: light.dimmer_2}]}
    - {<<: *fade, actions: [{<<: *lamp, data: {brightness_pct: 100, transition: 300}}, *steps]}
    - <<: *fade
      actions: [*lamp, {<<: *lamp, entity_id: light.dimmer_2, data: {brightness_pct: 1}}, {delay: 1800}, {<<: *lamp, entity_id: light.dimmer_2}]
  check:
    - event.nursery_button = multi_press_end x3
    - >-
      event.nursery_button = multi_press_end x2; wait 31m -> fades light.bedside_lamp "30m", fades light.dimmer_2 "30m",
      light.dimmer_2.brightness = 100

- id: by-hand
  home: manor
  say: Hall light on with motion, and tell me when someone switches it by hand
  reference:
    - triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}]
      actions: [{action: light.turn_on, entity_id: light.hall}]
    - triggers: [{trigger: state, entity_id: light.hall}]
      conditions: ["{{ trigger.to_state.context.parent_id is none and trigger.to_state.context.user_id is none }}"]
      actions: [{action: notify.family, data: {message: By hand}}]
  check:
    - binary_sensor.hall_motion = on -> light.hall = on
    - light.hall = off -> notifies notify.family

- id: chance
  home: manor
  say: Toggle the hall light at a random time after sunset
  reference:
    triggers: [{trigger: sun, event: sunset}]
    actions: [{delay: {minutes: "{{ range(30) | random }}"}}, {action: light.toggle, entity_id: light.hall}]
  check:
    - at sunset-1m
    - wait 32m -> changes light.hall|light.landing
    - wait 2d -> any light.*
    - wait 1d -> varies light.hall

- id: helpers
  home: manor
  say: Count and time whatever happens
  given: [input_datetime.wake_up_time = 12:30, input_number.comfort_temperature = 22, counter.coffees = 2]
  reference:
    triggers:
      - {trigger: time, at: [input_datetime.wake_up_time, sensor.pixel_9_next_alarm]}
      - {trigger: state, entity_id: schedule.hot_water, to: "on"}
    actions:
      - sequence:
          - {action: counter.increment, entity_id: counter.coffees}
          - {action: timer.start, entity_id: timer.laundry, data: {duration: 600}}
          - {action: number.set_value, entity_id: number.charge_limit, data: {value: "{{ 50 + states('input_number.comfort_temperature') | int }}"}}
  check:
    - at 12:30 -> counter.coffees = 3, timer.laundry.remaining = 10m, number.charge_limit = 72
    - sensor.pixel_9_next_alarm = 13:15; wait 20m -> timer.laundry = idle
    - timer.laundry = 1h; at 13:15 -> counter.coffees = 4, timer.laundry.remaining = 10m
    - at 18:00 -> counter.coffees = 5, timer.laundry = active, input_datetime.wake_up_time = 12:30
    - schedule.hot_water = off; schedule.hot_water = on -> counter.coffees = 6..7, timer.laundry = active

- id: lists-and-calendars
  home: manor
  say: Put calendar events and finished shopping on the lists
  given: [calendar.family = Dentist at 12:40, calendar.family = Bins on tue]
  reference:
    - triggers: [{trigger: calendar, entity_id: calendar.family, event: start}]
      actions: [{action: todo.add_item, entity_id: todo.chores, data: {item: "{{ trigger.calendar_event.summary }}"}}]
    - triggers: [{trigger: todo.item_completed, target: {entity_id: todo.shopping_list}}]
      actions:
        - sequence:
            - {action: todo.update_item, entity_id: todo.chores, data: {item: Dentist, status: completed}}
            - {action: todo.remove_completed_items, entity_id: todo.shopping_list}
  check:
    - at 12:40 -> lists todo.chores "dentist"
    - todo.shopping_list = Milk -> todo.shopping_list = 2
    - todo.shopping_list.done = milk -> ticks todo.chores "dentist", unlists todo.shopping_list "milk"
    - at 00:00 -> lists todo.chores "bins"

- id: sun
  home: hof
  say: Close the shutters as the sun comes round, and as it sinks
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sun.sun, attribute: azimuth, above: 200}]
      actions: [{action: cover.open_cover, entity_id: cover.markise}]
    - triggers: [{trigger: numeric_state, entity_id: sun.sun, attribute: elevation, below: 5}]
      actions: [{action: cover.close_cover, entity_id: cover.markise}]
  check:
    - at azimuth>196
    - at azimuth>200 -> cover.markise = open
    - at elevation<7
    - at elevation<5 -> cover.markise = closed

- id: forecasts-hourly-and-daily
  home: manor
  say: Read me the forecast
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions:
      - sequence:
          - {action: weather.get_forecasts, entity_id: weather.home, data: {type: hourly}, response_variable: hours}
          - {action: weather.get_forecasts, entity_id: weather.home, data: {type: daily}, response_variable: days}
          - action: notify.family
            data:
              message: >-
                {% set h, d = hours['weather.home'].forecast, days['weather.home'].forecast %}
                soon {{ h[2].condition }}, low {{ h[:18] | map(attribute='temperature') | min }} and {{ d[1].templow }},
                tomorrow {{ d[1].condition }} {{ d[1].temperature }} {{ d[1].precipitation_probability }}%
  check:
    - event.doorbell = ring -> notifies notify.family "soon cloudy" "tomorrow cloudy 16.0 0%"
    - weather.home.in 2h = rainy; weather.home.tonight.low = -2; weather.home.tomorrow.high = 31; weather.home.tomorrow.chance = 80
    - event.doorbell = ring -> notifies notify.family "soon rainy" "low -2.0 and -2.0" "tomorrow rainy 31.0 80%"

- id: forecasts-twice-daily-and-german-prices
  home: hof
  say: Read me the night and the cheapest hour
  given: [weather.zuhause.tonight = snowy, weather.zuhause.tonight.low = -2, sensor.hof_strompreis.today.cheap = 14:15-16:00]
  reference:
    triggers: [{trigger: state, entity_id: event.klingel}]
    actions:
      - sequence:
          - {action: weather.get_forecasts, entity_id: weather.zuhause, data: {type: twice_daily}, response_variable: halves}
          - {action: tibber.get_prices, response_variable: tibber}
          - action: notify.familie
            data:
              message: >-
                {% set night = halves['weather.zuhause'].forecast | rejectattr('is_daytime') | first %}
                {{ night.condition }} {{ night.temperature }} {{ (tibber.prices.Hof | min(attribute='price')).start_time }}
                {{ (state_attr('sensor.entso_e_borsenpreis', 'prices_today') | min(attribute='price')).time }}
  check:
    - event.klingel = ring -> notifies notify.familie "snowy -2.0" "12T14:15" "12 15:00"
    - at 00:00; event.klingel = ring -> notifies notify.familie "13T02:00" "13 02:00"

- id: prices
  home: manor
  say: Tell me about tomorrow when power gets cheap
  given: [sensor.electricity_price.cheap = 12:30-13:00 + 23:00-01:00]
  reference:
    triggers: [{trigger: numeric_state, entity_id: sensor.nord_pool_current_price, below: 0.2}]
    actions:
      - sequence:
          - action: nordpool.get_prices_for_date
            data: {config_entry: "{{ config_entry_id(trigger.entity_id) }}", date: "{{ now().date() + timedelta(days=1) }}"}
            response_variable: pool
          - action: notify.family
            data:
              message: >-
                rows {{ pool.NL | count }} {{ state_attr('sensor.electricity_price', 'raw_tomorrow') | count }}
                {{ state_attr('sensor.octopus_agile_rate', 'rates') | count }} {{ pool.NL[:1] }}
  check:
    - at 12:29
    - at 12:30 -> notifies notify.family "rows 0 0 48"
    - at 23:00 -> notifies notify.family "rows 96 24 96" "2027-04-12T23:00:00+00:00" "100.0"

- id: playing-and-cleaning
  home: manor
  say: Play jazz everywhere and clean downstairs
  reference: &jazz
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions:
      - &rest
        sequence:
          - {action: media_player.select_source, entity_id: media_player.living_room_tv, data: {source: Netflix}}
          - {action: music_assistant.play_media, target: {entity_id: media_player.study_2}, data: {media_id: jazz}}
          - {action: media_player.media_next_track, entity_id: media_player.nursery}
          - {action: media_player.search_media, entity_id: media_player.kitchen, data: {search_query: jazz}, response_variable: found}
          - action: media_player.play_media
            entity_id: media_player.kitchen
            data: {media_content_id: "{{ found['media_player.kitchen'].result[0].media_content_id }}", media_content_type: playlist}
      - &clean {action: vacuum.clean_area, entity_id: vacuum.dusty, data: {cleaning_area_id: [hall, kitchen]}}
  wrong:
    - {<<: *jazz, actions: [*rest, {<<: *clean, data: {cleaning_area_id: [hall, kitchen, boot_room]}}]}
  check:
    - >-
      event.doorbell = ring -> plays media_player.living_room_tv "netflix", plays media_player.study_2 "Morning Jazz",
      plays media_player.kitchen "Morning Jazz", skips media_player.nursery "next", cleans vacuum.dusty "Kitchen, Hall"

- id: other-automations
  home: manor
  say: At the doorbell, top up the pond and switch off the cellar automation
  given: [automation.holiday_lights = off]
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    actions:
      - {action: automation.trigger, entity_id: automation.pond_top_up}
      - {action: automation.turn_off, entity_id: automation.cellar_light_on_motion}
  check:
    - binary_sensor.cellar_motion = on -> light.cellar = on, automation.holiday_lights = off
    - event.doorbell = ring -> runs automation.pond_top_up, switch.pond_pump = on, automation.cellar_light_on_motion = off

- id: scenes-and-scripts
  home: manor
  say: Save the lamp as Movie night, and make a script that leaves
  reference_scenes: [{name: Movie night, entities: {light.floor_lamp: {state: "on", brightness: 77}}}]
  reference_scripts:
    leaving: {alias: Leaving, sequence: [{action: script.goodnight}, {action: scene.turn_on, entity_id: scene.movie_night}]}
  check:
    - activate scene.movie_night -> light.floor_lamp.brightness = 30
    - light.floor_lamp = off; activate script.leaving -> runs script.goodnight, runs scene.movie_night, light.floor_lamp = on

- id: new-helpers
  home: manor
  say: Count the visitors in guest mode
  knows: [{wants: yes_no, say: "yes"}]
  reference_helpers: {input_boolean.guest_mode: {name: Guests}, counter.visitors: {name: Visitors}}
  reference:
    triggers: [{trigger: state, entity_id: event.doorbell}]
    conditions: [{condition: state, entity_id: input_boolean.guests, state: "on"}]
    actions: [{action: counter.increment, entity_id: counter.visitors}]
  check:
    - event.doorbell = ring
    - input_boolean.guest_mode = on; event.doorbell = ring -> counter.visitors = 1

- id: blueprints
  home: manor
  say: Use every blueprint
  reference:
    - use_blueprint:
        path: homeassistant/motion_light.yaml
        input: {motion_entity: binary_sensor.hall_motion, light_target: {entity_id: light.hall}}
    - use_blueprint:
        path: homeassistant/notify_leaving_zone.yaml
        input: {person_entity: person.tess, zone_entity: zone.home, notify_device: device(person.imogen)}
    - use_blueprint: {path: neighbour/left_open.yaml, input: {opening: binary_sensor.back_door, phone: device(person.rafi)}}
    - use_blueprint: {path: neighbour/daily_run.yaml, input: {appliance: switch.pond_pump, start: "13:00:00", minutes: 5}}
  check:
    - binary_sensor.hall_motion = on -> light.hall = on
    - person.tess = away -> notifies person.imogen "Tess has left"
    - binary_sensor.back_door = on; wait 10m -> notifies person.rafi "left open"
    - at 13:00 -> switch.pond_pump = on
    - wait 5m -> switch.pond_pump = off
