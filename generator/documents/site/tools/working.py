"""The parts of a check's formulas in words, for the sums that the explorer shows with a roll.

templates/site/tools/odds/terms.js reads them.
"""

from generator.documents.site.tools.wording import Facts, wording
from generator.game.text import fallbacks
from generator.game.text.words import Words
from rules import tree


def describe(words: Words, node: tree.Expression) -> Facts:
    """What a part of a formula `is`. An "other" part follows from its first `operands` steps."""
    match node:
        case tree.Local(name):
            return {"is": "local", "id": name}
        case tree.ConstantValue(name):
            return {"is": "other", "name": words.first_name(fallbacks.axis(name))}
        case tree.Arithmetic(operator):
            return {"is": "arithmetic", "operator": operator}
        case tree.Among():
            return {"is": "among"}
        case tree.Not() | tree.Logic():
            return {"is": "logic"}
        case tree.Cases():
            return {"is": "choice"}
        case tree.Subformula(formula):
            return {"is": "choice", "isState": formula.path[2:3] == ("next",)}
        case tree.Call(formula, arguments):
            inputs = [(id_, words.part("name", "inputs", id_)) for id_, _ in arguments]
            return {"is": "call", "inputs": inputs, **_called(words, formula)}
        case tree.LookupCell(lookup, _, column):
            # A block of the same id may be the GM's, or have a title that needs a card's row.
            paths = fallbacks.lookup(words.system, lookup.name)
            name = words.first_name(path for path in paths if path[0] != "blocks")
            return {"is": "other", "operands": 1 if column is None else 2, "name": name}
        case tree.EntryValue(kind, _, name):
            return {"is": "other", "operands": 1, "name": words.of_kind(kind).name("fields", name)}
        case tree.Expectation(_, arguments) | tree.MeanRolls(_, arguments):
            return {"is": "other", "operands": len(arguments)}
        case tree.FallenDice(check, arguments, dice):
            operands = len(arguments) + sum(len(faces) for _, faces in dice)
            return {"is": "other", "operands": operands, **_called(words, check.result)}
        case tree.Steps():
            return {"is": "other", "operands": 2}
        case tree.MeanOfDice():
            return {"is": "other", "operands": 1}
    return {"is": "other"}


def _called(words: Words, formula: tree.Formula) -> Facts:
    """A check goes by its name, and a named formula by the label of its id under `inputs`."""
    group, id_ = formula.path[:2]
    name = words.name(group, id_) if group == "checks" else words.part("name", "inputs", id_)
    is_worded = formula.type.is_word and formula.type.ids is not None
    return {"name": name, **({"wording": wording(words, formula.type)} if is_worded else {})}


def readings(words: Words, check: tree.Check) -> list[Facts]:
    """What the check's formulas ask of its dice. `roll` is an index."""
    return [
        {"key": reading.key, "roll": index, **_question(words, reading)}
        for index, roll in enumerate(check.rolls.values())
        for reading in roll.readings
    ]


def _question(words: Words, reading: tree.PoolReading) -> Facts:
    if reading.kind != "sum" or reading.term is None:
        return {"kind": reading.kind}
    if reading.term.root == tree.Literal(1):
        return {"kind": "all"}
    if reading.term.type.kind == "boolean":
        return {"kind": "count"}
    return {"kind": "sum", "symbols": _symbols(words, reading.term.root)}


def _symbols(words: Words, node: tree.Expression) -> str:
    """Such as "Success − Failure", or "" unless `node` only adds and subtracts faces' columns."""
    match node:
        case tree.Local(name) if name.startswith(tree.face_column("")):
            column = name.removeprefix(tree.face_column(""))
            return words.first_name(fallbacks.lookup_column(column), column)
        case tree.Arithmetic("+" | "-" as sign, (first, tree.Local() as last)):
            both = _symbols(words, first), _symbols(words, last)
            return f" {sign.replace('-', '−')} ".join(both) if all(both) else ""
    return ""


def reads_inputs(check: tree.Check) -> bool:
    """Whether its one roll is read with an input, which does more than choose the dice."""
    # A formula that the check calls has names of its own.
    parts = tree.parts_of(check.result.root, within_calls=False)
    is_read = any(isinstance(part, tree.Local) and part.name in check.inputs for part in parts)
    return is_read and not check.repetition
