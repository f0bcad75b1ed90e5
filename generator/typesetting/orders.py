"""HTML to a PDF: each part is taken from the cache or ordered from a crew, and all are joined."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from generator.common.cache import Cache
from generator.common.files import digest
from generator.typesetting.fonts import Face, Fonts
from generator.typesetting.pdf.joining import joined_pdf
from generator.typesetting.pdf.parts import Part, paginated
from generator.typesetting.pdf.plate import Plate
from generator.typesetting.pdf.printed import Printed


@dataclass(frozen=True)
class Order:
    """All that it takes to lay out a part, in any process. `document` is a name for messages."""

    document: str
    part: Part
    own_faces: Sequence[Face]
    tagged: bool
    write: bool

    def fulfil(self) -> bytes:
        # A process that finds every part in the cache, or hands them out, needs none of this.
        from generator.typesetting.pdf import layout

        fonts = Fonts(self.own_faces)
        files = {face.url: face.data for face in fonts.faces}
        return layout.lay_out(self.part, files, fonts.covered, self.tagged, self.write).to_bytes()


# Fulfils orders, perhaps side by side, and gives their results in the same order.
Crew = Callable[[Sequence[Order]], Iterable[bytes]]


def alone(orders: Sequence[Order]) -> Iterable[bytes]:
    return (order.fulfil() for order in orders)


def warm_up() -> None:
    """Do what a process's first layout would have to: import the engine, and load the fonts."""
    html = f"<style>{Fonts().css()}</style><p style='font-family:var(--text)'>A"
    Order("", Part(html), [], tagged=False, write=False).fulfil()


@dataclass(frozen=True)
class PrintShop:
    fonts: Fonts
    cache: Cache
    crew: Crew = alone

    def printed(self, html: str, name: str, tagged: bool = False, write: bool = True) -> Printed:
        """`name` is the document's, for messages. Without `write` there is no PDF."""
        shipped = Fonts().faces
        own = [face for face in self.fonts.faces if face not in shipped]

        def plates(parts: Sequence[Part]) -> list[Plate]:
            orders = [Order(name, part, own, tagged, write) for part in parts]
            sources = (
                f"plate {tagged} {write} {p.side} {p.strings} {p.digits} {p.html}" for p in parts
            )
            found = self.cache.get_all(sources, lambda due: self.crew([orders[n] for n in due]))
            return list(map(Plate.from_bytes, found))

        book = paginated(str(html), plates)
        if not write:
            return book.printed(b"", name)
        files = {face.url: face.data for face in self.fonts.faces}
        source = f"pdf {tagged} {digest(html.encode(errors='surrogatepass'))}"
        return book.printed(self.cache.get(source, lambda: joined_pdf(book, files, tagged)), name)
