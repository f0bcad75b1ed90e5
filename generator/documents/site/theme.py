"""The light and the dark colours, from a game's accent and its theme."""

import io
from collections.abc import Mapping
from urllib.parse import quote

from generator.typesetting.drawing.canvas import circle, rounded_square
from generator.typesetting.palette import (
    PENALTY,
    SHADE_STEP,
    SHADES,
    WHITE,
    Palette,
    channels,
    contrast,
    mix,
)

_NIGHT_PANEL = "#21242a"
_OVERSAMPLING = 2


def glowing(accent: str) -> str:
    """The accent, made light enough to read on a dark page. It gains brightness before white."""
    gain = max(1, 215 / max(*channels(accent), 1))
    colour = "#" + "".join(f"{round(channel * gain):02x}" for channel in channels(accent))
    colour = mix(colour, WHITE, 0.25)
    while contrast(colour, _NIGHT_PANEL) < 7:
        colour = mix(colour, WHITE, 0.06)
    return colour


def theme_css(palette: Palette) -> str:
    """The dark theme follows the device unless the reader has chosen. Paper is always light."""
    light, dark = _variables(_light(palette)), _variables(_dark(palette))
    shades = "".join(f".s{step}{{background:var(--s{step})}}" for step in range(1, SHADES + 1))
    return (
        f":root{{color-scheme:light;{light}}}{shades}\n"
        f"@media screen{{:root[data-theme=dark]{{color-scheme:dark;{dark}}}}}\n"
        "@media screen and (prefers-color-scheme:dark)"
        f"{{:root:not([data-theme=light]){{color-scheme:dark;{dark}}}}}"
    )


def icon_url(accent: str) -> str:
    """A die in the accent colour, for the browser's tab."""
    pips = "".join(circle(at, 32 - at, 3.2) for at in (9, 16, 23))
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<path d="{rounded_square(16, 16, 32, 7)}" fill="{accent}"/>'
        f'<path d="{pips}" fill="{WHITE}"/></svg>'
    )
    return f"data:image/svg+xml,{quote(svg)}"


def icon_png(accent: str, side: int) -> bytes:
    """The same die for a home screen, which cuts the corners to its own shape."""
    from PIL import Image, ImageDraw  # It is slow to import, and the front pages do without it.

    unit = side * _OVERSAMPLING / 32
    picture = Image.new("RGB", (side * _OVERSAMPLING,) * 2, accent)
    for at in (10, 16, 22):
        edges = (at - 2.8, 32 - at - 2.8, at + 2.8, 32 - at + 2.8)
        ImageDraw.Draw(picture).ellipse([edge * unit for edge in edges], WHITE)
    picture.reduce(_OVERSAMPLING).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def _light(palette: Palette) -> dict[str, str]:
    colours = palette.theme.colours
    return {
        **palette.colours,
        **_accented(palette.accent, colours.page, SHADE_STEP),
        "panel": colours.panel,
        "line": colours.rule,
        "penalty": PENALTY,
        "brand": palette.accent,
        "bar": palette.accent,
        "lift": "0%",
    }


def _dark(palette: Palette) -> dict[str, str]:
    """The lighter darks are steps from the theme's night towards its page."""
    night, page = palette.theme.colours.night, palette.theme.colours.page
    return {
        **_accented(glowing(palette.accent), night, 0.036),
        "page": night,
        "ink": mix(night, page, 0.9),
        "muted": mix(night, page, 0.66),
        "panel": mix(night, page, 0.05),
        "line": mix(night, page, 0.17),
        "cream": mix(night, "#c8a050", 0.08),
        "solid": mix(night, page, 0.15),
        "highlight": mix(night, palette.colours["trim"], 0.13),
        "penalty": glowing(PENALTY),
        "bar": mix(palette.accent, night, 0.45),
        "lift": "40%",
    }


def _accented(accent: str, paper: str, shade_step: float) -> dict[str, str]:
    return {
        "paper": paper,
        "accent": accent,
        "accent-ink": paper,
        "link": accent,
        "rule": "var(--line)",
        "soft": mix(paper, accent, 0.45),
        "tint": mix(paper, accent, 0.08),
        **{f"s{step}": mix(paper, accent, shade_step * step) for step in range(1, SHADES + 1)},
    }


def _variables(colours: Mapping[str, str]) -> str:
    return "".join(f"--{name}:{colour};" for name, colour in colours.items())
