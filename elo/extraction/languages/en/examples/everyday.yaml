# The most common wordings of each intent, and near pairs across their borders. Model-written.
"yes": |
  can you book it
  can you book me in
  could you book that
  yes that works for me
  yes that is correct
  yes that works
  yes thats right
  yes thats fine
  yes thats perfect
  yes that would be great
  yes sounds good
  yes go ahead
  yes please book it
  yes please confirm
  yeah that works
  yeah thats good
  yeah sounds good
  yeah lets do that
  yep thats right
  yep that works
  yep book it
  ok that works
  ok sounds good
  ok go ahead
  ok thats fine
  okay book it please
  sure that works
  sure go ahead
  that works for us
  that works perfectly
  that sounds perfect
  that sounds right
  that is right
  that is exactly right
  that will work
  that should work
  that should be fine
  that would be fine
  that suits me
  thats good for me
  thats great book it
  perfect book it
  great lets book that
  please book that
  please confirm it
  book that one for me
  ill take that slot
  id like to go ahead
  that is what i want
  yes you got it right
  yes it is
  yes i do
  yes i would
  that time works for me
  im ok with that price
  thats ok with me
  ok yes please
  yes pls book me in
  thanks yes book it
  no thats fine go ahead
  confirmed thank you
  yes all correct thanks
  yes exactly that
  correct please go ahead
  that all sounds fine
  yes that time is fine
  ok great go ahead and book
  that is correct thank you
  yes that is accurate
  all of the details are correct
  you got it exactly
  you understood correctly
  yes that is what i requested
  i confirm the details
  i approve of that
  it is confirmed from my side
  yes it is good for me
  that will be fine
  that will do nicely
  that would be suitable
  this is acceptable
  that arrangement suits me well
  yes that is my wish
  please proceed with the reservation
  yes kindly book it
  go ahead and finalize it
  yes make the appointment with them
  yes please reserve it there
  that sounds right to me
  that sounds like a good plan
  yes now it is right
  now you have it
  much better that works
  yes that is the one
  precisely so
  right you are
  i am satisfied with that
  i agree with those details
  no changes that is correct
  nothing to change go ahead
  it is ok for me
  yes this is all true
  that is ideal
  that should work out fine
  i would like that very much
  sure that doctor is fine
  fine by me please confirm it
  yes you may go ahead
  that matches what i wanted
  good that is the correct information
  okey
  sounds great
  sounds fine
  yeah right now
  yeah right away
  no prob
  no worries
  that is fine
  its fine
  price is fine
  fine with me
  fine thanks
  all right
  dont mind
  i dont mind
  i do not mind
  cant say no
  wed like that
  would be great
  thatd be great
  thats correct
  pls
  np
  i guess
  i suppose
  yes those are the right details
  that is just as i asked
  correct on all counts
  it all checks out
  i accept that appointment
  that is agreeable to me
  yes please finalise the visit
  you may confirm with them
  that is quite all right
  yes exactly like that
  this works well for my schedule
  i have no objection
"no": |
  no thats not right
  no thats wrong
  no that is incorrect
  no thats not correct
  no that doesnt work
  no that wont work for me
  that wont work
  that doesnt suit me
  no not that
  no not really
  no sorry
  nope thats wrong
  nope not that one
  no you misunderstood
  thats not what i meant
  thats not what i want
  no i didnt say that
  no it is not
  no i havent
  not exactly
  thats not quite right
  you have that wrong
  no wait thats wrong
  hmm no
  sorry that doesnt work
  no that is wrong
  no you have it wrong
  that is incorrect
  those details are not right
  this is not accurate
  that is not what i requested
  no you misunderstood me
  you have made a mistake there
  no that is a mistake
  the information is wrong
  i did not ask for that
  that does not look correct
  no it is not so
  i cannot confirm that
  not exactly no
  negative that is not it
  that will not do
  no that is not going to work
  sorry but that is not right
  you got that mixed up
  no that isnt what i told you
  that is not acceptable to me
  no this is not okay
  im afraid thats incorrect
  nope you misheard
  no the details are mistaken
  that is not the right information
  no you did not get it right
  this is not what i meant at all
  no something is off there
  that is still wrong
  wrong again
  no i do not agree with that
decline: |
  im not booking yet
  just wanted the price
  i only wanted to know the price
  nothing just now
  no thanks ill leave it
  no i dont want to book
  i dont want to book anything
  no need to book
  no thank you not this time
  thats too expensive for me
  thats a bit too much sorry
  too expensive thanks anyway
  more than i can afford
  thats over my budget
  ill pass thanks
  i think ill pass
  ill give it a miss thanks
  ill look elsewhere
  ill try somewhere else thanks
  i found it cheaper elsewhere
  i just wanted to know the price
  just checking prices thanks
  i was just wondering thats all
  no im not interested
  i wont book then
  no booking thanks
  nah too pricey
  ok i wont bother then
  not for me thanks
  no i do not want an appointment
  i do not wish to book with them
  no reservation is necessary
  i will not be needing a booking
  no i only wanted the information
  i am not interested in scheduling
  no i have decided against it
  i must respectfully decline
  i dont have that kind of money
  im skint
  im broke sorry
  thats half my rent
  thats more than the phone is worth
  the car isnt worth that much
  way out of my budget
  my wallet says no
  too rich for my blood
  cant justify spending that
  i was expecting about half that so no
  not on a student budget
  my pension wont cover that
  theres no way i can pay that
  for that money ill live with the crack
  youre too far from me
  thats the other side of town so no
  too much of a trek
  didnt realise you were so far out
  its not worth the drive
  i need somewhere closer to home
  ill look for someone local
  oh youre in a different city
  oh i thought you were the one on the high street
  ive got the wrong salon sorry
  wrong garage my mistake
  i meant to message a different clinic
  im only comparing prices
  just getting a feel for prices not booking
  was just curious what it costs
  only asking out of interest
  just needed a figure for the insurance
  im just browsing thanks
  only window shopping
  i just wanted to see if my place overcharges
  ill just buy a box dye
  ill order the part and fit it myself
  think ill have a go with a youtube video
  ill get the clippers out instead
  {~who} will do it for free
  ill get {~who} to do it instead
  ill do my own {~service} at home
  i found somebody else
  someone else quoted me less
  another shop will do it for half
  ive gone with another garage
  ill stick with my usual place
  already got it sorted elsewhere
  ill take my business elsewhere
  ill try the place next door
  im not booking anything
  i never said i wanted to book
  i wasnt trying to make an appointment
  dont put me down for anything
  i didnt ask for a slot only the price
  ill just get a new phone instead
  in that case i wont bother
  guess ill go without
  too much
  too steep
  too dear
  rather not
  dont think so
  dont book
  do not book
  dont want
  do not want
  ill go elsewhere
  ill go somewhere else
  my bank account cant take that
  thats a weeks groceries no thanks
  i havent got the cash
  i dont drive so i cant get out to you
  an hour each way is too much
  i dont live in that area any more so no
  i thought this was a different business
  just doing research not buying
  a mate is going to fix it for me
  ive already booked with someone else
  ill patch it up myself
  no visit needed i was only asking
later: |
  i need to get paid first
  i get paid {~when}
  ill think about it thanks
  let me think and get back to you
  ill think about it and let you know
  ill get back to you on that
  ill let you know thanks
  thanks ill be in touch
  ill check and let you know
  ill check my calendar and get back to you
  i need to check with work first
  i need to check with {~who}
  let me talk to {~who} and get back to you
  ill speak to {~who} first
  ill book another time
  ill message back later
  ill text when i know my shifts
  not right now thanks
  not at this time
  no not yet
  not yet thank you
  i dont want to book just yet
  ill hold off for now
  maybe later thanks
  i might book later on
  ill confirm {~when}
  ill text you {~when}
  can i let you know {~when}
  i wont know until {~when}
  ill have to check if im free {~when}
  ill call back to book
  still deciding ill let u know
  not right now thank you
  not at this moment thanks
  no not at present
  not {~when} thanks
  not {~when} thank you maybe another time
  no booking for {~when} maybe later
  maybe some other time
  perhaps at a later date
  possibly in the future
  i will book it at another time
  i do not want to make an appointment yet
  i do not wish to book right now
  i am not ready to schedule a visit
  i will contact them myself later
  i will make the appointment later on
  i shall consider it first
  let me decide and come back
  no need to reserve for the moment
  i would like to wait before booking
  i may do so later
  hold off on the appointment for now
  i will keep them in mind
  ill have to wait till payday
  maybe once ive been paid
  moneys tight right now so itll have to wait
  cant stretch to that just yet
  let me see what my bank balance says
  ill get a couple more quotes first
  let me compare and come back to you
  still waiting on another quote
  ill see if my insurance covers it first
  i need to work out if its worth fixing
  ill try it myself and come back if i fail
  good to know for the future
  ill bear it in mind for when i need it
  ill run the price past {~who}
  im not booking anything yet
  i get paid {~when} ill message then
  have to do some sums first
  ill save your number for later
  it can wait a while at that price
  not just now but thank you for offering
  another day perhaps thank you
  i will schedule when i know my plans
  i prefer to book at a later point
  no appointment just yet
  let me read their reviews before i book
  maybe after the holidays ill ask again
  ill come back when i can afford it
hold: |
  one second
  one min
  just a moment
  just a sec
  hold on a sec
  hang on a minute
  wait let me check
  let me see
  give me a sec
  gimme a second to look
  hold on checking my diary
  im just checking
  im not sure
  hmm not sure
  sec
  1 sec
skip: |
  id rather not give that
  i dont want to give my number
  can i skip this
  no phone number
  skip the number
  i prefer not to share it
  i dont have an email
  you dont need my number
pick: |
  the first one works
  the first one is fine
  first option please
  ill take the first one
  ill take the second
  the second one works for me
  second option
  second one is good
  lets go with the first one
  lets go with the last one
  the last one please
  the last one works
  the third one please
  ill do the third
  book the second one
  can i have the first one
  can i get the later one
  the earlier one please
  the earliest one
  the latest one
  ill take the middle one
  option 1 please
  number 2 please
  the 1st one
  yes the first one
  2nd please
other_times: |
  none of those work for me
  none of these times work
  none of those suit me
  those times dont work for me
  i cant make any of those
  neither of those
  sorry neither works
  do you have any other times
  do you have anything else
  any other slots
  any other days
  is there another time available
  are there other options
  what other times do you have
  what else is available
  anything else available
  can you suggest another time
  can you check other days
  is that all thats left
  nothing else available
  got anything different
  im at work for both of those
  show me other times
correct: |
  thats wrong
  that is wrong
  thats not right
  sorry i gave you the wrong number
  thats the wrong number its 07700 900218
  my number is actually 555 0144
  can you update my number
  i have a new phone number
  the name should be anna not hannah
  no my name is claire
  its spelled stephen
  you spelt my name wrong
  sorry typo its michael
  please correct my surname
  the name on the booking is wrong
  actually its an iphone 12
  no its the 15 pro
  sorry its a 13 not a 14
  i meant the s23
  its a honda not a hyundai
  sorry the car is a 2017
  no shes 9 not 5
  actually the budget is 1800
  no i meant barcelona
  sorry i typed the model wrong
  one more change
  just one more change
  i need to make one more change
  sorry one last change
  i have a small change to make
  i would like to make a correction
  there is one thing to correct
  let me correct that
  let me revise that
  allow me to amend one detail
  on second thought
  on second thoughts
  actually on second thought
  upon reflection
  now that i think about it
  come to think of it
  i changed my mind about one thing
  i changed my mind on a detail
  wait i want to change something
  i need to alter the details
  please modify one thing
  a slight adjustment
  i made a mistake there
  i misspoke
  i told you the wrong thing
  my mistake let me fix that
  sorry another correction
  small tweak
  my name is actually joanne not joan
  you have me as mark but its marc
  the surname is spelled reid not reed
  thats my maiden name please use foster
  i typed my name wrong its danielle
  sorry the name should read priya nair
  im not steve im stephen
  please change the name to elena rossi
  theres two ls in phillips
  you got my first and last name the wrong way round
  no its gareth not garth
  oops that should say megan
  my phone turned my name into duck its duc
  i gave you my nickname the real name is robert
  can you fix my name its sean
  her name is maya not mia
  thats not my name im lucy
  use my married name instead its clarke
  thats my old number use 07700 900871
  i have one further amendment
  i need to fix something i said
  actually one thing is different
  its brian with an i not a y
  the last name has no e at the end
  sorry i wrote tom but its tim
want: |
  just for the vet to have a look at him
  just an appointment with the vet
  i just want someone to look at it
  {when} is fine
  {staff} is the only one who gets it right
  only {staff} and nobody else
  dont forget {service}
  i hope you dont forget {service}
  its not just {service}
  not only {service}
  {-when} are out
  {-when} is out
  {-when} are no good
  no make it {when}
  no {when} please
  no i want {when}
  no i need it {when}
  no i said {when}
  no i meant {when}
  no id prefer {when}
  actually {when}
  actually {when} is better
  sorry i meant {when}
  yes {when} works
  yes {when} is fine
  yeah {when} is good
  {when} works for me
  {when} is perfect
  {when} sounds good
  {when} would be great
  {when} is best
  {when} then
  {when} pls
  {when} thanks
  {when} if you have it
  {when} ideally
  lets do {when}
  lets go with {when}
  can we do {when}
  can i do {when}
  can i book for {when}
  can i come in {when}
  can you fit me in {when}
  could i get an appointment {when}
  id like an appointment {when}
  i need an appointment {when}
  i want to book for {when}
  please book it for {when}
  book me in {when}
  is {when} ok
  is {when} possible
  would {when} work
  does {when} work
  i was thinking {when}
  i was hoping for {when}
  im available {when}
  i could do {when}
  i can come {when}
  im only free {when}
  sometime {when}
  try {when}
  i have the day off {when}
  i dont work {when}
  i can bring it in {when}
  {when} or failing that {when}
  either {when} or {when} works
  id like to book an appointment
  i want to make an appointment
  can i make an appointment
  can i get booked in
  i need to book in
  could you book me in
  need an appt
  id like to schedule an appointment
  i need to see a doctor
  i need to bring my car in
  id like to get my dog booked in
  can you take a look at it
  can i book a {service}
  can i book in for a {service}
  id like a {service} please
  i want to get a {service}
  i need to get my {service} done
  im looking for a {service}
  looking to book a {service}
  could i schedule a {service}
  need a {service} {when}
  id like to book a {service} for {when}
  can you fit me in for a {service} {when}
  any chance of a {service} {when}
  can i get my {service} done {when}
  just need a {service}
  a {service} and a {service} please
  book me a {service} with {staff} {when}
  can i book {service} and {service} for {when}
  yes a {service}
  no i need a {service}
  the {service} one
  i cant do {-when} sorry
  {-when} doesnt work for me
  {-when} doesnt suit me
  {-when} is no good for me
  no not {-when}
  no i work {-when}
  im working {-when}
  ill be at work {-when}
  ill be away {-when}
  im not available {-when}
  im not around {-when}
  i have plans {-when}
  i have another appointment {-when}
  ive got work {-when}
  im on vacation {-when}
  {-when} is a bit early
  {-when} is a bit late for me
  {-when} is too long to wait
  any time but {-when}
  any day other than {-when}
  preferably not {-when}
  nothing {-when} please
  nothing {-when}
  {when} but not {-when}
  no {when} not {-when}
  i asked for {when} not {-when}
  {-when} doesnt work how about {when}
  {-when} is no good what about {when}
  i work {-when} can you do {when}
  im away {-when} so {when} please
  cant do {-when} but {when} works
  i can do {when} but not {-when}
  {when} is better than {-when}
  {-when} is too early maybe {when}
  im at college {-when} so it needs to be {when}
  i have to take {~who} to the doctor {-when}
  {~who} is visiting {-when} so not then
  {when} is best because im busy {-when}
  i finish work {>when} so after that
  i get off work {>when}
  i finish {>when}
  i only finish {>when}
  im out of work {>when}
  i dont get off until {>when}
  i dont finish work until {>when}
  my shift finishes {>when}
  work ends {>when} so anything after
  i get out of class {>when}
  school finishes {>when}
  im not back until {>when}
  i get back {>when} so any day after that
  {when} please i finish work {>when}
  can i come {when} i get off {>when}
  i finish {>when} so {when} would work
  need a {service} after work i finish {>when}
  {who} finishes school {>when}
  i wont be free until {>when}
  i drop {~who} at school {>when} so after that
  i need to be out {<when}
  i need to leave {<when}
  i have to be done {<when}
  need to be finished {<when}
  i have to go {<when}
  i need to be at work {<when}
  i start {<when} so before work
  i have to be somewhere {<when}
  i have to pick up {~who} {<when}
  need to be back for the school run {<when}
  as long as im done {<when}
  as long as its finished {<when}
  i need it back {<when}
  i need it done before i fly {<when}
  {when} works but i have to be out {<when}
  can i come {when} i start work {<when}
  {service} {when} need to be done {<when}
  i have a meeting {<when} so before that
  we leave {<when} so it needs to be before then
  i get off {>when} but need to leave {<when}
  i have a wedding {~when} so can i come {when}
  need a {service} for a wedding {~when}
  i want a {service} for my birthday party {~when}
  i was in {~when} can i come back {when}
  it started {~when} can you see me {when}
  cracked it {~when} can i bring it {when}
  i rang {~when} and was told {when} is free
  last time i came {~when} but {when} is better
  {when} please im going to a party {~when}
  had my last {~service} {~when} and need to come {when}
  {~who} had a {~service} but i just want a {service}
  i usually get a {~service} but this time i want a {service}
  last time i had {~service} now id like {service}
  {~who} told me to book a {service}
  {~who} got me a voucher for a {service} id like to use it {when}
  i need a {service} before {~who} wedding
  {~who} can drop me off {when}
  {~who} sees {~staff} but id like {staff}
  {~staff} said i should book a {service}
  {~staff} told me i need a {service} {when}
  can i add a {+service}
  can i add on a {+service}
  please add a {+service}
  id like to add {+service}
  can i get a {+service} as well
  can i have a {+service} too
  i also need a {+service}
  i also want {+service}
  id also like a {+service}
  could you also do a {+service}
  can you do my {+service} too
  and can i get {+service} with it
  also a {+service} please
  actually add a {+service}
  yes and a {+service} too
  can we add {+service} to that
  add a {+service} to my booking
  can i add a {+service} to my {~service} {~when}
  while im in can you do a {+service}
  {+service} on top of the {~service}
  can i get {+service} done in the same appointment
  oh can u add {+service}
  can i change the {-service} to a {service}
  can i switch the {-service} to {service}
  can i swap my {-service} for {service}
  can i get a {service} instead of the {-service}
  id like {service} instead of {-service}
  i want {service} not {-service}
  no not a {-service} a {service}
  its a {service} i need not a {-service}
  instead of {-service} lets do {service}
  rather than the {-service} ill have {service}
  change my booking from {-service} to {service}
  i booked a {-service} but want a {service} instead
  im down for {-service} can you make it {service}
  i dont want {-service} i want {service}
  forget the {-service} ill do {service}
  i said {service} not {-service}
  actually a {service} instead
  actually id rather have a {service}
  no make it a {service}
  sorry i meant {service}
  can you remove the {-service}
  can you take the {-service} off
  lets skip the {-service}
  i dont want the {-service} anymore
  no need for the {-service}
  actually no {-service}
  ill leave the {-service} this time
  cancel just the {-service} and keep the rest
  same but without {-service}
  i wont need the {-service} part
  just the {=service} please
  actually just the {=service}
  just the {=service} this time
  only the {=service} for now
  i only need the {=service}
  lets just do the {=service}
  ill just have the {=service} then
  can we just do the {=service}
  no only the {=service}
  drop the {-service} just do the {=service}
  remove the {-service} and keep the {=service}
  only {=service} without the {-service}
  keep the {=service} but cancel the {-service}
  dont need {-service} just {=service}
  just the {=service} not both
  leave only the {=service}
  can i book with {staff}
  id like to see {staff}
  with {staff} if possible
  with {staff} please
  can i have {staff}
  can it be with {staff}
  preferably {staff}
  i normally go to {staff}
  i always have {staff}
  is {staff} available {when}
  can i get in with {staff} {when}
  no with {staff}
  ill go with {staff}
  {staff} works for me
  id rather have {staff}
  anyone but {-staff} please
  anyone except {-staff}
  anyone other than {-staff}
  anybody is fine just not {-staff}
  i dont mind who as long as its not {-staff}
  just not {-staff}
  preferably not {-staff}
  please not {-staff} again
  i dont want to see {-staff}
  dont book me with {-staff}
  i had {-staff} last time and would rather not
  i asked for {staff} not {-staff}
  {staff} rather than {-staff}
  if {-staff} is busy {staff} is fine
  {when} with anyone but {-staff}
  its for {who} not me
  its actually for {who}
  this is for {who}
  no its for {who}
  the booking is for {who}
  im booking for {who}
  can i book for {who}
  can i book {who} in for a {service}
  i need an appointment for {who}
  id like to make an appointment for {who}
  i want to book a {service} for {who}
  {who} needs an appointment
  {who} needs a {service} {when}
  {who} would like a {service}
  can {who} get a {service} {when}
  can you fit {who} in {when}
  not for myself its for {who}
  just for {who}
  only {who} not me
  {who} is coming instead of me
  can {who} see {staff} {when}
  its for {who} not {~who}
  {service} for {who} please
  {when} would work better for me
  {when} is the only time i can do
  can i have the {when} slot
  lets try {when} then
  could i possibly come {when}
  i need it done {when}
  im off work {when} so that works
  i cant get there {-when}
  {-when} i cant but {when} i can
  im stuck at work {-when}
  i do have work {-when} so {when}
  i get out {>when} is there anything after
  has to be done {<when} at the latest
  swap that for a {service}
  not the {-service} just the {=service}
  put a {+service} with it
  i want it for {who} instead
  whoever but not {-staff}
  i would like to visit the dentist {when}
  i wish to see the doctor {when}
  please see if they can take me {when}
  check whether the stylist is free {when}
  find out if they have an opening {when}
  do they have a spot {when}
  is there an opening {when}
  is {when} open
  is {when} open for an appointment
  is the {when} slot open
  see if {when} is open
  does the doctor have {when} open
  is {when} still open with the dentist
  would they have a spot open {when}
  can you check if {when} is available there
  is the salon able to take me {when}
  can the doctor see me {when}
  will the dentist be available {when}
  are they available {when}
  could they squeeze me in {when}
  ask them whether {when} is possible
  try for {when}
  try to get {when} with them
  please try booking {when}
  attempt the booking again for {when}
  then try {when} at the same place
  i want to go there {when}
  i plan to visit them {when}
  i intend to go {when}
  i am thinking of going in {when}
  i was hoping to be seen {when}
  my preferred time is {when}
  my preference would be {when}
  the date should be {when}
  the time must be {when}
  the appointment should be {when}
  i need it to be {when}
  i want it on {when}
  set it for {when}
  set up the visit for {when}
  fix the appointment {when}
  kindly reserve {when} for me
  kindly do the booking for {when}
  make the reservation {when}
  schedule me with that doctor {when}
  arrange a visit there {when}
  get me a slot with them {when}
  put the appointment down for {when}
  {when} will be convenient for me
  {when} would be most suitable
  {when} is good time for me
  {when} is when i want to go
  i am wanting appointment {when}
  i like to go {when}
  i need meet the doctor {when}
  please to book it {when}
  it is better for me {when}
  i will be able to go {when}
  lets aim for {when}
  shoot for {when}
  i would like it scheduled for {when}
  i would like to know if {when} is available
  i want to know whether they have {when} free
  tell me if the stylist has a spot {when}
  is there a vacancy {when}
  has the doctor got room {when}
  is an appointment possible there {when}
  can they accommodate me {when}
  any chance they have {when} open
  i would like to book an appointment there
  i want to schedule a visit with this doctor
  make an appointment with that stylist for me
  can you set up an appointment with them
  i need to consult a physician
  i am looking to see a dentist
  help me get an appointment at the salon
  i wish to reserve a visit
  i want to visit that place for a {service}
  i require a {service} {when}
  change the time to {when}
  change the date to {when} please
  change that to {when}
  no change the day to {when}
  on second thought make it {when}
  on second thought {when} is better
  on second thoughts i would prefer {when}
  i changed my mind i want {when}
  i have changed my mind and would like {when}
  one more change make it {when}
  sorry i need it {when} instead
  actually i would rather go {when}
  no i would like it to be {when}
  no the time should be {when}
  that is wrong i asked for {when}
  not quite i need {when}
  wait lets do {when} instead
  correction it is {when}
  scratch that i want {when}
  come to think of it {when} suits me more
  i misspoke i meant to say {when}
  please check {when} instead
  see if they can do {when} instead
  update the time to {when}
  the day is right but make the time {when}
  same doctor but {when}
  i prefer {when} over {-when}
  it should be {when} rather than {-when}
  make that {when} and not {-when}
  {-when} is incorrect it should be {when}
  replace {-when} with {when}
  i am occupied {-when} so check {when}
  {-when} is not suitable see if they have {when}
  i have another engagement {-when}
  i am not able to go there {-when}
  i know i said {-when} but i want {when}
  swap {-service} for {service}
  swap out the {-service} and put in a {service}
  replace the {-service} with {service}
  can you replace my {-service} with a {service}
  switch the {-service} to {service}
  switch me from {-service} over to {service}
  trade the {-service} for a {service}
  exchange the {-service} for {service} please
  substitute {service} for the {-service}
  {service} in place of the {-service}
  in place of {-service} put {service}
  upgrade the {-service} to a {service}
  downgrade my {-service} to a {service}
  ditch the {-service} and do {service}
  scrap the {-service} ill have {service}
  cancel the {-service} part and make it {service}
  rather than {-service} could i have {service}
  ive gone off the {-service} give me {service}
  same slot but {service} not {-service}
  use the time for a {service} instead of the {-service}
  change the service to {service}
  on second thought id like a {service} instead
  the {-service} should be a {service}
  i clicked {-service} but meant {service}
  id rather get {service} than {-service}
  drop the {-service} but im still coming
  delete the {-service} and leave the {=service}
  bin the {-service} just do the {=service}
  any chance it could be {staff}
  it would be lovely if {staff} could do it
  i was hoping for {staff}
  id feel safer with {staff}
  {staff} knows my hair so ideally her
  if {staff} is around id love that
  could it be {staff} by any chance
  is {staff} an option
  would {staff} be able to take me
  i only trust {staff} with my teeth
  {staff} is my usual
  im one of {staff} regulars
  put me in {staff} chair
  im normally under {staff}
  whenever {staff} can have me
  {staff} if shes got room
  i get on best with {staff}
  id be happiest in {staff} hands
  can you make sure its {staff}
  i was told to ask for {staff}
  {~who} recommended {staff} so id like to book with her
  id like to stick with {staff}
  id like to give {staff} a try
  may i request {staff}
  {staff} has my history so best to see him
  nothing against {-staff} but id like {staff}
  swap {-staff} for {staff}
  {staff} rather than {-staff} if thats not awkward
  id sooner not have {-staff} again
  me and {-staff} didnt really click so not her
  i have a train {<when} so it needs to be done by then
  {~who} is picking me up {<when} so i must be finished
  {~who} can drop me off so {when} works
  would there be an opening with the doctor {when}
  i am hoping they have a spot {when}
  is the dentist open for a booking {when}
  do they have anything open at exactly {when}
  see whether that salon can fit me {when}
  inquire if {when} is free
  please request {when} from their office
  i want to stop by their clinic {when}
  i should like to attend {when}
  my availability is {when}
  i have free time {when}
  the best day for me to go is {when}
  i can be at their office {when}
  let it be {when}
  we can try {when} then
  in that case check {when}
  if that is taken go for {when}
  secure {when} with the stylist
  lock in {when} with them
  i have decided on {when}
  after thinking i choose {when}
  my plans changed so try {when}
  i need doctor appointment on {when}
  is it having a slot {when}
  appointment is needed for {when}
  book the same dentist for {when}
  no thanks i would prefer {when}
  yes please schedule it for {when}
  yes i want to visit them {when}
  i am not free {-when} ask them about {when}
  instead of {-when} see if {when} is open
  {-when} was my error i need {when}
  that dentist sounds good please make an appointment
  i would like to be seen by that doctor
  could {staff} be the one to do it
  my heart is set on {staff}
  i always ask for {staff}
  ideally id land with {staff}
  change {-service} into {service} for me
  lose the {-service} and give me {service}
times: |
  what times do you have {when}
  what times are available
  what do you have available
  what do you have {when}
  what have you got free
  what slots do you have
  do you have any availability
  do you have any availability {when}
  do you have anything {when}
  do you have any openings {when}
  have you got any slots {when}
  any appointments {when}
  any availability {when}
  anything free {when}
  is there anything {when}
  what time is free {when}
  whats available {when}
  what days are available
  when is your next available
  whats your earliest appointment
  when is the earliest you can do
  when can i get in
  when can i book
  when do you have space
  when are you available
  how soon can i come in
  what times can you do
  when is {staff} available
  when is {staff} next free
  what times does {staff} have
  any availability with {staff} {when}
  what times do you have for a {service}
  when can you do a {service}
  any availability for {service} {when}
  when can you fit {who} in
  can you send me available times
  what u got {when}
  which times are open {when}
  what do you have other than {-when}
  when do they have an opening
  what openings does the doctor have
  what times are open with the stylist
  which slots are still open
  are there any open appointments
  do they have any spots left
  when is the dentist available
  when can they see me
  find out when they can take me
  please check their availability
  tell me the available appointment times
  what is their earliest opening
  what is the next open spot there
  which dates does the doctor have free
  i would like to know when the stylist has time
  list the open slots
  does the salon have any openings
  what time do they have open {when}
  which spots are open {when}
  what openings are there {when}
  at what time could the doctor see me {when}
  is there any vacancy with that dentist
  let me know what is open on their calendar
  when would they have room for me
  how soon could they get me in
  show me when {staff} has openings
  what days are they not booked up
  when is the stylist next free
  do they have availability at all
  ask what times the doctor can offer
  what appointment times remain
  is the dentist fully booked
  which times could i choose from there
  find the first available visit
another: |
  can i book {+who} in as well
  can i also book for {+who}
  can you book {+who} too
  i also want to book {+who} in
  id like to book for me and {+who}
  can i book for myself and {+who}
  for me and {+who}
  for both me and {+who}
  {service} for me and {+who}
  me and {+who} need a {service}
  {+who} and i both need appointments
  {+who} and i want to come {when}
  can me and {+who} come {when}
  {+who} needs one too
  {+who} needs a {service} as well
  {+who} also wants a {service}
  {+who} wants the same
  and a {service} for {+who}
  also one for {+who}
  and for {+who} too
  can {+who} get a {service} too
  can you add {+who} as well
  can you see {+who} too {when}
  can {+who} go right after me
  one more for {+who}
  not just me {+who} too
  for {who} and {+who}
  can i book another appointment
  id like to make another booking
  i need a second appointment
  can i book one more
  and another one {when}
  can i also book a separate one {when}
  keep my {~when} booking and add another {when}
  i want another appointment as well as that one
  its for two people
  can i book for 2 people
  there will be two of us
  we need two appointments
  can you do two of us {when}
  i have two dogs that need a {service}
  can you do my other dog too
  i have another phone to fix
  i need to book our second car in too
  and one for myself too
  i need one as well
  can you do one for {+who} {when}
  both for me and {+who} please
  book {+who} for the same thing
  she wants one too
  he needs an appointment as well
  can you do her after me
  could you fit him in too
  and the same for her
  put him down as well
  they both want to come too
  can she have one at the same time
  book her in next to me
  do his while were there as well as mine
  one for me and one for him
  she also needs a {service}
  hed like a {service} too
  my colleague wants a slot too
  add my flatmate as well
  the little one needs doing too
  my other half wants in as well
  the bridesmaid needs an appointment too
  can the neighbour get booked in as well
  im bringing someone who also wants a {service}
  ive got a plus one who needs a slot
  there is a second patient
  add one more person
  make that two people
  we both need a {service}
  both of us please
  can you take the two of us together
  the pair of us want {service} {when}
  two {service} appointments side by side
  we would like back to back slots
  can two people be seen at once
  were a couple and both want a {service}
  i need appointments for both kids
  the twins both need a {service}
  two adults {when} please
  {+who} and i would like to come together {when}
  i would like an additional appointment for {+who}
  can the doctor also see {+who}
  {service} for both me and {+who}
  while im at it book {+who} too
  {+who} is jealous and wants one as well
  one each for me and {+who}
  my other dog needs a slot too
  shed like an appointment of her own too
  can he tag along and get one too
  sort one out for her while youre at it
  my coworker needs the same as me
  two of us at the same time if possible
  could we both be done in one visit
  we are two patients
  please book him and me
  a slot each please
  theres a second child to book in
other_staff: |
  can i have someone else
  is there anyone else
  is someone else available
  id prefer someone else
  can i see a different dentist
  can i get a different barber
  with a different person please
  id like to try someone new
  do you have another stylist
  somebody different this time
  is there a different stylist i could see
  i would prefer another dentist
  find me a different doctor
  can you suggest another hairdresser there
  do they have any other physicians
  does anybody else do it
  id rather it wasnt her
  not him again please
  anyone other than the one i had last time
  could one of the others take me
  is she the only one
  who else could do it
  give me somebody different this time
  have you got someone more senior
  can i switch to a different therapist
  i dont want that doctor show me another
  what other barbers could i go to
  maybe one of his colleagues
  a different pair of hands please
any_staff: |
  anyone is fine
  anyone will do
  whoever is available
  whoever you have
  any barber is fine
  i dont mind who its with
  i have no preference
  doesnt matter who
  anyone whos free
  any doctor is ok
  it doesnt have to be {~staff}
series: |
  can i book this every week
  same time every week
  can i book it monthly
  every two weeks please
  can we make it weekly
  id like a regular appointment
  can i set up a recurring appointment
  {when} every other week
  book me in every month
waitlist: |
  can you put me on the waitlist
  add me to the waiting list
  do you have a cancellation list
  let me know if you get a cancellation
  let me know if anything comes up {when}
  if anyone cancels please text me
  please tell me if {when} opens up
  if something frees up let me know
  can you message me if a slot opens
  let me know if {staff} has a cancellation
name: |
  my name is sarah
  my name is james carter
  its emily
  its daniel moore
  im jessica
  this is chris walker
  the name is laura
  name is ahmed khan
  under smith
  put it under rachel
  book it under the name lopez
  john miller
  amy
  megan taylor
  mr davies
  olivia brown 07700 900412
  its mark 555 0129
  my phone number is 555 0191
  my number is 07700 900245
  number is 202 555 0113
  his name is oliver
  her name is sophie
  my dog is called bella
  {~who} name is jack
  yes its lucy
  sure my name is peter
  the name is harriet cole
  you can call me dev
  i go by charlie
  i am called mohammed
  myself rajesh kumar
  my good name is anil
  the booking should be in the name of okafor
  please make it under nguyen
  put me down as tina
  write down gordon blake
  it will be under my surname which is walsh
  first name ingrid last name berg
  my full name is laura jane simmons
  this is fiona speaking
  hi its marcus here
  oh sorry im natalie by the way
  forgot to say my name its owen
  i should introduce myself im carla
  you should have me on file as denise hart
  tell them my name is victor
  the patients name is george adams
  he goes by alfie
  im dr helen moss
  its zoe thats z o e
  name for the appointment is yusuf demir
  just put jay
  im amara and you can text me on 07700 900233
  for the record my name is paul dunn
  i am mrs adeyemi
  please note my name as colin frost
  register it to bianca lowe
  they know me as pat
  the reservation name is hugo marsh
  book me in as samira
describe: |
  my dogs breath is awful
  his breath smells
  she has bad breath
  id like someone to look at his teeth
  he has been limping since {~when}
  hes got a gunky eye
  she keeps scratching her ear
  he is off his food
  he has a small lump
  she has been sneezing
  he has fleas
  his coat is matted
  i have a cough
  im coughing a lot
  i have a headache and feel dizzy
  my symptoms are a sore throat and a runny nose
  i have a rash
  my back hurts
  my tooth is a bit sensitive
  he seems a bit under the weather
  she is not eating much
  i have a fever and feel weak
  my gums bleed when i brush
  i had it replaced elsewhere and it still flickers
  another place fixed it and it broke again
  the battery is swollen
  the charging port is loose
  it wont charge
  the screen is cracked
  the battery dies fast
  the camera doesnt work
  it has no signal
  it fell in water
  it broke again
  now it wont charge
  it died {~when}
  it cracked {~when}
  i cracked my screen
  the screen is broken
  my screen is black
  my phone wont charge
  my battery drains quickly
  i dropped it in water
  i dropped my phone {~when}
  it keeps turning off
  the speaker isnt working
  its an iphone 14 pro
  its a samsung a54
  my brakes are making a noise
  the check engine light came on
  my car is making a weird noise
  the ac isnt working
  its a 2018 toyota corolla
  i have a slow puncture
  i have a toothache
  my tooth hurts when i chew
  i lost a filling
  my tooth has been sore since {~when}
  i have a sore back
  ive had a cold for a few days
  {who} has a cough
  my dog has an itchy ear
  my cat keeps sneezing
  hes a small cockapoo
  shes about 10 kg
  my hair is shoulder length
  my nails have grown out
  hes 8
  its not painful just annoying
move: |
  cancel that and rebook for {when}
  cancel it and book {when} instead
  scrap that and put me in {when}
  make it {when}
  can i reschedule
  can i reschedule my appointment
  i need to reschedule my appointment
  id like to reschedule
  can i move my appointment
  i need to move my appointment
  can i change my appointment
  i need to change my booking
  can i change my appointment time
  could i rearrange my appointment
  is it possible to move it
  can we move it to another day
  can i switch to a different day
  i cant make it can we reschedule
  i cant come can i rebook
  sorry need to move my appt
  i want to move it not cancel
  no i want to reschedule
  can i move it to {when}
  can we move my appointment to {when}
  can you change it to {when}
  can i change my booking to {when}
  can i reschedule to {when}
  could we reschedule for {when}
  i need to move it to {when}
  please move it to {when}
  can we push it to {when}
  can we switch it to {when}
  can i come in {when} instead
  could you do {when} instead
  would {when} work instead
  is it possible to change to {when}
  do you have anything {when} instead
  can you move my booking {when}
  i have an appointment {-when} can i move it
  i have an appointment {-when} can i change it to {when}
  i need to reschedule {-when}
  i need to change my appointment {-when}
  can i move my appointment from {-when} to {when}
  can we change it from {-when} to {when}
  can i come {when} instead of {-when}
  i cant make {-when} anymore can i come {when}
  i cant make it {-when} can we reschedule
  im booked in {-when} could we do {when} instead
  move my {-when} to {when}
  my {-when} appointment needs moving to {when}
  can i move my {~service} to {when}
  i need to reschedule my {~service} {-when}
  can we move my {~service} from {-when} to {when}
  can i move {who} appointment to {when}
  {who} cant make {-when} can we move it
  {~who} is sick can i move to {when}
  can i switch my appointment to {staff}
  change my booking from {-staff} to {staff}
  im with {~staff} {-when} can we make it {when}
  i dont finish until {>when} now can we move it
  can you move it i need to be out {<when}
  could we make my appointment {when} instead
  can i bump my appt to {when}
  need to swap my {-when} booking
  can i push my {~service} to {when}
cancel: |
  i wont be coming at all
  dont keep the slot for me
  dont hold it for me
  cancel my appointment
  cancel my booking
  cancel the appointment please
  please cancel
  please cancel it
  can i cancel
  can you cancel my appointment
  i need to cancel my appointment
  i want to cancel my booking
  id like to cancel my appointment
  i have to cancel my appointment
  sorry i need to cancel
  unfortunately i have to cancel
  im going to have to cancel sorry
  need to cancel my appt
  yes please cancel
  yes i want to cancel
  no just cancel it
  cancel it for now
  just cancel it thanks
  actually cancel that booking
  i cant make it please cancel
  im not well so please cancel
  something came up i need to cancel
  i dont need the appointment anymore
  i dont want to reschedule just cancel
  cancel it and ill rebook later
  please cancel {-when}
  can you cancel {-when}
  i need to cancel my appointment {-when}
  can i cancel my booking for {-when}
  i have an appointment {-when} i need to cancel
  i cant make it {-when} so cancel it
  have to cancel {-when} sorry
  please cancel my {~service} {-when}
  i need to cancel my {~service}
  cancel my appointment with {~staff}
  please cancel {who} appointment {-when}
  {~who} is unwell so i need to cancel {-when}
  cancel both appointments please
  please remove my appointment
  delete my appointment please
  delete the booking i made
  just delete it
  scrap my booking
  scrap the appointment {-when}
  lets scrap the visit altogether
  drop my appointment
  please drop me from {-when}
  you can drop that reservation
  bin the booking
  just bin my slot
  bin {-when} i dont need it
  count me out for {-when}
  count me out and free the slot
  give my slot away to whoever wants it
  let someone else have my appointment
  offer my time to somebody on the waiting list
  my spot is up for grabs
  take me off for {-when}
  take my name out of the book
  take {who} off the diary
  i wont be needing the appointment
  wont be needing my slot {-when} after all
  i no longer require the visit
  i have no use for that booking now
  went elsewhere so you can remove my booking
  got it done somewhere else so take me off
  another dentist saw me so i dont need my slot
  sold the car so the booking can go
  bought a new phone so scrap the repair
  cross out my {-when} booking
  strike my appointment
  scratch my appointment
  scrub the booking
  erase my reservation
  void the booking
  annul my appointment
  please revoke my reservation
  call off the visit
  im calling off my {~service} appointment
  axe my appointment
  kill the booking
  nix my {-when} appointment
  clear my slot {-when}
  release the time you held for me
  im giving up my slot
  im pulling out of the appointment
  i need to back out of my booking
  i have to bail on {-when} take it off
  unschedule me
  i wish to withdraw from the appointment
  please tell them to cancel my visit
  i would like the reservation with the doctor removed
  no need to hold my place any more
  stop holding {-when} for me
  mark me as cancelled
  the appointment is off
  my trip got moved so delete my appointment
  the wedding is off so cancel my {~service}
  open my slot back up
  dont rebook me just take it out
  cansel
  dont need it anymore
  call it off
  chuck my booking out
  toss that appointment
  pull my name from the schedule
  knock my appointment on the head
  can that booking be deleted
  id like my slot taken off the system
  hand my appointment to the next person
  you can fill my spot with someone else
  the problem fixed itself so drop the booking
  im moving away so remove my appointment
  found a closer salon please delete my slot
  discard my reservation
never_mind: |
  oh never mind
  ok never mind
  actually never mind
  never mind then
  never mind thanks
  nvm sorry
  ah forget it
  just forget it
  actually forget it
  forget i asked
  ive changed my mind
  sorry changed my mind
cannot_come: |
  sorry i cant make it
  i cant make my appointment
  i wont be able to come
  i cant come anymore
  i can no longer make it
  unfortunately i cant attend
  im not going to make it
  i wont make it sorry
  im not going to be able to make my appointment
  im ill and cant make it
  not feeling well so i wont be coming
  i have to work so i cant come in
  we cant make it anymore
  i wont be able to make it {-when}
  sorry i cant make it in {-when}
  i cant make my appointment {-when}
  i can no longer come {-when}
  im not coming {-when}
  im sick and wont make it {-when}
  something came up and i cant come {-when}
  i wont make my {~service} {-when}
  {who} wont be able to come {-when}
  {~who} is ill so i wont make it
  let {~staff} know i wont be in {-when}
  cant make it after all
keep: |
  no dont cancel it
  dont cancel my appointment
  no i want to keep it
  id like to keep my appointment
  ill keep it
  ill keep my appointment
  just keep it
  lets keep it as it is
  keep it the same
  keep the original time
  ill keep the original appointment
  just leave it as it is
  no leave it as is
  actually dont move it
  actually keep it
  never mind ill keep it
  never mind leave it as it was
  no need to change it
  no need to reschedule
  i dont need to cancel anymore
  i can make it after all
  i wasnt trying to cancel
  i was only asking dont cancel
  ok ill keep {~when}
  keep it {~when}
  just leave it {~when}
  ill stick to {~when} then
  keep my {~when} appointment
  dont move my {~service}
  its fine ill keep what i have
coming: |
  yes ill be there
  yes im coming
  yes im still coming
  ill definitely be there
  i will be coming
  we will be there
  just confirming ill be there
  id like to confirm im coming
  great see you then
  perfect see you {~when}
  thanks see you {~when}
  yes ill be there {~when}
  im still coming {~when}
  just confirming my appointment {~when}
  im on my way
  on my way now
  im leaving now
  nearly there
  be there shortly
  im at the door
  just arrived
  im downstairs
  im 5 minutes away
  ill make it on time
  {~who} will be there {~when}
  looking forward to it see you then
late: |
  im running late
  sorry running late
  running a bit late
  im running 10 minutes late
  running 5 mins late
  running about 15 minutes behind
  ill be a bit late
  ill be a few minutes late
  im going to be late
  im going to be about 20 minutes late
  i might be 5 minutes late
  i may be slightly late
  sorry im stuck in traffic
  stuck in traffic will be 10 mins late
  on my way but running late
  im coming but ill be late
  got held up be there in 15
  the bus is delayed so ill be late
  still looking for parking sorry
  we will be a little late
  running late for my appointment
  im running late for my {~when} appointment
  ill be 10 min late {~when}
  running late ill be there {~when}
  let {~staff} know ill be late
  {~who} will be a bit late
  is it ok if im 10 minutes late im in traffic
show: |
  which day was that
  what day was it again
  who will i be seeing
  who is it with
  who am i booked with
  which stylist will it be
  which doctor will i see
  what time is my appointment
  what day is my appointment
  when is my next appointment
  when is my booking
  when am i booked in
  when am i booked for
  can you remind me when my appointment is
  can you remind me what time
  i forgot when my appointment is
  can you check my appointment
  can i check my booking
  do i have anything booked
  do i have an appointment {~when}
  what time is my appointment {~when}
  am i booked in for {~when}
  is my appointment still on
  is my appointment still {~when}
  is it confirmed
  so im booked
  is that all booked
  who is my appointment with
  am i with {~staff}
  what time is my {~service}
  what time is {who} appointment {~when}
  is my car ready
  is my phone fixed yet
  any update on my car
  is it ready to collect
  when will it be ready
  is my dog ready to pick up
unsubscribe: |
  please stop texting me
  please unsubscribe me
  stop sending me offers
  remove my number from your list
  i dont want these messages
  no more texts please
  dont send me any more promos
person: |
  can you call me {~when}
  call me back {~when}
  can i talk to a person
  i want to speak to a human
  i want to talk to a real person
  can i speak to the manager
  can someone call me
  please call me back
  can you give me a call
  i need to talk to a member of staff
  can i talk to {~staff} directly
  can someone ring me {~when}
  get me a human please
  id rather speak to someone
  i would like to speak with someone at their office
  connect me to the receptionist there
  have the doctor phone me
  please ask them to give me a call
  live person
  actual person
  real human
  human being
  someone call me
  somebody call me
  human please
  agent please
  operator please
  manager please
  a human
  customer support
complaint: |
  since the repair the camera doesnt work
  since the repair it wont charge
  you guys fixed my battery and it still dies
  you replaced the screen and it stopped working again
  since your repair the speaker doesnt work
  ever since the repair it wont turn on
  you repaired it and the same fault is back
  i had it fixed with you and its broken again
  i want to make a complaint
  im not happy with my {~service}
  im very disappointed with the service
  id like my money back
  i was charged twice
  you overcharged me
  i was charged more than quoted
  my {~service} is already chipping
  my hair is uneven after the cut
  the colour is not what i asked for
  you cut it way too short
  the screen you replaced has stopped working
  the problem is back after your repair
  my car is still making the same noise after you fixed it
  the filling you did {~when} has fallen out
  i had a {~service} {~when} and it looks awful
  {~staff} was rude to me
  i waited 40 minutes and nobody saw me
  you scratched my car
  my dog came back with patches shaved
  my phone came back worse than before
  my hair has been snapping off since your bleach
  my nails are paper thin after what your tech did
  your girl cut my cuticles to bits
  the {~service} left marks on my face
  half my lashes fell out after your {~service}
  i was left with bruises from your massage
  your dentist chipped the tooth next to it
  my bite has been off since you fitted the crown
  the dye stained my forehead and ruined my top
  my dog came back with clipper nicks
  the car has leaked oil ever since you serviced it
  face id stopped working after your repair
  you used a fake part and charged for genuine
  nobody did a patch test and i got a rash
  the tools you used on me were dirty
  you posted my photo without asking
  take my picture off your instagram i never agreed
  your technician went through my photos
  you gave my number to someone else
  you sent my results to the wrong person
  the receptionist read my diagnosis out loud
  one of your staff is messaging me privately
  someone walked in while i was undressed
  you took the money twice
  theres a charge on my card i never agreed to
  my deposit still hasnt come back
  i was promised a discount and paid full price
  you billed me for a {~service} i never had
  i got a no show fee although i was there
  cash went missing from my car at your garage
  you refused my valid voucher
  {~staff} made fun of my weight
  {~staff} shouted at {~who}
  the stylist ignored everything i asked for
  the doctor was dismissive and rushed me out
  your mechanic lied to me
  the barber smelled of alcohol
  i was kept waiting an hour with no apology
urgent: |
  help my cat has been hit by a car
  my dog was run over
  hit by a car and cant get up
  he fell from the balcony and isnt moving
  she cant stand up
  he has collapsed
  my dog is having a fit
  she is struggling to breathe
  he swallowed rat poison
  she ate chocolate and is shaking
  his stomach is swollen and he is retching
  he was attacked by another dog and is bleeding badly
  my cat cant pee and is crying
  she is in labour and something is stuck
  he is unconscious
  the bleeding wont stop
  my face has swollen up and i cant swallow
  i have chest pain
  i knocked a tooth out just now
  help please its serious
  she got bitten by a snake
  he is choking
  im in severe pain
  it wont stop bleeding
  im bleeding a lot
  im having trouble breathing
  i think im having an allergic reaction
  my eyes have swollen shut after the {~service}
  {~who} has fainted
  my dog swallowed something and is choking
  my cat cant breathe properly
  my dog is having a seizure
  my brakes have stopped working
  my phone battery is swollen and smoking
  its infected and theres pus
  my face is swelling up fast after the dye
  my lips and tongue are swelling since the {~service}
  i got glue in my eye and cant see
  the socket is still pouring blood
  i have a fever and my jaw is ballooning after the extraction
  theres pus and a red line going up from my nail
  the piercing is hot and oozing and i have a temperature
  my skin is raw and weeping after the peel
  im covered in hives and wheezing after the {~service}
  my arm went numb and weak after the massage
  {~who} fainted after the injection
  {~who} cant swallow since the {~service}
  my cat wont wake up after the sedation
  her stitches have burst open and shes bleeding
  the battery you fitted is swelling and smoking
  the pedal went to the floor just after leaving your garage
  my scalp has open burns from the bleach
restart: |
  can we start again
  lets start from scratch
  start over please
  can i begin again
  start afresh
  start fresh
  from the beginning
  start all over
question: |
  where are you located
  where are you based
  what is the address
  can you send me the address
  can i have the address
  whats the address again
  how do i get there
  what is your phone number
  can i get your contact number
  do you have parking
  is there parking nearby
  where can i park
  is there free parking
  do you accept cards
  can i pay by card
  can i pay with cash
  how do i pay
  do i need to pay a deposit
  do i have to pay in advance
  can i pay on the day
  do you have any offers
  do you do student discounts
  do you do gift vouchers
  do you accept my insurance
  do you accept walk ins
  do i need an appointment or can i just come
  are you accepting new clients
  do i need to bring anything
  what do i need to bring
  do i need to do anything before my {~service}
  should i come with clean hair
  can i bring {~who} with me to wait
  can {~who} sit with me
  can i wait there
  can i drop it off and come back
  does it come with a warranty
  do you guarantee the repair
  do you use original parts
  will it hurt
  is a {~service} safe during pregnancy
  how long does a {~service} last before it grows out
  can i eat after the {~service}
  do you have wheelchair access
  will you send a reminder
  what if im a few minutes late
  is {~staff} good with kids
  are you a real person
  what is their address
  give me the address of the salon
  tell me where the doctor is located
  please provide the street address
  i need their location
  i would like to have the address of that dentist
  where is their office
  where can i find them
  what street are they on
  in which city is the clinic
  which part of town is the stylist in
  whereabouts is this place situated
  send me the exact location
  may i know the address
  kindly share their full address
  can you look up where they are
  find me the address of the office
  let me have the location details
  what is their phone number
  give me their contact number
  tell me the phone number of the doctor
  get me the number for the salon
  please provide a contact number for them
  i need the dentists telephone number
  i would like their number
  may i have the office phone
  do they have a phone number
  is there a number where they can be reached
  what number should i call them on
  how can i contact them
  how do i reach their office by phone
  send me their contact details
  what is the contact information for the stylist
  look up their phone number for me
  i want the number in case i need to call them
  their phone number please
  contact no of the clinic
  give me their address and phone number
  i need both the number and the location
  also tell me their contact info
  first give me the phone number
  what is their rating
  how are they rated
  tell me the rating of this doctor
  give me the average rating of the salon
  how many stars do they have
  do they have good reviews
  what do other patients say about the dentist
  i would like to know their review score
  is the stylist well rated
  check their ratings for me
  what is the rating and the address
  how is their reputation
  is the salon unisex
  do they take both men and women
  what is the doctors specialty
  what kind of doctor is she
  do they have a website
  do they accept new patients
  which brand of dye do you use
  is your colour ammonia free
  is anything you use tested on animals
  is the gel hema free
  does the glue contain latex
  is there formaldehyde in the {~service}
  what is the filling made of
  do you use amalgam or composite
  are the crowns metal free
  which implants do you work with
  what anaesthetic do you give
  is it hot wax or strip wax
  are the screens oled or lcd
  are the batteries genuine apple
  oem or aftermarket pads
  what make of oil goes in
  do you sell the shampoo you use
  are your oils nut free
  what ink do you use
  is the jewellery titanium
  are the needles single use
  how are the tools sterilised
  do you use a new file for every client
  is the uv lamp safe
  will bleach damage my hair
  does {~service} ruin your nails
  can {~service} cause a reaction
  is there any risk of burns
  does it leave scars
  is swelling normal to expect with {~service}
  is the xray safe in pregnancy
  is sedation risky for older dogs
  will it still be waterproof afterwards
  could the repair break face id
  will it void my manufacturer warranty
  is the shampoo safe for puppies
  whats the minimum age
  how old do you have to be for {~service}
  do you see under 16s
  is {~who} too young for {~service}
  is there an upper age limit
  can a teenager come alone
  do minors need a consent form
  do you ask for id
  are there steps at the entrance
  will a wheelchair fit through the door
  is there a disabled toilet
  can i get a pram inside
  are guide dogs allowed
  is there a blue badge space
  does the chair have a weight limit
  does anyone there know sign language
  is there a pensioner rate
  do students get money off
  anything off for nhs staff
  do you have a military discount
  do i get something for referring a friend
  does the promo code still work
  is a patch test required
  how long before do i need the skin test
  do you do a strand test first
  do i need blood tests beforehand
  will they take an xray first
  do you check the car over before starting
  do you test the phone before giving it back
  do you need proof of vaccination
  are your staff background checked
  are the technicians certified
  how do you store my data
  i was wondering what brand you use
  i hope the products are cruelty free
  i assume the parts are genuine
  i take it everything is sterilised
  not sure if its safe while pregnant
  ive heard {~service} can thin your hair and wondered if its true
  im a bit worried it might hurt
  i read that you need a patch test first
  i dont know if shes old enough for it
  i cant manage stairs so i wondered about access
  i heard theres a student discount
  someone said you do a first visit discount
  i couldnt find anything about parking on your site
  curious what goes into the treatment
  id like to know the ingredients
  i guess theres some sort of guarantee
  hoping you take cards
  just checking the dye has no ppd
  i presume i need a referral
  what is the zip code of their office
  i need directions to the clinic
  is their office downtown
  tell me which neighborhood they are in
  could i get the address too
  provide me their telephone
  what is the best number for their front desk
  do you have their number on hand
  i would like a contact number for that salon
  can you tell me how well they are reviewed
  what score do customers give them
  is this dentist any good
  is the doctor board certified
  does the dentist offer payment plans
  do they accept my insurance
  what languages does the doctor speak
  is the polish non toxic
  are the extensions real hair
  do you use sulphate free shampoo
  is the whitening gel peroxide based
  what tyre brands do you stock
  are the fumes harmful
  is it okay with a pacemaker
  can diabetics have it done
  is it suitable for toddlers
  is there a ramp
  is the treatment room upstairs
  is it cheaper if i buy a course
  do you do a family discount
  will you check my blood pressure first
  is an allergy test included
  i imagine you need to see id
  wasnt sure whether you use real hair
  i gather theres an age limit
  i was told you might do a carers discount
what_if: |
  what is your cancellation policy
  what happens if i cancel
  what happens if i need to reschedule
  what if i cant make it
  what if something comes up
  what if i need to change it
  can i cancel if something comes up
  can i reschedule if i need to
  can i change it later if needed
  will i be charged if i cancel
  do i have to pay if i cancel
  is there a fee to reschedule
  is there a charge for late cancellation
  is cancellation free
  can i cancel for free
  how much notice do i need to give
  how far in advance do i need to cancel
  is the deposit refundable if i cancel
  if i cancel {~when} will i be charged
  if i book now can i move it later
  what happens if i miss my appointment
  just in case how do i cancel
  i might need to reschedule would that be ok
price: |
  how much does it cost
  how much will it be
  how much would that be
  how much is that
  what is the price
  whats the cost
  what are your prices
  do you have a price list
  can you send me your prices
  how much do you charge
  how much do you charge for a {service}
  how much is a {service}
  how much does a {service} cost
  how much would a {service} be
  whats the price for {service}
  price for {service} please
  how much are {service}
  can i get a price for a {service}
  how much for {service} pls
  what about the price of {service}
  how much is it altogether
  how much is a {service} for {who}
  how much more with {+service}
  how much if i add {+service}
  how much is just the {=service}
  how much to replace it
  how long will it take
  how long does a {service} take
  how long is the appointment
  how long does the repair take
  do you also do {service}
  do you guys offer {service}
  what services do you offer
  do you fix samsung phones
  do you groom cats
hours: |
  what are your opening hours
  what are your opening times
  what time do you open
  what time are you open until
  what time do you shut {~when}
  when do you close
  when do you close {~when}
  how late are you open {~when}
  are you guys open {~when}
  are you still open
  do you open {~when}
  what are your hours {~when}
  what time are you open till {~when}
  are you open every day
  are you open over christmas
  r u open {~when}
  what hours do you work
  is the clinic open {~when}
  what hours do they keep
  what time does their office close
  when does the salon open its doors
  is the clinic closed {~when}
  tell me their opening hours
  how late do they stay open
greeting: |
  hi good morning
  hello good afternoon
  hey there
  hi how are you
  hi guys
  hello {~staff}
  hey hope all is well
  hi again
thanks: |
  thanks so much
  thank you for your help
  thanks very much
  great thank you
  perfect thanks
  ok thank you
  okay great thanks
  brilliant thank you
  amazing thanks
  thats great thanks for your help
  thanks thats all
  thats all thanks
  that is all i needed
  no thats all thank you
  no that will be all
  no thats everything thanks
  nothing else for now
  thank you goodbye
  thanks bye
  thanks have a good day
  thanks have a lovely {~when}
  thank you for booking that
  thanks for checking
  i really appreciate it
  thanks for the quick response
  thank you {~staff}
  cheers bye
  thx a lot
  that is all i need
  that is all i need for {~when}
  thats all for {~when}
  that will be all for {~when} thank you
  that is everything i needed
  that will be all for now
  i need nothing else
  nothing else for {~when}
  nothing further thank you
  nothing more is required
  no nothing else at this time
  no that covers it
  no that is all the help i need
  i have no other requests
  i have no further questions
  i do not need any more assistance
  no more help needed
  i have everything i need now
  you have done all i needed
  that takes care of everything
  that should do it for {~when}
  i am all set for {~when}
  i think we are finished here
  that concludes my business
  i appreciate your assistance
  thank you for arranging that
  thank you for setting it up with them
  i am grateful for the help
  thanks for the information that is all
  no you have helped enough thank you
  it is all thank you
  no thank you that was all i wanted
  much obliged and goodbye
  thanks for getting me in with the doctor
  im good for {~when} thanks for the help
  that is all i required of you
  there is nothing else i need {~when}
  no more for {~when} thank you
  that was the only thing
  i got what i came for thanks
  you have answered everything
  thanks that completes it
  i can take it from here thanks
  no i am done thank you
  thank you for finding them for me
  that is enough for now thanks
  nothing else comes to mind
chat: |
  its not an emergency
  its not urgent
  nothing serious
  morning love
  i dont want to talk to a human
  no need for a person
  i dont need an operator
  dont transfer me
  no need to call a manager
  you fixed my old phone
  you did a great job last time
  great job
  another shop changed the screen
  it was repaired somewhere else
  my {~who} finishes work {~when}
  my {~who} has a samsung
  sorry for the slow reply
  sorry just saw this
  sorry for the hassle
  sorry for the short notice
  sorry for the confusion
  sorry to bother you
  my mistake
  oh i see
  oh right
  thats a shame
  what a pity
  haha true
  im good thanks
  its been a while
  its been a crazy week
  ive never been before
  im a regular
  looking forward to it
  i loved it last time
  i was really happy with my last {~service}
  my {~service} still looks great
  i had a {~service} {~when} and loved it
  i had a {~service} somewhere else once
  {~who} gets her {~service} with you
  {~who} told me about you
  {~who} said youre really good
  {~who} always goes to {~staff}
  {~who} loved the {~service}
  {~who} is staying with us {~when}
  its for {~who} wedding
  im going to {~who} party {~when}
  im meeting {~who} for coffee after
  {~staff} was lovely last time
  {~staff} did an amazing job on my {~service}
  please thank {~staff} for me
  {~staff} knows me
  im going to a wedding {~when}
  ive got a party {~when}
  its our anniversary {~when}
  i have a big event {~when}
  i had such a busy day {~when}
  i was off sick {~when}
  i got back from holiday {~when} and still tired
  hope you had a nice {~when}
  the weather is awful {~when}
  traffic was terrible {~when}
  my meeting got cancelled {~when} lol
  i keep dropping things
  my hair is driving me crazy lol
  i hate going to the dentist
  {~who} had the same problem once
  {~staff} cut my hair years ago
  i was telling {~who} about you {~when}
  its been raining since {~when}
  {~who} does her own {~service}
  my trip got cancelled
  our meeting {~when} was called off
  they scrapped the project at work
  my boss moved the meeting to {~when}
  the match got postponed again
  my other salon cancelled on me twice
  my old dentist kept moving my appointments
  the last place dropped me as a client
  i cancelled my gym membership
  just cancelled netflix
  i deleted instagram
  i binned my old straighteners
  {~who} cancelled dinner on me
  {~who} had to move her party
  {~who} booked us a table for {~when}
  we booked flights for {~when}
  i booked the day off work
  the plumber rescheduled on me
  school cancelled the trip
  the airline moved our flight to {~when}
  the hotel lost our reservation
  my yoga class got dropped
  they took me off night shifts at last
  i gave my concert tickets away
  {~who} dropped out of uni
  the wedding got pushed back to {~when}
  my interview was brought forward
  {~who} will pick me up after
  {~who} is giving me a lift home
  {~who} is collecting me {~when}
  im getting a ride with {~who}
  {~who} is minding the kids
  {~who} is babysitting {~when}
  im meeting {~who} for lunch afterwards
  {~who} gets married {~when}
  {~who} graduates {~when}
  {~who} is treating me
  {~who} swears by {~staff}
  {~who} speaks highly of {~staff}
  a colleague raves about {~staff}
  i heard {~staff} had a baby
  saw {~staff} in the supermarket {~when}
  i went to school with {~staff}
  hope {~staff} enjoyed her holiday
  {~staff} was so kind to {~who}
  {~who} got a {~service} on holiday
  {~who} is training to do {~service}
  {~who} is terrified of {~service}
  i saw a {~service} video on tiktok
  everyone at work has had a {~service}
  never thought id be a {~service} person
  my first ever {~service} was in spain
  i have a train {~when} anyway
  im catching a train to leeds {~when}
  were flying to greece {~when}
  we got the keys to the house {~when}
  i ran a marathon {~when}
  it poured all day {~when}
  theres a big game on {~when}
  got family photos {~when} thats why
  its for a reunion {~when}
  i just want to look decent for once
  thats why im asking
  sorry i wasnt clear
  sorry i explained that badly
  i should have said so earlier
  apologies for the confusion
  excuse my english
  pardon the typos
  sorry for all the questions
  sorry the baby grabbed my phone
  i lost signal for a bit
  what a week
  what a day ive had
  its been one of those days
  this month has been mad
  work is crazy at the moment
  my brain is fried
  id forget my own head
  where does the time go
  never a dull moment
  when it rains it pours
  you know how kids are
  just my luck
  im hopeless with these apps
  i walk past your place every day
  everything costs a fortune these days
  ive been putting it off for months
  the council cancelled bin day again
  my driving test got rescheduled
  the gig was scrapped last minute
  work moved our party to {~when}
  {~who} booked a cruise
  {~who} never cancels anything
  my previous barber retired
  {~who} will fetch me when im done
  {~who} is waiting in the car
  {~who} lives round the corner from you
  {~who} has exams {~when}
  {~who} came out of hospital {~when}
  apparently {~staff} is a legend
  {~staff} did {~who} wedding hair years ago
  i still remember my first {~service}
  sorry i worded that poorly
  i am not good at typing
  forgive me i was distracted
  it has been a long month
  im running on no sleep
  the kids are driving me up the wall
note: |
  that goes for both appointments
  for both of my visits
  this applies to all my bookings
  {~who} will bring the car in
  {~who} will collect it
  {~who} is dropping me off
  {~who} will pick her up after
  {~who} will bring him {~when}
  {~who} will pay when we get there
  ill be bringing {~who} but she doesnt need anything
  {~who} will just wait for me
  ill be paying by card
  i have a gift card to use
  ill bring a picture
  ill bring my insurance card
  ill leave the key under the mat
  ill pick it up {~when}
  just so you know im allergic to hair dye
  i have very sensitive teeth so please be gentle
  im quite nervous just so you know
  he gets anxious at the groomer
  she doesnt like the dryer
  please dont take too much off
  please call before doing anything extra
  please text me when its done
  let {~staff} know i want the same style
  ill be coming in a wheelchair
  fyi im on antibiotics
unclear: |
  i dont follow
  what does that mean
  sorry i dont understand
  not sure what you mean
  what are you talking about
