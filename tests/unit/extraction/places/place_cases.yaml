# Model-written. Each group is a state of the dialog, then messages and what they say.
# `A > B` is from A to B. `?` is an ambiguous doubt, `!` an unknown place. An empty value is silence.
opening:
  cases:
    we'd love a week in lisbon: "> Lisbon"
    Tokyo: "> Tokyo"
    barcelna pls: "> Barcelona"
    nyc to la: New York > Los Angeles
    SFO-JFK: San Francisco > New York
    Berlin -> Oslo: Berlin > Oslo
    madrid from dublin: Dublin > Madrid
    im in toronto and wanna see cancun: Toronto > Cancun
    we live in Leeds, thinking about Krakow: Leeds > Krakow
    flying outta chi-town to vegas: Chicago > Las Vegas
    leaving DC for San Fran on friday: Washington > San Francisco
    from Washington, D.C. to L.A.: Washington > Los Angeles
    from st. louis to ft lauderdale: St. Louis > Fort Lauderdale
    trip to São Paulo out of Zürich: Zurich > Sao Paulo
    from san fransisco to new yrok: San Francisco > New York
    from SD to ATL: San Diego > Atlanta
    get me to Portland, ME: "> Portland, Maine"
    going to portland OR from Vancouver, BC: Vancouver > Portland
    going to paris texas: "> Paris/US"
    from London, Ontario, Canada to london uk: London/CA > London/GB
    to Cambridge in England: "> Cambridge/GB"
    honeymoon in the maldives: "> Maldives"
    skiing in zermatt: "> Zermatt"
    fly to singapore via dubai: "> Singapore"
    I've been to Rome, now I want to visit Vienna: "> Vienna"
    going to rome, no wait, milan: "> Milan"
    from boston, sorry, providence to denver: Providence > Denver
    not rome, milan: "> Milan"
    i dont want to go to paris: ""
    anywhere but london: ""
    why not prague: "> Prague"
    to portland or seattle: "> ?"
    I want to go to Italy: "> ?"
    italy, probably florence: "> Florence"
    we are going to Springfield: "> ?"
    I want to fly to Narnia: "> !"
    going to Naples, Maine: "> !"
    a trip to nice for a week: "> Nice"
    from Mobile to Split: Mobile > Split
    nice from boston: Boston > Nice
    flying to Mobile, Alabama: "> Mobile"
    flying from Kalamazoo: Kalamazoo >
    nice to meet you: ""
    somewhere nice and warm: ""
    we want to go to nice beaches: ""
    we want to split: ""
    I'm writing from my mobile: ""
    I was reading about it in March: ""
    leaving from March to May: ""
    switch us to Economy: ""
    I like to fly Delta or American Airlines: ""
    with Singapore Airlines: ""
    we want to go to the sea: ""
    hi, I'm Charlotte: ""
    my wife Sofia and I need a holiday: ""
    this is Austin, I need to get to Denver: "> Denver"
    can you help us: ""
    my iphone 13 screen is broken: ""
    хотим на бали: "> Bali"
    из нижнего новгорода в анталию: Nizhny Novgorod > Antalya
    Москва - Сочи: Moscow > Sochi
    мск-спб: Moscow > Saint Petersburg
    с питера на пхукет: Saint Petersburg > Phuket
    из ростова-на-дону в минводы: Rostov-on-Don > Mineralnye Vody
    из г. Казань в Дубай: Kazan > Dubai
    я в москве, хочу в прагу: Moscow > Prague
    живем в перми хотим в афины: Perm > Athens
    из набережных челнов на мальдивы: Naberezhnye Chelny > Maldives
    из орла в нью-йорк: Orel > New York
    из чебоксар в шарм: Cheboksary > Sharm el-Sheikh
    из масквы в стомбул: Moscow > Istanbul
    отдых в барселоне: "> Barcelona"
    в белград через стамбул: "> Belgrade"
    в турцию, в кемер: "> Kemer"
    хочу в турцию: "> ?"
    в рим не хочу, лучше милан: "> Milan"
    не в париж а в ниццу: "> Nice"
    летим из Мирного: Mirny >
    нужен мирный отдых: ""
    на самом деле пока не знаю: ""
    меня зовут Владимир: ""
    хотим на море с женой: ""
    с 1 марта по 9 мая: ""
    I need a flight from Seattle, WA to Phoenix, AZ on the 4th: Seattle > Phoenix
    Ciudad de Mexico is where I am headed: '> Mexico City'
    find flights from NY to LAX please: New York > Los Angeles
    I'm flying Southwest Airlines to Chi-town: '> Chicago'
    I want to go from London, England to Sydney, NSW: London > Sydney
    flights to Toronto, Ontario from New Delhi: Delhi > Toronto
    I want to travel to Seattle Washington: '> Seattle'
    flying from New York, New York to Atlanta, Georgia: New York > Atlanta
    I want to fly with Alaska Airlines: ""
    I'd like to go on Air France: ""
    Is it a refundable ticket in Premium Economy?: ""
    I want to travel to Economy class: ""
    Sounds good. Thanks a lot, bye: ""
    Great: ""
    Bye: ""
    Olga: ""
    Thanks, Alexa: ""
    I need a trip between Boston and Miami: '> ?'
    hey so me n my gf wanna go paris: '> Paris'
    wanna go 2 rome frm leeds: Leeds > Rome
    cheap flights dublin to nyc: Dublin > New York
    İzmir please: '> Izmir'
    добрый день: ""
    Добрый вечер, хочу тур: ""
    хочу в отпуск с детьми в июле: ""
    москва стамбул: Moscow > Istanbul
    вылет спб, хотим тай: Saint Petersburg > ?
    мы из новосиба хотим во вьетнам, нячанг: Novosibirsk > Nha Trang
    из Минска в Вильнюс с Анной: Minsk > Vilnius
    поедем с Владимиром в Сочи: '> Sochi'
    с Софией летим в Ереван: '> Yerevan'
    BOS -> LIS: Boston > Lisbon
    london heathrow: '> London'
    how long is the flight to Oslo?: ""
where to:
  asked: [to]
  cases:
    nice: "> Nice"
    Split: "> Split"
    probably reykjavik i think: "> Reykjavik"
    Sofia: "> Sofia"
    mexico city: "> Mexico City"
    hong kong: "> Hong Kong"
    losangeles: "> Los Angeles"
    we're leaving from Austin: Austin >
    rome and florence: "> ?"
    san jose: "> ?"
    san jose costa rica: "> San Jose/CR"
    japan: "> ?"
    florida: "> ?"
    qwzxv: "> !"
    sounds nice: ""
    idk: ""
    surprise me: ""
    somewhere warm: ""
    in august: ""
    not sure yet: ""
    тбилиси: "> Tbilisi"
    в ригу наверное: "> Riga"
    в нарнию: "> !"
    хз: ""
    куда-нибудь в тепло: ""
    hmm somewhere in europe: ""
    anywhere: ""
    whats cheapest?: ""
    I want to talk to Dave: ""
    start over: ""
    operator: ""
    hawaii: '> ?'
    bora bora: '> Bora Bora'
    st petersburg: '> Saint Petersburg'
    georgia: '> ?'
    на море: ""
    пока не решили: ""
    оператор: ""
    на кипр: '> ?'
    Rome, Italy. From Boston: Boston > Rome
where from:
  asked: [from]
  held: {to: Rome/IT}
  changed: [to]
  cases:
    philly: Philadelphia >
    I'm in Mobile: Mobile >
    not sure, probably denver: Denver >
    cant wait! boston: Boston >
    we are near Seattle: Seattle >
    LAX: Los Angeles >
    actually no, make it madrid: "> Madrid"
    madrid instead: "> Madrid"
    sorry I meant milan, and from newark: Newark > Milan
    is it hot in Rome?: ""
    rome: Rome >
    екб: Yekaterinburg >
    мы с тюмени: Tyumen >
    владимир: Vladimir >
    ой нет, лучше в баку: "> Baku"
    It is Vancouver, BC: Vancouver >
    I'll be in Chicago: Chicago >
    in San Diego: San Diego >
    My trip starts in Las Vegas: Las Vegas >
    Kansas City: Kansas City >
    home: ""
    same as last time: ""
    manchester uk: Manchester >
    no, boston: '> Boston'
    в москве: Moscow >
    из нижнего: Nizhny Novgorod >
    с ростова: Rostov-on-Don >
    из дома: ""
both asked:
  asked: [from, to]
  cases:
    Denver, and I'm going to Miami: Denver > Miami
    Oslo is my destination and Paris is the departure city: Paris > Oslo
    boston paris: Boston > Paris
    Seattle, leaving from Dallas: Dallas > Seattle
    I will be in Seattle and need to get to LA: Seattle > Los Angeles
    I am going to SF and my departure is on the 3rd from Portland: Portland > San Francisco
    leave on the 5th, Chicago to Vegas: Chicago > Las Vegas
    The destination is Paris and I start my trip in Atlanta: Atlanta > Paris
later:
  asked: [other]
  held: {from: Boston/US, to: Rome/IT}
  cases:
    actually lets do athens instead: "> Athens"
    change the destination to Porto: "> Porto"
    change the departure city to Newark: Newark >
    change boston to denver: Denver >
    switch from rome to naples: "> Naples"
    not boston, hartford: Hartford >
    oh we're flying from Chicago actually: Chicago >
    other way round, from rome to boston: Rome > Boston
    we leave rome on the 17th: ""
    back to boston on june 3: ""
    is it warmer in Lisbon?: ""
    maybe a day trip to Florence: ""
    do I need a visa for Italy: ""
    Olga: ""
    Victoria: ""
    me and Sydney: ""
    3000 canadian dollars: ""
    вылет всё-таки из самары: Samara >
    поменяйте рим на вену: "> Vienna"
    а какая погода в милане: ""
    me, Anna and little Milan: ""
    we like museums, like the ones in Paris: ""
    my budget is 2000, not more than Paris cost us: ""
    no museums, I got bored of them in Vienna: ""
    no wait, 4 people: ""
    sorry, its Elizabeth: ""
    actually make it march: ""
    can we go to Venice instead: '> Venice'
    нас двое, я и София: ""
