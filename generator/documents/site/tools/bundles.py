"""A tool's small files joined into one script, since a page on file:// cannot import modules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from generator.typesetting.press import Output, Press
from rules.javascript import literal

_FOLDER = "site/tools"


@dataclass(frozen=True)
class Tool:
    """`view` has the values of its template. `values` are JavaScript that its `modules` see."""

    slug: str
    title: str
    view: Mapping[str, object]
    values: Mapping[str, str]
    modules: Sequence[str]
    styles: Sequence[str]
    borrowed: Sequence[str] = ()
    """How other labels start that its script needs."""

    def files(self, press: Press) -> Iterator[Output]:
        """Its script and its stylesheet. The script gets the labels that start like `slug`."""
        prefix = f"{self.slug.replace('-', '_')}_"
        labels = {
            key: text
            for key, text in press.words.edition.interface.items()
            if key.startswith((prefix, *self.borrowed)) or key in ("chance", "decimal_mark", "die")
        }
        values = {"labels": literal(labels), **self.values}
        script = [
            '(() => {\n"use strict";',
            *(f"const {name} = {code};" for name, code in values.items()),
            *(press.templates.text(f"{_FOLDER}/{module}.js") for module in self.modules),
            "})();\n",
        ]
        yield Output(f"tools/{self.slug}.js", "\n".join(script).encode())
        styles = (press.stylesheet(f"{_FOLDER}/{s}.css") for s in ["common/controls", *self.styles])
        yield Output(f"tools/{self.slug}.css", "\n".join(styles).encode())
