"""Whose a job or a dead letter is, when it belongs to no dialog.

It may have been refused, cut short or encoded twice, so it is read more loosely than a message is.
"""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from elo.store.dialogs import chats

_IDS = ("tenant_id", "dialog_id", "client_id")
_ID_IN_TEXT = re.compile(
    rf"""["']({"|".join(_IDS)})["'] \s*:\s* (?: ["']([^"']+) | (\d+) )""",
    re.VERBOSE | re.IGNORECASE,
)
# How messengers' updates name a chat or a person.
_PARTY = re.compile(
    r"""
    (?: "(?:(?:chat|user|peer|from|author|recipient|wa)_id|from|to)"
      | "(?:chat|from)" \s*:\s* \{ [^{}]*? "id" )
    \s*:\s* "? ([^\s",{}\[\]]+)
    """,
    re.VERBOSE,
)
_GAP = "[ ().-]{0,3}"

Field = tuple[str, str]


@dataclass(frozen=True)
class Customer:
    tenant_id: UUID
    client_ids: Collection[str] = ()
    dialog_ids: Collection[str] = ()
    phones: Collection[str] = ()  # each with its plus and country code, or as staff typed it

    def owns(self, payload: Any, tenant_id: UUID | None) -> bool:
        """By an id. What names no client and no dialog at all is theirs if it has their phone."""
        fields = set(_fields_in(payload))
        tenants = {value for name, value in fields if name == "tenant_id"}
        owners = {str(tenant_id)} if tenant_id else tenants
        if owners and str(self.tenant_id) not in owners:
            return False
        if named := {field for field in fields if field[0] != "tenant_id"}:
            return bool(named & self._ids)
        return self.has_phone_in(json.dumps(payload))

    def has_phone_in(self, text: str) -> bool:
        return any(pattern.search(text) for pattern in self._phone_patterns)

    @cached_property
    def _ids(self) -> set[Field]:
        clients = {("client_id", _loose(each)) for each in self.client_ids}
        return clients | {("dialog_id", _loose(each)) for each in self.dialog_ids}

    @cached_property
    def _phone_patterns(self) -> list[re.Pattern[str]]:
        return [pattern for each in self.phones if (pattern := _however_written(each))]


def _however_written(phone: str) -> re.Pattern[str] | None:
    import phonenumbers  # its tables are large, and only an erasure needs them here

    try:
        number = phonenumbers.parse(phone)
        country, digits = str(number.country_code), str(number.national_number)
    except phonenumbers.NumberParseException:
        country, digits = "", "".join(re.findall("[0-9]", phone))
    if len(digits) < 7:
        return None
    return re.compile(rf"(?<!\d)(?:(?:00)?{country}|[08])?{_GAP.join(digits)}(?!\d)")


def _fields_in(payload: Any) -> Iterator[Field]:
    match payload:
        case {"channel": str(channel), "update": update} if len(payload) == 2:
            yield from _parties_in(channel, update)
        case list():  # a task's arguments, in whatever order
            plain = [each for each in payload if isinstance(each, str | int)]
            found = list(_ids_in(payload))
            yield from found or ((name, _loose(each)) for each in plain for name in _IDS)
        case _:
            yield from _ids_in(payload)


def _ids_in(payload: Any) -> Iterator[Field]:
    """At any depth, and inside JSON that is held as a string."""
    parts = [payload]
    for part in parts:
        if isinstance(part, dict):
            for name, value in part.items():
                if _loose(name) in _IDS and isinstance(value, str | int):
                    yield _loose(name), _loose(value)
            parts += part.values()
        elif isinstance(part, list):
            parts += part
        elif isinstance(part, str):
            try:
                parts.append(json.loads(part))
            except (ValueError, RecursionError):
                for name, text, number in _ID_IN_TEXT.findall(part):
                    yield _loose(name), _loose(text or number)


def _parties_in(channel: str, update: Any) -> Iterator[Field]:
    for party in _PARTY.findall(update if isinstance(update, str) else json.dumps(update)):
        yield "client_id", _loose(party)
        yield "dialog_id", _loose(chats.dialog_id(channel, party))


def _loose(written: Any) -> str:
    return str(written).strip().lower()
