"""Commands that start or use a whole stack."""
