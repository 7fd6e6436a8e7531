# naming: what follows is a name.   introducing: what follows may be one.   pointing: it may be anything.
# closings: stand before a signature.   trailers: follow a name.   particles: stand inside one.
# lead_ins: may stand before an answer.   chatter: never a name.   names: what the word lists lack.
# others: whose name is not the customer's.   asides: may follow a cue.   joiners: may follow a name.
# unmistakable: in the dictionary, yet always names.
# filed, booked_for: what follows is whose booking it is.   for: it may be.   elsewhere: it is not.
# bookings: say that a message is about one.   foreign: chatter of other languages, without accents.
# seasonal: names only when a name is expected.
naming: [calls me, my name is, my names, my name, name is, the names, the name is, first name is, my name was,
  name should be, under the name, the name of, can call me, i go by, i am called, im called, known as,
  by the name, on name, in the name]
labels: [name, names]
introducing: [im, i am, call me, ask for, put it under, me down as, book it under]
pointing: [this is, its, it is, spelled, spelt, i meant, i mean, should be]
closings: [thanks, thank you, thx, regards, cheers, sincerely, best, yours]
trailers: [here, speaking, is my name, is the name, is what you]
others: [his, her, their, wifes, husbands, sons, daughters, friends, dogs, your, model, company, brand, restaurant, shop,
  store, hotel, street, business, friend, wife, husband]
asides: [actually, just, really, spelled, spelt, is, mr, mrs, ms, miss, dr, i, think, probably]
greetings: [hi, hey, hello, good]
joiners: [and, not, my, number, phone, cell, tel, at, is, here, thanks, please, btw, from, with, i, im]
particles: [van, von, de, der, den, del, della, di, da, dos, du, la, le, al, el, bin, ibn, ben, st]
lead_ins: [hi, hey, hello, ok, okay, sure, yes, yeah, yep, oh, um, uh, well, just, no, wait, sorry, actually,
  oops, typo, its, is, mr, mrs, ms, miss, dr, but, and, thanks, put, use, make, that, it]
chatter: [a, an, the, i, im, ive, id, ill, me, my, mine, you, your, youre, u, ur, we, he, hes, she, shes, they, it, its,
  this, that, thats, there, theres, here, is, are, was, am, be, do, does, did, dont, doesnt, didnt, cant, wont, isnt,
  can, could, would, should, have, has, not, no, nope, nah, naw, none, nothing, nobody, never, yes, yeah, yea, yep,
  yup, ya, yah, ok, okay, okey, oki, okie, kk, k, sure, fine, good, great, cool, nice, alright, right, wrong, and, or,
  but, so, if, of, on, in, at, to, for, from, with, by, as, about, what, whats, wat, wut, wdym, gotcha, yessir, okies, yesh, noo, wassup, why, who, whos, how, hows,
  when, where, which, hi, hey, heya, hiya, hello, hallo, helo, howdy, hola, yo, sup, bye, goodbye, cya, ciao, thanks,
  thank, thanx, thx, thnx, tnx, ty, tysm, please, pls, plz, sorry, oops, wait, actually, um, umm, uh, uhh, hm, hmm,
  huh, eh, oh, ah, ugh, meh, wow, lol, lmao, rofl, haha, hahaha, hehe, omg, wtf, idk, idc, dunno, nvm, brb, btw, asap,
  tbh, imo, fyi, bro, bruh, dude, man, mate, sir, maam, skip, pass, next, stop, cancel, restart, reset, start, help,
  back, again, later, now, today, tomorrow, tmrw, tonight, maybe, whatever, anonymous, anon, private, secret,
  unknown, irrelevant, important, unimportant, confidential, same, already, misspelled, spelled, required, needed,
  operator, agent, human, manager, bot, test, admin, user, na, number, phone, cell, mobile, tel, email, whatsapp,
  telegram, online, price, else, till, gonna, wanna, gotta, lemme, kinda, monday, tuesday, wednesday, thursday, friday,
  saturday, sunday, january, february, march, july, september, october, november, december, english, russian,
  american, british, canadian, german, french, spanish, chinese, indian, italian, asdf, qwerty, black, blue]
seasonal: [april, may, june, august, summer, autumn, max, will, sunny, happy, lucky, hope, chase, bill]
unmistakable: [john, mike, peter, maria, martin, bob, nick, jack, harry, lee, ken, carol, sally, victor, marina, josh]
names: [aspen, buddy, candy, chance, charity, cherry, dolly, duke, forest, jewel, kitty, lane, laurel, opal, prince,
  prudence, rocky, sterling, will, may, june, sunny, sky, skye, river, rain, rich, rob, pat, art, buck, chuck, cliff, rod, ted, ed, al,
  jo, liz, kat, kit, dot, bud, chip, clay, colt, dale, fern, ginger, honor, iris, ivy, lark, miles, page, pearl,
  reed, rusty, sage, scout, tad, wade, woody, wren, cat, bee, star, storm, gray, hank, josh, matt, dan, sam, ben,
  jon, jen, jess, alex, chris, kate, steve, dave, tony, andy, li, wei, yu, ng, xi, olga, dima, sasha, ivan, oleg,
  igor, katya, masha, sergey, sergei, dmitry, priya, raj, ahmed, ali, omar, fatima, yuki, chen, minh, nguyen]
never_endings: [ly, ing, ed]  # of an everyday word that is no family name
first_labels: [first name, given name]
last_labels: [last name, family name, surname]
filed: [under]
booked_for: [booking for, reservation for, appointment for, table for, booked for, book for, book it for,
  booking is for, reservation is for, appointment is for, behalf of, its under, is under, listed under]
for: [for]
# "for my daughter Emma" is one of each, and then whose visit it is.
on_behalf: [for, book]
before_relatives: [my, our]
relatives: [wife, husband, son, daughter, sister, brother, mom, mum, mother, dad, father, friend, girlfriend, boyfriend,
  partner, kid, child, grandson, granddaughter]
elsewhere: [at, in, to, from, near, with, on, of, by, about, the, called, named]
bookings: [book, booking, booked, bookings, reserve, reserved, reservation, reservations, appointment, table, visit,
  listed, cancel, canceled, cancelled]
foreign: [si, oui, ja, da, tak, sim, evet, hai, nein, non, nao, nee, nie, nyet, net, niet, hayir, vale, claro, bueno, bien,
  gracias, merci, danke, grazie, obrigado, obrigada, spasibo, bitte, prego, bonjour, bonsoir, salut, buenas, buenos,
  privet, namaste, adios, que, quoi, nada, perdon, pardon, daccord, genau]
# Any word that follows one of these is what an animal or a thing is called.
calling: [called, named, his name is, her name is, its name is, his names, her names, names are]
ringing: [i called, we called, you called, been called, got called, just called, have called, ive called, had called, someone called]
# What customers may call a member of staff who has the name.
short_forms: {alexander: [alex], alexandra: [alex], andrew: [andy], christopher: [chris], daniel: [dan], david: [dave],
  elizabeth: [liz], jennifer: [jen], jessica: [jess], katherine: [kate], matthew: [matt], michael: [mike], rebecca: [becky],
  robert: [rob, bob], samantha: [sam], thomas: [tom], victoria: [vicky]}
before_a_relatives_name: [is, called, named]
# Between an animal and its name: "the dog [is] Rolo", "Rolo [is the] dog".
pet_links: [is]
pet_articles: [the, my, our, is]
before_a_pet: [theyre, hes, shes, his, her, their, names, called]
