"""Answers' sources, and the questions that had no answer."""

import shutil

import pytest

from elo.configuration.tables import read_table
from tests.support.dialogs import Chat
from tests.support.knowledge import config_with_knowledge
from tests.support.stack import Stack


@pytest.fixture(scope="module")
def stack(servers, delivering, tmp_path_factory):
    config = config_with_knowledge(tmp_path_factory.mktemp("config"))
    with Stack(servers, delivering, config=config) as started:
        shutil.rmtree(config / "knowledge")  # workers have the passages from the catalog
        yield started


def asking(stack, *questions):
    chat = Chat(stack)
    chat.say("iphone 13")
    return chat, [chat.say(question) for question in questions]


def test_a_quoted_passage_shows_its_source(stack, admin):
    chat, (output,) = asking(stack, "any parkign?")
    assert output["reply"].startswith("Parking is free behind the shop.\n")
    assert output["answers"][0]["source"] == "knowledge/faq.csv:2"
    dialog = admin.get(f"repair/dialogs/{chat.sql('SELECT :dialog')[0][0]}")
    assert "<code>knowledge/faq.csv:2</code>" in dialog.text


def test_a_tried_question_shows_why_it_matched(admin):
    shown = admin.get("repair/questions", params={"q": "<b>any parkign?"}).text
    assert "Parking is free" in shown and "<mark>parkign</mark>" in shown
    assert "<b>any" not in shown


def test_open_questions_are_listed_exported_and_erased(stack, admin, tmp_path):
    first, (_, unsure, picked) = asking(stack, "=чехлы есть?", "do you deliver?", "Postal delivery")
    assert "Postal delivery" in unsure["options"] and "$8" in picked["reply"]
    asking(stack, "do you have snacks?", "any snacks?", "do you have snacks?")

    (tmp_path / "out.csv").write_bytes(admin.get("repair/questions.csv").content)
    rows = read_table(tmp_path / "out.csv", {"question": [], "answer": []})
    assert [row.cells["question"] for row in rows] == [
        *("do you have snacks?", "any snacks?", "do you deliver?", "'=чехлы есть?")
    ]
    link = f"/dialogs/{first.sql('SELECT :dialog')[0][0]}?all=1#turn-2"
    assert link in admin.get("repair/questions").text
    assert "snacks" not in admin.get("travel/questions").text

    assert stack.elo("erase", "repair", "--dialog", first.id).returncode == 0
    assert stack.sql("SELECT count(*) FROM elo_open_questions") == [(3,)]
