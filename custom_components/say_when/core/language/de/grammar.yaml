# Small strict grammars, written as in en/grammar.yaml. Those for numbers and times come first. The later ones settle
# the words that are both particles and prepositions, rejoin split verbs, and put clauses in the frames' order.

# --- Words that are others by their neighbours
- "<jeden|jedem|am|heute|heut|diesen|zum|nächsten|frühen|AHEAD|DAYS|bis-zum it:morgen": retag part=morning
- "guten morgen >!NOUN": order hallo
- "<DAYS|DASH|bis|und|+|&|/ it:so": retag days=6
- "it:so >DASH|bis >!MARK": retag days=6
- "<!NUM it:mal": retag filler
- "<NUM|ein it:mal": retag unit=times
- "ein mal >!NUM": order einmal
- "<COMMA sorry|nein|nee|äh|ähm|halt COMMA? doch|lieber|besser? >NUM|CLOCK_TEXT|um": order korrektur
- "<COMMA nein|nee COMMA? doch|lieber|besser? >DET|im": order korrektur
- "m:MARK=when|MARK=only|immer|nur|außer|nicht|erst|jedes-mal|vorausgesetzt|es-sei-denn dann? COMMA >wenn|falls|dass|solange|sobald": order m
- "<!COMMA dann COMMA m:wenn": order m
- "nur dann? v:VERB=run|VERB=trigger|HAPPEN COMMA? wenn|falls|solange": order v sofern
- "nur wenn|falls|solange": order sofern
- "außer|nicht it:wenn|falls|solange": amend mark=unless
- "außer|nicht m:MARK=unless": order m
- "m:MARK COMMA? dass": order m
- "m:MARK=unless|MARK=only COMMA": order m
- "immer|jedes-mal|erst m:MARK=when": order m

- "<!ich|wir|WHO=everyone|WHO=someone|WHO=nobody|PERSON|BE|STILL it:im x:NOUN* y:NOUN=mode|NOUN=away >!BE|CONTINUES": retag mark=while phrasal
- "<nur it:im&PHRASAL": amend mark=only
- "<außer|nicht it:im&PHRASAL": amend mark=unless
- "nur? nur|außer|nicht m:im&PHRASAL": order m
- "nur nicht >!EDGE|MARK": order außer
- "DO|SEND|schreib|bau|baue? mir|uns|FILLER|bitte* eine|einen neue|neuen|kleine? AUTOMATION|regel|routine|zeitplan|automatik an|ein|anlegen|erstellen|einrichten|bauen|machen?": order automatisation
- "neue regel|AUTOMATION_NOUN": order automatisation
- "nicht länger >!als": order nicht
- "MARK=when|MARK=if x:!EDGE+ f:FIRST&MARK": order f x
- "m:MARK=when|MARK=if n:nicht >EDGE": order m es n ist
- "sa COMMA it:so": retag days=6
- "aber? frühestens aber|jedoch? um|ab|gegen? >NUM|CLOCK_TEXT|halb": order aber nicht vor
- "kurz >an|ein|anmachen|einschalten|anschalten|angehen": order vorübergehend
- "c:COMPARATIVE b:BE|BECOME t:als >NUM": order b c t
- "bei|während|in unserer|der? abwesenheit": order wenn niemand daheim ist ,
- "bei|während|in meiner abwesenheit": order wenn ich weg bin ,
- "weder a:WHO|PERSON noch b:WHO|PERSON": order a und b nicht
- "ich|jemand|einer x:FILLER|PART|DAYS* als letzte|letzter|letztes|letzte-person y:!EDGE* >VERB=leave|gehe|geh|geht": order jedermann x y
- "jemand|einer x:FILLER|PART|DAYS* als erste|erster|erstes": order ersteintreffende x
- "nicht an? WHO|PERSON COMMA? sondern a:an? w:WHO|PERSON": order a w
- "COMMA? egal wer|wie|warum|wodurch !EDGE+ >EDGE": order bitte
- "ich|wir? ASK nicht COMMA? dass x:!EDGE+ v:PARTICLE|VERB y:!EDGE* >EDGE": order niemals x v y
- "it:nicht nur|bloß >!DET|NOUN": retag unclear
- "WHO=everyone|alle|allen MARK=except p:PERSON >!NOUN": all_but
- "<MARK DET letzte n:NOUN+ >VERB|BE|PARTICLE": order alle n
- "<MARK DET erste n:NOUN+ >VERB|BE|PARTICLE": order irgendein n
- "w:WHO|PERSON x:FILLER|TIME* von|aus d:DET? n:NOUN+ HOME? heimfahre|heimfährt|heimfahren|fahre|fährt|fahren >EDGE": order w x d n verlässt
- "<COMMA|PARTICLE it:außer es|ich|wir|er|sie|jemand|PERSON|DET !EDGE* >BE|HAVE|FORM=third&~NOUN|FIRST": retag mark=unless
- "aus|ausschalten|ausmachen first:COMMA die|welche STILL|FILLER* an|eingeschaltet|brennen BE? >EDGE": pass_over
- "zu|schließen|zumachen|runter first:COMMA die|welche STILL|FILLER* offen|auf|oben BE >EDGE": pass_over
- "NOUN COMMA first:die|welche STILL|FILLER* an|eingeschaltet|brennen BE? COMMA >aus|ausschalten|ausmachen": pass_over
- "<COMMA it:die|welche STILL|FILLER|NOT* HOME|AWAY|an|offen|aus|zu sind|ist >EDGE": retag unclear
- "<PERSON it:aufsteht|aufwacht|aufgestanden": retag unclear
- "nicht VERB COMMA? sondern >auf": order bitte
- "verhindere|verhindern|verhinder ASK|FILLER* COMMA? dass": order soll nie
- "sorg-dafür|sorge-dafür|stell-sicher|stelle-sicher|achte-darauf ASK|FILLER* COMMA? dass x:!EDGE+ nicht y:!EDGE+ >EDGE": order niemals x y
- "ohne dass": order ausgenommen wenn
- "MARK|JOINT=and it:nur STILL? WHO|PERSON STILL? >HOME": retag unclear
- "<WHO|PERSON it:vor|nach >WHO|PERSON": retag unclear
- "<COMMA|JOINT=stop x:!EDGE+ muss|müssen aber|allerdings|dabei|dafür y:!EDGE+ sein >EDGE": order sofern x y ist
- "<COMMA|JOINT=stop aber|allerdings|dabei|dafür muss|müssen x:!EDGE+ sein >EDGE": order sofern x ist
- "<COMMA|JOINT=stop ich-muss aber|allerdings|dabei|dafür y:!EDGE+ sein >EDGE": order sofern ich y bin
- "<COMMA|JOINT=stop das? HAPPEN >nur|nicht": order aber
- "zusammen-mit|mit x:DET|NOUN+ b:BOTH_WAYS": order synchron x
- "um a:NUM COMMA b:NUM c:COMMA|und >NUM|CLOCK_TEXT": order um a , gegen b c
- "it:wasser >!DET": amend -verb -hint -form
- "nichts !EDGE* it:tut|rührt|regt >EDGE|DET|NOUN|AGAIN": retag verb=detect hint=motion form=third
- "<TELL|SEND it:ihr|ihm >QUOTE|DET": retag who=them
- "<um|ab|bis|gegen n:NUM h": order n uhr
- "in-der-nacht von|vom DAYS auf|zu|zum den? b:DAYS": order b früh
- "t:meld|melde w:WHO|FILLER|ASK* jede|jeden? >NOUN=motion|NOUN=leak|NOUN=smoke|NOUN=water|WEATHER": order t w bei
- "<EDGE geht|ginge|klappt|wäre|ist das möglich|machbar? >EDGE": order bitte
- "<EDGE kriegst|bekommst|schaffst du das hin? >EDGE": order bitte
- "<^ FILLER|lieber? alexa|computer|jarvis|nabu|siri|google >COMMA": order hallo
- "<^ FILLER? home assistant >!VERB|BE": order hallo
- "<^|JOINT=stop ich it:TELL&FIRST": retag aside
- "DET? TELL brauche-ich|will-ich|möchte-ich|brauchen-wir nicht|keine >EDGE": order ohne nachricht
- "<COMMA|JOINT=stop it:dann|sonst BE|AUX !EDGE* VAGUE >EDGE": retag because
- "BE|AUX !EDGE* it:warm|kalt >EDGE": amend -white -verb -hint
- "<MODAL it:er|sie >eine|bescheid|TELL": retag who=them
# --- Numbers
- "ein >uhr|komma": number value=1
- "anderthalb|eineinhalb": number value=1.5
- "n:NUM? tausend": scale by=1000
- "n:NUM!ROUND? hundert": scale by=100
- "n:ROUND und? m:NUM >!SPAN": add
- "n:NUM komma m:NUM": decimal
- "n:NUM einhalb": add plus=0.5
- "minus n:NUM": scale by=-1
- "n:NUM u:UNIT? unter null": minus
- "n:NUM u:UNIT=°|UNIT=°C minus": minus
- "<COMPARE den|dem? gefrierpunkt": freezing

# --- Durations
- "eine|einer|die? halbe|halben|halbes u:SPAN": duration share=0.5
- "eine|einer? viertelstunde|viertelstündchen": length seconds=900
- "eine|einer? dreiviertelstunde": length seconds=2700
- "eine|einer? viertel u:SPAN=3600": duration share=0.25
- "eine|einer? dreiviertel|drei-viertel u:SPAN=3600": duration share=0.75
- "n:NUM weitere|weiteren|volle|ganze? u:SPAN|SHORT_SPAN": duration
- "eine|einer|einen|einem|ein gute|guten|ganze|volle|weitere? u:SPAN": duration
- "d:DUR und? e:DUR": lengthen
- "für|in? die|den nächsten|kommenden d:DUR": next_days
- "weitere|weiteren|gute|gut d:DUR": same
- "<in|innerhalb|während den|der letzten|nächsten it:DUR": amend recent
- "in|innerhalb|während den|der letzten|nächsten d:RECENT": lasting
- "die|den letzten d:DUR": same

- "<DUR it:vor": amend before
- "d:DUR nach der letzten n:NOUN=motion": order nach d ohne n
- "<BREAK n:DET|NOUN+ darf|dürfen|soll|sollen höchstens|maximal|nur d:DUR x:!EDGE+ COMMA? dann|danach|sonst >!EDGE": order wenn n d x ,
- "m:darf|dürfen höchstens|maximal|nur d:DUR": order m nie über d
- "soll|sollen höchstens|maximal d:DUR": order darf nie über d
# --- How often
- "COMPARE=at_most|nur? aber? einmal|nur-einmal|eine TELL? pro|je|alle|die|in|innerhalb-von der|einer? d:DUR|SPAN|DAYS=0123456": cooldown
- "COMPARE=at_most|nur? einmal|nur-einmal d:täglich|am-tag": cooldown
- "COMPARE=at_most alle|jede d:DUR|SPAN einmal?": cooldown
- "COMPARE=at_most|nur einmal? stündlich": cooldown seconds=3600
- "am|an|immer? am|jeden|jedem? a:ORD|letzten COMMA|und|& b:ORD|letzten d:DAYS MONTHLY": nth_days
- "am|an|immer? am|jeden|jedem? a:ORD|letzten d:DAYS MONTHLY": nth_days
- "am|jeden a:NUM JOINT=stop d:DAYS MONTHLY": nth_days
- "MONTHLY am a:ORD|letzten d:DAYS": nth_days
- "jeden a:ersten|letzten d:DAYS": nth_days
- "an|in? jeden|jede|jedes|jedem|jeder a:ORD d:DAYS|SPAN=86400|SPAN=604800|PART": stride
- "FORTNIGHTLY": stride by=14
- "alle d:DUR": stride
- "alle|jede d:DUR|SPAN=60|SPAN=3600": every
- "im d:DUR takt": every
- "im abstand von d:DUR": every
- "HOURLY": every seconds=3600

# --- Quantities
- "n:NUM u:UNIT": amount
- "u:UNIT=money n:NUM": amount
- "TWICE": count value=2
- "THRICE": count value=3

# --- What is about time, but cannot be used
- "vor DAYS": invalid
- "COUNT pro|am|die|in|innerhalb? DUR|SPAN|DAYS=0123456|am-tag": invalid
- "jeden|jede|jedes ORD SPAN": invalid
- "INVALID": invalid

# --- Dates
- "den|dem|der? d:ORD|NUM m:MONTH y:YEAR?": date
- "<vom|von|zwischen d:ORD|NUM bis|und|DASH zum|dem? e:DATE": dates
- "vom|von|ab|zwischen? anfang? d:DATE|MONTH bis|und|DASH zum|einschließlich|ende? e:DATE|MONTH": dates
- "am|jeden|an? jedem? d:ORD|letzten tag? und am? e:ORD|letzten tag? MONTHLY": monthdays
- "am|jeden|an? jedem? d:ORD|letzten tag? MONTHLY": monthdays
- "MONTHLY am d:ORD|letzten tag?": monthdays
- "<im|jeden|den-ganzen m:MONTH": dates
- "m:SEASON": season
- "s:SPANS COMMA|und|oder im? e:MONTH|SPANS": more_dates
- "jeden|jedes|jedes-jahr|jährlich am|an? d:DATE": dates
- "am|an|für|zu? d:DATE": one_date
- "im|in|jeden|den-ganzen|über? den? t:SPANS": timing

# --- Days
- "von? a:DAYS bis|DASH einschließlich? b:DAYS": day_range
- "zwischen a:DAYS und b:DAYS": day_range
- "a:DAYS COMMA|und|oder|/|+|&? und|oder? am|jeden? b:DAYS >!um|NUM|CLOCK_TEXT|von|ab|erst|schon": more_days
- "a:DAYS COMMA|und|oder|/|+|&? und|oder? am|jeden? b:DAYS": more_days if=alone
- "a:DAYS COMMA? außer am? b:DAYS": fewer_days
- "an|für? jeden|jedem|jedes|immer|jeweils|allen am|an? d:DAYS": days repeats=yes
- "<nächsten|nächstes|kommenden it:DAYS": amend upcoming
- "ONLY? am|an? diesen|diesem|dieses|nächsten|nächstes|kommenden|kommendes d:DAYS": days repeats=no
- "am|an|für|übers? den|das|dem? d:DAYS": days

# --- Clock times
- "m:NUM|DUR vor halb h:NUM uhr?": clock back=yes from=-30
- "m:NUM|DUR nach halb h:NUM uhr?": clock from=-30
- "halb h:NUM uhr? >!UNIT": clock minutes=-30
- "viertel|ein-viertel nach h:NUM|CLOCK uhr?": clock minutes=15
- "viertel|ein-viertel vor h:NUM|CLOCK uhr?": clock minutes=-15
- "dreiviertel|drei-viertel h:NUM uhr?": clock minutes=-15
- "viertel h:NUM uhr?": clock minutes=-45
- "<!für|COMPARE m:NUM|DUR nach h:NUM|CLOCK >!uhr": clock
- "m:NUM|DUR vor h:NUM|CLOCK >!uhr": clock back=yes from=0
- "h:NUM uhr m:NUM!DOTTED >!uhr": clock
- "<um|ab|bis|gegen h:NUM m:NUM&SPELLED": clock pair=yes
- "h:DOTTED|CLOCK_TEXT|NUM uhr": clock
- "<um|ab|bis|gegen|von|zwischen|nach|vor h:DOTTED": clock
- "h:LEADING_ZERO": clock
- "h:CLOCK_TEXT h?": clock
- "h:CLOCK": clock
- "s:SUN": sun
- "<nach|vor|bis|ab der? DARK": sun event=sunset
- "<bis zum|in? den? morgen|PART=morning >!POINT|um|NUM": sun event=sunrise
- "<um|ab|bis|gegen|nach|vor|punkt h:NUM >!OR_MORE|OR_LESS|LEVEL": hour
- "<!auf|COMPARE h:NUM >PART|AHEAD": hour before=part
- "<PART|WEEKLY h:NUM >!OR_MORE|OR_LESS|LEVEL|bis|DASH": hour
- "p:POINT am|in? der? d:PART": half_by_part
- "<von|bis|und|zwischen|ab|nach|vor d:PART um? p:POINT": half_by_part
- "<^ !PART* POINT !PART* POINT !PART* >$": one_clock
- "MARK=when es p:POINT ist|wird": point kind=at
- "<!für|COMPARE=above|COMPARE=at_least|seit d:DUR w:nach|vor|nachdem|bevor p:POINT": offset
- "p:POINT w:plus|+|minus|DASH d:DUR": offset
- "kurz|direkt|gleich nach|vor >POINT": order um

# --- Stretches of the day. Where one end is past noon, both are read on the 24-hour clock.
- "COMPARE=outside a:POINT|NUM bis|und|DASH b:POINT": window outside=yes hours=24
- "<!auf|COMPARE=outside von|vom|ab|zwischen? a:POINT|NUM bis|DASH um|zum|zur? b:POINT|NUM": window hours=24
- "zwischen a:POINT|NUM und|& b:POINT|NUM": window hours=24
- "nach|ab a:POINT COMMA? und|aber|oder? vor|bis b:POINT": window hours=24
- "vor b:POINT COMMA? und|aber|oder nach a:POINT": window hours=24
- "in der zeit t:STRETCH": order t
- "t:STRETCH d:PART": window_part
- "von p:POINT an": point kind=after
- "nicht|nie vor p:POINT": point kind=after
- "nicht|nie mehr? nach p:POINT": point kind=before
- "AFTER|ab p:POINT": point kind=after
- "vor|BEFORE p:POINT": point kind=before
- "MARK=until um|zum|zur? p:POINT x:!EDGE* >NOT|WHO=nobody": order spätestens p x
- "bis-spätestens|spätestens um|bei? p:POINT": point kind=by
- "MARK=until um|zum|zur? p:POINT": point kind=until
- "so|pünktlich|genau? um|@|gegen|für|bei|beim|zum|zur|mit|in|im|punkt? etwa|ca|circa|ungefähr|genau|punkt? p:POINT herum|rum?": point kind=at

# --- Parts of the day, and days to come
- "diesen|diese|kommende d:PART": part ahead=0
- "für|an? jeden|jede|jedem|immer d:PART": part repeats=yes
- "für? d:AHEAD": part
- "am|in|zur|zum|für|gegen? der|die|den? frühen|späten? d:PART": part
- "in etwa|genau? d:DUR": later
- "in NUM >!NOUN|UNKNOWN|DASH": invalid
- "ab|von|vom t:CALENDAR an?": since

# --- Ranges, and what a duration belongs to
- "w:zwischen|COMPARE=outside|von a:NUM|AMOUNT und|bis|DASH b:NUM|AMOUNT": range
- "d:AWHILE": vague
- "länger|mehr x:!EDGE|DUR* als d:DUR": order x über d
- "COMPARE=above|COMPARE=at_least|etwa|ca|circa|ungefähr|so|rund d:DUR OR_MORE?": same
- "für|seit etwa|ca|nur|genau|COMPARE=at_most? d:DUR lang|OR_MORE?": lasting
- "d:DUR lang|OR_MORE": lasting
- "nach d:DUR WITHOUT": when_held
- "nach d:DUR >NOT|VERB=clear|NOUN=motion": when_held
- "nach spätestens? d:DUR": delay
- "d:DUR LATER|danach|darauf|verzögert": delay
- "mit d:DUR verzögerung": delay
- "d:DUR!LASTING COMMA? w:nach|nachdem|vor|bevor": lead
- "n:NUM|AMOUNT w:OR_MORE|OR_LESS": bound
- "<zu it:AMOUNT|LEVEL": amend share
- "ab >AMOUNT|NUM": order bei mindestens
- "ab d:einer|einem? n:NOUN+ von? >AMOUNT|NUM": order bei d n mindestens

- "it:HELD|LEAD >DET|NOUN|FINAL": amend phrasal
# --- Prepositions that hold an article
- "im!PHRASAL": order in dem
- "ins": order in das
- "am": order an dem
- "ans": order an das
- "aufs": order auf das
- "übers": order über das
- "vom": order von dem
- "beim": order bei dem
- "zum": order für dem
- "zur": order für der
- "vorm": order vor dem
- "unterm": order unter dem
- "überm": order über dem
- "hinterm": order hinter dem

- "an|vor DET NOUN=door|NOUN=front_door|NOUN=gate x:FILLER|WHO* v:VERB=ring": order x v
- "v:VERB=ring x:IT|WHO|FILLER* an|vor DET NOUN=door|NOUN=front_door|NOUN=gate >!NOUN": order v x
- "VERB=press x:!EDGE+ it:lang|lange|länger >EDGE|HELPER": retag verb=press option=hold
- "VERB=press x:!EDGE+ it:kurz >EDGE|HELPER": retag verb=press option=single
- "weck|wecke WHO|PERSON x:TIME|FILLER|ASK* COMMA? m:MEANS": order x m
- "das|es? auf das|OWNER PHONE v:SEND&FORM": order v nachricht
# --- Particle or preposition
- "<AMOUNT|COLOR|WHITE|LEVEL it:auf >!DET|NOUN|PERSON|AMOUNT|NUM|COLOR|WHITE": retag verb=open particle
- "<!^ it:auf >EDGE|HELPER|TIME|LASTING|DELAY|ASK|AGAIN|BECOME|DO|STAY|LEFT|in|TELL|SEND|AFTER|danke|an-dem|oder-so": retag verb=open particle
- "<NOUN=door|NOUN=front_door|NOUN=window|NOUN=gate it:auf >NOUN=light|NOUN=heating": retag verb=open particle
- "it:zu >EDGE|HELPER&~sein|TIME|DUR|DELAY|ASK|AGAIN|STAY|in|AFTER|danke|auf|machen|macht|gemacht|fahren|fährt|gehen|geht|ziehen|gezogen|schließen-lassen|sperren|drehen": retag verb=close particle
- "<NOUN|IT|AGAIN it:zu >sein|NOUN=light|NOUN=heating|FORM=base&~FINAL": retag verb=close particle
- "it:ein >EDGE|HELPER|TIME|DUR|DELAY|ASK|AGAIN|PREP|AFTER|danke|schalten|geschaltet|schaltet|fahren|stellen|oder-so|bei": retag verb=on particle
- "<NOUN|IT it:ein >zu|FORM=base&~NOUN": retag verb=on particle
- "it:an >dem|der|einem|einer|meinem|meiner|unserer|unserem|mich|uns|ihn|PERSON|WHO=everyone|PHONE": retag prep locative via temporal
- "<TELL it:an >DET|NOUN|UNKNOWN": retag prep via
- "it:an DET >PHONE": retag prep via
- "it:an NOUN+ >PARTICLE|VERB": retag prep locative
- "it:aus >dem|der|OWNER": retag prep via origin
- "it:auf&PREP >dem|der|NOUN": amend locative
- "it:durch >HELPER|EDGE": retag verb=finish adj
- "zu >VAGUE|FINAL": order so
- "<!EDGE it:um >EDGE|ASK": retag verb=toggle particle
- "<COMMA it:um x:!EDGE* >FINAL": retag because
- "<^|COMMA it:da >WHO|DET|IT": retag because
- "<NOUN=mailbox it:da": retag verb=trigger adj
- "<NOUN=mailbox it:kommt|gekommen|ankommt|angekommen|eintrifft": retag verb=trigger form=third closing
- "<MARK it:da >!HELPER": retag filler
- "<HELPER|DO|TELL|SEND|ASK it:da >DET|NOUN": retag place=there
- "NOUN=awning x:!BREAK* it:ein&PARTICLE|an&PARTICLE": amend verb=in
- "NOUN=awning x:!BREAK* it:aus&PARTICLE": amend verb=out
- "NOUN=water|NOUN=valve|NOUN=water_main x:!EDGE* it:aufdrehen|aufgedreht": amend verb=open
- "NOUN=light|NOUN=tv x:!EDGE|AMOUNT|LEVEL* it:aufdrehen|aufdreht|aufgedreht|aufdrehst": amend verb=on
- "<!EDGE it:dann >PARTICLE|FINAL|PREP|EDGE|AGAIN|NOT|DELAY|TIME|VERB=open|STILL": retag filler
- "<HELPER&MODAL|DO&~FINAL|ASK|TELL&FORM&~FINAL|WHO it:dann|danach|anschließend|aber|jedoch|allerdings": retag filler
- "<!^|JOINT it:halt": retag filler
- "it:halt x:!EDGE+ >an&PARTICLE": retag do form=base

- "STRETCH x:!JOINT=stop* it:danach|dann|anschließend|und-danach|und-dann AGAIN|BACK* >auf|AMOUNT": retag joint=otherwise
- "NOUN=lock x:!EDGE* it:zu&PARTICLE": amend verb=lock
- "PARTICLE|FINAL COMMA|JOINT=and DET? NOUN=front_door it:zu&PARTICLE": amend verb=lock
- "p:PARTICLE|FINAL COMMA? aber|und-zwar? nur? x:PREP|DET* v:LEVEL|AMOUNT >EDGE": order x v p
- "<AGAIN it:hoch >!BE|HELPER": amend -vague
# --- Pronouns and people
- "it:sein >NOUN": retag det its
- "it:sein&DET >!NOUN": retag be helper bare_be final
- "it:das >NOUN|UNKNOWN": amend -it
- "<MARK|DO&~FINAL|HELPER|VERB&FORM=base&~FINAL it:die|der|den >PARTICLE|AGAIN|VERB&~NOUN|TIME|DUR|DELAY|PREP|STILL": retag it
- "der|die|dem|den p:PERSON >!NOUN": order p
- "der|die letzte >!NOUN|UNKNOWN": order jedermann
- "<MARK der|die erste >!NOUN|UNKNOWN|EDGE": order ersteintreffende
- "<MARK|JOINT|HELPER|BECOME|an|TELL|SEND it:alle|beide|allen|beiden x:FILLER|STILL|AGAIN|DUR|TIME* >HOME|AWAY|VERB=leave|VERB=arrive|BECOME|TELL|eine|EDGE|QUOTE|gegangen": retag who=everyone
- "<MARK|JOINT=and it:alle|beide >das-haus|die-wohnung": retag who=everyone
- "it:alle|beide|allen|beiden >TELL&FORM|bescheid": retag who=everyone
- "<^|JOINT it:alle|beide STILL|AGAIN? >HOME|AWAY": retag who=everyone
- "<MARK it:einer|wer >!NOUN|UNKNOWN": retag who=someone
- "<MARK|HELPER|BECOME it:er|sie x:!EDGE* >HOME|AWAY|VERB=arrive|VERB=leave": retag who=them
- "<TELL it:ihr|ihm": retag who=them
- "it:kein|keine >NOUN=window|NOUN=door|NOUN=light": amend det any
- "it:ihr|ihm|ihn|sie >eine|bescheid|TELL": retag who=them
- "<!TELL|SEND|PREP|JOINT=and it:mir|uns x:!TELL|SEND|QUOTE|EDGE|PHONE* >VERB|AMOUNT|COLOR": retag filler
- "MODAL PERSON|WHO das|es|davon? it:erfahren|wissen": retag tell=push form=base final
- "n:NOUN!PERSON von p:PERSON!POSSESSIVE >!NOUN": order p n
- "<MARK DET? PERSON it:ihr|sein >NOUN": retag det its
- "a:ASK&PLURAL x:!EDGE|WHO* t:TELL": order a uns x t
- "WHO|PERSON x:FILLER|AGAIN|TIME|WHO|PERSON* it:gehe|geh|geht|gehen|gegangen|fahre|fährt|fahren >EDGE|HELPER|DO|DET|NOUN|TELL": amend verb=leave -do
- "WHO|PERSON x:FILLER|AGAIN|TIME* it:komme|komm|kommt|kommen >EDGE|HELPER|DO|DET|NOUN|TELL": amend verb=arrive
- "WHO|PERSON x:FILLER|TIME* für DET NOUN+ it:gehe|geh|geht|fahre|fährt": amend verb=leave -do
- "w:WHO|PERSON x:FILLER|TIME|AGAIN* von|aus DET? NOUN=work|NOUN=school|NOUN=office|NOUN=store|NOUN=gym|UNKNOWN AGAIN|BACK? v:kommt|komme|komm|kommen|zurückkommt|zurückkomme|wiederkommt": order w x heimkommt
- "w:WHO|PERSON x:FILLER|TIME* von|aus DET? NOUN+ h:HOME": order w x h

- "<JOINT=stop|COMMA it:ich|wir FORM|HELPER|UNKNOWN !EDGE|HOME|AWAY|VERB=leave|VERB=arrive|TELL+ >EDGE": amend aside
- "<sonst FORM=third|BE|AUX|UNKNOWN DET|WHO|IT !EDGE|NOUN|NUM|AMOUNT* it:UNKNOWN !EDGE|NOUN* >EDGE": amend aside
- "<sonst it:FORM|HELPER|UNKNOWN!TELL|SEND|MODAL ich|wir": amend aside
- "<!EDGE it:ja|nämlich >!EDGE": amend aside
- "TIME=at !JOINT=stop|JOINT=and|MARK* it:wenn&MARK=when !EDGE+ BE >EDGE": retag mark=if
- "<!sich it:meldet": amend -tell
- "<BREAK|MODAL !BREAK|WHO|PERSON|PHRASAL* it:losfahren": amend verb=start
- "<^|JOINT n:DET|NOUN+ s:noch|schon|immer-noch p:PARTICLE|ADJ >EDGE": order n s p ist
# --- Participles that are spelled like another form
- "it:PARTICIPLE >BE|AUX|HAVE|STAY|bekommen": amend form=past -final
- "BE|AUX|HAVE x:!EDGE+ it:PARTICIPLE >EDGE": amend form=past -final

# --- "Dass" and "die" after a wish: what follows is the request itself
- "<wissen|erfahren|bescheid COMMA? it:wann >!EDGE": retag mark=when
- "<^|JOINT a:WISH COMMA? wenn du?": order a dass
- "FINAL it:würde|würden|würdest|könntest|könnte": retag filler
- "a:ASK f:FILLER|WHO* einrichten|einstellen|programmieren|haben|erreichen|festlegen c:COMMA? d:dass": order a f c d
- "it:ASK|AUTOMATION|ALWAYS FILLER|ASK* COMMA? dass": amend content
- "it:AUTOMATION FILLER|ASK* COMMA? die|welche|wo >!NOUN": amend content
- "it:AUTOMATION FILLER|ASK* COMMA die|welche": amend content
- "a:CONTENT f:FILLER|ASK* COMMA? dass|die|welche|wo": order a f
- "a:ASK f:FILLER* COMMA x:!BREAK+ v:FINAL >BREAK": order a f x v

- "<BREAK v:FORM=base&~FINAL a:!EDGE|PARTICLE|TELL+ m:MARK&~PHRASAL|LEAD x:!EDGE+ f:FORM=third|BE|AUX|HAVE t:AGAIN? p:PARTICLE >EDGE": order v a t p m x f
# --- A clause with "wenn" that interrupts another goes before it
- "<BREAK f:FILLER* v:DO|MODAL|ASK|CONTENT a:!BREAK|VERB|TELL|AMOUNT|COLOR* COMMA m:MARK x:!BREAK+ COMMA >!EDGE": order m x , f v a
- "<BREAK n:DET|NOUN|PREP|TIME+ v:MODAL a:!BREAK|VERB|TELL|AMOUNT|COLOR* COMMA m:MARK x:!BREAK+ COMMA >!EDGE": order m x , n v a
- "<BREAK v:VERB&FORM=base&~FINAL a:FILLER|ASK|TIME* COMMA m:MARK x:!BREAK+ COMMA >DET": order m x , v a
- "<BREAK v:TELL a:WHO|PERSON|FILLER|ASK|TIME* COMMA m:MARK x:!BREAK+ COMMA >an|daran|dran|dass|bescheid|QUOTE": order m x , v a
- "CONTENT x:!MARK|JOINT=stop* it:FORM=third!HELPER >EDGE": amend form=base final
- "<COMMA|JOINT=then CONTENT x:!JOINT=stop+ JOINT=and y:!MARK|JOINT=stop+ it:FORM=third!HELPER >EDGE": amend form=base final

- "m:MARK!PHRASAL|MARK=except x:!BREAK|FORM* l:!EDGE|FORM v:FORM=third!TELL|NOUN|PARTICLE|SEND|MODAL >NOUN|DET": order m x l v ,
# --- Split verbs
- "MARK!PHRASAL !BREAK+ it:FORM >COMMA|JOINT=then": amend closing
- "<^|JOINT=stop it:FORM >ich|wir": amend closing
- "it:FORM|MODAL!NOUN|ADJ|VAGUE|PARTICIPLE": amend verbal
- "p:PARTICLE|DET&ein|auf|zu|scharf|unscharf|stumm|offen|weiter|zurück|durch|heim|weg so? v:FORM!NOUN >EDGE|HELPER|lassen|TIME|DUR": rejoin always
- "<!DET v:FORM&~PARTICIPLE|FORM=third x:!BREAK|VERBAL* p:PARTICLE|weiter|zurück|durch|heim|weg|mit|vor|fest|fort|wahr|scharf|unscharf >EDGE|TIME|DUR|DELAY|ASK|FILLER|PREP|QUOTE|FORM|HELPER": rejoin
- "<!DET v:FORM=base!FINAL|CLOSING x:!MARK|JOINT=stop|VERBAL* p:PARTICLE >EDGE": rejoin
- "it:aufdreh|aufdrehe|aufdreht x:!EDGE* >NOUN=light|NOUN=tv": amend verb=on
- "v:hört|fängt|beginnt|aufhört|anfängt x:!EDGE|FINAL* COMMA? so w:FINAL": order x v w
- "so w:FINAL v:VERB=start|VERB=stop": order v w
- "s:DET|NOUN|PREP+ it:lassen >EDGE": amend -send
- "lass|lasse|lassen x:!EDGE+ it:an&PARTICLE|aus&PARTICLE >EDGE": amend keep

- "<BREAK n:DET|NOUN|TIME+ darf|dürfen|soll|sollen|sollte nicht|nie x:!EDGE+ COMMA? sonst|ansonsten >TELL|SEND|ASK|DO": order wenn n x ,
# --- A sentence that begins with its verb is a condition: "Geht die Tür auf, …"
- "<^|JOINT=stop|;|COLON f:FILLER|COMMA* sollte|sollten x:!BREAK+ >COMMA|JOINT=then|MODAL|FORM=base&~FINAL": order f falls x
- "<^|JOINT=stop|;|COLON FILLER|COMMA* it:FORM=third|BE|HAVE|AUX|THERE!DO|TELL|SEND !BREAK+ COMMA|JOINT=then >!MARK|$": amend inverted
- "<^|JOINT=stop|;|COLON FILLER|COMMA* it:FORM!TELL ich|wir|WHO=everyone|WHO=someone|WHO=nobody|PERSON !BREAK* COMMA|JOINT=then >!MARK|$": amend inverted
- "<^|JOINT=stop|;|COLON FILLER|COMMA* it:FINAL&BECOME|FINAL&COMPARE DET !BREAK+ COMMA|JOINT=then >!MARK|$": amend inverted
- "v:INVERTED x:!EDGE+ >EDGE": order wenn x v
- "<^|JOINT=stop|;|COLON f:FILLER|COMMA* v:FORM=third|BE|AUX|HAVE!DO|TELL|SEND x:!EDGE+ >MODAL|ASK&~bitte|FORM=base&~FINAL&~NOUN": order f wenn x v ,
- "<^|JOINT=stop v:FORM=third|BE|AUX!DO|TELL|SEND x:!BREAK+ l:PARTICIPLE|PARTICLE|HOME|ADJ >DET|ALL|NOUN|FORM=base&~FINAL": order wenn x l v ,
- "<COMMA|JOINT=and|JOINT=but v:FORM=third|BE|AUX!DO|TELL|SEND i:IT|DET|WHO x:!EDGE+ c:COMMA|JOINT=then >MODAL|FORM=base&~FINAL&~NOUN": order wenn i x v c

# --- The verb ends a clause with "wenn", comma or not
- "m:MARK!PHRASAL|MARK=except x:!BREAK* l:!EDGE v:FORM=third|BE|HAVE|AUX|FIRST|FINAL|VERB=leave|VERB=arrive!TELL|NOUN|PARTICLE|SEND|MODAL t:FILLER|TIME* >DET|NOUN|MODAL|ASK|TELL|QUOTE|ALL|FORM=base&~FINAL|geht|gehen|wird|das|WHO|PERSON": order m x l v t ,

- "m:MARK!PHRASAL|MARK=except x:!BREAK* l:!EDGE v:FORM=third!TELL|NOUN|SEND|BECOME|DO|STAY|KEEP >AGAIN|PARTICLE&~PREP&~COMPARATIVE": order m x l v ,
- "it:MARK=when|MARK=if !BREAK+ COMMA JOINT=then? nicht >$|JOINT=stop": amend mark=unless
- "m:MARK=unless x:!BREAK+ COMMA JOINT=then? nicht >$|JOINT=stop": order m x
- "m:wenn|sobald|falls x:!EDGE+ v:BE|HAVE|AUX >AGAIN": order m x v ,
- "m:wenn|sobald|falls x:!EDGE+ l:PARTICLE|ADJ|PARTICIPLE v:BE|HAVE|AUX >auf": order m x l v ,
# --- Phrases with "bei"
- "<PREP|LOCATIVE|PHRASAL|AFTER|MARK=except it:DET": amend governed
- "<NOUN it:des|der|meines|meiner|unseres|unserer >NOUN|UNKNOWN": amend prep locative governed
- "PHRASAL|AFTER|LEAD dem it:FINAL|ankunft|start": amend form=ing -final -noun
- "<COMMA bei it:PERSON >aber|nur": retag unclear
- "<bei it:PERSON&ROOM_NAME >DET|NOUN|TIME": amend -person
- "<JOINT bei a:AMOUNT|NUM >AGAIN|PARTICLE|DO|VERB|DET|COMMA": order wenn es a erreicht ,
- "<FORM=ing it:des|der|meines|meiner >NOUN": amend governed
- "<bei a:AMOUNT >NOUN=temperature|NOUN=outside|NOUN=humidity|NOUN=air|NOUN=room|NOUN=wind_speed|NOUN=carbon_dioxide|NOUN=battery": order erreicht a
- "it:bei dem|der|den|OWNER >UNKNOWN": retag prep locative
- "REMIND !EDGE+ OPENER !EDGE+ it:bei >UNKNOWN": retag prep locative
- "it:bei dem|der|den|OWNER >NOUN!NOUN=motion|FORM=ing": retag prep locative
- "it:bei >PERSON|ROOM_NAME!POSSESSIVE": retag prep locative
- "it:AFTER dem >FORM=ing": retag mark=when phrasal
- "it:NOUN=light|NOUN=heating|NOUN=fan|NOUN=extractor|NOUN=shutter|NOUN=blind|NOUN=awning|NOUN=spot|NOUN=dehumidifier|NOUN=siren": amend device
- "it:NOUN CONTINUES* >DEVICE&CONTINUES": amend device
- "<NOUN|WEATHER|AMOUNT|VAGUE it:DEVICE!CONTINUES": amend object
- "it:NOUN|UNKNOWN|WEATHER|VAGUE|COMPARE|AMOUNT|NUM|RANGE|LOCATIVE|GOVERNED|ADJ|NOT|THAN|FORM=ing|HOME|OPTION!TELL|PARTICLE|DO|OBJECT": amend inner
- "m:wenn|sobald|falls a:!EDGE+ bei x:ADJ&VERB n:NOUN+ y:!EDGE* v:FORM=third|BE|AUX >EDGE": order m a y v , während x n
- "m:wenn|sobald|falls a:!EDGE+ bei x:WEATHER y:!EDGE* v:FORM=third|BE|AUX >EDGE": order m a y v , während x
- "<BREAK|JOINT=and a:!EDGE|VERB|TELL|AMOUNT+ j:JOINT=and b:!EDGE+ m:PHRASAL x:INNER+ >!INNER|EDGE": order m x , a j b
- "<EDGE a:!EDGE+ m:PHRASAL x:INNER+ >!INNER|EDGE|TIME|DUR": order m x , a
- "<EDGE m:PHRASAL x:INNER|TIME|DUR+ >DET&~GOVERNED|DO|MODAL|ASK|TELL|QUOTE|WHO|PARTICLE|AGAIN|FORM=base|BECOME|FILLER|EVERYTHING|OBJECT": order m x ,

- "<EDGE a:!EDGE* m:MARK=except t:TIME >!EDGE": order m t , a
- "<COMMA aber? nur? x:DET|PREP|NOUN|TIME+ aber? bitte|FILLER? nicht|ausgenommen >EDGE": order außer x
- "<^ t:TIME aber? nicht >$": order außer t
# --- A place or a "nicht" stands after what it belongs to
- "<!NOUN p:LOCATIVE!COMPARE d:GOVERNED? n:NOUN+ t:TIME|DUR|FILLER|STILL|ASK* o:DET|NOT!GOVERNED q:NOUN+ >!NOUN": order o q p d n t
- "<EDGE|HELPER p:LOCATIVE d:GOVERNED? n:NOUN+ t:TIME|DUR|FILLER|STILL* w:WHO=someone|WHO=nobody": order w p d n t
- "<!NOUN|PREP|BE|HELPER&~MODAL p:unten|oben|draußen|drinnen o:DET!GOVERNED|IT q:NOUN+ >!NOUN": order o q p
- "COMPARE=at_least|COMPARE=at_most AMOUNT|NUM it:erreicht": retag become form=third
- "a:AMOUNT|NUM f:FILLER|NOUN* c:COMPARE&FORM": order f c a
- "v:DO|MODAL!FINAL x:!EDGE|VERB+ n:nicht": order v n x
- "<EDGE x:!EDGE|VERB|DO|MODAL|HELPER+ nicht v:VERB&FINAL >EDGE": order nie x v

# --- Messages: the verb first, and then what is said
- "<BREAK !BREAK|TELL|QUOTE* it:SEND!TELL|schick|schicke|schicken|schickst|send|sende|senden !BREAK|TELL|QUOTE|PHONE* >BREAK&~COLON": amend -send
- "it:sag|sage|sagst|sagen x:FILLER|ASK* >mir|uns|ihm|ihr|PERSON|WHO=everyone": amend tell=push
- "mir|uns|PERSON x:FILLER|ASK* it:sagen|sagst": amend tell=push
- "it:TELL=speak x:!EDGE* >bescheid": retag send do form=base
- "t:TELL w:WHO|PERSON x:FILLER|ASK|TIME* COMMA >er|sie|ich|wir": order t w x dass
- "REMIND x:!EDGE* it:an": retag opener prep
- "<!TELL it:an x:!EDGE+ >REMIND": retag opener prep
- "o:an&OPENER x:!EDGE+ v:REMIND&FORM": order v o x
- "daran|dran x:!EDGE* COMMA dass? >!EDGE": order x dass
- "daran|dran dass? >!EDGE|REMIND": order dass
- "it:daran|dran": retag filler
- "r:REMIND x:!EDGE|OPENER* COMMA >DET|NOUN|UNKNOWN|WITH_TO!GOVERNED": order r x dass
- "<BREAK a:!EDGE|TELL* t:TELL b:!EDGE* COMMA? m:MARK!PHRASAL x:!EDGE+ c:COLON >!MARK|DO|MODAL": order m x , a t b c
- "dass x:!EDGE+ it:MODAL >EDGE": retag final
- "TELL PREP|DET|WHO|PERSON|PHONE* it:gehen|geht|kommen|kommt|rausgehen >EDGE": retag filler
- "COMMA o:dass": order o
- "p:WHO|PERSON j:und w:WHO|PERSON d:DET|FILLER|BRIEF* t:TELL x:!EDGE|OPENER* v:SEND&FINAL >EDGE|OPENER|HELPER": order v p j w d t x
- "w:WHO|PERSON|DET|FILLER|BRIEF* t:TELL x:!EDGE|OPENER* v:SEND&FINAL >EDGE|OPENER|HELPER": order v w t x
- "q:QUOTE x:!EDGE|TELL* v:TELL&FORM >EDGE|HELPER|lassen": order v q x
- "q:QUOTE x:!EDGE|TELL* v:SEND&FINAL >EDGE|HELPER": order v q x
- "TELL x:!EDGE* it:mit >QUOTE": retag saying
- "<TELL lassen >EDGE|OPENER|QUOTE": order bitte
- "<MARK w:WHO q:!EDGE|TELL|QUOTE+ v:sage|sagt|sagen": order w v q ,
