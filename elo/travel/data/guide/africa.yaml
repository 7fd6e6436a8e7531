# Model-written and unverified: prices, visit lengths, seasons and coordinates are estimates.
# `usd` is an adult ticket (0 if entry is free); `months` is given only for a seasonal sight.

- city: Cairo
  country: "EG"
  transport:
    en: "Traffic is heavy: take the metro where it goes and app taxis elsewhere."
    ru: "Пробки сильные: где можно, поезжайте на метро, в остальных случаях на такси через приложение."
  sights:
    - {name: {en: Pyramids of Giza, ru: Пирамиды Гизы}, latitude: 29.9792, longitude: 31.1342, interests: [history, architecture], indoor: false, hours: 4, usd: 14}
    - {name: {en: Grand Egyptian Museum, ru: Большой египетский музей}, latitude: 29.9946, longitude: 31.1194, interests: [museums, history], indoor: true, hours: 4, usd: 30, timed: true}
    - {name: {en: Egyptian Museum, ru: Каирский египетский музей}, latitude: 30.0478, longitude: 31.2336, interests: [museums, history], indoor: true, hours: 2.5, usd: 11}
    - {name: {en: Khan el-Khalili, ru: Рынок Хан-эль-Халили}, latitude: 30.0477, longitude: 31.2623, interests: [shopping, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Cairo Citadel, ru: Каирская цитадель}, latitude: 30.0293, longitude: 31.2612, interests: [history, architecture], indoor: false, hours: 2, usd: 11}
    - {name: {en: Hanging Church, ru: Висячая церковь}, latitude: 30.0053, longitude: 31.2302, interests: [history, architecture], indoor: true, hours: 1, usd: 0}
    - {name: {en: Al-Azhar Park, ru: Парк Аль-Азхар}, latitude: 30.0408, longitude: 31.2650, interests: [relaxation, nature, family], indoor: false, hours: 1.5, usd: 1}
    - {name: {en: Cairo Tower, ru: Каирская башня}, latitude: 30.0459, longitude: 31.2243, interests: [architecture], indoor: true, hours: 1, usd: 7}
    - {name: {en: Museum of Islamic Art, ru: Музей исламского искусства}, latitude: 30.0445, longitude: 31.2527, interests: [museums, art], indoor: true, hours: 2, usd: 7}
    - {name: {en: Step Pyramid at Saqqara, ru: Ступенчатая пирамида в Саккаре}, latitude: 29.8713, longitude: 31.2165, interests: [history], indoor: false, hours: 4, usd: 12}

- city: Cape Town
  country: "ZA"
  transport:
    en: "Use app taxis in town, above all after dark, and a car for the peninsula."
    ru: "По городу, особенно вечером, ездите на такси через приложение, а для полуострова возьмите машину."
  sights:
    - {name: {en: Table Mountain cableway, ru: Канатная дорога на Столовую гору}, latitude: -33.9573, longitude: 18.4031, interests: [nature, hiking], indoor: false, hours: 3, usd: 26}
    - {name: {en: V&A Waterfront, ru: Набережная Виктории и Альфреда}, latitude: -33.9036, longitude: 18.4207, interests: [shopping, food, family], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Robben Island, ru: Остров Роббен}, latitude: -33.8067, longitude: 18.3662, interests: [history, museums], indoor: false, hours: 4, usd: 34, timed: true}
    - {name: {en: Kirstenbosch Botanical Garden, ru: Ботанический сад Кирстенбош}, latitude: -33.9881, longitude: 18.4326, interests: [nature, relaxation], indoor: false, hours: 2.5, usd: 14}
    - {name: {en: Boulders Beach penguins, ru: Пингвины на пляже Боулдерс}, latitude: -34.1975, longitude: 18.4513, interests: [nature, family, beach], indoor: false, hours: 2, usd: 13}
    - {name: {en: Cape of Good Hope, ru: Мыс Доброй Надежды}, latitude: -34.3568, longitude: 18.4740, interests: [nature, hiking], indoor: false, hours: 5, usd: 27}
    - {name: {en: Bo-Kaap, ru: Квартал Бо-Каап}, latitude: -33.9210, longitude: 18.4150, interests: [history, architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Zeitz MOCAA, ru: Музей современного искусства Африки}, latitude: -33.9084, longitude: 18.4230, interests: [museums, art], indoor: true, hours: 2, usd: 14}
    - {name: {en: Camps Bay Beach, ru: Пляж Кэмпс-Бей}, latitude: -33.9510, longitude: 18.3775, interests: [beach, relaxation], indoor: false, hours: 3, usd: 0, months: [1, 2, 3, 11, 12]}
    - {name: {en: Groot Constantia wine estate, ru: Винодельня Грут-Констанция}, latitude: -34.0310, longitude: 18.4187, interests: [food, history], indoor: true, hours: 2.5, usd: 9, adults_only: true}
