"""An SVG picture, in points. Styles are literal attributes: WeasyPrint applies no CSS to them."""

from collections.abc import Iterable
from dataclasses import dataclass

from markupsafe import Markup, escape

from generator.typesetting.fonts import Fonts
from generator.typesetting.lines import wrapped
from generator.typesetting.palette import INK, MUTED, PENALTY, RULE, Palette

Point = tuple[float, float]


@dataclass(frozen=True)
class Pen:
    """What a picture is drawn with. `size` is that of its labels."""

    fonts: Fonts
    palette: Palette
    size: float = 8.5

    def width(self, text: str, bold: bool = False) -> float:
        return self.fonts.width(text, self.size, bold=bold)

    def wrap(self, text: str, width: float, bold: bool = False) -> list[str]:
        return wrapped(text.split(" "), width, lambda line: self.width(line, bold))


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def polyline(points: Iterable[Point], closed: bool = False) -> str:
    path = "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)
    return f"{path}Z" if closed else path


def circle(x: float, y: float, radius: float) -> str:
    return rounded_square(x, y, 2 * radius, radius)


def rounded_square(x: float, y: float, size: float, radius: float) -> str:
    """A path of Bézier curves, since WeasyPrint draws small arcs with corners."""
    r, near, far = number(radius), number(radius * 0.448), number(radius * 0.552)
    side = number(size - 2 * radius)
    right, down, left, up = (
        f"{way}{side}" if side != "0" else "" for way in ("h", "v", "h-", "v-")
    )
    return (
        f"M{number(x - size / 2 + radius)} {number(y - size / 2)}"
        f"{right}c{far} 0 {r} {near} {r} {r}{down}c0 {far} -{near} {r} -{r} {r}"
        f"{left}c-{far} 0 -{r} -{near} -{r} -{r}{up}c0 -{far} {near} -{r} {r} -{r}Z"
    )


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return polyline([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], True)


class Canvas:
    """Parts in a standard colour get a class, such as `fill-ink`, for a dark theme to restyle."""

    def __init__(self, pen: Pen) -> None:
        self.pen = pen
        self._parts: list[str] = []

        self._names = {INK: "ink", MUTED: "muted", RULE: "rule", PENALTY: "penalty"}
        self._names[pen.palette.accent] = "accent"

    def path(
        self, data: str, fill: str = "none", stroke: str = "", width: float = 0.6, **extra: object
    ) -> None:
        outline = f' stroke="{stroke}" stroke-width="{number(width)}" stroke-linejoin="round"'
        more = "".join(f' {name.replace("_", "-")}="{value}"' for name, value in extra.items())
        attributes = f"{outline if stroke else ''}{more}{self._class(fill=fill, stroke=stroke)}"
        if data:
            self._parts.append(f'<path d="{data}" fill="{fill}"{attributes}/>')

    def text(
        self,
        text: str,
        x: float,
        y: float,
        anchor: str = "middle",
        fill: str = INK,
        *,
        bold: bool = False,
        size: float | None = None,
        themed: bool = True,
    ) -> None:
        """`y` is the middle of the letters. Text on a fill of its own is not `themed`."""
        size = size or self.pen.size
        weight = ' font-weight="bold"' if bold else ""
        self._parts.append(
            f'<text x="{number(x)}" y="{number(y + size * 0.35)}" text-anchor="{anchor}" '
            f'font-size="{number(size)}" fill="{fill}"{weight}'
            f"{self._class(fill=fill) if themed else ''}>{escape(text)}</text>"
        )

    def svg(self, width: float, height: float, title: str, class_: str = "chart") -> Markup:
        across, down = number(width), number(height)
        return Markup(
            f'<svg xmlns="http://www.w3.org/2000/svg" class="{class_}" role="img" '
            f'width="{across}pt" height="{down}pt" viewBox="0 0 {across} {down}" '
            f'font-family="{self.pen.fonts.stack("tables")}">'
            f"<title>{escape(title)}</title>{''.join(self._parts)}</svg>"
        )

    def _class(self, **colours: str) -> str:
        names = [f"{use}-{self._names[c]}" for use, c in colours.items() if c in self._names]
        return f' class="{" ".join(names)}"' if names else ""
