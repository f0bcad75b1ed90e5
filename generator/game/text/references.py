"""The inline reference, `{{ formula; options }}`: its parts and its value."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from generator.game.model.views import FORMAT_WORDS
from generator.game.text.dice import DIE
from rules.characters import Character
from rules.context import Context
from rules.domains import parse_value
from rules.engine import Rules
from rules.errors import RuleError, unknown_name
from rules.tree import Row, Scope
from rules.values import Type, Value

REFERENCE = re.compile(r"\{\{((?:(?!\{\{|\}\}).){1,4000})\}\}", re.DOTALL)
# Dice, or the mark of a ruling or a suggestion.
_SIGN = re.compile(rf"\s*(dice|{DIE}|ruling|suggested)\s*(?::(.*))?", re.DOTALL)
_WORDINGS = ("plural", "word", "either")


@dataclass(frozen=True)
class Computed:
    value: Value | None
    type: Type


@dataclass(frozen=True)
class Bindings:
    """What a reference sees besides the rules: named values, a character, and one of its rows."""

    names: Mapping[str, Computed] = field(default_factory=dict)
    character: Character | None = None
    rows: str | None = None
    row: Row | None = None

    def with_names(self, names: Mapping[str, Computed]) -> "Bindings":
        return replace(self, names={**self.names, **names})


UNBOUND = Bindings()


@dataclass(frozen=True)
class Reference:
    """`wording` is one of plural, word and either, with its `forms`.

    `own_words` is None unless a small number is to be spelt out. It then has the author's words
    for 1, 2 and so on, if any were given.
    """

    formula: str
    format: tuple[str, ...] = ()
    settings: tuple[tuple[str, str], ...] = ()
    wording: str | None = None
    forms: tuple[str, ...] = ()
    own_words: tuple[str, ...] | None = None


def parse_reference(inside: str) -> Reference:
    formula, *options = (part.strip() for part in " ".join(inside.split("\n")).split(";"))
    reference = Reference(formula)
    for option in options:
        wording, colon, forms = option.partition(":")
        name, equals, value = option.partition("=")
        choices = tuple(form.strip() for form in forms.split("/"))
        if colon and wording.strip() in _WORDINGS:
            if len(choices) < 2:
                raise RuleError(f"`{wording}:` needs two forms or more.", "Part them with /.")
            reference = replace(reference, wording=wording.strip(), forms=choices)
        elif colon and wording.split()[-1:] == ["words"]:
            if not all(choices):
                fix = "List them from 1 up, like `words: one / a pair of`."
                raise RuleError("`words:` lacks a word.", fix)
            reference = replace(_formatted(reference, wording), own_words=choices)
        elif equals:
            reference = replace(reference, settings=(*reference.settings, (name.strip(), value)))
        else:
            reference = _formatted(reference, option)
    return reference


def _formatted(reference: Reference, option: str) -> Reference:
    for word in option.split():
        if word == "words":
            # A word takes no sign or unit, so the format in layout.yaml must not apply.
            reference = replace(reference, own_words=reference.own_words or ())
            word = "plain"
        elif word not in FORMAT_WORDS:
            known = [*FORMAT_WORDS, "words", *(f"{each}:" for each in _WORDINGS)]
            raise unknown_name(f'"{word}" is not an option.', word, known)
        reference = replace(reference, format=(*reference.format, word))
    return reference


def sign_of(inside: str) -> tuple[str, str] | None:
    """The kind and the argument of `{{ dice: 3, 5 }}` and its like; None for a formula."""
    found = _SIGN.fullmatch(inside)
    if not found or (found[2] is None and found[1] != "suggested"):
        return None
    return found[1], (found[2] or "").strip()


def listed_formulas(listed: str) -> list[str]:
    return re.split(r",(?![^()\[\]]*[)\]])", listed)


def dice_faces(rules: Rules, listed: str, bindings: Bindings) -> list[int]:
    formulas = listed_formulas(listed)
    values = [compute(rules, Reference(formula), bindings).value for formula in formulas]
    faces = [value for value in values if type(value) is int]
    if len(faces) < len(values) or len(faces) > 12:
        raise RuleError("These dice cannot be drawn.", "List up to 12 whole numbers, like 3, 5.")
    return faces


def rules_for(reference: Reference, rules: Rules) -> Rules:
    """`rules` with the constants that the reference sets."""
    changes = {n: parse_value(text, rules.constant_type(n)) for n, text in reference.settings}
    return rules.with_constants(changes)


def compute(rules: Rules, reference: Reference, bindings: Bindings = UNBOUND) -> Computed:
    character = bindings.character
    if character:
        rules = rules.of_kind(character.rules.program.kind)
    if reference.settings:
        rules = rules_for(reference, rules)
        character = character and Character(rules, character.entries)
    types = {name: computed.type for name, computed in bindings.names.items()}
    values = {name: computed.value for name, computed in bindings.names.items()}
    context = Context(types, character is not None, bindings.rows)
    formula = rules.program.compile(reference.formula, context)
    return Computed(formula.value(Scope(rules, values, character, bindings.row)), formula.type)
