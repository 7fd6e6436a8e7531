# Words of the number grammar. A key is a tag, over a list of phrases or over meanings with theirs.
# Where there is a morphology, a word stands for all its forms, unless the form itself is listed in a grammar file.
cardinal: {0: [zero], 1: [one], 2: [two], 3: [three], 4: [four], 5: [five], 6: [six], 7: [seven],
  8: [eight], 9: [nine], 10: [ten], 11: [eleven], 12: [twelve], 13: [thirteen], 14: [fourteen],
  15: [fifteen], 16: [sixteen], 17: [seventeen], 18: [eighteen], 19: [nineteen], 20: [twenty],
  30: [thirty], 40: [forty, fourty], 50: [fifty], 60: [sixty], 70: [seventy], 80: [eighty],
  90: [ninety], 250000: [quarter million, quarter of a million, a quarter million, a quarter of a million]}
ordinal: {1: [first], 2: [second], 3: [third], 4: [fourth], 5: [fifth], 6: [sixth], 7: [seventh],
  8: [eighth, eigth], 9: [ninth, nineth], 10: [tenth], 11: [eleventh], 12: [twelfth, twelth],
  13: [thirteenth], 14: [fourteenth], 15: [fifteenth], 16: [sixteenth], 17: [seventeenth],
  18: [eighteenth], 19: [nineteenth], 20: [twentieth], 30: [thirtieth]}
pair: [couple, couple of]
# Set phrases that name no number.
idiom: [one second, one sec, the one, that one, this one, which one, either one, the other one, few hundred, few thousand, few grand, several hundred, several thousand, thousands of]
scale: {12: [dozen], 100: [hundred], 1000: [thousand, thousands, grand], 100000: [lakh, lakhs],
  1000000: [million, millions, mil, mln, mn], 1000000000: [billion, bn]}
scale_letter: {1000: [k], 1000000: [m]}
ordinal_ending: [st, nd, rd, th]
and_a_half: [and a half, and half]
half: [half]
point: [point]
a: [a, an]
and: [and, n]
or: [or]
the: [the]
of: [of]
for: [for]
about: [about, around, approx, approximately, roughly, maybe, like, probably, say, just, only,
  exactly, perhaps, at least, at most, up to, under, max, maximum, no more than, not more than]
measure: [miles, mile, mi, km, kms, kilometers, kg, kilos, lbs, gb, percent, "%", points, steps, times]
# After these a number describes the next thing and does not count it: "one way tickets".
compound: [way, star, stars, stop, bedroom, moment, sec]
# Words that may follow a number without being the thing that it counts.
filler: [how about, what about, can you do, lets do, please, pls, plz, thanks, thank you, thx, i, im, id, ill, we, well, it, its, is, are, was, would,
  will, should, works, work, then, instead, actually, sorry, total, in total, in all, as well, altogether, tops, ish, or so,
  if, but, so, ok, okay, yes, yeah, no, not, now, too, with, lol, hmm, um, umm, er, erm, uh, oh, wait, make, that, this,
  thats, be, there, theres, lets, do, go, guess, think, mean, meant, fine, good, sounds, how, what, all,
  oops, change, my, bad, sure, rather, after all, on, can, could, you, sharp, possible, have, got, give or take, including, incl]
