# Part of a value is read and the rest dropped.
- fields: [booking.date, booking.time]
  asked: [booking.date]
  cases:
    Wed 13 at 4pm: 03-13 16:00
    fri 15, 11am: 03-15 11:00
    Tue 12 10am: 03-12 10:00
    Tue 12: ~03-12 -
    Tue 14 at 3pm: ~03-14 15:00
    Friday March 12: ~03-12 -
    12 at 3pm: 03-12 15:00
    friday 3: 03-08 15:00
    tomorrow the 9th: ~03-09 -
    Tuesday at 3 next week: 03-12 15:00
    next week, maybe on Thursday: 03-14 -
    the 12th at 3pm in April: 04-12 15:00
    a week tomorrow: 03-12 -
    a fortnight today: 03-18 -
    a Friday in June: ~03-08 -
    7 21 April: ~04-21 ~19:00
    tomorrow 3 or 4pm: 03-05 ?ambiguous
    tomorrow at 3;30: 03-05 15:30
    at 9:5: "- ~09:00"
    в чт 14.03 в 16.00: 03-14 16:00
    через час-полтора: 03-04 ~11:00
    20 past 3: "- 15:20"
    ten past four pm: "- 16:10"
    25 to 7 p.m.: "- 18:35"
    at 10 to 5: "- 16:50"
    five minutes to six: "- 17:55"
    ten to eleven: "- 10:50"
    10 past noon: "- 12:10"
    quarter to midnight: "- 23:45"
    30 minutes before 2pm: "- 13:30"
    an hour after noon: "- 13:00"
    tomorrow 9h15: 03-05 09:15
    11 00 in the morning: "- 11:00"
    1 05 afternoon: "- 13:05"
    nine oh five am: "- 09:05"
    four forty five pm: "- 16:45"
    3 7 pm: "- ~19:00"
    at 3:30 45: "- ~15:30"
    15:00 am: "- ~15:00"
    tomorrow morning at 5pm: 03-05 ~17:00
    в среду 13 в 12:00: 03-13 12:00
    пт 15 в 11: 03-15 11:00
    в четверг 15 в 16:00: ~03-15 16:00
    во вторник 13 марта: ~03-13 -
    на следующей неделе, лучше в среду: 03-13 -
    в 4 часа после полудня: "- 16:00"
    в 2 пополудни: "- 14:00"
    в 11 дня: "- 11:00"
    в полчетвёртого: "- 15:30"
    в пол 5: "- 16:30"
    в половине шестого вечера: "- 17:30"
    без пятнадцати пять: "- 16:45"
    без двадцати пять: "- 16:40"
    без двадцати пяти шесть: "- 17:35"
    без десяти час: "- 12:50"
    без 10 минут 12 дня: "- 11:50"
    в двадцать минут пятого: "- 16:20"
    10 минут седьмого: "- 18:10"
    в 15 часов 30 минут: "- 15:30"
    в 3 часа 20 минут дня: "- 15:20"
    завтра 15ч30: 03-05 15:30
    в пятнадцать ноль пять: "- 15:05"
    через час двадцать: 03-04 11:20
    через 2 часа 15 минут: 03-04 12:15
    в 16:00 20: "- ~16:00"
- fields: [trip.budget]
  asked: [trip.budget]
  cases:
    4 thousand 200 euros: 4200 EUR
    $2 thousand 750: 2750 USD
    1 million 200 thousand: 1200000 USD
    2k 500: 2500 USD
    3 thousand and 500 dollars: 3500 USD
    a thousand and a half: 1500 USD
    15 hundred 50 dollars: 1550 USD
    3k 2 people: 3000 USD
    35 00 dollars: ~0 USD
    3000 500 dollars: ~500 USD
    2000 dollars 500: ~2000 USD
    2 млн 50 тыс: 2050000 RUB
    150 тысяч 500 рублей: 150500 RUB
    миллион 300 тысяч: 1300000 RUB
    1 млн 200 000 руб: 1200000 RUB
    100 тысяч 2 человека: 100000 RUB
    $2000 + $500: ~500 USD
    2000 for flights and 1000 for the hotel: ~1000 USD
    quarter of a million: 250000 USD
    миллион двести: ~1200000 RUB
    2 млн 5: ~2000000 RUB
- fields: [trip.start_date, trip.end_date]
  asked: [trip.start_date]
  cases:
    Monday June 10 to June 17: 06-10 06-17
    Monday June 11 to June 17: ~06-11 ~06-17
    Friday June 11: ~06-11 -
    June 1 0: ~06-01 -
    2 5 июня: ~06-05 -
    в субботу 10 июня: ~06-10 -
- fields: [trip.travelers]
  asked: [trip.travelers]
  cases:
    2 3: ~3
    нас 1 2: ~1
- fields: [owner.phone]
  asked: [owner.phone]
  cases:
    my number is 44 415 555 0134: ~+14155550134
    415 555 0134 5 thanks: ~+14155550134
    iphone 13 415 555 0134: "+14155550134"
- fields: [device.brand, device.model]
  cases:
    iphone 13 or 14: Apple ~iPhone 13
    iphone 14 ultra: Apple ~iPhone 14
    айфон 12 13: Apple ~iPhone 12
    iphone 13 128: Apple iPhone 13
    айфон 11 12 мая уронил: Apple iPhone 11
