"""The directives that any Markdown may use, in a chapter or in a label."""

import re
from collections.abc import Mapping
from dataclasses import replace

from generator.book.markup.attributes import split_attributes
from generator.book.markup.book import TargetKind
from generator.book.markup.composer import Composer, Directive
from generator.book.markup.nodes import BoxNode, Figure, Node, text_node
from generator.book.markup.signs import table_signs
from generator.common.problems import Failure, Place, Problem
from generator.game.model.views import Chart, View
from generator.game.text.references import Reference, compute
from generator.typesetting.press import Press
from generator.typesetting.tables.pivot import Pivot, with_choices
from rules.errors import RuleError, unknown_name


def find_pivot(press: Press, group: str, id_: str, choices: Mapping[str, str]) -> Pivot:
    """The table or view (`group` "tables") or the chart ("charts") that layout.yaml arranges."""
    game = press.game
    views: Mapping[str, View] = game.layout.charts
    if group == "tables":
        views = dict.fromkeys(game.spec.tables, View()) | game.layout.tables
    if group == "tables" and id_ not in views and id_ in game.spec.lookups:
        fix = f"To print it, add `{id_}: {{axes: {{row: {id_}}}}}` under `tables` in system.yaml."
        raise RuleError(f'"{id_}" is a lookup, not a table.', fix)
    if id_ not in views:
        raise unknown_name(f'There is no {group[:-1]} "{id_}".', id_, views)
    try:
        return Pivot(press.words, id_, with_choices(views[id_], choices), group)
    except RuleError as error:
        if error.path or choices:
            raise
        place = game.layout_places.at(group, id_)
        raise Failure(Problem(place, error.cause, error.fix, unknown=error.unknown)) from None


def computed_figure(composer: Composer, pivot: Pivot, place: Place) -> Figure:
    """A figure without a caption or a number."""
    note = composer.label(pivot.note.text, pivot.note.place) if pivot.note.text else []
    return Figure("figure", place, pivot=pivot, note=note)


def placement(argument: str) -> tuple[str, dict[str, str], list[str]]:
    """The id, the AXIS=VALUES and the other words of `::table` or `::chart`."""
    id_, *options = re.sub(r"\s*([,=])\s*", r"\1", argument).split(" ")
    choices = dict(option.split("=", 1) for option in options if "=" in option)
    return id_, choices, [option for option in options if "=" not in option]


def _figure(composer: Composer, node: Node, argument: str) -> list[Node]:
    noun, _ = node.command
    id_, choices, flags = placement(argument)
    for flag in flags:
        if flag != "wide" and not re.fullmatch(r"#[\w:.-]+", flag):
            raise RuleError(f'"{flag}" is not an option.', "Write AXIS=VALUES, wide or #ID.")
    pivot = find_pivot(composer.press, f"{noun}s", id_, choices)
    figure = computed_figure(composer, pivot, node.place)
    signs = table_signs(composer.press.game.rules, pivot)
    figure.caption, figure.classes = [text_node(pivot.caption), *signs], flags
    kind: TargetKind = "figure" if isinstance(pivot.view, Chart) else "table"
    own_id = next((flag[1:] for flag in flags if flag != "wide"), node.id)
    figure.target = composer.numbering.numbered(
        kind, f"{noun}-{id_}", node.place, pivot.caption, own_id
    )
    return [figure]


def _caption(composer: Composer, node: Node, argument: str) -> list[Node]:
    caption = Node("caption", node.place, composer.parser.inline(argument, node.place))
    split_attributes(caption)
    caption.html_classes = composer.own_classes.checked(caption, "caption")
    return [replace(caption, children=composer.compose(caption.children))]


def _break(composer: Composer, node: Node, argument: str) -> list[Node]:
    name = node.command[0]
    if argument:
        raise RuleError(f"::{name} takes nothing after it.", "Put it on a line of its own.")
    if composer.is_in_entry:
        cause = f"::{name} does nothing in an entry's text."
        composer.press.problems.notice(node.place, cause, "Put it in the chapter.")
        return []
    return [Node(f"{name}_break", node.place)]


def _marked_box(composer: Composer, node: Node, id_: str) -> list[Node]:
    kind, _ = node.command
    tag = composer.mark(kind, id_, node.place)
    if not (text := composer.label_part("text", f"{kind}s", id_, inline=False)):
        raise RuleError(f"The {kind} {id_} has no wording.", "Give it a `text` in labels.yaml.")
    return [BoxNode("box", node.place, text, variant=kind, tag=tag)]


def _let(composer: Composer, _: Node, argument: str) -> list[Node]:
    found = re.fullmatch(r"([^\W\d]\w*) ?=(?!=)(.+)", argument)
    if not found:
        raise RuleError("This names no value.", "Write ::let NAME = FORMULA.")
    value = compute(composer.words.system.rules, Reference(found[2]), composer.bindings)
    composer.bindings = composer.bindings.with_names({found[1]: value})
    return []


DIRECTIVES: dict[str, Directive] = {
    "table": _figure,
    "chart": _figure,
    "caption": _caption,
    "ruling": _marked_box,
    "suggestion": _marked_box,
    "let": _let,
    "page": _break,
    "column": _break,
}
