"""Seeded makers of formulas, dice and characters: sound ones, and damaged ones."""

from copy import deepcopy
from random import Random

from rules.engine import Rules

_WHOLE = [
    "({n} + {n})", "({n} - {n})", "({n} * {n})", "({n} // {n})", "({n} % {n})", "(-{n})",
    "min({n}, {n})", "max({n}, {n}, {n})", "abs({n})", "({n} if {b} else {n})", "({b} + {n})",
]  # fmt: skip
_CONDITIONS = [
    "({n} < {n})", "({n} >= {n})", "({n} <= {n} < {n})", "({n} > {n})", "({n} == {n})",
    "({n} != {b})", "({n} in ({n}, {n}))", "({n} not in [{n}])", "({b} and {b})",
    "({b} or {b} or {b})", "(not {b})", "(not {n})",
]  # fmt: skip

# For each kind of value, its simplest forms and its compound ones. This much is also Python.
ARITHMETIC = {
    "n": (["x", "y", "0", "1", "2", "3", "7", "(-1)", "(-5)", "100"], _WHOLE),
    "b": (["True", "False", "(x < y)"], _CONDITIONS),
}

# The whole language, for a row of skills in games.SAMPLE.
LANGUAGE = {
    "n": (
        [*ARITHMETIC["n"][0], "might", "armour", "hp", "guard", "uses", "bonus", "hard_target",
         "count(habits)", "9007199254740991", "94906266", "x", "y", "ranks[{r}].cost"],
        [*_WHOLE, *_WHOLE, "same({n})", "same({b})", "same({i})", "flags[{b}]", "({f} // {f})",
         "({f} * 100 // 1)", "({f} % {f} * 99 // 1)",
         "sum(skills, {n})", "count(skills, {b})", "covers[same({i})]",
         "steps(ranks[{r}].code, ranks, {r})", "total_bonus({r}, 'wall')", "damage({n}, die={n})",
         "ranks[{r}]['bonus' if {b} else 'cost']", "({n} if {b} else blank)", "share",
         "steps(same({i}), ranks, {r})"],
    ),
    "b": (
        ["true", "false", "brave", "gritty", "(x < y)", "given(notes)"],
        [*_CONDITIONS, "given({n})", "given({i})", "({f} < {f})", "({f} == {n})", "({f} >= {n})",
         "(same({i}) == {i})", "(same({n}) in ({i}, {n}))", "({n} and same({i}))"],
    ),
    "r": (["rank", "level", "'seasoned'", "'veteran'"], ["({r} if {b} else {r})"]),
    "i": (
        ["notes", "healing", "'wall'", "'constructor'", "'toString'", "'1'", "'-VS'", "{r}"],
        ["grade({n})", "sizes[{n}]", "sizes[{b}]", "action({n}, roll={n})",
         "({i} if {b} else {i})"],
    ),
    "f": (
        ["chance(action(x) == 'success')", "mean(damage(y))", "chance(helped(y) != 'failure')"],
        ["chance(damage({n}) > {n})", "mean(pool({n} // 20) * {n})", "({f} - {f})", "({f} * {f})",
         "({f} + {n})", "({n} - {f})", "abs({f})", "min({f}, {n})", "({f} if {b} else {n})",
         "sum(skills, {f})", "mean(damage({n}) + {f})", "chance(mixed({b}) == {n})"],
    ),
}  # fmt: skip

_SCRAPS = [
    *"()[]{}'\",.=<>!+-*/%#\\:;@~^&|_$ \n\0dкfkh019",
    "//", "**", "..", " if ", " else ", " in ", " not ", " is ", "lambda", " for ", "None", "blank",
    "1.5", "1e999", "0x", "9" * 30, "−", "²", "٣", "ж", "\u2028", "😀", "()", "kh", "kl", "!3",
    "chance(", "sum(", "skills", "ranks", "action", "(x)", "100", "1000", "f'{x}'", "b'x'",
]  # fmt: skip
_ODD_VALUES = [
    None, True, False, 0, -1, 3, 10**30, 1.5, "", "x", "true", "blank", "ranks", "action", "rows",
    "list", "number", "name", "column", "2d6", "1..3", "3..1", "0..999999999999", "hp", "'a'",
    [], {}, [[]], [None], [1, "a"], [True], ["a", "a"], {"a": None}, {1: {1: 1}}, {"of": "sizes"},
    {"outcomes": "damage"}, {"rows": {"a": "number"}}, {"default": True}, {"like": "helped"},
]  # fmt: skip
_ODD_KEYS = [
    "like", "result", "otherwise", "outcomes", "default", "of", "rows", "values", "from", "step",
    "type", "derived", "inputs", "name", "column", "target", "min", "class", "letter", "roll", 1,
]  # fmt: skip


def formula(random: Random, grammar: dict, kind: str, depth: int) -> str:
    simple, compound = grammar[kind]
    form = random.choice(compound if depth > 0 and random.random() < 0.85 else simple)
    start, *holes = form.split("{")
    return start + "".join(formula(random, grammar, h[0], depth - 1) + h[2:] for h in holes)


def dice(random: Random) -> str:
    count = random.randint(1, 6)
    faces = ",".join(str(random.randint(-4, 4)) for _ in range(random.randint(1, 5)))
    sides = random.choice([str(random.randint(1, 12)), "F", f"{{{faces}}}"])
    explodes = random.choice(["", f"!{random.randint(0, 3)}"])
    keep = random.choice(["", f"k{random.choice('hl')}{random.randint(1, count)}"])
    return f"{count}d{sides}{explodes}{keep}{random.choice(['', '+2', '-7'])}"


def entries(random: Random, rules: Rules, blanks: float) -> dict:
    """A character of any game, with about this share of its values left blank."""

    def entry(field):
        if random.random() < blanks:
            return None
        match field.type:
            case "rows":
                rows = range(random.randint(0, 4))
                return [{name: entry(each) for name, each in field.rows.items()} for _ in rows]
            case "list":
                return ["item"] * random.randint(0, 3)
            case "choice":
                return random.choice(list(rules.program.lookups[field.of].rows))
            case "number":
                return random.choice([random.randint(-3, 5), random.randint(-20, 70)])
            case "boolean":
                return random.random() < 0.5
        return random.choice(["", "wall", "Ёж"])

    written = {name: entry(field) for name, field in rules.program.fields.items()}
    for name, derived in rules.program.character.derived.items():
        if derived.type.kind == "number" and random.random() < 0.1:
            written[name] = random.randint(-9, 9)
    return written


def damaged_text(random: Random, text: str) -> str:
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(text))
        scrap = random.choice(["", random.choice(_SCRAPS), random.choice(_SCRAPS)])
        text = text[:at] + scrap + text[at + random.choice([0, 0, 1, 1, 5]) :]
    return text


def damaged_data(random: Random, data: dict) -> dict:
    data = deepcopy(data)
    for _ in range(random.randint(1, 2)):
        places = list(_places(data))
        holder, key = random.choice(places)
        other, other_key = random.choice(places)
        value = deepcopy(random.choice([random.choice(_ODD_VALUES), other[other_key]]))
        match random.randrange(5):
            case 0:
                del holder[key]
            case 1 if isinstance(holder, dict):
                holder[random.choice([random.choice(_ODD_KEYS), other_key])] = value
            case 2 if isinstance(holder[key], str):
                holder[key] = damaged_text(random, holder[key])
            case _:
                holder[key] = value
    return data


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])
