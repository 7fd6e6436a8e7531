# The keys are explained in en/places/names.yaml.
nicknames:
  Moscow/RU: [мск, шереметьево, домодедово, внуково]
  Saint Petersburg/RU: [питер, спб, петербург, с петербург, ленинград, пулково]
  Yekaterinburg/RU: [екб, екат, ебург, е бург]
  Novosibirsk/RU: [нск, новосиб]
  Nizhny Novgorod/RU: [нижний, нн, н новгород]
  Veliky Novgorod/RU: [новгород]
  Rostov-on-Don/RU: [ростов, рнд]
  Rostov Veliky/RU: [ростов великий]
  Vladivostok/RU: [владик]
  Chelyabinsk/RU: [челяба]
  Krasnodar/RU: [крд]
  Kazan/RU: [кзн]
  Kaliningrad/RU: [кениг, клд]
  Mineralnye Vody/RU: [минводы, мин воды]
  Naberezhnye Chelny/RU: [челны]
  Petropavlovsk-Kamchatsky/RU: [камчатка]
  Almaty/KZ: [алма ата, алмата]
  Astana/KZ: [нур султан]
  Sukhumi/GE: [сухуми]
  Antalya/TR: [анталия]
  Alanya/TR: [алания]
  Dubai/AE: [дубаи]
  Sharm el-Sheikh/EG: [шарм, шарм эль шейх]
  Pattaya/TH: [паттая]
  Barcelona/ES: [барса]
  Mallorca/ES: [мальорка]
  Ibiza/ES: [ибиса]
  Porto/PT: [порто]
  Amsterdam/NL: [амстер]
  Frankfurt/DE: [франкфурт на майне]
  Valletta/MT: [мальта]
  Delhi/IN: [нью дели]
  Mumbai/IN: [бомбей]
  Ho Chi Minh City/VN: [сайгон]
  Las Vegas/US: [вегас]
  Los Angeles/US: [лос анжелес]
  Rio de Janeiro/BR: [рио]
countries:
  {US: [сша, америка, штаты], RU: [рф, российская федерация], AE: [эмираты, арабские эмираты],
  BY: [белоруссия, рб], KG: [кыргызстан, киргизия], MD: [молдавия], KR: [корея, южная корея],
  NL: [голландия], TH: [тайланд, тай], DO: [доминикана], ZA: [юар], GB: [британия], CN: [кнр],
  TM: [туркмения], HK: [гонконг], KZ: [рк], BQ: [бонэйр]}
everyday: [хз, спс, пж, пжл, плиз, ок, окей, ага, угу, неа, хм, ммм, эээ, норм, прив, здрасте, щас,
  ща, пофиг, руб, тыс, чел, айфон, самсунг, европа, европу, азия, азию, тур, туры, нибудь, мая, марта, августа, мира]
# An ending, and what the dictionary form may have in its place; `-` is nothing.
endings:
  {ы: [а], у: [а, "-"], е: [а, я, ь, й, "-"], и: [а, я, ь], ю: [я, ь, й], а: ["-"], я: [ь, й],
  ом: [ый, ой, ое, ий, о, "-"], ем: [ь, й, ий, "-"], ой: [а, ая], ей: [я], ого: [ый, ой, ое, ий],
  его: [ий], ах: [ы, и], ых: [ые], ую: [ая], ова: [ово], ове: [ово], ева: [ево], еве: [ево],
  "-": [ы]}
# Letters that people type for one another, Latin lookalikes among them. Doubled letters are levelled too.
lookalikes: {э: е, a: а, c: с, e: е, o: о, p: р, x: х, y: у, k: к, m: м, t: т, b: в, h: н}
