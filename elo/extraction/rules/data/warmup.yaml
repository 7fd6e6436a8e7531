# A worker reads these as it starts, so that every rule builds its tables.
en: Hi, my name is Anna Lee, I am Canadian. No wait, two of us from Boston to Lisbonn on May 3 at 5 pm, $900, +1 202 555 0143
ru: Здравствуйте, меня зовут Анна, нас двое, из Казани в Сочи третьего мая, 90 тысяч рублей, +7 900 555 01 43
