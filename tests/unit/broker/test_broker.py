import ssl

import pytest
from kombu import Connection
from kombu.transport.redis import Channel
from redis import ConnectionPool

from elo import broker


@pytest.mark.parametrize("level", ["CERT_REQUIRED", "required"])
def test_both_libraries_read_a_tls_url_as_either_of_them_spells_it(monkeypatch, level):
    monkeypatch.setenv("ELO_REDIS_URL", f"rediss://127.0.0.1:1/0?ssl_cert_reqs={level}")
    url = broker.redis_url()
    assert ConnectionPool.from_url(url).make_connection().cert_reqs == ssl.CERT_REQUIRED
    assert Connection(url).ssl["ssl_cert_reqs"] == ssl.CERT_REQUIRED


def test_the_lists_of_priorities_are_kombus():
    assert list(broker.PRIORITIES) == Channel.priority_steps
    assert broker._list_of(broker.Queue.TURNS, 4) == f"elo.turns{Channel.sep}3"
