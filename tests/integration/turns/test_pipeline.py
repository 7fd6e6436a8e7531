"""A message goes in; facts and a reply come out."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from kombu import Connection

from elo.client import Client, EloError
from elo.domain.incoming import MAX_TEXT
from tests.support.dialogs import Chat
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.tenants import REPAIR
from tests.support.waiting import eventually

HELLO = "Привет, у меня iPhone 13"


def test_the_specifications_message_gives_its_output_here_and_at_block_3(stack, receiver):
    chat, client_id = Chat(stack), str(uuid4())
    output = chat.say(HELLO, client_id=client_id, channel="telegram", trace_id=f"t-{chat.id}")

    assert output["context"]["device"] == {"brand": "Apple", "model": "iPhone 13"}
    assert (output["client_id"], output["channel"], output["text"]) == (
        client_id,
        "telegram",
        HELLO,
    )
    assert output["funnel"] == {
        "previous_stage": None,
        "current_stage": "details",
        "changed": True,
        "behavior_type": "COLLECT_ITERATIVE",
        "masks": {"current": "11000", "filled_count": 2, "required_count": 4},
        "response": {
            "type": "ask",
            "field": "problem.type",
            "prompt": "Что случилось с вашим iPhone 13?",
        },
        "actions": [],
    }
    grouped = output["extracted"]["grouped"]
    assert [(each["type"], each["value"]) for each in grouped["global"]] == [
        ("greeting", {"value": True})
    ]
    assert [each["type"] for each in grouped["domain"]["electronics"]] == ["device"]
    assert output["integrity"] == {"is_complete": True, "errors": []}

    (delivery,) = eventually(lambda: chat.delivered(receiver))
    assert delivery.json == output
    assert delivery.headers["Idempotency-Key"]
    assert chat.read()["sources"]["device.model"] == {"seq": 1, "words": "iPhone 13", "by": "rule"}


def test_a_repeated_trace_id_changes_nothing_even_concurrently(stack, receiver):
    chat, trace_id = Chat(stack), str(uuid4())
    with ThreadPoolExecutor(8) as pool:
        outputs = list(pool.map(lambda _: chat.say(HELLO, trace_id=trace_id), range(8)))
    outputs.append(chat.say("a samsung, actually", trace_id=trace_id))
    following = chat.say("разбит экран")

    assert all(output == outputs[0] for output in outputs)
    assert (following["seq"], following["context"]["device"]["brand"]) == (2, "Apple")
    eventually(
        lambda: chat.delivered(receiver)[-1:] and chat.delivered(receiver)[-1].json == following
    )
    assert [request.json["seq"] for request in chat.delivered(receiver)] == [1, 2]


def test_without_waiting_a_message_is_acknowledged_once_it_is_stored(stack):
    chat = Chat(stack)
    response = chat.send("hello")
    assert response.status_code == 202
    assert [turn["trace_id"] for turn in chat.read()["turns"]] == [response.json()["trace_id"]]


def test_a_message_with_only_media_is_stored_and_answered(stack):
    chat, photo = Chat(stack), {"type": "photo", "id": "abc"}
    assert "only read text" in chat.say(None, media=photo)["reply"]
    assert chat.read()["turns"][0]["media"] == photo


def body(**changes):
    return json.dumps({"tenant_id": REPAIR, "dialog_id": "refused", "text": "hi"} | changes)


@pytest.mark.parametrize(
    ("content", "status", "field", "cause"),
    [
        ('{"text": ', 400, "body", "is not JSON"),
        (b'{"text": "\xe9"}', 400, "body", "not UTF-8"),
        ("[]", 422, "body", "dictionary"),
        ("", 422, "body", "required"),
        ("[" * 100_000, 422, "body", "nested too deeply"),
        (body(text=5), 422, "text", "string"),
        (body(text=" "), 422, "text", "text or media"),
        (body(text="a\0b"), 422, "text", "NUL"),
        (body(text="\ud83d"), 422, "text", "surrogate"),
        (body(text="x" * (MAX_TEXT + 1)), 422, "text", str(MAX_TEXT)),
        (body(text="x" * 1_000_000), 413, "body", "larger than"),
        (body(media={"caption": "\0"}), 422, "media.caption", "NUL"),
        (body(media={"size": float("nan")}), 422, "media.size", "finite"),
        (body(media=json.loads('{"a":' * 30 + "1" + "}" * 30)), 422, "media", "nested"),
        (body(dialog_id=None), 422, "dialog_id", "string"),
        (body(channel_id="one"), 422, "channel_id", "integer"),
        (body(sent_at="yesterday"), 422, "sent_at", "datetime"),
        (body(tenant_id="shop"), 422, "tenant_id", "UUID"),
        (body(tenant_id=str(uuid4())), 404, "tenant_id", "no tenant"),
    ],
    ids=lambda value: str(value)[-24:] if isinstance(value, int) else "",
)
def test_bad_input_is_refused_by_field_and_cause(stack, content, status, field, cause):
    response = stack.http.post("/elo-core-ingest", content=content)
    (error,) = response.json()["errors"]
    assert (response.status_code, error["field"]) == (status, field)
    assert cause in error["cause"]
    assert not stack.sql("SELECT 1 FROM elo_t_dialogs WHERE dialog_id = 'refused'")


def test_a_body_as_people_save_it_reads_like_a_clean_one(stack):
    chat = Chat(stack)
    saved = {"Tenant_ID": f" {REPAIR} ", "DIALOG_ID ": chat.id.upper(), "Text": f" {HELLO}\r\n"}
    content = (
        json.dumps(saved, indent=1, ensure_ascii=False).replace("\n", "\r\n").encode("utf-8-sig")
    )
    output = stack.http.post("/elo-core-ingest?wait=60", content=content).json()
    assert (output["dialog_id"], output["funnel"]["masks"]["current"]) == (chat.id, "11000")


def test_extraction_alone_gives_the_unified_output_and_stores_nothing(stack):
    request = {"tenant_id": REPAIR, "text": HELLO, "trace_id": "alone"}
    output = stack.http.post("/elo-ai-extract-v2", json=request).json()
    assert [(each["type"], each["level"], each["value"]) for each in output["entities"]] == [
        ("greeting", "global", {"value": True}),
        ("device", "domain", {"brand": "Apple", "model": "iPhone 13"}),
    ]
    assert (output["trace_id"], output["total_tasks"]) == ("alone", 17)
    assert not stack.sql("SELECT 1 FROM elo_turns WHERE trace_id = 'alone'")


def test_the_funnel_alone_answers_from_the_context_given(stack):
    request = {"tenant_id": REPAIR, "context": {"device": {"brand": "Apple", "model": "iPhone 13"}}}
    funnel = stack.http.post("/elo-funnel-controller-v2", json=request).json()
    assert (funnel["masks"]["current"], funnel["response"]["field"]) == ("11000", "problem.type")


def test_health_needs_no_key(stack):
    healthy = {"database": True, "broker": True, "worker": True}
    eventually(lambda: stack.http.get("/healthz", headers={"Authorization": ""}).json() == healthy)


def test_the_client_talks_and_raises_what_the_server_refuses(stack):
    with Client(stack.url, stack.api_key, REPAIR) as client:
        dialog_id = f"chats/{uuid4()}"
        assert client.send(dialog_id, "hello").seq == 1
        assert (
            client.ask(dialog_id, "iphone 13", wait=80).reply
            == "What is wrong with your iPhone 13?"
        )
        assert [turn.text for turn in client.dialog(dialog_id).turns] == ["hello", "iphone 13"]
        with pytest.raises(EloError, match="text: a message needs text or media"):
            client.send(dialog_id)


def test_the_client_retries_with_the_same_trace_id():
    receipt = {"trace_id": "t", "dialog_id": "d", "seq": 1, "status": "pending"}
    replies = in_turn(Reply(hang_up=True), Reply(503), Reply(202, receipt))
    with HttpStub(replies) as server, Client(server.url, "key", REPAIR) as client:
        client.send("d", "hello")
    assert len(server.requests) == 3
    assert len({request.json["trace_id"] for request in server.requests}) == 1


def test_the_client_loads_neither_celery_nor_sqlalchemy():
    code = "import sys, elo.client; print({'celery', 'sqlalchemy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_stored_output_is_announced_on_the_installations_own_channel(stack):
    chat = Chat(stack)
    with stack.redis.pubsub() as endings:
        endings.subscribe(f"elo:{stack.redis.get_connection_kwargs()['db']}:endings")
        assert endings.get_message(timeout=30)["type"] == "subscribe"
        output = chat.say("iphone 13")
        ((turn, stored),) = chat.sql(
            "SELECT trace_id, output FROM elo_turns WHERE dialog = :dialog"
        )
        news = iter(lambda: endings.get_message(timeout=30)["data"].partition(b"\0"), None)
        announced = next(said for ended, _, said in news if ended.endswith(turn.encode()))
    assert output == stored == json.loads(announced)


def test_a_foreign_celery_app_can_enqueue(stack):
    chat = Chat(stack)
    stack.celery.send_task("elo.ingest", [chat.ids | {"text": HELLO}], queue="elo.turns")
    assert chat.settled(1)["context"]["device"]["model"] == "iPhone 13"


def test_the_message_may_come_as_keyword_arguments_and_any_other_call_is_kept(stack):
    chat = Chat(stack)
    message = chat.ids | {"text": HELLO, "task": "anything"}
    for kwargs in (message, {"message": message}):
        stack.celery.send_task("elo.ingest", kwargs=kwargs, queue="elo.turns")
    three = [*chat.ids.values(), HELLO]
    stack.celery.send_task("elo.ingest", three, queue="elo.turns")
    chat.settled(2)
    query = "SELECT payload FROM elo_dead_letters WHERE payload LIKE :like"
    (letter,) = eventually(lambda: stack.sql(query, like=f"%{chat.id}%"))
    assert json.loads(letter.payload) == three


def test_plain_kombu_can_enqueue_and_a_redelivery_counts_once(stack):
    chat = Chat(stack)
    task = {"task": "elo.ingest", "id": str(uuid4()), "args": [chat.ids | {"text": HELLO}]}
    with Connection(stack.redis_url) as connection:
        for _ in range(2):
            connection.Producer().publish(task, routing_key="elo.turns")
    chat.settled(1)
    assert chat.say("разбит экран")["seq"] == 2


def test_a_bad_message_from_a_foreign_app_is_kept_as_a_dead_letter(stack):
    message = Chat(stack).ids | {"text": "a\0b"}
    stack.celery.send_task("elo.ingest", [message], queue="elo.turns")
    query = "SELECT reason, payload FROM elo_dead_letters WHERE payload LIKE :like"
    (letter,) = eventually(lambda: stack.sql(query, like=f"%{message['dialog_id']}%"))
    assert (letter.reason, json.loads(letter.payload)) == ("text: holds a NUL character", message)


def test_a_voice_note_with_no_file_is_read_only_by_its_own_transcript(stack):
    notes = [{"kind": "voice", "ref": "no-url"}, {"kind": "voice", "transcript": "iphone 13"}]
    unheard, heard = (
        Chat(stack).say(None, channel="web", media={"attachments": [note]}) for note in notes
    )
    assert "Could you type it" in unheard["reply"]
    assert (heard["text"], heard["media"]["transcribed"]) == ("iphone 13", True)
