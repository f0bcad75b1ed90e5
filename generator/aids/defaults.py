"""What a game gets if its layout.yaml says nothing of a screen or of handouts."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from math import ceil, prod

from generator.aids import fixtures
from generator.aids.blocks import Blocks
from generator.aids.figures import table_content
from generator.aids.fixtures import Entry, Step
from generator.aids.pieces import Content, Piece, Stack
from generator.aids.prose import Scribe
from generator.markup.nodes import Node, text_node
from generator.model.aids import Block
from generator.problems import NOWHERE
from generator.tables.grid import Cell, Column, Grid, Row, Section
from generator.text.numbers import DASH
from generator.text.references import UNBOUND, Computed
from generator.typeset.palette import SHADES
from rules.errors import RuleError
from rules.tables import positions
from rules.tree import Check, Domain

# A larger table is for looking up in the handbook, not for a glance.
_MOST_CELLS = 600
_MOST_ODDS_ROWS, _MOST_RESULTS = 24, 14
_LONGEST_NOTE = 600


class Defaults:
    def __init__(self, scribe: Scribe) -> None:
        self._scribe, self._press, self._words = scribe, scribe.press, scribe.words
        self._program, self._spec = scribe.rules.program, scribe.press.game.spec

    def screen(self) -> Stack:
        tables = self._program.tables
        sizes = {id_: prod(len(a.values) for a in t.axes.values()) for id_, t in tables.items()}
        shown = [id_ for id_ in tables if sizes[id_] <= _MOST_CELLS]
        covered = {use for id_ in shown for use in tables[id_].uses}
        checks = [c for c in self._program.checks.values() if f"checks.{c.name}" not in covered]
        return [
            *self._rolls(),
            *self._constants(),
            *Blocks(self._scribe).stack([Block(table=id_) for id_ in shown], ("screen",)),
            *self._odds(checks),
        ]

    def rules_in_brief(self) -> Stack:
        """None of the game's tables, as the handbook may keep some of them for the GM."""
        return [*self._rolls(), *self._odds(self._program.checks.values())]

    def making_a_character(self) -> Stack:
        if not self._spec.character.fields:
            return []
        fields = {id_: f for id_, f in self._program.fields.items() if not f.in_play}
        self._scribe.begin_block()
        steps = [self._step(id_, field.of) for id_, field in fields.items()]
        filled = self._piece("fill_in", fixtures.steps_content(self._scribe, steps, 1))
        derived = self._entries("work_out", "fields", self._program.derived[None])
        return [filled, *derived]

    def _piece(self, key: str, content: Content, title: str = "") -> Piece:
        title = title or self._words.ui(key)
        return Piece(key, NOWHERE, content, title, foot=self._scribe.suggested())

    def _note(self, group: str, id_: str) -> str:
        is_a_line = len(self._words.note(group, id_)) <= _LONGEST_NOTE
        return self._scribe.line("note", (group, id_), UNBOUND) if is_a_line else ""

    def _entries(self, key: str, group: str, ids: Iterable[str]) -> Stack:
        self._scribe.begin_block()
        entries = []
        for id_ in ids:
            self._scribe.uses.add(f"{'derived' if group == 'fields' else group}.{id_}")
            note = self._note(group, id_) or (self._dice(id_) if group == "checks" else "")
            entries.append(Entry(self._words.name(group, id_), note))
        return [self._piece(key, fixtures.entries_content(self._press, entries))] if entries else []

    def _dice(self, id_: str) -> str:
        check = self._spec.checks[id_]
        dice = check.dice or (self._spec.checks[check.like].dice if check.like else {})
        return ", ".join(dice.values())

    def _rolls(self) -> Stack:
        return self._entries("rolls", "checks", self._program.checks)

    def _constants(self) -> Stack:
        self._scribe.begin_block()
        entries = [
            Entry(self._words.name("constants", id_), self._text(self._value(id_), id_))
            for id_ in self._spec.constants
        ]
        if not entries:
            return []
        return [self._piece("key_values", fixtures.entries_content(self._press, entries))]

    def _value(self, formula: str) -> Computed:
        return self._scribe.value(formula, UNBOUND)

    def _text(self, item: Computed, id_: str) -> str:
        return self._words.value(item.value, item.type, self._words.format_of(id_))

    def _step(self, id_: str, lookup: str | None) -> Step:
        self._scribe.uses.add(f"fields.{id_}")
        words, lines = self._words, [self._words.note("fields", id_)]
        if lookup:
            found = self._program.named_lookup(lookup)
            lines.append(", ".join(words.value(key, found.key_type) for key in found.rows))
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
                self._scribe.begin_block()
                self._scribe.uses |= {*check.uses, f"checks.{check.name}"}
                if grid := self._odds_grid(check):
                    title = f"{self._words.name('checks', check.name)} (%)"
                    yield self._piece(check.name, table_content(self._press, grid), title)

    def _odds_grid(self, check: Check) -> Grid | None:
        axes = _thinned(check)
        if prod(len(axis.values) for axis in axes.values()) > _MOST_ODDS_ROWS:
            return None
        lines = [(at, self._scribe.rules.odds(check.name, at)) for at in positions(axes)]
        found = {result for _, odds in lines for result in odds}
        results = check.outcomes or sorted(found, key=lambda one: (isinstance(one, str), one))
        if len(results) > _MOST_RESULTS:
            return None
        names = [Cell(self._words.name("inputs", name)) for name in axes]
        columns = [Column((name,), "left", stub=True) for name in names]
        columns += [Column((Cell(self._words.value(r, check.result.type)),)) for r in results]
        rows = [
            Row(
                [Cell(self._text(Computed(v, axes[name].type), name)) for name, v in at.items()]
                + [self._chance(odds.get(result, Fraction(0))) for result in results]
            )
            for at, odds in lines
        ]
        return Grid(columns, [Section("", rows)])

    def _chance(self, chance: Fraction) -> Cell:
        if not chance:
            return Cell(DASH)
        text = self._words.numbers.percentage(chance)
        return Cell(text, shade=ceil(chance * SHADES), is_chance=True)


def _thinned(check: Check) -> dict[str, Domain]:
    """A check's inputs, with few enough values for a glance. One with a default keeps to it."""
    values: dict[str, Sequence[bool | int | str]] = {
        name: domain.values if domain.default is None else [domain.default]
        for name, domain in check.inputs.items()
    }
    if len(values) == 1:
        values = {name: domain.values for name, domain in check.inputs.items()}
    while prod(map(len, values.values())) > _MOST_ODDS_ROWS:
        longest = max(values, key=lambda name: len(values[name]))
        if len(values[longest]) <= 2:
            break
        values[longest] = values[longest][::2]
    return {name: Domain(tuple(kept), check.inputs[name].type) for name, kept in values.items()}
