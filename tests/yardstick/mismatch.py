"""What a check raises."""


class Mismatch(Exception):
    """The home did something other than the check says."""
