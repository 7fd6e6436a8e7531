# How the language is spelled. It has no `morphology`, so lists/words.txt.gz says what is a word.
letters: a-z
consonants: bcdfghjklmnpqrstvwxz
currency: USD  # of an amount that names none
mashing: [sdf, jkl]  # keys that lie side by side
# An ending, and what the stem may have in its place.
endings: {s: [""], es: [""], ies: [y], ed: ["", e], ing: ["", e]}
# A worker reads this as it starts, so that every rule builds its tables.
sample: Hi, my name is Anna Lee, I am Canadian. No wait, two of us from Boston to Lisbonn on May 3 at 5 pm, $900, +1 202 555 0143
