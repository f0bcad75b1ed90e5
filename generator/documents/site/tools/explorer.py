"""The odds explorer: every check of a game, with a control for each of its inputs."""

from dataclasses import replace
from functools import partial

from generator.documents.site.tools.bundles import Tool
from generator.documents.site.tools.wording import Facts, wording
from generator.documents.site.tools.working import describe, readings, reads_inputs
from generator.game.scripts import Formulas
from generator.game.text.lookups import lookup_heading
from generator.game.text.rolls import face_name
from generator.game.text.words import Words
from generator.typesetting.drawing.dice import CORNERS, Die, outline, pips
from generator.typesetting.press import Press
from rules.ids import RuleId
from rules.javascript import literal
from rules.lookups import Lookup
from rules.tree import Check, LookupDice, NumberedDice, Roll, WrittenDice
from rules.values import Type

_COMMON = ("common/page", "common/values", "common/worker", "common/address")
_MODULES = (
    *("bounds", "solver", "link", "controls", "chart", "comparison"),
    *("terms", "steps", "working", "dice", "main"),
)
# The pictures of dice are drawn around the origin, in a box that is a little larger than this.
_DIE_SIZE = 40


def explorer(press: Press) -> Tool:
    words, formulas = press.words, Formulas(press.game.rules)
    checks = [_check(words, formulas, each) for each in press.game.rules.program.checks.values()]
    script = formulas.script(partial(describe, words))
    return Tool(
        "odds",
        words.ui("odds_title"),
        {"checks": checks},
        {"game": script, "checks": literal(checks), "shapes": literal(_shapes())},
        [*_COMMON, *(f"odds/{module}" for module in _MODULES)],
        ["odds/style"],
    )


def _check(words: Words, formulas: Formulas, check: Check) -> Facts:
    type_ = check.result.type
    paths = {id_: words.id_path(id_, type_) for id_ in check.outcomes if isinstance(id_, str)}
    return {
        "id": check.name,
        "name": words.name("checks", check.name),
        "note": words.note("checks", check.name),
        "suggested": bool(
            formulas.rules.suggestions_behind(check.uses | {RuleId("checks", check.name)})
        ),
        "inputs": [_input(words, check, id_) for id_ in check.inputs],
        "rolls": [_roll(words, formulas, id_, roll) for id_, roll in check.rolls.items()],
        "readings": readings(words, check),
        "readsInputs": reads_inputs(check),
        "diceCounts": [
            formulas.name(part.dice.count)
            for roll in check.rolls.values()
            for part in roll.parts
            if not isinstance(part.dice, WrittenDice)
        ],
        "state": [_state(words, id_, each.type) for id_, each in check.state.items()],
        "result": wording(words, type_, [*words.format_of(check.name), "capital"]),
        "shortResult": wording(words, type_, ["short", "capital"]),
        "notes": [(id_, words.note(*path)) for id_, path in paths.items() if path],
    }


def _state(words: Words, id_: str, type_: Type) -> Facts:
    name = words.name("inputs", id_)
    written = wording(words, replace(type_, ids=None), words.format_of(id_))
    return {"id": id_, "name": name, **written}


def _input(words: Words, check: Check, id_: str) -> Facts:
    domain, lookup = check.inputs[id_], _lookup_behind(words, check.name, id_)
    kind, values = domain.type.kind, domain.values
    is_free = kind == "number" and not lookup
    middle = values[(len(values) - 1) // 2] if is_free else values[0]
    start = middle if domain.default is None else domain.default
    # A format such as `tenths` would not read back as the number that was typed.
    format_ = [word for word in words.format_of(id_) if word == "signed"]
    name, short = words.name("inputs", id_), words.short("inputs", id_)
    facts = {"id": id_, "name": name, "short": short, "start": start}
    if is_free:
        numbers = sorted(map(int, values))
        bounds = _bounds(words, check, id_, [*numbers, int(start)])
        return {**facts, **wording(words, domain.type, format_), "values": numbers, **bounds}
    keys = list(dict.fromkeys([False, True] if kind == "boolean" else [*values, start]))
    paths = {key: ("lookups", lookup or "", str(key)) for key in keys}
    options = [
        (key, words.name(*path) if words.label(*path) else words.value(key, domain.type))
        for key, path in paths.items()
    ]
    return {**facts, "kind": kind, "format": [], "options": options, "values": keys}


def _bounds(words: Words, check: Check, id_: str, listed: list[int]) -> Facts:
    """A value that is listed makes sense, as a house rule's may beyond its parent's bounds."""
    spec = words.system.rules.program.check_spec(check.name)
    return {
        "min": min(spec.min[id_], *listed) if id_ in spec.min else None,
        "max": max(spec.max[id_], *listed) if id_ in spec.max else None,
    }


def _lookup_behind(words: Words, check: str, id_: str) -> str | None:
    """The lookup whose keys an input takes. Its type does not tell, if the keys are numbers."""
    spec = words.system.spec.checks[check]
    if id_ in spec.inputs:
        return spec.inputs[id_].of
    return spec.like and _lookup_behind(words, spec.like, id_)


def _roll(words: Words, formulas: Formulas, id_: str, roll: Roll) -> Facts:
    sources = [part.dice for part in roll.parts]
    lookups = [each.lookup for each in sources if isinstance(each, LookupDice)]
    facts: Facts = {
        "name": words.name("inputs", id_),
        "lookups": [(each.name, _faces(words, each)) for each in lookups],
        "faces": [],
    }
    # A game's own copy of an earlier odds/dice.js names a roll by these.
    if isinstance(first := sources[0], NumberedDice):
        sizes = {"count": formulas.name(first.count), "sides": formulas.name(first.sides)}
        facts |= {**sizes, "faces": first.dice.faces}
    return facts


def _faces(words: Words, lookup: Lookup) -> Facts:
    return {
        "name": lookup_heading(words, lookup.name),
        "faces": [(key, face_name(words, lookup, key)) for key in lookup.rows],
    }


def _shapes() -> Facts:
    return {
        "outlines": {sides: outline(Die(1, sides, 0, 0, _DIE_SIZE)) for sides in (6, *CORNERS)},
        "pips": [pips(Die(face, 6, 0, 0, _DIE_SIZE)) for face in range(1, 7)],
    }
