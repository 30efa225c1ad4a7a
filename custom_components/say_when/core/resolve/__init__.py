"""From clauses to a grounded, ranked plan with its ambiguities."""
