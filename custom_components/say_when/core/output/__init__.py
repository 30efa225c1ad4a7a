"""From a plan to an automation, and to words."""
