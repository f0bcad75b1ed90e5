"""A block of a kind that its document does not have is refused, and never set as another kind."""

from dataclasses import replace

import jinja2
import pytest

from generator.book.markup.book import Book
from generator.common.problems import Failure
from generator.documents.aids.content.blocks import Blocks
from generator.documents.aids.content.prose import AidComposer
from generator.documents.sheets.stationery import print_stationery
from generator.documents.site.tools.builder import builder
from generator.documents.site.tools.pages import tool_page
from generator.game.character.blocks import Sheet, SideBySide, Title
from generator.game.character.plan import plan_sheet
from generator.game.model.blocks import AidBlock, SheetBlock
from generator.game.model.layout import SheetLayout
from generator.reading.games.game import load_game
from generator.typesetting.press import Press
from tests.support import small_game

# Where a block stands in each document, and a kind that only another document has.
DOCUMENTS = {
    "screen": ("screen:\n  front:\n    - BLOCK", "fields: name"),
    "screen's column": ("screen:\n  front:\n    - columns: [[BLOCK]]", "grid: {of: gear}"),
    "handout": ("handouts:\n  pages:\n    help: [BLOCK]", "fields: name"),
    "card": ("handouts:\n  cards:\n    deck: {blocks: [BLOCK]}", "grid: {of: gear}"),
    "sheet": ("sheet:\n  blocks:\n    - BLOCK", "chart: odds"),
    "sheet's column": ("sheet:\n  blocks:\n    - columns: [[BLOCK]]", "steps: [first]"),
    "profile": ("profile:\n  blocks:\n    - BLOCK", "track: [name]"),
}


@pytest.mark.parametrize("written", ["{gauge: a}", "{gauge: a, stats: [name]}", "{FOREIGN}"])
@pytest.mark.parametrize(("layout", "foreign"), DOCUMENTS.values(), ids=DOCUMENTS)
def test_an_unknown_kind_is_refused_at_its_line(tmp_path, layout, foreign, written):
    block = written.replace("FOREIGN", foreign)
    kind = block[1:].partition(":")[0]
    with pytest.raises(Failure, match=rf'layout\.yaml:3: error: The key "{kind}" is unknown'):
        load_game(small_game(tmp_path, {"layout.yaml": layout.replace("BLOCK", block)}))


@pytest.fixture
def press(tmp_path):
    return Press(load_game(small_game(tmp_path)), "en")


def gauge(base):
    """A block of a kind that is declared, but that no document has been taught to set."""

    class Gauge(base):
        kinds = (*base.kinds, "gauge")
        gauge: int

    return Gauge(gauge=1)


def test_the_aids_do_not_set_a_new_kind_as_an_old_one(press):
    with pytest.raises(NotImplementedError, match="`gauge`"):
        Blocks(AidComposer(press, Book(), {})).stack([gauge(AidBlock)], ("screen",))


def test_the_sheet_does_not_plan_a_new_kind_as_an_old_one(press):
    sheet = SheetLayout(blocks=[gauge(SheetBlock)])
    game = replace(press.game, layout=press.game.layout.model_copy(update={"sheet": sheet}))
    with pytest.raises(NotImplementedError, match="`gauge`"):
        plan_sheet(game, press.words)


def test_the_templates_do_not_print_a_new_kind_as_an_old_one(press):
    class Gauge(SideBySide):
        kind = "gauge"

    sheet, tool = Sheet([], [Gauge(Title(), False, [[]], [1])], []), builder(press, Book())
    with pytest.raises(jinja2.UndefinedError, match="gauge"):
        print_stationery(press, sheet)
    with pytest.raises(jinja2.UndefinedError, match="gauge"):
        tool_page(press, replace(tool, view={**tool.view, "sheet": sheet}))
