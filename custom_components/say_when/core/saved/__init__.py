"""A saved automation as a meaning: lifted from its config, edited like a draft, and written back in place."""
