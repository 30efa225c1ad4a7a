# Everything that is said back. {Braces} are filled in; a read-back must itself be a request that makes the same plan.
# A list gives a wording for each case, and {name:dat} asks for one. Facts are worded to follow "wenn".
cases: [nom, acc, dat]
list: {and: "{first} und {last}", or: "{first} oder {last}", and_if: "{first}, und nur falls {last}"}
# The first whose ending fits the name's first word that is no room. A name that none fits has no article.
genders:
  neuter: >-
    (licht|fenster|rollo|plissee|(?<!a)tor|schloss|gerät|ventil|radio|eisen|thermostat|meter|wetter|band|relais|auto|handy|phone
    |bike|aquarium|werk|wasser|skript|fach|feld|segel|system|haus|zimmer|tablet|lämpchen|bett|programm)$
  feminine: >-
    (lampe|leuchte|ung|kette|leiste|tür|dose|maschine|anlage|pumpe|markise|jalousie|klingel|sirene|temperatur|keit|feuchte
    |tät|box|kamera|batterie|decke|truhe|taste|szene|gardine|laterne|haube|klappe|therme|sauna|station|bar|birne|pforte
    |luke|glocke|stärke|präsenz|anwesenheit|routine|girlande|liste|zeit|kugel)$
  masculine: >-
    (laden|melder|sensor|ator|lüfter|feuchter|reiniger|roboter|sauger|mäher|seher|sprecher|körper|strahler|fluter|streifen
    |taster|schalter|stecker|kasten|schrank|kocher|spüler|trockner|preis|modus|akku|stand|verbrauch|kontakt|hahn|vorhang
    |messer|spot|ofen|herd|boiler|sprenger|drucker|rechner|computer|speicher|baum|stern|knopf|timer|alarm|kamin|abzug|fühler
    |status|wert|automat|brunnen|stab|leuchter|beamer|überschuss|pegel|druck|strip|store|kalender|\btv|\bpc)$
name:
  the: "{name}"
  masculine: ["der {name}", "den {name}", "dem {name}"]
  feminine: ["die {name}", "die {name}", "der {name}"]
  neuter: ["das {name}", "das {name}", "dem {name}"]
  plural: ["die {name}", "die {name}", "den {name}"]
  placed: "{name} im Bereich {area}"
  scene: ["die Szene {name}", "die Szene {name}", "der Szene {name}"]
  script: ["das Skript {name}", "das Skript {name}", "dem Skript {name}"]
  more: ["{count} weitere", "{count} weitere", "{count} weiteren"]
  or_another: "{name} o. a."
  in_area: "{name} im Bereich {place}"
  in_floor: "{name} im Stockwerk {place}"
  in_label: "{name} mit dem Label {place}"
  in_all: alle {name}
# In an automation's name, these take the place of the other wordings.
terse:
  name:
    {the: "{name}", masculine: "{name}", feminine: "{name}", neuter: "{name}", plural: "{name}", scene: "Szene {name}", script: "Skript {name}",
     in_area: "{name} {place}", in_floor: "{name} {place}", in_label: "{name} {place}"}
  cheapest: {hours: der günstigsten Stunden, together: der günstigsten Stunden}
  step: {both: "{command}"}
  report: {of: Geräte}
bearings: [nord, nordost, ost, südost, süd, südwest, west, nordwest]
# The first that matches makes the words after a plural name agree with it.
plural: {'\bist\b': sind, '\bwird\b': werden, '\bhat\b': haben, 'geht\b': gehen, '(?<=[td])et$|t$': en}
# Words of Home Assistant's and of our own that are not said as they are written.
terms:
  {brightness: Helligkeit, kelvin: Farbtemperatur, speed: Geschwindigkeit, humidity: Luftfeuchtigkeit, position: Position,
   temperature: Temperatur, setpoint: Solltemperatur, volume: Lautstärke, value: Einstellung, color: Farbe, transition: Übergangszeit,
   wind_speed: Windgeschwindigkeit, morning: morgens, noon: mittags, afternoon: nachmittags, evening: abends,
   night: nachts, bedtime: Schlafenszeit, day: tagsüber, heat: Heizbetrieb, cool: Kühlbetrieb, auto: Automatikbetrieb,
   fan_only: Lüftermodus, eco: Eco, comfort: Komfort, boost: Boost, away: Abwesend, elevation: Höhe, azimuth: Richtung,
   rain: Regen, snow: Schnee, sunny: Sonne, cloudy: Bewölkung, fog: Nebel, storm: ein Gewitter, hail: Hagel,
   chance: Regenwahrscheinlichkeit, precipitation: Regenmenge, uv: UV-Stärke,
   "off": Aus, heat_cool: Heiz- und Kühlbetrieb, dry: Entfeuchten, state: Zustand, current_temperature: Isttemperatur,
   current_position: Position, volume_level: Lautstärke, battery_level: Akkustand, rainy: Regen, pouring: Starkregen,
   snowy: Schnee, snowy-rainy: Schneeregen, lightning: Gewitter, lightning-rainy: Gewitter mit Regen, partlycloudy: teils bewölkt,
   windy: windig, clear-night: klare Nacht}
colors:
  {red: Rot, green: Grün, blue: Blau, yellow: Gelb, orange: Orange, purple: Lila, violet: Violett, pink: Rosa,
   magenta: Magenta, fuchsia: Magenta, turquoise: Türkis, cyan: Cyan, aqua: Cyan, gold: Gold, lightblue: Hellblau,
   darkblue: Dunkelblau, lightgreen: Hellgrün, darkgreen: Dunkelgrün, darkred: Dunkelrot, white: Weiß}
length:
  day: {one: [ein Tag, einen Tag, einem Tag], many: ["{count} Tage", "{count} Tage", "{count} Tagen"], each: 24 Stunden}
  hour: {one: [eine Stunde, eine Stunde, einer Stunde], many: "{count} Stunden", each: 60 Minuten}
  minute: {one: [eine Minute, eine Minute, einer Minute], many: "{count} Minuten", each: 60 Sekunden}
  second: {one: [eine Sekunde, eine Sekunde, einer Sekunde], many: "{count} Sekunden", each: 1 Sekunde}
time:
  clock: "{hour24}:{minute} Uhr {half}"
  hour: "{hour24} Uhr {half}"
  at_0: Mitternacht
  halves: {1: "", 5: nachts, 12: morgens, 13: mittags, 24: ""}
  sunset: Sonnenuntergang
  sunrise: Sonnenaufgang
  before: "{length:nom} vor {event:dat}"
  after: "{length:nom} nach {event:dat}"
days:
  names: [montags, dienstags, mittwochs, donnerstags, freitags, samstags, sonntags]
  sets: {"01234": montags bis freitags, "56": an Wochenenden}
  on: "{days}"
  except: täglich außer {day}
date:
  months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
  day: "{day}. {month}"
  on: am {day}
  today: heute
  yesterday: gestern
  tonight: heute Nacht
  tomorrow: morgen
  span: vom {first} bis {last}
  until: bis zum {last}
  from: ab {first}
  yearly: jeden {first}
  monthly: am {days} jedes Monats
  nth: am {nth} {day} jedes Monats
  nths: [ersten, zweiten, dritten, vierten, letzten]
  every_days: alle {count} Tage, gezählt ab dem {first},
  every_days_now: alle {count} Tage
  every_weeks: alle {count} Wochen, gezählt ab der Woche vom {first},
  every_weeks_now: alle {count} Wochen
  weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
  last: letzten Tag
  ordinal: "{day}."
units: {°: "{value}°", "%": "{value} %", °C: "{value} °C", °F: "{value} °F", lx: "{value} Lux", K: "{value} K"}

# Each state as a change, and as an adjective.
states:
  option: ["auf {option} wechselt", "{option}"]
  any:
    on: [angeht, an]
    off: [ausgeht, aus]
    open: [geöffnet wird, offen]
    close: [geschlossen wird, geschlossen]
    lock: [abgeschlossen wird, abgeschlossen]
    unlock: [aufgeschlossen wird, aufgeschlossen]
    jam: [klemmt, blockiert]
    heat: [in den Heizbetrieb wechselt, im Heizbetrieb]
    cool: [in den Kühlbetrieb wechselt, im Kühlbetrieb]
    heat_running: [zu heizen beginnt, am Heizen]
    cool_running: [zu kühlen beginnt, am Kühlen]
    play: [zu spielen beginnt, am Spielen]
    pause: [pausiert wird, pausiert]
    stop: [stoppt, gestoppt]
    idle: [untätig wird, untätig]
    start: [startet, in Gang]
    finish: [fertig wird, fertig]
    dock: [andockt, angedockt]
    error: [feststeckt, festgefahren]
    arm: [scharf geschaltet wird, scharf]
    arm_away: [im Abwesenheitsmodus scharf geschaltet wird, im Abwesenheitsmodus scharf]
    arm_home: [im Anwesenheitsmodus scharf geschaltet wird, im Anwesenheitsmodus scharf]
    arm_night: [im Nachtmodus scharf geschaltet wird, im Nachtmodus scharf]
    arm_vacation: [für den Urlaub scharf geschaltet wird, für den Urlaub scharf]
    disarm: [unscharf geschaltet wird, unscharf]
    trigger: [auslöst, ausgelöst]
    press: [gedrückt wird, gedrückt]
    detect: [auslöst, ausgelöst]
    clear: [frei wird, frei]
    offline: [offline geht, offline]
    online: [wieder online geht, online]
    change: [den Zustand ändert, verändert]
    up: [aufgeht, oben]
    down: [untergeht, unten]
  motion: {detect: [Bewegung erkennt, ausgelöst], clear: [frei wird, frei]}
  occupancy: {detect: [belegt wird, belegt], clear: [frei wird, frei]}
  doorbell: {press: [klingelt, gedrückt]}
  tag: {press: [gescannt wird, gescannt]}
  scene: {press: [aktiviert wird, aktiviert]}
  running: {on: [startet, in Gang], off: [stoppt, gestoppt]}
  plug: {on: [angeschlossen wird, angeschlossen], off: [abgesteckt wird, abgesteckt]}
  connection: {on: [wieder online geht, online], off: [offline geht, offline]}
  low_battery: {on: [schwach wird, schwach], off: [ausgeht, aus]}
  calendar: {start: [beginnt, in Gang], finish: [endet, vorbei]}
  weather:
    rain: [zu regnen beginnt, regnerisch]
    pour: [Starkregen gibt, am Schütten]
    snow: [zu schneien beginnt, am Schneien]
    sunny: [sonnig wird, sonnig]
    cloudy: [bewölkt wird, bewölkt]
    fog: [neblig wird, neblig]
    storm: [gewittert, gewittrig]
    hail: [zu hageln beginnt, am Hageln]
    windy: [windig wird, windig]
    change: [umschlägt, anders]
presses:
  single: einmal gedrückt wird
  double: doppelt gedrückt wird
  triple: dreifach gedrückt wird
  hold: lange gedrückt wird
  release: losgelassen wird
  of_button: an der Taste {button} {press}
  other: "{option} meldet"
fact:
  weather: es
  the_weather: das Wetter
  the_sun: der Sonne
  tapped: „{label}“ angetippt wird
  by_hand: "{name} von Hand geändert wurde"
  by_hand_within: "{name} vor weniger als {length:dat} von Hand geändert wurde"
  by_hand_state: "{name} von Hand {state} gestellt wurde"
  by_hand_state_within: "{name} vor weniger als {length:dat} von Hand {state} gestellt wurde"
  is: "{name} {state} ist"
  is_not: "{name} nicht {state} ist"
  is_all: "{name} alle {state} sind"
  is_all_not: "{name} alle nicht {state} sind"
  held: "{name} seit {length:dat} {state} ist"
  held_not: "{name} seit {length:dat} nicht {state} ist"
  held_all: "{name} alle seit {length:dat} {state} sind"
  held_all_not: "{name} alle seit {length:dat} nicht {state} sind"
  ahead: "{length} bevor {name} {change}"
  not_yet: "{name} heute noch nicht {state} war"
  rested: höchstens einmal alle {length}
  first: höchstens einmal pro Tag
  not: nicht gilt, dass {facts}
  time: es {time} ist
  window: zwischen {start:dat} und {end:dat}
  night: zwischen Sonnenuntergang und Sonnenaufgang
  day: zwischen Sonnenaufgang und Sonnenuntergang
forecast:
  today: heute
  tonight: heute Nacht
  tomorrow: morgen
  hours: binnen {length:dat}
  weather: "{span} {weather} vorhergesagt ist"
  reading: die {measure} {span} laut Vorhersage {level} beträgt
cheapest:
  hours: der günstigsten Zeit ({length:nom} laut {name:dat})
  together: der günstigsten Zeit ({length:nom} am Stück laut {name:dat})
  hour: der günstigsten Stunde laut {name:dat}
  now: es innerhalb {hours} ist
  begin: zu Beginn {hours}
  end: am Ende {hours}
report:
  which: eine Liste der {things}, die {state} sind,
  any: "{things} {state} sind"
  heading: "{things}, die {state} sind"
  of: Geräte ({things:nom})
  spared: " außer {things:dat}"
  if_any: ", falls es welche gibt"
  low: unter {value}
  offline: offline
  waiting: verfügbar
  sorts:
    {device: Geräte, sensor: Sensoren, binary_sensor: Sensoren, battery: Batterien, update: Updates, window: Fenster,
     door: Türen, garage: Garagentore, garage_door: Garagentore, opening: Kontakte, light: Lichter, switch: Schalter,
     lock: Schlösser, fan: Ventilatoren, cover: Abdeckungen, blind: Jalousien, shade: Rollos, curtain: Vorhänge,
     shutter: Rollläden, media_player: Player, scene: Szenen}
making:
  scene: die Szene „{name}“
  script: das Skript „{name}“
  rule: "{made} anlegen: {steps}"
  as_it_is: der jetzige Zustand von {name:dat}
  blueprint: den Blueprint „{name}“ verwenden
  filled: den Blueprint „{name}“ verwenden, mit {inputs:dat}
  input: "{value} als {name}"
# The words on a button, by what it does.
buttons:
  {"on": Einschalten, "off": Ausschalten, open: Öffnen, close: Schließen, lock: Abschließen, unlock: Aufschließen,
   start: Starten, stop: Stoppen, pause: Pausieren, play: Abspielen, run: Ausführen, dock: Zur Station,
   arm_away: Scharf schalten, arm_home: Scharf schalten, arm_night: Scharf schalten, disarm: Unscharf schalten,
   toggle: Umschalten, reset: Zurücksetzen, set: Ausführen, snooze: Später, dismiss: Verwerfen}
level:
  above: über {value:dat}
  below: unter {value:dat}
  at_least: mindestens {value}
  at_most: höchstens {value}
  exactly: genau {value}
  other_than: ungleich {value}
  between: zwischen {low:dat} und {high:dat}
  outside: außerhalb von {low} bis {high}
  exceeds: "{margin}höher als {other}"
  goes: {above: "{name} {state} steigt", below: "{name} {state} fällt", outside: "{name} {state} gerät"}
  gets: "{name} {state} erreicht"
  of: die {measure} von {name:dat}
people:
  someone: jemand
  everyone: die letzte Person
  nobody: niemand
  first: die erste Person
  at_home: [alle Anwesenden, alle Anwesenden, allen Anwesenden]
  of_them_at_home: "{names}, sofern zu Hause,"
  goes: {in_home: nach Hause kommt, out_home: das Haus verlässt, in_zone: "in der Zone {zone} ankommt", out_zone: "die Zone {zone} verlässt"}
  goes_all:
    {in_home: alle nach Hause gekommen sind, out_home: alle das Haus verlassen haben,
     in_zone: "alle in der Zone {zone} angekommen sind", out_zone: "alle die Zone {zone} verlassen haben"}
  is: {in_home: zu Hause ist, out_home: nicht zu Hause ist, in_zone: "in der Zone {zone} ist", out_zone: "nicht in der Zone {zone} ist"}
  is_all:
    {in_home: alle zu Hause sind, out_home: alle weg sind, in_zone: "alle in der Zone {zone} sind",
     out_zone: "alle aus der Zone {zone} weg sind"}
  held:
    in_home: seit {length:dat} zu Hause ist
    out_home: seit {length:dat} weg ist
    in_zone: seit {length:dat} in der Zone {zone} ist
    out_zone: seit {length:dat} aus der Zone {zone} weg ist
  held_all:
    in_home: alle seit {length:dat} zu Hause sind
    out_home: alle seit {length:dat} weg sind
    in_zone: alle seit {length:dat} in der Zone {zone} sind
    out_zone: alle seit {length:dat} aus der Zone {zone} weg sind
# Facts as sentences of their own, in a notification. These take the place of the wordings above.
stated:
  fact:
    is: "{name} ist {state}"
    is_not: "{name} ist nicht {state}"
    is_all: "{name} sind alle {state}"
    is_all_not: "{name} sind alle nicht {state}"
    held: "{name} ist seit {length:dat} {state}"
    held_not: "{name} ist seit {length:dat} nicht {state}"
    held_all: "{name} sind alle seit {length:dat} {state}"
    held_all_not: "{name} sind alle seit {length:dat} nicht {state}"
    not_yet: "{name} war heute noch nicht {state}"
  forecast: {weather: "{span} ist {weather} vorhergesagt", reading: "die {measure} liegt {span} laut Vorhersage {level}"}
  presses: {single: wurde gedrückt, double: wurde doppelt gedrückt, triple: wurde dreifach gedrückt, hold: wurde lange gedrückt, release: wurde losgelassen, of_button: "{press} (Taste {button})", other: "meldet {option}"}
  states:
    any: {press: [wurde gedrückt, gedrückt], finish: [ist fertig, fertig], change: [hat den Zustand geändert, verändert]}
    tag: {press: [wurde gescannt, gescannt]}
    scene: {press: [wurde aktiviert, aktiviert]}
  people:
    is: {in_home: ist zu Hause, out_home: ist nicht zu Hause, in_zone: "ist in der Zone {zone}", out_zone: "ist nicht in der Zone {zone}"}
    is_all: {in_home: sind zu Hause, out_home: sind weg, in_zone: "sind in der Zone {zone}", out_zone: "sind nicht in der Zone {zone}"}
    held:
      in_home: ist seit {length:dat} zu Hause
      out_home: ist seit {length:dat} weg
      in_zone: ist seit {length:dat} in der Zone {zone}
      out_zone: ist seit {length:dat} nicht in der Zone {zone}
    held_all:
      in_home: sind seit {length:dat} zu Hause
      out_home: sind seit {length:dat} weg
      in_zone: sind seit {length:dat} in der Zone {zone}
      out_zone: sind seit {length:dat} nicht in der Zone {zone}
when:
  at: um {time}
  at_sun: bei {time}
  every: alle {length}
  fact: wenn {fact}
  startup: wenn Home Assistant startet
  now: jetzt gleich
  phrase: wenn jemand „{text}“ sagt
  set_time: zur Uhrzeit von {name:dat}
  set_time_before: "{length:nom} vor der Uhrzeit von {name:dat}"
  set_time_after: "{length:nom} nach der Uhrzeit von {name:dat}"
  counted: jedes {times}. Mal, wenn {fact}
  counted_today: wenn {times} Mal an einem Tag {fact}
  counted_within: wenn {times} Mal binnen {length:dat} {fact}
  rises: wenn {name} binnen {length:dat} um {by} steigt
  falls: wenn {name} binnen {length:dat} um {by} fällt
  daily: jeden Tag
  timed: "{times} {when}"
  limited: "{times}, {when}"
  rule: "{when}: {steps}"
  title: "{steps}, {when}"
  later: "{times}, je nachdem was später ist"
  next: nur einmal
  if: falls {facts}
  unless: außer wenn {facts}
commands:
  any:
    on: "{name:acc} einschalten"
    off: "{name:acc} ausschalten"
    toggle: "{name:acc} umschalten"
    open: "{name:acc} öffnen"
    close: "{name:acc} schließen"
    stop: "{name:acc} stoppen"
    lock: "{name:acc} abschließen"
    unlock: "{name:acc} aufschließen"
    play: "{name:acc} abspielen lassen"
    pause: "{name:acc} pausieren"
    mute: "{name:acc} stummschalten"
    unmute: "{name:acc} entstummen"
    start: "{name:acc} starten"
    dock: "{name:acc} zur Station schicken"
    arm_away: "{name:acc} im Abwesenheitsmodus scharf schalten"
    arm_home: "{name:acc} im Anwesenheitsmodus scharf schalten"
    arm_night: "{name:acc} im Nachtmodus scharf schalten"
    arm_vacation: "{name:acc} für den Urlaub scharf schalten"
    disarm: "{name:acc} unscharf schalten"
    trigger: "{name:acc} auslösen"
    run: "{name:acc} ausführen"
    press: "{name:acc} drücken"
    up: "{name:acc} erhöhen"
    down: "{name:acc} verringern"
    reset: "{name:acc} zurücksetzen"
    next: "{name:acc} weiterschalten"
    previous: "{name:acc} zurückschalten"
    shuffle: "zufällig eines umschalten von: {name:dat}"
    snapshot: ein Bild von {name:dat} speichern
  scene: {run: "{name:acc} aktivieren", next: "{name:acc} durchschalten", previous: "{name:acc} rückwärts durchschalten"}
  awning: {open: "{name:acc} ausfahren", close: "{name:acc} einfahren"}
setting:
  brightness: "{value}"
  kelvin: "{value}"
  speed: "{value} Geschwindigkeit"
  humidity: "{value}"
  position: "Position {value}"
  temperature: "{value}"
  volume: "{value} Lautstärke"
  value: "{value}"
  preset: den Modus {value}
step:
  insisting: "{step}, sobald es möglich ist"
  set: "{name:acc} auf {values:acc} stellen"
  both: "{command} und auf {values} stellen"
  flash: "{name:acc} kurz blinken lassen"
  flash_for: "{name:acc} für {length:acc} blinken lassen"
  flash_times: "{name:acc} {times} Mal blinken lassen"
  push: "{to:dat} {what:acc} schicken"
  push_news: "{to:acc} benachrichtigen"
  speak: "{what:acc} auf {to:dat} ansagen"
  speak_news: es auf {to:dat} ansagen
  text: „{text}“
  reading: "{name:acc}"
  cause: " mit dem Namen"
  nobody: Home Assistant
  wait: "{length:acc} warten"
  wait_for: warten, bis {what}
  restore: "{name:acc} wiederherstellen"
  if: "falls {facts}, {steps}"
  otherwise: "{first}, sonst {steps}"
  unless: "{first}; aber außer wenn {facts}, {steps}"
  either_way: "{first}; in jedem Fall {steps}"
  within: ", nur {time}"
  repeat: "{steps}, und wieder alle {length}"
  times: ", {times} Mal"
  until: ", bis {facts}"
  then: ", dann "
  and_more: " und mehr"
  adjust: "{name:acc} einstellen"
  except: "außer wenn {facts}, {steps}"
  offer: "auf Nachfrage {step}"
  unanswered: ohne Antwort {steps}
  raise: "{name:acc} um {value} erhöhen"
  lower: "{name:acc} um {value} verringern"
  raise_number: "{name:acc} um {value} erhöhen"
  lower_number: "{name:acc} um {value} verringern"
  fade_to: "{name:acc} langsam über {length:acc} auf {values:acc} stellen"
  fade_in: "{name:acc} langsam über {length:acc} einschalten"
  fade_out: "{name:acc} langsam über {length:acc} ausschalten"
  media: „{value}“ auf {name:dat} abspielen
  source: "{name:acc} auf „{value}“ umstellen"
  rooms: "{name:acc} den Bereich {value} reinigen lassen"
  item: „{value}“ auf {name:acc} setzen
  done: „{value}“ auf {name:dat} abhaken
  duration: "{name:acc} für {value} starten"
  automation: {run: "die Automation „{name}“ ausführen", "on": "die Automation „{name}“ aktivieren", "off": "die Automation „{name}“ deaktivieren"}
  urgent: dringend {message}
  with: "{message}, mit {extras}"
  title: dem Titel „{text}“
  picture: einem Bild von {name:dat}
  button: dem Knopf {captions}
  buttons: den Knöpfen {captions}
  outlook: die Vorhersage für heute
  withdraw: die Benachrichtigung wieder entfernen
  wait_up_to: zufällig bis zu {most:acc} warten
  wait_between: zufällig zwischen {length:dat} und {most:dat} warten
  wait_for_tap: bis zu {length:acc} auf eine Antwort warten
# Parts of an existing automation that cannot be put into words.
unknown:
  about: " mit {things:dat}"
  trigger: wenn{about} etwas passiert, das ich nicht in Worte fassen kann
  condition: eine Prüfung{about} zutrifft, die ich nicht in Worte fassen kann
  denial: eine Prüfung{about} nicht zutrifft, die ich nicht in Worte fassen kann
  wait: eine Zeit warten, die erst dann berechnet wird
  more: " auf eine Art, die ich nicht in Worte fassen kann"
  action: etwas{about} tun, das ich nicht in Worte fassen kann
saved:
  disabled: ein Teil, der abgeschaltet ist
  fired: sie ausgelöst wurde, {when}
  checks: nur weitermachen, wenn {facts}
message:
  reading: "{name}: {value}"
  done: "Erledigt: {steps}."
  now: "{name} ist jetzt {value}"
  finished: "{name} ist fertig"
  rang: "Es hat geklingelt: {name}."
  motion: "Bewegung erkannt: {name}."
  begins: "{event} beginnt."
  soon: "{event} beginnt in {length:dat}."
  ends: "{event} ist vorbei."
  counted: Das war das {times}. Mal für {name:acc}.
  rising: Der Wert steigt schnell.
  falling: Der Wert fällt schnell.
  shall_i: Soll ich {steps}?
  outlook: "Heute: {sky}, bis {high}."
  skies: >-
    {'sunny': 'sonnig', 'partlycloudy': 'teils bewölkt', 'cloudy': 'bewölkt', 'rainy': 'Regen', 'pouring': 'Starkregen',
    'snowy': 'Schnee', 'snowy-rainy': 'Schneeregen', 'fog': 'Nebel', 'hail': 'Hagel', 'windy': 'windig',
    'lightning': 'Gewitter', 'lightning-rainy': 'Gewitter', 'clear-night': 'klar'}
  fired: "Deine Erinnerung: {when}."

# Questions, by the code of their ambiguity. `words` are the user's own, `things` the things that it is about.
ask:
  which: Was meinst du mit „{words}“
  which_one: Welches Gerät meinst du
  which_speaker: Welcher Lautsprecher soll es sagen
  which_camera: Von welcher Kamera soll das Bild sein
  which_notifier: Wohin soll die Nachricht gehen
  which_sensor: Nach welchem Sensor soll ich mich richten
  which_room: In welchem Raum ist „{words}“
  all: Was meinst du mit „{words}“
  all_label: Alle {words}
  all_spoken: alle
  what: Welches Gerät meinst du mit „{words}“
  missing: „{words}“ finde ich hier nicht. Was meinst du
  missing_name: „{words}“ kenne ich noch nicht. Welches Gerät ist das
  missing_there: Für „{words}“ gibt es kein Thermostat. Welches soll ich nehmen
  unnamed: Meinst du {candidates:acc}
  missing_one: „{words}“ finde ich hier nicht. Meinst du {candidates:acc}
  no_sensor: Für „{words}“ finde ich keinen Sensor. Nach welchem soll ich mich richten
  no_speaker: Ich finde keinen Lautsprecher dafür. Welchen soll ich nehmen
  no_place: Einen Ort namens „{words}“ kenne ich nicht. Welchen meinst du
  no_person: Ich weiß nicht, wen du mit „{words}“ meinst. Wer soll es bekommen
  no_such_person: Ich kenne hier niemanden namens {words}. Wen meinst du
  who: Mit wem spreche ich
  who_else: Wen meinst du mit „{words}“
  tracker: Woran soll ich erkennen, dass {things} zu Hause ist
  tracker_label: das Handy von {name}
  half: Meinst du {am} oder {pm}
  which_hours: Von wann bis wann
  which_place: Welchen Ort meinst du
  by_how_much: Um wie viel
  how_much: Bei welchem Wert
  which_range: Zwischen welchen zwei Werten
  which_reading: Meinst du den eingestellten oder den gemessenen Wert
  which_status: Welchen Zustand von {things:dat} meinst du mit „{words}“
  which_setting: Ich kann {things:acc} nicht auf „{words}“ stellen. Welche Einstellung meinst du
  until_when: Bis wie viel Uhr
  what_time: Um wie viel Uhr
  no_such_time: Mit der Zeitangabe „{words}“ kann ich nichts anfangen. Wann genau
  part: Von wann bis wann gilt „{detail}“
  once: Nur einmal, oder {repeat}
  once_or_always: Nur einmal, ab jetzt gerechnet, oder jedes Mal
  how_long_state: Nach welcher Zeit
  how_long_action: Für wie lange
  how_long_before: Wie lange {words}
  how_long_wait: Wie lange soll ich warten
  how_long_fade: Wie lange soll der Übergang dauern
  how_often: Wie oft soll ich es wiederholen
  flash: Wie lange soll es blinken
  how_above: Über welchem Wert
  how_above_of: Über welchen Wert muss {things} steigen
  how_below: Unter welchem Wert
  how_below_of: Unter welchen Wert muss {things} fallen
  low_battery: Unter wie viel Prozent gilt der Akku als schwach
  odd_number: „{words}“ kann {things} nicht anzeigen. Welchen Wert meinst du
  out_of_range: Die {detail} geht nur von {low} bis {high}. Was soll ich einstellen
  what_level: Auf welche {detail}
  which_color: Welche Farbe
  what_message: Woran soll ich erinnern
  what_item: Welcher Eintrag
  what_name: Wie soll der Name lauten
  name_taken: „{words}“ gibt es schon. Wie soll der Name stattdessen lauten
  which_button: Welche Taste von {things:dat} meinst du
  or_press: "{question} Du kannst sie auch jetzt drücken und „fertig“ sagen."
  which_step: Um wie viel jedes Mal
  which_elevation: Bei wie viel Grad über dem Horizont
  which_azimuth: Bei wie viel Grad von Norden
  which_automation: Welche Automation meinst du
  which_blueprint: Welchen Blueprint meinst du
  which_lights: Welche Lichter soll ich nehmen
  which_things: Was soll die Szene enthalten
  with_what: Mit welchem Gerät soll ich das tun
  how_fast: In welcher Zeit
  how_random: Um wie viel darf die Zeit schwanken
  how_long_at_most: Wie lange soll ich höchstens warten
  how_many_hours: Für wie viele Stunden
  when_to_look: Um wie viel Uhr soll ich in die Vorhersage schauen
  input: Was soll ich für „{words}“ nehmen
  input_range: „{words}“ geht nur von {low} bis {high} {detail}. Was soll ich nehmen
  no_helper:
    input_boolean: „{words}“ gibt es hier noch nicht. Soll ich einen Schalter mit diesem Namen anlegen
    counter: „{words}“ gibt es hier noch nicht. Soll ich einen Zähler mit diesem Namen anlegen
    timer: „{words}“ gibt es hier noch nicht. Soll ich einen Timer mit diesem Namen anlegen
  trigger: Wann soll das passieren
  action: Was soll passieren
  action_for: Was soll mit „{words}“ passieren
  both: Wann soll sie laufen, und was soll sie tun
  reading: Das kann ich auf zwei Arten verstehen. Meinst du {options}
  weak: "Ich bin nicht sicher, ob ich dich verstanden habe. {summary} Meinst du das so"
  misheard: Hast du „{words}“ gesagt
  check_or_do: Ist „{words}“ eine Bedingung oder eine Aktion
  now_or_draft: Soll ich das jetzt tun oder in die Automation aufnehmen
  now_or_later: Jetzt, oder als Automation
  options: "{question}: {options}"
  more: etwas anderes
  in_room: im Bereich {room}
  two: "{first} Und {second}"
  rephrase: "{problem} Kannst du den Teil anders sagen, oder soll ich ihn weglassen"
labels: {neither: Nichts davon, setpoint: Den eingestellten Wert, temperature: Den gemessenen Wert, once: Nur einmal, daily: Jeden Tag, weekly: Jede Woche, always: Jedes Mal, now: Jetzt, automation: Als Automation, check: Eine Bedingung, do: Eine Aktion, in_draft: In die Automation, "yes": Ja, "no": Nein}

# What cannot be done or was not understood.
needs:
  entity: welches Gerät oder welche Person du meinst
  time: zu welcher Zeit
  duration: wie lange
  number: welcher Wert gelten soll
  color: welche Farbe es sein soll
  text: was gesagt werden soll
  trigger: wann es passieren soll
  action: was passieren soll
  choice: was davon du meinst
  yes_no: welches Gerät du meinst
  rephrase: was du meinst

problem:
  no_app: Für „{words}“ braucht es ein Handy mit der Home-Assistant-App, und ich finde keines.
  too_many_buttons: Eine Benachrichtigung kann höchstens drei Knöpfe zeigen.
  no_notifier: Für „{words}“ braucht es einen anderen Benachrichtigungsdienst als ein Handy, und hier gibt es keinen.
  no_camera: Für „{words}“ fehlt hier eine Kamera.
  no_forecast: Für „{words}“ fehlt hier eine Wetter-Integration mit Vorhersage.
  no_prices: Für „{words}“ braucht es die Preise des Tages, etwa von Nord Pool oder Tibber, und kein Sensor hier hat sie.
  no_sun: Für „{words}“ fehlt hier die Sonnen-Integration.
  no_clock: Für „{words}“ fehlt hier ein Zeit-Helfer, ein Zeitplan oder ein Wecker-Sensor.
  no_vacuum: Für „{words}“ fehlt hier ein Staubsauger.
  no_room: Einen Raum namens „{words}“ kenne ich nicht.
  no_list: Für „{words}“ fehlt hier eine To-do-Liste.
  no_automations: Für „{words}“ finde ich keine Automation.
  no_blueprints: Für „{words}“ ist kein Blueprint installiert.
  no_input: Zu „{detail}“ im Blueprint passt hier nichts.
  odd_input: „{detail}“ im Blueprint lässt sich nur im Automationseditor ausfüllen.
  no_such_input: Ich erkenne nicht, für welche Eingaben von „{detail}“ alles in „{words}“ gedacht ist.
  nothing_to_report: Für „{words}“ gibt es hier nichts zu prüfen.
  never_off: Nichts schaltet das Licht aus, also gibt es für „{words}“ kein Davor.
  not_alone: „{words}“ wird für sich gespeichert, ohne Auslöser und Bedingung.
  not_in_a_scene: Eine Szene hält nur Zustände fest, „{words}“ kann sie nicht. Ein Skript könnte es.
  not_supported: „{words}“ habe ich verstanden, aber das kann ich noch nicht.
  not_understood: „{words}“ habe ich nicht verstanden.
  cannot_do: „{words}“ geht mit {things:dat} nicht.
  cannot_tell: „{words}“ kann ich an {things:dat} nicht erkennen.
  cannot_undo: Ich weiß nicht, wie ich „{words}“ zurücknehmen soll.
  no_exception: „{words}“ finde ich nicht und kann es deshalb nicht ausnehmen.
  no_weather: Für „{words}“ fehlt hier ein Wetterbericht.
  no_people: Hier sind keine Personen eingerichtet, deshalb kann ich „{words}“ nicht erkennen.
  nothing_to_restore: Vorher wird nichts verändert, also gibt es für „{words}“ nichts wiederherzustellen.
  two_moments: „{words}“ kann ich nicht in dem Moment prüfen, in dem etwas anderes passiert.
  nothing_asked: „{words}“ würde nichts ändern.
  foresee: Für „{words}“ müsste ich es im Voraus wissen.
  endless: Ich weiß nicht, wann ich mit „{words}“ aufhören soll.
  uneven: „{words}“ teilt den Tag nicht gleichmäßig.
  too_long: „{words}“ ist zum Blinken zu lang.
  contradiction: „{words}“ passt nicht zum Rest.
  weather_now: Ich kenne nur das Wetter im jeweiligen Moment, deshalb kann ich „{words}“ nicht erkennen.
  clash: „{words}“ würde den Schritt davor sofort wieder aufheben.
  past: „{words}“ ist schon vorbei.
  never: Mit „{words}“ bleibt kein Tag übrig.
  lacks:
    color: "{things} kann die Farbe nicht ändern."
    kelvin: "{things} kann den Weißton nicht ändern."
    brightness: "{things} lässt sich nicht dimmen."
    speed: "{things} hat keine Stufen."
    position: "{things} kann nur ganz öffnen oder schließen."
    volume: "{things} hat keine Lautstärkeregelung."
    transition: "{things} kann keine weichen Übergänge."
    media: "{things} kann nicht nach „{detail}“ suchen. Dafür braucht es einen Player mit Suche oder Music Assistant."
    rooms: "{things} hat keinen Raum für „{detail}“. Die Räume werden in den Einstellungen des Geräts Bereichen zugeordnet."
    humidity: "{things} lässt sich nicht auf eine Luftfeuchtigkeit stellen."
    temperature: "{things} lässt sich nicht auf eine einzelne Temperatur stellen."
    heat: "{things} kann nicht heizen."
    cool: "{things} kann nicht kühlen."
    option: "{things} hat keine Einstellung namens „{detail}“."
    value: "{things} lässt sich nicht so einstellen: „{words}“."
    command: „{words}“ geht mit {things:dat} nicht.

# Assumptions, as they are read back. Those with no entry are plain from the read-back itself.
assume:
  all: Ich bin von allen ausgegangen.
  respelled: „{words}“ habe ich als {things:acc} verstanden.
  by_room: Ich habe nach dem Raum {things:acc} gewählt.
  by_speaker: „{words}“ habe ich als {things:acc} verstanden, weil du fragst.
  habit: "Wie bisher gilt: {habit}."
  by_verb: Ich habe dafür {things:acc} genommen.
  by_power: Als fertig gilt das Gerät, wenn seine Leistung ein paar Minuten niedrig bleibt.
  tracker: Ich richte mich nach dem Handy von {things}.
  low_battery: Schwach heißt für mich unter {detail} %.
  dark: Das heißt für mich nach Sonnenuntergang.
  part: Diese Zeiten habe ich für „{detail}“ angenommen.
  once: Ich bin von einem einzigen Mal ausgegangen.
  now: Es beginnt gleich nach dem Speichern, nur dieses eine Mal.
  no_phone: Für {things} habe ich kein Handy gefunden, deshalb erscheint es in Home Assistant.
  some_phones: Für {things} habe ich kein Handy gefunden, deshalb bekommen es nur die anderen.
  unsaid: "Angenommen habe ich: {words}."
  except: "Davon ausgenommen: {things}."
  flash: Ich bin von kurzem Blinken ausgegangen.
  daylight: Das heißt für mich nach Sonnenaufgang.
  arm_away: Ich bin vom Abwesenheitsmodus ausgegangen.
  urgent: Es klingelt auch auf einem stummgeschalteten Handy.
  plain_words: Dafür braucht es die Home-Assistant-App, deshalb wird nur der Text geschickt.
  buttons: Ein Antippen zählt einmal, und innerhalb einer Stunde.
  which_step: Die Schrittweite habe ich angenommen.
  how_fast: Wie schnell das ist, habe ich angenommen.
  how_random: Ich bin von einer Viertelstunde früher oder später ausgegangen.
  how_many_hours: Ich bin von der günstigsten Stunde ausgegangen.
  when_to_look: Wann ich in die Vorhersage schaue, habe ich angenommen.
  from_midnight: Ich kann nur die Preise eines Tages vergleichen und zähle deshalb ab Mitternacht.
  dead_band: Zwischen Ein und Aus lasse ich einen Abstand, damit es nicht ständig schaltet.
  dim_first: Wie weit und wie lange es dimmt, habe ich angenommen.
  evenings: Ich bin von den Abendstunden ausgegangen.

# Words that nothing in the result comes from.
account:
  quoted: „{words}“
  ask: "{words} habe ich nicht verwendet. Kannst du das anders sagen, oder soll ich es weglassen"
  admit: "{words} habe ich weggelassen."

# Habits, as part of a sentence. `answer` is what was learned, `things` what it holds for.
learn:
  brief: kurz
  words: „{words}“ bedeutet {answer}
  other: die Antwort ist {answer}
  which: „{words}“ bedeutet {answer}
  how_above: die Grenze für {things:acc} ist {answer}
  how_below: die Grenze für {things:acc} ist {answer}
  how_long_state: zu lange heißt für {things:acc} {answer}
  how_long_action: eine Weile heißt für {things:acc} {answer}
  how_long_fade: ein Übergang dauert für {things:acc} {answer}
  what_level: der Wert für {things:acc} ist {answer}
  tracker: ob {things} zu Hause ist, zeigt mir {answer}
  flash: das Blinken ist {answer}
  low_battery: ein Akku ist unter {answer} schwach
  once: für eine Erinnerung gilt {answer}
# About automations that are already there.
upkeep:
  none: Dafür habe ich keine Automation gefunden.
  moment: "{day} um {time}"
  until: bis
  change: "„{name}“ vorher: {before} Nachher: {after}"
  change_unseen: „{name}“ ändert sich in einem Teil, den ich nicht in Worte fassen kann. Du kannst nach dem YAML fragen. {after}
  rename: „{name}“ heißt dann „{new}“.
  delete: "„{name}“ wird gelöscht: {summary}"
  pause: "„{name}“ wird pausiert, bis du sie fortsetzt: {summary}"
  pause_until: "„{name}“ wird pausiert und läuft {until} wieder: {summary}"
  pause_from: "„{name}“ wird {start} pausiert und läuft {until} wieder: {summary}"
  resume: "„{name}“ läuft dann wieder: {summary}"
  undo:
    create: „{name}“ wird wieder entfernt.
    change: „{name}“ wird wieder so wie vor der letzten Änderung.
    delete: „{name}“ wird wiederhergestellt.
    pause: „{name}“ ist dann nicht mehr pausiert.
    resume: „{name}“ wird wieder pausiert.
    several: Die letzte Änderung an {names} wird zurückgenommen.
  redo:
    create: „{name}“ wird wieder angelegt.
    change: „{name}“ bekommt die zurückgenommene Änderung wieder.
    delete: „{name}“ wird wieder gelöscht.
    pause: „{name}“ wird wieder pausiert.
    resume: „{name}“ wird wieder fortgesetzt.
    several: Die Änderung an {names} wird erneut vorgenommen.
  copy: "Die Kopie, „{new}“: {after}"
  run: "„{name}“ läuft dann sofort, ohne Prüfung ihrer Bedingungen: {summary}"
  many:
    change: "{count} Automationen werden geändert: {names}."
    delete: "{count} Automationen werden gelöscht: {names}."
    pause: "{count} Automationen werden pausiert, bis du sie fortsetzt: {names}."
    pause_until: "{count} Automationen werden pausiert und laufen {until} wieder: {names}."
    pause_from: "{count} Automationen werden {start} pausiert und laufen {until} wieder: {names}."
    resume: "{count} Automationen laufen dann wieder: {names}."
  mixed: Ausgelassen habe ich {names:acc}, weil es dort vor allem um anderes geht.
  unfound_words: Für {words} habe ich keine Automation gefunden.
  left_as_is: "„{name}“ bleibt, wie sie ist: {reason}."
  about_one: "„{name}“: {words}"
  all_already_pause: Sie sind alle schon pausiert.
  all_already_resume: Keine davon ist pausiert.
  swapped: "{old} wird durch {new:acc} ersetzt"
  swap_unfit: In {names} kann das neue Gerät nicht dasselbe tun, deshalb ändere ich dort nichts.
  swap_reaching: Das alte Gerät wird von {names} weiterhin über einen Bereich, eine Gruppe, eine Szene oder ein Skript erreicht.
  no_old_thing: Ich habe keine Automation gefunden, die das alte Gerät verwendet.
  no_new_thing: Ich habe nichts gefunden, was als Ersatz dienen könnte.
  the_new_one: das neue
  no_counterpart: Für {place:acc} habe ich nichts gefunden, was {thing:dat} entspricht.
  nothing_to_copy: Ich habe in „{name}“ nichts gefunden, was dort anders wäre.
  copy_left_out: „{words}“ habe ich noch nicht verwendet. Du kannst mir sagen, was ich an der Kopie ändern soll.
  as_if: "Sie verhält sich dabei wie bei diesem Auslöser: {when}."
  needs_trigger: „{name}“ verwendet Angaben ihres Auslösers und lässt sich deshalb nicht von Hand ausführen.
  not_loaded: „{name}“ konnte nicht geladen werden und kann deshalb nicht laufen.
  may_not_run: Diese Automation kann nur ein Administrator ausführen.
  risky_now: Das kann etwas öffnen oder unscharf schalten, etwas Heißes einschalten oder Wasser aufdrehen.
  cannot_limit: „{words}“ kann ich dabei nicht berücksichtigen. Bitte sag jedes einzeln oder mit Namen.
  not_used: „{words}“ habe ich nicht berücksichtigt.
  cannot_copy: „{name}“ steuert sich selbst, eine Kopie würde also das Original steuern.
  nothing_to_redo: Seit der letzten Änderung wurde nichts rückgängig gemacht.
  propose:
    {change: "Soll ich das speichern?", delete: "Soll ich sie löschen?", pause: "Soll ich sie pausieren?",
     resume: "Soll ich sie fortsetzen?", undo: "Soll ich das rückgängig machen?", redo: "Soll ich das wiederholen?",
     copy: "Soll ich sie speichern?", run: "Soll ich sie ausführen?", several: "Soll ich das so machen?"}
  done:
    {change: Gespeichert., delete: Gelöscht. Mit „rückgängig“ holst du sie zurück., pause: Pausiert., resume: Fortgesetzt.,
     undo: Rückgängig gemacht., redo: Wiederholt., copy: Gespeichert., run: Gestartet.}
  already_pause: „{name}“ ist schon pausiert.
  already_resume: „{name}“ ist nicht pausiert.
  nothing_to_undo: Es gibt keine Änderung von mir, die ich zurücknehmen könnte.
  nothing_left: Dann bliebe von „{name}“ nichts übrig. Du kannst mich bitten, sie zu löschen.
  same_as_before: Dann bliebe sie, wie sie ist.
  no_days: Dann bliebe kein Tag, an dem sie läuft.
  no_phone: Für {things} habe ich kein Handy gefunden.
  cannot_swap: "{things} kann dort nicht dasselbe tun."
  out_of_range: Die {detail} geht nur von {low} bis {high}.
  too_tangled: Diese Änderung kann ich nicht sicher machen. Im Automationseditor geht es.
  gave_up: Für diese Änderung müsste ich wissen, {what}.
  unknown_part: den Teil, den ich nicht in Worte fassen kann
  change_it: „{name}“ ändern
  change_one: eine vorhandene ändern
  make_new: eine neue anlegen
  slot:
    {at: "{value}", after: "nach {value}", before: "vor {value}", for: "für {value:acc}", delay: "eine Wartezeit von {value:dat}",
     timeout: "Abbruch nach {value:dat}", every: "alle {value}", transition: "ein Übergang von {value:dat}"}
  ask:
    which: Welche Automation meinst du
    unfound: Ich erkenne nicht, welche Automation das ist. Ist es eine von diesen
    edit_or_new: So eine hast du schon. Was soll ich tun
    what_change: "„{name}“: {summary} Was soll ich ändern"
    value: Was davon soll sich ändern
    new_value: Im Moment ist es „{old}“. Was soll es sein
    new_message: Wie soll der Text lauten
    new_days: An welchen Tagen
    new_name: Wie soll sie heißen
    until: Bis wann
    old_thing: Was soll ersetzt werden
    new_thing: Welches ist das neue Gerät
    copy_for: Für welchen Raum oder welches Gerät ist die Kopie
    counterpart: Wodurch soll ich {thing:acc} ersetzen
    as_if: Wie bei welchem Auslöser soll ich sie ausführen
    message: Welche Nachricht meinst du
    recipient: An wessen Stelle
    trigger: Anstelle von welchem Auslöser
    like_trigger: Wie welcher Auslöser soll es wirken
    branch: Wozu soll es gehören
    condition: Welche Bedingung meinst du
    days: Wann soll sie laufen
    rephrase: Mit „{words}“ kann ich nichts anfangen. Kannst du den Teil anders sagen, oder soll ich ihn weglassen

# With a language model.
assisted:
  helped: Ich hatte Hilfe beim Verstehen, bitte prüf es also.
  no_answer: Das Sprachmodell hat nicht geantwortet, ich mache ohne es weiter.
  unsound: Die Lesart des Sprachmodells hielt der Prüfung nicht stand, ich mache ohne es weiter.
  say_ok: Sag „OK“, um es zu speichern.

# How each clause was taken, for a reviewer.
roles:
  state: richtet sich nach „{words}“
  time: hat die Zeitangabe „{words}“
  action: tut „{words}“
  message: sendet „{words}“
  wait: wartet „{words}“
  option: ist durch „{words}“ begrenzt
  topic: handelt von „{words}“
  aside: übergeht „{words}“
  unknown: versteht „{words}“ nicht
reply:
  gone: Ein Gerät, um das es hier ging, gibt es in diesem Zuhause nicht mehr.
  secret: ein Geheimnis
  forgot: "Das habe ich vergessen: {habits}."
  forgot_request: Ich habe diese Anfrage vergessen.
  forgot_all: Ich habe alles vergessen, was ich von dir gelernt habe.
  nothing_learned: Dazu habe ich nichts gelernt.
  noted: Das tut mir leid. Ich habe es zur Prüfung aufgehoben.
  confirmed: Gut.
  propose: Soll ich das speichern?
  unsure: Ich bin nicht sicher, ob ich es richtig verstanden habe.
  risky: Vorsicht, das kann {risks}, während niemand da ist.
  risks:
    opens: das Haus öffnen
    disarms: die Alarmanlage unscharf schalten
    silences: eine Sirene abstellen
    heats: etwas Heißes einschalten
    water: Wasser aufdrehen
    unchecked: Schritte ausführen, die ich nicht prüfen kann
  failsafe: Wenn Home Assistant neu startet, wird sie außerdem {steps}.
  failsafe_if: Wenn Home Assistant neu startet und {fact}, wird sie außerdem {steps}.
  not_put_back: "Wenn Home Assistant zwischendurch neu startet, entfällt dieser Schritt: {steps}."
  already_so: "{fact} Weil das schon so ist, läuft sie erst, wenn es von Neuem eintritt. Soll es auch gleich geschehen, sag „ja, und jetzt ausführen“."
  running: Sie läuft gerade, deshalb werde ich außerdem {steps}.
  running_anew: Sie läuft gerade und beginnt dann von vorn.
  running_dropped: Sie läuft gerade, und der Rest dieses Durchlaufs entfällt.
  running_spent: Da sie nur einmal laufen sollte, beginnt sie nicht von vorn.
  left_on: Was sie gestartet hat, liefe weiter. Soll ich auch {steps}, sag „ja, und jetzt beenden“.
  at_once: Ich mache es jetzt.
  no_longer: Das ist nicht mehr so, deshalb gibt es jetzt nichts zu tun.
  cannot_guess: Den Teil kann ich nicht raten.
  saved: Gespeichert.
  already_there: Diese Automation hast du schon, deshalb habe ich nichts hinzugefügt.
  resumed: "Zurück zur Automation: {question}"
  no_question: Es ist keine Frage von mir offen, deshalb habe ich nichts getan. Falls es einen Entwurf gab, ist er abgelaufen. Bitte frag noch einmal.
  awaiting_approval: Ich habe es aufgehoben, bis ein Administrator zustimmt.
  cancelled: In Ordnung, ich habe nichts gespeichert.
  restart: In Ordnung, fangen wir neu an.
  all_it_does: "Mehr als das tut sie nicht: {summary}"
  what_to_change: Was soll ich ändern?
  not_a_change: Entschuldige, „{words}“ habe ich nicht verstanden und deshalb nichts geändert. Sag „ja, speichern“, oder was ich ändern soll.
  not_an_answer: Entschuldige, „{words}“ habe ich nicht verstanden.
  declined: "{reason} Ich habe nichts gespeichert."
  still_missing: Für diese Automation müsste ich wissen, {what}.
  welcome: Gern geschehen.
  nothing_like: „{words}“ finde ich in diesem Zuhause nicht.
  nothing_understood: Entschuldige, „{words}“ habe ich nicht verstanden. Sag mir, wann es passieren soll und was zu tun ist.
  existing: So eine Automation finde ich nicht.
  options: "Zur Wahl stehen: {options}."
  no_options: Es gibt keine Liste zur Auswahl.
  why: Ich frage, weil die Anfrage mehreres bedeuten kann und ich nicht raten möchte.
  why_proposed: Ich speichere eine Automation erst, wenn du zugestimmt hast.
  no_yaml: Es gibt noch kein YAML.
  too_long: Das ist mir zu lang. Bitte bleib unter {limit} Zeichen.
  too_long_to_pass_on: Darin finde ich keine Automation, und für einen Befehl ist es zu lang. Bitte sag es kürzer.
  too_many_parts: Das sind zu viele Teile für eine Automation. Bitte teil es auf.
  language: Entschuldige, Say When versteht bisher nur Deutsch und Englisch. Es wurde nichts getan.
  expired: Dieser Entwurf ist abgelaufen, ich habe nichts gespeichert. Bitte frag noch einmal.
  changed: Inzwischen hat sich etwas geändert.
  nothing_waiting: Nichts wartet auf ein Ja. Falls es einen Entwurf gab, ist er abgelaufen. Bitte frag noch einmal.
  conflict: Im selben Moment tut {other} das Gegenteil.
  loop: Diese und {other} könnten sich immer wieder gegenseitig auslösen.
  another_automation: eine andere Automation
  clock_change: In der Nacht der Umstellung auf Sommerzeit läuft sie nicht, weil diese Uhrzeit dann entfällt.
  duplicate: "{other} tut das schon, beim Speichern kommt also keine zweite dazu."
  duplicate_off: "{other} tut das schon, ist aber pausiert. Du kannst „Setz die fort“ sagen."
  replace_it: Du kannst „Ändere die stattdessen“ sagen.
  never_fires: So kann sie nie laufen, weil ihre Bedingungen beim Auslösen nicht zutreffen können.
  unavailable: "{things} ist gerade nicht erreichbar."
  replay: "{since} wäre sie {count} gelaufen{mostly}."
  replay_week: letzte Woche
  replay_day: in den letzten 24 Stunden
  replay_days: in einem Zeitraum von {length:dat}
  replay_never: "{since} wäre sie nie gelaufen."
  replay_often: "Das wäre sehr oft: {since} wäre sie {count} gelaufen."
  replay_count: {one: einmal, many: "{count} Mal"}
  replay_mostly: ", meist gegen {time}"
  usually: "{things} liegt meist zwischen {low} und {high}."
  unavailable_several: "{things} sind gerade nicht erreichbar."
  duplicate_change: "{other} tut schon dasselbe."
  loop_alone: Sie könnte sich immer wieder selbst auslösen.
  yaml_elsewhere: Das YAML lese ich nicht vor, aber in einem getippten Chat kannst du danach fragen.
  a_voice: Eine Stimme
  failed: "Ich konnte nicht speichern. {reason}. Den Entwurf habe ich noch: Soll ich es erneut versuchen?"

# Requests to try, each under the kinds of thing that it needs.
examples:
  light: Schalte {light:acc} bei Sonnenuntergang ein
  light motion: Schalte {light:acc} für 5 Minuten ein, wenn {motion} Bewegung erkennt
  door: Sag mir Bescheid, wenn {door} seit 10 Minuten offen ist
  blind: Schließe {blind:acc} werktags um 21 Uhr
