import pytest

from elo.configuration import read
from elo.domain.catalog.tenant import Tenant

TENANT = """\
id: 00000000-0000-4000-8000-00000000000a
vertical: {vertical}
languages: [en, ru]
price_list: {file}
data: {{currency: {currency}}}
"""


@pytest.fixture
def shop(tmp_path):
    """A tenant with this price list."""

    def load(table=None, *, vertical="services", currency="USD", file="prices.csv", more=""):
        (tmp_path / "tenants").mkdir(exist_ok=True)
        settings = TENANT.format(vertical=vertical, currency=currency, file=file)
        (tmp_path / "tenants" / "shop.yaml").write_text(settings + more)
        if table:
            (tmp_path / file).write_text(table)
        return Tenant.of(read(tmp_path), "shop")

    return load
