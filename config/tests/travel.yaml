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

  knows the children, and takes no age for a date or a length of stay:
    - say: из Казани в Сочи 3 июня, двое взрослых и дети 5 и 9 лет
      context:
        trip.travelers: 4
        trip.children: 2
        trip.child_ages: [5, 9]
        trip.start_date: 2030-06-03
        trip.end_date: null

  takes the ages later, and forgets the children when they stay at home:
    - say: to Rome, two adults and two children
      context: {trip.travelers: 4, trip.children: 2, trip.child_ages: null}
    - say: the kids are 6 and 6
      context: {trip.travelers: 4, trip.children: 2, trip.child_ages: [6, 6]}
    - say: actually just 2 adults
      context: {trip.travelers: 2, trip.children: 0}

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
