"""The frames for something that happens or holds: a device's state, a reading, the weather, where people are."""

from dataclasses import replace

from ..model.clause import Clause
from ..model.mention import Ref, Term
from ..model.values import VAGUE, Amount
from .segments import Frame, Segment
from .verbs import Verb, fold

_TRAVEL = (None, "arrive", "enter", "leave", "in", "out", "occupy", "clear", "finish", "down", "up")


def _comparison(segment: Segment) -> int | None:
    """Return where a comparison stands; "over" in "over the sink" is none."""
    for position in segment.find("compare"):
        span, following = segment.spans[position], position + 1
        while segment.at(following).has("filler", "prep", "than") and not segment.is_quantity(following):
            following += 1
        if (
            span.has("range", "amount")
            or segment.is_quantity(following)
            or segment.at(following).has("level", "negative")
        ):
            return position
    return None


def _versus(segment: Segment) -> Clause | None:
    """Read "it is cooler outside than in the bedroom"."""
    words = segment.find("comparative") or [n for n in segment.find("compare") if any(m > n for m in segment.nouns)]
    if not words:
        return None
    word = words[-1]
    split = next(iter(segment.find("than")), word)
    other = segment.ref(split + 1)
    if other is None or not other.named or any(segment.is_quantity(n) for n in range(split + 1, len(segment.spans))):
        return None
    if not (segment.find("than") or (segment.find("be", "become") and segment.find("be", "become")[0] < word)):
        return None
    segment.flags("compare", "than", "falling", "rising", "particle")
    span = segment.spans[word]
    return Clause(
        "state",
        ref=segment.ref(0, split),
        other=other,
        compare=span.get("compare"),
        measure=span.get("measure"),
        amounts=tuple(segment.amounts()),
    )


def _level(segment: Segment) -> Clause | None:
    """Read a reading against a number, or against a word such as "hot"."""
    position = _comparison(segment)
    amounts = segment.amounts()
    vague = [
        segment.spans[n]
        for n in segment.find("vague")
        if segment.spans[n].get("form") != "base" or segment.find("be", "become")
    ]
    compare = None if position is None else segment.spans[position].get("compare")
    if not amounts and segment.flags("negative"):
        amounts, compare = [Amount(0)], "below"
    if not amounts and (position is not None or not vague):
        amounts = [Amount(float(span.get("level")), "%") for span in segment.take("level")]
    if not (amounts or vague) or len(amounts) > (2 if compare in ("between", "outside") else 1):
        return None
    bare = compare is None and bool(amounts) and not segment.find("be", "become", "reads", "have", "verb", "joint")
    if bare and not segment.find("prep"):
        return None
    if any(segment.spans[n].get("verb") in ("on", "off") for n in segment.particles()):
        return None
    if amounts and (compare or "reach") == "reach":
        compare = "at_most" if segment.find("falling") else "at_least" if segment.find("rising") else "reach"
    said = [*([] if position is None else [segment.spans[position]]), *vague]
    segment.flags("vague", "falling", "rising", "particle", "than", "away", "home", "setting")
    segment.used.update(
        n for n in segment.find("verb") if n == position or segment.spans[n].get("verb") in _LEVEL_VERBS
    )
    segment.used.update(() if position is None else (position,))
    if any(segment.is_quantity(n + 1) for n in segment.find("by")):
        segment.used -= set(segment.find("num", "amount"))
    ref = segment.ref()
    if not (ref and ref.named) and (
        out := [segment.spans[n] for n in segment.find("away") if segment.spans[n].get("verb") == "out"]
    ):
        ref = Ref((Term(out[0].words, "outside"),), segment.said())
    return Clause(
        "state",
        ref=ref,
        compare=compare or vague[0].get("vague"),
        measure=next((span.get("measure") for span in said if "measure" in span), None),
        amounts=tuple(amounts),
        flags=frozenset({"bare_amount", "threshold"} if bare and "lead_in" in segment.at(0) else ()),
    )


_LEVEL_VERBS = ("arrive", "start", "run", "detect", "enter", "leave", "down", "up")


def _weather(segment: Segment) -> Clause | None:
    if not (spans := segment.take("weather")):
        return None
    verb = fold(segment) or Verb()
    segment.flags("away", "vague")
    ceases = verb.meaning in ("stop", "finish", "clear")
    named = [n for n in segment.nouns if segment.at(n).get("noun") and n > min(segment.find("weather"))]
    other_time = (
        segment.find("modal", "future")
        or (named and segment.find("be"))
        or (segment.at(min(segment.find("weather"))).get("form") == "past")
    )
    flags = frozenset({"not_now"} if other_time else ())
    return Clause("state", ref=segment.ref(), verb=spans[0].get("weather"), hint="weather", negated=ceases, flags=flags)


def _people(segment: Segment) -> tuple[str, ...]:
    found = (segment.spans[n].get("person") or segment.spans[n].get("who") for n in segment.find("who", "person"))
    return tuple(dict.fromkeys(found))


def _destination(segment: Segment) -> Ref | None:
    """Return where someone arrives, which in "home from work" is not the place that is named."""
    origin = next((n for n in segment.find("origin") if {n + 1, n + 2} & segment.nouns), None)
    if origin is None:
        return segment.ref()
    end = next(
        (n for n in range(origin + 2, len(segment.spans)) if n not in segment.nouns and n - 1 in segment.nouns), None
    )
    return segment.ref(0, origin) or (segment.ref(end) if end else None)


def _presence(segment: Segment, verb: Verb) -> Clause | None:
    """Read where people are, or that they come or go."""
    people, ref = _people(segment), segment.ref()
    at_home, away = bool(segment.find("home")), bool(segment.find("away"))
    if ref and [term.concept for term in ref.terms] == ["phone"] and ref.owner and not people:
        people, ref = (ref.owner,), None
    if not people and at_home and verb.meaning in ("clear", "occupy") and not (ref and ref.named):
        people = ("nobody" if verb.meaning == "clear" else "someone",)
    elif not people and verb.meaning in ("arrive", "leave") and not (ref and (ref.named or ref.pronoun)):
        people = (
            ("everyone" if segment.find("all") else "me",)
            if segment.at(verb.position).get("form") in (None, "ing", "base")
            else ()
        )
    if (
        not people
        and ref
        and (at_home or verb.meaning == "arrive")
        and not segment.search.matching(ref.terms)
        and segment.nouns
        and all("unknown" in segment.at(n) for n in segment.nouns)
    ):
        segment.flags("home", "away", "back")
        return Clause(
            "state",
            verb="leave" if verb.meaning == "leave" or away else "arrive",
            people=(ref.said,),
            flags=frozenset({"moment", "stranger"}),
        )
    if not people or verb.hint == "motion" or verb.meaning not in _TRAVEL or (verb.meaning == "clear" and not at_home):
        return None
    subject = min(segment.find("who", "person"), default=0)
    if any(n < subject for n in (*segment.nouns, *segment.find("unknown"))) or any(
        not segment.at(n).has("become", "verb", "have", "keep") for n in segment.find("do")
    ):
        return None
    if (
        verb.meaning == "leave"
        and segment.nouns
        and any("purpose" in segment.at(n) and n < min(segment.nouns) for n in segment.find("prep"))
    ):
        ref = None  # to leave for work is to leave home
    if (at_home or verb.meaning == "arrive" or segment.find("back")) and not (away or verb.meaning == "leave"):
        ref = _destination(segment)
    if verb.meaning in ("up", "down") and not segment.nouns:
        return None  # to be up is to be awake, which nothing here can tell
    going = bool(segment.find("become")) or verb.meaning in ("arrive", "enter", "leave", "finish")
    leaving = verb.meaning in ("leave", "finish") or away
    placed = at_home or away or verb.meaning or segment.find("back", "place", "there", "prep") or (ref and ref.named)
    segment.flags("who", "person", "home", "away", "back", "left", "keep", "compare")
    if not placed:
        bare = len(segment.find("who", "person", "filler", "det", "ask")) == len(segment.spans) and "them" not in people
        return Clause("state", people=people, flags=frozenset({"fragment"})) if bare else None
    return Clause(
        "state",
        ref=ref if ref and (ref.named or ref.place) else None,
        people=people,
        verb="leave" if leaving else "arrive",
        flags=frozenset(
            ({"moment"} if going else set())
            | ({"both"} if segment.find("all") else set())
            | ({"home"} if at_home else set())
        ),
    )


def _device(segment: Segment, verb: Verb) -> Clause | None:
    """Read a device's state. Who brought it about cannot be known, and is left aside."""
    ref, people = segment.ref(), _people(segment)
    options = segment.take("choice") or [
        segment.spans[n] for n in segment.find("option") if "stay" not in segment.spans[n] or verb.meaning == "arm"
    ]
    option = options[0].get("choice") or options[0].get("option") if options else None
    if option and ref and ref.terms and not ref.named and "choice" not in options[0]:
        return None  # "holiday mode" is the name of a mode, not a mode of something
    if any(segment.is_quantity(n) for n in segment.find("num", "amount")):
        return None
    if verb.meaning == "press" and (counts := segment.take("count")):
        option = {1: "single", 2: "double", 3: "triple"}.get(counts[0].get("count"))
    if verb.meaning == "press" and segment.take("once"):
        option = "single"
    meaning = verb.meaning
    if meaning in ("in", "out") and not segment.find("be", "become"):
        meaning = None
    kinds = segment.search.kinds(ref.terms) if ref and ref.terms and segment.find("away") else ()
    if meaning is None and kinds and all(kind.state_for("clear") for kind in kinds):
        meaning, option = "clear", None  # "the smoke is gone"
    if meaning is None and option is None and segment.find("become") and ref and ref.named:
        meaning = "change" if segment.find("changes") else None
    if ref is None and option and not meaning:
        return None
    if ref is None and not (
        meaning or option or ((people or segment.find("there")) and segment.find("be", "aux", "have"))
    ):
        return None
    segment.flags(
        "who",
        "option",
        "away",
        "home",
        "keep",
        "brief",
        *(["tell"] if meaning in ("ring", "sound", "detect", "trigger", "press", "goes_off") else []),
    )
    if any(n > verb.position >= 0 and not segment.at(n - 1).has("prep") for n in segment.find("person")):
        return None
    strangers = tuple(segment.text[span.start : span.end] for span in segment.take("person"))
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


def _choose(segment: Segment) -> Clause | None:
    if segment.take("startup"):
        return Clause("state", verb="startup")
    used = set(segment.used)
    for read in (_versus, _weather, _level):
        if (clause := read(segment)) is not None and not (read is _level and _is_state_instead(segment, clause)):
            return clause
        segment.used = set(used)
    # In "left open" and "keeps running" the other word says what the state is.
    helpers = frozenset(n for n in segment.find("verb") if segment.spans[n].has("left", "keep", "reads"))
    many = len([n for n in segment.find("verb") if segment.spans[n].get("verb") not in ("in", "out")]) > len(helpers)
    verb = fold(segment, helpers if many else frozenset())
    return None if verb is None or verb.meaning == "restore" else _presence(segment, verb) or _device(segment, verb)


def _is_state_instead(segment: Segment, clause: Clause) -> bool:
    """Return whether "dry" or "cool" is said of something that has such a state."""
    if clause.amounts or clause.ref is None:
        return False
    words = [segment.spans[n].get("verb") for n in segment.find("vague") if "verb" in segment.spans[n]]
    kinds = segment.search.kinds(clause.ref.terms)
    return (
        bool(words and kinds)
        and all(kind.state_for(words[0]) or kind.id == "sensor" for kind in kinds)
        and (any(kind.state_for(words[0]) for kind in kinds))
    )


def _wording(segment: Segment, clause: Clause) -> tuple[list[str], bool]:
    """Return the features for how the clause is worded, and whether it tells of a moment."""
    verbs = [n for n in segment.find("verb", "do", "become", "reads", "weather") if "particle" not in segment.spans[n]]
    subject = min([*segment.nouns, *segment.find("it", "id", "who", "person", "there")], default=len(segment.spans))
    first = segment.at(verbs[0] if verbs else -1)
    copula = segment.find("be", "have") or [
        n for n in segment.nouns if "possessive" in segment.spans[n] and n + 1 not in segment.nouns
    ]
    features = []
    if segment.find("ask") or any(n > 0 and not segment.at(n + 1).has("be") for n in segment.find("modal")):
        features.append("state_modal")
    if (
        segment.nouns
        and any(segment.at(n).get("form") == "base" and "do" in segment.at(n) and n < subject for n in verbs)
    ) or (
        not segment.nouns and first.get("form") == "base" and "do" in first and verbs[0] < subject < len(segment.spans)
    ):
        features.append("state_imperative")
    elif verbs and verbs[0] < subject < len(segment.spans) and not copula and not first.has("option", "adj"):
        forms = {"base": "state_imperative", "third": "state_causative"}
        features += [forms[first.get("form")]] if first.get("form") in forms else []
    elif (
        subject == len(segment.spans) and first.get("form") == "base" and not copula and not first.has("weather", "adj")
    ):
        features.append("state_bare_verb")
    elif copula or first.get("form") == "third":
        features.append("state_finite")
    if first.get("form") == "ing" and verbs[0] < subject:
        features.append("state_gerund")
    stative = bool(segment.find("stay", "still")) or (bool(copula) and not segment.find("become", "do", "perfect"))
    stative |= clause.hint == "weather" and not segment.find("become", "verb") and first.get("form") != "third"
    stative |= not verbs or (bool(clause.compare) and not segment.find("become") and clause.compare != "reach")
    return features, not stative


def _able(segment: Segment, clause: Clause) -> list[str]:
    """Return the features for whether what is named can be in that state."""
    if clause.ref is None or not clause.ref.terms or not (kinds := segment.search.kinds(clause.ref.terms)):
        return []
    if clause.compare or clause.people:
        return []
    able = [kind for kind in kinds if kind.state_for(clause.verb) or kind.id in ("sensor", "select")]
    if not able and not (clause.verb == "finish" or clause.option):
        return ["unable"] if clause.verb else []
    return ["state_sensor"] if not any(kind.commands for kind in kinds) else []


def _is_awaited(segment: Segment, clause: Clause, moment: bool) -> bool:
    """Return whether the clause is about a device that does something, as against one that is in a state."""
    plain = not (clause.people or clause.compare or clause.hint or segment.find("be", "have", "still"))
    return plain and clause.verb not in (None, "detect") and (moment or bool(segment.find("aux")))


def read_state(segment: Segment) -> Frame | None:
    """Read a segment as something that happens or holds, or as a bare name within that."""
    waits = segment.take("wait")
    if "bare_be" in segment.at(0):
        return None
    if any(
        segment.at(n).has("do")
        and "det" in segment.at(n + 1)
        and segment.nouns
        and min(segment.nouns) < n
        and "reads" not in segment.at(n)
        for n in segment.find("do")
        if not segment.find("who", "person", "num", "amount", "vague")
    ):
        return None  # "motion turns the light on" tells of two things
    if segment.find("not") and "particle" in segment.spans[-1] and "dur" in segment.at(len(segment.spans) - 2):
        return None  # in "no motion 5 minutes off" the last word is what to do
    clause = _choose(segment)
    if clause is None:
        return None
    negated_word = bool(segment.find("not", "never")) or "nobody" in _people(segment)
    durations = segment.take("delay") + segment.take("dur")
    flags = set(clause.flags) | segment.flags("perfect", "past", "still", "again", "whatever")
    flags |= {"perfect"} if segment.find("have", "aux") and negated_word else set()
    flags |= {"not_all"} if any("all" in segment.at(n + 1) for n in segment.find("not")) else set()
    flags |= {"later"} if durations and "delay" in durations[0] else set()
    held = durations[0].get("dur") or durations[0].get("delay") if durations else None
    if (segment.flags("left") and clause.verb not in ("leave", "arrive")) or (
        segment.find("keep") and clause.verb in ("open", "on") and _people(segment)
    ):
        flags.add("left")
    if segment.find("stay") and clause.verb in ("open", "on", "unlock"):
        flags.add("left")  # that it stays so can only be known after some time
    forbidden = bool(clause.compare and segment.flags("never"))  # "never let it get below 16" is about its doing so
    negated = clause.negated != (len(segment.take("not") + segment.take("never")) % 2 == 1) and not forbidden
    explicit = bool(clause.verb or clause.compare or clause.option)
    # That something happened in the last hour is not that it lasted an hour; that it did not is.
    unusable = len(durations) > 1 or (not negated and any("recent" in span for span in durations))
    ignored, leftover, features = segment.remainder(
        strict=not explicit or bool(clause.people) or clause.hint == "weather"
    )
    wording, moment = _wording(segment, clause)
    if not clause.people and moment:
        flags.add("moment")
    if negated_word and _is_awaited(segment, clause, moment) and not held:
        flags.add("left")  # that it does not close can only be known after some time
    if "state_gerund" in wording:
        flags.add("gerund")
    if not (explicit or negated or held or segment.find("be", "there", "have")):
        flags.add("fragment")
    if (
        clause.ref is None
        and (
            clause.verb in ("on", "off", "goes_off")
            or segment.find("verb", "become", "weather") == segment.find("particle") != []
        )
        and not segment.find("be", "have", "who")
        and not (held and segment.find("stay", "left", "become"))
    ):
        flags.add("terse")
    if not explicit:
        features.append("state_default")
    if clause.other is not None:
        features += [
            "ungrounded" for r in (clause.ref, clause.other) if r and r.terms and not segment.search.matching(r.terms)
        ]
    elif "stranger" in flags:
        features.append("ungrounded")
    elif clause.hint != "weather" and not (clause.hint == "sound" and segment.search.index.of_nature("sound")):
        features += segment.grounding(clause.ref) + _able(segment, clause)
    if clause.people or clause.hint == "weather" or (clause.compare and (clause.measure or clause.compare != "reach")):
        features += ["state_sensor"] if explicit else []
    evidence = [*features, *wording]
    # These tell a state from an action, so they count only where no "when" has settled that already.
    flags |= {flag for flag in ("sensor", "finite") if f"state_{flag}" in evidence}
    if clause.compare and min(segment.find("compare"), default=-1) == 0:
        flags.add("threshold")
    clause = replace(
        clause,
        mark="until" if waits else None,
        negated=negated,
        duration=held if held != VAGUE or not waits else None,
        flags=frozenset(flags | ({"awaited"} if waits else set())),
        ignored=clause.ignored + ignored,
        leftover=clause.leftover or leftover or (segment.said() if unusable else None),
    )
    return Frame(clause, tuple(f for f in evidence if f not in ("state_sensor", "state_finite")))
