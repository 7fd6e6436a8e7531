# What bears out a model's `true` or `false`.
yes: [yes, yeah, yep, yup, ya, y, sure, ok, okay, correct, right, true, of course, absolutely, definitely,
  please, i do, i have, i did, i am, it is, it does]
no: [no, nope, nah, n, not, none, never, false, without, dont, doesnt, didnt, isnt, arent, wasnt, havent,
  hasnt, wont, cant, cannot, expired]
unsure: [not sure, dont know, do not know, no idea, dunno, idk, maybe, dont remember, cant remember]
