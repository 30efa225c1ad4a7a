"""What is kept from dialogues, and how the ranker is retrained on it."""
