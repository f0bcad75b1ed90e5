"""A GM's own file of foes, which may hold any sort of fighter that the game has."""

from dataclasses import replace

from generator.common.files import SourceFile
from generator.common.problems import Problems
from generator.game.comparison.wording import column_name
from generator.game.model.game import Game, Member
from generator.game.model.labels import Label
from generator.game.text.words import Words
from generator.reading.rosters.reader import read_roster
from rules.engine import Rules
from rules.fights.fighters import fight_plan
from rules.kinds import CHARACTER
from rules.lookups import Lookup
from rules.schema import CharacterSpec


def read_foes(
    game: Game, source: SourceFile, problems: Problems, encoding: str | None, language: str
) -> list[Member]:
    """It is read as the sort whose fields fit it best; on a tie, not as characters."""
    readings = []
    for sort in fight_plan(game.rules).sorts.values():
        reader = _with_rows_as_kind(game, sort.lookup) if sort.lookup else game.of_kind(sort.name)
        found = Problems()
        members = read_roster(reader, source, found, encoding=encoding, language=language)
        unknown = {each.unknown for each in found.warnings if each.unknown}
        is_unread = not members and all(each.place.line in (None, 1) for each in found.errors)
        misfit = is_unread, len(unknown), len(found.errors), sort.name == CHARACTER
        readings.append((misfit, members, found))
    _, members, found = min(readings, key=lambda reading: reading[0])
    problems.add(found)
    return members


def _with_rows_as_kind(game: Game, lookup: Lookup) -> Game:
    """A game in which the lookup's columns are the fields of a kind, for the roster reader."""
    others = {name: rows for name, rows in game.spec.lookups.items() if name != lookup.name}
    fields: dict[str, object] = {}
    for column in lookup.columns:
        type_ = lookup.cell_type(lookup.rows, [column])
        choices = (name for name, rows in others.items() if type_.ids and type_.ids <= rows.keys())
        plain = type_.kind if type_.kind in ("number", "boolean") else "text"
        fields[column] = next(({"of": name} for name in choices), plain)
    kinds = {lookup.name: CharacterSpec.model_validate({"fields": fields})}
    spec = type(game.spec)(format=game.spec.format).model_copy(
        update={"lookups": others, "kinds": kinds}
    )
    editions = {}
    for language, edition in game.editions.items():
        words = Words(game, edition, Problems())
        names = {column: Label(name=column_name(words, lookup.name, column)) for column in fields}
        labels = edition.labels.model_copy(update={"fields": edition.labels.fields | names})
        editions[language] = replace(edition, labels=labels, rules=None)
    return replace(game, spec=spec, rules=Rules(spec), editions=editions).of_kind(lookup.name)
