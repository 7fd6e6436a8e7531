"""The keys of the Redis list that other programs push jobs to."""

PENDING = "elo:tasks:pending"
MOVERS = "elo:tasks:movers"  # each mover's own list, scored by when it counts as abandoned
