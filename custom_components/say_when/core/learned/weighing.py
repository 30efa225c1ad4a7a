"""Weighs a reading by its reader's confidence, and by how it would turn out in the home."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ..dialogue.accounting import answering
from ..dialogue.rounds import advance
from ..dialogue.state import Dialogue
from ..model.ambiguity import Ambiguity
from ..model.clause import Clause
from ..model.mention import Ref
from ..model.values import Amount
from ..notation.reader import Turn
from ..reading.ranking import Context
from ..turns.taking import drafted
from .calibration import TRUST
from .effects import effect_of, is_futile
from .replies import UNREAD

LEARNED = "learned"
"""The shape of a reading that is not the rules'."""
_MOST_GROUNDED = 3
_FLAWED = 0.1
"""What a reading's weight is multiplied by for each part of it that makes no sense in the home."""
_BEYOND_US = 0.5
"""The same for each part that makes sense, but cannot be done yet."""
_HOLLOW = 0.7
"""The same for each question that it must ask, and that a sound reading by the rules need not."""
_STRAINED = 0.4
"""The same for the rules' reading if it passed over words, and again if the request is long."""
_ORDERED, _UNORDERED = 2, 0.6
"""And if it is sound and all in plain orders, which the rules seldom misread; and if not."""
_OUT_OF_DEPTH = 0.05
"""The same for the rules' reading, where the network has found a construct that the parser does not know."""
_BEYOND_THE_PARSER = frozenset((
    "report", "ask_first", "list_item", "clean", "other_automation", "keep_within", "simulate_presence", "called",
    "blueprint", "forecast", "cheapest", "set_time", "sun_position", "on_tap", "urgent", "clears", "at_home", "warns",
    "by_hand", "by", "random", "random_until", "picture", "title", "media", "count",
))  # fmt: skip
_LONG = 30
_LOST = (
    "missing", "missing_name", "what", "no_sensor", "no_place", "no_person", "no_such_person", "which_setting",
    "which_status",
)  # fmt: skip
_TRIALS = {"number": (Amount(50),), "duration": 300}
_ROUNDS_AHEAD = 2


def _is_senseless(about: Ambiguity) -> bool:
    return about.code in _LOST or about.wants == "rephrase"


def _open(dialogue: Dialogue) -> list[Ambiguity]:
    return dialogue.reading.open("critical") if dialogue.reading else []


def _is_long(dialogue: Dialogue) -> bool:
    """Return whether a request is so long that the rules mostly misread it."""
    return len(dialogue.request.split()) >= _LONG


def _on_trial(clause: Clause, about: Ambiguity, preferred: Collection[str]) -> Clause:
    """Return a clause with some answer to a question, if that is about it and any answer would do."""
    if clause.id != about.node:
        return clause
    if about.code == "which" and about.slot == "ref":
        picked = min(about.candidates[: about.offered or None], key=lambda own: (own not in preferred, own))
        return replace(clause, ref=replace(clause.ref or Ref(), picked=(picked,)))
    return clause.filled(about.slot, _TRIALS[about.wants]) if about.wants in _TRIALS else clause


def _played_out(dialogue: Dialogue, context: Context, preferred: Collection[str] = ()) -> Dialogue:
    """Return a dialogue as it would stand after its plain questions. Until then its holes hide its faults."""
    for _ in range(_ROUNDS_AHEAD):
        clauses = dialogue.clauses
        for about in _open(dialogue):
            clauses = tuple(_on_trial(clause, about, preferred) for clause in clauses)
        if clauses == dialogue.clauses or not dialogue.is_open:
            break
        account = answering(dialogue.account, dialogue.questions)
        dialogue = advance(replace(dialogue, clauses=clauses, account=account, round=0, rivals=()), context)
    return dialogue


@dataclass(frozen=True, slots=True)
class Candidate:
    """One reader's reading of a request."""

    dialogue: Dialogue
    ahead: Dialogue
    """The same, played out."""
    share: float
    trust: float = 1

    @property
    def flaws(self) -> int:
        """Return how many of its parts make no sense in the home."""
        if self.ahead.reading is None or not self.ahead.is_open:
            return 3
        senseless = sum(map(_is_senseless, _open(self.ahead))) + is_futile(self.ahead.reading.plan)
        return senseless + bool(self.ahead.account.doubts)

    @property
    def weight(self) -> float:
        """Return what it is ranked by."""
        planned = sum(about.code == "not_supported" for about in _open(self.ahead)) * self.ahead.is_open
        return self.share * self.trust * _FLAWED ** (self.flaws - planned) * _BEYOND_US**planned

    @property
    def constructs(self) -> frozenset[str]:
        """Return what it has that the parser cannot have found."""
        own = (name for leaf in self.dialogue.clauses for name in (leaf.head, *leaf.flags, *dict(leaf.more)))
        return _BEYOND_THE_PARSER.intersection(own)

    @property
    def is_whole(self) -> bool:
        """Return whether it can be put into words as it is."""
        return not (_open(self.dialogue) or self.flaws)

    @property
    def outcome(self) -> object:
        """Return what is equal between readings that the speaker could not tell apart."""
        wanted = (tuple(sorted(about.wants for about in _open(own))) for own in (self.dialogue, self.ahead))
        return self.ahead.reading and (effect_of(self.ahead.reading.plan), *wanted, bool(self.ahead.account.doubts))


def of_rules(ruled: Dialogue, context: Context) -> Candidate:
    """Return the rules' reading."""
    own = Candidate(ruled, _played_out(ruled, context), ruled.probability)
    strained = own.ahead.account.omissions or any(clause.leftover or clause.ignored for clause in ruled.clauses)
    # They often miss a trigger or an action that is there.
    strained = strained or any(about.wants in ("trigger", "action") for about in _open(own.ahead))
    strained = strained or bool(own.constructs and _open(ruled))  # a formula may have been cut out of something longer
    strains = bool(strained and not own.flaws) + _is_long(ruled)
    acts = [clause for clause in ruled.clauses if clause.acts]
    orders = all(("ordered" in act.flags or act.role != "action") and "never" not in act.flags for act in acts)
    plain = acts and orders and not (strains or own.flaws or own.constructs)
    return replace(own, trust=_ORDERED if plain else _UNORDERED * _STRAINED**strains)


def of_network(turns: Sequence[tuple[float, Turn]], rules: Candidate, context: Context) -> list[Candidate]:
    """Return the network's likeliest readings as they come out in the home, those with one outcome as one."""
    found: dict[object, Candidate] = {}
    theirs = {i for ids in rules.ahead.reading.things.values() for i in ids} if rules.ahead.reading else set()
    for share, turn in turns[:_MOST_GROUNDED]:
        if turn.meaning is None or share < _FLAWED * max((own.weight for own in found.values()), default=0):
            continue
        with suppress(*UNREAD):
            dialogue = replace(drafted(turn, rules.dialogue, context), shape=LEARNED)
            with context.search.effort.bounded():
                ahead = _played_out(dialogue, context, theirs)
            holes = 0 if rules.flaws else max(0, len(_open(dialogue)) - len(_open(rules.dialogue)))
            own = Candidate(dialogue, ahead, share)
            trust = 1 if own.constructs else TRUST[context.search.index.pack.code] * _HOLLOW**holes
            own = replace(own, trust=trust)
            same = found.get(own.outcome)
            found[own.outcome] = replace(same, share=same.share + share) if same else own
            if own.outcome == rules.outcome:
                break
    return list(found.values())


def beside(rules: Candidate, learned: Sequence[Candidate]) -> Candidate:
    """Return the rules' reading with less weight, if the network's best shows that they were out of their depth."""
    best = max(learned, key=lambda own: own.weight, default=None)
    missed = best and not best.flaws and best.constructs - rules.constructs
    if missed:
        return replace(rules, trust=min(rules.trust, 1) * _OUT_OF_DEPTH)
    holes = len(_open(rules.dialogue)) if best and best.is_whole else 0
    return replace(rules, trust=min(rules.trust, _UNORDERED) * _HOLLOW**holes) if holes > 1 else rules
