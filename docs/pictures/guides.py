"""A guide as the steps that its reader takes, and which pages each of its pictures shows."""

from pathlib import Path

from docs.pictures.pages import Fence, parts_of
from docs.pictures.steps import Command, Output, Picture, Save, Step, View

_HEROIC, _POST = "build/heroic-3d6/en", "build/night-post/en"
_HOME, _BOOKLET, _SHOP = (f"{out}/realtime-2d6/en" for out in ("build", "booklet", "shop"))
_VIEWS = {
    "session": [View(f"{_HEROIC}/sessions/friday.pdf", page, 0.8) for page in (1, 2)],
    "session-party": [
        View(f"{_HEROIC}/sessions/friday.pdf", "River pirates"),
        View(f"{_HEROIC}/party-print.pdf"),
    ],
    "house-rules": [View("build/mine/en/handbook.pdf"), View("build/mine/en/changes.pdf")],
    "tutorial-book": [
        View(f"{_POST}/handbook.pdf", "The gates shut", 0.62),
        View(f"{_POST}/party-print.pdf", 1, 0.62),
    ],
    "tutorial-cards": [
        View(f"{_POST}/handbook.pdf", "never tires", 0.505),
        View(f"{_POST}/cards.pdf", "Hush", 0.505),
    ],
    "importing": [
        View(f"build/my-book/en/{book}.pdf", "no roads", 0.52)
        for book in ("handbook", "handbook-gm")
    ],
    "printing-home": [View(f"{_HOME}/handbook.pdf", page) for page in (1, 6, 7)],
    "printing-table": [
        View(f"{_HOME}/screen.pdf"),
        *(View(f"{_HOME}/cards.pdf", page) for page in (1, 2)),
    ],
    "printing-booklet": [View(f"{_BOOKLET}/handbook-booklet.pdf", page) for page in (1, 9)],
    "printing-cover": [View(f"{_SHOP}/handbook-cover.pdf")],
}


def guide_steps(page: Path) -> list[Step]:
    """A fence that is no file, command or output is only there to be read."""
    steps: list[Step] = []
    for part in parts_of(page):
        if not isinstance(part, Fence):
            source = repr([step for step in steps if not isinstance(step, Picture)])
            steps.append(Picture(part.name, source, [_VIEWS[part.name]]))
        elif part.file:
            steps.append(Save(part.file, part.text, part.verb))
        elif part.language == "sh":
            steps += map(Command, part.text.splitlines())
        elif part.language == "text":
            steps.append(Output(part.text))
    return steps
