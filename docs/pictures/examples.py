"""The pictured examples of the reference, built into the little game that it describes."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeGuard

from docs.pictures.pages import DOCS, Fence, PictureLink, parts_of
from docs.pictures.steps import Command, Cutout, Picture, Save, Step, View
from generator.reading.formats.layers import merged
from generator.reading.formats.yaml import parse_yaml

_SAMPLE = Path(__file__).parent / "sample"
_BUILT = "build/watch/en"
_SHEET = f"{_BUILT}/party-print.pdf"
# The folder of a picture says where its example is printed. These are cut out of a page,
_CUT_FROM = {
    "blocks": f"{_BUILT}/handouts.pdf",
    "sheet": _SHEET,
    "boxes": f"{_BUILT}/handbook-gm.pdf",
    "profile": f"{_BUILT}/handbook.pdf",
}
# and these are shown as whole pages, of a game that has no other example.
_WHOLE_PAGES = {
    "themes": (
        "--only handbook,sheets --paper a5",
        (View(f"{_BUILT}/handbook.pdf"), View(f"{_BUILT}/handbook.pdf", "is thin"), View(_SHEET)),
    ),
    "screen": (
        "--only screen,handouts",
        (View(f"{_BUILT}/screen.pdf"), *(View(f"{_BUILT}/handouts.pdf", n) for n in (1, 2))),
    ),
}
# A file is its layers, oldest first: YAML is merged as a house rule's is, and other text is joined.
Layers = list[tuple[str, str]]


def example_scripts(page: Path) -> Iterator[list[Step]]:
    """The cut-outs of a page share one game, since a build for each would make the tests slow."""
    links = [part for part in parts_of(page) if isinstance(part, PictureLink)]
    for link in links:
        if _folder(link) in _WHOLE_PAGES:
            options, views = _WHOLE_PAGES[_folder(link)]
            layers = [(_file_of(fence), fence.text) for fence in link.example]
            yield [*_built(layers, options), Picture(link.name, _source(link), (views,))]
    if cut := [link for link in links if _folder(link) in _CUT_FROM]:
        layers = [layer for link in cut for layer in _between_marks(link)]
        sheet = [block for link in cut if _folder(link) == "sheet" for block in _on_sheet(link)]
        layers.append(("layout.yaml", json.dumps({"sheet": {"blocks": sheet}})))
        yield [
            *_built(layers, "--only handbook,handouts,sheets" if sheet else "--only handbook"),
            *(
                Picture(link.name, _source(link), Cutout(_CUT_FROM[_folder(link)], *_marks(link)))
                for link in cut
            ),
        ]


def _built(layers: Layers, options: str) -> Iterator[Step]:
    texts: dict[str, list[str]] = {}
    for file, text in [*_little_game(), *layers]:
        texts.setdefault(file, []).append(text)
    for file, own in texts.items():
        if file.endswith(".yaml"):
            own = [json.dumps(merged(parse_yaml(text, file) for text in own).data, indent=1)]
        yield Save(f"watch/{file}", "\n".join(own))
    yield Command(f"rulepress build watch --strict --jobs 1 {options}")


def _little_game() -> Layers:
    """The first example of layout.md is left out, as it needs a font and hides a theme's colour."""
    system, labels, layout = (
        [part.text for part in parts_of(DOCS / "reference" / f"{name}.md") if _is_yaml(part)]
        for name in ("system", "labels", "layout")
    )
    sample = sorted(_SAMPLE.rglob("*.*"))
    return [
        ("system.yaml", "format: 1\n" + "".join(system)),
        ("en/labels.yaml", labels[0]),
        ("layout.yaml", "".join(layout[1:])),
        *((path.relative_to(_SAMPLE).as_posix(), path.read_text("utf-8")) for path in sample),
    ]


def _between_marks(link: PictureLink) -> Iterator[tuple[str, str]]:
    """The example on a page of its own, but for a sheet's blocks, which all go in one list."""
    above, below = _marks(link)
    yield "en/labels.yaml", f"blocks: {{{above}: {above}, {below}: {below}}}"
    for fence in link.example:
        if fence.language == "markdown":
            text = f"# Example\n\n{above} {{.wide}}\n\n{fence.text}\n{below} {{.wide}}\n"
            yield f"en/chapters/2-{above}.md", text
        elif not _blocks([fence]):
            yield _file_of(fence), fence.text
    if _folder(link) == "blocks":
        # The lines below take up the room into which the example would be stretched.
        column = [above, *_blocks(link.example), {"write": below, "lines": 24}]
        page = {"widths": [2, 1], "columns": [column, ["blank"]]}
        yield "layout.yaml", json.dumps({"handouts": {"pages": {Path(link.name).name: page}}})


def _on_sheet(link: PictureLink) -> list[Any]:
    above, below = _marks(link)
    return [{"text": above, "new_page": True}, *_blocks(link.example), below]


def _blocks(example: Sequence[Fence]) -> list[Any]:
    documents = (parse_yaml(fence.text, "layout.yaml").data for fence in example if _is_yaml(fence))
    return [block for data in documents if isinstance(data, list) for block in data]


def _is_yaml(part: Fence | PictureLink) -> TypeGuard[Fence]:
    return isinstance(part, Fence) and part.language == "yaml"


def _file_of(fence: Fence) -> str:
    """An example names its file in a comment on its first line."""
    return fence.text.split()[1]


def _folder(link: PictureLink) -> str:
    return link.name.partition("/")[0]


def _marks(link: PictureLink) -> tuple[str, str]:
    word = re.sub(r"\W", "", link.name)
    return f"Above{word}", f"Below{word}"


def _source(link: PictureLink) -> str:
    return repr([_little_game(), link.example])
