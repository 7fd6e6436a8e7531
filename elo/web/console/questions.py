"""Trying a question, and the customers' questions that the knowledge did not answer."""

from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import islice
from typing import Annotated, Literal

from fastapi import Query, Response

from elo import knowledge
from elo.domain.catalog.knowledge import title_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.text.spreadsheets import as_csv
from elo.knowledge.grouping import grouped
from elo.knowledge.trial import Trial
from elo.store.database import snapshot
from elo.store.dialogs import open_questions
from elo.store.dialogs.open_questions import Asked
from elo.web.console import playground
from elo.web.console.pages import page
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, Visiting

router = console_router()

Days = Literal["7", "30", "all"]

_MOST_WORDINGS = 500
_MOST_SHOWN = 60  # wordings, since each is tried anew
_MOST_TITLES = 40


@router.get("/{tenant}/questions")
def show_questions(
    visit: Visiting,
    tenant: ItsTenant,
    days: Days = "30",
    q: Annotated[str, Query(max_length=1000)] = "",
) -> Response:
    trial = Trial(tenant, q, datetime.now(UTC)) if q.strip() else None
    return page(
        visit,
        "questions",
        groups=_open(tenant, days, _MOST_SHOWN),
        days=days,
        tried=q,
        trial=trial,
        titles_for=partial(_titles_for, tenant),
    )


@router.get("/{tenant}/questions.csv")
def export_questions(
    tenant: ItsTenant, days: Days = "30", delimiter: Literal[";", ","] = ";"
) -> Response:
    rows = [(asked.text, "") for group in _open(tenant, days, _MOST_WORDINGS) for asked in group]
    return Response(
        as_csv([("question", "answer"), *rows], delimiter),
        media_type="text/csv",
        headers={"Content-Disposition": 'attachment; filename="questions.csv"'},
    )


def _titles_for(tenant: Tenant, question: str) -> list[str]:
    """Lists the passages that an owner may name as the answer: all of them, or the nearest."""
    known = tenant.knowledge
    if len(known.by_title) <= _MOST_TITLES:
        return [*known.by_title]
    nearest = knowledge.hits_for(tenant, question)[:_MOST_TITLES]
    return [*dict.fromkeys(title_of(known.by_source[hit.source]) for hit in nearest)]


def _open(tenant: Tenant, days: Days, most: int) -> list[list[Asked]]:
    """In groups, the commonest first, without what the knowledge answers by now."""
    period, now = None if days == "all" else timedelta(days=int(days)), datetime.now(UTC)
    with snapshot() as tx:
        asked = open_questions.commonest(
            tx, tenant.id, period, _MOST_WORDINGS, but=playground.CHANNEL
        )
    still_open = (each for each in asked if not Trial(tenant, each.text, now).answer)
    by_text = {each.text: each for each in islice(still_open, most)}
    alike = grouped(list(by_text), tenant.marks.small_words)
    groups = [[by_text[text] for text in group] for group in alike]
    return sorted(groups, key=lambda group: -sum(each.times for each in group))
