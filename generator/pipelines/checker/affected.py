"""Which documents of a game come out differently from another's, and why."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from generator.common.problems import NOWHERE, Problems
from generator.game.character.blocks import Sheet, SheetCell
from generator.game.comparison.definitions import touched
from generator.game.model.game import Game, Member
from generator.game.model.layout import Layout
from generator.game.model.theme import ThemeSpec
from generator.game.text.words import Words
from generator.pipelines.checker.proofs import Proofs
from generator.reading.games.manuscript import load_manuscript
from rules.ids import RuleId

Reason = Literal["new", "gone", "content", "page references", "look"]

_LOOKS = ("theme", "accent", "fonts", "cover", "chapter_dice")
_TITLES = ("title", "subtitle", "credits")
_SHEETS = ("sheet.pdf", "party.pdf")
_ON_THE_COVER = {"cover", "subtitle", "credits"}
_UNPRINTED = re.compile(r'<style>.*?</style>| data-source="[^"]*"', re.DOTALL)


@dataclass(frozen=True)
class Affected:
    """`file` is within its language's folder. party.pdf stands for all filled sheets."""

    language: str
    file: str
    reason: Reason


def restyled(old: Game, new: Game, language: str) -> list[str]:
    """What differs in the two games' title and look."""
    found = [part for part in _LOOKS if getattr(old.layout, part) != getattr(new.layout, part)]
    if language in old.editions:
        before, after = (_titles(game, language) for game in (old, new))
        found += [part for part in _TITLES if before[part] != after[part]]
    return found if _own_styles(old) == _own_styles(new) else [*found, "custom.css"]


def affected(old: Game, new: Game, language: str, problems: Problems) -> list[Affected]:
    """`problems` hears of the new game's faults, which would keep it from being built."""
    looks = restyled(old, new, language)
    proofs = _proofs(new, language, looks, problems)
    after = _contents(proofs)
    if language not in old.editions:
        return [Affected(language, file, "new") for file in after]
    earlier = _proofs(old, language, looks, Problems())
    before = _contents(earlier)
    is_recalculated = bool(touched(old.rules, new.rules) & _calculated(proofs.sheet))
    found, new_handbook = list[Affected](), Affected(language, "handbook.pdf", "content")
    for file in after | before:
        reason: Reason
        if file not in before or file not in after:
            reason = "new" if file in after else "gone"
        elif before[file] != after[file] or (is_recalculated and file in _SHEETS):
            reason = "content"
        elif set(looks) - (set() if file.startswith("handbook") else _ON_THE_COVER):
            reason = "look"
        elif file == "screen.pdf" and proofs.pages.are_cited and new_handbook in found:
            reason = "page references"
        else:
            continue
        found.append(Affected(language, file, reason))
    return found


def _titles(game: Game, language: str) -> dict[str, str]:
    words = Words(game, game.editions[language], Problems())
    parts = {part: words.fill(getattr(words.labels, part), NOWHERE) for part in _TITLES}
    return parts | {"title": words.title}


def _own_styles(game: Game) -> list[bytes]:
    names = (f"templates/styles/{name}" for name in game.files.names("templates/styles"))
    sources = [*game.files.layers("custom.css"), *filter(None, map(game.files.find, names))]
    return [source.data for source in sources]


def _proofs(game: Game, language: str, looks: list[str], problems: Problems) -> Proofs:
    """With a neutral title and look wherever the two games differ in them."""
    edition, plain = game.editions[language], Layout()
    labels = edition.labels.model_copy(update={p: p for p in _TITLES if p in looks})
    layout = game.layout.model_copy(update={p: getattr(plain, p) for p in _LOOKS if p in looks})
    editions = {**game.editions, language: replace(edition, labels=labels)}
    neutral = replace(game, layout=layout, editions=editions)
    if "theme" in looks:
        neutral = replace(neutral, theme=replace(game.theme, spec=ThemeSpec()))
    return Proofs(neutral, language, load_manuscript(neutral, language, problems), problems)


def _contents(proofs: Proofs) -> dict[str, object]:
    """What each document says, by its file."""
    found: dict[str, object] = {n: _UNPRINTED.sub("", html) for n, html in proofs.html.items()}
    if (sheet := proofs.sheet) and "sheet.pdf" in found:
        cells = _cells(sheet)
        found["sheet.pdf"] = found["sheet.pdf"], [_blank(cell) for cell in sheet.cells()]
        if members := proofs.manuscript.samples:
            filled = [list(_filled(member, cells)) for member in members]
            found["party.pdf"] = found["sheet.pdf"], [_blank(cell) for cell in cells], filled
    return found


def _cells(sheet: Sheet) -> list[SheetCell]:
    lines = (line for group in sheet.summary for line in group if not line.of)
    return [*sheet.cells(), *(cell for line in lines for cell in line.cells)]


def _blank(cell: SheetCell) -> object:
    return cell.name, cell.label, cell.note, cell.options, cell.format, cell.starts_ticked


def _filled(member: Member, cells: list[SheetCell]) -> Iterator[object]:
    yield dict(member.character.entries)
    yield from (cell.value(member.character) for cell in cells)


def _calculated(sheet: Sheet | None) -> set[RuleId]:
    """All that a sheet's script reads as a player types."""
    cells = sheet.cells() if sheet else []
    formulas = [f for cell in cells for f in (cell.formula, *cell.inputs.values()) if f]
    return {id_ for formula in formulas for id_ in formula.uses}
