import pytest

from elo import configuration
from elo.configuration import ConfigError
from elo.configuration.knowledge import passages_in
from tests.support.documents import docx, paragraph, pdf, run, word_table, workbook
from tests.support.tenants import copy_of_config


def passages(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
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
        "Returns\r\nWithin 30 days.\r\nKeep the box.\r\nPets\r\nWelcome.\r\n",
        "Our rules\nReturns\nWithin 30 days.\nKeep the box.\nPets:\nWelcome.".encode("utf-16"),
        "##\N{NO-BREAK SPACE}Returns\nWithin 30 days.\n\nKeep the box.\n##Pets\nWelcome.",
    ],
)
def test_a_document_is_split_at_its_headings(tmp_path, text):
    assert [(each.title, each.text) for each in passages(tmp_path, "rules.md", text)] == [
        ("Returns", "Within 30 days.\n\nKeep the box."),
        ("Pets", "Welcome."),
    ]


def sections(*file):
    return [(each.title, each.text) for each in passages(*file)]


def test_a_list_of_short_lines_stays_under_its_heading(tmp_path):
    text = "Часы работы\r\nПн-Пт 9-18\r\nСб 10-14\r\nОтмена\r\nОтмена бесплатна за сутки.\r\n"
    assert sections(tmp_path, "rules.txt", text.encode("cp1251")) == [
        ("Часы работы", "Пн-Пт 9-18\nСб 10-14"),
        ("Отмена", "Отмена бесплатна за сутки."),
    ]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("Q: Parking?\nA: Yes\nQ: Dogs?\nA: Welcome.", ["Q: Parking?", "Q: Dogs?"]),
        ("HOURS\n\nMon-Fri 9-18\n\nADDRESS\n\n12 High Street\nLondon", ["HOURS", "ADDRESS"]),
        ("Returns\nFree for 30 days\nParking\nFree behind the shop", ["Returns", "Parking"]),
        ("Payment\nCash\nVisa\nMastercard", ["Payment"]),
    ],
)
def test_headings_are_found_above_lines_with_no_full_stop(tmp_path, text, titles):
    assert [title for title, _ in sections(tmp_path, "rules.txt", text)] == titles


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_table_saved_as_text_is_a_table(tmp_path, encoding):
    text = "Вопрос\tОтвет\r\nГде вы?\tУ метро.\r\nКартой?\tДа.\r\n".encode(encoding)
    assert sections(tmp_path, "faq.txt", text) == [("Где вы?", "У метро."), ("Картой?", "Да.")]


def test_a_tables_section_heading_is_no_question(tmp_path):
    assert sections(tmp_path, "faq.csv", "question,answer\nPayment,\nCards?,Yes") == [
        ("Cards?", "Yes")
    ]


def test_a_workbooks_answer_is_what_its_owner_sees(tmp_path):
    sheet = workbook(
        ["question", "answer"],
        ["Consent form?", "Download it here."],
        ["Site?", "shop.example"],
        ["Deposit?", (0.2, "0%")],
        ["How much down?"],
    )
    sheet["B2"].hyperlink, sheet["B3"].hyperlink = "https://shop.example/f", "https://shop.example/"
    sheet.merge_cells("B4:B5")
    sheet.parent.save(tmp_path / "faq.xlsx")
    assert [
        (each.text, len(each.questions)) for each in passages_in(tmp_path / "faq.xlsx", "faq")
    ] == [
        ("Download it here. (https://shop.example/f)", 1),
        ("shop.example", 1),
        ("20%", 2),
    ]


@pytest.mark.parametrize(
    "heading",
    [
        lambda text: paragraph(text, style="Heading1"),
        lambda text: paragraph(run(text, "<w:b/>")),
        paragraph,
    ],
    ids=["styled", "bold", "plain"],
)
def test_a_word_document_gives_what_its_reader_sees(tmp_path, heading):
    saved = docx(
        heading("Returns"),
        paragraph(
            "Within ",
            f"<w:del>{run('14')}</w:del><w:ins>{run('30')}</w:ins>",
            run(" or 40 if they insist", "<w:vanish/>"),
            run(" working", "<w:strike/>"),
            " days.",
        ),
        word_table(["Opened", "10%"], ["Sealed", "free"]),
        heading("Pets"),
        paragraph("Cats &amp; dogs are welcome."),
    )
    assert sections(tmp_path, "rules.docx", saved) == [
        ("Returns", "Within 30 days.\n\nOpened | 10%\nSealed | free"),
        ("Pets", "Cats & dogs are welcome."),
    ]


def test_a_word_table_of_questions_gives_a_passage_for_each(tmp_path):
    saved = docx(word_table(["Question", "Answer"], ["Parking?", "Free."], ["Cards?", "All."]))
    assert sections(tmp_path, "faq.docx", saved) == [("Parking?", "Free."), ("Cards?", "All.")]


@pytest.mark.parametrize("size", [16, 11], ids=["large headings", "plain headings"])
def test_a_pdf_is_read_across_its_lines_and_pages(tmp_path, size):
    saved = pdf(
        [
            ("Fix-It policies", 9, 800),
            ("Returns", size, 130),
            ("We take back what you bought here within thirty days of the", 11, 110),
            ("Page 1", 9, 30),
        ],
        [
            ("Fix-It policies", 9, 800),
            ("sale.", 11, 740),
            ("Pets", size, 700),
            ("Welcome.", 11, 680),
            ("Page 2", 9, 30),
        ],
    )
    assert sections(tmp_path, "rules.pdf", saved) == [
        ("Returns", "We take back what you bought here within thirty days of the sale."),
        ("Pets", "Welcome."),
    ]


@pytest.mark.parametrize(
    ("marks", "text"),
    [
        ({"drawing": " 116 703 m 132 703 l S"}, "Pets are welcome."),
        ({"drawing": " 116 702.5 16 0.7 re f"}, "Pets are welcome."),
        ({"notes": "<< /Subtype /StrikeOut /Rect [116 698 132 709] >>"}, "Pets are welcome."),
        ({"drawing": " 116 698.5 m 132 698.5 l S"}, "Pets are not welcome."),
        ({"drawing": " 116 697 16 13 re f"}, "Pets are not welcome."),
    ],
    ids=["a line", "a thin box", "a note", "underlined", "highlighted"],
)
def test_what_a_pdf_strikes_out_is_left_out(tmp_path, marks, text):
    [passage] = passages(tmp_path, "rules.pdf", pdf([("Pets are not welcome.", 11, 700)], **marks))
    assert passage.text == text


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
        ("rules.pdf", pdf([]), "is a scan"),
        ("rules.pdf", pdf([("Pets are welcome.", 11, 700)], []), "page 2 is a scan"),
        ("rules.pdf", "Pets are welcome.", "is not a PDF"),
        ("rules.docx", "Pets are welcome.", "is not a docx"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_mistake_is_refused_with_its_place(tmp_path, name, text, cause):
    with pytest.raises(ConfigError, match=cause):
        passages(tmp_path, name, text)


@pytest.mark.parametrize(
    ("path", "cause"),
    [("faq.csv", "is not a file"), ("faq.doc", "must be saved as"), ("../a.md", "must be inside")],
)
def test_a_file_that_cannot_be_used_is_refused_where_it_is_named(tmp_path, path, cause):
    copy_of_config(tmp_path, [("tenants/repair.yaml", "faq:", f"knowledge: {path}\nfaq:")])
    with pytest.raises(ConfigError, match=rf"repair.yaml:\d+: .*{cause}"):
        configuration.read(tmp_path)
