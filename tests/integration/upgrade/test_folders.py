"""The configuration folders of earlier releases open as they are, and still take a booking.

The file beside this one holds each release's samples, and what its `elo init` wrote.
"""

import gzip
import json
from pathlib import Path

import pytest

from elo import configuration
from elo.domain.catalog.tenant import Tenant
from elo.services.rehearsal import Rehearsal
from tests.support.tenants import MONDAY

FOLDERS = json.loads(gzip.decompress(Path(__file__).with_name("folders.json.gz").read_bytes()))
REPAIR = ["iphone 13, cracked screen", "Dana", "415 555 0134", "yes", "tomorrow at 3pm"]
SALON = ["hi, i need a trim", "Dana", "415 555 0134", "yes", "tomorrow at 3pm"]
CLINIC = ["I need a checkup", "yes", "Dana", "415 555 0134", "tomorrow at 3pm"]


@pytest.mark.parametrize(
    ("folder", "tenant", "messages"),
    [
        ("9f24736 config", "repair", REPAIR),
        ("9f24736 starter", "salon", SALON),
        ("cd4df24 config", "repair", [*REPAIR, "yes"]),
        ("cd4df24 starter", "salon", [*SALON, "yes"]),
        ("cd4df24 clinic", "clinic", [*CLINIC, "yes"]),
    ],
)
def test_a_releases_folder_takes_a_booking(tmp_path, folder, tenant, messages):
    for name, text in FOLDERS[folder].items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    talk = Rehearsal(Tenant.of(configuration.read(tmp_path), tenant))
    replies = [talk.say(text, MONDAY).reply for text in messages]
    assert talk.state.stage == "booked", replies
    assert talk.state.context["booking"] == {"date": "2030-03-05", "time": "15:00"}
    assert len(talk.entries) == bool(talk.tenant.settings.schedule)
