# The words for the stretches of time that a question can be about, as patterns: in lower case, with a, o and u for umlauts.
# "Morgen" is the morning after "heute", "gestern", "am" or a weekday, and otherwise tomorrow.
periods:
  night: (?<!gute )(\w+tag|mittwoch)?nachts?|schlaf(e|en)|schlief(en)?|geschlafen|im (bett|schlaf)
  morning: (heute?|gestern|am|diesen|\w+tag|mittwoch) morgen|(\w+tag|mittwoch)(morgen|fruh|vormittag)s?|morgens|(?<!zu )fruhe?|vormittags?
  afternoon: (\w+tag|mittwoch)?(nach)?mittags?
  evening: (\w+tag|mittwoch)?abends?
  yesterday: gestern|gestrige[nr]?
  # Of the past, "heute Nacht" is the night that ended this morning.
  today: heute?(?! nacht)|heutige[nr]?|vorhin
  tomorrow: (?<!heute )(?<!heut )(?<!gestern )(?<!\bam )(?<!diesen )(?<!jeden )(?<!guten )(?<!tag )(?<!mittwoch )morgen|morgige[nr]?
  week: (diese|letzte|vergangene|vorige|nachste|kommende)[nr]? woche|(die|der) woche
  weekend: wochenende
  hour: (letzte|vergangene|nachste|kommende)[nr]? stunde
  span: (letzte|vergangene|nachste|kommende)[nrs]?|innerhalb|binnen|seit

# Answers about the home's automations, the check-up's findings, and suggestions.
# A moment begins with "am", "heute" or the like, so it cannot follow "seit", "von" or "bis".
answers:
  there_is_more: Sag „mehr“ für den Rest.
  that_is_all: Mehr habe ich dazu nicht.
  too_slow: Ich konnte den Verlauf nicht rechtzeitig lesen. Bitte versuch es später noch einmal.
  also: "Außerdem: {names}."
  noted: „{name}“ ({note})
  # A pronoun would need the thing's gender.
  it: das Gerät
  on_date: ""
  none_to_tell: Ich kenne dazu keine Automation, von der ich dir erzählen darf.

  # How they stand
  explain: "„{name}“: {summary}"
  explain_off: "„{name}“, zurzeit pausiert: {summary}"
  explain_failed: "„{name}“, die nicht geladen werden konnte: {summary}"
  list: {none: Dafür habe ich keine Automation gefunden., one: "Es gibt eine: {names}.", many: "Es gibt {count}: {names}."}
  paused: {none: Keine Automation ist pausiert., one: "Eine ist pausiert: {names}.", many: "{count} sind pausiert: {names}."}
  resumes: läuft {until} wieder
  never_run: {none: Alle sind schon einmal gelaufen., one: "Eine ist noch nie gelaufen: {names}.", many: "{count} sind noch nie gelaufen: {names}."}
  unused: "Seit mehr als {length:dat} nicht gelaufen: {names}."
  last_ran: zuletzt {day}
  none_unused: Bei keiner ist der letzte Lauf länger als {length:acc} her.
  status:
    "on": „{name}“ ist aktiv.
    on_until: „{name}“ ist aktiv. Sie wird {start} pausiert und läuft {until} wieder.
    "off": „{name}“ ist pausiert, bis du sie fortsetzt.
    off_until: „{name}“ ist pausiert. Sie läuft {until} wieder.

  # When they run
  between: Der Zeitraum beginnt {start} und endet {end}.
  timed: „{name}“ {times}
  timed_if: „{name}“ {times} (falls ihre Bedingungen zutreffen)
  often: "{count} Mal (das letzte Mal {last})"
  ran: {none: Darin ist kein Lauf verzeichnet., one: "Eine ist gelaufen: {names}.", many: "{count} sind gelaufen: {names}."}
  due: {none: Darin steht keine an., one: "Eine steht an: {names}.", many: "{count} stehen an: {names}."}
  beating: "In regelmäßigen Abständen: {names}."
  not_timed: Andere können durch Sensoren oder Personen ausgelöst werden.
  did_run: „{name}“ lief {times}.
  last_run: „{name}“ lief zuletzt {when}.
  last_ran_alone: Sie lief zuletzt {when}.
  not_then: „{name}“ ist in dieser Zeit nicht gelaufen. Sie lief zuletzt {when}.
  not_ever: „{name}“ ist noch nie gelaufen.
  next_run: „{name}“ läuft das nächste Mal {when}.
  next_run_if: „{name}“ läuft das nächste Mal {when}, falls ihre Bedingungen dann zutreffen.
  not_due: „{name}“ steht in dieser Zeit nicht an. Sie läuft das nächste Mal {when}.
  not_due_if: „{name}“ steht in dieser Zeit nicht an. Sie läuft das nächste Mal {when}, falls ihre Bedingungen zutreffen.
  no_set_time: "„{name}“ hat keine feste Zeit. Ihr Auslöser: {when}."

  # What they act on
  controlled:
    {none: "Keine Automation steuert {things:acc}.", one: "Eine Automation steuert {things:acc}.", many: "{count} Automationen steuern {things:acc}."}
  not_that_way: Das tut keine Automation.
  only_read: Der Zustand wird nur beobachtet oder geprüft, und zwar von {names}.
  controls: „{name}“ {does}.
  controls_off: „{name}“, zurzeit pausiert, {does}.
  controls_failed: „{name}“, die nicht geladen werden konnte, {does}.
  does_when: "{does}, {when}"
  later: " (nach einer Wartezeit)"
  through: " (über {ways:acc})"
  via: {area: "den Bereich {name}", floor: "das Stockwerk {name}", label: "das Label {name}", all: eine Aktion für alle dieser Art}
  does:
    {"on": "schaltet {thing:acc} ein", "off": "schaltet {thing:acc} aus", open: "öffnet {thing:acc}", closed: "schließt {thing:acc}",
     locked: "schließt {thing:acc} ab", unlocked: "schließt {thing:acc} auf", toggles: "schaltet {thing:acc} um",
     playing: "lässt {thing:acc} abspielen", paused: "pausiert {thing:acc}", cleaning: "startet {thing:acc}", active: "startet {thing:acc}",
     idle: "stoppt {thing:acc}", to: "stellt {thing:acc} auf {state}", other: "verstellt {thing:acc}"}
  # These follow "hat".
  did:
    {"on": "{thing:acc} eingeschaltet", "off": "{thing:acc} ausgeschaltet", open: "{thing:acc} geöffnet", closed: "{thing:acc} geschlossen",
     locked: "{thing:acc} abgeschlossen", unlocked: "{thing:acc} aufgeschlossen", toggles: "{thing:acc} umgeschaltet",
     playing: "{thing:acc} abspielen lassen", paused: "{thing:acc} pausiert", cleaning: "{thing:acc} gestartet", active: "{thing:acc} gestartet",
     idle: "{thing:acc} gestoppt", to: "{thing:acc} auf {state} gestellt", other: "{thing:acc} verstellt"}
  used:
    none: Keine Automation verwendet {things:acc}.
    watch: "Durch {things:acc} ausgelöst: {names}."
    act: "Mit Wirkung auf {things:acc}: {names}."
    check: "Geprüft oder ausgelesen wird der Zustand von {things:dat} in {names}."

  # Why
  was: "{thing} war {state}"
  why:
    done: „{name}“ hat {when} {did}.
    changed: „{name}“ hat {when} {thing:acc} geändert.
    ran: „{name}“ lief {when}.
    runs: "Ihr Auslöser: {when}."
    run_by_hand: Sie wurde von Hand, von einer anderen Automation oder von einem Skript gestartet.
    that_by: Das wiederum hat „{name}“ getan.
    that_by_when: "Das wiederum hat „{name}“ getan. Deren Auslöser: {when}."
    that_by_another: Das wiederum hat eine andere Automation getan.
    none_ran: Von {names} ist kein Lauf verzeichnet.
    no_record: Ich habe keinen Eintrag, dass eine Automation das getan hat. Es geschah also wohl von Hand oder über die App des Geräts.
    by_hand: "{thing} ist {state}. Dieser Zustand begann {when}. Ich habe keinen Eintrag, dass eine Automation das getan hat. Es geschah also wohl von Hand oder über die App des Geräts."
    by_user: "{thing} ist {state}. Dieser Zustand begann {when}. Die letzte Änderung kam von {user}, nicht von einer Automation."
    by_someone: "{thing} ist {state}. Dieser Zustand begann {when}. Die letzte Änderung kam von jemandem in Home Assistant, nicht von einer Automation."
    by_another: "{thing} ist {state}. Dieser Zustand begann {when}. Das hat eine Automation getan, über die ich dir nichts sagen kann."
  why_not:
    no_automation: Keine Automation tut das mit {things:dat}.
    check: „{name}“ wurde {when} ausgelöst, läuft aber nur weiter, wenn {check}.
    condition: Die Bedingung war, dass {check}.
    some_condition: „{name}“ wurde {when} ausgelöst, aber eine ihrer Bedingungen traf nicht zu.
    idle: „{name}“ wurde {when} ausgelöst, kam aber nicht zu diesem Schritt.
    waiting: „{name}“ wurde {when} ausgelöst und wartet noch vor diesem Schritt.
    busy: „{name}“ wurde {when} ausgelöst, lief aber noch vom letzten Mal.
    it_ran: „{name}“ ist gelaufen, und zwar {when}.
    undone: Aber „{name}“ hat {when} {did}.
    not_set_off: "„{name}“ wurde nicht ausgelöst. Ihr Auslöser: {when}."
    never_set_off: "Ich habe keinen Eintrag, dass „{name}“ ausgelöst wurde. Ihr Auslöser: {when}."
    missing: "{thing:acc} gibt es nicht mehr."
    is_now: "{thing} ist jetzt {state}."
    already_past: "{thing} liegt schon bei {state}. Es zählt nur der Moment, in dem der Wert die Grenze passiert, er müsste also erst wieder zurück."
    only_above: "{thing} ist jetzt {state} und lag nie höher als {extreme} in dieser Zeit."
    only_below: "{thing} ist jetzt {state} und lag nie niedriger als {extreme} in dieser Zeit."
    already: "{thing} war schon {state}. Dieser Zustand begann {since}, und nur eine Änderung löst die Automation aus."
    too_short: "{thing} ist {state}, aber dieser Zustand begann erst {since}."
    not_long_enough: "{thing} war höchstens {length:acc} lang {state}."
    has_stood: "{thing} ist {state}. Dieser Zustand begann {since}."

  # The check-up
  healthy:
    one: Bei {names} habe ich kein Problem gefunden.
    checkup: Ich habe {count} Automationen geprüft und kein Problem gefunden.
    broken: Ich habe {count} Automationen geprüft, und keine ist defekt.
    clashing: Ich habe {count} Automationen geprüft und keine Konflikte, Dopplungen oder Endlosschleifen gefunden.
  found: Ich habe {count} Probleme gefunden.
  numbered: "{number}. {text}"
  fix_it: Sag „reparier das“, dann kann ich {remedy}.
  fix_which: Sag, was ich reparieren soll, etwa „reparier das erste“ oder „alle reparieren“.
  i_can: Ich kann {remedy}.
  nothing_to_fix: Ich habe dort nichts gefunden, was ich reparieren könnte.
  dismissed: Das spreche ich nicht mehr an.
  may_not_dismiss: Nur ein Administrator kann das ausblenden.
  gone:
    missing: existiert nicht mehr
    disabled: ist deaktiviert
    unavailable: ist seit {length:dat} nicht erreichbar
    orphaned: wird von der Integration nicht mehr bereitgestellt
    one: "{thing} ({how})"
    in_script: "{thing} (steht in {script:dat} und {how})"
  finding:
    dead_entity: „{name}“ verwendet {things:acc}.
    dead_action: "„{name}“ ruft etwas auf, das es nicht gibt: {actions}."
    failed_load: „{name}“ konnte nicht geladen werden und läuft deshalb nie.
    failed_load_with: "„{name}“ konnte nicht geladen werden und läuft deshalb nie. Home Assistant meldet: {error}."
    no_blueprint: „{name}“ konnte nicht geladen werden, weil ihr Blueprint fehlt oder nicht zu ihren Eingaben passt.
    error: „{name}“ lief {when}, brach aber mit einem Fehler ab. Die Einzelheiten stehen in ihrem Trace.
    error_with: "„{name}“ lief {when}, brach aber mit einem Fehler ab: {error}."
    stopped: „{name}“ ist seit {length:dat} nicht gelaufen. {cause}
    fight: "„{name}“ und „{other}“ streiten um {thing:acc} ({when}): Für die eine soll der Zustand {first} sein, für die andere {second}."
    fight_values: "„{name}“ und „{other}“ streiten um {thing:acc} ({when}): Sie stellen verschiedene Werte ein."
    overlap: „{name}“ wiederholt nur, was „{other}“ schon tut ({when}).
    loop: "{names} lösen sich endlos gegenseitig aus{through}."
    loop_alone: "{names} löst sich endlos selbst aus{through}."
    through: ", und zwar über {things:acc}"
    restart: „{name}“ schaltet {things:acc} erst nach einer Wartezeit aus. Wenn Home Assistant währenddessen neu startet, geschieht das nie.
  stopped:
    stuck: "{thing} ist seitdem unverändert {state} und hängt vielleicht."
    other_words: "{thing} meldet jetzt {now} und nicht mehr {wanted}."
    other_scale: "{thing} zeigte früher bis zu {before} an und jetzt höchstens {now}. Vielleicht hat sich also die Einheit geändert."
    only_if: Sie läuft nur weiter, wenn {check}.
    blocked: Sie läuft nur weiter, wenn {check}, und {thing} ist weiterhin {state}.
  # These follow "ich kann".
  remedy:
    pause: „{name}“ pausieren
    use: stattdessen {thing:acc} verwenden
    drop: "{thing:acc} herausnehmen"
    drop_step: diesen Schritt herausnehmen
    drop_condition: diese Bedingung herausnehmen
    carry_on: sie weiterlaufen lassen, wenn dieser Schritt fehlschlägt
    leave: "{thing:acc} aus „{name}“ herausnehmen"
    off_at_start: dafür sorgen, dass sie das beim Start von Home Assistant ausschaltet
    edit_or_delete: sie löschen, falls du sie nicht lieber im Automationseditor reparierst

  # Suggestions
  suggest:
    admin_only: Vorschläge stammen aus dem Verlauf des Zuhauses, deshalb kann nur ein Administrator sie sehen.
    none: Ich habe keinen Vorschlag. Ich habe nichts gefunden, was regelmäßig zur selben Zeit oder nach demselben Ereignis von Hand getan wird.
    no_history: Ich habe keinen Vorschlag. Gewohnheiten finde ich im Verlauf des Recorders, und es gibt keinen.
    no_more: Weitere Vorschläge habe ich nicht.
    count: Ich habe {count} Vorschläge. Sag „nächster“, um einen zu überspringen, oder „schlag das nicht mehr vor“.
    did:
      {"on": "{thing:acc} eingeschaltet", "off": "{thing:acc} ausgeschaltet", open: "{thing:acc} geöffnet", close: "{thing:acc} geschlossen",
       lock: "{thing:acc} abgeschlossen", unlock: "{thing:acc} aufgeschlossen", start: "{thing:acc} gestartet"}
    time:
      days: Du hast an {hits} der letzten {chances} Tage gegen {time} {did}.
      nights: Du hast in {hits} der letzten {chances} Nächte gegen {time} {did}.
      weekdays: Du hast an {hits} der letzten {chances} Werktage gegen {time} {did}.
      weekend: Du hast an {hits} der letzten {chances} Wochenendtage gegen {time} {did}.
    event: "{when}, hast du bisher in {hits} von {chances} Fällen binnen Minuten {did}."
    override: Nachdem „{name}“ {did} hatte, hat jemand das in {hits} von {chances} Fällen binnen Minuten rückgängig gemacht.
    first_rule: Keine Automation achtet auf {thing:acc}, bei einem Alarm würde also niemand benachrichtigt.
    alert: "{when}, benachrichtige mich."
