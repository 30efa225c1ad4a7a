"""Questions that come up while a change is worked out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ..dialogue.answering import option_for
from ..dialogue.picking import pick
from ..dialogue.questions import question
from ..dialogue.rounds import wording_for
from ..dialogue.state import Option, Question
from ..model.ambiguity import Ambiguity, Wants
from ..reading.ranking import Context
from ..tagging.tokens import name_keys

_MOST_SPOKEN = 4


class UnansweredError(Exception):
    """The work cannot go on until a question has been answered."""

    def __init__(self, asked: Question, misheard: bool) -> None:
        """`misheard` says that the latest reply was no answer to it."""
        super().__init__(asked.text)
        self.question, self.misheard = asked, misheard


class RefusedError(Exception):
    """What was asked for cannot be done; the message says why."""


@dataclass(slots=True)
class Asker:
    """Hands out the replies that have been given, in order, and stops the work at the first that is missing."""

    context: Context
    replies: list[str]
    taken: list[tuple[Question, str]] = field(default_factory=list)
    """Each question so far, with its answer."""
    chosen: str | None = None
    """The automation that the work is on, once that is settled."""
    remarks: list[str] = field(default_factory=list)
    """What is to be said beside the read-back."""

    def ask[T](self, asked: Question, read: Callable[[str], T | None]) -> T:
        """Return the answer to a question."""
        if not self.replies:
            raise UnansweredError(asked, misheard=False)
        text = self.replies.pop(0)
        option = option_for(text, asked, self.context)
        if (found := read((" , ".join(option.things) or option.label) if option else text)) is None:
            raise UnansweredError(asked, misheard=True)
        self.taken.append((asked, text))
        return found

    def about[T](self, about: Ambiguity, read: Callable[[str], T | None]) -> T:
        """Ask as a new request would."""
        return self.ask(question(about, 1, (), wording_for(self.context)), read)

    def things(self, words: str, candidates: Sequence[str]) -> tuple[str, ...]:
        """Ask which of some things are meant."""
        about = Ambiguity("which", "device", "critical", "entity", words=words, candidates=tuple(candidates))
        return self.about(
            about, lambda text: picked.things if (picked := pick(text, candidates, self.context)) else None
        )

    def open[T](self, code: str, wants: Wants, read: Callable[[str], T | None], **values: object) -> T:
        """Ask a question that has no options."""
        text = self.context.search.index.pack.say(f"upkeep.ask.{code}", **values) + "?"
        return self.ask(Question("q1", Ambiguity(code, "intent", "critical", wants), text), read)

    def choose(
        self, code: str, labels: Sequence[str], read: Callable[[str], int | None] | None = None, **values: object
    ) -> int:
        """Return which of some options is meant."""
        pack = self.context.search.index.pack
        always = [label for label in labels[-1:] if label == pack.say("upkeep.make_new")]
        many = len(labels) - len(always) > _MOST_SPOKEN
        spoken = [*labels[: _MOST_SPOKEN - 1], pack.say("ask.more"), *always] if many else labels
        text = pack.say(
            "ask.options", question=pack.say(f"upkeep.ask.{code}", **values), options=pack.listed(spoken, "or")
        )
        options = tuple(Option(label, value=str(n)) for n, label in enumerate(labels))

        def by_words(reply: str) -> int | None:
            if reply in labels:
                return labels.index(reply)
            if read and (found := read(reply)) is not None:
                return found
            said = {key for key in name_keys(reply, pack) if "det" not in pack.phrases.get((key,), {})}
            shared = [len(said.intersection(name_keys(label, pack))) for label in labels]
            return shared.index(max(shared)) if shared.count(max(shared)) == 1 else None

        return self.ask(Question("q1", Ambiguity(code, "intent", "critical", "choice"), text + "?", options), by_words)
