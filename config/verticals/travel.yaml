domains: [travel]

stages:
  - code: greeting
    behavior_type: SEND_GREETING
    say:
      en: Hello! Let's plan your trip.
      ru: Здравствуйте! Давайте спланируем поездку.

  - code: details
    behavior_type: COLLECT_ITERATIVE
    fields:
      - path: trip.destination
        tries: 4
        ask:
          en: Which city would you like to visit?
          ru: В какой город вы хотите поехать?
      - path: trip.origin
        tries: 4
        ask:
          en: Which city are you leaving from?
          ru: Из какого города вы едете?
      - path: trip.start_date
        tries: 4
        ask:
          en: When do you leave, and when do you come back?
          ru: Когда вы уезжаете и когда возвращаетесь?
      - path: trip.end_date
        tries: 4
        ask:
          en: When do you come back?
          ru: Когда вы возвращаетесь?
      - path: trip.travelers
        tries: 4
        ask:
          en: How many people are travelling?
          ru: Сколько человек едет?
      - path: trip.budget
        tries: 4
        ask:
          en: What is your budget for the whole trip?
          ru: Какой у вас бюджет на всю поездку?
    reminder:
      after: 60m
      say:
        en: Shall we go on with your trip?
        ru: Продолжим планировать поездку?
    timeout: {after: 14d, to: expired}

  - code: planning
    behavior_type: WAIT_EXTERNAL
    workflow: elo.travel:planner
    say:
      en: I'm checking the weather, entry rules and prices. One moment.
      ru: Проверяю погоду, правила въезда и цены. Одну минуту.
    timeout: {after: 14d, to: expired}

  - code: planned
    behavior_type: TERMINAL_SUCCESS
    restart_on: [trip.destination]

  - code: cancelled
    behavior_type: TERMINAL_CANCEL
    say:
      en: All right, I've stopped planning. Write when you want to travel.
      ru: Хорошо, планирование остановлено. Пишите, когда соберётесь в поездку.

  - code: expired
    behavior_type: TERMINAL_CANCEL
