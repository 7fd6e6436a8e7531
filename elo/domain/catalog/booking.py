"""How a funnel meets the diary: which fields make an appointment, and the words for it."""

from datetime import time
from typing import Literal

from elo.domain.text.phrases import Phrases, Words
from elo.domain.text.templates import Source
from elo.domain.values import Code, Value


class Books(Value):
    """The fields of an appointment, where elo would not find them by itself."""

    day: Code | None = None
    """By default, the `date` of the context type that has the `moment` rule."""
    time: Code | None = None
    service: Code | None = None
    """By default, the field whose values are the schedule's services."""
    name: Code = "owner.label"
    phone: Code = "owner.phone"


class BookingReplies(Value):
    moment: Source
    visit: Source
    offer: Source
    offer_one: Source
    offer_to_move: Source
    none_then: Source
    none_that_day: Source
    none_at_all: Source
    past: Source
    too_soon: Source
    too_far: Source
    nobody: Source
    nobody_for_all: Source
    closed: Source
    too_late: Source
    taken: Source
    which_day: Source
    with_whom: Source
    whose_name: Source
    other_too: Source
    stands: Source
    also: Source
    when: Source
    confirmed: Source
    which_one: Source
    move_to_when: Source
    moved: Source
    move_or_cancel: Source
    shall_cancel: Source
    cancelled: Source
    how_to_change: Source
    same_or_another: Source
    one_at_a_time: Source = ""
    passed_on: Source = ""
    hours: Source = "{{ lines }}"
    hours_on: Source = "{{ date | day }}: {{ hours }}"
    closed_on: Source = "{{ date | day }}: —"


class Daypart(Value):
    phrases: Phrases
    hours: tuple[time, time]


class BookingWords(Value):
    """Each is heard in all of a tenant's languages."""

    soonest: Phrases = ()
    latest: Phrases = ()
    any_time: Phrases = ()
    later: Phrases = ()
    earlier: Phrases = ()
    other_day: Phrases = ()
    now: Phrases = ()
    """Ask for the soonest, but only in answer to "When?"."""
    week_after: Phrases = ()
    """The week after the time that was spoken of."""
    this_week: Phrases = ()
    next_week: Phrases = ()
    weekend: Phrases = ()
    busy: Phrases = ()
    """Turn a bound round: "I work until 5"."""
    same_time: Phrases = ()
    same_day: Phrases = ()
    a_week_on: Phrases = ()
    """End a clause after a weekday, and mean the next such day: "the Saturday after"."""
    right_after: Phrases = ()
    no_wish: Phrases = ()
    """Hold one of the above and mean none: "good morning"."""
    picking: Phrases = ()
    """May stand around an option's number."""
    numbering: Phrases = ()
    """Make a figure an option's number, and no hour: "option 2"."""
    first_option: Phrases = ()
    middle_option: Phrases = ()
    last_option: Phrases = ()
    that_option: Phrases = ()
    no_option: Phrases = ()
    before_staff: Phrases = ()
    titles: Phrases = ()
    but_staff: Phrases = ()
    other_staff: Phrases = ()
    any_staff: Phrases = ()
    targets: Phrases = ()
    """Stand before the day that something is moved to."""
    moving: Phrases = ()
    """Mean the appointment beside a day or a time, and may mean anything without."""
    postponing: Phrases = ()
    """Move it to a later day, and never to a sooner one."""
    cancelling: Phrases = ()
    """Mean the appointment, where "never mind" means only the last question."""
    keeping: Phrases = ()
    coming: Phrases = ()
    arriving: Phrases = ()
    """Tell when the customer will get there, and ask for no other time."""
    deferring: Phrases = ()
    """Name a time and do not take it yet: "let me check about Friday at 4"."""
    for_two: Phrases = ()
    for_several: Phrases = ()
    """Name more than one, of whom the customer is none."""
    every: Phrases = ()
    own: Phrases = ()
    relatives: Phrases = ()
    owning: Phrases = ()
    """Before a thing, say only whose it is: "my wife's car"."""
    one_more: Phrases = ()
    """Before a service, ask for a visit of its own: "a second haircut"."""
    children: Phrases = ()
    """Name a child, and mark a child's service in a price list."""
    aged: Phrases = ()
    """Stand just before an age."""
    years_old: Phrases = ()
    """Stand just after one."""
    visits: Phrases = ()
    same: Phrases = ()
    on_behalf: Phrases = ()
    """Stand just before the relative whom the visit is for."""
    needing: Phrases = ()
    """Stand just after them."""
    as_well: Phrases = ()
    for_oneself: Phrases = ()
    myself: Phrases = ()
    after_all: Phrases = ()
    """Take a no back, where a plain "ok" only takes note of it."""
    asking_what: Phrases = ()
    making_sure: Phrases = ()
    """End a question about what is booked: "and the tyres, right?"."""
    asking_hours: Phrases = ()
    changing: Phrases = ()
    """Name moving or cancelling, in a question about it."""
    fees: Phrases = ()


class BookingWording(Value):
    replies: BookingReplies
    options: dict[Literal["move", "cancel", "amend", "another"], str]
    words: BookingWords = BookingWords()
    dayparts: dict[Code, Daypart] = {}
    another: Words = Words()
    """Ask for one more appointment."""
