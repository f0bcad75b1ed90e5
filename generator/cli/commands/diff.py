"""`rulepress diff`."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from pathlib import Path

import click

from generator.cli.options import encoding_option, format_option, set_option
from generator.cli.terminal import counted, heading, print_table, reporting
from generator.common.problems import NOWHERE, failure
from generator.game.comparison.characters import DerivedChange
from generator.game.comparison.numbers import Move, foremost
from generator.game.text.numbers import DASH, Numbers
from generator.pipelines.checker.differences import (
    Differences,
    case_of,
    compare,
    differences_csv,
    differences_json,
    entry_id,
)
from generator.reading.games.game import load_game
from generator.reading.games.manuscript import load_parent
from generator.reading.games.system import find_game
from rules import limits
from rules.estimates import Estimate, difference
from rules.fights.sampling import Tally
from rules.values import Kind, Value, plain

_OF_EACH, _OF_CHARACTERS = 6, 40
_PAST = " by more than their margin"
_NUMBERS = Numbers()
_REASONS = {
    "new": "new",
    "gone": "no longer made",
    "content": "changed",
    "page references": "its page references may move",
    "look": "new title or look only",
}


@click.command("diff")
@click.argument("system")
@set_option
@click.option("--all", "in_full", is_flag=True, help="List every move, not only the largest.")
@click.option("--roster", metavar="FILE", type=Path, help="Compare these, not the samples.")
@click.option(
    "--fights",
    metavar="N",
    type=click.IntRange(1, limits.FIGHTS),
    help="Sample so many fights of each encounter, for a narrower margin than the book's.",
)
@encoding_option
@format_option
def command(
    system: str,
    settings: dict[str, str],
    in_full: bool,
    roster: Path | None,
    fights: int | None,
    encoding: str | None,
    format_: str,
) -> None:
    """Show which odds, fights and characters' values have moved, and which documents change.

    A game is compared with the one that it extends; or, given --set, with itself as it is written.

    \b
    Examples:
      rulepress diff my-house-rules
      rulepress diff erls --set untrained_penalty=-3
      rulepress diff erls --set hp_per_health=3 --roster party.xlsx
      rulepress diff erls --set hardcore=true --format csv
    """
    new = load_game(find_game(system), settings)
    old = load_game(new.folder, reader=new.files.reader) if settings else load_parent(new)
    if old is None:
        cause = f"{new.id} extends no other game, so there is nothing to compare it with."
        raise failure(NOWHERE, cause, "Give --set CONSTANT=VALUE to try a change.")
    with reporting(new.places) as problems:
        problems.add(new.slips)
        found = compare(old, new, problems, roster, encoding, fights)
        problems.stop_on_error()
        if format_ != "text":
            write = differences_json if format_ == "json" else differences_csv
            click.echo(write(found), nl=False)
            return
        tried = " ".join(f"{name}={plain(value)}" for name, value in new.overrides.items())
        heading(f"{new.id} with {tried}" if settings else f"{new.id} against {old.id}")
        _print_rules(found, in_full)
        odds, cells = found.moves.odds, found.moves.others
        _section(f"Odds: {len(odds):,} moved, largest first" if odds else "No odds have moved.")
        _print_moves(odds, len(odds) if in_full else _OF_EACH)
        if rolls := found.moves.mean_rolls:
            _section(f"Rolls that a check takes, on average: {len(rolls):,} changed")
        _print_moves(rolls, len(rolls) if in_full else _OF_EACH)
        if cells:
            _section(f"Other values in tables: {len(cells):,} changed")
        _print_moves(cells, len(cells) if in_full else _OF_EACH // 2)
        _print_fights(found, in_full)
        if found.characters or roster:
            _print_characters(found.characters, in_full)
        _print_documents(found)


def _section(title: str) -> None:
    click.echo()
    heading(title)


def _print_rules(found: Differences, in_full: bool) -> None:
    rows = [
        [".".join(v.path), f"{_written(v.before)} -> {_written(v.after)}"] for v in found.values
    ]
    rows += [[".".join(edit.path), edit.verb] for edit in found.edits]
    entries = found.entry_values if in_full else found.entry_values[:_OF_CHARACTERS]
    for each in entries:
        values = (_written(value, "decimal") for value in (each.before, each.after))
        rows.append([entry_id(each), " -> ".join(values)])
    _section("Rules" if rows else "The rules are the same.")
    print_table([], rows, left=(0, 1))
    if rest := len(found.entry_values) - len(entries):
        click.echo(f"--all lists {counted(rest, 'more value')} of entries.")


def _written(value: Value | None, kind: Kind = "number") -> str:
    if isinstance(value, Fraction):
        return _NUMBERS.write(value, kind, ["decimal"])
    return DASH if value is None else plain(value)


def _print_moves(moves: Sequence[Move], of_each: int) -> None:
    """Either all of `moves` are of chances, and have a column for their shift, or none is."""
    rows = []
    for move in foremost(moves, of_each):
        points = [_written(move.shift, "gap")] if move.shift else []
        values = [_written(value, move.type.kind) for value in (move.before, move.after)]
        case = ": ".join(filter(None, [case_of(move), plain(move.outcome)]))
        rows.append([*points, *values, f"{move.group[:-1]} {move.id}", case])
    if rows:
        header = ["Points", "Was", "Now", "In", "Case"][-len(rows[0]) :]
        print_table([header], rows, left=(header.index("In"), header.index("Case")))
    if rest := len(moves) - len(rows):
        click.echo(f"These are the first of each check and table; --all lists {rest:,} more.")


def _print_fights(found: Differences, in_full: bool) -> None:
    rows = []
    for move in found.fights:
        tallies = move.before, move.after
        figures = [
            " -> ".join(_NUMBERS.write(each, kind, ["bare"]) for each in pair)
            for kind, pair in _figures(tallies)
        ]
        points = _NUMBERS.write(move.shift, "gap", ["bare"])
        rows.append([points, *figures, move.name])
    if rows:
        size = counted(max(move.after.fights for move in found.fights), "fight")
        _section(f"Fights: {len(rows):,} sampled anew, {size} each")
        header = ["Points", "Heroes win, %", "Somebody falls, %", "Rounds", "Encounter"]
        print_table([header], rows, left=(4,))
        click.echo("A move within its ± may be only the luck of the sample; --fights narrows it.")
    cells = [move for move in found.moves.sampled if in_full or _is_past_margin(move)]
    if cells:
        _section(f"Sampled figures in tables: {len(cells):,} moved{'' if in_full else _PAST}")
    for group in ([m for m in cells if m.shift], [m for m in cells if not m.shift]):
        _print_moves(group, len(group) if in_full else _OF_EACH // 2)


def _figures(tallies: Sequence[Tally]) -> list[tuple[Kind, list[Estimate]]]:
    return [
        ("chance", [each.win_chance for each in tallies]),
        ("chance", [each.fall_chance() for each in tallies]),
        ("mean", [each.rounds for each in tallies]),
    ]


def _is_past_margin(move: Move) -> bool:
    if not (isinstance(move.before, Estimate) and isinstance(move.after, Estimate)):
        return True
    shift = difference(move.before, move.after)
    return abs(float(shift)) > shift.margin


def _print_characters(changes: Sequence[DerivedChange], in_full: bool) -> None:
    if not changes:
        _section("No character's derived values have changed.")
        return
    _section(f"Characters: {counted(len(changes), 'derived value')} changed")
    rows = []
    for change in changes if in_full else changes[:_OF_CHARACTERS]:
        values = [_written(value, change.kind) for value in (change.before, change.after)]
        where = f"{change.id}: {change.item or change.row}" if change.row else change.id
        rows.append([*values, change.name, where])
    print_table([["Was", "Now", "Character", "Value"]], rows, left=(2, 3))
    if rest := len(changes) - len(rows):
        click.echo(f"--all lists {rest:,} more.")


def _print_documents(found: Differences) -> None:
    if not (found.reach_site or found.exports):
        _section("No document is affected.")
        return
    _section("Documents")
    rows = []
    files = list(dict.fromkeys(each.file for each in found.documents))
    ordered = sorted(found.documents, key=lambda each: (files.index(each.file), each.reason))
    for (file, reason), same in groupby(ordered, lambda each: (each.file, each.reason)):
        name = f"{file} and the filled sheets" if file == "party.pdf" else file
        rows.append([name, ", ".join(each.language for each in same), _REASONS[reason]])
    print_table([], [*rows, ["site/", "", "changed"]], left=(0, 1, 2))
    for title, names in (("In tables/", found.exports), ("Restyled", found.looks)):
        if names:
            click.echo(click.wrap_text(f"{title}: {', '.join(names)}.", subsequent_indent="  "))
