"""A folder of data per language, and its loader."""
