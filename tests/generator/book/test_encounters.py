"""`::encounter` in a chapter: what it prints, and that it keeps secrets."""

import json
import re
from fractions import Fraction

import pytest

from tests.generator.book.markup.support import rendered_game
from tests.generator.fights.support import ENCOUNTERS, odds, skirmish
from tests.support import pdf_pages, rulepress, tree, write_files

FEW = "fight: {samples: 200}"
SECRET_FOE = """
    characters:
      - {name: Cave Ogre, hp: 20, might: 2, defence: 11}
      - {name: Zyxxar, hp: 33, might: 4, defence: 15, gm: true}
    """


def game_with(tmp_path, text, *layers, files=None):
    chapter = {"en/chapters/1.md": f"# Fights\n\n{text}\n"}
    return skirmish(tmp_path / "skirmish", FEW, *layers, files=chapter | (files or {}))


def printed(*arguments, **files):
    result = rendered_game(game_with(*arguments, **files))
    assert result.messages == []
    return result


def words(html):
    return " ".join(re.sub(r"<[^>]*>|&nbsp;", " ", html).split())


def boxes(html):
    """The number of them in each row of the turn tracker."""
    tracker = re.search(r'(?s)<table class="grid tracker">.*?</table>', html)[0]
    rows = re.findall(r'(?s)scope="row">(.*?)</th>(.*?)</tr>', tracker)
    return {words(name): cells.count('class="tick"') for name, cells in rows}


def test_the_chances_to_hit_are_those_of_counting_the_faces(tmp_path):
    text = words(printed(tmp_path, "::encounter Cave Ogre, 3 bandits").html)
    heroes, foes = {"Mira": (3, 14), "Bran": (1, 12)}, [(2, 11), (1, 11)]

    def hits(might, defence):
        return f"{100 * Fraction(sum(face + might >= defence for face in range(1, 21)), 20)}%"

    assert "The hero hits The hero is hit by Hero Cave Ogre Bandits Cave Ogre Bandits" in text
    for name, (might, defence) in heroes.items():
        cells = [hits(might, foe[1]) for foe in foes] + [hits(foe[0], defence) for foe in foes]
        assert " ".join([name, *cells]) in text


def test_each_foe_has_its_boxes_and_each_sort_one_stat_block(tmp_path):
    html = printed(tmp_path, "::encounter 2 bandits and Cave Ogre; bandit").html
    bandits = {f"Bandits {number}": 6 for number in (1, 2, 3)}
    assert boxes(html) == {**bandits, "Cave Ogre": 20, "Mira": 0, "Bran": 0}
    assert "Bandits ×3 Might Defence 1 11 Damage. d8 + 1" in words(html)
    assert "Cave Ogre Might Defence 2 11 Damage. d8 + 2" in words(html)
    assert "Mira Hit points 12 d20 + 3" in words(html)


def test_the_odds_are_those_of_the_fight_command_and_say_what_they_assume(tmp_path):
    text = words(printed(tmp_path, "::encounter 2 bandits; Heroes: Mira; targets = focus").html)
    options = "--hero", "Mira", "--targets", "focus", "--fights", 200
    sampled = odds(tmp_path / "skirmish", "2 bandits", *options)
    assert f"The heroes win ≈{int(sampled['win'] * 100 + 0.5)}% ±" in text
    for assumed in ("first enemy standing", "nobody takes cover", "Sampled from 200 fights"):
        assert assumed in text
    assert "Bran" not in text


def test_one_of_the_books_encounters_has_its_name_and_can_be_linked_to(tmp_path):
    result = printed(tmp_path, "See [](#here).\n\n::encounter ambush {#here}", ENCOUNTERS)
    assert "See Ambush" in words(result.html)
    assert "Encounter Ambush Bandits ×2, Rats ×3" in words(result.html)
    assert "Bran" not in boxes(result.html)


def test_a_long_track_is_a_number_and_a_squad_has_one_row(tmp_path):
    files = {"en/foes.yaml": "characters:\n  - {name: Dragon, hp: 500, might: 9, defence: 19}\n"}
    labels = "fight: {squad: 'All {{ squad_size }} roll once.', hit: Before parries.}"
    files["en/labels.yaml"] = labels
    line = "::encounter Dragon, 2 x 4 rats"
    html = printed(tmp_path, line, "fight: {squads: [rabble]}", files=files).html
    assert boxes(html) == {"Dragon": 0, "Rats 1": 2, "Rats 2": 2, "Mira": 0, "Bran": 0}
    for expected in ("Dragon Hp 500", "Rats (2 × 4)", "All 4 roll once.", "Before parries."):
        assert expected in words(html)


def test_the_layout_chooses_the_stats(tmp_path):
    layout = {"layout.yaml": "encounter: {stats: [defence, hp, mihgt]}"}
    result = rendered_game(game_with(tmp_path, "::encounter Cave Ogre", files=layout))
    assert "Cave Ogre Defence Hit points 11 20 Damage" in words(result.html)
    assert result.messages == [(1, 'No fighter has "mihgt", so an encounter cannot show it.')]


def test_an_entry_keeps_its_own_stat_block_and_text(tmp_path):
    fields = "{hp: number, might: number, defence: number, speed: number, text: long_text}"
    wolf = "name,hp,might,defence,speed,text\nWolf,5,2,12,40,Trips its **prey**.\n"
    kind = f"kinds: {{beasts: {{fields: {fields}}}}}"
    html = printed(tmp_path, "::encounter 2 wolves", kind, files={"en/beasts.csv": wolf}).html
    assert "Might Defence Speed 5 2 12 40 Damage. d8 + 2 Trips its prey" in words(html)


def test_a_fight_that_cannot_end_says_so(tmp_path):
    rules = "fight: {turn: {strike: {when: round_number < 0}}, most_rounds: 3}"
    text = words(printed(tmp_path, "::encounter rats", rules).html)
    assert "Not over after round 3 ≈100%" in text and "This fight drags" in text


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "has no foes"),
        ("Cave Orge", 'no foe "Cave Orge"'),
        ("rats; heros: Mira", "heroes"),
        ("rats; heroes: Nobody", 'no hero "Nobody"'),
        ("rats; targets: all", "spread or focus"),
        ("rats; title: A; title: B", "exactly one value"),
        ("rats, title: A", "semicolon before it"),
        ("rats; heroes: Mira, targets: focus", "semicolon before it"),
        ("5000 rats", "from 1 to 1,000"),
    ],
)
def test_a_faulty_line_is_reported_at_its_place(tmp_path, line, message):
    run = rulepress("check", game_with(tmp_path, f"::encounter {line}"))
    assert run.exit_code == 1
    assert re.search(rf"1\.md:3: error: .*{message}", run.stderr)


def test_a_hero_with_a_blank_field_is_named(tmp_path):
    roster = {"en/roster.yaml": "characters:\n  - {name: Mira, hp: 12, might: 3}\n"}
    run = rulepress("check", game_with(tmp_path, "::encounter rats", files=roster))
    assert re.search(r'roster.yaml:2.*"Mira" cannot fight.*Defence', run.stderr)


def test_a_house_rule_without_fights_leaves_out_its_parents_encounters(tmp_path):
    game_with(tmp_path, "::encounter rats")
    system = "format: 1\nextends: ../skirmish\nfight: null\n"
    run = rulepress("check", write_files(tmp_path / "calm", {"system.yaml": system}))
    assert run.exit_code == 0 and "This encounter of the parent game is left out" in run.stderr


def test_a_house_rule_can_make_a_secret_of_a_foe_in_its_parents_encounter(tmp_path):
    game_with(tmp_path, "::encounter Cave Ogre")
    foes = "characters:\n  - {name: Cave Ogre, hp: 20, might: 2, defence: 11, gm: true}\n"
    files = {"system.yaml": "format: 1\nextends: ../skirmish\n", "en/foes.yaml": foes}
    game = write_files(tmp_path / "dark", files)
    assert rulepress("check", game).exit_code == 0
    assert "Ogre" not in rendered_game(game).html
    assert "Cave Ogre Game Master only" in words(rendered_game(game, True).html)


def test_diff_compares_an_encounter_with_its_options(tmp_path):
    line = "bandit; 2 rats; heroes: Bran"
    rules = "constants: {edge: 0}\nfight: {out: hp <= edge}"
    game = game_with(tmp_path, f"::encounter {line}", rules)
    run = rulepress("diff", game, "--set", "edge=2", "--format", "json")
    (moved,) = json.loads(run.stdout)["fights"]
    before = odds(game, "bandit, 2 rats", "--hero", "Bran", "--fights", 200)
    assert (moved["encounter"], moved["before"]["win"]) == (line, before["win"])


@pytest.mark.parametrize("line", ["zyxxar", "rats; Zyxxar", "rats; heroes: Zyxxar {#a}"])
def test_the_players_text_cannot_have_a_secret_fighter(tmp_path, line):
    game = game_with(tmp_path, f"::encounter {line}", files={"en/foes.yaml": SECRET_FOE})
    run = rulepress("build", game, "--only", "site", "--out", tmp_path / "out", "--jobs", 1)
    assert run.exit_code == 1 and "for the GM only" in run.stderr
    assert not (tmp_path / "out").exists()


def test_it_is_in_print_and_on_the_site_and_a_secret_one_only_in_the_gms_book(tmp_path):
    text = "::encounter Cave Ogre\n\n::: gm\n::encounter Zyxxar, 2 rats\n:::"
    game, out = game_with(tmp_path, text, files={"en/foes.yaml": SECRET_FOE}), tmp_path / "out"
    run = rulepress("build", game, "--only", "handbook,site", "--out", out, "--jobs", 1, "--strict")
    assert run.exit_code == 0, run.stderr
    texts = {
        name: " ".join(pdf_pages(data)) if name.endswith(".pdf") else data.decode(errors="ignore")
        for name, data in tree(out).items()
    }
    secret = {name for name, text in texts.items() if "Zyxxar" in text}
    assert secret == {"skirmish/en/handbook-gm.pdf", "skirmish/en/handbook-gm.html"}
    for name in ("skirmish/en/handbook.pdf", "site/skirmish/en/1.html"):
        assert "The hero is hit by" in texts[name] and "d8 + 2" in texts[name]
