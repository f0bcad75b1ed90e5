"""What the print view makes after a save, without its server."""

from generator.book.markup.composer import Composer
from generator.pipelines.build.plan import Request
from generator.pipelines.preview.printer import Printer, Printout
from tests.support import small_game, write_files

BOOK = "game/en/handbook"
PLOT = "# Plot\n\nOpen.\n\n::: gm\nThe miller poisons the flour by night.\n:::\n"


def printer_of(tmp_path, with_gm_editions=False):
    game = small_game(tmp_path / "game", {"en/chapters/2-plot.md": PLOT})
    printer = Printer(Request([game], tmp_path / "out", jobs=1), with_gm_editions, {})
    assert printer.plan()
    return game, printer


def test_the_gms_handbook_is_made_only_if_it_can_be_looked_at(tmp_path):
    for with_gm_editions, count in ((False, 1), (True, 2)):
        _, printer = printer_of(tmp_path / str(count), with_gm_editions)
        printout = printer.printout(BOOK, Printout(), ())
        assert (len(printout.record.files), len(printout.pdfs)) == (count, count)


def test_a_leak_on_a_changed_page_stops_it_from_being_shown_at_every_save(tmp_path, monkeypatch):
    game, printer = printer_of(tmp_path)
    good = printout = printer.printout(BOOK, Printout(), ())
    assert not good.has_failed
    monkeypatch.setattr(Composer, "visible", lambda _, nodes: list(nodes))
    for word in ("Once", "Twice"):
        write_files(game, {"en/chapters/3-more.md": f"# {word}\n"})
        printout = printer.printout(BOOK, printout, ())
        assert (printout.has_failed, printout.pdfs) == (True, good.pdfs)
        assert "would be in game/en/handbook.pdf" in printout.problems[0].cause
