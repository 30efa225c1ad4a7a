"""Takes help from a language model, trusting nothing that it says."""
