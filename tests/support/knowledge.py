"""The repair tenant with a question table and a page of policies."""

from tests.support.tenants import copy_of_config

TABLE = """question,answer,title
Is there parking?,Parking is free behind the shop.,Parking
Where can I leave my car?,Parking is free behind the shop.,
Do you sell gift vouchers?,Vouchers of any amount are sold at the counter.,Gift vouchers
Do you deliver by courier?,A courier brings your phone back for $12.,Courier delivery
Do you deliver by post?,We post phones insured for $8.,Postal delivery
Can I cancel a courier?,Until he sets out: just write {{ here }}.,
Есть ли скидка пенсионерам?,Пенсионерам скидка 10%.,Скидки
"""
POLICIES = """# Policies

## Your data

We never open your photos or messages. Make a backup before you come.

## Unclaimed phones

Phones that are not collected within 60 days are recycled.
"""


def config_with_knowledge(folder):
    named = "knowledge: [knowledge/faq.csv, knowledge/policies.md]\nfaq:"
    copy_of_config(folder, [("tenants/repair.yaml", "faq:", named)])
    (folder / "knowledge").mkdir(exist_ok=True)
    (folder / "knowledge/faq.csv").write_text(TABLE, "utf-8")
    (folder / "knowledge/policies.md").write_text(POLICIES, "utf-8")
    return folder
