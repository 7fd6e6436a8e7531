import pytest

from tests.support.http import HttpStub
from tests.support.stack import Stack
from tests.support.tenants import copy_of_config


@pytest.fixture(scope="session")
def site():
    """The shop's own, at another origin than elo."""
    with HttpStub() as stub:
        yield stub


@pytest.fixture(scope="session")
def shop(servers, site, tmp_path_factory):
    """`travel` and `repair` list the site. `garage` has no web chat."""
    web = "channels: {web: {origins: [%s/], %s}}"
    added = {
        "travel": web % (site.url.upper(), "name: Far & <Wide>, colour: '#0b6e4f'"),
        "repair": web % (site.url, "messages_a_minute: 5") + "\nsample_page: true",
        "garage": "",
    }
    edits = [(f"tenants/{name}.yaml", "sample_page: true", keys) for name, keys in added.items()]
    config = copy_of_config(tmp_path_factory.mktemp("config"), edits)
    with Stack(
        servers, {"ELO_MAX_BACKLOG": "3", "ELO_SAMPLE_PAGE": "local"}, config=config
    ) as stack:
        yield stack
