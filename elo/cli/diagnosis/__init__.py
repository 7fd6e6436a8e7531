"""`elo doctor`, and what it checks."""
