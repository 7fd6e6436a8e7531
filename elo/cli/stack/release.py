"""The Procfile's `release` process, which a platform runs before it starts the others."""

import os
import sys

from elo import broker
from elo.cli import config
from elo.cli.common import CommandError
from elo.cli.diagnosis import checks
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
    broker.redis_url()  # raises if it is malformed
    config.load(given.config)
    _warn()
    if "HONCHO_PROCESS_NAME" in os.environ:
        _stay()


def _warn() -> None:
    """Not a failure: Redis may be away for a moment, and elo works through that."""
    redis = checks.redis()
    for finding in (redis if redis.remedy else checks.eviction(), *checks.receivers()):
        if finding.remedy:
            print(
                f"Warning: {finding.subject}: {finding.seen}\n  {finding.remedy}", file=sys.stderr
            )


def _stay() -> None:
    """honcho knows no release step, and stops every process as soon as one ends."""
    sys.stdout.flush()
    os.execvp("sleep", ["sleep", "infinity"])  # which gives this process's memory back
