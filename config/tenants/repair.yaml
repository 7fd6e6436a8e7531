# A sample shop: its name, address and prices are made up.
id: 00000000-0000-4000-8000-000000000001
vertical: repair
languages: [en, ru]
timezone: UTC
sample_page: true

data:
  shop: Fix-It
  address: {en: 1 Example Street, ru: "Примерная улица, 1"}
  opens: "09:00"
  closes: "20:00"
  closed_weekdays: []
  currency: USD
  prices:  # by problem, then by model, brand or any; with no entry, the check comes first
    screen: {iPhone 13: 149, iPhone 14: 169, iPhone 14 Pro: 229, Apple: 179, Samsung: 159, any: 99}
    battery: {Apple: 79, Samsung: 69, any: 49}
    charging: {Apple: 69, any: 45}
    camera: {Apple: 119, any: 79}
    audio: {Apple: 59, any: 45}
    software: {any: 35}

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
      en: [how much, price*, cost*]
      ru: [сколько стоит, сколько будет, цен*, стоимост*, почем]
    answer:
      en: >-
        {% set faults = [problem.type] + (problem.also or []) %}
        {% set prices = data.prices | prices_of(faults, device.model, device.brand, "any") %}
        {% if device.model and prices %}It costs {{ prices | sum | money(data.currency) }}.
        {%- else %}The price depends on the model and the fault. The check is free.{% endif %}
      ru: >-
        {% set faults = [problem.type] + (problem.also or []) %}
        {% set prices = data.prices | prices_of(faults, device.model, device.brand, "any") %}
        {% if device.model and prices %}Это стоит {{ prices | sum | money(data.currency) }}.
        {%- else %}Цена зависит от модели и поломки. Диагностика бесплатная.{% endif %}
  - phrases:
      en: [pay, card, cards, cash, payment*, visa, mastercard, amex]
      ru: [оплат*, картой, карты, карту, карточк*, наличн*, наличк*]
    answer:
      en: You pay after the repair, by card or in cash.
      ru: Оплата после ремонта, картой или наличными.
