"""All that it takes to set one game's documents in one language."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from generator.common.cache import Cache
from generator.common.files import SourceFile
from generator.common.problems import Problems
from generator.game.model.game import Game
from generator.game.text.words import Words
from generator.typesetting.aimed_css import with_page_rules_named
from generator.typesetting.custom_css import safe_css
from generator.typesetting.fonts import Fonts, game_fonts
from generator.typesetting.measures import with_measures
from generator.typesetting.orders import Crew, PrintShop, alone
from generator.typesetting.palette import Palette
from generator.typesetting.paper import PrintOptions
from generator.typesetting.pdf.origins import origin_attribute
from generator.typesetting.pdf.printed import PageNotes, Printed
from generator.typesetting.signs import legend_css, sign_html
from generator.typesetting.templates import Templates
from generator.typesetting.theme_styles import theme_styles


@dataclass(frozen=True)
class Output:
    """A file that a document maker yields. `path` is within its game's and language's folder."""

    path: str
    data: bytes


class Press:
    """Faults that let the work go on are recorded in `problems`; others raise Failure."""

    def __init__(
        self,
        game: Game,
        language: str,
        options: PrintOptions | None = None,
        cache: Cache | None = None,
        problems: Problems | None = None,
        crew: Crew = alone,
    ) -> None:
        self.game, self.language = game, language
        self.options = options or PrintOptions()
        self.cache, self._crew = cache or Cache(), crew
        # What a preview is to know of each page, by the name of its PDF.
        self.page_notes: dict[str, Sequence[PageNotes]] = {}
        self.problems = Problems() if problems is None else problems
        self.words = Words(game, game.editions[language], self.problems, game.layout.formats)
        self.theme = game.theme.spec
        accent = game.layout.accent or self.theme.colours.accent
        self.palette = Palette(accent, self.options.ink_saver, self.theme)
        shared = {
            "ui": self.words.ui,
            "sign": sign_html,
            "origin": origin_attribute,
            "language": language,
            "game_title": self.words.title,
            "ink_saver": self.options.ink_saver,
        }
        self.templates = Templates(game.files, self.problems, shared)
        self.render = self.templates.render

    def for_game(self, game: Game) -> "Press":
        """The same press, with other rules and labels of the same game."""
        other = copy(self)
        other.game, other.fonts = game, self.fonts
        other.words = Words(game, game.editions[self.language], self.problems, game.layout.formats)
        return other

    @cached_property
    def fonts(self) -> Fonts:
        return game_fonts(self.game, self.problems)

    @property
    def has_own_templates(self) -> bool:
        """Whether the game replaces a template. If not, what prints also works on the web."""
        return bool(self.game.files.names("templates"))

    def styles(self, *names: str, file: str = "") -> str:
        """The colours, these files of templates/styles, the theme, then each custom.css.

        `file` is the document's, such as "screen.pdf", at which custom.css may aim its rules.
        """
        sheets = (self.stylesheet(f"styles/{name}") for name in [*names, "marks.css"])
        parts = [*sheets, self.theme_styles(*names)]
        return "\n".join(filter(None, [self.palette.css(), *parts, self.custom_styles(file)]))

    def stylesheet(self, path: str) -> str:
        """A file of templates/. A game's own version can load nothing from outside the game."""
        source = self.templates.find(path)
        css = self._safe(source) if self.templates.is_own(source) else source.data.decode()
        return with_measures(css)

    def theme_styles(self, *beside: str) -> str:
        """What the theme lays over these stylesheets."""
        return theme_styles(self.game, beside, self.palette, self.problems)

    def custom_styles(self, file: str) -> str:
        layers = self.game.files.layers("custom.css")
        return "\n".join(safe_css(each, self.game.files, self.problems, file) for each in layers)

    def print_styles(self, *names: str, page: str = "", file: str = "") -> Markup:
        """All the CSS of a PDF: its fonts, then `page`, such as an @page rule, then `styles`."""
        page += legend_css(self.words)
        return Markup(f"{self.fonts.css()}\n{page}\n{self.styles(*names, file=file)}")

    def print(self, html: str, name: str, *, tagged: bool = False) -> Printed:
        """Lay out a PDF, or take it from the cache, and record what the fit guard finds.

        `name` is the file's, such as "screen.pdf". `tagged` makes it PDF/UA-1.
        """
        printed = self._lay_out(html, name, tagged=tagged, write=True)
        custom = self.game.files.layers("custom.css") if printed.problems else []
        self.problems.add(with_page_rules_named(printed.problems, name, custom))
        self.page_notes[name] = printed.notes
        return printed

    def measure(self, html: str, name: str) -> Printed:
        """A trial layout: it has pages, boxes and problems but no PDF, and nothing is recorded."""
        return self._lay_out(html, name, tagged=False, write=False)

    def _lay_out(self, html: str, name: str, *, tagged: bool, write: bool) -> Printed:
        shop = PrintShop(self.fonts, self.cache, self._crew)
        return shop.printed(html, f"{self.game.id}/{self.language}/{name}", tagged, write)

    def _safe(self, source: SourceFile) -> str:
        return safe_css(source, self.game.files, self.problems)
