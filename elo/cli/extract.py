"""`elo extract`: what messages say, with no servers."""

import json
import sys

import typer
from pydantic import ValidationError

from elo.cli.common import read_catalog, tenant_named
from elo.cli.rehearsal import Rehearsal
from elo.domain.incoming import CustomerText, Incoming, SentAt, faults_in
from elo.domain.values import Code, Json
from elo.settings import settings


class _Line(Incoming):
    text: CustomerText
    asked: tuple[Code, ...] | None = None
    sent_at: SentAt | None = None


def extract(tenant: str) -> None:
    """Read JSON Lines of {"text", "asked", "sent_at"}; write one {"context", "unsure"} for each."""
    rehearsal = Rehearsal(tenant_named(tenant, read_catalog()), settings().extraction_mode)
    has_failed = False
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not line.removeprefix(b"\xef\xbb\xbf").strip():
            continue
        answer = _answer(rehearsal, line)
        for fault in answer.get("errors", ()):
            has_failed = True
            print(f"line {number}: {fault['field']}: {fault['cause']}", file=sys.stderr)
        sys.stdout.buffer.write(json.dumps(answer, ensure_ascii=False).encode() + b"\n")
        sys.stdout.flush()
    raise typer.Exit(has_failed)


def _answer(rehearsal: Rehearsal, line: bytes) -> Json:
    """A bad line gets a line too, so that the rest still pair up."""
    try:
        asked = _Line.model_validate(json.loads(line))
    except ValidationError as error:
        return {"context": {}, "errors": faults_in(error)}
    except (ValueError, RecursionError) as error:
        return {"context": {}, "errors": [{"field": "line", "cause": f"is not JSON: {error}"}]}
    context = rehearsal.read(asked.text, asked.asked or (), asked.sent_at)
    errors = [{"field": code, "cause": cause} for code, cause in rehearsal.errors.items()]
    extras = {"unsure": rehearsal.unsure, "errors": errors}
    return {"context": context} | {key: value for key, value in extras.items() if value}
