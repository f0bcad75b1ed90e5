"""HTML to a PDF: each part is taken from the cache or ordered from a crew, and all are joined."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from generator.common.cache import Cache
from generator.common.files import digest
from generator.typesetting.fonts import Fonts
from generator.typesetting.pdf.joining import joined_pdf
from generator.typesetting.pdf.parts import Part, paginated
from generator.typesetting.pdf.plate import Plate
from generator.typesetting.pdf.printed import Printed


@dataclass(frozen=True)
class Order:
    """All that it takes to lay out a part, in any process. `document` is a name for messages."""

    document: str
    part: Part
    font_files: Mapping[str, bytes]
    covered: frozenset[str]
    tagged: bool
    write: bool

    def fulfil(self) -> bytes:
        # A process that finds every part in the cache, or hands them out, needs none of this.
        from generator.typesetting.pdf import layout

        plate = layout.lay_out(self.part, self.font_files, self.covered, self.tagged, self.write)
        return plate.to_bytes()


# Fulfils orders, perhaps side by side, and gives their results in the same order.
Crew = Callable[[Sequence[Order]], Iterable[bytes]]


def alone(orders: Sequence[Order]) -> Iterable[bytes]:
    return (order.fulfil() for order in orders)


def warm_up() -> None:
    """Do what a process's first layout would have to: import the engine, and load the fonts."""
    fonts = Fonts()
    html = f"<style>{fonts.css()}</style><p style='font-family:var(--text)'>A"
    Order("", Part(html), fonts.files, fonts.covered, tagged=False, write=False).fulfil()


@dataclass(frozen=True)
class PrintShop:
    fonts: Fonts
    cache: Cache
    crew: Crew = alone

    def printed(self, html: str, name: str, tagged: bool = False, write: bool = True) -> Printed:
        """`name` is the document's, for messages. Without `write` there is no PDF."""
        files = self.fonts.files

        def plates(parts: Sequence[Part]) -> list[Plate]:
            orders = [Order(name, part, files, self.fonts.covered, tagged, write) for part in parts]
            sources = (
                f"plate {tagged} {write} {p.side} {p.strings} {p.digits} {p.html}" for p in parts
            )
            found = self.cache.get_all(sources, lambda due: self.crew([orders[n] for n in due]))
            return list(map(Plate.from_bytes, found))

        book = paginated(str(html), plates)
        if not write:
            return book.printed(b"", name)
        source = f"pdf {tagged} {digest(html.encode(errors='surrogatepass'))}"
        return book.printed(self.cache.get(source, lambda: joined_pdf(book, files, tagged)), name)
