"""What a fight's figure, and each of the book's encounters, needs of the other parts of a game."""

import re
from collections.abc import Mapping
from contextlib import suppress

from generator.book.encounter_options import encounter_options
from generator.game.fights.referee import referee_of
from generator.game.fights.roles import Role
from generator.game.model.game import Game
from generator.game.secrets import GamePart
from rules.errors import RuleError
from rules.fight_calls import FIGHT_FUNCTIONS
from rules.ids import FIGHT

_FIGURE = re.compile(rf"\b(?:{'|'.join(FIGHT_FUNCTIONS)})\s*\(")
_QUOTED = re.compile(r"""'([^']*)'|"([^"]*)"|[‘“«]([^’”»]*)[’”»]""")


def in_figures(game: Game, formula: str) -> set[GamePart]:
    """The rules of a fight, and all whom the formula names, if it asks for a fight's figure."""
    if not (game.spec.fight and _FIGURE.search(formula)):
        return set()
    named = (in_fighters(game, "".join(text)) for text in _QUOTED.findall(formula))
    return set[GamePart]([FIGHT]).union(*named)


def in_fighters(game: Game, text: str) -> set[GamePart]:
    """Of a list such as "Captain, 4 guards", or of the key of one of the book's encounters."""
    found = {part for role in _roles(game, text) for part in role.parts}
    if game.spec.fight and (ready := referee_of(game).cast().ready_encounter(text)):
        found.add(ready.part)
    return found


def in_encounter_line(game: Game, text: str) -> set[GamePart]:
    """Of what follows `::encounter`. A faulty line is reported where it is printed."""
    with suppress(RuleError):
        options = encounter_options(text)
        if game.spec.fight:
            return {FIGHT, *in_fighters(game, options.foes), *in_fighters(game, options.heroes)}
    return set()


def in_encounters(game: Game) -> dict[GamePart, set[GamePart]]:
    """What each of the book's encounters needs."""
    return {
        row: {part for role in roles for part in role.parts}
        for row, roles in _encounter_roles(game).items()
    }


def marked_fighters(game: Game) -> set[GamePart]:
    """Those who are marked for the GM, and the book's encounters that have one of them."""

    def is_marked(role: Role) -> bool:
        row_mark = game.spec.gm_rows.get(f"{role.group.sort}.{role.group.key}")
        return bool(role.member.gm) if role.member else row_mark == "gm"

    rows = {row for row, roles in _encounter_roles(game).items() if any(map(is_marked, roles))}
    return rows.union(*(role.parts for role in referee_of(game).cast().roles if is_marked(role)))


def _encounter_roles(game: Game) -> dict[GamePart, list[Role]]:
    name = (game.spec.fight and game.spec.fight.encounters) or ""
    return {
        ("lookups", name, str(key)): [
            role for column in ("foes", "heroes") for role in _roles(game, str(row.get(column, "")))
        ]
        for key, row in game.spec.lookups.get(name, {}).items()
        if isinstance(row, Mapping)
    }


def _roles(game: Game, text: str) -> list[Role]:
    """A text that names nobody is reported where it is printed."""
    with suppress(RuleError):
        cast = referee_of(game).cast()
        return [cast.role_of(group) for group in cast.foes_named(text)]
    return []
