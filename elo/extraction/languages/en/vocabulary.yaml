# padding: may stand between the words of a phrase.   openers: may stand before a `^`.
# breaks: keep the parts of a `+` phrase apart.       additions: "also", which replaces nothing.
# links, sound, unsound: "screen [is still] [fine]", unless "[only when]" follows.
padding: [a, an, the, my, it, its, is, are, was, be, been, has, get, gets, got, even, really, very, so, too,
  super, just, keep, keeps, always, still, some, any, all, completely, totally, pretty, way, kinda, me, lot, round, of]
openers: [and, but, so, also, ok, okay, well, oh, hi, hey, hello, um, hm, hmm, btw, please, then, thanks, sorry]
breaks: [but, however, though, although]
additions: [add, also, too, as well, plus, btw, additionally]
links: [is, are, was, seems, looks, still, itself, all, totally, perfectly, completely, actually, just, in]
sound: [fine, ok, okay, good, great, intact, alright, perfect, works, work, working, normal, normally, new,
  undamaged, not the problem, not the issue, isnt the problem, isnt the issue, not a problem]
unsound: [only, badly, poorly, sometimes, intermittently, if, when, weird, slowly, barely, half]
# Under `exact`, stand before a value and leave it what it is.
plain: [n, another, first, second, next, last, annual, ordinary, normal, yearly, routine, usual, general, full, proper, little, small, big, cheap, free, urgent,
  fresh, professional, mens, womens, ladies, gents, hair, dental, two, three, four, five, six, couple, few, several, needs, wants,
  schedule, arrange, make, try, think, after, before, prefer, add, only, more, due, overdue, bad, terrible, awful, had, forget,
  without, drop, morning, afternoon, evening, their, his, mine, say, said, offer, reschedule]
