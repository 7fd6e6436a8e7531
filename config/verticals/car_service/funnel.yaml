stages:
  - code: greeting
    behavior_type: SEND_GREETING
    say:
      en: Hello! This is {{ data.name or data.garage }}.
      ru: Здравствуйте! Это автосервис {{ data.name or data.garage }}.

  - code: details
    behavior_type: COLLECT_ITERATIVE
    fields:
      - path: vehicle.make
        tries: 3
        ask:
          en: What car do you drive?
          ru: Какая у вас машина?
      - path: vehicle.model
        tries: 2
        then: skip
        ask:
          en: Which {{ vehicle.make }} model?
          ru: Какая модель {{ vehicle.make }}?
      - path: service.type
        tries: 2
        then: default
        default: diagnostics
        ask:
          en: What does it need?
          ru: Что нужно сделать?
      - path: owner.label
        tries: 3
        ask:
          en: What is your name?
          ru: Как вас зовут?
      - path: owner.phone
        tries: 3
        ask:
          en: And your phone number?
          ru: И ваш номер телефона?
    transitions:
      - {when: "not quote(service.type)", to: mechanic}

  - code: offer
    behavior_type: WAIT_CTA
    depends_on: [service.type, service.also]
    say:
      en: >-
        {% for work in [service.type] + (service.also or []) if quote(work) -%}
        {{ name_of("service.type", work) | capitalize }}: {{ quote(work) }}.
        {% endfor %}Shall I book you in?
      ru: >-
        {% for work in [service.type] + (service.also or []) if quote(work) -%}
        {{ name_of("service.type", work) | capitalize }}: {{ quote(work) }}.
        {% endfor %}Записать вас?
    calls_to_action:
      - {code: agree, to: booking}
      - {code: decline, to: cancelled}

  - code: booking
    behavior_type: COLLECT_BOOKING
    fields:
      - path: booking.date
        ask:
          en: Which day and time suit you?
          ru: В какой день и во сколько вам удобно?
      - path: booking.time
        ask:
          en: What time on {{ booking.date | day }}?
          ru: Во сколько вас ждать {{ booking.date | day }}?

  - code: booked
    behavior_type: TERMINAL_SUCCESS
    depends_on: [booking.date, booking.time]
    restart_on: [vehicle.make, service.type]
    say:
      en: >-
        {% set moment = booking.date | day ~ " at " ~ booking.time | clock %}
        {% if for_another %}{{ owner.label }} is booked for {{ moment }}.
        {%- else %}See you on {{ moment }}, {{ owner.label }}.{% endif %}
      ru: >-
        {% if for_another %}Запись на имя {{ owner.label }} —{% else %}{{ owner.label }}, ждём вас{% endif %}
        {{ booking.date | day }} в {{ booking.time | clock }}.

  - code: mechanic
    behavior_type: ESCALATE_TO_MECHANIC
    next: booking  # once the mechanic gives the dialog back
    say:
      en: A mechanic has to price that, and will reply here.
      ru: Такую работу оценит механик, он ответит здесь.

  - code: cancelled
    behavior_type: TERMINAL_CANCEL
    say:
      en: All right, nothing is booked.
      ru: Хорошо, записи нет.
