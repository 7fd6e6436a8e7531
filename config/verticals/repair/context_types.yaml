domains: [electronics, contact]
data_types: {prices: price_list, currency: currency}

context_types:
  problem:
    description: What is wrong with the device. Liquid damage is `water`, whatever it then broke.
    schema:
      type: object
      properties:
        type: {type: string, enum: [screen, battery, charging, water, camera, audio, power, software, other]}
        also: {type: array, items: {type: string, enum: [screen, battery, charging, camera, audio]}}
    fields:
      type:
        label: {en: problem, ru: поломка}
        from_price_list: true
        names: &faults
          screen: {en: screen, ru: экран}
          battery: {en: battery, ru: аккумулятор}
          charging: {en: charging, ru: зарядка}
          water: {en: water damage, ru: попадание воды}
          camera: {en: camera, ru: камера}
          audio: {en: sound, ru: звук}
          power: {en: will not turn on, ru: не включается}
          software: {en: software, ru: прошивка}
          other: {en: another fault, ru: другая поломка}
      also:
        label: {en: also, ru: также}
        names: *faults
        besides: type
        depends_on: [problem.type]
    # A part's name is a hint, a symptom says more, and liquid explains everything else.
    rule:
      use: vocabulary
      field: type
      symptoms: true
      several: first
      cues: [$broken, $fails, problem, issue, fix, repair, wrong, проблема, починить, ремонт]
      ignore: [water resistance|proof, you|u|guys charge, free of charge, extra|any|service charge, in charge, charge for|me, sounds good|great|fine|ok|right|expensive|fair,
        that sounds, in touch, screenshot, water resistant, dead serious, power bank, by touch, update me, any|me update,
        screen protector$, звучит хорошо|отлично, для связи, на связи, стекло защитное$]
      terms:
        wont: [wont, will not, doesnt, does not, dont, not, isnt, cant, cannot, can not, didnt, wouldnt, stopped, stop, no longer,
          refuses to, fails to, unable to, barely, hardly, never, dosent, doesent, не, перестал, прекратил, не хочет,
          не могу, не может, отказывается, плохо, еле]
        broken: [broken, broke, break, crack, smash, shatter, bust, damage, destroyed, wrecked, chipped, scratch, split,
          разбит, разбился, разбитый, побит, треснул, треснутый, треснувший, трещина, потрескался, сломан, сломался, поломался,
          лопнул, раскололся, расколол, разлетелся, вдребезги, паутина, паутинка, скол, царапина, поцарапан, поврежден, кокнул,
          грохнул, раздавил]
        fails: [not working, doesnt work, dont work, wont work, isnt working, stopped working, dead, died, faulty, bad, messed up,
          unresponsive, not responding, doesnt respond, не работает, перестал работать, не пашет, не реагирует, сдох, умер,
          накрылся, барахлит, отказал, полетел, glitching, glitchy, acting up, глючит]
        renew: [new, replace, replacement, swap, change, fix, repair, замена, заменить, поменять, менять, сменить, новый,
          починить]
        screen: [screen, display, lcd, oled, touchscreen, digitizer, scren, screne, экран, экранчик, дисплей, тачскрин, тач,
          сенсор, матрица]
        battery: [battery, batt, batery, battry, батарея, батарейка, аккумулятор, акумулятор, аккум, акум, акб, акк]
        camera: [camera, cam, lens, камера, фронталка, фронтальная, объектив, линза]
        feature: [wifi, wi fi, bluetooth, nfc, gps, flashlight, torch, вайфай, вай фай, блютуз, блютус, фонарик]
        speaker: [speaker, loudspeaker, earpiece, microphone, mic, динамик, микрофон, микро]
        liquid: [water, coffee, tea, beer, wine, juice, soda, coke, milk, soup, drink, liquid, вода, кофе, чай, пиво, вино, сок,
          кола, молоко, суп, жидкость, влага]
        pool: [water, toilet, pool, sink, bath, bathtub, tub, sea, ocean, lake, river, puddle, snow, bucket, shower, loo, вода,
          унитаз, туалет, бассейн, раковина, ванна, море, озеро, река, речка, лужа, снег, ведро]
        fell: [threw, thrown, put, кинул, бросил, окунул, drop, fell, fall, fallen, went, slipped, took, уронил, упал, падал, ронял, выронил, побывал, попал, свалился,
          нырнул, улетел]
        fast: [fast, quick, quickly, rapidly, hour, hours, minutes, noon, lunch, lunchtime, midday, быстро, моментально, час, полдня,
          обед, минут]
        quits: [die, dying, shut off, shut down, turn off, switch off, cuts out, выключается, вырубается, отключается]
        level: [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80]
        logo: [logo, apple logo, boot screen, loading screen, яблоко, яблочко, логотип, лого, заставка, загрузка]
      values:
        water:
          causes: [$fell + $pool, dunk, in rice, underwater$ + took|went, toilet, в рисе, унитаз, поплавал, купнул, в бассейне|речке|ванне|луже,
            spill, spilt, soaked, drowned, drenched, submerged, got|get|is|was wet, water|liquid damage,
            $liquid + inside|got|poured|splashed, washing machine, through|in wash|washer|laundry, in rain, rained on,
            swim|swam|swimming, in|into toilet|pool|bath|sink|lake|sea|ocean|puddle,
            утопил, утонул, утоплен*, залил, залитие, пролил, облил, разлил, намок, намочил, промок, промочил, искупал,
            искупался, купался, плавал, постирал, стиралка, стиральная, под дождь|ливень, $liquid + попала|внутри|внутрь,
            water, wet, moisture, corrosion, liquid, вода, влага, мокрый, жидкость, окислился, коррозия]
        screen:
          says: [$screen + $broken, $screen + $renew, $screen + $fails, glass + $broken|$renew, стекло + $broken|$renew,
            flicker*, types|taps|presses + itself, сам нажимает|тыкает|печатает, dead|stuck pixels, green|pink|purple|white|vertical|horizontal line, ghost touch, burn in, spiderweb*,
            $screen + line|stripe|spot|blob|bleed|flash|blink|dim|green|ink, touch + $fails, $wont respond|react + touch,
            мерцает, полоса, полоска, полосит, рябит, битые пиксели, фантомные, выгорел,
            $screen $wont turn|come|light on|up, $screen $wont включается|загорается, тач|сенсор + глючит|тупит|тормозит,
            $screen + пятно|моргает|мигает|потек|зеленый|тусклый, не реагирует + касание|нажатие|палец|прикосновение]
          hints: [$screen, glass, touch, backlight, crack, shatter, smash, no picture|image, стекло, подсветка, разбил, разбился,
            треснул, трещина, нет изображения, изображения нет]
          # It rings, so it is on.
          causes: [$screen + black|blank|dark + rings|vibrates, $screen + черный + звонит|вибрирует]
        battery:
          says: [$battery + $renew, $battery + $fails, $battery + $broken, drain*, $wont hold|keep charge, hold|holding charge,
            lose|losing charge|power, dies|dying|die|dead + $fast, runs out|down, last|lasts + $fast, $wont last, goes|going flat, keeps dying, $quits + cold, 
            charge + times day, заряжать + раз в день, заряд|зарядка + кончается|заканчивается|теряет, не доживает,
           
            $battery + swollen|bulging|bloated|puffy|expanded|health|life|drop|weak|worn|old, swollen, bulging,
            $quits + percent, from 100|90|80|70|60|50|full + to, $quits at $level, charge + twice|constantly,
            садится, разряжается, разряд, не держит, $wont держать, держит заряд, заряд|зарядка + тает|улетает|уходит|падает|хватает,
            хватает на + $fast, вздулся, вздутый, вздуло, раздулся, вспух, емкость, износ, жрет + $battery|заряд,
            $quits + процент|мороз|холод, $quits на|при $level,
            держит зарядку, зарядку не держит]
          hints: [$battery, percent, заряд, процент]
        charging:
          says: [$wont charge, $wont take|taking charge, no charge|charging, charging|charge|charger|usb|lightning port|socket|jack,
            charge + slow|slowly|angle|intermittent*|sometimes|forever|wiggle, only charges, charges only, charger|cable|plug + loose|fall|wiggle,
            charger|cable|charging + $fails, $wont detect|recognize|see|fit + charger|cable, nothing happens + plug,
            $wont заряж*|зарядить|зарядиться, кабель|провод|шнур|зарядка $wont держится, заряжается + медленно|долго|через|только|углом|иногда,
            зарядка|заряд не идет, не идет|берет|видит|принимает зарядка|заряд|кабель|зарядник, зарядку не берет|видит|принимает,
            разъем|гнездо|порт + зарядка|зарядный|питание, зарядка + $fails|отходит|выпадает|болтается, нет зарядки,
            кабель|провод|шнур + отходит|выпадает|болтается, $wont вставляется, не реагирует + зарядка]
          hints: [charge, charger, port, usb, lightning, type c, зарядка, заряжается, зарядник, разъем, гнездо, порт]
        camera:
          says: [$camera + $broken, $camera + $fails, $camera + $renew, $camera glass|lens|app, black screen + $camera, glass on|over $camera, стекло на камере, стекло камеры|объектива,
            $camera + black|blur*|shake|shaky|foggy|spot|crash|freeze, $camera $wont open|start|launch, blurry, blurred, $wont focus, out of focus, autofocus,
            $wont take photo|picture|pic|video, photo|picture|pic + fuzzy|dark|spot|foggy|grainy|hazy,
            $camera + мутная|мылит|черный|дрожит|трясется|пятно|запотела|вылетает, $camera $wont включается|запускается|открывается,
            $wont фокусируется|фокусирует|фоткает|фотографирует|снимает, автофокус, расфокус,
            фото|фотка|фотография|снимок + мутный|размытый|нечеткий|пятно|мыльный|темный]
          hints: [$camera, selfie, focus, селфи, фокус]
        audio:
          says: [$speaker + $broken, $speaker + $fails, $speaker + $renew, no sound|audio, $wont hear, hear me, calls|call + quiet, sound + underwater|robot|robotic, громкая связь, crackl*, muffled,
            distort*, sound|audio|volume + $fails|quiet|low|gone|cuts|tinny|buzz, $wont ring, static,
            $wont слышно|слышат|слышу|слышит, нет звука, звука нет, звук + пропал|пропадает|тихий|$fails|глухой, без звука,
            хрипит, хрип, трещит, шипит, дребезжит, фонит]
          hints: [$speaker, sound, audio, volume, headphone, ringer, buzzing, звук, наушники, громкость, слышно]
        power:
          says: [$wont turn|switch|power|come on, $wont turn|switch|power|come back on, $wont power|start|boot|wake up, $wont boot|start,
            no power|response, nothing happens, ничего не происходит, не вкл, не реагирует ни на что, no sign|signs of life, completely|totally dead, bricked, turns|shuts|switches|powers + itself|randomly|own,
            keeps turning|shutting|switching off|down, random shutdown*,
            $wont включается|включить|включиться|врубается|запускается|загружается|стартует, не подает признаков, кирпич, окирпичился,
            выключается|вырубается|отключается + сам|постоянно|внезапно]
          hints: [dead, died, power, shut|shuts|turned off|down, сдох, умер, мертвый, выключился, выключается, вырубился, вырубается,
            отключился, потух, питание]
        software:
          says: [software, firmware, crash, freez*, froze, frozen, lag, laggy, glitch*, buggy, virus, malware, bootloop*, boot loop,
            stuck + $logo|recovery, bricked + update, keeps closing, ads, бутлуп, реклама, перезагрузка + вечная|постоянная|бесконечная,
            $wont грузится|загружается|включается дальше, reboot|restart loop, keeps restarting|rebooting, restarts|reboots + itself|randomly|own, recovery mode,
            factory reset, reinstall, forgot + password|passcode|pin, locked out, update + fail|stuck, $wont update, pop ups, popups,
            app + $wont open|load|launch|start, app + close|closing|$fails, $wont get|go past + $logo,
            прошивка, прошить, перепрошить, перепрошивка, софт, глючит, глюк, глючить, глючный, лагает, лаги, тормозит, тупит,
            зависает, завис, виснет, подвисает, вылетает, вирус, перезагружается, циклическая, висит|застрял|горит + $logo,
            забыл + пароль|код, $wont обновляется, сброс настроек, переустановить, приложение + закрывается|$fails,
            приложение $wont запускается|загружается|открывается]
          hints: [reset, заблокировался, update, app, slow, sluggish, hang, bug, restart + keeps, rebooting, ios, error, обновление, обнова, обновил,
            приложение, система, медленно, заблокирован]
        other:
          says: [button + $broken|$fails|stuck|$renew, power|volume|home|side button|key, mute switch, back|rear glass|cover|panel|case, back + $broken,
            glass on back, housing, frame, bent, hinge, $feature, $feature + $wont turn on, $feature + $wont включается, $wont make|receive calls, sim, no signal|service|network, antenna,
            face|touch id, faceid, fingerprint, vibration|vibrate + $fails|$wont, motherboard,
            кнопка + $broken|$fails|запала|залипает|заедает|$renew, кнопка включения|питания|громкости|блокировки, заднее стекло, задняя крышка|панель|стенка|часть, стекло сзади,
            крышка, корпус, погнулся, сим, симка, $wont ловит, $wont видит сеть, нет сети,
            сеть|связь + пропадает|пропала|теряет, антенна, фейс айди, фейсайди, отпечаток, вибрация, вибро, плата]
          hints: [button, кнопка, overheat*, gets|getting|runs hot, signal, греется, перегревается, нагревается]
          when_asked: [something else, other, другое]

  warranty:
    description: Whether the device is still under warranty. A question about the shop's warranty is not that.
    into: device
    schema: {type: object, properties: {under_warranty: {type: boolean}}}
    fields:
      under_warranty: {label: {en: warranty, ru: гарантия}}
    rule:
      use: vocabulary
      field: under_warranty
      cues: [warranty + my|its|still, гарантия + мой|он|еще]
      values:
        true:
          says: [under|in warranty, still + warranty, applecare, apple care, на гарантии, гарантия + действует|осталась]
          when_asked: [^yes|yeah|yep, ^да|ага|есть]
        false:
          says: [out of warranty, warranty + expired|over|ended|void, гарантия + закончилась|кончилась|истекла|вышла,
            гарантии нет, нет гарантии]
          when_asked: [^no|nope, ^нет|неа]

  part_quality:
    description: Whether the customer wants an original part or a cheaper copy.
    into: repair
    schema: {type: object, properties: {parts: {type: string, enum: [original, copy]}}}
    fields:
      parts:
        label: {en: parts, ru: запчасти}
        names:
          original: {en: original, ru: оригинал}
          copy: {en: copy, ru: копия}
    rule:
      use: vocabulary
      field: parts
      several: first
      cues: [part, запчасть, деталь]
      ignore: [резервная копия, backup copy, copy of, copy data|photos|files]
      values:
        original: [original, genuine, oem, оригинал, оригинальный, ориг]
        copy:
          says: [copy, aftermarket, third party, non original|genuine, копия, аналог, неоригинал, неоригинальный]
          when_asked: [cheap, cheaper, cheapest, дешевый, подешевле]

  service_way:
    description: Whether the customer will bring the device in or wants a courier to collect it.
    into: repair
    schema: {type: object, properties: {way: {type: string, enum: [visit, courier]}}}
    fields:
      way:
        label: {en: drop-off, ru: способ передачи}
        names:
          visit: {en: visit, ru: визит}
          courier: {en: courier, ru: курьер}
    rule:
      use: vocabulary
      field: way
      several: first
      cues: [deliver*, collect, доставка]
      values:
        visit:
          says: [bring it, ill|will|can come|stop in|by|over, walk in, in person, принесу, привезу, приеду, подъеду, зайду, приду,
            заеду]
          when_asked: [myself, сам]
        courier: [courier, you pick|collect it, send someone, курьер, заберите, с выездом]
