"""The frame for doing something to a device."""

from dataclasses import replace

from ..model.clause import Clause
from ..model.mention import Ref
from ..model.span import Span
from ..model.values import Amount
from .segments import Frame, Segment
from .verbs import Verb, fold

_FLAGS = ("never", "always", "again", "back", "gradual", "brief", "different", "automatic", "instead", "repeat")
_CEASED = {"mute": "unmute", "pause": "resume"}
_STATES_ONLY = (
    "leave",
    "finish",
    "detect",
    "occupy",
    "clear",
    "wet",
    "idle",
    "offline",
    "online",
    "error",
    "jam",
    "arrive",
    "scan",
)


def _values(segment: Segment) -> Clause:
    """Read the settings, and how long things take."""
    amounts = segment.amounts()
    shades = [segment.spans[n] for n in segment.find("white") if _is_shade(segment, n)]
    whites = [span for span in segment.take("white") if span in shades]
    amounts += [Amount(float(span.get("white")), "white") for span in whites[:1]]
    levels = segment.take("level")
    if not any(amount.unit != "white" for amount in amounts):
        amounts += [Amount(float(span.get("level")), "level") for span in levels[:1]]
    amounts += [Amount(span.get("count"), "times") for span in segment.take("count")]
    segment.used.update(
        n
        for n in segment.find("option")
        if "automatic" in segment.at(n) and not segment.at(n - 1).has("prep", "particle")
    )
    options = segment.take("choice") or segment.take("option")
    settings, colors = segment.take("setting"), segment.take("color")
    delays, durations = segment.take("delay"), segment.take("dur")
    # "From 100 to 20" ends at 20, but "between 65 and 72" names no one value, nor "in the next hour" a length.
    ranged = any("recent" in span for span in durations) or any(
        "between" in segment.search.index.pack.phrases.get(segment.at(n).words[:1], {}) for n in segment.find("range")
    )
    return Clause(
        "action",
        amounts=tuple(amounts),
        color=_color_name(colors[0]) if colors else None,
        option=options[0].get("choice") or options[0].get("option") if options else None,
        measure=settings[0].get("setting") if settings else None,
        delay=delays[0].get("delay") if delays else None,
        duration=durations[0].get("dur") if durations else None,
        flags=frozenset({"overfull"} if ranged or max(map(len, (colors, delays, durations, options))) > 1 else ()),
    )


def _is_shade(segment: Segment, position: int) -> bool:
    """Return whether "cool" or "warm" is a shade of white; in "cool the bedroom" it is not."""
    if "verb" not in segment.spans[position]:
        return True
    ref = segment.ref()
    lit = ref is not None and any(term.concept in ("light", "lamp") for term in ref.terms)
    return "light" in _concepts(segment) and (lit or "det" not in segment.at(position + 1))


def _concepts(segment: Segment) -> set[str]:
    ref = segment.ref()
    if any(segment.at(n).get("setting") in ("color", "kelvin") for n in segment.find("setting")):
        return {"light"}
    return {concept for kind in segment.search.kinds(ref.terms if ref else ()) for concept in kind.concepts}


def _color_name(span: Span) -> str:
    name = span.get("color")
    return name if isinstance(name, str) else "".join(span.words)


def _mood(segment: Segment, verb: Verb) -> str | None:
    """Return the feature for how the clause is worded, or None if it cannot be a request."""
    verbs = [n for n in segment.find("verb", "do", "keep", "become", "follow") if "particle" not in segment.spans[n]]
    subject = min([*segment.nouns, *segment.find("it", "id", "everything")], default=len(segment.spans))
    speaker = [n for n in segment.find("who", "person") if n < min([*verbs, subject])]
    if speaker:
        return None
    if (
        segment.find("never", "always")
        and not segment.find("ask", "modal")
        and any(segment.at(n).get("form") == "third" for n in verbs)
    ):
        return None  # "he never closes it" is a complaint
    if segment.find("ask", "modal", "never", "always"):
        return "action_modal"
    first = segment.at(verbs[0]) if verbs else None
    if first is not None and verbs[0] < subject and not any(n < verbs[0] for n in segment.find("be")):
        if (
            first.get("form") == "third"
            and segment.at(verbs[0] + 1).has("prep")
            and not segment.at(verbs[0] + 1).has("opener")
        ):
            return None  # "stops in the kitchen" takes no object
        forms = {"third": "action_causative", "ing": "action_gerund", "past": "action_terse"}
        return forms.get(first.get("form"), "action_imperative")
    if first is not None and "become" in first and segment.at(verb.position).get("form") == "past":
        return "action_passive"
    if segment.find("be", "have") or (first is not None and first.get("form") == "third"):
        return "action_stative"
    return "action_terse"


def _able(segment: Segment, clause: Clause) -> bool:
    """Return whether anything that the clause names could do as it says."""
    if clause.ref is None or not clause.ref.terms or not (kinds := segment.search.kinds(clause.ref.terms)):
        return True
    if (
        clause.verb in ("open", "close")
        and clause.ref.terms[-1].concept in segment.search.index.pack.groups["appliances"]
    ):
        return True
    if "never" in segment.by_tag and any(kind.state_for(clause.verb) for kind in kinds):
        return True
    if clause.option and not any(
        kind.settings.keys() & {"preset", "option"} or kind.id in ("alarm", "vacuum", "mower") for kind in kinds
    ):
        return False
    if clause.verb in (None, "restore", "follow", "flash", "dim", "brighten"):
        return any(kind.commands or kind.settings for kind in kinds)
    return any(kind.command_for(clause.verb) or (kind.settings and (clause.amounts or clause.option)) for kind in kinds)


def _slides(segment: Segment) -> bool:
    ref = segment.ref()
    return bool(ref and ref.terms) and any(
        "position" in k.settings for k in segment.search.kinds(ref.terms if ref else ())
    )


def _is_step(segment: Segment, meaning: str | None) -> bool:
    """Return whether a number says by how much, as in "up two degrees", and not to what."""
    bare = [str(segment.at(n).get("amount").unit) for n in segment.find("amount") if not segment.at(n - 1).has("prep")]
    follows = any("amount" in segment.at(n + 1) for n in segment.find("particle"))
    moved = any(unit.startswith("°") or (unit == "%" and follows and not _slides(segment)) for unit in bare)
    named = any(segment.is_quantity(n + 1) for n in segment.find("by"))
    named |= any(segment.is_quantity(n - 1) and not segment.at(n - 2).has("prep") for n in segment.find("stepwise"))
    return named or (moved and meaning in ("up", "down"))


def _limits(segment: Segment, meaning: str | None) -> set[str]:
    """Tell "it may only be on …", which forbids the rest, from "it should only run …", which also starts it."""
    permits = segment.flags("permits")
    if meaning not in ("on", "run", "start", "open", "unlock", "play"):
        return set()
    lasts = segment.find("modal") and (segment.find("be") or meaning in ("run", "start"))
    return permits | segment.flags("only") | ({"standing"} if lasts else set())


def _travel(segment: Segment, clause: Clause, meaning: str | None) -> Clause:
    """Read how far a blind is to move: "a bit" leaves that open, and "close it three quarters" leaves one open."""
    if clause.amounts == (Amount(100, "level"),) and meaning in ("close", "down", "in", "retract", "off", "dim"):
        return replace(clause, amounts=())  # "all the way" goes with the verb, and is not the top of the scale
    if meaning not in ("open", "close", "up", "down", "in", "out") or not _slides(segment):
        return clause
    if not clause.amounts:
        return replace(clause, measure="position") if segment.find("partly") else clause
    share = segment.find("share") or [n for n in segment.find("level") if not segment.at(n - 1).has("prep")]
    if share and meaning in ("close", "down") and clause.amounts[0].value <= 100:
        return replace(clause, amounts=(replace(clause.amounts[0], value=100 - clause.amounts[0].value),))
    return clause


def _follow(segment: Segment) -> Frame | None:
    """Read "have A follow B", and "B does the same"."""
    position = segment.find("follow")[0]
    segment.flags("follow", "both_ways", "particle", "whatever", "ask", "keep")
    ref, other = segment.ref(0, position), segment.ref(position + 1)
    if ref is None:
        return None
    ignored, leftover, features = segment.remainder(strict=True)
    missing = ["ungrounded" for r in (ref, other) if r and r.terms and not segment.search.matching(r.terms)]
    clause = Clause("action", ref=ref, other=other, verb="follow", ignored=ignored, leftover=leftover)
    return Frame(clause, ("action_modal", *features, *missing))


def _wait(segment: Segment) -> Frame | None:
    """Read "wait ten minutes"; "wait for the door to close" is a state."""
    segment.take("wait")
    spans = segment.take("delay") or segment.take("dur")
    segment.flags("later", "after")
    if segment.nouns or segment.remainder(strict=True)[1]:
        return None
    return Frame(Clause("wait", duration=spans[0].get("delay") or spans[0].get("dur") if spans else None), ("wait",))


def read_action(segment: Segment) -> Frame | None:
    """Read a segment as something to do, or as part of that: a bare name, verb or value."""
    if segment.find("follow"):
        return _follow(segment)
    if segment.spans and "tell" in segment.spans[0] and not segment.nouns and not segment.find("id"):
        return None  # "push this …" begins a message
    if segment.find("wait"):
        return _wait(segment)
    if any(segment.is_quantity(n + 1) for n in segment.find("compare") if segment.at(n).get("compare") != "reach"):
        return None
    # With a verb that says what to do, "leave it on" and "cool white" are not about leaving or cooling.
    skip = frozenset(
        n
        for n in segment.find("verb")
        if segment.spans[n].has("level")
        or (segment.spans[n].has("keep") and not segment.find("home"))
        or ("white" in segment.spans[n] and _is_shade(segment, n))
    )
    verb = fold(segment, skip)
    if (
        verb is None
        or (mood := _mood(segment, verb)) is None
        or verb.meaning in _STATES_ONLY
        or verb.hint in ("leak", "motion", "sound", "presence")
    ):
        return None
    segment.used -= {
        n for n in segment.find("option") if "verb" not in segment.spans[n] or "particle" in segment.spans[n]
    }
    clause = _values(segment)
    flags = clause.flags | segment.flags(*_FLAGS, "keep", "do", "automation", "home")
    for position in segment.find("not"):
        if not (
            segment.at(position - 1).has("modal", "do", "aux", "ask") or segment.at(position + 1).has("det", "person")
        ):
            return None
        flags |= {"never"} if segment.take("not") else set()
        flags |= set() if segment.find("be", "stay", "keep", "always") else {"denied"}
    flags |= segment.flags("alone") if "keep" in flags else set()
    ref = segment.ref()
    flags |= _limits(segment, verb.meaning)
    flags |= {"by"} if _is_step(segment, verb.meaning) else set()
    clause = _travel(segment, clause, verb.meaning)
    has_value = bool(clause.amounts or clause.color or clause.option or clause.measure)
    meaning = _CEASED.get(verb.meaning or "", "stop") if verb.ceases else verb.meaning
    if meaning in ("in", "out") and has_value:
        meaning = None
    if (
        meaning in ("in", "out")
        and ref
        and ref.terms
        and not any(k.command_for(meaning) for k in segment.search.kinds(ref.terms))
    ):
        return None
    if meaning == "off" and clause.color:
        return None
    if meaning in ("off", "stop") and any(amount.unit not in ("level", "times") for amount in clause.amounts):
        return None  # in "stop at 80%" the number says when
    if meaning == "flash":
        segment.flags("both_ways")
    if (
        meaning is None
        and not has_value
        and ref
        and ref.named
        and "go" in segment.spans[-1]
        and not flags & {"back", "home"}
    ):
        meaning = "start"
    if meaning is None and (
        hinted := next((span for span in segment.spans if "automation" in span and "hint" in span), None)
    ):
        meaning, verb = "start", Verb("start", hinted.get("hint"))
    if (
        not (ref and ref.named)
        and not (meaning or has_value or clause.duration or flags & {"back"})
        and "it" in segment.by_tag
        and "do" in flags
    ):
        return None  # "do that" stands for an earlier command
    if not ((ref and ref.terms) or (ref and ref.picked) or (ref and ref.quantity == "all")) and not (
        meaning or has_value or clause.duration or flags & {"back", "do"}
    ):
        return None
    segment.flags("who", *(["vague"] if has_value else []), *(["later"] if clause.delay else []))
    segment.used.update(n for n in segment.find("person") if "purpose" in segment.at(n - 1))
    ignored, leftover, features = segment.remainder(
        strict=not (meaning or has_value) or ref is None or meaning == "play"
    )
    clause = replace(clause, ref=ref, verb=meaning, hint=verb.hint, ignored=ignored, leftover=leftover)
    if segment.nouns and min([*segment.find("do", "verb"), len(segment.spans)]) < min(segment.nouns):
        flags |= {"verb_first"}
    if "overfull" in flags or ("by" in flags and not leftover):
        return Frame(replace(clause, leftover=segment.said()), (mood, "leftover", *features))
    features += _fit(segment, clause, ref)
    kinds = segment.search.kinds(ref.terms) if ref and ref.terms else ()
    flags |= {"do"} if kinds and all(kind.id in ("scene", "script") for kind in kinds) else set()
    flags |= (
        {"ordered"}
        if (mood == "action_imperative" and ref)
        or (ref is None and meaning in ("on", "off") and mood == "action_terse")
        else set()
    )
    flags |= {"causes"} if mood == "action_causative" else set()
    features += ["action_exceeds"] if segment.find("exceeded") and "never" not in flags else []
    if not (meaning or has_value or flags & {"do", "back"} or clause.duration):
        flags |= {"fragment"}
        features += ["fragment", *([mood] if mood == "action_stative" else [])]
    else:
        if not (meaning or has_value or clause.duration) and "ungrounded" in features:
            return None  # "put a roast in" is no request that a missing device would mend
        features += [
            mood if ref or has_value or mood not in ("action_imperative", "action_causative") else "action_terse",
            *(() if meaning or has_value else ("action_no_verb",)),
        ]
        features += [] if ref or verb.hint or clause.measure else ["action_no_object"]
    return Frame(replace(clause, flags=frozenset(flags)), tuple(features))


def _fit(segment: Segment, clause: Clause, ref: Ref | None) -> list[str]:
    features = segment.grounding(ref)
    if (
        clause.verb in ("up", "down")
        and ref
        and not ref.place
        and all("unknown" in segment.at(n) for n in segment.nouns)
        and segment.nouns
    ):
        features.append("ungrounded_parts")
    if clause.hint and "ungrounded" in features and segment.search.index.of_nature(clause.hint):
        return ["scattered_name"] * segment.parts() * 2  # "feed the cat" need not name the feeder
    return features if _able(segment, clause) else [*features, "unable"]
