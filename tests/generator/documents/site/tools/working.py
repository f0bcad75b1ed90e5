"""Reading the sums that the explorer shows with a roll, and games of random formulas to roll."""

import json
import operator
import random
import re
from urllib.parse import quote, urlencode

from rules.values import plain

# What the tray shows: for each turn its dice by roll, and its lines.
TRAY = """() => {
    const all = (selector, within) => [...within.querySelectorAll(selector)];
    const faces = (die) => all("[data-face]", die).map((face) => face.dataset.face);
    const turns = all("#odds-rolled .rolls", document).map((turn) => ({
        dice: Object.fromEntries(all(".roll", turn).map((roll) =>
            [roll.dataset.rollName, all(".die:not(.dropped)", roll).map(faces)])),
        steps: all(".step", turn).map((step) => [...step.children].map((part) => part.textContent)),
    }));
    return {turns, result: document.querySelector(".outcome").dataset.result};
}"""
_OPERATIONS = {
    "the remainder": operator.mod,
    "rounded down": operator.floordiv,
    "without its sign": abs,
    "the lowest of these": min,
    "the highest of these": max,
}
_CLAIMS = {
    "at least": operator.ge,
    "at most": operator.le,
    "exactly": operator.eq,
    "equal to": operator.eq,
    "more than": operator.gt,
    "less than": operator.lt,
    "cannot go below": operator.eq,
    "cannot go above": operator.eq,
}
_NUMBER = r"-?\d+"
_DEFINITIONS = """format: 1
constants: {steady: -2}
lookups: {steps_of: {0: 5, 1: -1, 2: 0}}
formulas:
  twice: {inputs: [x], formula: x + x}
  gap: {inputs: [a, b], formula: a - b}
"""


def link(check, inputs):
    return f"#/{quote(check)}?{urlencode({name: plain(value) for name, value in inputs.items()})}"


def rolls_at(page, hash_, count):
    """What the tray shows after each of so many rolls."""
    page.evaluate(
        """(hash) => {
            history.replaceState(null, "", hash);
            dispatchEvent(new Event("hashchange"));
        }""",
        hash_,
    )
    page.wait_for_selector(".answer[aria-busy=false]")
    return page.evaluate(
        f"""(count) => Array.from({{length: count}}, () => {{
            document.getElementById("odds-roll").click();
            return ({TRAY})();
        }})""",
        count,
    )


def true_value(step):
    """The number that an English line arrives at, once its sum and its claims prove true."""
    written, remarks, _ = (part.replace("−", "-") for part in step)
    done, sign, result = re.fullmatch(r"(?:(.*) ([=→]) )?(.*)", written).groups()
    if not re.fullmatch(_NUMBER, result):
        return None
    value = int(result)
    if sign == "=":
        assert _worked_out(done) == value, step
    for name, operation in _OPERATIONS.items():
        if name in remarks:
            assert operation(*map(int, re.findall(_NUMBER, done))) == value, step
    for claim, bound in re.findall(rf"({'|'.join(_CLAIMS)}) ({_NUMBER})", remarks):
        assert _CLAIMS[claim](value, int(bound)), step
    for low, high in re.findall(rf"from ({_NUMBER}) to ({_NUMBER})", remarks):
        assert int(low) <= value <= int(high), step
    return value


def _worked_out(text):
    numbers = [int(each) for each in re.findall(_NUMBER, text)]
    if "×" in text:
        return numbers[0] * numbers[1]
    if "÷" in text:
        return numbers[0] / numbers[1]
    signed = re.findall(rf"(^-(?=\()|[+-] |^)\(?({_NUMBER})", text.replace("-(", "- ("))
    return sum(-int(number) if "-" in sign else int(number) for sign, number in signed)


def random_system(seed, count):
    """Checks `number0`… give a formula's value, and `outcome0`… hold two against each other."""
    chooser = random.Random(seed)
    leaves = ["roll", "roll", "other", "highest(pool)", "lowest(pool, 2)", "count(pool, face > 3)"]
    leaves += ["bonus", "bonus", "steady", "2", "lucky * 3"]
    shapes = [*["({} + {})", "({} - {})"] * 4, "({} * {})", "({} // 3)", "({} % 4)", "(-{})"]
    shapes += ["min({}, {})", "max({}, {})", "max(0, {})", "abs({})", "twice({})", "gap({}, {})"]
    shapes += ["steps_of[abs({}) % 3]"]

    def formula(depth):
        if not depth:
            return chooser.choice(leaves)
        parts = (formula(chooser.randrange(depth)) for _ in range(2))
        return chooser.choice(shapes).format(*parts)

    def rolled():
        return chooser.choice(["roll + {}", "{} - roll", "gap(roll, {})"]).format(formula(3))

    common = {
        "dice": {"roll": "3d4kh2+1", "other": "d4!1", "pool": "2d4"},
        "inputs": {"bonus": "-3..3", "lucky": {"default": False}},
    }
    checks = {f"number{n}": {**common, "result": rolled()} for n in range(count)}
    for n in range(count):
        compared = chooser.choice(["<", "<=", ">", ">=", "==", "!="])
        bound = chooser.choice([formula(2), str(chooser.randrange(9))])
        sides = chooser.sample([rolled(), bound], 2)
        outcomes = {"won": f"{sides[0]} {compared} {sides[1]}"}
        checks[f"outcome{n}"] = {**common, "outcomes": outcomes, "otherwise": "lost"}
    return f"{_DEFINITIONS}checks: {json.dumps(checks)}"
