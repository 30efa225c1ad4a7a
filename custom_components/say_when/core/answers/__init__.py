"""Answers questions about the home's automations."""
