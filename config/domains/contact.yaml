# Who the customer is and when they will come. The tenant's `data` gives the opening hours.
data_types: {opens: time, closes: closing_time, closed_weekdays: weekdays}

context_types:
  owner_name:
    description: The customer's own name.
    into: owner
    schema: {type: object, properties: {label: {type: string, minLength: 2, maxLength: 100}}}
    fields:
      label: {label: {en: name, ru: имя}, keep: true}
    rule:
      use: person
      field: label
      never: [iphone, ipad, ipod, macbook, airpods, apple, android, ios, samsung, galaxy, xiaomi, redmi, poco, huawei, honor,
        oneplus, realme, oppo, vivo, motorola, moto, nokia, sony, xperia, tecno, infinix, asus, zenfone, google, pixel,
        lenovo, meizu, zte, lg, htc, pro, promax, mini, plus, ultra, lite, xr, xs, se, imei, wifi, bluetooth, sim, usb, lcd,
        oled, touchscreen, mic, app, apps, laggy, glitchy, bootloop, faceid, oem, screen, display, battery, charging, charger, camera, speaker,
        дисплей, батарея, аккумулятор, зарядка, динамик, камера,
        айфон, айпад, макбук, эпл, эппл, андроид, самсунг, галакси, гэлакси, сяоми, ксиоми, ксяоми, редми, поко, хуавей,
        хонор, ванплюс, реалми, оппо, виво, моторола, нокиа, сони, техно, инфиникс, асус, гугл, пиксель, про, промакс, мини,
        плюс, ультра, имей, вайфай, блютуз, симка, акб, аккум, тачскрин, тач, глючит, лагает,
        toyota, honda, nissan, mazda, subaru, mitsubishi, suzuki, lexus, hyundai, kia, chevy, chevrolet, volkswagen, vw, bmw,
        audi, skoda, renault, peugeot, volvo, tesla, lada, camry, corolla,
        тойота, хонда, ниссан, мазда, субару, лексус, хендай, киа, форд, шевроле, фольксваген, бмв, ауди, мерседес, шкода,
        рено, пежо, вольво, тесла, камри, королла]

  owner_phone:
    description: The customer's phone number, in E.164 form.
    into: owner
    schema: {type: object, properties: {phone: {type: string, pattern: '^\+[1-9]\d{6,14}$'}}}
    fields:
      phone: {label: {en: phone number, ru: номер телефона}, keep: true}
    rule: {use: phone}

  appointment:
    description: The day and time at which the customer wants to come.
    into: booking
    schema:
      type: object
      properties:
        date: {type: string, format: date}
        time: {type: string, pattern: '^([01]\d|2[0-3]):[0-5]\d$'}
    rule: {use: moment}
    fields:
      date:
        label: {en: day, ru: день}
        checks:
          - must: booking.date >= today
            otherwise: {en: That day has passed., ru: Этот день уже прошёл.}
          - must: (booking.date | weekday) not in data.closed_weekdays
            otherwise: {en: We are closed on that day., ru: В этот день мы не работаем.}
      time:
        label: {en: time, ru: время}
        checks:
          - must: booking.time | is_between(data.opens, data.closes)
            otherwise:
              en: We are open from {{ data.opens | clock }} to {{ data.closes | clock }}.
              ru: Мы работаем с {{ data.opens }} до {{ data.closes }}.
          - must: (booking.date ~ "T" ~ booking.time) >= now[:16]
            otherwise: {en: That time has passed., ru: Это время уже прошло.}
