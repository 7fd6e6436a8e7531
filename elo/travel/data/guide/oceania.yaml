# Model-written and unverified: prices, visit lengths, seasons and coordinates are estimates.
# `usd` is an adult ticket (0 if entry is free); `months` is given only for a seasonal sight.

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
