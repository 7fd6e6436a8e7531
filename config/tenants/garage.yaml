# A sample car service: its name and prices are made up.
id: 00000000-0000-4000-8000-000000000003
vertical: car_service
languages: [en, ru]
timezone: UTC
sample_page: true

data:
  garage: Torque
  opens: "08:00"
  closes: "18:00"
  closed_weekdays: [7]
  currency: USD
  prices: {oil_change: 60, tires: 80, brakes: 150, diagnostics: 40, battery: 120, air_conditioning: 90}

schedule:
  hours: {mon-sat: 8:00-18:00}
  staff: 2
  bays: 2
  services: {oil_change: 30m, tires: 1h, brakes: 2h, diagnostics: 1h, battery: 30m, air_conditioning: 1h 30m}
  reminders: [1 day]

faq:
  - phrases:
      en: [hours, open, close]
      ru: [часы работы, график, работаете]
    answer:
      en: We are open Monday to Saturday, {{ data.opens | clock }} to {{ data.closes | clock }}.
      ru: Мы работаем с понедельника по субботу, с {{ data.opens }} до {{ data.closes }}.
