tenant: travel
sent_at: 2030-03-04T10:00:00

conversations:
  collects a trip, one answer at a time:
    - say: hello
    - say: vienna
    - say: from seattle
    - say: may 3 to may 10
    - say: the two of us
    - say: 5k
      context:
        trip.destination: {city: Vienna, country: AT}
        trip.origin.city: Seattle
        trip.start_date: 2030-05-03
        trip.end_date: 2030-05-10
        trip.travelers: 2
        trip.budget: {amount: 5000, currency: USD}
      stage: planning

  takes a whole trip at once, in Russian:
    - say: из Самары в Баку с 3 по 9 июня, вдвоём, 120 тысяч рублей
      stage: planning
      reply: Проверяю

  asks back about an impossible trip:
    - say: to Blorvania
      context: {trip.destination: null}
      asks: trip.destination
    - say: Madrid
    - say: Madrid
      context: {trip.origin: null, trip.destination.city: Madrid}
      asks: trip.origin
    - say: Dublin
    - say: leaving June 20 2030, back June 12 2030
      context: {trip.start_date: 2030-06-20, trip.end_date: null}
      asks: trip.end_date
    - say: June 27
    - say: "0"
      context: {trip.travelers: null}
      asks: trip.travelers
