# Model-written and unverified: prices, visit lengths, seasons, closing days and coordinates are estimates.
# `usd` is an adult ticket (0 if entry is free); `months` is given only for a seasonal sight.
# A day trip's `usd` includes the fare. `closed` also has days that are shut for part of the year or day.

- city: Salt Lake City
  country: "US"
  transport:
    en: "TRAX light rail links the airport and downtown, and ski buses run in winter, but a car is easiest for the canyons."
    ru: "Трамвай TRAX связывает аэропорт с центром, зимой ходят лыжные автобусы, но в каньоны удобнее ехать на машине."
  sights:
    - {name: {en: Temple Square, ru: Храмовая площадь}, latitude: 40.7704, longitude: -111.8920, interests: [history, architecture], indoor: false, hours: 2, usd: 0}
    - {name: {en: Utah State Capitol, ru: Капитолий штата Юта}, latitude: 40.7774, longitude: -111.8882, interests: [history, architecture], indoor: true, hours: 1, usd: 0}
    - {name: {en: Natural History Museum of Utah, ru: Музей естественной истории Юты}, latitude: 40.7644, longitude: -111.8227, interests: [museums, family], indoor: true, hours: 3, usd: 23}
    - {name: {en: Red Butte Garden, ru: Ботанический сад Ред-Бьютт}, latitude: 40.7662, longitude: -111.8253, interests: [nature, relaxation], indoor: false, hours: 2, usd: 16}
    - {name: {en: Utah Museum of Fine Arts, ru: Музей изящных искусств Юты}, latitude: 40.7602, longitude: -111.8432, interests: [museums, art], indoor: true, hours: 2, usd: 20, closed: [mon]}
    - {name: {en: Hogle Zoo, ru: Зоопарк Хогл}, latitude: 40.7505, longitude: -111.8141, interests: [family, nature], indoor: false, hours: 3, usd: 27}
    - {name: {en: This Is the Place Heritage Park, ru: Исторический парк «Это то самое место»}, latitude: 40.7527, longitude: -111.8159, interests: [history, family], indoor: false, hours: 2.5, usd: 19}
    - {name: {en: Ensign Peak, ru: Пик Энсайн}, latitude: 40.7944, longitude: -111.8906, interests: [hiking, nature], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Liberty Park, ru: Парк Либерти}, latitude: 40.7460, longitude: -111.8745, interests: [relaxation, family], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: City Creek Center, ru: Торговый центр «Сити-Крик»}, latitude: 40.7683, longitude: -111.8911, interests: [shopping, food], indoor: true, hours: 2, usd: 0, closed: [sun]}
    - {name: {en: Clark Planetarium, ru: Планетарий Кларка}, latitude: 40.7670, longitude: -111.9031, interests: [museums, family], indoor: true, hours: 2, usd: 0}
    - {name: {en: Delta Center, ru: Арена «Дельта-центр»}, latitude: 40.7683, longitude: -111.9011, interests: [sports], indoor: true, hours: 3, usd: 50, months: [1, 2, 3, 4, 10, 11, 12]}
    - {name: {en: Main Street bars and restaurants, ru: Бары и рестораны Мейн-стрит}, latitude: 40.7620, longitude: -111.8911, interests: [food, nightlife], indoor: true, hours: 2.5, usd: 0, adults_only: true}
    - {name: {en: Great Salt Lake State Park, ru: Парк Большого Солёного озера}, latitude: 40.7340, longitude: -112.2100, interests: [nature], indoor: false, hours: 2, usd: 5}
    - {name: {en: Donut Falls Trail, ru: Тропа к водопаду Донат-Фолс}, latitude: 40.6396, longitude: -111.6513, interests: [hiking, nature], indoor: false, hours: 3, usd: 0, months: [6, 7, 8, 9, 10]}
    - {name: {en: Alta Ski Area, ru: Горнолыжный курорт Альта}, latitude: 40.5884, longitude: -111.6386, interests: [skiing, sports], indoor: false, hours: 7, usd: 190, months: [1, 2, 3, 4, 12]}
    - {name: {en: Snowbird, ru: Горнолыжный курорт Сноубёрд}, latitude: 40.5810, longitude: -111.6569, interests: [skiing, sports], indoor: false, hours: 7, usd: 200, months: [1, 2, 3, 4, 12]}
    - {name: {en: Brighton Resort, ru: Горнолыжный курорт Брайтон}, latitude: 40.5980, longitude: -111.5832, interests: [skiing, sports, family], indoor: false, hours: 7, usd: 140, months: [1, 2, 3, 4, 12]}
    - {name: {en: Park City Mountain, ru: Горнолыжный курорт Парк-Сити}, latitude: 40.6514, longitude: -111.5080, interests: [skiing, sports], indoor: false, hours: 7, usd: 290, months: [1, 2, 3, 12]}
    - {name: {en: Utah Olympic Park, ru: Олимпийский парк Юты}, latitude: 40.7118, longitude: -111.5619, interests: [sports, museums, family], indoor: false, hours: 2.5, usd: 0}

- city: New York
  country: "US"
  transport:
    en: "The subway runs all night and takes contactless cards; a car is a burden in Manhattan."
    ru: "Метро работает круглосуточно и принимает бесконтактные карты; машина на Манхэттене только мешает."
  sights:
    - {name: {en: Central Park, ru: Центральный парк}, latitude: 40.7740, longitude: -73.9710, interests: [nature, relaxation, family], indoor: false, hours: 3, usd: 0}
    - {name: {en: Metropolitan Museum of Art, ru: Метрополитен-музей}, latitude: 40.7794, longitude: -73.9632, interests: [museums, art, history], indoor: true, hours: 3.5, usd: 30, closed: [wed]}
    - {name: {en: Statue of Liberty, ru: Статуя Свободы}, latitude: 40.6892, longitude: -74.0445, interests: [history, family], indoor: false, hours: 4, usd: 26, timed: true}
    - {name: {en: Empire State Building, ru: Эмпайр-стейт-билдинг}, latitude: 40.7484, longitude: -73.9857, interests: [architecture], indoor: true, hours: 1.5, usd: 48}
    - {name: {en: Museum of Modern Art, ru: Музей современного искусства (MoMA)}, latitude: 40.7614, longitude: -73.9776, interests: [museums, art], indoor: true, hours: 2.5, usd: 30}
    - {name: {en: American Museum of Natural History, ru: Американский музей естественной истории}, latitude: 40.7813, longitude: -73.9740, interests: [museums, family], indoor: true, hours: 3, usd: 30}
    - {name: {en: Brooklyn Bridge, ru: Бруклинский мост}, latitude: 40.7061, longitude: -73.9969, interests: [architecture, history], indoor: false, hours: 1, usd: 0}
    - {name: {en: 9/11 Memorial & Museum, ru: Мемориал и музей 11 сентября}, latitude: 40.7115, longitude: -74.0134, interests: [museums, history], indoor: true, hours: 2.5, usd: 36}
    - {name: {en: High Line, ru: Парк Хай-Лайн}, latitude: 40.7480, longitude: -74.0048, interests: [relaxation, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Chelsea Market, ru: Рынок Челси}, latitude: 40.7424, longitude: -74.0061, interests: [food, shopping], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Times Square, ru: Таймс-сквер}, latitude: 40.7580, longitude: -73.9855, interests: [nightlife, shopping], indoor: false, hours: 1, usd: 0}
    - {name: {en: Day trip to Philadelphia, ru: Поездка в Филадельфию}, latitude: 39.949, longitude: -75.150, interests: [history, museums], indoor: false, hours: 6, usd: 60}
    - {name: {en: Coney Island, ru: Кони-Айленд}, latitude: 40.573, longitude: -73.979, interests: [beach, family], indoor: false, hours: 4, usd: 0, months: [5, 6, 7, 8, 9]}

- city: Washington
  country: "US"
  transport:
    en: "Metrorail reaches both airports in Virginia and most sights, and the National Mall is best seen on foot."
    ru: "Метро идёт в оба аэропорта в Вирджинии и к большинству достопримечательностей, а Национальную аллею лучше обойти пешком."
  sights:
    - {name: {en: Lincoln Memorial, ru: Мемориал Линкольна}, latitude: 38.8893, longitude: -77.0502, interests: [history, architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: United States Capitol, ru: Капитолий США}, latitude: 38.8899, longitude: -77.0091, interests: [history, architecture], indoor: true, hours: 2, usd: 0, closed: [sun]}
    - {name: {en: National Air and Space Museum, ru: Национальный музей авиации и космонавтики}, latitude: 38.8882, longitude: -77.0199, interests: [museums, family], indoor: true, hours: 3, usd: 0}
    - {name: {en: National Gallery of Art, ru: Национальная галерея искусства}, latitude: 38.8913, longitude: -77.0200, interests: [museums, art], indoor: true, hours: 3, usd: 0}
    - {name: {en: National Museum of Natural History, ru: Национальный музей естественной истории}, latitude: 38.8913, longitude: -77.0261, interests: [museums, family], indoor: true, hours: 3, usd: 0}
    - {name: {en: Library of Congress, ru: Библиотека Конгресса}, latitude: 38.8887, longitude: -77.0047, interests: [architecture, history], indoor: true, hours: 1.5, usd: 0, closed: [sun, mon]}
    - {name: {en: Jefferson Memorial and the Tidal Basin, ru: Мемориал Джефферсона и Приливный бассейн}, latitude: 38.8814, longitude: -77.0365, interests: [history, relaxation], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Georgetown, ru: Джорджтаун}, latitude: 38.9052, longitude: -77.0628, interests: [shopping, food, nightlife], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Smithsonian's National Zoo, ru: Смитсоновский национальный зоопарк}, latitude: 38.9296, longitude: -77.0498, interests: [family, nature], indoor: false, hours: 3, usd: 0}
    - {name: {en: Arlington National Cemetery, ru: Арлингтонское национальное кладбище}, latitude: 38.8783, longitude: -77.0687, interests: [history], indoor: false, hours: 2, usd: 0}
    - {name: {en: Mount Vernon, ru: Маунт-Вернон}, latitude: 38.708, longitude: -77.086, interests: [history], indoor: false, hours: 4, usd: 30}

- city: Chicago
  country: "US"
  transport:
    en: "The L trains serve both airports and the Loop, and buses run along the lakefront."
    ru: "Поезда надземки идут в оба аэропорта и в центр, вдоль озера ходят автобусы."
  sights:
    - {name: {en: Art Institute of Chicago, ru: Чикагский институт искусств}, latitude: 41.8796, longitude: -87.6237, interests: [museums, art], indoor: true, hours: 3, usd: 32, closed: [tue]}
    - {name: {en: Millennium Park, ru: Миллениум-парк}, latitude: 41.8826, longitude: -87.6226, interests: [art, relaxation], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Willis Tower Skydeck, ru: Смотровая площадка Уиллис-тауэр}, latitude: 41.8789, longitude: -87.6359, interests: [architecture], indoor: true, hours: 1.5, usd: 36}
    - {name: {en: Field Museum, ru: Музей естественной истории имени Филда}, latitude: 41.8663, longitude: -87.6170, interests: [museums, family], indoor: true, hours: 3, usd: 30}
    - {name: {en: Shedd Aquarium, ru: Аквариум Шедда}, latitude: 41.8676, longitude: -87.6140, interests: [family, nature], indoor: true, hours: 2.5, usd: 42}
    - {name: {en: Navy Pier, ru: Военно-морской пирс}, latitude: 41.8917, longitude: -87.6043, interests: [family, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Chicago Riverwalk, ru: Набережная реки Чикаго}, latitude: 41.8872, longitude: -87.6270, interests: [architecture, food, nightlife], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Magnificent Mile, ru: Великолепная миля}, latitude: 41.8948, longitude: -87.6242, interests: [shopping], indoor: false, hours: 2, usd: 0}
    - {name: {en: Wrigley Field, ru: Стадион «Ригли-филд»}, latitude: 41.9484, longitude: -87.6553, interests: [sports], indoor: false, hours: 3.5, usd: 50, months: [4, 5, 6, 7, 8, 9]}
    - {name: {en: North Avenue Beach, ru: Пляж Норт-авеню}, latitude: 41.9148, longitude: -87.6251, interests: [beach, relaxation], indoor: false, hours: 3, usd: 0, months: [6, 7, 8]}
    - {name: {en: Frank Lloyd Wright's Oak Park, ru: Дома Фрэнка Ллойда Райта в Оук-Парке}, latitude: 41.894, longitude: -87.800, interests: [architecture, history], indoor: false, hours: 4, usd: 25}

- city: San Francisco
  country: "US"
  transport:
    en: "BART runs from the airport, and Muni buses, trams and cable cars cover the hills; parking is scarce."
    ru: "Из аэропорта ходят поезда BART, по городу автобусы и трамваи Muni; с парковкой трудно."
  sights:
    - {name: {en: Golden Gate Bridge, ru: Мост Золотые Ворота}, latitude: 37.8199, longitude: -122.4783, interests: [architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Alcatraz Island, ru: Остров Алькатрас}, latitude: 37.8267, longitude: -122.4230, interests: [history], indoor: false, hours: 3, usd: 48, timed: true}
    - {name: {en: Pier 39, ru: Пирс 39}, latitude: 37.8087, longitude: -122.4098, interests: [family, food, shopping], indoor: false, hours: 2, usd: 0}
    - {name: {en: Golden Gate Park, ru: Парк Золотые Ворота}, latitude: 37.7694, longitude: -122.4862, interests: [nature, relaxation], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: San Francisco Museum of Modern Art, ru: Музей современного искусства Сан-Франциско}, latitude: 37.7857, longitude: -122.4011, interests: [museums, art], indoor: true, hours: 2.5, usd: 30, closed: [wed]}
    - {name: {en: Ferry Building Marketplace, ru: Рынок Ферри-билдинг}, latitude: 37.7955, longitude: -122.3937, interests: [food, shopping], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Exploratorium, ru: Эксплораториум}, latitude: 37.8014, longitude: -122.3975, interests: [museums, family], indoor: true, hours: 3, usd: 40, closed: [mon]}
    - {name: {en: Chinatown, ru: Чайна-таун}, latitude: 37.7941, longitude: -122.4078, interests: [food, history], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Lands End Trail, ru: Тропа Лендс-Энд}, latitude: 37.7850, longitude: -122.5060, interests: [hiking, nature], indoor: false, hours: 2, usd: 0}
    - {name: {en: Mission District, ru: Район Мишен}, latitude: 37.7599, longitude: -122.4190, interests: [food, nightlife, art], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Muir Woods, ru: Лес Мьюра}, latitude: 37.893, longitude: -122.572, interests: [nature, hiking], indoor: false, hours: 4, usd: 19, timed: true}
    - {name: {en: Day trip to Sonoma, ru: Поездка в Соному}, latitude: 38.292, longitude: -122.458, interests: [food, relaxation], indoor: false, hours: 6, usd: 120, adults_only: true}

- city: Los Angeles
  country: "US"
  transport:
    en: "Sights lie far apart, so most visitors drive; the Metro serves downtown, Hollywood and Santa Monica."
    ru: "Расстояния большие, поэтому обычно берут машину; метро идёт в центр, Голливуд и Санта-Монику."
  sights:
    - {name: {en: Griffith Observatory, ru: Обсерватория Гриффита}, latitude: 34.1184, longitude: -118.3004, interests: [museums, family, architecture], indoor: true, hours: 2, usd: 0, closed: [mon]}
    - {name: {en: Getty Center, ru: Центр Гетти}, latitude: 34.0780, longitude: -118.4741, interests: [museums, art, architecture], indoor: true, hours: 3, usd: 0, closed: [mon]}
    - {name: {en: Santa Monica Pier, ru: Пирс Санта-Моники}, latitude: 34.0086, longitude: -118.4986, interests: [beach, family], indoor: false, hours: 2, usd: 0}
    - {name: {en: Venice Beach, ru: Венис-Бич}, latitude: 33.9850, longitude: -118.4695, interests: [beach, relaxation], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Hollywood Walk of Fame, ru: Голливудская аллея славы}, latitude: 34.1016, longitude: -118.3400, interests: [history, nightlife], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Universal Studios Hollywood, ru: Парк Universal Studios}, latitude: 34.1381, longitude: -118.3534, interests: [family], indoor: false, hours: 7, usd: 120}
    - {name: {en: Los Angeles County Museum of Art, ru: Музей искусств округа Лос-Анджелес}, latitude: 34.0639, longitude: -118.3592, interests: [museums, art], indoor: true, hours: 2.5, usd: 30, closed: [wed]}
    - {name: {en: Grand Central Market, ru: Центральный рынок}, latitude: 34.0508, longitude: -118.2489, interests: [food], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Rodeo Drive, ru: Родео-драйв}, latitude: 34.0678, longitude: -118.4015, interests: [shopping], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Runyon Canyon, ru: Каньон Раньон}, latitude: 34.1106, longitude: -118.3504, interests: [hiking, nature], indoor: false, hours: 2, usd: 0}
    - {name: {en: Disneyland, ru: Диснейленд}, latitude: 33.812, longitude: -117.919, interests: [family], indoor: false, hours: 8, usd: 160, timed: true}

- city: Las Vegas
  country: "US"
  transport:
    en: "Buses and a monorail run along the Strip; rent a car for the desert."
    ru: "Вдоль Стрипа ходят автобусы и монорельс; для поездок в пустыню нужна машина."
  sights:
    - {name: {en: Fountains of Bellagio, ru: Фонтаны «Белладжио»}, latitude: 36.1126, longitude: -115.1741, interests: [nightlife, family], indoor: false, hours: 0.5, usd: 0}
    - {name: {en: Fremont Street Experience, ru: Фримонт-стрит}, latitude: 36.1707, longitude: -115.1439, interests: [nightlife], indoor: false, hours: 2, usd: 0, adults_only: true}
    - {name: {en: Sphere, ru: «Сфера»}, latitude: 36.1206, longitude: -115.1619, interests: [architecture, nightlife], indoor: true, hours: 2, usd: 110}
    - {name: {en: High Roller, ru: Колесо обозрения High Roller}, latitude: 36.1176, longitude: -115.1681, interests: [family], indoor: true, hours: 1, usd: 30}
    - {name: {en: The Mob Museum, ru: Музей мафии}, latitude: 36.1728, longitude: -115.1412, interests: [museums, history], indoor: true, hours: 2.5, usd: 35}
    - {name: {en: The Neon Museum, ru: Музей неона}, latitude: 36.1770, longitude: -115.1353, interests: [museums, art], indoor: false, hours: 1.5, usd: 25}
    - {name: {en: Red Rock Canyon, ru: Каньон Ред-Рок}, latitude: 36.1355, longitude: -115.4272, interests: [nature, hiking], indoor: false, hours: 4, usd: 20}
    - {name: {en: Hoover Dam, ru: Плотина Гувера}, latitude: 36.0161, longitude: -114.7377, interests: [history, architecture], indoor: false, hours: 4, usd: 15}
    - {name: {en: Grand Canal Shoppes, ru: Галерея «Гранд-канал»}, latitude: 36.1217, longitude: -115.1695, interests: [shopping, food], indoor: true, hours: 2, usd: 0}
    - {name: {en: Springs Preserve, ru: Парк Спрингс-Презерв}, latitude: 36.1680, longitude: -115.1910, interests: [nature, family, museums], indoor: false, hours: 2.5, usd: 19, closed: [tue, wed]}
    - {name: {en: Valley of Fire, ru: Долина Огня}, latitude: 36.430, longitude: -114.514, interests: [nature, hiking], indoor: false, hours: 4, usd: 8}
    - {name: {en: Day trip to Grand Canyon West, ru: Поездка к Гранд-Каньону}, latitude: 36.012, longitude: -113.811, interests: [nature], indoor: false, hours: 5, usd: 130}

- city: Miami
  country: "US"
  transport:
    en: "The Metromover is free downtown and buses cross to Miami Beach; a car helps farther out."
    ru: "В центре ходит бесплатный Metromover, в Майами-Бич идут автобусы; дальше удобнее на машине."
  sights:
    - {name: {en: South Beach, ru: Саут-Бич}, latitude: 25.7810, longitude: -80.1280, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: Ocean Drive, ru: Оушен-драйв}, latitude: 25.7795, longitude: -80.1306, interests: [architecture, nightlife], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Wynwood Walls, ru: Стены Уинвуда}, latitude: 25.8010, longitude: -80.1994, interests: [art], indoor: false, hours: 1.5, usd: 12}
    - {name: {en: Vizcaya Museum and Gardens, ru: Вилла Вискайя}, latitude: 25.7444, longitude: -80.2105, interests: [museums, history, architecture], indoor: true, hours: 2.5, usd: 25, closed: [tue]}
    - {name: {en: Little Havana, ru: Маленькая Гавана}, latitude: 25.7656, longitude: -80.2196, interests: [food, nightlife], indoor: false, hours: 2, usd: 0}
    - {name: {en: Pérez Art Museum Miami, ru: Художественный музей Переса}, latitude: 25.7859, longitude: -80.1862, interests: [museums, art], indoor: true, hours: 2, usd: 18, closed: [tue, wed]}
    - {name: {en: Frost Museum of Science, ru: Музей науки Фроста}, latitude: 25.7852, longitude: -80.1877, interests: [museums, family], indoor: true, hours: 3, usd: 33}
    - {name: {en: Bayside Marketplace, ru: Торговый квартал Бейсайд}, latitude: 25.7784, longitude: -80.1868, interests: [shopping, food], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Bill Baggs Cape Florida State Park, ru: Парк Кейп-Флорида}, latitude: 25.6735, longitude: -80.1580, interests: [beach, nature], indoor: false, hours: 3, usd: 8}
    - {name: {en: Fairchild Tropical Botanic Garden, ru: Тропический сад Фэрчайлд}, latitude: 25.6770, longitude: -80.2730, interests: [nature, relaxation], indoor: false, hours: 2.5, usd: 25}
    - {name: {en: "Everglades, Shark Valley", ru: "Эверглейдс, Шарк-Вэлли"}, latitude: 25.757, longitude: -80.766, interests: [nature, family], indoor: false, hours: 4, usd: 45}

- city: Honolulu
  country: "US"
  transport:
    en: "Waikiki is walkable and TheBus circles the island, though a car is much quicker."
    ru: "По Вайкики удобно ходить пешком, по острову ездят автобусы TheBus, но на машине намного быстрее."
  sights:
    - {name: {en: Waikiki Beach, ru: Пляж Вайкики}, latitude: 21.2766, longitude: -157.8270, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: Diamond Head, ru: Кратер Даймонд-Хед}, latitude: 21.2620, longitude: -157.8057, interests: [hiking, nature], indoor: false, hours: 2.5, usd: 5}
    - {name: {en: Pearl Harbor National Memorial, ru: Мемориал Пёрл-Харбор}, latitude: 21.3675, longitude: -157.9388, interests: [history, museums], indoor: false, hours: 3.5, usd: 0}
    - {name: {en: Iolani Palace, ru: Дворец Иолани}, latitude: 21.3068, longitude: -157.8588, interests: [history, architecture], indoor: true, hours: 1.5, usd: 28, closed: [sun, mon]}
    - {name: {en: Hanauma Bay, ru: Бухта Ханаума}, latitude: 21.2690, longitude: -157.6938, interests: [beach, nature], indoor: false, hours: 4, usd: 25, timed: true, closed: [mon, tue]}
    - {name: {en: Bishop Museum, ru: Музей Бишопа}, latitude: 21.3329, longitude: -157.8706, interests: [museums, history, family], indoor: true, hours: 2.5, usd: 34}
    - {name: {en: Manoa Falls Trail, ru: Тропа к водопаду Маноа}, latitude: 21.3330, longitude: -157.8005, interests: [hiking, nature], indoor: false, hours: 2, usd: 0}
    - {name: {en: Ala Moana Center, ru: Торговый центр «Ала-Моана»}, latitude: 21.2911, longitude: -157.8435, interests: [shopping, food], indoor: true, hours: 2, usd: 0}
    - {name: {en: Honolulu Museum of Art, ru: Художественный музей Гонолулу}, latitude: 21.3040, longitude: -157.8485, interests: [museums, art], indoor: true, hours: 2, usd: 25, closed: [mon, tue]}
    - {name: {en: Chinatown, ru: Чайна-таун}, latitude: 21.3126, longitude: -157.8627, interests: [food, nightlife], indoor: false, hours: 2, usd: 0}
    - {name: {en: Day trip to the North Shore, ru: Поездка на Северный берег}, latitude: 21.641, longitude: -158.064, interests: [beach, nature], indoor: false, hours: 6, usd: 6}

- city: Toronto
  country: "CA"
  transport:
    en: "The subway and streetcars cover the centre, and the UP Express train runs to Pearson airport."
    ru: "По центру ходят метро и трамваи, в аэропорт Пирсон идёт поезд UP Express."
  sights:
    - {name: {en: CN Tower, ru: Си-Эн Тауэр}, latitude: 43.6426, longitude: -79.3871, interests: [architecture], indoor: true, hours: 1.5, usd: 33}
    - {name: {en: Royal Ontario Museum, ru: Королевский музей Онтарио}, latitude: 43.6677, longitude: -79.3948, interests: [museums, history, family], indoor: true, hours: 3, usd: 20, closed: [mon]}
    - {name: {en: Art Gallery of Ontario, ru: Художественная галерея Онтарио}, latitude: 43.6536, longitude: -79.3925, interests: [museums, art], indoor: true, hours: 2.5, usd: 22, closed: [mon]}
    - {name: {en: St. Lawrence Market, ru: Рынок Святого Лаврентия}, latitude: 43.6487, longitude: -79.3715, interests: [food, shopping], indoor: true, hours: 1.5, usd: 0, closed: [mon]}
    - {name: {en: Distillery District, ru: Квартал Дистиллери}, latitude: 43.6503, longitude: -79.3596, interests: [history, food, nightlife], indoor: false, hours: 2, usd: 0}
    - {name: {en: Casa Loma, ru: Каса-Лома}, latitude: 43.6780, longitude: -79.4094, interests: [history, architecture], indoor: true, hours: 2, usd: 30}
    - {name: {en: Toronto Islands, ru: Острова Торонто}, latitude: 43.6205, longitude: -79.3750, interests: [beach, nature, relaxation], indoor: false, hours: 4, usd: 7, months: [5, 6, 7, 8, 9, 10]}
    - {name: {en: Ripley's Aquarium of Canada, ru: Аквариум Рипли}, latitude: 43.6424, longitude: -79.3860, interests: [family], indoor: true, hours: 2, usd: 34}
    - {name: {en: Hockey Hall of Fame, ru: Зал хоккейной славы}, latitude: 43.6473, longitude: -79.3777, interests: [sports, museums], indoor: true, hours: 2, usd: 19}
    - {name: {en: Kensington Market, ru: Кенсингтонский рынок}, latitude: 43.6545, longitude: -79.4006, interests: [food, shopping], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Day trip to Niagara Falls, ru: Поездка к Ниагарскому водопаду}, latitude: 43.079, longitude: -79.078, interests: [nature, family], indoor: false, hours: 6, usd: 60}

- city: Mexico City
  country: "MX"
  transport:
    en: "The metro and Metrobús are cheap but crowded at rush hour; book taxis through an app."
    ru: "Метро и метробус дёшевы, но в часы пик переполнены; такси лучше заказывать через приложение."
  sights:
    - {name: {en: Zócalo, ru: Площадь Сокало}, latitude: 19.4326, longitude: -99.1332, interests: [history, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: National Museum of Anthropology, ru: Национальный музей антропологии}, latitude: 19.4260, longitude: -99.1863, interests: [museums, history], indoor: true, hours: 3.5, usd: 11, closed: [mon]}
    - {name: {en: Chapultepec Castle, ru: Чапультепекский дворец}, latitude: 19.4204, longitude: -99.1819, interests: [history, museums, architecture], indoor: true, hours: 2, usd: 11, closed: [mon]}
    - {name: {en: Frida Kahlo Museum, ru: Музей Фриды Кало}, latitude: 19.3551, longitude: -99.1625, interests: [museums, art], indoor: true, hours: 1.5, usd: 17, timed: true, closed: [mon]}
    - {name: {en: Palace of Fine Arts, ru: Дворец изящных искусств}, latitude: 19.4352, longitude: -99.1412, interests: [art, architecture], indoor: true, hours: 1.5, usd: 5, closed: [mon]}
    - {name: {en: Templo Mayor, ru: Темпло-Майор}, latitude: 19.4350, longitude: -99.1314, interests: [history, museums], indoor: false, hours: 2, usd: 6, closed: [mon]}
    - {name: {en: Teotihuacan, ru: Теотиуакан}, latitude: 19.6925, longitude: -98.8438, interests: [history, architecture], indoor: false, hours: 6, usd: 11}
    - {name: {en: Xochimilco canals, ru: Каналы Сочимилько}, latitude: 19.2520, longitude: -99.0940, interests: [family, relaxation], indoor: false, hours: 3, usd: 20}
    - {name: {en: Roma Norte, ru: Район Рома-Норте}, latitude: 19.4180, longitude: -99.1620, interests: [food, nightlife], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: La Ciudadela craft market, ru: Ремесленный рынок Ла-Сьюдадела}, latitude: 19.4306, longitude: -99.1490, interests: [shopping], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Day trip to Puebla, ru: Поездка в Пуэблу}, latitude: 19.043, longitude: -98.198, interests: [history, food], indoor: false, hours: 6, usd: 30}

- city: Rio de Janeiro
  country: "BR"
  transport:
    en: "The metro links the centre with Copacabana and Ipanema; take app taxis after dark."
    ru: "Метро связывает центр с Копакабаной и Ипанемой; вечером лучше вызывать такси через приложение."
  sights:
    - {name: {en: Christ the Redeemer, ru: Статуя Христа-Искупителя}, latitude: -22.9519, longitude: -43.2105, interests: [architecture, history], indoor: false, hours: 3, usd: 24, timed: true}
    - {name: {en: Sugarloaf Mountain, ru: Гора Сахарная Голова}, latitude: -22.9493, longitude: -43.1566, interests: [nature, family], indoor: false, hours: 3, usd: 35}
    - {name: {en: Copacabana Beach, ru: Пляж Копакабана}, latitude: -22.9711, longitude: -43.1822, interests: [beach, relaxation], indoor: false, hours: 3, usd: 0}
    - {name: {en: Ipanema Beach, ru: Пляж Ипанема}, latitude: -22.9870, longitude: -43.2050, interests: [beach, relaxation], indoor: false, hours: 3, usd: 0}
    - {name: {en: Selarón Steps, ru: Лестница Селарона}, latitude: -22.9153, longitude: -43.1792, interests: [art], indoor: false, hours: 0.5, usd: 0}
    - {name: {en: Museum of Tomorrow, ru: Музей завтрашнего дня}, latitude: -22.8940, longitude: -43.1794, interests: [museums, architecture, family], indoor: true, hours: 2, usd: 6, closed: [wed]}
    - {name: {en: Botanical Garden, ru: Ботанический сад}, latitude: -22.9674, longitude: -43.2239, interests: [nature, relaxation], indoor: false, hours: 2, usd: 14}
    - {name: {en: Maracanã Stadium, ru: Стадион «Маракана»}, latitude: -22.9122, longitude: -43.2302, interests: [sports], indoor: false, hours: 1.5, usd: 17}
    - {name: {en: Lapa, ru: Район Лапа}, latitude: -22.9130, longitude: -43.1800, interests: [nightlife, food], indoor: false, hours: 3, usd: 0, adults_only: true}
    - {name: {en: Confeitaria Colombo, ru: Кондитерская «Коломбо»}, latitude: -22.9052, longitude: -43.1786, interests: [food, history], indoor: true, hours: 1, usd: 0, closed: [sun]}
    - {name: {en: Day trip to Petrópolis, ru: Поездка в Петрополис}, latitude: -22.508, longitude: -43.175, interests: [history, museums], indoor: false, hours: 5, usd: 20, closed: [mon]}

- city: Buenos Aires
  country: "AR"
  transport:
    en: "The Subte and buses cover the city cheaply, and taxis are plentiful."
    ru: "Метро и автобусы недороги и ходят по всему городу, такси много."
  sights:
    - {name: {en: Plaza de Mayo, ru: Майская площадь}, latitude: -34.6084, longitude: -58.3722, interests: [history, architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Teatro Colón, ru: Театр «Колон»}, latitude: -34.6011, longitude: -58.3831, interests: [architecture, art], indoor: true, hours: 1, usd: 23}
    - {name: {en: Recoleta Cemetery, ru: Кладбище Реколета}, latitude: -34.5875, longitude: -58.3934, interests: [history, architecture], indoor: false, hours: 1.5, usd: 16}
    - {name: {en: Caminito, ru: Улица Каминито}, latitude: -34.6393, longitude: -58.3627, interests: [art, history], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: MALBA, ru: Музей латиноамериканского искусства}, latitude: -34.5772, longitude: -58.4034, interests: [museums, art], indoor: true, hours: 2, usd: 8, closed: [tue]}
    - {name: {en: San Telmo Market, ru: Рынок Сан-Тельмо}, latitude: -34.6194, longitude: -58.3727, interests: [food, shopping], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: El Ateneo Grand Splendid, ru: Книжный магазин «Эль-Атенео»}, latitude: -34.5960, longitude: -58.3943, interests: [shopping, architecture], indoor: true, hours: 1, usd: 0}
    - {name: {en: Palermo Soho, ru: Палермо-Сохо}, latitude: -34.5887, longitude: -58.4301, interests: [nightlife, food, shopping], indoor: false, hours: 3, usd: 0}
    - {name: {en: Costanera Sur Ecological Reserve, ru: Заповедник Костанера-Сур}, latitude: -34.6075, longitude: -58.3525, interests: [nature, hiking], indoor: false, hours: 2, usd: 0, closed: [mon]}
    - {name: {en: La Bombonera, ru: Стадион «Бомбонера»}, latitude: -34.6356, longitude: -58.3648, interests: [sports, museums], indoor: false, hours: 1.5, usd: 20}
    - {name: {en: Day trip to the Tigre delta, ru: Поездка в дельту Тигре}, latitude: -34.420, longitude: -58.580, interests: [nature, relaxation], indoor: false, hours: 5, usd: 15}

- city: Orlando
  country: "US"
  sights:
    - {name: {en: Magic Kingdom, ru: Парк Magic Kingdom}, latitude: 28.418, longitude: -81.581, interests: [family], indoor: false, hours: 8, usd: 170, timed: true}
    - {name: {en: Universal Islands of Adventure, ru: Парк Universal Islands of Adventure}, latitude: 28.472, longitude: -81.471, interests: [family], indoor: false, hours: 8, usd: 150}
    - {name: {en: Epcot, ru: Парк Epcot}, latitude: 28.375, longitude: -81.549, interests: [family, food], indoor: false, hours: 8, usd: 160, timed: true}
    - {name: {en: Kennedy Space Center, ru: Космический центр Кеннеди}, latitude: 28.523, longitude: -80.682, interests: [museums, history, family], indoor: true, hours: 6, usd: 80}
    - {name: {en: Lake Eola Park, ru: Парк у озера Эола}, latitude: 28.544, longitude: -81.373, interests: [nature, relaxation], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Morse Museum, ru: Музей Морса}, latitude: 28.601, longitude: -81.351, interests: [art, museums], indoor: true, hours: 1.5, usd: 8, closed: [mon]}
    - {name: {en: Disney Springs, ru: Квартал Disney Springs}, latitude: 28.370, longitude: -81.519, interests: [shopping, food, nightlife], indoor: false, hours: 3, usd: 0}
    - {name: {en: Wekiwa Springs, ru: Источники Уэкайва}, latitude: 28.712, longitude: -81.460, interests: [nature, hiking], indoor: false, hours: 4, usd: 4}
    - {name: {en: Gatorland, ru: Парк аллигаторов Gatorland}, latitude: 28.356, longitude: -81.404, interests: [family, nature], indoor: false, hours: 3, usd: 35}

- city: Cancun
  country: "MX"
  sights:
    - {name: {en: Chichén Itzá, ru: Чичен-Ица}, latitude: 20.684, longitude: -88.568, interests: [history], indoor: false, hours: 4, usd: 90}
    - {name: {en: Playa Delfines, ru: Пляж Дельфинес}, latitude: 21.061, longitude: -86.779, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: Isla Mujeres, ru: Остров Исла-Мухерес}, latitude: 21.258, longitude: -86.750, interests: [beach, nature], indoor: false, hours: 6, usd: 30}
    - {name: {en: Maya Museum of Cancún, ru: Музей майя}, latitude: 21.074, longitude: -86.777, interests: [museums, history], indoor: true, hours: 2, usd: 8, closed: [mon]}
    - {name: {en: Mercado 28, ru: Рынок № 28}, latitude: 21.161, longitude: -86.833, interests: [shopping, food], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Tulum ruins, ru: Руины Тулума}, latitude: 20.215, longitude: -87.429, interests: [history, beach], indoor: false, hours: 4, usd: 60}
    - {name: {en: Cenotes of Puerto Morelos, ru: Сеноты Пуэрто-Морелоса}, latitude: 20.860, longitude: -87.040, interests: [nature, family], indoor: false, hours: 4, usd: 30}
    - {name: {en: Xcaret Park, ru: Парк Шкарет}, latitude: 20.581, longitude: -87.120, interests: [family, nature], indoor: false, hours: 8, usd: 125}

- city: Vancouver
  country: "CA"
  sights:
    - {name: {en: Stanley Park, ru: Стэнли-парк}, latitude: 49.302, longitude: -123.142, interests: [nature, family], indoor: false, hours: 3, usd: 0}
    - {name: {en: Granville Island, ru: Остров Гранвилл}, latitude: 49.272, longitude: -123.134, interests: [food, shopping], indoor: true, hours: 2, usd: 0}
    - {name: {en: Capilano Suspension Bridge, ru: Висячий мост Капилано}, latitude: 49.343, longitude: -123.115, interests: [nature, family], indoor: false, hours: 2.5, usd: 55}
    - {name: {en: Museum of Anthropology, ru: Музей антропологии}, latitude: 49.269, longitude: -123.259, interests: [museums, art], indoor: true, hours: 2, usd: 19, closed: [mon]}
    - {name: {en: Gastown, ru: Квартал Гастаун}, latitude: 49.284, longitude: -123.109, interests: [history, nightlife], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Grouse Mountain, ru: Гора Граус}, latitude: 49.380, longitude: -123.082, interests: [hiking, nature], indoor: false, hours: 4, usd: 60}
    - {name: {en: Day trip to Whistler, ru: Поездка в Уистлер}, latitude: 50.115, longitude: -122.954, interests: [nature, hiking], indoor: false, hours: 6, usd: 50}

- city: Lima
  country: "PE"
  sights:
    - {name: {en: Plaza Mayor, ru: Пласа-Майор}, latitude: -12.046, longitude: -77.031, interests: [history, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Larco Museum, ru: Музей Ларко}, latitude: -12.072, longitude: -77.071, interests: [museums, art, history], indoor: true, hours: 2, usd: 14}
    - {name: {en: San Francisco Monastery, ru: Монастырь Святого Франциска}, latitude: -12.045, longitude: -77.027, interests: [history], indoor: true, hours: 1.5, usd: 6}
    - {name: {en: Huaca Pucllana, ru: Уака-Пукльяна}, latitude: -12.111, longitude: -77.034, interests: [history], indoor: false, hours: 1.5, usd: 4, closed: [tue]}
    - {name: {en: Miraflores clifftop walk, ru: Набережная Мирафлореса}, latitude: -12.127, longitude: -77.037, interests: [relaxation, nature], indoor: false, hours: 2, usd: 0}
    - {name: {en: Barranco, ru: Квартал Барранко}, latitude: -12.149, longitude: -77.022, interests: [art, food, nightlife], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Pachacamac, ru: Пачакамак}, latitude: -12.257, longitude: -76.900, interests: [history, museums], indoor: false, hours: 3, usd: 4, closed: [mon]}

- city: Punta Cana
  country: "DO"
  sights:
    - {name: {en: Bávaro Beach, ru: Пляж Баваро}, latitude: 18.685, longitude: -68.418, interests: [beach, relaxation], indoor: false, hours: 5, usd: 0}
    - {name: {en: Saona Island, ru: Остров Саона}, latitude: 18.155, longitude: -68.700, interests: [beach, nature], indoor: false, hours: 7, usd: 80}
    - {name: {en: Macao Beach, ru: Пляж Макао}, latitude: 18.772, longitude: -68.540, interests: [beach, sports], indoor: false, hours: 4, usd: 0}
    - {name: {en: Scape Park and Hoyo Azul, ru: Парк Scape и сенот Ойо-Асуль}, latitude: 18.455, longitude: -68.450, interests: [nature, family], indoor: false, hours: 5, usd: 130}
    - {name: {en: Altos de Chavón, ru: Альтос-де-Чавон}, latitude: 18.421, longitude: -68.892, interests: [art, architecture], indoor: false, hours: 3, usd: 50}
    - {name: {en: Day trip to Santo Domingo, ru: Поездка в Санто-Доминго}, latitude: 18.473, longitude: -69.884, interests: [history], indoor: false, hours: 5, usd: 80}

- city: Montreal
  country: "CA"
  sights:
    - {name: {en: Old Montreal, ru: Старый Монреаль}, latitude: 45.507, longitude: -73.554, interests: [history, architecture], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Notre-Dame Basilica, ru: Базилика Нотр-Дам}, latitude: 45.504, longitude: -73.556, interests: [architecture], indoor: true, hours: 1, usd: 12}
    - {name: {en: Mount Royal, ru: Гора Мон-Руаяль}, latitude: 45.504, longitude: -73.587, interests: [nature, hiking], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Museum of Fine Arts, ru: Музей изящных искусств}, latitude: 45.499, longitude: -73.579, interests: [art, museums], indoor: true, hours: 2.5, usd: 23, closed: [mon]}
    - {name: {en: Jean-Talon Market, ru: Рынок Жан-Талон}, latitude: 45.536, longitude: -73.615, interests: [food], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Biodome, ru: Биодом}, latitude: 45.560, longitude: -73.550, interests: [family, nature], indoor: true, hours: 2, usd: 18, closed: [mon]}

- city: Boston
  country: "US"
  sights:
    - {name: {en: Freedom Trail, ru: Тропа Свободы}, latitude: 42.357, longitude: -71.061, interests: [history], indoor: false, hours: 3, usd: 0}
    - {name: {en: Museum of Fine Arts, ru: Музей изящных искусств}, latitude: 42.339, longitude: -71.094, interests: [art, museums], indoor: true, hours: 3, usd: 30, closed: [tue]}
    - {name: {en: Isabella Stewart Gardner Museum, ru: Музей Изабеллы Стюарт Гарднер}, latitude: 42.338, longitude: -71.099, interests: [art, museums], indoor: true, hours: 2, usd: 22, closed: [tue], timed: true}
    - {name: {en: Harvard Yard, ru: Гарвардский двор}, latitude: 42.374, longitude: -71.117, interests: [history, architecture], indoor: false, hours: 2, usd: 0}
    - {name: {en: Quincy Market, ru: Рынок Куинси}, latitude: 42.360, longitude: -71.055, interests: [food, shopping], indoor: true, hours: 1, usd: 0}
    - {name: {en: New England Aquarium, ru: Аквариум Новой Англии}, latitude: 42.359, longitude: -71.050, interests: [family], indoor: true, hours: 2, usd: 39}
    - {name: {en: Day trip to Salem, ru: Поездка в Сейлем}, latitude: 42.521, longitude: -70.895, interests: [history], indoor: false, hours: 5, usd: 18}
