"""An event as the staff read it."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from elo.domain.catalog.staff import TOPICS
from elo.domain.catalog.tenant import Tenant
from elo.domain.text.languages import OWN_LANGUAGE
from elo.domain.values import Json
from elo.services.staff import contact
from elo.store.database import Transaction
from elo.store.dialogs import Dialog

CHANNEL = "staff:"
"""With the recipient's variable after it, so that one who is unreachable holds up no other."""

_MENTION = re.compile(r"<|(?<!\w)@")  # as in <!channel> and @everyone


def of(tx: Transaction, dialog: Dialog, event: str, data: Json) -> Iterator[tuple[str, Json]]:
    """For each recipient who wants it: their URL's variable, and the notice."""
    tenant = dialog.tenant
    told = [each.url_env for each in tenant.settings.staff if TOPICS.get(event) in each.about]
    if not told:
        return
    known = contact.of(tx, dialog) | {key: value for key, value in data.items() if value}
    if schedule := tenant.settings.schedule:
        codes = known.get("resources", ())
        known["staff"] = ", ".join(schedule.names_of(codes, tenant.language(None)))
    if "start" in known and known["start"] == known.get("previous_start"):
        event, known["previous_start"] = "same_time", None
    wording = _wordings().get(tenant.language(None), _wordings()[OWN_LANGUAGE])
    lines = [
        f"{label}: {_shown(tenant, key, known[key])}"
        for key, label in wording["labels"].items()
        if known.get(key)
    ]
    title = wording["titles"]["urgent_handoff" if data.get("is_urgent") else event]
    notice = {"title": f"{tenant.title or tenant.name}: {title}", "body": "\n".join(lines)}
    for variable in dict.fromkeys(told):
        yield variable, notice


def _shown(tenant: Tenant, key: str, value: Any) -> str:
    if key in ("start", "previous_start"):
        return f"{tenant.local(datetime.fromisoformat(value)):%Y-%m-%d %H:%M}"
    if key == "service" and tenant.settings.schedule:
        return tenant.settings.schedule.service(value).name(tenant.language(None))
    if key == "url":
        return str(value)
    # A customer's words must not call a whole team, or pass for another line of the notice.
    return _MENTION.sub("\\g<0>\N{WORD JOINER}", " / ".join(str(value).splitlines()))


@cache
def _wordings() -> Any:
    return yaml.safe_load(Path(__file__).with_name("wording.yaml").read_text("utf-8"))
