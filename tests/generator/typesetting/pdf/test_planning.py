"""The planning of pages, tried on random chapters that are only heights."""

import random

import pytest

from generator.typesetting.pdf.measured import Break, Cost, Measured, MeasuredBlock, Placard
from generator.typesetting.pdf.mending import planned
from generator.typesetting.pdf.planning import Opening, Progress

PAGE, LINE = 600, 18


def text(lane, lines):
    breaks = [Break(n * LINE, n * LINE, 0, 0, 1) for n in range(2, lines - 1)]
    return MeasuredBlock(lane, lines * LINE, 0, 7, breaks)


def display(lane, height):
    return MeasuredBlock(lane, height, 12, 12, is_display=True, floats=True, passing_heading=20)


def any_block(dice, lane):
    kind = dice.choice(["text"] * 4 + ["heading", "float", "float", "wide", "pinned", "long"])
    block = text(lane, dice.randint(1, 12))
    if kind == "heading":
        block = MeasuredBlock(lane, 20, 20, 5, break_after=Cost.BREAK_AFTER_TITLE, is_heading=True)
    elif kind == "long":
        block = text(dice.choice([0, lane]), 60)
        block.is_display = block.floats = True
    elif kind != "text":
        block = display(0 if kind == "wide" else lane, dice.choice([40, 150, 300, 590, 700]))
        block.floats = kind != "pinned"
    block.forced = dice.choice([""] * 30 + ["page", "column" if block.lane else ""])
    return block


def parts_by_page(pages):
    for number, page in enumerate(pages):
        for band in page.bands:
            yield from ((number, part) for column in band.columns for part in column.pieces)


@pytest.mark.parametrize("seed", range(24))
def test_every_part_of_any_chapter_is_placed_once_and_in_order(seed):
    dice, lane = random.Random(seed), seed % 2
    blocks = [text(0, 3), *(any_block(dice, lane) for _ in range(dice.randint(0, 25)))]
    places = sorted(dice.randint(1, len(blocks)) for _ in range(dice.choice([0, 0, 1, 4])))
    placards = [Placard(dice.choice(["head", "foot", "plate"]), 280, each) for each in places]
    room, is_alone = dice.choice([(PAGE, True), (30, False), (300, False)])
    chapter = Measured(blocks, placards, [1, 2], PAGE)
    pages = planned(chapter, Opening(Progress(), room, is_alone))
    assert sorted(index for page in pages for index in page.placards) == list(range(len(places)))
    parts = [part for _, part in parts_by_page(pages)]
    for index in range(len(blocks)):
        own = [part for part in parts if part.block == index]
        assert own
        assert [None, *(part.stop for part in own)] == [*(part.start for part in own), None]
    for is_display in (False, True):
        order = [part.block for part in parts if blocks[part.block].is_display == is_display]
        assert order == sorted(order)
    for page in pages:
        is_too_tall = any(part.height > PAGE for _, part in parts_by_page([page]))
        assert is_too_tall or sum(b.gap + b.height for b in page.bands) <= page.room + 0.1


@pytest.mark.parametrize("seed", range(6))
def test_floats_among_text_stay_within_a_page_and_leave_no_column_short(seed):
    dice, lane = random.Random(seed), seed % 2
    blocks = []
    for _ in range(10):
        blocks += [text(lane, dice.randint(4, 9)) for _ in range(dice.randint(3, 6))]
        blocks.append(display(dice.choice([0, lane]), dice.randint(100, 300)))
    blocks += [text(lane, 9) for _ in range(6)]
    pages = planned(Measured(blocks, [], [1, 2], PAGE), Opening(Progress(), PAGE))
    last_page = {part.block: number for number, part in parts_by_page(pages)}
    for index in (index for index, block in enumerate(blocks) if block.floats):
        assert last_page[index] - last_page[index - 1] in (0, 1)
    for page in pages[:-1]:
        *upper, band = page.bands
        top = band.gap + sum(each.gap + each.height for each in upper)
        assert len(band.columns) == [1, 2][band.lane]
        assert all(top + c.height + c.stretch > 0.85 * PAGE for c in band.columns)


def test_earlier_pages_give_up_lines_to_fill_the_one_before_a_tall_last_block():
    blocks = [*(text(0, 5) for _ in range(16)), display(0, 450)]
    *pages, _ = planned(Measured(blocks, [], [1], PAGE), Opening(Progress(), PAGE))
    columns = [page.bands[0].columns[0] for page in pages]
    assert len(columns) == 3
    assert all(column.height + 4 * column.stretch > 0.85 * PAGE for column in columns)
