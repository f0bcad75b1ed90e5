"""The screen and the handouts of a game that declares none."""

import re
from statistics import mode

import pytest

from tests.generator.documents.aids.support import (
    built,
    letters,
    margins,
    pages_of,
    text_of,
    widest_gap,
)
from tests.support import SMALL_SYSTEM, pdf_pages

SYSTEM = """
format: 1
constants: {target: 7, points: 3, doom: 913}
lookups:
  covers: {hedge: {shield: 101}, wall: {shield: 202}}
  ranges: {near: 303, far: 404}
  horrors: {ghoul: 505}
checks:
  action:
    dice: {roll: 2d6}
    inputs: {bonus: 0..3}
    outcomes: {success: roll + bonus >= target}
    otherwise: failure
  haunting:
    dice: {roll: d6}
    outcomes: {possessed: roll < doom}
    otherwise: spared
tables:
  ranges: {axes: {range: ranges}, value: "ranges[range]"}
  horrors: {axes: {horror: horrors}, value: "horrors[horror]"}
character:
  fields: {might: number, harm: {type: number, in_play: true}}
  derived: {hp: 4 + might}
  limits: {budget: might <= points}
"""
LABELS = """
checks: {action: {name: Action, note: "2d6 against {{ target }}"}}
outcomes:
  success: {name: Success, note: "You do it, as [the rules](#rolls) say."}
  failure: {name: Failure, note: Things get worse.}
  possessed: {name: Possessed, note: The ghost moves in.}
lookups: {covers: {wall: {name: Wall, note: Stops arrows.}}}
limits: {budget: Too strong.}
"""
CHAPTER = """
# Rolls {#rolls}

Half the time: {{ chance(action(0) == 'success') }}.

::table ranges

::: gm
{{ chance(haunting() == 'spared') }}

::table horrors
:::
"""


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder, files = tmp_path_factory.mktemp("defaults"), {"en/chapters/1-rolls.md": CHAPTER}
    return built(folder, "screen,handouts", system=SYSTEM, labels=LABELS, files=files)


def test_both_say_what_each_outcome_means(out):
    for name in ("screen.pdf", "handouts.pdf"):
        text = text_of(out / name)
        assert "Action 2d6 against 7" in text
        assert "Success You do it, as the rules" in text
        assert "Failure Things get worse." in text
        assert "0 58 42" in text


def test_screen_has_each_lookup_once(out):
    text = text_of(out / "screen.pdf")
    assert "Shield Hedge 101 Wall 202 Stops arrows." in text
    assert re.findall(r"\b[345]0[345]\b", text) == ["303", "404", "505"]


def test_handouts_have_the_players_tables_and_no_secret(out):
    panel, handouts = text_of(out / "screen.pdf"), text_of(out / "handouts.pdf")
    assert "Near 303 Far 404" in handouts
    for secret in ("Haunting", "Possessed", "The ghost", "913", "Doom", "Ghoul", "505"):
        assert secret in panel
        assert secret not in handouts


def test_making_a_character_has_its_budget(out):
    text = " ".join(pdf_pages(out / "handouts.pdf")[-1].split())
    assert all(part in text for part in ("Making a character", "3 Points", "Might", "Hp"))


def test_pages_of_a_tiny_game_are_full(tmp_path):
    out = built(tmp_path, "screen,handouts", system=SMALL_SYSTEM)
    [panel] = pdf_pages(out / "screen.pdf")
    assert all(part in panel for part in ("Action 2d6", "0 58 42", "p. 3", "Character Might Hp"))
    pages = pages_of(out / "screen.pdf") + pages_of(out / "handouts.pdf")
    assert len(pages) == 3
    for page in pages:
        assert 9.7 <= min(margins(page)) <= max(margins(page)) < 13
        assert widest_gap(page) < 25
        assert mode(each.size for each in letters(page) if each.y > 22) >= 14


def test_the_screen_names_the_dice_of_every_check(tmp_path):
    system = """
    format: 1
    lookups: {omens: {sun: {copies: 3}, moon: {}}}
    checks:
      plain: {dice: {roll: 3d6kh2}, result: roll}
      bold: {like: plain, result: roll + 1}
      bolder: {like: bold, result: roll + 2}
      stepped: {dice: {roll: d(size)}, inputs: {size: [4, 8, 12]}, result: roll // 4}
      lucky: {dice: {roll: {roll: 2d6, reroll: face == 1}}, result: roll // 6}
      torch: {dice: {roll: d8}, until: roll < 3, outcomes: {out: roll < 3}, otherwise: out}
      mixed: {dice: {pool: [2d4, d8]}, result: highest(pool)}
      omen: {dice: {cards: {draw: 2, deck: omens}}, result: "count(cards, face == 'sun')"}
    """
    bare = {"en/chapters/1-rolls.md": "# Rolls", "en/roster.yaml": "characters: [{name: Ada}]"}
    text = text_of(built(tmp_path, "screen", system=system, files=bare) / "screen.pdf")
    for line in ("Bolder 3d6kh2", "Stepped d4 … d12", "Mixed 2d4 + d8", "Omen Omens ×2"):
        assert line in text
    for line in ("Lucky 2d6 with rerolls", "Torch Rolls, on average 4.0", "Sun 3 Moon 1"):
        assert line in text
