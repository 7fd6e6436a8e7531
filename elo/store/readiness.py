"""Under honcho, every process starts at the same moment as the one that migrates."""

import logging
import time

from sqlalchemy import text
from sqlalchemy.exc import ProgrammingError

from elo import logs, preflight
from elo.settings import PACKAGE
from elo.store import database

log = logging.getLogger(__name__)

VERSION_TABLE = "elo_alembic_version"
LOOK_SECONDS = 0.5


def wait_for_migrations() -> None:
    """Before taking work from Redis or a messenger, which would fail on a missing table."""
    preflight.require(database.engine)
    if _is_behind():
        log.warning("Waiting for the release step, or for `elo migrate`.")
        while _is_behind():
            time.sleep(LOOK_SECONDS)
    database.engine().dispose()  # a prefork worker's parent may have no more use for it


def _is_behind() -> bool:
    """By the migrations' numbers, since importing Alembic would cost every process its memory."""
    newest = max(path.name[:4] for path in PACKAGE.glob("migrations/versions/[0-9]*.py"))
    try:
        with database.lone_statements() as tx:
            reached = tx.execute(text(f"SELECT version_num FROM {VERSION_TABLE}")).scalar()
    except ProgrammingError:  # no such table
        return True
    except database.UNREACHABLE as error:  # every process can work through an outage
        log.warning("PostgreSQL is not answering: %s", logs.describe(getattr(error, "orig", error)))
        return False
    return (reached or "") < newest
