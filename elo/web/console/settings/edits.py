"""What every form of the settings goes through: the reader, a preview, and then a version."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import PurePosixPath
from typing import Annotated

from fastapi import Depends

from elo.configuration import ConfigError, snapshots
from elo.configuration.editing.drafts import Draft
from elo.configuration.yaml_files import Mistake
from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Conflict, Refused
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.trouble import has_lost_its_place
from elo.domain.text.display import shortened
from elo.services.acting import Effects, NotAgreed, require_new, stamp
from elo.services.appointments import reconcile
from elo.services.settings import editing
from elo.store.catalog import file_versions
from elo.store.database import NotFound, snapshot
from elo.web.console.faults import Faults
from elo.web.console.filters import actor, in_this_language
from elo.web.console.language import _, day_and_time, translated
from elo.web.console.settings.cautions import cautions
from elo.web.console.settings.differences import differences, in_each_language
from elo.web.console.visits import ItsTenant, Visit, Visiting

Blame = Callable[[Mistake], str | None]
"""Names the form's field that a mistake is about."""

_MOST_VISITS = 30


@dataclass
class Edit:
    visit: Visit
    tenant: Tenant  # as the draft's files have it
    draft: Draft

    @property
    def form(self) -> dict[str, str]:
        return self.visit.form

    def text(self, field: str) -> str:
        return self.form.get(field, "").strip()

    def content_of(self, path: str) -> bytes:
        return self.draft.files[snapshots.normalized(path)]

    def require_seen(self, *state: object) -> None:
        """Refuses a form that was drawn before somebody else's change, and says what that was."""
        if self.visit.act.seen in (None, stamp(*state)):
            return
        with snapshot() as tx:
            (latest,) = file_versions.history(tx, self.tenant.id, self.draft.original, 1)
        news = [f"{actor(latest.who)} {translated(latest.what)}"]
        changes = in_this_language(latest.changes)[:3]
        news += [shortened(f"{each.label}: {each.after}", 80) for each in changes]
        cause = _(
            "This has changed since you looked (%(news)s). Check the page, and save again.",
            news="; ".join(news),
        )
        raise Conflict("seen", cause)

    def save(self, what: str, blame: Blame = lambda _: None, *, shows_all: str = "") -> None:
        preview_then_save(self.visit, self.tenant, self.draft, what, blame, shows_all)


def _edit(visit: Visiting, tenant: ItsTenant) -> Edit:
    require_new(visit.act)
    current, draft = editing.draft_of(tenant.name)
    if not current:
        raise NotFound("tenant", _("there is no such tenant"))
    visit.tenant = current
    return Edit(visit, current, draft)


Editing = Annotated[Edit, Depends(_edit)]


def preview_then_save(
    visit: Visit, before: Tenant | None, draft: Draft, what: str, blame: Blame, shows_all: str = ""
) -> Tenant:
    """Shows what the draft changes and whom it touches, and saves it once that is agreed to.

    `shows_all` names a part that is shown whole, so that an upload is seen as it was read.
    """
    proposal = proposed(draft, blame)
    after = proposal.tenant
    if before:
        preview = Effects(changes=differences(before, after, shows_all))
    else:  # what was read from a table or from typed hours is the most worth checking
        preview = Effects(
            changes=differences(None, after, parts=("prices", "schedule")),
            folded=differences(None, after, parts=("answers", "business")),
        )
    preview.undone = [_in_words(each, blame(each)) for each in proposal.warnings]
    preview.undone += cautions(before, after, draft)
    preview.undone += _visits_touched(before, after) if before else []
    if visit.act.agreed != preview.stamp:
        raise NotAgreed(preview)
    editing.save(proposal, visit.act, what, in_each_language(before, after))
    return after


def proposed(draft: Draft, blame: Blame) -> editing.Proposal:
    """Reads the draft, and refuses it with each mistake beside its field."""
    try:
        return editing.propose(draft)
    except ConfigError as error:
        faults = [(blame(each), _in_words(each, blame(each))) for each in error.mistakes]
        raise Faults(faults) from None


def upload(visit: Visit, field: str, suffixes: Sequence[str]) -> tuple[bytes, str, str] | None:
    """Returns an uploaded file's content, a safe stem for it, and its suffix."""
    if not (sent := visit.file(field)):
        return None
    name = PurePosixPath(sent.name.replace("\\", "/"))
    if name.suffix.lower() not in suffixes:
        raise Refused(field, _("save the file as one of %(kinds)s", kinds=", ".join(suffixes)))
    return sent.content, slug_of(name.stem) or "file", name.suffix.lower()


def slug_of(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:40].strip("-")


def blaming(**fields: str) -> Blame:
    """Blames, for a mistake in YAML, the field that is given for the last key on its way."""
    return lambda mistake: next(
        (fields[key] for key in map(str, reversed(mistake.place[2:])) if key in fields), None
    )


def _in_words(mistake: Mistake, field: str | None) -> str:
    """An owner knows a row of a table, but no file by its path and no line of YAML."""
    cause = translated(mistake.cause)
    if mistake.place and field:
        return cause.partition(": ")[2]  # the field says where
    if mistake.place or not mistake.line or (field or "").startswith("cell-"):
        return cause
    return _("Row %(number)s: %(cause)s", number=mistake.line, cause=cause)


def _visits_touched(before: Tenant, after: Tenant) -> list[str]:
    touched = reconcile.preview(before, after, datetime.now(UTC))
    lines = [_what_becomes_of(each, after) for each in touched[:_MOST_VISITS]]
    more = len(touched) - _MOST_VISITS
    return [*lines, _("Further visits like these: %(count)s.", count=more)] if more > 0 else lines


def _what_becomes_of(visit: Appointment, after: Tenant) -> str:
    which = {"name": visit.name or _("No name"), "start": day_and_time(visit.start)}
    if (schedule := after.settings.schedule) and has_lost_its_place(schedule, visit):
        return _(
            "%(name)s, %(start)s: this visit will need attention, unless a colleague can take it.",
            **which,
        )
    return _("%(name)s, %(start)s: this visit will need attention.", **which)
