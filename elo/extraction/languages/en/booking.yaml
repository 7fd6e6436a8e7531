# What the bot says and listens for when the tenant keeps a diary.
replies:
  moment: "{{ weekday }}, {{ date | day }} at {{ time | clock }}"
  visit: >-
    {{ moment }}{% set more = [service and service | lower, staff and "with " ~ staff, name and "for " ~ name]
    | select | list %}{% if more %} ({{ more | join(", ") }}){% endif %}
  offer: "These times are free{% if staff %} with {{ staff }}{% endif %}. Reply with a number{{ ' to move it' if is_move }}, or name another time:\n{{ menu }}"
  offer_one: "{{ moment }} is free{% if staff %} with {{ staff }}{% endif %}. Shall I book it?"
  offer_to_move: >-
    Your appointment is on {{ visits[0] }}. Shall I move it to {{ moment }}{% if staff %} with {{ staff }}{% endif %}?
  none_then: Nothing is free{% if staff %} with {{ staff }}{% endif %} at that time{% if days | length == 1 %} on {{ days[0] | day }}{% endif %}.
  none_that_day: Nothing is free{% if staff %} with {{ staff }}{% endif %} {% if days | length == 1 %}on {{ days[0] | day }}{% else %}on those days{% endif %}.
  none_at_all: I can't find a free time.
  past: That time has passed.
  too_soon: "{{ moment }} is too soon for us."
  too_far: We don't book that far ahead.
  nobody: "{{ staff }} doesn't do that."
  nobody_for_all: Nobody here does all of that in one visit.
  closed: "{% if staff %}{{ staff }} is not in{% else %}We are closed{% endif %} on {{ moment }}."
  too_late: It takes {{ minutes }} minutes, so we could not finish it on {{ moment }}.
  taken: "{{ moment }} is taken{% if staff %} for {{ staff }}{% endif %}."
  which_day: On which day would you like to come at {{ time | clock }}?
  with_whom: It is with {{ staff }}.
  whose_name: What is their name?
  other_too: That is for one person. Shall I book the other too?
  stands: >-
    Your appointment{{ "s" if visits | length > 1 }} on {{ visits | join(" and ") }} still
    stand{{ "s" if visits | length == 1 }}.
  also: You also have {{ visits | join(" and ") }}.
  when: You are booked for {{ visits | join(" and ") }}.
  confirmed: Thank you, we expect you on {{ visits[0] }}.
  which_one: "Which appointment do you mean?\n{{ menu }}"
  move_to_when: Your appointment is on {{ visits[0] }}. Which day and time would suit you instead?
  moved: I've moved it{% if visits %} to {{ visits[0] }}{% endif %}.
  move_or_cancel: "Shall I move your appointment on {{ visits[0] }}, or cancel it?\n{{ menu }}"
  shall_cancel: >-
    Shall I cancel your appointment{{ "s" if visits | length > 1 }} on {{ visits | join(" and ") }}?
    Please answer yes or no.
  cancelled: I've cancelled your appointment{{ "s" if visits | length > 1 }} on {{ visits | join(" and ") }}.
  how_to_change: To move or cancel an appointment, just tell me here.
  same_or_another: "Is that a change to your appointment on {{ visits[0] }}, or another appointment?\n{{ menu }}"
  one_at_a_time: Let's finish this booking first, and then I'll book them.
  passed_on: I've added your message to the appointment, for the staff to read. For a reply from a person, write "operator".
  hours: "Our hours:\n{{ lines }}"
  hours_on: On {{ weekday }}, {{ date | day }} we are open {{ hours }}.
  closed_on: We are closed on {{ weekday }}, {{ date | day }}.
options: {move: Move it, cancel: Cancel it, amend: Change that one, another: Book another}
dayparts:
  morning: {hours: ["00:00", "12:00"], phrases: [morning, mornings, before lunch, before work, forenoon, in the am]}
  late morning: {hours: ["10:30", "12:00"], phrases: [late morning, mid morning, midmorning]}
  lunch: {hours: ["12:00", "14:00"], phrases: [lunch, lunchtime, lunch break, lunch hour, middle of the day, early afternoon]}
  afternoon: {hours: ["12:00", "17:00"], phrases: [afternoon, afternoons, in the pm]}
  after lunch: {hours: ["13:00", "23:59"], phrases: [after lunch]}
  late afternoon: {hours: ["15:00", "18:00"], phrases: [late afternoon, late in the afternoon, after school]}
  evening: {hours: ["17:00", "23:59"], phrases: [evening, evenings, tonight, after work]}
words:
  soonest: [asap, as soon as, soon as possible, soonest, earliest, as early as, first thing, first available, first free,
    first one, first slot, first opening, first appointment, next available, next free, next slot, next opening, next appointment,
    right away, straight away, sooner the better, earlier the better, urgent*, immediately, when you open, at opening,
    nice and early, early, how soon can i, how soon can you see, how soon can you fit, nearest]
  latest: [latest, as late as, last thing, last slot, last appointment, last available, end of the day, end of day,
    later the better, before you close, before closing, late in the day]
  any_time: [any time, anytime, whenever, any day, whatever you have, whatever youve got, whatevers free, whatever works,
    im flexible, i am flexible, doesnt matter, you pick, you choose, you tell me, what have you got, what do you have,
    whats free, whats available, what is free, what is available, whats open]
  later: [later, too early, other times, more times, more options, other options, what else, anything else]
  earlier: [earlier, sooner, too late]
  other_day: [another day, other day, other days, different day, next day, following day, day after]
  now: [now, right now]
  week_after: [the week after, a week later]
  this_week: [this week, later this week, later in the week]
  next_week: [next week, early next week, following week]
  weekend: [weekend, weekends]
  busy: [i work, im working, at work, i have work, in class, at school, in a meeting, in meetings, tied up, busy]
  same_time: [same time, together]
  same_day: [the same day, that same day, same date]
  a_week_on: [after, after that]
  right_after: [right after, straight after, just after mine, after mine, after me, back to back]
  no_wish: [day after tomorrow, for now, not now, the week after next, good morning, good afternoon, good evening, morning all, at the latest, at the earliest, maybe later,
    talk later, see you later, you later, know later, nice weekend, good weekend, great weekend]
  picking: [the, option, number, choice, slot, time, please, pls, i, ill, id, choose, pick, take, go, with, lets, do, ok,
    okay, yes, yeah, sure, is, fine, good, great, perfect, works, for, me, like, thanks, thank you, sounds, will, would, be,
    book, then, suits, best, prefer, want, give, can, could, have, just, ugh, oh, well, so, alright, whatever, guess, um, hmm, that, appointment, cancel, move,
    said, meant]
  numbering: [option, number, choice]
  first_option: [earliest, earlier one, soonest, top, former]
  middle_option: [middle]
  last_option: [last, latest, later one, final, latter, bottom]
  that_option: [that one, this one, take it, move it]
  no_option: [none, neither, nothing works]
  before_staff: [with, see, seeing, for, prefer, want, by]
  titles: [dr, doctor, doc, mr, mrs, ms, miss, nurse]
  but_staff: [anyone but, anybody but, except, other than, instead of, rather than]
  other_staff: [with someone else, with somebody else, see someone else, see somebody else, another dentist, another doctor,
    another stylist, different dentist, different doctor, different stylist, different person]
  any_staff: [anyone, anybody, whoever, any dentist, any doctor, any stylist, any of them,
    dont care who, dont mind who, no preference]
  targets: [to, for, until, till, at, on]
  moving: [move, moved, push, shift, change, switch, swap, bump, bring forward, bring it forward, put it back, put it off]
  postponing: [push, postpone, delay, put it back, put it off, move it back]
  cancelling: [cancel*, cancle*, cansel*, call off, call it off, no longer need*, dont need, delete, remove, scrap, take me off]
  keeping: [keep it, keep my, keep the, keep that, leave it, as it is, as is, stick with, stay with]
  coming: [ill be there, will be there, well be there, im coming, i am coming, were coming, ill come, confirm*,
    on my way, see you then, still coming]
  arriving: [be there, get there, be with you, arrive, arriving, eta, on my way, omw]
  deferring: [let me check, let me ask, let me think, let me see if, lemme check, need to check, have to check, ill check,
    need to ask, have to ask, ill ask, ill think, need to think, let you know, get back to you, not sure about,
    not sure if, not sure yet, dont book, do not book]
  for_several: [my kids, my children, my twins, for my sons, for my daughters, book my sons, book my daughters,
    my sons need, my daughters need, both my sons, both my daughters, both kids, two kids, 2 kids, my parents]
  for_two: [me and my, myself and my, and me, and myself, both of us, us both, two of us, 2 of us, two people, 2 people,
    two appointments, 2 appointments, two slots, 2 slots]
  every: [both, all of them, them all, all my, all appointments, everything]
  own: [mine, my own, for me]
  relatives: [wife*, husband*, sister*, brother*, mom, moms, mum, mums, mother*, dad, dads, father*, son, sons, daughter*,
    friend*, girlfriend*, boyfriend*, partner*, colleague*, kid, kids, year old, toddler, child, childs, children, grand*, someone else,
    somebody else, another person]
  owning: [wifes, husbands, sisters, brothers, moms, mums, mothers, dads, fathers, sons, daughters, kids, friends]
  one_more: [another, second, 2nd, one more, extra, separate]
  children: [child, childs, children, childrens, kid, kids, toddler, pediatric, paediatric]
  aged: [hes, shes, he is, she is, whos, who is, aged, age, son is, daughter is]
  years_old: [year old, years old, yr old, yrs old, yo]
  visits: [appointment, appt, booking, reservation, visit, slot]
  same: [same]
  on_behalf: [for my, for our, for a, for, book my, book our, book in my, bring my, bringing my, behalf of my, fit my, fit in my, get my]
  needing: [needs, wants, would like, has to get, is due]
  as_well: [too, also, as well, and one, and book, and for, and a]
  for_oneself: [for me too, for me as well, for myself, one for me, book me too, me in too, i get one too,
    i have one too, i want one too, i need one too, i get one as well]
  myself: [im, i am, my name, this is]
  after_all: [go on, go ahead, do it, go for it, ill take it, book me, book it, sign me up, fine then]
  asking_what: [what did i book, what have i booked, what am i booked]
  making_sure: [right, correct, yeah, yes, included]
  asking_hours: [opening hours, opening times, working hours, business hours, your hours, ur hours, what hours, the hours,
    you open, u open, you guys open, you still open, you be open, youre open, shop open, you close, u close, you guys close,
    you closed, u closed, you shut, closing time, open until, open till, open til, open on, open today, open tomorrow,
    do you work on, do you work weekends, are you working]
  changing: [cancel*, reschedul*, move it, move my, change it, change my, change the time, cant make it, cant come]
  fees: [how much, fee, fees, charge*, cost*, pay, penalt*, refund*, deposit, free, policy]
another:
  phrases: [another appointment, another booking, another visit, another one, second appointment, second booking,
    new appointment, new booking, one more, book another, book again, another phone, other phone, second phone, another car,
    other car, second car, separate appointment, extra appointment, additional appointment, also book, also like to book,
    also want to book, also need to book, book me in for a, like to book a, want to book a, need to book a, can i book a,
    make an appointment, book an appointment, follow up]
  together:
    - [one for, book, appointment for, slot for, same for, and for, also for, fit, fit in, put, sign, add, also needs,
       needs one, needs an appointment, needs a, wants one, wants a, too, as well]
    - [my wife, my husband, my sister, my brother, my mom, my mum, my mother, my dad, my father, my son, my daughter,
       my friend, a friend, my girlfriend, my boyfriend, my partner, my colleague, my kid, my child, my grandson,
       my granddaughter, someone else, somebody else]
  alone: [another, new, a new one, new one]
