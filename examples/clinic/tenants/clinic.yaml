# A sample dental clinic: its name, dentists, prices and policies are made up.
id: 00000000-0000-4000-8000-000000000004
vertical: services
languages: [en, ru]
timezone: America/New_York

price_list: prices.csv
knowledge: [policies.md]

data:
  name: Example Dental
  currency: USD

schedule:
  hours: {mon-fri: 9-18, sat: 10-14}
  breaks: {mon-fri: 13-14}
  holidays: US
  notice: 2h
  buffer: 10m
  reminders: [1d]
  staff:
    Dr A:
    Dr B:
      hours: {mon-thu: 9-18}
    Dr C:
      hours: {tue-fri: 9-18}
      does: [Consultation, Check-up, Braces, Clear aligners, Retainer]
