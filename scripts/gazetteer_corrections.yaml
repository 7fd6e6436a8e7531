# What build_gazetteer.py changes in GeoNames. Model-written.

# GeoNames' name, without accents, and the name that people write.
english:
  AR: {San Carlos de Bariloche: Bariloche}
  BE: {Brugge: Bruges, Gent: Ghent, Antwerpen: Antwerp}
  BY: {Hrodna: Grodno, Homyel: Gomel, Mahilyow: Mogilev}
  CA: {Quebec: Quebec City}
  CH: {Geneve: Geneva, Luzern: Lucerne, Zuerich: Zurich, Sankt Moritz: St. Moritz}
  DE: {Koln: Cologne, Frankfurt am Main: Frankfurt, Nurnberg: Nuremberg, Hannover: Hanover}
  DK: {Arhus: Aarhus}
  ES: {Sevilla: Seville, Palma: Palma de Mallorca, Las Palmas de Gran Canaria: Las Palmas,
    Donostia: San Sebastian}
  FR: {Chamonix-Mont-Blanc: Chamonix}
  GE: {Sokhumi: Sukhumi}
  GB: {Newcastle upon Tyne: Newcastle}
  GR: {Irakleion: Heraklion, Rodos: Rhodes}
  IN: {Bengaluru: Bangalore}
  IT: {Genova: Genoa, Padova: Padua}
  JP: {Nara-shi: Nara}
  KR: {Jeju City: Jeju}
  KZ: {Karagandy: Karaganda}
  MA: {Fes: Fez}
  MN: {Ulan Bator: Ulaanbaatar}
  MX: {Acapulco de Juarez: Acapulco}
  PH: {Cebu City: Cebu}
  RU: {Naberezhnyye Chelny: Naberezhnye Chelny}
  SA: {Makkah: Mecca, Madinah: Medina}
  SE: {Goteborg: Gothenburg}
  US: {New York City: New York}
  UZ: {Xiva: Khiva}

# GeoNames' region numbers, as ISO 3166-2.
regions:
  AU: {01: ACT, 02: NSW, 03: NT, 04: QLD, 05: SA, 06: TAS, 07: VIC, 08: WA}
  CA: {01: AB, 02: BC, 03: MB, 04: NB, 05: NL, 07: NS, 08: ON, 09: PE, 10: QC, 11: SK, 12: YT, 13: NT, 14: NU}

capitals: {AG: Saint John's, GD: Saint George's, GG: Saint Peter Port, KZ: Astana, MO: Macau,
  PW: Ngerulmud, TO: Nukualofa, VU: Port-Vila}

currencies: {BG: EUR, HR: EUR}

# Districts, and towns whose name people use for something better known.
left_out:
  CN: [Puxi, Pudong]
  HK: [New Territories, Hong Kong Island, Victoria]
  IQ: [Al Mawsil al Jadidah, Al Basrah al Qadimah]
  RU: [Admiralteisky, Centralny, Kalininsky, Krasnogvargeisky, Severny]
  US: [Jamaica, Holland, Lebanon, Brazil, Mexico, Peru, Cuba]

# Islands and resorts: name, country, region, latitude, longitude, population, time zone, in Russian.
added:
  - [Bali, ID, "", -8.65, 115.217, 4300000, Asia/Makassar, Бали]
  - [Lombok, ID, "", -8.65, 116.32, 3700000, Asia/Makassar, Ломбок]
  - [Maldives, MV, "", 4.175, 73.509, 520000, Indian/Maldives, Мальдивы]
  - [Seychelles, SC, "", -4.62, 55.455, 100000, Indian/Mahe, Сейшелы]
  - [Mauritius, MU, "", -20.25, 57.55, 1260000, Indian/Mauritius, Маврикий]
  - [Santorini, GR, "", 36.417, 25.432, 15500, Europe/Athens, Санторини]
  - [Crete, GR, "", 35.328, 25.143, 620000, Europe/Athens, Крит]
  - [Mallorca, ES, "", 39.569, 2.65, 920000, Europe/Madrid, Майорка]
  - [Menorca, ES, "", 39.889, 4.266, 96000, Europe/Madrid, Менорка]
  - [Tenerife, ES, "", 28.27, -16.6, 930000, Atlantic/Canary, Тенерифе]
  - [Gran Canaria, ES, "", 27.96, -15.59, 850000, Atlantic/Canary, Гран-Канария]
  - [Lanzarote, ES, "", 28.963, -13.548, 155000, Atlantic/Canary, Лансароте]
  - [Fuerteventura, ES, "", 28.5, -13.863, 120000, Atlantic/Canary, Фуэртевентура]
  - [Madeira, PT, "", 32.666, -16.925, 250000, Atlantic/Madeira, Мадейра]
  - [Azores, PT, "", 37.74, -25.669, 236000, Atlantic/Azores, Азоры]
  - [Algarve, PT, "", 37.019, -7.927, 467000, Europe/Lisbon, Алгарве]
  - [Sicily, IT, "", 38.117, 13.364, 4800000, Europe/Rome, Сицилия]
  - [Sardinia, IT, "", 39.231, 9.119, 1580000, Europe/Rome, Сардиния]
  - [Corsica, FR, "", 41.919, 8.738, 345000, Europe/Paris, Корсика]
  - [Cappadocia, TR, "", 38.643, 34.829, 300000, Europe/Istanbul, Каппадокия]
  - [Goa, IN, "", 15.496, 73.826, 1460000, Asia/Kolkata, Гоа]
  - [Koh Samui, TH, "", 9.512, 100.014, 68000, Asia/Bangkok, Самуи]
  - [Koh Phangan, TH, "", 9.732, 100.014, 14000, Asia/Bangkok, Панган]
  - [Phu Quoc, VN, "", 10.217, 103.967, 180000, Asia/Ho_Chi_Minh, Фукуок]
  - [Langkawi, MY, "", 6.35, 99.8, 95000, Asia/Kuala_Lumpur, Лангкави]
  - [Penang, MY, "", 5.411, 100.335, 790000, Asia/Kuala_Lumpur, Пенанг]
  - [Boracay, PH, "", 11.968, 121.925, 38000, Asia/Manila, Боракай]
  - [Palawan, PH, "", 9.739, 118.735, 940000, Asia/Manila, Палаван]
  - [Hainan, CN, "", 18.254, 109.51, 1000000, Asia/Shanghai, Хайнань]
  - [Maui, US, HI, 20.889, -156.474, 165000, Pacific/Honolulu, Мауи]
  - [Kauai, US, HI, 21.981, -159.371, 73000, Pacific/Honolulu, Кауаи]
  - [Tahiti, PF, "", -17.535, -149.57, 190000, Pacific/Tahiti, Таити]
  - [Bora Bora, PF, "", -16.5, -151.741, 10600, Pacific/Tahiti, Бора-Бора]
  - [Aruba, AW, "", 12.524, -70.027, 107000, America/Aruba, Аруба]
  - [Barbados, BB, "", 13.107, -59.62, 280000, America/Barbados, Барбадос]
  - [Djerba, TN, "", 33.876, 10.857, 164000, Africa/Tunis, Джерба]

# Russian names of each country's well-known places, likeliest destination first. A place listed
# here is kept however small it is, and wins over its namesakes.
well_known:
  AE: {Dubai: Дубай, Abu Dhabi: Абу-Даби, Sharjah: Шарджа, Ras Al Khaimah: Рас-эль-Хайма,
    Fujairah: Фуджейра}
  AL: {Tirana: Тирана, Durres: Дуррес, Sarande: Саранда}
  AM: {Yerevan: Ереван, Gyumri: Гюмри, Dilijan: Дилижан}
  AR: {Buenos Aires: Буэнос-Айрес, Mendoza: Мендоса, Cordoba: Кордова, Bariloche: Барилоче,
    Ushuaia: Ушуая}
  AT: {Vienna: Вена, Salzburg: Зальцбург, Innsbruck: Инсбрук, Graz: Грац, Linz: Линц,
    Hallstatt: Гальштат}
  AU: {Sydney: Сидней, Melbourne: Мельбурн, Brisbane: Брисбен, Perth: Перт, Adelaide: Аделаида,
    Canberra: Канберра, Gold Coast: Голд-Кост, Cairns: Кэрнс, Hobart: Хобарт, Darwin: Дарвин,
    Newcastle: Ньюкасл}
  AZ: {Baku: Баку, Ganja: Гянджа}
  BA: {Sarajevo: Сараево, Mostar: Мостар}
  BE: {Brussels: Брюссель, Bruges: Брюгге, Antwerp: Антверпен, Ghent: Гент}
  BG: {Sofia: София, Varna: Варна, Burgas: Бургас, Plovdiv: Пловдив, Bansko: Банско}
  BN: {Bandar Seri Begawan: Бандар-Сери-Бегаван}
  BO: {La Paz: Ла-Пас, Santa Cruz de la Sierra: Санта-Крус-де-ла-Сьерра}
  BR: {Rio de Janeiro: Рио-де-Жанейро, Sao Paulo: Сан-Паулу, Salvador: Салвадор, Brasilia: Бразилиа,
    Belo Horizonte: Белу-Оризонти, Curitiba: Куритиба, Florianopolis: Флорианополис, Recife: Ресифи,
    Fortaleza: Форталеза, Manaus: Манаус}
  BY: {Minsk: Минск, Brest: Брест, Grodno: Гродно, Gomel: Гомель, Vitebsk: Витебск,
    Mogilev: Могилёв}
  CA: {Toronto: Торонто, Vancouver: Ванкувер, Montreal: Монреаль, Calgary: Калгари, Ottawa: Оттава,
    Quebec City: Квебек, Edmonton: Эдмонтон, Winnipeg: Виннипег, Halifax: Галифакс,
    Victoria: Виктория, Banff: Банф, Whistler: Уистлер, Niagara Falls: Ниагара-Фолс}
  CH: {Zurich: Цюрих, Geneva: Женева, Lucerne: Люцерн, Bern: Берн, Basel: Базель, Lausanne: Лозанна,
    Lugano: Лугано, Montreux: Монтрё, Zermatt: Церматт, Interlaken: Интерлакен, Davos: Давос,
    St. Moritz: Санкт-Мориц}
  CL: {Santiago: Сантьяго, Valparaiso: Вальпараисо}
  CN: {Beijing: Пекин, Shanghai: Шанхай, Guangzhou: Гуанчжоу, Sanya: Санья, Shenzhen: Шэньчжэнь,
    Chengdu: Чэнду, Xi'an: Сиань, Tianjin: Тяньцзинь, Hangzhou: Ханчжоу, Chongqing: Чунцин,
    Shenyang: Шэньян, Suzhou: Сучжоу, Harbin: Харбин, Wuhan: Ухань, Nanjing: Нанкин,
    Kunming: Куньмин, Jinan: Цзинань, Qingdao: Циндао, Dalian: Далянь, Guilin: Гуйлинь,
    Urumqi: Урумчи, Lhasa: Лхаса, Changsha: Чанша, Ningbo: Нинбо, Dongguan: Дунгуань}
  CO: {Bogota: Богота, Medellin: Медельин, Cartagena: Картахена, Cali: Кали}
  CR: {San Jose: Сан-Хосе, Tamarindo: Тамариндо}
  CU: {Havana: Гавана, Varadero: Варадеро}
  CY: {Larnaca: Ларнака, Paphos: Пафос, Limassol: Лимасол, Ayia Napa: Айя-Напа, Nicosia: Никосия}
  CZ: {Prague: Прага, Brno: Брно, Karlovy Vary: Карловы Вары, Cesky Krumlov: Чески-Крумлов}
  DE: {Berlin: Берлин, Munich: Мюнхен, Frankfurt: Франкфурт, Hamburg: Гамбург, Cologne: Кёльн,
    Dusseldorf: Дюссельдорф, Stuttgart: Штутгарт, Dresden: Дрезден, Leipzig: Лейпциг,
    Nuremberg: Нюрнберг, Hanover: Ганновер, Bremen: Бремен, Bonn: Бонн, Heidelberg: Гейдельберг,
    Baden-Baden: Баден-Баден, Dortmund: Дортмунд}
  DK: {Copenhagen: Копенгаген, Aarhus: Орхус, Billund: Биллунн}
  DO: {Punta Cana: Пунта-Кана, Santo Domingo: Санто-Доминго, Puerto Plata: Пуэрто-Плата}
  EC: {Quito: Кито, Guayaquil: Гуаякиль}
  EE: {Tallinn: Таллин, Tartu: Тарту}
  EG: {Cairo: Каир, Hurghada: Хургада, Sharm el-Sheikh: Шарм-эш-Шейх, Luxor: Луксор,
    Alexandria: Александрия, Aswan: Асуан, Dahab: Дахаб, Marsa Alam: Марса-Алам, Giza: Гиза}
  ES: {Barcelona: Барселона, Madrid: Мадрид, Seville: Севилья, Valencia: Валенсия, Malaga: Малага,
    Granada: Гранада, Bilbao: Бильбао, Alicante: Аликанте, Ibiza: Ибица,
    Palma de Mallorca: Пальма-де-Майорка, San Sebastian: Сан-Себастьян, Cordoba: Кордова,
    Marbella: Марбелья, Toledo: Толедо, Zaragoza: Сарагоса, Las Palmas: Лас-Пальмас,
    Benidorm: Бенидорм, Girona: Жирона}
  FI: {Helsinki: Хельсинки, Rovaniemi: Рованиеми, Tampere: Тампере, Turku: Турку}
  FJ: {Nadi: Нанди, Suva: Сува}
  FR: {Paris: Париж, Nice: Ницца, Lyon: Лион, Marseille: Марсель, Bordeaux: Бордо,
    Strasbourg: Страсбург, Toulouse: Тулуза, Cannes: Канны, Lille: Лилль, Nantes: Нант,
    Montpellier: Монпелье, Avignon: Авиньон, Annecy: Анси, Biarritz: Биарриц, Chamonix: Шамони,
    Saint-Tropez: Сен-Тропе}
  GB: {London: Лондон, Edinburgh: Эдинбург, Manchester: Манчестер, Liverpool: Ливерпуль,
    Glasgow: Глазго, Birmingham: Бирмингем, Bristol: Бристоль, Leeds: Лидс, Oxford: Оксфорд,
    Cambridge: Кембридж, Belfast: Белфаст, Cardiff: Кардифф, Newcastle: Ньюкасл, Brighton: Брайтон,
    York: Йорк, Bath: Бат, Aberdeen: Абердин, Inverness: Инвернесс, Sheffield: Шеффилд,
    Nottingham: Ноттингем, Southampton: Саутгемптон}
  GE: {Tbilisi: Тбилиси, Batumi: Батуми, Kutaisi: Кутаиси, Borjomi: Боржоми, Sukhumi: Сухум,
    Gagra: Гагра}
  GR: {Athens: Афины, Thessaloniki: Салоники, Rhodes: Родос, Corfu: Корфу, Mykonos: Миконос,
    Heraklion: Ираклион, Chania: Ханья, Zakynthos: Закинф, Kos: Кос, Naxos: Наксос}
  HK: {Hong Kong: Гонконг}
  HR: {Dubrovnik: Дубровник, Split: Сплит, Zagreb: Загреб, Zadar: Задар, Pula: Пула, Hvar: Хвар,
    Rovinj: Ровинь}
  HU: {Budapest: Будапешт}
  ID: {Jakarta: Джакарта, Denpasar: Денпасар, Ubud: Убуд, Yogyakarta: Джокьякарта,
    Surabaya: Сурабая}
  IE: {Dublin: Дублин, Cork: Корк, Galway: Голуэй}
  IL: {Tel Aviv: Тель-Авив, Jerusalem: Иерусалим, Haifa: Хайфа, Eilat: Эйлат}
  IN: {Delhi: Дели, Mumbai: Мумбаи, Bangalore: Бангалор, Jaipur: Джайпур, Agra: Агра,
    Chennai: Ченнаи, Kolkata: Калькутта, Hyderabad: Хайдарабад, Pune: Пуна, Kochi: Кочин,
    Varanasi: Варанаси, Udaipur: Удайпур, Ahmedabad: Ахмадабад, Lucknow: Лакхнау}
  IS: {Reykjavik: Рейкьявик}
  IT: {Rome: Рим, Milan: Милан, Venice: Венеция, Florence: Флоренция, Naples: Неаполь, Turin: Турин,
    Bologna: Болонья, Verona: Верона, Pisa: Пиза, Genoa: Генуя, Palermo: Палермо, Catania: Катания,
    Bari: Бари, Rimini: Римини, Siena: Сиена, Como: Комо, Sorrento: Сорренто, Amalfi: Амальфи,
    Positano: Позитано, Capri: Капри, Taormina: Таормина, Bergamo: Бергамо, Padua: Падуя}
  JM: {Montego Bay: Монтего-Бей, Kingston: Кингстон, Negril: Негрил}
  JO: {Amman: Амман, Aqaba: Акаба}
  JP: {Tokyo: Токио, Kyoto: Киото, Osaka: Осака, Sapporo: Саппоро, Hiroshima: Хиросима, Nara: Нара,
    Fukuoka: Фукуока, Nagoya: Нагоя, Yokohama: Иокогама, Okinawa: Окинава, Kobe: Кобе}
  KE: {Nairobi: Найроби, Mombasa: Момбаса}
  KG: {Bishkek: Бишкек, Osh: Ош}
  KH: {Siem Reap: Сиемреап, Phnom Penh: Пномпень}
  KR: {Seoul: Сеул, Busan: Пусан, Jeju: Чеджу}
  KZ: {Almaty: Алматы, Astana: Астана, Shymkent: Шымкент, Aktau: Актау, Karaganda: Караганда,
    Atyrau: Атырау, Aktobe: Актобе, Kyzylorda: Кызылорда}
  LA: {Luang Prabang: Луангпхабанг, Vientiane: Вьентьян}
  LK: {Colombo: Коломбо, Kandy: Канди, Galle: Галле}
  LT: {Vilnius: Вильнюс, Kaunas: Каунас}
  LV: {Riga: Рига, Jurmala: Юрмала}
  MA: {Marrakesh: Марракеш, Casablanca: Касабланка, Fez: Фес, Agadir: Агадир, Tangier: Танжер,
    Rabat: Рабат}
  MC: {Monaco: Монако}
  MD: {Chisinau: Кишинёв}
  ME: {Budva: Будва, Kotor: Котор, Tivat: Тиват, Podgorica: Подгорица}
  MM: {Yangon: Янгон}
  MN: {Ulaanbaatar: Улан-Батор}
  MO: {Macau: Макао}
  MV: {Male: Мале}
  MX: {Mexico City: Мехико, Cancun: Канкун, Tulum: Тулум, Guadalajara: Гвадалахара,
    Playa del Carmen: Плая-дель-Кармен, Puerto Vallarta: Пуэрто-Вальярта,
    Cabo San Lucas: Кабо-Сан-Лукас, Oaxaca: Оахака, Monterrey: Монтеррей, Acapulco: Акапулько,
    Cozumel: Косумель, Merida: Мерида, Tijuana: Тихуана}
  MY: {Kuala Lumpur: Куала-Лумпур}
  NG: {Lagos: Лагос, Abuja: Абуджа}
  NL: {Amsterdam: Амстердам, Rotterdam: Роттердам, The Hague: Гаага, Utrecht: Утрехт,
    Eindhoven: Эйндховен}
  NO: {Oslo: Осло, Bergen: Берген, Tromso: Тромсё, Stavanger: Ставангер, Trondheim: Тронхейм}
  NP: {Kathmandu: Катманду, Pokhara: Покхара}
  NZ: {Auckland: Окленд, Queenstown: Куинстаун, Wellington: Веллингтон, Christchurch: Крайстчерч}
  OM: {Muscat: Маскат, Salalah: Салала}
  PA: {Panama City: Панама}
  PE: {Lima: Лима, Cusco: Куско, Arequipa: Арекипа}
  PH: {Manila: Манила, Cebu: Себу}
  PK: {Karachi: Карачи, Lahore: Лахор, Islamabad: Исламабад}
  PL: {Warsaw: Варшава, Krakow: Краков, Gdansk: Гданьск, Wroclaw: Вроцлав, Poznan: Познань,
    Zakopane: Закопане}
  PR: {San Juan: Сан-Хуан}
  PT: {Lisbon: Лиссабон, Porto: Порту, Faro: Фару, Funchal: Фуншал, Sintra: Синтра,
    Albufeira: Албуфейра}
  RO: {Bucharest: Бухарест, Brasov: Брашов, Cluj-Napoca: Клуж-Напока, Iasi: Яссы}
  RS: {Belgrade: Белград, Novi Sad: Нови-Сад}
  RU: {Moscow: Москва, Saint Petersburg: Санкт-Петербург, Sochi: Сочи, Kazan: Казань,
    Kaliningrad: Калининград, Yekaterinburg: Екатеринбург, Novosibirsk: Новосибирск,
    Nizhny Novgorod: Нижний Новгород, Veliky Novgorod: Великий Новгород, Samara: Самара,
    Rostov-on-Don: Ростов-на-Дону, Ufa: Уфа, Perm: Пермь, Omsk: Омск, Tomsk: Томск,
    Chelyabinsk: Челябинск, Krasnoyarsk: Красноярск, Krasnodar: Краснодар, Voronezh: Воронеж,
    Volgograd: Волгоград, Saratov: Саратов, Tyumen: Тюмень, Irkutsk: Иркутск,
    Vladivostok: Владивосток, Khabarovsk: Хабаровск, Murmansk: Мурманск, Yaroslavl: Ярославль,
    Vladimir: Владимир, Tula: Тула, Tver: Тверь, Orel: Орёл, Kirov: Киров, Ivanovo: Иваново,
    Grozny: Грозный, Makhachkala: Махачкала, Anapa: Анапа, Gelendzhik: Геленджик, Adler: Адлер,
    Kislovodsk: Кисловодск, Pyatigorsk: Пятигорск, Mineralnye Vody: Минеральные Воды,
    Naberezhnye Chelny: Набережные Челны, Suzdal: Суздаль, Derbent: Дербент,
    Krasnaya Polyana: Красная Поляна, Sheregesh: Шерегеш}
  SA: {Riyadh: Эр-Рияд, Jeddah: Джидда, Mecca: Мекка, Medina: Медина}
  SE: {Stockholm: Стокгольм, Gothenburg: Гётеборг, Malmo: Мальмё}
  SI: {Ljubljana: Любляна, Bled: Блед}
  TH: {Bangkok: Бангкок, Phuket: Пхукет, Pattaya: Паттайя, Chiang Mai: Чиангмай, Krabi: Краби,
    Hua Hin: Хуахин}
  TN: {Tunis: Тунис, Sousse: Сус, Hammamet: Хаммамет}
  TR: {Istanbul: Стамбул, Antalya: Анталья, Bodrum: Бодрум, Izmir: Измир, Ankara: Анкара,
    Alanya: Аланья, Marmaris: Мармарис, Fethiye: Фетхие, Kemer: Кемер, Belek: Белек, Side: Сиде,
    Dalaman: Даламан, Kusadasi: Кушадасы, Trabzon: Трабзон, Edirne: Эдирне}
  TW: {Taipei: Тайбэй, Kaohsiung: Гаосюн}
  TZ: {Zanzibar: Занзибар, Dar es Salaam: Дар-эс-Салам, Arusha: Аруша}
  UA: {Kyiv: Киев, Lviv: Львов, Odesa: Одесса, Kharkiv: Харьков, Dnipro: Днепр, Yalta: Ялта,
    Simferopol: Симферополь, Sevastopol: Севастополь, Kropyvnytskyi: Кропивницкий}
  US: {New York: Нью-Йорк, Los Angeles: Лос-Анджелес, Miami: Майами, San Francisco: Сан-Франциско,
    Chicago: Чикаго, Las Vegas: Лас-Вегас, Washington: Вашингтон, Boston: Бостон, Seattle: Сиэтл,
    Orlando: Орландо, Honolulu: Гонолулу, Houston: Хьюстон, Dallas: Даллас, Austin: Остин,
    San Antonio: Сан-Антонио, Phoenix: Финикс, Philadelphia: Филадельфия, San Diego: Сан-Диего,
    San Jose: Сан-Хосе, Atlanta: Атланта, Denver: Денвер, Portland: Портленд, Nashville: Нашвилл,
    New Orleans: Новый Орлеан, Detroit: Детройт, Minneapolis: Миннеаполис, Charlotte: Шарлотт,
    Tampa: Тампа, Baltimore: Балтимор, Pittsburgh: Питтсбург, Cleveland: Кливленд,
    Cincinnati: Цинциннати, Columbus: Колумбус, Indianapolis: Индианаполис, St. Louis: Сент-Луис,
    Kansas City: Канзас-Сити, Salt Lake City: Солт-Лейк-Сити, Sacramento: Сакраменто,
    Oakland: Окленд, Memphis: Мемфис, Milwaukee: Милуоки, Raleigh: Роли, Jacksonville: Джэксонвилл,
    Fort Lauderdale: Форт-Лодердейл, Fort Worth: Форт-Уэрт, Albuquerque: Альбукерке, Tucson: Тусон,
    Anchorage: Анкоридж, Buffalo: Буффало, Newark: Ньюарк, Charleston: Чарлстон, Savannah: Саванна,
    Richmond: Ричмонд, Louisville: Луисвилл, Omaha: Омаха, Boise: Бойсе, Reno: Рино,
    Madison: Мадисон, Providence: Провиденс, Hartford: Хартфорд, Albany: Олбани,
    Birmingham: Бирмингем, Cambridge: Кембридж, Toledo: Толидо, Santa Fe: Санта-Фе,
    Santa Barbara: Санта-Барбара, Palm Springs: Палм-Спрингс, Key West: Ки-Уэст, Aspen: Аспен,
    Vail: Вейл, Sedona: Седона, Napa: Напа, Juneau: Джуно, Anaheim: Анахайм,
    Virginia Beach: Вирджиния-Бич, Corpus Christi: Корпус-Кристи}
  UZ: {Tashkent: Ташкент, Samarkand: Самарканд, Bukhara: Бухара, Khiva: Хива}
  VN: {Hanoi: Ханой, Ho Chi Minh City: Хошимин, Nha Trang: Нячанг, Da Nang: Дананг, Hoi An: Хойан,
    Phan Thiet: Фантхьет, Da Lat: Далат}
  ZA: {Cape Town: Кейптаун, Johannesburg: Йоханнесбург, Durban: Дурбан, Pretoria: Претория}
