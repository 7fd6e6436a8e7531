domains: [contact]
context_types:
  treatment:
    description: What the patient needs.
    schema:
      type: object
      properties:
        kind: &kinds {enum: [cleaning, filling, whitening]}
        also: {type: array, items: *kinds}
    fields: {kind: {label: treatment}, also: {label: also, besides: kind}}
    rule:
      use: vocabulary
      field: kind
      values:
        cleaning: [cleaning, чистка]
        filling: [filling, пломба]
        whitening: [whitening, отбеливание]
stages:
  - code: details
    behavior_type: COLLECT
    fields:
      - {path: treatment.kind, ask: "What do you need?"}
      - {path: owner.label, ask: "What is your name?"}
      - {path: owner.phone, ask: "And your number?", required: false}
  - code: offer
    behavior_type: WAIT_CTA
    depends_on: [treatment]
    say: That is ${{ data.prices[treatment.kind] }}. Shall I book you in?
    calls_to_action: [{code: agree, to: booking}, {code: decline, to: cancelled}]
    timeout: {after: 1d, to: cancelled}
  - code: booking
    behavior_type: COLLECT
    fields:
      - {path: booking.date, ask: "Which day and time suit you?"}
      - {path: booking.time, ask: "At what time?"}
  - code: booked
    behavior_type: TERMINAL_SUCCESS
    depends_on: [booking]
    restart_on: [treatment]
    say: See you on {{ booking.date | day }} at {{ booking.time | clock }}, {{ owner.label }}.
  - code: cancelled
    behavior_type: TERMINAL_CANCEL
    say: All right, nothing is booked.
