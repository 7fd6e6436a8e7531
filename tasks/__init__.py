"""Celery wiring. `celery -A elo.tasks` finds the app here."""

from elo.tasks import deliveries, jobs, runs, texts, turns, upkeep
from elo.tasks.app import app

__all__ = ["app", "deliveries", "jobs", "runs", "texts", "turns", "upkeep"]
