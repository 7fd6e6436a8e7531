# For any business that books services from a price list. Its tenant gives `price_list`, `schedule`,
# and under `data` its `name` and `currency`.
domains: [contact]
asks_price_list_facts: true

context_types:
  service:
    description: The service that the customer wants.
    schema:
      type: object
      properties:
        type: {type: string}
        also: {type: array, items: {type: string}}
    fields:
      type: {label: {en: service, ru: услуга}, from_price_list: true}
      also: {label: {en: also, ru: также}, besides: type, depends_on: [service.type]}

stages:
  - code: greeting
    behavior_type: SEND_GREETING
    say:
      en: Hello!{% if data.name %} This is {{ data.name }}.{% endif %}
      ru: Здравствуйте!{% if data.name %} Это {{ data.name }}.{% endif %}

  - code: service
    behavior_type: COLLECT_SERVICE
    fields:
      - path: service.type
        tries: 3
        ask:
          en: Which service would you like?
          ru: Какая услуга вам нужна?
    timeout: &timeout {after: 7d, to: expired}

  - code: offer
    behavior_type: PRESENT_OFFER
    depends_on: [service.type, service.also]
    say: "{{ quote(service.type, service.also).lines }}"

  - code: agreement
    behavior_type: WAIT_CTA
    say:
      en: Shall I book {{ for_whom or ("them" if for_another else "you") }} in for {{ quote(service.type, service.also).name }}?
      ru: Записать{{ " вас" if not (for_another or for_whom) }} на услугу «{{ quote(service.type, service.also).name }}»?
    calls_to_action:
      - {code: agree, to: details}
      - {code: decline, to: cancelled}
    transitions:
      - when: "'booking.date' in changed or 'booking.time' in changed"
        to: details
    timeout: *timeout

  - code: details
    behavior_type: COLLECT_DETAILS
    fields:
      - path: owner.label
        tries: 3
        ask:
          en: What is your name?
          ru: Как вас зовут?
      - path: owner.phone
        required: false
        tries: 2
        ask:
          en: What phone number can we reach you on? You can skip this.
          ru: По какому номеру с вами связаться? Можно не указывать.
    timeout: *timeout

  - code: booking
    behavior_type: COLLECT_BOOKING
    fields:
      - path: booking.date
        tries: 3
        ask:
          en: Which day and time suit you?
          ru: В какой день и во сколько вам удобно?
      - path: booking.time
        tries: 3
        ask:
          en: What time on {{ booking.date | day }}?
          ru: Во сколько вас ждать {{ booking.date | day }}?
    timeout: *timeout

  - code: booked
    behavior_type: TERMINAL_SUCCESS
    depends_on: [booking.date, booking.time]
    restart_on: [service.type]
    say:
      en: >-
        {{ owner.label }}{{ " is" if for_another else ", you are" }} booked for
        {{ booking.date | day }} at {{ booking.time | clock }}:
        {{ quote(service.type, service.also).name }}{{ " for " ~ for_whom if for_whom }}.
      ru: >-
        {% if for_another %}Запись на имя {{ owner.label }} —{% else %}{{ owner.label }}, вы записаны на{% endif %}
        {{ booking.date | day }} в {{ booking.time | clock }}:
        {{ quote(service.type, service.also).name }}{{ " (" ~ for_whom ~ ")" if for_whom }}.

  - code: cancelled
    behavior_type: TERMINAL_CANCEL
    say:
      en: All right, nothing is booked. Write if you change your mind.
      ru: Хорошо, записи нет. Пишите, если передумаете.

  - code: expired
    behavior_type: TERMINAL_CANCEL
