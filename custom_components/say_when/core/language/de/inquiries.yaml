# The words of questions about the home's automations, and of orders for several, written as in words.yaml.
# They are found apart from those of upkeep.yaml, and never account for a word of a change.

# --- Questions and follow-ups
faulty: problem, probleme, problemen, fehler, fehlern, falsch, in ordnung, überprüf~, durchseh~, check
likewise: "[und] (was|wie) ist [es] mit, und"
clashing: >-
  konflikt, konflikte, widersprechen, widerspruch, überschneiden, überschneidungen, doppelt, doppelte, duplikate, schleife,
  schleifen, endlosschleife, gegenseitig, gegeneinander, in die quere, dasselbe, das gleiche
mending: repariere, reparier, reparieren, behebe, beheb, beheben
redoing: wiederherstellen, wiederhol~

# --- What is done to several, or with a copy
those: die alle, diese, sie, alle davon, beide, die beiden
relative_clause: die, welche
sparing: außer, bis auf, ausgenommen, aber nicht, nur nicht
touching: alles was, zu tun (hat|haben), betrifft, betreffen
everywhere: überall, in allen
aged: alte, alten, alter, altes, kaputte, kaputten, bisherige, bisherigen
fresh: neue, neuen, neuer, neues
copying copy_verb: kopier~, duplizier~, klon~
copying: kopie, dasselbe, gleiche, gleichen, genauso, ebenso, auch, wie
onto: für, fürs, aber für, aber mit
onto weak: in, im, ins, mit, auf
