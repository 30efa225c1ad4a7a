"""The frames for something that happens or holds: a device's state, a reading, the weather, where people are."""

from dataclasses import replace

from ..model.clause import Clause, Ref, Term
from ..model.values import VAGUE, Amount
from .bag import Bag, Frame
from .verbs import Verb, fold

_TRAVEL = (None, "arrive", "enter", "leave", "in", "out", "occupy", "clear", "finish", "down", "up")


def _comparison(bag: Bag) -> int | None:
    """Return where a comparison stands; "over" in "over the sink" is none."""
    for position in bag.find("compare"):
        span, following = bag.spans[position], position + 1
        while bag.at(following).has("filler", "prep", "than") and not bag.is_quantity(following):
            following += 1
        if span.has("range", "amount") or bag.is_quantity(following) or bag.at(following).has("level", "negative"):
            return position
    return None


def _versus(bag: Bag) -> Clause | None:
    """Read "it is cooler outside than in the bedroom"."""
    words = bag.find("comparative") or [n for n in bag.find("compare") if any(m > n for m in bag.nouns)]
    if not words:
        return None
    word = words[-1]
    split = next(iter(bag.find("than")), word)
    other = bag.ref(split + 1)
    if other is None or not other.named or any(bag.is_quantity(n) for n in range(split + 1, len(bag.spans))):
        return None
    if not (bag.find("than") or (bag.find("be", "become") and bag.find("be", "become")[0] < word)):
        return None
    bag.flags("compare", "than", "falling", "rising", "particle")
    span = bag.spans[word]
    return Clause(
        "state",
        ref=bag.ref(0, split),
        other=other,
        compare=span.get("compare"),
        measure=span.get("measure"),
        amounts=tuple(bag.amounts()),
    )


def _level(bag: Bag) -> Clause | None:
    """Read a reading against a number, or against a word such as "hot"."""
    position = _comparison(bag)
    amounts = bag.amounts()
    vague = [bag.spans[n] for n in bag.find("vague") if bag.spans[n].get("form") != "base" or bag.find("be", "become")]
    compare = None if position is None else bag.spans[position].get("compare")
    if not amounts and bag.flags("negative"):
        amounts, compare = [Amount(0)], "below"
    if not amounts and (position is not None or not vague):
        amounts = [Amount(float(span.get("level")), "%") for span in bag.take("level")]
    if not (amounts or vague) or len(amounts) > (2 if compare in ("between", "outside") else 1):
        return None
    bare = compare is None and bool(amounts) and not bag.find("be", "become", "reads", "have", "verb", "joint")
    if bare and not bag.find("prep"):
        return None
    if any(bag.spans[n].get("verb") in ("on", "off") for n in bag.particles()):
        return None
    if amounts and (compare or "reach") == "reach":
        compare = "at_most" if bag.find("falling") else "at_least" if bag.find("rising") else "reach"
    said = [*([] if position is None else [bag.spans[position]]), *vague]
    bag.flags("vague", "falling", "rising", "particle", "than", "away", "home", "setting")
    bag.used.update(n for n in bag.find("verb") if n == position or bag.spans[n].get("verb") in _LEVEL_VERBS)
    bag.used.update(() if position is None else (position,))
    if any(bag.is_quantity(n + 1) for n in bag.find("by")):
        bag.used -= set(bag.find("num", "amount"))
    ref = bag.ref()
    if not (ref and ref.named) and (
        out := [bag.spans[n] for n in bag.find("away") if bag.spans[n].get("verb") == "out"]
    ):
        ref = Ref((Term(out[0].words, "outside"),), bag.said())
    return Clause(
        "state",
        ref=ref,
        compare=compare or vague[0].get("vague"),
        measure=next((span.get("measure") for span in said if "measure" in span), None),
        amounts=tuple(amounts),
        flags=frozenset({"bare_amount", "threshold"} if bare and "lead_in" in bag.at(0) else ()),
    )


_LEVEL_VERBS = ("arrive", "start", "run", "detect", "enter", "leave", "down", "up")


def _weather(bag: Bag) -> Clause | None:
    if not (spans := bag.take("weather")):
        return None
    verb = fold(bag) or Verb()
    bag.flags("away", "vague")
    ceases = verb.meaning in ("stop", "finish", "clear")
    named = [n for n in bag.nouns if bag.at(n).get("noun") and n > min(bag.find("weather"))]
    other_time = (
        bag.find("modal", "future")
        or (named and bag.find("be"))
        or (bag.at(min(bag.find("weather"))).get("form") == "past")
    )
    flags = frozenset({"not_now"} if other_time else ())
    return Clause("state", ref=bag.ref(), verb=spans[0].get("weather"), hint="weather", negated=ceases, flags=flags)


def _people(bag: Bag) -> tuple[str, ...]:
    found = (bag.spans[n].get("person") or bag.spans[n].get("who") for n in bag.find("who", "person"))
    return tuple(dict.fromkeys(found))


def _destination(bag: Bag) -> Ref | None:
    """Return where someone arrives, which in "home from work" is not the place that is named."""
    origin = next((n for n in bag.find("origin") if {n + 1, n + 2} & bag.nouns), None)
    if origin is None:
        return bag.ref()
    end = next((n for n in range(origin + 2, len(bag.spans)) if n not in bag.nouns and n - 1 in bag.nouns), None)
    return bag.ref(0, origin) or (bag.ref(end) if end else None)


def _presence(bag: Bag, verb: Verb) -> Clause | None:
    """Read where people are, or that they come or go."""
    people, ref = _people(bag), bag.ref()
    at_home, away = bool(bag.find("home")), bool(bag.find("away"))
    if ref and [term.concept for term in ref.terms] == ["phone"] and ref.owner and not people:
        people, ref = (ref.owner,), None
    if not people and at_home and verb.meaning in ("clear", "occupy") and not (ref and ref.named):
        people = ("nobody" if verb.meaning == "clear" else "someone",)
    elif not people and verb.meaning in ("arrive", "leave") and not (ref and (ref.named or ref.pronoun)):
        people = (
            ("everyone" if bag.find("all") else "me",)
            if bag.at(verb.position).get("form") in (None, "ing", "base")
            else ()
        )
    if (
        not people
        and ref
        and (at_home or verb.meaning == "arrive")
        and not bag.search.matching(ref.terms)
        and bag.nouns
        and all("unknown" in bag.at(n) for n in bag.nouns)
    ):
        bag.flags("home", "away", "back")
        return Clause(
            "state",
            verb="leave" if verb.meaning == "leave" or away else "arrive",
            people=(ref.said,),
            flags=frozenset({"moment", "stranger"}),
        )
    if not people or verb.hint == "motion" or verb.meaning not in _TRAVEL or (verb.meaning == "clear" and not at_home):
        return None
    subject = min(bag.find("who", "person"), default=0)
    if any(n < subject for n in (*bag.nouns, *bag.find("unknown"))) or any(
        not bag.at(n).has("become", "verb", "have", "keep") for n in bag.find("do")
    ):
        return None
    if (
        verb.meaning == "leave"
        and bag.nouns
        and any("purpose" in bag.at(n) and n < min(bag.nouns) for n in bag.find("prep"))
    ):
        ref = None  # to leave for work is to leave home
    if (at_home or verb.meaning == "arrive" or bag.find("back")) and not (away or verb.meaning == "leave"):
        ref = _destination(bag)
    if verb.meaning in ("up", "down") and not bag.nouns:
        return None  # to be up is to be awake, which nothing here can tell
    going = bool(bag.find("become")) or verb.meaning in ("arrive", "enter", "leave", "finish")
    leaving = verb.meaning in ("leave", "finish") or away
    placed = at_home or away or verb.meaning or bag.find("back", "place", "there", "prep") or (ref and ref.named)
    bag.flags("who", "person", "home", "away", "back", "left", "keep", "compare")
    if not placed:
        bare = len(bag.find("who", "person", "filler", "det", "ask")) == len(bag.spans) and "them" not in people
        return Clause("state", people=people, flags=frozenset({"fragment"})) if bare else None
    return Clause(
        "state",
        ref=ref if ref and (ref.named or ref.place) else None,
        people=people,
        verb="leave" if leaving else "arrive",
        flags=frozenset(
            ({"moment"} if going else set())
            | ({"both"} if bag.find("all") else set())
            | ({"home"} if at_home else set())
        ),
    )


def _device(bag: Bag, verb: Verb) -> Clause | None:
    """Read a device's state. Who brought it about cannot be known, and is left aside."""
    ref, people = bag.ref(), _people(bag)
    options = bag.take("choice") or [
        bag.spans[n] for n in bag.find("option") if "stay" not in bag.spans[n] or verb.meaning == "arm"
    ]
    option = options[0].get("choice") or options[0].get("option") if options else None
    if option and ref and ref.terms and not ref.named and "choice" not in options[0]:
        return None  # "holiday mode" is the name of a mode, not a mode of something
    if any(bag.is_quantity(n) for n in bag.find("num", "amount")):
        return None
    if verb.meaning == "press" and (counts := bag.take("count")):
        option = {1: "single", 2: "double", 3: "triple"}.get(counts[0].get("count"))
    if verb.meaning == "press" and bag.take("once"):
        option = "single"
    meaning = verb.meaning
    if meaning in ("in", "out") and not bag.find("be", "become"):
        meaning = None
    kinds = bag.search.kinds(ref.terms) if ref and ref.terms and bag.find("away") else ()
    if meaning is None and kinds and all(kind.state_for("clear") for kind in kinds):
        meaning, option = "clear", None  # "the smoke is gone"
    if meaning is None and option is None and bag.find("become") and ref and ref.named:
        meaning = "change" if bag.find("changes") else None
    if ref is None and option and not meaning:
        return None
    if ref is None and not (meaning or option or ((people or bag.find("there")) and bag.find("be", "aux", "have"))):
        return None
    bag.flags(
        "who",
        "option",
        "away",
        "home",
        "keep",
        "brief",
        *(["tell"] if meaning in ("ring", "sound", "detect", "trigger", "press", "goes_off") else []),
    )
    if any(n > verb.position >= 0 and not bag.at(n - 1).has("prep") for n in bag.find("person")):
        return None
    strangers = tuple(bag.text[span.start : span.end] for span in bag.take("person"))
    return Clause(
        "state",
        ref=ref,
        verb=meaning,
        hint=verb.hint,
        option=option,
        negated=verb.ceases != ("nobody" in people),
        ignored=strangers,
        flags=frozenset({"ceases"} if verb.ceases else ()),
    )


def _choose(bag: Bag) -> Clause | None:
    if bag.take("startup"):
        return Clause("state", verb="startup")
    used = set(bag.used)
    for read in (_versus, _weather, _level):
        if (clause := read(bag)) is not None and not (read is _level and _is_state_instead(bag, clause)):
            return clause
        bag.used = set(used)
    # In "left open" and "keeps running" the other word says what the state is.
    helpers = frozenset(n for n in bag.find("verb") if bag.spans[n].has("left", "keep", "reads"))
    many = len([n for n in bag.find("verb") if bag.spans[n].get("verb") not in ("in", "out")]) > len(helpers)
    verb = fold(bag, helpers if many else frozenset())
    return None if verb is None or verb.meaning == "restore" else _presence(bag, verb) or _device(bag, verb)


def _is_state_instead(bag: Bag, clause: Clause) -> bool:
    """Return whether "dry" or "cool" is said of something that has such a state."""
    if clause.amounts or clause.ref is None:
        return False
    words = [bag.spans[n].get("verb") for n in bag.find("vague") if "verb" in bag.spans[n]]
    kinds = bag.search.kinds(clause.ref.terms)
    return (
        bool(words and kinds)
        and all(kind.state_for(words[0]) or kind.id == "sensor" for kind in kinds)
        and (any(kind.state_for(words[0]) for kind in kinds))
    )


def _wording(bag: Bag, clause: Clause) -> tuple[list[str], bool]:
    """Return the features for how the clause is worded, and whether it tells of a moment."""
    verbs = [n for n in bag.find("verb", "do", "become", "reads", "weather") if "particle" not in bag.spans[n]]
    subject = min([*bag.nouns, *bag.find("it", "id", "who", "person", "there")], default=len(bag.spans))
    first = bag.at(verbs[0] if verbs else -1)
    copula = bag.find("be", "have") or [n for n in bag.nouns if "possessive" in bag.spans[n] and n + 1 not in bag.nouns]
    features = []
    if bag.find("ask") or any(n > 0 and not bag.at(n + 1).has("be") for n in bag.find("modal")):
        features.append("state_modal")
    if (bag.nouns and any(bag.at(n).get("form") == "base" and "do" in bag.at(n) and n < subject for n in verbs)) or (
        not bag.nouns and first.get("form") == "base" and "do" in first and verbs[0] < subject < len(bag.spans)
    ):
        features.append("state_imperative")
    elif verbs and verbs[0] < subject < len(bag.spans) and not copula and not first.has("option", "adj"):
        forms = {"base": "state_imperative", "third": "state_causative"}
        features += [forms[first.get("form")]] if first.get("form") in forms else []
    elif subject == len(bag.spans) and first.get("form") == "base" and not copula and not first.has("weather", "adj"):
        features.append("state_bare_verb")
    elif copula or first.get("form") == "third":
        features.append("state_finite")
    if first.get("form") == "ing" and verbs[0] < subject:
        features.append("state_gerund")
    stative = bool(bag.find("stay", "still")) or (bool(copula) and not bag.find("become", "do", "perfect"))
    stative |= clause.hint == "weather" and not bag.find("become", "verb") and first.get("form") != "third"
    stative |= not verbs or (bool(clause.compare) and not bag.find("become") and clause.compare != "reach")
    return features, not stative


def _able(bag: Bag, clause: Clause) -> list[str]:
    """Return the features for whether what is named can be in that state."""
    if clause.ref is None or not clause.ref.terms or not (kinds := bag.search.kinds(clause.ref.terms)):
        return []
    if clause.compare or clause.people:
        return []
    able = [kind for kind in kinds if kind.state_for(clause.verb) or kind.id in ("sensor", "select")]
    if not able and not (clause.verb == "finish" or clause.option):
        return ["unable"] if clause.verb else []
    return ["state_sensor"] if not any(kind.commands for kind in kinds) else []


def _is_awaited(bag: Bag, clause: Clause, moment: bool) -> bool:
    """Return whether the clause is about a device that does something, as against one that is in a state."""
    plain = not (clause.people or clause.compare or clause.hint or bag.find("be", "have", "still"))
    return plain and clause.verb is not None and (moment or bool(bag.find("aux")))


def read_state(bag: Bag) -> Frame | None:
    """Read a bag as something that happens or holds, or as a bare name within that."""
    waits = bag.take("wait")
    if "bare_be" in bag.at(0):
        return None
    if any(
        bag.at(n).has("do") and "det" in bag.at(n + 1) and bag.nouns and min(bag.nouns) < n and "reads" not in bag.at(n)
        for n in bag.find("do")
        if not bag.find("who", "person", "num", "amount", "vague")
    ):
        return None  # "motion turns the light on" tells of two things
    if bag.find("not") and "particle" in bag.spans[-1] and "dur" in bag.at(len(bag.spans) - 2):
        return None  # in "no motion 5 minutes off" the last word is what to do
    clause = _choose(bag)
    if clause is None:
        return None
    negated_word = bool(bag.find("not", "never")) or "nobody" in _people(bag)
    durations = bag.take("delay") + bag.take("dur")
    flags = set(clause.flags) | bag.flags("perfect", "past", "still", "again", "whatever")
    flags |= {"perfect"} if bag.find("have", "aux") and negated_word else set()
    flags |= {"not_all"} if any("all" in bag.at(n + 1) for n in bag.find("not")) else set()
    flags |= {"later"} if durations and "delay" in durations[0] else set()
    held = durations[0].get("dur") or durations[0].get("delay") if durations else None
    if (bag.flags("left") and clause.verb not in ("leave", "arrive")) or (
        bag.find("keep") and clause.verb in ("open", "on") and _people(bag)
    ):
        flags.add("left")
    forbidden = bool(clause.compare and bag.flags("never"))  # "never let it get below 16" is about its doing so
    negated = clause.negated != (len(bag.take("not") + bag.take("never")) % 2 == 1) and not forbidden
    explicit = bool(clause.verb or clause.compare or clause.option)
    # That something happened in the last hour is not that it lasted an hour; that it did not is.
    unusable = len(durations) > 1 or (not negated and any("recent" in span for span in durations))
    ignored, leftover, features = bag.remainder(strict=not explicit or bool(clause.people) or clause.hint == "weather")
    wording, moment = _wording(bag, clause)
    if not clause.people and moment:
        flags.add("moment")
    if negated_word and _is_awaited(bag, clause, moment) and not held:
        flags.add("left")  # that it does not close can only be known after some time
    if "state_gerund" in wording:
        flags.add("gerund")
    if not (explicit or negated or held or bag.find("be", "there", "have")):
        flags.add("fragment")
    if (
        clause.ref is None
        and (
            clause.verb in ("on", "off", "goes_off")
            or bag.find("verb", "become", "weather") == bag.find("particle") != []
        )
        and not bag.find("be", "have", "who")
        and not (held and bag.find("stay", "left", "become"))
    ):
        flags.add("terse")
    if not explicit:
        features.append("state_default")
    if clause.other is not None:
        features += [
            "ungrounded" for r in (clause.ref, clause.other) if r and r.terms and not bag.search.matching(r.terms)
        ]
    elif "stranger" in flags:
        features.append("ungrounded")
    elif clause.hint != "weather" and not (clause.hint == "sound" and bag.search.index.of_nature("sound")):
        features += bag.grounding(clause.ref) + _able(bag, clause)
    if clause.people or clause.hint == "weather" or (clause.compare and (clause.measure or clause.compare != "reach")):
        features += ["state_sensor"] if explicit else []
    evidence = [*features, *wording]
    # These tell a state from an action, so they count only where no "when" has settled that already.
    flags |= {flag for flag in ("sensor", "finite") if f"state_{flag}" in evidence}
    if clause.compare and min(bag.find("compare"), default=-1) == 0:
        flags.add("threshold")
    clause = replace(
        clause,
        mark="until" if waits else None,
        negated=negated,
        duration=held if held != VAGUE or not waits else None,
        flags=frozenset(flags | ({"awaited"} if waits else set())),
        ignored=clause.ignored + ignored,
        leftover=clause.leftover or leftover or (bag.said() if unusable else None),
    )
    return Frame(clause, tuple(f for f in evidence if f not in ("state_sensor", "state_finite")))
