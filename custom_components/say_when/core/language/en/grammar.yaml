# Small strict grammars for numbers, durations, clock times and dates. Each rule rewrites a run of spans as one;
# they are applied in this order. The right side names a builder in core/tagging, and its arguments.
#
# An element is `name:a|b?`: lower case is a word, UPPER CASE a tag (TAG or TAG=value), `name:` captures and `?` makes it optional.
# `*` and `+` repeat it. `A&B` has both tags, `A&~B` the first only, and `A|B!C|D` is A or B but neither C nor D.
# EDGE is a joint, a mark or either end (^ and $); BREAK is the same without "and" and "or". NOUN=light is a concept.
# `<a` must come before the run and `>a` after it; `<!a` and `>!a` must not. A hyphenated word is a phrase.

# --- Slips that make another real word
- "<DO|VERB=close of >DET|NOUN|IT": word as=off
- "<NOUN|IT of >at|MARK|JOINT|AFTER|AGAIN": word as=off
- "<NOUN|IT|VERB too >NUM": word as=to
- "sun >BE|glares|shines|hits|gets|comes|blinds|beats|makes|streams": word as=glare
- "it:sun >falls|drops|dips|sinks|climbs|reaches|COMPARE": retag unclear
- "have passed|past >NUM": word as=half
- "half|quarter past >!NUM|CLOCK|CLOCK_TEXT|POINT": word as=sometime

- "<BE over >!NUM|DET|NOUN|LEVEL|half|a|UNIT|minus|FILLER|freezing|a-quarter": word as=done

- "<turn|switch|turns|switches in >DET": word as=on

- "<NOUN|IT|MODAL to? work|works >!NOUN|DAYS|SPAN": word as=run

- "<COMMA sorry|actually|no|oops COMMA? >NUM|CLOCK_TEXT|at": word as=correction
- "make that >NUM|CLOCK_TEXT|at|COLOR": word as=correction
- "MARK=when|MARK=if !JOINT|MARK+ COMMA? it:even-though|although >WHO|DET|NOUN|PERSON|THERE": retag mark=while
- "<COMMA no COMMA? >DET": word as=correction

- "p:VERB=on&PARTICLE x:DET|NOUN|IT* briefly": order p x temporarily
- "MARK|JOINT=and it:only WHO|PERSON >BE": retag unclear
- "<too it:VAGUE": amend -verb -hint -form
- "it:MARK=except in|during|on NOUN|OPTION* NOUN=mode|OPTION >EDGE": retag mark=unless
- "v:let COMMA >PERSON|WHO": order v
- "<!to stop|keep|prevent|stops|keeps x:DET|NOUN|IT+ from v:VERB&FORM=ing|DO&FORM=ing|BECOME&FORM=ing": order never x v
- "MARK=when|MARK=if !EDGE|DO* FORM=third|HOME|FORM=past it:with DET? NOUN+ STILL? FORM=past|PARTICLE|ADJ|open|running >EDGE|DO|TELL": retag mark=while
- "<PERSON|WHO it:is-up|are-up|am-up": retag unclear
- "<WHO|PERSON it:work|works >from": retag unclear
- "make-sure|ensure that? x:DET|NOUN+ b:BE not >PARTICLE|VERB|LEFT": order never x b
- "it:except WHO|IT|PERSON|THERE >BE": retag mark=unless
- "head|heads|drive|drives|set-off|sets-off|start|starts home from >DET|NOUN": word as=leave
- "draw|pull back >DET|NOUN": word as=open
- "<NOUN=light|NOUN=lamp it:goes-out|go-out": retag verb=off form=third
- "it:put-out DET? NOUN* >NOUN=light|NOUN=lamp": retag verb=off form=base
- "it:exit|quit DET? NOUN+ >mode": retag verb=off form=base
- "VERB=off DET|NOUN|PREP+ first:that|which BE|HAVE STILL|LEFT|BE* on|running >EDGE|TIME|at": pass_over
- "VERB=close DET|NOUN|PREP+ first:that|which BE|HAVE STILL|LEFT|BE* open >EDGE|TIME|at": pass_over
- "VERB=lock DET|NOUN|PREP+ first:that|which BE|HAVE STILL|LEFT|BE* unlocked >EDGE|TIME|at": pass_over
- "<PLURAL it:that|which BE STILL? on|off >EDGE|to|at": retag unclear
- "JOINT=and DET|NOUN+ first:BE ALSO >EDGE|DO|TELL": pass_over
- "<AMOUNT|% it:left": retag filler
- "<in it:empty|unoccupied >rooms": retag unclear
- "WHO=everyone MARK=except|but p:PERSON >!NOUN": all_but
- "<MARK the last n:NOUN+ >VERB|BE": order all n
- "<MARK the first n:NOUN+ >VERB|BE": order any n
- "neither a:WHO|PERSON nor b:WHO|PERSON v:BE": order a and b v not
- "HOME JOINT=and|JOINT=but p:WHO|PERSON BE it:not >EDGE": retag away
- "TELL it:whoever|anyone|everyone|everybody who|that? >BE": retag unclear
- "it:not just|only >!DET|NOUN": retag unclear
- "w:wait-for n:NUM u:SPAN >AFTER": order w for n u
- "it:stay >PARTICLE|VERB": amend -option
- "<NOUN=mailbox BE|HAVE|AUX|FILLER* it:comes|come|arrives|arrive|arrived|came|delivered|here": retag verb=trigger form=third
- "t:TELL not WHO|PERSON COMMA? but w:WHO|PERSON": order t w
# --- Numbers
- "n:NUM|a hundred": scale by=100
- "n:NUM|a thousand": scale by=1000
- "n:ROUND and? m:NUM >!SPAN": add
- "n:NUM point m:NUM": decimal
- "n:NUM and a half": add plus=0.5
- "minus|negative n:NUM": scale by=-1
- "n:NUM u:UNIT? below zero": minus
- "<COMPARE freezing": freezing
- "a? couple of? >SPAN": number value=2

# --- Durations
- "half an|a? u:SPAN": duration share=0.5
- "a-quarter|quarter of? an? u:SPAN=3600": duration share=0.25
- "three-quarters of? an? u:SPAN=3600": duration share=0.75
- "n:NUM more|full|whole|extra? u:SPAN|SHORT_SPAN": duration
- "a|an|one|another good|full|whole|extra? u:SPAN=1|SPAN=60|SPAN=3600|SPAN=604800": duration
- "<for|than|over|after a u:SPAN": duration
- "u:SPAN=3600|SPAN=60 and a half": duration share=1.5
- "d:DUR and a half": lengthen
- "d:DUR and? e:DUR": lengthen
- "for|over the next|coming d:DUR|SPAN=604800": next_days
- "a|an|another d:DUR": same
- "<in|within|during the last|past|next it:DUR": amend recent
- "in|within|during the last|past|next d:RECENT": lasting
- "before DAYS&REPEATS|workdays|weekdays|weekends": invalid
- "the next|last|past d:DUR": same

# --- How often
- "COMPARE=at_most|only|just|limit|limited|not-more? it|that|to? to? once|one TELL|time? every|per|a|an|each|in|within d:DUR|SPAN|DAYS=0123456 COMPARE=at_most|tops|only?": cooldown
- "COMPARE=at_most|only|just? once|one|only-once|just-once d:DUR|DAYS=0123456 COMPARE=at_most|tops|only?": cooldown
- "not|no again|repeat|repeats for|within d:DUR": cooldown
- "with? d:DUR cooldown": cooldown
- "it:the-second >DAYS": retag ord=2
- "every|each|on? the? a:ORD|last COMMA|and|& the? b:ORD|last d:DAYS in? MONTHLY": nth_days
- "every|each|on? the? a:ORD|last d:DAYS in? MONTHLY": nth_days
- "MONTHLY on? the a:ORD|last d:DAYS": nth_days
- "every|each a:first|last d:DAYS": nth_days
- "on? every-other|alternate|alternating d:DAYS|SPAN=86400|SPAN=604800|PART": stride by=2
- "every|each a:ORD d:DAYS|SPAN=86400|SPAN=604800|PART": stride
- "FORTNIGHTLY": stride by=14
- "once? every|each d:DUR": stride
- "every|each d:DUR|SPAN=60|SPAN=3600": every
- "at? d:DUR intervals": every
- "HOURLY": every seconds=3600

# --- Quantities
- "u:UNIT=money n:NUM": amount
- "n:NUM u:UNIT": amount
- "TWICE": count value=2
- "THRICE": count value=3

# --- What is about time, but cannot be used
- "COUNT every|per|each|in|within? DUR|SPAN|DAYS=0123456": invalid
- "COUNT a|an SPAN": invalid
- "every-other|alternate|alternating SPAN|DUR": invalid
- "INVALID": invalid

# --- Dates
- "the? d:ORD of? m:MONTH y:YEAR?": date
- "m:MONTH the? d:ORD|NUM y:YEAR? >!HALF|oclock": date
- "<!at d:NUM of? m:MONTH y:YEAR?": date
- "<from|between d:ORD|NUM to|and|until|through|DASH e:DATE": dates
- "from|between? d:DATE|MONTH to|and|until|through|DASH the-end-of? e:DATE|MONTH": dates
- "the? d:ORD|first|last day? and the? e:ORD|last day? MONTHLY": monthdays
- "the? d:ORD|first|last day? MONTHLY": monthdays
- "MONTHLY on? the d:ORD|first|last day?": monthdays
- "<in|during|for|throughout|every|of|through m:MONTH": dates
- "m:SEASON": season
- "s:SPANS COMMA|and|or and? e:MONTH|SPANS": more_dates
- "every|each d:DATE": dates
- "on|for? d:DATE": one_date
- "in|during|for|throughout|over|every? the? t:SPANS": timing

# --- Days
- "from|between? a:DAYS to|through|until|DASH b:DAYS": day_range
- "between a:DAYS and b:DAYS": day_range
- "a:DAYS COMMA|and|or|/|&? and|or? on? b:DAYS >!at|NUM|CLOCK_TEXT|from": more_days
- "a:DAYS COMMA|and|or|/|&? and|or? on? b:DAYS": more_days if=alone
- "a:DAYS but|bar|minus not? on? b:DAYS >!at|NUM|CLOCK_TEXT": fewer_days
- "every|each d:DAYS": days repeats=yes
- "<next it:DAYS": amend upcoming
- "ONLY? this|next|coming|this-coming coming? d:DAYS": days repeats=no
- "on|at|for|during|over|in? the|a? d:DAYS": days

# --- Clock times
- "a? half past|passed|after? h:NUM|CLOCK >!UNIT": clock minutes=30
- "a-quarter|quarter past|after h:NUM|CLOCK": clock minutes=15
- "a-quarter|quarter to|until|of|before h:NUM|CLOCK": clock minutes=-15
- "<!for|COMPARE m:NUM|DUR past|after h:NUM|CLOCK": clock
- "<at m:NUM to h:NUM|CLOCK": clock back=yes led=yes
- "<^ h:NUM DASH m:NUM >$|JOINT=stop": clock pair=yes least=13
- "<at h:NUM DASH m:NUM": clock pair=yes least=13
- "<!from|between h:NUM DASH m:NUM >in|HALF": clock pair=yes least=13
- "<!from|between m:NUM|DUR to h:NUM|CLOCK": clock back=yes
- "<NUM|CLOCK_TEXT a >$|MARK": word as=am
- "h:NUM oh|o|zero m:NUM": clock
- "h:NUM m:NUM": clock pair=yes
- "h:NUM oclock": clock
- "h:NUM >HALF|CLOCK": clock
- "<at|from|until|by|around h:ROUND|MILITARY hours|hrs?": clock
- "<at|from|until|by|around|after|before|between h:DOTTED": clock
- "h:LEADING_ZERO": clock
- "h:CLOCK_TEXT": clock
- "h:CLOCK": clock
- "p:POINT oclock": same
- "p:POINT h:HALF|POINT": half
- "s:SUN": sun
- "<after|before|until|to|from|at|by DARK outside|out?": sun event=sunset
- "<until|to|by the? morning|daylight": sun event=sunrise
- "<at|from|until|by|after|before|around|about h:NUM >!OR_MORE|OR_LESS|LEVEL": hour
- "<!to|COMPARE h:NUM >in|at|AHEAD|this": hour before=part
- "<!PREP|NOUN|IT|COMPARE|VERB|DO|PARTICLE h:NUM >WEEKLY": hour
- "p:POINT in|at|of? the? d:PART": half_by_part
- "MARK=when it gets-to|comes-to|reaches|hits|turns >POINT": word as=at
- "<!for|COMPARE=above|COMPARE=at_least d:DUR w:AFTER|BEFORE the? p:POINT": offset
- "p:POINT w:plus|+|minus|DASH d:DUR": offset
- "shortly|just|right|soon AFTER|BEFORE >POINT": word as=at

# --- Stretches of the day
- "within d:DUR of p:POINT": around
- "COMPARE=outside|outside of? a:POINT|NUM to|and|until|DASH b:POINT": window outside=yes
- "<!to|COMPARE=outside from|between? a:POINT|NUM to|until|through|DASH b:POINT|NUM": window
- "between|from a:POINT|NUM and|& b:POINT|NUM": window
- "after a:POINT COMMA? and|but|or? before|until b:POINT": window
- "before b:POINT COMMA? and|but|or after a:POINT": window
- "t:STRETCH in|at the? d:PART": window_part
- "from|after|starting p:POINT ONWARDS": point kind=after
- "not|no|never BEFORE|until p:POINT": point kind=after
- "not|no|never AFTER p:POINT": point kind=before
- "AFTER p:POINT": point kind=after
- "from p:POINT": point kind=after
- "BEFORE p:POINT": point kind=before
- "MARK=until p:POINT": point kind=until
- "by p:POINT": point kind=by
- "starting|beginning|commencing? at|@|around|for? around|about|exactly? p:POINT": point kind=at

# --- Parts of the day, and days to come
- "this d:PART": part ahead=0
- "every|each d:PART": part repeats=yes
- "for? d:AHEAD": part
- "in|at|on|during|for|of? the|a? early|late? d:PART": part
- "in d:DUR time? >!of|without": later
- "d:DUR FROM_NOW": later
- "in NUM >!NOUN|UNKNOWN|to|of|DASH": invalid
- "starting|beginning|from|as-of from|on? t:CALENDAR ONWARDS?": since

# --- Ranges, and what a duration belongs to
- "w:between|COMPARE=outside|from|within a:NUM|AMOUNT and|to|DASH b:NUM|AMOUNT": range
- "it:AMOUNT >closed|shut": amend share
- "d:AWHILE": vague
- "COMPARE=above|COMPARE=at_least|about|around|like|roughly d:DUR OR_MORE?": same
- "for|during|since|lasting about|around|like|roughly|just|only|COMPARE=at_most? d:DUR OR_MORE?": lasting
- "AFTER about|around|like|roughly? d:DUR of|with|WITHOUT": when_held
- "AFTER about|around|like|roughly? d:DUR": delay
- "d:DUR LATER": delay
- "DUR AFTER|BEFORE >JOINT": invalid
- "d:DUR!LASTING w:AFTER|BEFORE|from-when": lead
- "n:NUM|AMOUNT w:OR_MORE|OR_LESS >!DUR|DET|VERB|NOUN": bound
- "<JOINT=stop actually|no|sorry COMMA? >TIME": word as=correction
