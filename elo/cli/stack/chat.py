"""`elo chat`: a conversation in the terminal, through real workers."""

import sys
from collections.abc import Iterator
from http import HTTPStatus
from pathlib import Path
from uuid import uuid4

from elo.cli.common import CommandError, config_folder, console, read_catalog, tenant_named
from elo.cli.loading import apply
from elo.client import Client, EloError, Output, Run
from elo.local import stack
from elo.settings import settings
from elo.store.catalog.in_use import TERMINAL_PREFIX

_RUN_SECONDS = 120
_NOT_LOADED = "The elo that is running has no tenant {}. Run `elo config load` first."


class Conversation:
    """One dialog, shown as it happens."""

    def __init__(self, client: Client) -> None:
        self.client, self.dialog_id = client, f"{TERMINAL_PREFIX}{uuid4()}"
        self._last_event = 0

    def say(self, text: str) -> Output:
        output = self.client.ask(self.dialog_id, text)
        _show(output.reply)
        dialog = self.client.dialog(self.dialog_id)
        if dialog.run and dialog.run.status == "running":
            self.client.run(dialog.run.id, wait=_RUN_SECONDS)
            dialog = self.client.dialog(self.dialog_id)
        for event in dialog.events:
            if event.id > self._last_event:
                self._last_event = event.id
                _show(event.reply)
        return output

    @property
    def run(self) -> Run | None:
        return self.client.dialog(self.dialog_id).run

    def save_documents(self, folder: Path) -> None:
        if (run := self.run) and run.documents:
            folder.mkdir(parents=True, exist_ok=True)
            for document in run.documents:
                content = self.client.document(run.id, document.name)
                (folder / Path(document.filename).name).write_bytes(content.encode())
            console.print(f"Wrote {len(run.documents)} documents to {folder}", style="dim")


def chat(tenant: str) -> None:
    """Talk to a tenant. Ctrl-D ends the conversation."""
    catalog = read_catalog(folder := config_folder())
    chosen = tenant_named(tenant, catalog)
    with (
        stack.background(settings(), lambda: apply(folder)) as running,
        Client(running.url, running.api_key, chosen.id) as client,
    ):
        conversation = Conversation(client)
        console.print(f"Talking to {chosen.name}. Ctrl-D ends the conversation.", style="dim")
        try:
            for line in _typed():
                conversation.say(line)
        except EloError as error:
            if error.status != HTTPStatus.NOT_FOUND:
                raise
            raise CommandError(_NOT_LOADED.format(chosen.name)) from error
        conversation.save_documents(Path("elo-documents") / conversation.dialog_id[-8:])


def _typed() -> Iterator[str]:
    while True:
        try:
            line = input("you: " if sys.stdin.isatty() else "")
        except EOFError:
            return
        if line.strip():
            yield line


def _show(reply: str | None) -> None:
    if reply:
        console.print("elo: " + reply.replace("\n", "\n     "), style="cyan")
