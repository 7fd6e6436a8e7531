# Model-written and unverified: prices, visit lengths, seasons and coordinates are estimates.
# `usd` is an adult ticket (0 if entry is free); `months` is given only for a seasonal sight.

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
    - {name: {en: Georgian National Museum, ru: Национальный музей Грузии}, latitude: 41.6960, longitude: 44.8002, interests: [museums, history], indoor: true, hours: 2, usd: 12}
    - {name: {en: Mtatsminda Park, ru: Парк Мтацминда}, latitude: 41.6940, longitude: 44.7800, interests: [family, nature], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: National Botanical Garden, ru: Национальный ботанический сад}, latitude: 41.6855, longitude: 44.8050, interests: [nature, hiking], indoor: false, hours: 2, usd: 2}
    - {name: {en: Dry Bridge Market, ru: Блошиный рынок у Сухого моста}, latitude: 41.7010, longitude: 44.8030, interests: [shopping, art], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Fabrika, ru: «Фабрика»}, latitude: 41.7095, longitude: 44.8028, interests: [nightlife, food], indoor: true, hours: 2, usd: 0}
    - {name: {en: "Svetitskhoveli Cathedral, Mtskheta", ru: Собор Светицховели в Мцхете}, latitude: 41.8423, longitude: 44.7210, interests: [history, architecture], indoor: true, hours: 3.5, usd: 0}

- city: Yerevan
  country: "AM"
  transport:
    en: "The centre is walkable, and app taxis are cheap enough for trips out of town."
    ru: "Центр легко обойти пешком, а на недорогом такси можно выехать и за город."
  sights:
    - {name: {en: Cascade, ru: Каскад}, latitude: 40.1911, longitude: 44.5154, interests: [art, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Republic Square, ru: Площадь Республики}, latitude: 40.1777, longitude: 44.5126, interests: [architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Matenadaran, ru: Матенадаран}, latitude: 40.1920, longitude: 44.5211, interests: [museums, history], indoor: true, hours: 1.5, usd: 5}
    - {name: {en: History Museum of Armenia, ru: Музей истории Армении}, latitude: 40.1787, longitude: 44.5142, interests: [museums, history], indoor: true, hours: 2, usd: 7}
    - {name: {en: Tsitsernakaberd memorial, ru: Мемориал Цицернакаберд}, latitude: 40.1858, longitude: 44.4905, interests: [history, museums], indoor: false, hours: 2, usd: 0}
    - {name: {en: Vernissage market, ru: Рынок «Вернисаж»}, latitude: 40.1750, longitude: 44.5185, interests: [shopping], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Ararat brandy factory, ru: Коньячный завод «Арарат»}, latitude: 40.1765, longitude: 44.4970, interests: [food], indoor: true, hours: 1.5, usd: 15, adults_only: true}
    - {name: {en: Saryan Street wine bars, ru: Винные бары улицы Сарьяна}, latitude: 40.1860, longitude: 44.5075, interests: [nightlife, food], indoor: true, hours: 2, usd: 0, adults_only: true}
    - {name: {en: Temple of Garni, ru: Храм Гарни}, latitude: 40.1124, longitude: 44.7302, interests: [history, architecture, nature], indoor: false, hours: 3, usd: 4}
    - {name: {en: Geghard Monastery, ru: Монастырь Гегард}, latitude: 40.1404, longitude: 44.8185, interests: [history, architecture], indoor: false, hours: 3, usd: 0}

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

- city: Tokyo
  country: "JP"
  transport:
    en: "Trains and the metro go everywhere with a Suica or Pasmo card, but stop around midnight."
    ru: "Поезда и метро с картой Suica или Pasmo довезут куда угодно, но около полуночи движение прекращается."
  sights:
    - {name: {en: Sensō-ji, ru: Храм Сэнсо-дзи}, latitude: 35.7148, longitude: 139.7967, interests: [history, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Meiji Shrine, ru: Святилище Мэйдзи}, latitude: 35.6764, longitude: 139.6993, interests: [history, nature], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Shibuya Crossing, ru: Перекрёсток Сибуя}, latitude: 35.6595, longitude: 139.7005, interests: [shopping, nightlife], indoor: false, hours: 1, usd: 0}
    - {name: {en: Tokyo National Museum, ru: Токийский национальный музей}, latitude: 35.7188, longitude: 139.7765, interests: [museums, history, art], indoor: true, hours: 3, usd: 7}
    - {name: {en: Tokyo Skytree, ru: Башня Tokyo Skytree}, latitude: 35.7101, longitude: 139.8107, interests: [architecture, family], indoor: true, hours: 2, usd: 21}
    - {name: {en: Tsukiji Outer Market, ru: Внешний рынок Цукидзи}, latitude: 35.6654, longitude: 139.7707, interests: [food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Shinjuku Gyoen, ru: Парк Синдзюку-гёэн}, latitude: 35.6852, longitude: 139.7100, interests: [nature, relaxation], indoor: false, hours: 2, usd: 3}
    - {name: {en: teamLab Planets, ru: Музей teamLab Planets}, latitude: 35.6491, longitude: 139.7898, interests: [art, family, museums], indoor: true, hours: 2, usd: 28, timed: true}
    - {name: {en: Akihabara, ru: Акихабара}, latitude: 35.6997, longitude: 139.7714, interests: [shopping], indoor: false, hours: 2, usd: 0}
    - {name: {en: Golden Gai, ru: Голден-гай}, latitude: 35.6940, longitude: 139.7047, interests: [nightlife, food], indoor: true, hours: 2, usd: 0, adults_only: true}
    - {name: {en: Mount Takao, ru: Гора Такао}, latitude: 35.6251, longitude: 139.2437, interests: [hiking, nature], indoor: false, hours: 6, usd: 0}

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
    - {name: {en: Kyoto Railway Museum, ru: Железнодорожный музей Киото}, latitude: 34.9871, longitude: 135.7425, interests: [museums, family], indoor: true, hours: 2.5, usd: 10}
    - {name: {en: Pontochō, ru: Улица Понто-тё}, latitude: 35.0060, longitude: 135.7710, interests: [nightlife, food], indoor: false, hours: 2, usd: 0}

- city: Seoul
  country: "KR"
  transport:
    en: "The subway is signed in English and takes a T-money card, as do the buses."
    ru: "В метро есть указатели на английском; там и в автобусах платят картой T-money."
  sights:
    - {name: {en: Gyeongbokgung Palace, ru: Дворец Кёнбоккун}, latitude: 37.5796, longitude: 126.9770, interests: [history, architecture], indoor: false, hours: 2.5, usd: 2}
    - {name: {en: Bukchon Hanok Village, ru: Деревня Пукчон}, latitude: 37.5826, longitude: 126.9850, interests: [history, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: N Seoul Tower, ru: Сеульская башня}, latitude: 37.5512, longitude: 126.9882, interests: [architecture, family], indoor: true, hours: 2, usd: 19}
    - {name: {en: National Museum of Korea, ru: Национальный музей Кореи}, latitude: 37.5239, longitude: 126.9803, interests: [museums, history, art], indoor: true, hours: 3, usd: 0}
    - {name: {en: Myeongdong, ru: Мёндон}, latitude: 37.5637, longitude: 126.9850, interests: [shopping, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Gwangjang Market, ru: Рынок Кванджан}, latitude: 37.5701, longitude: 126.9996, interests: [food], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Hongdae, ru: Хондэ}, latitude: 37.5540, longitude: 126.9225, interests: [nightlife, shopping], indoor: false, hours: 3, usd: 0}
    - {name: {en: Lotte World, ru: Парк Lotte World}, latitude: 37.5111, longitude: 127.0982, interests: [family], indoor: true, hours: 6, usd: 45}
    - {name: {en: Bukhansan National Park, ru: Национальный парк Пукхансан}, latitude: 37.6587, longitude: 126.9780, interests: [hiking, nature], indoor: false, hours: 5, usd: 0}
    - {name: {en: Cheonggyecheon stream, ru: Ручей Чхонгечхон}, latitude: 37.5691, longitude: 126.9787, interests: [relaxation], indoor: false, hours: 1, usd: 0}

- city: Beijing
  country: "CN"
  transport:
    en: "The subway is cheap and far-reaching; set up Alipay or WeChat Pay, and carry your passport for tickets."
    ru: "Метро дешёвое и разветвлённое; заранее настройте Alipay или WeChat Pay и носите паспорт для покупки билетов."
  sights:
    - {name: {en: Forbidden City, ru: Запретный город}, latitude: 39.9163, longitude: 116.3972, interests: [history, architecture, museums], indoor: false, hours: 4, usd: 8, timed: true}
    - {name: {en: Temple of Heaven, ru: Храм Неба}, latitude: 39.8822, longitude: 116.4066, interests: [history, architecture], indoor: false, hours: 2.5, usd: 5}
    - {name: {en: Summer Palace, ru: Летний дворец}, latitude: 39.9999, longitude: 116.2755, interests: [history, nature, relaxation], indoor: false, hours: 3.5, usd: 8}
    - {name: {en: Great Wall at Mutianyu, ru: Великая Китайская стена в Мутяньюй}, latitude: 40.4319, longitude: 116.5704, interests: [history, hiking], indoor: false, hours: 7, usd: 6}
    - {name: {en: National Museum of China, ru: Национальный музей Китая}, latitude: 39.9037, longitude: 116.3953, interests: [museums, history], indoor: true, hours: 3, usd: 0}
    - {name: {en: Lama Temple, ru: Храм Юнхэгун}, latitude: 39.9470, longitude: 116.4110, interests: [architecture, history], indoor: true, hours: 1.5, usd: 4}
    - {name: {en: 798 Art District, ru: Арт-зона 798}, latitude: 39.9842, longitude: 116.4950, interests: [art], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Wangfujing, ru: Улица Ванфуцзин}, latitude: 39.9110, longitude: 116.4055, interests: [shopping, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Houhai, ru: Озеро Хоухай}, latitude: 39.9400, longitude: 116.3820, interests: [nightlife, food, relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: Beijing Zoo, ru: Пекинский зоопарк}, latitude: 39.9390, longitude: 116.3330, interests: [family], indoor: false, hours: 3, usd: 3}

- city: Bangkok
  country: "TH"
  transport:
    en: "The Skytrain, the metro and river boats beat the traffic; in a taxi, ask for the meter."
    ru: "Надземка, метро и речные лодки спасают от пробок; в такси просите включить счётчик."
  sights:
    - {name: {en: Grand Palace, ru: Большой дворец}, latitude: 13.7500, longitude: 100.4913, interests: [history, architecture], indoor: false, hours: 2.5, usd: 15}
    - {name: {en: Wat Pho, ru: Храм Ват Пхо}, latitude: 13.7465, longitude: 100.4930, interests: [history, architecture, relaxation], indoor: false, hours: 1.5, usd: 9}
    - {name: {en: Wat Arun, ru: Храм Ват Арун}, latitude: 13.7437, longitude: 100.4889, interests: [architecture, history], indoor: false, hours: 1, usd: 6}
    - {name: {en: Chatuchak Weekend Market, ru: Рынок выходного дня Чатучак}, latitude: 13.7999, longitude: 100.5505, interests: [shopping, food], indoor: false, hours: 3, usd: 0}
    - {name: {en: Jim Thompson House, ru: Дом Джима Томпсона}, latitude: 13.7492, longitude: 100.5283, interests: [museums, art], indoor: true, hours: 1.5, usd: 8}
    - {name: {en: Yaowarat Road, ru: Улица Яоварат}, latitude: 13.7400, longitude: 100.5100, interests: [food, nightlife], indoor: false, hours: 2, usd: 0}
    - {name: {en: Lumphini Park, ru: Парк Люмпини}, latitude: 13.7314, longitude: 100.5414, interests: [nature, relaxation], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: ICONSIAM, ru: Торговый центр ICONSIAM}, latitude: 13.7266, longitude: 100.5103, interests: [shopping, food], indoor: true, hours: 2.5, usd: 0}
    - {name: {en: Khao San Road, ru: Улица Каосан}, latitude: 13.7589, longitude: 100.4974, interests: [nightlife], indoor: false, hours: 2, usd: 0, adults_only: true}
    - {name: {en: SEA LIFE Bangkok, ru: Океанариум SEA LIFE}, latitude: 13.7462, longitude: 100.5348, interests: [family], indoor: true, hours: 2, usd: 33}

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
