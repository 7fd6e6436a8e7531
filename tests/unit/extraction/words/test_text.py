import pytest

from tests.unit.extraction.words.shipped import custom, read

REASON = custom({"use": "text"}, value={"type": "string"})
PET = custom(
    {"use": "text", "field": "name", "is_name": True, "after": ["dog", "cat"]},
    name={"type": "string"},
)


@pytest.mark.parametrize(
    ("text", "asked", "value"),
    [
        (" It limps, mostly at night. ", True, "It limps, mostly at night."),
        ("it limps", False, None),
        ("why do you ask?", True, None),
    ],
)
def test_a_whole_answer_is_taken_when_it_was_asked_for(text, asked, value):
    assert read(REASON, text, asked=asked).get("value") == value


@pytest.mark.parametrize(
    ("text", "asked", "name"),
    [
        ("bella", True, "Bella"),
        ("it's Mr Tibbles, thanks", True, "Mr Tibbles"),
        ("my dog Bella needs a trim", False, "Bella"),
        ("she is called pepper", False, "Pepper"),
        ("my dog needs a trim", False, None),
        ("Bella", False, None),
        ("parking?", True, None),
        ("the vet said to bring her in before long", True, None),
    ],
)
def test_a_name_is_taken_out_of_an_answer_or_after_its_cue(text, asked, name):
    assert read(PET, text, asked=asked).get("name") == name
