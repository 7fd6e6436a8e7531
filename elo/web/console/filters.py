"""How the templates show values, each in the language of the request."""

import json
import re
from collections.abc import Iterable
from datetime import UTC, datetime

from jinja2 import pass_context
from jinja2.runtime import Context

from elo.domain.facts.entities import Usage
from elo.domain.text.templates import in_language
from elo.domain.text.translatable import Translatable
from elo.store.acts import Change
from elo.web.console.language import (
    _,
    clock,
    day,
    day_and_time,
    language,
    ngettext,
    number,
    spans_in_words,
    translated,
)
from elo.web.console.names import named

_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d")
_FAILURES = {
    r"Connection refused|Errno 111": Translatable("the other side refused the connection"),
    r"Name or service not known|name resolution": Translatable("the address was not found"),
    r"Connection reset|Server disconnected": Translatable("the connection was broken off"),
    r"is unreachable|No route to host": Translatable("the network is out of reach"),
    r"CERTIFICATE_VERIFY_FAILED": Translatable("the other side's certificate is not trusted"),
    r"\w+Timeout\b|timed out": Translatable("the other side did not answer in time"),
}


@pass_context
def _when(context: Context, moment: datetime) -> str:
    """On the tenant's clock, and with no more of the date than differs from today's."""
    tenant = context["tenant"]
    local, now = (
        tenant.local(each) if tenant else each.astimezone(UTC)
        for each in (moment, datetime.now(UTC))
    )
    if local.date() == now.date():
        return clock(local)
    return f"{day(local, 'MMMd' if local.year == now.year else 'yMMMd')}, {clock(local)}"


def _day_and_time(moment: datetime | str) -> str:
    return day_and_time(datetime.fromisoformat(moment) if isinstance(moment, str) else moment)


def _stored(value: str) -> str:
    """Shows a value from the log of acts, which keeps moments in ISO form and states as codes."""
    if re.fullmatch(r"[a-z_]+", value):
        return named(value)
    return _MOMENT.sub(lambda found: _day_and_time(found[0]), value)


def _plainly(cause: str | None) -> str:
    """Says a network's failure in an operator's words. Any other cause is shown as it was kept."""
    known = (words for sign, words in _FAILURES.items() if re.search(sign, cause or ""))
    return translated(next(known, cause))


def actor(who: str) -> str:
    """Translates the name under which an act was logged, which may end in a key's id."""
    roles = {
        "The administrator": _("The administrator"),
        "The API": _("The API"),
        "The key": _("The key"),
        "The owner": _("The owner"),
    }
    role = next((each for each in roles if who.startswith(each)), None)
    return roles[role] + who.removeprefix(role) if role else who


def in_this_language(changes: Iterable[Change]) -> list[Change]:
    return [each for each in changes if each.language in (None, language())]


@pass_context
def _label(context: Context, logged: str) -> str:
    """Translates the label of a logged change, which may be that of a tenant's own field."""
    details = context["tenant"].details.values() if context["tenant"] else ()
    own = next((d.label for d in details if d.label and logged in d.label.values()), None)
    return in_language(own, language()) if own else _stored(translated(logged.replace("_", " ")))


def _file_title(path: str) -> str:
    """An uploaded file goes by its name, and the one that the console keeps by what it holds."""
    name = path.rpartition("/")[2]
    return _("Your answers to questions") if name == "answers.csv" else name


def _spent(usage: Usage) -> str:
    if not usage.calls:
        return _("no model calls")
    calls, tokens = usage.calls, usage.prompt_tokens + usage.completion_tokens
    return ", ".join(
        [
            ngettext("%(num)s model call", "%(num)s model calls", calls) % {"num": number(calls)},
            ngettext("%(num)s token", "%(num)s tokens", tokens) % {"num": number(tokens)},
            f"${usage.cost:.6f}".rstrip("0").rstrip(".") if usage.cost else _("no cost reported"),
        ]
    )


FILTERS = {
    "when": _when,
    "day": day,
    "clock": clock,
    "day_and_time": _day_and_time,
    "spans": spans_in_words,
    "number": number,
    "translated": translated,
    "named": named,
    "stored": _stored,
    "label": _label,
    "in_this_language": in_this_language,
    "plainly": _plainly,
    "actor": actor,
    "spent": _spent,
    "file_title": _file_title,
    "capital": lambda words: words[:1].upper() + words[1:],
    "spaced": lambda code: code.replace("_", " "),
    "percent": lambda share: f"{share:.0%}",
    "as_json": lambda value: json.dumps(value, ensure_ascii=False, indent=2),
}
