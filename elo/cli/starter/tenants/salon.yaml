# yaml-language-server: $schema=../elo.schema.json
id: NEW-ID
vertical: salon
languages: [en]
timezone: America/New_York

price_list: prices.csv  # each service's name, other words for it, price and length
data: {currency: USD}  # and anything else that the funnel's templates need

schedule:  # with it, elo keeps a diary and offers only free times and tells the hours
  hours: {mon-sat: 9:00-18:00}
  staff: [Maya, Theo]
  reminders: [1 day]

faq:
  - phrases: [walk in*, walkin*]
    answer: We see customers by appointment only.
