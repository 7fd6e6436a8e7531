"""`elo doctor`, run in this process: a well stack, and that stack seen with one thing wrong."""

import os

import pytest
from typer.testing import CliRunner

from elo import broker
from elo.cli import app
from elo.cli.diagnosis import checks
from elo.local.home import Home
from elo.local.ports import free_port
from elo.settings import settings
from elo.store import database
from tests.support.model import ModelStub, failure
from tests.support.tenants import copy_of_config


@pytest.fixture
def doctor(stack, monkeypatch):
    """Takes changes to the stack's environment, and returns the faults with their remedies."""
    monkeypatch.setattr(checks, "STARTING_SECONDS", 60)

    def run(**changes):
        os.environ.update(stack.environment | changes)
        settings.cache_clear()
        broker.redis.cache_clear()
        done = CliRunner().invoke(app, ["doctor"], catch_exceptions=False)
        if broker.redis.cache_info().currsize:
            broker.redis().close()
        if "ok   PostgreSQL" in done.output:
            database.engine().dispose()
        faults = [part.split("\nok ")[0] for part in done.output.split("FAIL ")[1:]]
        assert done.exit_code == bool(faults), done.output
        return faults

    yield run
    broker.redis.cache_clear()


def edited(folder, added):
    return str(
        copy_of_config(folder, [("tenants/repair.yaml", "vertical:", f"{added}\nvertical:")])
    )


def test_a_well_stack_has_no_faults(doctor):
    assert doctor() == []


def test_it_finds_the_stack_in_the_home_and_starts_none(doctor, stack, tmp_path):
    unset = {"ELO_DATABASE_URL": "", "ELO_REDIS_URL": "", "ELO_HOME": str(tmp_path)}
    assert ["Run `elo up`" in fault for fault in doctor(**unset)] == [True, True]
    assert list(tmp_path.iterdir()) == []
    with Home(tmp_path).announce(stack.environment | {"ELO_HOST": "127.0.0.1"}):
        assert doctor(**unset, ELO_CONFIG="") == []


@pytest.mark.parametrize("url", ["{scheme}://elo:hush@127.0.0.1:{port}/0", "hush"])
def test_unusable_servers_are_named_without_their_passwords(doctor, url):
    postgres, redis = doctor(
        ELO_DATABASE_URL=url.format(scheme="postgresql", port=free_port()),
        ELO_REDIS_URL=url.format(scheme="redis", port=free_port()),
    )
    assert "ELO_DATABASE_URL" in postgres
    assert "ELO_REDIS_URL" in redis
    assert "hush" not in postgres + redis


def test_an_option_that_postgresql_does_not_know_is_named(doctor, stack):
    (fault,) = doctor(ELO_DATABASE_URL=f"{stack.database_url}?sslmode=prefer&schema=public")
    assert "the option `schema`" in fault


def test_a_database_that_takes_no_writes_is_a_fault(doctor, stack):
    (fault,) = doctor(
        ELO_DATABASE_URL=f"{stack.database_url}?options=-cdefault_transaction_read_only%3Don"
    )
    assert "takes no writes" in fault


def test_a_session_as_pg_restore_leaves_it_in_a_pooler_is_explained(doctor, stack):
    (fault,) = doctor(ELO_DATABASE_URL=f"{stack.database_url}?options=-csearch_path%3D")
    assert "restart the pooler" in fault


def test_a_receiver_that_would_get_nothing_is_a_fault(doctor, tmp_path):
    no_secret = {"ELO_API_KEY": "", "ELO_WEBHOOK_SECRET": "", "ELO_HOME": str(tmp_path)}
    url, secret = doctor(ELO_BLOCK3_URL="127.0.0.1/outputs", **no_secret)
    assert "ELO_BLOCK3_URL: the URL needs http://" in url
    assert "nothing can sign" in secret


def test_an_empty_database_needs_migrating(doctor, servers):
    (fault,) = doctor(ELO_DATABASE_URL=servers.new_database())
    assert "elo migrate" in fault


def test_each_missing_process_is_named(doctor, servers, monkeypatch):
    monkeypatch.setattr(checks, "STARTING_SECONDS", 0)
    monkeypatch.setattr(broker.presence, "PRESENCE_SECONDS", 600)
    empty = servers.new_redis()
    faults = doctor(ELO_REDIS_URL=empty)
    assert all("".join(faults[:-1]).count(queue) == 1 for queue in broker.Queue)
    broker.show_presence(set(broker.Queue) - {broker.Queue.RUNS})
    workers, beat = doctor(ELO_REDIS_URL=empty)
    assert "none takes elo.runs\n" in workers
    assert "`agents` process" in workers
    assert "`beat` process" in beat


def test_a_mistake_in_the_configuration_is_located(doctor, tmp_path):
    (fault,) = doctor(ELO_CONFIG=edited(tmp_path, "colour: red"))
    assert "repair.yaml" in fault
    assert "colour" in fault


def test_what_a_configuration_still_needs_is_listed(doctor, tmp_path):
    added = """
events_url: https://crm.example.com/events
webhook_secret_env: REPAIR_SECRET
telegram: {token_env: REPAIR_BOT_TOKEN}"""
    unloaded, url, secret, token = doctor(ELO_CONFIG=edited(tmp_path, added))
    assert "elo config load" in unloaded
    assert "crm.example.com:443 is not in ELO_ALLOWED_HOSTS" in url
    assert "REPAIR_SECRET" in secret
    assert "REPAIR_BOT_TOKEN is not set" in token


def test_a_model_that_would_not_work_is_a_fault(doctor):
    with ModelStub(lambda call: failure(401)) as model:
        (fault,) = doctor(**model.environment)
    assert "refused the key" in fault


def test_an_encoder_that_is_not_there_is_named(doctor, tmp_path):
    [fault] = doctor(ELO_ENCODER=str(tmp_path))
    assert f"Encoder: {tmp_path} is not on this machine" in fault
