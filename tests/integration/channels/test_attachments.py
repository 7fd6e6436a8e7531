"""Voice notes and photos, from a messenger's stub to the operator's page."""

import io
import threading
import wave
from base64 import b64decode
from functools import partial

import pytest
from celery import Celery

from tests.integration.console.conftest import Operator
from tests.support.browser import chromium
from tests.support.dialogs import Chat
from tests.support.http import Reply, in_turn
from tests.support.messengers.base import Customer, parameters_of
from tests.support.waiting import eventually

from .chats import dialog_of, said_in

PNG = b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
FAULTS = "SELECT fault FROM elo_files JOIN elo_turns ON id = turn WHERE dialog = :dialog"
KEPT = "SELECT 1 FROM elo_files WHERE content = :content"
PLEASE_TYPE = "Could you type it"


@pytest.fixture
def customer(shop, stubs, transcriber):
    """On Telegram. Its stubs are as they were afterwards."""
    before = transcriber.handler
    transcriber.requests.clear()
    yield Customer(stubs["telegram"])
    transcriber.handler = before
    vars(stubs["telegram"]).pop("file", None)


def hears(text):
    return Reply(json={"text": text})


def page_of(chat):
    return f"{chat.stack.url}/console/repair/dialogs/{chat.sql('SELECT :dialog')[0][0]}"


def second_of_silence():
    with wave.open(sound := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 2, 8000, 0, "NONE", ""))
        writer.writeframes(bytes(16_000))
    return sound.getvalue()


@pytest.mark.usefixtures("customer")
def test_a_voice_note_is_read_as_text(shop, messenger, transcriber):
    transcriber.handler = in_turn(Reply(503), hears(" It's an iPhone 13.\0"))
    speaker = Customer(messenger)
    speaker.deliver(speaker.update("voice"))
    speaker.messages(1)
    chat = dialog_of(shop, speaker)
    assert said_in(chat, 1) == ["It's an iPhone 13."]
    assert chat.read()["context"]["device"]["model"] == "iPhone 13"
    asked = transcriber.requests[-1]
    assert (asked.path, asked.headers["Authorization"]) == ("/audio/transcriptions", "Bearer hush")
    sent = {"file": ("note.ogg", b"sound"), "model": "ears", "response_format": "json"}
    assert parameters_of(asked) == sent


def test_a_note_keeps_its_place_when_its_worker_is_killed(shop, customer, transcriber):
    killed = threading.Event()
    transcriber.handler = lambda _request: killed.wait(60) and hears("iphone 12")
    customer.deliver(customer.update("voice"))
    customer.send("sorry, it's an iphone 13")
    transcriber.wait_for(1)
    shop.kill("all")
    killed.set()
    shop.start("all")
    chat = dialog_of(shop, customer)
    assert said_in(chat, 2) == ["iphone 12", "sorry, it's an iphone 13"]
    assert chat.read()["context"]["device"]["model"] == "iPhone 13"
    assert len(customer.texts(2)) == 2


@pytest.mark.parametrize(
    ("file", "answer", "fault"),
    [
        (Reply(body="sound"), Reply(401), "the transcription service answered 401"),
        (Reply(body="sound"), Reply(json=[]), "has no text"),
        (Reply(body="sound"), hears(" "), "no words were heard"),
        (Reply(404), hears("hello"), "the file's server answered 404"),
        (Reply(body=bytes(10_000_001)), hears("hello"), "larger than 10000000 bytes"),
    ],
)
def test_on_a_failure_the_customer_is_asked_to_type(
    shop, customer, transcriber, file, answer, fault
):
    customer.messenger.file, transcriber.handler = file, in_turn(answer)
    customer.deliver(customer.update("voice"))
    assert PLEASE_TYPE in customer.texts(1)[0]
    assert fault in dialog_of(shop, customer).sql(FAULTS)[0].fault


def test_a_photo_that_met_an_outage_is_fetched_later(shop, customer):
    customer.messenger.file = Reply(503)
    customer.send(None, photo=[{"file_id": "1"}])
    chat = dialog_of(shop, customer)
    eventually(lambda: any(fault for (fault,) in chat.sql(FAULTS)))
    customer.messenger.file = Reply(body=b"later")
    shop.sql("UPDATE elo_files SET created_at = now() - interval '10 minutes'")
    with Celery(broker=shop.redis_url, set_as_current=False) as beat:
        beat.send_task("elo.upkeep.tidy", queue="elo.upkeep")
    eventually(partial(shop.sql, KEPT, content=b"later"))
    assert chat.sql(FAULTS) == [(None,)]


def test_another_apps_note_must_be_public_and_its_caption_still_counts(shop, customer, transcriber):
    note = {"kind": "voice", "ref": f"{transcriber.url}/note.ogg"}
    output = Chat(shop).say("iphone 13", media={"attachments": [note]})
    assert PLEASE_TYPE in output["reply"]
    assert (output["context"]["device"]["brand"], transcriber.requests) == ("Apple", [])
    for odd in ("none", [{"kind": "hologram"}], []):
        assert "only read text" in Chat(shop).say(None, media={"attachments": odd})["reply"]


def test_the_console_plays_notes_shows_photos_and_runs_nothing(shop, customer, transcriber):
    transcriber.handler = in_turn(hears("the screen is cracked"))
    script = b"<svg xmlns='http://www.w3.org/2000/svg' onload='alert(1)'/>"
    chat = dialog_of(shop, customer)
    for count, content in enumerate([second_of_silence(), PNG, script], 1):
        customer.messenger.file = Reply(body=content)
        photo = customer.update("text", None, photo=[{"file_id": str(count)}], media_group_id="2")
        customer.deliver(photo if count > 1 else customer.update("voice"))
        eventually(partial(shop.sql, KEPT, content=content))

    with chromium() as browser:
        page = browser.new_page()
        page.goto(page_of(chat))
        page.get_by_label("Key").fill(shop.api_key)
        page.get_by_role("button", name="Sign in").click()
        note, photo = page.locator("#turn-1 audio"), page.locator("#turn-2 img")
        assert "the screen is cracked" in page.locator("#turn-1").inner_text()
        assert note.evaluate("it => it.play().then(() => it.duration)") == 1
        assert photo.evaluate("it => it.decode().then(() => it.naturalWidth)") == 1

    key = shop.elo("keys", "create", "travel").stdout.strip()
    with Operator(shop) as admin, Operator(shop) as stranger:
        admin.sign_in(shop.api_key)
        stranger.sign_in(key)
        saved = admin.get(url := f"{page_of(chat)}/files/2/1")
        assert (saved.content, saved.headers["Content-Type"]) == (
            script,
            "application/octet-stream",
        )
        assert saved.headers["Content-Disposition"].startswith("attachment;")
        assert admin.get(url, headers={"Range": "bytes=1-3"}).content == b"svg"
        assert stranger.get(url.replace("/repair/", "/travel/")).status_code == 404
