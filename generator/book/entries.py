"""A kind's entries in a book: as stat blocks, lines or a table, each with an id to link to."""

from collections.abc import Sequence
from fractions import Fraction

from generator.book.entry_options import EntryOptions, Form, entries_options, entry_options
from generator.book.long_texts import long_text
from generator.book.markup.book import Book, Placement, entry_id, slug
from generator.book.markup.composer import Composer
from generator.book.markup.nodes import Figure, Node, text_node
from generator.book.stat_blocks import joined_texts, stat_block
from generator.common.problems import Place
from generator.game.character.profile import profile_layout
from generator.game.character.selection import (
    EntryGroup,
    grouped_by,
    known_field,
    matching,
    named_entry,
    sorted_by,
)
from generator.game.model.game import Member
from generator.game.secrets import Secrets, is_secret
from generator.game.text.numbers import DASH
from generator.game.text.words import Words
from rules.errors import RuleError
from rules.values import DECIMAL, decimal_places

# Where links to an entry lead, if it is printed in several forms.
_BEST_FORMS: tuple[Form, ...] = ("full", "table", "line")


def entries_directive(secrets: Secrets, composer: Composer, node: Node, text: str) -> list[Node]:
    options = entries_options(text)
    members = matching(composer.words, options.kind, options.where, composer.bindings)
    words = composer.words.of_kind(options.kind)
    members = sorted_by(words, members, options.sort)
    groups = [EntryGroup("", members)]
    if options.group:
        groups = grouped_by(words, members, options.group)
    if not members:
        # The players' book may well have none, where the GM's has.
        if options.where and (composer.for_gm or not secrets):
            cause = f"None of the {options.kind} fits this, so nothing is printed."
            words.problems.warning(node.place, cause, "Check the formula after `where`.")
        return []
    if options.form == "table":
        return [_table(composer, options, groups, node.place, secrets)]
    nodes = []
    for group in groups:
        if group.title:
            # The lowest level puts it under whatever section it stands in.
            nodes += composer.compose(
                [Node("heading", node.place, [text_node(group.title)], level=6)]
            )
        nodes += (_placed(composer, each, options.form, secrets) for each in group.members)
    for each in nodes if options.is_wide else ():
        each.classes = [*each.classes, "wide"]
    return nodes


def entry_directive(secrets: Secrets, composer: Composer, _: Node, text: str) -> list[Node]:
    kind, name, form = entry_options(text)
    return [_placed(composer, named_entry(composer.words, kind, name), form, secrets)]


def settle_entries(book: Book) -> None:
    """Give each entry's id to its fullest form, which the index and its other forms lead to."""
    for (kind, key), placements in book.entries.items():
        best = min(placements, key=lambda each: _BEST_FORMS.index(each.form))
        target, first = best.target, placements[0].target
        target.id, first.id = first.id, target.id
        book.targets |= {target.id: target, first.id: first}
        full = [each.target for each in placements if each.form == "full"]
        book.index.setdefault(target.title[:1].upper() + target.title[1:], []).extend(
            full or [target]
        )
        for name in (key, target.title):
            book.aliases.setdefault(slug(name), target)
            book.aliases[entry_id(kind, name)] = target
        for each in placements:
            if each.form != "full" and best.form == "full":
                # A page number beside each name would crowd a table.
                classes = ["bare"] if each.form == "table" else []
                link = Node("link", each.name.place, each.name.children, to=target, classes=classes)
                each.name.children = [link]


def _placed(composer: Composer, member: Member, form: Form, secrets: Secrets) -> Node:
    # Within another entry it is a line, so that two entries may place each other.
    if form == "full" and not composer.is_in_entry:
        node = stat_block(composer, member, "full", _is_secret(member, secrets))
        _anchor(composer, member, node, "full")
    else:
        node = stat_block(composer, member, "line", _is_secret(member, secrets))
        _anchor(composer, member, node.children[0], "line")
    return node


def _anchor(composer: Composer, member: Member, node: Node, form: Form) -> None:
    kind, numbering = member.character.rules.program.kind, composer.numbering
    id_ = entry_id(kind, member.key)
    node.target = numbering.target("entry", id_, member.place, member.character.name)
    placement = Placement(form, node.target, node)
    numbering.book.entries.setdefault((kind, member.key), []).append(placement)


def _is_secret(member: Member, secrets: Secrets) -> bool:
    """Where the whole kind is the GM's, saying so of each entry would only be noise."""
    kind = member.character.rules.program.kind
    return ("lookups", kind) not in secrets and is_secret(("lookups", kind, member.key), secrets)


def _table(
    composer: Composer,
    options: EntryOptions,
    groups: Sequence[EntryGroup],
    place: Place,
    secrets: Secrets,
) -> Figure:
    words = composer.words.of_kind(options.kind)
    program, profile = words.system.rules.program, profile_layout(composer.press.game, options.kind)
    shown = options.columns or [id_ for id_ in profile.line if id_ != options.group]
    ids = [known_field(words, id_) for id_ in shown if id_ != "name"]
    long = {id_ for id_ in ids if id_ in program.fields and program.fields[id_].type == "long_text"}
    if long and composer.is_in_entry:
        raise RuleError("An entry cannot hold a table of long texts.", "Leave that column out.")

    places = _decimal_places(words, ids, [each for group in groups for each in group.members])

    def cell(member: Member, id_: str) -> Node:
        if id_ in long:
            return Node("td", member.place, _in_a_cell(long_text(composer, member, id_)))
        text = joined_texts(words, member.character, id_, profile)
        if text and places.get(id_) and text[-1].isdigit():
            whole, _, decimals = text.partition(mark := words.numbers.decimal_mark)
            text = f"{whole}{mark}{decimals.ljust(places[id_], '0')}"
        return Node("td", member.place, [text_node(text or DASH)])

    def heading(id_: str) -> Node:
        is_own = id_ != "name" or words.label("kinds", options.kind, "fields", "name")
        text = words.short("fields", id_) if is_own else words.ui("entry_name")
        # The site's search finds the column by its full name.
        full_name = words.name("fields", id_) if is_own else text
        align = "right" if id_ in places else ""
        return Node("td", place, [text_node(text)], full_name, align=align)

    rows = [Node("tr", place, [*map(heading, ["name", *ids])])]
    for group in groups:
        if group.title:
            rows.append(Node("tr", place, [text_node(group.title)], classes=["section"]))
        for member in group.members:
            name_node = Node("spot", member.place, [text_node(member.character.name)])
            _anchor(composer, member, name_node, "table")
            mark = [text_node(f" ({words.ui('gm_only')})")] if _is_secret(member, secrets) else []
            first = Node("td", member.place, [name_node, *mark])
            rows.append(Node("tr", member.place, [first, *(cell(member, id_) for id_ in ids)]))
    return Figure("figure", place, rows, classes=["wide"] if options.is_wide else [])


def _decimal_places(words: Words, ids: Sequence[str], members: Sequence[Member]) -> dict[str, int]:
    """The most that each column of decimals has, which all its cells get so as to line up."""
    program, places = words.system.rules.program, {}
    for id_ in ids:
        if program.value_type(id_) == DECIMAL and "exact" not in words.format_of(id_):
            values = (member.character.value(id_) for member in members)
            counts = (decimal_places(each) or 0 for each in values if isinstance(each, Fraction))
            places[id_] = max(counts, default=0)
    return places


def _in_a_cell(blocks: list[Node]) -> list[Node]:
    """A lone paragraph needs no margins."""
    return blocks[0].children if [node.kind for node in blocks] == ["paragraph"] else blocks
