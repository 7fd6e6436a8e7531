"""A hair studio with a diary, and conversations with it in which a model may be asked."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from elo import configuration
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.paths import value_at
from elo.services.rehearsal import Rehearsal
from tests.support.tenants import MONDAY

FILES = {
    "tenants/studio.yaml": """
id: 00000000-0000-4000-8000-0000000000d1
vertical: services
languages: [en, ru]
price_list: prices.csv
knowledge: [about.md]
data: {name: Studio, currency: USD}
schedule:
  hours: {mon-sat: 9-19}
  staff: {Ines: {name: {en: Ines, ru: Инес}}, Pavel: {name: {en: Pavel, ru: Павел}}}
""",
    "prices.csv": """Code,Service,Service (ru),Price,Length
cut,Haircut,Стрижка,$40,1h
junior,Junior cut,Детская стрижка,$20,30 min
shave,Shave,Бритьё,$25,30 min
""",
    "about.md": """# Studio
## Bicycles
There is a rack in the yard.
## Refreshments
Tea and coffee are on the house.
""",
}

QUOTED = ["a haircut please"]
OFFERED = [*QUOTED, "Yes", "Dana Reyes", "+1 415 555 0134"]
PROPOSED = [*OFFERED, "Thursday at 15:00"]
BOOKED = [*PROPOSED, "Yes"]


@cache
def studio():
    with TemporaryDirectory() as folder:
        for name, text in FILES.items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_text(text, "utf-8")
        return Tenant.of(configuration.read(Path(folder)), "studio")


class Chat(Rehearsal):
    """The rules alone read the messages that set the scene. After them the mode is `auto`."""

    def __init__(self, *messages, tenant=None):
        super().__init__(tenant or studio())
        self.then(*messages)
        self.mode = "auto"

    def then(self, *messages):
        for message in messages:
            self.last = self.say(message, MONDAY)
        return self

    def __getitem__(self, path):
        return value_at(self.state.context, path)

    @property
    def booked(self):
        """Each appointment that stands, as "Thu 15:00 cut ines"."""
        standing = (each for each in self.entries.values() if each.status == "booked")
        in_order = sorted(standing, key=lambda each: each.start)
        return [f"{each.start:%a %H:%M} {each.service} {each.resources[0]}" for each in in_order]
