"""The options `--from` and `--to`."""

from datetime import date, datetime
from typing import Annotated

import typer

from elo.cli.common import CommandError
from elo.domain.scheduling.orders import FIRST_DAY, LAST_DAY

_FORMATS = ["%Y-%m-%d", "%d.%m.%Y"]

From = Annotated[datetime | None, typer.Option("--from", formats=_FORMATS, help="The first day.")]
To = Annotated[datetime | None, typer.Option("--to", formats=_FORMATS, help="The last day.")]


def days(first: datetime | None, last: datetime | None) -> tuple[date | None, date | None]:
    if first and last and last < first:
        raise CommandError("--to must not be before --from.")
    if any(each and not FIRST_DAY <= each.date() <= LAST_DAY for each in (first, last)):
        raise CommandError(f"A day must be between {FIRST_DAY} and {LAST_DAY}.")
    return first.date() if first else None, last.date() if last else None
