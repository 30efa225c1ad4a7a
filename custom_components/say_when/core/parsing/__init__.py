"""From spans to clauses."""
