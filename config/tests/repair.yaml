tenant: repair
sent_at: 2030-03-04T10:00:00  # a Monday

conversations:
  books a repair:
    - say: hi
      asks: device.brand
    - say: my pixel 7 wont charge
      context: {device.brand: Google, device.model: Pixel 7, problem.type: charging}
    - say: Priya
    - say: skip
      context: {owner.label: Priya, owner.phone: null}
      stage: agreement
      reply: $45
    - say: sure
    - say: friday
      asks: booking.time
    - say: 11pm
      context: {booking.time: null}
      reply: We are open from 9:00 AM
    - say: 11am
      context: {booking.date: 2030-03-08, booking.time: "11:00"}
      reply: Shall I book it?
      appointments: []
    - say: "yes"
      stage: booked
    - say: actually make it 4pm
      reply: March 8 at 4:00 PM
      appointments: [{start: 2030-03-08T11:00}]
    - say: "yes"
      appointments: [{start: 2030-03-08T16:00}]
    - say: thanks, bye
      stage: booked
    - say: hello, now my galaxy s21 needs a new battery
      context: {device.model: Galaxy S21, owner.label: Priya, booking.date: null}

  books a repair in Russian:
    - say: Привет, у меня iPhone 13
      asks: problem.type
    - say: а где вы находитесь?
      reply: [Наш адрес, Что случилось]
    - say: разбил экран
    - say: Иван
    - say: "8 912 45"
      asks: owner.phone
      reply: не похоже на полный номер
    - say: 8 912 000-45-67
      stage: agreement
    - say: завтра в 12
      reply: 5 марта в 12:00
      appointments: []
    - say: да
      stage: booked

  a correction brings a new price:
    - say: iphone 13 with a cracked screen, I'm Dana, 415 555 0134
      reply: $149
    - say: "yes"
    - say: oh sorry, it's an iphone 14
      stage: agreement
      reply: $169
    - say: no wait, it's a samsung
      context: {device.model: null}
      asks: device.model

  cancels and starts over:
    - say: iphone 12, dead battery
    - say: cancel
      stage: cancelled
    - say: start over
      context: {device: null}
      asks: device.brand

  an unknown question is not made up:
    - say: iphone 12
    - say: do you have parking?
      reply: [I don't know, What is wrong]

  gives up after three tries:
    - say: hello
    - say: qwerty
      reply: didn't catch
    - say: asdf
    - say: zxcv
      mode: operator

  asks for a person:
    - say: can I talk to a real person?
      mode: operator
