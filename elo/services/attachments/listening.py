"""Before a turn's chord, under its lease: so a voice note keeps its place in the dialog's order."""

import logging
from functools import partial
from time import monotonic

import filetype

from elo import logs
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.attachments import Attachment, attachments_in
from elo.domain.incoming import MAX_TEXT
from elo.domain.values import UNSTORABLE
from elo.llm import gateway
from elo.net.outbound import LastingError
from elo.services.attachments import attempting, fetching
from elo.services.holding import holding
from elo.settings import settings
from elo.store import tables
from elo.store.catalog import tenants
from elo.store.database import Record, transaction
from elo.store.dialogs import files, turns

log = logging.getLogger(__name__)

LONGEST_NOTE = 300  # seconds


def prepare(turn: int, attempt: int) -> bool:
    """Keeps the files, and adds what voice notes say to the text. False if the attempt is over."""
    with transaction() as tx:
        if not (row := turns.read(tx, turn, attempt)):
            return False
    message = row.message
    with holding(tables.turns, turn, attempt), logs.about(trace_id=row.trace_id):
        fetching.fetch_all(turn)
        notes = {
            n: it for n, it in enumerate(attachments_in(message["media"])) if it.kind == "voice"
        }
        if not notes or "transcribed" in message["media"]:  # by an earlier attempt
            return True
        deadline = monotonic() + settings().speech_timeout
        heard = [_words_of(row, position, note, deadline) for position, note in notes.items()]
        text = "\n".join(filter(None, [message.get("text"), *heard]))[:MAX_TEXT]
        with transaction() as tx:
            return turns.put_in_words(tx, turn, attempt, text, is_whole=all(heard))


def _words_of(turn: Record, position: int, note: Attachment, deadline: float) -> str | None:
    with transaction() as tx:
        file = files.read(tx, turn.dialog, turn.seq, position)
    if not file and not note.transcript:
        return None  # its row says why
    try:
        sound = file.content if file else b""
        said = note.transcript or _transcribe(tenants.get(turn.tenant_id), sound, note, deadline)
        if words := UNSTORABLE.sub("", said).strip():
            return words
        fault = "no words were heard"
    except attempting.FAILURES as error:
        fault = str(error)
    log.warning("A voice note was not transcribed", extra=logs.fields(cause=fault))
    with transaction() as tx:
        files.note(tx, turn.id, position, fault=fault)
    return None


def _transcribe(tenant: Tenant, sound: bytes, note: Attachment, deadline: float) -> str:
    if (note.seconds or 0) > LONGEST_NOTE:
        raise LastingError(f"the note is longer than {LONGEST_NOTE} s")
    kind = filetype.guess(sound) or filetype.get_type(ext="ogg")
    ask = partial(gateway.transcribe, tenant, sound, kind.extension, kind.mime)
    return attempting.until(deadline, ask)
