"""Taking data out: spreadsheets, a dialog as a test, and a turn into the playground."""

from datetime import date
from typing import Annotated

from fastapi import Query, Response
from fastapi.responses import StreamingResponse
from pydantic import BeforeValidator, Field

from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Incoming
from elo.services import exports
from elo.services.exports import Delimiter, Sheet
from elo.web.console import sheets
from elo.web.console.inbox import Day
from elo.web.console.pages import see
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, RowId, Visiting

router = console_router()

_Bound = Annotated[Day | None, BeforeValidator(lambda typed: typed or None)]  # a form sends blanks
From = Annotated[_Bound, Query(alias="from")]
To = Annotated[_Bound, Query()]


class Fork(Incoming):
    seq: int = Field(1, ge=1, lt=2**31)


@router.get("/{tenant}/leads.csv")
def export_leads(
    tenant: ItsTenant, first: From = None, to: To = None, delimiter: Delimiter | None = None
) -> Response:
    return _download(tenant, "leads", first, to, delimiter)


@router.get("/{tenant}/appointments.csv")
def export_appointments(
    tenant: ItsTenant, first: From = None, to: To = None, delimiter: Delimiter | None = None
) -> Response:
    return _download(tenant, "appointments", first, to, delimiter)


@router.get("/{tenant}/dialogs/{dialog}/test.yaml")
def export_test(tenant: ItsTenant, dialog: RowId) -> Response:
    from elo.services.replay.scripts import script_of  # loads the rules, which are large

    script = script_of(tenant, dialog)
    return Response(script, headers=_named(f"dialog-{dialog}.yaml"), media_type="application/yaml")


@router.post("/{tenant}/dialogs/{dialog}/fork")
def fork_turn(visit: Visiting, tenant: ItsTenant, dialog: RowId) -> Response:
    from elo.services.replay.forks import fork  # likewise

    forked = fork(tenant, dialog, visit.filled(Fork).seq, visit.act)
    return see(f"{visit.base}/playground/{forked}")


def _download(
    tenant: Tenant, sheet: Sheet, first: date | None, last: date | None, delimiter: Delimiter | None
) -> Response:
    rows = sheets.in_words(tenant, exports.rows_of(tenant, sheet, first, last))
    pieces = exports.as_csv(tenant, rows, delimiter)
    return StreamingResponse(pieces, headers=_named(f"{sheet}.csv"), media_type="text/csv")


def _named(filename: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{filename}"'}
