# Model-written and unverified: prices, visit lengths, seasons, closing days and coordinates are estimates.
# `usd` is an adult ticket (0 if entry is free); `months` is given only for a seasonal sight.
# A day trip's `usd` includes the fare. `closed` also has days that are shut for part of the year or day.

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
    - {name: {en: Day trip to Alexandria, ru: Поездка в Александрию}, latitude: 31.209, longitude: 29.909, interests: [history, museums], indoor: false, hours: 6, usd: 55, closed: [fri]}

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
    - {name: {en: Day trip to Stellenbosch, ru: Поездка в Стелленбос}, latitude: -33.937, longitude: 18.861, interests: [food, history], indoor: false, hours: 6, usd: 50}

- city: Johannesburg
  country: "ZA"
  sights:
    - {name: {en: Apartheid Museum, ru: Музей апартеида}, latitude: -26.238, longitude: 28.009, interests: [museums, history], indoor: true, hours: 3, usd: 10, closed: [mon]}
    - {name: {en: "Vilakazi Street, Soweto", ru: Улица Вилакази в Соуэто}, latitude: -26.238, longitude: 27.909, interests: [history, food], indoor: false, hours: 3, usd: 10}
    - {name: {en: Constitution Hill, ru: Холм Конституции}, latitude: -26.190, longitude: 28.043, interests: [history, museums], indoor: true, hours: 2, usd: 8}
    - {name: {en: Rosebank Sunday Market, ru: Воскресный рынок в Роузбанке}, latitude: -26.146, longitude: 28.042, interests: [shopping, food], indoor: true, hours: 2, usd: 0, closed: [mon, tue, wed, thu, fri, sat]}
    - {name: {en: Cradle of Humankind, ru: Колыбель человечества}, latitude: -25.967, longitude: 27.662, interests: [museums, nature, family], indoor: true, hours: 4, usd: 10, closed: [mon]}
    - {name: {en: Pilanesberg safari, ru: Сафари в Пиланесберге}, latitude: -25.250, longitude: 27.090, interests: [nature, family], indoor: false, hours: 6, usd: 130}

- city: Marrakesh
  country: "MA"
  sights:
    - {name: {en: Jemaa el-Fnaa and the souks, ru: Площадь Джемаа-эль-Фна и рынки}, latitude: 31.626, longitude: -7.989, interests: [shopping, food, history], indoor: false, hours: 3, usd: 0}
    - {name: {en: Majorelle Garden, ru: Сад Мажорель}, latitude: 31.642, longitude: -8.003, interests: [nature, art], indoor: false, hours: 1.5, usd: 18, timed: true}
    - {name: {en: Bahia Palace, ru: Дворец Бахия}, latitude: 31.622, longitude: -7.982, interests: [history, architecture], indoor: false, hours: 1.5, usd: 10}
    - {name: {en: Ben Youssef Madrasa, ru: Медресе Бен-Юсефа}, latitude: 31.632, longitude: -7.986, interests: [architecture, history], indoor: true, hours: 1, usd: 5}
    - {name: {en: Yves Saint Laurent Museum, ru: Музей Ива Сен-Лорана}, latitude: 31.643, longitude: -8.003, interests: [museums, art], indoor: true, hours: 1, usd: 15, closed: [wed]}
    - {name: {en: Day trip to Imlil in the Atlas, ru: Поездка в Имлиль в Атласских горах}, latitude: 31.136, longitude: -7.919, interests: [hiking, nature], indoor: false, hours: 6, usd: 30}
    - {name: {en: Day trip to Essaouira, ru: Поездка в Эс-Сувейру}, latitude: 31.513, longitude: -9.770, interests: [history, food], indoor: false, hours: 5, usd: 25}

- city: Hurghada
  country: "EG"
  sights:
    - {name: {en: Giftun Island by boat, ru: Остров Гифтун на катере}, latitude: 27.210, longitude: 33.940, interests: [beach, nature], indoor: false, hours: 6, usd: 35}
    - {name: {en: Hurghada Marina, ru: Марина Хургады}, latitude: 27.225, longitude: 33.842, interests: [food, nightlife], indoor: false, hours: 2, usd: 0}
    - {name: {en: El Dahar bazaar, ru: Базар Эль-Дахар}, latitude: 27.259, longitude: 33.812, interests: [shopping, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Grand Aquarium, ru: Большой аквариум}, latitude: 27.134, longitude: 33.822, interests: [family], indoor: true, hours: 2, usd: 32}
    - {name: {en: El Gouna, ru: Эль-Гуна}, latitude: 27.395, longitude: 33.678, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: Day trip to Luxor, ru: Поездка в Луксор}, latitude: 25.719, longitude: 32.657, interests: [history], indoor: false, hours: 6, usd: 95}

- city: Sharm el-Sheikh
  country: "EG"
  sights:
    - {name: {en: Ras Mohammed National Park, ru: Заповедник Рас-Мохаммед}, latitude: 27.770, longitude: 34.230, interests: [nature, beach], indoor: false, hours: 6, usd: 35}
    - {name: {en: Naama Bay, ru: Бухта Наама}, latitude: 27.911, longitude: 34.328, interests: [beach, nightlife], indoor: false, hours: 4, usd: 0}
    - {name: {en: Old Market and Al Sahaba Mosque, ru: Старый рынок и мечеть Ас-Сахаба}, latitude: 27.866, longitude: 34.295, interests: [shopping, architecture], indoor: false, hours: 2, usd: 0}
    - {name: {en: Sharm el-Sheikh Museum, ru: Музей Шарм-эш-Шейха}, latitude: 27.933, longitude: 34.349, interests: [museums, history], indoor: true, hours: 1.5, usd: 5}
    - {name: {en: Day trip to Dahab, ru: Поездка в Дахаб}, latitude: 28.495, longitude: 34.517, interests: [beach, relaxation], indoor: false, hours: 6, usd: 35}
    - {name: {en: St Catherine's Monastery, ru: Монастырь Святой Екатерины}, latitude: 28.556, longitude: 33.976, interests: [history, hiking], indoor: false, hours: 4, usd: 45, closed: [fri, sun]}
