"""How a funnel meets the diary: which fields make an appointment, and the words for it."""

from datetime import time
from typing import Literal

from elo.domain.prices.bands import Measures
from elo.domain.text.phrases import Phrases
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
    for_whom: Code = "pet.name"
    """The animal or thing that the visit is for, where the funnel has such a field."""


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
    terms: Source = "{{ [service, price, name, staff] | select | join(', ') }}"
    not_booked_yet: Source = ""
    offer_to_change: Source = "{{ visits[0] }}?"
    nudge: Source = ""
    nobody_else: Source = ""
    will_pass_on: Source = ""
    which_value: Source = "{{ label }}?\n{{ menu }}"
    pets_name: Source = "?"
    no_longer_offered: Source = ""
    needs_checking: Source = ""
    offer_in_place: Source = ""
    too_many: Source = ""
    too_near: Source = ""
    cannot_keep: Source = "{{ visits[0] }}: {{ reason or '—' }}"
    waiting: Source = "{{ days | map('day') | join('–') }}"
    wait_for_what: Source = ""
    still_waiting: Source = ""
    one_change_at_a_time: Source = ""
    no_need_to_wait: Source = ""
    leave_waiting_list: Source = ""
    left_waiting_list: Source = ""
    not_waiting: Source = ""
    freed: Source = ""
    due: Source = "{{ service }}?"
    no_more_invitations: Source = ""
    reminders: Source = ""
    what_i_do: Source = ""
    late_note: str = ""
    beside: Source = "+ {{ visits[0] }}"
    passed_on: Source = ""
    hours: Source = "{{ lines }}"
    not_in: Source = "{{ staff }}, {{ days | join(', ') }}: —"
    free_days: Source = "{{ staff }}: {{ days | join(', ') }}"
    hours_on: Source = "{{ date | day }}: {{ hours }}"
    closed_on: Source = "{{ date | day }}: —"


class Daypart(Value):
    phrases: Phrases
    hours: tuple[time, time]
    after_a_day: Phrases = ()
    """Mean it only there: "Friday eve"."""


class BookingWords(Value):
    """The grammar of times, options and people. Each is heard in all of a tenant's languages."""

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
    week_after_next: Phrases = ()
    weekend: Phrases = ()
    next_weekend: Phrases = ()
    this_month: Phrases = ()
    next_month: Phrases = ()
    next_few_days: Phrases = ()
    the_week: Phrases = ()
    the_month: Phrases = ()
    """Like `the_week`, it counts only after a part or a bound."""
    beginning: Phrases = ()
    middle: Phrases = ()
    end: Phrases = ()
    first_half: Phrases = ()
    second_half: Phrases = ()
    first_week: Phrases = ()
    last_week: Phrases = ()
    """These seven are parts of the week or the month that follows them."""
    after: Phrases = ()
    before: Phrases = ()
    starting: Phrases = ()
    """These three are bounds by it."""
    within: Phrases = ()
    """Make a month of its name: "in April"."""
    links: Phrases = ()
    """May stand between any of those and the week or the month."""
    week_of: Phrases = ()
    """Widen the day that follows them to its week."""
    workdays: Phrases = ()
    same_time: Phrases = ()
    same_day: Phrases = ()
    same_time_next_week: Phrases = ()
    a_week_on: Phrases = ()
    """End a clause after a weekday, and mean the next such day: "the Saturday after"."""
    right_after: Phrases = ()
    farewells: Phrases = ()
    the_same: Phrases = ()
    """Make a further visit one for the same service."""
    until: Phrases = ()
    """Before a day that is ruled out, they make it the first that is not."""
    that_person: Phrases = ()
    """Ask for the member of staff who has just been named."""
    keeping: Phrases = ()
    """Spare the appointment in their clause, beside one that is changed."""
    dropping: Phrases = ()
    """Give up a chosen service, as a negation does."""
    on_the_day: Phrases = ()
    day_before: Phrases = ()
    days_before: Phrases = ()
    """These three count from an occasion that the message has just dated."""
    yeses: Phrases = ()
    of_reminders: Phrases = ()
    of_moving: Phrases = ()
    of_cancelling: Phrases = ()
    next_to_last: Phrases = ()
    the_one: Phrases = ()
    postponing: Phrases = ()
    """Move it to a later day, and never to a sooner one."""
    no_wish: Phrases = ()
    """Hold one of the above and mean none: "good morning"."""
    beforehand: Phrases = ()
    """Alone after other words, name no day of the month: "do I need a test first?"."""
    up_to: Phrases = ()
    """After "the Friday one", make no span of hours from one o'clock."""
    ones_own: Phrases = ()
    """Make "next appointment" one that is booked, and not the soonest that is free."""
    greetings: Phrases = ()
    """Parts of the day that greet, if they open a message alone and no time was asked."""
    numbering: Phrases = ()
    """Make a figure an option's number, and no hour: "option 2"."""
    first_option: Phrases = ()
    middle_option: Phrases = ()
    last_option: Phrases = ()
    every: Phrases = ()
    """All of the customer's appointments."""
    before_staff: Phrases = ()
    titles: Phrases = ()
    relatives: Phrases = ()
    animals: Phrases = ()
    """A price list that tells these apart is of a business that asks for the pet's name."""
    any_animal: Phrases = ()
    """Those of `animals` that name no kind."""
    assents: Phrases = ()
    """Agree to a proposal, though thanks follow: "perfect, thanks"."""
    besides: Phrases = ()
    """Add a service to the others."""
    cheapest: Phrases = ()
    he_or_she: Phrases = ()
    of_shifts: Phrases = ()
    """Make a question about a member of staff one about when they work."""
    of_emergencies: Phrases = ()
    about_cancelling: Phrases = ()
    about_lateness: Phrases = ()
    of_lateness: Phrases = ()
    """A passage must have one of these to be quoted to somebody who is running late."""
    general_services: Phrases = ()
    """Names of the service that is suggested to one who only says what is wrong."""
    examining: Phrases = ()
    """Ask for that service without its name."""
    before_a_pet: Phrases = ()
    owning: Phrases = ()
    """Before a thing, say only whose it is: "my wife's car"."""
    for_two: Phrases = ()
    """Name the customer and somebody else."""
    for_several: Phrases = ()
    """Name more than one, of whom the customer is none."""
    lacking: Phrases = ()
    """Deny that a service was had, and so ask for it."""
    for_me: Phrases = ()
    """Stand just before the writer's own service."""
    mine: Phrases = ()
    theirs: Phrases = ()
    """Of several appointments, these two name the writer's own, and the others."""
    the_writer: Phrases = ()
    """Say who is still coming, when another is not."""
    the_rest: Phrases = ()
    """The appointments that a message does not name."""
    an_appointment: Phrases = ()
    """Follow its place among the customer's own: "the second one", "my last appointment"."""
    the_next: Phrases = ()
    excepting: Phrases = ()
    """Spare the appointment that follows them."""
    myself: Phrases = ()
    """Stand before the customer's own name."""
    children: Phrases = ()
    """Name a child, and mark a child's service in a price list."""
    aged: Phrases = ()
    """Stand just before an age."""
    years_old: Phrases = ()
    """Stand just after one."""


class BookingWording(Value):
    replies: BookingReplies
    options: dict[Literal["move", "cancel", "amend", "another"], str]
    words: BookingWords = BookingWords()
    breeds: dict[str, Phrases] = {}
    """Other words for an animal or a size that a price list tells apart."""
    items: Phrases = ()
    """Are counted in place of one another, where a price is for each."""
    before_items: Phrases = ()
    """May stand between their number and them: "two new tyres"."""
    counts: dict[str, int] = {}
    """Words that say how many animals there are."""
    measures: Measures = Measures()
    dayparts: dict[Code, Daypart] = {}
