# What needs a person, and starting over. Model-written.
person: |
  human
  a human please
  operator
  agent
  person
  manager
  representative
  support
  customer service
  real person
  live agent
  receptionist please
  i want to talk to a human
  can i speak to someone
  let me talk to a real person
  get me the manager
  put me through to reception
  connect me to an agent
  transfer me
  i need an actual human being
  is there a person i can talk to
  is anyone real there
  can i chat with a member of staff
  i would like to speak with the owner
  who is in charge i want a word
  get your boss
  supervisor please
  i want to talk to a technician
  can i speak to the mechanic
  could i have a word with the vet
  i need to ask the doctor directly
  can i talk to {~staff}
  put {~staff} on
  ask {~staff} to ring me
  have {~staff} message me
  call me
  call me back
  please call me {~when}
  can someone phone me
  id like a call back
  give me a ring
  could somebody get in touch {~when}
  can we do this over the phone
  easier to explain on a call
  have someone contact me
  i request a callback
  ring me please its complicated
  can someone call {~who} about it
  i dont want to talk to a bot
  no more robot
  enough of this bot
  stop the automated replies and get someone
  youre not understanding me get a person
  this bot is useless
  im sick of talking to a machine
  id rather deal with a person
  hand me over to a colleague
  pass this on to the staff
  escalate this
  i need proper help from someone
  speak to human
  talk to agent
  hooman pls
  opperator
  real human plz
  somebody answer me
  can a person read this
  i want a reply from a person
  front desk
  live chat
  switch me to a person
  may i speak to whoever runs the place
  is the manager available
  i need customer support
  can staff take over
  get someone who knows
  i asked for a human
  still waiting for someone to call
  yes get me a person
  i would be grateful if a member of your team could telephone me
  delete my data
  please erase everything you hold on me
  remove me from your records
  i want my details deleted under gdpr
  i left my umbrella there
  i think i left my keys at your place {~when}
  i forgot my scarf in your changing room
  has anyone handed in a wallet
  i lost an earring there {~when}
  the door is locked
  nobody is answering the door
  im at the door and its shut
  i need a receipt for my last visit
  can you send me an invoice
  i left my coat there {~when}
  i left my glasses with you
  i left my bag in the waiting room {~when}
  did i leave my phone there
  i may have left my hat behind
  please remove all my personal information
  wipe my records
  forget everything about me and delete my account
  erase my details
  has my order come in
  are my {~service} ready yet
  is my order ready to collect
  i want to know if they have arrived
  {~who} will come instead of me
  can {~who} take my slot
  can i give my appointment to {~who}
  {~who} is coming in my place
complaint: |
  complaint
  i want to complain
  i have a complaint
  i would like to make a formal complaint
  refund
  i want a refund
  give me my money back
  refund me now
  i expect compensation
  im still waiting for my refund
  this is a scam
  you ripped me off
  you took my money and did nothing
  you charged me twice
  i was overcharged
  the bill was higher than the quote
  theres a charge on my card i didnt agree to
  i paid for {~service} and never got it
  why was i charged a no show fee i was there
  you kept my deposit
  terrible service
  worst experience ever
  im really unhappy with the result
  very disappointed with my visit
  this is unacceptable
  not happy at all
  never coming back after that
  im leaving a bad review
  ill be contacting trading standards
  i will sue you
  absolute joke of a place
  you botched it
  shoddy work
  you should be ashamed
  i want it redone for free
  you need to put this right
  warranty claim
  what a waste of money
  i am writing to express my dissatisfaction
  appalling treatment
  your receptionist was rude to me
  {~staff} was so rude
  {~staff} ruined my hair
  {~staff} didnt listen to what i wanted
  {~staff} rushed it and it shows
  the guy was on his phone the whole time
  she made {~who} cry
  the dentist was rough and dismissive
  i was spoken to like an idiot
  i waited an hour past my time
  nobody ever called me back
  i turned up and you were closed
  im at the door and its locked
  came {~when} and nobody was there
  you had no record of my booking
  you gave my slot away
  you cancelled on me at the last minute
  thats the third time you moved me
  the place was filthy
  the tools werent clean
  my hair is uneven
  one side is longer than the other
  you cut way too much off
  the colour came out orange
  its nothing like the photo i showed
  the colour washed out in three days
  my hair is fried after the bleach
  the fade is patchy
  theres a bald spot where he slipped
  my fringe is wonky since {~when}
  my nails chipped the next day
  the gel is already peeling
  two nails popped off already
  had a {~service} {~when} and its lifting
  the lashes all fell out
  my brows dont match now
  she missed whole patches
  the tan went streaky
  you got dye on my shirt
  my {~service} looks awful
  the screen you fitted is flickering
  the new screen is coming off
  phone still doesnt charge after your repair
  face id stopped working since you had it
  the battery you put in is worse than the old one
  got it back with a scratch
  theres dust under the glass you replaced
  you wiped my photos
  you lost my sim tray
  same problem again a week after the fix
  picked it up {~when} and its dead again
  you used a fake part
  you said two days and its been two weeks
  it came back more broken
  screws are missing since the repair
  the brakes you did are still squeaking
  its leaking oil since the {~service}
  the light came back on as i drove off
  you dented my door
  grease all over my seats
  the noise is still there after i paid you
  your mechanic left the cap off
  you did work i never approved
  car runs worse than before i brought it
  you didnt even change the filter
  the filling you did fell out
  the crown you made doesnt fit
  my bite is off since {~staff} did the filling
  you treated the wrong tooth
  no difference at all after the whitening
  you gave me the wrong prescription
  my results were lost
  you shaved my dog when i asked for a trim
  she came home from you still matted
  the vet missed it completely
  {~who} came home with a terrible {~service}
  the {~service} didnt last a week
  i paid for an hour and got forty minutes
  the hotel you booked was a dump
  you got our dates wrong
  this isnt what i paid for
  i had to get it fixed somewhere else after you
  it was fine before you touched it
  your repair didnt hold
  i was promised a discount and didnt get it
  you broke it
  i look ridiculous
  ive been crying since i left the salon
  thanks for ruining my phone
  great job it fell off already
  i want it redone for free
  you need to put this right at no charge
urgent: |
  emergency
  this is a medical emergency
  help she collapsed
  i cant breathe
  hes struggling to breathe
  my throat is closing up
  i think im having a heart attack
  her face is drooping and speech slurred
  he passed out
  shes unconscious
  {~who} is having a seizure
  {~who} fainted and wont wake up
  {~who} swallowed pills
  i took too many tablets
  my baby is limp and burning up
  his lips are turning blue
  she hit her head and keeps vomiting
  im coughing up blood
  i want to hurt myself
  bleeding heavily since the extraction
  my mouth keeps filling with blood
  deep cut and lots of blood
  my face is swollen and i have a fever
  the swelling is spreading to my eye
  my jaw is so swollen i cant swallow
  the pain is unbearable
  im in agony
  worst pain of my life
  severe toothache painkillers do nothing
  {~who} knocked a tooth out
  {~who} fell and his mouth is pouring blood
  i think my arm is broken
  theres pus and it is hot and throbbing
  the wound looks infected
  red streaks going up my arm
  my stitches burst open
  fever of 40 and a stiff neck
  sudden terrible stomach pain
  my scalp is burning and blistering
  allergic reaction to the dye
  my eyes swelled shut after the {~service}
  im covered in hives after the treatment
  my lips and tongue are swelling
  the wax burned my skin off
  i have a chemical burn from the peel
  glue got in my eye and i cant see
  my finger is swollen and oozing since the {~service}
  had a {~service} {~when} and my face is blowing up
  skin is going white and purple after the filler
  my vision went blurry after the injection
  the piercing is infected and i feel feverish
  my tattoo is weeping and im shivering
  dizzy and wheezing after the antibiotic
  blisters all over after the laser
  i think its anaphylaxis
  my leg went numb after the {~service} and i cant stand
  {~who} has a rash spreading fast and is wheezing
  bleach in my eyes
  my dog ate chocolate
  he ate rat poison
  the cat chewed a lily
  puppy swallowed my ibuprofen
  she drank antifreeze
  he got into a bag of raisins {~when}
  dog swallowed a sock and keeps retching
  my dog was hit by a car
  cat fell from the balcony and cant walk
  hes fitting and foaming
  his belly is hard and bloated
  hes vomiting blood
  bloody diarrhoea and she wont move
  hes choking
  shes gasping and her gums are pale
  bitten by a snake
  another dog attacked him and hes bleeding
  stung by a bee and his muzzle is swelling
  my rabbit is floppy and cold
  shes been in labour for hours and the pup is stuck
  i think he has heatstroke
  i think shes dying
  hes screaming in pain
  his back legs just stopped working
  her eye is bulging out
  my brakes failed
  the pedal goes to the floor
  smoke is pouring from the bonnet
  the car is on fire
  petrol is leaking everywhere
  steering locked while driving
  ive crashed and someone is hurt
  broken down in the fast lane
  the wheel is coming off as i drive
  fumes in the car and i feel faint
  my battery is smoking
  phone is swelling and hissing
  it caught fire while charging
  the charger sparked and shocked me
  laptop is burning hot and smells of smoke
  please help im scared its getting worse fast
  should i call an ambulance
  do we need to go to a and e
  cant breath help
  im pregnant and bleeding
  hes not responding
  {~who} swallowed a battery
  bleeding since {~when} and i feel faint
restart: |
  start over
  start again
  restart
  reset
  lets start afresh
  start from scratch
  from the beginning please
  begin again
  new request
  can we start all over
  clear everything and start fresh
  wipe that and lets go again
  back to the start
  i messed up lets redo it
  take it from the top
  reset the chat
  i would like to begin anew
  main menu
  forget all i said and start again
  strat over
