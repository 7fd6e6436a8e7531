"""Stand-ins for the messengers' APIs, with the limits that they document."""

from tests.support.messengers.avito import Avito
from tests.support.messengers.max import Max
from tests.support.messengers.telegram import Telegram
from tests.support.messengers.vk import Vk
from tests.support.messengers.whatsapp import WhatsApp

MESSENGERS = {stub.name: stub for stub in (Telegram, WhatsApp, Vk, Max, Avito)}
