"""The files of a new game, or of house rules, from templates/starters."""

import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from string import Template, capwords

from generator.common.bundle import product_templates, shipped_games
from generator.common.problems import Place, Problems, failure
from generator.game.model.game import Chapter, Game
from generator.game.text.words import Words
from generator.pipelines.authoring.schemas import with_schemas
from generator.reading.games.game import product_interface
from generator.reading.games.manuscript import load_chapters
from rules.values import Scalar, plain


def title_from_name(name: str) -> str:
    words = re.sub(r"[\s_-]+", " ", name).strip() or "Game"
    is_english = words.isascii() and words.islower()
    return capwords(words) if is_english else words[0].upper() + words[1:]


def starter_game(folder: Path, languages: Sequence[str]) -> dict[str, bytes]:
    files = {
        name: starter_file(f"game/{name}", languages=", ".join(languages))
        for name in ("system.yaml", "layout.yaml")
    }
    root, title = product_templates() / "starters" / "game", quoted(title_from_name(folder.name))
    for language in languages:
        base = language.split("-")[0]
        model = root / (base if (root / base).is_dir() else "en")
        for path in sorted(path for path in model.rglob("*") if path.is_file()):
            name = path.relative_to(model).as_posix()
            files[f"{language}/{name}"] = starter_file(f"game/{model.name}/{name}", title=title)
        files[f"{language}/labels.yaml"] += interface_to_translate(language)
    return with_schemas(files)


def house_rules(folder: Path, parent: Game, languages: Sequence[str]) -> dict[str, bytes]:
    """With no `languages`, they are the parent's."""
    for language in languages:
        if language not in parent.editions:
            cause = f'{parent.id} is not written in "{language}".'
            raise failure(Place(detail="--lang"), cause, f"Use: {', '.join(parent.editions)}.")
    codes = languages or list(parent.editions)
    words = Words(parent, parent.editions[codes[0]], Problems())
    chapters = load_chapters(parent, codes[0], Problems())
    names = [Path(chapter.path).name for chapter in chapters]
    system = starter_file(
        "house-rules/system.yaml",
        parent=_path_to(parent, folder),
        languages=f"{'' if languages else '# '}languages: [{', '.join(codes)}]\n",
        constants=_commented(["constants:", *_constants(words)]),
        lookups=_commented(["lookups:", *_first_rows(parent)]),
        chapter=f"{codes[0]}/chapters/{_next_chapter(chapters)}",
        chapters=_commented(f"  {name}" for name in names).removesuffix("\n"),
        last_chapter="".join(names[-1:]),
    )
    labels = starter_file(
        "house-rules/labels.yaml",
        title=quoted(title_from_name(folder.name)),
        lookup=next(iter(parent.spec.lookups), "my_lookup"),
    )
    files = {"system.yaml": system, "layout.yaml": starter_file("house-rules/layout.yaml")}
    return with_schemas(files | {f"{code}/labels.yaml": labels for code in codes}, is_overlay=True)


def starter_file(path: str, /, **values: str) -> bytes:
    text = (product_templates() / "starters" / path).read_text("utf-8")
    return Template(text).substitute(values).encode()


def quoted(text: str) -> str:
    """As a YAML value, in which nothing is taken for a reference."""
    words = "".join(letter for letter in " ".join(text.split()) if letter.isprintable())
    return json.dumps(re.sub(r"\{(?=\{)", "{ ", words), ensure_ascii=False)


def interface_to_translate(language: str) -> bytes:
    """The end of labels.yaml in a language that Rulepress has no words for."""
    own = product_interface(language.split("-")[0])
    lines = [
        f"#  {key}: {json.dumps(text, ensure_ascii=False)}\n"
        for key, text in product_interface("en").items()
        if key not in own
    ]
    heading = (
        "\n# Rulepress's own words. Take the # off a line and translate it, leaving each {name}\n"
        "# as it is. The rest are printed in English, with one warning.\ninterface:\n"
    )
    return "".join([heading, *lines]).encode() if lines else b""


def _path_to(parent: Game, folder: Path) -> str:
    shipped = shipped_games()
    if shipped.get(parent.id) == parent.folder:
        return parent.id
    try:
        path = Path(os.path.relpath(parent.folder, folder)).as_posix()
    except ValueError:  # On Windows, they may be on two drives.
        path = parent.folder.as_posix()
    return json.dumps(f"./{path}" if path in shipped else path, ensure_ascii=False)


def _commented(lines: Iterable[str]) -> str:
    return "".join(f"# {' '.join(line.splitlines())}\n" for line in lines)


def _constants(words: Words) -> list[str]:
    settings = {n: f"  {n}: {_flow(v)}" for n, v in words.system.rules.constants.items()}
    width = max(map(len, settings.values()), default=0)
    return [f"{line:{width}}  # {words.name('constants', name)}" for name, line in settings.items()]


def _first_rows(parent: Game) -> list[str]:
    lines = []
    for name, rows in parent.spec.lookups.items():
        key, row = next(iter(rows.items()))
        if row is not None:
            lines += [f"  {name}:", f"    {key}: {_flow(row)}"]
    return lines


def _flow(value: Mapping[str, Scalar] | Scalar | None) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_flow(cell)}" for key, cell in value.items()) + "}"
    is_odd = isinstance(value, str) and not value.isidentifier()
    return json.dumps(value, ensure_ascii=False) if is_odd else plain(value)


def _next_chapter(chapters: Sequence[Chapter]) -> str:
    """A name that sorts after the last numbered chapter, and so before the appendices."""
    unnumbered = re.compile(r"^# .*\{[^{}]*\.(appendix|plain)\b", re.MULTILINE)
    names = [Path(each.path).name for each in chapters if not unnumbered.search(each.text)]
    number = re.match(r"\d+", names[-1]) if names else None
    return f"{number[0]}_house-rules.md" if number else "house-rules.md"
