# Meanings in the notation, and how each is read back in the test house.
a condition on one step:
  meaning: rule(when=[state(is_="open", thing=thing("pantry door", kind="door"))], do=[branch(only_if=[presence(who="Jordan")],
    do=[do(verb="on", thing=thing("porch light"))]), do(verb="on", thing=thing("reading lamp"))])
  read_back: When the Pantry Door opens, if Jordan is home, turn on the Porch Light; either way, turn on the Reading Lamp.
otherwise:
  meaning: rule(when=[state(is_="open", thing=thing("pantry door", kind="door"))], do=[branch(only_if=[presence(who="Jordan")],
    do=[do(verb="on", thing=thing("porch light"))], otherwise=[do(verb="on", thing=thing("reading lamp"))])])
  read_back: When the Pantry Door opens, if Jordan is home, turn on the Porch Light, otherwise turn on the Reading Lamp.
a branch within a branch:
  meaning: rule(when=[state(is_="open", thing=thing("pantry door", kind="door"))], do=[branch(only_if=[presence(who="Jordan")],
    do=[branch(only_if=[state(is_="on", thing=thing("guest mode", kind="mode"))], do=[do(verb="on", thing=thing("porch light"))])],
    otherwise=[do(verb="on", thing=thing("reading lamp"))])])
  read_back: When the Pantry Door opens, if Jordan is home, if Guest Mode is on, turn on the Porch Light; but unless Jordan
    is home, turn on the Reading Lamp.
a timed step in a branch holds up no other:
  meaning: rule(when=[state(is_="open", thing=thing("pantry door", kind="door"))], do=[branch(only_if=[presence(who="Jordan")],
    do=[do(verb="on", thing=thing("porch light"), lasting="5m")]), do(verb="on", thing=thing("reading lamp"))])
  read_back: When the Pantry Door opens, turn on the Reading Lamp and if Jordan is home, turn on the Porch Light, then wait
    5 minutes, then turn off the Porch Light.
timed steps inside and outside a branch:
  meaning: rule(when=[state(is_="open", thing=thing("pantry door", kind="door"))], do=[do(verb="on", thing=thing("reading
    lamp"), lasting="2m"), branch(only_if=[presence(who="Jordan")], do=[do(verb="on", thing=thing("porch light"), lasting="5m")])])
  read_back: When the Pantry Door opens, turn on the Reading Lamp and if Jordan is home, turn on the Porch Light, then wait
    2 minutes, then turn off the Reading Lamp, then wait 3 minutes, then turn off the Porch Light, otherwise wait 2 minutes,
    then turn off the Reading Lamp.
a second half is not held up by the conditions:
  meaning: rule(when=[at(time="18:00")], only_if=[presence(who="Jordan")], do=[do(verb="on", thing=thing("porch light"))],
    until=[at(time="21:00")])
  read_back: At 6 pm every day, if Jordan is home, turn on the Porch Light. At 9 pm every day, turn off the Porch Light.
a second half after midnight ends a day later:
  meaning: rule(when=[at(time="22:00")], only_if=[weekdays(days="fri")], do=[do(verb="on", thing=thing("porch light"))],
    until=[at(time="02:00")])
  read_back: At 10 pm on Fridays, turn on the Porch Light. At 2 am on Saturdays, turn off the Porch Light.
a condition on both halves:
  meaning: provided(only_if=[state(is_="on", thing=thing("guest mode", kind="mode"))], rules=[rule(when=[state(is_="open",
    thing=thing("pantry door", kind="door"))], do=[do(verb="on", thing=thing("porch light"))], reverse=True)])
  read_back: When the Pantry Door opens, if Guest Mode is on, turn on the Porch Light. When the Pantry Door closes, if Guest
    Mode is on, turn off the Porch Light.
an exception:
  meaning: rule(when=[state(is_="open", thing=thing("pantry door", kind="door"))], only_if=[unless(all_of(presence(who="Jordan"),
    state(is_="on", thing=thing("guest mode", kind="mode"))))], do=[do(verb="on", thing=thing("porch light"))])
  read_back: When the Pantry Door opens, unless Jordan is home and Guest Mode is on, turn on the Porch Light.
a guard holds only for its own trigger:
  meaning: rule(when=[all_of(state(is_="open", thing=thing("pantry door", kind="door")), state(is_="on", thing=thing("guest
    mode", kind="mode"))), at(time="18:00")], do=[do(verb="on", thing=thing("porch light"))])
  read_back: When the Pantry Door is open and Guest Mode is on, turn on the Porch Light. At 6 pm every day, turn on the
    Porch Light.
a window on a repeat:
  meaning: rule(when=[state(is_="open", thing=thing("pantry door", kind="door"))], do=[repeat(do=[notify()], every=[every(period="5m")],
    during=[between(start="08:00", end="22:00")])])
  read_back: When the Pantry Door opens, notify Alex, and again every 5 minutes until the Pantry Door is not open, only
    between 8 am and 10 pm.
a repeat that something else stops:
  meaning: rule(when=[state(is_="open", thing=thing("pantry door", kind="door"))], do=[repeat(do=[notify()], every=[every(period="5m")],
    until=[state(is_="detect", thing=thing("kitchen", kind="motion"))])])
  read_back: When the Pantry Door opens, notify Alex, and again every 5 minutes until the Kitchen Motion detects motion.
putting back goes to before the first change:
  meaning: rule(when=[state(is_="play", thing=thing("living room TV", kind="tv"))], do=[do(thing=thing("reading lamp"),
    values=10)]), rule(when=[state(is_="pause", thing=thing("living room TV", kind="tv"))], do=[do(thing=thing("reading
    lamp"), values=40)]), rule(when=[state(is_="off", thing=thing("living room TV", kind="tv"))], do=[restore(thing=thing("reading
    lamp"))])
  read_back: When the Living Room TV starts playing, set the Reading Lamp to 10%, then wait until the Living Room TV turns
    off, then put the Reading Lamp back as before. When the Living Room TV gets paused, set the Reading Lamp to 40%, then
    wait until the Living Room TV turns off, then put the Reading Lamp back as before.
never:
  meaning: never(be=[do(verb="on", thing=thing("porch light"))], during=[state(is_="on", thing=thing("guest mode", kind="mode"))])
  read_back: When the Porch Light is on and Guest Mode is on, turn off the Porch Light.
the later of two times:
  meaning: rule(when=[later(at(time="sunrise"), at(time="07:00"))], do=[do(verb="on", thing=thing("porch light"))])
  read_back: At sunrise or at 7 am, whichever is later, every day, turn on the Porch Light.
the first Saturday:
  meaning: rule(when=[at(time="09:00")], only_if=[weekdays(days="sat", nth=1)], do=[do(verb="on", thing=thing("porch light"))])
  read_back: At 9 am on the first Saturday of every month, turn on the Porch Light.
an exact value:
  meaning: rule(when=[level(compare="exactly", thing=thing("nursery", kind="temperature"), values=70)], do=[do(verb="on",
    thing=thing("porch light"))])
  read_back: When the Nursery Temperature gets to exactly 70 °F, turn on the Porch Light.
