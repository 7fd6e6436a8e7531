"""What an operator would leave undone by handing a dialog back now."""

from datetime import UTC, datetime
from itertools import takewhile

from elo.domain.catalog.booking_form import form_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import DialogState
from elo.domain.text.display import shortened
from elo.domain.understanding import message_for
from elo.store.database import snapshot
from elo.store.dialogs import Dialog
from elo.store.views import timeline
from elo.store.views.timeline import Moment
from elo.web.console.language import _

_LATEST_MOMENTS = 40
_SETTLING = ("takeover", "handoff", "appointment_booked", "appointment_moved")


def loose_ends(dialog: Dialog) -> list[str]:
    with snapshot() as tx:
        newest_first = timeline.of(tx, dialog.id, _LATEST_MOMENTS).moments[::-1]
    found = []
    if unanswered := _unanswered(newest_first):
        found.append(_("The customer's last message has no answer: “%(text)s”", text=unanswered))
    unsettled = takewhile(lambda m: not (m.event and m.event.event in _SETTLING), newest_first)
    texts = filter(None, map(_words_of, unsettled))
    if named := next((each for each in texts if _names_a_time(dialog.tenant, each)), None):
        warning = _(
            "A time was named, and nothing was booked since: “%(text)s”. "
            "The bot will not book it, so if it was agreed, book it from this page.",
            text=shortened(named, 120),
        )
        found.append(warning)
    return found


def _unanswered(newest_first: list[Moment]) -> str | None:
    """The bot's word that a person is coming is no answer."""
    last = next((each.message for each in newest_first if each.message), None)
    since = takewhile(lambda each: not each.message, newest_first)
    events = {each.event.event for each in since if each.event}
    if not last or "operator_reply" in events or (last.view.reply and "handoff" not in events):
        return None
    return shortened(last.view.text, 120) or _("No text")


def _words_of(moment: Moment) -> str | None:
    if moment.event and moment.event.event == "operator_reply":
        return moment.event.reply
    return moment.message.view.text if moment.message else None


def _names_a_time(tenant: Tenant, text: str) -> bool:
    from elo.extraction import extract  # loads the rules, which are large

    if not (form := form_of(tenant)) or form.time.path not in tenant.fields:
        return False
    kind, field = tenant.fields[form.time.path]
    message = message_for(tenant, DialogState(), text, datetime.now(UTC))
    return field in extract(kind, message, "rules").found
