from hypothesis import given, settings
from hypothesis import strategies as st

from elo.channels.replies import Button, Limits, compose, split

RUNS = st.tuples(st.sampled_from(["a", "я ", "😀", "line\n", "\n\n", " "]), st.integers(1, 5000))
NARROW = Limits(text=100, buttons=2, label=8, text_above_buttons=30)


def composed(text, *labels):
    buttons = [Button(label=label, data=str(index)) for index, label in enumerate(labels)]
    return [(x.text, [each.label for each in x.buttons]) for x in compose(text, buttons, NARROW)]


@given(st.lists(RUNS, max_size=5))
@settings(deadline=None)
def test_every_part_fits_and_nothing_but_spacing_is_lost(runs):
    text = "".join(piece * times for piece, times in runs)
    parts = split(text, 4096)
    assert all(part.strip() and len(part.encode("utf-16-le")) <= 2 * 4096 for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


def test_a_text_that_just_fits_stays_whole_and_a_longer_one_breaks_between_words():
    assert split("a a a ab", 8) == ["a a a ab"]
    assert split("a a a abc", 8) == ["a a a", "abc"]


def test_buttons_go_under_a_last_part_that_is_short_enough_for_them():
    assert composed("a" * 25 + " sure?!", "Yes") == [("a" * 25, []), ("sure?!", ["Yes"])]


def test_too_many_options_are_numbered_in_the_text_once():
    assert composed("Pick", "A", "B", "C") == [("Pick\n1. A\n2. B\n3. C", [])]
    assert composed("1. A\n2. B\n3. C", "A", "B", "C") == [("1. A\n2. B\n3. C", [])]


def test_long_labels_are_whole_in_the_text_and_told_apart_on_their_buttons():
    assert composed("?", "iPhone 14", "iPhone 15") == [
        ("?\n1. iPhone 14\n2. iPhone 15", ["1. iPho…", "2. iPho…"])
    ]
