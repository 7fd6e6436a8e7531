"""Keeping a turn's files. Safe to repeat: each ends with its content or with the cause."""

import logging
import threading
from datetime import timedelta
from functools import partial
from time import monotonic
from typing import Any

import filetype

from elo import channels, logs
from elo.broker import wake
from elo.channels.errors import unexpected_answers_as_errors
from elo.channels.protocol import Channel, Download
from elo.domain.dialog.attachments import Attachment, attachments_in
from elo.net import downloads
from elo.net.outbound import LastingError, OutboundError
from elo.services.attachments import attempting
from elo.store.catalog import tenants
from elo.store.database import transaction
from elo.store.dialogs import files

log = logging.getLogger(__name__)

MAX_BYTES = 10_000_000
SECONDS = 30  # for all of a message's files

# psycopg2 makes several copies of what it stores.
_storing = threading.Lock()


def fetch_all(turn: int) -> None:
    with transaction() as tx:
        if not (row := files.turn_with_id(tx, turn)):
            return
        attachments = attachments_in(row.message.get("media"))
        files.expect(tx, turn, [each.kind for each in attachments])
        awaited = files.awaited(tx, turn)
    tenant, deadline = tenants.all().get(row.tenant_id), monotonic() + SECONDS
    channel = channels.named(tenant.settings, row.message.get("channel")) if tenant else None
    for position in awaited:
        try:
            content = attempting.until(deadline, partial(_download, channel, attachments[position]))
        except attempting.FAILURES as error:
            log.warning("A file was not fetched", extra=logs.fields(cause=str(error)))
            with transaction() as tx:
                files.note_fault(
                    tx, turn, position, str(error), may_pass=attempting.may_pass(error)
                )
        else:
            kept = {"content": content, "media_type": filetype.guess_mime(content)}
            with _storing, transaction() as tx:
                files.note(tx, turn, position, **kept, fault=None, retry_until=None)


def wake_forgotten() -> None:
    """Asks again for files that met an outage, or whose task Redis has lost."""
    with transaction() as tx:
        for turn in files.turns_left_waiting(tx, timedelta(minutes=1)):
            tx.after_commit(wake.files, turn)


def _download(channel: Channel[Any] | None, attachment: Attachment, seconds: float) -> bytes:
    if not attachment.ref:
        raise LastingError("the service does not hand this file out")
    if (attachment.size or 0) > MAX_BYTES:
        raise LastingError(f"the file is larger than {MAX_BYTES} bytes")
    deadline = monotonic() + seconds
    with unexpected_answers_as_errors():
        place = channel.locate(attachment.ref) if channel else Download(attachment.ref)
    reply = downloads.fetch(
        str(place.url),
        timeout=deadline - monotonic(),
        max_bytes=MAX_BYTES,
        credentials=place.credentials,
        base=channel.api_url if channel else None,
        ca_file=channel.ca_file if channel else None,
    )
    if not reply.ok:
        failure = OutboundError if reply.is_worth_retrying else LastingError
        raise failure(f"the file's server answered {reply.status}")
    return reply.body
