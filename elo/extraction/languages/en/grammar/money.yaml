# Words of the money grammar, laid out as in numbers.yaml.
currency:
  USD: [$, usd, us$, us $, dollar, dollars, buck, bucks, us dollar, us dollars, american dollars,
    united states dollar, united states dollars, dlrs]
  EUR: [€, eur, euro, euros]
  GBP: [£, gbp, pound, pounds, quid, sterling, pounds sterling, british pound, british pounds]
  RUB: [₽, rub, rur, ruble, rubles, rouble, roubles]
  JPY: [¥, jpy, yen, japanese yen]
  CNY: [cny, rmb, yuan, renminbi, chinese yuan]
  CAD: [cad, c $, ca $, can $, canadian, canadian dollar, canadian dollars]
  AUD: [aud, au $, aussie dollars, australian dollar, australian dollars]
  NZD: [nzd, nz $, new zealand dollar, new zealand dollars]
  HKD: [hkd, hk $, hong kong dollar, hong kong dollars]
  SGD: [sgd, s $, singapore dollar, singapore dollars]
  TWD: [twd, nt $, taiwan dollars]
  CHF: [chf, franc, francs, swiss franc, swiss francs]
  INR: [₹, inr, rs, rupee, rupees, indian rupees]
  TRY: [₺, tl, lira, liras, turkish lira]
  AED: [aed, dirham, dirhams]
  THB: [฿, thb, baht]
  KRW: [₩, krw, won, korean won]
  MXN: [mxn, mx $, mexican peso, mexican pesos]
  BRL: [brl, r $, reais]
  PLN: [pln, zł, zloty, zlotys]
  CZK: [czk, koruna, czech crowns]
  HUF: [huf, forint, forints]
  SEK: [sek, swedish krona, swedish kronor]
  NOK: [nok, norwegian krone, norwegian kroner]
  DKK: [dkk, danish krone, danish kroner]
  ILS: [₪, ils, nis, shekel, shekels]
  ZAR: [zar, rand]
  UAH: [₴, uah, hryvnia, hryvnias]
  KZT: [₸, kzt, tenge]
  GEL: [₾, lari]
  AMD: [֏, dram, drams]
  BYN: [byn]
  VND: [₫, vnd, dong]
  IDR: [idr, rupiah]
  MYR: [myr, ringgit]
  PHP: [₱, philippine pesos]
  EGP: [egp, egyptian pounds]
  # Money, but no one currency.
  unknown: [peso, pesos, krona, kronor, krone, kroner, crowns, dinar, dinars, riyal, riyals, shillings,
    bitcoin, bitcoins, btc, eth, usdt]
cents: [cent, cents, pence, ¢]
per: {person: [per person, pp, p p, each, a head, per head, a person, per adult, apiece, for each of us,
    each person, per traveler, per traveller, per pax],
  day: [per night, per day, nightly, daily, each day, each night, per week]}
per_sign: {person: [person, head, pax]}
money_cue: [spend, afford]
adjust: {1: [raise, increase, bump, up it, stretch], -1: [lower, reduce, decrease, cut]}
# Near these a pound is a weight.
weight: [weigh, weighs, weight, heavy, bag, bags, suitcase]
never_first: [won]  # "won 500" is no amount
# An amount is turned down that stands before `too_much` or after `unaffordable`, unless it follows `above`.
too_much: [too much, too expensive, too high, too steep, too pricey, too dear, a bit much, a bit steep, more than we can,
  more than i can, over budget, over our budget, over my budget, out of our budget, out of my budget]
unaffordable: [cant afford, cannot afford, cant spend, cant pay, cannot pay]
above: [over, above, more than]
degree: [way, far, much, bit, really, still, seems]
# With these alone, a plain number changes a known amount: "our max is 5000".
ceiling: [max, maximum, limit, cap, ceiling, tops, at most, only, under, up to, no more than, not more than,
  keep it under, the most]
