"""A game whose foes are a kind, and using the planner as a GM does."""

import json
from urllib.parse import urlencode

from playwright.sync_api import expect

from generator.common.problems import Problems
from generator.game.fights.referee import cast_of
from generator.game.fights.roles import qualified
from generator.game.fights.wording import FightWords, fighter_names
from generator.game.text.words import Words
from rules.fights.fighters import Encounter, fight_plan, line_up
from rules.fights.sampling import sample
from tests.support import write_files

SYSTEM = """\
format: 1
languages: [en]
constants: {edge: 10, doom: 9173}
lookups:
  packs:
    rats: {hp: 1, might: 0, speed: 2}
    dire_moles: {hp: 7351, might: 9, speed: 1, gm: true}
checks:
  strike:
    dice: {roll: d20}
    inputs: {bonus: -5..9}
    outcomes: {crit: roll == 20, never: roll > 20, hit: roll + bonus >= edge}
    otherwise: miss
  luck: {dice: {roll: d6}, result: roll > 4}
  die: {dice: {roll: 2d4}, result: roll}
  soul_drain: {dice: {roll: d12}, result: roll, gm: true}
kinds:
  monsters:
    fields:
      hp: number
      might: number
      speed: {type: number, default: 1}
      weight: {type: decimal, default: 0}
      lore: text
character:
  fields:
    grit: number
    speed: {type: number, default: 2}
    weight: {type: decimal, default: 0}
    wounds: number
    weapons: {rows: {name: text, bonus: number}}
  derived: {hp: 2 * grit}
fight:
  squads: [packs]
  most_rounds: 12
  fighters:
    character: {skill: "best(weapons, bonus)", might: skill + 1}
    monsters: {}
    packs: {weight: 0}
  state:
    life: hp * squad_size if is_squad else hp + die() - 5
    hurt: wounds if given(wounds) else 0
    ticks: 0
    spare: 1 if is_hero else blank
  out: hurt >= life
  order: ORDER
  each_round:
    breath: {ticks: speed + die() // 3, hurt: "max(0, hurt - (luck() and given(spare)))"}
  turn:
    attack:
      ticks: ticks - 2
      result: strike(might + (weight > target.weight) + (standing_allies > standing_enemies))
    wound:
      when: result != 'miss' and might > -5 and (round_number > 1 or luck())
      times: 1 + (result == 'crit')
      target.hurt: target.hurt + die() // 2
      target.ticks: target.ticks - luck()
"""
MONSTERS = """\
Name,HP,Might,Speed,Weight,Lore,GM
Wolf,6,1,3,40.5,Fears the silver bell,
<b>Ogre</b> & $& {name},20,4,,300,,
Ghost,900,-5,,,,
Shade,,2,,,,
Fen Hag,6421,2,,,,yes
"""
ROSTER = """\
characters:
  - {name: Ada, grit: 5, weight: 40.25, weapons: [{name: Axe, bonus: 2}, {name: Pin, bonus: 0}]}
  - {name: Bo, grit: 4, wounds: 2, weight: 70, weapons: [{name: Club, bonus: 1}]}
"""
CHAPTER = """\
# Rules

A wolf has {{ monsters['Wolf'].hp }} hit points.

::: gm
Doom is {{ doom }}.
:::
"""
# The last answer of any worker, as it was posted.
_LISTEN = """Worker = class extends Worker {
    constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => (window.posted = data));
    }
};"""


def fen(folder, order="speed", system=lambda text: text, files=None):
    own = {
        "system.yaml": system(SYSTEM.replace("ORDER", order)),
        "en/labels.yaml": "title: Fen\n",
        "en/monsters.csv": MONSTERS,
        "en/roster.yaml": ROSTER,
        "en/chapters/01-rules.md": CHAPTER,
    }
    return write_files(folder / "fen", own | (files or {}))


def listen_to_workers(page):
    page.add_init_script(_LISTEN)


def store(page, game_id, *records):
    """As the builder keeps them."""
    kept = json.dumps({"records": records, "others": {}, "at": 0})
    page.evaluate(
        "([k, v]) => localStorage.setItem(k, v)", [f"rulepress:characters:{game_id}", kept]
    )
    return kept


def settle(page):
    expect(page.locator(".planner .answer")).to_have_attribute("aria-busy", "false")


def follow(page, *query):
    """Opens an address in the planner that the page has, and waits for its odds."""
    page.evaluate(
        """(hash) => new Promise((done) => {
            addEventListener("hashchange", done, { once: true });
            location.hash = hash;
        }).then(() => {})""",
        f"#/?{urlencode(query)}",
    )
    settle(page)


def shown(page):
    """Every figure and sentence of the answer."""
    settle(page)
    return page.evaluate(
        """() => {
            const text = (id) => document.getElementById(`planner-${id}`).textContent;
            const rows = [...document.getElementById("planner-outcomes").rows];
            return {
                win: text("win").split(" "),
                rows: rows.map((row) => [...row.cells].map((cell) => cell.textContent)),
                words: ["message", "verdict", "length", "sampled", "assumes"].map(text),
            };
        }"""
    )


def by_python(game, language, encounter, fights=10_000, seed=1):
    """The tally, and what `shown` should give for it."""
    words = Words(game, game.editions[language], Problems())
    wording, tally = FightWords(words), sample(game.rules, encounter, fights, seed)
    names = fighter_names(line_up(game.rules, encounter)[: len(tally.falls)])
    counts = [(words.ui("fight_loss"), tally.losses)]
    if tally.unfinished:
        rounds = wording.plan.spec.most_rounds
        counts.append((words.ui("fight_unfinished", rounds=rounds), tally.unfinished))
    if len(names) > 1:
        counts.append((words.ui("fight_anyone_falls"), tally.any_falls))
    counts += [
        (words.ui("fight_falls", name=n), c) for n, c in zip(names, tally.falls, strict=True)
    ]

    def chance(count):
        return words.numbers.estimate(tally.chance(count), "chance", ["decimal"])

    shortest, longest = tally.usual_lengths
    return tally, {
        "win": chance(tally.wins),
        "rows": [
            *([name, *chance(count)] for name, count in counts),
            [words.ui("fight_rounds"), *words.numbers.estimate(tally.rounds, "mean")],
        ],
        "words": [
            "",
            wording.verdict(tally, names),
            words.ui("fight_length", shortest=shortest, longest=longest)
            if shortest < longest
            else "",
            wording.sampling(fights),
            wording.assumptions(encounter),
        ],
    }


def random_fight(page, game, language, random, unfit=()):
    """An encounter, and the parts of its address. Its foes are any that `page` offers."""
    cast, sorts = cast_of(game, language), fight_plan(game.rules).sorts

    def id_of(group):
        is_character = group.sort == "character"
        return min(cast.role_of(group).spellings) if is_character else qualified(group)

    party = cast.heroes()
    chosen = random.sample(range(len(party)), random.randint(max(1, len(party) - 2), len(party)))
    heroes = [party[number] for number in sorted(chosen)]
    names = set(page.locator("#planner-shelves button").all_text_contents()) - set(unfit)
    offered = [each for each in [*cast.foes, *party] if each.name in names]
    secret = {role.group.name for role in cast.roles if role.member and role.member.gm}
    assert {each.name for each in cast.foes} - set(unfit) - secret <= names
    foes, query = [], [("hero", id_of(hero)) for hero in heroes]
    for foe in random.choices(offered, k=random.randint(1, 2)):
        count, size = random.randint(1, 2), random.randint(1, 5)
        is_squad = sorts[foe.sort].is_squad
        foes += [foe.times(size)] * count if is_squad else [foe.times(count)]
        query.append(
            ("foe", f"{count}x{size}*{id_of(foe)}" if is_squad else f"{count}*{id_of(foe)}")
        )
    targets = random.choice(["spread", "focus"])
    return Encounter(heroes, foes, targets), [*query, ("targets", targets)]


def assert_same_as_python(page, game, language, encounter, query, seed):
    follow(page, *query, ("fights", 1000), ("seed", seed))
    tally, expected = by_python(game, language, encounter, 1000, seed)
    assert page.evaluate("posted.tally") == {
        "fights": 1000,
        "wins": tally.wins,
        "losses": tally.losses,
        "falls": tally.falls,
        "anyFalls": tally.any_falls,
        "lengths": tally.lengths,
    }, query
    assert shown(page) == expected, query
