context_types:
  device:
    description: The customer's phone or tablet. The model leaves the brand out, as in "Galaxy S22 Ultra".
    schema:
      type: object
      properties:
        brand: {type: string, maxLength: 40}
        model: {type: string, maxLength: 60}
    fields:
      brand: {label: {en: brand, ru: марка}}
      model: {label: {en: model, ru: модель}, depends_on: [device.brand]}
    rule:
      use: product
      likeliest: [Apple, Samsung]
      ordinary: [Google, Pixel, Nothing, Mi]
      cues: [phone, smartphone, tablet, телефон*, смартфон*, планшет*]
      suffixes: [Pro, Pro+, Plus, Ultra, Lite, Neo, Prime, Power, Play, Fusion, Pro Max]
      brands:
        Apple:
          suffixes: [Pro, Pro Max, Plus, mini]
          lines:
            iPhone: [4..20, 4..6s, 5c, 16..20e, X, XR, XS, XS Max, SE, SE 2..3, SE 2016, SE 2020, SE 2022, Air, 17 Air]
          models: [iPad, iPad 2..12, iPad Air, iPad Air 2..8, iPad mini, iPad mini 2..8, iPad Pro, iPad Pro 11..13,
            MacBook, MacBook Air, MacBook Pro, Watch, Watch 3..11]
        Samsung:
          suffixes: [Plus, Ultra, FE, Lite, Edge]
          lines:
            Galaxy: [S3..10, S10e, S20..30, A3..9, A01..91, A01..73s, M01..62, M01..55s, F12..62, J1..8, Note 3..10, Note 20,
              Z Flip, Z Flip 3..9, Z Fold, Z Fold 2..9, XCover 4..7, Tab, Tab A7..11, Tab S6..11]
        Xiaomi:
          lines:
            Xiaomi: [11..17, 11..17T, 12X]
            Redmi: [4..15, 4..13A, 9..15C, 9T, 4X, A1..5, Note 4..15, Note 8..12T, Note 9..14S]
            Poco: [X3..8, F1..8, M3..8, M5s, C40..85]
            Mi: [8..11, 9..11T, A1..3]
        Google:
          suffixes: [Pro, XL, Pro XL, Pro Fold]
          lines:
            Pixel: [2..12, 3..12a, Fold]
        Huawei:
          models: [P8..10, P20, P30, P40, P50, P60, P Smart, Pura 70, Pura 80, Mate 10..80, Nova 2..14, Nova 5T, Nova 2..13i,
            Nova Y60..91, Y5..9]
        Honor:
          lines:
            Honor: [7..10, 7..10X, 7..9A, 7..9C, 7..9S, 10i, 20, 20S, 30, 30i, 50, 70, 80, 90, 200, 300, 400]
          models: [X5..9, X5..9a, X5..9b, X5..9c, Magic 4..8, Magic V2..5]
        OnePlus:
          lines:
            OnePlus: [3..15, 3..13T, 9..15R]
          models: [Nord, Nord 2..5, Nord 2T, Nord CE, Nord CE 2..5, Nord N10..30]
        Realme:
          lines:
            Realme: [5..15, 5..9i]
          models: [C11..85, GT, GT 2..8, GT Neo, GT Neo 2..6, Narzo 30..80, Note 50..70]
        Oppo: [A1..98, A1..78s, Reno, Reno 2..15, Find X2..9, Find N2..5]
        Vivo: [Y01..100, Y11..53s, V15..60, V21..40e, X50..300, T1..4]
        Motorola:
          lines:
            Moto: [G, G4..9, G04..86, G Stylus, E6..40]
          models: [Edge, Edge 20..70, Razr, Razr 40..60]
        Nokia:
          lines:
            Nokia: [1..9, 105, 3310, 6300, 8110]
          models: [G10..60, C01..32, X10..30, XR20..21]
        Sony:
          suffixes: [II, III, IV, V, VI, VII, Compact, Premium]
          lines:
            Xperia: [1, 5, 10, XZ, XZ1..3, XA1..2, Z1..5]
        Tecno: [Spark 6..40, Spark 8..30C, Spark Go, Camon 15..40, Pova, Pova 2..7, Pop 5..9, Phantom X2]
        Infinix: [Hot 10..60, Hot 10..50i, Note 10..50, Smart 6..10, Zero 20..40, GT 10..30]
        Nothing: [Phone 1..4, Phone 2..4a]
        Asus: [Zenfone 2..12, Zenfone Max, ROG Phone, ROG Phone 2..9]
        LG: [G2..8, V20..60, K40..62, Velvet, Stylo 4..6]
        ZTE: [Blade A3..76, Blade V10..70, Axon 10..60]
        Meizu: [M5..10, Note 8..22]
        Lenovo: [Tab M7..11, Tab P11..12]
        HTC: [U11..24]
      spellings:
        Apple: [эпл, эппл, апл, аппл, эйпл, aple, appl]
        iPhone: [айфон, айфончик, ифон, афон, iphon, ifone, aifon, ayfon, iph, iphn, ipone]
        iPad: [айпад, айпэд]
        MacBook: [макбук]
        Samsung: [самсунг, самс, гнусмас]
        Galaxy: [галакси, гэлакси, гелакси, галакс, гэлэкси]
        Z Flip: [flip, флип, зет флип]
        Z Fold: [fold, фолд, зет фолд]
        Xiaomi: [сяоми, ксиоми, ксяоми, ксиаоми, сиаоми, шаоми, xaomi, xiomi]
        Redmi: [редми, рэдми]
        Poco: [поко, pocophone]
        Note: [нот, ноут, ноте]
        Google: [гугл]
        Pixel: [пиксель, пиксел]
        Huawei: [хуавей, хуавэй, хуавеи, huawey]
        Mate: [мейт, мэйт]
        Nova: [нова]
        Honor: [хонор, онор, honour]
        Magic: [мэджик, меджик]
        OnePlus: [1+, ванплюс, ванплас, уанплас]
        Nord: [норд]
        Realme: [реалми, рилми, реалме]
        Oppo: [оппо]
        Reno: [рено]
        Vivo: [виво]
        Motorola: [моторола]
        Moto: [мото]
        Nokia: [нокиа, нокия]
        Sony: [сони]
        Xperia: [иксперия, икспериа, эксперия]
        Tecno: [техно, текно, techno]
        Spark: [спарк]
        Camon: [камон]
        Pova: [пова]
        Infinix: [инфиникс]
        Hot: [хот]
        Nothing: [насинг, нотинг]
        Asus: [асус]
        Zenfone: [зенфон]
        Meizu: [мейзу]
        Lenovo: [леново]
        Pro: [про, прошка]
        Max: [макс, мах]
        Pro Max: [промакс]
        Plus: [плюс]
        Pro+: [проплюс]
        Ultra: [ультра, ulta]
        Lite: [лайт]
        mini: [мини]
        Air: [эйр, аир]
        X: [икс]
        R: [эр, ар]
        S: [эс]
        6: [six, шестой, шестерка]
        7: [seven, седьмой, семерка]
        8: [eight, восьмой, восьмерка]
        9: [nine, девятый, девятка]
        10: [ten, десятый, десятка]
        11: [eleven, одиннадцать, одиннадцатый]
        12: [twelve, двенадцать, двенадцатый]
        13: [thirteen, тринадцать, тринадцатый]
        14: [fourteen, четырнадцать, четырнадцатый]
        15: [fifteen, пятнадцать, пятнадцатый]
        16: [sixteen, шестнадцать, шестнадцатый]
        17: [seventeen, семнадцать, семнадцатый]

  storage:
    description: How much storage the device has.
    into: device
    schema:
      type: object
      properties:
        storage: {type: string, enum: [32 GB, 64 GB, 128 GB, 256 GB, 512 GB, 1 TB]}
    fields:
      storage: {label: {en: storage, ru: память}}
    rule:
      use: vocabulary
      field: storage
      terms:
        gb: [gb, gig, gigs, gigabytes, гб, гиг, гигов, гига, гигабайт]
      cues: [$gb]
      values:
        32 GB: {says: [32 $gb, 32gb, 32гб], when_asked: [32]}
        64 GB: {says: [64 $gb, 64gb, 64гб], when_asked: [64]}
        128 GB: {says: [128 $gb, 128gb, 128гб], when_asked: [128]}
        256 GB: {says: [256 $gb, 256gb, 256гб], when_asked: [256]}
        512 GB: {says: [512 $gb, 512gb, 512гб], when_asked: [512]}
        1 TB: [1 tb|тб, 1tb, 1тб, terabyte, терабайт]

  imei:
    description: The device's 15-digit IMEI.
    into: device
    schema: {type: object, properties: {imei: {type: string, pattern: '^\d{15}$'}}}
    fields:
      imei: {label: IMEI, depends_on: [device.brand]}
    rule:
      use: pattern
      field: imei
      patterns: ['\d{15}', '\d{2}[ -]\d{6}[ -]\d{6}[ -]\d', '\d{6}[ /-]\d{2}[ /-]\d{6}[ /-]\d']
      remove: " -/"
      cues: [imei, имей, имэй]

normalization:
  device.model:
    iPhone X: [iphone 10]
    iPhone Air: [iphone 17 air]
  device.brand:
    Apple: [apple, iphone, ipad, эпл, эппл, айфон]
    Samsung: [samsung, galaxy, самсунг]
    Xiaomi: [xiaomi, redmi, poco, сяоми, ксиоми, редми]
    Google: [google, pixel, гугл]
    Huawei: [huawei, хуавей]
    Honor: [honor, хонор]
    OnePlus: [oneplus, one plus, ванплюс]
    Motorola: [motorola, moto, моторола]
