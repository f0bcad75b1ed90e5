"""`rulepress list`."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import click

from generator.cli.options import chosen_language, game_folders, language_option, set_option
from generator.cli.terminal import heading, print_table, reporting
from generator.common.bundle import shipped_games
from generator.game.text.words import Words
from generator.reading.games.game import load_game
from rules.program import Program
from rules.tree import Domain
from rules.values import plain


@click.command("list")
@click.argument("game", metavar="[SYSTEM]", required=False)
@set_option
@language_option
def command(game: str | None, settings: dict[str, str], lang: str | None) -> None:
    """List the games, or one game's checks, tables, constants, lookups, fields and kinds.

    \b
    Examples:
      rulepress list
      rulepress list erls
    """
    folders = game_folders([game] if game else [])
    with reporting() as problems:
        words = []
        for loaded in (load_game(folder, settings) for folder in folders):
            edition = loaded.editions[chosen_language(lang, loaded.editions)]
            words.append(Words(loaded, edition, problems))
        if game or folders != list(shipped_games().values()):
            _describe(words[0])
        else:
            rows = [[w.system.id, w.title, ", ".join(w.system.spec.languages)] for w in words]
            print_table([["id", "title", "languages"]], rows, left=range(3))


def _describe(words: Words) -> None:
    rules = words.system.rules
    program = rules.program
    heading(f"{words.title} ({words.system.id})")
    _section(words, "checks", {name: _axes(c.inputs) for name, c in program.checks.items()})
    _section(words, "tables", {name: _axes(t.axes) for name, t in program.tables.items()})
    _section(words, "constants", {name: plain(value) for name, value in rules.constants.items()})
    _lookups(program)
    _section(words, "fields", _fields(program))
    for kind, entries in rules.catalogue.items():
        title = f"{kind} ({len(entries):,})"
        _section(words.of_kind(kind), "fields", _fields(program.of_kind(kind)), title)


def _lookups(program: Program) -> None:
    rows = [
        [name, ", ".join(lookup.columns), _values(list(lookup.rows))]
        for name, lookup in program.lookups.items()
        if name not in program.kinds
    ]
    if rows:
        click.echo()
        print_table([["Lookups", "columns", "rows"]], rows, left=range(3))


def _fields(program: Program) -> dict[str, str]:
    fields = {
        name: f"rows of {', '.join(field.rows)}" if field.rows else field.of or field.type
        for name, field in program.fields.items()
    }
    return fields | dict.fromkeys(program.character.derived, "derived")


def _section(words: Words, group: str, details: Mapping[str, str], title: str = "") -> None:
    if details:
        click.echo()
        rows = [[id_, words.short(group, id_), detail] for id_, detail in details.items()]
        print_table([[title or group.capitalize(), "", ""]], rows, left=range(3))


def _axes(axes: Mapping[str, Domain]) -> str:
    return "  ".join(
        f"{name}={_values(domain.values)}"
        + ("" if domain.default is None else f" (default {plain(domain.default)})")
        for name, domain in axes.items()
    )


def _values(values: Sequence[bool | int | str]) -> str:
    numbers = [value for value in values if type(value) is int]
    if len(numbers) > 2 and all(second == first + 1 for first, second in pairwise(numbers)):
        return f"{numbers[0]}..{numbers[-1]}"
    return ",".join(map(plain, values))
