# A notice's title by its event, and the label of each of its lines, in their order.
en:
  titles:
    handoff: A customer needs a person
    urgent_handoff: "URGENT: a customer needs a person now"
    appointment_booked: New appointment
    appointment_moved: Appointment moved
    same_time: Appointment changed, at the same time
    appointment_cancelled: Appointment cancelled
    appointment_clash: An appointment no longer fits the schedule
    appointment_needs_attention: An appointment needs attention in the diary
    calendar_clash: An event of an own calendar overlaps an appointment
    channel_broken: A channel is broken
    message_failed: A message did not reach a customer
    calendar_failed: A calendar cannot be read
    calendar_events_faulty: Some events of a calendar cannot be read
  labels:
    name: Name
    phone: Phone
    start: Time
    previous_start: Was
    service: Service
    staff: With
    channel: Channel
    resource: Calendar
    reason: Reason
    cause: Cause
    error: Cause
    unsent: Message
    last_words: Last words
    url: Dialog
ru:
  titles:
    handoff: Клиенту нужен сотрудник
    urgent_handoff: "СРОЧНО: клиенту нужен сотрудник"
    appointment_booked: Новая запись
    appointment_moved: Запись перенесена
    same_time: Запись изменена, время прежнее
    appointment_cancelled: Запись отменена
    appointment_clash: Запись больше не вписывается в расписание
    appointment_needs_attention: Запись требует внимания
    calendar_clash: Событие личного календаря пересекается с записью
    channel_broken: Канал не работает
    message_failed: Сообщение не дошло до клиента
    calendar_failed: Не удаётся прочитать календарь
    calendar_events_faulty: Не удаётся прочитать некоторые события календаря
  labels:
    name: Имя
    phone: Телефон
    start: Время
    previous_start: Было
    service: Услуга
    staff: Сотрудник
    channel: Канал
    resource: Календарь
    reason: Причина
    cause: Причина
    error: Причина
    unsent: Сообщение
    last_words: Последние слова
    url: Диалог
