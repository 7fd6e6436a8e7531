# What a customer reads in an SMS or a mail. The business's name is the title.
en:
  when: >-
    {{ visit.date | day }} at {{ visit.time | clock }}{{ ", " ~ visit.service if visit.service }}{{ ", with " ~ visit.staff if visit.staff }}
  booked: You are booked for {{ when }}.
  moved: Your visit has changed. It is now on {{ when }}.
  changed_staff: "Somebody else will see you, at the same time: {{ when }}."
  cancelled: Your visit on {{ when }} is cancelled.
  reminder: "A reminder: we expect you on {{ when }}."
  needs_attention: >-
    We are sorry, we cannot keep your visit on {{ when }}.{{ " " ~ reason if reason }}
    Please get in touch to choose another time.
  freed: "A time has come free: {{ when }}. Get in touch if you would like it."
  due: "{{ visit.service }} is due again. Get in touch to book, or to stop these messages."
ru:
  when: >-
    {{ visit.date | day }} в {{ visit.time }}{{ ", " ~ visit.service if visit.service }}{{ ", " ~ visit.staff if visit.staff }}
  booked: Вы записаны на {{ when }}.
  moved: "Ваша запись изменилась: теперь это {{ when }}."
  changed_staff: "Вас примет другой сотрудник, время прежнее: {{ when }}."
  cancelled: Ваша запись на {{ when }} отменена.
  reminder: "Напоминаем: ждём вас {{ when }}."
  needs_attention: >-
    К сожалению, мы не сможем принять вас {{ when }}.{{ " " ~ reason if reason }}
    Свяжитесь с нами, чтобы выбрать другое время.
  freed: "Освободилось время: {{ when }}. Свяжитесь с нами, если оно вам подходит."
  due: Пора повторить услугу «{{ visit.service }}». Свяжитесь с нами, чтобы записаться или отказаться от таких сообщений.
