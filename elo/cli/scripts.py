"""`elo test`: conversations with expectations, written in YAML and played with no servers."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import Field

from elo.cli.common import CommandError, console, read_catalog, tenant_named
from elo.cli.rehearsal import Rehearsal
from elo.configuration.validation import validated
from elo.configuration.yaml_files import ConfigError, Place, Tree
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.state import Mode
from elo.domain.facts.paths import touches, value_at
from elo.domain.incoming import SentAt
from elo.domain.text.words import fold
from elo.domain.values import Code, Json, Value
from elo.settings import settings


class Exchange(Value):
    say: str
    context: Json = {}
    """Expected values by path. `null` means that the field must be empty."""
    stage: Code | None = None
    mode: Mode | None = None
    asks: Code | None = None
    reply: tuple[str, ...] = ()
    """Parts that the reply must hold, in any letter case."""


class Script(Value):
    tenant: str
    sent_at: SentAt | None = None
    """When every message is sent, so that "tomorrow" has one meaning."""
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
        for index, exchange in enumerate(exchanges):
            place = ("script", "conversations", title, index)
            _check_paths(tree, place, exchange, rehearsal)
            decision = rehearsal.say(exchange.say, script.sent_at)
            failures = [f"{code}: {cause}" for code, cause in rehearsal.errors.items()]
            if wrong := [*failures, *differences(exchange, decision)]:
                console.print(f"FAIL {title} ({file}:{tree.lines[place][1]})", style="red")
                console.print(f"  you: {exchange.say}\n  elo: {_shown(decision.reply)}")
                console.print("\n".join(f"  {difference}" for difference in wrong))
                break
        else:
            console.print(f"ok   {title}", style="green")
        yield not wrong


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
    for part in expected.reply:
        if fold(part) not in fold(decision.reply or ""):
            yield f"reply: lacks {_shown(part)}"


def _shown(value: Any) -> str:
    return "nothing" if value is None else json.dumps(value, ensure_ascii=False)
