"""The notation's reference, made from the constructs themselves."""

from ..constructs.construct import CONSTRUCTS, PLACES, Field


def _field(own: Field) -> str:
    sort = "|".join(own.choices) if own.sort == "word" else f"[{own.sort}]" if own.sort in PLACES else own.sort
    return f"{own.name}: {sort}" + (f" ({own.doc})" if own.doc else "")


def reference() -> str:
    """Return every construct with its fields, under the places in which it can stand."""
    sections: dict[str, list[str]] = {}
    # One that says nothing of itself is not for a reader to write.
    for construct in (own for own in CONSTRUCTS.values() if own.doc):
        line = f"- {construct.head}({'; '.join(map(_field, construct.fields))}) {construct.doc}"
        sections.setdefault(" or ".join(construct.stands_in) or "the whole", []).append(line)
    return "\n".join(f"As {places}:\n" + "\n".join(lines) for places, lines in sorted(sections.items()))
