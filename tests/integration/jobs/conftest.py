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
ORDERS = r"""
context_types:
  order_number:
    description: The number of the order.
    into: order
    schema: {type: object, properties: {number: {type: string}}}
    rule: {use: pattern, field: number, patterns: ['\d{4}']}
  order_status:
    description: What the shop's system says of the order.
    into: order
    schema: {type: object, properties: {status: {enum: [packed, shipped]}}}
stages:
  - {code: which, behavior_type: COLLECT, fields: [{path: order.number, ask: "Which order?"}]}
  - code: looking
    behavior_type: WAIT_EXTERNAL
    say: One moment.
    fetch:
      url: URL/orders
      query: {number: "{{ order.number }}"}
      into: {order.status: orders.0.status}
    timeout: {after: 1h, to: sorry}
  - {code: found, behavior_type: SUCCESS, say: "Order {{ order.number }} is {{ order.status }}."}
  - {code: sorry, behavior_type: CANCEL, say: I can't look that up.}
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
    (config / "tenants/orders.yaml").write_text(
        "{id: 00000000-0000-4000-8000-0000000000ab, vertical: orders, languages: [en]}"
    )
    (config / "verticals/orders.yaml").write_text(ORDERS.replace("URL", server.url))
    environment = delivering | model.environment
    environment |= {"ELO_EXTRACTION": "rules", "ELO_ALLOWED_HOSTS": f"127.0.0.1:{server.port}"}
    with Stack(servers, environment, config=config, processes=LIGHT | {"lists": 2}) as started:
        yield started
