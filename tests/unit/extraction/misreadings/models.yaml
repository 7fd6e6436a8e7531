# A correction of the model is read as nothing, or as another brand's.
- fields: [device.brand, device.model]
  known: {device.brand: Apple, device.model: iPhone 13, owner.phone: "+14155550134"}
  changed: [owner.phone]
  cases:
    oops it's a 15 pro: Apple iPhone 15 Pro
    actually a 12: Apple iPhone 12
    it is a 14 plus: Apple iPhone 14 Plus
    no, a 15: Apple iPhone 15
    wait, I've got a 12 mini: Apple iPhone 12 mini
    no, I have the 15: Apple iPhone 15
    mine is the 11: Apple iPhone 11
    nope, 12: Apple iPhone 12
    sorry 14: Apple iPhone 14
    it's the 14 not the 13: Apple iPhone 14
    no, at 14: "- -"
    no, 14 dollars: "- -"
    sorry, it's a Galaxy S21: Samsung Galaxy S21
    sorry, it's a samsnug: ~Samsung -
    no, it's an A54: ~Samsung ~Galaxy A54
    не 13, а 15: Apple iPhone 15
    не 13 а 12 про: Apple iPhone 12 Pro
    ой, а 14 про макс: Apple iPhone 14 Pro Max
    нет, 15: Apple iPhone 15
    нет, у меня 12: Apple iPhone 12
    точнее 11: Apple iPhone 11
    ошибся, 14-й: Apple iPhone 14
    нет, в 14: "- -"
    нет, это самсунг а 52: Samsung Galaxy A52
- fields: [device.brand, device.model]
  known: {device.brand: Samsung, device.model: Galaxy S21}
  changed: [device.model]
  cases:
    sorry, it's a 22: Samsung Galaxy S22
    не 21, а 23: Samsung Galaxy S23
    sorry, A52: Samsung Galaxy A52
- fields: [device.brand, device.model]
  known: {device.brand: Apple, device.model: iPhone 13, booking.time: "15:00"}
  changed: [booking.time]
  cases:
    no, 14: "- -"
