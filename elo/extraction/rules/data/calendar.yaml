# Words of the date and time grammar, laid out as in numbers.yaml.
en:
  month: {1: [january, jan], 2: [february, feb, febr], 3: [march, mar], 4: [april, apr], 5: [may],
    6: [june, jun], 7: [july, jul], 8: [august, aug], 9: [september, sep, sept], 10: [october, oct],
    11: [november, nov], 12: [december, dec]}
  weekdays: {0: [mondays], 1: [tuesdays], 2: [wednesdays], 3: [thursdays], 4: [fridays], 5: [saturdays],
    6: [sundays]}
  weekday: {0: [monday, mon], 1: [tuesday, tue, tues], 2: [wednesday, wed, weds],
    3: [thursday, thu, thur, thurs], 4: [friday, fri], 5: [saturday, sat], 6: [sunday, sun]}
  # Also everyday words: "sun and beach", "you may".
  homonym: [sun, sat, wed, mon, may, среда, среды, среде]
  after_verb_may: [be, not, have, well, need, also, want, do]
  days_ahead: { -1: [yesterday, last night],
    0: [today, tonight, tonite, 2day, this morning, this afternoon, this evening],
    1: [tomorrow, tomorow, tommorow, tommorrow, tmrw, tmr, tmw, tomoz, 2morrow, 2moro], 2: [overmorrow]}
  now: [now, right now, the current date]
  day_after: [next day, following day]
  # Set phrases that name no date.
  idiom: [all for today, it for today, enough for today, done for today, good for today, happy new year,
    merry christmas, happy easter, good morning, good afternoon, good evening, any day]
  # MONTH-DAY; MONTH-WEEKDAY-WHICH with Monday as 0; or days from Easter.
  holiday: {01-01: [new years day, new year day, new years, new year], 02-14: [valentines day, valentines],
    03-17: [st patricks day, saint patricks day], 04-01: [april fools day, april fools],
    04-22: [earth day], 06-19: [juneteenth], 07-04: [independence day], 10-31: [halloween],
    11-11: [veterans day], 12-24: [christmas eve, xmas eve], 12-25: [christmas, christmas day, xmas],
    12-26: [boxing day], 12-31: [new years eve, new year eve, nye],
    01-0-3: [mlk day, martin luther king day], 02-0-3: [presidents day], 05-6-2: [mothers day],
    05-0-last: [memorial day], 06-6-3: [fathers day], 09-0-1: [labor day, labour day],
    10-0-2: [columbus day], 11-3-4: [thanksgiving, thanksgiving day], 11-3-4+1: [black friday],
    11-3-4+4: [cyber monday], easter: [easter, easter sunday, easter day], easter+1: [easter monday],
    easter+-2: [good friday]}
  season: [holidays, holiday, break, market, markets, week, weekend, season, time, period, vacation]
  unit: {day: [day, days, d], night: [night, nights, nite, nites, nts], week: [week, weeks, wk, wks],
    fortnight: [fortnight, fortnights], month: [month, months, mo, mos], year: [year, years, yr, yrs],
    workday: [business day, business days, working day, working days, work days, weekdays],
    hour: [hour, hours, hr, hrs, h], minute: [minute, minutes, min, mins]}
  which: {0: [this, current, same, the same], 1: [next, following, nxt], -1: [last, previous, past]}
  coming: [coming, upcoming, this coming, this upcoming]
  final: [last, final]
  end_of: [end of, the end of]
  start_of: [beginning of, the beginning of, start of, the start of]
  in: [in]
  hence: [in, after]
  after: [after, from]
  before: [before, prior to]
  shift: {1: [later, afterwards, hence], -1: [earlier, sooner]}
  ago: [ago]
  longer: {1: [longer, more, extra, additional, another, add, extend],
    -1: [shorter, less, fewer, shorten]}
  on: [on]
  since: [from, starting, starting from, starting on, beginning, beginning on, commencing, since, as of]
  between: [between]
  through: [to, till, til, until, untill, through, thru, up to, up until]
  window: [within, in]
  vague: [week of, weekend of, the week starting,  week beginning, week commencing, w/c, sometime between,
    anytime between, some time between, any time between, every, each]
  bound: [less than, more than, fewer than, within]
  old: [old, olds, of age, yo]
  date_word: [date]
  meridiem: {am: [am, a m], pm: [pm, p m]}
  daypart: {am: [morning, in the morning, this morning], night: [night, at night],
    pm: [afternoon, in the afternoon, this afternoon, evening, in the evening, this evening, tonight, tonite]}
  named_hour: {12: [noon, midday], 0: [midnight]}
  oclock: [oclock, o clock]
  by: [by]
  at: [at, by, around, about, "@"]
  quarter: [quarter]
  past: [past, after]
  short_of: [to, till, til, before]
  start_cue: [leave, leaving, leaves, depart, departing, departs, departure, start, starts, starting, begin,
    begins, beginning, from, since]
  end_cue: [return, returning, returns, back, until, till, til, untill, through, thru, end date, ending, home on]
  # The end only when there is a start to come back from: "I go back on Friday" may be a departure.
  faint_end_cue: [go back, going back, end, ends, finish, finishes]
  move: [move, shift, push, postpone, reschedule, change, delay, switch]
  # A date near one of these is about something else.
  aside: [birthday is, born, expires, expire, expiry, expired, valid, call me, call you, let you know,
    get back to you, pay, paid, weather, confirm, decide, think about it, talk, how are you, thats all]
  # These open a question about something, which changes nothing that is known.
  query: [is, are, does, did, was, why, whats, what is, how much, how long, do i, do we]
  request:  # these open the same way, and ask for a change
    [is it possible, is it ok, is it okay, is there]
  booking_cue: [come, come in, come by, drop by, drop off, drop it off, stop by, swing by, bring, book,
    appointment, schedule, reschedule, slot, visit, be there, free, available, works for me, how about,
    what about, can i, could i, can we, can you do, lets do, move, see you, pop in]
  bygone: [broke, dropped, fell, happened, stopped, started, died, cracked, bought, came, brought, was, were,
    since, got, went, noticed, spilled, smashed, called]
  opening_cue: [open, opened, close, closed, closing, opening, hours, ready, done]
ru:
  month: {1: [январь, января, янв], 2: [февраль, февраля, фев, февр], 3: [март, марта, мар],
    4: [апрель, апреля, апр], 5: [май, мая], 6: [июнь, июн], 7: [июль, июл], 8: [август, августа, авг],
    9: [сентябрь, сентября, сен, сент], 10: [октябрь, октября, окт], 11: [ноябрь, ноября, ноя, нояб],
    12: [декабрь, декабря, дек]}
  weekday: {0: [понедельник, пн], 1: [вторник, вт], 2: [среда, среду, среды, среде, ср], 3: [четверг, чт],
    4: [пятница, пт], 5: [суббота, сб], 6: [воскресенье, воскресение, вс]}
  days_ahead: {-2: [позавчера], -1: [вчера], 0: [сегодня, седня, сегодняшний день],
    1: [завтра, завтрашний день], 2: [послезавтра, после завтра]}
  now: [сейчас]
  day_after: [следующий день]
  holiday: {12-31: [новый год, нг], 01-07: [рождество], 05-09: [день победы], 06-12: [день россии],
    orthodox: [пасха]}
  season: [праздник, каникулы]
  unit: {day: [день, дня, днем, дн, сутки, денек], night: [ночь, ночи, ночевка], week: [неделя, нед, неделька],
    month: [месяц, мес], year: [год, лет, г], workday: [рабочий день], hour: [час, часа, часов, часам, ч, часик],
    minute: [минута, мин]}
  # Units that mean one of themselves: "на неделю", "через месяц".
  single: [неделю, недельку, месяц, год, день, денек, сутки, ночь, час, часик]
  half_hour: [полчаса, пол часа]
  which: {0: [этот, текущий], 1: [следующий, след, будущий], -1: [прошлый]}
  coming: [ближайший]
  final: [последний]
  end_of: [конца]
  start_of: [начала]
  hence: [через, спустя]
  after: [после]
  shift: {1: [позже, попозже, позднее, вперед], -1: [раньше, пораньше]}
  ago: [назад]
  longer: {1: [дольше, подольше, больше, еще, продлить, добавить], -1: [меньше, короче, сократить]}
  on: [в, во, на]
  since: [с, со, от, начиная с]
  between: [между]
  through: [по, до]
  window: [в течение, в]
  vague: [каждый, первых числах, последних числах, двадцатых числах, десятых числах]
  idiom: [с новым годом, с рождеством, на сегодня все, все на сегодня, добрый день, добрый вечер, доброе утро]
  # These may precede a rough number: "дней на десять", "недели две".
  unit_first: [дней, ночей, недели, недель, недельки, месяца, дня]
  date_word: [число]
  daypart: {am: [утра, утром, с утра], pm: [дня, днем, вечера, вечером, после обеда], night: [ночи, ночью]}
  named_hour: {12: [полдень, полудня, полудню], 0: [полночь]}
  oclock: [час, часа, часов, часам, ч]
  by: [на]
  at: [в, к, на, около, в районе]
  quarter: [четверть]
  minus: [без]
  half_to: {1: [полпервого], 2: [полвторого], 3: [полтретьего], 4: [полчетвертого], 5: [полпятого],
    6: [полшестого], 7: [полседьмого], 8: [полвосьмого], 9: [полдевятого], 10: [полдесятого],
    11: [полодиннадцатого], 12: [полдвенадцатого]}
  start_cue: [туда, выезд, выезжать, выехать, отправление, начало, начать, уезжать, уехать, с, со]
  end_cue: [обратно, обратный, назад, вернуться, возвращаться, возвращение, возврат, до, по, конец, окончание,
    домой]
  move: [перенести, переносить, сдвинуть, передвинуть, поменять, изменить, отложить]
  aside: [родился, родилась, истекать, действителен, позвонить, перезвонить, оплатить, погода, подумать,
    ответить, написать, решить]
  query: [почему, зачем, сколько, какой, разве]
  booking_cue: [записать, записаться, запись, прийти, придти, подойти, приехать, подъехать, заехать, зайти,
    принести, привезти, занести, завезти, удобно, смогу, могу, можно, давайте, давай, буду, перенести, свободно]
  bygone: [уронил, уронила, разбил, разбила, упал, сломался, перестал, купил, купила, утопил, утопила, залил,
    залила, был, была, было, начал, стал, случилось, приходил, приходила, разбился, выключился, треснул]
  opening_cue: [работаете, открыты, закрываетесь, открываетесь, готов, готово]
