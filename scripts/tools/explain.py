"""Prints a sentence's spans, and the meaning and plan of each reading, in one of the test homes."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests" / "yardstick"))

from offline import context_of

from custom_components.say_when.core.dialogue.engine import readings_of
from custom_components.say_when.core.dialogue.rounds import wording_for
from custom_components.say_when.core.encoder.sentences import SentenceEncoder
from custom_components.say_when.core.formulas.patterns import marked_in
from custom_components.say_when.core.learned.marker import Marker
from custom_components.say_when.core.learned.network import ReadingNetwork
from custom_components.say_when.core.learned.reading import first_turns, markings_of
from custom_components.say_when.core.notation.reference import reference
from custom_components.say_when.core.notation.writer import written
from custom_components.say_when.core.tagging.tagger import tag
from training.brackets import bracketed
from training.examples import ENCODER


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sentence", nargs="?", default="")
    parser.add_argument("--reference", action="store_true", help="list every construct of the notation")
    parser.add_argument("--home", default="house", help="a file in tests/yardstick/homes")
    parser.add_argument("--room", help="the room that it is said in")
    args = parser.parse_args()
    if args.reference:
        print(reference())
        return
    context = context_of(args.home, args.room)
    for tagging in tag(args.sentence, context.search.index):
        print(" | ".join(f"{' '.join(span.words)} ({' '.join(span.tags)})" for span in tagging.spans))
    for reading in readings_of(args.sentence, context):
        print(f"\n{reading.probability:.3f} {wording_for(context).summary(reading.plan)}")
        print("   ", written(reading.meaning))
        print("    open:", *(f"{found.severity} {found.code};" for found in reading.ambiguities))
        print("    features:", *reading.features)
    if (formulas := marked_in(args.sentence, context.search.index)).parts:
        print("\nThese formulas are taken out first:", bracketed(formulas), sep="\n")
    if ENCODER.is_dir():
        index = context.search.index
        index.marker = Marker(ReadingNetwork(SentenceEncoder(ENCODER)))
        markings = markings_of(args.sentence, context.search, replying=False)
        print("\nThe learned reader:", *(f"{own.probability:.3f} {bracketed(own)}" for own in markings[:3]), sep="\n")
        for share, turn in first_turns(markings, context.search)[:3]:
            print(f"\n{share:.3f}", written(turn.meaning) if turn.meaning else turn.words)


if __name__ == "__main__":
    main()
