# Questions that the price list answers, and the answers.
how_much: [how much, price, prices, priced, pricing, cost, costs, what do you charge, do you charge, charge for, fee for,
  quote, rates, how expensive, much is, much are, much for, much does, whats the damage, set me back, run me]
how_long: [how long, how much time, duration]
comparing: [difference in price between, price difference between, difference in cost between, which is cheaper]
what_is_offered: [do you offer, do you provide, what do you do, what else do you do, do you do, do u do, do u offer, what do you have,
  what can you do, what can i book, what can you fix, what do you fix, what do you repair, what services, what kinds of, what types of, which services, what have you got, what do you got,
  what treatments, your services, list of services, price list, pricelist, your prices, your rates, anything cheaper, something cheaper]
what_is_there: [do you have, do u have, have you got, you got, is there, are there, do you sell, do u sell, can i use,
  where is, wheres]
price_hints: [free, expensive, cheap]
fees: [fee, fees, charge*, pay, paying, quid, lose, money, owe, back, penalt*, refund*, deposit, policy]
the_order: [it, itll, that, this, me, my, mine, total, altogether]
neutral_words: [those, these, them, how, hw, much, should, start, begin, repair*, replac*, fixing, fixed, changed, job, work, session*, treatment*, procedure*, visit*,
  today, tomorrow, these, days, nowadays, currently, here, exactly, normally, typically, approx, average, standard,
  regular, normal, basic, simple, quick, only, really, actually, still, mate, man, plz, thx, some, us, him, her, them,
  someone, anyone, adult*, book*, help*, phone*, car, cars]
small_words: [a, an, the, i, im, id, me, my, we, our, you, your, u, ur, it, its, is, are, be, was, do, does, will, would,
  can, could, to, of, for, in, on, at, by, with, per, and, or, but, so, if, that, thats, this, there, what, whats, which,
  please, pls, hi, hello, hey, ok, okay, thanks, also, just, want, like, need, know, tell, send, show, see, have, get,
  getting, got, done, take, takes, last, about, roughly, approximately, usually, all, both, together, total, altogether,
  then, now, again, else, other, any, one, new, guys, kind, sort, service, services, available, btw, way, going, gonna,
  fix, replace, change, appointment, mean, meant, said, wait, first, no, more, less, he, she, hes, shes, they, them, while, instead, rather, money, bring, owe]
general_words: [session, sessions, treatment, treatments, therapy, course, package, procedure, visit, appointment, intro, check,
  service, set, full, half, basic, standard, classic, deluxe, express, only, min, mins, minutes, hour, area, care, head, body]
before_a_remark: [with, without, for, of, per, by, under, over, incl, including]
objects: [nail, claw, ear, eye, teeth, tooth, beard, moustache, brow, eyebrow, lash, eyelash, fringe, root, leg, arm, back, neck,
  face, lip, chin, foot, feet, hand, paw, tyre, tire, wheel, brake, oil]
particles: [up, off, out]
verbs: {ing: [ed], ation: [ated]}
verbs_with_object: {ing: ["", e], ation: [ate], ion: [""], ment: [""], al: [e]}
audiences: [mens, men, gents, male, womens, women, ladies, female, kids, childrens, junior, adult, adults]
idioms: [cut it short, cutting it fine, cut off, a lift]
kindred:
  - [bath, wash, shampoo, bathe, bathed]
  - [nail, nails, claw, claws, toenail, toenails]
  - [trim, clip, cutting, cut, tidy]
  - [haircut, cut]
  - [teeth, tooth, dental]
  - [vaccination, vaccinations, vaccine, vaccines, vaccinated, jab, jabs, shots, injection, injections, booster, boosters]
  - [neutering, neuter, spay, spayed, castration, castrate, castrated, desex, desexed, snip]
  - [highlights, hilights, hilites, foils]
  - [root, roots, regrowth, greys, grays]
  - [gents, gent, mens, men, gentlemens, male]
  - [ladies, lady, womens, women, female]
  - [kids, kid, childrens, children, childs, junior]
  - [groom, grooming, groomed, coat, matted, tidy]
  - [puncture, flat, patched]
  - [diagnostic, diagnostics, diagnose, codes]
  - [fringe, bangs]
  - [microchip, microchipping, chip, chipped]
  - [shedding, deshed, deshedding, moulting, molting]
  - [colour, color, colouring, coloring, dye, dyed, tint, tinted]
  - [brow, brows, eyebrow, eyebrows]
  - [lash, lashes, eyelash, eyelashes]
  - [manicure, mani]
  - [pedicure, pedi]
  - [wax, waxing, waxed]
  - [blowdry, blowout]
  - [repair, fix, mend]
  - [removal, remove, removed]
  - [extraction, extract, pull, pulled]
  - [assessment, assess, assessed, evaluation]
  - [tyre, tyres, tire, tires]
  - [xray, radiograph]
counts: {both: 2, two: 2, three: 3, four: 4, five: 5, six: 6, eight: 8, ten: 10}
starting: from {{ low }}
between: "{{ low }}–{{ high }}"
free: free
unknown: price on request
line: >-
  {{ service.name[:1] | upper }}{{ service.name[1:] }}: {{ service }}
  {%- if service.depends_on %}, depending on the {{ service.depends_on | join(" and ") }}{% endif %}.
length: "{{ service.name[:1] | upper }}{{ service.name[1:] }} takes {{ 'up to' if service.length_varies else 'about' }} {{ service.length }}."
nearest: "I don't see exactly that on our price list. The nearest is:"
together: "Together: {{ total }}."
listing: |-
  Here is what we offer:
  {{ lines }}{% if more %}
  We have {{ more }} more. Ask me about any service by name.{% endif %}
