"""The sum that the explorer shows with a roll: whole, true, and as the book would do it."""

import random
import re
from collections import defaultdict

import pytest

from generator.common.bundle import shipped_games
from generator.reading.games.game import load_game
from rules.values import plain
from tests.generator.documents.site.tools.support import fix_dice, seed_dice
from tests.generator.documents.site.tools.working import link, random_system, rolls_at, true_value
from tests.rules.games import cookbook_yaml
from tests.site_support import PHONE, build_pages, on_disk, shipped_site, visiting
from tests.support import manual_page, write_files

ODDITIES = """
format: 1
lookups:
  moods: {0: cold, 1: wary, 2: warm}
  prices: {cold: 9, wary: 5, warm: 3}
formulas:
  mood_at: {inputs: [total], formula: "moods[min(2, total // 5)]"}
checks:
  reaction: {dice: {roll: 2d6}, inputs: {charm: 0..3}, result: mood_at(roll + charm)}
  haggle: {like: reaction, result: "prices[moods[min(2, (roll + charm) // 5)]]"}
  under:
    dice: {roll: d%}
    inputs: {skill: [40, 55], penalty: 0..20}
    outcomes: {hard: roll <= (skill - penalty) // 2, made: skill - penalty >= roll}
    otherwise: missed
  clash:
    dice: {attack: 3d6, guard: d6}
    result: count(attack, face > guard)
  guard: {like: clash, result: guard}
  margin: {dice: {roll: 3d6}, inputs: {skill: 8..14}, result: skill + mean(guard()) // 1 - roll}
  climb:
    dice: {roll: d6}
    inputs: {height: 5..9}
    state: {climbed: 0, slips: 0}
    next: {climbed: climbed + roll, slips: slips + (roll == 1)}
    until: climbed >= height
    result: slips
"""


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    systems = {
        "recipes": cookbook_yaml({}),
        "random": random_system(seed=1, count=30),
        "oddities": ODDITIES,
    }
    return {id_: write_files(folder / id_, {"system.yaml": text}) for id_, text in systems.items()}


@pytest.fixture(scope="module")
def own_site(games, tmp_path_factory):
    return build_pages(tmp_path_factory.mktemp("out"), *games.values())


@pytest.fixture(scope="module")
def tabs(own_site):
    with (
        visiting(on_disk(shipped_site()), PHONE, reduced_motion="reduce") as shipped,
        visiting(on_disk(own_site), PHONE, reduced_motion="reduce") as own,
    ):
        yield defaultdict(lambda: own, dict.fromkeys(shipped_games(), shipped))


def roll(tabs, address, faces, sides=6, language="en"):
    """The page, after these faces have been rolled at an address such as erls/save?penalty=2."""
    game, _, hash_ = address.partition("/")
    page = tabs[game]
    page.goto("about:blank")
    page.goto(f"{game}/{language}/odds.html#/{hash_}")
    fix_dice(page, *faces, sides=sides)
    page.click("#odds-roll")
    return page


def said(page):
    """Each line without the names below it, and then the outcome."""
    lines = page.locator(".step").evaluate_all(
        "(all) => all.map((step) => `${step.children[0].innerText} ${step.children[1].innerText}`)"
    )
    return [*map(str.strip, lines), page.inner_text(".outcome strong")]


# Each is an address, the sides and faces of its dice, and what is said, with "; " between lines.
CASES = [
    ("realtime-2d6/action?modifier=2", 6, [4, 3], "4 + 3 + 2 = 9 from 7 to 9; Partial"),
    ("realtime-2d6/action?modifier=-3", 6, [4, 3], "4 + 3 − 3 = 4 at most 6; Failure"),
    ("realtime-2d6/combat?modifier=1", 6, [4, 3], "4 + 3 + 1 = 8 from 8 to 9; Partial"),
    ("realtime-2d6/helped_action?modifier=2", 6, [6, 1, 5], "6 + 5 + 2 = 13 at least 13; Critical"),
    ("realtime-2d6/harm?modifier=0", 6, [2, 3], "2 + 3 + 0 = 5 at most 6; Failure → 1; 1"),
    (
        "realtime-2d6/revive?modifier=1&alone=true",
        6,
        [6, 5],
        "6 + 5 + 1 − 4 = 8 from 7 to 9; Partial; Crippled",
    ),
    (
        "erls/opposed?bonus=4&parameter=7&defence=1",
        6,
        [3, 3],
        "7 ÷ 2 → 3 rounded down; 3 + 3 + 1 = 7; 3 + 4 = 7 equal to 7 (Target's total); Tie",
    ),
    ("erls/save?parameter=9&penalty=2", 12, [5], "9 − 2 = 7; 5 less than 7; Success"),
    ("erls/save?parameter=15", 12, [12], "12 a special case: exactly 12; Failure"),
    (
        "heroic-3d6/damage?strength=1&armour=4",
        6,
        [2],
        "2 + 1 + 0 − 4 = −1; −1 → 0 cannot go below 0; 0",
    ),
    (
        "heroic-3d6/squad_hits?bonus=6&passive=12&size=3",
        6,
        [5, 4, 4],
        "5 + 4 + 4 + 6 − 12 = 7 at least 0; 7 ÷ 2 → 3 rounded down; 1 + 3 = 4; "
        "4 → 3 cannot go above 3 (Squad size); 3",
    ),
    ("recipes/trait?die=6&modifier=-1", 6, [6, 3, 2], "6 + 3 − 1 = 8 at least 8; Raise"),
    ("oddities/reaction?charm=3", 6, [4, 3], "4 + 3 + 3 = 10; 10 ÷ 5 = 2; Warm"),
    ("oddities/haggle?charm=1", 6, [1, 3], "1 + 3 + 1 = 5; 5 ÷ 5 = 1; 1 → 5; 5"),
    (
        "oddities/under?skill=55&penalty=10",
        100,
        [30],
        "55 − 10 = 45; 45 ÷ 2 → 22 rounded down; 30 more than 22, less than 45; Made",
    ),
    ("oddities/margin?skill=12", 6, [4, 2, 1], "4 + 2 + 1 = 7; 12 + 3 − 7 = 8; 8"),
    ("oddities/climb?height=6", 6, [1, 5], "1 a special case: exactly 1; 0 + 1 = 1; 1 + 5 = 6; 1"),
]


@pytest.mark.parametrize(("address", "sides", "faces", "lines"), CASES)
def test_a_roll_shows_its_whole_sum(tabs, address, sides, faces, lines):
    assert said(roll(tabs, address, faces, sides)) == lines.split("; ")


def test_the_parts_of_a_sum_are_named_in_the_pages_language(tabs):
    page = roll(tabs, "heroic-3d6/wounds?strength=4&armour=1&limit=4", [6], language="ru")
    assert said(page) == ["6 + 4 + 0 − 1 = 9", "9 ÷ 4 → 2 с округлением вниз", "2"]
    assert page.locator(".step .hint").last.inner_text() == "Урон ÷ Предел ран"
    page = roll(tabs, "recipes/pushed?attribute=1&skill=1", [6, 6])
    assert "Base (how many show 6) + Skilled (how many show 6)" in page.inner_text(".working")


def test_a_roll_that_no_modifier_can_change_says_so(tabs):
    page = roll(tabs, "realtime-2d6/action?modifier=8", [1, 2])
    assert said(page) == ["1 + 2 = 3 a special case: exactly 3", "Failure"]
    assert page.is_visible("text=The dice alone decide this.")
    assert not roll(tabs, "realtime-2d6/action?modifier=0", [2, 2]).is_visible(".alone")


def test_a_die_that_does_not_count_says_so_in_words(tabs):
    def captions(page):
        return [die.inner_text().split("\n")[-1] for die in page.locator(".die:has(small)").all()]

    assert captions(roll(tabs, "realtime-2d6/helped_action", [6, 1, 5])) == ["dropped"]
    helped = roll(tabs, "realtime-2d6/helped_action", [6, 1, 5], language="ru")
    assert captions(helped) == ["отброшен"]
    missed = roll(tabs, "heroic-3d6/defended_attack?bonus=1&passive=20", [1] * 6)
    assert captions(missed) == ["not counted"] * 3
    # The guard's die counts, though only the question about the others reads it.
    assert captions(roll(tabs, "oddities/clash", [6, 2, 5, 3])) == ["not counted"]


def test_a_roll_that_the_check_never_reads_is_left_out(tabs):
    page = roll(tabs, "oddities/guard", [1, 1, 1, 4])
    assert (page.inner_text("#odds-roll"), page.locator(".die").count()) == ("Roll d6", 1)


def test_the_manuals_examples_show_what_it_says(tmp_path):
    examples = re.findall(r"(?s)```yaml\n# (\S+)\n(.*?)```", manual_page("explorer"))
    system, labels = (
        "".join(text for file, text in examples if file == name)
        for name in ("system.yaml", "labels.yaml")
    )
    dodge = "  dodge: {dice: {roll: d6}, inputs: {agility: 1..9}, result: roll + half(agility)}"
    files = {"system.yaml": f"format: 1\n{system}{dodge}", "en/labels.yaml": labels}
    site = build_pages(tmp_path / "out", write_files(tmp_path / "game", files))
    with visiting(on_disk(site)) as page:
        dodged = roll({"game": page}, "game/dodge", [1])
        assert dodged.inner_text(".step .hint") == "Passive bonus = Agility ÷ 2"
        page.goto("game/en/odds.html#/volley?size=101")
        page.wait_for_selector("text=This cannot be more than 100.")


def seeded_rolls(page, game_id, folder, settings, count):
    """Each check with some inputs and what its rolls show, once Python gives the same results."""
    rules = load_game(folder).rules
    page.goto("about:blank")
    page.goto(f"{game_id}/en/odds.html")
    seed_dice(page, 20)
    for name, check in rules.program.checks.items():
        chooser = random.Random(name)
        for _ in range(settings):
            inputs = {id_: chooser.choice(each.values[:9]) for id_, each in check.inputs.items()}
            trays = rolls_at(page, link(name, inputs), count)
            for tray in trays if not check.repetition else ():
                rolls = tray["turns"][0]["dice"].items()
                dice = {id_: [die_value(faces) for faces in own] for id_, own in rolls}
                assert plain(rules.result(name, inputs, dice)) == tray["result"], tray
            yield check, inputs, trays


def die_value(faces):
    return sum(map(int, faces)) if re.fullmatch(r"-?\d+", faces[0]) else faces[0]


@pytest.mark.parametrize("game_id", [*shipped_games(), "recipes", "oddities"])
def test_every_line_is_true_and_the_lines_settle_the_outcome(tabs, games, game_id):
    folder = (shipped_games() | games)[game_id]
    for check, _, trays in seeded_rolls(tabs[game_id], game_id, folder, settings=2, count=15):
        outcomes = defaultdict(set)
        for tray in trays:
            steps = [step for turn in tray["turns"] for step in turn["steps"]]
            for step in steps:
                true_value(step)
            outcomes[str([step[1:] for step in steps])].add(tray["result"])
        # A lookup gives the outcome of a reaction, and its lines make no claim.
        if check.outcomes and not check.repetition and check.name != "reaction":
            assert max(map(len, outcomes.values())) == 1, (check.name, outcomes)


def test_the_sums_of_random_formulas_add_up_to_their_results(tabs, games):
    rolled = seeded_rolls(tabs["random"], "random", games["random"], settings=1, count=12)
    for check, _, trays in rolled:
        outcomes = defaultdict(set)
        for tray in trays:
            steps = tray["turns"][0]["steps"]
            values = [true_value(step) for step in steps]
            if check.outcomes:
                outcomes[re.sub(r"−?\d+", "", str([s[1] for s in steps if s[1]]))].add(
                    tray["result"]
                )
            else:
                assert values[-1] == int(tray["result"]), (check.name, steps)
        assert all(len(each) == 1 for each in outcomes.values()), (check.name, outcomes)
