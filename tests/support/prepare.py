"""Migrates the database and loads the configuration, as `elo up` does."""

from elo import configuration
from elo.settings import settings
from elo.store import catalog, schema

schema.upgrade()
catalog.save(configuration.read(settings().config))
