"""Celery wiring. `celery -A elo.tasks` finds the app here."""

# ruff: noqa: E402

import gc

gc.set_threshold(10_000)  # at the default, collecting takes a quarter of the time to start

from elo.tasks import deliveries, jobs, runs, texts, turns, upkeep
from elo.tasks.app import app

__all__ = ["app", "deliveries", "jobs", "runs", "texts", "turns", "upkeep"]
