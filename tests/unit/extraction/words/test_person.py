import pytest

from tests.unit.extraction.words.shipped import cases, read, value, vet

INTRODUCED = {
    "Anna": """my name is anna | hi, this is Anna | I'm Anna
        im anna and my screen broke | name: Anna
        Anna here | Anna 212-555-0147 | 212-555-0147 anna
        screen is cracked. Thanks, Anna | call me Anna
        wont charge - Anna | my name's Anna, iphone 12
        my name is anna i have an iphone | it's Anna""",
    "Anna Kowalski": "my name is anna kowalski | This is Anna Kowalski, 212 555 0147",
    "Mark": "this is Mark | i'm mark | mark, 2125550147",
    "Will": "hi I'm Will | my name is will",
    "Oluwaseun": "my name is oluwaseun | I'm Oluwaseun",
    "Оля": """я Оля | меня зовут оля | это Оля, разбила экран | Оля 8-916-123-45-67 | меня Оля зовут
        89161234567 оля | зовут Оля | меня зовут Оля у меня айфон
        с уважением, Оля | айфон 12, Оля, 89161234567""",
    "Ольга": "запишите на Ольгу | меня зовут Ольгой",
    "Иван Петров": "меня зовут иван петров",
    "Вера": "я Вера",
    None: """I'm worried | this is urgent | i'm Canadian
        im gonna come | it's Monday | this is Samsung
        call me tomorrow | call me back | я уронил телефон | это срочно
        это айфон | я из Москвы | Olga | hi Anna
        my name is not important | what is your name
        this is Anna's phone | it's the pro max | it's cracked
        his name is Bob | как вас зовут | i'm in Austin
        айфон 13 про макс 89161234567 | phone 2125550147
        thanks, bye | I'm Sorry | это про макс | it's glitchin
        i am so done | я завтра | thanks will do""",
}
ANSWERS = {
    "Olga": """Olga | olga | OLGA | it's olga | sure, Olga | olga :)
        just Olga | Olga, thanks | olga and no phone""",
    "Siobhan O'Neill": "siobhan o'neill",
    "Anne-Marie": "anne-marie",
    "Tom Baker": "tom baker",
    "Ludwig van Dijk": "ludwig van dijk",
    "DeShawn": "DeShawn",
    "Xiaoming": "xiaoming",
    "Nkechi Okafor": "nkechi okafor",
    "Li Wei": "li wei",
    "José": "josé",
    "John D": "John D.",
    "Max": "max",
    "John Doe": "john doe",
    "TJ": "tj",
    "Толик": "толик",
    "Hope": "Hope",
    "Smith": "Smith | Dr. Smith",
    "Jon": "John, sorry, Jon | not John, Jon",
    "Алёна": "алёна | ну Алёна | можно просто Алёна",
    "Айгерим": "айгерим",
    "Пётр Ильич": "пётр ильич",
    "Роман": "роман",
    "Любовь": "Любовь",
    "Саша": "саша | Саша, экран разбит",
    "Лев": "лев",
    None: """hello | thanks | yes | nope | why do you need it | не скажу
        зачем вам | what? | skip | cancel | iphone
        samsung | айфон | battery | экран | cracked screen | idk | lol
        asdfgh | hmmm | thnaks | спосибо | 12345
        will it be ready today | how much | Price? | operator
        no name | не заряжается | Tomorrow | ок | a54
        i'd rather not say | привет | Хорошо | wont chrage | самсунге
        не важно | батарейка | hold on | screeen
        hope so | one sec | Good | Nothing | mark it urgent
        дисплэй | Москва | whats the adress | okk""",
}


@pytest.mark.parametrize(("text", "name"), cases(INTRODUCED))
def test_an_unasked_name_needs_a_cue(text, name):
    assert value("owner_name", text) == name


@pytest.mark.parametrize(("text", "name"), cases(ANSWERS))
def test_an_answer_is_a_name_unless_it_is_something_else(text, name):
    assert value("owner_name", text, asked=True) == name


@pytest.mark.parametrize(
    ("known", "text", "name"),
    [
        ("John", "it's Jon not John", "Jon"),
        ("John", "sorry, Jhon", "Jhon"),
        ("John", "Jon*", "Jon"),
        ("John", "actually my name is Juan", "Juan"),
        ("Оля", "не Оля, а Юля", "Юля"),
        ("Оля", "не оля а юля", "Юля"),
        ("Оля", "ой, Юля", "Юля"),
        ("John", "no thanks", None),
        ("John", "no, June", None),
        ("Оля", "это Ленина 5?", None),
        ("John", "no, samsung", None),
        ("John", "thanks, Anna", None),
        ("Оля", "нет, про макс", None),
        ("Оля", "не надо", None),
    ],
)
def test_a_name_is_corrected_at_any_time(known, text, name):
    assert value("owner_name", text, known={"label": known}) == name


def test_a_name_fills_only_the_name():
    asked = ("owner.label", "owner.phone")
    assert read("owner_name", "Olga", asked=asked) == {"label": "Olga"}
    assert read("owner_phone", "Olga", asked=asked) == {}


@pytest.mark.parametrize(
    ("text", "offered", "vetted"),
    [
        ("everyone knows me as priya", "priya", "Priya"),
        ("телефон оформлен у Ольги", "Ольга", "Ольга"),
        ("my iPhone broke", "iPhone", None),
        ("I'm worried", "worried", None),
        ("2125550147", "2125550147", None),
        ("hello", "John", None),
        ("not John", "John", None),
    ],
)
def test_a_models_name_must_be_a_name_in_the_message(text, offered, vetted):
    assert vet("owner_name", text, "label", offered) == vetted
