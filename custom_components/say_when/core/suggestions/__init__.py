"""Finds automations that the home lacks, from what people do by hand."""
