# A sample shop: its name, address and prices are made up.
id: 00000000-0000-4000-8000-000000000001
vertical: repair
languages: [en, ru]
timezone: UTC
sample_page: true

data:
  name: Fix-It
  address: {en: 1 Example Street, ru: "Примерная улица, 1"}
  currency: USD

price_list: prices/repair.csv  # for a fault with no row, the check comes first

schedule:
  hours: 9:00-20:00
  staff: 2
  length: 1h  # whatever is to be repaired
  reminders: [1 day]

faq:
  - phrases:
      en: [hours, open, close, closing, opening, weekend*]
      ru: [часы работы, график, режим работы, работаете, открыты, до скольки, выходн*]
    answer:
      en: We are open every day from {{ data.opens | clock }} to {{ data.closes | clock }}.
      ru: Мы работаем каждый день с {{ data.opens }} до {{ data.closes }}.
  - phrases:
      en: [where are you, address, located, location, find you]
      ru: [где вы, адрес*, находитесь, как добраться, как проехать, куда прив*, куда прин*]
    answer:
      en: We are at {{ data.address.en }}.
      ru: "Наш адрес: {{ data.address.ru }}."
  - phrases:
      en: [how long, how fast, how soon, same day, repair time]
      ru: [сколько времени, по времени, как долго, долго, как быстро, срок ремонта, сроки]
    answer:
      en: Most repairs take about an hour.
      ru: Обычно ремонт занимает около часа.
  - phrases:
      en: [warranty, guarantee]
      ru: [гаранти*]
    answer:
      en: Every repair has a 90-day warranty.
      ru: На любой ремонт даём гарантию 90 дней.
  - phrases:
      en: [how much, whats the damage, price*, cost*]
      ru: [сколько стоит, сколько будет, цен*, стоимост*, почем]
    answer:
      en: >-
        {% set total = quote(problem.type, problem.also) %}
        {% if device.model and total %}It costs {{ total }}.
        {%- else %}The price depends on the model and the fault. The check is free.{% endif %}
      ru: >-
        {% set total = quote(problem.type, problem.also) %}
        {% if device.model and total %}Это стоит {{ total }}.
        {%- else %}Цена зависит от модели и поломки. Диагностика бесплатная.{% endif %}
  - phrases:
      en: [pay, card, cards, cash, payment*, visa, mastercard, amex]
      ru: [оплат*, картой, карты, карту, карточк*, наличн*, наличк*]
    answer:
      en: You pay after the repair, by card or in cash.
      ru: Оплата после ремонта, картой или наличными.
