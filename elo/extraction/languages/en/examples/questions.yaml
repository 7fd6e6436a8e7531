# Questions about the business. Model-written.
question: |
  where are you
  whats your address
  address please
  give me your address
  send me the location
  where exactly is the salon
  how do i find you
  directions
  drop a pin
  which floor are you on
  whats the postcode
  are you near the station
  which bus goes there
  is the entrance round the back
  do you have another branch
  have you moved
  i need the address too
  remind me where you are
  where do i go {~when}
  is there a buzzer
  whats your phone number
  i also need the number
  is there a number i can call
  your email please
  do you have a website
  are you on instagram
  can i see photos of your work
  where can i read reviews
  do you have whatsapp
  contact details
  is there parking
  parking
  where do i park
  wondering about parking
  is parking free {~when}
  can i leave my bike somewhere
  do i need a permit to park
  any ev chargers nearby
  how far are you from the centre
  is it easy to get to
  do you take card
  can i pay cash
  cash only
  apple pay ok
  payment methods
  do you accept amex
  can i pay by transfer
  do i pay now or after
  is there a deposit
  can i pay in instalments
  do you do klarna
  can i get a receipt
  i need an invoice for my company
  is vat included
  can i tip on card
  can {~who} pay for me
  can i pay {~when}
  can i split the bill
  id like to know how payment works
  do you offer finance
  any discounts
  student discount
  do you have a senior rate
  any deals on at the moment
  is there a loyalty card
  first time offer
  do you price match
  i have a promo code where do i use it
  is it cheaper if i bring {~who}
  do you sell gift cards
  can i buy a voucher for {~who}
  how long is the voucher valid
  can i use my gift card on a {~service}
  do you have memberships
  do i get anything for referring someone
  do you take insurance
  are you in network with delta dental
  do you take nhs patients
  will my insurance cover {~service}
  can you bill the insurer directly
  can i bring my kids
  are children welcome
  can {~who} come in with me
  can {~who} wait inside
  is there a minimum age
  does a parent need to be there
  is there room for a pram
  can i bring my dog
  are dogs allowed
  do you see rabbits
  do you treat exotic pets
  can i stay with him during it
  does the cat need a carrier
  is it wheelchair accessible
  are there stairs
  do you have a lift
  step free access
  is there a toilet
  do you have wifi
  wifi password
  is there a waiting area
  can i wait while its done
  do you have coffee
  is there a shower
  are towels provided
  do you have lockers
  is there a private room
  do you have a female doctor
  does anyone speak spanish
  do you speak russian
  what products do you use
  is the dye ammonia free
  are your products vegan
  do you sell shampoo
  which brand of gel is it
  are the parts original
  do you use genuine screens
  can i supply my own parts
  what oil do you use
  how do you sterilise your tools
  is there a warranty
  how long is the guarantee
  what does the warranty cover
  warranty on the {~service}
  will it void my apple warranty
  will i lose my data
  should i back up first
  do you need my passcode
  will it still be waterproof
  what if you cant fix it
  do you have a loan phone
  do you have courtesy cars
  can you collect the car
  can i leave it overnight
  is there a key drop
  can i post it to you
  do you do home visits
  do you buy old phones
  do you have the part in stock
  can i keep the old parts
  what should i bring
  do i need id
  do i need a referral
  how do i prepare
  should i wash my hair first
  do i need to fast
  can i eat beforehand
  do i need a patch test
  what should i wear
  should i shave before the {~service}
  how early should i arrive
  are there forms to fill in
  do i bring my xrays
  can he have breakfast before the op
  should i take my old polish off
  anything i need to do before {~when}
  aftercare advice
  can i drive afterwards
  when can i wash it after
  can i swim after a {~service}
  how long do the results last
  how often should i get a {~service}
  how soon can i eat after
  whats the recovery like
  are there side effects
  does it hurt
  is the {~service} painful
  do you use anaesthetic
  is sedation an option
  is it safe when pregnant
  can i have it while breastfeeding
  will it damage my hair
  whats the difference between {~service} and {~service}
  what does the {~service} involve
  what would you recommend
  is it ok for sensitive skin
  how do i get my results
  can i come with a cold
  do i need a mask
  is it suitable for beginners
  what happens if im late
  is there a grace period
  how late can i be
  whats your refund policy
  do you give refunds if i dont like it
  do you take walk ins
  do i need to book ahead
  are you taking new patients
  will i get a reminder
  how does booking work
  who works there
  is {~staff} experienced
  does {~staff} still work there
  who is best with curly hair
  are you licensed
  how long have you been going
  are you hiring
  why do you need my number
  what do you do with my data
  what do you need my name for
  are you a bot
  is this a real person
  am i talking to ai
  are you human
  is this automated
  who am i talking to
  what can you do
  is this the barbers
  whats your name
  i have a question
  quick question
  can i ask something
  just wondering if theres somewhere to sit
  tell me about your place
  i was hoping to find out about access
  could you advise whether cards are accepted
  not sure where to park
  no idea how to get to you
  curious what brand you use
  let me know if i need to bring anything
  whats the weather like there
  will it be hot {~when}
  is it rainy season
  do i need a visa
  visa requirements
  does {~who} need a passport
  what currency do they use
  is it safe there
  do we need vaccinations
  what should i pack
  is luggage included
  does the hotel have a pool
  is breakfast included
  how long is the flight
  how do we get from the airport
  what is there to see
  whats the time difference
  which plug do they use
  do i need travel insurance
  best time of year to go
  is tap water ok there
  wheres ur shop
  do u take cards
  adress
  info on aftercare pls
  need the postcode for my satnav
  whats the nearest metro
  is there a sign outside
  are your prices negotiable
  do you accept pet insurance
  can i transfer my voucher to {~who}
  is there somewhere to change a nappy
  do you have a hearing loop
  can i wear makeup to it
  can i go to the gym after
  will i get a sick note
  does it come with a written report
  what happens at a first visit
  is the studio air conditioned
  please send the link for paying
  is there anything cheaper
  have you got something cheaper
  will i get a reminder
  could someone come out to {~service}
  can you come to the house to do {~service}
  is it safe to have {service}
  is it alright to get {service} in my case
  am i allowed {service}
  have you got {~service} here
what_if: |
  what if i cancel
  what if i need to cancel
  how do i cancel if i have to
  how do i reschedule if something comes up
  whats your cancellation policy
  cancellation policy
  is there a cancellation fee
  do you charge for cancelling
  how much does it cost to cancel
  is it free to reschedule
  can i cancel later if needed
  can i change it afterwards
  would i be able to move it
  how much notice do you need to cancel
  how late can i cancel
  what happens if i cant make it
  what if i dont show up
  is there a no show charge
  do i lose my deposit if i cancel
  would i get my money back if i cancelled
  if i get sick can i move it
  in case i cant come what do i do
  suppose my shift changes can i rebook
  just asking could i change the day later on
  not cancelling just want to know the rules
  i might have to cancel is that a problem
  i may need to move it how does that work
  if i book {~when} can i still change it
  can i cancel {~when} without paying if it comes to that
  what if {~when} turns out not to work
  if {~who} is ill can we reschedule
  is the booking flexible
  is it refundable if plans change
  how many times can one reschedule
  whats the deadline for changes
  do i have to call to cancel
  can appointments be moved through this chat
  any penalty for moving it
  how would i go about changing it
  hypothetically if i cancelled
  could you explain your terms for rescheduling
  am i locked in once i book
  would it cost anything to move my {~service}
  who do i tell if i cant come
  if it clears up by itself can i cancel
price: |
  how much
  how much is it
  how much is {service}
  how much for a {service}
  price
  prices please
  price list
  send me your rates
  what do you charge
  what do you charge for {service}
  cost of {service}
  {service} price
  {service} how much
  whats a {service} going to cost me
  how much for {service} and {service}
  what would the total be
  can i get a quote
  quote for a {service} please
  ballpark figure
  roughly what am i looking at
  whats the damage
  hw much
  i would like to know the cost of a {service}
  could you tell me your fees
  wondering what {service} runs
  is it expensive
  whats your cheapest option
  how much is a {service} with {staff}
  how much for {who}
  what does a {service} cost for {who}
  how much extra is {+service}
  what would it be with {+service} added
  how much without the {-service}
  how much for just the {=service}
  is the consultation free
  how much to fix an iphone 12
  what will i pay {~when}
  is it still 40
  does the price include labour
  how much is it for long hair
  how long does it take
  how long is a {service}
  how long will i be there
  how much time should i allow
  duration of {service}
  is {service} quick
  will it take more than an hour
  how long for {service} and {service}
  whats the turnaround
  how many minutes is a session
  do you do {service}
  do you offer {service}
  can you do {service} there
  u guys do {service}
  is {service} something you provide
  does {staff} do {service}
  what services do you have
  what do you offer
  list of treatments
  can i see the menu
  do you fix ipads
  do you work on hybrids
  do you cut kids hair
  what kinds of {service} are there
  do you repair laptops
  im interested in the price of {service}
  and for {service} how much
  whats it cost
  tell me the price first
  what are your prices like
hours: |
  opening hours
  hours
  what are your hours
  opening times please
  when are you open
  when do you open
  what time do you close
  when do you shut
  closing time
  how late are you open
  are you open
  are you open now
  you guys still open
  are you open {~when}
  u open {~when}
  are you closed {~when}
  what time do you open {~when}
  what time do you close {~when}
  hours for {~when}
  do you work {~when}
  are you working {~when}
  is the shop open {~when}
  till when are you there {~when}
  which days are you closed
  what days are you open
  do you close for lunch
  are you open on bank holidays
  holiday hours
  do you do late nights
  is it 24 hours
  could you tell me your business hours
  wondering if youre open {~when}
  will anyone be in {~when}
  how early do you start
  wat time u close
