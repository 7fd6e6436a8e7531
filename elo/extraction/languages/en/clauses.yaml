# Where a clause begins in a sentence with no punctuation, and how a clause is put to the classifier.
openers: [but, so that, so i, so we, so he, so she, so it, so any, so can, so could, so just, so after, so before, so please, so no, so cancel, because, cos, coz, cuz,
  btw, by the way, and also, also can, also do, also is, also what, also where, also how, and can, and could, and do,
  and is, and are, and what, and whats, and where, and wheres, and how, and when, and will, and does, and which, and i, and im,
  and id, and keep, and add, and cancel, and move the, and move my, and leave, and my name, and please, and give, and tell, how much, how long, how do i, how can i, do you, do u, where are you,
  where do i, where can i, where is, wheres, whats your, whats the, what is your, what is the, what if, is there, are there,
  can i pay, can i bring, can i park, will i, will it, out of interest, my name is]
# An opener does not begin a clause after one of these.
joining: [anyone, anybody, anything, any day, any time, anytime, all, nothing, thanks, what, when, where, how, why, which, much,
  long, time, times, hours, day, days, services, know, me, ask, asking, wondering, wonder, and, also, so, but, just, else, slots, wife, husband]
# At the start of a message these are a clause of their own.
leading: [yes please, yes, yeah, yep, yup, ok, okay, sure, hi there, hi, hello, hey, hiya, good morning, good afternoon, good evening]
# They belong to the value that follows them.
swallowed: [on, at, in, the, a, an, my, our, his, her, some, dr, doctor]
# What the encoder reads in place of each kind of value.
stand_ins: {when: on Friday, service: a haircut, staff: Anna, who: my sister}
# Join two days or times into one choice.
alternatives: [or, and, nor]
# Between two values, these take the second out of the first.
excepting: [but, except, not, bar]
# They follow a number without being counted by it.
afterthoughts: [though, tho, unfortunately, sadly, usually, normally, anyway, mind, really, sorry, love, mate, because, cos, cause,
  together, sharp, every, most, so, but]
# At the end of a clause they only address the reader.
endearments: [love, mate, dear, hun, pal, darling, babe, buddy, bro]
# After a time they bound it, and after a day they ask for its first or last time.
extremes: [earliest, latest]
abbreviations: [dr, mr, mrs, ms, st, a, p]
# A value is taken in one of these ways only if its clause has one of the words, or is very like an example.
refused: [not, no, never, neither, nor, none, nothing, cant, cannot, wont, dont, doesnt, didnt, isnt, arent, couldnt, unable,
  unavailable, except, but, apart, besides, other than, instead, rather, without, avoid*, away, busy, out, off, work, working,
  meeting*, shift*, class*, school, clash*, bad, awful, terrible, hat*, impossible, tricky, difficult, awkward, tough, problem,
  too, cancel*, drop*, skip*, scrap*, remov*, forget, leave, lose, ditch*, bin, scratch, swap*, switch*, replac*, tied,
  travel*, holiday, vacation, abroad, full, ruin*, botch*, messed, move, moving, reschedul*, chang*, push*, shift]
leaving: [from]  # just before a value, it may be the one that is given up
added: [also, too, as well, aswell, add*, plus, and, with, another, both, extra, throw, top, while, same, together, include, then]
only: [only, just, nothing else, alone, keep, stick, all i]
free_after: [finish*, end*, off, out, done, free, until, till, til, leave, back, land*, clock*, close*, through, over, available]
done_by: [by, before, leave, leaving, out, done, finish*, gone, pick*, train, flight, meeting, back, have to, need to, got to, gotta,
  must, start*, catch]
