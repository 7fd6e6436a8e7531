"""A turn: accept, claim, extract, commit."""
