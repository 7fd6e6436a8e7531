import json
import time

from tests.support.http import Reply
from tests.support.messengers.base import (
    ACCOUNTS,
    Messenger,
    Sent,
    numbers,
    ok,
    parameters_of,
    post,
)


def refusal(code, message):
    return ok({"error": {"error_code": code, "error_msg": message}})


class Vk(Messenger):
    name, max_text = "vk", 4096
    too_many = Reply(429, body="Too many requests", headers={"Retry-After": "1"})
    revoked = refusal(5, "User authorization failed: invalid access_token")
    unreachable = refusal(901, "Can't send messages for users without permission")

    def __init__(self):
        super().__init__()
        self.long_polls = {}

    def settings(self, account):
        return super().settings(account) | {"group_id": ACCOUNTS[account]}

    def signed(self, hook, update, secret):
        proof = {"secret": hook["secret_key"] if secret is None else secret}
        return hook["url"], {}, json.dumps(update | proof)

    def text(self, customer, text, **more):
        client = {"button_actions": ["callback"], "keyboard": True, "inline_keyboard": True}
        about = {"message": _message(customer, text, **more), "client_info": client}
        return _event(customer, "message_new", about)

    def voice(self, customer):
        note = {"id": 1, "owner_id": customer.user, "duration": 3, "waveform": [1]}
        note |= {"link_ogg": f"{self.url}/file", "link_mp3": f"{self.url}/file.mp3"}
        attached = {"type": "audio_message", "audio_message": note}
        return self.text(customer, "", attachments=[attached])

    def press(self, customer, _sent, data):
        about = {"user_id": customer.user, "peer_id": customer.user, "payload": json.loads(data)}
        return _event(customer, "message_event", about | {"event_id": str(next(numbers))})

    def echo(self, customer, text, **more):
        ours = {"out": 1, "from_id": -ACCOUNTS[customer.account]} | more
        return _event(customer, "message_reply", _message(customer, text, **ours))

    def staff(self, customer, text):
        return self.echo(customer, text, admin_author_id=5)

    def broken(self, customer):
        return _event(customer, "message_new", {"message": "broken"})

    def serve(self, request):
        asked, (_, place, *method) = parameters_of(request), request.path.split("/")
        if place == "poll":
            updates = self.updates_after(asked["key"], int(asked["ts"]), int(asked["wait"]))
            return ok({"ts": str(int(asked["ts"]) + len(updates)), "updates": updates})
        if place == "upload":
            is_refused = asked["file"][0].endswith(".html")
            return ok(
                {"error": "wrong_file"} if is_refused else {"file": self.upload(asked["file"])}
            )
        if place == "file":
            return self.file
        if not (account := self.account_of(asked["access_token"])):
            return self.revoked
        result = getattr(self, f"_{method[0].partition('.')[2]}")(account, asked)
        return result if isinstance(result, Reply) else ok({"response": result})

    def _getCallbackConfirmationCode(self, _account, _asked):
        return {"code": "c0de"}

    def _getCallbackServers(self, account, _asked):
        return {"items": [self.hooks[account]] if account in self.hooks else []}

    def _addCallbackServer(self, account, asked):
        answer = post(asked["url"], json={"type": "confirmation", "group_id": ACCOUNTS[account]})
        self.hooks[account] = asked | {
            "id": 1,
            "status": "ok" if answer.text == "c0de" else "failed",
        }
        return {"server_id": 1}

    _editCallbackServer = _addCallbackServer

    def _setCallbackSettings(self, _account, asked):
        return 1 if asked["server_id"] == "1" else refusal(100, "no such server")

    def _setLongPollSettings(self, account, asked):
        self.long_polls[account] = asked
        return 1

    def _getLongPollSettings(self, account, _asked):
        return {
            "is_enabled": account in self.long_polls,
            "events": self.long_polls.get(account, {}),
        }

    def _getLongPollServer(self, account, _asked):
        return {"server": f"{self.url}/poll", "key": account, "ts": str(len(self.waiting[account]))}

    def _sendMessageEventAnswer(self, _account, asked):
        self.notices[asked["peer_id"]].append(json.loads(asked.get("event_data", "{}")).get("text"))
        return 1

    def _getMessagesUploadServer(self, _account, _asked):
        return {"upload_url": f"{self.url}/upload"}

    def _save(self, _account, asked):
        return {"type": "doc", "doc": {"id": int(asked["file"]), "owner_id": 1}}

    def _send(self, account, asked):
        rows = json.loads(asked.get("keyboard", "{}")).get("buttons", ())
        buttons = {x["action"]["label"]: x["action"]["payload"] for row in rows for x in row}
        file = self.uploads.get(asked.get("attachment", "").partition("_")[2])
        sent = Sent(account, asked, asked.get("message", ""), buttons, file)
        if len(rows) > 6 or len(buttons) > 10 or any(len(label) > 40 for label in buttons):
            return refusal(911, "Keyboard format is invalid")
        if len(sent.text) > self.max_text or not 0 < int(asked["random_id"]) < 2**31:
            return refusal(100, "One of the parameters is invalid")
        seen = (
            x.id for x in self.chats[asked["peer_id"]] if x.raw["random_id"] == asked["random_id"]
        )
        return next(seen, None) or self.take(asked["peer_id"], sent) or sent.id


def _message(customer, text, **more):
    number = next(numbers)
    message = {"id": number, "conversation_message_id": number, "date": int(time.time())}
    message |= {"peer_id": customer.user, "from_id": customer.user, "out": 0, "version": 1}
    return message | {"text": text, "attachments": [], "fwd_messages": []} | more


def _event(customer, kind, about):
    event = {"type": kind, "group_id": ACCOUNTS[customer.account], "v": "5.199"}
    return event | {"event_id": f"e{next(numbers)}", "object": about}
