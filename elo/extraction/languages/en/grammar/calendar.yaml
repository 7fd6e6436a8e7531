# Words of the date and time grammar, laid out as in numbers.yaml.
month: {1: [january, jan], 2: [february, feb, febr], 3: [march, mar], 4: [april, apr], 5: [may],
  6: [june, jun], 7: [july, jul], 8: [august, aug], 9: [september, sep, sept], 10: [october, oct],
  11: [november, nov], 12: [december, dec]}
weekdays: {0: [mondays], 1: [tuesdays], 2: [wednesdays], 3: [thursdays], 4: [fridays], 5: [saturdays],
  6: [sundays]}
weekday: {0: [monday, mon], 1: [tuesday, tue, tues, tusday, teusday], 2: [wednesday, wed, weds, wensday, wednsday, wendsday, wedensday],
  3: [thursday, thu, thur, thurs, thrusday, thurday], 4: [friday, fri], 5: [saturday, sat, saterday, satuday], 6: [sunday, sun]}
# Also everyday words: "sun and beach", "you may".
homonym: [sun, sat, wed, mon, may, first, second, now, eastern, central, mountain, pacific, et, ct, mt, pt,
  my time, our time]
# After one of these, such a word is a verb: "we sat".
subject: [i, we, you, he, she, they, us]
after_verb_may: [be, not, have, well, need, also, want, do]
days_ahead: { -1: [yesterday, last night],
  0: [today, tonight, tonite, 2day, this morning, this afternoon, this evening],
  1: [tomorrow, tomorow, tommorow, tommorrow, tmrw, tmr, tmw, tomoz, 2morrow, 2moro], 2: [overmorrow]}
now: [now, right now, the current date]
day_after: [next day, following day]
# Set phrases that name no date.
idiom: [the sun, in a minute, all for today, thats it for today, is it for today, enough for today, done for today, good for today, happy new year,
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
fixed_span: {15 minute: [a quarter of an hour, quarter of an hour, quarter hour], 30 minute: [half hour, a half hour]}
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
meridiem_letter: {am: [a], pm: [p]}
daypart: {am: [morning, in the morning, this morning], night: [night, at night],
  pm: [afternoon, in the afternoon, this afternoon, evening, in the evening, this evening, tonight, tonite]}
named_hour: {12: [noon, midday, noonish, twelveish], 0: [midnight], 9: [nineish], 10: [tenish, tennish], 11: [elevenish],
  13: [oneish], 14: [twoish], 15: [threeish], 16: [fourish], 17: [fiveish], 18: [sixish]}
oclock: [oclock, o clock, h, hr, hrs]
oh: [oh, o]  # "nine oh five"
ish: [ish]
by: [by]
at: [at, around, about, "@"]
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
  get back to you, tell you, text you, reply, pay, paid, weather, confirm, decide, think about it, talk, how are you, thats all]
# These open a question about something, which changes nothing that is known.
query: [is, are, does, did, was, why, whats, what is, how much, how long, do i, do we]
request:  # these open the same way, and ask for a change
  [is it possible, is it ok, is it okay, is there]
pushing: {1: [push it back, move it back, put it back, push that back, move that back, push this back, push me back, push back,
  push mine back, move mine back, push hers back, push his back,
  push my appointment back, move my appointment back], -1: [bring it forward, move it forward, move it up, bring that forward,
  move that up, bring mine forward, bring my appointment forward]}
offering: [can you do, could you do, can we do, could we do]  # a bare number after one is an hour
choosing: [i said, ill take]  # and so it is after these, once the time is asked
booking_cue: [could you do, can we do, could we do, push it back, move it back, put it back, bring it forward,
  move it forward, move it up, what times, which times, any times, slots, openings, availability, anything, have time, squeeze, fit me, see me, push, bump,
  come, come in, come by, drop by, drop off, drop it off, stop by, swing by, bring, book,
  appointment, schedule, reschedule, slot, visit, be there, free, available, works for me, how about,
  what about, can i, could i, can we, can you do, cant you, cant i, cant we, lets do, move, see you, pop in,
  i said, i told you, booking, booked, reserve, reservation, booking was, appointment was, reservation was]
bygone: [broke, dropped, fell, happened, stopped, started, died, cracked, bought, came, brought, was, were,
  since, got, went, noticed, spilled, smashed, called]
opening_cue: [open, opened, close, closed, closing, opening, hours, ready, done]
plural: [days, nights, nites, nts, weeks, wks, fortnights, months, mos, years, yrs, hours, hrs, minutes, mins,
  business days, working days, work days, weekdays]
week_on: [week]  # "tomorrow week"
# Words before a limit, and words after one.
earliest: [after, from, past, starting, starting from, not before, not until, not till, later than, no earlier than,
  not earlier than]
latest: [before, by, until, untill, till, til, up until, prior to, earlier than, no later than, not later than,
  not after]
inclusive: [from, starting, starting from, by, until, untill, till, til, up until]  # these name the day itself
or_later: [or later, or after, and later, onwards, onward, at the earliest, at earliest, earliest]
or_earlier: [or earlier, or before, or sooner, at the latest, at latest, latest]
# These rule out a day or a time: `unable` on either side of it, `unfit` after it.
unable: [cant, cannot, can not, couldnt, wont be able, not able, unable, im busy, am busy, were busy, are busy, be busy, not free, not available, unavailable,
  any day but, any time but, anytime but, anything but, other than, apart from]
unfit: [doesnt work, does not work, wont work, will not work, doesnt suit, is no good, no good, not good, is bad, is out,
  not possible, impossible, is too late, is too early, is too soon]
contrast: [but, however]
proposing: [lets, lets do, how about, what about, make it, can we do, could we do, can you do, could you do]  # end a refusal
# By IANA's name. People say EST all year round. `local` is the business's own.
zone: {UTC: [utc, gmt], America/New_York: [est, edt, et, eastern, eastern standard time, new york time, ny time],
  America/Chicago: [cst, cdt, ct, central, central standard time, chicago time],
  America/Denver: [mst, mdt, mt, mountain], America/Los_Angeles: [pst, pdt, pt, pacific, pacific standard time, la time],
  America/Anchorage: [akst, akdt], Pacific/Honolulu: [hst], Europe/London: [bst, uk time, london time],
  Europe/Paris: [cet, cest, central european time, paris time, berlin time], Europe/Athens: [eet, eest],
  Europe/Moscow: [msk, moscow time], Asia/Tokyo: [jst, tokyo time], Asia/Singapore: [sgt], Asia/Hong_Kong: [hkt],
  Australia/Sydney: [aest, aedt, sydney time], Pacific/Auckland: [nzst, nzdt], local: [local time, your time],
  unknown: [ist, ast, my time, our time]}
zone_base: [utc, gmt, msk]  # may take an offset: "UTC+3"
zone_word: [time]
