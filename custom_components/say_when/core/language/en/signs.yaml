# Words that tell of a flag, a class or a slot of training/LABELS.md, as regular expressions.
# The learned reader's marks are held against them. `core/learned/signs.py` says what each implies and rules out.
picture: 'pictures?|pics?|photo\w*|snap\w*|images?|still (?:from|of)|shot'
urgent: 'urgent\w*|critical\w*|(?:on|in|through|despite|overrid\w+|bypass\w*) (?:silent|mute|do not disturb|dnd)|silenced'
fade: 'fad(?:e|es|ing)|gradual\w*|slowly|gently|ramp\w*|creep\w*|little by little|bit by bit'
random: 'random\w*|give or take|unpredictabl\w+'
hold: 'holds?|holding|held|long[ -]?(?:press|push|click)\w*'
double: 'double\w*|twice'
triple: 'triple\w*|three times'
tap: 'buttons?|tap\w*|options?|actions?|actionable|press\w*|click\w*|snooze|choice|choose|let me|letting me|offer\w*|link|reply|so (?:that )?(?:I|we) can|way to'
ask: 'ask\w*|check\w*|confirm\w*|approv\w*|permission|ok(?:ay)?|agree\w*|say so|yes|prompt\w*|whether|offer\w*|go-ahead|question|sure|want'
cheapest: 'cheapest|least expensive|lowest[ -](?:priced?|cost|rate)|costs? (?:the )?least'
apart: "(?:not|n't) (?:have|need) to be|need(?:n't| not) be|not necessarily"
steps: 'notch\w*|steps?|levels?|clicks?|speeds?|settings?'
before: 'before\w*|ahead of|in advance|prior to'
blueprint: 'blue ?prints?'
save: 'scenes?|scripts?|sav\w+|stor\w+|remember\w*|captur\w+|routine|macro|preset|snapshot'
either_way: '(?:plus or minus|plus/minus|give or take|within)'
parity: '(?:even|odd)(?:[ -]numbered)? (?:calendar )?(?:weeks?|days?|dates?)'
