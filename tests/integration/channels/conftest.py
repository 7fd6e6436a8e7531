"""One stack for every messenger: `repair` and `travel` have webhooks, and `garage` is polled."""

import json
from contextlib import ExitStack

import pytest

from elo.local.ports import free_port
from tests.support.http import HttpStub
from tests.support.messengers import MESSENGERS
from tests.support.stack import LIGHT, Stack
from tests.support.tenants import copy_of_config
from tests.support.waiting import eventually

from .chats import POLLED


@pytest.fixture(scope="package")
def stubs():
    with ExitStack() as started:
        yield {name: started.enter_context(stub()) for name, stub in MESSENGERS.items()}


@pytest.fixture(params=MESSENGERS)
def messenger(request, stubs):
    return stubs[request.param]


@pytest.fixture(scope="package")
def adapter_port():
    return free_port()


@pytest.fixture(scope="package")
def transcriber():
    with HttpStub() as stub:
        yield stub


@pytest.fixture(scope="package")
def shop(servers, stubs, receiver, transcriber, adapter_port, tmp_path_factory):
    port, config = free_port(), copy_of_config(tmp_path_factory.mktemp("config"))
    url = f"http://127.0.0.1:{port}"
    keys = {
        tenant: {"channels": {name: stubs[name].settings(tenant) for name in names}}
        for tenant, names in {"repair": stubs, "travel": stubs, "garage": POLLED}.items()
    }
    keys["repair"]["public_url"] = keys["travel"]["public_url"] = url
    keys["repair"]["channels"]["whatsapp"]["template"] = {"name": "news", "language": "en"}
    keys["repair"]["telegram"] = keys["repair"]["channels"].pop("telegram") | {"public_url": url}
    keys["repair"]["channels"]["web"] = {"origins": [receiver.url]}
    keys["repair"]["staff"] = [{"url_env": "UNSET", "about": ["handoffs", "appointments"]}]
    keys["garage"]["block3_url"] = f"http://127.0.0.1:{adapter_port}/hush/from-elo"
    for tenant, added in keys.items():
        with (config / f"tenants/{tenant}.yaml").open("a") as file:
            file.writelines(f"\n{key}: {json.dumps(value)}" for key, value in added.items())
    environment = {
        "PORT": str(port),
        "ELO_SPEECH_BASE_URL": transcriber.url,
        "ELO_SPEECH_API_KEY": "hush",
        "ELO_SPEECH_MODEL": "ears",
        "ELO_EVENTS_URL": f"{receiver.url}/events",
        "ELO_ALLOWED_HOSTS": f"127.0.0.1:{adapter_port},127.0.0.1:{receiver.port}",
    }
    for stub in stubs.values():
        environment |= stub.environment()
    processes = LIGHT | {"poller": 1, "lists": 1}
    with Stack(servers, environment, config=config, processes=processes) as stack:
        connected = stack.elo("channels", "connect")
        assert connected.returncode == 0, connected.stderr
        cursors = "SELECT 1 FROM elo_channel_states WHERE cursor IS NOT NULL AND channel <> 'max'"
        eventually(lambda: len(stack.sql(cursors)) == 4)  # VK's, and Avito's of each tenant
        yield stack
