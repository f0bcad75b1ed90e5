"""What each part of `fight` does, and what is said of a faulty one."""

from fractions import Fraction
from functools import cache

import pytest

from generator.game.fights.referee import cast_of
from generator.reading.games.game import load_game
from rules.fights.chronicle import Deed, chronicle
from rules.fights.sampling import sample
from tests.generator.fights.support import odds, refusal, skirmish

SURE_BLOWS = "fight: {turn: {strike: {when: null, target.hp: target.hp - 5}}}"
DUEL = ("ogre", "--hero", "Mira")


@cache
def exact_duel(own, other, is_my_turn):
    """Mira's chance against the ogre, and the turns to come, as a Markov chain.

    Two misses lead back to the same state, which is solved as a geometric series.
    """
    if own <= 0 or other <= 0:
        return Fraction(other <= 0)
    hits, is_hit = Fraction(13, 20), Fraction(9, 20)
    after_mine = hits * sum(exact_duel(own, other - die - 3, False) for die in range(1, 9)) / 8
    after_its = is_hit * sum(exact_duel(own - die - 2, other, True) for die in range(1, 9)) / 8
    first = after_mine + (1 - hits) * after_its
    second = after_its + (1 - is_hit) * after_mine
    return (first if is_my_turn else second) / (1 - (1 - hits) * (1 - is_hit))


def test_a_duel_matches_an_exact_markov_chain_and_its_margin_holds(tmp_path):
    starts = Fraction(sum(a + 3 >= b + 2 for a in range(20) for b in range(20)), 400)
    exact = starts * exact_duel(12, 20, True) + (1 - starts) * exact_duel(12, 20, False)
    game = load_game(skirmish(tmp_path))
    duel = cast_of(game).encounter(["ogre"], ["Mira"])
    samples = [sample(game.rules, duel, 200, seed).win_chance for seed in range(200)]
    assert float(sum(samples) / 200) == pytest.approx(exact, abs=0.008)
    assert 180 <= sum(abs(each - exact) <= each.margin for each in samples) <= 198


def test_the_log_tells_the_first_fight_of_the_sample(tmp_path):
    """The log works every formula out afresh, so this also tests what the sampler remembers."""
    game = load_game(skirmish(tmp_path))
    encounter = cast_of(game).encounter(["ogre, 2 rats"])
    for seed in range(60):
        told, tally = chronicle(game.rules, encounter, seed), sample(game.rules, encounter, 1, seed)
        assert (told.ending == "win", told.rounds) == (tally.wins, tally.rounds)
        assert [state["hp"] <= 0 for state in told.ends[:2]] == tally.falls


def turns(folder, *layers, foes="ogre", targets="focus"):
    game = load_game(skirmish(folder, SURE_BLOWS, *layers))
    told = chronicle(game.rules, cast_of(game).encounter([foes], targets=targets))
    deeds = (each for each in told.events if isinstance(each, Deed) and each.target is not None)
    return "".join(told.fighters[each.actor].group.name[0] for each in deeds), told.ending


@pytest.mark.parametrize(
    ("fight", "expected"),
    [
        ("{order: null}", "MBCMB"),
        ("{order: might}", "MCBMCB"),
        ("{order: 0}", "MBCMB"),
        ("{order: {by: [defence < 13, might]}}", "CBMCBM"),
        ("{order: {by: -hp, each_round: true}}", "BMCMB"),
        ("{order: {together: true}}", "MBCMBC"),
        ("{order: might, acting: heroes}", "MBMB"),
        (
            "{state: {ticks: 0}, order: {by: ticks, while: ticks > 0}, "
            "each_round: {count: {ticks: might}}, turn: {pay: {ticks: ticks - 1}}}",
            "MMCMB",
        ),
    ],
)
def test_who_acts_when(tmp_path, fight, expected):
    assert turns(tmp_path, f"fight: {fight}") == (expected, "win")


def test_when_both_sides_fall_at_once_it_is_a_loss(tmp_path):
    mutual = "fight: {order: {together: true}, turn: {strike: {target.hp: 0}}}"
    assert odds(skirmish(tmp_path, SURE_BLOWS, mutual), *DUEL, "--fights", 5)["loss"] == 1


def test_a_phase_repeats_and_a_turn_knows_the_situation(tmp_path):
    times = "round_number * standing_allies * standing_enemies if is_hero else 0"
    layer = (
        f"fight: {{order: null, turn: {{strike: {{times: {times}, target.hp: target.hp - 1}}}}}}"
    )
    found = odds(skirmish(tmp_path, SURE_BLOWS, layer), "ogre", "--fights", 3)
    # The two heroes deal 4, 8 and 12 in the first three rounds.
    assert (found["win"], found["rounds"]) == (1, 3)


def test_a_start_can_be_rolled(tmp_path):
    layer = "fight: {order: null, state: {hp: {start: hp if is_hero else damage(0)}}}"
    found = odds(skirmish(tmp_path, SURE_BLOWS, layer), *DUEL)
    assert found["rounds"] == pytest.approx(1 + 3 / 8, abs=2 * found["rounds_margin"])


def test_a_squad_is_one_fighter(tmp_path):
    squad = (
        "fight: {order: null, squads: [rabble], state: {hp: hp * squad_size if is_squad else hp}}"
    )
    assert turns(tmp_path, squad, foes="6 rats") == ("MBRM", "win")
    assert turns(tmp_path, "fight: {order: null}", foes="3 rats") == ("MBRM", "win")


BEASTS = {"en/beasts.csv": "name,dice,hp,might,defence\nGiant Rat,2,,0,10\nWolf,4,30,5,13\n"}


def test_a_kind_fights_by_its_own_fields_or_by_what_fighters_gives_it(tmp_path):
    kind = "kinds: {beasts: {fields: {dice: number, hp: number, might: number, defence: number}}}"
    plain = skirmish(tmp_path / "plain", kind, files=BEASTS)
    assert odds(plain, "2 wolves", "--fights", 200)["loss"] > 0.9
    assert 'beasts.csv:2, row 2: error: "Giant Rat" cannot fight' in refusal(plain, "giant rats")
    given = skirmish(
        tmp_path / "given", kind, "fight: {fighters: {beasts: {hp: dice}}}", files=BEASTS
    )
    assert odds(given, "giant rat", "--fights", 200)["win"] > 0.9


def test_a_kind_that_lacks_the_values_is_named_as_such(tmp_path):
    files = {"en/spells.csv": "name,cost\nFireball,3\n"}
    game = skirmish(tmp_path, "kinds: {spells: {fields: {cost: number}}}", files=files)
    assert "under `fight.fighters.spells`" in refusal(game, "Fireball")


@pytest.mark.parametrize(
    ("fight", "message"),
    [
        ("{turn: {strike: {might: might - 1}}}", '"might" is not in the state'),
        ("{turn: {strike: {target.hpp: 1}}}", 'Did you mean "hp"?'),
        ("{state: {wounds: 0}, turn: {strike: {wound: 1}}}", 'Did you mean "wounds"?'),
        ("{turn: {strike: {when: target.defense > 1}}}", 'Did you mean "target.defence"?'),
        ("{turn: {strike: {target.hp: null}}}", "No step changes the state"),
        ("{out: target.hp <= 0}", "There is no target here."),
        ("{each_round: {bleed: {target.hp: 1}}}", "There is no target here."),
        ("{out: damage(0) > hp}", "damage rolls dice"),
        ("{hit: might}", "`hit` is not a chance."),
        ("{squads: [rable]}", 'Did you mean "rabble"?'),
        ("{encounters: rabble}", "no column `foes`"),
        ("{state: {round_number: 0}}", "already has a meaning"),
        ("{turn: {strike: {luck: \"win_chance('ogre') // 1\"}}}", "cannot stand here"),
        ("{turn: {strike: {times: 5000}}}", "would repeat 5,000 times"),
        ("{turn: {strike: {target.hp: 1 // (might - might)}}}", "divided by zero"),
        ("{order: {by: hp, while: true}, out: false}", "This countdown never runs out"),
        ("{turn: {strike: {harm: 1}, after: {hp: hp - harm}}}", '"harm" has not been worked out'),
    ],
)
def test_a_faulty_fight_is_refused_at_its_line(tmp_path, fight, message):
    said = refusal(skirmish(tmp_path, f"fight: {fight}"), "ogre")
    assert message in said
    assert "system.yaml:" in said
