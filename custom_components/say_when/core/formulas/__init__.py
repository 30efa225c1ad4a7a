"""Reads the plain wordings of the constructs that the parser does not know, where there is no learned reader."""
