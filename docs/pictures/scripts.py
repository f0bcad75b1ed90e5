"""How the pictures of each page come about."""

from pathlib import Path

from docs.pictures.examples import example_scripts
from docs.pictures.guides import guide_steps
from docs.pictures.pages import README
from docs.pictures.steps import Command, Picture, Step, View

# Each shipped game, with words from the chapter that the README shows of it.
_SHOWN = {
    "erls": "Ask who stands in your way",
    "heroic-3d6": "Three dice reward skill",
    "realtime-2d6": "When an action could go either way",
}


def scripts_of(page: Path) -> list[list[Step]]:
    """Each script starts in an empty folder."""
    if page == README:
        return [_shipped_games()]
    if page.parent.name == "guides":
        return [guide_steps(page)]
    return list(example_scripts(page))


def _shipped_games() -> list[Step]:
    line = "rulepress build --lang en --only handbook,screen"
    books = {f"build/{game}/en/handbook.pdf": words for game, words in _SHOWN.items()}
    covers, pages = [View(book) for book in books], [View(*each) for each in books.items()]
    return [
        Command(line),
        Picture("themes", line, [covers, pages]),
        Picture("panel", line, [[View("build/erls/en/screen.pdf")]]),
    ]
