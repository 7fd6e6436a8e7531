# Model-written and unverified: prices, visit lengths, seasons, closing days and coordinates are estimates.
# `usd` is an adult ticket (0 if entry is free); `months` is given only for a seasonal sight.
# A day trip's `usd` includes the fare. `closed` also has days that are shut for part of the year or day.

- city: Sydney
  country: "AU"
  transport:
    en: "Trains, light rail, buses and ferries all take a contactless card."
    ru: "В поездах, трамваях, автобусах и на паромах платят бесконтактной картой."
  sights:
    - {name: {en: Sydney Opera House tour, ru: Экскурсия по Сиднейской опере}, latitude: -33.8568, longitude: 151.2153, interests: [architecture, art], indoor: true, hours: 1.5, usd: 32}
    - {name: {en: Sydney Harbour Bridge, ru: Мост Харбор-Бридж}, latitude: -33.8523, longitude: 151.2108, interests: [architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Bondi Beach, ru: Пляж Бондай}, latitude: -33.8915, longitude: 151.2767, interests: [beach, relaxation], indoor: false, hours: 3, usd: 0}
    - {name: {en: Bondi to Coogee walk, ru: Прибрежная тропа от Бондая до Куджи}, latitude: -33.9035, longitude: 151.2690, interests: [hiking, nature], indoor: false, hours: 3, usd: 0}
    - {name: {en: Royal Botanic Garden, ru: Королевский ботанический сад}, latitude: -33.8642, longitude: 151.2166, interests: [nature, relaxation], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: The Rocks, ru: Квартал Рокс}, latitude: -33.8595, longitude: 151.2085, interests: [history, food, nightlife], indoor: false, hours: 2, usd: 0}
    - {name: {en: Taronga Zoo, ru: Зоопарк Таронга}, latitude: -33.8433, longitude: 151.2413, interests: [family, nature], indoor: false, hours: 4, usd: 35}
    - {name: {en: Art Gallery of New South Wales, ru: Художественная галерея Нового Южного Уэльса}, latitude: -33.8688, longitude: 151.2174, interests: [museums, art], indoor: true, hours: 2.5, usd: 0}
    - {name: {en: Queen Victoria Building, ru: Здание королевы Виктории}, latitude: -33.8718, longitude: 151.2067, interests: [shopping, architecture], indoor: true, hours: 1, usd: 0}
    - {name: {en: Australian Museum, ru: Австралийский музей}, latitude: -33.8743, longitude: 151.2133, interests: [museums, family], indoor: true, hours: 2, usd: 0}
    - {name: {en: Day trip to the Blue Mountains, ru: Поездка в Голубые горы}, latitude: -33.732, longitude: 150.312, interests: [nature, hiking], indoor: false, hours: 6, usd: 14}
    - {name: {en: Manly Beach, ru: Пляж Мэнли}, latitude: -33.797, longitude: 151.288, interests: [beach, relaxation], indoor: false, hours: 4, usd: 12}

- city: Melbourne
  country: "AU"
  sights:
    - {name: {en: Federation Square and the laneways, ru: Площадь Федерации и переулки}, latitude: -37.817, longitude: 144.968, interests: [art, food, architecture], indoor: false, hours: 2, usd: 0}
    - {name: {en: National Gallery of Victoria, ru: Национальная галерея Виктории}, latitude: -37.823, longitude: 144.969, interests: [art, museums], indoor: true, hours: 2.5, usd: 0}
    - {name: {en: Queen Victoria Market, ru: Рынок королевы Виктории}, latitude: -37.808, longitude: 144.957, interests: [food, shopping], indoor: true, hours: 2, usd: 0, closed: [mon, wed]}
    - {name: {en: Royal Botanic Gardens, ru: Королевский ботанический сад}, latitude: -37.830, longitude: 144.980, interests: [nature, relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: Melbourne Cricket Ground tour, ru: Стадион «Мельбурн Крикет Граунд»}, latitude: -37.820, longitude: 144.983, interests: [sports], indoor: true, hours: 1.5, usd: 25}
    - {name: {en: St Kilda, ru: Сент-Килда}, latitude: -37.867, longitude: 144.975, interests: [beach, family], indoor: false, hours: 3, usd: 0}
    - {name: {en: Great Ocean Road tour, ru: Великая океанская дорога}, latitude: -38.666, longitude: 143.104, interests: [nature], indoor: false, hours: 6, usd: 95}
    - {name: {en: Phillip Island penguins, ru: Пингвины острова Филлип}, latitude: -38.510, longitude: 145.150, interests: [nature, family], indoor: false, hours: 5, usd: 90, timed: true}

- city: Auckland
  country: "NZ"
  sights:
    - {name: {en: Sky Tower, ru: Башня Скай-Тауэр}, latitude: -36.848, longitude: 174.762, interests: [architecture], indoor: true, hours: 1.5, usd: 28}
    - {name: {en: Auckland Museum, ru: Оклендский музей}, latitude: -36.860, longitude: 174.778, interests: [museums, history], indoor: true, hours: 2.5, usd: 19}
    - {name: {en: Mount Eden, ru: Гора Иден}, latitude: -36.877, longitude: 174.764, interests: [nature, hiking], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Auckland Art Gallery, ru: Оклендская художественная галерея}, latitude: -36.851, longitude: 174.766, interests: [art, museums], indoor: true, hours: 2, usd: 0}
    - {name: {en: Waiheke Island, ru: Остров Уаихеке}, latitude: -36.783, longitude: 175.010, interests: [food, beach, nature], indoor: false, hours: 6, usd: 37}
    - {name: {en: Rangitoto Island, ru: Остров Рангитото}, latitude: -36.787, longitude: 174.860, interests: [hiking, nature], indoor: false, hours: 5, usd: 34}
    - {name: {en: Day trip to Hobbiton, ru: Поездка в Хоббитон}, latitude: -37.872, longitude: 175.683, interests: [family], indoor: false, hours: 4, usd: 170, timed: true}
