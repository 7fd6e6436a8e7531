"""The `place` and `country` rules."""
