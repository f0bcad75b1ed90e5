"""Where a page, and each place on it, is in another language of the same book."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from generator.book.listings import RowEntry, TermEntry
from generator.book.markup.book import BookChapter
from generator.book.markup.nodes import Figure, Node, walk
from generator.documents.site.facts import Anchor, SiteMap, address

# If the other language lacks one of these, what stands in its position is something else.
_ONLY_BY_KEY = ("term_entry", "row_entry", "mark_entry", "entry")


def chapter_anchors(chapter: BookChapter) -> list[Anchor]:
    """The places that a reader may be at, in the order of the page."""
    anchors: list[Anchor] = []
    above: list[tuple[int, str]] = []
    for node in walk(chapter.nodes):
        if not node.target or node.kind in ("spot", "mark", "link"):
            continue
        if node.kind == "heading":
            above = [(level, id_) for level, id_ in above if level < node.level]
        kind = "figure" if isinstance(node, Figure) else node.kind
        kind = "entry" if node.target.kind == "entry" else kind
        parent = above[-1][1] if above else ""
        anchors.append(Anchor(id=node.target.id, kind=kind, key=_key(node), parent=parent))
        if node.kind == "heading":
            above.append((node.level, node.target.id))
    return anchors


def _key(node: Node) -> str:
    assert node.target
    if isinstance(node, TermEntry | RowEntry):
        return f"{node.kind} {node.key}"
    is_computed = isinstance(node, Figure) and node.pivot
    is_of_data = is_computed or node.kind == "mark_entry" or node.target.kind == "entry"
    return node.target.id if node.id or is_of_data else ""


def twin(file: str, ours: SiteMap, theirs: SiteMap) -> str:
    """The same page in another language: by its name, its heading's id or its position."""
    files = [chapter.file for chapter in ours.chapters]
    others = [chapter.file for chapter in theirs.chapters]
    if file in others or file in theirs.tools:
        return file
    if file not in files:
        return "index.html"
    position = files.index(file)
    for chapter in theirs.chapters:
        if chapter.id == ours.chapters[position].id:
            return chapter.file
    is_parallel = len(files) == len(others) and others[position] not in files
    return others[position] if is_parallel else "index.html"


class Twins:
    """Leads from the places of one edition to those of another."""

    def __init__(self, ours: SiteMap, theirs: SiteMap) -> None:
        self._ours, self._theirs = ours, theirs
        self._our_anchors = {page.file: page.anchors for page in ours.chapters}
        self._their_anchors = {page.file: page.anchors for page in theirs.chapters}
        self._by_key = {
            anchor.key: f"{address(page.file)}#{address(anchor.id)}"
            for page in theirs.chapters
            for anchor in page.anchors
            if anchor.key
        }

    def page(self, file: str) -> str:
        return twin(file, self._ours, self._theirs)

    def places(self, file: str) -> dict[str, str]:
        """For each id of a page, an address from the twin page.

        A place with no twin leads where the section around it does.
        """
        anchors = self._our_anchors.get(file, [])
        matched = _matched(anchors, self._their_anchors.get(self.page(file), []))
        places: dict[str, str] = {}
        for anchor in anchors:
            here = f"#{address(matched[anchor.id])}" if anchor.id in matched else ""
            places[anchor.id] = (
                here or self._by_key.get(anchor.key) or places.get(anchor.parent, "")
            )
        return places


def _matched(ours: Sequence[Anchor], theirs: Sequence[Anchor]) -> dict[str, str]:
    """Our ids to theirs: by what they name, by what they hold, and then by position."""
    by_key = {anchor.key: anchor.id for anchor in theirs if anchor.key}
    pairs = {"": "", **{each.id: by_key[each.key] for each in ours if each.key in by_key}}
    _match_holders(pairs, ours, theirs)
    taken = set(pairs.values())
    their_children = _children(theirs)
    # A parent comes before its children, so it has been matched by the time that they are.
    for parent, children in _children(ours).items():
        if parent not in pairs:
            continue
        their_runs = _unmatched_runs(their_children[pairs[parent]], taken)
        for (kind, after), run in _unmatched_runs(children, pairs).items():
            their_run = their_runs[kind, pairs[after]]
            if kind not in _ONLY_BY_KEY and len(run) == len(their_run):
                pairs.update(zip(run, their_run, strict=True))
    return pairs


def _match_holders(pairs: dict[str, str], ours: Iterable[Anchor], theirs: Iterable[Anchor]) -> None:
    """Sections that hold the same table or entry are the same, in whatever order they stand."""
    our_parents, their_parents = ({a.id: a.parent for a in each} for each in (ours, theirs))
    taken = set(pairs.values())
    for our, their in list(pairs.items()):
        while True:
            our, their = our_parents.get(our, ""), their_parents.get(their, "")
            if our in pairs or their in taken:
                break
            pairs[our] = their
            taken.add(their)


def _children(anchors: Iterable[Anchor]) -> defaultdict[str, list[Anchor]]:
    children = defaultdict(list)
    for anchor in anchors:
        children[anchor.parent].append(anchor)
    return children


def _unmatched_runs(
    siblings: Iterable[Anchor], matched: Container[str]
) -> defaultdict[tuple[str, str], list[str]]:
    """The ids that have no twin yet, by their kind and the last one of it before them that has."""
    runs, last_matched = defaultdict(list), defaultdict[str, str](str)
    for anchor in siblings:
        if anchor.id in matched:
            last_matched[anchor.kind] = anchor.id
        else:
            runs[anchor.kind, last_matched[anchor.kind]].append(anchor.id)
    return runs
