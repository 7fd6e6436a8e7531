"""Updates that the stubs do not make."""

from elo.channels.avito import updates as avito
from elo.channels.max import updates as max_updates
from elo.channels.telegram.updates import Update
from elo.channels.vk import updates as vk
from elo.channels.whatsapp import updates as whatsapp
from elo.domain.incoming import MAX_TEXT
from elo.services.channels.intake import _inbound
from tests.support.tenants import shipped


def turn_of(message):
    inbound = _inbound(shipped("repair"), "any", message)
    return inbound.text, inbound.media


def from_telegram(**fields):
    message = {"message_id": 1, "chat": {"id": 1}} | fields
    return Update(update_id=1, message=message).event("7")


def from_whatsapp(kind, content, **fields):
    message = {"id": "w", "from": "155", "timestamp": "1", "type": kind, kind: content} | fields
    return whatsapp.read({"messages": [message]})


def from_vk(kind="message_new", **fields):
    message = {"peer_id": 1, "from_id": 1, "conversation_message_id": 5, "date": 1, "text": ""}
    about = {"message": message | fields} if kind == "message_new" else message | fields
    return vk.read({"type": kind, "group_id": 7, "event_id": kind, "object": about})


def from_max(kind="message_created", **fields):
    message = {"sender": {"user_id": 2}, "recipient": {"chat_id": 1}, "timestamp": 9} | fields
    return max_updates.read({"update_type": kind, "timestamp": 9, "message": message})


def from_avito(kind, content):
    value = {"id": "a", "chat_id": "c", "user_id": 1, "author_id": 2, "created": 1, "type": kind}
    return avito.read({"payload": {"type": "message", "value": value | {"content": content}}})


def test_start_is_a_greeting_in_the_apps_language_that_keeps_its_parameter():
    started = {"update_type": "bot_started", "timestamp": 9, "chat_id": 1, "user": {"user_id": 2}}
    for message in (
        from_telegram(text="/start@shop_bot ad7", **{"from": {"id": 1, "language_code": "ru-RU"}}),
        from_vk(text="Начать", payload='{"command":"start"}', ref="ad7"),
        max_updates.read(started | {"payload": "ad7", "user_locale": "ru"}),
    ):
        assert turn_of(message) == ("Здравствуйте", {"type": "start", "parameter": "ad7"})
    assert turn_of(from_telegram(text="/started")) == ("/started", None)


def test_a_contact_says_its_number_with_a_plus_only_if_it_is_an_accounts():
    card = {"vcf_info": "BEGIN:VCARD\r\nTEL;TYPE=cell:79161234567\r\nEND", "max_info": {"id": 2}}
    for message in (
        from_telegram(contact={"phone_number": "79161234567", "user_id": 2}),
        from_whatsapp("contacts", [{"phones": [{"phone": "+79161234567"}]}]),
        from_max(body={"mid": "m", "attachments": [{"type": "contact", "payload": card}]}),
    ):
        assert message.text == "+79161234567"
    assert from_telegram(contact={"phone_number": "2125550142"}).text == "2125550142"


def test_a_photo_is_its_largest_size():
    sizes = [{"width": 900, "url": "large"}, {"width": 75, "url": "small"}]
    for message in (
        from_telegram(photo=[{"file_id": "small"}, {"file_id": "large"}]),
        from_whatsapp("image", {"id": "large"}),
        from_vk(attachments=[{"type": "photo", "photo": {"sizes": sizes}}]),
        from_avito("image", {"image": {"sizes": {"1280x960": "large", "32x32": "small"}}}),
    ):
        media = turn_of(message)[1]
        assert (media["type"], media["attachments"]) == (
            "photo",
            [{"kind": "photo", "ref": "large"}],
        )


def test_an_edit_is_named_after_its_original():
    changed = {"original_message_id": "w", "message": {"type": "text", "text": {"body": "b"}}}
    for first, edit in (
        (from_whatsapp("text", {"body": "a"}), from_whatsapp("edit", changed, id="x")),
        (from_vk(text="a"), from_vk("message_edit", text="b")),
        (from_max(body={"mid": "m"}), from_max("message_edited", body={"mid": "m", "text": "b"})),
    ):
        assert first.id.startswith(edit.edit_of) and edit.id.startswith(f"{edit.edit_of}-")
        assert (edit.text, edit.id != first.id) == ("b", True)


def test_what_no_customer_said_is_skipped():
    assert from_whatsapp("revoke", {"original_message_id": "w"}) is None
    assert from_vk(action={"type": "chat_pin_message"}) is None
    assert from_max(sender={"user_id": 3, "is_bot": True}) is None
    assert max_updates.read({"update_type": "message_created", "timestamp": 9}) is None
    assert from_avito("system", {"text": "Beware of fraud"}) is None


def test_a_whatsapp_customer_may_have_only_a_number_or_only_a_user_id():
    assert from_whatsapp("text", {"body": "a"}).chat == "155"
    assert from_whatsapp("text", {"body": "a"}, from_user_id="US.1", **{"from": ""}).chat == "US.1"


def test_a_forward_in_max_says_what_it_forwards():
    assert from_max(body=None, link={"type": "forward", "message": {"text": "a"}}).text == "a"


def test_an_oversized_text_and_an_unknown_attachment_are_kept_in_the_media():
    text, media = turn_of(from_telegram(text="a" * (MAX_TEXT + 1)))
    assert (len(text), len(media["text"])) == (MAX_TEXT, MAX_TEXT + 1)
    other = {"type": "other", "other": {"hologram": {"id": 1}}}
    assert turn_of(from_telegram(hologram={"id": 1})) == ("", other)


def test_telegrams_rich_message_says_its_words():
    heart = {"type": "custom_emoji", "custom_emoji_id": "1", "alternative_text": "❤"}
    item = {"label": "1.", "blocks": [{"type": "paragraph", "text": "the battery"}]}
    blocks = [
        {"type": "paragraph", "text": ["My ", {"type": "bold", "text": ["iPhone ", "13"]}, heart]},
        {"type": "divider"},
        {"type": "details", "summary": "Needs", "blocks": [{"type": "list", "items": [item]}]},
        {"type": "table", "cells": [[{"text": "Friday"}, {"text": "3pm"}]]},
        {"type": "photo", "photo": [{"file_id": "1"}], "caption": {"text": "see"}},
    ]
    said = "My iPhone 13❤\nNeeds\nthe battery\nFriday 3pm\nsee"
    assert turn_of(from_telegram(rich_message={"blocks": blocks})) == (said, None)


def test_a_chats_new_id_is_read_however_it_is_told():
    def system(sender=None, **told):
        return from_whatsapp("system", {"user_id": "US.2"} | told, **{"from": sender})

    moves = [
        system(previous_user_id="US.1"),
        system(body="User Dana changed from US.1 to US.2"),
        system("155", type="user_changed_number", wa_id="166"),
        from_telegram(migrate_from_chat_id=-5),
    ]
    expected = [("US.1", "US.2"), ("US.1", "US.2"), ("155", "US.2"), ("-5", "1")]
    assert [(each.old, each.new) for each in moves] == expected
