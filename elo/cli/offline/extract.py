"""`elo extract`: what messages say, with no servers."""

from elo.cli.common import read_catalog, tenant_named
from elo.cli.offline import json_lines
from elo.domain.incoming import CustomerText, Incoming, SentAt
from elo.domain.values import Code, Json
from elo.services.rehearsal import Rehearsal
from elo.settings import settings


class _Line(Incoming):
    text: CustomerText
    asked: tuple[Code, ...] | None = None
    sent_at: SentAt | None = None


def extract(tenant: str) -> None:
    """Read JSON Lines of {"text", "asked", "sent_at"}; write one {"context", "unsure"} for each."""
    rehearsal = Rehearsal(tenant_named(tenant, read_catalog()), settings().extraction_mode)
    json_lines.answer_each(_Line, lambda line: _answer(rehearsal, line), {"context": {}})


def _answer(rehearsal: Rehearsal, asked: _Line) -> Json:
    context = rehearsal.read(asked.text, asked.asked or (), asked.sent_at)
    errors = [{"field": code, "cause": cause} for code, cause in rehearsal.errors.items()]
    extras = {"unsure": rehearsal.unsure, "errors": errors}
    return {"context": context} | {key: value for key, value in extras.items() if value}
