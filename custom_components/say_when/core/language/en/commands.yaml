# What can be said to the dialogue itself, written as in words.yaml.
# These must make up the whole reply, apart from filler, unless their key ends with `lead`: those begin a longer reply.
yes: >-
  yes, yeah, yep, yup, y, ya, aye, sure [thing], ok, okay, k, alright, all right, correct, right, exactly, perfect, great, good, fine, lovely, brilliant, excellent, awesome, cool, grand, absolutely, definitely, certainly, of course,
  affirmative, confirm, confirmed, indeed, save [it|that|this|the automation], (do|create|add|make|keep) (it|that), please do, go for it, make it so, why not, (sounds|looks|all) (good|great|right|fine|correct|perfect),
  (that|this|it) is (right|correct|it|fine|good|great|perfect|the one|ok|okay|what i (want|meant)), that (works|will do), spot on, i do, i did, that one, 👍, i did, that is what i said
no: "no, nope, nah, n, negative, i did not, no (thanks|thank you|way), not (quite|really|that [one]|exactly), (that|this|it) is (wrong|not right|not it|incorrect|not what i (want|meant|said)), wrong, incorrect, neither, none [of (them|those|these)]"
cancel: >-
  never mind [then], nvm, cancel [it|that|this|everything|the (automation|whole thing)], (forget|scrap|drop|leave|discard|ditch|bin|scratch) (it|about it|the whole thing|it all|everything), forget that, stop, abort, quit, exit,
  do not (bother|save [it|that] [yet]|worry [about it]), i [have] changed my mind, no need, not now, i give up
decide: >-
  you (decide|choose|pick), (up to|down to) you, it is up to you, your (call|choice), go ahead, go on, carry on, continue, proceed, whatever [you (think|like|want)] [is best|best], whichever [you (think|like)], (either|any) [one] [is fine|will do],
  i do not (care|mind), (it|that) does not matter, does not matter, [use|take] (the default|the defaults|your best guess|your judgement|your judgment), [just] guess, surprise me, [just] pick one, anything [is fine]
unsure: "[i] do not know, [i am] not sure, [i have] no idea, no clue"
ignore: >-
  (ignore|skip|drop|remove) (that|this|it|those|them) [part|bit|words], (forget|never mind|scrap) (that|this|those) (part|bit|words), leave (that|it|this|those) [part|bit] out, without (that|it) [part|bit], (that|it) (is not|was not) important, skip, ignore
options: what (are|were) (the|my) (options|choices), what (options|choices) (are there|do i have), [list|show] [me] [the] (options|choices), which (ones|are there|ones are there), what (is there|have i got|do i have|can i (say|choose)), like what, such as, help
repeat: say (that|it) again, repeat [that|it|the question], come again, pardon [me], what, huh, what (was that|did you say), again, once more, i did not (hear|catch) [that|you], read (it|that) (back|again)
why: why [do you (ask|need (that|to know))|are you asking|does (it|that) matter], how come, what do you mean, what for
yaml: "[show|see|view|display|give|print] [me] [the] (yaml|code|config|configuration), (let me|can i) see the (yaml|code|config), what is the (yaml|code)"
restart: "[let us] (start|begin) (over|again|afresh|from scratch), [let us] try again, reset, from the top"
all: "all [of (them|those|these)] [three|four], (every|each) one [of them], both [of (them|those)] [ones], everything, the lot, them all, all of it"
other: "[the] other [one|ones]"
once: "[just|only] (once|the once|this once|one time|today|this time), [a] one off, one time only, the next one, [once] [counted] from now"
daily: "(every|each) (day|time|night|morning|evening|week), daily, always, weekly, repeat it, recurring"
now: "[do it|do that] [right] now, immediately, right away, straight away"
automation: "[as|make it] [an] automation, later, automate it, [make it|as] part of (it|the automation), (add|put) (it|that) (in|to it|(to|in) the automation)"
check: "[it is|that is|as] [a] (condition|requirement), [just|only] check (it|that), only (then|if so)"
do: "[it is|that is|as] (something to do|an action|a step), action"
last: "[the] (last|final|latter) [one|option]"
hold: wait, hang on, hold on, one (moment|second|sec), just a (moment|second|sec), not yet, let me think, hmm, but
soften lead: >-
  actually, oh, ah, um, uh, er, erm, hmm, hm, well, wait, hang on, hold on, sorry, oops, whoops, ok, okay, please, thanks, thank you, on second (thought|thoughts), come to think of it, one more thing, correction, my (mistake|bad),
  i (mean|meant) [to say], i said, i am talking about, i (think|guess|reckon|suppose), i would (say|rather|prefer) [have], let us (say|do|go (with|for)|try|use|have|make it), say, maybe, probably, (go|going) (with|for|by), how about, what about, try, use, pick, choose,
  (make|change|set|switch|move|put|bump|push) (it|that|this) [to], give it, [that|it] should (be|have been), (it|that) is, i want, i would like, (can|could) (you|we) (make|change) (it|that) [to], better make (it|that), rather, scratch that
change: (make|change|bump) (it|that) [to], let us (say|do|make it|go with), go with
complaint: (is|are|was|seems|feels) [a bit|a little|far|way|much] too
refuse lead: "no, nope, nah, not quite, (that|it) is (wrong|not right|too (bright|dim|dark|early|late|long|short|high|low|loud|quiet|hot|cold|warm|much|soon))"
agree lead: yes, yeah, yep, sure
remove lead: >-
  (forget|never mind|drop|skip|remove|delete|scrap|lose|ditch|ignore|exclude|omit|cut|cancel|scratch|nix) [about], (leave|take|cut|miss) out, get rid of, without, no need (for|to), (i|we) do not (need|want), do not (bother|worry) (with|about), do not include,
  [it] does not matter, regardless of, even (if|when|on)
take lead: take, leave, keep
reword lead: >-
  say, [and] tell (me|us) (to|that), (change|make|set|switch|reword|update) the (message|text|wording|reminder|notification|announcement|words) [to|say|to say|read|to read], (have|make) it (say|read), it should (say|read), the (message|text|wording|reminder) (is|should (be|say|read)), (change|reword) it to say
preface lead: "[just] say [that], [just] tell me [to|that], remind me (to|about|of|that), to, that, about, saying, something like"
everything_but lead: "(all|everything|every one|both|any) [of them] (but|except|except for|apart from|other than|bar|besides|minus) [not], not, except [for], anything but"
part_word: part, bit, thing, condition, step, one, stuff, business, out, of it, from it, altogether, either way, do it either way, do it anyway, anyway, restriction, limit, after all, then
meant lead: i (mean|meant) [to say], i am talking about
same lead: "[and|now] [do] [the] (same|same thing|likewise|ditto) [again] (for|in|with|to), [and|now] do (that|it) (for|in|with)"
# Takes up an offer to act on how things stand.
at_once: "((run|do|start|stop|end|close) (it|that|them)|(turn|switch|shut) (it|that|them) off) (now|right now|right away|straight away) [too|as well]"
# Said once a dialogue has ended.
forget_that: forget (that|this|it) [one|name|answer], forget what i [just] (said|told you), do not (remember|learn) (that|this), unlearn (that|this)
forget_all: forget (everything|all|what) [that] you (know|[have] learned|[have] learnt) [about me|from me], forget [all] my (habits|preferences|nicknames)
forget lead: forget [about], unlearn, forget what (you know|you [have] (learned|learnt)|i (said|told you)) about, forget the (name|nickname)
thanks: (thanks|thank you) [a lot|so much|very much], many thanks, cheers, thx, ta, much appreciated
complain: (that|this|it) was (wrong|not right|not what i (wanted|meant|asked for)), you (got (that|it) wrong|misunderstood [me|that])
# Said to a proposal about an existing automation.
instead: >-
  (change|replace|update|edit|overwrite|resume) (it|that|that one|the (other|old|existing) [one|automation]) [instead], (switch|turn) (it|that one) back on [instead]
delete: "[yes] (delete|remove) [it|that]"
pause: "[yes] (pause|disable) [it|that]"
resume: "[yes] (resume|enable) [it|that]"
undo: "[yes] undo [it|that]"
afresh: "[i want|i meant|make|create|add|this is|that is] [it] [a|an] (new|separate|second|another|extra) [one|automation|rule] [instead], keep both, [leave it and] add (one|it|this one)"
