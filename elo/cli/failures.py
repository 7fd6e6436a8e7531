"""What an operator can mend is told in a line, with no traceback."""

from sqlalchemy.exc import DBAPIError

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
_NOT_ALLOWED = "42501"
_READ_ONLY = "25006"
_NO_SCHEMA = "3F000"
MEND_SEARCH_PATH = (
    "If pg_dump or pg_restore ran through a pooler, which empties it, restart the pooler. "
    "Otherwise, give the user a schema that it may use."
)
_GRANT = (
    "Make the user of ELO_DATABASE_URL the owner of the database and of elo's tables. Or have the "
    "owner run `CREATE EXTENSION btree_gist` and `GRANT CREATE ON SCHEMA public TO the_user`."
)


def explanation_of(error: Exception) -> str | None:
    if isinstance(error, _SELF_EXPLAINING):
        return str(error) or None
    if isinstance(error, Refused | database.NotFound):
        return f"{error.field}: {error}"
    if isinstance(error, database.UNREACHABLE):
        return f"PostgreSQL is not answering: {getattr(error, 'orig', error)}"
    if isinstance(error, DBAPIError):
        return _refusal_in(error)
    return str(error) if isinstance(error, broker.UNREACHABLE) else None


def _refusal_in(error: DBAPIError) -> str | None:
    code, said = getattr(error.orig, "pgcode", None), str(error.orig).partition("\n")[0]
    if code in _NO_SUCH_TABLE_OR_COLUMN:
        return "The database is not up to date. Run `elo config load`, which also migrates."
    if code == _NOT_ALLOWED:
        return f"PostgreSQL refused: {said}. {_GRANT}"
    if code == _NO_SCHEMA:
        return f"PostgreSQL's search_path has no schema. {MEND_SEARCH_PATH}"
    if code == _READ_ONLY:
        return f"PostgreSQL refused: {said}. Point ELO_DATABASE_URL at a server that takes writes."
    return None
