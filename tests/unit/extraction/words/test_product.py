import pytest

from elo.extraction.rules import rule_of
from tests.unit.extraction.words.shipped import cases, custom, read, vet

DEVICES = {
    "Apple/iPhone 13 Pro Max": """айфон 13 про макс
        iphone13promax | IPHONE 13 PRO MAX | 13 pro max
        айфон 13 промакс | у меня 13 про макс | iphone 13 pro max 256gb | iphone 13 про max""",
    "Apple/iPhone 15": """iphone15 | i phone 15 | ipohne 15
        на айфоне 15 | 15 айфон | пятнадцатый айфон
        iphone 13, no wait 15 | not the iphone 14, the 15
        айфон 15-й | apple iphone 15 | iphone, it's a 15
        айфон у меня 15 | apple 15 | iphone 15 128 gb | iphone 15 plus the case is cracked | айфон15
        my iphone 15 broke, writing from a samsung s10 | айфон 14 ой 15 | iphone 15 415 555 0132""",
    "Apple/iPhone XR": "iphone xr | айфон хр | айфон XR | айфон икс эр | my xr is dead",
    "Apple/iPhone XS Max": "iphone xs max | айфон xs макс | xs max",
    "Apple/iPhone X": "iphone x screen | айфон икс | айфон х",
    "Apple/iPhone SE": "iphone se | айфон се",
    "Apple/iPhone SE 2020": "iphone se 2020 | iphone se (2020)",
    "Apple/iPhone 12 mini": "iphone mini 12 | iphone 12 mini | айфон 12 мини | 12 mini",
    "Apple/iPhone 8 Plus": "iphone 8+ | айфон 8 плюс | iphone 8plus",
    "Apple/iPhone 6": "айфон 6 с разбитым экраном",
    "Apple/iPhone 6s": "iphone 6s | айфон 6с | iphone 6 s",
    "Apple/iPhone 16e": "iphone 16e | айфон 16е",
    "Apple/iPhone Air": "iphone air",
    "Apple/iPad Air": "my ipad air",
    "Apple/": """айфон | my iphone is broken | apple
        dropped my iphone 5 days ago | iphone at 12 | айфону 5 лет""",
    "Samsung/Galaxy S22 Ultra": """самсунг гэлакси с22 ультра
        s22 ultra | samsung s22ultra | galaxy s 22 ultra
        на самсунге с22 ультра | samsnug s22 ultra | samsung galaxy s22 ulta""",
    "Samsung/Galaxy A54": """samsung a54 | самсунг а54 | a54
        galaxy a54 5g | самсунг а 54 | samsung, the a54""",
    "Samsung/Galaxy S21 FE": "galaxy s21 fe | самсунг s21fe",
    "Samsung/Galaxy S23 Plus": "galaxy s23+ | samsung s23 plus",
    "Samsung/Galaxy Z Flip 5": "z flip 5 | galaxy z flip5 | samsung flip 5 | самсунг флип 5",
    "Samsung/Galaxy Z Fold 4": "galaxy z fold 4 | samsung fold 4",
    "Samsung/Galaxy Note 20 Ultra": "galaxy note 20 ultra",
    "Samsung/": """not an iphone, a samsung | не айфон, а самсунг
        galaxy | самсунг с 10 утра не работает""",
    "Xiaomi/Redmi Note 12": "redmi note 12 | сяоми редми нот 12 | редми ноут 12 | xiaomi note 12",
    "Xiaomi/Redmi Note 13 Pro+": "redmi note 13 pro+ | redmi note 13 pro plus",
    "Xiaomi/Redmi 9A": "редми 9а | xiaomi redmi 9a",
    "Xiaomi/Poco X5 Pro": "poco x5 pro | поко х5 про",
    "Xiaomi/Xiaomi 13T": "xiaomi 13t",
    "Xiaomi/Mi 11 Lite": "xiaomi mi 11 lite | сяоми ми 11 лайт",
    "Google/Pixel 7a": "pixel 7a | google pixel 7a | пиксель 7а",
    "Google/Pixel 7": "got a pixel 7 a week ago | гугл пиксель 7",
    "Google/Pixel 9 Pro XL": "pixel 9 pro xl",
    "Google/": "my pixel wont start | google pixel",
    "Huawei/P30 Pro": "huawei p30 pro | хуавей п30 про | хуавей р30 про",
    "Honor/Honor 90": "honor 90 | хонор 90",
    "Honor/X8a": "honor x8a",
    "OnePlus/OnePlus 9 Pro": "oneplus 9 pro | one plus 9 pro",
    "Realme/C55": "реалми с55",
    "Oppo/A54": "oppo a54",
    "Vivo/Y36": "vivo y36",
    "Motorola/Moto G54": "moto g54 | motorola g54",
    "Nokia/Nokia 3310": "nokia 3310",
    "Sony/Xperia 5 IV": "sony xperia 5 iv",
    "Tecno/Spark 10 Pro": "техно спарк 10 про",
    "Infinix/Hot 30": "infinix hot 30",
    "Nothing/Phone 2a": "nothing phone 2a | nothing phone (2a)",
    "Asus/Zenfone 9": "asus zenfone 9",
    "Vivo/Z9X": "vivo Z9x",
    "/": """hello | 14 | nothing works | dead pixels | битые пиксели
        Max | 8 916 123 45 67 | google play crashes
        tomorrow at 12 | my phone 2 days ago
        the screen has a 5 cm crack | need air | про экран | Sonya | Соня
        my phone 3 times fell | it gets hot 30 minutes in | on the edge | Nova
        take note | flip it over | fold | my phone is 4""",
}


def device(text, **setting):
    found = read("device", text, **setting)
    return f"{found.get('brand', '')}/{found.get('model', '')}"


@pytest.mark.parametrize(("text", "expected"), cases(DEVICES))
def test_a_device_is_known_however_it_is_typed(text, expected):
    assert device(text) == expected


@pytest.mark.parametrize(
    ("brand", "text", "model"),
    [
        ("Apple", "11", "iPhone 11"),
        ("Apple", "14 pro", "iPhone 14 Pro"),
        ("Apple", "its the 12 i think", "iPhone 12"),
        ("Apple", "одиннадцатый", "iPhone 11"),
        ("Apple", "xr", "iPhone XR"),
        ("Apple", "se", "iPhone SE"),
        ("Apple", "13, screen is cracked", "iPhone 13"),
        ("Apple", "12 no wait 13", "iPhone 13"),
        ("Samsung", "s21", "Galaxy S21"),
        ("Samsung", "а 52", "Galaxy A52"),
        ("Google", "8 pro", "Pixel 8 Pro"),
        ("Xiaomi", "note 11", "Redmi Note 11"),
        ("Oppo", "a54", "A54"),
        ("Apple", "no idea", None),
        ("Apple", "bought it 5 years ago", None),
        ("Apple", "8 916 123 45 67", None),
        ("Apple", "12:30", None),
        ("Apple", "99", None),
    ],
)
def test_a_bare_answer_is_a_model_of_the_known_brand(brand, text, model):
    assert read("device", text, asked=True, known={"brand": brand}).get("model") == model


@pytest.mark.parametrize(
    ("known", "text", "just_changed", "expected"),
    [
        ("Apple/iPhone 13", "no wait, 14", True, "Apple/iPhone 14"),
        ("Apple/iPhone 13", "ой нет, 14 у меня", True, "Apple/iPhone 14"),
        ("Apple/iPhone 13", "14*", True, "Apple/iPhone 14"),
        ("Apple/iPhone 13", "не 13, а 14", False, "Apple/iPhone 14"),
        ("Apple/iPhone 13", "it's 14 not 13", False, "Apple/iPhone 14"),
        ("Apple/iPhone 13", "sorry it's a 12", False, "Apple/iPhone 12"),
        ("Apple/iPhone 13", "actually it's the pro max", False, "Apple/iPhone 13 Pro Max"),
        ("Apple/iPhone 13", "точнее про", True, "Apple/iPhone 13 Pro"),
        ("Apple/iPhone 13 Pro", "not the pro, the mini", False, "Apple/iPhone 13 mini"),
        ("Apple/iPhone 13 Pro", "sorry, not the pro", False, "Apple/iPhone 13"),
        ("Apple/iPhone 13", "actually it's a samsung", False, "Samsung/"),
        ("Samsung/Galaxy S21", "no, 22", True, "Samsung/Galaxy S22"),
        ("Samsung/Galaxy S21", "oops s22", False, "Samsung/Galaxy S22"),
        ("Xiaomi/Redmi Note 11", "ой, 12", True, "Xiaomi/Redmi Note 12"),
        ("Apple/iPhone 13", "no wait, 14", False, "Apple/iPhone 14"),
        ("Apple/iPhone 13", "14", True, "/"),
        ("Apple/iPhone 13", "нет, 5 марта", True, "/"),
        ("Apple/iPhone 13", "no, at 14", True, "/"),
        ("Apple/iPhone 13", "ой, забыл про экран", True, "/"),
        ("Apple/iPhone 13", "Макс", True, "/"),
        ("Apple/iPhone 13", "battery is at 15, not charging", True, "/"),
        ("Apple/iPhone 13", "i tried a samsung charger", False, "/"),
        ("Apple/iPhone 13", "sorry, my number is 8 916 123 45 67", True, "/"),
    ],
)
def test_a_correction_builds_on_what_is_known(known, text, just_changed, expected):
    known = dict(zip(("brand", "model"), known.split("/"), strict=True))
    assert device(text, known=known, just_changed=just_changed) == expected


def test_a_number_that_fits_two_lines_is_a_doubt_that_each_option_settles():
    setting = {"asked": True, "known": {"brand": "Xiaomi"}}
    options = read("device", "12", **setting)["model"].options
    assert [read("device", o, **setting)["model"] for o in options] == ["Xiaomi 12", "Redmi 12"]


@pytest.mark.parametrize(
    ("text", "expected"),
    cases(
        {
            ("Toyota", "Camry"): "2015 toyota camry | камри | на тойоте камри | my camry",
            ("Toyota", "RAV4"): "rav4 | toyota rav 4 | тойота рав4",
            ("Honda", "CR-V"): "honda crv | cr-v",
            ("Ford", "Focus"): "ford focus | форд фокус",
            ("Ford", "F-150"): "f150",
            ("Mazda", "Mazda 3"): "mazda 3",
            ("BMW", "X5"): "бмв х5",
            ("Tesla", "Model 3"): "tesla model 3",
            ("Mercedes-Benz",): "mercedes | мерс",
            (): "i cant focus | golf tomorrow | Logan | в чем фокус",
        }
    ),
)
def test_the_same_rule_knows_cars(text, expected):
    assert tuple(read("vehicle", text).values()) == expected


@pytest.mark.parametrize(
    ("text", "field", "offered", "vetted"),
    [
        ("айфон 13 про", "model", "iphone 13 pro", "iPhone 13 Pro"),
        ("айфон 13 про", "brand", "iPhone", "Apple"),
        ("a fairphone 5", "brand", "Fairphone", "Fairphone"),
        ("a fairphone 5", "model", "Fairphone 5", "Fairphone 5"),
        ("айфон 13", "model", "iPhone 14", None),
        ("айфон", "model", "iPhone", None),
        ("айфон", "model", "iPhone 13", None),
        ("my phone broke", "brand", "Apple", None),
        ("my phone broke", "brand", "phone", None),
        ("Olga", "brand", "Olga", None),
        ("not a samsung", "brand", "Samsung", None),
        ("4155550132", "model", "4155550132", None),
    ],
)
def test_a_models_device_must_stand_in_the_message(text, field, offered, vetted):
    assert vet("device", text, field, offered, asked=True) == vetted


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"brands": {"Acme": ["A9..1"]}}, "must count upwards"),
        ({"brands": {"Acme": []}, "likeliest": ["Apex"]}, "Apex"),
    ],
)
def test_a_wrong_catalogue_names_its_mistake(options, cause):
    with pytest.raises(ValueError, match=cause):
        rule_of(custom({"use": "product", **options}, brand={}, model={}))
