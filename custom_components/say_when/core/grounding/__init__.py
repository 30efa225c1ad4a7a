"""Finds the things that a mention means, and the evidence for them."""
