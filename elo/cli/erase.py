"""`elo erase`: one client's data, gone."""

import shlex
from datetime import timedelta
from typing import Annotated
from uuid import UUID

import typer
from pydantic import TypeAdapter, ValidationError

from elo.broker.files import rewrite_append_only_file
from elo.cli.common import CommandError, console, loaded_tenant, print_table, with_servers
from elo.domain.incoming import Identifier
from elo.local.home import Home
from elo.services.jobs.lists import KEYS_LAST
from elo.settings import settings
from elo.store.upkeep import erasure


def erase(
    tenant: str,
    client_id: str,
    dialog: Annotated[bool, typer.Option("--dialog", help="The id is a dialog_id.")] = False,
) -> None:
    """Erase a client's dialogs, appointments, runs, jobs and dead letters, and say what stays."""
    try:
        name = TypeAdapter(Identifier).validate_python(client_id)
    except ValidationError as error:
        raise CommandError(f"That is not an id: {error.errors()[0]['msg']}") from None
    has_redis = bool(settings().redis_url) or (Home(settings().home).path / "redis").exists()
    with with_servers(redis=has_redis):
        erasing = erasure.erase_dialog if dialog else erasure.erase_client
        erased = erasing(_tenant_id(tenant), name)
        remains = _remains()
        if not (has_redis and rewrite_append_only_file()):
            remains.append(("Redis's append-only file", "until BGREWRITEAOF"))
    if not any(erased):
        raise CommandError(f"{tenant} has nothing of {'dialog' if dialog else 'client'} {name}.")
    console.print(
        f"Erased dialogs: {erased.dialogs}; other jobs: {erased.jobs};"
        f" other dead letters: {erased.dead_letters}."
    )
    if erased.with_the_same_phone:
        console.print("\nThese dialogs have the same phone number. If it is the same person, run:")
        for other in erased.with_the_same_phone:
            console.print(shlex.join(["elo", "erase", "--dialog", "--", tenant, other]))
    console.print()
    print_table(("What may stay", "For how long"), remains, "")


def _remains() -> list[tuple[str, str]]:
    retention, cached = settings().retention, settings().llm_cache_seconds
    kept = f"{retention / timedelta(days=1):g} days" if retention else "until ELO_RETENTION is set"
    return [
        ("API jobs with no id or phone of theirs", kept),
        ("Dead letters with no id or phone of theirs", "until `elo dead-letters drop`"),
        ("Redis: messages and list jobs not yet stored", "until taken; then erase again"),
        ("Avito: the last two minutes' messages", "a poll may bring them back; erase again"),
        ("Redis: results of chords and list jobs", f"{KEYS_LAST} seconds"),
        ("Redis's snapshot, if yours makes one", "until the next"),
        ("Workers' memory: model answers", f"{cached} seconds"),
        ("Workers' memory: recent turns and words", "until displaced, or a restart"),
        ("PostgreSQL's deleted rows", "until their space is reused, or VACUUM FULL"),
        ("PostgreSQL's WAL", "until its files are reused"),
        ("Backups, WAL archives and exports", "as long as you keep them"),
        ("Receivers, staff's inboxes, messengers, model providers", "as long as they keep it"),
    ]


def _tenant_id(tenant: str) -> UUID:
    """An id works even for a tenant that has left the configuration."""
    try:
        return UUID(tenant.strip())
    except ValueError:
        return loaded_tenant(tenant).id
