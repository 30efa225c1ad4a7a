"""What helps to read a turn: the home's language model, and the sentence encoder."""
