"""A game's fight as the data that templates/site/tools/planner/melee.js runs."""

from generator.documents.site.tools.wording import Facts
from generator.game.scripts import Formulas
from rules import limits
from rules.errors import DataPath
from rules.fight_plan import TARGET, FightFormula, FightPlan, Phase
from rules.fights.sampling import TRIAL
from rules.fights.steps import slots_of
from rules.kinds import CHARACTER


def fight_data(plan: FightPlan, formulas: Formulas) -> Facts:
    """`formulas` gets all that the fight computes, and what a character fights with."""
    slots, spec, character = slots_of(plan), plan.spec, plan.sorts[CHARACTER]

    def step(each: FightFormula | None) -> Facts | None:
        if each is None:
            return None
        return {
            "name": formulas.name(each.formula),
            "reads": [(name, slots[name]) for name in each.reads],
            "rolls": each.rolls,
            "path": path_text(each.formula.path),
        }

    def phase(each: Phase) -> Facts:
        changes = [(slots[name], step(formula)) for name, formula in each.steps.items()]
        return {"when": step(each.when), "times": step(each.times), "changes": changes}

    return {
        "names": plan.names,
        "targetAt": slots[TARGET + plan.names[0]],
        "start": list(map(step, plan.start.values())),
        "out": step(plan.out),
        "order": list(map(step, plan.order)),
        "lastsWhile": step(plan.lasts_while),
        "together": spec.order.together,
        "ordersEachRound": spec.order.each_round,
        "acting": spec.acting,
        "eachRound": list(map(phase, plan.each_round)),
        "turn": list(map(phase, plan.turn)),
        "mostRounds": spec.most_rounds,
        "character": {
            "formulas": [(name, formulas.name(each)) for name, each in character.formulas.items()],
            "names": [n for n in plan.names if n in character.types.keys() - character.formulas],
            "isSquad": character.is_squad,
        },
        "limits": {
            "fighters": limits.FIGHTERS,
            "repeats": limits.FIGHT_REPEATS,
            "turns": limits.FIGHT_TURNS,
            "memory": limits.FIGHT_MEMORY,
            "trial": TRIAL,
        },
    }


def path_text(path: DataPath) -> str:
    return ".".join(map(str, path)) or "fight"
