"""Real servers and real processes. Starting them is slow: share `stack` where a test can."""

from contextlib import ExitStack

import pytest
from pytest_celery import CeleryTestBackend, CeleryTestBroker, CeleryTestWorker

from tests.support.http import HttpStub
from tests.support.nodes import ProcessContainer
from tests.support.servers import Servers
from tests.support.stack import Stack
from tests.support.store import connected_to

Stack.is_forked = True


@pytest.fixture(scope="session")
def servers():
    with Servers() as started:
        yield started


@pytest.fixture(scope="session")
def receiver():
    """Records what the stacks deliver: turns' outputs at /block3, events at /events."""
    with HttpStub() as stub:
        yield stub


@pytest.fixture(scope="session")
def delivering(receiver):
    return {"ELO_BLOCK3_URL": f"{receiver.url}/block3", "ELO_EVENTS_URL": f"{receiver.url}/events"}


@pytest.fixture(scope="session")
def stack(servers, delivering):
    """Shared by all tests, in rules mode. Use dialog ids of your own, and break nothing in it."""
    with Stack(servers, delivering) as started:
        yield started


@pytest.fixture
def new_stack(servers, delivering):
    """Starts a stack for this test alone. Takes `Stack`'s arguments, but for the servers."""
    with ExitStack() as stacks:
        yield lambda environment=None, **options: stacks.enter_context(
            Stack(servers, delivering | (environment or {}), **options)
        )


@pytest.fixture(scope="module")
def store(servers):
    """This process's own `elo.store` and `elo.broker`, on a fresh database with no workers."""
    with connected_to(servers):
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Show the processes' logs beside a failure."""
    report = yield
    if report.when == "call" and report.failed:
        for name, value in item.funcargs.items():
            if isinstance(value, Stack):
                report.sections.append((f"logs of {name}", value.logs()[-8000:]))
    return report


# pytest-celery's `celery_setup`, on processes instead of Docker containers.


@pytest.fixture
def celery_stack(delivering):
    """The stack behind `celery_setup`. Its servers are its own, so a test may kill any part."""
    with Servers() as own, Stack(own, delivering) as started:
        yield started


@pytest.fixture
def redis_container(celery_stack):
    server = celery_stack.servers.redis
    return ProcessContainer(server.child, server.start, celery_stack.redis_url)


@pytest.fixture
def celery_broker(redis_container):
    return CeleryTestBroker(redis_container)


@pytest.fixture
def celery_backend(redis_container):
    return CeleryTestBackend(redis_container)


@pytest.fixture
def celery_worker(celery_stack, celery_setup_app):
    child, url = celery_stack.process("all"), celery_stack.redis_url
    container = ProcessContainer(child, lambda: celery_stack.start("all"), url)
    with celery_setup_app:
        yield CeleryTestWorker(container, celery_setup_app)
