"""What each node of a meaning is made of, and how it becomes part of a plan."""
