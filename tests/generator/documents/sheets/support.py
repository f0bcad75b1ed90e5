"""Making sheets, and looking into them."""

import io
import shutil
import subprocess
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import pikepdf

from generator.common.cache import Cache
from generator.common.files import SourceFile
from generator.common.problems import Place, Problems
from generator.documents.job import Job
from generator.documents.sheets.files import blank, party
from generator.game.model.game import Game, Member
from generator.reading.games.game import load_game
from generator.reading.rosters.reader import read_roster
from generator.typesetting.paper import PAPERS, PrintOptions
from generator.typesetting.press import Output, Press
from rules.characters import Character

WATCH = Path(__file__).with_name("watch")
_CACHE = Cache()

HERO = {
    "name": "Ёж «Третий» № 3 — Źdźbło",
    "calling": "scout",
    "might": -1,
    "armour": 2,
    "sworn": True,
    "motto": "Ни шагу (назад) \\",
    "skills": [
        {"name": "Стрельба", "rank": "seasoned", "favourite": True},
        {"name": "Riding", "rank": "green", "favourite": False},
    ],
    "oaths": ["Keep the pass"],
    "gear": "Rope\nФонарь",
    "wounds": 2,
}

game_at = cache(load_game)


def press_for(game: Game | None = None, language: str = "en", paper="a4", **options) -> Press:
    return Press(game or game_at(WATCH), language, PrintOptions(PAPERS[paper], **options), _CACHE)


def variant(folder: Path, layout: str | None, base: Path = WATCH) -> Game:
    """A copy of a game with another layout.yaml, or none."""
    shutil.copytree(base, folder / base.name, dirs_exist_ok=True)
    path = folder / base.name / "layout.yaml"
    path.unlink() if layout is None else path.write_text(layout, "utf-8")
    return load_game(folder / base.name)


def blank_sheet(press: Press) -> Output:
    (output,) = blank(Job(press, None))
    return output


def files(press: Press, *characters: Mapping) -> dict[str, bytes]:
    members = [
        Member(Character(press.words.system.rules, each), Place("party.yaml", 1))
        for each in characters
    ]
    return {output.path: output.data for output in party(Job(press, None, lambda _: members))}


def sheet_of(entries: Mapping, press: Press | None = None) -> bytes:
    return next(iter(files(press or press_for(), entries).values()))


def read_back(game: Game, data: bytes, name: str = "sheet.pdf") -> list[Character]:
    problems = Problems()
    members = read_roster(game, SourceFile(Path(name), data), problems)
    assert not problems.errors
    return [member.character for member in members]


def values(pdf: bytes) -> dict[str, str]:
    """Each widget's value by its own name, in the order of the pages."""
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        return {str(w.T): str(w.V) for page in opened.pages for w in page.get("/Annots", [])}


def text_of(pdf: bytes) -> str:
    command = ["pdftotext", "-layout", "-", "-"]
    done = subprocess.run(command, input=pdf, capture_output=True, check=True)
    assert not done.stderr
    return done.stdout.decode()


def page_sizes(pdf: bytes) -> list[tuple[int, int]]:
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        return [(round(page.mediabox[2]), round(page.mediabox[3])) for page in opened.pages]
