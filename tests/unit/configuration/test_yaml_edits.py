"""An edit changes one value of a YAML file, and nothing else that its author wrote."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from elo.configuration.editing.drafts import Draft
from elo.configuration.editing.yaml_edits import BLANK, put
from elo.configuration.yaml_files import Tree

WRITTEN = """\
# The shop
id: 007   # as the till has it
data: {opens: 8.30, name: Old}

schedule:
    Hours: &usual
        mon-fri: 9-18  # until six
        # no Sundays
        sat: 10-14

    # Who works here
    staff:
        Anna:
        Boris: {hours: *usual}  # part time
faq:
  - phrases: [parking]
    answer: >-
      In the # yard.

  - {phrases: [cards], answer: Yes}
# The end
"""


def values_of(text, tmp_path):
    (file := tmp_path / "shop.yaml").write_text(text, "utf-8")
    (tree := Tree(tmp_path)).mount(file, ("shop",))
    return tree.values["shop"]


@pytest.mark.parametrize(
    ("place", "value", "old", "new"),
    [
        (("id",), "8", "id: 007", 'id: "8"'),
        (("data", "name"), "New", " {opens: 8.30, name: Old}", "\n  opens: 8.30\n  name: New"),
        (("schedule", "staff", "Vera"), BLANK, "part time\n", "part time\n        Vera:\n"),
        (("schedule", "staff", "anna", "does"), ["a"], "Anna:\n", "Anna:\n          does: [a]\n"),
        (("schedule", "staff", "anna"), None, "        Anna:\n", ""),
        (("schedule", "staff", "boris"), None, "Boris: {hours: *usual}  ", ""),
        (("faq", 0, "answer"), "no", ">-\n      In the # yard.", '"no"'),
        (("channels", "web"), {"a": 1}, "Yes}\n", "Yes}\nchannels:\n  web:\n    a: 1\n"),
        (("schedule", "breaks", "mon"), None, "", ""),
    ],
)
def test_only_the_entry_is_written_anew(place, value, old, new):
    assert put(WRITTEN, place, value) == WRITTEN.replace(old, new)


def test_comments_and_an_anchor_outlive_their_value(tmp_path):
    edited = put(WRITTEN, ("schedule", "hours"), {"sun": "1-2"})
    assert [*map(edited.count, ["# until six", "# no Sundays", "# Who works here"])] == [1, 1, 1]
    assert values_of(edited, tmp_path)["schedule"]["staff"]["Boris"] == {"hours": {"sun": "1-2"}}


def test_an_edit_below_an_alias_leaves_the_anchors_value_alone(tmp_path):
    edited = put(WRITTEN, ("schedule", "staff", "boris", "hours", "sat"), "closed")
    schedule = values_of(edited, tmp_path)["schedule"]
    assert schedule["Hours"]["sat"] == "10-14"
    assert schedule["staff"]["Boris"]["hours"] == {"mon-fri": "9-18", "sat": "closed"}


def test_a_file_in_braces_is_edited_too():
    edited = put('# Mine\n{"data": {"name": "Old"}, "id": 1}', ("data", "name"), "New")
    assert edited.startswith("# Mine\n")
    assert yaml.safe_load(edited) == {"data": {"name": "New"}, "id": 1}


PIECES = [
    "null",
    "1",
    "- ",
    ": ",
    " #",
    "*a",
    "&a",
    "!!",
    "{{",
    "'",
    '"',
    "\n",
    "\x85",
    "\u2028",
    "я",
]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=4).map("".join))
def test_whatever_is_typed_is_read_back_as_that_text(tmp_path_factory, typed):
    folder = tmp_path_factory.getbasetemp()
    expected = values_of(WRITTEN, folder)
    expected["schedule"]["staff"]["Anna"] = {"name": typed, "does": [typed]}
    edited = put(WRITTEN, ("schedule", "staff", "anna"), {"name": typed, "does": [typed]})
    assert values_of(edited, folder) == expected


def test_a_tenant_of_several_files_is_edited_where_the_value_stands():
    files = {"tenants/shop/a.yaml": b"id: 1\n", "tenants/shop/b.yaml": b"data:\r\n  name: Old\r\n"}
    draft = Draft("shop", files, frozenset(files), frozenset())
    draft.put(("data", "name"), "New")
    assert draft.files == files | {"tenants/shop/b.yaml": b"data:\r\n  name: New\r\n"}
