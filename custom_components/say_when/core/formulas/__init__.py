"""Reads the plain wordings of the constructs that the parser does not know."""
