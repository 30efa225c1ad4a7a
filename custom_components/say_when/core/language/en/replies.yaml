# Everything that is said back. {Braces} are filled in; a read-back must itself be a request that makes the same plan.
list: {and: "{first} and {last}", or: "{first} or {last}", and_if: "{first}, and only if {last}"}
name:
  the: the {name}
  placed: "{name} in the {area}"
  scene: the {name} scene
  script: the {name} script
  more: "{count} more"
  or_another: "{name} or another"
  in_area: "{name} in the {place}"
  in_floor: "{name} on the {place}"
  in_label: "{name} labelled {place}"
  in_all: all {name}
# In an automation's name, these take the place of the other wordings.
terse:
  name: {the: "{name}", scene: "{name}", in_area: "{place} {name}", in_floor: "{place} {name}", in_label: "{place} {name}"}
  cheapest: {hours: the cheapest hours, together: the cheapest hours}
  step: {both: "{command}"}
  report: {of: devices}
# The first that matches makes the words after a plural name agree with it.
plural: {'^is\b': are, '^has\b': have, '^goes\b': go, '^(\w+(?:sh|ch|x|ss))es\b': '\1', '^(\w+)s\b': '\1'}
# Words of Home Assistant's and of our own that are not said as they are written.
terms: {setpoint: set temperature, chance: chance of rain, sunny: sun, cloudy: cloud, storm: a storm, uv: UV index}
bearings: [north, northeast, east, southeast, south, southwest, west, northwest]
length:
  day: {one: 1 day, many: "{count} days", each: day}
  hour: {one: 1 hour, many: "{count} hours", each: hour}
  minute: {one: 1 minute, many: "{count} minutes", each: minute}
  second: {one: 1 second, many: "{count} seconds", each: second}
time:
  clock: "{hour}:{minute} {half}"
  hour: "{hour} {half}"
  at_0: midnight
  at_12: noon
  halves: {12: am, 24: pm}
  sunset: sunset
  sunrise: sunrise
  before: "{length} before {event}"
  after: "{length} after {event}"
days:
  names: [Mondays, Tuesdays, Wednesdays, Thursdays, Fridays, Saturdays, Sundays]
  sets: {"01234": on weekdays, "56": on weekends}
  on: on {days}
  except: every day except {day}
date:
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  day: "{day} {month}"
  on: on {day}
  today: today
  yesterday: yesterday
  tonight: tonight
  tomorrow: tomorrow
  span: from {first} to {last}
  until: until {last}
  from: starting {first}
  yearly: every {first}
  monthly: on the {days} of every month
  nth: on the {nth} {day} of every month
  nths: [first, second, third, fourth, last]
  every_days: every {count} days, counted from {first}
  every_days_now: every {count} days
  every_weeks: every {count} weeks, counted from the week of {first}
  every_weeks_now: every {count} weeks
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  last: last day
  ordinal: "{word}"
units: {°: "{value}°", "%": "{value}%", °C: "{value} °C", °F: "{value} °F", lx: "{value} lux", K: "{value} K"}

# Each state as a change, and as an adjective.
states:
  option: ["changes to {option}", "{option}"]
  any:
    on: [turns on, on]
    off: [turns off, off]
    open: [opens, open]
    close: [closes, closed]
    lock: [gets locked, locked]
    unlock: [gets unlocked, unlocked]
    jam: [jams, jammed]
    heat: [changes to heat mode, in heat mode]
    cool: [changes to cool mode, in cool mode]
    heat_running: [starts heating, heating]
    cool_running: [starts cooling, cooling]
    play: [starts playing, playing]
    pause: [gets paused, paused]
    stop: [stops, stopped]
    idle: [goes idle, idle]
    start: [starts, running]
    finish: [finishes, finished]
    dock: [docks, docked]
    error: [reports an error, stuck]
    arm: [gets armed, armed]
    arm_away: [gets armed away, armed away]
    arm_home: [gets armed in home mode, armed in home mode]
    arm_night: [gets armed in night mode, armed in night mode]
    arm_vacation: [gets armed for vacation, armed for vacation]
    disarm: [gets disarmed, disarmed]
    trigger: [goes off, triggered]
    press: [is pressed, pressed]
    detect: [is triggered, triggered]
    clear: [clears, clear]
    offline: [goes offline, offline]
    online: [comes back online, online]
    change: [changes, changed]
    up: [comes up, up]
    down: [goes down, down]
  motion: {detect: [detects motion, detecting motion], clear: [clears, clear]}
  occupancy: {detect: [becomes occupied, occupied], clear: [clears, clear]}
  doorbell: {press: [rings, rung]}
  tag: {press: [is scanned, scanned]}
  scene: {press: [is activated, activated]}
  running: {on: [starts, running], off: [stops, stopped]}
  plug: {on: [gets connected, connected], off: [gets unplugged, unplugged]}
  connection: {on: [comes back online, online], off: [goes offline, offline]}
  low_battery: {on: [gets low, low], off: [clears, clear]}
  calendar: {start: [starts, underway], finish: [ends, finished]}
  weather:
    rain: [starts raining, raining]
    pour: [starts pouring, pouring]
    snow: [starts snowing, snowing]
    sunny: [turns sunny, sunny]
    cloudy: [turns cloudy, cloudy]
    fog: [turns foggy, foggy]
    storm: [turns stormy, stormy]
    hail: [starts hailing, hailing]
    windy: [gets windy, windy]
    change: [changes, different]
presses:
  single: is pressed once
  double: is double pressed
  triple: is triple pressed
  hold: is held down
  release: is released
  of_button: '{press} on the button "{button}"'
  other: reports {option}
fact:
  weather: it
  the_weather: the weather
  the_sun: the sun
  tapped: '"{label}" is tapped'
  by_hand: "{name} was changed by hand"
  by_hand_within: "{name} was changed by hand in the last {length}"
  by_hand_state: "{name} was switched {state} by hand"
  by_hand_state_within: "{name} was switched {state} by hand in the last {length}"
  is: "{name} is {state}"
  is_not: "{name} is not {state}"
  is_all: "{name} are all {state}"
  is_all_not: "{name} are all not {state}"
  held: "{name} has been {state} for {length}"
  held_not: "{name} has not been {state} for {length}"
  held_all: "{name} have all been {state} for {length}"
  held_all_not: "{name} have all not been {state} for {length}"
  ahead: "{length} before {name} {change}"
  not_yet: "{name} has not been {state} today"
  rested: at most once every {length}
  first: at most once a day
  not: it is not so that {facts}
  time: it is {time}
  window: between {start} and {end}
  night: between sunset and sunrise
  day: between sunrise and sunset
forecast:
  today: today
  tonight: tonight
  tomorrow: tomorrow
  hours: in the next {length}
  weather: "{weather} is forecast {span}"
  reading: the {measure} is forecast to be {level} {span}
cheapest:
  hours: the cheapest {length} of {name}
  together: the cheapest {length} in a row of {name}
  hour: the cheapest hour of {name}
  now: it is within {hours}
  begin: at the start of {hours}
  end: at the end of {hours}
report:
  which: which {things} are {state}
  any: any {things} are {state}
  heading: "{things} that are {state}"
  of: of {things}
  spared: ", apart from {things}"
  if_any: ", if there are any"
  low: below {value}
  offline: offline
  waiting: waiting
  sorts:
    {device: devices, sensor: sensors, binary_sensor: sensors, battery: batteries, update: updates, window: windows,
     door: doors, garage: garage doors, garage_door: garage doors, opening: contacts, light: lights, switch: switches,
     lock: locks, fan: fans, cover: covers, blind: blinds, shade: shades, curtain: curtains, shutter: shutters,
     media_player: players, scene: scenes}
making:
  scene: a scene called "{name}"
  script: a script called "{name}"
  rule: "make {made}: {steps}"
  as_it_is: the present state of {name}
  blueprint: use the blueprint "{name}"
  filled: use the blueprint "{name}", with {inputs}
  input: "{value} as {name}"
# The words on a button, by what it does.
buttons:
  {"on": Turn on, "off": Turn off, open: Open, close: Close, lock: Lock, unlock: Unlock, start: Start, stop: Stop,
   pause: Pause, play: Play, run: Run, dock: Send home, arm_away: Arm, arm_home: Arm, arm_night: Arm, disarm: Disarm,
   toggle: Toggle, reset: Reset, set: Do it, snooze: Snooze, dismiss: Dismiss}
level:
  above: above {value}
  below: below {value}
  at_least: "{value} or more"
  at_most: "{value} or less"
  exactly: exactly {value}
  other_than: other than {value}
  between: between {low} and {high}
  outside: outside {low} to {high}
  exceeds: "{margin}higher than {other}"
  goes: {above: "{name} goes {state}", below: "{name} goes {state}", outside: "{name} goes {state}"}
  gets: "{name} gets to {state}"
  of: the {measure} of {name}
people:
  someone: someone
  everyone: everyone
  nobody: nobody
  first: the first person
  at_home: whoever is home
  of_them_at_home: whoever of {names} is home
  goes: {in_home: gets home, out_home: leaves home, in_zone: "arrives at {zone}", out_zone: "leaves {zone}"}
  goes_all: {in_home: have all got home, out_home: have all left home, in_zone: "have all arrived at {zone}", out_zone: "have all left {zone}"}
  is: {in_home: is home, out_home: is not home, in_zone: "is at {zone}", out_zone: "is not at {zone}"}
  is_all: {in_home: are all home, out_home: are all away, in_zone: "are all at {zone}", out_zone: "are all away from {zone}"}
  held:
    in_home: has been home for {length}
    out_home: has been away for {length}
    in_zone: has been at {zone} for {length}
    out_zone: has been away from {zone} for {length}
  held_all:
    in_home: have all been home for {length}
    out_home: have all been away for {length}
    in_zone: have all been at {zone} for {length}
    out_zone: have all been away from {zone} for {length}
when:
  at: at {time}
  at_sun: at {time}
  every: every {length}
  fact: when {fact}
  startup: when Home Assistant starts
  now: right now
  phrase: when someone says "{text}"
  set_time: at the time of {name}
  set_time_before: "{length} before the time of {name}"
  set_time_after: "{length} after the time of {name}"
  counted: each time that {fact} {times} times
  counted_today: when {fact} {times} times in one day
  counted_within: when {fact} {times} times within {length}
  rises: when {name} rises by {by} within {length}
  falls: when {name} falls by {by} within {length}
  daily: every day
  timed: "{when} {times}"
  limited: "{when} {times}"
  rule: "{when}, {steps}"
  title: "{steps} {when}"
  later: "{times}, whichever is later,"
  next: just once
  if: if {facts}
  unless: unless {facts}
commands:
  any:
    on: turn on {name}
    off: turn off {name}
    toggle: toggle {name}
    open: open {name}
    close: close {name}
    stop: stop {name}
    lock: lock {name}
    unlock: unlock {name}
    play: play {name}
    pause: pause {name}
    mute: mute {name}
    unmute: unmute {name}
    start: start {name}
    dock: send {name} back to its dock
    arm_away: arm {name} in away mode
    arm_home: arm {name} in home mode
    arm_night: arm {name} in night mode
    arm_vacation: arm {name} for vacation
    disarm: disarm {name}
    trigger: sound {name}
    run: run {name}
    press: press {name}
    up: increase {name}
    down: decrease {name}
    reset: reset {name}
    next: skip to the next on {name}
    previous: go back to the previous on {name}
    shuffle: toggle one of {name}, chosen by chance
    snapshot: save a picture from {name}
  scene: {run: "activate {name}", next: "cycle through {name}", previous: "cycle backwards through {name}"}
setting:
  brightness: "{value}"
  kelvin: "{value}"
  speed: "{value} speed"
  humidity: "{value}"
  position: "{value} open"
  temperature: "{value}"
  volume: "{value} volume"
  value: "{value}"
  preset: the {value} preset
step:
  insisting: "{step} as soon as it can be reached"
  set: set {name} to {values}
  both: "{command} and set it to {values}"
  flash: flash {name} briefly
  flash_for: flash {name} for {length}
  flash_times: flash {name} {times} times
  push: send {to} {what}
  push_news: notify {to}
  speak: say {what} on {to}
  speak_news: announce it on {to}
  text: '"{text}"'
  reading: "{name}"
  cause: " and say which"
  nobody: Home Assistant's notifications
  wait: wait {length}
  wait_for: wait until {what}
  restore: put {name} back as before
  if: "if {facts}, {steps}"
  otherwise: "{first}, otherwise {steps}"
  unless: "{first}; but unless {facts}, {steps}"
  either_way: "{first}; either way, {steps}"
  within: ", only {time}"
  repeat: "{steps}, and again every {length}"
  times: ", {times} times"
  until: " until {facts}"
  then: ", then "
  and_more: " and more"
  adjust: adjust {name}
  except: "unless {facts}, {steps}"
  offer: offer to {step}
  unanswered: with no answer, {steps}
  raise: turn {name} up by {value}
  lower: turn {name} down by {value}
  raise_number: increase {name} by {value}
  lower_number: decrease {name} by {value}
  fade_to: fade {name} to {values} over {length}
  fade_in: fade {name} in over {length}
  fade_out: fade {name} out over {length}
  media: play "{value}" on {name}
  source: switch {name} to "{value}"
  rooms: have {name} clean the {value}
  item: add "{value}" to {name}
  done: tick off "{value}" on {name}
  duration: start {name} for {value}
  automation: {run: 'run the automation "{name}"', "on": 'enable the automation "{name}"', "off": 'disable the automation "{name}"'}
  urgent: urgently {message}
  with: "{message} with {extras}"
  title: the title "{text}"
  picture: a picture from {name}
  button: the button {captions}
  buttons: the buttons {captions}
  outlook: today's forecast
  withdraw: clear that notification
  wait_up_to: wait up to {most} at random
  wait_between: wait between {length} and {most} at random
  wait_for_tap: wait up to {length} for an answer
# Parts of an existing automation that cannot be put into words.
unknown:
  about: " about {things}"
  trigger: when something{about} happens that I can't put into words
  condition: a check{about} passes that I can't put into words
  denial: a check{about} fails that I can't put into words
  wait: wait for a time that is worked out then
  more: " in a way that I can't put into words"
  action: do something{about} that I can't put into words
saved:
  disabled: a part that is switched off
  fired: it was set off {when}
  checks: go on only if {facts}
message:
  reading: "{name} is {value}"
  done: "Done: {steps}."
  now: "{name} is now {value}"
  finished: "{name} has finished"
  rang: Someone rang {name}.
  motion: "Motion detected: {name}."
  begins: "{event} is starting."
  soon: "{event} starts in {length}."
  ends: "{event} is over."
  counted: That makes {times} times for {name}.
  rising: It is rising fast.
  falling: It is falling fast.
  shall_i: Shall I {steps}?
  outlook: "Today: {sky}, up to {high}."
  skies: "{'partlycloudy': 'partly cloudy', 'clear-night': 'clear', 'lightning-rainy': 'thunderstorms', 'snowy-rainy': 'sleet'}"
  fired: This is your alert for {when}.

# Questions, by the code of their ambiguity. `words` are the user's own, `things` the things that it is about.
ask:
  which: Which {words} do you mean
  which_one: Which one do you mean
  which_speaker: Which speaker should say it
  which_camera: Which camera should the picture be from
  which_notifier: Where should the message go
  which_sensor: Which sensor should I go by
  which_room: Which room is the {words} in
  all: Which {words} do you mean
  all_label: All {words}
  all_spoken: all of them
  what: Which device do you mean by "{words}"
  missing: I can't find "{words}" here. Which one do you mean
  missing_name: I don't know "{words}" yet. Which device is that
  missing_there: "There is no thermostat in the {words}. Which one should I use"
  unnamed: Do you mean {candidates}
  missing_one: I can't find "{words}" here. Do you mean {candidates}
  no_sensor: I can't find a sensor for "{words}". Which one should I go by
  no_speaker: I can't find a speaker to say that on. Which one should I use
  no_place: I don't know a place called "{words}". Which do you mean
  no_person: I don't know who you mean by "{words}". Who should get it
  no_such_person: I don't know anyone called {words} here. Who do you mean
  who: Who am I speaking with
  who_else: Who do you mean by "{words}"
  tracker: How should I tell that {things} is home
  tracker_label: "{name}'s phone"
  half: Is that {am} or {pm}
  what_time: At what time
  which_hours: Between which hours
  which_place: Which place do you mean
  by_how_much: By how much
  how_much: At what reading
  which_range: Between which two readings
  which_reading: Is that the set temperature, or the measured one
  which_status: Which status of {things} do you mean by "{words}"
  which_setting: I can't set {things} to "{words}". Which setting do you mean
  until_when: Until what time
  no_such_time: '"{words}" is not a time that I can use. What time do you mean'
  part: Which hours count as the {detail}
  once: Is that just once, or {repeat}
  once_or_always: Just once, counted from now, or every time
  how_long_state: After how long
  how_long_action: For how long
  how_long_before: How long {words}
  how_long_wait: How long should I wait
  how_long_fade: How long should the fade take
  how_often: How often should I repeat it
  flash: How long should the flash last
  how_above: Above what reading
  how_above_of: How high should {things} get first
  how_below: Below what reading
  how_below_of: How low should {things} get first
  low_battery: Below what percentage is the battery low
  odd_number: '"{words}" is not a reading that {things} can give. What value do you mean'
  out_of_range: The {detail} can only be from {low} to {high}. What should it be
  what_level: To what {detail}
  which_color: Which colour
  what_message: What should the reminder say
  what_item: Which item
  what_name: What should it be called
  name_taken: There is one called "{words}" already. What should this one be called
  which_button: Which button of {things} do you mean
  or_press: '{question} You can also press it now, and say "done".'
  which_step: By how much each time
  which_elevation: At how many degrees above the horizon
  which_azimuth: At how many degrees from north
  which_automation: Which automation do you mean
  which_blueprint: Which blueprint do you mean
  which_lights: Which lights should it use
  which_things: What should the scene hold
  with_what: Which device should I do that with
  how_fast: Within what time
  how_random: By how much may the time vary
  how_long_at_most: How long should I wait at the most
  how_many_hours: For how many hours
  when_to_look: At what time should I look at the forecast
  input: What should "{words}" be
  input_range: '"{words}" can only be from {low} to {high} {detail}. What should it be'
  no_helper:
    input_boolean: There is no "{words}" here yet. Shall I make a toggle of that name
    counter: There is no "{words}" here yet. Shall I make a counter of that name
    timer: There is no "{words}" here yet. Shall I make a timer of that name
  trigger: When should that happen
  action: What should happen
  action_for: What should happen to the {words}
  both: When should it run, and what should it do
  reading: I can read that in two ways. Do you mean {options}
  weak: "I'm not sure that I followed. {summary} Is that what you mean"
  misheard: Did you say "{words}"
  check_or_do: 'Is "{words}" a condition, or something to do'
  now_or_draft: Shall I do that now, or make it part of the automation
  now_or_later: Now, or as an automation
  options: "{question}: {options}"
  more: another
  in_room: the one in the {room}
  two: "{first} And {second}"
  rephrase: "{problem} Can you put that part another way, or shall I leave it out"
labels: {neither: None of these, setpoint: The set temperature, temperature: The measured temperature, once: Just once, daily: Every day, weekly: Every week, always: Every time, now: Now, automation: As an automation, check: A condition, do: Something to do, in_draft: Part of the automation, "yes": "Yes", "no": "No"}

# What was still missing when the questions ended, by what they wanted.
needs:
  entity: which device or person you mean
  time: the time
  duration: for how long
  number: the value
  color: the colour
  text: what it should say
  trigger: when it should happen
  action: what should happen
  choice: which you mean
  yes_no: which device you mean
  rephrase: what you mean

# What cannot be done or was not understood.
problem:
  no_app: For "{words}" it takes a phone with the Home Assistant app, and I found none.
  too_many_buttons: A notification can show three buttons at most.
  no_notifier: For "{words}" it takes a notifier other than a phone, and there is none here.
  no_camera: There is no camera here for "{words}".
  no_forecast: For "{words}" it takes a weather integration with a forecast, and there is none here.
  no_prices: For "{words}" it takes the day's prices, such as Nord Pool or Tibber give, and no sensor here has them.
  no_sun: For "{words}" it takes the Sun integration, which is not set up here.
  no_clock: For "{words}" it takes a time helper, a schedule or an alarm sensor, and there is none here.
  no_vacuum: There is no vacuum here for "{words}".
  no_room: I don't know a room called "{words}".
  no_list: There is no to-do list here for "{words}".
  no_automations: I found no automation for "{words}".
  no_blueprints: No blueprint is installed for "{words}".
  no_input: Nothing here fits the blueprint's "{detail}".
  odd_input: The blueprint's "{detail}" can only be filled in the automation editor.
  no_such_input: I can't tell which inputs of "{detail}" all of "{words}" is for.
  nothing_to_report: There is nothing here for "{words}" to look through.
  never_off: Nothing switches the light off, so "{words}" has nothing to come before.
  not_alone: '"{words}" is saved by itself, with no trigger or condition.'
  not_in_a_scene: A scene only holds how things stand, so it can't do "{words}". A script could.
  not_supported: I understood "{words}", but I can't do that yet.
  not_understood: I didn't understand "{words}".
  cannot_do: '{things} can''t do "{words}".'
  cannot_tell: '{things} doesn''t report anything that I could use for "{words}".'
  cannot_undo: I don't know how to take back "{words}".
  no_exception: I can't find "{words}" to leave out.
  no_weather: There is no weather report here to tell "{words}".
  no_people: No people are set up here, so I can't tell "{words}".
  nothing_to_restore: Nothing is changed first, so "{words}" has nothing to go back to.
  two_moments: I can't check "{words}" at the moment when something else happens.
  nothing_asked: '"{words}" would change nothing.'
  foresee: I can't know beforehand, for "{words}".
  endless: I don't know when to stop repeating "{words}".
  uneven: '"{words}" doesn''t divide the day evenly.'
  too_long: '"{words}" is too long for a flash.'
  contradiction: '"{words}" can''t hold together with the rest.'
  weather_now: I can only go by the weather at that moment, so I can't tell "{words}".
  clash: '"{words}" would undo the step before it at the same moment.'
  past: '"{words}" has already passed.'
  never: With "{words}" no day is left.
  lacks:
    color: "{things} can't change colour."
    kelvin: "{things} can't change its shade of white."
    brightness: "{things} can't be dimmed."
    speed: "{things} has no speeds."
    position: "{things} can only open or close fully."
    volume: "{things} has no volume control."
    transition: "{things} can't fade."
    media: '{things} can''t search for "{detail}". That takes a player that can search, or Music Assistant.'
    rooms: '{things} has no room mapped to "{detail}". Its rooms are mapped to areas in its settings.'
    humidity: "{things} can't be set to a humidity."
    temperature: "{things} can't be set to one temperature."
    heat: "{things} can't heat."
    cool: "{things} can't cool."
    option: '{things} has no setting called "{detail}".'
    value: '{things} can''t be set as in "{words}".'
    command: '{things} can''t do "{words}".'

# Assumptions, as they are read back. Those with no entry are plain from the read-back itself.
assume:
  all: I took that to mean all of them.
  respelled: I took "{words}" to mean {things}.
  by_room: I went by the room for {things}.
  by_speaker: I took "{words}" to mean {things}, as you are asking.
  habit: As before, {habit}.
  by_verb: I took that to mean {things}.
  by_power: I take it to be done once its power has stayed low for a few minutes.
  tracker: I'm going by {things}'s phone.
  low_battery: I took low to mean under {detail}%.
  dark: I took that to mean after sunset.
  part: I assumed those hours for the {detail}.
  once: I took it to be a one-off.
  now: It starts as soon as it is saved, just this once.
  no_phone: I found no phone for {things}, so it will show in Home Assistant.
  some_phones: I found no phone for {things}, so only the others will get it.
  unsaid: I assumed {words}.
  except: That leaves out {things}.
  flash: I assumed a short flash.
  daylight: I took that to mean after sunrise.
  arm_away: I assumed away mode.
  urgent: It will sound even on a silenced phone.
  plain_words: That takes the Home Assistant app, so only the words will be sent.
  buttons: A tap counts once, and within an hour.
  which_step: I assumed the size of the step.
  how_fast: I assumed how fast that is.
  how_random: I assumed a quarter of an hour either way.
  how_many_hours: I went by the cheapest hour.
  when_to_look: I assumed when to look at the forecast.
  from_midnight: I can only compare the prices of one day, so I count from midnight.
  dead_band: I left a gap between on and off, so that it doesn't keep switching.
  dim_first: I assumed how far and how long it dims.
  evenings: I assumed the evening hours.

# Words that nothing in the result comes from.
account:
  quoted: '"{words}"'
  ask: I haven't used {words}. Can you put that another way, or shall I leave it out
  admit: I left out {words}.
# Habits, as part of a sentence. `answer` is what was learned, `things` what it holds for.
learn:
  brief: short
  words: '"{words}" means {answer}'
  other: the answer is {answer}
  which: '"{words}" means {answer}'
  how_above: the limit for {things} is {answer}
  how_below: the limit for {things} is {answer}
  how_long_state: too long for {things} is {answer}
  how_long_action: a while for {things} is {answer}
  how_long_fade: a fade of {things} takes {answer}
  what_level: the level for {things} is {answer}
  tracker: I tell that {things} is home by {answer}
  flash: a flash is {answer}
  low_battery: a battery is low under {answer}
  once: a reminder is {answer}
# About automations that are already there.
upkeep:
  none: I found no automation for that.
  moment: "{day} at {time}"
  until: until
  change: '"{name}" before: {before} After: {after}'
  change_unseen: '"{name}" changes in a part that I can''t put into words. You can ask for the YAML. {after}'
  rename: '"{name}" will be called "{new}".'
  delete: '"{name}" will be deleted: {summary}'
  pause: '"{name}" will be paused until you resume it: {summary}'
  pause_until: '"{name}" will be paused, and resume {until}: {summary}'
  pause_from: '"{name}" will be paused {start}, and resume {until}: {summary}'
  resume: '"{name}" will run again: {summary}'
  undo:
    create: '"{name}" will be taken away again.'
    change: '"{name}" will go back to how it was before its last change.'
    delete: '"{name}" will be brought back.'
    pause: '"{name}" will no longer be paused.'
    resume: '"{name}" will be paused again.'
    several: The last change to {names} will be taken back.
  redo:
    create: '"{name}" will be added again.'
    change: '"{name}" will get the change that was undone.'
    delete: '"{name}" will be deleted again.'
    pause: '"{name}" will be paused again.'
    resume: '"{name}" will be resumed again.'
    several: The change to {names} will be made again.
  copy: 'The copy, "{new}": {after}'
  run: '"{name}" will run now, whatever its conditions: {summary}'
  many:
    change: "{count} automations will change: {names}."
    delete: "{count} automations will be deleted: {names}."
    pause: "{count} automations will be paused until you resume them: {names}."
    pause_until: "{count} automations will be paused, and resume {until}: {names}."
    pause_from: "{count} automations will be paused {start}, and resume {until}: {names}."
    resume: "{count} automations will run again: {names}."
  mixed: I left out {names}, which mostly do other things.
  unfound_words: I found no automation for {words}.
  left_as_is: '"{name}" stays as it is: {reason}.'
  about_one: '"{name}": {words}'
  all_already_pause: They are all paused already.
  all_already_resume: None of them is paused.
  swapped: "{new} takes the place of {old}"
  swap_unfit: It can't do the same job in {names}, which I left alone.
  swap_reaching: The old one is still reached through an area, a group, a scene or a script by {names}.
  no_old_thing: I found no automation that uses the old one.
  no_new_thing: I found nothing that could take its place.
  the_new_one: new one
  no_counterpart: I found nothing like {thing} for {place}.
  nothing_to_copy: I found nothing in "{name}" that would be different there.
  copy_left_out: I have not used "{words}" yet. You can tell me what to change in the copy.
  as_if: It will act as it does {when}.
  needs_trigger: '"{name}" uses what set it off, so it can''t be run by hand.'
  not_loaded: '"{name}" failed to load, so it can''t run.'
  may_not_run: Only an administrator can run that one.
  risky_now: That can open or disarm something, or let heat or water run.
  cannot_limit: I can't take "{words}" into account there. Please ask for each thing on its own, or by name.
  not_used: I haven't used "{words}".
  cannot_copy: '"{name}" acts on itself, so a copy would act on the original.'
  nothing_to_redo: Nothing has been undone since the last change.
  propose:
    {change: "Shall I save it?", delete: "Shall I delete it?", pause: "Shall I pause it?", resume: "Shall I resume it?",
     undo: "Shall I undo it?", redo: "Shall I redo it?", copy: "Shall I save it?", run: "Shall I run it?", several: "Shall I go ahead?"}
  done: {change: Saved., delete: Deleted. You can say undo to bring it back., pause: Paused., resume: Resumed., undo: Undone., redo: Redone., copy: Saved., run: Started.}
  already_pause: '"{name}" is paused already.'
  already_resume: '"{name}" is not paused.'
  nothing_to_undo: There is no change of mine to take back.
  nothing_left: 'That would leave nothing of "{name}". You can ask me to delete it.'
  same_as_before: That would leave it as it is.
  no_days: That would leave no day for it to run on.
  no_phone: I found no phone for {things}.
  cannot_swap: "{things} can't do the same job there."
  out_of_range: The {detail} can only be from {low} to {high}.
  too_tangled: I can't make that change safely. You can make it in the automation editor.
  gave_up: I can't make that change without knowing {what}.
  unknown_part: the one that I can't put into words
  change_it: change "{name}"
  change_one: change one that is there
  make_new: make a new one
  slot: {at: "{value}", after: "after {value}", before: "before {value}", for: "for {value}", delay: "a wait of {value}", timeout: "giving up after {value}", every: "every {value}", transition: "a fade of {value}"}
  ask:
    which: Which automation do you mean
    unfound: I can't tell which automation that is. Is it one of these
    edit_or_new: You have one like that already. What shall I do
    what_change: '"{name}": {summary} What should I change'
    value: Which should change
    new_value: 'It is now "{old}". What should it be'
    new_message: What should it say
    new_days: On which days
    new_name: What should it be called
    until: Until when
    old_thing: Which is to be replaced
    new_thing: Which is the new one
    copy_for: Which room or device is the copy for
    counterpart: Which should take the place of {thing}
    as_if: Which part shall I run, as it does
    message: Which message do you mean
    recipient: In whose place
    trigger: In place of which trigger
    like_trigger: Which trigger should it act like
    branch: What should it go with
    condition: Which condition do you mean
    days: When should it run
    rephrase: I don't know what to do with "{words}". Can you put that part another way, or shall I leave it out

# With a language model.
assisted:
  helped: I had help reading that, so please check it.
  no_answer: The language model gave no answer, so I'm going on without it.
  unsound: The language model's reading didn't hold up, so I'm going on without it.
  say_ok: Say "OK" to save it.

# How each clause was taken, for a reviewer.
roles:
  state: 'goes by "{words}"'
  time: 'is timed "{words}"'
  action: 'does "{words}"'
  message: 'sends "{words}"'
  wait: 'waits "{words}"'
  option: 'is limited by "{words}"'
  topic: 'is about "{words}"'
  aside: 'passes over "{words}"'
  unknown: 'does not understand "{words}"'
reply:
  gone: A device that this was about has gone from the home.
  secret: a secret
  forgot: I've forgotten that {habits}.
  forgot_request: I've forgotten that request.
  forgot_all: I've forgotten everything that I learned from you.
  nothing_learned: I haven't learned anything about that.
  noted: Sorry about that. I've kept it for review.
  confirmed: Good.
  propose: Shall I save it?
  unsure: I'm not sure that I have this right.
  risky: Take care, as this can {risks} with nobody there.
  risks:
    opens: open up the home
    disarms: disarm the alarm
    silences: silence a siren
    heats: start something hot
    water: turn water on
    unchecked: run steps that I can't check
  failsafe: If Home Assistant restarts, it will also {steps}.
  failsafe_if: If Home Assistant restarts and {fact}, it will also {steps}.
  not_put_back: If Home Assistant restarts meanwhile, it can't {steps}.
  already_so: '{fact} As that is already so, it won''t run until it happens afresh. To have it done now too, say "yes, and run it now".'
  running: It is running at the moment, so I'll also {steps}.
  running_anew: It is running at the moment, and will start again from now.
  running_dropped: It is running at the moment, and the rest of that run won't happen.
  running_spent: As it was to run just once, it won't start again.
  left_on: 'What it has started would run on. To {steps} too, say "yes, and stop it now".'
  at_once: I'm doing it now.
  no_longer: That is no longer so, so there is nothing to do now.
  cannot_guess: I can't guess that part.
  saved: Saved.
  already_there: You already have that automation, so I added nothing.
  resumed: "Back to the automation: {question}"
  no_question: No question of mine is open, so I did nothing. If there was a draft, it has expired, so please ask again.
  awaiting_approval: I've kept it for an administrator to approve.
  cancelled: All right, I haven't saved anything.
  restart: All right, let's start again.
  all_it_does: "This is all that it will do: {summary}"
  what_to_change: What should I change?
  not_a_change: Sorry, I didn't catch "{words}", so nothing has changed. Say "yes, save it", or tell me what to change.
  not_an_answer: Sorry, I didn't catch "{words}".
  declined: "{reason} I haven't saved anything."
  still_missing: I can't set that up without knowing {what}.
  welcome: You're welcome.
  nothing_like: I can't find "{words}" in this home.
  nothing_understood: Sorry, I didn't understand "{words}". Try saying when it should happen and what to do.
  existing: I can't find an automation like that.
  options: The options are {options}.
  no_options: There is no list to choose from.
  why: I ask because the request could mean more than one thing, and I don't want to guess.
  why_proposed: I only save an automation once you have agreed to it.
  no_yaml: There is no YAML yet.
  too_long: That is too long for me. Please keep a request under {limit} characters.
  too_long_to_pass_on: I found no automation in that, and it is too long for a command. Please say it more briefly.
  too_many_parts: That has too many parts for one automation. Please split it up.
  language: Sorry, Say When only understands English and German so far. Nothing was done.
  expired: That draft has expired, so I saved nothing. Please ask again.
  changed: Something changed in the meantime.
  nothing_waiting: Nothing is waiting for a yes. If there was a draft, it has expired, so please ask again.
  conflict: At the same moment, {other} does the opposite.
  loop: This and {other} may keep setting each other off.
  another_automation: another automation
  clock_change: It won't run on the night that the clocks go forward, since that time is skipped.
  duplicate: "{other} already does this, so saving will not add another."
  duplicate_off: '{other} already does this, but it is paused. You can say "resume that one".'
  replace_it: You can say "change that one instead".
  never_fires: As it stands it can never run, since its conditions can't hold when it is set off.
  unavailable: "{things} is unavailable at the moment."
  replay: "{since} this would have run {count}{mostly}."
  replay_week: last week
  replay_day: over the last day
  replay_days: over the last {length}
  replay_never: "{since} this would never have run."
  replay_often: "That would be very often: {since} it would have run {count}."
  replay_count: {one: once, many: "{count} times"}
  replay_mostly: ", mostly around {time}"
  usually: "{things} usually reads between {low} and {high}."
  unavailable_several: "{things} are unavailable at the moment."
  duplicate_change: "{other} already does the same."
  loop_alone: This may keep setting itself off.
  yaml_elsewhere: I won't read the YAML aloud, but you can ask for it in a typed chat.
  a_voice: A voice
  failed: "I couldn't save it. {reason}. I still have the draft: shall I try again?"

# Requests to try, each under the kinds of thing that it needs.
examples:
  light: Turn on {light} at sunset
  light motion: Turn on {light} for 5 minutes when {motion} detects motion
  door: Tell me if {door} has been open for 10 minutes
  blind: Close {blind} at 9 pm on weekdays
