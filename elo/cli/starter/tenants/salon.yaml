# yaml-language-server: $schema=../elo.schema.json
id: NEW-ID
vertical: salon
languages: [en]
timezone: America/New_York

data:  # anything that the funnel's templates need
  opens: "09:00"
  closes: "18:00"
  closed_weekdays: [7]  # 1 is Monday
  prices: {haircut: 40, colouring: 90}

schedule:  # with it, elo keeps a diary and offers only free times
  hours: {mon-sat: 9:00-18:00}
  staff: [Maya, Theo]
  services: {haircut: 45m, colouring: 2h}
  reminders: [1 day]

faq:
  - phrases: [hours, open, close]
    answer: We are open Monday to Saturday, {{ data.opens | clock }} to {{ data.closes | clock }}.
