"""Live sources. Each function gives a checked answer, or None when there is none to trust."""
