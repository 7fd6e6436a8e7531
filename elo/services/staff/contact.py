"""What a person needs to pick a dialog up: who it is, what they said, and where it is."""

from urllib.parse import quote

from elo.domain.facts.paths import value_at
from elo.domain.values import Json
from elo.settings import settings
from elo.store.database import Transaction
from elo.store.dialogs import Dialog
from elo.store.views import spoken

LAST_MESSAGES = 3  # the very last is often just "operator"
LONGEST_MESSAGE = 300


def of(tx: Transaction, dialog: Dialog) -> Json:
    said = [_cut(text) for text in spoken.last_words(tx, dialog, LAST_MESSAGES)]
    return {
        "name": _read_by("person", "name", dialog),
        "phone": _read_by("phone", "phone", dialog),
        "last_words": "\n".join(said) or None,
        "url": _link_to(dialog),
    }


def _read_by(rule: str, default_field: str, dialog: Dialog) -> object:
    """Funnels name their fields as they like, so a name or a phone is known by its rule."""
    paths = (
        kind.path_of(kind.rule.get("field", default_field))
        for kind in dialog.tenant.context_types.values()
        if kind.rule and kind.rule.get("use") == rule
    )
    return next(filter(None, (value_at(dialog.state.context, path) for path in paths)), None)


def _link_to(dialog: Dialog) -> str | None:
    base = dialog.tenant.settings.public_url or settings().console_url
    return (
        base and f"{base.rstrip('/')}/console/{quote(dialog.tenant.name, '')}/dialogs/{dialog.id}"
    )


def _cut(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= LONGEST_MESSAGE else f"{line[:LONGEST_MESSAGE]}…"
