# How a customer takes something back, denies it or turns to something else.
corrections: [no, nope, wait, actually, sorry, oops, whoops, typo, correction, i mean, i meant, meant,
  make it, make that, change, changed, instead, rather, wrong, mistake, my bad, scratch that, should be,
  correct one, correct is, right one, mixed up, mistyped, misspelled, turns out, second thought,
  second thoughts, not, nvm, never mind]
negations: [not, no, isnt, arent, wasnt, aint, dont, doesnt, didnt, never, neither, nor, without,
  instead of, rather than, except, hasnt, havent, nothing wrong, no problem, no problems, no issue,
  no issues, no need]
interjections: [no]
contrasts: [but, however, just, only, its, it is, though]
# Words that may stand between a negation and what it denies.
fillers: [a, an, the, my, any, to, from, in, on, at, for, about, with, really, even, very, so, that, too,
  have, has, need, want, think, been, get, got, near]
# A day that follows one of these in its clause is wanted for the visit, if none is chosen yet,
wanting: [need, needs, want, wanna, id like, looking for, hoping, any chance, possible, can you, can u, could you,
  could u, can someone, can somebody, can anyone, can it, do you have, do u have, you got, u got, have you got,
  whats open, soonest, earliest]
# or that stands just before one of these,
pleading: [please, pls, plz, if possible, if poss, if you can, if u can, ideally]
# unless one of these stands between: "I need it for a wedding on Friday".
occasions: [wedding, trip, flight, flying, fly, party, interview, vacation, holiday, leave, leaving, date, work, for a,
  because, cause, cuz, as, by, until, till, through, ask, think, talk, check with, paid]
