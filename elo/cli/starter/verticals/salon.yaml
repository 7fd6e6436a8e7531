# yaml-language-server: $schema=../elo.schema.json
domains: [contact]  # shipped with elo: owner.label, owner.phone, booking.date, booking.time

context_types:
  service:
    description: What the customer wants done.
    schema:
      type: object
      properties:
        type: {type: string}
        also: {type: array, items: {type: string}}
    fields:
      type: {label: service, from_price_list: true}
      also: {label: also, besides: type, depends_on: [service.type]}  # "a cut and colour"

stages:
  - code: greeting
    behavior_type: SEND_GREETING
    say: Hello!

  - code: details
    behavior_type: COLLECT
    fields:
      - {path: service.type, ask: "A haircut or colouring?", tries: 3}
      - {path: owner.label, ask: "What is your name?", tries: 3}
      - {path: owner.phone, ask: "And your phone number?", required: false}

  - code: offer
    behavior_type: WAIT_CTA
    depends_on: [service.type, service.also]
    say: "{{ quote(service.type, service.also).lines }} Shall I book you in?"
    calls_to_action:
      - {code: agree, to: booking}
      - {code: decline, to: cancelled}
    transitions:  # naming a day or a time is as good as a yes
      - {when: "'booking.date' in changed or 'booking.time' in changed", to: booking}

  - code: booking
    behavior_type: COLLECT
    fields:
      - {path: booking.date, ask: "Which day and time suit you?"}
      - {path: booking.time, ask: "At what time?"}

  - code: booked
    behavior_type: TERMINAL_SUCCESS
    depends_on: [booking]
    restart_on: [service]
    say: >-
      See {{ owner.label if for_another else "you" }} on {{ booking.date | day }} at {{ booking.time | clock }}
      {%- if not for_another %}, {{ owner.label }}{% endif %}.

  - code: cancelled
    behavior_type: TERMINAL_CANCEL
    say: All right, nothing is booked.
