"""Which of a game's checks, tables, rows and characters are secrets."""

import pytest

from generator.book.players_view import find_secrets
from generator.common.problems import Failure, Problems
from generator.pipelines.build.secrets import survey
from generator.reading.games.game import load_game
from generator.reading.games.manuscript import load_manuscript
from tests.generator.book.markup.support import rendered_game
from tests.support import write_files

SYSTEM = """\
format: 1
constants: {target: 7, alertness: 4}
lookups:
  mooks: {rat: {hp: 1}, thug: {hp: 3}}
  covers: {open: 0, wall: 2}
checks:
  action: {dice: {roll: 2d6}, result: roll >= target}
  ambush: {dice: {roll: d6}, result: roll > alertness}
tables:
  mook_list: {axes: {mook: mooks}}
  ambush_odds: {axes: {n: 1..2}, value: chance(ambush())}
character:
  fields: {cover: {of: covers}}
rulings:
  surprise: checks.ambush
"""
AMBUSH = {
    ("checks", "ambush"),
    ("constants", "alertness"),
    ("tables", "ambush_odds"),
    ("rulings", "surprise"),
}
TROLL = "lookups: {mooks: {troll: {hp: 9}}}"


def game_with(tmp_path, text, system="", files=None):
    """House rules whose chapter, from its line 3, is `text`."""
    listings = "# Lists\n\n::table mook_list\n\n::tables\n\n::foes\n\n::rulings\n"
    write_files(tmp_path / "parent", {"system.yaml": SYSTEM, "en/chapters/1.md": listings})
    own = {
        "system.yaml": f"format: 1\nextends: ../parent\n{system}",
        "en/chapters/2.md": f"# Own\n\n{text}\n",
    }
    return write_files(tmp_path / "mine", own | (files or {}))


def view(folder):
    game, problems = load_game(folder), Problems()
    manuscripts = [load_manuscript(game, language, Problems()) for language in game.editions]
    return set(find_secrets(game, manuscripts, problems)), problems


@pytest.mark.parametrize(
    ("text", "system", "secrets"),
    [
        ("{{ chance(ambush()) }} {.gm}", "", AMBUSH),
        ("::: gm\n::table ambush_odds\n:::", "", AMBUSH),
        ("Open.[^a] {.gm}\n\n[^a]: {{ chance(ambush()) }}", "", AMBUSH),
        ("::: note The ambush\n{{ chance(ambush()) }} {.gm}\n:::", "", AMBUSH),
        ("", "checks: {ambush: {gm: true}}", AMBUSH),
        ("{{ chance(ambush()) }} {.gm}", "checks: {ambush: {gm: false}}", set()),
        ("{{ chance(ambush()) }} {.gm}\n\nOpen.[^a]\n\n[^a]: {{ chance(ambush()) }}", "", set()),
        ("{{ target }} and {{ mooks.thug.hp }} {.gm}", "", set()),
        ("{{ mooks.troll.hp }} {.gm}", TROLL, {("lookups", "mooks", "troll")}),
        ("::table mook_list mook=troll {.gm}", TROLL, {("lookups", "mooks", "troll")}),
        ("{{ mooks.troll.hp }} {.gm}\n\n{{ mooks['troll'].hp }}", TROLL, set()),
        ("Nothing of trolls. {.gm}", TROLL, set()),
        ("", "lookups: {mooks: {thug: {GM: yes}}}", {("lookups", "mooks", "thug")}),
        ("", "lookups: {covers: {wall: {value: 2, gm: true}}}", {("lookups", "covers", "wall")}),
        (
            "",
            "lookups: {omens: {gm: true, a: 1}}",
            {("lookups", "omens"), ("lookups", "omens", "a")},
        ),
        (
            "",
            "lookups: {omens: {gm: yes, a: 1}}",
            {("lookups", "omens"), ("lookups", "omens", "a")},
        ),
        (
            "",
            "lookups: {mooks: {thug: {gm: true}, imp: {hp: 2, gm: ture}}}",
            {("lookups", "mooks", "thug"), ("lookups", "mooks", "imp")},
        ),
        ("", "lookups: {may_peek: {gm: true, player: false}}", set()),
        ("", "lookups: {mooks: {rat: {gm: 2}, thug: {gm: 3}}}", set()),
    ],
)
def test_what_is_secret(tmp_path, text, system, secrets):
    found, problems = view(game_with(tmp_path, text, system))
    assert (found, problems.errors) == (secrets, [])


def test_a_guess_is_told_with_its_remedy(tmp_path):
    [notice] = view(game_with(tmp_path, "{{ mooks.troll.hp }} {.gm}", TROLL))[1]
    assert (notice.severity, notice.place.line) == ("notice", 3)
    assert 'the row "troll" of mooks' in notice.cause
    assert "gm: false" in notice.fix


def test_a_secret_of_one_language_is_one_in_a_translation_that_lacks_its_chapter(tmp_path):
    game = game_with(tmp_path, "{{ chance(ambush()) }} {.gm}", "languages: [ru, en]")
    assert view(game)[0] == AMBUSH


@pytest.mark.parametrize(
    ("foes", "text"),
    [
        (
            "characters: [{name: Cook}, {name: Bog Troll}]",
            "# Friday {.gm}\n\n::character Bog Troll",
        ),
        ("characters: [{name: Cook}, {name: Bog Troll, gm: true}]", ""),
        ("characters: [{name: Cook, hidden: no}, {name: Bog Troll, secret: true}]", ""),
        ("characters: [{name: Cook}, {name: Bog Troll, гм: да}]", ""),
        ("characters: {Cook: {gm: false}, Bog Troll: {GM only: yes}}", "::use Cook {.gm}"),
    ],
)
def test_a_secret_foe_is_listed_for_the_gm_alone(tmp_path, foes, text):
    game = game_with(tmp_path, text, files={"en/foes.yaml": foes})
    players = rendered_game(game)
    assert ("Cook" in players.text, "Troll" in players.html) == (True, False)
    assert "Cook Bog Troll Game Master only" in rendered_game(game, for_gm=True).text
    assert {problem.severity for problem in players.problems} <= {"notice"}


@pytest.mark.parametrize(
    ("system", "files"),
    [("omit_chapters: [2.md]", {}), ("", {"en/chapters/2.md": "# Own\n\nOpen.\n"})],
)
def test_a_house_rule_that_drops_a_secret_text_keeps_its_secrets(tmp_path, system, files):
    game_with(tmp_path, "{{ chance(action()) }}\n\n{{ chance(ambush()) }} {.gm}")
    own = {"system.yaml": f"format: 1\nextends: ../mine\n{system}"}
    game = load_game(write_files(tmp_path / "later", own | files))
    assert set(survey(game, Problems()).secrets) == AMBUSH


@pytest.mark.parametrize(
    ("row", "mark", "secrets"),
    [
        ("3", "", {("lookups", "covers", "wall"), ("characters", "Troll")}),
        ("{value: 3, gm: false}", ", gm: false", set()),
    ],
)
def test_what_a_house_rule_writes_anew_keeps_its_mark(tmp_path, row, mark, secrets):
    foes = {"en/foes.yaml": "characters: [{name: Troll, gm: true}]"}
    game_with(tmp_path, "", "lookups: {covers: {wall: {value: 2, gm: true}}}", foes)
    own = {
        "system.yaml": f"format: 1\nextends: ../mine\nlookups: {{covers: {{wall: {row}}}}}",
        "en/foes.yaml": f"characters: [{{name: Troll{mark}}}]",
    }
    assert view(write_files(tmp_path / "later", own))[0] == secrets


def test_neither_the_listings_nor_the_page_of_changes_tell_a_secret(tmp_path):
    system = f"constants: {{alertness: 5}}\n{TROLL}"
    game = game_with(tmp_path, "{{ mooks.troll.hp }} {{ chance(ambush()) }} {.gm}", system)
    players, for_gm = rendered_game(game).text, rendered_game(game, for_gm=True).text
    assert "Rat 1 Thug 3" in players
    for secret in ("Troll 9", "Troll Hp 9", "Ambush odds", "Alertness 4 5", "Surprise"):
        assert secret in for_gm
        assert secret.split()[0] not in players


def test_a_public_check_may_be_like_a_secret_one(tmp_path):
    system = "checks: {ambush: {gm: true}, sneak: {like: ambush}}"
    players = rendered_game(game_with(tmp_path, "{{ chance(sneak()) }}", system))
    assert ("Own 33%" in players.text, "Ambush" in players.text) == (True, False)


@pytest.mark.parametrize(
    ("text", "system", "file", "cause"),
    [
        ("{{ chance(ambush()) }}", "checks: {ambush: {gm: true}}", "2.md", 'check "ambush"'),
        ("::table ambush_odds", "checks: {ambush: {gm: true}}", "2.md", 'check "ambush"'),
        ("{{ mooks.rat.hp }}", "lookups: {mooks: {rat: {gm: true}}}", "2.md", 'row "rat"'),
        (
            "",
            "lookups: {cards: {ace: null, joker: {gm: true}}}\n"
            "checks: {draw: {dice: {c: {draw: 1, deck: cards}},"
            " result: \"count(c, face == 'ace')\"}}",
            "system.yaml",
            "its numbers depend on a row",
        ),
    ],
)
def test_what_is_public_cannot_need_a_marked_secret(tmp_path, text, system, file, cause):
    [error] = view(game_with(tmp_path, text, system))[1].errors
    assert error.place.file.endswith(file)
    assert cause in error.cause


def test_a_marked_row_among_single_values_must_say_its_value(tmp_path):
    with pytest.raises(Failure, match=r"value: 2, gm: true"):
        load_game(game_with(tmp_path, "", "lookups: {covers: {wall: {gm: true}}}"))
