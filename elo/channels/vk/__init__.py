"""A VK community's messages."""
