"""Holds dialogues: who is speaking, what is proposed, and what a yes does."""
