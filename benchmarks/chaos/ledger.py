"""A funnel whose context is a ledger, so that any message lost, repeated or moved shows in it.

Message n of a dialog overwrites `latest` and one of three columns; rules find both. Every second
message also writes `memo.n<n>`, which has no rule: only the model finds it. The reply repeats the
entry. A customer who makes no entry is nudged, and one entry needs an approval that soon lapses.
"""

import re
from random import Random
from typing import Annotated

from elo.domain.values import Json
from elo.workflow import Agent, Checkpoint, Fact, Option, Workflow

ENTRIES = 10  # in each dialog
COLUMNS = 3
MODEL_TYPE = "memo"
NEEDS_APPROVAL = "E0-000000"
SILENCE = 4  # seconds, after which a question or a checkpoint expires

_MEMO = re.compile(r"E(\d+)-\d+, memo (\w+)")


def entry(n: int, random: Random) -> tuple[str, Json]:
    """A message's text, and the facts in it by path."""
    code = f"E{n}-{random.randrange(10**6):06}"
    facts = {f"column{n % COLUMNS}": code, "latest": code}
    if n % 2:
        return f"Entry {code}", facts
    memo = "".join(random.choices("bcdfgklmpqrtvwxz", k=8))
    # Without "actually", elo would ask before it overwrote a fact that is named in passing.
    return f"Actually, entry {code}, memo {memo}", facts | {f"{MODEL_TYPE}.n{n}": memo}


def memo_in(text: str) -> Json:
    return {f"n{n}": memo for n, memo in _MEMO.findall(text)}


def approval(agent: Agent, latest: Annotated[str, Fact("latest")]) -> None:
    agent.ask(f"May I enter {latest}?", [Option(code="proceed", label="Proceed", effect="approve")])


def receipt(agent: Agent) -> None:
    agent.say("It is entered.")


approving = Workflow(Checkpoint(approval), receipt)


def vertical() -> Json:
    numbers = range(1, ENTRIES + 1)
    columns = {
        f"column{column}": _by_pattern("|".join(str(n) for n in numbers if n % COLUMNS == column))
        for column in range(COLUMNS)
    }
    memo = _of_strings(*(f"n{n}" for n in numbers))
    timeout = {"after": f"{SILENCE}s", "to": "expired"}
    stages = [
        {
            "code": "asking",
            "behavior_type": "COLLECT",
            "fields": [{"path": "latest", "ask": "Which entry?"}],
            "transitions": [{"when": f"latest == '{NEEDS_APPROVAL}'", "to": "approving"}],
            "reminder": {"after": f"{SILENCE / 2}s", "say": "Are you there?"},
            "timeout": timeout,
        },
        {
            "code": "writing",
            "behavior_type": "SEND",
            "depends_on": ["latest"],
            "say": "Written down: {{ latest }}.",
        },
        {"code": "open", "behavior_type": "WAIT"},
        {
            "code": "approving",
            "behavior_type": "WAIT",
            "workflow": f"{__name__}:approving",
            "timeout": timeout,
        },
        {"code": "approved", "behavior_type": "TERMINAL_SUCCESS"},
        {"code": "expired", "behavior_type": "TERMINAL_CANCEL", "say": "That has expired."},
    ]
    context_types = columns | {"latest": _by_pattern(r"\d+"), MODEL_TYPE: memo}
    return {"context_types": context_types, "stages": stages}


def _of_strings(*fields: str) -> Json:
    properties = {field: {"type": "string"} for field in fields}
    return {"description": "A code.", "schema": {"type": "object", "properties": properties}}


def _by_pattern(numbers: str) -> Json:
    rule = {"use": "pattern", "patterns": [rf"E(?:{numbers})-\d{{6}}"]}
    return _of_strings("value") | {"rule": rule}
