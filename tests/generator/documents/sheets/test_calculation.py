"""Sheets recalculate as a player types."""

import io

import pikepdf
import pytest

from generator.reading.games.system import default_games
from tests.browser import blank_page, chromium
from tests.generator.documents.sheets.support import (
    HERO,
    blank_sheet,
    files,
    game_at,
    press_for,
    read_back,
    values,
)
from tests.generator.documents.sheets.viewer import pdf_js
from tests.support import write_files

# A viewer at its least helpful: `value` is a number wherever it can be, and every change runs the
# script again. The computed fields are wiped first.
_RECALCULATE = """([fields, computed, script]) => {
  const texts = { ...fields, ...Object.fromEntries(computed.map((name) => [name, "stale"])) };
  let depth = 0;
  const getField = (name) => name in texts ? {
    get valueAsString() { return texts[name]; },
    get value() { return Number(texts[name].replace(",", ".")) || texts[name]; },
    set value(text) {
      if (depth > 1) throw new Error("The script was entered again.");
      texts[name] = text;
      run();
    },
  } : null;
  const run = () => {
    depth++;
    new Function("event", script).call({ getField }, {});
    depth--;
  };
  run();
  return Object.fromEntries(computed.map((name) => [name, texts[name]]));
}"""


@pytest.fixture(scope="module", autouse=True)
def _one_browser():
    with chromium():
        yield


def test_typing_into_a_blank_sheet_recalculates_and_reads_back():
    press = press_for()
    blank = blank_sheet(press).data
    easy, hard = (name for name in values(blank) if name.startswith("_value") and name[-2:] == "_2")
    with pdf_js(blank) as viewer:
        viewer.type("name", "Ярослава Ёлкина")
        viewer.shows("hp", "")
        viewer.type("might", "3")
        viewer.shows("hp", "12")
        viewer.type("might", "−2")
        viewer.shows("hp", "2")
        viewer.field("sworn").check()
        viewer.shows("half", "2")
        viewer.field("wounds__tick1").check()
        viewer.shows("half", "1")
        viewer.type("skills_2_name", "Стрельба")
        viewer.choose("skills_2_rank", "Бывалый")
        viewer.shows("skills_2_bonus", "+2")
        viewer.shows(easy, "83")
        viewer.shows(hard, "58")
        viewer.choose("skills_2_rank", "Green")
        viewer.shows(hard, "28")
        viewer.shows("skills_1_bonus", "")
        saved = viewer.save()
    [hero] = read_back(press.game, saved)
    assert (hero.name, hero.value("might"), hero.value("wounds")) == ("Ярослава Ёлкина", -2, 1)
    assert [(row["name"], row["rank"]) for row in hero.rows("skills")] == [("Стрельба", "green")]
    assert hero.derived == {"hp": 2, "half": 1}
    assert not hero.overrides
    assert (values(saved)["hp"], values(saved)[hard]) == ("2", "28")


def test_a_party_is_independent_and_a_value_set_by_hand_stays():
    press = press_for()
    party = files(press, {"name": "Wolf", "might": 1, "hp": 40}, {"name": "Ann", "might": 1})
    with pdf_js(party["party.pdf"]) as viewer:
        viewer.type("c2.might", "5")
        viewer.shows("c2.hp", "16")
        viewer.shows("c1.might", "+1")
        viewer.type("c1.might", "2")
        viewer.field("c1.sworn").check()
        viewer.shows("c1.half", "21")
        viewer.shows("c1.hp", "40*")
        viewer.type("c2.might", "many")
        viewer.shows("c2.hp", "")
        viewer.type("c2.might", "4")
        viewer.shows("c2.hp", "14")
        saved = viewer.save()
    assert [each.value("hp") for each in read_back(press.game, saved)] == [40, 14]


def _recalculated(sheets, **typed):
    """For each sheet, its computed fields as stamped, and as the script leaves them."""
    with pikepdf.open(io.BytesIO(sheets[0])) as pdf:
        program = pdf.Root.Names.JavaScript.Names[1].JS.read_bytes().decode("ascii")
    with blank_page(program) as page:
        for sheet in sheets:
            with pikepdf.open(io.BytesIO(sheet)) as pdf:
                form = pdf.Root.AcroForm
                script = str(form.CO[0].AA.C.JS)
                computed = [str(f.T) for f in form.Fields if f.F == 4 and f.get("/Ff", 0) & 1]
            stamped = values(sheet)
            fields = {name: "Off" if v == "/Off" else v for name, v in stamped.items()}
            assert computed
            found = page.evaluate(_RECALCULATE, [fields | typed, computed, script])
            yield {name: stamped[name] for name in computed}, found


def _assert_script_agrees(sheets):
    for stamped, found in list(_recalculated(sheets)):
        assert found == stamped


@pytest.mark.parametrize(("might", "hp"), [("2,0", "10"), ("1 000", "2006"), ("1,000", "")])
def test_a_number_is_read_as_people_type_it_unless_it_is_ambiguous(might, hp):
    [(_, found)] = _recalculated([blank_sheet(press_for()).data], might=might)
    assert found["hp"] == hp


def test_the_script_agrees_with_python_on_continued_rows_and_counts():
    press = press_for()
    many = {**HERO, "name": "Many", "skills": HERO["skills"] * 4, "wounds": 9, "hp": -3}
    sheets = list(files(press, HERO, many).values())[:2]
    _assert_script_agrees([blank_sheet(press).data, *sheets])


@pytest.mark.parametrize("folder", default_games(), ids=lambda folder: folder.name)
def test_the_script_agrees_with_python_on_every_sample(folder):
    game = game_at(folder)
    press = press_for(game, "ru", paper="letter")
    samples = read_back(game, game.files.find("ru/roster.yaml").data, "roster.yaml")
    sheets = list(files(press, *(each.entries for each in samples)).values())[:-3]
    _assert_script_agrees([blank_sheet(press).data, *sheets])


def test_a_sheet_reads_pools_and_a_characters_dice(tmp_path):
    system = """
    format: 1
    checks:
      action: {dice: {pool: (size)d6}, inputs: {size: 1..4}, result: highest(pool) == 6}
      strike: {dice: {roll: weapon}, inputs: {weapon: [d6]}, until: roll > 1, result: roll}
    character:
      fields: {rating: number, blade: dice}
      derived:
        sixes: 1296 * chance(action(rating)) // 1
        tenths: 10 * mean(strike(blade)) // 1
    """
    game = game_at(write_files(tmp_path, {"system.yaml": system}))
    with pdf_js(blank_sheet(press_for(game)).data) as viewer:
        viewer.type("rating", "4")
        viewer.shows("sixes", str(6**4 - 5**4))
        viewer.type("blade", "d8")
        viewer.shows("tenths", "50")
        viewer.type("blade", "sharp")
        viewer.shows("tenths", "")
