# Words for the people in a party, laid out as in numbers.yaml.
# Nouns that count everybody, and nouns that count a part.
people: [people, person, persons, ppl, pax, guests, guest, of us, guys, girls, ladies, folks]
members: {adult: [adult, adults, grownups, grown ups], senior: [senior, seniors],
  child: [kid, kids, kiddo, kiddos, little one, little ones, child, children], teen: [teen, teens, teenager, teenagers],
  baby: [baby, babies, infant, infants, toddler, toddlers], student: [student, students]}
# The speaker's companions, by how many the word means without a number.
companion:
  1: [wife, husband, partner, spouse, girlfriend, boyfriend, gf, bf, fiance, fiancee, hubby, friend, buddy, mate,
    son, daughter, mom, mum, mother, dad, father, sister, brother, cousin, colleague, coworker, grandma,
    grandpa, grandmother, grandfather, aunt, uncle, niece, nephew, roommate, boss, kid, child, baby, toddler,
    infant, teenager, other half, grandson, granddaughter, mother in law, father in law]
  2: [parents, twins, grandparents, in laws]
  3: [triplets]
  some: [friends, buddies, mates, sons, daughters, sisters, brothers, cousins, colleagues, coworkers, kids,
    children, family, others, other people, grandkids]
# Companions who are children if their age says so.
offspring: [son, sons, daughter, daughters, twins, triplets, niece, nephew, grandkids, grandson, granddaughter]
couples: [couples]
me: [me, myself, i]
with: [with, plus, +, bringing, taking]
plus: [plus, +]
# Set phrases whose "with" brings nobody along.
idiom: [meet with, meeting with, stay with, staying with, talk with, speak with, check with]
my: [my, our, his, her, their, best, little, older, younger, other]
whole_party: {0: [nobody, no one, noone, none], 2: [both of us, us two, as a couple, were a couple, we are a couple]}
alone: [solo, alone, by myself, on my own, just me, only me, just myself, only myself, me only, just for me]
group_of: [family of, party of, group of, team of, total of]
we_are: [we are, were, we will be, well be, there are, there will be, therell be]
besides: [more, another, extra, additional]
aged: [aged, age, ages]
# A question about an offer, which tells nothing: "is this for two people?"
checking: [is this, is that, is it, was this, was that, this was, that was, did you, does that, does this]
# Beside a number, these make it the whole party: "so 4 total".
in_all: [total, in total, altogether, in all]
hence: [so]
# What stands for children who were counted before: "they are 13 and 15".
they: [they, theyre, he, hes, she, shes, eldest, oldest, youngest]
each: [both]
# Somebody joins a party who `joins`, or `comes` `along`, and leaves it who `stays` or is `unable` to come.
joins: [join, joins, joining, add]
comes: [come, comes, coming, going, travelling, traveling, flying, bring, bringing, taking]
along: [too, also, as well, along, us]
stays: [staying home, staying at home, stays home, dropped out, pulled out]
unable: [not, cant, cannot, isnt, arent, wont, no longer]
intends: [wants, want, decided, has, anymore]
