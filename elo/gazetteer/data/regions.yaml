# States and provinces, in the countries where people name them to tell namesakes apart.
AU:
  ACT: {en: Australian Capital Territory, ru: Австралийская столичная территория}
  NSW: {en: New South Wales, ru: Новый Южный Уэльс}
  NT: {en: Northern Territory, ru: Северная территория}
  QLD: {en: Queensland, ru: Квинсленд}
  SA: {en: South Australia, ru: Южная Австралия}
  TAS: {en: Tasmania, ru: Тасмания}
  VIC: {en: Victoria, ru: Виктория}
  WA: {en: Western Australia, ru: Западная Австралия}
CA:
  AB: {en: Alberta, ru: Альберта}
  BC: {en: British Columbia, ru: Британская Колумбия}
  MB: {en: Manitoba, ru: Манитоба}
  NB: {en: New Brunswick, ru: Нью-Брансуик}
  NL: {en: Newfoundland, ru: Ньюфаундленд}
  NS: {en: Nova Scotia, ru: Новая Шотландия}
  NT: {en: Northwest Territories, ru: Северо-Западные территории}
  NU: {en: Nunavut, ru: Нунавут}
  ON: {en: Ontario, ru: Онтарио}
  PE: {en: Prince Edward Island, ru: Остров Принца Эдуарда}
  QC: {en: Quebec, ru: Квебек}
  SK: {en: Saskatchewan, ru: Саскачеван}
  YT: {en: Yukon, ru: Юкон}
GB:
  ENG: {en: England, ru: Англия}
  NIR: {en: Northern Ireland, ru: Северная Ирландия}
  SCT: {en: Scotland, ru: Шотландия}
  WLS: {en: Wales, ru: Уэльс}
US:
  AL: {en: Alabama, ru: Алабама}
  AK: {en: Alaska, ru: Аляска}
  AZ: {en: Arizona, ru: Аризона}
  AR: {en: Arkansas, ru: Арканзас}
  CA: {en: California, ru: Калифорния}
  CO: {en: Colorado, ru: Колорадо}
  CT: {en: Connecticut, ru: Коннектикут}
  DE: {en: Delaware, ru: Делавэр}
  DC: {en: District of Columbia, ru: округ Колумбия}
  FL: {en: Florida, ru: Флорида}
  GA: {en: Georgia, ru: Джорджия}
  HI: {en: Hawaii, ru: Гавайи}
  ID: {en: Idaho, ru: Айдахо}
  IL: {en: Illinois, ru: Иллинойс}
  IN: {en: Indiana, ru: Индиана}
  IA: {en: Iowa, ru: Айова}
  KS: {en: Kansas, ru: Канзас}
  KY: {en: Kentucky, ru: Кентукки}
  LA: {en: Louisiana, ru: Луизиана}
  ME: {en: Maine, ru: Мэн}
  MD: {en: Maryland, ru: Мэриленд}
  MA: {en: Massachusetts, ru: Массачусетс}
  MI: {en: Michigan, ru: Мичиган}
  MN: {en: Minnesota, ru: Миннесота}
  MS: {en: Mississippi, ru: Миссисипи}
  MO: {en: Missouri, ru: Миссури}
  MT: {en: Montana, ru: Монтана}
  NE: {en: Nebraska, ru: Небраска}
  NV: {en: Nevada, ru: Невада}
  NH: {en: New Hampshire, ru: Нью-Гэмпшир}
  NJ: {en: New Jersey, ru: Нью-Джерси}
  NM: {en: New Mexico, ru: Нью-Мексико}
  NY: {en: New York, ru: Нью-Йорк}
  NC: {en: North Carolina, ru: Северная Каролина}
  ND: {en: North Dakota, ru: Северная Дакота}
  OH: {en: Ohio, ru: Огайо}
  OK: {en: Oklahoma, ru: Оклахома}
  OR: {en: Oregon, ru: Орегон}
  PA: {en: Pennsylvania, ru: Пенсильвания}
  RI: {en: Rhode Island, ru: Род-Айленд}
  SC: {en: South Carolina, ru: Южная Каролина}
  SD: {en: South Dakota, ru: Южная Дакота}
  TN: {en: Tennessee, ru: Теннесси}
  TX: {en: Texas, ru: Техас}
  UT: {en: Utah, ru: Юта}
  VT: {en: Vermont, ru: Вермонт}
  VA: {en: Virginia, ru: Виргиния}
  WA: {en: Washington, ru: Вашингтон}
  WV: {en: West Virginia, ru: Западная Виргиния}
  WI: {en: Wisconsin, ru: Висконсин}
  WY: {en: Wyoming, ru: Вайоминг}
