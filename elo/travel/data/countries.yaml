# Model-written from general knowledge and unverified. A country that is not listed is "unknown".
as_of: 2026-12-25
entries:
  emergency:
    "112": [AD, AL, AM, AT, AZ, BE, BG, CH, CY, CZ, DE, DK, EE, ES, FI, FR, GE, GR, HR, HU, ID, IE,
      IN, IS, IT, KG, KZ, LI, LT, LU, LV, MC, MD, ME, MT, NG, NL, "NO", PL, PT, RO, RU, SE, SI, SK,
      TR, UA]
    "911": [AR, CA, CR, DO, EC, JO, MX, PA, PH, PR, PY, SA, US, UY]
    "999": [BD, BH, GB, HK, KE, MO, MY, QA]
    "000": [AU]
    "111": [NZ]
    "123": [CO]
  police_and_ambulance:
    AE: ["999", "998"]
    BR: ["190", "192"]
    BY: ["102", "103"]
    CL: ["133", "131"]
    CN: ["110", "120"]
    EG: ["122", "123"]
    IL: ["100", "101"]
    JP: ["110", "119"]
    KR: ["112", "119"]
    LK: ["119", "1990"]
    MA: ["19", "15"]
    PE: ["105", "106"]
    RS: ["192", "194"]
    SG: ["999", "995"]
    TH: ["191", "1669"]
    TW: ["110", "119"]
    UZ: ["102", "103"]
    VN: ["113", "115"]
    ZA: ["10111", "10177"]
  payment:
    cards: [AE, AU, BE, BR, CA, CH, CL, CZ, DK, EE, ES, FI, FR, GB, IE, IL, IS, KR, LT, LU, LV, NL,
      "NO", NZ, PL, QA, SA, SE, SG, US]
    mixed: [AM, AR, AT, AZ, BG, CO, CR, CY, DE, DO, GE, GR, HK, HR, HU, ID, IN, IT, JO, JP, KE, KZ,
      ME, MV, MX, MY, PE, PT, RO, RS, SI, SK, TH, TR, TW, ZA]
    cash: [AL, BD, BO, DZ, EG, ET, KG, KH, LA, LK, MA, MM, NG, NP, PH, PK, TJ, TN, TZ, UZ, VN]
    phone: [CN]
  foreign_cards_fail_in: [CU, IR, KP, RU, SY]
  cards_fail_abroad_from: [IR, RU]
  schengen: [AT, BE, BG, CH, CZ, DE, DK, EE, ES, FI, FR, GR, HR, HU, IS, IT, LI, LT, LU, LV, MT, NL,
    "NO", PL, PT, RO, SE, SI, SK]
  no_etias: [AD, CY, IE, MC, SM, VA]  # besides the Schengen states
  no_flights_to_russia: [CA, CY, GB, IE, JP, KR, UA, US]  # besides the Schengen states
  driving: [AU, CA, CY, IE, IS, NA, NZ, PR, US, ZA]
  car_free: ["Boston, US", "Chicago, US", "New York, US", "Philadelphia, US", "San Francisco, US",
    "Washington, US", "Montreal, CA", "Toronto, CA", "Vancouver, CA", "Melbourne, AU", "Sydney, AU",
    "Dublin, IE"]
