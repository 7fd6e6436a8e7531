# How a customer asks for more than one thing.
joiners: [and, plus, as well as, along with]
pauses: [while, when, since, if]  # begin a part that names nothing more
additions: [also, too, both, as well, add, additionally]
additions_at_the_end: [too]
small_words: [a, an, the, my, its, it, i, need, needs, want, new, please, pls, as, well, oh, maybe, do, can, you, u,
  could, fix, fixed, replace, replaced, replacement, change, changed, done, check, for, how, much, yes, ok,
  look, at, get, have, to, id, like, lets, we, then, now, on, that, anymore, after, all, switch]
bringing: [bring the, bring my, bring a, bringing]  # what is brought along is not to be mended
