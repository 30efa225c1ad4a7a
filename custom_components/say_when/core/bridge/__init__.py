"""Arranges the parser's clauses as a meaning."""
