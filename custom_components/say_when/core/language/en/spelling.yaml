# How English is written: what is joined or split, endings, and slips that no edit distance would mend.

decimal: .
# What follows the digits of an ordinal.
ordinal: '(?:st|nd|rd|th)\b'

# Tried at the start of each token, in lower case.
rewrites:
  'a\.\s?m\b\.?|(?<=[\dyenort] )a m\b': am
  'p\.\s?m\b\.?|p m\b|(?:(?<=at \d)|(?<=:\d\d))p\b': pm
  'pm ?2[.,]? ?5\b': pm25
  'co₂|co 2\b': co2
  'o[''’]? ?clock\b': oclock
  'a/c\b|a\.c\.': ac
  't\.v\.?': tv
  'w/o\b': without
  'w/(?= )': with
  'b/c\b': because
  'b4\b': before
  '2(?:moro|morrow|mrw)\b': tomorrow
  'km/h\b|km/hr\b': kmh
  'm/s\b': mps
  '[µμu]g/m[³3]': ugm3
  '(?:/|per )kwh\b': ''
  'and/or\b': or
  'e\.g\.|i\.e\.': ''
  'approx\.': about
  'for(?= (?:a |o[''’]? ?)clock\b)': four
  'too?(?= o[''’]? ?clock\b)': two
  '(?:(?<=\d )|(?<=for ))a clock\b(?! (?:radio|light))': oclock
  '(?:(?<=quarter )|(?<=half )|(?<=five )|(?<=ten )|(?<=twenty ))(?:pass|passed|path)\b(?= (?!the|a |an |and ))': past
  '(?<=\bat )dust\b': dusk
  'w?hole(?=[ -](?:light|lamp|motion|sensor)s?\b)': hall
  '(?:(?<=\d )|(?<=clock )|(?<=[ap]m )|(?<=m\. ))to night\b(?! mode)': tonight
  '(?:mins?)\.(?= [a-z])': minutes

contractions:
  {"i'm": i am, im: i am, "i've": i have, ive: i have, "i'd": i would, "i'll": i will, "we're": we are,
   "we've": we have, weve: we have, "we'd": we would, "we'll": we will, "you're": you are, youre: you are,
   "you've": you have, "you'd": you would, "you'll": you will, "they're": they are, theyre: they are,
   "they've": they have, theyve: they have, "they'll": they will, "it's": it is, "it'll": it will, "it'd": it would,
   "that's": that is, thats: that is, "that'll": that will, "that'd": that would, "there's": there is,
   theres: there is, "he's": he is, hes: he is, "she's": she is, shes: she is, "what's": what is, whats: what is,
   "who's": who is, "where's": where is, "how's": how is, "here's": here is, "let's": let us, lets: let us,
   "nobody's": nobody is, nobodys: nobody is, "everyone's": everyone is, everyones: everyone is,
   "everybody's": everybody is, everybodys: everybody is, "someone's": someone is, someones: someone is,
   "somebody's": somebody is, somebodys: somebody is, "anyone's": anyone is, "anybody's": anybody is,
   "nothing's": nothing is, "noone's": nobody is, noone: nobody,
   "isn't": is not, isnt: is not, "aren't": are not, arent: are not, "wasn't": was not, wasnt: was not,
   "weren't": were not, "hasn't": has not, hasnt: has not, "haven't": have not, havent: have not,
   "hadn't": had not, "don't": do not, dont: do not, "doesn't": does not, doesnt: does not, "didn't": did not,
   didnt: did not, "can't": can not, cant: can not, cannot: can not, "couldn't": could not, "won't": will not,
   wont: will not, "wouldn't": would not, "shouldn't": should not, shouldnt: should not, "mustn't": must not,
   mustnt: must not, "needn't": need not, "ain't": is not, aint: is not, wanna: want to, gonna: going to,
   gotta: have to, lemme: let me, gimme: give me, dunno: do not know, "y'all": you, "g'day": hello,
   u: you, ur: your, r: are, n: and, em: them, "'em": them, ya: you, everyday: every day, everynight: every night,
   everytime: every time, anytime: any time, livingroom: living room, diningroom: dining room,
   frontdoor: front door, backdoor: back door, turnon: turn on, turnoff: turn off, atleast: at least,
   incase: in case, aswell: as well, nevermind: never mind, percent: "%", pct: "%"}

misspellings:
  {teh: the, hte: the, th: the, da: the, wen: when, whn: when, wehn: when, whne: when, adn: and, nd: and, trun: turn,
   tun: turn, tunr: turn, trn: turn, lite: light, lites: lights, nite: night, tonite: tonight, midnite: midnight, nitelight: nightlight, brite: bright, rite: right, thru: through,
   til: until, till: until, untill: until, evry: every, ervy: every, wth: with, wit: with, fo: for, fro: for,
   ot: to, iff: if, fi: if, offf: off, onn: on, nto: not, dor: door, dorr: door, opn: open, msg: message,
   txt: text, notif: notification, tmrw: tomorrow, tmr: tomorrow, tomoz: tomorrow, tommorow: tomorrow,
   rm: room, bdrm: bedroom, btw: between, btwn: between, abt: about, hom: home, iz: is, plz: please, pls: please,
   cuz: because, coz: because, cos: because, bc: because, tho: though, wether: weather, ligt: light}

# Applied in turn, these leave roughly how a word sounds, to find what a speech engine may have misheard.
sounds:
  '^kn': n
  '^wr': r
  '^wh(?=o)': h
  'wh': w
  'ph|(?<=[cltnr][oa]u)gh': f
  'igh': i
  '(?<=[aeiou])gh': ''
  't?ch|sh|ti(?=on)|d?ge$|j': S
  'th': t
  'c(?=[eiy])|z': s
  'x': ks
  'ck|[cqg]': k
  '(?<=[aeiou][^aeiou])e(?=s?$)': ''
  '[ao]r(?![aeiouy])|[aou]+w?': o
  '[eiy]+(?:r(?![aeiouy]))?': i
  'b': p
  'd': t
  'v': f
  'nk|m': n
  '(.)\1+': '\1'

# The first that matches makes a noun singular.
singulars:
  '(ss|us|is|^gas|mas|^ups|^its|^has|^was|^does|^yes|^as|^.s)$': '\1'
  '(?<=..)ies$': y
  '(sh|ch|x|ss)es$': '\1'
  '(?<=[a-z][a-z])s$': ''

# A word marked with ~ in words.yaml stands for all its forms. The first pattern that matches gives the endings.
verbs:
  endings:
    third: {'(s|sh|ch|x|zz|o)$': '\1es', '(?<=[^aeiou])y$': ies, '$': s}
    ing: {'(?<=[^eb])e$': ing, 'be$': bing, '([^aeiou][aeiou])([bdglmnprt])$': '\1\2\2ing \1\2ing', '$': ing}
    past: {'e$': ed, '(?<=[^aeiou])y$': ied, '([^aeiou][aeiou])([bdglmnprt])$': '\1\2\2ed \1\2ed', '$': ed}
  irregular:
    past:
      {go: gone went, come: came, get: got gotten, become: became, put: put, set: set, make: made, bring: brought,
       stick: stuck, give: given gave, keep: kept, leave: left, let: let, take: taken took, send: sent, shut: shut,
       cut: cut, run: ran, begin: begun began, ring: rung rang, draw: drawn drew, light: lit lighted, rise: risen rose,
       fall: fallen fell, hit: hit, sink: sunk sank, tell: told, say: said, speak: spoken spoke, read: read,
       see: seen saw, hear: heard, feed: fed, hold: held, lose: lost, find: found, shoot: shot, drive: driven drove,
       forget: forgot forgotten, mow: mowed mown, blow: blew blown, sit: sat, break: broke broken, wake: woke woken,
       throw: threw thrown, spin: spun, grow: grew grown, swing: swung, do: did done, creep: crept, reset: reset,
       catch: caught, spring: sprang sprung, quit: quit, dock: docked, think: thought, freeze: froze frozen,
       sleep: slept, feel: felt, buy: bought, wind: wound, slide: slid, shine: shone, mean: meant}
