"""A stored dialog as a file for `elo test`."""

from datetime import datetime

import yaml

from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.paths import value_at
from elo.domain.incoming import Conflict
from elo.domain.text.translatable import Translatable
from elo.domain.values import Json
from elo.services.rehearsal import Rehearsal
from elo.services.replay.masking import Mask
from elo.store import dialogs
from elo.store.database import snapshot
from elo.store.dialogs import journal

LONGEST = 200  # messages

_PREFACE = """\
# A customer's messages, with what the rules and the funnel make of them today.
# Names, long numbers, codes, mail addresses and links are replaced. Read it before you share it:
# other personal details, such as a street address, are not recognised.
"""


def script_of(tenant: Tenant, dialog: int) -> str:
    """The expectations come from playing the masked words as `elo test` does, so it passes."""
    with snapshot() as tx:
        found = dialogs.find(tx, tenant, dialog)
        turns = [
            turn for turn in journal.said_in(tx, found.id, LONGEST) if turn.message.get("text")
        ]
    if not turns:
        raise Conflict("dialog", Translatable("the customer has written nothing in this dialog"))
    outputs = [turn.output for turn in turns if turn.output]
    read = (each["extracted"].get(key, ()) for each in outputs for key in ("entities", "unsure"))
    contexts = [*(each["context"] for each in outputs), found.state.context]
    mask = Mask(tenant, contexts, (entity for entities in read for entity in entities))

    play, exchanges = Rehearsal(tenant), []
    for turn in turns:
        written, before = turn.message.get("sent_at"), play.state.context
        at = tenant.local(datetime.fromisoformat(written) if written else turn.accepted_at)
        text, at = mask(turn.message["text"]), at.replace(microsecond=0)
        decision = play.say(text, at)
        state = decision.state
        expected = {
            "context": _changed(tenant, before, state.context),
            "stage": state.stage,
            "mode": state.mode if state.mode != "bot" else None,
            "asks": state.asked,
            "reply": [line for line in (decision.reply or "").splitlines() if line.strip()],
        }
        exchanges.append(
            {"say": text, "sent_at": at.isoformat()} | {k: v for k, v in expected.items() if v}
        )
    script = {"tenant": tenant.name, "conversations": {f"dialog {found.id}": exchanges}}
    return _PREFACE + yaml.safe_dump(script, allow_unicode=True, sort_keys=False, width=120)


def _changed(tenant: Tenant, before: Json, after: Json) -> Json:
    lasting = (path for path in tenant.fields if path not in tenant.fleeting)
    return {p: value_at(after, p) for p in lasting if value_at(after, p) != value_at(before, p)}
