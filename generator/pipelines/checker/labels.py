"""Labels that are missing, that name nothing, or whose references cannot be computed."""

import re
from collections.abc import Collection, Iterator, Mapping

from generator.game.model.game import Game
from generator.game.model.labels import Label
from generator.game.text import fallbacks
from generator.game.text.fallbacks import LabelPath
from generator.game.text.references import REFERENCE, parse_reference, sign_of
from generator.game.text.words import Words, humanised
from generator.pipelines.checker.outcomes import written_at
from generator.reading.games.game import product_interface
from rules.context import Context
from rules.errors import DataPath, nearest, suggest
from rules.kinds import CHARACTER
from rules.program import COLUMN, Program
from rules.values import ANY, plain

# A label elsewhere sees an axis or a card's row, so it is computed only where it is printed.
_SELF_CONTAINED = ("constants", "checks", "inputs", "fields", "rulings", "suggestions", "glossary")


def check_labels(game: Game, words: Words) -> None:
    if game.files.find(file := f"{words.language}/labels.yaml"):
        _check_missing(game, words, file)
        _check_table_words(game, words, file)
    else:
        cause = f"There is no {file}, so ids are printed in place of names."
        words.problems.warning(
            game.places.at("languages"), cause, "Add it, starting with `title:`."
        )
    _check_strays(game, words, file)
    _check_references(game, words)


def _check_missing(game: Game, words: Words, file: str) -> None:
    problems = words.problems
    if not words.labels.title:
        cause = f'The game has no "title", so it is called {game.id}.'
        problems.warning(words.place("title"), cause, "Add `title:`.")
    reported = set()
    for path, defined_at, is_named in _wanted(game, words):
        if not is_named and path not in reported:
            reported.add(path)
            problems.warning(
                game.places.at(*defined_at),
                f'"{path[-1]}" has no label in {file}, so it is printed as {humanised(path[-1])}.',
                f"Name it under `{'.'.join(path[:-1])}` there.{_meant_row(game, words, path)}",
                unknown=path[-1],
            )


def _meant_row(game: Game, words: Words, path: LabelPath) -> str:
    """A house rule that misspells an inherited row adds one, and only its lack of a name shows."""
    if path[0] != "lookups":
        return ""
    rows = map(str, game.rules.program.lookups[path[1]].rows)
    meant = nearest(path[-1], [row for row in rows if words.label(*path[:-1], row)])
    return f' Or did you mean "{meant}"?' if meant else ""


def _wanted(game: Game, words: Words) -> Iterator[tuple[LabelPath, DataPath, bool]]:
    """Each label that the game calls for, where it does so, and whether it is written."""
    spec, program = game.spec, game.rules.program

    def one(path: LabelPath, at: DataPath, *others: LabelPath) -> tuple[LabelPath, DataPath, bool]:
        return path, at, any(words.label(*each) for each in (path, *others))

    def axis(name: str, at: DataPath, *others: LabelPath) -> tuple[LabelPath, DataPath, bool]:
        return one(("inputs", name), at, *fallbacks.axis(name), *others)

    for group in ("constants", "checks", "tables", "rulings", "suggestions"):
        yield from (one((group, id_), (group, id_)) for id_ in getattr(spec, group))
    for name in spec.lookups:
        lookup = program.lookups[name]
        for key in (key for key in lookup.rows if isinstance(key, str)):
            is_named = bool(words.id_path(key, lookup.key_type))
            yield ("lookups", name, key), ("lookups", name, key), is_named
    for name, check in program.checks.items():
        yield from (axis(id_, ("checks", name, "inputs", id_)) for id_ in check.inputs)
        for id_ in (each for each in check.outcomes if isinstance(each, str)):
            path = words.id_path(id_, check.result.type)
            # A note for this check alone is no name.
            is_only_noted = path == ("outcomes", f"{name}.{id_}") and not words.part("name", *path)
            is_named = bool(path) and not is_only_noted
            yield ("outcomes", id_), written_at(game.rules, name, id_), is_named
    for name, table in spec.tables.items():
        label = words.labels.tables.get(name)
        for id_ in table.axes:
            speaks = program.tables[name].axes[id_].type.is_word or (label and id_ in label.headers)
            # A lone axis heads the first column, where its id would stand untranslated.
            is_heading = len(table.axes) == 1 and _is_foreign(id_, words)
            if not speaks or (is_heading and name not in game.layout.tables):
                yield axis(id_, ("tables", name, "axes", id_), ("tables", name, "axes", id_))
        for id_ in table.columns:
            path = ("tables", name, "columns", id_)
            found = words.label(*path) or words.id_path(id_, ANY) or words.label("inputs", id_)
            yield path, path, bool(found or (label and COLUMN in label.headers))
    for kind, owner in program.kinds.items():
        within = () if kind == CHARACTER else ("kinds", kind)
        if within:
            yield one(within, within)
        for id_, at in _field_ids(owner).items():
            if id_ != "name" and not (within and id_.endswith(".name")):
                yield (*within, "fields", id_), at, bool(words.of_kind(kind).label("fields", id_))
        for part in owner.character_parts:
            for id_ in part.limits:
                at = (*owner.part_path(part.rows), "limits", id_)
                yield one((*within, "limits", id_), at, ("limits", id_))


def _is_foreign(id_: str, words: Words) -> bool:
    return id_.isascii() and words.language.split("-")[0] != "en"


def _check_table_words(game: Game, words: Words, file: str) -> None:
    """The ids in tables' cells that would be printed untranslated, or by a namesake's label."""
    program = game.rules.program
    for name, plan in program.tables.items():
        for column, formula in plan.formulas.items():
            type_, ids = formula.type, formula.type.ids or frozenset()
            if type_.lookup or type_.check or getattr(words.label("tables", name), "cells", None):
                continue
            for id_ in sorted(ids):
                path, printed = words.id_path(id_, type_), words.value(id_, type_)
                if path and path[0] == "lookups" and path[1] in program.lookups:
                    if 2 * len(program.lookups[path[1]].rows.keys() & ids) >= len(ids):
                        continue
                    cause = f'"{id_}" is printed as {printed}, like the row of {path[1]}.'
                elif not path and printed != id_ and _is_foreign(id_, words):
                    cause = f'"{id_}" has no label in {file}, so it is printed as {printed}.'
                else:
                    continue
                fix = f"Name it under `outcomes` in {file}."
                if id_ in ("yes", "no"):
                    fix = f"Write {plain(id_ == 'yes')} in its place."
                place = game.places.at("tables", name, "columns", column or "")
                words.problems.warning(place, cause, fix)


def _field_ids(kind: Program) -> dict[str, DataPath]:
    found: dict[str, DataPath] = {}
    for name, field in kind.fields.items():
        found[name] = path = kind.part_path(name)
        for part in ("rows", "derived"):
            found |= {f"{name}.{c}": (*path, part, c) for c in getattr(field, part)}
    return found | {id_: (*kind.part_path(), "derived", id_) for id_ in kind.character.derived}


def _labelled_ids(kind: Program) -> list[str]:
    """A kind's columns may be labelled without the name of their rows."""
    ids = list(_field_ids(kind))
    return ids if kind.kind == CHARACTER else [*ids, *(id_.rpartition(".")[2] for id_ in ids)]


def _limit_ids(kind: Program) -> list[str]:
    return [id_ for part in kind.character_parts for id_ in part.limits]


def _check_strays(game: Game, words: Words, file: str) -> None:
    """A house rule is not blamed for an inherited label of something that it has deleted."""
    spelt = spelt_ids(game)
    for path, written, known in _sections(game, words):
        # A formula, a lookup's cell or a card can hold any id, and any of them may need a word.
        allowed = {*known, *(spelt if path in (("inputs",), ("outcomes",)) else ())}
        for id_ in (each for each in written if each not in allowed):
            if not game.files.is_inherited(place := words.place(*path, id_), file):
                cause = f'"{id_}" under `{".".join(path)}` names nothing in this game.'
                words.problems.warning(place, cause, suggest(id_, known), unknown=id_)


def spelt_ids(game: Game) -> list[str]:
    """Every word of system.yaml and layout.yaml, the keys of `formats` aside."""
    layout = game.layout.model_dump(exclude={"formats"}, exclude_defaults=True)
    data = game.spec.model_dump(exclude_defaults=True), layout
    return list(dict.fromkeys(re.findall(r"\w+", repr(data))))


def _sections(
    game: Game, words: Words
) -> Iterator[tuple[LabelPath, Collection[str], Collection[str]]]:
    """Each mapping of labels.yaml, with the keys that it may have."""
    spec, program, labels, layout = game.spec, game.rules.program, words.labels, game.layout
    checks = program.checks.values()
    axes = [axis for table in spec.tables.values() for axis in table.axes]
    outcomes = [(check.name, plain(each)) for check in checks for each in check.outcomes]
    known: Mapping[str, Collection[str]] = {
        "constants": spec.constants,
        "lookups": spec.lookups,
        "checks": spec.checks,
        "inputs": [
            *(id_ for check in checks for id_ in (*check.inputs, *check.rolls, *check.state)),
            *axes,
        ],
        "outcomes": [*(id_ for _, id_ in outcomes), *map(".".join, outcomes)],
        "fields": [id_ for kind in program.kinds.values() for id_ in _labelled_ids(kind)],
        "limits": [id_ for kind in program.kinds.values() for id_ in _limit_ids(kind)],
        "kinds": spec.kinds,
        "tables": [*spec.tables, *layout.tables],
        "charts": layout.charts,
        "rulings": spec.rulings,
        "suggestions": spec.suggestions,
        "interface": product_interface("en"),
    }
    yield from (((group,), getattr(labels, group), ids) for group, ids in known.items())
    for name in filter(spec.kinds.__contains__, labels.kinds):
        yield (
            ("kinds", name, "fields"),
            labels.kinds[name].fields,
            _labelled_ids(program.kinds[name]),
        )
        yield ("kinds", name, "limits"), labels.kinds[name].limits, _limit_ids(program.kinds[name])
    for name in filter(spec.lookups.__contains__, labels.lookups):
        yield ("lookups", name), labels.lookups[name], [*map(str, spec.lookups[name])]
    for group, views in (("tables", layout.tables), ("charts", layout.charts)):
        for id_, label in getattr(labels, group).items():
            if plan := program.tables.get(getattr(views.get(id_), "table", None) or id_):
                columns = [name for name in plan.formulas if name]
                yield (group, id_, "axes"), label.axes, plan.axes
                yield (group, id_, "headers"), label.headers, plan.axes
                yield (group, id_, "columns"), label.columns, columns
                yield (group, id_, "cells"), label.cells, [*columns, "value"]


def _check_references(game: Game, words: Words) -> None:
    for group in _SELF_CONTAINED:
        for id_ in getattr(words.labels, group):
            for part in ("name", "short", "note"):
                words.part(part, group, id_)
    # A limit's wording is otherwise read only once somebody breaks it.
    for owner in game.rules.program.character_parts:
        context = Context(character=True, rows=owner.rows)
        for id_ in owner.limits:
            text = (words.label("limits", id_) or Label()).name
            for inside in REFERENCE.findall(text):
                with words.collecting(words.place("limits", id_)):
                    if not sign_of(inside):
                        game.rules.program.compile(parse_reference(inside).formula, context)
