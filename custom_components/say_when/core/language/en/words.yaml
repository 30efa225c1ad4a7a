# Words and fixed phrases, under the tags that they carry: `tag` or `tag=value`, several to a key.
# Phrases are separated by commas, with contractions written out. (a|b) is a choice, [a] is optional,
# and verb~ stands for every form of the verb. The longest phrase wins; a phrase under several keys has all their tags.

# --- What ties clauses together
joint=and: and, &, +, plus, and also, as well as, along with, together with, and so
joint=or: or, nor, /
joint=but: but, however, whereas
joint=then: >-
  then, and then, [and] after that, [and] afterwards, [and] afterward, after which, followed by, [and] finally,
  at which point, in which case, and next, [and] when that happens, [and] if so
alone: alone, be, as (is|it is|they are), untouched, out of it
joint=otherwise: otherwise, [or] else, if not, or otherwise, failing that
joint=so: so, therefore, hence
joint=arrow: ->, =>, -->, →, ⇒, =, ==, means, equals, that means, should mean
otherwise: >-
  [for] the rest of the (time|day|week|year), [at] (any|all) other (time|times|hours), at other times,
  outside [of] (those|these|that) [hours|times|time|window], [on] [all|the|any] other days, in (all|any) other (case|cases), normally
mark=when: >-
  when, whenever, when ever, as soon as, soon as, the (moment|minute|second|instant) [that], (every|each|any) time [that],
  upon, in the event (of|that), in case of, on detection of, in response to, triggered by, as and when, right when,
  just as, immediately when, by the time, at the time [that|when], at the same time as, on detecting
mark=when once: once
mark=when first: "[the|on the|only the] [very] first time [that]"
mark=when single: "[the] next time [that]"
mark=if: if, in case, if ever, if and when, whether, supposing, suppose, in the case (of|that)
mark=only: >-
  only (if|when|whenever|while|whilst|once|in case), just (if|while), (as|so) long as, provided [that], providing [that],
  on [the] condition [that], assuming, given that, on days when, on days that, on nights when
mark=unless: >-
  unless, except (if|when|while|whenever), not (if|when|while|whilst), (skip|skipping) [it|that|this|them] (if|when|while),
  do not (do|run) (it|that|this) (if|when|while), do not bother (if|when), do nothing (if|when|while), other than when, apart from when
mark=while: while, whilst, for as long as, for the duration of, all the time that, the whole time [that]
mark=until: until, up until, until such time as
mark=except: >-
  except [for], apart from, other than, excluding, aside from, with the exception of, save for, bar, besides, not including,
  not counting, barring
because: >-
  because [of], cause, so that, in order (to|that), seeing as, given how, due to, to (save|avoid|prevent|help|deter|scare|discourage|protect|conserve),
  that way, which (is|means|would|will|makes), for (safety|security|fun|once|peace of mind), just for fun, just in case, to be safe,
  to make (it|the house|the place) look, to (stop|keep) (the|it|them|my|our|us) , that is (when|why|because|how|the time)
since: since, as
lead_in=when: as, where
lead_in=if: should
lead_in=while: during, in, throughout
purpose: to, for
lead_in=when soft: about, of, on, with, at, by, for, regarding
via: on, over, through, via, in, using, from, to, across, out of
opener: to, that, about, of, for, re, regarding
locative: in, at, on, by, near, next to, beside, behind, under, over, above, inside, of, from, into, outside
temporal: at, on, during, for, by, from, around, in, with, to
both_ways: on and off, off and on, on or off, (open|opens) (or|and) (close|closes), on / off
after: after, following, later than, past
before: before, ahead of, prior to, earlier than
later: later, after that, afterwards, afterward, later on, from then
from_now: from now
onwards: onwards, onward, or later, and later

# --- Small words
det: the, this, these, those, that, some, their, your
det its: its
det owner=me: my
det owner=us: our
det owner=them: his, her
det any article: a, an, one of (the|my|our)
det any: any [of] [the|my|our], either [of] [the|my|our], any one of [the|my|our], whichever
det all: all [of] [the|my|our], every [single], each [of the], both [of] [the|my|our], the (whole|entire), whole, entire, the two
all everything: everything, the lot, all of it, (all|every) [the|my] (device|devices|appliances)
anywhere: >-
  anywhere [in the (house|home|flat|apartment)], everywhere, throughout [the (house|home)], somewhere, in any room, in (every|each) room,
  (in|around) (the|my|our) [whole|entire] (house|home|flat|apartment|place|condo|unit), house wide
it: it, them, they, itself, themselves, that, this, those, these, that one, that thing, the thing, it all, them all, them both, (all|both) of them, they all, they both
one: one, ones
place=here: "[in|around] here, [in] this room, in my current room"
place=there: "(in|out|up|down|over) there, [in] (that|the same) room, [in] the room"
there: there
be: is, are, am, was, were, be, being, s
future: will
past: was, were
be perfect: been, (has|have|had) been
have: has, had, having, got
have do form=base: have
aux: does, did, will, shall
prep: in, into, at, of, to, for, from, with, by, inside, within, near, onto, next to, beside, behind, via, through, about, on to, using, across, around, per, towards, regarding, during, upto
not: not, no, no longer, not any, no more, nothing, none of [the|my], neither, lack of, absence of
not aux: fail~ to
not without: without [any]
never aside: (i|we) (do not|never) [ever|really] want
never: never, not ever, at no (time|point), under no circumstances, (do not|not|never) [ever] (let|allow), (not|never) [be] allowed [to], prevent, do not want, can not be
always: always, at all times, (make|making) sure [that], ensure [that], see to it that
still: still, already, currently, presently, yet, by then, anymore, any more, by now, at that (time|point), at the time, at the moment
stay: stay~, remain~, continue~ [to be], sit~, last~, persist~, continuously, straight, in a row, at a (time|stretch), in one go, on end, non stop, nonstop, constantly, without a break
left: leave~, forgotten, forget~ to
again: again, once more
back: back
also: also, too, as well, additionally, in addition, likewise
only: only, just, solely, exclusively, alone
instead: instead
instead mark=despite: instead of, rather than, in place of
mark=despite: >-
  even (if|when|while|on|at|in|during), whether or not, regardless of [whether|if], no matter (if|whether|who is|what the), even though, although
joint=comma rather: correction, i mean, i meant, or rather, no wait, scratch that
ask: >-
  please [to], kindly, (can|could|would|will) you [please] [mind], would you be (so kind as|able|kind enough) to, (can|could|may) (i|we) [please] [have|get],
  (i|we) [would] [really|just|also] (want|need|like|love|prefer|appreciate|wish|require) [it|you|for] [to|that] [get|have|receive|be], want [to], need (to|a|an), would like [to|that],
  is it possible to, would it be possible (to|for), is there a way to, any chance (you could|of|you can), let us, be sure to, remember to, do not forget to,
  it would be (nice|great|good|lovely|handy|helpful|cool|awesome) (to|if) [you could], (i was|i am) wondering if you (could|can), i wonder if you could, do you think you could,
  do (me|us) a (favour|favor) [and], go ahead and, you should, how about, how do i (make|get|have), help me, arrange (for|that), be a dear and
modal: >-
  should, must, shall, ought to, (needs|need|has|have|is|are|got|wants) to, needs, need, wants, can, could, would, may, [is|are] (supposed|meant) to, (is|are) going to,
  is need to, to be, had better, better
automation: >-
  [create|make|add|build|write|set up|setup|set|need|want|start] [me] [a|an] [new|quick|simple|little] (automation|rule) [that|which|to|for|so that|where|so],
  (create|make|add|build|set up|setup) [me] a [new] (routine|schedule) [that|which|to|for|so that|where], automate, automating, automated,
  on a [regular] (schedule|timer), schedule~, set (something|it) up [for|to], set up something [for|to], (do|does) something, something [to] (happen|happens), program~
automation hint=vacuum: on a cleaning schedule
automation ask: make it so [that], (set|fix|rig) (it|things) [up] so [that]
automatic: automatically, auto, by (itself|themselves), on (its|their) own, from now on, going forward, in future, in the future, regularly, routinely, as a rule, habitually
filler: >-
  hi [all|there], hello [there], hey [there], hiya, howdy, yo, oi, good (morning|afternoon|evening), ok, okay, alright, all right, well, um, umm, uh, uhh, er, erm, hmm, hm, ah, oh, eh, yeah, yep, yes, yup,
  nah yeah, thanks [a lot|so much|ever so much|in advance|a million|very much|heaps|a bunch], thank you [very much|so much|kindly], many thanks, cheers, ta, thx, ty, much appreciated, appreciate it,
  mate, buddy, pal, dude, man, love, hon, folks, dear, sir, sorry, oops, whoops, actually, really, basically, literally, simply, like, kinda, sort of, kind of, you know, i (think|guess|reckon|suppose),
  maybe, perhaps, probably, possibly, if (possible|you can|you could|you would|you please|you will|that is ok|that is okay|you do not mind), would you, will you, you, for (me|us), though, mind, anyway, anyhow,
  right (away|then), straight away, immediately, instantly, at once, asap, promptly, quickly, now, right now, ever, even, very, quite, pretty, rather, fairly, super, way, bit,
  exactly, precisely, sharp, on the dot, roughly, approximately, approx, ish, or so, or thereabouts, inclusive, nice, lovely, gentle, good, great, little, small, damn, bloody, darn, stupid, dang, ol, old, wee, grand,
  completely, totally, entirely, properly, safely, securely, either way, in (any|either) case, regardless, no matter what, at the same time, simultaneously, together, first, next, at all, of course, for sure, for good,
  quick (one|question|thing|request), one more thing, here is (the thing|an idea|what i want), listen, look, idea, request, lol, haha, no worries, or (something|whatever|anything), somehow, happens to [be], happen to, manage to,
  it is time to, time to, try to, go and, go ahead, fine, sure, right, new, current, own, anything, something, stuff, thing, things, mostly, usually, (trigger|triggers|condition|action|actions) :, [if] (needed|necessary), accordingly, and so on, that is (it|all), end of, if (that|it) is (not too much (trouble|bother|to ask)|no (trouble|bother)|all right|alright|possible|doable|at all possible), if you (would be so kind|would not mind|get a chance|have a (moment|minute)|want|like), if at all possible, when you get a (chance|moment), if that makes sense, you know what i mean, if you know what i mean
filler urgent: urgently
personal: you, your, yours
automation_noun: automation, automation (that|which|for|to|so|so that|where)
tracking: location, gps, tracker, tracking, geofence, geofencing
mine: mine
long: long, longer
freezing: freezing
condition: condition, conditions, check, restriction
option_word: option, number, choice
existing: automations, existing automation
question: what, which, who, where, why, how, whose, how (much|many|long)
bare_be: be
mark=unless excuses: "[there is] no (point|need) (if|when|while), (i|we) do not need (it|this|that|to know|one|a message) (if|when|while), (nobody|no one) needs (it|this|that) (if|when|while), (this|that|it) does not apply (if|when|while)"
joint=and also: "[and] [the] same (for|goes for|with)"
aside unclear directs: (ask|check with) (me|us) (first|before), (just|only) (kidding|joking), [so] not then, (matters|counts) (too|as well)
aside unclear moot: (i|we) do not (need|care), (nobody|no one) needs, does not (apply|count|matter), do not (apply|count|matter), no point
unclear directs: override, overrides, overrules
origin: from
permits: may, can, allow
modal permits: (allowed|permitted) [to]
stepwise: dimmer, brighter, darker, louder, quieter, higher, lower, faster, slower
filler partly: a (little|bit|tad|touch|little bit|crack), slightly, somewhat, partly, partially, part way, partway, part of the way, most of the way
aside unclear: (i|we|he|she|they) (never|can not|do not)
aside: >-
  the sun, (i|we|he|she|they) (always|keep|keeps|often|usually|tend to|constantly|sometimes|hate|love|miss|forget|lost|had|used to|got|just got|bought|worry|work|sleep|live|think|feel|get tired),
  forever, hate~, (sick|tired|fed up) (of|with), annoying, annoyed, worried, worry~, afraid, scared, paranoid, nervous, panic~, lately, recently, these days, last (time|night|week|month|year|summer|winter), yesterday, apparently,
  keeps, forgetting, forgets, forgot, problem, trouble, nightmare, battle, drives me, driving me, (husband|wife|partner|roommate|housemate|flatmate|neighbour|neighbours|neighbor|neighbors|burglars|teenager|toddler), glare

# --- People and where they are
who=me: i, me, myself, [the] user, [the] owner
who=us: we, us, ourselves
who=everyone: >-
  everyone, everybody, every one, (we|us) (all|both), we (are|have) (all|both), (all|both) of us, the (whole|entire) (family|household), the family, the household, all [the|our] phones, both [our] phones, all people,
  the last (person|one|of us), last person, all residents, the two of us
who=someone: someone, somebody, anyone, anybody, some one, any one, (one|any|either) of us, a (person|visitor), people, visitors, a family member, whoever
who=others: (anyone|anybody|someone|somebody) (else|but me|other than me|except me|apart from me|besides me)
who=others all: (everyone|everybody) (else|but me|other than me|except me|apart from me)
who=everyone verb=leave: i am the last [one|person] (to leave|to go|out), the last (one|person) is out
time_like: at, on, during, behind, in, for, around
who=first: the first (person|one|of us), first person
who=nobody: nobody, no one, no body, (none|neither) of us, no people, no person
who=them: he, she, him, her
home: home, house, (the|my|our) (house|home|place|flat|apartment|condo|property|unit), indoors
away: away, out, gone, absent, out of (town|the house), elsewhere, off out, out and about
verb=arrive: arrive~, arrival, return~, reach~, pull~ (in|into|up), (show|turn)~ up, rock~ up, make~ it (home|back), get~ (back|in|to), come~ back, roll~ in, (get|come)~ in from
verb=enter: enter~, (walk|step|go|come|get|move|wander|pop)~ (in|into|inside), (walk|pass|go|come)~ (through|past|by), walk~ (up|down), approach~, (get|climb)~ into
verb=leave: leave~, depart~, departure, exit~, (go|head|step|walk|pop|nip|get)~ out [of], (go|head|drive)~ away, head~ off, set~ off from, drive~ off, vacate~, knock~ off, clock~ (out|off)
phone: phone, phones, mobile, mobiles, cell, cell phone, cellphone, iphone, android, pixel, galaxy, smartphone, app

# --- Verbs that carry little on their own
do: >-
  turn~, switch~, put~, set~, make~, bring~, stick~, pop~, flip~, flick~, change~, give~, take~, adjust~, chuck~, whack~, bung~, throw~, crank~, bump~, knock~, move~, shift~, swap~,
  select~, choose, use, apply, do, kick~, pull~, roll~, dial~, fix, update, get~, let, allow, power~, slide~, wind~, slap, send~, bang, tweak, toss, cycle
keep: keep~, carry on, keep on, leave, maintain~, hold, stay~, remain~
become: >-
  get~, go~, come~, become~, turn~, change~, switch~, rise~, climb~, fall~, drop~, dip~, sink~, creep~, jump~, spike~, move~, grow~, slip~, cross~, shoot~, soar~, plummet~, swing~, drift~, end~ up
reads: output~, read~, show~, report~, measure~, register~, indicate~, says, feel~, pull~, draw~, use~, produce~, generate~, make~, consume~, export~, cost~, blow~, gust~
check: check~ [to see], see, verify

# --- What things do and have done to them
verb=on particle: on
verb=off particle: off
verb=up particle: up, higher, louder, faster
verb=down particle: down, quieter, slower, softer
verb=out particle: out
verb=in particle: in
verb=on: >-
  activate~, enable~, (power|fire|boot|spin|start)~ up, kick~ (in|on), energise~, energize~, restore~ power [to], give~ power to, engage~
verb=on adj: active, alive, true, in use, powered
verb=on hint=light: light~ [up], illuminate~
verb=off: >-
  deactivate~, disable~, kill~, cut~, (cut|kill|remove|stop)~ [off] [the] power (to|for|from|on|of), (power|shut)~ down, shutdown, shutoff, extinguish~, douse~, disengage~, (cut|shut)~ out
verb=off adj: inactive, false, [on|in] standby
verb=open: open~, unshut, crack~ [open]
verb=open adj: ajar, wide open
verb=close: close~, shut~, slam~
verb=lock: lock~, relock~, re lock~, autolock~, bolt~, secure~, latch~, deadbolt~
verb=unlock: unlock~, unbolt~, unlatch~
verb=start: start~, begin~, restart~, launch~, commence~, initiate~, kick~ off, going, underway
verb=run: run~, execute~, call~, load~, invoke~, operate~, working, perform~, spin~, cycling, print~, washing, drying, pump~
verb=stop: stop~, halt~, cease~, cancel~, quit~, abort~, terminate~, die~ down, ease~ off, let~ up
verb=finish: finish~, complete~, end~, wrap~ up, expire~, run~ out, elapse~
verb=finish adj: done, ready, all done, is through, is up
verb=pause: pause~, suspend~, on hold
verb=play: play~, stream~, watching, playback
verb=resume: resume~, unpause~, continue~ playing
verb=arm: arm~, rearm~
verb=disarm: disarm~, unset, unarm~
verb=trigger: trigger~, trip~, fire~, set~ off
verb=goes_off: go~ off, blare~, beep~
verb=sound: sound~, wail~
verb=ring: ring~, chime~, ding~, buzz~
verb=press: press~, push~, click~, tap~, touch~, hit~
verb=press option=double: (double|dbl) [press~|click~|tap~|push~], (doubleclick|doubletap|doublepress)~, two (presses|clicks|taps|pushes)
verb=press option=triple: triple [press~|click~|tap~|push~], three (presses|clicks|taps|pushes)
verb=press option=single: (single|short|one|quick) (press|click|tap|push)~, single
verb=press option=hold: long (press|click|tap|push)~, hold~ [down], (press|push)~ and hold~, longpress~
verb=scan: scan~, swipe~
verb=detect: detect~, detection, sense~, see~, pick~ up, notice~, spot~, hear~, find~, catch~, smell~, occur~, happen~, appear~, spring~
verb=detect hint=motion: move~ [about|around], walk~ [about|around], stir~, wander~ [about|around]
verb=detect hint=sound: cry~, bark~, scream~, fuss~
verb=detect hint=leak: leak~, flood~, overflow~
verb=occupy hint=presence: occupied, occupy~, present, sit~ down, (get|go)~ (to|into|in) bed
verb=clear: clear~ [up], go~ quiet
verb=clear hint=presence adj: empty, unoccupied, vacant, deserted, empties, emptied
verb=clear hint=motion adj: quiet, inactivity, stillness, motionless
verb=wet adj: wet, soaked
verb=dry: dry~ [out|up]
verb=idle adj: idle, idling, unused
verb=offline: >-
  offline, off line, unavailable, unreachable, unresponsive, disconnect~, (drop|fall)~ (off|out) [of] [the] [network|wifi|line], lose~ [its] (connection|connectivity|signal|contact|power),
  (stop~|not) (responding|reporting|available|reachable), dead, die~
verb=online: online, reconnect~, available, reachable
verb=error: error, errors, fault, faults, fail~, malfunction~, stuck, in trouble, break~ down
verb=jam: jam~
verb=plug: plug~ in, plugged, connect~
verb=unplug: unplug~
verb=dim hint=light: dim~, darken~, dimmer
verb=brighten hint=light: brighten~, brighter
verb=up: raise~, increase~, lift~, boost~, increment~, ramp~ up
verb=down: lower~, reduce~, decrease~, drop~, decrement~, slow~ [down], ease~ down
verb=flash hint=light: flash~, blink~, flicker~, strobe~, pulse~
verb=toggle: toggle~
verb=mute: mute~
verb=unmute: unmute~
verb=silence: silence~, hush~, quieten~, shush~
verb=dock: dock~, [to] [its|the|his|her] [charging] (dock|base|station|base station|cradle), recall~, park~
verb=extend: extend~, unroll~, deploy~, unfurl~
verb=retract: retract~, furl~, stow~
verb=draw: draw~
verb=down adj: below [the] horizon
verb=up adj: above [the] horizon
verb=reset: reset~
verb=change: change~ (state|status), state change~
verb=heat hint=heating: heat~ [up], warm~ [up], preheat~, prewarm~, pre (heat|warm)~
verb=cool hint=cooling: cool~ [down|off], precool~, pre cool~, chill~
verb=start hint=vacuum: vacuum~, hoover~, clean~ [up], sweep~, mop~, (do|start|make)~ (its|his|her|a|the) (round|rounds|thing|cleaning|job|lap)
verb=start hint=mower: mow~, cut~ the (grass|lawn)
verb=start hint=sprinkler: water~, irrigate~, sprinkle~
verb=start hint=feeder: feed~, dispense~
verb=start hint=kettle: boil~, make~ [me|us] [a|some] (tea|cuppa)
verb=start hint=coffee: brew~, make~ [me|us] [a|some|the|my] (coffee|espresso)
verb=start hint=ev_charger: charge~, top~ up
verb=start hint=fan: ventilate~, air~ out, vent~
verb=start hint=dehumidifier: dehumidify~
verb=start hint=humidifier: humidify~
verb=restore: >-
  restore~, revert~, [back] (to|the way|how|as|like|where|to how|to what|to whatever|to where|to the way|to wherever|to (what|where) ever) ((it|everything) was|(they|things) were|(it|they) had been) [set|at|on|doing|set to] [before|previously|earlier|originally],
  [back] to (its|their|the) (previous|original|old|former|prior|earlier|last|usual) [state|setting|settings|level|brightness|colour|color|temperature|position|volume|mode|speed|value], back to (normal|before), as before, undo~
follow: follow~, mirror~, copy~, match~, track~, mimic~, (in sync|in step|sync~|synchronised|synchronized) [with|to], (link|tie|slave)~, (do|does) (the same|likewise|whatever|what) [thing] [as], the same (as|state as)
whatever: whatever
earliest: whichever (is|comes|happens) [the] (earlier|earliest|first|sooner), whatever (is|comes|happens) (earlier|first|sooner), at the [very] latest
latest: whichever (is|comes|happens) [the] (later|latest|last), at the [very] earliest
reverse: >-
  vice versa [for (off|on|closing|leaving)], [and] the (other way (round|around)|opposite|reverse), reverse (it|that)
wait: wait~ [for], give it [another], hold on [for], hang on [for], (pause|sleep) for, delay [of|for|it|by], with a delay of
repeat: repeat~ [it|that|this], (keep|carry on|continue|go on|keep on) (doing (it|that|so)|going|at it), over and over, repeatedly
gradual: gradually, slowly, gently, fade~, smoothly, ramp~
startup: >-
  (home assistant|homeassistant|ha|hass|the system|the server) [has|is] (start|restart|boot|reboot)~ [up], (home assistant|homeassistant|ha|hass) (come~ back [up|online]|startup|start up),
  (on|at) (startup|start up|boot|reboot|restart), after (a|every|each) (restart|reboot)
timer: (set|start|cancel|stop|pause|add) [a|an|the|my] timer, timer for, wake me [up], (set|cancel) (an|my) alarm

# --- Messages
tell=push: >-
  notify~, alert~, text~, message~, ping~, warn~, inform~, tell~, buzz~, nudge~, page, contact, update me, sms, dm, pinged,
  [push|phone|mobile|text] (notification|notifications|message|messages|alert|alerts|warning), push, note, heads up, headsup, shout, holler, yell, word, know, aware, hear about, a line
tell=push weak: notice, know, word, shout, note, a line, aware, hear about, push, contact, page, buzz~
tell=push who=us: let us know
tell=push who=everyone: let us (all|both) know
tell=push remind: remind~, reminder, reminders
tell=push nag: nag~, pester~, bug~, badger~, bother~, hassle~
tell=speak: announce~, announcement, say~, speak~, read~ (out|aloud), broadcast~, shout~ out, call~ out, tts, voice (message|alert|announcement|reminder), out loud, aloud
send: send~, shoot~, drop~, give~, push~, fire~ off, flick~, get~, receive~, let, set [up], setup, create, make, add, issue~, deliver~, play~, put~ out, post~, forward~, pop~
saying: saying, that (says|reads), which (says|reads), reading, with the (message|text|words), the (message|text) (is|should be|should say|says), telling (me|us|them|him|her) [that|to], to say, it should say, have it say, stating
which: >-
  [and] [(tell|telling|show|showing) [me|us]|(let|letting) (me|us) know|say|saying|include|including|with|name|naming|mention|mentioning] (which [one|ones|sensor|room|door|window|device|battery]|what one|where) [it (is|was)|is open|opened|triggered|tripped],
  [and] (with|include|including|name|naming) (the|its) name [of the (sensor|room|door|window|device)], (name|naming) (it|the (sensor|room|door|window|device|one)), by name
report: >-
  [and] (with|include|including|(showing|giving|give) [me]|add|mention|mentioning|quoting|plus|tell me|telling me|say|saying) (the|its) [current|actual|exact] (reading|value|level|number|percentage|figure|%) [in (it|the message)],
  [and] (include|including|with|say|saying|tell me|telling me) (what|how) (%|level|percentage|temperature|much|hot|cold|warm|humid|high|low|full) [it is] [at], [and] (say|saying|tell me|telling me|include) what it (is|reads) [at]

# --- Comparing
compare=above: above, over, >, (more|greater|higher|bigger|larger) than, more then, exceed~, top~, past, beyond, in excess of, surpass~, upwards of, north of, pass~, longer than, longer then, up past, up over, up above, faster than
compare=below: below, under, <, (less|lower|fewer|smaller) than, less then, beneath, underneath, south of, down past, short of
compare=at_least: at least, >=, ≥, no less than, at or (above|over), a minimum of, minimum of
compare=at_most: at most, <=, ≤, (no|not) more than, at or (below|under), a maximum of, maximum [of], max
compare=reach: reach~, hit~, touch~
or_more: or (more|above|higher|over|greater|longer|hotter|warmer), and (above|over|up), plus, +
or_less: or (less|below|lower|under|colder|cooler), and (below|under)
compare=outside: outside [of] [the range [of]|the hours of], out of [the] range [of], leave~ the range [of]
between: between
than: than
compare=above measure=temperature comparative: warmer, hotter
compare=below measure=temperature comparative: colder, cooler, chillier
compare=above measure=humidity comparative: more humid, damper, wetter, muggier
compare=below measure=humidity comparative: drier, less humid
compare=above measure=illuminance comparative: brighter, lighter
compare=below measure=illuminance comparative: darker
compare=above measure=price comparative: dearer, more expensive, pricier
compare=below measure=price comparative: cheaper
compare=above measure=wind_speed comparative: windier
compare=above comparative: higher, greater
compare=below comparative: lower
vague=above measure=temperature: hot, warm, boiling, roasting, sweltering, scorching, toasty, baking, stifling, overheat~, (heat|warm)~ up, a scorcher
vague=below measure=temperature: cold, cool, chilly, nippy, freezing, frosty, frigid, cool~ (down|off), baltic
vague=above measure=humidity: humid, damp, muggy, steamy, moist, sticky, clammy, steam~ up
vague=below measure=humidity: dry, parched, thirsty, dry~ out, needs (water|watering)
vague=above measure=air: stuffy, stale, smoky, polluted, dusty, dirty, bad, poor, unhealthy
vague=above measure=wind_speed: windy, gusty, blowy, breezy, blustery
vague=below measure=price: cheap, inexpensive
vague=above measure=price: expensive, dear, pricey, costly
vague=below measure=illuminance: dark, gloomy, dull, dim, murky
vague=above measure=illuminance: bright
vague=above measure=sound: loud, noisy
vague=above: high, strong, elevated, much, a lot [of], lots of, plenty [of], excessive, heavy, spike~, surplus, excess, (nearly|almost) full, (above|over|higher than) [the|a] (normal|standard|usual|average|limit|threshold|safe level|certain level|certain point)
vague=below: low, weak, flat, dying, run~ (low|down|flat), (nearly|almost) (empty|dead|flat|out), drained, (below|under|lower than) [the|a] (normal|standard|usual|average|limit|threshold|safe level|certain level|certain point)
negative: negative
changes: change~
go: go, goes
falling: fall~, drop~, dip~, sink~, plummet~, down, drain~
rising: rise~, climb~, up, jump~, soar~, charge~, fill~
by: by
unit=%: "%, per cent, percentage, percents, pc"
unit=°: °, º, degree, degrees, deg, degs
unit=°C: "[°|º|degree|degrees|deg] (c|celsius|centigrade|celcius), ℃"
unit=°F: "[°|º|degree|degrees|deg] (f|fahrenheit|farenheit), ℉"
unit=K: k, kelvin
unit=W: w, watt, watts
unit=kW: kw, kilowatt, kilowatts
unit=kWh: kwh, kilowatt hours
unit=lx: lx, lux
unit=ppm: ppm, parts per million
unit=ppb: ppb
unit=μg/m³: ugm3, micrograms [per cubic (metre|meter)]
unit=mph: mph, miles (an|per) hour
unit=km/h: kmh, kph, kmph, (km|kms|ks|k|kilometres|kilometers|clicks) (an|per) hour
unit=m/s: mps, (metres|meters) (a|per) second
unit=kn: knots
unit=mm: mm, millimetres, millimeters, mils
unit=cm: cm, centimetres, centimeters
unit=in: inch, inches
unit=L: litres, liters, litre, liter, l
unit=gal: gallons, gallon, gal
unit=V: volts, volt, v
unit=A: amps, amp
unit=dB: db, decibels
unit=psi: psi
unit=hPa: hpa, millibars, mbar
unit=Mbit/s: mbps, mbit, megabits, megs
unit=cent: (p|pence|cent|cents|¢) [(a|per) (unit|kilowatt hour|kwh)]
unit=money: $, £, €, dollars, dollar, pounds, euros, euro, bucks, quid
unit=times: times, x, flashes, blinks
twice: twice, a couple [of] times
thrice: thrice, a few times
level=100: full, fully, max, maximum, all the way, full (blast|power|whack|tilt|bore), flat out, high, highest, top speed, brightest, bright
level=66: medium, mid, moderate, middle
level=50: half, halfway, half way, midway
level=33: low, a third, one third
level=25: "[a|one] quarter [of the way]"
level=75: three quarters [of the way]
level=1: minimum, min, lowest, dimmest
setting=brightness: brightness, intensity
setting=volume: volume, vol, loudness
setting=speed: speed
setting=position: position
setting=color: colour, color, colours, colors, hue
setting=temperature: target [temperature|temp], setpoint, set point
setting=kelvin: (colour|color) (temperature|temp)
different: another, different, other
white=2700: (warm|soft) white, warm (light|glow|tone), warm, cosy, cozy
white=2200: candlelight, candle light, extra warm [white], very warm [white]
white=4000: neutral [white], natural white, white
white=5000: (cool|cold|bright) white, cool, cold, daylight white
color: >-
  red, green, blue, yellow, orange, purple, pink, violet, magenta, cyan, teal, turquoise, gold, lime, indigo, crimson, lavender, coral, salmon, aqua, maroon, navy, olive, brown,
  (light|dark|sky|royal) blue, (light|dark) green, dark (red|orange), (hot|light|deep) pink
color=orange: amber
shade: deep, pale, soft, vivid, bright
option=eco: eco [mode|preset|setting], economy [mode], energy saving [mode]
option=comfort: comfort [mode|preset|setting]
option=boost: boost [mode|preset]
option=sleep: sleep [mode|preset]
option=away: away [mode|preset|setting]
option=home: home [mode|preset], stay [mode]
option=night: night [mode|preset]
option=vacation: vacation, holiday
option=heat: (heat|heating) mode
option=cool: (cool|cooling) mode
option=auto: auto [mode], automatic [mode]
option=dry: dry mode
option=fan_only: fan only [mode], fan mode
weather=rain: rain~, rainy, drizzle~, showers, rainfall, precipitation, wet (out|outside|weather), bucket~ [down], lash~ [down]
weather=pour: pour~ [down|with rain], heavy rain, downpour
weather=snow: snow~, snowy, snowfall, sleet~
weather=sunny: sunny, sunshine, [the] sun (is|comes) (out|shining), clear (sky|skies)
weather=cloudy: cloudy, overcast, cloud~ over
weather=fog: fog, foggy, misty
weather=storm: storm, storms, stormy, storming, thunderstorm, thunderstorms, thunder, lightning
weather=hail: hail~

# --- Time
half=am: am
half=pm: pm
span=1: second, seconds, sec, secs
span=60: minute, minutes, min, mins, mn
span=3600: hour, hours, hr, hrs, h
short_span=1: s
short_span=60: m
minus: minus
span=86400: day, days
span=604800: week, weeks
clock=12: noon, midday, mid day, high noon
clock=0: midnight, mid night
sun=sunset: >-
  sunset, sun set, sundown, sun down, [the] sun [has] (sets|set|go~ down|is setting|drops),
  [the] sun [is|go~|dip~|drop~] below [the] horizon
sun=sunrise: >-
  sunrise, sun rise, sunup, sun up, [the] sun [has] (rise~|come~ up|is rising), [the] sun [is|go~|rise~|come~] above [the] horizon
stated: "[the] sun has (set|gone down|risen|come up)"
sun=sunset loose: dusk, nightfall, twilight, (night|darkness) falls
sun=sunrise loose: dawn, daybreak, first light, (the crack|crack|break) of (dawn|day), [it] (gets|is getting|becomes|starts getting|starts to get) light [out|outside]
dark: dark, darkness
part=night window: >-
  overnight, over night, (during|in|through|throughout) the (night|dark|small hours|wee hours), [at|during|in the] (nighttime|night time), all night [long], [in] the middle of the night,
  [the] sun is (down|below the horizon), outside [of] daylight hours, late at night
part=day window: >-
  (during|in|through|throughout) the day, [in|during] [the] (daytime|day time|daylight [hours]), by day, [the] sun is (up|above the horizon), it is [still] light [out|outside], all day [long]
part=morning: morning, first thing [in the morning], [at] breakfast [time], [the] (i|we|user) (wake|wakes|get|gets) up, [at] wake up time
part=noon: lunchtime, lunch time, at lunch
part=afternoon: afternoon, arvo, after (lunch|school)
part=evening: evening, eve, dinnertime, (dinner|supper|tea) time, teatime, suppertime, (at|after|before) (dinner|supper), after work
part=night: night
part=bedtime: bedtime, bed time, before bed, [the] (i|we|user) (go|goes) to (bed|sleep), last thing [at night]
part=morning repeats: mornings
part=afternoon repeats: afternoons, arvos
part=evening repeats: evenings
part=night repeats: nights, nightly
ahead=0: today, later today
ahead=0 part=night: tonight, later tonight
ahead=1: tomorrow
ahead=2: "[the] day after tomorrow"
days=0123456 repeats: daily, (every|each) [single] day [of the week], 7 days a week, seven days a week, all week [long], (any|all) (day|days), of the day
days=01234 repeats: weekday, weekdays, week (day|days), workdays, (work|working|business|school) (day|days), (during|in) the [work|working] week, midweek, m - f, m f
days=01234 repeats part=night: weeknight, weeknights, week nights
days=60123 repeats part=night: (school|work) (night|nights)
days=56: weekend, week end
days=56 repeats: weekends, week ends
days=0: monday, mon
days=1: tuesday, tue, tues
days=2: wednesday, wed, weds
days=3: thursday, thu, thur, thurs
days=4: friday, fri
days=5: saturday, sat
days=6: sunday, sun
days=0 repeats: mondays
days=1 repeats: tuesdays
days=2 repeats: wednesdays
days=3 repeats: thursdays
days=4 repeats: fridays
days=5 repeats: saturdays
days=6 repeats: sundays
repeats: weekly, (every|each) (week|year), yearly, annually, recurring, repeating, every time
month=1: january, jan
month=2: february, feb
month=3: march
month=4: april, apr
month=5: may
month=6: june, jun
month=7: july, jul
month=8: august, aug
month=9: september, sep, sept
month=10: october, oct
month=11: november, nov
month=12: december, dec
date=12-24: christmas eve
date=12-25: christmas day
date=12-26: boxing day
date=12-31: new year eve, new years eve
date=1-1: new year day, new years day
date=10-31: halloween night
season=12: winter, wintertime, winter (months|time)
season=3: spring, springtime
season=6: summer, summertime, summer (months|time)
season=9: autumn, (in|during) [the] fall
monthly: "[of] (every|each|the) month, monthly"
fortnightly: fortnightly, biweekly, bi weekly, (every|each|once a) fortnight
hourly: hourly
hourly=sharp: "[every hour|hourly|each hour] on the hour, [at] the top of (every|each|the) hour"
happen: happen~
clock_word: time, the time, the clock [(strikes|hits|says)]
single: just (once|this once|the once), only once, once only, one time [only], [as a] one off, this once, for today only, just this time, this time only
awhile: >-
  a [little|short|good|long|wee|fair] while, awhile, (for|after) a [little] (bit|spell|moment|tick), every so often, [for] (too|so|very) long [time], [a] long time, ages, some time, a (few|couple few) (minutes|mins|seconds|secs|hours),
  several (minutes|hours), some minutes, [for] long enough, an extended (period|time), longer than (usual|normal|it should [be]), too much time, a short time, temporarily
brief: briefly, short, quick, brief, momentarily
invalid: (at|over) (christmas|easter) [time], in a (bit|while|little while|moment|sec|tick|jiffy), next (week|month|year), some time, sometime
# Words about time that nothing here gives a meaning to: they are never passed over.
unclear: >-
  behind (me|us), next (week|month|year), alternate, alternating, every other, fortnight, random, randomly, sometimes, occasionally, holidays, early, late, soon, shortly, earlier, month, months, year, years, time, times, days, hours, minutes,
  ago, tilt~, average, rapidly, suddenly, forecast to, going to rain, quietly, loudly, softly, silently, 
  barely, hardly, scarcely, rarely, seldom, exclude, excluded, ignore~, skip~, omit, avoid~, refuse, forbid, forbidden, ban, banned, prohibit~, block, blocked, deny, disallow, opposite, inverse,
  less, fewer, least, halve, halved, several, multiple, former, latter, sooner, beforehand, nearest, closest, furthest, depending, alternatively, respectively, consecutively, sequentially, alternately,
  intermittently, periodically, unexpectedly, unable, unopened, unanswered, unchanged, unattended, undetected, stranger, strangers, cheapest, coldest, hottest, warmest, combined,
  about to, expected, predicted, due, likely, within, nearly, almost, (close to|near|nearing|approaching) (home|the house), on (my|the) way [home], heading home, o clock, oclock
