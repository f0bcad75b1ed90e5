"""The blocks of the plugin Fantasy Statblocks, in any of its layouts."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from generator.common.problems import Place
from generator.game.text.gm_marks import first_mark, gm_flag
from generator.pipelines.importer.entries.like_notes import is_housekeeping
from generator.pipelines.importer.entries.records import (
    PICTURE_KEYS,
    EntryRecord,
    field_text,
    label_of,
    picture_address,
    written_items,
)
from generator.pipelines.importer.origin.account import Account
from generator.pipelines.importer.origin.pages import Page, loose_yaml
from generator.pipelines.importer.origin.secret_names import (
    hiding_flag,
    is_secret_key,
    is_secret_title,
)
from generator.reading.markdown.blocks import Fence, Line, joined, with_fences_as
from rules.kinds import loosely

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
# No text has these two characters, which Unicode keeps for a program's own use.
PLACED_BLOCK = re.compile("::entry \ufdd4(\\d+)\ufdd5")
_REFERRING = ("monster", "creature", "extends")
_SETTINGS = re.compile(
    r"name|layout|columns|forcecolumns|column(?:width|height)|dice|render|bestiary|export|note"
    r"|statblock|levelordinal|token|" + "|".join(_REFERRING)
)
_TAGS = re.compile(r"size|type|subtype|alignment|rarity|role|(?:trait|rare)_\d+")
# What these lists hold speaks for itself.
_UNHEADED = re.compile(r"traits|abilities_\w+|armorclass|health|perception|attacks|skills")
_RUSSIAN_HEADINGS = {
    "actions": "Действия",
    "bonus_actions": "Бонусные действия",
    "reactions": "Реакции",
    "legendary_actions": "Легендарные действия",
    "lair_actions": "Действия логова",
    "spells": "Заклинания",
}
_BONUSES = ("saves", "skillsaves", "modifier")


@dataclass(eq=False)
class StatBlock:
    """`is_secret` says that the players may not see it where it stands."""

    page: Page
    line: int
    data: dict[str, Any]
    is_secret: bool
    record: EntryRecord | None = None

    @property
    def name(self) -> str:
        names = (self.data.get(key) for key in ("name", *_REFERRING))
        return (
            next(written_items(list(names)), "") or self.page.matter.get("title") or self.page.stem
        )

    @property
    def base(self) -> str:
        """The creature that it shows, or that it adds to."""
        named = next(written_items([self.data.get(key) for key in _REFERRING]), "")
        return named or ("" if any(_own_keys(self.data)) else self.name)


class StatBlocks:
    """Those of a whole book. In its text each is `PLACED_BLOCK`, with its index in `found`."""

    def __init__(self, account: Account) -> None:
        self.found: list[StatBlock] = []
        self._account = account
        self._numbers: dict[tuple[Page, int], int] = {}

    def placed(self, page: Page, lines: list[Line]) -> list[Line]:
        def directive(fence: Fence) -> list[Line] | None:
            is_plain = fence.language == "statblock" and not first_mark(f"```{fence.opening.text}")
            data = loose_yaml(joined(fence.content)) if is_plain else {}
            return (
                fence.opening.becomes(self._add(page, fence.opening.number, data)) if data else None
            )

        return with_fences_as(lines, directive)

    def of_front_matter(self, page: Page, placed: list[StatBlock]) -> str:
        """The line for a creature in a note's front matter, unless the note has `placed` it."""
        if gm_flag(page.matter.get("statblock")) is not True:
            return ""
        data = {k: each for k, each in page.properties.items() if not is_housekeeping(k, each)}
        data["name"] = page.properties.get("name")
        own = loosely(StatBlock(page, 1, data, False).name)
        for block in (each for each in placed if loosely(each.base) == own):
            block.data = data | {k: v for k, v in block.data.items() if k not in _REFERRING}
            return ""
        return self._add(page, 1, data)

    def records(
        self, converted: Callable[[Page, int, str], str], copied: Callable[[str, Page, Place], str]
    ) -> list[EntryRecord]:
        """Gives each block its `record`, which one that only names another shares with that."""
        known: dict[str, StatBlock] = {}
        records = []
        for block in sorted(self.found, key=lambda each: (bool(each.base), each.is_secret)):
            base = known.get(loosely(block.base)) if block.base else None
            has_own = any(_own_keys(block.data))
            if block.base and not base:
                cause = f'"{block.base[:40]}" is not in this book, so its values are not printed.'
                fix = "Copy its stat block into a note, and import again."
                self._account.missed("creature from elsewhere", _place(block), cause, fix)
            if base and not has_own and loosely(block.name) == loosely(base.name):
                block.record = base.record
            elif base or has_own:
                if base:
                    block.data = _merged(base.data, block.data) | {"name": block.name}
                    block.is_secret |= base.is_secret
                block.record = _record(block, partial(converted, block.page, block.line), copied)
                known.setdefault(loosely(block.name), block)
                records.append(block.record)
        return records

    def _add(self, page: Page, line: int, data: dict[str, Any]) -> str:
        is_secret = any(hiding_flag(key, each) for key, each in data.items())
        number = self._numbers.setdefault((page, line), len(self.found))
        if number == len(self.found):
            self.found.append(StatBlock(page, line, data, is_secret))
        return f"::entry \ufdd4{number}\ufdd5" + (" {.gm}" if is_secret else "")


def _place(block: StatBlock) -> Place:
    return Place(block.page.file, block.line)


def _own_keys(data: dict[str, Any]) -> Iterator[str]:
    for key, value in data.items():
        if not _SETTINGS.fullmatch(key.lower()) and hiding_flag(key, value) is None:
            yield key


def _merged(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """`actions+` adds to a list, and `actions-` takes from it by name."""
    merged = dict(base)
    for key, value in own.items():
        name = key.rstrip("+-")
        before = merged.get(name)
        if name != key and isinstance(value, list) and isinstance(before, list):
            gone = [each.get("name") for each in value if isinstance(each, dict)]
            kept = [e for e in before if not (isinstance(e, dict) and e.get("name") in gone)]
            merged[name] = kept + value if key.endswith("+") else kept
        elif not key.endswith("-"):
            merged[name] = value
    return merged


def _record(
    block: StatBlock, converted: Callable[[str], str], copied: Callable[[str, Page, Place], str]
) -> EntryRecord:
    record = EntryRecord(block.name, block.page, is_secret=block.is_secret)
    values: dict[str, object] = {}
    tags: list[object] = []
    texts: list[str] = []
    for key in _own_keys(block.data):
        name, value = key.lower(), block.data[key]
        own = field_text(value, converted)
        if own is None:
            continue
        if name in PICTURE_KEYS:
            record.picture = copied(picture_address(value), block.page, _place(block))
        elif (_TAGS.fullmatch(name) or name == "tags") and own.words:
            tags += own.words
        elif name in ("stats", "abilitymods") and own.is_list and len(own.words) == len(ABILITIES):
            signs = (f"+{w}" if name != "stats" and w.isdecimal() else w for w in own.words)
            ending = "" if name == "stats" else "_mod"
            values |= zip((each + ending for each in ABILITIES), signs, strict=True)
        elif name in _BONUSES:
            values[key] = _signed(value)
        elif _is_prose(name, value) and not is_secret_key(key):
            texts.append(_section(key, value))
        else:
            values[key] = value
    texts_by_key = {key: field_text(v, converted) for key, v in ({"tags": tags} | values).items()}
    record.values = {key: each for key, each in texts_by_key.items() if each}
    record.text = converted("\n\n".join(texts)) if texts else ""
    return record


def _signed(value: object) -> object:
    if isinstance(value, list):
        return [*map(_signed, value)]
    if isinstance(value, dict):
        return {key: _signed(each) for key, each in value.items()}
    return f"+{value}" if isinstance(value, str) and value.isdecimal() else value


def _is_prose(name: str, value: object) -> bool:
    items = value if isinstance(value, list) else []
    is_named = any(isinstance(each, dict) and "desc" in each for each in items)
    return is_named or name in ("spells", "text", "description", "flavor_text")


def _section(key: str, value: object) -> str:
    """The plugin's keys are English in any book, so the alphabet of the text decides."""
    is_russian = re.search("[а-я]{3}", str(value))
    heading = (is_russian and _RUSSIAN_HEADINGS.get(key.lower())) or label_of(key)
    is_headed = isinstance(value, list) and not _UNHEADED.fullmatch(key.lower())
    paragraphs = [f"#### {heading}"] if is_headed else []
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict) and item.keys() & {"name", "desc"}:
            name = re.sub(r"\*+|__", "", " ".join(written_items(item.get("name")))).strip("_")
            rest = {key: each for key, each in item.items() if key not in ("name", "desc")}
            words = " ".join(written_items([item.get("desc"), rest]))
            lead = name and f"***{name}{'.' if name[-1] not in '.:!?' else ''}*** "
            is_secret = first_mark(f"# {name}") or is_secret_title(name, is_private=True)
            paragraphs.append(f"::: gm\n{lead}{words}\n:::" if is_secret else lead + words)
        else:
            paragraphs += written_items(item)
    return "\n\n".join(paragraphs)
