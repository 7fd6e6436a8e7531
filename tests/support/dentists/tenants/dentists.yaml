# Three dentists with a funnel of their own, and no price list.
id: 00000000-0000-4000-8000-0000000000cc
vertical: dental
languages: [en, ru]
data: {prices: {cleaning: 90, filling: 150, whitening: 300}}
schedule:
  hours: {mon-fri: 9:00-18:00, sat: 9:00-13:00}
  breaks: {mon-fri: 13:00-14:00}
  services: {cleaning: 30m, filling: 1h, whitening: 1h 30m}
  staff:
    lee: {name: {en: Dr Anna Lee, ru: Анна Ли}}
    patel: {name: {en: Dr Patel, ru: Патель}, days_off: [wed]}
    ivanov: {name: {en: Dr Ivanov, ru: Иванов}, does: [cleaning, filling]}
faq:
  - {phrases: [parking], answer: Parking is free.}
