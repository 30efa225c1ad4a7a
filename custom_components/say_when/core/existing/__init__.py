"""Reads automations, whoever wrote them, and foresees what a plan will do among them."""
