# Heard at every stage of every funnel. A vertical replaces one by using its code.
calls_to_action:
  - code: person
    effect: escalate
    in_questions: true
    phrases:
      en: [operator, real person, live person, actual person, real human, a human, human please,
           live agent, an agent, representative, a manager, the manager, your manager,
           customer service, customer support, talk to someone, speak to someone,
           speak with someone, talk with someone, talk to somebody, speak to somebody,
           talk to a person, speak to a person, speak with a person, talk to human,
           talk to agent, talk to manager, speak to human, speak to agent, speak to manager,
           get me a person, want a person, need a person, transfer me]
      ru: [оператора, оператором, оператору, оператор пожалуйста, нужен оператор, менеджер*,
           живой человек, живого человека, живым человеком, с человеком, позовите человека,
           позови человека, нужен человек, дайте человека, на человека, с сотрудником,
           позовите сотрудника, администратор*, консультант*, со специалистом, соедините]
    alone:
      en: [human, person, agent, manager, support]
      ru: [человек, человека, оператор, сотрудник, поддержка]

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
