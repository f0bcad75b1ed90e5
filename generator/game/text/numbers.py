"""Exact numbers to printed ones."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from math import floor

from rules.estimates import Estimate
from rules.values import MOST_PLACES, Kind, decimal_places

MINUS = "−"
DASH = "–"


@dataclass(frozen=True)
class Numbers:
    decimal_mark: str = "."

    def write(self, value: int | Fraction, kind: Kind, format_: Collection[str] = ()) -> str:
        """`format_` holds words of model.views.FORMAT_WORDS."""
        if isinstance(value, Estimate):
            figure, margin = self.estimate(value, kind, format_)
            return f"{figure}\u00a0{margin}" if "bare" in format_ else f"≈{figure}\u00a0({margin})"
        if value == 0 and "dash" in format_:
            return DASH
        size = abs(Fraction(value))
        extra = 1 if "decimal" in format_ else 0
        if "exact" in format_:
            digits = str(size)
        elif kind == "chance":
            digits = self.percentage(size, extra)
        elif kind == "gap":
            digits = self._never_zero(size * 100, extra)
        elif kind == "mean":
            digits = self._never_zero(size, 1 + extra)
        elif kind == "decimal":
            places = decimal_places(size)
            least = 2 if "cents" in format_ else 0
            digits = self.rounded(size, MOST_PLACES if places is None else max(places, least))
        elif "tenths" in format_:
            digits = self.rounded(size / 10, 1 if size % 10 else 0)
        else:
            digits = self.rounded(size, 0)
        is_signed = "signed" in format_ or (kind == "gap" and "plain" not in format_)
        sign = MINUS if value < 0 else "+" if value > 0 and is_signed else ""
        has_unit = "percent" in format_ or (kind == "chance" and "exact" not in format_)
        unit = "%" if has_unit and "bare" not in format_ else ""
        return f"{'×' if 'times' in format_ else ''}{sign}{digits}{unit}"

    def estimate(self, value: Estimate, kind: Kind, format_: Collection[str] = ()) -> list[str]:
        """A sampled figure, and its margin to as many places, which never reads as nothing."""
        scale = 100 if kind in ("chance", "gap") else 1
        places = (1 if "decimal" in format_ else 0) + (0 if scale == 100 else 1)
        margin = max(Fraction(value.margin) * scale, Fraction(1, 10**places))
        size = Fraction(floor(abs(Fraction(value)) * scale * 10**places + Fraction(1, 2)))
        is_signed = "signed" in format_ or (kind == "gap" and "plain" not in format_)
        sign = "" if not size else MINUS if value < 0 else "+" if is_signed else ""
        unit = "%" if (kind == "chance" or "percent" in format_) and "bare" not in format_ else ""
        digits = self.rounded(size / 10**places, places)
        return [f"{sign}{digits}{unit}", f"±{self.rounded(margin, places)}"]

    def typed_decimal(self, value: int | Fraction) -> str:
        """The text that reads back as `value`: 1.125 gets a fourth place, as it may be 1125."""
        text = self.write(value, "decimal").replace(MINUS, "-")
        return (
            f"{text}0" if decimal_places(value) == 3 and 1 <= abs(Fraction(value)) < 1000 else text
        )

    def rounded(self, size: Fraction, places: int) -> str:
        """Half up, unlike `round`, so that Python and JavaScript print alike."""
        digits = str(floor(size * 10**places + Fraction(1, 2))).zfill(places + 1)
        return f"{digits[:-places]}{self.decimal_mark}{digits[-places:]}" if places else digits

    def percentage(self, chance: Fraction, places: int = 0) -> str:
        """Never 0 for what is possible, nor 100 for what is uncertain."""
        if chance in (0, 1):
            return str(chance * 100)
        step = Fraction(1, 10**places)
        if 100 - step / 2 <= chance * 100 < 100:
            return ">" + self.rounded(100 - step, places)
        if chance * 100 < step / 2:
            return "<" + self.rounded(step, places)
        return self.rounded(chance * 100, places)

    def _never_zero(self, size: Fraction, places: int) -> str:
        if size == 0:
            return "0"
        most = places + 3
        while size * 10**places < Fraction(1, 2) and places < most:
            places += 1
        return self.rounded(max(size, Fraction(1, 10**most)), places)
