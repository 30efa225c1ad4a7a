# What can be said to the dialogue itself, written as in words.yaml.
# These must make up the whole reply, apart from filler, unless their key ends with `lead`: those begin a longer reply.
yes: >-
  ja, j, jo, joa, jup, jep, jap, jawohl, jawoll, klar, na klar, alles klar, sicher, ok, okay, genau, richtig, korrekt, stimmt, [das] passt [so], perfekt, super, prima, gut, sehr gut, top, toll, wunderbar, klasse, gern, gerne, natürlich, unbedingt,
  einverstanden, in ordnung, bestätigt, speicher~ [es|das|sie] [ab], [so] abspeichern, mach (das|es) [so], so machen, leg (es|sie|das) an, (klingt|sieht) gut [aus], (das|so) ist (es|richtig|gut|es gut|es richtig), so meinte ich (es|das), 👍, habe ich
no: nein, nee, nö, nope, nein danke, nicht (ganz|wirklich|so), [das] (ist|war) falsch, falsch, [das] stimmt nicht, so nicht, weder noch, (keins|keine|keiner|keines) [davon], habe ich nicht
cancel: >-
  vergiss (es|das|das ganze|alles), abbrechen, abbruch, brich ab, stopp, stop, lass (es|das|mal|gut sein|es sein|es bleiben|es gut sein), verwerfen, verwirf (es|das), doch nicht, nicht speichern, speicher (es|das) nicht,
  [das] hat sich erledigt, ich habe es mir anders überlegt, jetzt nicht, nicht nötig, ende, schon gut
decide: >-
  entscheide du, entscheid du, du entscheidest, such du [es|dir was|was] aus, wie du (willst|meinst|magst), [das] [ist] [mir] egal, mir egal, (nimm|wähle) (den standard|irgendeins|irgendeine|irgendeinen|irgendwas), standard, weiter, mach weiter, rate, spielt keine rolle
unsure: "[ich] weiß [es] nicht, weiß ich nicht, keine ahnung, [ich] bin [mir] nicht sicher"
ignore: >-
  (ignorier|ignoriere|überspring|überspringe|streich|streiche) (das|es|den teil), ignorieren, überspringen, weglassen, lass (das|es|den teil) weg, ohne (das|den teil), [das] ist (nicht wichtig|unwichtig), vergiss den teil
options: welche (gibt es|optionen gibt es|möglichkeiten gibt es|habe ich), was (gibt es|steht zur (wahl|auswahl)|kann ich sagen), [zeig [mir] die] (optionen|möglichkeiten|auswahl), zum beispiel, hilfe
repeat: "[sag (das|es)] noch einmal, wiederhol~ [das|die frage], wie bitte, was, hä, was hast du gesagt, lies [es|das] noch einmal vor"
why: (warum|wieso|weshalb|wozu) [fragst du [das]], wie meinst du das, was meinst du
yaml: "[zeig|zeige|gib] [mir] [das|den|die] (yaml|code|konfiguration) [anzeigen|zeigen]"
restart: "[noch einmal] von (vorn|vorne) [anfangen], neu (anfangen|beginnen), fangen wir (neu|von vorne) an"
all: alle [drei|vier|beide|davon|zusammen], [die] (beide|beiden), beides, alles, (auf|an|bei|mit|in) (allen|beiden), sämtliche
other: (der|die|das|den) (andere|anderen)
once: "[nur] (einmal|ein mal|einmalig|dieses mal|diesmal|heute|dieses eine mal|das eine mal)"
daily: (jeden|jede) (tag|abend|morgen|nacht|woche), jedes mal, täglich, immer, wöchentlich, regelmäßig, wiederkehrend
now: "[mach es] (jetzt|sofort|gleich)"
automation: "[als] [eine] (automation|automatisierung), später, in die (automation|automatisierung) [aufnehmen], aufnehmen, nimm (es|das) auf"
check: "[das ist|es ist|als] [eine] (bedingung|voraussetzung), nur (dann|prüfen)"
do: "[das ist|es ist|als] [eine] aktion"
last: "[der|die|das|den] (letzte|letzten|letzteres)"
hold: warte, [einen] moment, augenblick, noch nicht, lass mich überlegen, hmm, aber
soften lead: >-
  eigentlich, ach, ach so, ach ja, ah, oh, äh, ähm, hm, hmm, also, na ja, naja, warte, moment, halt mal, sorry, entschuldigung, ups, ok, okay, bitte, danke, mal, doch, lieber, besser, eher, korrektur, mein fehler, quatsch,
  ich (meine|meinte|mein|sagte|denke|glaube|würde sagen), sagen wir, vielleicht, am (besten|liebsten), wie (wäre|wär) es mit, nimm, nehmen wir, versuch es mit, einfach,
  (mach|machen wir|stell|setz) (es|das) [doch|bitte] (lieber|besser), mach (doch|lieber|besser|daraus|draus), (änder|ändere) (das|es) [bitte] (auf|in|zu), (das|es) (soll|sollte) (lieber|doch), ich (will|möchte|hätte) [doch] lieber
change: mach (daraus|draus|lieber), (änder|ändere) (das|es) (auf|in|zu), sagen wir, nimm lieber
complaint: (ist|sind|war) [mir|uns] [doch] [etwas|viel|ein bisschen] zu
refuse lead: nein, nee, nö, nicht ganz, (das|es) ist [mir] (falsch|zu (hell|dunkel|früh|spät|lang|lange|kurz|hoch|niedrig|laut|leise|warm|kalt|viel|wenig))
agree lead: ja, jo, genau, passt
remove lead: vergiss, streich~, entfern~, lösch~, ohne, ignorier~, weg mit, (ich brauche|wir brauchen) (kein|keine|keinen), unabhängig (von|vom), auch wenn
take lead: nimm, lass
reword lead: >-
  sag, schreib [lieber|stattdessen], (änder|ändere) (den text|die nachricht|die ansage) (in|zu|auf), (der text|die nachricht|die ansage) (soll|sollte) [lieber] (lauten|sein|heißen), als text, mit dem text
preface lead: sag [einfach] [dass], erinner~ mich (an|ans|daran), an, ans, daran [dass], dass, so was wie
everything_but lead: (alle|alles|beide) (außer|bis auf|nur nicht|aber nicht), [nur] nicht, außer
part_word: teil, sache, bedingung, schritt, einschränkung, weg, raus, weglassen, doch, bitte weg
meant lead: ich (meine|meinte)
same lead: "[und|jetzt] [mach] (dasselbe|das gleiche|das selbe|genauso|ebenso) [auch|noch einmal] (für|fürs|im|in|mit)"
# Takes up an offer to act on how things stand.
at_once: "[auch] (jetzt|gleich|sofort) (ausführen|beenden|ausschalten|schließen), (führ|führe|schalt|schalte) (sie|es|das) [auch] (jetzt|gleich|sofort) aus, (mach|beende) (sie|es|das) [auch] (jetzt|gleich|sofort)"
# Said once a dialogue has ended.
forget_that: vergiss (das|diesen namen|die antwort) wieder, vergiss was ich [gerade|eben] gesagt habe, merk dir das nicht
forget_all: vergiss alles was du [über mich|von mir] (weißt|gelernt hast), vergiss [alle] meine (gewohnheiten|vorlieben|spitznamen)
forget lead: vergiss, vergiss (den namen|den spitznamen)
thanks: danke [dir|schön|sehr], dankeschön, (vielen|besten) dank
complain: das war (falsch|nicht richtig|nicht was ich wollte), (das hast du|du hast mich) falsch verstanden
# Said to a proposal about an existing automation.
instead: (änder|ändere|ersetz|ersetze) [stattdessen|lieber] (die|sie|die andere|die alte|die bestehende) [stattdessen], setz (die|sie) fort
delete: "[ja] lösch~ [sie|es|das|die]"
pause: "[ja] (pausier|deaktivier)~ [sie|es|das|die]"
resume: "[ja] (aktivier~|fortsetzen) [sie|es|das|die]"
undo: "[ja] [mach] [es|das] rückgängig [machen]"
afresh: "[mach|erstell|erstelle|leg|das ist|es ist|ich meine|ich will] [eine] (neue|zweite|weitere|eigene) [automation|automatisierung] [an|anlegen|erstellen], beide behalten, behalte beide"
