"""All contact with Home Assistant apart from its entry points."""
