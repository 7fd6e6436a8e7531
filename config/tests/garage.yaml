tenant: garage
sent_at: 2030-03-04T10:00:00  # a Monday

conversations:
  books an oil change:
    - say: my toyota corolla needs an oil change
      context: {vehicle.make: Toyota, vehicle.model: Corolla, service.type: oil_change}
    - say: Marcus
    - say: 312 555 0142
      reply: $60
    - say: ok
    - say: sunday at 10am
      reply: We are closed
      asks: booking.date
    - say: saturday
      reply: March 9 at 10:00 AM
      appointments: []
    - say: "yes"
      stage: booked

  an unclear need becomes a diagnosis:
    - say: у меня киа рио
      asks: service.type
    - say: даже не знаю
    - say: сложно сказать
      context: {service.type: diagnostics}
      asks: owner.label
