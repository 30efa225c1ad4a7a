"""Dialogues about automations that are already there."""
