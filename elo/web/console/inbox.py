"""The list of a tenant's dialogs."""

from datetime import datetime
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Query, Response

from elo.domain.dialog.state import Mode
from elo.store.database import snapshot
from elo.store.views import inbox
from elo.web.console.facts import title_of
from elo.web.console.pages import page
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, Visiting

router = console_router()


@router.get("/{tenant}/inbox")
def list_dialogs(
    visit: Visiting,
    tenant: ItsTenant,
    q: Annotated[str, Query(max_length=100)] = "",
    mode: Mode = "bot",
    updated_at: datetime | None = None,
    id: Annotated[int, Query(ge=0, lt=2**63)] = 0,
) -> Response:
    search = q.replace("\0", "").strip()
    after = inbox.Place(mode, updated_at, id) if updated_at else None
    with snapshot() as tx:
        entries, has_more = inbox.page(tx, tenant, search, after)
        left_to_people = inbox.left_to_people(tx, tenant.id)
    return page(
        visit,
        "inbox",
        entries=entries,
        search=search,
        searched_for_words=inbox.SEARCHED_FOR_WORDS,
        left_to_people=left_to_people,
        is_first_page=after is None,
        older=urlencode({"q": search} | entries[-1].place._asdict()) if has_more else None,
        title_of=title_of,
    )
