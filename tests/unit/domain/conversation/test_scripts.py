"""`elo test` with a diary."""

import pytest
from typer.testing import CliRunner

from elo.cli import app

SCRIPT = """
tenant: repair
sent_at: 2030-03-04T10:00:00
diary: [{start: 2030-03-05T15:00}, {start: 2030-03-05T15:00}]
conversations:
  takes the next:
    - say: iphone 13 with a cracked screen, I'm Dana, 415 555 0134
    - {say: tomorrow at 3pm, options: ["1:30", "2:00", "4:00"], appointments: []}
    - {say: "3", appointments: [{start: 2030-03-05T16:00, name: Dana}]}
"""


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("", "", "1 passed"),
        ("T16:00", "T17:00", "appointments: got 2030-03-05T16:00 screen"),
        ("T16:00", "T17:00", "you: iphone 13 with a cracked screen"),
        ('"4:00"', '"5:00"', "options: expected"),
        ("diary: [", "diary: [{start: 2030-03-05T15:30}, ", "is not free: taken"),
    ],
)
def test_it_states_and_expects_what_the_diary_holds(tmp_path, old, new, said):
    (file := tmp_path / "script.yaml").write_text(SCRIPT.replace(old, new))
    result = CliRunner().invoke(app, ["test", str(file)])
    assert said in f"{result.output}{result.exception}"
    assert (result.exit_code == 0) == (not old)
