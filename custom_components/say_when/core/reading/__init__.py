"""From a turn to meanings, ranked."""
