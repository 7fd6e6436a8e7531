# Words for the people in a party, laid out as in numbers.yaml.
en:
  # Nouns that count everybody, and nouns that count a part.
  people: [people, person, persons, ppl, pax, guests, guest, of us, guys, girls, ladies, folks]
  members: {adult: [adult, adults, grownups, grown ups], senior: [senior, seniors],
    child: [kid, kids, child, children], teen: [teen, teens, teenager, teenagers],
    baby: [baby, babies, infant, infants, toddler, toddlers], student: [student, students]}
  # The speaker's companions, by how many the word means without a number.
  companion:
    1: [wife, husband, partner, spouse, girlfriend, boyfriend, gf, bf, fiance, fiancee, hubby, friend, buddy, mate,
      son, daughter, mom, mum, mother, dad, father, sister, brother, cousin, colleague, coworker, grandma,
      grandpa, grandmother, grandfather, aunt, uncle, niece, nephew, roommate, boss, kid, child, baby, toddler,
      infant, teenager, other half]
    2: [parents, twins, grandparents, in laws]
    some: [friends, buddies, mates, sons, daughters, sisters, brothers, cousins, colleagues, coworkers, kids,
      children, family, others, other people, grandkids]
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
ru:
  people: [человек, человека, чел, людей, персона, гость]
  members: {adult: [взрослый, взр], senior: [пенсионер], child: [ребенок, реб, детей, дети, детьми, детишек, деток],
    teen: [подросток], baby: [младенец, малыш, грудничок], student: [студент]}
  companion:
    1: [жена, муж, супруг, супруга, девушка, парень, друг, подруга, подругой, сын, дочь, дочка, мама, папа, мать,
      отец, сестра, брат, коллега, бабушка, дедушка, теща, внук, внучка, ребенок, малыш, младенец]
    2: [родители, родителями, близнецы, близнецами]
    some: [друзья, друзьями, друзей, подругами, подруги, коллегами, коллеги, дети, детьми, детей, семья, семьей,
      семью, сыновьями, внуками, компанией]
  me: [я, меня, сам, сама]
  with: [с, со, плюс]
  plus: [плюс]
  idiom: [встретиться с, посоветоваться с, поговорить с, обсудить с]
  my: [мой, наш, свой, маленький, лучший]
  whole_party: {0: [никто], 2: [вдвоем, в двоем], 3: [втроем, в троем], 4: [вчетвером], 5: [впятером], 6: [вшестером],
    7: [всемером], 8: [ввосьмером]}
  alone: [только я, я один, я одна, в одиночку, еду один, еду одна, лечу один, лечу одна, поеду один, поеду одна,
    полечу один, полечу одна, буду один, буду одна, соло]
  group_of: [семья из, компания из, группа из]
  we_are: [нас, нас будет, нас едет, нас всего, нас теперь]
  besides: [еще]
  aged: [возраст]
