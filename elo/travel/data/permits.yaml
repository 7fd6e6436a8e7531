# Model-written and unverified: what each country calls its papers, and its official site.
# `visa` is for a passport that needs a visa, `eta` for one that needs only an authorisation.
as_of: 2026-12-29
elsewhere: iatatravelcentre.com
entries:
  schengen:
    visa: {name: {en: Schengen visa (type C), ru: шенгенская виза (тип C)}, site: home-affairs.ec.europa.eu}
    free: {name: ETIAS, site: travel-europe.europa.eu/etias}
  AU:
    visa: {name: {en: Visitor visa (subclass 600), ru: гостевая виза (подкласс 600)}, site: immi.homeaffairs.gov.au}
    eta: {name: {en: Australian ETA (eVisitor for European passports), ru: ETA (для европейских паспортов eVisitor)}, site: immi.homeaffairs.gov.au}
  CA:
    visa: {name: {en: Canadian visitor visa, ru: гостевая виза Канады}, site: canada.ca, days_ahead: 180}
    eta: {name: eTA, site: canada.ca/eta}
  CN:
    visa: {name: {en: Chinese tourist visa (L), ru: туристическая виза Китая (L)}, site: visaforchina.cn, days_ahead: 60}
  EG:
    visa: {name: {en: Egyptian tourist visa, ru: туристическая виза Египта}, site: visa2egypt.gov.eg}
  GB:
    visa: {name: {en: UK Standard Visitor visa, ru: британская виза Standard Visitor}, site: gov.uk/standard-visitor}
    eta: {name: UK ETA, site: gov.uk/eta}
  ID:
    visa: {name: {en: Indonesian visitor visa, ru: гостевая виза Индонезии}, site: evisa.imigrasi.go.id}
  IE:
    visa: {name: {en: Irish short-stay visa (C), ru: краткосрочная виза Ирландии (C)}, site: irishimmigration.ie}
  IL:
    eta: {name: ETA-IL, site: israel-entry.piba.gov.il}
  IN:
    visa: {name: {en: Indian tourist visa, ru: туристическая виза Индии}, site: indianvisaonline.gov.in}
  JP:
    visa: {name: {en: Japanese short-term visa, ru: краткосрочная виза Японии}, site: mofa.go.jp}
  KE:
    eta: {name: Kenya eTA, site: etakenya.go.ke}
  KR:
    visa: {name: {en: Korean short-term visa (C-3), ru: краткосрочная виза Кореи (C-3)}, site: visa.go.kr}
    eta: {name: K-ETA, site: k-eta.go.kr}
  LK:
    eta: {name: Sri Lanka ETA, site: eta.gov.lk}
  NZ:
    visa: {name: {en: New Zealand Visitor Visa, ru: гостевая виза Новой Зеландии}, site: immigration.govt.nz}
    eta: {name: NZeTA, site: immigration.govt.nz}
  RU:
    visa: {name: {en: Russian tourist visa, ru: туристическая виза России}, site: kdmid.ru}
  SG:
    visa: {name: {en: Singapore entry visa, ru: въездная виза Сингапура}, site: ica.gov.sg}
  TR:
    visa: {name: {en: Turkish tourist visa, ru: туристическая виза Турции}, site: evisa.gov.tr}
  US:
    visa: {name: {en: US visitor visa (B-2), ru: гостевая виза США (B-2)}, site: travel.state.gov, days_ahead: 180}
    eta: {name: ESTA, site: esta.cbp.dhs.gov}
  VN:
    visa: {name: {en: Vietnamese tourist visa, ru: туристическая виза Вьетнама}, site: evisa.gov.vn}
