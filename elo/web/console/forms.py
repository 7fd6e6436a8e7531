"""A form's body as names and texts. A file is text too, so that a preview can send it again."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl

from fastapi import Request
from starlette.types import Message

from elo.domain.incoming import Refused
from elo.domain.text.translatable import Translatable
from elo.web.errors import HttpError
from elo.web.routing import bounded_body

_MOST_FIELDS = 10_000


class File(NamedTuple):
    name: str
    content: bytes


async def entries_of(request: Request, most_bytes: int) -> list[tuple[str, str]]:
    """Leaves out what is empty."""
    try:
        body = await bounded_body(request, most_bytes)
        if not request.headers.get("Content-Type", "").startswith("multipart/"):
            return parse_qsl(body.decode(errors="replace"), max_num_fields=_MOST_FIELDS)
    except (HttpError, ValueError):
        cause = Translatable("the form is too large: %(size)s KB at most", size=most_bytes >> 10)
        raise HttpError(413, None, cause) from None

    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    entries = []
    limits = {"max_files": 2, "max_fields": _MOST_FIELDS, "max_part_size": most_bytes}
    async with Request(request.scope, receive).form(**limits) as form:
        for name, value in form.multi_items():
            if isinstance(value, str):
                entries.append((name, value))
            else:
                content = urlsafe_b64encode(await value.read()).decode()
                entries += [(f"{name}.name", value.filename or ""), (f"{name}.content", content)]
    return [(name, value) for name, value in entries if value]


def file_in(form: Mapping[str, str], field: str) -> File | None:
    if not (name := form.get(f"{field}.name")):
        return None
    try:
        return File(name, urlsafe_b64decode(form.get(f"{field}.content", "")))
    except ValueError:
        raise Refused(field, Translatable("choose a file")) from None
