"""From a roster to sheets, and back."""

import io
import random
import re

import pikepdf
import pytest

from generator.reading.games.system import default_games, find_game
from generator.reading.rosters.writer import roster_file
from generator.typesetting.press import Press
from rules.characters import Character
from tests.generator.documents.sheets.support import (
    HERO,
    WATCH,
    blank_sheet,
    files,
    game_at,
    page_sizes,
    press_for,
    read_back,
    sheet_of,
    text_of,
    values,
)
from tests.support import ROOT

ROSTERS = ROOT / "tests/generator/reading/rosters/files"


def _assert_round_trip(press: Press, party: list[dict]) -> dict[str, bytes]:
    def as_json(characters: list[Character]) -> bytes:
        return roster_file(press.game, characters, "json", press.words)

    made = files(press, *party)
    expected = as_json([Character(press.game.rules, entries) for entries in party])
    own = [data for path, data in made.items() if path.startswith("characters/")]
    assert as_json([read_back(press.game, data)[0] for data in own]) == expected
    assert as_json(read_back(press.game, made["party.pdf"])) == expected
    return made


def _roster(press: Press, name: str) -> list[dict]:
    return [each.entries for each in read_back(press.game, (ROSTERS / name).read_bytes(), name)]


def test_a_sheet_shows_its_values_and_odds():
    shown = values(sheet_of(HERO))
    assert (shown["might"], shown["hp"], shown["skills_1_bonus"]) == ("−1", "4", "+2")
    assert [shown[f"wounds__tick{n}"] for n in (2, 3)] == ["/Yes", "/Off"]
    text = text_of(sheet_of(HERO))
    # Of 36 rolls, 15 and 6 reach 8 and 10; 30 and 21 reach 5 and 7.
    assert re.search(r"Brawn\b.*−1 +42 +17", text)
    assert re.search(r"Стрельба +Бывалый +\+2 +83 +58", text)
    assert HERO["name"] in text
    assert re.search(r"HP: 6 \+ 2 × Might ?†", text)


def test_a_blank_sheet_is_blank():
    shown = values(blank_sheet(press_for()).data)
    assert (shown.pop("_system"), shown.pop("_format")) == ("watch", "1")
    filled = [name for name, value in shown.items() if value not in ("", "/Off")]
    assert filled == [f"skills_{row}_favourite" for row in (1, 2, 3)]  # It is true by default.


def test_a_value_set_by_hand_is_marked_and_others_follow_it():
    sheet = sheet_of({"name": "Wolf", "might": 1, "hp": 40})
    assert (values(sheet)["hp"], values(sheet)["half"]) == ("40*", "20")
    assert "* set by hand" in text_of(sheet)
    assert "set by hand" not in text_of(sheet_of(HERO))


def test_nothing_is_lost_on_continuation_pages():
    long = {
        **HERO,
        "name": "Очень длинное имя " * 20 + "героя",
        "might": -(10**14),
        "motto": "ы" * 700,
        "skills": [{"name": f"Навык {n}", "rank": "green", "favourite": True} for n in range(60)]
        + [{"name": "Trade and " * 30 + "barter"}],
        "oaths": [f"Oath {n}" for n in range(5)] + ["Never " * 90 + "again"],
        "gear": "Первая строка.\n\n" + "Верёвка,  фонарь и соль. " * 900 + "Конец",
        "wounds": 9,
        "hp": 40,
    }
    made = _assert_round_trip(press_for(), [long, HERO, {"name": "Unhurt", "wounds": 0}])
    printed = text_of(made["party-print.pdf"])
    assert printed.count("соль") == 900
    assert printed.count("ы") >= 700
    assert re.search(r"Навык 59 +Green +0 +58 +28", printed)
    assert all(word in printed for word in ("Конец", "barter", "again", "Gear (continued)"))
    with pikepdf.open(io.BytesIO(made["party.pdf"])) as pdf:
        widgets = [each for page in pdf.pages for each in page.Annots if "/DA" in each]
        assert min(float(str(each.DA).split()[1]) for each in widgets) == 7
        assert all(each.Rect[1] >= 39.9 for each in widgets)


def test_random_texts_come_back_whole():
    pick = random.Random(4)
    pieces = ["a", "Щ", "word ", " ", "\n", "é", "(", "\\", "W" * 30, "李", "😀"]

    def text(pieces: list[str]) -> str:
        return "x" + "".join(pick.choices(pieces, k=pick.choice([3, 30, 90, 400]))) + "x"

    solid = [piece for piece in pieces if piece not in " \n"]
    party = [{"name": text(solid), "gear": text(pieces), "oaths": [text(solid)]} for _ in range(25)]
    _assert_round_trip(press_for(), party)


def test_the_party_files():
    made = files(press_for(), HERO, {"name": "Wolf", "might": 1, "hp": 40})
    assert list(made)[2:] == ["party.pdf", "party-print.pdf", "party-summary.pdf"]
    with pikepdf.open(io.BytesIO(made["party.pdf"])) as pdf, pdf.open_outline() as outline:
        assert not pdf.check_pdf_syntax()
        assert [str(field.T) for field in pdf.Root.AcroForm.Fields] == ["c1", "c2"]
        assert [item.title for item in outline.root] == [HERO["name"], "Wolf"]
        assert [item.destination[0] for item in outline.root] == [page.obj for page in pdf.pages]
    assert not values(made["party-print.pdf"])
    assert text_of(made["party-print.pdf"]).split() == text_of(made["party.pdf"]).split()
    summary = text_of(made["party-summary.pdf"])
    assert page_sizes(made["party-summary.pdf"]) == [(842, 595)]
    assert re.search(r"Hit points† +4 +40\*", summary)
    assert all(
        part in summary for part in ("Стрельба +2", "Riding 0", "set by hand", "† Suggested")
    )


def test_a_large_summary_runs_on_and_loses_nothing():
    party = [{"name": f"Hero{n}", "might": n} for n in range(13)]
    party[0]["oaths"] = [f"Oath{n} of the road" for n in range(300)]
    summary = text_of(files(press_for(), *party)["party-summary.pdf"])
    assert len(set(re.findall(r"Hero\d+", summary))) == 13
    assert len(re.findall(r"Oath\d+", summary)) == 300


def test_the_same_input_gives_the_same_bytes():
    assert files(Press(game_at(WATCH), "en"), HERO) == files(press_for(), HERO)


def test_the_awkward_roster():
    press = press_for(game_at(find_game("realtime-2d6")), "ru", paper="letter")
    made = _assert_round_trip(press, _roster(press, "realtime-2d6-awkward.yaml"))
    paths = list(made)[:-3]
    assert len({path.casefold() for path in paths}) == 6
    assert all(re.fullmatch(r"characters/[^./][^/]*\.pdf", path) for path in paths)
    assert "Конец" in text_of(made[paths[0]])
    markup = text_of(made[paths[1]])
    assert "<b>Ann</b> & {{ 7 * 7 }} (the \\ Bold" in markup
    assert "=1+1" in markup
    [warning] = press.problems
    assert all(part in warning.cause for part in ("李 ♪", '"name"', "U+674E"))


@pytest.mark.parametrize("folder", default_games(), ids=lambda folder: folder.name)
@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("ru", "letter")])
def test_shipped_games_fit_their_paper_and_keep_their_samples(folder, language, paper):
    game = game_at(folder)
    press = press_for(game, language, paper=paper)
    samples = read_back(game, game.files.find(f"{language}/roster.yaml").data, "roster.yaml")
    made = _assert_round_trip(press, [each.entries for each in samples])
    sizes = page_sizes(blank_sheet(press).data)
    assert sizes in ([size := {"a4": (595, 842), "letter": (612, 792)}[paper]], [size, size])
    if game.layout.sheet:
        assert page_sizes(made["party.pdf"]) == sizes * len(samples)
    assert not list(press.problems)


@pytest.mark.parametrize(("wounds", "ticks", "excess"), [(9, 3, "+6"), (-2, 0, "−2")])
def test_a_count_past_the_boxes_is_on_its_track(wounds, ticks, excess):
    made = _assert_round_trip(press_for(), [{**HERO, "wounds": wounds}])
    shown = values(sheet_of({**HERO, "wounds": wounds}))
    boxes = [value for name, value in shown.items() if name.startswith("wounds__tick")]
    assert (boxes.count("/Yes"), len(boxes), shown["wounds__excess"]) == (ticks, 3, excess)
    assert len(page_sizes(made["party-print.pdf"])) == 1
