import ssl

import pytest
from celery import Celery
from kombu import Connection
from kombu.transport.redis import Channel
from redis import ConnectionPool

from elo.broker.connection import celery_url, redis_url
from elo.broker.queues import PRIORITY_SEPARATOR, Priority


def as_each_library_reads(url, monkeypatch):
    monkeypatch.setenv("ELO_REDIS_URL", url)
    with Celery(backend=celery_url(), set_as_current=False) as app:
        backend = app.backend.connparams
    return ConnectionPool.from_url(redis_url()), Connection(celery_url()), backend


@pytest.mark.parametrize(
    ("options", "level"),
    [
        ("", ssl.CERT_REQUIRED),
        ("?ssl_cert_reqs=CERT_REQUIRED", ssl.CERT_REQUIRED),
        ("?ssl_cert_reqs=required&socket_keepalive=true", ssl.CERT_REQUIRED),
        ("?ssl_cert_reqs=none", ssl.CERT_NONE),
    ],
)
def test_tls_is_verified_unless_the_url_says_otherwise(monkeypatch, options, level):
    pool, broker, backend = as_each_library_reads(f"rediss://127.0.0.1:1{options}", monkeypatch)
    assert pool.make_connection().cert_reqs == level
    assert broker.ssl["ssl_cert_reqs"] == backend["ssl_cert_reqs"] == level


@pytest.mark.parametrize(
    "url",
    [
        "redis://:p%40ss@127.0.0.1:1/3",
        " REDIS://:p%40ss@127.0.0.1:1?db=3\n",
        "redis://:p%40ss@127.0.0.1:1/?db=3&health_check_interval=5",
        "unix://:p%40ss@/no/such.sock?db=3",
        "redis+socket://:p%40ss@/no/such.sock?virtual_host=3",
    ],
)
def test_every_spelling_names_the_same_database_and_password(monkeypatch, url):
    pool, _, backend = as_each_library_reads(url, monkeypatch)
    for read in (pool.connection_kwargs, backend):
        assert (read["db"], read["password"]) == (3, "p@ss")


def test_the_lists_of_priorities_are_kombus():
    assert (list(Priority), PRIORITY_SEPARATOR) == (Channel.priority_steps, Channel.sep)
