"""A customer's file. Only pictures and sound are shown in place, and nothing can run as a page."""

import re
from typing import Annotated

import filetype
from fastapi import Path, Response

from elo.domain.text.translatable import Translatable
from elo.store import dialogs
from elo.store.database import NotFound, snapshot
from elo.store.dialogs import files
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, RowId, Visiting

router = console_router()

Number = Annotated[int, Path(ge=0, lt=2**31)]

_PICTURES = ("image/jpeg", "image/png", "image/gif", "image/webp")
_RANGE = re.compile(r"bytes=(\d{1,9})-(\d{0,9})", re.ASCII)


def shown_as(media_type: str | None, kind: str) -> str | None:
    """The element that shows such a file. Some services send voice in a video's container."""
    if media_type in _PICTURES:
        return "img"
    is_sound = (media_type or "").startswith(("audio/", "video/")) and kind in ("voice", "audio")
    return "audio" if is_sound else None


@router.get("/{tenant}/dialogs/{dialog}/files/{seq}/{position}")
def show_file(
    visit: Visiting, tenant: ItsTenant, dialog: RowId, seq: Number, position: Number
) -> Response:
    with snapshot() as tx:
        if not (file := files.read(tx, dialogs.find(tx, tenant, dialog).id, seq, position)):
            raise NotFound("position", Translatable("there is no such file"))
    is_inline, known = shown_as(file.media_type, file.kind), filetype.get_type(file.media_type)
    name = f"{file.kind}-{seq}-{position}.{known.extension if known else 'bin'}"
    headers = {
        "Content-Type": file.media_type if is_inline else "application/octet-stream",
        "Content-Disposition": f"{'inline' if is_inline else 'attachment'}; filename={name}",
        "Content-Security-Policy": "sandbox; default-src 'none'",
        "Accept-Ranges": "bytes",
    }
    # Players seek by ranges, and Safari's plays nothing without them.
    if asked := _RANGE.fullmatch(visit.request.headers.get("Range", "")):
        first, size = int(asked[1]), len(file.content)
        if part := file.content[first : int(asked[2] or size) + 1]:
            headers["Content-Range"] = f"bytes {first}-{first + len(part) - 1}/{size}"
            return Response(part, 206, headers)
    return Response(file.content, headers=headers)
