# An aside starts at one of the wording's `bystanders`, but for those under `never`, or at an opener.
never: [grand*, spare, borrow*, friend*, partner*, his, her, their]
openers: [my parents, our parents, my folks, my family lives,
  grandm*, grandp*, grandf*, grandson*, grandd*, grandk*, friend, friends, my partner*, my spare,
  borrowed, his number, her number, his name, her name, is it cheaper,
  would it be cheaper, is it more expensive]
# It ends with its clause, or here.
resumptions: [i, im, ive, id, ill, we, were, mine, my, our, but, because, cause, cuz, so, now, while, whereas,
  anyway]
# Somebody who follows one of these, with or without a possessive, is part of the request.
involving: [book, with, and, plus, me, for, to, visit, visiting, see, seeing, meet, meeting, join, joining, taking,
  bringing, call, text, ring, contact, under]
possessives: [my, our, a, the, best, little, older, younger]
with_the_customer: [and i, and me, and myself, and we, i are, me]
# So is somebody who does one of these.
errands: [bring*, drop it, drop off, drop by, pick it, will come, can come, is coming too, is joining, book*, reserv*]
