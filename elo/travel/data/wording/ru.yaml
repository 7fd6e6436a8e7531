# The same keys as en.yaml. Names of cities and countries stand only where they need no case ending.
formats:
  money: "#,##0.##\_¤"
  date: d MMMM y
  day: d MMMM
  weekday: "EEE,\_d\_MMMM"
  clock: H:mm
  moment: "{{ say.date(moment.date(), 'day') }} около {{ say.clock(moment) }}"
  due: "{{ reminder.title }}: до {{ say.date(reminder.due) }}"
  stay: "{{ say.date(hotel.stay.start, 'day') }} – {{ say.date(hotel.stay.end, 'day') }}"
  party: >-
    {% set stay = hotel.stay %}{% set ages = stay.children | reject('none') | list %}
    {%- if stay.children %}{{ say.count(stay.adults, 'adult') }} и {{ say.count(stay.children | length, 'child') }}
    {%- if ages %} (возраст: {{ ages | join(', ') }}){% endif %}
    {%- else %}{{ say.count(stay.travelers, 'traveler') }}{% endif %}
  paid: >-
    {% if stop.sight.usd is none %}цена неизвестна, заложено {{ say.money(stop.cost) }}
    {%- elif stop.cost %}около {{ say.money(stop.cost) }}{{ ' на всех' if hotel.stay.travelers > 1 else '' }}
    {{- ', вход по сеансам' if stop.sight.timed else '' }}
    {%- elif stop.sight.usd %}по общему билету ({% for visit in activities.visits
    if visit.cost and visit.sight.shares_ticket_with(stop.sight) %}{{ say.name(visit.sight.name) }}{{ '' if loop.last else ', ' }}{% endfor %})
    {%- else %}вход свободный{% endif %}
  degrees: "{% for t in c %}{{ 'от' if loop.first else ' до' }} {{ '+' if t > 0 else '' }}{{ t }}{% endfor %}\_°C"
  source: "{{ say('sources.' ~ source.name) }}; {{ say('kinds.' ~ source.kind) }}, {{ say.date(source.as_of) }}"
  range: "около {{ say.money(cost.amount) }} (от {{ say.money(cost.low) }} до {{ say.money(cost.high) }})"
  leg: "{{ say('modes.' ~ leg.mode) }}, около {{ leg.minutes }}\_мин"
  ticket: >-
    {% if sight.usd is none %}цена неизвестна{% elif sight.usd %}около
    {{ say.money([currency.from_usd(sight.usd), 1] | max) }} со взрослого{% else %}вход свободный{% endif %}
    {%- if sight.closed %}; закрыто: {{ say.weekdays(sight.closed) }}{% endif %}
  route: "{{ say.name(advisory.origin.name) }} → {{ say.name(advisory.destination.name) }}"
  dates: >-
    {% set stay = hotel.stay %}{% if stay.sets_out != stay.end %}
    {{- say.date(stay.sets_out, 'day' if stay.sets_out.year == stay.end.year else 'date') }} – {% endif %}
    {{- say.date(stay.end) }}
  passport: >-
    Гражданство: {{ say.country(advisory.passport) }}
    {%- if advisory.is_passport_assumed %} (предполагаю по городу отправления){% endif %}.

nouns:  # of_: in the genitive; for_: in the accusative, where it differs
  night: {one: ночь, few: ночи, many: ночей}
  day: {one: день, few: дня, many: дней}
  of_day: {one: дня, few: дней, many: дней}
  traveler: {one: человек, few: человека, many: человек}
  for_traveler: {one: человека, few: человек, many: человек}
  adult: {one: взрослый, few: взрослых, many: взрослых}
  child: {one: ребёнок, few: ребёнка, many: детей}
  room: {one: номер, few: номера, many: номеров}
  hour: {one: час, few: часа, many: часов}

kinds: {live: онлайн-данные, bundled: встроенные данные, model: оценка модели, assumption: допущение}
sources:
  advisories: Госдепартамент США
  state_department: Госдепартамент США
  visas: Passport Index, неофициально
  passport_index: Passport Index, неофициально
  open_meteo: прогноз Open-Meteo.com
  climate: средние за 1991–2020 годы по данным ВМО и МСЭ
  rates: справочные курсы валют
  ecb: Европейский центральный банк
  fares: расчёт по тарифам госконтрактов США
  travelpayouts: Travelpayouts
  frankfurter: Frankfurter
  fares_abroad: американские авиатарифы в пересчёте на другие регионы
  prices: командировочные нормы США в пересчёте на туристические цены
  wikidata: Викиданные
  starter_guide: базовый путеводитель, составлен моделью и не проверен
  tenant_guide: наш путеводитель
  model: языковая модель, не проверено
  assumption: типичные расходы

comforts: {economy: экономкласса, standard: среднего класса, premium: премиум-класса}
modes: {walk: пешком, transit: на городском транспорте или такси, car: на арендованной машине, excursion: "на поезде, автобусе или с экскурсией"}
levels: {"1": обычные меры предосторожности, "2": нужна повышенная осторожность, "3": от поездки лучше воздержаться, "4": ехать не следует}

impossible:
  destination: >-
    {% if asked %}Не могу найти город «{{ asked.city }}» ({{ say.country(asked.country) }}). Какой город вы
    имеете в виду или какой крупный город есть рядом?{% else %}В какой город вы едете?{% endif %}
  origin: >-
    {% if asked %}Не могу найти город «{{ asked.city }}» ({{ say.country(asked.country) }}). Из какого
    крупного города поблизости вы могли бы выехать?{% else %}Из какого города вы выезжаете?{% endif %}
  same_city: "Город отправления и город назначения совпадают: {{ say.name(place.name) }}. Куда вы хотите поехать?"
  passport: Не удалось определить гражданство. Паспорт какой страны у вас?
  dates: Когда поездка начинается и когда заканчивается?
  end_before_start: Поездка заканчивается ({{ say.date(end) }}) раньше, чем начинается ({{ say.date(start) }}). Какие даты вы имеете в виду?
  past: Дата начала ({{ say.date(start) }}) уже прошла. Когда вы хотите поехать?
  too_long: Я могу спланировать поездку максимум на {{ say.count(most, 'night') }}. Какие даты выберем?
  too_far: До начала поездки ({{ say.date(start) }}) слишком далеко, чтобы оценить цены. Какие даты в ближайшие три года вам подходят?
  travelers: Я планирую поездки для компаний от 1 до {{ most }} человек. Сколько человек едет?
  budget: Какой у вас бюджет на всю поездку и в какой валюте?
  currency: У меня нет курса валюты «{{ code }}». Какой у вас бюджет в другой валюте, например в рублях или долларах?
  do_not_travel: >-
    Эту поездку я спланировать не могу. {{ say('advisory_level') }}
    {% if policy == 'stop_us' %}{{ say('formats.passport') }} {% endif %}Выберем другое направление?

advisory_level: >-
  {{ say.country(advisory.destination.country) }}: уровень опасности {{ advisory.level }} из 4,
  {{ say('levels.' ~ advisory.level) }} ({{ say.source(advisory.source) }}).

too_short: |
  {% if times.is_impossible %}
  Поездка слишком коротка для такой дороги: вы прибудете {{ say('formats.moment', moment=times.arrives) }} и не успеете отправиться домой {{ say.date(hotel.stay.end, 'day') }}. Измените даты, прежде чем что-то оплачивать.
  {% elif times.is_too_short %}
  Поездка слишком коротка для такой дороги: в пути примерно {{ say.count(times.hours_on_the_way, 'hour') }}{{ ' с учётом аэропортов' if flight.airports else '' }}, а на месте {{ say.count(times.hours_to_spend | round | int, 'hour') }}.
  {% endif %}
assumed_times: >-
  Считаю, что вы отправляетесь {{ say.date(hotel.stay.sets_out, 'day') }} в {{ say.clock(times.leaves) }}, а домой
  {{ 'вылетаете' if flight.airports else 'выезжаете' }} {{ say.date(hotel.stay.end, 'day') }} в {{ say.clock(times.returns) }},
  без пересадок. Время везде местное. Сверьте ночи в отеле с настоящими билетами.
early_arrival: >-
  {% if hotel.stay.nights and times.arrives.hour < 12 %}Заселитесь, а если номер ещё не готов, оставьте вещи.{% endif %}
refundable: Пока нет визы — только с возвратом.
legend: На схемах квадрат — центр города, цифры — места по порядку, север сверху.

cautions: |
  {{ say('too_short') }}
  {% if (advisory.level or 0) >= 3 %}
  Внимание! {{ say('advisory_level') }}
  {% endif %}
  {% if immigration.rule == 'no_admission' %}
  Внимание! По нашим данным, с этим паспортом въезд закрыт. Прежде чем что-то оплачивать, обратитесь в консульство.
  {# An earlier flight may land on the day of leaving, so that day counts too. #}
  {% elif immigration.days and destination.weather.days | length > immigration.days %}
  Внимание! Поездка длиннее безвизового срока ({{ say.count(immigration.days, 'day') }}).
  {% elif is_permit_late %}
  Времени на {{ 'разрешение на въезд' if immigration.rule == 'eta' else 'визу' }} мало: можно не успеть. Узнайте сроки, прежде чем платить за невозвратные билеты и жильё.
  {% endif %}

total: >-
  Итого около {{ say.money(budget.total) }} при бюджете {{ say.money(budget.limit) }}:
  {% if budget.total > budget.limit %}не хватает {{ say.money(budget.total - budget.limit) }}
  {%- else %}в запасе {{ say.money(budget.limit - budget.total) }}{% endif %}.
breakdown: |
  {% for item, cost in budget.costs.items() %}
  • {{ say('costs.' ~ item) }}: {{ say.money(cost.amount) }}
  {% endfor %}
disclaimer: Цены ориентировочные, ничего не забронировано. Перед оплатой проверьте тарифы, правила въезда и часы работы.
subtitle: "{{ say('formats.route') }}, {{ say('formats.dates') }}, {{ say('formats.party') }}"

checkpoints:
  too_low: |
    Похоже, на эту поездку бюджета не хватит: {{ say('subtitle') }}.
    {{ say('breakdown') }}
    {{ say('total') }}
    {% for line in say.lines('cautions') %}
    {{ line }}
    {% endfor %}
    Как поступим?
  too_short: |
    {{ say('subtitle') }}.
    {% for line in say.lines('cautions') %}
    {{ line }}
    {% endfor %}
    {{ say('breakdown') }}
    {{ say('total') }}
    Как поступим?
  excess: |
    Ваш бюджет намного больше, чем нужно на эту поездку: {{ say('subtitle') }}.
    {{ say('breakdown') }}
    {{ say('total') }}
    {% for line in say.lines('cautions') %}
    {{ line }}
    {% endfor %}
    Как поступим?
  overview: |
    Вот ваша поездка: {{ say('subtitle') }}.
    {% for point, text in points.items() %}
    • {{ say('labels.' ~ point) }}. {{ text }}
    {% endfor %}
    {{ say('total') }}
    {% if budget.shorter %}
    Известных мне мест хватит не на всю поездку, без плана — {{ say.count(budget.plan.free_days(hotel.stay), 'day') }}. Всё то же можно увидеть быстрее.
    {% endif %}
    {% for line in say.lines('cautions') %}
    {{ line }}
    {% endfor %}
    Составить план по дням? Можно и задать вопрос.

options:
  proceed: Продолжить
  proceed_anyway: Всё равно продолжить
  proceed_excess: Оставить как есть
  change_budget: Изменить бюджет
  change_destination: Выбрать другое направление
  change: Что-то изменить
  stop: Отменить
  terms: >-
    жильё и питание {{ say('comforts.' ~ offer.comfort) }}, {{ say.count(offer.nights, 'night') }}
    (до {{ say.date(offer.end, 'day') }}), около {{ say.money(price) }}
  reduce_scope: "Сократить расходы: {{ say('options.terms') }}{% if price > budget.limit %}, всё ещё выше бюджета{% endif %}"
  upgrade_comfort: "Повысить комфорт: {{ say('options.terms') }}"
  shorten_stay: "Сократить поездку, увидев то же: {{ say('options.terms') }}"
  upgrade_stay: "Продлить поездку: {{ say('options.terms') }}"

labels: {weather: Погода, visa: Виза, flights: Дорога, hotel: Жильё, activities: Досуг, car: Транспорт, food: Питание}
costs: {flight: Дорога туда и обратно, hotel: Жильё, car: Транспорт на месте, activities: Досуг, food: Питание, total: Итого}

points:
  weather: >-
    {% set weather = destination.weather %}
    {{- 'По прогнозу' if weather.days[-1].is_forecast else 'Обычно' }} {{ say.degrees(weather.low, weather.high) }},
    {% if weather.wet_days %}примерно {{ say.count(weather.wet_days, 'day') }} с
    {{ 'дождём или снегом' if weather.low < 1 else 'дождём' }}{% else %}в основном без осадков{% endif %}.
  visa: >-
    {{ say('visas.' ~ immigration.rule) }}{% if permit %} {{ say('permit') }}{% endif %}{% if immigration.rule != 'domestic' %} {{ say('formats.passport') }}{% endif %}
  flights: >-
    {% if flight.airports %}Перелёт {{ flight.airports[0].code }}–{{ flight.airports[1].code }}
    {%- else %}Всего {{ flight.km }} км, лететь незачем. Поезд, автобус или паром{% endif %}
    туда и обратно на {{ say.count(hotel.stay.travelers, 'for_traveler') }}: {{ say('formats.range', cost=budget.costs.flight) }}.
    Если отправиться в {{ say.clock(times.leaves) }}, прибытие {{ say('formats.moment', moment=times.arrives) }}.
    {%- if flight.airports and is_route_closed %} Это расчёт для прямого рейса, но их отменили в 2022 году:
    с пересадкой выйдет дольше и дороже.{% endif %}
  hotel: >-
    {% if hotel.stay.nights %}{{ say.count(hotel.stay.rooms, 'room') }}
    {{ say('comforts.' ~ hotel.stay.comfort) }} на {{ say.count(hotel.stay.nights, 'night') }}
    ({{ say('formats.stay') }}): {{ say('formats.range', cost=budget.costs.hotel) }}.
    {%- if hotel.stay.small_children %} Дети до 12 лет живут в номере со взрослыми.{% endif %}
    {%- if none in hotel.stay.children %} Если возраст ребёнка не назван, считаю, что ему меньше 12.{% endif %}
    {%- else %}Ночёвки на месте нет.{% endif %}
  activities: >-
    {% if activities and activities.visits %}
    {%- for visit in activities.visits[:3] %}{{ say.name(visit.sight.name) }}{{ '. ' if loop.last else '; ' }}{% endfor %}
    {%- elif activities and (activities.sights or activities.beyond_budget) %}На достопримечательности не хватает времени или денег.
    {% else %}Места не выбраны. {% endif %}
    {%- if budget.costs.activities.amount %}На билеты {{ '—' if budget.plan else 'заложено' }} около
    {{ say.money(budget.costs.activities.amount) }}.{% else %}Билеты не понадобятся.{% endif %}
    {%- if 'beach' in interests and not destination.weather.suits('beach') %} Для пляжа в эти даты обычно прохладно.{% endif %}
    {%- if 'skiing' in interests and not destination.weather.suits('skiing') %} Для снега в городе в эти даты обычно слишком тепло.{% endif %}
  car: >-
    {% if car.rental_days %}Аренда машины на {{ say.count(car.rental_days, 'day') }} и городской
    транспорт{% else %}Городской транспорт и такси, без аренды машины{% endif %}:
    {{ say('formats.range', cost=budget.costs.car) }}.
  food: >-
    {{ {'economy': 'Продукты из магазина и простые кафе', 'standard': 'Кафе и недорогие рестораны',
    'premium': 'Хорошие рестораны'}[hotel.stay.comfort] }}: {{ say('formats.range', cost=budget.costs.food) }}.

visas:
  domestic: >-
    Поездка внутри страны, виза не нужна. Возьмите
    {{ 'удостоверение личности' if advisory.is_at_home else 'паспорт и документ о праве на пребывание' }}.
  citizen: Для въезда в свою страну виза не нужна.
  free: Виза не нужна{% if immigration.days %} при поездке до {{ say.count(immigration.days, 'of_day') }}{% endif %}.
  on_arrival: Визу оформляют по прибытии.
  eta: До выезда нужно получить электронное разрешение на въезд.
  e_visa: До выезда нужно оформить электронную визу.
  required: Нужна виза.
  no_admission: По нашим данным, въезд закрыт.
  unknown: Нужна ли виза, неизвестно. Уточните в консульстве.
permit: >-
  {% if immigration.rule == 'free' %}Может понадобиться разрешение {{ say.name(permit.name) }}.
  {% elif permit.name %}{{ 'Если нужна, то это' if immigration.rule == 'unknown' else 'Это' }} {{ say.name(permit.name) }}.
  {% endif %}{% if permit.lighter %}Может хватить разрешения {{ say.name(permit.lighter) }}.
  {% endif %}Проверьте на {{ permit.site }}.
validity:
  trip: Паспорт или удостоверение личности должны действовать до конца поездки.
  schengen: Если вы не гражданин ЕС, загранпаспорт должен быть не старше десяти лет и действовать ещё три месяца после выезда.
  six_months: Многие страны требуют, чтобы загранпаспорт действовал ещё полгода и в нём были чистые страницы; уточните это правило.

payment:
  as_at_home: Платить можно так же, как дома.
  cards: Карты принимают почти везде, наличных нужно немного.
  mixed: В отелях и крупных магазинах принимают карты. Для рынков, такси и небольших кафе нужны наличные.
  cash: Платить придётся в основном наличными, карты принимают в крупных отелях.
  phone: Почти везде платят через Alipay или WeChat Pay. Привяжите карту заранее и возьмите немного наличных.
  unknown: Не знаю, везде ли принимают карты. Возьмите и карту, и наличные.
  local_currency: Если терминал предлагает выбрать валюту, обычно выгоднее местная.
  foreign_cards_fail: Иностранные карты здесь часто не работают. Возьмите достаточно наличных для обмена.
  home_cards_fail: Карты банков страны отправления за границей в основном не работают. Возьмите наличные или карту зарубежного банка.

topics:
  weather: "{{ say('sections.weather') }}"
  visa: "{{ say('sections.entry') }}"
  flights: |
    {{ say('points.flights') }}
    {% if flight.airports %}
    {{ say.number(flight.km) }} км, примерно {{ say.count(flight.hours, 'hour') }}, если есть прямой рейс. Экономкласс.
    {% endif %}
    Источник: {{ say.source(flight.cost.source) }}.
  hotel: |
    {{ say('points.hotel') }}
    {% if hotel.advice %}
    {{ hotel.advice.text }} ({{ say.source(hotel.advice.source) }})
    {% endif %}
    Источник цены: {{ say.source(hotel.cost.source) }}.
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
  План готов: {{ say('subtitle') }}. {{ say('total') }} Начните со страницы поездки: в ней есть всё,
  для телефона и для печати. К ней приложены семь её разделов, календарь и таблица расходов. Цены ориентировочные, ничего не забронировано.

cover:
  eyebrow: План поездки
  title: "{{ say('formats.route') }}"
  facts: |
    Даты | {{ say('formats.dates') }}
    Ночей | {{ hotel.stay.nights }}
    Кто едет | {{ say('formats.party') }}
    Оценка | {{ say.money(budget.total) }}
    Бюджет | {{ say.money(budget.limit) }}

titles:
  trip-page: Страница поездки
  trip-summary: О поездке
  checklist: Перед отъездом
  info-sheet: Памятка
  itinerary: План по дням
  budget-tracker: Учёт расходов
  contacts: Контакты
  packing-list: Что взять с собой
  calendar: Календарь
  budget-sheet: Таблица расходов

columns:
  overview: "Тема\nПлан"
  costs: "Статья\nОценка\nРазброс\nПотрачено"
  sheet: "Статья\nОценка\nОт\nДо\nПотрачено\nВалюта\nИсточник"
  contacts: "Кто\nКак связаться"

headings:
  passports: Загранпаспорта детей
  permit: Документы для въезда
  timed_tickets: Билеты по сеансам
  bookings: Бронирования
  limits: Чего этот план не знает
  chart: На что уйдут деньги
  route: Маршрут дня
  week_before: За неделю
  day_before: Накануне
  safety: Безопасность
  entry: Въезд
  money: Деньги
  weather: Погода
  holidays: Праздники
  getting_around: На месте
  spare: Если останется время
  beyond_budget: Если готовы потратить больше
  price_sources: Откуда эти цифры
  essentials: Самое нужное
  for_weather: По погоде
  for_plans: Для ваших планов

sections:
  passports: |
    {% if hotel.stay.children and immigration.rule != 'domestic' %}
    Каждому ребёнку нужен свой загранпаспорт{{ ' или удостоверение личности' if immigration.rule == 'free' and immigration.passport_validity == 'trip' else '' }}. Если его нет или он истекает, подайте заявление: оформление может занять два месяца.
    {% endif %}
  permit: |
    {{ say('points.visa') }}
    {% if hotel.stay.children %}
    Всё, что нужно для въезда вам, нужно и каждому ребёнку.
    {% endif %}
    {% if immigration.rule == 'required' %}
    Пока визы нет, бронируйте только с возможностью возврата. Для заявления могут понадобиться брони и страховка.
    {% endif %}
    {{ say('validity.' ~ immigration.passport_validity) }}
  timed_tickets: |
    {% for visit in activities.visits | sort(attribute='day') if visit.sight.timed %}
    {{ say.name(visit.sight.name) }}: забронируйте вход на {{ say.date(visit.day, 'day') }} или узнайте, когда откроется продажа.{{ ' Платите, только когда получите визу.' if immigration.rule == 'required' else '' }}
    {% endfor %}
  bookings: |
    {% if immigration.rule != 'domestic' %}
    {% if not permit %}
    {% if immigration.rule != 'citizen' %}
    Уточните правила въезда на iatatravelcentre.com. {{ say('points.visa') }}
    {% endif %}
    {{ say('validity.' ~ immigration.passport_validity) }}
    {% endif %}
    {% if hotel.stay.children %}
    Если ребёнок едет без одного или обоих родителей, оформите письменное согласие и возьмите свидетельство о рождении.
    {% endif %}
    Оформите медицинскую страховку.
    Спросите врача о прививках и проверьте, можно ли ввозить ваши лекарства.
    {% endif %}
    Купите {% if flight.airports %}авиабилеты {{ flight.airports[0].code }}–{{ flight.airports[1].code }}{% else %}билеты туда и обратно{% endif %}: {{ say('formats.dates') }}.{{ ' ' ~ say('refundable') if immigration.rule == 'required' else '' }}
    {% if hotel.stay.nights %}
    Забронируйте {{ say.count(hotel.stay.rooms, 'room') }} на {{ say.count(hotel.stay.nights, 'night') }}: {{ say('formats.stay') }}.{{ ' ' ~ say('refundable') if immigration.rule == 'required' else '' }}{{ ' Укажите возраст детей и попросите для них кровати.' if hotel.stay.children else '' }}
    {% endif %}
    {% if car.rental_days %}
    {% set driven = itinerary.days | selectattr('has_car') | map(attribute='day') | list %}
    Забронируйте машину на {{ say.count(car.rental_days, 'day') }}{% if driven %} с {{ say.date(driven[0], 'day') }}{% endif %} и проверьте, действуют ли там ваши права.{{ ' Закажите детские кресла.' if hotel.stay.small_children else '' }}
    {% endif %}
  week_before: |
    Проверьте дни и часы работы.
    {% if immigration.rule != 'domestic' %}
    Прочитайте свежие рекомендации своего МИДа.
    {{ say('payment.' ~ currency.payment[0]) }}
    Подключите роуминг или eSIM.
    {% endif %}
    Сохраните в телефоне копии документов и бронирований.
  day_before: |
    Посмотрите прогноз и соберите вещи.
    {% if flight.airports %}
    Зарегистрируйтесь на рейс и проверьте нормы багажа.
    {% endif %}
    Скачайте карту и оставьте этот план близким.
  safety: |
    {% if advisory.level %}
    {{ say('advisory_level') }} Подробности и предупреждения по регионам: travel.state.gov.
    {% elif advisory.is_at_home %}
    Поездка внутри страны, рекомендации для выезжающих за рубеж к ней не относятся. Следите за местными предупреждениями.
    {% else %}
    Уровень опасности неизвестен, и это не значит, что там безопасно. Прочитайте рекомендации своего МИДа.
    {% endif %}
    {% for headline in advisory.headlines %}
    Из новостей, не проверено: {{ headline.title }} ({{ headline.url }})
    {% endfor %}
  entry: |
    {{ say('points.visa') }}
    {% if immigration.rule != 'domestic' %}
    {{ say('validity.' ~ immigration.passport_validity) }}
    {% endif %}
    {% if immigration.rule not in ('domestic', 'citizen') %}
    На границе могут спросить обратный билет, бронь жилья и подтверждение средств. Правила меняются, а для пересадок они свои: уточните в консульстве.
    {% endif %}
    {% if immigration.source %}
    Источник: {{ say.source(immigration.source) }}.
    {% endif %}
  money: |
    {% if currency.local %}
    Местная валюта: {{ say.currency(currency.local) }} ({{ currency.local }}).
    {% endif %}
    {% if not currency.local_per_home %}
    Курс неизвестен.
    {% elif currency.local != currency.home %}
    {{ say('rate') }} ({% for source in currency.sources %}{{ say.source(source) }}{{ '' if loop.last else '. ' }}{% endfor %}).
    {% endif %}
    {% for way in currency.payment %}
    {{ say('payment.' ~ way) }}
    {% endfor %}
  weather: |
    {{ say('points.weather') }}
    Самые приятные месяцы: {{ say.months(destination.best_months) }}.
    {% for source in destination.weather.sources %}
    Источник: {{ say.source(source) }}.
    {% endfor %}
  holidays: |
    {% for holiday in destination.holidays or () %}
    {{ say.date(holiday.day, 'day') }}: {{ holiday.name }}. Некоторые места могут быть закрыты.
    {% else %}
    {{ 'О праздниках в этой стране данных нет.' if destination.holidays is none else 'На ваши даты государственных праздников не приходится.' }}
    {% endfor %}
  getting_around: |
    {% if flight.airports %}
    Аэропорт прилёта: {{ flight.airports[1].name }} ({{ flight.airports[1].code }}), около {{ flight.airports[1].km_from_centre }} км от центра. Проверьте, есть ли рейсы на ваши даты.
    {% endif %}
    Часовой пояс: {{ advisory.destination.timezone | replace('_', ' ') }}.
    {% for advice in (hotel.advice, car.advice) if advice %}
    {{ advice.text }} ({{ say.source(advice.source) }})
    {% endfor %}
  unverified: Экстренные номера, названия виз и сайты, требования к паспорту и советы об оплате составлены моделью и не проверены. Уточните их перед поездкой.
  limits: |
    {% if flight.airports %}
    Настоящих рейсов. Маршруты, пересадки и закрытое небо не учтены, а пересадка может сдвинуть прилёт на следующий день.
    {% if flight.cost.source.kind != 'live' %}
    Настоящих тарифов. Оценка сделана по госконтрактам США и не учитывает сезон.
    {% endif %}
    {% endif %}
    Настоящих цен на месте. Это грубые оценки. Визовые сборы, страховка и покупки в итог не входят.
    {% if hotel.stay.children %}
    Условий для детей в каждом месте. Считаю, что до 2 лет летят на руках, билеты до 5 лет бесплатны и до 16 стоят полцены, а в номер селят двоих детей до 12 лет.
    {% endif %}
    Часов работы и внеплановых закрытий. Выходные дни из путеводителя учтены. Бронь может понадобиться не только там, где это отмечено.
    {% if advisory.level %}
    Обстановки в регионах. Уровень опасности дан властями США для всей страны.
    {% endif %}
    {% if immigration.rule != 'domestic' %}
    Сегодняшних правил въезда. Визовая таблица неофициальная, гражданство у всех считается одним, а сроки в списке дел примерные.
    {% endif %}
    {{ say('sections.unverified') }}
  about_sights: |
    {{ say('assumed_times') }}
    {% for source in activities.sources %}
    Достопримечательности: {{ say.source(source) }}.
    {% else %}
    Достопримечательностей этого города я не знаю, поэтому дни свободные.
    {% endfor %}
    {% set left = budget.costs.activities.amount - activities.tickets %}
    {% if activities.visits %}
    Каждый день начинается и заканчивается в центре. Время в пути примерное; дни работы и цены уточняйте.
    Билеты обойдутся примерно в {{ say.money(activities.tickets) }} и входят в общую оценку ({{ say.money(budget.total) }}).
    {% endif %}
    {% if left %}
    На билеты, которые вы выберете на месте, заложено {{ say.money(left) }}.
    {% elif itinerary.days | selectattr('theme') | list %}
    На свободные дни деньги на билеты не заложены.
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
    Курс валют: {{ say.source(source) }}.
    {% endfor %}
  contacts: |
    {% if services %}
    Полиция | {{ services[0] }}
    Скорая помощь | {{ services[1] }}
    {% else %}
    Экстренные службы | {{ emergency or 'Номер неизвестен. Уточните на месте; с мобильного часто работает 112.' }}
    {% endif %}
    {% if advisory.passport != advisory.destination.country %}
    Ваше консульство ({{ say.country(advisory.passport) }}) | Найдите на сайте своего МИДа:
    {% endif %}
    {% if phone_code and immigration.rule != 'domestic' %}
    Телефонный код страны | +{{ phone_code }}
    {% endif %}
    {% if flight.airports %}
    Авиакомпания и код брони |
    {% endif %}
    {% if hotel.stay.nights %}
    Жильё |
    {% endif %}
    {% if car.rental_days %}
    Прокат машин |
    {% endif %}
    Страховая и номер полиса |
    Банк, на случай потери карты |
    Близкие |
  essentials: |
    {{ 'Удостоверение личности' if advisory.is_at_home else 'Загранпаспорт и, если нужно, виза' }}
    {% if hotel.stay.children %}
    Документы и лекарства детей, перекус и игры в дорогу
    {% endif %}
    {% if hotel.stay.children | reject('none') | select('lt', 4) | list %}
    Коляска или переноска, подгузники и сменная одежда
    {% endif %}
    Билеты и подтверждения брони
    Карты и наличные
    Телефон, зарядка и пауэрбанк
    {% if immigration.rule != 'domestic' %}
    Переходник, если розетки другие
    {% endif %}
    {% if car.rental_days %}
    Водительские права
    {% endif %}
    Лекарства и средства гигиены
    Удобная обувь
    {% if hotel.stay.nights %}
    Одежда на {{ say.count([hotel.stay.nights + 1, 7] | min, 'day') }}{{ ', дальше — стирка' if hotel.stay.nights > 6 else '' }}
    {% endif %}
  for_weather: |
    {% for group in destination.pack_for_weather %}
    {{ say('packing.' ~ group) }}
    {% else %}
    Лёгкая одежда и кофта на вечер
    {% endfor %}
  for_plans: |
    {% for group in destination.pack_for_plans %}
    {{ say('packing.' ~ group) }}
    {% endfor %}

rate: >-
  {% if currency.local_per_home >= 1 %}1 {{ currency.home }} ≈ {{ say.number(currency.local_per_home) }} {{ currency.local }}
  {%- else %}1 {{ currency.local }} ≈ {{ say.number(1 / currency.local_per_home) }} {{ currency.home }}{% endif %}

packing:
  winter: "Тёплая куртка\nШапка, шарф и перчатки\nТёплая непромокаемая обувь"
  frost: "Термобельё\nШерстяные носки"
  layers: "Свитер или флисовая кофта\nЛёгкая куртка"
  summer: "Лёгкая одежда\nКрем от солнца, очки и головной убор\nБутылка для воды"
  rain: Зонт или дождевик
  tropics: Средство от насекомых
  beach: "Купальник или плавки\nПляжное полотенце и шлёпанцы"
  skiing: "Горнолыжный костюм\nМаска и лыжные перчатки"
  hiking: "Треккинговые ботинки\nНебольшой рюкзак и аптечка"
  nightlife: Наряд для вечернего выхода
  family: Перекус и игры для детей
  sports: Спортивная форма

day:
  heading: День {{ number }} ({{ say.date(day.day, 'weekday') }})
  weather: >-
    {% if not day.is_on_the_way %}{{ 'По прогнозу' if day.weather.is_forecast else 'Обычно' }} {{ say.degrees(day.weather.low, day.weather.high) }}
    {%- if day.weather.wet_chance > 0.5 %}, вероятны осадки{% endif %}{% endif %}
  summary: >-
    {{ say('formats.route') if day.is_on_the_way else say.name(advisory.destination.name) }}, день {{ number }}
    {%- for stop in day.stops %}{{ ': ' if loop.first else '; ' }}{{ say.name(stop.sight.name) }}{% endfor %}
  home: Дома вы будете {{ say('formats.moment', moment=times.is_home) }}
  reminder: "{{ reminder.title }} ({{ say('formats.route') }})"
  plan: |
    {% if number == 1 %}
    {% if flight.airports %}Перелёт {{ flight.airports[0].code }}–{{ flight.airports[1].code }}{% else %}Переезд {{ say('formats.route') }}{% endif %} в {{ say.clock(times.leaves) }}, примерно {{ say.count(flight.hours, 'hour') }} без пересадок.
    {% if day.day < hotel.stay.sets_out %}
    Вы вылетаете {{ say.date(hotel.stay.sets_out, 'day') }} и пересекаете линию перемены дат, поэтому прилетаете предыдущим числом.
    {% endif %}
    {% endif %}
    {% if day.is_on_the_way %}
    В пути. Прибытие {{ say('formats.moment', moment=times.arrives) }}.
    {% elif day.is_arrival %}
    Прибытие около {{ say.clock(times.arrives) }}.{{ ' Заселение.' if hotel.stay.nights and times.arrives.hour >= 12 else '' }}
    {{ say('early_arrival') }}
    {% endif %}
    {% for holiday in destination.holidays or () if holiday.day == day.day %}
    Праздничный день: {{ holiday.name }}. Проверьте, что открыто.
    {% endfor %}
    {% set driven = itinerary.days | selectattr('has_car') | list if day.has_car else () %}
    {% if driven and driven[0].day == day.day %}
    Заберите машину в прокате.
    {% endif %}
    {% for stop in day.stops %}
    {{ say.name(stop.sight.name) }}: {{ say.number(stop.sight.hours) }} ч, {{ say('formats.paid', stop=stop) }}.{{ ' Лучше идти вечером.' if stop.sight.interests[:1] == ('nightlife',) else '' }} Добираться {{ say('formats.leg', leg=stop.leg) }}.
    {% endfor %}
    {% if day.way_back %}
    Обратно в центр {{ say('formats.leg', leg=day.way_back) }}.
    {% endif %}
    {% if day.theme %}
    Свободный день.
    {% endif %}
    {% if driven and driven[-1].day == day.day %}
    Верните машину.
    {% endif %}
    {% if day.is_departure and not times.is_impossible %}
    {{ 'Выселение. ' if hotel.stay.nights else '' }}{% if flight.airports %}Вылет домой из аэропорта {{ flight.airports[1].code }} в {{ say.clock(times.returns) }}; приезжайте за {{ 'два' if immigration.rule == 'domestic' else 'три' }} часа.{% else %}Отъезд домой в {{ say.clock(times.returns) }}.{% endif %} {{ say('day.home') }}.
    {% endif %}
