# What every tenant listens for. Each of these lasts one turn. docs/rules/words.md has the phrase syntax.
context_types:
  greeting:
    description: The customer says hello.
    lasts: turn
    schema: &flag {type: object, properties: {value: {type: boolean}}}
    fields: {value: {label: {en: greeting, ru: приветствие}}}
    rule:
      use: vocabulary
      values:
        true: [hi, hello, hey, heya, hiya, howdy, greetings, helo, hallo, ^yo, ^sup, hola, ^morning all|there|guys,
          good morning|afternoon|evening|day, 👋,
          привет, приветик, приветствую, прив, здравствуйте, здрасте, здрасьте, драсте, дратути, ^здарова, салют, хай,
          алло, добрый день|вечер|утро|ночь|время, день|вечер|утро добрый, ^добрый$]

  goodbye:
    description: The customer says goodbye, or thanks as a way to close.
    lasts: turn
    schema: *flag
    fields: {value: {label: {en: goodbye, ru: прощание}}}
    rule:
      use: vocabulary
      terms:
        thanks: [thanks, thank you, thank u, thx, thanx, ty, tysm, cheers, many thanks, спасибо, спс, пасиб, благодарю]
        warmly: [a lot, so much, very much, again, anyway, for your help, for the help, большое, огромное, вам, за помощь]
        pleased: [great, perfect, cool, awesome, lovely, brilliant, amazing, супер, отлично, хорошо]
      values:
        true: [bye, goodbye, byebye, cya, see you|ya, take care, good night, talk later|soon, thats all, that is all,
          have nice|good|great day|one|evening|weekend, ^$thanks$, ^$thanks $warmly$,
          $thanks $warmly $warmly$, ^$pleased $thanks$, ^$pleased $thanks $warmly$,
          ^пока$, ^пока пока$, до свидания|встречи|связи, досвидания, всего доброго|хорошего, хорошего дня|вечера,
          прощайте, увидимся, на этом все$, ^большое|огромное|отлично|хорошо|понятно $thanks$]

  question:
    description: The customer asks something, with or without a question mark.
    lasts: turn
    schema: *flag
    fields: {value: {label: {en: question, ru: вопрос}}}
    rule:
      use: vocabulary
      terms:
        helper: [do, does, did, is, are, was, will, would, can, could, should, shall, may]
      values:
        true: ["?", "？", how much|many|long|soon|fast|late|early|far|often, much is|are|for|does, ^what|whats|wheres|why|which|who|whos|hows|whens,
          ^how|when|where $helper|to|about|r, ^do|does|did|can|could|will|would|should you|u|ya|i|we|they,
          ^is|are|does|will|can|would it|there|this|that|you|u, ^is|are|does|will the|your, ^r u|you,
          ^is + working|available today|tomorrow|on,
          ^any chance|idea|discount,
          i wonder, wondering, want|like to know, ^tell me, ^have|quick|one question,
          сколько, скока, почем, во сколько, ли, ^почему|зачем|откуда|куда|где|кто|какой|каков, подскажите, можно узнать,
          ^как долго|быстро|скоро|вас|к|до|добраться|проехать|найти|оплатить|записаться|это|мне|вы|насчет,
          ^когда можно|будет|вы|готов|забрать|смогу|сможете|лучше|приходить, ^что по|насчет|делать|такое|нужно|входит,
          ^а + есть$, ^ты|вы бот|робот, ^есть вопрос, у вас есть, ^вы работаете|делаете|можете|принимаете, хочу|хотел узнать|спросить|уточнить]
      ignore: [what a, so|very much for, whatever, ^will it$, вряд ли, чуть ли, то ли, что ли, какой то, где то, почему то, куда то, кто то,
        сколько то]

  complaint:
    description: The customer complains about the business or its service, not about their own broken thing.
    lasts: turn
    schema: *flag
    fields: {value: {label: {en: complaint, ru: жалоба}}}
    rule:
      use: vocabulary
      terms:
        bad: [terrible, awful, horrible, worst, bad, poor, lousy, rude, useless, disgusting, ужасный, отвратительный,
          плохой, худший, хамский, кошмарный]
        service: [service, support, staff, experience, company, shop, сервис, обслуживание, поддержка, отношение, персонал]
      values:
        true: [complaint, complain, unacceptable, outrageous, scam, scammers, fraud, ripoff, rip|ripped off, overcharged,
          $bad + $service, want|demand|need refund, money back, you|guys broke|ruined|damaged|lost, sue you, still waiting,
          nobody|noone answers|answered|replied|called, no one answers|answered|replied|called, waiting for hours|days|ages,
          waste of time|money, bad review,
          жалоба, жаловаться, пожаловаться, претензия, безобразие, возмутительно, мошенники, обман, обманули, хамство,
          нахамили, верните деньги, вы сломали|испортили|потеряли, никто не отвечает|перезвонил|ответил,
          сколько можно ждать, роспотребнадзор, подам в суд]

  sentiment:
    description: The mood that the customer's words show.
    lasts: turn
    schema: {type: object, properties: {value: {type: string, enum: [positive, negative, neutral]}}}
    fields:
      value:
        label: {en: mood, ru: настроение}
        names:
          positive: {en: positive, ru: доволен}
          negative: {en: negative, ru: недоволен}
          neutral: {en: neutral, ru: спокоен}
    rule:
      use: vocabulary
      several: first
      values:
        negative: [terrible, awful, horrible, worst, hate, angry, furious, upset, annoyed, annoying, frustrat*, disappoint*,
          ridiculous, unacceptable, useless, sucks, ugh, wtf, damn, fed up, not happy|good|great|satisfied, unhappy,
          😡, 😠, 😞, 😢, 😭, 👎,
          ужас, ужасно, ужасный, кошмар, отвратительно, бесит, надоело, злой, расстроен, разочарован, недоволен, безобразие,
          отстой, капец, жесть, не нравится|доволен]
        positive: [great, awesome, amazing, excellent, perfect, wonderful, fantastic, brilliant, love, happy, glad, cool,
          appreciate, 👍, 😊, 😀, 🙂, ❤, 🙏,
          отлично, супер, класс$, классно, круто, прекрасно, замечательно, шикарно, доволен, рад, нравится, молодцы]
        neutral:
          hints: [^ok|okay|alright$, ^i see$, got it, not bad, so so, ^понятно|ясно|ладно|ок|нормально$]

  urgency:
    description: How soon the customer needs help.
    lasts: turn
    schema: {type: object, properties: {value: {type: string, enum: [high, low]}}}
    fields:
      value:
        label: {en: urgency, ru: срочность}
        names:
          high: {en: urgent, ru: срочно}
          low: {en: no hurry, ru: не срочно}
    rule:
      use: vocabulary
      several: first
      values:
        high: [urgent, urgently, asap, emergency, immediately, right now|away, as soon|fast|quickly as possible, hurry,
          in rush, need today|now, cant wait long,
          срочно, срочный, немедленно, прямо сейчас, как можно скорее|быстрее, поскорее, побыстрее, тороплюсь, спешу]
        low: [no rush|hurry, not urgent, isnt urgent, not in hurry|rush, can wait, take your time, whenever you can,
          не срочно, несрочно, не к спеху, не горит$ + мне|пока, не тороплюсь|спешу, без спешки, могу подождать]
