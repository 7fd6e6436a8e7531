# Other names for places. A city is written "name in the gazetteer/country". Model-written.
nicknames:
  New York/US: [nyc, ny, n y, n y c, new york city, ny city, big apple, manhattan]
  Los Angeles/US: [la, l a, hollywood]
  San Francisco/US: [sf, s f, san fran, sanfran, frisco, bay area]
  San Diego/US: [sd]
  Las Vegas/US: [vegas, sin city, lv]
  Philadelphia/US: [philly, phili, phila]
  Washington/US: [dc, d c, washington dc, washington d c, district of columbia]
  Chicago/US: [chi town, chitown, windy city, ohare]
  Atlanta/US: [hotlanta]
  Boston/US: [beantown]
  Detroit/US: [motor city, motown]
  New Orleans/US: [nola, big easy]
  Salt Lake City/US: [salt lake]
  Kansas City/US: [kc]
  Oklahoma City/US: [okc]
  Indianapolis/US: [indy]
  Cincinnati/US: [cincy]
  Minneapolis/US: [twin cities, mpls, minneapolis saint paul]
  Dallas/US: [dallas fort worth]
  Raleigh/US: [raleigh durham]
  Jacksonville/US: [jax]
  Seattle/US: [seatac]
  Honolulu/US: [oahu, waikiki]
  Miami/US: [south beach]
  Quebec City/CA: [quebec]
  Mexico City/MX: [cdmx, ciudad de mexico, mexico df]
  Cabo San Lucas/MX: [cabo, los cabos]
  Rio de Janeiro/BR: [rio]
  Cusco/PE: [cuzco]
  London/GB: [heathrow, gatwick, stansted, ldn]
  Newcastle/GB: [newcastle upon tyne]
  Amsterdam/NL: [schiphol]
  The Hague/NL: [hague, den haag]
  Brussels/BE: [bruxelles]
  Bruges/BE: [brugge]
  Lisbon/PT: [lisboa]
  Porto/PT: [oporto]
  Barcelona/ES: [barca]
  Seville/ES: [sevilla]
  Mallorca/ES: [majorca]
  Palma de Mallorca/ES: [palma]
  Rome/IT: [roma]
  Milan/IT: [milano]
  Florence/IT: [firenze]
  Venice/IT: [venezia]
  Naples/IT: [napoli]
  Turin/IT: [torino]
  Amalfi/IT: [amalfi coast]
  Como/IT: [lake como]
  Marseille/FR: [marseilles]
  Munich/DE: [munchen, muenchen]
  Cologne/DE: [koln]
  Frankfurt/DE: [frankfurt am main]
  Hanover/DE: [hannover]
  Vienna/AT: [wien]
  Prague/CZ: [praha]
  Warsaw/PL: [warszawa]
  Krakow/PL: [cracow]
  Valletta/MT: [malta]
  Monaco/MC: [monte carlo]
  Vatican City/VA: [vatican]
  Kyiv/UA: [kiev]
  Odesa/UA: [odessa]
  Kharkiv/UA: [kharkov]
  Lviv/UA: [lvov]
  Moscow/RU: [moskva, msk]
  Saint Petersburg/RU: [spb, piter, petersburg, saint pete, sankt peterburg]
  Yekaterinburg/RU: [ekaterinburg, ekb]
  Rostov-on-Don/RU: [rostov]
  Marrakesh/MA: [marrakech]
  Fez/MA: [fes]
  Sharm el-Sheikh/EG: [sharm]
  Johannesburg/ZA: [joburg, jozi]
  Mecca/SA: [makkah]
  Delhi/IN: [new delhi]
  Mumbai/IN: [bombay]
  Kolkata/IN: [calcutta]
  Chennai/IN: [madras]
  Bangalore/IN: [bengaluru]
  Beijing/CN: [peking]
  Hong Kong/HK: [hk, hong kong china]
  Macau/MO: [macao]
  Kuala Lumpur/MY: [kl]
  Ho Chi Minh City/VN: [saigon, ho chi minh, hcmc]
  Koh Samui/TH: [samui, ko samui]
  Cebu/PH: [cebu city]
  Ulaanbaatar/MN: [ulan bator]
# IATA codes. One that is also a word counts only in capitals.
codes:
  {New York/US: [jfk, lga], Newark/US: [ewr], Los Angeles/US: [lax], San Francisco/US: [sfo],
  Chicago/US: [ord, mdw, chi], Atlanta/US: [atl], Washington/US: [dca, iad], Boston/US: [bos],
  Seattle/US: [sea], Denver/US: [den], Dallas/US: [dfw], Houston/US: [iah, hou], Miami/US: [mia],
  Orlando/US: [mco], Phoenix/US: [phx], Portland/US: [pdx], Philadelphia/US: [phl],
  Salt Lake City/US: [slc], Minneapolis/US: [msp], Detroit/US: [dtw], Charlotte/US: [clt],
  Baltimore/US: [bwi], Honolulu/US: [hnl], Austin/US: [atx], St. Louis/US: [stl], Tampa/US: [tpa],
  Nashville/US: [bna], San Jose/US: [sjc], Fort Lauderdale/US: [fll], Raleigh/US: [rdu],
  Albuquerque/US: [abq], Las Vegas/US: [las], Toronto/CA: [yyz], Vancouver/CA: [yvr],
  Montreal/CA: [yul], Calgary/CA: [yyc], Cancun/MX: [cun], London/GB: [lhr, lgw], Paris/FR: [cdg],
  Amsterdam/NL: [ams], Frankfurt/DE: [fra], Munich/DE: [muc], Barcelona/ES: [bcn], Rome/IT: [fco],
  Milan/IT: [mxp], Zurich/CH: [zrh], Copenhagen/DK: [cph], Moscow/RU: [svo, dme, vko],
  Dubai/AE: [dxb], Tel Aviv/IL: [tlv], Bangkok/TH: [bkk], Hong Kong/HK: [hkg],
  Tokyo/JP: [nrt, hnd], Seoul/KR: [icn], Sydney/AU: [syd], Auckland/NZ: [akl],
  Lisbon/PT: [lis], Porto/PT: [opo], Madrid/ES: [mad], Malaga/ES: [agp], Dublin/IE: [dub],
  Manchester/GB: [man], Edinburgh/GB: [edi], Berlin/DE: [ber], Vienna/AT: [vie], Prague/CZ: [prg],
  Budapest/HU: [bud], Warsaw/PL: [waw], Brussels/BE: [bru], Geneva/CH: [gva], Venice/IT: [vce],
  Nice/FR: [nce], Athens/GR: [ath], Istanbul/TR: [ist], Antalya/TR: [ayt], Oslo/NO: [osl],
  Stockholm/SE: [arn], Helsinki/FI: [hel], Reykjavik/IS: [kef], Saint Petersburg/RU: [led],
  Sochi/RU: [aer], Yekaterinburg/RU: [svx], Tbilisi/GE: [tbs], Yerevan/AM: [evn], Doha/QA: [doh],
  Abu Dhabi/AE: [auh], Cairo/EG: [cai], Cape Town/ZA: [cpt], Johannesburg/ZA: [jnb],
  Nairobi/KE: [nbo], Delhi/IN: [del], Mumbai/IN: [bom], Singapore/SG: [sin],
  Kuala Lumpur/MY: [kul], Bali/ID: [dps], Phuket/TH: [hkt], Beijing/CN: [pek], Shanghai/CN: [pvg],
  Osaka/JP: [kix], Melbourne/AU: [mel], Mexico City/MX: [mex], Sao Paulo/BR: [gru],
  Buenos Aires/AR: [eze], New Orleans/US: [msy]}
# Besides the names that CLDR gives.
countries:
  {US: [usa, us, u s, u s a, america, the states, united states of america],
  GB: [uk, u k, britain, great britain], AE: [uae, emirates], TR: [turkey, turkiye],
  CZ: [czech republic], NL: [holland], KR: [korea], RU: [russian federation], CI: [ivory coast],
  MM: [myanmar, burma], HK: [hong kong], MO: [macau], PS: [palestine], BA: [bosnia],
  MK: [macedonia], NZ: [nz], CD: [drc], TT: [trinidad], CV: [cabo verde], SZ: [swaziland],
  SH: [saint helena], BQ: [bonaire]}
# Words that are read the same: `St. Louis` is `Saint Louis`.
spellings: {st: saint, ft: fort, mt: mount}
# Everyday words that the dictionary lacks, or that must never pass for a town alone.
everyday: [january, february, march, april, may, june, july, august, september, october, november,
  december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, monday, tuesday, wednesday,
  thursday, friday, saturday, sunday, mon, tue, tues, wed, thu, thur, thurs, fri, sat, sun,
  christmas, xmas, easter, halloween, delta, united, spirit, frontier, southwest, jetblue, hilton,
  marriott, airbnb, surprise, enterprise, independence, liberty, paradise, hope, central, north,
  south, east, west, hi, hey, hiya, hello, yo, ok, okay, okey, kk, ya, yah, yea, yeah, yep, yup, nah,
  naw, nope, idk, dunno, tbd, tbh, lol, haha, hm, hmm, hmmm, um, umm, uh, uhh, eh, meh, oh, pls, plz,
  thx, ty, btw, asap, nvm, wtf, omg, prob, probs, prolly, wanna, gonna, im, ive, id, usd, eur, gbp,
  ppl, pax, solo, visa, iphone, samsung, nokia, google, europe, asia, africa, caribbean, mediterranean]
