"""Records as a kind: the types of its fields, and what the game's files say of it."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from generator.common import limits
from generator.common.problems import Place
from generator.game.text.gm_marks import first_mark
from generator.pipelines.authoring.starters import quoted
from generator.pipelines.importer.entries.records import EntryRecord, FieldText, label_of
from generator.pipelines.importer.entries.stat_blocks import ABILITIES
from generator.pipelines.importer.origin.secret_names import is_secret_key
from generator.pipelines.importer.spelling.headings import is_secret_heading, public_words
from generator.reading.rosters.cells.limits import too_large
from rules.dice import parse_sum
from rules.errors import RuleError
from rules.kinds import loosely
from rules.schema import RESERVED

# A field beyond these is a line of the entry's text.
_MOST_FIELDS = 60
_TAKEN_KINDS = {*RESERVED, "chapters", "labels", "roster", "foes", "character", "characters"}
_TAKEN_FIELDS = {
    *RESERVED,
    "name",
    "text",
    "picture",
    "gm",
    "derived",
    "like",
    "translates",
    "remove",
}
_NUMBER = r"[+−-]?(?:0|[1-9]\d{0,8})"
_TYPES = {
    "number": _NUMBER,
    "decimal": rf"{_NUMBER}(?:\.\d\d?)?|[1-9]/[248]",
    "boolean": "true|false",
}
_ANNOTATED = re.compile(rf"({_NUMBER})(?: +\((.+)\))?")
_BLANKS = ("-", "–", "—")
_NAMES = {
    "en": {
        **{"ac_class": "Armour", "skillsaves": "Skills", "modifier": "Init"},
        **{f"{each}_mod": each.capitalize() for each in ABILITIES},
    },
    "ru": {
        **{
            "ac": "КД",
            "hp": "ОЗ",
            "cr": "Опасность",
            "speed": "Скорость",
            "hit_dice": "Кости здоровья",
        },
        **{
            "saves": "Спасброски",
            "skillsaves": "Навыки",
            "senses": "Чувства",
            "languages": "Языки",
        },
        **dict(zip(ABILITIES, ("Сил", "Лов", "Тел", "Инт", "Мдр", "Хар"), strict=True)),
        **{"level": "Уровень", "source": "Источник", "tags": "Метки", "text": "Текст"},
    },
}


@dataclass(frozen=True)
class _Field:
    label: str
    type: str
    values: Mapping[EntryRecord, FieldText]
    is_secret: bool = False

    @property
    def format(self) -> str:
        words = [word for value in self.values.values() for word in value.words]
        if self.type == "number" and any(word.startswith("+") for word in words):
            return "signed"
        return "exact" if self.type == "decimal" and any("/" in word for word in words) else ""


class ImportedKind:
    """It gives its `records` names that tell them apart. `taken` has the other kinds' ids."""

    def __init__(
        self, name: str, records: Sequence[EntryRecord], taken: Iterable[str], language: str
    ) -> None:
        if len(records) > limits.ENTRIES:
            raise too_large(Place(records[0].page.file), f"{limits.ENTRIES:,} entries")
        self.name, self.records, self._language = name, records, language
        self.id = _free_id(name, {*_TAKEN_KINDS, *taken})
        _name_apart(records)
        self._fields: dict[str, _Field] = {}
        for key, values in self._columns().items():
            self._add_fields(key, values)
        self._secret_fields = [id_ for id_, field in self._fields.items() if field.is_secret]
        public = (id_ for id_ in self._fields if id_ not in self._secret_fields)
        self._order = [*public, "text", *self._secret_fields]
        # Whatever is printed about an entry is converted now, before the book's links are settled.
        self._long_texts = {
            (record, id_): value.markdown()
            for id_, field in self._fields.items()
            for record, value in field.values.items()
            if field.type == "long_text"
        }

    def declaration(self) -> list[str]:
        """Its lines under `kinds` in system.yaml."""
        secret = ["  gm: true"] if all(record.is_secret for record in self.records) else []
        types = {id_: field.type for id_, field in self._fields.items()} | {"text": "long_text"}
        types |= dict.fromkeys(self._secret_fields, "{type: long_text, gm: true}")
        fields = (f"    {id_}: {types[id_]}" for id_ in self._order)
        return [f"{self.id}:", *secret, "  fields:", *fields]

    def labels(self) -> list[str]:
        fields = [f"    {id_}: {quoted(field.label)}" for id_, field in self._fields.items()]
        text = _NAMES.get(self._language, {}).get("text", "Text")
        fields.append(f"    text: {quoted(text)}")
        return [f"{self.id}:", f"  name: {quoted(self.name)}", "  fields:", *fields]

    def layout(self) -> list[str]:
        """The six abilities get a line of their own. Else the usual stat block serves."""
        abilities = [id_ for id_ in self._fields if id_.removesuffix("_mod") in ABILITIES]
        stats = [n for n, f in self._fields.items() if f.type in (*_TYPES, "dice")]
        if len(abilities) < len(ABILITIES) or not set(abilities) <= set(stats):
            return []
        subtitle = (
            ["tags"] if "tags" in self._fields and self._fields["tags"].type == "list" else []
        )
        details = [id_ for id_ in self._order if id_ not in (*stats, *subtitle)]
        lines = filter(None, [[id_ for id_ in stats if id_ not in abilities], abilities])
        return [
            f"{self.id}:",
            *(f"  subtitle: {id_}" for id_ in subtitle),
            "  blocks:",
            *(f"    - stats: [{', '.join(line)}]" for line in lines),
            f"  details: [{', '.join(details)}]",
        ]

    def formats(self) -> dict[str, str]:
        return {id_: field.format for id_, field in self._fields.items() if field.format}

    def entries(self, finished: Callable[[EntryRecord, str], str]) -> str:
        """Its file of YAML. `finished` gives a long text its links."""
        written = ("\n  ".join(self._entry(record, finished)) for record in self.records)
        text = "\n".join(f"- {entry}\n" for entry in written)
        return re.sub(r"(?m)^ +$|[\0-\b\v-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]", "", text)

    def _entry(
        self, record: EntryRecord, finished: Callable[[EntryRecord, str], str]
    ) -> Iterator[str]:
        yield f"name: {_scalar(record.name)}"
        if record.is_secret:
            yield "gm: true"
        if record.picture:
            yield f"picture: {_scalar(record.picture.removeprefix('../../'))}"
        for id_, field in self._fields.items():
            if value := field.values.get(record):
                if field.type == "long_text":
                    yield from _block(id_, finished(record, self._long_texts[record, id_]))
                elif field.type == "list":
                    yield f"{id_}: [{', '.join(map(_scalar, value.words))}]"
                else:
                    yield f"{id_}: {_scalar(', '.join(value.words))}"
        yield from _block("text", finished(record, record.text))

    def _columns(self) -> dict[str, dict[EntryRecord, FieldText]]:
        """By the first spelling of each key."""
        spellings: dict[str, str] = {}
        columns: dict[str, dict[EntryRecord, FieldText]] = {}
        for record in self.records:
            for key, value in record.values.items():
                if "".join(value.words) not in _BLANKS:
                    column = columns.setdefault(spellings.setdefault(loosely(key), key), {})
                    column = columns.setdefault(key, {}) if record in column else column
                    column[record] = value
        counts = Counter({key: len(values) for key, values in columns.items()})
        for key, _ in counts.most_common()[_MOST_FIELDS:]:
            for record, value in columns.pop(key).items():
                line = f"**{label_of(key)}.** {value.markdown()}"
                line = f"::: gm\n{line}\n:::" if is_secret_key(key) else line
                record.text = f"{line}\n\n{record.text}"
        return columns

    def _add_fields(self, key: str, values: dict[EntryRecord, FieldText]) -> None:
        id_ = _free_id(key, {*_TAKEN_FIELDS, *self._fields})
        label = _NAMES.get(self._language, {}).get(id_) or label_of(key) or id_
        has_public = not all(record.is_secret for record in self.records)
        # The players' list is not to have a column that only a secret fills.
        if is_secret_key(key) or (has_public and all(record.is_secret for record in values)):
            self._fields[id_] = _Field(label, "long_text", values, is_secret=True)
            return
        type_ = _type_of(list(values.values()))
        numbers = {r: _ANNOTATED.fullmatch(" ".join(v.words)) for r, v in values.items()}
        if type_ != "text" or not all(numbers.values()):
            self._fields[id_] = _Field(label, type_, values)
            return
        # "15 (chain shirt)" is a number that can be filtered by, and a remark.
        for name, kind, group in ((id_, "number", 1), (f"{id_}_note", "text", 2)):
            own = {
                r: replace(values[r], words=(f[group],))
                for r, f in numbers.items()
                if f and f[group]
            }
            self._fields[_free_id(name, set(self._fields))] = _Field(label, kind, own)


def _type_of(values: Sequence[FieldText]) -> str:
    if not all(value.words for value in values):
        return "long_text"
    if any(value.is_list for value in values):
        return "list"
    words = [value.words[0] for value in values]
    for type_, pattern in _TYPES.items():
        if all(re.fullmatch(pattern, word) for word in words):
            return type_
    return "dice" if all(map(_is_dice, words)) else "text"


def _is_dice(word: str) -> bool:
    if not re.fullmatch(r"\d{0,3}[dк]\d{1,3}(?: ?[+-] ?\d{1,4})?", word):
        return False
    try:
        parse_sum(word)
    except RuleError:
        return False
    return True


def _name_apart(records: Sequence[EntryRecord]) -> None:
    """The players' entries choose first, so that no number tells of a secret namesake."""
    for record in records:
        record.is_secret |= is_secret_heading(record.name)
    counts = Counter[str]()
    for record in sorted(records, key=lambda each: each.is_secret):
        words = " ".join(re.sub(r'[{}\[\]<>"%;]|::+', " ", public_words(record.name)).split())
        words = re.sub(r"[^\w ]", "", words) if first_mark(f"# {words}") else words
        name = record.name = words[:200].strip() or "?"
        while counts[loosely(record.name)]:
            counts[loosely(name)] += 1
            record.name = f"{name} ({counts[loosely(name)]})"
        counts[loosely(record.name)] += 1


def _free_id(words: str, taken: set[str]) -> str:
    folded = unicodedata.normalize("NFKC", label_of(words)).lower()
    stem = "_".join(re.findall(r"[^\W_]+", folded))[:50]
    stem = stem if stem.isidentifier() else "_".join(filter(str.isascii, ["of", *stem.split("_")]))
    endings = ("", *(f"_{number}" for number in range(2, len(taken) + 3)))
    return next(stem + ending for ending in endings if stem + ending not in taken)


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"[\w+][\w +./-]*(?<! )", text) and text.lower() != "null"
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def _block(id_: str, text: str) -> Iterator[str]:
    """An entry's pictures are found from the game's folder."""
    text = re.sub(r"""(?<=[("])\.\./\.\./art/""", "art/", text).strip()
    if text:
        yield f"{id_}: |"
        for line in text.split("\n"):
            yield "  " + re.sub("^( *)[\u00a0\u2007\u202f]", r"\1&nbsp;", line)
