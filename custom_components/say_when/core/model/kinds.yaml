# What each kind of device can do. Lists are separated by spaces.
#
# matches   domains, or domain.device_class
# like      the kind whose keys it starts from
# concepts  the everyday words that name it (things.yaml of each language)
# commands  action, its opposite, the state it brings about, the ability it needs, its risk
# verbs     further verbs (words.yaml of each language) that mean each command
# settings  values that it can be set to; the first is what a bare number means. One that can be moved names the
#           attribute that it is `held_in`, and the `step` that "a bit" is.
# states    the raw states that it `is` (or is `not`) in, the opposite state, and the attribute that holds it, if one does
# values    all its raw states, where they are the same for every such device
# senses    further verbs that mean each state
# triggers  the purpose-specific trigger for entering each state
# readings  attributes that hold a measure
# default   the state meant when only the thing is named
# flags     urgent: also fires when it comes back from unavailable; momentary: happens rather than lasts
toggle:
  matches: input_boolean
  concepts: mode
  commands: &on_off
    on: {action: turn_on, opposite: off}
    off: {action: turn_off, opposite: on}
    toggle: {action: toggle}
    shuffle: {action: toggle}
  verbs: {on: start run trigger play resume arm enter, off: stop goes_off pause disarm finish leave}
  states: &is_on_off
    on: {opposite: off}
    off: {opposite: on}
  values: on off
  senses: {on: start run trigger arm enter, off: stop goes_off finish disarm leave}
  default: on
switch:
  like: toggle
  matches: switch remote
  concepts: switch
  verbs: {on: start run trigger play resume heat cool sound, off: stop goes_off pause silence}
  senses: {on: start run play heat, off: stop goes_off finish}
  default: ""
light:
  like: switch
  matches: light
  concepts: light
  commands:
    on: {action: turn_on, opposite: off}
    off: {action: turn_off, opposite: on}
    toggle: {action: toggle}
    flash: {action: toggle}
    shuffle: {action: toggle}
  verbs: {on: start run trigger dim brighten up down, off: stop goes_off out}
  settings:
    brightness: {action: turn_on, field: brightness_pct, unit: "%", needs: brightness, starts: yes, held_in: brightness, step: 10}
    color: {action: turn_on, field: rgb_color, needs: color, starts: yes}
    kelvin: {action: turn_on, field: color_temp_kelvin, unit: K, needs: white, starts: yes}
    transition: {action: turn_on, field: transition, needs: transition, starts: yes}
  triggers: {on: light.turned_on, off: light.turned_off}
fan:
  like: switch
  matches: fan
  concepts: fan
  commands: &on_off_if_able
    on: {action: turn_on, opposite: off, needs: turn_on}
    off: {action: turn_off, opposite: on, needs: turn_off}
    toggle: {action: toggle, needs: turn_off}
  verbs: {on: start run trigger resume up down, off: stop goes_off pause}
  settings:
    speed: {action: turn_on, field: percentage, unit: "%", needs: speed, starts: yes, held_in: percentage, step: 25}
    preset: {action: turn_on, field: preset_mode, starts: yes}
  triggers: {on: fan.turned_on, off: fan.turned_off}
humidifier:
  like: switch
  matches: humidifier
  concepts: humidifier
  settings:
    humidity: {action: set_humidity, field: humidity, unit: "%", held_in: humidity, step: 5}
    preset: {action: set_mode, field: mode}
  readings: {humidity: current_humidity}
dehumidifier:
  like: humidifier
  matches: humidifier.dehumidifier
  concepts: dehumidifier
siren:
  like: switch
  matches: siren
  concepts: siren
  commands:
    on: {action: turn_on, opposite: off, needs: turn_on}
    off: {action: turn_off, opposite: on, needs: turn_off, risk: silences}
  verbs: {on: start run trigger sound ring goes_off play, off: stop silence mute}
  senses: {on: start trigger sound ring goes_off, off: stop}
cover:
  matches: cover
  concepts: cover
  commands:
    open: {action: open_cover, opposite: close, needs: open}
    close: {action: close_cover, opposite: open, needs: close}
    stop: {action: stop_cover, needs: stop}
    toggle: {action: toggle}
  verbs: {open: up extend, close: down retract draw}
  settings:
    position: {action: set_cover_position, field: position, unit: "%", needs: position, starts: yes, held_in: current_position, step: 20}
    transition: {action: set_cover_position, field: transition, needs: transition}
  states:
    open: {not: closed, opposite: close}
    close: {is: closed, opposite: open}
  values: open opening closing closed
  senses: {open: up extend, close: down retract draw}
blind: {like: cover, matches: cover.blind cover.shade, concepts: cover blind}
curtain: {like: cover, matches: cover.curtain, concepts: cover curtain}
shutter: {like: cover, matches: cover.shutter, concepts: cover shutter}
awning:
  like: cover
  matches: cover.awning
  concepts: awning
  verbs: {open: extend out down, close: retract in up}
  senses: {open: extend out down, close: retract in up}
garage:
  like: cover
  matches: cover.garage
  concepts: door garage
  commands:
    open: {action: open_cover, opposite: close, needs: open, risk: opens}
    close: {action: close_cover, opposite: open, needs: close}
    stop: {action: stop_cover, needs: stop}
    toggle: {action: toggle, risk: opens}
motor_gate: {like: garage, matches: cover.gate, concepts: gate}
motor_window: {like: garage, matches: cover.window, concepts: window}
motor_door: {like: garage, matches: cover.door, concepts: door}
valve:
  like: cover
  matches: valve
  concepts: valve
  commands:
    open: {action: open_valve, opposite: close, needs: open, risk: water}
    close: {action: close_valve, opposite: open, needs: close}
    toggle: {action: toggle, risk: water}
  verbs: {open: on start run trigger resume, close: off stop goes_off pause}
  settings:
    position: {action: set_valve_position, field: position, unit: "%", needs: position, starts: yes, held_in: current_position, step: 20}
  senses: {open: on start run, close: off stop finish goes_off}
lock:
  matches: lock
  concepts: lock door
  commands:
    lock: {action: lock, opposite: unlock}
    unlock: {action: unlock, opposite: lock, risk: opens}
  states:
    lock: {is: locked, opposite: unlock}
    unlock: {is: unlocked, opposite: lock}
    jam: {is: jammed}
  values: locked locking unlocked unlocking open opening jammed
  senses: {jam: error}
  triggers: {lock: lock.locked, unlock: lock.unlocked}
climate:
  matches: climate
  concepts: thermostat
  commands: *on_off_if_able
  verbs: {on: start run heat cool resume up down, off: stop goes_off pause}
  settings:
    temperature: {action: set_temperature, field: temperature, unit: °, needs: temperature, held_in: temperature, step: 1}
    mode: {action: set_hvac_mode, field: hvac_mode, starts: yes}
    preset: {action: set_preset_mode, field: preset_mode}
  states:
    on: {not: off, opposite: off}
    off: {opposite: on}
    heat: {}
    cool: {}
    heat_running: {is: heating, attribute: hvac_action}
    cool_running: {is: cooling, attribute: hvac_action}
  values: off heat cool heat_cool auto dry fan_only
  senses: {on: start run, off: stop goes_off}
  triggers: {heat_running: climate.started_heating, cool_running: climate.started_cooling}
  readings: {temperature: current_temperature, humidity: current_humidity, setpoint: temperature}
water_heater:
  like: climate
  matches: water_heater
  concepts: water_heater
  commands:
    on: {action: turn_on, opposite: off, needs: turn_on}
    off: {action: turn_off, opposite: on, needs: turn_off}
  settings:
    temperature: {action: set_temperature, field: temperature, unit: °, needs: temperature, held_in: temperature, step: 1}
    preset: {action: set_operation_mode, field: operation_mode}
  values: ""
  readings: {}
player:
  matches: media_player
  concepts: player speaker
  commands:
    on: {action: turn_on, opposite: off, needs: turn_on}
    off: {action: turn_off, opposite: on, needs: turn_off}
    toggle: {action: toggle}
    play: {action: media_play, opposite: pause, needs: play}
    pause: {action: media_pause, opposite: play, needs: pause}
    stop: {action: media_stop, opposite: play, needs: stop}
    mute: {action: volume_mute, opposite: unmute, needs: mute, data: {is_volume_muted: "true"}}
    unmute: {action: volume_mute, opposite: mute, needs: mute, data: {is_volume_muted: "false"}}
    next: {action: media_next_track, needs: next}
    previous: {action: media_previous_track, needs: previous}
  verbs: {play: start resume, off: goes_off, mute: silence, on: up down run}
  settings:
    volume: {action: volume_set, field: volume_level, unit: "%", needs: volume, scale: "0.01", held_in: volume_level, step: 5}
    source: {action: select_source, field: source, starts: yes}
    media: {action: play_media, field: media_id, starts: yes}
    transition: {action: volume_set, field: transition, needs: transition}
  states:
    on: {not: off standby, opposite: off}
    off: {is: off standby, opposite: on}
    play: {is: playing, opposite: stop}
    pause: {is: paused, opposite: play}
    stop: {not: playing buffering, opposite: play}
    idle: {}
  values: off standby on idle playing paused buffering
  senses: {play: start resume, off: goes_off, stop: finish, on: run}
tv: {like: player, matches: media_player.tv, concepts: player tv}
vacuum:
  matches: vacuum
  concepts: vacuum
  commands:
    start: {action: start, opposite: dock, needs: start}
    stop: {action: stop, opposite: start, needs: stop}
    pause: {action: pause, opposite: start, needs: pause}
    dock: {action: return_to_base, opposite: start, needs: dock}
  verbs: {start: on run resume out trigger, stop: off, dock: restore}
  settings:
    rooms: {action: clean_area, field: cleaning_area_id, needs: clean_area, starts: yes}
  states:
    start: {is: cleaning, opposite: finish}
    finish: {is: returning docked, opposite: start}
    dock: {is: docked}
    pause: {is: paused}
    error: {}
    stop: {not: cleaning, opposite: start}
    idle: {}
  values: cleaning returning docked paused idle error
  senses: {start: on run out leave, stop: off, error: jam, dock: arrive restore}
mower:
  like: vacuum
  matches: lawn_mower
  concepts: mower
  commands:
    start: {action: start_mowing, opposite: dock, needs: start}
    pause: {action: pause, opposite: start, needs: pause}
    dock: {action: dock, opposite: start, needs: dock}
  verbs: {start: on run resume out trigger, pause: off stop, dock: restore}
  settings: {}
  states:
    start: {is: mowing, opposite: finish}
    finish: {is: returning docked, opposite: start}
    dock: {is: docked}
    pause: {is: paused}
    error: {}
    stop: {not: mowing, opposite: start}
  values: mowing returning docked paused idle error
alarm:
  matches: alarm_control_panel
  concepts: alarm
  commands:
    arm_away: {action: alarm_arm_away, opposite: disarm, needs: arm_away, state: arm}
    arm_home: {action: alarm_arm_home, opposite: disarm, needs: arm_home, state: arm}
    arm_night: {action: alarm_arm_night, opposite: disarm, needs: arm_night, state: arm}
    arm_vacation: {action: alarm_arm_vacation, opposite: disarm, needs: arm_vacation, state: arm}
    disarm: {action: alarm_disarm, opposite: arm_away, risk: disarms}
    trigger: {action: alarm_trigger, needs: trigger}
  verbs: {arm_away: arm on start, disarm: off stop silence, trigger: sound goes_off ring}
  states:
    arm: {is: armed_away armed_home armed_night armed_vacation armed_custom_bypass, opposite: disarm}
    arm_away: {is: armed_away}
    arm_home: {is: armed_home}
    arm_night: {is: armed_night}
    arm_vacation: {is: armed_vacation}
    disarm: {is: disarmed, opposite: arm}
    trigger: {is: triggered}
  values: disarmed arming pending disarming triggered armed_away armed_home armed_night armed_vacation armed_custom_bypass
  senses: {arm: on start, disarm: off, trigger: sound goes_off ring}
scene:
  matches: scene
  concepts: scene
  commands:
    run: {action: turn_on}
    next: {action: turn_on}
    previous: {action: turn_on}
  verbs: {run: on start trigger play press}
  states: {press: {}}
  senses: {press: on start run trigger}
  flags: momentary
script:
  like: scene
  matches: script
  concepts: script
  commands:
    run: {action: turn_on}
    stop: {action: turn_off}
  states: *is_on_off
  values: on off
  senses: {on: start run trigger, off: finish stop}
  flags: ""
push_button:
  matches: button input_button
  concepts: button
  commands:
    press: {action: press}
  verbs: {press: on start run trigger}
  states: {press: {}}
  senses: {press: trigger run}
  flags: momentary
select:
  matches: input_select select
  concepts: mode
  commands:
    next: {action: select_next}
    previous: {action: select_previous}
  settings:
    option: {action: select_option, field: option}
number:
  matches: input_number number
  concepts: number
  settings:
    value: {action: set_value, field: value, held_in: state, step: 1}
counter:
  matches: counter
  concepts: counter
  commands:
    up: {action: increment, opposite: down}
    down: {action: decrement, opposite: up}
    reset: {action: reset}
  settings:
    value: {action: set_value, field: value, held_in: state, step: 1}
timer:
  matches: timer
  concepts: timer
  commands:
    start: {action: start, opposite: stop}
    pause: {action: pause, opposite: start}
    stop: {action: cancel, opposite: start}
  verbs: {start: on run resume reset, stop: off}
  settings:
    duration: {action: start, field: duration, unit: s, starts: yes}
  states:
    start: {is: active, opposite: finish}
    pause: {is: paused}
    finish: {is: idle, opposite: start}
  values: active paused idle
  senses: {start: on run, finish: goes_off stop ring off}
  triggers: {finish: timer.finished}
calendar:
  matches: calendar
  concepts: calendar
  states:
    start: {is: on, opposite: finish}
    finish: {is: off, opposite: start}
  values: on off
  senses: {start: on run, finish: off stop}
  triggers: {start: calendar.event_started, finish: calendar.event_ended}
  default: start
schedule: {matches: schedule, states: *is_on_off, values: on off, senses: {on: start run, off: stop finish}, default: on}
tag:
  matches: tag
  concepts: tag
  states: {press: {}}
  senses: {press: scan detect trigger}
  default: press
  flags: momentary
event:
  matches: event device_buttons
  concepts: button remote
  states: {press: {}}
  senses: {press: trigger detect}
  default: press
  flags: momentary
doorbell:
  like: event
  matches: event.doorbell
  concepts: doorbell
  senses: {press: ring trigger sound goes_off start}
binary:
  matches: binary_sensor
  concepts: sensor
  states: *is_on_off
  values: on off
  senses: {on: trigger detect start run goes_off ring press sound plug error, off: clear stop finish unplug}
  default: on
running:
  like: binary
  matches: binary_sensor.running binary_sensor.power
  senses: {on: start run, off: stop finish goes_off idle}
plug:
  like: binary
  matches: binary_sensor.plug binary_sensor.battery_charging
  senses: {on: plug start run, off: unplug stop finish}
connection:
  like: binary
  matches: binary_sensor.connectivity
  senses: {on: online plug start run up, off: offline unplug stop finish down out}
low_battery: {like: binary, matches: binary_sensor.battery, concepts: sensor battery}
vibration: {like: binary, matches: binary_sensor.vibration, concepts: sensor vibration}
sound: {like: binary, matches: binary_sensor.sound, concepts: sensor sound}
presence:
  like: binary
  matches: binary_sensor.presence
  concepts: sensor presence
  senses: {on: trigger detect start arrive enter occupy, off: clear stop finish leave}
opening:
  matches: binary_sensor.opening
  concepts: sensor
  states:
    open: {is: on, opposite: close}
    close: {is: off, opposite: open}
  values: on off
  senses: {open: on trigger up, close: off down}
door:
  like: opening
  matches: binary_sensor.door
  concepts: sensor door
  triggers: {open: door.opened, close: door.closed}
garage_sensor: {like: opening, matches: binary_sensor.garage_door, concepts: sensor door garage}
window:
  like: opening
  matches: binary_sensor.window
  concepts: sensor window
  triggers: {open: window.opened, close: window.closed}
motion:
  matches: binary_sensor.motion
  concepts: sensor motion
  states:
    detect: {is: on, opposite: clear}
    clear: {is: off, opposite: detect}
  values: on off
  senses: {detect: on trigger start goes_off enter arrive occupy, clear: off stop finish leave idle}
  triggers: {detect: motion.detected, clear: motion.cleared}
  default: detect
occupancy:
  like: motion
  matches: binary_sensor.occupancy
  concepts: sensor presence
  triggers: {detect: occupancy.detected, clear: occupancy.cleared}
leak:
  like: motion
  matches: binary_sensor.moisture
  concepts: sensor leak
  senses: {detect: on trigger start goes_off sound ring wet, clear: off stop finish dry}
  triggers: {}
  flags: urgent
smoke: {like: leak, matches: binary_sensor.smoke, concepts: sensor smoke}
gas: {like: leak, matches: binary_sensor.gas, concepts: sensor gas}
carbon_monoxide: {like: leak, matches: binary_sensor.carbon_monoxide, concepts: sensor carbon_monoxide}
sensor: {matches: sensor, concepts: sensor}
weather:
  matches: weather
  concepts: weather outside temperature humidity wind_speed
  states:
    rain: {is: rainy pouring lightning-rainy snowy-rainy}
    pour: {is: pouring}
    snow: {is: snowy snowy-rainy}
    sunny: {}
    cloudy: {is: cloudy partlycloudy}
    fog: {}
    storm: {is: lightning lightning-rainy}
    hail: {}
    windy: {is: windy windy-variant}
  readings: {temperature: temperature, humidity: humidity, wind_speed: wind_speed}
sun:
  matches: sun
  states:
    up: {is: above_horizon, opposite: down}
    down: {is: below_horizon, opposite: up}
  values: above_horizon below_horizon
  readings: {elevation: elevation, azimuth: azimuth}
person: {matches: person}
zone: {matches: zone}
satellite: {matches: assist_satellite, concepts: satellite}
update: {matches: update, concepts: update, states: *is_on_off, values: on off, senses: {on: online}, default: on}
notifier: {matches: notify, concepts: notifier}
clock: {matches: input_datetime time, concepts: clock}
camera:
  matches: camera
  concepts: camera
  commands:
    on: {action: turn_on, opposite: off, needs: turn_on}
    off: {action: turn_off, opposite: on, needs: turn_on}
    snapshot: {action: snapshot}
todo:
  matches: todo
  concepts: todo
  settings:
    item: {action: add_item, field: item, needs: add}
    done: {action: update_item, field: item, needs: update}
