"""A bot in the MAX messenger."""
