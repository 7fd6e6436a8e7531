"""The stubs are our own reading of each API, so other people's clients read their payloads too."""

import json
import sys
from pathlib import Path

import httpx
import jsonschema
import pytest

from elo.channels.replies import Button, Envelope, Reply
from elo.net import outbound
from tests.support.http import in_turn
from tests.support.messengers import MESSENGERS
from tests.support.messengers.base import SECRET, Customer, ok

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")  # the clients' own

QUESTION = Reply(text="Well?", buttons=[Button(label="Yes", data="t1:0")])
AVITO_OPENAPI = Path(sys.prefix, "avito/docs/avito/api/Мессенджер.json")  # from `make install`


@pytest.fixture
def talk(account):
    """Gives a channel, a customer of its stub, and a question that the customer has got."""

    def start(name):
        channel, stub = account(name)
        customer = Customer(stub)
        channel.send(Envelope(customer.chat, "key"), QUESTION)
        return channel, customer, customer.received[0]

    return start


@pytest.mark.parametrize("name", MESSENGERS)
def test_a_voice_note_can_be_fetched_where_its_channel_says(talk, name):
    channel, customer, _ = talk(name)
    (note,) = channel.read(customer.update("voice")).attachments
    url, credentials = channel.locate(note.ref)
    assert outbound.request("GET", url, headers=credentials, timeout=30).body == b"sound"
    assert customer.messenger.token("repair") not in note.ref


def test_pywa_reads_whatsapps(talk):
    from pywa import WhatsApp, types

    _, customer, sent = talk("whatsapp")
    client = WhatsApp(phone_id="11", token="unused")

    def read(kind, *update):
        return kind.from_update(client, customer.update(*update))

    text = read(types.Message, "text", "hello")
    assert (text.text, text.from_user.bsuid) == ("hello", customer.chat)
    assert read(types.Message, "voice").audio.voice
    assert read(types.CallbackButton, "press", sent, "t1:0").data == "t1:0"
    status = read(types.MessageStatus, "status", sent, "failed", 131047)
    assert (status.error.code, status.tracker) == (131047, "key")
    buttons = sent.raw["interactive"]["action"]["buttons"]
    assert buttons == [types.Button(title="Yes", callback_data="t1:0").to_dict()]


def test_pywa_sets_a_numbers_webhook_by_the_same_call(account):
    from pywa import WhatsApp

    channel, stub = account("whatsapp", "https://chat.example.com")
    stub.handler = in_turn(ok({"success": True}))
    channel.connect()
    with httpx.Client(verify=False) as session:  # plain HTTP: no certificates to load
        client = WhatsApp(phone_id="11", token="unused", session=session)
        session.base_url = stub.url
        client.override_phone_callback_url(callback_url=channel.webhook_url, verify_token=SECRET)
    ours, theirs = ((each.method, each.path.rstrip("/"), each.json) for each in stub.requests)
    assert ours == theirs


def test_vkbottle_reads_vks(talk):
    from vkbottle_types import objects
    from vkbottle_types.events import bot_events

    _, customer, sent = talk("vk")
    assert bot_events.MessageNew(**customer.update("text", "hi")).object.message.text == "hi"
    (note,) = bot_events.MessageNew(**customer.update("voice")).object.message.attachments
    assert note.audio_message.link_ogg
    assert bot_events.MessageReply(**customer.update("staff", "hi")).object.admin_author_id
    press = bot_events.MessageEvent(**customer.update("press", sent, sent.buttons["Yes"]))
    assert press.object.payload == {"b": "t1:0"}
    ((key,),) = json.loads(sent.raw["keyboard"])["buttons"]
    assert objects.MessagesKeyboardButtonActionCallback(**key["action"]).label == "Yes"


def test_maxapi_reads_maxs(talk):
    from maxapi.types.attachments.attachment import ButtonsPayload
    from maxapi.types.updates import UpdateUnionAdapter

    _, customer, sent = talk("max")
    read = UpdateUnionAdapter.validate_python
    assert read(customer.update("text", "hi")).message.body.text == "hi"
    assert read(customer.update("voice")).message.body.attachments[0].payload.url
    assert read(customer.update("press", sent, "t1:0")).callback.payload == "t1:0"
    assert ButtonsPayload(**sent.raw["attachments"][0]["payload"]).buttons[0][0].payload == "t1:0"


def test_telebot_reads_telegrams(talk):
    from telebot import types

    _, customer, sent = talk("telegram")
    read = types.Update.de_json
    assert read(customer.update("text", "hi")).message.text == "hi"
    assert read(customer.update("voice")).message.voice.file_id
    assert read(customer.update("edit", customer.update("text", "hi"), "ho")).edited_message.text
    assert read(customer.update("press", sent, "t1:0")).callback_query.data == "t1:0"
    key = types.InlineKeyboardButton("Yes", callback_data="t1:0")
    assert sent.raw["reply_markup"] == types.InlineKeyboardMarkup([[key]]).to_dict()


def test_avitos_own_schema_fits_its_payloads(talk):
    described = json.loads(AVITO_OPENAPI.read_bytes())
    schemas = described["components"]["schemas"]
    del schemas["sendMessageRequestBody"]["required"]  # names a `url` that it does not have
    for schema in (*schemas.values(), schemas["Messages"]["items"]):
        schema["additionalProperties"] = False

    def check(name, payload):
        jsonschema.validate(payload, described | {"$ref": f"#/components/schemas/{name}"})

    channel, customer, sent = talk("avito")
    check("sendMessageRequestBody", sent.raw)
    for update in (customer.update("text", "hi"), customer.update("voice")):
        check("PayloadStruct", update["payload"])
    check("Chats", channel._call("GET", channel._at(2, "chats")))
    check("Messages", channel._call("GET", channel._at(3, f"chats/{customer.chat}/messages/")))
