# Model-written and unverified: prices, visit lengths, seasons, closing days and coordinates are estimates.
# `usd` is an adult ticket (0 if entry is free); `months` is given only for a seasonal sight.
# A day trip's `usd` includes the fare. `closed` also has days that are shut for part of the year or day.

- city: Tbilisi
  country: "GE"
  transport:
    en: "Walk the old town, and use the metro, buses or cheap app taxis beyond it."
    ru: "По старому городу ходят пешком, дальше ездят на метро, автобусах или недорогом такси."
  sights:
    - {name: {en: Narikala Fortress, ru: Крепость Нарикала}, latitude: 41.6878, longitude: 44.8086, interests: [history], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Abanotubani sulphur baths, ru: Серные бани Абанотубани}, latitude: 41.6880, longitude: 44.8110, interests: [relaxation, history], indoor: true, hours: 1.5, usd: 30}
    - {name: {en: Holy Trinity Cathedral, ru: Собор Святой Троицы (Самеба)}, latitude: 41.6975, longitude: 44.8166, interests: [architecture], indoor: true, hours: 1, usd: 0}
    - {name: {en: Bridge of Peace, ru: Мост Мира}, latitude: 41.6930, longitude: 44.8083, interests: [architecture], indoor: false, hours: 0.5, usd: 0}
    - {name: {en: Georgian National Museum, ru: Национальный музей Грузии}, latitude: 41.6960, longitude: 44.8002, interests: [museums, history], indoor: true, hours: 2, usd: 12, closed: [mon]}
    - {name: {en: Mtatsminda Park, ru: Парк Мтацминда}, latitude: 41.6940, longitude: 44.7800, interests: [family, nature], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: National Botanical Garden, ru: Национальный ботанический сад}, latitude: 41.6855, longitude: 44.8050, interests: [nature, hiking], indoor: false, hours: 2, usd: 2}
    - {name: {en: Dry Bridge Market, ru: Блошиный рынок у Сухого моста}, latitude: 41.7010, longitude: 44.8030, interests: [shopping, art], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Fabrika, ru: «Фабрика»}, latitude: 41.7095, longitude: 44.8028, interests: [nightlife, food], indoor: true, hours: 2, usd: 0}
    - {name: {en: "Svetitskhoveli Cathedral, Mtskheta", ru: Собор Светицховели в Мцхете}, latitude: 41.8423, longitude: 44.7210, interests: [history, architecture], indoor: true, hours: 3.5, usd: 0}
    - {name: {en: Day trip to Kazbegi, ru: Поездка в Казбеги}, latitude: 42.662, longitude: 44.620, interests: [nature, hiking], indoor: false, hours: 5, usd: 30}
    - {name: {en: Day trip to Sighnaghi, ru: Поездка в Сигнахи}, latitude: 41.620, longitude: 45.922, interests: [food, history], indoor: false, hours: 6, usd: 28}

- city: Yerevan
  country: "AM"
  transport:
    en: "The centre is walkable, and app taxis are cheap enough for trips out of town."
    ru: "Центр легко обойти пешком, а на недорогом такси можно выехать и за город."
  sights:
    - {name: {en: Cascade, ru: Каскад}, latitude: 40.1911, longitude: 44.5154, interests: [art, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Republic Square, ru: Площадь Республики}, latitude: 40.1777, longitude: 44.5126, interests: [architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Matenadaran, ru: Матенадаран}, latitude: 40.1920, longitude: 44.5211, interests: [museums, history], indoor: true, hours: 1.5, usd: 5, closed: [sun, mon]}
    - {name: {en: History Museum of Armenia, ru: Музей истории Армении}, latitude: 40.1787, longitude: 44.5142, interests: [museums, history], indoor: true, hours: 2, usd: 7, closed: [mon]}
    - {name: {en: Tsitsernakaberd memorial, ru: Мемориал Цицернакаберд}, latitude: 40.1858, longitude: 44.4905, interests: [history, museums], indoor: false, hours: 2, usd: 0, closed: [mon]}
    - {name: {en: Vernissage market, ru: Рынок «Вернисаж»}, latitude: 40.1750, longitude: 44.5185, interests: [shopping], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Ararat brandy factory, ru: Коньячный завод «Арарат»}, latitude: 40.1765, longitude: 44.4970, interests: [food], indoor: true, hours: 1.5, usd: 15, adults_only: true}
    - {name: {en: Saryan Street wine bars, ru: Винные бары улицы Сарьяна}, latitude: 40.1860, longitude: 44.5075, interests: [nightlife, food], indoor: true, hours: 2, usd: 0, adults_only: true}
    - {name: {en: Temple of Garni, ru: Храм Гарни}, latitude: 40.1124, longitude: 44.7302, interests: [history, architecture, nature], indoor: false, hours: 3, usd: 4}
    - {name: {en: Geghard Monastery, ru: Монастырь Гегард}, latitude: 40.1404, longitude: 44.8185, interests: [history, architecture], indoor: false, hours: 3, usd: 0}
    - {name: {en: Day trip to Lake Sevan, ru: Поездка на озеро Севан}, latitude: 40.564, longitude: 45.011, interests: [nature, history], indoor: false, hours: 5, usd: 22}
    - {name: {en: Khor Virap, ru: Монастырь Хор-Вирап}, latitude: 39.878, longitude: 44.576, interests: [history], indoor: false, hours: 3, usd: 15}

- city: Antalya
  country: "TR"
  transport:
    en: "The Antray tram links the airport and the centre, and buses run to the beaches."
    ru: "Трамвай Antray связывает аэропорт с центром, на пляжи ходят автобусы."
  sights:
    - {name: {en: Kaleiçi old town, ru: Старый город Калеичи}, latitude: 36.8841, longitude: 30.7056, interests: [history, food, nightlife], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Hadrian's Gate, ru: Ворота Адриана}, latitude: 36.8853, longitude: 30.7086, interests: [history, architecture], indoor: false, hours: 0.5, usd: 0}
    - {name: {en: Konyaaltı Beach, ru: Пляж Коньяалты}, latitude: 36.8740, longitude: 30.6560, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0, months: [5, 6, 7, 8, 9, 10]}
    - {name: {en: Lara Beach, ru: Пляж Лара}, latitude: 36.8490, longitude: 30.8400, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0, months: [5, 6, 7, 8, 9, 10]}
    - {name: {en: Lower Düden Waterfall, ru: Нижний Дюденский водопад}, latitude: 36.8510, longitude: 30.7833, interests: [nature], indoor: false, hours: 1, usd: 0}
    - {name: {en: Antalya Aquarium, ru: Аквариум Антальи}, latitude: 36.8793, longitude: 30.6606, interests: [family], indoor: true, hours: 2, usd: 45}
    - {name: {en: Perge, ru: Античный город Перге}, latitude: 36.9614, longitude: 30.8539, interests: [history], indoor: false, hours: 3, usd: 12}
    - {name: {en: Aspendos theatre, ru: Театр Аспендоса}, latitude: 36.9390, longitude: 31.1722, interests: [history, architecture], indoor: false, hours: 3.5, usd: 17}
    - {name: {en: Termessos, ru: Термессос}, latitude: 36.9825, longitude: 30.4647, interests: [hiking, history, nature], indoor: false, hours: 4, usd: 4}
    - {name: {en: TerraCity, ru: Торговый центр TerraCity}, latitude: 36.8528, longitude: 30.7563, interests: [shopping], indoor: true, hours: 2, usd: 0}
    - {name: {en: Day trip to Side, ru: Поездка в Сиде}, latitude: 36.767, longitude: 31.389, interests: [history, beach], indoor: false, hours: 6, usd: 15}
    - {name: {en: Day trip to Pamukkale, ru: Поездка в Памуккале}, latitude: 37.924, longitude: 29.123, interests: [nature, history], indoor: false, hours: 5, usd: 75}

- city: Dubai
  country: "AE"
  transport:
    en: "The metro runs from the airport along the main road, and taxis fill the gaps; distances are too long to walk."
    ru: "Метро идёт от аэропорта вдоль главной магистрали, в остальные места ездят на такси; пешком слишком далеко."
  sights:
    - {name: {en: Burj Khalifa, ru: Бурдж-Халифа}, latitude: 25.1972, longitude: 55.2744, interests: [architecture], indoor: true, hours: 2, usd: 50, timed: true}
    - {name: {en: Dubai Mall, ru: «Дубай Молл»}, latitude: 25.1985, longitude: 55.2796, interests: [shopping, food, family], indoor: true, hours: 3, usd: 0}
    - {name: {en: Museum of the Future, ru: Музей будущего}, latitude: 25.2192, longitude: 55.2819, interests: [museums, architecture], indoor: true, hours: 2.5, usd: 45, timed: true}
    - {name: {en: Al Fahidi historical district, ru: Исторический квартал Аль-Фахиди}, latitude: 25.2637, longitude: 55.2999, interests: [history, art], indoor: false, hours: 2, usd: 0}
    - {name: {en: Gold Souk, ru: Золотой рынок}, latitude: 25.2700, longitude: 55.2972, interests: [shopping], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: JBR Beach, ru: Пляж JBR}, latitude: 25.0785, longitude: 55.1320, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: Dubai Marina, ru: Дубай-Марина}, latitude: 25.0805, longitude: 55.1403, interests: [nightlife, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Aquaventure water park, ru: Аквапарк Aquaventure}, latitude: 25.1336, longitude: 55.1200, interests: [family], indoor: false, hours: 6, usd: 90}
    - {name: {en: Ski Dubai, ru: Горнолыжный комплекс Ski Dubai}, latitude: 25.1173, longitude: 55.1983, interests: [skiing, family], indoor: true, hours: 3, usd: 65}
    - {name: {en: Dubai Miracle Garden, ru: Сад чудес}, latitude: 25.0600, longitude: 55.2444, interests: [nature, family], indoor: false, hours: 2, usd: 28, months: [1, 2, 3, 4, 11, 12]}
    - {name: {en: Day trip to Abu Dhabi, ru: Поездка в Абу-Даби}, latitude: 24.413, longitude: 54.475, interests: [architecture, art], indoor: false, hours: 6, usd: 45, closed: [fri]}
    - {name: {en: Desert safari, ru: Сафари в пустыне}, latitude: 24.970, longitude: 55.700, interests: [nature, family], indoor: false, hours: 5, usd: 55}

- city: Tokyo
  country: "JP"
  transport:
    en: "Trains and the metro go everywhere with a Suica or Pasmo card, but stop around midnight."
    ru: "Поезда и метро с картой Suica или Pasmo довезут куда угодно, но около полуночи движение прекращается."
  sights:
    - {name: {en: Sensō-ji, ru: Храм Сэнсо-дзи}, latitude: 35.7148, longitude: 139.7967, interests: [history, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Meiji Shrine, ru: Святилище Мэйдзи}, latitude: 35.6764, longitude: 139.6993, interests: [history, nature], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Shibuya Crossing, ru: Перекрёсток Сибуя}, latitude: 35.6595, longitude: 139.7005, interests: [shopping, nightlife], indoor: false, hours: 1, usd: 0}
    - {name: {en: Tokyo National Museum, ru: Токийский национальный музей}, latitude: 35.7188, longitude: 139.7765, interests: [museums, history, art], indoor: true, hours: 3, usd: 7, closed: [mon]}
    - {name: {en: Tokyo Skytree, ru: Башня Tokyo Skytree}, latitude: 35.7101, longitude: 139.8107, interests: [architecture, family], indoor: true, hours: 2, usd: 21}
    - {name: {en: Tsukiji Outer Market, ru: Внешний рынок Цукидзи}, latitude: 35.6654, longitude: 139.7707, interests: [food], indoor: false, hours: 2, usd: 0, closed: [wed, sun]}
    - {name: {en: Shinjuku Gyoen, ru: Парк Синдзюку-гёэн}, latitude: 35.6852, longitude: 139.7100, interests: [nature, relaxation], indoor: false, hours: 2, usd: 3, closed: [mon]}
    - {name: {en: teamLab Planets, ru: Музей teamLab Planets}, latitude: 35.6491, longitude: 139.7898, interests: [art, family, museums], indoor: true, hours: 2, usd: 28, timed: true}
    - {name: {en: Akihabara, ru: Акихабара}, latitude: 35.6997, longitude: 139.7714, interests: [shopping], indoor: false, hours: 2, usd: 0}
    - {name: {en: Golden Gai, ru: Голден-гай}, latitude: 35.6940, longitude: 139.7047, interests: [nightlife, food], indoor: true, hours: 2, usd: 0, adults_only: true}
    - {name: {en: Mount Takao, ru: Гора Такао}, latitude: 35.6251, longitude: 139.2437, interests: [hiking, nature], indoor: false, hours: 6, usd: 0}
    - {name: {en: Day trip to Kamakura, ru: Поездка в Камакуру}, latitude: 35.317, longitude: 139.536, interests: [history, nature], indoor: false, hours: 6, usd: 16}
    - {name: {en: Day trip to Nikkō, ru: Поездка в Никко}, latitude: 36.758, longitude: 139.599, interests: [history, nature, architecture], indoor: false, hours: 6, usd: 48}
    - {name: {en: Day trip to Hakone, ru: Поездка в Хаконе}, latitude: 35.205, longitude: 139.025, interests: [nature, relaxation], indoor: false, hours: 7, usd: 48}
    - {name: {en: Day trip to Lake Kawaguchi and Mount Fuji, ru: Поездка к озеру Кавагути и Фудзи}, latitude: 35.510, longitude: 138.760, interests: [nature, hiking], indoor: false, hours: 6, usd: 32}
    - {name: {en: Day trip to Yokohama, ru: Поездка в Иокогаму}, latitude: 35.450, longitude: 139.643, interests: [food, family], indoor: false, hours: 6, usd: 8}
    - {name: {en: Tokyo DisneySea, ru: Парк Tokyo DisneySea}, latitude: 35.627, longitude: 139.885, interests: [family], indoor: false, hours: 7, usd: 65, timed: true}

- city: Kyoto
  country: "JP"
  transport:
    en: "Combine the subway and trains with buses, which are crowded in high season."
    ru: "Сочетайте метро и поезда с автобусами, которые в сезон переполнены."
  sights:
    - {name: {en: Fushimi Inari Shrine, ru: Святилище Фусими Инари}, latitude: 34.9671, longitude: 135.7727, interests: [history, hiking], indoor: false, hours: 3, usd: 0}
    - {name: {en: Kinkaku-ji, ru: Золотой павильон}, latitude: 35.0394, longitude: 135.7292, interests: [architecture, history], indoor: false, hours: 1, usd: 3}
    - {name: {en: Kiyomizu-dera, ru: Храм Киёмидзу-дэра}, latitude: 34.9949, longitude: 135.7850, interests: [architecture, history], indoor: false, hours: 1.5, usd: 3}
    - {name: {en: Arashiyama bamboo grove, ru: Бамбуковая роща Арасияма}, latitude: 35.0170, longitude: 135.6717, interests: [nature], indoor: false, hours: 2, usd: 0}
    - {name: {en: Gion, ru: Квартал Гион}, latitude: 35.0030, longitude: 135.7750, interests: [history, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Nishiki Market, ru: Рынок Нисики}, latitude: 35.0050, longitude: 135.7649, interests: [food, shopping], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Nijō Castle, ru: Замок Нидзё}, latitude: 35.0142, longitude: 135.7482, interests: [history, architecture], indoor: true, hours: 2, usd: 9}
    - {name: {en: Philosopher's Path, ru: Философская тропа}, latitude: 35.0215, longitude: 135.7943, interests: [relaxation, nature], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Kyoto Railway Museum, ru: Железнодорожный музей Киото}, latitude: 34.9871, longitude: 135.7425, interests: [museums, family], indoor: true, hours: 2.5, usd: 10, closed: [wed]}
    - {name: {en: Pontochō, ru: Улица Понто-тё}, latitude: 35.0060, longitude: 135.7710, interests: [nightlife, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Day trip to Nara, ru: Поездка в Нару}, latitude: 34.689, longitude: 135.840, interests: [history, nature, family], indoor: false, hours: 6, usd: 16}
    - {name: {en: Day trip to Osaka, ru: Поездка в Осаку}, latitude: 34.669, longitude: 135.501, interests: [food, shopping], indoor: false, hours: 7, usd: 9}

- city: Seoul
  country: "KR"
  transport:
    en: "The subway is signed in English and takes a T-money card, as do the buses."
    ru: "В метро есть указатели на английском; там и в автобусах платят картой T-money."
  sights:
    - {name: {en: Gyeongbokgung Palace, ru: Дворец Кёнбоккун}, latitude: 37.5796, longitude: 126.9770, interests: [history, architecture], indoor: false, hours: 2.5, usd: 2, closed: [tue]}
    - {name: {en: Bukchon Hanok Village, ru: Деревня Пукчон}, latitude: 37.5826, longitude: 126.9850, interests: [history, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: N Seoul Tower, ru: Сеульская башня}, latitude: 37.5512, longitude: 126.9882, interests: [architecture, family], indoor: true, hours: 2, usd: 19}
    - {name: {en: National Museum of Korea, ru: Национальный музей Кореи}, latitude: 37.5239, longitude: 126.9803, interests: [museums, history, art], indoor: true, hours: 3, usd: 0}
    - {name: {en: Myeongdong, ru: Мёндон}, latitude: 37.5637, longitude: 126.9850, interests: [shopping, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Gwangjang Market, ru: Рынок Кванджан}, latitude: 37.5701, longitude: 126.9996, interests: [food], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Hongdae, ru: Хондэ}, latitude: 37.5540, longitude: 126.9225, interests: [nightlife, shopping], indoor: false, hours: 3, usd: 0}
    - {name: {en: Lotte World, ru: Парк Lotte World}, latitude: 37.5111, longitude: 127.0982, interests: [family], indoor: true, hours: 6, usd: 45}
    - {name: {en: Bukhansan National Park, ru: Национальный парк Пукхансан}, latitude: 37.6587, longitude: 126.9780, interests: [hiking, nature], indoor: false, hours: 5, usd: 0}
    - {name: {en: Cheonggyecheon stream, ru: Ручей Чхонгечхон}, latitude: 37.5691, longitude: 126.9787, interests: [relaxation], indoor: false, hours: 1, usd: 0}
    - {name: {en: Day trip to the DMZ, ru: Поездка в демилитаризованную зону}, latitude: 37.890, longitude: 126.740, interests: [history], indoor: false, hours: 5, usd: 55, closed: [mon], timed: true}
    - {name: {en: Day trip to Suwon's fortress, ru: Поездка в крепость Хвасон}, latitude: 37.287, longitude: 127.012, interests: [history, architecture], indoor: false, hours: 5, usd: 6}

- city: Beijing
  country: "CN"
  transport:
    en: "The subway is cheap and far-reaching; set up Alipay or WeChat Pay, and carry your passport for tickets."
    ru: "Метро дешёвое и разветвлённое; заранее настройте Alipay или WeChat Pay и носите паспорт для покупки билетов."
  sights:
    - {name: {en: Forbidden City, ru: Запретный город}, latitude: 39.9163, longitude: 116.3972, interests: [history, architecture, museums], indoor: false, hours: 4, usd: 8, timed: true, closed: [mon]}
    - {name: {en: Temple of Heaven, ru: Храм Неба}, latitude: 39.8822, longitude: 116.4066, interests: [history, architecture], indoor: false, hours: 2.5, usd: 5, closed: [mon]}
    - {name: {en: Summer Palace, ru: Летний дворец}, latitude: 39.9999, longitude: 116.2755, interests: [history, nature, relaxation], indoor: false, hours: 3.5, usd: 8, closed: [mon]}
    - {name: {en: Great Wall at Mutianyu, ru: Великая Китайская стена в Мутяньюй}, latitude: 40.4319, longitude: 116.5704, interests: [history, hiking], indoor: false, hours: 7, usd: 6}
    - {name: {en: National Museum of China, ru: Национальный музей Китая}, latitude: 39.9037, longitude: 116.3953, interests: [museums, history], indoor: true, hours: 3, usd: 0, closed: [mon]}
    - {name: {en: Lama Temple, ru: Храм Юнхэгун}, latitude: 39.9470, longitude: 116.4110, interests: [architecture, history], indoor: true, hours: 1.5, usd: 4}
    - {name: {en: 798 Art District, ru: Арт-зона 798}, latitude: 39.9842, longitude: 116.4950, interests: [art], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Wangfujing, ru: Улица Ванфуцзин}, latitude: 39.9110, longitude: 116.4055, interests: [shopping, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Houhai, ru: Озеро Хоухай}, latitude: 39.9400, longitude: 116.3820, interests: [nightlife, food, relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: Beijing Zoo, ru: Пекинский зоопарк}, latitude: 39.9390, longitude: 116.3330, interests: [family], indoor: false, hours: 3, usd: 3}
    - {name: {en: Day trip to Tianjin, ru: Поездка в Тяньцзинь}, latitude: 39.125, longitude: 117.195, interests: [architecture, food], indoor: false, hours: 6, usd: 17}

- city: Bangkok
  country: "TH"
  transport:
    en: "The Skytrain, the metro and river boats beat the traffic; in a taxi, ask for the meter."
    ru: "Надземка, метро и речные лодки спасают от пробок; в такси просите включить счётчик."
  sights:
    - {name: {en: Grand Palace, ru: Большой дворец}, latitude: 13.7500, longitude: 100.4913, interests: [history, architecture], indoor: false, hours: 2.5, usd: 15}
    - {name: {en: Wat Pho, ru: Храм Ват Пхо}, latitude: 13.7465, longitude: 100.4930, interests: [history, architecture, relaxation], indoor: false, hours: 1.5, usd: 9}
    - {name: {en: Wat Arun, ru: Храм Ват Арун}, latitude: 13.7437, longitude: 100.4889, interests: [architecture, history], indoor: false, hours: 1, usd: 6}
    - {name: {en: Chatuchak Weekend Market, ru: Рынок выходного дня Чатучак}, latitude: 13.7999, longitude: 100.5505, interests: [shopping, food], indoor: false, hours: 3, usd: 0, closed: [mon, tue, wed, thu, fri]}
    - {name: {en: Jim Thompson House, ru: Дом Джима Томпсона}, latitude: 13.7492, longitude: 100.5283, interests: [museums, art], indoor: true, hours: 1.5, usd: 8}
    - {name: {en: Yaowarat Road, ru: Улица Яоварат}, latitude: 13.7400, longitude: 100.5100, interests: [food, nightlife], indoor: false, hours: 2, usd: 0}
    - {name: {en: Lumphini Park, ru: Парк Люмпини}, latitude: 13.7314, longitude: 100.5414, interests: [nature, relaxation], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: ICONSIAM, ru: Торговый центр ICONSIAM}, latitude: 13.7266, longitude: 100.5103, interests: [shopping, food], indoor: true, hours: 2.5, usd: 0}
    - {name: {en: Khao San Road, ru: Улица Каосан}, latitude: 13.7589, longitude: 100.4974, interests: [nightlife], indoor: false, hours: 2, usd: 0, adults_only: true}
    - {name: {en: SEA LIFE Bangkok, ru: Океанариум SEA LIFE}, latitude: 13.7462, longitude: 100.5348, interests: [family], indoor: true, hours: 2, usd: 33}
    - {name: {en: Day trip to Ayutthaya, ru: Поездка в Аюттхаю}, latitude: 14.357, longitude: 100.568, interests: [history, architecture], indoor: false, hours: 6, usd: 25}
    - {name: {en: Damnoen Saduak floating market, ru: Плавучий рынок Дамноен-Садуак}, latitude: 13.519, longitude: 99.959, interests: [food, shopping], indoor: false, hours: 4, usd: 30}
    - {name: {en: Day trip to Kanchanaburi, ru: Поездка в Канчанабури}, latitude: 14.041, longitude: 99.504, interests: [history, nature], indoor: false, hours: 6, usd: 45}

- city: Phuket
  country: "TH"
  transport:
    en: "Buses are few, so most visitors use app taxis between the beaches."
    ru: "Автобусов мало, поэтому между пляжами обычно ездят на такси через приложение."
  sights:
    - {name: {en: Patong Beach, ru: Пляж Патонг}, latitude: 7.8960, longitude: 98.2955, interests: [beach], indoor: false, hours: 3, usd: 0}
    - {name: {en: Kata Beach, ru: Пляж Ката}, latitude: 7.8205, longitude: 98.2975, interests: [beach, relaxation, family], indoor: false, hours: 4, usd: 0}
    - {name: {en: Nai Harn Beach, ru: Пляж Най-Харн}, latitude: 7.7760, longitude: 98.3050, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: Phuket Old Town, ru: Старый город Пхукета}, latitude: 7.8848, longitude: 98.3890, interests: [history, architecture, food], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Wat Chalong, ru: Храм Ват Чалонг}, latitude: 7.8467, longitude: 98.3369, interests: [architecture, history], indoor: false, hours: 1, usd: 0}
    - {name: {en: Promthep Cape, ru: Мыс Промтхеп}, latitude: 7.7620, longitude: 98.3053, interests: [nature], indoor: false, hours: 1, usd: 0}
    - {name: {en: Bangla Road, ru: Бангла-роуд}, latitude: 7.8935, longitude: 98.2980, interests: [nightlife], indoor: false, hours: 2, usd: 0, adults_only: true}
    - {name: {en: Phuket Aquarium, ru: Аквариум Пхукета}, latitude: 7.8030, longitude: 98.4075, interests: [family], indoor: true, hours: 1.5, usd: 6}
    - {name: {en: Thai Hua Museum, ru: Музей Тай Хуа}, latitude: 7.8857, longitude: 98.3868, interests: [museums, history], indoor: true, hours: 1, usd: 6}
    - {name: {en: Central Phuket, ru: Торговый центр Central Phuket}, latitude: 7.8917, longitude: 98.3675, interests: [shopping, food], indoor: true, hours: 2, usd: 0}
    - {name: {en: Phi Phi Islands by boat, ru: Острова Пхи-Пхи на катере}, latitude: 7.740, longitude: 98.775, interests: [beach, nature], indoor: false, hours: 7, usd: 60}
    - {name: {en: Phang Nga Bay by boat, ru: Залив Пхангнга на катере}, latitude: 8.275, longitude: 98.501, interests: [nature, family], indoor: false, hours: 7, usd: 55}

- city: Singapore
  country: "SG"
  transport:
    en: "The MRT and buses take contactless cards and reach the airport and nearly every sight."
    ru: "В метро и автобусах принимают бесконтактные карты; они идут в аэропорт и почти ко всем достопримечательностям."
  sights:
    - {name: {en: Gardens by the Bay, ru: Сады у залива}, latitude: 1.2816, longitude: 103.8636, interests: [nature, architecture, family], indoor: false, hours: 3, usd: 0}
    - {name: {en: Marina Bay Sands SkyPark, ru: Смотровая площадка Marina Bay Sands}, latitude: 1.2847, longitude: 103.8610, interests: [architecture], indoor: false, hours: 1, usd: 27}
    - {name: {en: Singapore Botanic Gardens, ru: Ботанический сад Сингапура}, latitude: 1.3138, longitude: 103.8159, interests: [nature, relaxation], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Singapore Zoo, ru: Сингапурский зоопарк}, latitude: 1.4043, longitude: 103.7930, interests: [family, nature], indoor: false, hours: 4, usd: 37}
    - {name: {en: National Gallery Singapore, ru: Национальная галерея Сингапура}, latitude: 1.2903, longitude: 103.8519, interests: [museums, art], indoor: true, hours: 2.5, usd: 15}
    - {name: {en: Buddha Tooth Relic Temple, ru: Храм Зуба Будды}, latitude: 1.2815, longitude: 103.8443, interests: [architecture, history], indoor: true, hours: 1, usd: 0}
    - {name: {en: Maxwell Food Centre, ru: Фуд-корт Максвелл}, latitude: 1.2803, longitude: 103.8447, interests: [food], indoor: true, hours: 1, usd: 0}
    - {name: {en: Siloso Beach, ru: Пляж Силосо}, latitude: 1.2545, longitude: 103.8125, interests: [beach, relaxation], indoor: false, hours: 3, usd: 0}
    - {name: {en: Orchard Road, ru: Орчард-роуд}, latitude: 1.3040, longitude: 103.8320, interests: [shopping], indoor: true, hours: 2, usd: 0}
    - {name: {en: Clarke Quay, ru: Набережная Кларк-Ки}, latitude: 1.2906, longitude: 103.8465, interests: [nightlife, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Pulau Ubin, ru: Остров Убин}, latitude: 1.410, longitude: 103.960, interests: [nature, hiking], indoor: false, hours: 5, usd: 6}

- city: Hong Kong
  country: "HK"
  sights:
    - {name: {en: Victoria Peak, ru: Пик Виктория}, latitude: 22.271, longitude: 114.150, interests: [nature, architecture], indoor: false, hours: 2.5, usd: 14}
    - {name: {en: Star Ferry and Tsim Sha Tsui promenade, ru: Паром «Стар Ферри» и набережная Чимсачёй}, latitude: 22.294, longitude: 114.169, interests: [architecture, relaxation], indoor: false, hours: 1.5, usd: 1}
    - {name: {en: Tian Tan Buddha, ru: Большой Будда на Лантау}, latitude: 22.254, longitude: 113.905, interests: [history, nature], indoor: false, hours: 4, usd: 35}
    - {name: {en: M+ museum, ru: Музей M+}, latitude: 22.301, longitude: 114.160, interests: [art, museums], indoor: true, hours: 2.5, usd: 24, closed: [mon]}
    - {name: {en: Man Mo Temple, ru: Храм Мань Мо}, latitude: 22.284, longitude: 114.150, interests: [history], indoor: true, hours: 1, usd: 0}
    - {name: {en: Temple Street Night Market, ru: Ночной рынок на Темпл-стрит}, latitude: 22.306, longitude: 114.170, interests: [nightlife, food, shopping], indoor: false, hours: 2, usd: 0}
    - {name: {en: Hong Kong Disneyland, ru: Гонконгский Диснейленд}, latitude: 22.313, longitude: 114.041, interests: [family], indoor: false, hours: 7, usd: 95, closed: [wed]}
    - {name: {en: Dragon's Back trail, ru: Тропа «Хребет дракона»}, latitude: 22.236, longitude: 114.243, interests: [hiking, nature], indoor: false, hours: 4, usd: 0}

- city: Macau
  country: "MO"
  sights:
    - {name: {en: Ruins of St Paul's, ru: Руины собора Святого Павла}, latitude: 22.197, longitude: 113.541, interests: [history, architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Senado Square, ru: Сенатская площадь}, latitude: 22.194, longitude: 113.540, interests: [architecture, shopping], indoor: false, hours: 1, usd: 0}
    - {name: {en: Macao Museum and Monte Fort, ru: Музей Макао и крепость Монте}, latitude: 22.197, longitude: 113.542, interests: [museums, history], indoor: true, hours: 2, usd: 2, closed: [mon]}
    - {name: {en: A-Ma Temple, ru: Храм А-Ма}, latitude: 22.186, longitude: 113.531, interests: [history], indoor: false, hours: 1, usd: 0}
    - {name: {en: Macau Tower, ru: Башня Макао}, latitude: 22.180, longitude: 113.537, interests: [architecture, family], indoor: true, hours: 1.5, usd: 25}
    - {name: {en: Taipa Village, ru: Деревня Тайпа}, latitude: 22.153, longitude: 113.557, interests: [food, history], indoor: false, hours: 2, usd: 0}
    - {name: {en: Cotai Strip, ru: Котай-Стрип}, latitude: 22.147, longitude: 113.564, interests: [nightlife, shopping], indoor: true, hours: 3, usd: 0}

- city: Kuala Lumpur
  country: "MY"
  sights:
    - {name: {en: Petronas Towers, ru: Башни Петронас}, latitude: 3.158, longitude: 101.712, interests: [architecture], indoor: true, hours: 2, usd: 25, closed: [mon], timed: true}
    - {name: {en: Batu Caves, ru: Пещеры Бату}, latitude: 3.237, longitude: 101.684, interests: [history, nature], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Merdeka Square, ru: Площадь Независимости}, latitude: 3.148, longitude: 101.693, interests: [history, architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Islamic Arts Museum, ru: Музей исламского искусства}, latitude: 3.142, longitude: 101.690, interests: [museums, art], indoor: true, hours: 2, usd: 5}
    - {name: {en: KL Bird Park, ru: Парк птиц}, latitude: 3.143, longitude: 101.688, interests: [family, nature], indoor: false, hours: 2, usd: 20}
    - {name: {en: Jalan Alor, ru: Улица Джалан Алор}, latitude: 3.146, longitude: 101.709, interests: [food, nightlife], indoor: false, hours: 2, usd: 0}
    - {name: {en: Day trip to Malacca, ru: Поездка в Малакку}, latitude: 2.194, longitude: 102.249, interests: [history, food], indoor: false, hours: 6, usd: 30}

- city: Delhi
  country: "IN"
  sights:
    - {name: {en: Humayun's Tomb, ru: Гробница Хумаюна}, latitude: 28.593, longitude: 77.251, interests: [history, architecture], indoor: false, hours: 2, usd: 7}
    - {name: {en: Qutb Minar, ru: Кутб-Минар}, latitude: 28.524, longitude: 77.186, interests: [history, architecture], indoor: false, hours: 2, usd: 7}
    - {name: {en: Red Fort, ru: Красный форт}, latitude: 28.656, longitude: 77.241, interests: [history, architecture], indoor: false, hours: 2, usd: 7, closed: [mon]}
    - {name: {en: Jama Masjid and Chandni Chowk, ru: Джама-Масджид и Чандни-Чоук}, latitude: 28.651, longitude: 77.233, interests: [history, food, shopping], indoor: false, hours: 2.5, usd: 4, closed: [fri, sun]}
    - {name: {en: India Gate, ru: Ворота Индии}, latitude: 28.613, longitude: 77.229, interests: [architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Lotus Temple, ru: Храм Лотоса}, latitude: 28.553, longitude: 77.259, interests: [architecture], indoor: true, hours: 1, usd: 0, closed: [mon]}
    - {name: {en: Akshardham, ru: Акшардхам}, latitude: 28.613, longitude: 77.277, interests: [architecture, family], indoor: false, hours: 3, usd: 0, closed: [mon]}
    - {name: {en: Day trip to the Taj Mahal, ru: Поездка к Тадж-Махалу}, latitude: 27.175, longitude: 78.042, interests: [history, architecture], indoor: false, hours: 5, usd: 70, closed: [fri]}

- city: Shenzhen
  country: "CN"
  sights:
    - {name: {en: Ping An Finance Centre deck, ru: Смотровая площадка башни Пинъань}, latitude: 22.537, longitude: 114.050, interests: [architecture], indoor: true, hours: 1.5, usd: 28}
    - {name: {en: Lianhuashan Park, ru: Парк Ляньхуашань}, latitude: 22.556, longitude: 114.055, interests: [nature], indoor: false, hours: 2, usd: 0}
    - {name: {en: Shenzhen Museum, ru: Музей Шэньчжэня}, latitude: 22.546, longitude: 114.057, interests: [museums, history], indoor: true, hours: 2, usd: 0, closed: [mon]}
    - {name: {en: Window of the World, ru: Парк «Окно в мир»}, latitude: 22.537, longitude: 113.970, interests: [family], indoor: false, hours: 4, usd: 30}
    - {name: {en: Huaqiangbei electronics market, ru: Рынок электроники Хуацянбэй}, latitude: 22.546, longitude: 114.081, interests: [shopping], indoor: true, hours: 2, usd: 0}
    - {name: {en: Dafen oil painting village, ru: Деревня художников Дафэнь}, latitude: 22.612, longitude: 114.132, interests: [art, shopping], indoor: false, hours: 2, usd: 0}

- city: Mumbai
  country: "IN"
  sights:
    - {name: {en: Gateway of India, ru: Ворота Индии}, latitude: 18.922, longitude: 72.835, interests: [history, architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Elephanta Caves, ru: Пещеры Элефанты}, latitude: 18.963, longitude: 72.931, interests: [history, art], indoor: false, hours: 4, usd: 11, closed: [mon]}
    - {name: {en: Chhatrapati Shivaji Terminus, ru: Вокзал Чхатрапати-Шиваджи}, latitude: 18.940, longitude: 72.835, interests: [architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: CSMVS museum, ru: Музей Чхатрапати Шиваджи}, latitude: 18.927, longitude: 72.833, interests: [museums, art], indoor: true, hours: 2, usd: 8}
    - {name: {en: Marine Drive, ru: Набережная Марин-Драйв}, latitude: 18.944, longitude: 72.823, interests: [relaxation], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Crawford Market, ru: Рынок Кроуфорд}, latitude: 18.947, longitude: 72.835, interests: [shopping, food], indoor: true, hours: 1.5, usd: 0, closed: [sun]}
    - {name: {en: Kanheri Caves, ru: Пещеры Канхери}, latitude: 19.208, longitude: 72.906, interests: [nature, history, hiking], indoor: false, hours: 4, usd: 5, closed: [mon]}

- city: Pattaya
  country: "TH"
  sights:
    - {name: {en: Sanctuary of Truth, ru: Храм Истины}, latitude: 12.973, longitude: 100.889, interests: [architecture, art], indoor: true, hours: 2, usd: 15}
    - {name: {en: Koh Larn, ru: Остров Ко Лан}, latitude: 12.922, longitude: 100.780, interests: [beach, nature], indoor: false, hours: 6, usd: 5}
    - {name: {en: Nong Nooch Garden, ru: Сад Нонг Нуч}, latitude: 12.766, longitude: 100.933, interests: [nature, family], indoor: false, hours: 4, usd: 17}
    - {name: {en: Big Buddha Hill, ru: Холм Большого Будды}, latitude: 12.914, longitude: 100.869, interests: [history], indoor: false, hours: 1, usd: 0}
    - {name: {en: Jomtien Beach, ru: Пляж Джомтьен}, latitude: 12.885, longitude: 100.876, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: Pattaya Floating Market, ru: Плавучий рынок}, latitude: 12.868, longitude: 100.905, interests: [food, shopping], indoor: false, hours: 2, usd: 6}
    - {name: {en: Ramayana Water Park, ru: Аквапарк «Рамаяна»}, latitude: 12.751, longitude: 100.962, interests: [family], indoor: false, hours: 5, usd: 32, closed: [wed]}

- city: Taipei
  country: "TW"
  sights:
    - {name: {en: Taipei 101, ru: Тайбэй 101}, latitude: 25.034, longitude: 121.565, interests: [architecture], indoor: true, hours: 2, usd: 19}
    - {name: {en: National Palace Museum, ru: Музей императорского дворца}, latitude: 25.102, longitude: 121.549, interests: [museums, art, history], indoor: true, hours: 3, usd: 11, closed: [mon]}
    - {name: {en: Chiang Kai-shek Memorial Hall, ru: Мемориал Чан Кайши}, latitude: 25.035, longitude: 121.522, interests: [history, architecture], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Longshan Temple, ru: Храм Луншань}, latitude: 25.037, longitude: 121.500, interests: [history], indoor: false, hours: 1, usd: 0}
    - {name: {en: Shilin Night Market, ru: Ночной рынок Шилинь}, latitude: 25.088, longitude: 121.524, interests: [nightlife, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Elephant Mountain, ru: Слоновья гора}, latitude: 25.027, longitude: 121.576, interests: [hiking, nature], indoor: false, hours: 2, usd: 0}
    - {name: {en: Day trip to Jiufen, ru: Поездка в Цзюфэнь}, latitude: 25.110, longitude: 121.845, interests: [history, food], indoor: false, hours: 5, usd: 10}

- city: Mecca
  country: "SA"
  sights:
    - {name: {en: Masjid al-Haram (Muslims only), ru: Заповедная мечеть (только для мусульман)}, latitude: 21.423, longitude: 39.826, interests: [history, architecture], indoor: false, hours: 4, usd: 0}
    - {name: {en: Clock Tower Museum (Muslims only), ru: Музей Часовой башни (только для мусульман)}, latitude: 21.419, longitude: 39.826, interests: [museums], indoor: true, hours: 2, usd: 40}
    - {name: {en: Hira Cultural District (Muslims only), ru: Культурный квартал Хира (только для мусульман)}, latitude: 21.455, longitude: 39.868, interests: [museums, history], indoor: true, hours: 2, usd: 8}
    - {name: {en: Mount Arafat (Muslims only), ru: Гора Арафат (только для мусульман)}, latitude: 21.355, longitude: 39.984, interests: [history], indoor: false, hours: 2, usd: 0}
    - {name: {en: "Day trip to Al-Balad, Jeddah", ru: Поездка в старую Джидду}, latitude: 21.484, longitude: 39.187, interests: [history, architecture, shopping], indoor: false, hours: 5, usd: 35}

- city: Medina
  country: "SA"
  sights:
    - {name: {en: Prophet's Mosque (Muslims only), ru: Мечеть Пророка (только для мусульман)}, latitude: 24.467, longitude: 39.611, interests: [history, architecture], indoor: true, hours: 3, usd: 0}
    - {name: {en: Quba Mosque (Muslims only), ru: Мечеть Куба (только для мусульман)}, latitude: 24.439, longitude: 39.617, interests: [history], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Mount Uhud, ru: Гора Ухуд}, latitude: 24.503, longitude: 39.612, interests: [history, nature], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Museum of the Prophet's Biography, ru: Музей жизнеописания Пророка}, latitude: 24.465, longitude: 39.609, interests: [museums, history], indoor: true, hours: 1.5, usd: 11}
    - {name: {en: Hejaz Railway station, ru: Вокзал Хиджазской железной дороги}, latitude: 24.461, longitude: 39.600, interests: [history, architecture], indoor: false, hours: 1, usd: 0}

- city: Guangzhou
  country: "CN"
  sights:
    - {name: {en: Canton Tower, ru: Телебашня Гуанчжоу}, latitude: 23.109, longitude: 113.319, interests: [architecture], indoor: true, hours: 2, usd: 21}
    - {name: {en: Chen Clan Ancestral Hall, ru: Академия клана Чэнь}, latitude: 23.129, longitude: 113.240, interests: [history, art, architecture], indoor: true, hours: 1.5, usd: 2, closed: [tue]}
    - {name: {en: Shamian Island, ru: Остров Шамянь}, latitude: 23.110, longitude: 113.239, interests: [architecture, relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: Nanyue King Museum, ru: Музей царя Наньюэ}, latitude: 23.140, longitude: 113.256, interests: [museums, history], indoor: true, hours: 2, usd: 2, closed: [mon]}
    - {name: {en: Baiyun Mountain, ru: Гора Байюнь}, latitude: 23.185, longitude: 113.295, interests: [nature, hiking], indoor: false, hours: 4, usd: 1}
    - {name: {en: Beijing Road, ru: Пекинская улица}, latitude: 23.122, longitude: 113.264, interests: [shopping, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Chimelong Safari Park, ru: Сафари-парк «Чимелонг»}, latitude: 23.005, longitude: 113.310, interests: [family, nature], indoor: false, hours: 6, usd: 48}

- city: Agra
  country: "IN"
  sights:
    - {name: {en: Taj Mahal, ru: Тадж-Махал}, latitude: 27.175, longitude: 78.042, interests: [history, architecture], indoor: false, hours: 3, usd: 15, closed: [fri]}
    - {name: {en: Agra Fort, ru: Форт Агры}, latitude: 27.180, longitude: 78.021, interests: [history, architecture], indoor: false, hours: 2, usd: 8}
    - {name: {en: Tomb of Itimad-ud-Daulah, ru: Гробница Итимад-уд-Даулы}, latitude: 27.193, longitude: 78.031, interests: [architecture], indoor: false, hours: 1, usd: 4}
    - {name: {en: Mehtab Bagh, ru: Сад Мехтаб-Баг}, latitude: 27.180, longitude: 78.042, interests: [nature, relaxation], indoor: false, hours: 1, usd: 4}
    - {name: {en: Akbar's Tomb, ru: Гробница Акбара}, latitude: 27.221, longitude: 77.950, interests: [history], indoor: false, hours: 1.5, usd: 4}
    - {name: {en: Fatehpur Sikri, ru: Фатехпур-Сикри}, latitude: 27.094, longitude: 77.668, interests: [history, architecture], indoor: false, hours: 4, usd: 8}

- city: Osaka
  country: "JP"
  sights:
    - {name: {en: Osaka Castle, ru: Замок Осаки}, latitude: 34.687, longitude: 135.526, interests: [history, museums], indoor: true, hours: 2.5, usd: 8}
    - {name: {en: Dotonbori, ru: Дотонбори}, latitude: 34.669, longitude: 135.501, interests: [food, nightlife], indoor: false, hours: 2, usd: 0}
    - {name: {en: Kaiyukan aquarium, ru: Океанариум «Кайюкан»}, latitude: 34.655, longitude: 135.429, interests: [family, nature], indoor: true, hours: 2.5, usd: 18}
    - {name: {en: Umeda Sky Building, ru: Небоскрёб «Умэда Скай»}, latitude: 34.705, longitude: 135.490, interests: [architecture], indoor: true, hours: 1.5, usd: 13}
    - {name: {en: Kuromon Market, ru: Рынок Куромон}, latitude: 34.665, longitude: 135.507, interests: [food, shopping], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Universal Studios Japan, ru: Парк Universal Studios Japan}, latitude: 34.665, longitude: 135.432, interests: [family], indoor: false, hours: 7, usd: 62, timed: true}
    - {name: {en: Day trip to Nara, ru: Поездка в Нару}, latitude: 34.689, longitude: 135.840, interests: [history, nature, family], indoor: false, hours: 6, usd: 15}
    - {name: {en: Day trip to Himeji Castle, ru: Поездка в замок Химэдзи}, latitude: 34.839, longitude: 134.694, interests: [history, architecture], indoor: false, hours: 5, usd: 38}

- city: Shanghai
  country: "CN"
  sights:
    - {name: {en: The Bund, ru: Набережная Вайтань}, latitude: 31.240, longitude: 121.486, interests: [architecture, history], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Yu Garden, ru: Сад Юйюань}, latitude: 31.229, longitude: 121.488, interests: [history, nature], indoor: false, hours: 2, usd: 6, closed: [mon]}
    - {name: {en: Shanghai Tower, ru: Шанхайская башня}, latitude: 31.236, longitude: 121.501, interests: [architecture], indoor: true, hours: 1.5, usd: 25}
    - {name: {en: Shanghai Museum, ru: Шанхайский музей}, latitude: 31.230, longitude: 121.471, interests: [museums, art], indoor: true, hours: 2.5, usd: 0, closed: [mon]}
    - {name: {en: Former French Concession, ru: Французский квартал}, latitude: 31.210, longitude: 121.445, interests: [food, shopping, architecture], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Shanghai Disneyland, ru: Шанхайский Диснейленд}, latitude: 31.144, longitude: 121.657, interests: [family], indoor: false, hours: 7, usd: 80, timed: true}
    - {name: {en: Day trip to Suzhou's gardens, ru: Поездка в сады Сучжоу}, latitude: 31.326, longitude: 120.625, interests: [history, nature], indoor: false, hours: 6, usd: 30}

- city: Ho Chi Minh City
  country: "VN"
  sights:
    - {name: {en: War Remnants Museum, ru: Музей жертв войны}, latitude: 10.779, longitude: 106.692, interests: [museums, history], indoor: true, hours: 2, usd: 2}
    - {name: {en: Independence Palace, ru: Дворец Воссоединения}, latitude: 10.777, longitude: 106.695, interests: [history, architecture], indoor: true, hours: 1.5, usd: 3}
    - {name: {en: Central Post Office, ru: Центральный почтамт}, latitude: 10.780, longitude: 106.700, interests: [architecture], indoor: true, hours: 1, usd: 0}
    - {name: {en: Ben Thanh Market, ru: Рынок Бентхань}, latitude: 10.772, longitude: 106.698, interests: [shopping, food], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Jade Emperor Pagoda, ru: Пагода Нефритового императора}, latitude: 10.792, longitude: 106.698, interests: [history], indoor: true, hours: 1, usd: 0}
    - {name: {en: Cu Chi tunnels, ru: Тоннели Кути}, latitude: 11.143, longitude: 106.463, interests: [history], indoor: false, hours: 4, usd: 20}
    - {name: {en: Day trip to the Mekong Delta, ru: Поездка в дельту Меконга}, latitude: 10.350, longitude: 106.360, interests: [nature, food], indoor: false, hours: 6, usd: 30}

- city: Bali
  country: "ID"
  sights:
    - {name: {en: Uluwatu Temple, ru: Храм Улувату}, latitude: -8.829, longitude: 115.085, interests: [history, nature], indoor: false, hours: 2.5, usd: 4}
    - {name: {en: Tanah Lot, ru: Храм Танах-Лот}, latitude: -8.621, longitude: 115.087, interests: [history, nature], indoor: false, hours: 2, usd: 5}
    - {name: {en: Ubud Monkey Forest, ru: Лес обезьян в Убуде}, latitude: -8.519, longitude: 115.259, interests: [nature, family], indoor: false, hours: 2, usd: 7}
    - {name: {en: Tegallalang rice terraces, ru: Рисовые террасы Тегаллаланг}, latitude: -8.432, longitude: 115.279, interests: [nature, hiking], indoor: false, hours: 2, usd: 2}
    - {name: {en: Tirta Empul, ru: Храм Тирта-Эмпул}, latitude: -8.415, longitude: 115.315, interests: [history], indoor: false, hours: 1.5, usd: 5}
    - {name: {en: Seminyak Beach, ru: Пляж Семиньяк}, latitude: -8.691, longitude: 115.157, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: Nusa Dua Beach, ru: Пляж Нуса-Дуа}, latitude: -8.796, longitude: 115.233, interests: [beach, family], indoor: false, hours: 4, usd: 0}
    - {name: {en: Ulun Danu Beratan Temple, ru: Храм Улун-Дану}, latitude: -8.275, longitude: 115.167, interests: [history, nature], indoor: false, hours: 3, usd: 5}
    - {name: {en: Mount Batur hike, ru: Восхождение на вулкан Батур}, latitude: -8.242, longitude: 115.375, interests: [hiking, nature], indoor: false, hours: 6, usd: 40}
    - {name: {en: Day trip to Nusa Penida, ru: Поездка на Нуса-Пениду}, latitude: -8.751, longitude: 115.474, interests: [nature, beach], indoor: false, hours: 7, usd: 60}

- city: Chennai
  country: "IN"
  sights:
    - {name: {en: Kapaleeshwarar Temple, ru: Храм Капалишварар}, latitude: 13.034, longitude: 80.270, interests: [history, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Marina Beach promenade, ru: Набережная Марина-Бич}, latitude: 13.050, longitude: 80.282, interests: [relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: Government Museum, ru: Правительственный музей}, latitude: 13.070, longitude: 80.257, interests: [museums, art], indoor: true, hours: 2.5, usd: 3, closed: [fri]}
    - {name: {en: Fort St George, ru: Форт Святого Георгия}, latitude: 13.080, longitude: 80.287, interests: [history, museums], indoor: true, hours: 1.5, usd: 3, closed: [fri]}
    - {name: {en: San Thome Basilica, ru: Базилика Святого Фомы}, latitude: 13.034, longitude: 80.278, interests: [architecture], indoor: true, hours: 1, usd: 0}
    - {name: {en: Day trip to Mahabalipuram, ru: Поездка в Махабалипурам}, latitude: 12.617, longitude: 80.199, interests: [history, art], indoor: false, hours: 5, usd: 20}

- city: Johor Bahru
  country: "MY"
  sights:
    - {name: {en: Legoland Malaysia, ru: Леголенд}, latitude: 1.427, longitude: 103.630, interests: [family], indoor: false, hours: 6, usd: 50, closed: [wed]}
    - {name: {en: Sultan Abu Bakar Mosque, ru: Мечеть султана Абу Бакара}, latitude: 1.457, longitude: 103.751, interests: [architecture, history], indoor: false, hours: 1, usd: 0, closed: [fri]}
    - {name: {en: Glass Temple, ru: Стеклянный храм}, latitude: 1.469, longitude: 103.759, interests: [architecture], indoor: true, hours: 1, usd: 3}
    - {name: {en: Tan Hiok Nee Street, ru: Улица Тан Хиок Ни}, latitude: 1.456, longitude: 103.764, interests: [food, history], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Desaru Beach, ru: Пляж Десару}, latitude: 1.548, longitude: 104.262, interests: [beach, relaxation], indoor: false, hours: 5, usd: 0}

- city: Jaipur
  country: "IN"
  sights:
    - {name: {en: Amber Fort, ru: Форт Амбер}, latitude: 26.986, longitude: 75.851, interests: [history, architecture], indoor: false, hours: 3, usd: 12}
    - {name: {en: Hawa Mahal, ru: Хава-Махал}, latitude: 26.924, longitude: 75.827, interests: [architecture], indoor: false, hours: 1, usd: 7}
    - {name: {en: City Palace, ru: Городской дворец}, latitude: 26.926, longitude: 75.824, interests: [history, museums], indoor: true, hours: 2, usd: 12}
    - {name: {en: Jantar Mantar, ru: Обсерватория Джантар-Мантар}, latitude: 26.925, longitude: 75.825, interests: [history, family], indoor: false, hours: 1, usd: 7}
    - {name: {en: Nahargarh Fort, ru: Форт Нахаргарх}, latitude: 26.937, longitude: 75.816, interests: [history, nature], indoor: false, hours: 2, usd: 7}
    - {name: {en: Johari Bazaar, ru: Базар Джохари}, latitude: 26.920, longitude: 75.826, interests: [shopping, food], indoor: false, hours: 2, usd: 0}

- city: Ha Long
  country: "VN"
  sights:
    - {name: {en: Ha Long Bay cruise, ru: Круиз по бухте Халонг}, latitude: 20.844, longitude: 107.091, interests: [nature, relaxation], indoor: false, hours: 6, usd: 45}
    - {name: {en: Quang Ninh Museum, ru: Музей провинции Куангнинь}, latitude: 20.949, longitude: 107.097, interests: [museums, history], indoor: true, hours: 1.5, usd: 2, closed: [mon]}
    - {name: {en: Sun World Ha Long, ru: Парк Sun World}, latitude: 20.955, longitude: 107.049, interests: [family], indoor: false, hours: 4, usd: 15}
    - {name: {en: Bai Chay Beach, ru: Пляж Байчай}, latitude: 20.949, longitude: 107.043, interests: [beach], indoor: false, hours: 3, usd: 0}
    - {name: {en: Yen Tu Mountain, ru: Гора Йенты}, latitude: 21.140, longitude: 106.722, interests: [hiking, history, nature], indoor: false, hours: 5, usd: 16}

- city: Riyadh
  country: "SA"
  sights:
    - {name: {en: "At-Turaif, Diriyah", ru: Эт-Турайф в Эд-Диръии}, latitude: 24.733, longitude: 46.573, interests: [history, architecture], indoor: false, hours: 3, usd: 0}
    - {name: {en: National Museum, ru: Национальный музей}, latitude: 24.647, longitude: 46.711, interests: [museums, history], indoor: true, hours: 2.5, usd: 0, closed: [fri, sun]}
    - {name: {en: Masmak Fortress, ru: Крепость Масмак}, latitude: 24.631, longitude: 46.713, interests: [history], indoor: false, hours: 1, usd: 0}
    - {name: {en: Kingdom Centre Sky Bridge, ru: Небесный мост Королевского центра}, latitude: 24.711, longitude: 46.674, interests: [architecture], indoor: true, hours: 1, usd: 30}
    - {name: {en: Souq Al Zal, ru: Рынок Аз-Заль}, latitude: 24.629, longitude: 46.712, interests: [shopping], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Edge of the World, ru: Обрыв «Край света»}, latitude: 24.945, longitude: 45.992, interests: [nature, hiking], indoor: false, hours: 4, usd: 90, months: [1, 2, 3, 10, 11, 12]}

- city: Hanoi
  country: "VN"
  sights:
    - {name: {en: Hoan Kiem Lake and the Old Quarter, ru: Озеро Возвращённого меча и Старый квартал}, latitude: 21.031, longitude: 105.852, interests: [history, food, shopping], indoor: false, hours: 3, usd: 0}
    - {name: {en: Temple of Literature, ru: Храм Литературы}, latitude: 21.028, longitude: 105.836, interests: [history, architecture], indoor: false, hours: 1.5, usd: 3}
    - {name: {en: Ho Chi Minh Mausoleum, ru: Мавзолей Хо Ши Мина}, latitude: 21.037, longitude: 105.835, interests: [history], indoor: true, hours: 1.5, usd: 1, closed: [mon, fri]}
    - {name: {en: Museum of Ethnology, ru: Музей этнологии}, latitude: 21.040, longitude: 105.799, interests: [museums, family], indoor: true, hours: 2.5, usd: 2, closed: [mon]}
    - {name: {en: Thang Long water puppet theatre, ru: Театр кукол на воде}, latitude: 21.032, longitude: 105.853, interests: [art, family], indoor: true, hours: 1, usd: 6}
    - {name: {en: Hoa Lo Prison, ru: Тюрьма Хоало}, latitude: 21.025, longitude: 105.846, interests: [museums, history], indoor: true, hours: 1.5, usd: 2}
    - {name: {en: Day trip to Ninh Binh, ru: Поездка в Ниньбинь}, latitude: 20.253, longitude: 105.918, interests: [nature, history], indoor: false, hours: 6, usd: 45}
    - {name: {en: Day trip to Ha Long Bay, ru: Поездка в бухту Халонг}, latitude: 20.910, longitude: 107.000, interests: [nature], indoor: false, hours: 6, usd: 60}

- city: Jakarta
  country: "ID"
  sights:
    - {name: {en: National Monument, ru: Национальный монумент}, latitude: -6.175, longitude: 106.827, interests: [history, architecture], indoor: false, hours: 1.5, usd: 2, closed: [mon]}
    - {name: {en: Kota Tua, ru: Старый город Кота-Туа}, latitude: -6.135, longitude: 106.813, interests: [history, food], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Istiqlal Mosque, ru: Мечеть Истикляль}, latitude: -6.170, longitude: 106.831, interests: [architecture], indoor: true, hours: 1, usd: 0, closed: [fri]}
    - {name: {en: National Museum, ru: Национальный музей}, latitude: -6.176, longitude: 106.822, interests: [museums, history], indoor: true, hours: 2, usd: 6, closed: [mon]}
    - {name: {en: Taman Mini, ru: Парк «Таман Мини»}, latitude: -6.302, longitude: 106.895, interests: [family, history], indoor: false, hours: 4, usd: 2}
    - {name: {en: Bogor Botanical Gardens, ru: Богорский ботанический сад}, latitude: -6.598, longitude: 106.799, interests: [nature], indoor: false, hours: 4, usd: 4}

- city: Jerusalem
  country: "IL"
  sights:
    - {name: {en: Western Wall, ru: Стена Плача}, latitude: 31.777, longitude: 35.234, interests: [history], indoor: false, hours: 1, usd: 0}
    - {name: {en: Church of the Holy Sepulchre, ru: Храм Гроба Господня}, latitude: 31.778, longitude: 35.230, interests: [history, architecture], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Temple Mount, ru: Храмовая гора}, latitude: 31.778, longitude: 35.235, interests: [history, architecture], indoor: false, hours: 1.5, usd: 0, closed: [fri, sat]}
    - {name: {en: Israel Museum, ru: Музей Израиля}, latitude: 31.772, longitude: 35.204, interests: [museums, art], indoor: true, hours: 3, usd: 17, closed: [sun, wed]}
    - {name: {en: Yad Vashem, ru: Яд ва-Шем}, latitude: 31.774, longitude: 35.175, interests: [museums, history], indoor: true, hours: 3, usd: 0, closed: [sat], timed: true}
    - {name: {en: Mahane Yehuda Market, ru: Рынок Махане-Иегуда}, latitude: 31.785, longitude: 35.212, interests: [food, shopping], indoor: false, hours: 1.5, usd: 0, closed: [sat]}
    - {name: {en: Day trip to Masada and the Dead Sea, ru: Поездка в Масаду и на Мёртвое море}, latitude: 31.316, longitude: 35.354, interests: [history, nature, relaxation], indoor: false, hours: 7, usd: 90}

- city: Dammam
  country: "SA"
  sights:
    - {name: {en: Ithra cultural centre, ru: Культурный центр «Итра»}, latitude: 26.336, longitude: 50.121, interests: [art, museums, architecture], indoor: true, hours: 3, usd: 0, closed: [sun]}
    - {name: {en: Dammam Corniche, ru: Набережная Даммама}, latitude: 26.470, longitude: 50.130, interests: [relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: Heritage Village, ru: Деревня наследия}, latitude: 26.475, longitude: 50.117, interests: [history, food], indoor: true, hours: 1.5, usd: 4}
    - {name: {en: Tarout Castle, ru: Крепость Тарут}, latitude: 26.570, longitude: 50.068, interests: [history], indoor: false, hours: 1, usd: 0}
    - {name: {en: Half Moon Bay, ru: Залив Полумесяца}, latitude: 26.130, longitude: 50.040, interests: [beach, family], indoor: false, hours: 4, usd: 0}

- city: Penang
  country: "MY"
  sights:
    - {name: {en: George Town's street art, ru: Стрит-арт Джорджтауна}, latitude: 5.415, longitude: 100.338, interests: [art, history, food], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Penang Hill, ru: Гора Пенанг}, latitude: 5.424, longitude: 100.269, interests: [nature, family], indoor: false, hours: 3, usd: 9}
    - {name: {en: Kek Lok Si Temple, ru: Храм Кек Лок Си}, latitude: 5.400, longitude: 100.274, interests: [history, architecture], indoor: false, hours: 2, usd: 2}
    - {name: {en: Pinang Peranakan Mansion, ru: Особняк перанакан}, latitude: 5.418, longitude: 100.341, interests: [museums, history], indoor: true, hours: 1.5, usd: 6}
    - {name: {en: Batu Ferringhi Beach, ru: Пляж Бату-Ферринги}, latitude: 5.475, longitude: 100.248, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: Penang National Park, ru: Национальный парк Пенанга}, latitude: 5.460, longitude: 100.205, interests: [hiking, nature], indoor: false, hours: 4, usd: 11}

- city: Zhuhai
  country: "CN"
  sights:
    - {name: {en: Lovers' Road and the Fisher Girl, ru: Дорога влюблённых и статуя рыбачки}, latitude: 22.264, longitude: 113.583, interests: [relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: Chimelong Ocean Kingdom, ru: Океанариум «Чимелонг»}, latitude: 22.101, longitude: 113.535, interests: [family], indoor: false, hours: 7, usd: 62}
    - {name: {en: Zhuhai Opera House, ru: Оперный театр Чжухая}, latitude: 22.286, longitude: 113.585, interests: [architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: New Yuanming Palace, ru: Новый дворец Юаньмин}, latitude: 22.244, longitude: 113.533, interests: [history, architecture], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Zhuhai Museum, ru: Музей Чжухая}, latitude: 22.297, longitude: 113.572, interests: [museums], indoor: true, hours: 2, usd: 0, closed: [mon]}

- city: Chiang Mai
  country: "TH"
  sights:
    - {name: {en: Wat Phra That Doi Suthep, ru: Храм Дой-Сутхеп}, latitude: 18.805, longitude: 98.922, interests: [history, nature], indoor: false, hours: 2.5, usd: 2}
    - {name: {en: Wat Chedi Luang, ru: Храм Чеди-Луанг}, latitude: 18.787, longitude: 98.987, interests: [history, architecture], indoor: false, hours: 1, usd: 2}
    - {name: {en: Wat Phra Singh, ru: Храм Пхра-Сингх}, latitude: 18.789, longitude: 98.982, interests: [history, architecture], indoor: false, hours: 1, usd: 2}
    - {name: {en: Sunday Walking Street, ru: Воскресный рынок}, latitude: 18.788, longitude: 98.990, interests: [nightlife, shopping, food], indoor: false, hours: 2.5, usd: 0, closed: [mon, tue, wed, thu, fri, sat]}
    - {name: {en: Warorot Market, ru: Рынок Варорот}, latitude: 18.790, longitude: 99.001, interests: [food, shopping], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Elephant Nature Park, ru: Приют для слонов}, latitude: 19.216, longitude: 98.861, interests: [nature, family], indoor: false, hours: 5, usd: 75, timed: true}
    - {name: {en: Doi Inthanon National Park, ru: Национальный парк Дой-Интханон}, latitude: 18.588, longitude: 98.487, interests: [nature, hiking], indoor: false, hours: 6, usd: 45}

- city: Kolkata
  country: "IN"
  sights:
    - {name: {en: Victoria Memorial, ru: Мемориал Виктории}, latitude: 22.545, longitude: 88.343, interests: [history, museums, architecture], indoor: true, hours: 2.5, usd: 6, closed: [mon]}
    - {name: {en: Howrah Bridge and the flower market, ru: Мост Ховрах и цветочный рынок}, latitude: 22.584, longitude: 88.349, interests: [architecture, shopping], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Indian Museum, ru: Индийский музей}, latitude: 22.558, longitude: 88.351, interests: [museums], indoor: true, hours: 2.5, usd: 6, closed: [mon]}
    - {name: {en: Dakshineswar Kali Temple, ru: Храм Кали в Дакшинешваре}, latitude: 22.655, longitude: 88.358, interests: [history], indoor: false, hours: 2, usd: 0}
    - {name: {en: Kumartuli, ru: Квартал скульпторов Кумартули}, latitude: 22.600, longitude: 88.361, interests: [art], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Park Street, ru: Парк-стрит}, latitude: 22.553, longitude: 88.352, interests: [food, nightlife], indoor: false, hours: 2, usd: 0}

- city: Cebu
  country: "PH"
  sights:
    - {name: {en: Santo Niño Basilica and Magellan's Cross, ru: Базилика Санто-Ниньо и Крест Магеллана}, latitude: 10.294, longitude: 123.902, interests: [history, architecture], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Fort San Pedro, ru: Форт Сан-Педро}, latitude: 10.292, longitude: 123.906, interests: [history], indoor: false, hours: 1, usd: 1}
    - {name: {en: Taoist Temple, ru: Даосский храм}, latitude: 10.334, longitude: 123.888, interests: [architecture], indoor: false, hours: 1, usd: 0, closed: [wed]}
    - {name: {en: Temple of Leah, ru: Храм Лии}, latitude: 10.369, longitude: 123.873, interests: [architecture], indoor: false, hours: 1.5, usd: 3}
    - {name: {en: Mactan's beaches, ru: Пляжи Мактана}, latitude: 10.290, longitude: 124.003, interests: [beach, relaxation], indoor: false, hours: 5, usd: 10}
    - {name: {en: Kawasan Falls, ru: Водопады Кавасан}, latitude: 9.803, longitude: 123.374, interests: [nature, hiking], indoor: false, hours: 5, usd: 40}

- city: Tel Aviv
  country: "IL"
  sights:
    - {name: {en: Old Jaffa, ru: Старый Яффо}, latitude: 32.054, longitude: 34.752, interests: [history, art], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Gordon Beach, ru: Пляж Гордон}, latitude: 32.083, longitude: 34.767, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: Carmel Market, ru: Рынок Кармель}, latitude: 32.068, longitude: 34.769, interests: [food, shopping], indoor: false, hours: 1.5, usd: 0, closed: [sat]}
    - {name: {en: Rothschild Boulevard, ru: Бульвар Ротшильда}, latitude: 32.064, longitude: 34.775, interests: [architecture, nightlife], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Tel Aviv Museum of Art, ru: Тель-Авивский музей искусств}, latitude: 32.077, longitude: 34.787, interests: [art, museums], indoor: true, hours: 2.5, usd: 16, closed: [sun]}
    - {name: {en: Day trip to Jerusalem's Old City, ru: Поездка в Старый город Иерусалима}, latitude: 31.777, longitude: 35.232, interests: [history], indoor: false, hours: 6, usd: 15, closed: [fri, sat]}

- city: Guilin
  country: "CN"
  sights:
    - {name: {en: Li River cruise to Yangshuo, ru: Круиз по реке Ли в Яншо}, latitude: 24.920, longitude: 110.530, interests: [nature, relaxation], indoor: false, hours: 6, usd: 50, timed: true}
    - {name: {en: Elephant Trunk Hill, ru: Холм Слоновьего хобота}, latitude: 25.270, longitude: 110.292, interests: [nature], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Reed Flute Cave, ru: Пещера Тростниковой флейты}, latitude: 25.307, longitude: 110.268, interests: [nature, family], indoor: true, hours: 1.5, usd: 13}
    - {name: {en: Sun and Moon Pagodas, ru: Пагоды Солнца и Луны}, latitude: 25.274, longitude: 110.290, interests: [architecture], indoor: false, hours: 1, usd: 5}
    - {name: {en: Jingjiang Princes' City, ru: Резиденция князей Цзинцзян}, latitude: 25.284, longitude: 110.295, interests: [history], indoor: false, hours: 2, usd: 14}
    - {name: {en: Longji rice terraces, ru: Рисовые террасы Лунцзи}, latitude: 25.760, longitude: 110.120, interests: [hiking, nature], indoor: false, hours: 5, usd: 35}

- city: Chiba
  country: "JP"
  sights:
    - {name: {en: Tokyo Disneyland, ru: Токийский Диснейленд}, latitude: 35.633, longitude: 139.880, interests: [family], indoor: false, hours: 7, usd: 65, timed: true}
    - {name: {en: Tokyo DisneySea, ru: Парк Tokyo DisneySea}, latitude: 35.627, longitude: 139.885, interests: [family], indoor: false, hours: 7, usd: 65, timed: true}
    - {name: {en: Naritasan Temple, ru: Храм Нарита-сан}, latitude: 35.786, longitude: 140.318, interests: [history, nature], indoor: false, hours: 3, usd: 0}
    - {name: {en: Chiba Port Tower, ru: Портовая башня Тибы}, latitude: 35.600, longitude: 140.098, interests: [architecture], indoor: true, hours: 1, usd: 3}
    - {name: {en: Hoki Museum, ru: Музей Хоки}, latitude: 35.522, longitude: 140.260, interests: [art, museums], indoor: true, hours: 2, usd: 14, closed: [tue]}
    - {name: {en: Mount Nokogiri, ru: Гора Нокогири}, latitude: 35.160, longitude: 139.835, interests: [hiking, nature], indoor: false, hours: 4, usd: 12}

- city: Da Nang
  country: "VN"
  sights:
    - {name: {en: Ba Na Hills and the Golden Bridge, ru: Холмы Бана и Золотой мост}, latitude: 15.995, longitude: 107.996, interests: [family, nature], indoor: false, hours: 6, usd: 38}
    - {name: {en: Marble Mountains, ru: Мраморные горы}, latitude: 16.004, longitude: 108.263, interests: [nature, history], indoor: false, hours: 2, usd: 2}
    - {name: {en: My Khe Beach, ru: Пляж Микхе}, latitude: 16.056, longitude: 108.248, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: Museum of Cham Sculpture, ru: Музей тямской скульптуры}, latitude: 16.060, longitude: 108.223, interests: [museums, art], indoor: true, hours: 1.5, usd: 3}
    - {name: {en: Linh Ung Pagoda, ru: Пагода Линь-Унг}, latitude: 16.100, longitude: 108.278, interests: [history, nature], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Hoi An old town, ru: Старый город Хойана}, latitude: 15.877, longitude: 108.327, interests: [history, food, shopping], indoor: false, hours: 5, usd: 5}
    - {name: {en: Day trip to Hue, ru: Поездка в Хюэ}, latitude: 16.469, longitude: 107.578, interests: [history, architecture], indoor: false, hours: 6, usd: 40}

- city: Batam
  country: "ID"
  sights:
    - {name: {en: Barelang Bridge, ru: Мост Бареланг}, latitude: 0.982, longitude: 104.042, interests: [architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Maha Vihara Duta Maitreya, ru: Храм Дута-Майтрея}, latitude: 1.129, longitude: 104.034, interests: [architecture], indoor: true, hours: 1, usd: 0}
    - {name: {en: Nongsa Beach, ru: Пляж Нонгса}, latitude: 1.196, longitude: 104.081, interests: [beach, relaxation], indoor: false, hours: 4, usd: 1}
    - {name: {en: Nagoya Hill, ru: Торговый центр «Нагоя Хилл»}, latitude: 1.146, longitude: 104.013, interests: [shopping, food], indoor: true, hours: 2, usd: 0}
    - {name: {en: Galang refugee camp, ru: Бывший лагерь беженцев на Галанге}, latitude: 0.765, longitude: 104.190, interests: [history, museums], indoor: false, hours: 2, usd: 1}

- city: Fukuoka
  country: "JP"
  sights:
    - {name: {en: Ohori Park and the castle ruins, ru: Парк Охори и руины замка}, latitude: 33.586, longitude: 130.379, interests: [nature, history], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Kushida Shrine, ru: Святилище Кусида}, latitude: 33.593, longitude: 130.411, interests: [history], indoor: false, hours: 1, usd: 0}
    - {name: {en: Nakasu food stalls, ru: Уличные закусочные Накасу}, latitude: 33.590, longitude: 130.408, interests: [nightlife, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Fukuoka Tower, ru: Башня Фукуоки}, latitude: 33.593, longitude: 130.351, interests: [architecture], indoor: true, hours: 1, usd: 7}
    - {name: {en: Dazaifu Tenmangu, ru: Святилище Дадзайфу Тэммангу}, latitude: 33.521, longitude: 130.535, interests: [history], indoor: false, hours: 2, usd: 0}
    - {name: {en: Kyushu National Museum, ru: Национальный музей Кюсю}, latitude: 33.518, longitude: 130.538, interests: [museums, art], indoor: true, hours: 2, usd: 5, closed: [mon]}

- city: Abu Dhabi
  country: "AE"
  sights:
    - {name: {en: Sheikh Zayed Grand Mosque, ru: Мечеть шейха Зайда}, latitude: 24.413, longitude: 54.475, interests: [architecture, history], indoor: true, hours: 2, usd: 0, closed: [fri]}
    - {name: {en: Louvre Abu Dhabi, ru: Лувр Абу-Даби}, latitude: 24.534, longitude: 54.398, interests: [art, museums], indoor: true, hours: 3, usd: 18, closed: [mon]}
    - {name: {en: Qasr Al Watan, ru: Дворец Каср Аль-Ватан}, latitude: 24.462, longitude: 54.306, interests: [architecture], indoor: true, hours: 2, usd: 18}
    - {name: {en: Corniche Beach, ru: Пляж Корниш}, latitude: 24.472, longitude: 54.336, interests: [beach, relaxation], indoor: false, hours: 3, usd: 0}
    - {name: {en: Ferrari World, ru: Парк Ferrari World}, latitude: 24.484, longitude: 54.607, interests: [family], indoor: true, hours: 5, usd: 94}
    - {name: {en: Jubail Mangrove Park, ru: Мангровый парк Джубайл}, latitude: 24.545, longitude: 54.485, interests: [nature], indoor: false, hours: 1.5, usd: 4}
    - {name: {en: Day trip to Al Ain, ru: Поездка в Эль-Айн}, latitude: 24.217, longitude: 55.767, interests: [history, nature], indoor: false, hours: 5, usd: 30}

- city: Jeju
  country: "KR"
  sights:
    - {name: {en: Seongsan Ilchulbong, ru: Пик Сонсан-Ильчульбон}, latitude: 33.458, longitude: 126.942, interests: [nature, hiking], indoor: false, hours: 2.5, usd: 4}
    - {name: {en: Hallasan, ru: Гора Халласан}, latitude: 33.362, longitude: 126.533, interests: [hiking, nature], indoor: false, hours: 8, usd: 0, timed: true}
    - {name: {en: Hyeopjae Beach, ru: Пляж Хёпче}, latitude: 33.394, longitude: 126.240, interests: [beach], indoor: false, hours: 4, usd: 0}
    - {name: {en: Jeongbang Waterfall, ru: Водопад Чонбан}, latitude: 33.245, longitude: 126.572, interests: [nature], indoor: false, hours: 1.5, usd: 2}
    - {name: {en: Dongmun Market, ru: Рынок Тонмун}, latitude: 33.512, longitude: 126.528, interests: [food, shopping], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Haenyeo Museum, ru: Музей ныряльщиц хэнё}, latitude: 33.524, longitude: 126.863, interests: [museums, history], indoor: true, hours: 1.5, usd: 1, closed: [mon]}

- city: Krabi
  country: "TH"
  sights:
    - {name: {en: Railay Beach, ru: Пляж Рейли}, latitude: 8.011, longitude: 98.838, interests: [beach, nature], indoor: false, hours: 5, usd: 6}
    - {name: {en: Tiger Cave Temple, ru: Храм Пещеры тигра}, latitude: 8.127, longitude: 98.925, interests: [history, hiking], indoor: false, hours: 3, usd: 2}
    - {name: {en: Ao Nang Beach, ru: Пляж Ао-Нанг}, latitude: 8.031, longitude: 98.822, interests: [beach, food], indoor: false, hours: 4, usd: 0}
    - {name: {en: Emerald Pool, ru: Изумрудное озеро}, latitude: 7.925, longitude: 99.268, interests: [nature, relaxation], indoor: false, hours: 3, usd: 12}
    - {name: {en: Krabi Walking Street, ru: Вечерний рынок Краби}, latitude: 8.064, longitude: 98.916, interests: [nightlife, food, shopping], indoor: false, hours: 2, usd: 0, closed: [mon, tue, wed, thu]}
    - {name: {en: Hong Islands by boat, ru: Острова Хонг на лодке}, latitude: 8.078, longitude: 98.680, interests: [nature, beach], indoor: false, hours: 6, usd: 40, months: [1, 2, 3, 4, 11, 12]}

- city: Bangalore
  country: "IN"
  sights:
    - {name: {en: Lalbagh Botanical Garden, ru: Ботанический сад Лалбаг}, latitude: 12.950, longitude: 77.585, interests: [nature], indoor: false, hours: 2, usd: 1}
    - {name: {en: Bangalore Palace, ru: Бангалорский дворец}, latitude: 12.999, longitude: 77.592, interests: [history, architecture], indoor: true, hours: 1.5, usd: 6, closed: [mon]}
    - {name: {en: Cubbon Park, ru: Парк Каббон}, latitude: 12.976, longitude: 77.593, interests: [nature, relaxation], indoor: false, hours: 1.5, usd: 0, closed: [mon]}
    - {name: {en: Visvesvaraya Museum, ru: Технический музей Висвесварайи}, latitude: 12.975, longitude: 77.596, interests: [museums, family], indoor: true, hours: 2, usd: 1}
    - {name: {en: KR Market, ru: Городской рынок}, latitude: 12.965, longitude: 77.577, interests: [shopping, food], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Day trip to Mysore Palace, ru: Поездка в Майсурский дворец}, latitude: 12.305, longitude: 76.655, interests: [history, architecture], indoor: false, hours: 5, usd: 35}

- city: Doha
  country: "QA"
  sights:
    - {name: {en: Museum of Islamic Art, ru: Музей исламского искусства}, latitude: 25.295, longitude: 51.539, interests: [museums, art, architecture], indoor: true, hours: 2.5, usd: 14, closed: [wed]}
    - {name: {en: Souq Waqif, ru: Рынок Сук-Вакиф}, latitude: 25.287, longitude: 51.533, interests: [shopping, food], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: National Museum of Qatar, ru: Национальный музей Катара}, latitude: 25.287, longitude: 51.549, interests: [museums, history, architecture], indoor: true, hours: 2.5, usd: 14, closed: [tue]}
    - {name: {en: Katara Cultural Village, ru: Культурная деревня Катара}, latitude: 25.360, longitude: 51.526, interests: [art, family], indoor: false, hours: 2, usd: 0}
    - {name: {en: The Pearl, ru: Остров Жемчужина}, latitude: 25.369, longitude: 51.551, interests: [shopping, relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: Desert tour to the Inland Sea, ru: Поездка в пустыню к Внутреннему морю}, latitude: 24.630, longitude: 51.300, interests: [nature], indoor: false, hours: 5, usd: 70}

- city: Goa
  country: "IN"
  sights:
    - {name: {en: Churches of Old Goa, ru: Церкви Старого Гоа}, latitude: 15.501, longitude: 73.912, interests: [history, architecture], indoor: true, hours: 2.5, usd: 0}
    - {name: {en: Fontainhas, ru: Квартал Фонтаиньяш}, latitude: 15.496, longitude: 73.831, interests: [architecture, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Fort Aguada, ru: Форт Агуада}, latitude: 15.492, longitude: 73.773, interests: [history], indoor: false, hours: 1.5, usd: 4}
    - {name: {en: Calangute Beach, ru: Пляж Калангут}, latitude: 15.544, longitude: 73.755, interests: [beach, nightlife], indoor: false, hours: 4, usd: 0}
    - {name: {en: Anjuna Flea Market, ru: Блошиный рынок Анджуны}, latitude: 15.573, longitude: 73.743, interests: [shopping], indoor: false, hours: 2.5, usd: 0, closed: [mon, tue, thu, fri, sat, sun], months: [1, 2, 3, 4, 11, 12]}
    - {name: {en: Palolem Beach, ru: Пляж Палолем}, latitude: 15.010, longitude: 74.023, interests: [beach, relaxation], indoor: false, hours: 5, usd: 0}
    - {name: {en: Dudhsagar Falls, ru: Водопад Дудхсагар}, latitude: 15.314, longitude: 74.314, interests: [nature], indoor: false, hours: 5, usd: 25, months: [1, 2, 3, 4, 5, 10, 11, 12]}

- city: Sapporo
  country: "JP"
  sights:
    - {name: {en: Odori Park, ru: Парк Одори}, latitude: 43.060, longitude: 141.348, interests: [nature, relaxation], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Mount Moiwa ropeway, ru: Канатная дорога на гору Моива}, latitude: 43.022, longitude: 141.322, interests: [nature], indoor: false, hours: 2, usd: 14}
    - {name: {en: Sapporo Beer Museum, ru: Музей пива «Саппоро»}, latitude: 43.071, longitude: 141.369, interests: [museums, food], indoor: true, hours: 1.5, usd: 0, closed: [mon]}
    - {name: {en: Nijo Market, ru: Рынок Нидзё}, latitude: 43.058, longitude: 141.358, interests: [food], indoor: true, hours: 1, usd: 0}
    - {name: {en: Historical Village of Hokkaido, ru: Историческая деревня Хоккайдо}, latitude: 43.048, longitude: 141.497, interests: [history, family], indoor: false, hours: 3, usd: 7, closed: [mon]}
    - {name: {en: Day trip to Otaru, ru: Поездка в Отару}, latitude: 43.199, longitude: 141.002, interests: [history, food], indoor: false, hours: 5, usd: 11}
    - {name: {en: Sapporo Teine ski area, ru: Горнолыжный курорт Тэйнэ}, latitude: 43.083, longitude: 141.200, interests: [skiing], indoor: false, hours: 6, usd: 55, months: [1, 2, 3, 12]}

- city: Nha Trang
  country: "VN"
  sights:
    - {name: {en: Po Nagar towers, ru: Башни По-Нагар}, latitude: 12.265, longitude: 109.196, interests: [history, architecture], indoor: false, hours: 1.5, usd: 1}
    - {name: {en: Nha Trang Beach, ru: Городской пляж Нячанга}, latitude: 12.238, longitude: 109.198, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: VinWonders, ru: Парк VinWonders}, latitude: 12.218, longitude: 109.241, interests: [family], indoor: false, hours: 7, usd: 38}
    - {name: {en: Long Son Pagoda, ru: Пагода Лонгшон}, latitude: 12.250, longitude: 109.181, interests: [history], indoor: false, hours: 1, usd: 0}
    - {name: {en: Thap Ba mud baths, ru: Грязевые ванны Тхап-Ба}, latitude: 12.270, longitude: 109.178, interests: [relaxation], indoor: false, hours: 3, usd: 12}
    - {name: {en: Ba Ho waterfalls, ru: Водопады Бахо}, latitude: 12.389, longitude: 109.138, interests: [nature, hiking], indoor: false, hours: 4, usd: 8}

- city: Mugla
  country: "TR"
  sights:
    - {name: {en: Saburhane old quarter, ru: Старый квартал Сабурхане}, latitude: 37.219, longitude: 28.369, interests: [history, architecture], indoor: false, hours: 2, usd: 0}
    - {name: {en: Akyaka and the Azmak river, ru: Акьяка и река Азмак}, latitude: 37.053, longitude: 28.325, interests: [nature, beach], indoor: false, hours: 4, usd: 5}
    - {name: {en: Dalyan's rock tombs and Kaunos, ru: Скальные гробницы Дальяна и Кавн}, latitude: 36.826, longitude: 28.623, interests: [history, nature], indoor: false, hours: 5, usd: 25}
    - {name: {en: Stratonikeia, ru: Стратоникея}, latitude: 37.313, longitude: 28.064, interests: [history], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Marmaris old town, ru: Старый город Мармариса}, latitude: 36.851, longitude: 28.274, interests: [shopping, food, history], indoor: false, hours: 4, usd: 0}
    - {name: {en: Ölüdeniz lagoon, ru: Лагуна Олюдениз}, latitude: 36.550, longitude: 29.115, interests: [beach, nature], indoor: false, hours: 5, usd: 5}

- city: Bodrum
  country: "TR"
  sights:
    - {name: {en: Bodrum Castle, ru: Замок Святого Петра}, latitude: 37.032, longitude: 27.429, interests: [history, museums], indoor: false, hours: 2.5, usd: 25}
    - {name: {en: Mausoleum at Halicarnassus, ru: Галикарнасский мавзолей}, latitude: 37.038, longitude: 27.424, interests: [history], indoor: false, hours: 1, usd: 4, closed: [mon]}
    - {name: {en: Ancient theatre, ru: Античный театр}, latitude: 37.040, longitude: 27.421, interests: [history], indoor: false, hours: 1, usd: 0}
    - {name: {en: Bitez Beach, ru: Пляж Битез}, latitude: 37.026, longitude: 27.380, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: Gümüşlük, ru: Посёлок Гюмюшлюк}, latitude: 37.054, longitude: 27.235, interests: [food, relaxation], indoor: false, hours: 3, usd: 0}
    - {name: {en: Boat trip to Kara Ada, ru: Морская прогулка к острову Кара-Ада}, latitude: 36.985, longitude: 27.460, interests: [beach, nature], indoor: false, hours: 6, usd: 35, months: [5, 6, 7, 8, 9, 10]}
