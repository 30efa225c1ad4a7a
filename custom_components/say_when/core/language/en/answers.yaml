# The words for the stretches of time that a question can be about, as patterns.
periods:
  night: (last |over|to)?(night|nite)|asleep|sleeping|slept|in bed
  morning: morning
  afternoon: afternoon|lunchtime
  evening: evening
  yesterday: yesterday
  today: today|tonight|tonite|so far|earlier
  tomorrow: tomorrow
  week: (this|last|past|next|coming|the) week
  weekend: weekend
  hour: (last|past|next) hour
  span: last|past|next|within

# Answers about the home's automations, the check-up's findings, and suggestions.
answers:
  there_is_more: Say "more" for the rest.
  that_is_all: That is all I have.
  too_slow: I could not read the history in time. Please try again later.
  also: "Also: {names}."
  noted: '"{name}" ({note})'
  it: it
  # What a date begins with, and loses after "since", "from" or "to".
  on_date: "on "
  none_to_tell: I know of no automation for that which I may tell you about.

  # How they stand
  explain: '"{name}": {summary}'
  explain_off: '"{name}", which is paused: {summary}'
  explain_failed: '"{name}", which failed to load: {summary}'
  list: {none: I found no automation for that., one: "There is one: {names}.", many: "There are {count}: {names}."}
  paused: {none: No automation is paused., one: "One is paused: {names}.", many: "{count} are paused: {names}."}
  resumes: resumes {until}
  never_run: {none: They have all run at some time., one: "One has never run: {names}.", many: "{count} have never run: {names}."}
  unused: "Not run for over {length}: {names}."
  last_ran: last {day}
  none_unused: They have all run within {length}.
  status:
    "on": '"{name}" is on.'
    on_until: '"{name}" is on. It will be paused {start}, and resume {until}.'
    "off": '"{name}" is paused, until you resume it.'
    off_until: '"{name}" is paused. It resumes {until}.'

  # When they run
  between: "I looked from {start} to {end}."
  timed: '"{name}" {times}'
  timed_if: '"{name}" {times} if its conditions hold'
  often: "{count} times, last {last}"
  ran: {none: I have no record of any running., one: "One ran: {names}.", many: "{count} ran: {names}."}
  due: {none: None is due., one: "One is due: {names}.", many: "{count} are due: {names}."}
  beating: "At regular intervals: {names}."
  not_timed: Others may be set off by sensors or people.
  did_run: '"{name}" ran {times}.'
  last_run: '"{name}" last ran {when}.'
  last_ran_alone: It last ran {when}.
  not_then: '"{name}" did not run then. It last ran {when}.'
  not_ever: '"{name}" has never run.'
  next_run: '"{name}" runs next {when}.'
  next_run_if: '"{name}" runs next {when}, if its conditions hold then.'
  not_due: '"{name}" is not due then. It runs next {when}.'
  not_due_if: '"{name}" is not due then. It runs next {when}, if its conditions hold.'
  no_set_time: '"{name}" has no set time. It runs {when}.'

  # What they act on
  controlled: {none: "No automation controls {things}.", one: "One automation controls {things}.", many: "{count} automations control {things}."}
  not_that_way: No automation does that.
  only_read: It is only watched or checked, by {names}.
  controls: '"{name}" {does}.'
  controls_off: '"{name}", which is paused, {does}.'
  controls_failed: '"{name}", which failed to load, {does}.'
  does_when: "{does} {when}"
  later: " after a wait"
  through: ", through {ways},"
  via: {area: "the area {name}", floor: "the floor {name}", label: "the label {name}", all: an action on all of its kind}
  does:
    {"on": "turns {thing} on", "off": "turns {thing} off", open: "opens {thing}", closed: "closes {thing}", locked: "locks {thing}",
     unlocked: "unlocks {thing}", toggles: "toggles {thing}", playing: "plays {thing}", paused: "pauses {thing}",
     cleaning: "starts {thing}", active: "starts {thing}", idle: "stops {thing}", to: "sets {thing} to {state}", other: "sets {thing}"}
  did:
    {"on": "turned {thing} on", "off": "turned {thing} off", open: "opened {thing}", closed: "closed {thing}", locked: "locked {thing}",
     unlocked: "unlocked {thing}", toggles: "toggled {thing}", playing: "played {thing}", paused: "paused {thing}",
     cleaning: "started {thing}", active: "started {thing}", idle: "stopped {thing}", to: "set {thing} to {state}", other: "set {thing}"}
  used:
    none: No automation uses {things}.
    watch: "Set off by {things}: {names}."
    act: "Acting on {things}: {names}."
    check: "Checking or reading {things}: {names}."

  # Why
  was: "{thing} was {state}"
  why:
    done: '"{name}" {did} {when}.'
    changed: '"{name}" changed {thing} {when}.'
    ran: '"{name}" ran {when}.'
    runs: It runs {when}.
    run_by_hand: It was started by hand, or by another automation or a script.
    that_by: That in turn was done by "{name}".
    that_by_when: That in turn was done by "{name}", which runs {when}.
    that_by_another: That in turn was done by another automation.
    none_ran: I have no record of {names} running.
    no_record: I have no record of an automation doing that, so it was probably done by hand or by the device's own app.
    by_hand: "{thing} has been {state} since {when}. I have no record of an automation doing that, so it was probably done by hand or by the device's own app."
    by_user: "{thing} has been {state} since {when}. It was last changed by {user}, and not by an automation."
    by_someone: "{thing} has been {state} since {when}. It was last changed by someone in Home Assistant, and not by an automation."
    by_another: "{thing} has been {state} since {when}. That was done by an automation that I can't tell you about."
  why_not:
    no_automation: No automation does that to {things}.
    check: '"{name}" was set off {when}, but it only goes on if {check}.'
    condition: The condition was that {check}.
    some_condition: '"{name}" was set off {when}, but one of its conditions did not hold.'
    idle: '"{name}" was set off {when}, but did not get to that step.'
    waiting: '"{name}" was set off {when}, and is still waiting to get to that step.'
    busy: '"{name}" was set off {when}, but it was still running from before.'
    it_ran: '"{name}" did run {when}.'
    undone: But "{name}" {did} {when}.
    not_set_off: '"{name}" was not set off. It runs {when}.'
    never_set_off: I have no record of "{name}" being set off. It runs {when}.
    missing: "{thing} no longer exists."
    is_now: "{thing} is {state} now."
    already_past: "{thing} is already {state}. It only counts as the reading crosses that line, so it would have to go back first."
    only_above: "{thing} is {state} now, and got no higher than {extreme}."
    only_below: "{thing} is {state} now, and got no lower than {extreme}."
    already: "{thing} was already {state}, since {since}. Only a change sets it off."
    too_short: "{thing} has only been {state} since {since}."
    not_long_enough: "{thing} was {state} for {length} at most."
    has_stood: "{thing} has been {state} since {since}."

  # The check-up
  healthy:
    one: I found nothing wrong with {names}.
    checkup: I checked {count} automations, and found nothing wrong.
    broken: I checked {count} automations, and none is broken.
    clashing: I checked {count} automations, and none fight, overlap or loop.
  found: I found {count} problems.
  numbered: "{number}. {text}"
  fix_it: Say "fix it", and I can {remedy}.
  fix_which: Say which to fix, such as "fix the first one", or "fix them all".
  i_can: I can {remedy}.
  nothing_to_fix: I found nothing there that I could fix.
  dismissed: I won't bring that up again.
  may_not_dismiss: Only an administrator can dismiss that.
  gone:
    missing: no longer exists
    disabled: is disabled
    unavailable: has been unavailable for {length}
    orphaned: is no longer provided by its integration
    one: "{thing}, which {how}"
    in_script: "{thing} (in {script}), which {how}"
  finding:
    dead_entity: '"{name}" uses {things}.'
    dead_action: '"{name}" calls {actions}, which does not exist.'
    failed_load: '"{name}" failed to load, so it never runs.'
    failed_load_with: '"{name}" failed to load, so it never runs. Home Assistant says: {error}.'
    no_blueprint: '"{name}" failed to load, as its blueprint is missing or does not fit its inputs.'
    error: '"{name}" ran {when}, but stopped with an error. Its trace has the details.'
    error_with: '"{name}" ran {when}, but stopped with an error: {error}.'
    stopped: '"{name}" has not run for {length}. {cause}'
    fight: '"{name}" and "{other}" fight over {thing}: {when}, one wants it {first} and the other {second}.'
    fight_values: '"{name}" and "{other}" fight over {thing}: {when}, they set it to different values.'
    overlap: '"{name}" only repeats what "{other}" does {when}.'
    loop: "{names} set each other off without end{through}."
    loop_alone: "{names} sets itself off without end{through}."
    through: ", through {things}"
    restart: '"{name}" turns {things} off only after a wait. If Home Assistant restarts meanwhile, that never happens.'
  stopped:
    stuck: "{thing} has been {state} ever since, so it may be stuck."
    other_words: "{thing} now reports {now}, and no longer {wanted}."
    other_scale: "{thing} used to read up to {before}, and now reads {now} at most, so its unit may have changed."
    only_if: It only goes on if {check}.
    blocked: It only goes on if {check}, and {thing} has been left {state}.
  remedy:
    pause: pause "{name}"
    use: use {thing} in its place
    drop: take {thing} out
    drop_step: take that step out
    drop_condition: take that condition out
    carry_on: have it carry on when that step fails
    leave: take {thing} out of "{name}"
    off_at_start: have it turn that off when Home Assistant starts
    edit_or_delete: delete it, unless you would rather mend it in the automation editor

  # Suggestions
  suggest:
    admin_only: Suggestions come from the home's history, so only an administrator can see them.
    none: I have nothing to suggest. I found nothing that is done by hand at a regular time or after a regular event.
    no_history: I have nothing to suggest. Habits are found in the recorder's history, and there is none.
    no_more: I have no more suggestions.
    count: I have {count} suggestions. Say "next" to skip one, or "never suggest that".
    did:
      {"on": "turned {thing} on", "off": "turned {thing} off", open: "opened {thing}", close: "closed {thing}",
       lock: "locked {thing}", unlock: "unlocked {thing}", start: "started {thing}"}
    time:
      days: You {did} around {time} on {hits} of the last {chances} days.
      nights: You {did} around {time} on {hits} of the last {chances} nights.
      weekdays: You {did} around {time} on {hits} of the last {chances} weekdays.
      weekend: You {did} around {time} on {hits} of the last {chances} weekend days.
    event: "{when}, you {did} within minutes, {hits} times out of {chances}."
    override: After "{name}" {did}, someone put it back within minutes, {hits} times out of {chances}.
    first_rule: No automation listens to {thing}, so nobody would be told if it went off.
    alert: "{when}, notify me."
