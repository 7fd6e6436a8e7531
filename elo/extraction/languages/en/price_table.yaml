# The words of a price list as its owner types it. Any table may mix the languages' words.
columns:
  service: [service, services, service name, name, treatment, procedure, item, work]
  price: [price, prices, cost, fee]
  code: [code]
  words: [other words, also, also called, synonyms, keywords, aliases, words]
  length: [length, duration, time]
  section: [category, section, group]
  unused: [note, notes, comment, comments, description, category, section, group, id, no, no., "#"]
language: [en, eng, english]
units:
  m: [m, min, mins, minute, minutes]
  h: [h, hr, hrs, hour, hours]
  d: [d, day, days]
lengths: {half an hour: 30m, an hour: 1h}
from: [from, starting at, starting from, starts at]
upwards: [+, and up]
to: [to]
free: [free, no charge, free of charge]
unknown: ["-", –, —, "?", on request, ask, call, call us, varies, unknown, tbd, tbc, poa, n/a, by quote, on inspection]
any: ["*", "-", –, —, any, all, other, others]
total: [total, totals, grand total, subtotal, sum]
