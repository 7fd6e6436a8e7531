"""Which family of behaviour a stage's `behavior_type` names."""

import re
from typing import Literal

Kind = Literal["collect", "send", "wait", "terminal", "escalate", "default"]

KEYWORDS: dict[Kind, set[str]] = {
    "collect": {"COLLECT", "ITERATIVE", "BATCH"},
    "send": {"PROMO", "SEND", "PRESENT"},
    "wait": {"WAIT", "CTA", "EXTERNAL"},
    "terminal": {"TERMINAL", "SUCCESS", "CANCEL"},
    "escalate": {"ESCALATE", "OPERATOR"},
}


def tokens(behavior_type: str) -> set[str]:
    """Whole tokens, because REPRESENTATIVE holds the letters of PRESENT."""
    return set(re.findall(r"[A-Z]+", behavior_type.upper()))


def kind_of(behavior_type: str) -> Kind:
    kinds = [kind for kind, keywords in KEYWORDS.items() if keywords & tokens(behavior_type)]
    if len(kinds) > 1:
        raise ValueError(f"{behavior_type} could be {' or '.join(kinds)}; choose with `kind:`")
    return kinds[0] if kinds else "default"
