"""A fight's figures in chapters, tables and `diff`, and what of them the players may see."""

import json

import pytest

from generator import api
from generator.book.players_view import find_secrets
from generator.common.problems import Problems
from generator.game.fights.referee import cast_of
from generator.game.scripts import rules_script
from generator.game.secrets import players_game
from generator.reading.games.game import load_game
from generator.reading.games.manuscript import load_manuscript
from rules.errors import RuleError
from tests.generator.book.markup.support import rendered_game
from tests.generator.fights.support import ENCOUNTERS, odds, skirmish
from tests.support import rulepress, write_files

TOUGHNESS = "constants: {toughness: 2}\nfight: {fighters: {rabble: {hp: toughness * size}}}"
SECRET_OGRE = "- {name: Cave Ogre, hp: 20, might: 2, defence: 11, gm: true}\n"
OGRE_IN_CELLAR = ENCOUNTERS.replace("6 rats", "ogre")
LAIR = "lookups: {encounters: {lair: {foes: ogre}}}"


def chapter(text):
    return {"en/chapters/1.md": f"# T\n\n{text}\n"}


def printed(folder, text, for_gm=False):
    result = rendered_game(write_files(folder, chapter(text)), for_gm)
    assert result.messages == []
    return result.text.removeprefix("T").strip().replace("\xa0", " ")


def test_a_chapter_prints_the_commands_figures_with_their_margins(tmp_path):
    game = skirmish(tmp_path)
    data = odds(game, "ogre", "2 rats", "--fights", 1000)
    wins, margin = int(100 * data["win"] + 0.5), round(100 * data["margin"])
    assert printed(game, "{{ win_chance('ogre', 2, 'rats') }}") == f"≈{wins}% (±{margin})"
    lost = f"≈{100 * data['loss']:.1f}% (±{100 * data['margin']:.1f})"
    assert printed(game, "{{ 1 - win_chance('Cave Ogre, 2 rats'); decimal }}") == lost
    falls = printed(game, "{{ fall_chance('ogre, 2 rats', hero='Bran'); decimal }}")
    assert falls.startswith(f"≈{100 * data['heroes'][1]['falls']:.1f}%")
    rounds = printed(game, "{{ mean_rounds('ogre, 2 rats'); plural: round / rounds }}")
    assert rounds == f"≈{data['rounds']:.1f} (±0.1) rounds"
    fair = odds(game, "rats", "--fair", 60, "--fights", 1000)["count"]
    assert printed(game, "{{ fair_count('rats', percent=60) }}") == str(fair)


def test_a_table_says_that_it_is_sampled_wherever_it_goes(tmp_path):
    game = skirmish(tmp_path, ENCOUNTERS)
    text = printed(game, "::table encounter_odds")
    assert "Sampled from 1,000 fights" in text
    assert text.count("±") == 4 + 1
    ambush = odds(game, "2 bandits, 3 rats", "--hero=Mira", "--targets=focus", "--fights=1000")
    cell = json.loads(rulepress("table", game, "encounter_odds", "--format", "json").stdout)[2]
    assert cell["margin"] == ambush["margin"]
    assert float(api.table(game, "encounter_odds")[2][1]) == ambush["win"]
    header = rulepress("table", game, "encounter_odds", "--format", "csv").stdout.split("\n")[0]
    assert header.endswith(",margin")


@pytest.mark.parametrize(
    ("layer", "text", "message"),
    [
        ("{}", "{{ win_chance('dragon') }}", '1.md:3: error: There is no foe "dragon"'),
        ("{}", "{{ win_chance('ogre', 2) }}", "2 counts no foe"),
        ("{}", "{{ win_chance('ogre', targets='all') }}", "Write spread or focus."),
        ("{}", "{{ win_chance('ogre', fights=999999) }}", "Use 1 to 20,000."),
        ("{}", "{{ fall_chance('ogre', heroes='Mira', hero='Bran') }}", "is not in this fight"),
        ("character: {derived: {odds: \"fair_count('rats')\"}}", "", "cannot stand here"),
        ("tables: {big: {axes: {n: 1..900}, value: \"win_chance(n, 'rats')\"}}", "", "too much"),
        (ENCOUNTERS.replace("6 rats", "6 bats"), "", 'There is no foe "bats"'),
    ],
)
def test_a_faulty_figure_is_refused(tmp_path, layer, text, message):
    run = rulepress("check", skirmish(tmp_path, layer, files=chapter(text)))
    assert run.exit_code == 1
    assert message in run.output


def players(folder):
    game, problems = load_game(folder), Problems()
    secrets = find_secrets(game, [load_manuscript(game, "en", problems)], problems)
    return players_game(game, secrets), [each.cause for each in problems.errors]


@pytest.mark.parametrize(
    ("layer", "files", "text"),
    [
        ("{}", {"en/foes.yaml": SECRET_OGRE}, "{{ win_chance('2 ogres') }}"),
        (OGRE_IN_CELLAR, {"en/foes.yaml": SECRET_OGRE}, "{{ win_chance('cellar') }}"),
        ("lookups: {rabble: {rats: {gm: true}}}", {}, "{{ mean_rounds(3, 'rats') }}"),
        ("checks: {damage: {gm: true}}", {}, "{{ win_chance('ogre') }}"),
    ],
)
def test_players_text_cannot_ask_about_a_secret(tmp_path, layer, files, text):
    _, errors = players(skirmish(tmp_path, layer, files=files | chapter(text)))
    assert "which is for the GM only" in errors[0]
    assert players(write_files(tmp_path, chapter(f"::: gm\n{text}\n:::")))[1] == []


def test_the_players_game_has_no_secret_foe_nor_its_encounter(tmp_path):
    files = {"en/foes.yaml": SECRET_OGRE, **chapter("::table encounter_odds")}
    public, errors = players(skirmish(tmp_path, ENCOUNTERS, LAIR, files=files))
    assert (errors, list(public.spec.lookups["encounters"])) == ([], ["cellar", "ambush"])
    assert [foe.name for foe in cast_of(public).foes] == ["Rats", "Bandits"]
    with pytest.raises(RuleError) as refused:
        cast_of(public).encounter(["Cave Orge"])
    assert "Ogre" not in refused.value.fix


def test_a_foe_that_only_the_gms_figures_name_is_a_secret(tmp_path):
    files = chapter("{{ win_chance('rats') }}\n\n::: gm\n{{ win_chance('ogre') }}\n:::")
    public, _ = players(skirmish(tmp_path, files=files))
    assert "Cave Ogre" not in [foe.name for foe in cast_of(public).foes]


def test_a_fight_that_rolls_a_secret_check_is_not_in_the_players_game(tmp_path):
    public, errors = players(skirmish(tmp_path, "checks: {damage: {gm: true}}"))
    assert (errors, public.spec.fight) == ([], None)
    assert "damage" not in rules_script(public.rules)


def house_rules(folder, system, files=None):
    skirmish(folder / "parent", ENCOUNTERS, TOUGHNESS, files=chapter("{{ win_chance('ogre') }}"))
    own = {"system.yaml": f"format: 1\nextends: ../parent\n{system}\n"}
    return write_files(folder / "child", own | (files or {}))


def test_a_house_rule_that_hides_a_foe_blanks_its_parents_figures_for_the_players(tmp_path):
    public, errors = players(house_rules(tmp_path, "", {"en/foes.yaml": SECRET_OGRE}))
    assert (errors, public.rules.value("win_chance('ogre')")) == ([], None)


@pytest.mark.parametrize("system", ["checks: {initiative: null}", "fight: null"])
def test_a_house_rule_that_undoes_its_parents_fight_still_loads(tmp_path, system):
    child = house_rules(tmp_path, system)
    run = rulepress("check", child)
    assert run.exit_code == 0
    assert ("fights' figures are blank" in run.output) == ("initiative" in system)
    assert {value for _, value in api.table(child, "encounter_odds")} == {None}


def test_diff_shows_how_the_books_encounters_move(tmp_path):
    child = house_rules(tmp_path, "constants: {toughness: 9}")
    moves = json.loads(rulepress("diff", child, "--format", "json", "--fights", 300).stdout)
    cellar = next(each for each in moves["fights"] if each["encounter"] == "cellar")
    for side, game in (("before", tmp_path / "parent"), ("after", child)):
        assert cellar[side]["win"] == odds(game, "6 rats", "--fights", 300)["win"]
    assert cellar["points"] < -2 * cellar["points_margin"]
    assert moves["sampled_cells"][0]["after_margin"] > 0
    assert (moves["odds"], moves["tables"]) == ([], ["encounter_odds"])
    assert "Fights: 2 sampled anew, 1,000 fights each" in rulepress("diff", child).stdout


def test_diff_lists_no_fight_that_a_change_does_not_reach(tmp_path):
    child = house_rules(tmp_path, "constants: {luck: 1}")
    moves = json.loads(rulepress("diff", child, "--format", "json").stdout)
    assert (moves["fights"], moves["sampled_cells"]) == ([], [])
