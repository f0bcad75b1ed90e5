"""What of a game the players may see, going by its chapters."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from generator.book.chapter_files import parsed
from generator.book.markup.parser import Parser
from generator.book.secrets import players_text, secret_ids
from generator.game.model.game import Manuscript
from generator.typesetting.press import Press
from rules.ids import RuleId


@dataclass(frozen=True)
class PlayersView:
    """Their handbook prints `tables` whole."""

    secrets: Collection[RuleId] = ()
    tables: Sequence[str] = ()


def players_view(press: Press, manuscript: Manuscript) -> PlayersView:
    parser = Parser(press.words.ui("quotes"), press.problems)
    files = [parsed(parser, chapter) for chapter in manuscript.chapters]
    # A table inside a box is left out, since `::: if` may hide it.
    lines = [
        n.text.split() for nodes in files for n in players_text(nodes) if n.kind == "directive"
    ]
    whole = [line[1:2] for line in lines if line[:1] == ["table"] and "=" not in "".join(line)]
    tables = [id_ for id_ in press.game.spec.tables if [id_] in whole]
    return PlayersView(secret_ids(press.game, files), tables)
