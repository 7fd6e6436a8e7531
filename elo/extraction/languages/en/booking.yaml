# What the bot says and listens for when the tenant keeps a diary.
replies:
  moment: "{{ weekday }}, {{ date | day }} at {{ time | clock }}"
  visit: >-
    {{ moment }}{% set more = [service and service | lower, staff and "with " ~ staff, name and "for " ~ name]
    | select | list %}{% if more %} ({{ more | join(", ") }}){% endif %}
  offer: "These times are free{% if staff %} with {{ staff }}{% endif %}. Reply with a number{{ ' to move it' if is_move }}, or name another time:\n{{ menu }}"
  offer_one: "{{ moment }} is free{% if staff %} with {{ staff }}{% endif %}. Shall I book it?"
  offer_in_place: Shall I move {{ visits[0] }} to {{ moment }}?
  offer_to_move: >-
    Your appointment is on {{ visits[0] }}. Shall I move it to {{ moment }}{% if staff %} with {{ staff }}{% endif %}?
  none_then: Nothing is free{% if staff %} with {{ staff }}{% endif %} at that time{% if days | length == 1 %} on {{ days[0] | day }}{% endif %}.
  none_that_day: >-
    {% if is_shut %}We are closed{% else %}Nothing is free{% if staff %} with {{ staff }}{% endif %}{% endif %}
    {% if days | length == 1 %}on {{ days[0] | day }}{% else %}on those days{% endif %}.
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
  other_too: That is one visit. Shall I book the other too?
  stands: >-
    Your appointment{{ "s" if visits | length > 1 }} on {{ visits | join(" and ") }} still
    stand{{ "s" if visits | length == 1 }}.
  also: You also have {{ visits | join(" and ") }}.
  when: You are booked for {{ visits | join(" and ") }}.
  confirmed: Thank you, we expect you on {{ visits[0] }}.
  which_one: "Which appointment do you mean?\n{{ menu }}"
  move_to_when: Your appointment is on {{ visits[0] }}. Which day and time would suit you instead?
  moved: I've {{ 'changed' if is_same_time else 'moved' }} it{% if visits %} to {{ visits[0] }}{% endif %}.
  move_or_cancel: "Shall I move your appointment on {{ visits[0] }}, or cancel it?\n{{ menu }}"
  shall_cancel: >-
    Shall I cancel your appointment{{ "s" if visits | length > 1 }} on {{ visits | join(" and ") }}?
    Please answer yes or no.
  cancelled: I've cancelled your appointment{{ "s" if visits | length > 1 }} on {{ visits | join(" and ") }}.
  how_to_change: To move or cancel an appointment, just tell me here.
  same_or_another: "Is that a change to your appointment on {{ visits[0] }}, or another appointment?\n{{ menu }}"
  one_at_a_time: Let's finish this booking first, and then I'll book the other.
  terms: >-
    {{ [service and service[:1] | upper ~ service[1:], price, name and "for " ~ name, staff and "with " ~ staff]
    | select | join(", ") }}{{ "." if service or price or name or staff }}
  not_booked_yet: Nothing is booked until you say yes.
  offer_to_change: Shall I change your appointment on {{ visits[0] }} to that?
  nudge: I still need your yes or no.
  nobody_else: Nobody else here does that.
  will_pass_on: I'll pass that on to the staff.
  which_value: "Which {{ label | lower }}?\n{{ menu }}"
  pets_name: What is your {{ (species or "pet") | lower }}'s name?
  no_longer_offered: Sorry, we no longer offer that.
  needs_checking: A colleague needs to check this booking before it can be made.
  too_many: I can't book more visits for you here.
  too_near: Your appointment on {{ visits[0] }} is too near for me to change.
  cannot_keep: We are sorry, but we can't keep your appointment on {{ visits[0] }}.{{ " " ~ reason if reason }}
  waiting: You are on the waiting list for {{ days | map("day") | join(" to ") }}. I'll write if a time comes free.
  wait_for_what: For the waiting list I need the service and the day first.
  still_waiting: All right, you are still on the waiting list.
  one_change_at_a_time: I make one change at a time, so ask me again about {{ visits | join(" and ") }}.
  no_need_to_wait: There is no need to wait, since some times are free then.
  leave_waiting_list: Shall I take you off the waiting list?
  left_waiting_list: I've taken you off the waiting list for {{ days | map("day") | join(", ") }}.
  not_waiting: You are not on the waiting list{{ " for that day" if is_for_a_day }}.
  freed: A time that you were waiting for has come free.
  due: >-
    {{ service[:1] | upper ~ service[1:] }}{{ " for " ~ name if name }} is due again. Shall I find you a time?
    Write "no more invitations" to stop these messages.
  no_more_invitations: All right, we will send you no more invitations.
  reminders: We send a reminder {{ leads | join(" and ") }} before a visit.
  what_i_do: I can book a visit and answer questions. For anything else, write "operator".
  late_note: "Running late:"
  beside: That would be a second appointment, beside the one on {{ visits[0] }}.
  passed_on: I've added your message to the appointment, for the staff to read. For a reply from a person, write "operator".
  hours: "Our hours:\n{{ lines }}"
  not_in: "{{ staff }} is not in on {{ days | join(' or ') }}."
  free_days: "{{ staff }} has free times on {{ days | join('; ') }}."
  hours_on: On {{ weekday }}, {{ date | day }} we are open {{ hours }}.
  closed_on: We are closed on {{ weekday }}, {{ date | day }}.
options: {move: Move it, cancel: Cancel it, amend: Change that one, another: Book another}
dayparts:
  morning: {hours: ["00:00", "12:00"], phrases: [morning, mornings, before lunch, before work, forenoon, in the am],
    after_a_day: [am, morn]}
  late morning: {hours: ["10:30", "12:00"], phrases: [late morning, mid morning, midmorning]}
  lunch: {hours: ["12:00", "14:00"], phrases: [lunch, lunchtime, lunch break, lunch hour, middle of the day, early afternoon]}
  afternoon: {hours: ["12:00", "17:00"], phrases: [afternoon, afternoons, arvo, in the pm, pm]}
  after lunch: {hours: ["13:00", "23:59"], phrases: [after lunch]}
  school hours: {hours: ["09:30", "14:30"], phrases: [school hours, between school runs, between the school runs]}
  late afternoon: {hours: ["15:00", "18:00"], phrases: [late afternoon, late in the afternoon, after school, after the school run, after pickup]}
  evening: {hours: ["17:00", "23:59"], phrases: [evening, evenings, tonight, after work], after_a_day: [eve, night]}
  not early: {hours: ["10:00", "23:59"], phrases: [not early, not too early, not so early, not that early, not first thing, nothing early,
    nothing too early]}
  not late: {hours: ["00:00", "17:00"], phrases: [not too late, not so late, not that late, not last thing, nothing late, nothing too late]}
breeds:
  dog: [puppy, pup, doggo, doggy, doggie, pooch, lab, labrador, retriever, spaniel, cockapoo, cockerpoo, cavapoo, labradoodle, poodle, terrier, westie, yorkie, collie,
    bulldog, frenchie, pug, beagle, dachshund, shepherd, husky, staffie, shih tzu, chihuahua, greyhound, whippet, schnauzer]
  cat: [kitten, kitty, tabby, moggy, siamese, maine coon, ragdoll, bengal, persian]
  rabbit: [bunny]
  small: [little, tiny]
  large: [big, huge]
items: [nail, finger, toe]
before_items: [new, front, back, rear, broken, more]
counts: {both: 2, two: 2, "2": 2, three: 3, "3": 3, four: 4, "4": 4}
measures:
  units:
    weight: {kg: 1000, kgs: 1000, kilo*: 1000, lb: 454, lbs: 454, stone: 6350}
    length: {cm: 1, centimet*: 1, inch: 2.54, inches: 2.54}
  below: [under, less than, below, <]
  up_to: [up to, upto, max]
  above: [over, more than, above, ">"]
  at_least: [from, at least]
  through: [to]
  and_a_half: [and a half]
words:
  soonest: [asap, as soon as, soon as possible, soonest, earliest, as early as, first thing, first available, first free,
    first one, first slot, first opening, first appointment, next available, next free, next slot, next opening, next appointment,
    right away, straight away, sooner the better, earlier the better, urgent*, immediately, when you open, at opening,
    nice and early, early, how soon can i come, how soon can i get in, how soon can i book, how soon can i be seen,
    how soon can you see, how soon can you fit, how soon could, nearest]
  latest: [latest, as late as, last thing, last slot, last appointment, last available, end of the day, end of day,
    later the better, before you close, before closing, late in the day]
  any_time: [any time, anytime, whenever, any day, whatever you have, whatever youve got, whatevers free, whatever works,
    im flexible, i am flexible, all day]
  later: [later, later on, later in the day]
  earlier: [earlier, sooner, earlier in the day]
  other_day: [another day, other days, different day, some other day, any other day, what day can, which day can, what days, which days]
  now: [now, right now]
  week_after: [the week after, a week later]
  this_week: [this week, this wk, later this week, later in the week]
  next_week: [next week, next wk, nxt wk, nxt week, following week]
  week_after_next: [week after next, the week after next]
  weekend: [weekend, weekends, this weekend]
  next_weekend: [next weekend, weekend after next, weekend after this]
  this_month: [this month, later this month]
  next_month: [next month, following month]
  next_few_days: [next few days, next couple of days, next day or two, coming days]
  the_week: [week]
  the_month: [month]
  beginning: [beginning, start, early, earlier]
  middle: [middle, mid]
  end: [end, back end, tail end, late, later, latter part]
  first_half: [first half]
  second_half: [second half]
  first_week: [first week, 1st week]
  last_week: [last week, final week]
  after: [after, not until after]
  before: [before, by]
  starting: [starting, starting from, as of, not before, not until, not till]
  within: [in, during, until, till, sometime, some time]
  links: [of, the, in]
  week_of: [week of, week of the, week commencing, week commencing the, week beginning, week beginning the, week starting, week starting the]
  workdays: [weekday, weekdays, during the week, in the week, midweek]
  same_time: [same time, the same time, that time, same slot]
  same_time_next_week: [this time next week, same time next week, same time the following week, same time the week after]
  same_day: [the same day, that same day, same day, same date, that day]
  a_week_on: [after, after that]
  right_after: [right after the first, straight after the first, right after, right afterwards, straight afterwards, straight after, directly after, just after mine, after mine, after me, back to back, one after the other,
    one after another]
  farewells: [till tomorrow, until tomorrow then]
  no_wish: [too early, too late, too soon, day after tomorrow, for now, not now, too early to, too late to, too late for, its not too late, is not too late, it not too late, good morning, good afternoon, good evening, morning all, morning love, morning there, at the latest, at the earliest, maybe later,
    talk later, see you later, you later, know later, nice weekend, good weekend, great weekend]
  beforehand: [first]
  up_to: [to]
  ones_own: [my, our]
  greetings: [morning, afternoon, evening]
  numbering: [option, number, choice]
  first_option: [earliest, earlier one, soonest, top, former]
  middle_option: [middle]
  last_option: [last, latest, later one, final, latter, bottom]
  before_staff: [with, see, seeing, for, prefer, want, by]
  titles: [dr, doctor, doc, mr, mrs, ms, miss, nurse]
  the_same: [the same, same time, another one, same again, as well]
  until: [until, untill, till, til]
  that_person: [have her, have him, see her, see him, with her, with him, to her, to him, her instead, him instead]
  keeping: [keep, keeping, leave]
  dropping: [forget, skip, drop, scrap, remove, cancel, leave out, take off, get rid of]
  on_the_day: [on the day]
  day_before: [the day before, the night before]
  days_before: [few days before, couple of days before, day or two before, two days before, 2 days before]
  yeses: [yes, yeah, yep, yup]
  of_reminders: [reminder, reminders]
  of_moving: [move, moving, chang*, resched*, rebook*, postpon*, rearrang*, switch*]
  of_cancelling: [cancel*, make it, come, comes up]
  next_to_last: [second to last, second last, next to last, last but one, penultimate]
  the_one: [one]
  postponing: [push, postpone, delay, put it back, put it off, move it back]
  for_several: [my kids, my children, twins, twin boys, twin girls, for my sons, for my daughters, book my sons, book my daughters,
    my sons need, my daughters need, both my sons, both my daughters, both kids, two kids, two boys, two girls, my boys, my girls,
    2 boys, 2 girls, both boys, both girls, 2 kids, my parents]
  for_two: [me and my, myself and my, and me, and myself, both of us, us both, two of us, 2 of us, two people, 2 people,
    two appointments, 2 appointments, two slots, 2 slots]
  every: [both, cancel those, cancel them, cancel these, all of them, them all, all my, all appointments, everything, all but, all except]
  relatives: [wife*, husband*, sister*, brother*, mom, moms, mum, mums, mother*, dad, dads, father*, son, sons, daughter*,
    friend*, girlfriend*, boyfriend*, partner*, colleague*, kid, kids, year old, toddler, little one, little boy, little girl, baby, nephew*, niece*, cousin*, aunt*, uncle*, my mate, a mate, fiance*, hubby, nan, teenager, twins, parents, my boys, my girls, two boys, two girls,
    child, childs, children, grand*,
    for someone else, for somebody else, for another person]
  animals: [dog, dogs, cat, cats, puppy, pup, kitten, rabbit, bunny, hamster, guinea pig, ferret, parrot, bird, horse, pet,
    kittens, puppies, rabbits, guinea pigs, hamsters, gerbil*, rat, rats, mouse, mice, chinchilla*, hedgehog*, budgie*, cockatiel*, birds,
    chicken, chickens, hen, hens, duck, ducks, tortoise*, turtle*, snake*, lizard*, gecko*, bearded dragon*, reptile*, fish, goldfish,
    horses, pony, goat, goats, sheep, pig, pets]
  any_animal: [pet, pets]
  assents: [perfect, great, lovely, brilliant, excellent, wonderful, fab, awesome]
  besides: [too, also, as well, while its in, while its there, while im in, while im there, while youre at it]
  cheapest: [cheapest, cheaper, least expensive, less expensive, lowest price, lower price]
  examining: [seeing, be seen, get seen, see me, see him, see her, see my, see our, see someone, a look, look at, looked at, looking at, look over,
    looked over, checked over, checked out, check him, check her, checking]
  before_a_pet: [book, for, bring, our, see]
  about_cancelling: [what if i cancel, is there a cancellation fee]
  he_or_she: [is he, is she, does he, does she, his next, her next]
  of_shifts: [work, works, working, shift, shifts, days, in on, in today, in tomorrow, next in, not in, she in, he in, off]
  of_emergencies: [emergenc*, urgent*, out of hours]
  of_lateness: [late, lateness]
  about_lateness: [what if i am late]
  general_services: [consultation, general consultation, examination, initial consultation, assessment,
    initial assessment, health check]
  owning: [wifes, husbands, sisters, brothers, moms, mums, mothers, dads, fathers, sons, daughters, kids, friends]
  children: [boys, girls, little one, little boy, little girl, baby, child, childs, children, childrens, kid, kids, toddler, pediatric, paediatric]
  aged: [hes, shes, he is, she is, whos, who is, aged, age, is, just turned, only, nearly]
  years_old: [year old, years old, yr old, yrs old, yo]
  lacking: [hasnt got, hasnt had, hasnt been, has not got, has not had, has not been, has no, havent had, never had]
  for_me: [me a, i want a, i need a, id like a, ill have a]
  mine: [mine, my own, my one]
  theirs: [hers, his, her one, her appointment, her name]
  excepting: [except, apart from, other than, all but, everything but]
  the_writer: [i, ill, im]
  an_appointment: [one, appointment, appt, booking, visit, session]
  the_next: [next, earlier, sooner]
  the_rest: [the rest, the other, the others, everything else]
  myself: [im, i am, my name, this is]
