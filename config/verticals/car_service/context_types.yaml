domains: [auto, contact]
data_types: {prices: starting_prices, currency: currency}

context_types:
  service:
    description: The work that the customer's car needs.
    schema:
      type: object
      properties:
        type: {type: string, enum: [oil_change, tires, brakes, diagnostics, battery, air_conditioning, other]}
        also: {type: array, items: {type: string, enum: [oil_change, tires, brakes, battery, air_conditioning]}}
    fields:
      type:
        label: {en: service, ru: работа}
        from_price_list: true
        names: &services
          oil_change: {en: oil change, ru: замена масла}
          tires: {en: tire service, ru: шиномонтаж}
          brakes: {en: brake service, ru: ремонт тормозов}
          diagnostics: {en: diagnostics, ru: диагностика}
          battery: {en: battery replacement, ru: замена аккумулятора}
          air_conditioning: {en: air conditioning, ru: кондиционер}
          other: {en: other work, ru: другая работа}
      also:
        label: {en: also, ru: также}
        names: *services
        besides: type
        depends_on: [service.type]
    rule:
      use: vocabulary
      field: type
      symptoms: true
      several: first
      cues: [broken, problem, fix, repair, replace, сломался, проблема, починить, ремонт, заменить]
      values:
        oil_change:
          says: [oil + change|replace|service|due|filter|new, масло + замена|заменить|поменять|менять|сменить]
          hints: [oil, lube, maintenance, масло, техобслуживание]
        tires:
          says: [puncture, flat tire|tyre, got|have flat, alignment, tire|tyre + rotation|rotate|rotated|balance|swap,
            шиномонтаж, переобуть*, переобувка, прокол*, балансировка,
            развал]
          hints: [tire, tyre, wheel, шина, резина, колесо, покрышка]
        brakes:
          says: [brake + squeak|squeal|grind|soft|pads|worn|replace|noise, rotors, caliper, колодки, суппорт, тормозной,
            тормоза + скрипят|свистят|пищат|заменить]
          hints: [brake, braking, breaks squeak|squeal|grind, тормоза, торможение]
        battery:
          says: [battery + dead|flat|new|replace|died|weak, jump start, аккумулятор|акб + сел|замена|заменить|разрядился]
          hints: [battery, аккумулятор, акб, аккум]
        air_conditioning:
          says: [air conditioning|conditioner|con, aircon, freon, blows warm|hot, кондиционер, кондей, кондер, фреон]
          hints: [ac, a c, climate, климат]
        diagnostics:
          says: [diagnostic*, diagnose, check engine, engine|warning light, inspection, диагностика, чек + горит|загорелся]
          hints: [noise, rattle, knock, vibration, stall, wont|doesnt start, стук, стучит, шум, троит, глохнет, не заводится]
          when_asked: [not sure, dont know, no idea, не знаю]
        other:
          says: [windshield, windscreen, transmission, gearbox, clutch, suspension, exhaust, muffler, headlight, bumper, dent,
            paint, radiator, timing belt, alternator, steering wheel, oil leak,
            лобовое, коробка, акпп, сцепление, подвеска, глушитель, фара, бампер, вмятина, покраска, радиатор, грм, генератор]
          when_asked: [something else, other, другое]
