"""What a check rolls, in words: its dice, and the faces of symbol dice and cards."""

from collections.abc import Mapping
from contextlib import suppress

from generator.game.text.lookups import lookup_heading, printed_columns
from generator.game.text.words import Words
from rules.dice import Dice
from rules.errors import RuleError
from rules.lookups import Lookup
from rules.pools import COPIES, Handful
from rules.tree import Check


def rolled_dice(words: Words, check: Check) -> str:
    """Such as "2d6". Dice that follow the inputs are given for their ends: "d6 … 6d6"."""
    rules, ends = words.system.rules, list[dict[str, tuple[Handful, ...]]]()
    for end in (0, -1):
        # A check need not make sense at both ends of all its inputs at once.
        with suppress(RuleError):
            inputs = {name: domain.values[end] for name, domain in check.inputs.items()}
            ends.append(rules.first_dice(check.name, inputs))
    texts = []
    for name, roll in check.rolls.items():
        text = " … ".join(dict.fromkeys(_pool(words, each[name]) for each in ends))
        rerolls = text and any(part.reroll for part in roll.parts)
        texts.append(words.ui("with_rerolls", dice=text) if rerolls else text)
    return ", ".join(filter(None, texts))


def face_name(words: Words, lookup: Lookup, key: int | str) -> str:
    """Its label, or else its number, or else its symbols: "Success ×2, Advantage"."""
    row = lookup.rows[key]
    if words.label("lookups", lookup.name, key):
        return words.name("lookups", lookup.name, key)
    if isinstance(key, int) or not isinstance(row, Mapping):
        return words.value(key, lookup.key_type)
    symbols = []
    filled = [name for name in lookup.columns if name in row]
    for name, column in zip(filled, printed_columns(words, lookup, [key]), strict=True):
        if column.has_words:
            symbols.append(column.cells[0])
        elif row[name] and name != COPIES:
            symbols.append(column.name if row[name] == 1 else f"{column.name} ×{column.cells[0]}")
    return ", ".join(symbols) or words.value(key, lookup.key_type)


def _pool(words: Words, pool: tuple[Handful, ...]) -> str:
    rolled = [each for each in pool if each.count] or pool[:1]
    return " + ".join(_handful(words, each) for each in rolled)


def _handful(words: Words, handful: Handful) -> str:
    if lookup := handful.faces[0][0].lookup:
        return f"{lookup_heading(words, lookup.name)} ×{handful.count}"
    assert handful.notation
    return _notation(words, handful.notation)


def _notation(words: Words, dice: Dice) -> str:
    faces = ",".join(words.numbers.write(face, "number") for face in dice.faces)
    sides = "F" if dice.faces == (-1, 0, 1) else f"{{{faces}}}" if faces else dice.sides
    text = f"{'' if dice.count == 1 else dice.count}{words.ui('die')}{sides}"
    if dice.depth:
        text += f"!{dice.depth}"
    if dice.keep:
        text += f"{'kh' if dice.keep_highest else 'kl'}{dice.keep}"
    if dice.drop:
        text += f"{'dl' if dice.keep_highest else 'dh'}{dice.drop}"
    return text + words.numbers.write(dice.offset, "number", ["signed"]) if dice.offset else text
