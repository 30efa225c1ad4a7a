"""The turns of a dialogue, with no I/O and no clock."""
