"""Chooses each clause's intent from the examples' scores, by what the scene makes likely."""

from collections.abc import Sequence

from elo.domain.facts.clauses import FAIR, GOOD, HINT, PLAIN, SURE, Clause
from elo.domain.facts.when import Day, When
from elo.domain.text.words import mentions, opens_with
from elo.domain.understanding.scene import Scene

WANTING = ("want", "times", "another", "move", "correct", "series", "waitlist")
ASKING = ("question", "price", "hours", "what_if")

_OF_A_DIARY = (
    *("other_staff", "any_staff", "series", "unsubscribe"),
    *("waitlist", "leave_waitlist", "show_waitlist"),
)
_OF_A_VISIT = ("move", "cancel", "cannot_come", "late", "coming", "show", "keep")
_ALIKE = (
    ("want", "times", "move", "another", "correct"),
    ("no", "decline", "later", "never_mind"),
    ("yes", "coming", "pick"),
    ("cancel", "cannot_come", "never_mind", "move"),
    ("show", "times"),
    ("chat", "thanks", "note", "describe", "coming", "keep"),
    ("complaint", "urgent", "person"),
    ASKING,
)
"""Intents that share a clause's score between them. Together they may be sure where none is."""
_FAVOUR = 1.35
_MARGINS = {"complaint": 0.04, "urgent": 0.07}  # since a weak guess would silence the bot


def intents_of(scene: Scene, text: str, clauses: Sequence[Clause]) -> list[str | None]:
    """None where the examples are unsure."""
    chosen = [_intent(scene, text[each.start : each.end], each) for each in clauses]
    calls = [
        (clause.intents.get(intent, 0), at, intent)
        for at, clause in enumerate(clauses)
        for intent in ("complaint", "person")
        if not (scene.tenant.mends_faults and chosen[at] == "describe")
    ]
    if len(clauses) > 1 and sum(score for score, _, _ in calls if score >= SURE) >= PLAIN:
        _, at, chosen[at] = max(calls)  # no one clause is sure, but all point the same way
    if (
        len(clauses) > 1
        and clauses[-1].is_question
        and opens_with(scene.tenant.marks.supposing, text)
    ):
        chosen = ["question" if each == "complaint" else each for each in chosen]
    if set(chosen) <= {None, "greeting"} and not scene.tenant.mends_faults:
        chosen = [  # a faint alarm is all that there is
            _in_this_scene(scene, text[each.start : each.end], each, "urgent")
            if _leads(each, "urgent", SURE)
            else its
            for each, its in zip(clauses, chosen, strict=True)
        ]
    return [
        "cancel"
        if _drops_one_visit(scene, clauses, chosen, at)
        else _among_others(clauses, chosen, at)
        for at in range(len(clauses))
    ]


def _drops_one_visit(
    scene: Scene, clauses: Sequence[Clause], chosen: Sequence[str | None], at: int
) -> bool:
    """Whether it refuses all of one visit and keeps another: "scrap the massage, keep the cut"."""
    refused = {each.code for each in clauses[at].mentions if each.stance == "refused"}
    if chosen[at] != "want" or not refused or len(scene.visits) < 2:
        return False
    held = {visit.service for visit in scene.visits}
    every = (each for clause in clauses for each in clause.mentions)
    keeps = "keep" in chosen or any(each.stance == "only" and each.code in held for each in every)
    return keeps and not held.isdisjoint(refused)


def _leads(clause: Clause, intent: str, least: float) -> bool:
    return clause.intents.get(intent, 0) >= max(least, *clause.intents.values(), 0)


def _among_others(clauses: Sequence[Clause], chosen: Sequence[str | None], at: int) -> str | None:
    """Beside a wish or a cancellation, a faint alarm is why. Before a wish, a "later" is a no."""
    intent, clause = chosen[at], clauses[at]
    wishes = [each for each, its in zip(clauses, chosen, strict=True) if its in WANTING]
    has_a_purpose = wishes or {"cancel", "cannot_come"} & set(chosen)
    if intent == "urgent" and clause.intents[intent] < GOOD and has_a_purpose:
        return "describe"
    later = (one for each in wishes if each.start > clause.start for one in each.mentions)
    goes_on = any(e.kind in ("when", "service") and e.stance in ("wanted", "only") for e in later)
    if intent == "later" and _leads(clause, "want", 0) and (wishes or "yes" in chosen):
        return "want"  # "yes, but not today"
    earlier = (one for each in wishes if each.start < clause.start for one in each.mentions)
    follows_a_wish = any(each.stance == "wanted" for each in earlier)
    if intent == "decline" and clause.intents[intent] < FAIR and follows_a_wish:
        return "correct"  # "at 4, for Lily, not me"
    if intent in ("later", "decline") and goes_on:
        return None if clause.mentions else "no"
    return intent


def _intent(scene: Scene, text: str, clause: Clause) -> str | None:
    scores = {intent: score for intent, score in clause.intents.items() if _fits(scene, intent)}
    if not scores:
        return None
    best = max(scores, key=lambda intent: scores[intent] * _likelihood(scene, clause, intent))
    together = (sum(scores.get(each, 0) for each in group) for group in _ALIKE if best in group)
    margin = _MARGINS.get(best, 0)
    is_sure = scores[best] >= SURE + margin or max(together, default=0) >= FAIR + margin
    is_sure |= best == "describe" and scores[best] + scores.get("urgent", 0) >= FAIR
    has_no_visit_to_mean = clause.is_question and best in _OF_A_VISIT and not scene.visits
    if has_no_visit_to_mean and scene.tenant.knowledge.has_question(text):
        return "question"
    return _in_this_scene(scene, text, clause, best if is_sure else None)


def _in_this_scene(scene: Scene, text: str, clause: Clause, intent: str | None) -> str | None:
    kinds, score = {each.kind for each in clause.mentions}, clause.intents.get(intent or "", 0)
    match intent:
        case "complaint" | "person" | "urgent" if "service" in kinds and scene.tenant.mends_faults:
            lead = score - clause.intents.get("describe", 0)
            is_ordinary = lead < HINT if intent == "complaint" else score < PLAIN
            return "describe" if is_ordinary else intent  # that is what a repair shop is for
        case "coming":
            return _news_of_coming(scene, clause)
        case "later" if score < GOOD and scene.asks("invitation", "notice"):
            return "other_times"
        case "question" | "hours" | None if {"staff", "when"} <= kinds:
            return "times"  # "is Marina in on Wednesday?"
        case "hours" if any(each.when and each.when.times for each in clause.mentions):
            is_arranging = scene.prompt or scene.is_booked or clause.start > 0
            return "want" if is_arranging else intent  # "is 2:45 open?"
        case "want" | "another" if scene.asks("proposal", "call") and _is_nearly_a_yes(clause):
            return "yes"
        case "want" if scene.asks("call") and _only_refuses_today(scene, clause):
            return "later"
        case "later" | "decline" | "want" if scene.is_booked and _gives_up(scene, clause, intent):
            return "cancel" if clause.intents.get("cancel", 0) >= HINT else intent
        case str() if _is_only_supposed(scene, text, clause, intent):
            return "what_if"
        case "want" if (
            clause.is_question
            and not any(e.stance == "wanted" for e in clause.mentions)
            and score < PLAIN
        ):
            return "question" if clause.mentions else intent
        case "yes" if not any(map(str.isalpha, text)) and any(map(str.isdigit, text)):
            return None
    return intent


def _gives_up(scene: Scene, clause: Clause, intent: str) -> bool:
    """Whether it may be a cancellation in other words: "no need for the valet now"."""
    stances = {each.stance for each in clause.mentions if each.kind == "service"}
    return stances == {"refused"} if intent == "want" else not scene.prompt


def _only_refuses_today(scene: Scene, clause: Clause) -> bool:
    today = When(days=(Day(on=scene.tenant.local(scene.now).date()),))
    refused = [each.when for each in clause.mentions if each.stance == "refused"]
    return refused == [today] and len(clause.mentions) == 1


def _is_nearly_a_yes(clause: Clause) -> bool:
    """As "go ahead now" is, whose "now" asks for no other time."""
    is_vague = all(each.when == When(order="soonest") for each in clause.mentions)
    scores = clause.intents
    return is_vague and max(scores.values()) < GOOD and scores.get("yes", 0) > HINT


def _is_only_supposed(scene: Scene, text: str, clause: Clause, intent: str) -> bool:
    """An emergency is so only where it is named as a kind: "what if there is one at night?"."""
    marks, scores = scene.tenant.marks, clause.intents
    if intent == "urgent":
        is_a_kind = mentions(scene.tenant.booking_words.of_emergencies, text)
        may_be = is_a_kind and scores.get("what_if", 0) * 2 >= scores[intent]
    else:
        may_be = intent in ("late", "cancel", "cannot_come", "restart")
    is_hedged = clause.is_question and mentions(marks.hypotheticals, text)
    return may_be and 1 not in scores.values() and (is_hedged or opens_with(marks.supposing, text))


def _news_of_coming(scene: Scene, clause: Clause) -> str:
    """To be there later is to be late, and to be there on another day takes a move."""
    whens = [each.when for each in clause.mentions if each.when]
    if any(when.direction == "later" or (when.minutes_on or 0) > 0 for when in whens):
        return "late"
    days = [day for when in whens for day in when.days if not when.times]
    fits = any(day.includes(visit.start.date()) for day in days for visit in scene.visits)
    return "move" if days and scene.is_booked and scene.visits and not fits else "coming"


def _likelihood(scene: Scene, clause: Clause, intent: str) -> float:
    """Where the scores are close, a customer who has no visit wants one, and one who has, not."""
    if clause.is_question and intent in ("question", "price"):
        return _FAVOUR * (1 if clause.mentions else _FAVOUR)
    if intent == "later" and scene.asks("call"):
        return _FAVOUR
    if intent in ("complaint", "person") and clause.intents[intent] >= FAIR:
        return _FAVOUR
    is_wanting = intent in ("want", "times")
    if scene.is_settled:
        return 1 / _FAVOUR if is_wanting else 1
    return (
        _FAVOUR if is_wanting else 1 / _FAVOUR if intent in _OF_A_VISIT and not scene.visits else 1
    )


def _fits(scene: Scene, intent: str) -> bool:
    match intent:
        case "pick":
            return bool(scene.options)
        case "skip":
            return scene.asks("field")
        case "other_times":
            return scene.asks("when", "proposal", "notice", "field") or scene.is_booked
    return intent not in _OF_A_DIARY or bool(scene.form)
