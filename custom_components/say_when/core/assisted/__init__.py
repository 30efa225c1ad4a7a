"""A language model as a reader: when it is asked, what it is told, and what becomes of its answer."""
