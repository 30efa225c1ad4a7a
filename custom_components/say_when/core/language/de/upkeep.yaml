# The words with which people speak of automations that they already have, written as in words.yaml.

# The end of a clause that belongs to its verb, where the two make one of the words below.
prefix: ab, an, aus, ein, fort, hinzu, raus, heraus, still, um

# --- What stands for an automation
noun: automation, automationen, automatisierung, automatisierungen, automatik, regeln, (die|der|diese|meine) regel
noun vague: routine, zeitplan, schaltung, zeitschaltung
alone: in ruhe, unverändert
relating: für, fürs, mit, wo
told: nachricht, erinnerung, benachrichtigung, meldung, warnung, ansage, durchsage
other: die andere
plural: automationen, automatisierungen, regeln

# --- What is asked about them
list: liste, zeig [mir], zeige [mir]
why: warum, wieso, weshalb

# --- What is done to a whole one
delete strip: lösch~, entfern~, streich~, weg mit, schmeiß, wirf, verwirf
delete strip standing after: kann (weg|raus|gelöscht werden), muss (weg|raus), ist überflüssig, (brauche ich|brauchen wir) nicht mehr
pause: pausier~, deaktivier~, aus_setz~, still_leg~, an_halt~
pause switching: (aus|ab)_(schalt|stell)~, aus_mach~
off: aus, ab
resume: reaktivier~, wieder (aktivieren|einschalten|anschalten|anmachen|an|ein|laufen), fort_setz~, (aktiviere|aktivier)
resume switching: (ein|an)_schalt~, aktivieren
keeping: nicht löschen, ohne sie zu löschen
for_now: vorerst, erstmal, vorübergehend, bis auf weiteres, fürs erste
for_good: endgültig, für immer, dauerhaft, komplett
rename: um_benenn~, benenn~
rename weak: nenn~
to: in, zu, ->, =>, →
undo: rückgängig, zurücknehmen, nimm das zurück, stell (sie|es|das) wieder her, mach~ [bitte] (das|es|die änderung|die letzte änderung) [bitte|wieder] rückgängig
last_change: (die|meine) [letzte] änderung

# --- Changes
edit amend: änder~, ab_änder~, bearbeit~, an_pass~, verschieb~, verleg~, korrigier~, verlänger~, verkürz~
edit: mach, stell, setz, setze, stelle, bitte, ich (will|möchte), (kannst|könntest) du, laufen, auslösen, greifen, gelten
edit standing: soll, sollen, sollte, muss, ab (jetzt|sofort), künftig, in zukunft
edit swap amend: stattdessen, lieber
old swap amend: statt, anstatt, anstelle [von]
old bare: nicht, und nicht
old former: bisher, zurzeit, von
standing amend: bisher, zurzeit
excess amend: zu (früh|spät|kurz|hell|leise)
add: auch, außerdem, zusätzlich
add edit amend: füg~, hinzu_füg~, ergänz~
strip edit: (raus|heraus)_nehm~, ohne
strip negative edit standing: nicht mehr
negative: außer, nicht, kein, keine
source: aus, von, vom, in, bei
only: nur
piece: teil, schritt, aktion
piece condition: bedingung, bedingungen, einschränkung
piece trigger: auslöser
reason: weil, denn, damit
message: text, nachricht

# --- Which value is meant, and which way it moves
slot=point: uhrzeit, zeit, zeitpunkt
slot=days: tage, wochentage
slot=limit: schwelle, grenze, schwellwert, schwellenwert, grenzwert
slot=length: dauer, verzögerung, wartezeit, laufzeit, nachlaufzeit
slot=brightness: helligkeit
slot=temperature: solltemperatur, temperatur
slot=volume: lautstärke
slot=color: farbe
shift=1 of=point amend: später, nach hinten
shift=-1 of=point amend: früher, eher, nach vorn, nach vorne
shift=1 of=length amend: länger, verlänger~
shift=-1 of=length amend: kürzer, verkürz~
shift=1 of=any: mehr, höher, wärmer, heller, lauter
shift=-1 of=any: weniger, niedriger, kühler, kälter, dunkler, leiser
comparative: später, früher, eher, länger, kürzer, mehr, weniger, höher, niedriger, wärmer, kühler, kälter, heller, dunkler, lauter, leiser, nach (hinten|vorn|vorne)
plain: (mehr|weniger|höher|niedriger|wärmer|kühler|kälter|länger|kürzer|später|früher|heller|dunkler) (als|wie|ist|wird)
