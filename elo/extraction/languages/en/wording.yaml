# What the bot says and listens for in every funnel.
region: US
common_words: [a, about, am, an, and, are, at, back, book, broke, broken, but, can, cant, could,
               cracked, do, does, doesnt, dont, for, from, good, have, hello, help, hey, hi, how,
               i, im, in, is, it, its, me, morning, much, my, name, need, not, of, on, please,
               screen, thank, thanks, that, the, there, this, to, trip, want, was, we, what,
               when, where, with, wont, would, you, your]
negations: [not, dont, never, cant, cannot, wont, doesnt, isnt, didnt, shouldnt, wouldnt, without]
absences: [no]
bridges: [a, an, any, the, to, want, wanna, need, have, really, even, like, be, in, is, that, very]
corrections: [actually, sorry, wait, instead, make it, make that, change, meant, typo, wrong,
              correct*, oops, rather, move, push, switch, extend, shorten, mean, mistake, my bad,
              scratch that, should be, turns out, mixed up, better, on second thought*, i said, checked,
              whoops, doh, raise, increase, lower, reduce, update]
bare_noes: [no, nope, nah]
fillers: [a, an, the, my, our, it, its, is, was, i, im, ive, we, are, have, got, has, that, thats, this, one,
          to, from, at, on, in, for, of, us, with, and, or, but, so, oh, um, hmm, ah, well, ok, okay, please,
          pls, thanks, then, just, only, lets, do, say, how, what, about, maybe, hi, hello, hey, now, be, will,
          ugh]
bystanders: [wife*, husband*, sister*, brother*, mom, moms, mum, mums, mother*, dad, dads, father*, son, sons,
             daughter*, friend*, girlfriend*, boyfriend*, partner*, colleague*, coworker*, neighbo*, roommate*,
             cousin*, aunt*, uncle*, grand*, boss, his, her, their, he, she, used to, previous*, my old, last year,
             last time, last summer, before this, borrow*, spare, loaner, writing from, texting from]
supposing: [how do i, how can i, how to, if, what if, suppose, in case]
alternatives: [or, nor]
hedges: [if, but, unless, as long as, provided, though, only if]
hypotheticals: [if, what happens, in case, suppose, later, afterwards, fee, fees, policy, penalty, charge for,
                how do, how can, how would, how to, how late, how long, do i have to, do i need to, might, free to]
polite_orders: [can you, can u, could you, would you, will you, can we, could we, please, pls, can i get,
                can i have, can i cancel it, can i cancel my, could i cancel, can i cancel the]
question_words: [what, whats, where, wheres, when, how, hows, why, which, who, do you, do i, does, is there,
                 is it, is that, is this, are you, are there, can i, can you, could, will it, will you, will i,
                 do u, any]
small_words: [a, an, the, i, im, me, my, we, our, us, you, your, u, ur, it, its, is, are, am, was, were, be, been,
              do, does, did, have, has, had, to, of, for, in, on, at, by, with, from, about, and, or, but, so, if,
              this, that, these, those, there, please, pls, plz, hi, hello, hey, sir, can, could, will, would,
              should, want, need, know, tell, get, any, some, what, whats, which, ok, okay, yes, thanks, also, just]
joiners: [and, also, plus, as well as]
bookings: [my appointment, my appt, my booking, my reservation, my visit, my slot, my order, our appointment,
           our booking, our reservation, the appointment, have an appointment, have a booking, i booked,
           i made, im booked, i am booked, i left, dropped off, dropped it off, ready yet, ready for]
mail_endings: '(?:sent (?:from (?:my|mail|outlook|yahoo|gmail|samsung)|via|with|using) |get outlook for ).{0,50}'
ordinals: [[first, one, 1st], [second, two, 2nd], [third, three, 3rd], [fourth, four, 4th],
           [fifth, five, 5th], [sixth, six, 6th]]
option_words: [option, number, choice, the, please, pls, i, ill, choose, pick, take, go, with,
               lets, do, ok]
hello: Hello
stale_button: That question is closed. Please answer my latest message.
replies:
  noted: >-
    Noted: {% for change in changes %}{{ change.label }} — {{ change.value }}{{
    ", " if not loop.last }}{% endfor %}.
  not_understood: Sorry, I didn't catch that.
  media_only: Thanks, I've saved that. I can only read text, though.
  please_type: Sorry, I couldn't listen to that voice message. Could you type it?
  no_answer: I don't know the answer to that. Write "operator" and a person will help.
  handoff: I'm passing you to a colleague, who will reply here.
  nobody_answered: Sorry, nobody has been able to answer yet. Your messages are kept for my colleagues. Meanwhile I can help again, so please repeat anything that you need done.
  cancelled: All right, I've cancelled that.
  finished: Anything else? Write "start over" for a new request, or "operator" for a person.
  farewell: You're welcome! Write any time.
  working: I'm working on it and will write as soon as it's ready.
  choose: "Reply with a number, or tell me what to change:\n{{ menu }}"
  what_to_change: What would you like to change?
  run_failed: Something went wrong on our side. Write anything and I'll try again.
  did_you_mean: Did you mean {{ values | join(", ") }}?
  confirm_cancel: Shall I cancel it? Please answer yes or no.
  confirm_restart: Shall I drop this and start over? Please answer yes or no.
  kept: All right, nothing has changed.
  no_answer_to: I don't know the answer to "{{ question }}". Write "operator" and a person will help.
  suggestions: "I'm not sure what you are asking. Is it one of these?\n{{ menu }}"
  pick: "Reply with a number:\n{{ menu }}"
  still_needed: "Noted. To go on, I still need this: {{ label }}."
  stuck: If it's easier, write "operator" and a person will help.
  not_followed: I didn't follow "{{ words }}".
  no_series: I can book one visit at a time, and not a series. For regular visits, write "operator".
  urgent: I have called a colleague urgently, who will reply here. In an emergency, don't wait for a reply. Ring for help now.
  take_your_time: All right. Write whenever you like.
  late: Thanks for letting us know.
  turn_failed: Sorry, something went wrong on our side. I've told a colleague.
  visit_reminder: "A reminder: we expect you on {{ visit.date | day }} at {{ visit.time | clock }}."
  we_booked: We have booked you for {{ visit.date | day }} at {{ visit.time | clock }}.
  we_moved: We have moved your appointment to {{ visit.date | day }} at {{ visit.time | clock }}. Write if that does not suit you.
  we_changed_staff: Your appointment stays on {{ visit.date | day }} at {{ visit.time | clock }}, but a colleague will see you. Write if that does not suit you.
  we_cancelled: We have cancelled your appointment on {{ visit.date | day }} at {{ visit.time | clock }}. Write if you would like another time.
answers:
  - phrases: [a bot, a robot, a chatbot, an ai, are you human, are you real, automated, who am i talking, who am i speaking]
    answer: I'm an automated assistant. Write "operator" and a person will help.
  - phrases: [need my number, need my phone, want my number, want my phone number, need a number, need a phone number, need my name]
    answer: It is so that we can reach you about your request.
options: {agree: "Yes", decline: "No", person: Talk to a person, confirm: I'll be there, move: Move it, cancel: Cancel it}
refusals:
  invalid: I can't use "{{ words }}" as the {{ label }}.
  ambiguous: Did you mean {{ options[:-1] | join(", ") }}{{ " or " if options[1:] }}{{ options[-1] }}?
  no_such_date: There is no such date as "{{ words }}".
  invalid_phone: '"{{ words }}" doesn''t look like a whole phone number that is in use.'
  unknown_place: I don't know a city called "{{ words }}".
  unknown_currency: I can't tell which currency "{{ words }}" is in.
  inexact: I need something more exact than "{{ words }}".
  unknown_zone: I can't tell which time zone "{{ words }}" is. Please give our local time.
