"""Small chapters of roll tables, and what comes up on them."""

from collections import Counter
from math import sqrt

from generator.book.players_view import players_press
from generator.book.rolling.finding import named_table
from generator.book.rolling.shelf import Shelf, TableReading
from generator.common.problems import Problems
from generator.pipelines.build.secrets import survey
from generator.reading.games.game import load_game
from generator.typesetting.press import Press
from rules.chance import random_numbers
from rules.random_tables import TableRoll, finished
from tests.generator.book.markup.support import rendered


def table(id_, *cells, classes=""):
    """A table with one face for each of `cells`."""
    rows = (f"| {number} | {cell} |" for number, cell in enumerate(cells, 1))
    head = f"::caption {id_.title()} {{#{id_}{classes}}}\n\n| d{len(cells)} | Result |\n|-|-|\n"
    return head + "\n".join(rows) + "\n\n"


def results(folder, text, name="loot", count=1, files=None):
    """How often each result comes up."""
    made = rendered(folder, text, files)
    assert [each for each in made.problems if each.severity == "error"] == []
    game = load_game(folder)
    secrets = frozenset(survey(game, Problems()).secrets)
    shelf = Shelf(made.book, players_press(Press(game, "en"), secrets).words)
    place = shelf.place_of(TableReading(named_table(shelf.written, name)))
    numbers = random_numbers(1)
    return Counter(finished(shelf.tables, [TableRoll(place)], numbers).text for _ in range(count))


def assert_as_likely(seen, ways):
    """`ways` lists equally likely results, or gives each its weight. Allows 4.5 deviations."""
    ways, count = Counter(ways), sum(seen.values())
    assert set(seen) <= set(ways)
    for result, weight in ways.items():
        chance = weight / sum(ways.values())
        allowed = 4.5 * sqrt(count * chance * (1 - chance)) + 1
        assert abs(seen[result] - count * chance) <= allowed, result
