"""What a message can mean. Every reader writes these, and the engine reads nothing else."""

from datetime import date
from typing import Annotated, Any, ClassVar, Literal
from uuid import UUID

from pydantic import Field, TypeAdapter

from elo.domain.dialog.answers import FoundBy
from elo.domain.facts.when import When
from elo.domain.values import Brief

Reader = Literal["rule", "examples", "model", "default", "option", "operator", "api"]


class _Command(Brief):
    words: str = ""
    """The customer's own, as evidence. They are quoted and never searched."""
    by: Reader = "rule"
    is_sure: bool = True
    always_written: ClassVar[tuple[str, ...]] = ("do",)


# Facts


class Set(_Command):
    """Gives a field a value. An unsure one is read back first."""

    do: Literal["set"] = "set"
    path: str
    value: Any
    name: str | None = None
    """The value in the customer's language, where the catalog cannot say."""


class Add(_Command):
    """Adds one more thing to do, to a field that has a `besides`."""

    do: Literal["add"] = "add"
    path: str
    value: str


class Drop(_Command):
    do: Literal["drop"] = "drop"
    path: str
    value: str


class Unusable(_Command):
    """Speaks of a field in a way that cannot be stored, such as February 30."""

    do: Literal["unusable"] = "unusable"
    path: str
    reason: str
    options: tuple[str, ...] = ()
    further: tuple[str, ...] = ()
    """For each option, a thing that it would add to those that the field has."""


class Reopen(_Command):
    """Wants to change a field, and gives no value for it."""

    do: Literal["reopen"] = "reopen"
    path: str


# Answers to the open prompt


class Yes(_Command):
    do: Literal["yes"] = "yes"
    is_eager: bool = False
    """It asks for the booking, where a plain "ok" may only take note."""


class No(_Command):
    do: Literal["no"] = "no"


class Later(_Command):
    """Wants no booking for now: it is too dear, or they will think about it."""

    do: Literal["later"] = "later"


class Hold(_Command):
    """Needs a moment before answering."""

    do: Literal["hold"] = "hold"


class Pick(_Command):
    """Chooses an option, counted from 1. It is sure if by the button, the label or the number."""

    do: Literal["pick"] = "pick"
    number: int


class OtherOptions(_Command):
    do: Literal["other_options"] = "other_options"


class AnswerCheckpoint(_Command):
    do: Literal["answer_checkpoint"] = "answer_checkpoint"
    option: str


# The visit that is being arranged


class Prefer(_Command):
    """Wants a visit, at such a time or with such a person."""

    do: Literal["prefer"] = "prefer"
    when: When = When()
    staff: tuple[str, ...] | None = None
    """Any of these. None leaves it as it was, and an empty tuple means anybody."""
    not_staff: tuple[str, ...] = ()
    wants_other_staff: bool = False
    asks_for_times: bool = False

    @property
    def is_specific(self) -> bool:
        has_staff = self.staff is not None or self.not_staff or self.wants_other_staff
        return bool(has_staff) or self.when != When()

    @property
    def is_refusal(self) -> bool:
        """Whether it only says when the customer cannot come."""
        is_all = self.when.but(refused=()) == When() and self.staff is None
        return bool(self.when.refused) and is_all and not self.asks_for_times


class VisitFor(_Command):
    """The visit is for somebody else, so the name in the context is to be theirs."""

    do: Literal["visit_for"] = "visit_for"
    own_name: str | None = None


Fact = Annotated[Set | Add, Field(discriminator="do")]


class AnotherVisit(_Command):
    """Begins a further request. While one is under way, it waits until that is booked."""

    do: Literal["another_visit"] = "another_visit"
    is_for_another: bool = False
    facts: tuple[Fact, ...] = ()
    is_alike: bool = False
    """What `facts` leave open is as in the last request."""
    prefer: Prefer | None = None
    is_agreed: bool = False
    """The customer has said that they want it booked, so that is not asked again."""
    place: int | None = None
    """Among those that wait their turn, counted from 0, the one that it says more of."""


class PassOver(_Command):
    """Does not want the time that has come free, and goes on waiting."""

    do: Literal["pass_over"] = "pass_over"


class JoinWaitingList(_Command):
    do: Literal["join_waiting_list"] = "join_waiting_list"


class ShowWaitingList(_Command):
    """Asks whether they are on it."""

    do: Literal["show_waiting_list"] = "show_waiting_list"


class LeaveWaitingList(_Command):
    do: Literal["leave_waiting_list"] = "leave_waiting_list"
    days: tuple[date, ...] = ()
    """Those that are no longer waited for. With none, all."""


# Appointments that stand


class _OfVisits(_Command):
    visits: tuple[UUID, ...] = ()
    """Those that the words fit. If none is named, any of the customer's."""
    names_booking: bool = False
    """It plainly means one that was made before, and not the request under way."""


class Move(_OfVisits):
    """The `Prefer` beside it says where to."""

    do: Literal["move"] = "move"


class Cancel(_OfVisits):
    do: Literal["cancel"] = "cancel"
    is_for_all: bool = False


class Tell(_OfVisits):
    do: Literal["tell"] = "tell"
    news: Literal["late", "coming", "cannot_come"]
    minutes: int | None = None


class Show(_OfVisits):
    do: Literal["show"] = "show"


class Keep(_Command):
    """Drops a move, a change or a cancellation that was being talked over."""

    do: Literal["keep"] = "keep"


class RefuseInvitations(_Command):
    do: Literal["refuse_invitations"] = "refuse_invitations"


# Everything else


class PriceQuestion(Brief):
    services: dict[str, int] = {}
    """Each with its count. With none, it asks what there is."""
    wants_price: bool = True
    wants_length: bool = False
    is_one_order: bool = True
    """Alternatives have no total."""
    is_near_miss: bool = False


class Ask(_Command):
    """A question of the customer's own, with what was found for it. The engine words the answer."""

    do: Literal["ask"] = "ask"
    source: str | None = None
    likely: tuple[str, ...] = ()
    found_by: FoundBy = "similarity"
    prices: PriceQuestion | None = None
    stock: Literal["hours", "shifts", "how_to_change", "reminders", "emergency"] | None = None
    days: tuple[date, ...] = ()
    staff: str | None = None
    """Whose price or shifts are asked."""
    supposing: tuple[Set, ...] = ()
    """Facts that hold for this question alone: "how much for a 14?"."""


class Call(_Command):
    """One of the funnel's calls to action, or `complaint` or `urgent`."""

    do: Literal["call"] = "call"
    code: str


class Unsupported(_Command):
    do: Literal["unsupported"] = "unsupported"
    what: Literal["series", "media", "voice"]


class Remark(_OfVisits):
    """Something for the staff to know, which asks for no change."""

    do: Literal["remark"] = "remark"
    is_reason: bool = False
    """It says what is wrong, and so why they come."""


class SmallTalk(_Command):
    do: Literal["small_talk"] = "small_talk"
    kind: Literal["greeting", "thanks", "chat"] = "chat"


class Unread(_OfVisits):
    """Words that no reader could make out. They are never acted on."""

    do: Literal["unread"] = "unread"


Command = Annotated[
    Set
    | Add
    | Drop
    | Unusable
    | Reopen
    | Yes
    | No
    | Later
    | Hold
    | Pick
    | OtherOptions
    | AnswerCheckpoint
    | Prefer
    | VisitFor
    | AnotherVisit
    | JoinWaitingList
    | ShowWaitingList
    | LeaveWaitingList
    | PassOver
    | Move
    | Cancel
    | Tell
    | Show
    | Keep
    | RefuseInvitations
    | Ask
    | Call
    | Unsupported
    | Remark
    | SmallTalk
    | Unread,
    Field(discriminator="do"),
]
COMMANDS = TypeAdapter(list[Command])
