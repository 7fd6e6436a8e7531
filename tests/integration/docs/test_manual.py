"""The manual's examples run as they are written."""

import shutil
import subprocess
import sys

import pytest

from tests.support.docs import examples
from tests.support.tenants import REPAIR
from tests.support.waiting import eventually


def run(stack, *command):
    environment = stack.environment | {"ELO_URL": stack.url}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(("index", "name"), list(enumerate(["by-client", "by-celery", "by-kombu"])))
def test_each_way_in_from_python_reaches_the_funnel(stack, index, name):
    run(stack, sys.executable, "-c", examples("enqueueing.md", "python")[index])
    route = f"/v1/dialogs/{name}?tenant_id={REPAIR}"
    eventually(
        lambda: stack.http.get(route).json().get("context", {}).get("problem") == {"type": "screen"}
    )


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_curl_example_gets_a_reply(stack):
    (command,) = examples("enqueueing.md", "sh")
    assert "What is your name?" in run(stack, "sh", "-c", command)
