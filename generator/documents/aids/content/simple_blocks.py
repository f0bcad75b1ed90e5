"""The contents that are not tables or charts: text, stats, steps, entries, tracks and rows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from markupsafe import Markup

from generator.book.markup.nodes import Node
from generator.documents.aids.content.prose import AidComposer
from generator.documents.aids.layout.pieces import NOTHING, Body, Content, Setting
from generator.typesetting.measures import (
    ARROW_WIDTH,
    STAGE_PADDING,
    STEP_INDENT,
    TICK_GAP,
    TICK_SIZE,
    WRITE_PADDING,
)
from generator.typesetting.press import Press

Item = TypeVar("Item")

_HEAD = re.compile("<thead>.*?</thead>", re.DOTALL)

# In points. A padding has both its sides, and its rules.
_STEP_PADDING, _CELL_PADDING, _CHOICE_PADDING = 2 * STAGE_PADDING + 2, 2 * WRITE_PADDING + 1, 11
_NARROWEST_STAT, _NARROWEST_STEP, _NARROWEST_SPACE, _NARROWEST_BLANK = 56, 80, 30, 36


@dataclass(frozen=True)
class Entry:
    """A stat's value and name; a term and its meaning; or a track's space and its caption."""

    lead: str
    text: str
    note: str = ""


@dataclass(frozen=True)
class Step:
    name: str
    nodes: Sequence[Node]
    note: Markup = NOTHING


@dataclass(frozen=True)
class PencilColumn:
    """A column of lines to write on, or of boxes to tick, or of `choices` to circle."""

    title: str
    share: int = 1
    ticks: int = 0
    choices: Sequence[str] = ()


def text_content(composer: AidComposer, nodes: Sequence[Node]) -> Content:
    def body(setting: Setting) -> Body:
        html = composer.writer(setting).blocks(nodes, setting.width)
        return Body(html and Markup('<div class="prose">{}</div>').format(html), rows_in(html))

    return Content(
        body,
        5,
        lambda setting: all(composer.writer(setting).fits(node, setting.width) for node in nodes),
        lambda _: [text_content(composer, half) for half in halves_of(nodes)],
    )


def stats_content(press: Press, stats: Sequence[Entry], across: int | None) -> Content:
    def body(setting: Setting) -> Body:
        words = [
            press.fonts.width(word, setting.size * scale, bold=True)
            for stat in stats
            for text, scale in ((stat.lead, 1.7), (stat.text, 1))
            for word in text.split(" ")
        ]
        most = int(setting.width // (max(words) + 12))
        lines = _lines(stats, min(most, across or int(setting.width // _NARROWEST_STAT)))
        return Body(press.render("aids/stats.html", lines=lines), len(lines))

    return Content(
        body, 16, halves=lambda _: [stats_content(press, half, across) for half in halves_of(stats)]
    )


def entries_content(press: Press, entries: Sequence[Entry], aligned: float = 0) -> Content:
    """The terms have a column of their own, if it takes under `aligned` of the width."""

    def body(setting: Setting) -> Body:
        widest = max(press.fonts.width(each.lead, setting.size, bold=True) for each in entries)
        hang = widest + setting.size if widest < aligned * setting.width else 0
        return Body(press.render("aids/entries.html", entries=entries, hang=hang), len(entries))

    return Content(
        body, 7, halves=lambda _: [entries_content(press, h, aligned) for h in halves_of(entries)]
    )


def steps_content(
    composer: AidComposer, steps: Sequence[Step], across: int, first: int = 1
) -> Content:
    def body(setting: Setting) -> Body:
        lines = _lines(list(enumerate(steps, first)), min(across, _most_steps(setting)))
        count = len(lines[0])
        width = (setting.width - ARROW_WIDTH * (count - 1)) / count
        inner = width - (_STEP_PADDING if count > 1 else STEP_INDENT)
        writer = composer.writer(setting)
        written = [
            [(number, step.name, writer.blocks(step.nodes, inner), step.note) for number, step in x]
            for x in lines
        ]
        template = "aids/flow.html" if count > 1 else "aids/steps.html"
        return Body(composer.press.render(template, lines=written, width=width), len(lines))

    def halves(_: Setting) -> list[Content]:
        starts = first, first + len(steps) // 2
        pairs = zip(halves_of(steps), starts, strict=False)
        return [steps_content(composer, half, across, start) for half, start in pairs]

    return Content(body, 18, lambda s: _most_steps(s) >= min(across, len(steps)), halves)


def track_content(press: Press, spaces: Sequence[Entry], across: int) -> Content:
    def most(setting: Setting) -> int:
        return int(setting.width // _NARROWEST_SPACE)

    def body(setting: Setting) -> Body:
        count = max(1, min(across, len(spaces), most(setting)))
        lines = [spaces[start : start + count] for start in range(0, len(spaces), count)]
        words = (word for space in spaces for word in space.lead.split(" "))
        widest = max(press.fonts.width(word, 1, bold=True) for word in words) or 1
        size = max(setting.least, min(1.6 * setting.size, (setting.width / count - 10) / widest))
        return Body(press.render("aids/track.html", lines=lines, size=size), len(lines))

    return Content(
        body,
        90,
        lambda setting: most(setting) >= min(across, len(spaces)),
        lambda _: [track_content(press, half, across) for half in halves_of(spaces)],
    )


def write_content(press: Press, blanks: Sequence[PencilColumn], lines: int) -> Content:
    def needs(setting: Setting) -> list[tuple[float, float]]:
        """The least width of each column, and what it takes to have its marks on one line."""
        result = []
        for blank in blanks:
            words = [press.fonts.width(w, setting.size, bold=True) for w in blank.title.split(" ")]
            marks = [TICK_SIZE + TICK_GAP] * blank.ticks + [
                press.fonts.width(text, setting.least) + _CHOICE_PADDING for text in blank.choices
            ]
            least = max(*words, *(marks or [_NARROWEST_BLANK - _CELL_PADDING])) + _CELL_PADDING
            result.append((least, max(least, sum(marks) + _CELL_PADDING + 1)))
        return result

    def body(setting: Setting) -> Body:
        least, widths = zip(*needs(setting), strict=True)
        spare = setting.width - sum(widths)
        weights: list[float] = [0 if b.ticks or b.choices else b.share for b in blanks]
        if spare < 0:
            weights = [wanted - low for wanted, low in zip(widths, least, strict=True)]
        weights = weights if sum(weights) > max(0, -spare) else list(widths)
        columns = [
            (blank, width + spare * weight / sum(weights))
            for blank, width, weight in zip(blanks, widths, weights, strict=True)
        ]
        return Body(press.render("aids/write.html", columns=columns, lines=lines), lines)

    return Content(
        body,
        22,
        lambda setting: sum(wanted for _, wanted in needs(setting)) <= setting.width,
        lambda _: [write_content(press, blanks, len(half)) for half in halves_of(range(lines))],
    )


def rows_in(html: str) -> int:
    """How many paragraphs and table rows take a piece's padding. aids.css agrees."""
    return len(re.findall("<(?:p|tr)[ >]", _HEAD.sub("", html)))


def _most_steps(setting: Setting) -> int:
    return int((setting.width + ARROW_WIDTH) // (_NARROWEST_STEP + ARROW_WIDTH))


def _lines(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """The fewest lines of at most `most`, as nearly alike as they can be."""
    count = ceil(len(items) / ceil(len(items) / max(1, most)))
    return [items[start : start + count] for start in range(0, len(items), count)]


def halves_of(items: Sequence[Item]) -> list[Sequence[Item]]:
    middle = len(items) // 2
    return [items[:middle], items[middle:]] if middle else []
