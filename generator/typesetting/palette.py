"""Every colour of a game's documents, worked out from its accent and its theme."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import ceil

from generator.game.model.theme import ThemeSpec

INK, MUTED, RULE, WHITE = "#1d2126", "#565e68", "#d3d7dc", "#ffffff"
PENALTY = "#a3311f"
# Odds are tinted in so many steps, each adding this share of the accent.
SHADES, SHADE_STEP = 10, 0.042


def shade_of(chance: Fraction) -> int:
    """From 0 for the impossible to SHADES for the certain."""
    return min(SHADES, max(0, ceil(chance * SHADES)))


def channels(colour: str) -> list[int]:
    return [int(colour[start : start + 2], 16) for start in (1, 3, 5)]


def mix(base: str, other: str, share: float) -> str:
    pairs = zip(channels(base), channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def contrast(first: str, second: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def text_on(fill: str) -> str:
    return max((INK, WHITE), key=lambda ink: contrast(ink, fill))


def outcome_colours(count: int, scale: Sequence[str]) -> list[str]:
    """From the worst outcome to the best, along a `scale` of five."""
    if count <= 4:
        picks = {1: (3,), 2: (1, 4), 3: (1, 2, 4), 4: (0, 1, 2, 4)}.get(count, ())
        return [scale[pick] for pick in picks]
    steps = [divmod(index * 4 / (count - 1), 1) for index in range(count - 1)]
    between = [mix(scale[int(at)], scale[int(at) + 1], share) for at, share in steps]
    return [*between, scale[-1]]


@dataclass(frozen=True)
class Palette:
    chosen: str
    ink_saver: bool = False
    theme: ThemeSpec = field(default_factory=ThemeSpec, hash=False)

    @cached_property
    def accent(self) -> str:
        """The chosen colour, darkened if it is too pale to read."""
        colour, colours = self.chosen, self.theme.colours
        needs = {colours.page: 5.5, colours.cream: 4.6}
        # The steps are counted, since on a dark page no darkening would be enough.
        for _ in range(40):
            if all(contrast(colour, ground) >= least for ground, least in needs.items()):
                return colour
            colour = mix(colour, "#000000", 0.06)
        return self.chosen

    @property
    def cover_ground(self) -> str:
        """Under the cover's drawing, and on the back and the spine of a print shop's cover."""
        return WHITE if self.ink_saver else self._named(self.theme.cover.ground)

    @property
    def cover_ink(self) -> str:
        """For words and drawings on `cover_ground`."""
        return self.accent if self.ink_saver else self._named(self.theme.cover.ink)

    def tint(self, share: float) -> str:
        """A fill, which the ink saver leaves out."""
        return "none" if self.ink_saver else mix(self.theme.colours.page, self.accent, share)

    @cached_property
    def colours(self) -> dict[str, str]:
        """By the names that stylesheets and a theme's drawings know them by."""
        colours, trim = self.theme.colours, self._named("trim")
        fills = {
            "tint": mix(colours.page, self.accent, 0.08),
            "cream": colours.cream,
            "page": colours.page,
            "solid": colours.ink,
            "highlight": trim,
        }
        return {
            "accent": self.accent,
            "ink": colours.ink,
            "muted": colours.muted,
            "rule": colours.rule,
            "soft": mix(colours.page, self.accent, 0.45),
            "trim": trim,
            "on-solid": colours.ink if self.ink_saver else WHITE,
            "cover-ground": self.cover_ground,
            "cover-ink": self.cover_ink,
            **(dict.fromkeys(fills, "transparent") if self.ink_saver else fills),
        }

    def css(self) -> str:
        """The colour variables, and the classes s1 to s10 that shade odds."""
        variables = "".join(f"--{name}:{colour};" for name, colour in self.colours.items())
        steps = () if self.ink_saver else range(1, SHADES + 1)
        shades = "".join(f".s{step}{{background:{self.tint(SHADE_STEP * step)}}}" for step in steps)
        return f":root{{{variables}}}{shades}"

    def _named(self, name: str) -> str:
        colours = self.theme.colours
        return {
            "accent": self.accent,
            "dark-accent": mix(self.accent, "#000000", 0.5),
            "trim": colours.trim or mix(colours.page, self.accent, 0.45),
            "ink": colours.ink,
            "page": colours.page,
        }[name]
