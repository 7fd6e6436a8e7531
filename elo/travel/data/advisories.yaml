# Made by scripts/build_travel_tables.py. Credits are in NOTICE.txt.
as_of: '2026-09-29'
entries: {AD: 1, AE: 3, AF: 4, AG: 1, AI: 1, AL: 2, AM: 2, AO: 2, AQ: 2, AR: 1, AT: 1, AU: 1, AW: 1, AZ: 3,
  BA: 2, BB: 1, BD: 2, BE: 2, BF: 4, BG: 1, BH: 3, BI: 3, BJ: 2, BL: 1, BM: 1, BN: 1, BO: 2, BQ: 1, BR: 2,
  BS: 2, BT: 1, BW: 2, BY: 4, BZ: 2, CA: 1, CD: 4, CF: 4, CG: 2, CH: 1, CI: 2, CL: 2, CM: 2, CN: 2, CO: 3,
  CR: 2, CU: 2, CV: 1, CW: 1, CY: 1, CZ: 1, DE: 2, DJ: 2, DK: 2, DM: 1, DO: 2, DZ: 2, EC: 2, EE: 1, EG: 2,
  ER: 2, ES: 2, ET: 3, FI: 1, FJ: 1, FM: 1, FR: 2, GA: 2, GB: 2, GD: 2, GE: 1, GF: 1, GH: 2, GL: 2, GM: 2,
  GN: 2, GP: 1, GQ: 2, GR: 1, GT: 3, GW: 3, GY: 3, HK: 2, HN: 3, HR: 1, HT: 4, HU: 1, ID: 2, IE: 1, IL: 3,
  IN: 2, IQ: 4, IR: 4, IS: 1, IT: 2, JM: 2, JO: 3, JP: 1, KE: 2, KG: 1, KH: 2, KI: 1, KM: 2, KN: 1, KP: 4,
  KR: 1, KW: 3, KY: 1, KZ: 1, LA: 2, LB: 4, LC: 2, LI: 1, LK: 2, LR: 2, LS: 2, LT: 1, LU: 1, LV: 1, LY: 4,
  MA: 2, MD: 2, ME: 1, MF: 1, MG: 2, MH: 1, MK: 1, ML: 4, MM: 4, MN: 1, MO: 3, MQ: 1, MR: 3, MS: 1, MT: 1,
  MU: 2, MV: 2, MW: 2, MX: 2, MY: 1, MZ: 2, NA: 2, NC: 2, NE: 4, NG: 3, NI: 3, NL: 2, 'NO': 1, NP: 2,
  NR: 1, NZ: 1, OM: 3, PA: 2, PE: 2, PF: 1, PG: 3, PH: 2, PK: 3, PL: 1, PS: 4, PT: 1, PW: 1, PY: 1, QA: 3,
  RO: 1, RS: 2, RU: 4, RW: 3, SA: 3, SB: 2, SC: 1, SD: 4, SE: 2, SG: 1, SI: 1, SK: 1, SL: 2, SN: 1, SO: 4,
  SR: 1, SS: 4, ST: 2, SV: 1, SX: 1, SY: 4, SZ: 2, TC: 2, TD: 4, TG: 2, TH: 1, TJ: 2, TL: 2, TM: 1, TN: 2,
  TO: 1, TR: 2, TT: 3, TV: 1, TW: 1, TZ: 3, UA: 4, UG: 4, UY: 2, UZ: 1, VC: 1, VE: 3, VG: 1, VN: 1, VU: 1,
  WS: 1, XK: 2, YE: 4, ZA: 2, ZM: 1, ZW: 2}
