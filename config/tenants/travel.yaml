id: 00000000-0000-4000-8000-000000000002
vertical: travel
languages: [en, ru]
timezone: UTC
sample_page: true

faq:
  - phrases:
      en: [do you book, can you book, buy tickets, real prices, prices real, exact price*]
      ru: [бронируете, забронир*, купить билет*, точные цены, цены точные]
    answer:
      en: I plan and estimate; I don't book anything. Check each price before you pay.
      ru: Я планирую и оцениваю расходы, но ничего не бронирую. Проверяйте цены перед оплатой.
  - phrases:
      en: [weather, rain*, cold, hot, visa*, safe*]
      ru: [погод*, дожд*, холодно, жарко, виза, визы, визу, безопасн*]
    answer:
      en: The plan covers the weather, safety advice and entry rules for your trip.
      ru: В плане есть погода, сведения о безопасности и правила въезда.
