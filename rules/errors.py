"""Faults in a game's rules, located by their path in the rules data."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from difflib import SequenceMatcher, get_close_matches

DataPath = tuple[str | int, ...]

# One wrong letter in four.
_ALIKE = 0.75


@dataclass(eq=False)
class RuleError(Exception):
    """One fault. `path` is where it lies, such as ("checks", "save", "dice")."""

    cause: str
    fix: str = ""
    path: DataPath = ()
    unknown: str = ""
    """The name that was looked for in vain, if that is the fault."""
    names_values: bool = False
    """Its cause says which inputs led to it."""

    def at(self, path: DataPath) -> "RuleError":
        """The same fault placed at `path`, unless something nearer has placed it."""
        return self if self.path else replace(self, path=path)

    def __str__(self) -> str:
        place = ".".join(map(str, self.path))
        return " ".join(filter(None, [place and f"{place}:", self.cause, self.fix]))


class InvalidRules(Exception):
    """Every fault that was found in a game's rules."""

    def __init__(self, errors: Iterable[RuleError]) -> None:
        self.errors = tuple(errors)
        super().__init__(self.errors)

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))


def unknown_name(
    cause: str, name: object, known: Iterable[object], otherwise: str = ""
) -> RuleError:
    return RuleError(cause, suggest(name, known, otherwise), unknown=str(name))


def suggest(word: object, known: Iterable[object], otherwise: str = "") -> str:
    """The likely fix for an unknown name: its nearest neighbour, `otherwise`, or the choices."""
    names = {str(name).casefold(): str(name) for name in known}
    if meant := nearest(str(word)[:100].casefold(), names):
        return f'Did you mean "{names[meant]}"?'
    if otherwise or not names:
        return otherwise or "None is defined."
    return one_of(names.values())


def nearest(word: str, names: Iterable[str]) -> str:
    """The name that `word` is a slip for, or the start of. A far-fetched one would mislead."""
    for name in get_close_matches(word, names):
        is_start = len(word) > 2 and name.startswith(word)
        is_shuffled = sorted(word) == sorted(name)
        if is_start or is_shuffled or SequenceMatcher(None, name, word).ratio() >= _ALIKE:
            return name
    return ""


def one_of(names: Collection[str]) -> str:
    return f"Use one of: {', '.join(list(names)[:12])}{', …' if len(names) > 12 else '.'}"
