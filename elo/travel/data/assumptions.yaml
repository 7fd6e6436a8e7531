# Model-written judgements, not measurements. They turn official allowances into tourist prices.
as_of: 2026-12-25

# room: times the mid-range room. meals, activities, transit: times a day's mid-range meals.
# rental: times rental_day. driving_share: the part of the stay with a car.
tiers:
  economy: {room: 0.5, meals: 0.5, activities: 0.15, transit: 0.1, rental: 1, driving_share: 0}
  standard: {room: 1, meals: 1, activities: 0.4, transit: 0.2, rental: 1, driving_share: 0.22}
  premium: {room: 2, meals: 2, activities: 1, transit: 0.7, rental: 1.6, driving_share: 0.6}

# The GSA's lodging rate is taken as a mid-range room. The other allowances are ceilings.
room_abroad: 0.42
room_far_states: 2  # Alaska and Hawaii, times the GSA's standard rate
meals_at_home: 0.65
meals_abroad: 0.36

fare_abroad: 0.65  # a route that does not touch the US, against one of the same length that does
short_hop_km: 300  # in a straight line; nearer than this, nobody flies
ground_per_km: 0.003  # a ticket, times a day's mid-range meals

room_anywhere: 110  # dollars, where no source knows the country
meals_anywhere: 45
rental_day: 70  # dollars, with fuel
ticket: 10  # dollars, set aside for a sight whose price is unknown
spread: [0.7, 1.4]  # the range around a price on the ground

# What a child under each age pays, against an adult. An extra bed is against the room.
child_shares:
  seat: {2: 0.1}
  bed: {2: 0, 12: 0.2}
  meals: {2: 0.2, 12: 0.6}
  ticket: {5: 0, 16: 0.5}
child_age: 8  # where it was not said
