"""The blocks of layout.yaml, made into pieces."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from generator.book.markup.directives import find_pivot
from generator.common.problems import Place
from generator.documents.aids.content import fixtures
from generator.documents.aids.content.citations import citation, placed_in_book
from generator.documents.aids.content.figures import chart_content, table_content
from generator.documents.aids.content.fixtures import Blank, Entry, Step
from generator.documents.aids.content.prose import Scribe
from generator.documents.aids.layout.pieces import Content, Piece, Row, Stack
from generator.game.model.aids import Block, Columned, Stat, WriteColumn
from generator.game.model.views import Chart
from generator.game.text.references import UNBOUND, Bindings, Computed
from generator.typesetting.tables.grid import Section, computed_grid
from generator.typesetting.tables.pivot import Pivot
from rules.errors import DataPath, RuleError
from rules.values import plain

_MOST_TICKS = 60
_SPACES_ACROSS = 10


class Blocks:
    """Each fault is recorded at its line of layout.yaml, and its block is left out."""

    def __init__(self, scribe: Scribe) -> None:
        self._scribe, self._press, self._words = scribe, scribe.press, scribe.words

    def place(self, path: DataPath) -> Place:
        return self._press.game.layout_places.at(*path)

    def stack(self, blocks: Sequence[Block], path: DataPath, bindings: Bindings = UNBOUND) -> Stack:
        items: list[Piece | Row] = []
        for index, block in enumerate(blocks):
            with self._words.collecting(self.place((*path, index))):
                items += self._items(block, (*path, index), bindings)
        return items

    def columns(self, owner: Columned, path: DataPath, bindings: Bindings = UNBOUND) -> Stack:
        shares = owner.widths or [1] * len(owner.columns)
        stacks = [
            self.stack(blocks, (*path, "columns", index), bindings)
            for index, blocks in enumerate(owner.columns)
        ]
        kept = [index for index, stack in enumerate(stacks) if stack]
        return [Row([stacks[i] for i in kept], [shares[i] for i in kept])] if kept else []

    def name_of(self, item: Computed, *format_: str) -> str:
        return self._words.value(item.value, item.type, format_)

    def label_of(self, item: Computed) -> tuple[str, ...]:
        """Where the label of a lookup's row or of an outcome is, if it has one."""
        is_id = isinstance(item.value, str)
        return (is_id and self._words.id_path(str(item.value), item.type)) or ()

    def _items(self, block: Block, path: DataPath, bindings: Bindings) -> Stack:
        if block.when and not self._scribe.value(block.when, bindings).value:
            return []
        if block.columns:
            return self.columns(block, path, bindings)
        if not block.each:
            return self._piece(block, path, bindings)
        [(name, span)] = block.each.items()
        single = block.model_copy(update={"across": None, "where": None})
        repeats = [
            self._piece(single, path, bindings.with_names({name: item}), item)
            for item in self._scribe.values(span, name, block.where, bindings)
        ]
        count = block.across or 1
        repeats += [[]] * (-len(repeats) % count)
        return [Row(repeats[i : i + count], [1] * count) for i in range(0, len(repeats), count)]

    def _piece(
        self, block: Block, path: DataPath, bindings: Bindings, item: Computed | None = None
    ) -> list[Piece]:
        """`item` is the value that this repeat of the block is for."""
        scribe, kind = self._scribe, block.kind
        scribe.begin_block()
        label_id = block.label or block.text
        label: tuple[str, ...] = scribe.own_label(label_id) if label_id else ()
        name = label_id or block.table or block.chart or kind
        title, foot, cited = "", Markup(), block.cite or []
        if kind in ("table", "chart"):
            content, pivot = self._figure(block, bindings)
            title = "" if bindings.names else pivot.caption
            if block.note and not bindings.names and pivot.note.text:
                foot = scribe.inline(scribe.linked(scribe.label(pivot.note.text, pivot.note.place)))
            if block.cite is None:
                cited = placed_in_book(scribe, f"{kind}-{pivot.id}", f"table-{pivot.table.id}")
        elif (fixture := self._fixture(block, bindings)) is None:
            return []
        else:
            content = fixture
        if label and not block.text:
            foot = scribe.line("text", label, bindings) or foot
        title = (label and self._words.part("name", *label, bindings=bindings)) or title
        aside = scribe.line("note", label, bindings)
        if item and not title:
            title = self.name_of(item)
            foot = foot or scribe.line("note", self.label_of(item), bindings)
        piece = Piece(
            name,
            self.place(path),
            content,
            title,
            aside,
            self._words.option_title(block.option) if block.option else "",
            citation(scribe, cited, self.place((*path, "cite"))),
            Markup(" ").join(filter(None, [foot, scribe.suggested()])),
            block.boxed,
        )
        return [piece]

    def _figure(self, block: Block, bindings: Bindings) -> tuple[Content, Pivot]:
        group, id_ = ("tables", block.table) if block.table else ("charts", str(block.chart))
        pivot = find_pivot(self._press, group, id_, block.show)
        fixed = {n: v.value for n, v in bindings.names.items() if n in pivot.table.axes}
        fixed |= {a: self._scribe.value(text, bindings).value for a, text in block.at.items()}
        self._scribe.uses |= pivot.table.uses
        rows: list[object] = [row.position for row in pivot.rows]
        view = pivot.view
        if isinstance(view, Chart) and view.kind == "radar" and not view.split and fixed in rows:
            return chart_content(self._press, view, pivot, rows.index(fixed)), pivot
        if fixed:
            choices = {axis: plain(value) for axis, value in fixed.items() if value is not None}
            if len(choices) < len(fixed):
                raise RuleError("A formula under `at` is blank here.", "Guard it with `when`.")
            pivot = find_pivot(self._press, group, id_, {**block.show, **choices})
        if isinstance(pivot.view, Chart):
            return chart_content(self._press, pivot.view, pivot), pivot
        grid = computed_grid(pivot)
        if view.split in bindings.names:  # The repeat or the card has this heading already.
            grid = replace(grid, sections=[Section("", grid.rows)])
        return table_content(self._press, grid), pivot

    def _fixture(self, block: Block, bindings: Bindings) -> Content | None:
        """None if the block has nothing to show."""
        scribe, press = self._scribe, self._press
        if block.text:
            label = scribe.own_label(block.text)
            nodes = scribe.nodes("text", label, bindings)
            # A heading is not to give away a text that is for the GM only.
            is_hidden = not nodes and self._words.labels.blocks[block.text].text
            return None if is_hidden else fixtures.text_content(scribe, nodes)
        if block.stats:
            stats = [each for stat in block.stats for each in self._stats(stat, bindings)]
            return fixtures.stats_content(press, stats, block.across)
        if block.steps:
            steps = [self._step(scribe.own_label(id_), bindings) for id_ in block.steps]
            return fixtures.steps_content(scribe, steps, block.across or 1)
        if not (span := block.entries or block.track):
            blanks = [self._blank(column, bindings) for column in block.write]
            return fixtures.write_content(press, blanks, block.lines)
        items = scribe.values(span, "value", block.where, bindings)
        entries = [self._entry(block, item, bindings) for item in items]
        if not entries:
            return None
        if block.entries:
            return fixtures.entries_content(press, entries)
        return fixtures.track_content(press, entries, block.across or _SPACES_ACROSS)

    def _stats(self, stat: Stat, bindings: Bindings) -> list[Entry]:
        if not (stat.label or stat.each or stat.value.isidentifier()):
            raise RuleError(f'The stat "{stat.value}" has no name.', "Give it a `label`.")
        return [
            self._stat(stat, bindings.with_names({name: item}), self.name_of(item))
            for name, span in stat.each.items()
            for item in self._scribe.values(span, name, None, bindings)
        ] or [self._stat(stat, bindings, "")]

    def _stat(self, stat: Stat, bindings: Bindings, name: str) -> Entry:
        scribe, words = self._scribe, self._words
        result = scribe.value(stat.value, bindings)
        text = self.name_of(result, *(stat.format.split() or words.format_of(stat.value)))
        label = scribe.own_label(stat.label) if stat.label else ("constants", stat.value)
        bindings = bindings.with_names({"value": result})
        return Entry(
            words.part("text", *label, bindings=bindings) or text,
            words.part("name", *label, bindings=bindings) or name or words.name(*label),
            scribe.line("note", label, bindings),
        )

    def _step(self, label: tuple[str, str], bindings: Bindings) -> Step:
        return Step(
            self._scribe.line("name", label, bindings),
            self._scribe.nodes("text", label, bindings),
            self._scribe.line("note", label, bindings),
        )

    def _entry(self, block: Block, item: Computed, bindings: Bindings) -> Entry:
        scribe, bindings = self._scribe, bindings.with_names({"value": item})
        if block.caption:
            text = scribe.line("name", scribe.own_label(block.caption), bindings)
        else:
            text = scribe.line("note", self.label_of(item) if block.entries else (), bindings)
        return Entry(self.name_of(item), text)

    def _blank(self, column: WriteColumn, bindings: Bindings) -> Blank:
        scribe = self._scribe
        ticks = scribe.value(column.ticks, bindings).value if column.ticks else 0
        if type(ticks) is not int or not 0 <= ticks <= _MOST_TICKS:
            cause = f"The column {column.label} cannot have that many ticks."
            raise RuleError(cause, f"Give a whole number up to {_MOST_TICKS}.")
        items = scribe.values(column.choices, "value", None, bindings) if column.choices else []
        title = self._words.name(*scribe.own_label(column.label), bindings=bindings)
        return Blank(title, column.width, ticks, [self.name_of(item, "short") for item in items])
