"""Finds what is wrong with the home's automations. Each file is one check."""
