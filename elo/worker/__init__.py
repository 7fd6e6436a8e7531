"""The parts of a Celery worker that elo replaces, for speed or to outlive Redis."""
