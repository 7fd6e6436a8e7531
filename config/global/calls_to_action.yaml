# Heard at every stage of every funnel. A vertical replaces one by using its code.
calls_to_action:
  - code: person
    effect: escalate
    in_questions: true
    phrases:
      en: [real person, live person, actual person, real human, live agent, transfer me,
           human please, agent please, operator please, manager please]
      ru: [живой человек, живого человека, живым человеком, живому человеку, соедините, соедини,
           пожалуйста оператора, пожалуйста менеджера, оператора пожалуйста, менеджера пожалуйста]
    together:  # since "I'm a manager" and "мой оператор" ask for nobody
      - en: [talk*, speak*, chat with, get me, give me, connect*, transfer, put me, switch me, want a,
             want an, need a, need an, i want, i need, i get, is there, call the, please, pls, plz]
        ru: [позов*, позва*, зовите, зови, дайте, дай, нужен, можно, хочу, переключ*, перевед*,
             свяж*, связаться, поговор*, пообщ*, пригласи*, подключите, пожалуйста, плиз, где]
      - en: [human, a person, to person, operator, agent, representative, rep, a manager, the manager,
             your manager, to manager, supervisor, customer service, customer support, to someone,
             with someone, to somebody, with somebody, staff]
        ru: [оператор*, менеджер*, администратор*, консультант*, сотрудник*, специалистом,
             специалиста, человеком, нужен человек, дайте человека, позов* человека, на человека,
             поддержк*, мастером, позов* мастера]
    alone:
      en: [human, a human, person, agent, operator, manager, representative, support,
           customer service, customer support]
      ru: [человек, человека, оператор*, менеджер*, администратор*, консультант*, сотрудник*, поддержк*]

  - code: restart
    effect: restart
    in_questions: true
    phrases:
      en: [start over, start again, start from scratch, from the beginning, begin again, new request]
      ru: [начать заново, начать сначала, начнем заново, начнем сначала, давайте заново,
           давай заново, давайте сначала, давай сначала, все заново, новая заявка]
    alone:
      en: [restart, reset]
      ru: [заново, сначала, сброс]

  - code: cancel
    effect: cancel
    phrases:
      en: [cancel, forget it, not interested, no longer need*, dont need it anymore, call it off]
      ru: [отмена, отмени*, отменя*, отбой, не актуально, неактуально, уже не нужно, уже не надо,
           больше не нужно]
    alone:
      en: [stop, quit, never mind, nevermind, nvm, changed my mind, i changed my mind]
      ru: [стоп, хватит, передумал*, я передумал*]
