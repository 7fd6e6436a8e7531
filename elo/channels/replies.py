"""What goes out through a channel, and how it is cut to the channel's limits."""

from collections.abc import Sequence
from typing import NamedTuple

from elo.domain.values import Value


class Button(Value):
    label: str
    data: str  # comes back in the Press


class Reply(Value):
    """One message. Each is a delivery of its own, so that a retry repeats no other."""

    text: str
    buttons: Sequence[Button] = ()


class Envelope(NamedTuple):
    """Where a reply goes."""

    chat: str
    key: str  # the same for every try at one message
    is_late: bool = False  # the customer has been silent for longer than the channel's window
    thread: str | None = None


class Limits(NamedTuple):
    """The most characters and buttons that one message can have."""

    text: int
    buttons: int = 0
    label: int = 0
    text_above_buttons: int | None = None  # if that is less than `text`


def compose(text: str, buttons: Sequence[Button], limits: Limits) -> list[Reply]:
    """Splits a reply into messages. Options that do not fit on buttons become numbered lines."""
    numbered = [f"{number}. {each.label}" for number, each in enumerate(buttons, 1)]
    are_few = len(buttons) <= limits.buttons
    are_short = all(len(each.label) <= limits.label for each in buttons)
    if not (are_few and are_short) and not all(line in text for line in numbered):
        text = "\n".join([text, *numbered])
    if not are_few:
        buttons = ()
    elif not are_short:
        buttons = [
            Button(label=_shortened(line, limits.label), data=each.data)
            for line, each in zip(numbered, buttons, strict=True)
        ]
    pieces = split(text, limits.text)
    if pieces and buttons and limits.text_above_buttons:
        pieces[-1:] = split(pieces[-1], limits.text_above_buttons)
    last = [Reply(text=piece, buttons=buttons) for piece in pieces[-1:]]
    return [Reply(text=piece) for piece in pieces[:-1]] + last


def _shortened(label: str, limit: int) -> str:
    return label if len(label) <= limit else f"{label[: limit - 1].rstrip()}…"


def split(text: str, limit: int) -> list[str]:
    """Splits between paragraphs if that leaves a part half full, else between lines or words.

    `limit` is in UTF-16 units, the strictest way to count.
    """
    pieces = []
    while text := text.strip():
        fits = text[:limit].encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")
        cut = len(fits)
        if cut < len(text):
            gaps = (fits.rfind(gap, cut // 2) for gap in ("\n\n", "\n", " "))
            cut = next((gap for gap in gaps if gap > 0), cut)
        pieces.append(text[:cut].rstrip())
        text = text[cut:]
    return pieces
