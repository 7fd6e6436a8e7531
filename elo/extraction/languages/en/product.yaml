# fillers: may stand around a bare model.   owning: says that the thing is the customer's.
# units: the number before is no model.   before_amounts: nor is the number after.
# ordinal_endings: "13-й".   after_plus: "plus the case" is no suffix.   letters: look- and sound-alikes.
fillers: [a, an, the, it, its, is, was, i, have, ive, got, my, mine, one, model, think, guess, maybe, probably,
  um, uh, oh, ok, yes, yeah, just, that, thats, no, not, wait, sorry, actually, oops, mean, meant, make, typo, but,
  bad, version, regular, normal, standard, base, please, hmm, nope, instead, of]
owning: [my, mine, mine is, i have, ive got, i drive, its a, its an, its the, it is a, model, model is]
units: [sec, seconds, min, mins, minute, minutes, h, hr, hrs, hour, hours, day, days, week, weeks, month, months, year,
  years, yrs, times, am, pm, oclock, percent, dollars, bucks, usd, gb, tb, gigs, km, miles, k, th, st, nd, rd, of, people,
  feet, ft, inch, inches, cracks, lines,
  january, february, march, april, may, june, july, august, september, october, november, december]
before_amounts: [at, by, after, before, until, till, for, in, around, about, ios, android]
after_plus: [the, a, an, my, it, its, i, there]
plural_endings: [s]  # "12 iphones" is no model
articles: [a, an, the]
alternatives: [or]
