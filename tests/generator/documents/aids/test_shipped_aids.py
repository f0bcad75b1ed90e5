"""The shipped screens and handouts, read back from their PDFs."""

import re
from dataclasses import dataclass
from itertools import pairwise

import pytest

from generator.common.bundle import shipped_games
from generator.documents.aids.files import handouts, screen
from generator.documents.handbook.files import Handbook
from generator.typesetting.palette import INK
from generator.typesetting.press import Press
from tests.generator.documents.aids.support import (
    PAPERS,
    cards,
    cuts,
    letters,
    margins,
    pages_of,
    size_of,
)
from tests.support import job_of, pdf_pages

# The longer language goes on the paper with the narrower panel and the shorter handout.
EDITIONS = [(game, *each) for game in shipped_games() for each in [("en", "a4"), ("ru", "letter")]]


@dataclass
class Aids:
    press: Press
    handbook: Handbook
    screen: bytes
    handouts: bytes

    @property
    def layout(self):
        return self.press.game.layout

    @property
    def paper(self):
        return PAPERS[self.press.options.paper.title.lower()]


@pytest.fixture(scope="module", params=EDITIONS, ids="-".join)
def aids(request, shipped_book):
    shared, handbook = shipped_book(*request.param)
    press = Press(shared.game, shared.language, shared.options)
    job = job_of(press)
    job.handbook_pages = handbook.pages
    [panels], [sheets] = screen(job), handouts(job)
    return Aids(press, handbook, panels.data, sheets.data)


def blocks_of(owner):
    for block in [*getattr(owner, "blocks", []), *(b for each in owner.columns for b in each)]:
        yield from blocks_of(block) if block.columns else [block]


def test_both_are_printed_without_a_warning(aids):
    assert list(aids.press.problems) == []


def test_screen_is_three_or_four_landscape_panels(aids):
    pages = pages_of(aids.screen)
    assert len(pages) == len(aids.layout.screen)
    assert len(pages) in (3, 4)
    assert {size_of(page) for page in pages} == {aids.paper[::-1]}


def assert_within_margins(page):
    """The line that explains signs stands in the margin at the foot, where a printer reaches."""
    *others, foot = margins(page)
    has_signs = any(each.text in "†‡" for each in letters(page))
    assert min(others) >= 9.7
    assert foot >= (6.5 if has_signs else 9.7)


def test_panels_are_filled_up_to_the_margin(aids):
    width, height = aids.paper[::-1]
    for page in pages_of(aids.screen):
        assert_within_margins(page)
        assert max(margins(page)) < 18
        quarters = [(each.x > width / 2, each.y > height / 2) for each in letters(page)]
        assert min(map(quarters.count, set(quarters))) > 20
        assert len(set(quarters)) == 4


def test_main_text_is_at_least_9_points_and_notes_7(aids):
    pages = pages_of(aids.screen) + pages_of(aids.handouts)[: len(aids.layout.handouts.pages)]
    for page in pages:
        every = letters(page)
        assert min(each.size for each in every) >= 7
        # Notes are grey. What is black and small is a cell's second reading, or its margin.
        small = "".join(each.text for each in every if each.size < 9 and each.colour == INK)
        assert re.fullmatch(r"[\d<>.,±]*", small)


def cited_pages(press, text):
    pattern = rf"(?<![\w(]){re.escape(press.words.ui('page'))} (\d+(?:, \d+)*)"
    return {int(n) for found in re.findall(pattern, text) for n in found.split(", ")}


def test_each_panel_cites_the_pages_of_its_handbook(aids):
    press, book = aids.press, pdf_pages(aids.handbook.printed.pdf)
    for panel, text in zip(aids.layout.screen.values(), pdf_pages(aids.screen), strict=True):
        printed = cited_pages(press, text)
        blocks = list(blocks_of(panel))
        ids = [id_ for block in blocks for id_ in block.cite or []]
        ids += [f"table-{b.table}" for b in blocks if b.cite is None]
        targets = [each for each in aids.handbook.book.targets.values() if each.id in ids]
        assert len(targets) >= 2
        for target in targets:
            title = re.sub(r"[\s-]", "", target.title).casefold()
            on_pages = (re.sub(r"[\s-]", "", book[n - 1]).casefold() for n in printed)
            assert any(title in page for page in on_pages), target.id
            assert aids.handbook.pages[target.id] in printed


def test_no_cited_page_comes_after_a_chapter_that_only_the_gm_has(aids):
    """A citation then holds for the GM's edition too."""
    players, whole = aids.handbook.book.chapters, job_of(aids.press).gm_book.chapters
    moved = next(own for own, other in zip(players, whole, strict=False) if own.key != other.key)
    last = max(cited_pages(aids.press, " ".join(pdf_pages(aids.screen))))
    assert last < aids.handbook.pages[moved.target.id]


def test_handouts_are_a_page_each_within_the_margin(aids):
    declared = aids.layout.handouts.pages
    assert len(declared) >= 3
    pages = zip(declared, pages_of(aids.handouts), pdf_pages(aids.handouts), strict=False)
    for id_, page, text in pages:
        assert size_of(page) == aids.paper[:: -1 if declared[id_].landscape else 1]
        assert_within_margins(page)
        title = aids.press.words.name("blocks", id_).replace("\u00a0", " ")
        assert title.casefold() in text.casefold()


def test_cards_are_poker_size_and_nine_to_a_sheet(aids):
    sheets = pages_of(aids.handouts)[len(aids.layout.handouts.pages) :]
    assert sheets
    for sheet in sheets:
        across, down = cuts(sheet)
        assert size_of(sheet) == aids.paper
        assert [b - a for a, b in pairwise(across)] == pytest.approx([63] * 3, abs=0.15)
        assert [b - a for a, b in pairwise(down)] == pytest.approx([88] * 3, abs=0.15)
        assert min(margins(sheet)) >= 5.7
        faces = cards(sheet)
        assert len(faces) == 9 or sheet is sheets[-1]
        assert min(letter.size for face in faces for letter in face) >= 7
