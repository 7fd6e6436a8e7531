"""The database's schema, kept by Alembic."""

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData

from elo.store import (
    catalog_tables,
    job_table,  # noqa: F401
    keys,  # noqa: F401
    turn_counts,  # noqa: F401
    usage,  # noqa: F401
)


def metadata() -> MetaData:
    """Every table. Importing a module of tables is what adds them."""
    return catalog_tables.versions.metadata


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", "elo:migrations")
    return config


def upgrade(revision: str = "head") -> None:
    command.upgrade(alembic_config(), revision)
