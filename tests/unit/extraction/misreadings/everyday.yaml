# An everyday word or number is read as a value.
- fields: [booking.date, booking.time]
  asked: [booking.date]
  cases:
    we'd prefer the afternoon: "- -"
    we’d love to: "- -"
    wed like to come soon: "- -"
    I sat on it: "- -"
    it was lying in the sun: "- -"
    may I think about it: "- -"
    one second: "- -"
    just a second please: "- -"
    wait a sec: "- -"
    first, tell me the price: "- -"
    this is my third: "- -"
    I'll take the second: ~04-02 -
    the one at 4pm: "- 16:00"
    that one: "- -"
    at least 3: ~04-03 -
    I'll tell you in a minute: "- -"
    I'll let you know tomorrow: "- -"
    ask Frida: "- -"
    4ish: "- 16:00"
    5-ish tomorrow: 03-05 17:00
    sat: 03-09 -
    sat at 3: 03-09 15:00
    on wed please: 03-06 -
    can I come sun: 03-10 -
    the second: 04-02 -
    секунду: "- -"
    одну минуту: "- -"
    во-первых, сколько стоит: "- -"
    это уже второй: "- -"
    первый раз у вас: "- -"
    у меня третий телефон ломается: "- -"
    напишу завтра: "- -"
    отвечу через час: "- -"
    это агрессивная среда: ~03-06 -
    сейчас посмотрю: "- -"
    сейчас: ~03-04 ~10:00
    среда: 03-06 -
    в среду: 03-06 -
    второго: 04-02 -
- fields: [booking.date, booking.time]
  asked: [booking.date, booking.time]
  cases:
    three: "- ~15:00"
    for 4: "- -"
    we have 12: "- -"
- fields: [trip.start_date, trip.end_date]
  asked: [trip.start_date]
  cases:
    we'd like somewhere warm: "- -"
    give me a second: "- -"
    we just want sun: ~03-10 -
    sun and sea: "- -"
    это наш первый: "- -"
- fields: [trip.travelers]
  asked: [trip.travelers]
  cases:
    that one: "-"
    one second: "-"
    one: "1"
