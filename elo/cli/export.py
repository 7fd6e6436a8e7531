"""`elo export`: leads or appointments as CSV."""

from typing import Annotated

import typer

from elo.cli import period
from elo.cli.common import loaded_tenant, with_servers
from elo.services import exports
from elo.services.exports import Delimiter, Sheet


def export(
    sheet: Sheet,
    tenant: str,
    first: period.From = None,
    last: period.To = None,
    delimiter: Annotated[
        Delimiter | None, typer.Option(help="A spreadsheet in Russian expects a semicolon.")
    ] = None,
    output: Annotated[
        typer.FileBinaryWrite, typer.Option("--output", "-o", help="A file to write.")
    ] = "-",  # type: ignore[assignment]
) -> None:
    """Write a tenant's leads or appointments as CSV."""
    days = period.days(first, last)
    with with_servers():
        whose = loaded_tenant(tenant)
        for piece in exports.as_csv(whose, exports.rows_of(whose, sheet, *days), delimiter):
            output.write(piece.encode())
