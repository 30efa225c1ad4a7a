"""Takes a turn, whichever reader has read it."""
