"""What follows `::encounter`: the foes, and then any options, parted by semicolons."""

import re
from dataclasses import dataclass

from generator.game.fights.cast import Cast
from rules.errors import RuleError, unknown_name
from rules.fights.fighters import Encounter

_OPTION = re.compile(r"([A-Za-z]+) ?[:=] ?(.*)")
_OPTIONS = ("heroes", "targets", "title")
_AFTER_COMMA = re.compile(rf", *({'|'.join(_OPTIONS)}) ?[:=]", re.IGNORECASE)


@dataclass(frozen=True)
class EncounterOptions:
    foes: str
    heroes: str = ""
    targets: str = ""
    title: str = ""
    has_cards: bool = False

    def fought_by(self, cast: Cast) -> Encounter:
        heroes = [self.heroes] if self.heroes else []
        return cast.encounter([self.foes], heroes, self.targets.lower() or None)


def encounter_options(text: str) -> EncounterOptions:
    """A part that is no option lists more foes, since a semicolon may part those too."""
    first, *parts = (part.strip() for part in text.split(";"))
    foes, options = [first], dict[str, str]()
    has_cards = "cards" in map(str.lower, parts)
    for part in (each for each in parts if each.lower() not in ("", "cards")):
        found = _OPTION.fullmatch(part)
        if not found:
            foes.append(part)
            continue
        name = "heroes" if found[1].lower() == "hero" else found[1].lower()
        if name not in _OPTIONS:
            cause = f'"{found[1]}" is not an option of ::encounter that takes a value.'
            raise unknown_name(cause, name, _OPTIONS)
        if name in options or not found[2]:
            raise RuleError(f'"{name}" needs exactly one value here.', f"Write {name}: … once.")
        options[name] = found[2]
    if slip := _AFTER_COMMA.search("; ".join([*foes, options.get("heroes", "")])):
        raise RuleError(
            f'"{slip[1]}" is read as a name.', "Put a semicolon before it, not a comma."
        )
    if not first:
        raise RuleError("This encounter has no foes.", "Write ::encounter Captain, 4 guards.")
    return EncounterOptions("; ".join(foes), has_cards=has_cards, **options)
