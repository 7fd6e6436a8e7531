import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elo import channels, configuration
from elo.channels.errors import ChannelError
from elo.channels.replies import split
from elo.channels.telegram.updates import Update
from elo.domain.incoming import MAX_TEXT
from elo.services.channels.intake import _inbound
from tests.support.tenants import copy_of_config, repair_with, shipped

RUNS = st.tuples(st.sampled_from(["a", "я ", "😀", "line\n", "\n\n", " "]), st.integers(1, 5000))


def content(**fields):
    update = Update(update_id=1, message={"message_id": 1, "chat": {"id": 1}} | fields)
    inbound = _inbound(shipped("repair"), "telegram", update.event("7"))
    return inbound.text, inbound.media


@given(st.lists(RUNS, max_size=5))
@settings(deadline=None)
def test_every_part_fits_and_nothing_but_spacing_is_lost(runs):
    text = "".join(piece * times for piece, times in runs)
    parts = split(text, 4096)
    assert all(part.strip() and len(part.encode("utf-16-le")) <= 2 * 4096 for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


def test_a_text_that_just_fits_stays_whole_and_a_longer_one_breaks_between_words():
    assert split("a " * 2047 + "ab", 4096) == ["a " * 2047 + "ab"]
    assert split("a " * 2047 + "abc", 4096) == ["a " * 2046 + "a", "abc"]


def test_start_is_a_greeting_that_keeps_its_parameter():
    assert content(text="/start@shop_bot ad7") == ("Hello", {"type": "start", "parameter": "ad7"})
    assert content(text="/started") == ("/started", None)


def test_a_local_number_from_the_address_book_gets_no_plus():
    assert content(contact={"phone_number": "2125550142"})[0] == "2125550142"


def test_an_oversized_text_and_an_unknown_attachment_are_kept_in_the_media():
    text, media = content(text="a" * (MAX_TEXT + 1))
    assert (len(text), len(media["text"])) == (MAX_TEXT, MAX_TEXT + 1)
    assert content(hologram={"id": 1}) == ("", {"type": "other", "other": {"hologram": {"id": 1}}})


def test_a_variable_that_holds_some_other_secret_is_not_sent_or_shown(monkeypatch):
    monkeypatch.setenv("OTHER", "sk-hush")
    with pytest.raises(ChannelError, match=r"^OTHER does not hold a bot's token$"):
        channels.named(repair_with(telegram={"token_env": "OTHER"}).settings, "telegram").check()


@pytest.mark.parametrize(("written", "cause"), [("BOT", "secret of"), ("'1:hush'", "token_env")])
def test_a_shared_or_pasted_token_is_refused_and_not_repeated(tmp_path, written, cause):
    bot = f"telegram: {{token_env: {written}}}\nvertical:"
    edits = [(f"tenants/{name}.yaml", "vertical:", bot) for name in ("repair", "travel")]
    with pytest.raises(configuration.ConfigError, match=cause) as raised:
        configuration.read(copy_of_config(tmp_path, edits))
    assert "hush" not in str(raised.value)
