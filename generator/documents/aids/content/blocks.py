"""The blocks of layout.yaml, made into pieces."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup, escape

from generator.book.markup.directives import find_pivot
from generator.common.problems import Place
from generator.documents.aids.content import simple_blocks
from generator.documents.aids.content.figures import chart_content, table_content
from generator.documents.aids.content.prose import AidComposer
from generator.documents.aids.content.roll_tables import (
    cited_id,
    placed_table,
    roll_table_content,
    with_roll_hint,
)
from generator.documents.aids.content.simple_blocks import Entry, PencilColumn, Step
from generator.documents.aids.layout.pieces import ColumnSet, Content, Piece, Stack
from generator.game.model.blocks import AidBlock, AidStat, AidWriteColumn, Columned
from generator.game.model.views import Chart
from generator.game.text.references import UNBOUND, Bindings, Computed, Reference, compute
from generator.game.text.signs import signs_attached
from generator.typesetting.tables.grid import Section, computed_grid
from generator.typesetting.tables.pivot import Pivot
from rules.errors import DataPath, RuleError
from rules.ids import RuleId
from rules.schema import Span
from rules.values import plain

_MOST_TICKS = 60
_SPACES_ACROSS = 10


class Blocks:
    """Makes pieces. A faulty block is reported at its line of layout.yaml, and left out."""

    def __init__(self, composer: AidComposer) -> None:
        self._composer, self._press, self._words = composer, composer.press, composer.words

    def place(self, path: DataPath) -> Place:
        return self._press.game.layout_places.at(*path)

    def stack(
        self, blocks: Sequence[AidBlock], path: DataPath, bindings: Bindings = UNBOUND
    ) -> Stack:
        items: list[Piece | ColumnSet] = []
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
        return [ColumnSet([stacks[i] for i in kept], [shares[i] for i in kept])] if kept else []

    def name_of(self, item: Computed, *format_: str) -> str:
        return self._words.value(item.value, item.type, format_)

    def label_of(self, item: Computed) -> tuple[str, ...]:
        """Where the label of a lookup's row or of an outcome is, if it has one."""
        if not isinstance(item.value, str):
            return ()
        return self._words.id_path(item.value, item.type) or ()

    def _items(self, block: AidBlock, path: DataPath, bindings: Bindings) -> Stack:
        if block.when and not self._composer.value(block.when, bindings).value:
            return []
        if block.columns:
            return self.columns(block, path, bindings)
        if not block.each:
            return self._piece(block, path, bindings)
        [(name, span)] = block.each.items()
        single = block.model_copy(update={"across": None, "where": None})
        repeats = [
            self._piece(single, path, bindings.with_names({name: item}), item)
            for item in self._composer.values(span, name, block.where, bindings)
        ]
        count = block.across or 1
        while len(repeats) % count:  # Empty columns keep the last line as wide as the others.
            repeats.append([])
        return [
            ColumnSet(repeats[i : i + count], [1] * count) for i in range(0, len(repeats), count)
        ]

    def _piece(
        self, block: AidBlock, path: DataPath, bindings: Bindings, item: Computed | None = None
    ) -> list[Piece]:
        """`item` is the value that this repeat of the block is for."""
        composer, kind = self._composer, block.kind
        composer.begin_block()
        label_id = block.label or block.text
        label: tuple[str, ...] = composer.own_label(label_id) if label_id else ()
        name = label_id or block.table or block.chart or block.roll or kind
        title, foot, cited = "", Markup(), block.cite or []
        shown: list[RuleId] = []
        if kind in ("table", "chart"):
            content, pivot = self._figure(block, bindings)
            shown.append(RuleId("tables", pivot.table.id))
            title = "" if bindings.names else pivot.caption
            if block.note and not bindings.names and pivot.note.text:
                note = composer.label(pivot.note.text, pivot.note.place)
                foot = composer.inline(composer.linked(note))
            if block.cite is None:
                ids = f"{kind}-{pivot.id}", f"table-{pivot.table.id}"
                cited = [id_ for id_ in ids if id_ in composer.pages][:1]
        elif block.roll:
            table = placed_table(composer, block.roll)
            title, (content, foot) = table.title, roll_table_content(composer, table)
            if block.cite is None:
                cited = [*filter(None, (cited_id(composer, each) for each in table.targets))][:1]
        elif (simple := self._simple_content(block, bindings)) is None:
            return []
        else:
            content = simple
        if label and not block.text:
            # A roll table's footnotes belong to its cells, so a label does not replace them.
            small_print = composer.line("text", label, bindings)
            foot = Markup(" ").join(
                filter(None, [small_print, foot if block.roll or not small_print else ""])
            )
        if label:
            title = self._words.part("name", *label, bindings=bindings) or title
        aside = composer.line("note", label, bindings)
        if item and not title:
            title = self.name_of(item)
            foot = foot or composer.line("note", self.label_of(item), bindings)
        signs = composer.signs(shown)
        if title:
            title = signs_attached(title + signs)
        elif signs not in foot:
            # With no heading to bear them, they follow a table's small print or its caption.
            bearer = pivot.caption if shown else self._words.ui("uses_suggested")
            foot = (foot or escape(bearer)) + signs
        piece = Piece(
            name,
            self.place(path),
            content,
            title,
            aside,
            self._words.option_title(block.option) if block.option else "",
            composer.citation(cited, self.place((*path, "cite"))),
            foot,
            block.boxed,
        )
        return [piece]

    def _figure(self, block: AidBlock, bindings: Bindings) -> tuple[Content, Pivot]:
        group, id_ = ("tables", block.table) if block.table else ("charts", str(block.chart))
        try:
            pivot = find_pivot(self._press, group, id_, block.show)
        except RuleError as error:
            raise with_roll_hint(self._composer, error) from None
        fixed = {n: v.value for n, v in bindings.names.items() if n in pivot.table.axes}
        fixed |= {a: self._composer.value(text, bindings).value for a, text in block.at.items()}
        self._composer.uses |= pivot.table.uses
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

    def _simple_content(self, block: AidBlock, bindings: Bindings) -> Content | None:
        """The content of any block but a table or a chart, or None if it has nothing to show."""
        composer, press = self._composer, self._press
        if block.text:
            label = composer.own_label(block.text)
            nodes = composer.nodes("text", label, bindings)
            # A heading is not to give away a text that is for the GM only.
            is_hidden = not nodes and self._words.labels.blocks[block.text].text
            return None if is_hidden else simple_blocks.text_content(composer, nodes)
        if block.stats:
            stats = [each for stat in block.stats for each in self._stats(stat, bindings)]
            return simple_blocks.stats_content(press, stats, block.across)
        if block.steps:
            steps = [self._step(composer.own_label(id_), bindings) for id_ in block.steps]
            return simple_blocks.steps_content(composer, steps, block.across or 1)
        if block.write:
            blanks = [self._blank(column, bindings) for column in block.write]
            return simple_blocks.write_content(press, blanks, block.lines)
        if block.entries:
            entries = self._entries(block, block.entries, bindings)
            return simple_blocks.entries_content(press, entries) if entries else None
        if block.track:
            spaces = self._entries(block, block.track, bindings)
            across = block.across or _SPACES_ACROSS
            return simple_blocks.track_content(press, spaces, across) if spaces else None
        raise NotImplementedError(f"The aids have no way to set a `{block.kind}` block.")

    def _stats(self, stat: AidStat, bindings: Bindings) -> list[Entry]:
        if not (stat.label or stat.each or stat.value.isidentifier()):
            raise RuleError(f'The stat "{stat.value}" has no name.', "Give it a `label`.")
        return [
            self._stat(stat, bindings.with_names({name: item}), self.name_of(item))
            for name, span in stat.each.items()
            for item in self._composer.values(span, name, None, bindings)
        ] or [self._stat(stat, bindings, "")]

    def _stat(self, stat: AidStat, bindings: Bindings, name: str) -> Entry:
        composer, words = self._composer, self._words
        result = compute(composer.rules, Reference(stat.value), bindings)
        text = self.name_of(result, *(stat.format.split() or words.format_of(stat.value)))
        label = composer.own_label(stat.label) if stat.label else ("constants", stat.value)
        if bindings.character and not stat.label and not words.label(*label):
            # On the card of an entry or a character, a bare name is one of its fields.
            words, label = (
                words.of_kind(bindings.character.rules.program.kind),
                ("fields", stat.value),
            )
        signs = composer.signs_of(stat.value, bindings)
        bindings = bindings.with_names({"value": result})
        return Entry(
            (words.part("text", *label, bindings=bindings) or text) + signs,
            words.part("name", *label, bindings=bindings) or name or words.name(*label),
            composer.line("note", label, bindings),
        )

    def _step(self, label: tuple[str, str], bindings: Bindings) -> Step:
        return Step(
            self._composer.line("name", label, bindings),
            self._composer.nodes("text", label, bindings),
            self._composer.line("note", label, bindings),
        )

    def _entries(self, block: AidBlock, span: Span, bindings: Bindings) -> list[Entry]:
        composer, entries = self._composer, []
        for item in composer.values(span, "value", block.where, bindings):
            inner = bindings.with_names({"value": item})
            if block.caption:
                text = composer.line("name", composer.own_label(block.caption), inner)
            else:
                text = composer.line("note", self.label_of(item) if block.entries else (), inner)
            entries.append(Entry(self.name_of(item), text))
        return entries

    def _blank(self, column: AidWriteColumn, bindings: Bindings) -> PencilColumn:
        composer = self._composer
        ticks = composer.value(column.ticks, bindings).value if column.ticks else 0
        if type(ticks) is not int or not 0 <= ticks <= _MOST_TICKS:
            cause = f"The column {column.label} cannot have that many ticks."
            raise RuleError(cause, f"Give a whole number up to {_MOST_TICKS}.")
        items = composer.values(column.choices, "value", None, bindings) if column.choices else []
        title = self._words.name(*composer.own_label(column.label), bindings=bindings)
        return PencilColumn(
            title, column.width, ticks, [self.name_of(item, "short") for item in items]
        )
