import json
import re

import pytest
from typer.testing import CliRunner

from elo.cli import app
from elo.cli.common import CommandError
from elo.configuration import ConfigError
from elo.settings import PACKAGE, SHIPPED_CONFIG


def elo(*arguments, stdin=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)


@pytest.fixture
def started(tmp_path):
    assert elo("init", tmp_path).exit_code == 0
    return tmp_path


def test_every_shipped_tenant_passes_its_own_conversations():
    result = elo("test", SHIPPED_CONFIG / "tests")
    assert result.exit_code == 0, result.output
    names = [
        {file.stem for file in (SHIPPED_CONFIG / each).iterdir()} for each in ("tests", "tenants")
    ]
    assert names[0] == names[1]


def test_a_new_configuration_passes_its_own_conversation(started):
    assert "1 passed, 0 failed" in elo("test", started / "tests").output


def test_init_overwrites_nothing(started):
    with pytest.raises(CommandError, match="there already"):
        elo("init", started)


def test_a_failing_conversation_shows_the_difference(started):
    script = started / "tests/salon.yaml"
    script.write_text(script.read_text().replace("owner.label: Olga", "owner.label: Olha"))
    result = elo("test", script)
    assert result.exit_code == 1
    assert 'owner.label: expected "Olha", got "Olga"' in result.output
    assert "salon.yaml:11" in result.output


def test_a_misspelt_path_cannot_pass_as_empty(started):
    script = started / "tests/salon.yaml"
    script.write_text(script.read_text().replace("owner.phone: null", "owner.fone: null"))
    with pytest.raises(ConfigError, match=r"owner\.fone: is not a field"):
        elo("test", script)


def test_extract_gives_one_line_for_each_even_a_bad_one():
    lines = '\ufeff{"text": "Olga", "asked": ["owner.label"]}\r\n'
    lines += '{"text": 5}\nnot json\n{"text": "Olga"}\n'
    result = elo("extract", "repair", stdin=lines)
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [answer["context"] for answer in answers] == [{"owner": {"label": "Olga"}}, {}, {}, {}]
    assert [answer["errors"][0]["field"] for answer in answers[1:3]] == ["text", "line"]
    assert result.exit_code == 1


def test_the_version_is_the_changelogs_latest():
    latest = re.search(r"^## (\S+)", (PACKAGE.parent / "CHANGELOG.md").read_text(), re.M)[1]
    assert elo("--version").output == f"elo {latest}\n"
