stages:
  - code: greeting
    behavior_type: SEND_GREETING
    say:
      en: Hello! This is {{ data.name or data.shop }}.
      ru: Здравствуйте! Это мастерская {{ data.name or data.shop }}.

  - code: details
    behavior_type: COLLECT_ITERATIVE
    fields:
      - path: device.brand
        tries: 3
        ask:
          en: Which phone needs repair?
          ru: Какой телефон нужно починить?
      - path: device.model
        tries: 3
        ask:
          en: Which {{ device.brand }} model is it?
          ru: Какая у вас модель {{ device.brand }}?
      - path: problem.type
        tries: 3
        ask:
          en: What is wrong with your {{ device.model }}?
          ru: Что случилось с вашим {{ device.model }}?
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
    reminder: &reminder
      after: 60m
      say:
        en: Are you still there?
        ru: Вы ещё здесь?
    timeout: &timeout {after: 7d, to: expired}

  - code: offer
    behavior_type: PRESENT_OFFER
    depends_on: [device.brand, device.model, problem.type, problem.also]
    say:
      en: >-
        {% set total = quote(problem.type, problem.also) %}
        {% if total %}{{ device.model }},
        {% for part in total.parts %}{{ " + " if not loop.first }}{{ part.name }}
        {%- if problem.also %} ({{ part }}){% endif %}{% endfor %}: the repair costs
        {{ total }}, parts included.
        {%- else %}For this we need to see your {{ device.model }} before we can name a price.
        The check is free.{% endif %}
      ru: >-
        {% set total = quote(problem.type, problem.also) %}
        {% if total %}{{ device.model }},
        {% for part in total.parts %}{{ " + " if not loop.first }}{{ part.name }}
        {%- if problem.also %} ({{ part }}){% endif %}{% endfor %}: ремонт стоит
        {{ total }} вместе с запчастями.
        {%- else %}Чтобы назвать цену, нам нужно посмотреть ваш {{ device.model }}.
        Диагностика бесплатная.{% endif %}

  - code: agreement
    behavior_type: WAIT_CTA
    say:
      en: Shall I book you in?
      ru: Записать вас?
    calls_to_action:
      - {code: agree, to: booking}
      - {code: decline, to: cancelled}
    transitions:
      - when: "'booking.date' in changed or 'booking.time' in changed"
        to: booking
    reminder: *reminder
    timeout: *timeout

  - code: booking
    behavior_type: COLLECT_BOOKING
    fields:
      - path: booking.date
        tries: 3
        ask:
          en: Which day and time suit you?{% if data.opens %} We are open {{ data.opens | clock }} to {{ data.closes | clock }}.{% endif %}
          ru: В какой день и во сколько вам удобно?{% if data.opens %} Мы работаем с {{ data.opens }} до {{ data.closes }}.{% endif %}
      - path: booking.time
        tries: 3
        ask:
          en: What time on {{ booking.date | day }}?
          ru: Во сколько вас ждать {{ booking.date | day }}?
    reminder: *reminder
    timeout: *timeout

  - code: booked
    behavior_type: TERMINAL_SUCCESS
    depends_on: [booking.date, booking.time]
    restart_on: [device.brand, device.model, problem.type]
    say:
      en: >-
        {{ owner.label }}{{ " is" if for_another else ", you are" }} booked for
        {{ booking.date | day }} at {{ booking.time | clock }}.
        Bring {{ "the" if for_another else "your" }} {{ device.model }} to {{ data.address.en }}.
      ru: >-
        {% if for_another %}Запись на имя {{ owner.label }} —{% else %}{{ owner.label }}, вы записаны на{% endif %}
        {{ booking.date | day }} в {{ booking.time | clock }}.
        Приносите {{ device.model }} по адресу: {{ data.address.ru }}.

  - code: cancelled
    behavior_type: TERMINAL_CANCEL
    say:
      en: All right, nothing is booked. Write if you change your mind.
      ru: Хорошо, записи нет. Пишите, если передумаете.

  - code: expired
    behavior_type: TERMINAL_CANCEL
