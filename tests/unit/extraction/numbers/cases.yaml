# Model-written cases. Each group gives a context type, what is asked, known and just changed,
# and messages with what they must yield: the fields in order, `-` for none, `?reason` for a doubt.
# Every message is sent on Wednesday 2027-03-10 at noon. `06-10` is short for 2027-06-10.
- type: dates
  cases:
    june 10 to june 17: 06-10 06-17
    10-17 june: 06-10 06-17
    jun 10-17: 06-10 06-17
    June 10th – 17th, 2028: 2028-06-10 2028-06-17
    10 june 17 june: 06-10 06-17
    from the 3rd to the 9th of July: 07-03 07-09
    between april 4 and april 11: 04-04 04-11
    between 4 and 11 April: 04-04 04-11
    dec 28 - jan 3: 12-28 2028-01-03
    dec 28 - jan 3 2029: 2028-12-28 2029-01-03
    dec 28 2028 - jan 3: 2028-12-28 2029-01-03
    may 28 to the 4th: 05-28 06-04
    march 5 to march 15: 2028-03-05 2028-03-15
    june 17 to june 10: 06-17 06-10
    june 17-10: 06-17 06-10
    june 17 2028 to june 10 2028: 2028-06-17 2028-06-10
    6/10 - 6/17: 06-10 06-17
    6/10-6/17/2028: 2028-06-10 2028-06-17
    06/10/28 to 06/17/28: 2028-06-10 2028-06-17
    2027-07-01/2027-07-09: 07-01 07-09
    2027-07-01T09:00: 07-01 -
    25/12: 12-25 -
    Oct. 2, 2027: 10-02 -
    2-Oct-2027: 10-02 -
    12nov2027: 11-12 -
    2027 Aug 4: 08-04 -
    Aug 4 '28: 2028-08-04 -
    4 aug 28: 2028-08-04 -
    the twenty-first of may: 05-21 -
    may twenty third two thousand and twenty eight: 2028-05-23 -
    first of june twenty twenty eight: 2028-06-01 -
    june 5 next year: 2028-06-05 -
    the 5th day of june: 06-05 -
    febuary 3: 2028-02-03 -
    septmber 9 to septmber 19: 09-09 09-19
    the 4th of next month: 04-04 -
    next month on the 20th: 04-20 -
    the second friday of may: 05-14 -
    last monday in august: 08-30 -
    the last day of this month: 03-31 -
    friday: 03-12 -
    this sunday: 03-14 -
    next friday: 03-19 -
    this coming monday: 03-15 -
    friday after next: 03-26 -
    next week on tuesday: 03-16 -
    friday the 19th: 03-19 -
    next friday, march 19: 03-19 -
    friday to monday: 03-12 03-15
    mon-fri: 03-15 03-19
    sat to sun: 03-13 03-14
    tomorrow until sunday: 03-11 03-14
    tmrw: 03-11 -
    the day after tomorrow: 03-12 -
    two days after tomorrow: 03-13 -
    a week from today: 03-17 -
    a week from friday: 03-19 -
    a week on friday: 03-19 -
    tomorrow week: 03-18 -
    2 weeks from now: 03-24 -
    10 days later: 03-20 -
    in 3 days: 03-13 -
    in a couple of weeks: 03-24 -
    in 3 business days: 03-15 -
    in 1 month and 2 days: 04-12 -
    friday in two weeks: 03-26 -
    two weeks after next monday: 03-29 -
    3 days before christmas: 12-22 -
    the day after thanksgiving: 11-26 -
    the friday before easter: 03-26 -
    leaving on christmas eve: 12-24 -
    christmas to new years day: 12-25 2028-01-01
    between now and april 2: 03-10 04-02
    December 5 for two weeks: 12-05 12-19
    nov 3 for 10 nights: 11-03 11-13
    a week starting may 3: 05-03 05-10
    5 nights from june 1: 06-01 06-06
    a 10-day trip leaving april 2: 04-02 04-12
    july 1 for a week and a half: 07-01 07-11
    july 1 for a month: 07-01 08-01
    for the next 5 days: 03-11 03-16
    leave may 3 and come back a week later: 05-03 05-10
    leave may 3, back in 10 days: 05-03 05-13
    leaving april 2 returning april 9: 04-02 04-09
    back on the 20th, leaving on the 12th: 03-12 03-20
    leave june 3 come back the 12th: 06-03 06-12
    april 2 departure, april 9 return: 04-02 04-09
    from boston on may 4 to rome until may 9: 05-04 05-09
    returning may 9: "- 05-09"
    for 2 june 10 to june 17: 06-10 06-17
    june 10-17 2 adults $3000: 06-10 06-17
    may 4, no wait, may 6: 05-06 -
    may 4 sorry the 6th: 05-06 -
    not may 4, may 6: 05-06 -
    may 6 instead of may 4: 05-06 -
    may 4 or may 5: ?ambiguous -
    may 4 or 5: ?ambiguous -
    4 or 5 may: ?ambiguous -
    feb 30: ?no_such_date -
    april 31 to may 5: ?no_such_date 05-05
    2/29/2027: ?no_such_date -
    may 23, next year: 2028-05-23 -
    May 7 (Fri) - May 9 (Sun): 05-07 05-09
    in june from the 10th to the 17th: 06-10 06-17
    in june, on the 12th: 06-12 -
    в июне с 10 по 17: 06-10 06-17
    thursday to saturday next week: 03-18 03-20
    next week from thursday to saturday: 03-18 03-20
    the monday after next: 03-22 -
    2 mondays from now: 03-22 -
    from now until the end of the month: 03-10 03-31
    the first two weeks of june: 06-01 06-15
    for a week until june 17: 06-10 06-17
    may 1 for 7-10 days: 05-01 -
    10/ 1/ 2028: 2028-10-01 -
    "20280923": 2028-09-23 -
    on 4-22: 04-22 -
    from 5/2028 to 8/2028: 2028-05-01 2028-08-01
    any day after may 5: "- -"
    2 may be enough: "- -"
    version 1.2.20: "- -"
    10/6 to 17/6: 06-10 06-17
    paris for 2 june 10-17: 06-10 06-17
    from august to october: 08-01 10-01
    с 10 по 17 мая: 05-10 05-17
    10-17 мая 2028 года: 2028-05-10 2028-05-17
    с 28 декабря по 5 января: 12-28 2028-01-05
    с 28 по 4 января: 12-28 2028-01-04
    с 1го по 10е июня: 06-01 06-10
    с пятого по двадцать первое июля: 07-05 07-21
    10.06-17.06: 06-10 06-17
    с 10.11 по 17.11: 11-10 11-17
    10.06.2028 - 17.06.2028: 2028-06-10 2028-06-17
    10-17.06: 06-10 06-17
    5 авг. на две недели: 08-05 08-19
    с 3 сентебря на 10 ночей: 09-03 09-13
    на неделю с 1 мая: 05-01 05-08
    1 июня дней на 10: 06-01 06-11
    завтра на 3 дня: 03-11 03-14
    послезавтра: 03-12 -
    в следующую пятницу: 03-19 -
    на следующей неделе во вторник: 03-16 -
    в среду: 03-10 -
    с пятницы по воскресенье: 03-12 03-14
    через неделю: 03-17 -
    через две недели на 5 дней: 03-24 03-29
    15 числа: 03-15 -
    20 числа следующего месяца: 04-20 -
    туда 5 мая обратно 12: 05-05 05-12
    вылет 5 мая, обратно 12го: 05-05 05-12
    5 мая туда 12 мая обратно: 05-05 05-12
    вернуться хотим 20 июня: "- 06-20"
    не 5 а 6 мая: 05-06 -
    31 июня: ?no_such_date -
    next week: "- -"
    sometime in may: "- -"
    in may 2028: "- -"
    may 2 adults: "- -"
    june or july: "- -"
    june-july: "- -"
    in the next two weeks: "- -"
    the week of june 5: "- -"
    first week of june: "- -"
    in 2028: "- -"
    sun and sand: "- -"
    the first one may work: "- -"
    give me a second: "- -"
    the 2nd option: "- -"
    merry christmas: "- -"
    over the christmas holidays: "- -"
    thats it for today: "- -"
    my birthday is may 5: "- -"
    i was there last friday: "- -"
    we were there 2 years ago: "- -"
    open 24/7: "- -"
    ios 17.4.1: "- -"
    rated 4.5: "- -"
    2.5k: "- -"
    415-555-0132: "- -"
    айфон 12: "- -"
    в мае: "- -"
    на майские: "- -"
    добрый день: "- -"
    ребенку 5 лет: "- -"
    с новым годом: "- -"
- type: dates
  asked: [start_date, end_date]
  cases:
    the 12th: 03-12 -
    12th: 03-12 -
    from 12 to 19: 03-12 03-19
    yesterday: 03-09 -
    5/6: 05-06 -
    13/45: ?no_such_date -
    "2": "- -"
    3rd week of june: "- -"
    2nd half of may: "- -"
    day after day: "- -"
    only 3 next week: "- -"
    from 2 to 3 thousand: "- -"
    end of may: "- -"
    с 12 по 19: 03-12 03-19
    в первых числах мая: "- -"
- type: dates
  asked: [end_date]
  known: {start_date: 2028-06-10}
  changed: [start_date]
  cases:
    the 17th: "- 2028-06-17"
    "17": "- 2028-06-17"
    the 2nd: "- 2028-07-02"
    june 20: "- 2028-06-20"
    june 5: "- 2028-06-05"
    sunday: "- 2028-06-11"
    the following friday: "- 2028-06-16"
    a week: "- 2028-06-17"
    10 days: "- 2028-06-20"
    a week later: "- 2028-06-17"
    the next day: "- 2028-06-11"
    sorry i meant june 11: 2028-06-11 -
    через неделю: "- 2028-06-17"
    до 20: "- 2028-06-20"
    недели две: "- 2028-06-24"
- type: dates
  known: {start_date: 06-10, end_date: 06-17}
  cases:
    make it five nights: "- 06-15"
    can we stay 2 more nights: "- 06-19"
    one night less: "- 06-16"
    extend it by a week: "- 06-24"
    come back two days later: "- 06-19"
    leave a day earlier: 06-09 -
    push everything by a week: 06-17 06-24
    a week later: 06-17 06-24
    leave on the 12th instead: 06-12 -
    actually lets leave july 1: 07-01 07-08
    move the trip to june 12: 06-12 06-19
    change the return to the 20th: "- 06-20"
    change the return from june 17 to june 20: "- 06-20"
    change the dates to june 10 to june 15: 06-10 06-15
    i will tell you tomorrow: "- -"
    is it open on monday?: "- -"
    is the visa good for 30 days?: "- -"
    $100 a night: "- -"
    thanks, have a good night: "- -"
    давайте на 5 ночей: "- 06-15"
    на день позже: 06-11 06-18
    еще на 2 дня: "- 06-19"
    обратно лучше 20го: "- 06-20"
- type: dates
  asked: [travelers]
  known: {start_date: 06-10, end_date: 06-17}
  changed: [start_date, end_date]
  cases:
    "2": "- -"
    actually 3: "- -"
    no kids, just 2: "- -"
    sorry, until the 18th: "- 06-18"
- type: booking
  asked: [date, time]
  cases:
    tomorrow at 3pm: 03-11 15:00
    tomorrow 3: 03-11 15:00
    friday 11: 03-12 11:00
    friday 12: 03-12 -
    fri 10:30am: 03-12 10:30
    friday the 19th at 4: 03-19 16:00
    march 15 at 9.30: 03-15 09:30
    march 15 3pm: 03-15 15:00
    monday at noon: 03-15 12:00
    tomorrow morning at 7: 03-11 07:00
    tomorrow evening around 8: 03-11 20:00
    this evening at 8: 03-10 20:00
    tomorrow night at 9: 03-11 21:00
    tonight at 8: 03-10 20:00
    завтра в 12 мне удобно: 03-11 12:00
    this afternoon at 4: 03-10 16:00
    half past two: "- 14:30"
    quarter to five: "- 16:45"
    ten past eleven: "- 11:10"
    two thirty: "- 14:30"
    4 o'clock: "- 16:00"
    5 p.m.: "- 17:00"
    330pm: "- 15:30"
    4ish: "- 16:00"
    2-3pm: "- 14:00"
    in 2 hours: 03-10 14:00
    in half an hour: 03-10 12:30
    3pm no wait 4pm: "- 16:00"
    not today, tomorrow: 03-11 -
    i cant do today but friday works: 03-12 -
    3pm or 4pm: "- ?ambiguous"
    "25:00": "- ?invalid"
    feb 30 at 2pm: ?no_such_date 14:00
    tomorrow morning: 03-11 -
    next week: "- -"
    415 555 0132: "- -"
    its an iphone 12: "- -"
    в пятницу в 11: 03-12 11:00
    завтра в 15:30: 03-11 15:30
    завтра в 15.30: 03-11 15:30
    завтра в 10.05: 03-11 10:05
    завтра в 15-30: 03-11 15:30
    сегодня к 18 00: 03-10 18:00
    в 3 часа дня: "- 15:00"
    в 7 вечера: "- 19:00"
    в час дня: "- 13:00"
    в половине третьего: "- 14:30"
    полпятого: "- 16:30"
    без четверти пять: "- 16:45"
    15 марта в 10 утра: 03-15 10:00
    в субботу часов в 12: 03-13 12:00
    через час: 03-10 13:00
    завтра после 17: 03-11 17:00
- type: booking
  asked: [time]
  known: {date: 03-11}
  cases:
    "3": "- 15:00"
    "11": "- 11:00"
    "1530": "- 15:30"
    "10.30": "- 10:30"
    maybe 4?: "- 16:00"
    давайте в 12: "- 12:00"
- type: booking
  known: {date: 03-11, time: "15:00"}
  changed: [time]
  cases:
    make it 4pm: "- 16:00"
    no wait, 4: "- 16:00"
    actually friday: 03-12 -
    can we move it to monday at 10: 03-15 10:00
    an hour later please: "- 16:00"
    лучше в 17: "- 17:00"
    no, it broke on monday: "- -"
    thanks, have a nice day: "- -"
- type: booking
  cases:
    can i come tomorrow: 03-11 -
    broke it today, can i bring it in tomorrow at 10: 03-11 10:00
    запишите на завтра на 12: 03-11 12:00
    dropped it yesterday: "- -"
    broke it this morning: "- -"
    it died today at 3pm: "- -"
    shuts off at 20%: "- -"
    are you open on sunday: "- -"
    i need it fixed today: "2027-03-10 -"
    i need it fixed by friday: "- -"
    book a repair for 2 phones: "- -"
    можно поменять экран на 13: "- -"
    уронил сегодня в 10 утра: "- -"
    сегодня разбил экран, можно починить: "- -"
- type: budget
  cases:
    $2,000: 2000 USD
    2.5k: 2500 USD
    4 000 €: 4000 EUR
    €1.500,50: 1500.5 EUR
    1,234.56 gbp: 1234.56 GBP
    two grand: 2000 USD
    a couple thousand bucks: 2000 USD
    fifteen hundred quid: 1500 GBP
    three and a half thousand euros: 3500 EUR
    two thousand five hundred dollars: 2500 USD
    half a million yen: 500000 JPY
    $1.2m: 1200000 USD
    3000 dolars: 3000 USD
    $3000 cad: 3000 CAD
    A$900: 900 AUD
    a $900 budget: 900 USD
    chf 2'500: 2500 CHF
    ₹1,50,000: 150000 INR
    2 lakh rupees: 200000 INR
    40 dollars and 5 cents: 40.05 USD
    $2000-3000: 3000 USD
    2-3k euros: 3000 EUR
    between 1000 and 1500 pounds: 1500 GBP
    budget is 1800: 1800 USD
    budget 2000 for 2 people: 2000 USD
    budget 2000 euros 2 people: 2000 EUR
    for 2 $3000: 3000 USD
    $3000 2 adults: 3000 USD
    may 5-12 900 eur: 900 EUR
    june 10 2028 $4000: 4000 USD
    june 10 2000 dollars: 2000 USD
    budget 3000, leaving in 2028: 3000 USD
    $2000, no wait, 2500: 2500 USD
    not $2000, $2500: 2500 USD
    5000 pesos: ?unknown_currency
    $500 per person: ?invalid
    $150/night: ?invalid
    $100 a night, $2000 in total: 2000 USD
    150 тыс руб: 150000 RUB
    150 тыс. руб.: 150000 RUB
    200к: 200000 RUB
    80 т.р.: 80000 RUB
    100 000р: 100000 RUB
    полторы тысячи долларов: 1500 USD
    две с половиной тысячи евро: 2500 EUR
    сто пятьдесят тысяч: 150000 RUB
    1,5 млн тенге: 1500000 KZT
    бюджет тысяч 200: 200000 RUB
    от 100 до 150 тысяч рублей: 150000 RUB
    штука баксов: 1000 USD
    "2000": "-"
    2 adults: "-"
    thanks a million: "-"
    a grand tour: "-"
    80k miles: "-"
    my bag is 50 pounds: "-"
    415-555-0132: "-"
    budget hotel for 2: "-"
- type: budget
  asked: [budget]
  known: {travelers: 3}
  changed: [travelers]
  cases:
    "3000": 3000 USD
    1.500,50: 1500.5 USD
    about 2500 i guess: 2500 USD
    2000 give or take: 2000 USD
    3000 in euros: 3000 EUR
    "5": 5 USD
    "-500": ?invalid
    $500 each: 1500 USD
    1000 pp: 3000 USD
    $500 per person for 4 people: 2000 USD
    по 50к на человека: 150000 RUB
    3000 xyz: ?unknown_currency
    no wait, 4: "-"
    we are 4: "-"
    "4155550132": "-"
    no idea: "-"
    a few thousand: "-"
    тысяч 100-150: 150000 RUB
- type: budget
  known: {budget: {amount: 3000, currency: EUR}}
  changed: [budget]
  cases:
    hmm make that 3500: 3500 EUR
    raise the budget to 4000: 4000 EUR
    raise it to 4000: 4000 EUR
    increase the budget by 500: 3500 EUR
    add another 500 euros: 3500 EUR
    sorry i meant dollars: 3000 USD
    make it five nights: "-"
    actually 3 people: "-"
    why is the hotel $900?: "-"
- type: party
  cases:
    2 adults and 2 kids: 4
    two adults, one child and a baby: 4
    2 adults + 1 infant: 3
    2 adults 2 children aged 5 and 7: 4
    2 adults and a 5 year old: 3
    4 people including 2 kids: 4
    4 of us, 2 adults and 2 kids: 4
    the three of us: 3
    3 business class tickets: 3
    2 one-way tickets: 2
    family of five: 5
    a trip for two: 2
    a trip for two to rome: 2
    we are 6: 6
    two couples: 4
    just me: 1
    traveling alone: 1
    me and my wife: 2
    my husband and i: 2
    with my girlfriend: 2
    me, my wife and our 3 kids: 5
    me and 3 friends: 4
    me plus 2: 3
    going with my parents: 3
    me and my mom and dad: 3
    2 people, no wait, 3: 3
    not 2 people, 3 people: 3
    3 or 4 people: ?ambiguous
    нас трое: 3
    нас двое рио бюджет 500к: 2
    нас трое париж: 3
    вдвоём: 2
    на двоих: 2
    с женой и двумя детьми: 4
    мы с мужем: 2
    я, жена и сын: 3
    двое взрослых и ребенок: 3
    2 взр 1 реб: 3
    на 4х человек: 4
    семья из пяти человек: 5
    еду одна: 1
    for two weeks: "-"
    2 bags: "-"
    flying out to meet with my boss: "-"
    one way tickets: "-"
    looking for one way flights: "-"
    for $200: "-"
    with friends: "-"
    with my wife and kids: "-"
    my wife loves museums and food: "-"
    visiting my sister and her husband: "-"
    i want to talk with a person: "-"
    for 5 may: "-"
    "2": "-"
    на две недели: "-"
    50 тысяч на человека: "-"
- type: party
  asked: [travelers]
  cases:
    "2": 2
    two: 2
    just 1: 1
    probably 3 i think: 3
    itll be 4: 4
    me: 1
    a couple: 2
    "0": 0
    nobody: 0
    "100": 100
    "2.5": ?invalid
    "-1": ?invalid
    2 or 3: ?ambiguous
    2+1: 3
    wife and 2 kids: 4
    3 friends: ?ambiguous
    4 guys: 4
    2, budget 3000: 2
    2 bags: "-"
    june 5: "-"
    one moment: "-"
    which one is cheaper: "-"
    один: 1
    5 including me: 5
    4 plus me: 5
    2a 1c: "-"
    я и ещё 2 друга: 3
    со мной еще двое: 3
    me and 2 more people: 3
    втроем с ребенком: 3
    two of us and our baby: 3
    сама: 1
    трое: 3
    двое детей и мы с женой: 4
- type: party
  known: {travelers: 2}
  changed: [travelers]
  cases:
    no wait, 3: 3
    one more person is coming: 3
    make that 3500: "-"
    make it five nights: "-"
    actually we have 2 kids too: "-"
    ой, четверо: 4
- type: mileage
  cases:
    80k miles: 80000
    mileage is about 120,000: 120000
    пробег 150 тыс км: 150000
    "80000": "-"
- type: year
  cases:
    2015 corolla: 2015
    its a honda civic 2019: 2019
    2000 miles: "-"
    $2000: "-"
    "1234": "-"
