wording:
  en:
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
                  correct*, oops, rather, move, push, switch, extend, shorten]
    approvals: [yes, yeah, yep, yup, ok, okay, sure, fine, proceed, continue, go ahead, go on,
                approve*, confirm*, agree*, looks good, sounds good, looks great, sounds great,
                all good, perfect, great, lets go, do it, lgtm]
    reservations: [but, wait, maybe, not, dont, no, hold on, think, later, if]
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
      no_answer: I don't know the answer to that. Write "operator" and a person will help.
      handoff: I'm passing you to a colleague, who will reply here.
      cancelled: All right, I've cancelled that.
      finished: Anything else? Write "start over" for a new request, or "operator" for a person.
      farewell: You're welcome! Write any time.
      working: I'm working on it and will write as soon as it's ready.
      choose: "Reply with a number, or tell me what to change:\n{{ menu }}"
      what_to_change: What would you like to change?
      run_failed: Something went wrong on our side. Write anything and I'll try again.
    refusals:
      invalid: I can't use "{{ words }}" as the {{ label }}.
      ambiguous: Did you mean {{ options | join(" or ") }}?
      no_such_date: There is no such date as "{{ words }}".
      invalid_phone: '"{{ words }}" doesn''t look like a whole phone number.'
      unknown_place: I don't know a city called "{{ words }}".
      unknown_currency: I can't tell which currency "{{ words }}" is in.
