# How German is written: what is joined or split, endings, and slips that no edit distance would mend.

decimal: ","
# What follows the digits of an ordinal, and the endings of one in words.
ordinal: '\.(?=\s?(?:jan|feb|ma(?:e?r|i)|apr|ju[nl]|aug|sep|okt|nov|dez|des\s|eines\s|je[dn]\w+\smonat|im\smonat|tag\s|(?:und|bis)\s(?:zum\s|am\s)?\d+\.))'
ordinal_endings: n r s m
date: '(?:(?<=am\s)|(?<=om\s)|(?<=is\s)|(?<=em\s)|(?<=zum\s)|(?<=den\s)|(?<=ab\s))(?P<day>\d{1,2})\.(?P<month>\d{1,2})\.(?P<year>20\d\d)?(?!\s?uhr)'
compounds: yes
capital_nouns: yes

# Accents are dropped, and these are the other ways to write the same letters.
letters: {ß: ss, ae: a, oe: o, '(?<![aeq])ue': u}

# Tried at the start of each token, in lower case and without accents. "=" splits the match off as it is.
rewrites:
  'pm ?2[.,]? ?5\b': pm25
  'co₂|co 2\b': co2
  'km/h\b': kmh
  'm/s\b': mps
  '[µμu]g/m[³3]': ugm3
  '(?:/|pro |je |die )(?:kwh|kilowattstunde)\b': ''
  'und/oder\b': oder
  'bzw\b\.?': bzw
  'z\. ?b\.|d\. ?h\.': ''
  'ca\.': etwa
  'evtl\.': vielleicht
  'u\.(?= )': und
  'mind\.': mindestens
  'max\.(?= \d| ein)': maximal
  'min\.(?= \S)': minuten
  'sek\.(?= \S)': sekunden
  'std\.(?= \S)': stunden
  '(?:mo|di|mi|do|fr|sa)(?=\.[ ,-])': '='
  '(?<=\b(?:mo|di|mi|do|fr|sa))\.(?=[ ,-])': ''
  '(?:(?<=\b(?:mo|di|mi|do|fr|sa))|(?<=tag)|(?<=och))-(?=(?:di|mi|do|fr|sa|so)\b|\w+tags?\b)': bis
  '(?<=[a-z])-(?= (?:und|oder) |, )': ''
  'e-?bike': ebike
  'e-?auto\b': eauto
  '(?:sonn|mon|diens|donners|frei|sams|werk)tag(?=(?:abend|morgen|nacht|mittag|nachmittag|vormittag|frue?h)s?\b)': '='
  'mittwoch(?=(?:abend|morgen|nacht|mittag|nachmittag|vormittag|frue?h)s?\b)': '='
  '(?:drei|vier|fue?nf|sechs|sieben|acht|neun|zehn)(?=mal\b|hundert|tausend|einhalb\b)|zwei(?=hundert|tausend|einhalb\b)': '='
  '[a-z]+(?:zig|ssig|ßig|zehn)(?=einhalb\b)': '='
  'ein(?=hundert|tausend)': eins
  '(?:hundert|tausend)(?=(?:und)?(?:ein|zw|drei|vier|fue?nf|sech|sieb|acht|neun|zehn|elf))': '='
  'rolll?ae?den\b': rollladen

contractions:
  {"wenn's": wenn es, wenns: wenn es, "sobald's": sobald es, sobalds: sobald es, "gibt's": gibt es, gibts: gibt es,
   "geht's": geht es, gehts: geht es, "wird's": wird es, wirds: wird es, "ist's": ist es, ists: ist es,
   "mach's": mach es, machs: mach es, "schalt's": schalt es, schalts: schalt es, "lass's": lass es,
   "sag's": sag es, sags: sag es, "soll's": soll es, solls: soll es, "bis's": bis es, "ob's": ob es,
   kannsch: kannst, kannste: kannst du, machste: machst du, haste: hast du, biste: bist du, wennse: wenn sie, wennde: wenn du,
   "auf'm": auf dem, aufm: auf dem, "auf's": aufs, "an's": ans, "in's": ins, ausm: aus dem, "aus'm": aus dem,
   mitm: mit dem, "mit'm": mit dem, nachm: nach dem, "vor'm": vorm, "für's": fürs, zuhause: zu hause,
   zuhaus: zu hause, nachhause: nach hause, prozent: "%", proz: "%", ne: eine, nen: einen, nem: einem, ner: einer,
   n: ein, is: ist, isch: ist, nich: nicht, net: nicht, ned: nicht, nit: nicht, nix: nichts, ma: mal, hab: habe,
   ick: ich, dat: das, det: das, wat: was, uff: auf, mer: wir, ham: haben, nochmal: noch einmal,
   nochmals: noch einmal, jedesmal: jedes mal, sodass: so dass, homeassistant: home assistant}

misspellings:
  {wen: wenn, wnn: wenn, wenm: wenn, dan: dann, udn: und, umd: und, dei: die, dsa: das, dre: der, mcah: mach,
   mahc: mach, bite: bitte, bitt: bitte, bitet: bitte, pls: bitte, plz: bitte, lich: licht, wider: wieder,
   seid: seit, sol: soll, vllt: vielleicht, vll: vielleicht, wz: wohnzimmer, sz: schlafzimmer, wozi: wohnzimmer,
   kizi: kinderzimmer, ur: uhr, zw: zwischen, zwo: zwei, fals: falls, bescheit: bescheid, grat: grad}

# Applied in turn, these leave roughly how a word sounds, to find what a speech engine may have misheard.
sounds:
  'sch|ch|^s(?=[pt])': S
  'ph|[vw]': f
  'tz|z': ts
  'x': ks
  'ck|[cqg]': k
  '(?<=[aeiou])h': ''
  '[aou]+': o
  '[eiy]+': i
  'b': p
  'dt?': t
  'm': n
  '(.)\1+': '\1'

# The first that matches takes the ending off a noun or adjective, in names and in requests alike.
singulars:
  '^(link|recht)(s|e[mnrs]?)$': '\1'
  '^(gross|klein|alt|neu|lang|rund|weiss|schwarz|rot|blau|grun|bunt|gut|dunkl)e[mnrs]?$': '\1'
  '^(hint|ob|unt|inn)(en|ere[mnrs]?)$': '\1en'
  '^vor(n|ne|der|dere[mnrs]?)$': vorn
  '(licht|kind|bad|haus|rad|band|bild|dach)e[rs]n?$': '\1'
  '(?<=..(?:er|el))[ns]$': ''
  '(?<=...)(ens|en|es|e)$': ''
  '(?<=.[^us])(?<!ei)s$': ''

# Finds a plural in a word as it is written, with the word before it. For many nouns only the article shows one.
plurals: >-
  (lampen|lichter|lichtern|leuchten|birnen|spots|leds|läden|laeden|rollos|jalousien|markisen|stores|plissees
  |vorhänge|vorhängen|gardinen|türen|tueren|(?<!ffs)(?<!\bs)tore|toren|schlösser|heizungen|thermostate|thermostaten|anlagen|dosen
  |boxen|geräte|geräten|batterien|akkus|ventile|pumpen|kameras|sensoren|kontakte|ketten|streifen\s\w+n|fenstern
  |sprechern|körpern|strahlern|meldern|zimmern|handys|pflanzen)\b
  |\b(die|meine|unsere|beide|beiden)\s\S*(fenster|sprecher|körper|strahler|melder|lüfter|fluter|sprenger|rolll?aden)\b

# The first that matches turns what follows "dass" or "erinnere mich an" into the message itself.
reported:
  '^((?:[Dd]er|[Dd]ie|[Dd]as|[Ee]ine?|[Mm]eine?) (?:(?:[a-zäöüß]+e[mnrs]? )?[A-ZÄÖÜ][\w-]+|\w+(?= \w+ \w+$))|ich|er|sie|es|wir|jemand|(?!D(?:er|ie|as) )[A-ZÄÖÜ]\w+) ((?:(?!ist |sind |und )[\w-]+ )+)(ist|sind|bin|hat|habe|wird|steht|läuft|soll|sollen|muss|müssen|kann)$': '\1 \3 \2'
  '^([Mm]orgen|[Hh]eute|[Aa]m \w+(?:tag|woch)) ((?:[\w-]+ )+)([a-zäöüß]+t|sind)$': '\1 \3 \2'
  '^(.+ (?:an|ab|auf|aus|ein|mit|raus|rein|runter|hoch|weg|zu|zurück|vor|nach))zu(\w+n)$': '\1\2'
  '^(.+) zu ([a-zäöüß]+n)$': '\1 \2'
  '^(?:ans|vor|vorm|den|dem) (?=(?:\w+ )?[A-ZÄÖÜ])(?!\w+en )': ''

# A word marked with ~ in words.yaml is a verb's stem, and stands for all its forms. An underscore ends a prefix that
# can stand apart. The first pattern that matches gives the endings. Words after a form's name are further tags.
verbs:
  endings:
    base first: {'(?<=[^e])el$': 'le ele', '$': e}
    third: {'([td]|[^aeioulrhmnü][mn]|ch[mn])$': '\1et', '$': t}
    base final: {'(?<=[^ei]e[lr])$': n, '^tu$': tun, '$': en}
    base final second: {'([td]|[^aeioulrhmnü][mn])$': '\1est', '(?<=[sßz])$': t, '$': st}
    base final with_to: {'_(.*[^ei]e[lr])$': 'zu\1n', '_(.*)$': 'zu\1en'}
    past participle:
      '(^|_)((?:be|er|ver|ent|über|unter)\w+(?:[td]|[^aeioulrhmnü][mn]))$': '\2et'
      '(^|_)((?:be|er|ver|ent|über|unter)\w+|\w+ier)$': '\2t'
      '(^|_)([^_]+(?:[td]|[^aeioulrhmnü][mn]))$': 'ge\2et'
      '(^|_)([^_]+)$': 'ge\2t'
  irregular:
    base first: {geb: gebe gib, nehm: nehme nimm, werf: werfe wirf, sprech: spreche sprich, les: lese lies, brech: breche brich, seh: sehe sieh}
    third:
      {fahr: fährt, lass: lässt, verlass: verlässt, lauf: läuft, fall: fällt, halt: hält, erhalt: erhält, geb: gibt,
       nehm: nimmt, betret: betritt, tret: tritt, schlag: schlägt, seh: sieht, werf: wirft, lad: lädt, mess: misst,
       sprech: spricht, brech: bricht, fang: fängt, vergess: vergisst, treff: trifft, les: liest, wasch: wäscht,
       betrag: beträgt, erlösch: erlischt}
    past participle:
      {geh: gegangen, komm: gekommen, bekomm: bekommen, fahr: gefahren, lass: gelassen, verlass: verlassen,
       lauf: gelaufen, fall: gefallen, halt: gehalten, erhalt: erhalten, geb: gegeben, nehm: genommen,
       betret: betreten, tret: getreten, schlag: geschlagen, seh: gesehen, werf: geworfen, lad: geladen,
       mess: gemessen, sprech: gesprochen, brech: gebrochen, fang: gefangen, vergess: vergessen, treff: getroffen,
       les: gelesen, schließ: geschlossen, verschließ: verschlossen, zieh: gezogen, steh: gestanden, bleib: geblieben,
       steig: gestiegen, übersteig: überstiegen, sink: gesunken, spring: gesprungen, beginn: begonnen,
       erkenn: erkannt, brenn: gebrannt, bring: gebracht, schreib: geschrieben, lieg: gelegen, gieß: gegossen,
       überschreit: überschritten, unterschreit: unterschritten, unterbrech: unterbrochen, schmeiß: geschmissen,
       heb: gehoben, verbind: verbunden, verlier: verloren, tu: getan, sitz: gesessen, send: gesendet gesandt}
