"""All that differs between two games, and the same as JSON and CSV for other programs."""

import json
from dataclasses import asdict, dataclass
from fractions import Fraction
from pathlib import Path

from generator.common.problems import Problems
from generator.game.comparison.characters import DerivedChange, derived_changes
from generator.game.comparison.definitions import Edit, NewValue, edits, kind_edits, new_values
from generator.game.comparison.entries import NewEntryValue, entry_edits, new_entry_values
from generator.game.comparison.numbers import Move, Moves, moves
from generator.game.exports import csv_text, json_value
from generator.game.fights.reports import outcome_data
from generator.game.model.game import Game, Member
from generator.pipelines.checker.affected import Affected, affected, restyled
from generator.pipelines.checker.fight_moves import FightMove, fight_moves
from generator.reading.games.manuscript import load_characters
from generator.reading.rosters.files.links import roster_source
from generator.reading.rosters.reader import read_roster
from rules.errors import RuleError
from rules.estimates import margin_of
from rules.values import plain

_SIDES = ("before", "after")


@dataclass(frozen=True)
class Differences:
    """`exports` are the tables whose CSV and JSON files differ."""

    values: list[NewValue]
    entry_values: list[NewEntryValue]
    edits: list[Edit]
    moves: Moves
    looks: list[str]
    documents: list[Affected]
    exports: list[str]
    characters: list[DerivedChange]
    fights: list[FightMove]

    @property
    def reach_site(self) -> bool:
        """The site has every document to download, and computes by the rules itself."""
        return bool(self.values or self.entry_values or self.edits or self.documents)


def compare(
    old: Game,
    new: Game,
    problems: Problems,
    roster: Path | None,
    encoding: str | None,
    fights: int | None = None,
) -> Differences:
    """The characters are those of `roster`, or else the samples in the first language."""
    members = _members(old, new, problems, roster, encoding)
    characters = _character_changes(old, new, members, problems)
    moved = moves(old.rules, new.rules, with_sampled=True)
    for fault in moved.faults:
        cause = f"The comparison stops short here. {fault.cause}"
        problems.warning(new.places.at(*fault.path), cause, fault.fix)
    found = Problems()
    documents = [each for code in new.editions for each in affected(old, new, code, found)]
    problems.add(found.errors)
    both = old.rules, new.rules
    entries = [Edit(each.verb, ("kinds", each.kind, each.key)) for each in entry_edits(*both)]
    return Differences(
        new_values(*both),
        list(new_entry_values(*both)),
        [*edits(*both), *kind_edits(*both), *entries],
        moved,
        list(dict.fromkeys(part for code in new.editions for part in restyled(old, new, code))),
        documents,
        [*moved.tables, *sorted(new.spec.tables.keys() ^ old.spec.tables.keys())],
        characters,
        fight_moves(old, new, members if roster else [], fights, problems),
    )


def _members(
    old: Game, new: Game, problems: Problems, roster: Path | None, encoding: str | None
) -> list[Member]:
    # A filled sheet holds values of the game as it is written, which --set would make look stale.
    written_for = old if old.folder == new.folder else new
    if not roster:
        return load_characters(written_for, next(iter(new.editions)), "roster.yaml", Problems())
    source = roster_source(new.files.reader, roster)
    members = read_roster(written_for, source, problems, encoding=encoding)
    problems.stop_on_error()
    return members


def _character_changes(
    old: Game, new: Game, members: list[Member], problems: Problems
) -> list[DerivedChange]:
    changes: list[DerivedChange] = []
    for member in members:
        try:
            changes += derived_changes(old.rules, new.rules, member.character.entries)
        except RuleError as fault:
            cause = f"{member.character.name} cannot be compared whole. {fault.cause}"
            problems.notice(member.place, cause)
    return changes


def entry_id(change: NewEntryValue) -> str:
    return f"kinds.{change.kind}.{change.key}.{change.field}"


def case_of(move: Move) -> str:
    """As `rulepress odds` and `rulepress table` take it."""
    return " ".join(f"{name}={plain(value)}" for name, value in move.position.items())


def differences_json(found: Differences) -> str:
    data = {
        "values": [
            *({"id": ".".join(v.path), "before": v.before, "after": v.after} for v in found.values),
            *(
                {"id": entry_id(each), **{side: json_value(getattr(each, side)) for side in _SIDES}}
                for each in found.entry_values
            ),
        ],
        "definitions": [{"id": ".".join(each.path), "change": each.verb} for each in found.edits],
        "odds": [_entry(move) | {"points": _points(move)} for move in found.moves.odds],
        "cells": [_entry(move) for move in found.moves.others],
        "mean_rolls": [_entry(move) for move in found.moves.mean_rolls],
        "fights": [_fight_entry(move) for move in found.fights],
        "sampled_cells": [_entry(move) | _margins(move) for move in found.moves.sampled],
        "characters": [_character_entry(change) for change in found.characters],
        "look": found.looks,
        "documents": [asdict(each) for each in found.documents],
        "tables": found.exports,
        "site": found.reach_site,
    }
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def differences_csv(found: Differences) -> str:
    """The odds alone. They are decimals too, since a spreadsheet takes 1/2 for a date."""
    header = ["kind", "id", "inputs", "outcome", "before", "after"]
    rows = (
        [
            *(move.group[:-1], move.id, case_of(move), move.outcome, move.before, move.after),
            *(float(Fraction(chance or 0)) for chance in (move.before, move.after)),
            _points(move),
        ]
        for move in found.moves.odds
    )
    return csv_text([*header, "before_decimal", "after_decimal", "points"], rows)


def _entry(move: Move) -> dict[str, object]:
    outcome = {} if move.outcome is None else {"outcome": move.outcome}
    values = {"before": json_value(move.before), "after": json_value(move.after)}
    return {move.group[:-1]: move.id, "inputs": move.position, **outcome, **values}


def _margins(move: Move) -> dict[str, object]:
    return {f"{side}_margin": round(margin_of(getattr(move, side)), 6) for side in _SIDES}


def _fight_entry(move: FightMove) -> dict[str, object]:
    sides = {side: outcome_data(getattr(move, side)) for side in _SIDES}
    points = {"points": float(move.shift * 100), "points_margin": round(move.shift.margin * 100, 4)}
    return {"encounter": move.id, "name": move.name, **sides, **points}


def _character_entry(change: DerivedChange) -> dict[str, object]:
    row = {"row": change.row, "item": change.item} if change.row else {}
    values = {"before": json_value(change.before), "after": json_value(change.after)}
    return {"name": change.name, "id": change.id, **row, **values}


def _points(move: Move) -> float:
    return round(float(move.shift or 0) * 100, 10)
