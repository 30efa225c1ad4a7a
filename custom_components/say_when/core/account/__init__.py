"""Holds a result against the words that it was made from, whichever reader made it."""
