# Asking for a visit, and its details. Model-written.
want: |
  {when}
  {when} please
  {when} works
  {when} is good for me
  {when} would be ideal
  how about {when}
  what about {when}
  is {when} free
  can i come {when}
  could you do {when}
  lets say {when}
  ill take {when}
  maybe {when}
  preferably {when}
  {when} or {when}
  {when} if possible
  yes {when}
  ok {when} then
  no {when}
  i said {when}
  im free {when}
  i can do {when}
  im off {when}
  my day off is {when}
  i can only come {when}
  it has to be {when}
  book me for {when}
  put me down for {when}
  any chance of {when}
  can you squeeze me in {when}
  is {when} still available
  i could pop in {when}
  can i drop the car off {when}
  {when} suits me best
  i would like to come in {when}
  im not working {when}
  nothing on {when} so that would do
  i dont mind {when}
  why not {when}
  {when} is no problem
  {service}
  {service} please
  just a {service}
  i need a {service}
  id like to book a {service}
  can i get a {service} {when}
  {service} {when}
  {service} and {service}
  i want {service} and {service} {when}
  looking to get my {service} done
  im due for a {service}
  my car needs a {service}
  the dog needs his {service}
  after a {service} if you can
  i would like to arrange a {service} for {when}
  need my {service} sorted {when}
  hiya can u do {service} {when}
  its for a {service}
  time for my {service} again
  desperate for a {service}
  i need an appointment
  id like to make a booking
  can i book
  appointment please
  i wish to schedule a visit
  wanna book in
  need an apointment {when}
  can someone look at my car
  i need to see a dentist
  can the vet see her {when}
  its urgent
  i need it fixed {when}
  new patient looking to get seen
  can i have my usual
  i want to plan a trip
  get me in {when} pls
  could i bring it in
  id like a follow up
  hoping to get booked in
  we want to travel {when}
  i cant do {-when}
  not {-when}
  {-when} is no good
  {-when} doesnt work
  {-when} wont work for me
  im at work {-when}
  i work {-when}
  im busy {-when}
  im away {-when}
  {-when} is too early
  {-when} is too late
  {-when} is too soon
  {-when} is too far off
  anything but {-when}
  any day except {-when}
  i have class {-when}
  im in meetings {-when}
  tied up {-when}
  please avoid {-when}
  i am unavailable {-when}
  were on holiday {-when}
  i do the school run {-when}
  no car {-when}
  {-when} is tricky
  id rather not do {-when}
  i cant wait until {-when}
  {-when} clashes with my shift
  just not {-when}
  never {-when}
  i have the kids {-when}
  neither {-when} nor {-when}
  cant do {-when} or {-when}
  {-when} is impossible
  im out of town {-when}
  no way i can get there {-when}
  ive got the dentist {-when}
  {-when} is a bit tight
  i dont want {-when}
  im not free {-when}
  not {-when} but {when}
  {when} not {-when}
  {when} rather than {-when}
  {when} instead of {-when}
  i cant do {-when} how about {when}
  {-when} is bad {when} is better
  i work {-when} so {when}
  im busy {-when} but free {when}
  {when} please as im away {-when}
  {when} because i work {-when}
  {when} except {-when}
  {when} apart from {-when}
  {when} is fine just not {-when}
  {-when} is too early can you do {when}
  {-when} is too late for me anything {when}
  forget {-when} lets try {when}
  sorry i meant {when} not {-when}
  i said {-when} but i meant {when}
  scratch {-when} make it {when}
  {when} works {-when} doesnt
  {-when} no {when} yes
  {when} is ok but {-when} isnt
  im on nights {-when} so it would have to be {when}
  got uni {-when} could i come {when}
  if {-when} is full then {when}
  as {-when} is taken ill do {when}
  id prefer {when} to {-when}
  {when} beats {-when} for me
  im travelling {-when} and back {when} so then
  need a {service} but cant come {-when}
  {service} {when} as long as its not {-when}
  i want a {service} and i work {-when}
  any slot other than {-when}
  {who} has school {-when}
  {who} cant do {-when} only {when}
  {~who} has the car {-when} so {when} is easier
  im looking after {~who} {-when}
  {-when} im at the hospital
  {-when} i have football
  {-when} im working {when} im off
  unfortunately {-when} is not convenient would {when} be possible
  ugh not {-when}
  no sitter {-when}
  im fully booked myself {-when}
  {-when} is my busy day
  i have a funeral {-when} so {when} please
  cant get off work {-when}
  {-when} doesnt suit got anything {when}
  i wont be around {-when}
  rule out {-when}
  {-when} would be a struggle
  i hate coming {-when} the traffic is awful
  im teaching {-when} but {when} is wide open
  cnt do {-when} soz
  i have a wedding {-when} so cant come then
  i finish work {>when}
  i get off {>when}
  school gets out {>when} so after that
  my shift ends {>when}
  im done {>when} so any slot after
  i clock off {>when}
  i only land {>when}
  my train gets in {>when}
  im back from holiday {>when}
  class finishes {>when} can i come after
  i drop the kids off {>when} and then im free
  my meeting ends {>when} so after that please
  i dont finish till {>when}
  i dont get out of work {>when}
  cant get there before {>when}
  {when} but i finish {>when}
  {who} gets out of school {>when}
  i knock off {>when} could do a {service} after
  we get back to town {>when}
  i leave the office {>when} and can come straight over
  lectures are over {>when}
  im off work {>when} so from then on
  {~who} gets home {>when} and then i can come
  i get the car back {>when} so once i have it
  {service} {when} please my shift is over {>when}
  the earliest i can get away is {>when}
  i have to leave {<when}
  my shift starts {<when} so before that
  i start work {<when}
  need to be done {<when}
  must be out {<when}
  i have to be finished {<when}
  i pick up the kids {<when} so before then
  my flight is {<when} so it has to be before
  ive got a train to catch {<when}
  i need the car back {<when}
  it needs to be ready {<when}
  have to be at work {<when}
  i have a meeting {<when} and need to be out by then
  gotta be gone {<when}
  {when} but i need to leave {<when}
  we go away {<when} so sometime before
  need a {service} before my interview {<when}
  as long as im out the door {<when}
  i must be home {<when}
  {who} has practice {<when} so we need to be done
  i collect {~who} {<when} so it must be over by then
  class begins {<when} fit me in beforehand
  it has to wrap up {<when}
  im due back at the office {<when}
  i finish {>when} and have to be home {<when}
  im free once school starts {>when} but need to go {<when}
  its for a wedding {~when} so {when} would be good
  got a party {~when} can i come {when}
  it broke {~when} can you look at it {when}
  i called {~when} about coming {when}
  my last visit was {~when} and id like to come {when}
  {when} please its my birthday {~when}
  need a {service} {when} for a do {~when}
  i get paid {~when} so book me {when}
  tooth started aching {~when} anything {when}
  i was in {~when} and need another look {when}
  we spoke {~when} ill take {when}
  dropped it {~when} need a {service} {when}
  can i do {when} i have photos {~when}
  i have an interview {~when} so {service} {when} pls
  the light came on {~when} could i bring it {when}
  i usually come {~when} but this time {when}
  saw your ad {~when} id like {when}
  {when} would be great as the mot runs out {~when}
  hes been limping since {~when} can we come {when}
  had a {~service} {~when} now i want a {service} {when}
  i know youre shut {~when} so {when}
  sorry i missed your message {~when} {when} is fine
  can you add {+service}
  add {+service}
  {+service} too
  {+service} as well
  and {+service}
  also {+service}
  plus {+service}
  do {+service} while im there
  and a {+service} please
  could i also get a {+service}
  throw in a {+service}
  tack on a {+service}
  id like {+service} with that
  can i have {+service} on top
  oh and {+service}
  i forgot i need {+service} too
  please include {+service}
  might as well do the {+service}
  while you have it do the {+service}
  is there time for a {+service} as well
  can you fit in a {+service} after
  put {+service} on there too
  i would like to add a {+service} to my appointment
  add {+service} to my {~service}
  {+service} along with the {~service}
  in addition to the {~service} i want {+service}
  as well as the {~service} can i get {+service}
  can she do my {+service} at the same visit
  chuck in a {+service}
  stick a {+service} on the booking
  ill have the {+service} too actually
  go on add the {+service}
  {+service} also pls
  with a {+service} added
  one more thing {+service}
  and maybe {+service} if theres time
  it needs {+service} as well
  could you check the {+service} while its in
  can we combine it with a {+service}
  extend it to include {+service}
  add {+service} and {+service}
  {+service} and {+service} too please
  can i add {+service} for {~when}
  im booked {~when} and would like {+service} too
  keep that and add {+service}
  same time but with {+service} as well
  can {staff} do a {+service} too
  followed by a {+service}
  dont forget the {+service} as well
  i want an extra {+service} on it
  not just the {~service} but {+service} too
  ad {+service} plz
  {service} instead of {-service}
  skip the {-service}
  no {-service}
  drop the {-service}
  remove the {-service}
  take off the {-service}
  i dont need the {-service}
  without the {-service}
  forget the {-service}
  leave out the {-service}
  scrap the {-service} part
  not {-service}
  not {-service} but {service}
  {service} not {-service}
  swap the {-service} for a {service}
  change the {-service} to {service}
  switch from {-service} to {service}
  replace {-service} with {service}
  id rather have {service} than {-service}
  make it a {service} rather than a {-service}
  instead of the {-service} can i get {service}
  i no longer want the {-service}
  ive gone off the idea of {-service}
  dont bother with the {-service}
  the {-service} can wait
  ill do the {-service} another time
  no time for the {-service} so take it out
  cant afford the {-service} as well
  lose the {-service}
  minus the {-service}
  everything except the {-service}
  i didnt ask for {-service}
  i booked {-service} but i need {service}
  i meant {service} sorry not {-service}
  {-service} was a mistake i want {service}
  upgrade my {-service} to a {service}
  can we do {service} in place of {-service}
  please take {-service} off my booking
  the {-service} is not required
  hold the {-service}
  drop {-service} and add {+service}
  add {+service} and remove {-service}
  no {-service} this time
  {service} with no {-service}
  i want {service} but no {-service}
  ditch the {-service} ill still come
  turn the {-service} into a {service}
  changed my mind about the {-service}
  dont do the {-service} after all
  wont be needing {-service}
  actually make it a {service}
  can i have {service} instead
  change it to a {service}
  same slot but {service} instead
  just the {=service}
  only the {=service}
  keep the {=service}
  {=service} only
  only {=service} please
  just do the {=service} and leave the rest
  ill stick to just the {=service}
  nothing but the {=service}
  {=service} on its own
  the {=service} alone is enough
  all i need now is the {=service}
  make it just {=service}
  cut it down to the {=service}
  actually only the {=service} this time
  lets only do {=service}
  drop everything except the {=service}
  i only want the {=service} after all
  just {=service} nothing else
  keep the {=service} and drop the {-service}
  cancel the {-service} but keep the {=service}
  no {-service} just the {=service}
  just {=service} no {-service}
  skip {-service} only {=service}
  forget the {-service} ill only have the {=service}
  i still want the {=service} but not the {-service}
  {=service} stays {-service} goes
  only have time for the {=service}
  {staff}
  with {staff}
  {staff} please
  id like {staff}
  can i see {staff}
  book me with {staff}
  i usually see {staff}
  {staff} if possible
  i prefer {staff}
  is {staff} free {when}
  {service} with {staff}
  {service} with {staff} {when}
  {when} with {staff}
  {staff} always does my {service}
  it has to be {staff}
  only {staff}
  put me in with {staff}
  can {staff} do it
  could {staff} fit me in {when}
  i would like an appointment with {staff}
  im a patient of {staff}
  {staff} is my regular
  {staff} or {staff}
  ill wait for {staff}
  ill try {staff}
  {staff} is fine
  {~who} recommended {staff} so her please
  i heard {staff} is great can i have him
  {staff} did it last time and i loved it so her again
  does {staff} have a gap {when}
  get me {staff} if shes in
  i only trust {staff}
  nobody but {staff}
  {staff} told me to come back {when}
  hoping for {staff}
  make sure its {staff}
  need {staff} for a {service}
  {staff} {when}
  same as before with {staff}
  {who} wants to see {staff}
  anyone but {-staff}
  not {-staff}
  not with {-staff} please
  anybody except {-staff}
  someone other than {-staff}
  {-staff} did it last time and i hated it
  i dont want {-staff}
  please dont put me with {-staff}
  id rather not see {-staff}
  no {-staff}
  keep me away from {-staff}
  {-staff} was too rough so not him
  i didnt get on with {-staff}
  as long as it isnt {-staff}
  never {-staff} again
  {staff} not {-staff}
  {staff} instead of {-staff}
  id prefer {staff} over {-staff}
  not {-staff} id like {staff}
  if {-staff} is off then {staff}
  {service} {when} with anyone besides {-staff}
  whoever is free apart from {-staff}
  {who} is scared of {-staff}
  i would prefer not to be seen by {-staff}
  avoid {-staff} if you can
  {when} is fine but not with {-staff}
  for {who}
  its for {who}
  book {who} in
  {who} needs a {service}
  {who} wants a {service} {when}
  can you see {who} {when}
  id like to book for {who}
  a {service} for {who}
  im booking on behalf of {who}
  not for me for {who}
  its not me its {who}
  can i bring {who} in {when}
  could you fit {who} in
  {who} is due a {service}
  {who} would like an appointment
  need to get {who} seen
  appointment for {who} please
  {who} needs to see the dentist
  can {who} come {when}
  put {who} down for {when}
  i want to treat {who} to a {service}
  {who} asked me to book her a {service}
  im writing for {who} who needs a visit
  the patient is {who}
  the appointment is for {who} actually
  get {who} a slot {when}
  {who} has toothache can you see him
  {who} is free {when}
  {who} can do {when}
  sign {who} up for {service}
  schedule {who} with {staff}
  {service} {when} for {who}
  i would like to arrange a {service} for {who}
  {who} has to get a {service} before school
  looking for a slot for {who}
  its a present for {who} a {service}
  can u do {who} {when}
  {who} will be the one coming
  book it for {who} instead of me
  any room for {who} {when}
  hi there {who} needs a {service} and we can only do {when}
  {who} chipped a tooth and needs looking at {when}
  first {service} for {who}
  {~who} says {who} needs a {service}
  taking {who} for a {service} {when} if you have space
  {~who} recommended you and id like a {service}
  {~who} can drive me {when}
  {~who} had a {~service} with you and i want a {service}
  its {~who} phone and it needs a {service}
  {~who} is watching the kids {when} so i can come then
  ill ask {~who} for a lift so book {when}
  hey its been ages my roots are awful can i get a {service} {when}
  hi sorry to bother you just wondering if i could get in {when} for a {service}
  good day i am writing to request an appointment {when}
  yo can i get a {service} {when} bro
  loved my {~service} last time can i book {when}
  after i drop the {~who} off {>when}
  once ive dropped {~who} {>when}
  id rather have {service} than {-service}
  id rather get {service} than just the {-service}
  {service} rather than only the {-service}
  switch me to just the {=service}
times: |
  what have you got {when}
  when can you fit me in
  when is {staff} free
  what times do you have
  what times are free {when}
  any slots {when}
  any openings
  whats available
  whats free {when}
  availability please
  what is your availability {when}
  when are you free
  when can i come
  when could you see me
  whens your next opening
  when is the next available appointment
  whats the soonest you have
  show me the times
  send me the free slots
  which days do you have
  got anything {when}
  anything available {when}
  any space {when}
  any spots left
  do you have any appointments
  how soon can you see me
  what time can you do {when}
  how is {when} looking
  what does {staff} have {when}
  what days is {staff} in
  when can {staff} take me
  when could i get a {service}
  what slots are there for {service}
  any gaps {when}
  are you fully booked {when}
  how busy are you {when}
  could you tell me which times are available
  let me know whats open
  give me some options
  list your free times
  when can i bring it in
  when could you see {who}
  what are my options for {when}
  wat times u got
  free slots
  hows the diary looking
  how far ahead are you booked
  whats the latest slot you have {when}
  when do you have room for a {service}
  what time could i come
  anything going {when}
  have you had any cancellations {when}
  i would like to know your available dates
  what have you got apart from {-when}
  when have you got
another: |
  can you do {+who} too
  also book {+who}
  me and {+who}
  {+who} and i
  {+who} wants one too
  and one for {+who}
  same for {+who}
  {+who} as well
  me and {+who} both want {service} {when}
  {+who} and i would like {service}
  book for myself and {+who}
  its for me and {+who}
  add {+who}
  can {+who} get one after me
  {+who} also needs a {service}
  could you fit {+who} in as well
  and {+who} {when}
  can i bring {+who} for a {service} too
  one for me and one for {+who}
  put {+who} down too
  {+who} would like to come as well
  is there room for {+who} too
  i also need an appointment for {+who}
  while im at it book {+who} in
  can you see {+who} at the same visit
  {service} for me and {service} for {+who}
  i need a {service} and so does {+who}
  {+who} is jealous and wants a slot too
  oh and {+who} needs a {service}
  plus {+who}
  another one for {+who} please
  now one for {+who}
  id like to book {+who} in too {when}
  two slots me and {+who}
  back to back for me and {+who}
  {+who} wants to join me and get hers done
  im coming with {+who} and we both need {service}
  can {staff} also do {+who}
  squeeze {+who} in next to mine
  i would like a further appointment for {+who}
  both me and {+who} need seeing
  {+who} n me {when}
  dont forget {+who} he needs one too
  what about {+who} can she have one as well
  sign {+who} up too
  could {+who} have the slot after mine
  {+who} needs the same thing
  a {service} each for {+who} and me
  book {who} and {+who}
  {who} and {+who} both need a {service}
  for {who} and also {+who}
  do {+who} while were there
  appointments for {+who} and myself
  and can {+who} come {when} for {service}
  {+who} too pls
  second booking for {+who}
  one more appointment
  another appointment please
  book another
  another one
  a new booking
  i want a second appointment
  id like an additional visit {when}
  a separate appointment for {service}
  keep that one and book another {when}
  can i book my next one too
  i also want to come {when}
  an extra slot {when} on top of that one
  its a new one not a change
  theres two of us
  for two people
  we are three
  both of us need a {service}
  two appointments please
  2 slots {when}
  can you take four of us {when}
  i also have a second phone
  my other car needs a {service} too
  ive got another dog to book in
  can you book pepper in {when} as well
  the cat needs her jabs too
  i have a tablet that needs fixing as well
  both kids need a {service}
  its for my twins
  one for me too
  book me in as well
  and can i get one for myself
  someone else wants to book too
  we both want one
  im bringing two cats
  book the same again {when}
  the same again {when}
  {when} as well please
  and {when} as well
  put me down for {when} too
  can i get my next one in the diary for {when}
  and the same again {when}
  and one more {when}
  and the other two
  and the others
  what about the other ones
other_staff: |
  someone else please
  can i see somebody else
  with someone else
  a different stylist
  another dentist please
  is there another doctor
  id like a different person
  not her
  not him again
  anyone else available
  who else is there
  can someone else do it
  i want to change barber
  id rather try a different therapist
  not the same one as last time
  could i have another vet
  give me a different mechanic
  i would prefer another practitioner
  does anybody else have time
  try one of the others
  what about her colleague
  swap me to somebody different
  is there a different technician
  i dont want that person
  anyone but him
any_staff: |
  anyone
  anybody is fine
  whoever
  whoever is free
  any stylist
  any dentist will do
  any of them
  dont care who
  i dont mind who
  no preference
  doesnt matter who does it
  first available person
  whoever can see me soonest
  not fussed who
  either of them
  im happy with any doctor
  you choose who
  theyre all good so anyone
  it neednt be {~staff} anyone will do
  i have no preference as to staff
series: |
  every week
  weekly please
  {when} for six weeks
  a standing appointment
  can i make it a regular thing
  every {when}
  every other week
  same slot each month
  book me fortnightly
  id like a recurring booking
  repeat it every 4 weeks
  {service} every three weeks
  can i have {when} every week
  a course of ten sessions
  block book me until summer
  twice a week for a month
  put me in monthly with {staff}
  make that repeat
  i want a regular slot {when}
  book the next five in one go
  each {when} from now on
  once a month ongoing
  weekly lessons for {who}
  i would like to set up regular visits
  can we do this every six weeks
waitlist: |
  can i go on the waiting list for {service} {when}
  put me on the waiting list for {service} {when}
  add me to the waiting list for {when} for {service}
  could i join the waitlist for {service}
  can i go on the waiting list
  keep me on the waiting list
  dont take me off the waiting list
  leave me on the list
  put me on the waiting list
  waitlist please
  is there a waiting list
  add me to the cancellation list
  let me know if something opens up
  tell me if anyone cancels
  text me if {when} comes free
  if a slot frees up {when} ill take it
  message me if you get a cancellation
  can i go on standby
  keep me in mind if someone drops out
  notify me when theres a space
  ping me if {staff} gets a gap
  id like to be waitlisted for {when}
  call me if anything earlier comes up
  ill wait for a cancellation
  please inform me should a time become available
  give me a shout if theres a no show
  can you alert me if it opens
  stick me on the reserve list
  put my name down in case something comes up
  if anyone pulls out im available
  lmk if a spot opens
  wait list me for a {service}
  i can come at short notice if someone cancels
  put {who} on the wait list
  queue me for {when}
  keep my slot but tell me if a sooner one appears
  hit me up if {when} frees up
  first dibs on any cancellation please
leave_waitlist: |
  take me off the waiting list
  take me off the wait list please
  remove me from the waiting list
  please remove me from the waitlist
  cancel the waiting list
  cancel my waiting list request
  you can cross me off the waiting list
  drop me from the cancellation list
  delete my name from the reserve list
  take me off standby
  i dont want to wait any more
  i no longer want to be on the waiting list
  i dont need the waiting list now
  forget about the waiting list
  no need to tell me if something comes free
  dont bother telling me about cancellations
  stop looking for a slot for me
  stop offering me cancelled slots
  im not waiting for {~when} any more
  take me off the list for {~when}
  take {~who} off the waiting list
  i dont need the earlier slot any more
  can i come off the waiting list
  how do i leave the waiting list
  leave the waitlist
  give up my place in the queue
show_waitlist: |
  am i on the waiting list
  am i still on the waitlist
  did you put me on the waiting list
  have you still got me on the list
  is my name on the cancellation list
  am i still in the queue for {~when}
  which day am i waiting for
  has anything come free yet
  any news from the waiting list
  has anybody cancelled yet
  just checking im still on standby
name: |
  its jenny
  my name is robert hale
  put it under okafor
  you can reach me on 07700 900123
  her name is mila
  his name is theo
  im aisha
  this is marco
  i am linda perez
  name is dev
  names tom
  call me sam
  under the name of chen
  book it under julia novak
  the name is fitzgerald
  surname is patel
  first name omar last name haddad
  kate here
  hannah brooks
  david
  mrs whitaker
  priya shah 07700 900871
  my number is 555 0142
  phone 202 555 0187
  my mobile is 07700 900332
  heres my cell 415 555 0119
  best number is 555 0166
  contact number 01632 960455
  07700 900654
  +1 312 555 0148
  im luis and my number is 555 0173
  shes called poppy
  hes called max
  the dogs name is biscuit
  {~who} is called noah
  {~who} name is ella
  i go by alex
  everyone calls me bea
  it will be under nguyen
  full name is grace adeyemi
  my email is jo@example.com
  text me on 555 0131
  its for emma wilson
  put down mike
  hi im tariq
  my names siobhan
  the booking should be in the name of clarke
  ben thats b e n
  you can have my work number 555 0105
  yuki tanaka speaking
describe: |
  not sure what i need
  i dont know what to book
  no idea which one i should have
  i pulled something at the gym
  ive put my shoulder out
  i twisted my knee on the stairs
  my screen is cracked
  dropped my phone and the glass smashed
  battery dies really fast
  phone fell in the sink
  it wont turn on
  the camera is blurry
  no sound from the speaker
  green lines on the display
  touch stopped working {~when}
  its an iphone 13
  samsung galaxy s21
  the back is shattered
  laptop keeps freezing
  {~who} sat on my tablet
  it broke {~when}
  my phone is dead
  charging port is loose
  brakes are squeaking
  theres a knocking noise when i turn
  engine light is on
  car wont start
  the aircon blows warm
  it pulls to the left
  small oil leak
  ive got a flat tyre
  its a 2015 ford focus
  the clutch is slipping
  steering wheel shakes at speed
  about 80000 miles on it
  exhaust has been rattling since {~when}
  my tooth is sensitive to cold
  a filling fell out
  i chipped a tooth no pain though
  gums bleed a little when i brush
  bit of a toothache
  my crown feels loose
  ive had a cough for a week
  sore throat and a runny nose
  my back is stiff
  i have a mole id like checked
  knee aches when i run
  mild rash on my arm
  i keep getting headaches
  need my prescription renewed
  {who} has an earache
  {who} has a wobbly tooth
  my dog keeps scratching
  the cat is a bit off her food
  hes limping slightly
  she has gunky ears
  he was sick once {~when} but seems fine
  found a small lump on his side
  his breath stinks
  hes a labrador
  shes a rescue kitten
  my roots are showing
  my hair is long and very thick
  lots of split ends
  i box dyed it and it went orange
  i want to go lighter
  beard is out of control
  i have old gel on from another salon
  i broke a nail
  my skin is really dry
  tight shoulders from desk work
  shes 6
  hes 4 years old
  {~who} is nine
  aged 12
  im a complete beginner
  from london to rome
  we want to see lisbon and porto
  flying out of chicago
  budget is 2000 dollars
  around 1500 euros all in
  two adults and a child
  just me travelling
  family of four
  about five nights
  somewhere warm with a beach
  we like museums and food
  its our honeymoon
  we have british passports
  a cheap hotel near the centre
  direct flights only
  not sure whats wrong with it
  nothing serious just a niggle
  it started {~when}
