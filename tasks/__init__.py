"""Celery wiring. `celery -A elo.tasks` finds the app here."""

from elo.tasks.app import app

__all__ = ["app"]
