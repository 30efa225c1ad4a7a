"""The reader that is learned from sentences."""
