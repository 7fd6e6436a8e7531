# A name is missed or damaged, or something else is taken for one.
- fields: [owner.label]
  cases:
    the appointment is under Priya Raman: Priya Raman
    it's listed under Tovah Brzezinski, thanks: Tovah Brzezinski
    please book under okonkwo: Okonkwo
    I have a booking for Wendell Oyelaran at 3: Wendell Oyelaran
    cancel Friday's visit for Maria Kowalczyk: Maria Kowalczyk
    Laura Pemberton has an appointment today: Laura Pemberton
    this is Ondine Varga and my screen is cracked: Ondine Varga
    hi this is miss Yevette Stroh: Yevette Stroh
    I'm known as Dex Harlow: Dex Harlow
    Dana Whitlock: Dana Whitlock
    Олег Петров, айфон 13: Олег Петров
    I dropped it under Brooklyn Bridge: "-"
    is it under warranty: "-"
    it's under AppleCare: "-"
    it was under Water: "-"
    John Smith recommended you: "-"
    I booked at Martin Lewis before: "-"
    can I book for Friday: "-"
    what is the shop name Fixit about: "-"
    запишите на Ирину: Ирина
    запишите на Ивана Петрова: Иван Петров
    запись на Марину Иванову: Марина Иванова
    оформите на Александра: Александр
    оформите на Александру: Александра
    запишите на Алёну: Алёна
    на имя Ольги Смирновой: Ольга Смирнова
    на имя Марина: Марина
    бронь на Сергея: Сергей
    запишите на Павла Андреевича: Павел Андреевич
    зовите меня Димой: Дима
    запишите на завтра: "-"
    запишите на замену: "-"
- fields: [owner.label]
  asked: [owner.label]
  cases:
    First name Wren, last name Okafor: Wren Okafor
    last name Okafor, first name Dana: Dana Okafor
    I am called Isolde Brandt: Isolde Brandt
    Bo Lindqvist: Bo Lindqvist
    Tamsin is what you can call me: Tamsin
    sí: "-"
    Oui: "-"
    danke: "-"
    "yes": "-"
    later: "-"
    Why do you need it?: "-"
    Is Dana there?: "-"
    Mark?: ~Mark
    tak: "-"
    zib: ~Zib
    имя Анна, фамилия Крылова: Анна Крылова
    under Smith: Smith
    для Ольги: Ольга
    на Олега: Олег
    Марину: Марина
    Андрей: Андрей
    потом скажу: "-"
    а зачем вам?: "-"
    Иван на месте?: "-"
    так: "-"
