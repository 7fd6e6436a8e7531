# The words around a place that say what it is to the customer. Phrases have up to three words.
# Before the name. The longest phrase wins.
from: [from, frm, fro, form, out of, outta, ex, leaving, leave, leaves, departing, depart, departs,
  departure, departure city, departure airport, origin, origin city, source, starting, starting point,
  start in, starting in, start at, starting at, begin in, depart at, departing at, depart in, based in,
  live in, living in, lives in, located in, im in, am in, were in, are in, im at, currently in, now in,
  here in, home, home city, home airport, hometown, origin to, departure to, departure city to,
  departure to be, departure in, live near, im near, closest airport, nearest airport]
to: [to, into, towards, toward, destination, dest, destination city, arrival, arrival city, arrive,
  arrive in, arrive at, arriving, arriving in, arriving at, land in, landing in, land at, landing at,
  bound for, leaving for, leave for, heading for, headed for, head for, departing for, depart for,
  reach, reaching, end in, ending in, end up in]
# Likely the destination, but too faint to replace one.
toward: [in, at, for, on, visit, visiting, see, seeing, explore, exploring, tour, hit, hit up, do, try,
  about, thinking, thinking of, dreaming of, considering, around, back to, return to, returning to,
  why not, book, heading, headed, going]
instead: [what about, how about, make it, make that, go with, lets do, lets say, switch to, change to,
  changed to, change it to, change that to, switch it to, i mean, meant, prefer]
dropped: [change, swap, replace, forget, forget about, scratch, skip, cancel, drop, change from,
  switch from, it from, destination from, anywhere but, anything but, other than]
aside: [talk to, speak to, via, through, thru, layover in, layover at, stopover in, stop in, connection in, connecting in,
  change in, been to, been in, went to, was in, visited, born in, originally from, day trip to,
  day trips to, daytrip to, side trip to, excursion to, friend from, friends from, than, close to,
  next to, far from, compared to, similar to, back from, returning from, return from, home to,
  name, names, named, called, call me, with, wife, husband, son, daughter, friend, partner, sister,
  brother, girlfriend, boyfriend, me and, mr, mrs, ms, dear, citizen of, citizens of, passport from]
# Earlier in the clause, these make it a question about a place.
enquiries: [when will, when does, what time, does it, does this, does that, does the, will it,
  will the, will this, will that, how long, how far, which airport, what airport, which terminal]
# Before a name that people have too.
introductions: [im, i am, this is, hi, hello, hey, thanks, thank you, and]
fillers: [the, city, town, of, is, be, being, will, would, should, its, was, like, maybe, probably,
  prob, perhaps, either, sunny, beautiful, lovely, good, old, downtown, central, island, airport,
  actually, um, uh, just, say]
# Verbs and nouns of movement, which make the preposition after them certain.
motion: [go, going, goin, fly, flying, flyin, flight, flights, travel, traveling, travelling, trip,
  head, heading, headed, get, getting, come, coming, off, ticket, tickets, leaving, leave, depart,
  departing, departure, destination, origin, visit, visiting, live, based, move, moving, drive, arrive,
  arriving, vacation, holiday, honeymoon, getaway, week, weekend, days, nights]
# After the name.
from_after: [based, departure, is home, is my home, is the departure, is my departure, is our departure,
  is my origin, is the origin, is my starting, is the starting, as the origin, as my origin,
  as the departure, as my departure]
to_after: [bound, trip, vacation, getaway, is my destination, is the destination, is our destination,
  as the destination, as my destination, is my goal, is the arrival]
dropped_after: [is too, was too, is out, is off, wont work, doesnt work, fell through]
aside_after: [airlines, airline, airways, air, time, style, street, avenue, road, passport, passports,
  citizen, citizens, citizenship, dollars, dollar, visa]
# What may follow a name that is also a word: `to Nice for a week`, but not `to nice beaches`.
boundaries: [to, from, on, in, at, for, with, and, or, but, then, next, this, around, between, during,
  by, via, please, pls, plz, instead, actually, maybe, probably, thanks, i, im, we, is, would, sounds,
  tomorrow, today, tonight, leaving, departing, flying, going, sometime, city, airport, area, not]
# Cities that are verbs, and what shows them to be one: `want to split`.
verbs: [split, bath, cork, bled, side]
infinitives: [want to, need to, like to, love to, have to, plan to, how to, able to, happy to]
# A name only in capitals or after an article.
pronouns: [us]
articles: [the]
# All that a bare answer may hold when the name is also a word.
hedges: [maybe, probably, perhaps, please, pls, i, think, guess, actually, no, wait, instead, um, hmm]
joiners: [or, and, then, vs, and then, or maybe, or to, or from, and maybe]
not_corrections: [not sure, no idea, no clue, no preference, cant wait, not picky, no problem, why not]
within: [in]
region_words: [state, province]
# All that a bare answer may hold besides the name.
padding: [i, im, id, we, it, its, think, guess, please, pls, plz, thanks, ok, okay, yes, yeah, well,
  hmm, oh, hi, hello, hey, lets, want, wanna, to, a, sounds, great, definitely, for, sure, no, wait,
  sorry, instead, make, that, me, go, somewhere]
