"""How well questions find their passages, and how fast."""
