# Words of the number grammar. A key is a tag, over a list of phrases or over meanings with theirs.
# A Russian word stands for all its forms, unless the form itself is listed in a grammar file.
en:
  cardinal: {0: [zero], 1: [one], 2: [two], 3: [three], 4: [four], 5: [five], 6: [six], 7: [seven],
    8: [eight], 9: [nine], 10: [ten], 11: [eleven], 12: [twelve], 13: [thirteen], 14: [fourteen],
    15: [fifteen], 16: [sixteen], 17: [seventeen], 18: [eighteen], 19: [nineteen], 20: [twenty],
    30: [thirty], 40: [forty, fourty], 50: [fifty], 60: [sixty], 70: [seventy], 80: [eighty],
    90: [ninety]}
  ordinal: {1: [first], 2: [second], 3: [third], 4: [fourth], 5: [fifth], 6: [sixth], 7: [seventh],
    8: [eighth, eigth], 9: [ninth, nineth], 10: [tenth], 11: [eleventh], 12: [twelfth, twelth],
    13: [thirteenth], 14: [fourteenth], 15: [fifteenth], 16: [sixteenth], 17: [seventeenth],
    18: [eighteenth], 19: [nineteenth], 20: [twentieth], 30: [thirtieth]}
  pair: [couple, couple of]
  # Set phrases that name no number.
  idiom: [few hundred, few thousand, few grand, several hundred, several thousand, thousands of]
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
  filler: [please, pls, plz, thanks, thank you, thx, i, im, id, ill, we, well, it, its, is, are, was, would,
    will, should, works, work, then, instead, actually, sorry, total, in total, altogether, tops, ish, or so,
    if, but, so, ok, okay, yes, yeah, no, not, now, too, with, lol, hmm, um, uh, oh, wait, make, that, this,
    thats, be, there, theres, lets, do, go, guess, think, mean, meant, fine, good, sounds, how, what, all,
    oops, change, my, bad, sure, rather, after all, on, can, could, you, sharp, possible, have, got, give or take, including, incl]
ru:
  cardinal: {0: [ноль, нуль], 1: [один, одна, одну, одного, одной], 1.5: [полтора, полторы],
    2: [два, двое], 3: [три, трое], 4: [четыре, четверо], 5: [пять, пятеро], 6: [шесть, шестеро],
    7: [семь, семеро], 8: [восемь, восьмеро], 9: [девять, девятеро], 10: [десять, десятеро],
    11: [одиннадцать, одинадцать], 12: [двенадцать], 13: [тринадцать], 14: [четырнадцать],
    15: [пятнадцать], 16: [шестнадцать], 17: [семнадцать], 18: [восемнадцать], 19: [девятнадцать],
    20: [двадцать], 30: [тридцать], 40: [сорок], 50: [пятьдесят, полтинник], 60: [шестьдесят],
    70: [семьдесят], 80: [восемьдесят], 90: [девяносто], 100: [сто], 200: [двести], 300: [триста],
    400: [четыреста], 500: [пятьсот], 600: [шестьсот], 700: [семьсот], 800: [восемьсот],
    900: [девятьсот], 500000: [полмиллиона, пол миллиона, полляма, пол ляма]}
  ordinal: {1: [первый], 2: [второй], 3: [третий], 4: [четвертый], 5: [пятый], 6: [шестой], 7: [седьмой],
    8: [восьмой], 9: [девятый], 10: [десятый], 11: [одиннадцатый], 12: [двенадцатый], 13: [тринадцатый],
    14: [четырнадцатый], 15: [пятнадцатый], 16: [шестнадцатый], 17: [семнадцатый], 18: [восемнадцатый],
    19: [девятнадцатый], 20: [двадцатый], 30: [тридцатый]}
  pair: [пара]
  idiom: [несколько тысяч, несколько сотен]
  scale: {100: [сотня], 1000: [тысяча, тыс, тыща, тыщ, тыщи, тыщу, тысч, косарь, косаря, косарей],
    1000000: [миллион, млн, лям, ляма, лямов], 1000000000: [миллиард, млрд]}
  scale_first: [тысяч, тыщ]  # before a rough number: "тысяч двести"
  measure: [км, километр, кг, гб, процент, раз]
  scale_letter: {1000: [к, т], 1000000: [кк]}
  ordinal_ending: [го, ого, е, ое, й, ой, ый, му, ому]
  case_ending: [х, ех, ух, ти, ми, ро, их, ых]
  and_a_half: [с половиной]
  half: [половина, пол]
  and: [и]
  or: [или, либо]
  for: [на, для]
  about: [около, примерно, где то, приблизительно, порядка, наверное, может, максимум, макс, всего, только,
    ровно, не больше, не более, в районе, в пределах]
  filler: [пожалуйста, пож, спасибо, я, мы, это, будет, будем, тогда, лучше, давайте, давай, да, нет, не, ну,
    ой, а, но, если, можно, думаю, точнее, вернее, все таки, пусть, хорошо, ок, удобно, подойдет, итого,
    в итоге, у, есть, теперь, уже, хотя, стоп, извините, получается, где нибудь, бы, за, из,
    включая]
