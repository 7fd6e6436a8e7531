"""Turn what each dialog was waiting for into a stack of prompts"""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0025"
down_revision = "0024"

Json = dict[str, Any]

_BATCH = 1000
_KEPT = (
    *("sources", "names", "language", "trail", "reached", "skipped", "last_changed"),
    *("failed_tries", "is_reminded", "awaited", "untold"),
)
_VERBS = {"agree": "yes", "decline": "no", "free_times": "prefer", "when": "show"}
_NEWS = {"agree": "coming", "late": "late", "cannot_come": "cannot_come"}

_READ = sa.text("""
SELECT d.id, d.memory, (
    SELECT to_char(
        a.starts_at AT TIME ZONE coalesce(t.definition ->> 'timezone', 'UTC'),
        'YYYY-MM-DD"T"HH24:MI')
    FROM elo_appointments a LEFT JOIN elo_tenants t USING (tenant_id)
    WHERE a.id = (d.memory #>> '{booking,subjects,0}')::uuid) AS subjects_start
FROM elo_t_dialogs d WHERE d.id > :after AND d.memory <> '{}' ORDER BY d.id LIMIT :batch
""")
_WRITE = sa.text("UPDATE elo_t_dialogs SET memory = :memory WHERE id = :id").bindparams(
    sa.bindparam("memory", type_=JSONB)
)


def upgrade() -> None:
    connection, after = op.get_bind(), 0
    while rows := connection.execute(_READ, {"after": after, "batch": _BATCH}).all():
        changed = [
            {"id": row.id, "memory": converted(row.memory, row.subjects_start)} for row in rows
        ]
        connection.execute(_WRITE, changed)
        after = rows[-1].id


def downgrade() -> None:
    """An earlier release passes over the keys that it lacks, and asks its question again."""


def converted(old: Json, subjects_start: str | None) -> Json:
    booking = old.get("booking") or {}
    is_moving = booking.get("topic") == "move"
    another = {"do": "another_visit", "is_for_another": True, "is_alike": True}
    facts = [
        {"do": "set", "path": p, "value": v} for p, v in booking.get("companions_facts", {}).items()
    ]
    return {key: old[key] for key in _KEPT if key in old} | {
        "unseen_changes": old.get("unanswered_changes", []),
        "prompts": [*_prompts(old, booking, subjects_start, another | {"facts": facts})],
        "request": {
            "appointment": booking.get("appointment"),
            "own_name": booking.get("own_name"),
            "wish": {} if is_moving else _wish(booking),
        },
        "queued": [another | {"facts": facts}] if booking.get("companion") else [],
        "deferred": [
            *(_command(code, []) for code in old.get("unanswered_requests", ())),
            *(each | {"is_sure": False} for each in _facts(old.get("unanswered_values", {}))),
            *(
                {"do": "ask", "words": a["text"]}
                for a in old.get("unanswered_asides", ())
                if a.get("is_question")
            ),
        ],
    }


def _prompts(old: Json, booking: Json, start: str | None, another: Json) -> Iterator[Json]:
    pending, choices = old.get("pending") or {}, old.get("choices", [])
    visits = booking.get("subjects", []) if booking.get("topic") else []
    asked = {"text": old.get("question") or "", "field": old.get("asked")}
    about = {"visit": visits[0]} if visits and not booking.get("is_choosing") else {}
    cancelling = {"act": "cancel", "visits": visits, "start": start} if visits else None
    labels = [each["label"] for each in choices]
    if pending.get("request"):
        yes = _command(pending["request"], visits) | ({"is_for_all": True} if visits else {})
        yield asked | about | _confirm(labels, [yes], [{"do": "keep"}], cancelling)
    elif pending and "amend" in (each.get("request") for each in choices):
        facts = _facts(pending["values"])
        ways = (facts, [{"do": "another_visit", "facts": facts}])
        options = [
            {"label": label, "commands": way} for label, way in zip(labels, ways, strict=False)
        ]
        yield asked | {"kind": "choose", "options": options}
    elif pending:
        yield asked | _confirm(
            labels, _facts(pending["values"]), [{"do": "small_talk", "by": "option"}]
        )
    elif booking.get("companion") == "offered":
        yield _confirm([], [another | {"is_agreed": True}], [])
    elif booking.get("is_choosing"):
        topic = booking["topic"]
        options = [
            {"label": label, "commands": [_command(topic, [each])]}
            for label, each in zip(labels, visits, strict=False)
        ]
        yield asked | {"kind": "choose", "options": options}
    elif booking.get("offered") or booking.get("topic") == "move":
        yield asked | about | {"kind": "when", "options": _times(labels, booking, visits)}
    elif old.get("is_changing"):
        yield asked | {"kind": "change"}
    elif choices or asked["text"] or asked["field"]:
        kinds = {"confirm": "notice", "cannot_come": "choose"}
        kind = kinds.get(booking.get("topic", ""), "field" if asked["field"] else "call")
        yield (
            asked
            | about
            | {"kind": kind, "options": [_option(each, visits, cancelling) for each in choices]}
        )
    if suggested := old.get("suggested"):
        asks = (
            {"do": "ask", "words": e["title"], "source": e["source"], "found_by": "option"}
            for e in suggested.values()
        )
        yield {"kind": "titles", "options": [{"label": a["words"], "commands": [a]} for a in asks]}


def _confirm(labels: list[str], yes: list[Json], no: list[Json], terms: Json | None = None) -> Json:
    yes_label, no_label, *_ = [*labels, "", ""]
    options = [
        {"label": yes_label, "answer": "yes", "commands": yes, "terms": terms},
        {"label": no_label, "answer": "no", "commands": no},
    ]
    return {"kind": "confirm", "options": options}


def _times(labels: list[str], booking: Json, visits: list[str]) -> list[Json]:
    """These showed no terms, so a pick of one is proposed before it is booked."""
    move = [{"do": "move", "visits": visits}] if visits else []
    return [
        {
            "label": label,
            "start": start,
            "commands": [
                *move,
                {"do": "prefer", "when": {"days": [{"on": start[:10]}], "times": [start[11:]]}},
            ],
        }
        for label, start in zip(labels, booking.get("offered", ()), strict=False)
    ]


def _option(choice: Json, visits: list[str], cancelling: Json | None) -> Json:
    code = choice.get("request")
    return {
        "label": choice["label"],
        "commands": [_command(code, visits)] if code else [],
        "answer": "yes" if code == "agree" else None,
        "terms": cancelling if code == "cancel" else None,
    }


def _command(code: str, visits: list[str]) -> Json:
    if code in _NEWS and (visits or code != "agree"):
        return {"do": "tell", "news": _NEWS[code], "visits": visits}
    if code == "confirm":
        return {"do": "tell", "news": "coming", "visits": visits}
    if code == "move" or (code == "cancel" and visits):
        return {"do": code, "visits": visits}
    return {"do": _VERBS[code]} if code in _VERBS else {"do": "call", "code": code, "by": "option"}


def _facts(values: Json) -> list[Json]:
    return [
        {"do": "set", "path": path, "value": each["value"], "name": each.get("name")}
        for path, each in values.items()
    ]


def _wish(booking: Json) -> Json:
    wish = booking.get("wish") or {}
    first, last = wish.get("first_day"), wish.get("last_day")
    hours = {
        new: wish[key] for key, new in (("earliest", "start"), ("before", "end")) if wish.get(key)
    }
    when = {
        "first_day": first,
        "last_day": last or first,
        "hours": [hours] if hours else [],
        "near": wish.get("near"),
        "order": wish.get("order") if wish.get("order") != "spread" else None,
        "refused": [{"days": [{"on": day}]} for day in wish.get("not_on", ())],
    }
    return {"when": when, "staff": booking.get("staff", [])}
