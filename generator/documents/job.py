"""What a document is made from."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module

from generator.book.composition import compose_book
from generator.book.markup.book import Book
from generator.book.players_view import players_press
from generator.common.problems import Problems
from generator.game.model.game import Manuscript, Member
from generator.game.model.session import Session
from generator.game.secrets import NO_SECRETS, Secrets, secrets_from
from generator.typesetting.press import Output, Press


@dataclass
class Job:
    """A game in one language. A file is read only when asked for, and then counts as a source."""

    gm_press: Press
    """It has the whole game. What the players get is made with `press`."""
    read_manuscript: Callable[[], Manuscript]
    read_party: Callable[[Problems], list[Member]] = lambda _: []
    has_own_roster: bool = False
    handbook_pages: Mapping[str, int] | None = None
    """The page of each id, if the handbook need not be laid out to find them."""
    facts: dict[str, str] = field(default_factory=dict)
    """What the front pages are to know of the document."""
    secrets: Secrets = NO_SECRETS
    with_gm_handbook: bool = True
    """A preview of the players' pages is quicker without it."""
    read_session: Callable[[], Session] | None = None
    read_previous_party: Callable[[Problems], list[Member]] = lambda _: []

    def run(self, function: str) -> Iterable[Output]:
        """`function` is a document's `make` or `proof`."""
        module, name = function.split(":")
        outputs: Iterable[Output] = getattr(import_module(f"{__package__}.{module}"), name)(self)
        return outputs

    @cached_property
    def press(self) -> Press:
        return players_press(self.gm_press, self.secrets)

    def press_for(self, members: Iterable[Member]) -> Press:
        return players_press(self.gm_press, secrets_from(members, self.secrets))

    @cached_property
    def manuscript(self) -> Manuscript:
        return self.read_manuscript()

    @cached_property
    def book(self) -> Book:
        """The players' book. Raises Failure if the manuscript has an error."""
        return self._composed(for_gm=False)

    @cached_property
    def gm_book(self) -> Book:
        return self._composed(for_gm=True)

    def _composed(self, for_gm: bool) -> Book:
        book = compose_book(self.gm_press, self.manuscript, for_gm, self.secrets)
        self.press.problems.stop_on_error()
        return book
