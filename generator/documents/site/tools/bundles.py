"""A tool's small files joined into one script, since a page on file:// cannot import modules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.typesetting.press import Output, Press
from rules.javascript import literal

_FOLDER = "site/tools"


@dataclass(frozen=True)
class Tool:
    """`view` is for its template. `values` are JavaScript, which its `modules` see by name."""

    slug: str
    title: str
    view: Mapping[str, object]
    values: Mapping[str, str]
    modules: Sequence[str]
    styles: Sequence[str]


def bundle(press: Press, slug: str, modules: Sequence[str], values: Mapping[str, str]) -> Output:
    """The modules also see `labels`: the interface labels that start like `slug`."""
    prefix = f"{slug.replace('-', '_')}_"
    interface = press.words.edition.interface
    labels = {
        key: text
        for key, text in interface.items()
        if key.startswith(prefix) or key in ("chance", "decimal_mark", "die")
    }
    parts = [
        '(() => {\n"use strict";',
        *(
            f"const {name} = {code};"
            for name, code in {"labels": literal(labels), **values}.items()
        ),
        *(press.templates.text(f"{_FOLDER}/{module}.js") for module in modules),
        "})();\n",
    ]
    return Output(f"tools/{slug}.js", "\n".join(parts).encode())


def stylesheet(press: Press, slug: str, names: Sequence[str]) -> Output:
    parts = (press.stylesheet(f"{_FOLDER}/{name}.css") for name in names)
    return Output(f"tools/{slug}.css", "\n".join(parts).encode())
