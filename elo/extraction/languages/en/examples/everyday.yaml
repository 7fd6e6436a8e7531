# The most common wordings of each intent, and near pairs across their borders. Model-written.
yes: |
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
no: |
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
decline: |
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
later: |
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
want: |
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
  {when} is fine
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
describe: |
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
complaint: |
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
urgent: |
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
restart: |
  can we start again
  lets start from scratch
  start over please
  can i begin again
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
chat: |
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
note: |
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
