# How any automation is put into words. A key that ends in `_not` denies the one without.
told:
  and: " and "
  or: " or "
  the_sun: the sun
  home: home
  this: this automation
  gone_device: a device that is no longer there
  named: {automation: 'the automation "{name}"', scene: 'the scene "{name}"', script: 'the script "{name}"', group: 'the group "{name}"'}
  attribute: the {attribute} of {name}
  scales: {brightness: brightness (0 to 255), volume_level: volume (0 to 1)}
  head_count: the number of people at {zone}
  past: "{length} past {time}"
  states:
    unavailable: [becomes unavailable, unavailable]
    unknown: [becomes unknown, unknown]
    active: [starts, running]
    idle: [stops running, idle]
  # Where the usual word for a state would claim more than the state does.
  exactly:
    calendar: {"on": [starts, under way], "off": [ends, not under way]}
    vacuum: {error: [reports an error, in error]}
  whereabouts: {in: home, out: away, zone: "at {zone}"}
  domains:
    {light: lights, switch: switches, fan: fans, cover: covers, lock: locks, media_player: players, climate: thermostats,
     sensor: sensors, binary_sensor: binary sensors, person: people, automation: automations, update: updates, vacuum: vacuums,
     valve: valves, scene: scenes, script: scripts, input_boolean: toggles, device_tracker: trackers, devices: devices,
     all: entities, other: "{domain} entities"}
  all_of: all {things}
  places: {area: "the {things} in the {place}", floor: "the {things} on {place}", label: "the {things} labelled {place}", device: "the {things} of {place}"}

  # Values
  value: {"true": "true", "false": "false", none: nothing}
  state: the state of {name}
  former: the previous state of {name}
  former_value: "{value} before the change"
  noted: "{value} as noted earlier"
  at_trigger: "{value} (as it was at the trigger)"
  days_aside: "{value} (whole days aside)"
  noted_time: the time noted as {name}
  given: the given {name}
  name_of: the name of {name}
  time_of: the time of {name}
  data: the {field} of {source}
  position: no. {number}
  position_back: no. {number} from the end
  sources:
    {event: the event, message: the message, topic: the topic, request: the request, calendar: the calendar entry,
     sentence: what was said, tag: the tag, trigger: the trigger, result: the result}
  changed_one: the one that set it off
  each_one: that one
  by_trigger: "{values}, going by the trigger"
  context: {user_id: "the user who changed {name}", parent_id: "an automation behind the change of {name}", id: "the context of {name}"}
  stamps:
    last_changed: the last change of {name}
    last_updated: the last update of {name}
    last_reported: the last report of {name}
    last_triggered: the last run of {name}
    last_changed_before: the previous change of {name}
    last_updated_before: the previous update of {name}
  instant: {now: now, midnight: the start of today}
  units: {weeks: weeks, days: days, hours: hours, minutes: minutes, seconds: seconds, milliseconds: milliseconds}
  in_units: "{value} {units}"
  as_length: as long as {value} says
  elapsed: {since: "the {units} since {since}", until: "the {units} until {until}", between: "the {units} from {since} to {until}"}
  time_since: the time since {moment}
  time_until: the time until {moment}
  time_left: the time that was left
  calendar_part:
    {hour: the hour, minute: the minute, second: the second, clock: the time, weekday: the weekday, day: the day of the month,
     month: the month, year: the year, date: the date, week: the week number, both: the date and time}
  part_of: "{part} of {moment}"
  sums: {"+": "{left} plus {right}", "-": "{left} minus {right}", "*": "{left} times {right}", "/": "{left} divided by {right}",
         "//": "{left} divided by {right}, rounded down", "%": "the remainder of {left} divided by {right}"}
  min: the lowest of {values}
  max: the highest of {values}
  random: "at random, {values}"
  picked: "{value}: picked once, as {name}"
  min_by: the one with the lowest {key} among {things}
  max_by: the one with the highest {key} among {things}
  sorted_up: "{things}, from the lowest {key} up"
  sorted_down: "{things}, from the highest {key} down"
  range: a number from {low} to {high}
  of:
    {abs: "the absolute value of {value}", first: "the first of {value}", last: "the last of {value}", sum: "the sum of {value}",
     average: "the average of {value}", area_name: "the area of {value}", area_id: "the area of {value}",
     device_id: "the device of {value}", distance: "the distance of {value} from home", slugify: "{value} as an id"}
  listing:
    {area_entities: "the entities in the area {name}", label_entities: "the entities labelled {name}",
     device_entities: "the entities of {name}", integration_entities: "the entities of the integration {name}",
     floor_entities: "the entities on the floor {name}"}
  members: the members of {name}
  where: those among {things} where {claim}
  each_shown: the list of each {attribute} in {things}
  count: the number of {things}
  for_each_text: "for each of {things}: {text}"
  loop_index: its number
  round_index: the number of the round
  case: "{value} if {claim}"
  cases: "{cases}, otherwise {otherwise}"
  for_key: "{value} for {key}"
  looked_up: "going by {key}: {cases}"
  or_else: "{value}, or else {fallback}"
  replaced: "{value} with {new} for {old}"
  without: "{value} without {old}"
  whether: whether {claim}
  out_of: "{value} out of {most}"
  field: "{field} {value}"
  setting: "{field}: {value}"
  neither: neither {first} nor {last}
  withheld: "{field}: not shown"
  aimed: " for {things}"

  # What is so
  it_is: it is {time}
  it_is_not: it is not {time}
  day_sets: {"01234": a weekday, "56": the weekend}
  before: before {time}
  after: after {time}
  from: "{time} or later"
  calendar:
    month: in {first}
    months: from {first} to {last}
    date: on {first}
    dates: from {first} to {last}
    day: on day {first} of the month
    days: on days {first} to {last} of the month
    week: in week {first}
    weeks: in weeks {first} to {last}
    minute: minute {first} of the hour
    minutes: minutes {first} to {last} of the hour
    odd_day: an odd day of the month
    even_day: an even day of the month
    odd_week: an odd week
    even_week: an even week
  side: {above: "above {value}", below: "below {value}", at_least: "at least {value}", at_most: "at most {value}"}
  later: {above: "later than {value}", below: "earlier than {value}", at_least: "no earlier than {value}", at_most: "no later than {value}"}
  nobody: nobody is home
  nobody_not: someone is home
  nobody_held: nobody has been home for {length}
  nobody_held_not: someone has been home within {length}
  was: "{name} was {state} before the change"
  was_not: "{name} was not {state} before the change"
  any: there are any of {things}
  any_not: there are none of {things}
  any_where: there is one among {things} where {claim}
  any_where_not: there is none among {things} where {claim}
  exists: "{name} has a state"
  exists_not: "{name} has no state"
  existed: "{name} had a state before"
  existed_not: "{name} had no state before"
  set: "{name} is set"
  set_not: "{name} is not set"
  missing: "{name} is missing"
  missing_not: "{name} is there"
  same: "{name} is the same as {other}"
  same_not: "{name} differs from {other}"
  number: "{name} is a number"
  number_not: "{name} is no number"
  contains: "{whole} contains {part}"
  contains_not: "{whole} does not contain {part}"
  startswith: "{name} starts with {text}"
  startswith_not: "{name} does not start with {text}"
  endswith: "{name} ends with {text}"
  endswith_not: "{name} does not end with {text}"
  search: "{name} has a match for {text}"
  search_not: "{name} has no match for {text}"
  match: "{name} starts like {text}"
  match_not: "{name} does not start like {text}"
  ago: "{moment} was more than {length} ago"
  ago_not: "{moment} was less than {length} ago"
  near: "{moment} is less than {length} away, or past"
  near_not: "{moment} is more than {length} away"
  earlier: "{moment} is before {other}"
  earlier_not: "{moment} is after {other}"
  fired: the trigger is {when}
  fired_not: the trigger is not {when}
  ended_by: the wait ended {when}
  ended_by_not: the wait did not end {when}
  in_time: the wait ended in time
  in_time_not: the wait timed out
  loop_first: it is the first round
  loop_first_not: it is not the first round
  loop_last: it is the last round
  loop_last_not: it is not the last round
  purpose: the check {title} passes{details}
  purpose_not: the check {title} fails{details}

  # Triggers
  changes: "{name} changes"
  pressed: "{name} is pressed"
  steady: "{name} has not changed for {length}"
  no_longer: "{name} is no longer {state}"
  left_held: "{name} has no longer been {state} for {length}"
  coming_from: "{change} after being {state}"
  not_to: "{change} (unless it is then {state})"
  not_from: "{change} (unless it was {state})"
  goes: "{name} goes {state}"
  gets: "{name} gets to {state}"
  someone_arrives: the first person gets home
  someone_held: someone has been home for {length}
  true_for: "{claim} for {length}"
  never_comes: something happens that never can
  at_once: right away
  beat_past: "{every}, {length} past"
  calendar_start: an entry in {name} starts
  calendar_end: an entry in {name} ends
  ahead_of: "{length} before {fact}"
  later_than: "{length} after {fact}"
  timer: {finished: "{name} finishes", started: "{name} starts", cancelled: "{name} is cancelled", paused: "{name} is paused", restarted: "{name} is restarted"}
  tapped: the notification button {button} is tapped
  any_tapped: a notification's button is tapped
  event: the event {event} comes
  event_from: the event {event} comes from {device}
  event_with: "{event} with {details}"
  by_user: a certain user behind it
  reports: "{name} reports {report}"
  on_button: "{report} for {button}"
  mqtt: an MQTT message comes on {topic}
  mqtt_where: "{message} in which {claim}"
  home_assistant: {start: Home Assistant starts, shutdown: Home Assistant shuts down}
  webhook: its webhook is called
  said: someone says {words}
  scanned: the tag {tag} is scanned
  scanned_by: "{scan} by {device}"
  purpose_trigger: on {title}{details}
  by_hand_only: with no trigger of its own, when it is run

  # Steps
  nothing: do nothing
  "if": "if {claim}, {steps}"
  else_if: "; otherwise, if {claim}, {steps}"
  else: "; otherwise {steps}"
  only_if: "only if {claim}, {steps}"
  next: {branch: "either way, {steps}", block: "after that, {steps}", guard: "otherwise {steps}", fork: "if it has not stopped, {steps}"}
  side_by_side: "at the same time: {steps}"
  repeat:
    steps: "{how}: ({steps})"
    each: for each of {things}
    count: "{count} times over"
    while: again and again while {claim}
    until: again and again until {claim}
    forever: again and again without end
  wait_until: wait until {until}
  wait_at_most: wait until {until} (for {length} at most)
  wait_or_stop: wait until {until} (and stop if that takes over {length})
  anew: "the next time {until}"
  time_comes: it is {time}
  stop: stop there
  fail: stop with an error
  fire: fire the event {event}
  reply: answer {text}
  either_call: "({then} if {claim}, otherwise {otherwise})"
  call_named: call the action {action}
  call_described: use the {maker} action {action}
  call_on: "{call} on {things}"
  call_with: "{call} ({details})"
  light:
    {long_flash: "give {name} a long flash", step: "change the brightness of {name} by {value}", brightness_pct: "{value} as a percentage", brightness: "a brightness of {value} out of 255", color_name: "the colour {value}",
     rgb_color: "the colour {value}", hs_color: "the colour {value}", color_temp_kelvin: "{value} in kelvin",
     kelvin: "{value} in kelvin", color_temp: "{value} in mireds"}
  snapshot: note the state of {things} as {scene}
  make_scene: make {scene}
  default_notifier: the default notifier
  notifier: the notifier {name}
  phone: the phone {name}
  clear_notification: clear an earlier notification from {to}
  title: the title {text}
  picture: a picture
  # By action, by domain, or by an action's last part. The first wording whose fields the call has is taken.
  actions:
    turn_on: ["set {name} to {percentage} speed", "turn on {name}"]
    turn_off: turn off {name}
    toggle: toggle {name}
    scene.turn_on: activate {name}
    script.run: run {name}
    script.turn_on: start {name}
    script.turn_off: stop {name}
    automation.turn_on: enable {name}
    automation.turn_off: disable {name}
    automation.trigger: run {name}, skipping its conditions
    automation.try: run {name} if its conditions hold
    open_cover: open {name}
    close_cover: close {name}
    stop_cover: stop {name}
    open_valve: open {name}
    close_valve: close {name}
    set_cover_position: set {name} to {position} open
    set_valve_position: set {name} to {position} open
    set_cover_tilt_position: tilt {name} to {tilt_position}
    lock: lock {name}
    unlock: unlock {name}
    lock.open: unlatch {name}
    press: press {name}
    set_value: set {name} to {value}
    select_option: set {name} to {option}
    select_next: set {name} to the next option
    select_previous: set {name} to the previous option
    increment: increase {name} by a step
    decrement: decrease {name} by a step
    counter.reset: reset {name}
    set_datetime: ["set {name} to {datetime}", "set {name} to {time}", "set {name} to {date}", "set {name} to {timestamp}"]
    timer.start: ["start {name} for {duration}", "start {name}"]
    timer.cancel: cancel {name}
    timer.finish: finish {name}
    set_temperature: ["set {name} to {temperature}", "set {name} to between {target_temp_low} and {target_temp_high}"]
    set_hvac_mode: set {name} to {hvac_mode}
    set_preset_mode: set {name} to the {preset_mode} preset
    set_operation_mode: set {name} to {operation_mode}
    set_fan_mode: set the fan of {name} to {fan_mode}
    set_humidity: set {name} to {humidity}
    set_percentage: set {name} to {percentage} speed
    volume_set: set {name} to {volume_level} volume
    volume_up: turn {name} up
    volume_down: turn {name} down
    mute: mute {name}
    unmute: unmute {name}
    media_play: play {name}
    media_pause: pause {name}
    media_stop: stop {name}
    media_play_pause: play or pause {name}
    media_next_track: skip to the next on {name}
    media_previous_track: go back to the previous on {name}
    play_media: play {media_content_id} on {name}
    select_source: switch {name} to {source}
    start: start {name}
    stop: stop {name}
    pause: pause {name}
    return_to_base: send {name} back to its dock
    alarm_arm_away: arm {name} in away mode
    alarm_arm_home: arm {name} in home mode
    alarm_arm_night: arm {name} in night mode
    alarm_arm_vacation: arm {name} for vacation
    alarm_disarm: disarm {name}
    alarm_trigger: sound {name}
    camera.snapshot: save a picture from {name} as {filename}
    add_item: add {item} to {name}
    announce: say {message} on {name}
    update_entity: refresh {name}
    get_forecasts: fetch the {type} forecast of {name}
    homeassistant.restart: restart Home Assistant
    mqtt.publish: publish {payload} on the MQTT topic {topic}
    logbook.log: write {message} in the logbook
    system_log.write: write {message} in the log
    shell_command.*: run the shell command {action}
    rest_command.*: send the web request {action}
    python_script.*: run the Python script {action}

  # The whole
  governing: "{when}, do this: {steps}"
  gist:
    whole: "In short: {when}, it {does}."
    first: "{gist} In full: {text}"
    acts: acts on {things}
    tells: sends a message
    others_too: others
    perhaps_others: perhaps others
    some: some devices
    calls: calls other actions
    others: ", among other triggers"
  intricate: Its templates are intricate, so check these words against its YAML.
  carries_on: Some of its steps may fail without stopping it.
  restarts: If it is set off again meanwhile, it starts over.
  starts_off: It is switched off whenever Home Assistant starts.
  script: "{name}: {steps}"
  from_blueprint: It is made from the blueprint {name}.
  no_blueprint: It is made from the blueprint {path}, which could not be loaded. So it never runs, and I can't say what it would do.
