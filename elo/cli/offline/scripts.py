"""`elo test`: conversations with expectations, written in YAML and played with no servers."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import Field

from elo.cli.common import CommandError, console, read_catalog, tenant_named
from elo.configuration.validation import validated
from elo.configuration.yaml_files import ConfigError, Place, Tree
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.state import Mode
from elo.domain.facts.paths import touches, value_at
from elo.domain.incoming import Refused, SentAt
from elo.domain.scheduling.appointments import Appointment, Book, Slot
from elo.domain.scheduling.diary import Diary
from elo.domain.text.words import fold
from elo.domain.values import Code, Json, Value
from elo.services.rehearsal import Rehearsal
from elo.settings import settings


class Entry(Value):
    """An appointment. Of one that is expected, only what is written is compared."""

    start: SentAt
    service: Code | None = None
    staff: Code | None = None
    name: str | None = None


class Exchange(Value):
    say: str
    sent_at: SentAt | None = None
    """When this message is sent, in place of the script's time."""
    context: Json = {}
    """Expected values by path. `null` means that the field must be empty."""
    stage: Code | None = None
    mode: Mode | None = None
    asks: Code | None = None
    reply: tuple[str, ...] = ()
    """Parts that the reply must hold, in any letter case."""
    options: tuple[str, ...] | None = None
    """A part of each option, in order."""
    appointments: tuple[Entry, ...] | None = None
    """All that this customer has in the diary afterwards, the soonest first."""


class Script(Value):
    tenant: str
    sent_at: SentAt | None = None
    """When every message is sent, so that "tomorrow" has one meaning."""
    diary: tuple[Entry, ...] = ()
    """Other customers' appointments, which every conversation finds there."""
    conversations: dict[str, Annotated[tuple[Exchange, ...], Field(min_length=1)]] = Field(
        min_length=1
    )


def test(
    files: Annotated[list[Path], typer.Argument(help="YAML files, or folders of them.")],
) -> None:
    """Play conversations against the configuration that they lie in, or else ELO_CONFIG."""
    found = [
        file
        for path in files
        for file in (sorted(path.glob("*.y*ml")) if path.is_dir() else [path])
    ]
    if not found:
        raise CommandError("There are no YAML files to play.")
    passes = [passed for file in found for passed in _play(file)]
    console.print(f"{sum(passes)} passed, {len(passes) - sum(passes)} failed", style="bold")
    raise typer.Exit(not all(passes))


def _play(file: Path) -> Iterator[bool]:
    tree = Tree(file)
    tree.mount(file, ("script",))
    script = validated(tree, ("script",), Script.model_validate)
    around = file.absolute().parent.parent
    tenant = tenant_named(
        script.tenant, read_catalog(around if (around / "tenants").is_dir() else None)
    )
    for title, exchanges in script.conversations.items():
        rehearsal = Rehearsal(tenant, settings().extraction_mode)
        _fill_diary(tree, script, rehearsal)
        transcript: list[str] = []
        for index, exchange in enumerate(exchanges):
            place = ("script", "conversations", title, index)
            _check_paths(tree, place, exchange, rehearsal)
            decision = rehearsal.say(exchange.say, exchange.sent_at or script.sent_at)
            transcript += [f"  you: {exchange.say}", f"  elo: {_shown(decision.reply)}"]
            failures = [f"{code}: {cause}" for code, cause in rehearsal.errors.items()]
            failures += _in_diary(exchange, rehearsal.diary(script.sent_at))
            if wrong := [*failures, *differences(exchange, decision)]:
                console.print(f"FAIL {title} ({file}:{tree.lines[place][1]})", style="red")
                console.print("\n".join(transcript))
                console.print("\n".join(f"  {difference}" for difference in wrong))
                break
        else:
            console.print(f"ok   {title}", style="green")
        yield not wrong


def _fill_diary(tree: Tree, script: Script, rehearsal: Rehearsal) -> None:
    diary = rehearsal.diary(script.sent_at, "others")
    for index, entry in enumerate(script.diary):
        place = ("script", "diary", index)
        if not diary:
            raise ConfigError(tree.mistake(place, f"{script.tenant} has no schedule"))
        try:
            service = diary.schedule.ordered(entry.service)
            staff = entry.staff and diary.schedule.resource(entry.staff, "staff").code
        except Refused as refusal:
            raise ConfigError(tree.mistake((*place, refusal.field), str(refusal))) from None
        found = diary.slot_at(service, entry.start, staff=staff, for_business=True)
        if not isinstance(found, Slot):
            raise ConfigError(tree.mistake(place, f"is not free: {found.replace('_', ' ')}"))
        diary.apply([Book(slot=found, name=entry.name)])


def _in_diary(expected: Exchange, diary: Diary | None) -> Iterator[str]:
    def fits(entry: Entry, held: Appointment) -> bool:
        return (
            bool(diary and diary.local(entry.start) == held.start)
            and entry.service in (None, held.service)
            and entry.staff in (None, *held.resources)
            and entry.name in (None, held.name)
        )

    if expected.appointments is None:
        return
    held = diary.appointments() if diary else []
    if len(held) != len(expected.appointments) or not all(map(fits, expected.appointments, held)):
        shown = (
            f"{each.start:%Y-%m-%dT%H:%M} {each.service} with {', '.join(each.resources)}"
            f" for {each.name}"
            for each in held
        )
        yield f"appointments: got {'; '.join(shown) or 'none'}"


def _check_paths(tree: Tree, place: Place, exchange: Exchange, rehearsal: Rehearsal) -> None:
    """Or a misspelt path that is expected to be empty could never fail."""
    for path in exchange.context:
        if not touches(path, rehearsal.tenant.fields):
            raise ConfigError(tree.mistake((*place, "context", path), "is not a field"))


def differences(expected: Exchange, decision: Decision) -> Iterator[str]:
    state = decision.state
    compared = [
        (path, value, value_at(state.context, path)) for path, value in expected.context.items()
    ]
    for name, actual in (("stage", state.stage), ("mode", state.mode), ("asks", state.asked)):
        if name in expected.model_fields_set:
            compared.append((name, getattr(expected, name), actual))
    for name, wanted, actual in compared:
        if wanted != actual and not (isinstance(actual, str) and str(wanted) == actual):
            yield f"{name}: expected {_shown(wanted)}, got {_shown(actual)}"
    if (parts := expected.options) is not None:
        pairs = zip(parts, decision.options, strict=False)
        if len(parts) != len(decision.options) or any(fold(p) not in fold(o) for p, o in pairs):
            yield f"options: expected {_shown(parts)}, got {_shown(decision.options)}"
    for part in expected.reply:
        if fold(part) not in fold(decision.reply or ""):
            yield f"reply: lacks {_shown(part)}"


def _shown(value: Any) -> str:
    return "nothing" if value is None else json.dumps(value, ensure_ascii=False)
