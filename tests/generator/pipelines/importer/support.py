"""A book imported from files written on the spot."""

import io
import re

from PIL import Image

from generator.reading.games.game import load_game
from tests.generator.book.markup.support import rendered_game
from tests.support import rulepress, write_files


def picture(colour="tan"):
    data = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(data, "PNG")
    return data.getvalue()


def headings(result):
    """Such as "Spells >Frost >>Uses", with a sign for each level under a chapter's."""
    targets = (t for chapter in result.book.chapters for t in (chapter.target, *chapter.sections))
    return " ".join(">" * (target.level - 1) + target.title for target in targets)


def linked_titles(result):
    """What each link within the book leads to."""
    ids = re.findall(r'href="#(.*?)"', result.html)
    return [result.book.targets[id_].title or id_ for id_ in ids]


def labels(folder):
    (edition,) = load_game(folder / "game").editions.values()
    return edition.labels


def imported(folder, files, *options):
    """The new game rendered, and what `new` said. One file is imported alone."""
    source = write_files(folder / "source", files)
    pages = [name for name in files if name.endswith(".md")]
    path = source / pages[0] if len(pages) == 1 else source
    run = rulepress("new", folder / "game", "--from", path, *options)
    assert run.exit_code == 0, run.output
    result = rendered_game(folder / "game")
    assert [str(each) for each in result.problems if each.severity == "error"] == []
    return result, run.stderr
