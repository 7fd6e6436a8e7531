"""Whatever a messenger posts is a turn, is passed over, or is kept as a dead letter."""

import json
import re
from types import SimpleNamespace

import pytest
from hypothesis import strategies as st

from elo import channels
from elo.services.channels.intake import receive_posted
from elo.store.upkeep import dead_letters
from tests.fuzz.mutations import fuzzed, spoilt_bytes, spoilt_tree
from tests.fuzz.turns import finish_turns, forget_dialogs
from tests.support.messengers import MESSENGERS
from tests.support.messengers.base import Customer
from tests.support.tenants import repair_with

WORDS = "iphone 13, cracked screen"
PLACE = {"latitude": 51.5, "longitude": -0.1}
PHONE = "+14155550134"
QUESTION = SimpleNamespace(
    id=7,
    text="Well?",
    buttons={"Yes": "t1:0"},
    raw={"interactive": {"type": "button"}, "biz_opaque_callback_data": "key"},
)
FROM_THE_DATABASE = re.compile("psycopg2|StatementError|UnicodeEncodeError|cannot contain NUL")


def telegram(make):
    file = {"file_id": "f", "file_size": 9}
    yield make("text", "/start ad7")
    yield make("text", None, photo=[file], caption=WORDS, media_group_id="1")
    yield make("text", None, document=file | {"file_name": "a.pdf", "mime_type": "text/plain"})
    yield make("text", None, contact={"phone_number": PHONE, "user_id": 1})
    yield make("text", None, location=PLACE)
    yield make("edit", make("text", "hi"), WORDS)
    yield make("press", QUESTION, "t1:0")


def whatsapp(make):
    edit = {"original_message_id": "w", "message": {"type": "text", "text": {"body": WORDS}}}
    yield make("message", "image", {"id": "f", "mime_type": "image/png", "caption": WORDS})
    yield make("message", "contacts", [{"phones": [{"phone": PHONE}]}])
    yield make("message", "location", PLACE)
    yield make("message", "edit", edit)
    yield make("status", QUESTION, "failed", 131026)
    yield make("press", QUESTION, "t1:0")
    yield make("staff", WORDS)


def vk(make):
    photo = {"type": "photo", "photo": {"sizes": [{"width": 9, "url": "photo"}]}}
    yield make("text", "Начать", payload='{"command":"start"}', ref="ad7")
    yield make("text", WORDS, attachments=[photo], geo={"coordinates": PLACE})
    yield make("press", QUESTION, '{"b": "t1:0"}')
    yield make("staff", WORDS)


def max_(make):
    card = {"type": "contact", "payload": {"vcf_info": f"TEL:{PHONE}", "max_info": {"id": 1}}}
    yield make("text", WORDS, attachments=[card, {"type": "location"} | PLACE])
    yield make("text", WORDS) | {"update_type": "message_edited"}
    yield {"update_type": "bot_started", "timestamp": 9, "chat_id": 1, "user": {"user_id": 2}}
    yield make("press", QUESTION, "t1:0")


def avito(make):
    contents = {"location": {"lat": 1.5, "lon": 2.5}, "image": {"sizes": {"640x480": "photo"}}}
    for kind, content in contents.items():
        update = make("text", WORDS)
        update["payload"]["value"] |= {"type": kind, "content": {kind: content}}
        yield update
    yield make("staff", WORDS)


SAMPLES = {"telegram": telegram, "whatsapp": whatsapp, "vk": vk, "max": max_, "avito": avito}


@pytest.fixture(params=MESSENGERS)
def messenger(request, store, monkeypatch):
    """Its tenant, its channel and its valid updates. Presses are acknowledged to its stub."""
    name = request.param
    with MESSENGERS[name]() as stub:
        for variable, value in stub.environment().items():
            monkeypatch.setenv(variable, value)
        keys = {key: str(value) for key, value in stub.settings("repair").items()}
        tenant = repair_with(channels={name: keys})
        make = Customer(stub).update
        samples = [make("text", WORDS), make("voice"), *SAMPLES[name](make)]
        yield tenant, channels.named(tenant.settings, name), samples


def reasons_for_letters(messenger, body):
    tenant, channel, _ = messenger
    forget_dialogs()
    receive_posted(tenant, channel, body)
    finish_turns()
    return [letter.reason for letter in dead_letters.page()]


def test_the_samples_are_read(messenger):
    for sample in messenger[2]:
        assert reasons_for_letters(messenger, json.dumps(sample).encode()) == []


@fuzzed(12, data=st.data())
def test_an_update_that_can_be_read_can_be_stored_and_answered(messenger, data):
    sample = data.draw(st.sampled_from(messenger[2]))
    bodies = spoilt_tree(sample).map(lambda update: json.dumps(update).encode())
    is_garbled = data.draw(st.integers(0, 9)) == 9
    body = data.draw(spoilt_bytes(json.dumps(sample).encode()) if is_garbled else bodies)
    reasons = reasons_for_letters(messenger, body)
    assert [each for each in reasons if FROM_THE_DATABASE.search(each)] == []
