"""Reading PDF forms, made here field by field."""

import io
import re

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name

from generator.game.character.field_names import FORMAT_KEY, JOINED_KEY, SYSTEM_KEY
from generator.reading.games.game import load_game
from tests.generator.reading.rosters.support import WATCH, read

BLANK = {"name": "", "armour": "0", "calling": " ", "sworn": Name.Off, "skills_1_tool": "hand"}


def form_fields(pdf, values):
    fields = Array()
    for name, value in values.items():
        field = pdf.make_indirect(Dictionary(T=name))
        if isinstance(value, dict):
            field.Kids = form_fields(pdf, value)
        elif isinstance(value, tuple):
            field.V, field[JOINED_KEY] = value
        else:
            field.V = pdf.make_stream(value) if isinstance(value, bytes) else value
        fields.append(field)
    return fields


def sheet(values, system="watch", version="1", change=lambda pdf: None, **saving):
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        if system:
            pdf.docinfo[SYSTEM_KEY], pdf.docinfo[FORMAT_KEY] = system, version
        if values:
            pdf.Root.AcroForm = Dictionary(Fields=form_fields(pdf, values))
        change(pdf)
        data = io.BytesIO()
        pdf.save(data, **saving)
    return data.getvalue()


def filled(**values):
    return read(sheet({**BLANK, "name": "Ada", **values}), ".pdf")


def test_every_kind_of_field():
    reading = filled(
        name="Ёжик",
        might="−2",
        armour="1",
        calling="Кузнец",
        hit_die=Array(["6"]),
        sworn=Name.Yes,
        skills_2_name="Aim: high; far",
        skills_2_rank="green",
        skills_2_bonus="+0",
        skills_11_name="Run",
        habits_1="Hums; badly",
        habits_2="",
        story="\ufeffРаз\r\nдва\rтри".encode("utf-16-be"),
        wounds__tick1=Name.Yes,
        wounds__tick2=Name.Off,
        wounds__tick3=Name.Yes,
        hp="999",
        hp__set="",
        _odds_1="58%",
    )
    assert reading.clean == [
        {
            "name": "Ёжик",
            "might": -2,
            "armour": 1,
            "calling": "smith",
            "hit_die": 6,
            "sworn": True,
            "skills": [{"name": "Aim: high; far", "rank": "green"}, {"name": "Run"}],
            "habits": ["Hums; badly"],
            "story": "Раз\nдва\nтри",
            "wounds": 2,
        }
    ]


def test_untouched_fields_are_not_entries():
    assert filled(wounds__tick1=Name.Off).clean == [{"name": "Ada"}]


def test_ticks_are_added_to_the_number_that_follows_them():
    ticks = {"wounds__tick1": Name.Yes, "wounds__tick2": Name.Off, "wounds__tick3": Name.Yes}
    for excess, wounds in (("+4", 6), (" 4", 6), ("−3", -1), (" ", 2)):
        assert filled(wounds__excess=excess, **ticks).clean[0]["wounds"] == wounds


def test_an_override():
    assert filled(might="1", hp="40", hp__set="40").characters[0].derived["limit"] == 20


def test_continuations():
    (entries,) = filled(
        story__more10="Конец",
        story="One ",
        story__more1="two",
        story__more2="thr",
        story__more3=("ee\n", True),
        story__more4="",
        habits_1="Hums",
        habits_1__more1=" badly",
    ).clean
    assert (entries["story"], entries["habits"]) == ("One two three\nКонец", ["Hums badly"])


def test_a_party_in_order():
    party = {"c10": {"name": "Cy"}, "c2": {"name": "Bo", "might": "x"}, "c1": {"name": "Ada"}}
    reading = read(sheet({**party, "c3": BLANK}), ".pdf")
    assert [character.name for character in reading.characters] == ["Ada", "Cy"]
    assert reading.error.startswith('party.pdf, field c2.might: error: "x" is not a number.')


def test_what_is_not_carried_over_is_named():
    assert '"Owes Bo 5" is not carried over' in filled(_note1="Owes Bo 5").warning
    assert 'field "luck" is unknown' in filled(luck="3").warning
    assert "Might is 9" in filled(might="9").warning


def test_a_parents_sheet(tmp_path):
    (tmp_path / "system.yaml").write_text(f"format: 1\nextends: {WATCH}\n", encoding="utf-8")
    data = sheet({"name": "Ada"}, version=1)
    assert read(data, ".pdf", load_game(tmp_path)).clean == [{"name": "Ada"}]


def test_a_sheet_that_lost_its_document_information():
    values = dict.fromkeys(["motto", "might", "hit_die", "story"], "") | BLANK | {"name": "Ada"}
    reading = read(sheet(values, system=None), ".pdf")
    assert reading.entries == [{"name": "Ada"}] and "no longer names its game" in reading.warning


def test_a_renamed_game_reads_its_sheets_with_one_warning():
    values = dict.fromkeys(["motto", "might", "hit_die", "story"], "") | BLANK | {"name": "Ada"}
    reading = read(sheet({"c1": values, "c2": values | {"name": "Bo"}}, system="old"), ".pdf")
    assert reading.names == ["Ada", "Bo"] and "have been renamed" in reading.warning
    assert 'for the game "erls"' in read(sheet(values, system="erls"), ".pdf").error


def test_a_harmless_slip_is_not_damage():
    data = re.sub(rb"/Size \d+", b"/Size 99", sheet({"name": "Ada"}))
    assert read(data, ".pdf").clean == [{"name": "Ada"}]
    assert "damaged" in read(data.replace(b"(Ada)", b"<Ada)"), ".pdf").error


def test_fields_in_a_circle():
    def circle(pdf):
        pdf.Root.AcroForm.Fields[0].Kids.append(pdf.Root.AcroForm.Fields[0])

    assert read(sheet({"c1": {"name": "Ada"}}, change=circle), ".pdf").clean == [{"name": "Ada"}]


def second_name(pdf):
    pdf.Root.AcroForm.Fields.append(Dictionary(T="name", V="Bo"))


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: sheet({}), "is flat"),
        (lambda: sheet({"name": "Ada"}, system=None), "not a Rulepress character sheet"),
        (lambda: sheet({"name": "Ada"}, system="other"), 'for the game "other", not "watch"'),
        (lambda: sheet({"name": "Ada"}, version="2"), "Upgrade Rulepress"),
        (lambda: sheet(BLANK, encryption=pikepdf.Encryption(owner="a", user="b")), "encrypted"),
        (lambda: sheet(BLANK, encryption=pikepdf.Encryption(owner="a", user="")), "encrypted"),
        (lambda: sheet({"name": "Ada"}) + b"9 0 obj\n<</V (Bo", "damaged"),
        (lambda: b"not a PDF", "damaged"),
        pytest.param(
            lambda: sheet({"name": b"x" * 110_000_000}),
            "damaged",
            marks=pytest.mark.skipif(
                not hasattr(pikepdf.settings, "set_qpdf_limits"), reason="needs pikepdf 10.18"
            ),
        ),
        (lambda: sheet({**BLANK, "hp": "6"}), "This sheet is blank"),
        (lambda: sheet({**BLANK, "might": "3"}), "field name: error: This character has no name"),
        (lambda: sheet({"name": "Ada"}, change=second_name), "different values"),
    ],
)
def test_refusals(make, error):
    message = read(make(), ".pdf").error
    assert message.startswith("party.pdf") and error in message
