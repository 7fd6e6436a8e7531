# A common way to say a time is missed.
- fields: [booking.date, booking.time]
  asked: [booking.date]
  cases:
    in about an hour: 03-04 11:00
    in like 20 mins: 03-04 10:20
    in an hour and a half: 03-04 11:30
    in 1 hour 15 minutes: 03-04 11:15
    in a quarter of an hour: 03-04 10:15
    45 minutes from now: 03-04 10:45
    in a couple of hours: 03-04 12:00
    in about two weeks: 03-18 -
    right now: 03-04 10:00
    friday, 1130 works: 03-08 11:30
    tomorrow at 1545: 03-05 15:45
    around 530: "- 17:30"
    tomorrow 0900: 03-05 09:00
    tomorrow 14h: 03-05 14:00
    1400 hrs: "- 14:00"
    maybe 6.15: "- 18:15"
    tomorrow, 4 is fine: 03-05 16:00
    at 3 works for me: "- 15:00"
    4 tomorrow: 03-05 16:00
    tmrw 3p: 03-05 15:00
    Friday's good: 03-08 -
    friday, how about 4: 03-08 16:00
    in 2-3 hours: ~03-04 ~13:00
    минут через 15-20: ~03-04 ~10:20
    завтра 16-00: 03-05 16:00
    half ten: "- 10:30"
    six past nine: "- 09:06"
    noonish: "- 12:00"
    tomorrow afternoon, say 2: 03-05 14:00
    минут через 20: 03-04 10:20
    часа через два: 03-04 12:00
    через минут сорок: 03-04 10:40
    через полтора часа: 03-04 11:30
    где-то через полчасика: 03-04 10:30
    через четверть часа: 03-04 10:15
    через пару часов: 03-04 12:00
    дня через три: 03-07 -
    завтра часов в 5: 03-05 17:00
    часам к шести: "- 18:00"
    завтра часиков в 11: 03-05 11:00
    завтра в 930: 03-05 09:30
    завтра 15 часов: 03-05 15:00
    завтра в 15-30: 03-05 15:30
    завтра 15.30: 03-05 15:30
    числа 15: 03-15 -
    прямо сейчас: 03-04 10:00
- fields: [trip.start_date]
  asked: [trip.start_date]
  cases:
    in half a year: 09-04
    in about a month: 04-04
    через полгода: 09-04
    через пол года: 09-04
    через год и два месяца: 2031-05-04
    через полмесяца: 03-19
    недели через две: 03-18
    месяца через три: 06-04
    через полтора месяца: 04-19
