"""The `elo` command."""

import sys

import typer
from pydantic import ValidationError
from sqlalchemy.exc import ProgrammingError

from elo import broker
from elo.cli import (
    chat,
    config,
    dead_letters,
    demo,
    doctor,
    erase,
    extract,
    keys,
    scripts,
    telegram,
    up,
)
from elo.cli.common import CommandError
from elo.client import EloError
from elo.configuration import ConfigError
from elo.domain.incoming import Refused
from elo.local.errors import LocalError
from elo.settings import MissingSetting, settings
from elo.store import database

_NO_SUCH_TABLE_OR_COLUMN = ("42P01", "42703")

app = typer.Typer(
    help="Customer chat in; checked facts, a funnel and agent workflows out.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(up.up)
app.command()(demo.demo)
app.command()(chat.chat)
app.command()(extract.extract)
app.command()(scripts.test)
app.command()(doctor.doctor)
app.command()(config.init)
app.command()(config.migrate)
app.command()(erase.erase)
app.command()(keys.webhook_secret)
app.add_typer(config.commands, name="config")
app.add_typer(telegram.commands, name="telegram")
app.add_typer(keys.commands, name="keys")
app.add_typer(dead_letters.commands, name="dead-letters")


def main() -> None:
    """What an operator can mend is told in a line, with no traceback."""
    try:
        _check_settings()
        app(prog_name="elo")
    except (CommandError, ConfigError, EloError, LocalError, MissingSetting, TimeoutError) as error:
        sys.exit(str(error))
    except (Refused, database.NotFound) as error:
        sys.exit(f"{error.field}: {error}")
    except database.UNREACHABLE as error:
        sys.exit(f"PostgreSQL is not answering: {getattr(error, 'orig', error)}")
    except ProgrammingError as error:
        if getattr(error.orig, "pgcode", None) not in _NO_SUCH_TABLE_OR_COLUMN:
            raise
        sys.exit("The database is not up to date. Run `elo config load`, which also migrates.")
    except broker.UNREACHABLE as error:
        sys.exit(str(error))


def _check_settings() -> None:
    try:
        if settings().live_data:
            from elo.travel.settings import TravelSettings  # slow to import, and seldom needed

            TravelSettings()
    except ValidationError as error:
        lines = []
        for detail in error.errors():
            name = "".join(map(str, detail["loc"]))
            variable = name if name.isupper() or not name else f"ELO_{name.upper()}"
            cause = detail["msg"].removeprefix("Value error, ")
            lines.append(f"{variable}: {cause}" if variable else cause)
        raise CommandError("\n".join(lines)) from None
