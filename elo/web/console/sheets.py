"""An exported sheet in an operator's words: labels for headings, and names for codes."""

from collections.abc import Callable

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import DialogState, label_of
from elo.services.exports import Rows
from elo.web.console.language import _, language
from elo.web.console.names import named


def in_words(tenant: Tenant, rows: Rows) -> Rows:
    """Reads the language now, since the rows are streamed after the request's handler has ended."""
    codes = [str(each) for each in next(rows)]
    state, own = DialogState(language=language()), _headings()
    labels = [own.get(code) or label_of(tenant, state, code) for code in codes]
    # Two fields may share a label, such as "date".
    headings = [
        f"{label[:1].upper()}{label[1:]}" + (f" ({code})" if "." in code and is_shared else "")
        for code, label in zip(codes, labels, strict=True)
        for is_shared in [[*map(str.lower, labels)].count(label.lower()) > 1]
    ]
    namers = _namers(tenant)

    def translated() -> Rows:
        yield [*headings]
        for row in rows:
            cells = zip(codes, row, strict=True)
            yield [namers[code](str(it)) if it and code in namers else it for code, it in cells]

    return translated()


def _headings() -> dict[str, str]:
    return {
        "id": _("Appointment id"),
        "dialog_id": _("Dialog id"),
        "client_id": _("Client id"),
        "channel": _("Channel"),
        "begun": _("Begun"),
        "updated": _("Last changed"),
        "stage": _("Stage"),
        "mode": _("Handled by"),
        "start": _("Start"),
        "end": _("End"),
        "status": _("State"),
        "service": _("Service"),
        "resources": _("With"),
        "name": _("Name"),
        "phone": _("Phone"),
        "notes": _("Note"),
        "is_confirmed": _("Confirmed"),
        "price": _("Price"),
        "for_whom": _("For whom"),
        "reason": _("Reason"),
        "needs_attention": _("needs attention").capitalize(),
    }


def _namers(tenant: Tenant) -> dict[str, Callable[[str], str]]:
    spoken, answers = language(), {"True": _("yes"), "False": _("no")}
    states = {code: named(code) for code in ("booked", "done", "cancelled", "no_show")}
    states |= {code: named(code) for code in ("bot", "operator", "web")}
    namers: dict[str, Callable[[str], str]] = {
        **dict.fromkeys(("status", "mode", "channel"), lambda code: states.get(code, code)),
        "needs_attention": lambda _code: answers["True"],
        "is_confirmed": lambda answer: answers[answer],
    }
    if schedule := tenant.settings.schedule:
        namers["service"] = lambda code: schedule.service(code).name(spoken)
        namers["resources"] = lambda codes: ", ".join(schedule.names_of(codes.split(", "), spoken))
    return namers
