"""A game's labels and values, put into the words of one language."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from fractions import Fraction

from generator.common.problems import Place, Problems
from generator.game.model.game import Edition, System
from generator.game.model.labels import Label
from generator.game.text import fallbacks
from generator.game.text.dice import DIE
from generator.game.text.fallbacks import LabelPath
from generator.game.text.gm_marks import first_mark, idle_mark
from generator.game.text.languages import plural
from generator.game.text.numbers import DASH, Numbers
from generator.game.text.references import (
    REFERENCE,
    UNBOUND,
    Bindings,
    Computed,
    Reference,
    compute,
    dice_faces,
    parse_reference,
    sign_of,
)
from generator.game.text.signs import RULED, SUGGESTED, signs_attached
from rules.errors import RuleError, unknown_name
from rules.kinds import CHARACTER
from rules.values import Type, Value

NO_BREAK = "\u00a0"


def humanised(id_: str) -> str:
    """What stands in for a missing label."""
    words = id_.rpartition(".")[2].replace("_", " ")
    return words[:1].upper() + words[1:]


def with_slots_filled(template: str, values: Mapping[str, object]) -> str:
    """An interface label, with each {name} in it taken from `values`."""
    return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), template)


def _cased(text: str, format_: Collection[str]) -> str:
    if "lower" in format_:
        return text[:1].lower() + text[1:]
    return text[:1].upper() + text[1:] if "capital" in format_ else text


class Words:
    """A label is addressed by its path in labels.yaml: ("lookups", "levels", "master").

    All results are plain text. A faulty reference is recorded in `problems`.
    """

    def __init__(
        self,
        system: System,
        edition: Edition,
        problems: Problems,
        formats: dict[str, str] | None = None,
    ) -> None:
        # These rules know the entries by their names and texts in this language.
        if edition.rules:
            system = replace(system, rules=edition.rules)
        self.system, self.edition, self.problems = system, edition, problems
        self.language, self.labels = edition.language, edition.labels
        self.numbers = Numbers(edition.interface["decimal_mark"])
        self._formats = formats or {}
        self._filling: set[str] = set()
        self._kinds: dict[str, Words] = {}

    @property
    def title(self) -> str:
        return self.fill(self.labels.title, self.place("title")) or self.system.id

    @property
    def subtitle(self) -> str:
        return self.fill(self.labels.subtitle, self.place("subtitle"))

    @property
    def credits(self) -> str:
        return self.fill(self.labels.credits, self.place("credits"))

    def ui(self, key: str, /, **values: object) -> str:
        """One of Rulepress's own words, with each {name} in it filled from `values`."""
        return with_slots_filled(self.edition.interface[key], values)

    def of_kind(self, kind: str) -> "Words":
        """The words for the fields of one of the game's kinds."""
        if kind == self.system.rules.program.kind:
            return self
        if kind not in self._kinds:
            system = replace(self.system, rules=self.system.rules.of_kind(kind))
            # A format such as `monsters.speed` comes before that of `speed`.
            own = {id_: each for id_, each in self._formats.items() if id_.startswith(f"{kind}.")}
            formats = self._formats | {id_.partition(".")[2]: each for id_, each in own.items()}
            self._kinds[kind] = Words(system, self.edition.of_kind(kind), self.problems, formats)
        return self._kinds[kind]

    def label(self, *path: str | int) -> Label | None:
        is_row = len(path) == 3 and path[0] == "lookups"
        if is_row and (entry := self.system.rules.entry(str(path[1]), path[2])):
            return Label.model_construct(name=entry.name)
        found: object = self.labels
        for step in map(str, path):
            found = found.get(step) if isinstance(found, dict) else getattr(found, step, None)
        if found is None and len(path) == 2 and path[0] == "fields":
            return self._borrowed_label(*str(path[1]).partition(".")[::2])
        if not isinstance(found, Label):
            return None
        is_unnamed_outcome = path[0] == "outcomes" and not found.name
        return self._outcome_label(found, str(path[1])) if is_unnamed_outcome else found

    def _outcome_label(self, own: Label, key: str) -> Label:
        """A label for one check that does not rename its outcome keeps the rest of the usual."""
        name, _, id_ = key.partition(".")
        check = self.system.rules.program.checks.get(name)
        path = check and id_ and self.id_path(id_, replace(check.result.type, check=None))
        usual = self.label(*path) if path else None
        return usual.model_copy(update=own.model_dump(exclude_unset=True)) if usual else own

    def _borrowed_label(self, rows: str, name: str) -> Label | None:
        """A column of a kind's rows, or one taken from a kind, is called what its namesake is."""
        program = self.system.rules.program
        columns = program.fields[rows].rows if rows in program.fields else {}
        source = columns[name].source if name in columns else None
        kind = columns[source].of if source in columns else program.kind
        if not name or kind == CHARACTER:
            return None
        return self.label("kinds", kind or "", "fields", name) or self.label("fields", name)

    def place(self, *path: str | int) -> Place:
        return self.edition.places.at(*path)

    def name(self, *path: str | int, bindings: Bindings = UNBOUND) -> str:
        name = self.part("name", *path, bindings=bindings)
        if not name and path == ("fields", "name"):
            is_character = self.system.rules.program.kind == CHARACTER
            return self.ui("roster_name" if is_character else "entry_name").split(",")[0]
        return name or humanised(str(path[-1]))

    def short(self, *path: str | int) -> str:
        return self.part("short", *path) or self.name(*path)

    def note(self, *path: str | int) -> str:
        return self.part("note", *path)

    def part(self, part: str, *path: str | int, bindings: Bindings = UNBOUND) -> str:
        """One part of a label with its references filled, or "" if it is not written."""
        text: str = getattr(self.label(*path), part, "")
        if part in ("note", "text") and first_mark(text):
            cause = "This has a GM mark, so all of it is left out where a label is plain text."
            self.problems.notice(self.place(*path, part), cause, "The sheet is one such place.")
            return ""
        is_plain = "{{" not in text and not first_mark(text)
        return text if is_plain else self.fill(text, self.place(*path, part), bindings)

    def format_of(self, *ids: str) -> list[str]:
        """The format that layout.yaml gives to the first of `ids` that has one."""
        return next((self._formats[id_].split() for id_ in ids if id_ in self._formats), [])

    def value(self, value: Value | None, type_: Type, format_: Collection[str] = ()) -> str:
        if value is None:
            return DASH
        if isinstance(value, bool):
            text = self.ui("yes" if value else "no")
        elif isinstance(value, int | Fraction):
            return self.numbers.write(value, type_.kind, format_)
        elif type_.lookup in self.system.spec.kinds:
            entry = self.system.rules.entry(type_.lookup, value)
            text = entry.name if entry else value
        elif type_.kind != "text" and (path := self.id_path(value, type_)):
            text = self.short(*path) if "short" in format_ else self.name(*path)
        else:
            is_id = type_.kind != "text" and value.islower() and value.isidentifier()
            text = humanised(value) if is_id and not re.fullmatch(DIE, value) else value
        return _cased(text, format_)

    def id_path(self, id_: str, type_: Type) -> LabelPath | None:
        return self.first_path(fallbacks.value(self.labels, id_, type_))

    def first_path(self, paths: Iterable[LabelPath]) -> LabelPath | None:
        return next((path for path in paths if self.label(*path)), None)

    def first_name(self, paths: Iterable[LabelPath], id_: str = "") -> str:
        """The name in the first label that is written, or else `id_` as words."""
        path = self.first_path(paths)
        return self.name(*path) if path else humanised(id_)

    def fill(self, text: str, place: Place, bindings: Bindings = UNBOUND) -> str:
        """`text` with each {{ reference }} replaced."""
        if mark := first_mark(text):
            self.problems.add([idle_mark(place, mark, is_in_name=True)])
            return ""
        if text in self._filling:
            self.problems.error(place, "This label refers to itself.", "Write the word out.")
            return ""
        self._filling.add(text)
        try:
            filled = REFERENCE.sub(lambda found: self.reference(found[1], place, bindings), text)
            return signs_attached(filled)
        finally:
            self._filling.discard(text)

    def reference(self, inside: str, place: Place, bindings: Bindings = UNBOUND) -> str:
        """The text for what stands between {{ and }}."""
        with self.collecting(place):
            if sign := sign_of(inside):
                return self._sign(*sign, bindings)
            reference = parse_reference(inside)
            result = compute(self.system.rules, reference, bindings)
            if reference.wording == "either":
                return reference.forms[0 if result.value else 1]
            format_ = reference.format or self.format_of(*self._shown_ids(reference.formula))
            text = self.value(result.value, result.type, format_)
            spelt = self.number_words(reference).get(text)
            if reference.wording is None:
                return spelt or text
            word = self._plural(result, reference.forms, text)
            if reference.wording == "word":
                return word
            return f"{spelt} {word}" if spelt else f"{text}{NO_BREAK}{word}"
        return "?"

    def number_words(self, reference: Reference) -> dict[str, str]:
        """The word for each number that `reference` spells out, by its digits."""
        own = reference.own_words
        if own is None:
            return {}
        # One or two words give a gender, which the higher numbers lack. More give a case, and the
        # usual words would not agree with it.
        usual = self.ui("number_words").split("/") if len(own) <= 2 else []
        words = dict(enumerate(usual)) | dict(enumerate(own, 1))
        return {str(n): _cased(word.strip(), reference.format) for n, word in words.items()}

    def mark_title(self, kind: str, id_: str) -> str:
        """The tag of a "ruling", such as "Ruling 3", or else of a suggestion."""
        rulings, suggestions = list(self.system.spec.rulings), self.system.spec.suggestions
        if kind == "ruling":
            if id_ not in rulings:
                raise unknown_name(f'There is no ruling "{id_}".', id_, rulings)
            return self.ui("ruling_number", number=rulings.index(id_) + 1)
        if id_ and id_ not in suggestions:
            raise unknown_name(f'There is no suggestion "{id_}".', id_, suggestions)
        return self.ui("suggested")

    def option_title(self, constant: str) -> str:
        """The tag of an optional rule, which says whether its switch is on."""
        self.system.rules.constant_type(constant)  # Refuses an unknown one.
        key = "option_in_force" if self.system.rules.constants[constant] is True else "option"
        return self.ui(key, name=self.short("constants", constant))

    def collecting(self, place: Place) -> AbstractContextManager[None]:
        """Record a fault of the block at `place`, or at its line in system.yaml."""
        return self.problems.collecting(place, self.system.places)

    def _shown_ids(self, formula: str) -> list[str]:
        """An entry's value, such as gear['Rope'].price, is written as its field is."""
        found = re.fullmatch(r"(\w+)(?:\.\w+|\[[^\]]*\])\.(\w+)", formula)
        is_entrys = found and found[1] in self.system.spec.kinds
        return [f"{found[1]}.{found[2]}", found[2]] if found and is_entrys else [formula]

    def _sign(self, kind: str, argument: str, bindings: Bindings) -> str:
        if kind in ("ruling", "suggested"):
            self.mark_title(kind, argument)  # Refuses an unknown one.
            return RULED if kind == "ruling" else SUGGESTED
        faces = dice_faces(self.system.rules, argument, bindings)
        return ", ".join(self.numbers.write(face, "number") for face in faces)

    def _plural(self, result: Computed, forms: tuple[str, ...], text: str) -> str:
        if not isinstance(result.value, int | Fraction):
            raise RuleError("Only a number has a plural.", "Use `either:` for a condition.")
        # The word agrees with the number as printed, which may be rounded or in per cent.
        printed = re.search(r"\d+", text)
        whole = self.numbers.decimal_mark not in text
        return plural(int(printed[0]) if printed else 0, forms, self.language, whole)
