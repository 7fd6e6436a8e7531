tenant: salon
sent_at: 2030-03-04T10:00:00  # a Monday

conversations:
  books a haircut:
    - say: hi, i need a trim
      context: {service.type: haircut}
      asks: owner.label
    - say: when are you open?
      reply: ["9:00 AM–6:00 PM", your name]
    - say: Olga
      context: {owner.label: Olga, owner.phone: null}
    - say: 415 555 0134
      stage: offer
      reply: $40
    - say: "yes"
    - say: tomorrow at 3pm
      context: {booking.date: 2030-03-05, booking.time: "15:00"}
      stage: booking
      reply: Nothing is booked until you say yes
    - say: "yes"
      stage: booked
