# A sample car service: its name and prices are made up.
id: 00000000-0000-4000-8000-000000000003
vertical: car_service
languages: [en, ru]
timezone: UTC
sample_page: true

data:
  name: Torque
  currency: USD

price_list: prices/garage.csv

schedule:
  hours: {mon-sat: 8:00-18:00}
  staff: 2
  bays: 2
  reminders: [1 day]

faq:
  - phrases:
      en: [hours, open, close]
      ru: [часы работы, график, работаете]
    answer:
      en: We are open Monday to Saturday, {{ data.opens | clock }} to {{ data.closes | clock }}.
      ru: Мы работаем с понедельника по субботу, с {{ data.opens }} до {{ data.closes }}.
