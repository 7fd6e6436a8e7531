"""The database's schema, kept by Alembic."""

from importlib import import_module
from pkgutil import walk_packages

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData

from elo import store
from elo.store import tables
from elo.store.database import engine
from elo.store.readiness import VERSION_TABLE


def metadata() -> MetaData:
    """Every table. Importing a module of tables is what adds them."""
    for module in walk_packages(store.__path__, f"{store.__name__}."):
        import_module(module.name)
    return tables.metadata


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", "elo:migrations")
    return config


def revisions() -> list[str]:
    """Oldest first."""
    scripts = ScriptDirectory.from_config(alembic_config()).walk_revisions()
    return [script.revision for script in scripts][::-1]


def current() -> str | None:
    with engine().connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        return context.get_current_revision()


def upgrade(revision: str = "head") -> None:
    """Leaves a newer release's schema alone, so that a deployment can be rolled back."""
    if current() in (None, *revisions()):
        command.upgrade(alembic_config(), revision)
