# What is said at a vet's, a groomer's, a physiotherapist's or a nail bar. Model-written.
describe: |
  my back has been getting worse lately
  it got worse over the weekend
  the pain is worse at night
  my neck is worse than last week
  my elbow got worse after tennis
  it has been sore since i went skiing
  my skin is a mess
  my hair is a total disaster
  i look a fright and need sorting out
  my lashes are in a terrible state
  my beard is out of control
  my feet are in desperate need of attention
  my face needs some serious help
  hair emergency i look awful
  he has hardly eaten since {~when}
  she wont leave her tail alone
  he has been off his food since {~when}
  he is shedding all over the house
  there is fur everywhere
  her coat is badly matted
  he has knots behind his ears
  he rolled in something and stinks
  her claws click on the floor
  his nails are far too long
  she keeps licking her paws
  he has a bit of a runny eye
  she has been sneezing since the weekend
  he has fleas
  she has a small lump on her side
  he keeps shaking his head
  she is a bit off colour
  he has put on weight
  there is tartar on his teeth
  i broke a nail
  two of my nails have snapped
  my nails have grown out
  my roots are showing
  my fringe is in my eyes
  my brows are a mess
  my ends are dry and split
  my shoulder has been stiff for weeks
  i tweaked my back in the garden
  my knee aches when i run
  i pulled a hamstring at football
  i have a sore neck from my desk
  my ankle is still weak after a sprain
  somebody backed into my car
  i scraped the door on a post
  the engine light is on
  there is a screw in my tyre
  it judders when i pull away
want: |
  its {~who} anniversary {~when} so we would like a {service}
  its {~who} birthday soon and i want a {service} before it
  {~who} graduation is {~when} so i need a {service}
  we are getting married {~when} and want a {service}
  change my {-when} appointment to a {service} {when}
  can i swap the {-when} booking for a {service} {when}
  could my {-when} one be a {service} {when} instead
  legs and underarms please
  just my chin and lip
  lashes and brows
  eyebrows and top lip
  hands and feet done
  hair and beard done
  need my legs done
  i need my eyebrows doing
  can i get my face done
  i want my lips done
  id like my back and shoulders done
  chest and back
  neck and shoulders please
  both ears done
  teeth and nails for the dog
  toes done
  half leg and bikini line
  i said {when}
  could we come {when}
  he hasnt had {service} yet
  she has not got {service} and needs one
  he still has no {service}
  he has never had {service} so i would like that done
  i would like to get that sorted
  i want to get that done
  it is {service} that he needs
  it is his first {service} that he is due
  can i bring him in
  can we pop in
  could i bring her along
  if she has a space
  if he has anything
  if you have a gap
  so it would have to be after that
  so after that please
  so any time after then
  i am at work {>when} though
  it needs to be {when}
  i asked for {+service} as well
  my dog needs seeing {when}
  can somebody take a look at my cat {when}
  she needs to be seen {when}
  can you fit my dog in {when}
  i would like to bring my rabbit in
  my dog is due {service}
  my cat needs {service} {when}
  {service} for my puppy
  {service} for a spaniel {when}
  can you {service} him
  he could do with {service}
  i need to get her {service}
  he needs to be {service}
  whatever a new patient has
  whatever you recommend for a first visit
  with whoever is cheapest
  the cheapest person is fine
  whoever costs least
  the cheaper one please
  with {+service}
  with {+service} on two nails
  with {+service} on top
  can you do {+service} while he is in
  could you do {+service} too while she is there
  i also asked for {+service}
  no i asked about {service}
  i meant {staff}
  sorry i meant with {staff}
  i do want to book
  no i do want it
  i still want to book
  the dog first
  do the cat first
  {service} first
times: |
  when is the {when} appointment
  when is your {when}
  does {staff} still work there
  is {staff} still with you
  what days does {staff} work
  when is {staff} next in
  when is her next shift
  when is he in next
  what days is she in
urgent: |
  my {~service} is swollen and burning after the wax
  my {~service} are blistering since the tint
  my {~service} wont stop bleeding after the treatment
  my skin has come up in blisters after the {~service}
  she has eaten a bunch of grapes
  he got into a box of mince pies
  the dog got at the sultanas
  he has had a whole pack of chewing gum
  the cat chewed a lily
  she licked up antifreeze
  he has eaten slug pellets
  puppy got into my tablets
  she got hold of some onions and is drooling
  he got into the bin and is shaking
  i think he has been poisoned
  is that poisonous
  is it toxic for dogs he just ate some
  he keeps being sick and cant stand up
  she has been sick again and again what do i do
  what should i do he is throwing up
  she is having a fit
  he has collapsed
  he is struggling to wee and crying
  she was stung and her face is swelling
  he has been bitten by a snake
  she is panting and wont get up after the walk in the heat
  my rabbit has gone floppy
  she has been in labour for hours
cannot_come: |
  so we wont be coming {-when}
  we wont be bringing him {-when}
  she wont be coming in {-when}
  so he wont need to come {-when}
cancel: |
  so we dont need the appointment now
  he doesnt need to be seen any more
  take him off the list for {-when}
yes: |
  i said yes
  like i said yes
  i already said yes
  i expect so
  i suppose so
  i guess so
  i should think so
  i would have thought so
  if that is what he needs
  sound
  ye
  sweet
complaint: |
  it has got much worse since my last session
  my shoulder is worse after the treatment than before
  i have been really sore since {~when} treatment
  my hip has been very painful since my visit
  ever since the session i can hardly move
  i was fine until the treatment and now it hurts
  my tooth has been throbbing since you filled it
  he has been limping since you saw him
  i have been in pain ever since the {~service}
  my neck has been agony since the {~service}
  it has hurt ever since you did the {~service}
  i had {~service} {~when} and it has chipped already
  it has peeled off after two days
  what kind of quality is this
  is that supposed to be normal
  he came home with a cut on his ear
  thanks for nothing
  well thanks for nothing
  great thanks for nothing
  fat lot of help you are
  he got hurt at your place and needed stitches
  she was injured on your premises {~when}
  who is going to pay for the damage
  who pays the hospital bill
name: |
  my name is not {-staff}
  i am not {-staff}
price: |
  what do u charge for {service}
  how much to get him {service}
  what would it cost to have her {service}
  who is cheapest for {service}
  which of you is cheaper
  how much more is {staff}
  what is the difference in price
  what does that come to altogether
  how much to fix a nail
what_if: |
  so do i have to pay or not
  am i paying for it or not
  so is there a charge or not
  will i be charged
  do i get charged for that
  will there be a charge
  do i have to pay anything for that
  do i still have to pay
  is there a fee for that
  will it cost me anything
  do i lose my deposit
  will i get my deposit back
  am i going to be billed for it
  is there a penalty
other_staff: |
  do not put me with him
  definitely not her
  i dont want to see him
any_staff: |
  whoever is in {when} then
  anyone who is working {when}
  ok whoever is free {when}
  whoever is on {when}
question: |
  will that leave me enough time
  is that long enough to get there
  can my 4 year old sit in with me
  is my 9 year old allowed to come with me
  could my little one tag along
  does he need his vaccinations first
  do i have to have a consultation first
  must she see a vet first
  should i wash my hair first
  do i need to pay first
  can i stay with him while he has his {~service}
  can i wait with her during the {~service}
  may i stay in the room for the {~service}
  how soon can i go back to work afterwards
  how soon can i wash it after
  how early do i have to get there
  what time do i pick him up
  when can i collect her
  what time will it be ready
  when can i have the car back
  does that include {~service}
  is {~service} included
  is that for both
  do you fix dents
  can you do bodywork
  what have you got
  what sort of things do you do
  what can you do for that
  is there anything you can do about it
  what would you suggest
  do you see rabbits
  do you treat birds
  will you wait for me
  can you still see me
chat: |
  my train gets in {~when}
  the bus gets me there {~when}
  my coach arrives {~when}
  cold out {~when} isnt it
  isnt it wet {~when}
  horrible weather {~when} isnt it
  i am only asking
  i have never been to you before
  it is my first time with you
  he is a good boy really
  she is scared of other dogs
  we have another one at home
  it has cleared up by itself
  he is much better now
  it does not hurt any more
