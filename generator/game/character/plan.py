"""The `sheet` of layout.yaml, or the default one, checked and put into words."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from math import ceil

from generator.common.problems import Problems
from generator.game.character import blocks, defaults, field_names
from generator.game.character.blocks import Block, Sheet, SheetCell, SummaryLine, Title
from generator.game.character.cells import Cells
from generator.game.character.tables import plan_table
from generator.game.model.blocks import SheetBlock, SheetTrack
from generator.game.model.game import Game
from generator.game.text.words import Words
from rules.errors import DataPath, RuleError, unknown_name
from rules.values import BOOLEAN


def plan_sheet(game: Game, words: Words) -> Sheet:
    """Every field of the game has one entry in it. Raises Failure with all the layout's faults."""
    return _Planner(game, words).sheet()


class _Planner:
    def __init__(self, game: Game, words: Words) -> None:
        self._game, self._cells, self._problems = game, Cells(words), Problems()
        self._fields = game.rules.program.fields

    def sheet(self) -> Sheet:
        cells = self._cells
        layout = self._game.layout.sheet or defaults.default_layout(cells)
        header = []
        for id_ in dict.fromkeys(["name", *layout.header]):
            with self._collecting("header"):
                header.append(cells.place(id_))
        for id_ in layout.omit:
            with self._collecting("omit"):
                if id_ not in (derived := cells.program.character.derived):
                    raise unknown_name(f'"{id_}" is not a derived value.', id_, derived)
        planned = self._blocks(layout.blocks, ("blocks",))
        planned += self._blocks(list(defaults.remaining_blocks(cells, layout.omit)), ())
        if not layout.blocks and "notes" not in self._fields:
            title = Title(cells.words.ui("sheet_notes"))
            planned.append(blocks.Writing(title, False, cells.pencil(title.name), 3))
        groups = layout.summary or defaults.default_summary(cells)
        summary = [self._summary(group, index) for index, group in enumerate(groups) if group]
        sheet = Sheet(header, planned, summary)
        self._refuse_shared_names(sheet)
        self._problems.stop_on_error()
        return sheet

    def _collecting(self, *path: str | int) -> AbstractContextManager[None]:
        place = self._game.layout_places.at("sheet", *path)
        return self._problems.collecting(place, self._game.places)

    def _blocks(self, specs: Sequence[SheetBlock], path: DataPath) -> list[Block]:
        planned = []
        for index, spec in enumerate(specs):
            with self._collecting(*path, index):
                planned.append(self._block(spec, (*path, index)))
        return planned

    def _block(self, spec: SheetBlock, path: DataPath) -> Block:
        cells = self._cells
        title, new_page = cells.title(spec.label), spec.new_page
        if spec.fields:
            return blocks.Fields(title, new_page, [cells.place(id_) for id_ in spec.fields])
        if spec.stats:
            stats = [
                blocks.StatCells(
                    cells.place(s.value), [[*map(cells.place, line)] for line in s.under]
                )
                for s in spec.stats
            ]
            if not all(line for stat in stats for line in stat.under):
                raise RuleError("A line under a stat is empty.", "Remove it.")
            lines = ceil(len(stats) / spec.across)
            return blocks.Stats(title, new_page, stats, ceil(len(stats) / lines))
        if spec.track:
            return blocks.Tracks(title, new_page, [self._track(track) for track in spec.track])
        if len(spec.write) == 1:
            return self._writing(spec.write[0].label, spec.label, new_page, spec.lines)
        if spec.write:
            columns = [[self._writing(each.label, None, False, spec.lines)] for each in spec.write]
            return blocks.SideBySide(title, new_page, columns, [each.width for each in spec.write])
        if spec.grid:
            return plan_table(cells, spec.grid, title, new_page, spec.lines)
        if spec.text:
            label = cells.title(spec.text)
            text = label.note or cells.words.part("text", "blocks", spec.text)
            return blocks.Note(title, new_page, label.name, text)
        if spec.columns:
            columns = [
                self._blocks(column, (*path, "columns", index))
                for index, column in enumerate(spec.columns)
            ]
            return blocks.SideBySide(title, new_page, columns, spec.widths or [1] * len(columns))
        raise NotImplementedError(f"The sheet has no way to set a `{spec.kind}` block.")

    def _track(self, spec: SheetTrack) -> blocks.Track:
        cell = self._cells.place(spec.value)
        is_counter = cell.role == "entry" and cell.type.kind == "number" and not cell.options
        if spec.ticks and not (is_counter and self._fields[cell.id].in_play):
            raise RuleError("Only an `in_play` number can be ticked off.", "Remove `ticks`.")
        ticks = [
            replace(
                cell,
                name=field_names.tick_name(cell.id, tick),
                label=f"{cell.label} {tick}",
                type=BOOLEAN,
                tick=tick,
            )
            for tick in range(1, spec.ticks + 1)
        ]
        return blocks.Track(cell, self._cells.place(spec.of) if spec.of else None, ticks)

    def _writing(self, id_: str, label: str | None, new_page: bool, lines: int) -> Block:
        cells, field = self._cells, self._fields.get(id_)
        title = cells.title(label or id_)
        if field is None and cells.words.label("blocks", id_):
            return blocks.Writing(title, new_page, cells.pencil(title.name), lines)
        texts = [
            n for n, each in self._fields.items() if each.type in ("text", "long_text", "list")
        ]
        if field is None or id_ not in texts:
            cause = f'"{id_}" is neither a text, a list, nor a label under `blocks`.'
            raise unknown_name(cause, id_, texts)
        if (None, id_) in cells.placed:
            raise RuleError(f'"{id_}" is on the sheet already.', "Remove one of the two.")
        if field.type != "list":
            return blocks.Writing(title, new_page, cells.place(id_), lines)
        cells.placed.add((None, id_))
        return blocks.Table(title, new_page, [], [], id_, [cells.item(id_)], lines)

    def _summary(self, ids: Sequence[str], index: int) -> list[SummaryLine]:
        lines = []
        for id_ in ids:
            with self._collecting("summary", index):
                lines.append(self._summary_line(*id_.split(".", 1)))
        return lines

    def _summary_line(self, id_: str, column: str = "") -> SummaryLine:
        cells, field = self._cells, self._fields.get(id_)
        label = cells.words.name("fields", id_)
        if field and field.type == "list":
            return SummaryLine(label, [cells.item(id_)], id_)
        if field and field.type == "rows":
            columns = [next(iter(field.rows)), column] if column else list(field.rows)
            parts = [cells.describe(each, id_) for each in columns]
            return SummaryLine(f"{label} ({parts[-1].short})" if column else label, parts, id_)
        return SummaryLine(label, [cells.describe(id_)])

    def _refuse_shared_names(self, sheet: Sheet) -> None:
        seen: dict[str, SheetCell] = {}
        for cell in sheet.cells():
            if cell.name and seen.setdefault(cell.name, cell) is not cell:
                cause = f'Two fields of the sheet would both be named "{cell.name}".'
                place = self._game.places.at("character", "fields", cell.name)
                self._problems.error(place, cause, "Choose another id.")
