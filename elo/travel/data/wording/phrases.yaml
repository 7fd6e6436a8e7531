# What customers say at a checkpoint. `*` ends a stem.
options:
  proceed:
    en: [proceed, continue, go ahead, carry on, as is, as it is, keep it as it is, keep the plan, looks good]
    ru: [продолж*, идём дальше, давай* дальше, как есть, всё устраивает, составляй*, составь*]
  change_budget:
    en: [change the budget, change budget, change my budget, increase the budget, increase budget,
      raise the budget, raise my budget, lower the budget, reduce the budget, new budget,
      bigger budget, more money, add money]
    ru: [измен* бюджет*, поменя* бюджет*, увелич* бюджет*, подн* бюджет*, уменьш* бюджет*,
      друг* бюджет*, нов* бюджет*, больше денег, добав* ден*]
  reduce_scope:
    en: [reduce, reduce scope, reduce the scope, scale down, scale back, cheaper, shorter, shorten,
      fewer nights, fewer days, economy, cut, save money]
    ru: [сократ*, сокращ*, урез*, дешевле, подешевле, короче, покороче, меньше ночей, меньше дней,
      эконом*, сэконом*, скромнее, поскромнее]
  shorten_stay:
    en: [shorter, shorten, fewer nights, fewer days]
    ru: [сократ*, сокращ*, короче, покороче, меньше ночей, меньше дней]
  upgrade_comfort:
    en: [upgrade, premium, luxury, better hotel, nicer hotel, more comfort]
    ru: [улучш*, повыс*, премиум*, люкс*, комфортнее, отель получше, отель лучше]
  upgrade_stay:
    en: [longer, extend, more nights, more days]
    ru: [продл*, дольше, подольше, больше ночей, больше дней]
  change_destination:
    en: [change destination, change the destination, another destination, different destination,
      another city, different city, somewhere else, elsewhere]
    ru: [друг* город*, друг* направлени*, друг* мест*, друг* стран*, смен* направлени*,
      измен* направлени*, поменя* направлени*, поменя* город*, смен* город*]
  change:
    en: [change, modify, adjust, edit]
    ru: [измен*, поменя*, исправ*, поправ*, скорректир*]
  stop:
    en: [stop, cancel, forget it, never mind, call it off]
    ru: [стоп, отмен*, останов*, прекрат*, передумал*, не поед*]

topics:
  weather:
    en: [weather, rain*, snow*, cold, hot, warm, temperature*, climate, forecast, best time, best month*]
    ru: [погод*, дожд*, снег*, холодн*, жарк*, тепло, температур*, климат*, прогноз*, когда лучше]
  visa:
    en: [visa*, passport*, entry, border, immigration]
    ru: [виз*, паспорт*, загранпаспорт*, загран, въезд*, границ*]
  flights:
    en: [flight*, fly, flying, plane*, airport*, airline*, airfare*]
    ru: [перелёт*, рейс*, самолёт*, аэропорт*, авиа*, лететь, билет*]
  hotel:
    en: [hotel*, lodging, room*, accommodation*, hostel*, where to stay]
    ru: [отел*, гостиниц*, жиль*, прожива*, номер*, хостел*, где жить]
  car:
    en: [car, cars, rental, drive, driving, transport*, transit, taxi*, metro, subway, get around]
    ru: [машин*, автомобил*, аренд*, прокат*, транспорт*, такси, метро, передвига*]
  food:
    en: [food, eat, eating, meal*, restaurant*, dining]
    ru: [еда, еды, еду, еде, питани*, ресторан*, кафе, поесть]
  money:
    en: [currency, exchange, rate, rates, cash, card*, pay, atm*]
    ru: [валют*, курс*, наличн*, карт*, платить, оплат*, банкомат*, обмен*]
  safety:
    en: [safe*, danger*, advisor*, crime, risk*, warning*]
    ru: [безопасн*, опасн*, преступ*, риск*, предупрежд*]
  packing:
    en: [pack*, wear, clothes, bring]
    ru: [что брать, что взять, одежд*, надеть, вещи, чемодан*]
  holidays:
    en: [holiday*, closed]
    ru: [праздни*, выходн*]
  total:
    en: [total, breakdown, expensive, in all, altogether, estimate*]
    ru: [итог*, всего, смет*, дорого, из чего, расчёт*]
