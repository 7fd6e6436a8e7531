"""What goes out through a channel, and how it is cut to the channel's limits."""

from collections.abc import Sequence

from pydantic import ConfigDict

from elo.domain.values import Value


class Button(Value):
    label: str
    data: str  # comes back in the Press


class Reply(Value):
    """One message. Each is a delivery of its own, so that a retry repeats no other."""

    model_config = ConfigDict(extra="allow")  # an older release stored a channel's own keys

    text: str
    buttons: Sequence[Button] = ()


def split(text: str, limit: int) -> list[str]:
    """Between paragraphs if that leaves a part at least half full, else lines, else words.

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
