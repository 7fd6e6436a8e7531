tenant: clinic
sent_at: 2030-03-04T10:00:00  # a Monday

conversations:
  asks about prices, and books:
    - say: hi, what do you offer?
      reply: ["Cleaning: $120", We have 17 more]
      asks: service.type
    - say: how much is whitening?
      context: {service.type: teeth whitening}
      reply: [$350, Shall I book you in]
    - say: do you take insurance?
      reply: PPO
    - say: "yes"
    - say: Sam
    - say: 415 555 0134
    - say: tomorrow at 3pm
      context: {booking.date: 2030-03-05, booking.time: "15:00"}
      reply: Shall I book it?
      appointments: []
    - say: "yes"
      stage: booked

  two services have one total:
    - say: I need a cleaning and an x-ray
      reply: ["Together: $150"]
    - say: just the cleaning
      context: {service.type: cleaning, service.also: null}

  a price that is not known is not made up:
    - say: how much is an implant?
      reply: price on request

  a policy outranks the price list:
    - say: I need a checkup
    - say: how much is the cancellation fee?
      reply: the fee is $40

  books in Russian:
    - say: Здравствуйте, хочу поставить коронку
      reply: [Керамическая коронка, Циркониевая коронка]
    - say: керамическую
      context: {service.type: porcelain crown}
    - say: сколько это займёт по времени?
      reply: 1 час 30 минут
    - say: да
    - say: Ольга
    - say: 8 912 000-45-67
    - say: в среду в 10 утра
      reply: 6 марта в 10:00
      appointments: []
    - say: да
      stage: booked
