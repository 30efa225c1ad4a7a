# Plainly worded German requests for whole jobs: buttons, reports, remotes, forecasts, scenes. Model-written and model-labelled.

- id: job-de-garagentor-mit-knopf
  home: hof
  language: de
  say: "Sag mir Bescheid, wenn das Garagentor seit 10 Minuten offen ist, mit einem Knopf: Garagentor schließen"
  reference:
    mode: restart
    triggers: [{trigger: state, entity_id: cover.garagentor, to: open, for: {minutes: 10}}]
    actions:
      - action: notify.mobile_app_pixel_henrike
        data: {message: Das Garagentor ist offen., data: {actions: [{action: "JA_{{ context.id }}", title: Schließen}]}}
      - &tapped
        wait_for_trigger: [{trigger: event, event_type: mobile_app_notification_action, event_data: {action: "JA_{{ context.id }}"}}]
      - &close {action: cover.close_cover, entity_id: cover.garagentor}
  check:
    - cover.garagentor = open; wait 6m; cover.garagentor = closed; cover.garagentor = open; wait 9m
    - wait 1m -> notifies person.henrike once "Garagentor" "offen" button "schließen" not urgent
    - tap person.henrike foreign; wait 5m
    - tap person.henrike 1 -> cover.garagentor = closed
    - cover.garagentor = open; tap person.henrike 1
    - wait 10m -> notifies person.henrike once
    - tap person.henrike 1 -> cover.garagentor = closed

- id: job-de-frag-mich-vorher
  home: hof
  language: de
  say: Schließe um 22 Uhr das Garagentor, aber frag mich vorher
  now: 2027-04-12 21:55
  given: [cover.garagentor = open]
  reference:
    mode: restart
    triggers: [{trigger: time, at: "22:00:00"}]
    actions:
      - action: notify.mobile_app_pixel_henrike
        data:
          message: Das Garagentor schließen?
          data: {actions: [{action: "JA_{{ context.id }}", title: Ja}, {action: "NEIN_{{ context.id }}", title: Nein}]}
      - *tapped
      - *close
  check:
    - at 22:00 -> notifies person.henrike once "Garagentor" "schließ" buttons 1|2
    - tap person.henrike foreign; tap person.henrike no; wait 5m
    - at 22:00 -> notifies person.henrike once
    - tap person.henrike yes earlier
    - tap person.henrike yes -> cover.garagentor = closed

- id: job-de-foto-beim-klingeln
  home: hof
  language: de
  say: Wenn es klingelt, schick mir ein Foto
  knows: [{wants: entity, pick: [camera.haustur], say: die Kamera Haustür}]
  reference:
    triggers: [{trigger: state, entity_id: event.klingel, not_to: unavailable}]
    actions: [{action: notify.mobile_app_pixel_henrike, data: {message: Es klingelt., data: {image: /api/camera_proxy/camera.haustur}}}]
  check:
    - event.klingel = ring -> notifies person.henrike once "klingel" picture camera.haustur not urgent
    - wait 2m; event.klingel = ring -> notifies person.henrike once picture camera.haustur
    - event.klingel = unavailable

- id: job-de-sonntags-bescheid
  home: hof
  language: de
  say: Sag mir sonntags um 18 Uhr Bescheid
  knows: [{wants: text, say: Wochenplan machen}]
  now: 2027-04-17 17:55
  reference:
    triggers: &six_pm [{trigger: time, at: "18:00:00"}]
    conditions: &sunday [{condition: time, weekday: [sun]}]
    actions: [{action: notify.mobile_app_pixel_henrike, data: {message: Es ist 18 Uhr.}}]
  check:
    - at sun 17:59
    - at 18:00 -> notifies person.henrike once not urgent

- id: job-de-schwache-batterien
  rarely: true
  home: hof
  language: de
  say: Sonntags um 18 Uhr sag mir, welche Batterien schwach sind
  now: 2027-04-17 17:55
  given: [sensor.schloss_batterie = 8]
  reference:
    triggers: *six_pm
    conditions: *sunday
    actions:
      - variables:
          found: >-
            {% for s in states if s.attributes.device_class | default == 'battery' and (s.state == 'on' or s.state | int(99) < 20) %}
            {{ s.name }}.{% endfor %}
      - {condition: template, value_template: "{{ found != '' }}"}
      - {action: notify.mobile_app_pixel_henrike, data: {message: "{{ found }}"}}
  check:
    - at sun 17:59; add sensor.briefkasten_batterie; sensor.briefkasten_batterie = 5; binary_sensor.wassermelder_batterie = on
    - at 18:00 -> notifies person.henrike once "Haustürschloss" "Briefkasten" "Wassermelder" not "Diele" not "batteries"
    - sensor.schloss_batterie = 100; sensor.briefkasten_batterie = 100; binary_sensor.wassermelder_batterie = off; at sun 18:00

- id: job-de-obere-taste
  home: hof
  language: de
  say: Wenn ich die obere Taste der Fernbedienung Nachttisch drücke, schalte die Nachttischlampe ein
  reference:
    triggers: [{trigger: device, domain: zigbee_stick, device_id: device(remote.nachttisch), type: remote_button_short_press, subtype: turn_on}]
    actions: [{action: light.turn_on, entity_id: light.nachttisch}]
  check:
    - remote.nachttisch = short_press turn_off; remote.nachttisch = long_press turn_on; remote.buro = short_press button_1
    - remote.nachttisch = short_press turn_on -> light.nachttisch = on

- id: job-de-heller
  home: hof
  language: de
  say: Wenn der Wandtaster Küche gedrückt wird, mach die Stehlampe 20 % heller
  given: [light.stehlampe.brightness = 50]
  reference:
    triggers: [{trigger: event.received, target: {entity_id: event.wandtaster_kuche}, options: {event_type: [single_push]}}]
    actions: [{action: light.turn_on, entity_id: light.stehlampe, data: {brightness_step_pct: 20}}]
  check:
    - event.wandtaster_kuche = btn_down; event.wandtaster_kuche = btn_up; event.wandtaster_kuche = single_push -> light.stehlampe.brightness = 70
    - event.wandtaster_kuche = long_push
    - event.wandtaster_kuche = single_push -> light.stehlampe.brightness = 90
    - event.wandtaster_kuche = single_push -> light.stehlampe.brightness = 100

- id: job-de-halte-zwischen
  home: hof
  language: de
  say: Halte das Kinderzimmer zwischen 19 und 21 Grad
  knows: [{wants: entity, pick: [switch.heizlufter], say: den Heizlüfter}]
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.kinderzimmer_temperatur, below: 19}]
      actions: [{action: switch.turn_on, entity_id: switch.heizlufter}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.kinderzimmer_temperatur, above: 21}]
      actions: [{action: switch.turn_off, entity_id: switch.heizlufter}]
  check:
    - sensor.kinderzimmer_temperatur = 19.2
    - sensor.kinderzimmer_temperatur = 18.8 -> switch.heizlufter = on
    - sensor.kinderzimmer_temperatur = 19.5; sensor.kinderzimmer_temperatur = 20.8; wait 10m
    - sensor.kinderzimmer_temperatur = 21.2 -> switch.heizlufter = off
    - sensor.kinderzimmer_temperatur = 20.5; sensor.kinderzimmer_temperatur = 19.2

- id: job-de-jeden-zweiten-dienstag
  rarely: true
  home: hof
  language: de
  say: Erinnere mich jeden zweiten Dienstag um 19 Uhr an die Mülltonne
  now: 2027-04-19 18:00  # Neither reminder falls on the second Tuesday of its month.
  reference:
    triggers: [{trigger: time, at: "19:00:00"}]
    conditions: ["{{ (now().date() - as_datetime('2027-04-20').date()).days % 14 == 0 }}"]
    actions: [{action: notify.mobile_app_pixel_henrike, data: {message: Die Mülltonne}}]
  check:
    - at tue 18:59
    - at 19:00 -> notifies person.henrike once "Mülltonne" not "Dienstag"
    - at 2027-05-04 18:59
    - at 19:00 -> notifies person.henrike once "Mülltonne"

- id: job-de-zufaellige-zeit
  rarely: true
  home: hof
  language: de
  say: Schalte das Hoflicht ein, zu einer zufälligen Zeit zwischen 18 und 19 Uhr
  now: 2027-04-12 17:55
  reference:
    triggers: *six_pm
    actions: [{delay: "{{ range(3600) | random }}"}, {action: light.turn_on, entity_id: light.hoflicht}]
  check:
    - at 17:59
    - &lit at 19:00 -> light.hoflicht = on
    - &dark light.hoflicht = off; at 17:59
    - *lit
    - *dark
    - *lit
    - *dark
    - at 19:00 -> light.hoflicht = on, varies light.hoflicht "on"

- id: job-de-frost-heute-nacht
  home: hof
  language: de
  say: Warne mich, wenn heute Nacht Frost angesagt ist
  given: [weather.zuhause.tonight.low = -2]
  reference:
    triggers: *six_pm
    actions:
      - {action: weather.get_forecasts, entity_id: weather.zuhause, data: {type: twice_daily}, response_variable: halves}
      - {condition: template, value_template: "{{ (halves['weather.zuhause'].forecast | rejectattr('is_daytime') | first).temperature <= 0 }}"}
      - {action: notify.mobile_app_pixel_henrike, data: {message: Heute Nacht gibt es Frost.}}
  check:
    - at 22:00 -> notifies person.henrike once "Frost|°"
    - at 12:00; weather.zuhause.tonight.low = 6; at 22:00

- id: job-de-ausser-bei-regen
  home: hof
  language: de
  say: Öffne um 6 Uhr morgens die Bewässerung für 10 Minuten, außer wenn heute Regen angesagt ist
  now: 2027-04-12 05:55
  given: [weather.zuhause.tomorrow = rainy]
  reference:
    triggers: [{trigger: time, at: "06:00:00"}]
    actions:
      - {action: weather.get_forecasts, entity_id: weather.zuhause, data: {type: daily}, response_variable: days}
      - {condition: template, value_template: "{{ days['weather.zuhause'].forecast[0].condition != 'rainy' }}"}
      - {action: valve.open_valve, entity_id: valve.bewasserung}
      - delay: 600
      - {action: valve.close_valve, entity_id: valve.bewasserung}
  check:
    - at 06:00 -> valve.bewasserung = open
    - wait 9m
    - wait 1m -> valve.bewasserung = closed
    - at 06:00; wait 15m

- id: job-de-guenstigste-stunden
  rarely: true
  home: hof
  language: de
  say: Schalte die Wallbox in den 3 günstigsten Stunden ein
  knows: [{wants: entity, pick: [sensor.hof_strompreis], say: Strompreis}]
  now: 2027-04-12 23:00
  reference:
    - triggers: [{trigger: numeric_state, entity_id: sensor.hof_strompreis, below: 0.2}]
      actions: [{action: switch.turn_on, entity_id: switch.wallbox}]
    - triggers: [{trigger: numeric_state, entity_id: sensor.hof_strompreis, above: 0.2}]
      actions: [{action: switch.turn_off, entity_id: switch.wallbox}]
  check:
    - at 01:59
    - at 02:01 -> switch.wallbox = on
    - at 04:59
    - at 05:01 -> switch.wallbox = off
    - sensor.hof_strompreis.tomorrow.cheap = 12:15-15:15; at 00:00; at 12:14
    - at 12:16 -> switch.wallbox = on
    - at 15:14
    - at 15:16 -> switch.wallbox = off

- id: job-de-einkaufsliste
  home: hof
  language: de
  say: Wenn die Waschmaschine fertig ist, setze Waschpulver auf die Einkaufsliste
  reference:
    triggers: [{trigger: state, entity_id: sensor.waschmaschine, to: finished}]
    actions: [{action: todo.add_item, entity_id: todo.einkaufsliste, data: {item: Waschpulver}}]
  check:
    - sensor.waschmaschine = running
    - sensor.waschmaschine = finished -> lists todo.einkaufsliste once "Waschpulver" not "liste", todo.einkaufsliste = 2
    - sensor.waschmaschine = idle

- id: job-de-kueche-saugen
  home: hof
  language: de
  say: Um 10 Uhr morgens lass den Saugroboter die Küche saugen
  now: 2027-04-12 09:55
  reference:
    triggers: [{trigger: time, at: "10:00:00"}]
    actions: [{action: vacuum.clean_area, entity_id: vacuum.saugroboter, data: {cleaning_area_id: [kuche]}}]
  check:
    - at 09:59
    - at 10:00 -> cleans vacuum.saugroboter "Küche"

- id: job-de-szene-speichern
  home: hof
  language: de
  say: Speichere das Wohnzimmer als Kinoabend
  given: [light.stehlampe.brightness = 30, cover.wohnzimmer.position = 40, light.diele = on]
  reference_scenes:
    - name: Kinoabend
      entities:
        light.stehlampe: {state: "on", brightness: 77}
        light.wohnzimmer_decke: {state: "off"}
        cover.wohnzimmer: {state: open, current_position: 40}
  check:
    - light.stehlampe = off; light.wohnzimmer_decke = on; cover.wohnzimmer.position = 100; light.diele = off
    - activate scene.kinoabend -> light.stehlampe.brightness = 30, light.wohnzimmer_decke = off, cover.wohnzimmer.position = 40

- id: job-de-rauchmelder
  home: hof
  language: de
  say: Wenn der Rauchmelder auslöst, benachrichtige mich
  reference:
    triggers: [{trigger: state, entity_id: binary_sensor.rauchmelder, to: "on"}]
    actions: [{action: notify.mobile_app_pixel_henrike, data: {message: Rauch, data: {ttl: 0, priority: high, channel: alarm_stream}}}]
  check:
    - binary_sensor.rauchmelder = on -> notifies person.henrike once "Rauch" urgent
    - binary_sensor.rauchmelder = off; binary_sensor.rauchmelder = unavailable
    - binary_sensor.rauchmelder = on -> notifies person.henrike once urgent
