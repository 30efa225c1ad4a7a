"""Reads the home: its things, phones, voices and history."""
