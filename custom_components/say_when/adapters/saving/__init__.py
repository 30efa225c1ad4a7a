"""Reads and writes the home's automations, and looks after them once they are saved."""
