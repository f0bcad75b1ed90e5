"""What a game gets if its layout.yaml says nothing of a screen or of handouts."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from markupsafe import Markup, escape

from generator.book.markup.nodes import Node, text_node
from generator.common.problems import NOWHERE
from generator.documents.aids.content import simple_blocks
from generator.documents.aids.content.blocks import Blocks
from generator.documents.aids.content.default_tables import (
    lookup_grid,
    odds_grid,
    only_ends,
    tells_odds,
)
from generator.documents.aids.content.figures import table_content
from generator.documents.aids.content.prose import AidComposer
from generator.documents.aids.content.simple_blocks import Entry, PencilColumn, Step
from generator.documents.aids.layout.pieces import NOTHING, Content, Piece, Stack
from generator.game.model.blocks import AidBlock
from generator.game.text.lookups import lookup_heading, row_names
from generator.game.text.references import UNBOUND, Reference, compute
from generator.game.text.rolls import rolled_dice
from rules.errors import RuleError
from rules.ids import RuleId
from rules.tables import count_positions
from rules.tree import Check

# A larger table is for looking up in the handbook, not for a glance.
_MOST_CELLS, _CELLS_IN_BRIEF = 600, 200
_LONGEST_NOTE = 600
_MOST_STATS, _LONGEST_STAT = 12, 12
_PARTY_COLUMNS, _PARTY_LINES = 7, 4


class Defaults:
    """Makes the pieces of the default pages. The players' handbook prints `tables` whole."""

    def __init__(self, composer: AidComposer, tables: Sequence[str] = ()) -> None:
        self._composer, self._press, self._words = composer, composer.press, composer.words
        self._program, self._spec = composer.rules.program, composer.press.game.spec
        self._tables, self._checks = tables, list(self._program.checks.values())

    def screen(self) -> Stack:
        tables = [id_ for id_ in self._program.tables if self._cells(id_) <= _MOST_CELLS]
        rules = [
            *self._rolls(),
            *self._constants(self._spec.constants),
            *self._lookups(tables),
            *self._tables_and_odds(tables, "screen"),
        ]
        return [*rules, *self._party(in_play=True)] if rules else []

    def rules_in_brief(self) -> Stack:
        used = {use for check in self._checks for use in check.uses}
        tables: list[str] = []
        for id_ in self._tables:
            if sum(map(self._cells, [*tables, id_])) <= _CELLS_IN_BRIEF:
                tables.append(id_)
        rolls = [*self._rolls(), *self._constants_among(used)]
        return [*rolls, *self._tables_and_odds(tables, "handouts")] if rolls else []

    def making_a_character(self) -> Stack:
        if not self._spec.character.fields:
            return []
        program = self._program
        limits = (limit for part in program.character_parts for limit in part.limits.values())
        used = {use for limit in limits for use in limit.uses}
        self._composer.begin_block()
        steps = [self._step(id_, f.of) for id_, f in program.fields.items() if not f.in_play]
        filled = self._piece("fill_in", simple_blocks.steps_content(self._composer, steps, 1))
        self._composer.begin_block()
        derived = [self._derived(id_) for id_ in program.character.derived]
        worked_out = self._entries("work_out", derived)
        return [*self._constants_among(used), filled, *worked_out, *self._party(in_play=False)]

    def _cells(self, table: str) -> int:
        return count_positions(self._program.tables[table].axes)

    def _tables_and_odds(self, ids: Sequence[str], key: str) -> Stack:
        tables = [self._program.tables[id_] for id_ in ids]
        untold = (c for c in self._checks if not any(tells_odds(table, c) for table in tables))
        placed = Blocks(self._composer).stack([AidBlock(table=id_) for id_ in ids], (key,))
        return [*placed, *self._odds(untold)]

    def _piece(self, key: str, content: Content, title: str = "") -> Piece:
        title = title or self._words.ui(key)
        return Piece(key, NOWHERE, content, title + self._composer.signs())

    def _note(self, *path: str) -> Markup:
        is_a_line = path and len(self._words.note(*path)) <= _LONGEST_NOTE
        return self._composer.line("note", path, UNBOUND) if is_a_line else NOTHING

    def _derived(self, id_: str) -> Entry:
        signs = self._composer.signs([RuleId("derived", id_)])
        return Entry(self._words.name("fields", id_) + signs, self._note("fields", id_))

    def _entries(self, key: str, entries: Sequence[Entry], title: str = "") -> list[Piece]:
        content = simple_blocks.entries_content(self._press, entries, aligned=1 / 3)
        return [self._piece(key, content, title)] if entries else []

    def _rolls(self) -> Iterator[Piece]:
        """A box for each set of outcomes, after a list of the checks with no box of their own."""
        groups: dict[tuple[Entry, ...], list[Check]] = {}
        for check in self._checks:
            groups.setdefault(self._outcomes(check), []).append(check)
        alone = [checks[0] for outcomes, checks in groups.items() if outcomes and len(checks) == 1]
        listed = [check for check in self._checks if check not in alone]
        self._begin(listed)
        entries = [Entry(self._words.name("checks", c.name), self._how(c)) for c in listed]
        yield from self._entries("rolls", entries)
        for outcomes, checks in groups.items():
            self._begin(checks)
            aside = self._how(checks[0]) if checks[0] in alone else NOTHING
            title = ", ".join(self._words.name("checks", check.name) for check in checks)
            for piece in self._entries(checks[0].name, outcomes, title):
                yield replace(piece, aside=aside, boxed=True)

    def _begin(self, checks: Iterable[Check]) -> None:
        self._composer.begin_block()
        self._composer.uses |= {RuleId("checks", check.name) for check in checks}

    def _outcomes(self, check: Check) -> tuple[Entry, ...]:
        """A check's outcomes with their notes, or nothing if none of them has a note."""
        words, type_ = self._words, check.result.type
        entries = tuple(
            Entry(words.value(each, type_), self._note(*words.id_path(str(each), type_) or ()))
            for each in check.outcomes
        )
        return entries if any(entry.text for entry in entries) else ()

    def _how(self, check: Check) -> Markup:
        return self._note("checks", check.name) or escape(rolled_dice(self._words, check))

    def _constants_among(self, uses: Collection[RuleId]) -> Stack:
        return self._constants(
            id_ for id_ in self._spec.constants if RuleId("constants", id_) in uses
        )

    def _constants(self, ids: Iterable[str]) -> Stack:
        self._composer.begin_block()
        words, stats = self._words, []
        for id_ in ids:
            item = compute(self._composer.rules, Reference(id_))
            text = words.value(item.value, item.type, words.format_of(id_))
            text += self._composer.signs_of(id_, UNBOUND)
            stats.append(Entry(text, words.name("constants", id_), self._note("constants", id_)))
        if 0 < len(stats) <= _MOST_STATS and all(len(s.lead) <= _LONGEST_STAT for s in stats):
            return [self._piece("key_values", simple_blocks.stats_content(self._press, stats, 4))]
        return self._entries("key_values", [Entry(stat.text, stat.lead) for stat in stats])

    def _lookups(self, tables: Iterable[str]) -> Iterator[Piece]:
        """A table for each lookup whose own values none of `tables` prints."""
        printed = {
            axis.type.lookup
            for table in (self._program.tables[id_] for id_ in tables)
            for axis in table.axes.values()
            for formula in table.formulas.values()
            if axis.type.lookup and not formula.type.is_fraction
            if RuleId("lookups", axis.type.lookup) in formula.uses
        }
        for id_ in self._spec.lookups:
            lookup = self._program.lookups[id_]
            if id_ in printed or len(lookup.rows) * max(1, len(lookup.columns)) > _MOST_CELLS:
                continue
            self._composer.begin_block()
            self._composer.uses.add(RuleId("lookups", id_))
            if grid := lookup_grid(self._words, lookup):
                heading = lookup_heading(self._words, id_)
                yield self._piece(id_, table_content(self._press, grid), heading)

    def _party(self, in_play: bool) -> Stack:
        """Rows to write the characters' numbers in; with `in_play`, those that change too."""
        numbers = {id_: f.in_play for id_, f in self._program.fields.items() if f.type == "number"}
        changing = [id_ for id_, changes in numbers.items() if changes and in_play]
        changing = changing[: _PARTY_COLUMNS // 2]
        lasting = [id_ for id_, changes in numbers.items() if not changes]
        lasting += self._program.character.derived
        if not (ids := lasting[: _PARTY_COLUMNS - len(changing)] + changing):
            return []
        blanks = [PencilColumn(self._words.short("fields", id_)) for id_ in ids]
        blanks.insert(0, PencilColumn(self._words.ui("character"), 4))
        self._composer.begin_block()
        return [
            self._piece(
                "sheet_party", simple_blocks.write_content(self._press, blanks, _PARTY_LINES)
            )
        ]

    def _step(self, id_: str, lookup: str | None) -> Step:
        self._composer.uses.add(RuleId("fields", id_))
        words, lines = self._words, [self._words.note("fields", id_)]
        if lookup:
            lines.append(", ".join(row_names(words, self._program.named_lookup(lookup))))
        columns = self._program.fields[id_].rows
        lines.append(", ".join(words.name("fields", f"{id_}.{column}") for column in columns))
        kept = [line for line in lines if 0 < len(line) <= _LONGEST_NOTE]
        return Step(
            words.name("fields", id_), [Node("paragraph", NOWHERE, [text_node(x)]) for x in kept]
        )

    def _odds(self, checks: Iterable[Check]) -> Iterator[Piece]:
        for check in checks:
            # One that is too large to count is reported where somebody asks for it.
            with suppress(RuleError):
                self._begin([check])
                self._composer.uses |= check.uses
                if grid := odds_grid(self._composer, check):
                    name = self._words.name("checks", check.name)
                    title = name if only_ends(check) else self._words.ui("odds_of", name=name)
                    yield self._piece(check.name, table_content(self._press, grid), title)
