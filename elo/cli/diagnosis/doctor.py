"""`elo doctor`: what is wrong with the stack that the settings point to, and how to mend it."""

from collections.abc import Generator, Iterator

import typer
from rich.text import Text

from elo import channels
from elo.cli.common import config_folder, console, read_catalog
from elo.cli.diagnosis import checks, model_check
from elo.cli.diagnosis.checks import Finding
from elo.configuration import ConfigError, snapshots
from elo.domain.catalog.levels import Catalog
from elo.local import stack
from elo.local.servers import DATABASE_URL, REDIS_URL, adopt, given_urls
from elo.services.settings import folders
from elo.settings import settings


def doctor() -> None:
    """Check servers, migrations, workers, beat, configuration and services. Exits 1 on a fault."""
    faults = 0
    for finding in _findings():
        mark = Text("FAIL", "bold red") if finding.remedy else Text("ok  ", "green")
        console.print(mark, f"{finding.subject}: {finding.seen}")
        if finding.remedy:
            faults += 1
            console.print(f"     {finding.remedy}")
    console.print(f"\nFaults: {faults}." if faults else "\nAll is well.")
    raise typer.Exit(1 if faults else 0)


def _findings() -> Iterator[Finding]:
    """A check is left out when one that it rests on has failed."""
    running = _join_running_stack()
    yield (postgres := checks.postgres())
    has_tables = False
    if not postgres.remedy:
        yield (migrations := checks.migrations())
        has_tables = not migrations.remedy
    yield (redis := checks.redis())
    if not redis.remedy:
        yield checks.eviction()
        yield from checks.processes()
    if running:
        yield checks.web(running)
    yield from checks.receivers()
    written = yield from _in_configuration(has_tables=has_tables, has_redis=not redis.remedy)
    yield checks.sentence_encoder()
    yield from model_check.models(written)
    yield checks.transcription()


def _in_configuration(
    *, has_tables: bool, has_redis: bool
) -> Generator[Finding, None, Catalog | None]:
    try:
        written = _with_edits() if has_tables else read_catalog()
    except ConfigError as error:
        yield Finding("Configuration", str(error), "Correct that, and run `elo config load`.")
        return None
    except folders.BothChanged as both:
        seen = f"changed both in the folder and in the console: {', '.join(both.paths)}"
        yield Finding("Configuration", seen, "Run `elo config load`, which says what to do.")
        return None
    yield Finding("Configuration", f"sound, in {config_folder()}")
    if has_tables:
        yield checks.loaded(written)
    yield from checks.needs_of(written)
    for name, tenant in written.tenants.items():
        for channel in channels.of(tenant).values():
            yield checks.channel(name, channel, has_redis=has_redis)
    return written


def _with_edits() -> Catalog:
    """Reads what a load would save."""
    return snapshots.read(folders.merge(config_folder()).files, config_folder()).catalog


def _join_running_stack() -> stack.Stack | None:
    """The `elo up` in ELO_HOME supplies what the settings leave open."""
    given = settings()
    wanted = {DATABASE_URL, REDIS_URL} - given_urls(given).keys()
    if not wanted or not (running := stack.find(given)):
        return None
    adopt({name: running.environment[name] for name in wanted})
    return running
