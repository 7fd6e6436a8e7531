class LocalError(Exception):
    """Something on this machine keeps elo from starting. The message is for the operator."""
