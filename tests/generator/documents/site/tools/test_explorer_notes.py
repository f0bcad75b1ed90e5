"""An outcome's note for one check: in the explorer, in print, and never for a secret check."""

import pytest

from tests.generator.documents.site.tools.support import fix_dice
from tests.site_support import build_pages, on_disk, shipped_site, visiting
from tests.support import pdf_pages, rulepress, tree, write_files

GAME = {
    "system.yaml": """
        format: 1
        lookups: {paces: [slow, fast]}
        checks:
          strike: {dice: {roll: d6}, outcomes: {won: roll > 3}, otherwise: lost}
          sneak: {like: strike}
          race: {like: strike}
          ambush: {like: strike, gm: true}
          stride: {dice: {roll: d6}, inputs: {pace: paces}, result: pace if roll else pace}
          march:
            dice: {roll: d6}
            state: {mood: "'won'"}
            next: {mood: mood}
            until: roll > 1
            result: roll
    """,
    "en/labels.yaml": """
        title: Notes
        lookups: {paces: {slow: Amble, fast: Dash}}
        outcomes:
          won: {name: Victory, short: Win, note: You prevail.}
          lost: {name: Defeat, note: You fall.}
          sneak.won: {note: "Nobody <sees> you for {{ 1 + 2 }} rounds."}
          sneak.lost: {short: Seen}
          race.won: First
          stride.slow: {note: You tire less.}
          ambush.won: {name: Hushname, note: Hushnote.}
    """,
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("games") / "notes", GAME)


@pytest.fixture(scope="module")
def site(game, tmp_path_factory):
    return build_pages(tmp_path_factory.mktemp("out"), game)


def outcome(page, address, face, sides=6):
    page.goto(address)
    page.reload()
    fix_dice(page, face, face, sides=sides)
    page.click("#odds-roll")
    return " ".join(page.inner_text(".outcome").split())


def test_a_note_for_one_check_keeps_the_outcomes_name_and_leaves_other_checks_alone(site):
    with visiting(on_disk(site)) as page:
        odds = "notes/en/odds.html#/"
        assert outcome(page, f"{odds}sneak", 6) == "Victory Nobody <sees> you for 3 rounds."
        assert outcome(page, f"{odds}sneak", 1) == "Defeat You fall."
        assert outcome(page, f"{odds}strike", 6) == "Victory You prevail."
        assert outcome(page, f"{odds}stride", 6) == "Amble You tire less."
        # With a name of its own it is another thing, which the usual note does not describe.
        assert outcome(page, f"{odds}race", 6) == "First"


def test_the_screen_prints_it_too(game, tmp_path):
    assert rulepress("build", game, "--only", "screen", "--out", tmp_path).exit_code == 0
    text = " ".join(" ".join(pdf_pages(tmp_path / "notes/en/screen.pdf")).split())
    assert "Victory Nobody" in text


def test_a_secret_checks_labels_are_in_no_file_of_the_site(site):
    assert [name for name, data in tree(site).items() if b"Hush" in data or b"ambush" in data] == []


def test_check_reads_a_note_like_any_label(tmp_path):
    labels = """
        outcomes:
          sneak.won: {note: "{{ nothing }}"}
          sneak.wan: {note: A slip.}
          strike.won: {note: It has no name.}
    """
    said = rulepress("check", write_files(tmp_path, GAME | {"en/labels.yaml": labels})).stderr
    assert '"sneak.wan" under `outcomes` names nothing' in said
    assert 'The name "nothing" is unknown' in said
    assert 'system.yaml:5: warning: "won" has no label' in said


def test_a_tied_save_is_no_scratch():
    with visiting(on_disk(shipped_site())) as page:
        said = [
            outcome(page, f"erls/{each}/odds.html#/save?parameter=7", 7, 12)
            for each in ("en", "ru")
        ]
    assert said == [
        "Tie A success with a cosmetic complication",
        "Условный успех Успех с косметическим осложнением",
    ]
