"""The funnel's side of the diary: what to book, move or cancel, and which times to offer."""
