# Model-written and unverified: prices, visit lengths, seasons, closing days and coordinates are estimates.
# `usd` is an adult ticket (0 if entry is free); `months` is given only for a seasonal sight.
# A day trip's `usd` includes the fare. `closed` also has days that are shut for part of the year or day.

- city: Paris
  country: "FR"
  transport:
    en: "The Métro and RER reach nearly every sight, and the centre is a pleasure to walk."
    ru: "Метро и RER идут почти ко всем достопримечательностям, а по центру приятно ходить пешком."
  sights:
    - {name: {en: Eiffel Tower, ru: Эйфелева башня}, latitude: 48.8584, longitude: 2.2945, interests: [architecture, family], indoor: false, hours: 2.5, usd: 40, timed: true}
    - {name: {en: Louvre, ru: Лувр}, latitude: 48.8606, longitude: 2.3376, interests: [museums, art, history], indoor: true, hours: 4, usd: 35, timed: true, closed: [tue]}
    - {name: {en: Musée d'Orsay, ru: Музей Орсе}, latitude: 48.8600, longitude: 2.3266, interests: [museums, art], indoor: true, hours: 2.5, usd: 18, closed: [mon]}
    - {name: {en: Notre-Dame, ru: Собор Парижской Богоматери}, latitude: 48.8530, longitude: 2.3499, interests: [architecture, history], indoor: true, hours: 1, usd: 0}
    - {name: {en: Sacré-Cœur and Montmartre, ru: Сакре-Кёр и Монмартр}, latitude: 48.8867, longitude: 2.3431, interests: [architecture, art], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Arc de Triomphe, ru: Триумфальная арка}, latitude: 48.8738, longitude: 2.2950, interests: [history, architecture], indoor: false, hours: 1, usd: 20}
    - {name: {en: Sainte-Chapelle, ru: Сент-Шапель}, latitude: 48.8554, longitude: 2.3450, interests: [architecture, history], indoor: true, hours: 1, usd: 20, timed: true}
    - {name: {en: Luxembourg Gardens, ru: Люксембургский сад}, latitude: 48.8462, longitude: 2.3372, interests: [relaxation, nature, family], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Palace of Versailles, ru: Версальский дворец}, latitude: 48.8049, longitude: 2.1204, interests: [history, architecture, museums], indoor: true, hours: 5, usd: 35, timed: true, closed: [mon]}
    - {name: {en: Le Marais, ru: Квартал Маре}, latitude: 48.8575, longitude: 2.3600, interests: [food, shopping, nightlife], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Galeries Lafayette, ru: «Галери Лафайет»}, latitude: 48.8736, longitude: 2.3321, interests: [shopping], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Monet's garden at Giverny, ru: Сад Моне в Живерни}, latitude: 49.075, longitude: 1.534, interests: [art, nature], indoor: false, hours: 4, usd: 50, months: [4, 5, 6, 7, 8, 9, 10]}
    - {name: {en: Day trip to Fontainebleau, ru: Поездка в Фонтенбло}, latitude: 48.402, longitude: 2.700, interests: [history, architecture], indoor: true, hours: 5, usd: 22, closed: [tue]}
    - {name: {en: Disneyland Paris, ru: Парижский Диснейленд}, latitude: 48.872, longitude: 2.776, interests: [family], indoor: false, hours: 8, usd: 95, timed: true}

- city: London
  country: "GB"
  transport:
    en: "Tap a contactless card on the Tube and the buses; fares are capped each day."
    ru: "В метро и автобусах платят бесконтактной картой; дневная сумма ограничена."
  sights:
    - {name: {en: British Museum, ru: Британский музей}, latitude: 51.5194, longitude: -0.1270, interests: [museums, history], indoor: true, hours: 3, usd: 0}
    - {name: {en: Tower of London, ru: Лондонский Тауэр}, latitude: 51.5081, longitude: -0.0759, interests: [history, architecture, family], indoor: false, hours: 3, usd: 46}
    - {name: {en: Westminster Abbey, ru: Вестминстерское аббатство}, latitude: 51.4993, longitude: -0.1273, interests: [history, architecture], indoor: true, hours: 1.5, usd: 39, closed: [sun]}
    - {name: {en: National Gallery, ru: Национальная галерея}, latitude: 51.5089, longitude: -0.1283, interests: [museums, art], indoor: true, hours: 2.5, usd: 0}
    - {name: {en: Tate Modern, ru: Галерея Тейт Модерн}, latitude: 51.5076, longitude: -0.0994, interests: [museums, art], indoor: true, hours: 2, usd: 0}
    - {name: {en: Natural History Museum, ru: Музей естественной истории}, latitude: 51.4967, longitude: -0.1764, interests: [museums, family], indoor: true, hours: 3, usd: 0}
    - {name: {en: London Eye, ru: Колесо обозрения «Лондонский глаз»}, latitude: 51.5033, longitude: -0.1196, interests: [family], indoor: true, hours: 1, usd: 42, timed: true}
    - {name: {en: Hyde Park, ru: Гайд-парк}, latitude: 51.5073, longitude: -0.1657, interests: [nature, relaxation], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Borough Market, ru: Рынок Боро}, latitude: 51.5055, longitude: -0.0910, interests: [food], indoor: true, hours: 1.5, usd: 0, closed: [mon]}
    - {name: {en: Covent Garden, ru: Ковент-Гарден}, latitude: 51.5120, longitude: -0.1227, interests: [shopping, food, nightlife], indoor: false, hours: 2, usd: 0}
    - {name: {en: St Paul's Cathedral, ru: Собор Святого Павла}, latitude: 51.5138, longitude: -0.0984, interests: [architecture, history], indoor: true, hours: 1.5, usd: 33, closed: [sun]}
    - {name: {en: Windsor Castle, ru: Виндзорский замок}, latitude: 51.484, longitude: -0.604, interests: [history, architecture], indoor: true, hours: 4, usd: 58, closed: [tue, wed]}
    - {name: {en: Day trip to Oxford, ru: Поездка в Оксфорд}, latitude: 51.754, longitude: -1.254, interests: [history, architecture], indoor: false, hours: 6, usd: 40}
    - {name: {en: Greenwich, ru: Гринвич}, latitude: 51.480, longitude: -0.005, interests: [history, museums, family], indoor: false, hours: 4, usd: 0}

- city: Rome
  country: "IT"
  transport:
    en: "Walk the historic centre, and take the metro to the Vatican and the Colosseum."
    ru: "Исторический центр лучше обойти пешком, а до Ватикана и Колизея доехать на метро."
  sights:
    - {name: {en: Colosseum, ru: Колизей}, latitude: 41.8902, longitude: 12.4922, interests: [history, architecture], indoor: false, hours: 2, usd: 20, ticket: colosseum, timed: true}
    - {name: {en: Roman Forum, ru: Римский форум}, latitude: 41.8925, longitude: 12.4853, interests: [history], indoor: false, hours: 2.5, usd: 20, ticket: colosseum}
    - {name: {en: Vatican Museums, ru: Музеи Ватикана}, latitude: 41.9065, longitude: 12.4536, interests: [museums, art], indoor: true, hours: 3.5, usd: 27, timed: true, closed: [sun]}
    - {name: {en: St Peter's Basilica, ru: Собор Святого Петра}, latitude: 41.9022, longitude: 12.4539, interests: [architecture, art, history], indoor: true, hours: 2, usd: 0}
    - {name: {en: Pantheon, ru: Пантеон}, latitude: 41.8986, longitude: 12.4769, interests: [history, architecture], indoor: true, hours: 1, usd: 6}
    - {name: {en: Trevi Fountain, ru: Фонтан Треви}, latitude: 41.9009, longitude: 12.4833, interests: [architecture, art], indoor: false, hours: 0.5, usd: 0}
    - {name: {en: Borghese Gallery, ru: Галерея Боргезе}, latitude: 41.9142, longitude: 12.4921, interests: [museums, art], indoor: true, hours: 2, usd: 19, timed: true, closed: [mon]}
    - {name: {en: Villa Borghese gardens, ru: Парк виллы Боргезе}, latitude: 41.9129, longitude: 12.4852, interests: [nature, relaxation, family], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Trastevere, ru: Трастевере}, latitude: 41.8894, longitude: 12.4700, interests: [food, nightlife], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Spanish Steps and Via Condotti, ru: Испанская лестница и улица Кондотти}, latitude: 41.9060, longitude: 12.4828, interests: [shopping, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: "Villa d'Este, Tivoli", ru: Вилла д’Эсте в Тиволи}, latitude: 41.963, longitude: 12.796, interests: [architecture, nature], indoor: false, hours: 4, usd: 23, closed: [mon]}
    - {name: {en: Ostia Antica, ru: Остия-Антика}, latitude: 41.756, longitude: 12.292, interests: [history], indoor: false, hours: 4, usd: 20, closed: [mon]}
    - {name: {en: Day trip to Orvieto, ru: Поездка в Орвието}, latitude: 42.717, longitude: 12.113, interests: [history, food], indoor: false, hours: 5, usd: 28}

- city: Barcelona
  country: "ES"
  transport:
    en: "The metro is quick and reaches the airport; the old town is for walking."
    ru: "Метро быстрое и идёт в аэропорт; по старому городу ходят пешком."
  sights:
    - {name: {en: Sagrada Família, ru: Саграда Фамилия}, latitude: 41.4036, longitude: 2.1744, interests: [architecture, art], indoor: true, hours: 2, usd: 29, timed: true}
    - {name: {en: Park Güell, ru: Парк Гуэль}, latitude: 41.4145, longitude: 2.1527, interests: [architecture, nature], indoor: false, hours: 2, usd: 20, timed: true}
    - {name: {en: Casa Batlló, ru: Дом Бальо}, latitude: 41.3917, longitude: 2.1649, interests: [architecture, art], indoor: true, hours: 1.5, usd: 38, timed: true}
    - {name: {en: Gothic Quarter, ru: Готический квартал}, latitude: 41.3839, longitude: 2.1763, interests: [history, architecture, shopping], indoor: false, hours: 2, usd: 0}
    - {name: {en: La Boqueria, ru: Рынок Бокерия}, latitude: 41.3817, longitude: 2.1716, interests: [food], indoor: true, hours: 1, usd: 0, closed: [sun]}
    - {name: {en: Picasso Museum, ru: Музей Пикассо}, latitude: 41.3852, longitude: 2.1809, interests: [museums, art], indoor: true, hours: 2, usd: 16, closed: [mon]}
    - {name: {en: Barceloneta Beach, ru: Пляж Барселонета}, latitude: 41.3784, longitude: 2.1925, interests: [beach, relaxation], indoor: false, hours: 3, usd: 0, months: [5, 6, 7, 8, 9, 10]}
    - {name: {en: Montjuïc Castle, ru: Крепость Монжуик}, latitude: 41.3634, longitude: 2.1661, interests: [history, hiking], indoor: false, hours: 2.5, usd: 13}
    - {name: {en: FC Barcelona Museum, ru: Музей футбольного клуба «Барселона»}, latitude: 41.3809, longitude: 2.1228, interests: [sports, museums, family], indoor: true, hours: 2, usd: 32}
    - {name: {en: El Born, ru: Квартал Эль-Борн}, latitude: 41.3846, longitude: 2.1829, interests: [nightlife, food], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Day trip to Montserrat, ru: Поездка на Монтсеррат}, latitude: 41.593, longitude: 1.837, interests: [nature, history, hiking], indoor: false, hours: 5, usd: 45}
    - {name: {en: Day trip to Girona, ru: Поездка в Жирону}, latitude: 41.987, longitude: 2.826, interests: [history, architecture], indoor: false, hours: 6, usd: 30}

- city: Madrid
  country: "ES"
  transport:
    en: "The metro runs from the airport to the centre, where most sights are a walk apart."
    ru: "Метро идёт из аэропорта в центр, где до большинства мест можно дойти пешком."
  sights:
    - {name: {en: Prado Museum, ru: Музей Прадо}, latitude: 40.4138, longitude: -3.6921, interests: [museums, art], indoor: true, hours: 3, usd: 17}
    - {name: {en: Royal Palace, ru: Королевский дворец}, latitude: 40.4180, longitude: -3.7143, interests: [history, architecture], indoor: true, hours: 2, usd: 18}
    - {name: {en: Retiro Park, ru: Парк Ретиро}, latitude: 40.4153, longitude: -3.6845, interests: [nature, relaxation, family], indoor: false, hours: 2, usd: 0}
    - {name: {en: Reina Sofía Museum, ru: Центр искусств королевы Софии}, latitude: 40.4080, longitude: -3.6946, interests: [museums, art], indoor: true, hours: 2, usd: 13, closed: [tue]}
    - {name: {en: Plaza Mayor, ru: Пласа-Майор}, latitude: 40.4155, longitude: -3.7074, interests: [history, architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: San Miguel Market, ru: Рынок Сан-Мигель}, latitude: 40.4154, longitude: -3.7090, interests: [food], indoor: true, hours: 1, usd: 0}
    - {name: {en: Gran Vía, ru: Гран-Виа}, latitude: 40.4200, longitude: -3.7056, interests: [shopping, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Bernabéu Stadium, ru: Стадион «Сантьяго Бернабеу»}, latitude: 40.4531, longitude: -3.6883, interests: [sports, family], indoor: true, hours: 2, usd: 39}
    - {name: {en: Temple of Debod, ru: Храм Дебод}, latitude: 40.4240, longitude: -3.7178, interests: [history], indoor: false, hours: 1, usd: 0, closed: [mon]}
    - {name: {en: Malasaña, ru: Квартал Маласанья}, latitude: 40.4262, longitude: -3.7040, interests: [nightlife, food], indoor: false, hours: 2.5, usd: 0, adults_only: true}
    - {name: {en: Day trip to Toledo, ru: Поездка в Толедо}, latitude: 39.857, longitude: -4.024, interests: [history, architecture], indoor: false, hours: 6, usd: 32}
    - {name: {en: Day trip to Segovia, ru: Поездка в Сеговию}, latitude: 40.948, longitude: -4.118, interests: [history, food], indoor: false, hours: 6, usd: 30}

- city: Lisbon
  country: "PT"
  transport:
    en: "The metro and trams spare you the steep hills, and trains run to Belém, Sintra and the beaches."
    ru: "Метро и трамваи избавят от крутых подъёмов, а в Белен, Синтру и на пляжи ходят электрички."
  sights:
    - {name: {en: Jerónimos Monastery, ru: Монастырь Жеронимуш}, latitude: 38.6979, longitude: -9.2067, interests: [history, architecture], indoor: true, hours: 2, usd: 20, closed: [mon]}
    - {name: {en: Belém Tower, ru: Башня Белен}, latitude: 38.6916, longitude: -9.2160, interests: [history, architecture], indoor: false, hours: 1, usd: 17, closed: [mon]}
    - {name: {en: São Jorge Castle, ru: Замок Святого Георгия}, latitude: 38.7139, longitude: -9.1335, interests: [history], indoor: false, hours: 2, usd: 17}
    - {name: {en: Alfama, ru: Алфама}, latitude: 38.7118, longitude: -9.1300, interests: [history, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Lisbon Oceanarium, ru: Лиссабонский океанариум}, latitude: 38.7635, longitude: -9.0937, interests: [family, nature], indoor: true, hours: 2.5, usd: 28}
    - {name: {en: Calouste Gulbenkian Museum, ru: Музей Галуста Гюльбенкяна}, latitude: 38.7378, longitude: -9.1535, interests: [museums, art], indoor: true, hours: 2, usd: 15, closed: [tue]}
    - {name: {en: Time Out Market, ru: Рынок Time Out}, latitude: 38.7070, longitude: -9.1459, interests: [food], indoor: true, hours: 1.5, usd: 0}
    - {name: {en: Bairro Alto, ru: Байрру-Алту}, latitude: 38.7128, longitude: -9.1450, interests: [nightlife, food], indoor: false, hours: 2.5, usd: 0, adults_only: true}
    - {name: {en: LX Factory, ru: Квартал LX Factory}, latitude: 38.7034, longitude: -9.1789, interests: [shopping, art], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: "Pena Palace, Sintra", ru: Дворец Пена в Синтре}, latitude: 38.7876, longitude: -9.3906, interests: [architecture, history, hiking], indoor: false, hours: 5, usd: 22, timed: true}
    - {name: {en: Carcavelos Beach, ru: Пляж Каркавелуш}, latitude: 38.6790, longitude: -9.3360, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0, months: [5, 6, 7, 8, 9, 10]}
    - {name: {en: Day trip to Évora, ru: Поездка в Эвору}, latitude: 38.572, longitude: -7.907, interests: [history, architecture], indoor: false, hours: 5, usd: 28}

- city: Amsterdam
  country: "NL"
  transport:
    en: "Trams, bicycles and your own feet cover the city, and trains reach Schiphol in about a quarter of an hour."
    ru: "По городу передвигаются на трамвае, велосипеде или пешком, поезд до Схипхола идёт около четверти часа."
  sights:
    - {name: {en: Rijksmuseum, ru: Рейксмюсеум}, latitude: 52.3600, longitude: 4.8852, interests: [museums, art, history], indoor: true, hours: 3, usd: 28, timed: true}
    - {name: {en: Van Gogh Museum, ru: Музей Ван Гога}, latitude: 52.3584, longitude: 4.8811, interests: [museums, art], indoor: true, hours: 2, usd: 27, timed: true}
    - {name: {en: Anne Frank House, ru: Дом Анны Франк}, latitude: 52.3752, longitude: 4.8840, interests: [museums, history], indoor: true, hours: 1.5, usd: 18, timed: true}
    - {name: {en: Vondelpark, ru: Парк Вондела}, latitude: 52.3580, longitude: 4.8686, interests: [nature, relaxation], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Royal Palace, ru: Королевский дворец}, latitude: 52.3731, longitude: 4.8913, interests: [history, architecture], indoor: true, hours: 1.5, usd: 14, closed: [mon]}
    - {name: {en: The Nine Streets, ru: Девять улочек}, latitude: 52.3702, longitude: 4.8850, interests: [shopping, architecture], indoor: false, hours: 2, usd: 0}
    - {name: {en: NEMO Science Museum, ru: Научный музей NEMO}, latitude: 52.3741, longitude: 4.9123, interests: [museums, family], indoor: true, hours: 3, usd: 23, closed: [mon]}
    - {name: {en: Albert Cuyp Market, ru: Рынок Альберта Кёйпа}, latitude: 52.3558, longitude: 4.8950, interests: [food, shopping], indoor: false, hours: 1.5, usd: 0, closed: [sun]}
    - {name: {en: Leidseplein, ru: Площадь Лейдсеплейн}, latitude: 52.3642, longitude: 4.8829, interests: [nightlife], indoor: false, hours: 2, usd: 0, adults_only: true}
    - {name: {en: Keukenhof, ru: Парк Кёкенхоф}, latitude: 52.2697, longitude: 4.5464, interests: [nature, family], indoor: false, hours: 5, usd: 23, months: [4, 5], timed: true}
    - {name: {en: Zaanse Schans, ru: Мельницы Зансе-Сханс}, latitude: 52.474, longitude: 4.817, interests: [history, family], indoor: false, hours: 4, usd: 10}
    - {name: {en: Day trip to Delft, ru: Поездка в Делфт}, latitude: 52.012, longitude: 4.360, interests: [history, art], indoor: false, hours: 5, usd: 36}

- city: Berlin
  country: "DE"
  transport:
    en: "One ticket covers the U-Bahn, S-Bahn, trams and buses; stamp a paper one before you ride."
    ru: "Один билет действует в метро, электричках, трамваях и автобусах; бумажный нужно прокомпостировать."
  sights:
    - {name: {en: Brandenburg Gate, ru: Бранденбургские ворота}, latitude: 52.5163, longitude: 13.3777, interests: [history, architecture], indoor: false, hours: 0.5, usd: 0}
    - {name: {en: Reichstag dome, ru: Купол Рейхстага}, latitude: 52.5186, longitude: 13.3762, interests: [history, architecture], indoor: true, hours: 1.5, usd: 0, timed: true}
    - {name: {en: Neues Museum, ru: Новый музей}, latitude: 52.5201, longitude: 13.3977, interests: [museums, history, art], indoor: true, hours: 2.5, usd: 16, closed: [mon]}
    - {name: {en: East Side Gallery, ru: Истсайдская галерея}, latitude: 52.5050, longitude: 13.4397, interests: [art, history], indoor: false, hours: 1, usd: 0}
    - {name: {en: Berlin Wall Memorial, ru: Мемориал Берлинской стены}, latitude: 52.5351, longitude: 13.3902, interests: [history], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Tiergarten, ru: Тиргартен}, latitude: 52.5145, longitude: 13.3501, interests: [nature, relaxation], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Berlin Zoo, ru: Берлинский зоопарк}, latitude: 52.5079, longitude: 13.3378, interests: [family, nature], indoor: false, hours: 3.5, usd: 25}
    - {name: {en: Charlottenburg Palace, ru: Дворец Шарлоттенбург}, latitude: 52.5209, longitude: 13.2957, interests: [history, architecture], indoor: true, hours: 2.5, usd: 21, closed: [mon]}
    - {name: {en: KaDeWe, ru: Универмаг KaDeWe}, latitude: 52.5016, longitude: 13.3411, interests: [shopping, food], indoor: true, hours: 1.5, usd: 0, closed: [sun]}
    - {name: {en: Kreuzberg, ru: Кройцберг}, latitude: 52.5005, longitude: 13.4200, interests: [nightlife, food], indoor: false, hours: 3, usd: 0}
    - {name: {en: "Sanssouci, Potsdam", ru: Сан-Суси в Потсдаме}, latitude: 52.404, longitude: 13.038, interests: [history, architecture, nature], indoor: false, hours: 5, usd: 25, closed: [mon]}

- city: Prague
  country: "CZ"
  transport:
    en: "The centre is compact, and trams and the metro share one timed ticket."
    ru: "Центр компактный, а в трамваях и метро действует общий билет на время."
  sights:
    - {name: {en: Prague Castle, ru: Пражский Град}, latitude: 50.0909, longitude: 14.4005, interests: [history, architecture], indoor: false, hours: 3, usd: 20}
    - {name: {en: Charles Bridge, ru: Карлов мост}, latitude: 50.0865, longitude: 14.4114, interests: [history, architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Old Town Square, ru: Староместская площадь}, latitude: 50.0875, longitude: 14.4213, interests: [history, architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Jewish Museum, ru: Еврейский музей}, latitude: 50.0900, longitude: 14.4173, interests: [museums, history], indoor: true, hours: 2.5, usd: 26, closed: [sat]}
    - {name: {en: Petřín Hill, ru: Холм Петршин}, latitude: 50.0835, longitude: 14.3951, interests: [nature, hiking, relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: National Museum, ru: Национальный музей}, latitude: 50.0789, longitude: 14.4308, interests: [museums, history], indoor: true, hours: 2.5, usd: 15}
    - {name: {en: Vyšehrad, ru: Вышеград}, latitude: 50.0644, longitude: 14.4190, interests: [history, relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: Prague Zoo, ru: Пражский зоопарк}, latitude: 50.1169, longitude: 14.4060, interests: [family, nature], indoor: false, hours: 4, usd: 15}
    - {name: {en: Trade Fair Palace gallery, ru: Галерея в Выставочном дворце}, latitude: 50.1013, longitude: 14.4325, interests: [museums, art], indoor: true, hours: 2, usd: 12, closed: [mon]}
    - {name: {en: Dlouhá Street, ru: Улица Длоуга}, latitude: 50.0905, longitude: 14.4255, interests: [nightlife, food], indoor: false, hours: 2.5, usd: 0, adults_only: true}
    - {name: {en: Day trip to Kutná Hora, ru: Поездка в Кутна-Гору}, latitude: 49.948, longitude: 15.268, interests: [history, architecture], indoor: false, hours: 5, usd: 28}
    - {name: {en: Day trip to Karlovy Vary, ru: Поездка в Карловы Вары}, latitude: 50.223, longitude: 12.883, interests: [relaxation, architecture], indoor: false, hours: 5, usd: 24}

- city: Vienna
  country: "AT"
  transport:
    en: "The U-Bahn and trams run often, and the old town inside the Ring is best walked."
    ru: "Метро и трамваи ходят часто, а старый город внутри Ринга лучше обойти пешком."
  sights:
    - {name: {en: Schönbrunn Palace, ru: Дворец Шёнбрунн}, latitude: 48.1848, longitude: 16.3122, interests: [history, architecture], indoor: true, hours: 3, usd: 38, timed: true}
    - {name: {en: St Stephen's Cathedral, ru: Собор Святого Стефана}, latitude: 48.2085, longitude: 16.3731, interests: [architecture, history], indoor: true, hours: 1, usd: 0}
    - {name: {en: Hofburg, ru: Хофбург}, latitude: 48.2066, longitude: 16.3655, interests: [history, museums], indoor: true, hours: 2, usd: 22}
    - {name: {en: Kunsthistorisches Museum, ru: Музей истории искусств}, latitude: 48.2038, longitude: 16.3617, interests: [museums, art], indoor: true, hours: 3, usd: 24, closed: [mon]}
    - {name: {en: Upper Belvedere, ru: Верхний Бельведер}, latitude: 48.1915, longitude: 16.3809, interests: [museums, art, architecture], indoor: true, hours: 2, usd: 22}
    - {name: {en: Prater, ru: Пратер}, latitude: 48.2166, longitude: 16.3959, interests: [family, relaxation], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Naschmarkt, ru: Рынок Нашмаркт}, latitude: 48.1984, longitude: 16.3630, interests: [food, shopping], indoor: false, hours: 1.5, usd: 0, closed: [sun]}
    - {name: {en: Vienna State Opera tour, ru: Экскурсия по Венской опере}, latitude: 48.2031, longitude: 16.3691, interests: [architecture, art], indoor: true, hours: 1, usd: 17}
    - {name: {en: Hundertwasser House, ru: Дом Хундертвассера}, latitude: 48.2073, longitude: 16.3942, interests: [architecture], indoor: false, hours: 0.5, usd: 0}
    - {name: {en: Kahlenberg, ru: Гора Каленберг}, latitude: 48.2760, longitude: 16.3330, interests: [hiking, nature], indoor: false, hours: 3, usd: 0}
    - {name: {en: Day trip to Melk and the Wachau, ru: Поездка в Мельк и долину Вахау}, latitude: 48.228, longitude: 15.333, interests: [history, nature], indoor: false, hours: 6, usd: 60}

- city: Athens
  country: "GR"
  transport:
    en: "The metro links the airport, the centre and Piraeus, and the ancient sites are a walk apart."
    ru: "Метро связывает аэропорт, центр и Пирей, а между античными памятниками можно ходить пешком."
  sights:
    - {name: {en: Acropolis, ru: Акрополь}, latitude: 37.9715, longitude: 23.7263, interests: [history, architecture], indoor: false, hours: 2.5, usd: 33, timed: true}
    - {name: {en: Acropolis Museum, ru: Музей Акрополя}, latitude: 37.9684, longitude: 23.7285, interests: [museums, history, art], indoor: true, hours: 2, usd: 22}
    - {name: {en: Ancient Agora, ru: Афинская агора}, latitude: 37.9750, longitude: 23.7225, interests: [history], indoor: false, hours: 1.5, usd: 22}
    - {name: {en: National Archaeological Museum, ru: Национальный археологический музей}, latitude: 37.9891, longitude: 23.7326, interests: [museums, history], indoor: true, hours: 3, usd: 18}
    - {name: {en: Plaka, ru: Плака}, latitude: 37.9728, longitude: 23.7300, interests: [food, shopping], indoor: false, hours: 2, usd: 0}
    - {name: {en: Mount Lycabettus, ru: Холм Ликавит}, latitude: 37.9819, longitude: 23.7432, interests: [hiking, nature], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Panathenaic Stadium, ru: Стадион Панатинаикос}, latitude: 37.9683, longitude: 23.7411, interests: [sports, history], indoor: false, hours: 1, usd: 12}
    - {name: {en: National Garden, ru: Национальный сад}, latitude: 37.9733, longitude: 23.7374, interests: [relaxation, family], indoor: false, hours: 1, usd: 0}
    - {name: {en: Psyrri, ru: Квартал Псири}, latitude: 37.9784, longitude: 23.7240, interests: [nightlife, food], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Lake Vouliagmeni, ru: Озеро Вульягмени}, latitude: 37.8075, longitude: 23.7856, interests: [beach, relaxation], indoor: false, hours: 3.5, usd: 20}
    - {name: {en: Cape Sounion, ru: Мыс Сунион}, latitude: 37.650, longitude: 24.025, interests: [history, nature], indoor: false, hours: 3, usd: 36}
    - {name: {en: Day trip to Delphi, ru: Поездка в Дельфы}, latitude: 38.482, longitude: 22.501, interests: [history, museums], indoor: false, hours: 5, usd: 60}

- city: Istanbul
  country: "TR"
  transport:
    en: "An Istanbulkart pays for trams, the metro and the ferries, all quicker than the traffic."
    ru: "Картой Istanbulkart платят в трамваях, метро и на паромах; это быстрее, чем стоять в пробках."
  sights:
    - {name: {en: Hagia Sophia, ru: Айя-София}, latitude: 41.0086, longitude: 28.9802, interests: [history, architecture], indoor: true, hours: 1.5, usd: 28}
    - {name: {en: Blue Mosque, ru: Голубая мечеть}, latitude: 41.0054, longitude: 28.9768, interests: [architecture, history], indoor: true, hours: 1, usd: 0, closed: [fri]}
    - {name: {en: Topkapı Palace, ru: Дворец Топкапы}, latitude: 41.0115, longitude: 28.9834, interests: [history, museums], indoor: true, hours: 3, usd: 55, closed: [tue]}
    - {name: {en: Basilica Cistern, ru: Цистерна Базилика}, latitude: 41.0084, longitude: 28.9779, interests: [history, architecture], indoor: true, hours: 1, usd: 38}
    - {name: {en: Grand Bazaar, ru: Гранд-базар}, latitude: 41.0107, longitude: 28.9681, interests: [shopping], indoor: true, hours: 2, usd: 0, closed: [sun]}
    - {name: {en: Spice Bazaar, ru: Египетский базар}, latitude: 41.0165, longitude: 28.9705, interests: [food, shopping], indoor: true, hours: 1, usd: 0}
    - {name: {en: Galata Tower, ru: Галатская башня}, latitude: 41.0256, longitude: 28.9742, interests: [architecture, history], indoor: true, hours: 1, usd: 33}
    - {name: {en: Dolmabahçe Palace, ru: Дворец Долмабахче}, latitude: 41.0391, longitude: 29.0003, interests: [history, architecture], indoor: true, hours: 2.5, usd: 45, closed: [mon]}
    - {name: {en: İstiklal Avenue, ru: Улица Истикляль}, latitude: 41.0340, longitude: 28.9779, interests: [nightlife, shopping, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Istanbul Modern, ru: Стамбульский музей современного искусства}, latitude: 41.0259, longitude: 28.9830, interests: [museums, art], indoor: true, hours: 2, usd: 20, closed: [mon]}
    - {name: {en: Gülhane Park, ru: Парк Гюльхане}, latitude: 41.0131, longitude: 28.9810, interests: [nature, relaxation, family], indoor: false, hours: 1, usd: 0}
    - {name: {en: Princes' Islands, ru: Принцевы острова}, latitude: 40.874, longitude: 29.128, interests: [nature, relaxation], indoor: false, hours: 6, usd: 8}

- city: Moscow
  country: "RU"
  transport:
    en: "The metro is the quickest way round, with a Troika card; foreign bank cards do not work."
    ru: "Быстрее всего ездить на метро с картой «Тройка»; иностранные банковские карты не работают."
  sights:
    - {name: {en: Red Square, ru: Красная площадь}, latitude: 55.7539, longitude: 37.6208, interests: [history, architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Moscow Kremlin, ru: Московский Кремль}, latitude: 55.7510, longitude: 37.6170, interests: [history, museums, architecture], indoor: false, hours: 3, usd: 13, closed: [thu]}
    - {name: {en: St Basil's Cathedral, ru: Храм Василия Блаженного}, latitude: 55.7525, longitude: 37.6231, interests: [architecture, history], indoor: true, hours: 1, usd: 22}
    - {name: {en: Tretyakov Gallery, ru: Третьяковская галерея}, latitude: 55.7414, longitude: 37.6208, interests: [museums, art], indoor: true, hours: 3, usd: 9, closed: [mon]}
    - {name: {en: Pushkin Museum of Fine Arts, ru: Пушкинский музей}, latitude: 55.7473, longitude: 37.6051, interests: [museums, art], indoor: true, hours: 2.5, usd: 9, closed: [mon]}
    - {name: {en: Gorky Park, ru: Парк Горького}, latitude: 55.7298, longitude: 37.6010, interests: [relaxation, family], indoor: false, hours: 2, usd: 0}
    - {name: {en: VDNKh, ru: ВДНХ}, latitude: 55.8298, longitude: 37.6328, interests: [architecture, family], indoor: false, hours: 3, usd: 0}
    - {name: {en: Museum of Cosmonautics, ru: Музей космонавтики}, latitude: 55.8229, longitude: 37.6398, interests: [museums, family], indoor: true, hours: 2, usd: 6, closed: [mon]}
    - {name: {en: GUM, ru: ГУМ}, latitude: 55.7547, longitude: 37.6215, interests: [shopping, food], indoor: true, hours: 1, usd: 0}
    - {name: {en: Kolomenskoye, ru: Коломенское}, latitude: 55.6672, longitude: 37.6707, interests: [history, nature], indoor: false, hours: 3, usd: 0}
    - {name: {en: Patriarch's Ponds, ru: Патриаршие пруды}, latitude: 55.7638, longitude: 37.5922, interests: [food, nightlife], indoor: false, hours: 2, usd: 0}
    - {name: {en: Day trip to Sergiyev Posad, ru: Поездка в Сергиев Посад}, latitude: 56.310, longitude: 38.130, interests: [history, architecture], indoor: false, hours: 5, usd: 10}
    - {name: {en: Tsaritsyno park, ru: Парк Царицыно}, latitude: 55.616, longitude: 37.683, interests: [nature, architecture], indoor: false, hours: 4, usd: 0}

- city: Saint Petersburg
  country: "RU"
  transport:
    en: "Use the metro and walk the centre; from spring to autumn the Neva's bridges are raised at night."
    ru: "Удобнее всего ездить на метро и гулять по центру пешком; с весны до осени мосты через Неву ночью разводят."
  sights:
    - {name: {en: Hermitage Museum, ru: Эрмитаж}, latitude: 59.9398, longitude: 30.3146, interests: [museums, art, history], indoor: true, hours: 4, usd: 9, timed: true, closed: [mon]}
    - {name: {en: Church of the Saviour on Spilled Blood, ru: Спас на Крови}, latitude: 59.9401, longitude: 30.3289, interests: [architecture, history], indoor: true, hours: 1, usd: 7, closed: [wed]}
    - {name: {en: St Isaac's Cathedral, ru: Исаакиевский собор}, latitude: 59.9341, longitude: 30.3062, interests: [architecture, history], indoor: true, hours: 1.5, usd: 7, closed: [wed]}
    - {name: {en: Peter and Paul Fortress, ru: Петропавловская крепость}, latitude: 59.9502, longitude: 30.3164, interests: [history, museums], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Russian Museum, ru: Русский музей}, latitude: 59.9386, longitude: 30.3322, interests: [museums, art], indoor: true, hours: 3, usd: 8, closed: [tue]}
    - {name: {en: Peterhof fountains, ru: Фонтаны Петергофа}, latitude: 59.8863, longitude: 29.9086, interests: [architecture, nature, family], indoor: false, hours: 5, usd: 25, months: [5, 6, 7, 8, 9]}
    - {name: {en: Catherine Palace, ru: Екатерининский дворец}, latitude: 59.7161, longitude: 30.3956, interests: [history, architecture], indoor: true, hours: 4, usd: 25, timed: true, closed: [tue]}
    - {name: {en: Nevsky Prospekt, ru: Невский проспект}, latitude: 59.9355, longitude: 30.3271, interests: [shopping, architecture], indoor: false, hours: 2, usd: 0}
    - {name: {en: Summer Garden, ru: Летний сад}, latitude: 59.9449, longitude: 30.3355, interests: [relaxation, nature], indoor: false, hours: 1, usd: 0, closed: [tue]}
    - {name: {en: New Holland Island, ru: Новая Голландия}, latitude: 59.9298, longitude: 30.2895, interests: [family, food, relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: Rubinstein Street, ru: Улица Рубинштейна}, latitude: 59.9295, longitude: 30.3442, interests: [nightlife, food], indoor: false, hours: 2.5, usd: 0, adults_only: true}
    - {name: {en: Day trip to Kronstadt, ru: Поездка в Кронштадт}, latitude: 59.992, longitude: 29.778, interests: [history, family], indoor: false, hours: 5, usd: 4}
    - {name: {en: Day trip to Vyborg, ru: Поездка в Выборг}, latitude: 60.716, longitude: 28.729, interests: [history, nature], indoor: false, hours: 6, usd: 16}

- city: Kazan
  country: "RU"
  transport:
    en: "The centre is walkable, with one metro line, buses and cheap app taxis for the rest."
    ru: "По центру удобно ходить пешком, дальше выручат метро, автобусы и недорогое такси."
  sights:
    - {name: {en: Kazan Kremlin, ru: Казанский кремль}, latitude: 55.7989, longitude: 49.1057, interests: [history, architecture], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Kul Sharif Mosque, ru: Мечеть Кул-Шариф}, latitude: 55.7983, longitude: 49.1052, interests: [architecture], indoor: true, hours: 1, usd: 0}
    - {name: {en: Bauman Street, ru: Улица Баумана}, latitude: 55.7895, longitude: 49.1170, interests: [shopping, food, nightlife], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Old Tatar Quarter, ru: Старо-Татарская слобода}, latitude: 55.7790, longitude: 49.1180, interests: [history, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: National Museum of Tatarstan, ru: Национальный музей Татарстана}, latitude: 55.7956, longitude: 49.1096, interests: [museums, history], indoor: true, hours: 2, usd: 5, closed: [mon]}
    - {name: {en: Temple of All Religions, ru: Храм всех религий}, latitude: 55.8006, longitude: 48.9749, interests: [architecture, art], indoor: true, hours: 1.5, usd: 4}
    - {name: {en: Kremlin Embankment, ru: Кремлёвская набережная}, latitude: 55.8030, longitude: 49.1140, interests: [relaxation, family], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Kazan Family Centre, ru: Центр семьи «Казан»}, latitude: 55.8128, longitude: 49.1082, interests: [architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Riviera Water Park, ru: Аквапарк «Ривьера»}, latitude: 55.8150, longitude: 49.1320, interests: [family, relaxation], indoor: true, hours: 4, usd: 30}
    - {name: {en: Sviyazhsk, ru: Остров-град Свияжск}, latitude: 55.7717, longitude: 48.6597, interests: [history, nature], indoor: false, hours: 5, usd: 0}
    - {name: {en: Day trip to Bolgar, ru: Поездка в Болгар}, latitude: 54.982, longitude: 49.056, interests: [history], indoor: false, hours: 5, usd: 40}

- city: Sochi
  country: "RU"
  transport:
    en: "Lastochka trains link the centre, the airport, the Olympic Park and the mountains, avoiding the traffic."
    ru: "«Ласточки» связывают центр, аэропорт, Олимпийский парк и горы в обход пробок."
  sights:
    - {name: {en: Sochi Arboretum, ru: Сочинский дендрарий}, latitude: 43.5707, longitude: 39.7427, interests: [nature, relaxation], indoor: false, hours: 2.5, usd: 4}
    - {name: {en: Riviera Park, ru: Парк «Ривьера»}, latitude: 43.5912, longitude: 39.7158, interests: [family, relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: Riviera Beach, ru: Пляж «Ривьера»}, latitude: 43.5865, longitude: 39.7125, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0, months: [6, 7, 8, 9, 10]}
    - {name: {en: Sochi Marine Station, ru: Морской вокзал}, latitude: 43.5808, longitude: 39.7185, interests: [architecture, food], indoor: false, hours: 1, usd: 0}
    - {name: {en: Sochi Art Museum, ru: Сочинский художественный музей}, latitude: 43.5763, longitude: 39.7287, interests: [museums, art], indoor: true, hours: 1.5, usd: 4, closed: [mon]}
    - {name: {en: Mount Akhun tower, ru: Башня на горе Ахун}, latitude: 43.5504, longitude: 39.8434, interests: [nature, hiking], indoor: false, hours: 2.5, usd: 4}
    - {name: {en: Agura Waterfalls, ru: Агурские водопады}, latitude: 43.5590, longitude: 39.8260, interests: [hiking, nature], indoor: false, hours: 3, usd: 3}
    - {name: {en: Olympic Park, ru: Олимпийский парк}, latitude: 43.4055, longitude: 39.9547, interests: [sports, architecture], indoor: false, hours: 3, usd: 0}
    - {name: {en: Sochi Park, ru: Сочи Парк}, latitude: 43.4044, longitude: 39.9671, interests: [family], indoor: false, hours: 5, usd: 35}
    - {name: {en: Rosa Khutor ski resort, ru: Горнолыжный курорт «Роза Хутор»}, latitude: 43.6725, longitude: 40.2970, interests: [skiing, sports], indoor: false, hours: 7, usd: 55, months: [1, 2, 3, 4, 12]}

- city: Milan
  country: "IT"
  sights:
    - {name: {en: Milan Cathedral, ru: Миланский собор}, latitude: 45.464, longitude: 9.192, interests: [architecture, history], indoor: true, hours: 2.5, usd: 28}
    - {name: {en: The Last Supper, ru: «Тайная вечеря»}, latitude: 45.466, longitude: 9.171, interests: [art], indoor: true, hours: 1, usd: 17, closed: [mon], timed: true}
    - {name: {en: Galleria Vittorio Emanuele II, ru: Галерея Виктора Эммануила II}, latitude: 45.466, longitude: 9.190, interests: [shopping, architecture], indoor: true, hours: 1, usd: 0}
    - {name: {en: Sforza Castle museums, ru: Музеи замка Сфорца}, latitude: 45.470, longitude: 9.179, interests: [history, museums], indoor: true, hours: 2.5, usd: 6, closed: [mon]}
    - {name: {en: Brera Gallery, ru: Пинакотека Брера}, latitude: 45.472, longitude: 9.188, interests: [art, museums], indoor: true, hours: 2, usd: 20, closed: [mon]}
    - {name: {en: Navigli, ru: Каналы Навильи}, latitude: 45.452, longitude: 9.175, interests: [nightlife, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Day trip to Lake Como, ru: Поездка на озеро Комо}, latitude: 45.987, longitude: 9.262, interests: [nature, relaxation], indoor: false, hours: 6, usd: 35}

- city: Venice
  country: "IT"
  sights:
    - {name: {en: St Mark's Basilica, ru: Собор Святого Марка}, latitude: 45.435, longitude: 12.340, interests: [architecture, history], indoor: true, hours: 1.5, usd: 11, closed: [sun], timed: true}
    - {name: {en: Doge's Palace, ru: Дворец дожей}, latitude: 45.434, longitude: 12.340, interests: [history, museums, art], indoor: true, hours: 2.5, usd: 34}
    - {name: {en: Rialto Bridge, ru: Мост Риальто}, latitude: 45.438, longitude: 12.336, interests: [architecture, shopping], indoor: false, hours: 1, usd: 0}
    - {name: {en: Accademia Gallery, ru: Галерея Академии}, latitude: 45.431, longitude: 12.328, interests: [art, museums], indoor: true, hours: 2, usd: 18, closed: [mon]}
    - {name: {en: Peggy Guggenheim Collection, ru: Коллекция Пегги Гуггенхайм}, latitude: 45.431, longitude: 12.332, interests: [art, museums], indoor: true, hours: 1.5, usd: 18, closed: [tue]}
    - {name: {en: Murano and Burano, ru: Острова Мурано и Бурано}, latitude: 45.485, longitude: 12.417, interests: [shopping, architecture, family], indoor: false, hours: 5, usd: 28}
    - {name: {en: Day trip to Verona, ru: Поездка в Верону}, latitude: 45.439, longitude: 10.994, interests: [history, architecture], indoor: false, hours: 6, usd: 35}

- city: Dublin
  country: "IE"
  sights:
    - {name: {en: Book of Kells at Trinity College, ru: Келлская книга в Тринити-колледже}, latitude: 53.344, longitude: -6.257, interests: [history, museums], indoor: true, hours: 1.5, usd: 27, timed: true}
    - {name: {en: Guinness Storehouse, ru: Музей пива «Гиннесс»}, latitude: 53.342, longitude: -6.287, interests: [food, museums], indoor: true, hours: 2, usd: 33}
    - {name: {en: Kilmainham Gaol, ru: Тюрьма Килмэнхем}, latitude: 53.342, longitude: -6.310, interests: [history, museums], indoor: true, hours: 1.5, usd: 9, timed: true}
    - {name: {en: St Patrick's Cathedral, ru: Собор Святого Патрика}, latitude: 53.340, longitude: -6.271, interests: [architecture, history], indoor: true, hours: 1, usd: 12, closed: [sun]}
    - {name: {en: Temple Bar, ru: Квартал Темпл-Бар}, latitude: 53.345, longitude: -6.264, interests: [nightlife, food], indoor: false, hours: 2, usd: 0}
    - {name: {en: Howth cliff walk, ru: Тропа по скалам Хоута}, latitude: 53.380, longitude: -6.055, interests: [hiking, nature], indoor: false, hours: 4, usd: 0}
    - {name: {en: Day trip to Glendalough, ru: Поездка в Глендалох}, latitude: 53.011, longitude: -6.327, interests: [nature, history], indoor: false, hours: 5, usd: 30}

- city: Florence
  country: "IT"
  sights:
    - {name: {en: Florence Cathedral and dome, ru: Собор Санта-Мария-дель-Фьоре и купол}, latitude: 43.773, longitude: 11.256, interests: [architecture, history], indoor: true, hours: 2.5, usd: 34, closed: [sun], timed: true}
    - {name: {en: Uffizi Gallery, ru: Галерея Уффици}, latitude: 43.768, longitude: 11.255, interests: [art, museums], indoor: true, hours: 3, usd: 32, closed: [mon], timed: true}
    - {name: {en: Accademia Gallery, ru: Галерея Академии}, latitude: 43.777, longitude: 11.259, interests: [art, museums], indoor: true, hours: 1.5, usd: 22, closed: [mon], timed: true}
    - {name: {en: Ponte Vecchio, ru: Понте-Веккьо}, latitude: 43.768, longitude: 11.253, interests: [architecture, shopping], indoor: false, hours: 0.5, usd: 0}
    - {name: {en: Boboli Gardens, ru: Сады Боболи}, latitude: 43.763, longitude: 11.249, interests: [nature, relaxation], indoor: false, hours: 2, usd: 11, closed: [mon]}
    - {name: {en: Piazzale Michelangelo, ru: Площадь Микеланджело}, latitude: 43.763, longitude: 11.265, interests: [architecture], indoor: false, hours: 1, usd: 0}
    - {name: {en: Day trip to Siena, ru: Поездка в Сиену}, latitude: 43.318, longitude: 11.332, interests: [history, architecture, food], indoor: false, hours: 6, usd: 25}
    - {name: {en: Day trip to Pisa, ru: Поездка в Пизу}, latitude: 43.723, longitude: 10.396, interests: [architecture, family], indoor: false, hours: 4, usd: 42}

- city: Munich
  country: "DE"
  sights:
    - {name: {en: Marienplatz, ru: Мариенплац}, latitude: 48.137, longitude: 11.576, interests: [architecture, history], indoor: false, hours: 1, usd: 0}
    - {name: {en: Munich Residence, ru: Мюнхенская резиденция}, latitude: 48.141, longitude: 11.579, interests: [history, museums], indoor: true, hours: 2.5, usd: 11}
    - {name: {en: Deutsches Museum, ru: Немецкий музей}, latitude: 48.130, longitude: 11.583, interests: [museums, family], indoor: true, hours: 3.5, usd: 17}
    - {name: {en: Alte Pinakothek, ru: Старая пинакотека}, latitude: 48.148, longitude: 11.570, interests: [art, museums], indoor: true, hours: 2, usd: 10, closed: [mon]}
    - {name: {en: English Garden, ru: Английский сад}, latitude: 48.153, longitude: 11.592, interests: [nature, relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: Viktualienmarkt, ru: Рынок Виктуалиенмаркт}, latitude: 48.135, longitude: 11.576, interests: [food, shopping], indoor: false, hours: 1, usd: 0, closed: [sun]}
    - {name: {en: Nymphenburg Palace, ru: Дворец Нимфенбург}, latitude: 48.158, longitude: 11.503, interests: [history, architecture], indoor: true, hours: 3, usd: 11}
    - {name: {en: Day trip to Neuschwanstein, ru: Поездка в замок Нойшванштайн}, latitude: 47.558, longitude: 10.750, interests: [history, architecture, nature], indoor: false, hours: 5, usd: 65, timed: true}

- city: Budapest
  country: "HU"
  sights:
    - {name: {en: Hungarian Parliament, ru: Здание парламента}, latitude: 47.507, longitude: 19.046, interests: [architecture, history], indoor: true, hours: 1.5, usd: 36, timed: true}
    - {name: {en: Buda Castle and Fisherman's Bastion, ru: Будайская крепость и Рыбацкий бастион}, latitude: 47.502, longitude: 19.035, interests: [history, architecture], indoor: false, hours: 3, usd: 0}
    - {name: {en: Széchenyi Baths, ru: Купальни Сеченьи}, latitude: 47.519, longitude: 19.082, interests: [relaxation], indoor: true, hours: 3, usd: 35, adults_only: true}
    - {name: {en: Great Market Hall, ru: Центральный рынок}, latitude: 47.487, longitude: 19.059, interests: [food, shopping], indoor: true, hours: 1.5, usd: 0, closed: [sun]}
    - {name: {en: Dohány Street Synagogue, ru: Большая синагога}, latitude: 47.496, longitude: 19.061, interests: [history, architecture], indoor: true, hours: 1.5, usd: 35, closed: [sat]}
    - {name: {en: Museum of Fine Arts, ru: Музей изобразительных искусств}, latitude: 47.516, longitude: 19.076, interests: [art, museums], indoor: true, hours: 2, usd: 16, closed: [mon]}
    - {name: {en: Day trip to Szentendre, ru: Поездка в Сентендре}, latitude: 47.667, longitude: 19.076, interests: [art, history], indoor: false, hours: 4, usd: 6}

- city: Brussels
  country: "BE"
  sights:
    - {name: {en: Grand-Place, ru: Гран-Плас}, latitude: 50.847, longitude: 4.352, interests: [architecture, history], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Atomium, ru: Атомиум}, latitude: 50.895, longitude: 4.341, interests: [architecture, family], indoor: true, hours: 2, usd: 19}
    - {name: {en: Royal Museums of Fine Arts, ru: Королевские музеи изящных искусств}, latitude: 50.842, longitude: 4.358, interests: [art, museums], indoor: true, hours: 2.5, usd: 15, closed: [mon]}
    - {name: {en: Royal Saint-Hubert Galleries, ru: Королевские галереи Святого Юбера}, latitude: 50.848, longitude: 4.355, interests: [shopping, food], indoor: true, hours: 1, usd: 0}
    - {name: {en: Comics Art Museum, ru: Музей комиксов}, latitude: 50.851, longitude: 4.360, interests: [museums, family], indoor: true, hours: 1.5, usd: 15, closed: [mon]}
    - {name: {en: Day trip to Bruges, ru: Поездка в Брюгге}, latitude: 51.209, longitude: 3.225, interests: [history, architecture], indoor: false, hours: 6, usd: 36}
    - {name: {en: Day trip to Ghent, ru: Поездка в Гент}, latitude: 51.054, longitude: 3.722, interests: [history, art], indoor: false, hours: 5, usd: 24}

- city: Heraklion
  country: "GR"
  sights:
    - {name: {en: Palace of Knossos, ru: Кносский дворец}, latitude: 35.298, longitude: 25.163, interests: [history], indoor: false, hours: 2.5, usd: 22, timed: true}
    - {name: {en: Archaeological Museum, ru: Археологический музей}, latitude: 35.339, longitude: 25.137, interests: [museums, history], indoor: true, hours: 2.5, usd: 20}
    - {name: {en: Koules Fortress, ru: Крепость Кулес}, latitude: 35.345, longitude: 25.137, interests: [history], indoor: false, hours: 1, usd: 11, closed: [tue]}
    - {name: {en: Ammoudara Beach, ru: Пляж Аммудара}, latitude: 35.338, longitude: 25.080, interests: [beach, relaxation], indoor: false, hours: 4, usd: 0}
    - {name: {en: Cretaquarium, ru: Критский аквариум}, latitude: 35.332, longitude: 25.282, interests: [family], indoor: true, hours: 2, usd: 14}
    - {name: {en: Day trip to Spinalonga, ru: Поездка на Спиналонгу}, latitude: 35.298, longitude: 25.738, interests: [history, nature], indoor: false, hours: 5, usd: 50, months: [4, 5, 6, 7, 8, 9, 10]}

- city: Copenhagen
  country: "DK"
  sights:
    - {name: {en: Nyhavn, ru: Нюхавн}, latitude: 55.680, longitude: 12.590, interests: [architecture, food], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Tivoli Gardens, ru: Парк Тиволи}, latitude: 55.674, longitude: 12.568, interests: [family], indoor: false, hours: 4, usd: 27, months: [4, 5, 6, 7, 8, 12]}
    - {name: {en: Rosenborg Castle, ru: Замок Розенборг}, latitude: 55.686, longitude: 12.577, interests: [history, museums], indoor: true, hours: 2, usd: 21, closed: [mon]}
    - {name: {en: The Little Mermaid and Kastellet, ru: Русалочка и Кастеллет}, latitude: 55.693, longitude: 12.599, interests: [history, nature], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: National Museum of Denmark, ru: Национальный музей Дании}, latitude: 55.675, longitude: 12.575, interests: [museums, history], indoor: true, hours: 2.5, usd: 21, closed: [mon]}
    - {name: {en: Louisiana Museum, ru: Музей «Луизиана»}, latitude: 55.969, longitude: 12.543, interests: [art, museums], indoor: true, hours: 3, usd: 22, closed: [mon]}
    - {name: {en: Kronborg Castle, ru: Замок Кронборг}, latitude: 56.039, longitude: 12.621, interests: [history, architecture], indoor: true, hours: 3, usd: 22, closed: [mon]}

- city: Warsaw
  country: "PL"
  sights:
    - {name: {en: Old Town, ru: Старый город}, latitude: 52.250, longitude: 21.012, interests: [history, architecture], indoor: false, hours: 2, usd: 0}
    - {name: {en: Royal Castle, ru: Королевский замок}, latitude: 52.248, longitude: 21.015, interests: [history, museums], indoor: true, hours: 2, usd: 15, closed: [mon]}
    - {name: {en: Łazienki Park, ru: Парк Лазенки}, latitude: 52.215, longitude: 21.035, interests: [nature, relaxation], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: POLIN Museum, ru: Музей истории польских евреев}, latitude: 52.249, longitude: 20.993, interests: [museums, history], indoor: true, hours: 3, usd: 12, closed: [tue]}
    - {name: {en: Warsaw Rising Museum, ru: Музей Варшавского восстания}, latitude: 52.232, longitude: 20.981, interests: [museums, history], indoor: true, hours: 2.5, usd: 9, closed: [tue]}
    - {name: {en: Copernicus Science Centre, ru: Центр науки «Коперник»}, latitude: 52.242, longitude: 21.029, interests: [family, museums], indoor: true, hours: 3, usd: 13, closed: [mon]}

- city: Krakow
  country: "PL"
  sights:
    - {name: {en: Wawel Castle, ru: Вавельский замок}, latitude: 50.054, longitude: 19.935, interests: [history, museums], indoor: true, hours: 3, usd: 22, closed: [mon]}
    - {name: {en: Main Square, ru: Рыночная площадь}, latitude: 50.062, longitude: 19.937, interests: [architecture, shopping], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Kazimierz, ru: Квартал Казимеж}, latitude: 50.051, longitude: 19.946, interests: [history, food, nightlife], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Schindler's Factory, ru: Фабрика Шиндлера}, latitude: 50.047, longitude: 19.962, interests: [museums, history], indoor: true, hours: 2, usd: 12, closed: [mon], timed: true}
    - {name: {en: Wieliczka Salt Mine, ru: Соляная шахта в Величке}, latitude: 49.983, longitude: 20.055, interests: [history, family], indoor: true, hours: 3.5, usd: 38, timed: true}
    - {name: {en: Auschwitz-Birkenau Memorial, ru: Мемориал Аушвиц-Биркенау}, latitude: 50.027, longitude: 19.203, interests: [history, museums], indoor: false, hours: 5, usd: 45, timed: true, adults_only: true}
    - {name: {en: Day trip to Zakopane, ru: Поездка в Закопане}, latitude: 49.296, longitude: 19.950, interests: [nature, hiking], indoor: false, hours: 6, usd: 20}

- city: Frankfurt
  country: "DE"
  sights:
    - {name: {en: Römerberg, ru: Площадь Рёмерберг}, latitude: 50.110, longitude: 8.682, interests: [history, architecture], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Städel Museum, ru: Штеделевский музей}, latitude: 50.103, longitude: 8.674, interests: [art, museums], indoor: true, hours: 2.5, usd: 20, closed: [mon]}
    - {name: {en: Main Tower, ru: Башня Майнтауэр}, latitude: 50.112, longitude: 8.672, interests: [architecture], indoor: false, hours: 1, usd: 10}
    - {name: {en: Senckenberg Museum, ru: Зенкенбергский музей}, latitude: 50.118, longitude: 8.652, interests: [museums, family], indoor: true, hours: 2.5, usd: 14}
    - {name: {en: Kleinmarkthalle, ru: Рынок Кляйнмарктхалле}, latitude: 50.113, longitude: 8.684, interests: [food], indoor: true, hours: 1, usd: 0, closed: [sun]}
    - {name: {en: Palmengarten, ru: Пальмовый сад}, latitude: 50.123, longitude: 8.657, interests: [nature], indoor: false, hours: 2, usd: 10}
    - {name: {en: Day trip to Heidelberg, ru: Поездка в Гейдельберг}, latitude: 49.411, longitude: 8.715, interests: [history, architecture], indoor: false, hours: 6, usd: 50}

- city: Stockholm
  country: "SE"
  sights:
    - {name: {en: Gamla Stan, ru: Старый город Гамла-Стан}, latitude: 59.325, longitude: 18.071, interests: [history, architecture], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Vasa Museum, ru: Музей корабля «Васа»}, latitude: 59.328, longitude: 18.091, interests: [museums, history, family], indoor: true, hours: 2, usd: 22}
    - {name: {en: Skansen, ru: Скансен}, latitude: 59.327, longitude: 18.104, interests: [family, history], indoor: false, hours: 3.5, usd: 25}
    - {name: {en: City Hall, ru: Ратуша}, latitude: 59.327, longitude: 18.054, interests: [architecture], indoor: true, hours: 1, usd: 14}
    - {name: {en: Nationalmuseum, ru: Национальный музей}, latitude: 59.329, longitude: 18.078, interests: [art, museums], indoor: true, hours: 2, usd: 16, closed: [mon]}
    - {name: {en: Drottningholm Palace park, ru: Парк дворца Дроттнингхольм}, latitude: 59.322, longitude: 17.887, interests: [history, nature], indoor: false, hours: 3, usd: 0}
    - {name: {en: Boat trip to Vaxholm, ru: Поездка на катере в Ваксхольм}, latitude: 59.403, longitude: 18.353, interests: [nature, relaxation], indoor: false, hours: 4, usd: 25}

- city: Nice
  country: "FR"
  sights:
    - {name: {en: Promenade des Anglais, ru: Английская набережная}, latitude: 43.695, longitude: 7.260, interests: [relaxation, beach], indoor: false, hours: 2, usd: 0}
    - {name: {en: Old Nice and Cours Saleya market, ru: Старый город и рынок Кур-Салея}, latitude: 43.696, longitude: 7.275, interests: [food, history, shopping], indoor: false, hours: 2, usd: 0, closed: [mon]}
    - {name: {en: Castle Hill, ru: Замковый холм}, latitude: 43.695, longitude: 7.281, interests: [nature, history], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Matisse Museum, ru: Музей Матисса}, latitude: 43.719, longitude: 7.276, interests: [art, museums], indoor: true, hours: 1.5, usd: 13, closed: [tue]}
    - {name: {en: Chagall Museum, ru: Музей Шагала}, latitude: 43.709, longitude: 7.270, interests: [art, museums], indoor: true, hours: 1.5, usd: 11, closed: [tue]}
    - {name: {en: Èze, ru: Деревня Эз}, latitude: 43.728, longitude: 7.362, interests: [history, nature], indoor: false, hours: 3, usd: 9}
    - {name: {en: Day trip to Monaco, ru: Поездка в Монако}, latitude: 43.731, longitude: 7.424, interests: [architecture, family], indoor: false, hours: 5, usd: 14}

- city: Porto
  country: "PT"
  sights:
    - {name: {en: Ribeira and the Dom Luís Bridge, ru: Рибейра и мост Луиша I}, latitude: 41.140, longitude: -8.611, interests: [architecture, history], indoor: false, hours: 2, usd: 0}
    - {name: {en: Livraria Lello, ru: Книжный магазин «Лелло»}, latitude: 41.147, longitude: -8.615, interests: [architecture, shopping], indoor: true, hours: 1, usd: 11, timed: true}
    - {name: {en: Clérigos Tower, ru: Башня Клеригуш}, latitude: 41.146, longitude: -8.615, interests: [architecture], indoor: true, hours: 1, usd: 11}
    - {name: {en: Port cellars of Gaia, ru: Винные погреба Гайи}, latitude: 41.137, longitude: -8.614, interests: [food], indoor: true, hours: 2, usd: 25, adults_only: true}
    - {name: {en: Bolhão Market, ru: Рынок Больян}, latitude: 41.149, longitude: -8.607, interests: [food, shopping], indoor: true, hours: 1, usd: 0, closed: [sun]}
    - {name: {en: Serralves, ru: Музей и парк Серралвеш}, latitude: 41.160, longitude: -8.660, interests: [art, nature], indoor: true, hours: 3, usd: 26}
    - {name: {en: Day trip to the Douro Valley, ru: Поездка в долину Дору}, latitude: 41.190, longitude: -7.545, interests: [nature, food], indoor: false, hours: 6, usd: 45}

- city: Rhodes
  country: "GR"
  sights:
    - {name: {en: Old Town of Rhodes, ru: Старый город Родоса}, latitude: 36.444, longitude: 28.227, interests: [history, architecture, shopping], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Palace of the Grand Master, ru: Дворец великих магистров}, latitude: 36.446, longitude: 28.224, interests: [history, museums], indoor: true, hours: 1.5, usd: 22, closed: [tue]}
    - {name: {en: Acropolis of Lindos, ru: Акрополь Линдоса}, latitude: 36.091, longitude: 28.088, interests: [history], indoor: false, hours: 4, usd: 22, closed: [tue]}
    - {name: {en: Tsambika Beach, ru: Пляж Цамбика}, latitude: 36.229, longitude: 28.149, interests: [beach], indoor: false, hours: 4, usd: 0}
    - {name: {en: Kallithea Springs, ru: Термы Калифеи}, latitude: 36.378, longitude: 28.238, interests: [relaxation, beach], indoor: false, hours: 3, usd: 6}
    - {name: {en: Boat trip to Symi, ru: Поездка на остров Сими}, latitude: 36.617, longitude: 27.838, interests: [nature, architecture], indoor: false, hours: 6, usd: 40, months: [4, 5, 6, 7, 8, 9, 10]}

- city: Edinburgh
  country: "GB"
  sights:
    - {name: {en: Edinburgh Castle, ru: Эдинбургский замок}, latitude: 55.949, longitude: -3.200, interests: [history, museums], indoor: false, hours: 2.5, usd: 28, timed: true}
    - {name: {en: Royal Mile, ru: Королевская миля}, latitude: 55.950, longitude: -3.188, interests: [history, shopping], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: National Museum of Scotland, ru: Национальный музей Шотландии}, latitude: 55.947, longitude: -3.190, interests: [museums, family], indoor: true, hours: 2.5, usd: 0}
    - {name: {en: Arthur's Seat, ru: Трон Артура}, latitude: 55.944, longitude: -3.162, interests: [hiking, nature], indoor: false, hours: 2.5, usd: 0}
    - {name: {en: Palace of Holyroodhouse, ru: Холирудский дворец}, latitude: 55.953, longitude: -3.172, interests: [history, architecture], indoor: true, hours: 1.5, usd: 28, closed: [tue, wed]}
    - {name: {en: Royal Botanic Garden, ru: Королевский ботанический сад}, latitude: 55.965, longitude: -3.209, interests: [nature, relaxation], indoor: false, hours: 2, usd: 0}
    - {name: {en: Day trip to Stirling Castle, ru: Поездка в замок Стерлинг}, latitude: 56.124, longitude: -3.948, interests: [history], indoor: false, hours: 4, usd: 42}

- city: Mallorca
  country: "ES"
  sights:
    - {name: {en: Palma Cathedral, ru: Собор Пальмы}, latitude: 39.567, longitude: 2.648, interests: [architecture, history], indoor: true, hours: 1.5, usd: 11, closed: [sun]}
    - {name: {en: Bellver Castle, ru: Замок Бельвер}, latitude: 39.564, longitude: 2.619, interests: [history], indoor: false, hours: 1.5, usd: 5, closed: [mon]}
    - {name: {en: Valldemossa, ru: Вальдемоса}, latitude: 39.711, longitude: 2.622, interests: [history, nature], indoor: false, hours: 3, usd: 0}
    - {name: {en: Sóller, ru: Сольер}, latitude: 39.766, longitude: 2.715, interests: [nature, family], indoor: false, hours: 4, usd: 0}
    - {name: {en: Caves of Drach, ru: Драконовы пещеры}, latitude: 39.536, longitude: 3.330, interests: [nature, family], indoor: true, hours: 2, usd: 19}
    - {name: {en: Es Trenc Beach, ru: Пляж Эс-Тренк}, latitude: 39.343, longitude: 2.985, interests: [beach], indoor: false, hours: 5, usd: 0}
    - {name: {en: Alcúdia old town, ru: Старый город Алькудии}, latitude: 39.853, longitude: 3.121, interests: [history, beach], indoor: false, hours: 4, usd: 0}

- city: Seville
  country: "ES"
  sights:
    - {name: {en: Royal Alcázar, ru: Севильский Алькасар}, latitude: 37.383, longitude: -5.990, interests: [history, architecture], indoor: false, hours: 2.5, usd: 17, timed: true}
    - {name: {en: Cathedral and Giralda, ru: Собор и Хиральда}, latitude: 37.386, longitude: -5.993, interests: [architecture, history], indoor: true, hours: 2, usd: 15, closed: [sun], timed: true}
    - {name: {en: Plaza de España, ru: Площадь Испании}, latitude: 37.377, longitude: -5.987, interests: [architecture, nature], indoor: false, hours: 1.5, usd: 0}
    - {name: {en: Museum of Fine Arts, ru: Музей изящных искусств}, latitude: 37.393, longitude: -6.000, interests: [art, museums], indoor: true, hours: 1.5, usd: 2, closed: [mon]}
    - {name: {en: Triana, ru: Квартал Триана}, latitude: 37.385, longitude: -6.003, interests: [food, nightlife], indoor: false, hours: 2, usd: 0}
    - {name: {en: Day trip to Córdoba, ru: Поездка в Кордову}, latitude: 37.879, longitude: -4.779, interests: [history, architecture], indoor: false, hours: 6, usd: 55}

- city: Zurich
  country: "CH"
  sights:
    - {name: {en: Old Town and Grossmünster, ru: Старый город и Гроссмюнстер}, latitude: 47.370, longitude: 8.544, interests: [history, architecture], indoor: false, hours: 2, usd: 0}
    - {name: {en: Lake Zurich cruise, ru: Прогулка по Цюрихскому озеру}, latitude: 47.366, longitude: 8.541, interests: [nature, relaxation], indoor: false, hours: 1.5, usd: 11}
    - {name: {en: Kunsthaus, ru: Кунстхаус}, latitude: 47.370, longitude: 8.548, interests: [art, museums], indoor: true, hours: 2.5, usd: 32, closed: [mon]}
    - {name: {en: Swiss National Museum, ru: Швейцарский национальный музей}, latitude: 47.379, longitude: 8.540, interests: [museums, history], indoor: true, hours: 2, usd: 15, closed: [mon]}
    - {name: {en: Uetliberg, ru: Гора Утлиберг}, latitude: 47.350, longitude: 8.491, interests: [hiking, nature], indoor: false, hours: 3, usd: 20}
    - {name: {en: Rhine Falls, ru: Рейнский водопад}, latitude: 47.678, longitude: 8.615, interests: [nature, family], indoor: false, hours: 3, usd: 50}
    - {name: {en: Day trip to Lucerne, ru: Поездка в Люцерн}, latitude: 47.052, longitude: 8.307, interests: [history, nature], indoor: false, hours: 6, usd: 60}

- city: Reykjavik
  country: "IS"
  sights:
    - {name: {en: Hallgrímskirkja, ru: Церковь Хадльгримскиркья}, latitude: 64.142, longitude: -21.927, interests: [architecture], indoor: true, hours: 1, usd: 11}
    - {name: {en: Golden Circle tour, ru: Маршрут «Золотое кольцо»}, latitude: 64.313, longitude: -20.300, interests: [nature], indoor: false, hours: 6, usd: 85}
    - {name: {en: Blue Lagoon, ru: Голубая лагуна}, latitude: 63.880, longitude: -22.449, interests: [relaxation], indoor: false, hours: 3, usd: 100, timed: true}
    - {name: {en: Perlan, ru: Музей «Перлан»}, latitude: 64.129, longitude: -21.919, interests: [museums, family], indoor: true, hours: 2, usd: 48}
    - {name: {en: National Museum of Iceland, ru: Национальный музей Исландии}, latitude: 64.142, longitude: -21.948, interests: [museums, history], indoor: true, hours: 2, usd: 24}
    - {name: {en: South coast waterfalls, ru: Водопады южного побережья}, latitude: 63.532, longitude: -19.511, interests: [nature, hiking], indoor: false, hours: 6, usd: 120}

- city: Naples
  country: "IT"
  sights:
    - {name: {en: Pompeii, ru: Помпеи}, latitude: 40.750, longitude: 14.487, interests: [history], indoor: false, hours: 5, usd: 22, timed: true}
    - {name: {en: National Archaeological Museum, ru: Национальный археологический музей}, latitude: 40.853, longitude: 14.250, interests: [museums, history], indoor: true, hours: 2.5, usd: 22, closed: [tue]}
    - {name: {en: Sansevero Chapel, ru: Капелла Сан-Северо}, latitude: 40.849, longitude: 14.255, interests: [art], indoor: true, hours: 1, usd: 13, closed: [tue], timed: true}
    - {name: {en: Spaccanapoli, ru: Улица Спакканаполи}, latitude: 40.848, longitude: 14.254, interests: [food, history], indoor: false, hours: 2, usd: 0}
    - {name: {en: Vesuvius, ru: Везувий}, latitude: 40.822, longitude: 14.428, interests: [hiking, nature], indoor: false, hours: 3, usd: 25, timed: true}
    - {name: {en: Day trip to Capri, ru: Поездка на Капри}, latitude: 40.551, longitude: 14.243, interests: [nature, beach], indoor: false, hours: 7, usd: 55}
