import pytest

from elo import configuration
from elo.configuration import ConfigError
from elo.configuration.knowledge import passages_in
from tests.support.tenants import copy_of_config


def passages(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    return passages_in(tmp_path / name, name)


def test_rows_with_the_same_answer_are_one_passage(tmp_path):
    first, _ = passages(tmp_path, "faq.csv", "Вопрос;Ответ\nWhere?;Here\nWhen?;Now\nAddress?;Here ")
    assert (first.source, first.title, first.text) == ("faq.csv:2", "Where?", "Here")
    assert first.questions == ("Where?", "Address?")


@pytest.mark.parametrize(
    "text",
    [
        "# Shop\n## Returns\nWithin 30 days.\n\nKeep the box.\n\n## **Pets** ##\nWelcome.",
        "---\nowner: me\n---\nReturns\n===\nWithin 30 days.\n<!-- 40\nif they insist -->\n"
        "Keep the box.\n\n***\n\nPets\n---\nWelcome.",
        "\ufeffReturns:\r\nWithin 30 days.\r\n\r\nKeep the box.\r\n\r\nPets\r\n\r\nWelcome.\r\n",
        "# Shop\n\n**Returns**\n\nWithin 30 days.\n\nKeep the box.\n\n**Pets**\nWelcome.",
    ],
)
def test_a_document_is_split_at_its_headings(tmp_path, text):
    assert [(each.title, each.text) for each in passages(tmp_path, "rules.md", text)] == [
        ("Returns", "Within 30 days.\n\nKeep the box."),
        ("Pets", "Welcome."),
    ]


def test_text_with_no_headings_is_split_at_its_paragraphs(tmp_path):
    found = passages(tmp_path, "rules.txt", "Returns take\na week.\n\nPets are welcome.")
    assert [(each.source, each.title) for each in found] == [
        ("rules.txt:1", "Returns take a week."),
        ("rules.txt:4", "Pets are welcome."),
    ]


def test_a_long_section_is_cut_between_paragraphs(tmp_path):
    found = passages(tmp_path, "rules.md", "# Terms\n" + f"{'word ' * 120}end.\n\n" * 4)
    assert [(each.title, each.text.count("end.")) for each in found] == [("Terms", 2)] * 2


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("faq.csv", "question,answer\nWhere?,Here\nWhen?,", "faq.csv:3: has no answer"),
        ("faq.csv", "question,answer\n", "holds no answer"),
        ("rules.md", "# Terms\n" + "word " * 900, "rules.md:2: this paragraph is over 4,000"),
    ],
    ids=["no answer", "no rows", "too long"],
)
def test_a_mistake_is_refused_with_its_place(tmp_path, name, text, cause):
    with pytest.raises(ConfigError, match=cause):
        passages(tmp_path, name, text)


@pytest.mark.parametrize(
    ("path", "cause"),
    [("faq.csv", "is not a file"), ("faq.pdf", "must be saved as"), ("../a.md", "must be inside")],
)
def test_a_file_that_cannot_be_used_is_refused_where_it_is_named(tmp_path, path, cause):
    copy_of_config(tmp_path, [("tenants/repair.yaml", "faq:", f"knowledge: {path}\nfaq:")])
    with pytest.raises(ConfigError, match=rf"repair.yaml:\d+: .*{cause}"):
        configuration.read(tmp_path)
