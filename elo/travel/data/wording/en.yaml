# Jinja templates of plain text. `say` is wording.Wording; the other names are the steps' outputs.
formats:
  money: "¤#,##0.##"
  date: MMMM d, y
  day: MMMM d
  weekday: EEE, MMM d
  clock: h:mm a
  moment: "{{ say.date(moment.date(), 'day') }} at about {{ say.clock(moment) }}"
  due: "{{ reminder.title }}: by {{ say.date(reminder.due) }}"
  stay: "{{ say.date(hotel.stay.start, 'day') }} – {{ say.date(hotel.stay.end, 'day') }}"
  party: >-
    {% set stay = hotel.stay %}{% set ages = stay.children | reject('none') | list %}
    {%- if stay.children %}{{ say.count(stay.adults, 'adult') }} and {{ say.count(stay.children | length, 'child') }}
    {%- if ages %} (aged {{ ages | join(', ') }}){% endif %}
    {%- else %}{{ say.count(stay.travelers, 'traveler') }}{% endif %}
  paid: >-
    {% if stop.sight.usd is none %}price unknown, {{ say.money(stop.cost) }} set aside
    {%- elif stop.cost %}about {{ say.money(stop.cost) }}{{ ' for all of you' if hotel.stay.travelers > 1 else '' }}
    {{- ', timed entry' if stop.sight.timed else '' }}
    {%- elif stop.sight.usd %}on the same ticket as {% for visit in activities.visits
    if visit.cost and visit.sight.shares_ticket_with(stop.sight) %}{{ say.name(visit.sight.name) }}{{ '' if loop.last else ', ' }}{% endfor %}
    {%- else %}free entry{% endif %}
  degrees: "{{ c[0] }} to {{ c[1] }}\_°C ({{ f[0] }}\_to\_{{ f[1] }}\_°F)"  # \_ is a no-break space
  source: "{{ say('sources.' ~ source.name) }}; {{ say('kinds.' ~ source.kind) }}, {{ say.date(source.as_of) }}"
  range: "about {{ say.money(cost.amount) }} ({{ say.money(cost.low) }}–{{ say.money(cost.high) }})"
  leg: "{{ say('modes.' ~ leg.mode) }}, about {{ leg.minutes }} min"
  ticket: >-
    {% if sight.usd is none %}price unknown{% elif sight.usd %}about
    {{ say.money([currency.from_usd(sight.usd), 1] | max) }} an adult{% else %}free entry{% endif %}
    {%- if sight.closed %}; closed {{ say.weekdays(sight.closed) }}{% endif %}
  route: "{{ say.name(advisory.origin.name) }} → {{ say.name(advisory.destination.name) }}"
  dates: >-
    {% set stay = hotel.stay %}{% if stay.sets_out != stay.end %}
    {{- say.date(stay.sets_out, 'day' if stay.sets_out.year == stay.end.year else 'date') }} – {% endif %}
    {{- say.date(stay.end) }}
  passport: >-
    Passport: {{ say.country(advisory.passport) }}
    {%- if advisory.is_passport_assumed %} (assumed from where you start){% endif %}.

nouns:
  night: {one: night, other: nights}
  day: {one: day, other: days}
  traveler: {one: traveler, other: travelers}
  adult: {one: adult, other: adults}
  child: {one: child, other: children}
  room: {one: room, other: rooms}
  hour: {one: hour, other: hours}

kinds: {live: live, bundled: bundled, model: model estimate, assumption: assumption}
sources:
  advisories: US State Department
  state_department: US State Department
  visas: Passport Index, unofficial
  passport_index: Passport Index, unofficial
  open_meteo: forecast by Open-Meteo.com
  climate: 1991–2020 averages from WMO and ITU-R data
  rates: reference exchange rates
  ecb: European Central Bank
  fares: a fit to US government contract fares
  travelpayouts: Travelpayouts
  frankfurter: Frankfurter
  fares_abroad: US airfares scaled to other regions
  prices: US government travel allowances scaled to tourist prices
  wikidata: Wikidata
  starter_guide: starter guide, model-written and unverified
  tenant_guide: our own guide
  model: a language model, unverified
  assumption: typical spending

comforts: {economy: economy, standard: mid-range, premium: premium}
modes: {walk: on foot, transit: by public transport or taxi, car: by rental car, excursion: "by train, bus or tour"}
levels: {"1": exercise normal precautions, "2": exercise increased caution, "3": reconsider travel, "4": do not travel}

impossible:
  destination: >-
    {% if asked %}I can't find “{{ asked.city }}” ({{ say.country(asked.country) }}). Which city do
    you mean, or which larger city is near it?{% else %}Which city are you going to?{% endif %}
  origin: >-
    {% if asked %}I can't find “{{ asked.city }}” ({{ say.country(asked.country) }}). Which larger
    city nearby could you start from?{% else %}Which city are you starting from?{% endif %}
  same_city: The trip starts and ends in {{ say.name(place.name) }}. Where would you like to go?
  passport: I don't recognize that passport. Which country issued it?
  dates: When does the trip start, and when does it end?
  end_before_start: The trip ends ({{ say.date(end) }}) before it starts ({{ say.date(start) }}). Which dates do you mean?
  past: "{{ say.date(start) }} has already passed. When would you like to go?"
  too_long: I can plan up to {{ say.count(most, 'night') }} at a time. Which dates shall I plan?
  too_far: "{{ say.date(start) }} is too far ahead to estimate. Which dates in the next three years suit you?"
  travelers: I can plan for 1 to {{ most }} people. How many are traveling?
  budget: What is your budget for the whole trip, and in which currency?
  currency: I have no exchange rate for “{{ code }}”. What is your budget in another currency, such as dollars or euros?
  do_not_travel: >-
    I can't plan this trip. {{ say('advisory_level') }}
    {% if policy == 'stop_us' %}{{ say('formats.passport') }} {% endif %}Would you like to go somewhere else?

advisory_level: >-
  {{ say.country(advisory.destination.country) }} is at Level {{ advisory.level }} of 4:
  {{ say('levels.' ~ advisory.level) }} ({{ say.source(advisory.source) }}).

too_short: |
  {% if times.is_impossible %}
  This trip is too short for its journey: you would arrive on {{ say('formats.moment', moment=times.arrives) }}, too late to set out for home on {{ say.date(hotel.stay.end, 'day') }}. Change the dates before you pay for anything.
  {% elif times.is_too_short %}
  This trip is too short for its journey: about {{ say.count(times.hours_on_the_way, 'hour') }} on the way{{ ', counting the airports' if flight.airports else '' }}, for {{ say.count(times.hours_to_spend | round | int, 'hour') }} there.
  {% endif %}
assumed_times: >-
  I assume that you leave at {{ say.clock(times.leaves) }} on {{ say.date(hotel.stay.sets_out, 'day') }} and
  {{ 'fly' if flight.airports else 'travel' }} home on {{ say.date(hotel.stay.end, 'day') }} at {{ say.clock(times.returns) }},
  with no changes on the way. Times are local. Match the nights to your real tickets.
early_arrival: >-
  {% if hotel.stay.nights and times.arrives.hour < 12 %}Check in, or leave your bags if the room is not ready.{% endif %}
refundable: Refundable only, until you have the visa.
legend: In each drawing the square is the center, the numbers are the day's sights in order, and north is up.

cautions: |
  {{ say('too_short') }}
  {% if (advisory.level or 0) >= 3 %}
  Warning: {{ say('advisory_level') }}
  {% endif %}
  {% if immigration.rule == 'no_admission' %}
  Warning: entry is listed as refused for this passport. Ask the consulate before you pay for anything.
  {# An earlier flight may land on the day of leaving, so that day counts too. #}
  {% elif immigration.days and destination.weather.days | length > immigration.days %}
  Warning: your stay is longer than the {{ say.count(immigration.days, 'day') }} allowed without a visa.
  {% elif is_permit_late %}
  Time is short for {{ 'a travel authorization' if immigration.rule == 'eta' else 'a visa' }}: it may not come before you leave. Ask how long it takes before you pay for anything that is not refundable.
  {% endif %}

total: >-
  Estimated total: {{ say.money(budget.total) }}, against a budget of {{ say.money(budget.limit) }}:
  {% if budget.total > budget.limit %}{{ say.money(budget.total - budget.limit) }} over
  {%- else %}{{ say.money(budget.limit - budget.total) }} to spare{% endif %}.
breakdown: |
  {% for item, cost in budget.costs.items() %}
  • {{ say('costs.' ~ item) }}: {{ say.money(cost.amount) }}
  {% endfor %}
disclaimer: Prices are estimates, not offers, and nothing has been booked. Check fares, entry rules and opening hours before you pay.
subtitle: "{{ say('formats.route') }}, {{ say('formats.dates') }}, {{ say('formats.party') }}"

checkpoints:
  too_low: |
    Your budget looks too low for this trip: {{ say('subtitle') }}.
    {{ say('breakdown') }}
    {{ say('total') }}
    {% for line in say.lines('cautions') %}
    {{ line }}
    {% endfor %}
    What would you like to do?
  too_short: |
    {{ say('subtitle') }}.
    {% for line in say.lines('cautions') %}
    {{ line }}
    {% endfor %}
    {{ say('breakdown') }}
    {{ say('total') }}
    What would you like to do?
  excess: |
    Your budget covers much more than this trip needs: {{ say('subtitle') }}.
    {{ say('breakdown') }}
    {{ say('total') }}
    {% for line in say.lines('cautions') %}
    {{ line }}
    {% endfor %}
    What would you like to do?
  overview: |
    Here is your trip: {{ say('subtitle') }}.
    {% for point, text in points.items() %}
    • {{ say('labels.' ~ point) }}: {{ text }}
    {% endfor %}
    {{ say('total') }}
    {% if budget.shorter %}
    The sights that I know leave {{ say.count(budget.plan.free_days(hotel.stay), 'day') }} free. A shorter stay would cover them all.
    {% endif %}
    {% for line in say.lines('cautions') %}
    {{ line }}
    {% endfor %}
    Shall I plan the days? You can also ask me a question.

options:
  proceed: Proceed
  proceed_anyway: Proceed anyway
  proceed_excess: Proceed as planned
  change_budget: Change the budget
  change_destination: Change destination
  change: Change something
  stop: Stop
  terms: >-
    {{ say('comforts.' ~ offer.comfort) }} lodging and meals, {{ say.count(offer.nights, 'night') }}
    (to {{ say.date(offer.end, 'day') }}), about {{ say.money(price) }}
  reduce_scope: "Reduce scope: {{ say('options.terms') }}{% if price > budget.limit %}, still over budget{% endif %}"
  upgrade_comfort: "Upgrade: {{ say('options.terms') }}"
  shorten_stay: "Shorter stay, same sights: {{ say('options.terms') }}"
  upgrade_stay: "Stay longer: {{ say('options.terms') }}"

labels: {weather: Weather, visa: Visa, flights: Getting there, hotel: Lodging, activities: Activities, car: Getting around, food: Food}
costs: {flight: Travel there and back, hotel: Lodging, car: Car and local transport, activities: Activities, food: Food, total: Total}

points:
  weather: >-
    {% set weather = destination.weather %}
    {{- 'Forecast' if weather.days[-1].is_forecast else 'Typically' }} {{ say.degrees(weather.low, weather.high) }},
    {% if weather.wet_days %}with {{ 'rain or snow' if weather.low < 1 else 'rain' }} on about
    {{ say.count(weather.wet_days, 'day') }}{% else %}mostly dry{% endif %}.
  visa: >-
    {{ say('visas.' ~ immigration.rule) }}{% if permit %} {{ say('permit') }}{% endif %}{% if immigration.rule != 'domestic' %} {{ say('formats.passport') }}{% endif %}
  flights: >-
    {% if flight.airports %}Flights {{ flight.airports[0].code }}–{{ flight.airports[1].code }}
    {%- else %}No flight needed for {{ flight.km }} km. Train, bus or ferry{% endif %},
    round trip for {{ hotel.stay.travelers }}, {{ say('formats.range', cost=budget.costs.flight) }}.
    Leaving at {{ say.clock(times.leaves) }}, you arrive on {{ say('formats.moment', moment=times.arrives) }}.
    {%- if flight.airports and is_route_closed %} That assumes a direct flight, but those were stopped in 2022:
    expect a change of planes, a longer journey and a higher fare.{% endif %}
  hotel: >-
    {% if hotel.stay.nights %}{{ say.count(hotel.stay.rooms, 'room') }},
    {{ say('comforts.' ~ hotel.stay.comfort) }}, for {{ say.count(hotel.stay.nights, 'night') }}
    ({{ say('formats.stay') }}), {{ say('formats.range', cost=budget.costs.hotel) }}.
    {%- if hotel.stay.small_children %} Children under 12 share your room.{% endif %}
    {%- if none in hotel.stay.children %} Where I don't know a child's age, I assume under 12.{% endif %}
    {%- else %}No night is spent there.{% endif %}
  activities: >-
    {% if activities and activities.visits %}
    {%- for visit in activities.visits[:3] %}{{ say.name(visit.sight.name) }}{{ '. ' if loop.last else '; ' }}{% endfor %}
    {%- elif activities and (activities.sights or activities.beyond_budget) %}No sight fits the time and the money.
    {% else %}No sights are chosen. {% endif %}
    {%- if budget.costs.activities.amount %}About {{ say.money(budget.costs.activities.amount) }}
    {{ 'for tickets' if budget.plan else 'is set aside for tickets' }}.{% else %}No tickets to buy.{% endif %}
    {%- if 'beach' in interests and not destination.weather.suits('beach') %} It is usually too cool for the beach on these dates.{% endif %}
    {%- if 'skiing' in interests and not destination.weather.suits('skiing') %} The city is usually too warm for snow on these dates.{% endif %}
  car: >-
    {% if car.rental_days %}A rental car for {{ say.count(car.rental_days, 'day') }} and public
    transport{% else %}Public transport and taxis, no rental car{% endif %},
    {{ say('formats.range', cost=budget.costs.car) }}.
  food: >-
    {{ {'economy': 'Groceries and simple cafés', 'standard': 'Cafés and casual restaurants',
    'premium': 'Good restaurants'}[hotel.stay.comfort] }}, {{ say('formats.range', cost=budget.costs.food) }}.

visas:
  domestic: >-
    Domestic trip, no visa needed. Carry
    {{ 'photo ID' if advisory.is_at_home else 'your passport and proof of your right to stay' }}.
  citizen: No visa is needed to enter your own country.
  free: No visa needed{% if immigration.days %} for up to {{ say.count(immigration.days, 'day') }}{% endif %}.
  on_arrival: A visa is issued on arrival.
  eta: Get an electronic travel authorization before you leave.
  e_visa: Apply online for an e-visa before you leave.
  required: A visa is required.
  no_admission: Entry is listed as refused.
  unknown: Unknown. Ask the destination's consulate whether you need a visa.
permit: >-
  {% if immigration.rule == 'free' %}You may need the {{ say.name(permit.name) }} travel authorization.
  {% elif permit.name %}{{ 'If you need one, it' if immigration.rule == 'unknown' else 'It' }} is the {{ say.name(permit.name) }}.
  {% endif %}{% if permit.lighter %}The {{ say.name(permit.lighter) }} may be enough.
  {% endif %}Check at {{ permit.site }}.
validity:
  trip: Your passport or ID must be valid for the whole trip.
  schengen: Unless you are an EU citizen, your passport must be under ten years old and valid for three months after you leave.
  six_months: Many countries want a passport valid for six more months, with blank pages; check the rule for your destination.

payment:
  as_at_home: Pay as you do at home.
  cards: Cards are taken almost everywhere; a little cash is enough.
  mixed: Hotels and larger shops take cards. Carry cash for markets, taxis and small cafés.
  cash: Expect to pay mostly in cash; cards work in larger hotels.
  phone: Most payments go through Alipay or WeChat Pay. Link a card before you leave, and carry some cash.
  unknown: I don't know how widely cards are taken. Bring both a card and cash.
  local_currency: When a terminal offers a choice of currency, the local one is usually cheaper.
  foreign_cards_fail: Foreign cards often don't work here. Bring enough cash to exchange.
  home_cards_fail: Cards issued in the country you start from mostly don't work abroad. Bring cash, or a card from elsewhere.

topics:
  weather: "{{ say('sections.weather') }}"
  visa: "{{ say('sections.entry') }}"
  flights: |
    {{ say('points.flights') }}
    {% if flight.airports %}
    {{ say.number(flight.km) }} km, about {{ say.count(flight.hours, 'hour') }} if there is a direct flight. Economy class.
    {% endif %}
    Source: {{ say.source(flight.cost.source) }}.
  hotel: |
    {{ say('points.hotel') }}
    {% if hotel.advice %}
    {{ hotel.advice.text }} ({{ say.source(hotel.advice.source) }})
    {% endif %}
    Source of the price: {{ say.source(hotel.cost.source) }}.
  car: |
    {{ say('points.car') }}
    {% if car.advice %}
    {{ car.advice.text }} ({{ say.source(car.advice.source) }})
    {% endif %}
  food: "{{ say('points.food') }}"
  money: "{{ say('sections.money') }}"
  safety: "{{ say('sections.safety') }}"
  packing: |
    {% for line in say.lines('sections.for_weather') + say.lines('sections.for_plans') %}
    • {{ line }}
    {% endfor %}
  holidays: "{{ say('sections.holidays') }}"
  total: |
    {{ say('breakdown') }}
    {{ say('total') }}

done: >-
  Your plan is ready: {{ say('subtitle') }}. {{ say('total') }} Open the trip page first: it has
  everything, for a phone or for print. With it come its seven parts, a calendar and a budget sheet. Prices are estimates, and nothing has been booked.

cover:
  eyebrow: Trip plan
  title: "{{ say('formats.route') }}"
  facts: |
    Dates | {{ say('formats.dates') }}
    Nights | {{ hotel.stay.nights }}
    Who | {{ say('formats.party') }}
    Estimate | {{ say.money(budget.total) }}
    Budget | {{ say.money(budget.limit) }}

titles:
  trip-page: Trip page
  trip-summary: Trip summary
  checklist: Before you go
  info-sheet: Good to know
  itinerary: Day by day
  budget-tracker: Budget tracker
  contacts: Contacts
  packing-list: Packing list
  calendar: Calendar
  budget-sheet: Budget sheet

columns:
  overview: "Topic\nPlan"
  costs: "Item\nEstimate\nLikely range\nSpent"
  sheet: "Item\nEstimate\nLow\nHigh\nSpent\nCurrency\nSource"
  contacts: "Who\nHow to reach them"

headings:
  passports: Children's passports
  permit: Entry papers
  timed_tickets: Timed tickets
  bookings: Bookings
  limits: What this plan does not know
  chart: Where the money goes
  route: The day's route
  week_before: A week before
  day_before: The day before
  safety: Safety
  entry: Entry
  money: Money
  weather: Weather
  holidays: Public holidays
  getting_around: Arriving and staying
  spare: If you have time
  beyond_budget: If you can spend more
  price_sources: Where the figures come from
  essentials: Essentials
  for_weather: For the weather
  for_plans: For your plans

sections:
  passports: |
    {% if hotel.stay.children and immigration.rule != 'domestic' %}
    Each child needs their own passport{{ ' or ID card' if immigration.rule == 'free' and immigration.passport_validity == 'trip' else '' }}. Apply now if one is missing or will expire: it can take two months.
    {% endif %}
  permit: |
    {{ say('points.visa') }}
    {% if hotel.stay.children %}
    Whatever you need to enter, each child needs too.
    {% endif %}
    {% if immigration.rule == 'required' %}
    Until the visa is issued, book only what is refundable. The application may ask for bookings and insurance.
    {% endif %}
    {{ say('validity.' ~ immigration.passport_validity) }}
  timed_tickets: |
    {% for visit in activities.visits | sort(attribute='day') if visit.sight.timed %}
    {{ say.name(visit.sight.name) }}: book for {{ say.date(visit.day, 'day') }}, or note the day that sales open.{{ ' Pay only once you have the visa.' if immigration.rule == 'required' else '' }}
    {% endfor %}
  bookings: |
    {% if immigration.rule != 'domestic' %}
    {% if not permit %}
    {% if immigration.rule != 'citizen' %}
    Confirm the entry rules at iatatravelcentre.com. {{ say('points.visa') }}
    {% endif %}
    {{ say('validity.' ~ immigration.passport_validity) }}
    {% endif %}
    {% if hotel.stay.children %}
    If either parent stays at home, get their written consent to the child's trip, and take the birth certificate.
    {% endif %}
    Buy travel insurance that covers medical care.
    Ask a doctor about vaccinations, and check that your medicines are allowed.
    {% endif %}
    Book {% if flight.airports %}flights {{ flight.airports[0].code }}–{{ flight.airports[1].code }}{% else %}tickets there and back{% endif %}: {{ say('formats.dates') }}.{{ ' ' ~ say('refundable') if immigration.rule == 'required' else '' }}
    {% if hotel.stay.nights %}
    Book {{ say.count(hotel.stay.rooms, 'room') }} for {{ say.count(hotel.stay.nights, 'night') }}: {{ say('formats.stay') }}.{{ ' ' ~ say('refundable') if immigration.rule == 'required' else '' }}{{ " Give the children's ages, and ask for their beds." if hotel.stay.children else '' }}
    {% endif %}
    {% if car.rental_days %}
    {% set driven = itinerary.days | selectattr('has_car') | map(attribute='day') | list %}
    Reserve a car for {{ say.count(car.rental_days, 'day') }}{% if driven %} from {{ say.date(driven[0], 'day') }}{% endif %}, and check that your license is accepted.{{ ' Ask for child seats.' if hotel.stay.small_children else '' }}
    {% endif %}
  week_before: |
    Check opening days and hours.
    {% if immigration.rule != 'domestic' %}
    Read your government's latest travel advice.
    {{ say('payment.' ~ currency.payment[0]) }}
    Arrange roaming or an eSIM.
    {% endif %}
    Save copies of your documents and bookings offline.
  day_before: |
    Look at the forecast, and finish packing.
    {% if flight.airports %}
    Check in online, and check the baggage allowance.
    {% endif %}
    Download a map, and leave this plan with someone at home.
  safety: |
    {% if advisory.level %}
    {{ say('advisory_level') }} Details and regional warnings: travel.state.gov.
    {% elif advisory.is_at_home %}
    This is a domestic trip, so no foreign travel advisory applies. Follow local weather and safety alerts.
    {% else %}
    The advisory level is unknown, which does not mean safe. Read your government's travel advice.
    {% endif %}
    {% for headline in advisory.headlines %}
    In the news, unverified: {{ headline.title }} ({{ headline.url }})
    {% endfor %}
  entry: |
    {{ say('points.visa') }}
    {% if immigration.rule != 'domestic' %}
    {{ say('validity.' ~ immigration.passport_validity) }}
    {% endif %}
    {% if immigration.rule not in ('domestic', 'citizen') %}
    You may be asked for a return ticket, a booking and proof of funds. Rules change, and transit stops have their own: confirm with the consulate.
    {% endif %}
    {% if immigration.source %}
    Source: {{ say.source(immigration.source) }}.
    {% endif %}
  money: |
    {% if currency.local %}
    Local currency: {{ say.currency(currency.local) }} ({{ currency.local }}).
    {% endif %}
    {% if not currency.local_per_home %}
    The exchange rate is unknown.
    {% elif currency.local != currency.home %}
    {{ say('rate') }} ({% for source in currency.sources %}{{ say.source(source) }}{{ '' if loop.last else '. ' }}{% endfor %}).
    {% endif %}
    {% for way in currency.payment %}
    {{ say('payment.' ~ way) }}
    {% endfor %}
  weather: |
    {{ say('points.weather') }}
    The most pleasant months: {{ say.months(destination.best_months) }}.
    {% for source in destination.weather.sources %}
    Source: {{ say.source(source) }}.
    {% endfor %}
  holidays: |
    {% for holiday in destination.holidays or () %}
    {{ say.date(holiday.day, 'day') }}: {{ holiday.name }}. Some places may be closed.
    {% else %}
    {{ 'Unknown for this country.' if destination.holidays is none else 'No national holidays fall on your dates.' }}
    {% endfor %}
  getting_around: |
    {% if flight.airports %}
    You land at {{ flight.airports[1].name }} ({{ flight.airports[1].code }}), about {{ flight.airports[1].km_from_centre }} km from the center. Check that flights operate on your dates.
    {% endif %}
    Time zone: {{ advisory.destination.timezone | replace('_', ' ') }}.
    {% for advice in (hotel.advice, car.advice) if advice %}
    {{ advice.text }} ({{ say.source(advice.source) }})
    {% endfor %}
  unverified: Emergency numbers, visa names and sites, passport rules and payment habits are model-written and unverified. Confirm them before you go.
  limits: |
    {% if flight.airports %}
    Real flights. Routes, changes and closed airspace are unknown, and a change can move your arrival to the next day.
    {% if flight.cost.source.kind != 'live' %}
    Real fares. The estimate comes from US government contract fares, and ignores the season.
    {% endif %}
    {% endif %}
    Real prices on the ground. They are rough estimates. Visa fees, insurance and shopping are not in the total.
    {% if hotel.stay.children %}
    Each place's terms for children. I assume that under-2s fly on a lap, that tickets are free under 5 and half price under 16, and that a room takes two children under 12.
    {% endif %}
    Opening hours and one-off closures. The plan avoids the closing days that its guide lists. Other sights than those marked may need booking.
    {% if advisory.level %}
    Safety by region. The advisory is the US government's, for the whole country.
    {% endif %}
    {% if immigration.rule != 'domestic' %}
    Today's entry rules. The visa table is unofficial, it assumes one citizenship for all of you, and the checklist's dates are rules of thumb.
    {% endif %}
    {{ say('sections.unverified') }}
  about_sights: |
    {{ say('assumed_times') }}
    {% for source in activities.sources %}
    Sights: {{ say.source(source) }}.
    {% else %}
    I know no sights in this city, so the days are free.
    {% endfor %}
    {% set left = budget.costs.activities.amount - activities.tickets %}
    {% if activities.visits %}
    Days start and end in the center. Travel times are rough; check opening days and prices.
    Tickets come to about {{ say.money(activities.tickets) }}, which is in the estimated total of {{ say.money(budget.total) }}.
    {% endif %}
    {% if left %}
    The total has {{ say.money(left) }} for tickets that you choose there.
    {% elif itinerary.days | selectattr('theme') | list %}
    The total has no ticket money for free days.
    {% endif %}
  spare: |
    {% for sight in itinerary.spare[:8] %}
    {{ say.name(sight.name) }} ({{ say('formats.ticket', sight=sight) }})
    {% endfor %}
  beyond_budget: |
    {% for sight in activities.beyond_budget[:8] %}
    {{ say.name(sight.name) }} ({{ say('formats.ticket', sight=sight) }})
    {% endfor %}
  price_sources: |
    {% for item, cost in budget.costs.items() %}
    {{ say('costs.' ~ item) }}: {{ say.source(cost.source) }}.
    {% endfor %}
    {% for source in currency.sources if currency.home != 'USD' %}
    Exchange rate: {{ say.source(source) }}.
    {% endfor %}
  contacts: |
    {% if services %}
    Police | {{ services[0] }}
    Ambulance | {{ services[1] }}
    {% else %}
    Emergency services | {{ emergency or 'Unknown. Ask on arrival; mobile phones often accept 112.' }}
    {% endif %}
    {% if advisory.passport != advisory.destination.country %}
    Your consulate ({{ say.country(advisory.passport) }}) | Look it up on your foreign ministry's site:
    {% endif %}
    {% if phone_code and immigration.rule != 'domestic' %}
    Country calling code | +{{ phone_code }}
    {% endif %}
    {% if flight.airports %}
    Airline and booking code |
    {% endif %}
    {% if hotel.stay.nights %}
    Lodging |
    {% endif %}
    {% if car.rental_days %}
    Car rental |
    {% endif %}
    Insurer and policy number |
    Your bank, for lost cards |
    Someone at home |
  essentials: |
    {{ 'Photo ID' if advisory.is_at_home else 'Passport, and any visa or permit' }}
    {% if hotel.stay.children %}
    The children's papers, medicines, and snacks and games for the way
    {% endif %}
    {% if hotel.stay.children | reject('none') | select('lt', 4) | list %}
    Stroller or carrier, diapers and spare clothes
    {% endif %}
    Tickets and bookings
    Cards and some cash
    Phone, charger and power bank
    {% if immigration.rule != 'domestic' %}
    Plug adapter, if the sockets differ
    {% endif %}
    {% if car.rental_days %}
    Driver's license
    {% endif %}
    Medicines and toiletries
    Comfortable walking shoes
    {% if hotel.stay.nights %}
    Clothes for {{ say.count([hotel.stay.nights + 1, 7] | min, 'day') }}{{ ', then do laundry' if hotel.stay.nights > 6 else '' }}
    {% endif %}
  for_weather: |
    {% for group in destination.pack_for_weather %}
    {{ say('packing.' ~ group) }}
    {% else %}
    Light clothes and a sweater for the evening
    {% endfor %}
  for_plans: |
    {% for group in destination.pack_for_plans %}
    {{ say('packing.' ~ group) }}
    {% endfor %}

rate: >-
  {% if currency.local_per_home >= 1 %}1 {{ currency.home }} ≈ {{ say.number(currency.local_per_home) }} {{ currency.local }}
  {%- else %}1 {{ currency.local }} ≈ {{ say.number(1 / currency.local_per_home) }} {{ currency.home }}{% endif %}

packing:
  winter: "Warm coat\nHat, scarf and gloves\nWarm, waterproof boots"
  frost: "Thermal underwear\nWool socks"
  layers: "Sweater or fleece\nLight jacket"
  summer: "Light, breathable clothes\nSunscreen, sunglasses and a sun hat\nWater bottle"
  rain: Umbrella or rain jacket
  tropics: Insect repellent
  beach: "Swimwear\nBeach towel and sandals"
  skiing: "Ski jacket and pants\nGoggles and ski gloves"
  hiking: "Hiking boots\nDaypack and a first-aid kit"
  nightlife: Something for an evening out
  family: Snacks and games for the children
  sports: Sportswear

day:
  heading: Day {{ number }} · {{ say.date(day.day, 'weekday') }}
  weather: >-
    {% if not day.is_on_the_way %}{{ 'Forecast' if day.weather.is_forecast else 'Typically' }} {{ say.degrees(day.weather.low, day.weather.high) }}
    {%- if day.weather.wet_chance > 0.5 %}, likely wet{% endif %}{% endif %}
  summary: >-
    {{ say('formats.route') if day.is_on_the_way else say.name(advisory.destination.name) }}, day {{ number }}
    {%- for stop in day.stops %}{{ ': ' if loop.first else '; ' }}{{ say.name(stop.sight.name) }}{% endfor %}
  home: Back home on {{ say('formats.moment', moment=times.is_home) }}
  reminder: "{{ reminder.title }} ({{ say('formats.route') }})"
  plan: |
    {% if number == 1 %}
    {% if flight.airports %}Fly {{ flight.airports[0].code }}–{{ flight.airports[1].code }}{% else %}Travel from {{ say.name(advisory.origin.name) }}{% endif %} at {{ say.clock(times.leaves) }}, about {{ say.count(flight.hours, 'hour') }} if direct.
    {% if day.day < hotel.stay.sets_out %}
    You leave on {{ say.date(hotel.stay.sets_out, 'day') }} and cross the date line, so you land on the date before.
    {% endif %}
    {% endif %}
    {% if day.is_on_the_way %}
    On the way. You arrive on {{ say('formats.moment', moment=times.arrives) }}.
    {% elif day.is_arrival %}
    Arrive at about {{ say.clock(times.arrives) }}.{{ ' Check in.' if hotel.stay.nights and times.arrives.hour >= 12 else '' }}
    {{ say('early_arrival') }}
    {% endif %}
    {% for holiday in destination.holidays or () if holiday.day == day.day %}
    Public holiday: {{ holiday.name }}. Check what is open.
    {% endfor %}
    {% set driven = itinerary.days | selectattr('has_car') | list if day.has_car else () %}
    {% if driven and driven[0].day == day.day %}
    Pick up the rental car.
    {% endif %}
    {% for stop in day.stops %}
    {{ say.name(stop.sight.name) }}: {{ say.number(stop.sight.hours) }} h, {{ say('formats.paid', stop=stop) }}.{{ ' Best in the evening.' if stop.sight.interests[:1] == ('nightlife',) else '' }} Get there {{ say('formats.leg', leg=stop.leg) }}.
    {% endfor %}
    {% if day.way_back %}
    Back to the center {{ say('formats.leg', leg=day.way_back) }}.
    {% endif %}
    {% if day.theme %}
    Free day.
    {% endif %}
    {% if driven and driven[-1].day == day.day %}
    Return the rental car.
    {% endif %}
    {% if day.is_departure and not times.is_impossible %}
    {{ 'Check out. ' if hotel.stay.nights else '' }}{% if flight.airports %}Fly home from {{ flight.airports[1].code }} at {{ say.clock(times.returns) }}; be there {{ 'two' if immigration.rule == 'domestic' else 'three' }} hours early.{% else %}Travel home at {{ say.clock(times.returns) }}.{% endif %} {{ say('day.home') }}.
    {% endif %}
