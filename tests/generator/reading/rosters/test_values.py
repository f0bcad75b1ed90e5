"""Headers, numbers, choices and lists, as people type them."""

import pytest

from tests.generator.reading.rosters.support import game, read


def cell(header, text, **options):
    quoted = text.replace('"', '""')
    return read(f'name,{header}\nAda,"{quoted}"\n', **options)


@pytest.mark.parametrize(
    ("header", "field"),
    [
        (" MIGHT ", "might"),
        ("мощь:", "might"),
        ("Might *", "might"),
        ("надежная\u00a0 БРОНЯ", "armour"),
        ("Hit-points", "hp"),
        ("хп", "hp"),
        ("\u200bwounds", "wounds"),
    ],
)
def test_headers(header, field):
    assert cell(header, "3").clean == [{"name": "Ada", field: 3}]


def test_unknown_and_ambiguous_headers():
    assert 'Did you mean "might"?' in cell("Mihgt", "3").warning
    assert '"Power" is ambiguous. Write might or armour.' in cell("Power", "3").error
    assert "always computed" in cell("skills_1_bonus", "3").warning


def test_a_repeated_header_must_not_disagree():
    assert read("name,might,Мощь\nAda,3,\nBo,,4\nCy,5,5").clean[1] == {"name": "Bo", "might": 4}
    assert "row 2, column C" in read("name,might,Мощь\nAda,3,4").error


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[(text, 9) for text in ("9,0", "9.00", "+9", "009", "\u00a09 ", "９", "'9", "9E+00")],
        *[(text, -1) for text in ("–1", "−1", "—1", "- 1", "-1,0")],
        *[(text, 1200) for text in ("1 200", "1\u202f200,00", "1,200.0", "1.200,0", "1'200")],
        *[(text, None) for text in ("", "-", "—")],
    ],
)
def test_numbers(text, number):
    assert cell("armour", text).clean[0].get("armour") == number


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,200", "ambiguous"),
        ("1.000", "ambiguous"),
        ("2,5", "not a whole number"),
        ("03.04.2026", "is a date"),
        ("04.мар", "is a date"),
        ("1 2", "not a number"),
        ("3²", "not a number"),
        ("=1+2", "not a number"),
        ("1e99", "too large"),
        ("9" * 5000, "not a number"),
        ("#ЗНАЧ!", "spreadsheet error"),
    ],
)
def test_unreadable_numbers(text, cause):
    assert cause in cell("armour", text).error


@pytest.mark.parametrize(
    ("header", "text", "value"),
    [
        ("calling", " КУЗНЕЦ", "smith"),
        ("calling", "Scout.", "scout"),
        ("hit_die", "6", 6),
        ("hit_die", "6,0", 6),
        ("hit_die", "D8", 8),
        *[("sworn", text, True) for text in ("Yes", "ДА", "TRUE", "ИСТИНА", "x", "1")],
        *[("sworn", text, False) for text in ("no", "Нет", "false", "0")],
    ],
)
def test_choices(header, text, value):
    assert cell(header, text).clean[0][header] == value


def test_unreadable_choices():
    assert 'Did you mean "Кузнец"?' in cell("calling", "кузнетс").error
    assert "Use one of: scout, smith." in cell("calling", "42").error
    assert "not a choice" in cell("hit_die", "-6").error
    assert "neither yes nor no" in cell("sworn", "maybe").error


@pytest.mark.parametrize(
    "text",
    [
        "Aim: Veteran, eye",
        "Aim:бывалый,ГЛАЗ;",
        "Aim: eye, Seas.",
        "Aim (seasoned, eye)",
        "• Aim — seasoned, eye",
    ],
)
def test_items_with_choices(text):
    assert cell("skills", text).clean[0]["skills"] == [
        {"name": "Aim", "rank": "seasoned", "tool": "eye"}
    ]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        *[
            (t, ("Axe", 3))
            for t in ("Axe +3", "Axe+3", "Axe: 3,0", "Axe (+3)", "+3 Axe", "Axe + 3")
        ],
        ("Axe –1", ("Axe", -1)),
        ("AK-47 +1", ("AK-47", 1)),
        ("Axe: Skullsplitter +2", ("Axe: Skullsplitter", 2)),
        ("Axe, rusty: 0", ("Axe, rusty", 0)),
        ("AK-47", ("AK-47",)),
        ("Colt 1911", ("Colt 1911",)),
        ("Mk 2:", ("Mk 2",)),
        ("Axe (rusty)", ("Axe (rusty)",)),
    ],
)
def test_items_with_numbers(text, row):
    assert cell("weapons", text).clean[0]["weapons"] == [dict(zip(("name", "bonus"), row))]  # noqa: B905


@pytest.mark.parametrize(
    ("header", "text", "message"),
    [
        ("weapons", "Axe +3, Bow +1", "several items"),
        ("weapons", "Axe +3 Bow +1", "several items"),
        ("weapons", "Axe - 3", "may or may not be a minus"),
        ("weapons", "Axe +1,5", "not a whole number"),
        ("skills", "Aim: green, Run: green", "several items"),
        ("skills", "Aim: green, eye, hand", "too many values"),
        ("skills", "Aim: gren", 'Did you mean "green"?'),
    ],
)
def test_unreadable_items(header, text, message):
    assert message in cell(header, text).error


def test_a_guess_comes_with_a_warning():
    assert "read as a name alone" in cell("skills", "Aim seasoned").warning
    assert "3 is read as the bonus" in cell("weapons", "Axe 3").warning


@pytest.mark.parametrize("header", ["skills", "weapons", "habits"])
@pytest.mark.parametrize("text", ["Climbing, Knots, Swimming", "Aim,Run", "Aim | Run"])
def test_a_list_parted_by_commas_is_not_taken_for_one_item_in_silence(header, text):
    assert f'"{text}" is read as one item' in cell(header, text).warning
    assert len(cell(header, f"{text};").clean[0][header]) == 1


@pytest.mark.parametrize("text", ["Rope (20 m, hemp)", "1,000 nails"])
def test_commas_that_part_nothing(text):
    assert cell("habits", text).clean[0]["habits"] == [text]


def test_commas_in_a_name_that_has_values_get_a_notice():
    assert '"Aim, Run" is read as one item' in cell("skills", "Aim, Run: green").notice


def test_lists_of_text():
    habits = cell("habits", "- Hums, badly; Says: no\n\nWhittles;").clean[0]["habits"]
    assert habits == ["Hums, badly", "Says: no", "Whittles"]


@pytest.mark.parametrize(
    "headers",
    [
        "skills_10_name,skills_10_rank,skills_2",
        "Навык 10,Ранг 10,Навык №2",
        "Skill 10: Name,Skill rank 10,SKILL2",
        "Skill #10,Rank of skill 10,Skills 2",
    ],
)
def test_numbered_columns(headers):
    (entries,) = read(f"name,{headers}\nAda,Aim,зеленый,Run: seasoned").clean
    assert entries["skills"] == [
        {"name": "Run", "rank": "seasoned"},
        {"name": "Aim", "rank": "green"},
    ]


def test_numbered_columns_must_not_disagree():
    reading = read("name,Skill 1,Rank 1\nAda,Aim: green,seasoned")
    assert '"skills_1_rank" already has another value' in reading.error


def test_an_override_counts_where_it_is_filled():
    plain, boss = read("name,might,HP\nAda,1,\nOgre,1,40").characters
    assert (plain.overrides, plain.value("limit")) == ({}, 4)
    assert (boss.overrides, boss.value("limit")) == ({"hp": 40}, 20)


def test_an_override_by_a_short_label_is_named():
    assert cell("HP", "9").notices == cell("Hit points", "9").notices == []
    text = "Name,Skills,Stance,Stance level,Damage\nPirate,Fencing: Basic,Attacking,Basic,5"
    reading = read(text, of=game("erls"))
    assert reading.characters[0].overrides == {"stance_damage": 5}
    assert '"Damage" is read as stance_damage, and overrides its formula' in reading.notices[0]


def test_breaches_are_worded_from_the_labels():
    assert cell("might", "9").warning.endswith("Ada: Might is 9, and the most is 8.")
    assert cell("might", "9", language="ru").warning.endswith("Ada: Мощь 9, а предел — 8.")
    assert "too soon to master Aim" in read("name,might,skills\nAda,1,Aim: elite").warning


def test_a_formula_that_fails_is_an_error_at_the_character():
    assert 'row 2: error: The values of "Ada" cannot be computed' in cell("might", "-50").error


def test_control_characters_are_refused():
    assert "U+001B" in cell("motto", "\x1b[31mred").error
