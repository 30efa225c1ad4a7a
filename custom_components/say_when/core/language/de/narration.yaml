# How any automation is put into words. A key that ends in `_not` denies the one without.
# Claims and triggers are worded to follow "wenn", and steps end in an infinitive. A noun has a wording for each case.
# A bare {field} takes the case of the whole, so a clause within a noun is asked for as {claim:nom}.
told:
  and: " und "
  or: " oder "
  the_sun: [die Sonne, die Sonne, der Sonne]
  home: Zuhause
  this: [diese Automation, diese Automation, dieser Automation]
  gone_device: [ein nicht mehr vorhandenes Gerät, ein nicht mehr vorhandenes Gerät, einem nicht mehr vorhandenen Gerät]
  named:
    group: ["die Gruppe „{name}“", "die Gruppe „{name}“", "der Gruppe „{name}“"]
    automation: ["die Automation „{name}“", "die Automation „{name}“", "der Automation „{name}“"]
    scene: ["die Szene „{name}“", "die Szene „{name}“", "der Szene „{name}“"]
    script: ["das Skript „{name}“", "das Skript „{name}“", "dem Skript „{name}“"]
  attribute: ["der Wert „{attribute}“ von {name:dat}", "den Wert „{attribute}“ von {name:dat}", "dem Wert „{attribute}“ von {name:dat}"]
  scales: {brightness: Helligkeit (0 bis 255), volume_level: Lautstärke (0 bis 1)}
  head_count: ["die Personenzahl in der Zone {zone:nom}", "die Personenzahl in der Zone {zone:nom}", "der Personenzahl in der Zone {zone:nom}"]
  past: "{time} und {length:nom}"
  # These adjectives hold no "nicht", since a denial puts one before them.
  states:
    unavailable: [unerreichbar wird, unerreichbar]
    unknown: [unbekannt wird, unbekannt]
    active: [startet, aktiv]
    idle: [zu laufen aufhört, inaktiv]
  exactly:
    calendar: {"on": [beginnt, im Gange], "off": [endet, nicht im Gange]}
    vacuum: {error: [einen Fehler meldet, gestört]}
  whereabouts: {in: zu Hause, out: unterwegs, zone: "in der Zone {zone:nom}"}
  domains:
    {light: Lampen, switch: [Schalter, Schalter, Schaltern], fan: Ventilatoren, cover: Abdeckungen, lock: [Schlösser, Schlösser, Schlössern], media_player: [Player, Player, Playern], climate: [Thermostate, Thermostate, Thermostaten],
     sensor: Sensoren, binary_sensor: Binärsensoren, person: Personen, automation: Automationen, update: Updates, vacuum: Staubsauger,
     valve: [Ventile, Ventile, Ventilen], scene: Szenen, script: [Skripte, Skripte, Skripten], input_boolean: Hilfsschalter, device_tracker: Tracker, devices: [Geräte, Geräte, Geräten],
     all: Entitäten, other: "Entitäten vom Typ „{domain}“"}
  all_of: ["alle {things}", "alle {things}", "allen {things}"]
  places:
    area: ["die {things} im Bereich {place:nom}", "die {things} im Bereich {place:nom}", "den {things} im Bereich {place:nom}"]
    floor: ["die {things} im Stockwerk {place:nom}", "die {things} im Stockwerk {place:nom}", "den {things} im Stockwerk {place:nom}"]
    label: ["die {things} mit dem Label {place:nom}", "die {things} mit dem Label {place:nom}", "den {things} mit dem Label {place:nom}"]
    device: ["die {things} von {place:dat}", "die {things} von {place:dat}", "den {things} von {place:dat}"]

  # Values
  value: {"true": wahr, "false": falsch, none: nichts}
  state: ["der Zustand von {name:dat}", "den Zustand von {name:dat}", "dem Zustand von {name:dat}"]
  former: ["der vorige Zustand von {name:dat}", "den vorigen Zustand von {name:dat}", "dem vorigen Zustand von {name:dat}"]
  former_value: "{value} vor der Änderung"
  noted: "{value} (wie zuvor gemerkt)"
  at_trigger: "{value} (Stand beim Auslösen)"
  days_aside: "{value} (ganze Tage nicht gezählt)"
  noted_time: ["der als {name} gemerkte Zeitpunkt", "den als {name} gemerkten Zeitpunkt", "dem als {name} gemerkten Zeitpunkt"]
  given: ["der übergebene Wert {name}", "den übergebenen Wert {name}", "dem übergebenen Wert {name}"]
  name_of: ["der Name von {name:dat}", "den Namen von {name:dat}", "dem Namen von {name:dat}"]
  time_of: ["die Zeit von {name:dat}", "die Zeit von {name:dat}", "der Zeit von {name:dat}"]
  data: ["das Feld {field} aus {source:dat}", "das Feld {field} aus {source:dat}", "dem Feld {field} aus {source:dat}"]
  position: Nr. {number}
  position_back: Nr. {number} von hinten
  picked: "{value}: einmal gewählt, als {name}"
  sources:
    event: [das Ereignis, das Ereignis, dem Ereignis]
    message: [die Nachricht, die Nachricht, der Nachricht]
    topic: [das Topic, das Topic, dem Topic]
    request: [die Anfrage, die Anfrage, der Anfrage]
    calendar: [der Kalendereintrag, den Kalendereintrag, dem Kalendereintrag]
    sentence: [das Gesagte, das Gesagte, dem Gesagten]
    tag: [der Tag-Code, den Tag-Code, dem Tag-Code]
    trigger: [der Auslöser, den Auslöser, dem Auslöser]
    result: [das Ergebnis, das Ergebnis, dem Ergebnis]
  changed_one: [die auslösende Entität, die auslösende Entität, der auslösenden Entität]
  each_one: [das jeweilige Element, das jeweilige Element, dem jeweiligen Element]
  by_trigger: je nach Auslöser {values}
  context:
    user_id: ["der Benutzer hinter der Änderung von {name:dat}", "den Benutzer hinter der Änderung von {name:dat}", "dem Benutzer hinter der Änderung von {name:dat}"]
    parent_id: ["eine Automation hinter der Änderung von {name:dat}", "eine Automation hinter der Änderung von {name:dat}", "einer Automation hinter der Änderung von {name:dat}"]
    id: ["der Kontext von {name:dat}", "den Kontext von {name:dat}", "dem Kontext von {name:dat}"]
  stamps:
    last_changed: ["die letzte Änderung von {name:dat}", "die letzte Änderung von {name:dat}", "der letzten Änderung von {name:dat}"]
    last_updated: ["die letzte Aktualisierung von {name:dat}", "die letzte Aktualisierung von {name:dat}", "der letzten Aktualisierung von {name:dat}"]
    last_reported: ["die letzte Meldung von {name:dat}", "die letzte Meldung von {name:dat}", "der letzten Meldung von {name:dat}"]
    last_triggered: ["der letzte Lauf von {name:dat}", "den letzten Lauf von {name:dat}", "dem letzten Lauf von {name:dat}"]
    last_changed_before: ["die vorige Änderung von {name:dat}", "die vorige Änderung von {name:dat}", "der vorigen Änderung von {name:dat}"]
    last_updated_before: ["die vorige Aktualisierung von {name:dat}", "die vorige Aktualisierung von {name:dat}", "der vorigen Aktualisierung von {name:dat}"]
  instant:
    now: [der aktuelle Zeitpunkt, den aktuellen Zeitpunkt, dem aktuellen Zeitpunkt]
    midnight: [der Beginn des heutigen Tages, den Beginn des heutigen Tages, dem Beginn des heutigen Tages]
  units: {weeks: Wochen, days: [Tage, Tage, Tagen], hours: Stunden, minutes: Minuten, seconds: Sekunden, milliseconds: Millisekunden}
  in_units: ["so viele {units} wie {value:nom}", "so viele {units} wie {value:nom}", "so vielen {units} wie {value:nom}"]
  as_length: ["die Dauer laut {value:dat}", "die Dauer laut {value:dat}", "der Dauer laut {value:dat}"]
  elapsed:
    since: ["die Zahl der {units:nom} seit {since:dat}", "die Zahl der {units:nom} seit {since:dat}", "der Zahl der {units:nom} seit {since:dat}"]
    until: ["die Zahl der {units:nom} bis zu {until:dat}", "die Zahl der {units:nom} bis zu {until:dat}", "der Zahl der {units:nom} bis zu {until:dat}"]
    between:
      - die Zahl der {units:nom} von {since:dat} bis zu {until:dat}
      - die Zahl der {units:nom} von {since:dat} bis zu {until:dat}
      - der Zahl der {units:nom} von {since:dat} bis zu {until:dat}
  time_since: ["die Zeit seit {moment:dat}", "die Zeit seit {moment:dat}", "der Zeit seit {moment:dat}"]
  time_until: ["die Zeit bis zu {moment:dat}", "die Zeit bis zu {moment:dat}", "der Zeit bis zu {moment:dat}"]
  time_left: [die restliche Wartezeit, die restliche Wartezeit, der restlichen Wartezeit]
  calendar_part:
    hour: [die Stunde, die Stunde, der Stunde]
    minute: [die Minute, die Minute, der Minute]
    second: [die Sekunde, die Sekunde, der Sekunde]
    clock: [die Uhrzeit, die Uhrzeit, der Uhrzeit]
    weekday: [der Wochentag, den Wochentag, dem Wochentag]
    day: [der Tag des Monats, den Tag des Monats, dem Tag des Monats]
    month: [der Monat, den Monat, dem Monat]
    year: [das Jahr, das Jahr, dem Jahr]
    date: [das Datum, das Datum, dem Datum]
    week: [die Kalenderwoche, die Kalenderwoche, der Kalenderwoche]
    both: [das Datum mit Uhrzeit, das Datum mit Uhrzeit, dem Datum mit Uhrzeit]
  part_of: "{part} von {moment:dat}"
  sums:
    "+": "{left} plus {right}"
    "-": "{left} minus {right}"
    "*": "{left} mal {right}"
    "/": "{left} geteilt durch {right:acc}"
    "//": "{left} geteilt durch {right:acc}, abgerundet"
    "%": ["der Rest von {left:dat} geteilt durch {right:acc}", "den Rest von {left:dat} geteilt durch {right:acc}", "dem Rest von {left:dat} geteilt durch {right:acc}"]
  min: ["das Minimum von {values:dat}", "das Minimum von {values:dat}", "dem Minimum von {values:dat}"]
  max: ["das Maximum von {values:dat}", "das Maximum von {values:dat}", "dem Maximum von {values:dat}"]
  min_by: ["das Element von {things:dat} mit dem niedrigsten Wert „{key}“", "das Element von {things:dat} mit dem niedrigsten Wert „{key}“", "dem Element von {things:dat} mit dem niedrigsten Wert „{key}“"]
  max_by: ["das Element von {things:dat} mit dem höchsten Wert „{key}“", "das Element von {things:dat} mit dem höchsten Wert „{key}“", "dem Element von {things:dat} mit dem höchsten Wert „{key}“"]
  sorted_up: "{things} (aufsteigend nach „{key}“)"
  sorted_down: "{things} (absteigend nach „{key}“)"
  random: zufällig {values}
  range: ["eine Zahl von {low:dat} bis {high:acc}", "eine Zahl von {low:dat} bis {high:acc}", "einer Zahl von {low:dat} bis {high:acc}"]
  of:
    abs: ["der Betrag von {value:dat}", "den Betrag von {value:dat}", "dem Betrag von {value:dat}"]
    first: ["das erste Element von {value:dat}", "das erste Element von {value:dat}", "dem ersten Element von {value:dat}"]
    last: ["das letzte Element von {value:dat}", "das letzte Element von {value:dat}", "dem letzten Element von {value:dat}"]
    sum: ["die Summe von {value:dat}", "die Summe von {value:dat}", "der Summe von {value:dat}"]
    average: ["der Durchschnitt von {value:dat}", "den Durchschnitt von {value:dat}", "dem Durchschnitt von {value:dat}"]
    area_name: ["der Bereich von {value:dat}", "den Bereich von {value:dat}", "dem Bereich von {value:dat}"]
    area_id: ["der Bereich von {value:dat}", "den Bereich von {value:dat}", "dem Bereich von {value:dat}"]
    device_id: ["das Gerät von {value:dat}", "das Gerät von {value:dat}", "dem Gerät von {value:dat}"]
    distance: ["die Entfernung zwischen {value:dat} und dem Zuhause", "die Entfernung zwischen {value:dat} und dem Zuhause", "der Entfernung zwischen {value:dat} und dem Zuhause"]
    slugify: "{value} als ID"
  listing:
    area_entities: ["die Entitäten im Bereich {name:nom}", "die Entitäten im Bereich {name:nom}", "den Entitäten im Bereich {name:nom}"]
    label_entities: ["die Entitäten mit dem Label {name:nom}", "die Entitäten mit dem Label {name:nom}", "den Entitäten mit dem Label {name:nom}"]
    device_entities: ["die Entitäten von {name:dat}", "die Entitäten von {name:dat}", "den Entitäten von {name:dat}"]
    integration_entities: ["die Entitäten der Integration {name:nom}", "die Entitäten der Integration {name:nom}", "den Entitäten der Integration {name:nom}"]
    floor_entities: ["die Entitäten im Stockwerk {name:nom}", "die Entitäten im Stockwerk {name:nom}", "den Entitäten im Stockwerk {name:nom}"]
  members: ["die Mitglieder von {name:dat}", "die Mitglieder von {name:dat}", "den Mitgliedern von {name:dat}"]
  where: "{things}, soweit {claim:nom}"
  each_shown: ["die Werte „{attribute}“ von {things:dat}", "die Werte „{attribute}“ von {things:dat}", "den Werten „{attribute}“ von {things:dat}"]
  count: ["die Anzahl von {things:dat}", "die Anzahl von {things:dat}", "der Anzahl von {things:dat}"]
  for_each_text: "für jedes Element von {things:dat}: {text:nom}"
  loop_index: [seine Nummer, seine Nummer, seiner Nummer]
  round_index: [die Nummer der Runde, die Nummer der Runde, der Nummer der Runde]
  case: "{value}, falls {claim:nom}"
  cases: "{cases}, sonst {otherwise}"
  for_key: "{value} bei {key:dat}"
  looked_up: "je nach {key:dat}: {cases:nom}"
  or_else: "{value}, ersatzweise {fallback}"
  replaced: "{value} mit {new} statt {old}"
  without: "{value} ohne {old}"
  whether: ob {claim:nom}
  out_of: "{value} (auf einer Skala bis {most})"
  field: "{field} {value:nom}"
  setting: "{field}: {value:nom}"
  neither: weder {first} noch {last}
  withheld: "{field}: nicht angezeigt"
  aimed: " für {things:acc}"

  # What is so
  it_is: es {time} ist
  it_is_not: es nicht {time} ist
  day_sets: {"01234": Montag bis Freitag, "56": Wochenende}
  before: früher als {time:nom}
  after: später als {time:nom}
  from: "{time} oder später"
  calendar:
    month: "{first}"
    months: "{first} bis {last}"
    date: der {first}
    dates: ein Tag vom {first} bis zum {last}
    day: der {first}. des Monats
    days: ein Tag vom {first}. bis zum {last}. des Monats
    week: Kalenderwoche {first}
    weeks: Kalenderwoche {first} bis {last}
    minute: Minute {first} der Stunde
    minutes: Minute {first} bis {last} der Stunde
    odd_day: ein ungerader Tag des Monats
    even_day: ein gerader Tag des Monats
    odd_week: eine ungerade Woche
    even_week: eine gerade Woche
  side: {above: "über {value:dat}", below: "unter {value:dat}", at_least: "mindestens {value:nom}", at_most: "höchstens {value:nom}"}
  later: {above: "später als {value:nom}", below: "früher als {value:nom}", at_least: "nicht früher als {value:nom}", at_most: "nicht später als {value:nom}"}
  nobody: niemand zu Hause ist
  nobody_not: jemand zu Hause ist
  nobody_held: seit {length:dat} niemand zu Hause ist
  nobody_held_not: vor weniger als {length:dat} jemand zu Hause war
  was: "{name} vor der Änderung {state} war"
  was_not: "{name} vor der Änderung nicht {state} war"
  any: es mindestens eines von {things:dat} gibt
  any_not: es keines von {things:dat} gibt
  any_where: es unter {things:dat} einen Fall gibt, in dem {claim:nom}
  any_where_not: es unter {things:dat} keinen Fall gibt, in dem {claim:nom}
  exists: "{name} einen Zustand hat"
  exists_not: "{name} keinen Zustand hat"
  existed: "{name} vorher einen Zustand hatte"
  existed_not: "{name} vorher keinen Zustand hatte"
  set: "{name} gesetzt ist"
  set_not: "{name} nicht gesetzt ist"
  missing: "{name} fehlt"
  missing_not: "{name} vorhanden ist"
  same: "{name} mit {other:dat} übereinstimmt"
  same_not: "{name} nicht mit {other:dat} übereinstimmt"
  number: "{name} eine Zahl ist"
  number_not: "{name} keine Zahl ist"
  contains: "{part} in {whole:dat} vorkommt"
  contains_not: "{part} nicht in {whole:dat} vorkommt"
  startswith: "{name} mit {text:dat} beginnt"
  startswith_not: "{name} nicht mit {text:dat} beginnt"
  endswith: "{name} mit {text:dat} endet"
  endswith_not: "{name} nicht mit {text:dat} endet"
  search: "{name} zum Muster {text:nom} passt"
  search_not: "{name} nicht zum Muster {text:nom} passt"
  match: "{name} am Anfang zum Muster {text:nom} passt"
  match_not: "{name} am Anfang nicht zum Muster {text:nom} passt"
  ago: "{moment} mehr als {length:acc} her ist"
  ago_not: "{moment} weniger als {length:acc} her ist"
  near: "{moment} weniger als {length:acc} in der Zukunft liegt oder vorbei ist"
  near_not: "{moment} mehr als {length:acc} in der Zukunft liegt"
  earlier: "{moment} vor {other:dat} liegt"
  earlier_not: "{moment} nach {other:dat} liegt"
  fired: der Auslöser {when} ist
  fired_not: der Auslöser nicht {when} ist
  ended_by: das Warten durch {when} endete
  ended_by_not: das Warten nicht durch {when} endete
  in_time: das Warten rechtzeitig endete
  in_time_not: die Wartezeit abgelaufen ist
  loop_first: es die erste Runde ist
  loop_first_not: es nicht die erste Runde ist
  loop_last: es die letzte Runde ist
  loop_last_not: es nicht die letzte Runde ist
  purpose: die Prüfung {title}{details} zutrifft
  purpose_not: die Prüfung {title}{details} nicht zutrifft

  # Triggers
  changes: "{name} sich ändert"
  pressed: "{name} gedrückt wird"
  steady: "{name} seit {length:dat} unverändert ist"
  no_longer: "{name} nicht mehr {state} ist"
  left_held: "{name} seit {length:dat} nicht mehr {state} ist"
  coming_from: "{change} und davor {state} war"
  not_to: "{change} (außer der Zustand ist dann {state})"
  not_from: "{change} (außer der Zustand war davor {state})"
  goes: "{name} einen Wert {state} erreicht"
  gets: "{name} einen Wert {state} erreicht"
  someone_arrives: die erste Person nach Hause kommt
  someone_held: seit {length:dat} jemand zu Hause ist
  true_for: "{claim}, und zwar seit {length:dat}"
  never_comes: etwas eintritt, das nie eintreten kann
  at_once: etwas gilt, das immer gilt
  beat_past: "{every}, um {length:acc} nach hinten versetzt"
  calendar_start: ein Eintrag in {name:dat} beginnt
  calendar_end: ein Eintrag in {name:dat} endet
  ahead_of: "{length:nom} bevor {fact}"
  later_than: "{length:nom} nachdem {fact}"
  timer:
    {finished: "{name} abläuft", started: "{name} startet", cancelled: "{name} abgebrochen wird", paused: "{name} pausiert wird",
     restarted: "{name} neu gestartet wird"}
  tapped: in einer Benachrichtigung der Knopf {button} angetippt wird
  any_tapped: in einer Benachrichtigung ein Knopf angetippt wird
  event: das Ereignis {event} eintritt
  event_from: das Ereignis {event} von {device:dat} kommt
  event_with: "{event} (mit {details:dat})"
  by_user: einem bestimmten Benutzer als Urheber
  reports: "{name} {report} meldet"
  on_button: "{report} (für {button})"
  mqtt: eine MQTT-Nachricht auf {topic:dat} eintrifft
  mqtt_where: "{message} und dabei {claim}"
  home_assistant: {start: Home Assistant startet, shutdown: Home Assistant herunterfährt}
  webhook: ihr Webhook aufgerufen wird
  said: jemand {words} sagt
  scanned: der Tag-Code {tag} gescannt wird
  scanned_by: "{scan} (mit {device:dat})"
  purpose_trigger: beim Auslöser {title}{details}
  by_hand_only: ohne eigenen Auslöser, wenn sie gestartet wird

  # Steps
  nothing: nichts tun
  "if": "falls {claim}, {steps}"
  else_if: "; sonst, falls {claim}, {steps}"
  else: "; sonst {steps}"
  only_if: "nur falls {claim}, {steps}"
  next: {branch: "danach so oder so: {steps}", block: "danach: {steps}", guard: "sonst: {steps}", fork: "falls bis dahin nicht aufgehört wurde: {steps}"}
  side_by_side: "gleichzeitig: {steps}"
  repeat:
    steps: "{how}: ({steps})"
    each: für jedes Element von {things:dat}
    count: "{count} Mal"
    while: immer wieder, solange {claim}
    until: immer wieder, bis {claim}
    forever: immer wieder, ohne Ende
  wait_until: warten, bis {until}
  wait_at_most: warten, bis {until} (höchstens {length:acc})
  wait_or_stop: warten, bis {until} (und abbrechen, falls das länger als {length:acc} dauert)
  anew: das nächste Mal {until}
  time_comes: es so weit ist ({time})
  stop: an dieser Stelle aufhören
  fail: mit einem Fehler abbrechen
  fire: das Ereignis {event} senden
  reply: mit {text:dat} antworten
  either_call: "({then}, falls {claim}, sonst {otherwise})"
  call_named: die Aktion {action} aufrufen
  call_described: die Aktion {action} von {maker} ausführen
  call_on: für {things:acc} {call}
  call_with: "{call} ({details})"
  light:
    step: die Helligkeit von {name:dat} um {value:acc} ändern
    long_flash: "{name:acc} lang blinken lassen"
    brightness_pct: "{value} in Prozent"
    brightness: eine Helligkeit von {value:dat} (auf einer Skala bis 255)
    color_name: die Farbe laut {value:dat}
    rgb_color: die Farbe laut {value:dat}
    hs_color: die Farbe laut {value:dat}
    color_temp_kelvin: "{value} in Kelvin"
    kelvin: "{value} in Kelvin"
    color_temp: "{value} in Mired"
  snapshot: den Zustand von {things:dat} als {scene:acc} merken
  make_scene: "{scene:acc} anlegen"
  default_notifier: [der Standard-Benachrichtigungsdienst, den Standard-Benachrichtigungsdienst, dem Standard-Benachrichtigungsdienst]
  notifier: ["der Benachrichtigungsdienst {name}", "den Benachrichtigungsdienst {name}", "dem Benachrichtigungsdienst {name}"]
  phone: ["das Handy {name}", "das Handy {name}", "dem Handy {name}"]
  clear_notification: eine frühere Benachrichtigung bei {to:dat} entfernen
  title: "{text:dat} als Titel"
  picture: einem Bild
  # By action, by domain, or by an action's last part. A list here is not of cases: the first wording whose fields the call has is taken.
  actions:
    turn_on: ["{name:acc} auf {percentage:acc} Geschwindigkeit stellen", "{name:acc} einschalten"]
    turn_off: "{name:acc} ausschalten"
    toggle: "{name:acc} umschalten"
    scene.turn_on: "{name:acc} aktivieren"
    script.run: "{name:acc} ausführen"
    script.turn_on: "{name:acc} starten"
    script.turn_off: "{name:acc} stoppen"
    automation.turn_on: "{name:acc} aktivieren"
    automation.turn_off: "{name:acc} deaktivieren"
    automation.trigger: "{name:acc} ohne Prüfung ihrer Bedingungen ausführen"
    automation.try: "{name:acc} ausführen (sofern deren Bedingungen zutreffen)"
    open_cover: "{name:acc} öffnen"
    close_cover: "{name:acc} schließen"
    stop_cover: "{name:acc} stoppen"
    open_valve: "{name:acc} öffnen"
    close_valve: "{name:acc} schließen"
    set_cover_position: "{name:acc} auf {position:acc} offen stellen"
    set_valve_position: "{name:acc} auf {position:acc} offen stellen"
    set_cover_tilt_position: die Neigung von {name:dat} auf {tilt_position:acc} stellen
    lock: "{name:acc} abschließen"
    unlock: "{name:acc} aufschließen"
    lock.open: "{name:acc} öffnen (die Falle ziehen)"
    press: "{name:acc} drücken"
    set_value: "{name:acc} auf {value:acc} setzen"
    select_option: "{name:acc} auf {option:acc} stellen"
    select_next: "{name:acc} auf die nächste Option stellen"
    select_previous: "{name:acc} auf die vorige Option stellen"
    increment: "{name:acc} um einen Schritt erhöhen"
    decrement: "{name:acc} um einen Schritt verringern"
    counter.reset: "{name:acc} zurücksetzen"
    set_datetime:
      - "{name:acc} auf {datetime:acc} setzen"
      - "{name:acc} auf {time:acc} setzen"
      - "{name:acc} auf {date:acc} setzen"
      - "{name:acc} auf {timestamp:acc} setzen"
    timer.start: ["{name:acc} für {duration:acc} starten", "{name:acc} starten"]
    timer.cancel: "{name:acc} abbrechen"
    timer.finish: "{name:acc} vorzeitig ablaufen lassen"
    set_temperature:
      - "{name:acc} auf {temperature:acc} stellen"
      - "{name:acc} auf den Bereich zwischen {target_temp_low:dat} und {target_temp_high:dat} stellen"
    set_hvac_mode: "{name:acc} auf {hvac_mode:acc} stellen"
    set_preset_mode: "{name:acc} auf den Modus {preset_mode} stellen"
    set_operation_mode: "{name:acc} auf {operation_mode:acc} stellen"
    set_fan_mode: den Lüfter von {name:dat} auf {fan_mode:acc} stellen
    set_humidity: "{name:acc} auf {humidity:acc} stellen"
    set_percentage: die Geschwindigkeit von {name:dat} auf {percentage:acc} stellen
    volume_set: die Lautstärke von {name:dat} auf {volume_level:acc} stellen
    volume_up: "{name:acc} lauter stellen"
    volume_down: "{name:acc} leiser stellen"
    mute: "{name:acc} stummschalten"
    unmute: die Stummschaltung von {name:dat} aufheben
    media_play: "{name:acc} abspielen lassen"
    media_pause: "{name:acc} pausieren"
    media_stop: "{name:acc} stoppen"
    media_play_pause: auf {name:dat} zwischen Wiedergabe und Pause wechseln
    media_next_track: auf {name:dat} zum nächsten Titel springen
    media_previous_track: auf {name:dat} zum vorigen Titel springen
    play_media: "{media_content_id:acc} auf {name:dat} abspielen"
    select_source: "{name:acc} auf {source:acc} umstellen"
    start: "{name:acc} starten"
    stop: "{name:acc} stoppen"
    pause: "{name:acc} pausieren"
    return_to_base: "{name:acc} zur Station schicken"
    alarm_arm_away: "{name:acc} im Abwesenheitsmodus scharf schalten"
    alarm_arm_home: "{name:acc} im Anwesenheitsmodus scharf schalten"
    alarm_arm_night: "{name:acc} im Nachtmodus scharf schalten"
    alarm_arm_vacation: "{name:acc} für den Urlaub scharf schalten"
    alarm_disarm: "{name:acc} unscharf schalten"
    alarm_trigger: "{name:acc} auslösen"
    camera.snapshot: ein Bild von {name:dat} als {filename:acc} speichern
    add_item: "{item:acc} auf {name:acc} setzen"
    announce: "{message:acc} auf {name:dat} ansagen"
    update_entity: "{name:acc} neu abfragen"
    get_forecasts: die Vorhersage ({type}) von {name:dat} abrufen
    homeassistant.restart: Home Assistant neu starten
    mqtt.publish: "{payload:acc} an das MQTT-Topic {topic} senden"
    logbook.log: "{message:acc} ins Logbuch schreiben"
    system_log.write: "{message:acc} ins Protokoll schreiben"
    shell_command.*: den Shell-Befehl {action} ausführen
    rest_command.*: die Web-Anfrage {action} senden
    python_script.*: das Python-Skript {action} ausführen

  # The whole
  governing: "{when} – dann Folgendes: {steps}"
  gist:
    whole: "Kurz gesagt: Sie {does}, und zwar {when}."
    first: "{gist} Im Einzelnen: {text}"
    acts: wirkt auf {things:acc}
    tells: sendet eine Nachricht
    others_too: weitere
    perhaps_others: vielleicht weitere
    some: einige Geräte
    calls: ruft andere Aktionen auf
    others: " (neben weiteren Auslösern)"
  intricate: Ihre Templates sind verschachtelt, vergleich diese Beschreibung also mit ihrem YAML.
  carries_on: Manche Schritte dürfen fehlschlagen, ohne dass sie abbricht.
  restarts: Wird sie währenddessen erneut ausgelöst, beginnt sie von vorn.
  starts_off: Sie wird bei jedem Start von Home Assistant deaktiviert.
  script: "{name}: {steps}"
  from_blueprint: Sie beruht auf dem Blueprint {name}.
  no_blueprint: Sie beruht auf dem Blueprint {path}, der nicht geladen werden konnte. Deshalb läuft sie nie, und ich kann nicht sagen, was sie tun würde.
