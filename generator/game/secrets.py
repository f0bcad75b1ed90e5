"""A game without its secrets. Every public document is made from it, and so cannot tell them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from generator.game.kinds import with_entries
from generator.game.model.game import Edition, Game, Member
from generator.game.model.system import SystemSpec
from rules.characters import Character
from rules.engine import Rules
from rules.errors import InvalidRules
from rules.schema import CheckSpec, FightSpec, Mark, TableSpec

T = TypeVar("T")
# Such as ("checks", "ambush"), ("lookups", "mooks", "troll") or ("characters", "Bog Troll").
GamePart = tuple[str, ...]
# book/players_view.py decides what they are.
Secrets = frozenset[GamePart]
NO_SECRETS: Secrets = frozenset()


def is_secret(part: GamePart, secrets: Secrets) -> bool:
    """A row is as secret as its lookup, and a cell as its row."""
    return part[:2] in secrets or part[:3] in secrets


def chosen_rows(character: Character) -> set[GamePart]:
    found: set[GamePart] = set()
    for name, field in character.rules.program.fields.items():
        choices: list[tuple[str | None, object]] = [(field.of, character.entries.get(name))]
        for row in character.rows(name) if field.rows else ():
            choices += [(each.of, row.get(id_)) for id_, each in field.rows.items()]
        found |= {("lookups", lookup, str(key)) for lookup, key in choices if lookup}
    return found


def secrets_from(party: Iterable[Member], secrets: Secrets) -> Secrets:
    """A secret row that the GM has given to a player's character is none to that party."""
    return secrets.difference(*(chosen_rows(member.character) for member in party if secrets))


def players_game(game: Game, secrets: Secrets) -> Game:
    """Raises InvalidRules if what is left cannot do without a secret."""
    if not secrets:
        return game
    rules = _players_rules(game.rules, secrets)
    assert isinstance(rules.spec, SystemSpec)
    editions = _players_editions(tuple(game.editions.items()), rules, secrets)
    return replace(game, spec=rules.spec, rules=rules, editions=editions)


@lru_cache(maxsize=8)  # Each has rules of its own, by which its tables are remembered.
def _players_editions(
    whole: tuple[tuple[str, Edition], ...], rules: Rules, secrets: Secrets
) -> dict[str, Edition]:
    entries = {
        language: {
            kind: [each for each in members if ("lookups", kind, each.key) not in secrets]
            for kind, members in _open("lookups", edition.entries, secrets).items()
        }
        for language, edition in whole
    }
    editions = {}
    for language, edition in whole:
        # The site's tools list every outcome that has a label.
        outcomes = {
            key: label
            for key, label in _open("outcomes", edition.labels.outcomes, secrets).items()
            if "." not in key or ("checks", key.partition(".")[0]) not in secrets
        }
        labels = edition.labels.model_copy(update={"outcomes": outcomes})
        editions[language] = replace(edition, labels=labels)
    return with_entries(editions, rules, entries)


def _open(group: str, named: Mapping[str, T], secrets: Secrets) -> dict[str, T]:
    return {name: each for name, each in named.items() if (group, name) not in secrets}


@lru_cache(maxsize=8)  # Tables and odds are remembered by their rules, for the next document.
def _players_rules(rules: Rules, secrets: Secrets) -> Rules:
    spec = rules.spec
    lookups = {
        name: {key: row for key, row in rows.items() if ("lookups", name, str(key)) not in secrets}
        for name, rows in _open("lookups", spec.lookups, secrets).items()
    }
    lost_columns = {
        (name, column)
        for name, rows in lookups.items()
        for column in rules.program.lookups[name].columns
        if not any(isinstance(row, Mapping) and column in row for row in rows.values())
    }

    def check(name: str) -> CheckSpec:
        if ("checks", spec.checks[name].like) not in secrets:
            return spec.checks[name]
        return rules.program.check_spec(name).model_copy(update={"like": None})

    def table(whole: TableSpec) -> TableSpec:
        cells = {id_: re.fullmatch(r"(\w+)\[\w+\]\.(\w+)", f) for id_, f in whole.columns.items()}
        lost = {id_ for id_, cell in cells.items() if cell and cell.groups() in lost_columns}
        columns = {id_: formula for id_, formula in whole.columns.items() if id_ not in lost}
        return whole.model_copy(update={"columns": columns})

    def mark(whole: Mark) -> Mark:
        affects = [id_ for id_ in whole.affects if tuple(id_.split(".")) not in secrets]
        return whole.model_copy(update={"affects": affects})

    # Constants stay, as none is printed unless it is asked for. So do rulings, for their numbers.
    parts = {
        "lookups": lookups,
        "kinds": _open("lookups", spec.kinds, secrets),
        "formulas": _open("formulas", spec.formulas, secrets),
        "checks": {name: check(name) for name in _open("checks", spec.checks, secrets)},
        "tables": {id_: table(each) for id_, each in _open("tables", spec.tables, secrets).items()},
        "rulings": {id_: mark(each) for id_, each in spec.rulings.items()},
        "suggestions": {id_: mark(each) for id_, each in spec.suggestions.items()},
    }
    catalogue = {
        kind: {key: each for key, each in entries.items() if ("lookups", kind, key) not in secrets}
        for kind, entries in _open("lookups", rules.catalogue, secrets).items()
    }

    def players(fight: FightSpec | None) -> Rules:
        return Rules(spec.model_copy(update={**parts, "fight": fight}), catalogue, rules.aliases)

    try:
        public = players(spec.fight and _players_fight(spec.fight, secrets))
    except InvalidRules:
        # A fight that cannot do without a secret is one itself.
        public = players(None)
    public.referee = rules.referee and rules.referee.without(secrets)
    return public.with_constants(rules.constants)


def _players_fight(fight: FightSpec, secrets: Secrets) -> FightSpec:
    parts = {
        "fighters": _open("lookups", fight.fighters, secrets),
        "squads": [name for name in fight.squads if ("lookups", name) not in secrets],
        "encounters": None if ("lookups", fight.encounters) in secrets else fight.encounters,
    }
    return fight.model_copy(update=parts)
