"""Puts any automation into words, straight from its config."""
