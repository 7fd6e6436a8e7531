"""`elo ask`: what a tenant's knowledge answers, with no servers."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from elo import knowledge
from elo.cli.common import read_catalog, tenant_named
from elo.cli.offline import json_lines
from elo.domain.incoming import CustomerText, Incoming
from elo.domain.values import Json
from elo.knowledge.trial import Trial


class _Line(Incoming):
    text: CustomerText


def ask(
    tenant: str,
    why: Annotated[bool, typer.Option("--why", help="Add the nearest passages.")] = False,
) -> None:
    """Read JSON Lines of {"text"}; write one {"answer", "source", "suggestions"} for each."""
    asked = tenant_named(tenant, read_catalog())
    knowledge.prepare(asked)

    def answer(line: _Line) -> Json:
        trial = Trial(asked, line.text, datetime.now(UTC))
        return {
            "answer": trial.answer,
            "source": trial.source,
            "suggestions": [each.as_json() for each in trial.suggestions],
        } | ({"why": [trial.reason_for(each).as_json() for each in trial.answers]} if why else {})

    json_lines.answer_each(_Line, answer, {"answer": None, "source": None, "suggestions": []})
