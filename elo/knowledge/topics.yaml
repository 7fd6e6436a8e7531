# What most businesses' pages have a section on. A section whose heading says nothing but a topic's
# `headings` is also found by its `questions`. A heading that ends in * stands for any ending.
fillers: [what is, what are, your, number, ваш, ваши, какой, какие, у вас, номер,
  policy, policies, terms, fee, fees, rules, information, appointment*, booking*, правила, условия,
  политика, запис*, визит*, приём*]
topics:
  address:
    headings: [address, location, directions, where we are, where to find, how to find, find us, finding us,
      getting here, how to get here, how to get, адрес, где мы, где мы находимся, как нас найти, как найти,
      как добраться, как проехать, как пройти, расположение, схема проезда]
    questions: ["What is your address?", "Where are you?", "Where are you based?", "How can I get there?",
      "Can you send me directions?", "Which area are you in?", "Where are they located?", "Where is the office?",
      "Where is the salon?", "Where is the clinic?", "What is the street address?", "Tell me the location", "Address", "Подскажите адрес", "Где вы расположены?",
      "Как к вам доехать?", "В каком вы районе?"]
  hours:
    headings: [hours, opening hours, opening times, business hours, working hours, when we are open,
      часы работы, режим работы, график работы, время работы, график, когда мы работаем]
    questions: ["When are you open?", "What time do you close?", "What time do you open?", "Are you open at weekends?",
      "Какие у вас часы работы?", "Во сколько вы закрываетесь?", "Со скольки вы работаете?", "По выходным работаете?"]
  contacts:
    headings: [contact*, get in touch, phone, контакты, как связаться, связаться с нами, телефон]
    questions: ["What is your phone number?", "What is your email?", "How can I contact you?", "What is their number?",
      "Give me a number to call", "Send me the contact details", "Phone number",
      "Какой у вас номер телефона?", "Как с вами связаться?"]
  parking:
    headings: [parking, car park, парковк*, стоянк*]
    questions: ["Where can I park?", "Is there room for my car?", "Is parking free?", "Где можно припарковаться?",
      "Есть место для машины?", "Парковка платная?"]
  payment:
    headings: [payment*, payment methods, paying, how to pay, ways to pay, оплат*, способы оплаты, как оплатить]
    questions: ["How can I pay?", "Can I pay by card?", "Can I pay in cash?", "Which cards do you accept?",
      "Какие способы оплаты?", "Принимаете карты?", "Можно оплатить наличными?", "Можно оплатить переводом?"]
  out_of_hours:
    headings: [out of hours, after hours, emergenc*, экстренн* помощь, экстренн* случа*, в нерабочее время]
    questions: ["Who do I ring in an emergency?", "What if something happens at night?", "Is there a number for when you are closed?",
      "Куда звонить в экстренном случае?", "Что делать, если станет плохо ночью?"]
  deposit:
    headings: [deposit*, prepayment*, предоплат*, задаток, аванс, депозит]
    questions: ["Is a deposit required?", "Do I pay anything up front?", "Берёте предоплату?", "Надо платить заранее?"]
  cancelling:
    headings: [cancel*, reschedul*, no show, no shows, missed appointments, отмен*, перенос*, неявк*]
    questions: ["What is your cancellation policy?", "Does it cost anything to cancel?", "What if I miss my appointment?",
      "How far ahead must I cancel or reschedule?", "Какие условия отмены?", "Отмена платная?",
      "Что если я пропущу визит?", "За какое время надо предупредить об отмене или переносе?"]
  lateness:
    headings: [late, lateness, late arrival*, running late, arriving late, опоздан*, если вы опаздываете]
    questions: ["What happens if I arrive late?", "How late can I be?", "Will you wait if I am delayed?",
      "Что будет, если опоздать?", "Вы подождёте, если я задерживаюсь?"]
  discounts:
    headings: [discount*, offers, special offers, promotions, deals, скидк*, акции, спецпредложения]
    questions: ["Do you give discounts?", "Are there any deals or promotions?", "Can I get it cheaper?",
      "Вы делаете скидки?", "Сейчас идут какие-нибудь акции?", "Можно подешевле?"]
  gift_cards:
    headings: [gift card*, gift voucher*, gift certificate*, vouchers, подарочн* сертификат*, подарочн* карт*]
    questions: ["Can I buy a gift card?", "Do you have gift vouchers?", "Can I give a visit as a present?",
      "Можно купить подарочный сертификат?", "Можно подарить визит к вам?"]
  children:
    headings: [children, kids, дети, с детьми, с ребёнком]
    questions: ["Do you take children?", "Can I come with my child?", "Is there a minimum age?", "Детей принимаете?",
      "Можно с ребёнком?", "Со скольки лет к вам можно?"]
  pets:
    headings: [pets, dogs, собаки, животные, с животными, с собакой, питомцы]
    questions: ["Are dogs allowed?", "Can I come with my pet?", "К вам можно с собакой?", "Можно взять с собой питомца?"]
  access:
    headings: [access, accessibility, disabled access, wheelchair*, доступность, доступная среда]
    questions: ["Can a wheelchair get in?", "Is there step-free access?", "Can I bring a pram in?",
      "Можно попасть на инвалидной коляске?", "Есть пандус или лифт?"]
  warranty:
    headings: [warrant*, guarantee*, гаранти*]
    questions: ["Is your work guaranteed?", "How long is the warranty?", "Will you redo it if something goes wrong?",
      "Какая гарантия на работу?", "Исправите бесплатно, если что-то не так?"]
  refunds:
    headings: [refund*, returns, возврат*, возврат денег]
    questions: ["Can I get my money back?", "Can I return it?", "Можно вернуть деньги?", "Как оформить возврат?"]
  delivery:
    headings: [delivery, shipping, доставк*]
    questions: ["Do you deliver?", "How much is delivery?", "Can you send it to me?", "Вы доставляете?",
      "Сколько стоит доставка?"]
  insurance:
    headings: [insurance, страховк*, страхование, дмс]
    questions: ["Do you accept insurance?", "Is it covered by my insurance?", "Принимаете по страховке?",
      "Работаете по полису ДМС?"]
  home_visits:
    headings: [home visit*, house call*, call outs, выезд*, выезд* на дом, на дому, вызов на дом]
    questions: ["Can you come to my home?", "Do you make home visits?", "Can you pick it up from my house?",
      "Можете приехать ко мне домой?",
      "Можно вызвать на дом?"]
  new_clients:
    headings: [new client*, new patient*, new customer*, registration, registering, новым клиентам, новым пациентам]
    questions: ["Do you take new clients?", "How can I register with you?", "Вы принимаете новых клиентов?"]
  what_to_bring:
    headings: [what to bring, что взять с собой, что взять, что принести]
    questions: ["What should I bring with me?", "Do I need any documents?", "Что нужно иметь при себе?",
      "Какие нужны документы?"]
  staff:
    headings: [our team, our staff, our doctors, who we are, наша команда, наши врачи, наши мастера, специалисты]
    questions: ["Which doctor will I see?", "Who works there?", "How experienced are your staff?",
      "Кто у вас принимает?", "Какой врач меня примет?", "Какой у мастеров опыт?"]
  sick_notes:
    headings: [sick notes, больничный, больничные листы]
    questions: ["Can I get a note for my employer?", "Do you issue sick notes?",
      "Вы выдаёте больничный?", "Можно получить справку о посещении?"]
