"""Meanings and edits as text: for labels, tests, `scripts/explain` and language models."""
