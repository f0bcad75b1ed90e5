"""Cards from a user's own lookup."""

import re

from tests.generator.documents.aids.support import build, built, cards, pages_of, spelt
from tests.support import SMALL_SYSTEM, manual_page


def spell_list(texts):
    """A game with a spell for each text."""
    rows = [f"spell{n}: {{cost: {100 + n}, reach: {n}}}" for n in range(len(texts))]
    labels = [f"spell{n}: {{name: Charm {n}, text: '{text}'}}" for n, text in enumerate(texts)]
    return {
        "system": SMALL_SYSTEM + f"lookups: {{spells: {{{', '.join(rows)}}}}}",
        "labels": f"lookups: {{spells: {{{', '.join(labels)}}}}}\nblocks: {{cost: Mana}}",
    }


def deck(keys=""):
    return f"handouts:\n  pages: {{}}\n  cards:\n    card_spells: {{each: {{spell: spells}}{keys}}}"


def faces(out, first_page=0):
    return [cards(page) for page in pages_of(out / "handouts.pdf")[first_page:]]


def test_spell_list_of_the_docs_gives_a_card_for_each_row(tmp_path):
    layout = re.findall(r"```yaml\n(.*?)```", manual_page("screen"), re.S)[2]
    texts = [f"Burns **{n}** foes & 1 < 2." for n in range(11)]
    sheets = faces(built(tmp_path, "handouts", layout=layout, **spell_list(texts)), 2)
    assert [len(sheet) for sheet in sheets] == [9, 2]
    for n, face in enumerate(face for sheet in sheets for face in sheet):
        assert f"Charm{n}{100 + n}Mana{n}ReachBurns{n}foes&1<2." in spelt(face)


def test_deck_keeps_the_rows_and_makes_the_copies_asked_for(tmp_path):
    layout = deck(", where: 'spells[spell].reach != 1', copies: 2")
    [sheet] = faces(built(tmp_path, "handouts", layout=layout, **spell_list(["Zap."] * 3)))
    assert [spelt(face)[:6] for face in sheet] == ["Charm0", "Charm0", "Charm2", "Charm2"]


def test_fullest_card_sets_the_type_of_its_deck(tmp_path):
    texts = ["zzz", "zzz " * 130, "zzz " * 170, "zzz"]
    [sheet] = faces(built(tmp_path, "handouts", layout=deck(), **spell_list(texts)))
    assert [spelt(face).count("zzz") for face in sheet] == [1, 130, 170, 1]
    [size] = {letter.size for face in sheet for letter in face if letter.text == "z"}
    assert 7.5 <= size < 11


def test_long_text_goes_on_to_a_second_card_and_leaves_the_others_their_type(tmp_path):
    clauses = [f"Clause {n}: the caster names one thing that was lost by dawn." for n in range(30)]
    texts = ["qqq", " ".join(clauses), "qqq"]
    [sheet] = faces(built(tmp_path, "handouts", layout=deck(), **spell_list(texts)))
    titles = [spelt(face)[:6] for face in sheet]
    assert titles == ["Charm0", "Charm1", "Charm1", "Charm2"]
    first, second = (spelt(face) for face in sheet[1:3])
    assert ("1/2" in first, "2/2" in second) == (True, True)
    start = first.partition("Reach")[2].partition("CARD")[0]
    end = second.partition("continued")[2].partition("CARD")[0]
    assert start + end == texts[1].replace(" ", "")
    assert {letter.size for face in sheet for letter in face if letter.text == "q"} == {11}


def test_only_the_card_that_cannot_be_cut_to_fit_is_refused(tmp_path):
    layout = deck(", blocks: [{when: spell == 'spell1', columns: [[{text: wall}]]}]")
    game = spell_list(["A", "B", "C"])
    game["labels"] = game["labels"].replace("cost: Mana", f"wall: {{text: {'zzz ' * 600}}}")
    run, out = build(tmp_path, "handouts", layout=layout, **game)
    assert re.findall(r'layout.yaml:4.*too much for the card "(.*?)"', run.output) == ["Charm 1"]
    assert (run.exit_code, (out / "handouts.pdf").exists()) == (1, False)
