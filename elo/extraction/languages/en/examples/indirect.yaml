# Idioms, hints and side remarks, cut from whole messages. Model-written.
decline: |
  ill live with the roots
  ill just grow it out then
  looks like im wearing a hat
  ponytail it is then
  guess the beard stays
  id have to sell a kidney
  not unless i rob a bank
  maybe when im a millionaire
  for that id expect champagne so no
  im not made of money
  do i look like a rockefeller
  thats my gas bill gone no ta
  daylight robbery ill leave it
  youre having a laugh at that price
  jog on at that price
  not at those prices
  bit out of my league
  too fancy for the likes of me
  thats double what i normally pay
  the lady down the road charges half
  ill stay with my old hairdresser
  back to the kitchen scissors for me
  ill paint them myself
  a bottle from the chemist will have to do
  ill make do with tweezers
  {~who} has offered to do it for nothing
  {~who} owns clippers so ill ask him
  my usual girl just got back to me with a slot
  another salon answered first
  someone nearer has fitted me in
  im fixed up elsewhere now
  turns out theres one at the end of my street
  just looked at the map and youre miles away
  thats three buses for me so no
  oh youre the leeds one im in london
  mixed you up with another place
  i only wanted a ballpark
  just being nosy about prices
  i needed the number for a spreadsheet thats all
  im collecting quotes and nothing more
  i was asking to settle an argument
  only pricing things up dont put me in
  no appointment thanks the figure is all i needed
  think ill sit this one out
  ill bow out thanks
  thats a hard pass
  im going to have to say no
  tempting but no
  lovely but not for my purse
  sounds nice but i cant afford it
  wish i could but the rent comes first
  yeah im not paying that
  yeah right as if id pay that
  ok wow ill manage without
  i can survive without it
  ive talked myself out of it
  gone off the idea now ive seen the price
  not worth it for a two minute job
  cheaper to buy a new one
  ill drive it till it dies
  ill put up with the rattle
  ill spend it on something else
  cant swing that sorry
  funds wont allow
  the budget doesnt stretch that far
  i hoped it would be less so ill leave it there
  sorry to have wasted your time i wont book
  fair price but i dont need it after all
  no offence but ill shop elsewhere
  neither of them at that price
  ill do without both
  nothing for me then
  im good thanks no booking
  youve priced me out
  cheers anyway ill try the college salon
  45 quid no chance
  80 bucks nope im out
later: |
  ill chew on that and come back
  ill have a think over a cuppa
  need to count my pennies first
  ask me again after payday
  one for when my bonus lands
  ill start saving up
  ill file that away for the future
  noted for another time
  ill put it on the back burner
  lets shelve it for now
  dont pencil anything in yet
  my rota isnt out so i cant commit
  waiting to hear about childcare first
  i have to clear it with {~who}
  {~who} holds the purse strings so ill ask
  {~when} could work but dont hold it yet
  probably {~when} but ill confirm before you book
  nothing in the diary until i hear from my boss
  ill know more {~when} and will shout
  ill circle back once the move is done
  youll hear from me if i go for it
  ill give you a shout when im ready
  im on the fence so leave it with me
  going to look around a bit first
  itll have to wait until the car is paid off
  no booking for now ill see how the money goes
  i might be back once exams are over
cancel: |
  scratch me off the list
  rub my name out
  you can let my slot go
  let someone else have my chair
  release my appointment
  free up my time for another customer
  put my slot back up for grabs
  someone on your waiting list can have mine
  pull the plug on my booking
  knock the appointment on the head
  kill the appointment
  axe my {-when} slot
  nix the appointment
  wipe me from the calendar
  unbook me please
  undo that booking
  take my name off {-when}
  {-when} is off dont rebook me
  the appointment is off im afraid
  im going to have to back out of my booking
  i need to drop out altogether
  i wont be needing the chair after all
  count me out and give the time away
  dont save the slot for me any longer
  no point keeping my appointment
  no sense holding it as im abroad for months
  were emigrating so remove my booking
  lost my job so the appointment has to go
  cant afford it any more take me off
  {~who} cut it for me so i dont need the slot
  got it done elsewhere so you can delete mine
  ive decided to grow it so scrap the appointment
  it started working again so no need for the visit
  the tooth settled down so take me off
  booked the wrong salon please remove it
  my toddler booked that get rid of it
  i pressed confirm by accident take it back out
  i dont want another date just take it out
  dont bother finding a new time just delete it
  not moving it im dropping it
  forget rescheduling lets call the whole thing off
  i thought about moving it but just cancel
  no new day thanks just remove me
  im in plaster for weeks so let the slot go
  having an operation so clear my booking
  {~who} is in hospital please take me out of the book
  theres a funeral {-when} so please cancel
  the party is off so i wont need the {~service}
  that {~service} i booked can go
  we can forget about my appointment {-when}
  please disregard my reservation
  i wish to withdraw my booking
  kindly void the appointment
  i hereby give up my slot
  tell {~staff} she can give my time to someone else
  {~staff} can have the hour back im cancelling
  with a heavy heart im giving up my appointment
  hate to do this but take me off
  its a no go for {-when} remove it
  i wont be coming now or later so close it
  canel my apt
  cansel the bookin
  pls delet my slot
  sack it off and free the slot
cannot_come: |
  theres no way ill get there {-when}
  im not going to manage {-when} after all
  {-when} has gone out the window i cant come
  looks like ill be a no show
  ive come down with flu and wont be in
  im laid up in bed and cant get to you
  tested positive so i cant come in
  were snowed in and cant get out
  the trains are on strike so i cant reach you
  my lift has fallen through i cant get there
  been called into work and will miss my appointment
  im stuck abroad and wont be back for it
  my booking clashes with a funeral
  ive got jury duty on the day of my appointment
  {~who} is poorly and i cant leave the house
  i wont be able to keep my appointment
keep: |
  nearly cancelled but its all fine now
  almost had to pull out but ive swapped shifts
  panic over leave it in
  false alarm the booking stands
  crisis averted no need to cancel
  ignore what i said about cancelling
  scrap the cancellation
  i take it back dont cancel
  dont you dare give my slot away
  please dont take me off
  hang on to my slot
  dont let anyone else have my time
  hands off my appointment lol
  i still want my slot
  the party is off but i still want my appointment
  my trip got cancelled but the {~service} stays
  bit of a sniffle but dont take me out
  ill be better by {~when} so leave me in
  leave it for now ill shout if i get worse
  if {~who} tells you to cancel ignore it
  {~who} wants me to cancel but im not going to
  it was the dentist i meant to cancel not you
  that cancel message was for someone else
  i was only asking dont touch the booking
  i was going to move it but the time is fine after all
  meeting got scrapped so the original time works
  {~who} can babysit after all so no change
  the car is fixed so no need to change anything
  i considered dropping it but ill come
  no i dont want it taken out
  please dont cancel on me
  dont bump me i really need this one
  dont move me whatever happens
  sticking with what ive got
  {~when} is still good dont change it
  keep me with {~staff} as booked
  dont hand me over to anyone else
  mine stays as it is
coming: |
  im definitely still on for {~when}
  wild horses wouldnt keep me away
  ill be there rain or shine
  ill be there with bells on
  you can count on me turning up
  expect me {~when} as arranged
  just letting you know im still coming
  strike or no strike ill get there
  {~when} it is see you then
  tell {~staff} ill see her {~when}
  ill be on your doorstep {~when} sharp
  still coming even with the crutches
chat: |
  i cancelled my gym class for this
  i cancelled the other salon
  called off lunch with {~who} to make it
  my yoga got cancelled {~when} anyway
  the concert was called off
  they keep cancelling my trains
  my old barber was always cancelling on me
  {~who} cancelled on me again typical
  just cancelled netflix to pay for it haha
  i moved a meeting to fit this in
  i rescheduled my dentist around you
  swapped my shift specially
  the wedding has been postponed
  we moved here {~when}
  ive booked the afternoon off for it
  booked a table for {~when} to show it off
  ill book a taxi for {~when}
  its on the fridge now
  written it on my hand
  popped it in my diary for {~when}
  alarm set for {~when}
  ive put a reminder on for {~when}
  noted {~when} in my planner
  ill tell my boss im off {~when}
  ill sneak out of work {~when}
  ill set off {~when} its only round the corner
  ill catch the bus {~when} to be safe
  my train gets in {~when} so loads of time
  i finish {~when} so that works out nicely
  gym ends {~when} so ill stroll over
  im at the optician next door {~when} anyway
  that gives me time to get the kids {~when}
  that leaves {~when} clear for packing
  means i can have a lie in {~when}
  now ive got {~when} to myself
  just in time for the christening {~when}
  ill look human for my interview {~when}
  got a date {~when} so fingers crossed
  we fly {~when} so thats worked out well
  its my birthday {~when} so this is my treat
  photos are {~when} so ill be all fresh
  the in laws arrive {~when} god help me
  graduation is {~when} cant believe it
  off to the pub {~when} to show it off
  counting down to {~when}
  {~when} cant come soon enough
  something to look forward to {~when}
  i always used to come {~when}
  never been in {~when} before
  my last {~service} was {~when}
  havent had a {~service} since lockdown
  first {~service} since the baby
  this {~service} is long overdue
  i had a {~service} on holiday once never again
  used to get a {~service} every month when i was young
  got my {~service} done in town {~when}
  i do my own {~service} usually
  attempted a home {~service} {~when} and regret it
  one day ill be brave enough for {~service}
  {~who} is having a {~service} somewhere else {~when}
  {~who} gets a {~service} at yours and raves about it
  {~who} has been nagging me for weeks
  {~who} is paying bless her
  {~who} is watching the kids {~when}
  {~who} is taking me for dinner {~when}
  meeting {~who} for coffee {~when} nearby
  {~who} could do with a {~service} but hed never go
  {~who} will message you herself
  {~who} sorts out his own appointments
  {~who} isnt having anything done
  no need to book {~who} she goes elsewhere
  {~who} has been seeing {~staff} for years
  {~staff} did my wedding hair back in the day
  {~staff} is going to tell me off for the split ends
  {~staff} will have her work cut out
  poor {~staff} has no idea whats coming
  hope {~staff} had a nice holiday
  bumped into {~staff} at the shops {~when}
  saw {~staff} on your instagram
  nothing against {~staff}
  {~staff} is lovely and all
  i share a name with {~staff}
  quicker than talking to a receptionist
  not bad for a robot
  wish my doctor had a system like this
  my manager will never know
  no complaints here
  my split ends are an emergency lol
  id die without you lot
  dont judge the state of it
  brace yourselves its a birds nest
  thats one job ticked off
  weight off my mind
  heres the thing
  bit of a situation
  slight snag
  you wont believe this
  my boiler has packed in
  work has gone mad
  the kids have a bug
  money is tight all round these days
  not that i plan to
  just so i know
  purely out of curiosity
  yes thats my real name
  like the month
  blame my parents
note: |
  {~who} is tagging along just to watch
  {~who} will sit in the corner with a book
  {~who} is only coming for company
  {~who} is my ride and doesnt need a slot
  {~who} will collect me {~when}
  {~who} is dropping me at the door
  ill have the baby asleep in the car seat
  ill have a suitcase with me
  ill show you a picture on the day
  my hair may be damp from swimming
  ill be in my work gear
  im not much of a talker
  i might have to take a work call in the chair
  tell {~staff} i want to keep the length
  let {~staff} know ive got a sore neck
  warn {~staff} theres old henna on it
  i had a {~service} elsewhere {~when} just so youre aware
  ill be paying with a voucher from {~who}
  ill be on crutches
  {~who} will come in to translate
want: |
  {-when} is a write off
  {-when} is a non starter
  {-when} is off the table
  {-when} is a nightmare for me
  {-when} is chaos in our house
  {-when} is spoken for
  {-when} is hopeless
  {-when} is a no go
  {-when} wont fly
  you can forget {-when}
  steer clear of {-when}
  avoid {-when} if you can
  im chained to my desk {-when}
  im on shift {-when}
  im on call {-when}
  im teaching {-when}
  im in lectures {-when}
  back to back meetings {-when}
  ive got the school run {-when}
  im on nursery pickup {-when}
  i have the grandkids {-when}
  i look after {~who} {-when}
  {~who} has the car {-when}
  {~who} has swimming {-when}
  no childcare {-when}
  there are no buses {-when}
  no trains from here {-when}
  im waiting in for a delivery {-when}
  the electrician is coming {-when}
  i sleep {-when} after nights
  im dead to the world {-when}
  im offshore {-when}
  were at a wedding {-when}
  ive got physio {-when}
  im tied up {-when}
  im snowed under {-when}
  i hate driving {-when}
  {-when} clashes with football
  {-when} is cutting it too fine
  {-when} is out so {when}
  {-when} is no good it has to be {when}
  {-when} and {-when} are both out
  im on earlies {-when} which leaves {when}
  ive got the kids {-when} but im all yours {when}
  away {-when} back for {when}
  id have said {-when} but im working so {when}
  not {-when} as i have court try {when}
  {when} as {-when} is mad at work
  {when} bar {-when}
  {when} apart from {-when} when im at the clinic
  {when} is my only day off
  {when} is my one window
  {when} is the only time i have the car
  im child free {when}
  the kids are at school {when} so thats ideal
  i work from home {when} so can nip out
  my lunch break is {when}
  im in town anyway {when}
  ive nothing on {when}
  my diary is empty {when}
  im not working {when} so then
  no lectures {when} so put me in
  that only leaves {when}
  {~who} can have the baby {when} so book that
  {~who} is covering the shop so i can come {when}
  {~who} needs the car {-when} so {when} it is
  i knock off {>when}
  they dont let me out till {>when}
  i cant get away before {>when}
  my train doesnt get in until {>when}
  i land {>when} so any time from then
  the ferry docks {>when}
  im in surgery until {>when}
  im asleep until {>when} after my night shift
  lectures run until {>when}
  the sitter only arrives {>when}
  {~who} gets home {>when} and then im free
  drop off is {>when} so once thats done
  i dont get the car back until {>when}
  were back from spain {>when}
  i get paid {>when} so not before
  {when} but i only clock out {>when}
  i shut the shop {>when} and can come straight over
  my last bus goes {<when}
  i must be at the school gate {<when}
  pickup is {<when} so finished before that
  i clock in {<when}
  the taxi comes {<when} and i need to be ready
  the ceremony starts {<when} so well before
  the sitter leaves {<when}
  my parking runs out {<when}
  i have to be on the road {<when}
  i need to be walking out of yours {<when}
  has to be wrapped up {<when}
  {when} provided im away {<when}
  need my {service} {when} and im due at the church {<when}
  kids go in {>when} and come out {<when} so in between
  free once class ends {>when} but on shift {<when}
  the do is {~when} so id need {when}
  interview {~when} so a {service} {when} would be great
  we sail {~when} so fit me in {when}
  {~who} gets married {~when} and i need {service} {when}
  had my {~service} done on holiday so only need {service}
  my {~service} is sorted elsewhere i want {service} from you
  i go somewhere else for {~service} but need a {service}
  {~who} does my {~service} so its just {service}
  i do my own {~service} its the {service} i cant manage
  another garage did the {~service} now it needs {service}
  got a {~service} {~when} so now for the {service}
  the {~service} is still fine its {service} im after
  {~who} had {~service} with you and id like {service} {when}
  {~who} comes for {~service} but for me a {service}
  everyone says get {~service} but ill have {service}
  my old salon did {~service} i fancy {service} this time
  fresh from a {~service} and need {service} to match
  {service} {when} the {~service} was done last time
  the {-service} can wait its the {=service} that matters
  ive lost my nerve about the {-service}
  ive bottled the {-service} make it {service}
  park the {-service} for another day
  ill save the {-service} for next time
  ill do the {-service} at home
  {~who} did my {-service} already so take that off
  can only afford the {=service}
  ill stretch to the {=service} but not the {-service}
  the {=service} on its own will do
  yes to the {=service} no to the {-service}
  call off the {-service} half and leave the {=service}
  cold feet about {-service} so {service} instead
  stick a {+service} on the end
  might as well have the {+service} while im sat there
  go on ill treat myself to {+service} too
  my {+service} could do with it as well
  squeeze {+service} in if theres time
  wouldnt say no to a {+service} on top
  im just the secretary its for {who}
  im messaging on behalf of {who}
  {who} asked me to sort a {service} for him
  {who} is hopeless with phones so im booking her in
  its {who} who needs it
  {who} is the one coming
  {who} will be in the chair not me
  nothing for me just {who}
  im treating {who} to a {service}
  its a birthday surprise for {who}
  {who} is overdue a {service}
  {who} cant see through his fringe can you take him {when}
  {who} is 84 and would like a {service} {when}
  id like to send {who} in {when}
  im paying but {who} is having it
  could you sort {who} out with a {service}
  {who} has prom {~when} and needs {service} {when}
  {who} can have my slot
  {~who} says i look scruffy so a {service} please
  {~who} is sending me for a {service} {when}
  {~who} is treating me to a {service}
  its for me not {~who}
  this is {~who} account but the {service} is for me
  im visiting {~who} and want a {service} {when}
  {staff} always does mine
  {staff} has done my hair for years
  {staff} worked wonders last time so her again
  nobody touches my hair but {staff}
  {staff} or nobody
  ill fit around {staff}
  ive heard {staff} is the one for fades
  id follow {staff} anywhere
  is {staff} taking new clients id love to be one
  hoping to land {staff}
  id be gutted if it wasnt {staff}
  if {staff} is in that day put me with him
  {staff} knows what i like
  {staff} has my colour formula
  wouldnt mind trying {staff} for a change
  {~who} goes to {~staff} but im a {staff} girl
  everyone raves about {~staff} but ill stay with {staff}
  {~staff} said {staff} would be best for this
  {-staff} is nice but {staff} gets my hair
  no disrespect to {-staff} but {staff} please
  {-staff} took too much off last time so not him
  {-staff} and i dont get on
  id rather steer clear of {-staff}
  {-staff} is my ex so obviously not
  {-staff} is a bit rough for me
  once was enough with {-staff}
  never again with {-staff}
  as long as i dont end up with {-staff}
  ill take whoever bar {-staff}
  {-staff} talks too much so someone else
  id feel awkward with {-staff}
  a woman please so that rules out {-staff}
  neither {-staff} nor {-staff}
  {when} when {-staff} isnt the one doing it
  {when} is good provided its {staff}
another: |
  {+who} wants in too
  {+who} has decided to join me for one
  {+who} saw mine and now wants a {service}
  {+who} is feeling left out can you book her
  {+who} could do with a {service} while were there
  do {+who} while youre doing me
  can {+who} go in the next chair
  put {+who} straight after mine
  keep mine and find {+who} something {when}
  im having {service} and {+who} is having {service}
  pamper day for me and {+who}
  {+who} and i both need tidying up
  make it a double with {+who}
  make that two of us
  room for one more
  were coming as a pair
  its for the pair of us
  two chairs {when} please
  ive got two boys who both need a {service}
  three kids all needing {service} {when}
  his brother needs doing too
  one each please
  back to back slots for us both
  dont forget {+who} he needs a slot too
  might as well get the other dog seen too
  and something for myself while {~who} is being done
other_staff: |
  id like a fresh pair of hands
  anyone but the one i had before
  not whoever did it last time
  we didnt click so someone new please
  fancy a change of stylist
  keep the time but with somebody else
  turns out i know her so another person please
  id be happier with one of her colleagues
any_staff: |
  whoever has a free chair
  im not fussy who
  youre all good so whoever
  luck of the draw is fine for the stylist
  no favourite
  anyone who can hold scissors
move: |
  ive messed up my days can it be {when} instead
  boss dropped a meeting on {-when} can you shunt me to {when}
  the boiler man is due {-when} so could i come {when} instead
  {-when} has fallen apart any hope of {when} instead
  scrap {-when} and put me in {when} instead
  cancel {-when} and give me {when}
  dont lose the booking just make it {when}
  right time wrong day i need {when}
  could you nudge it {when}
  slide me along to {when}
  bump me to {when}
  ill never make {-when} now {when} would be safer
  my shift changed so i need a different slot
  i still want it just not {-when}
  cant wait that long could you pull it forward to {when}
  i now have to leave {<when} so shift it forward
  my train is now {>when} so push me back
question: |
  wondering if theres anywhere to leave a bike
  i assume you take cards
  i take it theres parking
  i only carry cash hope thats ok
  ill be driving so need to know where to park
  coming by tram and no idea which stop
  ive no clue where you are
  i cant manage stairs so hoping youre ground floor
  if i bring a buggy will it fit
  if i come by car is there a space
  if im early is there somewhere to sit
  if the bus is late how long will you wait
  if i hate it do you redo it
  if i pay cash is it cheaper
  if shes under 16 do i have to stay
  if it chips do you fix it free
  if i have eczema can i still have it
  im a student if that gets me anything off
  im a pensioner dont suppose theres a rate for that
  ive got an old voucher not sure its still good
  nobody to mind the puppy so hoping he can come
  im expecting and unsure about the fumes
  my skin flares up easily so id want to know what you use
  not sure whether to wash my hair first
  no idea if i need a patch test
  presumably i pay on the day
  tell me theres wifi
  curious whether your products are cruelty free
  {~who} is only three dont know if you take them that small
  {~who} wants to know if he can wait inside
  id like to know whether {~staff} speaks polish
  was hoping i could swim the day after is that allowed
  i never know if tipping is expected
  i guess you want money up front
what_if: |
  if something crops up can i pull out
  say i had to cancel would i be charged
  supposing i got ill on the day what then
  hypothetically how late can i drop out
  if my shift changes can it be moved
  if the baby comes early do i lose the deposit
  i assume theres a fee for no shows
  just in case whats the cutoff for calling it off
  im not backing out but whats the notice period
  if i had to cancel {~when} would that be too late
  wondering what happens if someone forgets to turn up
  id like to know the cancellation terms for future reference
price: |
  whats the damage for a {service}
  what would a {service} set me back
  no idea what you charge for {service}
  curious what {service} goes for these days
  id like a rough figure for {service}
  if i had {service} what would it come to
  i need to know how long ill be in the chair
  dont suppose you do {service}
show: |
  ive forgotten what we agreed
  just checking i havent been cancelled
  tell me im still in the book
  i think im {~when} but im not certain
  never got a confirmation so not sure it went through
  i cant remember who im seeing
person: |
  is there anyone with a heartbeat there
  id like someone made of flesh and blood
  fetch a grown up
  any actual people working there
  enough of the machine
  im getting nowhere with this thing get someone
  this needs a brain not a script
  hand me to whoever is on the desk
  whos in charge there
  i want whoever runs the place
  have somebody pick up the phone to me
  id rather explain it to someone out loud
  can one of the girls message me
  get {~staff} to ring me
  i dont talk to software
  someone real please
  is anybody actually reading this
  take this higher up
  stop the auto replies and get a colleague
complaint: |
  i asked for an inch and lost six
  i went in blonde and came out green
  ive been wearing a hat ever since i left yours
  i cried in the car after my appointment
  thanks for the bald patch
  great job two nails fell off the same night
  i had to pay another salon to fix it
  {~who} came home looking like a scarecrow
  {~staff} was on her phone the whole time
  {~staff} rolled her eyes at me
  your receptionist spoke to me like dirt
  i was left at the basin for forty minutes
  turned up {~when} and the shutters were down
  you gave my slot away while i stood there
  my statement shows two payments to you
  the board said 30 and i was charged 50
  still no sign of the money you promised back
  ive written three times and heard nothing
  my blouse is stained from your dye
  my earrings vanished while i was in your chair
  theres a dent that wasnt there when i left it with you
  the same noise is back a day after you fixed it
  you used my picture without permission
  someone owes me an explanation
  i expect this put right
  who is going to answer for this
  my next message goes to trading standards
  youll be hearing from my solicitor
  the towels were filthy
  the {~service} i had {~when} is already ruined
urgent: |
  my eyelids have swollen shut since the {~service}
  my head is weeping and on fire after the dye
  my finger is throbbing and full of pus since the {~service}
  skin is coming off where you waxed
  {~who} has come up in hives and is wheezing
name: |
  stick it under harriet bloom
  the names doyle
  i go by kit
  friends call me bex
  youre speaking to imran qureshi
  that would be oliver nash
  june winter like the seasons
  summer day and no im not joking
  mark friday
  holly with a y
  stephen with a ph
  sara without the h
  mcallister first name fiona
  its rose rose tanner
  ive been before its gemma holt
  same name as your barber actually oleg marin
  not my phone but im denise carr
  pop down mrs adebayo
  hes called alfie brooks
  surname cutter first name will
correct: |
  the booking says robin but it should say robyn
  youve got me down under my old surname
  i got married so its hughes now
  that was {~who} name mine is carla
  autocorrect got me its neil not nail
  theres an extra n in my name
  put my proper name on it which is margaret
  i go by sam now could you update it
  my surname has a hyphen its lloyd-jones
  i left a digit off my number
