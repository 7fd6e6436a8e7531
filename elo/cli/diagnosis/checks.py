"""What `elo doctor` looks at. No check starts or changes anything."""

import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from redis import ResponseError
from sqlalchemy import make_url
from sqlalchemy.exc import ProgrammingError

from elo import broker, encoder, poller
from elo.channels.errors import ChannelError, unexpected_answers_as_errors
from elo.channels.protocol import Channel
from elo.cli import failures, hosts
from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.tenant import Tenant
from elo.llm import speech
from elo.local import procfile, stack
from elo.net import allowed_hosts, signing
from elo.net.outbound import OutboundError
from elo.services.staff import sending as to_staff
from elo.settings import UnusableSetting, settings
from elo.store import catalog, database, schema

STARTING_SECONDS = 5.0  # granted to processes that were started a moment ago

_ABOUT_THE_SESSION = """
SELECT current_setting('server_version'), current_setting('transaction_read_only'), current_schema()
"""
_NO_SERVER = "Run `elo up`, or set {} to the server of your stack."
_CORRECT_IT = "Correct it for every process, and restart."
_TRUST_IT = (
    "Set ELO_REDIS_OPTIONS to ssl_ca_certs=FILE or, for a self-signed host such as Heroku's, "
    "to ssl_cert_reqs=none."
)


class Finding(NamedTuple):
    subject: str
    seen: str
    remedy: str | None = None  # None when all is well


def postgres() -> Finding:
    if not (url := settings().database_url):
        return Finding("PostgreSQL", "none is known", _NO_SERVER.format("ELO_DATABASE_URL"))
    try:
        with database.transaction() as tx:
            version, read_only, place = tx.connection.exec_driver_sql(_ABOUT_THE_SESSION).one()
    except database.UNREACHABLE as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        return Finding("PostgreSQL", cause, "Start it, or correct ELO_DATABASE_URL.")
    except UnusableSetting as error:
        return Finding("PostgreSQL", str(error), _CORRECT_IT)
    if not place:
        return Finding("PostgreSQL", "the search_path has no schema", failures.MEND_SEARCH_PATH)
    if read_only == "on":
        return Finding("PostgreSQL", "it takes no writes", "Point ELO_DATABASE_URL at the primary.")
    return Finding("PostgreSQL", f"version {version}, database {make_url(url).database}")


def redis() -> Finding:
    if not settings().redis_url:
        return Finding("Redis", "none is known", _NO_SERVER.format("ELO_REDIS_URL"))
    try:
        broker.redis().ping()
    except broker.UNREACHABLE as error:
        is_untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
        remedy = _TRUST_IT if is_untrusted else "Start it, or correct ELO_REDIS_URL."
        return Finding("Redis", str(error), remedy)
    except UnusableSetting as error:
        return Finding("Redis", str(error), _CORRECT_IT)
    except (TypeError, ValueError):
        return Finding(
            "Redis", "an option in ELO_REDIS_URL or ELO_REDIS_OPTIONS is wrong", _CORRECT_IT
        )
    return Finding("Redis", "it answers")


def eviction() -> Finding:
    """From INFO, since hosts forbid CONFIG. `volatile-*` drops chords' results and locks."""
    try:
        memory = broker.redis().info("memory")
    except ResponseError:
        memory = {}
    if not (policy := memory.get("maxmemory_policy")):
        return Finding("Eviction", "Redis does not say; make sure that its policy is noeviction")
    if policy == "noeviction":
        return Finding("Eviction", "none: the policy is noeviction")
    seen = f"with the policy {policy}, Redis drops waiting work when it reaches `maxmemory`"
    return Finding("Eviction", seen, "Set its maxmemory-policy to noeviction.")


def migrations() -> Finding:
    try:
        current, known = schema.current(), schema.revisions()
    except ProgrammingError as error:
        cause = str(error.orig).partition("\n")[0]
        return Finding(
            "Migrations", cause, "Give ELO_DATABASE_URL the user that owns elo's tables."
        )
    if current == known[-1]:
        return Finding("Migrations", f"up to date, at {current}")
    if current and current not in known:
        return Finding("Migrations", f"a newer elo has migrated to {current}", "Upgrade elo here.")
    seen = f"at {current}, not {known[-1]}" if current else "the database has no tables"
    return Finding("Migrations", seen, "Run `elo migrate`.")


def processes() -> Iterator[Finding]:
    absent = [*broker.Queue, "beat"]
    deadline = time.monotonic() + STARTING_SECONDS
    while (absent := [role for role in absent if not broker.is_present(role)]) and (
        time.monotonic() < deadline
    ):
        time.sleep(0.2)
    if not (unserved := [queue for queue in broker.Queue if queue in absent]):
        yield Finding("Workers", "every queue has one")
    for kind, command in procfile.commands().items():
        served = command.partition(" -Q ")[2].partition(" ")[0].split(",")
        if queues := ", ".join(queue for queue in unserved if queue in served):
            yield Finding("Workers", f"none takes {queues}", _start(kind))
    if "beat" not in absent:
        yield Finding("Beat", "it is running")
    elif broker.Queue.UPKEEP in absent:
        seen = f"it cannot be heard without a worker on {broker.Queue.UPKEEP}"
        yield Finding("Beat", seen, "Start that worker, and ask again.")
    else:
        yield Finding("Beat", "silent, so no timer rings and no work is recovered", _start("beat"))


def web(running: stack.Stack) -> Finding:
    if running.is_healthy():
        return Finding("Web", f"well, at {running.url}")
    return Finding(
        "Web", f"{running.url}/healthz fails", "Mend the rest, or read what `elo up` says."
    )


def loaded(written: Catalog) -> Finding:
    if version := catalog.version_of(written):
        return Finding("Configuration", f"loaded, as version {version}")
    seen = "the database does not hold these files as they are now"
    return Finding("Configuration", seen, "Run `elo config load`, or correct ELO_CONFIG.")


def receivers() -> Iterator[Finding]:
    """The operator's own. Deliveries to a wrong one would only pile up."""
    given = settings()
    urls = {"ELO_BLOCK3_URL": given.block3_url, "ELO_EVENTS_URL": given.events_url}
    for variable, url in urls.items():
        if url and (cause := allowed_hosts.refusal_of(url, trusted=[url])):
            yield Finding("URLs", f"{variable}: {cause}", _CORRECT_IT)
    if any(urls.values()) and not (given.webhook_secret or given.api_key or stack.find(given)):
        seen = "nothing can sign a webhook, so none is sent"
        yield Finding("Secrets", seen, "Set ELO_WEBHOOK_SECRET or ELO_API_KEY for every process.")


def needs_of(written: Catalog) -> Iterator[Finding]:
    """What the configuration asks of the environment."""
    for place, cause in hosts.refusals(written):
        yield Finding("URLs", f"{place}: {cause}", "Correct the URL, or allow its host.")
    for name, tenant in written.tenants.items():
        try:
            if tenant.webhook_secret_env:
                signing.keys_for(Tenant.of(written, name))
        except OutboundError as error:
            yield Finding("Secrets", f"{name}: {error}", "Set it for every process, and restart.")
        if not (tenant.staff or tenant.events_url or settings().events_url):
            yield Finding("Staff", f"{name} has none, so a handoff shows only in the console")
        ways = tenant.customer_texts
        urls = [
            *(("Staff", each.url_env, None) for each in tenant.staff),
            ("SMS", ways.sms_env, "+14155550100"),
            ("Mail", ways.mail_env, "a@example.com"),
        ]
        for subject, variable, sample in urls:
            if variable and (fault := to_staff.fault_in(variable, sample)):
                cause = f"{name}: {variable}: {fault}"
                yield Finding(subject, cause, "Set it for every process, and restart.")


def channel(name: str, channel: Channel[Any], *, has_redis: bool) -> Finding:
    subject = f"{channel.title}, {name}"
    try:
        for variable in channel.variables:
            channel.secret(variable)
    except ChannelError as error:
        return Finding(subject, str(error), "Set it here and for every process, and restart.")
    try:
        with unexpected_answers_as_errors():
            channel.check()
    except ChannelError as error:
        remedy = f"Check its secrets and its account. Run `elo channels connect {name}`."
        is_outage = error.verdict == "retry"
        return Finding(subject, str(error), "Check the way to its API." if is_outage else remedy)
    if channel.is_polled and not (has_redis and broker.is_present(poller.role_of(channel))):
        return Finding(subject, "it is not being polled", f"{_start('poller')} Read its log.")
    url = channel.webhook_url
    way_in = f"updates go to {url}" if url else "it is being polled"
    return Finding(subject, channel.instructions or way_in)


def sentence_encoder() -> Finding:
    if not (name := encoder.chosen()):
        return Finding("Encoder", "off, so messages are read by spelling alone")
    remedy = "Correct ELO_ENCODER, or fetch it with `python -m elo.encoder`. Then restart."
    try:
        if not encoder.find(name):
            return Finding("Encoder", f"{name} is not on this machine", remedy)
        encoder.load(name)
    except encoder.EncoderError as error:
        return Finding("Encoder", str(error), remedy)
    return Finding("Encoder", f"{name} works")


def transcription() -> Finding:
    given = settings()
    if not given.speech_base_url:
        return Finding("Transcription", "none is set; a voice note is answered with: please type")
    try:
        speech.check(given.speech_timeout)
    except OutboundError as error:
        remedy = "Check ELO_SPEECH_BASE_URL, ELO_SPEECH_API_KEY and ELO_SPEECH_MODEL."
        return Finding("Transcription", str(error), remedy)
    return Finding("Transcription", f"{given.speech_model or 'the default model'} answers")


def _start(kind: str) -> str:
    return f"Start the Procfile's `{kind}` process."
