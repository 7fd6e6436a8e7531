# A bound, a refusal or another zone is taken for the time itself.
- fields: [booking.date, booking.time]
  asked: [booking.date]
  cases:
    after 5: "- ~17:00"
    tomorrow after 3pm: 03-05 ~15:00
    not before 4:30: "- ~16:30"
    2pm or later: "- ~14:00"
    from 11 onwards: "- ~11:00"
    before noon: "- ?inexact"
    friday by 5pm: 03-08 ?inexact
    any time until 6: "- ?inexact"
    4pm at the latest: "- ?inexact"
    between 2 and 4: "- ~14:00"
    between 10am and 1pm: "- ~10:00"
    tomorrow from 2 to 4: 03-05 ~14:00
    thursday 2-4pm: 03-07 ~14:00
    wednesday 10 to 11: 03-06 ~10:00
    after Tuesday: ~03-06 -
    by Friday: 03-08 -
    до пятницы: "?inexact -"
    before Friday: "?inexact -"
    Tuesday to Thursday: ~03-05 -
    not Tuesday: "- -"
    any day but Friday: "- -"
    Tuesday doesn't work: "- -"
    I can't do Wednesday, Thursday is fine: 03-07 -
    Thursday works but I'm busy on Friday: 03-07 -
    can't do tomorrow at 3: "- -"
    move it from 3pm to 5pm: "- 17:00"
    move it from Tuesday to Thursday: 03-07 -
    I'll drop by 5pm: "- 17:00"
    после 17: "- ~17:00"
    завтра после трёх: 03-05 ~15:00
    после 6 вечера: "- ~18:00"
    не раньше 16:00: "- ~16:00"
    до 12: "- ?inexact"
    завтра до 3 часов: 03-05 ?inexact
    не позже 18:00: "- ?inexact"
    с 14 до 16: "- ~14:00"
    в пятницу с 10:00 до 12:00: 03-08 ~10:00
    между 2 и 4: "- ~14:00"
    после среды: ~03-07 -
    только не во вторник: "- -"
    в среду не могу, давайте в четверг: 03-07 -
    завтра не получится: "- -"
    кроме пятницы: "- -"
    перенесите с 15:00 на 17:00: "- 17:00"
    tomorrow at 9am PST: 03-05 17:00
    tomorrow 11:30 eastern time: 03-05 16:30
    June 3 at 10am ET: 06-03 14:00
    tomorrow at 3pm CET: 03-05 14:00
    tomorrow 8pm pacific: 03-06 04:00
    tomorrow 15:00 UTC+3: 03-05 12:00
    tomorrow at 15:00 +03:00: 03-05 12:00
    tomorrow at 3 (GMT-2): 03-05 17:00
    tomorrow at 3pm local time: 03-05 15:00
    tomorrow at 3pm my time: 03-05 ?unknown_zone
    tomorrow at 3pm Lagos time: 03-05 ?unknown_zone
    завтра в 15:00 мск: 03-05 12:00
    завтра в 16 по Москве: 03-05 13:00
    завтра в 15:00 мск+2: 03-05 10:00
    завтра по московскому времени в 14:00: 03-05 11:00
    завтра в 15 по местному времени: 03-05 15:00
    завтра в 15:00 по иркутскому времени: 03-05 ?unknown_zone
