# fillers: may stand around a bare model.   owning: says that the thing is the customer's.
# units: the number before is no model.   before_amounts: nor is the number after.
# ordinal_endings: "13-й".   after_plus: "plus the case" is no suffix.   letters: look- and sound-alikes.
en:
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
ru:
  fillers: [у, меня, это, мой, моя, он, она, модель, вроде, кажется, наверное, ну, да, а, нет, не, ой, то, есть, точнее,
    вернее, извините, простите, перепутал, перепутала, ошибся, ошиблась, стоп, просто, обычный, обычная, версия, все,
    таки, на, самом, деле, вообще, же, там, хотя, сорри]
  owning: [мой, моя, моем, моего, у меня, модель, это]
  units: [сек, секунд, мин, минут, минуты, ч, час, часа, часов, день, дня, дней, недели, недель, месяца, месяцев, год,
    года, лет, раз, раза, утра, вечера, числа, процентов, руб, рублей, р, тыс, тысяч, гб, гиг, гигов, км, штук, этажа,
    января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, декабря]
  before_amounts: [в, к, до, после, с, за, через, около, иос, андроид]
  ordinal_endings: [й, ый, ой, ий, го, ом, м, ка, ку, ке, ки]
  letters: {а: a, б: b, в: v, г: g, д: d, е: e, з: z, и: i, к: k, л: l, м: m, н: n, о: o, п: p, р: r p, с: s c,
    т: t, у: y, ф: f, х: x, ц: c, э: e}
