# Answers to the bot's offers and questions. Model-written.
yes: |
  yes
  yess
  yeah
  yeh
  yea
  ya
  yah
  yep
  yup
  aye
  y
  k
  kk
  ok
  okay
  okey dokey
  okie
  sure
  fine
  alright
  all right then
  deal
  agreed
  i agree
  confirm
  confirmed
  i confirm
  correct
  right
  exactly
  indeed
  absolutely
  definitely
  certainly
  of course
  perfect
  great
  good
  cool
  awesome
  👍
  👌
  ✅
  ✔
  +
  uh huh
  mhm
  yes please
  yes thanks
  ye pls
  please do
  please
  book
  book it
  book it in please
  sign me up
  put me down
  pencil me in
  count me in
  im in
  go ahead
  go for it
  go on then
  lets do it
  lets go
  do it
  sounds good
  sounds great to me
  sounds fair
  sounds like a plan
  that works
  works for me
  suits me
  that suits us nicely
  no problem
  no probs
  not a problem
  no worries go ahead
  no objections
  why not
  dont see why not
  thats fine
  that is fine thank you
  the price is fine
  fine by me
  very well
  fine then
  i dont mind that
  wouldnt mind
  cant say no to that
  wont say no
  ill take it
  id like that
  that would be great
  thatd be lovely
  by all means
  you bet
  for sure
  thats right
  that is correct
  thats it
  thats the one
  i do
  it is
  i guess so
  i think so
  i suppose so
  fair enough
  proceed
  please proceed with the booking
  continue
  carry on
  approved
  i approve
  looks good
  looks right to me
  all good
  all correct
  everything is in order
  the details are right
  spot on
  bang on
  you got it
  lock it in
  ill have it
  grab it for me
  reserve it please
  yes hold that for me
  sold
  done deal
  im happy with that
  happy to go ahead
  i accept
  that is acceptable
  i would like to confirm that
  yes i would like to book it
  that will do
  thatll do nicely
  i can do that
  i can make that
  that time is good
  that slot is ideal
  ok book me
  ok lets go with that
  yeah go on
  sure thing
  oh alright then
  ugh fine
  bit pricey but ok
  not cheap but lets do it
  i can live with that
  reasonable enough book me in
  no thats perfect
  no changes go ahead
  nothing to change
  no yeah thats fine
  yeah no worries
  good to go
  lgtm
  bet
  sounds gd
  yse
  yes plz
  okk
  yas
  hell yeah
  totally
  affirmative
  brilliant do that
  lovely put it in the diary
  go ahead and schedule it
  make the booking
  ok ive decided ill go for it
  actually yes book it after all
  ive thought about it and yes
  that one is fine
  ill take that one
  yes do it right now
  you have it right
  cant argue with that
  im down
  ok you convinced me
  yes thats me
  yes im sure
  yes thats what i meant
  couldnt be better
  not bad ill take it
  ideal
  please go ahead and reserve it
  yep all looks fine
no: |
  no
  noo
  nope
  nah
  naw
  n
  no way
  yeah no
  yeah nah
  ok no
  um no
  👎
  ❌
  yeah right
  you wish
  when pigs fly
  not really
  id rather not
  i dont think so
  absolutely not
  definitely not
  certainly not
  of course not
  i dont agree
  that is not correct
  incorrect
  not right
  not quite
  no thats not it
  thats not what i said
  you got it wrong
  thats not what i asked for
  wrong
  the details are off
  no i didnt mean that
  something is wrong there
  no it isnt
  no i dont
  i didnt agree to that
  not that one
  thats no good
  that doesnt work
  i cant do that one
  negative
  never
  no chance
  not a chance
  nuh uh
  nop
  nah mate
  sorry no
  afraid not
  unfortunately not
  i dont approve
  dont go ahead
  its a no from me
  doesnt sound good
decline: |
  i found another salon thanks
  ive found another clinic thank you
  found another garage that could do it sooner
  i have found another {~service} thanks
  we went with another place
  no thanks
  no thank you
  no ta
  yeah no thanks
  pass
  ill pass
  hard pass
  too expensive
  thats too much
  too pricey
  bit steep for me
  too dear for me
  cant afford that
  out of my budget
  way more than i wanted to spend
  not at that price
  not worth it
  i could buy a new one for that
  thats daylight robbery
  you must be joking
  its cheaper down the road
  i got a better quote
  thats more than i expected so no
  sorry i cant stretch to that
  not this time
  not for me
  dont book it
  do not book that
  please dont
  dont bother
  no deal
  no need
  i dont want it
  i do not wish to proceed
  i must decline
  i will not be going ahead
  ill leave it
  ill leave it thanks
  think ill give it a miss
  lets not
  found somewhere else
  ill go elsewhere
  ill try another place
  ill take it somewhere cheaper
  was only after the price
  just wanted a quote
  i was only asking
  just curious thats all
  just browsing
  not looking to book
  i dont need an appointment
  not interested
  not interested thanks
  thanks but no thanks
  thank you but i will pass
  appreciate it but no
  nah im good
  nah youre alright
  no im ok thanks
  no its fine dont book
  ill manage without
  ill do it myself
  ill live with the crack
  ive decided against it
  count me out
  im out
  no thx
  dont put me down
  sounds good but not for that money
  ok thats too much for me
  not what im looking for
  that wont be necessary
  oh ok nvm
  ok nvm then
  oh never mind then
  ah ok never mind
later: |
  ill think about it
  let me think about it
  i need to think
  have to think it over
  ill have a think
  let me sleep on it
  ill mull it over
  i will consider it
  i need some time to decide
  give me a few days to decide
  not now
  not right now
  not for now
  not yet
  not just yet
  not at the moment
  maybe later
  maybe another time
  some other time
  perhaps in the future
  ill get back to you
  ill let you know
  ill be in touch
  ill message when i know
  ill book later
  ill come back to you on that
  i will contact you once i have decided
  will text you back
  ill ring when im ready
  ill reach out again
  lemme get back to u
  ill circle back
  will lyk
  ill confirm later
  can i let you know
  can i get back to you on it
  i will write again nearer the time
  ill keep it in mind
  ill bear you in mind
  ill shout if i want it
  need to ask {~who}
  let me ask {~who} first
  ill check with {~who}
  have to run it past {~who}
  gotta talk to {~who} about it
  ill see what {~who} says
  {~who} has to agree first
  waiting to hear from {~who}
  i should discuss it with {~who} before booking
  ill ask {~who} and tell you {~when}
  need to see if {~who} can drive me
  depends whether {~who} can babysit
  not sure {~who} is free ill find out
  {~who} is paying so ill have to ask
  ill ask her and come back
  need to clear it with my boss
  have to check with my insurance first
  ill find out when hes free
  we need to talk it over
  let me see if i can get the time off
  maybe {~when} but dont book yet
  ill let you know {~when}
  ill decide {~when}
  ill get back to you {~when}
  ill message you {~when} to book
  i get my rota {~when} so ill tell you then
  ill know more {~when}
  might do {~when} ill confirm
  possibly {~when} but i have to check
  not sure about {~when} yet
  let me check if {~when} works and get back to you
  {~when} could work but dont put me down yet
  i get paid {~when} will book then
  ask me again {~when}
  can i confirm {~when}
  ill sort it out when im back {~when}
  thinking about {~when} but nothing definite
  ill see how it is {~when}
  ill think about the {~service}
  maybe ill get a {~service} some other time
  dont book anything yet
  hold off for now
  lets leave it for now
  lets wait a bit
  im not ready to book
  im not ready to commit
  i havent decided yet
  still making up my mind
  no booking for the time being
  park it for now
  put it on the back burner
  ill wait till payday
  once i have the money
  need to save up first
  money is tight so maybe in a while
  i want to shop around first
  going to get a couple more quotes
  just comparing prices for now
  ill see if it gets worse first
  ill wait and see
  need to check my schedule first
  ill check my diary and let you know
  have to look at my shifts
  dont know my hours yet
  i dont have my calendar with me ill write later
  waiting on my work schedule
  let me check and get back to you
  ill have to see
  well see
  maybe next time
  another time perhaps
  rain check
  later
  later maybe
  ok ill think it over thanks
  sounds good but let me think
  yes but not yet
  thanks ill have a look and decide
  good to know ill book when i can
  im interested just not right now
  too busy to sort it now
  ill do it when things calm down
  ill think abt it
  our plans arent fixed yet
  i would like to postpone the decision
  ill pick a time later
  cant say yet
  too soon to tell ill message you
  ill book once the flights are confirmed
  probably will but ill tell you for sure later
hold: |
  one sec
  one moment please
  hang on
  hold on
  wait
  wait a minute
  just a second
  gimme a min
  give me a moment
  bear with me
  two ticks
  brb
  not sure
  hmm
  hmm let me see
  let me look
  lemme check
  checking my calendar
  dunno
  i dont know
  idk
  no idea
  maybe
  umm
  im torn
  hang on ill find it
  🤔
skip: |
  skip
  skip that
  skip this question please
  id rather not give my number
  i have no phone
  i dont have a number
  prefer not to say
  id rather not say
  leave it blank
  i dont give out my number
  no number
  no email
  thats private
  n/a
  next question
  can we do without it
  just message me here
  you can reach me in this chat
  not comfortable sharing that
  i would prefer not to provide it
  none of your business
  ill give it when i come in
  book it without the phone
  dont have one
  do i have to give it id rather not
pick: |
  the first one
  first
  first one please
  the second one please
  second
  the third
  third one thanks
  the fourth
  fifth one
  1st
  2nd one
  the 3rd option
  ill take the last
  last one
  the final one
  middle one
  the one in the middle
  option 2
  option one
  option 3 please
  number 1
  number two
  no 3
  choice 2
  1
  2
  3
  4
  2 please
  1 works
  3 is good
  ill go with 2
  lets do the first
  go with the second
  give me the third one
  book the first slot
  put me down for the last one
  the top one
  bottom one
  the former
  the latter
  whichever is latest of those
  the earliest of those
  the earlier one
  the later one
  the later of the two
  soonest one on the list
  second is best for me
  the first suits me
  i prefer the second
  i would like the third option
  i choose the first
  ill have number 4
  can i grab the last slot you listed
  yes the second
  ok first one then
  ugh fine the last one
  i guess the middle
  second to last
  the first time you offered
  i meant the second one
  i said the first
  not the first the second
  sorry the third actually
  secnd one
  last one sounds good
  first is perfect thanks
  probably the second
  the other one
  either is fine take the first
other_times: |
  none of those work
  none of them
  none
  neither
  neither works for me
  nothing there suits
  anything else
  what else have you got
  any other times
  other options please
  more times
  show me more
  got any others
  are there any other slots
  is that all you have
  are those the only ones
  im working for all of them
  i cant do any of those
  cant make either
  those are all bad for me
  all of those clash
  those dont work
  no good any others
  different times please
  do you have alternatives
  could you suggest something else
  unfortunately none of these are convenient
  i am not available at any of those times
  im busy for all three
  im away for those
  nope none of these
  try again with other times
  what about other days
  any other day on offer
  something different maybe
  those are during my shift
  they all fall on the school run
  not those
  hmm nothing else
  keep looking
  next ones please
  what other openings are there
  can i see a few more
  dont like any of them
  not great times for me
  that time doesnt suit what else is there
  have you another slot
  anything apart from those
  none of em
  i need more choices
correct: |
  sorry its actually the 14
  its the pro max not the pro
  i meant the 13 mini
  oops its a samsung not an iphone
  wrong model
  checked and its an s22
  turns out its the plus
  my bad its a pixel 7
  i gave you the wrong phone model
  no its the 2019 one
  the car is a golf not a polo
  actually its a diesel
  its a 2016 not 2018
  i mixed up the year
  the reg is wrong
  sorry its the corolla
  my name is spelt wrong
  its sara without an h
  its katherine with a k
  you misspelled my surname
  its jon not john
  thats not my name
  change the name to priya
  can you fix the name on it
  wrong name sorry
  autocorrect changed my name
  wrong number
  i gave you my old number
  typo in my phone number
  the last digit should be 7
  my number ends in 42 not 24
  please update my phone number
  use this number instead 07700 900456
  i made a mistake in the email
  i would like to correct my details
  change the budget
  make the budget 3000
  raise it to 2500 dollars
  lower the budget a bit
  actually we can only spend 1500
  increase the budget to 4k
  thats in euros not dollars
  i meant rome not milan
  change the city to lisbon
  were flying from boston actually
  scratch that lets go to madrid
  swap paris for nice
  on second thought vienna
  leaving from manchester not london
  make it three adults
  actually there will be 4 travellers
  its 2 kids not 1
  make that five nights
  extend the trip by two days
  shorten it to a week
  sorry shes 7 not 6
  hes a cat not a dog
  whoops typo
  correction its the rear one
  i said left not right
