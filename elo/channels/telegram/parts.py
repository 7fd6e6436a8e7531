"""What a reply becomes in Telegram. Each part is a delivery, so a retry repeats no other part."""

from typing import NamedTuple, Self
from uuid import UUID

from sqlalchemy import select

from elo.domain.values import Json
from elo.domain.workflows.agent import Question
from elo.store.database import Transaction
from elo.store.tables import checkpoints

CHANNEL = "telegram"
MAX_LENGTH = 4096  # in UTF-16 units, the strictest way to count


class Button(NamedTuple):
    """It names its checkpoint, so that it can never answer a later one."""

    checkpoint: UUID
    option: int

    @classmethod
    def read(cls, data: str) -> Self | None:
        checkpoint, _, option = data.partition(":")
        try:
            return cls(UUID(checkpoint), int(option))
        except ValueError:
            return None

    @property
    def data(self) -> str:
        return f"{self.checkpoint.hex}:{self.option}"


def of_reply(reply: str | None) -> list[Json]:
    return [{"text": piece} for piece in split(reply or "")]


def of_event(
    tx: Transaction, run_id: UUID | None, event: str, reply: str | None, data: Json
) -> list[Json]:
    parts = of_reply(reply)
    if parts and event in ("checkpoint", "release") and (rows := _buttons(tx, run_id)):
        parts[-1]["reply_markup"] = {"inline_keyboard": rows}
    if event == "run_finished":
        links = data.get("documents", ())
        parts += [{"run_id": data["run_id"], "document": link["name"]} for link in links]
    return parts


def split(text: str) -> list[str]:
    """Between paragraphs if that leaves a part at least half full, else lines, else words."""
    pieces = []
    while text := text.strip():
        fits = text[:MAX_LENGTH].encode("utf-16-le")[: 2 * MAX_LENGTH].decode("utf-16-le", "ignore")
        cut = len(fits)
        if cut < len(text):
            gaps = (fits.rfind(gap, cut // 2) for gap in ("\n\n", "\n", " "))
            cut = next((gap for gap in gaps if gap > 0), cut)
        pieces.append(text[:cut].rstrip())
        text = text[cut:]
    return pieces


def _buttons(tx: Transaction, run_id: UUID | None) -> list[list[Json]]:
    is_open = (checkpoints.c.run_id == run_id, checkpoints.c.status == "open")
    if not (row := tx.first(select(checkpoints.c.id, checkpoints.c.question).where(*is_open))):
        return []
    return [
        [{"text": option.label, "callback_data": Button(row.id, index).data}]
        for index, option in enumerate(Question.model_validate(row.question).options)
    ]
