"""What follows `::entries` and `::entry`: a kind, and options that are parted by semicolons."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from rules.errors import RuleError, unknown_name

Form = Literal["full", "line", "table"]

_OPTIONS = ("where", "sort", "group", "table", "lines", "wide")
# A semicolon in quotes is part of a name.
_OPTION = re.compile(r"""(?:'[^']*'|"[^"]*"|[^;])+""")
_UNPARTED = re.compile(r"""('[^']*'|"[^"]*")|(?<=[\w)\]'"]) (?=(?:where|sort by|group by) )""")


@dataclass(frozen=True)
class EntryOptions:
    kind: str
    where: str = ""
    sort: tuple[str, ...] = ()
    group: str = ""
    form: Form = "full"
    columns: tuple[str, ...] = ()
    is_wide: bool = False


def split_kind(argument: str) -> tuple[str, str]:
    found = re.fullmatch(r"([^\s;]*)[\s;]*(.*)", argument)
    assert found
    return found[1], found[2]


def entries_options(argument: str) -> EntryOptions:
    """Such as `monsters; where threat > 3; sort -threat, name; group size; table hp, armour`."""
    kind, rest = split_kind(argument)
    options, seen = EntryOptions(kind), set[str]()
    for part in _OPTION.findall(_UNPARTED.sub(lambda found: found[1] or ";", rest)):
        word, _, value = part.strip().partition(" ")
        word, ids = word.removesuffix(":"), re.findall(r"[^\s,]+", value.removeprefix("by "))
        if word not in _OPTIONS:
            raise unknown_name(f'"{word}" is not an option of ::entries.', word, _OPTIONS)
        if word in seen or {word, *seen} >= {"table", "lines"}:
            raise RuleError(f"`{word}` repeats or undoes another option.", "Keep one.")
        seen.add(word)
        match word, ids:
            case "where", [_, *_]:
                options = replace(options, where=value)
            case "sort", [_, *_]:
                options = replace(options, sort=tuple(ids))
            case "group", [id_]:
                options = replace(options, group=id_)
            case "table", _:
                options = replace(options, form="table", columns=tuple(ids))
            case "lines", []:
                options = replace(options, form="line")
            case "wide", []:
                options = replace(options, is_wide=True)
            case _:
                fix = f"Write it like ::entries {kind}; where hp > 5; sort name; group size; table."
                raise RuleError(f'"{part.strip()[:60]}" cannot be read.', fix)
    return options


def entry_options(argument: str) -> tuple[str, str, Form]:
    """The kind, the name and the form in `monsters Wolf; line`."""
    kind, rest = split_kind(argument)
    name, _, last = (part.strip() for part in rest.rpartition(";"))
    if last in ("line", "full") and name:
        return kind, name.strip('"'), "line" if last == "line" else "full"
    if not rest:
        raise RuleError("This names no entry.", "Write ::entry KIND NAME, or end it with `; line`.")
    return kind, rest.strip('"'), "full"
