# The words with which people speak of automations that they already have, written as in words.yaml.

# --- What stands for an automation
noun: automation, automations, automatisation, automaton, existing automation, rule, rules
noun vague: routine, schedule, program, programme
noun relative vague: whatever
noun relative: >-
  (the|that) (one|thing) (that|which|where|for when), whatever (it is|that|it is that), whichever (automation|one|rule), the one (turning|switching|sending|doing)
alone: alone, be, as (it is|is|they are), untouched
relating: that, which, where, for
told: message, messages, texts, reminder, reminders, reminding, alert, alerts, notification, notifications, announcement, announcements, warning, warnings, nag, nagging, ping, pings, push notification, timer, timeout
one: one, ones
other: the other [one]
plural: automations, rules, routines, schedules

# --- What is asked about them
list: list, show [me]
why: why, how come, what (made|caused|turned|switched|set off|triggered)

# --- What is done to a whole one
delete strip: >-
  delete, deleted, remove, removed, erase, get rid of, scrap, scrapped, bin, binned, ditch, drop, trash, nuke, kill, axe, cancel, lose, wipe, chuck, junk, toss, do away with, (throw|chuck) (out|away), eliminate, yeet, clear out, forget [about]
delete strip standing after: >-
  can go, can be (deleted|removed|binned|scrapped), (has|needs) to go, is (no longer|not) needed, (is|are) (pointless|useless|obsolete|redundant), gone for good
delete strip standing negative: (do not|no longer) (need|want|use), no more, no need (for|to)
pause: >-
  pause, paused, disable, disabled, suspend, suspended, deactivate, deactivated, snooze, mute, silence, [put] on (hold|pause|ice), hold off [on], freeze, park, shelve, give it a rest, take a break
pause switching: (turn|switch|shut) [it|that|that one|this] off, turned off, switched off
off: off
resume: resume, unpause, enable, reenable, re enable, reactivate, re activate, restart, (running|working|going|active|enabled) again, bring back, back on, (turn|switch) [it|that] back on
resume switching: (turn|switch) [it|that] on, activate
keeping: (do not|not|never|without) (delete|deleting|remove|removing|lose|losing|scrap|bin|get rid of) [it|that], rather than (delete|deleting) [it]
for_now: for now, for the (moment|time being), for a (while|bit), temporarily, until further notice, until i say
for_good: for good, permanently, completely, altogether, entirely, forever, the whole (thing|automation)
rename: rename, retitle, relabel, change the (name|title) of, (call|name) (it|that), should be (called|named), be (called|named), new name
rename weak: call, name
to: to, as, into, ->, =>, →
undo: undo, revert, roll back, rollback, (take|bring) (that|it) back, (put|change) (it|that) back [(the way|as|how) it was], restore
undo regret: did not mean to (delete|remove|change|pause|disable), (deleted|removed|changed) (it|that) by (mistake|accident)
last_change: (the|my|that) (change|edit|deletion), (last|latest|previous) (change|edit|deletion|automation)


# --- Changes
edit amend: >-
  make (it|that), change, changed, changing, edit, update, updated, modify, amend, alter, adjust, tweak, fix, move, moved, moving, shift, reschedule, push, bump, correct, revise, extend, shorten, lengthen, tighten, relax, restrict, limit
edit: >-
  make, set, put, have, let, get, give, bring, knock, cut, lower, raise, increase, decrease, reduce, dial, crank, pull, do, go (for|with|by), try, i (want|need|would like), we (want|need|would like), [would] like, please, (can|could|would) (you|we|it), let us, trigger, run, send, point
edit standing: should, ought to, wants to be, (needs|need|has|have) to [go (off|on|to|up|down|out|at|by)], can go (off|on|to|up|down|out|at|by), needs, must, from now on, going forward, in future, in the future, supposed to
edit swap: use, using, switch
edit swap amend: instead, rather, i would rather, i would prefer, swap, swapped, swap out, switch (over|it over), replace, replaced, substitute, redirect, reroute, repoint
old swap amend: instead of, rather than, in place of, as opposed to
old bare: not, and not, but not
old former: currently, at the moment, right now, at present, used to [be], was, it is now, now it is, from
old replaced edit swap amend: replace, swap [out], switch out
standing amend: currently, at the moment, at present, keeps, these days, nowadays, wrong, different
standing amend ceasing: any more, anymore, any longer
ceasing: no longer, no need (for|to)
rubbish: bin, trash, junk
lately: now
restart: i am, we are, i have, we have, i keep, we keep, i work, it is, that is, thats, it was
with: with, for, by
excess amend: too (early|soon|late|long|short|high|low|bright|dim|dark|loud|quiet|hot|cold|warm|cool|much|little|less|quick|quickly|fast|slow|often|sensitive|many), not (long|bright|warm|loud) enough
add: also, too, as well, in addition [to], additionally, on top [of that], plus, along with, together with, while (it is|you are) at it, at the same time
add edit amend: add, added, adding, include, included, including, append, tack [on], throw in, chuck in, cover, cc, copy [in], loop in
add like: the same [way|thing|treatment], same, likewise
add like both: both
strip edit: >-
  (take|leave|cut|pull|strip|knock|keep) (out|off), take away, exclude, omit, without, minus, spare, unsubscribe
lifted: take, leave, cut, pull, strip, keep
out: out, off, out of [it], off of
strip negative edit standing: >-
  stop, quit, skip~, sit [it] out, ignores, does not (run|go|fire|trigger|happen|start), will not (run|go|fire|trigger|happen|start), do not, does not (need|want|have) [to], should not, must not, never, no longer, ought not [to], need not, can not, is not supposed to, not, prevent, block, avoid, suppress, ignore
negative: except, apart from, other than, but not, bar, excluding, no, does not, will not
stopping: stop, quit, skip
source: from, out of, off, off of, in, on
keep: keep, keeping, leave, but (keep|leave), retain, do not (touch|change), still [want|only]
keep after: (stays|stay) (the same|as it is|as is|put), can stay, (is|are) (fine|ok|okay|good|great|perfect|grand|lovely|alright|all right|spot on|correct), unchanged, same (time|times|days|message|as before|as now)
only: only, just, solely, exclusively, restrict, limit, provided, as long as
piece: part, bit, step, action, piece, portion, line, half
piece condition: condition, conditions, check, checks, checking, restriction, requirement, limit, constraint, filter, exception
piece trigger: trigger, triggers
regardless edit: (should|does|do) not (care|check|depend on|look at|worry about) [about], stop checking, regardless [of], no matter, whether or not, even (if|when|while|though|on|at|in|during), does not matter, irrespective, either way, whoever is, whether
anytime edit: >-
  (any|all) (time|hour|hours) [of [the] day], all the time, at all (times|hours), anytime, all day [long|and night], day (and|or) night, night (and|or) day, [a] round the clock, around the clock, 24 / 7, twenty four seven
reason: because, cause, cos, coz, since, so, so that, now that, seeing as, otherwise
reword edit: >-
  [to|should|it] (say|read), (it|that|which|notification|message|reminder|alert|announcement) (says|reads), (says|reads|saying) instead, saying, (message|text|wording|words) (to|should be|is now|is), reword it (to|as), tell (me|us) (to|that), remind me (to|about)
message: says, message, text, wording, words
message edit amend: reword, rephrase, rewrite

# --- Which value is meant, and which way it moves
slot=point: reschedule, time, what time, start time, when it (runs|starts|comes on|happens|fires|goes off|triggers), hour, timing
slot=days: day, days, which days, what day
slot=limit: threshold, limit, level, value, percentage, trigger (level|point|value), cutoff, cut off, trip point
slot=length: delay, wait, duration, timeout, timer, how long, length, run time, runtime, interval
slot=brightness: brightness, how bright
slot=temperature: setpoint, set point, target [temperature], temperature, temp
slot=volume: volume, how loud
slot=speed: speed
slot=position: position, how far
slot=color: colour, color
shift=1 of=point amend: later, (push|move|put|set) [it] back, postpone, delay it, put off
shift=-1 of=point amend: earlier, sooner, (bring|move|pull) [it] forward, forward, (move|bring) it up
shift=1 of=point: back
shift=1 of=length amend: longer, extra, additional, another, extend [it], lengthen [it]
shift=-1 of=length amend: shorter, shorten [it], quicker, faster
shift=1 of=any: more, higher, warmer, hotter, brighter, louder, up, increase [it], raise [it], add
shift=-1 of=any: less, fewer, lower [it], cooler, colder, dimmer, quieter, down, decrease [it], reduce [it], cut [it], knock, shave
comparative: later, earlier, sooner, longer, shorter, extra, additional, another, more, less, fewer, higher, lower, warmer, hotter, cooler, colder, brighter, dimmer, louder, quieter, quicker, back, forward, off, add
by: by
plain: (more|less|fewer|higher|lower|warmer|hotter|cooler|colder|longer|shorter|later|earlier) (than|then), can not (see|hear|sleep|stand), no more than, not more than, which one, one of
scale=2 edit: double, twice as long, doubled
scale=0.5 edit: halve, half as long, halved
side=start: start, starts, starting, begin, begins, beginning, after, from, kick in, kicks in
side=end: end, ends, ending, finish, finishes, until, till, til, before, stop, stops
