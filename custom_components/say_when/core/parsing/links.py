"""The words between clauses, and what they say about the clause that follows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..model.clause import Clause
from ..model.span import Span, at, quote

_PUNCTUATION = ("comma", "stop", "arrow")


@dataclass(frozen=True, slots=True)
class Link:
    """The joints and marks that lead into a clause."""

    end: int
    words_from: int
    joint: str | None = None
    mark: str | None = None
    flags: frozenset[str] = frozenset()
    lead: int | None = None
    held: int | None = None

    def apply(self, clause: Clause, run: Sequence[Span], said: str) -> Clause:
        """Return a clause with its words, and with this link's joint and mark."""
        flags = clause.flags | self.flags | ({"otherwise"} if any("otherwise" in span for span in run) else set())
        mark = clause.mark or self.mark
        first = next((span for span in run if not span.has("filler", "time", "only")), run[0])
        refused = first.has("not", "never") and self.mark is None and "lead_in" in at(run, run.index(first) + 1)
        if clause.role == "state" and mark is None and (refused or "lead_in" in first):
            flags |= {"led"}
            mark = "only" if refused else None if "soft" in first else first.get("lead_in")
        return replace(
            clause,
            said=said,
            joint=self.joint,
            mark=mark,
            flags=flags,
            delay=self.lead or clause.delay,
            duration=self.held or clause.duration,
            negated=clause.negated != ("lacking" in self.flags),
        )

    def closing(self, text: str, spans: Sequence[Span], clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
        """Return the clauses of a text that ends with this link."""
        if clauses and "otherwise" in self.flags:
            return (*clauses[:-1], replace(clauses[-1], flags=clauses[-1].flags | {"otherwise"}))
        return clauses + self._dangling(text, spans)

    def _dangling(self, text: str, spans: Sequence[Span]) -> tuple[Clause, ...]:
        """Return what stands for a mark with nothing after it, as when speech is cut off."""
        if self.mark in (None, "despite"):
            return ()
        said = quote(text, [span for span in spans[self.words_from - 1 :] if span.has("word") or len(span.words) > 1])
        if "once" in self.flags or "first" in self.flags:
            return (Clause("option", said=said, flags=frozenset({"single" if "once" in self.flags else "first"})),)
        return (Clause("unknown", said=said, joint=self.joint, mark=self.mark, leftover=said),) if self.mark else ()


def _mark_of(span: Span, following: Span) -> str | None:
    if "noun" in span and "noun" in following:
        return None
    if "once" in span and following.has("joint"):
        return None
    return span.get("mark") or ("after" if "after" in span else "before" if "before" in span else None)


def read_link(spans: Sequence[Span], start: int) -> Link:
    """Read the joints and marks at a position."""
    link = Link(start, start, flags=frozenset({"sentence"} if start == 0 else ()))
    position = start
    while position < len(spans):
        span, following = spans[position], at(spans, position + 1)
        position += 1
        if (joint := span.get("joint")) is not None:
            keeps = link.joint is not None and (joint in _PUNCTUATION or link.joint == "otherwise") and joint != "stop"
            flags = link.flags | {{"stop": "sentence", "comma": "comma", "otherwise": "otherwise"}.get(joint, "joined")}
            flags |= {"rather"} if "rather" in span else set()
            flags |= {"colon"} if span.has("colon", "dash") else set()
            ended = (
                {"mark": None, "flags": flags - {"first"}} if joint == "stop" and "first" in flags else {"flags": flags}
            )
            link = replace(link, end=position, joint=link.joint if keeps else joint, **ended)
            link = replace(link, words_from=position) if link.mark is None else link
        elif mark := _mark_of(span, following):
            if link.mark in ("only", "unless", "except"):
                mark = "unless" if link.mark == "except" else link.mark
            flags = link.flags | {flag for flag in ("first", "single", "once") if flag in span}
            flags |= {"lacking"} if span.get("lacking") else set()
            link = replace(link, end=position, mark=mark, flags=flags, lead=span.get("lead"), held=span.get("held"))
        elif span.has("filler", "ask", "check", "automation", "only", "also", "aux") and "noun" not in span:
            ahead = next((s for s in spans[position:] if not s.has("filler", "ask", "check", "only", "also")), None)
            if ahead is not None and not ahead.has("joint", "mark") and not ("automation" in span and "ask" in span):
                break
            link = replace(link, end=position, flags=link.flags | ({"automation"} & span.tags.keys()))
        else:
            break
    return link


def _unjoined(last: Clause, clause: Clause) -> list[str]:
    """Return the evidence against two clauses standing side by side with nothing between them."""
    headless = not (
        clause.ref
        or clause.people
        or clause.role in ("message", "wait")
        or (clause.hint and (clause.amounts or clause.role == "state"))
    )
    features = ["bare_headless"] if headless and "threshold" not in clause.flags else []
    if "fragment" in last.flags and not (last.role == "state" and "sensor" in last.flags and clause.acts):
        features.append("bare_after_fragment")
    if last.role == clause.role in ("state", "message"):
        features.append("bare_states")
    elif last.role == clause.role == "action":
        unfinished = last.ref is None or not (last.verb or last.amounts or last.color or last.option)
        features.append("bare_after_fragment" if unfinished or clause.ref is None else "bare_actions")
    return features


def transition(last: Clause | None, in_when: bool, clause: Clause) -> tuple[tuple[str, ...], bool] | None:
    """Return the evidence for a clause following another, and whether a "when" is then still open."""
    if "purpose" in clause.flags and last is not None and last.role == "message" and last.text is None:
        return None  # "remind me to …" says what, not why
    step = _role_change(last, in_when, clause)
    if step is None or clause.role in ("time", "option", "aside", "unknown"):
        return step
    features = list(step[0])
    if last is not None and clause.joint is None and (clause.mark is None or "led" in clause.flags):
        features += _unjoined(last, clause)
    if last is None and clause.role == "action" and clause.ref is None and clause.hint is None:
        features.append("opens_without_object")
    if clause.role == "state" and clause.mark is None:
        features += [f"state_{flag}" for flag in ("sensor", "finite") if flag in clause.flags]
    return tuple(features), step[1]


def _role_change(last: Clause | None, in_when: bool, clause: Clause) -> tuple[tuple[str, ...], bool] | None:
    listed = clause.joint in ("and", "or") or (clause.joint == "but" and clause.role == "state")
    fragment = "fragment" in clause.flags
    if clause.role in ("time", "option", "aside", "unknown"):
        return (), clause.mark in ("when", "if", "only", "unless", "while") or (
            in_when and "sentence" not in clause.flags
        )
    if clause.role == "state":
        if "terse" in clause.flags and clause.mark is None and clause.joint != "or":
            return None  # in "… and off when it closes" the "off" is something to do
        if "bare_amount" in clause.flags and (
            clause.joint or last is None or last.verb not in ("off", "stop", "on", "start")
        ):
            return None  # only as in "stop at 80%"
        if clause.mark == "except":
            return ("state_unmarked",), True
        if clause.mark is None and clause.joint == "so" and last is not None:
            return ("state_unmarked", "fragment_switches"), True
        if clause.mark is not None or clause.flags & {"led", "threshold"}:
            return (), True
        if in_when and listed:
            return ("state_continues",), True
        if in_when and last is not None and "fragment" in last.flags and clause.joint is not None:
            return (), True
        if in_when:
            return ("state_after_state",), True
        if last and last.acts and clause.joint in ("arrow", "then") and "colon" not in clause.flags:
            return ("state_unmarked", "arrow_after_action"), True
        return ("state_unmarked", *(("fragment_switches",) if fragment and listed and last else ())), True
    if clause.mark == "despite" and fragment:
        return ("exception",), in_when
    if clause.mark is not None and not (clause.mark == "except" and clause.role == "action"):
        return None
    features: list[str] = []
    if clause.mark == "except":
        return ("exception",), False
    if in_when and last is not None and last.role == "state":
        features.append("action_in_when" if listed and not clause.flags & {"comma", "ordered"} else "action_after_when")
        features += ["fragment_switches"] if fragment and listed else []
    elif last is not None and last.acts and clause.joint in ("and", "comma", "then"):
        features.append("action_continues")
    if (
        clause.joint == "arrow"
        and "colon" not in clause.flags
        and last
        and last.acts
        and clause.ref
        and clause.ref.named
    ):
        features.append("arrow_after_action")  # in "lamp on = heater on" the first is what happens
    if fragment and clause.joint is None and last is not None and last.acts:
        features.append("fragment_unjoined")
    return tuple(features), False
