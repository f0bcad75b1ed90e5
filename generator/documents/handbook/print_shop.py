"""A handbook's two files for a print shop, the interior and the cover, and the checks on them."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from math import ceil

from markupsafe import Markup

from generator.book.markup.book import Book, Medium
from generator.book.markup.composer import Composer
from generator.book.markup.writer import Writer
from generator.common.problems import Place, Problems, failure
from generator.typesetting.paper import POINTS_PER_MM, Margins, Paper
from generator.typesetting.pdf.origins import origin_place
from generator.typesetting.pdf.printed import Printed
from generator.typesetting.press import Output, Press
from generator.typesetting.shops import BLEED, LEAST_PPI, MM_PER_INCH, Shop

# In millimetres: how far a fold may stray, and the largest type that a spine needs.
_SPINE_SAFE, _SPINE_TYPE = 1.6, 5.5


def bound_paper(press: Press, shop: Shop, lay_out: Callable[[Press, Paper], Printed]) -> Paper:
    """The book's paper with the shop's margins. A wider inner one may itself add pages."""
    trial = copy(press)
    trial.problems = Problems()  # Only the faults of the final layout are the user's concern.
    paper = press.options.paper.bound_by(shop, 0)
    while True:
        count = _even(lay_out(trial, paper).page_count)
        wanted = press.options.paper.bound_by(shop, count)
        if wanted.book_margins.inner <= paper.book_margins.inner:
            return paper
        paper = wanted


@dataclass(frozen=True)
class Paperback:
    """`press` is the players', since anyone may read a cover. `stem` starts its files' names."""

    press: Press
    shop: Shop
    paper: Paper
    stem: str
    name: str
    has_title_page: bool

    def files(self, print_: Callable[[Paper, str], Printed]) -> Iterator[Output]:
        """`print_` lays out the book, cover first, as a file of that name."""
        from generator.typesetting.pdf import prepress  # pikepdf is slow to import.

        interior_name, cover_name = f"{self.stem}-interior.pdf", f"{self.stem}-cover.pdf"
        book = print_(replace(self.paper, bleed=BLEED), interior_name)
        count, bleed = _even(book.page_count), BLEED * POINTS_PER_MM
        self._require_page_count(count, interior_name)
        title = self._page("title-page.html", interior_name, self.paper.width)
        back = self._back_and_spine(count, cover_name)
        interior = prepress.interior(title.pdf, book.pdf, bleed, self.shop.bleeds_at_binding)
        self._check_pictures(book, interior_name, cover_name)
        self._check_text(interior, self.shop.inner_margin(count), interior_name)
        self._check_text(prepress.first_page(book.pdf), self.shop.safe, cover_name)
        yield Output(interior_name, interior)
        yield Output(cover_name, prepress.wrap(back.pdf, book.pdf, bleed))

    def _place(self, name: str, page: int = 0) -> str:
        document = f"{self.press.game.id}/{self.press.language}/{name}"
        return f"{document}, page {page}" if page else document

    def _require_page_count(self, count: int, name: str) -> None:
        if count not in (pages := self.shop.pages):
            cause = (
                f"The book has {count} pages, and {self.shop.title} binds a paperback of "
                f"{pages[0]} to {pages[-1]}."
            )
            fix = "Choose a larger --paper, or make two volumes."
            if count < pages[0]:
                fix = "Choose a smaller --paper, such as digest, or add pages."
            raise failure(Place(detail=self._place(name)), cause, fix)

    def _check_pictures(self, book: Printed, interior_name: str, cover_name: str) -> None:
        seen = set()
        for page, source, name, pixels, ppi in book.pictures:
            # A background is on every page, and is named only with its first.
            key = (name, pixels, round(ppi), page if name else 0)
            if round(ppi) < LEAST_PPI and key not in seen:
                seen.add(key)
                where = self._place(interior_name, page) if page > 1 else self._place(cover_name)
                what = f'The picture "{name}"' if name else "A background picture"
                cause = f"{what} prints at {ppi:.0f} ppi; {self.shop.title} asks for {LEAST_PPI}."
                needed = ceil(round(pixels * LEAST_PPI / ppi, 2))
                fix = f"Use a version that is {needed} pixels wide, or print it smaller."
                self.press.problems.warning(origin_place(source, where), cause, fix)

    def _check_text(self, pdf: bytes, inner: float, name: str) -> None:
        from generator.typesetting.pdf.prepress import stray_text

        safe = self.shop.safe
        for stray in stray_text(pdf, safe * POINTS_PER_MM, inner * POINTS_PER_MM):
            edge, least = ("binding", inner) if stray.is_at_binding else ("trimmed edge", safe)
            cause = (
                f'"{stray.words[:40]}" is {max(0, stray.distance) / POINTS_PER_MM:.1f} mm from the '
                f"{edge}, and {self.shop.title} asks for {least:.1f} ({least / MM_PER_INCH:g} in)."
            )
            fix = "Move it inwards. A stylesheet has the least distance as var(--safe)."
            self.press.problems.warning(Place(detail=self._place(name, stray.page)), cause, fix)

    def _back_and_spine(self, count: int, name: str) -> Printed:
        spine, words = self.shop.spine(count), self.press.words
        if not words.labels.blurb:
            cause, fix = "The back cover has no blurb.", "Write one under `blurb` in labels.yaml."
            self.press.problems.notice(words.place("title"), cause, fix)
        width = self.paper.text_points[0]
        blurb = Composer(self.press).label(words.labels.blurb, words.place("blurb"), inline=False)
        self.press.problems.stop_on_error()
        writer = Writer(self.press, Book(), Medium(paged=True, column=width, full=width))
        return self._page(
            "back-cover.html",
            name,
            2 * self.paper.width + spine,
            blurb=writer.blocks(blurb, width),
            blurb_place=words.place("blurb"),
            spine=spine,
            spine_type=self._spine_type(spine) if count >= self.shop.spine_text_from else 0,
        )

    def _spine_type(self, spine: float) -> float:
        """Its size in millimetres, for the spine's width and for the length of the title."""
        length = self.press.fonts.width(self.press.words.title, 1, "headings") or 1
        room = self.paper.height - 4 * self.paper.safe
        return round(min(_SPINE_TYPE, spine - 2 * _SPINE_SAFE, room / length), 2)

    def _page(self, template: str, name: str, width: float, **values: object) -> Printed:
        press, paper = self.press, replace(self.paper, bleed=BLEED)
        page = replace(paper, width=round(width, 4)).page_rule(Margins(), "shop")
        page = paper.book_rules() + page
        html = press.render(
            f"handbook/{template}",
            name=self.name,
            styles=press.print_styles("base.css", "print-shop.css", page=page, file="handbook.pdf"),
            subtitle=press.words.subtitle,
            credits=press.words.credits,
            is_half_title=self.has_title_page,
            **values,
        )
        return press.print(Markup(html), name)


def _even(count: int) -> int:
    return count + count % 2
