# About a booking that already exists. Model-written.
move: |
  move it
  move
  reschedule
  reschedule please
  i need to reschedule
  can i rescedule
  reshedule my appt
  rebook me
  can we rearrange
  postpone it
  i want to change my appointment
  change the time
  can i change the day
  change my booking please
  could we move it
  a different time please
  push it back
  bring it forward
  can i swap my slot
  i would like to amend the date of my appointment
  can we find another day
  need to shift my booking
  id like to pick a new time
  can we do it some other day instead
  something came up can we rebook
  im ill can i come another time
  dont cancel just move it
  id rather move it than cancel
  can i put it off for a bit
  any chance of changing the time
  i booked the wrong day
  i picked the wrong time can you fix it
  could you push my appointment back a little
  is it possible to reschedule my visit
  gotta move my appt
  can u change my time
  need a new date for it
  lets rejig my booking
  please defer my appointment
  i have a clash and need another slot
  can we do {when} instead
  move it to {when}
  change it to {when}
  make it {when} instead
  push it to {when}
  switch me to {when}
  bump it to {when}
  shift it {when}
  reschedule for {when}
  rebook me for {when}
  bring it forward to {when}
  postpone until {when}
  could i come {when} instead
  {when} instead please
  can i swap to {when}
  actually can we make it {when}
  put it back to {when}
  please transfer my booking to {when}
  i would like to move my appointment to {when}
  is {when} free instead
  can you move me {when}
  could we push it {when}
  any chance i can come {when} rather than my booked time
  {when} would be better if you can change it
  mind if we switch to {when}
  slide me over to {when}
  mv to {when} pls
  id like to change to {when} if its open
  same thing but move it to {when}
  got anything {when} i could move to
  can it be moved to {when}
  delay it till {when}
  cancel that and put me in {when} instead
  sorry to mess you about but can we change to {when}
  work called me in can we do {when} instead
  im running so late can we move it to {when}
  i missed my appointment can i rebook for {when}
  my plans changed so {when} is better now
  keep the day but change the time to {when}
  if {when} is free move me there
  {-when} is no good any more how about {when}
  move it from {-when} to {when}
  change {-when} to {when}
  swap {-when} for {when}
  can i move my {-when} appointment to {when}
  im booked {-when} but need {when}
  i have a slot {-when} can it be {when}
  cant make {-when} can we do {when}
  {when} instead of my {-when} booking
  push {-when} back to {when}
  reschedule {-when} to {when}
  instead of coming {-when} could i come {when}
  cancel {-when} and book {when} instead
  i wont make it {-when} is {when} possible
  my appointment is {-when} and id like it {when}
  something came up {-when} can you do {when}
  switch my {-when} to {when}
  bring {-when} forward to {when}
  can i have {when} and give up {-when}
  im down for {-when} but {when} would suit better
  {-when} no longer works please move me to {when}
  i have to work {-when} now so can we shift to {when}
  move me to {when} from {-when}
  could the {-when} one go to {when}
  were meant to come {-when} can we make it {when}
  i booked {-when} by mistake i wanted {when}
  take me off {-when} and put me on {when}
  trade my {-when} slot for {when}
  due to a conflict {-when} i would like to reschedule to {when}
  hey so sorry kids are sick cant do {-when} anymore could we try {when}
  move {-when}
  i need to move {-when}
  reschedule my {-when} appointment
  can we change {-when}
  cant come {-when} need another day
  {-when} has to be moved
  can i rearrange the one {-when}
  im away {-when} so need to rebook
  find me something other than {-when} for my booking
  postpone {-when} please
  move my {~service}
  can i reschedule my {~service}
  move my {~service} to {when}
  my {~service} is {-when} can i change it
  change my {~service} from {-when} to {when}
  could the {~service} be {when} instead
  need to push the {~service} back
  i have a {~service} with {~staff} {-when} and need to move it
  move my appointment with {~staff} to {when}
  can {~staff} see me {when} instead
  move {who} to {when}
  can i change {who} appointment
  {who} is booked {-when} can we make it {when}
  {who} is poorly can we rebook
  reschedule {who} {~service} for {when}
  {~who} needs the car {-when} so can i move to {when}
  {~who} is in hospital i need to postpone
  move her appointment to {when}
  can you change his slot
  move both of us to {when}
  switch me from {-staff} to {staff}
  can i change my booking to {staff}
  move me over to {staff}
  could {staff} take my appointment instead
  swap {-staff} for {staff} on my booking
  im booked with {-staff} but want {staff}
  give my appointment to {staff} rather than {-staff}
  transfer me to {staff} {when}
  same slot but with {staff} instead
  move it to {when} with {staff}
  i now finish {>when} so can you push it back
  can we move it up i have to leave {<when}
  my shift changed and ends {>when} need to move it
  i have a flight {<when} so bring it forward
  the party got moved to {~when} so can i come {when} instead
  i booked {~when} and already need to change it to {when}
  can i come half an hour after my booked time
  shift it by a week
  move it back 30 minutes
  what else could i move it to
  when could you move me to
  i need to change it again sorry
  move it back to the original time
  can we reschedual
  yes move it
  please move it
  chnage my booking
  the time you gave me doesnt suit can i have another
  id like to change when i come in
  can my visit be brought forward
cancel: |
  cancel
  cancel it
  cancel please
  please cancel my appointment
  can you cancel it
  could you cancel my booking
  i want to cancel
  i need to cancel
  i have to cancel sorry
  i would like to cancel my reservation
  cancle
  cansel it
  cancell my appt
  canel pls
  cncl
  pls cancel
  yes cancel it
  just cancel
  go ahead and cancel
  kindly cancel the visit
  forget the whole thing
  call it off
  scrap it
  scrap the booking
  delete my appointment
  remove my booking
  take me off the schedule
  take me out of the diary
  give my slot away
  give my spot to someone else
  free up my slot
  you can release my time
  drop the appointment
  cross me off
  strike my name out
  unbook me
  undo the booking
  bin it
  ditch the appointment
  void my reservation
  i withdraw my request
  i dont need it anymore
  i no longer need the appointment
  the visit is no longer required
  ive changed my mind about coming so take me off
  i dont want the appointment any more
  stop the booking
  i wont be needing that slot
  im pulling out
  id like to back out
  consider it cancelled
  its off
  cancel {-when}
  cancel my appointment {-when}
  please cancel the {-when} one
  i need to cancel for {-when}
  take me off {-when}
  scrap {-when}
  call off {-when}
  delete the booking for {-when}
  cant come {-when} please cancel
  im sick so cancel {-when}
  {-when} needs cancelling
  i have a booking {-when} that i want to cancel
  wont need {-when} after all
  you can give {-when} to someone else
  i regret i must cancel my visit {-when}
  cancel my {~service}
  cancel the {~service} {-when}
  i dont need my {~service} appointment any more
  cancel my {~service} with {~staff}
  tell {~staff} i have to cancel
  cancel with {~staff} {-when}
  cancel {who} appointment
  cancel for {who}
  {who} doesnt need it now please cancel
  take {who} off for {-when}
  {~who} fixed it so cancel
  {~who} is ill so i have to cancel
  cancel hers
  cancel mine only
  cancel both
  cancel all my appointments
  cancel everything
  cancel the second one
  cancel the other booking
  i booked twice remove one
  booked by mistake please delete
  cancel it ill rebook another time
  dont move it just cancel
  no need to reschedule just drop it
  cancel and ill message you {~when}
  i booked {~when} but want to cancel
  sold the car so cancel the booking
  got it fixed elsewhere you can cancel
  hes better now so we dont need the visit
  were moving away so remove my booking
  cant afford it right now please cancel
  the trip is off cancel it
  sorry for the short notice but im cancelling
  gonna have to cancel
  im afraid i need to call it off
  can i cancel my appointment please
  is it ok if you cancel that for me
  hi id like to cancel thanks
  would you mind cancelling
  i said cancel
  cancellation please
  this is to notify you of my cancellation
  get rid of my booking
  wipe that appointment
  im not coming cancel it
  cancel {-when} and keep {~when}
  no need for {-service} now
  i dont need {-service} any more
  so cancel that one
never_mind: |
  never mind
  nevermind
  nvm
  forget it
  forget about it
  i changed my mind
  quit
  abort
  no wait
  wait no
  no hang on
cannot_come: |
  i cant make it
  cant come
  i cannot attend
  i wont be able to make it
  im not coming
  not gonna make it
  i am unable to attend
  wont be there sorry
  something came up
  something has come up and i cant get there
  i dont think ill make it
  ill have to miss it
  i cant do it anymore
  that no longer works for me
  im sick and cant come in
  ive got covid so wont be in
  car broke down cant get to you
  stuck at work wont make it at all
  i missed my appointment
  sorry i forgot and didnt turn up
  i cant make it {-when}
  cant come {-when}
  wont be in {-when} after all
  i cant make my {-when} appointment
  {-when} doesnt work anymore
  not going to be able to come {-when}
  i will be unable to keep my appointment {-when}
  ive been called in to work {-when}
  turns out im away {-when}
  have to miss {-when}
  no longer free {-when}
  looks like {-when} is off for me
  i cant make my {~service}
  cant get to my {~service} {-when}
  tell {~staff} i cant come
  {who} cant make it
  {who} is ill and wont be coming {-when}
  {~who} is sick so i cant leave the house
  my sitter bailed so i cant come
  we wont make it
  the new time doesnt suit me
  you moved me to {-when} and i cant do that
  the time you booked is no good
  i cant come at the time you set
  that change doesnt work for me
  you put me down for {-when} but im working
  ive double booked myself
  i fixed it myself
  already got it fixed
  no way ill get there
  trains are cancelled so i cant get in
  cnt make it sry
  were snowed in
  doubt i can come
  she wont be able to be there
  so well have to give it a miss
  i will have to give it a miss
keep: |
  keep it
  no keep it
  keep my appointment
  keep the booking please
  dont cancel
  do not cancel it
  no dont cancel
  please dont cancel my slot
  i dont want to cancel
  im not cancelling
  i never asked to cancel
  no need to cancel
  leave it as it is
  leave it as is
  leave the booking alone
  leave it where it is
  dont move it
  no need to move it
  dont change anything
  i dont want to reschedule
  ill stick with what i have
  ill stay with my original time
  the original is fine
  lets keep the old time
  ill keep the one ive got
  same as booked
  no change after all
  let it stand
  hold on to my slot
  dont give my spot away
  i still want it
  i still need the appointment
  i would like to retain my existing booking
  thought id have to cancel but its sorted
  false alarm i can make it
  ignore that i can come after all
  never mind the change ill come as planned
  forget moving it
  scratch that keep it
  wait dont delete it
  {~when} stays
  keep {~when}
  ill keep {~when} then
  leave it at {~when}
  ill stick with {~when}
  {~when} is still fine dont change it
  dont cancel {~when}
  i can do {~when} after all so leave it
  keep me down for {~when}
  lets stay with {~when} as booked
  if theres nothing else ill keep {~when}
  my meeting moved so {~when} can stay
  keep my {~service} as it is
  dont cancel the {~service}
  ill stay with {~staff} as booked
  leave {~who} booking as it is
  {~who} can take me so no need to move it
  found a sitter so keep it
  ill make the current time work
  on second thoughts leave it be
  pressed cancel by accident
  i didnt mean to cancel
  dont touch it
  keep both
  keep them as they are
  as you were
  disregard my last message the booking stands
  dont cancle
  nah ill just keep mine
  rather keep it than lose it
  keep mine
  and keep mine
  keep toms
  and keep sophies
  leave hannahs as it is
  and leave jakes
  keep {who}s
  leave mine as it is
  the other one is still on
  that one is still on
  the others can stay
  leave the rest as they are
coming: |
  ill be there
  i will be there
  well be there
  im coming
  still coming
  yes ill come
  i will attend
  i confirm my attendance
  confirming my appointment
  see you then
  see you there
  see you soon
  see you {~when}
  see u {~when}
  ill be there {~when}
  im still on for {~when}
  confirming for {~when}
  were still coming {~when}
  ill be in {~when} as planned
  ok see you {~when} then
  on my way
  omw
  leaving now
  just setting off
  heading over
  im in the taxi
  almost there
  just parking
  im outside
  im here
  ive arrived
  be there in 5
  eta 10 minutes
  ill be there a bit early
  might arrive early
  ill be on time
  im not late
  wouldnt miss it
  count on me
  you can expect me
  i havent forgotten
  thanks for the reminder ill be there
  got it in my diary
  all set for {~when}
  looking forward to seeing you {~when}
  {~who} will be there
  {~who} is on the way
  she will be there {~when}
  tell {~staff} im coming
  see {~staff} {~when}
  ill be there for my {~service}
  ill drop the car off {~when} as agreed
  were on
  c u then
  of course im coming
  def coming
  i shall be there as arranged
  round the corner now
  im in the waiting room
  till {~when} then
  but ill still come
  but im still coming
  but she will still come
late: |
  running late
  im late
  im running a bit behind
  ill be 10 minutes late
  gonna be 5 mins late
  might be a little late
  sorry im going to be late
  running l8
  about 15 min behind
  stuck in traffic
  traffic is awful be there soon
  held up at work
  im delayed
  got held up sorry
  my bus is late
  train is delayed
  missed the bus getting the next one
  cant find parking be a few mins
  behind schedule
  i overslept on my way now
  were running late
  shell be a bit late
  {~who} is running late
  {~who} will be ten minutes late
  tell {~staff} im running behind
  ill be late for my {~service}
  late for my {~when} sorry
  ill be a bit late {~when}
  wont get there till {~when} traffic is bad
  running behind should be there {~when}
  my appointment is {~when} but im stuck on the motorway
  please wait for me
  hold my slot im nearly there just late
  i apologise i will be slightly delayed
  meeting overran leaving now
  taxi hasnt turned up so ill be late
  got lost be there in ten
  roadworks are slowing me down
  still coming just late
  is it ok im 10 mins behind
  20 mins late sry
  a tad late
  not going to be on time
  cutting it fine may be a few minutes over
  theres been a crash and the road is crawling
  school run took longer be there shortly
  start without me im late
  dont cancel im just delayed
  runing late
  late sorry
  uber is taking forever
  ill be there quarter of an hour after i should
  only just left so wont make it on the dot
  couldnt catch the cat so were behind
  can you give me an extra five minutes to get there
  will you wait for me
  can she wait for me
  please wait for me im nearly there
show: |
  when are my {~service}
  what {~service} have i got booked
  is that instead of {~when}
  would this replace my {~when} appointment
  do i keep {~when} as well
  when is my appointment
  whens my appt
  what time am i booked
  what day am i in
  when am i due
  what time was it again
  when is it
  what time again
  remind me when im coming
  i forgot my time
  what did i book
  what am i booked for
  my appointments
  show my bookings
  check my booking please
  do i have an appointment
  am i booked
  am i still booked in
  are we still on
  is my booking confirmed
  did it go through
  did you get my booking
  can you confirm my appointment time
  could you send me the details of my booking
  when should i be there
  when are you expecting me
  what did we agree
  who am i seeing
  who is it with
  whens mine
  is my appointment {~when}
  am i in {~when}
  are we still on for {~when}
  was it {~when} or {~when}
  what time am i {~when}
  do you have me down for {~when}
  just checking im booked {~when}
  its {~when} right
  is it with {~staff}
  when am i seeing {~staff}
  when is my {~service}
  is the {~service} included in my booking
  did i book {~service} or {~service}
  what time is {who} booked
  when is {who} appointment
  is {who} still down for {~when}
  has it been moved
  was it cancelled
  i never got a confirmation
  lost the card with my time on
  is my phone ready
  is the car done
  any news on my repair
  any update
  when can i pick it up
  is it ready yet
  hows my laptop coming along
  i dropped it off {~when} is it finished
  will it be ready {~when}
  whats the status of my order
  can i collect it now
  have the parts arrived
  i would like to verify the date of my visit
  wen is my apointment
  cant remember what day i booked
unsubscribe: |
  unsubscribe
  stop
  stop messaging me
  stop sending me these
  no more messages
  no more offers please
  take me off your mailing list
  remove me from your list
  opt out
  i dont want promotions
  dont text me again
  do not contact me
  quit spamming me
  leave me alone
  please stop the invitations
  i do not wish to receive marketing
  stop reminding me to book
  unsub
  turn off these notifications
  enough with the ads
  lose my number
