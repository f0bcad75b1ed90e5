"""The signs that a computed table's caption gets by itself."""

from generator.book.markup.nodes import MarkNode, Node
from generator.game.text.signs import SIGNS
from generator.typesetting.tables.pivot import Pivot
from rules.engine import Rules
from rules.ids import RuleId


def table_signs(rules: Rules, pivot: Pivot) -> list[Node]:
    """Each leads to the first suggestion that the table rests on, or ruling that names it."""
    rulings = rules.rulings_on([RuleId("tables", pivot.table.id)])
    return [
        MarkNode("mark", text=SIGNS[kind], variant=kind, of=ids[0])
        for kind, ids in (("suggestion", pivot.suggestions), ("ruling", rulings))
        if ids
    ]
