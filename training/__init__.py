"""Trains the learned reader. It is not installed."""
