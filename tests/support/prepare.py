"""Migrates the database and loads the configuration, as `elo up` does."""

from elo.cli.loading import apply
from elo.settings import settings

apply(settings().config)
