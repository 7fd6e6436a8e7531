# Keys with no comment are explained in en/language.yaml.
letters: а-я
consonants: бвгджзклмнпрстфхцчшщ
morphology: ru  # the pymorphy3 dictionary, which gives each word's forms
currency: RUB
mashing: [фыв]
# An ending typed as it sounds ("садица"), and as it is written.
respellings: {"(?:ться|тса|т?ц+[ая])$": тся}
case_endings: [а, у, ом, е]  # of a word that the dictionary lacks
glued: [не]  # often typed onto the next word
sample: Здравствуйте, меня зовут Анна, нас двое, из Казани в Сочи третьего мая, 90 тысяч рублей, +7 900 555 01 43
