# Words and fixed phrases, under the tags that they carry, written as in en/words.yaml. A verb is given by its stem:
# schalt~, or ein_schalt~ with a prefix. Some tags here are only for grammar.yaml, which settles what "an", "auf",
# "ein" and the like are, and puts a sentence in the order that the frames expect.

# --- What ties clauses together
joint=and: und, &, +, plus, sowie, und auch, als auch, samt, zusammen mit, bzw, beziehungsweise
joint=or: oder, /
joint=but: aber, jedoch, allerdings, sondern
joint=then: dann, und dann, [und] danach, [und] anschließend, [und] daraufhin, [und] zum schluss, [und] hinterher, in (dem|diesem) fall
alone: in ruhe, außen vor, unverändert, so wie (es|sie|er) ist
joint=otherwise: sonst, ansonsten, andernfalls, anderenfalls
joint=so: deshalb, deswegen, daher, darum
joint=arrow: ->, =>, -->, →, ⇒, =, ==, heißt, bedeutet
otherwise: (den rest der|die restliche|die übrige|in der restlichen|in der übrigen) (zeit|woche), an [den|allen] (anderen|übrigen|restlichen) tagen, zu (allen|den) anderen zeiten, normalerweise
mark=when: >-
  wenn, sobald, immer wenn, immer dann wenn, wann immer, jedes mal wenn, immer sobald, in dem (moment|augenblick) [wo|wenn|in dem], nachdem,
  für den fall [dass], im (fall|falle) [dass|von], sowie sich, erst wenn, erst sobald, kaum dass
mark=when first: "[nur] (beim ersten|das erste|zum ersten) mal [wenn]"
mark=when single: "[nur] (beim nächsten|das nächste|nächstes) mal [wenn]"
mark=when phrasal: bei
mark=if: falls, ob, angenommen
mark=only: nur [dann] (wenn|falls|solange|sofern|während), sofern, vorausgesetzt [dass], unter der (bedingung|voraussetzung) [dass], [nur] an tagen an denen
mark=only phrasal: nur bei
mark=unless: außer [dann] (wenn|falls|während|solange), es sei denn, nicht (wenn|falls|solange|während), ausgenommen wenn
mark=unless phrasal: (außer|nicht) bei
mark=while: obwohl, während, solange, so lange wie, solang
mark=until: bis, (so lange|solange) bis, bis spätestens
mark=except: außer, bis auf, ausgenommen, mit ausnahme [von], abgesehen von
joint=comma means: indem [du|man]
because: weil, denn, damit, so dass, wegen, zumal, aus sicherheitsgründen, zur (sicherheit|abschreckung), zum (stromsparen|energiesparen|schutz), nicht dass, dann (kann ich|können wir|weiß ich|wissen wir), dann (habe ich|haben wir|muss ich|müssen wir|bin ich)
lead_in=when: bzgl, bezüglich
purpose: für, fürs, zur, zum
via: auf, über, übers, per, via, an, am, ans, aufs, in, im, durch, aus, mittels
opener: dass
opener lead_in=when soft: wegen
locative: in, im, ins, am, ans, neben, hinter, hinterm, unter, unterm, über, überm, vor, vorm, von, vom, nahe
temporal: zu, zur, zum, um, gegen, an, am, in, im, für, mit, vor
both_ways: (an|ein) und (aus|ausgehen|ausschalten|ausgeschaltet|ausmachen), (an|ein) / aus, an oder aus, auf (und|oder) (zu|zugeht), geöffnet oder geschlossen
after: nach, später als
before: bevor, früher als, ehe
later: später
onwards: an aufwärts, oder später

# --- Small words
det: der, die, das, den, dem, des, diese, dieser, dieses, diesen, diesem, dein, deine, deinen, dessen, deren
det its: sein, seine, seinen, seinem, seiner, seines, ihre, ihren, ihrem, ihrer
det owner=me: mein, meine, meinen, meinem, meiner, meines
det owner=us: unser, unsere, unseren, unserem, unserer, unseres
det any article: ein, eine, einen, einem, einer, eines
det any: >-
  irgendein, irgendeine, irgendeinen, irgendeinem, irgendeiner, irgendwelche, (eine|einer|eines|eins|einem|irgendeins|irgendeine|irgendeiner|irgendeines) (der|meiner|unserer|von den|von unseren) [beiden],
  (ein|eine|einem|einer) (beliebige|beliebiges|beliebiger|beliebigen), egal (welche|welches|welcher)
det all: >-
  (alle|allen|aller) [meine|unsere|die|meinen|unseren], sämtliche, sämtlichen, jede, jeder, jedes, jeden, jedem, [die|den] (beide|beiden),
  [die|das|den|der|dem] (ganze|ganzen|gesamte|gesamten|komplette|kompletten)
all everything: alles, alle geräte, sämtliche geräte
anywhere: >-
  überall, irgendwo [im haus|in der wohnung], im [ganzen|gesamten] haus, in der [ganzen|gesamten] wohnung, in (jedem|irgendeinem) (zimmer|raum), in allen (zimmern|räumen)
it: es, sie, er, ihn, ihm, das, dies, das ding, das teil, das ganze, sie alle, sie beide, selbige
one: eins
place=here: hier [drin|drinnen|herinnen|herin], in (diesem|dem) (zimmer|raum) hier, in diesem (zimmer|raum)
place=there: dort [drin], da (drin|drinnen|unten|oben), drin, darin, im (selben|gleichen) (zimmer|raum), dortige, dortigen
there: es gibt, gibt es, herrscht, vorliegt, vorhanden
be helper: ist, sind, bin, bist, war, waren, sei, gewesen
be helper bare_be final: sein
past: war, waren
have helper: hat, haben, habe, hast, hatte
become aux helper: wird, werden, werde, wirst, wurde, wurden, worden, geworden
prep: in, im, ins, am, ans, auf, aufs, von, vom, zu, zur, zum, für, fürs, mit, um, vor, vorm, neben, hinter, hinterm, unterm, überm, übers, per, via, durch, pro, gegen, bis zu, seit, richtung
not det any: (keines|keins|keiner|keine|keinem) (der|von den|meiner|unserer)
not: keines, keins, nirgends, nirgendwo, nimmer, keineswegs, nicht, kein, keine, keinen, keinem, keinerlei, nichts, weder
not without: ohne [jede|jegliche|weitere]
never: nie, niemals, auf (keinen|gar keinen) fall, keinesfalls, unter keinen umständen, verhinder~
always: immer, stets, jederzeit, sorg~ dafür, stell~ sicher, achte darauf, pass auf dass
still: noch, schon, bereits, immer noch, noch immer, gerade, grade, aktuell, derzeit, momentan, mehr, bis dahin, zu dem zeitpunkt, weiterhin
stay: bleib~, dauer~, durchgehend, ununterbrochen, am stück, dauerhaft, ohne (unterbrechung|pause), läuft, brennt, spielt
left: gelassen, vergess~, offengelassen, angelassen, aufgelassen
again: wieder, erneut, noch einmal
back: zurück
also: auch, außerdem, zusätzlich, ebenfalls, ebenso, zudem, dazu, obendrein, sowohl
only: nur, bloß, lediglich, ausschließlich
instead: stattdessen, statt dessen
instead mark=despite: statt, anstatt, anstelle [von]
mark=despite: (auch|selbst) wenn, egal ob, unabhängig (davon ob|von|vom)
joint=comma rather: korrektur, ich meine, ich meinte, oder (besser|lieber), nein (warte|doch|lieber), ach (nein|nee|quatsch), besser gesagt, quatsch
ask: >-
  bitte, bitteschön, (kannst|könntest|würdest|magst|wirst) du, (können|könnten|würden) sie, (kann|könnte) man, (kann|könnte) ich,
  ich (möchte|möcht|will|hätte|hätt|brauche|brauch|bräuchte|wünsche mir|würde|würd|wollte), (möchte|möcht|will|hätte|hätt|brauche|brauch|bräuchte|würde|würd) ich,
  (möchte|hätte|hätt) (gern|gerne), möchte, (ist|wäre) es möglich, geht (es|das) dass, (wärst|bist) du so (nett|lieb|gut) [und], sei [doch] [bitte] so (nett|lieb|gut) [und], lass uns, denk (daran|dran), vergiss nicht,
  tu mir (einen|den) gefallen [und], du (sollst|solltest|musst), (sollst|solltest) du
ask wish: "[es] (wäre|wär) [echt|sehr|total|doch|ganz] (schön|toll|nett|super|gut|klasse|prima|praktisch|cool|lieb|hilfreich), ich (fände|fänd) es (gut|schön|toll|super), ich würde mich freuen"
ask plural: wir (möchten|wollen|hätten|brauchen|bräuchten|würden), (möchten|wollen|hätten|brauchen|bräuchten|würden) wir, (können|könnten) wir
modal helper: soll, sollen, sollte, sollten, muss, müssen, müsste, müssten, darf, dürfen, kann, können, könnte, könnten, braucht, brauchen, möge, gehört
automation: automation, automatisierung, automatisation, automatisier~, programmier~, nach zeitplan, (etwas|was) (passieren|passiert|tun)
automation ask: (mach~|richt~|stell~) (es|das) [bitte|mal] so [ein], (es|das) so (einrichten|einstellen|machen), dafür sorgen
automatic: automatisch, von (selbst|selber|allein|alleine), selbstständig, ab (jetzt|sofort|heute|nun), von (jetzt|nun) an, künftig, zukünftig, in zukunft, regelmäßig, grundsätzlich, generell
filler: >-
  hallo [zusammen], hi, hey, he, huhu, moin [moin], servus, grüß (dich|gott), grüezi, guten (tag|abend), ok, okay, alles klar, also, ähm, äh, öhm, hm, hmm, ach, ah, oh, na [ja], naja, tja, ja, jo, ey, sag mal, hör mal, du, dir,
  danke [schön|sehr|dir|im voraus|vielmals], dankeschön, (vielen|besten|lieben|herzlichen|vielen lieben|tausend) dank [im voraus|dafür|schon mal], merci, thx, lg, gruß, (liebe|viele) grüße, [das] (wäre|wär) (nett|lieb|super|toll|klasse|prima|schön),
  mal, doch, eben, einfach, halt, eigentlich, wirklich, echt, quasi, sozusagen, irgendwie, wohl, ruhig, gern, gerne, vielleicht, eventuell, möglichst, am (besten|liebsten), wenn möglich, wenn es geht, gell, gelle, fei, woll, eh, sowieso, übrigens, entschuldigung, sorry,
  für (mich|uns), bei (mir|uns), sich, dich, man, so, erst, zuerst, zunächst, erstmal, sofort, gleich, direkt, umgehend, unverzüglich, schnell, jetzt, nun, jeweils, je, ganz, sehr, ziemlich, recht, richtig, arg, viel zu, was, irgendwas, irgendetwas,
  genau, exakt, pünktlich, punkt, etwa, ungefähr, circa, ca, rund, oder so, einschließlich, schön, gemütlich, blöde, blöden, olle, ollen, verdammte, verdammten, komplett, vollständig, ordentlich, sicherheitshalber, vorsichtshalber, unbedingt, auf jeden fall, in jedem fall,
  gleichzeitig, zeitgleich, zusammen, gemeinsam, natürlich, überhaupt, gar, kurze frage, noch (was|etwas|eine sache), folgendes, idee, neu, neue, eigene, aktuelle, aktuellen, entsprechend, und zwar, zwar, dabei, dafür, davon, hin, her, tatsächlich, mein lieber, entweder, endlich, (auslöser|bedingung|aktion) :, egal wann, reicht, mit freundlichen grüßen, mfg, wenn das (geht|möglich ist), wenn es (keine umstände macht|möglich ist), und gut ist, und fertig, mehr nicht, das reicht [mir] [schon], pass mal auf, noch (was|etwas) anderes
filler partly: etwas, ein (bisschen|wenig|bissl|bissel|stück|stückchen), bisschen, leicht, (einen|ein) spalt [breit|weit], teilweise
permits: darf, dürfen
stepwise: dunkler, heller, lauter, leiser, höher, niedriger, schneller, langsamer
origin: von, vom, aus
joint=and also: "[und] (dasselbe|das gleiche|gleiches) [gilt] [auch] für"
aside unclear directs: frag (mich|uns) [aber|bitte] (vorher|erst), (war|ist) [nur] (ein scherz|spaß)
aside unclear moot: (brauche|brauch) ich (das|es) nicht, gilt (das|es) nicht, (das|es) gilt nicht, zählt nicht, zählen nicht, (nicht nötig|unnötig), interessiert mich nicht, braucht (es das|das) nicht, ist (mir|uns) [das|es] egal
personal: du, dein, deine, deinen, dich, dir, ihr, euch, eure
automation_noun: automation, automatisierung
tracking: standort, gps, ortung, tracker
mine: meins, meines
long: lang, lange, länger
freezing: frost, gefrierpunkt
condition: bedingung, bedingungen, einschränkung
option_word: option, nummer, möglichkeit, variante
existing: automationen, automatisierungen
question: was, welche, welcher, welches, wer, wo, warum, wieso, weshalb, wie, wann, wie (viel|viele|lange)
aside: >-
  die sonne (blendet|knallt), (ich|wir) (vergesse|vergess|vergessen|hasse|muss|müssen|schlafe|schlafen|arbeite|friere|frieren|kann|stolpere|finde|mag|habe keine|stehe|wohne|wohnen), ständig, dauernd, andauernd, immer wieder, nerv~, nervig, ärger~,
  leider, nämlich, angst, sorge, sorgen, problem, neulich, gestern, letzte (woche|nacht), letztes (mal|jahr), letzten (winter|sommer), in letzter zeit, oft, meistens, vergisst, blendet, stört, (mann|frau|freund|freundin|nachbar|nachbarn|mitbewohner|einbrecher|tochter|sohn)

# --- People and where they are
who=me: ich, mich, mir
who=us: wir, uns
who=everyone: >-
  (wir|uns) (alle|beide|beiden|allen), alle (bewohner|personen|leute|handys|von uns), (die|der) [ganze|ganzen] familie, (beide|unsere) handys, allen bewohnern,
  [der|die] letzte (person|bewohner|von uns), jeder von uns, jedermann
who=someone: jemand, jemanden, irgendjemand, irgendwer, (einer|eine|eins|jemand|irgendeiner|wer) von uns [beiden], eine person
who=others: jemand (anderes|anders|außer mir)
who=others all: alle (anderen|außer mir)
who=first: "[der|die] erste (person|bewohner|von uns), ersteintreffende"
who=nobody: niemand [von uns], keiner [von uns] [beiden], kein mensch, keine (person|sau)
time_like: zu, zur, zum, an, am, um, vor, gegen, für
home: (zu|nach) (hause|haus), daheim, heim, (das|dem|unser|ins) haus, (die|der|unsere) wohnung, haus, da, anwesend
away: weg, unterwegs, abwesend, fort, außer haus, verreist, auswärts
verb=arrive: an_komm~, zurück_komm~, wieder_komm~, ein_treff~, zurück_kehr~, erreich~, ankunft, rückkehr
verb=arrive home: heim_komm~, heim_kehr~, heimkehr, nachhausekommen
verb=enter: betret~, (rein|herein|hinein)_komm~, (rein|hinein|durch|vorbei|entlang)_(geh|lauf)~, ein_tret~, vorbei_komm~
verb=leave: verlass~, (weg|fort|raus|hinaus)_geh~, (weg|los|ab|fort)_fahr~, auf_brech~, ab_hau~, feierabend mach~
verb=leave home: aus (dem haus|der wohnung) [raus|geh~]
phone: handy, handys, telefon, smartphone, iphone, app

# --- Verbs that carry little on their own
do: >-
  mach~, schalt~, stell~, ein_stell~, um_stell~, setz~, dreh~, fahr~, zieh~, lass~, regel~, regulier~, knips~, werf~, schmeiß~, hau~, bring~, nehm~, leg~, tu~, wechsel~, änder~, wähl~, aus_wähl~, färb~, ein_färb~, roll~, kurbel~, versetz~, pack~, bau~
keep: lass~ (es|sie|ihn) so, halt~, bleib~, belass~
become: geh~, komm~, spring~, steig~, an_steig~, fall~, sink~, ab_sink~, kletter~, rutsch~, wechsel~, änder~, fahr~
be form=third helper: steht, liegt, sitzt, befindet, aufhält
be helper final: stehen, liegen, gestanden, befinden, befinde, sitze
reads: zeig~, an_zeig~, mess~, betrag~, liefer~, erzeug~, produzier~, verbrauch~, zieht, kostet, weht, bläst, leistet, ein_speis~, meldet, hergibt
check: prüf~, überprüf~, check~, schau~ [nach], guck~ [nach], kontrollier~
# These mean something only once they have their prefix back.
stem: weck~, schlag~, hör~, fang~, löst, lösen, führ~, ruf~, steck~, treff~, kehr~, brech~, tret~, heb~, hol~, teil~, les~, kündig~, dock~, zähl~, häng~

# --- What things do and have done to them
verb=on particle: an
verb=off particle: aus, ab
verb=up particle: hoch, rauf, herauf, hinauf, nach oben, höher, lauter, schneller
verb=down particle: runter, herunter, hinunter, herab, nach unten, leiser, langsamer, niedriger, tiefer
verb=out particle: raus, heraus
verb=in particle: rein, herein
verb=start particle: los
verb=up adj: oben
verb=down adj: unten
verb=on: (an|ein)_schalt~, an_(mach|knips|stell|werf|schmeiß|dreh|geh|spring)~, aktivier~, zu_schalt~, in betrieb (nehmen|setzen)
verb=on keep: an_(lass|bleib)~
verb=on adj: aktiv, in betrieb, eingeschaltete, (eingeschaltetem|eingeschalteter|eingeschalteten|aktivem|aktiver|aktiviertem|aktivierter|laufendem|laufender), brenn~
verb=on hint=light: beleucht~, leuchtet, leuchten, erleucht~, auf_leucht~, erstrahl~
verb=off: (aus|ab)_(schalt|stell|dreh)~, aus_(mach|knips|geh)~, deaktivier~, lösch~, erlösch~, kapp~, vom (strom|netz) [trennen|nehmen], stromlos
verb=off keep: aus_(lass|bleib)~
verb=off adj: inaktiv, [im|auf|in] standby, (ausgeschaltetem|ausgeschalteter)
verb=open: öffn~, auf_(mach|geh|zieh|fahr)~, kipp~
verb=open adj: offen, (offen|auf)_(steh|bleib|lass)~, (offenem|offener|offenen|offene|offenes|geöffnetem|geöffneter|geöffneten|gekipptem), auf kipp, sperrangelweit offen
verb=close: schließ~, zu_(mach|geh|zieh|fahr|dreh|fall)~, verdunkel~, ab_dunkel~
verb=close adj: (geschlossenem|geschlossener|geschlossenen), dicht
verb=lock: (ab|zu)_(schließ|sperr)~, verriegel~, verschließ~, versperr~, sperr~
verb=unlock: auf_(schließ|sperr)~, entriegel~, entsperr~, unverschlossen, unverriegelt
verb=start: start~, beginn~, an_fang~, los_(schick|leg|lass|geh)~, an_lauf~
verb=run: lauf~, nach_lauf~, aus_führ~, auf_ruf~, arbeitet, ab_ruf~, betreib~, wäscht, spült, in gang
verb=stop: stopp~, stop, beend~, auf_hör~, ab_brech~, nach_lass~
verb=finish: endet, enden, zu ende [geh~], ab_lauf~, durchgelaufen, ende
verb=finish adj: fertig, vorbei, vorüber, erledigt
verb=pause: pausier~, an_halt~, unterbrech~, [auf] pause
verb=play: spiel~, ab_spiel~, wieder_geb~, stream~
verb=resume: fort_setz~, weiter_(spiel|lauf|mach)~
verb=arm adj: scharf
verb=arm: scharf_(schalt|stell|mach)~, schärf~
verb=disarm: unscharf, unscharf_(schalt|stell)~, entschärf~
verb=trigger: aus_lös~, an_schlag~, alarm (schlag|geb)~, (schlägt|gibt) alarm, trigger~, an_sprech~, reagier~
verb=sound: ertön~, heul~, los_heul~, piep~, erkling~
verb=ring hint=doorbell: klingel~, läutet, läuten, geläutet, schell~, bimmel~
verb=press: drück~, betätig~, klick~, tipp~, an_tipp~, tastendruck, knopfdruck
verb=press option=double: doppelklick, doppelt [drück~|klick~|tipp~], doppeldruck, doppelklick~, zweifach
verb=press option=triple: dreifachklick, dreifach
verb=press option=single: einfachklick, (kurz|einfach) (drück|klick|tipp)~, (kurzer|kurzem|einfacher|einfachem) (druck|klick|tastendruck)
verb=press option=hold: (lang|lange|länger) (drück|klick)~ [halt~], gedrückt halt~, (langer|langem|langen) (druck|klick|tastendruck)
verb=scan: scann~, ein_scann~
verb=detect: erkenn~, fest_stell~, registrier~, entdeck~, bemerk~, erfass~, detektier~, wahr_nehm~, auf_tret~, sieht, gemeldet, entsteht, erkennung
verb=detect hint=motion: beweg~, reg~ sich, sich [etwas|was] (regt|rührt|tut), (herum|rum)_lauf~
verb=detect hint=sound: wein~, bell~, schrei~, (etwas|was) hört, geräusch (hört|wahrnimmt)
verb=detect hint=leak: leckt, aus_lauf~, aus_tret~, tropf~, überflut~, undicht, überschwemm~
verb=occupy hint=presence: belegt, besetzt
verb=clear hint=presence adj: leer, frei, unbelegt, unbesetzt, menschenleer
verb=clear hint=motion adj: ruhe, inaktivität
verb=wet adj: nass
verb=dry: trocken
verb=idle adj: untätig, im leerlauf, unbenutzt, bereit
verb=offline: offline, nicht [mehr] (erreichbar|verfügbar), unerreichbar, aus_fall~, die verbindung verlier~
verb=online: online, erreichbar, verfügbar
verb=error: fehler, störung, fest_(steck|häng|sitz|fahr)~, (hängen|stecken) bleib~
verb=jam: klemm~, blockier~
verb=plug: (ein|an)_steck~, an_(schließ|stöpsel)~
verb=unplug: (ab|aus)_(steck|stöpsel)~
verb=dim hint=light: dimm~, (runter|herunter|ab)_dimm~, dunkler
verb=brighten hint=light: auf_hell~, heller, hoch_dimm~
verb=up: erhöh~, an_heb~, (hoch|rauf|herauf)_(fahr|zieh|dreh|stell|regel|mach|geh|setz|schalt|zähl)~, auf_dreh~
verb=down: senk~, ab_senk~, reduzier~, verringer~, drossel~, (runter|herunter|herab)_(fahr|lass|zieh|dreh|stell|regel|mach|geh|setz|schalt)~, zurück_dreh~
verb=flash hint=light: blink~, auf_(blink|blitz)~, blitz~ auf, flacker~, flash~
verb=toggle: um_schalt~, toggel~, toggle
verb=mute: stumm, stumm_(schalt|stell)~, lautlos, mut~, ton aus
verb=unmute: entstumm~, ton [wieder] an
verb=dock: (zur|in die|auf die|an die|in seine|zu seiner|in der|auf der) (station|ladestation|basis|basisstation|dockingstation), (ins|zum|im) dock, an_dock~, zurück_(schick|fahr|ruf|hol)~, heim_(schick|fahr)~, park~
verb=extend: (aus|raus|heraus)_(fahr|roll)~
verb=retract: (ein|rein|herein)_(fahr|zieh|hol|roll)~
verb=reset: zurück_setz~
verb=change: (zustand|status) (änder|wechsel)~
verb=heat hint=heating: heiz~, (auf|vor|hoch)_heiz~, beheiz~, (auf|vor)_wärm~, erwärm~
verb=cool hint=cooling: kühl~, (runter|herunter|vor)_kühl~
verb=start hint=vacuum: saug~, staubsaug~, (durch|los)_saug~, putz~, wisch~, reinig~, (seine|eine) runde [dreh~]
verb=start hint=mower: mäh~, los_mäh~, rasenmähen
verb=start hint=sprinkler: bewässer~, wässer~, gieß~, spreng~, beregn~
verb=start hint=feeder: fütter~
verb=start hint=coffee: kaffee (koch|mach|brüh)~, koch~ [mir] [einen] kaffee
verb=start hint=ev_charger: lad~, auf_lad~
verb=start hint=fan: lüft~, entlüft~, durch_lüft~
verb=start hint=dehumidifier: entfeucht~
verb=start hint=humidifier: befeucht~
verb=restore: >-
  wiederher_stell~, [so] wie (vorher|zuvor|davor), wie (es|sie|er) (vorher|zuvor|davor) (war|waren), (in|auf) (den|die) (vorherigen|vorherige|alten|alte|ursprünglichen|ursprüngliche|vorigen) (zustand|wert|stand|temperatur|lautstärke|helligkeit|farbe|position|einstellung)
follow: folg~, spiegel~ sich, synchron [mit|zu|zum|zur], gekoppelt [an|mit], (dasselbe|das gleiche) [tun|machen] wie
earliest: (je nachdem|jenachdem) was (früher|zuerst|eher) [ist|kommt|eintritt]
latest: (je nachdem|jenachdem) was (später|zuletzt) [ist|kommt|eintritt]
reverse: umgekehrt, andersherum, andersrum
wait: wart~ [ab], ab_wart~, mit [einer] verzögerung [von]
repeat: wiederhol~ [das|es], wiederholt, weiter so
gradual: langsam, allmählich, sanft, nach und nach, stufenlos, schrittweise
startup: home assistant [neu] (start|hoch_fahr|neu_start)~, (start|neustart|hochfahren) (von home assistant|des systems), systemstart, (nach|bei) (dem|einem|jedem) neustart
timer: (stell|setz|start|stopp)~ [mir] [einen|den|meinen] (timer|wecker), timer (für|auf), weck~ mich

# --- Messages
filler urgent: dringend
tell=push: >-
  benachrichtig~, informier~, warn~, alarmier~, verständig~, meld~ [dich], schreib~, an_schreib~, ping~, an_ping~, mit_teil~,
  [push] (nachricht|nachrichten|benachrichtigung|benachrichtigungen|mitteilung|meldung|warnung), push, pushnachricht, pushbenachrichtigung, pushmeldung, pushmitteilung, handynachricht, warnmeldung, sms, info, hinweis, bescheid [sag~|geb~]
tell=push weak: wissen, erfahren, mitbekommen, mitkriegen
tell=push remind: erinner~, erinnerung
tell=push nag: nerv~ mich
tell=speak: sag~, (an|durch)_sag~, durchsage, ansage, sprachansage, sprachdurchsage, sprachnachricht, sprachausgabe, verkünd~, (aus|durch)_geb~, vor_les~, sprech~, aus_ruf~, an_kündig~
send do: schick~, send~, zu_(schick|send)~, raus_schick~, geb~, bekomm~, krieg~, erhalt~, ein_richt~, richt~, erstell~, an_leg~
send: mach~, lass~, stell~, setz~, leg~
saying: "mit (dem|folgendem) (text|inhalt|wortlaut), mit (der|folgender) (nachricht|meldung|ansage), mit den worten, text :, (in der|wo) steht"
which: >-
  [und] [zwar|sag mir|schreib dazu|sag dazu] (welches|welche|welcher) [fenster|tür|sensor|melder|gerät] [es ist|es war|genau], und (zwar|sag mir) wo, mit [dem] namen [des (sensors|fensters|geräts)], mit angabe (welches|welche|welcher)
report: (mit|samt|inklusive) [dem] [aktuellen|aktuellem|genauen] (wert|messwert|stand), [und] (sag|nenn|schreib) [mir] den [aktuellen] wert [dazu]

# --- Comparing
compare=above: über, >, (mehr|höher|größer|länger|stärker|schneller) (als|wie), übersteig~, überschreit~, oberhalb [von], jenseits [von]
compare=below: unter, <, (weniger|niedriger|kleiner|geringer|tiefer) (als|wie), unterschreit~, unterhalb [von]
compare=at_least: mindestens, wenigstens, >=, ≥
compare=at_most: höchstens, maximal, <=, ≤, nicht (mehr|öfter|häufiger) als
compare=reach: erreich~, knack~
or_more: oder (mehr|höher|darüber|drüber|länger|wärmer), und (mehr|darüber), aufwärts
or_less: oder (weniger|niedriger|darunter|drunter|kälter), und darunter
compare=outside: außerhalb [von|der zeit von|des bereichs [von]]
between: zwischen
than: als
compare=above measure=temperature comparative: wärmer, heißer
compare=below measure=temperature comparative: kälter, kühler
compare=above measure=humidity comparative: feuchter
compare=below measure=humidity comparative: trockener
compare=above measure=illuminance comparative: heller
compare=below measure=illuminance comparative: dunkler
compare=above measure=price comparative: teurer
compare=below measure=price comparative: billiger, günstiger
compare=above comparative: höher, größer
compare=below comparative: niedriger
vague=above measure=temperature: heiß, warm, hitze, überhitzt
vague=below measure=temperature: kalt, kühl, frisch, eisig, kälte, frost, friert, (ab|aus)_kühl~
vague=above measure=humidity: feucht, schwül, klamm, dampfig
vague=below measure=humidity: trocken, aus_trockn~, trockenheit, wasser braucht
vague=above measure=air: stickig, schlecht, schlechter, schlechte, miefig, verbraucht
vague=above measure=wind_speed: windig, stürmisch, stürmt, sturm, böig
vague=below measure=price: billig, günstig, günstigem, billigem
vague=above measure=price: teuer
vague=below measure=illuminance: dunkel, düster, finster, duster, dunkelheit
vague=above measure=illuminance: hell
vague=above measure=sound: laut
vague=above: hoch, hohe, hoher, hohem, hohen, stark, starkem, starker, viel, genug, genügend, kräftig, erhöht, erhöhter, fast voll
vague=below: niedrig, niedriger, niedrigem, niedrigen, schwach, schwachem, wenig, gering, knapp, (fast|bald) (leer|alle), zur neige [geh~], leer (wird|werden)
negative: negativ, im minus, ins minus, minusgrade
changes: änder~, wechsel~
falling: fall~, sink~, ab_sink~, rutsch~, runter
rising: steig~, an_steig~, kletter~, geladen, aufgeladen, voll
by: um
unit=%: "%"
unit=°: °, º, grad
unit=°C: "[°|º|grad] (c|celsius), ℃"
unit=°F: "[°|º|grad] fahrenheit, ℉"
unit=K: k, kelvin
unit=W: w, watt
unit=kW: kw, kilowatt
unit=kWh: kwh, kilowattstunden
unit=lx: lx, lux
unit=ppm: ppm
unit=ppb: ppb
unit=μg/m³: ugm3, mikrogramm
unit=km/h: kmh, stundenkilometer, (km|kilometer) pro stunde
unit=m/s: mps, meter pro sekunde
unit=kn: knoten
unit=mm: mm, millimeter
unit=cm: cm, zentimeter
unit=L: liter, litern, l
unit=V: volt, v
unit=A: ampere
unit=dB: db, dezibel
unit=hPa: hpa, hektopascal, millibar, mbar
unit=bar: bar
unit=Mbit/s: mbit
unit=cent: cent, ct, rappen
unit=money: €, euro, franken, chf
unit=times: mal, x
once: einmal
twice: zweimal
thrice: ein paar mal, mehrmals
level=100: voll, volle, voller, vollen, maximum, maximale, maximaler, höchste, höchster, volle (pulle|kanne|leistung|stufe), höchste stufe, vollgas, ganz hell, hohe stufe
level=66: mittel, mittlere, mittlerer, (mittlere|mittlerer) stufe
level=50: (halbe|halber) (stufe|kraft|leistung|höhe), halb, halbe, halber, [zur|die] hälfte, halbmast
level=33: niedrig, niedrige, niedriger, (niedrige|niedriger|kleine|kleiner|kleinste|kleinster|niedrigste|niedrigster) stufe, ein drittel, einem drittel
level=25: (ein|einem) viertel
level=75: drei (viertel|vierteln), dreiviertel
level=1: minimum, minimale, minimaler
setting=brightness: helligkeit
setting=volume: lautstärke
setting=speed: geschwindigkeit, drehzahl, tempo
setting=position: position
setting=color: farbe, lichtfarbe
setting=temperature: solltemperatur, zieltemperatur, sollwert
setting=kelvin: farbtemperatur
different: andere, anderen, anders, anderer
white=2700: warmweiß, warm weiß, warmes (weiß|licht), warmweißes licht, warm
white=2200: kerzenlicht
white=4000: neutralweiß, neutral weiß, weiß
white=5000: kaltweiß, (kalt|kühl) weiß, (kaltes|kühles) (weiß|licht), tageslichtweiß, kalt
color=red: rot, rotes licht, rotem licht
color=green: grün, grünes licht
color=blue: blau, blaues licht
color=yellow: gelb
color=orange: orange, bernstein
color=purple: lila, purpur
color=violet: violett
color=pink: rosa, pink
color=magenta: magenta
color=turquoise: türkis
color=cyan: cyan
color=gold: gold, golden
color=lightblue: hellblau
color=darkblue: dunkelblau
color=lightgreen: hellgrün
color=darkgreen: dunkelgrün
color=darkred: dunkelrot
shade: gedimmt, sanftes, kräftiges
option=eco: eco [modus|betrieb], ecomodus, sparmodus, energiesparmodus, sparbetrieb
option=comfort: komfort [modus], komfortmodus
option=boost: boost [modus], boostmodus
option=sleep: schlafmodus
option=away: abwesend [modus], abwesenheitsmodus, abwesenheit
option=home: zu hause modus, anwesenheitsmodus, zuhausemodus
option=night: nachtmodus, nacht modus
option=heat: heizmodus, heizbetrieb
option=cool: kühlmodus, kühlbetrieb
option=auto: automatikmodus, automatikbetrieb, auf automatik
option=fan_only: lüftermodus, nur lüften
weather=rain: regn~, regen, niesel~, regnerisch, niederschlag, schauer, regenwetter
weather=pour: schüttet, starkregen, platzregen
weather=snow: schnei~, schnee, schneefall
weather=sunny: sonnig, sonnenschein, sonne, [die] sonne (scheint|rauskommt), scheint die sonne, sonnigem wetter
weather=cloudy: bewölkt, wolkig, bedeckt
weather=fog: nebel, neblig, nebelig
weather=storm: gewitter, gewittert, unwetter
weather=hail: hagel~

# --- Time
span=1: sekunde, sekunden, sek, sec, sekündchen
span=60: minute, minuten, min, mins, minütchen
span=3600: stunde, stunden, std, h, stündchen
short_span=1: s
short_span=60: m
minus: minus
span=86400: tag, tage, tagen, tages
span=604800: woche, wochen
clock=0: mitternacht
sun=sunset: "[dem|den] sonnenuntergang, [die] sonne (untergeht|unter geht), (geht die sonne|die sonne geht) unter, untergang der sonne"
sun=sunrise: "[dem|den] sonnenaufgang, [die] sonne (aufgeht|auf geht), (geht die sonne|die sonne geht) auf"
sun=sunset stated: die sonne untergegangen ist
sun=sunrise stated: die sonne aufgegangen ist
sun=sunset loose: "[der] (dämmerung|abenddämmerung), [dem] (einbruch|anbruch|eintritt) der (dunkelheit|dämmerung|nacht), einbrechender dunkelheit, dunkelwerden, [es] [draußen] dämmert"
sun=sunrise loose: tagesanbruch, morgengrauen, [der] morgendämmerung, [es] [draußen] [wieder] hell wird, hellwerden
dark: dunkel, dunkelheit
part=night window: über nacht, (in|während) der nacht, die (ganze nacht|nacht über), im (dunkeln|dunklen), bei nacht, mitten in der nacht, nachtsüber
part=day window: tagsüber, am (tag|tage), bei (tag|tage|tageslicht), den (ganzen tag|tag über), im hellen, es [draußen] [noch] hell ist, untertags, während des tages
part=morning: früh, frühe, vormittag, [zum|beim] (aufstehen|aufwachen|frühstück), (ich|wir) [morgens|früh] (aufstehe|aufstehen|aufwache)
part=noon: mittag, mittagszeit
part=afternoon: nachmittag
part=evening: abend, [zum|nach dem|vor dem] (abendessen|abendbrot), [nach|zum] feierabend
part=night: nacht
part=bedtime: schlafenszeit, bettzeit, [vor dem|vorm|beim|zum] (schlafengehen|zubettgehen|schlafen gehen), (ich|wir) [abends] (ins bett|schlafen|zu bett) (gehe|geh|gehen)
part=morning usual: morgens, vormittags, frühmorgens, früh morgens, morgens früh, in der (früh|frühe)
part=noon usual: mittags
part=afternoon usual: nachmittags
part=evening usual: abends, spätabends, spät abends
part=night usual: nachts
part=evening repeats: allabendlich
ahead=0: heute, heut
ahead=0 part=night: (heute|heut) nacht
ahead=1: morgen
ahead=2: übermorgen
days=0123456 repeats: täglich, jeden [einzelnen] tag, an (jedem tag|allen tagen), die ganze woche, sieben tage die woche, tag für tag, alle tage
days=01234 repeats: werktags, wochentags, (werktag|wochentag|arbeitstag|schultag), (werktagen|wochentagen|arbeitstagen|schultagen|werktage|wochentage), (unter|in|während) der woche
days=56: wochenende
days=56 repeats: wochenenden, wochenends
days=0: montag, mo
days=1: dienstag, di
days=2: mittwoch, mi
days=3: donnerstag, do
days=4: freitag, fr
days=5: samstag, sonnabend, sa
days=6: sonntag
days=0 repeats: montags, montagen
days=1 repeats: dienstags, dienstagen
days=2 repeats: mittwochs
days=3 repeats: donnerstags, donnerstagen
days=4 repeats: freitags, freitagen
days=5 repeats: samstags, sonnabends, samstagen
days=6 repeats: sonntags, sonntagen
repeats: wöchentlich, jede woche, jedes jahr, jährlich, jedes mal, wiederkehrend
month=1: januar, jänner
month=2: februar
month=3: märz
month=4: april
month=5: mai
month=6: juni
month=7: juli
month=8: august
month=9: september
month=10: oktober
month=11: november
month=12: dezember
date=12-24: heiligabend, heilig abend
date=12-31: silvester
date=1-1: neujahr
date=12-6: nikolaus
date=10-31: halloween
season=12: winter, wintermonaten
season=3: frühling, frühjahr
season=6: sommer, sommermonaten
season=9: herbst
fortnightly: zweiwöchentlich, vierzehntägig, vierzehntäglich
monthly: (jeden|im) monat, (jedes|jeden|des|eines|eines jeden) monats, monatlich
hourly: stündlich
hourly=sharp: (zu jeder|zur|jede) (vollen|volle) stunde
happen: passier~, gescheh~, gelten, gilt
clock_word: uhrzeit, zeit
single: nur (einmal|ein mal|dieses mal|diesmal|dieses eine mal), einmalig, ausnahmsweise, diesmal
awhile: >-
  [eine|einer] [ganze|kleine|längere] (weile|zeit lang|zeitlang), (zu|so|sehr) (lange|lang), (längere|längerer|einige|einiger|kurze|kurzer|lange|eine gewisse|einer gewissen) zeit, ewig, (ein paar|einige|einigen|mehrere|wenige|wenigen|paar) (minuten|sekunden|stunden), vorübergehend, ein weilchen, einen moment
brief: kurz, kurzes, kurzer, kurze, kurzzeitig
invalid: (zu|an|über) (weihnachten|ostern|pfingsten), (nächste|nächsten|nächstes) (woche|monat|jahr), irgendwann, nachher, demnächst, (an|am) (feiertagen|feiertag), feiertags, in den ferien
# Words about time that nothing here gives a meaning to: they are never passed over.
unclear: >-
  abwechselnd, zufällig, manchmal, gelegentlich, ab und zu, spät, bald, früher, vorher, zuvor, davor, monat, monate, jahr, jahre, zeit, tage, stunden, minuten, uhr, frühestens, spätestens,
  kaum, selten, ausgeschlossen, ignorier~, überspringen, vermeid~, verbiet~, verboten, untersagt, gegenteil, weniger, halbier~, verdoppel~, mehrere, einige, wenige, manche, nahezu, abhängig, trotz, alternativ, wahlweise,
  nacheinander, hintereinander, unerwartet, fehlt, fehlen, ungenutzt, ungeöffnet, unbeantwortet, unbeaufsichtigt, allein, alleine, fremde, fremder, unbekannte, ungerade, günstigsten, billigsten, niedrigsten, höchsten,
  kältesten, wärmsten, durchschnittlich, insgesamt, vortag, vorabend, folgetag, ungleich, unterlassen, entfällt, aussetzen,
  durchschnitt, plötzlich, vorhergesagt, angesagt ist, vorhersage, voraussichtlich, droht, innerhalb, fast, beinahe, (in der|in die) nähe, auf dem (heimweg|weg), näher~, an_ruf~, stufe, hinter (mir|uns), wärmer, kälter, nach (hinten|vorn|vorne)
