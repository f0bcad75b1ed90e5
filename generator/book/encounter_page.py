"""An encounter as HTML, for paper and for a browser."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from generator.book.encounter_tables import TickTrack, TrackerRow
from generator.book.markup.book import BOOK_STYLES
from generator.book.markup.figures import Figures
from generator.book.markup.nodes import Figure, Node, plain_text
from generator.book.markup.writer import TemplatedNode, Writer
from generator.book.stat_blocks import ProfileEntry, Stat
from generator.typesetting.press import Press
from generator.typesetting.tables.grid import Grid

# In points, as encounter.css has them.
_GAP, _TRACKER_SIZE, _CELL_PADDING, _BOX_WIDTH, _WRITING_WIDTH = 14, 8.5, 8, 9, 40
_ROUND_WIDTH, _WIDEST_ROUND, _ORDER_WIDTH, _NARROWEST_HALF = 14, 24, 22, 200
_STAT_SIZE, _STAT_GAP = 8, 6
_SIZES, _DENSE_SIZES = (8.5, 8.0, 7.5), (7.5,)
# What a heading takes of the page, and what it does together with a chapter's title.
_HEADING_ROOM, _TITLE_ROOM, _CLOSEST_ROW = 36, 100, 11
# An ample setting adds so many points to each row, and as much as so many rows to the gaps.
_AMPLE_GAIN, _AMPLE_EXTRA_ROWS = 6, 5
_FEWEST_ROUNDS, _MOST_ROUNDS = 6, 12
# The most letters of text in a stat block that shares its row with another.
_SHORT_TEXT = 400
_SHORT_TITLE = 50


@dataclass(frozen=True)
class Headline:
    """A sampled figure of the whole fight."""

    name: str
    figure: str
    margin: str


@dataclass(frozen=True)
class TrackerWidths:
    """Of its columns, in points. `rounds` is how many there are of `round`."""

    name: float
    roll: float
    order: float
    round: float
    rounds: int


@dataclass(eq=False, kw_only=True)
class EncounterPage(TemplatedNode):
    """Its `text` is its title, and its children are the foes' stat blocks.

    `rounds` is how many of them nine fights in ten need at most. `brief_heroes` leaves out the
    damage, which the players have on their sheets. `cards` are the stat blocks for foe cards.
    """

    foes: str
    headlines: Sequence[Headline]
    verdict: str
    length: str
    heroes: Grid
    brief_heroes: Grid
    hits: Grid | None
    hits_note: str
    order_rule: str
    rows: Sequence[TrackerRow]
    rounds: int
    assumptions: str
    uses_suggested: bool
    cards: Sequence[ProfileEntry] = ()
    is_in_pack: bool = False

    def html(self, writer: Writer, width: float) -> Markup:
        """A pack leaves room to write if it can. Type is set close only to keep to one page."""
        page = writer.medium.height
        if not page:
            return self._set(writer, width)
        if len(self.rows) * _CLOSEST_ROW < page:
            if self.is_in_pack and (roomy := self._roomy(writer, width)):
                return roomy
            for classes in [("dense",)] if self.is_in_pack else [(), ("dense",)]:
                html = self._set(writer, width, *classes)
                if (height := _height(writer.press, html, width)) <= page - _HEADING_ROOM:
                    return html
            # Else the heading above it would follow it to a new page, and be left alone there.
            if height <= page:
                return self._set(writer, width, "dense", "full-page")
        return self._set(writer, width, "runs-on")

    def _roomy(self, writer: Writer, width: float) -> Markup | None:
        """None if that would not fit on a page under a title."""
        usual = self._set(writer, width)
        spare = writer.medium.height - _TITLE_ROOM - _height(writer.press, usual, width)
        if spare >= _AMPLE_GAIN * (len(self.rows) + _AMPLE_EXTRA_ROWS):
            return self._set(writer, width, "ample")
        return usual if spare >= 0 else None

    def _set(self, writer: Writer, width: float, *classes: str) -> Markup:
        medium = replace(writer.medium, table_sizes=_DENSE_SIZES if "dense" in classes else _SIZES)
        figures = Figures(writer.press, medium, writer.inline)

        def table(grid: Grid | None) -> Markup:
            return figures.html(Figure("figure", ready=grid), width) if grid else Markup()

        widths = self._tracker_widths(writer.press, width)
        content = writer.press.render(
            "handbook/encounter.html",
            title=self.text,
            is_title_long=len(self.text) > _SHORT_TITLE,
            foes="" if self.foes == self.text else self.foes,
            headlines=self.headlines,
            verdict=self.verdict,
            length=self.length,
            foe_rows=list(self._foe_rows(writer, width)),
            heroes=table(self.brief_heroes if "dense" in classes else self.heroes),
            hits=table(self.hits),
            hits_note=self.hits_note,
            order_rule=self.order_rule,
            rows=self.rows,
            has_order=any(row.order for row in self.rows),
            # Nobody writes on a screen, so there the tracker has no columns for it.
            widths=widths if writer.medium.paged else None,
            rounds=range(1, widths.rounds + 1) if writer.medium.paged else (),
            assumptions=self.assumptions,
            uses_suggested=self.uses_suggested,
        )
        return writer.element("div", self, content, f' class="{" ".join(["encounter", *classes])}"')

    def _foe_rows(self, writer: Writer, width: float) -> Iterator[list[Markup]]:
        """Two short stat blocks stand side by side, if the stats of each keep to one line."""
        half, waiting = (width - _GAP) / 2, list(self.children)

        def least_width(stat: Stat) -> float:
            words = f"{stat.name} {stat.value}".split(" ")
            return max(writer.press.fonts.width(word, _STAT_SIZE) for word in words) + _STAT_GAP

        def is_short(block: Node) -> bool:
            assert isinstance(block, ProfileEntry)
            letters = len(plain_text(block.children)) + sum(len(text) for _, text in block.details)
            is_plain = all(child.kind == "paragraph" for child in block.children)
            stats = (stat for line in block.stats for stat in line)
            return is_plain and letters < _SHORT_TEXT and sum(map(least_width, stats)) <= half

        while waiting:
            is_pair = half >= _NARROWEST_HALF and waiting[1:] and all(map(is_short, waiting[:2]))
            count = 2 if is_pair else 1
            # A pair's stats are known to fit, so they are not to be parted into lines.
            yield [writer.blocks([block], width) for block in waiting[:count]]
            waiting = waiting[count:]

    def _tracker_widths(self, press: Press, width: float) -> TrackerWidths:
        """The rounds get what the boxes can spare, up to a few more than the fight should take."""

        def widest(texts: Iterable[str], share: float) -> float:
            needed = max(press.fonts.width(text, _TRACKER_SIZE, bold=True) for text in texts)
            return round(min(needed + _CELL_PADDING, width * share), 1)

        def needed(track: TickTrack) -> float:
            words = press.fonts.width(f"{track.name} {track.value}", _TRACKER_SIZE)
            return words + (_BOX_WIDTH * track.boxes or _WRITING_WIDTH) + _CELL_PADDING

        names = [press.words.ui("encounter_fighter"), *(row.name for row in self.rows)]
        name, orders = widest(names, 0.24), [row.order for row in self.rows]
        roll = widest(orders, 0.14)
        room = width - name - (roll + _ORDER_WIDTH if any(orders) else 0)
        state = max(sum(map(needed, row.tracks)) for row in self.rows)
        wanted = min(max(self.rounds + 2, _FEWEST_ROUNDS), _MOST_ROUNDS)
        least = max(room * 0.3, min(self.rounds * _ROUND_WIDTH, room * 0.45))
        rounds = min(wanted, int(max(room - state, least) // _ROUND_WIDTH))
        each = min(max(_ROUND_WIDTH, (room - state) // max(1, rounds)), _WIDEST_ROUND)
        return TrackerWidths(name, roll, _ORDER_WIDTH, each, rounds)


def _height(press: Press, html: Markup, width: float) -> float:
    """By a trial layout on an endless page."""
    page = f"@page{{size:{width:.2f}pt 1000000pt;margin:0}}"
    styles = press.print_styles(*BOOK_STYLES, "handbook-print.css", page=page, file="handbook.pdf")
    trial = press.render("handbook/trial.html", name="encounter", styles=styles, content=html)
    return sum(box.height for box in press.measure(trial, "encounter").boxes)
