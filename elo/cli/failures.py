"""What an operator can mend is told in a line, with no traceback."""

from sqlalchemy.exc import ProgrammingError

from elo import broker
from elo.cli.common import CommandError
from elo.client import EloError
from elo.configuration import ConfigError
from elo.domain.incoming import Refused
from elo.local.errors import LocalError
from elo.settings import UnusableSetting
from elo.store import database

_SELF_EXPLAINING = (CommandError, ConfigError, EloError, LocalError, UnusableSetting, TimeoutError)
_NO_SUCH_TABLE_OR_COLUMN = ("42P01", "42703")


def explanation_of(error: Exception) -> str | None:
    if isinstance(error, _SELF_EXPLAINING):
        return str(error) or None
    if isinstance(error, Refused | database.NotFound):
        return f"{error.field}: {error}"
    if isinstance(error, database.UNREACHABLE):
        return f"PostgreSQL is not answering: {getattr(error, 'orig', error)}"
    if isinstance(error, ProgrammingError):
        if getattr(error.orig, "pgcode", None) not in _NO_SUCH_TABLE_OR_COLUMN:
            return None
        return "The database is not up to date. Run `elo config load`, which also migrates."
    return str(error) if isinstance(error, broker.UNREACHABLE) else None
