"""The size of a deck's cards, as layout.yaml states it."""

from generator.game.model.sizes import width_and_height

# The width and the height, in millimetres.
CardSize = tuple[float, float]

NAMED_SIZES: dict[str, CardSize] = {
    "poker": (63, 88),
    "tarot": (70, 120),
    "bridge": (57, 89),
    "mini": (44, 68),
}
# The largest leaves room for cut marks on both A4 and Letter.
_SMALLEST, _WIDEST, _TALLEST = 40, 190, 260


def card_size(written: str) -> CardSize:
    """Such as `tarot`, `70 x 120` or `3 x 5 in`. Raises ValueError, which says what to write."""
    text = "".join(written.lower().split())
    if text in NAMED_SIZES:
        return NAMED_SIZES[text]
    if not (size := width_and_height(text)):
        raise ValueError(
            f'"{written[:40]}" is not a size of card. Write {", ".join(NAMED_SIZES)}, '
            "or a width and a height, like 70 x 120 mm or 3 x 5 in."
        )
    width, height = size
    if not (_SMALLEST <= width <= _WIDEST and _SMALLEST <= height <= _TALLEST):
        raise ValueError(
            f"A card cannot be {width:g} × {height:g} mm. Keep it from {_SMALLEST} × {_SMALLEST} "
            f"to {_WIDEST} × {_TALLEST} mm, and write `in` after inches."
        )
    return width, height
