"""The list of a tenant's dialogs."""

from datetime import date, datetime
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Response
from pydantic import Field

from elo import channels
from elo.domain.incoming import Incoming
from elo.domain.scheduling.orders import FIRST_DAY, LAST_DAY
from elo.store.appointments import customers, listing
from elo.store.database import snapshot
from elo.store.views import inbox
from elo.store.views.search import Search
from elo.web.console.facts import title_of
from elo.web.console.pages import page
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, Visiting

router = console_router()

MOST_CUSTOMERS = 5  # above a search's dialogs, since one who was booked at the desk has none

Day = Annotated[date, Field(ge=FIRST_DAY, le=LAST_DAY)]


class Sought(Incoming):
    q: str = Field("", max_length=100)
    state: inbox.State | None = None
    stage: str | None = None
    channel: str | None = None
    since: Day | None = None
    until: Day | None = None


class After(Incoming):
    group: inbox.State = "bot"
    at: datetime | None = None
    id: int = Field(0, ge=0, lt=2**63)


@router.get("/{tenant}/inbox")
def list_dialogs(visit: Visiting, tenant: ItsTenant) -> Response:
    given = {name: value.strip() for name, value in visit.request.query_params.items()}
    given = {name: value for name, value in given.items() if value}  # a form sends blanks too
    sought, last = Sought.model_validate(given), After.model_validate(given)
    search = Search(tenant, sought.q) if sought.q else None
    channel = sought.channel and sought.channel.lower()
    filters = inbox.Filters(sought.state, sought.stage, channel, sought.since, sought.until, search)
    after = inbox.Place(last.group, last.at, last.id) if last.at else None
    with snapshot() as tx:
        entries, has_more = inbox.page(tx, tenant, filters, after)
        found = (
            customers.search(tx, tenant.id, sought.q, MOST_CUSTOMERS)
            if search and not after
            else []
        )
        left_to_people = inbox.left_to_people(tx, tenant.id)
        broken = inbox.broken_channels(tx, tenant.id)
        displaced = listing.needing_attention(tx, tenant) if tenant.settings.schedule else []
    query, own = sought.model_dump(exclude_defaults=True), channels.of(tenant.settings)
    return page(
        visit,
        "inbox",
        entries=entries,
        customers=found,
        sought=sought,
        search=search,
        is_narrowed=bool(query),
        channels=[*own, "web", "playground"],
        broken={name: cause for name, cause in broken.items() if name in own},
        displaced=[each.dialog_id for each in displaced],
        left_to_people=left_to_people,
        top=after and f"?{urlencode(query)}",
        older=has_more and f"?{urlencode(query | entries[-1].place._asdict())}",
        title_of=title_of,
    )
