"""A tenant whose context is a ledger, so that any message lost, repeated or moved shows in it.

Message n of a dialog writes `entry<n>` and overwrites `latest`; rules find both. Every second
message also writes `memo.n<n>`, which has no rule: only the model finds it.
"""

import re
from pathlib import Path
from random import Random

import yaml

from elo.domain.values import Json
from tests.support.tenants import copy_of_config

TENANT = "00000000-0000-4000-8000-00000000c4a0"
ENTRIES = 10  # in each dialog
MODEL_TYPE = "memo"

_MEMO = re.compile(r"E(\d+)-\d+, memo (\w+)")


def entry(n: int, random: Random) -> tuple[str, Json]:
    """A message's text, and the facts in it by path."""
    code = f"E{n}-{random.randrange(10**6):06}"
    facts = {f"entry{n}": code, "latest": code}
    if n % 2:
        return f"Entry {code}", facts
    memo = "".join(random.choices("bcdfgklmpqrtvwxz", k=8))
    return f"Entry {code}, memo {memo}", facts | {f"{MODEL_TYPE}.n{n}": memo}


def memo_in(text: str) -> Json:
    return {f"n{n}": memo for n, memo in _MEMO.findall(text)}


def write_config(folder: Path) -> Path:
    """The shipped configuration, and this tenant."""
    numbers = range(1, ENTRIES + 1)
    context_types = {f"entry{n}": _by_pattern(rf"E{n}-\d{{6}}") for n in numbers} | {
        "latest": _by_pattern(r"E\d+-\d{6}"),
        MODEL_TYPE: _of_strings(*(f"n{n}" for n in numbers)),
    }
    stages = [{"code": "open", "behavior_type": "WAIT_EXTERNAL", "say": "Written down."}]
    files = {
        "verticals": {"context_types": context_types, "stages": stages},
        "tenants": {"id": TENANT, "vertical": "ledger", "languages": ["en"]},
    }
    copy_of_config(folder)
    for kind, content in files.items():
        (folder / kind / "ledger.yaml").write_text(yaml.safe_dump(content))
    return folder


def _of_strings(*fields: str) -> Json:
    properties = {field: {"type": "string"} for field in fields}
    return {"description": "A code.", "schema": {"type": "object", "properties": properties}}


def _by_pattern(pattern: str) -> Json:
    return _of_strings("value") | {"rule": {"use": "pattern", "patterns": [pattern]}}
