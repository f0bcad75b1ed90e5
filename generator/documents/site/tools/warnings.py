"""The warnings of a game's limits, cut into text and formulas, for the browser to fill in."""

from generator.documents.site.tools.wording import Facts, wording
from generator.game.scripts import Formulas
from generator.game.text.references import (
    REFERENCE,
    Reference,
    listed_formulas,
    parse_reference,
    rules_for,
    sign_of,
)
from generator.game.text.words import Words, humanised
from rules.context import Context

Part = str | Facts


class Warnings:
    """`variants` has the game itself, and a copy for each way that references set its constants."""

    def __init__(self, words: Words, formulas: Formulas) -> None:
        self._words = words
        self.variants: dict[tuple[tuple[str, str], ...], Formulas] = {(): formulas}

    def limits(self) -> list[Facts]:
        program = self._words.system.rules.program
        return [
            {
                "of": part.rows,
                "id": id_,
                "parts": self._parts(id_, part.rows),
                "reads": [n for n in program.fields if program.own_id("fields", n) in formula.uses],
            }
            for part in program.character_parts
            for id_, formula in part.limits.items()
        ]

    def _parts(self, id_: str, of: str | None) -> list[Part]:
        words = self._words
        label = words.label("limits", id_)
        if not label or not label.name:
            return [words.ui("builder_broken_limit", limit=humanised(id_))]
        parts: list[Part] = []
        for index, piece in enumerate(REFERENCE.split(label.name)):
            with words.collecting(words.place("limits", id_, "name")):
                parts += self._reference(piece, of) if index % 2 else [piece]
        return parts

    def _reference(self, inside: str, of: str | None) -> list[Part]:
        sign = sign_of(inside)
        if sign is None:
            return [self._computed(parse_reference(inside), of)]
        if sign[0] in ("ruling", "suggested"):
            return []  # A warning has no line under it to explain a sign.
        listed = listed_formulas(sign[1])
        faces = (self._computed(Reference(face, ("plain",)), of) for face in listed)
        parts: list[Part] = [part for face in faces for part in (", ", face)]
        return parts[1:]

    def _computed(self, reference: Reference, of: str | None) -> Facts:
        rules, settings = self._words.system.rules, reference.settings
        if settings not in self.variants:
            self.variants[settings] = Formulas(rules_for(reference, rules))
        formula = rules.program.compile(reference.formula, Context(character=True, rows=of))
        format_ = reference.format or self._words.format_of(reference.formula)
        return {
            **wording(self._words, formula.type, format_),
            "variant": list(self.variants).index(settings),
            "formula": self.variants[settings].name(formula),
            "wording": reference.wording,
            "forms": reference.forms,
            "spelt": list(self._words.number_words(reference).items()),
        }
