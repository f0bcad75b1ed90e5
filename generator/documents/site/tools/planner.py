"""The fight planner: heroes against foes, sampled in the browser as `rulepress fight` does."""

from generator.book.markup.parser import Parser
from generator.book.needs import Needs
from generator.common.problems import Problems
from generator.documents.site.tools.builder import STORE_MODULES
from generator.documents.site.tools.bundles import Tool
from generator.documents.site.tools.fight_script import fight_data
from generator.documents.site.tools.planner_cast import OfferedCast
from generator.documents.site.tools.wording import Facts
from generator.game.fights.referee import GameReferee, cast_of
from generator.game.fights.wording import DRAGS_FROM, TOLLS, VERDICTS, FightWords
from generator.game.scripts import Formulas
from generator.game.secrets import GamePart, is_secret
from generator.game.text.words import NO_BREAK
from generator.typesetting.press import Press
from rules.fights.fighters import TARGETS, Encounter, fight_plan
from rules.fights.sampling import FIGHTS, SEED
from rules.javascript import literal

_COMMON = ("common/page", "common/values", "common/worker", "common/address")
_STORE = tuple(f"builder/{module}" for module in STORE_MODULES)
_MODULES = ("steps", "melee", "sampling", "fighters", "link", "figures", "answer", "sides", "main")
_BORROWED_LABELS = ("fight_", "odds_working", "odds_cop", "builder_unnamed")
_SAMPLE_SIZES = (FIGHTS // 10, FIGHTS, FIGHTS * 10)


def planner(press: Press, builder: Tool | None) -> Tool | None:
    """None if the players know of no fight, or nobody could be its hero."""
    game, words = press.game, press.words
    if _needs_a_secret(press) or not game.spec.fight:
        return None
    cast, plan = cast_of(game, press.language), fight_plan(game.rules)
    if not (builder or cast.party):
        return None
    wording, formulas = FightWords(words), Formulas(game.rules)
    offered, fight = OfferedCast(cast, wording), fight_data(plan, formulas) | _wording(wording)
    encounters = offered.encounters()
    separator = "," if words.numbers.decimal_mark == "." else NO_BREAK
    interface = words.edition.interface
    borrowed = {key: text for key, text in interface.items() if key.startswith(_BORROWED_LABELS)}
    return Tool(
        "planner",
        words.ui("planner_title"),
        {
            "has_builder": builder is not None,
            "encounters": [each["name"] for each in encounters],
            "sample_sizes": [(size, f"{size:,}".replace(",", separator)) for size in _SAMPLE_SIZES],
        },
        {
            "game": formulas.script(),
            "fight": literal(fight),
            "offered": literal(
                {
                    "samples": offered.samples(),
                    "shelves": offered.shelves(),
                    "canDuel": offered.can_duel(),
                    "encounters": encounters,
                }
            ),
            "plan": builder.values["plan"] if builder else "null",
            "borrowedLabels": literal(borrowed),
        },
        [*_COMMON, *(_STORE if builder else ()), *(f"planner/{module}" for module in _MODULES)],
        ["planner/style"],
    )


def _needs_a_secret(press: Press) -> bool:
    """The players' rules keep even a secret constant, which a script would spell out."""
    referee = press.game.rules.referee
    if not (isinstance(referee, GameReferee) and referee.secrets):
        return False
    whole = referee.cast(press.language).game
    assumes = Parser("“”", Problems()).blocks(
        press.words.labels.fight.assumes, press.words.place("fight", "assumes"), one_place=True
    )
    in_label = (parts for _, parts in Needs(whole).in_text(assumes))
    needed = set[GamePart](fight_plan(whole.rules).uses).union(*in_label)
    secrets = sorted(part for part in needed if is_secret(part, referee.secrets))
    # A secret check was either marked as one, or has a notice of its own.
    if secrets and not any(part[0] == "checks" for part in secrets):
        name = ".".join(secrets[0])
        cause = (
            f"The site has no fight planner, as the fight needs {name}, which is for the GM only."
        )
        fix = "If it is no secret, print it, or any fight's odds, in the players' text."
        press.problems.notice(whole.places.at("fight"), cause, fix)
    return bool(secrets)


def _wording(wording: FightWords) -> Facts:
    return {
        "titles": [wording.name(name) for name in wording.plan.names],
        "assumptions": {way: wording.assumptions(Encounter((), (), way)) for way in TARGETS},
        "sampleSizes": [(size, wording.sampling(size)) for size in _SAMPLE_SIZES],
        "fights": FIGHTS,
        "seed": SEED,
        "verdicts": list(VERDICTS.items()),
        "tolls": list(TOLLS.items()),
        "dragsFrom": DRAGS_FROM,
    }
