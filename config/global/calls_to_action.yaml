# Heard at every stage of every funnel, in each language's own words. A vertical replaces one by
# using its code.
calls_to_action:
  - {code: person, effect: escalate, in_questions: true}
  - {code: restart, effect: restart, in_questions: true}
  - {code: cancel, effect: cancel}
