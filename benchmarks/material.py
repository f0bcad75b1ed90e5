"""What the benchmarks work on. `python -m benchmarks.material FOLDER` writes the yardsticks' pages.

That is a process of its own, since a child starts with the peak memory of its parent.
"""

import json
import random
import re
import shutil
import sys
from pathlib import Path

from ruamel.yaml import YAML

from generator.common.bundle import shipped_games

GAME = "erls"
# A build of its handbook makes both, so the yardsticks set both too.
EDITIONS = "handbook", "handbook-gm"
MATERIAL = (sys.executable, "-m", "benchmarks.material")


def write_roster(folder: Path, count: int) -> Path:
    """The sample characters over and over, each under a name of its own."""
    samples = YAML(typ="safe").load(shipped_games()[GAME] / "en/roster.yaml")["characters"]
    characters = [{**samples[n % len(samples)], "name": f"Hero {n}"} for n in range(count)]
    path = folder / f"roster-{count}.json"
    path.write_text(json.dumps({"characters": characters}), encoding="utf-8")
    return path


def change_a_word(chapter: Path) -> str:
    """In the middle of the chapter's prose. Returns the new word, which is longer than the old."""
    text = chapter.read_text(encoding="utf-8")
    words = list(re.finditer(r"(?<=[a-z] )theX*(?= [a-z])", text))
    old = words[len(words) // 2]
    chapter.write_text(f"{text[: old.end()]}X{text[old.end() :]}", encoding="utf-8")
    return f"{old[0]}X"


def write_book(folder: Path, chapters: int) -> Path:
    """The game with chapters that are all alike: prose, references, index terms and a table."""
    game = shutil.copytree(shipped_games()[GAME], folder / f"book-{chapters}")
    place, dice = game / "en/chapters", random.Random(0)
    words = re.findall(r"\b[a-z]{2,}\b", (place / "04-combat.md").read_text(encoding="utf-8"))
    shutil.rmtree(place)
    place.mkdir()
    for number in range(chapters):
        parts = [f"# Chapter {number} {{#c{number}}}"]
        for section in range(5):
            parts.append(f"## Section {number}.{section}")
            parts += [
                f"{' '.join(dice.choices(words, k=70)).capitalize()} {{{{ untrained_penalty }}}}, "
                f"[[{dice.choice(words)}]], see [this](#c{dice.randrange(chapters)})."
                for _ in range(3)
            ]
        parts.append(f"::table skill_odds #odds-{number}")
        (place / f"{number}-chapter.md").write_text("\n\n".join(parts), encoding="utf-8")
    (place / f"{chapters}-index.md").write_text("# Index\n\n::index\n", encoding="utf-8")
    return game


def _write_plain_pages(folder: Path) -> None:
    from benchmarks.typst_source import typst_source
    from generator.book.composition import compose_book
    from generator.documents.handbook.files import Handbook
    from generator.documents.job import Job
    from generator.documents.sheets.files import blank
    from generator.reading.games.game import load_game
    from generator.reading.games.manuscript import load_manuscript
    from generator.typesetting.paper import A4
    from generator.typesetting.pdf.printed import Printed
    from generator.typesetting.press import Press

    pages = {}

    class Tapped(Press):
        def print(self, html: str, name: str, *, tagged: bool = False) -> Printed:
            pages["sheet"] = str(html)
            return super().print(html, name, tagged=tagged)

    press = Tapped(load_game(shipped_games()[GAME]), "en")
    manuscript = load_manuscript(press.game, "en", press.problems)
    blank(Job(press, lambda: manuscript))
    for name, for_gm in zip(EDITIONS, (False, True), strict=True):
        book = compose_book(press, manuscript, for_gm)
        pages[name] = str(Handbook(press, book, for_gm).print_html(A4))
        (folder / f"{name}.typ").write_text(typst_source(pages[name]), encoding="utf-8")
    for name, html in pages.items():
        for number, face in enumerate(press.fonts.faces):
            (folder / f"{number}.ttf").write_bytes(face.data)
            html = html.replace(face.url, f"{number}.ttf")
        (folder / f"{name}.html").write_text(html, encoding="utf-8")


if __name__ == "__main__":
    _write_plain_pages(Path(sys.argv[1]))
