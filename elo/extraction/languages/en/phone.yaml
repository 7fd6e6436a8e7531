# regions: whose national formats are tried when a number is not valid in the message's region.
# cues: the next number is a phone.   others: the next number is not.   units: the last one was not.
# amounts: the next number is not, unless it is too long for a sum. Price is also a surname.
regions: [US]
cues: [number, cell, mobile, tel, call, text, reach, contact, whatsapp, telegram]
others: [imei, serial, sn, order, ticket, invoice, receipt, account, card, passport, tracking, id, vin, code,
  ref, reference, booking]
amounts: [budget, price, cost, costs]
units: [dollars, bucks, usd, eur, euro, euros, gbp, rub, rubles, km, miles, gb, tb, mah]
digits: {zero: 0, oh: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9}
