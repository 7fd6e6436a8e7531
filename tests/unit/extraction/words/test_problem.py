"""The repair shop's vocabulary of faults, on model-written messages."""

import pytest

from tests.unit.extraction.words.shipped import cases, value, vet

FAULTS = {
    "screen": """
        my screen is shattered | smashed the display | screeen cracked | glass is all cracked
        touch doesnt work | green line down the display | theres a black spot on the screen
        the display keeps flickering
        dropped it and the front glass broke | it doesnt respond to touch
        how much for a new screen | cracked screen works fine otherwise | screen broken camera fine
        not the battery, the screen | battery is ok but the screen is dead | ghost touches
        screen is black but it still rings | no water damage, just a cracked screen
        разбила экран | экарн треснул | дисплей в полосах | сенсор не реагирует | стекло в паутине
        не работает экран | замена дисплея | уронил, пятно на экране | не батарея а экран
        экран не включается, но звонки проходят | тач глючит
        the screen wont turn on but i hear calls
    """,
    "battery": """
        battery drains super fast | dies in like 2 hours | doesnt hold a charge | batery is swollen
        battery health is 71% | it shuts off at 30%
        need the battery replaced | battery dies by noon
        only lasts 3 hours | the screen is fine, battery is the problem | loses charge overnight
        быстро садится | батарея не держит | акум вздулся
        не экран, а батарея | заряд тает на глазах
        разряжается за пару часов | выключается на морозе | поменять акб | не держит зарядку
        аккумулятор держит плохо | battery drains since the update | батарейка быстро садиться
    """,
    "charging": """
        wont charge | it's not charging | battery won't charge
        charging port is loose | doesnt chrage
        only charges at an angle | charges really slowly
        stopped charging yesterday | cable keeps falling out
        no it wont charge | the port is full of lint | nothing happens when i plug it in
        не заряжается | незаряжается | не заряжаеца | не заряжаеться
        не берет зарядку | разъем зарядки разболтался
        зарядка не идет | перестал заряжаться | батарея не заряжается
        заряжается через раз | не видит зарядку
        в воду не падал, просто не заряжается | didn't drop it in water, it just stopped charging
    """,
    "water": """
        dropped it in water and now it won't turn on
        fell in the toilet | spilled coffee on it, no sound
        it got wet | went through the wash | took it swimming
        left it out in the rain, screen flickers
        dropped it in the pool | water damage | it fell into the sea and wont charge
        утопил | уронила в унитаз, не включается | залил чаем
        попала вода, хрипит динамик | упал в лужу
        постирал вместе с джинсами | намок под дождем | искупался в море | утопленник
    """,
    "camera": """
        camera is blurry | back camera wont focus
        the camera shows a black screen | camera lens cracked
        selfie cam not working | photos come out blurry
        camera glass is broken | camera app crashes
        камера не фокусируется | фронталка не работает | фотки мутные | разбито стекло камеры
        камера не включается | camera wont start | камера глючит
    """,
    "audio": """
        no sound | people cant hear me | speaker sounds muffled | mic is dead | i cant hear callers
        the display is ok its the speaker | earpiece very quiet | microphone doesnt work
        нет звука | меня не слышно | микрофон не работает
        динамик хрипит | собеседника плохо слышно
        с экраном все нормально, звук пропал
        экран работает, динамик нет | speaker works only sometimes
    """,
    "power": """
        wont turn on | screen is black, won't turn on
        its completely dead | doesnt power up | no signs of life
        won't switch on | phone died and wont come back on
        keeps turning off by itself
        wont trun on | not turning on
        не включается | не включаеться
        черный экран, не включается | сдох | не подает признаков жизни
        сам выключается | невключается | не могу включить | экран черный и телефон не включается
    """,
    "software": """
        keeps freezing | stuck on the apple logo | boot loop | apps crash all the time | super laggy
        forgot my passcode | the update failed
        i think it has a virus | keeps restarting | really slow
        тормозит | висит на яблоке | нужно перепрошить | постоянно перезагружается | забыла пароль
        зависает после обновления | приложения не открываются
    """,
    "other": """
        power button is stuck | back glass is shattered
        wifi doesnt work | wont read my sim | face id stopped
        volume buttons broken | no signal | cracked the back
        не работает кнопка включения | разбита задняя крышка
        не видит симку | не ловит сеть | заднее стекло треснуло
    """,
    None: """
        hello | how much do you charge | sounds good | Walter | Ann Waters | see you later | Cameron
        iphone 13 pro | the screen is fine | экран целый
        экран не разбит | nothing wrong with the battery
        it never got wet | 8 916 123 45 67 | keep in touch
        Владимир | где вы находитесь | воды не было
        samsung galaxy | can i drop it off tomorrow | не скажу
        tomorrow at 5 | Simon | a bit later
    """,
}


@pytest.mark.parametrize("asked", [False, True])
@pytest.mark.parametrize(("text", "fault"), cases(FAULTS))
def test_a_fault_is_known_by_its_description(text, fault, asked):
    assert value("problem", text, asked=asked) == fault


@pytest.mark.parametrize(
    ("known", "text", "fault"),
    [
        ("screen", "actually it's the battery", "battery"),
        ("screen", "ой, не экран, а камера", "camera"),
        ("screen", "it's not the screen, it's the speaker", "audio"),
        ("water", "no wait, it just wont charge", "charging"),
        ("power", "it fell in the bath yesterday", "water"),
        ("screen", "do you sell batteries?", None),
        ("screen", "also the battery drains", None),
        ("water", "and now it wont turn on", None),
    ],
)
def test_a_stored_fault_yields_to_a_correction_but_not_to_a_remark(known, text, fault):
    assert value("problem", text, known={"type": known}) == fault


def test_the_later_fault_wins_after_a_correction():
    assert value("problem", "cracked screen, sorry i mean the camera") == "camera"


@pytest.mark.parametrize(
    ("text", "offered", "quote", "vetted"),
    [
        ("everything looks washed out", "Screen", "washed out", "screen"),
        ("the screen is fine", "screen", "screen", None),
        ("wont charge", "battery", "charge", None),
        ("iphone 13", "other", "iphone 13", None),
        ("thanks", "other", None, None),
        ("everything looks washed out", "colours", "washed out", None),
    ],
)
def test_a_models_fault_needs_evidence(text, offered, quote, vetted):
    assert vet("problem", text, "type", offered, quote, asked=True) == vetted
