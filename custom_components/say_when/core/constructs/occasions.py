"""Triggers that are about no device."""

from ..model.meaning import Leaf
from ..model.plan import Phrase, Startup
from .construct import Construct, Field, Sense, declare

declare(
    Construct(
        "startup",
        "Home Assistant has started.",
        ("triggers",),
        leaf=Leaf("state", verb="startup"),
        sense=lambda _, __: Sense((Startup(),), moment=True),
    ),
    Construct(
        "phrase",
        "Someone says these words to the assistant.",
        ("triggers",),
        (Field("text", "text", slot="text", required=True),),
        Leaf("state", verb="phrase"),
        sense=lambda _, leaf: Sense((Phrase(leaf.text or ""),), moment=True),
    ),
)
