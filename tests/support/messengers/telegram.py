import json
import time

from tests.support.http import Reply
from tests.support.messengers.base import Messenger, Sent, numbers, ok, parameters_of


def refusal(status, description, **parameters):
    body = {"ok": False, "error_code": status, "description": description}
    return Reply(status, body | ({"parameters": parameters} if parameters else {}))


class Telegram(Messenger):
    name, keys, max_text = "telegram", {"token_env": "TOKEN"}, 4096
    too_many = refusal(429, "Too Many Requests", retry_after=1)
    revoked = refusal(401, "Unauthorized")
    unreachable = refusal(403, "Forbidden: bot was blocked by the user")

    def signed(self, hook, update, secret):
        header = hook["secret_token"] if secret is None else secret
        return hook["url"], {"X-Telegram-Bot-Api-Secret-Token": header}, json.dumps(update)

    def text(self, customer, text, **content):
        message = {"message_id": next(numbers), "date": int(time.time())}
        message |= {"chat": {"id": customer.user, "type": "private"}, "from": _user(customer)}
        message |= content | ({"text": text} if text else {})
        return {"update_id": next(numbers), "message": message}

    def voice(self, customer):
        voice = {"file_id": "note", "file_unique_id": "n", "duration": 3, "mime_type": "audio/ogg"}
        return self.text(customer, None, voice=voice)

    def edit(self, _customer, update, text):
        changes = {"text": text, "edit_date": int(time.time())}
        return {"update_id": next(numbers), "edited_message": update["message"] | changes}

    def reaction(self, customer, sent, emoji):
        told = {"chat": {"id": customer.user, "type": "private"}, "user": _user(customer)}
        told |= {"message_id": sent.id, "date": int(time.time()), "old_reaction": []}
        told["new_reaction"] = [{"type": "emoji", "emoji": emoji}] if emoji else []
        return {"update_id": next(numbers), "message_reaction": told}

    def move(self, customer, new):
        return self.text(customer, None, migrate_to_chat_id=new.user)

    def press(self, customer, sent, data):
        query = {"id": f"{customer.chat}-{next(numbers)}", "from": _user(customer), "data": data}
        under = {"message_id": sent.id, "chat": {"id": customer.user, "type": "private"}, "date": 0}
        query |= {"message": under, "chat_instance": "1"}
        return {"update_id": next(numbers), "callback_query": query}

    def broken(self, _customer):
        return {"update_id": next(numbers), "message": {"chat": "broken"}}

    def serve(self, request):
        if request.path.startswith("/file/"):
            return self.file
        token, _, method = request.path.removeprefix("/bot").partition("/")
        if not (account := self.account_of(token)):
            return self.revoked
        result = getattr(self, f"_{method}")(account, parameters_of(request))
        return result if isinstance(result, Reply) else ok({"ok": True, "result": result})

    def _getUpdates(self, account, asked):
        if account in self.hooks:
            return refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        with self.changed:
            waiting = self.waiting[account]
            waiting[:] = [each for each in waiting if each["update_id"] >= asked["offset"]]
        return self.updates_after(account, 0, asked["timeout"])

    def _setWebhook(self, account, asked):
        self.hooks[account] = asked
        return True

    def _deleteWebhook(self, account, _asked):
        self.hooks.pop(account, None)
        return True

    def _getWebhookInfo(self, account, _asked):
        return {"url": ""} | self.hooks.get(account, {})

    def _getFile(self, _account, asked):
        return {"file_path": f"voice/{asked['file_id']}.oga"}

    def _answerCallbackQuery(self, _account, asked):
        self.notices[asked["callback_query_id"].partition("-")[0]].append(asked.get("text"))
        return True

    def _sendMessage(self, account, asked):
        rows = asked.get("reply_markup", {}).get("inline_keyboard", ())
        buttons = {each["text"]: each["callback_data"] for row in rows for each in row}
        if not 0 < len(asked["text"].encode("utf-16-le")) <= 2 * self.max_text:
            return refusal(400, "Bad Request: message is too long")
        if any(len(data.encode()) > 64 for data in buttons.values()):
            return refusal(400, "Bad Request: BUTTON_DATA_INVALID")
        sent = Sent(account, asked, asked["text"], buttons)
        return self.take(asked["chat_id"], sent) or {"message_id": sent.id}

    def _sendDocument(self, account, asked):
        sent = Sent(account, asked, asked.get("caption", ""), file=asked["document"])
        return self.take(asked["chat_id"], sent) or {"message_id": sent.id}


def _user(customer):
    return {"id": customer.user, "is_bot": False, "first_name": "Dana", "language_code": "en"}
