"""Inputs that make no sense get a message, and neither odds nor a roll."""

import pytest

from generator.common.bundle import shipped_games
from tests.generator.documents.site.tools.support import words_of
from tests.generator.documents.site.tools.working import link
from tests.site_support import PHONE, axe_findings, build_pages, on_disk, shipped_site, visiting
from tests.support import rulepress, write_files

SQUAD = "heroic-3d6/en/odds.html#/squad_hits"
# These are added to a roll or to a target, and so may be anything.
MODIFIERS = {"bonus", "boost_bonus", "active", "weapon", "defence", "modifier"}
BOUNDED = """
format: 1
checks:
  volley:
    dice: {roll: d6}
    inputs: {archers: 1..4, range: 0..3}
    min: {archers: 1, range: 0}
    max: {archers: 10}
    result: archers * roll - range
  arched: {like: volley, max: {range: 5}}
  pool:
    dice: {roll: (3 + edge)d6, spare: (skill - 2)d6}
    inputs: {edge: 0..2, skill: 0..4}
    result: roll + spare
"""
HOUSE_RULE = """
format: 1
extends: ../bounded
checks:
  volley: {inputs: {archers: {values: [0, 2]}, range: null}, result: archers * roll}
  arched: null
"""


@pytest.fixture(scope="module")
def shipped():
    with visiting(on_disk(shipped_site()), PHONE, reduced_motion="reduce") as page:
        yield page


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    files = {"bounded/system.yaml": BOUNDED, "ours/system.yaml": HOUSE_RULE}
    return write_files(tmp_path_factory.mktemp("games"), files)


@pytest.fixture(scope="module")
def own(games, tmp_path_factory):
    site = build_pages(tmp_path_factory.mktemp("out"), games / "bounded", games / "ours")
    with visiting(on_disk(site)) as page:
        yield page


def faults_at(page, address):
    """The messages under the inputs. There are odds and a roll only if there are none."""
    page.goto(address)
    page.reload()
    faults = [text for text in page.locator(".input .fault:visible").all_inner_texts() if text]
    assert page.is_visible("#odds-chart") == page.is_visible("#odds-roll") == (not faults)
    return faults


def compared(page):
    return page.locator("#odds-comparison tbody th:visible").all_inner_texts()


def test_a_squad_of_minus_one_gets_no_odds_until_it_is_corrected(shipped):
    assert faults_at(shipped, SQUAD) == []
    size = shipped.get_by_label("Squad size", exact=True).and_(shipped.locator("input:visible"))
    size.fill("−1")
    size.blur()
    assert shipped.is_visible("text=This cannot be less than 1.")
    assert "Squad size" in shipped.inner_text("#odds-summary")
    assert not shipped.is_visible("#odds-chart") and not shipped.is_visible("#odds-roll")
    assert (size.get_attribute("aria-invalid"), compared(shipped)) == ("true", [])
    assert axe_findings(shipped) == []
    size.press("ArrowUp")
    size.press("ArrowDown")
    assert (size.input_value(), shipped.is_visible("#odds-roll")) == ("1", True)


def test_a_link_and_the_comparison_give_none_either(shipped):
    assert faults_at(shipped, f"{SQUAD}?size=-1&_across=size") == ["This cannot be less than 1."]
    assert compared(shipped) == [str(size) for size in range(1, 11)]
    assert faults_at(shipped, f"{SQUAD}?size=40&bonus=-9&_across=size") == []
    assert compared(shipped)[-1] == "40"


@pytest.mark.parametrize("game", shipped_games())
def test_only_a_modifier_of_a_shipped_check_may_be_negative(shipped, game):
    for name, check in words_of(game, "en").system.rules.program.checks.items():
        numbers = {id_ for id_, domain in check.inputs.items() if domain.type.kind == "number"}
        address = f"{game}/en/odds.html{link(name, dict.fromkeys(numbers, -1))}"
        assert len(faults_at(shipped, address)) == len(numbers - MODIFIERS), name


def test_a_check_takes_the_bounds_of_the_one_that_it_is_like(own):
    faults = faults_at(own, "bounded/en/odds.html#/arched?archers=11&range=6")
    assert faults == ["This cannot be more than 10.", "This cannot be more than 5."]
    assert faults_at(own, "bounded/en/odds.html#/volley?archers=10&range=6") == []


def test_a_negative_number_of_dice_is_refused_with_no_bounds_given(own):
    pool = "bounded/en/odds.html#/pool"
    assert faults_at(own, f"{pool}?edge=-4") == ["The number of dice cannot be negative."]
    assert faults_at(own, f"{pool}?edge=-1&skill=0") == []


def test_a_house_rules_own_values_make_sense_whatever_its_parent_says(own, games):
    assert faults_at(own, "ours/en/odds.html#/volley?archers=0") == []
    assert faults_at(own, "ours/en/odds.html#/volley?archers=-1") == ["This cannot be less than 0."]
    said = rulepress("check", games / "ours").stderr
    assert "beyond its" not in said and "has no input" not in said


def test_check_names_a_bound_that_does_not_fit(tmp_path):
    system = BOUNDED.replace("min: {archers: 1, range: 0}", "min: {archer: 1, range: 1}")
    said = rulepress("check", write_files(tmp_path, {"system.yaml": system})).stderr
    assert 'system.yaml:7: warning: volley has no input "archer" that is a number.' in said
    assert "range lists 0, which is beyond its `min` of 1." in said
