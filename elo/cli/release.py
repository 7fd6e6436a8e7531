"""The Procfile's `release` process, which a platform runs before it starts the others."""

import os
import sys

from elo.cli import config
from elo.cli.common import CommandError
from elo.settings import settings


def release() -> None:
    """Migrate and load the configuration, or fail and so stop a deployment."""
    given = settings()
    needed = {
        "ELO_DATABASE_URL": given.database_url,
        "ELO_REDIS_URL": given.redis_url,
        "ELO_API_KEY": given.api_key,
    }
    if missing := [name for name, value in needed.items() if not value]:
        raise CommandError(f"The Procfile needs {', '.join(missing)}. `elo up` needs nothing.")
    config.load()
    if "HONCHO_PROCESS_NAME" in os.environ:
        _stay()


def _stay() -> None:
    """honcho knows no release step, and stops every process as soon as one ends."""
    sys.stdout.flush()
    os.execvp("sleep", ["sleep", "infinity"])  # which gives this process's memory back
