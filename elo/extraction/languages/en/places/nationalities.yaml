# A country's adjectives and its people, parted by `/`, and the words that tie one to a cue.
adjectives:
  {AE: emirati, AF: afghan, AL: albanian, AM: armenian, AR: argentine/argentinian, AT: austrian,
  AU: australian/aussie, AZ: azerbaijani/azeri, BA: bosnian, BD: bangladeshi, BE: belgian,
  BG: bulgarian, BH: bahraini, BO: bolivian, BR: brazilian, BY: belarusian/belarussian,
  CA: canadian, CH: swiss, CL: chilean, CM: cameroonian, CN: chinese, CO: colombian,
  CR: costa rican, CU: cuban, CY: cypriot, CZ: czech, DE: german, DK: danish/dane, DO: dominican,
  DZ: algerian, EC: ecuadorian, EE: estonian, EG: egyptian, ES: spanish/spaniard, ET: ethiopian,
  FI: finnish/finn, FR: french, GB: british/brit/english/scottish/welsh, GE: georgian,
  GH: ghanaian, GR: greek, GT: guatemalan, HN: honduran, HR: croatian, HT: haitian, HU: hungarian,
  ID: indonesian, IE: irish, IL: israeli, IN: indian, IQ: iraqi, IR: iranian, IS: icelandic,
  IT: italian, JM: jamaican, JO: jordanian, JP: japanese, KE: kenyan, KG: kyrgyz, KH: cambodian,
  KP: north korean, KR: korean/south korean, KW: kuwaiti, KZ: kazakh/kazakhstani, LB: lebanese,
  LK: sri lankan, LT: lithuanian, LU: luxembourgish, LV: latvian, LY: libyan, MA: moroccan,
  MD: moldovan, ME: montenegrin, MK: macedonian, MM: burmese, MN: mongolian, MT: maltese,
  MX: mexican, MY: malaysian, NG: nigerian, NI: nicaraguan, NL: dutch, NO: norwegian,
  NP: nepali/nepalese, NZ: new zealander/kiwi, OM: omani, PA: panamanian, PE: peruvian,
  PH: filipino/filipina/philippine, PK: pakistani, PL: polish, PS: palestinian, PT: portuguese,
  PY: paraguayan, QA: qatari, RO: romanian, RS: serbian, RU: russian, SA: saudi,
  SE: swedish/swede, SG: singaporean, SI: slovenian/slovene, SK: slovak, SN: senegalese,
  SV: salvadoran, SY: syrian, TH: thai, TJ: tajik, TM: turkmen, TN: tunisian, TR: turkish,
  TW: taiwanese, TZ: tanzanian, UA: ukrainian, UG: ugandan, US: american, UY: uruguayan,
  UZ: uzbek, VE: venezuelan, VN: vietnamese, ZA: south african, ZW: zimbabwean}
links_before_cue: [and, or, dual, valid, issued]  # `US and UK passports`
links_after_cue: [of, from, is, are, the, a, an, both, all, and, or, issued, by, actually]
denied_through: [of, citizen, citizens, national, hold]
directions: [to, into, visit, visiting, for]
before_pronoun: [of, for, to, with, give, get, tell, help, let, send]  # `both of us`
pronouns: [us]  # also a country
