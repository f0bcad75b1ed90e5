"""A book imported from files written on the spot."""

from tests.generator.book.markup.support import rendered_game
from tests.support import rulepress, write_files


def imported(folder, files, *options):
    """The new game rendered, and what `new` said. One file is imported alone."""
    source = write_files(folder / "source", files)
    pages = [name for name in files if name.endswith(".md")]
    path = source / pages[0] if len(pages) == 1 else source
    run = rulepress("new", folder / "game", "--from", path, *options)
    assert run.exit_code == 0, run.output
    result = rendered_game(folder / "game")
    assert [str(each) for each in result.problems if each.severity == "error"] == []
    return result, run.stderr
