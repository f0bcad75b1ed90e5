"""Rendering the pages that belong to no one game."""

from collections.abc import Mapping

from markupsafe import Markup

from generator.common.files import GameFiles, Reader
from generator.common.problems import Problems
from generator.documents.site.facts import About
from generator.typesetting.templates import Templates


class SharedTemplates:
    """Rulepress's own templates, which no game can replace here."""

    def __init__(self) -> None:
        self._templates = Templates(GameFiles([], Reader()), Problems(), {})

    def text(self, name: str) -> str:
        return self._templates.text(name)

    def render(self, name: str, about: About, values: Mapping[str, object]) -> Markup:
        """In the language of `about`."""
        return self._templates.render(name, ui=about.ui, language=about.language, **values)
