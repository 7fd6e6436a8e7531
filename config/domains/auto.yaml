context_types:
  vehicle:
    description: The customer's car. The model leaves the make out, as in "Corolla".
    schema:
      type: object
      properties:
        make: {type: string, maxLength: 40}
        model: {type: string, maxLength: 60}
    fields:
      make: {label: {en: make, ru: марка}}
      model: {label: {en: model, ru: модель}, depends_on: [vehicle.make]}
    rule:
      use: product
      brand_field: make
      ordinary: [Ram, Dodge, Rio, Polo, Logan, Tucson, Santa Fe, Malibu, Tahoe, Tacoma]
      cues: [car, truck, suv, drive, машин*, авто, автомобил*]
      brands:
        Toyota: [Camry, Corolla, RAV4, Prius, Yaris, Highlander, Tacoma, Tundra, Sienna, 4Runner, Land Cruiser,
          Land Cruiser Prado, Prado, Hilux, C-HR, Avensis]
        Honda: [Civic, Accord, CR-V, HR-V, Fit, Jazz, Pilot, Odyssey]
        Nissan: [Altima, Sentra, Rogue, Qashqai, X-Trail, Juke, Leaf, Almera, Murano, Pathfinder, Teana, Note]
        Mazda:
          lines: {Mazda: [2, 3, 6]}
          models: [CX-3..9, CX-30, CX-50, CX-60, CX-90, MX-5]
        Subaru: [Forester, Outback, Impreza, Legacy, Crosstrek, WRX]
        Mitsubishi: [Outlander, Lancer, Pajero, ASX, L200]
        Suzuki: [Swift, Vitara, Grand Vitara, Jimny, SX4]
        Lexus: [RX, NX, ES, GX, LX, UX]
        Hyundai: [Elantra, Sonata, Tucson, Santa Fe, Solaris, Creta, Accent, Kona, Palisade, i10, i20, i30, ix35, Ioniq 5..6]
        Kia: [Rio, Sportage, Sorento, Ceed, Cerato, Soul, Optima, K5, Seltos, Forte, Telluride, Picanto]
        Ford: [Focus, Fiesta, Fusion, Mondeo, Escape, Explorer, Kuga, Mustang, Ranger, Transit, Bronco, F-150, F-250]
        Chevrolet: [Silverado, Malibu, Equinox, Tahoe, Cruze, Camaro, Aveo, Lacetti, Cobalt, Bolt]
        Jeep: [Wrangler, Cherokee, Grand Cherokee, Compass, Renegade]
        Dodge: [Charger, Challenger, Durango]
        Ram: {lines: {Ram: [1500, 2500]}}
        Tesla: [Model 3, Model S, Model X, Model Y, Cybertruck]
        Volkswagen: [Golf, Polo, Passat, Jetta, Tiguan, Touareg, Atlas, Transporter]
        BMW: [1..8 Series, X1..7, M2..8, i3..8, 116..540i, 116..540d]
        Mercedes-Benz: [A-Class, C-Class, E-Class, S-Class, G-Class, GLA, GLB, GLC, GLE, GLS, CLA, Sprinter, Vito]
        Audi: [A1..8, Q2..8, TT]
        Skoda: [Octavia, Rapid, Fabia, Superb, Kodiaq, Karoq, Yeti]
        Renault: [Logan, Duster, Sandero, Megane, Clio, Kaptur, Arkana]
        Peugeot: {lines: {Peugeot: [206..208, 307..308, 407..408, 3008]}}
        Opel: [Astra, Corsa, Insignia, Zafira, Mokka]
        Volvo: [XC40, XC60, XC70, XC90, S60, S80, S90, V60]
        Lada: [Vesta, Granta, Priora, Kalina, Niva, Largus, XRAY]
        Haval: [Jolion, F7, H6, H9, Dargo]
        Chery: [Tiggo, Tiggo 4..9]
        Geely: [Coolray, Monjaro, Tugella, Emgrand]
      spellings:
        {Toyota: [тойота, таета], Camry: [камри], Corolla: [королла, корола], RAV: [рав], Prius: [приус],
         Land Cruiser: [ленд крузер, крузак], Prado: [прадо], Honda: [хонда], Civic: [цивик, сивик], Accord: [аккорд],
         Nissan: [ниссан], Qashqai: [кашкай], X-Trail: [икстрейл], Almera: [альмера], Mazda: [мазда], Subaru: [субару],
         Forester: [форестер], Mitsubishi: [мицубиси, митсубиси, митсубиши], Outlander: [аутлендер], Lancer: [лансер],
         Pajero: [паджеро], Suzuki: [сузуки], Lexus: [лексус], Hyundai: [хендай, хундай, хенде, хюндай],
         Elantra: [элантра], Sonata: [соната], Tucson: [туссан, туксон], Santa Fe: [санта фе], Solaris: [солярис],
         Creta: [крета], Kia: [киа, кия], Rio: [рио], Sportage: [спортейдж, спортаж], Sorento: [соренто], Ceed: [сид],
         Ford: [форд], Focus: [фокус], Mondeo: [мондео], Chevrolet: [chevy, шевроле], Cruze: [круз], Jeep: [джип],
         Tesla: [тесла], Volkswagen: [vw, фольксваген, фольц], Golf: [гольф], Polo: [поло], Passat: [пассат],
         Jetta: [джетта], Tiguan: [тигуан], Touareg: [туарег], BMW: [бмв, бэха, beemer],
         Mercedes-Benz: [mercedes, merc, benz, мерседес, мерс], Audi: [ауди], Skoda: [škoda, шкода], Octavia: [октавия],
         Rapid: [рапид], Kodiaq: [кодиак], Renault: [рено], Logan: [логан], Duster: [дастер], Sandero: [сандеро],
         Peugeot: [пежо], Opel: [опель], Astra: [астра], Volvo: [вольво], Lada: [лада, ваз], Vesta: [веста],
         Granta: [гранта], Priora: [приора], Kalina: [калина], Niva: [нива], Largus: [ларгус], Haval: [хавал, хавейл],
         Jolion: [джолион], Chery: [чери], Tiggo: [тигго, тиго], Geely: [джили], Coolray: [кулрей], Monjaro: [монжаро]}

  vehicle_year:
    description: The car's model year.
    into: vehicle
    schema: {type: object, properties: {year: {type: integer, minimum: 1950, maximum: 2039}}}
    fields:
      year: {label: {en: year, ru: год выпуска}, depends_on: [vehicle.make]}
    rule:
      use: pattern
      field: year
      # Not a part of a date, a phone number or a sum, and not when it was bought.
      patterns:
        - '(?<![\d$./-])(?<!\d )(?<!за |до )(?<!for )(?<!budget is )(?<!bought it in )(?<!bought in )(?<!got it in )(?<!since )(?<!купил в )(?<!купила в )(?<!купили в )(?<!брал в )(19[6-9]\d|20[0-2]\d)(?:г|года?)?(?![./-]\d| ?\d| ?(?:km|miles|км|руб|dollars))'
        - '(?<=[a-zа-я]\d )(19[6-9]\d|20[0-2]\d)'
      when_asked: ['19[5-9]\d|20[0-3]\d']

  plate:
    description: The car's number plate.
    into: vehicle
    schema: {type: object, properties: {plate: {type: string, maxLength: 10}}}
    fields:
      plate: {label: {en: number plate, ru: госномер}, depends_on: [vehicle.make]}
    rule:
      use: pattern
      field: plate
      remove: " -"
      cues: [plate, plates, registration, госномер*, гос номер*]
      patterns: ['[авекмнорстухabekmhopctyx] ?\d{3} ?[авекмнорстухabekmhopctyx]{2} ?\d{2,3}', '\d[a-z]{3}\d{3}']
      when_asked: ['[a-z]{2}\d{2} ?[a-z]{3}', '(?!its|and|the)[a-z]{3}[ -]?\d{3,4}', '\d{3}[ -]?[a-z]{3}']

normalization:
  vehicle.make:
    Volkswagen: [volkswagen, vw, фольксваген]
    Mercedes-Benz: [mercedes, mercedes benz, мерседес]
    Chevrolet: [chevrolet, chevy, шевроле]
    Lada: [lada, лада, ваз]
