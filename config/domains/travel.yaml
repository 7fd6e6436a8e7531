# What a trip is made of. All of it lives under `trip` in the context.
context_types:
  route:
    description: The city that the customer travels to, and the city that they start from.
    into: trip
    schema:
      type: object
      properties:
        destination: &city
          type: object
          properties:
            city: {type: string, description: The city's English name.}
            country: {type: string, pattern: "^[A-Z]{2}$", description: ISO 3166 alpha-2.}
          required: [city, country]
          additionalProperties: false
        origin: *city
    rule: {use: place, to: destination, from: origin}
    fields:
      destination:
        label: {en: destination, ru: направление}
        checks:
          - must: trip.destination != trip.origin
            otherwise:
              en: That is the city you are leaving from. Where would you like to go?
              ru: Это город, из которого вы выезжаете. Куда вы хотите поехать?
      origin:
        label: {en: departure city, ru: город отправления}
        checks:
          - must: trip.origin != trip.destination
            otherwise:
              en: That is the city you are going to. Which city are you leaving from?
              ru: Это город, в который вы едете. Из какого города вы выезжаете?

  dates:
    description: The first and the last day of the trip.
    into: trip
    schema:
      type: object
      properties:
        start_date: {type: string, format: date, description: The day of departure.}
        end_date: {type: string, format: date, description: The day of return.}
    rule:
      use: dates
      start_words: [fly out, flying out, head out, heading out, outbound, check in on, checking in,
        вылет*, улет*, заезд*]
      end_words: [check out, checking out, checkout, fly home, flying home, come home, inbound]
    fields:
      start_date:
        label: {en: departure date, ru: дата отъезда}
        checks:
          - must: trip.start_date >= today
            otherwise:
              en: That date has already passed. When would you like to leave?
              ru: Эта дата уже прошла. Когда вы хотите выехать?
      end_date:
        label: {en: return date, ru: дата возвращения}
        checks:
          - must: trip.end_date > today
            otherwise:
              en: The return has to be later than today. When would you like to come back?
              ru: Возвращение должно быть позже сегодняшнего дня. Когда вы хотите вернуться?
          - must: trip.end_date > trip.start_date
            otherwise:
              en: The return has to be after the departure. When would you like to come back?
              ru: Возвращение должно быть позже отъезда. Когда вы хотите вернуться?
          - must: trip.start_date | days_until(trip.end_date) <= 90
            otherwise:
              en: I can plan trips of up to 90 nights. When would you like to come back?
              ru: Я планирую поездки не длиннее 90 ночей. Когда вы хотите вернуться?

  party:
    description: How many people travel, the customer and any children included.
    into: trip
    schema:
      type: object
      properties:
        travelers: {type: integer}
    rule:
      use: count
      field: travelers
      people: true
      max: 40
      nouns: [seat, seats, ticket, tickets, tix, passenger*, traveler*, traveller*, tourist*,
        билет*, пассажир*, турист*, путешественник*]
    fields:
      travelers:
        label: {en: number of travelers, ru: число путешественников}
        checks:
          - must: 1 <= trip.travelers <= 20
            otherwise:
              en: I can plan for 1 to 20 travelers. How many of you are going?
              ru: Я планирую поездки для групп от 1 до 20 человек. Сколько вас едет?

  children:
    description: How many of the travelers are under 18, and their ages in whole years.
    into: trip
    schema:
      type: object
      properties:
        children: {type: integer, minimum: 0}
        child_ages: {type: array, items: {type: integer, minimum: 0, maximum: 17}}
    rule: {use: children}
    fields:
      children:
        label: {en: children, ru: детей}
      child_ages:
        label: {en: children's ages, ru: возраст детей}

  budget:
    description: The most that the customer will spend on the whole trip, for everyone.
    into: trip
    schema:
      type: object
      properties:
        budget:
          type: object
          properties:
            amount: {type: number}
            currency: {type: string, pattern: "^[A-Z]{3}$", description: ISO 4217.}
          required: [amount, currency]
          additionalProperties: false
    rule:
      use: money
      field: budget
      people: trip.travelers
      cues: [budget*, buget, budjet, бюджет*]
    fields:
      budget:
        label: {en: total budget, ru: общий бюджет}
        checks:
          - must: trip.budget.amount >= 20
            otherwise:
              en: That is too little to plan a trip with. What is your total budget?
              ru: На такую сумму поездку не спланировать. Какой у вас общий бюджет?

  passport:
    description: The country whose passport the customer travels on.
    into: trip
    schema:
      type: object
      properties:
        passport: {type: string, pattern: "^[A-Z]{2}$", description: ISO 3166 alpha-2.}
    rule:
      use: country
      field: passport
      cues: [passport*, pasport*, citizen*, national, nationals, nationality, паспорт*, загран*, граждан*]
    fields:
      passport:
        label: {en: passport, ru: паспорт}

  interests:
    description: What the customer would like to do on the trip.
    into: trip
    schema:
      type: object
      properties:
        interests:
          type: array
          uniqueItems: true
          items:
            enum: [museums, history, art, architecture, nature, hiking, beach, food, nightlife,
              shopping, family, skiing, sports, relaxation]
    rule:
      use: vocabulary
      field: interests
      many: true
      cues: [interested in, we love, i love, we enjoy, i enjoy, интересует, любим, люблю]
      ignore: [long beach, palm beach, miami beach, myrtle beach, virginia beach, daytona beach,
        family of, travel history]
      values:
        museums: [museum, museums, exhibition, exhibitions, музей, выставка]
        history: [history, historic, historical, ruins, castle, castles, ancient, archaeology, old town,
          heritage, история, исторический, руины, замки, крепость, древний, старый город, археология]
        art: [art, arts, gallery, galleries, paintings, theater, theatre, opera, ballet, искусство,
          галерея, живопись, театр, опера, балет]
        architecture: [architecture, cathedral, cathedrals, churches, temples, palaces, архитектура,
          собор, храм, дворец]
        nature: [nature, wildlife, national park, national parks, parks, waterfalls, lakes, scenery,
          outdoors, safari, mountains, природа, заповедник, водопад, парки, пейзаж, горы, сафари]
        hiking: [hiking, hike, hikes, trekking, trek, trails, поход, треккинг, трекинг, хайкинг,
          пешие маршруты]
        beach: [beach, beaches, seaside, sunbathing, swimming, snorkeling, snorkelling, пляж, пляжный,
          море, загорать, позагорать, купаться, покупаться]
        food: [food, foodie, foodies, cuisine, restaurants, dining, eating out, wine, wineries, tasting,
          gastronomy, еда, кухня, ресторан, гастрономия, гастротур, вино, дегустация, вкусно поесть]
        nightlife: [nightlife, night life, clubs, clubbing, bars, pubs, partying, parties, ночная жизнь,
          клуб, бары, тусовка, тусить, потусить, вечеринка]
        shopping: [shopping, shops, boutiques, malls, outlets, markets, шопинг, шоппинг, магазины,
          аутлет, рынки]
        family: [family friendly, kid friendly, child friendly, family activities, kids activities,
          for the kids, theme park, theme parks, amusement park, water park, zoo, aquarium,
          семейный отдых, для детей, детские развлечения, аквапарк, зоопарк, парк развлечений]
        skiing: [ski, skiing, snowboard, snowboarding, slopes, лыжи, горнолыжный, горнолыжка, сноуборд]
        sports: [sport, sports, football, soccer, golf, tennis, surfing, diving, cycling, kayaking,
          спорт, футбол, гольф, теннис, серфинг, дайвинг, велосипед, активный отдых]
        relaxation: [relax, relaxing, relaxation, spa, spas, wellness, unwind, massage, hot springs,
          релакс, спа, расслабиться, спокойный отдых, массаж, термальные источники]
    fields:
      interests:
        label: {en: interests, ru: интересы}
        names:
          museums: {en: museums, ru: музеи}
          history: {en: history, ru: история}
          art: {en: art, ru: искусство}
          architecture: {en: architecture, ru: архитектура}
          nature: {en: nature, ru: природа}
          hiking: {en: hiking, ru: походы}
          beach: {en: beaches, ru: пляжи}
          food: {en: food, ru: еда}
          nightlife: {en: nightlife, ru: ночная жизнь}
          shopping: {en: shopping, ru: шопинг}
          family: {en: family activities, ru: семейный отдых}
          skiing: {en: skiing, ru: горные лыжи}
          sports: {en: sports, ru: спорт}
          relaxation: {en: relaxation, ru: спокойный отдых}

  comfort:
    description: How comfortable, and so how costly, the customer's lodging should be.
    into: trip
    schema:
      type: object
      properties:
        comfort: {enum: [economy, standard, premium]}
    rule:
      use: vocabulary
      field: comfort
      ignore: [premium economy, economy class, эконом класс]
      values:
        economy:
          says: [cheaper hotel, cheaper hotels, cheap hotel, cheap hotels, cheapest hotel, budget hotel,
            cheaper room, cheaper place, cheaper stay, cheaper accommodation, economy hotel, hostel,
            hostels, motel, backpacking, on a shoestring, 2 star, two star, хостел, отель подешевле,
            гостиница подешевле, жилье подешевле, дешевый отель, недорогой отель, бюджетный отель,
            отель попроще, 2 звезды, две звезды]
          when_asked: [economy, cheap, cheaper, budget, basic, эконом, подешевле, бюджетно]
        standard:
          says: [mid range, midrange, standard hotel, regular hotel, normal hotel, 3 star, three star,
            обычный отель, средний отель, стандартный отель, 3 звезды, три звезды]
          when_asked: [standard, normal, regular, average, стандарт, средний, обычный]
        premium:
          says: [luxury, luxurious, upscale, high end, better hotel, nicer hotel, fancy hotel,
            premium hotel, upgrade the hotel, 5 star, five star, 5 stars, люкс, роскошный, отель получше,
            отель подороже, дорогой отель, пятизвездочный, 5 звезд, пять звезд]
          when_asked: [premium, best, премиум, получше]
    fields:
      comfort:
        label: {en: comfort level, ru: уровень комфорта}
        names:
          economy: {en: economy, ru: эконом}
          standard: {en: standard, ru: стандарт}
          premium: {en: premium, ru: премиум}
