"""What of a game the players may see, going by its chapters."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from generator.book.chapter_files import parsed_files, public
from generator.book.markup.nodes import Node, directives, walk
from generator.game.model.game import Game, Manuscript
from generator.typesetting.press import Press
from rules.context import Context
from rules.ids import RuleId
from rules.tree import Domain

_COMPUTED = ("reference", "directive", "container")


@dataclass(frozen=True)
class PlayersView:
    """Their handbook prints `tables` whole."""

    secrets: Collection[RuleId] = ()
    tables: Sequence[str] = ()


def players_view(press: Press, manuscript: Manuscript) -> PlayersView:
    parsed = parsed_files(manuscript.chapters, press.words.ui("quotes"), press.problems)
    files = [nodes for _, nodes in parsed]
    # A table inside a box is left out, since `::: if` may hide it.
    lines = [
        n.text.split() for nodes in files for n in players_text(nodes) if n.kind == "directive"
    ]
    whole = [line[1:2] for line in lines if line[:1] == ["table"] and "=" not in "".join(line)]
    tables = [id_ for id_ in press.game.spec.tables if [id_] in whole]
    return PlayersView(secret_ids(press.game, files), tables)


def secret_ids(game: Game, files: Sequence[list[Node]]) -> set[RuleId]:
    """What a character or the players' text needs is no secret."""
    seen = [node for nodes in files for node in players_text(nodes)]
    everything = [node for nodes in files for node in nodes]
    meanings = _meanings(game)
    anywhere, in_public = (set(_words(nodes)) for nodes in (everything, seen))
    if ("tables", "") in directives(seen):
        hidden = _reached(anywhere - in_public, meanings)
        in_public |= {id_ for id_ in game.spec.tables if RuleId("tables", id_) not in hidden}
    return _reached(anywhere, meanings) - _reached(in_public, meanings) - set(_on_sheets(game))


def players_text(nodes: list[Node]) -> list[Node]:
    """Without footnotes, since GM-only text alone may cite one."""
    return [node for node in public(nodes) if node.kind != "footnote_reference"]


def _words(nodes: Iterable[Node]) -> Iterator[str]:
    for node in walk(nodes):
        if node.kind in _COMPUTED:
            yield from re.findall(r"\w+", node.text)


def _reached(words: Iterable[str], meanings: Mapping[str, set[RuleId]]) -> set[RuleId]:
    return {id_ for word in words for id_ in meanings.get(word, ())}


def _meanings(game: Game) -> dict[str, set[RuleId]]:
    """For each id that a text may hold, all that it depends on."""
    program, found = game.rules.program, dict[str, set[RuleId]]()
    for id_ in program.ids():
        found.setdefault(id_.name, set()).add(id_)
    for name in game.spec.formulas:
        if formula := program.callable(name, Context()):
            found[name] |= formula[1].uses
    for name, check in program.checks.items():
        found[name] |= check.uses | _lookups(check.inputs.values())
    tables = {
        name: {RuleId("tables", name), *plan.uses, *_lookups(plan.axes.values())}
        for name, plan in program.tables.items()
    }
    views = [*game.layout.tables.items(), *game.layout.charts.items()]
    for name, table in [*zip(tables, tables, strict=True), *((n, v.table) for n, v in views)]:
        found.setdefault(name, set()).update(tables.get(table or name, ()))
    return found


def _lookups(domains: Iterable[Domain]) -> set[RuleId]:
    return {RuleId("lookups", domain.type.lookup) for domain in domains if domain.type.lookup}


def _on_sheets(game: Game) -> Iterator[RuleId]:
    program = game.rules.program
    yield from (id_ for id_ in program.ids() if id_.group in ("fields", "derived", "limits"))
    for part in program.character_parts:
        for formula in (*part.derived.values(), *part.limits.values()):
            yield from formula.uses
    for field in program.fields.values():
        yield from (RuleId("lookups", each.of) for each in (field, *field.rows.values()) if each.of)
