"""`elo demo`: sample conversations through a real stack."""

import json
import os
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated

import typer
import yaml

from elo.cli.common import CommandError, console, read_catalog
from elo.cli.loading import apply
from elo.cli.stack.chat import Conversation
from elo.client import Client
from elo.domain.values import Value
from elo.local import stack
from elo.settings import SHIPPED_CONFIG, settings


class _Sample(Value):
    title: str
    tenant: str
    messages: tuple[str, ...]
    ends_at: str
    shows_diary: bool = False


def demo(
    out: Annotated[Path, typer.Option(help="Where the trip's documents go.")] = Path(
        "elo-documents"
    ),
) -> None:
    """Start a stack, play sample conversations through its workers, and stop."""
    catalog = read_catalog(SHIPPED_CONFIG)
    samples = yaml.safe_load(Path(__file__).with_name("demo.yaml").read_bytes())
    console.print("Starting Redis, PostgreSQL and the workers...", style="dim")
    with tempfile.TemporaryDirectory(prefix="elo-demo-") as home:
        # Servers of its own and no receivers, so that the samples never meet real dialogs.
        private = dict.fromkeys(("database_url", "redis_url")) | {"home": Path(home)}
        for name in ("ELO_BLOCK3_URL", "ELO_EVENTS_URL"):
            os.environ.pop(name, None)
        own = settings().model_copy(update=private | {"config": SHIPPED_CONFIG})
        with stack.background(own, lambda: apply(SHIPPED_CONFIG)) as running:
            for sample in map(_Sample.model_validate, samples):
                with Client(
                    running.url, running.api_key, catalog.tenants[sample.tenant].id
                ) as client:
                    _play(sample, Conversation(client), out)


def _play(sample: _Sample, conversation: Conversation, out: Path) -> None:
    console.rule(sample.title)
    for message in sample.messages:
        console.print(f"you: {message}", style="bold")
        conversation.say(message)
    dialog = conversation.client.dialog(conversation.dialog_id)
    console.print(f"stage: {dialog.stage}", style="green")
    console.print(f"context: {json.dumps(dialog.context, ensure_ascii=False)}", style="green")
    if dialog.run:
        counts = ", ".join(f"{name} {step.executions}" for name, step in dialog.run.steps.items())
        console.print(f"times each step ran: {counts}", style="green")
    if sample.shows_diary:
        _show_diary(conversation.client)
    conversation.save_documents(out)
    if dialog.stage != sample.ends_at:
        raise CommandError(f"The conversation ended at {dialog.stage}, not at {sample.ends_at}.")


def _show_diary(client: Client) -> None:
    today = datetime.now(UTC).date()
    for each in client.appointments(today, today + timedelta(days=1)):
        when = f"{each.start:%Y-%m-%d %H:%M}-{each.end:%H:%M}"
        who = ", ".join(each.resources)
        console.print(f"diary: {when} {who} {each.service} {each.name}", style="green")
