- title: A phone repair, in English
  tenant: repair
  ends_at: booked
  messages:
    - hi, cracked the screen on my iphone 13
    - no wait, it's the 14
    - do you give a warranty?
    - Olga
    - (415) 555-0134
    - yes please
    - tomorrow at 3pm
    - "yes"

- title: A phone repair, in Russian
  tenant: repair
  ends_at: booked
  messages:
    - Привет, у меня iPhone 13
    - экран целый, батарея быстро садится
    - Иван, 8 912 000-45-67
    - да, запишите
    - завтра в 15
    - да

- title: A taken time, a move, and the diary
  tenant: repair
  ends_at: booked
  shows_diary: true
  messages:
    - can I come tomorrow at 3? my pixel 7 won't charge
    - Marcus, 312 555 0142
    - the last one
    - "yes"
    - could you move it to the morning?
    - "2"

- title: A trip, through both checkpoints
  tenant: travel
  ends_at: planned
  messages:
    - 2 adults from Charlotte to Salt Lake City on December 5 for two weeks, $2000
    - reduce the scope
    - proceed
