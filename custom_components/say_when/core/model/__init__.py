"""The typed forms that every stage shares."""
