"""Policies and answers, as the next customer gets them."""

from datetime import UTC, datetime

from elo.knowledge.trial import Trial
from tests.support.documents import docx, paragraph

ANSWERS = "salon/settings/answers"


def answer(tenant, question):
    return Trial(tenant, question, datetime.now(UTC)).answer


def test_typed_answers_gather_in_one_table_that_can_be_edited(owner, running):
    asked = {"question": "Do you sell vouchers?\nGift certificates?", "answer": "Yes, at the desk."}
    owner.form(ANSWERS, "question").save(asked)
    owner.form(ANSWERS, "question").save({"question": "Is there wifi?", "answer": "No."})
    assert answer(running(), "Gift certificates?") == "Yes, at the desk."
    (_, table) = running().settings.knowledge
    form = owner.form(f"{ANSWERS}/file?path={table.path}", "table")
    form.save({form.cell("No."): "Yes:\nask for the code."})
    assert answer(running(), "Is there wifi?") == "Yes:\nask for the code."


def test_a_question_that_is_given_a_passage_follows_that_passage(owner, running):
    question = "What about Rex?"
    assert answer(running(), question) is None
    owner.form(ANSWERS, "question").save({"question": question, "passage": "Pets"})
    assert answer(running(), question) == "Animals wait outside."
    form = owner.form(f"{ANSWERS}/file?path=policies.md", "document")
    form.save({"written": form["written"].replace("wait outside", "are welcome")})
    assert answer(running(), question) == "Animals are welcome."


def test_a_word_file_is_shown_as_read_and_then_edited_and_removed(owner, running):
    headed = [("Lateness", "We wait ten minutes."), ("Children", "They are welcome.")]
    parts = [p for h, text in headed for p in (paragraph(h, style="Heading1"), paragraph(text))]
    preview = owner.form(ANSWERS, "policies").save(files={"policies": ("Rules.docx", docx(*parts))})
    assert "Lateness: We wait ten minutes." in preview
    form = owner.form(f"{ANSWERS}/file?path=knowledge/salon/rules.docx", "document")
    assert form.save({"written": form["written"].replace(" ten", " five")}).count("<li") == 1
    assert answer(running(), "Lateness?") == "We wait five minutes."
    owner.form(f"{ANSWERS}/file?path=knowledge/salon/rules.md", "upload").save({"remove": "true"})
    assert [file.path for file in running().settings.knowledge] == ["policies.md"]
