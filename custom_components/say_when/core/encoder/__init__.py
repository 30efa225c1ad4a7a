"""The pretrained sentence encoder, and the likeness of some words to the things of a home."""
