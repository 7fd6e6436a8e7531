"""Every version of a business's files, with who made it and when, and undoing one."""

from fastapi import Response
from pydantic import Field

from elo.configuration import snapshots
from elo.domain.incoming import Incoming
from elo.domain.text.translatable import Translatable
from elo.services.settings import editing
from elo.store.catalog import file_versions
from elo.store.database import snapshot
from elo.web.console.dead_letters import Before
from elo.web.console.pages import page, see
from elo.web.console.routing import owners_router
from elo.web.console.settings.edits import Editing

router = owners_router()

PAGE = 25


class Undone(Incoming):
    version: int = Field(ge=1, lt=2**63)


@router.get("/{tenant}/settings/history")
def list_versions(edit: Editing, before: Before = None) -> Response:
    own = [path for path in edit.draft.original if not snapshots.is_shared(path)]
    with snapshot() as tx:
        found = file_versions.history(tx, edit.tenant.id, own, PAGE + 1, before)
    has_more = len(found) > PAGE
    return page(
        edit.visit,
        "settings/history",
        added=editing.ADDED,
        versions=found[:PAGE],
        has_more=has_more,
        before=before,
    )


@router.post("/{tenant}/settings/history")
def undo_version(edit: Editing) -> Response:
    editing.undo(edit.tenant, edit.draft, edit.visit.filled(Undone).version)
    edit.save(Translatable("undid a change"))
    return see(f"{edit.visit.base}/settings/history")
