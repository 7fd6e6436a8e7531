"""One stack for all tests of jobs. A test that breaks something in it mends it again."""

import pytest

from tests.support.http import HttpStub, Reply, in_turn
from tests.support.model import ModelStub
from tests.support.stack import LIGHT, Stack
from tests.support.tenants import copy_of_config

SHOP = """
id: 00000000-0000-4000-8000-0000000000aa
vertical: shop
data: {name: Corner Shop}
"""
FUNNEL = """
stages:
  - code: done
    behavior_type: SUCCESS
    say: Thank you.
    actions:
      - {type: webhook_call, config: {webhook_url: URL/a, payload: {shop: "{{ data.name }}"}}}
      - {type: webhook_call, config: {webhook_url: URL/b}}
      - {type: llm_generation, config: {message: Sum it up.}}
"""


@pytest.fixture(scope="package")
def outside():
    with ModelStub() as model, HttpStub() as server:
        yield model, server


@pytest.fixture
def model(outside):
    outside[0].requests.clear()
    outside[0].says({"value": True})
    return outside[0]


@pytest.fixture
def server(outside):
    """The only host that is allowed."""
    outside[1].requests.clear()
    outside[1].handler = in_turn(Reply(json={"ok": True}))
    return outside[1]


@pytest.fixture(scope="package")
def stack(servers, delivering, outside, tmp_path_factory):
    model, server = outside
    config = copy_of_config(tmp_path_factory.mktemp("config"))
    (config / "tenants/shop.yaml").write_text(SHOP)
    (config / "verticals/shop.yaml").write_text(FUNNEL.replace("URL", server.url))
    environment = delivering | model.environment
    environment |= {"ELO_EXTRACTION": "rules", "ELO_ALLOWED_HOSTS": f"127.0.0.1:{server.port}"}
    with Stack(servers, environment, config=config, processes=LIGHT | {"lists": 2}) as started:
        yield started
