# What build_gazetteer.py changes in GeoNames. Model-written.

# GeoNames' name, without accents, and the name that people write.
english:
  BE: {Brugge: Bruges, Gent: Ghent, Antwerpen: Antwerp}
  CA: {Quebec: Quebec City}
  CH: {Geneve: Geneva, Luzern: Lucerne, Zuerich: Zurich, Sankt Moritz: St. Moritz}
  DE: {Koln: Cologne, Frankfurt am Main: Frankfurt, Nurnberg: Nuremberg, Hannover: Hanover}
  ES: {Sevilla: Seville, Palma: Palma de Mallorca, Las Palmas de Gran Canaria: Las Palmas, Donostia: San Sebastian}
  FR: {Chamonix-Mont-Blanc: Chamonix}
  GR: {Irakleion: Heraklion, Rodos: Rhodes}
  IT: {Genova: Genoa, Padova: Padua}
  MA: {Fes: Fez}
  SA: {Makkah: Mecca, Madinah: Medina}
  SE: {Goteborg: Gothenburg}
  US: {New York City: New York}

# GeoNames' region numbers, as ISO 3166-2.
regions:
  AU: {01: ACT, 02: NSW, 03: NT, 04: QLD, 05: SA, 06: TAS, 07: VIC, 08: WA}
  CA: {01: AB, 02: BC, 03: MB, 04: NB, 05: NL, 07: NS, 08: ON, 09: PE, 10: QC, 11: SK, 12: YT, 13: NT, 14: NU}

currencies: {BG: EUR, HR: EUR}

# Districts, and towns whose name people use for something better known.
left_out:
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

# Russian names. A place listed here is kept however small it is.
russian:
  CH: {Zermatt: Церматт, Interlaken: Интерлакен, Davos: Давос, St. Moritz: Санкт-Мориц}
  FR: {Nice: Ницца, Chamonix: Шамони}
  GR: {Mykonos: Миконос}
