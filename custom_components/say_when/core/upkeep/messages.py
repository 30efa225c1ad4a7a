"""Changes what a message says, and who gets it."""

from copy import deepcopy
from dataclasses import replace

from ..existing.configs import DATA_KEYS, data_of
from ..existing.parts import Part
from ..model.plan import Ids, Rule, Tell
from ..output.messages import literal
from ..output.steps import Actions
from ..tagging.tokens import name_keys
from .asking import RefusedError
from .draft import Draft
from .sentence import Item, tidied
from .slots import data_in


def spoken(part: Part) -> bool:
    """Return whether a message is said aloud."""
    return part.kind.startswith(("tts.", "assist_satellite."))


def _message(part: Part) -> str:
    return str(data_of(part.node).get("message", ""))


def _new_words(draft: Draft) -> tuple[int, int] | None:
    """Return the stretch that holds the new wording."""
    sentence, pack = draft.sentence, draft.sentence.pack
    known = [set(name_keys(_message(part), pack)) for part in draft.tells()]
    quotes = [
        s
        for s in sentence.spans
        if "quote" in s and not any(set(name_keys(s.get("quote"), pack)) <= words for words in known)
    ]
    if quotes:
        return quotes[-1].start, quotes[-1].end
    cues = sentence.find("reword")
    if not cues and sentence.find("message"):
        cues = [cue for cue in sentence.find("to") if cue.start > sentence.find("message")[0].start][:1]
        cues = cues or [span for span in sentence.spans if "colon" in span][-1:]
    for cue in cues:
        later = [c for c in cues if cue.end <= c.start and sentence.is_near(cue.end, c.start)]
        ends = [c.start for c in sentence.find("swap", within=(cue.end, len(sentence.text))) if "amend" in c]
        end = min(ends, default=len(sentence.text))
        said = set(name_keys(sentence.whole[cue.end : sentence.segment(cue.end)[1]], pack))
        if not later and said and not any(said <= words for words in known) and sentence.asks(cue.start):
            return cue.end, end
    return None


def _meant(draft: Draft, parts: list[Part], start: int) -> list[Part]:
    """Return which of several messages is meant: by how it is sent, by its words, or by asking."""
    ways = {item.value == "speak" for item in draft.items("tell") if item.start < start and "reword" not in item.span}
    parts = [part for part in parts if spoken(part) in ways] or parts
    texts = list(dict.fromkeys(map(_message, parts)))
    if len(texts) > 1:
        said = set(name_keys(draft.sentence.text[:start], draft.sentence.pack))
        shared = [len(said.intersection(name_keys(text, draft.sentence.pack))) for text in texts]
        chosen = (
            shared.index(max(shared))
            if shared.count(max(shared)) == 1
            else draft.asker.choose("message", [f'"{t}"' for t in texts])
        )
        return [part for part in parts if _message(part) == texts[chosen]]
    return parts


def reword(draft: Draft) -> None:
    """Give a message new words."""
    sentence, parts = draft.sentence, draft.tells()
    stretch = _new_words(draft) if parts else None
    if stretch is None or sentence.find("add", within=(sentence.segment(stretch[0])[0], stretch[0])):
        return
    words = tidied(sentence.whole[stretch[0] : stretch[1]])
    if (
        "quote" not in sentence.between(stretch[0] - 1, stretch[1])[0]
        if sentence.between(stretch[0] - 1, stretch[1])
        else False
    ):
        words = words.removesuffix(".")
    write(_meant(draft, parts, stretch[0]), words)
    draft.use(*stretch)
    for item in draft.items("tell", "person"):
        if item.kind == "tell" or draft.present(item):
            draft.use(item.start, item.end)


def write(parts: list[Part], words: str) -> None:
    """Put words into some messages, as text."""
    for part in parts:
        data_in(part.node, "message")["message"] = literal(words)


def _sent_to(draft: Draft, part: Part, people: Ids) -> list[dict[str, object]]:
    """Return a message as it would be sent to other people."""
    if lacking := [person for person in people if not draft.home.things[person].handles]:
        raise RefusedError(
            draft.wording.sentence(draft.sentence.pack.say("upkeep.no_phone", things=draft.wording.names(lacking)))
        )
    copies = []
    # Only a phone's own action takes extras, such as a picture.
    home = replace(draft.home, notifiers={}) if part.kind.startswith("notify.mobile_app_") else draft.home
    for call in Actions(home, draft.wording, Rule((), (), ()), "").of([Tell(people, text="-")]):
        copy = {key: deepcopy(value) for key, value in part.node.items() if key not in ("target", "entity_id")}
        copy["action"] = call["action"]
        if "target" in call or spoken(part):
            own = {key: value for key, value in data_of(part.node).items() if key in ("message", "title")}
            copy = {key: value for key, value in copy.items() if key not in DATA_KEYS} | {"data": own}
        copies.append(copy | {key: call[key] for key in call.keys() & {"target"}})
    return copies


def _is_recipient(draft: Draft, item: Item) -> bool:
    """Return whether a person is named as getting something, rather than as speaking: "I want"."""
    before, after = (
        draft.sentence.before(item.start)[-1:],
        draft.sentence.between(item.end, len(draft.sentence.text))[:2],
    )
    if any("mark" in span for span in before) or any(
        span.get("verb") in ("arrive", "leave") or span.has("home", "away") for span in after
    ):
        return False  # "when Kit gets home"
    subject = "who" in item.span and not any(
        s.has("prep", "tell", "send", "not", "joint", "instead", "do", "verb") or "unknown" in s for s in before
    )
    led = draft.sentence.leading(item, "old", "add", "strip", "only") or draft.sentence.trailing(item, "add")
    return (
        "person" in item.span
        or item.value == "everyone"
        or bool(led and item.span.words not in (("i",), ("we",)))
        or not subject
    )


def readdress(draft: Draft) -> None:
    """Send the messages to someone else, to someone more, or no longer to someone."""
    sentence = draft.sentence
    pushes = [part for part in draft.tells() if not spoken(part)]
    named = [item for item in draft.items("person") if sentence.asks(item.start) and _is_recipient(draft, item)]
    phones = [s for s in sentence.spans if "phone" in s and sentence.last_before(s.start).get("owner")]
    # "I want that alert too".
    for span in (
        span for span in sentence.spans if "ask" in span and "who" in sentence.pack.phrases.get(span.words[:1], {})
    ):
        segment = sentence.segment(span.start)
        alone = all(item.kind == "tell" for item in sentence.items if segment[0] <= item.start < segment[1])
        if alone and sentence.find("add", within=segment) and sentence.find("told", "noun", within=segment):
            named = [Item("person", span.start, span.end, "me", span)]
    named += [Item("person", s.start, s.end, "me", s) for s in phones if sentence.asks(s.start)]
    if not named or not draft.tells() or not (pushes or phones or any(i.value == "push" for i in draft.items("tell"))):
        return
    getting = {person for part in pushes for person in part.things if person in draft.home.people}
    new = tuple(
        dict.fromkeys(
            p
            for item in named
            for p in draft.people(item)
            if p not in getting and not sentence.leading(item, "old", "strip")
        )
    )
    dropped = [
        i
        for i in named
        if sentence.leading(i, "old", "strip", also=("tell", "send", "told", "to"))
        or sentence.trailing(i, "out", "negative")
        or (sentence.leading(i, "lifted") and sentence.find("out"))
    ]
    old = {person for item in dropped for person in draft.people(item)} & getting
    only = {
        p
        for item in named
        if sentence.leading(item, "only", also=("tell", "send", "become")) or sentence.trailing(item, "only")
        for p in draft.people(item)
    }
    adds = (
        sentence.find("add")
        or any(len(draft.people(item)) > 1 for item in named)
        or any(
            set(draft.people(i)) & (getting - old) and any(s.get("joint") == "and" for s in sentence.spans)
            for i in named
            if new
        )
    )
    if only and not adds:
        old = getting - only
    elif new and not old and not adds:
        old = (
            getting
            if len(getting) < 2
            else {sorted(getting)[draft.asker.choose("recipient", [draft.wording.name(p) for p in sorted(getting)])]}
        )
    if not (new or old):
        return
    models = {(_message(part), part.path[:-1]): part for part in pushes or draft.tells()}
    going = [part for part in pushes if old.intersection(part.things)] if pushes else draft.tells() * (not adds)
    going_nodes = [part.node for part in going] or ([p.node for p in pushes] if not getting and not adds else [])
    for part in reversed(models.values()) if new else ():
        draft.insert(part.path, _sent_to(draft, part, new))
    draft.remove([part for part in draft.parts("actions") if any(part.node is node for node in going_nodes)])
    for item in (*named, *draft.items("tell")):
        draft.use(item.start, item.end)
