"""One run: its steps, its checkpoint and its documents."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple
from uuid import UUID

from fastapi import Response

from elo.domain.facts.paths import is_under
from elo.domain.incoming import Identifier, Incoming
from elo.domain.workflows.lookup import workflow_at
from elo.services import interventions
from elo.store import dialogs
from elo.store.database import snapshot
from elo.store.runs import steps
from elo.store.views import run_views
from elo.web.access import Caller
from elo.web.console.facts import facts_of, title_of
from elo.web.console.inputs import Correction
from elo.web.console.markdown import rendered
from elo.web.console.pages import page, see
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, Visiting
from elo.web.routes.runs import read_document

router = console_router()


class Source(NamedTuple):
    """Any object with these keys in a step's output says where a figure came from."""

    kind: str
    name: str
    as_of: str


class Answer(Incoming):
    option: Identifier


@router.get("/{tenant}/runs/{run}")
def show_run(visit: Visiting, tenant: ItsTenant, run: UUID) -> Response:
    with snapshot() as tx:
        row = run_views.find(tx, run, tenant.id)
        view = run_views.view(tx, row, workflow_at)
        dialog = dialogs.find(tx, tenant, row.dialog)
        results = steps.results_of(tx, run) if view.status == "blocked" else {}
    reads = [p for s in tenant.funnel.stages if s.workflow == view.workflow for p in s.depends_on]
    phases = groupby(view.steps.items(), key=lambda named: named[1].after)
    return page(
        visit,
        "run",
        run=view,
        dialog=dialog,
        title=title_of(dialog),
        phases=[dict(phase) for _, phase in phases],
        sources={name: sorted(set(_sources_in(step.output))) for name, step in view.steps.items()},
        facts={fact.path: fact for fact in facts_of(dialog)},
        reasons=[each.said for each in results.values() if each.is_blocked and each.said],
        reads=[path for path in tenant.fields if is_under(path, reads)],
    )


@router.post("/{tenant}/checkpoints/{checkpoint}")
def answer_checkpoint(visit: Visiting, tenant: ItsTenant, checkpoint: UUID) -> Response:
    option = visit.filled(Answer).option
    changes = visit.filled(Correction).changes(tenant) if "path" in visit.form else {}
    run = interventions.answer_checkpoint(checkpoint, tenant.id, option, changes, visit.act)
    return see(f"{visit.base}/runs/{run}")


@router.get("/{tenant}/runs/{run}/documents/{name:path}")
def open_document(tenant: ItsTenant, run: UUID, name: str) -> Response:
    """Sandboxed like the API's, so a document can neither run a script nor use the session."""
    response = read_document(run, name, Caller(tenant.id))
    return rendered(response, name) if response.media_type == "text/markdown" else response


def _sources_in(output: Any) -> Iterator[Source]:
    if isinstance(output, dict) and output.keys() >= set(Source._fields):
        yield Source(*(str(output[key]) for key in Source._fields))
    elif isinstance(output, dict | list):
        for part in output.values() if isinstance(output, dict) else output:
            yield from _sources_in(part)
