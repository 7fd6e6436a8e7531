# Talk that asks for nothing in the diary. Model-written.
greeting: |
  hi
  hello
  hey
  hiya
  heya
  hi there
  hello there
  hey guys
  yo
  sup
  howdy
  good morning
  good afternoon
  good evening
  morning
  morning all
  evening
  good day
  greetings
  👋
  hii
  helo
  hello again
  hi its me again
  hey how are you
  hi hope youre well
  hows it going
  dear sir or madam
  hi {~staff}
  hello team
  anyone there
  alright mate
  hey hun
  gday
  whats up
thanks: |
  thanks
  thank you
  thx
  ty
  ta
  cheers
  tysm
  thanks a lot
  thank you so much
  thank you very much
  many thanks
  thanks a million
  much appreciated
  appreciate it
  i appreciate your help
  thanks for your help
  thanks for sorting that
  thank you for your assistance
  thank u
  thnaks
  🙏
  ❤️
  😊
  🙌
  great thanks
  perfect thank you
  lovely thanks
  ok thanks
  cool cheers
  brilliant ta
  awesome thank you
  nice one
  youre a star
  youre a lifesaver
  legend
  youve been very helpful
  thats kind of you
  thanks for fitting me in
  thanks for moving it
  thanks for cancelling
  thanks for letting me know
  thanks for the info
  good to know thanks
  got it thanks
  thanks anyway
  thanks again
  thanks {~staff}
  thanks for {~when}
  thanks for understanding
  cheers mate
  bye
  goodbye
  bye bye
  bye for now
  see ya
  see you later
  cya
  talk later
  take care
  good night
  ttyl
  all the best
  kind regards
  best wishes
  have a good one
  have a nice {~when}
  have a great day
  enjoy your {~when}
  have a good {~when}
  you too
  same to you
  thats all
  thats all i need
  thats everything
  that will be all thank you
  nothing else
  nothing else thanks
  no thats all
  no more questions
  im all set
  were done
  all sorted
  that answers it
  thats it for now
  gotta go
  speak soon
  thanks and bye
  much obliged
  ok thanks bye x
  grateful for the quick reply
chat: |
  my wedding is {~when}
  the party is {~when}
  my exam is on {~when}
  our holiday starts {~when}
  we leave {~when}
  her birthday is on {~when}
  the ceremony is on {~when}
  lol
  haha
  😂
  omg
  wow
  phew
  yay
  oh nice
  oh dear
  ugh
  i see
  ah makes sense
  interesting
  just kidding
  that was quick
  that was easy
  good bot
  youre funny
  im fine thanks and you
  not bad yourself
  sorry
  sorry about that
  sorry to be a pain
  sorry for the late reply
  apologies for all the messages
  sorry for messing you around
  excuse the typos
  fat fingers
  sorry i was driving
  my phone died earlier
  sorry wrong chat
  that was meant for {~who}
  {~who} grabbed my phone
  the cat walked on the keyboard
  im useless with technology
  im so indecisive
  id forget my head if it wasnt attached
  brain isnt working {~when}
  havent had my coffee yet
  sent from my iphone
  so excited
  cant wait
  i really need this
  time to treat myself
  i deserve some pampering
  its been ages
  long overdue
  i look like a yeti
  my hair has a mind of its own
  this car will be the death of me
  im lost without my phone
  im so clumsy
  i always put these things off
  nobody likes the dentist haha
  wish me luck
  fingers crossed
  what a relief
  story of my life
  such is life
  better late than never
  you guys are the best
  love your place
  best barber in town
  always happy with your work
  ive been coming for years
  i tell everyone about you
  left you five stars
  no complaints at all
  cant complain
  phone works great since you fixed it
  the car runs like new
  got so many compliments
  {~staff} is amazing
  {~staff} did a great job {~when}
  say hi to {~staff}
  give my love to {~staff}
  hope {~staff} is feeling better
  congrats to {~staff} on the baby
  {~staff} always makes me laugh
  i bumped into {~staff} {~when}
  {~who} recommended you
  {~who} had a {~service} with {~staff} and loved it
  {~who} says hi
  {~who} comes to you too
  {~who} will be so jealous
  {~who} thinks i spend too much
  {~who} keeps nagging me about it
  {~who} is getting married {~when}
  {~who} is visiting {~when}
  {~who} just started school
  {~who} used to be a hairdresser
  {~who} is a mechanic but lives miles away
  {~who} wont recognise me
  {~who} loved her {~service}
  {~who} never books anything on time
  {~who} goes somewhere else for {~service}
  its {~who} birthday {~when}
  me and {~who} are off to spain {~when}
  im having lunch with {~who} after
  heard about you from {~who}
  got a party {~when} so perfect timing
  its for a wedding {~when}
  its my birthday {~when}
  i have a job interview {~when} so want to look sharp
  big date {~when}
  we go on holiday {~when} so excited
  i start a new job {~when}
  graduation is {~when}
  running a marathon {~when}
  glad its not {~when}
  thank god its {~when}
  cant believe its {~when} already
  roll on {~when}
  {~when} was mad
  what a day ive had {~when}
  its meant to snow {~when}
  lovely weather {~when}
  did you see the match {~when}
  hope you had a good {~when}
  i barely slept {~when}
  they cancelled my flight lol
  my gym class got cancelled so im bored
  netflix cancelled my favourite show
  i finally cancelled my gym membership
  my old salon kept cancelling on me
  the concert was rescheduled
  my boss keeps moving meetings
  we just moved here
  were moving house {~when}
  i changed jobs recently
  im a manager at a bank
  i work in customer service myself
  im a crane operator
  my estate agent is hopeless
  im not a morning person
  im only human
  my schedule is a pain
  my diary is chaos
  work has been crazy
  im reading a good book
  just booked a holiday
  we booked a table for after
  i have so many appointments these days
  {~who} is always late
  i stayed up too late
  im usually early for everything
  the airline still owes me a refund
  {~who} complains about everything
  the price of everything is going up
  petrol costs a fortune now
  parking in this town is a sport
  this heat is killing me
  im dying of laughter
  i nearly had a heart attack when i saw my roots
  fashion emergency averted
  my feet are killing me after that hike lol
  i could murder a coffee
  im starting over with my diet
  its my first time
  second time lucky
  my last {~service} was years ago
  i had a {~service} on holiday once
  never had a {~service} before
  still loving my {~service}
  the {~service} from {~when} has held up great
  i tried doing my own {~service} in lockdown
  saw a video about {~service}
  everyone at work is getting {~service}
  {~service} is so popular now
  i used to get {~service} all the time
  nothing beats a good {~service}
  {~staff} did my {~service} for my wedding
  {~who} had her {~service} done {~when}
  {~who} has an appointment at the hospital {~when}
  {~who} cancelled on me for dinner
  {~who} moved to canada
  {~who} works {~when} poor thing
  {~who} and i were just talking about you
  i was there {~when} with {~who}
  i walked past your shop {~when}
  found you on google
  saw you on instagram
  i live just round the corner
  im new to the area
  we just got a puppy
  hes such a drama queen
  shes asleep on my lap
  he hates the vet but loves the treats
  shes much better now
  the swelling has gone and all is well
  it doesnt hurt any more
  kids are driving me mad
  im on the bus
  im at work so replies are slow
  just got back from vacation
  i retired last year
  im expecting in the spring
  long story
  dont ask
  anyway
  you must be busy
  hope youre not working too hard
  happy new year
  merry christmas
  happy {~when}
  nice new logo
  love the new decor
  its pouring here
  freezing out there
  robots are taking over
  technology these days
  handy being able to book like this
  wish my doctor had this
  cheaper than i feared
  that worked out well
  good thing i asked
  ill celebrate with a glass of wine
  then im off shopping
  going out for dinner {~when}
  payday is {~when} thank goodness
  i finished work early {~when} for once
  my exam is {~when} eek
  tell me a joke
  make me look ten years younger haha
  no rush
  my neighbour had to cancel her wedding
  {~who} booked us a spa break
  the kids are off school {~when} so the house is a zoo
  i was so late for work {~when}
  {~who} says i look like a sheepdog
  is that still ok
  is that all right with you
note: |
  {~who} will drop it off
  {~who} will pick it up {~when}
  {~who} will drive me
  {~who} is bringing her in
  {~who} will be paying
  {~who} is coming along just to watch
  ill have {~who} with me in the pram
  its {~who} phone
  the car is registered to {~who}
  {~who} will translate for me
  im allergic to latex
  i have a nut allergy
  allergic to penicillin
  i have sensitive skin
  just so you know im pregnant
  im on blood thinners
  im diabetic
  i wear contacts
  i use a wheelchair
  im hard of hearing
  im a nervous patient
  im scared of needles so go gently
  hes nervous of strangers
  she may bite
  he doesnt like other dogs
  {~who} is autistic and hates clippers
  shes on medication for her thyroid
  well wait in the car until youre ready
  ill bring the charger
  ill bring a photo of what i want
  ill bring my xrays
  ill bring his vaccination card
  i have my own polish
  ive got a voucher to use
  ill pay cash
  ill leave the keys at reception
  the wheel nut key is in the glovebox
  the drivers door sticks
  its the blue one parked outside
  ill give you the passcode there
  please dont wipe my data
  keep the old parts for me
  check with me before any extra work
  ring me only {~when}
  text rather than call
  dont phone {~when} im asleep
  i wont have signal {~when}
  ill collect it {~when}
  ill wait while you do it
  i prefer a quiet appointment
  no small talk please
  please use unscented products
  not too short on top
  i like firm pressure
  avoid my left shoulder
  same colour as last time
  tell {~staff} im growing it out
  let {~staff} know i have a cold sore
  please tell {~staff} ill bring the photos
  fyi i had a {~service} elsewhere {~when}
  i did the patch test {~when}
  ill come with wet hair
  ill be coming straight from the gym
  its a surprise so dont tell her
  please note i have a pacemaker
  make a note that i need the ground floor
  add a note that hes deaf
  my english is not great
  for your information i have changed insurer
  heads up the boot is full
  im on blood thinners
  im on antibiotics at the moment
  i take tablets for my skin
  im five months pregnant
  mum is housebound
  id prefer a woman
  a female therapist if possible
  it has to be a woman
  i would rather have a man do it
unclear: |
  what
  huh
  eh
  wut
  pardon
  sorry what
  come again
  i dont understand
  i dont get it
  what do you mean
  im confused
  that makes no sense
  you lost me
  say that again
  meaning
  asdf
  blah
  blah blah
  qwerty
  jjjj
  sdkfj lkj
  test
  xyz
  aaa
  the
  banana
  wtf
